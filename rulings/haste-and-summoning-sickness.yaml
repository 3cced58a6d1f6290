title:
  en: Haste and summoning sickness
  fr: Célérité et mal d'invocation
rulings:
  - id: summoning-sick-can-block
    en:
      question: >-
        Can a creature with summoning sickness block?
      verdict: >-
        Summoning sickness never stops a creature from blocking.
      explanation: >-
        It only stops attacking and the creature's own {T} or {Q} abilities. A blocker has to be untapped
        and on the battlefield when blockers are declared, however recently it arrived.
      example: >-
        After attackers are declared, you cast Pouncing Cheetah, which has flash. It can block right away.
      phrasings:
        - I just played this creature, can it block
        - flash in a blocker
        - can tokens made this turn block
        - do I need haste to block
    fr:
      question: >-
        Une créature avec le mal d'invocation peut-elle bloquer ?
      verdict: >-
        Le mal d'invocation n'empêche jamais une créature de bloquer.
      explanation: >-
        Il l'empêche seulement d'attaquer et d'utiliser ses propres capacités avec {T} ou {Q}. Un bloqueur
        doit être dégagé et sur le champ de bataille à la déclaration des bloqueurs, même s'il vient d'arriver.
      example: >-
        Après la déclaration des attaquants, vous lancez le Guépard bondissant, qui a le flash. Il peut
        bloquer aussitôt.
      phrasings:
        - je viens de poser cette créature, elle peut bloquer
        - jouer un bloqueur en flash
        - les jetons créés ce tour-ci peuvent-ils bloquer
        - faut-il la célérité pour bloquer
    concepts: [summoning-sickness, block]
    twins: [summoning-sick-tap-symbol]
    cards:
      - name: Pouncing Cheetah
        fr: Guépard bondissant
        fingerprint: 0fad1d9393
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: summoning-sick-tap-symbol
    en:
      question: >-
        Can a creature use its activated abilities on the turn it arrives?
      verdict: >-
        On the turn it arrives, a creature without haste can't use its abilities costing {T} or {Q}, mana
        abilities included. Its other abilities work at once.
      explanation: >-
        You must have controlled the creature without a break since your latest turn began. One cast on
        your turn therefore stays summoning sick through your opponents' turns, until your next turn starts.
        Noncreature permanents have no such delay.
      example: >-
        Llanowar Elves can't tap for mana the turn you cast them, but Sakura-Tribe Elder can be sacrificed
        immediately.
      phrasings:
        - can my mana dork tap the turn I play it
        - tap ability on the opponent's turn right after casting the creature
        - does summoning sickness stop abilities without the tap symbol
        - just cast a pinger, can I use it now
    fr:
      question: >-
        Une créature peut-elle utiliser ses capacités activées le tour où elle arrive ?
      verdict: >-
        Le tour où elle arrive, une créature sans célérité ne peut pas utiliser ses capacités coûtant
        {T} ou {Q}, même de mana. Ses autres capacités sont utilisables aussitôt.
      explanation: >-
        Vous devez contrôler la créature sans interruption depuis le début de votre tour le plus récent.
        Lancée à votre tour, elle garde donc le mal d'invocation pendant les tours adverses, jusqu'au
        début de votre tour suivant. Les permanents non-créature n'ont pas ce délai.
      example: >-
        Les Elfes de Llanowar ne peuvent pas s'engager pour du mana le tour où vous les lancez, mais l'Ancêtre
        de la tribu Sakura peut être sacrifié immédiatement.
      phrasings:
        - mon elfe à mana peut s'engager le tour où je le joue
        - capacité d'engagement au tour adverse juste après avoir posé la créature
        - le mal d'invocation empêche les capacités sans symbole d'engagement
        - je viens de poser un pingeur, je peux l'activer
    concepts: [summoning-sickness, tap-cost|activated-ability|mana-ability]
    twins: [summoning-sick-tapped-for-other-cost, summoning-sick-can-block]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Sakura-Tribe Elder
        fr: Ancêtre de la tribu Sakura
        fingerprint: e85547dea7
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:702.10c
        heading: Haste
        fingerprint: 600404d8a7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: summoning-sick-tapped-for-other-cost
    en:
      question: >-
        Can I tap a summoning-sick creature for a cost that says “tap an untapped creature you control”?
      verdict: >-
        A summoning-sick creature can be tapped for a cost that spells out “tap”: summoning sickness restricts
        the {T} symbol in its own abilities, not such costs.
      explanation: >-
        This covers crew and any other cost that taps creatures without that symbol, even one printed
        on the creature itself. A {T} ability granted to the creature is its own, and does have to wait.
      example: >-
        You cast Grizzly Bears and at once tap them for Springleaf Drum or to crew Smuggler's Copter.
      phrasings:
        - can a creature I just cast crew a vehicle
        - tap three untapped elves with summoning sick elves
        - fresh tokens tapped to pay a cost
        - tap symbol versus the word tap
    fr:
      question: >-
        Puis-je engager une créature qui a le mal d'invocation pour un coût « engagez une créature dégagée
        que vous contrôlez » ?
      verdict: >-
        Une créature avec le mal d'invocation peut être engagée pour un coût qui dit « engagez » : ce
        mal restreint le symbole {T} de ses propres capacités, pas ces coûts.
      explanation: >-
        Cela vaut pour le pilotage et tout autre coût qui engage des créatures sans ce symbole, même imprimé
        sur la créature elle-même. Une capacité avec {T} accordée à la créature est la sienne, et doit
        attendre.
      example: >-
        Vous lancez des Grizzlis et les engagez aussitôt pour le Tambour de sautefeuille ou pour piloter
        le Coptère de contrebandier.
      phrasings:
        - une créature que je viens de jouer peut piloter un véhicule
        - engager trois elfes qui ont le mal d'invoc
        - jetons tout juste créés engagés pour payer un coût
        - symbole d'engagement ou mot engagez
    concepts: [summoning-sickness, tap, cost|crew|convoke]
    twins: [summoning-sick-tap-symbol]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Springleaf Drum
        fr: Tambour de sautefeuille
        fingerprint: 115937ddd1
      - name: Smuggler's Copter
        fr: Coptère de contrebandier
        fingerprint: 6a1c059a69
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-08-07:702.122a
        heading: Crew
        fingerprint: aa4e11ff26
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: summoning-sick-animated-permanent
    en:
      question: >-
        A land, Vehicle or other permanent becomes a creature. Can it attack this turn?
      verdict: >-
        A land, Vehicle or other permanent that becomes a creature can attack if you have controlled it
        since your turn began. If it arrived this turn, it needs haste.
      explanation: >-
        What counts is how long you have controlled the permanent, not how long it has been a creature.
        While it is a summoning-sick creature its {T} abilities are unavailable too, even for mana.
      example: >-
        You play Mutavault and animate it the same turn: it can neither attack nor tap for mana. On your
        next turn it can.
      phrasings:
        - does a manland have summoning sickness
        - can a vehicle attack the turn I cast it
        - I animate the land I just played
        - artifact turned into a creature, does it need haste
    fr:
      question: >-
        Un terrain, un véhicule ou un autre permanent devient une créature. Peut-il attaquer ce tour-ci
        ?
      verdict: >-
        Un terrain, véhicule ou autre permanent devenu créature peut attaquer si vous le contrôlez depuis
        le début de votre tour. S'il est arrivé ce tour-ci, il lui faut la célérité.
      explanation: >-
        Ce qui compte est depuis quand vous contrôlez le permanent, pas depuis quand il est une créature.
        Tant qu'il est une créature avec le mal d'invocation, ses capacités avec {T} sont aussi inutilisables,
        même pour du mana.
      example: >-
        Vous jouez le Mutecaveau et l'animez le même tour : il ne peut ni attaquer ni s'engager pour du
        mana. À votre tour suivant, il le pourra.
      phrasings:
        - un manland a-t-il le mal d'invocation
        - un véhicule peut attaquer le tour où je le lance
        - j'anime le terrain que je viens de poser
        - artefact devenu créature, faut-il la célérité
    concepts: [summoning-sickness, animate|vehicle]
    cards:
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-haste
    en:
      question: >-
        How does haste work?
      verdict: >-
        A creature with haste can attack and use its {T} and {Q} abilities even if it came under your
        control this turn.
      explanation: >-
        It lifts summoning sickness, whether the creature is new or just changed control. If it loses
        haste before attacking, it is summoning sick again; once it has attacked, losing haste does not
        take it out of combat.
      phrasings:
        - what does haste do
        - does haste let me use tap abilities right away
        - creature loses haste after it attacked
    fr:
      question: >-
        Comment fonctionne la célérité ?
      verdict: >-
        Une créature avec la célérité peut attaquer et utiliser ses capacités avec {T} ou {Q} même si
        vous ne la contrôlez que depuis ce tour.
      explanation: >-
        Elle lève le mal d'invocation, que la créature soit nouvelle ou vienne de changer de contrôleur.
        Si elle perd la célérité avant d'attaquer, le mal d'invocation s'applique de nouveau ; une fois
        attaquante, la perdre ne la retire pas du combat.
      phrasings:
        - la célérité ça fait quoi
        - haste permet d'utiliser tout de suite une capacité d'engagement ?
        - ma créature perd la célérité après avoir attaqué
    concepts: [haste]
    cites:
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-08-07:702.10c
        heading: Haste
        fingerprint: 600404d8a7
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-is-not-haste
    en:
      question: >-
        A creature with vigilance doesn't tap to attack. Can it attack on the turn it arrives?
      verdict: >-
        A creature with vigilance can't attack on the turn it arrives unless it has haste: summoning sickness
        forbids attacking, whether or not it taps.
      explanation: >-
        You must have controlled it without interruption since your turn began. Vigilance changes only
        whether attacking taps it.
      phrasings:
        - vigilance gets around summoning sickness?
        - just cast my vigilant angel, can I swing
        - no tapping so no sickness
        - fresh vigilance creature attacking
    fr:
      question: >-
        Une créature avec la vigilance ne s'engage pas pour attaquer. Peut-elle attaquer le tour de son
        arrivée ?
      verdict: >-
        Une créature avec la vigilance ne peut pas attaquer le tour de son arrivée sans la célérité :
        le mal d'invocation interdit d'attaquer, qu'elle s'engage ou non.
      explanation: >-
        Vous devez la contrôler sans interruption depuis le début de votre tour. La vigilance change seulement
        le fait que l'attaque l'engage.
      phrasings:
        - la vigilance contourne le mal d'invocation ?
        - je viens de poser mon ange vigilant, j'attaque
        - pas d'engagement donc pas de mal d'invoc
        - créature vigilance tout juste arrivée qui attaque
    concepts: [vigilance, summoning-sickness]
    cites:
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: haste-enters-tapped
    en:
      question: >-
        My creature with haste enters tapped. Can it attack?
      verdict: >-
        A creature with haste that enters tapped can't attack unless you untap it first.
      explanation: >-
        Haste only lifts summoning sickness. An attacker must be untapped, and so must a creature that
        pays a {T} cost.
      example: >-
        Against Authority of the Consuls, Raging Goblin enters tapped and can't attack that turn.
      phrasings:
        - hasty guy comes in tapped
        - does haste untap it
        - opponent makes my creatures enter tapped, is haste useless
        - reanimated tapped with haste
    fr:
      question: >-
        Ma créature avec la célérité arrive engagée. Peut-elle attaquer ?
      verdict: >-
        Une créature avec la célérité qui arrive engagée ne peut pas attaquer, sauf si vous la dégagez
        d'abord.
      explanation: >-
        La célérité lève seulement le mal d'invocation. Un attaquant doit être dégagé, tout comme une
        créature qui paie un coût {T}.
      example: >-
        Face à l'Autorité des consuls, le Gobelin enragé arrive engagé et ne peut pas attaquer ce tour-là.
      phrasings:
        - ma bête haste arrive tapée
        - la célérité la dégage ?
        - l'adversaire fait arriver mes créatures engagées, célérité inutile
        - réanimée engagée avec célérité
    concepts: [haste, enters-tapped]
    cards:
      - name: Authority of the Consuls
        fr: Autorité des consuls
        fingerprint: 7a40b400a3
      - name: Raging Goblin
        fr: Gobelin enragé
        fingerprint: 5ae1e580a5
    cites:
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: haste-lost-same-turn
    en:
      question: >-
        A creature that arrived this turn loses haste. Can it still attack?
      verdict: >-
        A creature that arrived this turn can't attack if it loses haste before attackers are declared;
        if it is already attacking, it stays in combat.
      explanation: >-
        Haste lets it ignore summoning sickness only while it has the ability. Once haste is gone, it
        can't activate its {T} abilities either.
      phrasings:
        - moved the boots to another creature, can the first still swing
        - he killed my haste enabler
        - haste removed mid-attack
        - does summoning sickness come back
    fr:
      question: >-
        Une créature arrivée ce tour-ci perd la célérité. Peut-elle encore attaquer ?
      verdict: >-
        Une créature arrivée ce tour-ci ne peut pas attaquer si elle perd la célérité avant la déclaration
        des attaquants ; si elle attaque déjà, elle reste au combat.
      explanation: >-
        La célérité ne lui fait ignorer le mal d'invocation que tant qu'elle l'a. Sans la célérité, elle
        ne peut plus non plus activer ses capacités {T}.
      phrasings:
        - je déplace les bottes, la première peut encore attaquer
        - il tue ce qui donnait haste
        - célérité retirée en pleine attaque
        - le mal d'invocation revient
    concepts: [haste, lose-abilities|source-removed]
    cites:
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: defender-with-haste
    en:
      question: >-
        A creature with defender gains haste or is forced to attack. Can it attack?
      verdict: >-
        A creature with defender still can't attack if it gains haste or is forced to attack.
      explanation: >-
        Haste only lifts summoning sickness, and a requirement to attack never overrides a restriction.
        It must lose defender, or an effect must let it attack despite defender.
      phrasings:
        - hasty wall swings?
        - goad a defender
        - all creatures must attack and I have walls
        - does haste cancel defender
    fr:
      question: >-
        Une créature avec le défenseur acquiert la célérité ou est forcée d'attaquer. Peut-elle attaquer
        ?
      verdict: >-
        Une créature avec le défenseur ne peut toujours pas attaquer si elle acquiert la célérité ou est
        forcée d'attaquer.
      explanation: >-
        La célérité lève seulement le mal d'invocation, et une obligation d'attaquer ne l'emporte jamais
        sur une restriction. Elle doit perdre le défenseur, ou un effet doit lui permettre d'attaquer
        malgré cette capacité.
      phrasings:
        - un mur avec haste attaque ?
        - inciter un défenseur
        - toutes les créatures doivent attaquer et j'ai des murs
        - la célérité annule le défenseur
    concepts: [defender, haste|vigilance|attack-requirement|goad]
    cites:
      - rule: cr@2026-08-07:702.3b
        heading: Defender
        fingerprint: 96ca348e1c
      - rule: cr@2026-08-07:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flash-then-attack
    en:
      question: >-
        I cast a creature with flash during my opponent's turn. Can it attack on my next turn?
      verdict: >-
        A creature with flash cast during an opponent's turn can attack on your next turn; cast during
        your own turn, it needs haste to attack that turn.
      explanation: >-
        Flash changes only when you may cast the card. Even a creature cast in your upkeep arrives after
        the turn has begun.
      phrasings:
        - end of turn flash guy then swing
        - does flash give haste
        - flashed in on his end step, still summoning sick
        - flash creature on my upkeep attacking
    fr:
      question: >-
        Je lance une créature avec le flash pendant le tour adverse. Peut-elle attaquer à mon tour suivant
        ?
      verdict: >-
        Une créature avec le flash lancée pendant le tour adverse peut attaquer à votre tour suivant ;
        lancée pendant votre tour, il lui faut la célérité pour attaquer ce tour-là.
      explanation: >-
        Le flash change seulement le moment où vous pouvez lancer la carte. Même une créature lancée à
        votre entretien arrive après le début du tour.
      phrasings:
        - flash en fin de tour puis attaque
        - le flash donne la célérité
        - flashée à son end step, mal d'invocation
        - créature flash à mon entretien qui attaque
    concepts: [flash, summoning-sickness|attack|haste]
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: when-summoning-sickness-ends
    en:
      question: >-
        When does summoning sickness end?
      verdict: >-
        Summoning sickness ends when your next turn begins, not when the current turn ends. Entering tapped
        adds no delay: the creature untaps then and can attack.
      explanation: >-
        Until then, a creature without haste can't use its {T} abilities, even during opponents' turns.
      example: >-
        Llanowar Elves cast on your turn can't make mana on the opponent's turn. They work on your next
        turn, even if Authority of the Consuls made them enter tapped.
      phrasings:
        - when does summoning sickness wear off
        - can I use its tap ability on my opponent's turn right after playing it
        - does a creature that entered tapped wait an extra turn
        - is it still summoning sick on their turn
    fr:
      question: >-
        Quand le mal d'invocation prend-il fin ?
      verdict: >-
        Le mal d'invocation cesse quand votre prochain tour commence, pas à la fin du tour en cours. Arriver
        engagée n'ajoute aucun délai : la créature se dégage alors et peut attaquer.
      explanation: >-
        D'ici là, une créature sans la célérité ne peut pas utiliser ses capacités {T}, même aux tours
        adverses.
      example: >-
        Des Elfes de Llanowar lancés à votre tour ne font pas de mana au tour adverse. Ils servent à votre
        tour suivant, même si l'Autorité des consuls les a fait arriver engagés.
      phrasings:
        - quand se termine le mal d'invocation
        - puis-je utiliser sa capacité d'engagement au tour adverse juste après l'avoir jouée
        - une créature arrivée engagée attend un tour de plus
        - a-t-elle encore le mal d'invocation pendant son tour
    concepts: [summoning-sickness, enters-tapped|untap-step|meaning|until-next-turn]
    cards:
      - name: Authority of the Consuls
        fr: Autorité des consuls
        fingerprint: 7a40b400a3
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
