# The state of a pin.
state_current: {en: up to date, fr: à jour}
state_stale: {en: stale, fr: à mettre à jour}
state_unchecked: {en: cannot be checked, fr: impossible à vérifier}

# What has changed since it was posted. The keys are the `kind` of `kb pin check --json`.
moved: {en: "{ref} is now {to}.", fr: "{ref} est devenue {to}."}
edited: {en: "{ref} has been reworded.", fr: "{ref} a été reformulée."}
moved-edited:
  en: "{ref} is now {to}, and has been reworded."
  fr: "{ref} est devenue {to}, et a été reformulée."
examples:
  en: "The examples, notes or translation of {ref} have changed."
  fr: "Les exemples, les notes ou la traduction de {ref} ont changé."
mentions:
  en: "{ref} refers to other rule numbers: {to}."
  fr: "{ref} renvoie à d’autres numéros de règle : {to}."
likely:
  en: "{ref} has changed or is gone. Its likeliest successor, not confirmed, is {to}."
  fr: "{ref} a été modifiée ou supprimée. Sa remplaçante probable, non confirmée, est {to}."
lost: {en: "{ref} has changed or is gone.", fr: "{ref} a été modifiée ou supprimée."}
removed: {en: "{ref} has been removed.", fr: "{ref} n’existe plus."}
dropped: {en: "{ref} is no longer part of the post.", fr: "{ref} ne fait plus partie du message."}
added: {en: "{ref} is now part of the post.", fr: "{ref} fait désormais partie du message."}
unchecked:
  en: "{ref} cannot be checked: its text is not imported. Run `kb sync`."
  fr: "{ref} ne peut pas être vérifiée : son texte n’est pas importé. Lancez `kb sync`."
verdict:
  en: "The question or the verdict of {ref} has changed."
  fr: "La question ou le verdict de {ref} a changé."
explanation:
  en: "The explanation, example or notes of {ref} have changed."
  fr: "L’explication, l’exemple ou les notes de {ref} ont changé."
superseded: {en: "{ref} is superseded by {to}.", fr: "{ref} est remplacée par {to}."}
needs-review: {en: "{ref} now needs review.", fr: "{ref} est désormais à revoir."}
draft: {en: "{ref} is now a draft.", fr: "{ref} est désormais un brouillon."}
fan: {en: "{ref} is now a fan ruling.", fr: "{ref} est désormais une décision de fan."}
community:
  en: "{ref} is now a community ruling."
  fr: "{ref} est désormais une décision communautaire."
unreviewed:
  en: "{ref} is no longer signed off by a judge."
  fr: "{ref} n’est plus validée par un arbitre."
warning-lifted:
  en: "A warning that was posted with {ref} no longer applies."
  fr: "Un avertissement publié avec {ref} ne s’applique plus."
card-text: {en: "The Oracle text of {ref} has changed.", fr: "Le texte Oracle de {ref} a changé."}
card-rulings: {en: "The rulings on {ref} have changed.", fr: "Les décisions sur {ref} ont changé."}
card-ruling:
  en: "The posted ruling of {to} has been reworded or withdrawn; `kb show` lists today’s."
  fr: "La décision publiée sur {to} a été reformulée ou retirée ; `kb show` donne celles d’aujourd’hui."
definition:
  en: "The definition of {ref}, or a rule number in it, has changed."
  fr: "La définition de {ref}, ou un numéro de règle qu’elle cite, a changé."

# The report of `kb pin check`.
replacement: {en: "Replacement post ({format}):", fr: "Message de remplacement ({format}) :"}
left_out:
  en: "No sure successor, so left out of any replacement: {refs}."
  fr: "Sans remplaçante sûre, donc hors de tout message de remplacement : {refs}."
then_update:
  en: "Once it is on the forum, run: kb pin update {id}"
  fr: "Une fois le forum modifié, lancez : kb pin update {id}"
then_choose:
  en: "Post something else and run `kb pin update {id} --ref REF`, or `kb pin remove {id}`."
  fr: "Publiez autre chose et lancez `kb pin update {id} --ref REF`, ou `kb pin remove {id}`."
summary:
  en: "Pins checked: {total}. To attend to: {count}."
  fr: "Épingles vérifiées : {total}. À traiter : {count}."
