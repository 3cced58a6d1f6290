title:
  en: 'When a creature dies: undying, persist, exploit…'
  fr: 'Quand une créature meurt : survivance, persistance, exploitation…'
rulings:
  - id: undying-killed-by-minus-counters
    en:
      question: >-
        My creature with undying has a +1/+1 counter and gets enough -1/-1 counters to die. Does it return?
      verdict: >-
        Undying doesn't return a creature that has a +1/+1 counter and gets enough -1/-1 counters to die:
        it still had the +1/+1 counter when it died.
      explanation: >-
        The counters would cancel out at the very moment it goes to the graveyard, so undying sees it
        as it was just before, with both kinds. If it survives, the counters do cancel and undying can
        work again.
      phrasings:
        - do the counters annihilate before it dies
        - wither kills my returned undying guy
        - reset undying with a -1/-1 counter
        - died with both kinds of counters
    fr:
      question: >-
        Ma créature avec la survivance a un marqueur +1/+1 et reçoit assez de marqueurs -1/-1 pour mourir.
        Revient-elle ?
      verdict: >-
        La survivance ne ramène pas une créature qui a un marqueur +1/+1 et reçoit assez de marqueurs
        -1/-1 pour mourir : elle avait encore son marqueur +1/+1 en mourant.
      explanation: >-
        Les marqueurs s'annuleraient au moment même où elle va au cimetière : la survivance la voit telle
        qu'elle était juste avant, avec les deux sortes. Si elle survit, ils s'annulent bien et la survivance
        peut resservir.
      phrasings:
        - les marqueurs s'annulent avant la mort ?
        - la flétrissure tue ma bête undying déjà revenue
        - reset la survivance avec un marqueur -1/-1
        - morte avec les deux sortes de marqueurs
    concepts: [undying, minus-counter]
    cites:
      - rule: cr@2026-08-07:704.8
        heading: State-Based Actions
        fingerprint: 2dc39d233d
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:702.93a
        heading: Undying
        fingerprint: a400f6306e
      - rule: cr@2026-08-07:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-modular
    en:
      question: >-
        How does modular work?
      verdict: >-
        A creature with modular N enters with N +1/+1 counters; when it dies, you may put as many +1/+1
        counters as it had on a target artifact creature.
      explanation: >-
        All its +1/+1 counters count, not only the first N. If -1/-1 counters kill it, you still get the
        full number of +1/+1 counters it had just before dying.
      phrasings:
        - what does modular do
        - does modular move all the counters or just the printed number
        - modular creature dies to -1/-1 counters
    fr:
      question: >-
        Comment fonctionne la modularité ?
      verdict: >-
        Une créature avec la modularité N arrive avec N marqueurs +1/+1 ; à sa mort, vous pouvez en mettre
        autant qu'elle en avait sur une créature-artefact ciblée.
      explanation: >-
        Tous ses marqueurs +1/+1 comptent, pas seulement les N premiers. Si des marqueurs -1/-1 la tuent,
        vous obtenez quand même tous les marqueurs +1/+1 qu'elle avait juste avant de mourir.
      phrasings:
        - la modularité ça fait quoi
        - modular transfère tous les marqueurs ou juste le nombre imprimé ?
        - créature avec modularité tuée par des marqueurs -1/-1
    concepts: [modular]
    cites:
      - rule: cr@2026-08-07:702.43a
        heading: Modular
        fingerprint: fb59aa28cb
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:704.8
        heading: State-Based Actions
        fingerprint: 2dc39d233d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-soulshift
    en:
      question: >-
        How does soulshift work?
      verdict: >-
        When a creature with soulshift N dies, you may return a target Spirit card of mana value N or
        less from your graveyard to your hand.
      explanation: >-
        The target is chosen once the creature is in the graveyard, so a Spirit that died at the same
        time is eligible. It can return itself only if it is a Spirit whose own mana value is N or less.
      phrasings:
        - what does soulshift 3 mean
        - can soulshift return a spirit that died at the same time
        - can a soulshift creature return itself
    fr:
      question: >-
        Comment fonctionne la transmigration ?
      verdict: >-
        Quand une créature avec la transmigration N meurt, vous pouvez renvoyer de votre cimetière dans
        votre main une carte d'esprit ciblée de valeur de mana N ou moins.
      explanation: >-
        La cible est choisie une fois la créature au cimetière : un esprit mort en même temps peut être
        choisi. Elle ne peut se renvoyer elle-même que si c'est un esprit dont la valeur de mana est de
        N ou moins.
      phrasings:
        - transmigration 3 ça veut dire quoi
        - la transmigration peut reprendre un esprit mort en même temps ?
        - une créature avec soulshift peut se remonter elle-même ?
    concepts: [soulshift]
    cites:
      - rule: cr@2026-08-07:702.46a
        heading: Soulshift
        fingerprint: a3f5dc18b9
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-haunt
    en:
      question: >-
        How does haunt work?
      verdict: >-
        When a creature with haunt dies or an instant or sorcery with haunt resolves, the card is exiled
        haunting a target creature, and can trigger from exile.
      explanation: >-
        Any creature can be haunted, whoever controls it. An instant or sorcery that is countered haunts
        nothing. Once in exile, the card does not move on to haunt another creature.
      phrasings:
        - what does haunt do
        - does a countered spell still haunt
        - can I haunt my opponent's creature
    fr:
      question: >-
        Comment fonctionne la hantise ?
      verdict: >-
        Avec la hantise, quand la créature meurt ou que l'éphémère ou le rituel se résout, la carte est
        exilée en hantant une créature ciblée, et peut se déclencher depuis l'exil.
      explanation: >-
        N'importe quelle créature peut être hantée, quel que soit son contrôleur. Un éphémère ou un rituel
        contrecarré ne hante rien. Une fois en exil, la carte ne passe pas ensuite à une autre créature.
      phrasings:
        - la hantise ça fait quoi
        - un sort contré hante quand même ?
        - je peux hanter une créature adverse ?
    concepts: [haunt]
    cites:
      - rule: cr@2026-08-07:702.55a
        heading: Haunt
        fingerprint: 1423457af6
      - rule: cr@2026-08-07:702.55b
        heading: Haunt
        fingerprint: 2045f03d4e
      - rule: cr@2026-08-07:702.55c
        heading: Haunt
        fingerprint: 6c5975fd99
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
      - rule: cr@2026-08-07:702.79a
        heading: Persist
        fingerprint: d8e004f636
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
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
      - rule: cr@2026-08-07:702.93a
        heading: Undying
        fingerprint: a400f6306e
      - rule: cr@2026-08-07:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
      - rule: cr@2026-08-07:704.8
        heading: State-Based Actions
        fingerprint: 2dc39d233d
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exploit
    en:
      question: >-
        How does exploit work?
      verdict: >-
        When a creature with exploit enters, you may sacrifice a creature; doing so triggers its “exploits
        a creature” ability.
      explanation: >-
        You choose on resolution, and it may exploit itself. If it has left the battlefield by then, you
        can still sacrifice something, but its own “when this exploits” ability isn't there to trigger.
        Sacrifices made for other reasons aren't exploiting.
      phrasings:
        - can a creature exploit itself
        - exploit creature is killed in response to the trigger
        - do I have to sacrifice to exploit
    fr:
      question: >-
        Comment fonctionne l'exploitation ?
      verdict: >-
        Quand une créature avec l'exploitation arrive, vous pouvez sacrifier une créature ; cela déclenche
        sa capacité « quand elle exploite une créature ».
      explanation: >-
        Vous choisissez à la résolution, et elle peut s'exploiter elle-même. Si elle a déjà quitté le
        champ de bataille, vous pouvez encore sacrifier une créature, mais sa propre capacité n'est plus
        là pour se déclencher. Un sacrifice fait pour une autre raison n'est pas une exploitation.
      phrasings:
        - une créature avec l'exploitation peut se sacrifier elle-même ?
        - créature exploit tuée en réponse au trigger
        - l'exploitation est obligatoire ?
    concepts: [exploit]
    cites:
      - rule: cr@2026-08-07:702.110a
        heading: Exploit
        fingerprint: 3b1e2ef4b3
      - rule: cr@2026-08-07:702.110b
        heading: Exploit
        fingerprint: 9c177febb0
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-afterlife
    en:
      question: >-
        How does afterlife work?
      verdict: >-
        When your permanent with afterlife N goes to a graveyard from the battlefield, you create N white
        and black 1/1 flying Spirit tokens.
      explanation: >-
        Any trip from the battlefield to the graveyard counts, sacrifice included, but exile doesn't.
        Blockers are all declared at once, so Spirits made when a blocker dies can't block in that combat.
      phrasings:
        - can my afterlife Spirits block in the same combat
        - does afterlife trigger on a sacrifice
        - does afterlife trigger if the creature is exiled
    fr:
      question: >-
        Comment fonctionne le mot-clé « au-delà » ?
      verdict: >-
        Quand votre permanent avec « au-delà » N va du champ de bataille au cimetière, vous créez N jetons
        Esprit 1/1 blancs et noirs avec le vol.
      explanation: >-
        Tout passage du champ de bataille au cimetière compte, sacrifice compris, mais pas l'exil. Les
        bloqueurs sont tous déclarés en même temps : les esprits créés à la mort d'un bloqueur ne peuvent
        pas bloquer à ce combat.
      phrasings:
        - les esprits d'afterlife peuvent bloquer dans le même combat ?
        - sacrifier une créature avec au-delà donne les esprits ?
        - créature avec au-delà exilée, j'ai les jetons ?
    concepts: [afterlife]
    cites:
      - rule: cr@2026-08-07:702.135a
        heading: Afterlife
        fingerprint: df61392f89
      - rule: cr@2026-08-07:702.135b
        heading: Afterlife
        fingerprint: 92f23586fb
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: persist-again-without-counter
    en:
      question: >-
        Can persist or undying work again if the counter is removed?
      verdict: >-
        Persist or undying works again whenever the creature dies without that counter, for instance because
        an opposite counter cancelled it earlier.
      explanation: >-
        These abilities have no limit of uses; they only check the counters that the creature had as it
        died.
      example: >-
        Put a +1/+1 counter on a returned Kitchen Finks and both counters go: it can persist again. The
        same goes for Young Wolf if the counter has been removed.
      phrasings:
        - can it persist again if I cancel the counter
        - does undying work more than once
        - does a +1/+1 counter reset persist
        - does it come back again if I remove the counter
    fr:
      question: >-
        La persistance ou la survivance fonctionne-t-elle de nouveau si le marqueur est retiré ?
      verdict: >-
        La persistance ou la survivance fonctionne chaque fois que la créature meurt sans ce marqueur,
        par exemple parce qu'un marqueur opposé l'a annulé plus tôt.
      explanation: >-
        Ces capacités n'ont pas de limite d'utilisation ; elles ne regardent que les marqueurs de la créature
        à sa mort.
      example: >-
        Mettez un marqueur +1/+1 sur des Fourbes de cuisine revenus et les deux marqueurs partent : ils
        peuvent revenir encore. De même pour le Louveteau si son marqueur a été retiré.
      phrasings:
        - la persistance remarche si j'annule le marqueur
        - la survivance marche plus d'une fois
        - un marqueur +1/+1 réinitialise la persistance
        - revient-elle encore si je retire le marqueur
    concepts: [persist|undying, plus-counter, minus-counter]
    twins: [undying-killed-by-minus-counters]
    cards:
      - name: Kitchen Finks
        fr: Fourbes de cuisine
        fingerprint: 5ef347b8f9
      - name: Young Wolf
        fr: Louveteau
        fingerprint: a7e2939abe
    cites:
      - rule: cr@2026-08-07:702.79a
        heading: Persist
        fingerprint: d8e004f636
      - rule: cr@2026-08-07:702.93a
        heading: Undying
        fingerprint: a400f6306e
      - rule: cr@2026-08-07:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
