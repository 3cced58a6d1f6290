# State-based actions and the legend rule. Model-written.
concepts:
  state-based-action:
    en: [state-based action, state-based, sba, state based effect, state check, game checks]
    fr: [action basée sur l'état, actions basées sur un état, effet basé sur l'état, action d'état,
      sba, abe, vérification d'état, basée sur l'état]
  zero-toughness:
    en: [zero toughness, '0 toughness', toughness 0, toughness zero, toughness is 0,
      toughness to 0, toughness to zero, toughness ... 0 or less, negative toughness, '0/0',
      no toughness, toughness becomes 0]
    fr: [endurance 0, endurance nulle, endurance à 0, endurance à zéro, zéro d'endurance,
      '0 d''endurance', '0 en endurance', endurance négative, endurance tombe à 0, '0/0',
      endurance passe à 0]
    oracle:
      - '^pt: \S+/0$'
      - '\b0/0\b'
    implies: [power-toughness]
  legendary:
    en: [legendary, legend, nonlegendary, non-legendary, supertype]
    fr: [légendaire, légende, non-légendaire, super-type, supertype]
    oracle:
      - '^type: [^—]*\blegendary\b'
  legend-rule:
    en: [legend rule, legendary rule, two legendary, two copies of ... legendary, same legendary,
      second ... legendary, two legends, same legend, uniqueness rule, two of the same planeswalker,
      same planeswalker, duplicate legend]
    fr: [règle de légende, règle des légendaires, deux légendaires, deux créatures légendaires,
      même légendaire, même créature légendaire, deux exemplaires ... légendaire, règle d'unicité,
      deux fois le même planeswalker, même planeswalker, legend rule, même légende,
      deuxième légendaire, deuxième exemplaire ... légendaire]
    oracle:
      - 'legend rule'
    implies: [legendary]
  empty-library:
    en: [empty library, library is empty, no cards in my library, no cards left, deck out, decked,
      mill out, run out of cards, out of cards, no library, empty deck, deck is empty,
      last card of my library, no cards in my deck]
    fr: [bibliothèque vide, bibliothèque est vide, plus de cartes dans ma bibliothèque,
      plus de bibliothèque, deck vide, deck est vide, plus de cartes à piocher,
      plus de cartes dans mon deck, dernière carte de ma bibliothèque, meulé entièrement,
      paquet vide, paquet est vide, pioche est vide, me faire decker, se fait decker, suis decké]
    oracle:
      - 'library has no cards'
      - 'no cards in (your|their) library'
    implies: [library]

words:
  règle de légende: legend rule
  règle des légendaires: legend rule
  actions basées sur un état: state-based actions
  action basée sur l'état: state-based action
  actions d'état: state-based actions
  basé sur un état: state-based

slang:
  sba: {en: state-based action, fr: action basée sur un état}
  sbas: {en: state-based actions, fr: actions basées sur un état}
  sbe: {en: state-based action, fr: action basée sur un état}
  deck out: {en: draw from an empty library, fr: piocher dans une bibliothèque vide}
  decked: {en: draw from an empty library, fr: piocher dans une bibliothèque vide}
  mill out: {en: empty library, fr: bibliothèque vide}
  state-based effect: {en: state-based action, fr: action basée sur un état}
  effet basé sur un état: {en: state-based action, fr: action basée sur un état}

settles:
  - {when: [empty-library, draw], rules: ['704.5b', '121.4']}
  - {when: [empty-library], rules: ['704.5b', '104.3c']}
  - {when: [empty-library, draw-replacement|win-game], rules: ['121.6a', '614.11']}
  - {when: [planeswalker, legend-rule], rules: ['704.5j', '306.4']}
  - {when: [loyalty, dies|state-based-action], rules: ['704.5i', '306.9']}
  - {when: [dies-trigger, legend-rule], rules: ['704.5j', '700.4']}
  - {when: [dies-trigger, zero-toughness|shrink], rules: ['704.5f', '700.4']}
  - {when: [resolve, state-based-action|zero-toughness], rules: ['704.4', '704.3']}
  - {when: [regenerate, zero-toughness|shrink|minus-counter], rules: ['704.5f']}
  - {when: [persist|undying, simultaneous|zero-toughness, counters], rules: ['704.8']}
  - {when: [state-based-action], rules: ['704.3']}
  - {when: [state-based-action, respond], rules: ['704.3', '704.1']}
  - {when: [state-based-action, triggered-ability], rules: ['704.3', '117.5']}
  - {when: [zero-toughness], rules: ['704.5f']}
  - {when: [zero-toughness, respond|activated-ability|sacrifice-cost], rules: ['704.5f', '704.3']}
  - {when: [legend-rule], rules: ['704.5j']}
  - {when: [legendary, copy], rules: ['704.5j', '707.2']}
  - {when: [legendary, control-change, name-card|legend-rule], rules: ['704.5j']}
  - {when: [legend-rule, respond|activated-ability|sacrifice], rules: ['704.5j', '704.3']}
  - {when: [legend-rule, face-down|name-card|transform], rules: ['704.5j', '201.2a']}

