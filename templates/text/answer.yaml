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
  en: The tournament documents are not part of this base, so their text is not shown.
  fr: Les documents de tournoi ne font pas partie de cette base ; leur texte n’est donc pas affiché.
rel_assumed: {en: Competitive REL is assumed., fr: Le niveau (REL) compétitif est supposé.}
rel_regular: {en: At Regular REL., fr: Au niveau (REL) régulier.}
rel_competitive: {en: At Competitive REL., fr: Au niveau (REL) compétitif.}
rel_professional: {en: At Professional REL., fr: Au niveau (REL) professionnel.}
head_judge:
  en: Intent and the final call are the head judge’s.
  fr: L’arbitre en chef juge de l’intention et tranche.
at_regular:
  en: At Regular REL (FNM, prerelease), an honest mistake is fixed and explained, with no penalty.
  fr: Au niveau régulier (FNM, avant-première), une erreur de bonne foi se corrige et s’explique, sans pénalité.
choose_card:
  en: Several cards go by that name.
  fr: Plusieurs cartes portent ce nom.
no_rules:
  en: The official rules are not part of this base.
  fr: Les règles officielles ne font pas partie de cette base.
entries_missing:
  en: Some entries are missing or incomplete, since the base has faults; `kb check` lists them.
  fr: Des entrées manquent ou sont incomplètes, car la base a des erreurs ; `kb check` les liste.
no_such_rule:
  en: The current official rules have no such number. It may come from an older edition.
  fr: Ce numéro n’existe pas dans les règles officielles actuelles. Il vient peut-être d’une ancienne édition.
no_cards:
  en: “{name}” was not looked up, as this base has no card data.
  fr: « {name} » n’a pas été cherchée, car cette base ne contient pas les cartes.
unknown_card:
  en: “{name}” is not in the card data; the reply takes no account of it.
  fr: « {name} » n’est pas dans les données des cartes ; la réponse n’en tient pas compte.
unknown_card_dated:
  en: “{name}” is not in the card data of {date}; the reply takes no account of it.
  fr: « {name} » n’est pas dans les données des cartes du {date} ; la réponse n’en tient pas compte.
# Only a terminal adds these to the notices above.
no_rules_hint: {en: "`kb sync` imports them.", fr: "`kb sync` les importe."}
policy_hint: {en: "`kb sync` imports them.", fr: "`kb sync` les importe."}
no_such_rule_hint: {en: "`kb trace` follows an old number.", fr: "`kb trace` suit un ancien numéro."}
near_rulings: {en: "Near rulings, which may not be your case", fr: "Décisions proches, peut-être pas votre cas"}
card_choice:
  en: "“{typed}” could be: {names}. Write [[the full name]] to choose."
  fr: "« {typed} » peut désigner : {names}. Écrivez [[le nom complet]] pour choisir."
card_corrected: {en: "“{typed}” is taken as {name}.", fr: "« {typed} » est compris comme {name}."}
card_chosen: {en: "Taken here as {name}.", fr: "Compris ici comme {name}."}
prompt:
  en: Ask a question. Tab completes a card’s name; an empty line quits.
  fr: Posez une question. Tab complète le nom d’une carte ; une ligne vide pour quitter.
legality: {en: "{name}: {states} (card data of {date}).", fr: "{name} : {states} (données du {date})."}
banned: {en: "banned in {formats}", fr: "bannie en {formats}"}
restricted: {en: "restricted in {formats}", fr: "restreinte en {formats}"}
legal: {en: "legal in {formats}", fr: "légale en {formats}"}
not_legal: {en: "not legal in {formats}", fr: "non légale en {formats}"}
game_changer: {en: a Game Changer, fr: Game Changer}
no_game_changer: {en: not a Game Changer, fr: pas un Game Changer}
no_legalities:
  en: This base has no legalities; importing the cards, or importing them again, adds them.
  fr: Cette base n’a pas les légalités ; importer ou réimporter les cartes les ajoute.
# Headings, by what leads a reply that is not sure.
likely_ruling: {en: This ruling probably settles it; check that it is your case., fr: Cette décision tranche sans doute ; vérifiez que c’est votre cas.}
likely_official: {en: This official text probably settles it., fr: Ce texte officiel tranche sans doute la question.}
likely_line: {en: The card’s own text probably decides this., fr: C’est sans doute le texte de la carte qui décide.}
normal_case: {en: "Normally, without the card that overrides it", fr: "Normalement, sans la carte qui y déroge"}
relevant_lines: {en: On the cards, fr: Sur les cartes}
more: {en: "`--all` shows the rest.", fr: "`--all` affiche le reste."}
more_at_prompt: {en: "Type a number to open an item, or + for the rest.", fr: "Tapez un numéro pour ouvrir un élément, ou + pour le reste."}
rest_at_prompt: {en: "Type + for the rest.", fr: "Tapez + pour le reste."}
same_standing: {en: "(also {numbers})", fr: "({numbers} aussi)"}
ban_list:
  en: "`kb list banned:{format}` lists the cards banned in {title}. You can also ask about one card."
  fr: "`kb list banned:{format}` liste les cartes bannies en {title}. Vous pouvez aussi nommer une carte."
everything: {en: More to read, fr: Pour aller plus loin}
found_by_words: {en: "No sure answer, but these hold your words:", fr: "Pas de réponse sûre, mais voici où figurent vos mots :"}
found_by_phrase: {en: "These hold that phrase:", fr: "Voici où figure cette expression :"}
other_hits: {en: Also found by keyword search, fr: Trouvé aussi par la recherche}
no_phrase: {en: "Nothing in this base holds {phrase} word for word.", fr: "Rien dans cette base ne contient {phrase} mot pour mot."}
program_reading: {en: read by the program, fr: lecture du programme}
no_such_item: {en: "The last reply has no item {number}.", fr: "La dernière réponse n’a pas d’élément {number}."}
# Where a rule of an older edition went.
old_same: {en: "{old} is still {new}.", fr: "{old} est toujours {new}."}
old_moved: {en: "{old} is now {new}, with the same text.", fr: "{old} est devenue {new}, avec le même texte."}
old_edited: {en: "{old} is now {new}, and its text has changed.", fr: "{old} est devenue {new}, et son texte a changé."}
old_removed:
  en: "{old} has been removed: no current rule resembles it."
  fr: "{old} a été supprimée : aucune règle actuelle ne lui ressemble."
old_unsure:
  en: "{old} has been rewritten or removed. It may now be: {new}."
  fr: "{old} a été réécrite ou supprimée. Elle est peut-être devenue : {new}."
