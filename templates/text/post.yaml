# The words of forum posts.
continued: {en: "{name} (continued)", fr: "{name} (suite)"}
contents: {en: Contents, fr: Sommaire}
glossary: {en: Glossary, fr: Glossaire}
link: {en: Permanent link, fr: Lien permanent}
successor: {en: Current answer, fr: Réponse actuelle}
twins: {en: "Twin cases, not to be confused", fr: "Cas jumeaux, à ne pas confondre"}
unquoted: {en: Cited rules, fr: Règles citées}
unchecked:
  en: not checked against the current rules
  fr: non vérifiée dans les règles en vigueur
oracle: {en: Oracle text, fr: Texte Oracle (en anglais)}
unchecked_short: {en: not checked, fr: non vérifiée}
unofficial: {en: not official, fr: non officielle}
what_changed:
  en: "{title}: what changed from {old} to {new}"
  fr: "{title} : ce qui change du {old} au {new}"
legend:
  en: New words are in bold, and removed ones [−like this−].
  fr: Les mots ajoutés sont en gras, et les mots retirés [−comme ceci−].
left_out:
  en: "Left out: examples and glossary ({minor}); rules only renumbered or restyled ({cosmetic})."
  fr: "Omis : exemples et glossaire ({minor}) ; simples changements de numéro ou de style ({cosmetic})."
