title:
  en: Mutate
  fr: Mutation
rulings:
  - id: keyword-mutate
    en:
      question: >-
        How does mutate work?
      verdict: >-
        A spell cast for its mutate cost merges with target non-Human creature you own: they form one
        creature, the top card with the abilities of all.
      explanation: >-
        You put the card on top or underneath. It doesn't enter the battlefield, so enters abilities don't
        trigger. If the target has become illegal, the spell doesn't fizzle: it enters as an ordinary
        creature.
      phrasings:
        - target is killed in response to mutate
        - does mutating trigger ETB abilities
        - which power and toughness does a mutated creature have
    fr:
      question: >-
        Comment fonctionne la mutation ?
      verdict: >-
        Un sort lancé pour son coût de mutation fusionne avec une créature non-Humain ciblée que vous
        possédez : une seule créature, la carte du dessus avec les capacités de toutes.
      explanation: >-
        La cible doit avoir le même propriétaire que le sort, et vous placez la carte dessus ou dessous
        pour former une seule créature. Elle n'arrive pas sur le champ de bataille : les capacités d'arrivée
        ne se déclenchent pas. Si la cible est devenue illégale, le sort se résout quand même et arrive
        comme une créature ordinaire.
      phrasings:
        - la cible est tuée en réponse à la mutation
        - muter déclenche les ETB ?
        - force et endurance d'une créature après mutate
    concepts: [mutate]
    cites:
      - rule: cr@2026-08-07:702.140a
        heading: Mutate
        fingerprint: d63f4138da
      - rule: cr@2026-08-07:702.140c
        heading: Mutate
        fingerprint: 1f1da7154f
      - rule: cr@2026-08-07:702.140e
        heading: Mutate
        fingerprint: 5036ef51c0
      - rule: cr@2026-08-07:702.140b
        heading: Mutate
        fingerprint: 673081936d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mutated-pile-leaves-together
    en:
      question: >-
        My mutated creature dies, is exiled or is bounced. What happens to the cards in the pile?
      verdict: >-
        When a mutated creature dies, is exiled or is bounced, all its cards go to that zone, but only
        one creature has left the battlefield.
      explanation: >-
        The pile is a single permanent, so an ability that watches creatures die triggers once for it.
      phrasings:
        - removal kills the whole mutate stack?
        - only the top card dies
        - how many death triggers for a mutate pile
        - bounce a merged creature
    fr:
      question: >-
        Ma créature mutée meurt, est exilée ou renvoyée en main. Que deviennent les cartes qui la composent
        ?
      verdict: >-
        Quand une créature mutée meurt, est exilée ou renvoyée en main, toutes ses cartes vont dans cette
        zone, mais une seule créature a quitté le champ de bataille.
      explanation: >-
        L'ensemble est un seul permanent : une capacité qui guette la mort des créatures se déclenche
        une fois pour lui.
      phrasings:
        - un removal tue tout le tas mutate ?
        - seule la carte du dessus meurt
        - combien de triggers de mort pour une mutation
        - bounce d'une créature fusionnée
    concepts: [mutate, dies|leaves-battlefield|bounce|exile|destroy]
    cites:
      - rule: cr@2026-08-07:730.3
        heading: Merging with Permanents
        fingerprint: be829dcff1
      - rule: cr@2026-08-07:730.2a
        heading: Merging with Permanents
        fingerprint: f31aa0e170
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mutating-is-not-entering
    en:
      question: >-
        I mutate onto a creature. Is it summoning sick, and do enters abilities trigger?
      verdict: >-
        Mutating onto a creature is not entering, so no enters ability triggers. The mutated creature
        can attack if the original creature could.
      explanation: >-
        It is still the same permanent, whichever card is on top, and effects that applied to it carry
        on.
      phrasings:
        - attack the turn I mutate
        - ETB from a mutate card
        - mutate on top gives summoning sickness?
        - does a pump stay after mutating
    fr:
      question: >-
        Je fais muter une créature. A-t-elle le mal d'invocation, et des capacités d'arrivée se déclenchent-elles
        ?
      verdict: >-
        Faire muter une créature n'est pas une arrivée : aucune capacité d'arrivée ne se déclenche. La
        créature mutée peut attaquer si celle d'origine le pouvait.
      explanation: >-
        C'est toujours le même permanent, quelle que soit la carte du dessus, et les effets qui le touchaient
        continuent.
      phrasings:
        - attaquer le tour de la mutation
        - ETB d'une carte mutate
        - muter par-dessus donne le mal d'invoc ?
        - un boost reste après la mutation
    concepts: [mutate, summoning-sickness|enters-trigger|attack]
    cites:
      - rule: cr@2026-08-07:730.2c
        heading: Merging with Permanents
        fingerprint: a18fce8499
      - rule: cr@2026-08-07:702.140c
        heading: Mutate
        fingerprint: 1f1da7154f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
