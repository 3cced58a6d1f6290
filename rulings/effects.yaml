title:
  en: Effects at work
  fr: Les effets en pratique
rulings:
  - id: effect-without-duration-lasts
    en:
      question: >-
        How long does the effect of a spell or ability last when no duration is given?
      verdict: >-
        The effect of a spell or ability that gives no duration lasts for the rest of the game; it ends
        with the turn only if it says so.
      explanation: >-
        A resolved effect without a duration doesn't depend on its source staying around. It stops applying
        to a permanent that leaves the battlefield, since what comes back is a new object.
      phrasings:
        - it doesn't say until end of turn, is it permanent
        - gain control with no time limit
        - land becomes a creature forever?
        - what does indefinitely mean
    fr:
      question: >-
        Combien de temps dure l'effet d'un sort ou d'une capacité qui n'indique aucune durée ?
      verdict: >-
        L'effet d'un sort ou d'une capacité sans durée indiquée dure jusqu'à la fin de la partie ; il
        ne cesse avec le tour que s'il le dit.
      explanation: >-
        Un effet résolu sans durée ne dépend pas de la présence de sa source. Il cesse de s'appliquer
        à un permanent qui quitte le champ de bataille, car ce qui revient est un nouvel objet.
      phrasings:
        - pas écrit jusqu'à la fin du tour, c'est permanent ?
        - prise de contrôle sans limite de temps
        - le terrain devient créature pour toujours ?
        - que veut dire indéfiniment
    concepts: [continuous-effect, until-end-of-turn|as-long-as]
    cites:
      - rule: cr@2026-04-17:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: static-ability-works-tapped
    en:
      question: >-
        Does a permanent's static ability work while it is tapped or summoning sick?
      verdict: >-
        A permanent's static ability works as soon as it is on the battlefield, even tapped or summoning
        sick, unless its text sets a condition.
      explanation: >-
        Being tapped switches nothing off, for artifacts as for creatures. Summoning sickness concerns
        only attacking and abilities that cost {T} or {Q}.
      phrasings:
        - tapped lord still buffs the team
        - do tapped artifacts shut off
        - passive effect the turn I play it
        - tap his creature to stop its static
    fr:
      question: >-
        La capacité statique d'un permanent fonctionne-t-elle s'il est engagé ou a le mal d'invocation
        ?
      verdict: >-
        La capacité statique d'un permanent fonctionne dès qu'il est sur le champ de bataille, même engagé
        ou avec le mal d'invocation, sauf condition dans son texte.
      explanation: >-
        Être engagé ne désactive rien, ni pour un artefact ni pour une créature. Le mal d'invocation ne
        concerne que l'attaque et les capacités coûtant {T} ou {Q}.
      phrasings:
        - mon lord engagé booste toujours
        - un artefact tapé s'éteint
        - effet passif le tour où je la pose
        - engager sa créature pour couper son statique
    concepts: [static-ability|anthem, tap|summoning-sickness]
    cites:
      - rule: cr@2026-04-17:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
      - rule: cr@2026-04-17:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: instructions-in-written-order
    en:
      question: >-
        A spell says to draw and then discard. Can I discard a card I just drew, or swap the order?
      verdict: >-
        When a spell says to draw and then discard, you must draw first, and may discard any card then
        in your hand, new ones included.
      explanation: >-
        You can't rearrange a spell's instructions. If the discard is written first, you discard before
        seeing the new cards.
      phrasings:
        - looting, pitch the card I drew
        - discard first then draw instead
        - do spell effects happen top to bottom
        - draw two discard two order
    fr:
      question: >-
        Un sort dit de piocher puis de se défausser. Puis-je jeter une carte tout juste piochée, ou inverser
        l'ordre ?
      verdict: >-
        Si un sort dit de piocher puis de se défausser, vous piochez d'abord, puis vous vous défaussez
        de n'importe quelle carte de votre main, même tout juste piochée.
      explanation: >-
        Vous ne pouvez pas réordonner les instructions d'un sort. Si la défausse est écrite en premier,
        elle a lieu avant de voir les nouvelles cartes.
      phrasings:
        - loot, jeter la carte piochée
        - défausser d'abord et piocher ensuite
        - les effets d'un sort se font de haut en bas
        - ordre de pioche deux défausse deux
    concepts: [draw, discard, resolve]
    cites:
      - rule: cr@2026-04-17:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-04-17:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hand-size-latest-effect
    en:
      question: >-
        One effect gives me no maximum hand size and another sets it to a number. Which applies?
      verdict: >-
        If one effect gives you no maximum hand size and another sets it to a number, the more recent
        effect applies.
      explanation: >-
        Effects that change the rules of the game in this way apply in timestamp order. An effect that
        merely raises or lowers the maximum does nothing while you have none.
      example: >-
        With Reliquary Tower out, a newer permanent sets your maximum to two: it is two. Play the Tower
        afterwards and you have none.
      phrasings:
        - no max hand size versus hand size is two
        - conflicting hand limit cards
        - unlimited hand and reduced hand size
        - which hand size effect wins
    fr:
      question: >-
        Un effet supprime ma taille de main maximale et un autre la fixe à un nombre. Lequel s'applique
        ?
      verdict: >-
        Si un effet supprime votre taille de main maximale et qu'un autre la fixe à un nombre, c'est le
        plus récent qui s'applique.
      explanation: >-
        Les effets qui modifient ainsi les règles du jeu s'appliquent dans l'ordre où ils sont apparus.
        Un effet qui augmente ou réduit seulement le maximum ne fait rien tant que vous n'en avez pas.
      example: >-
        Avec la Tour du Reliquaire, un permanent plus récent fixe votre maximum à deux : il vaut deux.
        Jouez la Tour ensuite et vous n'en avez plus.
      phrasings:
        - pas de limite de main contre main de deux
        - cartes de taille de main contradictoires
        - main illimitée et taille de main réduite
        - quel effet de taille de main gagne
    concepts: [hand-size, timestamp|continuous-effect|layers]
    cards:
      - name: Reliquary Tower
        fr: Tour du Reliquaire
        fingerprint: a9f8b1a453
    cites:
      - rule: cr@2026-04-17:613.11
        heading: Interaction of Continuous Effects
        fingerprint: 46d126b6a0
      - rule: cr@2026-04-17:402.2
        heading: Hand
        fingerprint: 717ede8a45
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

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
      - rule: cr@2026-04-17:615.7
        heading: Prevention Effects
        fingerprint: f2ee5cc2f3
      - rule: cr@2026-04-17:615.1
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
    concepts: [prevention|regenerate, marked-damage|cast-timing]
    cards:
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
    cites:
      - rule: cr@2026-04-17:615.4
        heading: Prevention Effects
        fingerprint: f7a289b410
      - rule: cr@2026-04-17:701.19a
        heading: Regenerate
        fingerprint: b218747442
      - rule: cr@2026-04-17:704.3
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
      - rule: cr@2026-04-17:614.8
        heading: Replacement Effects
        fingerprint: f2e712ef33
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-04-17:701.21a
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
      - rule: cr@2026-04-17:614.8
        heading: Replacement Effects
        fingerprint: f2e712ef33
      - rule: cr@2026-04-17:603.2g
        heading: Handling Triggered Abilities
        fingerprint: 115742b840
      - rule: cr@2026-04-17:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: skipped-step-has-no-triggers
    en:
      question: >-
        I skip a step, such as my upkeep or draw step. What happens to things that would occur in it?
      verdict: >-
        A skipped step doesn't happen at all: no untap or draw for that step, no triggers at its beginning
        and no priority in it.
      explanation: >-
        The game carries on as if the step weren't there, and the other steps are unaffected. Something
        waiting for your “next” such step waits for one that you don't skip.
      example: >-
        With Necropotence you get no draw for the turn, but spells can still make you draw.
      phrasings:
        - skip my upkeep, do I pay upkeep costs
        - no draw step, extra draw triggers?
        - skipping untap skips upkeep too
        - can I still draw from spells if I skip my draw step
    fr:
      question: >-
        Je passe une étape, comme mon entretien ou ma pioche. Que devient ce qui devait s'y produire ?
      verdict: >-
        Quand vous passez une étape, rien n'y a lieu : ni le dégagement ou la pioche de cette étape, ni
        ses déclenchements de début, ni priorité.
      explanation: >-
        La partie continue comme si l'étape n'existait pas, sans toucher aux autres. Ce qui attend votre
        « prochaine » étape de ce genre attend la première que vous ne passez pas.
      example: >-
        Avec Nécropuissance, vous n'avez pas de pioche du tour, mais des sorts peuvent toujours vous faire
        piocher.
      phrasings:
        - je saute mon entretien, je paie les coûts d'upkeep
        - pas d'étape de pioche, et les triggers de pioche en plus
        - sauter le dégagement saute aussi l'entretien
        - piocher avec des sorts si je skip ma draw
    concepts: [skip, upkeep|draw-step|untap-step|step-trigger]
    twins: [skips-add-up]
    cards:
      - name: Necropotence
        fr: Nécropuissance
        fingerprint: fa3657ff36
    cites:
      - rule: cr@2026-04-17:614.10a
        heading: Replacement Effects
        fingerprint: 3350c1163c
      - rule: cr@2026-04-17:500.11
        heading: General
        fingerprint: 8b40865112
      - rule: cr@2026-04-17:614.10
        heading: Replacement Effects
        fingerprint: 614d87ba45
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: skips-add-up
    en:
      question: >-
        Two effects each make me skip my next turn, or I must skip one and gain an extra one. What happens?
      verdict: >-
        Each “skip your next turn” effect cancels one turn: two of them cost two turns, and an extra turn
        can be the one that is skipped.
      explanation: >-
        A skip applies to the next turn you would begin, and a second one waits for the turn after. A
        turn or step already under way can't be skipped.
      phrasings:
        - do skip your next turn effects stack
        - extra turn cancels a skipped turn
        - skip twice, lose one turn or two
        - skip effect during the turn itself
    fr:
      question: >-
        Deux effets me font chacun passer mon prochain tour, ou je dois en passer un et j'en gagne un.
        Que se passe-t-il ?
      verdict: >-
        Chaque effet « passez votre prochain tour » annule un tour : deux effets coûtent deux tours, et
        le tour passé peut être un tour supplémentaire.
      explanation: >-
        L'effet s'applique au prochain tour que vous devriez commencer, et un second attend le suivant.
        Un tour ou une étape déjà commencés ne peuvent plus être passés.
      phrasings:
        - passez votre prochain tour, ça se cumule
        - un extra turn annule un tour sauté
        - deux skips, je perds un tour ou deux
        - effet de saut pendant le tour en cours
    concepts: [skip, extra-turn|multiple-instances|multiple-replacements]
    twins: [skipped-step-has-no-triggers]
    cites:
      - rule: cr@2026-04-17:614.10a
        heading: Replacement Effects
        fingerprint: 3350c1163c
      - rule: cr@2026-04-17:614.10
        heading: Replacement Effects
        fingerprint: 614d87ba45
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: devotion-what-counts
    en:
      question: >-
        Which mana symbols count toward my devotion to a color?
      verdict: >-
        Your devotion to a color counts that color's symbols in the mana costs of permanents you control,
        including the permanent that asks.
      explanation: >-
        Symbols in rules text don't count, nor do cards in hand or spells on the stack. An effect counts
        them when it is applied, so removing a permanent in response lowers the total.
      example: >-
        Alone on your side, Gray Merchant of Asphodel gives you a devotion to black of two.
      phrasings:
        - do lands add devotion
        - does it count its own pips
        - activated ability symbols and devotion
        - kill it in response to shrink the devotion drain
    fr:
      question: >-
        Quels symboles de mana comptent pour ma dévotion à une couleur ?
      verdict: >-
        Votre dévotion à une couleur compte les symboles de cette couleur dans les coûts de mana des permanents
        que vous contrôlez, y compris le permanent concerné.
      explanation: >-
        Les symboles du texte de règles ne comptent pas, ni les cartes en main ou les sorts sur la pile.
        Un effet les compte quand il s'applique : retirer un permanent en réponse réduit le total.
      example: >-
        Seul de votre côté, le Marchand gris d'Asphodèle vous donne une dévotion au noir de deux.
      phrasings:
        - les terrains donnent de la dévotion
        - il compte ses propres symboles
        - symboles des capacités activées et dévotion
        - le tuer en réponse pour réduire le drain de dévotion
    concepts: [devotion]
    cards:
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-04-17:700.5
        heading: General
        fingerprint: 102a1b6b57
      - rule: cr@2026-04-17:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: fight-needs-both-creatures
    en:
      question: >-
        One of the two creatures is removed in response to a fight spell. Does the other deal or take
        damage?
      verdict: >-
        If either of two creatures told to fight is gone or is an illegal target, neither deals damage.
      explanation: >-
        A fight needs both creatures, and the last known power of the missing one isn't used.
      example: >-
        You cast Prey Upon and your creature is destroyed in response: the opposing creature is unharmed.
      phrasings:
        - he kills my guy in response to fight
        - fight target gains hexproof
        - bounced before the fight resolves
        - one-sided fight if a creature is missing
    fr:
      question: >-
        L'une des deux créatures est retirée en réponse à un sort qui les fait se battre. L'autre inflige-t-elle
        ou subit-elle des blessures ?
      verdict: >-
        Si l'une des deux créatures qui doivent se battre a disparu ou est une cible illégale, aucune
        n'inflige de blessures.
      explanation: >-
        Il faut les deux créatures pour se battre, et la dernière force connue de l'absente n'est pas
        utilisée.
      example: >-
        Vous lancez Chasseur chassé et votre créature est détruite en réponse : la créature adverse est
        indemne.
      phrasings:
        - il tue ma bête en réponse au fight
        - la cible du fight gagne la défense talismanique
        - bounce avant la résolution du fight
        - se battre s'il manque une créature
    concepts: [fight, illegal-target|respond]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
    cites:
      - rule: cr@2026-04-17:701.14b
        heading: Fight
        fingerprint: 1a8294a673
      - rule: cr@2026-04-17:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: player-hexproof-limits
    en:
      question: >-
        I have hexproof as a player. What does it stop?
      verdict: >-
        Hexproof on a player stops only opponents' spells and abilities that target that player; attacks
        and “each opponent” effects still get through.
      explanation: >-
        It doesn't extend to your permanents or to the cards in your graveyard, and you can still target
        yourself.
      example: >-
        With Leyline of Sanctity, your opponent can't aim Duress at you but can attack you.
      phrasings:
        - can I be attacked while I have hexproof
        - each opponent loses life through player hexproof
        - does my hexproof cover my creatures
        - targeted discard against a hexproof player
    fr:
      question: >-
        J'ai la défense talismanique en tant que joueur. Qu'arrête-t-elle ?
      verdict: >-
        La défense talismanique d'un joueur n'arrête que les sorts et capacités adverses qui le ciblent
        ; les attaques et les effets « chaque adversaire » l'atteignent.
      explanation: >-
        Elle ne s'étend ni à vos permanents ni aux cartes de votre cimetière, et vous pouvez toujours
        vous cibler.
      example: >-
        Avec la Ligne ley de vertu, votre adversaire ne peut pas vous viser avec Contrainte, mais peut
        vous attaquer.
      phrasings:
        - peut-on m'attaquer si j'ai hexproof
        - chaque adversaire perd des PV malgré ma défense talismanique
        - mon hexproof couvre mes créatures
        - défausse ciblée contre un joueur hexproof
    concepts: [hexproof, attack|discard|life-loss, target|no-target]
    cards:
      - name: Leyline of Sanctity
        fr: Ligne ley de vertu
        fingerprint: a2cdbfc086
      - name: Duress
        fr: Contrainte
        fingerprint: 5d488cb6f1
    cites:
      - rule: cr@2026-04-17:702.11c
        heading: Hexproof
        fingerprint: cf3dba23d8
      - rule: cr@2026-04-17:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-04-17:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: phasing-is-not-leaving
    en:
      question: >-
        A permanent phases out and back in. Does it trigger leaves or enters abilities, or lose anything?
      verdict: >-
        A permanent that phases out and in never changes zones: no leaves or enters ability triggers,
        counters and attachments return with it, and tokens survive.
      explanation: >-
        Auras and Equipment on it phase out and in together with it. It is the same permanent throughout.
      phrasings:
        - ETB when phasing in
        - do tokens die when phased out
        - keep counters through phasing
        - is phasing the same as flicker
    fr:
      question: >-
        Un permanent passe hors phase puis revient. Déclenche-t-il des capacités de départ ou d'arrivée,
        ou perd-il quelque chose ?
      verdict: >-
        Un permanent qui passe hors phase puis revient ne change pas de zone : aucun déclenchement de
        départ ou d'arrivée ; marqueurs, attachements et jetons subsistent.
      explanation: >-
        Ses auras et équipements passent hors phase et reviennent avec lui. C'est le même permanent du
        début à la fin.
      phrasings:
        - ETB au retour en phase
        - les jetons hors phase meurent
        - garder ses marqueurs avec le phasing
        - le déphasage c'est comme un blink
    concepts: [phasing, enters-trigger|leaves-trigger|token|counters|aura|equipment]
    twins: [phased-out-is-ignored]
    cites:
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

  - id: phased-out-is-ignored
    en:
      question: >-
        Can a phased-out permanent be affected by anything, and do its abilities work?
      verdict: >-
        A phased-out permanent and its abilities are treated as not existing until it phases in, except
        by effects that mention phased-out permanents.
      explanation: >-
        It can't be targeted, counted or destroyed, and can't block. It normally phases in at the start
        of its controller's next untap step.
      example: >-
        A creature that phases out in response to Wrath of God survives.
      phrasings:
        - phase out to dodge a board wipe
        - phased out lord still buffs?
        - can a phased out creature block
        - phase out in response to removal
    fr:
      question: >-
        Un permanent hors phase peut-il être affecté, et ses capacités fonctionnent-elles ?
      verdict: >-
        Un permanent hors phase et ses capacités sont tenus pour inexistants jusqu'à son retour, sauf
        pour les effets qui mentionnent les permanents hors phase.
      explanation: >-
        Il ne peut être ni ciblé, ni compté, ni détruit, et ne peut pas bloquer. Il revient normalement
        en phase au début de la prochaine étape de dégagement de son contrôleur.
      example: >-
        Une créature qui passe hors phase en réponse à la Colère de Dieu survit.
      phrasings:
        - phase out pour esquiver une wrath
        - un lord hors phase booste encore ?
        - une créature hors phase peut bloquer
        - passer hors phase en réponse à un removal
    concepts: [phasing, mass-removal|target|static-ability|block]
    twins: [phasing-is-not-leaving]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-04-17:702.26b
        heading: Phasing
        fingerprint: 0ba88f2d37
      - rule: cr@2026-04-17:502.1
        heading: Untap Step
        fingerprint: e3f9dbd068
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: undying-killed-by-minus-counters
    en:
      question: >-
        My creature with undying has a +1/+1 counter and gets enough -1/-1 counters to die. Does it return?
      verdict: >-
        Undying doesn't return a creature that has a +1/+1 counter and gets enough -1/-1 counters to die:
        it still had the +1/+1 counter when it died.
      explanation: >-
        The counters would cancel out at the very moment it goes to the graveyard, so undying sees it
        as it was just before, with both kinds. If it survives, the counters do cancel and undying can
        work again.
      phrasings:
        - do the counters annihilate before it dies
        - wither kills my returned undying guy
        - reset undying with a -1/-1 counter
        - died with both kinds of counters
    fr:
      question: >-
        Ma créature avec la survivance a un marqueur +1/+1 et reçoit assez de marqueurs -1/-1 pour mourir.
        Revient-elle ?
      verdict: >-
        La survivance ne ramène pas une créature qui a un marqueur +1/+1 et reçoit assez de marqueurs
        -1/-1 pour mourir : elle avait encore son marqueur +1/+1 en mourant.
      explanation: >-
        Les marqueurs s'annuleraient au moment même où elle va au cimetière : la survivance la voit telle
        qu'elle était juste avant, avec les deux sortes. Si elle survit, ils s'annulent bien et la survivance
        peut resservir.
      phrasings:
        - les marqueurs s'annulent avant la mort ?
        - la flétrissure tue ma bête undying déjà revenue
        - reset la survivance avec un marqueur -1/-1
        - morte avec les deux sortes de marqueurs
    concepts: [undying, minus-counter]
    cites:
      - rule: cr@2026-04-17:704.8
        heading: State-Based Actions
        fingerprint: 2dc39d233d
      - rule: cr@2026-04-17:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-04-17:702.93a
        heading: Undying
        fingerprint: a400f6306e
      - rule: cr@2026-04-17:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
