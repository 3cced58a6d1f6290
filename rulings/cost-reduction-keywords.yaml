title:
  en: 'Paying less: convoke, delve, affinity…'
  fr: 'Payer moins : convocation, fouille, affinité…'
rulings:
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
      - rule: cr@2026-08-07:702.41a
        heading: Affinity
        fingerprint: 554df6fcd0
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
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
      - rule: cr@2026-08-07:702.48a
        heading: Offering
        fingerprint: 0afd01272f
      - rule: cr@2026-08-07:702.48c
        heading: Offering
        fingerprint: 4bd1de4060
      - rule: cr@2026-08-07:702.48b
        heading: Offering
        fingerprint: a815a40eae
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
      - rule: cr@2026-08-07:702.51a
        heading: Convoke
        fingerprint: 437c3e62d5
      - rule: cr@2026-08-07:702.51b
        heading: Convoke
        fingerprint: 3d87229921
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-delve
    en:
      question: >-
        How does delve work?
      verdict: >-
        As you cast a spell with delve, each card you exile from your graveyard pays for one generic mana
        of its total cost.
      explanation: >-
        Delve is a way of paying, not a discount: the spell's mana value doesn't change. It can't pay
        colored mana, and you can't exile more cards than there is generic mana to pay. It works with
        an alternative cost and can pay for generic cost increases.
      example: >-
        You exile seven cards and pay {U} for Treasure Cruise. Its mana value is still 8.
      phrasings:
        - does delve lower the mana value
        - can I delve away more cards than the cost
        - can delve pay for a tax or colored mana
    fr:
      question: >-
        Comment fonctionne la fouille ?
      verdict: >-
        Quand vous lancez un sort avec la fouille, chaque carte que vous exilez de votre cimetière paie
        un mana générique de son coût total.
      explanation: >-
        La fouille est un moyen de paiement, pas une réduction : la valeur de mana du sort ne change pas.
        Elle ne paie pas le mana coloré, et vous ne pouvez pas exiler plus de cartes qu'il n'y a de mana
        générique à payer. Elle se combine avec un coût alternatif et peut payer les surcoûts génériques.
      example: >-
        Vous exilez sept cartes et payez {U} pour Fortune des mers. Sa valeur de mana reste 8.
      phrasings:
        - le delve baisse la valeur de mana ?
        - exiler plus de cartes que le coût avec la fouille
        - payer une taxe ou du mana coloré avec la fouille
    concepts: [delve]
    cards:
      - name: Treasure Cruise
        fr: Fortune des mers
        fingerprint: 337aa82ec9
    cites:
      - rule: cr@2026-08-07:702.66a
        heading: Delve
        fingerprint: ed14925548
      - rule: cr@2026-08-07:702.66b
        heading: Delve
        fingerprint: e401ae7a72
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-undaunted
    en:
      question: >-
        How does undaunted work?
      verdict: >-
        A spell with undaunted costs one generic mana less for each of your opponents.
      explanation: >-
        Only opponents still in the game count, at the time the total cost is worked out. The reduction
        never removes colored mana.
      phrasings:
        - do eliminated players count for undaunted
        - undaunted discount in a two-player game
        - can undaunted reduce colored mana
    fr:
      question: >-
        Comment fonctionne la témérité ?
      verdict: >-
        Un sort avec la témérité coûte un mana générique de moins pour chacun de vos adversaires.
      explanation: >-
        Seuls comptent les adversaires encore dans la partie au moment où le coût total est calculé. La
        réduction ne retire jamais de mana coloré.
      phrasings:
        - les joueurs éliminés comptent pour la témérité ?
        - réduction d'undaunted en duel
        - la témérité réduit le mana coloré ?
    concepts: [undaunted]
    cites:
      - rule: cr@2026-08-07:702.125a
        heading: Undaunted
        fingerprint: 3e6f51b6fe
      - rule: cr@2026-08-07:702.125b
        heading: Undaunted
        fingerprint: 09b252cd7f
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-improvise
    en:
      question: >-
        How does improvise work?
      verdict: >-
        As you cast a spell with improvise, each untapped artifact of yours that you tap pays for one
        generic mana of its total cost.
      explanation: >-
        An artifact can't be tapped both for mana and for improvise. Improvise pays only generic mana,
        after the total cost is set, and isn't an alternative cost. An artifact creature that has just
        arrived can be tapped for it.
      phrasings:
        - can I tap a mana rock for mana and for improvise
        - can improvise pay colored mana
        - can a summoning sick artifact creature improvise
    fr:
      question: >-
        Comment fonctionne l'improvisation ?
      verdict: >-
        Quand vous lancez un sort avec l'improvisation, chacun de vos artefacts dégagés que vous engagez
        paie un mana générique de son coût total.
      explanation: >-
        Un artefact ne peut pas être engagé à la fois pour du mana et pour l'improvisation. Elle ne paie
        que du mana générique, une fois le coût total fixé, et n'est pas un coût alternatif. Une créature-artefact
        qui vient d'arriver peut être engagée ainsi.
      phrasings:
        - engager un caillou pour du mana et pour l'improvisation
        - improvise paie le mana coloré ?
        - improvisation avec une créature-artefact qui a le mal d'invocation
    concepts: [improvise]
    cites:
      - rule: cr@2026-08-07:702.126a
        heading: Improvise
        fingerprint: 0fece0c328
      - rule: cr@2026-08-07:702.126b
        heading: Improvise
        fingerprint: 8429c68269
      - rule: cr@2026-08-07:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-assist
    en:
      question: >-
        How does assist work?
      verdict: >-
        As you cast a spell with assist, one other player you choose may pay any part of the generic mana
        in its cost.
      explanation: >-
        You must pay the colored mana yourself. The helper can be any other player, even an opponent,
        and is free to pay nothing. It remains your spell.
      phrasings:
        - can another player pay the colored mana with assist
        - can two players assist one spell
        - can an opponent assist my spell
    fr:
      question: >-
        Comment fonctionne assist ?
      verdict: >-
        Quand vous lancez un sort avec assist, un autre joueur de votre choix peut payer tout ou partie
        du mana générique de son coût.
      explanation: >-
        Vous devez payer vous-même le mana coloré. Ce joueur peut être n'importe qui d'autre, même un
        adversaire, et il est libre de ne rien payer. Le sort reste le vôtre.
      phrasings:
        - un autre joueur peut payer le mana coloré avec assist ?
        - deux joueurs peuvent aider pour assist ?
        - un adversaire peut payer mon sort avec assist ?
    concepts: [assist]
    cites:
      - rule: cr@2026-08-07:702.132a
        heading: Assist
        fingerprint: 202e00df96
      - rule: cr@2026-08-07:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-waterbend
    en:
      question: >-
        How does waterbend work?
      verdict: >-
        To waterbend, you pay the stated cost, and each untapped artifact or creature of yours that you
        tap for it covers one generic mana.
      explanation: >-
        Tapping helps only with the waterbend cost, not with the rest of the spell's cost. Summoning-sick
        creatures can help, as no {T} ability is being activated.
      phrasings:
        - what does waterbend 4 mean
        - can waterbend pay for the rest of the spell too
        - can I tap summoning sick creatures to waterbend
    fr:
      question: >-
        Comment fonctionne « maîtriser l'Eau » ?
      verdict: >-
        Pour maîtriser l'Eau, vous payez le coût indiqué ; chacun de vos artefacts ou créatures dégagés
        que vous engagez pour cela couvre un mana générique.
      explanation: >-
        Engager ainsi n'aide que pour le coût de maîtrise de l'Eau, pas pour le reste du coût du sort.
        Les créatures qui ont le mal d'invocation peuvent servir, puisqu'aucune capacité avec {T} n'est
        activée.
      phrasings:
        - maîtrisez l'eau 4 ça veut dire quoi
        - waterbend peut payer aussi le reste du sort ?
        - engager une créature qui vient d'arriver pour maîtriser l'eau
    concepts: [waterbend]
    cites:
      - rule: cr@2026-08-07:701.67a
        heading: Waterbend
        fingerprint: 111b67a62b
      - rule: cr@2026-08-07:701.67b
        heading: Waterbend
        fingerprint: 3dac00fc8a
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