situations:
  '704.1':
    use: 1
    en:
      - "do state-based actions use the stack, and can I respond to them"
  '704.3':
    use: 3
    en:
      - "when are state-based actions checked during the game"
      - "can I respond or sacrifice a creature before it dies from zero toughness"
      - "do all creatures with lethal damage die at the same time"
      - "my lord dies and the others now have lethal damage, do they die together or afterwards"
      - "do I lose at zero life before my trigger can resolve"
      - "can I tap a duplicate legend for mana before one is put in the graveyard"
  '704.4':
    use: 3
    en:
      - "my creature has zero toughness only in the middle of a spell, does it die"
      - "I discard my hand then draw, does my creature sized by hand count survive"
      - "my life drops to zero and goes back up during one resolution, do I lose"
      - "a 0/0 token is created and then given counters by the same spell, does it live"
      - "is lethal damage checked before or after the burn spell reaches the graveyard"
      - "does a creature dealt lethal damage stay around for the rest of the spell's effects"
  '704.5a':
    use: 3
    en:
      - "do I lose immediately when my life total reaches zero"
      - "can I gain life in response after going to zero or below"
      - "I am at negative life and the permanent keeping me from losing is destroyed"
      - "lethal damage and life gain happen at the same time, am I dead"
      - "I pay my last life for a spell, does it resolve before I lose"
      - "my opponent dies with their trigger on the stack that would kill me, who wins"
  '704.5b':
    use: 2
    en:
      - "when do I lose for drawing from an empty library"
      - "does having zero cards in my deck make me lose on its own"
      - "I tried to draw from an empty library but the same spell refills it or wins"
  '704.5c':
    use: 2
    en:
      - "how many poison counters does it take to lose the game"
      - "is the poison limit still ten in a Commander game"
      - "does gaining life help against losing to poison counters"
  '704.5d':
    use: 2
    en:
      - "when does a token in the graveyard, hand or exile cease to exist"
      - "can I target or return a dead token before it disappears"
      - "can I discard a token that was bounced to my hand"
  '704.5e':
    use: 1
    en:
      - "does a copy of a spell go to the graveyard or return to my hand"
  '704.5f':
    use: 3
    en:
      - "does an indestructible creature die when its toughness becomes zero"
      - "can I regenerate a creature killed by -X/-X or -1/-1 counters"
      - "a 0/0 creature enters with no counters, does it die right away"
      - "does a creature that dies instantly from zero toughness still trigger enters and dies abilities"
      - "my clone has nothing to copy, what happens to it"
      - "is a creature with zero toughness destroyed or sacrificed"
  '704.5g':
    use: 3
    en:
      - "when does a creature die from the damage dealt to it"
      - "my creature has damage on it and then its toughness is lowered, does it die"
      - "the anthem is destroyed after combat, do my damaged creatures die"
      - "does damage from several sources add up to kill a creature"
      - "can I pump my creature to save it after lethal damage was dealt"
      - "two damage and -2/-2 on a 4/4, is that enough to kill it"
  '704.5h':
    use: 2
    en:
      - "is a creature damaged by deathtouch destroyed right away or by a trigger"
      - "it survived deathtouch while indestructible and loses indestructible later, does it die"
      - "can one regeneration shield save a creature from deathtouch and lethal damage together"
  '704.5i':
    use: 2
    en:
      - "my planeswalker goes to zero loyalty, when is it put into the graveyard"
      - "does indestructible keep a planeswalker with no loyalty counters alive"
      - "a permanent becomes a planeswalker without any loyalty counters, does it die"
  '704.5j':
    use: 3
    en:
      - "I control two legendary permanents with the same name, which one do I keep"
      - "can my opponent and I each control the same legendary creature"
      - "I clone my own legend, do I still get the enters and dies triggers"
      - "does the legend rule count as sacrificing or destroying, and does indestructible help"
      - "can I use an ability of both copies before the legend rule applies"
      - "can I have two different versions of the same character or planeswalker"
      - "a token copy of a legendary creature is created, does one have to go"
      - "one of the two same-named permanents is not legendary, does the rule apply"
  '704.5k':
    use: 1
    en:
      - "what happens when a second world enchantment enters the battlefield"
  '704.5q':
    use: 2
    en:
      - "a creature has both +1/+1 and -1/-1 counters, are they removed in pairs"
      - "I put a +1/+1 counter on my persist creature, can it come back again"
      - "do other kinds of counters like +1/+0 cancel with -1/-1 counters"
  '704.5s':
    use: 2
    en:
      - "when is a Saga sacrificed, before or after its last chapter resolves"
      - "can I bounce or blink my Saga in response to its final chapter"
      - "my Saga loses its chapter abilities, is it sacrificed"
  '704.5v':
    use: 1
    en:
      - "when does a battle with no defense counters go to the graveyard"
  '704.5z':
    use: 1
    en:
      - "I put a second Role on the same creature, what happens to the first"
  '704.6c':
    use: 1
    en:
      - "do I lose right away on taking the twenty-first point of commander damage"
  '704.6d':
    use: 1
    en:
      - "when does my commander move from the graveyard or exile to the command zone"
  '704.7':
    use: 1
    en:
      - "I would lose for two reasons at once, does one replacement effect cover both"
  '704.8':
    use: 2
    en:
      - "my undying creature with a +1/+1 counter dies from -1/-1 counters, does it return"
      - "a creature dies with both kinds of counters, which did it have for its trigger"
      - "creatures die at once with their lord, what power did they last have"
