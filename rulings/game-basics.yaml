title:
  en: Game basics
  fr: Les bases du jeu
rulings:
  - id: card-overrides-rules
    en:
      question: >-
        A card says one thing and the rules say another. Which do I follow?
      verdict: >-
        When a card contradicts the rules, follow the card, but only on the point where they conflict.
      explanation: >-
        Every other rule still applies. When one effect allows something and another says it can't happen,
        “can't” wins. No card can stop a player from conceding.
      example: >-
        The rules allow one land a turn. With Exploration you may play two.
      phrasings:
        - what is the golden rule of Magic
        - does card text override the rulebook
        - my card lets me do something the rules forbid
        - one card says I can and another says I can't
    fr:
      question: >-
        Une carte dit une chose et les règles en disent une autre. Laquelle suivre ?
      verdict: >-
        Quand une carte contredit les règles, suivez la carte, mais seulement sur le point où elle les
        contredit.
      explanation: >-
        Toutes les autres règles continuent de s'appliquer. Quand un effet permet une chose et qu'un autre
        l'interdit, l'interdiction l'emporte. Aucune carte ne peut empêcher un joueur de concéder.
      example: >-
        Les règles autorisent un terrain par tour. Avec Exploration, vous pouvez en jouer deux.
      phrasings:
        - c'est quoi la règle d'or de Magic
        - le texte de la carte prime-t-il sur les règles
        - ma carte m'autorise un truc interdit par le livret
        - une carte dit que je peux et l'autre que je ne peux pas
    concepts: [cant-beats-can]
    cards:
      - name: Exploration
        fr: Exploration
        fingerprint: eaab550ddc
    cites:
      - rule: cr@2026-04-17:101.1
        heading: The Magic Golden Rules
        fingerprint: 95c2e30456
      - rule: cr@2026-04-17:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-04-17:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: constructed-deck-size
    en:
      question: >-
        How many cards does a constructed deck need, and how many copies of a card may it hold?
      verdict: >-
        A constructed deck needs at least 60 cards, with at most four of each name apart from basic lands;
        Commander has its own rules.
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
        Un deck construit compte au moins 60 cartes, dont quatre au plus de chaque nom, terrains de base
        exceptés ; Commander a ses propres règles.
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
      - rule: cr@2026-04-17:100.2a
        heading: General
        fingerprint: 4c6feda26e
      - rule: cr@2026-04-17:100.5
        heading: General
        fingerprint: 8e774967fc
      - rule: cr@2026-04-17:101.1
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
      - rule: cr@2026-04-17:100.2b
        heading: General
        fingerprint: ff28d76e84
      - rule: cr@2026-04-17:100.4b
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
      - rule: cr@2026-04-17:100.4a
        heading: General
        fingerprint: 8ab42acd66
      - rule: cr@2026-04-17:100.4
        heading: General
        fingerprint: 19f4071b0e
      - rule: cr@2026-04-17:100.2a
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
      - rule: cr@2026-04-17:103.1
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
      - rule: cr@2026-04-17:103.4
        heading: Starting the Game
        fingerprint: b70afd4287
      - rule: cr@2026-04-17:103.4c
        heading: Starting the Game
        fingerprint: d9fb34e069
      - rule: cr@2026-04-17:103.4a
        heading: Starting the Game
        fingerprint: 4e91ac9b1e
      - rule: cr@2026-04-17:103.4d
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
      - rule: cr@2026-04-17:103.6
        heading: Starting the Game
        fingerprint: 72aae781b7
      - rule: cr@2026-04-17:103.6a
        heading: Starting the Game
        fingerprint: 40ad32646d
      - rule: cr@2026-04-17:103.5
        heading: Starting the Game
        fingerprint: 5236bc0951
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: active-player-acts-first
    en:
      question: >-
        Who is the active player, and who gets to act first in a step or phase?
      verdict: >-
        The active player is the one whose turn it is, and they get priority first.
      explanation: >-
        The step's automatic actions, such as the draw, come before that, and its triggers go on the stack.
        The other players get priority in turn order as each one passes. Nobody gets it in the untap step,
        nor usually in cleanup.
      phrasings:
        - what does nonactive player mean
        - who has priority at the start of a phase
        - can I cast an instant before my opponent does anything in their main phase
        - we both want to act, who goes first
    fr:
      question: >-
        Qui est le joueur actif, et qui agit en premier dans une étape ou une phase ?
      verdict: >-
        Le joueur actif est celui dont c'est le tour, et il reçoit la priorité en premier.
      explanation: >-
        Les actions automatiques de l'étape, comme la pioche, ont lieu avant, et ses capacités déclenchées
        vont sur la pile. Les autres joueurs reçoivent la priorité dans l'ordre du tour, à mesure que
        chacun passe. Personne ne la reçoit à l'étape de dégagement ni, en général, au nettoyage.
      phrasings:
        - ça veut dire quoi joueur non-actif
        - qui a la prio au début d'une phase
        - lancer un éphémère avant que l'adversaire agisse dans sa phase principale
        - on veut jouer tous les deux, qui passe d'abord
    concepts: [turn-order, priority]
    cites:
      - rule: cr@2026-04-17:117.3a
        heading: Timing and Priority
        fingerprint: 3e606f7c99
      - rule: cr@2026-04-17:102.1
        heading: Players
        fingerprint: 6ffabd0625
      - rule: cr@2026-04-17:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: everyone-passes-priority
    en:
      question: >-
        I pass priority and my opponent passes too. Can I still do something before the spell resolves
        or the step ends?
      verdict: >-
        Once all players have passed priority in a row, it is too late to act: the topmost spell or ability
        resolves or, with nothing waiting, the step or phase ends.
      explanation: >-
        You get another chance before that only if someone acts instead of passing. After something resolves,
        the active player has priority again.
      phrasings:
        - opponent has no response, can I now add another spell
        - what happens when both players pass
        - can I wait to see if they respond and then respond myself
        - when does a spell actually resolve
    fr:
      question: >-
        Je passe la priorité et mon adversaire passe aussi. Puis-je encore agir avant que le sort se résolve
        ou que l'étape se termine ?
      verdict: >-
        Quand tous les joueurs ont passé la priorité à la suite, il est trop tard pour agir : le dessus
        de la pile se résout ou, si elle est vide, l'étape ou la phase se termine.
      explanation: >-
        Vous n'avez de nouvelle occasion avant cela que si quelqu'un agit au lieu de passer. Après une
        résolution, le joueur actif reprend la priorité.
      phrasings:
        - l'adversaire n'a pas de réponse, je peux rajouter un sort
        - que se passe-t-il quand les deux joueurs passent
        - attendre de voir s'il répond pour répondre ensuite moi-même
        - à quel moment un sort se résout-il vraiment
    concepts: [priority, resolve]
    cites:
      - rule: cr@2026-04-17:117.4
        heading: Timing and Priority
        fingerprint: 1fb3d9ad32
      - rule: cr@2026-04-17:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-04-17:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: state-checks-before-triggers
    en:
      question: >-
        Which comes first: state-based actions, or putting triggered abilities on the stack?
      verdict: >-
        State-based actions come first, then the waiting triggers go on the stack, and only then does
        a player get priority.
      explanation: >-
        The game repeats both until nothing is left to do. So a creature with lethal damage is already
        gone when those triggers are put on the stack, and none of them can save it.
      phrasings:
        - do SBAs happen before triggers
        - can a trigger save my creature from lethal damage
        - does it die before the trigger goes on the stack
        - order of state checks, triggers and priority
    fr:
      question: >-
        Qu'est-ce qui vient d'abord : les actions basées sur l'état, ou la mise sur la pile des capacités
        déclenchées ?
      verdict: >-
        D'abord les actions basées sur l'état, puis les déclenchements en attente vont sur la pile, et
        enfin un joueur reçoit la priorité.
      explanation: >-
        Le jeu répète les deux jusqu'à ce qu'il n'y ait plus rien à faire. Une créature qui a subi des
        blessures mortelles est donc déjà partie quand ces capacités sont mises sur la pile, et aucune
        ne peut la sauver.
      phrasings:
        - les SBA passent-elles avant les triggers
        - un trigger peut-il sauver ma créature de blessures mortelles
        - meurt-elle avant que le déclenchement aille sur la pile
        - ordre entre vérifications d'état, triggers et priorité
    concepts: [state-based-action, triggered-ability]
    cites:
      - rule: cr@2026-04-17:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
      - rule: cr@2026-04-17:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-04-17:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: special-action-no-response
    en:
      question: >-
        What is a special action, and can it be responded to?
      verdict: >-
        A special action is taken with priority and skips the stack, so nobody can respond to it.
      explanation: >-
        Playing a land and turning a face-down creature face up are the usual ones. It happens at once,
        and the player who took it gets priority again.
      phrasings:
        - which actions don't use the stack
        - can a special action be countered
        - do I keep priority after a special action
        - can I kill the morph in response to it being turned up
    fr:
      question: >-
        Qu'est-ce qu'une action spéciale, et peut-on y répondre ?
      verdict: >-
        Une action spéciale se fait avec la priorité, sans passer par la pile : personne ne peut y répondre.
      explanation: >-
        Les plus courantes sont jouer un terrain et retourner face visible une créature face cachée. Elle
        a lieu aussitôt, et le joueur qui l'a faite reçoit de nouveau la priorité.
      phrasings:
        - quelles actions n'utilisent pas la pile
        - peut-on contrer une action spéciale
        - je garde la prio après une action spéciale
        - tuer la mue en réponse à son retournement
    concepts: [special-action]
    cites:
      - rule: cr@2026-04-17:116.1
        heading: Special Actions
        fingerprint: 2d7252f851
      - rule: cr@2026-04-17:116.3
        heading: Special Actions
        fingerprint: f98d189f7b
      - rule: cr@2026-04-17:116.2a
        heading: Special Actions
        fingerprint: 143b73b97f
      - rule: cr@2026-04-17:116.2b
        heading: Special Actions
        fingerprint: 70612a045a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: halves-are-rounded
    en:
      question: >-
        An effect uses half of an odd number. Do I round up or down?
      verdict: >-
        When an effect halves an odd number, the card tells you which way to round; the game never uses
        fractions.
      explanation: >-
        There is no general direction, so read the effect: it says up or down wherever a fraction could
        come up.
      example: >-
        Cast with X equal to 5, Hydroid Krasis rounds down: you gain 2 life and draw two cards.
      phrasings:
        - lose half my life at an odd total
        - can you deal half a point of damage
        - half of 7 cards is how many
        - default rounding rule
    fr:
      question: >-
        Un effet utilise la moitié d'un nombre impair. Faut-il arrondir au-dessus ou au-dessous ?
      verdict: >-
        Quand un effet prend la moitié d'un nombre impair, la carte indique dans quel sens arrondir ;
        le jeu n'utilise jamais de fractions.
      explanation: >-
        Il n'y a pas de sens par défaut, lisez donc l'effet : il précise l'arrondi partout où une fraction
        peut apparaître.
      example: >-
        Lancé avec X égal à 5, le Krasis hydroïde arrondit au-dessous : vous gagnez 2 points de vie et
        piochez deux cartes.
      phrasings:
        - perdre la moitié de mes PV avec un total impair
        - peut-on infliger une demi-blessure
        - la moitié de 7 cartes ça fait combien
        - règle d'arrondi par défaut
    concepts: [rounding]
    cards:
      - name: Hydroid Krasis
        fr: Krasis hydroïde
        fingerprint: 29d20cdd46
    cites:
      - rule: cr@2026-04-17:107.1a
        heading: Numbers and Symbols
        fingerprint: e147cfce8d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: any-number-includes-zero
    en:
      question: >-
        A card says “any number”. Can I choose zero, or a negative number?
      verdict: >-
        “Any number” lets you choose zero or any positive whole number, but not a negative number.
      explanation: >-
        Fractions can't be chosen either.
      example: >-
        You may resolve Scapeshift and sacrifice no lands at all.
      phrasings:
        - does any number include none
        - sacrifice any number, can I sacrifice nothing
        - is 0 a legal choice for any number
        - can I pick minus one as my number
    fr:
      question: >-
        Une carte dit « n'importe quel nombre ». Puis-je choisir zéro, ou un nombre négatif ?
      verdict: >-
        « N'importe quel nombre » permet de choisir zéro ou tout entier positif, mais pas un nombre négatif.
      explanation: >-
        On ne peut pas non plus choisir de fraction.
      example: >-
        Vous pouvez résoudre Changelieu sans sacrifier aucun terrain.
      phrasings:
        - n'importe quel nombre, ça inclut aucun
        - sacrifiez autant que vous voulez, je peux ne rien sacrifier
        - 0 est-il un choix légal pour n'importe quel nombre
        - je peux choisir moins un comme nombre
    concepts: [choice, negative-number]
    cards:
      - name: Scapeshift
        fr: Changelieu
        fingerprint: c9d90fc453
    cites:
      - rule: cr@2026-04-17:107.1c
        heading: Numbers and Symbols
        fingerprint: 1857d5c3b5
      - rule: cr@2026-04-17:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
      - rule: cr@2026-04-17:107.1a
        heading: Numbers and Symbols
        fingerprint: e147cfce8d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: negative-power-is-kept
    en:
      question: >-
        Can a creature's power go below 0, and what happens if I boost it afterwards?
      verdict: >-
        A creature's power can be negative, and later bonuses are added to that negative number.
      explanation: >-
        Comparisons use the real value too. But an effect that would deal damage, give life or add mana
        in a negative amount uses 0 instead.
      example: >-
        Grizzly Bears with -4/-0 is -2/2. After Giant Growth it is 1/5, not 3/5.
      phrasings:
        - does power stop at zero
        - my 2/2 got -4/-0 and then I pump it
        - gain life equal to a negative power
        - does negative damage heal
    fr:
      question: >-
        La force d'une créature peut-elle descendre sous 0, et que se passe-t-il si je l'augmente ensuite
        ?
      verdict: >-
        La force d'une créature peut être négative, et les bonus suivants s'ajoutent à ce nombre négatif.
      explanation: >-
        Les comparaisons utilisent aussi la valeur réelle. Mais un effet qui donnerait une quantité négative
        de blessures, de points de vie ou de mana utilise 0 à la place.
      example: >-
        Des Grizzlis avec -4/-0 sont -2/2. Après Croissance gigantesque, ils sont 1/5 et non 3/5.
      phrasings:
        - la force s'arrête-t-elle à zéro
        - ma 2/2 a pris -4/-0 puis je la booste
        - gagner autant de PV qu'une force négative
        - des dégâts négatifs soignent-ils
    concepts: [negative-number, power-toughness|shrink]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-04-17:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-draw-limit-partial
    en:
      question: >-
        An effect says I can't draw more than one card each turn, and a spell tells me to draw several.
        What happens?
      verdict: >-
        If you can't draw more than one card each turn and are told to draw several, you draw one if you
        haven't drawn yet this turn, and none otherwise.
      explanation: >-
        Each card is a separate draw, and those over the limit don't happen. If drawing several cards
        is optional or part of a cost, you can't choose or pay it at all.
      example: >-
        Your opponent controls Narset, Parter of Veils and you drew in your draw step. Your Divination
        draws nothing.
      phrasings:
        - draw three under Narset
        - does my draw for the turn count toward the one card limit
        - wheel while limited to one draw
        - may draw two but can only draw one per turn
    fr:
      question: >-
        Un effet m'interdit de piocher plus d'une carte par tour, et un sort me dit d'en piocher plusieurs.
        Que se passe-t-il ?
      verdict: >-
        Si vous ne pouvez pas piocher plus d'une carte par tour et devez en piocher plusieurs, vous en
        piochez une si vous n'avez pas encore pioché ce tour-ci, et aucune sinon.
      explanation: >-
        Chaque carte est une pioche distincte, et celles qui dépassent la limite n'ont pas lieu. Si piocher
        plusieurs cartes est facultatif ou fait partie d'un coût, vous ne pouvez ni le choisir ni le payer.
      example: >-
        Votre adversaire contrôle Narset, déchireuse des voiles et vous avez pioché à votre étape de pioche.
        Votre Divination ne fait rien piocher.
      phrasings:
        - piocher trois cartes sous Narset
        - ma pioche du tour compte-t-elle dans la limite d'une carte
        - wheel alors que je suis limité à une pioche
        - je peux piocher deux cartes mais une seule par tour est permise
    concepts: [cant-draw]
    cards:
      - name: Narset, Parter of Veils
        fr: Narset, déchireuse des voiles
        fingerprint: d4582ea465
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-04-17:121.2b
        heading: Drawing a Card
        fingerprint: c7fcc594c6
      - rule: cr@2026-04-17:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: power-and-toughness-meaning
    en:
      question: >-
        What do the two numbers at the bottom right of a creature card mean?
      verdict: >-
        At a creature card's bottom right, the first number is power, the damage it deals in combat; the
        second is toughness, the damage it takes to destroy it.
      explanation: >-
        Damage adds up during the turn, and the creature is destroyed once the total reaches its toughness.
        Effects can change either number.
      example: >-
        Grizzly Bears is 2/2: it deals 2 in combat, and 2 damage destroys it.
      phrasings:
        - what does 2/3 mean on a card
        - which number is attack and which is defense
        - what is toughness
        - how to read a creature's stats
    fr:
      question: >-
        Que signifient les deux nombres en bas à droite d'une carte de créature ?
      verdict: >-
        En bas à droite d'une créature, le premier nombre est la force, les blessures qu'elle inflige
        au combat ; le second est l'endurance, celles qu'il faut pour la détruire.
      explanation: >-
        Les blessures s'additionnent pendant le tour, et la créature est détruite dès que leur total atteint
        son endurance. Des effets peuvent modifier chacun des deux nombres.
      example: >-
        Les Grizzlis sont 2/2 : ils infligent 2 blessures au combat, et 2 blessures les détruisent.
      phrasings:
        - que veut dire 2/3 sur une carte
        - quel chiffre est l'attaque et lequel la défense
        - c'est quoi l'endurance
        - comment lire les stats d'une créature
    concepts: [power-toughness, creature]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:208.1
        heading: Power/Toughness
        fingerprint: df6a3d06ff
      - rule: cr@2026-04-17:302.7
        heading: Creatures
        fingerprint: 02848a0b25
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-does-not-lower-toughness
    en:
      question: >-
        Does damage reduce a creature's toughness or power?
      verdict: >-
        Damage is marked on a creature and reduces neither its toughness nor its power, unless the source
        has wither or infect.
      explanation: >-
        The marked total is compared with toughness and cleared in the cleanup step. Wither and infect
        give -1/-1 counters instead.
      example: >-
        After Shock, Serra Angel is still 4/4, with 2 damage marked on it.
      phrasings:
        - is my 4/4 a 4/2 after taking two
        - does a wounded creature hit for less
        - Arena shows toughness going down after damage
        - can I ping it so it fits toughness 2 or less removal
    fr:
      question: >-
        Les blessures réduisent-elles l'endurance ou la force d'une créature ?
      verdict: >-
        Les blessures sont marquées sur une créature sans réduire son endurance ni sa force, sauf si leur
        source a la flétrissure ou l'infection.
      explanation: >-
        Le total marqué est comparé à l'endurance, puis effacé à l'étape de nettoyage. La flétrissure
        et l'infection donnent des marqueurs -1/-1 à la place.
      example: >-
        Après un Choc, l'Ange de Serra est toujours 4/4, avec 2 blessures marquées.
      phrasings:
        - ma 4/4 devient-elle 4/2 après deux dégâts
        - une créature blessée tape-t-elle moins fort
        - sur Arena l'endurance baisse après les dégâts
        - la pinger pour qu'elle rentre dans un removal endurance 2 ou moins
    concepts: [damage|marked-damage, power-toughness]
    cards:
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-04-17:120.3e
        heading: Damage
        fingerprint: a5613be6f2
      - rule: cr@2026-04-17:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-04-17:120.3d
        heading: Damage
        fingerprint: 6d93726b0c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: which-object-deals-damage
    en:
      question: >-
        A spell makes damage happen. Is the source the spell, or the creature it mentions?
      verdict: >-
        When a spell makes damage happen, the source is whichever object its text says deals the damage.
      explanation: >-
        If a creature “deals damage”, its own abilities, such as lifelink, apply. If the spell deals the
        damage and only reads the creature's power, they don't.
      example: >-
        With Rabid Bite, your creature is the source. With Fling, the spell is.
      phrasings:
        - does lifelink work with a bite spell
        - I fling a lifelinker, do I gain life
        - what counts as the source of damage
        - is it the sorcery or my creature that deals the damage
    fr:
      question: >-
        Un sort provoque des blessures. La source est-elle le sort, ou la créature qu'il mentionne ?
      verdict: >-
        Quand un sort provoque des blessures, leur source est l'objet qui, d'après son texte, les inflige.
      explanation: >-
        Si une créature « inflige des blessures », ses propres capacités, comme le lien de vie, s'appliquent.
        Si le sort les inflige et ne fait que lire la force de la créature, elles ne s'appliquent pas.
      example: >-
        Avec Morsure enragée, la source est votre créature. Avec Jet, c'est le sort.
      phrasings:
        - le lien de vie marche-t-il avec un sort de morsure
        - je fling une créature lifelink, je gagne des PV
        - qu'est-ce qui compte comme source des dégâts
        - c'est le rituel ou ma créature qui fait les dégâts
    concepts: [deals-damage, instant-sorcery]
    cards:
      - name: Rabid Bite
        fr: Morsure enragée
        fingerprint: 6b8bb21a7b
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
    cites:
      - rule: cr@2026-04-17:120.2b
        heading: Damage
        fingerprint: 42d19ba15d
      - rule: cr@2026-04-17:120.1
        heading: Damage
        fingerprint: 2dc641f2c0
      - rule: cr@2026-04-17:120.3f
        heading: Damage
        fingerprint: dee18ca334
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: excess-damage-amount
    en:
      question: >-
        How is excess damage counted?
      verdict: >-
        Excess damage is whatever goes beyond lethal damage for a creature, loyalty for a planeswalker
        or defense for a battle.
      explanation: >-
        Damage already marked on a creature lowers what is lethal, and damage dealt at the same time counts
        too. When an effect sends the excess elsewhere and the source has deathtouch, everything past
        1 on a creature is excess.
      example: >-
        Flame Spill on an undamaged Grizzly Bears deals 2 to it and 2 to its controller.
      phrasings:
        - what does excess damage mean
        - overkill damage on an already damaged creature
        - excess damage with deathtouch
        - how much spills over to the controller
    fr:
      question: >-
        Comment compte-t-on le surplus de blessures ?
      verdict: >-
        Le surplus de blessures est ce qui dépasse les blessures mortelles pour une créature, la loyauté
        d'un planeswalker ou la défense d'une bataille.
      explanation: >-
        Les blessures déjà marquées sur une créature abaissent le seuil mortel, et celles infligées en
        même temps comptent aussi. Quand un effet envoie le surplus ailleurs et que la source a le contact
        mortel, tout ce qui dépasse 1 sur une créature est du surplus.
      example: >-
        Déversement de flammes sur des Grizzlis indemnes leur inflige 2 blessures, et 2 à leur contrôleur.
      phrasings:
        - que veut dire blessures en excès
        - surplus de dégâts sur une créature déjà blessée
        - dégâts excédentaires avec le contact mortel
        - combien déborde sur le contrôleur
    concepts: [excess-damage]
    cards:
      - name: Flame Spill
        fr: Déversement de flammes
        fingerprint: da9c97ab91
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:120.4a
        heading: Damage
        fingerprint: 5ba8d3e60c
      - rule: cr@2026-04-17:120.10
        heading: Damage
        fingerprint: 90e9703550
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: opposite-counters-cancel
    en:
      question: >-
        A creature has both +1/+1 and -1/-1 counters. Does it keep both kinds?
      verdict: >-
        When a creature has both +1/+1 and -1/-1 counters, they are removed in pairs until only one kind,
        or none, is left.
      explanation: >-
        This is a state-based action, so it is done before anyone gets priority. It concerns only those
        two kinds of counter, not temporary bonuses or penalties.
      example: >-
        A creature with three +1/+1 counters gets two -1/-1 counters. It ends up with a single +1/+1 counter.
      phrasings:
        - do plus and minus counters cancel out
        - putting a +1/+1 counter on a creature with a -1/-1 counter
        - counter annihilation
        - can I proliferate both +1/+1 and -1/-1 on the same guy later
    fr:
      question: >-
        Une créature a à la fois des marqueurs +1/+1 et -1/-1. Garde-t-elle les deux sortes ?
      verdict: >-
        Quand une créature a à la fois des marqueurs +1/+1 et -1/-1, ils sont retirés par paires jusqu'à
        ce qu'il n'en reste qu'une sorte, ou aucun.
      explanation: >-
        C'est une action basée sur l'état, faite avant que quiconque reçoive la priorité. Elle ne concerne
        que ces deux sortes de marqueurs, pas les bonus ou malus temporaires.
      example: >-
        Une créature avec trois marqueurs +1/+1 reçoit deux marqueurs -1/-1. Il lui reste un seul marqueur
        +1/+1.
      phrasings:
        - les marqueurs plus et moins s'annulent-ils
        - mettre un marqueur +1/+1 sur une créature qui a un -1/-1
        - annihilation des compteurs
        - proliférer plus tard les +1/+1 et les -1/-1 sur la même bête
    concepts: [plus-counter, minus-counter]
    cites:
      - rule: cr@2026-04-17:122.3
        heading: Counters
        fingerprint: 63bcb41d0a
      - rule: cr@2026-04-17:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-04-17:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: departed-counters-are-put-anew
    en:
      question: >-
        A permanent leaves the battlefield, and an ability puts its counters on something else. Are they
        moved?
      verdict: >-
        An ability that puts a departed permanent's counters on another object doesn't move them: that
        object gets new ones, in the same numbers and kinds.
      explanation: >-
        The old counters vanished with the zone change, so nothing is used up: two such abilities each
        give the full amount. If the ability names a kind of counter, only that kind is given.
      example: >-
        A creature with two +1/+1 counters dies while you control The Ozolith, which gets two +1/+1 counters.
      phrasings:
        - two triggers both want the dead creature's counters
        - Ozolith and modular, do both get them
        - put its counters on another creature when it dies
        - does it pass on every kind of counter
    fr:
      question: >-
        Un permanent quitte le champ de bataille, et une capacité met ses marqueurs sur autre chose. Sont-ils
        déplacés ?
      verdict: >-
        Une capacité qui met sur un autre objet les marqueurs d'un permanent parti ne les déplace pas
        : cet objet en reçoit de nouveaux, en même nombre et des mêmes sortes.
      explanation: >-
        Les anciens marqueurs ont disparu au changement de zone, rien n'est donc consommé : deux capacités
        de ce genre donnent chacune le compte entier. Si la capacité nomme une sorte de marqueur, seule
        celle-ci est donnée.
      example: >-
        Une créature avec deux marqueurs +1/+1 meurt alors que vous contrôlez L'Ozolithe, qui reçoit deux
        marqueurs +1/+1.
      phrasings:
        - deux triggers veulent les marqueurs de la créature morte
        - Ozolithe et modularité, les deux les récupèrent
        - mettre ses marqueurs sur une autre créature quand elle meurt
        - transmet-elle toutes les sortes de marqueurs
    concepts: [move-counters|counters, dies-trigger|leaves-trigger|leaves-battlefield]
    cards:
      - name: The Ozolith
        fr: L'Ozolithe
        fingerprint: 337bef6edf
    cites:
      - rule: cr@2026-04-17:122.8
        heading: Counters
        fingerprint: 5e60ec1dab
      - rule: cr@2026-04-17:122.2
        heading: Counters
        fingerprint: a1ecaafdb2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
