title:
  en: Combat damage and trample
  fr: Blessures de combat et piétinement
rulings:
  - id: trample-with-deathtouch
    en:
      question: >-
        My attacker has both trample and deathtouch. How much damage must go to the blockers?
      verdict: >-
        An attacker with trample and deathtouch needs to assign only 1 damage to each blocker; all the
        rest can trample over.
      explanation: >-
        Trample only asks for lethal damage on every blocker, and from a deathtouch source a single point
        counts as lethal whatever the toughness. That point then destroys the blocker.
      example: >-
        Colossal Dreadmaw, a 6/6 carrying Basilisk Collar, is blocked by Craw Wurm. You can assign 1 to
        the Wurm, which dies, and 5 to the player.
      phrasings:
        - deathtouch plus trample how much goes through
        - can I put just one point on the blocker and the rest to face
        - my 6/6 deathtouch trampler is blocked by a 5/5, what does the opponent take
        - trample and deathtouch against two blockers
    fr:
      question: >-
        Mon attaquant a le piétinement et le contact mortel. Combien de blessures dois-je attribuer aux
        bloqueurs ?
      verdict: >-
        Pour un attaquant avec le piétinement et le contact mortel, 1 blessure par bloqueur suffit ; tout
        le reste peut passer.
      explanation: >-
        Le piétinement exige seulement des blessures mortelles sur chaque bloqueur, et avec le contact
        mortel une seule blessure est mortelle, quelle que soit l'endurance. Cette blessure détruit ensuite
        le bloqueur.
      example: >-
        Le Gueuleffroi colossal, un 6/6 équipé du Collier de basilic, est bloqué par la Guivre vorace.
        Vous pouvez attribuer 1 blessure à la Guivre, qui meurt, et 5 au joueur.
      phrasings:
        - deathtouch et trample, combien de dégâts passent
        - je peux mettre un seul point au bloqueur et le reste dans la tête
        - ma 6/6 contact mortel piétinement est bloquée par une 5/5, l'adversaire prend combien
        - piétinement contact mortel contre deux bloqueurs
    concepts: [trample, deathtouch]
    twins: [trample-into-indestructible, trample-into-protection]
    cards:
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Basilisk Collar
        fr: Collier de basilic
        fingerprint: 90a76c5f88
      - name: Craw Wurm
        fr: Guivre vorace
        fingerprint: 2d525e1b00
    cites:
      - rule: cr@2026-08-07:702.2c
        heading: Deathtouch
        fingerprint: f3207b4ab4
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trample-blocker-gone
    en:
      question: >-
        My attacker with trample was blocked, and the blocker is gone before damage. Where does the damage
        go?
      verdict: >-
        With no blocker left, a trampler deals all its damage to the player or planeswalker it is attacking.
      explanation: >-
        The attacker still counts as blocked, but no creature is left that needs lethal damage, so trample
        sends everything through. If another blocker remains, that one must be assigned lethal damage
        first.
      example: >-
        Colossal Dreadmaw is blocked by Grizzly Bears, which you destroy with Murder. The defending player
        takes 6.
      phrasings:
        - I killed the blocker, does my trampler hit face
        - opponent sacrifices the chump blocker against trample
        - does trample damage go through if the blocking creature is bounced
        - trample blocker removed full damage
    fr:
      question: >-
        Mon attaquant avec le piétinement a été bloqué, et le bloqueur disparaît avant les blessures.
        Où vont-elles ?
      verdict: >-
        Sans bloqueur restant, la créature avec le piétinement inflige toutes ses blessures au joueur
        ou au planeswalker attaqué.
      explanation: >-
        L'attaquant reste bloqué, mais plus aucune créature ne réclame de blessures mortelles : le piétinement
        fait tout passer. S'il reste un autre bloqueur, il faut d'abord lui attribuer des blessures mortelles.
      example: >-
        Le Gueuleffroi colossal est bloqué par des Grizzlis, que vous détruisez avec Homicide. Le joueur
        défenseur subit 6 blessures.
      phrasings:
        - j'ai tué le bloqueur, mon trample passe en entier
        - l'adversaire sacrifie son chump bloqueur face au piétinement
        - les dégâts de piétinement passent si le bloqueur est bounce
        - piétinement bloqueur retiré du combat
    concepts: [trample, blocker-removed]
    twins: [blocked-blocker-gone]
    cards:
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trample-into-protection
    en:
      question: >-
        My trampler is blocked by a creature that has protection from it, or that is shielded from damage
        in another way. Does anything get through?
      verdict: >-
        Against a blocker with protection or other damage prevention, a trampler assigns what would normally
        be lethal, though it's prevented; the excess tramples over.
      explanation: >-
        Assigning damage ignores prevention. The blocker's share is prevented and it survives, but its
        protection does nothing for the player behind it.
      example: >-
        Colossal Dreadmaw is blocked by Grizzly Bears, given protection from green by Gods Willing. You
        assign 2 to the Bears, which is prevented, and 4 to the player.
      phrasings:
        - does a pro-green blocker soak up all the trample damage
        - trample versus protection
        - damage to the blocker is prevented, do I still trample over
        - my protected 2/2 blocks a 6/6 trampler, how much do I take
    fr:
      question: >-
        Ma créature avec le piétinement est bloquée par une créature protégée contre elle, ou à l'abri
        des blessures d'une autre façon. Quelque chose passe-t-il ?
      verdict: >-
        Avec le piétinement, attribuez à un bloqueur couvert par une protection ou une autre prévention
        ce qui serait normalement mortel, même si c'est prévenu ; le surplus passe.
      explanation: >-
        L'attribution des blessures ne tient pas compte de la prévention. La part du bloqueur est prévenue
        et il survit, mais sa protection ne couvre pas le joueur.
      example: >-
        Le Gueuleffroi colossal est bloqué par des Grizzlis protégés contre le vert par À la grâce des
        dieux. Vous attribuez aux Grizzlis 2 blessures, qui sont prévenues, et 4 au joueur.
      phrasings:
        - un bloqueur pro vert absorbe tout le trample
        - piétinement contre protection
        - les dégâts sur le bloqueur sont prévenus, je piétine quand même
        - ma 2/2 protégée bloque une 6/6 piétinement, je prends combien
    concepts: [trample, protection|prevention]
    twins: [trample-with-deathtouch]
    cards:
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Gods Willing
        fr: À la grâce des dieux
        fingerprint: 9f4540c97d
    cites:
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.16e
        heading: Protection
        fingerprint: 0755070d7a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trample-into-indestructible
    en:
      question: >-
        My trampler is blocked by an indestructible creature. Does the blocker absorb everything?
      verdict: >-
        A trampler assigns an indestructible blocker what would be lethal if it weren't indestructible,
        and the rest tramples over.
      explanation: >-
        Trample looks at toughness and damage already marked, not at whether the blocker will really die.
        If the attacker also has deathtouch, 1 is enough. The blocker survives either way.
      example: >-
        Darksteel Myr, a 0/1, blocks Colossal Dreadmaw. You assign 1 to the Myr and 5 to the player.
      phrasings:
        - trample vs indestructible blocker
        - does an indestructible wall stop all trample damage
        - what counts as lethal for trample when the blocker can't be destroyed
        - deathtouch trampler blocked by an indestructible guy
    fr:
      question: >-
        Ma créature avec le piétinement est bloquée par une créature indestructible. Le bloqueur absorbe-t-il
        tout ?
      verdict: >-
        Avec le piétinement, attribuez à un bloqueur indestructible ce qui serait mortel sans l'indestructible,
        et le reste passe.
      explanation: >-
        Le piétinement regarde l'endurance et les blessures déjà marquées, pas si le bloqueur mourra vraiment.
        Si l'attaquant a aussi le contact mortel, 1 blessure suffit. Le bloqueur survit dans tous les
        cas.
      example: >-
        Le Myr de sombracier, un 0/1, bloque le Gueuleffroi colossal. Vous attribuez 1 blessure au Myr
        et 5 au joueur.
      phrasings:
        - trample contre bloqueur indestructible
        - un mur indestructible arrête tous les dégâts de piétinement
        - c'est quoi des blessures mortelles si le bloqueur ne peut pas être détruit
        - piétinement contact mortel bloqué par une indestructible
    concepts: [trample, indestructible]
    twins: [trample-with-deathtouch]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:702.2c
        heading: Deathtouch
        fingerprint: f3207b4ab4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: double-strike-with-trample
    en:
      question: >-
        How does a blocked attacker with double strike and trample assign its damage?
      verdict: >-
        An attacker with double strike and trample tramples in both damage steps. If the first hit kills
        all blockers, the whole second hit goes through.
      explanation: >-
        In the first step, assign lethal damage to the blockers and the excess to the player. In the second,
        a surviving blocker needs only what is still missing for lethal, since the first hit stays marked
        on it.
      example: >-
        Temur Battle Rage gives double strike to Colossal Dreadmaw, blocked by Grizzly Bears. First step:
        2 to the Bears and 4 to the player. Second step: 6 to the player.
      phrasings:
        - double strike trample math
        - do I have to assign to the blocker again on the second hit
        - chump blocking a double striking trampler, how much do I take
        - does the second strike all go to face with trample
    fr:
      question: >-
        Comment un attaquant bloqué avec la double initiative et le piétinement attribue-t-il ses blessures
        ?
      verdict: >-
        Un attaquant avec la double initiative et le piétinement piétine aux deux étapes de blessures.
        Si le premier coup tue tous les bloqueurs, le second passe en entier.
      explanation: >-
        À la première étape, attribuez des blessures mortelles aux bloqueurs et le surplus au joueur.
        À la seconde, un bloqueur survivant ne réclame que le complément, car le premier coup reste marqué
        sur lui.
      example: >-
        La Rage de bataille temurienne donne la double initiative au Gueuleffroi colossal, bloqué par
        des Grizzlis. Première étape : 2 aux Grizzlis et 4 au joueur. Seconde étape : 6 au joueur.
      phrasings:
        - calcul double strike et trample
        - dois-je réattribuer au bloqueur pour la deuxième frappe
        - je chump une double initiative piétinement, je prends combien
        - le second coup va entièrement au joueur avec le piétinement
    concepts: [double-strike, trample]
    twins: [double-strike-kills-blocker-first]
    cards:
      - name: Temur Battle Rage
        fr: Rage de bataille temurienne
        fingerprint: d2a33e2f29
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
      - rule: cr@2026-08-07:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: no-response-to-combat-damage
    en:
      question: >-
        Can I let my creature assign its combat damage, then sacrifice or save it before the damage is
        dealt?
      verdict: >-
        Combat damage does not use the stack: nobody can act between its assignment and its being dealt.
      explanation: >-
        The last chance to act is in the declare blockers step, or between the two damage steps if there
        are two. A creature sacrificed or returned to hand before its damage step deals no combat damage.
      example: >-
        Sakura-Tribe Elder blocks Llanowar Elves. Either it trades with the Elves or you sacrifice it
        for a land; you can't have both.
      phrasings:
        - damage on the stack then sac
        - can I respond to combat damage
        - block and sacrifice, does my blocker still deal its damage
        - pump after seeing how damage is assigned
    fr:
      question: >-
        Puis-je laisser ma créature attribuer ses blessures de combat, puis la sacrifier ou la sauver
        avant qu'elles soient infligées ?
      verdict: >-
        Les blessures de combat n'utilisent pas la pile : personne n'agit entre leur attribution et le
        moment où elles sont infligées.
      explanation: >-
        La dernière occasion d'agir est l'étape de déclaration des bloqueurs, ou l'intervalle entre les
        deux étapes de blessures s'il y en a deux. Une créature sacrifiée ou renvoyée en main avant son
        étape de blessures n'inflige pas de blessures de combat.
      example: >-
        L'Ancêtre de la tribu Sakura bloque des Elfes de Llanowar. Soit il s'échange contre eux, soit
        vous le sacrifiez pour un terrain ; pas les deux.
      phrasings:
        - dégâts dans la pile puis je sacrifie
        - peut-on répondre aux blessures de combat
        - je bloque et je sacrifie, mon bloqueur fait quand même ses dégâts
        - booster après avoir vu la répartition des blessures
    concepts: [combat-damage, respond|stack|sacrifice]
    twins: [acting-between-damage-steps]
    cards:
      - name: Sakura-Tribe Elder
        fr: Ancêtre de la tribu Sakura
        fingerprint: e85547dea7
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:510.1
        heading: Combat Damage Step
        fingerprint: 5a5679404f
      - rule: cr@2026-08-07:509.2
        heading: Declare Blockers Step
        fingerprint: e8ec467b49
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: dividing-damage-among-blockers
    en:
      question: >-
        Several creatures block my attacker. How is its damage divided?
      verdict: >-
        When several creatures block your attacker, you divide its damage among them as you like; there
        is no damage assignment order any more.
      explanation: >-
        You choose in the combat damage step, after any tricks, and need not give one blocker lethal damage
        before the next. The blockers deal their damage at the same moment. Only trampling over to the
        player requires lethal damage on every blocker.
      example: >-
        Hill Giant is blocked by Grizzly Bears and Llanowar Elves. It can deal 2 and 1 to kill both, or
        split its 3 damage any other way.
      phrasings:
        - double block who chooses where the damage goes
        - do I still order blockers
        - gang block, does my attacker deal its full power to each one
        - can I spread damage without killing the first blocker
    fr:
      question: >-
        Plusieurs créatures bloquent mon attaquant. Comment ses blessures sont-elles réparties ?
      verdict: >-
        Si plusieurs créatures bloquent votre attaquant, vous répartissez ses blessures entre elles à
        votre guise ; l'ordre d'attribution des blessures n'existe plus.
      explanation: >-
        Vous choisissez à l'étape des blessures de combat, après les éventuels sorts, sans devoir attribuer
        des blessures mortelles à un bloqueur avant le suivant. Les bloqueurs infligent leurs blessures
        au même moment. Seul le piétinement vers le joueur exige des blessures mortelles sur chaque bloqueur.
      example: >-
        Le Géant des collines est bloqué par des Grizzlis et des Elfes de Llanowar. Il peut infliger 2
        et 1 pour tuer les deux, ou répartir ses 3 blessures autrement.
      phrasings:
        - double bloc, qui choisit où vont les dégâts
        - faut-il encore ordonner les bloqueurs
        - bloqué à plusieurs, mon attaquant inflige sa force à chacun
        - répartir les dégâts sans tuer le premier bloqueur
    concepts: [multiple-blockers]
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
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
    history:
      - date: 2015-01-23
        en: The attacking player put the blockers in order as soon as they were declared, and had to assign
          lethal damage to each before moving on to the next.
        fr: Le joueur attaquant ordonnait les bloqueurs dès leur déclaration, et devait attribuer des
          blessures mortelles à chacun avant de passer au suivant.
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-trample
    en:
      question: >-
        How does trample work?
      verdict: >-
        Once an attacker with trample assigns lethal damage to all its blockers, the rest may go to the
        player, planeswalker or battle it attacks.
      explanation: >-
        Lethal damage takes account of damage the blocker already has, but not of prevention or other
        effects that change the damage dealt. Trample does nothing when the creature blocks or deals noncombat
        damage.
      example: >-
        Colossal Dreadmaw, a 6/6, is blocked by Grizzly Bears: it can assign 2 to the Bears and 4 to the
        player.
      phrasings:
        - what does trample do
        - how much damage tramples over a blocker
        - does trample work when blocking
    fr:
      question: >-
        Comment fonctionne le piétinement ?
      verdict: >-
        Un attaquant avec le piétinement qui attribue des blessures mortelles à tous ses bloqueurs peut
        attribuer le reste au joueur, au planeswalker ou à la bataille qu'il attaque.
      explanation: >-
        Les blessures mortelles tiennent compte de celles que le bloqueur a déjà, mais pas de la prévention
        ni des autres effets qui modifient les blessures infligées. Le piétinement ne fait rien quand
        la créature bloque ou inflige des blessures hors combat.
      example: >-
        Le Gueuleffroi colossal, 6/6, est bloqué par les Grizzlis : il peut leur attribuer 2 blessures
        et en attribuer 4 au joueur.
      phrasings:
        - le piétinement ça fait quoi
        - combien de dégâts passent avec trample
        - le piétinement marche en bloquant ?
    concepts: [trample]
    cards:
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.19a
        heading: Trample
        fingerprint: f66380f870
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-banding
    en:
      question: >-
        How does banding work?
      verdict: >-
        Your creature with banding can attack in a band that is blocked as one, and you divide the combat
        damage of the creatures blocking it or blocked by it.
      explanation: >-
        An attacking band holds any number of creatures with banding and at most one without. Blocking
        one member blocks them all, even those with evasion. On defense there is no band: one blocker
        with banding is enough for you to divide the attacker's damage among its blockers.
      phrasings:
        - can someone explain banding
        - how many creatures without banding can attack in a band
        - who assigns damage when a blocker has banding
    fr:
      question: >-
        Comment fonctionne « banding » ?
      verdict: >-
        Votre créature avec « banding » peut attaquer en bande, bloquée comme un tout, et vous répartissez
        les blessures de combat des créatures qui la bloquent ou qu'elle bloque.
      explanation: >-
        Une bande attaquante réunit autant de créatures avec banding que voulu, et au plus une sans. Bloquer
        un membre les bloque tous, même ceux qui ont une capacité d'évasion. En défense, il n'y a pas
        de bande : un seul bloqueur avec banding suffit pour que vous répartissiez les blessures de l'attaquant
        entre ses bloqueurs.
      phrasings:
        - quelqu'un peut expliquer banding
        - combien de créatures sans banding peuvent attaquer en bande
        - qui répartit les dégâts quand un bloqueur a banding
    concepts: [banding]
    cites:
      - rule: cr@2026-08-07:702.22c
        heading: Banding
        fingerprint: 65beda6a4b
      - rule: cr@2026-08-07:702.22h
        heading: Banding
        fingerprint: d322ff3832
      - rule: cr@2026-08-07:702.22j
        heading: Banding
        fingerprint: c29e7221d1
      - rule: cr@2026-08-07:702.22k
        heading: Banding
        fingerprint: 22b21366f0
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
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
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
      - rule: cr@2026-08-07:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-08-07:702.19a
        heading: Trample
        fingerprint: f66380f870
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: no-spillover-without-trample
    en:
      question: >-
        A small creature blocks my big attacker. Does the leftover damage hit the player?
      verdict: >-
        Without trample, a blocked attacker deals no combat damage to the player, however small the blocker
        is.
      explanation: >-
        All its damage goes to the creatures blocking it. A player also loses no life just because a creature
        of theirs is damaged or dies.
      example: >-
        Llanowar Elves blocks Hill Giant. The Elves are dealt all 3 damage and the defending player none.
      phrasings:
        - does extra damage carry over to the player
        - can a 1/1 block a 10/10 and stop all the damage
        - do I take the difference when I chump block
        - does overkill damage go face without trample
    fr:
      question: >-
        Une petite créature bloque mon gros attaquant. Le reste des blessures touche-t-il le joueur ?
      verdict: >-
        Sans piétinement, un attaquant bloqué n'inflige aucune blessure de combat au joueur, aussi petit
        que soit le bloqueur.
      explanation: >-
        Toutes ses blessures vont aux créatures qui le bloquent. Un joueur ne perd pas non plus de points
        de vie du seul fait qu'une de ses créatures est blessée ou meurt.
      example: >-
        Les Elfes de Llanowar bloquent le Géant des collines. Ils subissent les 3 blessures, et le joueur
        défenseur aucune.
      phrasings:
        - le surplus de dégâts passe sur le joueur
        - une 1/1 peut bloquer une 10/10 et tout arrêter
        - je prends la différence quand je chump
        - les dégâts en trop passent sans piétinement
    concepts: [block, excess-damage|damage-assignment|combat-damage]
    twins: [keyword-trample]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: combat-damage-is-mandatory
    en:
      question: >-
        Can my creature deal less combat damage than its power, or pull out of combat?
      verdict: >-
        A creature in combat must assign combat damage equal to its whole power. Once attackers or blockers
        are declared, you can't withdraw one without an effect.
      explanation: >-
        You choose only how the damage is divided, when there are several blockers or the attacker has
        trample.
      example: >-
        An unblocked Serra Angel deals 4, even to a player you would rather spare. Colossal Dreadmaw may
        put all 6 on its blocker, but can't deal just 3.
      phrasings:
        - can I choose to deal no damage
        - can I deal less damage so the blocker survives
        - can I call off my attack after seeing the blocks
        - does my blocker have to deal damage back
        - can I take my creature out of combat
        - do I have to assign all the damage
    fr:
      question: >-
        Ma créature peut-elle infliger moins que sa force, ou se retirer du combat ?
      verdict: >-
        Une créature au combat doit attribuer des blessures égales à toute sa force. Une fois déclarés,
        un attaquant ou un bloqueur ne se retirent pas sans un effet.
      explanation: >-
        Vous ne choisissez que la répartition, quand il y a plusieurs bloqueurs ou que l'attaquant a le
        piétinement.
      example: >-
        Un Ange de Serra non bloqué inflige 4 blessures, même à un joueur que vous voudriez épargner.
        Le Gueuleffroi colossal peut mettre ses 6 sur son bloqueur, mais pas en infliger seulement 3.
      phrasings:
        - puis-je choisir de ne pas infliger de blessures
        - puis-je faire moins de dégâts pour que le bloqueur survive
        - puis-je annuler mon attaque après avoir vu les bloqueurs
        - mon bloqueur est-il obligé de riposter
        - puis-je retirer ma créature du combat
        - suis-je obligé d'attribuer toutes les blessures
    concepts: [must-or-may, combat-damage|damage-assignment]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:506.4
        heading: Combat Phase
        fingerprint: 800af449fc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: keyword-gained-after-blocks-works
    en:
      question: >-
        Does trample or deathtouch work if my creature gains it after blockers are declared?
      verdict: >-
        Trample, deathtouch, lifelink and first strike work if gained after blocks but before the combat
        damage step: they matter only when damage is assigned or dealt.
      explanation: >-
        Abilities that restrict blocking, such as flying, come too late by then.
      example: >-
        Cast Embercleave after blocks, and your blocked attacker has trample and double strike for that
        combat's damage.
      phrasings:
        - can I give trample after they block
        - does deathtouch work if I add it after blockers
        - is it too late to give lifelink after blocks
        - can I give first strike after blockers are declared
    fr:
      question: >-
        Le piétinement ou le contact mortel fonctionne-t-il si ma créature l'acquiert après les blocages
        ?
      verdict: >-
        Piétinement, contact mortel, lien de vie et initiative fonctionnent s'ils sont acquis après les
        blocages mais avant l'étape des blessures : ils ne comptent qu'à ce moment.
      explanation: >-
        Les capacités qui restreignent le blocage, comme le vol, arrivent alors trop tard.
      example: >-
        Lancez Taillebraise après les blocages, et votre attaquant bloqué a le piétinement et la double
        initiative pour les blessures de ce combat.
      phrasings:
        - puis-je donner le piétinement après son blocage
        - le contact mortel marche si je l'ajoute après les bloqueurs
        - est-il trop tard pour donner le lien de vie après les blocages
        - puis-je donner l'initiative après la déclaration des bloqueurs
    concepts: [after-blocks, trample|deathtouch|lifelink|first-strike, gain-ability]
    twins: [evasion-gained-after-blocks]
    cards:
      - name: Embercleave
        fr: Taillebraise
        fingerprint: 247c1ca465
    cites:
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:509.2
        heading: Declare Blockers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:510.1
        heading: Combat Damage Step
        fingerprint: 5a5679404f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-by-toughness-keeps-power
    en:
      question: >-
        My creature assigns combat damage equal to its toughness. Does that change its power, or its
        damage in a fight?
      verdict: >-
        Assigning combat damage by toughness doesn't change a creature's power. Fights, “damage equal to
        its power” and anything else that reads power use its real power.
      explanation: >-
        Such an effect changes only the amount assigned in the combat damage step. Damage from a fight
        is not combat damage.
      example: >-
        Doran, the Siege Tower is 0/5. It deals 5 damage in combat, but none when it fights.
      phrasings:
        - does it fight with its toughness instead of its power
        - damage equal to toughness rather than power, does it work for fight
        - does assigning damage with toughness change power
        - it deals damage with its toughness, what does equal to its power use
    fr:
      question: >-
        Ma créature attribue ses blessures de combat selon son endurance. Cela change-t-il sa force, ou
        ses blessures quand elle se bat ?
      verdict: >-
        Attribuer les blessures de combat selon l'endurance ne change pas la force. Se battre, les «
        blessures égales à sa force » et tout ce qui lit la force utilisent sa vraie force.
      explanation: >-
        Un tel effet ne change que la quantité attribuée à l'étape des blessures de combat. Se battre
        n'inflige pas de blessures de combat.
      example: >-
        Doran, la Tour de siège est 0/5. Il inflige 5 blessures au combat, mais aucune quand il se bat.
      phrasings:
        - se bat-elle avec son endurance au lieu de sa force
        - blessures égales à l'endurance à la place de la force, ça marche pour se battre ?
        - attribuer les blessures selon l'endurance change la force ?
        - elle tape avec son endurance, que vaut sa force pour un sort
    concepts: [damage-by-toughness]
    cards:
      - name: Doran, the Siege Tower
        fr: Doran, la Tour de siège
        fingerprint: 2d40a26c82
    cites:
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-08-07:613.11
        heading: Interaction of Continuous Effects
        fingerprint: 46d126b6a0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
