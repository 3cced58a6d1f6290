# What `kb add` and `kb review` say. In a choice, the letter in brackets is its key.
in_en: {en: in English, fr: en anglais}
in_fr: {en: in French, fr: en français}
question:
  en: "The question, as a player would ask it ({language}):"
  fr: "La question, telle qu’un joueur la poserait ({language}) :"
translation:
  en: "The same question {language} (optional):"
  fr: "La même question {language} (facultatif) :"
verdict:
  en: "The verdict, in one line ({language}):"
  fr: "Le verdict, en une ligne ({language}) :"
explanation:
  en: "Why ({language}; optional; end with an empty line):"
  fr: "Pourquoi ({language} ; facultatif ; terminez par une ligne vide) :"
example:
  en: "An example ({language}; optional):"
  fr: "Un exemple ({language} ; facultatif) :"
cites:
  en: "The rules that decide it, by position in the list or by number (1 3 702.19b):"
  fr: "Les règles qui tranchent, par rang dans la liste ou par numéro (1 3 702.19b) :"
cards:
  en: "The cards, separated by semicolons (- for none):"
  fr: "Les cartes, séparées par des points-virgules (- pour aucune) :"
author: {en: "Your name:", fr: "Votre nom :"}
source:
  en: "The source, such as a thread or an event (optional):"
  fr: "La source, par exemple un fil de forum ou un tournoi (facultatif) :"
topic: {en: "The topic:", fr: "Le thème :"}
id: {en: "Its permanent id:", fr: "Son identifiant permanent :"}
look_alike:
  en: "warning: near-duplicate of {id}: {text}"
  fr: "attention : doublon possible de {id} : {text}"
yes_or_no:
  en: >-
    warning: the verdict starts with Yes or No, but is also shown in reply to questions worded the
    other way round; make it stand alone, like “A tapped creature cannot block.”
  fr: >-
    attention : le verdict commence par Oui ou Non, or il répond aussi aux questions posées dans
    l’autre sens ; rendez-le autonome, comme « Une créature engagée ne peut pas bloquer. »
read_as_then:
  en: >-
    warning: given the ruling’s date, {number} was read in the edition of {edition} ({heading});
    write {set}:{number} if you mean today’s rule
  fr: >-
    attention : vu la date de la décision, {number} est lu dans l’édition du {edition} ({heading}) ;
    écrivez {set}:{number} pour la règle actuelle
read_as_today:
  en: >-
    warning: {number} was taken for the rule of {edition} ({heading}), later than the ruling; if it
    meant another rule then, import the edition of that time or correct the number
  fr: >-
    attention : {number} est pris pour la règle du {edition} ({heading}), postérieure à la décision ;
    s’il en désignait une autre, importez l’édition de l’époque ou corrigez le numéro
suggested_rules:
  en: "It cites no rule. Suggested for --cite: {rules}"
  fr: "Aucune règle n’est citée. Suggestions pour --cite : {rules}"
suggested_cards:
  en: "Suggested for --card: {cards}"
  fr: "Suggestions pour --card : {cards}"
other_language:
  en: "warning: check that the French still agrees: kb show {id} --lang fr"
  fr: "attention : vérifiez que l’anglais concorde toujours : kb show {id} --lang en"
resume:
  en: "Resume your draft “{text}”? (No drops it.)"
  fr: "Reprendre votre brouillon « {text} » ? (Non l’abandonne.)"
draft_kept:
  en: "Nothing was saved to the base. Your draft is kept: run the command again to resume it."
  fr: "Rien n’est enregistré dans la base. Votre brouillon est gardé : relancez la commande pour le reprendre."
save: {en: "Save it?", fr: "Enregistrer ?"}
saved:
  en: "Saved {id} in the topic {topic}."
  fr: "Décision {id} enregistrée dans le thème {topic}."
now_cites: {en: "  now cites {rule} {heading}", fr: "  cite désormais {rule} {heading}"}
decision: {en: "Your decision:", fr: "Votre décision :"}
cite_instead:
  en: "The rule to cite in place of {rule} (- for none):"
  fr: "La règle à citer à la place de {rule} (- pour aucune) :"
successor:
  en: "The id of the ruling that replaces it (Enter to write one):"
  fr: "L’identifiant de la décision qui la remplace (Entrée pour en rédiger une) :"
before: {en: "Before:", fr: "Avant :"}
now: {en: "Now, {id}:", fr: "Maintenant, {id} :"}
perhaps: {en: "Likeliest successor, {id}:", fr: "Règle la plus proche, {id} :"}
difference: {en: "Difference:", fr: "Différence :"}
no_old_text:
  en: "that text is not in this base."
  fr: "ce texte n’est pas dans la base."
card_changed:
  en: "{name} has changed, and now reads"
  fr: "{name} a changé ; voici son texte actuel"
reviewed: {en: "Rulings changed: {count}.", fr: "Décisions modifiées : {count}."}
nothing_to_review: {en: Nothing to review., fr: Rien à relire.}
choice_yes: {en: "[y]es", fr: "[o]ui"}
choice_no: {en: "[n]o", fr: "[n]on"}
choice_later: {en: "[n]ot yet", fr: "[n]on"}
choice_skip: {en: "[s]kip", fr: "[p]asser"}
choice_confirm: {en: "[c]onfirm", fr: "[c]onfirmer"}
choice_edit: {en: "[e]dit", fr: "[m]odifier"}
choice_supersede: {en: "s[u]persede", fr: "[r]emplacer"}
choice_sign: {en: "sign [o]ff", fr: "[v]alider en mon nom"}
choice_quit: {en: "[q]uit", fr: "[q]uitter"}
