# The library and the hand: drawing, discarding, searching and looking. Model-written.
concepts:
  hand:
    en: [hand, in hand, cards in hand, from my hand, to my hand]
    fr: [en main, dans ma main, depuis ma main, cartes en main, sa main, main de l'adversaire]
    oracle:
      - '\bhands?\b'
  library:
    en: [library, top of my deck, bottom of my deck, into my deck, top card, from my deck, tuck,
      off my deck, top of the pile, draw pile]
    fr: [bibliothèque, biblio, dessus du deck, dessous du deck, dans mon deck, carte du dessus,
      bibli, dessus du paquet, dans mon paquet, dessus de la pioche, haut du deck, haut du paquet,
      première carte du paquet, première carte du deck]
    oracle:
      - '\blibrar(y|ies)\b'
  top-of-library:
    en: [top card revealed, look at the top card, play with the top card, top card changes,
      next card on top, second from the top, third from the top, see the top card,
      peek at the next card]
    fr: [carte du dessus révélée, regarder la carte du dessus, jouer avec la carte du dessus,
      carte du dessus change, position depuis le dessus, à partir du dessus,
      voir la carte du dessus]
    oracle:
      - 'top card of (your|their) librar(y|ies) (revealed|any time)'
    implies: [library]
  search-library:
    keyword: {en: Search, fr: Chercher, rule: '701.23'}
    en: [search, search my library, tutor, fetch, fail to find, look for a card, search my deck,
      find a card, go get]
    fr: [chercher, chercher dans ma bibliothèque, tuteur, tutoriser, fetch, fetcher,
      ne pas trouver, ne rien trouver, rechercher, fouiller]
    oracle:
      - '\bsearch(es|ing)?\b'
    implies: [library]
  shuffle:
    keyword: {en: Shuffle, fr: Mélanger, rule: '701.24'}
    en: [shuffle, reshuffle, shuffle into, randomize, shuffle my library]
    fr: [mélanger, remélanger, mélange, battre les cartes, shuffle]
    oracle:
      - '\bshuffles?\b'
    implies: [library]
  reveal:
    keyword: {en: Reveal, fr: Révéler, rule: '701.20'}
    en: [reveal, show the card, show my hand, show it, show ... opponent, revealed card, unveil,
      without showing, have to show, must show, show them, show everyone, show ... what it was]
    fr: [révéler, montrer, dévoiler, carte révélée, montrer ma main, faire voir, laisser voir]
    oracle:
      - '\breveal(s|ed)?\b'
  draw:
    en: [draw, drew, drawn, draw a card, card draw, cantrip, draw cards, count as drawing, wheel]
    fr: [piocher, pioche, tirer une carte, piocher une carte, cantrip, compte comme une pioche,
      draw]
    oracle:
      - '\bdraws?\b(?! step)'
  put-into-hand:
    en: [put into my hand, put ... into my hand, put ... in my hand, add to my hand]
    fr: [mettre dans ma main, mettre ... dans ma main, mets ... dans ma main, mettre en main,
      mise en main]
    oracle:
      - '\bput [^.]{1,60}into (your|their) hand'
    implies: [hand]
  discard:
    keyword: {en: Discard, fr: Se défausser, rule: '701.9'}
    en: [discard, discard a card, discard at random, discard my hand, toss, loot, rummage,
      hand disruption]
    fr: [défausser, se défausser, défausse, jeter une carte, défausse au hasard, discard, looter]
    oracle:
      - '\bdiscard(s|ed)?\b'
    implies: [hand]
  hidden-information:
    en: [hidden information, hidden zone, public information, public zone, allowed to look,
      can i look, can i see, can my opponent see, can ... look at, keep secret, private,
      count the cards, have to tell, have to show, how many cards ... opponent has,
      have to say how many, size public, are public]
    fr: [information cachée, zone cachée, information publique, zone publique, droit de regarder,
      puis-je regarder, puis-je voir, peut regarder, peut voir, secret, compter les cartes,
      obligé de montrer, consulter, combien de cartes ... adversaire a, dire combien de cartes,
      est-il public]
    oracle:
      - '\blook at\b'
  piles:
    en: [two piles, separate into piles, split into piles, empty pile]
    fr: [deux tas, séparer en tas, tas vide, séparer en deux piles]
    oracle:
      - '\bpiles?\b'
  # Keywords
  mill:
    keyword: {en: Mill, fr: Meuler, rule: '701.17'}
    en: [mill, self mill, top ... library into graveyard]
    fr: [meuler, meule, mill, miller, automeule, dessus de la bibliothèque dans le cimetière]
    oracle: ['\bmill(s|ed)?\b']
    implies: [library, graveyard]
  scry:
    keyword: {en: Scry, fr: Regard, rule: '701.22'}
    en: [scry, scries, scried]
    fr: [regard 0, regard 1, regard 2, regard 3, regard 4, regard X, faire un regard,
      fais un regard, fait un regard, appliquer le regard, scry, scryer]
    oracle: ['\bscr(y|ies)\b']
    implies: [library]
  surveil:
    keyword: {en: Surveil, fr: Surveiller, rule: '701.25'}
    en: [surveil, surveilled, surveilling]
    fr: [surveiller, surveillance, surveil]
    oracle: ['\bsurveil(s|ed|led)?\b']
    implies: [library, graveyard]
  fateseal:
    keyword: {en: Fateseal, fr: Destin, rule: '701.29'}
    en: [fateseal, fate seal]
    fr: [destin 1, destin 2, appliquer destin, fateseal]
    oracle: ['\bfateseals?\b']
    implies: [library]
  clash:
    keyword: {en: Clash, fr: Confronter, rule: '701.30'}
    en: [clash]
    fr: [confronter, confrontation, clash]
    oracle: ['\bclash(es)?\b']
    implies: [reveal, mana-value]
  explore:
    keyword: {en: Explore, fr: Explorer, rule: '701.44'}
    en: [explore]
    fr: [explorer, explore]
    oracle: ['\bexplor(es?|ed)\b']
    implies: [reveal, plus-counter]
  learn:
    keyword: {en: Learn, fr: Apprendre, rule: '701.48'}
    en: [with learn, learn card, learn spell, learn keyword, learn mechanic, learn ability,
      learn work, when I learn, lesson card, lessons]
    fr: [apprenez, avec apprendre, capacité apprendre, mécanique apprendre, quand j'apprends, leçon,
      learn]
    oracle: ['\blearns?\b']
    implies: [outside-game]
  connive:
    keyword: {en: Connive, fr: Conniver, rule: '701.50'}
    en: [connive]
    fr: [conniver, connive, connivence]
    oracle: ['\bconnives?\b']
    implies: [draw, discard, plus-counter]
  cycling:
    keyword: {en: Cycling, fr: Recyclage, rule: '702.29'}
    en: [cycling, cycle, typecycling, landcycling, plainscycling, islandcycling, swampcycling,
      mountaincycling, forestcycling, wizardcycling, slivercycling]
    fr: [recyclage, recycler, cycling, cycler]
    oracle: ['cycling\b', '\bcycle[sd]?\b']
    implies: [activated-ability, discard, draw]
  transmute:
    keyword: {en: Transmute, fr: Transmutation, rule: '702.53'}
    en: [transmute]
    fr: [transmutation, transmuter, transmute]
    oracle: ['\btransmute\b']
    implies: [activated-ability, search-library, discard, mana-value]
  transfigure:
    keyword: {en: Transfigure, fr: Transfiguration, rule: '702.71'}
    en: [transfigure]
    fr: [transfiguration, transfigurer, transfigure]
    oracle: ['\btransfigure\b']
    implies: [activated-ability, sacrifice, search-library, put-onto-battlefield]
  hideaway:
    keyword: {en: Hideaway, fr: Cachette, rule: '702.75'}
    en: [hideaway, hide away land]
    fr: [cachette, hideaway]
    oracle: ['\bhideaway\b']
    implies: [enters-trigger, exile, linked-abilities]
  ingest:
    keyword: {en: Ingest, fr: Ingestion, rule: '702.115'}
    en: [ingest]
    fr: [ingestion, ingérer, ingest]
    oracle: ['\bingest\b']
    implies: [damage-trigger, exile]
  recruit:
    keyword: {en: Recruit, rule: '701.70'}
    en: [recruit]
    fr: [recruit]
    oracle:
      - '\brecruits?($|[.,]| twice)'
    implies: [draw, discard, token]
  reveal-until:
    en: [reveal until, reveal cards until, reveal ... library until]
    fr: [révéler jusqu'à, révéler des cartes jusqu'à, révèle ... bibliothèque jusqu'à]
    implies: [reveal]

words:
  bibliothèque: library
  main: hand
  dessus: top
  au-dessus: top
  dessous: bottom
  au-dessous: bottom
  sommet: top
  haut: top
  fond: bottom
  tas: pile
  cartes en main: cards in hand
  match nul: draw
  piocher: draw
  pioche: draw
  repiocher: draw
  tirer: draw
  défausser: discard
  défausse: discard
  jeter: discard
  révéler: reveal
  révèle: reveal
  montrer: reveal
  dévoiler: reveal
  regarder: look
  consulter: look
  examiner: examine
  chercher: search
  rechercher: search
  recherche: search
  fouiller: search
  trouver: find
  mélanger: shuffle
  mélange: shuffle
  remélanger: shuffle

slang:
  tutor: {en: search library, fr: chercher dans la bibliothèque}
  fetchland: {en: land that searches the library, fr: terrain qui cherche dans la bibliothèque}
  fetch: {en: search library, fr: chercher dans la bibliothèque}
  cantrip: {en: spell that draws a card, fr: sort qui fait piocher une carte}
  topdeck: {en: draw the top card of the library, fr: piocher la carte du dessus de la bibliothèque}
  tuck: {en: put into library, fr: mettre dans la bibliothèque}
  tutorer: {en: search library, fr: chercher dans la bibliothèque}
  tutoriser: {en: search library, fr: chercher dans la bibliothèque}
  tuteur: {en: search library, fr: chercher dans la bibliothèque}
  fetcher: {en: search library, fr: chercher dans la bibliothèque}
  drawer: {en: draw, fr: piocher}
  discarder: {en: discard, fr: se défausser}
  miller: {en: mill, fr: meuler}
  scryer: {en: scry, fr: regard}
  biblio: {en: library, fr: bibliothèque}
  bibli: {en: library, fr: bibliothèque}

settles:
  - {when: [draw, trigger-count], rules: ['121.2', '603.2c']}
  - {when: [draw, turn-order|simultaneous], rules: ['121.2c']}
  - {when: [empty-library, mill], rules: ['701.17b', '704.5b']}
  - {when: [put-into-hand, draw-trigger|draw-replacement|cant-draw|miracle], rules: ['121.5']}
  - {when: [draw-replacement, for-each|discard|reveal], rules: ['121.6b', '121.6c']}
  - {when: [hidden-information, library], rules: ['401.2', '401.3']}
  - {when: [hidden-information, hand], rules: ['402.3', '400.2']}
  - {when: [library, simultaneous, owner|choice], rules: ['401.4']}
  - {when: [top-of-library], rules: ['401.5']}
  - {when: [top-of-library, draw], rules: ['401.5', '121.2']}
  - {when: [top-of-library, cast-from-elsewhere], rules: ['401.5', '601.2a']}
  - {when: [piles], rules: ['700.3a', '700.3d']}
  - {when: [discard, choice], rules: ['701.9b']}
  - {when: [discard, replacement, library], rules: ['701.9c']}
  - {when: [mill, replacement], rules: ['701.17a', '701.17c']}
  - {when: [reveal, hand|library, zone-change], rules: ['701.20b', '701.20a']}
  - {when: [scry, empty-library|triggered-ability], rules: ['701.22a', '701.22d']}
  - {when: [search-library, choice|impossible-action], rules: ['701.23b', '701.23d']}
  - {when: [search-library, reveal], rules: ['701.23e']}
  - {when: [search-library, replacement], rules: ['701.23f']}
  - {when: [search-library, shuffle], rules: ['701.24b', '701.23a']}
  - {when: [shuffle, impossible-action|source-removed], rules: ['701.24c', '701.24d']}
  - {when: [explore, source-removed|empty-library], rules: ['701.44c', '701.44b']}
  - {when: [connive, source-removed], rules: ['701.50b']}
  - {when: [cycling, counter-spell|cast-trigger|cast-timing], rules: ['702.29a', '113.9']}
  - {when: [cycling, triggered-ability], rules: ['702.29c', '603.3']}
  - {when: [cycling, discard|madness], rules: ['702.29a', '702.29d']}
  - {when: [cycling, search-library], rules: ['702.29e', '702.29f']}

situations:
  '121.1':
    use: 1
    en:
      - "what counts as drawing a card, only taking the top card when told to draw"
  '121.2':
    use: 3
    en:
      - "I draw three cards, is that one event or three separate draws"
      - "does whenever you draw a card trigger for each card of a big draw spell"
      - "can I replace just one of several draws, for example with dredge"
      - "playing with the top card revealed, is each card shown as I draw several"
      - "which card counts as the first or second card drawn this turn"
      - "does a draw doubler apply to every card in a multiple draw"
  '121.2a':
    use: 1
    en:
      - "an effect replaces drawing two or more cards, does it apply before single draw replacements"
  '121.2b':
    use: 2
    en:
      - "I can't draw more than one card each turn, what does a draw three do"
      - "a wheel resolves while I am limited to one draw, how many cards do I get"
      - "does a card drawn before the draw limit entered count toward it"
  '121.2c':
    use: 1
    en:
      - "each player draws several cards, who does their drawing first"
  '121.3':
    use: 1
    en:
      - "may I choose an optional draw with an empty library or when I can't draw"
  '121.4':
    use: 2
    en:
      - "do I lose for having no library or only for trying to draw from it"
      - "does milling or exiling from an empty library make me lose"
      - "I draw from an empty deck mid spell, does the spell finish before I lose"
  '121.5':
    use: 2
    en:
      - "does putting a card into my hand count as drawing it"
      - "does tutoring or revealing and taking cards trigger draw punishers"
      - "can I get around a draw limit by looking at cards and keeping one"
  '121.6a':
    use: 1
    en:
      - "does a draw replacement save me when my library has no cards"
  '121.6b':
    use: 1
    en:
      - "do I finish one replaced draw before going on to the next draw"
  '401.2':
    use: 1
    en:
      - "can I look through or rearrange my library whenever I want"
  '401.3':
    use: 1
    en:
      - "am I allowed to count the cards in my opponent's library"
  '401.4':
    use: 1
    en:
      - "several cards go on the top or bottom at once, who orders them and is it secret"
  '401.5':
    use: 2
    en:
      - "I cast the top card of my library, can I see the next one before paying"
      - "when do I reveal the new top card while casting a spell or activating an ability"
      - "I may look at the top card any time, does that include the middle of casting"
  '401.7':
    use: 1
    en:
      - "put it third from the top, but the library has fewer cards than that"
  '402.2':
    use: 2
    en:
      - "can I hold more than seven cards during the turn"
      - "do I discard right away when I go over my maximum hand size"
      - "my maximum hand size is reduced, when do I have to discard"
  '402.3':
    use: 1
    en:
      - "does my opponent have to tell me how many cards are in their hand"
  '700.3d':
    use: 1
    en:
      - "can one of the piles be empty when I separate cards into two piles"
  '701.9a':
    use: 1
    en:
      - "does milling or exiling a card from my hand count as discarding it"
  '701.9b':
    use: 1
    en:
      - "who chooses which card gets discarded, me or the player who cast the spell"
  '701.17a':
    use: 1
    en:
      - "does milling count as drawing or discarding, and do the cards go all at once"
  '701.17b':
    use: 1
    en:
      - "I have to mill more cards than my library holds, do I lose"
  '701.20a':
    use: 1
    en:
      - "how long does a revealed card stay revealed, and who gets to see it"
  '701.20b':
    use: 1
    en:
      - "does revealing a card take it out of my hand or library"
  '701.22a':
    use: 1
    en:
      - "how does scry work, can I split cards between top and bottom in any order"
  '701.22b':
    use: 1
    en:
      - "does scry zero trigger abilities that care about scrying"
  '701.23a':
    use: 1
    en:
      - "does looking at the top few cards count as searching my library"
  '701.23b':
    use: 2
    en:
      - "can I fail to find when searching my library for a certain kind of card"
      - "do I have to take a basic land if there is one in my deck"
      - "can I leave some copies behind when searching an opponent's hand and library"
  '701.23d':
    use: 1
    en:
      - "I tutor for any card, am I allowed to find nothing"
  '701.23e':
    use: 1
    en:
      - "do I have to show my opponent the card that I tutored for"
  '701.23f':
    use: 1
    en:
      - "I can search only the top four cards instead, do I still shuffle"
  '701.24c':
    use: 1
    en:
      - "the card to be shuffled in is gone, do I still shuffle the library"
  '701.25a':
    use: 1
    en:
      - "how does surveil work, and is it the same as milling or scrying"
  '701.44a':
    use: 1
    en:
      - "how does explore work when I reveal a land or a nonland card"
  '701.44c':
    use: 1
    en:
      - "the creature left the battlefield before exploring, do I still reveal a card"
  '702.29a':
    use: 2
    en:
      - "is cycling casting a spell, and can it be countered"
      - "can I cycle a card at instant speed"
      - "does cycling a card count as discarding it for other abilities"
  '702.29c':
    use: 1
    en:
      - "does the when you cycle trigger resolve before I draw the card"
  '702.29f':
    use: 1
    en:
      - "does landcycling count as cycling for triggers and cost reductions"
