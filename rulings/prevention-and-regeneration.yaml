title:
  en: Prevention and regeneration
  fr: Prévention et régénération
rulings:
  - id: prevention-shield-is-used-up
    en:
      question: >-
        How does “prevent the next N damage” work against several sources?
      verdict: >-
        “Prevent the next N damage” stops N damage in total, however many sources there are; anything
        beyond that is dealt.
      explanation: >-
        An unused part stays for later damage within the effect's duration. If sources deal damage at
        once, the protected player or the protected permanent's controller picks which damage is stopped.
      example: >-
        After Mending Hands on you, a first Lightning Bolt deals nothing and a second deals 2.
      phrasings:
        - prevent the next 4 against two attackers
        - does leftover prevention carry over
        - is the shield per source
        - who picks which damage is prevented
    fr:
      question: >-
        Comment fonctionne « prévenez les N prochaines blessures » face à plusieurs sources ?
      verdict: >-
        « Prévenez les N prochaines blessures » arrête N blessures en tout, quel que soit le nombre de
        sources ; le surplus est infligé.
      explanation: >-
        La part inutilisée reste disponible pendant la durée de l'effet. Si des sources blessent en même
        temps, le joueur protégé ou le contrôleur du permanent protégé choisit les blessures arrêtées.
      example: >-
        Après Mains réparatrices sur vous, une première Foudre n'inflige rien et une seconde inflige 2.
      phrasings:
        - prévenir les 4 prochaines contre deux attaquants
        - le reste de la prévention est conservé
        - le bouclier vaut par source
        - qui choisit les dégâts prévenus
    concepts: [prevention, damage, simultaneous|for-each|divide]
    cards:
      - name: Mending Hands
        fr: Mains réparatrices
        fingerprint: b8ea893772
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:615.7
        heading: Prevention Effects
        fingerprint: f2ee5cc2f3
      - rule: cr@2026-08-07:615.1
        heading: Prevention Effects
        fingerprint: 70fade5a78
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: prevention-must-come-first
    en:
      question: >-
        Can I prevent damage or regenerate my creature after the damage has been dealt?
      verdict: >-
        Prevention or regeneration must already be in place when the damage or destruction would happen;
        afterwards is too late.
      explanation: >-
        Act in response to the spell, or in combat before the damage step, for instance after blockers
        are declared. A creature with lethal damage is destroyed before anyone gets priority.
      example: >-
        Cast Fog during the declare blockers step; once combat damage is dealt, it undoes nothing.
      phrasings:
        - last moment to fog
        - regenerate after it died
        - heal damage already taken with prevention
        - when do I put up the regen shield
    fr:
      question: >-
        Puis-je prévenir des blessures ou régénérer ma créature une fois les blessures infligées ?
      verdict: >-
        La prévention ou la régénération doit déjà être en place quand les blessures ou la destruction
        devraient survenir ; après, il est trop tard.
      explanation: >-
        Agissez en réponse au sort ou, au combat, avant l'étape des blessures, par exemple après la déclaration
        des bloqueurs. Une créature mortellement blessée est détruite avant que quiconque ait la priorité.
      example: >-
        Lancez Brouillard à l'étape de déclaration des bloqueurs ; une fois les blessures de combat infligées,
        il n'annule rien.
      phrasings:
        - dernier moment pour fog
        - régénérer après sa mort
        - soigner des dégâts déjà pris avec une prévention
        - quand poser le bouclier de régé
    concepts: [prevention|regenerate, marked-damage|cast-timing|after-the-fact]
    cards:
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
    cites:
      - rule: cr@2026-08-07:615.4
        heading: Prevention Effects
        fingerprint: f7a289b410
      - rule: cr@2026-08-07:701.19a
        heading: Regenerate
        fingerprint: b218747442
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: regeneration-only-against-destruction
    en:
      question: >-
        Does regeneration save a creature from a sacrifice, from exile or from 0 toughness?
      verdict: >-
        Regeneration replaces only destruction: it doesn't save a creature from a sacrifice, from exile
        or from 0 toughness.
      explanation: >-
        That covers “destroy” effects and lethal damage. A creature that is sacrificed, exiled or left
        with no toughness is not destroyed.
      phrasings:
        - regen against an edict
        - regenerate from -X/-X
        - sac it and regenerate to keep it
        - regeneration shield versus exile removal
    fr:
      question: >-
        La régénération sauve-t-elle une créature d'un sacrifice, de l'exil ou d'une endurance de 0 ?
      verdict: >-
        La régénération ne remplace que la destruction : elle ne sauve pas une créature d'un sacrifice,
        de l'exil ou d'une endurance de 0.
      explanation: >-
        Cela couvre les effets « détruisez » et les blessures mortelles. Une créature sacrifiée, exilée
        ou dont l'endurance tombe à 0 n'est pas détruite.
      phrasings:
        - régé contre un édit
        - régénérer face à -X/-X
        - la sacrifier et la régénérer pour la garder
        - bouclier de régénération contre un exil
    concepts: [regenerate, sacrifice|exile|zero-toughness|shrink]
    cites:
      - rule: cr@2026-08-07:614.8
        heading: Replacement Effects
        fingerprint: f2e712ef33
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: regenerated-creature-does-not-die
    en:
      question: >-
        My creature regenerates. Does it die and come back, losing its Auras and counters?
      verdict: >-
        A creature that regenerates never leaves the battlefield: it keeps its Auras and counters, and
        no dies or enters ability triggers.
      explanation: >-
        Instead of being destroyed, it is tapped, loses its marked damage and leaves combat. Abilities
        that trigger on the damage itself still do.
      phrasings:
        - does regen trigger death effects
        - ETB again after regenerating
        - keep enchantments through regeneration
        - does regenerate bring it back from the graveyard
    fr:
      question: >-
        Ma créature se régénère. Meurt-elle pour revenir, en perdant ses auras et ses marqueurs ?
      verdict: >-
        Une créature qui se régénère ne quitte pas le champ de bataille : elle garde ses auras et ses
        marqueurs, et aucune capacité de mort ou d'arrivée ne se déclenche.
      explanation: >-
        Au lieu d'être détruite, elle est engagée, perd ses blessures et quitte le combat. Les capacités
        déclenchées par les blessures elles-mêmes se déclenchent bien.
      phrasings:
        - la régé déclenche les effets de mort
        - ETB de nouveau après régénération
        - garder ses enchantements en régénérant
        - régénérer la ramène du cimetière
    concepts: [regenerate, dies-trigger|enters-trigger|aura|counters]
    cites:
      - rule: cr@2026-08-07:614.8
        heading: Replacement Effects
        fingerprint: f2e712ef33
      - rule: cr@2026-08-07:603.2g
        heading: Handling Triggered Abilities
        fingerprint: 115742b840
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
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
      - rule: cr@2026-08-07:702.64a
        heading: Absorb
        fingerprint: 85276ef603
      - rule: cr@2026-08-07:702.64b
        heading: Absorb
        fingerprint: a89a44a856
      - rule: cr@2026-08-07:702.64c
        heading: Absorb
        fingerprint: 0320da1175
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-regenerate
    en:
      question: >-
        How does regeneration work?
      verdict: >-
        Regenerating a permanent means that the next time it would be destroyed this turn, it is instead
        tapped, cleared of damage and removed from combat.
      explanation: >-
        The shield must be set up beforehand: regeneration never brings anything back from the graveyard.
        It only replaces destruction, so it does nothing against a sacrifice, exile or 0 toughness, and
        “can't be regenerated” makes it useless. Regeneration from a static ability applies every time.
      phrasings:
        - what does regenerate do
        - can I regenerate a creature that is already in the graveyard
        - when do I have to pay for the regen shield
    fr:
      question: >-
        Comment fonctionne la régénération ?
      verdict: >-
        Régénérer un permanent signifie que la prochaine fois qu'il devrait être détruit ce tour-ci, il
        est à la place engagé, guéri de ses blessures et retiré du combat.
      explanation: >-
        Le bouclier doit être posé à l'avance : la régénération ne ramène jamais rien du cimetière. Elle
        ne remplace que la destruction, donc ne peut rien contre un sacrifice, un exil ou une endurance
        de 0, et « ne peut pas être régénérée » la rend inutile. Une régénération venant d'une capacité
        statique s'applique à chaque fois.
      phrasings:
        - régénérer ça fait quoi
        - je peux régénérer une créature déjà au cimetière ?
        - à quel moment payer le bouclier de régé
    concepts: [regenerate]
    cites:
      - rule: cr@2026-08-07:701.19a
        heading: Regenerate
        fingerprint: b218747442
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-08-07:701.19c
        heading: Regenerate
        fingerprint: 1cdf614588
      - rule: cr@2026-08-07:701.19b
        heading: Regenerate
        fingerprint: 379f68124b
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
      - rule: cr@2026-08-07:704.5h
        heading: State-Based Actions
        fingerprint: 7b24dc19a6
      - rule: cr@2026-08-07:701.19a
        heading: Regenerate
        fingerprint: b218747442
      - rule: cr@2026-08-07:704.7
        heading: State-Based Actions
        fingerprint: 99c8f01db2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: fog-stops-only-combat-damage
    en:
      question: >-
        What does “prevent all combat damage” stop, and what still happens?
      verdict: >-
        Preventing all combat damage stops the damage of attackers and blockers alike, and nothing else:
        attack triggers, other damage and life loss still happen.
      explanation: >-
        The creatures have still attacked and remain tapped. In multiplayer, it protects every player
        unless the card narrows it.
      example: >-
        You cast Fog against Etali, Primal Storm. Its attack ability still works, and Shock would still
        deal its damage.
      phrasings:
        - does fog stop attack triggers
        - does fog prevent burn damage
        - do my blockers still deal damage after I fog
        - does a fog cancel the attack
    fr:
      question: >-
        Qu'arrête « prévenez toutes les blessures de combat », et que se passe-t-il quand même ?
      verdict: >-
        Prévenir toutes les blessures de combat arrête celles des attaquants comme des bloqueurs, rien
        de plus : déclenchements d'attaque et autres blessures ont lieu.
      explanation: >-
        Les créatures ont bien attaqué et restent engagées, et les pertes de points de vie ne sont pas
        prévenues. En multijoueur, tous les joueurs sont protégés, sauf précision de la carte.
      example: >-
        Vous lancez Brouillard contre Etali, Tempête primordiale. Sa capacité d'attaque fonctionne quand
        même, et Choc infligerait toujours ses blessures.
      phrasings:
        - un fog arrête les triggers d'attaque
        - brouillard prévient les dégâts d'un blast
        - mes bloqueurs infligent leurs dégâts après mon fog
        - un fog annule l'attaque
    concepts: [prevention, combat-damage, attack-trigger|attack|life-loss|damage]
    twins: [prevented-damage-has-no-effects]
    cards:
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
      - name: Etali, Primal Storm
        fr: Etali, Tempête primordiale
        fingerprint: 55f2eac37b
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:615.1
        heading: Prevention Effects
        fingerprint: 70fade5a78
      - rule: cr@2026-08-07:615.6
        heading: Prevention Effects
        fingerprint: 7de554c4c1
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:508.1m
        heading: Declare Attackers Step
        fingerprint: e39d9564be
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: redirected-damage-keeps-source
    en:
      question: >-
        Is redirected damage still from the same source, and still combat damage?
      verdict: >-
        Redirected damage keeps its source, so lifelink, deathtouch and infect apply, and combat damage
        stays combat damage. Only what receives it changes.
      explanation: >-
        A commander's combat damage counts toward 21 for the player who really takes it, and for nobody
        if a creature takes it. An effect that prevents damage and then deals some of its own is not
        redirection.
      example: >-
        An unblocked commander with lifelink would deal 4 to you, and your Pariah sends that to a
        creature. The commander's controller gains 4 life; you take no commander damage.
      phrasings:
        - does lifelink work on redirected damage
        - does redirected damage count as commander damage
        - is redirected combat damage still combat damage
        - does deathtouch apply when damage is redirected to a creature
    fr:
      question: >-
        Des blessures redirigées gardent-elles leur source, et restent-elles des blessures de combat ?
      verdict: >-
        Des blessures redirigées gardent leur source : lien de vie, contact mortel et infection
        s'appliquent, et des blessures de combat le restent. Seul leur destinataire change.
      explanation: >-
        Les blessures de combat d'un commandant comptent dans les 21 du joueur qui les subit vraiment,
        et pour personne si une créature les subit. Un effet qui prévient des blessures puis en inflige
        lui-même n'est pas une redirection.
      example: >-
        Un commandant non bloqué avec le lien de vie devrait vous infliger 4 blessures, que votre Paria
        envoie sur une créature. Le contrôleur du commandant gagne 4 points de vie ; vous ne subissez
        pas de blessures de commandant.
      phrasings:
        - le lien de vie marche sur des blessures redirigées ?
        - les blessures redirigées comptent comme blessures de commandant ?
        - des blessures redirigées restent-elles des blessures de combat
        - le contact mortel s'applique aux blessures redirigées sur une créature ?
    concepts: [redirection, lifelink|deathtouch|combat-damage|commander-damage|infect]
    cards:
      - name: Pariah
        fr: Paria
        fingerprint: c21bd2a58c
    cites:
      - rule: cr@2026-08-07:614.9
        heading: Replacement Effects
        fingerprint: aab8e1cfa7
      - rule: cr@2026-08-07:120.7
        heading: Damage
        fingerprint: 54fa37eb4a
      - rule: cr@2026-08-07:120.3f
        heading: Damage
        fingerprint: dee18ca334
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: source-of-your-choice-no-target
    en:
      question: >-
        Does “a source of your choice” target, and when do I choose it?
      verdict: >-
        “A source of your choice” doesn't target: you choose it on resolution, and hexproof, shroud,
        protection and ward don't interfere with the choice.
      explanation: >-
        You may pick a permanent or a spell, or an object that something on the stack refers to, such as
        the departed source of an ability. Nobody can act between your choice and the end of the
        resolution.
      example: >-
        A creature with hexproof attacks you. As Deflecting Palm resolves, you can choose that creature.
      phrasings:
        - can a source of your choice be a hexproof creature
        - does choosing a source of damage target
        - when do I pick the source of my choice
        - does a source of your choice trigger ward
    fr:
      question: >-
        « Une source de votre choix » cible-t-elle, et quand la choisit-on ?
      verdict: >-
        « Une source de votre choix » ne cible pas : vous la choisissez à la résolution, et la défense
        talismanique, le linceul, la protection et la parade ne gênent pas ce choix.
      explanation: >-
        Vous pouvez choisir un permanent, un sort, ou un objet auquel renvoie un élément de la pile,
        comme la source disparue d'une capacité. Personne ne peut agir entre votre choix et la fin de la
        résolution.
      example: >-
        Une créature avec la défense talismanique vous attaque. À la résolution de la Paume déflectrice,
        vous pouvez la choisir.
      phrasings:
        - une source de votre choix peut avoir la défense talismanique ?
        - choisir une source de blessures, est-ce cibler
        - quand choisir la source de mon choix
        - une source de votre choix déclenche la parade ?
    concepts: [chosen-source]
    cards:
      - name: Deflecting Palm
        fr: Paume déflectrice
        fingerprint: f844f5f4dd
    cites:
      - rule: cr@2026-08-07:609.7a
        heading: Effects
        fingerprint: f19a53e75b
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
