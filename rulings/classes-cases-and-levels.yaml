title:
  en: Classes, Cases and levels
  fr: Classes, affaires et niveaux
rulings:
  - id: keyword-level-up
    en:
      question: >-
        How does level up work?
      verdict: >-
        Pay the level up cost, at sorcery timing, to add a level counter; the number of level counters
        sets the creature's base stats and abilities.
      explanation: >-
        Only the number of level counters matters, however they got there. You can level up several times
        a turn, even past the last band. A band sets base power and toughness and grants only its own
        abilities. Level counters have nothing to do with Class levels.
      phrasings:
        - can I level up at instant speed
        - does proliferate add a level counter and level my creature
        - can I level up more than once a turn
    fr:
      question: >-
        Comment fonctionne la montée de niveau ?
      verdict: >-
        Payez le coût de montée de niveau, au moment d'un rituel, pour ajouter un marqueur « niveau »
        ; leur nombre fixe force et endurance de base et capacités de la créature.
      explanation: >-
        Seul compte le nombre de marqueurs « niveau », quelle que soit leur origine. Vous pouvez monter
        de niveau plusieurs fois par tour, même au-delà du dernier palier. Un palier fixe la force et
        l'endurance de base et ne donne que ses propres capacités. Ces marqueurs n'ont rien à voir avec
        les niveaux des classes.
      phrasings:
        - monter de niveau en éphémère
        - proliférer un marqueur niveau fait monter ma créature ?
        - level up plusieurs fois par tour
    concepts: [level-up]
    cites:
      - rule: cr@2026-08-07:702.87a
        heading: Level Up
        fingerprint: e329f84ec9
      - rule: cr@2026-08-07:711.2a
        heading: Leveler Cards
        fingerprint: 79db5ec229
      - rule: cr@2026-08-07:711.4
        heading: Leveler Cards
        fingerprint: 051ee5b275
      - rule: cr@2026-08-07:702.87c
        heading: Level Up
        fingerprint: 55317a960a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-solved
    en:
      question: >-
        How does the solved keyword of Cases work?
      verdict: >-
        A Case's “Solved” ability works only once the Case is solved, which happens at your end step if
        its condition is met.
      explanation: >-
        Meeting the condition earlier isn't enough: it must be true as your end step begins and again
        as the trigger resolves. Once solved, the Case stays solved while it is on the battlefield, even
        if the condition stops being true. A copy of it starts unsolved.
      phrasings:
        - is my Case solved as soon as I meet the condition
        - can a solved Case become unsolved
        - is a copy of a solved Case solved
    fr:
      question: >-
        Comment fonctionne le mot-clé « résolue » des affaires ?
      verdict: >-
        La capacité « Résolue » d'une affaire n'agit qu'une fois l'affaire résolue, à votre étape de fin
        si sa condition est remplie.
      explanation: >-
        Remplir la condition plus tôt ne suffit pas : elle doit être vraie au début de votre étape de
        fin, puis à la résolution de la capacité déclenchée. L'affaire reste ensuite résolue tant qu'elle
        est sur le champ de bataille, même si la condition cesse d'être vraie. Une copie commence non
        résolue.
      phrasings:
        - mon affaire est résolue dès que je remplis la condition ?
        - une affaire résolue peut cesser de l'être ?
        - la copie d'une affaire résolue l'est aussi ?
    concepts: [solved]
    cites:
      - rule: cr@2026-08-07:702.169a
        heading: Solved
        fingerprint: 80e0f48377
      - rule: cr@2026-08-07:719.3c
        heading: Case Cards
        fingerprint: 79188c3c2d
      - rule: cr@2026-08-07:719.3a
        heading: Case Cards
        fingerprint: dd68ca504a
      - rule: cr@2026-08-07:719.3b
        heading: Case Cards
        fingerprint: 0f0ee16635
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: class-levels-in-order
    en:
      question: >-
        How does a Class gain levels, and does it keep its earlier abilities?
      verdict: >-
        A Class gains one level at a time, at sorcery speed, as you pay each cost. It keeps the abilities
        of all lower levels.
      explanation: >-
        Gaining a level is an activated ability, so players can respond. You may gain several levels in
        a turn, but can't jump over one.
      phrasings:
        - skip straight to level 3
        - level up a class at instant speed
        - does level 2 replace level 1
        - two class levels in one turn
    fr:
      question: >-
        Comment une classe gagne-t-elle des niveaux, et garde-t-elle ses capacités précédentes ?
      verdict: >-
        Une classe gagne un niveau à la fois, quand vous pourriez lancer un rituel, contre paiement de
        chaque coût. Elle garde les capacités des niveaux inférieurs.
      explanation: >-
        Gagner un niveau est une capacité activée : on peut y répondre. Vous pouvez gagner plusieurs niveaux
        dans un tour, mais pas en sauter un.
      phrasings:
        - passer directement au niveau 3
        - monter une classe en instant
        - le niveau 2 remplace le niveau 1
        - deux niveaux de classe dans le tour
    concepts: [class-card]
    cites:
      - rule: cr@2026-08-07:716.2a
        heading: Class Cards
        fingerprint: 07c8e7c6d7
      - rule: cr@2026-08-07:716.3
        heading: Class Cards
        fingerprint: 776fe46aa9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
