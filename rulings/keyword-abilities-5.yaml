title:
  en: 'Keyword abilities: embalm to prototype'
  fr: 'Capacités mots-clés : de l''embaumement au prototype'
rulings:
  - id: keyword-embalm
    en:
      question: >-
        How does embalm work?
      verdict: >-
        Embalm lets you pay and exile the card from your graveyard, at sorcery timing, to create a token
        copy that is a white Zombie with no mana cost.
      explanation: >-
        Embalm is an activated ability, not a spell, and exiling the card is a cost that nobody can respond
        to. The token keeps the card's other types and its abilities, so enters abilities trigger. Its
        mana value is 0.
      phrasings:
        - can a counterspell stop embalm
        - does an embalmed token get its ETB
        - can they exile my card in response to embalm
    fr:
      question: >-
        Comment fonctionne l'embaumement ?
      verdict: >-
        L'embaumement permet, au moment d'un rituel, de payer et d'exiler la carte de votre cimetière
        pour en créer un jeton copie, mais blanc, Zombie et sans coût de mana.
      explanation: >-
        L'embaumement n'est pas un sort mais une capacité activée, utilisable quand vous pourriez lancer
        un rituel ; exiler la carte est un coût, auquel nul ne peut répondre. Le jeton garde les autres
        types et les capacités de la carte : ses capacités d'arrivée se déclenchent. Sa valeur de mana
        est 0.
      phrasings:
        - un contresort arrête l'embaumement ?
        - le jeton embaumé fait son ETB ?
        - exiler ma carte en réponse à embalm
    concepts: [embalm]
    cites:
      - rule: cr@2026-04-17:702.128a
        heading: Embalm
        fingerprint: bfcda5dbd3
      - rule: cr@2026-04-17:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-04-17:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-eternalize
    en:
      question: >-
        How does eternalize work?
      verdict: >-
        Eternalize lets you pay and exile the card from your graveyard, at sorcery timing, to create a
        token copy that is a 4/4 black Zombie with no mana cost.
      explanation: >-
        The token copies the printed card, with its abilities and other types, not the counters or bonuses
        the creature once had. A copy of the token is also a 4/4 black Zombie with mana value 0. Eternalize
        is an activated ability, so nothing is cast.
      phrasings:
        - does an eternalized token keep its abilities
        - is a copy of an eternalize token 4/4
        - is eternalize casting a spell
    fr:
      question: >-
        Comment fonctionne l'éternalisation ?
      verdict: >-
        L'éternalisation permet, au moment d'un rituel, de payer et d'exiler la carte de votre cimetière
        pour en créer un jeton copie, mais 4/4, noir, Zombie et sans coût de mana.
      explanation: >-
        Le jeton copie la carte imprimée, avec ses capacités et ses autres types, pas les marqueurs ou
        bonus qu'avait la créature. Une copie du jeton est aussi un Zombie 4/4 noir de valeur de mana
        0. C'est une capacité activée, utilisable quand vous pourriez lancer un rituel : rien n'est lancé.
      phrasings:
        - le jeton éternalisé garde ses capacités ?
        - la copie d'un jeton eternalize est 4/4 ?
        - l'éternalisation compte comme lancer un sort ?
    concepts: [eternalize]
    cites:
      - rule: cr@2026-04-17:702.129a
        heading: Eternalize
        fingerprint: 384c6cc2ad
      - rule: cr@2026-04-17:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-04-17:707.9b
        heading: Copying Objects
        fingerprint: a1065344cd
      - rule: cr@2026-04-17:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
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
      - rule: cr@2026-04-17:702.130a
        heading: Afflict
        fingerprint: e4f198bb12
      - rule: cr@2026-04-17:509.3c
        heading: Declare Blockers Step
        fingerprint: d67a6890d2
      - rule: cr@2026-04-17:509.2a
        heading: Declare Blockers Step
        fingerprint: 2cb941fde6
      - rule: cr@2026-04-17:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ascend
    en:
      question: >-
        How does ascend work?
      verdict: >-
        If you control at least ten permanents, ascend gives you the city's blessing, which you keep for
        the rest of the game.
      explanation: >-
        Ten permanents aren't enough on their own: you need a permanent with ascend, which checks constantly
        without using the stack, or an instant or sorcery with ascend, which checks as it resolves. Lands
        and tokens count. Dropping below ten afterward changes nothing, and several players can have the
        blessing.
      phrasings:
        - do I lose the city's blessing if I go under ten permanents
        - do lands and tokens count for ascend
        - do I get the city's blessing without an ascend card
    fr:
      question: >-
        Comment fonctionne l'ascension ?
      verdict: >-
        Si vous contrôlez au moins dix permanents, l'ascension vous donne l'agrément de la cité, que vous
        gardez toute la partie.
      explanation: >-
        Dix permanents ne suffisent pas : il faut un permanent avec l'ascension, qui vérifie en continu
        sans utiliser la pile, ou un éphémère ou rituel avec l'ascension, qui vérifie à sa résolution.
        Terrains et jetons comptent. Repasser sous dix ne change rien, et plusieurs joueurs peuvent avoir
        l'agrément.
      phrasings:
        - je perds l'agrément de la cité sous dix permanents ?
        - les terrains et jetons comptent pour l'ascension ?
        - avoir l'agrément de la cité sans carte ascend
    concepts: [ascend]
    cites:
      - rule: cr@2026-04-17:702.131a
        heading: Ascend
        fingerprint: a6d29239e3
      - rule: cr@2026-04-17:702.131b
        heading: Ascend
        fingerprint: ac380fdc76
      - rule: cr@2026-04-17:702.131c
        heading: Ascend
        fingerprint: 1cb2992b75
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
      - rule: cr@2026-04-17:702.132a
        heading: Assist
        fingerprint: 202e00df96
      - rule: cr@2026-04-17:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-jump-start
    en:
      question: >-
        How does jump-start work?
      verdict: >-
        You may cast a card with jump-start from your graveyard by discarding a card on top of its normal
        costs; it is then exiled.
      explanation: >-
        You still pay the mana cost and follow the usual timing, and any card will do for the discard.
        The card is exiled however it leaves the stack, even if it is countered.
      phrasings:
        - do I still pay mana for jump-start
        - is a jump-start spell exiled if countered
        - can I jump-start a sorcery at instant speed
    fr:
      question: >-
        Comment fonctionne le mot-clé « relancez » ?
      verdict: >-
        Vous pouvez lancer une carte avec « relancez » depuis votre cimetière en vous défaussant d'une
        carte en plus de ses coûts ; elle est ensuite exilée.
      explanation: >-
        Vous payez toujours le coût de mana et respectez les restrictions de temps habituelles ; n'importe
        quelle carte peut être défaussée. La carte est exilée quelle que soit la façon dont elle quitte
        la pile, même contrecarrée.
      phrasings:
        - je paie aussi le mana avec relancez ?
        - un sort jump-start contré est exilé ?
        - lancer un rituel avec relancez pendant le tour adverse
    concepts: [jump-start]
    cites:
      - rule: cr@2026-04-17:702.133a
        heading: Jump-Start
        fingerprint: 13744b8d96
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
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
      - rule: cr@2026-04-17:702.134a
        heading: Mentor
        fingerprint: 75e19ed857
      - rule: cr@2026-04-17:702.134b
        heading: Mentor
        fingerprint: 95f6e9d2c0
      - rule: cr@2026-04-17:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-afterlife
    en:
      question: >-
        How does afterlife work?
      verdict: >-
        When your permanent with afterlife N goes to a graveyard from the battlefield, you create N white
        and black 1/1 flying Spirit tokens.
      explanation: >-
        Any trip from the battlefield to the graveyard counts, sacrifice included, but exile doesn't.
        Blockers are all declared at once, so Spirits made when a blocker dies can't block in that combat.
      phrasings:
        - can my afterlife Spirits block in the same combat
        - does afterlife trigger on a sacrifice
        - does afterlife trigger if the creature is exiled
    fr:
      question: >-
        Comment fonctionne le mot-clé « au-delà » ?
      verdict: >-
        Quand votre permanent avec « au-delà » N va du champ de bataille au cimetière, vous créez N jetons
        Esprit 1/1 blancs et noirs avec le vol.
      explanation: >-
        Tout passage du champ de bataille au cimetière compte, sacrifice compris, mais pas l'exil. Les
        bloqueurs sont tous déclarés en même temps : les esprits créés à la mort d'un bloqueur ne peuvent
        pas bloquer à ce combat.
      phrasings:
        - les esprits d'afterlife peuvent bloquer dans le même combat ?
        - sacrifier une créature avec au-delà donne les esprits ?
        - créature avec au-delà exilée, j'ai les jetons ?
    concepts: [afterlife]
    cites:
      - rule: cr@2026-04-17:702.135a
        heading: Afterlife
        fingerprint: df61392f89
      - rule: cr@2026-04-17:702.135b
        heading: Afterlife
        fingerprint: 92f23586fb
      - rule: cr@2026-04-17:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-riot
    en:
      question: >-
        How does riot work?
      verdict: >-
        As a creature with riot enters, you choose: it gets a +1/+1 counter or it gains haste.
      explanation: >-
        The choice doesn't use the stack, so the creature is never on the battlefield without one or the
        other. The haste doesn't end with the turn. With two instances of riot you choose for each, and
        may take two counters or one of each.
      phrasings:
        - can my opponent respond to the riot choice
        - what if a creature has riot twice
        - does haste from riot last
    fr:
      question: >-
        Comment fonctionne l'émeute ?
      verdict: >-
        Au moment où une créature avec l'émeute arrive, vous choisissez : elle reçoit un marqueur +1/+1
        ou elle acquiert la célérité.
      explanation: >-
        Ce choix n'utilise pas la pile : la créature n'est jamais sur le champ de bataille sans l'un ou
        l'autre. La célérité ne s'arrête pas à la fin du tour. Avec deux occurrences d'émeute, vous choisissez
        pour chacune : deux marqueurs sont possibles, ou un de chaque.
      phrasings:
        - l'adversaire peut répondre au choix de l'émeute ?
        - créature qui a deux fois riot
        - la célérité de l'émeute reste après le tour ?
    concepts: [riot]
    cites:
      - rule: cr@2026-04-17:702.136a
        heading: Riot
        fingerprint: 5c5da2ab85
      - rule: cr@2026-04-17:702.136b
        heading: Riot
        fingerprint: 9a465a1ddc
      - rule: cr@2026-04-17:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-04-17:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-spectacle
    en:
      question: >-
        How does spectacle work?
      verdict: >-
        You may pay the spectacle cost instead of the mana cost if an opponent has lost life this turn.
      explanation: >-
        Any life loss counts, including damage and life they paid, even if they have gained it back. Spectacle
        doesn't change when you can cast the spell.
      phrasings:
        - does an opponent paying life turn on spectacle
        - they lost life then gained it back, is spectacle on
        - can I cast a spectacle sorcery at instant speed
    fr:
      question: >-
        Comment fonctionne le spectacle ?
      verdict: >-
        Vous pouvez payer le coût de spectacle au lieu du coût de mana si un adversaire a perdu des points
        de vie ce tour-ci.
      explanation: >-
        Toute perte compte, y compris les blessures et les points de vie payés, même s'il les a regagnés
        depuis. Le spectacle ne change pas le moment où vous pouvez lancer le sort.
      phrasings:
        - l'adversaire paie des PV, ça active le spectacle ?
        - il a perdu puis regagné de la vie, j'ai le spectacle ?
        - lancer un rituel avec spectacle en éphémère
    concepts: [spectacle]
    cites:
      - rule: cr@2026-04-17:702.137a
        heading: Spectacle
        fingerprint: db836d3af5
      - rule: cr@2026-04-17:119.2
        heading: Life
        fingerprint: 865b7a1b22
      - rule: cr@2026-04-17:119.4
        heading: Life
        fingerprint: 407e8612bc
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-escape
    en:
      question: >-
        How does escape work?
      verdict: >-
        You may cast the card from your graveyard by paying its escape cost instead of its mana cost.
      explanation: >-
        Escape doesn't exile the card afterward: when it goes back to the graveyard, it can escape again.
        It is an alternative cost and can't be combined with another. A permanent has “escaped” only if
        it was cast this way, not if it was simply returned to the battlefield.
      phrasings:
        - is a card exiled after I cast it with escape
        - can I pay the escape cost again after it dies
        - does reanimating count as using escape
    fr:
      question: >-
        Comment fonctionne l'échappée ?
      verdict: >-
        Vous pouvez lancer la carte depuis votre cimetière en payant son coût d'échappée au lieu de son
        coût de mana.
      explanation: >-
        L'échappée n'exile pas la carte ensuite : de retour au cimetière, elle peut s'échapper de nouveau.
        C'est un coût alternatif, qui ne se combine pas avec un autre. Un permanent ne s'est « échappé
        » que s'il a été lancé ainsi, pas s'il a simplement été renvoyé sur le champ de bataille.
      phrasings:
        - la carte lancée avec l'échappée est exilée après ?
        - repayer le coût d'échappée après sa mort
        - réanimer compte comme escape ?
    concepts: [escape]
    cites:
      - rule: cr@2026-04-17:702.138a
        heading: Escape
        fingerprint: 94e1ae1e96
      - rule: cr@2026-04-17:702.138b
        heading: Escape
        fingerprint: b28fc77db5
      - rule: cr@2026-04-17:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-04-17:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-companion
    en:
      question: >-
        How does companion work?
      verdict: >-
        If your starting deck meets a companion's condition, you may reveal it before the game; once per
        game, pay {3} at sorcery timing to put it in your hand.
      explanation: >-
        You don't cast it straight from outside the game, whatever older printings say. Paying {3} is
        a special action that nobody can respond to, and you then cast the card normally. You may have
        only one companion; in Commander, your commander must meet the condition too.
      phrasings:
        - can I cast my companion directly from the sideboard
        - can they respond to me paying 3 for my companion
        - can I have a companion in Commander
    fr:
      question: >-
        Comment fonctionne le compagnon ?
      verdict: >-
        Si votre deck de départ remplit la condition d'un compagnon, vous pouvez le révéler avant la partie
        puis, une seule fois, payer {3} au moment d'un rituel pour le mettre en main.
      explanation: >-
        Il ne se lance pas directement depuis l'extérieur de la partie, quoi qu'en disent les anciennes
        impressions. Payer {3} est une action spéciale, sans réponse possible, permise quand vous pourriez
        lancer un rituel ; vous lancez ensuite la carte normalement. Vous n'avez qu'un compagnon ; en
        Commander, votre commandant doit aussi remplir la condition.
      phrasings:
        - lancer mon compagnon directement depuis la réserve
        - on peut répondre quand je paie 3 pour mon compagnon ?
        - avoir un companion en Commander
    concepts: [companion]
    cites:
      - rule: cr@2026-04-17:702.139a
        heading: Companion
        fingerprint: 65c6ad41a6
      - rule: cr@2026-04-17:702.139b
        heading: Companion
        fingerprint: 8203939c31
      - rule: cr@2026-04-17:702.139d
        heading: Companion
        fingerprint: c1cc169bf9
      - rule: cr@2026-04-17:103.2b
        heading: Starting the Game
        fingerprint: e399fee2a3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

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
      - rule: cr@2026-04-17:702.140a
        heading: Mutate
        fingerprint: d63f4138da
      - rule: cr@2026-04-17:702.140c
        heading: Mutate
        fingerprint: 1f1da7154f
      - rule: cr@2026-04-17:702.140e
        heading: Mutate
        fingerprint: 5036ef51c0
      - rule: cr@2026-04-17:702.140b
        heading: Mutate
        fingerprint: 673081936d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-encore
    en:
      question: >-
        How does encore work?
      verdict: >-
        Pay the encore cost and exile the card from your graveyard to get, for each opponent, a hasty
        token copy that must attack that opponent this turn if able.
      explanation: >-
        You activate it at sorcery timing, and sacrifice the tokens at the next end step. They don't enter
        attacking: you declare them as attackers, so their attack triggers work. A token that can't attack
        doesn't, and you needn't pay a cost to make it attack.
      phrasings:
        - do encore tokens trigger attack abilities
        - can all my encore tokens attack the same player
        - how long do encore tokens stay
    fr:
      question: >-
        Comment fonctionne le mot-clé « encore » ?
      verdict: >-
        Payez le coût d'« encore » et exilez la carte de votre cimetière : pour chaque adversaire, vous
        créez un jeton copie avec la célérité qui doit l'attaquer ce tour-ci si possible.
      explanation: >-
        Vous l'activez quand vous pourriez lancer un rituel, et sacrifiez les jetons à la prochaine étape
        de fin. Ils n'arrivent pas attaquants : vous les déclarez, donc leurs capacités d'attaque se déclenchent.
        Un jeton qui ne peut pas attaquer n'attaque pas, et rien ne vous oblige à payer un coût pour qu'il
        attaque.
      phrasings:
        - les jetons créés par encore déclenchent les effets d'attaque ?
        - avec la capacité d'encore, tous les jetons peuvent attaquer le même joueur ?
        - mot-clé encore, combien de temps restent les jetons
    concepts: [encore]
    cites:
      - rule: cr@2026-04-17:702.141a
        heading: Encore
        fingerprint: c8eb51b674
      - rule: cr@2026-04-17:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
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
      - rule: cr@2026-04-17:702.142a
        heading: Boast
        fingerprint: 1bd99467b1
      - rule: cr@2026-04-17:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-foretell
    en:
      question: >-
        How does foretell work?
      verdict: >-
        Foretell lets you pay {2} on your turn to exile the card face down from your hand; on a later
        turn you may cast it for its foretell cost.
      explanation: >-
        Foretelling is a special action, available whenever you have priority on your own turn, and can't
        be responded to. You can't cast the card that same turn. Afterward its normal timing applies,
        so an instant can be cast as early as the next player's turn.
      phrasings:
        - can I cast a card the turn I foretell it
        - can I foretell on my opponent's turn
        - can foretelling be countered
    fr:
      question: >-
        Comment fonctionne la prédiction ?
      verdict: >-
        La prédiction permet de payer {2} pendant votre tour pour exiler la carte de votre main face cachée
        ; à un tour ultérieur, vous pouvez la lancer pour son coût de prédiction.
      explanation: >-
        Prédire une carte de votre main est une action spéciale, sans réponse possible, permise dès que
        vous avez la priorité pendant votre tour. Vous ne pouvez pas la lancer le même tour. Ensuite,
        ses restrictions de temps habituelles s'appliquent : un éphémère peut être lancé dès le tour du
        joueur suivant.
      phrasings:
        - lancer une carte prédite le même tour
        - foretell pendant le tour adverse
        - on peut contrer la prédiction ?
    concepts: [foretell]
    cites:
      - rule: cr@2026-04-17:702.143a
        heading: Foretell
        fingerprint: bd5cdfd475
      - rule: cr@2026-04-17:702.143b
        heading: Foretell
        fingerprint: d5474f0c23
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-demonstrate
    en:
      question: >-
        How does demonstrate work?
      verdict: >-
        When you cast a spell with demonstrate, you may copy it; if you do, an opponent you choose gets
        a copy too.
      explanation: >-
        You can't take your copy without giving one. Each of you may choose new targets for your own copy.
        The opponent's copy resolves first, then yours, then the original.
      phrasings:
        - which copy resolves first with demonstrate
        - can I use the demonstrate ability without giving an opponent a copy
        - who picks targets for the copies with demonstrate
    fr:
      question: >-
        Comment fonctionne la démonstration ?
      verdict: >-
        Quand vous lancez un sort avec la démonstration, vous pouvez le copier ; dans ce cas, un adversaire
        de votre choix en obtient aussi une copie.
      explanation: >-
        Vous ne pouvez pas prendre votre copie sans en donner une. Chacun peut choisir de nouvelles cibles
        pour la sienne. La copie de l'adversaire se résout en premier, puis la vôtre, puis l'original.
      phrasings:
        - quelle copie se résout en premier avec la démonstration
        - demonstrate sans donner de copie à l'adversaire
        - qui choisit les cibles des copies de démonstration
    concepts: [demonstrate]
    cites:
      - rule: cr@2026-04-17:702.144a
        heading: Demonstrate
        fingerprint: 9b5b10f28b
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-04-17:405.2
        heading: Stack
        fingerprint: 6b82c4f1f0
      - rule: cr@2026-04-17:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-daybound-and-nightbound
    en:
      question: >-
        How do daybound and nightbound work?
      verdict: >-
        The permanent shows its daybound face by day and its nightbound face by night, transforming as
        one turns into the other.
      explanation: >-
        Day becomes night after a turn whose active player cast no spells; night becomes day after a turn
        whose active player cast two or more. At night, the card enters already transformed. No other
        effect can transform it.
      phrasings:
        - I cast a daybound werewolf at night, which side enters
        - can another effect transform a daybound creature
        - do my spells on their turn flip nightbound creatures
    fr:
      question: >-
        Comment fonctionnent daybound et nightbound ?
      verdict: >-
        Le permanent montre sa face daybound le jour et sa face nightbound la nuit, et se transforme au
        passage de l'un à l'autre.
      explanation: >-
        La nuit tombe après un tour où le joueur actif n'a lancé aucun sort ; le jour revient après un
        tour où il en a lancé au moins deux. La nuit, la carte arrive déjà transformée. Aucun autre effet
        ne peut la transformer.
      phrasings:
        - je lance un loup-garou daybound la nuit, quelle face arrive ?
        - un autre effet peut transformer une créature daybound ?
        - mes sorts pendant son tour retournent les créatures nightbound ?
    concepts: [daybound-and-nightbound]
    cites:
      - rule: cr@2026-04-17:702.145b
        heading: Daybound and Nightbound
        fingerprint: dc589bc5c9
      - rule: cr@2026-04-17:702.145e
        heading: Daybound and Nightbound
        fingerprint: c62aff51d4
      - rule: cr@2026-04-17:731.2a
        heading: Day and Night
        fingerprint: 28b20c72dc
      - rule: cr@2026-04-17:731.2b
        heading: Day and Night
        fingerprint: 069267163b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-disturb
    en:
      question: >-
        How does disturb work?
      verdict: >-
        You may cast the card from your graveyard for its disturb cost, transformed: the spell and the
        permanent are the back face.
      explanation: >-
        The spell has only the back face's characteristics, so it may be an Aura spell rather than a creature
        spell. Its mana value, however, comes from the front face's mana cost, not from the disturb cost.
      phrasings:
        - mana value of a spell cast with disturb
        - which face do I get with disturb
        - is a disturb Aura a creature spell
    fr:
      question: >-
        Comment fonctionne la perturbation ?
      verdict: >-
        Vous pouvez lancer la carte transformée depuis votre cimetière pour son coût de perturbation :
        sort et permanent sont le verso.
      explanation: >-
        Le sort n'a que les caractéristiques du verso : ce peut être un sort d'aura et non de créature.
        Sa valeur de mana vient toutefois du coût de mana du recto, pas du coût de perturbation.
      phrasings:
        - valeur de mana d'un sort lancé avec la perturbation
        - quelle face arrive avec disturb
        - une aura lancée avec la perturbation est un sort de créature ?
    concepts: [disturb]
    cites:
      - rule: cr@2026-04-17:702.146a
        heading: Disturb
        fingerprint: e4b66cfaa5
      - rule: cr@2026-04-17:702.146b
        heading: Disturb
        fingerprint: 654cd999d2
      - rule: cr@2026-04-17:712.8c
        heading: Double-Faced Cards
        fingerprint: 54f39417dd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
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
      - rule: cr@2026-04-17:702.147a
        heading: Decayed
        fingerprint: 2b9316078a
      - rule: cr@2026-04-17:511.2
        heading: End of Combat Step
        fingerprint: 0a9bb875df
      - rule: cr@2026-04-17:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cleave
    en:
      question: >-
        How does cleave work?
      verdict: >-
        Pay the cleave cost instead of the mana cost, and the words in square brackets are removed from
        the spell.
      explanation: >-
        Cleave is an alternative cost, so it can't be combined with another, such as casting the spell
        without paying its mana cost. The mana value stays that of the printed mana cost.
      phrasings:
        - can I cleave a spell I cast for free
        - what do the square brackets on a card mean
        - does cleave change the mana value
    fr:
      question: >-
        Comment fonctionne le tranchage ?
      verdict: >-
        Payez le coût de tranchage au lieu du coût de mana, et les mots entre crochets sont retirés du
        sort.
      explanation: >-
        Le tranchage est un coût alternatif : il ne se combine pas avec un autre, comme lancer le sort
        sans payer son coût de mana. La valeur de mana reste celle du coût imprimé.
      phrasings:
        - tranchage sur un sort lancé gratuitement
        - que veut dire le texte entre crochets sur une carte
        - cleave change la valeur de mana ?
    concepts: [cleave]
    cites:
      - rule: cr@2026-04-17:702.148a
        heading: Cleave
        fingerprint: fc9afb313c
      - rule: cr@2026-04-17:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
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
      - rule: cr@2026-04-17:702.149a
        heading: Training
        fingerprint: ca3c5d1fe5
      - rule: cr@2026-04-17:508.2a
        heading: Declare Attackers Step
        fingerprint: 74fc981e64
      - rule: cr@2026-04-17:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-compleated
    en:
      question: >-
        How does compleated work?
      verdict: >-
        A planeswalker with compleated enters with two fewer loyalty counters for each Phyrexian mana
        symbol that you paid with life.
      explanation: >-
        Only life paid for Phyrexian symbols while casting it matters. If you pay them with mana, or it
        enters without being cast, it has its full loyalty. Its mana value is the same either way.
      phrasings:
        - how much loyalty if I pay life for a compleated planeswalker
        - compleated planeswalker put onto the battlefield without casting
        - does paying life lower a compleated card's mana value
    fr:
      question: >-
        Comment fonctionne le mot-clé « parachevé » ?
      verdict: >-
        Un planeswalker avec « parachevé » arrive avec deux marqueurs « loyauté » de moins par symbole
        de mana phyrexian payé en points de vie.
      explanation: >-
        Seuls comptent les points de vie payés pour les symboles phyrexians en le lançant. Si vous les
        payez en mana, ou s'il arrive sans être lancé, il a toute sa loyauté. Sa valeur de mana est la
        même dans tous les cas.
      phrasings:
        - combien de loyauté si je paie des PV pour un planeswalker parachevé
        - planeswalker compleated mis en jeu sans être lancé
        - payer des PV baisse la valeur de mana d'une carte parachevée ?
    concepts: [compleated]
    cites:
      - rule: cr@2026-04-17:702.150a
        heading: Compleated
        fingerprint: 95ea34803e
      - rule: cr@2026-04-17:107.4f
        heading: Numbers and Symbols
        fingerprint: 29ca2f55c2
      - rule: cr@2026-04-17:202.3g
        heading: Mana Cost and Color
        fingerprint: ae0b7a1795
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reconfigure
    en:
      question: >-
        How does reconfigure work?
      verdict: >-
        At sorcery timing, pay the reconfigure cost to attach the Equipment to another creature of yours,
        or to unattach it; attached, it isn't a creature.
      explanation: >-
        While attached it can't attack or block, and effects on creatures miss it. If the equipped creature
        leaves, the Equipment stays on the battlefield and is a creature again. You can't unattach it
        in response to a spell.
      phrasings:
        - is a reconfigured Equipment still a creature
        - equipped creature dies, what happens to my reconfigure card
        - can I reconfigure at instant speed
    fr:
      question: >-
        Comment fonctionne la reconfiguration ?
      verdict: >-
        Au moment d'un rituel, payez le coût de reconfiguration pour attacher l'équipement à une autre
        de vos créatures, ou le détacher ; attaché, ce n'est plus une créature.
      explanation: >-
        Attaché, il ne peut ni attaquer ni bloquer, et les effets visant les créatures l'ignorent. Si
        la créature équipée s'en va, il reste sur le champ de bataille et redevient une créature. La reconfiguration
        ne s'active que lorsque vous pourriez lancer un rituel, donc jamais en réponse à un sort.
      phrasings:
        - un équipement reconfiguré est encore une créature ?
        - la créature équipée meurt, que devient ma carte avec reconfiguration
        - reconfigure en éphémère
    concepts: [reconfigure]
    cites:
      - rule: cr@2026-04-17:702.151a
        heading: Reconfigure
        fingerprint: e7b415b90f
      - rule: cr@2026-04-17:702.151b
        heading: Reconfigure
        fingerprint: 555aa39336
      - rule: cr@2026-04-17:301.5c
        heading: Artifacts
        fingerprint: 97a7f8dbda
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-blitz
    en:
      question: >-
        How does blitz work?
      verdict: >-
        A creature cast for its blitz cost has haste, draws you a card when it dies, and is sacrificed
        at the next end step.
      explanation: >-
        You draw however it dies, not only from that sacrifice; exiling it or returning it to hand draws
        nothing. If it leaves the battlefield and comes back, it is a new object and isn't sacrificed.
        Blitz doesn't change when you can cast it.
      phrasings:
        - do I draw if my blitz creature dies in combat
        - can I blink a blitzed creature to keep it
        - does blitz let me cast at instant speed
    fr:
      question: >-
        Comment fonctionne le blitz ?
      verdict: >-
        Une créature lancée pour son coût de blitz a la célérité, vous fait piocher une carte à sa mort
        et est sacrifiée à la prochaine étape de fin.
      explanation: >-
        Vous piochez une carte quelle que soit la cause de sa mort, pas seulement ce sacrifice ; exilée
        ou renvoyée en main, elle ne fait pas piocher. Si elle quitte le champ de bataille et revient,
        c'est un nouvel objet, qui n'est pas sacrifié. Le blitz ne change pas le moment où vous pouvez
        la lancer.
      phrasings:
        - je pioche si ma créature blitz meurt au combat ?
        - blinker une créature blitzée pour la garder
        - le blitz permet de lancer en éphémère ?
    concepts: [blitz]
    cites:
      - rule: cr@2026-04-17:702.152a
        heading: Blitz
        fingerprint: 580ad666fa
      - rule: cr@2026-04-17:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-casualty
    en:
      question: >-
        How does casualty work?
      verdict: >-
        As you cast a spell with casualty N, you may sacrifice one creature with power at least N to get
        a copy of the spell.
      explanation: >-
        Each instance of casualty takes one creature and gives one copy: you can't add up small creatures
        or pay twice. The copy may get new targets and resolves before the original. It isn't cast.
      phrasings:
        - can I sacrifice two creatures to casualty for two copies
        - can two 1/1s pay for casualty 2
        - is the casualty copy cast
    fr:
      question: >-
        Comment fonctionne le mot-clé « victime » ?
      verdict: >-
        En lançant un sort avec « victime » N, vous pouvez sacrifier une créature de force N ou plus pour
        obtenir une copie du sort.
      explanation: >-
        Chaque occurrence de victime prend une seule créature et donne une seule copie : impossible d'additionner
        de petites créatures ou de payer deux fois. La copie peut recevoir de nouvelles cibles et se résout
        avant l'original. Elle n'est pas lancée.
      phrasings:
        - sacrifier deux créatures pour deux copies avec victime
        - deux 1/1 pour payer victime 2
        - la copie de casualty est lancée ?
    concepts: [casualty]
    cites:
      - rule: cr@2026-04-17:702.153a
        heading: Casualty
        fingerprint: c6ce0b5807
      - rule: cr@2026-04-17:702.153b
        heading: Casualty
        fingerprint: c87e3eb7a9
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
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
      - rule: cr@2026-04-17:702.154a
        heading: Enlist
        fingerprint: 83217588fd
      - rule: cr@2026-04-17:702.154b
        heading: Enlist
        fingerprint: ae26dba19b
      - rule: cr@2026-04-17:702.154c
        heading: Enlist
        fingerprint: 1374b7fb4b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-read-ahead
    en:
      question: >-
        How does read ahead work?
      verdict: >-
        As a Saga with read ahead enters, you choose its starting chapter, and it enters with that many
        lore counters.
      explanation: >-
        The chapters you skip don't trigger: on the turn it enters, a chapter triggers only if the Saga
        has exactly that number of lore counters. You choose as it enters, so nobody can act between the
        choice and its arrival.
      phrasings:
        - do I get the skipped chapters with read ahead
        - can I read ahead straight to the last chapter
        - when do I pick the read ahead chapter
    fr:
      question: >-
        Comment fonctionne la lecture rapide ?
      verdict: >-
        Au moment où une saga avec la lecture rapide arrive, vous choisissez son chapitre de départ, et
        elle arrive avec autant de marqueurs « sapience ».
      explanation: >-
        Les chapitres sautés ne se déclenchent pas : le tour de son arrivée, un chapitre ne se déclenche
        que si la saga a exactement ce nombre de marqueurs. Le choix se fait à l'arrivée, donc personne
        ne peut agir entre les deux.
      phrasings:
        - j'ai les chapitres sautés avec la lecture rapide ?
        - read ahead directement au dernier chapitre
        - quand choisir le chapitre pour la lecture rapide
    concepts: [read-ahead]
    cites:
      - rule: cr@2026-04-17:702.155b
        heading: Read Ahead
        fingerprint: f0dae3bc03
      - rule: cr@2026-04-17:702.155a
        heading: Read Ahead
        fingerprint: 1e68b25e6a
      - rule: cr@2026-04-17:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ravenous
    en:
      question: >-
        How does ravenous work?
      verdict: >-
        A creature with ravenous enters with X +1/+1 counters, and you draw a card when it enters if X
        is at least 5.
      explanation: >-
        The draw depends on the X chosen for the spell, not on how many counters it ends up with. If it
        is cast without paying its mana cost, or enters without being cast, X is 0.
      phrasings:
        - do extra counters help ravenous reach 5
        - ravenous creature reanimated or blinked
        - when does ravenous draw a card
    fr:
      question: >-
        Comment fonctionne la voracité ?
      verdict: >-
        Une créature avec la voracité arrive avec X marqueurs +1/+1, et vous piochez une carte à son arrivée
        si X vaut au moins 5.
      explanation: >-
        La pioche dépend du X choisi pour le sort, pas du nombre de marqueurs finalement reçus. Si elle
        est lancée sans payer son coût de mana, ou arrive sans être lancée, X vaut 0.
      phrasings:
        - des marqueurs en plus aident la voracité à atteindre 5 ?
        - créature ravenous réanimée ou blinkée
        - quand la voracité fait piocher
    concepts: [ravenous]
    cites:
      - rule: cr@2026-04-17:702.156a
        heading: Ravenous
        fingerprint: d10a820b69
      - rule: cr@2026-04-17:107.3m
        heading: Numbers and Symbols
        fingerprint: d02d38dce1
      - rule: cr@2026-04-17:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
      - rule: cr@2026-04-17:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-squad
    en:
      question: >-
        How does squad work?
      verdict: >-
        As you cast the creature, pay its squad cost as often as you like; when it enters, you create
        that many token copies of it.
      explanation: >-
        The tokens come from an enters trigger: you get none if the spell is countered, but still get
        them if the creature is killed in response to the trigger. No squad cost was paid for the tokens,
        so they don't make more.
      phrasings:
        - do I get squad tokens if the creature is killed in response
        - do squad tokens make more copies
        - how many times can I pay squad
    fr:
      question: >-
        Comment fonctionne squad ?
      verdict: >-
        En lançant la créature, payez son coût de squad autant de fois que vous voulez ; à son arrivée,
        créez autant de jetons copies.
      explanation: >-
        Les jetons viennent d'une capacité d'arrivée : vous n'en avez aucun si le sort est contrecarré,
        mais vous les avez si la créature est tuée en réponse au déclenchement. Aucun coût de squad n'a
        été payé pour les jetons, qui n'en créent donc pas d'autres.
      phrasings:
        - j'ai les jetons de squad si la créature est tuée en réponse ?
        - les jetons squad refont des copies ?
        - combien de fois payer squad
    concepts: [squad]
    cites:
      - rule: cr@2026-04-17:702.157a
        heading: Squad
        fingerprint: 0aa8b53653
      - rule: cr@2026-04-17:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-04-17:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-space-sculptor
    en:
      question: >-
        How does space sculptor work?
      verdict: >-
        While a permanent with space sculptor is on the battlefield, each creature is assigned by its
        controller to sector alpha, beta or gamma.
      explanation: >-
        Players who don't control such a permanent assign their creatures first. It is a state-based action,
        so a new creature gets its sector before anyone can act. A creature keeps its sector until no
        space sculptor permanent, or ability from one, remains.
      phrasings:
        - who assigns sectors first with space sculptor
        - can a creature change its sector designation
        - what does space sculptor do to new creatures
    fr:
      question: >-
        Comment fonctionne space sculptor ?
      verdict: >-
        Tant qu'un permanent avec space sculptor est là, chaque créature est affectée par son contrôleur
        au secteur alpha, bêta ou gamma.
      explanation: >-
        Les joueurs qui ne contrôlent pas un tel permanent affectent leurs créatures en premier. C'est
        une action basée sur l'état : une nouvelle créature reçoit son secteur avant que quiconque puisse
        agir. Elle le garde jusqu'à ce qu'il ne reste ni permanent avec space sculptor ni capacité qui
        en provienne.
      phrasings:
        - qui choisit les secteurs en premier avec space sculptor
        - une créature peut quitter le secteur alpha ?
        - space sculptor et les nouvelles créatures
    concepts: [space-sculptor]
    cites:
      - rule: cr@2026-04-17:702.158c
        heading: Space Sculptor
        fingerprint: be877b4aea
      - rule: cr@2026-04-17:702.158b
        heading: Space Sculptor
        fingerprint: 60ca29b8a3
      - rule: cr@2026-04-17:702.158d
        heading: Space Sculptor
        fingerprint: d57437efc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-visit
    en:
      question: >-
        How does the visit keyword of Attractions work?
      verdict: >-
        An Attraction's visit ability triggers when you roll to visit your Attractions and the result
        is one of its lit-up numbers.
      explanation: >-
        You roll one six-sided die for all your Attractions as your precombat main phase begins, and every
        one that matches triggers. A die rolled for any other reason visits nothing.
      phrasings:
        - when do I visit my Attractions
        - does any die roll visit an Attraction
        - do I roll once per Attraction for the visit ability
    fr:
      question: >-
        Comment fonctionne le mot-clé visit des attractions ?
      verdict: >-
        La capacité visit d'une attraction se déclenche quand votre jet pour visiter vos attractions donne
        un de ses numéros allumés.
      explanation: >-
        Vous lancez un seul dé à six faces pour toutes vos attractions au début de votre première phase
        principale, et chacune de celles qui correspondent se déclenche. Un dé lancé pour une autre raison
        ne fait rien visiter.
      phrasings:
        - quand est-ce que je visite mes attractions
        - n'importe quel jet de dé fait visiter une attraction ?
        - un dé par attraction pour visit ?
    concepts: [visit]
    cites:
      - rule: cr@2026-04-17:702.159a
        heading: Visit
        fingerprint: f59d80c582
      - rule: cr@2026-04-17:701.52a
        heading: Roll to Visit Your Attractions
        fingerprint: ac1759244c
      - rule: cr@2026-04-17:717.4
        heading: Attraction Cards
        fingerprint: e6d07c1f2d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-prototype
    en:
      question: >-
        How does prototype work?
      verdict: >-
        You may cast a card with prototype with its smaller mana cost, power and toughness; it keeps its
        abilities and types.
      explanation: >-
        Its color and mana value then follow the prototype cost, on the stack and the battlefield, and
        copies of it are the small version too. In any other zone it is the full-size card, so it comes
        back full-size if it is blinked or reanimated.
      example: >-
        Prototyped Phyrexian Fleshgorger is a black 3/3 with mana value 3. Exiled and returned, it is
        a colorless 7/5.
      phrasings:
        - does a blinked prototype come back big
        - mana value of a prototyped creature
        - what color is a prototype spell
    fr:
      question: >-
        Comment fonctionne le prototype ?
      verdict: >-
        Vous pouvez lancer une carte avec le prototype avec son coût de mana, sa force et son endurance
        réduits ; elle garde ses capacités et ses types.
      explanation: >-
        Sa couleur et sa valeur de mana suivent alors le coût de prototype, sur la pile et sur le champ
        de bataille, et ses copies sont aussi la petite version. Dans toute autre zone, c'est la grande
        version : elle revient donc en grand si elle est exilée puis renvoyée, ou réanimée.
      example: >-
        En prototype, l'Avaleur de chair phyrexian est un 3/3 noir de valeur de mana 3. Exilé puis renvoyé,
        c'est un 7/5 incolore.
      phrasings:
        - un prototype blinké revient en grand ?
        - valeur de mana d'une créature lancée en prototype
        - de quelle couleur est un sort prototype
    concepts: [prototype]
    cards:
      - name: Phyrexian Fleshgorger
        fr: Avaleur de chair phyrexian
        fingerprint: 0db7feced8
    cites:
      - rule: cr@2026-04-17:702.160a
        heading: Prototype
        fingerprint: 6a40327bbc
      - rule: cr@2026-04-17:718.3b
        heading: Prototype Cards
        fingerprint: ed77d6f091
      - rule: cr@2026-04-17:718.4
        heading: Prototype Cards
        fingerprint: 294feb2beb
      - rule: cr@2026-04-17:718.3d
        heading: Prototype Cards
        fingerprint: 0859348664
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
