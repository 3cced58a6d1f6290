title:
  en: 'Attacking and blocking: exalted, ninjutsu, exert…'
  fr: 'Attaque et blocage : exaltation, ninjutsu, surmener…'
rulings:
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
      - rule: cr@2026-08-07:702.23a
        heading: Rampage
        fingerprint: 9be07db71a
      - rule: cr@2026-08-07:702.23b
        heading: Rampage
        fingerprint: c1668bb399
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
      - rule: cr@2026-08-07:702.25a
        heading: Flanking
        fingerprint: 8f79bfb7f7
      - rule: cr@2026-08-07:702.25b
        heading: Flanking
        fingerprint: 165039ace5
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-provoke
    en:
      question: >-
        How does provoke work?
      verdict: >-
        When a creature with provoke attacks, you may untap a target creature of the defending player
        and force it to block that attacker if able.
      explanation: >-
        It does not make an impossible block legal: a creature that cannot block it, or that is tapped
        again before blockers, does not block. Other creatures may block it as well.
      phrasings:
        - what does provoke do
        - can provoke force a ground creature to block my flyer
        - can I provoke a tapped creature
    fr:
      question: >-
        Comment fonctionne la provocation ?
      verdict: >-
        Quand une créature avec la provocation attaque, vous pouvez dégager une créature ciblée du joueur
        défenseur et l'obliger à bloquer cet attaquant si possible.
      explanation: >-
        Un blocage impossible ne devient pas légal : une créature qui ne peut pas la bloquer, ou qui est
        réengagée avant les bloqueurs, ne bloque pas. D'autres créatures peuvent la bloquer aussi.
      phrasings:
        - la provocation ça fait quoi
        - la provocation force une créature au sol à bloquer mon volant ?
        - provoke sur une créature engagée
    concepts: [provoke]
    cites:
      - rule: cr@2026-08-07:702.39a
        heading: Provoke
        fingerprint: 190e81621d
      - rule: cr@2026-08-07:509.1c
        heading: Declare Blockers Step
        fingerprint: c213208a8e
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bushido
    en:
      question: >-
        How does bushido work?
      verdict: >-
        Bushido N gives a creature +N/+N for the turn when it blocks or becomes blocked.
      explanation: >-
        It triggers once, however many creatures block it, and not at all if it attacks unblocked. Several
        instances of bushido each give their bonus.
      phrasings:
        - what does bushido 1 mean
        - does bushido trigger for each blocker
        - do I get bushido when unblocked
    fr:
      question: >-
        Comment fonctionne le bushido ?
      verdict: >-
        Quand une créature avec le bushido N bloque ou devient bloquée, elle gagne +N/+N jusqu'à la fin
        du tour.
      explanation: >-
        Il se déclenche une seule fois, quel que soit le nombre de bloqueurs, et pas du tout si elle attaque
        sans être bloquée. Plusieurs occurrences de bushido donnent chacune leur bonus.
      phrasings:
        - bushido 1 ça veut dire quoi
        - le bushido se déclenche pour chaque bloqueur ?
        - j'ai le bushido si je ne suis pas bloqué ?
    concepts: [bushido]
    cites:
      - rule: cr@2026-08-07:702.45a
        heading: Bushido
        fingerprint: 2d426eb381
      - rule: cr@2026-08-07:509.3c
        heading: Declare Blockers Step
        fingerprint: d67a6890d2
      - rule: cr@2026-08-07:702.45b
        heading: Bushido
        fingerprint: 286a85ea33
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ninjutsu
    en:
      question: >-
        How does ninjutsu work?
      verdict: >-
        Pay the ninjutsu cost and return an unblocked attacker of yours to hand to put the Ninja from
        your hand onto the battlefield tapped and attacking.
      explanation: >-
        An attacker is unblocked only once blockers have been declared, so you cannot do it earlier. The
        Ninja attacks whatever the returned creature was attacking. It is neither cast nor declared as
        an attacker, so “whenever it attacks” abilities do not trigger.
      phrasings:
        - what does ninjutsu do
        - can I ninjutsu before blockers are declared
        - does ninjutsu count as casting the ninja
    fr:
      question: >-
        Comment fonctionne le ninjutsu ?
      verdict: >-
        Payez le coût de ninjutsu et renvoyez en main un de vos attaquants non bloqués : le ninja arrive
        de votre main sur le champ de bataille, engagé et attaquant.
      explanation: >-
        Un attaquant n'est non bloqué qu'une fois les bloqueurs déclarés : impossible de le faire plus
        tôt. Le ninja attaque ce qu'attaquait la créature renvoyée. Il n'est ni lancé ni déclaré attaquant,
        donc les capacités « à chaque fois qu'il attaque » ne se déclenchent pas.
      phrasings:
        - le ninjutsu ça fait quoi
        - je peux faire ninjutsu avant la déclaration des bloqueurs ?
        - le ninjutsu compte comme lancer le ninja ?
    concepts: [ninjutsu]
    cites:
      - rule: cr@2026-08-07:702.49a
        heading: Ninjutsu
        fingerprint: 199b555c5c
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-08-07:702.49c
        heading: Ninjutsu
        fingerprint: 417d76ad05
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-frenzy
    en:
      question: >-
        How does frenzy work?
      verdict: >-
        When a creature with frenzy N attacks and goes unblocked, it gets +N/+0 for the rest of the turn.
      explanation: >-
        Attacking isn't enough: the ability triggers only once it is known that the creature isn't blocked.
        Each instance of frenzy triggers, so the bonuses add up.
      phrasings:
        - does frenzy trigger on attack or after blocks
        - what is frenzy 1
        - does frenzy stack
    fr:
      question: >-
        Comment fonctionne la frénésie ?
      verdict: >-
        Quand une créature avec la frénésie N attaque sans être bloquée, elle gagne +N/+0 pour le reste
        du tour.
      explanation: >-
        Attaquer ne suffit pas : la capacité ne se déclenche qu'une fois établi que la créature n'est
        pas bloquée. Chaque occurrence de frénésie se déclenche, donc les bonus s'additionnent.
      phrasings:
        - la frénésie se déclenche à l'attaque ou après les blocages ?
        - c'est quoi frénésie 1
        - frenzy ça se cumule ?
    concepts: [frenzy]
    cites:
      - rule: cr@2026-08-07:702.68a
        heading: Frenzy
        fingerprint: f7d2aa10f8
      - rule: cr@2026-08-07:702.68b
        heading: Frenzy
        fingerprint: 69d0b774e5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exalted
    en:
      question: >-
        How does exalted work?
      verdict: >-
        When you attack with exactly one creature, each exalted ability you control gives it +1/+1 for
        the turn.
      explanation: >-
        The bonus goes to the lone attacker, which needn't have exalted itself. Only the declaration counts:
        attacking with two creatures and losing one doesn't trigger it, and creatures put onto the battlefield
        attacking afterward don't undo it.
      example: >-
        With two Noble Hierarchs at home, Grizzly Bears attacks alone and becomes 4/4.
      phrasings:
        - does exalted stack
        - does the exalted creature have to be the attacker
        - exalted with tokens that enter attacking
    fr:
      question: >-
        Comment fonctionne l'exaltation ?
      verdict: >-
        Quand vous attaquez avec une seule créature, chaque capacité d'exaltation que vous contrôlez lui
        donne +1/+1 pour le tour.
      explanation: >-
        Le bonus va à l'unique attaquant, qui n'a pas besoin d'avoir lui-même l'exaltation. Seule la déclaration
        compte : attaquer avec deux créatures et en perdre une ne déclenche rien, et des créatures mises
        ensuite sur le champ de bataille attaquantes n'annulent rien.
      example: >-
        Vous avez deux Nobles hiérarches en retrait ; les Grizzlis attaquent seuls et deviennent 4/4.
      phrasings:
        - l'exaltation se cumule ?
        - la créature exalted doit attaquer elle-même ?
        - exaltation et jetons qui arrivent attaquants
    concepts: [exalted]
    cards:
      - name: Noble Hierarch
        fr: Noble hiérarche
        fingerprint: a24d94d8ae
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.83a
        heading: Exalted
        fingerprint: ea472e98c8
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

  - id: keyword-annihilator
    en:
      question: >-
        How does annihilator work?
      verdict: >-
        Whenever a creature with annihilator N attacks, the defending player sacrifices N permanents.
      explanation: >-
        It triggers as attackers are declared, so the sacrifices come before blocks, whether or not the
        creature ends up dealing damage. The defending player picks among all their permanents, and protection
        against destruction doesn't help. A creature put onto the battlefield attacking doesn't trigger
        it.
      phrasings:
        - can I block first and then sacrifice to annihilator
        - who picks the permanents for annihilator
        - does annihilator trigger if it enters attacking
    fr:
      question: >-
        Comment fonctionne l'annihilateur ?
      verdict: >-
        À chaque fois qu'une créature avec l'annihilateur N attaque, le joueur défenseur sacrifie N permanents.
      explanation: >-
        La capacité se déclenche à la déclaration des attaquants : les sacrifices précèdent les blocages,
        que la créature inflige ensuite des blessures ou non. Le joueur défenseur choisit parmi tous ses
        permanents, et ce qui protège de la destruction n'y fait rien. Une créature mise sur le champ
        de bataille attaquante ne la déclenche pas.
      phrasings:
        - je peux bloquer avant de sacrifier pour annihilateur ?
        - qui choisit les permanents pour annihilator
        - annihilateur se déclenche si elle arrive attaquante ?
    concepts: [annihilator]
    cites:
      - rule: cr@2026-08-07:702.86a
        heading: Annihilator
        fingerprint: fe167eb4d5
      - rule: cr@2026-08-07:508.2b
        heading: Declare Attackers Step
        fingerprint: c10bc2502c
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-battle-cry
    en:
      question: >-
        How does battle cry work?
      verdict: >-
        When a creature with battle cry attacks, every other attacking creature gets +1/+0 for the turn.
      explanation: >-
        It doesn't pump itself, though two creatures with battle cry pump each other. The bonus goes to
        the creatures attacking as the trigger resolves, so have a trigger that makes attacking tokens
        resolve first.
      phrasings:
        - does battle cry pump the creature itself
        - do tokens that enter attacking get battle cry
        - does battle cry stack
    fr:
      question: >-
        Comment fonctionne le cri de guerre ?
      verdict: >-
        Quand une créature avec le cri de guerre attaque, toutes les autres créatures attaquantes gagnent
        +1/+0 pour le tour.
      explanation: >-
        Elle ne se renforce pas elle-même, mais deux créatures avec le cri de guerre se renforcent l'une
        l'autre. Le bonus va aux créatures attaquantes au moment de la résolution : faites donc résoudre
        d'abord une capacité qui crée des jetons attaquants.
      phrasings:
        - le cri de guerre booste la créature elle-même ?
        - les jetons qui arrivent attaquants ont le bonus du cri de guerre ?
        - battle cry se cumule ?
    concepts: [battle-cry]
    cites:
      - rule: cr@2026-08-07:702.91a
        heading: Battle Cry
        fingerprint: 26bf506430
      - rule: cr@2026-08-07:702.91b
        heading: Battle Cry
        fingerprint: 12dc5a1987
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-dethrone
    en:
      question: >-
        How does dethrone work?
      verdict: >-
        When a creature with dethrone attacks the player who has the most life, or is tied for it, it
        gets a +1/+1 counter.
      explanation: >-
        Your own life total counts: if you alone have the most, dethrone can't trigger. It is checked
        only as attackers are declared, so later life changes don't matter. Attacking a planeswalker never
        triggers it.
      phrasings:
        - does dethrone trigger if I have the most life
        - dethrone when life totals are tied
        - does dethrone work when attacking a planeswalker
    fr:
      question: >-
        Comment fonctionne le détrônement ?
      verdict: >-
        Quand une créature avec le détrônement attaque le joueur qui a le plus de points de vie, même
        à égalité, elle reçoit un marqueur +1/+1.
      explanation: >-
        Votre propre total compte : si vous êtes seul en tête, le détrônement ne peut pas se déclencher.
        On ne vérifie qu'à la déclaration des attaquants, et les changements ultérieurs sont sans effet.
        Attaquer un planeswalker ne le déclenche jamais.
      phrasings:
        - le détrônement marche si c'est moi qui ai le plus de PV ?
        - dethrone en cas d'égalité de points de vie
        - détrônement en attaquant un planeswalker
    concepts: [dethrone]
    cites:
      - rule: cr@2026-08-07:702.105a
        heading: Dethrone
        fingerprint: 5a4b5af142
      - rule: cr@2026-08-07:508.2a
        heading: Declare Attackers Step
        fingerprint: 74fc981e64
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-renown
    en:
      question: >-
        How does renown work?
      verdict: >-
        When a creature with renown N deals combat damage to a player and isn't yet renowned, it gets
        N +1/+1 counters and becomes renowned.
      explanation: >-
        It stays renowned until it leaves the battlefield, even without the counters, so renown pays out
        only once. Damage to a planeswalker or a creature doesn't count. With two instances of renown,
        only the first to resolve gives counters.
      phrasings:
        - does renown trigger every time it hits
        - does renown trigger on a planeswalker
        - is it still renowned if it loses the counters
    fr:
      question: >-
        Comment fonctionne la réputation ?
      verdict: >-
        Quand une créature avec la réputation N inflige des blessures de combat à un joueur sans être
        déjà réputée, elle reçoit N marqueurs +1/+1 et devient réputée.
      explanation: >-
        Elle reste réputée jusqu'à ce qu'elle quitte le champ de bataille, même sans ses marqueurs : la
        réputation ne rapporte qu'une fois. Blesser un planeswalker ou une créature ne compte pas. Avec
        deux occurrences, seule la première résolue donne des marqueurs.
      phrasings:
        - la réputation se déclenche à chaque fois qu'elle touche ?
        - renown sur un planeswalker
        - ma créature réputée perd ses marqueurs, elle le reste ?
    concepts: [renown]
    cites:
      - rule: cr@2026-08-07:702.112a
        heading: Renown
        fingerprint: 811b2b1131
      - rule: cr@2026-08-07:702.112b
        heading: Renown
        fingerprint: e5ce11d833
      - rule: cr@2026-08-07:702.112c
        heading: Renown
        fingerprint: 93e755c4ea
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ingest
    en:
      question: >-
        How does ingest work?
      verdict: >-
        When a creature with ingest deals combat damage to a player, that player exiles their library's
        top card.
      explanation: >-
        It is one card, face up, however much damage was dealt. If the library is empty nothing happens:
        exiling isn't drawing, so the player doesn't lose for it.
      phrasings:
        - does ingest exile one card per damage
        - is the ingested card face up
        - ingest with an empty library
    fr:
      question: >-
        Comment fonctionne l'ingestion ?
      verdict: >-
        Quand une créature avec l'ingestion inflige des blessures de combat à un joueur, celui-ci exile
        la carte du dessus de sa bibliothèque.
      explanation: >-
        C'est une seule carte, face visible, quelles que soient les blessures infligées. Si la bibliothèque
        est vide, rien ne se passe : exiler n'est pas piocher, le joueur ne perd donc pas pour autant.
      phrasings:
        - l'ingestion exile une carte par blessure ?
        - la carte exilée par ingest est face visible ?
        - ingestion avec une bibliothèque vide
    concepts: [ingest]
    cites:
      - rule: cr@2026-08-07:702.115a
        heading: Ingest
        fingerprint: 8016d029d0
      - rule: cr@2026-08-07:406.3
        heading: Exile
        fingerprint: f1af8cc877
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-myriad
    en:
      question: >-
        How does myriad work?
      verdict: >-
        When a creature with myriad attacks, for each other opponent you may make a token copy attacking
        them or their planeswalker, exiled at end of combat.
      explanation: >-
        The tokens enter tapped and attacking without being declared, so their attack triggers, myriad
        included, don't trigger. Their enters abilities do. With only one opponent, myriad makes nothing.
      phrasings:
        - do myriad tokens trigger attack abilities
        - do myriad copies get their ETB
        - does myriad do anything in a two-player game
    fr:
      question: >-
        Comment fonctionne la myriade ?
      verdict: >-
        Quand une créature avec la myriade attaque, vous pouvez créer, pour chaque autre adversaire, un
        jeton copie qui l'attaque, lui ou son planeswalker, exilé à la fin du combat.
      explanation: >-
        Les jetons arrivent engagés et attaquants sans avoir été déclarés : leurs capacités d'attaque,
        myriade comprise, ne se déclenchent pas. Leurs capacités d'arrivée, si. Ils sont exilés à la fin
        du combat. Avec un seul adversaire, la myriade ne crée rien.
      phrasings:
        - les jetons de myriade déclenchent les effets d'attaque ?
        - les copies myriad font leur ETB ?
        - la myriade sert à quelque chose en duel ?
    concepts: [myriad]
    cites:
      - rule: cr@2026-08-07:702.116a
        heading: Myriad
        fingerprint: 2f80fd141b
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-melee
    en:
      question: >-
        How does melee work?
      verdict: >-
        When a creature with melee attacks, it gets +1/+1 for the turn for each opponent you attacked
        with a creature this combat.
      explanation: >-
        Count opponents, not attackers: against one opponent the bonus is +1/+1 at most. Attacking a planeswalker
        doesn't count as attacking its controller, and creatures put onto the battlefield attacking add
        nothing.
      phrasings:
        - does melee count attackers or opponents
        - does attacking a planeswalker count for melee
        - melee in a two-player game
    fr:
      question: >-
        Comment fonctionne la mêlée ?
      verdict: >-
        Quand une créature avec la mêlée attaque, elle gagne +1/+1 pour le tour par adversaire que vous
        avez attaqué avec une créature à ce combat.
      explanation: >-
        On compte les adversaires, pas les attaquants : contre un seul adversaire, le bonus est au plus
        de +1/+1. Attaquer un planeswalker ne revient pas à attaquer son contrôleur, et les créatures
        mises sur le champ de bataille attaquantes n'ajoutent rien.
      phrasings:
        - la mêlée compte les attaquants ou les adversaires ?
        - attaquer un planeswalker compte pour la mêlée ?
        - melee en duel ça donne quoi
    concepts: [melee]
    cites:
      - rule: cr@2026-08-07:702.121a
        heading: Melee
        fingerprint: 9ff803690c
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-afflict
    en:
      question: >-
        How does afflict work?
      verdict: >-
        When a creature with afflict N becomes blocked, the defending player loses N life.
      explanation: >-
        It triggers once, however many creatures block. This is life loss, not damage. It resolves before
        combat damage, so a player brought to 0 loses before a blocker with lifelink can help.
      phrasings:
        - does afflict trigger for each blocker
        - is afflict damage that I can prevent
        - afflict kills me before my lifelink blocker deals damage
    fr:
      question: >-
        Comment fonctionne l'affliction ?
      verdict: >-
        Quand une créature avec l'affliction N devient bloquée, le joueur défenseur perd N points de vie.
      explanation: >-
        L'affliction se déclenche une seule fois, quel que soit le nombre de bloqueurs. C'est une perte
        de points de vie, pas des blessures. Elle se résout avant les blessures de combat : un joueur
        réduit à 0 perd avant qu'un bloqueur avec le lien de vie puisse l'aider.
      phrasings:
        - l'affliction se déclenche pour chaque bloqueur ?
        - afflict c'est des blessures qu'on peut prévenir ?
        - l'affliction me tue avant le lien de vie de mon bloqueur ?
    concepts: [afflict]
    cites:
      - rule: cr@2026-08-07:702.130a
        heading: Afflict
        fingerprint: e4f198bb12
      - rule: cr@2026-08-07:509.3c
        heading: Declare Blockers Step
        fingerprint: d67a6890d2
      - rule: cr@2026-08-07:509.2a
        heading: Declare Blockers Step
        fingerprint: 2cb941fde6
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mentor
    en:
      question: >-
        How does mentor work?
      verdict: >-
        When a creature with mentor attacks, it puts a +1/+1 counter on target attacking creature that
        has less power than it.
      explanation: >-
        Power is compared when you choose the target and again on resolution; equal power isn't enough.
        If two mentors target the same creature, the first counter may make it too big for the second.
      phrasings:
        - two mentor triggers on the same creature
        - does mentor work on equal power
        - target gets pumped in response to mentor
    fr:
      question: >-
        Comment fonctionne le mentor ?
      verdict: >-
        Quand une créature avec le mentor attaque, elle met un marqueur +1/+1 sur une créature attaquante
        ciblée de force inférieure à la sienne.
      explanation: >-
        Les forces sont comparées au choix de la cible, puis de nouveau à la résolution ; une force égale
        ne suffit pas. Si deux mentors ciblent la même créature, le premier marqueur peut la rendre trop
        forte pour le second.
      phrasings:
        - deux triggers de mentor sur la même créature
        - mentor marche à force égale ?
        - la cible est boostée en réponse au mentor
    concepts: [mentor]
    cites:
      - rule: cr@2026-08-07:702.134a
        heading: Mentor
        fingerprint: 75e19ed857
      - rule: cr@2026-08-07:702.134b
        heading: Mentor
        fingerprint: 95f6e9d2c0
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-boast
    en:
      question: >-
        How does boast work?
      verdict: >-
        A boast ability can be activated only if the creature attacked this turn, and only once that turn.
      explanation: >-
        You can use it any time after declaring the creature as an attacker, before blocks or even after
        combat. A creature put onto the battlefield attacking never “attacked” and can't boast. An extra
        combat doesn't give a second use.
      phrasings:
        - can I boast after combat
        - can I boast twice with an extra combat
        - can a creature that entered attacking boast
    fr:
      question: >-
        Comment fonctionne la vantardise ?
      verdict: >-
        Une capacité de vantardise ne s'active que si la créature a attaqué ce tour-ci, et une seule fois
        dans le tour.
      explanation: >-
        Vous pouvez l'utiliser à tout moment après avoir déclaré la créature comme attaquante, avant les
        blocages ou même après le combat. Une créature mise sur le champ de bataille attaquante n'a pas
        « attaqué » et n'y a pas droit. Un combat supplémentaire ne donne pas de seconde activation.
      phrasings:
        - activer la vantardise après le combat
        - boast deux fois avec un combat supplémentaire
        - vantardise d'une créature arrivée attaquante
    concepts: [boast]
    cites:
      - rule: cr@2026-08-07:702.142a
        heading: Boast
        fingerprint: 242cf382fa
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-decayed
    en:
      question: >-
        How does decayed work?
      verdict: >-
        A creature with decayed can't block, and if it attacks you sacrifice it at end of combat.
      explanation: >-
        It deals its combat damage first, and you can still use it, for example as a sacrifice, with the
        end-of-combat trigger on the stack. Removing decayed after the attack trigger doesn't save it.
        If it never attacks, it stays.
      phrasings:
        - does a decayed Zombie deal damage before it's sacrificed
        - do I have to attack with decayed tokens
        - creature loses decayed after attacking
    fr:
      question: >-
        Comment fonctionne la décomposition ?
      verdict: >-
        Une créature avec la décomposition ne peut pas bloquer et, si elle attaque, vous la sacrifiez
        à la fin du combat.
      explanation: >-
        Elle inflige d'abord ses blessures de combat, et vous pouvez encore l'utiliser, par exemple la
        sacrifier, avec la capacité de fin de combat sur la pile. Lui retirer la décomposition après le
        déclenchement de l'attaque ne la sauve pas. Si elle n'attaque jamais, elle reste.
      phrasings:
        - un zombie avec la décomposition fait ses dégâts avant d'être sacrifié ?
        - obligé d'attaquer avec les jetons decayed ?
        - ma créature perd la décomposition après avoir attaqué
    concepts: [decayed]
    cites:
      - rule: cr@2026-08-07:702.147a
        heading: Decayed
        fingerprint: 2b9316078a
      - rule: cr@2026-08-07:511.2
        heading: End of Combat Step
        fingerprint: 0a9bb875df
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-training
    en:
      question: >-
        How does training work?
      verdict: >-
        When a creature with training attacks together with another creature of greater power, it gets
        a +1/+1 counter.
      explanation: >-
        Powers are compared only as attackers are declared. Pumping another attacker afterward is too
        late, and killing the bigger one in response doesn't stop the counter. It gets one counter however
        many bigger creatures attack.
      phrasings:
        - they kill the bigger attacker in response to training
        - can I pump after attacking to trigger training
        - does training trigger for each bigger attacker
    fr:
      question: >-
        Comment fonctionne l'entraînement ?
      verdict: >-
        Quand une créature avec l'entraînement attaque avec une autre créature de force supérieure, elle
        reçoit un marqueur +1/+1.
      explanation: >-
        Les forces ne sont comparées qu'à la déclaration des attaquants. Renforcer un autre attaquant
        ensuite vient trop tard, et tuer le plus fort en réponse n'empêche pas le marqueur. Elle n'en
        reçoit qu'un, quel que soit le nombre d'attaquants plus forts.
      phrasings:
        - il tue le gros attaquant en réponse à la capacité d'entraînement
        - booster après l'attaque pour déclencher training
        - créature avec l'entraînement et deux attaquants plus forts
    concepts: [training]
    cites:
      - rule: cr@2026-08-07:702.149a
        heading: Training
        fingerprint: ca3c5d1fe5
      - rule: cr@2026-08-07:508.2a
        heading: Declare Attackers Step
        fingerprint: 74fc981e64
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-enlist
    en:
      question: >-
        How does enlist work?
      verdict: >-
        As a creature with enlist attacks, you may tap one nonattacking creature of yours without summoning
        sickness to add that creature's power for the turn.
      explanation: >-
        The helper must be untapped, and either have haste or have been yours since the turn began. An
        attacker with vigilance can't be enlisted. The bonus comes from a trigger and adds only power,
        not toughness or abilities.
      phrasings:
        - can I enlist a summoning sick creature
        - can I enlist an attacker with vigilance
        - does enlist give the tapped creature's abilities
    fr:
      question: >-
        Comment fonctionne l'enrôlement ?
      verdict: >-
        Quand une créature avec l'enrôlement attaque, vous pouvez engager une de vos créatures non attaquantes
        sans mal d'invocation pour ajouter la force de celle-ci ce tour-ci.
      explanation: >-
        La créature enrôlée doit être dégagée, et avoir la célérité ou être sous votre contrôle depuis
        le début du tour. Un attaquant avec la vigilance ne peut pas être enrôlé. Le bonus vient d'une
        capacité déclenchée et n'ajoute que de la force, ni endurance ni capacités.
      phrasings:
        - enrôler une créature qui a le mal d'invocation
        - enrôler un attaquant avec la vigilance
        - enlist donne les capacités de la créature engagée ?
    concepts: [enlist]
    cites:
      - rule: cr@2026-08-07:702.154a
        heading: Enlist
        fingerprint: 83217588fd
      - rule: cr@2026-08-07:702.154b
        heading: Enlist
        fingerprint: ae26dba19b
      - rule: cr@2026-08-07:702.154c
        heading: Enlist
        fingerprint: 1374b7fb4b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mobilize
    en:
      question: >-
        How does mobilize work?
      verdict: >-
        When a creature with mobilize N attacks, you create N 1/1 red Warrior tokens, tapped and attacking;
        you sacrifice them at the next end step.
      explanation: >-
        You choose what each token attacks, and it needn't be what the creature is attacking. The tokens
        were never declared as attackers, so they don't trigger “whenever a creature attacks” abilities.
        They are still there in your second main phase.
      phrasings:
        - do mobilize tokens trigger attack abilities
        - can mobilize tokens attack another player
        - when are mobilize tokens sacrificed
    fr:
      question: >-
        Comment fonctionne la mobilisation ?
      verdict: >-
        Quand une créature avec mobilisation N attaque, vous créez N jetons 1/1 rouges Guerrier, engagés
        et attaquants, sacrifiés à la prochaine étape de fin.
      explanation: >-
        Vous choisissez ce qu'attaque chaque jeton, pas forcément la même chose que la créature. Les jetons
        n'ont pas été déclarés attaquants : ils ne déclenchent pas les capacités « à chaque fois qu'une
        créature attaque ». Ils sont encore là pendant votre seconde phase principale.
      phrasings:
        - les jetons de mobilisation déclenchent les effets d'attaque ?
        - les jetons mobilize peuvent attaquer un autre joueur ?
        - quand sacrifier les guerriers de la mobilisation
    concepts: [mobilize]
    cites:
      - rule: cr@2026-08-07:702.181a
        heading: Mobilize
        fingerprint: 9766233d37
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-sneak
    en:
      question: >-
        How does sneak work?
      verdict: >-
        In your declare blockers step, you may cast a spell for its sneak cost by returning an unblocked
        attacker of yours to hand.
      explanation: >-
        A creature cast this way enters tapped and unblocked, attacking whatever the returned creature
        was attacking. It wasn't declared as an attacker, so its attack triggers don't trigger. It is
        a real spell that can be countered, and sneak is no longer available once the combat damage step
        begins.
      phrasings:
        - can I pay the sneak cost after combat damage
        - does a creature cast with sneak trigger attack abilities
        - can a spell cast with sneak be countered
    fr:
      question: >-
        Comment fonctionne l'infiltration ?
      verdict: >-
        À votre étape de déclaration des bloqueurs, vous pouvez lancer un sort pour son coût d'infiltration
        en renvoyant en main un de vos attaquants non bloqués.
      explanation: >-
        Une créature lancée ainsi arrive engagée et non bloquée, attaquant ce qu'attaquait la créature
        renvoyée. Elle n'a pas été déclarée attaquante : ses capacités d'attaque ne se déclenchent pas.
        C'est un vrai sort, qui peut être contrecarré, et l'infiltration n'est plus possible dès l'étape
        des blessures de combat.
      phrasings:
        - payer l'infiltration après les blessures de combat
        - une créature lancée avec sneak déclenche ses effets d'attaque ?
        - on peut contrer un sort lancé avec l'infiltration ?
    concepts: [sneak]
    cites:
      - rule: cr@2026-08-07:702.190a
        heading: Sneak
        fingerprint: 380e65acbb
      - rule: cr@2026-08-07:702.190b
        heading: Sneak
        fingerprint: 783d2af203
      - rule: cr@2026-08-07:508.4d
        heading: Declare Attackers Step
        fingerprint: 94c8740d75
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exert
    en:
      question: >-
        How does exert work?
      verdict: >-
        A permanent you exert does not untap in your next untap step.
      explanation: >-
        Only that step is affected: other effects can still untap it, and if it is already untapped then,
        thanks to vigilance for instance, you lose nothing. Exerting it twice before that step still skips
        just one untap. “As it attacks” means you decide when declaring attackers.
      phrasings:
        - what does exert mean
        - exert a creature with vigilance, is there a downside
        - can I untap an exerted creature with a spell
    fr:
      question: >-
        Comment fonctionne « surmener » ?
      verdict: >-
        Un permanent que vous surmenez ne se dégage pas lors de votre prochaine étape de dégagement.
      explanation: >-
        Seule cette étape est concernée : d'autres effets peuvent le dégager, et s'il est alors déjà dégagé,
        grâce à la vigilance par exemple, vous ne perdez rien. Le surmener deux fois d'ici là ne fait
        sauter qu'un dégagement. « Au moment où il attaque » signifie que vous décidez en déclarant les
        attaquants.
      phrasings:
        - surmener ça veut dire quoi
        - surmener une créature avec la vigilance, il y a un inconvénient ?
        - je peux dégager avec un sort une créature exert ?
    concepts: [exert]
    cites:
      - rule: cr@2026-08-07:701.43a
        heading: Exert
        fingerprint: a6946d50a4
      - rule: cr@2026-08-07:701.43b
        heading: Exert
        fingerprint: baca5da904
      - rule: cr@2026-08-07:701.43d
        heading: Exert
        fingerprint: 16436e6ef3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
