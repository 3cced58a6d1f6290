title:
  en: Common keywords together
  fr: Mots-clés courants ensemble
rulings:
  - id: reach-is-not-flying
    en:
      question: >-
        Does reach count as flying?
      verdict: >-
        Reach doesn't count as flying: it lets a creature block flyers, but gives it no evasion when it
        attacks.
      explanation: >-
        Any creature may block an attacker with reach. Effects that look for creatures with flying ignore
        it.
      example: >-
        Giant Spider can block Wind Drake, and can be blocked by Grizzly Bears.
      phrasings:
        - can my spider block a flyer
        - can ground guys block a reach attacker
        - does anti-flying removal hit reach
        - difference between reach and flying
    fr:
      question: >-
        La portée compte-t-elle comme le vol ?
      verdict: >-
        La portée ne compte pas comme le vol : elle permet de bloquer les créatures volantes, mais ne
        donne aucune évasion en attaque.
      explanation: >-
        N'importe quelle créature peut bloquer un attaquant avec la portée. Les effets qui cherchent les
        créatures avec le vol l'ignorent.
      example: >-
        L'Araignée géante peut bloquer le Drakôn des vents, et être bloquée par des Grizzlis.
      phrasings:
        - mon araignée peut bloquer un volant
        - une bête au sol bloque un attaquant reach
        - un anti-vol touche la portée
        - différence entre portée et vol
    concepts: [reach, flying]
    cards:
      - name: Giant Spider
        fr: Araignée géante
        fingerprint: 1f5df4f595
      - name: Wind Drake
        fr: Drakôn des vents
        fingerprint: c9ce977a65
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:702.17b
        heading: Reach
        fingerprint: 230f9b3b5f
      - rule: cr@2026-04-17:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flyer-blocks-ground-creature
    en:
      question: >-
        Can a creature with flying block one without, and the other way round?
      verdict: >-
        A flyer can block a ground creature. An attacking flyer can be blocked only by creatures with
        flying or reach.
      explanation: >-
        Flying only limits who can block its bearer. A flyer that blocks is dealt combat damage like any
        other blocker.
      example: >-
        Wind Drake blocks Grizzly Bears: each deals 2 damage and both die.
      phrasings:
        - can my bird stop a ground attacker
        - does a blocking flyer take damage from a non-flyer
        - can a normal creature block a dragon
        - flyers only block flyers?
    fr:
      question: >-
        Une créature avec le vol peut-elle en bloquer une sans le vol, et inversement ?
      verdict: >-
        Un volant peut bloquer une créature au sol. S'il attaque, seules des créatures avec le vol ou
        la portée peuvent le bloquer.
      explanation: >-
        Le vol limite seulement qui peut bloquer son porteur. Un volant qui bloque subit les blessures
        de combat comme tout autre bloqueur.
      example: >-
        Le Drakôn des vents bloque des Grizzlis : chacun inflige 2 blessures et les deux meurent.
      phrasings:
        - mon oiseau peut arrêter un attaquant au sol
        - un volant qui bloque prend des dégâts d'un non-volant
        - une créature normale peut bloquer un dragon
        - les volants ne bloquent que les volants ?
    concepts: [flying, block]
    cards:
      - name: Wind Drake
        fr: Drakôn des vents
        fingerprint: c9ce977a65
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flying-with-menace
    en:
      question: >-
        How can an attacker with both flying and menace be blocked?
      verdict: >-
        An attacker with both flying and menace can be blocked only by two or more creatures that each
        have flying or reach.
      explanation: >-
        Evasion abilities add up, and the block must satisfy all of them. One flyer plus one ground creature
        is not a legal block.
      phrasings:
        - one flyer and one ground guy against a menace flyer
        - menace dragon, I have a single spider
        - do both blockers need flying
        - do evasion keywords combine
    fr:
      question: >-
        Comment bloquer un attaquant qui a à la fois le vol et la menace ?
      verdict: >-
        Un attaquant avec le vol et la menace ne peut être bloqué que par au moins deux créatures ayant
        chacune le vol ou la portée.
      explanation: >-
        Les capacités d'évasion se cumulent, et le blocage doit toutes les respecter. Un volant plus une
        créature au sol ne forment pas un blocage légal.
      phrasings:
        - un volant et une bête au sol contre un volant menace
        - dragon avec menace, je n'ai qu'une araignée
        - les deux bloqueurs doivent voler
        - les évasions se combinent
    concepts: [flying, menace]
    cites:
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-04-17:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: menace-one-blocker-removed
    en:
      question: >-
        Two creatures block my attacker with menace and I kill one. Does it become unblocked?
      verdict: >-
        An attacker with menace stays blocked if one of its two blockers is killed, and trades damage
        with the remaining blocker.
      explanation: >-
        Menace is checked only when blockers are declared. To prevent the block, leave the defender with
        a single possible blocker before that.
      phrasings:
        - removed one of the double blockers on my menace guy
        - menace with only one blocker left
        - is the block illegal once a blocker dies
        - bounce a blocker to get menace through
    fr:
      question: >-
        Deux créatures bloquent mon attaquant avec la menace et j'en tue une. Devient-il non bloqué ?
      verdict: >-
        Un attaquant avec la menace reste bloqué si l'un de ses deux bloqueurs est tué, et échange ses
        blessures avec le bloqueur restant.
      explanation: >-
        La menace n'est vérifiée qu'à la déclaration des bloqueurs. Pour empêcher le blocage, ne laissez
        avant cela qu'un bloqueur possible au défenseur.
      phrasings:
        - removal sur un des deux bloqueurs de ma menace
        - menace avec un seul bloqueur restant
        - le bloc devient illégal si un bloqueur meurt
        - bounce un bloqueur pour faire passer la menace
    concepts: [menace, blocker-removed|after-blocks]
    cites:
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: menace-with-deathtouch
    en:
      question: >-
        My attacker with deathtouch is blocked by several creatures, for instance because of menace. Can
        it kill them all?
      verdict: >-
        An attacker with deathtouch blocked by several creatures kills each one it deals at least 1 damage
        to, so at most as many as its power.
      explanation: >-
        You divide its damage among the blockers as you like. The blockers still deal theirs at the same
        time.
      phrasings:
        - 2/2 deathtouch double blocked, both die?
        - 1/1 deathtouch against two blockers
        - one point on each gang blocker
        - menace plus deathtouch combo
    fr:
      question: >-
        Mon attaquant avec le contact mortel est bloqué par plusieurs créatures, par exemple à cause de
        la menace. Peut-il toutes les tuer ?
      verdict: >-
        Un attaquant avec le contact mortel bloqué par plusieurs créatures tue chacune de celles à qui
        il inflige au moins 1 blessure, donc au plus autant que sa force.
      explanation: >-
        Vous répartissez ses blessures entre les bloqueurs à votre guise. Les bloqueurs infligent quand
        même les leurs en même temps.
      phrasings:
        - 2/2 deathtouch bloquée à deux, les deux meurent ?
        - 1/1 contact mortel contre deux bloqueurs
        - un point sur chaque bloqueur
        - combo menace et contact mortel
    concepts: [menace|multiple-blockers, deathtouch]
    cites:
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-04-17:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: menace-with-trample
    en:
      question: >-
        My trampler is blocked by several creatures, for instance because of menace. How much gets through?
      verdict: >-
        An attacker with trample blocked by several creatures gets through only the damage left after
        lethal damage is assigned to every blocker.
      explanation: >-
        You may instead pile the damage on some of the blockers, but then none goes to the player.
      example: >-
        Colossal Dreadmaw is blocked by two Grizzly Bears: 2 to each, and 2 to the player.
      phrasings:
        - double block against trample
        - trample over just one of two blockers
        - menace trampler damage math
        - do I add the toughness of all gang blockers
    fr:
      question: >-
        Mon piétineur est bloqué par plusieurs créatures, par exemple à cause de la menace. Combien de
        blessures passent ?
      verdict: >-
        Un attaquant avec le piétinement bloqué par plusieurs créatures ne fait passer que ce qui reste
        après avoir attribué des blessures mortelles à chaque bloqueur.
      explanation: >-
        Vous pouvez aussi concentrer les blessures sur certains bloqueurs, mais alors rien ne va au joueur.
      example: >-
        Le Gueuleffroi colossal est bloqué par deux Grizzlis : 2 à chacun, et 2 au joueur.
      phrasings:
        - double bloc contre piétinement
        - piétiner un seul des deux bloqueurs
        - calcul des dégâts menace et trample
        - on additionne l'endurance de tous les bloqueurs
    concepts: [menace|multiple-blockers, trample]
    cards:
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-04-17:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-attack-then-tap
    en:
      question: >-
        Can a creature with vigilance attack and also use its {T} ability?
      verdict: >-
        A creature with vigilance can attack first, then tap for its {T} ability: it remains an attacker
        and deals its damage.
      explanation: >-
        Vigilance only spares it the tapping caused by attacking. It does tap for the ability, and if
        you tap it before combat it can't attack.
      phrasings:
        - swing with vigilance then tap for mana
        - does vigilance keep it untapped when I activate it
        - vigilant pinger attacks and pings
        - tap ability in the middle of an attack
    fr:
      question: >-
        Une créature avec la vigilance peut-elle attaquer et aussi utiliser sa capacité {T} ?
      verdict: >-
        Une créature avec la vigilance peut attaquer d'abord, puis s'engager pour sa capacité {T} : elle
        reste attaquante et inflige ses blessures.
      explanation: >-
        La vigilance évite seulement l'engagement dû à l'attaque. Elle s'engage bien pour la capacité,
        et si vous l'engagez avant le combat, elle ne peut pas attaquer.
      phrasings:
        - attaquer avec vigilance puis taper pour du mana
        - la vigilance la garde dégagée quand je l'active
        - pinger vigilant qui attaque et ping
        - capacité d'engagement en pleine attaque
    concepts: [vigilance, tap-cost]
    cites:
      - rule: cr@2026-04-17:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-04-17:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-blocks-next-turn
    en:
      question: >-
        My creature attacked on my turn. Can it block on my opponent's turn, with or without vigilance?
      verdict: >-
        A creature that attacked with vigilance stays untapped and can block on the opponent's turn; without
        vigilance, it is still tapped and can't block.
      explanation: >-
        Only untapped creatures can block, and yours normally untap only in your own untap step.
      example: >-
        Serra Angel attacks for 4 and is ready to block on the next turn.
      phrasings:
        - can I swing and still defend
        - do my attackers untap before his turn
        - vigilance attack and block same round
        - attacked last turn, can it block now
    fr:
      question: >-
        Ma créature a attaqué à mon tour. Peut-elle bloquer au tour adverse, avec ou sans la vigilance
        ?
      verdict: >-
        Une créature qui a attaqué avec la vigilance reste dégagée et peut bloquer au tour adverse ; sans
        la vigilance, elle est encore engagée et ne peut pas bloquer.
      explanation: >-
        Seules les créatures dégagées peuvent bloquer, et les vôtres ne se dégagent normalement qu'à votre
        propre étape de dégagement.
      example: >-
        L'Ange de Serra attaque pour 4 et reste prêt à bloquer au tour suivant.
      phrasings:
        - attaquer et défendre quand même
        - mes attaquants se dégagent avant son tour
        - vigilance attaque et bloque dans la même ronde
        - elle a attaqué au tour d'avant, elle peut bloquer
    concepts: [vigilance, block]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-04-17:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
      - rule: cr@2026-04-17:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-does-not-untap
    en:
      question: >-
        A tapped creature gains vigilance, for instance after attacking. Does it untap?
      verdict: >-
        Gaining vigilance never untaps a creature; it needs to have vigilance when attackers are declared
        to attack without tapping.
      explanation: >-
        It doesn't let a tapped creature attack either, or stop an effect from tapping it.
      phrasings:
        - give vigilance after I swing
        - attack trigger grants vigilance, do they untap
        - can a tapped vigilance guy attack
        - vigilance at instant speed to untap
    fr:
      question: >-
        Une créature engagée acquiert la vigilance, par exemple après avoir attaqué. Se dégage-t-elle
        ?
      verdict: >-
        Acquérir la vigilance ne dégage jamais une créature ; il faut l'avoir à la déclaration des attaquants
        pour attaquer sans s'engager.
      explanation: >-
        Elle ne permet pas non plus à une créature engagée d'attaquer, et n'empêche pas un effet de l'engager.
      phrasings:
        - donner la vigilance après l'attaque
        - un trigger d'attaque donne vigilance, elles se dégagent
        - une bête vigilance engagée peut attaquer
        - vigilance en instant pour détaper
    concepts: [vigilance, untap|gain-ability]
    cites:
      - rule: cr@2026-04-17:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-04-17:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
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
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-04-17:302.6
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
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-04-17:107.5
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
      - rule: cr@2026-04-17:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:506.4a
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
      - rule: cr@2026-04-17:702.3b
        heading: Defender
        fingerprint: 96ca348e1c
      - rule: cr@2026-04-17:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-04-17:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-04-17:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: defender-deals-damage
    en:
      question: >-
        Does a creature with defender deal damage when it blocks or fights?
      verdict: >-
        A creature with defender deals damage equal to its power when it blocks or fights; defender only
        stops it from attacking.
      explanation: >-
        Many such creatures have 0 power and deal nothing for that reason. Raise their power and they
        hit like any other creature.
      phrasings:
        - do walls hit back
        - can a defender kill the attacker
        - pump my wall when blocking
        - fight spell with a defender
    fr:
      question: >-
        Une créature avec le défenseur inflige-t-elle des blessures quand elle bloque ou se bat ?
      verdict: >-
        Une créature avec le défenseur inflige autant de blessures que sa force quand elle bloque ou se
        bat ; le défenseur l'empêche seulement d'attaquer.
      explanation: >-
        Beaucoup de ces créatures ont une force de 0 et n'infligent rien pour cette raison. Augmentez
        leur force et elles frappent comme les autres.
      phrasings:
        - les murs ripostent ?
        - un défenseur peut tuer l'attaquant
        - booster mon mur quand il bloque
        - sort de fight avec un défenseur
    concepts: [defender, combat-damage|deals-damage|fight]
    cites:
      - rule: cr@2026-04-17:702.3b
        heading: Defender
        fingerprint: 96ca348e1c
      - rule: cr@2026-04-17:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-04-17:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-04-17:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flash-surprise-blocker
    en:
      question: >-
        Can I cast a creature with flash during my opponent's attack and block with it?
      verdict: >-
        A creature with flash cast during an opponent's attack can block if it is on the battlefield untapped
        before blockers are declared.
      explanation: >-
        Cast it in the declare attackers step, once you know the attackers. Summoning sickness doesn't
        prevent blocking, but after blocks are declared it is too late.
      example: >-
        Your opponent attacks with a big ground creature; you cast Ambush Viper and block it.
      phrasings:
        - ambush blocker timing
        - flash in a guy after he swings
        - can a creature I just flashed in block
        - flash creature after blocks
    fr:
      question: >-
        Puis-je lancer une créature avec le flash pendant l'attaque adverse et bloquer avec elle ?
      verdict: >-
        Une créature avec le flash lancée pendant l'attaque adverse peut bloquer si elle est sur le champ
        de bataille, dégagée, avant la déclaration des bloqueurs.
      explanation: >-
        Lancez-la à l'étape de déclaration des attaquants, une fois ceux-ci connus. Le mal d'invocation
        n'empêche pas de bloquer, mais après les blocages il est trop tard.
      example: >-
        Votre adversaire attaque avec une grosse créature au sol ; vous lancez la Vipère embusquée et
        la bloquez.
      phrasings:
        - timing du bloqueur surprise
        - flasher une bête après son attaque
        - une créature tout juste flashée peut bloquer
        - créature flash après les blocs
    concepts: [flash, block]
    cards:
      - name: Ambush Viper
        fr: Vipère embusquée
        fingerprint: 6b026aea8e
    cites:
      - rule: cr@2026-04-17:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-04-17:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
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
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flash-is-not-an-instant
    en:
      question: >-
        Does a card with flash count as an instant?
      verdict: >-
        Flash doesn't make a card an instant: the card keeps its own types and only borrows an instant's
        timing.
      explanation: >-
        Effects that counter, copy, find or reward instants don't apply to a creature or enchantment just
        because it has flash.
      phrasings:
        - flash creature triggers instant payoffs?
        - counter target instant on a flash guy
        - tutor an instant and get a flash card
        - is flash a card type
    fr:
      question: >-
        Une carte avec le flash compte-t-elle comme un éphémère ?
      verdict: >-
        Le flash ne fait pas d'une carte un éphémère : elle garde ses propres types et n'emprunte à l'éphémère
        que le moment où on peut la jouer.
      explanation: >-
        Les effets qui contrecarrent, copient, cherchent ou récompensent les éphémères ne concernent pas
        une créature ou un enchantement du seul fait du flash.
      phrasings:
        - une créature flash déclenche mes effets d'instant ?
        - contrer un éphémère ciblé sur une bête flash
        - chercher un éphémère et prendre une carte flash
        - flash est un type de carte
    concepts: [flash, instant-sorcery|cast-timing, card-type|counter-spell|cast-trigger]
    cites:
      - rule: cr@2026-04-17:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-04-17:205.2a
        heading: Card Types
        fingerprint: b7f5ae6ba4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-strike-and-deathtouch-together
    en:
      question: >-
        I give deathtouch to my creature with first strike. Does it kill what it meets in combat without
        being hit?
      verdict: >-
        A first striker with deathtouch kills a creature it damages in combat before being hit, unless
        that one has first or double strike or can't be destroyed.
      explanation: >-
        One point of first-strike damage destroys the other creature before the regular damage step. With
        several blockers, those it doesn't damage still hit back.
      example: >-
        Youthful Knight with Basilisk Collar blocks Colossal Dreadmaw and destroys it before it deals
        any damage.
      phrasings:
        - first strike and deathtouch on the same guy
        - equip deathtouch to a first striker
        - does my deathtoucher survive if it gains first strike
        - unbeatable blocker with both keywords
    fr:
      question: >-
        Je donne le contact mortel à ma créature avec l'initiative. Tue-t-elle son adversaire au combat
        sans être touchée ?
      verdict: >-
        Avec initiative et contact mortel, une créature tue celle qu'elle blesse au combat avant sa riposte,
        sauf si l'autre a l'initiative (simple ou double) ou ne peut être détruite.
      explanation: >-
        Une seule blessure d'initiative détruit l'autre créature avant l'étape des blessures normales.
        S'il y a plusieurs bloqueurs, ceux qu'elle ne blesse pas ripostent.
      example: >-
        Le Jeune chevalier équipé du Collier de basilic bloque le Gueuleffroi colossal et le détruit avant
        toute blessure de sa part.
      phrasings:
        - initiative et contact mortel sur la même bête
        - équiper deathtouch sur un first strike
        - mon contact mortel survit s'il gagne l'initiative
        - bloqueur imbattable avec les deux capacités
    concepts: [first-strike|double-strike, deathtouch, gain-ability|equipment|aura]
    cards:
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
      - name: Basilisk Collar
        fr: Collier de basilic
        fingerprint: 90a76c5f88
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-strike-against-double-strike
    en:
      question: >-
        How do first strike and double strike compare, on opposing creatures or on the same one?
      verdict: >-
        First strike and double strike hit together in the first damage step; only double strike hits
        again. Having both gives no third hit.
      explanation: >-
        There are just two combat damage steps, and double strike is no faster than first strike. The
        double striker must survive the first to deal damage in the second.
      example: >-
        Youthful Knight blocks Fencing Ace: they deal damage simultaneously and both die.
      phrasings:
        - who hits first, first striker or double striker
        - first strike plus double strike is triple strike?
        - double striker blocked by a first striker
        - does double strike beat first strike
    fr:
      question: >-
        Comment se comparent l'initiative et la double initiative, face à face ou sur la même créature
        ?
      verdict: >-
        L'initiative et la double initiative frappent ensemble à la première étape de blessures ; seule
        la double initiative refrappe. Avoir les deux ne donne pas de troisième coup.
      explanation: >-
        Il n'y a que deux étapes de blessures, et la double initiative n'est pas plus rapide. La créature
        qui l'a doit survivre à la première pour blesser à la seconde.
      example: >-
        Le Jeune chevalier bloque l'As de l'escrime : ils se blessent simultanément et meurent tous deux.
      phrasings:
        - qui tape d'abord, first strike ou double strike
        - initiative plus double initiative, trois coups ?
        - double strike bloquée par une initiative
        - la double initiative bat l'initiative
    concepts: [first-strike, double-strike]
    cards:
      - name: Fencing Ace
        fr: As de l'escrime
        fingerprint: c69d262ce9
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
    cites:
      - rule: cr@2026-04-17:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-04-17:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-strike-several-blockers
    en:
      question: >-
        My attacker with first strike is blocked by several creatures. Does it hit all of them first?
      verdict: >-
        An attacker with first strike divides its power once among its blockers; those with neither first
        nor double strike deal damage afterwards, if they survive.
      explanation: >-
        First strike moves its damage earlier but doesn't multiply it. A blocker killed in that first
        step deals none, unless it too strikes first.
      example: >-
        Two Grizzly Bears block Youthful Knight. It kills one, and the other kills it.
      phrasings:
        - double block a first striker
        - does first strike deal full damage to each blocker
        - gang blocking against first strike
        - kill one blocker first, does the other hit back
    fr:
      question: >-
        Mon attaquant avec l'initiative est bloqué par plusieurs créatures. Les frappe-t-il toutes en
        premier ?
      verdict: >-
        Un attaquant avec l'initiative répartit sa force une seule fois entre ses bloqueurs ; ceux sans
        initiative ni double initiative ripostent ensuite, s'ils survivent.
      explanation: >-
        L'initiative avance ses blessures sans les multiplier. Un bloqueur tué à cette première étape
        n'en inflige pas, sauf s'il frappe lui aussi en premier.
      example: >-
        Deux Grizzlis bloquent le Jeune chevalier. Il en tue un, et l'autre le tue.
      phrasings:
        - double bloc sur une initiative
        - first strike fait tous ses dégâts à chaque bloqueur
        - bloquer à plusieurs contre l'initiative
        - je tue un bloqueur d'abord, l'autre riposte
    concepts: [first-strike, multiple-blockers|menace]
    cards:
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-04-17:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-strike-with-lifelink
    en:
      question: >-
        How does first strike affect the life gained from lifelink?
      verdict: >-
        A creature with lifelink gains you life when it deals its combat damage: early if it has first
        strike, never if it is killed beforehand.
      explanation: >-
        Life gained in the first damage step is yours before regular damage. Conversely, lethal first-strike
        damage makes you lose before a regular lifelink creature can help.
      example: >-
        At 2 life, you block a 2/2 with Baneslayer Angel and let a 4/4 through. You go to 7, then to 3.
      phrasings:
        - my lifelinker dies to a first striker, do I gain
        - gain life before normal damage
        - lethal first strike damage and my lifelink blocker
        - first strike lifelink race
    fr:
      question: >-
        Quel effet l'initiative a-t-elle sur les points de vie gagnés par le lien de vie ?
      verdict: >-
        Une créature avec le lien de vie fait gagner des points de vie quand elle inflige ses blessures
        de combat : tôt si elle a l'initiative, jamais si elle est tuée avant.
      explanation: >-
        Les points gagnés à la première étape sont acquis avant les blessures normales. À l'inverse, des
        blessures d'initiative fatales vous font perdre avant qu'un lien de vie ordinaire n'agisse.
      example: >-
        À 2 points de vie, vous bloquez une 2/2 avec l'Ange pourfendeur et laissez passer une 4/4. Vous
        montez à 7, puis descendez à 3.
      phrasings:
        - mon lifelink meurt sur une initiative, je gagne des PV
        - gagner la vie avant les dégâts normaux
        - dégâts létaux d'initiative et mon bloqueur lien de vie
        - course avec first strike et lifelink
    concepts: [first-strike, lifelink]
    cards:
      - name: Baneslayer Angel
        fr: Ange pourfendeur
        fingerprint: d98a9c1cce
    cites:
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-04-17:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: double-strike-with-lifelink
    en:
      question: >-
        Does a creature with double strike and lifelink gain me life twice?
      verdict: >-
        A creature with double strike and lifelink gains you life once for each combat damage step in
        which it actually deals damage.
      explanation: >-
        If its only blocker dies to the first hit and it lacks trample, it deals nothing in the second
        step and you gain nothing more.
      example: >-
        Unblocked, Fencing Ace with Basilisk Collar gains you 1 life, then 1 more.
      phrasings:
        - lifelink on both hits
        - double striker kills the blocker, second lifegain?
        - how much life from a double strike lifelinker
        - two life gain triggers with double strike
    fr:
      question: >-
        Une créature avec la double initiative et le lien de vie me fait-elle gagner des points de vie
        deux fois ?
      verdict: >-
        Une créature avec la double initiative et le lien de vie fait gagner des points de vie une fois
        par étape de blessures de combat où elle en inflige réellement.
      explanation: >-
        Si son seul bloqueur meurt au premier coup et qu'elle n'a pas le piétinement, elle n'inflige rien
        à la seconde étape et vous ne gagnez rien de plus.
      example: >-
        Non bloqué, l'As de l'escrime équipé du Collier de basilic vous fait gagner 1 point de vie, puis
        1 autre.
      phrasings:
        - lifelink sur les deux coups
        - ma double strike tue le bloqueur, deuxième gain ?
        - combien de PV avec double initiative lien de vie
        - deux triggers de gain de vie avec double strike
    concepts: [double-strike, lifelink]
    cards:
      - name: Fencing Ace
        fr: As de l'escrime
        fingerprint: c69d262ce9
      - name: Basilisk Collar
        fr: Collier de basilic
        fingerprint: 90a76c5f88
    cites:
      - rule: cr@2026-04-17:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: double-strike-triggers-twice
    en:
      question: >-
        Does double strike make a “deals combat damage to a player” ability trigger twice?
      verdict: >-
        With double strike, a “deals combat damage to a player” ability triggers twice if the creature
        damages the player in both steps.
      explanation: >-
        Each hit is a separate event. The first trigger resolves before the second hit, so a bonus it
        gives counts for that hit.
      phrasings:
        - sword triggers with double strike
        - draw two cards off a double striker connecting
        - on-hit effect twice
        - counter from the first hit boosts the second
    fr:
      question: >-
        La double initiative fait-elle se déclencher deux fois une capacité « inflige des blessures de
        combat à un joueur » ?
      verdict: >-
        Avec la double initiative, une capacité « inflige des blessures de combat à un joueur » se déclenche
        deux fois si la créature blesse le joueur aux deux étapes.
      explanation: >-
        Chaque coup est un événement distinct. Le premier déclenchement se résout avant le second coup
        : un bonus qu'il donne compte pour celui-ci.
      phrasings:
        - triggers d'épée avec double strike
        - piocher deux cartes quand ma double initiative touche
        - effet de dégâts deux fois
        - le marqueur du premier coup booste le second
    concepts: [double-strike, damage-trigger|trigger-count]
    cites:
      - rule: cr@2026-04-17:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-04-17:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-04-17:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lifelink-with-trample
    en:
      question: >-
        My blocked attacker has trample and lifelink. How much life do I gain?
      verdict: >-
        A blocked attacker with trample and lifelink gains you as much life as all the damage it deals,
        to the blockers and to the player together.
      explanation: >-
        Trample only decides where the damage goes. You gain the total even if the attacker dies to simultaneous
        damage; damage that isn't dealt gains nothing.
      phrasings:
        - lifelink only for the damage that tramples over?
        - 6/6 trample lifelink chumped
        - life from excess damage
        - does damage on the blocker heal me too
    fr:
      question: >-
        Mon attaquant bloqué a le piétinement et le lien de vie. Combien de points de vie est-ce que je
        gagne ?
      verdict: >-
        Un attaquant bloqué avec le piétinement et le lien de vie fait gagner autant de points de vie
        que toutes les blessures qu'il inflige, aux bloqueurs et au joueur réunis.
      explanation: >-
        Le piétinement décide seulement où vont les blessures. Vous gagnez le total même si l'attaquant
        meurt de blessures simultanées ; celles qui ne sont pas infligées ne rapportent rien.
      phrasings:
        - lifelink seulement sur ce qui piétine ?
        - 6/6 trample lifelink chump bloquée
        - PV sur les dégâts en excès
        - les dégâts au bloqueur me soignent aussi
    concepts: [lifelink, trample]
    cites:
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lifelink-with-deathtouch
    en:
      question: >-
        My creature with deathtouch and lifelink kills a bigger creature. How much life do I gain?
      verdict: >-
        A creature with deathtouch and lifelink gains you only as much life as the damage it deals, not
        its victim's toughness.
      explanation: >-
        Deathtouch makes the damage fatal without increasing it. Nor does it reduce it: in combat the
        creature deals its full power.
      example: >-
        Vampire Nighthawk blocks a 6/6: it destroys it and you gain 2 life.
      phrasings:
        - deathtouch lifelink gains life equal to toughness?
        - only 1 life because deathtouch needs 1
        - vampire kills a fatty, how much do I heal
        - both deathtouch and lifelink on one creature
    fr:
      question: >-
        Ma créature avec le contact mortel et le lien de vie en tue une plus grosse. Combien de points
        de vie est-ce que je gagne ?
      verdict: >-
        Une créature avec le contact mortel et le lien de vie ne fait gagner qu'autant de points de vie
        que les blessures infligées, pas l'endurance de sa victime.
      explanation: >-
        Le contact mortel rend les blessures fatales sans les augmenter. Il ne les réduit pas non plus
        : au combat, la créature inflige toute sa force.
      example: >-
        Le Faucon de nuit vampire bloque une 6/6 : il la détruit et vous gagnez 2 points de vie.
      phrasings:
        - deathtouch lifelink, je gagne son endurance ?
        - un seul PV parce que le contact mortel suffit
        - mon vampire tue un gros, je me soigne de combien
        - contact mortel et lien de vie sur la même créature
    concepts: [lifelink, deathtouch]
    cards:
      - name: Vampire Nighthawk
        fr: Faucon de nuit vampire
        fingerprint: d5ca7b4855
    cites:
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lifelink-against-indestructible
    en:
      question: >-
        My creature with lifelink deals damage to an indestructible creature. Do I gain life?
      verdict: >-
        Lifelink gains you the full amount for damage dealt to an indestructible creature: indestructible
        doesn't prevent damage.
      explanation: >-
        The damage is dealt and marked as usual; it just fails to destroy the creature.
      phrasings:
        - lifelinker blocked by an indestructible wall
        - no kill so no life?
        - does a god blocker stop lifelink
        - indestructible still takes damage for lifelink
    fr:
      question: >-
        Ma créature avec le lien de vie blesse une créature indestructible. Est-ce que je gagne des points
        de vie ?
      verdict: >-
        Le lien de vie fait gagner tous les points de vie pour les blessures infligées à une créature
        indestructible : l'indestructible ne prévient pas les blessures.
      explanation: >-
        Les blessures sont infligées et marquées comme d'habitude ; elles ne détruisent simplement pas
        la créature.
      phrasings:
        - mon lifelink bloqué par un mur indestructible
        - pas de mort donc pas de PV ?
        - un dieu qui bloque coupe le lien de vie
        - un indestructible prend quand même les dégâts pour lifelink
    concepts: [lifelink, indestructible]
    cites:
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-04-17:120.6
        heading: Damage
        fingerprint: 1e73d638f2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lifelink-twice-no-more-life
    en:
      question: >-
        My creature has lifelink twice. Do I gain twice as much life?
      verdict: >-
        A second instance of lifelink on the same creature gains you no extra life.
      explanation: >-
        You gain life equal to the damage, once. A triggered ability that gains life when the creature
        deals damage isn't lifelink, and does work on top of it.
      phrasings:
        - does lifelink stack
        - two lifelink equipment on one guy
        - lifelink aura on a lifelinker
        - double lifelink
    fr:
      question: >-
        Ma créature a deux fois le lien de vie. Est-ce que je gagne deux fois plus de points de vie ?
      verdict: >-
        Un second lien de vie sur la même créature ne fait gagner aucun point de vie de plus.
      explanation: >-
        Vous gagnez autant que les blessures, une seule fois. Une capacité déclenchée qui fait gagner
        des points de vie quand la créature blesse n'est pas le lien de vie, et s'y ajoute bien.
      phrasings:
        - le lifelink se cumule ?
        - deux équipements lien de vie sur une bête
        - aura lifelink sur une créature qui l'a déjà
        - double lien de vie
    concepts: [lifelink, multiple-instances]
    cites:
      - rule: cr@2026-04-17:702.15f
        heading: Lifelink
        fingerprint: 5dd955cb46
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trample-when-blocking
    en:
      question: >-
        Does trample do anything when my creature is the blocker?
      verdict: >-
        Trample does nothing on a blocker: a blocking creature deals its combat damage only to what it
        blocks, never to the attacking player.
      explanation: >-
        Trample changes how an attacker assigns combat damage. It has no effect on blocking or on noncombat
        damage.
      phrasings:
        - my trampler blocks a 1/1, does the rest hit him
        - trample on defense
        - excess damage from a blocker
        - blocking with a big trample guy
    fr:
      question: >-
        Le piétinement sert-il quand c'est ma créature qui bloque ?
      verdict: >-
        Le piétinement ne sert à rien en bloquant : un bloqueur n'inflige ses blessures de combat qu'à
        ce qu'il bloque, jamais au joueur attaquant.
      explanation: >-
        Le piétinement change la façon dont un attaquant attribue ses blessures de combat. Il est sans
        effet en blocage et sur les blessures hors combat.
      phrasings:
        - mon piétineur bloque une 1/1, le reste le touche
        - trample en défense
        - dégâts en excès d'un bloqueur
        - bloquer avec un gros piétinement
    concepts: [trample, block, defending-player|excess-damage]
    cites:
      - rule: cr@2026-04-17:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-04-17:702.19a
        heading: Trample
        fingerprint: f66380f870
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: fight-ignores-first-strike
    en:
      question: >-
        Do first strike, double strike, trample or flying matter in a fight?
      verdict: >-
        First strike, double strike, trample and flying don't matter in a fight: each creature deals damage
        equal to its power to the other, once and simultaneously.
      explanation: >-
        A fight isn't combat, and those abilities only change blocking or combat damage.
      example: >-
        With Prey Upon, Youthful Knight fights Grizzly Bears: both die.
      phrasings:
        - first striker wins the fight without damage?
        - does trample carry over in a fight
        - double strike fights twice
        - can a ground guy fight a flyer
    fr:
      question: >-
        L'initiative, la double initiative, le piétinement ou le vol comptent-ils quand deux créatures
        se battent ?
      verdict: >-
        Initiative, double initiative, piétinement et vol ne comptent pas quand deux créatures se battent
        : chacune blesse l'autre à hauteur de sa force, une fois et en même temps.
      explanation: >-
        Se battre n'est pas un combat, et ces capacités ne changent que le blocage ou les blessures de
        combat.
      example: >-
        Avec Chasseur chassé, le Jeune chevalier se bat contre des Grizzlis : les deux meurent.
      phrasings:
        - l'initiative gagne le fight sans dégâts ?
        - le piétinement passe sur un fight
        - double strike se bat deux fois
        - une bête au sol peut se battre contre un volant
    concepts: [fight, first-strike|double-strike|trample|flying]
    twins: [fight-with-deathtouch-or-lifelink]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-04-17:701.14d
        heading: Fight
        fingerprint: 3686fa6339
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-04-17:702.19a
        heading: Trample
        fingerprint: f66380f870
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: fight-with-deathtouch-or-lifelink
    en:
      question: >-
        Do deathtouch and lifelink work in a fight?
      verdict: >-
        Deathtouch and lifelink work in a fight: they apply to any damage the creature deals, not just
        combat damage.
      explanation: >-
        In a fight, the creatures themselves deal the damage. Yours is still dealt damage in return.
      example: >-
        With Prey Upon, Typhoid Rats fights Colossal Dreadmaw: both die.
      phrasings:
        - fight spell with a deathtoucher
        - gain life when my lifelinker fights
        - deathtouch outside combat with fight
        - 1/1 deathtouch fights a fatty
    fr:
      question: >-
        Le contact mortel et le lien de vie fonctionnent-ils quand des créatures se battent ?
      verdict: >-
        Le contact mortel et le lien de vie fonctionnent quand des créatures se battent : ils valent pour
        toutes les blessures que la créature inflige, pas seulement celles de combat.
      explanation: >-
        Ce sont les créatures elles-mêmes qui infligent les blessures. La vôtre en subit quand même en
        retour.
      example: >-
        Avec Chasseur chassé, les Rats typhoïdiens se battent contre le Gueuleffroi colossal : les deux
        meurent.
      phrasings:
        - sort de fight avec un deathtouch
        - gagner des PV quand mon lifelink se bat
        - contact mortel hors combat avec un fight
        - 1/1 contact mortel se bat contre un gros
    concepts: [fight, deathtouch|lifelink]
    twins: [fight-ignores-first-strike]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-04-17:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: deathtouch-on-ability-damage
    en:
      question: >-
        A creature with deathtouch deals damage through one of its abilities. Does deathtouch apply?
      verdict: >-
        Deathtouch applies to any damage a creature with it deals to a creature, in or out of combat,
        including through its own abilities.
      explanation: >-
        What matters is that the creature with deathtouch is the source of the damage.
      example: >-
        Prodigal Pyromancer with Basilisk Collar taps to deal 1 damage to a 6/6 and destroys it.
      phrasings:
        - pinger with deathtouch
        - is deathtouch combat only
        - ETB damage from a deathtouch creature
        - tap to deal 1 kills anything?
    fr:
      question: >-
        Une créature avec le contact mortel inflige des blessures par une de ses capacités. Le contact
        mortel s'applique-t-il ?
      verdict: >-
        Le contact mortel vaut pour toute blessure que la créature qui l'a inflige à une créature, au
        combat ou non, y compris par ses propres capacités.
      explanation: >-
        Ce qui compte est que la créature avec le contact mortel soit la source des blessures.
      example: >-
        Le Pyromancien sybarite équipé du Collier de basilic s'engage pour infliger 1 blessure à une 6/6
        et la détruit.
      phrasings:
        - pinger avec deathtouch
        - le contact mortel c'est seulement au combat
        - dégâts d'ETB d'une créature contact mortel
        - engager pour 1 dégât tue tout ?
    concepts: [deathtouch, activated-ability|triggered-ability, deals-damage|damage]
    cards:
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
      - name: Basilisk Collar
        fr: Collier de basilic
        fingerprint: 90a76c5f88
    cites:
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:704.5h
        heading: State-Based Actions
        fingerprint: 7b24dc19a6
      - rule: cr@2026-04-17:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: regenerate-against-deathtouch
    en:
      question: >-
        Can a creature regenerate from deathtouch damage?
      verdict: >-
        A creature can regenerate from deathtouch damage: deathtouch destroys, and regeneration replaces
        that destruction.
      explanation: >-
        Set up the regeneration before the damage is dealt. One is enough even if the damage was also
        lethal by its amount.
      example: >-
        Drudge Skeletons blocks Typhoid Rats. You pay {B} before damage, and it survives, tapped.
      phrasings:
        - regen shield versus deathtouch
        - does deathtouch stop regeneration
        - regenerate twice against deathtouch?
        - troll blocks a deathtoucher
    fr:
      question: >-
        Une créature peut-elle se régénérer face au contact mortel ?
      verdict: >-
        Une créature peut se régénérer face au contact mortel : il détruit, et la régénération remplace
        cette destruction.
      explanation: >-
        Mettez la régénération en place avant les blessures. Une seule suffit, même si leur quantité était
        aussi mortelle.
      example: >-
        Les Squelettes serviles bloquent les Rats typhoïdiens. Vous payez {B} avant les blessures : ils
        survivent, engagés.
      phrasings:
        - bouclier de régé contre deathtouch
        - le contact mortel empêche la régénération
        - régénérer deux fois contre contact mortel ?
        - mon troll bloque un deathtouch
    concepts: [regenerate, deathtouch]
    cards:
      - name: Drudge Skeletons
        fr: Squelettes serviles
        fingerprint: '1684967979'
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
    cites:
      - rule: cr@2026-04-17:704.5h
        heading: State-Based Actions
        fingerprint: 7b24dc19a6
      - rule: cr@2026-04-17:701.19a
        heading: Regenerate
        fingerprint: b218747442
      - rule: cr@2026-04-17:704.7
        heading: State-Based Actions
        fingerprint: 99c8f01db2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: infect-against-indestructible
    en:
      question: >-
        Can infect or wither kill a creature that is indestructible or regenerates?
      verdict: >-
        Infect or wither kills a creature that is indestructible or regenerates if the -1/-1 counters
        bring its toughness to 0.
      explanation: >-
        That damage becomes counters, which stay from turn to turn. A creature with no toughness left
        goes to the graveyard without being destroyed.
      example: >-
        Darksteel Myr blocks Glistener Elf, gets a -1/-1 counter and dies.
      phrasings:
        - infect versus a god
        - wither damage on an indestructible blocker
        - regenerate from infect counters
        - does indestructible stop infect
    fr:
      question: >-
        L'infection ou la flétrissure peuvent-elles tuer une créature indestructible ou qui se régénère
        ?
      verdict: >-
        L'infection ou la flétrissure tue une créature indestructible ou qui se régénère si les marqueurs
        -1/-1 amènent son endurance à 0.
      explanation: >-
        Ces blessures deviennent des marqueurs, qui restent d'un tour à l'autre. Une créature dont l'endurance
        tombe à 0 va au cimetière sans être détruite.
      example: >-
        Le Myr de sombracier bloque l'Elfe luisant, reçoit un marqueur -1/-1 et meurt.
      phrasings:
        - infect contre un dieu
        - flétrissure sur un bloqueur indestructible
        - régénérer face aux marqueurs d'infection
        - l'indestructible arrête l'infect
    concepts: [infect|wither, indestructible|regenerate]
    cards:
      - name: Glistener Elf
        fr: Elfe luisant
        fingerprint: 1c2bd02ce3
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
    cites:
      - rule: cr@2026-04-17:702.90c
        heading: Infect
        fingerprint: 08082fe868
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-04-17:702.80a
        heading: Wither
        fingerprint: 8fbe8a49b9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-against-destroy-all
    en:
      question: >-
        Does an indestructible creature survive “destroy all creatures”, even with “can't be regenerated”?
      verdict: >-
        An indestructible creature survives “destroy all creatures”, even with “can't be regenerated”:
        it can't be destroyed, targeted or not.
      explanation: >-
        The spell still resolves and destroys the other creatures.
      example: >-
        Wrath of God leaves Darksteel Myr on the battlefield.
      phrasings:
        - wrath versus indestructible
        - board wipe kills my god?
        - can't be regenerated beats indestructible
        - give my team indestructible against a sweeper
    fr:
      question: >-
        Une créature indestructible survit-elle à « détruisez toutes les créatures », même avec « ne peuvent
        pas être régénérées » ?
      verdict: >-
        Une créature indestructible survit à « détruisez toutes les créatures », même avec « ne peuvent
        pas être régénérées » : elle ne peut pas être détruite, ciblée ou non.
      explanation: >-
        Le sort se résout quand même et détruit les autres créatures.
      example: >-
        La Colère de Dieu laisse le Myr de sombracier sur le champ de bataille.
      phrasings:
        - wrath contre indestructible
        - un board wipe tue mon dieu ?
        - ne peut pas être régénérée bat l'indestructible
        - rendre mon board indestructible contre une rase
    concepts: [indestructible, mass-removal, destroy|cant-regenerate|dies]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
    cites:
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-04-17:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
