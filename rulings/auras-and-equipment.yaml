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
      - rule: cr@2026-04-17:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-04-17:303.4c
        heading: Enchantments
        fingerprint: 5c58b05430
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:702.103f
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
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
      - rule: cr@2026-04-17:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
      - rule: cr@2026-04-17:400.7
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
      - rule: cr@2026-04-17:608.3b
        heading: Resolving Spells and Abilities
        fingerprint: ae62fb8a08
      - rule: cr@2026-04-17:303.4a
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
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-04-17:702.6a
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
      - rule: cr@2026-04-17:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-04-17:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
      - rule: cr@2026-04-17:115.1b
        heading: Targets
        fingerprint: 011e11f712
      - rule: cr@2026-04-17:702.16c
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
    concepts: [aura, activated-ability|gain-ability]
    cards:
      - name: Firebreathing
        fr: Souffle ardent
        fingerprint: 4911fe55de
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-04-17:303.4e
        heading: Enchantments
        fingerprint: da982f322f
      - rule: cr@2026-04-17:109.5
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
      - rule: cr@2026-04-17:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-04-17:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-04-17:301.5b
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
      - rule: cr@2026-04-17:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-04-17:702.18a
        heading: Shroud
        fingerprint: d27e0a2a59
      - rule: cr@2026-04-17:702.11b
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
      - rule: cr@2026-04-17:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-04-17:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
      - rule: cr@2026-04-17:303.4c
        heading: Enchantments
        fingerprint: 5c58b05430
      - rule: cr@2026-04-17:301.5
        heading: Artifacts
        fingerprint: db7cef9324
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
