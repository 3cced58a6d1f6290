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
      - rule: cr@2026-08-07:404.2
        heading: Graveyard
        fingerprint: f41f455b86
      - rule: cr@2026-08-07:400.2
        heading: General
        fingerprint: 7a8193c745
      - rule: cr@2026-08-07:406.3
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
      - rule: cr@2026-08-07:404.2
        heading: Graveyard
        fingerprint: f41f455b86
      - rule: cr@2026-08-07:404.3
        heading: Graveyard
        fingerprint: c782af5a3c
      - rule: cr@2026-08-07:404.1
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
      - rule: cr@2026-08-07:402.3
        heading: Hand
        fingerprint: ea4b542566
      - rule: cr@2026-08-07:400.2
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
      - rule: cr@2026-08-07:401.3
        heading: Library
        fingerprint: 7ea5638bce
      - rule: cr@2026-08-07:401.2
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
      - rule: cr@2026-08-07:402.2
        heading: Hand
        fingerprint: 717ede8a45
      - rule: cr@2026-08-07:514.1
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
      - rule: cr@2026-08-07:401.5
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
      - rule: cr@2026-08-07:401.4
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
      - rule: cr@2026-08-07:401.7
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
      - rule: cr@2026-08-07:400.11
        heading: General
        fingerprint: 2347fb2014
      - rule: cr@2026-08-07:400.1
        heading: General
        fingerprint: 43483d0668
      - rule: cr@2026-08-07:400.11a
        heading: General
        fingerprint: d636a03601
      - rule: cr@2026-08-07:400.11b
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
      - rule: cr@2026-08-07:400.7e
        heading: General
        fingerprint: 572b895235
      - rule: cr@2026-08-07:400.7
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
      - rule: cr@2026-08-07:400.7a
        heading: General
        fingerprint: 8faa7ffa32
      - rule: cr@2026-08-07:112.4
        heading: Spells
        fingerprint: 726049d94c
      - rule: cr@2026-08-07:110.2b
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
      - rule: cr@2026-08-07:406.6
        heading: Exile
        fingerprint: 73c3981a6b
      - rule: cr@2026-08-07:607.2a
        heading: Linked Abilities
        fingerprint: c6050bb38f
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-makes-new-object
    en:
      question: >-
        A permanent is exiled and returns to the battlefield. What does it keep?
      verdict: >-
        A permanent that is exiled and returns keeps nothing: it is a new, untapped object without its
        damage, counters, bonuses, Auras or Equipment.
      explanation: >-
        A card that changes zones has no link with what it was. Its Auras go to the graveyard, and its
        Equipment stays on the battlefield, unattached. It returns tapped only if an effect says so.
      example: >-
        Cloudshift on your creature sends its Pacifism to the graveyard and leaves its Bonesplitter unattached.
      phrasings:
        - does flicker remove auras
        - blink a damaged creature, is it healed
        - does my pump survive a blink
        - what happens to equipment when I flicker the creature
    fr:
      question: >-
        Un permanent est exilé et revient sur le champ de bataille. Que garde-t-il ?
      verdict: >-
        Un permanent exilé qui revient ne garde rien : c'est un nouvel objet, dégagé, sans ses blessures,
        marqueurs, bonus, auras ni équipements.
      explanation: >-
        Une carte qui change de zone n'a plus de lien avec ce qu'elle était. Ses auras vont au cimetière,
        et ses équipements restent sur le champ de bataille, détachés. Elle ne revient engagée que si
        un effet le dit.
      example: >-
        Changenuage sur votre créature envoie son Pacifisme au cimetière et laisse son Scinde-os détaché.
      phrasings:
        - un flicker enlève les auras
        - blinker une créature blessée la soigne
        - mon boost survit à un blink
        - que devient l'équipement quand je flicker la créature
    concepts: [blink, new-object|aura|equipment|pump|marked-damage|counters]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-08-07:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
      - rule: cr@2026-08-07:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-dodges-targeted-spell
    en:
      question: >-
        My creature is targeted, and I exile and return it in response. Does the spell still hit it?
      verdict: >-
        A creature exiled and returned in response to a spell targeting it is no longer affected by that
        spell: it is a new object, not the one targeted.
      explanation: >-
        With no legal target left, the spell does not resolve. An immediate return does not save the creature
        from a spell that affects everything without targeting.
      example: >-
        Cloudshift saves your creature from Murder, but not from Day of Judgment.
      phrasings:
        - flicker in response to removal
        - does blinking fizzle a kill spell
        - it came right back, is it still the target
        - blink in response to dodge a wrath
    fr:
      question: >-
        Ma créature est ciblée, et je l'exile puis la renvoie en réponse. Le sort la touche-t-il encore
        ?
      verdict: >-
        Une créature exilée puis renvoyée en réponse à un sort qui la cible n'est plus affectée par ce
        sort : c'est un nouvel objet, pas celui qui était ciblé.
      explanation: >-
        S'il n'a plus de cible légale, le sort ne se résout pas. Un retour immédiat ne sauve pas la créature
        d'un sort qui affecte tout sans cibler.
      example: >-
        Changenuage sauve votre créature d'Homicide, mais pas de Jour de condamnation.
      phrasings:
        - flicker en réponse à un removal
        - le blink fait fizzle un anti-bête
        - elle est revenue aussitôt, c'est toujours la cible
        - blinker en réponse pour éviter une wrath
    concepts: [blink, target|illegal-target|respond]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Day of Judgment
        fr: Jour de condamnation
        fingerprint: 65dad4b80e
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-resets-summoning-sickness
    en:
      question: >-
        My creature is exiled and returns to the battlefield. Is it summoning sick again?
      verdict: >-
        A creature that is exiled and returns is summoning sick again: without haste, it cannot attack
        or use {T} abilities until your next turn begins.
      explanation: >-
        It is a new object that you have only just begun to control. If it returns during an opponent's
        turn, it will be ready on yours.
      example: >-
        You tap Llanowar Elves for mana, then cast Cloudshift on them. They return untapped but cannot
        tap for mana again this turn.
      phrasings:
        - can a flickered creature attack this turn
        - blink to untap and use the tap ability again
        - does blinking reset summoning sickness
        - flicker on their end step, can I swing on my turn
    fr:
      question: >-
        Ma créature est exilée et revient sur le champ de bataille. A-t-elle de nouveau le mal d'invocation
        ?
      verdict: >-
        Une créature exilée qui revient a de nouveau le mal d'invocation : sans célérité, ni attaque ni
        capacité {T} avant le début de votre prochain tour.
      explanation: >-
        C'est un nouvel objet que vous venez seulement de commencer à contrôler. Si elle revient pendant
        le tour d'un adversaire, elle sera prête au vôtre.
      example: >-
        Vous engagez les Elfes de Llanowar pour du mana, puis leur lancez Changenuage. Ils reviennent
        dégagés, mais ne peuvent pas refaire de mana ce tour-ci.
      phrasings:
        - une créature flickée peut attaquer ce tour-ci
        - blinker pour dégager et réutiliser la capacité d'engagement
        - le blink remet le mal d'invocation
        - flicker à sa fin de tour, je peux attaquer à mon tour
    concepts: [blink, summoning-sickness]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-08-07:702.10c
        heading: Haste
        fingerprint: 600404d8a7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-escapes-delayed-sacrifice
    en:
      question: >-
        A creature must be sacrificed or exiled at the next end step, and I blink it first. Do I keep
        it?
      verdict: >-
        You keep a nontoken creature due to be sacrificed or exiled at the next end step if you blink
        it first: the delayed ability cannot affect the new object.
      explanation: >-
        The ability still triggers, but the creature that it referred to is gone. This fails with a token,
        which never returns.
      example: >-
        You put in a creature with Sneak Attack, then cast Cloudshift on it. It stays after the end step.
      phrasings:
        - flicker to avoid sacrifice at end of turn
        - Sneak Attack plus blink
        - does exile it at the next end step still apply after it left and came back
        - keep a temporarily reanimated creature by flickering
    fr:
      question: >-
        Une créature doit être sacrifiée ou exilée à la prochaine étape de fin, et je l'exile puis la
        renvoie avant. Est-ce que je la garde ?
      verdict: >-
        Une créature non-jeton à sacrifier ou exiler à la prochaine étape de fin reste si vous l'exilez
        et la renvoyez avant : la capacité à retardement n'affecte pas le nouvel objet.
      explanation: >-
        La capacité se déclenche quand même, mais la créature qu'elle désignait n'est plus là. Cela échoue
        avec un jeton, qui ne revient jamais.
      example: >-
        Vous mettez une créature en jeu avec Attaque furtive, puis lui lancez Changenuage. Elle reste
        après l'étape de fin.
      phrasings:
        - flicker pour éviter le sacrifice à la fin du tour
        - Sneak Attack et blink
        - « exilez-la à la prochaine étape de fin » vaut encore si elle est partie et revenue
        - garder une créature réanimée temporairement en la blinkant
    concepts: [blink, delayed-trigger]
    cards:
      - name: Sneak Attack
        fr: Attaque furtive
        fingerprint: 22227b5f1e
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-until-source-already-gone
    en:
      question: >-
        An ability exiles something “until” its source leaves the battlefield, and the source is removed
        in response. What happens?
      verdict: >-
        If an ability exiles something “until” its source leaves the battlefield and the source is removed
        in response, the target is never exiled at all.
      explanation: >-
        The event that would end the exile has already happened, so nothing moves. Older cards with one
        ability to exile and another to return work differently.
      example: >-
        With the trigger of Banishing Light on the stack, Disenchant destroys it. The target stays, with
        its counters and Auras.
      phrasings:
        - kill Banisher Priest with its trigger on the stack
        - bounce my Banishing Light in response to exile forever
        - exile until this leaves, but it's already gone
        - does the O-Ring trick work with until wording
    fr:
      question: >-
        Une capacité exile quelque chose « jusqu'à ce que » sa source quitte le champ de bataille, et
        la source est éliminée en réponse. Que se passe-t-il ?
      verdict: >-
        Si une capacité exile quelque chose « jusqu'à ce que » sa source quitte le champ de bataille et
        que la source est éliminée en réponse, la cible n'est jamais exilée.
      explanation: >-
        L'événement qui mettrait fin à l'exil a déjà eu lieu, donc rien ne bouge. Les anciennes cartes,
        avec une capacité pour exiler et une autre pour renvoyer, fonctionnent autrement.
      example: >-
        Le déclenchement de la Lumière de bannissement est sur la pile, et Désenchantement la détruit.
        La cible reste, avec ses marqueurs et ses auras.
      phrasings:
        - tuer la Prêtresse bannisseuse avec son trigger sur la pile
        - bounce ma Banishing Light en réponse pour exiler définitivement
        - exil jusqu'à ce qu'il parte, mais il est déjà parti
        - l'astuce du O-Ring marche avec « jusqu'à ce que »
    concepts: [exile-until, respond|source-removed]
    twins: [two-trigger-exile-is-permanent, exile-until-card-returns]
    cards:
      - name: Banishing Light
        fr: Lumière de bannissement
        fingerprint: 232056bea4
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    cites:
      - rule: cr@2026-08-07:610.3b
        heading: One-Shot Effects
        fingerprint: 5a37500ea3
      - rule: cr@2026-08-07:610.3a
        heading: One-Shot Effects
        fingerprint: d00487b9ed
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-trigger-exile-is-permanent
    en:
      question: >-
        A permanent has one trigger that exiles a card and a separate one that returns it on leaving.
        What if it leaves in response to the first?
      verdict: >-
        If a permanent with separate exile and return triggers leaves in response to the exile one, the
        target is exiled for good: the return resolves first.
      explanation: >-
        The leaving trigger goes on top of the exile trigger, which still resolves without its source.
        This does not work with a single ability worded “until”.
      example: >-
        You cast Oblivion Ring and destroy it with Disenchant while its first trigger is on the stack.
        The target is exiled and never returns.
      phrasings:
        - Oblivion Ring trick
        - sacrifice Fiend Hunter with the ETB on the stack
        - leave trigger resolves before the exile trigger
        - permanent exile by bouncing Journey to Nowhere in response
    fr:
      question: >-
        Un permanent a un déclenchement qui exile une carte et un autre qui la renvoie à son départ. Et
        s'il part en réponse au premier ?
      verdict: >-
        Si un permanent aux déclenchements d'exil et de retour distincts part en réponse à celui d'exil,
        la cible est exilée pour de bon : le retour se résout d'abord, à vide.
      explanation: >-
        Le déclenchement de départ se place au-dessus de celui d'exil, qui se résout même sans sa source.
        Cela ne marche pas avec une capacité unique formulée « jusqu'à ce que ».
      example: >-
        Vous lancez le Cercle de l'oubli et le détruisez avec Désenchantement pendant que son premier
        déclenchement est sur la pile. La cible est exilée et ne revient jamais.
      phrasings:
        - astuce du Cercle de l'oubli
        - sacrifier Fiend Hunter avec l'ETB sur la pile
        - le trigger de départ se résout avant le trigger d'exil
        - exil définitif en renvoyant Voyage vers le néant en réponse
    concepts: [exile, leaves-trigger, respond|source-removed]
    twins: [exile-until-source-already-gone]
    cards:
      - name: Oblivion Ring
        fr: Cercle de l'oubli
        fingerprint: 229a75049d
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    cites:
      - rule: cr@2026-08-07:607.2a
        heading: Linked Abilities
        fingerprint: c6050bb38f
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-until-card-returns
    en:
      question: >-
        A card is in exile “until” a permanent leaves the battlefield, and that permanent leaves. How
        does the card come back?
      verdict: >-
        A card exiled “until” a permanent leaves the battlefield returns as soon as it leaves, without
        using the stack, as a new object under its owner's control.
      explanation: >-
        The return comes right after the departure, so nobody can respond in between. The card is back
        too late to be hit by the effect that removed the permanent.
      example: >-
        Day of Judgment destroys Banisher Priest. The creature that it had exiled returns and survives.
      phrasings:
        - I destroy their Banishing Light, do I get my creature back
        - does the exiled creature die to the same board wipe
        - can I respond to the return from exile until
        - who controls it when the jailer dies
    fr:
      question: >-
        Une carte est en exil « jusqu'à ce que » tel permanent quitte le champ de bataille, et ce permanent
        s'en va. Comment la carte revient-elle ?
      verdict: >-
        Une carte exilée « jusqu'à ce que » tel permanent quitte le champ de bataille revient dès son
        départ, sans la pile, comme un nouvel objet sous le contrôle de son propriétaire.
      explanation: >-
        Le retour suit immédiatement le départ : personne ne peut répondre entre les deux. La carte revient
        trop tard pour être touchée par l'effet qui a éliminé le permanent.
      example: >-
        Jour de condamnation détruit la Prêtresse bannisseuse. La créature qu'elle avait exilée revient
        et survit.
      phrasings:
        - je détruis sa Banishing Light, je récupère ma créature
        - la créature exilée meurt dans la même wrath
        - je peux répondre au retour d'un exil temporaire
        - qui la contrôle quand le geôlier meurt
    concepts: [exile-until, leaves-battlefield|destroy|dies]
    twins: [exile-until-source-already-gone]
    cards:
      - name: Banisher Priest
        fr: Prêtresse bannisseuse
        fingerprint: 17a3cb804f
      - name: Day of Judgment
        fr: Jour de condamnation
        fingerprint: 65dad4b80e
    cites:
      - rule: cr@2026-08-07:610.3
        heading: One-Shot Effects
        fingerprint: 1ae33567ed
      - rule: cr@2026-08-07:610.3c
        heading: One-Shot Effects
        fingerprint: 92db9682c7
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-or-bounce-is-not-dying
    en:
      question: >-
        A creature is exiled or returned to hand from the battlefield. Do “dies” abilities trigger?
      verdict: >-
        Exiling a creature or returning it to hand doesn't trigger “dies” abilities: only going from the
        battlefield to a graveyard is dying.
      explanation: >-
        Abilities that say “leaves the battlefield” trigger whatever the destination. A creature card
        that is discarded, milled or countered does not die either, as it was not on the battlefield.
      example: >-
        Doomed Traveler gives no Spirit when hit by Swords to Plowshares or Unsummon.
      phrasings:
        - does exile count as dying
        - death trigger when my creature gets Pathed
        - dies versus leaves the battlefield
        - bounced creature, do I get the when it dies effect
    fr:
      question: >-
        Une créature est exilée ou renvoyée en main depuis le champ de bataille. Les capacités « quand
        elle meurt » se déclenchent-elles ?
      verdict: >-
        Exiler une créature ou la renvoyer en main ne déclenche pas les capacités « quand elle meurt »
        : mourir, c'est uniquement aller du champ de bataille à un cimetière.
      explanation: >-
        Les capacités qui disent « quitte le champ de bataille » se déclenchent quelle que soit la destination.
        Une carte de créature défaussée, meulée ou contrecarrée ne meurt pas non plus, car elle n'était
        pas sur le champ de bataille.
      example: >-
        Le Voyageur damné ne donne pas d'esprit s'il subit Retour au pays ou Désinvocation.
      phrasings:
        - l'exil compte comme mourir
        - trigger de mort quand ma créature prend un Path
        - différence entre meurt et quitte le champ de bataille
        - créature bouncée, j'ai l'effet quand elle meurt
    concepts: [exile|bounce, dies-trigger|dies]
    cards:
      - name: Doomed Traveler
        fr: Voyageur damné
        fingerprint: ffc2fde2bc
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
    cites:
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exiled-face-down-who-looks
    en:
      question: >-
        Who may look at a card that is exiled face down?
      verdict: >-
        Nobody may look at a card exiled face down, not even its owner, unless an effect allows it or
        had that player look at the card before exiling it.
      explanation: >-
        Once allowed, you may keep looking while it stays in exile and is not shuffled into a pile, even
        if the source is gone. Cards are otherwise exiled face up, for all to see.
      example: >-
        You may still look at the card exiled by your Gonti, Lord of Luxury after Gonti dies. Its owner
        may not.
      phrasings:
        - can I peek at my face-down exiled cards
        - can my opponent see what I exiled face down from their deck
        - is face-down exile public information
        - still look at the face-down exiled card after the creature died
    fr:
      question: >-
        Qui peut regarder une carte exilée face cachée ?
      verdict: >-
        Personne ne peut regarder une carte exilée face cachée, pas même son propriétaire, sauf si un
        effet le permet ou l'a fait regarder à ce joueur avant de l'exiler.
      explanation: >-
        Une fois autorisé, vous pouvez continuer à la regarder tant qu'elle reste en exil sans être mélangée
        dans un tas, même si la source est partie. Sinon, les cartes sont exilées face visible, à la vue
        de tous.
      example: >-
        Vous pouvez encore regarder la carte exilée par votre Gonti, seigneur de l'opulence après sa mort.
        Son propriétaire ne le peut pas.
      phrasings:
        - je peux jeter un œil à mes cartes exilées face cachée
        - mon adversaire peut voir ce que j'ai exilé face cachée de son deck
        - l'exil face cachée est une information publique
        - regarder encore la carte exilée face cachée après la mort de la créature
    concepts: [exile, exiled-face-down|face-down, hidden-information|reveal|look-at]
    cards:
      - name: Gonti, Lord of Luxury
        fr: Gonti, seigneur de l'opulence
        fingerprint: 81d8f59261
    cites:
      - rule: cr@2026-08-07:406.3
        heading: Exile
        fingerprint: f1af8cc877
      - rule: cr@2026-08-07:406.3a
        heading: Exile
        fingerprint: 1430760e39
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: put-into-hand-is-not-drawing
    en:
      question: >-
        An effect puts a card from my library into my hand without saying “draw”. Have I drawn it?
      verdict: >-
        A card put from your library into your hand by an effect that doesn't use the word “draw” has
        not been drawn.
      explanation: >-
        Abilities that trigger on drawing and effects that replace draws ignore it. Nor does such an effect
        count as drawing from an empty library.
      example: >-
        Neither Anticipate nor Demonic Tutor triggers Sheoldred, the Apocalypse.
      phrasings:
        - does tutoring to hand count as drawing
        - look at the top three and put one in hand, is that a draw
        - reveal and put into your hand versus draw punishers
        - does searching for a card trigger whenever you draw
    fr:
      question: >-
        Un effet met une carte de ma bibliothèque dans ma main sans dire « piochez ». L'ai-je piochée
        ?
      verdict: >-
        Une carte mise de votre bibliothèque dans votre main par un effet qui n'emploie pas le mot « piocher
        » n'a pas été piochée.
      explanation: >-
        Les capacités déclenchées par la pioche et les effets qui la remplacent l'ignorent. Un tel effet
        ne compte pas non plus comme piocher dans une bibliothèque vide.
      example: >-
        Ni Anticipation ni le Précepteur diabolique ne déclenchent Sheoldred, l'Apocalypse.
      phrasings:
        - tutoriser en main compte comme piocher
        - regarder les trois du dessus et en mettre une en main, c'est une pioche
        - révéler et mettre en main contre les anti-pioche
        - chercher une carte déclenche « à chaque fois que vous piochez »
    concepts: [draw, search-library|reveal|put-into-hand, hand]
    cards:
      - name: Anticipate
        fr: Anticipation
        fingerprint: 2352d96679
      - name: Demonic Tutor
        fr: Précepteur diabolique
        fingerprint: e11764d073
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
    cites:
      - rule: cr@2026-08-07:121.5
        heading: Drawing a Card
        fingerprint: a9a4fbf684
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: put-onto-battlefield-costs-nothing
    en:
      question: >-
        An effect returns or puts a creature card onto the battlefield. Do I pay its mana cost?
      verdict: >-
        A card put or returned onto the battlefield by an effect isn't cast: you don't pay its mana cost,
        and it can't be countered as a creature spell.
      explanation: >-
        Only the spell or ability that moves it can be countered. The creature arrives untapped unless
        stated otherwise, and is summoning sick.
      example: >-
        Zombify returns Serra Angel for its own four mana, even if you have no white mana.
      phrasings:
        - do I have to pay for the creature I reanimate
        - is put onto the battlefield free
        - can they counter the creature I cheat into play
        - do I need the right colors to bring it back from the graveyard
    fr:
      question: >-
        Un effet renvoie ou met une carte de créature sur le champ de bataille. Dois-je payer son coût
        de mana ?
      verdict: >-
        Une carte mise ou renvoyée sur le champ de bataille par un effet n'est pas lancée : vous ne payez
        pas son coût, et on ne peut pas la contrecarrer comme un sort.
      explanation: >-
        Seul le sort ou la capacité qui la déplace peut être contrecarré. La créature arrive dégagée,
        sauf mention contraire, et a le mal d'invocation.
      example: >-
        Zombification ramène l'Ange de Serra pour ses quatre manas, même si vous n'avez pas de mana blanc.
      phrasings:
        - je dois payer la créature que je réanime
        - mettre sur le champ de bataille c'est gratuit
        - on peut contrer la créa que je mets directement en jeu
        - il faut les bonnes couleurs pour la ramener du cimetière
    concepts: [reanimate|put-onto-battlefield, cost|pay-mana-cost|counter-spell]
    twins: [enters-trigger-without-casting]
    cards:
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:202.1a
        heading: Mana Cost and Color
        fingerprint: 0a2367e216
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: discard-or-mill-is-not-dying
    en:
      question: >-
        A creature card is discarded or milled. Did it die?
      verdict: >-
        A creature card that is discarded or milled doesn't die: only going from the battlefield to a
        graveyard is dying.
      explanation: >-
        An ability that says “put into a graveyard from anywhere” does trigger.
      example: >-
        Mind Rot makes you discard two creature cards. Blood Artist doesn't trigger.
      phrasings:
        - does discarding a creature trigger death triggers
        - does milling count as dying
        - creature goes from my deck to the graveyard, do I get its dies ability
        - does a creature die if it goes to the graveyard from my hand
    fr:
      question: >-
        Une carte de créature est défaussée ou meulée. Est-elle morte ?
      verdict: >-
        Une carte de créature défaussée ou meulée ne meurt pas : mourir, c'est seulement aller du champ
        de bataille au cimetière.
      explanation: >-
        Une capacité qui dit « mise dans un cimetière d'où qu'elle vienne » se déclenche bien.
      example: >-
        Pourrissement cérébral vous fait défausser deux cartes de créature. L'Artiste de sang ne se déclenche
        pas.
      phrasings:
        - défausser une créature déclenche les triggers de mort
        - meuler compte comme mourir
        - une créa va du deck au cimetière, j'ai sa capacité de mort
        - une créature meurt si elle va de ma main au cimetière
    concepts: [dies|dies-trigger, discard|mill]
    twins: [sacrifice-is-dying]
    cards:
      - name: Mind Rot
        fr: Pourrissement cérébral
        fingerprint: d7e6f51412
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:701.9a
        heading: Discard
        fingerprint: ba9114f787
      - rule: cr@2026-08-07:701.17a
        heading: Mill
        fingerprint: 40b941a01c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: exile-has-no-default-return
    en:
      question: >-
        Does an exiled card ever come back, and can graveyard effects reach it?
      verdict: >-
        An exiled card stays in exile for the rest of the game unless an effect says otherwise. Exile
        isn't the graveyard, so graveyard effects can't reach it.
      explanation: >-
        It doesn't return when the card that exiled it leaves, unless that card says so. A just-exiled
        commander may go to the command zone.
      example: >-
        Zombify can't bring back a creature exiled by Swords to Plowshares.
      phrasings:
        - is exile permanent
        - can I reanimate an exiled creature
        - is exile the same as the graveyard
        - do exiled cards come back at end of turn
    fr:
      question: >-
        Une carte exilée revient-elle un jour, et les effets de cimetière peuvent-ils l'atteindre ?
      verdict: >-
        Une carte exilée reste en exil pour toute la partie, sauf si un effet dit le contraire. L'exil
        n'est pas le cimetière : les effets de cimetière ne l'atteignent pas.
      explanation: >-
        Elle ne revient pas au départ de la carte qui l'a exilée, sauf si celle-ci le dit. Un commandant
        qui vient d'être exilé peut aller dans la zone de commandement.
      example: >-
        Zombification ne peut pas ramener une créature exilée par Retour au pays.
      phrasings:
        - l'exil est définitif
        - réanimer une créature exilée
        - l'exil c'est pareil que le cimetière
        - les cartes exilées reviennent à la fin du tour
    concepts: [exile, graveyard|reanimate|until-end-of-turn]
    twins: [exile-until-card-returns]
    cards:
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
    cites:
      - rule: cr@2026-08-07:406.2
        heading: Exile
        fingerprint: 1d841d422b
      - rule: cr@2026-08-07:406.1
        heading: Exile
        fingerprint: 722171a3fd
      - rule: cr@2026-08-07:400.1
        heading: General
        fingerprint: 43483d0668
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: bounced-card-is-cast-again
    en:
      question: >-
        My creature is returned to my hand. Do I pay for it again, and does its enters ability work again?
      verdict: >-
        A card returned to your hand has to be cast and paid for again. It comes back as a new, summoning-sick
        permanent, and its enters abilities trigger again.
      explanation: >-
        It keeps no counters, damage or bonuses. You may recast it that same turn if its normal timing
        allows.
      example: >-
        After Unsummon, you cast Mulldrifter again for five mana and draw two more cards.
      phrasings:
        - do I have to pay again after my creature is bounced
        - can I replay a bounced creature the same turn
        - do I get the ETB again when I recast it
        - is an enters ability only once per game
    fr:
      question: >-
        Ma créature est renvoyée dans ma main. Dois-je la repayer, et sa capacité d'arrivée fonctionne-t-elle
        de nouveau ?
      verdict: >-
        Une carte renvoyée en main doit être relancée et repayée. Elle revient comme un nouveau permanent,
        avec le mal d'invocation, et ses capacités d'arrivée se redéclenchent.
      explanation: >-
        Elle ne garde ni marqueurs, ni blessures, ni bonus. Vous pouvez la relancer le même tour si le
        moment le permet.
      example: >-
        Après Désinvocation, vous relancez le Vagabond des pensées pour cinq manas et piochez deux autres
        cartes.
      phrasings:
        - je dois repayer ma créa après un bounce
        - rejouer le même tour une créature renvoyée en main
        - j'ai de nouveau l'ETB quand je la relance
        - une capacité d'arrivée c'est une fois par partie
    concepts: [bounce, cast|cost|enters-trigger]
    cards:
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
      - name: Mulldrifter
        fr: Vagabond des pensées
        fingerprint: 0361bdc9bc
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: list-of-zones
    en:
      question: >-
        What are the zones of the game?
      verdict: >-
        There are seven zones: library, hand, graveyard, battlefield, stack, exile and the command zone.
      explanation: >-
        Each player has a library, a hand and a graveyard; the other four are shared. Libraries and hands
        are hidden, and the rest public. A sideboard is outside the game, which is not a zone.
      phrasings:
        - list all the zones
        - how many zones are there in magic
        - which zones are public and which are hidden
        - what is a zone
    fr:
      question: >-
        Quelles sont les zones du jeu ?
      verdict: >-
        Il y a sept zones : bibliothèque, main, cimetière, champ de bataille, pile, exil et zone de commandement.
      explanation: >-
        Chaque joueur a sa bibliothèque, sa main et son cimetière ; les quatre autres sont communes. Bibliothèques
        et mains sont cachées, le reste est public. La réserve est en dehors de la partie, ce qui n'est
        pas une zone.
      phrasings:
        - liste de toutes les zones
        - combien de zones y a-t-il à magic
        - quelles zones sont publiques ou cachées
        - c'est quoi une zone
    concepts: [game-zones]
    cites:
      - rule: cr@2026-08-07:400.1
        heading: General
        fingerprint: 43483d0668
      - rule: cr@2026-08-07:400.2
        heading: General
        fingerprint: 7a8193c745
      - rule: cr@2026-08-07:400.11
        heading: General
        fingerprint: 2347fb2014
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blink-does-not-dodge-a-wipe
    en:
      question: >-
        Does blinking my creature in response save it from a board wipe?
      verdict: >-
        A creature exiled and returned at once is back before the board wipe resolves, so it isn't saved.
        It is saved if it returns only later, such as at the end step.
      explanation: >-
        Being a new object helps only against effects that had singled out the old one, as by targeting
        it.
      example: >-
        Answer Wrath of God with Cloudshift or Ephemerate and the creature enters again, then is destroyed.
      phrasings:
        - can I flicker my creature to dodge a wrath
        - does blink save it from destroy all creatures
        - does it come back before or after the board wipe
        - does blinking avoid damage to each creature
    fr:
      question: >-
        Exiler puis renvoyer ma créature en réponse la sauve-t-il d'une destruction de masse ?
      verdict: >-
        Une créature exilée et renvoyée aussitôt est de retour avant que le sort se résolve : elle n'est
        pas sauvée. Elle l'est si elle ne revient que plus tard, comme à l'étape de fin.
      explanation: >-
        Être un nouvel objet ne protège que des effets qui avaient désigné l'ancien, par exemple en le
        ciblant.
      example: >-
        Répondez à la Colère de Dieu par Changenuage ou Éphémérer : la créature arrive de nouveau, puis
        est détruite.
      phrasings:
        - puis-je blinker ma créature pour esquiver une wrath
        - le blink la sauve de détruisez toutes les créatures
        - elle revient avant ou après la wrath
        - le blink évite les blessures à chaque créature
    concepts: [blink, mass-removal|no-target]
    twins: [blink-dodges-targeted-spell]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Ephemerate
        fr: Éphémérer
        fingerprint: 56359f866a
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: returned-permanent-forgets-exiled-cards
    en:
      question: >-
        If a permanent leaves and comes back, can it still use the cards it exiled before?
      verdict: >-
        A permanent that leaves and returns is a new object with no link to the cards that it exiled before:
        they are no longer “exiled with” it.
      explanation: >-
        They stay in exile unless something returns them. An effect that looks for a kind of counter on
        exiled cards can still find them.
      example: >-
        Isochron Scepter bounced and cast again can't copy its old instant; it may exile a new one.
      phrasings:
        - does it remember the exiled cards after I blink it
        - can I use the old imprinted card when I recast it
        - can my commander still cast the cards it exiled before it died
        - do the exiled cards still count when it comes back
    fr:
      question: >-
        Si un permanent part et revient, peut-il encore utiliser les cartes qu'il avait exilées ?
      verdict: >-
        Un permanent qui part et revient est un nouvel objet, sans lien avec les cartes qu'il avait exilées
        : elles ne sont plus « exilées par » lui.
      explanation: >-
        Elles restent en exil si rien ne les renvoie. Un effet qui cherche une sorte de marqueur sur des
        cartes exilées peut encore les trouver.
      example: >-
        Le Sceptre isochronique renvoyé en main puis relancé ne peut pas copier son ancien éphémère ;
        il peut en exiler un nouveau.
      phrasings:
        - se souvient-il des cartes exilées après un blink
        - puis-je utiliser l'ancienne carte imprimée en le relançant
        - mon commandant peut encore lancer les cartes exilées avant sa mort
        - les cartes exilées comptent encore quand il revient
    concepts: [linked-abilities, blink|new-object|bounce|reanimate]
    cards:
      - name: Isochron Scepter
        fr: Sceptre isochronique
        fingerprint: 91dc1930c0
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:607.2a
        heading: Linked Abilities
        fingerprint: c6050bb38f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: once-only-limit-resets-on-return
    en:
      question: >-
        Does a “once” limit reset if the permanent leaves and comes back?
      verdict: >-
        A permanent that leaves and returns is a new object, so its “only once” or “once each turn” abilities,
        exhaust included, are available again.
      explanation: >-
        A count of what a player did, such as your first spell each turn, doesn't reset. The first time
        that the permanent itself attacks or is targeted does.
      example: >-
        Blink Morbid Opportunist with Cloudshift and it can trigger again this turn. A blinked Lurrus
        of the Dream-Den lets you cast another card from your graveyard.
      phrasings:
        - can I use exhaust again if I blink it
        - does flickering reset triggers only once each turn
        - can I cast another card from the graveyard if I replay it
        - does only once mean once per game
    fr:
      question: >-
        Une limite « une seule fois » se réinitialise-t-elle si le permanent part et revient ?
      verdict: >-
        Un permanent qui part et revient est un nouvel objet : ses capacités limitées à une seule fois
        ou à une fois par tour, épuisement compris, sont de nouveau disponibles.
      explanation: >-
        Le compte de ce qu'a fait un joueur, comme votre premier sort du tour, ne repart pas de zéro.
        Celui des fois où le permanent lui-même attaque ou est ciblé, si.
      example: >-
        Faites revenir l'Opportuniste morbide avec Changenuage et il peut se déclencher de nouveau ce
        tour-ci. Lurrus de la Tanière des rêves revenu de même vous laisse lancer une autre carte de votre
        cimetière.
      phrasings:
        - puis-je réutiliser l'épuisement si je la blinke
        - le blink réinitialise une seule fois par tour
        - puis-je lancer une autre carte du cimetière si je le rejoue
        - une seule fois veut dire une fois par partie
    concepts: [once-per-turn|exhaust|power-up|cast-from-elsewhere, blink|new-object|reanimate, once-per-turn|exhaust|power-up|once-or-each]
    cards:
      - name: Morbid Opportunist
        fr: Opportuniste morbide
        fingerprint: b7815e4d15
      - name: Lurrus of the Dream-Den
        fr: Lurrus de la Tanière des rêves
        fingerprint: c6728909c1
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:702.177a
        heading: Exhaust
        fingerprint: d1134a8b2a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: returned-creature-loses-granted-ability
    en:
      question: >-
        If a creature dies and returns, does it keep what a spell gave it until end of turn?
      verdict: >-
        A creature that dies and returns is a new object, without the abilities or bonuses that spells
        gave it. A granted “when this dies, return it” therefore works only once.
      explanation: >-
        “Until end of turn” doesn't follow the card from one zone to another.
      example: >-
        A creature that Feign Death brought back stays dead if it dies again that turn, and has lost the
        bonus of an earlier Giant Growth.
      phrasings:
        - does it come back every time it dies this turn
        - can I sacrifice it over and over with the return spell
        - does it keep the pump after coming back
        - does it still have the granted ability when it returns
    fr:
      question: >-
        Une créature qui meurt et revient garde-t-elle ce qu'un sort lui a donné jusqu'à la fin du tour
        ?
      verdict: >-
        Une créature qui meurt et revient est un nouvel objet, sans les capacités ni les bonus donnés
        par des sorts. Un « quand elle meurt, renvoyez-la » accordé ne sert donc qu'une fois.
      explanation: >-
        « Jusqu'à la fin du tour » ne suit pas la carte d'une zone à l'autre.
      example: >-
        Une créature ramenée par l'État cadavérique reste morte si elle meurt de nouveau ce tour-là, et
        a perdu le bonus d'une Croissance gigantesque antérieure.
      phrasings:
        - revient-elle à chaque fois qu'elle meurt ce tour
        - puis-je la sacrifier en boucle avec le sort qui la ramène
        - garde-t-elle le boost en revenant
        - a-t-elle encore la capacité accordée à son retour
    concepts: [dies-trigger, reanimate|new-object, gain-ability|quoted-ability|until-end-of-turn]
    cards:
      - name: Feign Death
        fr: État cadavérique
        fingerprint: adee041aae
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: graveyard-shuffle-trigger-can-be-answered
    en:
      question: >-
        A card shuffles back “when” it is put into a graveyard from anywhere. Does it reach the
        graveyard?
      verdict: >-
        With “when this is put into a graveyard from anywhere, shuffle”, the card does reach the
        graveyard, and players can respond to the trigger while it is there.
      explanation: >-
        If it was a creature on the battlefield, it has died. The trigger waits until the current spell
        or ability has finished, so a mill is completed first.
      example: >-
        You discard Kozilek, Butcher of Truth. An opponent exiles it in response; the rest of your
        graveyard is still shuffled in.
      phrasings:
        - can I respond to the shuffle trigger while it is in the graveyard
        - can I reanimate it before the trigger shuffles my graveyard
        - does milling stop at a card with a from anywhere shuffle trigger
        - can I exile the eldrazi from the graveyard before the shuffle trigger
    fr:
      question: >-
        Une carte se remélange « quand » elle est mise au cimetière d'où qu'elle vienne. Y passe-t-elle
        ?
      verdict: >-
        Avec « quand cette carte est mise dans un cimetière d'où qu'elle vienne, mélangez », la carte
        arrive bien au cimetière, et on peut répondre au déclenchement pendant qu'elle y est.
      explanation: >-
        Si c'était une créature sur le champ de bataille, elle est morte. Le déclenchement attend la fin
        du sort ou de la capacité en cours : une meule va donc à son terme.
      example: >-
        Vous vous défaussez de Kozilek, Boucher de la Vérité. Un adversaire l'exile en réponse ; le
        reste de votre cimetière est quand même mélangé.
      phrasings:
        - répondre au trigger de mélange pendant qu'il est au cimetière
        - le réanimer avant que le trigger mélange mon cimetière
        - la meule s'arrête sur une carte dont le trigger mélange le cimetière
        - exiler l'eldrazi du cimetière avant le trigger de mélange
    concepts: [graveyard-trigger|triggered-ability, graveyard, shuffle]
    twins: [shuffled-instead-never-in-graveyard]
    cards:
      - name: Kozilek, Butcher of Truth
        fr: Kozilek, Boucher de la Vérité
        fingerprint: 74223cfb7b
    cites:
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: shuffled-instead-never-in-graveyard
    en:
      question: >-
        A card is shuffled into its library “instead” of going to a graveyard. Does it die, and can I
        respond?
      verdict: >-
        A card shuffled into its owner's library “instead” of going to a graveyard never gets there: it
        doesn't die, and the shuffle is not a trigger that players could respond to.
      explanation: >-
        This is a replacement effect. The card still counts as sacrificed or discarded, and abilities
        that trigger on leaving the battlefield work.
      example: >-
        You sacrifice Darksteel Colossus: it goes straight into the library, and Blood Artist doesn't
        trigger.
      phrasings:
        - does it die if it is shuffled into the library instead
        - can I reanimate a card that shuffles in instead of going to the graveyard
        - does it touch the graveyard when it says shuffle instead
        - do dies triggers work when it is shuffled instead
    fr:
      question: >-
        Une carte est mélangée dans la bibliothèque « à la place » d'aller au cimetière. Meurt-elle, et
        puis-je répondre ?
      verdict: >-
        Une carte mélangée dans la bibliothèque de son propriétaire « à la place » d'aller au cimetière
        n'y arrive jamais : elle ne meurt pas, et ce mélange n'est pas un déclenchement auquel répondre.
      explanation: >-
        C'est un effet de remplacement. La carte compte quand même comme sacrifiée ou défaussée, et les
        capacités de départ du champ de bataille se déclenchent.
      example: >-
        Vous sacrifiez le Colosse de sombracier : il va droit dans la bibliothèque, et l'Artiste de sang
        ne se déclenche pas.
      phrasings:
        - elle meurt si elle est mélangée dans la bibliothèque à la place
        - réanimer une carte mélangée au lieu d'aller au cimetière
        - elle passe par le cimetière si elle est mélangée à la place
        - les triggers de mort marchent si elle est mélangée à la place
    concepts: [replacement, shuffle, graveyard|dies]
    cards:
      - name: Darksteel Colossus
        fr: Colosse de sombracier
        fingerprint: 7e08571370
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
