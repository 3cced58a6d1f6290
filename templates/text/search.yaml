# What `kb search` says.
nothing:
  en: "nothing found for '{query}'; {remedy}"
  fr: "aucun résultat pour « {query} » ; {remedy}"
did_you_mean: {en: "did you mean '{suggestion}'?", fr: "vouliez-vous dire « {suggestion} » ?"}
fewer_words:
  en: "try fewer words or filters, or put a question to `kb ask`"
  fr: "essayez avec moins de mots ou de filtres, ou posez la question à `kb ask`"
more:
  en: "The best {count} are shown; --limit 0 gives them all."
  fr: "Seuls les {count} meilleurs sont affichés ; --limit 0 les donne tous."
card_ruling: {en: "ruling of {date}", fr: "décision du {date}"}
shared_by: {en: "shared by {count} cards", fr: "commune à {count} cartes"}
explanation: {en: Why, fr: Pourquoi}
example: {en: Example, fr: Exemple}
note: {en: Note, fr: Note}
