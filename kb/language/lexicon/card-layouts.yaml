# Cards with several faces or parts: double-faced, split, Adventures, Sagas, Classes, merged
# permanents. Model-written.
concepts:
  split-card:
    en: [split card, both halves, either half, one half, other half, each half, left half,
      right half]
    fr: [carte double, carte split, split card, deux moitiés, une moitié de la carte, autre moitié,
      chaque moitié, carte scindée]
    oracle:
      - '^layout: (split|aftermath)'
  adventure:
    en: [adventure, adventurer, on an adventure, adventure half, adventure side]
    fr: [aventure, aventurier, en aventure, partie aventure, côté aventure]
    oracle:
      - '^type: .*\badventure\b'
  omen:
    en: [omen card, omen spell, omen half, as an omen]
    fr: [carte de présage, sort de présage, partie présage, en tant que présage]
    oracle:
      - '^type: .*\bomen\b'
  saga:
    en: [saga, chapter, lore counter, final chapter, last chapter, chapter ability]
    fr: [saga, chapitre, marqueur sapience, dernier chapitre, capacité de chapitre, marqueur lore]
    oracle:
      - '^type: .*\bsaga\b'
    implies: [enchantment]
  class-card:
    en: [class card, class enchantment, class level, level of my class, level up my class]
    fr: [carte de classe, enchantement classe, niveau de classe, niveau de ma classe]
    oracle:
      - '^type: .*— class\b'
    implies: [enchantment]
  case-card:
    en: [case card, case enchantment, solve the case, to solve]
    fr: [carte d'affaire, enchantement affaire, résoudre l'affaire, affaire résolue]
    oracle:
      - '^type: .*— case\b'
    implies: [enchantment]
  room:
    en: [room card, room enchantment, door, unlock, locked door, fully unlock, locked half]
    fr: [carte de pièce, enchantement pièce, porte verrouillée, déverrouiller, porte déverrouillée,
      pièce verrouillée, deux portes]
    oracle:
      - '^type: .*\broom\b'
    implies: [enchantment]
  flip-card:
    en: [flip card, kamigawa flip, flipped status]
    fr: [carte à inverser, carte flip, carte réversible]
    oracle:
      - '^layout: flip'
  double-faced:
    en: [double-faced, double sided, two-faced, two-sided, dfc, back face, front face, back side,
      front side, other face, other side, flip side, werewolf, transformed, two faces, two sides,
      both sides, both faces, which side, which face, night side, day side, see both sides,
      see both faces]
    fr: [recto-verso, double face, deux faces, verso, recto, face arrière, face avant, autre face,
      dfc, loup-garou, dos de la carte, deux côtés, 2 côtés, 2 faces, quel côté, quelle face,
      autre côté de la carte, côté nuit, côté jour, biface, imprimée des deux côtés,
      voir les deux côtés, voir les deux faces]
    oracle:
      - '^layout: (transform|modal_dfc)'
  modal-double-faced:
    en: [modal double-faced, mdfc, modal dfc, land side, spell side, land on the back, pathway,
      play either side, cast the back face]
    fr: [recto-verso modale, double face modale, mdfc, face terrain, côté terrain,
      terrain au verso, lancer le verso, jouer le verso]
    oracle:
      - '^layout: modal_dfc'
    implies: [double-faced]
  # Keywords
  transform:
    keyword: {en: Transform, fr: Transformer, rule: '701.27'}
    en: [transform, transformation, flip to its back face, flip a werewolf, werewolf flips]
    fr: [se transforme, transformation, transformer ... recto verso, transformer ... loup garou,
      permanent transformé, créature transformée, revient transformé, arrive transformé, transform,
      loup-garou flippe]
    oracle: ['\btransform(s|ed)?\b']
    implies: [double-faced]
  convert:
    keyword: {en: Convert, rule: '701.28'}
    en: [convert a permanent, convert a creature, convert keyword, convert and transform,
      convert or transform, convert ... transformers, transformers ... convert,
      convert ... back face]
    fr: [convert, convertir un permanent, convertir une créature, se convertit,
      convertir ... transformers]
    oracle: ['\bconvert (~|it|him|her|them|target)(?![a-z])']
    implies: [transform]
  meld:
    keyword: {en: Meld, fr: Assimiler, rule: '701.42'}
    en: [meld, melded]
    fr: [assimiler, assimilation, meld, melder]
    oracle: ['\bmelds?\b']
    implies: [double-faced]
  level-up:
    keyword: {en: Level Up, fr: Montée de niveau, rule: '702.87'}
    en: [level up, leveled up, levelled up, leveler, leveller, level counter]
    fr: [montée de niveau, monter de niveau, marqueur niveau, level up, leveler]
    oracle: ['\blevel up\b']
    implies: [activated-ability, counters]
  fuse:
    keyword: {en: Fuse, fr: Fusion, rule: '702.102'}
    en: [fuse, fused spell]
    fr: [fusion, sort fusionné, fuse]
    oracle: ['^fuse\b']
    implies: [split-card]
  aftermath:
    keyword: {en: Aftermath, fr: Répercussion, rule: '702.127'}
    en: [aftermath]
    fr: [répercussion, aftermath]
    oracle: ['\baftermath\b']
    implies: [split-card, cast-from-elsewhere, graveyard]
  mutate:
    keyword: {en: Mutate, fr: Mutation, rule: '702.140'}
    en: [mutate, mutating, mutation]
    fr: [mutation, muter, mutate]
    oracle: ['\bmutate[sd]?\b']
    implies: [alternative-cost]
  disturb:
    keyword: {en: Disturb, fr: Perturbation, rule: '702.146'}
    en: [disturb]
    fr: [perturbation, disturb]
    oracle: ['\bdisturb\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard, double-faced]
  read-ahead:
    keyword: {en: Read Ahead, fr: Lecture rapide, rule: '702.155'}
    en: [read ahead]
    fr: [lecture rapide, read ahead]
    oracle: ['\bread ahead\b']
    implies: [saga, enters-with]
  prototype:
    keyword: {en: Prototype, fr: Prototype, rule: '702.160'}
    en: [prototype, prototyped]
    fr: [prototype, prototyper]
    oracle: ['^prototype\b']
    implies: [cast]
  more-than-meets-the-eye:
    keyword: {en: More Than Meets the Eye, rule: '702.162'}
    en: [more than meets the eye, mtmte]
    fr: [more than meets the eye, mtmte]
    oracle: ['\bmore than meets the eye\b']
    implies: [alternative-cost, double-faced, convert]
  craft:
    keyword: {en: Craft, rule: '702.167'}
    en: [craft, craft with]
    fr: [craft, crafter]
    oracle: ['\bcraft with\b']
    implies: [activated-ability, exile, double-faced]
  solved:
    keyword: {en: Solved, fr: Résolue, rule: '702.169'}
    en: [with solved, has solved, have solved, using solved, solved ability, solved keyword,
      solved mechanic, solved work, solved case, solve case, case is solved, case solved,
      case ... unsolved, case enchantment]
    fr: [affaire résolue, résoudre affaire, affaire est résolue, mot-clé résolue,
      capacité résolue ... affaire, solved]
    oracle: ['^solved —', '^to solve —']
    implies: [enchantment]
  prepared:
    en: [prepared creature, prepare spell, prepared spell, enters prepared, becomes prepared,
      creature ... prepared, does prepared mean, unprepared, preparation card]
    fr: [créature préparée, sort préparé, arrive préparée, devient préparée, signifie préparée,
      dépréparer]

words:
  capacité de chapitre: chapter ability
  saga: saga
  chapitre: chapter
  classe: class
  niveau: level
  affaire: case
  porte: door
  déverrouiller: unlock
  verrouiller: lock
  salle: room
  carte double: split card
  moitié: half
  recto-verso: double-faced
  double face: double-faced
  recto: front face
  verso: back face
  face avant: front face
  face arrière: back face
  aventure: adventure
  aventurier: adventurer
  présage: omen
  transformer: transform

slang:
  dfc: {en: double-faced card, fr: carte recto-verso}
  tdfc: {en: transforming double-faced card, fr: carte recto-verso qui se transforme}
  mdfc: {en: modal double-faced card, fr: carte recto-verso modale}

settles:
  - {when: [mana-value, modal-double-faced], rules: ['712.8f', '712.8a']}
  - {when: [mana-value, meld], rules: ['202.3c']}
  - {when: [mana-value, adventure], rules: ['715.4', '715.3b']}
  - {when: [blink, double-faced|transform], rules: ['712.14', '400.7']}
  - {when: [enters-trigger, transform], rules: ['712.18', '603.6a']}
  - {when: [set-power-toughness, level-up], rules: ['711.2a', '613.7a']}
  - {when: [transform, copy], rules: ['701.27c', '712.9']}
  - {when: [transform, respond|trigger-count], rules: ['701.27f']}
  - {when: [transform, face-down|turn-face-up], rules: ['701.27b', '712.15a']}
  - {when: [level-up, counters|copy], rules: ['702.87a', '711.2a']}
  - {when: [fuse, cast-free|cast-from-elsewhere|counter-spell], rules: ['702.102a', '702.102b']}
  - {when: [aftermath, cast-from-elsewhere|cast-free], rules: ['702.127a']}
  - {when: [mutate, illegal-target], rules: ['702.140b']}
  - {when: [mutate, leaves-battlefield|blink], rules: ['730.3', '730.3c']}
  - {when: [mutate, copy], rules: ['730.2a', '702.140e']}
  - {when: [mutate, token], rules: ['730.2d']}
  - {when: [mutate, enters-trigger], rules: ['730.2b', '702.140c']}
  - {when: [mutate, commander], rules: ['903.3c', '903.9c']}
  - {when: [disturb, mana-value|copy|counter-spell], rules: ['712.8c', '702.146a']}
  - {when: [prototype, mana-value|blink|copy], rules: ['718.3b', '718.4', '718.3d']}
  - {when: [turn-face-down, double-faced], rules: ['712.16']}
  - {when: [split-card, cast], rules: ['709.3', '709.3a']}
  - {when: [split-card, color|card-type|graveyard|library], rules: ['709.4', '709.4b', '709.4c']}
  - {when: [split-card, copy-card], rules: ['709.3c']}
  - {when: [room], rules: ['709.5', '709.5e']}
  - {when: [room, put-onto-battlefield|blink|copy], rules: ['709.5d']}
  - {when: [flip-card], rules: ['710.2', '710.1c']}
  - {when: [double-faced, graveyard|hand|library|search-library], rules: ['712.8a']}
  - {when: [double-faced, put-onto-battlefield], rules: ['712.14']}
  - {when: [modal-double-faced, put-onto-battlefield|blink], rules: ['712.14b', '712.14']}
  - {when: [modal-double-faced, cast|cast-from-elsewhere], rules: ['712.11b', '712.11c']}
  - {when: [modal-double-faced, play-land], rules: ['712.12']}
  - {when: [transform, aura|equipment|counters|pump|marked-damage|attack], rules: ['712.18']}
  - {when: [transform, exile, enters-as-copy|copy], rules: ['712.14a']}
  - {when: [meld, leaves-battlefield|blink], rules: ['712.21']}
  - {when: [meld, copy|token], rules: ['701.42b', '701.42c']}
  - {when: [saga], rules: ['714.2b', '714.3c', '714.4']}
  - {when: [saga, proliferate|counters], rules: ['714.2b']}
  - {when: [saga, sacrifice|respond|bounce], rules: ['714.4', '704.5s']}
  - {when: [saga, enters|blink|copy], rules: ['714.3a']}
  - {when: [saga, lose-abilities], rules: ['714.4', '714.2d']}
  - {when: [adventure, exile|counter-spell], rules: ['715.3d']}
  - {when: [adventure, graveyard|hand|library|search-library], rules: ['715.4']}
  - {when: [adventure, cast-from-elsewhere|cast-free|cast-trigger|cost-reduction], rules: ['715.3a', '715.3b']}
  - {when: [adventure, copy-spell], rules: ['715.3c']}
  - {when: [class-card], rules: ['716.2a']}
  - {when: [class-card, copy|counters|blink], rules: ['716.2b']}
  - {when: [case-card], rules: ['719.3a', '719.3b']}
  - {when: [omen, resolve|counter-spell|shuffle], rules: ['720.3d']}
  - {when: [face-down, double-faced], rules: ['712.15', '712.15a']}

situations:
  '701.27a':
    use: 1
    en:
      - "what does it mean to transform a permanent, and which ones can"
  '701.27b':
    use: 1
    en:
      - "is transforming the same as turning face up or face down"
  '701.27c':
    use: 1
    en:
      - "a single-faced copy of a werewolf is told to transform, what happens"
  '701.27f':
    use: 1
    en:
      - "I activate the transform ability twice in response, does it flip back again"
  '702.140a':
    use: 1
    en:
      - "which creatures can I mutate onto, and is it still a creature spell"
  '702.140b':
    use: 1
    en:
      - "the target of my mutate spell is killed in response, do I still get the creature"
  '702.140c':
    use: 1
    en:
      - "does mutating count as a creature entering, and who picks top or bottom"
  '702.140e':
    use: 1
    en:
      - "which abilities, name and size does a mutated pile have"
  '709.3':
    use: 1
    en:
      - "can I cast both halves of a split card, or must I choose one"
  '709.3a':
    use: 1
    en:
      - "I may cast a cheap spell for free, is only the chosen half of a split card checked"
  '709.3b':
    use: 1
    en:
      - "what color and mana value does a split card have while on the stack"
  '709.4':
    use: 2
    en:
      - "what are the characteristics of a split card in my hand, library or graveyard"
      - "does an instant and sorcery split card count as both types in the graveyard"
      - "is a split card multicolored when I reveal or search for it"
  '709.4b':
    use: 1
    en:
      - "do I add both halves together for the mana value of a split card"
  '709.5':
    use: 1
    en:
      - "what abilities and mana value does a Room have when a door is locked"
  '709.5d':
    use: 1
    en:
      - "a Room is put onto the battlefield without being cast, is any door unlocked"
  '709.5e':
    use: 1
    en:
      - "when can I pay to unlock the other door of a Room"
  '712.8a':
    use: 2
    en:
      - "which face of a double-faced card counts in my hand, library or graveyard"
      - "can I search for or return a modal card as a land if the land is its back"
      - "what is the mana value of a two-sided card that is not in play"
  '712.8c':
    use: 1
    en:
      - "what mana value does a spell cast transformed with disturb have"
  '712.8e':
    use: 2
    en:
      - "does a transformed permanent keep the abilities and color of its front face"
      - "what mana value does the back of a transformed creature have"
      - "does a copy of a back face have mana value zero"
  '712.8f':
    use: 1
    en:
      - "does the back face of a modal double-faced card use its own mana value"
  '712.9':
    use: 2
    en:
      - "can a clone that copied a double-faced creature transform"
      - "a double-faced card is copying something else and is told to transform, what happens"
      - "which permanents are able to transform or convert at all"
  '712.11':
    use: 1
    en:
      - "can I cast the back face of a transforming card directly"
  '712.11b':
    use: 1
    en:
      - "can I choose either face when an effect lets me cast a modal double-faced card"
  '712.11c':
    use: 1
    en:
      - "which face is checked when I may cast only a certain type of spell"
  '712.12':
    use: 1
    en:
      - "can I play the land side of a modal card from my graveyard or library"
  '712.14':
    use: 2
    en:
      - "I blink a transformed creature, which side does it come back on"
      - "can I reanimate a double-faced card with its back face up"
      - "I flicker the land side of a modal card, what returns"
  '712.14a':
    use: 2
    en:
      - "a clone is exiled and told to return transformed, does it come back"
      - "a single-faced copy of a flip planeswalker or Saga exiles itself, what happens"
      - "return it to the battlefield transformed, does it enter with the back face up"
  '712.14b':
    use: 1
    en:
      - "I blink a modal land whose front is a sorcery, does it stay in exile"
  '712.15a':
    use: 1
    en:
      - "can a manifested double-faced card transform, and which face turns up"
  '712.16':
    use: 1
    en:
      - "can a double-faced permanent be turned face down by a spell"
  '712.18':
    use: 2
    en:
      - "does a creature keep its counters, Auras and damage when it transforms"
      - "does transforming count as entering the battlefield or cause summoning sickness"
      - "my creature transforms in response to a spell, is it still the target"
  '712.21':
    use: 1
    en:
      - "a melded permanent dies or is blinked, what happens to its two cards"
  '714.2b':
    use: 2
    en:
      - "does proliferating a lore counter trigger the next chapter of a Saga"
      - "a Saga gets two lore counters at once, do both chapters trigger"
      - "I remove a lore counter, does an earlier chapter trigger again"
  '714.3a':
    use: 1
    en:
      - "does the first chapter of a Saga trigger as soon as it enters"
  '714.3c':
    use: 1
    en:
      - "when do I add a lore counter each turn, and can anyone respond to it"
  '714.4':
    use: 2
    en:
      - "does a Saga stay on the battlefield while its final chapter is on the stack"
      - "I remove a lore counter in response to the last chapter, do I keep the Saga"
      - "the last chapter is countered, is the Saga still sacrificed"
  '715.3':
    use: 1
    en:
      - "can I cast the Adventure half when an effect lets me cast the card"
  '715.3a':
    use: 1
    en:
      - "does permission to cast instants or creatures cover the Adventure part of a card"
  '715.3b':
    use: 1
    en:
      - "is an Adventure on the stack a creature spell, and what is its mana value"
  '715.3d':
    use: 2
    en:
      - "my Adventure is countered or loses its target, can I still cast the creature from exile"
      - "can I cast the Adventure again from exile after it resolved"
      - "the card was exiled some other way, may I cast the creature from there"
  '715.4':
    use: 2
    en:
      - "is an adventurer card an instant or sorcery while in my graveyard or library"
      - "can I give flashback to or tutor for the Adventure half"
      - "which mana value does an adventurer card have in my hand"
  '716.2a':
    use: 1
    en:
      - "does a Class keep its earlier abilities when it levels up, and can I skip a level"
  '716.2b':
    use: 1
    en:
      - "are Class levels counters that can be proliferated or copied"
  '718.3b':
    use: 1
    en:
      - "what color, size and mana value does a creature cast as a prototype have"
  '718.4':
    use: 1
    en:
      - "I blink or reanimate a prototyped creature, does it come back full size"
  '722.3c':
    use: 1
    en:
      - "how do I cast the spell of a prepared creature, is it a copy in exile"
  '730.2a':
    use: 1
    en:
      - "what do I get when I copy a mutated creature"
  '730.2c':
    use: 1
    en:
      - "is a creature summoning sick after I mutate onto it, and does it keep counters"
  '730.2d':
    use: 1
    en:
      - "is a mutated pile a token when a token is part of it"
  '730.3':
    use: 2
    en:
      - "a mutated creature dies, do all the cards go to the graveyard"
      - "I blink a mutate stack, do the cards come back as separate creatures"
      - "how many dies triggers happen when a merged creature is destroyed"

scopes:
  '709': split-card|room|fuse
  '711': level-up
  '712': double-faced|modal-double-faced|transform|meld
  '713': double-faced
  '714': saga
  '715': adventure
  '716': class-card
  '718': prototype
  '719': solved
