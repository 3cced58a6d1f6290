title:
  en: 'Keyword abilities: split second to undying'
  fr: 'Capacités mots-clés : de la fraction de seconde à la survivance'
rulings:
  - id: keyword-split-second
    en:
      question: >-
        How does split second work?
      verdict: >-
        While a spell with split second is on the stack, nobody can cast another spell or activate an
        ability, except mana abilities.
      explanation: >-
        It doesn't freeze the whole game. Triggered abilities still trigger and use the stack, and special
        actions, such as turning a face-down creature face up, remain allowed. The lock ends as soon as
        the spell leaves the stack.
      phrasings:
        - can I respond to a split second spell
        - do triggers still happen during split second
        - can I unmorph with split second on the stack
    fr:
      question: >-
        Comment fonctionne la fraction de seconde ?
      verdict: >-
        Tant qu'un sort avec la fraction de seconde est sur la pile, personne ne peut lancer d'autre sort
        ni activer de capacité, sauf les capacités de mana.
      explanation: >-
        Le jeu n'est pas entièrement figé. Les capacités déclenchées se déclenchent et vont sur la pile,
        et les actions spéciales, comme retourner une créature face visible, restent permises. L'interdiction
        cesse dès que le sort quitte la pile.
      phrasings:
        - on peut répondre à un sort avec fraction de seconde ?
        - les triggers marchent pendant un split second ?
        - démorpher en réponse à la fraction de seconde
    concepts: [split-second]
    cites:
      - rule: cr@2026-04-17:702.61a
        heading: Split Second
        fingerprint: 0a34a72b8d
      - rule: cr@2026-04-17:702.61b
        heading: Split Second
        fingerprint: 56c1725a80
      - rule: cr@2026-04-17:116.2b
        heading: Special Actions
        fingerprint: 70612a045a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-suspend
    en:
      question: >-
        How does suspend work?
      verdict: >-
        Suspend lets you pay to exile the card from your hand with time counters; remove one at each of
        your upkeeps, and after the last you may cast it free.
      explanation: >-
        Suspending isn't casting: it doesn't use the stack, and is allowed only when you could begin to
        cast the card. The real cast comes when the last time counter is removed, whatever removed it;
        it is optional, and a card you don't cast stays in exile. A creature cast this way has haste,
        and an X in the mana cost is 0.
      phrasings:
        - can my opponent counter me suspending a card
        - do I have to cast it when the last suspend counter comes off
        - does a creature coming off suspend have haste
    fr:
      question: >-
        Comment fonctionne la suspension ?
      verdict: >-
        La suspension permet de payer pour exiler la carte de votre main avec des marqueurs « temps »,
        un de moins à chacun de vos entretiens ; à zéro, vous pouvez la lancer sans payer.
      explanation: >-
        Suspendre une carte, depuis votre main, n'est pas la lancer : cela n'utilise pas la pile et n'est
        permis que lorsque vous pourriez commencer à lancer la carte. Le vrai lancement a lieu quand le
        dernier marqueur « temps » est retiré, peu importe comment ; il est facultatif, et une carte non
        lancée reste en exil. Une créature lancée ainsi a la célérité, et un X dans le coût de mana vaut
        0.
      phrasings:
        - on peut contrer la mise en suspension d'une carte ?
        - obligé de lancer le sort suspendu au dernier marqueur temps ?
        - ma créature qui sort de suspension peut attaquer direct ?
    concepts: [suspend]
    cites:
      - rule: cr@2026-04-17:702.62a
        heading: Suspend
        fingerprint: 59bea5fdd3
      - rule: cr@2026-04-17:702.62c
        heading: Suspend
        fingerprint: bb9c8c503a
      - rule: cr@2026-04-17:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-vanishing
    en:
      question: >-
        How does vanishing work?
      verdict: >-
        A permanent with vanishing N enters with N time counters and loses one at each of your upkeeps;
        when the last is removed, you sacrifice it.
      explanation: >-
        The sacrifice triggers on the removal of the last counter, whatever removes it, and not one upkeep
        later. A permanent with vanishing that never had a time counter has none to lose, so vanishing
        never makes you sacrifice it.
      phrasings:
        - when do I sacrifice a creature with vanishing
        - permanent with vanishing but no time counters, does it stay
        - I remove the last vanishing counter early, what happens
    fr:
      question: >-
        Comment fonctionne la disparition ?
      verdict: >-
        Un permanent avec la disparition N arrive avec N marqueurs « temps » et en perd un à chacun de
        vos entretiens ; au retrait du dernier, vous le sacrifiez.
      explanation: >-
        Le sacrifice se déclenche au retrait du dernier marqueur, quelle qu'en soit la cause, et non un
        entretien plus tard. Un permanent avec la disparition qui n'a jamais eu de marqueur « temps »
        n'en a aucun à perdre : la disparition ne vous le fait jamais sacrifier.
      phrasings:
        - quand sacrifier une créature avec la disparition
        - permanent avec disparition sans marqueur temps, il reste ?
        - je retire le dernier marqueur vanishing plus tôt, il se passe quoi
    concepts: [vanishing]
    cites:
      - rule: cr@2026-04-17:702.63a
        heading: Vanishing
        fingerprint: 92260ccb36
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-absorb
    en:
      question: >-
        How does absorb work?
      verdict: >-
        Each time a source would deal damage to a creature with absorb N, N of that damage is prevented.
      explanation: >-
        It isn't a shield that gets used up during the turn. It applies afresh to each source, and again
        whenever the same source deals damage later. Several instances of absorb each prevent their own
        amount.
      phrasings:
        - does absorb 1 apply to each blocker separately
        - is the absorb ability once per turn
        - two slivers with absorb, do they stack
    fr:
      question: >-
        Comment fonctionne l'absorption ?
      verdict: >-
        Chaque fois qu'une source devrait infliger des blessures à une créature avec l'absorption N, N
        de ces blessures sont prévenues.
      explanation: >-
        Ce n'est pas un bouclier qui s'use pendant le tour. L'absorption s'applique à chaque source, et
        de nouveau si la même source inflige des blessures plus tard. Plusieurs occurrences préviennent
        chacune leur part.
      phrasings:
        - absorption 1 compte pour chaque bloqueur ?
        - l'absorption c'est une fois par tour ?
        - deux slivoïdes avec absorb, ça se cumule ?
    concepts: [absorb]
    cites:
      - rule: cr@2026-04-17:702.64a
        heading: Absorb
        fingerprint: 85276ef603
      - rule: cr@2026-04-17:702.64b
        heading: Absorb
        fingerprint: a89a44a856
      - rule: cr@2026-04-17:702.64c
        heading: Absorb
        fingerprint: 0320da1175
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-aura-swap
    en:
      question: >-
        How does aura swap work?
      verdict: >-
        Pay an Aura's aura swap cost and you may exchange that Aura on the battlefield with an Aura card
        from your hand.
      explanation: >-
        The exchange is all or nothing. Nothing happens if the Aura in your hand can't enchant that same
        permanent, or if you control the Aura with aura swap without owning it.
      phrasings:
        - what does aura swap do
        - can I aura swap into an Aura that can't enchant the creature
        - aura swap on an Aura I stole
    fr:
      question: >-
        Comment fonctionne l'échange d'aura ?
      verdict: >-
        Payez le coût d'échange d'aura et vous pouvez échanger cette aura sur le champ de bataille contre
        une carte d'aura de votre main.
      explanation: >-
        L'échange se fait en entier ou pas du tout. Rien ne se passe si l'aura de votre main ne peut pas
        enchanter ce même permanent, ou si vous contrôlez l'aura à échanger sans en être le propriétaire.
      phrasings:
        - ça fait quoi aura swap
        - échange d'aura avec une aura qui ne peut pas enchanter la créature
        - échange d'aura sur une aura volée à l'adversaire
    concepts: [aura-swap]
    cites:
      - rule: cr@2026-04-17:702.65a
        heading: Aura Swap
        fingerprint: 0d420808e0
      - rule: cr@2026-04-17:702.65b
        heading: Aura Swap
        fingerprint: 765ea3e11d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-delve
    en:
      question: >-
        How does delve work?
      verdict: >-
        As you cast a spell with delve, each card you exile from your graveyard pays for one generic mana
        of its total cost.
      explanation: >-
        Delve is a way of paying, not a discount: the spell's mana value doesn't change. It can't pay
        colored mana, and you can't exile more cards than there is generic mana to pay. It works with
        an alternative cost and can pay for generic cost increases.
      example: >-
        You exile seven cards and pay {U} for Treasure Cruise. Its mana value is still 8.
      phrasings:
        - does delve lower the mana value
        - can I delve away more cards than the cost
        - can delve pay for a tax or colored mana
    fr:
      question: >-
        Comment fonctionne la fouille ?
      verdict: >-
        Quand vous lancez un sort avec la fouille, chaque carte que vous exilez de votre cimetière paie
        un mana générique de son coût total.
      explanation: >-
        La fouille est un moyen de paiement, pas une réduction : la valeur de mana du sort ne change pas.
        Elle ne paie pas le mana coloré, et vous ne pouvez pas exiler plus de cartes qu'il n'y a de mana
        générique à payer. Elle se combine avec un coût alternatif et peut payer les surcoûts génériques.
      example: >-
        Vous exilez sept cartes et payez {U} pour Fortune des mers. Sa valeur de mana reste 8.
      phrasings:
        - le delve baisse la valeur de mana ?
        - exiler plus de cartes que le coût avec la fouille
        - payer une taxe ou du mana coloré avec la fouille
    concepts: [delve]
    cards:
      - name: Treasure Cruise
        fr: Fortune des mers
        fingerprint: 337aa82ec9
    cites:
      - rule: cr@2026-04-17:702.66a
        heading: Delve
        fingerprint: ed14925548
      - rule: cr@2026-04-17:702.66b
        heading: Delve
        fingerprint: e401ae7a72
      - rule: cr@2026-04-17:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fortify
    en:
      question: >-
        How does fortify work?
      verdict: >-
        Pay the fortify cost, at sorcery timing, to attach the Fortification to target land you control.
      explanation: >-
        It is equip for lands, and the Equipment rules carry over. If the land leaves the battlefield,
        the Fortification stays there unattached rather than going to the graveyard like an Aura.
      phrasings:
        - can I fortify at instant speed
        - my fortified land is destroyed, do I lose the Fortification
        - is fortify just equip for lands
    fr:
      question: >-
        Comment fonctionne la fortification ?
      verdict: >-
        Payez le coût de fortification, quand vous pourriez lancer un rituel, pour attacher la fortification
        à un terrain ciblé que vous contrôlez.
      explanation: >-
        C'est l'équivalent d'équiper pour les terrains, et les règles des équipements s'appliquent. Si
        le terrain quitte le champ de bataille, la fortification y reste, détachée, au lieu d'aller au
        cimetière comme une aura.
      phrasings:
        - fortifier un terrain en éphémère
        - mon terrain fortifié est détruit, je perds la fortification ?
        - fortify c'est comme équiper ?
    concepts: [fortify]
    cites:
      - rule: cr@2026-04-17:702.67a
        heading: Fortify
        fingerprint: 9f311b0ea8
      - rule: cr@2026-04-17:301.6
        heading: Artifacts
        fingerprint: 5037f4a7b0
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-frenzy
    en:
      question: >-
        How does frenzy work?
      verdict: >-
        When a creature with frenzy N attacks and goes unblocked, it gets +N/+0 for the rest of the turn.
      explanation: >-
        Attacking isn't enough: the ability triggers only once it is known that the creature isn't blocked.
        Each instance of frenzy triggers, so the bonuses add up.
      phrasings:
        - does frenzy trigger on attack or after blocks
        - what is frenzy 1
        - does frenzy stack
    fr:
      question: >-
        Comment fonctionne la frénésie ?
      verdict: >-
        Quand une créature avec la frénésie N attaque sans être bloquée, elle gagne +N/+0 pour le reste
        du tour.
      explanation: >-
        Attaquer ne suffit pas : la capacité ne se déclenche qu'une fois établi que la créature n'est
        pas bloquée. Chaque occurrence de frénésie se déclenche, donc les bonus s'additionnent.
      phrasings:
        - la frénésie se déclenche à l'attaque ou après les blocages ?
        - c'est quoi frénésie 1
        - frenzy ça se cumule ?
    concepts: [frenzy]
    cites:
      - rule: cr@2026-04-17:702.68a
        heading: Frenzy
        fingerprint: f7d2aa10f8
      - rule: cr@2026-04-17:702.68b
        heading: Frenzy
        fingerprint: 69d0b774e5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-gravestorm
    en:
      question: >-
        How does gravestorm work?
      verdict: >-
        When you cast a spell with gravestorm, copy it once per permanent that went from the battlefield
        to a graveyard this turn.
      explanation: >-
        Every player's permanents count, tokens and lands included; discarded or milled cards don't. The
        copies may get new targets. They aren't cast, so they don't trigger gravestorm again.
      phrasings:
        - do tokens count for gravestorm
        - does gravestorm count my opponent's permanents
        - are gravestorm copies cast
    fr:
      question: >-
        Comment fonctionne le déluge de cimetière ?
      verdict: >-
        Quand vous lancez un sort avec le déluge de cimetière, copiez-le une fois par permanent passé
        du champ de bataille à un cimetière ce tour-ci.
      explanation: >-
        Les permanents de tous les joueurs comptent, jetons et terrains compris ; pas les cartes défaussées
        ou meulées. Les copies peuvent recevoir de nouvelles cibles. Elles ne sont pas lancées et ne redéclenchent
        donc pas le déluge de cimetière.
      phrasings:
        - les jetons comptent pour le déluge de cimetière ?
        - gravestorm compte les permanents adverses ?
        - les copies du déluge de cimetière sont lancées ?
    concepts: [gravestorm]
    cites:
      - rule: cr@2026-04-17:702.69a
        heading: Gravestorm
        fingerprint: e809d8b3c4
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-04-17:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-poisonous
    en:
      question: >-
        How does poisonous work?
      verdict: >-
        When a creature with poisonous N deals combat damage to a player, a trigger gives that player
        N poison counters.
      explanation: >-
        The number is N however much damage was dealt, and the damage still causes life loss as usual.
        Each instance of poisonous triggers separately.
      phrasings:
        - does poisonous 1 give poison equal to the damage
        - creature with poisonous, does the player lose life too
        - does the poisonous ability stack
    fr:
      question: >-
        Comment fonctionne l'empoisonnement ?
      verdict: >-
        Quand une créature avec l'empoisonnement N inflige des blessures de combat à un joueur, une capacité
        déclenchée donne à ce joueur N marqueurs « poison ».
      explanation: >-
        Le nombre reste N quelles que soient les blessures infligées, et celles-ci font perdre des points
        de vie normalement. Chaque occurrence d'empoisonnement se déclenche séparément.
      phrasings:
        - empoisonnement 1 donne autant de poison que de dégâts ?
        - créature avec empoisonnement, le joueur perd aussi des PV ?
        - poisonous ça se cumule ?
    concepts: [poisonous]
    cites:
      - rule: cr@2026-04-17:702.70a
        heading: Poisonous
        fingerprint: d3eb2c8934
      - rule: cr@2026-04-17:702.70b
        heading: Poisonous
        fingerprint: 1dd6bd3733
      - rule: cr@2026-04-17:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-transfigure
    en:
      question: >-
        How does transfigure work?
      verdict: >-
        Transfigure lets you pay and sacrifice the permanent, at sorcery timing, to fetch a creature card
        of the same mana value onto the battlefield.
      explanation: >-
        You activate it from the battlefield, not from your hand. It searches your library for a creature
        card only, and the mana value must match exactly.
      phrasings:
        - can I transfigure from my hand
        - can transfigure get a cheaper creature
        - is transfigure instant speed
    fr:
      question: >-
        Comment fonctionne la transfiguration ?
      verdict: >-
        La transfiguration permet, au moment d'un rituel, de payer et sacrifier le permanent pour chercher
        une carte de créature de même valeur de mana, mise sur le champ de bataille.
      explanation: >-
        La capacité s'active depuis le champ de bataille, pas depuis la main, et seulement quand vous
        pourriez lancer un rituel. Elle ne cherche dans votre bibliothèque qu'une carte de créature, de
        valeur de mana exactement égale.
      phrasings:
        - utiliser la transfiguration depuis ma main
        - transfigurer pour une créature moins chère
        - transfigure en éphémère c'est possible ?
    concepts: [transfigure]
    cites:
      - rule: cr@2026-04-17:702.71a
        heading: Transfigure
        fingerprint: a9ad84a02f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-champion
    en:
      question: >-
        How does champion work?
      verdict: >-
        When a permanent with champion enters, sacrifice it unless you exile another permanent of yours
        of the stated kind, which returns when the champion leaves.
      explanation: >-
        These are two separate triggers. If the champion leaves before the first resolves, the return
        trigger finds nothing, and anything you then exile stays exiled. A returning card is a new object,
        without its old counters; an exiled token never comes back.
      phrasings:
        - creature with champion is killed in response to its trigger
        - can I champion a creature token
        - does the championed card come back with its counters
    fr:
      question: >-
        Comment fonctionne l'appui ?
      verdict: >-
        Quand un permanent avec l'appui arrive, sacrifiez-le à moins d'exiler un autre de vos permanents
        du type indiqué ; la carte exilée revient quand il s'en va.
      explanation: >-
        Ce sont deux capacités déclenchées distinctes. Si le permanent avec l'appui part avant que la
        première se résolve, celle du retour ne trouve rien, et ce que vous exilez ensuite reste en exil.
        La carte qui revient est un nouvel objet, sans ses anciens marqueurs ; un jeton exilé ne revient
        jamais.
      phrasings:
        - créature avec l'appui tuée en réponse à son trigger
        - appui de créature sur un jeton
        - la créature appuyée revient avec ses marqueurs ?
    concepts: [champion]
    cites:
      - rule: cr@2026-04-17:702.72a
        heading: Champion
        fingerprint: 3484aa06d8
      - rule: cr@2026-04-17:702.72b
        heading: Champion
        fingerprint: 332847ad44
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-changeling
    en:
      question: >-
        How does changeling work?
      verdict: >-
        A card with changeling has every creature type, in every zone and even outside the game.
      explanation: >-
        Losing all abilities doesn't take the types away, because types are settled in an earlier layer
        than ability removal. An effect that sets its creature type does override changeling: it then
        has only the new type.
      phrasings:
        - is a changeling an Elf in my hand or graveyard
        - changeling loses all abilities, is it still every type
        - do changelings get every lord bonus
    fr:
      question: >-
        Comment fonctionne le changelin ?
      verdict: >-
        Une carte avec le changelin a tous les types de créature, dans toutes les zones et même en dehors
        de la partie.
      explanation: >-
        Perdre toutes ses capacités ne lui retire pas ces types, car les types sont fixés dans une couche
        antérieure au retrait des capacités. En revanche, un effet qui fixe son type de créature l'emporte
        sur le changelin : elle n'a plus que le nouveau type.
      phrasings:
        - un changelin est un elfe dans ma main ou mon cimetière ?
        - mon changelin perd ses capacités, il garde tous les types ?
        - changeling profite de tous les seigneurs ?
    concepts: [changeling]
    cites:
      - rule: cr@2026-04-17:702.73a
        heading: Changeling
        fingerprint: a53596fcca
      - rule: cr@2026-04-17:613.1d
        heading: Interaction of Continuous Effects
        fingerprint: 61e329b982
      - rule: cr@2026-04-17:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-04-17:613.3
        heading: Interaction of Continuous Effects
        fingerprint: 6b286bb9b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-evoke
    en:
      question: >-
        How does evoke work?
      verdict: >-
        You may cast the card for its evoke cost instead of its mana cost; if you do, it is sacrificed
        when it enters.
      explanation: >-
        The creature really enters, so its own enters abilities trigger too. The sacrifice is a trigger:
        you order it with the others, and players can respond to it. If the creature is exiled and returned
        in response, it is a new object and stays.
      example: >-
        You evoke Mulldrifter and have its draw trigger resolve first: you draw two cards and can cast
        an instant before sacrificing it.
      phrasings:
        - do I still get the ETB if I evoke
        - can I blink an evoked creature to keep it
        - order of the evoke sacrifice and the enters trigger
    fr:
      question: >-
        Comment fonctionne l'évocation ?
      verdict: >-
        Vous pouvez lancer la carte pour son coût d'évocation au lieu de son coût de mana ; elle est alors
        sacrifiée quand elle arrive.
      explanation: >-
        La créature arrive réellement, donc ses propres capacités d'arrivée se déclenchent aussi. Le sacrifice
        est une capacité déclenchée : vous l'ordonnez avec les autres et on peut y répondre. Si la créature
        est exilée puis renvoyée en réponse, c'est un nouvel objet et elle reste.
      example: >-
        Vous évoquez le Vagabond des pensées et résolvez d'abord sa pioche : vous piochez deux cartes
        et pouvez lancer un éphémère avant de le sacrifier.
      phrasings:
        - j'ai quand même l'ETB avec l'évocation ?
        - blinker une créature évoquée pour la garder
        - ordre entre le sacrifice d'evoke et l'effet d'arrivée
    concepts: [evoke]
    cards:
      - name: Mulldrifter
        fr: Vagabond des pensées
        fingerprint: 0361bdc9bc
    cites:
      - rule: cr@2026-04-17:702.74a
        heading: Evoke
        fingerprint: 3df397a652
      - rule: cr@2026-04-17:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-hideaway
    en:
      question: >-
        How does hideaway work?
      verdict: >-
        When a permanent with hideaway N enters, look at your top N cards, exile one face down and put
        the others on the bottom at random.
      explanation: >-
        Hideaway itself doesn't let you play the card: another ability must say when you can. The permanent's
        controller may look at the exiled card. The keyword no longer makes anything enter tapped; older
        cards now have hideaway 4 and a separate line saying that they do.
      phrasings:
        - can I look at my hideaway card
        - does hideaway make the permanent enter tapped
        - when can I play the card under a hideaway land
    fr:
      question: >-
        Comment fonctionne la cachette ?
      verdict: >-
        Quand un permanent avec la cachette N arrive, regardez vos N cartes du dessus, exilez-en une face
        cachée et mettez les autres au-dessous au hasard.
      explanation: >-
        La cachette ne permet pas à elle seule de jouer la carte : une autre capacité doit dire quand.
        Le contrôleur du permanent peut regarder la carte exilée. Le mot-clé ne fait plus arriver engagé
        ; les anciennes cartes ont désormais cachette 4 et une ligne à part qui les fait arriver engagées.
      phrasings:
        - je peux regarder la carte exilée par la cachette ?
        - la cachette fait arriver le permanent engagé ?
        - quand jouer la carte sous un terrain hideaway
    concepts: [hideaway]
    cites:
      - rule: cr@2026-04-17:702.75a
        heading: Hideaway
        fingerprint: a6f7afa055
      - rule: cr@2026-04-17:702.75b
        heading: Hideaway
        fingerprint: b9beeb31af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-prowl
    en:
      question: >-
        How does prowl work?
      verdict: >-
        You may pay the prowl cost instead if a source of yours sharing a creature type with the spell
        dealt a player combat damage this turn.
      explanation: >-
        What counts is the source's types and controller at the moment of the damage, so it needn't still
        be around. One shared creature type is enough. Noncombat damage, or damage to a planeswalker,
        doesn't enable prowl.
      phrasings:
        - my Rogue connected and then died, can I still prowl
        - does prowl need a Rogue or any shared type
        - does noncombat damage turn on prowl
    fr:
      question: >-
        Comment fonctionne l'incursion ?
      verdict: >-
        Le coût d'incursion est permis si une de vos sources ayant un type de créature du sort a blessé
        un joueur au combat ce tour-ci.
      explanation: >-
        Seuls comptent les types et le contrôleur de la source au moment des blessures : elle n'a pas
        besoin d'être encore là. Un seul type de créature commun suffit. Des blessures non-combat, ou
        infligées à un planeswalker, ne permettent pas l'incursion.
      phrasings:
        - mon gredin a touché puis est mort, j'ai encore l'incursion ?
        - prowl demande un gredin ou n'importe quel type commun ?
        - des blessures hors combat activent l'incursion ?
    concepts: [prowl]
    cites:
      - rule: cr@2026-04-17:702.76a
        heading: Prowl
        fingerprint: 11795ff536
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reinforce
    en:
      question: >-
        How does reinforce work?
      verdict: >-
        Reinforce N lets you pay its cost and discard the card from your hand to put N +1/+1 counters
        on target creature.
      explanation: >-
        It is an activated ability, usable whenever you have priority, even in combat. You aren't casting
        the card, so something that counters only spells can't stop it. It works only from your hand.
      phrasings:
        - can I reinforce at instant speed
        - can a counterspell stop reinforce
        - can I use reinforce from the battlefield
    fr:
      question: >-
        Comment fonctionne le renfort ?
      verdict: >-
        Le renfort N permet de payer son coût et de vous défausser de la carte pour mettre N marqueurs
        +1/+1 sur une créature ciblée.
      explanation: >-
        C'est une capacité activée, utilisable dès que vous avez la priorité, même en combat. Vous ne
        lancez pas la carte : ce qui ne contrecarre que les sorts ne l'arrête pas. Elle ne fonctionne
        que depuis votre main.
      phrasings:
        - utiliser le renfort en éphémère
        - un contresort arrête le renfort ?
        - reinforce depuis le champ de bataille
    concepts: [reinforce]
    cites:
      - rule: cr@2026-04-17:702.77a
        heading: Reinforce
        fingerprint: '1147131578'
      - rule: cr@2026-04-17:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-04-17:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-conspire
    en:
      question: >-
        How does conspire work?
      verdict: >-
        As you cast a spell with conspire, you may tap two of your untapped creatures that each share
        a color with it to get one copy.
      explanation: >-
        Each creature must share a color with the spell, but not necessarily with the other. One instance
        of conspire can be paid only once, so tapping four creatures doesn't make two copies. The copy
        may get new targets and isn't cast.
      phrasings:
        - can I conspire twice by tapping four creatures
        - must both conspire creatures be the same color
        - does the conspire copy count as cast
    fr:
      question: >-
        Comment fonctionne la conspiration ?
      verdict: >-
        En lançant un sort avec la conspiration, vous pouvez engager deux de vos créatures dégagées partageant
        chacune une couleur avec lui pour le copier une fois.
      explanation: >-
        Chaque créature doit partager une couleur avec le sort, mais pas forcément avec l'autre. Une occurrence
        de conspiration ne se paie qu'une fois : engager quatre créatures ne donne pas deux copies. La
        copie peut recevoir de nouvelles cibles et n'est pas lancée.
      phrasings:
        - payer la conspiration deux fois avec quatre créatures
        - les deux créatures pour conspire doivent être de la même couleur ?
        - la copie obtenue avec la conspiration est lancée ?
    concepts: [conspire]
    cites:
      - rule: cr@2026-04-17:702.78a
        heading: Conspire
        fingerprint: 60fb87429b
      - rule: cr@2026-04-17:702.78b
        heading: Conspire
        fingerprint: 9c015b4cd1
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-persist
    en:
      question: >-
        How does persist work?
      verdict: >-
        If a creature with persist dies with no -1/-1 counter on it, it comes back under its owner's control
        with a -1/-1 counter.
      explanation: >-
        Persist looks at the creature as it last was on the battlefield, so one killed by -1/-1 counters
        stays dead. A +1/+1 counter and a -1/-1 counter cancel out, which lets a surviving creature persist
        again later. A token can't come back.
      example: >-
        Kitchen Finks dies and returns as a 2/1. If it then gets a +1/+1 counter, both counters go, and
        it will return the next time it dies.
      phrasings:
        - does a +1/+1 counter reset persist
        - persist creature killed by -1/-1 counters, does it return
        - does persist work on tokens
    fr:
      question: >-
        Comment fonctionne la persistance ?
      verdict: >-
        Si une créature avec la persistance meurt sans marqueur -1/-1, elle revient sous le contrôle de
        son propriétaire avec un marqueur -1/-1.
      explanation: >-
        La persistance regarde la créature telle qu'elle était en dernier sur le champ de bataille : tuée
        par des marqueurs -1/-1, elle ne revient pas. Un marqueur +1/+1 et un marqueur -1/-1 s'annulent,
        ce qui permet à une créature qui a survécu de revenir encore plus tard. Un jeton ne peut pas revenir.
      example: >-
        Les Fourbes de cuisine meurent et reviennent 2/1. S'ils reçoivent ensuite un marqueur +1/+1, les
        deux marqueurs s'annulent et ils reviendront à leur prochaine mort.
      phrasings:
        - un marqueur +1/+1 remet la persistance à zéro ?
        - créature persist tuée par des marqueurs -1/-1, elle revient ?
        - la persistance marche sur un jeton ?
    concepts: [persist]
    cards:
      - name: Kitchen Finks
        fr: Fourbes de cuisine
        fingerprint: 5ef347b8f9
    cites:
      - rule: cr@2026-04-17:702.79a
        heading: Persist
        fingerprint: d8e004f636
      - rule: cr@2026-04-17:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-04-17:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
      - rule: cr@2026-04-17:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-wither
    en:
      question: >-
        How does wither work?
      verdict: >-
        Damage that a source with wither deals to creatures puts that many -1/-1 counters on them instead
        of being marked.
      explanation: >-
        It applies to any damage, not just combat damage, and the counters don't wear off at end of turn
        as marked damage does. Players and planeswalkers are dealt damage normally: wither gives no poison
        counters.
      phrasings:
        - do wither counters go away at end of turn
        - does wither do anything to players
        - does wither work on noncombat damage
    fr:
      question: >-
        Comment fonctionne la flétrissure ?
      verdict: >-
        Les blessures qu'une source avec la flétrissure inflige aux créatures leur donnent autant de marqueurs
        -1/-1 au lieu d'être marquées.
      explanation: >-
        Cela vaut pour toutes les blessures, pas seulement de combat, et les marqueurs ne partent pas
        en fin de tour comme les blessures marquées. Joueurs et planeswalkers subissent les blessures
        normalement : la flétrissure ne donne pas de poison.
      phrasings:
        - les marqueurs de flétrissure partent en fin de tour ?
        - wither fait quelque chose aux joueurs ?
        - la flétrissure marche hors combat ?
    concepts: [wither]
    cites:
      - rule: cr@2026-04-17:702.80a
        heading: Wither
        fingerprint: 8fbe8a49b9
      - rule: cr@2026-04-17:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-04-17:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-04-17:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-retrace
    en:
      question: >-
        How does retrace work?
      verdict: >-
        You may cast a card with retrace from your graveyard by discarding a land card on top of paying
        its normal costs.
      explanation: >-
        The land is an extra cost: you still pay the mana. Retrace doesn't exile the card, so an instant
        or sorcery goes back to the graveyard after resolving or being countered, ready to be retraced
        again.
      phrasings:
        - is a card exiled after retrace
        - do I still pay mana when I retrace
        - can I retrace the same spell several times
    fr:
      question: >-
        Comment fonctionne le pistage ?
      verdict: >-
        Vous pouvez lancer une carte avec le pistage depuis votre cimetière en vous défaussant d'une carte
        de terrain en plus de ses coûts normaux.
      explanation: >-
        Le terrain est un coût supplémentaire : vous payez quand même le mana. Le pistage n'exile pas
        la carte : un éphémère ou un rituel retourne au cimetière après s'être résolu ou avoir été contrecarré,
        prêt à resservir.
      phrasings:
        - la carte est exilée après le pistage ?
        - je paie aussi le mana avec retrace ?
        - relancer plusieurs fois le même sort avec le pistage
    concepts: [retrace]
    cites:
      - rule: cr@2026-04-17:702.81a
        heading: Retrace
        fingerprint: 024a445589
      - rule: cr@2026-04-17:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
      - rule: cr@2026-04-17:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-devour
    en:
      question: >-
        How does devour work?
      verdict: >-
        As a creature with devour N enters, you may sacrifice any number of creatures; it enters with
        N +1/+1 counters for each one.
      explanation: >-
        You choose as it enters, not as you cast it, so you sacrifice nothing if the spell is countered.
        It can't devour itself or a creature entering at the same time, and one creature can't feed two
        devourers. Sacrificing nothing is allowed.
      phrasings:
        - do I lose my creatures if the devour spell is countered
        - can it devour a creature that enters at the same time
        - do I have to devour something
    fr:
      question: >-
        Comment fonctionne le dévorement ?
      verdict: >-
        Au moment où une créature avec le dévorement N arrive, vous pouvez sacrifier autant de créatures
        que vous voulez ; elle arrive avec N marqueurs +1/+1 pour chacune.
      explanation: >-
        Vous choisissez à l'arrivée, pas au lancement : si le sort est contrecarré, vous ne sacrifiez
        rien. Elle ne peut dévorer ni elle-même ni une créature qui arrive en même temps, et une même
        créature ne peut pas en nourrir deux. Ne rien sacrifier est permis.
      phrasings:
        - je perds mes créatures si le sort avec dévorement est contré ?
        - dévorer une créature qui arrive en même temps
        - devour c'est obligatoire ?
    concepts: [devour]
    cites:
      - rule: cr@2026-04-17:702.82a
        heading: Devour
        fingerprint: cd940f52ef
      - rule: cr@2026-04-17:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-04-17:614.13a
        heading: Replacement Effects
        fingerprint: a7fae604d3
      - rule: cr@2026-04-17:614.13b
        heading: Replacement Effects
        fingerprint: 09f9c4c02a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exalted
    en:
      question: >-
        How does exalted work?
      verdict: >-
        When you attack with exactly one creature, each exalted ability you control gives it +1/+1 for
        the turn.
      explanation: >-
        The bonus goes to the lone attacker, which needn't have exalted itself. Only the declaration counts:
        attacking with two creatures and losing one doesn't trigger it, and creatures put onto the battlefield
        attacking afterward don't undo it.
      example: >-
        With two Noble Hierarchs at home, Grizzly Bears attacks alone and becomes 4/4.
      phrasings:
        - does exalted stack
        - does the exalted creature have to be the attacker
        - exalted with tokens that enter attacking
    fr:
      question: >-
        Comment fonctionne l'exaltation ?
      verdict: >-
        Quand vous attaquez avec une seule créature, chaque capacité d'exaltation que vous contrôlez lui
        donne +1/+1 pour le tour.
      explanation: >-
        Le bonus va à l'unique attaquant, qui n'a pas besoin d'avoir lui-même l'exaltation. Seule la déclaration
        compte : attaquer avec deux créatures et en perdre une ne déclenche rien, et des créatures mises
        ensuite sur le champ de bataille attaquantes n'annulent rien.
      example: >-
        Vous avez deux Nobles hiérarches en retrait ; les Grizzlis attaquent seuls et deviennent 4/4.
      phrasings:
        - l'exaltation se cumule ?
        - la créature exalted doit attaquer elle-même ?
        - exaltation et jetons qui arrivent attaquants
    concepts: [exalted]
    cards:
      - name: Noble Hierarch
        fr: Noble hiérarche
        fingerprint: a24d94d8ae
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:702.83a
        heading: Exalted
        fingerprint: ea472e98c8
      - rule: cr@2026-04-17:702.83b
        heading: Exalted
        fingerprint: f3541c3f77
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-unearth
    en:
      question: >-
        How does unearth work?
      verdict: >-
        Unearth lets you pay, at sorcery timing, to return the card from your graveyard with haste; it
        is exiled at the next end step or if it would leave.
      explanation: >-
        Unearth is an activated ability, so the card isn't cast. If the permanent would die or be returned
        to hand, it is exiled instead, so it never dies. An effect that itself exiles it and then brings
        it back does work: it returns as a new object and stays.
      phrasings:
        - does an unearthed creature trigger dies abilities
        - can I blink an unearthed creature to keep it
        - does unearth count as casting
    fr:
      question: >-
        Comment fonctionne l'exhumation ?
      verdict: >-
        L'exhumation permet de payer, au moment d'un rituel, pour ramener la carte de votre cimetière
        avec la célérité ; elle est exilée à la prochaine étape de fin ou si elle doit partir.
      explanation: >-
        L'exhumation est une capacité activée, utilisable quand vous pourriez lancer un rituel : la carte
        n'est pas lancée. Si le permanent devait mourir ou retourner en main, il est exilé à la place
        ; il ne meurt donc jamais. Un effet qui l'exile lui-même puis le renvoie fonctionne : il revient
        comme nouvel objet et reste.
      phrasings:
        - une créature exhumée déclenche les effets de mort ?
        - blinker une créature unearth pour la garder
        - l'exhumation compte comme lancer un sort ?
    concepts: [unearth]
    cites:
      - rule: cr@2026-04-17:702.84a
        heading: Unearth
        fingerprint: 7b736ee41f
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cascade
    en:
      question: >-
        How does cascade work?
      verdict: >-
        When you cast a spell with cascade, exile from your library until you hit a nonland card of lower
        mana value; you may cast that one free.
      explanation: >-
        Cascade triggers on casting, so the card you find resolves first, and countering the original
        spell doesn't stop it. Exiling is mandatory, casting is not, and the spell you cast must itself
        have a lower mana value, with X at 0. Cards not cast go to the bottom in a random order.
      example: >-
        Your opponent counters Bloodbraid Elf with cascade still on the stack. You cascade anyway, find
        Lightning Bolt and may cast it.
      phrasings:
        - do I still cascade if the spell is countered
        - which resolves first, the cascade hit or the original
        - do I have to cast what I cascade into
    fr:
      question: >-
        Comment fonctionne la cascade ?
      verdict: >-
        Quand vous lancez un sort avec la cascade, exilez des cartes de votre bibliothèque jusqu'à une
        carte non-terrain de valeur de mana inférieure ; vous pouvez la lancer sans payer.
      explanation: >-
        La cascade se déclenche au lancement : la carte trouvée se résout en premier, et contrecarrer
        le sort d'origine ne l'empêche pas. Exiler est obligatoire, lancer ne l'est pas, et le sort lancé
        doit lui-même avoir une valeur de mana inférieure, X valant 0. Les cartes non lancées vont au-dessous
        dans un ordre aléatoire.
      example: >-
        L'adversaire contrecarre l'Elfe aux Nattes sanguinolentes alors que la cascade est sur la pile.
        Elle se résout quand même : vous trouvez Foudre et pouvez la lancer.
      phrasings:
        - j'ai la cascade si mon sort est contré ?
        - qui se résout en premier, la carte cascadée ou le sort ?
        - obligé de lancer la carte trouvée avec cascade ?
    concepts: [cascade]
    cards:
      - name: Bloodbraid Elf
        fr: Elfe aux Nattes sanguinolentes
        fingerprint: b0764025ea
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-04-17:702.85a
        heading: Cascade
        fingerprint: 07f92765ef
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-04-17:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-04-17:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-annihilator
    en:
      question: >-
        How does annihilator work?
      verdict: >-
        Whenever a creature with annihilator N attacks, the defending player sacrifices N permanents.
      explanation: >-
        It triggers as attackers are declared, so the sacrifices come before blocks, whether or not the
        creature ends up dealing damage. The defending player picks among all their permanents, and protection
        against destruction doesn't help. A creature put onto the battlefield attacking doesn't trigger
        it.
      phrasings:
        - can I block first and then sacrifice to annihilator
        - who picks the permanents for annihilator
        - does annihilator trigger if it enters attacking
    fr:
      question: >-
        Comment fonctionne l'annihilateur ?
      verdict: >-
        À chaque fois qu'une créature avec l'annihilateur N attaque, le joueur défenseur sacrifie N permanents.
      explanation: >-
        La capacité se déclenche à la déclaration des attaquants : les sacrifices précèdent les blocages,
        que la créature inflige ensuite des blessures ou non. Le joueur défenseur choisit parmi tous ses
        permanents, et ce qui protège de la destruction n'y fait rien. Une créature mise sur le champ
        de bataille attaquante ne la déclenche pas.
      phrasings:
        - je peux bloquer avant de sacrifier pour annihilateur ?
        - qui choisit les permanents pour annihilator
        - annihilateur se déclenche si elle arrive attaquante ?
    concepts: [annihilator]
    cites:
      - rule: cr@2026-04-17:702.86a
        heading: Annihilator
        fingerprint: fe167eb4d5
      - rule: cr@2026-04-17:508.2b
        heading: Declare Attackers Step
        fingerprint: c10bc2502c
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-04-17:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-level-up
    en:
      question: >-
        How does level up work?
      verdict: >-
        Pay the level up cost, at sorcery timing, to add a level counter; the number of level counters
        sets the creature's base stats and abilities.
      explanation: >-
        Only the number of level counters matters, however they got there. You can level up several times
        a turn, even past the last band. A band sets base power and toughness and grants only its own
        abilities. Level counters have nothing to do with Class levels.
      phrasings:
        - can I level up at instant speed
        - does proliferate add a level counter and level my creature
        - can I level up more than once a turn
    fr:
      question: >-
        Comment fonctionne la montée de niveau ?
      verdict: >-
        Payez le coût de montée de niveau, au moment d'un rituel, pour ajouter un marqueur « niveau »
        ; leur nombre fixe force et endurance de base et capacités de la créature.
      explanation: >-
        Seul compte le nombre de marqueurs « niveau », quelle que soit leur origine. Vous pouvez monter
        de niveau plusieurs fois par tour, même au-delà du dernier palier. Un palier fixe la force et
        l'endurance de base et ne donne que ses propres capacités. Ces marqueurs n'ont rien à voir avec
        les niveaux des classes.
      phrasings:
        - monter de niveau en éphémère
        - proliférer un marqueur niveau fait monter ma créature ?
        - level up plusieurs fois par tour
    concepts: [level-up]
    cites:
      - rule: cr@2026-04-17:702.87a
        heading: Level Up
        fingerprint: e329f84ec9
      - rule: cr@2026-04-17:711.2a
        heading: Leveler Cards
        fingerprint: 79db5ec229
      - rule: cr@2026-04-17:711.4
        heading: Leveler Cards
        fingerprint: 051ee5b275
      - rule: cr@2026-04-17:702.87c
        heading: Level Up
        fingerprint: 55317a960a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-rebound
    en:
      question: >-
        How does rebound work?
      verdict: >-
        A spell with rebound that you cast from your hand is exiled as it resolves, and you may cast it
        again free at your next upkeep.
      explanation: >-
        It must resolve: a spell that is countered, or whose targets are all illegal, goes to the graveyard
        and doesn't rebound. The second cast is from exile, not from your hand, so it doesn't rebound
        again. If you decline it, the card stays exiled.
      phrasings:
        - does rebound work if the spell is countered or fizzles
        - does rebound repeat every turn
        - must I cast the rebound spell in my upkeep
    fr:
      question: >-
        Comment fonctionne le rebond ?
      verdict: >-
        Un sort avec le rebond lancé depuis votre main est exilé en se résolvant, et vous pouvez le relancer
        sans payer à votre prochain entretien.
      explanation: >-
        Il doit se résoudre : un sort contrecarré, ou dont toutes les cibles sont illégales, va au cimetière
        sans rebond. Le second lancement se fait depuis l'exil et non depuis la main : il n'y a pas de
        nouveau rebond. Si vous y renoncez, la carte reste exilée.
      phrasings:
        - le rebond marche si le sort est contré ou fizzle ?
        - rebound revient à chaque tour ?
        - obligé de relancer le sort avec rebond à l'entretien ?
    concepts: [rebound]
    cites:
      - rule: cr@2026-04-17:702.88a
        heading: Rebound
        fingerprint: 9d3a7ffb3a
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-04-17:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-umbra-armor
    en:
      question: >-
        How does umbra armor work?
      verdict: >-
        If a permanent enchanted by an Aura with umbra armor would be destroyed, the Aura is destroyed
        instead and all damage is removed from the permanent.
      explanation: >-
        It is mandatory and covers lethal damage, deathtouch and “destroy” effects. It does nothing against
        sacrifice, exile or toughness reduced to 0, none of which is destruction. Older cards call it
        totem armor.
      phrasings:
        - does totem armor save from sacrifice or -X/-X
        - does umbra armor stop deathtouch
        - can I let the creature die and keep the totem armor Aura
    fr:
      question: >-
        Comment fonctionne l'armure totémique ?
      verdict: >-
        Si un permanent enchanté par une aura avec l'armure totémique devait être détruit, l'aura est
        détruite à la place et toutes les blessures du permanent sont retirées.
      explanation: >-
        L'effet est obligatoire et couvre les blessures mortelles, le contact mortel et les effets qui
        détruisent. Il ne peut rien contre le sacrifice, l'exil ou une endurance réduite à 0, qui ne sont
        pas des destructions. En anglais, totem armor s'appelle désormais umbra armor.
      phrasings:
        - l'armure totémique protège du sacrifice ou de -X/-X ?
        - umbra armor contre le contact mortel
        - laisser mourir la créature et garder l'aura avec armure totémique
    concepts: [umbra-armor]
    cites:
      - rule: cr@2026-04-17:702.89a
        heading: Umbra Armor
        fingerprint: 149b971d63
      - rule: cr@2026-04-17:702.89b
        heading: Umbra Armor
        fingerprint: 017def4247
      - rule: cr@2026-04-17:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-infect
    en:
      question: >-
        How does infect work?
      verdict: >-
        Damage from a source with infect gives players poison counters instead of life loss, and creatures
        -1/-1 counters instead of marked damage.
      explanation: >-
        It applies to all damage, not just combat damage. It is still damage, so lifelink works with it.
        A planeswalker simply loses loyalty.
      example: >-
        Glistener Elf, pumped by Giant Growth, is unblocked. The defending player gets four poison counters
        and loses no life.
      phrasings:
        - does infect also make me lose life
        - what does infect do to planeswalkers
        - does infect apply to noncombat damage
    fr:
      question: >-
        Comment fonctionne l'infection ?
      verdict: >-
        Les blessures d'une source avec l'infection donnent du poison aux joueurs au lieu d'une perte
        de vie, et des marqueurs -1/-1 aux créatures au lieu d'être marquées.
      explanation: >-
        Cela vaut pour toutes les blessures, pas seulement de combat. Ce sont toujours des blessures,
        donc le lien de vie fonctionne. Un planeswalker perd simplement de la loyauté.
      example: >-
        L'Elfe luisant, renforcé par Croissance gigantesque, n'est pas bloqué. Le joueur défenseur reçoit
        quatre marqueurs « poison » et ne perd aucun point de vie.
      phrasings:
        - l'infection fait aussi perdre des points de vie ?
        - infect sur un planeswalker ça fait quoi
        - l'infection marche hors combat ?
    concepts: [infect]
    cards:
      - name: Glistener Elf
        fr: Elfe luisant
        fingerprint: 1c2bd02ce3
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-04-17:702.90b
        heading: Infect
        fingerprint: 6f64e68baf
      - rule: cr@2026-04-17:702.90c
        heading: Infect
        fingerprint: 08082fe868
      - rule: cr@2026-04-17:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-04-17:120.3f
        heading: Damage
        fingerprint: dee18ca334
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-battle-cry
    en:
      question: >-
        How does battle cry work?
      verdict: >-
        When a creature with battle cry attacks, every other attacking creature gets +1/+0 for the turn.
      explanation: >-
        It doesn't pump itself, though two creatures with battle cry pump each other. The bonus goes to
        the creatures attacking as the trigger resolves, so have a trigger that makes attacking tokens
        resolve first.
      phrasings:
        - does battle cry pump the creature itself
        - do tokens that enter attacking get battle cry
        - does battle cry stack
    fr:
      question: >-
        Comment fonctionne le cri de guerre ?
      verdict: >-
        Quand une créature avec le cri de guerre attaque, toutes les autres créatures attaquantes gagnent
        +1/+0 pour le tour.
      explanation: >-
        Elle ne se renforce pas elle-même, mais deux créatures avec le cri de guerre se renforcent l'une
        l'autre. Le bonus va aux créatures attaquantes au moment de la résolution : faites donc résoudre
        d'abord une capacité qui crée des jetons attaquants.
      phrasings:
        - le cri de guerre booste la créature elle-même ?
        - les jetons qui arrivent attaquants ont le bonus du cri de guerre ?
        - battle cry se cumule ?
    concepts: [battle-cry]
    cites:
      - rule: cr@2026-04-17:702.91a
        heading: Battle Cry
        fingerprint: 26bf506430
      - rule: cr@2026-04-17:702.91b
        heading: Battle Cry
        fingerprint: 12dc5a1987
      - rule: cr@2026-04-17:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
      - rule: cr@2026-04-17:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-living-weapon
    en:
      question: >-
        How does living weapon work?
      verdict: >-
        When an Equipment with living weapon enters, you create a 0/0 black Phyrexian Germ token and the
        Equipment attaches to it.
      explanation: >-
        The Germ is equipped before its toughness is checked, so it lives if the Equipment raises its
        toughness. Move or remove the Equipment and the Germ dies, unless something else boosts it. If
        the Germ dies, the Equipment stays.
      example: >-
        Batterskull enters and gives you a 4/4 Germ. Equip it to another creature and the Germ dies as
        a 0/0.
      phrasings:
        - why doesn't the 0/0 germ token die right away
        - can I move a living weapon to another creature
        - germ token is killed, do I keep the Equipment
    fr:
      question: >-
        Comment fonctionne l'arme vivante ?
      verdict: >-
        Quand un équipement avec l'arme vivante arrive, vous créez un jeton 0/0 noir Phyrexian et Germe,
        et l'équipement s'y attache.
      explanation: >-
        Le germe est équipé avant que son endurance soit vérifiée : il survit si l'équipement l'augmente.
        Si l'équipement est déplacé ou disparaît, le germe meurt, sauf autre bonus. Si le germe meurt,
        l'équipement reste.
      example: >-
        Battecrâne arrive et vous donne un germe 4/4. Équipez-en une autre créature et le germe, redevenu
        0/0, meurt.
      phrasings:
        - pourquoi le jeton germe 0/0 ne meurt pas tout de suite
        - déplacer une arme vivante sur une autre créature
        - on tue le germe de mon living weapon, je garde l'équipement ?
    concepts: [living-weapon]
    cards:
      - name: Batterskull
        fr: Battecrâne
        fingerprint: ecffc89795
    cites:
      - rule: cr@2026-04-17:702.92a
        heading: Living Weapon
        fingerprint: 3f7f72bb96
      - rule: cr@2026-04-17:704.4
        heading: State-Based Actions
        fingerprint: 801f0f21e4
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-undying
    en:
      question: >-
        How does undying work?
      verdict: >-
        If a creature with undying dies with no +1/+1 counter on it, it comes back under its owner's control
        with a +1/+1 counter.
      explanation: >-
        Any +1/+1 counter stops it, wherever it came from. A -1/-1 counter cancels the +1/+1 counter and
        renews undying if the creature survives; if the -1/-1 counters kill it outright, it died with
        its +1/+1 counter and stays dead. A token can't come back.
      example: >-
        Young Wolf dies and returns as a 2/2. One -1/-1 counter resets it; two at once kill it for good.
      phrasings:
        - does a -1/-1 counter reset undying
        - undying creature had a +1/+1 counter from something else
        - who gets a stolen undying creature when it dies
    fr:
      question: >-
        Comment fonctionne la survivance ?
      verdict: >-
        Si une créature avec la survivance meurt sans marqueur +1/+1, elle revient sous le contrôle de
        son propriétaire avec un marqueur +1/+1.
      explanation: >-
        Tout marqueur +1/+1 l'en empêche, quelle qu'en soit l'origine. Un marqueur -1/-1 annule le marqueur
        +1/+1 et renouvelle la survivance si la créature survit ; si les marqueurs -1/-1 la tuent d'un
        coup, elle est morte avec son marqueur +1/+1 et ne revient pas. Un jeton ne peut pas revenir.
      example: >-
        Le Louveteau meurt et revient 2/2. Un marqueur -1/-1 le remet à neuf ; deux d'un coup le tuent
        pour de bon.
      phrasings:
        - un marqueur -1/-1 remet la survivance à zéro ?
        - ma créature undying avait déjà un marqueur +1/+1 d'ailleurs
        - qui récupère une créature volée avec survivance quand elle meurt
    concepts: [undying]
    cards:
      - name: Young Wolf
        fr: Louveteau
        fingerprint: a7e2939abe
    cites:
      - rule: cr@2026-04-17:702.93a
        heading: Undying
        fingerprint: a400f6306e
      - rule: cr@2026-04-17:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
      - rule: cr@2026-04-17:704.8
        heading: State-Based Actions
        fingerprint: 2dc39d233d
      - rule: cr@2026-04-17:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
