title:
  en: Loops and shortcuts
  fr: Boucles et raccourcis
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
      - rule: cr@2026-08-07:732.2a
        heading: Taking Shortcuts
        fingerprint: 1c6f3d0d77
      - rule: cr@2026-08-07:732.2c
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
      - rule: cr@2026-08-07:732.2b
        heading: Taking Shortcuts
        fingerprint: 01720dd61b
      - rule: cr@2026-08-07:732.2c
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
      - rule: cr@2026-08-07:732.2a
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
      - rule: cr@2026-08-07:732.3
        heading: Taking Shortcuts
        fingerprint: 8102dfd8ff
      - rule: cr@2026-08-07:104.4b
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
      - rule: cr@2026-08-07:732.5
        heading: Taking Shortcuts
        fingerprint: 46fb7bbacf
      - rule: cr@2026-08-07:732.4
        heading: Taking Shortcuts
        fingerprint: 605c231a89
      - rule: cr@2026-08-07:732.6
        heading: Taking Shortcuts
        fingerprint: cd8ba405d0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
