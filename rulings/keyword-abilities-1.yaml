title:
  en: 'Keyword abilities: deathtouch to echo'
  fr: 'Capacités mots-clés : du contact mortel à l''écho'
rulings:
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
      - rule: cr@2026-04-17:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-defender
    en:
      question: >-
        How does defender work?
      verdict: >-
        A creature with defender cannot attack.
      explanation: >-
        It blocks and deals damage normally. Gaining defender after being declared as an attacker does
        not take it out of combat, and an effect can still put it onto the battlefield attacking.
      phrasings:
        - what does the defender keyword mean
        - does giving defender to an attacking creature stop it
        - does a wall with defender deal damage when it blocks
    fr:
      question: >-
        Comment fonctionne le défenseur ?
      verdict: >-
        Une créature avec le défenseur ne peut pas attaquer.
      explanation: >-
        Elle bloque et inflige ses blessures normalement. Acquérir le défenseur après avoir été déclarée
        attaquante ne la retire pas du combat, et un effet peut quand même la mettre sur le champ de bataille
        attaquante.
      phrasings:
        - la capacité défenseur ça veut dire quoi
        - donner le défenseur à une créature qui attaque l'arrête ?
        - un mur avec le défenseur fait des dégâts quand il bloque ?
    concepts: [defender]
    cites:
      - rule: cr@2026-04-17:702.3b
        heading: Defender
        fingerprint: 96ca348e1c
      - rule: cr@2026-04-17:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
      - rule: cr@2026-04-17:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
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
      - rule: cr@2026-04-17:702.4b
        heading: Double Strike
        fingerprint: deac8a0447
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-04-17:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-04-17:702.4c
        heading: Double Strike
        fingerprint: 18645caedf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-enchant
    en:
      question: >-
        How does the enchant ability work?
      verdict: >-
        The enchant ability says what an Aura spell can target and what the Aura can be attached to.
      explanation: >-
        The restriction keeps applying after the spell resolves. If the enchanted object stops matching
        it, the Aura goes to its owner's graveyard.
      phrasings:
        - what does the enchant line on an aura mean
        - aura says enchant creature and the permanent stops being a creature
        - aura says enchant creature you control and the creature gets stolen
    fr:
      question: >-
        Comment fonctionne la capacité « enchanter » ?
      verdict: >-
        La capacité « enchanter » indique ce qu'un sort d'aura peut cibler et ce à quoi l'aura peut être
        attachée.
      explanation: >-
        La restriction continue de s'appliquer après la résolution du sort. Si l'objet enchanté ne la
        respecte plus, l'aura va au cimetière de son propriétaire.
      phrasings:
        - la capacité enchanter d'une aura ça veut dire quoi
        - 'aura avec enchanter : créature sur un permanent qui cesse d''être une créature'
        - 'mon aura dit enchanter : créature que vous contrôlez et on me vole la créature'
    concepts: [enchant]
    cites:
      - rule: cr@2026-04-17:702.5a
        heading: Enchant
        fingerprint: 429a44512e
      - rule: cr@2026-04-17:303.4a
        heading: Enchantments
        fingerprint: 75032b5111
      - rule: cr@2026-04-17:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-equip
    en:
      question: >-
        How does equip work?
      verdict: >-
        Pay the equip cost, at sorcery timing, to attach the Equipment to a target creature you control.
      explanation: >-
        That means your own main phase with an empty stack, never during combat or in response. You may
        equip as often as you can pay, to move it from one creature to another. If the creature leaves,
        the Equipment stays on the battlefield.
      phrasings:
        - how does the equip cost work
        - can I equip at instant speed
        - can I re-equip to another creature in the same turn
    fr:
      question: >-
        Comment fonctionne la capacité d'équipement ?
      verdict: >-
        Payez le coût d'équipement, au moment d'un rituel, pour attacher l'équipement à une créature ciblée
        que vous contrôlez.
      explanation: >-
        Cela veut dire pendant votre phase principale, pile vide, jamais pendant le combat ni en réponse.
        Vous pouvez recommencer tant que vous payez, pour le passer d'une créature à une autre. Si la
        créature s'en va, l'équipement reste sur le champ de bataille.
      phrasings:
        - comment marche le coût d'équipement
        - je peux équiper en réponse ou pendant le combat ?
        - rééquiper une autre créature dans le même tour
    concepts: [equip]
    cites:
      - rule: cr@2026-04-17:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-04-17:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
      - rule: cr@2026-04-17:307.1
        heading: Sorceries
        fingerprint: 294570172c
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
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
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
      - rule: cr@2026-04-17:702.7c
        heading: First Strike
        fingerprint: 26972feb91
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-flash
    en:
      question: >-
        How does flash work?
      verdict: >-
        You may play a card with flash whenever you could cast an instant.
      explanation: >-
        It changes the timing only: it does not let you cast the card from another zone, and it is not
        haste. A creature flashed in can block at once if it arrives before blockers are declared.
      phrasings:
        - what does flash mean
        - can I flash in a creature and block with it
        - does a creature with flash have summoning sickness
    fr:
      question: >-
        Comment fonctionne le flash ?
      verdict: >-
        Vous pouvez jouer une carte avec le flash à tout moment où vous pourriez lancer un éphémère.
      explanation: >-
        Seul le moment change : le flash ne permet pas de lancer la carte depuis une autre zone, et ce
        n'est pas la célérité. Une créature lancée ainsi peut bloquer aussitôt si elle arrive avant la
        déclaration des bloqueurs.
      phrasings:
        - le flash ça veut dire quoi
        - je peux poser une créature en flash et bloquer avec ?
        - une créature avec le flash a le mal d'invocation ?
    concepts: [flash]
    cites:
      - rule: cr@2026-04-17:702.8a
        heading: Flash
        fingerprint: f9015572b2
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

  - id: keyword-flying
    en:
      question: >-
        How does flying work?
      verdict: >-
        A creature with flying can be blocked only by creatures with flying or reach.
      explanation: >-
        A flyer can itself block creatures with or without flying. Flying matters only as blockers are
        declared: gaining it afterwards does not undo a block.
      phrasings:
        - what does flying do
        - can a flyer block a ground creature
        - does giving flying after blocks make it unblocked
    fr:
      question: >-
        Comment fonctionne le vol ?
      verdict: >-
        Une créature avec le vol ne peut être bloquée que par des créatures avec le vol ou la portée.
      explanation: >-
        Une créature avec le vol peut elle-même bloquer des créatures avec ou sans le vol. Le vol ne compte
        qu'à la déclaration des bloqueurs : l'acquérir ensuite n'annule pas un blocage.
      phrasings:
        - une créature avec le vol ça fait quoi
        - un volant peut bloquer une créature au sol ?
        - donner le vol après les bloqueurs annule le blocage ?
    concepts: [flying]
    cites:
      - rule: cr@2026-04-17:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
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
      - rule: cr@2026-04-17:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-04-17:702.10c
        heading: Haste
        fingerprint: 600404d8a7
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

  - id: keyword-hexproof
    en:
      question: >-
        How does hexproof work?
      verdict: >-
        Hexproof on you or on your permanent keeps your opponents' spells and abilities from targeting
        that player or permanent; yours still can.
      explanation: >-
        It does nothing against effects that do not target, such as “destroy all creatures”. Gained in
        response, it makes that target illegal for an opponent's spell already on the stack.
      phrasings:
        - what does hexproof mean
        - does hexproof save a creature from a board wipe
        - can I target my own hexproof creature
    fr:
      question: >-
        Comment fonctionne la défense talismanique ?
      verdict: >-
        La défense talismanique, sur vous ou sur votre permanent, empêche les sorts et capacités de vos
        adversaires de cibler ce joueur ou ce permanent ; les vôtres le peuvent toujours.
      explanation: >-
        Elle ne fait rien contre les effets qui ne ciblent pas, comme « détruisez toutes les créatures
        ». Acquise en réponse, elle rend cette cible illégale pour un sort adverse déjà sur la pile.
      phrasings:
        - la défense talismanique ça veut dire quoi
        - hexproof protège d'une wrath ?
        - je peux cibler ma propre créature avec défense talismanique ?
    concepts: [hexproof]
    cites:
      - rule: cr@2026-04-17:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-04-17:702.11c
        heading: Hexproof
        fingerprint: cf3dba23d8
      - rule: cr@2026-04-17:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-indestructible
    en:
      question: >-
        How does indestructible work?
      verdict: >-
        A permanent with indestructible can't be destroyed, whether by damage or by an effect that says
        “destroy”.
      explanation: >-
        It can still be exiled, sacrificed or returned to hand. A creature whose toughness falls to 0
        or less goes to the graveyard too, as that is not destruction.
      example: >-
        Darksteel Myr survives Lightning Bolt, but the -2/-2 from Disfigure kills it.
      phrasings:
        - what does indestructible mean
        - how do I get rid of an indestructible creature
        - can an indestructible creature die at all
    fr:
      question: >-
        Comment fonctionne l'indestructible ?
      verdict: >-
        Un permanent avec l'indestructible ne peut pas être détruit, ni par des blessures ni par un effet
        qui dit « détruisez ».
      explanation: >-
        Il peut toujours être exilé, sacrifié ou renvoyé en main. Une créature dont l'endurance tombe
        à 0 ou moins va aussi au cimetière, car ce n'est pas une destruction.
      example: >-
        Le Myr de sombracier survit à la Foudre, mais le -2/-2 de la Défiguration le tue.
      phrasings:
        - indestructible ça veut dire quoi
        - comment se débarrasser d'une créature indestructible
        - une créature indestructible peut mourir ?
    concepts: [indestructible]
    cards:
      - name: Darksteel Myr
        fr: Myr de sombracier
        fingerprint: 6a58bc2c68
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
    cites:
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-04-17:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-04-17:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-intimidate
    en:
      question: >-
        How does intimidate work?
      verdict: >-
        A creature with intimidate can be blocked only by artifact creatures and creatures that share
        a color with it.
      explanation: >-
        One shared color is enough. Colorless is not a color, so a colorless attacker can be blocked only
        by artifact creatures. Changing colors after blockers are declared does not undo a block.
      phrasings:
        - what does intimidate do
        - who can block a colorless creature with intimidate
        - intimidate, does changing color after blocks matter
    fr:
      question: >-
        Comment fonctionne l'intimidation ?
      verdict: >-
        Une créature avec l'intimidation ne peut être bloquée que par des créatures-artefacts et des créatures
        qui partagent une couleur avec elle.
      explanation: >-
        Une seule couleur commune suffit. Incolore n'est pas une couleur : un attaquant incolore ne peut
        être bloqué que par des créatures-artefacts. Changer de couleur après la déclaration des bloqueurs
        n'annule pas un blocage.
      phrasings:
        - l'intimidation ça fait quoi
        - qui peut bloquer une créature incolore avec l'intimidation
        - intimidate, changer de couleur après le bloc change quelque chose ?
    concepts: [intimidate]
    cites:
      - rule: cr@2026-04-17:702.13b
        heading: Intimidate
        fingerprint: eb849d4b63
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:105.2c
        heading: Colors
        fingerprint: 3d9e02ad70
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-landwalk
    en:
      question: >-
        How does landwalk work?
      verdict: >-
        A creature with landwalk can't be blocked while the defending player controls a land of the named
        kind.
      explanation: >-
        Only the defending player's lands count. Islandwalk looks for the land type Island, so a nonbasic
        land with that type counts, while one that merely makes blue mana does not. A blocker with the
        same landwalk still cannot block it.
      phrasings:
        - what does islandwalk mean
        - does swampwalk work against dual lands
        - can a forestwalk creature block another forestwalk creature
    fr:
      question: >-
        Comment fonctionne la traversée des terrains ?
      verdict: >-
        Une créature avec la traversée des terrains ne peut pas être bloquée tant que le joueur défenseur
        contrôle un terrain de la sorte indiquée.
      explanation: >-
        Seuls les terrains du joueur défenseur comptent. La traversée des îles regarde le type de terrain
        Île : un terrain non-base de ce type compte, pas un terrain qui produit simplement du mana bleu.
        Un bloqueur ayant la même traversée ne peut pas la bloquer pour autant.
      phrasings:
        - traversée des îles ça veut dire quoi
        - la traversée des marais marche contre les bilands ?
        - une créature forestwalk peut en bloquer une autre ?
    concepts: [landwalk]
    cites:
      - rule: cr@2026-04-17:702.14c
        heading: Landwalk
        fingerprint: 250197427c
      - rule: cr@2026-04-17:702.14d
        heading: Landwalk
        fingerprint: a3c644e543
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
      - rule: cr@2026-04-17:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-04-17:702.15a
        heading: Lifelink
        fingerprint: a7443e17c0
      - rule: cr@2026-04-17:702.15f
        heading: Lifelink
        fingerprint: 5dd955cb46
      - rule: cr@2026-04-17:702.15e
        heading: Lifelink
        fingerprint: ed7776d92c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-protection
    en:
      question: >-
        How does protection work?
      verdict: >-
        Protection from a quality means things with that quality can't target, block, enchant or equip
        what is protected, and their damage to it is prevented.
      explanation: >-
        It also keeps off Fortifications, and that is all it does. An effect that neither targets nor
        deals damage, such as “destroy all creatures” or a -2/-2 for every creature, still works. It applies
        to your own cards too.
      example: >-
        White Knight has protection from black: Disfigure cannot target it, but Damnation destroys it.
      phrasings:
        - what does protection from a color do
        - does protection from black save it from a black board wipe
        - what does pro red actually stop
    fr:
      question: >-
        Comment fonctionne la protection ?
      verdict: >-
        La protection empêche ce qui a la qualité indiquée de cibler, bloquer, enchanter ou équiper ce
        qui est protégé, et prévient les blessures que cela lui infligerait.
      explanation: >-
        La protection écarte aussi les fortifications, et ne fait rien d'autre. Un effet qui ne cible
        pas et n'inflige pas de blessures, comme « détruisez toutes les créatures » ou un -2/-2 général,
        fonctionne toujours. Elle s'applique aussi à vos propres cartes.
      example: >-
        Le Chevalier blanc a la protection contre le noir : la Défiguration ne peut pas le cibler, mais
        la Damnation le détruit.
      phrasings:
        - la protection contre une couleur ça fait quoi
        - la protection contre le noir sauve d'une wrath noire ?
        - pro rouge ça empêche quoi exactement
    concepts: [protection]
    cards:
      - name: White Knight
        fr: Chevalier blanc
        fingerprint: 38acaa895e
      - name: Damnation
        fr: Damnation
        fingerprint: cac591c240
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
    cites:
      - rule: cr@2026-04-17:702.16b
        heading: Protection
        fingerprint: 6052ba3fea
      - rule: cr@2026-04-17:702.16e
        heading: Protection
        fingerprint: 0755070d7a
      - rule: cr@2026-04-17:702.16f
        heading: Protection
        fingerprint: d1dfb9318c
      - rule: cr@2026-04-17:702.16c
        heading: Protection
        fingerprint: d1152a3401
      - rule: cr@2026-04-17:702.16d
        heading: Protection
        fingerprint: 765b6ef021
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reach
    en:
      question: >-
        How does reach work?
      verdict: >-
        A creature with reach can block creatures with flying.
      explanation: >-
        It does not have flying itself: when it attacks, ground creatures can block it, and effects that
        look for flying ignore it. It can still block creatures without flying.
      phrasings:
        - what does a creature with reach do
        - does having reach count as flying
        - can a ground creature block an attacker with reach
    fr:
      question: >-
        Comment fonctionne la portée ?
      verdict: >-
        Une créature avec la portée peut bloquer les créatures avec le vol.
      explanation: >-
        Elle n'a pas le vol pour autant : quand elle attaque, les créatures au sol peuvent la bloquer,
        et les effets qui visent le vol l'ignorent. Elle peut toujours bloquer les créatures sans le vol.
      phrasings:
        - une créature avec la portée ça fait quoi
        - reach ça compte comme le vol ?
        - une créature au sol peut bloquer un attaquant avec la portée ?
    concepts: [reach]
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

  - id: keyword-shroud
    en:
      question: >-
        How does shroud work?
      verdict: >-
        A permanent or player with shroud can't be targeted by any spell or ability, not even that player's
        or the permanent's controller's.
      explanation: >-
        So you cannot cast an Aura on your own creature with shroud or use an equip ability on it, as
        both target. Effects that do not target still affect it.
      phrasings:
        - what does shroud mean
        - can I equip my own creature with shroud
        - does shroud stop my own spells too
    fr:
      question: >-
        Comment fonctionne le linceul ?
      verdict: >-
        Un permanent ou un joueur avec le linceul ne peut être ciblé par aucun sort ni aucune capacité,
        pas même ceux de ce joueur ou du contrôleur du permanent.
      explanation: >-
        Vous ne pouvez donc ni lancer une aura sur votre créature avec le linceul, ni activer une capacité
        d'équipement sur elle : les deux ciblent. Les effets qui ne ciblent pas l'affectent toujours.
      phrasings:
        - le linceul ça veut dire quoi
        - je peux équiper ma propre créature avec le linceul ?
        - shroud bloque aussi mes propres sorts ?
    concepts: [shroud]
    cites:
      - rule: cr@2026-04-17:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-04-17:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-04-17:303.4a
        heading: Enchantments
        fingerprint: 75032b5111
      - rule: cr@2026-04-17:115.10a
        heading: Targets
        fingerprint: be90050a89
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
      - rule: cr@2026-04-17:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-04-17:702.19a
        heading: Trample
        fingerprint: f66380f870
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-vigilance
    en:
      question: >-
        How does vigilance work?
      verdict: >-
        A creature with vigilance doesn't tap when it attacks.
      explanation: >-
        It must still be untapped to attack, and gaining vigilance after attacking does not untap it.
        If it is tapped later in combat, for its own ability for instance, it keeps attacking and deals
        its damage.
      phrasings:
        - what does vigilance do
        - does giving vigilance after attacking untap the creature
        - can I attack with vigilance and then use a tap ability
    fr:
      question: >-
        Comment fonctionne la vigilance ?
      verdict: >-
        Une créature avec la vigilance ne s'engage pas quand elle attaque.
      explanation: >-
        Elle doit quand même être dégagée pour attaquer, et acquérir la vigilance après l'attaque ne la
        dégage pas. Si elle est engagée plus tard pendant le combat, pour sa propre capacité par exemple,
        elle reste attaquante et inflige ses blessures.
      phrasings:
        - la vigilance ça fait quoi
        - donner la vigilance après l'attaque dégage la créature ?
        - attaquer avec vigilance puis utiliser une capacité d'engagement
    concepts: [vigilance]
    cites:
      - rule: cr@2026-04-17:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ward
    en:
      question: >-
        How does ward work?
      verdict: >-
        When an opponent's spell or ability targets a permanent with ward, that spell or ability is countered
        unless that opponent pays the ward cost.
      explanation: >-
        Ward is a trigger, not an extra casting cost: the targeting is legal, and payment comes when the
        trigger resolves. If they do not pay, what they spent on the spell is lost. With several warded
        targets, each ward must be paid or the whole spell is countered.
      phrasings:
        - what does ward 2 mean
        - what happens if I target it and can't pay ward
        - my spell targets two creatures with ward, do I pay both
    fr:
      question: >-
        Comment fonctionne la parade ?
      verdict: >-
        Un sort ou une capacité d'un adversaire qui cible un permanent avec la parade est contrecarré,
        sauf si cet adversaire paie le coût de parade.
      explanation: >-
        La parade est un déclenchement, pas un coût de lancement en plus : le ciblage est légal, et l'on
        paie à la résolution du déclenchement. Sans paiement, ce qui a été dépensé pour le sort est perdu.
        Avec plusieurs cibles ayant la parade, il faut payer chacune, sinon tout le sort est contrecarré.
      phrasings:
        - parade 2 ça veut dire quoi
        - il se passe quoi si je cible sans pouvoir payer ward
        - mon sort cible deux créatures avec la parade, je paie les deux ?
    concepts: [ward]
    cites:
      - rule: cr@2026-04-17:702.21a
        heading: Ward
        fingerprint: 1ff080fe62
      - rule: cr@2026-04-17:701.6b
        heading: Counter
        fingerprint: 930b5d2c6e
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
      - rule: cr@2026-04-17:702.22c
        heading: Banding
        fingerprint: 65beda6a4b
      - rule: cr@2026-04-17:702.22h
        heading: Banding
        fingerprint: d322ff3832
      - rule: cr@2026-04-17:702.22j
        heading: Banding
        fingerprint: c29e7221d1
      - rule: cr@2026-04-17:702.22k
        heading: Banding
        fingerprint: 22b21366f0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-rampage
    en:
      question: >-
        How does rampage work?
      verdict: >-
        A creature with rampage N that becomes blocked gets +N/+N for the turn per blocker after the first.
      explanation: >-
        A single blocker gives no bonus. The bonus is fixed when the trigger resolves, so removing a blocker
        afterwards does not shrink it.
      example: >-
        Craw Giant, a 6/4 with rampage 2, is blocked by three creatures and becomes 10/8.
      phrasings:
        - what does rampage 2 mean
        - does rampage do anything with only one blocker
        - do I keep the rampage bonus if a blocker dies
    fr:
      question: >-
        Comment fonctionne la sauvagerie ?
      verdict: >-
        Quand une créature avec la sauvagerie N devient bloquée, elle gagne +N/+N jusqu'à la fin du tour
        par bloqueur au-delà du premier.
      explanation: >-
        Un bloqueur unique ne donne aucun bonus. Le bonus est fixé à la résolution du déclenchement :
        retirer un bloqueur ensuite ne le réduit pas.
      example: >-
        Le Géant vorace, 6/4 avec sauvagerie 2, est bloqué par trois créatures et devient 10/8.
      phrasings:
        - sauvagerie 2 ça veut dire quoi
        - la sauvagerie fait quelque chose avec un seul bloqueur ?
        - je garde le bonus de rampage si un bloqueur meurt ?
    concepts: [rampage]
    cards:
      - name: Craw Giant
        fr: Géant vorace
        fingerprint: fa5c6489f7
    cites:
      - rule: cr@2026-04-17:702.23a
        heading: Rampage
        fingerprint: 9be07db71a
      - rule: cr@2026-04-17:702.23b
        heading: Rampage
        fingerprint: c1668bb399
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cumulative-upkeep
    en:
      question: >-
        How does cumulative upkeep work?
      verdict: >-
        With cumulative upkeep, in each of your upkeeps you add an age counter, then either pay the cost
        once per age counter or sacrifice the permanent.
      explanation: >-
        The counter comes first, so you pay once in the very first upkeep. Paying is optional, but it
        is all or nothing: you cannot pay part of the total.
      example: >-
        Keeping Mystic Remora costs {1} in your first upkeep, {2} in the second and {3} in the third.
      phrasings:
        - how much do I pay for cumulative upkeep
        - can I pay only part of a cumulative upkeep
        - can I choose not to pay cumulative upkeep
    fr:
      question: >-
        Comment fonctionne l'entretien cumulatif ?
      verdict: >-
        Avec l'entretien cumulatif, à chacun de vos entretiens, ajoutez un marqueur « âge », puis payez
        le coût une fois par marqueur « âge » ou sacrifiez le permanent.
      explanation: >-
        Le marqueur vient d'abord : vous payez donc une fois dès le premier entretien. Payer est facultatif,
        mais c'est tout ou rien : pas de paiement partiel.
      example: >-
        Garder le Rémora mystique coûte {1} à votre premier entretien, {2} au deuxième et {3} au troisième.
      phrasings:
        - combien je paie pour l'entretien cumulatif
        - je peux ne payer qu'une partie de l'entretien cumulatif ?
        - ai-je le droit de ne pas payer le cumulative upkeep
    concepts: [cumulative-upkeep]
    cards:
      - name: Mystic Remora
        fr: Rémora mystique
        fingerprint: 3cb75bb948
    cites:
      - rule: cr@2026-04-17:702.24a
        heading: Cumulative Upkeep
        fingerprint: b7a580824a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-flanking
    en:
      question: >-
        How does flanking work?
      verdict: >-
        Each creature without flanking that blocks a creature with flanking gets -1/-1 until end of turn.
      explanation: >-
        This happens before combat damage, so a blocker with toughness 1 dies without dealing any; the
        attacker still counts as blocked. Flanking does nothing when its creature blocks, and each instance
        triggers on its own.
      phrasings:
        - what does flanking do
        - does a 1/1 blocker die to flanking before damage
        - does flanking work when I block
    fr:
      question: >-
        Comment fonctionne le débordement ?
      verdict: >-
        Chaque créature sans le débordement qui bloque une créature avec le débordement gagne -1/-1 jusqu'à
        la fin du tour.
      explanation: >-
        Cela arrive avant les blessures de combat : un bloqueur d'endurance 1 meurt sans en infliger,
        mais l'attaquant reste bloqué. Le débordement ne fait rien quand sa créature bloque, et chaque
        occurrence se déclenche séparément.
      phrasings:
        - le débordement ça fait quoi
        - un bloqueur 1/1 meurt du débordement avant les dégâts ?
        - flanking marche quand je bloque ?
    concepts: [flanking]
    cites:
      - rule: cr@2026-04-17:702.25a
        heading: Flanking
        fingerprint: 8f79bfb7f7
      - rule: cr@2026-04-17:702.25b
        heading: Flanking
        fingerprint: 165039ace5
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-phasing
    en:
      question: >-
        How does phasing work?
      verdict: >-
        Before you untap, your permanents with phasing phase out and your phased-out ones phase in; while
        out, they are treated as absent.
      explanation: >-
        Phasing is not a zone change: nothing enters or leaves, so no such ability triggers. Counters
        stay, tokens survive, and attached Auras and Equipment phase out and return with the permanent.
      phrasings:
        - what does phase out mean
        - do enters abilities trigger when it phases back in
        - do tokens and counters survive phasing out
    fr:
      question: >-
        Comment fonctionne « phasing » (passer hors phase) ?
      verdict: >-
        Avant votre dégagement, vos permanents avec phasing passent hors phase, où ils sont tenus pour
        absents, et ceux hors phase reviennent.
      explanation: >-
        Ce n'est pas un changement de zone : rien n'arrive ni ne part, et aucune capacité de ce genre
        ne se déclenche. Les marqueurs restent, les jetons survivent, et les auras et équipements attachés
        passent hors phase et reviennent avec le permanent.
      phrasings:
        - passe hors phase ça veut dire quoi
        - les capacités d'arrivée se déclenchent quand elle revient en phase ?
        - les jetons et les marqueurs survivent au déphasage ?
    concepts: [phasing]
    cites:
      - rule: cr@2026-04-17:702.26a
        heading: Phasing
        fingerprint: 79f51d27c1
      - rule: cr@2026-04-17:702.26b
        heading: Phasing
        fingerprint: 0ba88f2d37
      - rule: cr@2026-04-17:702.26d
        heading: Phasing
        fingerprint: e5deeb638f
      - rule: cr@2026-04-17:702.26g
        heading: Phasing
        fingerprint: f37efb9f85
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-buyback
    en:
      question: >-
        How does buyback work?
      verdict: >-
        If you pay the extra buyback cost when casting the spell, it returns to your hand as it resolves
        instead of going to the graveyard.
      explanation: >-
        It has to resolve. If it is countered, or all its targets have become illegal, it goes to the
        graveyard even though you paid.
      phrasings:
        - what does buyback do
        - do I get my buyback spell back if it's countered
        - buyback spell loses its target
    fr:
      question: >-
        Comment fonctionne le rappel ?
      verdict: >-
        Si vous payez en plus le coût de rappel en lançant le sort, il revient dans votre main à sa résolution
        au lieu d'aller au cimetière.
      explanation: >-
        Il faut qu'il se résolve. S'il est contrecarré, ou si toutes ses cibles sont devenues illégales,
        il va au cimetière même si vous avez payé.
      phrasings:
        - le coût de rappel ça fait quoi
        - je récupère mon sort avec rappel s'il est contré ?
        - sort avec buyback qui perd sa cible
    concepts: [buyback]
    cites:
      - rule: cr@2026-04-17:702.27a
        heading: Buyback
        fingerprint: e028f425fb
      - rule: cr@2026-04-17:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-shadow
    en:
      question: >-
        How does shadow work?
      verdict: >-
        A creature with shadow can block, and be blocked by, only creatures with shadow.
      explanation: >-
        It cuts both ways: unlike a flyer, it cannot block ordinary creatures. Evasion abilities add up,
        so an attacker with shadow and flying needs a blocker that satisfies both. Gaining or losing shadow
        after blockers are declared changes nothing.
      phrasings:
        - what does shadow do
        - can my shadow creature block a normal creature
        - who can block a creature with shadow and flying
    fr:
      question: >-
        Comment fonctionne la distorsion ?
      verdict: >-
        Une créature avec la distorsion ne peut bloquer que des créatures avec la distorsion, et ne peut
        être bloquée que par elles.
      explanation: >-
        Cela joue dans les deux sens : contrairement à une créature volante, elle ne bloque pas les créatures
        ordinaires. Les évasions se cumulent : contre la distorsion et le vol, le bloqueur doit satisfaire
        aux deux. Acquérir ou perdre la distorsion après la déclaration des bloqueurs ne change rien.
      phrasings:
        - la distorsion ça fait quoi
        - ma créature shadow peut bloquer une créature normale ?
        - qui peut bloquer une créature avec distorsion et vol
    concepts: [shadow]
    cites:
      - rule: cr@2026-04-17:702.28b
        heading: Shadow
        fingerprint: 155601c8d8
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cycling
    en:
      question: >-
        How does cycling work?
      verdict: >-
        Pay the cycling cost and discard the card from your hand to draw a card.
      explanation: >-
        It is an activated ability, not a spell: you can use it whenever you have priority, and “counter
        target spell” cannot stop it. A “when you cycle” trigger resolves before the draw. Typecycling
        searches for a card of the named type instead of drawing.
      phrasings:
        - what does cycling do
        - does cycling count as casting a spell
        - can I cycle a sorcery or a creature at instant speed
    fr:
      question: >-
        Comment fonctionne le recyclage ?
      verdict: >-
        Payez le coût de recyclage et défaussez-vous de la carte pour piocher une carte.
      explanation: >-
        C'est une capacité activée, pas un sort : vous pouvez l'utiliser dès que vous avez la priorité,
        et « contrecarrez le sort ciblé » ne l'arrête pas. Un déclenchement « quand vous recyclez » se
        résout avant la pioche. Le recyclage de type cherche une carte du type indiqué au lieu de piocher.
      phrasings:
        - le recyclage ça fait quoi
        - recycler compte comme lancer un sort ?
        - je peux cycler un rituel ou une créature pendant le tour adverse ?
    concepts: [cycling]
    cites:
      - rule: cr@2026-04-17:702.29a
        heading: Cycling
        fingerprint: 946af11e11
      - rule: cr@2026-04-17:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-04-17:702.29e
        heading: Cycling
        fingerprint: 43f1f625a4
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-04-17:702.29c
        heading: Cycling
        fingerprint: 1165251f61
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-echo
    en:
      question: >-
        How does echo work?
      verdict: >-
        In your first upkeep after a permanent with echo comes under your control, you either pay its
        echo cost or sacrifice it.
      explanation: >-
        You pay only that once, not every turn, and paying is optional. Echo is due again if the permanent
        leaves and returns, and a player who gains control of it owes it too.
      phrasings:
        - what does echo mean
        - do I pay echo every turn
        - do I have to pay echo on a creature I stole
    fr:
      question: >-
        Comment fonctionne l'écho ?
      verdict: >-
        À votre premier entretien après qu'un permanent avec l'écho est passé sous votre contrôle, vous
        payez son coût d'écho ou vous le sacrifiez.
      explanation: >-
        Vous ne payez que cette fois-là, pas à chaque tour, et payer est facultatif. L'écho est dû de
        nouveau si le permanent part et revient, et un joueur qui en acquiert le contrôle le doit aussi.
      phrasings:
        - l'écho ça veut dire quoi
        - je paie l'écho à chaque tour ?
        - dois-je payer l'écho d'une créature que j'ai volée
    concepts: [echo]
    cites:
      - rule: cr@2026-04-17:702.30a
        heading: Echo
        fingerprint: 1c37a0d87d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
