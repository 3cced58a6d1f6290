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
