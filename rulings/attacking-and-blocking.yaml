title:
  en: Attacking and blocking
  fr: Attaquer et bloquer
rulings:
  - id: cannot-attack-a-creature
    en:
      question: >-
        Can I choose one of my opponent's creatures and attack it directly?
      verdict: >-
        You can't attack a creature directly: you attack a player, a planeswalker or a battle, and the
        defender decides whether a creature blocks.
      explanation: >-
        A creature is never what gets attacked, even when it is tapped. Your attacker deals with it in
        combat only if its controller chooses to block with it.
      phrasings:
        - can I swing at his creature instead of his face
        - do I pick which monster my guy attacks
        - attack a tapped creature to kill it
        - can attackers target creatures
    fr:
      question: >-
        Puis-je choisir une créature de mon adversaire et l'attaquer directement ?
      verdict: >-
        On ne peut pas attaquer directement une créature : on attaque un joueur, un planeswalker ou une
        bataille, et le défenseur décide si une créature bloque.
      explanation: >-
        Une créature n'est jamais attaquée, même engagée. Votre attaquant ne l'affronte au combat que
        si son contrôleur choisit de bloquer avec elle.
      phrasings:
        - je peux taper sur sa bête plutôt que sur lui
        - c'est moi qui choisis quel monstre j'attaque
        - attaquer une créature engagée pour la tuer
        - mon attaquant peut cibler une créature
    concepts: [attack, creature, target|choice]
    cites:
      - rule: cr@2026-04-17:506.3
        heading: Combat Phase
        fingerprint: a9dc98a679
      - rule: cr@2026-04-17:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attackers-declared-together
    en:
      question: >-
        Can I attack with one creature, see the blocks, and then add other attackers?
      verdict: >-
        All attackers are declared at once, before any block; you can't declare more in that combat after
        seeing the blocks.
      explanation: >-
        A combat has a single declaration of attackers. A creature you held back must wait for another
        combat phase, unless an effect makes it an attacker.
      phrasings:
        - can I attack one creature at a time
        - send a second wave after he blocks
        - forgot an attacker, add it after blockers
        - do all my guys have to swing at the same time
    fr:
      question: >-
        Puis-je attaquer avec une créature, voir les blocages, puis ajouter d'autres attaquants ?
      verdict: >-
        Tous les attaquants sont déclarés en une fois, avant tout blocage ; on ne peut pas en déclarer
        d'autres dans ce combat après avoir vu les blocages.
      explanation: >-
        Un combat ne comporte qu'une déclaration des attaquants. Une créature gardée en réserve doit attendre
        une autre phase de combat, sauf si un effet en fait un attaquant.
      phrasings:
        - attaquer avec mes créatures une par une
        - envoyer une deuxième vague après ses blocs
        - rajouter un attaquant après les bloqueurs
        - toutes mes bêtes doivent attaquer en même temps
    concepts: [attack, simultaneous|after-blocks]
    cites:
      - rule: cr@2026-04-17:508.1
        heading: Declare Attackers Step
        fingerprint: ea6720c8c8
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: acting-at-beginning-of-combat
    en:
      question: >-
        My opponent moves to combat. Can I act before attackers are declared?
      verdict: >-
        Every player gets priority in the beginning of combat step, and so can act before attackers are
        chosen.
      explanation: >-
        The active player acts first, and the step ends only once all players pass with an empty stack.
        You don't yet know what will attack, and nobody can act during the declaration itself.
      phrasings:
        - he says go to combat, can I cast an instant first
        - last moment to kill a creature before it attacks
        - opponent rushed to attacks without letting me respond
        - is there priority at the start of combat
    fr:
      question: >-
        Mon adversaire passe au combat. Puis-je agir avant la déclaration des attaquants ?
      verdict: >-
        Chaque joueur reçoit la priorité à l'étape de début de combat, et peut donc agir avant le choix
        des attaquants.
      explanation: >-
        Le joueur actif agit d'abord, et l'étape ne finit que lorsque tous passent, pile vide. Vous ne
        savez pas encore ce qui attaquera, et personne n'agit pendant la déclaration elle-même.
      phrasings:
        - il annonce combat, je peux jouer un instant avant
        - dernier moment pour tuer une créature avant qu'elle attaque
        - il a attaqué sans me laisser répondre
        - a-t-on la priorité au début du combat
    concepts: [beginning-of-combat, respond|priority|cast-timing|instant-sorcery]
    cites:
      - rule: cr@2026-04-17:507.2
        heading: Beginning of Combat Step
        fingerprint: e8ec467b49
      - rule: cr@2026-04-17:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-04-17:508.1
        heading: Declare Attackers Step
        fingerprint: ea6720c8c8
      - rule: cr@2026-04-17:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: acting-between-attack-and-block
    en:
      question: >-
        Can players cast spells after attackers are declared but before blockers are?
      verdict: >-
        Players get priority once attackers are declared, so they can act before blocks, which come only
        after everyone passes.
      explanation: >-
        The attacking player gets priority first. This is the last chance to remove or tap a potential
        blocker, or to get a new one onto the battlefield.
      phrasings:
        - kill his blocker after I swing but before he blocks
        - instant window between attacks and blocks
        - can I respond to the attack before choosing blockers
        - removal on an attacker before I block
    fr:
      question: >-
        Peut-on lancer des sorts après la déclaration des attaquants, mais avant celle des bloqueurs ?
      verdict: >-
        Les joueurs ont la priorité une fois les attaquants déclarés : ils peuvent agir avant les blocages,
        qui n'ont lieu qu'une fois que tous ont passé.
      explanation: >-
        Le joueur attaquant a la priorité en premier. C'est la dernière occasion d'éliminer ou d'engager
        un bloqueur potentiel, ou d'en faire arriver un nouveau.
      phrasings:
        - tuer son bloqueur après mon attaque mais avant qu'il bloque
        - fenêtre pour un instant entre attaque et blocs
        - répondre à l'attaque avant de choisir mes bloqueurs
        - removal sur un attaquant avant de bloquer
    concepts: [attack, block, cast-timing|priority|respond]
    cites:
      - rule: cr@2026-04-17:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-04-17:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-04-17:509.1
        heading: Declare Blockers Step
        fingerprint: 0e219c93c5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: combat-trick-after-blocks
    en:
      question: >-
        Can I boost a creature or cast another instant after blockers are declared, before damage?
      verdict: >-
        Both players get priority after blocks and can cast instants before damage, starting with the
        attacking player.
      explanation: >-
        Damage uses the power that creatures have in the combat damage step, so a bonus given now counts.
        If the attacker passes and the defender passes too, the step ends with no second chance.
      example: >-
        Hill Giant blocks your Grizzly Bears. You cast Giant Growth: the 5/5 Bears kill it and survive.
      phrasings:
        - when do I play a combat trick
        - he didn't block, can I pump now
        - who acts first once blocks are in
        - buff my blocker before damage
    fr:
      question: >-
        Puis-je renforcer une créature ou lancer un autre éphémère après les blocages, avant les blessures
        ?
      verdict: >-
        Les deux joueurs ont la priorité après les blocages et peuvent lancer des éphémères avant les
        blessures, en commençant par l'attaquant.
      explanation: >-
        Les blessures dépendent de la force à l'étape des blessures de combat : un bonus donné maintenant
        compte. Si l'attaquant passe et que le défenseur passe aussi, l'étape finit sans seconde chance.
      example: >-
        Le Géant des collines bloque vos Grizzlis. Vous lancez Croissance gigantesque : devenus 5/5, ils
        le tuent et survivent.
      phrasings:
        - quand jouer un trick de combat
        - il ne bloque pas, je peux pump maintenant
        - qui agit en premier une fois les blocs faits
        - booster mon bloqueur avant les dégâts
    concepts: [after-blocks, pump|cast-timing|priority]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-04-17:509.2
        heading: Declare Blockers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-04-17:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-04-17:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attack-trigger-before-blocks
    en:
      question: >-
        Does a “whenever this attacks” ability resolve before blockers are declared?
      verdict: >-
        A “whenever this attacks” ability triggers as attackers are declared and resolves before any block.
      explanation: >-
        It goes on the stack in the declare attackers step, which can't end until the stack is empty.
        The defender blocks knowing the result, and the ability doesn't need the creature to be unblocked.
      phrasings:
        - attack trigger kills a creature, can that one still block
        - do on-attack effects happen if I get blocked
        - swing trigger timing versus blockers
        - does the attack bonus come before he blocks
    fr:
      question: >-
        Une capacité « à chaque fois que cette créature attaque » se résout-elle avant les blocages ?
      verdict: >-
        Une capacité « à chaque fois que cette créature attaque » se déclenche à la déclaration des attaquants
        et se résout avant tout blocage.
      explanation: >-
        Elle va sur la pile pendant l'étape de déclaration des attaquants, qui ne finit que pile vide.
        Le défenseur bloque en connaissant le résultat, et la capacité n'exige pas que la créature reste
        non bloquée.
      phrasings:
        - mon trigger d'attaque tue une créature, peut-elle encore bloquer
        - l'effet à l'attaque marche si je suis bloqué
        - timing du déclenchement d'attaque et des bloqueurs
        - le bonus d'attaque arrive avant ses blocs
    concepts: [attack-trigger, block]
    cites:
      - rule: cr@2026-04-17:508.1m
        heading: Declare Attackers Step
        fingerprint: e39d9564be
      - rule: cr@2026-04-17:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-04-17:500.2
        heading: General
        fingerprint: f2b75f9eaf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: whenever-you-attack-once
    en:
      question: >-
        I attack with several creatures. How many times does an attack ability trigger?
      verdict: >-
        “Whenever you attack” triggers once; “whenever a creature you control attacks” triggers once per
        attacker.
      explanation: >-
        The first wording watches the declaration as a whole and needs at least one attacker. The second
        watches each creature that is declared.
      phrasings:
        - three attackers, three triggers?
        - whenever you attack, per creature or per combat
        - swinging wide with an attack payoff
        - does it trigger for each attacking guy
    fr:
      question: >-
        J'attaque avec plusieurs créatures. Combien de fois une capacité d'attaque se déclenche-t-elle
        ?
      verdict: >-
        « À chaque fois que vous attaquez » se déclenche une fois ; « à chaque fois qu'une créature que
        vous contrôlez attaque », une fois par attaquant.
      explanation: >-
        La première formule regarde la déclaration dans son ensemble et demande au moins un attaquant.
        La seconde regarde chaque créature déclarée.
      phrasings:
        - trois attaquants, trois triggers ?
        - quand vous attaquez, par créature ou par combat
        - attaque en masse et nombre de déclenchements
        - ça proc pour chaque bête qui attaque
    concepts: [attack-trigger, trigger-count]
    cites:
      - rule: cr@2026-04-17:508.3d
        heading: Declare Attackers Step
        fingerprint: 4b6093175d
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-04-17:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: restriction-after-attack-too-late
    en:
      question: >-
        A creature is already attacking or blocking when an effect says it can't attack or block. Does
        it leave combat?
      verdict: >-
        A creature already attacking or blocking stays in combat and deals its damage normally, even if
        an effect then says it can't attack or block.
      explanation: >-
        Such restrictions are checked only while attackers or blockers are being declared. To be of use,
        the effect must be in place before that declaration.
      phrasings:
        - can't attack effect in response to the attack
        - made his blocker unable to block after it blocked
        - flashing in a pacify effect on an attacker
        - too late to stop it once it swings?
    fr:
      question: >-
        Une créature attaque ou bloque déjà quand un effet lui interdit d'attaquer ou de bloquer. Quitte-t-elle
        le combat ?
      verdict: >-
        Une créature déjà attaquante ou bloqueuse reste au combat et inflige ses blessures normalement,
        même si un effet lui interdit ensuite d'attaquer ou de bloquer.
      explanation: >-
        Ces restrictions ne sont vérifiées qu'à la déclaration des attaquants ou des bloqueurs. Pour servir,
        l'effet doit être en place avant cette déclaration.
      phrasings:
        - effet ne peut pas attaquer en réponse à l'attaque
        - son bloqueur ne peut plus bloquer alors qu'il a déjà bloqué
        - pacifier un attaquant en instant
        - trop tard pour l'arrêter une fois qu'elle attaque ?
    concepts: [attack-restriction|block-restriction, respond|after-blocks|removed-from-combat]
    cites:
      - rule: cr@2026-04-17:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
      - rule: cr@2026-04-17:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-attack-keeps-abilities
    en:
      question: >-
        A creature can't attack or block. Do its abilities still work?
      verdict: >-
        An effect that only stops a creature from attacking or blocking leaves its abilities, including
        {T} ones, working normally.
      explanation: >-
        The restriction matters when attackers and blockers are declared and takes no ability away. Activated
        abilities are stopped only if the effect says so too.
      example: >-
        Llanowar Elves under Pacifism can still tap for mana.
      phrasings:
        - pacified creature still taps for its ability
        - does a can't attack aura shut off a lord
        - locked down guy keeps its static effect
        - use abilities while unable to attack or block
    fr:
      question: >-
        Une créature ne peut ni attaquer ni bloquer. Ses capacités fonctionnent-elles encore ?
      verdict: >-
        Un effet qui interdit seulement à une créature d'attaquer ou de bloquer laisse ses capacités,
        même avec {T}, fonctionner normalement.
      explanation: >-
        La restriction compte à la déclaration des attaquants et des bloqueurs et ne retire aucune capacité.
        Les capacités activées ne sont interdites que si l'effet le dit aussi.
      example: >-
        Les Elfes de Llanowar sous Pacifisme peuvent toujours produire du mana.
      phrasings:
        - créature pacifiée qui s'engage pour sa capacité
        - une aura ne peut pas attaquer coupe un lord
        - ma bête neutralisée garde son effet statique
        - activer une capacité sans pouvoir attaquer ni bloquer
    concepts: [attack-restriction, activated-ability|tap-cost|static-ability]
    cards:
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-04-17:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-04-17:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attack-costs-add-up
    en:
      question: >-
        Effects make me pay to attack. When do I pay, and do several of them add up?
      verdict: >-
        Costs to attack add up, and you pay the whole total while declaring attackers, each time you declare
        them.
      explanation: >-
        The total is worked out for the attackers you chose, and you may use mana abilities at that point.
        If you can't pay it all, that attack isn't possible; mana from attack triggers would come too
        late.
      example: >-
        Against Ghostly Prison and Propaganda, attacking that player with two creatures costs {8}.
      phrasings:
        - do two attack taxes stack
        - pay per creature to swing into pillowfort
        - when is the mana due for attacking
        - can my attack trigger mana pay the prison tax
    fr:
      question: >-
        Des effets me font payer pour attaquer. Quand dois-je payer, et se cumulent-ils ?
      verdict: >-
        Les coûts pour attaquer se cumulent, et vous payez le total en déclarant les attaquants, à chaque
        déclaration.
      explanation: >-
        Le total est calculé pour les attaquants choisis, et vous pouvez alors activer des capacités de
        mana. Faute de tout payer, cette attaque est impossible ; le mana d'un déclenchement d'attaque
        arriverait trop tard.
      example: >-
        Face à Prison fantomale et Propagande, attaquer ce joueur avec deux créatures coûte {8}.
      phrasings:
        - deux taxes d'attaque ça stack
        - payer par créature pour attaquer
        - à quel moment payer le mana pour attaquer
        - payer la taxe avec le mana de mon trigger d'attaque
    concepts: [attack-cost]
    twins: [enters-attacking-ignores-restrictions]
    cards:
      - name: Ghostly Prison
        fr: Prison fantomale
        fingerprint: 5fa8ded698
      - name: Propaganda
        fr: Propagande
        fingerprint: 89b1a78936
    cites:
      - rule: cr@2026-04-17:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
      - rule: cr@2026-04-17:508.1i
        heading: Declare Attackers Step
        fingerprint: 760b3f1690
      - rule: cr@2026-04-17:508.1j
        heading: Declare Attackers Step
        fingerprint: 8b4b7cc05e
      - rule: cr@2026-04-17:508.1m
        heading: Declare Attackers Step
        fingerprint: e39d9564be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-attacking-ignores-restrictions
    en:
      question: >-
        A creature is put onto the battlefield attacking. Do attack costs, “can't attack” effects or summoning
        sickness stop it?
      verdict: >-
        A creature put onto the battlefield attacking is attacking despite “can't attack” effects or summoning
        sickness, and you pay no attack cost for it.
      explanation: >-
        All of those apply to declaring attackers, and this creature is never declared.
      example: >-
        Against Ghostly Prison, you pay {2} for Hero of Bladehold and nothing for its two Soldiers.
      phrasings:
        - tapped and attacking tokens pay the tax?
        - defender cheated in attacking
        - do tokens created attacking need haste
        - get around can't attack by entering attacking
    fr:
      question: >-
        Une créature est mise sur le champ de bataille attaquante. Un coût d'attaque, une interdiction
        ou le mal d'invocation l'arrêtent-ils ?
      verdict: >-
        Une créature mise sur le champ de bataille attaquante l'est malgré une interdiction d'attaquer
        ou le mal d'invocation, et vous ne payez aucun coût d'attaque pour elle.
      explanation: >-
        Tout cela concerne la déclaration des attaquants, et cette créature n'est jamais déclarée.
      example: >-
        Face à Prison fantomale, vous payez {2} pour l'Héroïne de Fortcoutel et rien pour ses deux soldats.
      phrasings:
        - les jetons engagés et attaquants paient la taxe ?
        - un défenseur mis en jeu attaquant
        - les tokens créés attaquants ont besoin de célérité
        - contourner ne peut pas attaquer en arrivant attaquant
    concepts: [enters-attacking, attack-cost|attack-restriction|defender|summoning-sickness]
    twins: [attack-costs-add-up]
    cards:
      - name: Hero of Bladehold
        fr: Héroïne de Fortcoutel
        fingerprint: fee81b81f1
      - name: Ghostly Prison
        fr: Prison fantomale
        fingerprint: 5fa8ded698
    cites:
      - rule: cr@2026-04-17:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-attacking-choose-defender
    en:
      question: >-
        A creature is put onto the battlefield attacking. Whom does it attack?
      verdict: >-
        Unless the effect specifies, a creature that enters attacking attacks its controller's choice
        of a defending player or an attackable planeswalker or battle.
      explanation: >-
        The choice is made as it enters. It need not match what the creature that produced it is attacking.
      phrasings:
        - can my attacking tokens go at another opponent
        - tapped and attacking token onto a planeswalker
        - must the tokens hit the same player
        - who do creatures entering attacking swing at
    fr:
      question: >-
        Une créature est mise sur le champ de bataille attaquante. Qui attaque-t-elle ?
      verdict: >-
        Sauf si l'effet le précise, le contrôleur d'une créature qui arrive attaquante choisit ce qu'elle
        attaque : un joueur défenseur, ou un planeswalker ou une bataille attaquable.
      explanation: >-
        Le choix se fait à son arrivée. Elle n'a pas à attaquer la même chose que la créature qui l'a
        produite.
      phrasings:
        - mes jetons attaquants peuvent aller sur un autre adversaire
        - token engagé et attaquant sur un planeswalker
        - les jetons doivent taper le même joueur
        - qui attaquent les créatures qui arrivent attaquantes
    concepts: [enters-attacking, defending-player|planeswalker|multiplayer]
    cites:
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-04-17:508.5
        heading: Declare Attackers Step
        fingerprint: 42642db935
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-attacking-after-blocks
    en:
      question: >-
        Can a creature that is put onto the battlefield attacking be blocked?
      verdict: >-
        A creature put onto the battlefield attacking can be blocked if it arrives before blockers are
        declared. If it arrives later, it is unblocked.
      explanation: >-
        Blockers are declared once, against whatever is attacking then. A later arrival deals its damage
        to what it attacks, provided combat damage is still to come.
      phrasings:
        - can I block tokens that come in tapped and attacking
        - ninja shows up after blocks, can he chump it
        - creature joins the attack late
        - is a cheated-in attacker unblocked
    fr:
      question: >-
        Peut-on bloquer une créature mise sur le champ de bataille attaquante ?
      verdict: >-
        Une créature mise sur le champ de bataille attaquante peut être bloquée si elle arrive avant la
        déclaration des bloqueurs. Si elle arrive après, elle est non bloquée.
      explanation: >-
        Les bloqueurs sont déclarés une fois, contre ce qui attaque alors. Une créature arrivée ensuite
        blesse ce qu'elle attaque, pourvu que les blessures de combat restent à venir.
      phrasings:
        - bloquer des jetons qui arrivent engagés et attaquants
        - le ninja arrive après les blocs, il peut chump
        - créature qui rejoint l'attaque en retard
        - un attaquant mis en jeu est-il non bloqué
    concepts: [enters-attacking, after-blocks|block|unblocked]
    cites:
      - rule: cr@2026-04-17:508.4d
        heading: Declare Attackers Step
        fingerprint: 94c8740d75
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:510.1b
        heading: Combat Damage Step
        fingerprint: a53b005114
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attacks-alone-declared-alone
    en:
      question: >-
        What counts as attacking alone when other attackers are removed or added later?
      verdict: >-
        “Attacks alone” means being the only declared attacker; what leaves or joins afterwards changes
        nothing.
      explanation: >-
        Killing one of two attackers doesn't trigger exalted, and tokens that enter attacking don't undo
        it. The wording “is attacking alone” differs: it looks at the present situation.
      phrasings:
        - one of my two attackers died, do I get exalted
        - exalted with tokens entering attacking
        - only one attacker left, is it alone
        - pull a creature out of combat to attack alone
    fr:
      question: >-
        Qu'est-ce qu'attaquer seule quand d'autres attaquants sont retirés ou ajoutés ensuite ?
      verdict: >-
        Un déclenchement « attaque seule » exige un seul attaquant déclaré ; les départs et arrivées ultérieurs
        n'y changent rien.
      explanation: >-
        Tuer l'un de deux attaquants ne déclenche pas l'exaltation, et des jetons arrivant attaquants
        ne l'annulent pas. Une condition « tant qu'elle attaque seule » regarde en revanche la situation
        présente.
      phrasings:
        - un de mes deux attaquants meurt, j'ai l'exaltation
        - exalted avec des jetons qui arrivent attaquants
        - il ne reste qu'un attaquant, est-il seul
        - retirer une créature du combat pour attaquer seul
    concepts: [attacks-alone|exalted, removed-from-combat|enters-attacking|dies]
    cites:
      - rule: cr@2026-04-17:506.5
        heading: Combat Phase
        fingerprint: 0142bc75db
      - rule: cr@2026-04-17:702.83b
        heading: Exalted
        fingerprint: f3541c3f77
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: defending-player-is-one-player
    en:
      question: >-
        Who is the “defending player” for my attacker's ability when I have several opponents or attack
        a planeswalker?
      verdict: >-
        For an attacker's ability, the “defending player” is the one player it attacks, or the attacked
        planeswalker's controller or attacked battle's protector.
      explanation: >-
        It never means all your opponents, and is worked out separately for each attacker. If the creature
        has left combat, use what it was attacking before.
      phrasings:
        - does defending player hit the whole table
        - annihilator when attacking a planeswalker
        - which opponent is defending in EDH
        - attacking two players, who sacrifices
    fr:
      question: >-
        Qui est le « joueur défenseur » pour la capacité de mon attaquant si j'ai plusieurs adversaires
        ou si j'attaque un planeswalker ?
      verdict: >-
        Pour la capacité d'un attaquant, le « joueur défenseur » est le seul joueur qu'il attaque, ou
        le contrôleur du planeswalker ou le protecteur de la bataille qu'il attaque.
      explanation: >-
        Ce n'est jamais l'ensemble des adversaires, et on le détermine pour chaque attaquant. Si la créature
        a quitté le combat, on regarde ce qu'elle attaquait avant.
      phrasings:
        - joueur défenseur ça touche toute la table
        - annihilateur en attaquant un planeswalker
        - quel adversaire est le défenseur en EDH
        - j'attaque deux joueurs, qui sacrifie
    concepts: [defending-player, multiplayer|commander|planeswalker]
    cites:
      - rule: cr@2026-04-17:508.5
        heading: Declare Attackers Step
        fingerprint: 42642db935
      - rule: cr@2026-04-17:508.5a
        heading: Declare Attackers Step
        fingerprint: d48ecceb05
      - rule: cr@2026-04-17:802.2a
        heading: Attack Multiple Players Option
        fingerprint: 19dc5a1ffa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-blocker-one-attacker
    en:
      question: >-
        Can one creature block several attackers?
      verdict: >-
        A creature can block only one attacker, unless an effect allows it to block more.
      explanation: >-
        Several creatures may block the same attacker, though. When an effect does let a creature block
        more than one, its controller divides its damage among them freely.
      example: >-
        Palace Guard blocks three attackers and deals 1 damage in all, to one of them.
      phrasings:
        - my big wall blocks both his guys?
        - one blocker against two attackers
        - how does a creature blocking two split damage
        - how many attackers can a creature stop
    fr:
      question: >-
        Une créature peut-elle bloquer plusieurs attaquants ?
      verdict: >-
        Une créature ne peut bloquer qu'un seul attaquant, sauf si un effet lui permet d'en bloquer davantage.
      explanation: >-
        Plusieurs créatures peuvent en revanche bloquer le même attaquant. Quand un effet permet à une
        créature d'en bloquer plusieurs, son contrôleur répartit librement ses blessures entre eux.
      example: >-
        Le Garde du palais bloque trois attaquants et inflige 1 blessure en tout, à l'un d'eux.
      phrasings:
        - mon gros mur bloque ses deux bêtes ?
        - un bloqueur contre deux attaquants
        - répartir les dégâts d'une créature qui en bloque deux
        - combien d'attaquants une créature peut arrêter
    concepts: [block-several]
    cards:
      - name: Palace Guard
        fr: Garde du palais
        fingerprint: ca0b50e66a
    cites:
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blocking-does-not-tap
    en:
      question: >-
        Does blocking tap my creature, or can it block and then use its {T} ability?
      verdict: >-
        Blocking doesn't tap a creature. It can block, then use a {T} ability, and still deal its combat
        damage.
      explanation: >-
        It must be untapped when declared, so block first and activate afterwards. Summoning sickness
        still applies to the {T} ability.
      example: >-
        Prodigal Pyromancer blocks a 2/2, taps to deal 1 damage to it, then deals 1 more in combat.
      phrasings:
        - do blockers turn sideways
        - block with my pinger then ping
        - chump with a mana dork and tap it for mana
        - block and activate in the same combat
    fr:
      question: >-
        Bloquer engage-t-il ma créature, ou peut-elle bloquer puis utiliser sa capacité {T} ?
      verdict: >-
        Bloquer n'engage pas une créature. Elle peut bloquer, puis utiliser une capacité {T}, et infliger
        quand même ses blessures de combat.
      explanation: >-
        Elle doit être dégagée à la déclaration : bloquez d'abord, activez ensuite. Le mal d'invocation
        s'applique toujours à la capacité {T}.
      example: >-
        Le Pyromancien sybarite bloque une 2/2, s'engage pour lui infliger 1 blessure, puis lui en inflige
        1 autre au combat.
      phrasings:
        - faut-il taper ses bloqueurs
        - bloquer avec mon pinger puis pinger
        - chump avec un elfe et l'engager pour du mana
        - bloquer et activer dans le même combat
    concepts: [block, tap-cost|mana-ability]
    cards:
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
    cites:
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:509.1g
        heading: Declare Blockers Step
        fingerprint: 0e42bfc1bc
      - rule: cr@2026-04-17:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
      - rule: cr@2026-04-17:602.5a
        heading: Activating Activated Abilities
        fingerprint: 237bda5ce5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attacker-gone-blocker-idle
    en:
      question: >-
        The attacker my creature blocked is removed from combat. Can my blocker hit or block something
        else?
      verdict: >-
        A blocker whose only attacker is removed from combat deals no combat damage and can't switch to
        another attacker.
      explanation: >-
        Blocks are declared only once. It remains a blocking creature, but with nothing to deal damage
        to, even if it has lifelink.
      phrasings:
        - he bounced his attacker, does my blocker deal damage
        - reassign a blocker after the attacker dies
        - lifelink blocker with nothing left to hit
        - does my blocker's damage go to the player
    fr:
      question: >-
        L'attaquant que ma créature bloquait est retiré du combat. Mon bloqueur peut-il blesser ou bloquer
        autre chose ?
      verdict: >-
        Un bloqueur dont le seul attaquant est retiré du combat n'inflige aucune blessure de combat et
        ne peut pas passer à un autre attaquant.
      explanation: >-
        Les blocages ne sont déclarés qu'une fois. Il reste bloqueur, mais n'a plus rien à blesser, même
        s'il a le lien de vie.
      phrasings:
        - il bounce son attaquant, mon bloqueur fait des dégâts
        - réaffecter un bloqueur après la mort de l'attaquant
        - bloqueur lifelink sans rien en face
        - les dégâts de mon bloqueur vont au joueur
    concepts: [block, removed-from-combat|bounce, combat-damage|damage]
    cites:
      - rule: cr@2026-04-17:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-04-17:509.1g
        heading: Declare Blockers Step
        fingerprint: 0e42bfc1bc
      - rule: cr@2026-04-17:509.1
        heading: Declare Blockers Step
        fingerprint: 0e219c93c5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: combat-damage-is-simultaneous
    en:
      question: >-
        My creature is killed in combat. Does it still deal its own damage?
      verdict: >-
        Combat damage is simultaneous, so a creature killed by it still deals its own, unless first strike
        or double strike kills it in an earlier step.
      explanation: >-
        Each creature deals damage equal to its power, and only then are those with lethal damage destroyed.
        Being the attacker gives no head start.
      example: >-
        Grizzly Bears blocks Grizzly Bears: both die.
      phrasings:
        - does the attacker hit first
        - two 2/2s in combat, do both die
        - my chump blocker dies, does it hit back
        - how do trades work in combat
    fr:
      question: >-
        Ma créature est tuée au combat. Inflige-t-elle quand même ses blessures ?
      verdict: >-
        Les blessures de combat sont simultanées : une créature qui en meurt inflige quand même les siennes,
        sauf si l'initiative ou la double initiative la tue à une étape antérieure.
      explanation: >-
        Chaque créature inflige autant de blessures que sa force, puis celles qui ont des blessures mortelles
        sont détruites. Attaquer ne fait pas frapper en premier.
      example: >-
        Des Grizzlis bloquent des Grizzlis : les deux créatures meurent.
      phrasings:
        - l'attaquant tape en premier ?
        - deux 2/2 au combat, les deux meurent
        - mon bloqueur meurt, il riposte quand même
        - comment marche un trade au combat
    concepts: [combat-damage, simultaneous|power-toughness, dies|lethal-damage]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-04-17:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-04-17:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
      - rule: cr@2026-04-17:702.7b
        heading: First Strike
        fingerprint: 158073c94d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: combat-damage-trigger-after-deaths
    en:
      question: >-
        My creature deals combat damage and dies at the same time. Does its “deals combat damage” ability
        trigger?
      verdict: >-
        If a creature dies as it deals combat damage, its “deals combat damage” ability still triggers,
        but resolves too late to save it.
      explanation: >-
        The ability triggers when the damage is dealt. Creatures with lethal damage are destroyed before
        it even goes on the stack, so counters or a bonus it would give can't help them.
      phrasings:
        - trampler connects but dies, do I get the trigger
        - +1/+1 counter from combat damage saves my guy?
        - on-hit effect when the creature trades
        - damage triggers before or after creatures die
    fr:
      question: >-
        Ma créature inflige des blessures de combat et meurt en même temps. Sa capacité liée à ces blessures
        se déclenche-t-elle ?
      verdict: >-
        Si une créature meurt en infligeant des blessures de combat, sa capacité liée à ces blessures
        se déclenche quand même, mais se résout trop tard pour la sauver.
      explanation: >-
        La capacité se déclenche quand les blessures sont infligées. Les créatures mortellement blessées
        sont détruites avant même qu'elle aille sur la pile : ses marqueurs ou son bonus ne peuvent pas
        les aider.
      phrasings:
        - mon piétineur touche mais meurt, j'ai le trigger
        - le marqueur +1/+1 des dégâts de combat sauve ma bête ?
        - effet de dégâts quand la créature trade
        - triggers de blessures avant ou après les morts
    concepts: [damage-trigger|triggered-ability, combat-damage, dies]
    cites:
      - rule: cr@2026-04-17:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
      - rule: cr@2026-04-17:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-04-17:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: still-attacking-at-end-of-combat
    en:
      question: >-
        Is a creature still attacking after combat damage, in the end of combat step?
      verdict: >-
        Attackers and blockers stay in combat after combat damage, until the end of combat step is over.
      explanation: >-
        Players get priority in that step, so effects that need an attacking or blocking creature can
        be used after it has dealt its damage.
      example: >-
        After your attacker deals its damage, you can untap it with Maze of Ith.
      phrasings:
        - destroy target attacking creature after damage
        - untap my attacker once it has hit
        - when does a creature stop being an attacker
        - ninjutsu at end of combat
    fr:
      question: >-
        Une créature est-elle encore attaquante après les blessures, à l'étape de fin de combat ?
      verdict: >-
        Attaquants et bloqueurs restent au combat après les blessures, jusqu'à ce que l'étape de fin de
        combat soit terminée.
      explanation: >-
        Les joueurs ont la priorité à cette étape : un effet qui demande une créature attaquante ou bloqueuse
        peut servir après ses blessures.
      example: >-
        Une fois ses blessures infligées, vous pouvez dégager votre attaquant avec le Labyrinthe d'Ith.
      phrasings:
        - détruire une créature attaquante après les dégâts
        - dégager mon attaquant une fois qu'il a tapé
        - quand une créature cesse d'être attaquante
        - ninjutsu en fin de combat
    concepts: [end-of-combat, attack|block]
    cards:
      - name: Maze of Ith
        fr: Labyrinthe d'Ith
        fingerprint: 5b0fff1223
    cites:
      - rule: cr@2026-04-17:511.3
        heading: End of Combat Step
        fingerprint: 5deabe4fd5
      - rule: cr@2026-04-17:511.1
        heading: End of Combat Step
        fingerprint: 8419cc8f55
      - rule: cr@2026-04-17:508.1k
        heading: Declare Attackers Step
        fingerprint: aea2994433
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: combat-happens-without-attack
    en:
      question: >-
        I don't attack this turn. Is there still a combat phase, with its “at the beginning of combat”
        triggers?
      verdict: >-
        The combat phase happens even with no attacker, and “at the beginning of combat” abilities trigger.
      explanation: >-
        Without attackers, only the declare blockers and combat damage steps are dropped. You also still
        get your second main phase.
      phrasings:
        - do I have to swing to get my start of combat trigger
        - can I skip combat altogether
        - no creatures, is there a second main
        - beginning of combat ability without attacking
    fr:
      question: >-
        Je n'attaque pas ce tour-ci. Y a-t-il quand même une phase de combat, avec ses déclenchements
        « au début du combat » ?
      verdict: >-
        La phase de combat a lieu même sans attaquant, et les capacités « au début du combat » se déclenchent.
      explanation: >-
        Sans attaquant, seules les étapes de déclaration des bloqueurs et des blessures de combat disparaissent.
        Vous avez aussi votre seconde phase principale.
      phrasings:
        - faut-il attaquer pour mon trigger de début de combat
        - je peux zapper le combat
        - sans créature ai-je une deuxième main phase
        - capacité de début de combat sans attaque
    concepts: [beginning-of-combat, step-trigger|triggered-ability|skip]
    cites:
      - rule: cr@2026-04-17:500.1
        heading: General
        fingerprint: a8eebc280a
      - rule: cr@2026-04-17:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
      - rule: cr@2026-04-17:508.8
        heading: Declare Attackers Step
        fingerprint: 61f60ab025
      - rule: cr@2026-04-17:603.2b
        heading: Handling Triggered Abilities
        fingerprint: b433de3ea0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: extra-combat-needs-untapped
    en:
      question: >-
        I get an additional combat phase. Can the same creatures attack again?
      verdict: >-
        In an additional combat phase, the same creatures can attack again if they are untapped; their
        attack abilities then trigger again.
      explanation: >-
        The added phase is a complete combat, but untaps nothing by itself. You need vigilance or an untap
        effect, which many such cards include.
      example: >-
        Cast after combat, Relentless Assault untaps the creatures that attacked, so they can attack again.
      phrasings:
        - do my guys untap for the second combat
        - swing twice in one turn
        - attack triggers in an extra combat
        - vigilance with additional combat
    fr:
      question: >-
        J'obtiens une phase de combat supplémentaire. Les mêmes créatures peuvent-elles attaquer de nouveau
        ?
      verdict: >-
        Lors d'une phase de combat supplémentaire, les mêmes créatures peuvent réattaquer si elles sont
        dégagées ; leurs capacités d'attaque se déclenchent alors de nouveau.
      explanation: >-
        La phase ajoutée est un combat complet, mais ne dégage rien par elle-même. Il faut la vigilance
        ou un effet de dégagement, que beaucoup de ces cartes incluent.
      example: >-
        Lancé après le combat, Assaut implacable dégage les créatures qui ont attaqué : elles peuvent
        attaquer de nouveau.
      phrasings:
        - mes bêtes se dégagent pour le deuxième combat
        - attaquer deux fois dans le tour
        - triggers d'attaque en extra combat
        - vigilance et combat additionnel
    concepts: [extra-combat, untap|tap|vigilance|attack-trigger]
    cards:
      - name: Relentless Assault
        fr: Assaut implacable
        fingerprint: dbb3d4f578
    cites:
      - rule: cr@2026-04-17:500.8
        heading: General
        fingerprint: 63f662a94e
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: control-change-leaves-combat
    en:
      question: >-
        I gain control of an attacking creature during combat. Does it keep attacking, and can it block
        for me?
      verdict: >-
        An attacker you gain control of leaves combat and deals no damage. It can block for you only if
        it is untapped and blockers are still to be declared.
      explanation: >-
        Any change of controller takes a creature out of combat. It doesn't untap unless the effect says
        so, and attacking has usually tapped it.
      phrasings:
        - steal an attacker mid-combat
        - block with the creature I just took
        - does a stolen attacker still hit me
        - instant speed mind control during attacks
    fr:
      question: >-
        Je prends le contrôle d'une créature attaquante pendant le combat. Attaque-t-elle encore, et peut-elle
        bloquer pour moi ?
      verdict: >-
        Un attaquant dont vous prenez le contrôle quitte le combat sans blesser. Il ne peut bloquer pour
        vous que dégagé, et si les bloqueurs restent à déclarer.
      explanation: >-
        Tout changement de contrôleur retire une créature du combat. Elle ne se dégage que si l'effet
        le dit, et attaquer l'a généralement engagée.
      phrasings:
        - voler un attaquant en plein combat
        - bloquer avec la créature que je viens de prendre
        - un attaquant volé me tape quand même
        - prise de contrôle en instant pendant l'attaque
    concepts: [control-change, removed-from-combat|block|combat-damage]
    cites:
      - rule: cr@2026-04-17:506.4
        heading: Combat Phase
        fingerprint: f44f9a43cd
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-04-17:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
