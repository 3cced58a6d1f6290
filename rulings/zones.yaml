title:
  en: Zones
  fr: Les zones
rulings:
  - id: graveyards-are-public
    en:
      question: >-
        Can I look through my opponent's graveyard?
      verdict: >-
        Any player may look at any graveyard at any time.
      explanation: >-
        Graveyards are kept face up, and you should leave the cards in their order. Exiled cards are open
        to all as well, unless they were exiled face down.
      phrasings:
        - is the graveyard public information
        - opponent won't show me their discard pile
        - can I check what's in their yard
        - can I read the cards in exile
    fr:
      question: >-
        Puis-je consulter le cimetière de mon adversaire ?
      verdict: >-
        Tout joueur peut regarder n'importe quel cimetière à tout moment.
      explanation: >-
        Les cimetières restent face visible, et il faut laisser les cartes dans leur ordre. Les cartes
        exilées sont aussi visibles de tous, sauf si elles l'ont été face cachée.
      phrasings:
        - le cimetière est-il une information publique
        - l'adversaire refuse de montrer sa défausse
        - je peux fouiller son cimetière
        - puis-je lire les cartes en exil
    concepts: [graveyard, hidden-information|look-at]
    twins: [counting-a-hand]
    cites:
      - rule: cr@2026-04-17:404.2
        heading: Graveyard
        fingerprint: f41f455b86
      - rule: cr@2026-04-17:400.2
        heading: General
        fingerprint: 7a8193c745
      - rule: cr@2026-04-17:406.3
        heading: Exile
        fingerprint: f1af8cc877
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: graveyard-order
    en:
      question: >-
        Does the order of my graveyard matter, and may I rearrange it?
      verdict: >-
        You normally can't reorder your graveyard, but you choose the order of your cards that go there
        at the same time.
      explanation: >-
        Each new card goes on top. Tournament rules may allow players to reorder their graveyards.
      phrasings:
        - can I sort my graveyard
        - which goes on top after a board wipe
        - put my flashback cards on top of the pile
        - order of milled cards in the yard
    fr:
      question: >-
        L'ordre de mon cimetière compte-t-il, et puis-je le modifier ?
      verdict: >-
        Vous ne pouvez normalement pas réordonner votre cimetière, mais vous choisissez l'ordre de vos
        cartes qui y vont en même temps.
      explanation: >-
        Chaque nouvelle carte va au-dessus. Les règles de tournoi peuvent autoriser les joueurs à réordonner
        leur cimetière.
      phrasings:
        - puis-je trier mon cimetière
        - quelle carte va au-dessus après une wrath
        - mettre mes cartes à flashback en haut du tas
        - ordre des cartes meulées au cimetière
    concepts: [graveyard, simultaneous|shuffle|choice]
    cites:
      - rule: cr@2026-04-17:404.2
        heading: Graveyard
        fingerprint: f41f455b86
      - rule: cr@2026-04-17:404.3
        heading: Graveyard
        fingerprint: c782af5a3c
      - rule: cr@2026-04-17:404.1
        heading: Graveyard
        fingerprint: '6116658008'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counting-a-hand
    en:
      question: >-
        Can I know how many cards my opponent has in hand, or look at them?
      verdict: >-
        You may count the cards in an opponent's hand at any time, but you can't look at them unless an
        effect lets you.
      explanation: >-
        The hand is a hidden zone: its size is known to everyone, its contents only to its player, who
        may arrange it freely.
      phrasings:
        - do I have to say how many cards I'm holding
        - is hand size public
        - can I hide the number of cards in my hand
        - may I peek at their hand
    fr:
      question: >-
        Puis-je savoir combien de cartes mon adversaire a en main, ou les regarder ?
      verdict: >-
        Vous pouvez compter les cartes de la main d'un adversaire à tout moment, mais pas les regarder,
        sauf si un effet vous le permet.
      explanation: >-
        La main est une zone cachée : sa taille est connue de tous, son contenu de son seul joueur, qui
        la range comme il veut.
      phrasings:
        - dois-je dire combien de cartes j'ai en main
        - le nombre de cartes en main est-il public
        - puis-je cacher la taille de ma main
        - jeter un œil à sa main
    concepts: [hand, hidden-information|look-at]
    twins: [graveyards-are-public]
    cites:
      - rule: cr@2026-04-17:402.3
        heading: Hand
        fingerprint: ea4b542566
      - rule: cr@2026-04-17:400.2
        heading: General
        fingerprint: 7a8193c745
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counting-a-library
    en:
      question: >-
        Can I count the cards in a library, or look at them?
      verdict: >-
        You may count any library at any time, but not look at its cards or reorder them unless an effect
        says so.
      explanation: >-
        This applies to your own library too. It stays in one face-down pile.
      phrasings:
        - how many cards left in your deck, must they answer
        - can I look through my own deck during the game
        - can I count my opponent's library
        - may I check the bottom card of my deck
    fr:
      question: >-
        Puis-je compter les cartes d'une bibliothèque, ou les regarder ?
      verdict: >-
        Vous pouvez compter toute bibliothèque à tout moment, mais pas en regarder ni en réordonner les
        cartes sans qu'un effet le dise.
      explanation: >-
        Cela vaut aussi pour votre propre bibliothèque. Elle reste en une seule pile face cachée.
      phrasings:
        - combien de cartes reste-t-il dans ton deck, doit-il répondre
        - regarder mon propre deck pendant la partie
        - compter la bibliothèque adverse
        - voir la carte du dessous de mon paquet
    concepts: [library, hidden-information]
    cites:
      - rule: cr@2026-04-17:401.3
        heading: Library
        fingerprint: 7ea5638bce
      - rule: cr@2026-04-17:401.2
        heading: Library
        fingerprint: 43f6cc8b03
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hand-may-exceed-maximum
    en:
      question: >-
        Can I draw cards when I already have seven in hand?
      verdict: >-
        You may draw and hold any number of cards, even beyond seven; maximum hand size is checked only
        in your own cleanup step.
      explanation: >-
        Cards drawn on another player's turn can stay until the end of your next turn. With no maximum
        hand size, you discard nothing.
      example: >-
        With seven other cards in hand, you cast Divination and hold nine. You discard the excess at cleanup,
        unless you control Reliquary Tower.
      phrasings:
        - do I skip my draw with a full hand
        - is seven cards a hard cap
        - I drew up to ten on their turn, discard now
        - what does no maximum hand size do
    fr:
      question: >-
        Puis-je piocher quand j'ai déjà sept cartes en main ?
      verdict: >-
        Vous pouvez piocher et avoir en main plus de sept cartes, sans limite ; la taille de main maximale
        n'est vérifiée qu'à votre propre étape de nettoyage.
      explanation: >-
        Les cartes piochées au tour d'un autre joueur peuvent rester jusqu'à la fin de votre prochain
        tour. Sans taille de main maximale, vous ne vous défaussez de rien.
      example: >-
        Avec sept autres cartes en main, vous lancez Divination et en avez neuf. Vous vous défaussez de
        l'excédent au nettoyage, sauf si vous contrôlez la Tour du Reliquaire.
      phrasings:
        - je saute ma pioche si ma main est pleine
        - sept cartes, c'est une limite stricte
        - je monte à dix pendant son tour, je défausse tout de suite
        - à quoi sert pas de taille de main maximale
    concepts: [hand-size, draw]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
      - name: Reliquary Tower
        fr: Tour du Reliquaire
        fingerprint: a9f8b1a453
    cites:
      - rule: cr@2026-04-17:402.2
        heading: Hand
        fingerprint: 717ede8a45
      - rule: cr@2026-04-17:514.1
        heading: Cleanup Step
        fingerprint: '2856201044'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: top-card-hidden-while-casting
    en:
      question: >-
        I may see the top card of my library, and I cast it from there. When do I see the next one?
      verdict: >-
        If you may see the top card of your library and cast it from there, you see the next one only
        once you have finished casting, costs included.
      explanation: >-
        You can't use the next card to decide on targets or payment, but you do see it before the spell
        resolves. The same wait applies while you activate an ability or take a special action such as
        playing a land.
      example: >-
        With Future Sight, you cast the top card and pay for it, then reveal the next.
      phrasings:
        - can I peek at the next card before paying
        - casting off the top, when is the new card revealed
        - look at the top card any time, even mid-cast
        - do I see the next card before choosing targets
    fr:
      question: >-
        Je peux voir la carte du dessus de ma bibliothèque, et je la lance de là. Quand vois-je la suivante
        ?
      verdict: >-
        Si vous pouvez voir la carte du dessus de votre bibliothèque et la lancez de là, vous ne voyez
        la suivante qu'une fois le lancement terminé, coûts compris.
      explanation: >-
        Vous ne pouvez pas vous servir de la carte suivante pour choisir les cibles ou le paiement, mais
        vous la voyez avant la résolution du sort. La même attente vaut pendant une activation ou une
        action spéciale, comme jouer un terrain.
      example: >-
        Avec Vision de l'avenir, vous lancez la carte du dessus et la payez, puis vous révélez la suivante.
      phrasings:
        - regarder la carte suivante avant de payer
        - lancer depuis le dessus, quand révéler la nouvelle carte
        - regarder le top à tout moment, même en plein lancement
        - je vois la suivante avant de choisir les cibles
    concepts: [top-of-library, cast|cast-from-elsewhere, reveal|hidden-information|look-at]
    cards:
      - name: Future Sight
        fr: Vision de l'avenir
        fingerprint: 1ebee365fb
    cites:
      - rule: cr@2026-04-17:401.5
        heading: Library
        fingerprint: 48b4762f26
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cards-put-in-library-order
    en:
      question: >-
        An effect puts several cards on the top or bottom of a library at once. Who chooses their order?
      verdict: >-
        When several cards go on the top or bottom of a library at once, their owner chooses the order
        without showing it, unless the effect says otherwise.
      explanation: >-
        It doesn't matter who controls the effect. If it calls for a random order, nobody chooses.
      phrasings:
        - two of my creatures are put on top of my deck, which is first
        - does my opponent see the order I put them back
        - who orders cards tucked to the bottom
        - mass bounce to the top of the library
    fr:
      question: >-
        Un effet met plusieurs cartes à la fois au-dessus ou au-dessous d'une bibliothèque. Qui choisit
        leur ordre ?
      verdict: >-
        Quand plusieurs cartes vont à la fois au-dessus ou au-dessous d'une bibliothèque, leur propriétaire
        choisit leur ordre sans le montrer, sauf si l'effet dit autre chose.
      explanation: >-
        Peu importe qui contrôle l'effet. S'il impose un ordre aléatoire, personne ne choisit.
      phrasings:
        - deux de mes créatures vont sur mon deck, laquelle en premier
        - l'adversaire voit-il dans quel ordre je les remets
        - qui ordonne les cartes mises en dessous
        - renvoi de masse au-dessus de la bibliothèque
    concepts: [library|top-of-library, simultaneous]
    cites:
      - rule: cr@2026-04-17:401.4
        heading: Library
        fingerprint: 6179cd025e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: nth-from-top-short-library
    en:
      question: >-
        A card must go third from the top of a library that has too few cards. Where does it go?
      verdict: >-
        A card that must go third from the top of a library with too few cards goes on the bottom of that
        library.
      explanation: >-
        The same goes for any other position that the library is too small to have. In an empty library,
        it becomes the only card.
      example: >-
        With your library empty, Teferi, Hero of Dominaria puts himself into it and is your next draw.
      phrasings:
        - third from the top with an empty library
        - seventh from the top but I have four cards left
        - tuck into a deck with one card
        - Teferi tucks himself with no library
    fr:
      question: >-
        Une carte doit aller en troisième position depuis le dessus d'une bibliothèque trop petite. Où
        va-t-elle ?
      verdict: >-
        Une carte qui doit aller en troisième position depuis le dessus d'une bibliothèque trop petite
        va au-dessous de cette bibliothèque.
      explanation: >-
        Il en va de même pour toute autre position que la bibliothèque est trop petite pour avoir. Dans
        une bibliothèque vide, elle devient la seule carte.
      example: >-
        Votre bibliothèque étant vide, Téfeiri, héros de Dominaria s'y met lui-même et sera votre prochaine
        pioche.
      phrasings:
        - troisième à partir du dessus avec une bibliothèque vide
        - septième depuis le dessus mais il me reste quatre cartes
        - remettre une carte dans un deck d'une seule carte
        - Téfeiri se remet dans une bibliothèque vide
    concepts: [top-of-library, empty-library|impossible-action|not-enough-cards]
    cards:
      - name: Teferi, Hero of Dominaria
        fr: Téfeiri, héros de Dominaria
        fingerprint: 620edaaa42
    cites:
      - rule: cr@2026-04-17:401.7
        heading: Library
        fingerprint: 03c7b90091
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-is-not-outside-the-game
    en:
      question: >-
        Can an effect that fetches a card from outside the game get an exiled card?
      verdict: >-
        An effect that fetches a card from outside the game can't get an exiled card: exile is a zone
        of the game.
      explanation: >-
        Your sideboard is outside the game. A card brought in from there normally stays in the game until
        it ends.
      example: >-
        Burning Wish can get a sorcery from your sideboard, but not one in exile.
      phrasings:
        - can I wish for a card in exile
        - is removed from the game the same as outside the game
        - what does outside the game mean
        - can a wish get back another exiled wish
    fr:
      question: >-
        Un effet qui cherche une carte en dehors de la partie peut-il prendre une carte exilée ?
      verdict: >-
        Un effet qui cherche une carte en dehors de la partie ne peut pas prendre une carte exilée : l'exil
        est une zone de la partie.
      explanation: >-
        Votre réserve est en dehors de la partie. Une carte qui en vient reste normalement dans la partie
        jusqu'à la fin.
      example: >-
        Le Souhait brûlant peut prendre un rituel dans votre réserve, mais pas en exil.
      phrasings:
        - faire un wish sur une carte en exil
        - retiré de la partie et en dehors de la partie, c'est pareil
        - que veut dire en dehors de la partie
        - un souhait peut-il reprendre un autre souhait exilé
    concepts: [outside-game, exile]
    cards:
      - name: Burning Wish
        fr: Souhait brûlant
        fingerprint: aa2287066e
    cites:
      - rule: cr@2026-04-17:400.11
        heading: General
        fingerprint: 2347fb2014
      - rule: cr@2026-04-17:400.1
        heading: General
        fingerprint: 43483d0668
      - rule: cr@2026-04-17:400.11a
        heading: General
        fingerprint: d636a03601
      - rule: cr@2026-04-17:400.11b
        heading: General
        fingerprint: 9b1d856ef8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: dies-trigger-finds-card
    en:
      question: >-
        An ability triggers when a card goes to the graveyard and would return it. What if the card is
        exiled in response?
      verdict: >-
        A trigger that would return a card put into the graveyard fails if the card is exiled in response:
        it finds the card only in the zone it first went to.
      explanation: >-
        Once the card moves again it is a new object, even if it later returns to the graveyard.
      example: >-
        Rancor goes to the graveyard, and your opponent exiles it with the trigger on the stack. It stays
        in exile.
      phrasings:
        - graveyard hate in response to a return trigger
        - when it dies return it, but they exiled my yard
        - can I stop Rancor from coming back
        - card left the graveyard before the dies trigger resolved
    fr:
      question: >-
        Une capacité se déclenche quand une carte va au cimetière et doit la renvoyer. Et si la carte
        est exilée en réponse ?
      verdict: >-
        Une capacité déclenchée censée renvoyer une carte mise au cimetière échoue si la carte est exilée
        en réponse : elle ne la retrouve que dans la zone où elle est d'abord allée.
      explanation: >-
        Dès que la carte bouge de nouveau, c'est un nouvel objet, même si elle retourne ensuite au cimetière.
      example: >-
        Rancœur va au cimetière, et votre adversaire l'exile pendant que la capacité est sur la pile.
        Elle reste en exil.
      phrasings:
        - hate cimetière en réponse au trigger de retour
        - quand elle meurt renvoyez-la, mais il exile mon cimetière
        - empêcher Rancœur de revenir
        - la carte a quitté le cimetière avant la résolution du trigger de mort
    concepts: [dies-trigger|graveyard-trigger, graveyard, new-object|exile, respond]
    cards:
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
    cites:
      - rule: cr@2026-04-17:400.7e
        heading: General
        fingerprint: 572b895235
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-changes-carry-over
    en:
      question: >-
        A spell or ability changes the color, text or controller of a creature spell. Does the change
        last once it resolves?
      verdict: >-
        A change that a spell or ability makes to a creature spell's color, text or controller carries
        over to the permanent, for as long as the effect lasts.
      explanation: >-
        This is an exception to the rule that a card changing zones becomes a new object. It holds for
        every kind of permanent spell.
      phrasings:
        - I gain control of a creature spell, do I get the creature
        - made the spell blue on the stack, is the permanent blue
        - does a change on the stack stick on the battlefield
        - stealing an artifact spell before it resolves
    fr:
      question: >-
        Un sort ou une capacité change la couleur, le texte ou le contrôleur d'un sort de créature. Le
        changement dure-t-il après sa résolution ?
      verdict: >-
        Si un sort ou une capacité change la couleur, le texte ou le contrôleur d'un sort de créature,
        le changement se reporte sur le permanent, tant que dure l'effet.
      explanation: >-
        C'est une exception à la règle qui fait d'une carte changeant de zone un nouvel objet. Elle vaut
        pour tous les sorts de permanent.
      phrasings:
        - je prends le contrôle d'un sort de créature, ai-je la créature
        - sort rendu bleu sur la pile, le permanent est-il bleu
        - un changement sur la pile reste-t-il en jeu
        - voler un sort d'artefact avant sa résolution
    concepts: [permanent-spell, color-change|text-change|control-change]
    cites:
      - rule: cr@2026-04-17:400.7a
        heading: General
        fingerprint: 8faa7ffa32
      - rule: cr@2026-04-17:112.4
        heading: Spells
        fingerprint: 726049d94c
      - rule: cr@2026-04-17:110.2b
        heading: Permanents
        fingerprint: 9482ca4844
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exiled-with-this-only
    en:
      question: >-
        A permanent refers to “the exiled card” or to cards “exiled with” it. Which cards does that cover?
      verdict: >-
        On a permanent, “the exiled card” or cards “exiled with” it means only those that its own linked
        ability exiled, and that are still in exile.
      explanation: >-
        Cards exiled by anything else don't count, even by another permanent with the same name. If it
        leaves and returns, it is a new object with no link to the earlier cards.
      example: >-
        With two Chrome Mox, each makes only the colors of the card that it exiled.
      phrasings:
        - second copy, can I use the cards exiled by the first
        - does it remember the imprinted card after a blink
        - does exiled with mean all my exiled cards
        - I replayed it, are the old exiled cards still linked
    fr:
      question: >-
        Un permanent mentionne « la carte exilée » ou les cartes « exilées par » lui. De quelles cartes
        s'agit-il ?
      verdict: >-
        Sur un permanent, « la carte exilée » ou les cartes « exilées par » lui ne désignent que celles
        que sa propre capacité liée a exilées, et qui sont encore en exil.
      explanation: >-
        Les cartes exilées par autre chose ne comptent pas, même par un autre permanent du même nom. S'il
        part et revient, c'est un nouvel objet, sans lien avec les cartes précédentes.
      example: >-
        Avec deux Mox de chrome, chacun ne produit que les couleurs de la carte qu'il a exilée.
      phrasings:
        - deuxième exemplaire, puis-je utiliser les cartes exilées par le premier
        - se souvient-il de l'empreinte après un blink
        - exilées par, ça couvre toutes mes cartes exilées
        - je l'ai rejoué, les anciennes cartes exilées sont-elles encore liées
    concepts: [linked-abilities, exile]
    cards:
      - name: Chrome Mox
        fr: Mox de chrome
        fingerprint: f87be2172f
    cites:
      - rule: cr@2026-04-17:406.6
        heading: Exile
        fingerprint: 73c3981a6b
      - rule: cr@2026-04-17:607.2a
        heading: Linked Abilities
        fingerprint: c6050bb38f
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
