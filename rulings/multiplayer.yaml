title:
  en: Multiplayer
  fr: Multijoueur
rulings:
  - id: player-leaves-with-their-cards
    en:
      question: >-
        A player leaves a multiplayer game. What happens to their permanents, spells and abilities?
      verdict: >-
        When a player leaves a multiplayer game, everything they own leaves the game at once, and their
        spells and abilities on the stack never resolve.
      explanation: >-
        That includes their cards under other players' control. Their permanents don't go to a graveyard,
        so they don't die, and no further trigger of that player goes on the stack.
      example: >-
        A player concedes with Wrath of God on the stack and Grizzly Bears on the battlefield. Nothing
        is destroyed, and your Blood Artist does not trigger for the Bears.
      phrasings:
        - opponent is eliminated, does their spell still resolve
        - what happens to a dead player's board
        - do death triggers happen when someone scoops
        - I kill a player in response to their ability
    fr:
      question: >-
        Un joueur quitte une partie multijoueur. Que deviennent ses permanents, ses sorts et ses capacités
        ?
      verdict: >-
        Quand un joueur quitte une partie multijoueur, tout ce qu'il possède la quitte aussitôt, et ses
        sorts et capacités sur la pile ne se résolvent jamais.
      explanation: >-
        Cela inclut ses cartes contrôlées par d'autres joueurs. Ses permanents ne vont pas au cimetière,
        donc ne meurent pas, et plus aucun de ses déclenchements ne va sur la pile.
      example: >-
        Un joueur concède avec la Colère de Dieu sur la pile et des Grizzlis sur le champ de bataille.
        Rien n'est détruit, et votre Artiste de sang ne se déclenche pas pour les Grizzlis.
      phrasings:
        - un adversaire est éliminé, son sort se résout quand même
        - que devient le board d'un joueur mort
        - les triggers de mort partent quand quelqu'un concède
        - je tue un joueur en réponse à sa capacité
    concepts: [player-leaves]
    twins: [player-leaves-with-stolen-permanents]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:800.4a
        heading: General
        fingerprint: c60bf196fa
      - rule: cr@2026-08-07:800.4d
        heading: General
        fingerprint: 12ffae296e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: player-leaves-with-stolen-permanents
    en:
      question: >-
        A player who controls one of my cards leaves the game. Do I get it back?
      verdict: >-
        When a player controlling your card leaves the game, you get it back if a control-changing effect
        took it; if it entered under their control, it is exiled.
      explanation: >-
        Effects that give the departing player control end, and whatever they still control after that
        is exiled. In the other direction, a card you took leaves the game with its owner.
      example: >-
        When that opponent loses, the creature they took with Mind Control returns to you, but the one
        they got from your library with Bribery is exiled.
      phrasings:
        - the player who stole my creature died
        - do I keep a stolen permanent when its owner loses
        - they reanimated my creature and then got eliminated
        - thief concedes, where does my card go
    fr:
      question: >-
        Un joueur qui contrôle une de mes cartes quitte la partie. Est-ce que je la récupère ?
      verdict: >-
        Si un joueur qui contrôle votre carte quitte la partie, elle vous revient si un effet de changement
        de contrôle vous l'a prise ; arrivée sous son contrôle, elle est exilée.
      explanation: >-
        Les effets qui donnent le contrôle au joueur partant cessent, et ce qu'il contrôle encore ensuite
        est exilé. Dans l'autre sens, une carte que vous avez prise quitte la partie avec son propriétaire.
      example: >-
        Quand cet adversaire perd, la créature prise avec le Contrôle mental vous revient, mais celle
        tirée de votre bibliothèque avec la Subornation est exilée.
      phrasings:
        - le joueur qui a volé ma créature est mort
        - je garde un permanent volé quand son propriétaire perd
        - il a réanimé ma créature puis s'est fait éliminer
        - le voleur concède, où va ma carte
    concepts: [player-leaves, control-change|owner]
    twins: [player-leaves-with-their-cards]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Bribery
        fr: Subornation
        fingerprint: 7ee64e60b3
    cites:
      - rule: cr@2026-08-07:800.4a
        heading: General
        fingerprint: c60bf196fa
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: player-leaves-with-exiled-cards
    en:
      question: >-
        A player whose permanent was keeping my card in exile leaves the game. Does my card return?
      verdict: >-
        When a player leaves the game, a card of yours their permanent exiled “until” it leaves returns;
        one that a separate trigger was to return stays in exile.
      explanation: >-
        The permanent leaves with its owner. An “until” effect then ends by itself, without the stack,
        whereas a trigger controlled by a departed player is never put on the stack.
      example: >-
        When their owner loses, the card under Banishing Light comes back, but the card under Oblivion
        Ring stays in exile.
      phrasings:
        - O-ring owner dies in multiplayer
        - do I get my exiled creature back when that player is eliminated
        - opponent scoops with my permanent under their enchantment
        - temporary exile and the player loses
    fr:
      question: >-
        Un joueur dont un permanent gardait ma carte en exil quitte la partie. Ma carte revient-elle ?
      verdict: >-
        Si un joueur quitte la partie, votre carte exilée « jusqu'à ce que » son permanent parte revient
        ; celle qu'une capacité déclenchée distincte devait renvoyer reste en exil.
      explanation: >-
        Le permanent part avec son propriétaire. Un effet « jusqu'à ce que » prend alors fin de lui-même,
        sans la pile, tandis qu'un déclenchement contrôlé par un joueur parti n'est jamais mis sur la
        pile.
      example: >-
        Quand leur propriétaire perd, la carte sous la Lumière de bannissement revient, mais celle sous
        le Cercle de l'oubli reste en exil.
      phrasings:
        - le propriétaire de l'O-ring meurt en multi
        - je récupère ma créature exilée quand ce joueur est éliminé
        - l'adversaire concède avec mon permanent sous son enchantement
        - exil temporaire et le joueur perd
    concepts: [player-leaves, exile-until|exile]
    cards:
      - name: Banishing Light
        fr: Lumière de bannissement
        fingerprint: 232056bea4
      - name: Oblivion Ring
        fr: Cercle de l'oubli
        fingerprint: 229a75049d
    cites:
      - rule: cr@2026-08-07:800.4a
        heading: General
        fingerprint: c60bf196fa
      - rule: cr@2026-08-07:610.3
        heading: One-Shot Effects
        fingerprint: 1ae33567ed
      - rule: cr@2026-08-07:800.4d
        heading: General
        fingerprint: 12ffae296e
      - rule: cr@2026-08-07:610.3c
        heading: One-Shot Effects
        fingerprint: 92db9682c7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: player-leaves-until-next-turn
    en:
      question: >-
        A player leaves the game while an effect of theirs lasts “until your next turn”. When does it
        end?
      verdict: >-
        When a player leaves the game, an effect of theirs that lasts “until your next turn” goes on until
        that player's next turn would have begun.
      explanation: >-
        It neither stops as they leave nor becomes permanent. If they leave during their own turn, that
        turn is still played to its end.
      example: >-
        A player casts Disrupt Decorum, then is eliminated. The creatures stay goaded until the point
        where that player's turn would have come.
      phrasings:
        - does goad end when the goading player dies
        - until your next turn but that player lost
        - do effects last forever if their controller is eliminated
        - duration tied to a dead player's turn
    fr:
      question: >-
        Un joueur quitte la partie alors qu'un de ses effets dure « jusqu'à votre prochain tour ». Quand
        cesse-t-il ?
      verdict: >-
        Quand un joueur quitte la partie, un de ses effets qui dure « jusqu'à votre prochain tour » continue
        jusqu'au moment où son prochain tour aurait commencé.
      explanation: >-
        Il ne s'arrête pas à son départ et ne devient pas permanent. Si le joueur part pendant son propre
        tour, ce tour est quand même joué jusqu'au bout.
      example: >-
        Un joueur lance le Bouleversement des convenances, puis est éliminé. Les créatures restent incitées
        jusqu'au moment où son tour serait venu.
      phrasings:
        - le goad s'arrête quand le joueur qui a incité meurt
        - jusqu'à votre prochain tour mais ce joueur a perdu
        - les effets durent pour toujours si leur contrôleur est éliminé
        - durée liée au tour d'un joueur mort
    concepts: [player-leaves, continuous-effect|goad|until-end-of-turn]
    cards:
      - name: Disrupt Decorum
        fr: Bouleversement des convenances
        fingerprint: f7a841b6ae
    cites:
      - rule: cr@2026-08-07:800.4m
        heading: General
        fingerprint: 7d031da5f0
      - rule: cr@2026-08-07:800.4j
        heading: General
        fingerprint: 577ea57fc4
      - rule: cr@2026-08-07:701.15a
        heading: Goad
        fingerprint: ef01583c1b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attacked-player-concedes
    en:
      question: >-
        The player I am attacking leaves the game before combat damage. Do my creatures still deal damage?
      verdict: >-
        If an attacked player leaves the game before combat damage, none is assigned to them, so there
        is no lifelink gain or damage trigger from hitting them.
      explanation: >-
        The rules let a player concede at any time. Your attackers don't switch to another opponent.
      example: >-
        Vampire Nighthawk attacks a player, who concedes before damage. You gain no life.
      phrasings:
        - scooping to deny lifelink
        - opponent concedes in response to my attack, do I get my triggers
        - can my attackers hit someone else if the defender is eliminated
        - player dies to first strike, what about the regular damage
    fr:
      question: >-
        Le joueur que j'attaque quitte la partie avant les blessures de combat. Mes créatures infligent-elles
        quand même leurs blessures ?
      verdict: >-
        Si un joueur attaqué quitte la partie avant les blessures de combat, aucune ne lui est attribuée
        : ni lien de vie, ni déclenchement lié à ces blessures.
      explanation: >-
        Les règles permettent de concéder à tout moment. Vos attaquants ne se reportent pas sur un autre
        adversaire.
      example: >-
        Le Faucon de nuit vampire attaque un joueur, qui concède avant les blessures. Vous ne gagnez pas
        de points de vie.
      phrasings:
        - concéder pour priver du lifelink
        - l'adversaire concède en réponse à mon attaque, j'ai mes triggers
        - mes attaquants peuvent taper un autre joueur si le défenseur est éliminé
        - le joueur meurt sur l'initiative, et les dégâts normaux
    concepts: [concede|player-leaves, attack|combat-damage]
    cards:
      - name: Vampire Nighthawk
        fr: Faucon de nuit vampire
        fingerprint: d5ca7b4855
    cites:
      - rule: cr@2026-08-07:800.4e
        heading: General
        fingerprint: 782a46962c
      - rule: cr@2026-08-07:104.3a
        heading: Ending the Game
        fingerprint: cff49262df
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attacking-several-players
    en:
      question: >-
        In a free-for-all game such as Commander, can I attack several players, and can others block for
        them?
      verdict: >-
        In a free-for-all game, you can split your attackers among opponents; each blocks only creatures
        attacking them, their planeswalkers or battles they protect.
      explanation: >-
        Each attacker is given one player, planeswalker or battle as it is declared. The defenders then
        declare their blocks one after the other, in turn order.
      example: >-
        Hill Giant attacks one opponent and Grizzly Bears another. The second opponent can't block the
        Giant.
      phrasings:
        - can I swing at two people at once in EDH
        - can I block for another player
        - split my attack between opponents
        - who declares blockers first in a pod
    fr:
      question: >-
        Dans une partie chacun pour soi comme le Commander, puis-je attaquer plusieurs joueurs, et d'autres
        peuvent-ils bloquer pour eux ?
      verdict: >-
        En chacun pour soi, vous pouvez répartir vos attaquants entre vos adversaires ; chacun ne bloque
        que ce qui l'attaque, lui, ses planeswalkers ou les batailles qu'il protège.
      explanation: >-
        Chaque attaquant reçoit un joueur, un planeswalker ou une bataille à sa déclaration. Les défenseurs
        déclarent ensuite leurs blocages l'un après l'autre, dans l'ordre du tour.
      example: >-
        Le Géant des collines attaque un adversaire et les Grizzlis un autre. Le second adversaire ne
        peut pas bloquer le Géant.
      phrasings:
        - je peux attaquer deux joueurs à la fois en EDH
        - je peux bloquer pour un autre joueur
        - répartir mon attaque entre les adversaires
        - qui déclare ses bloqueurs en premier en multi
    concepts: [multiplayer, attack|block]
    twins: [two-headed-giant-blocking]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:802.3
        heading: Attack Multiple Players Option
        fingerprint: aa26b55fe9
      - rule: cr@2026-08-07:802.4a
        heading: Attack Multiple Players Option
        fingerprint: a1eba8b494
      - rule: cr@2026-08-07:802.4
        heading: Attack Multiple Players Option
        fingerprint: 18557ae3b1
      - rule: cr@2026-08-07:903.2
        heading: Commander
        fingerprint: e96add3c57
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: multiplayer-first-draw
    en:
      question: >-
        In a multiplayer game, does the starting player draw on their first turn, and is there a free
        mulligan?
      verdict: >-
        With three or more players, the first mulligan is free and the starting player draws on turn one,
        except that Two-Headed Giant's starting team skips that draw.
      explanation: >-
        The first mulligan costs no card in any multiplayer game. A two-player Commander game is not multiplayer:
        the starting player skips the draw and no mulligan is free.
      example: >-
        In a four-player Commander game, you mulligan once, keep all seven cards, go first and draw an
        eighth.
      phrasings:
        - do you draw on turn one in commander
        - is the first mulligan free in EDH
        - going first in a four player pod
        - first player draw in 1v1 commander
    fr:
      question: >-
        En multijoueur, le premier joueur pioche-t-il à son premier tour, et y a-t-il un mulligan gratuit
        ?
      verdict: >-
        À trois joueurs ou plus, le premier mulligan est gratuit et le premier joueur pioche à son premier
        tour, sauf que l'équipe qui commence en Troll à deux têtes passe cette pioche.
      explanation: >-
        Le premier mulligan ne coûte aucune carte dans toute partie multijoueur. Une partie de Commander
        à deux n'est pas multijoueur : le premier joueur ne pioche pas et aucun mulligan n'est gratuit.
      example: >-
        Dans un Commander à quatre, vous prenez un mulligan, gardez vos sept cartes, commencez et en piochez
        une huitième.
      phrasings:
        - on pioche au tour un en commander
        - le premier mulligan est gratuit en EDH
        - commencer dans une table de quatre
        - pioche du premier joueur en commander à deux
    concepts: [multiplayer|commander, game-start|mulligan]
    cites:
      - rule: cr@2026-08-07:103.8c
        heading: Starting the Game
        fingerprint: 0e91d8a4b2
      - rule: cr@2026-08-07:103.5c
        heading: Starting the Game
        fingerprint: 57ff79da25
      - rule: cr@2026-08-07:103.8a
        heading: Starting the Game
        fingerprint: 1b00590d40
      - rule: cr@2026-08-07:103.8b
        heading: Starting the Game
        fingerprint: 1e0a9fc5ce
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-headed-giant-each-opponent
    en:
      question: >-
        In Two-Headed Giant, how do effects on “each opponent” or “each player” change the shared life
        total?
      verdict: >-
        In Two-Headed Giant, damage, life loss or life gain for each opponent counts twice for the team;
        setting each player's life total affects only one teammate.
      explanation: >-
        Damage, loss and gain happen to individual players, and the result is then applied to the team.
        Likewise, life gained by your teammate is not life that you gained.
      example: >-
        Siege Rhino makes each opponent lose 3 life: the opposing team loses 6, and yours gains 3.
      phrasings:
        - does each opponent loses life hit twice in 2HG
        - drain doubled in two-headed giant
        - damage to each player with a shared life total
        - my teammate gains life, does my ability trigger
    fr:
      question: >-
        En Troll à deux têtes, comment les effets sur « chaque adversaire » ou « chaque joueur » modifient-ils
        le total de points de vie commun ?
      verdict: >-
        En Troll à deux têtes, blessures, pertes et gains de points de vie pour chaque adversaire comptent
        deux fois ; fixer le total de chaque joueur n'affecte qu'un des équipiers.
      explanation: >-
        Blessures, pertes et gains concernent chaque joueur, puis le résultat est appliqué à l'équipe.
        De même, les points de vie gagnés par votre équipier ne sont pas gagnés par vous.
      example: >-
        Le Rhinocéros de siège fait perdre 3 points de vie à chaque adversaire : l'équipe adverse en perd
        6, et la vôtre en gagne 3.
      phrasings:
        - chaque adversaire perd des PV compte double en 2HG
        - drain doublé en troll à deux têtes
        - dégâts à chaque joueur avec des PV partagés
        - mon équipier gagne des PV, ma capacité se déclenche
    concepts: [two-headed-giant, life-loss|damage|life-gain]
    cards:
      - name: Siege Rhino
        fr: Rhinocéros de siège
        fingerprint: 4566a393ea
    cites:
      - rule: cr@2026-08-07:810.9
        heading: Two-Headed Giant Variant
        fingerprint: ead83be42d
      - rule: cr@2026-08-07:102.3
        heading: Players
        fingerprint: 3b0fd6e332
      - rule: cr@2026-08-07:810.4
        heading: Two-Headed Giant Variant
        fingerprint: 0f30680268
      - rule: cr@2026-08-07:810.9d
        heading: Two-Headed Giant Variant
        fingerprint: 8d437d7cf6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-headed-giant-blocking
    en:
      question: >-
        In Two-Headed Giant, can I block a creature that attacks my teammate?
      verdict: >-
        In Two-Headed Giant, the defending team blocks together, so your creatures can block attackers
        aimed at you or at your teammate.
      explanation: >-
        The attacking team also makes one combined attack, but says which player, planeswalker or battle
        each creature attacks.
      example: >-
        Hill Giant attacks your teammate. Your Grizzly Bears and your teammate's Llanowar Elves can block
        it together.
      phrasings:
        - can I block for my partner in 2HG
        - do we attack a player or the team in two-headed giant
        - double block with one creature from each teammate
        - protect my teammate's planeswalker with my blockers
    fr:
      question: >-
        En Troll à deux têtes, puis-je bloquer une créature qui attaque mon équipier ?
      verdict: >-
        En Troll à deux têtes, l'équipe défenseuse bloque ensemble : vos créatures peuvent bloquer les
        attaquants qui vous visent, vous ou votre équipier.
      explanation: >-
        L'équipe attaquante fait elle aussi une seule attaque commune, mais annonce quel joueur, quel
        planeswalker ou quelle bataille chaque créature attaque.
      example: >-
        Le Géant des collines attaque votre équipier. Vos Grizzlis et ses Elfes de Llanowar peuvent le
        bloquer ensemble.
      phrasings:
        - je peux bloquer pour mon partenaire en 2HG
        - on attaque un joueur ou l'équipe en troll à deux têtes
        - double bloc avec une créature de chaque équipier
        - protéger le planeswalker de mon équipier avec mes bloqueurs
    concepts: [two-headed-giant, attack|block]
    twins: [attacking-several-players]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:805.10d
        heading: Shared Team Turns Option
        fingerprint: 52945923cf
      - rule: cr@2026-08-07:805.10b
        heading: Shared Team Turns Option
        fingerprint: e0cccbdb72
      - rule: cr@2026-08-07:810.7
        heading: Two-Headed Giant Variant
        fingerprint: f17e2b2a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-vote
    en:
      question: >-
        How does voting work?
      verdict: >-
        In a vote, each player picks one of the listed options, starting with the stated player and going
        in turn order.
      explanation: >-
        Votes are made during resolution, so any response has to come before the result is known. Each
        player must pick an option, and someone with extra votes makes them all when their turn to vote
        comes.
      phrasings:
        - who votes first with will of the council
        - can I respond after seeing the votes
        - can I abstain from a vote
    fr:
      question: >-
        Comment fonctionne un vote ?
      verdict: >-
        Lors d'un vote, chaque joueur choisit une des options proposées, en commençant par le joueur indiqué
        et dans l'ordre du tour.
      explanation: >-
        On vote pendant la résolution : toute réponse doit donc venir avant de connaître le résultat.
        Chacun doit choisir une option, et un joueur qui a des votes en plus les exprime tous quand vient
        son tour.
      phrasings:
        - qui vote en premier avec volonté du conseil
        - je peux répondre après avoir vu les votes ?
        - peut-on s'abstenir de voter
    concepts: [vote]
    cites:
      - rule: cr@2026-08-07:701.38a
        heading: Vote
        fingerprint: 8bdf8c84bb
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:701.38d
        heading: Vote
        fingerprint: edabe7b2d4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-face-a-villainous-choice
    en:
      question: >-
        How does facing a villainous choice work?
      verdict: >-
        A player facing a villainous choice picks one of the two options, and everything in that option
        is carried out.
      explanation: >-
        Unlike most choices, they may pick an option that is impossible, and then only what can be done
        is done. Several players face it one at a time in turn order, starting with the active player.
      phrasings:
        - who chooses in a villainous choice
        - villainous choice, can I pick discard with an empty hand
        - each opponent faces a villainous choice, in what order
    fr:
      question: >-
        Comment fonctionne « face a villainous choice » ?
      verdict: >-
        Un joueur confronté à un « villainous choice » choisit l'une des deux options, et tout ce qu'elle
        indique est effectué.
      explanation: >-
        Contrairement à la plupart des choix, il peut prendre une option impossible : on n'en fait alors
        que ce qui est faisable. Plusieurs joueurs y passent un par un dans l'ordre du tour, en commençant
        par le joueur actif.
      phrasings:
        - qui choisit dans un villainous choice
        - villainous choice, je peux choisir la défausse avec une main vide ?
        - villainous choice pour chaque adversaire, dans quel ordre
    concepts: [face-a-villainous-choice]
    cites:
      - rule: cr@2026-08-07:701.55a
        heading: Face a Villainous Choice
        fingerprint: 681818ca42
      - rule: cr@2026-08-07:701.55b
        heading: Face a Villainous Choice
        fingerprint: 8969d375aa
      - rule: cr@2026-08-07:701.55d
        heading: Face a Villainous Choice
        fingerprint: a4b375e2b5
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
      - rule: cr@2026-08-07:810.5
        heading: Two-Headed Giant Variant
        fingerprint: 9dd1bb5160
      - rule: cr@2026-08-07:810.4
        heading: Two-Headed Giant Variant
        fingerprint: 0f30680268
      - rule: cr@2026-08-07:805.4b
        heading: Shared Team Turns Option
        fingerprint: ad34387ac7
      - rule: cr@2026-08-07:805.4c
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
      - rule: cr@2026-08-07:810.8a
        heading: Two-Headed Giant Variant
        fingerprint: ead11fc0ec
      - rule: cr@2026-08-07:810.8b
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
      - rule: cr@2026-08-07:810.8d
        heading: Two-Headed Giant Variant
        fingerprint: e323e581dc
      - rule: cr@2026-08-07:810.10
        heading: Two-Headed Giant Variant
        fingerprint: ed976ef672
      - rule: cr@2026-08-07:704.5c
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
      - rule: cr@2026-08-07:810.9a
        heading: Two-Headed Giant Variant
        fingerprint: d63825ff61
      - rule: cr@2026-08-07:810.9c
        heading: Two-Headed Giant Variant
        fingerprint: c75db75d94
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: any-player-may-respond
    en:
      question: >-
        In a multiplayer game, can I respond to a spell or act in a combat that doesn't involve me?
      verdict: >-
        In multiplayer, every player gets priority in turn order before anything on the stack resolves
        or a step ends, even those who aren't involved.
      explanation: >-
        So you may cast instants and activate abilities to help or hinder anyone. Ordinarily only the
        untap and cleanup steps give nobody priority.
      example: >-
        One opponent aims Murder at another opponent's creature. You may cast Counterspell on it.
      phrasings:
        - can I counter a spell aimed at another player
        - can a third player jump in during someone else's combat
        - who gets to respond first in a four player pod
        - can I save another player's creature with an instant in edh
    fr:
      question: >-
        En multijoueur, puis-je répondre à un sort ou agir dans un combat qui ne me concerne pas ?
      verdict: >-
        En multijoueur, chaque joueur reçoit la priorité dans l'ordre du tour avant qu'un sort se résolve
        ou qu'une étape finisse, même s'il n'est pas concerné.
      explanation: >-
        Vous pouvez donc lancer des éphémères et activer des capacités pour aider ou gêner n'importe qui.
        D'ordinaire, seules les étapes de dégagement et de nettoyage se passent sans priorité.
      example: >-
        Un adversaire vise la créature d'un autre avec Homicide. Vous pouvez y répondre par Contresort.
      phrasings:
        - je peux contrer un sort qui vise un autre joueur
        - un troisième joueur peut intervenir dans le combat des autres
        - qui répond en premier à quatre joueurs
        - sauver la créa d'un autre joueur avec un éphémère en multi
    concepts: [multiplayer, respond|priority]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
      - rule: cr@2026-08-07:117.4
        heading: Timing and Priority
        fingerprint: 1fb3d9ad32
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: drain-gain-in-multiplayer
    en:
      question: >-
        “Each opponent loses 1 life and you gain 1 life.” Do I gain 1 for each opponent?
      verdict: >-
        With “each opponent loses 1 life and you gain 1 life”, you gain just 1. You gain the total only
        if the card says “the life lost this way” or similar.
      explanation: >-
        Each opponent loses the full amount in both cases; it isn't divided among them.
      example: >-
        Against three opponents, a Zulaport Cutthroat trigger gains you 1 life. Gray Merchant of Asphodel
        with a devotion of 2 gains you 6.
      phrasings:
        - do I gain life per opponent when I drain the table
        - three opponents lose 1, do I gain 3
        - how much do I gain from life lost this way in a pod
        - does drain scale with the number of players
    fr:
      question: >-
        Un effet retire 1 point de vie à chaque adversaire et m'en fait gagner 1. Est-ce que j'en gagne
        1 par adversaire ?
      verdict: >-
        Si un effet retire 1 point de vie à chaque adversaire et dit « vous gagnez 1 point de vie »,
        vous n'en gagnez qu'un. Pour le total, la carte doit parler des points ainsi perdus.
      explanation: >-
        Dans les deux cas, chaque adversaire perd la quantité entière ; elle n'est pas répartie entre
        eux.
      example: >-
        Contre trois adversaires, un déclenchement du Surineur de Zulaport vous rapporte 1 point de vie.
        Le Marchand gris d'Asphodèle, avec une dévotion de 2, vous en rapporte 6.
      phrasings:
        - je gagne des PV par adversaire quand je draine la table
        - trois adversaires perdent 1, je gagne 3
        - combien je gagne avec les points de vie perdus de cette manière en multi
        - le drain dépend du nombre de joueurs
    concepts: [life-loss, life-gain, multiplayer]
    cards:
      - name: Zulaport Cutthroat
        fr: Surineur de Zulaport
        fingerprint: a3da868836
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:119.3
        heading: Life
        fingerprint: d2a9791b38
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cannot-pay-for-another-player
    en:
      question: >-
        Can I lend mana to another player, or pay a cost for them?
      verdict: >-
        Each player pays their own costs with their own mana. You can't lend mana or pay for someone else,
        unless a card allows it.
      explanation: >-
        Mana goes to the pool of the player who adds it and can't be handed over, whatever deal is made.
        The assist keyword is one exception.
      example: >-
        An opponent wants to attack through a third player's Propaganda. You can't pay the {2} for them.
      phrasings:
        - can I pay the tax for my friend
        - can I tap my lands to help another player cast a spell
        - can we share mana in commander
        - can someone else pay the ward cost for me
    fr:
      question: >-
        Puis-je prêter du mana à un autre joueur, ou payer un coût à sa place ?
      verdict: >-
        Chaque joueur paie ses propres coûts avec son propre mana. Vous ne pouvez ni prêter du mana ni
        payer pour un autre, sauf si une carte le permet.
      explanation: >-
        Le mana va dans la réserve du joueur qui l'ajoute et ne se cède pas, quel que soit l'accord
        conclu. Le mot-clé assist est une exception.
      example: >-
        Un adversaire veut attaquer malgré la Propagande d'un troisième joueur. Vous ne pouvez pas payer
        les {2} pour lui.
      phrasings:
        - je peux payer la taxe pour mon pote
        - engager mes terrains pour aider un autre joueur à lancer un sort
        - on peut partager le mana en commander
        - un autre peut payer la parade à ma place
    concepts: [multiplayer, mana|mana-pool, cost|unless-pay]
    cards:
      - name: Propaganda
        fr: Propagande
        fingerprint: 89b1a78936
    cites:
      - rule: cr@2026-08-07:118.3a
        heading: Costs
        fingerprint: 047e126673
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
      - rule: cr@2026-08-07:702.132a
        heading: Assist
        fingerprint: 202e00df96
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: eliminated-player-is-not-an-opponent
    en:
      question: >-
        Does a player who has lost still count as an opponent?
      verdict: >-
        A player who has left the game is no longer an opponent. Anything that counts or affects your
        opponents now sees only those still playing.
      explanation: >-
        How many players began the game doesn't matter.
      example: >-
        Once a Commander game is down to two players, Luxury Suite enters tapped and Gray Merchant of
        Asphodel drains only one opponent.
      phrasings:
        - do dead players count as opponents
        - does my land enter tapped when only one opponent is left
        - do eliminated players count for each opponent
        - does it count the opponents I started with
    fr:
      question: >-
        Un joueur qui a perdu compte-t-il encore comme un adversaire ?
      verdict: >-
        Un joueur qui a quitté la partie n'est plus un adversaire. Ce qui compte ou affecte vos adversaires
        ne voit plus que ceux qui jouent encore.
      explanation: >-
        Le nombre de joueurs au début de la partie n'a pas d'importance.
      example: >-
        Quand il ne reste que deux joueurs en Commander, l'Appartement de luxe arrive engagé et le Marchand
        gris d'Asphodèle ne draine qu'un adversaire.
      phrasings:
        - les joueurs morts comptent comme adversaires
        - mon terrain arrive engagé s'il ne reste qu'un adversaire
        - les joueurs éliminés comptent pour chaque adversaire
        - ça compte les adversaires du début de partie
    concepts: [player-leaves, each-opponent|for-each|enters-tapped|counts-as]
    cards:
      - name: Luxury Suite
        fr: Appartement de luxe
        fingerprint: 9d08642726
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-08-07:104.5
        heading: Ending the Game
        fingerprint: b36155e55d
      - rule: cr@2026-08-07:800.4
        heading: General
        fingerprint: 0367c3884c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: goaded-by-several-players
    en:
      question: >-
        My creature is goaded by several players. Whom must it attack?
      verdict: >-
        If several players have goaded your creature, it must attack, if able, an opponent who has not.
        If all your opponents have, it must still attack one of them if able, and you pick which.
      explanation: >-
        Each player's goad adds requirements, and you must obey as many as you can. Attacking a
        planeswalker or a battle obeys fewer than attacking a player.
      example: >-
        Two of your three opponents each resolve Disrupt Decorum: your creatures must attack the third.
      phrasings:
        - my creature was goaded by two players
        - goaded by everyone, does it still attack
        - two different opponents goaded the same creature
        - can it attack a planeswalker if goaded by all my opponents
    fr:
      question: >-
        Ma créature est incitée par plusieurs joueurs. Qui doit-elle attaquer ?
      verdict: >-
        Si plusieurs joueurs ont incité votre créature, elle doit attaquer si possible un adversaire qui
        ne l'a pas fait. Si tous vos adversaires l'ont fait, elle doit quand même attaquer si possible
        l'un d'eux, à votre choix.
      explanation: >-
        L'incitation de chaque joueur ajoute des obligations, et il faut en respecter le plus possible.
        Attaquer un planeswalker ou une bataille en respecte moins qu'attaquer un joueur.
      example: >-
        Deux de vos trois adversaires résolvent chacun un Bouleversement des convenances : vos créatures
        doivent attaquer le troisième.
      phrasings:
        - ma créature est incitée par deux joueurs
        - incitée par tout le monde, elle attaque quand même
        - deux adversaires ont goad la même créature
        - attaquer un planeswalker si elle est incitée par tous mes adversaires
    concepts: [goad, goaded-by-several]
    cards:
      - name: Disrupt Decorum
        fr: Bouleversement des convenances
        fingerprint: f7a841b6ae
    cites:
      - rule: cr@2026-08-07:701.15c
        heading: Goad
        fingerprint: bcb7516566
      - rule: cr@2026-08-07:701.15b
        heading: Goad
        fingerprint: 3389449bf6
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: goaded-with-one-opponent
    en:
      question: >-
        My only opponent goaded my creature. Must it still attack?
      verdict: >-
        If the player who goaded a creature is its controller's only opponent, it must still attack if
        able: that player, or one of their planeswalkers or a battle they protect.
      explanation: >-
        Goad never forbids attacking that player. It asks for an attack, and for another player if
        possible; you obey the part that you can.
      example: >-
        In a two-player game, Disrupt Decorum forces your creatures to attack the side of the player who
        cast it.
      phrasings:
        - does goad work in a two-player game
        - goad with one opponent left
        - does a goaded creature attack the goader in 1v1
        - my only opponent goaded it, can it stay home
    fr:
      question: >-
        Mon seul adversaire a incité ma créature. Doit-elle quand même attaquer ?
      verdict: >-
        Si le joueur qui a incité une créature est le seul adversaire de son contrôleur, elle doit quand
        même attaquer si possible : ce joueur, un de ses planeswalkers ou une bataille qu'il protège.
      explanation: >-
        Inciter n'interdit jamais d'attaquer ce joueur. Cela exige une attaque, et un autre joueur si
        possible ; vous respectez la partie qui peut l'être.
      example: >-
        À deux joueurs, le Bouleversement des convenances force vos créatures à attaquer le camp de
        celui qui l'a lancé.
      phrasings:
        - inciter marche dans une partie à deux
        - goad quand il reste un seul adversaire
        - une créature incitée attaque celui qui l'a incitée en 1v1
        - mon seul adversaire l'a incitée, elle peut rester en défense
    concepts: [goad, goaded-in-a-duel]
    twins: [goaded-by-several-players]
    cards:
      - name: Disrupt Decorum
        fr: Bouleversement des convenances
        fingerprint: f7a841b6ae
    cites:
      - rule: cr@2026-08-07:701.15b
        heading: Goad
        fingerprint: 3389449bf6
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
