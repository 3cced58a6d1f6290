title:
  en: Deathtouch, lifelink, infect and poison
  fr: Contact mortel, lien de vie, infection et poison
rulings:
  - id: lifelink-any-zone
    en:
      question: >-
        An instant or sorcery with lifelink deals damage. Do I gain life?
      verdict: >-
        Lifelink works from every zone, so the controller of an instant or sorcery with lifelink gains
        as much life as the damage that spell deals.
      explanation: >-
        Lifelink isn't limited to creatures or permanents, but the spell itself must be the source of
        the damage. The rule is older than Fate Reforged, where Soulfire Grand Master first put it to
        use.
      example: >-
        You control Soulfire Grand Master and cast Lightning Bolt at your opponent. They take 3 and you
        gain 3 life.
      phrasings:
        - does lifelink work on spells
        - Soulfire Grand Master plus Bolt, do I gain 3
        - burn spell with lifelink
        - does lifelink function outside the battlefield
        - my sorcery has lifelink and hits every creature, do I gain life
        - can an instant have lifelink
        - lifelink from any zone
        - my Shock has been given lifelink, do I go up two
        - is lifelink only for creatures or do damage spells heal me too
        - something gives my instants lifelink, does that really do anything
        - a card with lifelink deals damage while it's not on the battlefield
        - lifelink on burn, legit?
    fr:
      question: >-
        Un éphémère ou un rituel avec le lien de vie inflige des blessures. Est-ce que je gagne des points
        de vie ?
      verdict: >-
        Le lien de vie agit depuis toute zone : le contrôleur d'un éphémère ou d'un rituel avec le lien
        de vie gagne autant de points de vie que ce sort inflige de blessures.
      explanation: >-
        Le lien de vie n'est pas réservé aux créatures ni aux permanents, mais le sort doit être lui-même
        la source des blessures. La règle est antérieure à Destin reforgé, où la Grande maîtresse âmefeu
        a été la première à s'en servir.
      example: >-
        Vous contrôlez la Grande maîtresse âmefeu et lancez la Foudre sur votre adversaire. Il subit 3
        blessures et vous gagnez 3 points de vie.
      phrasings:
        - le lien de vie marche sur un sort ?
        - Grande maîtresse âmefeu plus Foudre, je gagne 3 PV ?
        - blast avec lifelink
        - le lien de vie fonctionne-t-il hors du champ de bataille
        - mon rituel a le lien de vie et touche toutes les créatures, je gagne de la vie ?
        - un éphémère peut-il avoir le lifelink
        - lien de vie depuis toutes les zones
        - mon Choc a reçu le lien de vie, je remonte de deux points ?
        - le lien de vie est réservé aux créatures ou un sort de dégâts me soigne aussi ?
        - une carte donne le lien de vie à mes éphémères, ça sert vraiment à quelque chose ?
        - une carte avec le lien de vie inflige des blessures sans être sur le champ de bataille
        - lifelink sur un blast, ça gagne des PV ?
        - mon sort qui a le lien de vie blesse l'adversaire depuis la pile, je récupère de la vie ?
    concepts: [lifelink, spell-has-lifelink|which-zone]
    cards:
      - name: Soulfire Grand Master
        fr: Grande maîtresse âmefeu
        fingerprint: b432cef5ab
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:702.15d
        heading: Lifelink
        fingerprint: 4228d801ed
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-abilities-any-zone
    en:
      question: >-
        Do wither, infect and deathtouch work when the source of the damage isn't on the battlefield?
      verdict: >-
        Wither, infect and deathtouch work from every zone, as lifelink does.
      explanation: >-
        All that matters is that the source has the ability when it deals the damage. It can be a spell
        on the stack, such as Puncture Blast, or a card in another zone.
      example: >-
        Pestilent Spirit gives your Lightning Bolt deathtouch, so its 3 damage destroys Colossal Dreadmaw.
      phrasings:
        - does deathtouch work on a spell
        - instant with wither gives -1/-1 counters?
        - infect damage from a source outside the battlefield
        - which damage keywords work from any zone
        - Pestilent Spirit and a ping spell
        - card with deathtouch deals damage from the graveyard
        - does a sorcery with infect give poison
        - my one-damage spell has deathtouch, does it kill a 6/6
        - is wither only for creatures or does a burn spell shrink things too
        - an exiled card with infect deals damage, poison or life loss
        - must the source be in play for deathtouch to apply
        - deathtouch on a Shock, legit?
    fr:
      question: >-
        La flétrissure, l'infection et le contact mortel fonctionnent-ils quand la source des blessures
        n'est pas sur le champ de bataille ?
      verdict: >-
        La flétrissure, l'infection et le contact mortel agissent depuis toute zone, comme le lien de
        vie.
      explanation: >-
        Il suffit que la source ait la capacité quand elle inflige les blessures. Ce peut être un sort
        sur la pile, comme la Salve perforante, ou une carte dans une autre zone.
      example: >-
        L'Esprit pestiféré donne le contact mortel à votre Foudre : ses 3 blessures détruisent le Gueuleffroi
        colossal.
      phrasings:
        - le contact mortel marche sur un sort ?
        - un éphémère avec la flétrissure met des marqueurs -1/-1 ?
        - infection d'une source hors du champ de bataille
        - quelles capacités de blessures marchent depuis toutes les zones
        - Esprit pestiféré et un sort qui ping
        - une carte deathtouch inflige des dégâts depuis le cimetière
        - un rituel avec l'infection donne-t-il du poison
        - mon sort à une blessure a le contact mortel, il tue une 6/6 ?
        - la flétrissure est réservée aux créatures ou un sort de dégâts rétrécit aussi ?
        - une carte exilée avec l'infection inflige des blessures, poison ou perte de vie ?
        - la source doit-elle être en jeu pour que le contact mortel s'applique ?
        - deathtouch sur un blast, ça one-shot ?
        - infection, flétrissure et contact mortel valent-ils pour un sort sur la pile ou une carte en
          main ?
    concepts: [wither|infect|deathtouch|spell-has-damage-keyword, spell-has-damage-keyword|which-zone]
    cards:
      - name: Pestilent Spirit
        fr: Esprit pestiféré
        fingerprint: de90909e4d
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Puncture Blast
        fr: Salve perforante
        fingerprint: '3546303115'
    cites:
      - rule: cr@2026-08-07:702.2d
        heading: Deathtouch
        fingerprint: 10d829d13e
      - rule: cr@2026-08-07:702.80c
        heading: Wither
        fingerprint: f8943a04a2
      - rule: cr@2026-08-07:702.90e
        heading: Infect
        fingerprint: 52e6250cfc
      - rule: cr@2026-08-07:702.15d
        heading: Lifelink
        fingerprint: 4228d801ed
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-deathtouch
    en:
      question: >-
        How does deathtouch work?
      verdict: >-
        A creature dealt any damage by a source with deathtouch is destroyed.
      explanation: >-
        It works for all damage, in combat or not, but at least 1 must really be dealt: 0 power or prevented
        damage does nothing. It only destroys creatures, and an indestructible one survives.
      example: >-
        Typhoid Rats blocks Colossal Dreadmaw and deals it 1 damage, which is enough to destroy it.
      phrasings:
        - what does deathtouch do
        - does deathtouch work outside of combat
        - does a 0 power deathtoucher kill anything
    fr:
      question: >-
        Comment fonctionne le contact mortel ?
      verdict: >-
        Une créature qui subit la moindre blessure d'une source avec le contact mortel est détruite.
      explanation: >-
        Cela vaut pour toutes les blessures, de combat ou non, mais il faut en infliger réellement au
        moins 1 : une force de 0 ou des blessures prévenues ne font rien. Seules les créatures sont détruites,
        et une indestructible survit.
      example: >-
        Les Rats typhoïdiens bloquent le Gueuleffroi colossal et lui infligent 1 blessure, ce qui suffit
        à le détruire.
      phrasings:
        - le contact mortel ça fait quoi
        - deathtouch marche en dehors du combat ?
        - une créature de force 0 avec contact mortel tue quelque chose ?
    concepts: [deathtouch]
    cards:
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-lifelink
    en:
      question: >-
        How does lifelink work?
      verdict: >-
        Whenever a source with lifelink deals damage, its controller gains that much life at the same
        time.
      explanation: >-
        It applies to any damage, in combat or not, and is not a trigger, so nobody can respond between
        the damage and the gain. Having lifelink twice gains nothing extra. Two lifelink sources dealing
        damage together make two separate gains.
      phrasings:
        - what does lifelink do
        - does lifelink use the stack
        - does having lifelink twice gain double life
    fr:
      question: >-
        Comment fonctionne le lien de vie ?
      verdict: >-
        Quand une source avec le lien de vie inflige des blessures, son contrôleur gagne au même moment
        autant de points de vie.
      explanation: >-
        Cela vaut pour toutes les blessures, de combat ou non, et ce n'est pas un déclenchement : personne
        ne peut répondre entre les blessures et le gain. L'avoir deux fois ne rapporte rien de plus. Deux
        sources avec le lien de vie qui blessent ensemble donnent deux gains distincts.
      phrasings:
        - le lien de vie ça fait quoi
        - lifelink passe par la pile ?
        - deux fois le lien de vie ça se cumule ?
    concepts: [lifelink]
    cites:
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:702.15a
        heading: Lifelink
        fingerprint: a7443e17c0
      - rule: cr@2026-08-07:702.15f
        heading: Lifelink
        fingerprint: 5dd955cb46
      - rule: cr@2026-08-07:702.15e
        heading: Lifelink
        fingerprint: ed7776d92c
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
      - rule: cr@2026-08-07:702.70a
        heading: Poisonous
        fingerprint: d3eb2c8934
      - rule: cr@2026-08-07:702.70b
        heading: Poisonous
        fingerprint: 1dd6bd3733
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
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
      - rule: cr@2026-08-07:702.80a
        heading: Wither
        fingerprint: 8fbe8a49b9
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-08-07:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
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
      - rule: cr@2026-08-07:702.90b
        heading: Infect
        fingerprint: 6f64e68baf
      - rule: cr@2026-08-07:702.90c
        heading: Infect
        fingerprint: 08082fe868
      - rule: cr@2026-08-07:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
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
      - rule: cr@2026-08-07:702.164c
        heading: Toxic
        fingerprint: 0733ff7bcc
      - rule: cr@2026-08-07:702.164b
        heading: Toxic
        fingerprint: 51a30a73ce
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-08-07:120.3g
        heading: Damage
        fingerprint: b86f6c4de6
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
        A deathtouch attacker with several blockers needs only 1 damage on each, so it can kill as many
        as its power, except those that are indestructible or shielded.
      explanation: >-
        You divide its damage among the blockers as you like, and they normally deal theirs at the same
        time. A blocker survives if it can't be destroyed, regenerates or has the damage prevented, and
        first strikers may kill the attacker before it deals any.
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
        Un attaquant avec le contact mortel n'a besoin que de 1 blessure par bloqueur : il peut en tuer
        autant que sa force, sauf ceux qui sont indestructibles ou protégés.
      explanation: >-
        Vous répartissez ses blessures entre les bloqueurs à votre guise, et ils infligent normalement
        les leurs en même temps. Un bloqueur survit s'il ne peut pas être détruit, se régénère ou si les
        blessures sont prévenues, et ceux qui ont l'initiative peuvent tuer l'attaquant avant qu'il en
        inflige.
      phrasings:
        - 2/2 deathtouch bloquée à deux, les deux meurent ?
        - 1/1 contact mortel contre deux bloqueurs
        - un point sur chaque bloqueur
        - combo menace et contact mortel
    concepts: [menace|multiple-blockers, deathtouch]
    cites:
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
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
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:702.19b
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
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:510.1a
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
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:120.6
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
    concepts: [lifelink, multiple-instances|stacks-up]
    cites:
      - rule: cr@2026-08-07:702.15f
        heading: Lifelink
        fingerprint: 5dd955cb46
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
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
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:702.15b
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
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:704.5h
        heading: State-Based Actions
        fingerprint: 7b24dc19a6
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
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
      - rule: cr@2026-08-07:702.90c
        heading: Infect
        fingerprint: 08082fe868
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:702.80a
        heading: Wither
        fingerprint: 8fbe8a49b9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: gain-that-much-is-not-lifelink
    en:
      question: >-
        Does “whenever it deals damage, you gain that much life” stack with lifelink?
      verdict: >-
        A trigger that gains life when a creature deals damage is not lifelink, so you get both, and each
        such trigger adds again.
      explanation: >-
        The trigger uses the stack and so comes later. Its life goes to the ability's controller, who
        may not be the creature's.
      example: >-
        Your creature with Shadowspear and either Spirit Link or Armadillo Cloak deals 5 damage: you gain
        5 at once, then 5 more.
      phrasings:
        - does gain that much life stack with lifelink
        - do I gain double life with both
        - is this aura the same as lifelink
        - who gains the life if I put it on their creature
    fr:
      question: >-
        « À chaque fois qu'elle inflige des blessures, vous gagnez autant de points de vie » se cumule-t-il
        avec le lien de vie ?
      verdict: >-
        Une capacité déclenchée qui fait gagner de la vie quand une créature blesse n'est pas le lien
        de vie : vous avez les deux, et chaque capacité de ce genre s'ajoute.
      explanation: >-
        Elle utilise la pile et vient donc plus tard. Le gain va au contrôleur de la capacité, qui n'est
        pas forcément celui de la créature.
      example: >-
        Votre créature avec l'Ombrelance et la Liaison psychique ou la Cape de tatou inflige 5 blessures
        : vous gagnez 5 points de vie aussitôt, puis 5 autres.
      phrasings:
        - gagnez autant de points de vie se cumule avec le lien de vie
        - je gagne le double avec les deux
        - cette aura c'est la même chose que le lien de vie
        - qui gagne les points de vie si je la mets sur sa créature
    concepts: [lifelink, damage-trigger, life-gain, stacks-up|multiple-instances|counts-as]
    twins: [lifelink-twice-no-more-life]
    cards:
      - name: Spirit Link
        fr: Liaison psychique
        fingerprint: e74929dc03
      - name: Armadillo Cloak
        fr: Cape de tatou
        fingerprint: 4301dd238f
      - name: Shadowspear
        fr: Ombrelance
        fingerprint: b5f9621e95
    cites:
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-doubler-with-infect
    en:
      question: >-
        Does doubling damage double the poison from infect or toxic?
      verdict: >-
        Infect damage is still damage, so doubling it doubles the poison or -1/-1 counters. Toxic gives
        its fixed number of poison counters however much damage is dealt.
      explanation: >-
        The amount of damage is settled first, and its results follow from it.
      example: >-
        With Furnace of Rath, an unblocked Glistener Elf gives two poison counters.
      phrasings:
        - does a damage doubler work with infect
        - does double damage double toxic
        - does infect count as damage for extra damage effects
        - does wither get doubled
    fr:
      question: >-
        Doubler les blessures double-t-il le poison de l'infection ou du toxique ?
      verdict: >-
        Les blessures d'infection restent des blessures : les doubler double les marqueurs « poison »
        ou -1/-1. Le toxique donne son nombre fixe de marqueurs, quelles que soient les blessures.
      explanation: >-
        La quantité de blessures est établie d'abord, et ses résultats en découlent.
      example: >-
        Avec le Fourneau de Rajh, un Elfe luisant non bloqué donne deux marqueurs « poison ».
      phrasings:
        - un doubleur de blessures marche avec l'infection
        - doubler les dégâts double le toxique
        - l'infection compte comme des blessures pour les bonus de dégâts
        - la flétrissure est-elle doublée
    concepts: [infect|wither|toxic, damage-replacement|doubling]
    cards:
      - name: Furnace of Rath
        fr: Fourneau de Rajh
        fingerprint: c0943db9c5
      - name: Glistener Elf
        fr: Elfe luisant
        fingerprint: 1c2bd02ce3
    cites:
      - rule: cr@2026-08-07:120.4b
        heading: Damage
        fingerprint: f9d941cc67
      - rule: cr@2026-08-07:120.3b
        heading: Damage
        fingerprint: 0cd0f5cb6d
      - rule: cr@2026-08-07:702.164c
        heading: Toxic
        fingerprint: 0733ff7bcc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
