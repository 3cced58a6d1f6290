title:
  en: 'Keyword abilities: horsemanship to ripple'
  fr: 'Capacités mots-clés : de l''équitation au remous'
rulings:
  - id: keyword-horsemanship
    en:
      question: >-
        How does horsemanship work?
      verdict: >-
        A creature with horsemanship can be blocked only by creatures with horsemanship.
      explanation: >-
        It resembles flying but is unrelated: neither flying nor reach lets a creature block it. A creature
        with horsemanship can still block creatures that lack it.
      phrasings:
        - what does horsemanship do
        - can flying or reach block horsemanship
        - can a horsemanship creature block normal creatures
    fr:
      question: >-
        Comment fonctionne l'équitation ?
      verdict: >-
        Une créature avec l'équitation ne peut être bloquée que par des créatures avec l'équitation.
      explanation: >-
        Elle ressemble au vol mais n'a aucun lien avec lui : ni le vol ni la portée ne permettent de la
        bloquer. Une créature avec l'équitation peut bloquer celles qui ne l'ont pas.
      phrasings:
        - l'équitation ça fait quoi
        - le vol ou la portée peuvent bloquer l'équitation ?
        - une créature horsemanship peut bloquer des créatures normales ?
    concepts: [horsemanship]
    cites:
      - rule: cr@2026-04-17:702.31b
        heading: Horsemanship
        fingerprint: 9cc22d35a5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fading
    en:
      question: >-
        How does fading work?
      verdict: >-
        A permanent with fading N enters with N fade counters; in each of your upkeeps you remove one,
        and sacrifice it if there is none to remove.
      explanation: >-
        Removing the last counter does not make you sacrifice it. It stays until your following upkeep,
        when the removal fails.
      example: >-
        Blastoderm has fading 3. It loses its last counter in your third upkeep and is sacrificed in the
        fourth.
      phrasings:
        - what does fading 3 mean
        - do I sacrifice it when the last fade counter is removed
        - how many turns does a fading creature last
    fr:
      question: >-
        Comment fonctionne « fading » ?
      verdict: >-
        Un permanent avec « fading » N arrive avec N marqueurs « fade » ; à chacun de vos entretiens,
        retirez-en un, ou sacrifiez-le s'il n'y en a plus à retirer.
      explanation: >-
        Retirer le dernier marqueur ne vous le fait pas sacrifier. Il reste jusqu'à votre entretien suivant,
        quand le retrait échoue.
      example: >-
        Le Blastoderme a fading 3. Il perd son dernier marqueur à votre troisième entretien et est sacrifié
        au quatrième.
      phrasings:
        - fading 3 ça veut dire quoi
        - avec fading je sacrifie quand le dernier marqueur est retiré ?
        - combien de tours reste une créature avec fading
    concepts: [fading]
    cards:
      - name: Blastoderm
        fr: Blastoderme
        fingerprint: c915f56568
    cites:
      - rule: cr@2026-04-17:702.32a
        heading: Fading
        fingerprint: ee3f8a6f2c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-kicker
    en:
      question: >-
        How does kicker work?
      verdict: >-
        As you cast the spell, you may pay its kicker cost on top; the spell is then kicked and gets the
        extra effect.
      explanation: >-
        Each kicker cost can be paid only once, unless it is multikicker. It is paid only while casting,
        so a permanent put onto the battlefield without being cast is not kicked. Kicker does not change
        the mana value.
      phrasings:
        - what does kicker mean
        - can I pay the kicker more than once
        - can I kick a creature that is put onto the battlefield
    fr:
      question: >-
        Comment fonctionne le kick ?
      verdict: >-
        En lançant le sort, vous pouvez payer en plus son coût de kick ; le sort est alors kické et obtient
        l'effet supplémentaire.
      explanation: >-
        Chaque coût de kick ne se paie qu'une fois, sauf pour le multikick. Il ne se paie qu'au lancement
        : un permanent mis sur le champ de bataille sans être lancé n'est pas kické. Le kick ne change
        pas la valeur de mana.
      phrasings:
        - le kick ça veut dire quoi
        - je peux payer le kick plusieurs fois ?
        - peut-on kicker une créature mise directement en jeu
    concepts: [kicker]
    cites:
      - rule: cr@2026-04-17:702.33a
        heading: Kicker
        fingerprint: aa946b9bfa
      - rule: cr@2026-04-17:702.33d
        heading: Kicker
        fingerprint: 404f794207
      - rule: cr@2026-04-17:702.33c
        heading: Kicker
        fingerprint: 9bc1dcbd22
      - rule: cr@2026-04-17:118.8d
        heading: Costs
        fingerprint: df86e5252d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-flashback
    en:
      question: >-
        How does flashback work?
      verdict: >-
        You may cast an instant or sorcery with flashback from your graveyard for its flashback cost;
        it is then exiled.
      explanation: >-
        It is exiled however it leaves the stack, even if it is countered or would return to your hand.
        It does not matter how the card reached the graveyard. Normal timing applies, and the mana value
        does not change.
      phrasings:
        - what does flashback do
        - is a flashback spell exiled if it gets countered
        - can I flashback a card that was milled or discarded
    fr:
      question: >-
        Comment fonctionne le flashback ?
      verdict: >-
        Vous pouvez lancer un éphémère ou un rituel avec le flashback depuis votre cimetière pour son
        coût de flashback ; il est ensuite exilé.
      explanation: >-
        Il est exilé quelle que soit la façon dont il quitte la pile, même s'il est contrecarré ou devait
        revenir en main. Peu importe comment la carte est arrivée au cimetière. Les restrictions de moment
        habituelles s'appliquent, et la valeur de mana ne change pas.
      phrasings:
        - le flashback ça fait quoi
        - un sort en flashback est exilé s'il est contré ?
        - je peux flashback une carte meulée ou défaussée ?
    concepts: [flashback]
    cites:
      - rule: cr@2026-04-17:702.34a
        heading: Flashback
        fingerprint: 0052d8565d
      - rule: cr@2026-04-17:307.1
        heading: Sorceries
        fingerprint: 294570172c
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-madness
    en:
      question: >-
        How does madness work?
      verdict: >-
        When you discard a card with madness, it goes to exile and you may cast it for its madness cost;
        if you don't, it goes to the graveyard.
      explanation: >-
        Any discard works, and the card still counts as discarded, but madness itself gives you no way
        to discard it. You cast it as the trigger resolves, after whatever made you discard is paid or
        finished, even a creature or sorcery on an opponent's turn. You cannot wait until later.
      phrasings:
        - what does madness do
        - can I just discard a madness card whenever I want
        - can I cast a madness creature on my opponent's turn
    fr:
      question: >-
        Comment fonctionne la folie ?
      verdict: >-
        Quand vous vous défaussez d'une carte avec la folie, elle va en exil et vous pouvez la lancer
        pour son coût de folie ; sinon, elle va au cimetière.
      explanation: >-
        Toute défausse convient, et la carte compte bien comme défaussée, mais la folie ne vous donne
        aucun moyen de vous en défausser. Vous la lancez à la résolution du déclenchement, une fois le
        coût payé ou l'effet de défausse terminé, même une créature ou un rituel pendant le tour adverse.
        Vous ne pouvez pas attendre.
      phrasings:
        - la folie ça fait quoi
        - je peux me défausser d'une carte avec folie quand je veux ?
        - lancer une créature en madness pendant le tour adverse
    concepts: [madness]
    cites:
      - rule: cr@2026-04-17:702.35a
        heading: Madness
        fingerprint: 9b179d7503
      - rule: cr@2026-04-17:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fear
    en:
      question: >-
        How does fear work?
      verdict: >-
        A creature with fear can be blocked only by artifact creatures and black creatures.
      explanation: >-
        The blocker needs just one of the two qualities, and a multicolored creature that is partly black
        qualifies. The attacker's own color is irrelevant, and being colorless is not enough.
      phrasings:
        - what does the fear keyword do
        - can a colorless nonartifact creature block a creature with fear
        - can a black and red creature block an attacker with fear
    fr:
      question: >-
        Comment fonctionne la peur ?
      verdict: >-
        Une créature avec la peur ne peut être bloquée que par des créatures-artefacts et des créatures
        noires.
      explanation: >-
        Une seule des deux qualités suffit au bloqueur, et une créature multicolore en partie noire convient.
        La couleur de l'attaquant n'a pas d'importance, et être incolore ne suffit pas.
      phrasings:
        - la capacité peur ça fait quoi
        - une créature incolore non-artefact peut bloquer une créature avec la peur ?
        - une créature noire et rouge peut bloquer fear ?
    concepts: [fear]
    cites:
      - rule: cr@2026-04-17:702.36b
        heading: Fear
        fingerprint: 110258682a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-morph
    en:
      question: >-
        How does morph work?
      verdict: >-
        You may cast a card with morph face down as a 2/2 for {3}, then turn the creature face up for
        its morph cost whenever you have priority.
      explanation: >-
        Turning it face up does not use the stack, so nobody can respond to that action. The creature
        is already on the battlefield, so enters abilities do not trigger. Paying a megamorph cost also
        gives it a +1/+1 counter.
      phrasings:
        - what does morph do
        - can my opponent respond to unmorphing
        - do enters abilities trigger when I flip a morph
    fr:
      question: >-
        Comment fonctionne la mue ?
      verdict: >-
        Vous pouvez lancer une carte avec la mue face cachée en 2/2 pour {3}, puis retourner la créature
        pour son coût de mue dès que vous avez la priorité.
      explanation: >-
        La retourner face visible n'utilise pas la pile : personne ne peut répondre à cette action. La
        créature est déjà sur le champ de bataille, donc les capacités d'arrivée ne se déclenchent pas.
        Payer un coût de mégamue lui donne en plus un marqueur +1/+1.
      phrasings:
        - la mue ça fait quoi
        - l'adversaire peut répondre quand je démorphe ?
        - les capacités d'arrivée se déclenchent quand je retourne une mue ?
    concepts: [morph]
    cites:
      - rule: cr@2026-04-17:702.37a
        heading: Morph
        fingerprint: 9b208ae728
      - rule: cr@2026-04-17:702.37e
        heading: Morph
        fingerprint: 99fa1b8e4f
      - rule: cr@2026-04-17:702.37b
        heading: Morph
        fingerprint: 9486922a6f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-amplify
    en:
      question: >-
        How does amplify work?
      verdict: >-
        As a creature with amplify N enters, you may reveal cards from your hand that share a creature
        type with it; it gets N +1/+1 counters for each.
      explanation: >-
        Each card counts once, however many types it shares, and stays in your hand. You cannot reveal
        the creature itself or a card entering along with it.
      phrasings:
        - what does amplify 1 mean
        - does a card sharing two types count twice for amplify
        - do I keep the cards I reveal for amplify
    fr:
      question: >-
        Comment fonctionne l'amplification ?
      verdict: >-
        Au moment où une créature avec l'amplification N arrive, vous pouvez révéler de votre main des
        cartes partageant un type de créature avec elle : N marqueurs +1/+1 par carte.
      explanation: >-
        Chaque carte compte une fois, quel que soit le nombre de types partagés, et reste dans votre main.
        Vous ne pouvez révéler ni la créature elle-même ni une carte qui arrive en même temps qu'elle.
      phrasings:
        - amplification 1 ça veut dire quoi
        - une carte qui partage deux types compte double pour l'amplification ?
        - je garde les cartes révélées pour amplify ?
    concepts: [amplify]
    cites:
      - rule: cr@2026-04-17:702.38a
        heading: Amplify
        fingerprint: f3ad802b01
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
      - rule: cr@2026-04-17:702.39a
        heading: Provoke
        fingerprint: 190e81621d
      - rule: cr@2026-04-17:509.1c
        heading: Declare Blockers Step
        fingerprint: c213208a8e
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-storm
    en:
      question: >-
        How does storm work?
      verdict: >-
        When you cast a spell with storm, you get a copy for each spell cast before it this turn, and
        may choose new targets for the copies.
      explanation: >-
        Every player's spells count, even countered ones. The copies are not cast, so they do not raise
        the count. Countering the original does not stop the trigger or the copies.
      example: >-
        You cast Lightning Bolt and the opponent answers with Counterspell. Grapeshot, cast next in that
        turn, is copied twice.
      phrasings:
        - how do I count storm
        - does countering the original stop the storm copies
        - do my opponent's spells add to the storm count
    fr:
      question: >-
        Comment fonctionne le déluge ?
      verdict: >-
        Quand vous lancez un sort avec le déluge, il est copié une fois par sort lancé avant lui ce tour-ci
        ; les copies peuvent avoir de nouvelles cibles.
      explanation: >-
        Les sorts de tous les joueurs comptent, même contrecarrés. Les copies ne sont pas lancées et n'augmentent
        donc pas le compte. Contrecarrer l'original n'arrête ni le déclenchement ni les copies.
      example: >-
        Vous lancez la Foudre et l'adversaire répond avec un Contresort. La Mitraille, lancée ensuite
        dans ce tour, est copiée deux fois.
      phrasings:
        - comment on compte le déluge
        - contrer l'original arrête les copies de storm ?
        - les sorts adverses comptent pour le déluge ?
    concepts: [storm]
    cards:
      - name: Grapeshot
        fr: Mitraille
        fingerprint: 05f2594007
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-04-17:702.40a
        heading: Storm
        fingerprint: 7896bdcc84
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-04-17:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-affinity
    en:
      question: >-
        How does affinity work?
      verdict: >-
        A spell with affinity costs {1} less for each permanent of the stated kind that you control.
      explanation: >-
        It reduces only generic mana, never colored mana, and the mana value stays the same. The cost
        is locked in before you pay, so an artifact sacrificed for mana while casting still counts.
      example: >-
        With four artifacts, you cast Frogmite for {0}; its mana value is still 4.
      phrasings:
        - what does affinity for artifacts do
        - can affinity reduce colored mana
        - does affinity change mana value
    fr:
      question: >-
        Comment fonctionne l'affinité ?
      verdict: >-
        Un sort avec l'affinité coûte {1} de moins par permanent de la sorte indiquée que vous contrôlez.
      explanation: >-
        Elle ne réduit que le mana générique, jamais le mana coloré, et la valeur de mana reste la même.
        Le coût est fixé avant le paiement : un artefact sacrifié pour du mana pendant le lancement compte
        quand même.
      example: >-
        Avec quatre artefacts, vous lancez la Mitraine pour {0} ; sa valeur de mana reste 4.
      phrasings:
        - affinité pour les artefacts ça fait quoi
        - l'affinité peut réduire le mana coloré ?
        - affinity change le coût converti ?
    concepts: [affinity]
    cards:
      - name: Frogmite
        fr: Mitraine
        fingerprint: d1f8e3f59b
    cites:
      - rule: cr@2026-04-17:702.41a
        heading: Affinity
        fingerprint: 554df6fcd0
      - rule: cr@2026-04-17:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-04-17:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-04-17:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-entwine
    en:
      question: >-
        How does entwine work?
      verdict: >-
        Pay the extra entwine cost as you cast the spell to get all of its modes.
      explanation: >-
        It is still one spell, and the modes happen in printed order, not in an order you choose. You
        need legal targets for every mode that targets.
      phrasings:
        - what does entwine do
        - can I choose the order of the modes with entwine
        - can I entwine if one mode has no target
    fr:
      question: >-
        Comment fonctionne l'union ?
      verdict: >-
        Payez en plus le coût d'union en lançant le sort pour en obtenir tous les modes.
      explanation: >-
        Cela reste un seul sort, et les modes s'appliquent dans l'ordre imprimé, pas dans celui de votre
        choix. Il faut des cibles légales pour chaque mode qui cible.
      phrasings:
        - le coût d'union ça fait quoi
        - je choisis l'ordre des modes avec l'union ?
        - payer entwine quand un mode n'a pas de cible
    concepts: [entwine]
    cites:
      - rule: cr@2026-04-17:702.42a
        heading: Entwine
        fingerprint: 443a4118c1
      - rule: cr@2026-04-17:702.42b
        heading: Entwine
        fingerprint: f0f6ec2649
      - rule: cr@2026-04-17:700.2a
        heading: General
        fingerprint: a054b51950
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-modular
    en:
      question: >-
        How does modular work?
      verdict: >-
        A creature with modular N enters with N +1/+1 counters; when it dies, you may put as many +1/+1
        counters as it had on a target artifact creature.
      explanation: >-
        All its +1/+1 counters count, not only the first N. If -1/-1 counters kill it, you still get the
        full number of +1/+1 counters it had just before dying.
      phrasings:
        - what does modular do
        - does modular move all the counters or just the printed number
        - modular creature dies to -1/-1 counters
    fr:
      question: >-
        Comment fonctionne la modularité ?
      verdict: >-
        Une créature avec la modularité N arrive avec N marqueurs +1/+1 ; à sa mort, vous pouvez en mettre
        autant qu'elle en avait sur une créature-artefact ciblée.
      explanation: >-
        Tous ses marqueurs +1/+1 comptent, pas seulement les N premiers. Si des marqueurs -1/-1 la tuent,
        vous obtenez quand même tous les marqueurs +1/+1 qu'elle avait juste avant de mourir.
      phrasings:
        - la modularité ça fait quoi
        - modular transfère tous les marqueurs ou juste le nombre imprimé ?
        - créature avec modularité tuée par des marqueurs -1/-1
    concepts: [modular]
    cites:
      - rule: cr@2026-04-17:702.43a
        heading: Modular
        fingerprint: fb59aa28cb
      - rule: cr@2026-04-17:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-04-17:704.8
        heading: State-Based Actions
        fingerprint: 2dc39d233d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-sunburst
    en:
      question: >-
        How does sunburst work?
      verdict: >-
        A permanent with sunburst enters with a counter for each color of mana spent to cast it: +1/+1
        counters on a creature, charge counters otherwise.
      explanation: >-
        It counts different colors, five at most, and colorless is not one. Mana spent on additional costs
        counts. If it was not cast, or no colored mana was spent, it gets none.
      phrasings:
        - what does sunburst do
        - does colorless mana count for sunburst
        - sunburst when it's put onto the battlefield for free
    fr:
      question: >-
        Comment fonctionne la solarisation ?
      verdict: >-
        Un permanent avec la solarisation arrive avec un marqueur par couleur de mana dépensée pour le
        lancer : +1/+1 pour une créature, « charge » sinon.
      explanation: >-
        On compte les couleurs différentes, cinq au plus, et l'incolore n'en est pas une. Le mana dépensé
        pour les coûts supplémentaires compte. S'il n'a pas été lancé, ou sans mana coloré, il ne reçoit
        rien.
      phrasings:
        - la solarisation ça fait quoi
        - le mana incolore compte pour la solarisation ?
        - sunburst quand il est mis en jeu gratuitement
    concepts: [sunburst]
    cites:
      - rule: cr@2026-04-17:702.44a
        heading: Sunburst
        fingerprint: 07d1851f6e
      - rule: cr@2026-04-17:702.44b
        heading: Sunburst
        fingerprint: ca56057818
      - rule: cr@2026-04-17:105.1
        heading: Colors
        fingerprint: 79094392da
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
      - rule: cr@2026-04-17:702.45a
        heading: Bushido
        fingerprint: 2d426eb381
      - rule: cr@2026-04-17:509.3c
        heading: Declare Blockers Step
        fingerprint: d67a6890d2
      - rule: cr@2026-04-17:702.45b
        heading: Bushido
        fingerprint: 286a85ea33
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-soulshift
    en:
      question: >-
        How does soulshift work?
      verdict: >-
        When a creature with soulshift N dies, you may return a target Spirit card of mana value N or
        less from your graveyard to your hand.
      explanation: >-
        The target is chosen once the creature is in the graveyard, so a Spirit that died at the same
        time is eligible. It can return itself only if it is a Spirit whose own mana value is N or less.
      phrasings:
        - what does soulshift 3 mean
        - can soulshift return a spirit that died at the same time
        - can a soulshift creature return itself
    fr:
      question: >-
        Comment fonctionne la transmigration ?
      verdict: >-
        Quand une créature avec la transmigration N meurt, vous pouvez renvoyer de votre cimetière dans
        votre main une carte d'esprit ciblée de valeur de mana N ou moins.
      explanation: >-
        La cible est choisie une fois la créature au cimetière : un esprit mort en même temps peut être
        choisi. Elle ne peut se renvoyer elle-même que si c'est un esprit dont la valeur de mana est de
        N ou moins.
      phrasings:
        - transmigration 3 ça veut dire quoi
        - la transmigration peut reprendre un esprit mort en même temps ?
        - une créature avec soulshift peut se remonter elle-même ?
    concepts: [soulshift]
    cites:
      - rule: cr@2026-04-17:702.46a
        heading: Soulshift
        fingerprint: a3f5dc18b9
      - rule: cr@2026-04-17:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-splice
    en:
      question: >-
        How does splice work?
      verdict: >-
        As you cast a spell of the stated kind, you may reveal a card with splice from your hand and pay
        its splice cost to add its text to that spell.
      explanation: >-
        The spliced card is not cast and stays in your hand, even if the spell is countered. Each card
        can be spliced only once onto a given spell. The spell keeps its own name and color, and its own
        effects come first.
      phrasings:
        - what does splice onto arcane mean
        - do I keep the spliced card if the spell is countered
        - can I splice the same card twice onto one spell
    fr:
      question: >-
        Comment fonctionne l'imprégnation ?
      verdict: >-
        En lançant un sort de la sorte indiquée, vous pouvez révéler de votre main une carte avec l'imprégnation
        et payer son coût d'imprégnation pour ajouter son texte au sort.
      explanation: >-
        La carte révélée n'est pas lancée et reste dans votre main, même si le sort est contrecarré. Chaque
        carte ne peut imprégner qu'une fois un même sort. Le sort garde son nom et sa couleur, et ses
        propres effets passent en premier.
      phrasings:
        - imprégnation d'arcane ça veut dire quoi
        - je garde la carte avec imprégnation si le sort est contré ?
        - splice deux fois la même carte sur un sort
    concepts: [splice]
    cites:
      - rule: cr@2026-04-17:702.47a
        heading: Splice
        fingerprint: 07bba23e38
      - rule: cr@2026-04-17:702.47b
        heading: Splice
        fingerprint: 9d70599bac
      - rule: cr@2026-04-17:702.47c
        heading: Splice
        fingerprint: 07ec02e809
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-offering
    en:
      question: >-
        How does offering work?
      verdict: >-
        Offering lets you sacrifice a permanent of the stated kind while casting the spell to cut its
        cost by that permanent's mana cost, with instant timing.
      explanation: >-
        Colored symbols reduce mana of the same color, and any that are left over reduce generic mana.
        Without the sacrifice, you get neither the discount nor the instant timing.
      phrasings:
        - what does goblin offering mean
        - does rat offering reduce colored mana too
        - can I cast a card with offering at instant speed without sacrificing
    fr:
      question: >-
        Comment fonctionne l'offrande ?
      verdict: >-
        L'offrande permet de sacrifier un permanent de la sorte indiquée en lançant le sort : le coût
        de mana de ce permanent est déduit, et vous lancez au moment d'un éphémère.
      explanation: >-
        Les symboles colorés réduisent le mana de même couleur, et ceux qui restent réduisent le mana
        générique. Sans le sacrifice, vous n'avez ni la réduction ni ce moment de lancement.
      phrasings:
        - offrande de gobelin ça veut dire quoi
        - l'offrande réduit aussi le mana coloré ?
        - lancer une carte avec offrande en éphémère sans sacrifier
    concepts: [offering]
    cites:
      - rule: cr@2026-04-17:702.48a
        heading: Offering
        fingerprint: 0afd01272f
      - rule: cr@2026-04-17:702.48c
        heading: Offering
        fingerprint: 4bd1de4060
      - rule: cr@2026-04-17:702.48b
        heading: Offering
        fingerprint: a815a40eae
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
      - rule: cr@2026-04-17:702.49a
        heading: Ninjutsu
        fingerprint: 199b555c5c
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-04-17:702.49c
        heading: Ninjutsu
        fingerprint: 417d76ad05
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-epic
    en:
      question: >-
        How does epic work?
      verdict: >-
        Once your spell with epic resolves, you can cast no more spells this game, but you get a copy
        of it in each of your upkeeps.
      explanation: >-
        You can still play lands, activate abilities and attack. The copies lack epic, so they do not
        multiply, and each may have new targets. If the original is countered, none of this happens.
      phrasings:
        - what does the epic keyword do
        - can I still play lands and use abilities after an epic spell
        - what if my epic spell is countered
    fr:
      question: >-
        Comment fonctionne « épique » ?
      verdict: >-
        Une fois votre sort avec « épique » résolu, vous ne pouvez plus lancer de sorts de la partie,
        mais vous en obtenez une copie à chacun de vos entretiens.
      explanation: >-
        Vous pouvez toujours jouer des terrains, activer des capacités et attaquer. Les copies n'ont pas
        épique, donc ne se multiplient pas, et chacune peut avoir de nouvelles cibles. Si l'original est
        contrecarré, rien de tout cela n'arrive.
      phrasings:
        - la capacité épique ça fait quoi
        - je peux encore jouer des terrains et des capacités après un sort épique ?
        - et si mon sort épique est contré
    concepts: [epic]
    cites:
      - rule: cr@2026-04-17:702.50a
        heading: Epic
        fingerprint: 31fbbc9b24
      - rule: cr@2026-04-17:702.50b
        heading: Epic
        fingerprint: ee0d374448
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-convoke
    en:
      question: >-
        How does convoke work?
      verdict: >-
        Each untapped creature of yours that you tap while paying for a spell with convoke covers {1}
        or one mana of that creature's color.
      explanation: >-
        Summoning-sick creatures can convoke. A creature cannot both tap for mana and convoke the same
        spell. Convoke pays the total cost, additional costs included, rather than reducing it.
      phrasings:
        - what does convoke do
        - can I convoke with summoning sick creatures
        - can a mana dork tap for mana and convoke too
    fr:
      question: >-
        Comment fonctionne la convocation ?
      verdict: >-
        Chacune de vos créatures dégagées que vous engagez en payant un sort avec la convocation couvre
        {1} ou un mana de la couleur de cette créature.
      explanation: >-
        Les créatures qui ont le mal d'invocation peuvent servir. Une créature ne peut pas à la fois s'engager
        pour du mana et pour la convocation du même sort. La convocation paie le coût total, coûts supplémentaires
        compris, au lieu de le réduire.
      phrasings:
        - la convocation ça fait quoi
        - convoke avec des créatures qui ont le mal d'invocation
        - mon elfe peut faire du mana et servir à la convocation ?
    concepts: [convoke]
    cites:
      - rule: cr@2026-04-17:702.51a
        heading: Convoke
        fingerprint: 437c3e62d5
      - rule: cr@2026-04-17:702.51b
        heading: Convoke
        fingerprint: 3d87229921
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-dredge
    en:
      question: >-
        How does dredge work?
      verdict: >-
        Instead of drawing a card, you may mill N cards and return the dredge card from your graveyard
        to your hand.
      explanation: >-
        It can replace any draw, but only one dredge applies per draw and you need at least N cards in
        your library. Several draws are done one by one, so a dredge card milled by the first can replace
        the second.
      phrasings:
        - what does dredge 5 mean
        - can I dredge with too few cards in my library
        - can I dredge twice when I draw two cards
    fr:
      question: >-
        Comment fonctionne le dragage ?
      verdict: >-
        Au lieu de piocher une carte, vous pouvez meuler N cartes et renvoyer la carte avec le dragage
        de votre cimetière dans votre main.
      explanation: >-
        Il peut remplacer n'importe quelle pioche, mais un seul dragage s'applique par pioche et il faut
        au moins N cartes en bibliothèque. Plusieurs pioches se font une à une : une carte avec le dragage
        meulée par la première peut remplacer la seconde.
      phrasings:
        - dragage 5 ça veut dire quoi
        - je peux dredge sans avoir assez de cartes dans la bibliothèque ?
        - draguer deux fois quand je pioche deux cartes
    concepts: [dredge]
    cites:
      - rule: cr@2026-04-17:702.52a
        heading: Dredge
        fingerprint: d74dafa73c
      - rule: cr@2026-04-17:702.52b
        heading: Dredge
        fingerprint: ffd88b057b
      - rule: cr@2026-04-17:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-04-17:121.6b
        heading: Drawing a Card
        fingerprint: f906698f61
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-transmute
    en:
      question: >-
        How does transmute work?
      verdict: >-
        Transmute lets you pay and discard the card, at sorcery timing, to search your library for a card
        of the same mana value and take it, revealed.
      explanation: >-
        What counts is the discarded card's mana value, not the transmute cost. It is an activated ability,
        not a spell, and has sorcery timing even on an instant.
      example: >-
        Transmuting Muddle the Mixture costs three mana and finds a card with mana value 2.
      phrasings:
        - what does transmute do
        - does transmute use the card's mana value or the transmute cost
        - can I transmute an instant on my opponent's turn
    fr:
      question: >-
        Comment fonctionne la transmutation ?
      verdict: >-
        Avec la transmutation, au moment d'un rituel, payez et défaussez-vous de la carte pour prendre
        en main, révélée, une carte de même valeur de mana de votre bibliothèque.
      explanation: >-
        La recherche se fait dans votre bibliothèque, selon la valeur de mana de la carte défaussée et
        non le coût de transmutation. C'est une capacité activée, pas un sort, limitée au moment d'un
        rituel même sur un éphémère.
      example: >-
        Transmuter l'Imbroglio de mixture coûte trois manas et trouve une carte de valeur de mana 2.
      phrasings:
        - la transmutation ça fait quoi
        - transmute regarde le coût de la carte ou le coût de transmutation ?
        - je peux transmuter un éphémère pendant le tour adverse ?
    concepts: [transmute]
    cards:
      - name: Muddle the Mixture
        fr: Imbroglio de mixture
        fingerprint: d66778cf47
    cites:
      - rule: cr@2026-04-17:702.53a
        heading: Transmute
        fingerprint: 02fa259902
      - rule: cr@2026-04-17:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
      - rule: cr@2026-04-17:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bloodthirst
    en:
      question: >-
        How does bloodthirst work?
      verdict: >-
        A permanent with bloodthirst N enters with N +1/+1 counters if an opponent has been dealt damage
        this turn.
      explanation: >-
        Any damage from any source counts, but life that is merely lost or paid does not. It is checked
        as the permanent enters, so later damage is too late. Bloodthirst X uses the total damage dealt
        to your opponents this turn.
      phrasings:
        - what does bloodthirst 2 mean
        - does life loss turn on bloodthirst
        - does bloodthirst need combat damage
    fr:
      question: >-
        Comment fonctionne la soif de sang ?
      verdict: >-
        Un permanent avec la soif de sang N arrive avec N marqueurs +1/+1 si un adversaire a subi des
        blessures ce tour-ci.
      explanation: >-
        Toutes les blessures comptent, de n'importe quelle source, mais pas les points de vie simplement
        perdus ou payés. On vérifie à l'arrivée du permanent : des blessures ultérieures viennent trop
        tard. Soif de sang X utilise le total des blessures subies par vos adversaires ce tour-ci.
      phrasings:
        - soif de sang 2 ça veut dire quoi
        - une perte de pv active la soif de sang ?
        - bloodthirst demande des blessures de combat ?
    concepts: [bloodthirst]
    cites:
      - rule: cr@2026-04-17:702.54a
        heading: Bloodthirst
        fingerprint: ae3835966c
      - rule: cr@2026-04-17:702.54b
        heading: Bloodthirst
        fingerprint: 1410dbdeaf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-haunt
    en:
      question: >-
        How does haunt work?
      verdict: >-
        When a creature with haunt dies or an instant or sorcery with haunt resolves, the card is exiled
        haunting a target creature, and can trigger from exile.
      explanation: >-
        Any creature can be haunted, whoever controls it. An instant or sorcery that is countered haunts
        nothing. Once in exile, the card does not move on to haunt another creature.
      phrasings:
        - what does haunt do
        - does a countered spell still haunt
        - can I haunt my opponent's creature
    fr:
      question: >-
        Comment fonctionne la hantise ?
      verdict: >-
        Avec la hantise, quand la créature meurt ou que l'éphémère ou le rituel se résout, la carte est
        exilée en hantant une créature ciblée, et peut se déclencher depuis l'exil.
      explanation: >-
        N'importe quelle créature peut être hantée, quel que soit son contrôleur. Un éphémère ou un rituel
        contrecarré ne hante rien. Une fois en exil, la carte ne passe pas ensuite à une autre créature.
      phrasings:
        - la hantise ça fait quoi
        - un sort contré hante quand même ?
        - je peux hanter une créature adverse ?
    concepts: [haunt]
    cites:
      - rule: cr@2026-04-17:702.55a
        heading: Haunt
        fingerprint: 1423457af6
      - rule: cr@2026-04-17:702.55b
        heading: Haunt
        fingerprint: 2045f03d4e
      - rule: cr@2026-04-17:702.55c
        heading: Haunt
        fingerprint: 6c5975fd99
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-replicate
    en:
      question: >-
        How does replicate work?
      verdict: >-
        Pay the replicate cost as many times as you like when casting the spell; you get one copy per
        payment, with new targets if you wish.
      explanation: >-
        The copies come from a trigger, so you get them even if the original is countered. They are not
        cast and do not set off abilities that watch for casting.
      phrasings:
        - what does replicate do
        - do I still get replicate copies if the original is countered
        - do replicate copies count as cast
    fr:
      question: >-
        Comment fonctionne la duplication ?
      verdict: >-
        Payez le coût de duplication autant de fois que voulu en lançant le sort : une copie par paiement,
        avec de nouvelles cibles au choix.
      explanation: >-
        Les copies viennent d'un déclenchement : vous les obtenez même si l'original est contrecarré.
        Elles ne sont pas lancées et ne déclenchent pas les capacités liées au lancement.
      phrasings:
        - le coût de duplication ça fait quoi
        - j'ai les copies de replicate si l'original est contré ?
        - avec la duplication les copies comptent comme lancées ?
    concepts: [replicate]
    cites:
      - rule: cr@2026-04-17:702.56a
        heading: Replicate
        fingerprint: 5a0d9e0d31
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-04-17:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-forecast
    en:
      question: >-
        How does forecast work?
      verdict: >-
        Once each turn, during your upkeep, you may reveal the card from your hand and pay to activate
        its forecast ability.
      explanation: >-
        The card is not cast and stays in your hand, revealed until the upkeep ends, so you can use it
        again on your next turn. The limit is per card: two copies can each be used.
      phrasings:
        - what does forecast do
        - do I keep the card after using forecast
        - can I forecast more than once per turn
    fr:
      question: >-
        Comment fonctionne la prévision ?
      verdict: >-
        Une fois par tour, pendant votre entretien, vous pouvez révéler la carte de votre main et payer
        pour activer sa capacité de prévision.
      explanation: >-
        La carte n'est pas lancée et reste dans votre main, révélée jusqu'à la fin de l'entretien : vous
        pourrez recommencer à votre prochain tour. La limite vaut par carte : deux exemplaires peuvent
        servir chacun.
      phrasings:
        - la capacité de prévision ça fait quoi
        - je garde la carte après avoir activé la prévision ?
        - forecast plusieurs fois par tour
    concepts: [forecast]
    cites:
      - rule: cr@2026-04-17:702.57a
        heading: Forecast
        fingerprint: f2a2762576
      - rule: cr@2026-04-17:702.57b
        heading: Forecast
        fingerprint: 35d8fc6cfe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-graft
    en:
      question: >-
        How does graft work?
      verdict: >-
        A permanent with graft N enters with N +1/+1 counters; whenever another creature enters, you may
        move one of its +1/+1 counters onto that creature.
      explanation: >-
        It triggers for opponents' creatures too, is optional, and does not target. You move only one
        counter per trigger, and a 0/0 that gives away its last counter dies.
      phrasings:
        - what does graft 2 mean
        - can I graft more than one counter onto a creature
        - does graft trigger on my opponent's creatures
    fr:
      question: >-
        Comment fonctionne la greffe ?
      verdict: >-
        Un permanent avec la greffe N arrive avec N marqueurs +1/+1 ; quand une autre créature arrive,
        vous pouvez déplacer un de ses marqueurs +1/+1 sur celle-ci.
      explanation: >-
        Elle se déclenche aussi pour les créatures adverses, est facultative et ne cible pas. Vous ne
        déplacez qu'un marqueur par déclenchement, et une 0/0 qui donne son dernier marqueur meurt.
      phrasings:
        - greffe 2 ça veut dire quoi
        - je peux greffer plusieurs marqueurs sur une créature ?
        - graft se déclenche sur les créatures adverses ?
    concepts: [graft]
    cites:
      - rule: cr@2026-04-17:702.58a
        heading: Graft
        fingerprint: 9c497f9c2a
      - rule: cr@2026-04-17:122.5
        heading: Counters
        fingerprint: e876d23acf
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-recover
    en:
      question: >-
        How does recover work?
      verdict: >-
        When a creature dies into your graveyard while a card with recover is there, you either pay the
        recover cost to return that card to hand or exile it.
      explanation: >-
        The card must already be in your graveyard. The trigger is not optional: if you do not pay, you
        cannot save the card for the next creature.
      phrasings:
        - what does the recover keyword do
        - what happens if I don't pay the recover cost
        - can I skip the recover trigger and use it later
    fr:
      question: >-
        Comment fonctionne le recouvrement ?
      verdict: >-
        Quand une créature meurt et va dans votre cimetière où est déjà une carte avec le recouvrement,
        payez le coût de recouvrement pour reprendre cette carte en main, ou exilez-la.
      explanation: >-
        La carte doit déjà être dans votre cimetière. Le déclenchement n'est pas facultatif : si vous
        ne payez pas, vous ne pouvez pas garder la carte pour la créature suivante.
      phrasings:
        - le recouvrement ça fait quoi
        - il se passe quoi si je ne paie pas le recouvrement
        - je peux ignorer recover et l'utiliser plus tard ?
    concepts: [recover]
    cites:
      - rule: cr@2026-04-17:702.59a
        heading: Recover
        fingerprint: 023f61308a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ripple
    en:
      question: >-
        How does ripple work?
      verdict: >-
        When you cast a spell with ripple N, you may reveal your top N cards and cast for free those with
        the same name; the rest go to the bottom.
      explanation: >-
        Those cards are really cast, so their own ripple triggers in turn. You cast them while the trigger
        resolves, and they resolve before the original spell.
      phrasings:
        - what does ripple 4 mean
        - do spells cast with ripple ripple again
        - which resolves first with ripple
    fr:
      question: >-
        Comment fonctionne le remous ?
      verdict: >-
        Quand vous lancez un sort avec le remous N, vous pouvez révéler vos N cartes du dessus et lancer
        gratuitement celles du même nom ; le reste va au-dessous.
      explanation: >-
        Ces cartes sont réellement lancées : leur propre remous se déclenche à son tour. Vous les lancez
        pendant la résolution du déclenchement, et elles se résolvent avant le sort d'origine.
      phrasings:
        - remous 4 ça veut dire quoi
        - les sorts lancés par remous refont remous ?
        - avec ripple qu'est-ce qui se résout en premier
    concepts: [ripple]
    cites:
      - rule: cr@2026-04-17:702.60a
        heading: Ripple
        fingerprint: 2ac150d9e5
      - rule: cr@2026-04-17:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-04-17:702.60b
        heading: Ripple
        fingerprint: 120890e6ba
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
