title:
  en: 'Additional costs: kicker, buyback, bargain…'
  fr: 'Coûts supplémentaires : kick, rappel…'
rulings:
  - id: keyword-buyback
    en:
      question: >-
        How does buyback work?
      verdict: >-
        If you pay the extra buyback cost when casting the spell, it returns to your hand as it resolves
        instead of going to the graveyard.
      explanation: >-
        It has to resolve. If it is countered, or all its targets have become illegal, it goes to the
        graveyard even though you paid.
      phrasings:
        - what does buyback do
        - do I get my buyback spell back if it's countered
        - buyback spell loses its target
    fr:
      question: >-
        Comment fonctionne le rappel ?
      verdict: >-
        Si vous payez en plus le coût de rappel en lançant le sort, il revient dans votre main à sa résolution
        au lieu d'aller au cimetière.
      explanation: >-
        Il faut qu'il se résolve. S'il est contrecarré, ou si toutes ses cibles sont devenues illégales,
        il va au cimetière même si vous avez payé.
      phrasings:
        - le coût de rappel ça fait quoi
        - je récupère mon sort avec rappel s'il est contré ?
        - sort avec buyback qui perd sa cible
    concepts: [buyback]
    cites:
      - rule: cr@2026-08-07:702.27a
        heading: Buyback
        fingerprint: e028f425fb
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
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
      - rule: cr@2026-08-07:702.33a
        heading: Kicker
        fingerprint: aa946b9bfa
      - rule: cr@2026-08-07:702.33d
        heading: Kicker
        fingerprint: 404f794207
      - rule: cr@2026-08-07:702.33c
        heading: Kicker
        fingerprint: 9bc1dcbd22
      - rule: cr@2026-08-07:118.8d
        heading: Costs
        fingerprint: df86e5252d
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
      - rule: cr@2026-08-07:702.42a
        heading: Entwine
        fingerprint: 443a4118c1
      - rule: cr@2026-08-07:702.42b
        heading: Entwine
        fingerprint: f0f6ec2649
      - rule: cr@2026-08-07:700.2a
        heading: General
        fingerprint: a054b51950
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
      - rule: cr@2026-08-07:702.47a
        heading: Splice
        fingerprint: 07bba23e38
      - rule: cr@2026-08-07:702.47b
        heading: Splice
        fingerprint: 9d70599bac
      - rule: cr@2026-08-07:702.47c
        heading: Splice
        fingerprint: 07ec02e809
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-escalate
    en:
      question: >-
        How does escalate work?
      verdict: >-
        You may choose several modes, paying the escalate cost once for each mode after the first.
      explanation: >-
        You choose all the modes as you cast the spell, and can't take the same one twice. Escalate is
        an additional cost, so you owe it even when casting the spell without paying its mana cost.
      phrasings:
        - do I pay escalate if I cast the spell for free
        - can I escalate the same mode twice
        - what do three modes cost with escalate
    fr:
      question: >-
        Comment fonctionne l'intensification ?
      verdict: >-
        Vous pouvez choisir plusieurs modes, en payant le coût d'intensification une fois par mode après
        le premier.
      explanation: >-
        Tous les modes se choisissent au lancement, sans prendre deux fois le même. L'intensification
        est un coût supplémentaire : elle est due même si vous lancez le sort sans payer son coût de mana.
      phrasings:
        - je paie l'intensification si le sort est gratuit ?
        - choisir deux fois le même mode avec escalate
        - combien coûtent trois modes avec l'intensification
    concepts: [escalate]
    cites:
      - rule: cr@2026-08-07:702.120a
        heading: Escalate
        fingerprint: 30ed85e1f4
      - rule: cr@2026-08-07:700.2a
        heading: General
        fingerprint: a054b51950
      - rule: cr@2026-08-07:700.2d
        heading: General
        fingerprint: 6e23d17f7c
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bargain
    en:
      question: >-
        How does bargain work?
      verdict: >-
        As you cast a spell with bargain, you may sacrifice an artifact, an enchantment or a token to
        get its “bargained” bonus.
      explanation: >-
        You sacrifice just one permanent, and any token will do, even a creature token. It is a cost paid
        while casting, so you don't get the permanent back if the spell is countered. A copy of a bargained
        spell is bargained too.
      phrasings:
        - can I bargain with a creature token
        - can I bargain more than once
        - is a copy of a bargained spell bargained
    fr:
      question: >-
        Comment fonctionne bargain ?
      verdict: >-
        En lançant un sort avec bargain, vous pouvez sacrifier un artefact, un enchantement ou un jeton
        pour obtenir son bonus.
      explanation: >-
        Vous ne sacrifiez qu'un permanent, et tout jeton convient, même de créature. C'est un coût payé
        au lancement : vous ne récupérez rien si le sort est contrecarré. La copie d'un sort dont le bargain
        a été payé profite aussi du bonus.
      phrasings:
        - payer bargain avec un jeton de créature
        - payer bargain plusieurs fois
        - la copie d'un sort garde le bonus de bargain ?
    concepts: [bargain]
    cites:
      - rule: cr@2026-08-07:702.166a
        heading: Bargain
        fingerprint: ae9a448d62
      - rule: cr@2026-08-07:702.166b
        heading: Bargain
        fingerprint: e9e7f028d2
      - rule: cr@2026-08-07:702.166c
        heading: Bargain
        fingerprint: 161d183a7b
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-spree
    en:
      question: >-
        How does spree work?
      verdict: >-
        As you cast a spell with spree, choose one or more modes and pay each chosen mode's cost on top
        of the mana cost.
      explanation: >-
        You must pick at least one mode and can't pick the same one twice. The mode costs are additional
        costs: you owe them even when casting the spell without paying its mana cost, and they don't raise
        its mana value.
      phrasings:
        - do I pay for spree modes if the spell is free
        - mana value of a spree spell
        - can I pick the same spree mode twice
    fr:
      question: >-
        Comment fonctionne l'impétuosité ?
      verdict: >-
        En lançant un sort avec l'impétuosité, choisissez un ou plusieurs modes et payez le coût de chacun
        en plus du coût de mana.
      explanation: >-
        Il faut choisir au moins un mode, sans prendre deux fois le même. Les coûts des modes sont des
        coûts supplémentaires : ils sont dus même si vous lancez le sort sans payer son coût de mana,
        et n'augmentent pas sa valeur de mana.
      phrasings:
        - je paie les modes d'impétuosité si le sort est gratuit ?
        - valeur de mana d'un sort spree
        - choisir deux fois le même mode avec l'impétuosité
    concepts: [spree]
    cites:
      - rule: cr@2026-08-07:702.172a
        heading: Spree
        fingerprint: 7de05121a5
      - rule: cr@2026-08-07:700.2d
        heading: General
        fingerprint: 6e23d17f7c
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:118.8d
        heading: Costs
        fingerprint: df86e5252d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-gift
    en:
      question: >-
        How does gift work?
      verdict: >-
        As you cast a spell with gift, you may promise an opponent the listed gift; the card says what
        you get in return.
      explanation: >-
        The promise is made on casting, but the gift comes later: ahead of the other effects of an instant
        or sorcery, or from an enters trigger for a permanent. If the spell is countered, the opponent
        gets nothing. They have no say in it.
      phrasings:
        - does my opponent get the promised gift if the spell is countered
        - can an opponent refuse when I promise a gift
        - when is the promised gift given
    fr:
      question: >-
        Comment fonctionne le mot-clé « faites cadeau » ?
      verdict: >-
        En lançant un sort avec « faites cadeau », vous pouvez promettre à un adversaire le cadeau indiqué
        ; la carte dit ce que vous obtenez en échange.
      explanation: >-
        La promesse se fait au lancement, mais le cadeau vient plus tard : avant les autres effets d'un
        éphémère ou d'un rituel, ou par une capacité d'arrivée pour un permanent. Si le sort est contrecarré,
        l'adversaire ne reçoit rien. Il n'a pas son mot à dire.
      phrasings:
        - l'adversaire a le cadeau promis si le sort est contré ?
        - il peut refuser quand je promets un cadeau ?
        - quand est donné le gift
    concepts: [gift]
    cites:
      - rule: cr@2026-08-07:702.174a
        heading: Gift
        fingerprint: e313052296
      - rule: cr@2026-08-07:702.174b
        heading: Gift
        fingerprint: e6094defcf
      - rule: cr@2026-08-07:702.174j
        heading: Gift
        fingerprint: 18d904fa85
      - rule: cr@2026-08-07:702.174k
        heading: Gift
        fingerprint: 1726309be6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-tiered
    en:
      question: >-
        How does tiered work?
      verdict: >-
        As you cast a spell with tiered, choose exactly one mode and pay that mode's cost on top of the
        mana cost.
      explanation: >-
        A higher tier doesn't include the lower ones. The mode's cost is an additional cost: you owe it
        even when casting the spell without paying its mana cost, and it doesn't raise the mana value.
      phrasings:
        - can I choose several modes of a tiered spell
        - do I pay the tiered cost if the spell is free
        - mana value of a tiered spell
    fr:
      question: >-
        Comment fonctionne tiered ?
      verdict: >-
        En lançant un sort avec tiered, choisissez un seul mode et payez le coût de ce mode en plus du
        coût de mana.
      explanation: >-
        Un palier supérieur n'inclut pas les précédents. Le coût du mode est un coût supplémentaire :
        il est dû même si vous lancez le sort sans payer son coût de mana, et n'augmente pas la valeur
        de mana.
      phrasings:
        - choisir plusieurs modes d'un sort tiered
        - je paie le coût tiered si le sort est gratuit ?
        - valeur de mana d'un sort tiered
    concepts: [tiered]
    cites:
      - rule: cr@2026-08-07:702.183a
        heading: Tiered
        fingerprint: ce5d344310
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:118.8d
        heading: Costs
        fingerprint: df86e5252d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-behold
    en:
      question: >-
        How does behold work?
      verdict: >-
        To behold, you either reveal a card of the stated kind from your hand or choose a permanent of
        that kind that you control.
      explanation: >-
        Beholding does not itself tap or spend anything. “If a Dragon was beheld” looks back to the moment
        you did it, so it stays true even if that permanent has since left or stopped being a Dragon.
      phrasings:
        - what does behold a dragon mean
        - opponent kills the dragon I beheld in response, do I keep the bonus
        - can I behold a creature that is already on the battlefield
    fr:
      question: >-
        Comment fonctionne « contempler » ?
      verdict: >-
        Pour contempler, vous révélez de votre main une carte du genre demandé, ou vous choisissez un
        permanent de ce genre que vous contrôlez.
      explanation: >-
        Contempler n'engage et ne dépense rien en soi. La condition « si un dragon a été contemplé » regarde
        le moment où vous l'avez fait : elle reste vraie même si ce permanent est parti ou n'est plus
        un dragon.
      phrasings:
        - contemplez un dragon ça veut dire quoi
        - il tue en réponse le dragon que j'ai contemplé, je garde le bonus ?
        - peut-on contempler une créature déjà en jeu
    concepts: [behold]
    cites:
      - rule: cr@2026-08-07:701.4a
        heading: Behold
        fingerprint: d147a0ef39
      - rule: cr@2026-08-07:701.4b
        heading: Behold
        fingerprint: 81a795c4cf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-collect-evidence
    en:
      question: >-
        How does collect evidence work?
      verdict: >-
        To collect evidence N, you exile cards from your graveyard whose mana values add up to N or more.
      explanation: >-
        N is a total of mana values, not a number of cards, and you may go over it. If your graveyard
        cannot reach N, you cannot collect evidence at all. Lands with no mana cost count as 0, and so
        does X.
      phrasings:
        - what does collect evidence 6 mean
        - is collect evidence six cards or six mana value
        - can I exile more than needed to collect evidence
    fr:
      question: >-
        Comment fonctionne « collect evidence » ?
      verdict: >-
        Avec collect evidence N, vous exilez de votre cimetière des cartes dont les valeurs de mana totalisent
        N ou plus.
      explanation: >-
        N est un total de valeurs de mana, pas un nombre de cartes, et vous pouvez le dépasser. Si votre
        cimetière n'atteint pas N, l'action est impossible. Les terrains sans coût de mana comptent pour
        0, tout comme X.
      phrasings:
        - collect evidence 6 ça veut dire quoi
        - collect evidence c'est six cartes ou six de valeur de mana
        - je peux exiler plus que nécessaire pour rassembler des preuves ?
    concepts: [collect-evidence]
    cites:
      - rule: cr@2026-08-07:701.59a
        heading: Collect Evidence
        fingerprint: 62768d91b7
      - rule: cr@2026-08-07:701.59b
        heading: Collect Evidence
        fingerprint: 0abcfb5bf5
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
      - rule: cr@2026-08-07:202.3e
        heading: Mana Cost and Color
        fingerprint: 366f8a3e6d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-forage
    en:
      question: >-
        How does forage work?
      verdict: >-
        To forage, you either sacrifice a Food or exile three cards from your graveyard.
      explanation: >-
        You must do one of the two in full: with no Food and fewer than three cards, you cannot choose
        to forage. A Food sacrificed this way gives no life, as you are not activating its ability.
      phrasings:
        - what does forage mean
        - can I forage with only two cards in my graveyard
        - do I gain 3 life from the food when I forage
    fr:
      question: >-
        Comment fonctionne « fourrager » ?
      verdict: >-
        Pour fourrager, vous sacrifiez une nourriture, ou vous exilez trois cartes de votre cimetière.
      explanation: >-
        Il faut faire l'un des deux en entier : sans nourriture et avec moins de trois cartes, vous ne
        pouvez pas choisir de fourrager. Une nourriture sacrifiée ainsi ne rapporte pas de points de vie,
        puisque vous n'activez pas sa capacité.
      phrasings:
        - fourragez ça veut dire quoi
        - je peux fourrager avec seulement deux cartes au cimetière ?
        - je gagne les 3 pv de la nourriture en fourrageant ?
    concepts: [forage]
    cites:
      - rule: cr@2026-08-07:701.61a
        heading: Forage
        fingerprint: f0ee5310e6
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:111.10b
        heading: Tokens
        fingerprint: c13ca71546
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: keyword-teamwork
    en:
      question: >-
        How does teamwork work?
      verdict: >-
        As you cast a spell with teamwork N, you may also tap creatures you control with total power N
        or more, to get the extra effect that the card describes.
      explanation: >-
        It is an optional additional cost: the mana is still owed in full. The creatures must be untapped,
        but may be summoning sick. Targets that only the teamwork part needs are chosen only if you use
        it.
      example: >-
        Tap Grizzly Bears as you cast We Say Thee Nay!, and the opponent must pay {4} rather than {2}.
      phrasings:
        - what does teamwork 3 mean
        - can summoning sick creatures pay for teamwork
        - does teamwork make the spell cheaper like convoke
        - do I have to tap creatures for teamwork
        - can one big creature pay teamwork alone
    fr:
      question: >-
        Comment fonctionne teamwork ?
      verdict: >-
        En lançant un sort avec teamwork N, vous pouvez engager en plus des créatures que vous contrôlez,
        de force totale N ou plus, pour obtenir l'effet que la carte prévoit.
      explanation: >-
        C'est un coût supplémentaire facultatif : le mana reste dû en entier. Les créatures doivent être
        dégagées, mais peuvent avoir le mal d'invocation. Les cibles propres à la partie teamwork ne sont
        choisies que si vous l'utilisez.
      example: >-
        Engagez les Grizzlis en lançant We Say Thee Nay!, et l'adversaire doit payer {4} au lieu de {2}.
      phrasings:
        - teamwork 3 ça veut dire quoi
        - payer teamwork avec une créature qui a le mal d'invocation
        - teamwork réduit le coût comme la convocation ?
        - je suis obligé d'engager des créas pour teamwork ?
        - une seule grosse créature suffit pour teamwork ?
    concepts: [teamwork]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: We Say Thee Nay!
        fingerprint: 97c6b04c56
    cites:
      - rule: cr@2026-08-07:702.194a
        heading: Teamwork
        fingerprint: ce28d23cc8
      - rule: cr@2026-08-07:702.194b
        heading: Teamwork
        fingerprint: adf7e56841
      - rule: cr@2026-08-07:702.194c
        heading: Teamwork
        fingerprint: b5711d16a1
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
