title:
  en: Loops, the monarch and variants
  fr: Boucles, monarque et variantes
rulings:
  - id: loop-needs-a-number
    en:
      question: >-
        I have a combo that I can repeat at will. Can I get infinite life, mana or tokens?
      verdict: >-
        A combo you can repeat at will never gives an infinite amount: you name a number of repetitions,
        as large as you like, and skip to the result.
      explanation: >-
        Describe the sequence and where it stops; the other players accept it or say where they will act.
        The result is finite, so a larger number can beat it later.
      phrasings:
        - can I say infinite life
        - do I have to play out every iteration
        - infinite damage versus infinite life
        - how to shortcut a combo
    fr:
      question: >-
        J'ai une combo que je peux répéter à volonté. Puis-je obtenir une infinité de points de vie, de
        mana ou de jetons ?
      verdict: >-
        Une combo répétable à volonté ne donne jamais une quantité infinie : vous annoncez un nombre de
        répétitions, aussi grand que vous voulez, et passez au résultat.
      explanation: >-
        Décrivez la séquence et son point d'arrêt ; les autres joueurs l'acceptent ou disent où ils agiront.
        Le résultat est fini : un nombre plus grand peut le dépasser ensuite.
      phrasings:
        - je peux dire PV infinis
        - faut-il jouer chaque itération
        - dégâts infinis contre vie infinie
        - comment raccourcir une combo
    concepts: [loop, choice|life-gain|mana|token]
    twins: [interrupting-a-loop]
    cites:
      - rule: cr@2026-04-17:732.2a
        heading: Taking Shortcuts
        fingerprint: 1c6f3d0d77
      - rule: cr@2026-04-17:732.2c
        heading: Taking Shortcuts
        fingerprint: c8c75e42c9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: interrupting-a-loop
    en:
      question: >-
        My opponent announces a loop repeated many times. Can I interrupt it partway?
      verdict: >-
        You can interrupt an opponent's announced loop partway: name the point where you will act differently,
        and the game advances only that far.
      explanation: >-
        You needn't say beforehand what you will do, but once there you must really make a different choice
        from the one proposed.
      phrasings:
        - respond in the middle of an infinite combo
        - kill the combo piece after ten iterations
        - do I have to accept his shortcut
        - when can I break up the loop
    fr:
      question: >-
        Mon adversaire annonce une boucle répétée de nombreuses fois. Puis-je l'interrompre en cours de
        route ?
      verdict: >-
        Vous pouvez interrompre en cours de route une boucle annoncée par l'adversaire : indiquez le point
        où vous agirez autrement, et la partie n'avance que jusque-là.
      explanation: >-
        Vous n'avez pas à dire d'avance ce que vous ferez, mais une fois là, vous devez réellement faire
        un autre choix que celui proposé.
      phrasings:
        - répondre au milieu d'une combo infinie
        - tuer la pièce de combo après dix tours de boucle
        - obligé d'accepter son raccourci
        - quand casser la boucle
    concepts: [loop, respond|priority]
    twins: [loop-needs-a-number]
    cites:
      - rule: cr@2026-04-17:732.2b
        heading: Taking Shortcuts
        fingerprint: 01720dd61b
      - rule: cr@2026-04-17:732.2c
        heading: Taking Shortcuts
        fingerprint: c8c75e42c9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: loop-must-be-predictable
    en:
      question: >-
        Can I shortcut a loop with a random result, repeating it “until I get what I want”?
      verdict: >-
        A loop with a random result can't be shortcut: a shortcut needs predictable results and can't
        depend on how something turns out.
      explanation: >-
        You must be able to state the number of repetitions and the final state. A sequence in which a
        shuffle or a coin flip decides the next action can't be skipped over.
      phrasings:
        - shuffle until the right card is on top
        - flip coins infinitely until I win
        - nondeterministic combo shortcut
        - it will happen eventually, can I skip ahead
    fr:
      question: >-
        Puis-je raccourcir une boucle au résultat aléatoire, en la répétant « jusqu'à obtenir ce que je
        veux » ?
      verdict: >-
        Une boucle au résultat aléatoire ne peut pas être raccourcie : un raccourci exige des résultats
        prévisibles et ne peut pas dépendre de l'issue d'un événement.
      explanation: >-
        Vous devez pouvoir donner le nombre de répétitions et l'état final. Une séquence où un mélange
        ou un pile ou face décide de l'action suivante ne peut pas être sautée.
      phrasings:
        - mélanger jusqu'à avoir la bonne carte dessus
        - pile ou face à l'infini jusqu'à gagner
        - raccourci d'une combo non déterministe
        - ça finira par arriver, je peux sauter
    concepts: [loop, shuffle|coin-dice]
    cites:
      - rule: cr@2026-04-17:732.2a
        heading: Taking Shortcuts
        fingerprint: 1c6f3d0d77
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: loop-between-two-players
    en:
      question: >-
        My opponent and I keep undoing each other's action, and the game returns to the same state. Who
        must stop?
      verdict: >-
        When two players keep choosing to undo each other's action and the game state repeats, the active
        player, if involved, must do something else; it isn't a draw.
      explanation: >-
        The loop goes on only by choice. If the active player has no part in it, the first involved player
        in turn order must stop.
      phrasings:
        - I tap it, he untaps it, forever
        - both players refuse to stop the loop
        - free abilities back and forth stalemate
        - who gives in in a two-player loop
    fr:
      question: >-
        Mon adversaire et moi annulons sans fin l'action de l'autre, et la partie revient au même état.
        Qui doit s'arrêter ?
      verdict: >-
        Si deux joueurs choisissent sans fin d'annuler l'action de l'autre et que l'état se répète, le
        joueur actif, s'il est impliqué, doit agir autrement ; la partie n'est pas nulle.
      explanation: >-
        La boucle ne continue que par choix. Si le joueur actif n'y participe pas, c'est au premier joueur
        impliqué dans l'ordre du tour de s'arrêter.
      phrasings:
        - je l'engage, il la dégage, sans fin
        - aucun des deux ne veut arrêter la boucle
        - capacités gratuites en ping-pong
        - qui cède dans une boucle à deux
    concepts: [loop, turn-order|activated-ability, game-draw|choice]
    cites:
      - rule: cr@2026-04-17:732.3
        heading: Taking Shortcuts
        fingerprint: 8102dfd8ff
      - rule: cr@2026-04-17:104.4b
        heading: Ending the Game
        fingerprint: 5f17e555e8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: not-forced-to-break-a-loop
    en:
      question: >-
        A mandatory loop would draw the game, and I hold a card that could stop it. Must I use it?
      verdict: >-
        Nobody has to use something outside a mandatory loop to end it; if no one does, the game is a
        draw.
      explanation: >-
        You may use it if you wish. Nor can you be made to pay an “unless” cost that the loop offers.
      phrasings:
        - forced to kill my own combo piece to avoid a draw
        - I have removal but prefer the draw
        - must I break an unstoppable loop
        - sac outlet on board during a mandatory loop
    fr:
      question: >-
        Une boucle obligatoire rendrait la partie nulle, et j'ai une carte qui pourrait l'arrêter. Dois-je
        l'utiliser ?
      verdict: >-
        Nul n'est tenu d'utiliser un élément extérieur à une boucle obligatoire pour l'arrêter ; si personne
        ne le fait, la partie est nulle.
      explanation: >-
        Vous pouvez l'utiliser si vous le souhaitez. On ne peut pas non plus vous forcer à payer un coût
        « à moins que » offert par la boucle.
      phrasings:
        - forcé de tuer ma pièce de combo pour éviter le nul
        - j'ai un removal mais je préfère la draw
        - dois-je casser une boucle sans fin
        - sac outlet en jeu pendant une boucle obligatoire
    concepts: [loop, game-draw, hand|sacrifice|unless-pay|destroy]
    cites:
      - rule: cr@2026-04-17:732.5
        heading: Taking Shortcuts
        fingerprint: 46fb7bbacf
      - rule: cr@2026-04-17:732.4
        heading: Taking Shortcuts
        fingerprint: 605c231a89
      - rule: cr@2026-04-17:732.6
        heading: Taking Shortcuts
        fingerprint: cd8ba405d0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: monarch-how-it-passes
    en:
      question: >-
        What does the monarch get, and how does another player take the title?
      verdict: >-
        The monarch draws at their own end step. A creature dealing combat damage to them makes its controller
        the monarch.
      explanation: >-
        Both are triggered abilities that use the stack. Noncombat damage doesn't pass the title on, nor
        does losing the card that gave it; an effect can also name a new monarch.
      example: >-
        Palace Jailer makes you the monarch before your end step: you draw that very turn.
      phrasings:
        - does burn steal the crown
        - when does the monarch draw
        - kill the card that made him monarch
        - hit his planeswalker to take the monarchy
    fr:
      question: >-
        Que gagne le monarque, et comment un autre joueur prend-il le titre ?
      verdict: >-
        Le monarque pioche à sa propre étape de fin. Si une créature lui inflige des blessures de combat,
        son contrôleur devient monarque.
      explanation: >-
        Ce sont deux capacités déclenchées qui utilisent la pile. Ni les blessures hors combat ni la perte
        de la carte qui l'a donné ne transmettent le titre ; un effet peut aussi désigner un nouveau monarque.
      example: >-
        Le Gardien de prison du palais vous rend monarque avant votre étape de fin : vous piochez dès
        ce tour.
      phrasings:
        - un blast vole la couronne ?
        - quand pioche le monarque
        - tuer la carte qui l'a rendu monarque
        - taper son planeswalker pour prendre la monarchie
    concepts: [monarch, combat-damage|damage|draw|end-step]
    twins: [monarch-leaves-the-game]
    cards:
      - name: Palace Jailer
        fr: Gardien de prison du palais
        fingerprint: d86231b66f
    cites:
      - rule: cr@2026-04-17:725.2
        heading: The Monarch
        fingerprint: 965bd69034
      - rule: cr@2026-04-17:725.3
        heading: The Monarch
        fingerprint: 1c61f1d984
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: monarch-leaves-the-game
    en:
      question: >-
        The monarch loses or concedes. Who becomes the monarch?
      verdict: >-
        When the monarch leaves the game, the player whose turn it is becomes the monarch; if that is
        the one leaving, the next player in turn order does.
      explanation: >-
        The title passes at the moment the player leaves, without using the stack.
      phrasings:
        - monarch dies, where does the crown go
        - I killed the monarch in commander
        - monarch scoops on own turn
        - does the monarchy disappear
    fr:
      question: >-
        Le monarque perd ou concède. Qui devient le monarque ?
      verdict: >-
        Quand le monarque quitte la partie, le joueur dont c'est le tour devient le monarque ; si c'est
        lui qui part, le titre va au joueur suivant dans l'ordre du tour.
      explanation: >-
        Le titre passe au moment où le joueur quitte la partie, sans utiliser la pile.
      phrasings:
        - le monarque meurt, où va la couronne
        - j'ai tué le monarque en commander
        - le monarque scoop pendant son tour
        - la monarchie disparaît
    concepts: [monarch, player-leaves|lose-game|concede]
    twins: [monarch-how-it-passes]
    cites:
      - rule: cr@2026-04-17:725.4
        heading: The Monarch
        fingerprint: 670295c03e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: initiative-when-to-venture
    en:
      question: >-
        How does having the initiative work, and what if I take it while I already have it?
      verdict: >-
        You venture into Undercity each time you take the initiative, even if you already had it, and
        in each of your upkeeps while you have it.
      explanation: >-
        A player whose creatures deal combat damage to you takes it from you. Several of their creatures
        hitting at once make them take it only once.
      phrasings:
        - second initiative creature, do I advance again
        - how do I steal the initiative
        - when do I move in the Undercity
        - two attackers connect, venture twice?
    fr:
      question: >-
        Comment fonctionne l'initiative que prend un joueur, et que se passe-t-il si je la prends en l'ayant
        déjà ?
      verdict: >-
        Vous vous aventurez dans la Citerraine chaque fois que vous prenez l'initiative, même si vous
        l'aviez déjà, et à chacun de vos entretiens tant que vous l'avez.
      explanation: >-
        Un joueur dont les créatures vous infligent des blessures de combat vous la prend. Si plusieurs
        de ses créatures touchent en même temps, il ne la prend qu'une fois.
      phrasings:
        - deuxième créature qui prend l'initiative, j'avance encore
        - comment voler l'initiative à un joueur
        - quand avancer dans le donjon de l'initiative
        - deux attaquants touchent, je m'aventure deux fois ?
    concepts: [initiative, venture-into-the-dungeon|upkeep|combat-damage]
    cites:
      - rule: cr@2026-04-17:726.2
        heading: The Initiative
        fingerprint: 70fa57d8d0
      - rule: cr@2026-04-17:726.5
        heading: The Initiative
        fingerprint: d8071e4a54
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: controlling-a-player
    en:
      question: >-
        I control my opponent during their turn. What can I see and do?
      verdict: >-
        While you control another player, you see what they may see in the game and make all their game
        choices, using only their resources.
      explanation: >-
        You can't make them concede or look at their sideboard. They may still concede by themselves.
      example: >-
        After Mindslaver, you can make your opponent cast their removal on their own creature, with their
        own mana.
      phrasings:
        - can I make him concede while I control his turn
        - see the sideboard of a controlled player
        - use my mana for his spells
        - what can I do when I take over his turn
    fr:
      question: >-
        Je contrôle mon adversaire pendant son tour. Que puis-je voir et faire ?
      verdict: >-
        Quand vous contrôlez un autre joueur, vous voyez ce qu'il peut voir dans la partie et faites tous
        ses choix de jeu, avec ses seules ressources.
      explanation: >-
        Vous ne pouvez ni le faire concéder ni regarder sa réserve. Il peut toujours concéder de lui-même.
      example: >-
        Après l'Esclavagiste d'âmes, vous pouvez lui faire lancer son sort de destruction sur sa propre
        créature, avec son propre mana.
      phrasings:
        - le faire concéder quand je contrôle son tour
        - voir le side d'un joueur contrôlé
        - utiliser mon mana pour ses sorts
        - que faire quand je joue son tour
    concepts: [control-player]
    cards:
      - name: Mindslaver
        fr: Esclavagiste d'âmes
        fingerprint: 4de85d4431
    cites:
      - rule: cr@2026-04-17:723.5
        heading: Controlling Another Player
        fingerprint: e7bc773b6e
      - rule: cr@2026-04-17:723.4
        heading: Controlling Another Player
        fingerprint: 550a9b88a3
      - rule: cr@2026-04-17:723.5a
        heading: Controlling Another Player
        fingerprint: df630a3290
      - rule: cr@2026-04-17:723.6
        heading: Controlling Another Player
        fingerprint: 18fa8fea73
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-headed-giant-what-is-shared
    en:
      question: >-
        In Two-Headed Giant, what do teammates share?
      verdict: >-
        In Two-Headed Giant, teammates share their turns, a life total starting at 30 and poison counters;
        mana, cards and permanents stay separate.
      explanation: >-
        Each teammate draws a card and may play a land in the team's turn. You may look at each other's
        hands and discuss, but can't pay for each other's spells.
      phrasings:
        - use my partner's lands in 2HG
        - can I show my hand to my teammate
        - does creatures you control include my ally's
        - starting life in two headed giant
    fr:
      question: >-
        En Troll à deux têtes, que partagent les équipiers ?
      verdict: >-
        En Troll à deux têtes, les équipiers partagent leurs tours, un total de points de vie de 30 au
        départ et les marqueurs « poison » ; mana, cartes et permanents restent séparés.
      explanation: >-
        Chaque équipier pioche une carte et peut jouer un terrain pendant le tour de l'équipe. Vous pouvez
        regarder la main de l'autre et discuter, mais pas payer ses sorts.
      phrasings:
        - utiliser les terrains de mon partenaire en 2HG
        - montrer ma main à mon coéquipier
        - les créatures que vous contrôlez inclut celles de mon allié
        - PV de départ en troll à deux têtes
    concepts: [two-headed-giant, mana|hand|controller|land]
    cites:
      - rule: cr@2026-04-17:810.5
        heading: Two-Headed Giant Variant
        fingerprint: 9dd1bb5160
      - rule: cr@2026-04-17:810.4
        heading: Two-Headed Giant Variant
        fingerprint: 0f30680268
      - rule: cr@2026-04-17:805.4b
        heading: Shared Team Turns Option
        fingerprint: ad34387ac7
      - rule: cr@2026-04-17:805.4c
        heading: Shared Team Turns Option
        fingerprint: 63321107cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-headed-giant-lose-together
    en:
      question: >-
        In Two-Headed Giant, one teammate loses, wins or concedes. What happens to the other?
      verdict: >-
        In Two-Headed Giant, a team wins or loses as one: if one teammate wins, both win, and if one loses
        or concedes, both lose.
      explanation: >-
        Making a single opponent draw from an empty library is thus enough. An effect that keeps one teammate
        from losing protects both, except against conceding.
      example: >-
        Your Platinum Angel keeps your whole team from losing.
      phrasings:
        - mill out one head in 2HG
        - can I play on after my partner scoops
        - can't lose covers my teammate
        - alternate win condition for the team
    fr:
      question: >-
        En Troll à deux têtes, un équipier perd, gagne ou concède. Qu'arrive-t-il à l'autre ?
      verdict: >-
        En Troll à deux têtes, une équipe gagne ou perd d'un bloc : si un équipier gagne, les deux gagnent
        ; s'il perd ou concède, les deux perdent.
      explanation: >-
        Faire piocher un seul adversaire dans une bibliothèque vide suffit donc. Un effet qui empêche
        un équipier de perdre protège les deux, sauf contre la concession.
      example: >-
        Votre Ange de platine empêche toute votre équipe de perdre.
      phrasings:
        - meuler une seule tête en 2HG
        - continuer après que mon partenaire concède
        - ne peut pas perdre couvre mon coéquipier
        - victoire alternative pour l'équipe
    concepts: [two-headed-giant, lose-game|win-game|cant-lose|concede|empty-library]
    twins: [two-headed-giant-poison]
    cards:
      - name: Platinum Angel
        fr: Ange de platine
        fingerprint: 8da7f7b088
    cites:
      - rule: cr@2026-04-17:810.8a
        heading: Two-Headed Giant Variant
        fingerprint: ead11fc0ec
      - rule: cr@2026-04-17:810.8b
        heading: Two-Headed Giant Variant
        fingerprint: b40e1386dd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-headed-giant-poison
    en:
      question: >-
        How many poison counters make a team lose in Two-Headed Giant?
      verdict: >-
        In Two-Headed Giant, a team loses at fifteen poison counters, shared by the team.
      explanation: >-
        Counters are given to individual players but add up for the team. The usual limit of ten doesn't
        apply.
      phrasings:
        - infect in 2HG
        - ten poison on one head
        - is poison shared between teammates
        - toxic limit in team games
    fr:
      question: >-
        Combien de marqueurs « poison » font perdre une équipe en Troll à deux têtes ?
      verdict: >-
        En Troll à deux têtes, une équipe perd à quinze marqueurs « poison », partagés par l'équipe.
      explanation: >-
        Les marqueurs sont donnés aux joueurs individuellement, mais s'additionnent pour l'équipe. La
        limite habituelle de dix ne s'applique pas.
      phrasings:
        - infect en 2HG
        - dix poisons sur une seule tête
        - le poison est partagé entre coéquipiers
        - limite de toxique en équipe
    concepts: [two-headed-giant, poison|infect|toxic]
    twins: [two-headed-giant-lose-together]
    cites:
      - rule: cr@2026-04-17:810.8d
        heading: Two-Headed Giant Variant
        fingerprint: e323e581dc
      - rule: cr@2026-04-17:810.10
        heading: Two-Headed Giant Variant
        fingerprint: ed976ef672
      - rule: cr@2026-04-17:704.5c
        heading: State-Based Actions
        fingerprint: e14387709f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-headed-giant-set-life
    en:
      question: >-
        In Two-Headed Giant, an effect reads or sets one player's life total. Which number is used?
      verdict: >-
        In Two-Headed Giant, an effect that reads or sets one player's life total uses the team's whole
        life total, not half of it.
      explanation: >-
        If a player's total is set to a number, that player gains or loses the difference and the team
        ends up at that number.
      phrasings:
        - life becomes 10 in 2HG
        - is my life half of the team's
        - lose half your life in two headed giant
        - if you have 30 or more life in a team game
    fr:
      question: >-
        En Troll à deux têtes, un effet consulte ou fixe le total de points de vie d'un joueur. Quel nombre
        utilise-t-on ?
      verdict: >-
        En Troll à deux têtes, un effet qui consulte ou fixe le total de points de vie d'un joueur utilise
        le total entier de l'équipe, pas sa moitié.
      explanation: >-
        Si le total d'un joueur est fixé à un nombre, ce joueur gagne ou perd la différence et l'équipe
        se retrouve à ce nombre.
      phrasings:
        - les PV deviennent 10 en 2HG
        - mes PV sont la moitié de ceux de l'équipe
        - perdre la moitié de sa vie en troll à deux têtes
        - si vous avez au moins 30 PV en équipe
    concepts: [two-headed-giant, life-total]
    cites:
      - rule: cr@2026-04-17:810.9a
        heading: Two-Headed Giant Variant
        fingerprint: d63825ff61
      - rule: cr@2026-04-17:810.9c
        heading: Two-Headed Giant Variant
        fingerprint: c75db75d94
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-deck-size-and-singleton
    en:
      question: >-
        How many cards does a Commander deck have, and can it hold duplicates?
      verdict: >-
        A Commander deck has exactly 100 cards, commander included, with no two of the same name other
        than basic lands and cards whose text allows it.
      explanation: >-
        Another printing or language is still the same card. Every card must also fit the commander's
        color identity. A card whose own text allows more copies overrides the limit.
      phrasings:
        - 99 plus the general or 100
        - two copies of a card in EDH
        - can I run more than 100 cards
        - singleton rule and basics
    fr:
      question: >-
        Combien de cartes compte un deck Commander, et peut-il contenir des doublons ?
      verdict: >-
        Un deck Commander compte exactement 100 cartes, commandant compris, sans deux cartes du même nom
        hormis les terrains de base et celles dont le texte le permet.
      explanation: >-
        Une autre édition ou une autre langue reste la même carte. Chaque carte doit aussi respecter l'identité
        couleur du commandant. Une carte dont le texte autorise plus d'exemplaires l'emporte sur la limite.
      phrasings:
        - 99 plus le général ou 100
        - deux exemplaires d'une carte en EDH
        - jouer plus de 100 cartes
        - règle du singleton et terrains de base
    concepts: [commander, deck-construction]
    cites:
      - rule: cr@2026-04-17:903.5a
        heading: Commander
        fingerprint: d97b4e6047
      - rule: cr@2026-04-17:903.5b
        heading: Commander
        fingerprint: 4dd66cd914
      - rule: cr@2026-04-17:903.5c
        heading: Commander
        fingerprint: 7f8a287b31
      - rule: cr@2026-04-17:101.1
        heading: The Magic Golden Rules
        fingerprint: 95c2e30456
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: controlling-a-commander
    en:
      question: >-
        A card checks whether I control a commander. Does mine count while it is in the command zone?
      verdict: >-
        A commander in the command zone doesn't count as one you control: it must be a permanent on the
        battlefield under your control.
      explanation: >-
        An opponent's commander that you control counts for “a commander”, but not for “your commander”.
      phrasings:
        - free spell if you control a commander, general not cast yet
        - commander in the zone counts as controlled?
        - stolen commander turns on my card
        - commander still on the stack
    fr:
      question: >-
        Une carte vérifie si je contrôle un commandant. Le mien compte-t-il dans la zone de commandement
        ?
      verdict: >-
        Un commandant dans la zone de commandement ne compte pas comme un commandant que vous contrôlez
        : il doit être un permanent sur le champ de bataille, sous votre contrôle.
      explanation: >-
        Le commandant d'un adversaire que vous contrôlez compte pour « un commandant », mais pas pour
        « votre commandant ».
      phrasings:
        - sort gratuit si je contrôle un commandant, général pas encore lancé
        - le commandant en zone compte comme contrôlé ?
        - un commandant volé active ma carte
        - commandant encore sur la pile
    concepts: [commander, controller|cast-free, command-zone]
    cites:
      - rule: cr@2026-04-17:903.3d
        heading: Commander
        fingerprint: 53c82738eb
      - rule: cr@2026-04-17:903.3
        heading: Commander
        fingerprint: d30439c05a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
