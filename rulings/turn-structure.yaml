title:
  en: The turn
  fr: Le déroulement du tour
rulings:
  - id: no-actions-in-untap-step
    en:
      question: >-
        Can anyone cast a spell or activate an ability during the untap step, or before it?
      verdict: >-
        Nobody gets priority in the untap step; the first chance to act in a turn is the upkeep.
      explanation: >-
        The turn opens with untap, upkeep and draw, in that order. Abilities that trigger on untapping
        wait, and go on the stack with the upkeep triggers.
      example: >-
        To keep an opponent's land tapped for their main phase, use Icy Manipulator in their upkeep, once
        it has untapped.
      phrasings:
        - can I tap my lands for an instant before I untap
        - respond to untapping
        - what is the first moment I can act in a turn
        - when do becomes untapped triggers resolve
    fr:
      question: >-
        Peut-on lancer un sort ou activer une capacité pendant l'étape de dégagement, ou avant ?
      verdict: >-
        Personne n'a la priorité à l'étape de dégagement ; la première occasion d'agir dans un tour est
        l'entretien.
      explanation: >-
        Le tour commence par le dégagement, l'entretien et la pioche, dans cet ordre. Les capacités déclenchées
        par un dégagement attendent, et vont sur la pile avec celles de l'entretien.
      example: >-
        Pour qu'un terrain adverse soit engagé à sa phase principale, utilisez le Manipulateur glacial
        pendant son entretien, une fois le terrain dégagé.
      phrasings:
        - puis-je engager mes terrains pour un instant avant de dégager
        - répondre au dégagement
        - quel est le premier moment où agir dans un tour
        - quand se résolvent les triggers devient dégagé
    concepts: [untap-step, priority|cast-timing|respond|triggered-ability]
    cards:
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
    cites:
      - rule: cr@2026-08-07:502.4
        heading: Untap Step
        fingerprint: 26d42babdb
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
      - rule: cr@2026-08-07:503.1a
        heading: Upkeep Step
        fingerprint: 2894f2e2b8
      - rule: cr@2026-08-07:501.1
        heading: Beginning Phase
        fingerprint: f54e85d3c8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: upkeep-before-draw
    en:
      question: >-
        Do upkeep triggers happen before I draw for the turn, and can players act before the draw?
      verdict: >-
        The upkeep and its triggers come before your draw for the turn, and players can cast instants
        then. In the draw step, you draw before anyone can act.
      explanation: >-
        The draw for the turn does not use the stack and cannot be responded to. Players get priority
        after it, still in the draw step, with any draw-step triggers on the stack.
      example: >-
        Phyrexian Arena resolves before your normal draw. The extra card from Howling Mine comes after
        it.
      phrasings:
        - do I draw first or do upkeep first
        - can I cast an instant before my draw
        - can I see my card before paying an upkeep cost
        - make them discard right after they draw for turn
    fr:
      question: >-
        Les capacités d'entretien ont-elles lieu avant ma pioche du tour, et peut-on agir avant la pioche
        ?
      verdict: >-
        L'entretien et ses capacités précèdent votre pioche du tour, et on peut y lancer des éphémères.
        À l'étape de pioche, vous piochez avant que quiconque agisse.
      explanation: >-
        La pioche du tour n'utilise pas la pile et on ne peut pas y répondre. Les joueurs reçoivent la
        priorité ensuite, toujours à l'étape de pioche, les capacités déclenchées de cette étape étant
        sur la pile.
      example: >-
        L'Arène phyrexiane se résout avant votre pioche normale. La carte supplémentaire de la Mine rugissante
        vient après.
      phrasings:
        - je pioche d'abord ou je fais l'upkeep d'abord
        - puis-je lancer un éphémère avant ma pioche
        - voir ma carte avant de payer un coût d'entretien
        - le faire défausser juste après sa pioche du tour
    concepts: [upkeep|upkeep-trigger, draw-step|which-first]
    cards:
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
      - name: Howling Mine
        fr: Mine rugissante
        fingerprint: 780d130ca1
    cites:
      - rule: cr@2026-08-07:501.1
        heading: Beginning Phase
        fingerprint: f54e85d3c8
      - rule: cr@2026-08-07:503.1a
        heading: Upkeep Step
        fingerprint: 2894f2e2b8
      - rule: cr@2026-08-07:504.1
        heading: Draw Step
        fingerprint: b5f06c0075
      - rule: cr@2026-08-07:504.2
        heading: Draw Step
        fingerprint: e8ec467b49
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: arrived-after-upkeep-began
    en:
      question: >-
        A permanent with an “at the beginning of your upkeep” ability arrives during my upkeep. Does it
        trigger this turn?
      verdict: >-
        A permanent that arrives during your upkeep is too late for its “at the beginning of your upkeep”
        ability, which waits for your next upkeep.
      explanation: >-
        Such abilities trigger only at the instant the step starts. The same goes for any other “at the
        beginning of” ability.
      example: >-
        Thanks to Vedalken Orrery, you cast Phyrexian Arena in your upkeep. It draws you nothing this
        turn.
      phrasings:
        - flashed it in during upkeep, do I get the trigger
        - creature returned in my upkeep with its own upkeep ability
        - does it trigger the turn I play it
        - missed the beginning of the step
    fr:
      question: >-
        Un permanent avec une capacité « au début de votre entretien » arrive pendant mon entretien. Se
        déclenche-t-elle ce tour-ci ?
      verdict: >-
        Un permanent qui arrive pendant votre entretien arrive trop tard pour sa capacité « au début de
        votre entretien » : elle attend votre prochain entretien.
      explanation: >-
        Ces capacités ne se déclenchent qu'à l'instant où l'étape commence. Il en va de même de toute
        autre capacité « au début de ».
      example: >-
        Grâce au Planétaire mécanique vedalken, vous lancez l'Arène phyrexiane pendant votre entretien.
        Elle ne vous fait rien piocher ce tour-ci.
      phrasings:
        - posé en flash pendant l'upkeep, j'ai le trigger ?
        - créature revenue à mon entretien avec sa propre capacité d'entretien
        - se déclenche-t-elle le tour où je la joue
        - arrivé après le début de l'étape
    concepts: [upkeep-trigger, enters|put-onto-battlefield|after-the-fact]
    twins: [upkeep-trigger-source-removed]
    cards:
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
      - name: Vedalken Orrery
        fr: Planétaire mécanique vedalken
        fingerprint: b619ae5f86
    cites:
      - rule: cr@2026-08-07:500.6
        heading: General
        fingerprint: 40c84fb5c2
      - rule: cr@2026-08-07:603.2b
        heading: Handling Triggered Abilities
        fingerprint: b433de3ea0
      - rule: cr@2026-08-07:503.1a
        heading: Upkeep Step
        fingerprint: 2894f2e2b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: upkeep-trigger-source-removed
    en:
      question: >-
        Can I avoid an upkeep trigger by destroying its source during that upkeep?
      verdict: >-
        Destroying an upkeep trigger's source during that upkeep doesn't stop it: it is on the stack before
        anyone can act, and resolves without its source.
      explanation: >-
        Nobody gets priority earlier in the turn. To prevent the trigger, remove the permanent during
        the previous turn, for instance in its end step.
      example: >-
        In your upkeep you destroy Sulfuric Vortex with Naturalize. You still take 2 damage.
      phrasings:
        - kill it in upkeep before it triggers
        - untap then destroy the enchantment to dodge the damage
        - does the upkeep effect happen if the card is removed in response
        - can I act before beginning of upkeep triggers
    fr:
      question: >-
        Puis-je éviter une capacité d'entretien en détruisant sa source pendant cet entretien ?
      verdict: >-
        Détruire la source d'une capacité d'entretien pendant cet entretien ne l'arrête pas : elle est
        sur la pile avant que quiconque puisse agir, et se résout sans sa source.
      explanation: >-
        Personne n'a la priorité plus tôt dans le tour. Pour empêcher le déclenchement, retirez le permanent
        au tour précédent, par exemple à son étape de fin.
      example: >-
        Pendant votre entretien, vous détruisez le Vortex sulfureux avec Naturalisation. Vous subissez
        quand même 2 blessures.
      phrasings:
        - le tuer à l'upkeep avant qu'il se déclenche
        - dégager puis détruire l'enchantement pour éviter les dégâts
        - l'effet d'entretien a-t-il lieu si la carte est retirée en réponse
        - agir avant les triggers de début d'entretien
    concepts: [upkeep-trigger, source-removed|respond]
    twins: [arrived-after-upkeep-began]
    cards:
      - name: Sulfuric Vortex
        fr: Vortex sulfureux
        fingerprint: b7669c2c46
      - name: Naturalize
        fr: Naturalisation
        fingerprint: 13b11d12ea
    cites:
      - rule: cr@2026-08-07:503.1a
        heading: Upkeep Step
        fingerprint: 2894f2e2b8
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:502.4
        heading: Untap Step
        fingerprint: 26d42babdb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-player-skips-draw
    en:
      question: >-
        Does the player who goes first draw a card on their first turn?
      verdict: >-
        The starting player skips their first draw in a two-player game, as does the starting team in
        Two-Headed Giant. In other multiplayer games, they draw.
      explanation: >-
        The starting player skips the whole draw step of that turn. The second player draws as usual.
      example: >-
        In a duel, you start with seven cards and draw nothing on turn one. At a four-player table, you
        draw your eighth card.
      phrasings:
        - do I draw on the play
        - first turn draw in a four-player game
        - does the starting player skip the draw
        - who draws on turn one
    fr:
      question: >-
        Le joueur qui commence pioche-t-il une carte à son premier tour ?
      verdict: >-
        Le joueur qui commence ne pioche pas à son premier tour à deux joueurs, ni l'équipe qui commence
        en Troll à deux têtes. Dans les autres parties multijoueurs, il pioche.
      explanation: >-
        Le premier joueur passe toute l'étape de pioche de ce tour. Le second joueur pioche normalement.
      example: >-
        En duel, vous commencez avec sept cartes et ne piochez rien au premier tour. À une table de quatre,
        vous piochez votre huitième carte.
      phrasings:
        - je pioche quand je suis on the play ?
        - pioche du premier tour à quatre joueurs
        - celui qui commence saute-t-il sa pioche
        - qui pioche au tour un
    concepts: [game-start, draw-step|draw]
    cites:
      - rule: cr@2026-08-07:103.8a
        heading: Starting the Game
        fingerprint: 1b00590d40
      - rule: cr@2026-08-07:103.8c
        heading: Starting the Game
        fingerprint: 0e91d8a4b2
      - rule: cr@2026-08-07:103.8b
        heading: Starting the Game
        fingerprint: 1e0a9fc5ce
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: how-to-mulligan
    en:
      question: >-
        How does a mulligan work?
      verdict: >-
        To mulligan, shuffle your hand back, draw seven again, then put one card on the bottom for each
        mulligan you have taken, this one included.
      explanation: >-
        You can repeat this until you would keep no cards, but not after deciding to keep. In multiplayer
        games and in Brawl, the first mulligan is free.
      example: >-
        After your second mulligan in a duel, you draw seven cards, put two on the bottom and start with
        five.
      phrasings:
        - London mulligan rule
        - how many cards do I draw when I mull
        - is the first mulligan free
        - can I redraw a hand with no lands
    fr:
      question: >-
        Comment fonctionne un mulligan ?
      verdict: >-
        Pour un mulligan, remélangez votre main, repiochez sept cartes, puis mettez-en une sous la bibliothèque
        par mulligan pris, celui-ci compris.
      explanation: >-
        Vous pouvez recommencer jusqu'à ne plus garder aucune carte, mais pas après avoir décidé de garder.
        En multijoueur et en Brawl, le premier mulligan est gratuit.
      example: >-
        Après votre deuxième mulligan en duel, vous piochez sept cartes, en mettez deux au-dessous et
        commencez avec cinq.
      phrasings:
        - règle du mulligan de Londres
        - combien de cartes je pioche quand je mulligane
        - le premier mulligan est-il gratuit
        - puis-je repiocher une main sans terrain
    concepts: [mulligan]
    cites:
      - rule: cr@2026-08-07:103.5
        heading: Starting the Game
        fingerprint: 5236bc0951
      - rule: cr@2026-08-07:103.5c
        heading: Starting the Game
        fingerprint: 57ff79da25
    history:
      - date: 2015-01-23
        en: 'In an ordinary duel: each mulligan drew a new hand with one card fewer, and nothing was put
          on the bottom.'
        fr: 'En duel ordinaire : chaque mulligan faisait piocher une nouvelle main avec une carte de moins,
          sans rien mettre au-dessous.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: until-end-of-turn-outlasts-end-step
    en:
      question: >-
        When exactly do “until end of turn” effects stop? Are they still there in the end step?
      verdict: >-
        “Until end of turn” effects last through the end step and stop in the cleanup step, at the same
        moment that damage is removed.
      explanation: >-
        Abilities that trigger at the beginning of the end step therefore still see them. A creature that
        survived damage thanks to a temporary boost does not die when the boost ends.
      example: >-
        Grizzly Bears with Giant Growth survive Lightning Bolt. In cleanup they become an undamaged 2/2.
      phrasings:
        - does my creature die when the pump wears off
        - is the buff still on during the end step
        - until end of turn versus at the beginning of the end step
        - can I wait for the boost to expire and kill it this turn
    fr:
      question: >-
        Quand cessent exactement les effets « jusqu'à la fin du tour » ? Sont-ils encore là à l'étape
        de fin ?
      verdict: >-
        Les effets « jusqu'à la fin du tour » durent pendant l'étape de fin et cessent à l'étape de nettoyage,
        au moment même où les blessures sont retirées.
      explanation: >-
        Les capacités qui se déclenchent au début de l'étape de fin les voient donc encore. Une créature
        qui a survécu à des blessures grâce à un bonus temporaire ne meurt pas quand il cesse.
      example: >-
        Des Grizzlis avec Croissance gigantesque survivent à Foudre. Au nettoyage, ils redeviennent une
        2/2 sans blessures.
      phrasings:
        - ma créature meurt-elle quand le boost s'arrête
        - le bonus est-il encore actif à l'étape de fin
        - jusqu'à la fin du tour ou au début de l'étape de fin
        - attendre la fin du pump pour la tuer ce tour-ci
    concepts: [until-end-of-turn, end-step|cleanup|end-step-trigger]
    twins: [next-end-step-already-begun]
    cards:
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
      - rule: cr@2026-08-07:512.1
        heading: Ending Phase
        fingerprint: f6dfa7eb6b
      - rule: cr@2026-08-07:513.1
        heading: End Step
        fingerprint: 254f302674
      - rule: cr@2026-08-07:514.3
        heading: Cleanup Step
        fingerprint: 197ae98871
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: next-end-step-already-begun
    en:
      question: >-
        During an end step, I create an effect that waits for “the beginning of the next end step”. When
        does it happen?
      verdict: >-
        An effect created during an end step that waits for “the beginning of the next end step” happens
        in the next turn's end step.
      explanation: >-
        A permanent with an end-step trigger that arrives during that step also waits. This does not stretch
        “until end of turn” effects, which still stop this turn.
      example: >-
        You activate Sneak Attack in your opponent's end step. The creature stays for your turn and is
        sacrificed in your end step.
      phrasings:
        - activate it during the end step to keep the creature a whole turn
        - token made at end of turn, when is it exiled
        - does next end step mean this one
        - entered during the end step, does its end step ability trigger
    fr:
      question: >-
        Pendant une étape de fin, je crée un effet qui attend « le début de la prochaine étape de fin
        ». Quand a-t-il lieu ?
      verdict: >-
        Un effet créé pendant une étape de fin et qui attend « le début de la prochaine étape de fin »
        a lieu à l'étape de fin du tour suivant.
      explanation: >-
        Un permanent à capacité d'étape de fin qui arrive pendant cette étape attend lui aussi. Cela ne
        prolonge pas les effets « jusqu'à la fin du tour », qui cessent toujours ce tour-ci.
      example: >-
        Vous activez Attaque furtive à l'étape de fin adverse. La créature reste pour votre tour et est
        sacrifiée à votre étape de fin.
      phrasings:
        - activer pendant l'étape de fin pour garder la créature un tour entier
        - jeton créé en fin de tour, quand est-il exilé
        - la prochaine étape de fin, c'est celle-ci ?
        - arrivé pendant la end step, sa capacité de fin de tour se déclenche ?
    concepts: [delayed-trigger|end-step-trigger, end-step]
    twins: [until-end-of-turn-outlasts-end-step]
    cards:
      - name: Sneak Attack
        fr: Attaque furtive
        fingerprint: 22227b5f1e
    cites:
      - rule: cr@2026-08-07:513.2
        heading: End Step
        fingerprint: 756ea1ec4b
      - rule: cr@2026-08-07:603.7a
        heading: Handling Triggered Abilities
        fingerprint: 8419611cfb
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: discard-to-hand-size
    en:
      question: >-
        I have more than seven cards in hand. When do I discard?
      verdict: >-
        You discard down to your maximum hand size only in the cleanup step of your own turn. Until then
        you can hold any number of cards.
      explanation: >-
        Cleanup follows the end step, so cards drawn in your end step count, and that step is normally
        your last chance to cast instants. Cards drawn on another player's turn can be kept until your
        own cleanup.
      example: >-
        Divination takes you to nine cards in your main phase. If you still have nine after your end step,
        you discard two.
      phrasings:
        - do I discard immediately with eight cards
        - maximum hand size on my opponent's turn
        - can I cast an instant instead of discarding at end of turn
        - when is the hand limit checked
    fr:
      question: >-
        J'ai plus de sept cartes en main. Quand dois-je me défausser ?
      verdict: >-
        Vous ne vous défaussez des cartes en trop dans votre main qu'à l'étape de nettoyage de votre propre
        tour. D'ici là, vous pouvez en avoir autant que vous voulez.
      explanation: >-
        Le nettoyage suit l'étape de fin : les cartes piochées à votre étape de fin comptent, et celle-ci
        est normalement votre dernière occasion de lancer des éphémères. Les cartes piochées au tour d'un
        autre joueur se gardent jusqu'à votre propre nettoyage.
      example: >-
        Divination vous amène à neuf cartes pendant votre phase principale. S'il vous en reste neuf après
        votre étape de fin, vous en défaussez deux.
      phrasings:
        - je me défausse tout de suite à huit cartes ?
        - taille de main maximale pendant le tour adverse
        - lancer un éphémère au lieu de défausser en fin de tour
        - quand vérifie-t-on la limite de cartes en main
    concepts: [hand-size]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:514.1
        heading: Cleanup Step
        fingerprint: '2856201044'
      - rule: cr@2026-08-07:402.2
        heading: Hand
        fingerprint: 717ede8a45
      - rule: cr@2026-08-07:514.3
        heading: Cleanup Step
        fingerprint: 197ae98871
      - rule: cr@2026-08-07:512.1
        heading: Ending Phase
        fingerprint: f6dfa7eb6b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: priority-in-cleanup
    en:
      question: >-
        Can players cast spells in the cleanup step, for instance after the discard?
      verdict: >-
        Players get priority in the cleanup step only if an ability triggers or a state-based action happens
        there; another cleanup step then follows.
      explanation: >-
        By then, damage and “until end of turn” effects are already gone. In the new cleanup step the
        active player checks their hand size again.
      example: >-
        Your opponent discards down to seven while you control Liliana's Caress. It triggers, both players
        may cast instants, and then there is a new cleanup step.
      phrasings:
        - does discarding to hand size trigger abilities
        - can I respond to the end of turn discard
        - instant during cleanup
        - is there a second cleanup step
    fr:
      question: >-
        Peut-on lancer des sorts à l'étape de nettoyage, par exemple après la défausse ?
      verdict: >-
        Les joueurs n'ont la priorité à l'étape de nettoyage que si une capacité s'y déclenche ou qu'une
        action basée sur un état y a lieu ; un autre nettoyage suit alors.
      explanation: >-
        À ce stade, les blessures et les effets « jusqu'à la fin du tour » ont déjà disparu. À la nouvelle
        étape de nettoyage, le joueur actif revérifie la taille de sa main.
      example: >-
        Votre adversaire se défausse pour revenir à sept cartes alors que vous contrôlez Caresse de Liliana.
        Elle se déclenche, chacun peut lancer des éphémères, puis il y a une nouvelle étape de nettoyage.
      phrasings:
        - la défausse de fin de tour déclenche-t-elle des capacités
        - répondre à la défausse due à la taille de main
        - éphémère pendant le cleanup
        - y a-t-il une deuxième étape de nettoyage
    concepts: [cleanup, priority|triggered-ability|cast-timing|respond]
    cards:
      - name: Liliana's Caress
        fr: Caresse de Liliana
        fingerprint: c52c9c6957
    cites:
      - rule: cr@2026-08-07:514.3a
        heading: Cleanup Step
        fingerprint: db02bd38d2
      - rule: cr@2026-08-07:514.3
        heading: Cleanup Step
        fingerprint: 197ae98871
      - rule: cr@2026-08-07:514.1
        heading: Cleanup Step
        fingerprint: '2856201044'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: acting-at-opponents-end-step
    en:
      question: >-
        My opponent ends their turn and I cast an instant in their end step. Can they go back to their
        main phase?
      verdict: >-
        If you cast an instant in your opponent's end step, they can respond with instants and abilities,
        but can't go back to their main phase.
      explanation: >-
        Each player gets priority in the end step, so a turn cannot be passed without giving you that
        chance. If you act while it is still their main phase, however, that phase continues and they
        can cast sorceries once the stack is empty.
      example: >-
        You cast Raise the Alarm in your opponent's end step. They cannot follow it with a sorcery this
        turn.
      phrasings:
        - can I cast something at the end of my opponent's turn
        - they said go, can I still play an instant
        - can they play a creature after my EOT spell
        - does acting at end of turn reopen the main phase
    fr:
      question: >-
        Mon adversaire termine son tour et je lance un éphémère à son étape de fin. Peut-il revenir à
        sa phase principale ?
      verdict: >-
        Si vous lancez un éphémère à l'étape de fin de votre adversaire, il peut répondre avec des éphémères
        et des capacités, mais pas revenir à sa phase principale.
      explanation: >-
        Chaque joueur reçoit la priorité à l'étape de fin : on ne peut donc pas passer le tour sans vous
        laisser cette occasion. En revanche, si vous agissez encore pendant sa phase principale, celle-ci
        continue et il peut lancer des rituels une fois la pile vide.
      example: >-
        Vous lancez Sonner l'alerte à l'étape de fin adverse. Il ne peut pas enchaîner avec un rituel
        ce tour-ci.
      phrasings:
        - puis-je jouer quelque chose à la fin du tour adverse
        - il a dit à toi, je peux encore lancer un instant ?
        - peut-il poser une créature après mon sort en EOT
        - agir en fin de tour rouvre-t-il la phase principale
    concepts: [end-step, priority|respond|cast-timing]
    cards:
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:513.1
        heading: End Step
        fingerprint: 254f302674
      - rule: cr@2026-08-07:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: ending-the-turn-effect
    en:
      question: >-
        What happens when an effect ends the turn?
      verdict: >-
        When an effect ends the turn, everything on the stack is exiled and the game jumps to the cleanup
        step, skipping the end step.
      explanation: >-
        Creatures leave combat, and the cleanup step takes place as usual. End-step abilities do not trigger
        this turn, so a delayed one waits for the next end step; one that is already on the stack is exiled
        with the rest.
      example: >-
        You cast Time Stop in response to the sacrifice trigger of Sneak Attack and keep the creature.
        Cast earlier in the turn, it only puts off the sacrifice until the next end step.
      phrasings:
        - does end the turn stop spells on the stack
        - do end step triggers happen if the turn is ended
        - end the turn to keep a temporary creature
        - does ending the turn get rid of an uncounterable spell
    fr:
      question: >-
        Que se passe-t-il quand un effet met fin au tour ?
      verdict: >-
        Quand un effet met fin au tour, tout ce qui est sur la pile est exilé et la partie saute à l'étape
        de nettoyage, sans étape de fin.
      explanation: >-
        Les créatures quittent le combat, et le nettoyage se déroule normalement. Les capacités d'étape
        de fin ne se déclenchent pas ce tour-ci : une capacité à retardement attend donc la prochaine
        étape de fin ; celle qui est déjà sur la pile est exilée avec le reste.
      example: >-
        Vous lancez Arrêt du temps en réponse à la capacité de sacrifice d'Attaque furtive et gardez la
        créature. Lancé plus tôt dans le tour, il ne fait que repousser le sacrifice à la prochaine étape
        de fin.
      phrasings:
        - mettre fin au tour arrête-t-il les sorts sur la pile
        - les triggers d'étape de fin ont-ils lieu si le tour est terminé
        - terminer le tour pour garder une créature temporaire
        - mettre fin au tour gère-t-il un sort incontrable
    concepts: [end-the-turn]
    cards:
      - name: Time Stop
        fr: Arrêt du temps
        fingerprint: 9e1fdc0b38
      - name: Sneak Attack
        fr: Attaque furtive
        fingerprint: 22227b5f1e
    cites:
      - rule: cr@2026-08-07:724.1b
        heading: Ending Turns and Phases
        fingerprint: d3dea6bffc
      - rule: cr@2026-08-07:724.1d
        heading: Ending Turns and Phases
        fingerprint: 34d5757934
      - rule: cr@2026-08-07:724.1e
        heading: Ending Turns and Phases
        fingerprint: 60b1b4af9d
      - rule: cr@2026-08-07:603.7b
        heading: Handling Triggered Abilities
        fingerprint: a367119fe6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: extra-turns-latest-first
    en:
      question: >-
        Several extra turns are created during the same turn. In what order are they taken?
      verdict: >-
        Of several extra turns created in the same turn, the most recently created is taken first. None
        is lost, and the normal turn order resumes afterwards.
      explanation: >-
        Each extra turn is inserted directly after the current one, ahead of those already waiting. It
        is a full turn with all its phases.
      example: >-
        You cast Time Warp on yourself, then your opponent gains an extra turn later in that turn. They
        take theirs, you take yours, then they take their normal turn.
      phrasings:
        - do extra turns stack
        - both players get an extra turn, who goes first
        - do I untap and draw in an extra turn
        - two time walks in one turn
    fr:
      question: >-
        Plusieurs tours supplémentaires sont créés pendant le même tour. Dans quel ordre se jouent-ils
        ?
      verdict: >-
        De plusieurs tours supplémentaires créés dans le même tour, le dernier créé se joue en premier.
        Aucun n'est perdu, et l'ordre normal des tours reprend ensuite.
      explanation: >-
        Chaque tour supplémentaire s'insère juste après le tour en cours, devant ceux qui attendent déjà.
        C'est un tour complet, avec toutes ses phases.
      example: >-
        Vous lancez Distorsion temporelle sur vous, puis l'adversaire obtient un tour supplémentaire plus
        tard dans ce tour. Il joue le sien, vous le vôtre, puis il joue son tour normal.
      phrasings:
        - les tours supplémentaires se cumulent-ils
        - les deux joueurs ont un extra turn, qui commence
        - je dégage et je pioche pendant un tour supplémentaire ?
        - deux time walk dans le même tour
    concepts: [extra-turn]
    cards:
      - name: Time Warp
        fr: Distorsion temporelle
        fingerprint: 2c4c6a3a7b
    cites:
      - rule: cr@2026-08-07:500.7
        heading: General
        fingerprint: 32e4e756de
      - rule: cr@2026-08-07:500.1
        heading: General
        fingerprint: a8eebc280a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: skipped-step-has-no-triggers
    en:
      question: >-
        I skip a step, such as my upkeep or draw step. What happens to things that would occur in it?
      verdict: >-
        A skipped step doesn't happen at all: no untap or draw for that step, no triggers at its beginning
        and no priority in it.
      explanation: >-
        The game carries on as if the step weren't there, and the other steps are unaffected. Something
        waiting for your “next” such step waits for one that you don't skip.
      example: >-
        With Necropotence you get no draw for the turn, but spells can still make you draw.
      phrasings:
        - skip my upkeep, do I pay upkeep costs
        - no draw step, extra draw triggers?
        - skipping untap skips upkeep too
        - can I still draw from spells if I skip my draw step
    fr:
      question: >-
        Je passe une étape, comme mon entretien ou ma pioche. Que devient ce qui devait s'y produire ?
      verdict: >-
        Quand vous passez une étape, rien n'y a lieu : ni le dégagement ou la pioche de cette étape, ni
        ses déclenchements de début, ni priorité.
      explanation: >-
        La partie continue comme si l'étape n'existait pas, sans toucher aux autres. Ce qui attend votre
        « prochaine » étape de ce genre attend la première que vous ne passez pas.
      example: >-
        Avec Nécropuissance, vous n'avez pas de pioche du tour, mais des sorts peuvent toujours vous faire
        piocher.
      phrasings:
        - je saute mon entretien, je paie les coûts d'upkeep
        - pas d'étape de pioche, et les triggers de pioche en plus
        - sauter le dégagement saute aussi l'entretien
        - piocher avec des sorts si je skip ma draw
    concepts: [skip, upkeep|draw-step|untap-step|step-trigger]
    twins: [skips-add-up]
    cards:
      - name: Necropotence
        fr: Nécropuissance
        fingerprint: fa3657ff36
    cites:
      - rule: cr@2026-08-07:614.10a
        heading: Replacement Effects
        fingerprint: 3350c1163c
      - rule: cr@2026-08-07:500.11
        heading: General
        fingerprint: 8b40865112
      - rule: cr@2026-08-07:614.10
        heading: Replacement Effects
        fingerprint: 614d87ba45
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: skips-add-up
    en:
      question: >-
        Two effects each make me skip my next turn, or I must skip one and gain an extra one. What happens?
      verdict: >-
        Each “skip your next turn” effect cancels one turn: two of them cost two turns, and an extra turn
        can be the one that is skipped.
      explanation: >-
        A skip applies to the next turn you would begin, and a second one waits for the turn after. A
        turn or step already under way can't be skipped.
      phrasings:
        - do skip your next turn effects stack
        - extra turn cancels a skipped turn
        - skip twice, lose one turn or two
        - skip effect during the turn itself
    fr:
      question: >-
        Deux effets me font chacun passer mon prochain tour, ou je dois en passer un et j'en gagne un.
        Que se passe-t-il ?
      verdict: >-
        Chaque effet « passez votre prochain tour » annule un tour : deux effets coûtent deux tours, et
        le tour passé peut être un tour supplémentaire.
      explanation: >-
        L'effet s'applique au prochain tour que vous devriez commencer, et un second attend le suivant.
        Un tour ou une étape déjà commencés ne peuvent plus être passés.
      phrasings:
        - passez votre prochain tour, ça se cumule
        - un extra turn annule un tour sauté
        - deux skips, je perds un tour ou deux
        - effet de saut pendant le tour en cours
    concepts: [skip, extra-turn|multiple-instances|multiple-replacements]
    twins: [skipped-step-has-no-triggers]
    cites:
      - rule: cr@2026-08-07:614.10a
        heading: Replacement Effects
        fingerprint: 3350c1163c
      - rule: cr@2026-08-07:614.10
        heading: Replacement Effects
        fingerprint: 614d87ba45
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: untap-only-on-your-turn
    en:
      question: >-
        Do my lands and creatures untap on my opponents' turns?
      verdict: >-
        Your permanents normally untap only in your own untap step, not at end of turn or on other players'
        turns.
      explanation: >-
        To cast instants on another player's turn, leave lands untapped on yours. Whatever you tap during
        their turns untaps as usual when your turn begins.
      example: >-
        If you tap all your lands on your turn, you have none for Counterspell until your next turn, unless
        something like Seedborn Muse untaps them.
      phrasings:
        - when do my lands untap
        - do I get my mana back on my opponent's turn
        - does everyone untap every turn
        - if I tap lands on their turn do they untap on mine
    fr:
      question: >-
        Mes terrains et mes créatures se dégagent-ils pendant le tour des adversaires ?
      verdict: >-
        Vos permanents ne se dégagent normalement qu'à votre propre étape de dégagement, pas à la fin
        du tour ni pendant le tour des autres.
      explanation: >-
        Pour lancer des éphémères pendant le tour d'un autre joueur, gardez des terrains dégagés pendant
        le vôtre. Ce que vous engagez pendant leurs tours se dégage comme d'habitude au début du vôtre.
      example: >-
        Si vous engagez tous vos terrains à votre tour, il n'en reste aucun pour Contresort avant votre
        prochain tour, sauf si une carte comme la Muse née des graines les dégage.
      phrasings:
        - quand est-ce que mes terrains se dégagent
        - je récupère mon mana au tour adverse
        - tout le monde détape à chaque tour
        - si j'engage mes terrains à son tour ils se dégagent au mien
    concepts: [untap|untap-step, land|mana|tap]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Seedborn Muse
        fr: Muse née des graines
        fingerprint: 148708b4c1
    cites:
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
      - rule: cr@2026-08-07:110.5c
        heading: Permanents
        fingerprint: 5ec3083ef0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: order-of-a-turn
    en:
      question: >-
        What are the phases and steps of a turn, in order?
      verdict: >-
        A turn goes: untap, upkeep, draw, first main phase, combat, second main phase, end step, cleanup.
      explanation: >-
        Combat has five steps: its beginning, attackers, blockers, damage and its end. You never go back
        to an earlier step.
      example: >-
        With Phyrexian Arena, you untap, then draw and lose 1 life in your upkeep, then draw your card
        for the turn.
      phrasings:
        - what is the order of a turn
        - do I untap or draw first
        - what are the phases in magic
        - what is the upkeep and when is it
    fr:
      question: >-
        Quelles sont les phases et les étapes d'un tour, dans l'ordre ?
      verdict: >-
        Un tour se déroule ainsi : dégagement, entretien, pioche, première phase principale, combat, seconde
        phase principale, étape de fin, nettoyage.
      explanation: >-
        Le combat compte cinq étapes : début, attaquants, bloqueurs, blessures et fin. On ne revient
        jamais à une étape antérieure.
      example: >-
        Avec l'Arène phyrexiane, vous dégagez, puis piochez et perdez 1 point de vie à l'entretien, puis
        piochez votre carte du tour.
      phrasings:
        - quel est l'ordre d'un tour
        - on dégage ou on pioche d'abord
        - c'est quoi les phases à magic
        - c'est quoi l'entretien et c'est quand
    concepts: [main-phase|upkeep|untap-step|draw-step|turn-parts,
      meaning|turn-order|which-first|list-of]
    cards:
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
    cites:
      - rule: cr@2026-08-07:500.1
        heading: General
        fingerprint: a8eebc280a
      - rule: cr@2026-08-07:501.1
        heading: Beginning Phase
        fingerprint: f54e85d3c8
      - rule: cr@2026-08-07:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
      - rule: cr@2026-08-07:512.1
        heading: Ending Phase
        fingerprint: f6dfa7eb6b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: casting-after-combat
    en:
      question: >-
        Can I still cast creatures or play my land after I have attacked?
      verdict: >-
        After combat you get a second main phase, where you can cast creatures and sorceries, equip, and
        play your land if you haven't yet.
      explanation: >-
        Attacking doesn't end your turn. There is normally only one combat, though, so you can't attack
        again afterwards.
      example: >-
        You attack, see how the blocks go, then play a Forest and cast Grizzly Bears.
      phrasings:
        - does my turn end after I attack
        - can I play a land in main phase 2
        - can I cast a sorcery after combat
        - do I have to play my creatures before attacking
    fr:
      question: >-
        Puis-je encore lancer des créatures ou jouer mon terrain après avoir attaqué ?
      verdict: >-
        Après le combat vient une seconde phase principale, où vous pouvez lancer créatures et rituels,
        équiper, et jouer votre terrain si ce n'est pas fait.
      explanation: >-
        Attaquer ne termine pas votre tour. Il n'y a cependant qu'un combat normalement : vous ne pourrez
        pas réattaquer ensuite.
      example: >-
        Vous attaquez, voyez les blocages, puis jouez une Forêt et lancez les Grizzlis.
      phrasings:
        - mon tour se termine après l'attaque
        - poser un terrain en deuxième phase principale
        - lancer un rituel après le combat
        - je dois jouer mes créas avant d'attaquer
    concepts: [main-phase|end-of-combat, cast|play-land]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:505.1
        heading: Main Phase
        fingerprint: e07306b1ee
      - rule: cr@2026-08-07:505.6a
        heading: Main Phase
        fingerprint: 6b205d37a9
      - rule: cr@2026-08-07:505.6b
        heading: Main Phase
        fingerprint: e64fb3c4ce
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: end-of-turn-is-this-turn
    en:
      question: >-
        Does “until end of turn” last until my next turn, or through my opponents' turns?
      verdict: >-
        “Until end of turn” and “this turn” cover only the turn in progress, whoever's it is, never a
        whole round of the table.
      explanation: >-
        Used on your turn, the effect is gone before the next player untaps. Used on an opponent's turn,
        it ends with that turn. Only wording such as “until your next turn” lasts longer.
      example: >-
        You cast Heroic Intervention on one opponent's turn. Your permanents are unprotected again on
        the next opponent's turn.
      phrasings:
        - does until end of turn last a full rotation
        - is my pump still there when I block on their turn
        - if I cast it on my opponent's turn does it last until the end of my turn
        - does this turn mean the whole round
    fr:
      question: >-
        « Jusqu'à la fin du tour » dure-t-il jusqu'à mon prochain tour, ou pendant les tours adverses
        ?
      verdict: >-
        « Jusqu'à la fin du tour » et « ce tour-ci » ne couvrent que le tour en cours, quel que soit le
        joueur, jamais un tour de table.
      explanation: >-
        Utilisé à votre tour, l'effet a disparu avant que le joueur suivant ne dégage. Utilisé au tour
        d'un adversaire, il finit avec ce tour. Seule une formule comme « jusqu'à votre prochain tour
        » dure davantage.
      example: >-
        Vous lancez Intervention héroïque au tour d'un adversaire. Vos permanents ne sont plus protégés
        au tour de l'adversaire suivant.
      phrasings:
        - jusqu'à la fin du tour ça dure un tour de table
        - mon boost est encore là quand je bloque à son tour
        - lancé au tour adverse ça dure jusqu'à la fin de mon tour
        - ce tour-ci veut dire toute la ronde
    concepts: [until-end-of-turn, multiplayer|until-next-turn|block|as-long-as]
    twins: [counters-outlast-the-turn]
    cards:
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
    cites:
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: draw-and-untap-are-mandatory
    en:
      question: >-
        Can I choose not to draw for the turn, or not to untap?
      verdict: >-
        You must untap your permanents in your untap step and draw in your draw step. You can leave either
        out only if an effect or rule says so.
      explanation: >-
        Both happen automatically, before anyone can act in that step. A full hand or an empty library
        is no excuse.
      example: >-
        You can't decline your draw to avoid losing life to an opponent's Sheoldred, the Apocalypse, nor
        the extra card from Howling Mine.
      phrasings:
        - do I have to draw at the start of my turn
        - can I skip my draw so I don't deck myself
        - can I leave my creature tapped on purpose
        - do I have to untap everything
        - do I still draw if I have seven cards
        - is drawing for turn mandatory
    fr:
      question: >-
        Puis-je choisir de ne pas piocher pour le tour, ou de ne pas dégager ?
      verdict: >-
        Vous devez dégager vos permanents à votre étape de dégagement et piocher à votre étape de pioche.
        Seul un effet ou une règle peut vous en dispenser.
      explanation: >-
        Les deux se font automatiquement, avant que quiconque puisse agir dans l'étape. Une main pleine
        ou une bibliothèque vide n'y change rien.
      example: >-
        Vous ne pouvez refuser ni votre pioche pour échapper à Sheoldred, l'Apocalypse, ni la carte supplémentaire
        de la Mine rugissante.
      phrasings:
        - suis-je obligé de piocher en début de tour
        - puis-je refuser de piocher pour ne pas perdre à la meule
        - puis-je laisser ma créature engagée exprès
        - dois-je tout dégager
        - je pioche quand même si j'ai sept cartes
        - la pioche du tour est-elle obligatoire
    concepts: [must-or-may, draw-step|untap-step|untap|draw]
    cards:
      - name: Howling Mine
        fr: Mine rugissante
        fingerprint: 780d130ca1
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
    cites:
      - rule: cr@2026-08-07:504.1
        heading: Draw Step
        fingerprint: b5f06c0075
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: end-step-before-discard
    en:
      question: >-
        Do end step abilities happen before or after I discard to hand size?
      verdict: >-
        The end step and its triggers come first; you discard to hand size afterwards, in the cleanup
        step. Cards gained in the end step count for that discard.
      explanation: >-
        You can still cast instants in the end step, but it is too late for sorceries, lands and creatures
        without flash.
      example: >-
        You may spend the lands untapped by Wilderness Reclamation on instants before discarding. A card
        that Meren of Clan Nel Toth puts into your hand counts toward the seven.
      phrasings:
        - do I discard before or after my end step trigger
        - do I have to discard the cards I drew at end of turn
        - can I play the card I drew in my end step
        - can I discard to hand size first and then get it back
        - what order do things happen at the end of the turn
        - can I cast an instant before discarding
    fr:
      question: >-
        Les capacités de l'étape de fin passent-elles avant ou après la défausse à sept cartes ?
      verdict: >-
        L'étape de fin et ses capacités passent d'abord ; vous vous défaussez ensuite, à l'étape de nettoyage.
        Les cartes obtenues à l'étape de fin comptent pour cette défausse.
      explanation: >-
        Vous pouvez encore lancer des éphémères à l'étape de fin, mais il est trop tard pour les rituels,
        les terrains et les créatures sans le flash.
      example: >-
        Les terrains dégagés par le Reboisement des régions reculées peuvent payer des éphémères avant
        la défausse. Une carte que Meren du clan Nel Toth met dans votre main compte dans les sept.
      phrasings:
        - je me défausse avant ou après mon trigger de fin de tour
        - dois-je défausser les cartes piochées en fin de tour
        - puis-je jouer la carte piochée à mon étape de fin
        - puis-je me défausser d'abord puis récupérer la carte
        - dans quel ordre se passe la fin du tour
        - puis-je lancer un éphémère avant de me défausser
    concepts: [which-first|hand-size, end-step|end-step-trigger]
    cards:
      - name: Wilderness Reclamation
        fr: Reboisement des régions reculées
        fingerprint: 07204e14d5
      - name: Meren of Clan Nel Toth
        fr: Meren du clan Nel Toth
        fingerprint: 1d52c2b77b
    cites:
      - rule: cr@2026-08-07:512.1
        heading: Ending Phase
        fingerprint: f6dfa7eb6b
      - rule: cr@2026-08-07:514.1
        heading: Cleanup Step
        fingerprint: '2856201044'
      - rule: cr@2026-08-07:513.1
        heading: End Step
        fingerprint: 254f302674
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-combat-brings-nothing-else
    en:
      question: >-
        Where does an additional combat phase go, and does it come with a main phase or an untap step?
      verdict: >-
        An additional combat phase comes right after the phase that the effect names, in the same turn.
        It brings no main phase and no untapping unless the effect says so.
      explanation: >-
        “Until end of turn” effects carry on, and you get no new land play. If several phases are added
        at the same point, the one created last happens first.
      example: >-
        Aurelia, the Warleader attacks. That combat is followed at once by the next, with no chance to
        cast a sorcery between them. Your second main phase comes after both.
      phrasings:
        - do I get a main phase between two combats
        - does an extra combat give me an untap step
        - is an additional combat phase a new turn
        - do until end of turn effects last into the extra combat
        - when does the additional combat phase happen
    fr:
      question: >-
        Où se place une phase de combat supplémentaire, et apporte-t-elle une phase principale ou une
        étape de dégagement ?
      verdict: >-
        Une phase de combat supplémentaire suit aussitôt la phase que l'effet désigne, dans le même
        tour. Elle n'apporte ni phase principale ni dégagement, sauf si l'effet le dit.
      explanation: >-
        Les effets « jusqu'à la fin du tour » continuent, et vous ne jouez pas de terrain en plus. Si
        plusieurs phases sont ajoutées au même endroit, la dernière créée a lieu en premier.
      example: >-
        Aurélia, la Meneuse de guerre attaque. Ce combat est aussitôt suivi du second, sans pouvoir
        lancer de rituel entre les deux. Votre seconde phase principale vient ensuite.
      phrasings:
        - ai-je une phase principale entre deux combats
        - un combat supplémentaire donne-t-il une étape de dégagement
        - une phase de combat supplémentaire est-elle un nouveau tour
        - les effets jusqu'à la fin du tour durent pendant le deuxième combat ?
        - quand a lieu la phase de combat supplémentaire
    concepts: [extra-combat, main-phase|untap-step|extra-turn|turn-parts|until-end-of-turn|which-first]
    cards:
      - name: Aurelia, the Warleader
        fr: Aurélia, la Meneuse de guerre
        fingerprint: 722f830e66
    cites:
      - rule: cr@2026-08-07:500.8
        heading: General
        fingerprint: 63f662a94e
      - rule: cr@2026-08-07:505.1a
        heading: Main Phase
        fingerprint: ee28704abd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: extra-upkeep-or-beginning-phase
    en:
      question: >-
        What do I get from an additional upkeep step or an additional beginning phase?
      verdict: >-
        An additional upkeep triggers upkeep abilities again, with no untap or draw. An additional
        beginning phase has all three: untap, upkeep and draw. Neither is a new turn.
      explanation: >-
        It is inserted where the effect says, then the turn resumes. Summoning sickness doesn't wear
        off, “until your next turn” effects don't end, and you get no new land play. Echo, once paid,
        isn't due again.
      example: >-
        With Paradox Haze on you, you untap, take two upkeeps, then draw once. With Sphinx of the Second
        Sun, you untap, take an upkeep and draw after your second main phase, then go to your end step.
      phrasings:
        - do I untap or draw with an extra upkeep
        - do upkeep triggers happen again in a second upkeep
        - is an additional beginning phase a new turn
        - do I get a main phase after the additional beginning phase
    fr:
      question: >-
        Que m'apporte une étape d'entretien supplémentaire ou une phase de début supplémentaire ?
      verdict: >-
        Un entretien supplémentaire redéclenche les capacités d'entretien, sans dégagement ni pioche.
        Une phase de début supplémentaire comprend dégagement, entretien et pioche. Aucun n'est un
        nouveau tour.
      explanation: >-
        L'étape ou la phase s'insère là où l'effet le dit, puis le tour reprend. Le mal d'invocation
        demeure, les effets « jusqu'à votre prochain tour » aussi, et vous ne jouez pas de terrain en
        plus. L'écho, une fois payé, n'est pas dû de nouveau.
      example: >-
        Avec la Brume de paradoxe sur vous, vous dégagez, avez deux entretiens, puis piochez une fois.
        Avec le Sphinx du Second Soleil, dégagement, entretien et pioche suivent votre seconde phase
        principale, puis vient l'étape de fin.
      phrasings:
        - est-ce que je dégage ou pioche avec un entretien supplémentaire
        - les capacités se redéclenchent au deuxième entretien ?
        - une phase de début supplémentaire est-elle un nouveau tour
        - ai-je une phase principale après la phase de début supplémentaire
    concepts: [extra-upkeep]
    cards:
      - name: Paradox Haze
        fr: Brume de paradoxe
        fingerprint: 6ac0227cfa
      - name: Sphinx of the Second Sun
        fr: Sphinx du Second Soleil
        fingerprint: 67d22ca9b1
    cites:
      - rule: cr@2026-08-07:500.9
        heading: General
        fingerprint: 584c41a8be
      - rule: cr@2026-08-07:500.8
        heading: General
        fingerprint: 63f662a94e
      - rule: cr@2026-08-07:500.10
        heading: General
        fingerprint: 8967f147f2
      - rule: cr@2026-08-07:501.1
        heading: Beginning Phase
        fingerprint: f54e85d3c8
      - rule: cr@2026-08-07:702.30a
        heading: Echo
        fingerprint: 1c37a0d87d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: doesnt-untap-only-in-untap-step
    en:
      question: >-
        My creature doesn't untap during my untap step. Can something else untap it?
      verdict: >-
        “Doesn't untap during its controller's untap step” stops only that untapping: spells and
        abilities can still untap the permanent. The phrase doesn't tap it either.
      explanation: >-
        While untapped, it attacks, blocks and pays {T} as usual. If the effect is still there when it
        is tapped again, it stays tapped through your untap step.
      example: >-
        You untap a creature enchanted by Claustrophobia with an instant. It can block; once it attacks
        and taps, it is stuck again.
      phrasings:
        - can I untap a creature that doesn't untap with a spell
        - does doesn't untap during its untap step tap the creature
        - can an ability untap a frozen creature
        - it doesn't untap but is untapped now, can it attack
    fr:
      question: >-
        Ma créature ne se dégage pas pendant mon étape de dégagement. Autre chose peut-il la dégager ?
      verdict: >-
        « Ne se dégage pas pendant l'étape de dégagement » n'empêche que ce dégagement-là : sorts et
        capacités peuvent toujours dégager le permanent. Cette phrase ne l'engage pas non plus.
      explanation: >-
        Dégagé, il attaque, bloque et paie {T} normalement. Si l'effet est toujours là quand il est
        réengagé, il reste engagé à votre étape de dégagement.
      example: >-
        Vous dégagez avec un éphémère une créature enchantée par la Claustrophobie. Elle peut bloquer ;
        dès qu'elle s'engage pour attaquer, elle est de nouveau coincée.
      phrasings:
        - dégager avec un sort une créature qui ne se dégage pas
        - ne se dégage pas pendant l'étape de dégagement, ça engage la créature ?
        - une capacité peut dégager une créature gelée ?
        - elle ne se dégage pas mais elle est dégagée, peut-elle attaquer
    concepts: [doesnt-untap]
    twins: [stun-counter-untap]
    cards:
      - name: Claustrophobia
        fr: Claustrophobie
        fingerprint: f3d5b9d420
    cites:
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
      - rule: cr@2026-08-07:701.26b
        heading: Tap and Untap
        fingerprint: 38b89d6140
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: next-untap-step-effects-overlap
    en:
      question: >-
        Two effects say that my creature doesn't untap during my next untap step. Does it miss two?
      verdict: >-
        Several “doesn't untap during the next untap step” effects created before the same untap step
        don't add up: they all cover that step, and the permanent untaps in the one after.
      explanation: >-
        Each effect ends with that step, even if the permanent was already untapped. Exerting twice
        works the same way. Stun counters differ, as each one stops one untapping.
      example: >-
        Two Frost Lynx target your creature in the same turn. It stays tapped on your next turn and
        untaps on the following one.
      phrasings:
        - do two doesn't untap effects stack
        - frozen twice, does it stay tapped for two turns
        - is doesn't untap during the next untap step cumulative
        - do two freeze effects add up
    fr:
      question: >-
        Deux effets disent que ma créature ne se dégage pas à ma prochaine étape de dégagement. En
        manque-t-elle deux ?
      verdict: >-
        Plusieurs effets « ne se dégage pas pendant la prochaine étape de dégagement » créés avant la
        même étape ne se cumulent pas : tous portent sur celle-ci, et le permanent se dégage à la
        suivante.
      explanation: >-
        Chaque effet prend fin avec cette étape, même si le permanent était déjà dégagé. Surmener deux
        fois revient au même. Les marqueurs « étourdissement » diffèrent : chacun empêche un dégagement.
      example: >-
        Deux Lynx de gel ciblent votre créature dans le même tour. Elle reste engagée à votre prochain
        tour et se dégage au suivant.
      phrasings:
        - deux effets ne se dégage pas se cumulent ?
        - gelée deux fois, reste-t-elle engagée deux tours
        - ne se dégage pas à la prochaine étape de dégagement, c'est cumulatif ?
        - deux effets qui la gardent engagée s'additionnent ?
    concepts: [doesnt-untap, stacks-up|multiple-instances]
    twins: [skips-add-up, stun-counter-untap]
    cards:
      - name: Frost Lynx
        fr: Lynx de gel
        fingerprint: 6deae398fc
    cites:
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
      - rule: cr@2026-08-07:701.43b
        heading: Exert
        fingerprint: baca5da904
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
