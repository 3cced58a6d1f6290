title:
  en: Replacement effects
  fr: Effets de remplacement
rulings:
  - id: replacement-order-who-chooses
    en:
      question: >-
        Several replacement effects would apply to the same event. Who picks the order?
      verdict: >-
        The affected player, or the affected object's controller, orders the replacement effects that
        apply to one event; who controls the effects is irrelevant.
      explanation: >-
        That player applies one, then picks again among those that still apply. For a card with no controller,
        its owner chooses. A few kinds have to go first, starting with a spell's replacement of its own
        effect.
      example: >-
        You sacrifice Darksteel Colossus while an opponent has Rest in Peace. You decide whether it is
        exiled or shuffled into your library.
      phrasings:
        - two instead effects at once, which applies
        - who orders replacement effects
        - do replacement effects use timestamps or APNAP
        - both cards want to replace the same thing
    fr:
      question: >-
        Plusieurs effets de remplacement s'appliqueraient au même événement. Qui choisit l'ordre ?
      verdict: >-
        Le joueur affecté, ou le contrôleur de l'objet affecté, choisit l'ordre des effets de remplacement
        d'un même événement ; peu importe qui contrôle ces effets.
      explanation: >-
        Ce joueur en applique un, puis choisit de nouveau parmi ceux qui s'appliquent encore. Pour une
        carte sans contrôleur, son propriétaire choisit. Quelques catégories passent obligatoirement d'abord,
        à commencer par le remplacement qu'un sort fait de son propre effet.
      example: >-
        Vous sacrifiez le Colosse de sombracier alors qu'un adversaire a Repose en paix. Vous décidez
        s'il est exilé ou mélangé dans votre bibliothèque.
      phrasings:
        - deux effets « à la place » en même temps, lequel s'applique
        - qui ordonne les effets de remplacement
        - les remplacements suivent les timestamps ou l'APNAP
        - deux cartes veulent remplacer la même chose
    concepts: [multiple-replacements]
    cards:
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Darksteel Colossus
        fr: Colosse de sombracier
        fingerprint: 7e08571370
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:616.1f
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 648f87e675
      - rule: cr@2026-08-07:616.1a
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 3aa705011c
      - rule: cr@2026-08-07:616.1e
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 40ef92abb8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-plus-and-double-order
    en:
      question: >-
        One effect adds to my damage and another doubles it. Who decides which comes first?
      verdict: >-
        When one effect adds to damage and another doubles it, the player being dealt it, or the controller
        of the permanent being dealt it, picks the order.
      explanation: >-
        The choice goes to the affected side, even if you control the source and both effects. Each effect
        applies once. They will usually double first and add afterwards, which gives the lower total.
      example: >-
        With Torbran, Thane of Red Fell and Furnace of Rath, your Lightning Bolt deals 8 or 10 to your
        opponent, as they choose.
      phrasings:
        - Torbran with a damage doubler, how much
        - do I add 2 first or double first
        - can I order my own damage boosting effects
        - plus one damage and triple damage stacking
    fr:
      question: >-
        Un effet augmente mes blessures et un autre les double. Qui décide lequel passe d'abord ?
      verdict: >-
        Quand un effet augmente des blessures et qu'un autre les double, le joueur qui les subit, ou le
        contrôleur du permanent qui les subit, choisit l'ordre.
      explanation: >-
        Le choix revient au camp affecté, même si vous contrôlez la source et les deux effets. Chaque
        effet s'applique une fois. Ce camp doublera en général avant d'ajouter, ce qui donne le total
        le plus bas.
      example: >-
        Avec Torbran, Thane de Mont Rouge et le Fourneau de Rajh, votre Foudre inflige 8 ou 10 blessures
        à votre adversaire, à son choix.
      phrasings:
        - Torbran avec un doubleur de dégâts, ça fait combien
        - j'ajoute 2 d'abord ou je double d'abord
        - je peux ordonner mes propres bonus de blessures
        - cumul de +1 dégât et dégâts triplés
    concepts: [damage-replacement, multiple-replacements|which-first|who-chooses]
    twins: [two-doublers-multiply]
    cards:
      - name: Torbran, Thane of Red Fell
        fr: Torbran, Thane de Mont Rouge
        fingerprint: 3a35f08198
      - name: Furnace of Rath
        fr: Fourneau de Rajh
        fingerprint: c0943db9c5
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:616.1f
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 648f87e675
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-doublers-multiply
    en:
      question: >-
        Two replacement effects each double the same tokens, counters, damage or life. What is the result?
      verdict: >-
        Two replacement effects that each double tokens, counters, damage or life give four times as much,
        and three give eight times; they never loop.
      explanation: >-
        Each replacement effect gets one go at an event, including what that event is turned into. The
        second one doubles the result of the first.
      example: >-
        With Parallel Lives and Anointed Procession, Raise the Alarm creates eight Soldiers.
      phrasings:
        - do two token doublers stack
        - two Doubling Seasons, x3 or x4
        - do damage doublers go infinite with each other
        - double twice, how many do I get
    fr:
      question: >-
        Deux effets de remplacement doublent chacun les mêmes jetons, marqueurs, blessures ou points de
        vie. Quel est le résultat ?
      verdict: >-
        Deux effets de remplacement qui doublent chacun des jetons, marqueurs, blessures ou points de
        vie donnent quatre fois plus, et trois, huit fois plus ; jamais de boucle.
      explanation: >-
        Chaque effet de remplacement n'agit qu'une fois sur un événement, y compris sur ce qu'il devient.
        Le second double le résultat du premier.
      example: >-
        Avec Vies parallèles et Procession consécratrice, Sonner l'alerte crée huit soldats.
      phrasings:
        - deux doubleurs de tokens se cumulent
        - deux Saisons de dédoublement, x3 ou x4
        - deux doubleurs de dégâts font une boucle infinie
        - doubler deux fois, j'en ai combien
    concepts: [doubling|token-replacement, multiple-replacements|multiple-instances|stacks-up]
    twins: [counters-plus-and-double-order, damage-plus-and-double-order]
    cards:
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Anointed Procession
        fr: Procession consécratrice
        fingerprint: eb8b0a3c85
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
      - rule: cr@2026-08-07:616.1f
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 648f87e675
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counters-plus-and-double-order
    en:
      question: >-
        One effect adds an extra +1/+1 counter and another doubles the counters. How many does my creature
        get?
      verdict: >-
        If one replacement effect adds an extra +1/+1 counter and another doubles them, the creature's
        controller picks the order: adding first gives the most.
      explanation: >-
        Both effects modify the same event, and each applies just once. The extra counters are not a fresh
        event that would set the effects off again.
      example: >-
        With Hardened Scales and Corpsejack Menace, Battlegrowth gives four counters, or three if you
        double first.
      phrasings:
        - Hardened Scales plus Doubling Season
        - that many plus one and twice that many +1/+1 counters
        - best order for my +1/+1 counter boosters
        - do two extra +1/+1 counter effects feed each other
    fr:
      question: >-
        Un effet ajoute un marqueur +1/+1 et un autre double les marqueurs. Combien ma créature en reçoit-elle
        ?
      verdict: >-
        Si un effet de remplacement ajoute un marqueur +1/+1 et qu'un autre les double, le contrôleur
        de la créature choisit l'ordre : ajouter d'abord en donne le plus.
      explanation: >-
        Les deux effets modifient le même événement, et chacun ne s'applique qu'une fois. Les marqueurs
        en plus ne sont pas un nouvel événement qui relancerait les effets.
      example: >-
        Avec Écailles renforcées et la Menace guidecorps, Croissance de bataille donne quatre marqueurs,
        ou trois si vous doublez d'abord.
      phrasings:
        - Hardened Scales et Doubling Season
        - autant plus un et deux fois plus de marqueurs +1/+1
        - meilleur ordre pour mes bonus de compteurs +1/+1
        - deux effets de marqueur +1/+1 supplémentaire se relancent
    concepts: [plus-counter, multiple-replacements|doubling, multiple-replacements|counter-replacement]
    twins: [two-doublers-multiply]
    cards:
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Corpsejack Menace
        fr: Menace guidecorps
        fingerprint: 8166f15a3a
      - name: Battlegrowth
        fr: Croissance de bataille
        fingerprint: 2fc2c74220
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:616.1f
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 648f87e675
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exiled-instead-does-not-die
    en:
      question: >-
        A creature that would die is exiled instead. Do “dies” abilities trigger?
      verdict: >-
        A creature exiled instead of dying doesn't trigger “dies” abilities: it never reached the graveyard,
        so it did not die.
      explanation: >-
        A replaced event does not happen at all. Abilities that trigger on leaving the battlefield still
        work, since the creature did leave.
      example: >-
        With Rest in Peace out, Murder exiles Doomed Traveler and no Spirit is created.
      phrasings:
        - death triggers under Rest in Peace
        - if it would die exile it instead, do I get my when-dies effect
        - does Blood Artist drain through Leyline of the Void
        - does it touch the graveyard before being exiled
    fr:
      question: >-
        Une créature qui devrait mourir est exilée à la place. Les capacités « quand elle meurt » se déclenchent-elles
        ?
      verdict: >-
        Une créature exilée au lieu de mourir ne déclenche pas les capacités « quand elle meurt » : elle
        n'a jamais atteint le cimetière, elle n'est donc pas morte.
      explanation: >-
        Un événement remplacé n'a pas lieu du tout. Les capacités qui se déclenchent quand elle quitte
        le champ de bataille fonctionnent, puisqu'elle l'a bien quitté.
      example: >-
        Avec Repose en paix, Homicide exile le Voyageur damné et aucun esprit n'est créé.
      phrasings:
        - triggers de mort sous Rest in Peace
        - si elle devait mourir exilez-la à la place, j'ai mon effet de mort
        - l'Artiste de sang draine sous Leyline
        - elle passe par le cimetière avant d'être exilée
    concepts: [exile-instead, dies-trigger|dies]
    cards:
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Doomed Traveler
        fr: Voyageur damné
        fingerprint: ffc2fde2bc
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:603.2g
        heading: Handling Triggered Abilities
        fingerprint: 115742b840
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-instead-source-dies-too
    en:
      question: >-
        A creature says that other creatures are exiled instead of dying, and it dies at the same time
        as they do. Does its effect apply?
      verdict: >-
        A creature's effect that exiles others instead of letting them die still applies when it dies
        at the same time as they do: those it covers are exiled.
      explanation: >-
        Replacement effects are applied just before the event, when their source is still on the battlefield.
        If the source had left earlier, in a separate event, there would be nothing to apply.
      example: >-
        Day of Judgment destroys your Kalitas, Traitor of Ghet and two opposing nontoken creatures. Both
        are exiled and you get two Zombies.
      phrasings:
        - Kalitas dies in the same wrath
        - board wipe kills my exile-instead creature too, are theirs exiled
        - they trade in combat, does exile instead still work
        - replacement source leaves simultaneously
    fr:
      question: >-
        Une créature dit que d'autres sont exilées au lieu de mourir, et elle meurt en même temps qu'elles.
        Son effet s'applique-t-il ?
      verdict: >-
        L'effet d'une créature qui en exile d'autres au lieu de les laisser mourir s'applique même si
        elle meurt en même temps qu'elles : celles qu'il concerne sont exilées.
      explanation: >-
        Les effets de remplacement s'appliquent juste avant l'événement, quand leur source est encore
        sur le champ de bataille. Si la source était partie plus tôt, dans un événement distinct, il n'y
        aurait rien à appliquer.
      example: >-
        Jour de condamnation détruit votre Kalitas, traître des Ghet et deux créatures adverses non-jeton.
        Elles sont exilées et vous avez deux zombies.
      phrasings:
        - Kalitas meurt dans la même wrath
        - le sweeper tue aussi ma créature qui exile à la place, les siennes sont exilées
        - elles s'entretuent au combat, l'exil à la place marche encore
        - la source du remplacement part simultanément
    concepts: [exile-instead, simultaneous]
    cards:
      - name: Kalitas, Traitor of Ghet
        fr: Kalitas, traître des Ghet
        fingerprint: 2c7745a0cd
      - name: Day of Judgment
        fr: Jour de condamnation
        fingerprint: 65dad4b80e
    cites:
      - rule: cr@2026-08-07:614.4
        heading: Replacement Effects
        fingerprint: 59f009af12
      - rule: cr@2026-08-07:614.1
        heading: Replacement Effects
        fingerprint: 05a3ef1b92
      - rule: cr@2026-08-07:400.6
        heading: General
        fingerprint: 6a43bb1304
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: replacement-no-response
    en:
      question: >-
        Can I respond to a replacement effect, or counter it?
      verdict: >-
        A replacement effect can't be responded to or countered: it changes the event as it happens, without
        using the stack.
      explanation: >-
        Look for the word “instead”: the modified event simply takes the place of the original one. You
        have to act beforehand, by removing the source or by answering the spell or ability that sets
        up the effect.
      example: >-
        Stifle cannot stop Rest in Peace from exiling a dying creature. Destroying the enchantment beforehand
        with Disenchant does.
      phrasings:
        - do replacement effects use the stack
        - can I Stifle an instead effect
        - difference between a replacement effect and a trigger
        - is there a window to react to if-would-instead
    fr:
      question: >-
        Puis-je répondre à un effet de remplacement, ou le contrecarrer ?
      verdict: >-
        On ne peut ni répondre à un effet de remplacement ni le contrecarrer : il modifie l'événement
        quand il se produit, sans utiliser la pile.
      explanation: >-
        Cherchez les mots « à la place » : l'événement modifié se substitue simplement à l'original. Il
        faut agir avant, en éliminant la source ou en répondant au sort ou à la capacité qui met l'effet
        en place.
      example: >-
        Asphyxie n'empêche pas Repose en paix d'exiler une créature qui meurt. Détruire l'enchantement
        avant avec Désenchantement, si.
      phrasings:
        - les effets de remplacement passent par la pile
        - je peux Stifle un effet à la place
        - différence entre effet de remplacement et trigger
        - j'ai une fenêtre pour réagir à un « si… devait »
    concepts: [replacement, respond|stack|counter-spell]
    cards:
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Stifle
        fr: Asphyxie
        fingerprint: 387a3b3d2d
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    cites:
      - rule: cr@2026-08-07:614.1
        heading: Replacement Effects
        fingerprint: 05a3ef1b92
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:614.4
        heading: Replacement Effects
        fingerprint: 59f009af12
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: as-enters-no-response
    en:
      question: >-
        A permanent says “as it enters, choose…” or “enters with counters”. Can I respond once I know
        the choice, or before the counters arrive?
      verdict: >-
        Nobody can respond to an “as it enters” choice or to “enters with” counters: both are part of
        entering the battlefield.
      explanation: >-
        These are replacement effects, not triggered abilities. You can respond to the spell, but the
        choice has not been made at that point.
      example: >-
        Once Meddling Mage resolves and names Lightning Bolt, it is too late to cast your Bolt.
      phrasings:
        - can I cast the card in response to them naming it
        - kill the 0/0 before it gets its counters
        - does as enters use the stack
        - when do they choose the creature type, can I react
    fr:
      question: >-
        Un permanent dit « au moment où il arrive, choisissez… » ou « arrive avec des marqueurs ». Puis-je
        répondre une fois le choix connu, ou avant les marqueurs ?
      verdict: >-
        On ne peut répondre ni à un choix « au moment où il arrive » ni aux marqueurs d'un « arrive avec
        » : ils font partie de l'arrivée sur le champ de bataille.
      explanation: >-
        Ce sont des effets de remplacement, pas des capacités déclenchées. Vous pouvez répondre au sort,
        mais le choix n'est pas encore fait à ce moment-là.
      example: >-
        Une fois qu'Ingérence du mage s'est résolue en nommant Foudre, il est trop tard pour lancer la
        vôtre.
      phrasings:
        - je peux lancer la carte en réponse quand il la nomme
        - tuer la 0/0 avant qu'elle ait ses marqueurs
        - « au moment où il arrive » utilise la pile
        - quand choisit-il le type de créature, je peux réagir
    concepts: [enters-with, respond]
    cards:
      - name: Meddling Mage
        fr: Ingérence du mage
        fingerprint: 84a2ed4f34
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:603.6d
        heading: Handling Triggered Abilities
        fingerprint: fc95cc6367
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-with-not-a-trigger
    en:
      question: >-
        An effect stops or doubles abilities that trigger on entering. Does it affect “enters with”, “enters
        tapped” or “as it enters”?
      verdict: >-
        Effects that stop or double enters triggers don't affect “enters with”, “enters tapped” or “as
        it enters”: those are replacement effects.
      explanation: >-
        They modify the way the permanent arrives, and nothing triggers. So they are applied once, as
        usual.
      example: >-
        With Torpor Orb out, Walking Ballista cast with X = 2 still enters with two counters.
      phrasings:
        - does Torpor Orb stop enters with counters
        - does Panharmonicon double as-enters choices
        - is enters tapped an ETB trigger that can be shut off
        - ETB hate versus a hydra's counters
    fr:
      question: >-
        Un effet empêche ou double les capacités déclenchées par une arrivée. Touche-t-il « arrive avec
        », « arrive engagé » ou « au moment où il arrive » ?
      verdict: >-
        Ce qui empêche ou double les déclenchements d'arrivée ne touche pas « arrive avec », « arrive
        engagé » ni « au moment où il arrive » : ce sont des effets de remplacement.
      explanation: >-
        Ils modifient la façon dont le permanent arrive, et rien ne se déclenche. On les applique donc
        une fois, comme d'habitude.
      example: >-
        Avec l'Orbe de torpeur, la Baliste ambulante lancée avec X = 2 arrive quand même avec deux marqueurs.
      phrasings:
        - Torpor Orb empêche d'arriver avec des marqueurs
        - Panharmonicon double les choix faits au moment où il arrive
        - arrive engagé, c'est un trigger ETB qu'on peut couper
        - anti-ETB contre les marqueurs d'une hydre
    concepts: [enters-with, extra-trigger]
    cards:
      - name: Torpor Orb
        fr: Orbe de torpeur
        fingerprint: a8c4519993
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:603.6d
        heading: Handling Triggered Abilities
        fingerprint: fc95cc6367
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
      - rule: cr@2026-08-07:614.1d
        heading: Replacement Effects
        fingerprint: 634ef5b3a7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-with-when-not-cast
    en:
      question: >-
        A permanent is put onto the battlefield without being cast. Do its “enters tapped”, “enters with”
        and “as it enters” abilities apply?
      verdict: >-
        “Enters tapped”, “enters with” and “as it enters” apply even to a permanent that wasn't cast,
        but an X from its mana cost is then 0.
      explanation: >-
        These abilities modify the arrival itself, from any zone. Only what depends on the casting is
        missing, such as the value chosen for X.
      example: >-
        Zombify returns Diregraf Ghoul tapped. It would return Walking Ballista with no counters.
      phrasings:
        - reanimated creature, does it still come with its counters
        - I fetch a tapland with an effect, is it tapped
        - do I choose again for as enters after a flicker
        - cheated into play, enters with counters?
    fr:
      question: >-
        Un permanent est mis sur le champ de bataille sans être lancé. Ses capacités « arrive engagé »,
        « arrive avec » et « au moment où il arrive » s'appliquent-elles ?
      verdict: >-
        « Arrive engagé », « arrive avec » et « au moment où il arrive » s'appliquent même à un permanent
        qui n'a pas été lancé, mais un X de son coût de mana vaut alors 0.
      explanation: >-
        Ces capacités modifient l'arrivée elle-même, depuis n'importe quelle zone. Seul manque ce qui
        dépend du lancement, comme la valeur choisie pour X.
      example: >-
        Zombification renvoie la Goule du diregraf engagée. Elle renverrait la Baliste ambulante sans
        marqueurs.
      phrasings:
        - créature réanimée, elle arrive quand même avec ses marqueurs
        - je mets un tapland en jeu par un effet, il est engagé
        - je rechoisis « au moment où il arrive » après un blink
        - mise en jeu sans la lancer, arrive avec des marqueurs
    concepts: [enters-with, reanimate|put-onto-battlefield|blink]
    cards:
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
      - name: Diregraf Ghoul
        fr: Goule du diregraf
        fingerprint: 084a83063f
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:603.6d
        heading: Handling Triggered Abilities
        fingerprint: fc95cc6367
      - rule: cr@2026-08-07:107.3m
        heading: Numbers and Symbols
        fingerprint: d02d38dce1
      - rule: cr@2026-08-07:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-together-no-replacement
    en:
      question: >-
        A permanent changes how other permanents enter. Does it apply to those that enter at the same
        time as it does?
      verdict: >-
        A permanent that changes how others enter doesn't apply to those entering at the same time as
        it: it has to be on the battlefield already.
      explanation: >-
        A replacement effect must exist before the event it modifies. One that covers a whole group of
        permanents does not apply to its own source's arrival either.
      example: >-
        Renata, Called to the Hunt and Grizzly Bears return from the graveyard together. The Bears get
        no counter.
      phrasings:
        - mass reanimation, do the others get the additional counter
        - creatures enter tapped effect arriving at the same time as them
        - entering together with my enters-with-an-extra-counter guy
        - simultaneous entry and replacement effects
    fr:
      question: >-
        Un permanent modifie la façon dont d'autres arrivent. S'applique-t-il à ceux qui arrivent en même
        temps que lui ?
      verdict: >-
        Un permanent qui modifie la façon dont d'autres arrivent ne s'applique pas à ceux qui arrivent
        en même temps que lui : il doit déjà être sur le champ de bataille.
      explanation: >-
        Un effet de remplacement doit exister avant l'événement qu'il modifie. Celui qui couvre tout un
        groupe de permanents ne s'applique pas non plus à l'arrivée de sa propre source.
      example: >-
        Rénata, appelée à la chasse et des Grizzlis reviennent ensemble du cimetière. Les Grizzlis n'ont
        pas de marqueur.
      phrasings:
        - réanimation de masse, les autres ont le marqueur supplémentaire
        - l'effet « arrivent engagées » arrive en même temps qu'elles
        - arriver avec ma créature qui donne un marqueur en plus à l'arrivée
        - arrivée simultanée et effets de remplacement
    concepts: [enters-with, simultaneous]
    cards:
      - name: Renata, Called to the Hunt
        fr: Rénata, appelée à la chasse
        fingerprint: 5f6931c0e5
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:614.4
        heading: Replacement Effects
        fingerprint: 59f009af12
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: land-type-set-enters-untapped
    en:
      question: >-
        An effect makes nonbasic lands Mountains. Does a nonbasic land that says it enters tapped still
        do so?
      verdict: >-
        While an effect makes nonbasic lands Mountains, they enter without their own “enters tapped”,
        “enters with” and “as it enters” abilities, so untapped.
      explanation: >-
        To see how a permanent enters, look at what it will be on the battlefield under the effects already
        there. A land whose type is set to Mountain has none of its printed abilities.
      example: >-
        Under Blood Moon, Steam Vents enters untapped and you pay no life.
      phrasings:
        - shockland under Blood Moon, do I pay 2
        - do taplands come in tapped when nonbasics are Mountains
        - Dark Depths counters with Blood Moon out
        - Magus of the Moon and enters tapped
    fr:
      question: >-
        Un effet fait des terrains non-base des montagnes. Un terrain non-base qui dit arriver engagé
        arrive-t-il encore engagé ?
      verdict: >-
        Si un effet fait des terrains non-base des montagnes, ils arrivent sans leurs propres capacités
        « arrive engagé », « arrive avec » et « au moment où il arrive », donc dégagés.
      explanation: >-
        Pour savoir comment un permanent arrive, on regarde ce qu'il sera sur le champ de bataille avec
        les effets déjà présents. Un terrain dont le type est fixé à montagne n'a plus ses capacités imprimées.
      example: >-
        Sous la Lune de sang, les Conduits de vapeur arrivent dégagés sans que vous payiez de points de
        vie.
      phrasings:
        - shockland sous Blood Moon, je paie 2
        - les taplands arrivent engagés quand les non-base sont des montagnes
        - marqueurs de Dark Depths avec la Lune de sang
        - Mage de la lune et arrive engagé
    concepts: [basic-land-type, enters-with]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Steam Vents
        fr: Conduits de vapeur
        fingerprint: b3bb16d0a6
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: draw-replaced-empty-library
    en:
      question: >-
        An effect replaces my draw, and my library is empty. Does it still apply?
      verdict: >-
        An effect replacing your draw applies even with an empty library, and you do not lose for that
        draw unless the replacement itself has you draw.
      explanation: >-
        The draw never takes place, so you have not tried to draw from an empty library. The effect has
        to be there at the time of the draw, and any draw it tells you to make instead is a real one.
      example: >-
        With Laboratory Maniac and no library, Opt wins you the game.
      phrasings:
        - Lab Man with no cards left
        - can I replace a draw with zero cards in deck
        - do I deck out if my draw is replaced
        - skip the draw instead with an empty library
    fr:
      question: >-
        Un effet remplace ma pioche et ma bibliothèque est vide. S'applique-t-il quand même ?
      verdict: >-
        Un effet qui remplace votre pioche s'applique même avec une bibliothèque vide, et cette pioche
        ne vous fait pas perdre, sauf s'il fait lui-même piocher.
      explanation: >-
        La pioche n'a jamais lieu : vous n'avez donc pas tenté de piocher dans une bibliothèque vide.
        L'effet doit être là au moment de la pioche, et toute pioche qu'il vous fait faire à la place
        en est une vraie.
      example: >-
        Avec le Maniaque de laboratoire et plus de bibliothèque, Option vous fait gagner la partie.
      phrasings:
        - Lab Man sans cartes restantes
        - je peux remplacer une pioche avec zéro carte dans le deck
        - je perds à la meule si ma pioche est remplacée
        - passer la pioche à la place avec une bibliothèque vide
    concepts: [draw-replacement, empty-library]
    cards:
      - name: Laboratory Maniac
        fr: Maniaque de laboratoire
        fingerprint: 5f1ef80bef
      - name: Opt
        fr: Option
        fingerprint: 3e17814662
    cites:
      - rule: cr@2026-08-07:614.11
        heading: Replacement Effects
        fingerprint: f8c441d193
      - rule: cr@2026-08-07:121.6a
        heading: Drawing a Card
        fingerprint: 1e6f5c1296
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: draw-replaced-one-by-one
    en:
      question: >-
        I must draw several cards, and an effect replaces “if you would draw a card”. How often does it
        apply?
      verdict: >-
        When you draw several cards, “if you would draw a card” applies to each one separately, and each
        replacement is finished before the next draw.
      explanation: >-
        Drawing several cards is a series of single draws. A draw that is replaced by something other
        than drawing does not count as a card drawn. Effects worded on the number of cards drawn are applied
        once, before the series.
      example: >-
        With Thought Reflection, Divination draws you four cards.
      phrasings:
        - draw three with a draw doubler
        - is each draw replaced individually
        - does a replaced draw trigger whenever you draw
        - can I replace only one of my two draws
    fr:
      question: >-
        Je dois piocher plusieurs cartes, et un effet remplace « si vous deviez piocher une carte ». Combien
        de fois s'applique-t-il ?
      verdict: >-
        Quand vous piochez plusieurs cartes, « si vous deviez piocher une carte » s'applique à chacune
        séparément, et chaque remplacement se termine avant la pioche suivante.
      explanation: >-
        Piocher plusieurs cartes est une série de pioches d'une carte. Une pioche remplacée par autre
        chose qu'une pioche ne compte pas comme une carte piochée. Les effets qui portent sur le nombre
        de cartes piochées s'appliquent une fois, avant cette série.
      example: >-
        Avec Réverbération de pensée, Divination vous fait piocher quatre cartes.
      phrasings:
        - piocher trois cartes avec un doubleur de pioche
        - chaque pioche est remplacée une par une
        - une pioche remplacée déclenche « à chaque fois que vous piochez »
        - je peux remplacer une seule de mes deux pioches
    concepts: [draw-replacement]
    cards:
      - name: Thought Reflection
        fr: Réverbération de pensée
        fingerprint: 4f06fad412
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-08-07:121.6b
        heading: Drawing a Card
        fingerprint: f906698f61
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:121.2a
        heading: Drawing a Card
        fingerprint: 8f744e0859
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-happen-cant-be-replaced
    en:
      question: >-
        One effect says an event can't happen, and another would replace that event. Which applies?
      verdict: >-
        An effect saying an event can't happen beats one that would replace it: the event does not happen,
        so there is nothing to replace.
      explanation: >-
        An impossible event cannot be doubled or turned into something else. The only exception is a spell
        or ability that replaces part of its own effect.
      example: >-
        You control Erebos, God of the Dead and Tainted Remedy. An opponent told to gain 3 life neither
        gains nor loses any.
      phrasings:
        - can't gain life plus lose that much instead
        - can I replace a draw I'm not allowed to make
        - can't versus instead
        - does a lifegain doubler get around can't gain life
    fr:
      question: >-
        Un effet dit qu'un événement ne peut pas avoir lieu, et un autre remplacerait cet événement. Lequel
        s'applique ?
      verdict: >-
        Un effet disant qu'un événement ne peut pas avoir lieu l'emporte sur celui qui le remplacerait
        : l'événement n'a pas lieu, il n'y a donc rien à remplacer.
      explanation: >-
        Un événement impossible ne peut être ni doublé ni changé en autre chose. La seule exception est
        un sort ou une capacité qui remplace une partie de son propre effet.
      example: >-
        Vous contrôlez Érébos, dieu des Morts et Remède souillé. Un adversaire censé gagner 3 points de
        vie n'en gagne ni n'en perd.
      phrasings:
        - ne peut pas gagner de PV et en perd autant à la place
        - je peux remplacer une pioche interdite
        - ne peut pas contre à la place
        - un doubleur de gain de vie contourne l'interdiction d'en gagner
    concepts: [replacement, cant-beats-can]
    cards:
      - name: Erebos, God of the Dead
        fr: Érébos, dieu des Morts
        fingerprint: 31b506b804
      - name: Tainted Remedy
        fr: Remède souillé
        fingerprint: 731122fb54
    cites:
      - rule: cr@2026-08-07:614.17c
        heading: Replacement Effects
        fingerprint: 1cbc219f6c
      - rule: cr@2026-08-07:119.7
        heading: Life
        fingerprint: 64644029a3
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: entering-replacement-not-for-itself
    en:
      question: >-
        A permanent changes how a whole group of permanents enters. Does it apply to its own arrival?
      verdict: >-
        A permanent's replacement effect on a whole group, such as “permanents enter tapped”, does not
        apply to its own arrival.
      explanation: >-
        It is not yet on the battlefield when the event is modified. Only its abilities about itself alone,
        like “this creature enters with…”, apply as it enters.
      example: >-
        Orb of Dreams enters untapped. If Corpsejack Menace enters with a +1/+1 counter, it does not double
        that counter.
      phrasings:
        - does it enter with the extra counter itself
        - does a counter doubler double the counters it enters with itself
        - permanents enter tapped, does that include itself
        - does the replacement effect apply to the card itself as it comes in
    fr:
      question: >-
        Un permanent modifie l'arrivée de tout un groupe de permanents. Cela s'applique-t-il à sa propre
        arrivée ?
      verdict: >-
        L'effet de remplacement d'un permanent sur tout un groupe, comme « les permanents arrivent engagés
        », ne s'applique pas à sa propre arrivée.
      explanation: >-
        Il n'est pas encore sur le champ de bataille quand l'événement est modifié. Seules ses capacités
        qui ne visent que lui, comme « cette créature arrive avec… », s'appliquent à son arrivée.
      example: >-
        L'Orbe des rêves arrive dégagé. Si la Menace guidecorps arrive avec un marqueur +1/+1, elle ne
        le double pas.
      phrasings:
        - elle arrive elle-même avec le marqueur en plus ?
        - un doubleur double-t-il les marqueurs avec lesquels il arrive lui-même
        - les permanents arrivent engagés, lui-même compris ?
        - le remplacement s'applique-t-il à sa propre arrivée
    concepts: [enters-with|enters-tapped|counter-replacement, includes-itself]
    twins: [enters-trigger-sees-itself]
    cards:
      - name: Orb of Dreams
        fr: Orbe des rêves
        fingerprint: c8316a2fbd
      - name: Corpsejack Menace
        fr: Menace guidecorps
        fingerprint: 8166f15a3a
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replacement-before-trigger
    en:
      question: >-
        A replacement effect and a triggered ability both care about the same event. Which comes first?
      verdict: >-
        A replacement effect always applies before a triggered ability: it changes the event, and abilities
        then trigger on what actually happened.
      explanation: >-
        You cannot order them the other way. If the event is replaced by something else entirely, abilities
        that watch for the original do not trigger.
      example: >-
        With Parallel Lives, Raise the Alarm creates four Soldiers, and Impact Tremors triggers four times.
      phrasings:
        - do the doubled tokens trigger my ETB stuff too
        - can I stack my trigger before the replacement effect
        - instead versus whenever, which happens first
        - does my trigger see the doubled amount
    fr:
      question: >-
        Un effet de remplacement et une capacité déclenchée portent sur le même événement. Lequel passe
        en premier ?
      verdict: >-
        Un effet de remplacement s'applique toujours avant une capacité déclenchée : il modifie l'événement,
        puis les capacités se déclenchent sur ce qui a vraiment eu lieu.
      explanation: >-
        Vous ne pouvez pas inverser cet ordre. Si l'événement est remplacé par tout autre chose, les capacités
        qui guettaient l'original ne se déclenchent pas.
      example: >-
        Avec Vies parallèles, Sonner l'alerte crée quatre soldats, et les Secousses d'impact se déclenchent
        quatre fois.
      phrasings:
        - les jetons doublés déclenchent aussi mes ETB ?
        - empiler mon trigger avant l'effet de remplacement
        - à la place contre à chaque fois, lequel en premier
        - mon trigger voit le montant doublé ?
    concepts: [replacement, triggered-ability, which-first|trigger-count|stacks-up]
    cards:
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
      - name: Impact Tremors
        fr: Secousses d'impact
        fingerprint: e09efc4324
    cites:
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:603.2g
        heading: Handling Triggered Abilities
        fingerprint: 115742b840
      - rule: cr@2026-08-07:614.1
        heading: Replacement Effects
        fingerprint: 05a3ef1b92
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replacement-does-not-loop
    en:
      question: >-
        A replacement effect adds extra tokens, counters or life. Does it apply again to the extra, endlessly?
      verdict: >-
        A replacement effect applies only once to an event, so it never feeds on its own extra tokens,
        counters, damage or life.
      explanation: >-
        The extra is part of the same event. Two such effects each apply once, and do not loop with each
        other.
      example: >-
        Hardened Scales turns one counter into two, and stops there.
      phrasings:
        - does the extra token trigger the doubler again
        - do two doublers go infinite with each other
        - does that many plus one apply to itself
        - why isn't an instead effect an infinite loop
    fr:
      question: >-
        Un effet de remplacement ajoute des jetons, des marqueurs ou des points de vie. Se réapplique-t-il
        sans fin à ce supplément ?
      verdict: >-
        Un effet de remplacement ne s'applique qu'une fois à un événement : il ne se nourrit jamais de
        ses propres jetons, marqueurs, blessures ou points de vie en plus.
      explanation: >-
        Le supplément fait partie du même événement. Deux effets de ce genre s'appliquent chacun une fois,
        sans former de boucle.
      example: >-
        Les Écailles renforcées transforment un marqueur en deux, et s'arrêtent là.
      phrasings:
        - le jeton en plus relance le doubleur ?
        - deux doubleurs font-ils une boucle infinie
        - autant plus un, ça s'applique à lui-même ?
        - pourquoi un effet à la place n'est pas infini
    concepts: [replacement, loop|includes-itself]
    twins: [triggers-can-feed-each-other]
    cards:
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    cites:
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replacement-is-mandatory
    en:
      question: >-
        Can I choose not to apply a replacement effect?
      verdict: >-
        A replacement effect applies to every event it fits, whether you want it or not, unless it says
        “may” or offers another choice.
      explanation: >-
        When several fit one event, the affected player picks which comes first. Each of the others then
        applies if it still fits.
      example: >-
        Doubling Season doubles the -1/-1 counters that an effect puts on your creature. Your Rest in
        Peace exiles your own cards, and your Furnace of Rath doubles damage to you.
      phrasings:
        - do I have to double them
        - is instead optional
        - can I choose to make only the normal number of tokens
        - can I let it go to the graveyard rather than exile it
        - am I forced to add the extra counter
        - can I decline my own damage doubler
        - are replacement effects mandatory
    fr:
      question: >-
        Puis-je choisir de ne pas appliquer un effet de remplacement ?
      verdict: >-
        Un effet de remplacement s'applique à tout événement concerné, que vous le vouliez ou non, sauf
        s'il dit « vous pouvez » ou offre un autre choix.
      explanation: >-
        Si plusieurs concernent le même événement, le joueur affecté choisit le premier. Chacun des autres
        s'applique ensuite s'il le peut encore.
      example: >-
        La Saison de dédoublement double les marqueurs -1/-1 qu'un effet met sur votre créature. Votre
        Repose en paix exile vos propres cartes, et votre Fourneau de Rajh double les blessures que vous
        subissez.
      phrasings:
        - suis-je obligé de doubler
        - à la place est-il facultatif
        - puis-je ne créer que le nombre normal de jetons
        - puis-je la laisser aller au cimetière au lieu de l'exiler
        - le marqueur en plus est-il obligatoire
        - puis-je refuser mon propre doubleur de blessures
        - un effet de remplacement est-il obligatoire
    concepts: [must-or-may, replacement]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Furnace of Rath
        fr: Fourneau de Rajh
        fingerprint: c0943db9c5
    cites:
      - rule: cr@2026-08-07:614.1
        heading: Replacement Effects
        fingerprint: 05a3ef1b92
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: plus-one-applies-per-event
    en:
      question: >-
        Does a “that many plus one” effect add one per counter, and do two of them stack?
      verdict: >-
        “That many plus one” adds one to each event, not to each counter or point of life. Two such effects
        add two.
      explanation: >-
        Separate spells or triggers are separate events, and each gets the extra. So does each creature,
        when several get counters at once.
      example: >-
        With Hardened Scales, three +1/+1 counters put on at once become four, and five with Winding Constrictor
        too. With the first alone, three triggers of one counter each give six.
      phrasings:
        - do I get an extra counter for each counter
        - is it plus one per creature or in total
        - do two plus one effects stack
        - does each separate trigger get the extra one
        - how many counters with two of these out
        - do I gain one extra life for each life
    fr:
      question: >-
        Un effet « autant plus un » ajoute-t-il un par marqueur, et deux se cumulent-ils ?
      verdict: >-
        « Autant plus un » ajoute un à chaque événement, pas à chaque marqueur ou point de vie. Deux effets
        de ce genre ajoutent deux.
      explanation: >-
        Des sorts ou déclenchements distincts sont des événements distincts, chacun avec son supplément.
        De même pour chaque créature, si plusieurs reçoivent des marqueurs à la fois.
      example: >-
        Avec les Écailles renforcées, trois marqueurs +1/+1 mis d'un coup en font quatre, et cinq avec
        le Boa sinueux en plus. Avec les premières seules, trois déclenchements d'un marqueur en donnent
        six.
      phrasings:
        - j'ai un marqueur en plus pour chaque marqueur
        - c'est plus un par créature ou au total
        - deux effets plus un se cumulent
        - chaque trigger séparé a-t-il son marqueur en plus
        - combien de marqueurs avec deux exemplaires
        - je gagne un point de vie en plus par point de vie
    concepts: [once-or-each|stacks-up|multiple-instances, counter-replacement|life-replacement]
    cards:
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Winding Constrictor
        fr: Boa sinueux
        fingerprint: 08a84b4263
    cites:
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replacement-needs-its-source-then
    en:
      question: >-
        Does a doubler or other replacement effect apply if its source is removed in response?
      verdict: >-
        A permanent's static replacement effect applies only if that permanent is still there when the event
        happens. Removed in response, it changes nothing.
      explanation: >-
        What counts is the moment when the tokens, counters or damage come, not when the spell was cast.
        What it changed earlier stays, as does a shield from an ability that has resolved.
      example: >-
        If Parallel Lives is destroyed in response to Raise the Alarm, you get two Soldiers. Counters
        that Hardened Scales added earlier stay when it leaves.
      phrasings:
        - do I still get double if they destroy the doubler in response
        - does it need to be there when the spell resolves
        - do I lose the extra tokens when the enchantment leaves
        - is the damage still doubled if it dies first
        - do I still get the extra counter if it is removed
        - can I kill the doubler in response
    fr:
      question: >-
        Un doubleur ou autre effet de remplacement s'applique-t-il si sa source est retirée en réponse
        ?
      verdict: >-
        L'effet de remplacement statique d'un permanent ne s'applique que si ce permanent est encore là
        quand l'événement se produit. Retiré en réponse, il ne change rien.
      explanation: >-
        Ce qui compte est le moment où viennent les jetons, marqueurs ou blessures, pas celui du lancement.
        Ce qu'il a modifié avant reste acquis, comme le bouclier d'une capacité déjà résolue.
      example: >-
        Si les Vies parallèles sont détruites en réponse à Sonner l'alerte, vous avez deux soldats. Les
        marqueurs déjà ajoutés par les Écailles renforcées restent après leur départ.
      phrasings:
        - j'ai quand même le double s'il détruit le doubleur en réponse
        - doit-il être là quand le sort se résout
        - je perds les jetons en plus quand l'enchantement part
        - les blessures sont-elles encore doublées s'il meurt avant
        - j'ai quand même le marqueur en plus s'il est retiré
        - puis-je tuer le doubleur en réponse
    concepts: [source-removed|respond, replacement, still-happens|source-removed]
    twins: [trigger-survives-its-source]
    cards:
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    cites:
      - rule: cr@2026-08-07:614.4
        heading: Replacement Effects
        fingerprint: 59f009af12
      - rule: cr@2026-08-07:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replacement-is-not-retroactive
    en:
      question: >-
        Does a replacement effect change what happened before it arrived?
      verdict: >-
        A replacement effect changes only events that happen while it is in force. Tokens, counters and
        permanents that were already there stay as they are.
      explanation: >-
        It acts on the creating, putting or entering itself, and never goes back over it.
      example: >-
        Doubling Season doesn't double the tokens that you already have, Hardened Scales adds nothing
        to existing counters, and Authority of the Consuls doesn't tap creatures already on the battlefield.
      phrasings:
        - does it double the tokens I already have
        - does it affect counters that are already there
        - is the doubler retroactive
        - does enter tapped tap creatures already in play
        - does it exile cards already in the graveyard
        - do I need to play the doubler first
    fr:
      question: >-
        Un effet de remplacement modifie-t-il ce qui s'est passé avant son arrivée ?
      verdict: >-
        Un effet de remplacement ne modifie que les événements qui se produisent pendant qu'il est actif.
        Les jetons, marqueurs et permanents déjà là restent tels quels.
      explanation: >-
        Il agit sur la création, la pose ou l'arrivée elle-même, et n'y revient jamais.
      example: >-
        La Saison de dédoublement ne double pas vos jetons existants, les Écailles renforcées n'ajoutent
        rien aux marqueurs en place, et l'Autorité des consuls n'engage pas les créatures déjà en jeu.
      phrasings:
        - ça double les jetons que j'ai déjà
        - ça affecte les marqueurs déjà présents
        - le doubleur est-il rétroactif
        - arrivent engagées engage les créatures déjà en jeu
        - ça exile les cartes déjà au cimetière
        - dois-je jouer le doubleur d'abord
    concepts: [after-the-fact, replacement]
    twins: [static-effect-covers-those-already-there]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Authority of the Consuls
        fr: Autorité des consuls
        fingerprint: 7a40b400a3
    cites:
      - rule: cr@2026-08-07:614.4
        heading: Replacement Effects
        fingerprint: 59f009af12
      - rule: cr@2026-08-07:614.1
        heading: Replacement Effects
        fingerprint: 05a3ef1b92
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
