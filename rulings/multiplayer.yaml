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
      - rule: cr@2026-04-17:800.4a
        heading: General
        fingerprint: c60bf196fa
      - rule: cr@2026-04-17:800.4d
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
      - rule: cr@2026-04-17:800.4a
        heading: General
        fingerprint: c60bf196fa
      - rule: cr@2026-04-17:110.2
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
      - rule: cr@2026-04-17:800.4a
        heading: General
        fingerprint: c60bf196fa
      - rule: cr@2026-04-17:610.3
        heading: One-Shot Effects
        fingerprint: 1ae33567ed
      - rule: cr@2026-04-17:800.4d
        heading: General
        fingerprint: 12ffae296e
      - rule: cr@2026-04-17:610.3c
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
      - rule: cr@2026-04-17:800.4m
        heading: General
        fingerprint: 7d031da5f0
      - rule: cr@2026-04-17:800.4j
        heading: General
        fingerprint: 577ea57fc4
      - rule: cr@2026-04-17:701.15a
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
      - rule: cr@2026-04-17:800.4e
        heading: General
        fingerprint: 782a46962c
      - rule: cr@2026-04-17:104.3a
        heading: Ending the Game
        fingerprint: cff49262df
      - rule: cr@2026-04-17:120.3f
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
      - rule: cr@2026-04-17:802.3
        heading: Attack Multiple Players Option
        fingerprint: aa26b55fe9
      - rule: cr@2026-04-17:802.4a
        heading: Attack Multiple Players Option
        fingerprint: a1eba8b494
      - rule: cr@2026-04-17:802.4
        heading: Attack Multiple Players Option
        fingerprint: 18557ae3b1
      - rule: cr@2026-04-17:903.2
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
      - rule: cr@2026-04-17:103.8c
        heading: Starting the Game
        fingerprint: 0e91d8a4b2
      - rule: cr@2026-04-17:103.5c
        heading: Starting the Game
        fingerprint: 57ff79da25
      - rule: cr@2026-04-17:103.8a
        heading: Starting the Game
        fingerprint: 1b00590d40
      - rule: cr@2026-04-17:103.8b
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
      - rule: cr@2026-04-17:810.9
        heading: Two-Headed Giant Variant
        fingerprint: ead83be42d
      - rule: cr@2026-04-17:102.3
        heading: Players
        fingerprint: 3b0fd6e332
      - rule: cr@2026-04-17:810.4
        heading: Two-Headed Giant Variant
        fingerprint: 0f30680268
      - rule: cr@2026-04-17:810.9d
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
      - rule: cr@2026-04-17:805.10d
        heading: Shared Team Turns Option
        fingerprint: 52945923cf
      - rule: cr@2026-04-17:805.10b
        heading: Shared Team Turns Option
        fingerprint: e0cccbdb72
      - rule: cr@2026-04-17:810.7
        heading: Two-Headed Giant Variant
        fingerprint: f17e2b2a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
