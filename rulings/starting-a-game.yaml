title:
  en: Decks and starting a game
  fr: Decks et début de partie
rulings:
  - id: constructed-deck-size
    en:
      question: >-
        How many cards does a constructed deck need, and how many copies of a card may it hold?
      verdict: >-
        A constructed deck needs at least 60 cards, with at most four of each name apart from basic lands
        and cards that say otherwise; Commander has its own rules.
      explanation: >-
        Copies are counted by English name, whatever the printing or language. Outside Commander there
        is no upper limit on deck size. A card's own text can lift the limit of four.
      example: >-
        A deck may hold twenty Relentless Rats, because that card says so.
      phrasings:
        - minimum deck size in Standard or Modern
        - can I run five of the same card
        - is a 61 card deck legal
        - is there a limit on basic lands in my deck
    fr:
      question: >-
        Combien de cartes faut-il dans un deck construit, et combien d'exemplaires d'une carte peut-il
        contenir ?
      verdict: >-
        Un deck construit compte au moins 60 cartes, dont quatre au plus de chaque nom, hors terrains
        de base et cartes qui disent le contraire ; Commander a ses propres règles.
      explanation: >-
        Les exemplaires se comptent d'après le nom anglais, quelles que soient l'édition et la langue.
        Hors Commander, un deck n'a pas de taille maximale. Le texte d'une carte peut lever la limite
        de quatre.
      example: >-
        Un deck peut contenir vingt Rats implacables, parce que cette carte le dit.
      phrasings:
        - taille minimum d'un deck en Standard ou Modern
        - je peux mettre cinq fois la même carte
        - un deck de 61 cartes est-il légal
        - y a-t-il une limite de terrains de base dans mon deck
    concepts: [deck-construction]
    twins: [limited-deck-size]
    cards:
      - name: Relentless Rats
        fr: Rats implacables
        fingerprint: 9eb926876d
    cites:
      - rule: cr@2026-08-07:100.2a
        heading: General
        fingerprint: 4c6feda26e
      - rule: cr@2026-08-07:100.5
        heading: General
        fingerprint: 8e774967fc
      - rule: cr@2026-08-07:101.1
        heading: The Magic Golden Rules
        fingerprint: 95c2e30456
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: limited-deck-size
    en:
      question: >-
        How big is a draft or sealed deck, and does the four-copy limit apply?
      verdict: >-
        A draft or sealed deck needs at least 40 cards, and you may play every copy of a card that your
        pool contains.
      explanation: >-
        The deck is built from the cards you opened or drafted, plus basic lands. In individual play,
        whatever you leave out is your sideboard.
      phrasings:
        - I drafted six of the same common, can I play them all
        - how many cards in a prerelease deck
        - sealed minimum deck size
        - do lands count in the 40 cards in draft
    fr:
      question: >-
        Quelle taille fait un deck de draft ou de scellé, et la limite de quatre exemplaires s'applique-t-elle
        ?
      verdict: >-
        Un deck de draft ou de scellé compte au moins 40 cartes, et vous pouvez jouer tous les exemplaires
        d'une carte que contient votre pool.
      explanation: >-
        Le deck se construit avec les cartes ouvertes ou draftées, plus des terrains de base. En jeu individuel,
        tout ce que vous laissez de côté forme votre réserve.
      phrasings:
        - j'ai drafté six fois la même commune, je peux toutes les jouer
        - combien de cartes dans un deck d'avant-première
        - taille minimale en paquet scellé
        - les terrains comptent-ils dans les 40 cartes en draft
    concepts: [limited, deck-construction]
    twins: [constructed-deck-size]
    cites:
      - rule: cr@2026-08-07:100.2b
        heading: General
        fingerprint: ff28d76e84
      - rule: cr@2026-08-07:100.4b
        heading: General
        fingerprint: efe3403e55
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: sideboard-size
    en:
      question: >-
        How many cards may my sideboard have in constructed play, and do they count towards the four copies?
      verdict: >-
        In constructed play, a sideboard has at most fifteen cards, and the four-copy limit counts deck
        and sideboard together.
      explanation: >-
        A sideboard is optional and may be smaller. You use it to change your deck between the games of
        a match, and the deck must keep at least 60 cards.
      phrasings:
        - does my side need exactly 15 cards
        - four copies main and one more in the board
        - can I side in more cards than I take out
        - maximum sideboard size
    fr:
      question: >-
        Combien de cartes ma réserve peut-elle compter en construit, et entrent-elles dans les quatre
        exemplaires ?
      verdict: >-
        En construit, la réserve compte quinze cartes au plus, et la limite de quatre exemplaires porte
        sur le deck et la réserve réunis.
      explanation: >-
        La réserve est facultative et peut être plus petite. Elle sert à modifier votre deck entre les
        parties d'un match, et le deck doit garder au moins 60 cartes.
      phrasings:
        - mon side doit-il faire exactement 15 cartes
        - quatre exemplaires main deck et un de plus en side
        - rentrer plus de cartes que j'en sors en sidant
        - taille maximale de la réserve
    concepts: [outside-game, deck-construction]
    cites:
      - rule: cr@2026-08-07:100.4a
        heading: General
        fingerprint: 8ab42acd66
      - rule: cr@2026-08-07:100.4
        heading: General
        fingerprint: 19f4071b0e
      - rule: cr@2026-08-07:100.2a
        heading: General
        fingerprint: 4c6feda26e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: who-takes-first-turn
    en:
      question: >-
        Who goes first?
      verdict: >-
        A player picked by an agreed method, such as a die roll, decides who goes first; in later games
        of a match, the last game's loser decides.
      explanation: >-
        That player may start or let someone else start. After a drawn game, whoever made the choice for
        it chooses again. Turns then go clockwise.
      phrasings:
        - does the loser start game two
        - I won the dice roll, must I play first
        - who picks play or draw
        - how do we decide who starts
    fr:
      question: >-
        Qui commence la partie ?
      verdict: >-
        Un joueur désigné par une méthode convenue, au dé par exemple, décide qui commence ; aux parties
        suivantes du match, c'est le perdant de la précédente qui décide.
      explanation: >-
        Ce joueur peut commencer ou laisser un autre le faire. Après une partie nulle, celui qui avait
        choisi pour celle-ci choisit de nouveau. Les tours suivent ensuite le sens horaire.
      phrasings:
        - le perdant commence-t-il la deuxième manche
        - j'ai gagné le toss, suis-je obligé de commencer
        - qui choisit play ou draw
        - comment décider qui joue en premier
    concepts: [game-start, turn-order|coin-dice|choice]
    cites:
      - rule: cr@2026-08-07:103.1
        heading: Starting the Game
        fingerprint: 4a42661794
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: starting-life-total
    en:
      question: >-
        How much life does each player start with?
      verdict: >-
        Players start with 20 life in a normal game, 40 in Commander, and 30 per team in Two-Headed Giant.
      explanation: >-
        Brawl starts at 25 with two players and at 30 with more.
      phrasings:
        - starting life total
        - how many hit points do we begin with
        - do we start at 20 or 40 in EDH
        - life at the start of a Brawl game
    fr:
      question: >-
        Avec combien de points de vie chaque joueur commence-t-il ?
      verdict: >-
        On commence avec 20 points de vie dans une partie normale, 40 en Commander et 30 par équipe en
        Troll à deux têtes.
      explanation: >-
        En Brawl, on commence à 25 à deux joueurs et à 30 au-delà.
      phrasings:
        - total de points de vie de départ
        - on démarre avec combien de PV
        - on commence à 20 ou à 40 en EDH
        - points de vie au début d'une partie de Brawl
    concepts: [game-start, life-total]
    cites:
      - rule: cr@2026-08-07:103.4
        heading: Starting the Game
        fingerprint: b70afd4287
      - rule: cr@2026-08-07:103.4c
        heading: Starting the Game
        fingerprint: d9fb34e069
      - rule: cr@2026-08-07:103.4a
        heading: Starting the Game
        fingerprint: 4e91ac9b1e
      - rule: cr@2026-08-07:103.4d
        heading: Starting the Game
        fingerprint: 1572182f24
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: opening-hand-actions
    en:
      question: >-
        A card lets me begin the game with it on the battlefield if it is in my opening hand. When do
        I do that?
      verdict: >-
        If a card in your opening hand may begin the game on the battlefield, you may put it there after
        all mulligans, before the first turn; starting player first.
      explanation: >-
        Your opening hand is the one you keep. The card is put onto the battlefield rather than cast,
        so it costs no mana. You may do this with several cards, in any order.
      example: >-
        You mulligan once and keep a hand with two Leyline of Sanctity. Both may start on the battlefield.
      phrasings:
        - can I drop a leyline and then mulligan
        - leyline after a mull to six
        - two leylines in my starting hand
        - do I pay for a turn zero leyline
    fr:
      question: >-
        Une carte me permet de commencer la partie avec elle sur le champ de bataille si elle est dans
        ma main de départ. Quand le fais-je ?
      verdict: >-
        Si une carte de votre main de départ le permet, vous pouvez la mettre sur le champ de bataille
        après tous les mulligans, avant le premier tour ; le joueur qui débute agit d'abord.
      explanation: >-
        Votre main de départ est celle que vous gardez. La carte est mise sur le champ de bataille sans
        être lancée, elle ne coûte donc pas de mana. Vous pouvez le faire avec plusieurs cartes, dans
        l'ordre de votre choix.
      example: >-
        Vous faites un mulligan et gardez une main avec deux Ligne ley de vertu. Les deux peuvent commencer
        sur le champ de bataille.
      phrasings:
        - poser une leyline puis mulligan
        - leyline après un mulligan à six
        - deux lignes ley dans ma main de départ
        - faut-il payer une leyline tour zéro
    concepts: [game-start, put-onto-battlefield|mulligan]
    cards:
      - name: Leyline of Sanctity
        fr: Ligne ley de vertu
        fingerprint: a2cdbfc086
    cites:
      - rule: cr@2026-08-07:103.6
        heading: Starting the Game
        fingerprint: 72aae781b7
      - rule: cr@2026-08-07:103.6a
        heading: Starting the Game
        fingerprint: 40ad32646d
      - rule: cr@2026-08-07:103.5
        heading: Starting the Game
        fingerprint: 5236bc0951
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-companion
    en:
      question: >-
        How does companion work?
      verdict: >-
        If your starting deck meets a companion's condition, you may reveal it before the game; once per
        game, pay {3} at sorcery timing to put it in your hand.
      explanation: >-
        You don't cast it straight from outside the game, whatever older printings say. Paying {3} is
        a special action that nobody can respond to, and you then cast the card normally. You may have
        only one companion; in Commander, your commander must meet the condition too.
      phrasings:
        - can I cast my companion directly from the sideboard
        - can they respond to me paying 3 for my companion
        - can I have a companion in Commander
    fr:
      question: >-
        Comment fonctionne le compagnon ?
      verdict: >-
        Si votre deck de départ remplit la condition d'un compagnon, vous pouvez le révéler avant la partie
        puis, une seule fois, payer {3} au moment d'un rituel pour le mettre en main.
      explanation: >-
        Il ne se lance pas directement depuis l'extérieur de la partie, quoi qu'en disent les anciennes
        impressions. Payer {3} est une action spéciale, sans réponse possible, permise quand vous pourriez
        lancer un rituel ; vous lancez ensuite la carte normalement. Vous n'avez qu'un compagnon ; en
        Commander, votre commandant doit aussi remplir la condition.
      phrasings:
        - lancer mon compagnon directement depuis la réserve
        - on peut répondre quand je paie 3 pour mon compagnon ?
        - avoir un companion en Commander
    concepts: [companion]
    cites:
      - rule: cr@2026-08-07:702.139a
        heading: Companion
        fingerprint: 65c6ad41a6
      - rule: cr@2026-08-07:702.139b
        heading: Companion
        fingerprint: 8203939c31
      - rule: cr@2026-08-07:702.139d
        heading: Companion
        fingerprint: c1cc169bf9
      - rule: cr@2026-08-07:103.2b
        heading: Starting the Game
        fingerprint: e399fee2a3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
