title:
  en: 'Keyword abilities: living metal to paradigm'
  fr: 'Capacités mots-clés : de living metal au paradigme'
rulings:
  - id: keyword-living-metal
    en:
      question: >-
        How does living metal work?
      verdict: >-
        Your Vehicle with living metal is an artifact creature during your turn, with no need to crew
        it.
      explanation: >-
        On other players' turns living metal doesn't make it a creature, so it can't block unless something
        else animates it. On your turn it has its printed power and toughness and is subject to summoning
        sickness.
      phrasings:
        - can a living metal Vehicle block
        - do I need to crew a Vehicle with living metal
        - does living metal have summoning sickness
    fr:
      question: >-
        Comment fonctionne living metal ?
      verdict: >-
        Votre véhicule avec living metal est une créature-artefact pendant votre tour, sans qu'il faille
        le piloter.
      explanation: >-
        Pendant le tour des autres joueurs, living metal n'en fait pas une créature : il ne peut pas bloquer,
        sauf si autre chose l'anime. Pendant votre tour, il a sa force et son endurance imprimées et subit
        le mal d'invocation.
      phrasings:
        - un véhicule living metal peut bloquer ?
        - faut-il piloter un véhicule avec living metal ?
        - living metal et mal d'invocation
    concepts: [living-metal]
    cites:
      - rule: cr@2026-04-17:702.161a
        heading: Living Metal
        fingerprint: 959c791770
      - rule: cr@2026-04-17:301.7b
        heading: Artifacts
        fingerprint: 5590d4390d
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-more-than-meets-the-eye
    en:
      question: >-
        How does More Than Meets the Eye work?
      verdict: >-
        You may cast a card converted, back face up, by paying its More Than Meets the Eye cost instead
        of its mana cost.
      explanation: >-
        The spell and the permanent have only the back face's characteristics, but their mana value comes
        from the front face. It works from any zone that you may cast the card from, and extra costs such
        as commander tax still apply.
      phrasings:
        - mana value when cast with More Than Meets the Eye
        - can I use More Than Meets the Eye from the command zone
        - which side enters with MTMTE
    fr:
      question: >-
        Comment fonctionne More Than Meets the Eye ?
      verdict: >-
        Vous pouvez lancer une carte convertie, verso visible, en payant son coût de More Than Meets the
        Eye au lieu de son coût de mana.
      explanation: >-
        Le sort et le permanent n'ont que les caractéristiques du verso, mais leur valeur de mana vient
        du recto. Cela fonctionne depuis toute zone d'où vous pouvez lancer la carte, et les surcoûts
        comme la taxe de commandant restent dus.
      phrasings:
        - valeur de mana avec More Than Meets the Eye
        - More Than Meets the Eye depuis la zone de commandement
        - quelle face arrive avec MTMTE
    concepts: [more-than-meets-the-eye]
    cites:
      - rule: cr@2026-04-17:702.162a
        heading: More Than Meets the Eye
        fingerprint: 414619b265
      - rule: cr@2026-04-17:712.8c
        heading: Double-Faced Cards
        fingerprint: 54f39417dd
      - rule: cr@2026-04-17:712.8e
        heading: Double-Faced Cards
        fingerprint: 87e5281cd5
      - rule: cr@2026-04-17:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-for-mirrodin
    en:
      question: >-
        How does “For Mirrodin!” work?
      verdict: >-
        When an Equipment with “For Mirrodin!” enters, you create a 2/2 red Rebel token and the Equipment
        attaches to it for free.
      explanation: >-
        The Rebel enters as a plain 2/2 and only then is equipped, so abilities that trigger on its power
        as it enters don't see the Equipment's bonus. You can move the Equipment later and keep the Rebel.
        If the Rebel dies, the Equipment stays.
      phrasings:
        - does the For Mirrodin Rebel enter with the Equipment's bonus
        - do I pay equip for For Mirrodin
        - can I move a For Mirrodin Equipment and keep the token
    fr:
      question: >-
        Comment fonctionne « Pour Mirrodin ! » ?
      verdict: >-
        Quand un équipement avec « Pour Mirrodin ! » arrive, vous créez un jeton 2/2 rouge Rebelle, et
        l'équipement s'y attache gratuitement.
      explanation: >-
        Le rebelle arrive en simple 2/2 et n'est équipé qu'ensuite : les capacités qui se déclenchent
        selon sa force à l'arrivée ne voient pas le bonus de l'équipement. Vous pouvez déplacer l'équipement
        plus tard et garder le rebelle. Si le rebelle meurt, l'équipement reste.
      phrasings:
        - le rebelle de Pour Mirrodin arrive avec le bonus de l'équipement ?
        - je paie le coût d'équipement avec For Mirrodin ?
        - déplacer un équipement Pour Mirrodin et garder le jeton
    concepts: [for-mirrodin]
    cites:
      - rule: cr@2026-04-17:702.163a
        heading: For Mirrodin!
        fingerprint: 1ed12f647f
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-toxic
    en:
      question: >-
        How does toxic work?
      verdict: >-
        A player dealt combat damage by a creature with toxic N gets N poison counters, on top of the
        usual life loss.
      explanation: >-
        The number of counters doesn't depend on the amount of damage, and several toxic abilities add
        up. It is a result of the damage, not a trigger. Noncombat damage, or damage to a creature or
        planeswalker, gives no poison.
      example: >-
        Crawling Chorus, pumped by Giant Growth, deals 4 combat damage to a player. They lose 4 life and
        get one poison counter.
      phrasings:
        - does pumping a toxic creature give more poison
        - does toxic also deal normal damage
        - do two instances of toxic stack
    fr:
      question: >-
        Comment fonctionne le mot-clé « toxique » ?
      verdict: >-
        Un joueur à qui une créature avec « toxique » N inflige des blessures de combat reçoit N marqueurs
        « poison », en plus de la perte de vie normale.
      explanation: >-
        Le nombre de marqueurs ne dépend pas de la quantité de blessures, et plusieurs capacités toxique
        s'additionnent. C'est un résultat des blessures, pas une capacité déclenchée. Des blessures non-combat,
        ou infligées à une créature ou un planeswalker, ne donnent pas de poison.
      example: >-
        Le Chœur rampant, renforcé par Croissance gigantesque, inflige 4 blessures de combat à un joueur.
        Celui-ci perd 4 points de vie et reçoit un seul marqueur « poison ».
      phrasings:
        - booster une créature toxique donne plus de poison ?
        - toxic fait aussi des dégâts normaux ?
        - deux fois toxique ça se cumule ?
    concepts: [toxic]
    cards:
      - name: Crawling Chorus
        fr: Chœur rampant
        fingerprint: f483dd7e65
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-04-17:702.164c
        heading: Toxic
        fingerprint: 0733ff7bcc
      - rule: cr@2026-04-17:702.164b
        heading: Toxic
        fingerprint: 51a30a73ce
      - rule: cr@2026-04-17:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-04-17:120.3g
        heading: Damage
        fingerprint: b86f6c4de6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-backup
    en:
      question: >-
        How does backup work?
      verdict: >-
        When a creature with backup N enters, target creature gets N +1/+1 counters; if it is another
        one, it gains the abilities printed below backup for the turn.
      explanation: >-
        The creature may target itself, and then just gets the counters. Only abilities printed below
        backup are shared, not ones it has gained. The counters stay after the turn ends, and the backup
        creature keeps its own abilities.
      phrasings:
        - can a creature with backup target itself
        - does the backup ability share abilities from Auras or Equipment
        - do the counters from backup 1 stay
    fr:
      question: >-
        Comment fonctionne backup ?
      verdict: >-
        Quand une créature avec backup N arrive, une créature ciblée reçoit N marqueurs +1/+1 ; si c'est
        une autre, elle a ce tour-ci les capacités écrites sous backup.
      explanation: >-
        La créature peut se cibler elle-même, et ne reçoit alors que les marqueurs. Seules les capacités
        imprimées sous backup sont partagées, pas celles qu'elle a acquises. Les marqueurs restent après
        le tour, et la créature avec backup garde ses propres capacités.
      phrasings:
        - une créature avec backup peut se cibler elle-même ?
        - backup donne les capacités venant d'une aura ou d'un équipement ?
        - les marqueurs de backup restent ?
    concepts: [backup]
    cites:
      - rule: cr@2026-04-17:702.165a
        heading: Backup
        fingerprint: fcb90e8999
      - rule: cr@2026-04-17:702.165c
        heading: Backup
        fingerprint: 9e08297b1d
      - rule: cr@2026-04-17:702.165d
        heading: Backup
        fingerprint: 44164bfac6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bargain
    en:
      question: >-
        How does bargain work?
      verdict: >-
        As you cast a spell with bargain, you may sacrifice an artifact, an enchantment or a token to
        get its “bargained” bonus.
      explanation: >-
        You sacrifice just one permanent, and any token will do, even a creature token. It is a cost paid
        while casting, so you don't get the permanent back if the spell is countered. A copy of a bargained
        spell is bargained too.
      phrasings:
        - can I bargain with a creature token
        - can I bargain more than once
        - is a copy of a bargained spell bargained
    fr:
      question: >-
        Comment fonctionne bargain ?
      verdict: >-
        En lançant un sort avec bargain, vous pouvez sacrifier un artefact, un enchantement ou un jeton
        pour obtenir son bonus.
      explanation: >-
        Vous ne sacrifiez qu'un permanent, et tout jeton convient, même de créature. C'est un coût payé
        au lancement : vous ne récupérez rien si le sort est contrecarré. La copie d'un sort dont le bargain
        a été payé profite aussi du bonus.
      phrasings:
        - payer bargain avec un jeton de créature
        - payer bargain plusieurs fois
        - la copie d'un sort garde le bonus de bargain ?
    concepts: [bargain]
    cites:
      - rule: cr@2026-04-17:702.166a
        heading: Bargain
        fingerprint: ae9a448d62
      - rule: cr@2026-04-17:702.166b
        heading: Bargain
        fingerprint: e9e7f028d2
      - rule: cr@2026-04-17:702.166c
        heading: Bargain
        fingerprint: 161d183a7b
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-craft
    en:
      question: >-
        How does craft work?
      verdict: >-
        To craft, at sorcery timing, pay the cost and exile the permanent and the listed materials; the
        card returns to the battlefield transformed.
      explanation: >-
        Materials can be your permanents, cards in your graveyard or a mix, unless the ability asks for
        cards. All the exiling is a cost, so it is too late to destroy them in response. The card returns
        as a new object, without its counters, and is summoning sick if it is a creature.
      phrasings:
        - can I craft with cards in my graveyard
        - can they destroy my artifact in response to craft
        - can a crafted creature attack right away
    fr:
      question: >-
        Comment fonctionne craft ?
      verdict: >-
        Avec craft, quand vous pourriez lancer un rituel, payez et exilez le permanent ainsi que les matériaux
        indiqués ; la carte revient transformée sur le champ de bataille.
      explanation: >-
        Craft s'active quand vous pourriez lancer un rituel, avec vos permanents, des cartes de votre
        cimetière ou un mélange, sauf si la capacité exige des cartes. Tout cet exil est un coût : il
        est trop tard pour les détruire en réponse. La carte revient comme nouvel objet, sans ses marqueurs,
        et a le mal d'invocation si c'est une créature.
      phrasings:
        - craft avec des cartes de mon cimetière
        - détruire mon artefact en réponse au craft
        - une créature craftée peut attaquer tout de suite ?
    concepts: [craft]
    cites:
      - rule: cr@2026-04-17:702.167a
        heading: Craft
        fingerprint: 32f39053e1
      - rule: cr@2026-04-17:702.167b
        heading: Craft
        fingerprint: 531ae50e16
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-disguise
    en:
      question: >-
        How does disguise work?
      verdict: >-
        You may cast a card with disguise face down for {3} as a 2/2 with ward {2}, and later turn it
        face up by paying its disguise cost.
      explanation: >-
        Turning it face up is a special action, allowed whenever you have priority, and nobody can respond
        to it. It doesn't enter the battlefield again, so enters abilities don't trigger. The ward {2}
        from disguise ends once it is face up.
      phrasings:
        - can my opponent respond to turning up a disguised creature
        - does a disguise creature get its ETB when turned face up
        - does it keep ward after I pay the disguise cost
    fr:
      question: >-
        Comment fonctionne le déguisement ?
      verdict: >-
        Vous pouvez lancer une carte avec le déguisement face cachée pour {3}, en 2/2 avec parade {2},
        puis la retourner en payant son coût de déguisement.
      explanation: >-
        La retourner face visible est une action spéciale, permise dès que vous avez la priorité, sans
        réponse possible. Elle n'arrive pas de nouveau sur le champ de bataille : ses capacités d'arrivée
        ne se déclenchent pas. La parade {2} du déguisement cesse une fois la carte face visible.
      phrasings:
        - on peut répondre quand je retourne une créature déguisée ?
        - une créature disguise fait son ETB en se retournant ?
        - elle garde la parade après le coût de déguisement ?
    concepts: [disguise]
    cites:
      - rule: cr@2026-04-17:702.168a
        heading: Disguise
        fingerprint: 006a17141c
      - rule: cr@2026-04-17:702.168d
        heading: Disguise
        fingerprint: 9742edeb2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-solved
    en:
      question: >-
        How does the solved keyword of Cases work?
      verdict: >-
        A Case's “Solved” ability works only once the Case is solved, which happens at your end step if
        its condition is met.
      explanation: >-
        Meeting the condition earlier isn't enough: it must be true as your end step begins and again
        as the trigger resolves. Once solved, the Case stays solved while it is on the battlefield, even
        if the condition stops being true. A copy of it starts unsolved.
      phrasings:
        - is my Case solved as soon as I meet the condition
        - can a solved Case become unsolved
        - is a copy of a solved Case solved
    fr:
      question: >-
        Comment fonctionne le mot-clé « résolue » des affaires ?
      verdict: >-
        La capacité « Résolue » d'une affaire n'agit qu'une fois l'affaire résolue, à votre étape de fin
        si sa condition est remplie.
      explanation: >-
        Remplir la condition plus tôt ne suffit pas : elle doit être vraie au début de votre étape de
        fin, puis à la résolution de la capacité déclenchée. L'affaire reste ensuite résolue tant qu'elle
        est sur le champ de bataille, même si la condition cesse d'être vraie. Une copie commence non
        résolue.
      phrasings:
        - mon affaire est résolue dès que je remplis la condition ?
        - une affaire résolue peut cesser de l'être ?
        - la copie d'une affaire résolue l'est aussi ?
    concepts: [solved]
    cites:
      - rule: cr@2026-04-17:702.169a
        heading: Solved
        fingerprint: 80e0f48377
      - rule: cr@2026-04-17:719.3c
        heading: Case Cards
        fingerprint: 79188c3c2d
      - rule: cr@2026-04-17:719.3a
        heading: Case Cards
        fingerprint: dd68ca504a
      - rule: cr@2026-04-17:719.3b
        heading: Case Cards
        fingerprint: 0f0ee16635
      - rule: cr@2026-04-17:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-plot
    en:
      question: >-
        How does plot work?
      verdict: >-
        At sorcery timing, pay a card's plot cost to exile it from your hand; on a later turn, you may
        cast it free at sorcery timing.
      explanation: >-
        You can't cast it the turn it became plotted. Even an instant or a card with flash can be cast
        this way only in your main phase with the stack empty. Plotting is a special action that can't
        be responded to, and an X in the mana cost is 0.
      phrasings:
        - can I cast a card the turn I plot it
        - can I cast a plotted instant on my opponent's turn
        - can plotting be countered
    fr:
      question: >-
        Comment fonctionne le complot ?
      verdict: >-
        Payez le coût de complot d'une carte pour l'exiler de votre main ; à un tour ultérieur, vous pouvez
        la lancer sans payer son coût de mana. Les deux se font comme un rituel.
      explanation: >-
        Vous ne pouvez pas la lancer le tour où elle devient complotée. Comploter la carte, puis la lancer
        ainsi, ne se fait que pendant votre phase principale, la pile vide, même pour un éphémère ou une
        carte avec le flash. Comploter est une action spéciale, sans réponse possible, et un X dans le
        coût de mana vaut 0.
      phrasings:
        - lancer une carte le tour où je la complote
        - lancer un éphémère comploté pendant le tour adverse
        - on peut contrer un plot ?
    concepts: [plot]
    cites:
      - rule: cr@2026-04-17:702.170a
        heading: Plot
        fingerprint: b587753c26
      - rule: cr@2026-04-17:702.170d
        heading: Plot
        fingerprint: 2e4f5456c0
      - rule: cr@2026-04-17:702.170b
        heading: Plot
        fingerprint: a759ba484c
      - rule: cr@2026-04-17:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-saddle
    en:
      question: >-
        How does saddle work?
      verdict: >-
        To saddle a Mount for the turn, tap other untapped creatures you control with total power at least
        its saddle number, at sorcery timing.
      explanation: >-
        A Mount that is a creature can attack and block without being saddled: saddling only turns on
        abilities that ask for it. You must saddle before combat, not once it is attacking. Summoning-sick
        creatures can be tapped to saddle.
      phrasings:
        - can a Mount attack without being saddled
        - can I saddle at instant speed
        - can a summoning sick creature saddle
    fr:
      question: >-
        Comment fonctionne le mot-clé « seller » ?
      verdict: >-
        Pour seller une monture pour le tour, engagez d'autres de vos créatures dégagées de force totale
        au moins égale au nombre indiqué, quand vous pourriez lancer un rituel.
      explanation: >-
        Une monture qui est une créature peut attaquer et bloquer sans être sellée : cela ne sert qu'aux
        capacités qui le demandent. On ne selle que lorsqu'on pourrait lancer un rituel, donc avant le
        combat et non une fois l'attaque déclarée. Une créature qui a le mal d'invocation peut être engagée
        pour seller.
      phrasings:
        - une monture peut attaquer sans être sellée ?
        - saddle en éphémère
        - seller avec une créature qui a le mal d'invocation
    concepts: [saddle]
    cites:
      - rule: cr@2026-04-17:702.171a
        heading: Saddle
        fingerprint: 6d4a4df1ca
      - rule: cr@2026-04-17:702.171b
        heading: Saddle
        fingerprint: fcbb068cfa
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-spree
    en:
      question: >-
        How does spree work?
      verdict: >-
        As you cast a spell with spree, choose one or more modes and pay each chosen mode's cost on top
        of the mana cost.
      explanation: >-
        You must pick at least one mode and can't pick the same one twice. The mode costs are additional
        costs: you owe them even when casting the spell without paying its mana cost, and they don't raise
        its mana value.
      phrasings:
        - do I pay for spree modes if the spell is free
        - mana value of a spree spell
        - can I pick the same spree mode twice
    fr:
      question: >-
        Comment fonctionne l'impétuosité ?
      verdict: >-
        En lançant un sort avec l'impétuosité, choisissez un ou plusieurs modes et payez le coût de chacun
        en plus du coût de mana.
      explanation: >-
        Il faut choisir au moins un mode, sans prendre deux fois le même. Les coûts des modes sont des
        coûts supplémentaires : ils sont dus même si vous lancez le sort sans payer son coût de mana,
        et n'augmentent pas sa valeur de mana.
      phrasings:
        - je paie les modes d'impétuosité si le sort est gratuit ?
        - valeur de mana d'un sort spree
        - choisir deux fois le même mode avec l'impétuosité
    concepts: [spree]
    cites:
      - rule: cr@2026-04-17:702.172a
        heading: Spree
        fingerprint: 7de05121a5
      - rule: cr@2026-04-17:700.2d
        heading: General
        fingerprint: 6e23d17f7c
      - rule: cr@2026-04-17:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-04-17:118.8d
        heading: Costs
        fingerprint: df86e5252d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-freerunning
    en:
      question: >-
        How does freerunning work?
      verdict: >-
        You may cast a spell for its freerunning cost if an Assassin or a commander you controlled dealt
        combat damage to a player this turn.
      explanation: >-
        What counts is what the creature was when it dealt the damage, so it needn't still be around.
        A commander works even if it isn't an Assassin. Freerunning doesn't change when you can cast the
        spell.
      phrasings:
        - does my commander have to be an Assassin for freerunning
        - my Assassin died after hitting, is freerunning still on
        - does freerunning let me cast during combat
    fr:
      question: >-
        Comment fonctionne freerunning ?
      verdict: >-
        Vous pouvez lancer un sort pour son coût de freerunning si un assassin ou un commandant que vous
        contrôliez a infligé des blessures de combat à un joueur ce tour-ci.
      explanation: >-
        Seul compte ce qu'était la créature au moment des blessures : elle n'a pas besoin d'être encore
        là. Un commandant convient même s'il n'est pas un assassin. Freerunning ne change pas le moment
        où vous pouvez lancer le sort.
      phrasings:
        - mon commandant doit être un assassin pour freerunning ?
        - mon assassin est mort après avoir touché, j'ai encore freerunning ?
        - freerunning permet de lancer pendant le combat ?
    concepts: [freerunning]
    cites:
      - rule: cr@2026-04-17:702.173a
        heading: Freerunning
        fingerprint: cfe71b0ae4
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-gift
    en:
      question: >-
        How does gift work?
      verdict: >-
        As you cast a spell with gift, you may promise an opponent the listed gift; the card says what
        you get in return.
      explanation: >-
        The promise is made on casting, but the gift comes later: ahead of the other effects of an instant
        or sorcery, or from an enters trigger for a permanent. If the spell is countered, the opponent
        gets nothing. They have no say in it.
      phrasings:
        - does my opponent get the promised gift if the spell is countered
        - can an opponent refuse when I promise a gift
        - when is the promised gift given
    fr:
      question: >-
        Comment fonctionne le mot-clé « faites cadeau » ?
      verdict: >-
        En lançant un sort avec « faites cadeau », vous pouvez promettre à un adversaire le cadeau indiqué
        ; la carte dit ce que vous obtenez en échange.
      explanation: >-
        La promesse se fait au lancement, mais le cadeau vient plus tard : avant les autres effets d'un
        éphémère ou d'un rituel, ou par une capacité d'arrivée pour un permanent. Si le sort est contrecarré,
        l'adversaire ne reçoit rien. Il n'a pas son mot à dire.
      phrasings:
        - l'adversaire a le cadeau promis si le sort est contré ?
        - il peut refuser quand je promets un cadeau ?
        - quand est donné le gift
    concepts: [gift]
    cites:
      - rule: cr@2026-04-17:702.174a
        heading: Gift
        fingerprint: e313052296
      - rule: cr@2026-04-17:702.174b
        heading: Gift
        fingerprint: e6094defcf
      - rule: cr@2026-04-17:702.174j
        heading: Gift
        fingerprint: 18d904fa85
      - rule: cr@2026-04-17:702.174k
        heading: Gift
        fingerprint: 1726309be6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-offspring
    en:
      question: >-
        How does offspring work?
      verdict: >-
        If you pay the extra offspring cost as you cast a creature, you create a 1/1 token copy of that
        creature when it enters.
      explanation: >-
        You can pay it only once, and get no token if the spell is countered. Killing the creature in
        response to the trigger doesn't stop the token. The token has the same abilities, so its enters
        abilities trigger, but it makes no offspring of its own.
      phrasings:
        - can I pay offspring several times
        - do I get the offspring token if the creature dies in response
        - does the offspring token get the ETB
    fr:
      question: >-
        Comment fonctionne la progéniture ?
      verdict: >-
        Si vous payez en plus le coût de progéniture en lançant une créature, vous créez à son arrivée
        un jeton 1/1 qui en est une copie.
      explanation: >-
        Vous ne pouvez le payer qu'une fois, et n'avez pas de jeton si le sort est contrecarré. Tuer la
        créature en réponse au déclenchement n'empêche pas le jeton. Celui-ci a les mêmes capacités, donc
        ses capacités d'arrivée se déclenchent, mais il n'a pas de progéniture à son tour.
      phrasings:
        - payer la progéniture plusieurs fois
        - j'ai le jeton offspring si la créature meurt en réponse ?
        - le jeton de progéniture fait l'ETB ?
    concepts: [offspring]
    cites:
      - rule: cr@2026-04-17:702.175a
        heading: Offspring
        fingerprint: 3b3d205ef9
      - rule: cr@2026-04-17:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-04-17:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-impending
    en:
      question: >-
        How does impending work?
      verdict: >-
        A permanent cast for its impending cost enters with N time counters and isn't a creature until
        they are gone; one goes at each of your end steps.
      explanation: >-
        It is still a creature spell on the stack, and its own enters abilities trigger right away. Its
        other abilities work while it waits. A permanent that enters as a copy of it has no time counters
        and is a creature at once.
      phrasings:
        - is an impending spell a creature spell
        - do I get the ETB when I cast it for impending
        - copy of a permanent with impending counters
    fr:
      question: >-
        Comment fonctionne l'imminence ?
      verdict: >-
        Un permanent lancé pour son coût d'imminence arrive avec N marqueurs « temps » et n'est pas une
        créature tant qu'il en a ; il en perd un à chacune de vos étapes de fin.
      explanation: >-
        Sur la pile, c'est toujours un sort de créature, et ses propres capacités d'arrivée se déclenchent
        tout de suite. Ses autres capacités fonctionnent pendant l'attente. Un permanent qui arrive comme
        copie de celui-ci n'a pas de marqueurs « temps » et est aussitôt une créature.
      phrasings:
        - un sort lancé avec l'imminence est un sort de créature ?
        - j'ai l'ETB en payant impending ?
        - copie d'un permanent avec des marqueurs d'imminence
    concepts: [impending]
    cites:
      - rule: cr@2026-04-17:702.176a
        heading: Impending
        fingerprint: 504144b7aa
      - rule: cr@2026-04-17:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exhaust
    en:
      question: >-
        How does exhaust work?
      verdict: >-
        Each exhaust ability of a permanent can be activated only once.
      explanation: >-
        That means once for that permanent, not once per turn, and a change of controller doesn't reset
        it. If the permanent leaves the battlefield and returns, it is a new object and can use it again.
        Unless it says otherwise, you can activate it whenever you have priority.
      phrasings:
        - is exhaust once per turn or once per game
        - does blinking reset exhaust
        - can I exhaust at instant speed
    fr:
      question: >-
        Comment fonctionne l'épuisement ?
      verdict: >-
        Chaque capacité d'épuisement d'un permanent ne peut être activée qu'une seule fois.
      explanation: >-
        C'est une fois pour ce permanent, pas une fois par tour, et un changement de contrôleur ne la
        rend pas. S'il quitte le champ de bataille et revient, c'est un nouvel objet, qui peut l'utiliser
        de nouveau. Sauf mention contraire, elle s'active dès que vous avez la priorité.
      phrasings:
        - l'épuisement c'est une fois par tour ou par partie ?
        - un blink remet exhaust à zéro ?
        - activer l'épuisement en éphémère
    concepts: [exhaust]
    cites:
      - rule: cr@2026-04-17:702.177a
        heading: Exhaust
        fingerprint: 04d8fd9578
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:602.5b
        heading: Activating Activated Abilities
        fingerprint: c9b710207d
      - rule: cr@2026-04-17:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-max-speed
    en:
      question: >-
        How does max speed work?
      verdict: >-
        A card has the ability written after “Max speed” only while your speed is 4.
      explanation: >-
        Speed belongs to the player, not to the card, so a card that you play once you are at 4 has the
        ability at once. If that ability works from another zone, such as the graveyard, max speed works
        there too.
      phrasings:
        - does a new card have max speed right away if I'm already at 4
        - what number is max speed
        - does a max speed ability work from the graveyard
    fr:
      question: >-
        Comment fonctionne la vitesse maximale ?
      verdict: >-
        Une carte n'a la capacité écrite après « Vitesse maximale » que tant que votre vitesse est de
        4.
      explanation: >-
        La vitesse appartient au joueur, pas à la carte : une carte jouée alors que vous êtes déjà à 4
        a aussitôt la capacité. Si cette capacité fonctionne depuis une autre zone, comme le cimetière,
        la vitesse maximale y fonctionne aussi.
      phrasings:
        - une nouvelle carte a la vitesse maximale si je suis déjà à 4 ?
        - c'est combien la vitesse max
        - une capacité max speed marche depuis le cimetière ?
    concepts: [max-speed]
    cites:
      - rule: cr@2026-04-17:702.178a
        heading: Max Speed
        fingerprint: b6fd59c28d
      - rule: cr@2026-04-17:702.178b
        heading: Max Speed
        fingerprint: df5ba9d2db
      - rule: cr@2026-04-17:702.179e
        heading: Start Your Engines!
        fingerprint: 0d940a5a78
      - rule: cr@2026-04-17:702.179d
        heading: Start Your Engines!
        fingerprint: d41bb247c4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-start-your-engines
    en:
      question: >-
        How does “Start your engines!” work?
      verdict: >-
        “Start your engines!” sets your speed to 1 if you have none; speed then rises by 1, up to 4, once
        on each of your turns when an opponent loses life.
      explanation: >-
        It rises only once per turn and only on your turn, however much life is lost. The increase belongs
        to you, not to the permanent, so you keep your speed and can raise it after the permanent leaves.
        A second card with the keyword adds nothing.
      phrasings:
        - do I lose my speed when my start your engines card dies
        - can my speed increase twice in a turn
        - does a second start your engines card raise my speed
    fr:
      question: >-
        Comment fonctionne « Allumez les moteurs ! » ?
      verdict: >-
        « Allumez les moteurs ! » met votre vitesse à 1 si vous n'en avez pas ; elle monte ensuite de
        1, jusqu'à 4, une fois à chacun de vos tours quand un adversaire perd de la vie.
      explanation: >-
        Elle ne monte qu'une fois par tour et seulement pendant le vôtre, quelle que soit la perte. Cette
        progression est liée à vous, pas au permanent : vous gardez votre vitesse et pouvez l'augmenter
        après son départ. Une deuxième carte avec ce mot-clé n'ajoute rien.
      phrasings:
        - je perds ma vitesse si ma carte allumez les moteurs meurt ?
        - augmenter ma vitesse deux fois dans le tour
        - une deuxième carte start your engines monte ma vitesse ?
    concepts: [start-your-engines]
    cites:
      - rule: cr@2026-04-17:702.179a
        heading: Start Your Engines!
        fingerprint: fc35ed49c7
      - rule: cr@2026-04-17:702.179d
        heading: Start Your Engines!
        fingerprint: d41bb247c4
      - rule: cr@2026-04-17:702.179e
        heading: Start Your Engines!
        fingerprint: 0d940a5a78
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-harmonize
    en:
      question: >-
        How does harmonize work?
      verdict: >-
        You may cast a card from your graveyard for its harmonize cost, tapping up to one creature to
        cut that cost by its power; the card is then exiled.
      explanation: >-
        Only generic mana is reduced, and only by one untapped creature of yours, which may be summoning
        sick. Tapping one is optional. The card is exiled however it leaves the stack, even if it is countered.
      phrasings:
        - can I tap several creatures for the harmonize cost
        - can the harmonize ability reduce colored mana
        - is a spell cast with harmonize exiled if countered
    fr:
      question: >-
        Comment fonctionne l'harmonisation ?
      verdict: >-
        Vous pouvez lancer une carte de votre cimetière pour son coût d'harmonisation, en engageant jusqu'à
        une créature pour le réduire de sa force ; la carte est ensuite exilée.
      explanation: >-
        Seul le mana générique est réduit, et par une seule de vos créatures dégagées, qui peut avoir
        le mal d'invocation. En engager une est facultatif. La carte est exilée quelle que soit la façon
        dont elle quitte la pile, même contrecarrée.
      phrasings:
        - engager plusieurs créatures pour l'harmonisation
        - harmonize réduit le mana coloré ?
        - un sort lancé avec l'harmonisation est exilé s'il est contré ?
    concepts: [harmonize]
    cites:
      - rule: cr@2026-04-17:702.180a
        heading: Harmonize
        fingerprint: 1fcb608b8e
      - rule: cr@2026-04-17:702.180b
        heading: Harmonize
        fingerprint: 717decdedd
      - rule: cr@2026-04-17:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mobilize
    en:
      question: >-
        How does mobilize work?
      verdict: >-
        When a creature with mobilize N attacks, you create N 1/1 red Warrior tokens, tapped and attacking;
        you sacrifice them at the next end step.
      explanation: >-
        You choose what each token attacks, and it needn't be what the creature is attacking. The tokens
        were never declared as attackers, so they don't trigger “whenever a creature attacks” abilities.
        They are still there in your second main phase.
      phrasings:
        - do mobilize tokens trigger attack abilities
        - can mobilize tokens attack another player
        - when are mobilize tokens sacrificed
    fr:
      question: >-
        Comment fonctionne la mobilisation ?
      verdict: >-
        Quand une créature avec mobilisation N attaque, vous créez N jetons 1/1 rouges Guerrier, engagés
        et attaquants, sacrifiés à la prochaine étape de fin.
      explanation: >-
        Vous choisissez ce qu'attaque chaque jeton, pas forcément la même chose que la créature. Les jetons
        n'ont pas été déclarés attaquants : ils ne déclenchent pas les capacités « à chaque fois qu'une
        créature attaque ». Ils sont encore là pendant votre seconde phase principale.
      phrasings:
        - les jetons de mobilisation déclenchent les effets d'attaque ?
        - les jetons mobilize peuvent attaquer un autre joueur ?
        - quand sacrifier les guerriers de la mobilisation
    concepts: [mobilize]
    cites:
      - rule: cr@2026-04-17:702.181a
        heading: Mobilize
        fingerprint: 9766233d37
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-job-select
    en:
      question: >-
        How does job select work?
      verdict: >-
        When an Equipment with job select enters, you create a 1/1 colorless Hero token and the Equipment
        attaches to it for free.
      explanation: >-
        The Hero enters as a plain 1/1 and only then is equipped, so abilities that trigger on its power
        or types as it enters don't see what the Equipment adds. You can move the Equipment later and
        keep the Hero. If the Hero dies, the Equipment stays.
      phrasings:
        - does the job select Hero enter already equipped
        - do I pay the equip cost with job select
        - can I move a job select Equipment to another creature
    fr:
      question: >-
        Comment fonctionne job select ?
      verdict: >-
        Quand un équipement avec job select arrive, vous créez un jeton 1/1 incolore Héros, et l'équipement
        s'y attache gratuitement.
      explanation: >-
        Le héros arrive en simple 1/1 et n'est équipé qu'ensuite : les capacités qui se déclenchent selon
        sa force ou ses types à l'arrivée ne voient pas ce qu'ajoute l'équipement. Vous pouvez déplacer
        l'équipement plus tard et garder le héros. Si le héros meurt, l'équipement reste.
      phrasings:
        - le héros de job select arrive déjà équipé ?
        - je paie le coût d'équipement avec job select ?
        - déplacer un équipement job select sur une autre créature
    concepts: [job-select]
    cites:
      - rule: cr@2026-04-17:702.182a
        heading: Job Select
        fingerprint: 69034e20a9
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-tiered
    en:
      question: >-
        How does tiered work?
      verdict: >-
        As you cast a spell with tiered, choose exactly one mode and pay that mode's cost on top of the
        mana cost.
      explanation: >-
        A higher tier doesn't include the lower ones. The mode's cost is an additional cost: you owe it
        even when casting the spell without paying its mana cost, and it doesn't raise the mana value.
      phrasings:
        - can I choose several modes of a tiered spell
        - do I pay the tiered cost if the spell is free
        - mana value of a tiered spell
    fr:
      question: >-
        Comment fonctionne tiered ?
      verdict: >-
        En lançant un sort avec tiered, choisissez un seul mode et payez le coût de ce mode en plus du
        coût de mana.
      explanation: >-
        Un palier supérieur n'inclut pas les précédents. Le coût du mode est un coût supplémentaire :
        il est dû même si vous lancez le sort sans payer son coût de mana, et n'augmente pas la valeur
        de mana.
      phrasings:
        - choisir plusieurs modes d'un sort tiered
        - je paie le coût tiered si le sort est gratuit ?
        - valeur de mana d'un sort tiered
    concepts: [tiered]
    cites:
      - rule: cr@2026-04-17:702.183a
        heading: Tiered
        fingerprint: ce5d344310
      - rule: cr@2026-04-17:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-04-17:118.8d
        heading: Costs
        fingerprint: df86e5252d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-station
    en:
      question: >-
        How does station work?
      verdict: >-
        Station lets you tap another untapped creature of yours, at sorcery timing, to put charge counters
        equal to its power on the permanent with station.
      explanation: >-
        A summoning-sick creature can be tapped, and its power is read on resolution. While the permanent
        has at least the number of charge counters shown, from any source, it has the abilities of that
        section. It is also a creature if that section shows power and toughness.
      phrasings:
        - can a summoning sick creature station
        - when does a Spacecraft with station become a creature
        - do proliferated charge counters count for station
    fr:
      question: >-
        Comment fonctionne la station ?
      verdict: >-
        Avec la station, au moment d'un rituel, engagez une autre de vos créatures dégagées : le permanent
        reçoit autant de marqueurs « charge » que la force de la créature engagée.
      explanation: >-
        La station s'active quand vous pourriez lancer un rituel ; la créature peut avoir le mal d'invocation,
        et sa force est lue à la résolution. Tant que le permanent a au moins le nombre indiqué de marqueurs
        « charge », d'où qu'ils viennent, il a les capacités de ce palier. C'est aussi une créature si
        ce palier indique une force et une endurance.
      phrasings:
        - station avec une créature qui a le mal d'invocation
        - quand un vaisseau avec station devient une créature
        - les marqueurs charge proliférés comptent pour la station ?
    concepts: [station]
    cites:
      - rule: cr@2026-04-17:702.184a
        heading: Station
        fingerprint: 7049e1f3bd
      - rule: cr@2026-04-17:721.2b
        heading: Station Cards
        fingerprint: e60083a732
      - rule: cr@2026-04-17:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-warp
    en:
      question: >-
        How does warp work?
      verdict: >-
        A permanent cast from your hand for its warp cost is exiled at the next end step; on a later turn
        you may cast it from exile.
      explanation: >-
        From exile you pay its normal cost, since the warp cost works only from your hand. If it leaves
        the battlefield before the end step, warp doesn't exile it and gives you no second cast. Warp
        doesn't grant haste.
      phrasings:
        - can I pay the warp cost again from exile
        - my warped creature dies before the end step
        - can a warped creature attack that turn
    fr:
      question: >-
        Comment fonctionne warp ?
      verdict: >-
        Un permanent lancé de votre main pour son coût de warp est exilé à la prochaine étape de fin ;
        vous pouvez le relancer depuis l'exil à un tour ultérieur.
      explanation: >-
        Depuis l'exil, vous payez son coût normal, car le coût de warp ne vaut que depuis la main. Si
        elle quitte le champ de bataille avant l'étape de fin, warp ne l'exile pas et ne permet pas de
        la relancer. Warp ne donne pas la célérité.
      phrasings:
        - repayer le coût de warp depuis l'exil
        - ma créature warp meurt avant l'étape de fin
        - une créature warpée peut attaquer ce tour-ci ?
    concepts: [warp]
    cites:
      - rule: cr@2026-04-17:702.185a
        heading: Warp
        fingerprint: 32cba7599a
      - rule: cr@2026-04-17:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-infinity
    en:
      question: >-
        How does the ∞ (infinity) keyword work?
      verdict: >-
        A permanent has the ability written after ∞ (infinity) only once it has been harnessed.
      explanation: >-
        You harness it once, and it stays harnessed until it leaves the battlefield. If it leaves and
        comes back, it must be harnessed again, and a copy of it doesn't start harnessed.
      phrasings:
        - what does the infinity symbol on a card mean
        - do I have to harness my Infinity Stone every turn
        - does the infinity ability stay on after a blink
    fr:
      question: >-
        Comment fonctionne le mot-clé ∞ (infinity) ?
      verdict: >-
        Un permanent n'a la capacité écrite après ∞ (infinity) qu'une fois maîtrisé.
      explanation: >-
        Vous le maîtrisez une fois, et il le reste jusqu'à ce qu'il quitte le champ de bataille. S'il
        part et revient, il faut le maîtriser de nouveau, et une copie ne commence pas maîtrisée.
      phrasings:
        - que veut dire le symbole infini sur une carte
        - faut-il maîtriser ma pierre d'infinité à chaque tour ?
        - la capacité infinity reste après un blink ?
    concepts: [infinity]
    cites:
      - rule: cr@2026-04-17:702.186b
        heading: ∞ (Infinity)
        fingerprint: 9bad7a95cd
      - rule: cr@2026-04-17:701.64a
        heading: Harness
        fingerprint: 054ac37b0c
      - rule: cr@2026-04-17:701.64b
        heading: Harness
        fingerprint: accd598c61
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mayhem
    en:
      question: >-
        How does mayhem work?
      verdict: >-
        If you discarded a card with mayhem this turn, you may cast it from your graveyard for its mayhem
        cost.
      explanation: >-
        Normal timing applies, so a creature or sorcery discarded on an opponent's turn usually can't
        be cast. A card that was milled or died wasn't discarded. Mayhem doesn't exile the card afterward;
        without a cost, it simply lets you play the discarded card that turn.
      phrasings:
        - can I cast a mayhem creature discarded on my opponent's turn
        - does milling enable mayhem
        - is a card exiled after mayhem
    fr:
      question: >-
        Comment fonctionne le désordre ?
      verdict: >-
        Si vous vous êtes défaussé d'une carte avec le désordre ce tour-ci, vous pouvez la lancer depuis
        votre cimetière pour son coût de désordre.
      explanation: >-
        Les restrictions de temps habituelles s'appliquent : une créature ou un rituel défaussé pendant
        le tour adverse ne peut en général pas être lancé. Une carte meulée ou morte n'a pas été défaussée.
        Le désordre n'exile pas la carte ensuite ; sans coût, il permet simplement de jouer la carte défaussée
        ce tour-là.
      phrasings:
        - lancer une créature avec le désordre défaussée pendant le tour adverse
        - la meule active mayhem ?
        - la carte lancée pour son coût de désordre est exilée ?
    concepts: [mayhem]
    cites:
      - rule: cr@2026-04-17:702.187b
        heading: Mayhem
        fingerprint: 53eefa1807
      - rule: cr@2026-04-17:702.187c
        heading: Mayhem
        fingerprint: f01b0aeb4c
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-web-slinging
    en:
      question: >-
        How does web-slinging work?
      verdict: >-
        You may cast a spell by paying its web-slinging cost and returning a tapped creature of yours
        to hand, instead of paying its mana cost.
      explanation: >-
        Returning the creature is part of the cost, so opponents can't respond by killing it. It doesn't
        matter how it became tapped. Web-slinging changes neither when you can cast the spell nor its
        mana value.
      phrasings:
        - can they kill the tapped creature in response to web-slinging
        - can I use web-slinging during combat
        - does the creature need to have attacked for web-slinging
    fr:
      question: >-
        Comment fonctionne le mot-clé « lanceur de toile » ?
      verdict: >-
        Au lieu du coût de mana d'un sort, vous pouvez payer son coût de lanceur de toile et renvoyer
        en main une de vos créatures engagées.
      explanation: >-
        Renvoyer la créature fait partie du coût : l'adversaire ne peut pas répondre en la tuant. Peu
        importe comment elle a été engagée. Ce mot-clé ne change ni le moment où vous pouvez lancer le
        sort ni sa valeur de mana.
      phrasings:
        - tuer la créature engagée en réponse à lanceur de toile
        - web-slinging pendant le combat
        - la créature doit avoir attaqué pour lanceur de toile ?
    concepts: [web-slinging]
    cites:
      - rule: cr@2026-04-17:702.188a
        heading: Web-slinging
        fingerprint: ed305e6bf1
      - rule: cr@2026-04-17:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-firebending
    en:
      question: >-
        How does firebending work?
      verdict: >-
        When a creature with firebending N attacks, you add N red mana, which you keep until the end of
        combat.
      explanation: >-
        You can spend it in any step of that combat, but it is gone before your second main phase, so
        it mostly pays for instants and abilities. The trigger isn't a mana ability: it uses the stack
        and can be responded to.
      phrasings:
        - can I use firebending mana in my second main phase
        - can I keep firebending mana until after blocks
        - is firebending a mana ability
    fr:
      question: >-
        Comment fonctionne la maîtrise du Feu ?
      verdict: >-
        Quand une créature avec maîtrise du Feu N attaque, vous ajoutez N manas rouges, que vous gardez
        jusqu'à la fin du combat.
      explanation: >-
        Vous pouvez les dépenser à toute étape de ce combat, mais ils disparaissent avant votre seconde
        phase principale : ils paient surtout des éphémères et des capacités. Ce n'est pas une capacité
        de mana : elle utilise la pile et on peut y répondre.
      phrasings:
        - utiliser le mana de maîtrise du feu en seconde phase principale
        - garder le mana de firebending après les blocages
        - la maîtrise du feu est une capacité de mana ?
    concepts: [firebending]
    cites:
      - rule: cr@2026-04-17:702.189a
        heading: Firebending
        fingerprint: 9dbf1756d1
      - rule: cr@2026-04-17:511.2
        heading: End of Combat Step
        fingerprint: 0a9bb875df
      - rule: cr@2026-04-17:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-04-17:605.5a
        heading: Mana Abilities
        fingerprint: ee055f12b2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-sneak
    en:
      question: >-
        How does sneak work?
      verdict: >-
        In your declare blockers step, you may cast a spell for its sneak cost by returning an unblocked
        attacker of yours to hand.
      explanation: >-
        A creature cast this way enters tapped and unblocked, attacking whatever the returned creature
        was attacking. It wasn't declared as an attacker, so its attack triggers don't trigger. It is
        a real spell that can be countered, and sneak is no longer available once the combat damage step
        begins.
      phrasings:
        - can I pay the sneak cost after combat damage
        - does a creature cast with sneak trigger attack abilities
        - can a spell cast with sneak be countered
    fr:
      question: >-
        Comment fonctionne l'infiltration ?
      verdict: >-
        À votre étape de déclaration des bloqueurs, vous pouvez lancer un sort pour son coût d'infiltration
        en renvoyant en main un de vos attaquants non bloqués.
      explanation: >-
        Une créature lancée ainsi arrive engagée et non bloquée, attaquant ce qu'attaquait la créature
        renvoyée. Elle n'a pas été déclarée attaquante : ses capacités d'attaque ne se déclenchent pas.
        C'est un vrai sort, qui peut être contrecarré, et l'infiltration n'est plus possible dès l'étape
        des blessures de combat.
      phrasings:
        - payer l'infiltration après les blessures de combat
        - une créature lancée avec sneak déclenche ses effets d'attaque ?
        - on peut contrer un sort lancé avec l'infiltration ?
    concepts: [sneak]
    cites:
      - rule: cr@2026-04-17:702.190a
        heading: Sneak
        fingerprint: 380e65acbb
      - rule: cr@2026-04-17:702.190b
        heading: Sneak
        fingerprint: 783d2af203
      - rule: cr@2026-04-17:508.4d
        heading: Declare Attackers Step
        fingerprint: 94c8740d75
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-increment
    en:
      question: >-
        How does increment work?
      verdict: >-
        When you cast a spell, your creature with increment gets a +1/+1 counter if the mana you spent
        is more than its power or more than its toughness.
      explanation: >-
        What counts is the mana actually spent, not the mana value, so a free spell gives nothing. Beating
        either number is enough. The trigger resolves before the spell and checks again then, so it does
        nothing if the creature has grown too much meanwhile.
      phrasings:
        - does increment use mana value or mana spent
        - must I beat both power and toughness for increment
        - does increment work if the spell is countered
    fr:
      question: >-
        Comment fonctionne l'incrémentation ?
      verdict: >-
        Quand vous lancez un sort, votre créature avec l'incrémentation reçoit un marqueur +1/+1 si le
        mana dépensé dépasse sa force ou son endurance.
      explanation: >-
        C'est le mana réellement dépensé qui compte, pas la valeur de mana : un sort gratuit ne donne
        rien. Dépasser l'une des deux valeurs suffit. La capacité se résout avant le sort et revérifie
        alors : elle ne fait rien si la créature a trop grandi entre-temps.
      phrasings:
        - l'incrémentation regarde la valeur de mana ou le mana dépensé ?
        - dépasser force et endurance pour increment ?
        - l'incrémentation marche si le sort est contré ?
    concepts: [increment]
    cites:
      - rule: cr@2026-04-17:702.191a
        heading: Increment
        fingerprint: d9d770473b
      - rule: cr@2026-04-17:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-paradigm
    en:
      question: >-
        How does paradigm work?
      verdict: >-
        A spell with paradigm is exiled as it resolves; after your first of that name resolves, you may
        cast a free copy as each of your precombat main phases begins.
      explanation: >-
        Only your first spell of that name to resolve sets this up, so the copies and further cards don't
        multiply it. If the original is countered, nothing is set up. After that it lasts all game, even
        if you skip a copy or the card leaves exile.
      phrasings:
        - do two paradigm spells with the same name give two copies a turn
        - does paradigm stop if the card leaves exile
        - do I have to cast the paradigm copy
    fr:
      question: >-
        Comment fonctionne le paradigme ?
      verdict: >-
        Un sort avec le paradigme est exilé en se résolvant ; après votre premier de ce nom, vous pouvez
        en lancer une copie gratuite au début de chacune de vos premières phases principales.
      explanation: >-
        Seul votre premier sort de ce nom à se résoudre met l'effet en place : ni les copies ni d'autres
        exemplaires ne le multiplient. Si l'original est contrecarré, rien n'est mis en place. Ensuite
        l'effet dure toute la partie, même si vous renoncez à une copie ou si la carte quitte l'exil.
      phrasings:
        - deux sorts paradigme du même nom donnent deux copies par tour ?
        - le paradigme s'arrête si la carte quitte l'exil ?
        - obligé de lancer la copie de paradigm ?
    concepts: [paradigm]
    cites:
      - rule: cr@2026-04-17:702.192a
        heading: Paradigm
        fingerprint: bad1221fd0
      - rule: cr@2026-04-17:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-04-17:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
