# What a reply says around its entries.
answer: {en: A ruling settles this., fr: Une décision tranche la question.}
ambiguous:
  en: It depends. Your question fits more than one situation; which is yours?
  fr: Cela dépend. Votre question correspond à plusieurs situations ; laquelle est la vôtre ?
related:
  en: No ruling of this base is known to settle this. Here is what to read.
  fr: Aucune décision de cette base ne tranche la question à coup sûr. Voici quoi lire.
none:
  en: This base does not know. Try the rules’ own words, or name the cards.
  fr: Cette base ne sait pas. Essayez les termes des règles, ou nommez les cartes.
policy:
  en: Tournament policy (penalties, deck checks) is not covered yet; ask the head judge.
  fr: >-
    Les règles de tournoi (pénalités, vérifications de deck) ne sont pas encore couvertes ;
    consultez l’arbitre en chef.
choose_card:
  en: Several cards go by that name.
  fr: Plusieurs cartes portent ce nom.
no_rules:
  en: The official rules are not part of this base.
  fr: Les règles officielles ne font pas partie de cette base.
no_such_rule:
  en: The current official rules have no such number. It may come from an older edition.
  fr: Ce numéro n’existe pas dans les règles officielles actuelles. Il vient peut-être d’une ancienne édition.
# Only a terminal adds these to the notices above.
no_rules_hint: {en: "`kb sync` imports them.", fr: "`kb sync` les importe."}
no_such_rule_hint: {en: "`kb trace` follows an old number.", fr: "`kb trace` suit un ancien numéro."}
near_rulings: {en: "Near rulings, which may not be your case", fr: "Décisions proches, peut-être pas votre cas"}
card_choice:
  en: "“{typed}” could be: {names}. Write [[the full name]] to choose."
  fr: "« {typed} » peut désigner : {names}. Écrivez [[le nom complet]] pour choisir."
card_chosen: {en: "Taken here as {name}.", fr: "Compris ici comme {name}."}
prompt: {en: Ask a question; an empty line quits., fr: Posez une question ; une ligne vide pour quitter.}
