# Face-down spells and permanents: manifest, morph and their kin. Model-written.
concepts:
  manifest:
    keyword: {en: Manifest, fr: Manifester, rule: '701.40'}
    en: [manifest, manifested, manifesting, manifestation]
    fr: [manifester, manifeste, manifesté, manifestée, manifestation, manifest]
    oracle: ['\bmanifests?\b']
    implies: [face-down]
  manifest-from-elsewhere:
    en: [manifest from hand, manifest from graveyard, manifest from exile, manifest card from hand,
      manifest card from graveyard, manifest card from exile, manifest card in hand,
      manifest card in graveyard, manifest out of graveyard, hand be manifested,
      graveyard be manifested, exile be manifested, manifest ... already in play,
      manifest ... already on the battlefield]
    fr: [manifester depuis la main, manifester depuis le cimetière, manifester depuis l'exil,
      manifester une carte de ma main, manifester une carte du cimetière,
      manifester une carte depuis la main, manifester une carte depuis le cimetière,
      manifester une carte depuis l'exil, manifester une carte exilée, manifester ... déjà en jeu,
      manifester ... déjà sur le champ de bataille]
    oracle: ['manifests? a card from (your|their) hand', 'pile, then manifest those cards']
    implies: [manifest, face-down]
  face-down:
    en: [face down, facedown, hidden N/N, upside down, face-downs, back side up, hidden creature,
      hidden card on the battlefield]
    fr: [face cachée, faces cachées, face caché, face contre table, face down, facedown, N/N caché,
      à l'envers, face vers le bas, face contre la table, dos visible, côté dos, créature cachée,
      créature masquée, face masquée]
    oracle: ['face-down (creature|permanent|spell)', 'battlefield face down', '\bturn [^.]*(creature|permanent|~)s?[^.]* face down']
  turn-face-up:
    en: [turn face up, turn ... face up, turned face up, turn faceup, turn ... faceup, turn it up,
      turned up, turn up, flip face up, flip ... face up, flip it up, flip up, flip it over,
      unmorph, break open, turn it over, turned over, flipped over, turn ... right side up,
      flip ... right side up, turn ... right way up, unmask, pay ... turn it over, pay to flip,
      pay to reveal it, pay to show it, flip it for, forced face up, force flip, flip a morph,
      flip ... faceup]
    fr: [retourner face visible, retourner ... face visible, retourné face visible,
      tourner ... face visible, mettre face visible, passer face visible, retournement,
      retourner pour, retourner en payant, démorpher, démorph, démuer, unmorph, fendre,
      remettre à l'endroit, remettre ... à l'endroit, remis à l'endroit, remise à l'endroit,
      mettre à l'endroit, retourner à l'endroit, retourner ... à l'endroit, tourner à l'endroit,
      remettre face visible, remettre ... face visible, remise face visible,
      mettre ... face visible, retourner face up, flip face visible, flip ... face visible,
      démasquer, payer ... dévoiler, dévoiler en payant, peux la retourner, puis-je la retourner,
      peut-on la retourner, pour la retourner, je la retourne, peux la flip, pour la flip,
      je la flip, retourner de force, retourner une mue, retourner un morph]
    oracle: ['\bturn [^.]*(creature|permanent)[^.]* face up', 'is turned face up']
    excludes: [blink]
  unmanifest:   # one phrase that names both the manifest and turning it up
    en: [unmanifest, flip a manifest, flip a manifested, manifest is flipped, manifest gets flipped,
      turn over a manifest, unveil a manifest, demanifest]
    fr: [démanifester, retourner un manifest, retourner une manifestation,
      retourner une carte manifestée, retourner une créature manifestée, flip un manifest,
      flip une manifestation, dévoiler une créature manifestée, retourner ... manifesté,
      manifesté se retourne, manifestée est retournée, flip ... manifesté, unmanifest]
    implies: [manifest, face-down, turn-face-up]
  turn-face-down:
    en: [face down again, back face down, turn face down, turned face down, turn it face down,
      flipped face down, flip it back down, remorph, ixidron, face down once more,
      face down a second time, turned back down, turned back over, turn it back over,
      flipped back down, put it face down again, hidden again, upside down again]
    fr: [de nouveau face cachée, à nouveau face cachée, remettre face cachée,
      remettre ... face cachée, remis face cachée, remise face cachée, retourné face cachée,
      repasse face cachée, remorpher, ixidron, remettre à l'envers, remettre ... à l'envers,
      remise à l'envers, de nouveau à l'envers, repasse à l'envers, redevient face cachée, recacher,
      de nouveau cachée, face cachée une deuxième fois, face cachée une seconde fois]
    oracle: ['\bturn (~|target|all|any number)[^.]* face down']
    implies: [face-down]
  pay-mana-cost:
    en: [pay its mana cost, paying the mana cost, paid its mana cost, for its mana cost,
      pay its casting cost, which cost, what do i pay, pay its normal cost, pay its printed cost,
      pay its regular cost, pay to flip, how much do i pay]
    fr: [payer son coût de mana, payant son coût de mana, pour son coût de mana, quel coût,
      je paie quoi, payer son coût normal, je paie combien, combien je paie, combien dois-je payer]
    implies: [cost]
  no-mana-cost:
    en: [no mana cost, without a mana cost, doesn't have a mana cost, no casting cost, has no cost,
      lacks a mana cost, no printed cost, blank mana cost]
    fr: [pas de coût de mana, sans coût de mana, aucun coût de mana, n'a pas de coût,
      n'a aucun coût, dépourvu de coût]
  printed-card:
    en: [printed card, what is printed, printed type, printed cost, actual card, physical card]
    fr: [carte imprimée, ce qui est imprimé, type imprimé, coût imprimé, vraie carte, carte physique]
  characteristics:
    en: [characteristics, have a name, has no name, nameless, have abilities, any abilities,
      vanilla, keep its abilities, keep its name, what name, keep its color]
    fr: [caractéristiques, a-t-elle un nom, sans nom, a-t-elle des capacités, vanille,
      garde ses capacités, garde son nom, quel nom, ressemble à quoi, garde sa couleur]
  several-cards:
    en: [several cards, multiple cards, two cards, three cards, four cards, 2 cards, 3 cards,
      more than one card, top two, top three, one at a time, one by one, whole pile,
      one after another, one after the other, bunch of cards, pile of cards]
    fr: [plusieurs cartes, deux cartes, trois cartes, quatre cartes, 2 cartes, 3 cartes,
      plus d'une carte, l'une après l'autre, chacune son tour, à la suite l'une de l'autre,
      deux premières cartes, trois premières cartes, tas de cartes]
    oracle: ['manifests? (the top (two|three|x) cards|those cards)']
  not-library:
    en: [other than the library, outside the library, not from the library, not in the library]
    fr: [autre que la bibliothèque, autre zone qu'une bibliothèque, autre zone que la bibliothèque, hors de la bibliothèque, ailleurs que la bibliothèque, pas depuis la bibliothèque]
  not-enough-cards:
    en: [not enough cards, more cards than ... contains, more cards than ... library,
      have enough cards, too few cards, fewer cards than, only one card left, only 1 card left,
      only one card in, only has one card, only have one card, one card left, no cards left,
      run out of cards, only ... cards left, only two left, only one left, short of cards,
      a card short, almost out of cards, deck is too small, not that many cards,
      don't have that many]
    fr: [pas assez de cartes, plus de cartes que ... contient, plus de cartes que ... bibliothèque,
      plus assez de cartes, trop peu de cartes, moins de cartes que, qu'une seule carte,
      une seule carte dans, reste une carte, reste une seule carte, plus de cartes dans,
      manque des cartes, reste que deux, reste qu'une carte, reste ... seule carte,
      plus que deux cartes, plus qu'une carte, pas autant de cartes, à court de cartes,
      presque vide, n'en reste qu'une, n'en ai qu'une]
  look-at:
    en: [look at, peek, see both, see the back, see the other side, see what it was,
      allowed to look, can i look, see both sides, see both faces, inspect, check the back]
    fr: [regarder, jeter un œil, voir les deux, voir le verso, voir l'autre face,
      voir ce que c'était, droit de regarder, puis-je regarder, peut regarder, voir les deux côtés,
      voir les deux faces, voir les 2, examiner, zieuter, jeter un coup d'œil]
    oracle: ['look at [^.]*face-down creature']
  tell-apart:
    en: [tell apart, tell ... apart, distinguish, distinguishable, differentiate, which is which,
      keep track of which, mix up, mix them, shuffle them around, rearrange, which one is,
      keep separate, keep them separate, shell game, swap them around, switch them around,
      move them around, swap places, lose track, order they came in, which one was]
    fr: [distinguer, laquelle est, lequel est, les intervertir, intervertir, les confondre,
      bonneteau, garder séparées, mélanger entre elles, permuter, changer de place,
      échanger leur place, brouiller les pistes, s'y retrouver, qui est qui, ordre d'arrivée,
      pour les différencier, comment différencier, dois les différencier, faut-il les différencier]
  whose-card:
    en: [whose card, whose it is, whose deck, who ... belongs to, is it mine, is mine or,
      which are mine, which are theirs, came from my deck or]
    fr: [à qui est la carte, à qui elle est, à qui appartient, de quel deck, c'est à qui,
      sont à moi, sont à lui, est la mienne, sont les miennes, de quel paquet, proprio]
    implies: [owner]
  game-end:
    en: [end of the game, game ends, game is over, game over, after the game, end of the match,
      between games, game is finished, game is done, after the match, pack up, packing up,
      after i won, after i win, after i lose, before the next game, before game two,
      before sideboarding]
    fr: [fin de la partie, fin de partie, partie se termine, partie est finie, partie est terminée,
      après la partie, fin de la game, fin du match, fin de la manche, partie finie,
      partie terminée, partie s'achève, game est finie, fin de game, après la game, après le match,
      après la manche, entre deux manches, entre les manches, manche suivante, ranger mes cartes,
      ranger sans, remballer]
  god:
    en: [god card, theros god, god, heliod, thassa, erebos, purphoros, nylea]
    fr: [dieu, dieux, déesse, héliode, thassa, érébos, purphoros, nyléa]
    oracle: ['as long as your devotion to [a-z ]+ is less than \w+, [^.]*isn''t a creature']
  dryad-arbor:
    en: [dryad arbor]
    fr: [charmille dryade, charmille, dryad arbor]
    oracle: ['^type: land creature — forest dryad']
  grafdiggers-cage:
    en: [grafdigger's cage, grafdiggers cage, grafdigger, cage]
    fr: [cage du fossoyeur de graf, cage du fossoyeur, cage, grafdigger]
    oracle: ['cards in graveyards and libraries can''t enter']
  # Keywords
  cloak:
    keyword: {en: Cloak, fr: Voiler, rule: '701.58'}
    en: [cloak, cloaked]
    fr: [créature voilée, carte voilée, voiler une carte, cloak]
    oracle: ['\bcloaks? (the|a|an|up|two|them|it|that|those)\b']
    implies: [face-down, ward]
  manifest-dread:
    keyword: {en: Manifest Dread, fr: Manifester l'effroi, rule: '701.62'}
    en: [manifest dread]
    fr: [manifester l'effroi, manifestation de l'effroi, manifest dread]
    oracle: ['\bmanifests? dread\b']
    implies: [manifest, face-down]
  morph:
    keyword: {en: Morph, fr: Mue, rule: '702.37'}
    en: [morph, megamorph, unmorph, morf, flip a morph]
    fr: [mue, mégamue, morph, démorpher, megamorph, morf, morphe, retourner une mue,
      retourner un morph]
    oracle: ['\b(mega)?morph\b']
    implies: [face-down]
  disguise:
    keyword: {en: Disguise, fr: Déguisement, rule: '702.168'}
    en: [disguise]
    fr: [déguisement, déguisé, disguise]
    oracle: ['\bdisguise\b']
    implies: [face-down, alternative-cost, ward]

words:
  face cachée: face down
  face visible: face up
  retourner face visible: turn face up

settles:
  - {when: [no-mana-cost, cast], rules: ['118.6', '202.1b']}
  - {when: [no-mana-cost, cast-free|cascade|suspend|flashback], rules: ['118.6a', '118.6']}
  - {when: [name-card, face-down], rules: ['708.2a', '201.2a']}
  - {when: [mana-value, face-down], rules: ['708.2a', '202.3a']}
  - {when: [cant-cast, turn-face-up], rules: ['702.37e', '116.2b']}
  - {when: [lose-abilities, turn-face-up|morph], rules: ['702.37e', '613.1f']}
  - {when: [manifest, turn-face-up], rules: ['701.40b']}
  - {when: [manifest, morph], rules: ['701.40c']}
  - {when: [manifest, instant-sorcery], rules: ['701.40g', '701.40b']}
  - {when: [manifest, enters-trigger|enters-with], rules: ['708.3', '701.40a']}
  - {when: [manifest, double-faced], rules: ['712.15', '712.15a']}
  - {when: [morph, cast|counter-spell], rules: ['702.37c', '708.4']}
  - {when: [morph, turn-face-up], rules: ['702.37e']}
  - {when: [morph, cost-reduction|cost-increase], rules: ['702.37c', '702.37e']}
  - {when: [face-down], rules: ['708.2', '708.2a']}
  - {when: [face-down, color|creature-type|lose-abilities], rules: ['708.2a', '708.2']}
  - {when: [face-down, enters-trigger|enters-with], rules: ['708.3']}
  - {when: [face-down, cast-trigger|counter-spell|cost-reduction], rules: ['708.4']}
  - {when: [face-down, hidden-information|control-change], rules: ['708.5']}
  - {when: [face-down, leaves-battlefield|reveal|lose-game], rules: ['708.9']}
  - {when: [turn-face-up, enters-trigger|enters-with], rules: ['708.8']}
  - {when: [turn-face-up, aura|counters|pump|marked-damage|attack|block], rules: ['708.8']}
  - {when: [face-down, becomes-copy], rules: ['708.10']}
  - {when: [manifest, disguise], rules: ['701.40d']}
  - {when: [manifest, several-cards, library], rules: ['701.40e']}
  - {when: [manifest, grafdiggers-cage], rules: ['701.40f']}
  - {when: [manifest, turn-face-up, instant-sorcery], rules: ['701.40g']}
  - {when: [face-down, enters-trigger], rules: ['708.3', '708.8']}
  - {when: [face-down, tell-apart], rules: ['708.6']}
  - {when: [face-down, game-end], rules: ['708.9']}

situations:
  '701.40a':
    use: 1
    en:
      - "what is a manifested card while it is face down, and do its abilities work"
  '701.40b':
    use: 2
    en:
      - "can I turn a manifested noncreature card face up"
      - "what do I pay to turn a manifested creature face up, and when"
      - "can I unmanifest a creature that has lost all its abilities"
  '701.40c':
    use: 1
    en:
      - "I manifest a card with morph, which cost turns it face up"
  '701.40g':
    use: 1
    en:
      - "an effect would turn my manifested instant or sorcery face up, what happens"
  '702.37a':
    use: 1
    en:
      - "what do I pay to cast a morph face down, and what is it then"
  '702.37b':
    use: 1
    en:
      - "does a megamorph get its counter when turned face up some other way"
  '702.37c':
    use: 1
    en:
      - "is a face-down morph spell a colorless creature spell that can be countered"
  '702.37e':
    use: 2
    en:
      - "can I unmorph at instant speed, such as after blockers are declared"
      - "my face-down creature lost all abilities, can I still pay its morph cost"
      - "is paying the morph cost casting a spell or activating an ability"
  '708.2':
    use: 2
    en:
      - "what are the name, color, type and mana cost of a face-down creature"
      - "does a face-down creature have any of its printed abilities"
      - "do counters and Auras still affect a face-down creature"
  '708.2a':
    use: 1
    en:
      - "a spell turns my creature face down, what does it become"
  '708.3':
    use: 1
    en:
      - "does a card put onto the battlefield face down trigger its own enters ability"
  '708.4':
    use: 1
    en:
      - "do cost reducers and casting bans see the real card when I cast it face down"
  '708.5':
    use: 1
    en:
      - "can I look at my own face-down creatures, or one that I stole"
  '708.6':
    use: 1
    en:
      - "can I shuffle my morphs around so my opponent loses track of them"
  '708.7':
    use: 1
    en:
      - "can I turn up a creature without morph that an effect turned face down"
  '708.8':
    use: 2
    en:
      - "does turning a creature face up trigger enters the battlefield abilities"
      - "does an unmorphed creature keep its counters, damage and Auras"
      - "is a creature turned face up the same permanent, still attacking and still targeted"
  '708.9':
    use: 1
    en:
      - "do I have to reveal my morph when it leaves the battlefield or the game ends"
  '708.10':
    use: 1
    en:
      - "my face-down creature becomes a copy of another creature, what is it now"

scopes:
  '708': face-down|turn-face-up
