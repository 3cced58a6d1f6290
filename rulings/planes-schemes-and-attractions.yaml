title:
  en: Planechase, Archenemy, Conspiracy and Un-cards
  fr: Planechase, Archenemy, Conspiracy et cartes Un
rulings:
  - id: keyword-hidden-agenda
    en:
      question: >-
        How does hidden agenda work?
      verdict: >-
        A conspiracy with hidden agenda starts face down in the command zone with a secretly chosen card
        name; you may reveal it whenever you have priority.
      explanation: >-
        Turning it face up is a special action, which doesn't use the stack. It does nothing while face
        down, so reveal it before the event that you want it to apply to. Double agenda works the same
        way with two different names.
      phrasings:
        - when can I reveal a hidden agenda
        - does a hidden agenda work while still face down
        - how is double agenda different
    fr:
      question: >-
        Comment fonctionne hidden agenda ?
      verdict: >-
        Une conspiration avec hidden agenda débute face cachée en zone de commandement, avec un nom de
        carte choisi en secret ; vous pouvez la révéler quand vous avez la priorité.
      explanation: >-
        La retourner face visible est une action spéciale, qui n'utilise pas la pile. Face cachée, elle
        ne fait rien : révélez-la avant l'événement auquel elle doit s'appliquer. Double agenda fonctionne
        de même avec deux noms différents.
      phrasings:
        - quand révéler mon hidden agenda
        - un hidden agenda agit s'il est encore face cachée ?
        - quelle différence avec double agenda
    concepts: [hidden-agenda]
    cites:
      - rule: cr@2026-08-07:702.106a
        heading: Hidden Agenda
        fingerprint: 744adaba01
      - rule: cr@2026-08-07:702.106c
        heading: Hidden Agenda
        fingerprint: 507a3c1593
      - rule: cr@2026-08-07:702.106f
        heading: Hidden Agenda
        fingerprint: d42438ae3d
      - rule: cr@2026-08-07:315.5b
        heading: Conspiracies
        fingerprint: 7bfcdf8d7c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-space-sculptor
    en:
      question: >-
        How does space sculptor work?
      verdict: >-
        While a permanent with space sculptor is on the battlefield, each creature is assigned by its
        controller to sector alpha, beta or gamma.
      explanation: >-
        Players who don't control such a permanent assign their creatures first. It is a state-based action,
        so a new creature gets its sector before anyone can act. A creature keeps its sector until no
        space sculptor permanent, or ability from one, remains.
      phrasings:
        - who assigns sectors first with space sculptor
        - can a creature change its sector designation
        - what does space sculptor do to new creatures
    fr:
      question: >-
        Comment fonctionne space sculptor ?
      verdict: >-
        Tant qu'un permanent avec space sculptor est là, chaque créature est affectée par son contrôleur
        au secteur alpha, bêta ou gamma.
      explanation: >-
        Les joueurs qui ne contrôlent pas un tel permanent affectent leurs créatures en premier. C'est
        une action basée sur l'état : une nouvelle créature reçoit son secteur avant que quiconque puisse
        agir. Elle le garde jusqu'à ce qu'il ne reste ni permanent avec space sculptor ni capacité qui
        en provienne.
      phrasings:
        - qui choisit les secteurs en premier avec space sculptor
        - une créature peut quitter le secteur alpha ?
        - space sculptor et les nouvelles créatures
    concepts: [space-sculptor]
    cites:
      - rule: cr@2026-08-07:702.158c
        heading: Space Sculptor
        fingerprint: be877b4aea
      - rule: cr@2026-08-07:702.158b
        heading: Space Sculptor
        fingerprint: 60ca29b8a3
      - rule: cr@2026-08-07:702.158d
        heading: Space Sculptor
        fingerprint: d57437efc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-visit
    en:
      question: >-
        How does the visit keyword of Attractions work?
      verdict: >-
        An Attraction's visit ability triggers when you roll to visit your Attractions and the result
        is one of its lit-up numbers.
      explanation: >-
        You roll one six-sided die for all your Attractions as your precombat main phase begins, and every
        one that matches triggers. A die rolled for any other reason visits nothing.
      phrasings:
        - when do I visit my Attractions
        - does any die roll visit an Attraction
        - do I roll once per Attraction for the visit ability
    fr:
      question: >-
        Comment fonctionne le mot-clé visit des attractions ?
      verdict: >-
        La capacité visit d'une attraction se déclenche quand votre jet pour visiter vos attractions donne
        un de ses numéros allumés.
      explanation: >-
        Vous lancez un seul dé à six faces pour toutes vos attractions au début de votre première phase
        principale, et chacune de celles qui correspondent se déclenche. Un dé lancé pour une autre raison
        ne fait rien visiter.
      phrasings:
        - quand est-ce que je visite mes attractions
        - n'importe quel jet de dé fait visiter une attraction ?
        - un dé par attraction pour visit ?
    concepts: [visit]
    cites:
      - rule: cr@2026-08-07:702.159a
        heading: Visit
        fingerprint: f59d80c582
      - rule: cr@2026-08-07:701.52a
        heading: Roll to Visit Your Attractions
        fingerprint: ac1759244c
      - rule: cr@2026-08-07:717.4
        heading: Attraction Cards
        fingerprint: e6d07c1f2d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-planeswalk
    en:
      question: >-
        How does planeswalking work in Planechase?
      verdict: >-
        When you planeswalk, face-up planes and phenomena go under their owners' planar decks, then you
        turn up the top card of your own planar deck.
      explanation: >-
        Only the planar controller can planeswalk, and only in a Planechase game. Rolling the Planeswalker
        symbol does not change the plane at once: it triggers an ability that uses the stack, so players
        can respond.
      phrasings:
        - how do I planeswalk to a new plane
        - can I respond before we planeswalk away from the plane
        - where does the old plane go when I planeswalk
    fr:
      question: >-
        Comment fonctionne « se transplaner » en Planechase ?
      verdict: >-
        Quand vous vous transplanez, les plans et phénomènes face visible vont sous le deck planaire de
        leur propriétaire, puis vous retournez la carte du dessus du vôtre.
      explanation: >-
        Seul le contrôleur planaire peut se transplaner, et seulement dans une partie de Planechase. Obtenir
        le symbole Planeswalker ne change pas de plan tout de suite : cela déclenche une capacité qui
        utilise la pile, et on peut y répondre.
      phrasings:
        - comment se transplaner vers un nouveau plan
        - peut-on répondre avant de changer de plan
        - où va l'ancien plan quand je me transplane
    concepts: [planeswalk]
    cites:
      - rule: cr@2026-08-07:701.31b
        heading: Planeswalk
        fingerprint: 53d345498a
      - rule: cr@2026-08-07:701.31a
        heading: Planeswalk
        fingerprint: df0773d1fb
      - rule: cr@2026-08-07:901.8
        heading: Planechase
        fingerprint: 74d0c2b70b
      - rule: cr@2026-08-07:901.9c
        heading: Planechase
        fingerprint: cc87b1fd67
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-set-in-motion
    en:
      question: >-
        How does setting a scheme in motion work?
      verdict: >-
        To set a scheme in motion, the archenemy takes the top card of their scheme deck and turns it
        face up.
      explanation: >-
        This happens as each of the archenemy's precombat main phases begins and does not use the stack,
        though the abilities it triggers do. Several schemes are always set in motion one after another.
      phrasings:
        - what does set in motion mean
        - can we respond when a scheme is set in motion
        - when does the archenemy flip a scheme
    fr:
      question: >-
        Comment met-on une machination à exécution ?
      verdict: >-
        Pour mettre une machination à exécution, l'archenemy prend la carte du dessus de son deck de machinations
        et la retourne face visible.
      explanation: >-
        Cela se fait au début de chacune de ses premières phases principales, sans utiliser la pile ;
        les capacités ainsi déclenchées, elles, l'utilisent. Plusieurs machinations sont toujours mises
        à exécution l'une après l'autre.
      phrasings:
        - mettre à exécution ça veut dire quoi
        - peut-on répondre quand une machination est mise à exécution
        - à quel moment l'archenemy met sa machination à exécution
    concepts: [set-in-motion]
    cites:
      - rule: cr@2026-08-07:701.32b
        heading: Set in Motion
        fingerprint: c7670f6171
      - rule: cr@2026-08-07:904.9
        heading: Archenemy
        fingerprint: d61e88faa1
      - rule: cr@2026-08-07:701.32a
        heading: Set in Motion
        fingerprint: c091dc9620
      - rule: cr@2026-08-07:701.32c
        heading: Set in Motion
        fingerprint: be20726a58
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-abandon
    en:
      question: >-
        How does abandoning a scheme work?
      verdict: >-
        An ongoing scheme that is abandoned is turned face down and goes under its owner's scheme deck.
      explanation: >-
        Only a face-up ongoing scheme can be abandoned, and it stays in effect until then. Other schemes
        go to the bottom on their own once no scheme's triggered ability is pending.
      phrasings:
        - what does abandon this scheme mean
        - how long does an ongoing scheme stay
        - where does a scheme go when abandoned
    fr:
      question: >-
        Comment abandonne-t-on une machination ?
      verdict: >-
        Une machination continue abandonnée est retournée face cachée et va sous le deck de machinations
        de son propriétaire.
      explanation: >-
        Seule une machination continue face visible peut être abandonnée, et elle reste active jusque-là.
        Les autres machinations repartent d'elles-mêmes au-dessous dès qu'aucune capacité déclenchée de
        machination n'est en attente.
      phrasings:
        - abandonnez cette machination ça veut dire quoi
        - combien de temps reste une machination continue
        - où va une machination abandonnée
    concepts: [abandon]
    cites:
      - rule: cr@2026-08-07:701.33b
        heading: Abandon
        fingerprint: 233788c392
      - rule: cr@2026-08-07:701.33a
        heading: Abandon
        fingerprint: c53d3750cf
      - rule: cr@2026-08-07:205.4h
        heading: Supertypes
        fingerprint: 7192e6e84c
      - rule: cr@2026-08-07:704.6e
        heading: State-Based Actions
        fingerprint: 59ebc45c70
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-assemble
    en:
      question: >-
        How does assembling a Contraption work?
      verdict: >-
        Assembling puts Contraptions onto the battlefield, but it is an Unstable mechanic that the Comprehensive
        Rules do not cover.
      explanation: >-
        The rules give no procedure for it and refer players to the Unstable FAQ.
      example: >-
        Steamflogger Boss mentions assembling, yet gives you no way to assemble anything by itself.
      phrasings:
        - what does assemble a contraption mean
        - are contraptions part of the normal rules
        - where are the rules for contraptions
    fr:
      question: >-
        Comment assemble-t-on un appareil ?
      verdict: >-
        Assembler met des appareils sur le champ de bataille, mais c'est une mécanique d'Unstable que
        les règles complètes ne couvrent pas.
      explanation: >-
        Les règles ne donnent aucune procédure et renvoient à la FAQ d'Unstable.
      example: >-
        Le Patron fouaillevapeur parle d'assembler, mais ne permet pas à lui seul d'assembler quoi que
        ce soit.
      phrasings:
        - assembler un appareil ça veut dire quoi
        - les contraptions font partie des règles normales ?
        - où trouver les règles des contraptions
    concepts: [assemble]
    cards:
      - name: Steamflogger Boss
        fr: Patron fouaillevapeur
        fingerprint: f213bb9035
    cites:
      - rule: cr@2026-08-07:701.45a
        heading: Assemble
        fingerprint: 2bdd6a84b6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-open-an-attraction
    en:
      question: >-
        How does opening an Attraction work?
      verdict: >-
        To open an Attraction, you put the top card of your Attraction deck onto the battlefield, face
        up, under your control.
      explanation: >-
        That deck is separate from your library and is shuffled before the game, so you do not pick the
        card. If you are not playing with one, you cannot open an Attraction.
      phrasings:
        - what does open an attraction mean
        - open an attraction without an attraction deck
        - do I choose the card when I open an attraction
    fr:
      question: >-
        Comment fonctionne « open an Attraction » (ouvrir une attraction) ?
      verdict: >-
        Pour ouvrir une attraction, vous mettez la carte du dessus de votre deck d'attractions sur le
        champ de bataille, face visible, sous votre contrôle.
      explanation: >-
        Ce deck est distinct de votre bibliothèque et mélangé avant la partie : vous ne choisissez pas
        la carte. Si vous jouez sans ce deck, vous ne pouvez pas ouvrir d'attraction.
      phrasings:
        - open an attraction ça veut dire quoi
        - ouvrir une attraction sans deck d'attractions
        - je choisis la carte quand j'ouvre une attraction ?
    concepts: [open-an-attraction]
    cites:
      - rule: cr@2026-08-07:701.51b
        heading: Open an Attraction
        fingerprint: d32ac93791
      - rule: cr@2026-08-07:701.51a
        heading: Open an Attraction
        fingerprint: 1f4aa614db
      - rule: cr@2026-08-07:717.2
        heading: Attraction Cards
        fingerprint: b9714f1d9d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-roll-to-visit-your-attractions
    en:
      question: >-
        How does rolling to visit your Attractions work?
      verdict: >-
        To roll to visit your Attractions, roll a six-sided die: each of your Attractions with that number
        lit up triggers its visit ability.
      explanation: >-
        One roll serves for all your Attractions. If you control any, you roll as your precombat main
        phase begins; the roll itself does not use the stack.
      phrasings:
        - how do I visit attractions
        - do I roll once for each of my attractions
        - when do I roll to visit
    fr:
      question: >-
        Comment fonctionne « roll to visit your Attractions » (visiter ses attractions) ?
      verdict: >-
        Pour visiter vos attractions, lancez un dé à six faces : chacune de vos attractions où ce chiffre
        est allumé déclenche sa capacité de visite.
      explanation: >-
        Un seul lancer vaut pour toutes vos attractions. Si vous en contrôlez, vous lancez le dé au début
        de votre première phase principale ; ce lancer n'utilise pas la pile.
      phrasings:
        - comment visiter mes attractions
        - je lance un dé pour chacune de mes attractions ?
        - roll to visit c'est à quel moment
    concepts: [roll-to-visit-your-attractions]
    cites:
      - rule: cr@2026-08-07:701.52a
        heading: Roll to Visit Your Attractions
        fingerprint: ac1759244c
      - rule: cr@2026-08-07:717.4
        heading: Attraction Cards
        fingerprint: e6d07c1f2d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
