title:
  en: 'From the hand: cycling, madness, miracle…'
  fr: 'Depuis la main : recyclage, folie, miracle…'
rulings:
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
      - rule: cr@2026-08-07:702.29a
        heading: Cycling
        fingerprint: 946af11e11
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:702.29e
        heading: Cycling
        fingerprint: 43f1f625a4
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:702.29c
        heading: Cycling
        fingerprint: 1165251f61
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
      - rule: cr@2026-08-07:702.35a
        heading: Madness
        fingerprint: 9b179d7503
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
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
      - rule: cr@2026-08-07:702.53a
        heading: Transmute
        fingerprint: 02fa259902
      - rule: cr@2026-08-07:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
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
      - rule: cr@2026-08-07:702.57a
        heading: Forecast
        fingerprint: 9f9a35d898
      - rule: cr@2026-08-07:702.57b
        heading: Forecast
        fingerprint: 35d8fc6cfe
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reinforce
    en:
      question: >-
        How does reinforce work?
      verdict: >-
        Reinforce N lets you pay its cost and discard the card from your hand to put N +1/+1 counters
        on target creature.
      explanation: >-
        It is an activated ability, usable whenever you have priority, even in combat. You aren't casting
        the card, so something that counters only spells can't stop it. It works only from your hand.
      phrasings:
        - can I reinforce at instant speed
        - can a counterspell stop reinforce
        - can I use reinforce from the battlefield
    fr:
      question: >-
        Comment fonctionne le renfort ?
      verdict: >-
        Le renfort N permet de payer son coût et de vous défausser de la carte pour mettre N marqueurs
        +1/+1 sur une créature ciblée.
      explanation: >-
        C'est une capacité activée, utilisable dès que vous avez la priorité, même en combat. Vous ne
        lancez pas la carte : ce qui ne contrecarre que les sorts ne l'arrête pas. Elle ne fonctionne
        que depuis votre main.
      phrasings:
        - utiliser le renfort en éphémère
        - un contresort arrête le renfort ?
        - reinforce depuis le champ de bataille
    concepts: [reinforce]
    cites:
      - rule: cr@2026-08-07:702.77a
        heading: Reinforce
        fingerprint: '1147131578'
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-miracle
    en:
      question: >-
        How does miracle work?
      verdict: >-
        If a card with miracle is your first card drawn this turn, you may reveal it as you draw it, then
        cast it for its miracle cost.
      explanation: >-
        It works on any player's turn, but you must reveal the card as you draw it. You cast it while
        the miracle trigger resolves, even if it is a sorcery, and can't keep the discount for later.
        When you draw several cards, only the first can be a miracle.
      phrasings:
        - can I miracle on my opponent's turn
        - can I wait and pay the miracle cost later in the turn
        - I draw three cards, which one can be a miracle
    fr:
      question: >-
        Comment fonctionne le miracle ?
      verdict: >-
        Si une carte avec le miracle est votre première carte piochée du tour, vous pouvez la révéler
        en la piochant, puis la lancer pour son coût de miracle.
      explanation: >-
        Cela vaut pendant le tour de n'importe quel joueur, mais il faut révéler la carte au moment de
        la pioche. Vous la lancez pendant la résolution de la capacité déclenchée, même si c'est un rituel,
        sans pouvoir garder la réduction pour plus tard. Si vous piochez plusieurs cartes, seule la première
        compte.
      phrasings:
        - faire un miracle pendant le tour adverse
        - attendre pour payer le coût de miracle plus tard dans le tour
        - je pioche trois cartes, laquelle peut être un miracle ?
    concepts: [miracle]
    cites:
      - rule: cr@2026-08-07:702.94a
        heading: Miracle
        fingerprint: a08b736d35
      - rule: cr@2026-08-07:702.94b
        heading: Miracle
        fingerprint: 4161f76dc3
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-learn
    en:
      question: >-
        How does learn work?
      verdict: >-
        When you learn, you may either discard a card to draw one, or reveal a Lesson you own from outside
        the game and take it into your hand.
      explanation: >-
        You never get both, and you may do neither. Your sideboard is outside the game; your library and
        the exile zone are not.
      phrasings:
        - how does learn work
        - do I have to do anything when I learn
        - where do I get the lesson card from
    fr:
      question: >-
        Comment fonctionne « apprendre » ?
      verdict: >-
        Quand vous apprenez, vous pouvez soit vous défausser d'une carte pour en piocher une, soit révéler
        une de vos leçons hors de la partie et la prendre en main.
      explanation: >-
        Vous n'avez jamais les deux, et vous pouvez ne rien faire. Votre réserve est hors de la partie
        ; votre bibliothèque et l'exil ne le sont pas.
      phrasings:
        - apprenez ça fait quoi
        - je suis obligé de faire quelque chose avec learn ?
        - où est-ce que je prends la carte de leçon
    concepts: [learn]
    cites:
      - rule: cr@2026-08-07:701.48a
        heading: Learn
        fingerprint: 327a184814
      - rule: cr@2026-08-07:400.11a
        heading: General
        fingerprint: d636a03601
      - rule: cr@2026-08-07:400.11
        heading: General
        fingerprint: 2347fb2014
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-connive
    en:
      question: >-
        How does connive work?
      verdict: >-
        When a permanent connives, its controller draws a card and then discards one; if the discard was
        a nonland card, the permanent gets a +1/+1 counter.
      explanation: >-
        If the creature has already left, you still draw and discard, with no counter. With connive N,
        you draw N, discard N, and add a counter for each nonland card discarded. If N is 0, it doesn't
        connive at all, and nothing triggers.
      phrasings:
        - what does connives mean
        - creature is killed in response, do I still loot from connive
        - do I get the connive counter if I discard a land
    fr:
      question: >-
        Comment fonctionne « conniver » ?
      verdict: >-
        Quand un permanent connive, son contrôleur pioche une carte puis se défausse d'une carte ; si
        celle-ci est non-terrain, le permanent reçoit un marqueur +1/+1.
      explanation: >-
        Si la créature est déjà partie, vous piochez et vous défaussez quand même, sans marqueur. Avec
        conniver N, vous piochez N cartes, vous défaussez de N cartes et mettez un marqueur par carte
        non-terrain défaussée. Si N vaut 0, elle ne connive pas du tout, et rien ne se déclenche.
      phrasings:
        - elle connive ça veut dire quoi
        - ma créature est tuée en réponse, je pioche quand même avec connive ?
        - j'ai le marqueur de connivence si je défausse un terrain ?
    concepts: [connive]
    cites:
      - rule: cr@2026-08-07:701.50a
        heading: Connive
        fingerprint: 05342fc525
      - rule: cr@2026-08-07:701.50b
        heading: Connive
        fingerprint: cf6a69c294
      - rule: cr@2026-08-07:701.50d
        heading: Connive
        fingerprint: ce2b802f51
      - rule: cr@2026-08-07:701.50e
        heading: Connive
        fingerprint: 2c44146a33
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model
  - id: keyword-recruit
    en:
      question: >-
        How does recruit work?
      verdict: >-
        To recruit, you draw a card and then discard one; if the discard was a nonland card, you create
        a 1/1 white Human Soldier token.
      explanation: >-
        The discard is not optional, and may be any card in your hand, including the one just drawn. Discarding
        a land gives no token. Nobody can act between the steps.
      phrasings:
        - what does recruit mean on a card
        - do I get the soldier if I discard a land to recruit
        - do I have to discard when I recruit
        - can I recruit with an empty hand
    fr:
      question: >-
        Comment fonctionne recruit ?
      verdict: >-
        Pour recruit, vous piochez une carte puis vous défaussez d'une carte ; si celle-ci est non-terrain,
        vous créez un jeton 1/1 blanc Humain et Soldat.
      explanation: >-
        La défausse est obligatoire et peut porter sur n'importe quelle carte de votre main, y compris
        celle que vous venez de piocher. Un terrain défaussé ne donne pas de jeton. Personne ne peut agir
        entre les étapes.
      phrasings:
        - recruit ça veut dire quoi
        - j'ai le soldat si je défausse un terrain avec recruit ?
        - obligé de défausser quand je fais recruit ?
        - recruit avec une main vide
    concepts: [recruit]
    cites:
      - rule: cr@2026-08-07:701.70a
        heading: Recruit
        fingerprint: 297420c728
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
