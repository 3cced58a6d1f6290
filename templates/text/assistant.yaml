# What an assistant is told of an entry, besides entry.yaml.
other_edition:
  en: This is not the edition in effect; `trace` says where this rule is today.
  fr: Ce n’est pas l’édition en vigueur ; `trace` indique où se trouve cette règle aujourd’hui.
card_data: {en: Card data, fr: Données des cartes}
