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
      - rule: cr@2026-08-07:506.3
        heading: Combat Phase
        fingerprint: a9dc98a679
      - rule: cr@2026-08-07:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
      - rule: cr@2026-08-07:509.1a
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
    concepts: [attack, simultaneous|after-blocks|which-first]
    cites:
      - rule: cr@2026-08-07:508.1
        heading: Declare Attackers Step
        fingerprint: ea6720c8c8
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:506.1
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
      - rule: cr@2026-08-07:507.2
        heading: Beginning of Combat Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-08-07:508.1
        heading: Declare Attackers Step
        fingerprint: ea6720c8c8
      - rule: cr@2026-08-07:506.1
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
      - rule: cr@2026-08-07:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-08-07:509.1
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
    concepts: [after-blocks, pump|cast-timing|priority|respond]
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
      - rule: cr@2026-08-07:509.2
        heading: Declare Blockers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:500.2
        heading: General
        fingerprint: f2b75f9eaf
      - rule: cr@2026-08-07:510.1a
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
    concepts: [attack-trigger, block|which-first]
    cites:
      - rule: cr@2026-08-07:508.1m
        heading: Declare Attackers Step
        fingerprint: e39d9564be
      - rule: cr@2026-08-07:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:500.2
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
    concepts: [attack-trigger, trigger-count|once-or-each]
    cites:
      - rule: cr@2026-08-07:508.3d
        heading: Declare Attackers Step
        fingerprint: 4b6093175d
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:603.2c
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
    concepts: [attack-restriction|block-restriction,
      respond|after-blocks|removed-from-combat|after-the-fact]
    cites:
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
      - rule: cr@2026-08-07:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-08-07:509.1b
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
    concepts: [attack-restriction, activated-ability|tap-cost|static-ability|triggered-ability]
    cards:
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:604.2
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
      - rule: cr@2026-08-07:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
      - rule: cr@2026-08-07:508.1i
        heading: Declare Attackers Step
        fingerprint: 760b3f1690
      - rule: cr@2026-08-07:508.1j
        heading: Declare Attackers Step
        fingerprint: 8b4b7cc05e
      - rule: cr@2026-08-07:508.1m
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
      - rule: cr@2026-08-07:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:508.1h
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
    concepts: [enters-attacking, defending-player|planeswalker|multiplayer|who-chooses]
    cites:
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-08-07:508.5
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
      - rule: cr@2026-08-07:508.4d
        heading: Declare Attackers Step
        fingerprint: 94c8740d75
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:510.1b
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
      - rule: cr@2026-08-07:506.5
        heading: Combat Phase
        fingerprint: 0142bc75db
      - rule: cr@2026-08-07:702.83b
        heading: Exalted
        fingerprint: f3541c3f77
      - rule: cr@2026-08-07:508.4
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
      - rule: cr@2026-08-07:508.5
        heading: Declare Attackers Step
        fingerprint: 42642db935
      - rule: cr@2026-08-07:508.5a
        heading: Declare Attackers Step
        fingerprint: d48ecceb05
      - rule: cr@2026-08-07:802.2a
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
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:510.1d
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
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:509.1g
        heading: Declare Blockers Step
        fingerprint: 0e42bfc1bc
      - rule: cr@2026-08-07:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
      - rule: cr@2026-08-07:602.5a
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
      - rule: cr@2026-08-07:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-08-07:509.1g
        heading: Declare Blockers Step
        fingerprint: 0e42bfc1bc
      - rule: cr@2026-08-07:509.1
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
    concepts: [combat-damage, simultaneous|power-toughness|which-first|still-happens,
      dies|lethal-damage]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
      - rule: cr@2026-08-07:702.7b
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
      - rule: cr@2026-08-07:510.3a
        heading: Combat Damage Step
        fingerprint: f08e2802ae
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:603.2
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
      - rule: cr@2026-08-07:511.3
        heading: End of Combat Step
        fingerprint: 5deabe4fd5
      - rule: cr@2026-08-07:511.1
        heading: End of Combat Step
        fingerprint: 8419cc8f55
      - rule: cr@2026-08-07:508.1k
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
    concepts: [beginning-of-combat, step-trigger|triggered-ability|skip|must-or-may]
    cites:
      - rule: cr@2026-08-07:500.1
        heading: General
        fingerprint: a8eebc280a
      - rule: cr@2026-08-07:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
      - rule: cr@2026-08-07:508.8
        heading: Declare Attackers Step
        fingerprint: 61f60ab025
      - rule: cr@2026-08-07:603.2b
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
      - rule: cr@2026-08-07:500.8
        heading: General
        fingerprint: 63f662a94e
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:508.3a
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
      - rule: cr@2026-08-07:506.4
        heading: Combat Phase
        fingerprint: 800af449fc
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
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
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
      - rule: cr@2026-08-07:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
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
      - rule: cr@2026-08-07:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
      - rule: cr@2026-08-07:510.1a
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
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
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
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-08-07:508.1c
        heading: Declare Attackers Step
        fingerprint: ac05e91c1e
      - rule: cr@2026-08-07:508.1a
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
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-08-07:508.1h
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
      - rule: cr@2026-08-07:509.1c
        heading: Declare Blockers Step
        fingerprint: c213208a8e
      - rule: cr@2026-08-07:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:702.9b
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
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-08-07:508.4c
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
      - rule: cr@2026-08-07:506.4
        heading: Combat Phase
        fingerprint: 800af449fc
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-08-07:702.19d
        heading: Trample
        fingerprint: 5b6e42086a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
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
    concepts: [block-trigger, multiple-blockers|once-or-each|trigger-count]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-08-07:509.3c
        heading: Declare Blockers Step
        fingerprint: d67a6890d2
      - rule: cr@2026-08-07:509.3d
        heading: Declare Blockers Step
        fingerprint: f45c1851bc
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
      - rule: cr@2026-08-07:702.3b
        heading: Defender
        fingerprint: 96ca348e1c
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
      - rule: cr@2026-08-07:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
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
      - rule: cr@2026-08-07:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-goad
    en:
      question: >-
        How does goad work?
      verdict: >-
        Until the goading player's next turn, a goaded creature must attack in each combat if able, and
        attack a player other than them if able.
      explanation: >-
        If no other player can be attacked, it must still attack, even the player who goaded it. It stays
        home if it cannot attack, and its controller is never forced to pay a cost to attack. Being goaded
        is not an ability, so losing all abilities does not end it.
      phrasings:
        - what does goaded mean
        - can a goaded creature attack me when we are the last two players
        - do I have to pay an attack tax for a goaded creature
    fr:
      question: >-
        Comment fonctionne « inciter » ?
      verdict: >-
        Jusqu'au prochain tour du joueur qui l'a incitée, une créature incitée doit attaquer à chaque
        combat si possible, et attaquer un autre joueur que lui si possible.
      explanation: >-
        Si aucun autre joueur ne peut être attaqué, elle doit attaquer quand même, y compris celui qui
        l'a incitée. Elle reste en arrière si elle ne peut pas attaquer, et son contrôleur n'est jamais
        forcé de payer un coût d'attaque. Être incitée n'est pas une capacité : perdre ses capacités n'y
        met pas fin.
      phrasings:
        - créature incitée ça veut dire quoi
        - une créature goad peut m'attaquer s'il ne reste que nous deux ?
        - dois-je payer une taxe d'attaque pour une créature incitée
    concepts: [goad]
    cites:
      - rule: cr@2026-08-07:701.15b
        heading: Goad
        fingerprint: 3389449bf6
      - rule: cr@2026-08-07:701.15a
        heading: Goad
        fingerprint: ef01583c1b
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-08-07:701.15c
        heading: Goad
        fingerprint: bcb7516566
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-detain
    en:
      question: >-
        How does detain work?
      verdict: >-
        Until the detaining player's next turn, a detained permanent cannot attack, block or have its
        activated abilities activated.
      explanation: >-
        Activated mana abilities are locked too, but static and triggered abilities keep working. Detaining
        a creature that is already attacking or blocking does not take it out of combat.
      phrasings:
        - what does detain do
        - do a detained creature's triggers and static abilities still work
        - detain a creature that is already attacking
    fr:
      question: >-
        Comment fonctionne « détenir » ?
      verdict: >-
        Jusqu'au prochain tour du joueur qui le détient, un permanent détenu ne peut ni attaquer ni bloquer,
        et ses capacités activées ne peuvent pas être activées.
      explanation: >-
        Les capacités de mana activées sont bloquées aussi, mais les capacités statiques et déclenchées
        continuent de fonctionner. Détenir une créature qui attaque ou bloque déjà ne la retire pas du
        combat.
      phrasings:
        - détenez une créature ça fait quoi
        - les capacités déclenchées et statiques d'une créature détenue marchent encore ?
        - détenir une créature qui attaque déjà
    concepts: [detain]
    cites:
      - rule: cr@2026-08-07:701.35a
        heading: Detain
        fingerprint: e4dfffaeed
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-attack-then-tap
    en:
      question: >-
        Can a creature with vigilance attack and also use its {T} ability?
      verdict: >-
        A creature with vigilance can attack first, then tap for its {T} ability: it remains an attacker
        and deals its damage.
      explanation: >-
        Vigilance only spares it the tapping caused by attacking. It does tap for the ability, and if
        you tap it before combat it can't attack.
      phrasings:
        - swing with vigilance then tap for mana
        - does vigilance keep it untapped when I activate it
        - vigilant pinger attacks and pings
        - tap ability in the middle of an attack
    fr:
      question: >-
        Une créature avec la vigilance peut-elle attaquer et aussi utiliser sa capacité {T} ?
      verdict: >-
        Une créature avec la vigilance peut attaquer d'abord, puis s'engager pour sa capacité {T} : elle
        reste attaquante et inflige ses blessures.
      explanation: >-
        La vigilance évite seulement l'engagement dû à l'attaque. Elle s'engage bien pour la capacité,
        et si vous l'engagez avant le combat, elle ne peut pas attaquer.
      phrasings:
        - attaquer avec vigilance puis taper pour du mana
        - la vigilance la garde dégagée quand je l'active
        - pinger vigilant qui attaque et ping
        - capacité d'engagement en pleine attaque
    concepts: [vigilance, tap-cost]
    cites:
      - rule: cr@2026-08-07:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-08-07:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-blocks-next-turn
    en:
      question: >-
        My creature attacked on my turn. Can it block on my opponent's turn, with or without vigilance?
      verdict: >-
        A creature that attacked with vigilance stays untapped and can block on the opponent's turn; without
        vigilance, it is still tapped and can't block.
      explanation: >-
        Only untapped creatures can block, and yours normally untap only in your own untap step.
      example: >-
        Serra Angel attacks for 4 and is ready to block on the next turn.
      phrasings:
        - can I swing and still defend
        - do my attackers untap before his turn
        - vigilance attack and block same round
        - attacked last turn, can it block now
    fr:
      question: >-
        Ma créature a attaqué à mon tour. Peut-elle bloquer au tour adverse, avec ou sans la vigilance
        ?
      verdict: >-
        Une créature qui a attaqué avec la vigilance reste dégagée et peut bloquer au tour adverse ; sans
        la vigilance, elle est encore engagée et ne peut pas bloquer.
      explanation: >-
        Seules les créatures dégagées peuvent bloquer, et les vôtres ne se dégagent normalement qu'à votre
        propre étape de dégagement.
      example: >-
        L'Ange de Serra attaque pour 4 et reste prêt à bloquer au tour suivant.
      phrasings:
        - attaquer et défendre quand même
        - mes attaquants se dégagent avant son tour
        - vigilance attaque et bloque dans la même ronde
        - elle a attaqué au tour d'avant, elle peut bloquer
    concepts: [vigilance, block]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
      - rule: cr@2026-08-07:502.3
        heading: Untap Step
        fingerprint: 2443cc69c2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: vigilance-does-not-untap
    en:
      question: >-
        A tapped creature gains vigilance, for instance after attacking. Does it untap?
      verdict: >-
        Gaining vigilance never untaps a creature; it needs to have vigilance when attackers are declared
        to attack without tapping.
      explanation: >-
        It doesn't let a tapped creature attack either, or stop an effect from tapping it.
      phrasings:
        - give vigilance after I swing
        - attack trigger grants vigilance, do they untap
        - can a tapped vigilance guy attack
        - vigilance at instant speed to untap
    fr:
      question: >-
        Une créature engagée acquiert la vigilance, par exemple après avoir attaqué. Se dégage-t-elle
        ?
      verdict: >-
        Acquérir la vigilance ne dégage jamais une créature ; il faut l'avoir à la déclaration des attaquants
        pour attaquer sans s'engager.
      explanation: >-
        Elle ne permet pas non plus à une créature engagée d'attaquer, et n'empêche pas un effet de l'engager.
      phrasings:
        - donner la vigilance après l'attaque
        - un trigger d'attaque donne vigilance, elles se dégagent
        - une bête vigilance engagée peut attaquer
        - vigilance en instant pour détaper
    concepts: [vigilance, untap|gain-ability]
    cites:
      - rule: cr@2026-08-07:702.20b
        heading: Vigilance
        fingerprint: 8855cc5501
      - rule: cr@2026-08-07:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: defender-deals-damage
    en:
      question: >-
        Does a creature with defender deal damage when it blocks or fights?
      verdict: >-
        A creature with defender deals damage equal to its power when it blocks or fights; defender only
        stops it from attacking.
      explanation: >-
        Many such creatures have 0 power and deal nothing for that reason. Raise their power and they
        hit like any other creature.
      phrasings:
        - do walls hit back
        - can a defender kill the attacker
        - pump my wall when blocking
        - fight spell with a defender
    fr:
      question: >-
        Une créature avec le défenseur inflige-t-elle des blessures quand elle bloque ou se bat ?
      verdict: >-
        Une créature avec le défenseur inflige autant de blessures que sa force quand elle bloque ou se
        bat ; le défenseur l'empêche seulement d'attaquer.
      explanation: >-
        Beaucoup de ces créatures ont une force de 0 et n'infligent rien pour cette raison. Augmentez
        leur force et elles frappent comme les autres.
      phrasings:
        - les murs ripostent ?
        - un défenseur peut tuer l'attaquant
        - booster mon mur quand il bloque
        - sort de fight avec un défenseur
    concepts: [defender, combat-damage|deals-damage|fight]
    cites:
      - rule: cr@2026-08-07:702.3b
        heading: Defender
        fingerprint: 96ca348e1c
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-08-07:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: blocking-is-optional
    en:
      question: >-
        Do I have to block, and who decides which creature blocks which?
      verdict: >-
        The defending player alone decides whether to block and with what. Blocking is optional unless
        an effect requires it.
      explanation: >-
        The attacker can't choose the blockers. An attacker left unblocked deals its damage to whoever
        or whatever it attacks, and your other creatures are unharmed.
      example: >-
        Hill Giant attacks you. You may keep Llanowar Elves out of the way and take 3 damage.
      phrasings:
        - am I forced to block if I have an untapped creature
        - can I just take the damage instead of blocking
        - does the attacker pick who blocks
        - who chooses blockers
    fr:
      question: >-
        Suis-je obligé de bloquer, et qui décide quelle créature bloque laquelle ?
      verdict: >-
        Le joueur défenseur décide seul s'il bloque et avec quoi. Bloquer est facultatif, sauf si un effet
        l'impose.
      explanation: >-
        L'attaquant ne choisit pas les bloqueurs. Une créature non bloquée inflige ses blessures à ce
        qu'elle attaque, et vos autres créatures ne subissent rien.
      example: >-
        Le Géant des collines vous attaque. Vous pouvez laisser les Elfes de Llanowar à l'abri et subir
        3 blessures.
      phrasings:
        - je suis obligé de bloquer si j'ai une créa dégagée
        - je peux prendre les dégâts au lieu de bloquer
        - l'attaquant choisit qui bloque
        - qui choisit les bloqueurs
    concepts: [block, must-or-may|who-chooses]
    twins: [must-block-against-evasion]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:509.1c
        heading: Declare Blockers Step
        fingerprint: c213208a8e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: several-blockers-allowed
    en:
      question: >-
        Can I block one attacker with several creatures, and does their damage add up?
      verdict: >-
        Any number of creatures can normally block the same attacker, and all their damage adds up on
        it.
      explanation: >-
        The attacker doesn't hit each blocker for its full power: its controller divides that damage among
        them.
      example: >-
        Two Grizzly Bears block Hill Giant and deal it 4 damage. With its 3 damage, the Giant can kill
        only one of them.
      phrasings:
        - can I double block
        - can two creatures gang up on one attacker
        - is there a limit to how many creatures can block one guy
        - do my blockers combine their power
    fr:
      question: >-
        Puis-je bloquer un attaquant avec plusieurs créatures, et leurs blessures s'additionnent-elles
        ?
      verdict: >-
        Autant de créatures que vous voulez peuvent normalement bloquer le même attaquant, et toutes leurs
        blessures s'additionnent sur lui.
      explanation: >-
        L'attaquant n'inflige pas toute sa force à chaque bloqueur : son contrôleur répartit ces blessures
        entre eux.
      example: >-
        Deux Grizzlis bloquent le Géant des collines et lui infligent 4 blessures. Avec ses 3 blessures,
        le géant ne peut en tuer qu'un.
      phrasings:
        - on peut bloquer à deux
        - plusieurs créas peuvent bloquer le même attaquant
        - il y a une limite au nombre de bloqueurs sur une créature
        - mes bloqueurs cumulent leur force
    concepts: [multiple-blockers]
    twins: [one-blocker-one-attacker]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attack-or-tap-ability
    en:
      question: >-
        When my creature taps to attack, do I also get its {T} ability?
      verdict: >-
        Tapping a creature to attack doesn't activate its {T} ability. Without vigilance or a way to untap
        it, you get the attack or the ability, not both.
      explanation: >-
        A tapped creature can't be declared as an attacker, and can't pay {T} either.
      example: >-
        Krenko, Mob Boss attacks: he is tapped and makes no Goblins.
      phrasings:
        - does attacking trigger the tap ability
        - can I tap for mana and attack in the same turn
        - can I use the tap ability and then swing
        - do I get mana when my dork attacks
    fr:
      question: >-
        Quand ma créature s'engage pour attaquer, ai-je aussi sa capacité {T} ?
      verdict: >-
        Engager une créature pour attaquer n'active pas sa capacité {T}. Sans vigilance ni moyen de la
        dégager, c'est l'attaque ou la capacité, pas les deux.
      explanation: >-
        Une créature engagée ne peut pas être déclarée comme attaquant, ni payer {T}.
      example: >-
        Krenko le caïd attaque : il est engagé et ne crée aucun gobelin.
      phrasings:
        - attaquer déclenche la capacité d'engagement
        - engager pour du mana et attaquer le même tour
        - utiliser la capacité puis attaquer
        - j'ai le mana quand mon elfe attaque
    concepts: [attack, tap-cost|mana-ability]
    twins: [vigilance-attack-then-tap]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    cites:
      - rule: cr@2026-08-07:508.1f
        heading: Declare Attackers Step
        fingerprint: 731947f78b
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: zero-power-can-attack
    en:
      question: >-
        Can a creature with 0 power attack or block?
      verdict: >-
        A creature with 0 power can attack and block like any other; it just deals no combat damage.
      explanation: >-
        It counts as an attacker for attack triggers, and can be boosted after blocks.
      example: >-
        Ornithopter attacks, isn't blocked and deals no damage.
      phrasings:
        - can a 0/1 attack
        - can I swing with a zero power creature just for the trigger
        - can a 0/4 block
        - does a creature need power to attack
    fr:
      question: >-
        Une créature de force 0 peut-elle attaquer ou bloquer ?
      verdict: >-
        Une créature de force 0 peut attaquer et bloquer comme une autre ; elle n'inflige simplement pas
        de blessures de combat.
      explanation: >-
        Elle compte comme attaquante pour les capacités qui se déclenchent à l'attaque, et peut être renforcée
        après les blocages.
      example: >-
        L'Ornithoptère attaque, n'est pas bloqué et n'inflige aucune blessure.
      phrasings:
        - une 0/1 peut attaquer
        - attaquer avec une créa à zéro de force juste pour le trigger
        - une 0/4 peut bloquer
        - il faut de la force pour attaquer
    concepts: [attack|block, power-toughness|negative-number]
    twins: [zero-power-deals-no-damage]
    cards:
      - name: Ornithopter
        fr: Ornithoptère
        fingerprint: 46edc86af4
    cites:
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-to-player-trigger-needs-player
    en:
      question: >-
        Does “deals combat damage to a player” trigger if my creature is blocked or hits a planeswalker?
      verdict: >-
        “Deals combat damage to a player” triggers only if a player is actually dealt that damage, not
        when it all goes to a blocker or a planeswalker.
      explanation: >-
        A blocked creature with trample triggers it as soon as 1 damage gets through. It triggers once
        for the hit, whatever the amount.
      example: >-
        Scroll Thief draws you a card when it hits an opponent, and nothing when it is blocked or hits
        their planeswalker.
      phrasings:
        - do I get the combat damage trigger if it's blocked
        - does hitting a planeswalker count as damage to a player
        - does trample damage count as combat damage to a player
        - does damaging a blocker trigger my sword
    fr:
      question: >-
        « Inflige des blessures de combat à un joueur » se déclenche-t-il si ma créature est bloquée ou
        touche un planeswalker ?
      verdict: >-
        « Inflige des blessures de combat à un joueur » ne se déclenche que si un joueur les subit vraiment,
        pas si tout va à un bloqueur ou à un planeswalker.
      explanation: >-
        Une créature bloquée avec le piétinement le déclenche dès qu'une blessure passe. Il y a un seul
        déclenchement pour le coup porté, quelle que soit la quantité.
      example: >-
        Le Voleur de parchemin vous fait piocher quand il touche un adversaire, mais pas s'il est bloqué
        ou touche son planeswalker.
      phrasings:
        - j'ai le trigger de blessures de combat si elle est bloquée
        - toucher un planeswalker compte comme blesser un joueur
        - les dégâts de piétinement comptent comme blessures de combat à un joueur
        - blesser un bloqueur déclenche mon épée
    concepts: [damage-trigger, combat-damage, block|planeswalker]
    cards:
      - name: Scroll Thief
        fr: Voleur de parchemin
        fingerprint: f48013f59d
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:510.1b
        heading: Combat Damage Step
        fingerprint: a53b005114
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
  - id: steps-of-combat
    en:
      question: >-
        What are the steps of the combat phase?
      verdict: >-
        Combat has five steps: beginning of combat, declare attackers, declare blockers, combat damage,
        end of combat.
      explanation: >-
        Players get priority in each, after its declaration or damage. First strike or double strike adds
        a second damage step. With no attackers, the blockers and damage steps are skipped.
      phrasings:
        - walk me through combat step by step
        - what are the combat steps in order
        - list of the parts of the combat phase
        - how is the combat phase structured
    fr:
      question: >-
        Quelles sont les étapes de la phase de combat ?
      verdict: >-
        Le combat a cinq étapes : début de combat, déclaration des attaquants, déclaration des bloqueurs,
        blessures de combat, fin de combat.
      explanation: >-
        Les joueurs reçoivent la priorité dans chacune, après sa déclaration ou ses blessures. L'initiative
        ou la double initiative ajoute une seconde étape de blessures. Sans attaquant, les étapes des
        bloqueurs et des blessures sont passées.
      phrasings:
        - le combat pas à pas
        - quelles sont les étapes du combat dans l'ordre
        - comment se déroule la phase de combat
        - déroulement d'un combat
    concepts: [combat, list-of|turn-parts]
    cites:
      - rule: cr@2026-08-07:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
      - rule: cr@2026-08-07:508.8
        heading: Declare Attackers Step
        fingerprint: 61f60ab025
      - rule: cr@2026-08-07:510.4
        heading: Combat Damage Step
        fingerprint: 357d79db37
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attacking-is-optional
    en:
      question: >-
        Do I have to attack, and with all my creatures?
      verdict: >-
        Attacking is optional: you choose which of your creatures attack, whether all, some or none, unless
        an effect says that one must.
      explanation: >-
        Having haste, vigilance or an attack ability never obliges a creature to attack.
      example: >-
        You may keep Serra Angel at home. Juggernaut has to attack when it can, but your other creatures
        need not join it.
      phrasings:
        - do I have to attack every turn
        - can I attack with only some of my creatures
        - do all my creatures have to attack together
        - can I skip attacking
        - does a creature with haste have to attack
        - who decides which creatures attack
    fr:
      question: >-
        Suis-je obligé d'attaquer, et avec toutes mes créatures ?
      verdict: >-
        Attaquer est facultatif : vous choisissez lesquelles de vos créatures attaquent, toutes, certaines
        ou aucune, sauf si un effet en oblige une.
      explanation: >-
        La célérité, la vigilance ou une capacité d'attaque n'obligent jamais une créature à attaquer.
      example: >-
        Vous pouvez garder l'Ange de Serra en défense. Le Djaggernaut doit attaquer s'il le peut, mais
        vos autres créatures n'ont pas à le suivre.
      phrasings:
        - suis-je obligé d'attaquer à chaque tour
        - puis-je attaquer avec seulement certaines créatures
        - toutes mes créatures doivent-elles attaquer ensemble
        - puis-je passer mon attaque
        - une créature avec la célérité doit-elle attaquer
        - qui décide quelles créatures attaquent
    concepts: [must-or-may|who-chooses, attack]
    twins: [must-attack-but-cannot]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Juggernaut
        fr: Djaggernaut
        fingerprint: 880df40ef4
    cites:
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attack-trigger-too-late-to-add-attackers
    en:
      question: >-
        Can a creature that I get from an attack trigger join that attack?
      verdict: >-
        Attack triggers resolve after attackers are declared, so a creature they create, return or untap
        can't join in, even with haste, unless it enters “attacking”.
      explanation: >-
        An ability that triggers at the beginning of combat resolves before the declaration, and so is
        in time.
      example: >-
        The Goblins from Krenko, Tin Street Kingpin and a creature returned by the attack of Sun Titan
        stay home. The hasty Goblin from Goblin Rabblemaster arrives early enough to attack.
      phrasings:
        - can the tokens attack in the same combat if they have haste
        - can the creature I bring back attack too
        - are the tokens made when it attacks also attacking
        - can I attack with a creature untapped by an attack trigger
        - does the attack trigger happen before I finish declaring attackers
        - can a token made at the beginning of combat attack
    fr:
      question: >-
        Une créature obtenue par une capacité d'attaque peut-elle se joindre à cette attaque ?
      verdict: >-
        Ces capacités se résolvent après la déclaration : la créature créée, renvoyée ou dégagée ne rejoint
        pas l'attaque, même avec la célérité, sauf si elle arrive « attaquante ».
      explanation: >-
        Une capacité déclenchée au début du combat se résout avant la déclaration des attaquants, donc
        à temps.
      example: >-
        Les gobelins de Krenko, baron de la rue d'étain et la créature renvoyée par l'attaque du Titan
        solaire n'attaquent pas. Le gobelin avec la célérité du Maître plébéien gobelin arrive assez tôt
        pour attaquer.
      phrasings:
        - les jetons peuvent-ils attaquer dans le même combat avec la célérité
        - la créature que je ramène peut-elle attaquer aussi
        - les jetons créés quand il attaque sont-ils attaquants
        - puis-je attaquer avec une créature dégagée par un trigger d'attaque
        - le trigger d'attaque passe-t-il avant la fin de la déclaration
        - un jeton créé au début du combat peut-il attaquer
    concepts: [attack-trigger, token|put-onto-battlefield|untap|haste, which-first|after-the-fact|haste|summoning-sickness]
    twins: [enters-attacking-no-attack-trigger]
    cards:
      - name: Krenko, Tin Street Kingpin
        fr: Krenko, baron de la rue d'étain
        fingerprint: 4df004679c
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Goblin Rabblemaster
        fr: Maître plébéien gobelin
        fingerprint: 921ea5fe32
    cites:
      - rule: cr@2026-08-07:508.1
        heading: Declare Attackers Step
        fingerprint: ea6720c8c8
      - rule: cr@2026-08-07:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attack-trigger-needs-no-damage
    en:
      question: >-
        Does “whenever this attacks” need the attack to get through, and does blocking count?
      verdict: >-
        An attack trigger needs only the creature to be declared as an attacker: it works even if that
        creature is then blocked or deals no damage. Blocking or fighting isn't attacking.
      explanation: >-
        The ability resolves before blockers are declared, so nothing that happens later undoes it.
      example: >-
        Hero of Bladehold makes her Soldiers even if she is then blocked, and none when she blocks. Hellrider
        deals its trigger's damage despite Fog.
      phrasings:
        - does it still trigger if it gets blocked
        - does it have to deal damage to count as attacking
        - does blocking count as attacking
        - do I still get the attack trigger if they fog
        - does fighting count as an attack
        - does it count as attacking a player if they block
    fr:
      question: >-
        Faut-il que l'attaque passe pour « à chaque fois qu'elle attaque », et bloquer compte-t-il ?
      verdict: >-
        Il suffit que la créature soit déclarée attaquante, même si elle est ensuite bloquée ou n'inflige
        rien. Bloquer ou se battre n'est pas attaquer.
      explanation: >-
        La capacité se résout avant la déclaration des bloqueurs : rien de ce qui suit ne l'annule.
      example: >-
        L'Héroïne de Fortcoutel crée ses soldats même si elle est ensuite bloquée, et aucun quand elle
        bloque. La capacité du Chevaucheur infernal inflige ses blessures malgré le Brouillard.
      phrasings:
        - ça se déclenche quand même si elle est bloquée
        - doit-elle infliger des blessures pour compter comme attaquante
        - bloquer compte comme attaquer
        - j'ai quand même le trigger d'attaque s'il joue un fog
        - se battre compte-t-il comme une attaque
        - ça compte comme attaquer un joueur s'il bloque
    concepts: [attack-trigger, counts-as|still-happens, block|prevention|unblocked]
    cards:
      - name: Hero of Bladehold
        fr: Héroïne de Fortcoutel
        fingerprint: fee81b81f1
      - name: Hellrider
        fr: Chevaucheur infernal
        fingerprint: be659d8226
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
    cites:
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:508.1m
        heading: Declare Attackers Step
        fingerprint: e39d9564be
      - rule: cr@2026-08-07:509.3a
        heading: Declare Blockers Step
        fingerprint: a5acc11ec2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: unblocked-attacker-takes-no-damage
    en:
      question: >-
        What happens when an attacker isn't blocked?
      verdict: >-
        An unblocked attacker deals damage equal to its power to the player, planeswalker or battle it
        attacks, and takes no combat damage in return.
      explanation: >-
        Only blockers hit back. Creatures that didn't block neither deal nor absorb any damage.
      example: >-
        Unblocked Grizzly Bears make the defender lose 2 life, even if that player has an untapped Serra
        Angel.
      phrasings:
        - what happens if I don't block
        - does the player hit back
        - does a planeswalker damage the creature attacking it
        - do my untapped creatures reduce the damage I take
        - how much life do I lose from an unblocked creature
        - does my attacker take damage if nobody blocks
    fr:
      question: >-
        Que se passe-t-il quand un attaquant n'est pas bloqué ?
      verdict: >-
        Un attaquant non bloqué inflige des blessures égales à sa force au joueur, au planeswalker ou
        à la bataille qu'il attaque, et ne subit aucune blessure de combat.
      explanation: >-
        Seuls les bloqueurs ripostent. Les créatures qui n'ont pas bloqué n'infligent ni n'absorbent rien.
      example: >-
        Des Grizzlis non bloqués font perdre 2 points de vie au défenseur, même s'il a un Ange de Serra
        dégagé.
      phrasings:
        - que se passe-t-il si je ne bloque pas
        - le joueur riposte-t-il
        - un planeswalker blesse-t-il la créature qui l'attaque
        - mes créatures dégagées réduisent-elles les dégâts que je prends
        - combien de points de vie je perds sur une créature non bloquée
        - mon attaquant prend-il des dégâts si personne ne bloque
    concepts: [unblocked, combat-damage|damage|life-total]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:510.1b
        heading: Combat Damage Step
        fingerprint: a53b005114
      - rule: cr@2026-08-07:510.1d
        heading: Combat Damage Step
        fingerprint: ae2e7f1651
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: one-attack-on-your-own-turn
    en:
      question: >-
        Can I attack twice in a turn, or during an opponent's turn?
      verdict: >-
        You attack only on your own turn, once, in its combat phase. Untapping a creature doesn't let
        it attack again: that takes an additional combat phase.
      explanation: >-
        On other players' turns, your creatures can block but not attack, even with haste or flash.
      example: >-
        Serra Angel is still untapped after attacking, but can't attack a second time that turn.
      phrasings:
        - can I attack again if I untap my creature
        - can a vigilance creature attack twice
        - can I attack on my opponent's turn with haste
        - how many times can I attack in a turn
        - can I attack then cast a haste creature and attack with it
        - can I attack back after blocking
    fr:
      question: >-
        Puis-je attaquer deux fois dans un tour, ou pendant le tour d'un adversaire ?
      verdict: >-
        Vous n'attaquez qu'à votre tour, une fois, pendant sa phase de combat. Dégager une créature ne
        la fait pas réattaquer : il faut une phase de combat supplémentaire.
      explanation: >-
        Au tour des autres, vos créatures peuvent bloquer mais pas attaquer, même avec la célérité ou
        le flash.
      example: >-
        L'Ange de Serra reste dégagé après son attaque, mais ne peut pas attaquer une seconde fois ce
        tour-là.
      phrasings:
        - puis-je réattaquer si je dégage ma créature
        - une créature avec la vigilance peut attaquer deux fois
        - puis-je attaquer au tour adverse avec la célérité
        - combien de fois puis-je attaquer par tour
        - puis-je attaquer puis lancer une créature avec la célérité et attaquer avec
        - puis-je contre-attaquer après avoir bloqué
    concepts: [attack, cast-timing|once-per-turn|once-or-each, untap|vigilance|haste|cast-timing]
    twins: [extra-combat-needs-untapped]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:506.2
        heading: Combat Phase
        fingerprint: 5e51d46d4b
      - rule: cr@2026-08-07:508.1
        heading: Declare Attackers Step
        fingerprint: ea6720c8c8
      - rule: cr@2026-08-07:500.1
        heading: General
        fingerprint: a8eebc280a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: player-is-attacked-once
    en:
      question: >-
        Does “whenever a player is attacked” trigger for each attacker?
      verdict: >-
        “Whenever a player is attacked” triggers once per declaration of attackers, however many creatures
        attack that player.
      explanation: >-
        Attacking only their planeswalker doesn't count, nor does a creature that enters attacking.
      example: >-
        Attack the player who has your Curse of Opulence with four creatures, and you get one Gold.
      phrasings:
        - do I get one for each creature attacking the cursed player
        - does is attacked trigger once or per attacker
        - how many tokens if I attack the enchanted player with three creatures
        - does attacking their planeswalker count as attacking them
    fr:
      question: >-
        « À chaque fois qu'un joueur est attaqué » se déclenche-t-il pour chaque attaquant ?
      verdict: >-
        « À chaque fois qu'un joueur est attaqué » se déclenche une fois par déclaration des attaquants,
        quel que soit le nombre de créatures qui l'attaquent.
      explanation: >-
        Attaquer seulement son planeswalker ne compte pas, ni une créature qui arrive attaquante.
      example: >-
        Attaquez avec quatre créatures le joueur qui porte votre Malédiction d'opulence, et vous avez
        un seul jeton Or.
      phrasings:
        - j'en ai un par créature qui attaque le joueur maudit
        - est attaqué se déclenche une fois ou par attaquant
        - combien de jetons si j'attaque le joueur enchanté avec trois créatures
        - attaquer son planeswalker compte comme l'attaquer
    concepts: [attack-trigger, once-or-each|trigger-count, defending-player|aura]
    twins: [whenever-you-attack-once]
    cards:
      - name: Curse of Opulence
        fr: Malédiction d'opulence
        fingerprint: d9dc55a361
    cites:
      - rule: cr@2026-08-07:508.3b
        heading: Declare Attackers Step
        fingerprint: b21ffca498
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blockers-declared-once
    en:
      question: >-
        Can I add a blocker after blockers have been declared?
      verdict: >-
        Blockers are declared once, all together. A creature that arrives or untaps afterwards can't block,
        and an unblocked attacker stays so even if it loses flying.
      explanation: >-
        To get a new blocker in time, act during the declare attackers step.
      example: >-
        Soldiers from Raise the Alarm cast after blocks can't block in that combat. Nor can a ground creature
        block an unblocked Serra Angel that then loses flying.
      phrasings:
        - can I block with a token made after blocks
        - can I change my blocks after they pump
        - can I untap a creature and block after blockers
        - can I block it now that it lost flying
        - can I block with a creature that came back during combat
    fr:
      question: >-
        Puis-je ajouter un bloqueur après la déclaration des bloqueurs ?
      verdict: >-
        Les bloqueurs sont déclarés une fois, tous ensemble. Une créature qui arrive ou se dégage ensuite
        ne bloque pas, et un attaquant non bloqué le reste même s'il perd le vol.
      explanation: >-
        Pour avoir un nouveau bloqueur à temps, agissez pendant l'étape de déclaration des attaquants.
      example: >-
        Les soldats de Sonner l'alerte lancé après les blocages ne bloquent pas dans ce combat. Un Ange
        de Serra non bloqué qui perd ensuite le vol ne peut pas non plus être bloqué.
      phrasings:
        - puis-je bloquer avec un jeton créé après les blocages
        - puis-je changer mes blocages après son boost
        - puis-je dégager une créature et bloquer après les bloqueurs
        - puis-je la bloquer maintenant qu'elle a perdu le vol
        - puis-je bloquer avec une créature revenue pendant le combat
    concepts: [after-blocks, untap|enters|flash|token|lose-abilities]
    twins: [flash-surprise-blocker]
    cards:
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:509.1
        heading: Declare Blockers Step
        fingerprint: 0e219c93c5
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: end-of-combat-is-after-damage
    en:
      question: >-
        Does a creature that is sacrificed or exiled “at end of combat” deal its damage first?
      verdict: >-
        “At end of combat” comes after combat damage, so a creature that is sacrificed or exiled then
        has already dealt its damage.
      explanation: >-
        It is gone before the second main phase, but you can still use it in response to that trigger.
      example: >-
        The Angel from Geist of Saint Traft deals its 4 damage, then is exiled.
      phrasings:
        - does the token deal damage before it is exiled
        - when is end of combat
        - do I still get damage triggers before sacrificing it
        - is the token still there in my second main phase
    fr:
      question: >-
        Une créature sacrifiée ou exilée « à la fin du combat » inflige-t-elle d'abord ses blessures ?
      verdict: >-
        « À la fin du combat » vient après les blessures de combat : une créature sacrifiée ou exilée
        à ce moment a déjà infligé les siennes.
      explanation: >-
        Elle disparaît avant la seconde phase principale, mais vous pouvez encore l'utiliser en réponse
        à ce déclenchement.
      example: >-
        L'ange du Geist de Saint Traft inflige ses 4 blessures, puis est exilé.
      phrasings:
        - le jeton inflige ses blessures avant d'être exilé
        - c'est quand la fin du combat
        - j'ai quand même les triggers de blessures avant de le sacrifier
        - le jeton est encore là en seconde phase principale
    concepts: [end-of-combat, sacrifice|exile|delayed-trigger, which-first|combat-damage|still-happens]
    cards:
      - name: Geist of Saint Traft
        fr: Geist de Saint Traft
        fingerprint: 78e7a65e48
    cites:
      - rule: cr@2026-08-07:511.2
        heading: End of Combat Step
        fingerprint: 0a9bb875df
      - rule: cr@2026-08-07:506.1
        heading: Combat Phase
        fingerprint: 3c6ef9428c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: god-loses-devotion-in-combat
    en:
      question: >-
        My devotion drops while my God is attacking or blocking. What happens?
      verdict: >-
        A God that stops being a creature for lack of devotion is removed from combat and deals no
        combat damage. It doesn't rejoin that combat if your devotion comes back.
      explanation: >-
        It stays on the battlefield with its abilities and counters. An attacker that it blocked remains
        blocked.
      example: >-
        You attack with Heliod, Sun-Crowned at devotion five, and your opponent destroys your Soul
        Warden before damage. Heliod leaves combat and stays tapped.
      phrasings:
        - my god loses devotion while attacking
        - does a god still deal damage if devotion drops in combat
        - my blocking god stops being a creature
        - can my god return to combat if devotion goes back up
    fr:
      question: >-
        Ma dévotion baisse pendant que mon dieu attaque ou bloque. Que se passe-t-il ?
      verdict: >-
        Un dieu qui cesse d'être une créature faute de dévotion est retiré du combat et n'inflige pas de
        blessures de combat. Il ne revient pas dans ce combat si la dévotion remonte.
      explanation: >-
        Il reste sur le champ de bataille avec ses capacités et ses marqueurs. Un attaquant qu'il
        bloquait reste bloqué.
      example: >-
        Vous attaquez avec Héliode, Souverain du soleil avec une dévotion de cinq, et l'adversaire
        détruit votre Garde des âmes avant les blessures. Héliode quitte le combat et reste engagé.
      phrasings:
        - mon dieu perd la dévotion pendant l'attaque
        - un dieu inflige-t-il ses blessures si la dévotion baisse en combat
        - mon dieu bloqueur cesse d'être une créature
        - mon dieu revient-il au combat si la dévotion remonte
    concepts: [god, devotion|stops-being-creature, attack|block|combat|removed-from-combat]
    cards:
      - name: Heliod, Sun-Crowned
        fr: Héliode, Souverain du soleil
        fingerprint: 2e37a6f181
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:506.4
        heading: Combat Phase
        fingerprint: 800af449fc
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: attacks-and-isnt-blocked-timing
    en:
      question: >-
        When does “whenever this attacks and isn't blocked” trigger?
      verdict: >-
        “Attacks and isn't blocked” triggers in the declare blockers step, once blocks are declared with
        none on that creature. It resolves before combat damage.
      explanation: >-
        Removing a blocker afterwards doesn't make it trigger, nor does trampling over one. It does
        trigger for a creature put onto the battlefield attacking before blocks.
      example: >-
        Nobody blocks Master of Cruelties. Its ability goes on the stack, and the defending player may
        respond before their life total becomes 1.
      phrasings:
        - does attacks and isn't blocked trigger before damage
        - I kill the blocker, does the isn't blocked ability trigger
        - can I respond to an attacks and isn't blocked trigger
        - in which step does an unblocked trigger happen
    fr:
      question: >-
        Quand « à chaque fois que cette créature attaque et n'est pas bloquée » se déclenche-t-elle ?
      verdict: >-
        « Attaque et n'est pas bloquée » se déclenche à l'étape de déclaration des bloqueurs, une fois
        ceux-ci déclarés sans qu'aucun la bloque. Elle se résout avant les blessures de combat.
      explanation: >-
        Retirer ensuite un bloqueur ne la déclenche pas, le piétiner non plus. Elle se déclenche pour
        une créature mise sur le champ de bataille attaquante avant les blocages.
      example: >-
        Personne ne bloque le Maître des cruautés. Sa capacité va sur la pile, et le joueur défenseur
        peut répondre avant que son total de points de vie devienne 1.
      phrasings:
        - attaque et n'est pas bloquée se déclenche avant les blessures ?
        - je tue le bloqueur, la capacité n'est pas bloquée se déclenche ?
        - répondre au déclenchement attaque et n'est pas bloquée
        - à quelle étape se déclenche la capacité d'une créature non bloquée
    concepts: [unblocked, attack-trigger|triggered-ability]
    twins: [attack-trigger-before-blocks]
    cards:
      - name: Master of Cruelties
        fr: Maître des cruautés
        fingerprint: 753445c9c5
    cites:
      - rule: cr@2026-08-07:509.3g
        heading: Declare Blockers Step
        fingerprint: bc01ea26ac
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
