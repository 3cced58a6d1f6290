title:
  en: Triggered abilities
  fr: Les capacités déclenchées
rulings:
  - id: enters-trigger-survives-removal
    en:
      question: >-
        A creature is killed in response to its “when this enters” ability. Does the ability still resolve?
      verdict: >-
        A creature's “when this enters” ability still resolves if the creature is killed in response:
        it triggered as the creature entered.
      explanation: >-
        The trigger is on the stack before anyone can act, and it is independent of its source. Only the
        parts that need the creature to still be there, such as putting a counter on it, will do nothing.
      example: >-
        You respond to Elvish Visionary's trigger by killing it with Shock. Its controller still draws
        a card.
      phrasings:
        - does killing the creature stop its ETB
        - can I remove it before the enter the battlefield effect happens
        - bounced with its comes into play trigger on the stack
        - my creature died right away, do I still get its arrival effect
    fr:
      question: >-
        Une créature est tuée en réponse à sa capacité « quand elle arrive ». La capacité se résout-elle
        quand même ?
      verdict: >-
        La capacité « quand elle arrive » d'une créature se résout même si celle-ci est tuée en réponse
        : elle s'est déclenchée à son arrivée.
      explanation: >-
        La capacité est sur la pile avant que quiconque puisse agir, et elle est indépendante de sa source.
        Seules les parties qui ont besoin de la présence de la créature, comme y mettre un marqueur, ne
        feront rien.
      example: >-
        Vous répondez à la capacité du Visionnaire elfe en le tuant avec Choc. Son contrôleur pioche quand
        même une carte.
      phrasings:
        - tuer la créature annule-t-il son ETB
        - puis-je la gérer avant son effet d'arrivée en jeu
        - renvoyée en main avec son trigger d'arrivée sur la pile
        - ma créature meurt aussitôt, j'ai quand même son effet d'entrée ?
    concepts: [enters-trigger, source-removed]
    cards:
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-trigger-without-target
    en:
      question: >-
        Can I cast a creature whose enters ability needs a target when there is no legal target, or only
        my own things?
      verdict: >-
        You can cast a creature whose enters ability has no legal target: the trigger is just removed.
        If there is one, you must choose it, even if it is yours.
      explanation: >-
        The creature spell itself has no target. You choose the trigger's target only after the creature
        has entered, so it may even have to be that creature.
      example: >-
        Ravenous Chupacabra enters normally when your opponents have no creatures. Flametongue Kavu, alone
        on the battlefield, must target itself.
      phrasings:
        - can I play a creature if its ETB has nothing to target
        - do I have to hit my own creature with a mandatory trigger
        - do I announce the ETB target when I cast the creature
        - enter trigger on an empty board
    fr:
      question: >-
        Puis-je lancer une créature dont la capacité d'arrivée demande une cible s'il n'y a aucune cible
        légale, ou seulement les miennes ?
      verdict: >-
        Vous pouvez lancer une créature dont la capacité d'arrivée n'a pas de cible légale : la capacité
        est retirée. S'il y en a une, vous devez la choisir, même si elle est à vous.
      explanation: >-
        Le sort de créature lui-même n'a pas de cible. Vous ne choisissez celle de la capacité qu'après
        l'arrivée de la créature : il se peut même que ce doive être elle.
      example: >-
        Le Chupacabra vorace arrive normalement quand vos adversaires n'ont pas de créature. Le Kavru
        languefeu, seul sur le champ de bataille, doit se cibler lui-même.
      phrasings:
        - puis-je poser une créature si son ETB n'a rien à cibler
        - suis-je obligé de viser ma propre créature avec un trigger obligatoire
        - j'annonce la cible de l'ETB en lançant la créature ?
        - capacité d'arrivée sur une table vide
    concepts: [enters-trigger, target|no-legal-target]
    twins: [spell-needs-target-to-be-cast]
    cards:
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
      - name: Flametongue Kavu
        fr: Kavru languefeu
        fingerprint: a970b637cb
    cites:
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:115.1d
        heading: Targets
        fingerprint: e0ff8c88ba
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:608.3a
        heading: Resolving Spells and Abilities
        fingerprint: 439b20105e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-trigger-without-casting
    en:
      question: >-
        A creature is put onto the battlefield without being cast. Does its enters ability trigger?
      verdict: >-
        An enters ability triggers however the permanent arrives, cast or not, unless its text requires
        that it was cast.
      explanation: >-
        Entering is the only event that matters, whether the card comes from the stack, a graveyard, a
        hand, a library or exile. Other permanents that watch for arrivals see it too.
      example: >-
        Zombify returns Elvish Visionary to the battlefield, and you draw a card.
      phrasings:
        - do I get the ETB when I reanimate
        - cheated a creature into play, does its arrival effect happen
        - does enters the battlefield need casting
        - ETB from the graveyard or library
    fr:
      question: >-
        Une créature est mise sur le champ de bataille sans être lancée. Sa capacité d'arrivée se déclenche-t-elle
        ?
      verdict: >-
        Une capacité d'arrivée se déclenche quelle que soit la façon dont le permanent arrive, lancé ou
        non, sauf si son texte exige qu'il ait été lancé.
      explanation: >-
        Seule l'arrivée compte, que la carte vienne de la pile, d'un cimetière, d'une main, d'une bibliothèque
        ou de l'exil. Les autres permanents qui surveillent les arrivées la voient aussi.
      example: >-
        Zombification renvoie le Visionnaire elfe sur le champ de bataille, et vous piochez une carte.
      phrasings:
        - j'ai l'ETB quand je réanime ?
        - créature mise en jeu directement, son effet d'arrivée a lieu ?
        - faut-il lancer la carte pour l'effet d'arrivée en jeu
        - ETB depuis le cimetière ou la bibliothèque
    concepts: [enters-trigger, put-onto-battlefield|reanimate|blink]
    twins: [cast-trigger-needs-casting]
    cards:
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cast-trigger-needs-casting
    en:
      question: >-
        A card is put onto the battlefield by an effect. Do “when you cast” abilities trigger?
      verdict: >-
        Putting a card onto the battlefield is not casting it, so “when you cast” abilities don't trigger.
      explanation: >-
        Casting means putting the card on the stack as a spell and paying its costs. A card that goes
        straight to the battlefield is never a spell, so nothing that watches for casting sees it.
      example: >-
        Elvish Piper puts Ulamog, the Ceaseless Hunger onto the battlefield. You do not exile two permanents.
      phrasings:
        - does reanimating count as casting
        - cheat an Eldrazi into play, do I get the cast trigger
        - is put onto the battlefield the same as cast
        - whenever you cast a creature spell and one comes back from the graveyard
    fr:
      question: >-
        Une carte est mise sur le champ de bataille par un effet. Les capacités « quand vous lancez »
        se déclenchent-elles ?
      verdict: >-
        Mettre une carte sur le champ de bataille n'est pas la lancer : les capacités « quand vous lancez
        » ne se déclenchent pas.
      explanation: >-
        Lancer, c'est mettre la carte sur la pile en tant que sort et payer ses coûts. Une carte qui va
        directement sur le champ de bataille n'est jamais un sort : rien de ce qui surveille les lancements
        ne la voit.
      example: >-
        La Joueuse de flûte elfe met Ulamog, la Voracité insatiable sur le champ de bataille. Vous n'exilez
        pas deux permanents.
      phrasings:
        - réanimer compte-t-il comme lancer
        - Eldrazi mis en jeu directement, j'ai le trigger de cast ?
        - mettre sur le champ de bataille est-ce pareil que lancer
        - à chaque fois que vous lancez un sort de créature et une créature revient du cimetière
    concepts: [cast-trigger, put-onto-battlefield|reanimate|blink]
    twins: [enters-trigger-without-casting]
    cards:
      - name: Elvish Piper
        fr: Joueuse de flûte elfe
        fingerprint: 546d5403cf
      - name: Ulamog, the Ceaseless Hunger
        fr: Ulamog, la Voracité insatiable
        fingerprint: 170c1a114f
    cites:
      - rule: cr@2026-08-07:601.2
        heading: Casting Spells
        fingerprint: d49cbd4713
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cast-trigger-survives-counter
    en:
      question: >-
        An ability triggers when I cast a spell. Does it resolve before the spell, and what if the spell
        is countered?
      verdict: >-
        An ability that triggers when you cast a spell resolves before that spell, and does so even if
        the spell is countered.
      explanation: >-
        The ability triggers as soon as casting is complete and goes on the stack above the spell. A countered
        spell was still cast.
      example: >-
        You cast Shock with Young Pyromancer out and your opponent answers with Counterspell. You still
        get the Elemental token.
      phrasings:
        - do I still get the cast trigger if they counter it
        - does a countered spell count as cast
        - whenever you cast, before or after the spell resolves
        - countering an Eldrazi, does its on-cast effect happen
    fr:
      question: >-
        Une capacité se déclenche quand je lance un sort. Se résout-elle avant le sort, et que se passe-t-il
        s'il est contrecarré ?
      verdict: >-
        Une capacité qui se déclenche quand vous lancez un sort se résout avant ce sort, et ce même s'il
        est contrecarré.
      explanation: >-
        La capacité se déclenche dès que le lancement est terminé et va sur la pile au-dessus du sort.
        Un sort contrecarré a tout de même été lancé.
      example: >-
        Vous lancez Choc avec le Jeune pyromancien en jeu et l'adversaire répond avec Contresort. Vous
        obtenez quand même le jeton Élémental.
      phrasings:
        - j'ai quand même le trigger de cast s'il contre ?
        - un sort contré compte-t-il comme lancé
        - à chaque fois que vous lancez, avant ou après la résolution du sort
        - contrer un Eldrazi, son effet de lancement a lieu ?
    concepts: [cast-trigger, counter-spell|resolve|still-happens]
    twins: [countered-creature-never-enters]
    cards:
      - name: Young Pyromancer
        fr: Jeune pyromancien
        fingerprint: ee7a365cf1
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: own-triggers-any-order
    en:
      question: >-
        Several of my abilities trigger at the same time. Who chooses their order?
      verdict: >-
        When several of your abilities trigger at once, you put them on the stack in any order, and the
        last one put there resolves first.
      explanation: >-
        This covers everything that triggered since a player last had priority. Targets are chosen as
        each goes on the stack, before any of them resolves.
      example: >-
        Elvish Visionary enters while you control Soul Warden. You choose whether to draw or to gain 1
        life first.
      phrasings:
        - can I stack my triggers how I want
        - two upkeep triggers, which goes first
        - order of multiple ETBs I control
        - do my triggers resolve in the order the cards were played
    fr:
      question: >-
        Plusieurs de mes capacités se déclenchent en même temps. Qui choisit leur ordre ?
      verdict: >-
        Quand plusieurs de vos capacités se déclenchent en même temps, vous les mettez sur la pile dans
        l'ordre voulu, et la dernière mise se résout en premier.
      explanation: >-
        Cela vaut pour tout ce qui s'est déclenché depuis la dernière fois qu'un joueur a eu la priorité.
        Les cibles sont choisies à la mise sur la pile de chacune, avant toute résolution.
      example: >-
        Le Visionnaire elfe arrive alors que vous contrôlez la Garde des âmes. Vous choisissez de piocher
        ou de gagner 1 point de vie en premier.
      phrasings:
        - puis-je empiler mes triggers comme je veux
        - deux déclenchements à l'entretien, lequel d'abord
        - ordre de plusieurs ETB que je contrôle
        - mes capacités se résolvent-elles dans l'ordre où les cartes ont été posées
    concepts: [trigger-order]
    twins: [triggers-of-both-players]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    cites:
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: triggers-of-both-players
    en:
      question: >-
        My opponent and I both have abilities that trigger at the same time. Whose resolve first?
      verdict: >-
        When both players' abilities trigger at once, the nonactive player's resolve first: the active
        player's go on the stack first, so they resolve last.
      explanation: >-
        Players stack their triggers in turn order, starting with the one whose turn it is, and each orders
        their own. With more players, the last in turn order resolves first.
      example: >-
        On your turn a creature dies while each player has a Blood Artist and 1 life. Your opponent's
        trigger resolves first, and you lose.
      phrasings:
        - APNAP triggers, who wins
        - both players have a death trigger, which happens first
        - does the active player's trigger resolve first
        - my trigger and my opponent's at once
    fr:
      question: >-
        Mon adversaire et moi avons des capacités qui se déclenchent en même temps. Lesquelles se résolvent
        d'abord ?
      verdict: >-
        Quand des capacités des deux joueurs se déclenchent ensemble, celles du joueur non-actif se résolvent
        d'abord : celles du joueur actif vont sur la pile en premier.
      explanation: >-
        Les joueurs empilent leurs capacités dans l'ordre du tour, en commençant par celui dont c'est
        le tour, et chacun ordonne les siennes. À plusieurs, celles du dernier dans l'ordre du tour se
        résolvent d'abord.
      example: >-
        Pendant votre tour, une créature meurt alors que chaque joueur a un Artiste de sang et 1 point
        de vie. La capacité adverse se résout d'abord, et vous perdez.
      phrasings:
        - triggers APNAP, qui gagne
        - les deux joueurs ont un trigger de mort, lequel passe en premier
        - la capacité du joueur actif se résout-elle d'abord
        - mon déclenchement et celui de l'adversaire en même temps
    concepts: [trigger-order, turn-order]
    twins: [own-triggers-any-order]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
      - rule: cr@2026-08-07:405.3
        heading: Stack
        fingerprint: ed6b6dcc00
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: dying-together-triggers
    en:
      question: >-
        A creature that triggers when creatures die is destroyed at the same time as others. Does it see
        them die?
      verdict: >-
        A creature with an ability that triggers when creatures die sees those that die at the same time
        as it does, and triggers for each.
      explanation: >-
        For abilities that trigger on leaving the battlefield, the game looks at the situation just before
        the event, when the creature was still there. Whether its own death counts depends on its wording.
      example: >-
        Wrath of God destroys Blood Artist and three other creatures. Blood Artist triggers four times.
      phrasings:
        - does my aristocrat trigger in a board wipe
        - everything dies at once, how many death triggers
        - it died in the same combat as the others, does it still trigger
        - whenever another creature dies during a wrath
    fr:
      question: >-
        Une créature qui se déclenche quand des créatures meurent est détruite en même temps que d'autres.
        Les voit-elle mourir ?
      verdict: >-
        Une créature dont la capacité se déclenche quand des créatures meurent voit celles qui meurent
        en même temps qu'elle : la capacité se déclenche pour chacune.
      explanation: >-
        Pour les capacités qui se déclenchent sur un départ du champ de bataille, le jeu regarde la situation
        juste avant l'événement, quand la créature était encore là. Sa propre mort compte ou non selon
        sa formulation.
      example: >-
        Colère de Dieu détruit l'Artiste de sang et trois autres créatures. L'Artiste de sang se déclenche
        quatre fois.
      phrasings:
        - mon aristocrate trigger-t-il sur une wrath
        - tout meurt d'un coup, combien de déclenchements de mort
        - elle meurt dans le même combat que les autres, elle se déclenche quand même ?
        - à chaque fois qu'une autre créature meurt pendant un rase-board
    concepts: [dies-trigger, simultaneous|mass-removal]
    twins: [entering-together-triggers]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: entering-together-triggers
    en:
      question: >-
        Several creatures enter at the same time. Do they see each other enter, and how many triggers
        are there?
      verdict: >-
        Creatures that enter at the same time all see each other, and “whenever a creature enters” triggers
        once for each of them.
      explanation: >-
        Right after the event, every permanent is checked for such abilities, the new arrivals included.
        An ability worded “one or more” triggers only once for the whole group.
      example: >-
        Two Soul Wardens returned to the battlefield together each trigger for the other. Raise the Alarm
        triggers a Soul Warden twice.
      phrasings:
        - mass reanimation, do the creatures trigger each other
        - two tokens come in at once, one trigger or two
        - does it see creatures entering alongside it
        - simultaneous ETB
    fr:
      question: >-
        Plusieurs créatures arrivent en même temps. Se voient-elles arriver, et combien y a-t-il de déclenchements
        ?
      verdict: >-
        Des créatures qui arrivent en même temps se voient toutes, et « à chaque fois qu'une créature
        arrive » se déclenche une fois pour chacune.
      explanation: >-
        Juste après l'événement, on cherche ces capacités sur tous les permanents, nouveaux venus compris.
        Une capacité formulée avec « au moins une » ne se déclenche qu'une fois pour tout le groupe.
      example: >-
        Deux Gardes des âmes renvoyées ensemble sur le champ de bataille se déclenchent chacune pour l'autre.
        Sonner l'alerte déclenche deux fois une Garde des âmes.
      phrasings:
        - réanimation de masse, les créatures se déclenchent-elles entre elles
        - deux jetons arrivent d'un coup, un trigger ou deux
        - voit-elle les créatures qui arrivent avec elle
        - ETB simultanés
    concepts: [enters-trigger|triggered-ability, enters, simultaneous]
    twins: [dying-together-triggers]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: intervening-if-checked-twice
    en:
      question: >-
        A triggered ability reads “When…, if…,” or “At the beginning of…, if…,”. When must the condition
        be true?
      verdict: >-
        In a “When…, if…,” ability, the condition must be true twice: at the event, or it does not trigger,
        and on resolution, or it does nothing.
      explanation: >-
        Meeting the condition after the event is too late, and an opponent can break it in response. This
        applies only to an “if” placed right after the trigger event.
      example: >-
        You start your upkeep at 40 life with Felidar Sovereign. Your opponent responds with Shock: at
        38, you do not win. Starting at 39, there is no trigger.
      phrasings:
        - condition no longer true when the trigger resolves
        - can I meet the if condition in response during my upkeep
        - intervening if clause
        - stop a win the game trigger by changing the life total
    fr:
      question: >-
        Une capacité déclenchée dit « Quand…, si…, » ou « Au début de…, si…, ». Quand la condition doit-elle
        être vraie ?
      verdict: >-
        Dans une capacité « Quand…, si…, », la condition doit être vraie deux fois : lors de l'événement,
        sinon elle ne se déclenche pas, puis à la résolution, sinon elle ne fait rien.
      explanation: >-
        Remplir la condition après l'événement est trop tardif, et un adversaire peut la briser en réponse.
        Cela ne vaut que pour un « si » placé juste après l'événement déclencheur.
      example: >-
        Vous commencez votre entretien à 40 points de vie avec le Souverain félidar. L'adversaire répond
        avec Choc : à 38, vous ne gagnez pas. En commençant à 39, rien ne se déclenche.
      phrasings:
        - la condition n'est plus vraie à la résolution du trigger
        - puis-je remplir la condition en réponse pendant mon entretien
        - clause si d'intervention
        - empêcher un trigger de victoire en changeant les points de vie
    concepts: [intervening-if]
    cards:
      - name: Felidar Sovereign
        fr: Souverain félidar
        fingerprint: 245d0a92f3
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:608.2a
        heading: Resolving Spells and Abilities
        fingerprint: 6c34dd4470
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: may-trigger-decided-on-resolution
    en:
      question: >-
        Can I decline a triggered ability, and when do I decide for one that says “may”?
      verdict: >-
        A triggered ability triggers whether you want it or not. You can decline its effect only if it
        says “may”, and you decide that on resolution.
      explanation: >-
        An optional trigger still goes on the stack, with its targets chosen at that time. Without “may”
        or a similar choice, you have to carry out the effect even if it hurts you.
      example: >-
        For Gravedigger you choose the target first, then decide on resolution whether to return it. Phyrexian
        Arena gives you no choice, even at 1 life.
      phrasings:
        - are triggers mandatory
        - can I choose not to use my own trigger
        - does a you may trigger go on the stack
        - do I have to say yes or no before they respond
    fr:
      question: >-
        Puis-je refuser une capacité déclenchée, et quand dois-je me décider si elle dit « vous pouvez
        » ?
      verdict: >-
        Une capacité déclenchée se déclenche que vous le vouliez ou non. Vous ne pouvez refuser son effet
        que s'il dit « vous pouvez », et vous décidez à la résolution.
      explanation: >-
        Une capacité facultative va quand même sur la pile, et ses cibles sont choisies à ce moment. Sans
        « vous pouvez » ou choix semblable, vous devez appliquer l'effet même s'il vous nuit.
      example: >-
        Pour le Fossoyeur, vous choisissez d'abord la cible, puis décidez à la résolution de la renvoyer
        ou non. L'Arène phyrexiane ne vous laisse pas le choix, même à 1 point de vie.
      phrasings:
        - les triggers sont-ils obligatoires
        - puis-je ne pas utiliser ma propre capacité déclenchée
        - un trigger vous pouvez va-t-il sur la pile
        - dois-je dire oui ou non avant qu'il réponde
    concepts: [triggered-ability, choice|when-chosen]
    cards:
      - name: Gravedigger
        fr: Fossoyeur
        fingerprint: 70b84e2234
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
    cites:
      - rule: cr@2026-08-07:603.5
        heading: Handling Triggered Abilities
        fingerprint: 51f3667065
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: reflexive-trigger-can-be-answered
    en:
      question: >-
        An effect says that I may do something, then “when you do”. Can players respond, and when is the
        target chosen?
      verdict: >-
        “When you do” is a separate trigger: you choose its target after doing the action, and players
        can respond to it.
      explanation: >-
        The first part resolves without that target. Performing the action then triggers a second ability,
        which goes on the stack. Doing the same thing for some other reason does not trigger it.
      example: >-
        You sacrifice a creature for Heart-Piercer Manticore, then choose the target for the damage. Your
        opponent can respond knowing both.
      phrasings:
        - difference between when you do and if you do
        - reflexive trigger targets
        - can they respond after I sacrifice but before the damage
        - do I pick the target before paying for when you do
    fr:
      question: >-
        Un effet dit que je peux faire quelque chose, puis « quand vous faites ainsi ». Peut-on répondre,
        et quand la cible est-elle choisie ?
      verdict: >-
        « Quand vous faites ainsi » est une capacité à part : vous choisissez sa cible après l'action,
        et les joueurs peuvent y répondre.
      explanation: >-
        La première partie se résout sans cette cible. Accomplir l'action déclenche ensuite une seconde
        capacité, qui va sur la pile. Faire la même chose pour une autre raison ne la déclenche pas.
      example: >-
        Vous sacrifiez une créature pour la Manticore perce-cœur, puis choisissez la cible des blessures.
        L'adversaire peut répondre en connaissant les deux.
      phrasings:
        - différence entre quand vous faites ainsi et si vous faites ainsi
        - cible d'un déclenchement réflexif
        - il peut répondre après le sacrifice mais avant les dégâts ?
        - je choisis la cible avant de payer pour quand vous faites ainsi ?
    concepts: [reflexive-trigger]
    twins: [if-you-do-not-done]
    cards:
      - name: Heart-Piercer Manticore
        fr: Manticore perce-cœur
        fingerprint: fce9a8b472
    cites:
      - rule: cr@2026-08-07:603.12
        heading: Handling Triggered Abilities
        fingerprint: c2e9abd890
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trigger-waits-for-resolution-to-end
    en:
      question: >-
        An ability triggers in the middle of a spell's resolution. Does it interrupt the spell?
      verdict: >-
        An ability that triggers while a spell is resolving waits: the spell finishes, then the trigger
        goes on the stack, above anything still there.
      explanation: >-
        Triggering has no effect in itself. The ability waits until someone is about to get priority;
        state-based actions are checked, and only then is it stacked.
      example: >-
        You cast Faithless Looting with Sheoldred, the Apocalypse out. You draw two and discard two, and
        only then do the two life-gain triggers go on the stack.
      phrasings:
        - does the draw trigger happen before I discard
        - when does a trigger go on the stack
        - trigger during another spell resolving
        - do I finish the spell first or handle the trigger
    fr:
      question: >-
        Une capacité se déclenche au milieu de la résolution d'un sort. Interrompt-elle le sort ?
      verdict: >-
        Une capacité qui se déclenche pendant la résolution d'un sort attend : le sort finit de se résoudre,
        puis elle va sur la pile, au-dessus de tout ce qui s'y trouve encore.
      explanation: >-
        Le déclenchement n'a aucun effet en soi. La capacité attend qu'un joueur soit sur le point de
        recevoir la priorité ; les actions basées sur l'état sont vérifiées, et alors seulement elle est
        empilée.
      example: >-
        Vous lancez Pillage sans foi avec Sheoldred, l'Apocalypse en jeu. Vous piochez deux cartes et
        en défaussez deux, et alors seulement les deux capacités de gain de points de vie vont sur la
        pile.
      phrasings:
        - le trigger de pioche a-t-il lieu avant ma défausse
        - quand une capacité déclenchée va-t-elle sur la pile
        - déclenchement pendant la résolution d'un autre sort
        - je finis d'abord le sort ou je gère le trigger
    concepts: [triggered-ability, resolve|then-clause, stack|respond|which-first]
    cards:
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
      - name: Faithless Looting
        fr: Pillage sans foi
        fingerprint: 1333e9fa24
    cites:
      - rule: cr@2026-08-07:117.2a
        heading: Timing and Priority
        fingerprint: fc6ce058ca
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
      - rule: cr@2026-08-07:117.2e
        heading: Timing and Priority
        fingerprint: bc1264bac0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trigger-from-paying-a-cost
    en:
      question: >-
        I sacrifice a creature to pay for a spell or ability. Do dies abilities trigger, and which resolves
        first?
      verdict: >-
        Sacrificing a creature as a cost triggers dies abilities, and they resolve before the spell or
        ability you were paying for, unless that is a mana ability.
      explanation: >-
        A sacrificed creature goes from the battlefield to the graveyard, so it dies. Your spell is already
        on the stack when you pay, and the trigger is put above it once casting is over. A mana ability
        does not use the stack, so you get its mana first.
      example: >-
        You sacrifice Doomed Traveler for Village Rites. You create the Spirit token first, then draw
        two cards.
      phrasings:
        - does sacrificing as a cost trigger when it dies
        - death trigger or sac outlet ability first
        - order between my spell and the trigger from its additional cost
        - do I get the token before the spell resolves
    fr:
      question: >-
        Je sacrifie une créature pour payer un sort ou une capacité. Les capacités de mort se déclenchent-elles,
        et qu'est-ce qui se résout d'abord ?
      verdict: >-
        Sacrifier une créature pour un coût déclenche les capacités de mort, qui se résolvent avant le
        sort ou la capacité que vous payiez, sauf si c'est une capacité de mana.
      explanation: >-
        Une créature sacrifiée va du champ de bataille au cimetière : elle meurt donc. Votre sort est
        déjà sur la pile quand vous payez, et la capacité est mise au-dessus une fois le lancement terminé.
        Une capacité de mana n'utilise pas la pile : vous obtenez donc son mana d'abord.
      example: >-
        Vous sacrifiez le Voyageur damné pour Rites du village. Vous créez d'abord le jeton Esprit, puis
        piochez deux cartes.
      phrasings:
        - sacrifier en coût déclenche-t-il quand elle meurt
        - trigger de mort ou capacité du sac outlet en premier
        - ordre entre mon sort et le déclenchement dû à son coût supplémentaire
        - j'ai le jeton avant que le sort se résolve ?
    concepts: [dies-trigger, additional-cost|cost, sacrifice]
    cards:
      - name: Village Rites
        fr: Rites du village
        fingerprint: c2f140933a
      - name: Doomed Traveler
        fr: Voyageur damné
        fingerprint: ffc2fde2bc
    cites:
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: delayed-trigger-outlives-source
    en:
      question: >-
        An effect set up something for “the beginning of the next end step”, and its source has since
        left. Does it still happen?
      verdict: >-
        A delayed trigger, once created, happens whether or not its source is still around.
      explanation: >-
        It triggers once, at the stated time, and uses the stack. What matters is the object it acts on:
        if that object has changed zones in the meantime, it is not affected.
      example: >-
        Flickerwisp exiles a land and is later killed by Shock. The land still returns at the next end
        step.
      phrasings:
        - the creature that exiled it died, does it still come back at end of turn
        - do I still sacrifice at end step if the enchantment is destroyed
        - delayed trigger without its source
        - remove the source to dodge the end of turn effect
    fr:
      question: >-
        Un effet a prévu quelque chose « au début de la prochaine étape de fin », et sa source est partie
        depuis. Cela a-t-il quand même lieu ?
      verdict: >-
        Une capacité déclenchée à retardement, une fois créée, a lieu que sa source soit encore là ou
        non.
      explanation: >-
        Elle se déclenche une fois, au moment prévu, et utilise la pile. Ce qui compte, c'est l'objet
        sur lequel elle agit : s'il a changé de zone entre-temps, il n'est pas affecté.
      example: >-
        Le Voloscille exile un terrain puis est tué par Choc. Le terrain revient quand même à la prochaine
        étape de fin.
      phrasings:
        - la créature qui l'a exilé est morte, il revient quand même en fin de tour ?
        - je sacrifie quand même à l'étape de fin si l'enchantement est détruit ?
        - trigger retardé sans sa source
        - retirer la source pour éviter l'effet de fin de tour
    concepts: [delayed-trigger, source-removed|still-happens]
    cards:
      - name: Flickerwisp
        fr: Voloscille
        fingerprint: c3136d5233
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:603.7a
        heading: Handling Triggered Abilities
        fingerprint: 8419611cfb
      - rule: cr@2026-08-07:603.7b
        heading: Handling Triggered Abilities
        fingerprint: a367119fe6
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: state-trigger-once-at-a-time
    en:
      question: >-
        An ability triggers on a state, such as “when you control no other creatures”. Can I fix the situation
        in response?
      verdict: >-
        An ability that has triggered on a state resolves even if that state is no longer true, unless
        it checks again with an “if”.
      explanation: >-
        It triggers the moment the state is true, however briefly. It does not trigger again while it
        is on the stack, but does so afterwards if its source and the state are both still there.
      example: >-
        Your last other creature dies and Emperor Crocodile triggers. Casting Raise the Alarm in response
        does not save it.
      phrasings:
        - does a when you control no trigger fire endlessly
        - state trigger, condition true only for a moment
        - make a creature in response to the sacrifice trigger
        - what if I counter a state trigger
    fr:
      question: >-
        Une capacité se déclenche sur un état, comme « quand vous ne contrôlez pas d'autre créature ».
        Puis-je corriger la situation en réponse ?
      verdict: >-
        Une capacité qui s'est déclenchée sur un état se résout même si cet état n'est plus vrai, sauf
        si elle le revérifie avec un « si ».
      explanation: >-
        Elle se déclenche dès que l'état est vrai, même un instant. Elle ne se redéclenche pas tant qu'elle
        est sur la pile, mais le fait ensuite si sa source et l'état sont toujours là.
      example: >-
        Votre dernière autre créature meurt et le Crocodile empereur se déclenche. Lancer Sonner l'alerte
        en réponse ne le sauve pas.
      phrasings:
        - un trigger quand vous ne contrôlez aucun se déclenche-t-il sans fin
        - déclenchement d'état, condition vraie un seul instant
        - créer une créature en réponse au trigger de sacrifice
        - et si je contre un déclenchement d'état
    concepts: [state-trigger]
    cards:
      - name: Emperor Crocodile
        fr: Crocodile empereur
        fingerprint: c5d5f281be
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:603.8
        heading: Handling Triggered Abilities
        fingerprint: a4f7c0ccc4
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: extra-triggers-add-up
    en:
      question: >-
        I control two effects that each make an ability trigger an additional time. How many times does
        it trigger?
      verdict: >-
        With two effects that each make an ability trigger an additional time, it triggers three times:
        each adds one trigger, and they do not multiply.
      explanation: >-
        Each trigger is a separate ability on the stack with its own targets and choices. “Enters with”
        and “as this enters” abilities are not triggered abilities and are not repeated.
      example: >-
        With two Panharmonicons, Elvish Visionary draws you three cards.
      phrasings:
        - two trigger doublers, three or four times
        - do ETB doublers stack
        - can the extra trigger have a different target
        - does triggers an additional time double enters with counters
    fr:
      question: >-
        Je contrôle deux effets qui font chacun se déclencher une capacité une fois supplémentaire. Combien
        de fois se déclenche-t-elle ?
      verdict: >-
        Avec deux effets qui font chacun se déclencher une capacité une fois supplémentaire, elle se déclenche
        trois fois : ils s'additionnent, sans se multiplier.
      explanation: >-
        Chaque déclenchement est une capacité distincte sur la pile, avec ses propres cibles et choix.
        Les capacités « arrive avec » et « au moment où il arrive » ne sont pas déclenchées et ne sont
        pas répétées.
      example: >-
        Avec deux Panharmonicus, le Visionnaire elfe vous fait piocher trois cartes.
      phrasings:
        - deux doubleurs de triggers, trois ou quatre fois
        - les doubleurs d'ETB se cumulent-ils
        - le déclenchement en plus peut-il avoir une autre cible
        - une fois supplémentaire double-t-il arrive avec des marqueurs
    concepts: [extra-trigger]
    cards:
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:603.6d
        heading: Handling Triggered Abilities
        fingerprint: fc95cc6367
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: ban-on-activating-spares-triggers
    en:
      question: >-
        An effect says that a card's abilities can't be activated. Does it stop triggered or static abilities
        too?
      verdict: >-
        “Can't be activated” stops only activated abilities, those written as a cost, a colon and an effect;
        triggered and static abilities still work.
      explanation: >-
        Abilities that use “when”, “whenever” or “at” trigger by themselves and are never activated, even
        if they ask for a payment. Static abilities are not activated either.
      example: >-
        Pithing Needle naming Soul Warden changes nothing: its controller still gains life.
      phrasings:
        - does Needle stop triggers
        - difference between activated and triggered abilities
        - activated abilities can't be activated, what about whenever effects
        - does shutting off activations stop a passive ability
    fr:
      question: >-
        Un effet dit que les capacités d'une carte ne peuvent pas être activées. Arrête-t-il aussi les
        capacités déclenchées ou statiques ?
      verdict: >-
        Interdire d'activer des capacités n'arrête que les capacités activées, écrites avec un coût, deux-points
        et un effet ; les capacités déclenchées et statiques fonctionnent.
      explanation: >-
        Les capacités en « quand », « à chaque fois » ou « au début » se déclenchent d'elles-mêmes et
        ne sont jamais activées, même si elles demandent un paiement. Les capacités statiques ne sont
        pas activées non plus.
      example: >-
        Une Aiguille à sectionner qui nomme la Garde des âmes ne change rien : son contrôleur gagne toujours
        des points de vie.
      phrasings:
        - l'Aiguille bloque-t-elle les triggers
        - différence entre capacité activée et déclenchée
        - les capacités activées ne peuvent pas être activées, et les effets à chaque fois ?
        - couper les activations arrête-t-il une capacité passive
    concepts: [cant-cast, triggered-ability|static-ability]
    cards:
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:603.2a
        heading: Handling Triggered Abilities
        fingerprint: ba9d58720f
      - rule: cr@2026-08-07:602.1
        heading: Activating Activated Abilities
        fingerprint: 454b6d0a3f
      - rule: cr@2026-08-07:603.1
        heading: Handling Triggered Abilities
        fingerprint: 98a2592cad
      - rule: cr@2026-08-07:602.1c
        heading: Activating Activated Abilities
        fingerprint: 2dcf9f651f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: x-for-enters-abilities
    en:
      question: >-
        A permanent with {X} in its cost has an entering ability that uses X. What is X for that ability?
      verdict: >-
        A permanent's entering ability uses the X chosen for its cost when it was cast. If it enters without
        having been a spell, that X is 0.
      explanation: >-
        Only its own enters triggers and entering replacement effects keep that number; for the permanent
        itself X is 0. After a blink or a reanimation, nothing of the old X remains.
      example: >-
        Walking Ballista cast with X equal to 3 enters with three counters. Returned by Zombify, it gets
        none.
      phrasings:
        - does the ETB remember what I paid for X
        - blink my hydra, how many counters
        - reanimating an X creature
        - X in a when this enters ability
    fr:
      question: >-
        Un permanent avec {X} dans son coût a une capacité d'arrivée qui utilise X. Que vaut X pour cette
        capacité ?
      verdict: >-
        La capacité d'arrivée d'un permanent utilise le X choisi pour son coût au lancement. S'il arrive
        sans avoir été un sort, ce X vaut 0.
      explanation: >-
        Seuls ses propres déclenchements et effets de remplacement d'arrivée gardent ce nombre ; pour
        le permanent lui-même, X vaut 0. Après un aller-retour en exil ou une réanimation, il ne reste
        rien de l'ancien X.
      example: >-
        Une Baliste ambulante lancée avec X égal à 3 arrive avec trois marqueurs. Renvoyée par Zombification,
        elle n'en reçoit aucun.
      phrasings:
        - l'ETB se souvient-il du X payé
        - je blink mon hydre, combien de marqueurs
        - réanimer une créature à X
        - X dans une capacité quand elle arrive
    concepts: [x-value, enters-trigger|enters-with|blink]
    twins: [choosing-x]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
    cites:
      - rule: cr@2026-08-07:107.3m
        heading: Numbers and Symbols
        fingerprint: d02d38dce1
      - rule: cr@2026-08-07:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-or-more-triggers-once
    en:
      question: >-
        Several things happen at once. Does my ability trigger once, or once for each?
      verdict: >-
        When several things happen at once, “whenever a…” triggers for each of them, and “whenever one
        or more…” triggers once for the whole batch.
      explanation: >-
        One event can hold several occurrences of a trigger condition. If the things happen one after
        another, even a “one or more” ability triggers each time.
      example: >-
        Wrath of God destroys Blood Artist and three other creatures: it triggers four times.
      phrasings:
        - one or more, how many triggers
        - three creatures at the same time, one trigger or three
        - batch trigger wording
        - does it proc per card or per event
    fr:
      question: >-
        Plusieurs choses arrivent en même temps. Ma capacité se déclenche-t-elle une fois, ou une fois
        pour chacune ?
      verdict: >-
        Quand plusieurs choses arrivent en même temps, « à chaque fois qu'un… » se déclenche pour chacune,
        et « à chaque fois qu'au moins un… » une fois pour le lot.
      explanation: >-
        Un même événement peut remplir plusieurs fois une condition de déclenchement. Si les choses arrivent
        l'une après l'autre, même une capacité « au moins un » se déclenche chaque fois.
      example: >-
        La Colère de Dieu détruit l'Artiste de sang et trois autres créatures : il se déclenche quatre
        fois.
      phrasings:
        - une ou plusieurs, combien de triggers
        - trois créatures en même temps, un déclenchement ou trois
        - au moins une créature, ça proc combien
        - par carte ou par événement
    concepts: [trigger-count|one-or-more, simultaneous|once-or-each]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: entering-tapped-is-not-becoming-tapped
    en:
      question: >-
        A permanent enters tapped. Does a “becomes tapped” ability trigger?
      verdict: >-
        Entering tapped doesn't trigger “becomes tapped” abilities: the permanent must go from untapped
        to tapped while on the battlefield.
      explanation: >-
        A permanent that enters tapped was never untapped. Trying to tap one that is already tapped triggers
        nothing either.
      phrasings:
        - tapland sets off becomes tapped?
        - token enters tapped and attacking, tap trigger
        - is coming in tapped the same as being tapped
        - whenever tapped with enters tapped
    fr:
      question: >-
        Un permanent arrive engagé. Une capacité « devient engagé » se déclenche-t-elle ?
      verdict: >-
        Arriver engagé ne déclenche pas les capacités « devient engagé » : le permanent doit passer de
        dégagé à engagé sur le champ de bataille.
      explanation: >-
        Un permanent qui arrive engagé n'a jamais été dégagé. Tenter d'en engager un qui l'est déjà ne
        déclenche rien non plus.
      phrasings:
        - un terrain qui arrive tapé déclenche devient engagé ?
        - jeton engagé et attaquant, trigger d'engagement
        - arriver engagé c'est être engagé
        - à chaque fois qu'il devient engagé et arrivée engagée
    concepts: [tap-trigger, enters-tapped]
    cites:
      - rule: cr@2026-08-07:603.2e
        heading: Handling Triggered Abilities
        fingerprint: 13ad000149
      - rule: cr@2026-08-07:701.26a
        heading: Tap and Untap
        fingerprint: 55b2664e18
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-trigger-sees-static-bonus
    en:
      question: >-
        An ability triggers when a creature with a certain power enters. Do static bonuses count?
      verdict: >-
        Static bonuses apply from the instant a creature enters, so an ability that triggers on a creature
        of a certain power entering counts them.
      explanation: >-
        It is never on the battlefield at its unmodified size. A bonus from a spell or ability that resolves
        afterwards comes too late to cause the trigger.
      example: >-
        With Glorious Anthem, Grizzly Bears enters as a 3/3: it doesn't count as a creature with power
        2 or less.
      phrasings:
        - lord bonus counts for power 4 or greater enters
        - anthem ruins my small creature trigger
        - does it enter already buffed
        - printed or boosted power for ETB checks
    fr:
      question: >-
        Une capacité se déclenche quand une créature d'une certaine force arrive. Les bonus statiques
        comptent-ils ?
      verdict: >-
        Les bonus statiques s'appliquent dès l'arrivée d'une créature : une capacité déclenchée par l'arrivée
        d'une créature d'une certaine force en tient compte.
      explanation: >-
        Elle n'est jamais sur le champ de bataille avec sa taille d'origine. Le bonus d'un sort ou d'une
        capacité qui se résout ensuite arrive trop tard pour causer le déclenchement.
      example: >-
        Avec l'Antienne glorieuse, les Grizzlis arrivent 3/3 : ils ne comptent pas comme une créature
        de force 2 ou moins.
      phrasings:
        - le bonus du lord compte pour force 4 ou plus à l'arrivée
        - mon anthem casse le trigger des petites créatures
        - elle arrive déjà boostée
        - force imprimée ou modifiée pour un ETB
    concepts: [enters-trigger|evolve, anthem]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:603.6b
        heading: Handling Triggered Abilities
        fingerprint: edb3c10528
      - rule: cr@2026-08-07:611.3c
        heading: Continuous Effects
        fingerprint: 2c9952a88c
      - rule: cr@2026-08-07:603.10
        heading: Handling Triggered Abilities
        fingerprint: 391965eed7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: leaves-trigger-any-destination
    en:
      question: >-
        Does a “leaves the battlefield” ability trigger when the permanent is exiled, bounced or sacrificed?
      verdict: >-
        A “leaves the battlefield” ability triggers whichever zone the permanent goes to, whether it is
        exiled, bounced or sacrificed.
      explanation: >-
        The game looks at the permanent as it was just before it left, so this works even when it goes
        to a hand or a library.
      phrasings:
        - LTB on bounce
        - does flicker set off leaves play
        - tucked into the library, leave trigger?
        - leaves the battlefield versus dies
    fr:
      question: >-
        Une capacité « quitte le champ de bataille » se déclenche-t-elle si le permanent est exilé, renvoyé
        en main ou sacrifié ?
      verdict: >-
        Une capacité « quitte le champ de bataille » se déclenche quelle que soit la zone où va le permanent,
        qu'il soit exilé, renvoyé en main ou sacrifié.
      explanation: >-
        Le jeu regarde le permanent tel qu'il était juste avant de partir : cela marche même s'il va dans
        une main ou une bibliothèque.
      phrasings:
        - LTB sur un bounce
        - un blink déclenche quitte le jeu
        - remis dans la bibliothèque, trigger de sortie ?
        - quitter le champ de bataille ou mourir
    concepts: [leaves-trigger, bounce|exile|blink|sacrifice|counts-as]
    cites:
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: delayed-trigger-only-once
    en:
      question: >-
        A delayed “at the beginning of the next end step” ability is countered. Does it trigger again
        next turn?
      verdict: >-
        A delayed “at the beginning of the next end step” ability triggers only once: if it is countered,
        the sacrifice, exile or return never happens.
      explanation: >-
        A delayed ability repeats only when it has a duration, such as “this turn”. Without one, it is
        also gone for good if it is exiled from the stack after triggering.
      phrasings:
        - stifle the sacrifice trigger and keep the token
        - end the turn with the exile trigger on the stack
        - does the end step trigger come back
        - counter the delayed return
    fr:
      question: >-
        Une capacité à retardement « au début de la prochaine étape de fin » est contrecarrée. Se redéclenche-t-elle
        au tour suivant ?
      verdict: >-
        Une capacité à retardement « au début de la prochaine étape de fin » ne se déclenche qu'une fois
        : si elle est contrecarrée, le sacrifice, l'exil ou le retour n'a jamais lieu.
      explanation: >-
        Une capacité à retardement ne se répète que si elle a une durée, comme « ce tour-ci ». Sans durée,
        elle est aussi perdue pour de bon si elle est exilée de la pile après s'être déclenchée.
      phrasings:
        - stifle le trigger de sacrifice pour garder le jeton
        - finir le tour avec le trigger d'exil sur la pile
        - le déclenchement de fin de tour revient
        - contrer le retour différé
    concepts: [delayed-trigger, counter-spell|end-the-turn]
    cites:
      - rule: cr@2026-08-07:603.7b
        heading: Handling Triggered Abilities
        fingerprint: a367119fe6
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: enters-trigger-sees-itself
    en:
      question: >-
        A permanent says “whenever a creature you control enters”. Does it trigger for its own arrival?
      verdict: >-
        A permanent's “whenever a … enters” ability triggers for its own arrival if it fits the description,
        unless the text says “another”.
      explanation: >-
        The game looks for such abilities just after the permanent has entered, when it is already there
        to see the event.
      example: >-
        With Mycosynth Lattice making it an artifact, Contraband Kingpin triggers for its own arrival.
        Soul Warden, which says “another”, gains you nothing for its own arrival.
      phrasings:
        - does it trigger off itself when it enters
        - does a creature see its own ETB
        - whenever a dragon enters and it's a dragon itself
        - do I get the trigger for the card itself coming in
    fr:
      question: >-
        Un permanent dit « à chaque fois qu'une créature que vous contrôlez arrive ». Se déclenche-t-il
        pour sa propre arrivée ?
      verdict: >-
        La capacité « à chaque fois qu'un … arrive » d'un permanent se déclenche pour sa propre arrivée
        s'il correspond à la description, sauf si elle dit « autre ».
      explanation: >-
        Le jeu cherche ces capacités juste après l'arrivée du permanent : il est donc déjà là pour voir
        l'événement.
      example: >-
        Quand la Treille de mycosynthèse en fait un artefact, le Baron de la contrebande se déclenche
        pour sa propre arrivée. Pas la Garde des âmes, qui dit « une autre ».
      phrasings:
        - elle se déclenche sur elle-même en arrivant ?
        - une créa voit-elle son propre ETB
        - à chaque fois qu'un dragon arrive et c'est lui-même un dragon
        - j'ai le trigger pour la carte elle-même ?
    concepts: [enters-trigger, includes-itself]
    twins: [another-excludes-only-itself, cast-trigger-not-for-itself]
    cards:
      - name: Mycosynth Lattice
        fr: Treille de mycosynthèse
        fingerprint: 654fffe083
      - name: Contraband Kingpin
        fr: Baron de la contrebande
        fingerprint: 33277d1cac
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: dies-trigger-counts-itself
    en:
      question: >-
        A creature says “whenever a creature you control dies”. Does it trigger for its own death?
      verdict: >-
        A creature's “whenever a creature dies” ability triggers for its own death if it fits the description,
        unless the text says “another”.
      explanation: >-
        For such abilities the game looks at the battlefield just before the death, when the creature
        was still there.
      example: >-
        Midnight Reaper draws you a card when it dies, provided it is not a token. Pitiless Plunderer
        says “another” and makes no Treasure for itself.
      phrasings:
        - does it count itself when it dies
        - do I get the death trigger for the creature itself
        - it's already in the graveyard, how can it see itself die
        - sac it, does its own dies ability go off
    fr:
      question: >-
        Une créature dit « à chaque fois qu'une créature que vous contrôlez meurt ». Se déclenche-t-elle
        pour sa propre mort ?
      verdict: >-
        La capacité « à chaque fois qu'une créature meurt » d'une créature se déclenche pour sa propre
        mort si elle correspond à la description, sauf si elle dit « autre ».
      explanation: >-
        Pour ces capacités, le jeu regarde le champ de bataille juste avant la mort, quand la créature
        y était encore.
      example: >-
        Le Faucheur de minuit vous fait piocher quand il meurt, s'il n'est pas un jeton. Le Saccageur
        impitoyable dit « une autre » et ne crée pas de Trésor pour lui-même.
      phrasings:
        - elle se compte quand elle meurt ?
        - j'ai le trigger de mort pour la créa elle-même ?
        - déjà au cimetière, comment peut-elle se voir mourir
        - je la sacrifie, sa propre capa part ?
    concepts: [dies-trigger, includes-itself]
    cards:
      - name: Midnight Reaper
        fr: Faucheur de minuit
        fingerprint: 8f7f66a28e
      - name: Pitiless Plunderer
        fr: Saccageur impitoyable
        fingerprint: 1fdb0cb8a5
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cast-trigger-not-for-itself
    en:
      question: >-
        A permanent says “whenever you cast a creature spell”. Does it trigger when I cast that card itself?
      verdict: >-
        A permanent's “whenever you cast a … spell” ability does not trigger for that card's own casting:
        it works only once the card is on the battlefield.
      explanation: >-
        While it is being cast, the card is a spell on the stack. Only an ability made to work there,
        such as “when you cast this spell”, triggers then.
      example: >-
        Casting Beast Whisperer draws you nothing. Your next creature spell does.
      phrasings:
        - does it trigger off casting itself
        - do I draw for the creature itself when I cast it
        - does my commander count his own cast
        - whenever you cast an enchantment and it's an enchantment itself
    fr:
      question: >-
        Un permanent dit « à chaque fois que vous lancez un sort de créature ». Se déclenche-t-il quand
        je lance cette carte elle-même ?
      verdict: >-
        La capacité « à chaque fois que vous lancez un sort » d'un permanent ne se déclenche pas pour
        son propre lancement : elle ne fonctionne que sur le champ de bataille.
      explanation: >-
        Pendant son lancement, la carte est un sort sur la pile. Seule une capacité faite pour y fonctionner,
        comme « quand vous lancez ce sort », se déclenche alors.
      example: >-
        Lancer le Chuchoteur de bête ne vous fait rien piocher. Votre sort de créature suivant, si.
      phrasings:
        - il se déclenche sur son propre lancement ?
        - je pioche pour la créa elle-même quand je la lance ?
        - mon commandant se compte lui-même quand je le lance ?
        - à chaque fois que vous lancez un enchantement, et c'en est un lui-même
    concepts: [cast-trigger, includes-itself]
    twins: [enters-trigger-sees-itself]
    cards:
      - name: Beast Whisperer
        fr: Chuchoteur de bête
        fingerprint: f17d99322c
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:113.6k
        heading: Abilities
        fingerprint: beade980bc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: landfall-any-land-entering
    en:
      question: >-
        Does landfall trigger for a land that an effect puts onto the battlefield, such as with a fetch
        land?
      verdict: >-
        Landfall triggers for every land that enters under your control, played or not, tapped or not.
        A fetch land gives two triggers: itself, then the land it finds.
      explanation: >-
        It works on any player's turn, with no limit per turn. An ability that says “whenever you play
        a land” is narrower and ignores lands put there by effects.
      example: >-
        With Lotus Cobra, playing Evolving Wilds and then sacrificing it for a Forest gives you two mana
        in all.
      phrasings:
        - do fetchlands trigger landfall twice
        - does a ramp spell trigger landfall
        - does landfall work if the land comes in tapped
        - can landfall trigger more than once a turn
    fr:
      question: >-
        Toucheterre se déclenche-t-il pour un terrain mis sur le champ de bataille par un effet, comme
        avec un fetchland ?
      verdict: >-
        Toucheterre se déclenche pour tout terrain qui arrive sous votre contrôle, joué ou non, engagé
        ou non. Un fetchland le déclenche deux fois : lui, puis le terrain trouvé.
      explanation: >-
        Cela vaut au tour de n'importe quel joueur, sans limite par tour. Une capacité « à chaque fois
        que vous jouez un terrain » est plus étroite et ignore les terrains mis en jeu par un effet.
      example: >-
        Avec le Cobra de lotus, jouer les Étendues sauvages en évolution puis les sacrifier pour une Forêt
        vous donne deux manas en tout.
      phrasings:
        - un fetch déclenche deux fois le landfall
        - un sort de ramp déclenche toucheterre
        - landfall marche si le terrain arrive engagé
        - toucheterre peut se déclencher plusieurs fois par tour
    concepts: [land, enters-trigger, search-library|put-onto-battlefield|enters-tapped|counts-as]
    twins: [putting-a-land-is-not-playing]
    cards:
      - name: Lotus Cobra
        fr: Cobra de lotus
        fingerprint: 6f39443a3b
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:305.4
        heading: Lands
        fingerprint: 9d834d4a02
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-draw-triggers
    en:
      question: >-
        I draw several cards at once. How often does “whenever you draw a card” trigger, and does my draw
        for the turn count?
      verdict: >-
        Cards are drawn one at a time, so “whenever you draw a card” triggers once for each card, the
        normal draw for the turn included.
      explanation: >-
        The abilities wait until the spell has finished resolving before going on the stack. The same
        goes for abilities that watch an opponent's draws.
      example: >-
        With Sheoldred, the Apocalypse, you gain 2 life in your draw step and 4 from Divination.
      phrasings:
        - does draw three trigger it three times
        - does my draw step count as drawing a card
        - is a wheel one draw or seven
        - does the draw punisher hit for every card
    fr:
      question: >-
        Je pioche plusieurs cartes d'un coup. Combien de fois « à chaque fois que vous piochez une carte
        » se déclenche-t-il, et ma pioche du tour compte-t-elle ?
      verdict: >-
        Les cartes se piochent une par une : « à chaque fois que vous piochez une carte » se déclenche
        pour chacune, pioche normale du tour comprise.
      explanation: >-
        Les capacités attendent la fin de la résolution du sort pour aller sur la pile. Il en va de même
        de celles qui guettent les pioches d'un adversaire.
      example: >-
        Avec Sheoldred, l'Apocalypse, vous gagnez 2 points de vie à votre étape de pioche et 4 avec Divination.
      phrasings:
        - piocher trois cartes déclenche trois fois
        - ma pioche du tour compte comme piocher une carte
        - une wheel c'est une pioche ou sept
        - l'effet punit chaque carte piochée
    concepts: [draw-trigger, draw, trigger-count|once-or-each|draw-step]
    twins: [put-into-hand-is-not-drawing]
    cards:
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-08-07:121.1
        heading: Drawing a Card
        fingerprint: 4decb59653
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reflexive-trigger-repeated-payment
    en:
      question: >-
        An ability lets me pay a cost several times, and something triggers “when you do”. Does it trigger
        for each payment?
      verdict: >-
        When a resolving effect lets you pay a cost several times and triggers on that payment, it triggers
        only once, however many times you paid.
      explanation: >-
        The trigger's text usually scales with the number of payments instead. Other “when you do” abilities
        trigger once for each time their event happens during the resolution.
      phrasings:
        - pay any number of times, how many triggers do I get
        - I paid three times for my Adversary, three reflexive triggers?
        - pay up to three times when you do, one trigger or several
        - does one Stifle stop all the payments' trigger
    fr:
      question: >-
        Une capacité me laisse payer un coût plusieurs fois, et quelque chose se déclenche « quand vous
        faites ainsi ». Y a-t-il un déclenchement par paiement ?
      verdict: >-
        Quand un effet qui se résout vous laisse payer un coût plusieurs fois et se déclenche sur ce paiement,
        il ne se déclenche qu'une fois, quel que soit le nombre de paiements.
      explanation: >-
        Le texte du déclenchement tient généralement compte du nombre de paiements. Les autres capacités
        « quand vous faites ainsi » se déclenchent autant de fois que leur événement a lieu pendant la
        résolution.
      phrasings:
        - payer autant de fois que je veux, ça fait combien de triggers
        - j'ai payé trois fois pour mon Adversaire, trois déclenchements réflexifs ?
        - payer jusqu'à trois fois quand vous faites ainsi, un trigger ou plusieurs
        - un seul Stifle arrête le trigger de tous les paiements ?
    concepts: [reflexive-trigger, trigger-count|cost]
    cites:
      - rule: cr@2026-08-07:603.12a
        heading: Handling Triggered Abilities
        fingerprint: 674c83574a
      - rule: cr@2026-08-07:603.12
        heading: Handling Triggered Abilities
        fingerprint: c2e9abd890
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: triggers-are-not-retroactive
    en:
      question: >-
        I play a permanent with a “whenever” ability. Does it trigger for things that happened, or were
        on the battlefield, before it arrived?
      verdict: >-
        A permanent's triggered ability does not trigger for events that happened before it was on the
        battlefield, even earlier in the same turn.
      explanation: >-
        The ability has to exist when the event occurs. Creatures that are already there do not enter
        again, and a spell already on the stack is not cast again.
      example: >-
        Impact Tremors deals no damage for the creatures you had when it entered, only for later ones.
      phrasings:
        - does it trigger for creatures already in play
        - are triggers retroactive
        - I played my land before the landfall creature, do I get it
        - I flash it in after the spell was cast, does it trigger
    fr:
      question: >-
        Je joue un permanent avec une capacité « à chaque fois ». Se déclenche-t-elle pour ce qui a eu
        lieu, ou était là, avant son arrivée ?
      verdict: >-
        La capacité déclenchée d'un permanent ne se déclenche pas pour les événements antérieurs à son
        arrivée sur le champ de bataille, même dans le même tour.
      explanation: >-
        La capacité doit exister au moment de l'événement. Les créatures déjà présentes n'arrivent pas
        de nouveau, et un sort déjà sur la pile n'est pas relancé.
      example: >-
        Les Secousses d'impact n'infligent rien pour les créatures que vous aviez à leur arrivée, seulement
        pour les suivantes.
      phrasings:
        - ça se déclenche pour les créatures déjà en jeu ?
        - les triggers sont-ils rétroactifs
        - j'ai posé mon terrain avant la créa à toucheterre, j'ai l'effet ?
        - je la flashe après le lancement du sort, elle se déclenche ?
    concepts: [triggered-ability, after-the-fact]
    twins: [this-turn-looks-back]
    cards:
      - name: Impact Tremors
        fr: Secousses d'impact
        fingerprint: e09efc4324
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.10
        heading: Handling Triggered Abilities
        fingerprint: 391965eed7
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: triggers-only-once-each-turn
    en:
      question: >-
        What is the difference between “This ability triggers only once each turn” and “Do this only once
        each turn”?
      verdict: >-
        “Triggers only once each turn” is used up by the first trigger, even if countered. “Do this only
        once each turn” keeps triggering until you choose to do it.
      explanation: >-
        Both limits start afresh on every player's turn. “Triggers only once” is counted for each permanent,
        and starts again if it leaves and returns.
      example: >-
        Morbid Opportunist draws for the first death it sees in a turn. With Terrasymbiosis you may decline
        a small draw and wait for a larger one.
      phrasings:
        - can I save a once each turn trigger for later
        - do this only once each turn, can I skip the first one
        - does blinking reset triggers only once each turn
        - does a once per turn trigger also work on each opponent's turn
    fr:
      question: >-
        Quelle différence entre « Cette capacité ne se déclenche qu'une seule fois par tour » et « Ne
        faites ceci qu'une seule fois par tour » ?
      verdict: >-
        « Ne se déclenche qu'une fois par tour » s'épuise au premier déclenchement, même contrecarré.
        « Ne faites ceci qu'une fois » se déclenche jusqu'à ce que vous le fassiez.
      explanation: >-
        Les deux limites repartent au tour de chaque joueur. « Ne se déclenche qu'une fois » se compte
        par permanent, et repart s'il quitte le champ de bataille puis revient.
      example: >-
        L'Opportuniste morbide fait piocher pour la première mort qu'il voit dans le tour. Avec Terrasymbiose,
        vous pouvez refuser une petite pioche et en attendre une plus grosse.
      phrasings:
        - je peux garder un trigger une fois par tour pour plus tard ?
        - ne faites ceci qu'une fois par tour, je peux passer le premier ?
        - un blink réinitialise le déclenchement une fois par tour ?
        - un trigger une fois par tour marche aussi au tour de chaque adversaire ?
    concepts: [once-per-turn, triggered-ability]
    twins: [first-time-each-turn-counts-from-turn-start]
    cards:
      - name: Morbid Opportunist
        fr: Opportuniste morbide
        fingerprint: b7815e4d15
      - name: Terrasymbiosis
        fr: Terrasymbiose
        fingerprint: 3149d153a7
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.2h
        heading: Handling Triggered Abilities
        fingerprint: 13523003e3
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: two-copies-each-trigger
    en:
      question: >-
        I control two permanents with the same triggered ability. Do both trigger?
      verdict: >-
        Two permanents with the same triggered ability each trigger, so the effect happens twice, as two
        separate abilities.
      explanation: >-
        Each has its own targets and choices, and they resolve one at a time. A token copy works like
        the original.
      example: >-
        With two Impact Tremors, each creature of yours that enters means 1 damage to each opponent, twice.
        Two copies of Rhystic Study each ask for {1}.
      phrasings:
        - do two of the same enchantment stack
        - I copied it, do I get the trigger twice
        - do triggered abilities stack with each other
        - two of them out, does my opponent pay for both
    fr:
      question: >-
        Je contrôle deux permanents qui ont la même capacité déclenchée. Se déclenchent-ils tous les deux
        ?
      verdict: >-
        Deux permanents qui ont la même capacité déclenchée se déclenchent chacun : l'effet a lieu deux
        fois, en deux capacités distinctes.
      explanation: >-
        Chacune a ses cibles et ses choix, et elles se résolvent l'une après l'autre. Un jeton copie fonctionne
        comme l'original.
      example: >-
        Avec deux Secousses d'impact, chaque créature qui arrive chez vous vaut deux fois 1 blessure à
        chaque adversaire. Deux exemplaires d'Etude rhystique demandent chacun {1}.
      phrasings:
        - deux fois le même enchantement, ça se cumule ?
        - je l'ai copié, j'ai le trigger deux fois ?
        - les capacités déclenchées s'additionnent ?
        - j'en ai deux, l'adversaire paie pour les deux ?
    concepts: [stacks-up|multiple-instances, triggered-ability]
    twins: [two-doublers-multiply]
    cards:
      - name: Impact Tremors
        fr: Secousses d'impact
        fingerprint: e09efc4324
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:113.2c
        heading: Abilities
        fingerprint: 21883d7798
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: one-event-triggers-every-ability
    en:
      question: >-
        One event fits the triggered abilities of several of my cards. Must I pick one?
      verdict: >-
        One event triggers every ability that it fits. You get them all, and choose the order of your
        own.
      explanation: >-
        A trigger only watches the event and does not use it up. That differs from a cost, where one payment
        serves a single spell or ability.
      example: >-
        A creature of yours that dies with Skullclamp on it triggers the Skullclamp, Blood Artist and
        Pitiless Plunderer.
      phrasings:
        - one creature dies, do I get both triggers
        - can one land drop trigger several landfall cards
        - do I have to choose which ability triggers
        - can one spell set off two different whenever abilities
    fr:
      question: >-
        Un même événement correspond aux capacités déclenchées de plusieurs de mes cartes. Dois-je en
        choisir une ?
      verdict: >-
        Un événement déclenche toutes les capacités auxquelles il correspond. Vous les obtenez toutes,
        et choisissez l'ordre des vôtres.
      explanation: >-
        Une capacité déclenchée observe l'événement sans le consommer. C'est différent d'un coût, où un
        paiement ne sert qu'à un sort ou à une capacité.
      example: >-
        Une de vos créatures qui meurt équipée du Pincecrâne déclenche le Pincecrâne, l'Artiste de sang
        et le Saccageur impitoyable.
      phrasings:
        - une seule créa meurt, j'ai les deux triggers ?
        - un terrain peut déclencher plusieurs toucheterre ?
        - dois-je choisir quelle capacité se déclenche
        - un seul sort peut déclencher deux capas différentes ?
    concepts: [triggered-ability, stacks-up|trigger-order]
    twins: [one-sacrifice-one-cost]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
      - name: Pitiless Plunderer
        fr: Saccageur impitoyable
        fingerprint: 1fdb0cb8a5
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: becomes-tapped-any-reason
    en:
      question: >-
        What triggers a “whenever this becomes tapped” ability?
      verdict: >-
        “Becomes tapped” triggers whenever the permanent goes from untapped to tapped, for any reason:
        attacking, crewing, convoke, a cost or an opponent's effect.
      explanation: >-
        The ability does not itself let you tap the permanent. Entering tapped does not trigger it, nor
        does attacking with vigilance.
      example: >-
        Emmara, Soul of the Accord makes a Soldier when she attacks, and also when Icy Manipulator taps
        her.
      phrasings:
        - does attacking count as becoming tapped
        - does crewing trigger whenever it becomes tapped
        - can I just tap it whenever I want to get the trigger
        - opponent taps it, do I get the trigger
    fr:
      question: >-
        Qu'est-ce qui déclenche une capacité « à chaque fois que ceci devient engagé » ?
      verdict: >-
        « Devient engagé » se déclenche dès que le permanent passe de dégagé à engagé, quelle que soit
        la raison : attaque, pilotage, convocation, coût ou effet adverse.
      explanation: >-
        La capacité ne vous permet pas à elle seule d'engager le permanent. Arriver engagé ne la déclenche
        pas, ni attaquer avec la vigilance.
      example: >-
        Emmara, âme de l'Accord crée un soldat quand elle attaque, et aussi quand le Manipulateur glacial
        l'engage.
      phrasings:
        - attaquer compte comme devenir engagé ?
        - piloter déclenche devient engagé ?
        - je peux l'engager quand je veux pour avoir le trigger ?
        - l'adversaire l'engage, j'ai le déclenchement ?
    concepts: [tap-trigger, counts-as|attack|crew|convoke|tap-cost]
    twins: [tapped-by-effect-no-ability, entering-tapped-is-not-becoming-tapped]
    cards:
      - name: Emmara, Soul of the Accord
        fr: Emmara, âme de l'Accord
        fingerprint: 5d68ab1eb1
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
    cites:
      - rule: cr@2026-08-07:603.2e
        heading: Handling Triggered Abilities
        fingerprint: 13ad000149
      - rule: cr@2026-08-07:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
      - rule: cr@2026-08-07:701.26a
        heading: Tap and Untap
        fingerprint: 55b2664e18
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrifice-trigger-any-sacrifice
    en:
      question: >-
        What triggers a “whenever you sacrifice” ability?
      verdict: >-
        “Whenever you sacrifice” triggers on any sacrifice that fits, as a cost or an effect, even one
        an opponent forces. Other ways of dying are not sacrifices.
      explanation: >-
        Treasures, Clues and fetch lands are sacrificed for their own abilities, so they count. Destruction,
        lethal damage and the legend rule do not. The ability gives you no way to sacrifice.
      example: >-
        Mayhem Devil triggers when you use a Treasure, but not when a creature dies in combat.
      phrasings:
        - does cracking a treasure count as sacrificing a permanent
        - does an edict trigger my whenever you sacrifice
        - does dying count as being sacrificed
        - is the legend rule a sacrifice
        - does a fetch land trigger sacrifice payoffs
    fr:
      question: >-
        Qu'est-ce qui déclenche une capacité « à chaque fois que vous sacrifiez » ?
      verdict: >-
        « À chaque fois que vous sacrifiez » se déclenche pour tout sacrifice qui correspond, coût ou
        effet, même imposé par un adversaire. Mourir autrement n'est pas un sacrifice.
      explanation: >-
        Trésors, Indices et fetchlands sont sacrifiés pour leurs propres capacités, et comptent donc.
        Pas la destruction, les blessures mortelles ni la règle de légende. La capacité ne vous donne
        aucun moyen de sacrifier.
      example: >-
        Le Diable du carnage se déclenche quand vous utilisez un Trésor, mais pas quand une créature meurt
        au combat.
      phrasings:
        - craquer un trésor compte comme sacrifier un permanent ?
        - un édit déclenche mon à chaque fois que vous sacrifiez ?
        - mourir compte comme un sacrifice ?
        - la règle de légende est-elle un sacrifice
        - une fetch déclenche les triggers de sacrifice ?
    concepts: [sacrifice-trigger, counts-as|predefined-token|sacrifice-cost|dies]
    cards:
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: discard-trigger-any-discard
    en:
      question: >-
        What triggers a “whenever you discard a card” ability?
      verdict: >-
        “Whenever you discard a card” triggers for each card discarded for any reason: an effect, a cost,
        cycling or your maximum hand size.
      explanation: >-
        Only a card in your hand can be discarded, so milling and sacrificing do not count. A “one or
        more” wording triggers once for cards discarded together.
      example: >-
        If you discard five cards to Windfall, Glint-Horn Buccaneer triggers five times.
      phrasings:
        - does discarding to hand size trigger discard abilities
        - does cycling count as discarding
        - does milling count as discard
        - discarding as a cost, does it trigger
    fr:
      question: >-
        Qu'est-ce qui déclenche une capacité « à chaque fois que vous vous défaussez d'une carte » ?
      verdict: >-
        « À chaque fois que vous vous défaussez d'une carte » se déclenche pour chaque carte, quelle que
        soit la raison : effet, coût, recyclage ou taille de main maximale.
      explanation: >-
        Seule une carte de votre main peut être défaussée : meuler ou sacrifier ne compte pas. Une formulation
        « au moins une » ne se déclenche qu'une fois pour des cartes défaussées ensemble.
      example: >-
        Si Aubaine vous fait défausser cinq cartes, le Boucanier aux cornes rutilantes se déclenche cinq
        fois.
      phrasings:
        - la défausse de fin de tour déclenche les capas de défausse ?
        - recycler compte comme se défausser ?
        - meuler compte comme une défausse ?
        - se défausser en coût, ça déclenche ?
    concepts: [discard-trigger, counts-as|cycling|hand-size|cost|mill]
    cards:
      - name: Glint-Horn Buccaneer
        fr: Boucanier aux cornes rutilantes
        fingerprint: f2f220b12f
      - name: Windfall
        fr: Aubaine
        fingerprint: c344e94971
    cites:
      - rule: cr@2026-08-07:701.9a
        heading: Discard
        fingerprint: ba9114f787
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:514.1
        heading: Cleanup Step
        fingerprint: '2856201044'
      - rule: cr@2026-08-07:702.29a
        heading: Cycling
        fingerprint: 946af11e11
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: counters-trigger-per-counter-or-batch
    en:
      question: >-
        Several counters are put on a creature at once. How many times does an ability that watches for
        counters trigger?
      verdict: >-
        “Whenever a counter is put on” triggers for each counter. “Whenever one or more counters are put
        on” triggers once for those put on a permanent together.
      explanation: >-
        An effect that doubles or adds to the counters enlarges the same event, so a “one or more” ability
        still triggers once. Separate effects are separate events.
      example: >-
        Three +1/+1 counters at once trigger Fathom Mage three times, and Scurry Oak once.
      phrasings:
        - three counters at once, one trigger or three
        - does the extra counter from a doubler trigger it again
        - one or more +1/+1 counters, is it per counter
        - do I draw for each counter placed
    fr:
      question: >-
        Plusieurs marqueurs sont mis d'un coup sur une créature. Combien de fois une capacité qui surveille
        les marqueurs se déclenche-t-elle ?
      verdict: >-
        « À chaque fois qu'un marqueur est mis » se déclenche pour chaque marqueur. « Au moins un marqueur
        » se déclenche une fois pour ceux mis ensemble sur un permanent.
      explanation: >-
        Un effet qui double ou augmente les marqueurs agrandit le même événement : une capacité « au moins
        un » ne se déclenche toujours qu'une fois. Des effets distincts sont des événements distincts.
      example: >-
        Trois marqueurs +1/+1 mis d'un coup déclenchent trois fois le Mage des grands fonds, et une fois
        le Chêne de course.
      phrasings:
        - trois marqueurs d'un coup, un trigger ou trois ?
        - le marqueur en plus d'un doubleur redéclenche ?
        - au moins un marqueur +1/+1, c'est par marqueur ?
        - je pioche pour chaque marqueur posé ?
    concepts: [counters-trigger, once-or-each|trigger-count]
    cards:
      - name: Fathom Mage
        fr: Mage des grands fonds
        fingerprint: 090feea881
      - name: Scurry Oak
        fr: Chêne de course
        fingerprint: 615a0a3c2d
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: one-or-more-combat-damage-per-player
    en:
      question: >-
        How often does “whenever one or more creatures you control deal combat damage to a player” trigger?
      verdict: >-
        “Whenever one or more creatures deal combat damage to a player” triggers once for each player
        hit, in each combat damage step.
      explanation: >-
        The number of creatures does not matter, but first strike makes a second damage step. Worded “whenever
        a creature…”, it would trigger for each creature.
      example: >-
        Three creatures hit one opponent: Professional Face-Breaker triggers once, Coastal Piracy three
        times. If they hit three opponents, each card triggers three times.
      phrasings:
        - I hit three different opponents, how many triggers
        - five creatures connect, do I get five treasures
        - one or more deal combat damage, is it per player
        - first strike and regular damage, does it trigger twice
    fr:
      question: >-
        Combien de fois « à chaque fois qu'au moins une créature que vous contrôlez inflige des blessures
        de combat à un joueur » se déclenche-t-il ?
      verdict: >-
        « Au moins une créature inflige des blessures de combat à un joueur » se déclenche une fois par
        joueur touché, à chaque étape des blessures de combat.
      explanation: >-
        Le nombre de créatures ne compte pas, mais l'initiative crée une seconde étape de blessures. Formulée
        « à chaque fois qu'une créature… », la capacité se déclencherait pour chacune.
      example: >-
        Trois créatures touchent un adversaire : la Casseuse de figure professionnelle se déclenche une
        fois, la Piraterie côtière trois fois. Si elles touchent trois adversaires, chaque carte se déclenche
        trois fois.
      phrasings:
        - je touche trois adversaires différents, combien de triggers
        - cinq créas passent, j'ai cinq trésors ?
        - au moins une créature inflige des blessures, c'est par joueur ?
        - initiative puis dégâts normaux, ça déclenche deux fois ?
    concepts: [damage-trigger, one-or-more|trigger-count, multiplayer|once-or-each|trigger-count]
    cards:
      - name: Professional Face-Breaker
        fr: Casseuse de figure professionnelle
        fingerprint: e7b5e63e80
      - name: Coastal Piracy
        fr: Piraterie côtière
        fingerprint: f49299fb7f
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-opponent-triggers-per-opponent
    en:
      question: >-
        One effect damages or drains each opponent. How many times does an ability that watches “an opponent”
        trigger?
      verdict: >-
        When one effect hits each opponent, “whenever … deals damage to an opponent” or “whenever an opponent
        loses life” triggers once per opponent.
      explanation: >-
        The event happens once, but holds one occurrence for each player. A “one or more opponents” wording
        triggers only once.
      example: >-
        With three opponents, Guttersnipe enchanted with Curiosity lets you draw three cards each time
        its ability deals damage.
      phrasings:
        - it pings each opponent, do I draw one card or three
        - each opponent loses 1, how many triggers in a four player game
        - does it trigger once per opponent
        - damage to all opponents at once, is that one instance
    fr:
      question: >-
        Un effet blesse ou draine chaque adversaire. Combien de fois une capacité qui surveille « un adversaire
        » se déclenche-t-elle ?
      verdict: >-
        Quand un effet touche chaque adversaire, « inflige des blessures à un adversaire » ou « un adversaire
        perd des points de vie » se déclenche une fois par adversaire.
      explanation: >-
        L'événement est unique, mais contient une occurrence par joueur. Une formulation « au moins un
        adversaire » ne se déclenche qu'une fois.
      example: >-
        Face à trois adversaires, le Gobelin des rues enchanté par Curiosité vous permet de piocher trois
        cartes chaque fois que sa capacité inflige des blessures.
      phrasings:
        - il pingue chaque adversaire, je pioche une carte ou trois ?
        - chaque adversaire perd 1, combien de triggers à quatre
        - ça se déclenche une fois par adversaire ?
        - blessures à tous les adversaires d'un coup, une seule occurrence ?
    concepts: [each-opponent, damage-trigger|life-loss, triggered-ability]
    cards:
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Curiosity
        fr: Curiosité
        fingerprint: 00983a5313
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:608.2f
        heading: Resolving Spells and Abilities
        fingerprint: 49e82963d8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: fits-twice-triggers-once
    en:
      question: >-
        A trigger lists several qualities, such as “an artifact or enchantment”, and one object has two
        of them. Does it trigger twice?
      verdict: >-
        An ability triggers once for an object, even if that object fits its description in several ways.
      explanation: >-
        There is one event, with one object. Two separate abilities, each in its own paragraph, do both
        trigger.
      example: >-
        A legendary artifact triggers Jhoira, Weatherlight Captain once. A Dragon with flying triggers
        both abilities of Dragon Tempest.
      phrasings:
        - it's both an artifact and an enchantment, does it trigger twice
        - legendary artifact, two historic triggers?
        - my creature has two of the listed types, once or twice
        - does a changeling trigger it once for each type
    fr:
      question: >-
        Un déclencheur énumère plusieurs qualités, comme « un artefact ou un enchantement », et un objet
        en a deux. Se déclenche-t-il deux fois ?
      verdict: >-
        Une capacité se déclenche une fois pour un objet, même si celui-ci correspond à sa description
        de plusieurs façons.
      explanation: >-
        Il n'y a qu'un événement, et qu'un objet. Deux capacités distinctes, chacune dans son paragraphe,
        se déclenchent bien toutes les deux.
      example: >-
        Un artefact légendaire déclenche une fois Djoïra, capitaine de l'Aquilon. Un dragon avec le vol
        déclenche les deux capacités de la Tempête draconique.
      phrasings:
        - c'est à la fois un artefact et un enchantement, ça déclenche deux fois ?
        - artefact légendaire, deux triggers historiques ?
        - ma créa a deux des types cités, une fois ou deux
        - un changelin déclenche une fois par type ?
    concepts: [triggered-ability, once-or-each|trigger-count, historic|card-type|creature-type|artifact]
    cards:
      - name: Jhoira, Weatherlight Captain
        fr: Djoïra, capitaine de l'Aquilon
        fingerprint: 26885d3b66
      - name: Dragon Tempest
        fr: Tempête draconique
        fingerprint: ca5ffe9380
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-description-checked-at-event
    en:
      question: >-
        An ability triggers when a creature “with power 3 or greater” enters or attacks. What if its power
        changes afterwards?
      verdict: >-
        A description in the trigger event, such as “with power 3 or greater”, is checked only as the
        event happens. Later changes neither cause nor stop the trigger.
      explanation: >-
        Static bonuses and counters that the creature enters with count. Spells and other triggers come
        too late. Only an “if” clause is checked again on resolution.
      example: >-
        Giant Growth on a Grizzly Bears that has just entered does not trigger Elemental Bond.
      phrasings:
        - can I pump it in response so it counts as power 4 entering
        - they shrink my creature in response, do I still draw
        - it gets a counter from another ETB trigger, does that count for the power requirement
        - when is the power checked for the trigger
    fr:
      question: >-
        Une capacité se déclenche quand une créature « de force 3 ou plus » arrive ou attaque. Et si sa
        force change ensuite ?
      verdict: >-
        Une description dans le déclencheur, comme « de force 3 ou plus », n'est vérifiée qu'au moment
        de l'événement. Un changement ultérieur ne cause ni n'annule le déclenchement.
      explanation: >-
        Les bonus statiques et les marqueurs avec lesquels la créature arrive comptent. Les sorts et les
        autres capacités déclenchées viennent trop tard. Seule une clause « si » est revérifiée à la résolution.
      example: >-
        Une Croissance gigantesque sur des Grizzlis qui viennent d'arriver ne déclenche pas le Lien élémentaire.
      phrasings:
        - je peux la booster en réponse pour qu'elle compte comme force 4 ?
        - il réduit ma créa en réponse, je pioche quand même ?
        - elle reçoit un marqueur d'un autre ETB, ça compte pour la force demandée ?
        - quand vérifie-t-on la force pour le trigger
    concepts: [enters-trigger|attack-trigger, power-toughness|reads-power, respond|still-happens|pump]
    twins: [intervening-if-checked-twice]
    cards:
      - name: Elemental Bond
        fr: Lien élémentaire
        fingerprint: f4ec21e897
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.10
        heading: Handling Triggered Abilities
        fingerprint: 391965eed7
      - rule: cr@2026-08-07:603.6b
        heading: Handling Triggered Abilities
        fingerprint: edb3c10528
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: triggers-can-feed-each-other
    en:
      question: >-
        Can the effect of a triggered ability trigger another one, or the same one again?
      verdict: >-
        What a triggered ability does can trigger other abilities, or that same one again, with no limit
        unless the text sets one.
      explanation: >-
        Each resolution is a new event, and players can respond at each step. Check that the effect really
        matches the other trigger, and look for “nontoken”, “another” or “once each turn”, which often
        break the chain.
      example: >-
        Sanguine Bond and Exquisite Blood keep triggering each other as long as an opponent loses life
        and you gain some.
      phrasings:
        - do these two triggers go infinite
        - can triggers chain off each other
        - does the token it makes trigger it again
        - can an ability retrigger itself
    fr:
      question: >-
        L'effet d'une capacité déclenchée peut-il en déclencher une autre, ou la même de nouveau ?
      verdict: >-
        Ce que fait une capacité déclenchée peut en déclencher d'autres, ou la redéclencher elle-même,
        sans limite sauf si le texte en fixe une.
      explanation: >-
        Chaque résolution est un nouvel événement, et l'on peut répondre à chaque étape. Vérifiez que
        l'effet correspond bien à l'autre déclencheur, et cherchez « non-jeton », « autre » ou « une fois
        par tour », qui brisent souvent la chaîne.
      example: >-
        Le Lien sanguin et le Sang délectable se déclenchent l'un l'autre tant qu'un adversaire perd des
        points de vie et que vous en gagnez.
      phrasings:
        - ces deux triggers font une boucle infinie ?
        - les déclenchements peuvent s'enchaîner ?
        - le jeton créé la redéclenche ?
        - une capacité peut se redéclencher elle-même ?
    concepts: [triggered-ability, loop]
    twins: [replacement-does-not-loop]
    cards:
      - name: Sanguine Bond
        fr: Lien sanguin
        fingerprint: a66dfd0ebf
      - name: Exquisite Blood
        fr: Sang délectable
        fingerprint: 1b71db72af
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:104.4b
        heading: Ending the Game
        fingerprint: 5f17e555e8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: source-must-survive-for-later-triggers
    en:
      question: >-
        A spell destroys my permanent, then does something that the permanent would have triggered on.
        Does it trigger?
      verdict: >-
        A permanent removed by one instruction of a spell is gone for the next ones, so it does not trigger
        on the life gain, draw or tokens that follow.
      explanation: >-
        Instructions happen in order, and “destroy”, “exile” or “sacrifice” removes it at once. Lethal
        damage is different: the creature stays until the spell has finished.
      example: >-
        Fumigate destroys Vito, Thorn of the Dusk Rose before you gain life, so he does not trigger. Sanguine
        Bond, still there, does.
      phrasings:
        - my wipe kills it and gains me life, does it still trigger
        - does my creature see the rest of the spell that destroys it
        - destroy all creatures then draw, do I get my draw triggers
        - it dies to the same spell, does the lifegain payoff work
    fr:
      question: >-
        Un sort détruit mon permanent, puis fait quelque chose qui l'aurait déclenché. Se déclenche-t-il
        ?
      verdict: >-
        Un permanent retiré par une instruction d'un sort n'est plus là pour les suivantes : il ne se
        déclenche pas sur le gain de vie, la pioche ou les jetons qui suivent.
      explanation: >-
        Les instructions se suivent dans l'ordre, et « détruisez », « exilez » ou « sacrifiez » le retire
        aussitôt. Les blessures mortelles sont un autre cas : la créature reste jusqu'à la fin du sort.
      example: >-
        Fumigation détruit Vito, Épine de la Rose du crépuscule avant que vous gagniez des points de vie
        : il ne se déclenche pas. Le Lien sanguin, toujours là, se déclenche.
      phrasings:
        - ma wrath la tue et me fait gagner des PV, elle se déclenche quand même ?
        - ma créa voit-elle la suite du sort qui la détruit
        - détruire toutes les créatures puis piocher, j'ai mes triggers de pioche ?
        - elle meurt sur le même sort, le trigger de gain de vie marche ?
    concepts: [triggered-ability, life-gain-trigger|draw-trigger, mass-removal|dies|still-happens]
    twins: [dying-together-triggers]
    cards:
      - name: Fumigate
        fr: Fumigation
        fingerprint: a4847a5097
      - name: Sanguine Bond
        fr: Lien sanguin
        fingerprint: a66dfd0ebf
      - name: Vito, Thorn of the Dusk Rose
        fr: Vito, Épine de la Rose du crépuscule
        fingerprint: efd5f60229
    cites:
      - rule: cr@2026-08-07:603.10
        heading: Handling Triggered Abilities
        fingerprint: 391965eed7
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: if-you-cast-it-needs-casting
    en:
      question: >-
        An ability says “when this enters, if you cast it”. Which ways of getting the permanent count?
      verdict: >-
        “If you cast it” is true for a permanent that you cast, even for free or from the command zone.
        It is false for one that is reanimated, blinked or created as a token.
      explanation: >-
        A blinked permanent is a new object that nobody cast. If the text adds “from your hand”, other
        zones do not count.
      example: >-
        Zacama, Primal Calamity untaps your lands when cast from the command zone, but not when Zombify
        returns it.
      phrasings:
        - does blinking retrigger an if you cast it ETB
        - does reanimating count for if you cast it
        - does casting it without paying count as if you cast it
        - token copy of an if you cast it creature
    fr:
      question: >-
        Une capacité dit « quand ceci arrive, si vous l'avez lancé ». Quelles façons d'obtenir le permanent
        comptent ?
      verdict: >-
        « Si vous l'avez lancé » est vrai d'un permanent que vous avez lancé, même gratuitement ou depuis
        la zone de commandement. Pas s'il est réanimé, exilé puis renvoyé, ou créé.
      explanation: >-
        Un permanent exilé puis renvoyé est un nouvel objet, que personne n'a lancé. Si le texte ajoute
        « depuis votre main », les autres zones ne comptent pas.
      example: >-
        Zacama, Calamité primordiale dégage vos terrains quand vous le lancez depuis la zone de commandement,
        mais pas quand Zombification le renvoie.
      phrasings:
        - un blink redéclenche un ETB si vous l'avez lancé ?
        - réanimer compte pour si vous l'avez lancé ?
        - le lancer sans payer compte comme lancé ?
        - jeton copie d'une créa si vous l'avez lancée
    concepts: [if-you-cast-it, blink|reanimate|put-onto-battlefield|copy|cast-free]
    twins: [enters-trigger-without-casting]
    cards:
      - name: Zacama, Primal Calamity
        fr: Zacama, Calamité primordiale
        fingerprint: 06a09eae52
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
    cites:
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:400.7d
        heading: General
        fingerprint: 65f6b39eca
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-without-may-is-mandatory
    en:
      question: >-
        Do I have to apply a triggered ability that doesn't say “may”?
      verdict: >-
        A triggered ability with no “may”, “up to” or similar choice is mandatory: it triggers by itself
        and you must carry it out, even if it hurts you.
      explanation: >-
        You neither use a trigger nor turn it off. If it needs a target and a legal one exists, you must
        choose one.
      example: >-
        Phyrexian Arena costs you 1 life even when you are at 1. Beast Whisperer makes you draw even from
        an empty library, and Ravenous Chupacabra must target an opponent's creature if it can.
      phrasings:
        - do I have to do it if it doesn't say may
        - am I forced to draw the card every time
        - can I choose not to trigger my own card
        - is this trigger mandatory
        - can I skip the trigger if it would kill me
        - do I have to make the token
        - does my opponent have to resolve their trigger
        - can I just not gain the life
    fr:
      question: >-
        Dois-je appliquer une capacité déclenchée qui ne dit pas « vous pouvez » ?
      verdict: >-
        Une capacité déclenchée sans « vous pouvez », « jusqu'à » ou choix semblable est obligatoire :
        elle se déclenche seule et vous devez l'appliquer, même à vos dépens.
      explanation: >-
        Un déclenchement ne s'utilise pas et ne se désactive pas. S'il faut une cible et qu'il en existe
        une légale, vous devez en choisir une.
      example: >-
        L'Arène phyrexiane vous coûte 1 point de vie même s'il ne vous en reste qu'un. Le Chuchoteur de
        bête vous fait piocher même sans bibliothèque, et le Chupacabra vorace doit cibler une créature
        adverse s'il le peut.
      phrasings:
        - suis-je obligé s'il n'y a pas écrit vous pouvez
        - je suis obligé de piocher à chaque fois
        - puis-je choisir de ne pas déclencher ma carte
        - ce trigger est-il obligatoire
        - puis-je ignorer le déclenchement s'il me tue
        - dois-je forcément créer le jeton
        - mon adversaire est-il obligé de résoudre son trigger
        - je peux refuser de gagner les points de vie
    concepts: [must-or-may, triggered-ability]
    twins: [may-trigger-decided-on-resolution]
    cards:
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
      - name: Beast Whisperer
        fr: Chuchoteur de bête
        fingerprint: f17d99322c
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:603.5
        heading: Handling Triggered Abilities
        fingerprint: 51f3667065
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: permanent-is-there-before-its-trigger
    en:
      question: >-
        Is a creature already on the battlefield when its enters ability resolves?
      verdict: >-
        The permanent enters first, and only then does its enters ability go on the stack. Players can
        respond to that ability, with the permanent already there.
      explanation: >-
        Its static abilities already work, and it can be targeted, counted or sacrificed. It is too late
        to counter it as a spell.
      example: >-
        With the trigger of Mulldrifter or Eternal Witness on the stack, you may sacrifice that creature
        to Viscera Seer; the trigger still resolves.
      phrasings:
        - does the creature enter before its ETB happens
        - can I respond to an enters trigger
        - can I sacrifice it before its ETB resolves
        - is it on the field when the ability goes off
        - can they kill it before the enter effect
        - what comes first the creature or its ability
        - can I use its ability with the ETB on the stack
    fr:
      question: >-
        Une créature est-elle déjà sur le champ de bataille quand sa capacité d'arrivée se résout ?
      verdict: >-
        Le permanent arrive d'abord, et sa capacité d'arrivée ne va sur la pile qu'ensuite. Les joueurs
        peuvent y répondre, le permanent étant déjà là.
      explanation: >-
        Ses capacités statiques fonctionnent déjà, et il peut être ciblé, compté ou sacrifié. Il est trop
        tard pour le contrecarrer comme sort.
      example: >-
        Avec la capacité du Vagabond des pensées ou du Témoin éternel sur la pile, vous pouvez sacrifier
        cette créature au Voyant de viscères ; la capacité se résout quand même.
      phrasings:
        - la créature arrive-t-elle avant son ETB
        - puis-je répondre à un effet d'arrivée
        - puis-je la sacrifier avant que son ETB se résolve
        - est-elle en jeu quand la capacité se fait
        - peut-il la tuer avant l'effet d'arrivée
        - qu'est-ce qui passe en premier la créature ou sa capacité
        - puis-je activer sa capacité avec l'ETB sur la pile
    concepts: [which-first|respond, enters-trigger]
    cards:
      - name: Mulldrifter
        fr: Vagabond des pensées
        fingerprint: 0361bdc9bc
      - name: Eternal Witness
        fr: Témoin éternel
        fingerprint: cbf9be4906
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cast-trigger-comes-before-the-spell
    en:
      question: >-
        Which comes first: a “whenever you cast” ability or the spell itself?
      verdict: >-
        A cast trigger resolves before the spell that caused it, so before that permanent enters and before
        any enters ability. You can't order them otherwise.
      explanation: >-
        The trigger goes on the stack above the spell. The spell's targets and costs were settled earlier,
        so what the trigger gives you can't serve for them.
      example: >-
        Beast Whisperer draws before the creature enters and triggers Soul Warden. The token from Young
        Pyromancer is there when your sorcery resolves, but can't be chosen as its target.
      phrasings:
        - do I draw before the spell resolves
        - does the cast trigger or the ETB happen first
        - do I get the token before or after the spell
        - can the spell target the token it made me create
        - is the creature on the battlefield when the cast trigger resolves
        - can I order my cast trigger after the spell
        - does the token die to my own board wipe
    fr:
      question: >-
        Qu'est-ce qui passe en premier : une capacité « à chaque fois que vous lancez » ou le sort ?
      verdict: >-
        Une capacité déclenchée au lancement se résout avant le sort, donc avant l'arrivée du permanent
        et toute capacité d'arrivée. Cet ordre ne se choisit pas.
      explanation: >-
        Elle va sur la pile au-dessus du sort. Les cibles et les coûts du sort sont déjà fixés : ce qu'elle
        vous donne ne peut pas y servir.
      example: >-
        Le Chuchoteur de bête fait piocher avant que la créature arrive et déclenche la Garde des âmes.
        Le jeton du Jeune pyromancien est là quand votre rituel se résout, mais ne peut pas être choisi
        comme sa cible.
      phrasings:
        - je pioche avant que le sort se résolve
        - le trigger de lancement ou l'ETB en premier
        - j'ai le jeton avant ou après le sort
        - le sort peut-il cibler le jeton qu'il m'a fait créer
        - la créature est-elle en jeu quand le trigger de lancement se résout
        - puis-je mettre mon trigger après le sort
        - le jeton meurt-il de ma propre wrath
    concepts: [which-first, cast-trigger]
    cards:
      - name: Beast Whisperer
        fr: Chuchoteur de bête
        fingerprint: f17d99322c
      - name: Young Pyromancer
        fr: Jeune pyromancien
        fingerprint: ee7a365cf1
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: dies-trigger-comes-after-death
    en:
      question: >-
        Is a creature already dead when a “dies” ability resolves?
      verdict: >-
        A “dies” ability goes on the stack only after the creature has reached the graveyard. Responding
        to it is too late to save, sacrifice or tap that creature.
      explanation: >-
        The death has happened, so every other “dies” ability sees it too, even if one of them then exiles
        or returns the card.
      example: >-
        When Solemn Simulacrum dies, it is in the graveyard before you draw, and Blood Artist triggers
        as well. Only an “instead” effect such as Rest in Peace stops it from dying.
      phrasings:
        - can I save my creature in response to its death trigger
        - does it go to the graveyard before the trigger
        - does it still count as dying if the trigger brings it back
        - do other death triggers happen if it says when it dies exile it
        - can I sacrifice it in response to its dies trigger
        - is it still on the battlefield when the death trigger resolves
    fr:
      question: >-
        Une créature est-elle déjà morte quand une capacité « quand elle meurt » se résout ?
      verdict: >-
        Une capacité de mort ne va sur la pile qu'une fois la créature au cimetière. Y répondre vient
        trop tard pour sauver, sacrifier ou engager cette créature.
      explanation: >-
        La mort a eu lieu : toutes les autres capacités de mort la voient aussi, même si l'une d'elles
        exile ou renvoie ensuite la carte.
      example: >-
        Quand le Simulacre solennel meurt, il est au cimetière avant votre pioche, et l'Artiste de sang
        se déclenche aussi. Seul un effet « à la place » comme Repose en paix l'empêche de mourir.
      phrasings:
        - puis-je sauver ma créature en réponse à son trigger de mort
        - va-t-elle au cimetière avant le déclenchement
        - ça compte comme mourir si le trigger la ramène
        - les autres triggers de mort marchent-ils si c'est quand elle meurt exilez-la
        - puis-je la sacrifier en réponse à son trigger de mort
        - est-elle encore en jeu quand le trigger de mort se résout
    concepts: [which-first|respond, dies-trigger]
    twins: [exiled-instead-does-not-die]
    cards:
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
    cites:
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-trigger-comes-after-damage
    en:
      question: >-
        Does a bonus from a combat damage trigger add to that combat's damage?
      verdict: >-
        A combat damage trigger resolves after the damage, so its bonus doesn't add to that hit. After
        first-strike damage, it does count for the regular damage that follows.
      explanation: >-
        All damage in one step is dealt at once, and the triggers resolve before the game moves on to
        the next step.
      example: >-
        Stromkirk Noble deals 1 and only then grows. Drana, Liberator of Malakir has first strike, so
        her counters arrive before your other attackers deal their damage.
      phrasings:
        - do I get the counter before or after the damage
        - does the bonus count for this hit
        - do first strike triggers resolve before normal damage
        - does my double striker hit harder the second time
        - when does a combat damage trigger happen
        - do my other attackers get the boost in time
    fr:
      question: >-
        Le bonus d'une capacité déclenchée par des blessures de combat s'ajoute-t-il à ces blessures ?
      verdict: >-
        La capacité se résout après les blessures : son bonus ne s'ajoute pas à ce coup. Après des blessures
        d'initiative, il compte pour les blessures normales qui suivent.
      explanation: >-
        Toutes les blessures d'une étape sont infligées d'un coup, et les capacités se résolvent avant
        l'étape suivante.
      example: >-
        Le Noble de Stromkirk inflige 1 blessure et ne grandit qu'ensuite. Drana, libératrice de Malakir
        a l'initiative : ses marqueurs arrivent avant que vos autres attaquants infligent leurs blessures.
      phrasings:
        - j'ai le marqueur avant ou après les blessures
        - le bonus compte-t-il pour ce coup
        - les triggers d'initiative se résolvent-ils avant les blessures normales
        - ma double initiative tape-t-elle plus fort la deuxième fois
        - à quel moment se fait un trigger de blessures de combat
        - mes autres attaquants ont-ils le bonus à temps
    concepts: [which-first|after-the-fact, damage-trigger]
    cards:
      - name: Stromkirk Noble
        fr: Noble de Stromkirk
        fingerprint: 132f9bf751
      - name: Drana, Liberator of Malakir
        fr: Drana, libératrice de Malakir
        fingerprint: 0decfcc41d
    cites:
      - rule: cr@2026-08-07:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: enters-ability-happens-once
    en:
      question: >-
        Does “when this enters” happen once, or every turn?
      verdict: >-
        A permanent's “when this enters” ability triggers once, as it arrives. It triggers again only
        if the permanent leaves the battlefield and enters anew.
      explanation: >-
        Untapping, attacking or starting a new turn isn't entering. Gaining such an ability while already
        on the battlefield triggers nothing either.
      example: >-
        Mulldrifter draws you two cards once, and Gray Merchant of Asphodel drains once. Blink either
        with Cloudshift and it triggers again.
      phrasings:
        - do I get the enters effect every turn
        - does the ETB happen just once
        - does attacking count as entering the battlefield
        - can I use the enter ability again
        - does it trigger again when I blink it
        - does it trigger if it gains the ETB after it is already out
    fr:
      question: >-
        « Quand elle arrive » se produit-il une fois, ou à chaque tour ?
      verdict: >-
        La capacité d'arrivée d'un permanent se déclenche une fois, quand il arrive. Elle ne recommence
        que s'il quitte le champ de bataille et y revient.
      explanation: >-
        Se dégager, attaquer ou commencer un tour n'est pas arriver. Acquérir une telle capacité en étant
        déjà en jeu ne déclenche rien non plus.
      example: >-
        Le Vagabond des pensées vous fait piocher deux cartes une fois, et le Marchand gris d'Asphodèle
        draine une fois. Faites revenir l'un d'eux avec Changenuage et il se déclenche de nouveau.
      phrasings:
        - j'ai l'effet d'arrivée à chaque tour
        - l'ETB se fait juste une fois
        - attaquer compte comme arriver sur le champ de bataille
        - puis-je réutiliser la capacité d'arrivée
        - ça se redéclenche si je la blinke
        - ça se déclenche si elle gagne l'ETB en étant déjà en jeu
    concepts: [once-or-each|each-turn, enters-trigger]
    cards:
      - name: Mulldrifter
        fr: Vagabond des pensées
        fingerprint: 0361bdc9bc
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-has-no-limit-per-turn
    en:
      question: >-
        How many times can a triggered ability trigger in one turn?
      verdict: >-
        A triggered ability triggers every time its event happens, on any player's turn, with no limit
        unless its text sets one.
      explanation: >-
        “When” and “whenever” work alike. An ability that lists several events triggers for each one that
        happens.
      example: >-
        Three instants in one turn trigger Guttersnipe three times. Each creature that enters triggers
        Soul Warden, and each of those gains grows Ajani's Pridemate.
      phrasings:
        - does it trigger every time or just once
        - is whenever once per turn
        - can it trigger multiple times in the same turn
        - is there a limit to how often it triggers
        - what is the difference between when and whenever
        - do I get it again for the second one
    fr:
      question: >-
        Combien de fois une capacité peut-elle se déclencher dans un tour ?
      verdict: >-
        Une capacité déclenchée se déclenche chaque fois que son événement se produit, au tour de n'importe
        qui, sans autre limite que celle de son texte.
      explanation: >-
        « Quand » et « à chaque fois que » fonctionnent de même. Une capacité qui cite plusieurs événements
        se déclenche pour chacun de ceux qui se produisent.
      example: >-
        Trois éphémères dans un tour déclenchent trois fois le Gobelin des rues. Chaque créature qui arrive
        déclenche la Garde des âmes, et chacun de ces gains fait grandir le Frère de bande d'Ajani.
      phrasings:
        - ça se déclenche à chaque fois ou juste une fois
        - à chaque fois que c'est une fois par tour
        - peut-elle se déclencher plusieurs fois dans le même tour
        - y a-t-il une limite de déclenchements
        - quelle différence entre quand et à chaque fois que
        - je l'ai encore pour le deuxième
    concepts: [once-or-each|once-per-turn|trigger-count, triggered-ability]
    twins: [triggers-only-once-each-turn]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Ajani's Pridemate
        fr: Frère de bande d'Ajani
        fingerprint: 7db5739d14
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.1
        heading: Handling Triggered Abilities
        fingerprint: 98a2592cad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cast-trigger-once-per-spell
    en:
      question: >-
        Does a spell with several targets or modes trigger “whenever you cast” several times?
      verdict: >-
        One spell triggers a “whenever you cast” ability once, however many targets, modes or effects
        it has, and whatever extra costs you paid.
      explanation: >-
        Casting the same card again, as with flashback, is a new spell and triggers it again.
      example: >-
        Arc Trail has two targets, but triggers Guttersnipe and Young Pyromancer once each.
      phrasings:
        - does it trigger for each target
        - do two modes count as two spells
        - does kicker count as casting another spell
        - how many triggers do I get from one spell
        - does a spell that makes three tokens trigger it three times
        - does recasting the same card trigger it again
    fr:
      question: >-
        Un sort à plusieurs cibles ou modes déclenche-t-il plusieurs fois « à chaque fois que vous lancez
        » ?
      verdict: >-
        Un sort ne déclenche qu'une fois une capacité « à chaque fois que vous lancez », quels que soient
        ses cibles, ses modes, ses effets et les coûts payés en plus.
      explanation: >-
        Relancer la même carte, par exemple avec le flashback, fait un nouveau sort et la déclenche de
        nouveau.
      example: >-
        La Trace d'arc électrique a deux cibles, mais ne déclenche qu'une fois le Gobelin des rues et
        le Jeune pyromancien.
      phrasings:
        - ça se déclenche pour chaque cible
        - deux modes comptent comme deux sorts
        - le kick compte-t-il comme un autre sort
        - combien de triggers pour un seul sort
        - un sort qui crée trois jetons le déclenche trois fois
        - relancer la même carte le redéclenche
    concepts: [once-or-each|trigger-count, cast-trigger]
    cards:
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Young Pyromancer
        fr: Jeune pyromancien
        fingerprint: ee7a365cf1
      - name: Arc Trail
        fr: Trace d'arc électrique
        fingerprint: 63dc9d0dde
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-trigger-per-creature-not-per-point
    en:
      question: >-
        Does a damage trigger happen per point of damage, or per creature?
      verdict: >-
        “Whenever a creature deals combat damage to a player” triggers once for each creature that does,
        whatever the amount. The amount matters only if the text uses it.
      explanation: >-
        “That many” or “that much” then means the damage dealt to that player, not what a trampler assigned
        to blockers.
      example: >-
        Two unblocked 4/4s draw you two cards with Bident of Thassa, and make eight Treasures with Old
        Gnawbone. Stromkirk Noble gets one counter however hard it hits.
      phrasings:
        - do I draw a card for each point of damage
        - does it trigger for each creature that hits
        - is it one trigger per damage
        - three creatures connect how many triggers
        - does that many include the damage to the blocker
        - do I get more counters if it deals more damage
    fr:
      question: >-
        Une capacité de blessures se déclenche-t-elle par blessure, ou par créature ?
      verdict: >-
        « À chaque fois qu'une créature inflige des blessures de combat à un joueur » se déclenche une
        fois par créature. La quantité ne compte que si le texte l'utilise.
      explanation: >-
        « Autant » désigne alors les blessures infligées à ce joueur, pas celles qu'un piétineur a attribuées
        aux bloqueurs.
      example: >-
        Deux 4/4 non bloquées font piocher deux cartes avec le Bident de Thassa, et créent huit trésors
        avec La Vieille Ronge-os. Le Noble de Stromkirk reçoit un seul marqueur, quelle que soit sa force.
      phrasings:
        - je pioche une carte par point de dégât
        - ça se déclenche pour chaque créature qui passe
        - c'est un trigger par blessure
        - trois créatures touchent combien de triggers
        - autant inclut-il les blessures au bloqueur
        - j'ai plus de marqueurs si elle inflige plus de blessures
    concepts: [once-or-each|trigger-count, damage-trigger]
    twins: [one-or-more-combat-damage-per-player]
    cards:
      - name: Bident of Thassa
        fr: Bident de Thassa
        fingerprint: 238e2870de
      - name: Stromkirk Noble
        fr: Noble de Stromkirk
        fingerprint: 132f9bf751
      - name: Old Gnawbone
        fr: La Vieille Ronge-os
        fingerprint: 96ff71f5eb
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-cannot-be-saved
    en:
      question: >-
        Can I save a triggered ability for later, or use it when I like?
      verdict: >-
        A triggered ability goes on the stack right after its event and can't be saved or used at will.
        If you decline its “may” as it resolves, that chance is gone.
      explanation: >-
        Only an activated ability, written with a colon, lets you choose the moment. A trigger lasts longer
        only if its effect gives a duration, such as “this turn”.
      example: >-
        You can't play Eternal Witness now and take a card back next turn, or keep the search of Solemn
        Simulacrum for after combat.
      phrasings:
        - can I wait and use the trigger later
        - can I save the enters effect for next turn
        - can I use a whenever ability any time I want
        - can I hold the trigger until there is a good target
        - do I have to use it right away
        - can I pay for the trigger later in the turn
    fr:
      question: >-
        Puis-je garder une capacité déclenchée pour plus tard, ou l'utiliser quand je veux ?
      verdict: >-
        Une capacité déclenchée va sur la pile juste après son événement : elle ne se garde pas et ne
        s'utilise pas à volonté. Un « vous pouvez » refusé à la résolution est perdu.
      explanation: >-
        Seule une capacité activée, écrite avec deux-points, vous laisse le choix du moment. Un déclenchement
        ne dure que si son effet donne une durée, comme « ce tour-ci ».
      example: >-
        Vous ne pouvez pas jouer le Témoin éternel maintenant et reprendre une carte au tour suivant,
        ni garder la recherche du Simulacre solennel pour après le combat.
      phrasings:
        - puis-je attendre et utiliser le trigger plus tard
        - puis-je garder l'effet d'arrivée pour le tour suivant
        - puis-je utiliser une capacité déclenchée quand je veux
        - puis-je attendre d'avoir une bonne cible
        - dois-je l'utiliser tout de suite
        - puis-je payer le trigger plus tard dans le tour
    concepts: [cast-timing|when-chosen, triggered-ability]
    cards:
      - name: Eternal Witness
        fr: Témoin éternel
        fingerprint: cbf9be4906
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
    cites:
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:603.2a
        heading: Handling Triggered Abilities
        fingerprint: ba9d58720f
      - rule: cr@2026-08-07:603.5
        heading: Handling Triggered Abilities
        fingerprint: 51f3667065
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: triggers-work-tapped-or-new
    en:
      question: >-
        Does a triggered ability work while its creature is tapped or summoning sick?
      verdict: >-
        A triggered ability works as soon as its permanent is on the battlefield, tapped or summoning
        sick, on any player's turn, unless its text says otherwise.
      explanation: >-
        Summoning sickness stops only attacking and {T} or {Q} costs. A trigger neither taps its source
        nor needs it untapped.
      example: >-
        Soul Warden and Guttersnipe trigger on the turn you cast them, and Blood Artist triggers while
        tapped during an opponent's turn.
      phrasings:
        - does it still trigger if it is tapped
        - does summoning sickness stop triggered abilities
        - does the trigger work the turn I play it
        - does it still trigger on my opponent's turn
        - does tapping a creature turn off its abilities
        - do I have to tap it for the trigger
    fr:
      question: >-
        Une capacité déclenchée fonctionne-t-elle si sa créature est engagée ou a le mal d'invocation
        ?
      verdict: >-
        Une capacité déclenchée fonctionne dès que son permanent est en jeu, même engagé ou avec le mal
        d'invocation, au tour de n'importe qui, sauf mention contraire.
      explanation: >-
        Le mal d'invocation n'empêche que l'attaque et les coûts {T} ou {Q}. Un déclenchement n'engage
        pas sa source et ne la demande pas dégagée.
      example: >-
        La Garde des âmes et le Gobelin des rues se déclenchent dès le tour où vous les lancez, et l'Artiste
        de sang se déclenche engagé pendant un tour adverse.
      phrasings:
        - ça se déclenche quand même si elle est engagée
        - le mal d'invocation empêche-t-il les capacités déclenchées
        - le trigger marche le tour où je la joue
        - ça se déclenche quand même au tour adverse
        - engager une créature coupe-t-il ses capacités
        - dois-je l'engager pour le trigger
    concepts: [triggered-ability, tap|summoning-sickness, still-happens|summoning-sickness|cast-timing]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-survives-its-source
    en:
      question: >-
        Does a trigger still resolve if its source is removed or loses its abilities in response?
      verdict: >-
        An ability that has triggered still resolves if its source leaves or loses its abilities. Only
        what it would do to a departed source is lost, or what needs that source there.
      explanation: >-
        The ability is on the stack, apart from its source. To stop it, remove the source before the event
        that triggers it.
      example: >-
        Guttersnipe killed in response still deals its 2 damage. Hero of Bladehold still makes her Soldiers
        if hit by Turn to Frog after attacking.
      phrasings:
        - does the trigger still happen if they kill my creature in response
        - do I still get the tokens if the attacker dies
        - does removing the creature stop its trigger
        - does it still deal the damage if it is gone
        - does losing all abilities stop a trigger on the stack
        - do I still draw if the enchantment is destroyed in response
    fr:
      question: >-
        Une capacité déclenchée se résout-elle si sa source disparaît ou perd ses capacités en réponse
        ?
      verdict: >-
        Une capacité déjà déclenchée se résout même si sa source part ou perd ses capacités. Seul est
        perdu ce qu'elle ferait à la source disparue, ou ce qui exige sa présence.
      explanation: >-
        La capacité est sur la pile, indépendante de sa source. Pour l'éviter, il faut retirer la source
        avant l'événement déclencheur.
      example: >-
        Le Gobelin des rues tué en réponse inflige quand même ses 2 blessures. L'Héroïne de Fortcoutel
        crée ses soldats même si elle subit la Transformation en grenouille après avoir attaqué.
      phrasings:
        - le trigger se fait quand même s'il tue ma créature en réponse
        - j'ai quand même les jetons si l'attaquant meurt
        - retirer la créature annule-t-il son trigger
        - elle inflige quand même les blessures si elle n'est plus là
        - perdre ses capacités annule-t-il un trigger sur la pile
        - je pioche quand même si l'enchantement est détruit en réponse
    concepts: [source-removed|lose-abilities, triggered-ability, still-happens|respond]
    cards:
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Hero of Bladehold
        fr: Héroïne de Fortcoutel
        fingerprint: fee81b81f1
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
    cites:
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attack-trigger-counts-itself
    en:
      question: >-
        Does “whenever a creature you control attacks” include the creature that has the ability?
      verdict: >-
        A creature's ability about “a creature you control” attacking or dealing damage counts that creature
        too if it fits, unless it says “another”. It need not attack for the others to count.
      explanation: >-
        Only an ability that says “this creature”, or uses its own name, is limited to itself.
      example: >-
        Hellrider triggers for its own attack, and for your other attackers even if it stays home. Old
        Gnawbone makes Treasures from her own combat damage.
      phrasings:
        - does it trigger for itself when it attacks
        - does it count its own attack
        - does it have to attack for the ability to work
        - does its own combat damage count
        - can it stay back and still trigger
        - does whenever a dragon attacks include itself
    fr:
      question: >-
        « À chaque fois qu'une créature que vous contrôlez attaque » inclut-il la créature qui a la capacité
        ?
      verdict: >-
        Une capacité sur « une créature que vous contrôlez » qui attaque ou blesse compte aussi sa source
        si elle correspond, sauf « autre ». Celle-ci n'a pas à attaquer pour que les autres comptent.
      explanation: >-
        Seule une capacité qui dit « cette créature », ou emploie son propre nom, se limite à elle-même.
      example: >-
        Le Chevaucheur infernal se déclenche pour sa propre attaque, et pour vos autres attaquants même
        s'il reste en défense. La Vieille Ronge-os crée des trésors avec ses propres blessures de combat.
      phrasings:
        - se déclenche-t-il pour lui-même quand il attaque
        - compte-t-il sa propre attaque
        - doit-il attaquer pour que la capacité marche
        - ses propres blessures de combat comptent-elles
        - peut-il rester derrière et se déclencher quand même
        - à chaque fois qu'un dragon attaque l'inclut lui-même
    concepts: [includes-itself, attack-trigger|damage-trigger]
    cards:
      - name: Hellrider
        fr: Chevaucheur infernal
        fingerprint: be659d8226
      - name: Old Gnawbone
        fr: La Vieille Ronge-os
        fingerprint: 96ff71f5eb
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrifice-trigger-counts-itself
    en:
      question: >-
        Does “whenever you sacrifice a permanent” trigger when I sacrifice that very permanent?
      verdict: >-
        A “whenever you sacrifice” ability triggers for its own source's sacrifice if it fits, unless
        it says “another”, and for whatever is sacrificed at the same time.
      explanation: >-
        These abilities look at the battlefield as it was just before the sacrifice.
      example: >-
        Sacrifice Mayhem Devil to Village Rites and it deals its 1 damage. Sacrifice Korvold, Fae-Cursed
        King and you draw a card, though he gets no counter.
      phrasings:
        - does it trigger when I sacrifice it itself
        - do I draw if I sacrifice the creature with the ability
        - does it see its own sacrifice
        - does it trigger for the others sacrificed along with it
        - does it count itself being sacrificed
        - does it have to survive to get the sacrifice trigger
    fr:
      question: >-
        « À chaque fois que vous sacrifiez un permanent » se déclenche-t-il si je sacrifie ce permanent
        lui-même ?
      verdict: >-
        Une capacité « à chaque fois que vous sacrifiez » se déclenche pour le sacrifice de sa propre
        source si elle correspond, sauf « autre », et pour ce qui est sacrifié en même temps.
      explanation: >-
        Ces capacités regardent le champ de bataille tel qu'il était juste avant le sacrifice.
      example: >-
        Sacrifiez le Diable du carnage aux Rites du village et il inflige sa blessure. Sacrifiez Korvold,
        Fae-Cursed King et vous piochez une carte, même s'il ne reçoit pas de marqueur.
      phrasings:
        - se déclenche-t-il si je le sacrifie lui-même
        - je pioche si je sacrifie la créature qui a la capacité
        - voit-il son propre sacrifice
        - se déclenche-t-il pour les autres sacrifiés avec lui
        - se compte-t-il quand il est sacrifié
        - doit-il survivre pour avoir le trigger de sacrifice
    concepts: [includes-itself, sacrifice-trigger]
    cards:
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
      - name: Korvold, Fae-Cursed King
        fingerprint: 5107a712a5
      - name: Village Rites
        fr: Rites du village
        fingerprint: c2f140933a
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: step-trigger-once-however-often
    en:
      question: >-
        Does “at the beginning of the end step, if…” trigger more if the condition was met several times?
      verdict: >-
        An ability that triggers at the beginning of a step “if” something happened triggers once, however
        many times that thing happened.
      explanation: >-
        The step is the trigger event; the “if” is only a yes-or-no check. The effect grows only if it
        counts something, as with “for each”.
      example: >-
        Gain 15 life in a turn and Resplendent Angel still makes one token.
      phrasings:
        - do I get one token for each time it happened
        - does it trigger twice if two creatures died this turn
        - do I get two if I gained ten life
        - is the end step trigger once or for each
    fr:
      question: >-
        « Au début de l'étape de fin, si… » se déclenche-t-il plus si la condition a été remplie plusieurs
        fois ?
      verdict: >-
        Une capacité qui se déclenche au début d'une étape « si » quelque chose s'est produit se déclenche
        une fois, même si cela s'est produit plusieurs fois.
      explanation: >-
        L'événement déclencheur est l'étape ; le « si » n'est qu'une vérification. L'effet ne grandit
        que s'il compte quelque chose, comme avec « pour chaque ».
      example: >-
        Gagnez 15 points de vie dans un tour et l'Ange resplendissant ne crée toujours qu'un jeton.
      phrasings:
        - j'ai un jeton pour chaque fois que c'est arrivé
        - ça se déclenche deux fois si deux créatures sont mortes ce tour
        - j'en ai deux si j'ai gagné dix points de vie
        - le trigger de fin de tour c'est une fois ou pour chaque
    concepts: [once-or-each|trigger-count, step-trigger, intervening-if|turn-history]
    cards:
      - name: Resplendent Angel
        fr: Ange resplendissant
        fingerprint: 3704def731
    cites:
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:603.2b
        heading: Handling Triggered Abilities
        fingerprint: b433de3ea0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trigger-target-must-already-fit
    en:
      question: >-
        Can a trigger target something that becomes available only in response?
      verdict: >-
        A trigger's target is chosen as it goes on the stack, before anyone can respond or any other waiting
        trigger resolves. It must be a legal target already.
      explanation: >-
        Sacrificing, discarding or animating something in response is too late to make it the target.
      example: >-
        To have Eternal Witness or Sun Titan return Sakura-Tribe Elder, sacrifice it before the ability
        triggers.
      phrasings:
        - can I sacrifice something in response and then target it
        - when do I choose the target of a trigger
        - can my second trigger target the token the first one makes
        - can I crew in response so the trigger can target it
        - can I target the card I mill with the other trigger
    fr:
      question: >-
        Une capacité déclenchée peut-elle cibler ce qui ne devient disponible qu'en réponse ?
      verdict: >-
        Sa cible est choisie quand elle va sur la pile, avant toute réponse et avant la résolution des
        autres capacités en attente. Elle doit déjà être une cible légale.
      explanation: >-
        Sacrifier, défausser ou animer quelque chose en réponse vient trop tard pour en faire la cible.
      example: >-
        Pour que le Témoin éternel ou le Titan solaire renvoie l'Ancêtre de la tribu Sakura, sacrifiez-le
        avant que la capacité se déclenche.
      phrasings:
        - puis-je sacrifier quelque chose en réponse puis le cibler
        - à quel moment je choisis la cible d'un trigger
        - mon second trigger peut cibler le jeton créé par le premier
        - puis-je piloter en réponse pour que le trigger le cible
        - puis-je cibler la carte meulée par l'autre trigger
    concepts: [triggered-ability, target, when-chosen|which-first]
    cards:
      - name: Eternal Witness
        fr: Témoin éternel
        fingerprint: cbf9be4906
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Sakura-Tribe Elder
        fr: Ancêtre de la tribu Sakura
        fingerprint: e85547dea7
    cites:
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:115.1d
        heading: Targets
        fingerprint: e0ff8c88ba
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: delayed-removal-misses-departed-card
    en:
      question: >-
        If a creature due to be exiled or sacrificed at the end step has already left, what happens?
      verdict: >-
        A delayed ability that would exile or sacrifice a permanent does nothing if that permanent has
        left. The card stays where it went, and nothing else is taken instead.
      explanation: >-
        Some effects, such as unearth, also exile it if it would leave the battlefield; those apply as
        it leaves.
      example: >-
        Sacrifice the creature from Sneak Attack to Viscera Seer before the end step, and you owe no other
        sacrifice.
      phrasings:
        - is it still exiled at end of turn if it already died
        - do I have to sacrifice something else if it is gone
        - can I sacrifice it first so it goes to the graveyard instead of exile
        - do I keep it if I return it to my hand before the end step
    fr:
      question: >-
        Que se passe-t-il si une créature à exiler ou sacrifier à l'étape de fin est déjà partie ?
      verdict: >-
        Une capacité à retardement qui devait exiler ou sacrifier un permanent ne fait rien s'il est parti.
        La carte reste où elle est allée, et rien d'autre n'est pris à sa place.
      explanation: >-
        Certains effets, comme l'exhumation, l'exilent aussi s'il devait quitter le champ de bataille
        ; ils s'appliquent à son départ.
      example: >-
        Sacrifiez la créature de l'Attaque furtive au Voyant de viscères avant l'étape de fin, et vous
        ne devez aucun autre sacrifice.
      phrasings:
        - est-elle quand même exilée en fin de tour si elle est déjà morte
        - dois-je sacrifier autre chose si elle n'est plus là
        - puis-je la sacrifier avant pour qu'elle aille au cimetière
        - je la garde si je la renvoie en main avant l'étape de fin
    concepts: [delayed-trigger, sacrifice|exile, dies|bounce|still-happens]
    cards:
      - name: Sneak Attack
        fr: Attaque furtive
        fingerprint: 22227b5f1e
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
    cites:
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: act-between-two-triggers
    en:
      question: >-
        Can I do something between two triggers that happened at the same time?
      verdict: >-
        Triggers resolve one at a time, and players can act after each. Between two that untap the same
        permanent, you can tap it for mana.
      explanation: >-
        You can use only instants and abilities, since the stack isn't empty.
      example: >-
        With two Wilderness Reclamation, tap your lands between the two untaps. An opponent can also act
        between two triggers of Soul Warden.
      phrasings:
        - can I tap my lands between the two untap triggers
        - do all the triggers resolve at once
        - can I cast an instant between triggers
        - can they respond after the first trigger resolves
    fr:
      question: >-
        Puis-je agir entre deux capacités déclenchées en même temps ?
      verdict: >-
        Les capacités se résolvent une par une, et les joueurs peuvent agir après chacune. Entre deux
        qui dégagent le même permanent, vous pouvez l'engager pour du mana.
      explanation: >-
        Seuls les éphémères et les capacités sont possibles, puisque la pile n'est pas vide.
      example: >-
        Avec deux Reboisement des régions reculées, engagez vos terrains entre les deux dégagements. Un
        adversaire peut aussi agir entre deux déclenchements de la Garde des âmes.
      phrasings:
        - puis-je engager mes terrains entre les deux triggers de dégagement
        - tous les triggers se résolvent d'un coup
        - puis-je lancer un éphémère entre deux triggers
        - peut-il répondre après la résolution du premier trigger
    concepts: [trigger-order|extra-trigger|stacks-up, respond|priority|untap, triggered-ability]
    cards:
      - name: Wilderness Reclamation
        fr: Reboisement des régions reculées
        fingerprint: 07204e14d5
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: dies-trigger-sees-creature-as-it-was
    en:
      question: >-
        Does a “dies” ability look at the creature as it was, or at the card in the graveyard?
      verdict: >-
        A “dies” ability looks at the permanent as it last was on the battlefield, with the types, colors,
        abilities and counters that it had there.
      explanation: >-
        That goes both for whether it triggers and for a condition such as “if it was a creature”.
      example: >-
        An animated Mutavault that dies triggers Blood Artist, though it is only a land card in the graveyard.
        Enduring Curiosity destroyed as a mere enchantment doesn't return.
      phrasings:
        - does an animated land dying count as a creature dying
        - does it count as a zombie when it dies if an effect made it one
        - does a granted death trigger still work
        - does a crewed vehicle trigger dies abilities
    fr:
      question: >-
        Une capacité de mort regarde-t-elle la créature telle qu'elle était, ou la carte au cimetière
        ?
      verdict: >-
        Une capacité de mort regarde le permanent tel qu'il était en dernier sur le champ de bataille,
        avec les types, couleurs, capacités et marqueurs qu'il y avait.
      explanation: >-
        Cela vaut pour son déclenchement comme pour une condition telle que « si c'était une créature
        ».
      example: >-
        Un Mutecaveau animé qui meurt déclenche l'Artiste de sang, même s'il n'est qu'une carte de terrain
        au cimetière. La Curiosité perpétuelle détruite comme simple enchantement ne revient pas.
      phrasings:
        - un terrain animé qui meurt compte comme une créature qui meurt
        - compte-t-elle comme un zombie en mourant si un effet l'a rendue zombie
        - un trigger de mort accordé marche quand même
        - un véhicule piloté déclenche les capacités de mort
    concepts: [dies-trigger, last-known-information|animate|type-change|color-change|gain-ability, counts-as|still-happens|intervening-if]
    cards:
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Enduring Curiosity
        fr: Curiosité perpétuelle
        fingerprint: 902249ac28
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: dies-trigger-targets-those-dying-with-it
    en:
      question: >-
        Can a “dies” ability target a card that died at the same time?
      verdict: >-
        A “dies” ability chooses its target as it goes on the stack, so it can target a card that went
        to the graveyard together with its source.
      explanation: >-
        By then they are all in the graveyard. The source's own card is there too, and is ruled out only
        if the text says “another”.
      example: >-
        When Wrath of God destroys both, Myr Retriever can return Solemn Simulacrum.
      phrasings:
        - can it return a creature that died in the same board wipe
        - can two of them return each other
        - is the other creature in the graveyard in time
        - can the death trigger target something that died with it
    fr:
      question: >-
        Une capacité de mort peut-elle cibler une carte morte en même temps ?
      verdict: >-
        Une capacité de mort choisit sa cible en allant sur la pile : elle peut cibler une carte mise
        au cimetière en même temps que sa source.
      explanation: >-
        Toutes sont alors au cimetière. La carte de la source y est aussi, et n'est exclue que si le texte
        dit « autre ».
      example: >-
        Quand la Colère de Dieu détruit les deux, le Récupérateur Myr peut renvoyer le Simulacre solennel.
      phrasings:
        - peut-il renvoyer une créature morte dans la même wrath
        - deux exemplaires peuvent se renvoyer l'un l'autre
        - l'autre créature est-elle au cimetière à temps
        - le trigger de mort peut cibler ce qui est mort avec lui
    concepts: [dies-trigger, target, simultaneous|mass-removal, graveyard]
    cards:
      - name: Myr Retriever
        fr: Récupérateur Myr
        fingerprint: c27b721a0d
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-trigger-is-independent
    en:
      question: >-
        When an ability triggers an additional time, can I choose different targets, and do I pay twice?
      verdict: >-
        An additional trigger is a separate ability, not a copy: you choose its modes and targets
        separately, and any payment it asks for is made separately too.
      explanation: >-
        All instances go on the stack, with their targets, before any resolves. Paying for one does
        nothing for the other.
      example: >-
        With Panharmonicon, Ravenous Chupacabra can destroy two different creatures.
      phrasings:
        - can the additional trigger have a different target
        - do I have to pay for the extra trigger too
        - can I pick another mode for the additional trigger
        - is the extra trigger a copy with the same target
    fr:
      question: >-
        Quand une capacité se déclenche une fois de plus, puis-je changer de cible, et faut-il
        payer deux fois ?
      verdict: >-
        Un déclenchement supplémentaire est une capacité distincte, pas une copie : ses modes et ses
        cibles se choisissent à part, et tout paiement demandé se fait à part aussi.
      explanation: >-
        Tous les exemplaires vont sur la pile, avec leurs cibles, avant qu'aucun ne se résolve. Payer
        pour l'un ne vaut pas pour l'autre.
      example: >-
        Avec le Panharmonicus, le Chupacabra vorace peut détruire deux créatures différentes.
      phrasings:
        - le déclenchement supplémentaire peut avoir une autre cible
        - faut-il payer aussi pour le déclenchement supplémentaire
        - choisir un autre mode pour le déclenchement supplémentaire
        - doubler les triggers oblige à garder la même cible
    concepts: [extra-trigger, target|modal|cost|choice]
    cards:
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.3c
        heading: Handling Triggered Abilities
        fingerprint: d809eedd3b
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-trigger-only-triggered-abilities
    en:
      question: >-
        Does “triggers an additional time” double static or activated abilities, or “enters with”?
      verdict: >-
        “Triggers an additional time” affects only triggered abilities, written with “when”, “whenever”
        or “at”. Activated and static abilities, “enters with” and “as this enters” are not doubled.
      explanation: >-
        A keyword is affected if it stands for a triggered ability that fits the effect. Delayed and
        reflexive triggers that a permanent's ability creates are not abilities of that permanent.
      example: >-
        With Panharmonicon, Walking Ballista cast with X = 2 still enters with two counters.
      phrasings:
        - does a trigger doubler double activated abilities
        - does a trigger doubler work on static abilities
        - does enters with counters get an additional trigger
        - does an etb doubler work on as it enters choices
    fr:
      question: >-
        « Se déclenche une fois de plus » double-t-il les capacités statiques ou activées, ou «
        arrive avec » ?
      verdict: >-
        « Se déclenche une fois de plus » ne touche que les capacités déclenchées (« quand », « à
        chaque fois », « au début », « à la fin »). Capacités activées et statiques, « arrive avec » et
        « au moment où… arrive » ne sont pas doublés.
      explanation: >-
        Un mot-clé est concerné s'il représente une capacité déclenchée visée par l'effet. Les
        déclenchements à retardement ou réflexifs que crée la capacité d'un permanent ne sont pas des
        capacités de ce permanent.
      example: >-
        Avec le Panharmonicus, la Baliste ambulante lancée avec X = 2 arrive toujours avec deux
        marqueurs.
      phrasings:
        - un doubleur de triggers double les capacités activées
        - un doubleur de triggers marche sur les capacités statiques
        - arrive avec des marqueurs a un déclenchement supplémentaire
        - doubler les triggers marche sur le choix fait en arrivant
    concepts: [extra-trigger, static-ability|activated-ability|enters-with|enters-choice|replacement]
    cards:
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.1
        heading: Handling Triggered Abilities
        fingerprint: 98a2592cad
      - rule: cr@2026-08-07:603.6d
        heading: Handling Triggered Abilities
        fingerprint: fc95cc6367
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: leaving-the-graveyard-what-counts
    en:
      question: >-
        What counts as a card leaving my graveyard?
      verdict: >-
        A card leaves your graveyard whenever it moves from there to any other zone, whoever causes it:
        exiled, returned to hand or the battlefield, shuffled away or cast.
      explanation: >-
        Exiling it to pay a cost counts too. A token is not a card, and a card that is exiled instead of
        going to the graveyard was never there.
      example: >-
        An opponent's Scavenging Ooze exiles a creature card from your graveyard: your Desecrated Tomb
        triggers.
      phrasings:
        - does flashback count as a card leaving my graveyard
        - does a card leave my graveyard when an opponent exiles it
        - do tokens count for leave your graveyard
        - does reanimating count as leaving the graveyard
    fr:
      question: >-
        Quand une carte quitte-t-elle mon cimetière ?
      verdict: >-
        Une carte quitte votre cimetière dès qu'elle en part pour une autre zone, quel qu'en soit
        l'auteur : exilée, renvoyée en main ou sur le champ de bataille, mélangée ou lancée.
      explanation: >-
        L'exiler pour payer un coût compte aussi. Un jeton n'est pas une carte, et une carte exilée au
        lieu d'aller au cimetière n'y a jamais été.
      example: >-
        Le Limon nécrophage adverse exile une carte de créature de votre cimetière : votre Tombe
        profanée se déclenche.
      phrasings:
        - le flashback compte comme une carte qui quitte mon cimetière
        - une carte quitte mon cimetière si l'adversaire l'exile
        - les jetons comptent pour quittent votre cimetière
        - réanimer compte comme quitter le cimetière
    concepts: [leaves-graveyard]
    cards:
      - name: Desecrated Tomb
        fr: Tombe profanée
        fingerprint: 973647682e
      - name: Scavenging Ooze
        fr: Limon nécrophage
        fingerprint: bebd580df5
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: leaving-the-graveyard-together
    en:
      question: >-
        How many times does “whenever one or more cards leave your graveyard” trigger?
      verdict: >-
        “Whenever one or more cards leave your graveyard” triggers once for all the cards that leave at
        the same time, and again for each separate event.
      explanation: >-
        One instruction that moves several cards is one event. Successive instructions or activations
        are separate events. A limit on the card, such as once each turn, still applies.
      example: >-
        Tormod's Crypt exiles three of your creature cards: Desecrated Tomb makes one Bat. Scavenging
        Ooze exiles them one by one: three Bats.
      phrasings:
        - five cards leave my graveyard at once, how many triggers
        - does it trigger for each card that leaves my graveyard
        - my whole graveyard is exiled, does leave your graveyard trigger once
        - cards leave my graveyard one at a time, how many triggers
    fr:
      question: >-
        Combien de fois se déclenche « à chaque fois qu'au moins une carte quitte votre cimetière » ?
      verdict: >-
        « À chaque fois qu'au moins une carte quitte votre cimetière » se déclenche une fois pour toutes
        les cartes qui partent en même temps, et de nouveau à chaque événement distinct.
      explanation: >-
        Une instruction qui déplace plusieurs cartes est un seul événement. Des instructions ou
        activations successives sont des événements distincts. Une limite de la carte, comme une fois
        par tour, s'applique toujours.
      example: >-
        La Crypte de Tormod exile trois de vos cartes de créature : la Tombe profanée crée une
        chauve-souris. Le Limon nécrophage les exile une à une : trois chauves-souris.
      phrasings:
        - cinq cartes quittent mon cimetière en même temps, combien de triggers
        - ça se déclenche pour chaque carte qui quitte mon cimetière
        - tout mon cimetière est exilé, quitte votre cimetière se déclenche une seule fois
        - les cartes quittent mon cimetière une par une, combien de déclenchements
    concepts: [leaves-graveyard, one-or-more|simultaneous|trigger-count|once-or-each]
    cards:
      - name: Desecrated Tomb
        fr: Tombe profanée
        fingerprint: 973647682e
      - name: Tormod's Crypt
        fr: Crypte de Tormod
        fingerprint: d303658d0a
      - name: Scavenging Ooze
        fr: Limon nécrophage
        fingerprint: bebd580df5
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
