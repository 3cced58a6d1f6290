title:
  en: Golden rules and numbers
  fr: Règles d'or et nombres
rulings:
  - id: card-overrides-rules
    en:
      question: >-
        A card says one thing and the rules say another. Which do I follow?
      verdict: >-
        When a card contradicts the rules, follow the card, but only on the point where they conflict.
      explanation: >-
        Every other rule still applies. When one effect allows something and another says it can't happen,
        “can't” wins. No card can stop a player from conceding.
      example: >-
        The rules allow one land a turn. With Exploration you may play two.
      phrasings:
        - what is the golden rule of Magic
        - does card text override the rulebook
        - my card lets me do something the rules forbid
        - one card says I can and another says I can't
    fr:
      question: >-
        Une carte dit une chose et les règles en disent une autre. Laquelle suivre ?
      verdict: >-
        Quand une carte contredit les règles, suivez la carte, mais seulement sur le point où elle les
        contredit.
      explanation: >-
        Toutes les autres règles continuent de s'appliquer. Quand un effet permet une chose et qu'un autre
        l'interdit, l'interdiction l'emporte. Aucune carte ne peut empêcher un joueur de concéder.
      example: >-
        Les règles autorisent un terrain par tour. Avec Exploration, vous pouvez en jouer deux.
      phrasings:
        - c'est quoi la règle d'or de Magic
        - le texte de la carte prime-t-il sur les règles
        - ma carte m'autorise un truc interdit par le livret
        - une carte dit que je peux et l'autre que je ne peux pas
    concepts: [cant-beats-can]
    cards:
      - name: Exploration
        fr: Exploration
        fingerprint: eaab550ddc
    cites:
      - rule: cr@2026-08-07:101.1
        heading: The Magic Golden Rules
        fingerprint: 95c2e30456
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: active-player-acts-first
    en:
      question: >-
        Who is the active player, and who gets to act first in a step or phase?
      verdict: >-
        The active player is the one whose turn it is, and they get priority first.
      explanation: >-
        The step's automatic actions, such as the draw, come before that, and its triggers go on the stack.
        The other players get priority in turn order as each one passes. Nobody gets it in the untap step,
        nor usually in cleanup.
      phrasings:
        - what does nonactive player mean
        - who has priority at the start of a phase
        - can I cast an instant before my opponent does anything in their main phase
        - we both want to act, who goes first
    fr:
      question: >-
        Qui est le joueur actif, et qui agit en premier dans une étape ou une phase ?
      verdict: >-
        Le joueur actif est celui dont c'est le tour, et il reçoit la priorité en premier.
      explanation: >-
        Les actions automatiques de l'étape, comme la pioche, ont lieu avant, et ses capacités déclenchées
        vont sur la pile. Les autres joueurs reçoivent la priorité dans l'ordre du tour, à mesure que
        chacun passe. Personne ne la reçoit à l'étape de dégagement ni, en général, au nettoyage.
      phrasings:
        - ça veut dire quoi joueur non-actif
        - qui a la prio au début d'une phase
        - lancer un éphémère avant que l'adversaire agisse dans sa phase principale
        - on veut jouer tous les deux, qui passe d'abord
    concepts: [turn-order, priority]
    cites:
      - rule: cr@2026-08-07:117.3a
        heading: Timing and Priority
        fingerprint: 3e606f7c99
      - rule: cr@2026-08-07:102.1
        heading: Players
        fingerprint: 6ffabd0625
      - rule: cr@2026-08-07:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: halves-are-rounded
    en:
      question: >-
        An effect uses half of an odd number. Do I round up or down?
      verdict: >-
        When an effect halves an odd number, the card tells you which way to round; the game never uses
        fractions.
      explanation: >-
        There is no general direction, so read the effect: it says up or down wherever a fraction could
        come up.
      example: >-
        Cast with X equal to 5, Hydroid Krasis rounds down: you gain 2 life and draw two cards.
      phrasings:
        - lose half my life at an odd total
        - can you deal half a point of damage
        - half of 7 cards is how many
        - default rounding rule
    fr:
      question: >-
        Un effet utilise la moitié d'un nombre impair. Faut-il arrondir au-dessus ou au-dessous ?
      verdict: >-
        Quand un effet prend la moitié d'un nombre impair, la carte indique dans quel sens arrondir ;
        le jeu n'utilise jamais de fractions.
      explanation: >-
        Il n'y a pas de sens par défaut, lisez donc l'effet : il précise l'arrondi partout où une fraction
        peut apparaître.
      example: >-
        Lancé avec X égal à 5, le Krasis hydroïde arrondit au-dessous : vous gagnez 2 points de vie et
        piochez deux cartes.
      phrasings:
        - perdre la moitié de mes PV avec un total impair
        - peut-on infliger une demi-blessure
        - la moitié de 7 cartes ça fait combien
        - règle d'arrondi par défaut
    concepts: [rounding]
    cards:
      - name: Hydroid Krasis
        fr: Krasis hydroïde
        fingerprint: 29d20cdd46
    cites:
      - rule: cr@2026-08-07:107.1a
        heading: Numbers and Symbols
        fingerprint: e147cfce8d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: any-number-includes-zero
    en:
      question: >-
        A card says “any number”. Can I choose zero, or a negative number?
      verdict: >-
        “Any number” lets you choose zero or any positive whole number, but not a negative number.
      explanation: >-
        Fractions can't be chosen either.
      example: >-
        You may resolve Scapeshift and sacrifice no lands at all.
      phrasings:
        - does any number include none
        - sacrifice any number, can I sacrifice nothing
        - is 0 a legal choice for any number
        - can I pick minus one as my number
    fr:
      question: >-
        Une carte dit « n'importe quel nombre ». Puis-je choisir zéro, ou un nombre négatif ?
      verdict: >-
        « N'importe quel nombre » permet de choisir zéro ou tout entier positif, mais pas un nombre négatif.
      explanation: >-
        On ne peut pas non plus choisir de fraction.
      example: >-
        Vous pouvez résoudre Changelieu sans sacrifier aucun terrain.
      phrasings:
        - n'importe quel nombre, ça inclut aucun
        - sacrifiez autant que vous voulez, je peux ne rien sacrifier
        - 0 est-il un choix légal pour n'importe quel nombre
        - je peux choisir moins un comme nombre
    concepts: [choice|up-to-amount, negative-number]
    cards:
      - name: Scapeshift
        fr: Changelieu
        fingerprint: c9d90fc453
    cites:
      - rule: cr@2026-08-07:107.1c
        heading: Numbers and Symbols
        fingerprint: 1857d5c3b5
      - rule: cr@2026-08-07:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
      - rule: cr@2026-08-07:107.1a
        heading: Numbers and Symbols
        fingerprint: e147cfce8d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: negative-power-is-kept
    en:
      question: >-
        Can a creature's power go below 0, and what happens if I boost it afterwards?
      verdict: >-
        A creature's power can be negative, and later bonuses are added to that negative number.
      explanation: >-
        Comparisons use the real value too. But an effect that would deal damage, give life or add mana
        in a negative amount uses 0 instead.
      example: >-
        Grizzly Bears with -4/-0 is -2/2. After Giant Growth it is 1/5, not 3/5.
      phrasings:
        - does power stop at zero
        - my 2/2 got -4/-0 and then I pump it
        - gain life equal to a negative power
        - does negative damage heal
    fr:
      question: >-
        La force d'une créature peut-elle descendre sous 0, et que se passe-t-il si je l'augmente ensuite
        ?
      verdict: >-
        La force d'une créature peut être négative, et les bonus suivants s'ajoutent à ce nombre négatif.
      explanation: >-
        Les comparaisons utilisent aussi la valeur réelle. Mais un effet qui donnerait une quantité négative
        de blessures, de points de vie ou de mana utilise 0 à la place.
      example: >-
        Des Grizzlis avec -4/-0 sont -2/2. Après Croissance gigantesque, ils sont 1/5 et non 3/5.
      phrasings:
        - la force s'arrête-t-elle à zéro
        - ma 2/2 a pris -4/-0 puis je la booste
        - gagner autant de PV qu'une force négative
        - des dégâts négatifs soignent-ils
    concepts: [negative-number, power-toughness|shrink]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-draw-limit-partial
    en:
      question: >-
        An effect says I can't draw more than one card each turn, and a spell tells me to draw several.
        What happens?
      verdict: >-
        If you can't draw more than one card each turn and are told to draw several, you draw one if you
        haven't drawn yet this turn, and none otherwise.
      explanation: >-
        Each card is a separate draw, and those over the limit don't happen. If drawing several cards
        is optional or part of a cost, you can't choose or pay it at all.
      example: >-
        Your opponent controls Narset, Parter of Veils and you drew in your draw step. Your Divination
        draws nothing.
      phrasings:
        - draw three under Narset
        - does my draw for the turn count toward the one card limit
        - wheel while limited to one draw
        - may draw two but can only draw one per turn
    fr:
      question: >-
        Un effet m'interdit de piocher plus d'une carte par tour, et un sort me dit d'en piocher plusieurs.
        Que se passe-t-il ?
      verdict: >-
        Si vous ne pouvez pas piocher plus d'une carte par tour et devez en piocher plusieurs, vous en
        piochez une si vous n'avez pas encore pioché ce tour-ci, et aucune sinon.
      explanation: >-
        Chaque carte est une pioche distincte, et celles qui dépassent la limite n'ont pas lieu. Si piocher
        plusieurs cartes est facultatif ou fait partie d'un coût, vous ne pouvez ni le choisir ni le payer.
      example: >-
        Votre adversaire contrôle Narset, déchireuse des voiles et vous avez pioché à votre étape de pioche.
        Votre Divination ne fait rien piocher.
      phrasings:
        - piocher trois cartes sous Narset
        - ma pioche du tour compte-t-elle dans la limite d'une carte
        - wheel alors que je suis limité à une pioche
        - je peux piocher deux cartes mais une seule par tour est permise
    concepts: [cant-draw]
    cards:
      - name: Narset, Parter of Veils
        fr: Narset, déchireuse des voiles
        fingerprint: d4582ea465
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:121.2b
        heading: Drawing a Card
        fingerprint: c7fcc594c6
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-double
    en:
      question: >-
        How does doubling work?
      verdict: >-
        Doubling power, toughness, life or counters adds their current amount again; doubled damage is
        replaced with twice as much.
      explanation: >-
        Doubling power gives +X/+0, with X fixed when the effect resolves, so a bonus received later is
        not doubled. Doubling a positive life total is gaining life, and doubling counters is putting
        that many more on.
      phrasings:
        - what does double its power mean exactly
        - if I pump after doubling power is the pump doubled too
        - does doubling my life total count as life gain
    fr:
      question: >-
        Comment fonctionne « doubler » ?
      verdict: >-
        Doubler une force, une endurance, des points de vie ou des marqueurs les augmente de leur valeur
        actuelle ; des blessures doublées sont remplacées par le double.
      explanation: >-
        Doubler la force donne +X/+0, X étant fixé à la résolution de l'effet : un bonus reçu ensuite
        n'est pas doublé. Doubler un total de points de vie positif, c'est en gagner, et doubler des marqueurs,
        c'est en mettre autant de plus.
      phrasings:
        - doublez sa force ça veut dire quoi exactement
        - si je booste après avoir doublé la force le boost est doublé aussi ?
        - doubler mes pv compte comme un gain de vie ?
    concepts: [doubling]
    cites:
      - rule: cr@2026-08-07:701.10b
        heading: Double
        fingerprint: 424d0a0216
      - rule: cr@2026-08-07:701.10d
        heading: Double
        fingerprint: aff9443f27
      - rule: cr@2026-08-07:701.10e
        heading: Double
        fingerprint: 39422af5ac
      - rule: cr@2026-08-07:701.10g
        heading: Double
        fingerprint: b8d86dde8c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-triple
    en:
      question: >-
        How does tripling power or toughness work?
      verdict: >-
        Tripling a creature's power or toughness gives it a bonus equal to twice the current value, worked
        out when the effect resolves.
      explanation: >-
        It is an ordinary bonus and does not set the value, so later changes are added afterwards and
        are not tripled. A negative value becomes three times as negative.
      phrasings:
        - what does triple its power mean
        - do later pumps get tripled too
        - tripling a creature with negative power
    fr:
      question: >-
        Comment fonctionne le fait de tripler la force ou l'endurance ?
      verdict: >-
        Tripler la force ou l'endurance d'une créature lui donne un bonus égal à deux fois la valeur actuelle,
        calculé à la résolution de l'effet.
      explanation: >-
        C'est un bonus ordinaire, qui ne fixe pas la valeur : les modifications ultérieures s'ajoutent
        ensuite sans être triplées. Une valeur négative devient trois fois plus négative.
      phrasings:
        - tripler la force ça marche comment
        - les boosts suivants sont triplés aussi ?
        - tripler une créature avec une force négative
    concepts: [triple]
    cites:
      - rule: cr@2026-08-07:701.11b
        heading: Triple
        fingerprint: 2f4f341ee3
      - rule: cr@2026-08-07:701.11a
        heading: Triple
        fingerprint: 94b991946b
      - rule: cr@2026-08-07:701.11c
        heading: Triple
        fingerprint: 51f392f237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: cant-beats-can-whatever-the-order
    en:
      question: >-
        One card says that I can or must do something, and another says I can't. Which wins?
      verdict: >-
        When one effect allows or orders something and another says it can't happen, “can't” wins, whichever
        came first.
      explanation: >-
        Only the forbidden part is lost; the rest of a spell or ability still happens. Gaining and losing
        abilities is not such a conflict, and normally goes by the latest effect.
      example: >-
        While an opponent controls Erebos, God of the Dead, your Soul Warden triggers but gains you nothing,
        even if it arrived later.
      phrasings:
        - can versus can't, which one wins
        - my card came out later, does it override their can't
        - you may play an extra land but players can't play lands
        - does can't always take priority
    fr:
      question: >-
        Une carte dit que je peux ou dois faire quelque chose, et une autre que je ne peux pas. Laquelle
        l'emporte ?
      verdict: >-
        Quand un effet permet ou ordonne une chose et qu'un autre l'interdit, l'interdiction l'emporte,
        quel que soit le premier arrivé.
      explanation: >-
        Seule la partie interdite est perdue ; le reste du sort ou de la capacité a lieu. Gagner et perdre
        une capacité n'est pas un tel conflit, et se règle normalement par l'effet le plus récent.
      example: >-
        Tant qu'un adversaire contrôle Érébos, dieu des Morts, votre Garde des âmes se déclenche mais
        ne vous rapporte rien, même arrivée après lui.
      phrasings:
        - peut contre ne peut pas, qui gagne
        - ma carte est arrivée après, elle passe outre son interdiction ?
        - je peux jouer un terrain de plus mais les joueurs ne peuvent pas jouer de terrains
        - ne peut pas est toujours prioritaire ?
    concepts: [cant-beats-can, timestamp|which-first|still-happens]
    cards:
      - name: Erebos, God of the Dead
        fr: Érébos, dieu des Morts
        fingerprint: 31b506b804
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: winning-a-coin-flip
    en:
      question: >-
        When do I win a coin flip?
      verdict: >-
        You win a coin flip when you flip it and call it right. A flip that only looks for heads or
        tails has no call and no winner, unless an effect says that you win it.
      explanation: >-
        Only the player who flips can win or lose, so an opponent's lost flip is not a win for you.
      example: >-
        Ral Zarek's five flips only count heads: they put no counter on Chance Encounter.
      phrasings:
        - does heads count as winning the flip
        - do I win the flip when my opponent loses theirs
        - who calls the coin flip
        - does every coin flip trigger whenever you win a coin flip
    fr:
      question: >-
        Quand est-ce que je gagne à pile ou face ?
      verdict: >-
        Vous gagnez un pile ou face quand vous lancez la pièce et annoncez le bon côté. Un lancer qui ne
        regarde que le côté obtenu n'a ni annonce ni gagnant, sauf si un effet dit que vous le gagnez.
      explanation: >-
        Seul le joueur qui lance peut gagner ou perdre : le lancer perdu d'un adversaire n'est pas gagné
        pour vous.
      example: >-
        Les cinq lancers de Ral Zarek ne comptent que les côtés face : ils ne mettent aucun marqueur sur
        la Rencontre de hasard.
      phrasings:
        - faire face compte comme gagner le lancer de pièce
        - je gagne à pile ou face quand l'adversaire perd
        - qui annonce à pile ou face
        - tout lancer de pièce compte pour gagner à pile ou face
    concepts: [coin-dice, win-flip]
    cards:
      - name: Chance Encounter
        fr: Rencontre de hasard
        fingerprint: 5a403ccd4f
      - name: Ral Zarek
        fr: Ral Zarek
        fingerprint: a5647505b6
    cites:
      - rule: cr@2026-08-07:705.2
        heading: Flipping a Coin
        fingerprint: 1ed40972b8
      - rule: cr@2026-08-07:705.3
        heading: Flipping a Coin
        fingerprint: 3bb443e33f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ignored-die-roll
    en:
      question: >-
        I roll an extra die and ignore one. Does the ignored roll count for anything?
      verdict: >-
        An ignored die roll counts for nothing: only the dice you keep can trigger abilities, give a
        result or be modified.
      explanation: >-
        The game treats that die as one you never rolled. A tie for lowest still removes just one die,
        and you pick it.
      example: >-
        With Barbarian Class, you roll two d20 instead of one and get 1 and 15. You have rolled one die,
        for 15, and no 1.
      phrasings:
        - does the ignored roll trigger anything
        - I ignore the lowest roll, did I roll two dice
        - does an ignored die count as a die I rolled
        - two dice tie and I ignore the lowest
    fr:
      question: >-
        Je lance un dé de plus et j'en ignore un. Le lancer ignoré compte-t-il ?
      verdict: >-
        Un lancer de dé ignoré ne compte pour rien : seuls les dés gardés peuvent déclencher des
        capacités, donner un résultat ou être modifiés.
      explanation: >-
        Le jeu traite ce dé comme si vous ne l'aviez jamais lancé. Une égalité au plus bas n'écarte
        qu'un dé, que vous choisissez.
      example: >-
        Avec Classe : barbare, vous lancez deux d20 au lieu d'un et obtenez 1 et 15. Vous avez lancé un
        seul dé, pour 15, et aucun 1.
      phrasings:
        - le lancer ignoré déclenche quelque chose
        - j'ignore le résultat le plus bas, ai-je lancé deux d20
        - un d20 ignoré compte comme lancé
        - deux d6 à égalité et j'ignore le plus bas
    concepts: [coin-dice, ignored-roll]
    cards:
      - name: Barbarian Class
        fr: 'Classe : barbare'
        fingerprint: d8579d59ac
    cites:
      - rule: cr@2026-08-07:706.6
        heading: Rolling a Die
        fingerprint: d24cbaabe7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
