# The site's pages of changes between editions.
kind_meaning: {en: Changes of meaning, fr: Changements de sens}
kind_added: {en: New, fr: Nouveautés}
kind_wording: {en: Wording only, fr: Formulation seulement}
kind_moved: {en: "Same text, moved", fr: "Même texte, déplacé"}
kind_elsewhere: {en: Now in another chapter, fr: Désormais dans un autre chapitre}
kinds: {en: Kinds of change, fr: Types de changement}
sorted_by_program:
  en: "Sorted by the program: any edit that is not a known rewording is here."
  fr: "Tri fait par le programme : toute modification qui n’est pas une reformulation connue figure ici."
number: {en: "Old or new number, or glossary term", fr: "Ancien ou nouveau numéro, ou terme du glossaire"}
find: {en: Find, fr: Trouver}
as_old: {en: "{number} in the older edition ({date})", fr: "{number} dans l’ancienne édition ({date})"}
as_new: {en: "{number} in the newer edition ({date})", fr: "{number} dans la nouvelle édition ({date})"}
found: {en: "Changes found: {count}", fr: "Changements trouvés : {count}"}
not_found:
  en: "No change under “{number}”: it is the same in both editions, or in neither."
  fr: "Aucun changement sous « {number} » : identique dans les deux éditions, ou absent des deux."
