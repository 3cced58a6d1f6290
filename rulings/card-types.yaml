title:
  en: Card types
  fr: Les types de carte
rulings:
  - id: which-card-types-exist
    en:
      question: >-
        What are the card types, for effects that count them?
      verdict: >-
        The card types in an ordinary deck are artifact, battle, creature, enchantment, instant, kindred,
        land, planeswalker and sorcery.
      explanation: >-
        Legendary, basic and snow are supertypes and don't count, nor do subtypes such as Aura. A card
        with two types counts for both. The other card types are conspiracy, dungeon, phenomenon, plane,
        scheme and vanguard.
      example: >-
        With only Ornithopter in the graveyards, Tarmogoyf sees two types and is 2/3.
      phrasings:
        - does legendary count for delirium
        - is Equipment a card type
        - artifact creature in the graveyard, one type or two
        - list of all card types
    fr:
      question: >-
        Quels sont les types de carte, pour les effets qui les comptent ?
      verdict: >-
        Les types de carte d'un deck ordinaire sont : artefact, bataille, créature, enchantement, éphémère,
        kindred, terrain, planeswalker et rituel.
      explanation: >-
        Légendaire, de base et neigeux sont des super-types et ne comptent pas, pas plus que les sous-types
        comme aura. Une carte à deux types compte pour les deux. Les autres types de carte sont conspiration,
        donjon, phénomène, plan, machination et vanguard.
      example: >-
        Avec seulement un Ornithoptère dans les cimetières, le Tarmogoyf voit deux types et il est 2/3.
      phrasings:
        - légendaire compte-t-il pour le délire
        - équipement est-il un type de carte
        - créature-artefact au cimetière, un type ou deux
        - liste de tous les types de carte
    concepts: [card-type]
    cards:
      - name: Tarmogoyf
        fr: Tarmogoyf
        fingerprint: '5019517100'
      - name: Ornithopter
        fr: Ornithoptère
        fingerprint: 46edc86af4
    cites:
      - rule: cr@2026-08-07:205.2a
        heading: Card Types
        fingerprint: b7f5ae6ba4
      - rule: cr@2026-08-07:205.4a
        heading: Supertypes
        fingerprint: 53faf3f965
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: several-card-types
    en:
      question: >-
        Is an artifact creature, or an enchantment creature, affected by cards that mention only one of
        its types?
      verdict: >-
        An artifact creature or enchantment creature has both its types in full, so anything that applies
        to either type applies to it.
      explanation: >-
        For the same reason, it is never “noncreature”: an effect that excludes one of its types excludes
        it.
      example: >-
        Both Shatter and Murder can destroy Ornithopter, and Negate can't counter it.
      phrasings:
        - can artifact removal kill an artifact creature
        - is an enchantment creature a noncreature spell
        - does a golem count as an artifact I control
        - card with two types, which one counts
    fr:
      question: >-
        Une créature-artefact, ou une créature-enchantement, est-elle affectée par les cartes qui ne mentionnent
        qu'un de ses types ?
      verdict: >-
        Une créature-artefact ou une créature-enchantement a pleinement ses deux types : tout ce qui s'applique
        à l'un ou à l'autre s'applique à elle.
      explanation: >-
        Pour la même raison, elle n'est jamais « non-créature » : un effet qui exclut l'un de ses types
        l'exclut.
      example: >-
        Fracasser et Homicide peuvent tous deux détruire l'Ornithoptère, et Négation ne peut pas le contrecarrer.
      phrasings:
        - un anti-artefact tue-t-il une créature-artefact
        - une créature-enchantement est-elle un sort non-créature
        - un golem compte-t-il comme artefact que je contrôle
        - carte à deux types, lequel compte
    concepts: [creature, artifact|enchantment, card-type|destroy|counter-spell|counts-as]
    cards:
      - name: Ornithopter
        fr: Ornithoptère
        fingerprint: 46edc86af4
      - name: Shatter
        fr: Fracasser
        fingerprint: 692800d0a1
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
    cites:
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
      - rule: cr@2026-08-07:300.2
        heading: General
        fingerprint: 4cce2b01d3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: type-change-keeps-or-replaces
    en:
      question: >-
        A permanent becomes a creature or another card type. Does it keep its old types?
      verdict: >-
        A permanent given a new card type keeps its old ones only if the effect says so (“in addition
        to…”, “still a land”) or makes it an “artifact creature”.
      explanation: >-
        Otherwise the new card type replaces the old ones, and the subtypes tied to them go too.
      example: >-
        An animated Mutavault is both a land and a creature, so Murder can destroy it.
      phrasings:
        - is my manland still a land while it's a creature
        - what does in addition to its other types mean
        - turned into an enchantment, is it still a creature
        - is an animated artifact still an artifact
    fr:
      question: >-
        Un permanent devient une créature ou prend un autre type de carte. Garde-t-il ses anciens types
        ?
      verdict: >-
        Un permanent qui prend un type de carte ne garde les anciens que si l'effet le dit (« en plus
        de ses autres types », « toujours un terrain ») ou en fait une « créature-artefact ».
      explanation: >-
        Sinon, le nouveau type de carte remplace les anciens, et les sous-types qui leur sont liés partent
        aussi.
      example: >-
        Un Mutecaveau animé est à la fois un terrain et une créature : Homicide peut le détruire.
      phrasings:
        - mon manland reste-t-il un terrain quand il est créature
        - que veut dire en plus de ses autres types
        - changée en enchantement, est-elle encore une créature
        - un artefact animé reste-t-il un artefact
    concepts: [keeps-types|type-change|animate, card-type|land|artifact]
    cards:
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:205.1b
        heading: Type Line
        fingerprint: 4205b04f42
      - rule: cr@2026-08-07:205.1a
        heading: Type Line
        fingerprint: 43e952b877
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: supertypes-survive-type-change
    en:
      question: >-
        A legendary permanent has its card types or creature types changed. Is it still legendary?
      verdict: >-
        Changing a permanent's card types or subtypes leaves its supertypes, such as legendary, basic
        and snow, as they are.
      explanation: >-
        The legend rule therefore still applies to it. It stops being legendary only if an effect takes
        that away.
      phrasings:
        - my legend got turned into an Elk, still legendary
        - is an animated legendary land a legendary creature
        - does a basic land stay basic as a creature
        - does becoming a Frog dodge the legend rule
    fr:
      question: >-
        Un permanent légendaire voit ses types de carte ou de créature changer. Reste-t-il légendaire
        ?
      verdict: >-
        Changer les types de carte ou les sous-types d'un permanent laisse intacts ses super-types, comme
        légendaire, de base et neigeux.
      explanation: >-
        La règle de légende s'applique donc toujours à lui. Il ne cesse d'être légendaire que si un effet
        le lui retire.
      phrasings:
        - ma légende est changée en élan, toujours légendaire
        - un terrain légendaire animé est-il une créature légendaire
        - un terrain de base le reste-t-il en devenant créature
        - devenir une grenouille évite-t-il la règle de légende
    concepts: [legendary, type-change|animate]
    cites:
      - rule: cr@2026-08-07:205.4b
        heading: Supertypes
        fingerprint: ed304cc83e
      - rule: cr@2026-08-07:205.4a
        heading: Supertypes
        fingerprint: 53faf3f965
      - rule: cr@2026-08-07:205.4d
        heading: Supertypes
        fingerprint: 56e6ce9ee2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: legendary-sorcery-condition
    en:
      question: >-
        What do I need to cast a legendary sorcery or instant?
      verdict: >-
        To cast a legendary sorcery or instant, you must control a legendary creature or a legendary planeswalker.
      explanation: >-
        Another kind of legendary permanent isn't enough. The condition only restricts casting, so losing
        that permanent afterwards doesn't stop the spell.
      example: >-
        With only a legendary land, you can't cast Urza's Ruinous Blast.
      phrasings:
        - how do legendary sorceries work
        - they kill my legend in response to my legendary sorcery
        - does a legendary artifact let me cast it
        - legendary sorcery with no legend on the board
    fr:
      question: >-
        Que me faut-il pour lancer un rituel ou un éphémère légendaire ?
      verdict: >-
        Pour lancer un rituel ou un éphémère légendaire, vous devez contrôler une créature légendaire
        ou un planeswalker légendaire.
      explanation: >-
        Un autre permanent légendaire ne suffit pas. La condition ne porte que sur le lancement : perdre
        ce permanent ensuite n'arrête pas le sort.
      example: >-
        Avec seulement un terrain légendaire, vous ne pouvez pas lancer la Salve désastreuse d'Urza.
      phrasings:
        - comment marchent les rituels légendaires
        - il tue ma légende en réponse à mon rituel légendaire
        - un artefact légendaire permet-il de le lancer
        - rituel légendaire sans légende en jeu
    concepts: [legendary, instant-sorcery]
    cards:
      - name: Urza's Ruinous Blast
        fr: Salve désastreuse d'Urza
        fingerprint: 11e54d3a9a
    cites:
      - rule: cr@2026-08-07:205.4e
        heading: Supertypes
        fingerprint: 983f481bc4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: basic-land-type-gives-mana
    en:
      question: >-
        A land has or gains a basic land type, but no text about mana. Can it tap for that color?
      verdict: >-
        A land with a basic land type can tap for that type's color: each such type comes with its own
        mana ability, printed or not.
      explanation: >-
        Plains give {W}, Islands {U}, Swamps {B}, Mountains {R} and Forests {G}. A land with several of
        these types has each ability, but tapping it uses only one.
      example: >-
        With Urborg, Tomb of Yawgmoth on the battlefield, a Forest taps for {G} or {B}.
      phrasings:
        - can my fetchland tap for black when every land is a Swamp
        - does a land with two types make two mana
        - what are the five basic land types
        - is a Swamp in addition, what does it tap for
    fr:
      question: >-
        Un terrain a ou acquiert un type de terrain de base, sans aucun texte sur le mana. Peut-il produire
        cette couleur ?
      verdict: >-
        Un terrain qui a un type de terrain de base peut produire la couleur correspondante : chacun de
        ces types apporte sa capacité de mana, imprimée ou non.
      explanation: >-
        Les plaines donnent {W}, les îles {U}, les marais {B}, les montagnes {R} et les forêts {G}. Un
        terrain qui a plusieurs de ces types a chaque capacité, mais l'engager n'en utilise qu'une.
      example: >-
        Avec Urborg, tombe de Yaugzebul sur le champ de bataille, une Forêt produit {G} ou {B}.
      phrasings:
        - ma fetch fait-elle du noir quand tous les terrains sont des marais
        - un terrain à deux types fait-il deux manas
        - quels sont les cinq types de terrain de base
        - marais en plus de ses types, il produit quoi
    concepts: [basic-land-type, mana|mana-ability]
    cards:
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: snow-basics-and-wastes
    en:
      question: >-
        Are snow-covered lands and Wastes basic lands?
      verdict: >-
        Any land with “basic” on its type line is a basic land, including Wastes and the snow-covered
        basics.
      explanation: >-
        A search for a basic land card finds them, and a constructed deck may hold any number. Wastes
        has no basic land type, though: there are only five of those.
      example: >-
        Rampant Growth can find Snow-Covered Forest or Wastes.
      phrasings:
        - can I fetch a snow basic
        - is Wastes a sixth basic land type
        - can I play more than four snow-covered Islands
        - does nonbasic hate hit snow basics
    fr:
      question: >-
        Les terrains enneigés et la Lande sont-ils des terrains de base ?
      verdict: >-
        Tout terrain dont la ligne de type porte « de base » est un terrain de base, y compris la Lande
        et les terrains de base enneigés.
      explanation: >-
        Une recherche de carte de terrain de base les trouve, et un deck construit peut en contenir autant
        qu'on veut. La Lande n'a cependant aucun type de terrain de base : il n'en existe que cinq.
      example: >-
        Croissance luxuriante peut trouver une Forêt enneigée ou une Lande.
      phrasings:
        - fetcher un basique neigeux
        - Wastes est-il un sixième type de terrain de base
        - jouer plus de quatre îles enneigées
        - la hate anti non-base touche-t-elle les basiques neigeux
    concepts: [land, snow|colorless, basic-land-type|search-library|deck-construction]
    cards:
      - name: Rampant Growth
        fr: Croissance luxuriante
        fingerprint: b0ad333e56
      - name: Snow-Covered Forest
        fr: Forêt enneigée
        fingerprint: aeba10d98d
      - name: Wastes
        fr: Lande
        fingerprint: d604e8d98a
    cites:
      - rule: cr@2026-08-07:205.4c
        heading: Supertypes
        fingerprint: 3d0e95400a
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:100.2a
        heading: General
        fingerprint: 4c6feda26e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: land-with-another-type
    en:
      question: >-
        A card is both a land and an artifact, creature or enchantment. Do I play it or cast it?
      verdict: >-
        A land card that is also an artifact, creature or enchantment can only be played as a land. It
        is never a spell, and it uses your land play.
      explanation: >-
        It can't be countered and doesn't trigger abilities that watch for casting. On the battlefield
        it has all its types.
      example: >-
        Counterspell can't stop Seat of the Synod, but Shatter can destroy it.
      phrasings:
        - does an artifact land trigger cast an artifact spell
        - can you counter Dryad Arbor
        - is an artifact land my land drop
        - can I cast an enchantment land for zero
    fr:
      question: >-
        Une carte est à la fois un terrain et un artefact, une créature ou un enchantement. Dois-je la
        jouer ou la lancer ?
      verdict: >-
        Une carte de terrain qui est aussi artefact, créature ou enchantement ne se joue que comme terrain.
        Ce n'est jamais un sort, et elle compte comme votre terrain du tour.
      explanation: >-
        Elle ne peut pas être contrecarrée et ne déclenche pas les capacités liées au lancement. Sur le
        champ de bataille, elle a tous ses types.
      example: >-
        Contresort ne peut pas arrêter le Siège du Synode, mais Fracasser peut le détruire.
      phrasings:
        - un terrain-artefact déclenche-t-il lancer un sort d'artefact
        - peut-on contrer un terrain-créature
        - un terrain-artefact compte-t-il comme mon land drop
        - lancer un terrain-enchantement pour zéro
    concepts: [land, artifact|enchantment|creature, card-type|counter-spell|cast-trigger|counts-as]
    cards:
      - name: Seat of the Synod
        fr: Siège du Synode
        fingerprint: edafc1b4e3
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Shatter
        fr: Fracasser
        fingerprint: 692800d0a1
    cites:
      - rule: cr@2026-08-07:305.9
        heading: Lands
        fingerprint: 407e4b1b45
      - rule: cr@2026-08-07:300.2
        heading: General
        fingerprint: 4cce2b01d3
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: play-effect-needs-land-play
    en:
      question: >-
        A resolving effect tells me I may play a card, and it is a land. Can I play it if I already played
        one, or on another player's turn?
      verdict: >-
        When a resolving effect lets you play a card that is a land, you can do so only on your own turn
        and with a land play left.
      explanation: >-
        Otherwise that part of the effect is ignored. If you do play the land, it counts as one of your
        lands for the turn.
      phrasings:
        - hideaway land on my opponent's turn
        - play it without paying its mana cost but I already made my land drop
        - can an effect let me play a land on their turn
        - free play hits a second land
    fr:
      question: >-
        Un effet qui se résout me permet de jouer une carte, et c'est un terrain. Puis-je le jouer si
        j'en ai déjà joué un, ou au tour d'un autre joueur ?
      verdict: >-
        Quand un effet qui se résout vous permet de jouer une carte de terrain, vous ne le pouvez que
        pendant votre tour, et s'il vous reste un terrain à jouer.
      explanation: >-
        Sinon, cette partie de l'effet est ignorée. Si vous jouez bien le terrain, il compte parmi vos
        terrains du tour.
      phrasings:
        - terrain sous cachette pendant le tour adverse
        - la jouer sans payer son coût mais j'ai déjà fait mon land drop
        - un effet peut-il me faire jouer un terrain à son tour
        - je tombe sur un deuxième terrain à jouer gratuitement
    concepts: [play-land, cast-during-resolution|cast-free]
    cites:
      - rule: cr@2026-08-07:305.2b
        heading: Lands
        fingerprint: 2683f15c82
      - rule: cr@2026-08-07:305.3
        heading: Lands
        fingerprint: a092179237
      - rule: cr@2026-08-07:305.2a
        heading: Lands
        fingerprint: 2269007e19
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: artifact-is-not-colorless
    en:
      question: >-
        Are all artifacts colorless, and is everything colorless an artifact?
      verdict: >-
        Artifacts aren't all colorless, and colorless cards aren't all artifacts. An artifact's color
        comes from its mana cost, like any other card's.
      explanation: >-
        Most artifacts are colorless only because their cost has no colored symbol. A colorless card is
        an artifact only if it has that type.
      example: >-
        Ornithopter is a colorless artifact. Baleful Strix is a blue and black one.
      phrasings:
        - can an artifact have a color
        - are Eldrazi artifacts
        - does a colored artifact count as a colorless spell
        - is artifact the same as colorless
    fr:
      question: >-
        Tous les artefacts sont-ils incolores, et tout ce qui est incolore est-il un artefact ?
      verdict: >-
        Un artefact n'est pas forcément incolore, ni une carte incolore forcément un artefact. La couleur
        d'un artefact vient de son coût de mana, comme pour toute autre carte.
      explanation: >-
        La plupart des artefacts ne sont incolores que parce que leur coût n'a aucun symbole coloré. Une
        carte incolore n'est un artefact que si elle a ce type.
      example: >-
        L'Ornithoptère est un artefact incolore. Sinistre strix en est un bleu et noir.
      phrasings:
        - un artefact peut-il avoir une couleur
        - les Eldrazi sont-ils des artefacts
        - un artefact coloré compte-t-il comme sort incolore
        - artefact et incolore, c'est pareil
    concepts: [artifact, colorless|color]
    cards:
      - name: Baleful Strix
        fr: Sinistre strix
        fingerprint: df2efb4118
      - name: Ornithopter
        fr: Ornithoptère
        fingerprint: 46edc86af4
    cites:
      - rule: cr@2026-08-07:301.4
        heading: Artifacts
        fingerprint: 12c2563539
      - rule: cr@2026-08-07:202.2
        heading: Mana Cost and Color
        fingerprint: 08d6269297
      - rule: cr@2026-08-07:202.2b
        heading: Mana Cost and Color
        fingerprint: da6618153c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: uncrewed-vehicle-not-creature
    en:
      question: >-
        Is a Vehicle that hasn't been crewed a creature, for removal or anything else?
      verdict: >-
        A Vehicle isn't a creature until crew or something else makes it one: it is just an artifact,
        with no power or toughness on the battlefield.
      explanation: >-
        Effects on creatures miss it, and effects on artifacts apply. It gets its printed numbers as soon
        as it becomes a creature.
      example: >-
        An uncrewed Smuggler's Copter survives Wrath of God, but not Shatter.
      phrasings:
        - do vehicles die to board wipes
        - can I kill an uncrewed vehicle with creature removal
        - does a parked vehicle have power
        - bolt a vehicle before they crew it
    fr:
      question: >-
        Un véhicule qui n'est pas piloté est-il une créature, pour un sort de destruction ou autre chose
        ?
      verdict: >-
        Un véhicule n'est pas une créature tant que le pilotage ou un autre effet n'en fait pas une :
        c'est un simple artefact, sans force ni endurance sur le champ de bataille.
      explanation: >-
        Les effets sur les créatures le manquent, et ceux sur les artefacts s'appliquent. Il prend ses
        valeurs imprimées dès qu'il devient une créature.
      example: >-
        Un Coptère de contrebandier non piloté survit à la Colère de Dieu, mais pas à Fracasser.
      phrasings:
        - les véhicules meurent-ils sur une wrath
        - tuer un véhicule sans équipage avec un anti-créature
        - un véhicule à l'arrêt a-t-il une force
        - foudre sur un véhicule avant le pilotage
    concepts: [vehicle, creature|power-toughness, destroy|target|mass-removal|counts-as]
    cards:
      - name: Smuggler's Copter
        fr: Coptère de contrebandier
        fingerprint: 6a1c059a69
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Shatter
        fr: Fracasser
        fingerprint: 692800d0a1
    cites:
      - rule: cr@2026-08-07:301.7a
        heading: Artifacts
        fingerprint: 3e2c122753
      - rule: cr@2026-08-07:301.7
        heading: Artifacts
        fingerprint: 9ce8a3bad6
      - rule: cr@2026-08-07:208.3
        heading: Power/Toughness
        fingerprint: fb4dae8455
      - rule: cr@2026-08-07:301.7b
        heading: Artifacts
        fingerprint: 5590d4390d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: equipment-enters-unattached
    en:
      question: >-
        Does an Equipment attach to a creature when I cast it?
      verdict: >-
        An Equipment you cast enters unattached. Unless an ability attaches it for you, you pay its equip
        cost separately.
      explanation: >-
        You can cast it with no creature at all, and equip that same turn, whenever you could cast a sorcery.
        Some Equipment has an ability that attaches it as a bonus.
      example: >-
        Bonesplitter costs {1} to cast, then {1} more to equip.
      phrasings:
        - do I pay both the mana cost and the equip cost
        - can I play a sword with no creatures
        - can I equip the turn I cast it
        - is the first equip free
    fr:
      question: >-
        Un équipement s'attache-t-il à une créature quand je le lance ?
      verdict: >-
        Un équipement que vous lancez arrive non attaché. À moins qu'une capacité ne l'attache pour vous,
        vous payez son coût d'équipement à part.
      explanation: >-
        Vous pouvez le lancer sans avoir de créature, et l'attacher le même tour, lorsque vous pourriez
        lancer un rituel. Certains équipements ont en plus une capacité qui les attache.
      example: >-
        Le Scinde-os coûte {1} à lancer, puis encore {1} pour équiper.
      phrasings:
        - faut-il payer le coût de mana et le coût d'équipement
        - poser une épée sans créature
        - équiper le tour où je le lance
        - le premier équipement est-il gratuit
    concepts: [equipment, cast|enters]
    cards:
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:301.5b
        heading: Artifacts
        fingerprint: 59789b7848
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: stolen-creature-keeps-equipment
    en:
      question: >-
        An opponent gains control of my equipped creature. Who controls the Equipment?
      verdict: >-
        If an opponent gains control of your equipped creature, you still control the Equipment, but it
        stays attached and keeps helping that creature.
      explanation: >-
        Only you can activate its equip ability, so you can move it to a creature of yours at sorcery
        timing. Abilities that it grants to the creature are used by the creature's controller.
      example: >-
        Act of Treason takes your creature carrying Bonesplitter. It attacks you with +2/+0.
      phrasings:
        - do they steal my sword along with the creature
        - does equipment fall off when control changes
        - can I equip it back from the stolen creature
        - can I move the equipment on a creature I stole
    fr:
      question: >-
        Un adversaire prend le contrôle de ma créature équipée. Qui contrôle l'équipement ?
      verdict: >-
        Si un adversaire prend le contrôle de votre créature équipée, vous contrôlez toujours l'équipement,
        mais il reste attaché et continue de profiter à cette créature.
      explanation: >-
        Vous seul pouvez activer sa capacité d'équipement, et donc le déplacer sur une de vos créatures
        quand vous pourriez lancer un rituel. Les capacités qu'il donne à la créature sont utilisées par
        le contrôleur de celle-ci.
      example: >-
        Acte de trahison prend votre créature qui porte le Scinde-os. Elle vous attaque avec +2/+0.
      phrasings:
        - vole-t-il mon épée avec la créature
        - l'équipement tombe-t-il au changement de contrôle
        - récupérer mon équipement sur la créature volée
        - déplacer l'équipement d'une créature que j'ai volée
    concepts: [equipment, control-change]
    cards:
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:301.5d
        heading: Artifacts
        fingerprint: dafb51819a
      - rule: cr@2026-08-07:301.5b
        heading: Artifacts
        fingerprint: 59789b7848
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: aura-spell-targets
    en:
      question: >-
        Does an Aura target, even though it doesn't say “target”?
      verdict: >-
        An Aura spell targets: you need a legal target to cast it. Once on the battlefield, the Aura itself
        no longer targets.
      explanation: >-
        Its enchant ability says what it can target, and you choose as you cast it.
      example: >-
        You can't cast Pacifism when there is no creature that it could target.
      phrasings:
        - can I cast an aura with no creature out
        - does enchanting my guy count as targeting it
        - can I play a creature enchantment now and attach it later
        - does an aura keep targeting on the battlefield
    fr:
      question: >-
        Une aura cible-t-elle, même sans le mot « ciblé » ?
      verdict: >-
        Un sort d'aura cible : il faut une cible légale pour le lancer. Une fois sur le champ de bataille,
        l'aura elle-même ne cible plus.
      explanation: >-
        Sa capacité d'enchanter indique ce qu'elle peut cibler, et vous choisissez en la lançant.
      example: >-
        Vous ne pouvez pas lancer Pacifisme s'il n'y a aucune créature qu'il puisse cibler.
      phrasings:
        - lancer une aura sans créature en jeu
        - enchanter ma bête compte-t-il comme la cibler
        - poser un enchantement de créature et l'attacher plus tard
        - une aura cible-t-elle encore une fois en jeu
    concepts: [aura, target|no-legal-target, cast|no-target]
    cards:
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    cites:
      - rule: cr@2026-08-07:303.4a
        heading: Enchantments
        fingerprint: 75032b5111
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
      - rule: cr@2026-08-07:702.5a
        heading: Enchant
        fingerprint: 429a44512e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: aura-condition-no-longer-met
    en:
      question: >-
        My Aura says “enchant creature you control” or has another condition, and the creature stops meeting
        it. Does the Aura stay?
      verdict: >-
        An Aura goes to its owner's graveyard if the creature stops meeting its enchant condition, such
        as “enchant creature you control”.
      explanation: >-
        The enchant ability applies the whole time, not only while you cast the Aura. With a plain “enchant
        creature”, a change of control makes no difference.
      phrasings:
        - they stole the creature with my enchant creature you control aura
        - does the aura fall off when the restriction isn't met
        - enchant green creature and it changes color
        - is the enchant condition checked only on casting
    fr:
      question: >-
        Mon aura dit « enchanter : créature que vous contrôlez » ou pose une autre condition, et la créature
        cesse de la remplir. L'aura reste-t-elle ?
      verdict: >-
        Une aura va au cimetière de son propriétaire si la créature cesse de remplir sa condition, comme
        « enchanter : créature que vous contrôlez ».
      explanation: >-
        La capacité d'enchanter s'applique en permanence, pas seulement au lancement. Avec un simple «
        enchanter : créature », un changement de contrôle ne change rien.
      phrasings:
        - il a volé la créature qui porte mon aura créature que vous contrôlez
        - l'aura tombe-t-elle si la restriction n'est plus respectée
        - enchanter une créature verte qui change de couleur
        - la condition d'enchanter n'est-elle vérifiée qu'au lancement
    concepts: [aura, enchant, control-change|color-change|state-based-action]
    cites:
      - rule: cr@2026-08-07:303.4c
        heading: Enchantments
        fingerprint: 5c58b05430
      - rule: cr@2026-08-07:702.5a
        heading: Enchant
        fingerprint: 429a44512e
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-role-per-player
    en:
      question: >-
        Can a creature have several Roles at once?
      verdict: >-
        A creature can have only one Role from each player. If the same player controls two on it, the
        newest stays and the other goes to the graveyard.
      explanation: >-
        This is a state-based action, and you don't get to choose. Roles controlled by different players
        stay together.
      phrasings:
        - do Role tokens stack
        - second Monster Role on the same creature
        - does my Role replace my opponent's Cursed Role
        - can I keep the old Role
    fr:
      question: >-
        Une créature peut-elle avoir plusieurs rôles à la fois ?
      verdict: >-
        Une créature ne peut avoir qu'un rôle par joueur. Si le même joueur en contrôle deux sur elle,
        le plus récent reste et l'autre va au cimetière.
      explanation: >-
        C'est une action basée sur l'état, et vous n'avez pas le choix. Des rôles contrôlés par des joueurs
        différents coexistent.
      phrasings:
        - les jetons Rôle se cumulent-ils
        - deuxième rôle Monstre sur la même créature
        - mon rôle remplace-t-il le rôle Maudit adverse
        - puis-je garder l'ancien rôle
    concepts: [role]
    cites:
      - rule: cr@2026-08-07:303.7a
        heading: Enchantments
        fingerprint: 1073147ed9
      - rule: cr@2026-08-07:704.5z
        heading: State-Based Actions
        fingerprint: 5ed913d74d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: kindred-has-creature-types
    en:
      question: >-
        Does a kindred (formerly tribal) card count as a Goblin, an Elf and so on? Is it a creature?
      verdict: >-
        A kindred (formerly tribal) card has the creature types on its type line, but that doesn't make
        it a creature.
      explanation: >-
        An effect that asks for a “Goblin card” accepts it; one that asks for a “Goblin creature card”
        doesn't. You cast it according to its other card type, and kindred is a card type of its own.
      example: >-
        Goblin Matron can find Tarfire, a Goblin instant.
      phrasings:
        - can I tutor a tribal instant as a Goblin
        - is a kindred enchantment a Faerie
        - is tribal a card type
        - does a kindred sorcery trigger cast an Elf spell
    fr:
      question: >-
        Une carte kindred (autrefois tribale) compte-t-elle comme gobelin, elfe, etc. ? Est-ce une créature
        ?
      verdict: >-
        Une carte kindred (autrefois tribale) a les types de créature de sa ligne de type, mais cela n'en
        fait pas une créature.
      explanation: >-
        Un effet qui demande une « carte de gobelin » l'accepte ; celui qui demande une « carte de créature
        Gobelin », non. Elle se lance selon son autre type de carte, et kindred est un type de carte à
        part entière.
      example: >-
        La Matrone gobeline peut trouver Feu de goudron, un éphémère gobelin.
      phrasings:
        - tutoriser un éphémère tribal comme gobelin
        - un enchantement tribal compte-t-il comme peuple fée
        - tribal est-il un type de carte
        - un rituel kindred déclenche-t-il lancer un sort d'elfe
    concepts: [kindred]
    cards:
      - name: Goblin Matron
        fr: Matrone gobeline
        fingerprint: 13e6dd457d
      - name: Tarfire
        fr: Feu de goudron
        fingerprint: 2f9a65d6ef
    cites:
      - rule: cr@2026-08-07:308.2
        heading: Kindreds
        fingerprint: a4312efcd6
      - rule: cr@2026-08-07:300.2b
        heading: General
        fingerprint: c4c8811145
      - rule: cr@2026-08-07:205.2a
        heading: Card Types
        fingerprint: b7f5ae6ba4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: planeswalker-damage-is-lasting
    en:
      question: >-
        What does damage do to a planeswalker, and does it heal at end of turn?
      verdict: >-
        Each point of damage to a planeswalker removes one loyalty counter, and those counters don't come
        back at end of turn.
      explanation: >-
        Its loyalty is the number of those counters. At 0, it goes to its owner's graveyard.
      example: >-
        Shock takes Elspeth, Sun's Champion from 4 loyalty to 2, where she stays.
      phrasings:
        - do planeswalkers regain loyalty each turn
        - how do I kill a walker with burn
        - does loyalty reset like toughness
        - my planeswalker took two, what happens
    fr:
      question: >-
        Que font les blessures à un planeswalker, et guérit-il à la fin du tour ?
      verdict: >-
        Chaque blessure infligée à un planeswalker lui retire un marqueur « loyauté », et ces marqueurs
        ne reviennent pas à la fin du tour.
      explanation: >-
        Sa loyauté est le nombre de ces marqueurs. À 0, il va dans le cimetière de son propriétaire.
      example: >-
        Un Choc fait passer Elspeth, championne du Soleil de 4 à 2 de loyauté, et elle y reste.
      phrasings:
        - les planeswalkers récupèrent-ils leur loyauté chaque tour
        - comment tuer un arpenteur avec des blasts
        - la loyauté se remet-elle comme l'endurance
        - mon planeswalker prend deux dégâts, il se passe quoi
    concepts: [planeswalker, damage, loyalty|marked-damage]
    cards:
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Elspeth, Sun's Champion
        fr: Elspeth, championne du Soleil
        fingerprint: 3f4886577b
    cites:
      - rule: cr@2026-08-07:306.8
        heading: Planeswalkers
        fingerprint: 6cf5e096db
      - rule: cr@2026-08-07:306.5c
        heading: Planeswalkers
        fingerprint: 6899570f66
      - rule: cr@2026-08-07:306.9
        heading: Planeswalkers
        fingerprint: 96bbabdec2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attacking-a-planeswalker
    en:
      question: >-
        Can I attack a planeswalker, and can its controller block for it?
      verdict: >-
        You can attack an opponent's planeswalker, and they can block for it. As you declare each attacker,
        say whether it attacks the player or a planeswalker.
      explanation: >-
        You may split your creatures between them. The defending player blocks as usual, and damage to
        the planeswalker removes loyalty counters.
      phrasings:
        - send one creature at the walker and the rest face
        - can my creatures protect my planeswalker
        - do I pick the planeswalker before or after blocks
        - how does attacking a pw work
    fr:
      question: >-
        Puis-je attaquer un planeswalker, et son contrôleur peut-il bloquer pour lui ?
      verdict: >-
        Vous pouvez attaquer le planeswalker d'un adversaire, qui peut bloquer pour lui. En déclarant
        chaque attaquant, vous dites s'il attaque le joueur ou l'un de ses planeswalkers.
      explanation: >-
        Vous pouvez répartir vos créatures entre eux. Le joueur défenseur bloque comme d'habitude, et
        les blessures infligées au planeswalker lui retirent des marqueurs « loyauté ».
      phrasings:
        - envoyer une créature sur l'arpenteur et le reste sur le joueur
        - mes créatures peuvent-elles protéger mon planeswalker
        - je choisis le planeswalker avant ou après les bloqueurs
        - comment attaquer un pw
    concepts: [planeswalker, attack]
    cites:
      - rule: cr@2026-08-07:306.6
        heading: Planeswalkers
        fingerprint: bd4331933b
      - rule: cr@2026-08-07:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:306.8
        heading: Planeswalkers
        fingerprint: 6cf5e096db
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: who-attacks-a-battle
    en:
      question: >-
        Who can attack a battle? Can I attack my own Siege?
      verdict: >-
        You can attack your own Siege. A battle can be attacked by anyone who can attack its protector,
        but never by that protector.
      explanation: >-
        As your Siege enters, you pick an opponent to protect it. You remain its controller.
      phrasings:
        - how do battles work
        - why would I attack my own Invasion
        - who is the protector of a siege
        - can a third player attack my battle
    fr:
      question: >-
        Qui peut attaquer une bataille ? Puis-je attaquer mon propre siège ?
      verdict: >-
        Vous pouvez attaquer votre propre siège. Une bataille peut être attaquée par quiconque peut attaquer
        son protecteur, mais jamais par ce protecteur.
      explanation: >-
        Au moment où votre siège arrive, vous désignez un adversaire pour le protéger. Vous en restez
        le contrôleur.
      phrasings:
        - comment marchent les batailles
        - pourquoi attaquer ma propre Invasion
        - qui est le protecteur d'un siège
        - un troisième joueur peut-il attaquer ma bataille
    concepts: [battle, attack]
    twins: [who-blocks-for-a-battle]
    cites:
      - rule: cr@2026-08-07:310.9b
        heading: Battles
        fingerprint: e97b25aef9
      - rule: cr@2026-08-07:310.12a
        heading: Battles
        fingerprint: 458f51fb8b
      - rule: cr@2026-08-07:310.5
        heading: Battles
        fingerprint: bcfffc30be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: who-blocks-for-a-battle
    en:
      question: >-
        Who can block creatures that attack a battle?
      verdict: >-
        Creatures that attack a battle can be blocked only by the battle's protector, with that player's
        own creatures.
      explanation: >-
        The protector is the defending player for that attack. A Siege's protector is always an opponent
        of its controller, so you can't block for your own Siege.
      phrasings:
        - can my opponent chump to defend the battle
        - can I block someone attacking my Invasion
        - who is the defending player when a siege is attacked
        - does the controller or the protector defend a battle
    fr:
      question: >-
        Qui peut bloquer les créatures qui attaquent une bataille ?
      verdict: >-
        Seul le protecteur d'une bataille peut bloquer les créatures qui l'attaquent, avec ses propres
        créatures.
      explanation: >-
        Le protecteur est le joueur défenseur pour cette attaque. Celui d'un siège est toujours un adversaire
        de son contrôleur : vous ne pouvez donc pas bloquer pour votre propre siège.
      phrasings:
        - l'adversaire peut-il chump pour défendre la bataille
        - bloquer quelqu'un qui attaque mon Invasion
        - qui est le joueur défenseur quand un siège est attaqué
        - c'est le contrôleur ou le protecteur qui défend une bataille
    concepts: [battle, block]
    twins: [who-attacks-a-battle]
    cites:
      - rule: cr@2026-08-07:310.9c
        heading: Battles
        fingerprint: 6f111662e2
      - rule: cr@2026-08-07:310.9d
        heading: Battles
        fingerprint: 780110cbde
      - rule: cr@2026-08-07:310.12a
        heading: Battles
        fingerprint: 458f51fb8b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-to-a-battle
    en:
      question: >-
        What does damage do to a battle, and must it be combat damage?
      verdict: >-
        Any damage dealt to a battle, from combat or not, removes that many defense counters from it.
      explanation: >-
        A battle enters with as many defense counters as its printed defense. Those it loses don't return
        at end of turn, so you can wear it down over several turns.
      phrasings:
        - can I burn a battle
        - does a battle heal at end of turn
        - what is the number on a battle card
        - chip away at an Invasion over two turns
    fr:
      question: >-
        Que font les blessures à une bataille, et faut-il que ce soient des blessures de combat ?
      verdict: >-
        Toutes les blessures infligées à une bataille, de combat ou non, lui retirent autant de marqueurs
        « défense ».
      explanation: >-
        Une bataille arrive avec autant de marqueurs « défense » que sa défense imprimée. Ceux qu'elle
        perd ne reviennent pas à la fin du tour : vous pouvez l'user sur plusieurs tours.
      phrasings:
        - envoyer un blast sur une bataille
        - une bataille se soigne-t-elle en fin de tour
        - c'est quoi le chiffre sur une carte de bataille
        - grignoter une Invasion en deux tours
    concepts: [battle, damage]
    cites:
      - rule: cr@2026-08-07:310.6
        heading: Battles
        fingerprint: 3ce16691c9
      - rule: cr@2026-08-07:310.4b
        heading: Battles
        fingerprint: 6d893e9157
      - rule: cr@2026-08-07:310.4c
        heading: Battles
        fingerprint: e52ba1cc29
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: siege-defeated
    en:
      question: >-
        What happens when a Siege loses its last defense counter?
      verdict: >-
        When a Siege loses its last defense counter, it is exiled, and its controller may cast it transformed
        without paying its mana cost.
      explanation: >-
        This is a triggered ability of the Siege, so it doesn't matter who dealt the damage. The back
        face is a spell and can be countered. A Siege that is destroyed while it still has counters gives
        nothing.
      phrasings:
        - who gets the back side when a battle is defeated
        - can the flipped battle be countered
        - does destroying an Invasion flip it
        - battle at zero defense
    fr:
      question: >-
        Que se passe-t-il quand un siège perd son dernier marqueur « défense » ?
      verdict: >-
        Quand un siège perd son dernier marqueur « défense », il est exilé, et son contrôleur peut le
        lancer transformé sans payer son coût de mana.
      explanation: >-
        C'est une capacité déclenchée du siège : peu importe qui a infligé les blessures. Le verso est
        un sort et peut être contrecarré. Un siège détruit alors qu'il a encore des marqueurs ne donne
        rien.
      phrasings:
        - qui récupère le verso quand une bataille est vaincue
        - peut-on contrer la bataille retournée
        - détruire une Invasion la transforme-t-il
        - bataille à zéro de défense
    concepts: [battle, transform|double-faced|cast-free|counters]
    cites:
      - rule: cr@2026-08-07:310.12b
        heading: Battles
        fingerprint: 116f0b771b
      - rule: cr@2026-08-07:310.7
        heading: Battles
        fingerprint: 05604b43c5
      - rule: cr@2026-08-07:112.1
        heading: Spells
        fingerprint: b61620db3f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: instant-cannot-enter
    en:
      question: >-
        An effect would put an instant or sorcery card onto the battlefield. What happens?
      verdict: >-
        An instant or sorcery card that would be put onto the battlefield stays where it was, unless it
        is put there face down, as with manifest.
      explanation: >-
        A card that stays isn't cast and has no effect. Likewise, a token that would copy an instant or
        sorcery card is not created.
      phrasings:
        - can a sorcery be on the battlefield
        - put the top card into play and it's an instant
        - token copy of an instant card
        - does the sorcery resolve if it's put onto the battlefield
    fr:
      question: >-
        Un effet devrait mettre une carte d'éphémère ou de rituel sur le champ de bataille. Que se passe-t-il
        ?
      verdict: >-
        Une carte d'éphémère ou de rituel qui devrait être mise sur le champ de bataille reste où elle
        était, sauf si elle y est mise face cachée, par exemple en étant manifestée.
      explanation: >-
        Une carte qui reste sur place n'est pas lancée et n'a aucun effet. De même, un jeton qui devrait
        copier une carte d'éphémère ou de rituel n'est pas créé.
      phrasings:
        - un rituel peut-il être sur le champ de bataille
        - mettre en jeu la carte du dessus et c'est un éphémère
        - jeton copie d'une carte d'éphémère
        - le rituel se résout-il s'il est mis en jeu
    concepts: [instant-sorcery, put-onto-battlefield|cant-enter]
    cites:
      - rule: cr@2026-08-07:304.4
        heading: Instants
        fingerprint: 32a964d147
      - rule: cr@2026-08-07:307.4
        heading: Sorceries
        fingerprint: af82df4450
      - rule: cr@2026-08-07:111.5
        heading: Tokens
        fingerprint: 397bbf4a49
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: non-siege-battle-at-zero
    en:
      question: >-
        What happens to a battle that is not a Siege when its defense reaches 0?
      verdict: >-
        A battle that isn't a Siege goes to its owner's graveyard as soon as its defense is 0, even if
        one of its abilities has triggered and is waiting.
      explanation: >-
        This is a state-based action. Only a Siege waits for its triggered abilities, and only a Siege
        has the built-in ability to be exiled and cast transformed.
      phrasings:
        - does a non-Siege battle flip when defeated
        - battle without the Siege type at zero defense
        - are all battles Sieges
        - does a battle that isn't a Siege wait for its trigger
    fr:
      question: >-
        Que devient une bataille qui n'est pas un siège quand sa défense tombe à 0 ?
      verdict: >-
        Une bataille qui n'est pas un siège va au cimetière de son propriétaire dès que sa défense est
        de 0, même si l'une de ses capacités s'est déclenchée et attend.
      explanation: >-
        C'est une action basée sur l'état. Seul un siège attend ses capacités déclenchées, et seul un
        siège a d'office la capacité d'être exilé puis lancé transformé.
      phrasings:
        - une bataille non-siège se transforme quand elle est vaincue ?
        - bataille sans le type siège à zéro de défense
        - toutes les batailles sont des sièges ?
        - une bataille qui n'est pas un siège attend son trigger ?
    concepts: [battle, state-based-action|counters|graveyard]
    twins: [siege-defeated]
    cites:
      - rule: cr@2026-08-07:310.8
        heading: Battles
        fingerprint: ed9c432434
      - rule: cr@2026-08-07:704.5w
        heading: State-Based Actions
        fingerprint: 1308ae0410
      - rule: cr@2026-08-07:310.7
        heading: Battles
        fingerprint: 05604b43c5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: permanents-stay-and-are-paid-once
    en:
      question: >-
        Which cards stay on the battlefield, and do I pay for them every turn?
      verdict: >-
        Creatures, artifacts, enchantments and other permanents are paid for once and stay until something
        removes them. Instants and sorceries resolve, then go to the graveyard.
      explanation: >-
        The lands that you tapped stay too, and untap on your next turn to pay for something else.
      example: >-
        You pay for Glorious Anthem and Grizzly Bears only when you cast them. Lightning Bolt deals its
        damage once and is gone.
      phrasings:
        - do I have to pay the mana cost every turn
        - do my lands stay tapped while the creature is out
        - do lands go to the graveyard after I use them
        - does an enchantment last only one turn
        - does a sorcery stay on the field
        - do I pay mana again to attack
    fr:
      question: >-
        Quelles cartes restent sur le champ de bataille, et dois-je les payer à chaque tour ?
      verdict: >-
        Créatures, artefacts, enchantements et autres permanents se paient une fois et restent jusqu'à
        ce qu'on les retire. Éphémères et rituels se résolvent, puis vont au cimetière.
      explanation: >-
        Les terrains engagés restent aussi, et se dégagent à votre prochain tour pour payer autre chose.
      example: >-
        Vous ne payez l'Antienne glorieuse et les Grizzlis qu'en les lançant. La Foudre inflige ses blessures
        une fois et s'en va.
      phrasings:
        - dois-je payer le coût de mana à chaque tour
        - mes terrains restent-ils engagés tant que la créature est là
        - les terrains vont-ils au cimetière après usage
        - un enchantement ne dure qu'un tour
        - un rituel reste-t-il en jeu
        - dois-je repayer du mana pour attaquer
    concepts: [permanent|creature|enchantment|artifact, cost, each-turn|once-or-each|untap]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:110.1
        heading: Permanents
        fingerprint: b3d64ffb4e
      - rule: cr@2026-08-07:608.3
        heading: Resolving Spells and Abilities
        fingerprint: a31af2c704
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: only-creatures-attack-and-block
    en:
      question: >-
        Can artifacts, enchantments or lands attack, block or be attacked?
      verdict: >-
        Only creatures attack and block. An artifact, enchantment or land that has no other type can't
        be attacked or dealt damage either.
      explanation: >-
        If it is also a creature, or becomes one, it follows all the rules for creatures.
      example: >-
        Sol Ring and Glorious Anthem take no part in combat. Foundry Inspector is an artifact creature,
        so it attacks and blocks.
      phrasings:
        - can I attack my opponent's artifact
        - can an enchantment block
        - can I attack with an artifact
        - can I destroy a land by attacking it
        - can I deal damage to an enchantment
        - does an artifact creature count as a creature for blocking
    fr:
      question: >-
        Les artefacts, enchantements ou terrains peuvent-ils attaquer, bloquer ou être attaqués ?
      verdict: >-
        Seules les créatures attaquent et bloquent. Un artefact, un enchantement ou un terrain sans autre
        type ne peut pas non plus être attaqué ni subir de blessures.
      explanation: >-
        S'il est aussi une créature, ou le devient, il suit toutes les règles des créatures.
      example: >-
        L'Anneau solaire et l'Antienne glorieuse ne participent pas au combat. L'Inspecteur de la fonderie
        est une créature-artefact : il attaque et bloque.
      phrasings:
        - puis-je attaquer l'artefact de l'adversaire
        - un enchantement peut-il bloquer
        - puis-je attaquer avec un artefact
        - puis-je détruire un terrain en l'attaquant
        - puis-je infliger des blessures à un enchantement
        - une créature-artefact compte comme une créature pour bloquer
    concepts: [artifact|enchantment|land, attack|block, counts-as|card-type|animate]
    cards:
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Foundry Inspector
        fr: Inspecteur de la fonderie
        fingerprint: b1aeaaa957
    cites:
      - rule: cr@2026-08-07:506.3
        heading: Combat Phase
        fingerprint: a9dc98a679
      - rule: cr@2026-08-07:120.1a
        heading: Damage
        fingerprint: fa7c98cc3d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: type-line-decides-what-a-card-is
    en:
      question: >-
        What counts as a “Goblin card” or a “legendary card”?
      verdict: >-
        A card is a Goblin, legendary or any other type if that word is on its type line, whatever else
        it is. Its name, its art and the tokens it makes don't count.
      explanation: >-
        An ability such as changeling can also give it types.
      example: >-
        Goblin Matron can't find Dragon Fodder, which only makes Goblins. Captain Sisay can find a legendary
        land or artifact, not just a creature.
      phrasings:
        - does a card with dragon in its name count as a dragon
        - is a spell that makes goblin tokens a goblin spell
        - can I search for a legendary land with legendary card
        - do planeswalkers count as legendary cards
        - does mentioning the type in the text count
    fr:
      question: >-
        Qu'est-ce qui compte comme une « carte de gobelin » ou une « carte légendaire » ?
      verdict: >-
        Une carte est un gobelin, légendaire ou de tout autre type si ce mot est sur sa ligne de type,
        quoi qu'elle soit d'autre. Son nom, son image et ses jetons ne comptent pas.
      explanation: >-
        Une capacité comme le changelin peut aussi lui donner des types.
      example: >-
        La Matrone gobeline ne trouve pas la Chair à dragon, qui ne fait que créer des gobelins. La Capitaine
        Sissay peut trouver un terrain ou un artefact légendaire, pas seulement une créature.
      phrasings:
        - une carte avec dragon dans son nom compte comme un dragon
        - un sort qui crée des gobelins est-il un sort de gobelin
        - puis-je chercher un terrain légendaire avec carte légendaire
        - les planeswalkers comptent comme cartes légendaires
        - citer le type dans le texte suffit
    concepts: [counts-as|search-library, creature-type|legendary|card-type]
    cards:
      - name: Goblin Matron
        fr: Matrone gobeline
        fingerprint: 13e6dd457d
      - name: Dragon Fodder
        fr: Chair à dragon
        fingerprint: 0e33a95b37
      - name: Captain Sisay
        fr: Capitaine Sissay
        fingerprint: 05c2955b4c
    cites:
      - rule: cr@2026-08-07:205.1
        heading: Type Line
        fingerprint: 1db8971b5b
      - rule: cr@2026-08-07:205.3a
        heading: Subtypes
        fingerprint: 04bb296640
      - rule: cr@2026-08-07:205.4a
        heading: Supertypes
        fingerprint: 53faf3f965
      - rule: cr@2026-08-07:109.2a
        heading: Objects
        fingerprint: e720f42bc2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: animated-land-dies-whole
    en:
      question: >-
        If my land is killed while it is a creature, do I lose the land?
      verdict: >-
        A land that has become a creature is one permanent with both types. Creature removal and damage
        affect it, and if it dies, the whole card goes to the graveyard.
      explanation: >-
        It is still a land, so effects on “nonland” permanents miss it.
      example: >-
        An animated Mutavault dies to Lightning Bolt or Wrath of God. While it isn't animated, neither
        affects it.
      phrasings:
        - does it go back to being a land when it dies
        - do I lose the land if the creature is destroyed
        - does a board wipe kill my animated lands
        - can nonland removal hit my manland
    fr:
      question: >-
        Si mon terrain est tué pendant qu'il est une créature, est-ce que je perds le terrain ?
      verdict: >-
        Un terrain devenu créature est un seul permanent des deux types. Les anti-créatures et les blessures
        l'affectent, et s'il meurt, toute la carte va au cimetière.
      explanation: >-
        Il reste un terrain : les effets sur les permanents « non-terrain » ne le touchent pas.
      example: >-
        Un Mutecaveau animé meurt de la Foudre ou de la Colère de Dieu. Tant qu'il n'est pas animé, aucune
        ne l'affecte.
      phrasings:
        - redevient-il un terrain quand il meurt
        - je perds le terrain si la créature est détruite
        - une wrath tue mes terrains animés
        - un anti non-terrain peut toucher mon terrain-créature
    concepts: [animate, land, destroy|dies|damage|mass-removal]
    cards:
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:205.1b
        heading: Type Line
        fingerprint: 4205b04f42
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: god-is-creature-card-and-spell
    en:
      question: >-
        Is a God a creature spell or a creature card when my devotion is too low?
      verdict: >-
        A God that needs devotion is always a creature spell on the stack and a creature card in your
        hand, library or graveyard. Devotion matters only on the battlefield.
      explanation: >-
        The ability that stops it being a creature works only while it is a permanent.
      example: >-
        With no white permanent, you cast Heliod, Sun-Crowned. Essence Scatter can counter it, and
        Negate can't.
      phrasings:
        - is a god a creature spell without devotion
        - can I reanimate a god with no devotion
        - can I search for a god with a creature tutor
        - does casting a god count as casting a creature
        - is a god a creature card in the graveyard
    fr:
      question: >-
        Un dieu est-il un sort ou une carte de créature quand ma dévotion est insuffisante ?
      verdict: >-
        Un dieu à dévotion est toujours un sort de créature sur la pile et une carte de créature en
        main, en bibliothèque ou au cimetière. La dévotion ne compte que sur le champ de bataille.
      explanation: >-
        La capacité qui l'empêche d'être une créature ne fonctionne que lorsqu'il est un permanent.
      example: >-
        Sans permanent blanc, vous lancez Héliode, Souverain du soleil. La Dispersion d'essence peut le
        contrecarrer, mais pas la Négation.
      phrasings:
        - un dieu est-il un sort de créature sans dévotion
        - puis-je réanimer un dieu sans dévotion
        - chercher un dieu avec un tuteur à créature
        - lancer un dieu compte comme lancer une créature ?
        - un dieu est-il une carte de créature au cimetière
    concepts: [god, permanent-spell|graveyard|search-library|counter-spell|cast|library]
    twins: [god-entering-as-creature]
    cards:
      - name: Heliod, Sun-Crowned
        fr: Héliode, Souverain du soleil
        fingerprint: 2e37a6f181
      - name: Essence Scatter
        fr: Dispersion d'essence
        fingerprint: d7ec3905c6
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: god-entering-as-creature
    en:
      question: >-
        Does a God trigger “whenever a creature enters” abilities?
      verdict: >-
        A God that needs devotion triggers “whenever a creature enters” only if your devotion is high
        enough once it has entered, counting its own mana symbols.
      explanation: >-
        Triggers look at the permanent as it is on arrival; becoming a creature later is not entering.
        Effects that change how creatures enter, such as tapped or with counters, are checked earlier,
        without the God's own symbols.
      example: >-
        You control only Soul Warden, and Heliod, Sun-Crowned enters. Your devotion to white is two, so
        you gain no life. Had it been four before Heliod arrived, you would gain 1.
      phrasings:
        - does a god entering without devotion trigger creature etb
        - does a god count as a creature entering the battlefield
        - does the god count its own devotion as it enters
        - my god becomes a creature later, does it trigger enters abilities
    fr:
      question: >-
        Un dieu déclenche-t-il les capacités « à chaque fois qu'une créature arrive » ?
      verdict: >-
        Un dieu à dévotion ne déclenche « à chaque fois qu'une créature arrive » que si votre dévotion
        suffit une fois qu'il est arrivé, ses propres symboles de mana compris.
      explanation: >-
        Les déclenchements regardent le permanent tel qu'il est à son arrivée ; devenir une créature
        plus tard n'est pas arriver. Les effets qui modifient l'arrivée des créatures (engagées, avec
        des marqueurs) se vérifient avant, sans les symboles du dieu.
      example: >-
        Vous ne contrôlez que la Garde des âmes, et Héliode, Souverain du soleil arrive. Votre dévotion
        au blanc est de deux : vous ne gagnez rien. Si elle avait été de quatre avant son arrivée, vous
        gagneriez 1 point de vie.
      phrasings:
        - un dieu qui arrive sans dévotion déclenche les etb de créature ?
        - un dieu compte-t-il comme une créature qui arrive en jeu
        - le dieu compte-t-il sa propre dévotion en arrivant
        - mon dieu devient une créature plus tard, ça déclenche les capacités d'arrivée ?
    concepts: [god, enters-trigger|enters]
    cards:
      - name: Heliod, Sun-Crowned
        fr: Héliode, Souverain du soleil
        fingerprint: 2e37a6f181
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:603.6b
        heading: Handling Triggered Abilities
        fingerprint: edb3c10528
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: god-keeps-abilities-without-devotion
    en:
      question: >-
        Do my God's abilities work while it isn't a creature?
      verdict: >-
        A God below its devotion is still a legendary enchantment with all its own abilities,
        indestructible included. It can't attack or block, and can't be targeted as a creature.
      explanation: >-
        Low devotion takes away the type creature and its creature types, not the rules text. Its mana
        cost still counts toward your devotion.
      example: >-
        Heliod, Sun-Crowned is your only white permanent. You can still activate it to give a creature
        lifelink, and it still triggers when you gain life.
      phrasings:
        - does a god keep its abilities without devotion
        - is a god still indestructible when it is not a creature
        - can I activate my god's ability without enough devotion
        - does my god still trigger below its devotion
    fr:
      question: >-
        Les capacités de mon dieu fonctionnent-elles quand il n'est pas une créature ?
      verdict: >-
        Un dieu sans dévotion suffisante reste un enchantement légendaire avec toutes ses capacités,
        indestructible compris. Il ne peut ni attaquer, ni bloquer, ni être ciblé en tant que créature.
      explanation: >-
        Le manque de dévotion retire le type créature et ses types de créature, pas le texte de règles.
        Son coût de mana compte toujours dans votre dévotion.
      example: >-
        Héliode, Souverain du soleil est votre seul permanent blanc. Vous pouvez l'activer pour donner
        le lien de vie à une créature, et il se déclenche quand vous gagnez des points de vie.
      phrasings:
        - un dieu garde-t-il ses capacités sans dévotion
        - un dieu reste indestructible quand il n'est pas une créature ?
        - activer la capacité de mon dieu sans assez de dévotion
        - mon dieu se déclenche-t-il sans la dévotion
    concepts: [god, devotion|stops-being-creature, static-ability|activated-ability|triggered-ability|indestructible|lose-abilities|still-happens]
    cards:
      - name: Heliod, Sun-Crowned
        fr: Héliode, Souverain du soleil
        fingerprint: 2e37a6f181
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:205.1a
        heading: Type Line
        fingerprint: 43e952b877
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: what-is-historic
    en:
      question: >-
        What counts as a historic spell, card or permanent?
      verdict: >-
        A spell, card or permanent is historic if it is an artifact, legendary or a Saga. One of these
        is enough, and having several counts only once.
      explanation: >-
        Artifact tokens and legendary lands are historic permanents, but creating a token or playing a
        land is not casting a historic spell.
      example: >-
        Jhoira, Weatherlight Captain draws one card when you cast a legendary artifact, and none when
        you create a Treasure.
      phrasings:
        - what is a historic spell
        - is a Treasure a historic permanent
        - does a legendary land count as a historic spell
        - does a legendary artifact trigger historic spell abilities twice
    fr:
      question: >-
        Qu'est-ce qu'un sort, une carte ou un permanent historique ?
      verdict: >-
        Un sort, une carte ou un permanent est historique s'il est un artefact, légendaire ou une saga.
        Un seul critère suffit, et en remplir plusieurs ne compte qu'une fois.
      explanation: >-
        Les jetons d'artefact et les terrains légendaires sont des permanents historiques, mais créer un
        jeton ou jouer un terrain n'est pas lancer un sort historique.
      example: >-
        Djoïra, capitaine de l'Aquilon fait piocher une carte quand vous lancez un artefact légendaire,
        et aucune quand vous créez un Trésor.
      phrasings:
        - c'est quoi un sort historique
        - un Trésor est-il un permanent historique
        - un terrain légendaire compte comme sort historique ?
        - un artefact légendaire compte deux fois comme sort historique ?
    concepts: [historic]
    cards:
      - name: Jhoira, Weatherlight Captain
        fr: Djoïra, capitaine de l'Aquilon
        fingerprint: 26885d3b66
    cites:
      - rule: cr@2026-08-07:700.6
        heading: General
        fingerprint: f891ece45c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: what-is-an-outlaw
    en:
      question: >-
        What counts as an outlaw?
      verdict: >-
        An outlaw is anything with at least one of five creature types: Assassin, Mercenary, Pirate,
        Rogue or Warlock. Outlaw is not itself a creature type.
      explanation: >-
        You can't pick it when choosing a creature type. A changeling is an outlaw. “Outlaws you
        control” means permanents only, each counted once.
      example: >-
        Vihaan, Goldwaker gives vigilance and haste to your Goblin Pirate, but not to your Goblin
        Warrior.
      phrasings:
        - what is an outlaw
        - which creature types are outlaws
        - can I choose outlaw as a creature type
        - is a changeling an outlaw
    fr:
      question: >-
        Qu'est-ce qu'un hors-la-loi ?
      verdict: >-
        Un hors-la-loi a au moins un de ces cinq types de créature : assassin, mercenaire, pirate,
        gredin ou psychagogue. Hors-la-loi n'est pas lui-même un type de créature.
      explanation: >-
        Vous ne pouvez pas le choisir comme type de créature. Un changelin est un hors-la-loi. « Les
        hors-la-loi que vous contrôlez » ne désigne que des permanents, comptés une fois chacun.
      example: >-
        Vihaan, oromancien donne la vigilance et la célérité à votre gobelin et pirate, mais pas à votre
        gobelin et guerrier.
      phrasings:
        - c'est quoi un hors-la-loi
        - quels types de créature sont des hors-la-loi
        - puis-je choisir hors-la-loi comme type de créature
        - un changelin est-il un hors-la-loi
    concepts: [outlaw]
    cards:
      - name: Vihaan, Goldwaker
        fr: Vihaan, oromancien
        fingerprint: 3954a8add6
    cites:
      - rule: cr@2026-08-07:700.12
        heading: General
        fingerprint: 39a3aaa95a
      - rule: cr@2026-08-07:700.12a
        heading: General
        fingerprint: e99a5af22e
      - rule: cr@2026-08-07:702.73a
        heading: Changeling
        fingerprint: a53596fcca
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
