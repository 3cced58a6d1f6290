# What `kb diff` and `kb trace` say.
added: {en: added, fr: ajout}
removed: {en: removed, fr: retrait}
moved: {en: moved, fr: déplacement}
edited: {en: edited, fr: modification}
unsure: {en: unsure, fr: incertain}
example: {en: example, fr: exemple}
glossary: {en: glossary, fr: glossaire}
rule_totals: {en: Rules, fr: Règles}
example_totals: {en: Examples, fr: Exemples}
glossary_totals: {en: Glossary, fr: Glossaire}
no_difference: {en: No difference., fr: Aucune différence.}
trace_same: {en: unchanged, fr: inchangée}
trace_moved: {en: "moved, same text", fr: "déplacée, même texte"}
trace_edited: {en: edited, fr: modifiée}
trace_removed: {en: "removed: no current rule resembles it", fr: "supprimée : aucune règle actuelle ne lui ressemble"}
trace_unsure: {en: "unsure: rewritten or removed", fr: "incertain : réécrite ou supprimée"}
candidates: {en: Candidates to read, fr: Candidates à lire}
maybe_other_edition:
  en: >-
    {edition} is the nearest imported edition, but it was {days} days old on {date} and may not be
    the one of that date: check that this is the rule meant.
  fr: >-
    {edition} est l’édition importée la plus proche, mais elle avait {days} jours le {date} et n’est
    peut-être pas celle de cette date : vérifiez qu’il s’agit bien de cette règle.
# By significance.
group_keyword: {en: New keywords, fr: Nouveaux mots-clés}
group_meaning: {en: Rules whose meaning may have changed, fr: Règles dont le sens a pu changer}
group_new: {en: Other new rules, fr: Autres règles nouvelles}
group_minor: {en: Examples and glossary, fr: Exemples et glossaire}
cosmetic_left_out:
  en: "Renumbered or restyled only, and left out: {count}."
  fr: "Simples changements de numéro ou de style, omis : {count}."
