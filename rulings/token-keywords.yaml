title:
  en: 'Creating tokens: investigate, amass, populate…'
  fr: 'Créer des jetons : enquêter, amasser, peupler…'
rulings:
  - id: keyword-fabricate
    en:
      question: >-
        How does fabricate work?
      verdict: >-
        When a creature with fabricate N enters, you either put N +1/+1 counters on it or create N 1/1
        colorless Servo artifact creature tokens.
      explanation: >-
        It is a trigger, so the creature enters without counters and can be killed in response. You choose
        on resolution and can't split between the two. If the creature is gone by then, you get the Servos.
      phrasings:
        - creature is killed in response to fabricate, do I get Servos
        - can I split fabricate between counters and tokens
        - when do I choose for fabricate
    fr:
      question: >-
        Comment fonctionne la fabrication ?
      verdict: >-
        Quand une créature avec la fabrication N arrive, vous mettez N marqueurs +1/+1 sur elle ou vous
        créez N jetons de créature-artefact 1/1 incolore Servo.
      explanation: >-
        C'est une capacité déclenchée : la créature arrive sans marqueurs et peut être tuée en réponse.
        Vous choisissez à la résolution, sans pouvoir panacher. Si la créature n'est plus là, vous obtenez
        les servos.
      phrasings:
        - créature tuée en réponse à la fabrication, j'ai les servos ?
        - partager fabricate entre marqueurs et jetons
        - quand choisir pour la fabrication
    concepts: [fabricate]
    cites:
      - rule: cr@2026-08-07:702.123a
        heading: Fabricate
        fingerprint: f96c42dfd6
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-squad
    en:
      question: >-
        How does squad work?
      verdict: >-
        As you cast the creature, pay its squad cost as often as you like; when it enters, you create
        that many token copies of it.
      explanation: >-
        The tokens come from an enters trigger: you get none if the spell is countered, but still get
        them if the creature is killed in response to the trigger. No squad cost was paid for the tokens,
        so they don't make more.
      phrasings:
        - do I get squad tokens if the creature is killed in response
        - do squad tokens make more copies
        - how many times can I pay squad
    fr:
      question: >-
        Comment fonctionne squad ?
      verdict: >-
        En lançant la créature, payez son coût de squad autant de fois que vous voulez ; à son arrivée,
        créez autant de jetons copies.
      explanation: >-
        Les jetons viennent d'une capacité d'arrivée : vous n'en avez aucun si le sort est contrecarré,
        mais vous les avez si la créature est tuée en réponse au déclenchement. Aucun coût de squad n'a
        été payé pour les jetons, qui n'en créent donc pas d'autres.
      phrasings:
        - j'ai les jetons de squad si la créature est tuée en réponse ?
        - les jetons squad refont des copies ?
        - combien de fois payer squad
    concepts: [squad]
    cites:
      - rule: cr@2026-08-07:702.157a
        heading: Squad
        fingerprint: 0aa8b53653
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-offspring
    en:
      question: >-
        How does offspring work?
      verdict: >-
        If you pay the extra offspring cost as you cast a creature, you create a 1/1 token copy of that
        creature when it enters.
      explanation: >-
        You can pay it only once, and get no token if the spell is countered. Killing the creature in
        response to the trigger doesn't stop the token. The token has the same abilities, so its enters
        abilities trigger, but it makes no offspring of its own.
      phrasings:
        - can I pay offspring several times
        - do I get the offspring token if the creature dies in response
        - does the offspring token get the ETB
    fr:
      question: >-
        Comment fonctionne la progéniture ?
      verdict: >-
        Si vous payez en plus le coût de progéniture en lançant une créature, vous créez à son arrivée
        un jeton 1/1 qui en est une copie.
      explanation: >-
        Vous ne pouvez le payer qu'une fois, et n'avez pas de jeton si le sort est contrecarré. Tuer la
        créature en réponse au déclenchement n'empêche pas le jeton. Celui-ci a les mêmes capacités, donc
        ses capacités d'arrivée se déclenchent, mais il n'a pas de progéniture à son tour.
      phrasings:
        - payer la progéniture plusieurs fois
        - j'ai le jeton offspring si la créature meurt en réponse ?
        - le jeton de progéniture fait l'ETB ?
    concepts: [offspring]
    cites:
      - rule: cr@2026-08-07:702.175a
        heading: Offspring
        fingerprint: 3b3d205ef9
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-create
    en:
      question: >-
        What does it mean to create a token?
      verdict: >-
        To create tokens, you put the stated number of them onto the battlefield, with the characteristics
        the effect describes.
      explanation: >-
        The tokens enter like any permanent and set off enters abilities; whoever creates them owns them.
        Old cards that “put a token onto the battlefield” now read “create”.
      phrasings:
        - what does create mean on a card
        - does creating a token count as it entering the battlefield
        - is put a token into play the same as create
    fr:
      question: >-
        Que signifie créer un jeton ?
      verdict: >-
        Créer des jetons, c'est en mettre le nombre indiqué sur le champ de bataille, avec les caractéristiques
        décrites par l'effet.
      explanation: >-
        Les jetons arrivent comme tout permanent et déclenchent les capacités d'arrivée ; celui qui les
        crée en est le propriétaire. Les anciennes cartes qui « mettent un jeton sur le champ de bataille
        » se lisent désormais « créez ».
      phrasings:
        - créez ça veut dire quoi sur une carte
        - créer un token compte comme une arrivée en jeu ?
        - mettre un jeton en jeu c'est pareil que créer ?
    concepts: [create]
    cites:
      - rule: cr@2026-08-07:701.7a
        heading: Create
        fingerprint: e85eee07ad
      - rule: cr@2026-08-07:111.2
        heading: Tokens
        fingerprint: 7ed3e6fd2a
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:701.7c
        heading: Create
        fingerprint: ea8e732bb0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-investigate
    en:
      question: >-
        How does investigate work?
      verdict: >-
        To investigate, you create a Clue: a colorless artifact token that you can sacrifice, paying {2},
        to draw a card.
      explanation: >-
        The Clue does not need to tap, so you can use it at once. If the spell that investigates has targets
        and all of them become illegal, it does not resolve and you get no Clue.
      phrasings:
        - what does investigate do
        - the target is gone, do I still get my clue
        - can I crack a clue the turn I make it
    fr:
      question: >-
        Comment fonctionne « enquêter » ?
      verdict: >-
        Enquêter, c'est créer un Indice : un jeton d'artefact incolore que vous pouvez sacrifier, en payant
        {2}, pour piocher une carte.
      explanation: >-
        L'Indice n'a pas besoin de s'engager et peut servir tout de suite. Si le sort qui fait enquêter
        a des cibles et qu'elles deviennent toutes illégales, il ne se résout pas et vous n'avez pas d'Indice.
      phrasings:
        - enquêtez ça fait quoi
        - la cible a disparu, j'ai quand même mon indice ?
        - je peux craquer un indice le tour où je le crée ?
    concepts: [investigate]
    cites:
      - rule: cr@2026-08-07:701.16a
        heading: Investigate
        fingerprint: 3128456c32
      - rule: cr@2026-08-07:111.10f
        heading: Tokens
        fingerprint: d47519d4f0
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-populate
    en:
      question: >-
        How does populate work?
      verdict: >-
        To populate, you choose one of your creature tokens and create a token copy of it.
      explanation: >-
        With no creature token, nothing happens. The choice does not target, and the copy does not get
        the original's counters or temporary bonuses.
      phrasings:
        - what does populate do
        - can I populate with no tokens
        - does populate copy the counters on the token
    fr:
      question: >-
        Comment fonctionne « peupler » ?
      verdict: >-
        Pour peupler, vous choisissez un de vos jetons de créature et créez un jeton qui en est une copie.
      explanation: >-
        Sans jeton de créature, rien ne se passe. Ce choix ne cible pas, et la copie ne reprend ni les
        marqueurs ni les bonus temporaires de l'original.
      phrasings:
        - peuplez ça fait quoi
        - peupler sans avoir de jeton
        - populate copie les marqueurs du token ?
    concepts: [populate]
    cites:
      - rule: cr@2026-08-07:701.36a
        heading: Populate
        fingerprint: 8ab64f7557
      - rule: cr@2026-08-07:701.36b
        heading: Populate
        fingerprint: bc7824a56e
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-amass
    en:
      question: >-
        How does amass work?
      verdict: >-
        To amass N, put N +1/+1 counters on an Army you control; if you have none, first create a 0/0
        black Army creature token.
      explanation: >-
        You get no second token while you control an Army: the existing one grows and gains the named
        creature type as well. Older cards that name no type amass Zombies.
      phrasings:
        - what does amass orcs 1 mean
        - do I get a new army token every time I amass
        - amass orcs when I have a zombie army
    fr:
      question: >-
        Comment fonctionne « amasser » ?
      verdict: >-
        Pour amasser N, mettez N marqueurs +1/+1 sur une de vos armées ; si vous n'en avez pas, créez
        d'abord un jeton de créature 0/0 noire Armée.
      explanation: >-
        Pas de second jeton tant que vous contrôlez une armée : celle-ci grossit et gagne en plus le type
        de créature indiqué. Les anciennes cartes sans type amassent des zombies.
      phrasings:
        - amassez 1 ça veut dire quoi
        - j'ai un nouveau jeton armée à chaque fois que j'amasse ?
        - amasser des orques quand j'ai une armée de zombies
    concepts: [amass]
    cites:
      - rule: cr@2026-08-07:701.47a
        heading: Amass
        fingerprint: 53d66a470c
      - rule: cr@2026-08-07:701.47d
        heading: Amass
        fingerprint: ea1209779f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-incubate
    en:
      question: >-
        How does incubate work?
      verdict: >-
        To incubate N, you create an Incubator artifact token with N +1/+1 counters; for {2}, it transforms
        into a 0/0 Phyrexian artifact creature.
      explanation: >-
        It is not a creature until it transforms, and it keeps its counters when it does. It remains the
        same permanent, so it can attack at once if you have controlled the token since your turn began.
      phrasings:
        - what does incubate 2 mean
        - can an incubator attack the turn I transform it
        - is an incubator token a creature
    fr:
      question: >-
        Comment fonctionne « incubate » ?
      verdict: >-
        Avec incubate N, vous créez un jeton d'artefact Incubator avec N marqueurs +1/+1 ; pour {2}, il
        se transforme en créature-artefact 0/0 Phyrexian.
      explanation: >-
        Ce n'est pas une créature avant sa transformation, et il garde alors ses marqueurs. Il reste le
        même permanent : il peut attaquer aussitôt si vous contrôlez le jeton depuis le début de votre
        tour.
      phrasings:
        - incubate 2 ça veut dire quoi
        - un incubateur peut attaquer le tour où je le transforme ?
        - le jeton incubateur est une créature ?
    concepts: [incubate]
    cites:
      - rule: cr@2026-08-07:701.53a
        heading: Incubate
        fingerprint: a017c3dc4e
      - rule: cr@2026-08-07:701.53b
        heading: Incubate
        fingerprint: 31ca8382de
      - rule: cr@2026-08-07:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-endure
    en:
      question: >-
        How does endure work?
      verdict: >-
        When a permanent endures N, its controller either puts N +1/+1 counters on it or creates an N/N
        white Spirit creature token.
      explanation: >-
        The choice is made on resolution and cannot be split. If the permanent is gone by then, you get
        the Spirit. Endure 0 does nothing.
      phrasings:
        - what does endures 2 mean
        - creature is killed in response to endure, do I get the spirit
        - can I split endure between counters and a token
    fr:
      question: >-
        Comment fonctionne « endurer » ?
      verdict: >-
        Quand un permanent endure N, son contrôleur met N marqueurs +1/+1 sur lui, ou bien crée un jeton
        de créature N/N blanche Esprit.
      explanation: >-
        Le choix se fait à la résolution et ne se partage pas. Si le permanent n'est plus là, vous obtenez
        l'Esprit. Endurer 0 ne fait rien.
      phrasings:
        - elle endure 2 ça veut dire quoi
        - ma créature avec endurer est tuée en réponse, j'ai l'esprit ?
        - endure 3, je peux répartir entre marqueurs et jeton ?
    concepts: [endure]
    cites:
      - rule: cr@2026-08-07:701.63a
        heading: Endure
        fingerprint: 5d934b1cb0
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:701.63b
        heading: Endure
        fingerprint: 119532df18
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
