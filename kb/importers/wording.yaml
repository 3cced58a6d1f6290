# Words that the importers recognise, in English and French: lower case, no accents.

# An article must use a few of these, or it is taken for a wrong file.
game: >-
  ability abilities artifact attack attacks aura battlefield block blocks card cards cast combat
  counter counters creature creatures damage enchantment exile graveyard hand instant keyword land
  library mana opponent permanent planeswalker player players sorcery spell spells stack target
  token trigger triggers turn
  adversaire artefact attaque bataille bibliotheque blessure blessures capacite capacites carte
  cartes cible cimetiere enchantement ephemere exil jeton joueur joueurs marqueur marqueurs pile
  rituel sorts terrain

# An unnumbered paragraph among rules that matches this is the poster talking.
chatter: >-
  ^(edit|ps|p\.s|bon|bref|voila|ok|anyway)\b|\b(je|merci|desole|thanks|sorry|lol|mdr|imo|i)\b|\bj'|\^\^|[:;]-?\)

# A number after one of these is cited: it does not open a rule.
before_reference: rule rules subrule see cf and or regle regles voir et ou

# A sentence that stops after one of these has lost a symbol.
before_symbol: >-
  add adds cost costs contains for is of pay pays with
  ajoute ajoutez avec contenant contient cout coute de est etait paie payer payez pour

# In the name of a policy file, these mark a translation.
other_languages: br chs cht cn cs ct de es fr it ja jp ko kr po pt ptbr ru sc sp tc tw zh

months: [jan, feb|fev, mar, apr|avr, may|mai, jun|juin, jul|juil, aug|aou, sep, oct, nov, dec]

# A spreadsheet's column names. Those of a text may be followed by a language: "Réponse (FR)".
columns:
  id: [identifiant, identifier]
  topic: [theme, sujet, categorie, category, subject, rubrique]
  topic_title: [titre du theme]
  language: [lang, langue]
  question: [q, situation, question posee]
  verdict: [answer, ruling, reponse, decision, a, r, reponse courte, short answer]
  explanation: [explication, why, pourquoi, detail, justification]
  example: [exemple]
  phrasings: [formulation, reformulation, autres formulations, other phrasings]
  concepts: []
  twins: [jumeau, jumeaux, cas jumeaux]
  cards: [carte, cartes concernees, card name, nom de la carte]
  about_cards: []
  cites: [rule, regle, citation, reference, cr, regles citees, cited rules, rule number]
  history: [historique]
  notes: [remarque, comment, commentaire]
  source: [origine]
  date: []
  authority: [autorite]
  author: [auteur, autrice, by, par]
  reviewed_by: [relu par, reviewer]
  reviewed_on: [relu le]
  superseded_by: [remplace par]
  draft: [brouillon]
  rel: [rules enforcement level, niveau rel]
  penalty: [penalite]

# What a cell or a column name may say for each value.
values:
  en: [english, anglais, eng]
  fr: [french, francais]
  official: [officiel, officielle]
  community: [communaute, communautaire]
  fan: [amateur]
  regular: [regulier, regular rel]
  competitive: [competitif, competitive rel, professional, professionnel]
  all: [tous, any]
  none: [aucune, no penalty]
  warning: [avertissement]
  game-loss: [game loss, perte de partie]
  match-loss: [match loss, perte de match]
  disqualification: [dq]
  "true": ["yes", oui, vrai, x, "1"]
  "false": ["no", non, faux, "0"]
