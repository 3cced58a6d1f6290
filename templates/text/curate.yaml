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
takeover:
  en: "warning: {new} competes with {old} for its question:"
  fr: "attention : {new} dispute sa question à {old} :"
takeover_opposite:
  en: "warning: {new} competes with {old} for its question, and seems to say the opposite:"
  fr: "attention : {new} dispute sa question à {old}, et semble dire le contraire :"
more_takeovers:
  en: "warning: {count} more compete with another ruling: {names}"
  fr: "attention : {count} autres font concurrence à une autre décision : {names}"
unasked:
  en: >-
    {count} rulings were compared by their words only, which misses a question worded quite
    differently; `kb review --proposals` compares each proposal in full
  fr: >-
    {count} décisions n’ont été comparées que mot à mot, ce qui laisse passer une question très
    reformulée ; `kb review --proposals` compare chaque proposition en entier
phrasings: {en: Also asked as, fr: Autres formulations}
read_it_all:
  en: Some of its text did not fit. All of it is now above; choose again.
  fr: Une partie de son texte ne tenait pas. Tout figure maintenant ci-dessus ; choisissez à nouveau.
proposal: {en: "Proposal {id}, for the topic {topic}", fr: "Proposition {id}, pour le thème {topic}"}
proposed:
  en: "Proposed {id}. It stays out of answers until `kb review --proposals` approves it."
  fr: "Proposition {id} enregistrée. Elle reste hors des réponses tant que `kb review --proposals` ne l’a pas approuvée."
rejected:
  en: "Rejected {id}; it is kept in proposals/rejected/."
  fr: "Proposition {id} refusée ; elle est gardée dans proposals/rejected/."
proposals_left: {en: "Proposals waiting: {count}.", fr: "Propositions en attente : {count}."}
proposals_too:
  en: "Proposals waiting: {count}; run `kb review --proposals`."
  fr: "Propositions en attente : {count} ; lancez `kb review --proposals`."
answered: {en: "It competes with {id} for this question:", fr: "Elle dispute cette question à {id} :"}
answered_opposite:
  en: "It competes with {id}, and seems to say the opposite:"
  fr: "Elle fait concurrence à {id}, et semble dire le contraire :"
nearest: {en: Nearest rulings, fr: Décisions les plus proches}
cites_nothing: {en: It cites no rule., fr: Elle ne cite aucune règle.}
would_change: {en: "It would change {id}:", fr: "Elle modifierait {id} :"}
would_overwrite:
  en: "It would overwrite {id}, which was added or changed after it was proposed:"
  fr: "Elle écraserait {id}, ajoutée ou modifiée depuis la proposition :"
filed_as: {en: "Topic, authority, author", fr: "Thème, autorité, auteur"}
overwrite: {en: "Overwrite {id}?", fr: "Écraser {id} ?"}
beside: {en: "What of {id}?", fr: "Que faire de {id} ?"}
choice_more: {en: "[m]ore", fr: "[t]out voir"}
choice_approve: {en: "[a]pprove", fr: "[a]pprouver"}
choice_reject: {en: "[r]eject", fr: "[r]efuser"}
choice_back: {en: "[g]o back", fr: "[a]nnuler"}
choice_both: {en: "[k]eep both", fr: "[g]arder les deux"}
choice_retire: {en: "s[u]persede it", fr: "la [r]emplacer"}
is_change: {en: "It would change {id}.", fr: "Elle modifierait {id}."}
