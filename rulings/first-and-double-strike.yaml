title:
  en: First strike and double strike
  fr: Initiative et double initiative
rulings:
  - id: double-strike-kills-blocker-first
    en:
      question: >-
        My attacker with double strike kills its blocker with the first hit. Does the second hit reach
        the player?
      verdict: >-
        A double striker that kills its blocker with the first hit stays blocked: with no blocker left,
        its second hit deals nothing, unless it has trample.
      explanation: >-
        Both damage steps belong to one combat, and a blocked creature stays blocked throughout. It can
        damage only the creatures still blocking it.
      example: >-
        Fencing Ace is blocked by Llanowar Elves and kills them in the first step. The defending player
        takes nothing.
      phrasings:
        - double striker killed the chump, where does the second hit go
        - does regular damage go to face after first strike damage kills the blocker
        - double strike blocked by a 1/1 token
        - second strike with no blocker left
    fr:
      question: >-
        Mon attaquant avec la double initiative tue son bloqueur au premier coup. Le second touche-t-il
        le joueur ?
      verdict: >-
        Un attaquant avec la double initiative qui tue son bloqueur au premier coup reste bloqué : sans
        bloqueur en face, son second coup n'inflige rien, sauf s'il a le piétinement.
      explanation: >-
        Les deux étapes de blessures font partie du même combat, et une créature bloquée le reste jusqu'au
        bout. Elle ne peut blesser que les créatures qui la bloquent encore.
      example: >-
        L'As de l'escrime est bloqué par des Elfes de Llanowar et les tue à la première étape. Le joueur
        défenseur ne subit rien.
      phrasings:
        - ma double strike a tué le chump, où va le deuxième coup
        - les dégâts normaux vont au joueur si le bloqueur est mort à l'initiative
        - double initiative bloquée par un jeton 1/1
        - seconde frappe sans bloqueur
    concepts: [double-strike, block|blocker-removed]
    twins: [double-strike-with-trample]
    cards:
      - name: Fencing Ace
        fr: As de l'escrime
        fingerprint: c69d262ce9
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-08-07:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-strike-against-deathtouch
    en:
      question: >-
        A creature with first strike meets one with deathtouch in combat. Which one dies?
      verdict: >-
        In combat with a deathtouch creature, a creature with first strike is unharmed if its hit kills
        that creature first; otherwise the deathtouch damage destroys it.
      explanation: >-
        Deathtouch works only when damage is really dealt, and a creature killed in the first damage step
        never deals any. A creature with both abilities destroys what it hits before an ordinary creature
        can answer.
      example: >-
        Youthful Knight kills a blocking Typhoid Rats and is unharmed. Blocked by Vampire Nighthawk, a
        2/3, it fails to kill and then dies.
      phrasings:
        - does first strike beat deathtouch
        - deathtouch blocker dies to first strike damage, does it still kill my guy
        - creature with first strike and deathtouch together
        - double strike vs deathtouch rat
    fr:
      question: >-
        Une créature avec l'initiative affronte en combat une créature avec le contact mortel. Laquelle
        meurt ?
      verdict: >-
        Une créature avec l'initiative est indemne si son coup tue d'abord la créature avec le contact
        mortel qu'elle affronte ; sinon, les blessures de contact mortel la détruisent.
      explanation: >-
        Le contact mortel n'agit que si des blessures sont réellement infligées, et une créature tuée
        à la première étape n'en inflige pas. Une créature qui a les deux capacités détruit ce qu'elle
        blesse avant qu'une créature ordinaire ne riposte.
      example: >-
        Le Jeune chevalier tue les Rats typhoïdiens qui le bloquent et reste indemne. Bloqué par le Faucon
        de nuit vampire, un 2/3, il ne le tue pas, puis meurt.
      phrasings:
        - l'initiative bat le contact mortel
        - le bloqueur deathtouch meurt sur le first strike, il tue quand même ma créature
        - créature avec initiative et contact mortel à la fois
        - double initiative contre un rat deathtouch
    concepts: [first-strike|double-strike, deathtouch]
    cards:
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
      - name: Vampire Nighthawk
        fr: Faucon de nuit vampire
        fingerprint: d5ca7b4855
    cites:
      - rule: cr@2026-08-07:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: first-strike-gained-or-lost-mid-combat
    en:
      question: >-
        A creature gains or loses first strike after first-strike damage was dealt. Does it hit twice,
        or not at all?
      verdict: >-
        A creature that gains or loses first strike after first-strike damage deals its combat damage
        exactly once, unless it has double strike.
      explanation: >-
        The second damage step is for creatures that had neither first strike nor double strike when the
        first began, plus those with double strike now. To strike early, a creature must get first strike
        before the first damage step.
      example: >-
        After another creature's first-strike damage, you cast Sure Strike on your attacking Grizzly Bears.
        They still deal their damage, now 5, in the second step.
      phrasings:
        - give first strike after first strike damage
        - loses first strike between damage steps, does it deal damage again
        - can I make their creature skip its damage by granting first strike late
        - too late to gain first strike
    fr:
      question: >-
        Une créature acquiert ou perd l'initiative après les blessures d'initiative. Frappe-t-elle deux
        fois, ou pas du tout ?
      verdict: >-
        Une créature qui acquiert ou perd l'initiative après les blessures d'initiative inflige ses blessures
        de combat une seule fois, sauf si elle a la double initiative.
      explanation: >-
        La seconde étape concerne les créatures qui n'avaient ni l'initiative ni la double initiative
        au début de la première, et celles qui ont à présent la double initiative. Pour frapper en premier,
        il faut acquérir l'initiative avant la première étape.
      example: >-
        Après les blessures d'initiative d'une autre créature, vous lancez Frappe assurée sur vos Grizzlis
        attaquants. Ils infligent quand même leurs blessures, désormais 5, à la seconde étape.
      phrasings:
        - donner first strike après les dégâts d'initiative
        - elle perd l'initiative entre les deux étapes, elle retape
        - lui donner l'initiative trop tard l'empêche de blesser
        - trop tard pour gagner l'initiative
    concepts: [first-strike, gain-ability|lose-abilities]
    twins: [double-strike-gained-after-first-hit]
    cards:
      - name: Sure Strike
        fr: Frappe assurée
        fingerprint: d04a2b0a67
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.7c
        heading: First Strike
        fingerprint: 26972feb91
      - rule: cr@2026-08-07:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: double-strike-gained-after-first-hit
    en:
      question: >-
        A creature gains or loses double strike between the two combat damage steps. Does it deal damage
        in the second?
      verdict: >-
        Between the two damage steps, a first striker that gains double strike gets to hit again; a creature
        that loses double strike after its first hit does not.
      explanation: >-
        A creature that took part in the first step takes part in the second only if it has double strike
        at that time. A creature that had neither ability and gains double strike this late just deals
        its regular damage, once.
      example: >-
        An unblocked Youthful Knight deals 2 first-strike damage. You then cast Temur Battle Rage on it,
        and it deals 2 more.
      phrasings:
        - give double strike after first strike damage
        - they destroy my double strike equipment after the first hit
        - loses double strike mid combat
        - first striker gets double strike between the two hits
    fr:
      question: >-
        Une créature acquiert ou perd la double initiative entre les deux étapes de blessures. Frappe-t-elle
        à la seconde ?
      verdict: >-
        Entre les deux étapes de blessures, une créature avec l'initiative qui acquiert la double initiative
        refrappe ; celle qui la perd après son premier coup ne refrappe pas.
      explanation: >-
        Une créature qui a participé à la première étape ne participe à la seconde que si elle a alors
        la double initiative. Celle qui n'avait aucune des deux capacités et acquiert la double initiative
        si tard inflige seulement ses blessures normales, une fois.
      example: >-
        Un Jeune chevalier non bloqué inflige 2 blessures d'initiative. Vous lui lancez ensuite la Rage
        de bataille temurienne : il en inflige 2 de plus.
      phrasings:
        - donner double strike après les dégâts d'initiative
        - il détruit mon équipement double initiative après le premier coup
        - perdre la double initiative en plein combat
        - ma first strike gagne la double initiative entre les deux frappes
    concepts: [double-strike, gain-ability|lose-abilities]
    twins: [first-strike-gained-or-lost-mid-combat]
    cards:
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
      - name: Temur Battle Rage
        fr: Rage de bataille temurienne
        fingerprint: d2a33e2f29
    cites:
      - rule: cr@2026-08-07:702.4d
        heading: Double Strike
        fingerprint: e52c08a1aa
      - rule: cr@2026-08-07:702.4c
        heading: Double Strike
        fingerprint: 18645caedf
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: acting-between-damage-steps
    en:
      question: >-
        Can players cast spells between first-strike damage and regular combat damage?
      verdict: >-
        Players get priority after first-strike damage, and so can act before the regular combat damage
        is dealt.
      explanation: >-
        These are two separate steps. Abilities triggered by the first hit resolve before the second step,
        and a creature removed in between deals no regular damage.
      example: >-
        Youthful Knight deals 2 first-strike damage to the Serra Angel blocking it. You finish the Angel
        with Shock before it can hit back.
      phrasings:
        - is there a window after first strike damage
        - can I pump between the two hits of double strike
        - kill the double striker after its first hit
        - instant between first strike and normal damage
    fr:
      question: >-
        Peut-on lancer des sorts entre les blessures d'initiative et les blessures de combat normales
        ?
      verdict: >-
        Les joueurs reçoivent la priorité après les blessures d'initiative, et peuvent donc agir avant
        les blessures de combat normales.
      explanation: >-
        Ce sont deux étapes distinctes. Les capacités déclenchées par le premier coup se résolvent avant
        la seconde étape, et une créature éliminée entre-temps n'inflige pas de blessures normales.
      example: >-
        Le Jeune chevalier inflige 2 blessures d'initiative à l'Ange de Serra qui le bloque. Vous achevez
        l'Ange avec un Choc avant sa riposte.
      phrasings:
        - y a-t-il une fenêtre après les dégâts de first strike
        - je peux booster entre les deux frappes de la double initiative
        - tuer la double strike après son premier coup
        - éphémère entre initiative et dégâts normaux
    concepts: [first-strike|double-strike, respond|priority|cast-timing]
    twins: [no-response-to-combat-damage]
    cards:
      - name: Youthful Knight
        fr: Jeune chevalier
        fingerprint: b4bb2ae95c
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:510.3
        heading: Combat Damage Step
        fingerprint: 1f324e32f9
      - rule: cr@2026-08-07:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
      - rule: cr@2026-08-07:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
      - rule: cr@2026-08-07:117.4
        heading: Timing and Priority
        fingerprint: 1fb3d9ad32
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-double-strike
    en:
      question: >-
        How does double strike work?
      verdict: >-
        A creature with double strike deals combat damage twice: in the first-strike damage step, then
        again in the regular one.
      explanation: >-
        It must still be in combat, with double strike, to hit the second time. If the first hit kills
        its only blocker, it remains blocked: without trample, the second hit deals no damage to the player.
      example: >-
        Unblocked, Fencing Ace deals 1 damage and then 1 more. Blocked by a 1/1, it kills the blocker
        and deals nothing to the player.
      phrasings:
        - what does double strike do
        - first hit kills the blocker, does the second hit of double strike go to the player
        - does a double striker hit twice when unblocked
    fr:
      question: >-
        Comment fonctionne la double initiative ?
      verdict: >-
        Une créature avec la double initiative inflige ses blessures de combat deux fois : à l'étape de
        l'initiative, puis à l'étape normale.
      explanation: >-
        Pour frapper la seconde fois, elle doit être encore au combat et avoir encore la double initiative.
        Si le premier coup tue son seul bloqueur, elle reste bloquée : sans piétinement, le second coup
        n'inflige rien au joueur.
      example: >-
        Non bloqué, l'As de l'escrime inflige 1 blessure, puis 1 autre. Bloqué par une 1/1, il tue le
        bloqueur et n'inflige rien au joueur.
      phrasings:
        - la double initiative ça fait quoi
        - le premier coup tue le bloqueur, le deuxième coup de la double init passe sur le joueur ?
        - double strike tape deux fois sans bloqueur ?
    concepts: [double-strike]
    cards:
      - name: Fencing Ace
        fr: As de l'escrime
        fingerprint: c69d262ce9
    cites:
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:702.4c
        heading: Double Strike
        fingerprint: 18645caedf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-first-strike
    en:
      question: >-
        How does first strike work?
      verdict: >-
        A creature with first strike deals its combat damage in an earlier step, before creatures without
        first strike or double strike.
      explanation: >-
        A creature killed in that step deals no damage back, but one that survives still does. Two first
        strikers hit at the same time. Gaining or losing first strike between the two steps neither adds
        nor removes a hit.
      phrasings:
        - what does first strike do
        - does the other creature still hit back against first strike
        - both creatures have first strike, who hits first
    fr:
      question: >-
        Comment fonctionne l'initiative ?
      verdict: >-
        Une créature avec l'initiative inflige ses blessures de combat lors d'une étape antérieure, avant
        les créatures sans initiative ni double initiative.
      explanation: >-
        Une créature tuée à cette étape ne riposte pas, mais une survivante riposte. Deux créatures avec
        l'initiative frappent en même temps. Acquérir ou perdre l'initiative entre les deux étapes n'ajoute
        ni ne retire aucun coup.
      phrasings:
        - l'initiative sur une créature ça fait quoi
        - l'autre créature riposte quand même contre first strike ?
        - les deux créatures ont l'initiative, qui tape en premier
    concepts: [first-strike]
    cites:
      - rule: cr@2026-08-07:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-08-07:702.7c
        heading: First Strike
        fingerprint: 26972feb91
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
      - rule: cr@2026-08-07:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:704.3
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
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-08-07:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-08-07:510.2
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
      - rule: cr@2026-08-07:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:704.5g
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
      - rule: cr@2026-08-07:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:704.3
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
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:510.1c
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
    concepts: [double-strike, damage-trigger|trigger-count|once-or-each]
    cites:
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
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
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-08-07:701.14d
        heading: Fight
        fingerprint: 3686fa6339
      - rule: cr@2026-08-07:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-08-07:702.19a
        heading: Trample
        fingerprint: f66380f870
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
