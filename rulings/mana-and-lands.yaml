title:
  en: Mana and lands
  fr: Le mana et les terrains
rulings:
  - id: unspent-mana-empties
    en:
      question: >-
        How long does unspent mana last, and does losing it hurt me?
      verdict: >-
        Unspent mana lasts until the current step or phase ends, then disappears at no cost in life.
      explanation: >-
        Mana stays while spells resolve within one step or main phase. It does not carry from upkeep to
        draw, from a main phase into combat or from one combat step to the next, unless an effect says
        so.
      example: >-
        You cast Dark Ritual in your first main phase. You can spend the mana on several spells in that
        phase, but not during combat.
      phrasings:
        - can I float mana into combat
        - does mana burn still exist
        - when does my mana pool empty
        - can I keep leftover mana for next turn
    fr:
      question: >-
        Combien de temps dure le mana non dépensé, et sa perte me fait-elle du mal ?
      verdict: >-
        Le mana non dépensé dure jusqu'à la fin de l'étape ou de la phase en cours, puis disparaît sans
        coûter de points de vie.
      explanation: >-
        Le mana reste pendant que des sorts se résolvent dans une même étape ou phase principale. Il ne
        passe pas de l'entretien à la pioche, d'une phase principale au combat ni d'une étape de combat
        à la suivante, sauf si un effet le dit.
      example: >-
        Vous lancez Messe noire à votre première phase principale. Vous pouvez dépenser ce mana pour plusieurs
        sorts dans cette phase, mais pas pendant le combat.
      phrasings:
        - puis-je garder du mana flottant pour le combat
        - la brûlure de mana existe-t-elle encore
        - quand ma réserve de mana se vide-t-elle
        - garder le mana en trop pour le tour suivant
    concepts: [mana-pool]
    cards:
      - name: Dark Ritual
        fr: Messe noire
        fingerprint: 3f2c2c9372
    cites:
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-08-07:500.5
        heading: General
        fingerprint: 02fcfd85bf
      - rule: cr@2026-08-07:505.2
        heading: Main Phase
        fingerprint: 294426e42d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mana-ability-no-response
    en:
      question: >-
        Can I respond to a mana ability, or counter it?
      verdict: >-
        A mana ability can't be responded to or countered: it does not use the stack, and the mana is
        added immediately.
      explanation: >-
        That holds for lands, creatures and artifacts alike, even with a side effect such as damage, and
        it can be activated in the middle of casting a spell. But an activated ability that also draws,
        mills or otherwise moves a card to or from a library is not a mana ability.
      example: >-
        You cannot use Stifle on the ability of Llanowar Elves, nor kill them with Shock before the mana
        is added.
      phrasings:
        - kill the dork in response to tapping for mana
        - does tapping a land use the stack
        - can I stifle a mana rock
        - respond to a Treasure being cracked
    fr:
      question: >-
        Puis-je répondre à une capacité de mana, ou la contrecarrer ?
      verdict: >-
        On ne peut ni répondre à une capacité de mana ni la contrecarrer : elle n'utilise pas la pile,
        et le mana est ajouté immédiatement.
      explanation: >-
        C'est vrai pour les terrains comme pour les créatures et les artefacts, même avec un effet secondaire
        tel que des blessures, et elle peut être activée en plein lancement d'un sort. Mais une capacité
        activée qui fait aussi piocher, meuler ou déplace autrement une carte depuis ou vers une bibliothèque
        n'est pas une capacité de mana.
      example: >-
        Vous ne pouvez pas utiliser Asphyxie sur la capacité des Elfes de Llanowar, ni les tuer avec Choc
        avant que le mana soit ajouté.
      phrasings:
        - tuer l'elfe en réponse quand il s'engage pour du mana
        - engager un terrain utilise-t-il la pile
        - puis-je stifle un caillou à mana
        - répondre au sacrifice d'un Trésor
    concepts: [mana-ability, respond|counter-spell|stack]
    twins: [targeted-mana-is-not-mana-ability, library-mana-is-not-mana-ability]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Stifle
        fr: Asphyxie
        fingerprint: 387a3b3d2d
    cites:
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
      - rule: cr@2026-08-07:405.6c
        heading: Stack
        fingerprint: 6a7846ebbc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: targeted-mana-is-not-mana-ability
    en:
      question: >-
        Is every ability that gives me mana a mana ability?
      verdict: >-
        An ability that adds mana uses the stack if it targets, is a loyalty ability, is activated and
        moves a library card, or triggers on something other than making mana.
      explanation: >-
        Those are not mana abilities: players can respond, and you cannot use them in the middle of paying
        for a spell. Moving a card to or from a library counts whether it is the cost or the effect. A
        spell that adds mana is never a mana ability, nor is an ability that only fetches a land.
      example: >-
        The first ability of Deathrite Shaman targets, so it uses the stack. So do the trigger of Lotus
        Cobra and the ability of Evolving Wilds.
      phrasings:
        - what counts as a mana ability
        - is a planeswalker's add mana a mana ability
        - is cracking a fetchland a mana ability
        - ability that targets and adds mana, can they respond
    fr:
      question: >-
        Toute capacité qui me donne du mana est-elle une capacité de mana ?
      verdict: >-
        Une capacité qui ajoute du mana utilise la pile si elle cible, est de loyauté, s'active et déplace
        une carte de bibliothèque, ou se déclenche sur autre chose que du mana produit.
      explanation: >-
        Ce ne sont pas des capacités de mana : les joueurs peuvent y répondre, et vous ne pouvez pas les
        utiliser en plein paiement d'un sort. Déplacer une carte depuis ou vers une bibliothèque compte,
        que ce soit le coût ou l'effet. Un sort qui ajoute du mana n'est jamais une capacité de mana,
        pas plus qu'une capacité qui ne fait que chercher un terrain.
      example: >-
        La première capacité du Shamane ritemort cible : elle utilise donc la pile. Celles du Cobra de
        lotus et des Étendues sauvages en évolution aussi.
      phrasings:
        - qu'est-ce qu'une capacité de mana
        - le ajoutez du mana d'un planeswalker est-il une capacité de mana
        - craquer un fetch est-ce une capacité de mana
        - capacité qui cible et ajoute du mana, peut-on répondre
    concepts: [mana-ability, target|loyalty-ability|triggered-ability|search-library]
    twins: [mana-ability-no-response]
    cards:
      - name: Deathrite Shaman
        fr: Shamane ritemort
        fingerprint: 96dcf4dd5e
      - name: Lotus Cobra
        fr: Cobra de lotus
        fingerprint: 6f39443a3b
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
    cites:
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:605.5a
        heading: Mana Abilities
        fingerprint: ee055f12b2
      - rule: cr@2026-08-07:605.1b
        heading: Mana Abilities
        fingerprint: abfd667dc8
      - rule: cr@2026-08-07:605.5b
        heading: Mana Abilities
        fingerprint: 71da00c4fc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: tap-for-mana-in-response
    en:
      question: >-
        My land is about to be destroyed, bounced or tapped. Can I tap it for mana in response?
      verdict: >-
        You can tap a land for mana in response to what would destroy, bounce or tap it; the mana stays
        in your pool, but only until the step or phase ends.
      explanation: >-
        You can activate a mana ability whenever you have priority, without having anything to spend it
        on. The spell aimed at your land still resolves.
      example: >-
        Boomerang targets your land: you tap it first and can spend the mana later in that phase. If Icy
        Manipulator targets it in your upkeep, the mana is lost before your main phase.
      phrasings:
        - float mana in response to land destruction
        - they tap my land in my upkeep, can I use the mana
        - do I lose the mana if the land is destroyed
        - get mana before my land gets bounced
    fr:
      question: >-
        Mon terrain va être détruit, renvoyé ou engagé. Puis-je l'engager pour du mana en réponse ?
      verdict: >-
        Vous pouvez engager un terrain pour du mana en réponse à ce qui va le détruire, le renvoyer ou
        l'engager ; le mana ne reste en réserve que jusqu'à la fin de l'étape ou de la phase.
      explanation: >-
        Vous pouvez activer une capacité de mana dès que vous avez la priorité, sans avoir de quoi le
        dépenser. Le sort qui vise votre terrain se résout quand même.
      example: >-
        Boomerang cible votre terrain : vous l'engagez d'abord et pouvez dépenser le mana plus tard dans
        cette phase. Si le Manipulateur glacial le cible à votre entretien, le mana est perdu avant votre
        phase principale.
      phrasings:
        - faire flotter du mana en réponse à un casse-terrain
        - il engage mon terrain à mon entretien, je peux utiliser le mana ?
        - je perds le mana si le terrain est détruit ?
        - prendre le mana avant que mon land soit bounce
    concepts: [land, respond, mana|mana-pool]
    cards:
      - name: Boomerang
        fr: Boomerang
        fingerprint: bbbf2bf9b2
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
    cites:
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: colorless-versus-generic
    en:
      question: >-
        Can I pay a {C} cost with colored mana, or with “one mana of any color”?
      verdict: >-
        A {C} cost needs colorless mana, so colored mana or “one mana of any color” can't pay it; a generic
        cost such as {2} takes any mana.
      explanation: >-
        A number in a cost is generic and accepts colored or colorless mana. The {C} symbol accepts only
        colorless mana, which a source of “any color” cannot make.
      example: >-
        Sol Ring can pay the {C} of Thought-Knot Seer. Birds of Paradise can help only with the {3}.
      phrasings:
        - difference between colorless and generic mana
        - what pays for the diamond symbol
        - can any color make colorless
        - can a Forest pay for the Eldrazi symbol
    fr:
      question: >-
        Puis-je payer un coût {C} avec du mana coloré, ou avec « un mana de la couleur de votre choix
        » ?
      verdict: >-
        Un coût {C} demande du mana incolore : ni le mana coloré ni « un mana de la couleur de votre choix
        » ne le paient. Un coût générique comme {2} accepte tout mana.
      explanation: >-
        Un nombre dans un coût est générique et accepte le mana coloré ou incolore. Le symbole {C} n'accepte
        que du mana incolore, qu'une source de « n'importe quelle couleur » ne peut pas produire.
      example: >-
        L'Anneau solaire peut payer le {C} du Voyant ligatureur de pensées. Les Oiseaux de paradis ne
        peuvent aider que pour le {3}.
      phrasings:
        - différence entre mana incolore et générique
        - avec quoi payer le symbole losange
        - n'importe quelle couleur permet-il de faire de l'incolore
        - une Forêt peut-elle payer le symbole Eldrazi
    concepts: [colorless, mana|cost]
    cards:
      - name: Thought-Knot Seer
        fr: Voyant ligatureur de pensées
        fingerprint: 544bc869f0
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Birds of Paradise
        fr: Oiseaux de paradis
        fingerprint: dd92ad2fdb
    cites:
      - rule: cr@2026-08-07:107.4c
        heading: Numbers and Symbols
        fingerprint: 32c76f2d10
      - rule: cr@2026-08-07:107.4b
        heading: Numbers and Symbols
        fingerprint: 95ae7fc5ee
      - rule: cr@2026-08-07:106.1a
        heading: Mana
        fingerprint: e3f48f8a42
      - rule: cr@2026-08-07:106.1b
        heading: Mana
        fingerprint: 8a91f1b56d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: hybrid-mana-both-colors
    en:
      question: >-
        How do I pay hybrid mana, and does my choice change the card's color or mana value?
      verdict: >-
        You pay either half of each hybrid mana symbol; the card is all of those colors, with the same
        mana value, however you pay.
      explanation: >-
        Each symbol is chosen separately. For mana value, a hybrid symbol counts as its larger half.
      example: >-
        Kitchen Finks paid with only green mana is still green and white. Spectral Procession has mana
        value 6 even when cast for {W}{W}{W}.
      phrasings:
        - is a hybrid card both colors
        - do I need both colors for a split mana symbol
        - CMC of two-or-white symbols
        - paid only green for a green-white hybrid, is it white
    fr:
      question: >-
        Comment payer le mana hybride, et mon choix change-t-il la couleur ou la valeur de mana de la
        carte ?
      verdict: >-
        Vous payez l'une ou l'autre moitié de chaque symbole de mana hybride ; la carte garde toutes ces
        couleurs et sa valeur de mana, quel que soit le paiement.
      explanation: >-
        Le choix se fait symbole par symbole. Pour la valeur de mana, un symbole hybride compte pour sa
        plus grande moitié.
      example: >-
        Des Fourbes de cuisine payés uniquement en vert restent verts et blancs. Procession spectrale
        a une valeur de mana de 6 même lancée pour {W}{W}{W}.
      phrasings:
        - une carte hybride est-elle des deux couleurs
        - faut-il les deux couleurs pour un symbole coupé en deux
        - CCM des symboles deux ou blanc
        - payée seulement en vert, ma carte hybride est-elle blanche
    concepts: [hybrid-mana]
    cards:
      - name: Kitchen Finks
        fr: Fourbes de cuisine
        fingerprint: 5ef347b8f9
      - name: Spectral Procession
        fr: Procession spectrale
        fingerprint: b1de2014bd
    cites:
      - rule: cr@2026-08-07:107.4e
        heading: Numbers and Symbols
        fingerprint: b6e73e6494
      - rule: cr@2026-08-07:202.3f
        heading: Mana Cost and Color
        fingerprint: 7ef877fdfd
      - rule: cr@2026-08-07:202.2d
        heading: Mana Cost and Color
        fingerprint: 5d0ab7501a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: phyrexian-mana-paid-with-life
    en:
      question: >-
        I pay life for Phyrexian mana symbols. Does the spell keep its color and mana value?
      verdict: >-
        A Phyrexian mana symbol costs one mana of its color or 2 life, and counts as colored and as 1
        toward mana value either way.
      explanation: >-
        You need no source of that color if you pay life, but you must have enough life. Mana of another
        color cannot pay for the symbol.
      example: >-
        Dismember cast for {1} and 4 life is still a black spell with mana value 3.
      phrasings:
        - how does Phyrexian mana work
        - is the spell colorless if I pay 2 life
        - CMC when paying life instead of mana
        - can I cast a Phyrexian spell without that color of land
    fr:
      question: >-
        Je paie des points de vie pour des symboles de mana phyrexian. Le sort garde-t-il sa couleur et
        sa valeur de mana ?
      verdict: >-
        Un symbole de mana phyrexian coûte un mana de sa couleur ou 2 points de vie ; dans les deux cas,
        il reste coloré et compte pour 1 dans la valeur de mana.
      explanation: >-
        Aucune source de cette couleur n'est nécessaire si vous payez en points de vie, mais il faut en
        avoir assez. Du mana d'une autre couleur ne peut pas payer le symbole.
      example: >-
        Une Dislocation lancée pour {1} et 4 points de vie reste un sort noir de valeur de mana 3.
      phrasings:
        - comment marche le mana phyrexian
        - le sort est-il incolore si je paie 2 PV
        - CCM en payant des points de vie au lieu du mana
        - lancer un sort phyrexian sans terrain de cette couleur
    concepts: [phyrexian-mana]
    cards:
      - name: Dismember
        fr: Dislocation
        fingerprint: b16b79c144
    cites:
      - rule: cr@2026-08-07:107.4f
        heading: Numbers and Symbols
        fingerprint: 29ca2f55c2
      - rule: cr@2026-08-07:202.3g
        heading: Mana Cost and Color
        fingerprint: ae0b7a1795
      - rule: cr@2026-08-07:202.2d
        heading: Mana Cost and Color
        fingerprint: 5d0ab7501a
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: restricted-mana-spells-only
    en:
      question: >-
        My mana can be spent only to cast a certain kind of spell. Can it pay for abilities, or for that
        spell's additional costs?
      verdict: >-
        Mana usable only to cast a certain kind of spell can pay any part of such a spell's total cost,
        additional costs included, but not for activating an ability.
      explanation: >-
        Additional costs and taxes are part of what you pay to cast the spell. Activating an ability is
        not casting a spell, even when the ability is on a card of the right type.
      example: >-
        Mana from Ancient Ziggurat can help cast Shivan Dragon, but cannot pay for its {R} ability.
      phrasings:
        - creature-only mana for a creature's ability
        - can restricted mana pay kicker
        - spend this mana only to cast, what does it cover
        - does restricted mana pay for a tax on the spell
    fr:
      question: >-
        Mon mana ne peut servir qu'à lancer un certain genre de sort. Peut-il payer des capacités, ou
        les coûts supplémentaires de ce sort ?
      verdict: >-
        Le mana réservé au lancement d'un certain genre de sort peut payer toute partie du coût total
        d'un tel sort, coûts supplémentaires compris, mais pas l'activation d'une capacité.
      explanation: >-
        Les coûts supplémentaires et les taxes font partie de ce que vous payez pour lancer le sort. Activer
        une capacité n'est pas lancer un sort, même si elle figure sur une carte du bon type.
      example: >-
        Le mana de la Ziggourat ancienne peut aider à lancer le Dragon shivân, mais pas payer sa capacité
        à {R}.
      phrasings:
        - mana réservé aux créatures pour la capa d'une créature
        - le mana restreint peut-il payer le kick
        - ne dépensez ce mana que pour lancer, ça couvre quoi
        - le mana restreint paie-t-il une taxe sur le sort
    concepts: [mana-restriction, activated-ability|additional-cost]
    cards:
      - name: Ancient Ziggurat
        fr: Ziggourat ancienne
        fingerprint: cae0d0d0ac
      - name: Shivan Dragon
        fr: Dragon shivân
        fingerprint: ea24e4c5d1
    cites:
      - rule: cr@2026-08-07:106.6
        heading: Mana
        fingerprint: 5f0e1f5859
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: land-is-not-a-spell
    en:
      question: >-
        Is playing a land casting a spell? Can it be countered or responded to?
      verdict: >-
        Playing a land is never casting a spell and does not use the stack, so it cannot be countered
        or responded to.
      explanation: >-
        The land is simply put onto the battlefield and you keep priority. If its arrival triggers an
        ability, that ability does use the stack and players can respond to it.
      example: >-
        Counterspell cannot stop a land. If you control Lotus Cobra, your opponent can respond to its
        trigger.
      phrasings:
        - can I counter a land
        - do lands count as spells cast
        - respond to a land drop
        - does playing a land pass priority
    fr:
      question: >-
        Jouer un terrain, est-ce lancer un sort ? Peut-on le contrecarrer ou y répondre ?
      verdict: >-
        Jouer un terrain n'est jamais lancer un sort et n'utilise pas la pile : on ne peut ni le contrecarrer
        ni y répondre.
      explanation: >-
        Le terrain est simplement mis sur le champ de bataille et vous gardez la priorité. Si son arrivée
        déclenche une capacité, celle-ci utilise la pile et les joueurs peuvent y répondre.
      example: >-
        Contresort n'arrête pas un terrain. Si vous contrôlez le Cobra de lotus, l'adversaire peut répondre
        à sa capacité.
      phrasings:
        - peut-on contrer un terrain
        - les terrains comptent-ils comme des sorts lancés
        - répondre à une pose de land
        - jouer un terrain passe-t-il la priorité
    concepts: [play-land|land, counter-spell|cast-trigger|cant-cast]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Lotus Cobra
        fr: Cobra de lotus
        fingerprint: 6f39443a3b
    cites:
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
      - rule: cr@2026-08-07:505.6b
        heading: Main Phase
        fingerprint: e64fb3c4ce
      - rule: cr@2026-08-07:116.3
        heading: Special Actions
        fingerprint: f98d189f7b
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: when-to-play-a-land
    en:
      question: >-
        When can I play a land?
      verdict: >-
        You can normally play one land a turn, in either of your own main phases, when you have priority
        and the stack is empty.
      explanation: >-
        You can do it before or after combat, and after casting spells. You can never play a land on another
        player's turn, and permission to cast spells at any time does not cover lands.
      example: >-
        Even with Vedalken Orrery, you cannot play a land during combat or on your opponent's turn.
      phrasings:
        - can I play my land after combat
        - land drop on the opponent's turn
        - can I play a land in response to a spell
        - do I have to play my land first
    fr:
      question: >-
        Quand puis-je jouer un terrain ?
      verdict: >-
        Vous pouvez normalement jouer un terrain par tour, à l'une de vos phases principales, quand vous
        avez la priorité et que la pile est vide.
      explanation: >-
        Vous pouvez le faire avant ou après le combat, et après avoir lancé des sorts. Vous ne pouvez
        jamais jouer de terrain au tour d'un autre joueur, et la permission de lancer des sorts à tout
        moment ne couvre pas les terrains.
      example: >-
        Même avec le Planétaire mécanique vedalken, vous ne pouvez pas jouer de terrain pendant le combat
        ni au tour adverse.
      phrasings:
        - puis-je poser mon terrain après le combat
        - poser un land au tour de l'adversaire
        - jouer un terrain en réponse à un sort
        - faut-il poser son terrain en premier
    concepts: [play-land, cast-timing|must-or-may|main-phase]
    cards:
      - name: Vedalken Orrery
        fr: Planétaire mécanique vedalken
        fingerprint: b619ae5f86
    cites:
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
      - rule: cr@2026-08-07:305.3
        heading: Lands
        fingerprint: a092179237
      - rule: cr@2026-08-07:505.6b
        heading: Main Phase
        fingerprint: e64fb3c4ce
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: putting-a-land-is-not-playing
    en:
      question: >-
        An effect puts a land onto the battlefield. Does it count as my land for the turn?
      verdict: >-
        Putting a land onto the battlefield with an effect is not playing one, so it neither uses nor
        needs your land play.
      explanation: >-
        It can therefore happen after you have played a land, or on another player's turn. Abilities that
        trigger on a land entering see it; those that trigger on playing a land do not.
      example: >-
        You play Evolving Wilds, sacrifice it for a basic land, then cast Rampant Growth. Only the Wilds
        was played, and Lotus Cobra triggers three times.
      phrasings:
        - does ramp use my land drop
        - can I crack a fetch after playing a land
        - put a land into play versus play a land
        - can I still play a land after searching for one
    fr:
      question: >-
        Un effet met un terrain sur le champ de bataille. Compte-t-il comme mon terrain du tour ?
      verdict: >-
        Mettre un terrain sur le champ de bataille par un effet n'est pas le jouer : cela n'utilise ni
        n'exige votre terrain du tour.
      explanation: >-
        Cela peut donc arriver après que vous avez joué un terrain, ou au tour d'un autre joueur. Les
        capacités déclenchées par l'arrivée d'un terrain le voient ; celles déclenchées par le fait d'en
        jouer un, non.
      example: >-
        Vous jouez les Étendues sauvages en évolution, les sacrifiez pour un terrain de base, puis lancez
        Croissance luxuriante. Seules les Étendues ont été jouées, et le Cobra de lotus se déclenche trois
        fois.
      phrasings:
        - le ramp utilise-t-il mon land drop
        - puis-je craquer un fetch après avoir posé un terrain
        - mettre un terrain en jeu ou jouer un terrain
        - puis-je encore poser un terrain après en avoir cherché un
    concepts: [play-land, put-onto-battlefield|search-library]
    twins: [land-from-graveyard-uses-land-play]
    cards:
      - name: Rampant Growth
        fr: Croissance luxuriante
        fingerprint: b0ad333e56
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
      - name: Lotus Cobra
        fr: Cobra de lotus
        fingerprint: 6f39443a3b
    cites:
      - rule: cr@2026-08-07:305.4
        heading: Lands
        fingerprint: 9d834d4a02
      - rule: cr@2026-08-07:701.18a
        heading: Play
        fingerprint: bad30cab4a
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: land-from-graveyard-uses-land-play
    en:
      question: >-
        An effect lets me play lands from my graveyard, my library or exile. Is that on top of my normal
        land?
      verdict: >-
        A land that an effect lets you play from your graveyard, your library or exile uses your land
        play for the turn and follows the normal timing.
      explanation: >-
        The effect adds a place to play lands from, not a land play. If you have none left, you cannot
        play the land.
      example: >-
        With Crucible of Worlds, you play Evolving Wilds from your graveyard. You cannot play it again
        this turn, nor a land from your hand.
      phrasings:
        - can I replay fetchlands from the graveyard endlessly
        - land off the top of my library, does it count as my land drop
        - already played a land, can I play the exiled one
        - one land from hand and one from the yard
    fr:
      question: >-
        Un effet me permet de jouer des terrains depuis mon cimetière, ma bibliothèque ou l'exil. Est-ce
        en plus de mon terrain normal ?
      verdict: >-
        Un terrain qu'un effet vous permet de jouer depuis votre cimetière, votre bibliothèque ou l'exil
        compte comme votre terrain du tour et se joue aux moments habituels.
      explanation: >-
        L'effet ajoute un endroit d'où jouer des terrains, pas un terrain à jouer. S'il ne vous en reste
        aucun, vous ne pouvez pas jouer ce terrain.
      example: >-
        Avec le Creuset des mondes, vous jouez les Étendues sauvages en évolution depuis votre cimetière.
        Vous ne pouvez ni les rejouer ce tour-ci, ni jouer un terrain de votre main.
      phrasings:
        - rejouer des fetchs du cimetière à l'infini
        - terrain du dessus de ma bibliothèque, ça compte comme mon land drop ?
        - j'ai déjà posé un terrain, puis-je jouer celui qui est exilé
        - un terrain de la main et un du cimetière
    concepts: [play-land, cast-from-elsewhere|graveyard]
    twins: [putting-a-land-is-not-playing]
    cards:
      - name: Crucible of Worlds
        fr: Creuset des mondes
        fingerprint: fb73fd517f
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
    cites:
      - rule: cr@2026-08-07:305.2a
        heading: Lands
        fingerprint: 2269007e19
      - rule: cr@2026-08-07:305.2b
        heading: Lands
        fingerprint: 2683f15c82
      - rule: cr@2026-08-07:701.18a
        heading: Play
        fingerprint: bad30cab4a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: additional-land-plays-counted
    en:
      question: >-
        A permanent lets me play additional lands, and it leaves or comes back during my turn. How many
        lands can I play?
      verdict: >-
        You can play a land only if you have played fewer this turn than are allowed right now; replaying
        a permanent that allows extra lands doesn't reset the count.
      explanation: >-
        Several such effects add up while they are present. When one ends, your allowance drops, and all
        the lands already played count against what remains.
      example: >-
        With Azusa, Lost but Seeking and Exploration you may play four lands. If you have only Azusa,
        play one land and she dies, you can play no more.
      phrasings:
        - do extra land drop effects stack
        - blink Azusa for more land drops
        - my extra land enchantment was destroyed, can I still play my normal land
        - bounce and recast for additional lands
    fr:
      question: >-
        Un permanent me permet de jouer des terrains supplémentaires, et il part ou revient pendant mon
        tour. Combien puis-je en jouer ?
      verdict: >-
        Pour jouer un terrain, il faut en avoir joué ce tour-ci moins que le nombre autorisé maintenant
        ; rejouer un permanent qui en permet davantage ne remet pas le compte à zéro.
      explanation: >-
        Plusieurs de ces effets se cumulent tant qu'ils sont là. Quand l'un cesse, votre quota baisse,
        et tous les terrains déjà joués s'imputent sur ce qui reste.
      example: >-
        Avec Azusa, égarée mais en quête et Exploration, vous pouvez jouer quatre terrains. Si vous n'avez
        qu'Azusa, jouez un terrain et qu'elle meurt, vous ne pouvez plus en jouer.
      phrasings:
        - les effets de terrain supplémentaire se cumulent-ils
        - blink Azusa pour plus de land drops
        - mon enchantement à terrain en plus est détruit, je peux poser mon terrain normal ?
        - bounce et relancer pour des terrains supplémentaires
    concepts: [play-land, source-removed|blink|bounce|leaves-battlefield]
    cards:
      - name: Azusa, Lost but Seeking
        fr: Azusa, égarée mais en quête
        fingerprint: ba9b7003ac
      - name: Exploration
        fr: Exploration
        fingerprint: eaab550ddc
    cites:
      - rule: cr@2026-08-07:305.2a
        heading: Lands
        fingerprint: 2269007e19
      - rule: cr@2026-08-07:305.2b
        heading: Lands
        fingerprint: 2683f15c82
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: land-type-is-not-basic
    en:
      question: >-
        Is a dual land with basic land types a basic land? Can I search for it?
      verdict: >-
        A dual land with basic land types is not basic: a search for a “basic land” misses it, but a search
        for one of its types, such as an Island card, finds it.
      explanation: >-
        Only the word “basic” on the type line makes a land basic. Plains, Island, Swamp, Mountain and
        Forest are subtypes, and a land that merely makes that color of mana does not have them.
      example: >-
        Farseek can find Steam Vents, an Island Mountain. Rampant Growth cannot.
      phrasings:
        - can a fetchland get a shockland
        - does search for a Forest mean basic only
        - is a dual land a basic
        - does a land that taps for blue count as an Island
    fr:
      question: >-
        Un terrain double avec des types de terrain de base est-il un terrain de base ? Puis-je le chercher
        ?
      verdict: >-
        Un terrain double à types de terrain de base n'est pas de base : chercher un « terrain de base
        » ne le trouve pas, mais chercher un de ses types, comme une carte d'île, le trouve.
      explanation: >-
        Seule la mention « de base » sur la ligne de type fait un terrain de base. Plaine, île, marais,
        montagne et forêt sont des sous-types, qu'un terrain n'a pas du seul fait qu'il produit cette
        couleur de mana.
      example: >-
        Cherchauloin peut trouver les Conduits de vapeur, qui sont île et montagne. Croissance luxuriante
        ne le peut pas.
      phrasings:
        - un fetch peut-il chercher un shockland
        - chercher une forêt veut-il dire de base seulement
        - un biland est-il un terrain de base
        - un terrain qui fait du bleu compte-t-il comme une île
    concepts: [land, basic-land-type, search-library]
    cards:
      - name: Farseek
        fr: Cherchauloin
        fingerprint: '4351260076'
      - name: Rampant Growth
        fr: Croissance luxuriante
        fingerprint: b0ad333e56
      - name: Steam Vents
        fr: Conduits de vapeur
        fingerprint: b3bb16d0a6
    cites:
      - rule: cr@2026-08-07:305.8
        heading: Lands
        fingerprint: 1dcce4e025
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:305.5
        heading: Lands
        fingerprint: e41ef635fe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: could-produce-mana
    en:
      question: >-
        My permanent makes mana that another land “could produce”. What counts, and does that land have
        to be untapped?
      verdict: >-
        A land “could produce” any mana its abilities would make if they resolved now. Their costs are
        ignored, so it counts even if tapped.
      explanation: >-
        If no land gives an answer, you get no mana.
      example: >-
        Your Exotic Orchard makes {G} if an opponent has a Forest, even a tapped one. If their only land
        is an Exotic Orchard and so is yours, it makes nothing.
      phrasings:
        - Fellwar Stone when their lands are tapped
        - two Exotic Orchards facing each other
        - Reflecting Pool with no other land
        - what does could produce mean
    fr:
      question: >-
        Mon permanent donne du mana qu'un autre terrain « pourrait produire ». Qu'est-ce qui compte, et
        ce terrain doit-il être dégagé ?
      verdict: >-
        Un terrain « pourrait produire » tout mana que ses capacités donneraient en se résolvant maintenant.
        On ignore leurs coûts : il compte même engagé.
      explanation: >-
        Si aucun terrain ne fournit de réponse, vous n'obtenez pas de mana.
      example: >-
        Votre Verger exotique donne {G} si un adversaire a une Forêt, même engagée. Si chacun n'a qu'un
        Verger exotique pour terrain, il ne donne rien.
      phrasings:
        - mon caillou copie ses terrains mais ils sont tous engagés
        - deux Vergers exotiques face à face
        - Reflecting Pool sans autre terrain
        - que veut dire pourrait produire
    concepts: [could-produce]
    cards:
      - name: Exotic Orchard
        fr: Verger exotique
        fingerprint: 586dc11b21
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:106.7
        heading: Mana
        fingerprint: d8dc16f955
      - rule: cr@2026-08-07:106.5
        heading: Mana
        fingerprint: 54f4cad1b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tapped-for-mana-meaning
    en:
      question: >-
        When is a permanent “tapped for mana”?
      verdict: >-
        A permanent is “tapped for mana” only when one of its mana abilities with {T} in its cost is activated.
      explanation: >-
        Tapping it in any other way doesn't count. A bonus that triggers on this needs mana to be produced,
        and extra mana from it arrives at once, without using the stack.
      example: >-
        A land with Wild Growth gives the extra {G} when tapped for mana, but not when Icy Manipulator
        taps it.
      phrasings:
        - do I get the bonus mana if my opponent taps my land
        - does convoke count as tapping for mana
        - does a mana doubler work on a sacrifice ability with no tap
        - whenever you tap a land for mana
    fr:
      question: >-
        Quand un permanent est-il « engagé pour du mana » ?
      verdict: >-
        Un permanent n'est « engagé pour du mana » que lorsqu'on active une de ses capacités de mana dont
        le coût contient {T}.
      explanation: >-
        L'engager de toute autre façon ne compte pas. Un bonus qui se déclenche ainsi exige que du mana
        soit produit, et le mana qu'il ajoute arrive aussitôt, sans passer par la pile.
      example: >-
        Un terrain avec Végétation luxuriante donne le {G} en plus quand il est engagé pour du mana, mais
        pas quand le Manipulateur glacial l'engage.
      phrasings:
        - ai-je le mana bonus si l'adversaire engage mon terrain
        - la convocation compte-t-elle comme engager pour du mana
        - un doubleur de mana marche-t-il sur un sacrifice sans engagement
        - à chaque fois que vous engagez un terrain pour du mana
    concepts: [triggered-mana]
    cards:
      - name: Wild Growth
        fr: Végétation luxuriante
        fingerprint: 99b13db27c
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
    cites:
      - rule: cr@2026-08-07:106.12
        heading: Mana
        fingerprint: 9643e0a5eb
      - rule: cr@2026-08-07:106.12a
        heading: Mana
        fingerprint: 8226e62159
      - rule: cr@2026-08-07:605.4a
        heading: Mana Abilities
        fingerprint: 7f89f747cc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: snow-mana-symbol
    en:
      question: >-
        How do I pay the snow symbol {S}?
      verdict: >-
        The snow symbol {S} is paid with one mana of any type that was produced by a snow source.
      explanation: >-
        Snow is not a color or a type of mana: only the source matters. Reductions of generic costs don't
        reduce {S}.
      example: >-
        Snow-Covered Forest can pay for Arcum's Astrolabe. An ordinary Forest can't.
      phrasings:
        - what is the snowflake mana symbol
        - can any color mana pay for snow
        - does a cost reducer make Astrolabe free
        - do snow lands make special mana
    fr:
      question: >-
        Comment payer le symbole neigeux {S} ?
      verdict: >-
        Le symbole neigeux {S} se paie avec un mana de n'importe quel type produit par une source neigeuse.
      explanation: >-
        Neigeux n'est ni une couleur ni un type de mana : seule la source compte. Les réductions de coût
        générique ne réduisent pas {S}.
      example: >-
        Une Forêt enneigée peut payer l'Astrolabe d'Arcum. Une Forêt ordinaire ne le peut pas.
      phrasings:
        - c'est quoi le symbole flocon
        - un mana de n'importe quelle couleur paie-t-il le neigeux
        - un réducteur de coût rend-il l'Astrolabe gratuit
        - les terrains neigeux font-ils un mana spécial
    concepts: [snow, mana|cost]
    cards:
      - name: Arcum's Astrolabe
        fr: Astrolabe d'Arcum
        fingerprint: c0c0392227
      - name: Snow-Covered Forest
        fr: Forêt enneigée
        fingerprint: aeba10d98d
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:107.4h
        heading: Numbers and Symbols
        fingerprint: d11fd1b9ed
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mana-of-any-type
    en:
      question: >-
        An effect says that mana of any type can be spent to cast a spell. What does that allow?
      verdict: >-
        When mana of any type can be spent on a spell, any of your mana can pay its colored or {C} symbols.
        The amount to pay doesn't change.
      explanation: >-
        “Any color” is narrower, because colorless is a type of mana but not a color. If the same effect
        lets you cast the card, the help applies only when you cast it that way.
      phrasings:
        - cast a stolen card with off-color lands
        - any type versus any color of mana
        - can I pay colorless symbols with mana of any type
        - do I still pay for the exiled card with any mana
    fr:
      question: >-
        Un effet dit que du mana de n'importe quel type peut être dépensé pour lancer un sort. Qu'est-ce
        que cela permet ?
      verdict: >-
        Si du mana de n'importe quel type peut être dépensé pour un sort, tout votre mana peut payer ses
        symboles colorés ou {C}. La quantité à payer ne change pas.
      explanation: >-
        « N'importe quelle couleur » est plus étroit, car l'incolore est un type de mana mais pas une
        couleur. Si le même effet vous permet de lancer la carte, cette facilité ne vaut que si vous la
        lancez ainsi.
      phrasings:
        - lancer une carte volée avec des terrains d'une autre couleur
        - n'importe quel type ou n'importe quelle couleur de mana
        - payer les symboles incolores avec du mana de n'importe quel type
        - dois-je quand même payer la carte exilée
    concepts: [mana-as-any]
    cites:
      - rule: cr@2026-08-07:118.14
        heading: Costs
        fingerprint: bdc81b4dba
      - rule: cr@2026-08-07:106.1b
        heading: Mana
        fingerprint: 8a91f1b56d
      - rule: cr@2026-08-07:609.4b
        heading: Effects
        fingerprint: 5ece6aeeff
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: triggered-mana-is-immediate
    en:
      question: >-
        An ability adds extra mana whenever I tap a permanent for mana. Does it use the stack?
      verdict: >-
        An ability that adds extra mana when you tap a permanent for mana skips the stack if it has no
        target: the mana arrives at once and nobody can respond.
      explanation: >-
        It is a mana ability, and resolves right after the one that triggered it. You can therefore use
        the mana while paying for a spell.
      example: >-
        A Forest with Wild Growth gives you {G}{G} in one go.
      phrasings:
        - respond to the bonus mana trigger
        - can you stifle a land aura's extra mana
        - use the additional mana mid-cast
        - is whenever tapped for mana a mana ability
    fr:
      question: >-
        Une capacité ajoute du mana à chaque fois que j'engage un permanent pour du mana. Utilise-t-elle
        la pile ?
      verdict: >-
        Une capacité qui ajoute du mana quand vous engagez un permanent pour du mana n'utilise pas la
        pile si elle ne cible pas : le mana arrive aussitôt, sans réponse possible.
      explanation: >-
        C'est une capacité de mana, résolue juste après celle qui l'a déclenchée. Vous pouvez donc utiliser
        ce mana en payant un sort.
      example: >-
        Une forêt avec Végétation luxuriante vous donne {G}{G} d'un coup.
      phrasings:
        - répondre au trigger de mana bonus
        - contrer le mana en plus d'une aura de terrain
        - utiliser le mana additionnel pendant le lancement
        - engagé pour du mana, c'est une capacité de mana
    concepts: [triggered-mana]
    cards:
      - name: Wild Growth
        fr: Végétation luxuriante
        fingerprint: 99b13db27c
    cites:
      - rule: cr@2026-08-07:605.4a
        heading: Mana Abilities
        fingerprint: 7f89f747cc
      - rule: cr@2026-08-07:605.1b
        heading: Mana Abilities
        fingerprint: abfd667dc8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-firebending
    en:
      question: >-
        How does firebending work?
      verdict: >-
        When a creature with firebending N attacks, you add N red mana, which you keep until the end of
        combat.
      explanation: >-
        You can spend it in any step of that combat, but it is gone before your second main phase, so
        it mostly pays for instants and abilities. The trigger isn't a mana ability: it uses the stack
        and can be responded to.
      phrasings:
        - can I use firebending mana in my second main phase
        - can I keep firebending mana until after blocks
        - is firebending a mana ability
    fr:
      question: >-
        Comment fonctionne la maîtrise du Feu ?
      verdict: >-
        Quand une créature avec maîtrise du Feu N attaque, vous ajoutez N manas rouges, que vous gardez
        jusqu'à la fin du combat.
      explanation: >-
        Vous pouvez les dépenser à toute étape de ce combat, mais ils disparaissent avant votre seconde
        phase principale : ils paient surtout des éphémères et des capacités. Ce n'est pas une capacité
        de mana : elle utilise la pile et on peut y répondre.
      phrasings:
        - utiliser le mana de maîtrise du feu en seconde phase principale
        - garder le mana de firebending après les blocages
        - la maîtrise du feu est une capacité de mana ?
    concepts: [firebending]
    cites:
      - rule: cr@2026-08-07:702.189a
        heading: Firebending
        fingerprint: 9dbf1756d1
      - rule: cr@2026-08-07:511.2
        heading: End of Combat Step
        fingerprint: 0a9bb875df
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-08-07:605.5a
        heading: Mana Abilities
        fingerprint: ee055f12b2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: adding-mana-is-not-a-land
    en:
      question: >-
        A card says “Add {G}”. Do I go and get a Forest?
      verdict: >-
        “Add {G}” gives you one green mana to spend before the step or phase ends. It doesn't fetch a
        land: lands make mana, but mana isn't a land.
      explanation: >-
        The mana goes to your mana pool and is spent once. Older cards say “add to your mana pool”, which
        means the same.
      example: >-
        Tapping Llanowar Elves and Sol Ring gives you three mana for a spell, and nothing leaves your
        library.
      phrasings:
        - does add mana mean search my deck for a land
        - what does add to your mana pool mean
        - is mana the same as lands
        - do I put a forest into play when I tap my elf
    fr:
      question: >-
        Une carte dit « Ajoutez {G} ». Dois-je aller chercher une forêt ?
      verdict: >-
        « Ajoutez {G} » vous donne un mana vert à dépenser avant la fin de l'étape ou de la phase. Cela
        ne cherche aucun terrain : le mana n'est pas un terrain.
      explanation: >-
        Le mana va dans votre réserve et se dépense une seule fois. Les anciennes cartes disent « ajoutez
        à votre réserve », ce qui revient au même.
      example: >-
        Engager les Elfes de Llanowar et l'Anneau solaire vous donne trois manas pour un sort, et rien
        ne sort de votre bibliothèque.
      phrasings:
        - ajouter un mana veut dire chercher un terrain dans mon deck
        - ça veut dire quoi ajoutez à votre réserve
        - mana et terrain c'est pareil
        - je mets une forêt en jeu quand j'engage mon elfe
    concepts: [mana|mana-ability, search-library|meaning]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    cites:
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-08-07:106.3
        heading: Mana
        fingerprint: 3f7480722f
      - rule: cr@2026-08-07:107.4a
        heading: Numbers and Symbols
        fingerprint: 2dedcb4bdc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: one-tap-one-mana-ability
    en:
      question: >-
        My land has several mana abilities or land types. Do I get all that mana when I tap it?
      verdict: >-
        Tapping a land pays for just one of its abilities. A dual land, or a land given an extra type
        or mana ability, offers a choice, not more mana.
      explanation: >-
        “Add {U} or {B}” is one mana, chosen anew each time; “Add {U}{B}” is two.
      example: >-
        Watery Grave taps for {U} or {B}. With Chromatic Lantern it can make any color, but still only
        one mana.
      phrasings:
        - does a dual land tap for both colors at once
        - do my lands tap for two if they gain another mana ability
        - can I tap a land for mana and use its other tap ability
        - land is a swamp and a forest, do I get two mana
    fr:
      question: >-
        Mon terrain a plusieurs capacités de mana ou types de terrain. Ai-je tout ce mana en l'engageant
        ?
      verdict: >-
        Engager un terrain ne paie qu'une de ses capacités. Un terrain double, ou doté d'un type ou d'une
        capacité de mana en plus, offre un choix, pas plus de mana.
      explanation: >-
        « Ajoutez {U} ou {B} » donne un mana, choisi à chaque fois ; « Ajoutez {U}{B} » en donne deux.
      example: >-
        La Tombe aquatique produit {U} ou {B}. Avec la Lanterne chromatique, elle peut produire n'importe
        quelle couleur, mais toujours un seul mana.
      phrasings:
        - un biland donne les deux couleurs à la fois
        - mes terrains font deux manas s'ils gagnent une autre capacité de mana
        - engager un terrain pour du mana et pour son autre capacité
        - terrain marais et forêt, j'ai deux manas
    concepts: [land, mana-ability|mana, stacks-up|gain-ability|basic-land-type]
    cards:
      - name: Watery Grave
        fr: Tombe aquatique
        fingerprint: 2ce9df5303
      - name: Chromatic Lantern
        fr: Lanterne chromatique
        fingerprint: 7771134e0c
    cites:
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-08-07:118.10
        heading: Costs
        fingerprint: d21f95b5ab
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-rock-is-not-a-land
    en:
      question: >-
        Does an artifact or creature that taps for mana count as a land?
      verdict: >-
        An artifact or creature that makes mana isn't a land unless its type line says so: it doesn't
        use your land play, trigger landfall or count among your lands.
      explanation: >-
        It is cast as a spell, can be countered, and is hit by effects on nonland permanents.
      example: >-
        You can play a land and cast Sol Ring in the same turn. Cyclonic Rift can bounce Sol Ring or Llanowar
        Elves.
      phrasings:
        - does a mana rock count as my land for the turn
        - do mana dorks count as lands I control
        - do mana rocks trigger landfall
        - is a signet a nonland permanent
    fr:
      question: >-
        Un artefact ou une créature qui produit du mana compte-t-il comme un terrain ?
      verdict: >-
        Un artefact ou une créature qui produit du mana n'est pas un terrain, sauf si sa ligne de type
        le dit : il ne compte ni comme terrain joué ni parmi vos terrains.
      explanation: >-
        Il se lance comme un sort, peut être contrecarré, ne déclenche pas toucheterre et subit les effets
        sur les permanents non-terrain.
      example: >-
        Vous pouvez jouer un terrain et lancer l'Anneau solaire le même tour. Faille cyclonique peut renvoyer
        l'Anneau solaire ou les Elfes de Llanowar.
      phrasings:
        - un caillou compte comme mon terrain du tour
        - les elfes à mana comptent comme des terrains
        - les cailloux à mana déclenchent le landfall
        - un cachet est un permanent non-terrain
    concepts: [artifact|creature, mana-ability, land|play-land]
    cards:
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
    cites:
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:205.2a
        heading: Card Types
        fingerprint: b7f5ae6ba4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: land-without-mana-ability
    en:
      question: >-
        Can every land tap for mana, even a fetch land?
      verdict: >-
        A land taps for mana only if it has an ability that says so or a basic land type. A fetch land
        with neither makes no mana, not even colorless.
      explanation: >-
        It can once an effect gives it a basic land type or a mana ability.
      example: >-
        Evolving Wilds makes no mana by itself. With Yavimaya, Cradle of Growth it is a Forest and taps
        for {G}.
      phrasings:
        - can I tap a fetchland for mana
        - do all lands tap for colorless
        - do I get mana when I crack my fetch
        - my land doesn't say add mana, does it make any
    fr:
      question: >-
        Tous les terrains produisent-ils du mana, même un fetchland ?
      verdict: >-
        Un terrain ne produit du mana que s'il a une capacité qui le dit ou un type de terrain de base.
        Un fetchland qui n'a ni l'un ni l'autre n'en produit pas.
      explanation: >-
        Il le peut dès qu'un effet lui donne un type de terrain de base ou une capacité de mana.
      example: >-
        Les Étendues sauvages en évolution ne produisent pas de mana. Avec Yavimaya, berceau de croissance,
        elles sont une forêt et produisent {G}.
      phrasings:
        - engager un fetch pour du mana
        - tous les terrains font de l'incolore
        - j'ai du mana quand je craque mon fetch
        - mon terrain ne dit pas ajoutez, il produit quelque chose
    concepts: [land, mana-ability|mana, search-library|sacrifice-cost]
    twins: [basic-land-type-gives-mana]
    cards:
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
      - name: Yavimaya, Cradle of Growth
        fr: Yavimaya, berceau de croissance
        fingerprint: e42334b83b
    cites:
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: color-of-mana-is-not-land-type
    en:
      question: >-
        Does a land that taps for black count as a Swamp, or one that taps for green as a Forest?
      verdict: >-
        A land is a Swamp, Forest, Island, Mountain or Plains only if it has that land type. Making mana
        of that color isn't enough.
      explanation: >-
        Read the type line, not the name or the symbols. A nonbasic land with the type does count.
      example: >-
        Cabal Coffers counts Watery Grave, an Island Swamp, but neither Dragonskull Summit nor Command
        Tower.
      phrasings:
        - does any green land count as a forest
        - do dual lands count for swamps you control
        - can I fetch a land that just taps for blue as an island
        - does a land that makes any color have all the land types
    fr:
      question: >-
        Un terrain qui produit du noir compte-t-il comme un marais, ou du vert comme une forêt ?
      verdict: >-
        Un terrain n'est un marais, une forêt, une île, une montagne ou une plaine que s'il a ce type
        de terrain. Produire du mana de cette couleur ne suffit pas.
      explanation: >-
        Lisez la ligne de type, pas le nom ni les symboles. Un terrain non-base qui a le type compte bien.
      example: >-
        Les Coffres de la Coterie comptent la Tombe aquatique, île et marais, mais ni le Sommet du Crânedragon
        ni la Tour de commandement.
      phrasings:
        - n'importe quel terrain vert compte comme une forêt
        - les bilands comptent dans les marais que je contrôle
        - fetcher comme île un terrain qui fait juste du bleu
        - un terrain qui fait toutes les couleurs a tous les types
    concepts: [basic-land-type, land, mana|counts-as|search-library]
    twins: [land-type-is-not-basic]
    cards:
      - name: Cabal Coffers
        fr: Coffres de la Coterie
        fingerprint: d8e6b54fa6
      - name: Watery Grave
        fr: Tombe aquatique
        fingerprint: 2ce9df5303
      - name: Dragonskull Summit
        fr: Sommet du Crânedragon
        fingerprint: 68d8edeb27
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
    cites:
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:205.3i
        heading: Subtypes
        fingerprint: e0d8ea3058
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: put-tapped-stays-tapped
    en:
      question: >-
        An effect puts a land onto the battlefield tapped. Can the land's own text make it enter untapped?
      verdict: >-
        A land put onto the battlefield tapped enters tapped, even if you pay its life or meet its “enters
        tapped unless” condition.
      explanation: >-
        That text only avoids the land's own reason to be tapped; it untaps nothing. If the effect doesn't
        say “tapped”, the land's text decides as usual.
      example: >-
        Watery Grave found with Farseek is tapped whatever you pay. Found with Polluted Delta, it enters
        untapped for 2 more life.
      phrasings:
        - can I pay 2 life to untap a shockland I ramped into tapped
        - does a fetched land come in tapped
        - search says tapped but the land says unless I control two basics
        - can I use the land I searched for right away
    fr:
      question: >-
        Un effet met un terrain sur le champ de bataille engagé. Le texte du terrain peut-il le faire
        arriver dégagé ?
      verdict: >-
        Un terrain mis sur le champ de bataille engagé arrive engagé, même si vous payez ses points de
        vie ou remplissez sa condition « engagé à moins que ».
      explanation: >-
        Ce texte n'écarte que la raison propre au terrain d'arriver engagé ; il ne dégage rien. Si l'effet
        ne dit pas « engagé », le texte du terrain décide comme d'habitude.
      example: >-
        La Tombe aquatique trouvée par Cherchauloin est engagée quoi que vous payiez. Trouvée par l'Estuaire
        pollué, elle arrive dégagée pour 2 points de vie de plus.
      phrasings:
        - payer 2 PV pour dégager un shockland cherché engagé
        - un terrain fetché arrive engagé
        - la recherche dit engagé mais le terrain dit à moins que
        - utiliser tout de suite le terrain que j'ai cherché
    concepts: [land, enters-tapped, put-onto-battlefield|search-library]
    cards:
      - name: Farseek
        fr: Cherchauloin
        fingerprint: '4351260076'
      - name: Watery Grave
        fr: Tombe aquatique
        fingerprint: 2ce9df5303
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
    cites:
      - rule: cr@2026-08-07:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
      - rule: cr@2026-08-07:614.1d
        heading: Replacement Effects
        fingerprint: 634ef5b3a7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: library-mana-is-not-mana-ability
    en:
      question: >-
        An activated ability adds mana and also draws or mills a card. Is it a mana ability, and can players
        respond?
      verdict: >-
        An activated ability that adds mana isn't a mana ability if its cost or effect moves a card to
        or from a library: it uses the stack and can be responded to.
      explanation: >-
        Drawing and milling both take a card from a library. Such an ability can be countered, and effects
        that spare only mana abilities stop it. This dates from the rules of August 2026: older card rulings
        that call these mana abilities no longer hold.
      example: >-
        Stifle can counter the ability of Chromatic Sphere, Millikin or Selvala, Explorer Returned, and
        Pithing Needle can shut it off.
      phrasings:
        - is Chromatic Sphere still a mana ability
        - can I respond to a mana rock that draws a card
        - my dork mills to make mana, does that use the stack
        - can I stifle an egg that adds mana and draws
        - add mana and draw a card under split second
        - does Pithing Needle stop Millikin
    fr:
      question: >-
        Une capacité activée ajoute du mana et fait aussi piocher ou meuler. Est-ce une capacité de mana,
        et peut-on y répondre ?
      verdict: >-
        Une capacité activée qui ajoute du mana n'est pas une capacité de mana si son coût ou son effet
        déplace une carte depuis ou vers une bibliothèque : on peut y répondre.
      explanation: >-
        Piocher et meuler retirent une carte d'une bibliothèque. Une telle capacité utilise la pile et
        peut être contrecarrée, et les effets qui n'épargnent que les capacités de mana l'arrêtent. Cela
        date des règles d'août 2026 : les rulings antérieurs qui en font des capacités de mana ne valent
        plus.
      example: >-
        Asphyxie peut contrecarrer la capacité de la Sphère chromatique, du Millequain ou de Selvala,
        exploratrice sur le retour, et l'Aiguille à sectionner peut l'interdire.
      phrasings:
        - la Sphère chromatique est encore une capacité de mana ?
        - répondre à un caillou à mana qui fait piocher
        - mon dork meule pour faire du mana, ça passe par la pile ?
        - stifle un œuf qui ajoute du mana et pioche
        - ajouter du mana et piocher sous fraction de seconde
        - l'Aiguille bloque Millequain ?
    concepts: [mana-ability, draw|mill|library]
    twins: [mana-ability-no-response, mana-ability-with-separate-draw]
    cards:
      - name: Stifle
        fr: Asphyxie
        fingerprint: 387a3b3d2d
      - name: Chromatic Sphere
        fr: Sphère chromatique
        fingerprint: a146a3ecdd
      - name: Millikin
        fr: Millequain
        fingerprint: 10768da9e1
      - name: Selvala, Explorer Returned
        fr: Selvala, exploratrice sur le retour
        fingerprint: ee14ce87da
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
    cites:
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:605.5
        heading: Mana Abilities
        fingerprint: fed0b613c6
      - rule: cr@2026-08-07:602.2a
        heading: Activating Activated Abilities
        fingerprint: 3860bf9a2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: library-mana-before-casting
    en:
      question: >-
        Can I pay for a spell, as I cast it, with an ability that adds mana and draws or mills a card?
      verdict: >-
        An ability that adds mana and draws or mills can't be activated while you cast a spell or pay
        a cost: activate it first, let it resolve, then spend the mana.
      explanation: >-
        Only mana abilities can be activated during a payment, and since August 2026 one that moves a
        card to or from a library is not one. You need priority, and the mana then stays in your pool
        until the step or phase ends.
      example: >-
        You activate Chromatic Sphere for {R}, let it resolve and draw, and only then cast Lightning Bolt.
      phrasings:
        - can I crack my sphere in the middle of casting
        - announce the spell then tap Selvala for the mana
        - mill for mana while paying a cost
        - can Millikin pay for Mana Leak as it resolves
        - do I have to float the mana first if the ability draws a card
    fr:
      question: >-
        Puis-je payer un sort, pendant son lancement, avec une capacité qui ajoute du mana et fait piocher
        ou meuler ?
      verdict: >-
        Une capacité qui ajoute du mana et fait piocher ou meuler ne s'active pas pendant un lancement
        ou un paiement : activez-la avant, laissez-la se résoudre, puis payez.
      explanation: >-
        Seules les capacités de mana s'activent pendant un paiement, et depuis août 2026 celle qui déplace
        une carte depuis ou vers une bibliothèque n'en est pas une. Il vous faut la priorité, et le mana
        reste ensuite dans votre réserve jusqu'à la fin de l'étape ou de la phase.
      example: >-
        Vous activez la Sphère chromatique pour {R}, la laissez se résoudre et piochez, et alors seulement
        vous lancez Foudre.
      phrasings:
        - craquer ma sphère en plein lancement d'un sort
        - annoncer le sort puis engager Selvala pour le mana
        - meuler pour du mana pendant que je paie un coût
        - Millequain peut payer Fuite de mana à la résolution ?
        - faut-il faire flotter le mana avant si la capacité fait piocher
    concepts: [mana-ability, draw|mill|library, cast|cost|unless-pay]
    cards:
      - name: Chromatic Sphere
        fr: Sphère chromatique
        fingerprint: a146a3ecdd
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-ability-with-separate-draw
    en:
      question: >-
        Using a mana ability makes a separate ability trigger and draw me a card. Is it still a mana ability?
      verdict: >-
        An ability that adds mana remains a mana ability when the draw comes from a separate triggered
        ability: the mana is immediate, and only the trigger uses the stack.
      explanation: >-
        Only the ability's own cost and effect are checked for moving a card to or from a library. What
        it causes to trigger, and replacement effects from other cards, are ignored.
      example: >-
        You can sacrifice Chromatic Star for mana while casting a spell. Its draw trigger then goes on
        the stack above that spell.
      phrasings:
        - is Chromatic Star still a mana ability
        - star versus sphere, which one uses the stack
        - I sac it for mana and a trigger draws a card, can they respond to the mana
        - does a draw trigger stop my rock from being a mana ability
    fr:
      question: >-
        Utiliser une capacité de mana déclenche une autre capacité qui me fait piocher. Est-ce toujours
        une capacité de mana ?
      verdict: >-
        Une capacité qui ajoute du mana reste une capacité de mana si la pioche vient d'une capacité déclenchée
        distincte : le mana est immédiat, seule la pioche utilise la pile.
      explanation: >-
        On ne regarde que le coût et l'effet de la capacité elle-même pour savoir si une carte entre dans
        une bibliothèque ou en sort. Ce qu'elle déclenche et les effets de remplacement d'autres cartes
        sont ignorés.
      example: >-
        Vous pouvez sacrifier l'Étoile chromatique pour du mana en lançant un sort. Sa capacité de pioche
        va ensuite sur la pile, au-dessus de ce sort.
      phrasings:
        - l'Étoile chromatique est toujours une capacité de mana ?
        - étoile ou sphère, laquelle utilise la pile
        - je le sacrifie pour du mana et un trigger pioche, il peut répondre au mana ?
        - un trigger de pioche empêche mon caillou d'être une capacité de mana ?
    concepts: [mana-ability, draw|scry, triggered-ability]
    twins: [library-mana-is-not-mana-ability]
    cards:
      - name: Chromatic Star
        fr: Étoile chromatique
        fingerprint: 873f6e1f2d
    cites:
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-can-be-split
    en:
      question: >-
        Can I split the mana from one source between several spells?
      verdict: >-
        A source makes all its mana at once, and you may split it among several spells or abilities in
        the same step or phase. What you don't spend by then is lost.
      explanation: >-
        You can't tap for only part of it and take the rest later, and you don't have to spend it all.
      example: >-
        Sol Ring can pay for two artifacts costing {1} in the same main phase. The three mana from Dark
        Ritual can go to two different spells.
      phrasings:
        - can I use one mana now and the other later
        - do I have to spend all the mana on one spell
        - can I tap it for just one mana
        - can two spells share the mana from one rock
        - what happens to the leftover mana
        - do I have to use all the mana it makes
    fr:
      question: >-
        Puis-je répartir le mana d'une même source entre plusieurs sorts ?
      verdict: >-
        Une source produit tout son mana d'un coup, et vous pouvez le répartir entre plusieurs sorts ou
        capacités dans la même étape ou phase. Le reste est alors perdu.
      explanation: >-
        Vous ne pouvez pas n'en produire qu'une partie et prendre le reste plus tard, et rien n'oblige
        à tout dépenser.
      example: >-
        L'Anneau solaire peut payer deux artefacts à {1} dans la même phase principale. Les trois manas
        de la Messe noire peuvent servir à deux sorts différents.
      phrasings:
        - puis-je utiliser un mana maintenant et l'autre plus tard
        - dois-je dépenser tout le mana sur un seul sort
        - puis-je l'engager pour un seul mana
        - deux sorts peuvent-ils se partager le mana d'un caillou
        - que devient le mana en trop
        - suis-je obligé d'utiliser tout le mana produit
    concepts: [mana-ability|mana, mana-pool|once-or-each|must-or-may|divide]
    cards:
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Dark Ritual
        fr: Messe noire
        fingerprint: 3f2c2c9372
    cites:
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: any-color-chosen-each-time
    en:
      question: >-
        When do I choose the color for “one mana of any color”?
      verdict: >-
        You choose the color each time the mana is added, and may choose another next time. Once made,
        that mana has that one color only.
      explanation: >-
        “Any one color” means that all the mana from that use is the same color. Colorless is not a color,
        so you can't choose it.
      example: >-
        Birds of Paradise can make blue this turn and red the next. Gilded Lotus makes three of one color,
        never a mix.
      phrasings:
        - do I have to stick to the same color
        - can I pick a different color each time I tap it
        - can I mix the colors of the three mana
        - does any color mean all colors at once
        - when do I say which color
        - does any one color mean the same color
    fr:
      question: >-
        Quand est-ce que je choisis la couleur pour « un mana de la couleur de votre choix » ?
      verdict: >-
        Vous choisissez la couleur chaque fois que le mana est ajouté, et pouvez en changer la fois suivante.
        Une fois produit, ce mana n'a que cette couleur.
      explanation: >-
        Plusieurs manas d'une seule couleur de votre choix sont tous de la même. L'incolore n'est pas
        une couleur et ne peut pas être choisi.
      example: >-
        Les Oiseaux de paradis peuvent faire du bleu ce tour-ci et du rouge au suivant. Le Lotus doré
        fait trois manas d'une même couleur, jamais un mélange.
      phrasings:
        - dois-je garder toujours la même couleur
        - puis-je changer de couleur à chaque fois que je l'engage
        - puis-je mélanger les couleurs des trois manas
        - n'importe quelle couleur veut dire toutes à la fois
        - à quel moment j'annonce la couleur
        - les manas doivent-ils être de la même couleur
    concepts: [mana-ability, color, when-chosen|who-chooses|once-or-each|meaning]
    cards:
      - name: Birds of Paradise
        fr: Oiseaux de paradis
        fingerprint: dd92ad2fdb
      - name: Gilded Lotus
        fr: Lotus doré
        fingerprint: 185889b24b
    cites:
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:106.1a
        heading: Mana
        fingerprint: e3f48f8a42
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-mana-every-tap
    en:
      question: >-
        Do effects that add mana when a land is tapped stack, and work again if I untap it?
      verdict: >-
        Each ability that adds mana when a permanent is tapped for mana does so every time it is. Several
        add up, and untapping it to tap it again gives it all again.
      explanation: >-
        The extra mana is not itself a tapping for mana, so these abilities don't trigger one another.
      example: >-
        A Forest with Wild Growth and Utopia Sprawl gives three mana. Untap it with Arbor Elf and it gives
        three more.
      phrasings:
        - do I get the extra mana again if I untap the land
        - do two mana auras on one land stack
        - is the additional mana once per turn
        - how much mana with two of these enchantments
        - does the extra mana trigger the other one
        - can I put both on the same land
    fr:
      question: >-
        Les effets qui ajoutent du mana quand un terrain est engagé se cumulent-ils, et rejouent-ils si
        je le dégage ?
      verdict: >-
        Chaque capacité qui ajoute du mana quand un permanent est engagé pour du mana le fait à chaque
        fois. Elles se cumulent, et le dégager pour le réengager redonne tout.
      explanation: >-
        Le mana supplémentaire n'est pas lui-même un engagement pour du mana : ces capacités ne se déclenchent
        pas entre elles.
      example: >-
        Une forêt avec la Végétation luxuriante et l'Étendue de l'utopie donne trois manas. Dégagez-la
        avec l'Elfe de la charmille et elle en donne trois autres.
      phrasings:
        - j'ai encore le mana en plus si je dégage le terrain
        - deux auras de mana sur un terrain se cumulent
        - le mana supplémentaire est-il une fois par tour
        - combien de mana avec deux de ces enchantements
        - le mana en plus déclenche-t-il l'autre
        - puis-je mettre les deux sur le même terrain
    concepts: [triggered-mana, stacks-up|multiple-instances|once-or-each|untap]
    cards:
      - name: Wild Growth
        fr: Végétation luxuriante
        fingerprint: 99b13db27c
      - name: Utopia Sprawl
        fr: Étendue de l'utopie
        fingerprint: d9f8c0f3d5
      - name: Arbor Elf
        fr: Elfe de la charmille
        fingerprint: 2ef788989a
    cites:
      - rule: cr@2026-08-07:106.12a
        heading: Mana
        fingerprint: 8226e62159
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:605.4a
        heading: Mana Abilities
        fingerprint: 7f89f747cc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: additional-lands-add-up
    en:
      question: >-
        Do several effects that let me play additional lands add up?
      verdict: >-
        Effects that let you play additional lands add up: each raises the number that you may play that
        turn, even if two have the same name.
      explanation: >-
        The extra plays are optional and follow the normal timing. Unused ones don't carry over.
      example: >-
        With Exploration and Azusa, Lost but Seeking, you may play four lands on your turn, and five after
        Explore.
      phrasings:
        - do extra land drops stack
        - how many lands can I play with both
        - do two of the same additional land card give me three lands
        - can I save an extra land drop for next turn
    fr:
      question: >-
        Plusieurs effets qui permettent de jouer des terrains supplémentaires s'additionnent-ils ?
      verdict: >-
        Ces effets s'additionnent : chacun augmente le nombre de terrains que vous pouvez jouer ce tour-là,
        même si deux ont le même nom.
      explanation: >-
        Ces poses sont facultatives et suivent le moment normal. Celles qui ne servent pas ne se reportent
        pas.
      example: >-
        Avec l'Exploration et Azusa, égarée mais en quête, vous pouvez jouer quatre terrains à votre tour,
        et cinq après Explorer.
      phrasings:
        - les poses de terrain supplémentaires se cumulent
        - combien de terrains puis-je jouer avec les deux
        - deux exemplaires me donnent trois terrains
        - puis-je garder une pose de terrain pour le tour suivant
    concepts: [stacks-up|multiple-instances, play-land]
    cards:
      - name: Exploration
        fr: Exploration
        fingerprint: eaab550ddc
      - name: Azusa, Lost but Seeking
        fr: Azusa, égarée mais en quête
        fingerprint: ba9b7003ac
      - name: Explore
        fr: Explorer
        fingerprint: cc0e3b95c1
    cites:
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
      - rule: cr@2026-08-07:305.2a
        heading: Lands
        fingerprint: 2269007e19
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: tap-for-mana-when-asked-to-pay
    en:
      question: >-
        Can I tap for mana while an ability that asks me to pay is resolving?
      verdict: >-
        Whenever an effect asks you to pay mana, you may use mana abilities right then, even that of the
        permanent you would lose by not paying.
      explanation: >-
        You need not make the mana beforehand. You can't cast a spell for mana at that point.
      example: >-
        You may tap Sol Ring as the trigger of Rhystic Study resolves, or to pay the upkeep of Mystic
        Remora.
      phrasings:
        - do I need to float the mana before the trigger resolves
        - can it tap itself to pay for its own upkeep
        - can I crack a treasure to pay when asked
        - can I tap lands during resolution to pay
    fr:
      question: >-
        Puis-je produire du mana pendant la résolution d'une capacité qui me demande de payer ?
      verdict: >-
        Chaque fois qu'un effet vous demande du mana, vous pouvez activer des capacités de mana à cet
        instant, même celle du permanent que vous perdriez faute de payer.
      explanation: >-
        Il est inutile de produire le mana à l'avance. Vous ne pouvez pas lancer de sort pour en obtenir
        à ce moment.
      example: >-
        Vous pouvez engager l'Anneau solaire à la résolution de la capacité de l'Etude rhystique, ou pour
        payer l'entretien du Rémora mystique.
      phrasings:
        - dois-je produire le mana avant que le trigger se résolve
        - peut-il s'engager pour payer son propre entretien
        - puis-je sacrifier un trésor quand on me demande de payer
        - puis-je engager des terrains pendant la résolution pour payer
    concepts: [mana-ability, unless-pay|if-you-do|cumulative-upkeep|echo]
    cards:
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
      - name: Mystic Remora
        fr: Rémora mystique
        fingerprint: 3cb75bb948
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    cites:
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-cost-of-a-mana-ability
    en:
      question: >-
        How do I use a mana ability that itself costs mana?
      verdict: >-
        A mana ability with mana in its cost needs that mana first, from somewhere else. It can't pay
        for itself, and one tap can't serve two of the permanent's abilities.
      explanation: >-
        The mana that you put in is spent; you get only what the ability adds.
      example: >-
        Tap a land to pay for Azorius Signet and you end with {W}{U}, two mana in all. Mystic Gate needs
        white or blue mana from another source to make its colors.
      phrasings:
        - how does a signet work
        - can a filter land pay for itself
        - can I use the signet with no other mana
        - do I get two or three mana in total
        - can one signet pay for another
    fr:
      question: >-
        Comment utiliser une capacité de mana qui coûte elle-même du mana ?
      verdict: >-
        Une capacité de mana dont le coût contient du mana demande d'abord ce mana, venu d'ailleurs. Elle
        ne se paie pas elle-même, et un engagement ne sert pas à deux capacités.
      explanation: >-
        Le mana investi est dépensé ; vous n'obtenez que ce que la capacité ajoute.
      example: >-
        Engagez un terrain pour payer le Cachet d'Azorius et il vous reste {W}{U}, deux manas en tout.
        La Porte mystique a besoin de blanc ou de bleu d'une autre source pour faire ses couleurs.
      phrasings:
        - comment marche un cachet
        - un terrain filtre peut se payer lui-même
        - puis-je utiliser le cachet sans autre mana
        - j'ai deux ou trois manas au total
        - un cachet peut en payer un autre
    concepts: [mana-ability, cost, meaning|includes-itself|which-first|hybrid-mana]
    cards:
      - name: Azorius Signet
        fr: Cachet d'Azorius
        fingerprint: 3c255e7d0f
      - name: Mystic Gate
        fr: Porte mystique
        fingerprint: bc216bc458
    cites:
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: tapped-unless-checked-on-entering
    en:
      question: >-
        When is “enters tapped unless you control…” checked, and do lands entering with it count?
      verdict: >-
        “Enters tapped unless you control…” is checked once, as the land enters, against what you
        already control. Lands entering at the same time don't count.
      explanation: >-
        It is a replacement effect, settled just before the land arrives. Gaining or losing the required
        permanent afterwards neither untaps nor taps it.
      example: >-
        You control no land, and one effect returns Glacial Fortress and an Island together. The
        Fortress enters tapped.
      phrasings:
        - does a check land see lands entering at the same time
        - two lands enter together, does the check land come in untapped
        - my land entered tapped, does it untap if I get a Plains later
        - when do I check enters tapped unless you control
    fr:
      question: >-
        Quand vérifie-t-on « arrive engagé à moins que vous ne contrôliez… », et les terrains qui
        arrivent avec lui comptent-ils ?
      verdict: >-
        « Arrive engagé à moins que vous ne contrôliez… » se vérifie une fois, à l'arrivée du terrain,
        d'après ce que vous contrôlez déjà. Les terrains qui arrivent en même temps ne comptent pas.
      explanation: >-
        C'est un effet de remplacement, réglé juste avant l'arrivée. Obtenir ou perdre ensuite le
        permanent demandé ne le dégage pas et ne l'engage pas.
      example: >-
        Vous n'avez aucun terrain, et un effet renvoie ensemble la Forteresse glaciaire et une île. La
        Forteresse arrive engagée.
      phrasings:
        - un checkland voit-il les terrains qui arrivent en même temps
        - deux terrains arrivent ensemble, le checkland arrive dégagé ?
        - mon terrain est arrivé engagé, se dégage-t-il si j'ai une plaine plus tard
        - quand vérifier arrive engagé à moins que vous ne contrôliez
    concepts: [enters-tapped, land, simultaneous|when-chosen|after-the-fact|you-control]
    twins: [put-tapped-stays-tapped]
    cards:
      - name: Glacial Fortress
        fr: Forteresse glaciaire
        fingerprint: 97e61b0ea8
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:614.1d
        heading: Replacement Effects
        fingerprint: 634ef5b3a7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: as-though-any-color-keeps-mana
    en:
      question: >-
        I spend mana as though it were mana of any color. Which colors count as spent?
      verdict: >-
        Spending mana as though it were any color doesn't change the mana: sunburst, converge and “if
        {R} was spent” see what you really spent.
      explanation: >-
        The permission changes only which symbols the mana can pay. The cost stays the same, and so does
        any restriction on what that mana may be spent on.
      example: >-
        With Mycosynth Lattice, you pay for a converge spell with Forests alone. One color was spent:
        green.
      phrasings:
        - does spend mana as though it were any color help converge
        - sunburst with mana spent as though it were any color
        - which color was spent if I spend mana as though it were another
        - does spend mana as though any color lift a spending restriction
    fr:
      question: >-
        Je dépense du mana comme si c'était du mana de n'importe quelle couleur. Quelles couleurs ont
        été dépensées ?
      verdict: >-
        Dépenser du mana comme si c'était du mana de n'importe quelle couleur ne le change pas :
        solarisation, convergence et « si {R} a été dépensé » voient le mana réellement dépensé.
      explanation: >-
        La permission ne change que les symboles que ce mana peut payer. Le coût reste le même, ainsi
        que les restrictions sur l'usage de ce mana.
      example: >-
        Avec la Treille de mycosynthèse, vous payez un sort à convergence avec des forêts seulement. Une
        seule couleur a été dépensée : le vert.
      phrasings:
        - dépenser comme s'il s'agissait de mana de n'importe quelle couleur aide la convergence ?
        - solarisation avec du mana dépensé comme s'il était d'une autre couleur
        - quelle couleur est dépensée si je paie comme s'il s'agissait de mana d'une autre
        - dépenser du mana comme s'il était de n'importe quelle couleur lève ses restrictions ?
    concepts: [mana-as-any, sunburst|color|mana-restriction]
    cards:
      - name: Mycosynth Lattice
        fr: Treille de mycosynthèse
        fingerprint: 654fffe083
    cites:
      - rule: cr@2026-08-07:609.4b
        heading: Effects
        fingerprint: 5ece6aeeff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: as-though-any-color-not-colorless
    en:
      question: >-
        Can I pay {C} with colored mana if I may spend mana as though it were mana of any color?
      verdict: >-
        Spending mana as though it were any color doesn't let colored mana pay {C}, as colorless is not
        a color. That takes the wording “any type”.
      explanation: >-
        It does work the other way: your colorless mana can pay colored symbols, and can still pay {C}.
      example: >-
        With Chromatic Orrery, a Forest can pay {U} but not {C}. The Orrery's own colorless mana can pay
        either.
      phrasings:
        - does spend mana as though it were any color pay for colorless
        - can I pay an Eldrazi's {C} with mana as though it were any color
        - spend mana as though any color versus any type for colorless costs
        - can I spend mana as though it were colorless with an any color effect
    fr:
      question: >-
        Puis-je payer {C} avec du mana coloré si je peux le dépenser comme si c'était du mana de
        n'importe quelle couleur ?
      verdict: >-
        Dépenser du mana comme si c'était du mana de n'importe quelle couleur ne permet pas de payer {C}
        avec du mana coloré : l'incolore n'est pas une couleur. Il faut la mention « n'importe quel
        type ».
      explanation: >-
        L'inverse fonctionne : votre mana incolore peut payer des symboles colorés, et paie toujours
        {C}.
      example: >-
        Avec le Planétaire mécanique chromatique, une forêt peut payer {U} mais pas {C}. Le mana
        incolore du Planétaire peut payer l'un ou l'autre.
      phrasings:
        - comme s'il s'agissait de mana de n'importe quelle couleur, ça paie l'incolore ?
        - payer le {C} d'un Eldrazi avec du mana comme s'il était de n'importe quelle couleur
        - mana de n'importe quel type ou n'importe quelle couleur pour un coût incolore
        - dépenser du mana comme s'il était incolore avec un effet de n'importe quelle couleur
    concepts: [mana-as-any, colorless]
    twins: [mana-of-any-type]
    cards:
      - name: Chromatic Orrery
        fr: Planétaire mécanique chromatique
        fingerprint: 1fcce87b09
    cites:
      - rule: cr@2026-08-07:107.4c
        heading: Numbers and Symbols
        fingerprint: 32c76f2d10
      - rule: cr@2026-08-07:609.4b
        heading: Effects
        fingerprint: 5ece6aeeff
      - rule: cr@2026-08-07:118.14
        heading: Costs
        fingerprint: bdc81b4dba
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
