title:
  en: Auras and Equipment
  fr: Auras et équipements
rulings:
  - id: aura-when-creature-leaves
    en:
      question: >-
        What happens to an Aura when the creature it enchants leaves the battlefield?
      verdict: >-
        When an enchanted creature leaves the battlefield, the Aura goes to its owner's graveyard, wherever
        the creature went. Bestow is an exception.
      explanation: >-
        It does not follow the creature to a hand or into exile. A creature that returns, even at once,
        is a new object and is no longer enchanted. Bestowed Auras are an exception.
      example: >-
        You cast Cloudshift on your creature under Pacifism. The creature returns free, and the Aura goes
        to its owner's graveyard.
      phrasings:
        - my enchanted creature is bounced, do I get the aura back
        - does flickering remove auras
        - creature exiled with an enchantment on it
        - can I move the aura when the creature dies
    fr:
      question: >-
        Que devient une aura quand la créature qu'elle enchante quitte le champ de bataille ?
      verdict: >-
        Quand une créature enchantée quitte le champ de bataille, l'aura va au cimetière de son propriétaire,
        où que soit allée la créature. La grâce fait exception.
      explanation: >-
        Elle ne suit pas la créature en main ou en exil. Une créature qui revient, même aussitôt, est
        un nouvel objet et n'est plus enchantée. Les auras lancées avec la grâce font exception.
      example: >-
        Vous lancez Changenuage sur votre créature sous Pacifisme. Elle revient libre, et l'aura va au
        cimetière de son propriétaire.
      phrasings:
        - ma créature enchantée est renvoyée en main, je récupère l'aura
        - un blink enlève les auras
        - créature exilée avec un enchantement dessus
        - je peux déplacer l'aura quand la créature meurt
    concepts: [aura, dies|leaves-battlefield|bounce|blink|exile]
    twins: [equipment-when-creature-leaves]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    cites:
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-08-07:303.4c
        heading: Enchantments
        fingerprint: 5c58b05430
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:702.103f
        heading: Bestow
        fingerprint: 87459db6b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: equipment-when-creature-leaves
    en:
      question: >-
        What happens to an Equipment when the creature it equips leaves the battlefield?
      verdict: >-
        When an equipped creature leaves the battlefield, the Equipment stays on the battlefield, unattached.
      explanation: >-
        You can equip it again later. It does not reattach by itself if the creature comes back, since
        that is a new object.
      example: >-
        Murder destroys the Grizzly Bears carrying your Bonesplitter. You keep the Bonesplitter and can
        pay its equip cost for another creature.
      phrasings:
        - does my sword die with the creature
        - equipped creature gets exiled, what about the equipment
        - do I have to re-equip after a blink
        - creature bounced with gear on it
    fr:
      question: >-
        Que devient un équipement quand la créature équipée quitte le champ de bataille ?
      verdict: >-
        Quand une créature équipée quitte le champ de bataille, l'équipement reste sur le champ de bataille,
        détaché.
      explanation: >-
        Vous pourrez l'attacher de nouveau plus tard. Il ne se rattache pas tout seul si la créature revient,
        car c'est un nouvel objet.
      example: >-
        Homicide détruit les Grizzlis qui portent votre Scinde-os. Vous gardez le Scinde-os et pouvez
        payer son coût d'équipement pour une autre créature.
      phrasings:
        - mon épée meurt avec la créature
        - la créature équipée est exilée, et l'équipement
        - faut-il rééquiper après un blink
        - créature renvoyée en main avec son équipement
    concepts: [equipment, dies|leaves-battlefield|bounce|blink|exile]
    twins: [aura-when-creature-leaves]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
      - rule: cr@2026-08-07:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: aura-spell-loses-its-creature
    en:
      question: >-
        The creature I target with an Aura spell is killed in response. Can I put the Aura on another
        one?
      verdict: >-
        An Aura spell whose target is killed in response doesn't resolve and goes to the graveyard without
        entering the battlefield, unless cast with bestow.
      explanation: >-
        Its target was fixed when you cast it. None of its abilities about entering or leaving the battlefield
        trigger. A spell cast with bestow is the exception: it resolves as a creature.
      example: >-
        You cast Rancor on Grizzly Bears, and Shock kills them in response. Rancor goes to the graveyard
        and does not return to your hand.
      phrasings:
        - they kill my guy in response to the aura
        - does my enchantment fizzle if the creature is gone
        - do I still draw from the aura's ETB
        - two-for-one in response to enchant creature
    fr:
      question: >-
        La créature que je cible avec un sort d'aura est tuée en réponse. Puis-je mettre l'aura sur une
        autre ?
      verdict: >-
        Un sort d'aura dont la cible est tuée en réponse ne se résout pas et va au cimetière sans arriver
        sur le champ de bataille, sauf s'il a été lancé avec la grâce.
      explanation: >-
        Sa cible a été fixée au lancement. Aucune de ses capacités d'arrivée ou de départ du champ de
        bataille ne se déclenche. Un sort lancé avec la grâce fait exception : il se résout en tant que
        créature.
      example: >-
        Vous lancez Rancœur sur des Grizzlis, et un Choc les tue en réponse. Rancœur va au cimetière et
        ne revient pas dans votre main.
      phrasings:
        - il tue ma créature en réponse à l'aura
        - mon enchantement fizzle si la créature n'est plus là
        - je pioche quand même avec l'ETB de l'aura
        - deux pour un en réponse à un enchanter créature
    concepts: [aura, respond|illegal-target]
    twins: [equip-loses-its-creature]
    cards:
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:608.3b
        heading: Resolving Spells and Abilities
        fingerprint: ae62fb8a08
      - rule: cr@2026-08-07:303.4a
        heading: Enchantments
        fingerprint: 75032b5111
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: equip-loses-its-creature
    en:
      question: >-
        I activate equip and the target creature is killed in response. Where is the Equipment?
      verdict: >-
        If the target of equip is killed in response, the Equipment stays where it was, on its previous
        creature or unattached. The cost is not refunded.
      explanation: >-
        The Equipment moves only when the ability resolves, and with its target gone the ability does
        nothing. Until then, the new creature has none of the bonuses.
      example: >-
        You try to move Lightning Greaves from Hill Giant to Grizzly Bears. Shock kills the Bears in response,
        and the Greaves stay on the Giant.
      phrasings:
        - kill in response to equip
        - does the sword fall off the old creature if the equip fizzles
        - can they respond before my boots give hexproof
        - does equip use the stack
    fr:
      question: >-
        J'active l'équipement et la créature ciblée est tuée en réponse. Où est l'équipement ?
      verdict: >-
        Si la créature à équiper est tuée en réponse, l'équipement reste où il était, sur sa créature
        précédente ou détaché. Le coût d'équipement n'est pas remboursé.
      explanation: >-
        L'équipement ne bouge qu'à la résolution de la capacité, qui ne fait rien si sa cible a disparu.
        D'ici là, la nouvelle créature n'a aucun des bonus.
      example: >-
        Vous voulez passer les Jambières d'éclair du Géant des collines aux Grizzlis. Un Choc tue ceux-ci
        en réponse, et les Jambières restent sur le Géant.
      phrasings:
        - tuer en réponse à l'equip
        - l'épée tombe de l'ancienne créature si l'équipement fizzle
        - il peut répondre avant que mes bottes donnent hexproof
        - équiper utilise la pile
    concepts: [equip|equipment, respond|illegal-target]
    twins: [aura-spell-loses-its-creature]
    cards:
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: aura-put-onto-battlefield
    en:
      question: >-
        An Aura is put onto the battlefield without being cast. What does it enchant, and does it target?
      verdict: >-
        As an Aura enters without being cast, you choose something it can legally enchant. That isn't
        targeting, so hexproof, shroud and ward don't stop it.
      explanation: >-
        Protection from the Aura still rules a permanent out. If there is nothing legal to enchant, the
        Aura stays where it was. You get no choice if the effect itself says what to attach it to.
      example: >-
        Sun Titan returns Pacifism from your graveyard. You may put it on an opponent's Gladecover Scout
        despite hexproof.
      phrasings:
        - reanimated aura on a hexproof creature
        - cheat an aura into play, does it target
        - aura returns with no creature to enchant
        - tutor an enchantment onto the battlefield attached to a shroud guy
    fr:
      question: >-
        Une aura est mise sur le champ de bataille sans être lancée. Qu'enchante-t-elle, et cible-t-elle
        ?
      verdict: >-
        Quand une aura arrive sans être lancée, vous choisissez ce qu'elle peut légalement enchanter.
        Elle ne cible pas : défense talismanique, linceul et parade ne l'arrêtent pas.
      explanation: >-
        La protection contre l'aura exclut toujours un permanent. S'il n'y a rien de légal à enchanter,
        l'aura reste où elle était. Vous ne choisissez pas si l'effet dit lui-même à quoi l'attacher.
      example: >-
        Le Titan solaire renvoie Pacifisme depuis votre cimetière. Vous pouvez le mettre sur l'Éclaireuse
        des clairières d'un adversaire malgré la défense talismanique.
      phrasings:
        - aura réanimée sur une créature hexproof
        - mettre une aura en jeu sans la lancer, ça cible
        - l'aura revient sans créature à enchanter
        - chercher un enchantement et le mettre en jeu sur une créature avec linceul
    concepts: [aura, put-onto-battlefield|reanimate]
    cards:
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-08-07:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
      - rule: cr@2026-08-07:702.16c
        heading: Protection
        fingerprint: d1152a3401
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: aura-on-opponents-creature
    en:
      question: >-
        My Aura is on an opponent's creature. Who controls it, and who can use the abilities?
      verdict: >-
        You control your Aura on an opponent's creature and activate its own abilities; abilities it grants
        to the creature belong to that creature's controller.
      explanation: >-
        Enchanting a creature changes nobody's control of anything unless the Aura says so. “You” in the
        Aura's own text means you, whereas an ability the creature “has” or “gains” is the creature's.
      example: >-
        You cast Firebreathing on an opponent's Hill Giant. Only you can pay {R} to give it +1/+0.
      phrasings:
        - who activates an aura on an enemy creature
        - does my enchantment on their guy count as mine
        - enchanted creature has an ability, who gets to use it
        - who is “you” on an aura attached to an opponent's creature
    fr:
      question: >-
        Mon aura est sur une créature adverse. Qui la contrôle, et qui peut utiliser les capacités ?
      verdict: >-
        Vous contrôlez votre aura sur une créature adverse et activez ses propres capacités ; celles qu'elle
        accorde à la créature reviennent au contrôleur de celle-ci.
      explanation: >-
        Enchanter une créature ne change aucun contrôle, sauf si l'aura le dit. « Vous » dans le texte
        propre de l'aura vous désigne, tandis qu'une capacité que la créature « a » ou « acquiert » est
        celle de la créature.
      example: >-
        Vous lancez le Souffle ardent sur le Géant des collines d'un adversaire. Vous seul pouvez payer
        {R} pour lui donner +1/+0.
      phrasings:
        - qui active une aura posée sur une créature ennemie
        - mon enchantement sur sa créature compte comme le mien
        - la créature enchantée a une capacité, qui peut l'utiliser
        - qui est « vous » sur une aura attachée à une créature adverse
    concepts: [aura, activated-ability|gain-ability|controller|whose-things]
    cards:
      - name: Firebreathing
        fr: Souffle ardent
        fingerprint: 4911fe55de
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-08-07:303.4e
        heading: Enchantments
        fingerprint: da982f322f
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: moving-equipment-in-combat
    en:
      question: >-
        Can I move an Equipment during combat, or in response to a spell?
      verdict: >-
        Equip can't move an Equipment during combat or in response to a spell: it works only in your main
        phase with the stack empty.
      explanation: >-
        Within that limit you may equip as often as you can pay, including after combat. Other spells
        and abilities that attach an Equipment follow their own timing.
      example: >-
        Your creature attacks with Bonesplitter. You can't move it after blocks, but in your second main
        phase you can pay {1} to hand it to an untapped creature.
      phrasings:
        - equip at instant speed
        - swap my sword to the unblocked attacker
        - can I equip twice in one turn
        - move equipment to a blocker on their turn
    fr:
      question: >-
        Puis-je déplacer un équipement pendant le combat, ou en réponse à un sort ?
      verdict: >-
        La capacité d'équipement ne s'active ni pendant le combat ni en réponse à un sort : seulement
        pendant votre phase principale, pile vide.
      explanation: >-
        Dans cette limite, vous pouvez l'activer autant de fois que vous pouvez payer, y compris après
        le combat. Les autres sorts et capacités qui attachent un équipement suivent leurs propres règles
        de timing.
      example: >-
        Votre créature attaque avec le Scinde-os. Vous ne pouvez pas le déplacer après les blocages, mais
        à votre seconde phase principale vous pouvez payer {1} pour le passer à une créature dégagée.
      phrasings:
        - équiper en éphémère
        - passer mon épée à l'attaquant non bloqué
        - je peux équiper deux fois dans le tour
        - déplacer l'équipement sur un bloqueur au tour adverse
    concepts: [equip|equipment|attach, cast-timing|combat]
    cards:
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-08-07:301.5b
        heading: Artifacts
        fingerprint: 59789b7848
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: equipping-creature-with-shroud
    en:
      question: >-
        Can I equip my creature that has shroud?
      verdict: >-
        Equip can't target a creature with shroud, since shroud stops your own abilities too. Equipment
        already on the creature stays.
      explanation: >-
        Hexproof does not get in your way. If an Equipment is what grants shroud, move it to another creature
        first: equip gives you no way to merely take it off.
      example: >-
        Your only creature wears Lightning Greaves. You can't equip it with Bonesplitter until the Greaves
        move to another creature.
      phrasings:
        - greaves on my commander, can I add a sword
        - does equip target
        - can I unequip to get rid of shroud
        - does other equipment fall off when it gains shroud
    fr:
      question: >-
        Puis-je équiper ma créature qui a le linceul ?
      verdict: >-
        La capacité d'équipement ne peut pas cibler une créature avec le linceul, qui arrête aussi vos
        propres capacités. Les équipements déjà attachés restent.
      explanation: >-
        La défense talismanique, elle, ne vous gêne pas. Si le linceul vient d'un équipement, déplacez-le
        d'abord sur une autre créature : la capacité d'équipement ne permet pas de simplement le détacher.
      example: >-
        Votre seule créature porte les Jambières d'éclair. Vous ne pouvez pas l'équiper du Scinde-os tant
        que les Jambières ne sont pas passées sur une autre créature.
      phrasings:
        - jambières sur mon commandant, je peux ajouter une épée
        - équiper cible-t-il
        - je peux déséquiper pour enlever le linceul
        - les autres équipements tombent quand elle gagne shroud
    concepts: [equip|equipment, shroud]
    cards:
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attachments-on-former-creature
    en:
      question: >-
        An enchanted or equipped permanent stops being a creature. What happens to what is attached?
      verdict: >-
        When a permanent stops being a creature, its Equipment falls off and stays on the battlefield;
        an Aura with “enchant creature” goes to the graveyard.
      explanation: >-
        They are now attached to something illegal. An Aura that can enchant what the permanent still
        is, such as “enchant permanent”, remains.
      example: >-
        Your crewed Smuggler's Copter has Rancor and Bonesplitter. When the turn ends, the Bonesplitter
        is unattached and Rancor goes to the graveyard, which triggers its return.
      phrasings:
        - aura on a vehicle at end of turn
        - does equipment stay on my manland
        - enchant creature on an animated land
        - it's no longer a creature, does the enchantment fall off
    fr:
      question: >-
        Un permanent enchanté ou équipé cesse d'être une créature. Que devient ce qui lui est attaché
        ?
      verdict: >-
        Quand un permanent cesse d'être une créature, son équipement se détache et reste sur le champ
        de bataille ; une aura « enchanter : créature » va au cimetière.
      explanation: >-
        Ils sont désormais attachés à un objet illégal. Une aura capable d'enchanter ce que le permanent
        est encore, comme « enchanter : permanent », reste en place.
      example: >-
        Votre Coptère de contrebandier piloté porte Rancœur et le Scinde-os. À la fin du tour, le Scinde-os
        se détache et Rancœur va au cimetière, ce qui déclenche son retour.
      phrasings:
        - aura sur un véhicule à la fin du tour
        - l'équipement reste sur mon manland
        - enchanter créature sur un terrain animé
        - ce n'est plus une créature, l'enchantement tombe
    concepts: [aura|equipment, animate|vehicle|type-change]
    cards:
      - name: Smuggler's Copter
        fr: Coptère de contrebandier
        fingerprint: 6a1c059a69
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-08-07:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
      - rule: cr@2026-08-07:303.4c
        heading: Enchantments
        fingerprint: 5c58b05430
      - rule: cr@2026-08-07:301.5
        heading: Artifacts
        fingerprint: db7cef9324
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
      - rule: cr@2026-08-07:702.5a
        heading: Enchant
        fingerprint: 429a44512e
      - rule: cr@2026-08-07:303.4a
        heading: Enchantments
        fingerprint: 75032b5111
      - rule: cr@2026-08-07:704.5m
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
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
      - rule: cr@2026-08-07:307.1
        heading: Sorceries
        fingerprint: 294570172c
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-aura-swap
    en:
      question: >-
        How does aura swap work?
      verdict: >-
        Pay an Aura's aura swap cost and you may exchange that Aura on the battlefield with an Aura card
        from your hand.
      explanation: >-
        The exchange is all or nothing. Nothing happens if the Aura in your hand can't enchant that same
        permanent, or if you control the Aura with aura swap without owning it.
      phrasings:
        - what does aura swap do
        - can I aura swap into an Aura that can't enchant the creature
        - aura swap on an Aura I stole
    fr:
      question: >-
        Comment fonctionne l'échange d'aura ?
      verdict: >-
        Payez le coût d'échange d'aura et vous pouvez échanger cette aura sur le champ de bataille contre
        une carte d'aura de votre main.
      explanation: >-
        L'échange se fait en entier ou pas du tout. Rien ne se passe si l'aura de votre main ne peut pas
        enchanter ce même permanent, ou si vous contrôlez l'aura à échanger sans en être le propriétaire.
      phrasings:
        - ça fait quoi aura swap
        - échange d'aura avec une aura qui ne peut pas enchanter la créature
        - échange d'aura sur une aura volée à l'adversaire
    concepts: [aura-swap]
    cites:
      - rule: cr@2026-08-07:702.65a
        heading: Aura Swap
        fingerprint: 0d420808e0
      - rule: cr@2026-08-07:702.65b
        heading: Aura Swap
        fingerprint: 765ea3e11d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fortify
    en:
      question: >-
        How does fortify work?
      verdict: >-
        Pay the fortify cost, at sorcery timing, to attach the Fortification to target land you control.
      explanation: >-
        It is equip for lands, and the Equipment rules carry over. If the land leaves the battlefield,
        the Fortification stays there unattached rather than going to the graveyard like an Aura.
      phrasings:
        - can I fortify at instant speed
        - my fortified land is destroyed, do I lose the Fortification
        - is fortify just equip for lands
    fr:
      question: >-
        Comment fonctionne la fortification ?
      verdict: >-
        Payez le coût de fortification, quand vous pourriez lancer un rituel, pour attacher la fortification
        à un terrain ciblé que vous contrôlez.
      explanation: >-
        C'est l'équivalent d'équiper pour les terrains, et les règles des équipements s'appliquent. Si
        le terrain quitte le champ de bataille, la fortification y reste, détachée, au lieu d'aller au
        cimetière comme une aura.
      phrasings:
        - fortifier un terrain en éphémère
        - mon terrain fortifié est détruit, je perds la fortification ?
        - fortify c'est comme équiper ?
    concepts: [fortify]
    cites:
      - rule: cr@2026-08-07:702.67a
        heading: Fortify
        fingerprint: 9f311b0ea8
      - rule: cr@2026-08-07:301.6
        heading: Artifacts
        fingerprint: 5037f4a7b0
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-umbra-armor
    en:
      question: >-
        How does umbra armor work?
      verdict: >-
        If a permanent enchanted by an Aura with umbra armor would be destroyed, the Aura is destroyed
        instead and all damage is removed from the permanent.
      explanation: >-
        It is mandatory and covers lethal damage, deathtouch and “destroy” effects. It does nothing against
        sacrifice, exile or toughness reduced to 0, none of which is destruction. Older cards call it
        totem armor.
      phrasings:
        - does totem armor save from sacrifice or -X/-X
        - does umbra armor stop deathtouch
        - can I let the creature die and keep the totem armor Aura
    fr:
      question: >-
        Comment fonctionne l'armure totémique ?
      verdict: >-
        Si un permanent enchanté par une aura avec l'armure totémique devait être détruit, l'aura est
        détruite à la place et toutes les blessures du permanent sont retirées.
      explanation: >-
        L'effet est obligatoire et couvre les blessures mortelles, le contact mortel et les effets qui
        détruisent. Il ne peut rien contre le sacrifice, l'exil ou une endurance réduite à 0, qui ne sont
        pas des destructions. En anglais, totem armor s'appelle désormais umbra armor.
      phrasings:
        - l'armure totémique protège du sacrifice ou de -X/-X ?
        - umbra armor contre le contact mortel
        - laisser mourir la créature et garder l'aura avec armure totémique
    concepts: [umbra-armor]
    cites:
      - rule: cr@2026-08-07:702.89a
        heading: Umbra Armor
        fingerprint: 149b971d63
      - rule: cr@2026-08-07:702.89b
        heading: Umbra Armor
        fingerprint: 017def4247
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-living-weapon
    en:
      question: >-
        How does living weapon work?
      verdict: >-
        When an Equipment with living weapon enters, you create a 0/0 black Phyrexian Germ token and the
        Equipment attaches to it.
      explanation: >-
        The Germ is equipped before its toughness is checked, so it lives if the Equipment raises its
        toughness. Move or remove the Equipment and the Germ dies, unless something else boosts it. If
        the Germ dies, the Equipment stays.
      example: >-
        Batterskull enters and gives you a 4/4 Germ. Equip it to another creature and the Germ dies as
        a 0/0.
      phrasings:
        - why doesn't the 0/0 germ token die right away
        - can I move a living weapon to another creature
        - germ token is killed, do I keep the Equipment
    fr:
      question: >-
        Comment fonctionne l'arme vivante ?
      verdict: >-
        Quand un équipement avec l'arme vivante arrive, vous créez un jeton 0/0 noir Phyrexian et Germe,
        et l'équipement s'y attache.
      explanation: >-
        Le germe est équipé avant que son endurance soit vérifiée : il survit si l'équipement l'augmente.
        Si l'équipement est déplacé ou disparaît, le germe meurt, sauf autre bonus. Si le germe meurt,
        l'équipement reste.
      example: >-
        Battecrâne arrive et vous donne un germe 4/4. Équipez-en une autre créature et le germe, redevenu
        0/0, meurt.
      phrasings:
        - pourquoi le jeton germe 0/0 ne meurt pas tout de suite
        - déplacer une arme vivante sur une autre créature
        - on tue le germe de mon living weapon, je garde l'équipement ?
    concepts: [living-weapon]
    cards:
      - name: Batterskull
        fr: Battecrâne
        fingerprint: ecffc89795
    cites:
      - rule: cr@2026-08-07:702.92a
        heading: Living Weapon
        fingerprint: 3f7f72bb96
      - rule: cr@2026-08-07:704.4
        heading: State-Based Actions
        fingerprint: 801f0f21e4
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bestow
    en:
      question: >-
        How does bestow work?
      verdict: >-
        You may cast a card with bestow as an Aura for its bestow cost; it becomes a creature when it
        is no longer attached to one.
      explanation: >-
        Unlike other Auras, it stays on the battlefield when the enchanted creature leaves. If its target
        becomes illegal before it resolves, it enters as a creature. While bestowed it is an Aura and
        not a creature, on the stack too, and it can be bestowed only by casting it.
      phrasings:
        - target is killed in response to bestow
        - what happens to a bestow Aura when the creature dies
        - is a bestowed spell a creature spell
    fr:
      question: >-
        Comment fonctionne la grâce ?
      verdict: >-
        Vous pouvez lancer une carte avec la grâce comme aura pour son coût de grâce ; elle devient une
        créature quand elle n'est plus attachée.
      explanation: >-
        Contrairement aux autres auras, elle reste sur le champ de bataille quand la créature enchantée
        s'en va. Si sa cible devient illégale avant la résolution, elle arrive comme créature. Avec la
        grâce, c'est une aura et non une créature, y compris sur la pile, et il faut la lancer pour en
        faire une aura.
      phrasings:
        - la cible est tuée en réponse à mon bestow
        - que devient l'aura avec la grâce quand la créature meurt
        - un sort lancé pour son coût de grâce est un sort de créature ?
    concepts: [bestow]
    cites:
      - rule: cr@2026-08-07:702.103a
        heading: Bestow
        fingerprint: 295097048a
      - rule: cr@2026-08-07:702.103b
        heading: Bestow
        fingerprint: ad31574479
      - rule: cr@2026-08-07:702.103e
        heading: Bestow
        fingerprint: 9eb41a468e
      - rule: cr@2026-08-07:702.103f
        heading: Bestow
        fingerprint: 87459db6b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reconfigure
    en:
      question: >-
        How does reconfigure work?
      verdict: >-
        At sorcery timing, pay the reconfigure cost to attach the Equipment to another creature of yours,
        or to unattach it; attached, it isn't a creature.
      explanation: >-
        While attached it can't attack or block, and effects on creatures miss it. If the equipped creature
        leaves, the Equipment stays on the battlefield and is a creature again. You can't unattach it
        in response to a spell.
      phrasings:
        - is a reconfigured Equipment still a creature
        - equipped creature dies, what happens to my reconfigure card
        - can I reconfigure at instant speed
    fr:
      question: >-
        Comment fonctionne la reconfiguration ?
      verdict: >-
        Au moment d'un rituel, payez le coût de reconfiguration pour attacher l'équipement à une autre
        de vos créatures, ou le détacher ; attaché, ce n'est plus une créature.
      explanation: >-
        Attaché, il ne peut ni attaquer ni bloquer, et les effets visant les créatures l'ignorent. Si
        la créature équipée s'en va, il reste sur le champ de bataille et redevient une créature. La reconfiguration
        ne s'active que lorsque vous pourriez lancer un rituel, donc jamais en réponse à un sort.
      phrasings:
        - un équipement reconfiguré est encore une créature ?
        - la créature équipée meurt, que devient ma carte avec reconfiguration
        - reconfigure en éphémère
    concepts: [reconfigure]
    cites:
      - rule: cr@2026-08-07:702.151a
        heading: Reconfigure
        fingerprint: e7b415b90f
      - rule: cr@2026-08-07:702.151b
        heading: Reconfigure
        fingerprint: 555aa39336
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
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
      - rule: cr@2026-08-07:702.163a
        heading: For Mirrodin!
        fingerprint: 1ed12f647f
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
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
      - rule: cr@2026-08-07:702.182a
        heading: Job Select
        fingerprint: 69034e20a9
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-attach
    en:
      question: >-
        How does attaching work?
      verdict: >-
        Attaching an Aura, Equipment or Fortification moves it onto the new object or player, provided
        it can legally be there.
      explanation: >-
        If it could not enchant, equip or fortify the new host, it simply stays where it is. Attaching
        it to what it is already attached to does nothing.
      phrasings:
        - what does attach mean
        - an effect attaches my aura to something it can't enchant, where does it go
        - attach equipment to the creature already wearing it
    fr:
      question: >-
        Que signifie « attacher » ?
      verdict: >-
        Attacher une aura, un équipement ou une fortification, c'est les déplacer sur le nouvel objet
        ou joueur, à condition qu'ils puissent légalement s'y trouver.
      explanation: >-
        S'il ne peut pas enchanter, équiper ou fortifier ce nouveau porteur, l'objet reste simplement
        où il est. L'attacher à ce à quoi il est déjà attaché ne fait rien.
      phrasings:
        - attacher ça veut dire quoi
        - un effet attache mon aura à un truc qu'elle ne peut pas enchanter, elle va où
        - attacher un équipement à la créature qui le porte déjà
    concepts: [attach]
    cites:
      - rule: cr@2026-08-07:701.3a
        heading: Attach
        fingerprint: d3225577f3
      - rule: cr@2026-08-07:701.3b
        heading: Attach
        fingerprint: 086ffe01dd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: attachments-not-shielded
    en:
      question: >-
        A creature has hexproof or indestructible. Are its Equipment and Auras protected too?
      verdict: >-
        A creature's hexproof, shroud, ward or indestructible doesn't cover its Auras and Equipment, even
        the one that grants the ability.
      explanation: >-
        Each is a separate permanent that can be targeted and destroyed, unless it has such an ability
        itself.
      example: >-
        Naturalize can destroy Swiftfoot Boots while they are attached; the creature then loses hexproof
        and haste.
      phrasings:
        - can I destroy the boots on a hexproof creature
        - does the equipment itself have shroud
        - can I target an aura on a hexproof creature
        - is equipment on an indestructible creature indestructible
    fr:
      question: >-
        Une créature a la défense talismanique ou l'indestructible. Ses équipements et ses auras sont-ils
        protégés aussi ?
      verdict: >-
        La défense talismanique, le linceul, la parade ou l'indestructible d'une créature ne couvre pas
        ses auras et équipements, même celui qui la lui donne.
      explanation: >-
        Chacun est un permanent distinct, qui peut être ciblé et détruit, sauf s'il a lui-même une telle
        capacité.
      example: >-
        Naturalisation peut détruire les Bottes de piedagile attachées ; la créature perd alors la défense
        talismanique et la célérité.
      phrasings:
        - je peux détruire les bottes sur une créa hexproof
        - l'équipement lui-même a le linceul
        - cibler une aura sur une créature avec défense talismanique
        - l'équipement d'une créa indestructible est indestructible
    concepts: [equipment|aura, hexproof|shroud|indestructible|ward, destroy|target]
    cards:
      - name: Naturalize
        fr: Naturalisation
        fingerprint: 13b11d12ea
      - name: Swiftfoot Boots
        fr: Bottes de piedagile
        fingerprint: e28986c704
    cites:
      - rule: cr@2026-08-07:702.11b
        heading: Hexproof
        fingerprint: d87d7b9a3f
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:301.5a
        heading: Artifacts
        fingerprint: ada6998751
      - rule: cr@2026-08-07:303.4b
        heading: Enchantments
        fingerprint: 06ea07b546
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: several-equipment-on-one-creature
    en:
      question: >-
        How many Equipment and Auras can one creature have?
      verdict: >-
        A creature can carry any number of Equipment and Auras, even identical ones, and their bonuses
        add up. Each is attached to only one creature at a time.
      explanation: >-
        There are no slots for weapons or armor. The exceptions are the legend rule and Roles, of which
        each player can have only one on a creature.
      example: >-
        A creature with two Bonesplitters and Rancor gets +6/+0 and has trample.
      phrasings:
        - can I put two equipments on the same creature
        - is there a limit to auras on a creature
        - can a creature hold three swords
        - can one equipment be on two creatures at once
    fr:
      question: >-
        Combien d'équipements et d'auras une créature peut-elle porter ?
      verdict: >-
        Une créature peut porter autant d'équipements et d'auras que voulu, même identiques, et leurs
        bonus se cumulent. Chacun n'est attaché qu'à une créature à la fois.
      explanation: >-
        Il n'y a pas d'emplacements d'arme ou d'armure. Font exception la règle de légende et les rôles,
        dont chaque joueur ne peut avoir qu'un par créature.
      example: >-
        Une créature avec deux Scinde-os et Rancœur gagne +6/+0 et a le piétinement.
      phrasings:
        - je peux mettre deux équipements sur la même créature
        - il y a une limite d'auras sur une créa
        - une créature peut porter trois épées
        - un équipement peut être sur deux créatures à la fois
    concepts: [equipment|aura, stacks-up|multiple-instances|attach]
    cards:
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
    cites:
      - rule: cr@2026-08-07:301.5
        heading: Artifacts
        fingerprint: db7cef9324
      - rule: cr@2026-08-07:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
      - rule: cr@2026-08-07:303.4d
        heading: Enchantments
        fingerprint: 026aaddcd9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: equip-tapped-or-new-creature
    en:
      question: >-
        Can I equip a tapped or summoning-sick creature, or use an Equipment the turn I cast it?
      verdict: >-
        You can equip a tapped or summoning-sick creature, even on the turn the Equipment arrives. Equipping
        taps nothing.
      explanation: >-
        An Equipment doesn't tap along with its creature, and keeps giving its bonus even if it is tapped
        itself.
      example: >-
        You cast Grizzly Bears and Swiftfoot Boots, pay {1} to equip, and attack at once thanks to haste.
      phrasings:
        - can I equip the same turn I play the equipment
        - can I equip a creature that just came in
        - does equipment tap when the creature attacks
        - can I move my sword to a tapped creature
        - does tapped equipment still work
    fr:
      question: >-
        Puis-je équiper une créature engagée ou avec le mal d'invocation, ou utiliser un équipement le
        tour où je le lance ?
      verdict: >-
        Vous pouvez équiper une créature engagée ou avec le mal d'invocation, même le tour où l'équipement
        arrive. Équiper n'engage rien.
      explanation: >-
        Un équipement ne s'engage pas avec sa créature, et donne toujours son bonus même s'il est lui-même
        engagé.
      example: >-
        Vous lancez les Grizzlis et les Bottes de piedagile, payez {1} pour équiper, et attaquez aussitôt
        grâce à la célérité.
      phrasings:
        - équiper le tour où je pose l'équipement
        - équiper une créa qui vient d'arriver
        - l'équipement s'engage quand la créature attaque
        - passer mon épée sur une créa engagée
        - un équipement engagé marche encore
    concepts: [equip|equipment, tap|summoning-sickness]
    cards:
      - name: Swiftfoot Boots
        fr: Bottes de piedagile
        fingerprint: e28986c704
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:301.5d
        heading: Artifacts
        fingerprint: dafb51819a
      - rule: cr@2026-08-07:110.5
        heading: Permanents
        fingerprint: 1e88c70dcd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: equipment-stays-attached
    en:
      question: >-
        Does an Equipment stay on from turn to turn, and can I take it off when I like?
      verdict: >-
        An Equipment stays attached from turn to turn at no further cost. You can't simply take it off:
        equip only moves it to another creature of yours.
      explanation: >-
        Each move costs the equip cost again, and removing it without a new bearer takes an effect that
        unattaches it.
      example: >-
        Lightning Greaves is on your only creature. You need a second creature to move it off.
      phrasings:
        - can I unequip
        - do I pay the equip cost every turn
        - can I pay equip to attach it to nothing
        - can I take the greaves off my only creature
    fr:
      question: >-
        Un équipement reste-t-il en place d'un tour à l'autre, et puis-je le retirer quand je veux ?
      verdict: >-
        Un équipement reste attaché d'un tour à l'autre sans autre coût. Vous ne pouvez pas simplement
        le retirer : équiper le déplace sur une autre de vos créatures.
      explanation: >-
        Chaque déplacement demande de repayer le coût d'équipement, et l'ôter sans nouveau porteur exige
        un effet qui le détache.
      example: >-
        Les Jambières d'éclair sont sur votre seule créature. Il vous en faut une deuxième pour les déplacer.
      phrasings:
        - on peut déséquiper
        - je paie le coût d'équipement à chaque tour
        - payer l'équipement pour l'attacher à rien
        - enlever les jambières de ma seule créature
    concepts: [equip|equipment, attach|until-end-of-turn]
    twins: [equipping-creature-with-shroud]
    cards:
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
    cites:
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:701.3a
        heading: Attach
        fingerprint: d3225577f3
      - rule: cr@2026-08-07:701.3d
        heading: Attach
        fingerprint: cd9818b722
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: aura-cannot-be-moved
    en:
      question: >-
        Can I move my Aura to another creature, as I would an Equipment?
      verdict: >-
        An Aura stays on what it enchants: you can't move it or take it back unless a spell or ability
        lets you.
      explanation: >-
        Auras have no equip ability, and paying the mana cost again does nothing.
      example: >-
        Your Pacifism is on a small creature when a bigger one arrives. It stays where it is.
      phrasings:
        - can I switch my enchantment to a different creature
        - can I pay again to move an aura
        - can I take my aura back to my hand
        - do auras move like equipment
    fr:
      question: >-
        Puis-je déplacer mon aura sur une autre créature, comme un équipement ?
      verdict: >-
        Une aura reste sur ce qu'elle enchante : vous ne pouvez ni la déplacer ni la reprendre, sauf si
        un sort ou une capacité le permet.
      explanation: >-
        Les auras n'ont pas de capacité d'équipement, et repayer leur coût de mana ne fait rien.
      example: >-
        Votre Pacifisme est sur une petite créature quand une plus grosse arrive. Il reste où il est.
      phrasings:
        - changer mon enchantement de créature
        - repayer pour déplacer une aura
        - reprendre mon aura en main
        - les auras se déplacent comme les équipements
    concepts: [aura, attach]
    twins: [keyword-equip]
    cards:
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    cites:
      - rule: cr@2026-08-07:303.4
        heading: Enchantments
        fingerprint: b6a83a5c58
      - rule: cr@2026-08-07:303.4b
        heading: Enchantments
        fingerprint: 06ea07b546
      - rule: cr@2026-08-07:701.3a
        heading: Attach
        fingerprint: d3225577f3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: equipment-works-unattached
    en:
      question: >-
        Can I use an Equipment's abilities while it isn't attached?
      verdict: >-
        An Equipment's own abilities work while it is unattached. Only those that involve the equipped
        creature, or that it grants to that creature, need one.
      explanation: >-
        It is an artifact on the battlefield like any other.
      example: >-
        Unattached, Shadowspear can still strip hexproof and indestructible, and you can still remove
        a counter from Umezawa's Jitte to gain 2 life.
      phrasings:
        - does the equipment need to be equipped to use its ability
        - can I activate it with no creature
        - does its other text work when unattached
        - does it do anything while not equipped
    fr:
      question: >-
        Puis-je utiliser les capacités d'un équipement qui n'est pas attaché ?
      verdict: >-
        Les capacités propres d'un équipement fonctionnent même s'il est détaché. Seules celles qui concernent
        la créature équipée, ou qu'il lui accorde, en demandent une.
      explanation: >-
        C'est un artefact sur le champ de bataille comme un autre.
      example: >-
        Détachée, l'Ombrelance peut toujours retirer la défense talismanique et l'indestructible, et vous
        pouvez toujours retirer un marqueur du Jitte d'Umezawa pour gagner 2 points de vie.
      phrasings:
        - l'équipement doit-il être équipé pour utiliser sa capacité
        - puis-je l'activer sans créature
        - son autre texte marche s'il est détaché
        - fait-il quelque chose sans être équipé
    concepts: [equipment, activated-ability|static-ability, still-happens|must-or-may|attach]
    cards:
      - name: Shadowspear
        fr: Ombrelance
        fingerprint: b5f9621e95
      - name: Umezawa's Jitte
        fr: Jitte d'Umezawa
        fingerprint: 755178b343
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:301.5a
        heading: Artifacts
        fingerprint: ada6998751
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attach-effect-is-not-equip
    en:
      question: >-
        Do I pay the equip cost when an effect attaches an Equipment?
      verdict: >-
        An effect that says “attach” is not the equip ability: you pay no equip cost, and equip's sorcery
        timing doesn't apply.
      explanation: >-
        Abilities that care about activating equip don't see it.
      example: >-
        Brass Squire can put Blackblade Reforged on a creature of yours, even during combat, without
        paying {7}. So can Sigarda's Aid, when the Equipment enters.
      phrasings:
        - do I still pay equip if it says attach
        - is attaching the same as equipping
        - can I attach it at instant speed with an ability
        - does attach ignore the equip cost
    fr:
      question: >-
        Est-ce que je paie le coût d'équipement quand un effet attache un équipement ?
      verdict: >-
        Un effet qui dit « attachez » n'est pas la capacité d'équipement : vous ne payez pas son coût,
        et sa limite au moment d'un rituel ne s'applique pas.
      explanation: >-
        Les capacités qui s'intéressent à l'activation d'une capacité d'équipement ne le voient pas.
      example: >-
        L'Écuyer d'airain peut mettre la Lamenoire reforgée sur une de vos créatures, même en combat,
        sans payer {7}. L'Aide de Sigarda aussi, quand l'équipement arrive.
      phrasings:
        - je paie quand même l'équipement s'il y a écrit attachez
        - attacher c'est la même chose qu'équiper
        - puis-je l'attacher en éphémère avec une capacité
        - attacher ignore le coût d'équipement
    concepts: [equipment, attach, cost|cast-timing|counts-as]
    twins: [moving-equipment-in-combat]
    cards:
      - name: Sigarda's Aid
        fr: Aide de Sigarda
        fingerprint: 045b978a4a
      - name: Brass Squire
        fr: Écuyer d'airain
        fingerprint: 185b0e1ab0
      - name: Blackblade Reforged
        fr: Lamenoire reforgée
        fingerprint: 1f27c75026
    cites:
      - rule: cr@2026-08-07:701.3a
        heading: Attach
        fingerprint: d3225577f3
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: equipped-is-not-enchanted
    en:
      question: >-
        When is a creature “equipped” or “enchanted”?
      verdict: >-
        A creature is equipped while an Equipment is attached to it, and enchanted while an Aura is, whoever
        controls those. Neither counts as the other.
      explanation: >-
        Counters and bonuses from unattached enchantments make it neither.
      example: >-
        Bonesplitter makes a creature equipped, and an opponent's Pacifism makes it enchanted. Glorious
        Anthem does neither.
      phrasings:
        - does an aura count as equipment
        - is a creature with equipment enchanted
        - does my opponent's aura make it enchanted
        - does a global enchantment count as enchanting my creature
    fr:
      question: >-
        Quand une créature est-elle « équipée » ou « enchantée » ?
      verdict: >-
        Une créature est équipée tant qu'un équipement lui est attaché, et enchantée tant qu'une aura
        l'est, quel que soit leur contrôleur. L'un ne compte pas pour l'autre.
      explanation: >-
        Les marqueurs et les bonus d'enchantements non attachés ne la rendent ni équipée ni enchantée.
      example: >-
        Le Scinde-os rend une créature équipée, et un Pacifisme adverse la rend enchantée. L'Antienne
        glorieuse ne fait ni l'un ni l'autre.
      phrasings:
        - une aura compte comme un équipement
        - une créature avec un équipement est-elle enchantée
        - l'aura de l'adversaire la rend enchantée
        - un enchantement global compte comme enchanter ma créature
    concepts: [counts-as, equipment|aura]
    cards:
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:301.5a
        heading: Artifacts
        fingerprint: ada6998751
      - rule: cr@2026-08-07:303.4b
        heading: Enchantments
        fingerprint: 06ea07b546
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: aura-sees-its-creature-die
    en:
      question: >-
        Does an Aura's “when enchanted creature dies” trigger, since the Aura goes to the graveyard too?
      verdict: >-
        An Aura's “when enchanted creature dies” ability triggers although the Aura leaves too, even
        when one effect destroys both at once.
      explanation: >-
        The game looks at the battlefield just before the death, and the ability can find the Aura in
        the graveyard. If the Aura left first, even earlier in the same spell, nothing triggers.
      example: >-
        Akroma's Vengeance destroys Angelic Destiny and its creature together: the Aura returns to its
        owner's hand.
      phrasings:
        - does my aura trigger if it is destroyed at the same time as the creature
        - does when enchanted creature dies trigger in a board wipe
        - the aura is already in the graveyard, does its dies trigger work
        - does the aura's trigger still return it when both are destroyed
    fr:
      question: >-
        Le « quand la créature enchantée meurt » d'une aura se déclenche-t-il, alors qu'elle va aussi au
        cimetière ?
      verdict: >-
        La capacité « quand la créature enchantée meurt » d'une aura se déclenche bien que l'aura parte
        aussi, même si un seul effet détruit les deux à la fois.
      explanation: >-
        Le jeu regarde le champ de bataille juste avant la mort, et la capacité retrouve l'aura au
        cimetière. Si l'aura est partie avant, même plus tôt dans le même sort, rien ne se déclenche.
      example: >-
        La Vengeance selon Akroma détruit ensemble la Destinée angélique et sa créature : l'aura revient
        dans la main de son propriétaire.
      phrasings:
        - mon aura se déclenche si elle est détruite en même temps que la créature
        - quand la créature enchantée meurt se déclenche sur une wrath
        - l'aura est déjà au cimetière, son trigger de mort marche
        - le trigger de l'aura la renvoie si les deux sont détruites
    concepts: [aura, dies|dies-trigger|mass-removal, triggered-ability]
    cards:
      - name: Angelic Destiny
        fr: Destinée angélique
        fingerprint: '1368928142'
      - name: Akroma's Vengeance
        fr: Vengeance selon Akroma
        fingerprint: 633f8188eb
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:603.6e
        heading: Handling Triggered Abilities
        fingerprint: 37e5900cc6
      - rule: cr@2026-08-07:400.7f
        heading: General
        fingerprint: c9ecdd700f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: aura-cannot-enchant-what-enters-with-it
    en:
      question: >-
        Can an Aura put onto the battlefield enchant a permanent that enters at the same time?
      verdict: >-
        An Aura put onto the battlefield can't enchant a permanent that enters at the same time. If it
        has nothing else to enchant, it doesn't enter.
      explanation: >-
        What it enchants is chosen as it enters. With no legal choice it stays where it was, or goes
        from the stack to the graveyard. An effect that returns the creature first and the Aura
        afterwards is different.
      example: >-
        Open the Vaults returns Solemn Simulacrum, but Rancor can't come back on it. With no other
        creature, Rancor stays in the graveyard.
      phrasings:
        - can an aura attach to a creature reanimated at the same time
        - aura and creature enter together, can I enchant it
        - can my aura go on a creature put onto the battlefield simultaneously
        - I reanimate auras and creatures all at once, where do the auras go
    fr:
      question: >-
        Une aura mise sur le champ de bataille peut-elle enchanter un permanent qui arrive en même temps
        ?
      verdict: >-
        Une aura mise sur le champ de bataille ne peut pas enchanter un permanent qui arrive en même
        temps. Si elle n'a rien d'autre à enchanter, elle n'arrive pas.
      explanation: >-
        Ce qu'elle enchante se choisit au moment où elle arrive. Sans choix légal, elle reste où elle
        était, ou va de la pile au cimetière. Un effet qui renvoie d'abord la créature, puis l'aura, est
        un autre cas.
      example: >-
        « Ouvrez les chambres fortes ! » renvoie le Simulacre solennel, mais la Rancœur ne peut pas
        revenir dessus. Sans autre créature, elle reste au cimetière.
      phrasings:
        - attacher une aura à une créature réanimée en même temps
        - aura et créature arrivent ensemble, je peux l'enchanter
        - mon aura peut aller sur une créature mise sur le champ de bataille simultanément
        - je réanime auras et créatures en même temps, où vont les auras
    concepts: [aura, simultaneous, enters|put-onto-battlefield|reanimate]
    cards:
      - name: Open the Vaults
        fr: Ouvrez les chambres fortes !
        fingerprint: 50674850ed
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
    cites:
      - rule: cr@2026-08-07:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-08-07:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
