# The site's pages of changes between editions.
kind_cosmetic: {en: Wording only, fr: Formulation seulement}
kind_moved: {en: "Same text, moved", fr: "Même texte, déplacé"}
kind_elsewhere: {en: Now in another chapter, fr: Désormais dans un autre chapitre}
kinds: {en: Kinds of change, fr: Types de changement}
number: {en: "Old or new number, or glossary term", fr: "Ancien ou nouveau numéro, ou terme du glossaire"}
find: {en: Find, fr: Trouver}
as_old: {en: "Old {number} ({date})", fr: "Ancien {number} ({date})"}
as_new: {en: "New {number} ({date})", fr: "Nouveau {number} ({date})"}
found: {en: "Changes found: {count}", fr: "Changements trouvés : {count}"}
not_found:
  en: "No change under “{number}”: it is the same in both editions, or in neither."
  fr: "Aucun changement sous « {number} » : identique dans les deux éditions, ou absent des deux."
