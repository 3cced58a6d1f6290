title:
  en: Combat
  fr: Combat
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
      - rule: cr@2026-04-17:702.2c
        heading: Deathtouch
        fingerprint: f3207b4ab4
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blocked-blocker-gone
    en:
      question: >-
        My attacker was blocked, and the blocker is gone before damage. Does it hit the player?
      verdict: >-
        A blocked attacker stays blocked and, with no blocker left, deals no combat damage, unless it
        has trample.
      explanation: >-
        Being blocked is settled when blockers are declared, and taking the blocker away does not undo
        it. To get the damage through, remove the would-be blocker before blocks.
      example: >-
        Sakura-Tribe Elder blocks Craw Wurm, then is sacrificed to fetch a land. The Wurm deals no damage.
      phrasings:
        - I killed the blocker after blocks, does my creature go through
        - chump block then sacrifice, do I still take damage
        - is it still blocked if the blocking creature is bounced
        - blocker dies before combat damage
    fr:
      question: >-
        Mon attaquant a été bloqué, et le bloqueur disparaît avant les blessures. Touche-t-il le joueur
        ?
      verdict: >-
        Un attaquant bloqué reste bloqué et, s'il n'a plus de bloqueur en face, n'inflige aucune blessure
        de combat, sauf s'il a le piétinement.
      explanation: >-
        L'état « bloqué » est fixé à la déclaration des bloqueurs, et retirer le bloqueur ne l'annule
        pas. Pour que les blessures passent, éliminez le bloqueur potentiel avant les blocages.
      example: >-
        L'Ancêtre de la tribu Sakura bloque la Guivre vorace, puis est sacrifié pour chercher un terrain.
        La Guivre n'inflige aucune blessure.
      phrasings:
        - j'ai tué le bloqueur après les blocs, ma créature passe
        - je chump bloque puis je sacrifie, je prends quand même les dégâts
        - est-elle toujours bloquée si le bloqueur est renvoyé en main
        - le bloqueur meurt avant les blessures de combat
    concepts: [blocker-removed]
    twins: [trample-blocker-gone]
    cards:
      - name: Sakura-Tribe Elder
        fr: Ancêtre de la tribu Sakura
        fingerprint: e85547dea7
      - name: Craw Wurm
        fr: Guivre vorace
        fingerprint: 2d525e1b00
    cites:
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-04-17:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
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
      - rule: cr@2026-04-17:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
      - rule: cr@2026-04-17:509.1h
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
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-04-17:702.16e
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
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-04-17:702.2c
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
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-04-17:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
      - rule: cr@2026-04-17:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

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
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-04-17:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-04-17:702.19d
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
      - rule: cr@2026-04-17:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:704.5g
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
      - rule: cr@2026-04-17:702.7c
        heading: First Strike
        fingerprint: 26972feb91
      - rule: cr@2026-04-17:510.4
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
      - rule: cr@2026-04-17:702.4d
        heading: Double Strike
        fingerprint: e52c08a1aa
      - rule: cr@2026-04-17:702.4c
        heading: Double Strike
        fingerprint: 18645caedf
      - rule: cr@2026-04-17:702.4b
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
      - rule: cr@2026-04-17:510.3
        heading: Combat Damage Step
        fingerprint: 1f324e32f9
      - rule: cr@2026-04-17:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
      - rule: cr@2026-04-17:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
      - rule: cr@2026-04-17:117.4
        heading: Timing and Priority
        fingerprint: 1fb3d9ad32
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
      - rule: cr@2026-04-17:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-04-17:510.1
        heading: Combat Damage Step
        fingerprint: 5a5679404f
      - rule: cr@2026-04-17:509.2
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
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-04-17:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-04-17:702.19b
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

  - id: tapped-after-declared-in-combat
    en:
      question: >-
        A creature that is already attacking or blocking becomes tapped or untapped. Does it still deal
        combat damage?
      verdict: >-
        Tapping or untapping a creature that is already attacking or blocking changes nothing: it stays
        in combat and deals its damage.
      explanation: >-
        Being untapped matters only for the declaration. So a blocker can use a {T} ability and still
        deal its combat damage.
      example: >-
        Prodigal Pyromancer blocks Grizzly Bears, then taps to deal 1 to them. Its 1 combat damage finishes
        them off.
      phrasings:
        - do tapped blockers deal damage
        - block then tap for an ability
        - does untapping an attacker take it out of combat
        - they tap my creature after it blocked
    fr:
      question: >-
        Une créature déjà attaquante ou bloqueuse devient engagée ou dégagée. Inflige-t-elle quand même
        ses blessures de combat ?
      verdict: >-
        Engager ou dégager une créature déjà attaquante ou bloqueuse ne change rien : elle reste au combat
        et inflige ses blessures.
      explanation: >-
        Être dégagée ne compte que pour la déclaration. Un bloqueur peut donc utiliser une capacité avec
        {T} et infliger quand même ses blessures de combat.
      example: >-
        Le Pyromancien sybarite bloque des Grizzlis, puis s'engage pour leur infliger 1 blessure. Sa blessure
        de combat les achève.
      phrasings:
        - un bloqueur engagé fait-il des dégâts
        - bloquer puis s'engager pour une capacité
        - dégager un attaquant le retire du combat
        - il tape ma créature après qu'elle a bloqué
    concepts: [tap|untap|tap-cost, combat-damage|removed-from-combat]
    twins: [tapped-before-attack-or-block]
    cards:
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
      - rule: cr@2026-04-17:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tapped-before-attack-or-block
    en:
      question: >-
        Can I stop a creature from attacking or blocking by tapping it?
      verdict: >-
        A tapped creature can't be declared as an attacker or blocker; tapping it after the declaration
        is too late to stop it.
      explanation: >-
        Tap a would-be attacker in the beginning of combat step at the latest, and a would-be blocker
        in the declare attackers step at the latest. A creature already declared stays in combat when
        tapped.
      example: >-
        In your opponent's beginning of combat step, you tap their Serra Angel with Icy Manipulator. It
        can't attack.
      phrasings:
        - can a tapped creature block
        - when do I use my tapper to stop an attack
        - tap it in response to the attack
        - I tapped my elf for mana, can it still block
    fr:
      question: >-
        Puis-je empêcher une créature d'attaquer ou de bloquer en l'engageant ?
      verdict: >-
        Une créature engagée ne peut pas être déclarée attaquante ou bloqueuse ; l'engager après la déclaration
        ne l'arrête plus.
      explanation: >-
        Engagez un attaquant potentiel au plus tard à l'étape de début de combat, et un bloqueur potentiel
        au plus tard à l'étape de déclaration des attaquants. Une créature déjà déclarée reste au combat
        si on l'engage.
      example: >-
        À l'étape de début de combat de votre adversaire, vous engagez son Ange de Serra avec le Manipulateur
        glacial. L'Ange ne peut pas attaquer.
      phrasings:
        - une créature engagée peut-elle bloquer
        - quand utiliser mon tappeur pour empêcher une attaque
        - l'engager en réponse à l'attaque
        - j'ai tapé mon elfe pour du mana, il peut encore bloquer
    concepts: [tap, attack|block]
    twins: [tapped-after-declared-in-combat]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
    cites:
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: evasion-gained-after-blocks
    en:
      question: >-
        My attacker gains flying or “can't be blocked” after it was blocked. Is the block undone?
      verdict: >-
        Gaining flying or “can't be blocked” after being blocked doesn't undo the block: blocks are checked
        only as they are declared.
      explanation: >-
        The same goes for making the blocker unable to block once it is blocking. Use such effects in
        the declare attackers step at the latest.
      example: >-
        Hill Giant blocks your Grizzly Bears. Casting Jump on the Bears now does not save them.
      phrasings:
        - give flying in response to the block
        - make it unblockable after blockers are declared
        - can't block effect on a creature that already blocked
        - attacker gets evasion once blocked
    fr:
      question: >-
        Mon attaquant acquiert le vol ou « ne peut pas être bloqué » après avoir été bloqué. Le blocage
        est-il annulé ?
      verdict: >-
        Acquérir le vol ou « ne peut pas être bloqué » après avoir été bloqué n'annule pas le blocage
        : les blocages ne sont vérifiés qu'à leur déclaration.
      explanation: >-
        Il en va de même si l'on interdit de bloquer à une créature qui bloque déjà. Utilisez ces effets
        au plus tard à l'étape de déclaration des attaquants.
      example: >-
        Le Géant des collines bloque vos Grizzlis. Leur lancer Saut maintenant ne les sauve pas.
      phrasings:
        - donner le vol en réponse au bloc
        - la rendre imblocable après la déclaration des bloqueurs
        - effet ne peut pas bloquer sur une créature qui bloque déjà
        - l'attaquant gagne flying une fois bloqué
    concepts: [flying|menace|block-restriction, gain-ability, block]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Jump
        fr: Saut
        fingerprint: 839cffe385
    cites:
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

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
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:509.1a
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
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:702.10c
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
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-04-17:702.122a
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
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: must-attack-but-cannot
    en:
      question: >-
        A creature must attack if able, but it is tapped, summoning sick or under a “can't attack” effect.
        What happens?
      verdict: >-
        A creature that must attack if able doesn't attack if it is tapped, summoning sick or forbidden
        to: a requirement never overrides a restriction.
      explanation: >-
        You must meet as many attack requirements as you can while breaking no restriction. Tapping the
        creature before attackers are declared is a legal way to keep it home.
      example: >-
        Juggernaut enchanted with Pacifism stays home.
      phrasings:
        - must attack vs can't attack
        - attacks each combat if able while tapped
        - does a forced attacker have to attack the turn it comes in
        - can I tap my goaded creature to avoid attacking
    fr:
      question: >-
        Une créature doit attaquer si possible, mais elle est engagée, a le mal d'invocation ou « ne peut
        pas attaquer ». Que se passe-t-il ?
      verdict: >-
        Une créature tenue d'attaquer n'attaque pas si elle est engagée, a le mal d'invocation ou en a
        l'interdiction : une obligation ne l'emporte jamais sur une restriction.
      explanation: >-
        Vous devez respecter le plus d'obligations d'attaque possible sans enfreindre aucune restriction.
        Engager la créature avant la déclaration des attaquants est un moyen légal de la retenir.
      example: >-
        Un Djaggernaut enchanté par Pacifisme n'attaque pas.
      phrasings:
        - doit attaquer contre ne peut pas attaquer
        - attaque à chaque combat si possible mais elle est engagée
        - une créature forcée d'attaquer le doit-elle le tour où elle arrive
        - je peux engager ma créature incitée pour éviter l'attaque
    concepts: [attack-requirement, attack-restriction|tap|summoning-sickness]
    twins: [must-attack-with-attack-cost]
    cards:
      - name: Juggernaut
        fr: Djaggernaut
        fingerprint: 880df40ef4
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    cites:
      - rule: cr@2026-04-17:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-04-17:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: must-attack-with-attack-cost
    en:
      question: >-
        My creature must attack if able, but attacking has a cost. Am I forced to pay?
      verdict: >-
        If attacking has a cost, you may decline to pay and not attack, even with a creature that must
        attack if able and with the mana available.
      explanation: >-
        If you decline, it can stay home. But if there is another player or a planeswalker it can attack
        for free, the requirement still makes it attack there.
      example: >-
        In a duel, your opponent has Ghostly Prison and no planeswalker or battle to attack. You may keep
        your {2} and leave Juggernaut home.
      phrasings:
        - forced attacker against a propaganda effect
        - do I have to pay the attack tax for a goaded creature
        - attacks each combat but it costs 2 to attack
        - can I refuse to pay and not attack
    fr:
      question: >-
        Ma créature doit attaquer si possible, mais attaquer a un coût. Suis-je obligé de payer ?
      verdict: >-
        Si attaquer a un coût, vous pouvez refuser de payer et ne pas attaquer, même si la créature doit
        attaquer si possible et que vous avez le mana.
      explanation: >-
        Si vous refusez, elle peut ne pas attaquer. Mais si elle peut attaquer gratuitement un autre joueur
        ou un planeswalker, l'obligation l'y contraint.
      example: >-
        En duel, votre adversaire a la Prison fantomale, sans planeswalker ni bataille à attaquer. Vous
        pouvez garder vos {2} et ne pas attaquer avec le Djaggernaut.
      phrasings:
        - attaque forcée face à un effet propagande
        - dois-je payer la taxe d'attaque pour une créature incitée
        - attaque à chaque combat mais il faut payer 2
        - je peux refuser de payer et ne pas attaquer
    concepts: [attack-requirement|goad, attack-cost|attack-restriction, attack-cost|cost]
    twins: [must-attack-but-cannot]
    cards:
      - name: Ghostly Prison
        fr: Prison fantomale
        fingerprint: 5fa8ded698
      - name: Juggernaut
        fr: Djaggernaut
        fingerprint: 880df40ef4
    cites:
      - rule: cr@2026-04-17:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-04-17:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: must-block-against-evasion
    en:
      question: >-
        A creature must block, but the attacker has menace or another evasion ability. What does the defender
        have to do?
      verdict: >-
        If a creature must block, obey as many requirements as legal blocks allow: against menace, add
        a second blocker if possible; otherwise don't block.
      explanation: >-
        Restrictions always win, so a lone creature does not block a menace attacker, nor a ground creature
        a flyer. But if bringing in another creature makes the required block legal, you must do it, unless
        blocking has a cost.
      example: >-
        Boggart Brute attacks enchanted with Lure. A defender with one untapped creature can't block;
        a defender with two must block with both.
      phrasings:
        - lure effect on a menace creature
        - must be blocked if able and I have only one blocker against menace
        - forced to block a flyer without reach
        - must block vs can't block
    fr:
      question: >-
        Une créature doit bloquer, mais l'attaquant a la menace ou une autre évasion. Que doit faire le
        défenseur ?
      verdict: >-
        Si une créature doit bloquer, respectez le plus d'obligations légalement possible : contre la
        menace, ajoutez un second bloqueur si possible, sinon ne bloquez pas.
      explanation: >-
        Les restrictions l'emportent toujours : une créature seule ne bloque pas un attaquant avec la
        menace, ni une créature au sol un attaquant volant. Mais si ajouter une autre créature rend légal
        le blocage exigé, vous devez le faire, sauf si bloquer a un coût.
      example: >-
        La Brute boggarte attaque, enchantée par Leurre. Un défenseur qui a une seule créature dégagée
        ne peut pas bloquer ; s'il en a deux, il doit bloquer avec les deux.
      phrasings:
        - effet leurre sur une créature avec menace
        - doit être bloquée si possible et je n'ai qu'un bloqueur contre la menace
        - forcé de bloquer une volante sans portée
        - doit bloquer contre ne peut pas bloquer
    concepts: [block-requirement, menace|flying|block-restriction]
    cards:
      - name: Boggart Brute
        fr: Brute boggarte
        fingerprint: a59efd9a1b
      - name: Lure
        fr: Leurre
        fingerprint: 39b79befab
    cites:
      - rule: cr@2026-04-17:509.1c
        heading: Declare Blockers Step
        fingerprint: c213208a8e
      - rule: cr@2026-04-17:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-attacking-no-attack-trigger
    en:
      question: >-
        A creature is put onto the battlefield attacking. Do “whenever … attacks” abilities trigger for
        it?
      verdict: >-
        A creature put onto the battlefield attacking is an attacking creature, but it was never declared
        as an attacker, so attack triggers ignore it.
      explanation: >-
        It can still be blocked if blockers are yet to be declared, and deals combat damage normally.
        It also bypasses whatever limits declaring attackers, such as costs to attack.
      example: >-
        You attack with only Hero of Bladehold while controlling Hellrider. Hellrider triggers for the
        Hero, not for the two Soldier tokens.
      phrasings:
        - do tokens created tapped and attacking trigger attack abilities
        - cheated into play attacking, do I get its on-attack trigger
        - does entering attacking count as having attacked
        - ninja comes in attacking, whenever attacks
    fr:
      question: >-
        Une créature est mise sur le champ de bataille attaquante. Les capacités « à chaque fois que…
        attaque » se déclenchent-elles pour elle ?
      verdict: >-
        Une créature mise sur le champ de bataille attaquante est bien attaquante, mais n'a jamais été
        déclarée comme telle : les déclenchements d'attaque l'ignorent.
      explanation: >-
        Elle peut être bloquée si les bloqueurs ne sont pas encore déclarés, et inflige normalement ses
        blessures de combat. Elle échappe aussi à ce qui limite la déclaration des attaquants, comme les
        coûts d'attaque.
      example: >-
        Vous attaquez avec la seule Héroïne de Fortcoutel en contrôlant le Chevaucheur infernal. Il se
        déclenche pour l'Héroïne, pas pour les deux jetons Soldat.
      phrasings:
        - les jetons créés engagés et attaquants déclenchent les capacités d'attaque
        - mise en jeu attaquante, j'ai son trigger d'attaque
        - arriver attaquant compte comme avoir attaqué
        - un ninja arrive attaquant, à chaque fois qu'il attaque
    concepts: [enters-attacking, attack-trigger]
    cards:
      - name: Hero of Bladehold
        fr: Héroïne de Fortcoutel
        fingerprint: fee81b81f1
      - name: Hellrider
        fr: Chevaucheur infernal
        fingerprint: be659d8226
    cites:
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-04-17:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blinked-creature-leaves-combat
    en:
      question: >-
        An attacking or blocking creature is exiled and returned at once. Is it still in combat?
      verdict: >-
        An attacker or blocker that is exiled and returned at once comes back as a new creature outside
        combat, and neither deals nor receives combat damage.
      explanation: >-
        Leaving the battlefield removes it from combat. If it was blocking, the attacker stays blocked
        and gets no damage through to the player without trample.
      example: >-
        Wall of Omens blocks Craw Wurm, then you cast Cloudshift on the Wall. It survives and you take
        no damage.
      phrasings:
        - block then flicker my blocker
        - does a blinked attacker keep attacking
        - flicker during combat to dodge damage
        - is the attacker still blocked after I blink
    fr:
      question: >-
        Une créature attaquante ou bloqueuse est exilée puis revient aussitôt. Est-elle encore au combat
        ?
      verdict: >-
        Un attaquant ou un bloqueur exilé puis renvoyé aussitôt revient comme une nouvelle créature hors
        du combat, et n'inflige ni ne subit de blessures de combat.
      explanation: >-
        Quitter le champ de bataille la retire du combat. Si elle bloquait, l'attaquant reste bloqué et
        ne blesse pas le joueur, sauf s'il a le piétinement.
      example: >-
        Le Mur d'augures bloque la Guivre vorace, puis vous lancez Changenuage sur le Mur. Il survit et
        vous ne subissez aucune blessure.
      phrasings:
        - je bloque puis je blink mon bloqueur
        - un attaquant flicker continue d'attaquer
        - exiler et ramener ma créature pendant le combat pour éviter les dégâts
        - l'attaquant reste bloqué après un blink
    concepts: [blink, attack|block|combat]
    cards:
      - name: Wall of Omens
        fr: Mur d'augures
        fingerprint: 8b6fef94cd
      - name: Craw Wurm
        fr: Guivre vorace
        fingerprint: 2d525e1b00
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-04-17:506.4
        heading: Combat Phase
        fingerprint: f44f9a43cd
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-04-17:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: becomes-blocked-by-several
    en:
      question: >-
        My attacker has a “becomes blocked” ability and two creatures block it. How many times does it
        trigger?
      verdict: >-
        With several blockers, “becomes blocked” triggers once; “becomes blocked by a creature” triggers
        once per blocker.
      explanation: >-
        The first wording watches the attacker go from unblocked to blocked, which happens a single time.
        The second watches each creature that blocks it.
      example: >-
        Grizzly Bears and Hill Giant both block an attacker that gets +1/+1 whenever it becomes blocked.
        It gets +1/+1, not +2/+2.
      phrasings:
        - double block, does my trigger happen twice
        - whenever this becomes blocked with several blockers
        - one trigger per blocking creature
        - gang blocked, how many block triggers
    fr:
      question: >-
        Mon attaquant a une capacité « devient bloquée » et deux créatures le bloquent. Combien de fois
        se déclenche-t-elle ?
      verdict: >-
        Avec plusieurs bloqueurs, « devient bloquée » se déclenche une fois ; « devient bloquée par une
        créature » se déclenche une fois par bloqueur.
      explanation: >-
        La première formule guette le passage de l'attaquant à l'état bloqué, qui n'arrive qu'une fois.
        La seconde guette chaque créature qui le bloque.
      example: >-
        Des Grizzlis et le Géant des collines bloquent un attaquant qui gagne +1/+1 à chaque fois qu'il
        devient bloqué. Il gagne +1/+1, pas +2/+2.
      phrasings:
        - double bloc, mon trigger part deux fois
        - à chaque fois qu'elle devient bloquée avec plusieurs bloqueurs
        - un déclenchement par créature bloqueuse
        - bloquée à plusieurs, combien de déclenchements
    concepts: [block-trigger, multiple-blockers]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-04-17:509.3c
        heading: Declare Blockers Step
        fingerprint: d67a6890d2
      - rule: cr@2026-04-17:509.3d
        heading: Declare Blockers Step
        fingerprint: f45c1851bc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
