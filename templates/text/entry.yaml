# What is said about an entry, wherever it is shown.
fan_rule:
  en: "Fan rule from {set}: not official."
  fr: "Règle de fan tirée de {set} : non officielle."
community_rule:
  en: "Community text from {set}: not official."
  fr: "Texte communautaire tiré de {set} : non officiel."
in_effect_from:
  en: "{set}: this edition is in effect from {date} only."
  fr: "{set} : cette édition n’est en vigueur qu’à partir du {date}."
official_ruling: {en: Official ruling, fr: Décision officielle}
community_ruling: {en: "Community ruling, not official", fr: "Décision communautaire, non officielle"}
fan_ruling: {en: "Fan ruling, not official", fr: "Décision de fan, non officielle"}
model_written: {en: model-written, fr: rédigée par un modèle}
model_reworded: {en: model-written wording, fr: reformulée par un modèle}
written_by: {en: "written by {name}", fr: "rédigée par {name}"}
unreviewed: {en: not yet reviewed by a judge, fr: pas encore relue par un arbitre}
reviewed: {en: "reviewed by {name} on {date}", fr: "relue par {name} le {date}"}
needs_review:
  en: "Needs review: a rule or a card that it relies on has changed."
  fr: "À revoir : une règle ou une carte sur laquelle elle s’appuie a changé."
superseded: {en: "Superseded by {successor}.", fr: "Remplacée par {successor}."}
draft:
  en: "Draft cut from an imported article, not yet edited."
  fr: "Brouillon extrait d’un article importé, pas encore relu."
only_en: {en: Available in English only., fr: Disponible en anglais seulement.}
only_fr: {en: Available in French only., fr: Disponible en français seulement.}
text_in_en: {en: text in English, fr: texte en anglais}
text_in_fr: {en: text in French, fr: texte en français}
edition: {en: "{set} of {date}", fr: "{set} du {date}"}
situation: {en: Situation, fr: Situation}
why: {en: Why, fr: Pourquoi}
example: {en: Example, fr: Exemple}
note: {en: Note, fr: Note}
formerly: {en: "In {date}", fr: "Au {date}"}
rules: {en: Rules, fr: Règles}
cards: {en: Cards, fr: Cartes}
source: {en: Source, fr: Source}
twin: {en: Twin case, fr: Cas jumeau}
mentions: {en: Refers to, fr: Renvoie à}
mentioned_by: {en: Mentioned by, fr: Mentionnée par}
cited_by: {en: Rulings that cite it, fr: Décisions qui la citent}
card_rulings: {en: Card rulings, fr: Décisions sur les cartes (en anglais)}
scryfall_note: {en: "Scryfall’s note, not official", fr: "note de Scryfall, non officielle"}
base_rulings: {en: Rulings of this base, fr: Décisions de cette base}
keywords: {en: Rules for its keywords, fr: Règles de ses mots-clés}
printed:
  en: French card, as printed (the Oracle text governs)
  fr: Carte française, telle qu’imprimée (le texte Oracle fait foi)
no_card_data:
  en: "Its text is not imported: run `kb sync`."
  fr: "Son texte n’est pas importé : lancez `kb sync`."
changed: {en: changed, fr: modifiée}
gone: {en: gone, fr: supprimée}
changed or gone: {en: changed or gone, fr: modifiée ou supprimée}
dead: {en: no such rule, fr: règle introuvable}
not_official: {en: "{authority}, not official", fr: "{authority}, non officiel"}
fan: {en: fan rule, fr: règle de fan}
community: {en: community, fr: communautaire}
stale: {en: needs review, fr: à revoir}
policy: {en: Tournament policy, fr: Règles de tournoi}
overrides: {en: "overrides: {rule}", fr: "déroge à : {rule}"}
read_by_program:
  en: The notes under each line are read by the program, not given by Wizards.
  fr: Les notes sous chaque ligne sont une lecture du programme, pas de Wizards.
explained_in: {en: Explained in, fr: Expliqué dans}
layer_order: {en: Continuous effects in layer order, fr: Effets continus dans l’ordre des couches}
within_a_layer:
  en: Within a layer, timestamps and dependency decide. The final board is not worked out.
  fr: Dans une couche, l’horodatage et la dépendance décident. Le résultat final n’est pas calculé.
rebalanced:
  en: An Alchemy card, rebalanced for Arena. The paper card has other text.
  fr: Carte Alchemy, rééquilibrée pour Arena. La carte papier a un autre texte.
namesakes: {en: "Another card has this name: {names}.", fr: "Une autre carte porte ce nom : {names}."}
facts: {en: "Colour identity {colors} · printed in {sets}", fr: "Identité couleur {colors} · éditions : {sets}"}
set_keywords: {en: "Keywords: {names}", fr: "Mots-clés : {names}"}
data_of: {en: "Card data of {date}.", fr: "Données des cartes du {date}."}
banned: {en: banned, fr: bannie}
restricted: {en: restricted, fr: restreinte}
penalty: {en: "Base penalty: {name}", fr: "Pénalité de base : {name}"}
penalty_none: {en: None, fr: Aucune}
penalty_warning: {en: Warning, fr: Avertissement}
penalty_game-loss: {en: Game Loss, fr: Perte de partie}
penalty_match-loss: {en: Match Loss, fr: Perte de match}
penalty_disqualification: {en: Disqualification, fr: Disqualification}
rel_regular: {en: Regular REL, fr: Niveau (REL) régulier}
rel_competitive: {en: Competitive and Professional REL, fr: Niveaux (REL) compétitif et professionnel}
rel_all: {en: Every REL, fr: Tous les niveaux (REL)}
other_penalty:
  en: "Needs review: the imported IPG gives another penalty, the one shown as base penalty."
  fr: "À revoir : l’IPG importé donne une autre pénalité, celle indiquée comme pénalité de base."
