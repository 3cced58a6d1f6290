title:
  en: Casting spells, and flash
  fr: Lancer un sort, et le flash
rulings:
  - id: choosing-x
    en:
      question: >-
        How does X in a cost work, and when do I choose it?
      verdict: >-
        Unless the text defines X, you announce it as you cast the spell or activate the ability, then
        pay for it. It can't change afterwards.
      explanation: >-
        Zero is allowed unless the card says otherwise. Any mana can pay for {X}, and {X}{X} means paying
        that number twice.
      example: >-
        Blaze for 4 costs {4}{R}. Walking Ballista with X equal to 2 costs {4}.
      phrasings:
        - what does XX mean in a mana cost
        - can X be zero
        - can I pump more mana into X after they respond
        - how much do I pay for an X spell
    fr:
      question: >-
        Comment fonctionne X dans un coût, et quand le choisit-on ?
      verdict: >-
        Sauf si le texte définit X, vous l'annoncez en lançant le sort ou en activant la capacité, puis
        le payez. Il ne change plus ensuite.
      explanation: >-
        Zéro est permis, sauf mention contraire de la carte. N'importe quel mana peut payer {X}, et {X}{X}
        fait payer ce nombre deux fois.
      example: >-
        Un Brasier pour 4 coûte {4}{R}. Une Baliste ambulante avec X égal à 2 coûte {4}.
      phrasings:
        - que veut dire XX dans un coût de mana
        - X peut-il valoir zéro
        - rajouter du mana dans X après sa réponse
        - combien je paie pour un sort à X
    concepts: [x-value, cast|cost|when-chosen|who-chooses]
    twins: [x-for-enters-abilities]
    cards:
      - name: Blaze
        fr: Brasier
        fingerprint: e648304b25
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:107.3a
        heading: Numbers and Symbols
        fingerprint: e83dcc8a98
      - rule: cr@2026-08-07:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
      - rule: cr@2026-08-07:107.4b
        heading: Numbers and Symbols
        fingerprint: 95ae7fc5ee
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-leaves-hand-first
    en:
      question: >-
        A spell requires a discard as an additional cost, and it is my only card in hand. Can I cast it?
      verdict: >-
        You can't cast your only card in hand if it requires a discard as an additional cost: it is already
        on the stack when you pay, so it can't be discarded.
      explanation: >-
        Moving the card out of your hand is the first step of casting, and a cost must be paid in full.
        A discard that is part of the effect is different: it isn't needed to cast the spell.
      phrasings:
        - can a spell discard itself
        - rummage spell with an empty hand
        - last card needs me to pitch a card
        - does the spell I'm casting count as in my hand
    fr:
      question: >-
        Un sort demande une défausse en coût supplémentaire, et c'est ma seule carte en main. Puis-je
        le lancer ?
      verdict: >-
        Vous ne pouvez pas lancer votre seule carte en main si elle exige une défausse en coût supplémentaire
        : déjà sur la pile quand vous payez, elle ne peut pas être défaussée.
      explanation: >-
        Sortir la carte de votre main est la première étape du lancement, et un coût se paie en entier.
        Une défausse qui fait partie de l'effet est différente : elle n'est pas nécessaire pour lancer
        le sort.
      phrasings:
        - un sort peut se défausser lui-même
        - sort à défausse avec la main vide
        - ma dernière carte demande de jeter une carte
        - le sort que je lance compte dans ma main
    concepts: [discard, additional-cost, hand]
    cites:
      - rule: cr@2026-08-07:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-cast-stops-free-casts
    en:
      question: >-
        I can't cast spells, but an effect tells me that I may cast a card for free. Can I?
      verdict: >-
        If you can't cast spells, you can't cast one for free either: the prohibition wins, whatever the
        cost and wherever the card is.
      explanation: >-
        Casting needs both a permission and the absence of any ban. A limit such as one spell a turn applies
        to free spells in the same way.
      example: >-
        After your opponent's Silence resolves, you can't cast a card that an ability offers you for free
        that turn.
      phrasings:
        - cascade under a one spell per turn lock
        - silenced when my suspend card comes off
        - does a free cast get around can't cast
        - may cast versus can't cast
    fr:
      question: >-
        Je ne peux pas lancer de sorts, mais un effet me permet de lancer une carte gratuitement. Le puis-je
        ?
      verdict: >-
        Si vous ne pouvez pas lancer de sorts, vous ne pouvez pas non plus en lancer gratuitement : l'interdiction
        l'emporte, quels que soient le coût et la zone de la carte.
      explanation: >-
        Pour lancer un sort, il faut une permission et aucune interdiction. Une limite comme un sort par
        tour s'applique de même aux sorts gratuits.
      example: >-
        Une fois le Silence adverse résolu, vous ne pouvez pas lancer ce tour-là une carte qu'une capacité
        vous offre gratuitement.
      phrasings:
        - cascade sous un effet un sort par tour
        - silence quand ma suspension se termine
        - un cast gratuit contourne l'interdiction
        - vous pouvez lancer contre ne peut pas lancer
    concepts: [cant-cast, cast-free|cast-during-resolution|cascade|suspend]
    cards:
      - name: Silence
        fr: Silence
        fingerprint: 2dc8e73c9b
    cites:
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: play-includes-lands-cast-does-not
    en:
      question: >-
        An effect lets me “cast” an exiled card, and it is a land. Can I play it?
      verdict: >-
        Permission to “cast” a card covers only spells; the effect must say “play” to cover lands too.
      explanation: >-
        To play a card is to play it as a land or to cast it, as fits the card. A land is never cast,
        even if it has another type too.
      phrasings:
        - difference between play and cast
        - exiled a land off the top, it says may cast
        - does may play include spells
        - can I cast a land I stole
    fr:
      question: >-
        Un effet me permet de « lancer » une carte exilée, et c'est un terrain. Puis-je le jouer ?
      verdict: >-
        La permission de « lancer » une carte ne couvre que les sorts ; l'effet doit dire « jouer » pour
        couvrir aussi les terrains.
      explanation: >-
        Jouer une carte, c'est la jouer comme terrain ou la lancer, selon le cas. Un terrain n'est jamais
        lancé, même s'il a aussi un autre type.
      phrasings:
        - différence entre jouer et lancer
        - j'exile un terrain du dessus, c'est écrit lancer
        - vous pouvez jouer inclut les sorts
        - caster un terrain volé
    concepts: [cast-from-elsewhere, land|play-land, cast]
    cites:
      - rule: cr@2026-08-07:601.1a
        heading: Casting Spells
        fingerprint: 76b995dede
      - rule: cr@2026-08-07:305.9
        heading: Lands
        fingerprint: 407e4b1b45
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-flash
    en:
      question: >-
        How does flash work?
      verdict: >-
        You may play a card with flash whenever you could cast an instant.
      explanation: >-
        It changes the timing only: it does not let you cast the card from another zone, and it is not
        haste. A creature flashed in can block at once if it arrives before blockers are declared.
      phrasings:
        - what does flash mean
        - can I flash in a creature and block with it
        - does a creature with flash have summoning sickness
    fr:
      question: >-
        Comment fonctionne le flash ?
      verdict: >-
        Vous pouvez jouer une carte avec le flash à tout moment où vous pourriez lancer un éphémère.
      explanation: >-
        Seul le moment change : le flash ne permet pas de lancer la carte depuis une autre zone, et ce
        n'est pas la célérité. Une créature lancée ainsi peut bloquer aussitôt si elle arrive avant la
        déclaration des bloqueurs.
      phrasings:
        - le flash ça veut dire quoi
        - je peux poser une créature en flash et bloquer avec ?
        - une créature avec le flash a le mal d'invocation ?
    concepts: [flash]
    cites:
      - rule: cr@2026-08-07:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cast
    en:
      question: >-
        What does it mean to cast a spell?
      verdict: >-
        To cast a spell, you move the card to the stack, usually from your hand, and pay its costs; the
        effect comes when it resolves.
      explanation: >-
        The spell counts as cast as soon as those steps are done, whether or not it goes on to resolve.
        A land is played, not cast, and a copy of a spell put straight onto the stack is not cast either.
      phrasings:
        - what counts as casting
        - is a spell still cast if it never resolves
        - definition of cast in magic
    fr:
      question: >-
        Que signifie lancer un sort ?
      verdict: >-
        Pour lancer un sort, vous mettez la carte sur la pile, en général depuis votre main, et payez
        ses coûts ; l'effet arrive à sa résolution.
      explanation: >-
        Le sort compte comme lancé dès ces étapes terminées, qu'il se résolve ensuite ou non. Un terrain
        est joué et non lancé, et la copie d'un sort mise directement sur la pile n'est pas lancée non
        plus.
      phrasings:
        - qu'est-ce qui compte comme lancer
        - un sort qui ne se résout pas a quand même été lancé ?
        - définition de caster un sort
    concepts: [cast]
    cites:
      - rule: cr@2026-08-07:701.5a
        heading: Cast
        fingerprint: 596cb3249d
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-play
    en:
      question: >-
        What does it mean to play a card?
      verdict: >-
        Playing a card means playing it as a land or casting it as a spell, whichever fits.
      explanation: >-
        “You may play” therefore covers lands, while “you may cast” does not. A land played that way still
        needs an available land play for the turn. Old cards that spoke of playing a spell now read “cast”.
      phrasings:
        - difference between play and cast
        - it says I may play the exiled card, can it be a land
        - does playing a card from exile use my land drop
    fr:
      question: >-
        Que signifie jouer une carte ?
      verdict: >-
        Jouer une carte, c'est la jouer comme terrain ou la lancer comme sort, selon le cas.
      explanation: >-
        « Vous pouvez jouer » couvre donc les terrains, contrairement à « vous pouvez lancer ». Pour jouer
        un terrain ainsi, il faut encore avoir droit à un terrain ce tour-ci. Les anciennes cartes qui
        parlaient de jouer un sort se lisent désormais « lancer ».
      phrasings:
        - différence entre jouer et lancer
        - il est écrit vous pouvez jouer la carte exilée, ça marche pour un terrain ?
        - jouer une carte depuis l'exil utilise mon land drop ?
    concepts: [play]
    cites:
      - rule: cr@2026-08-07:701.18b
        heading: Play
        fingerprint: 72bc48173f
      - rule: cr@2026-08-07:701.18a
        heading: Play
        fingerprint: bad30cab4a
      - rule: cr@2026-08-07:305.2b
        heading: Lands
        fingerprint: 2683f15c82
      - rule: cr@2026-08-07:701.18d
        heading: Play
        fingerprint: 7c41848394
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flash-surprise-blocker
    en:
      question: >-
        Can I cast a creature with flash during my opponent's attack and block with it?
      verdict: >-
        A creature with flash cast during an opponent's attack can block if it is on the battlefield untapped
        before blockers are declared.
      explanation: >-
        Cast it in the declare attackers step, once you know the attackers. Summoning sickness doesn't
        prevent blocking, but after blocks are declared it is too late.
      example: >-
        Your opponent attacks with a big ground creature; you cast Ambush Viper and block it.
      phrasings:
        - ambush blocker timing
        - flash in a guy after he swings
        - can a creature I just flashed in block
        - flash creature after blocks
    fr:
      question: >-
        Puis-je lancer une créature avec le flash pendant l'attaque adverse et bloquer avec elle ?
      verdict: >-
        Une créature avec le flash lancée pendant l'attaque adverse peut bloquer si elle est sur le champ
        de bataille, dégagée, avant la déclaration des bloqueurs.
      explanation: >-
        Lancez-la à l'étape de déclaration des attaquants, une fois ceux-ci connus. Le mal d'invocation
        n'empêche pas de bloquer, mais après les blocages il est trop tard.
      example: >-
        Votre adversaire attaque avec une grosse créature au sol ; vous lancez la Vipère embusquée et
        la bloquez.
      phrasings:
        - timing du bloqueur surprise
        - flasher une bête après son attaque
        - une créature tout juste flashée peut bloquer
        - créature flash après les blocs
    concepts: [flash, block]
    cards:
      - name: Ambush Viper
        fr: Vipère embusquée
        fingerprint: 6b026aea8e
    cites:
      - rule: cr@2026-08-07:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-08-07:508.2
        heading: Declare Attackers Step
        fingerprint: e8ec467b49
      - rule: cr@2026-08-07:509.1a
        heading: Declare Blockers Step
        fingerprint: 777cb70887
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flash-is-not-an-instant
    en:
      question: >-
        Does a card with flash count as an instant?
      verdict: >-
        Flash doesn't make a card an instant: the card keeps its own types and only borrows an instant's
        timing.
      explanation: >-
        Effects that counter, copy, find or reward instants don't apply to a creature or enchantment just
        because it has flash.
      phrasings:
        - flash creature triggers instant payoffs?
        - counter target instant on a flash guy
        - tutor an instant and get a flash card
        - is flash a card type
    fr:
      question: >-
        Une carte avec le flash compte-t-elle comme un éphémère ?
      verdict: >-
        Le flash ne fait pas d'une carte un éphémère : elle garde ses propres types et n'emprunte à l'éphémère
        que le moment où on peut la jouer.
      explanation: >-
        Les effets qui contrecarrent, copient, cherchent ou récompensent les éphémères ne concernent pas
        une créature ou un enchantement du seul fait du flash.
      phrasings:
        - une créature flash déclenche mes effets d'instant ?
        - contrer un éphémère ciblé sur une bête flash
        - chercher un éphémère et prendre une carte flash
        - flash est un type de carte
    concepts: [flash, instant-sorcery|cast-timing, card-type|counter-spell|cast-trigger|counts-as]
    cites:
      - rule: cr@2026-08-07:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-08-07:205.2a
        heading: Card Types
        fingerprint: b7f5ae6ba4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: free-spell-is-still-cast
    en:
      question: >-
        Does a spell cast without paying its mana cost still count as cast?
      verdict: >-
        A spell cast without paying its mana cost is still cast: it uses the stack, can be countered and
        triggers “whenever you cast” abilities.
      explanation: >-
        The same holds when it is cast from exile or a graveyard. An effect that “puts” a card onto the
        battlefield is different: nothing is cast.
      example: >-
        Each spell you cast with Etali, Primal Storm triggers an opponent's Rhystic Study and can be hit
        by Counterspell.
      phrasings:
        - can a free spell be countered
        - do free spells trigger cast abilities
        - does casting for free count for storm
        - is it still casting if I paid no mana
    fr:
      question: >-
        Un sort lancé sans payer son coût de mana compte-t-il quand même comme lancé ?
      verdict: >-
        Un sort lancé sans payer son coût de mana est bien lancé : il passe par la pile, peut être contrecarré
        et déclenche les capacités « à chaque fois que vous lancez ».
      explanation: >-
        Il en va de même s'il est lancé depuis l'exil ou un cimetière. Un effet qui « met » une carte
        sur le champ de bataille est différent : rien n'est lancé.
      example: >-
        Chaque sort que vous lancez avec Etali, Tempête primordiale déclenche l'Etude rhystique adverse
        et peut subir un Contresort.
      phrasings:
        - un sort gratuit peut être contré
        - les sorts gratuits déclenchent les triggers de lancement
        - lancer gratuitement compte pour le déluge
        - c'est quand même lancer si je ne paie pas de mana
    concepts: [cast-free, cast-trigger|counter-spell|counts-as]
    twins: [cast-trigger-needs-casting]
    cards:
      - name: Etali, Primal Storm
        fr: Etali, Tempête primordiale
        fingerprint: 55f2eac37b
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: no-limit-on-spells-per-turn
    en:
      question: >-
        How many spells or creatures can I play in one turn?
      verdict: >-
        You may cast as many spells in a turn as you can pay for, unless an effect sets a limit. The one-per-turn
        rule is for playing lands.
      explanation: >-
        There is no limit to the number of creatures you control, either.
      example: >-
        With three Forests, you cast Llanowar Elves and Grizzly Bears in the same turn.
      phrasings:
        - can I play more than one creature per turn
        - is there a limit on spells per turn
        - can I dump my whole hand in one turn
        - how many creatures can I have on the field
    fr:
      question: >-
        Combien de sorts ou de créatures puis-je jouer en un tour ?
      verdict: >-
        Vous pouvez lancer en un tour autant de sorts que vous pouvez en payer, sauf si un effet fixe
        une limite. La règle d'un par tour concerne les terrains joués.
      explanation: >-
        Le nombre de créatures que vous contrôlez n'est pas limité non plus.
      example: >-
        Avec trois Forêts, vous lancez les Elfes de Llanowar et les Grizzlis dans le même tour.
      phrasings:
        - jouer plusieurs créatures par tour
        - il y a une limite de sorts par tour
        - vider toute ma main en un tour
        - combien de créas je peux avoir en jeu
    concepts: [cast, once-per-turn|once-or-each]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: target-depends-on-later-payment
    en:
      question: >-
        What my spell can target depends on what I will sacrifice or discard to pay for it. Targets come
        first, so can I cast it?
      verdict: >-
        When a spell's legal targets or its division depend on a choice made later in casting it, such
        as what pays its cost, you may choose with that later choice in mind.
      explanation: >-
        The order of the steps doesn't change: targets are announced before costs are paid. If what you
        then do makes the casting illegal, it is undone.
      phrasings:
        - target depends on the sacrificed creature but targets are chosen before costs
        - number of targets depends on what I discard as a cost
        - how do I divide damage when the amount depends on a cost I haven't paid yet
        - can I look ahead to the payment when picking targets
    fr:
      question: >-
        Ce que mon sort peut cibler dépend de ce que je vais sacrifier ou défausser pour le payer. Les
        cibles venant d'abord, puis-je le lancer ?
      verdict: >-
        Si les cibles légales ou la répartition d'un sort dépendent d'un choix fait plus tard dans son
        lancement, comme ce qui paiera son coût, vous pouvez anticiper ce choix.
      explanation: >-
        L'ordre des étapes ne change pas : les cibles sont annoncées avant le paiement des coûts. Si ce
        que vous faites ensuite rend le lancement illégal, il est annulé.
      phrasings:
        - la cible dépend de la créature sacrifiée mais on cible avant de payer
        - le nombre de cibles dépend de ce que je défausse en coût
        - répartir des blessures dont le total dépend d'un coût pas encore payé
        - anticiper le paiement au moment de choisir les cibles
    concepts: [target, additional-cost|sacrifice-cost, when-chosen|cast]
    cites:
      - rule: cr@2026-08-07:601.5
        heading: Casting Spells
        fingerprint: cff607d9a6
      - rule: cr@2026-08-07:601.2c
        heading: Casting Spells
        fingerprint: 160627ab27
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: steps-of-casting-a-spell
    en:
      question: >-
        What are the steps of casting a spell?
      verdict: >-
        To cast a spell: put it on the stack, choose modes, optional costs and X, choose targets, divide
        effects, work out the total cost, make mana, then pay.
      explanation: >-
        The game checks that the spell is legal just before the cost is worked out. Nobody can respond
        during these steps. Once you have paid, the spell is cast and “whenever you cast” abilities trigger.
      example: >-
        For Fling you choose the target first, then pay {1}{R} and sacrifice a creature. Only then can
        opponents respond.
      phrasings:
        - walk me through casting a spell step by step
        - do I choose targets or pay first
        - do I tap lands before or after announcing the spell
        - what order do things happen in when I cast
    fr:
      question: >-
        Quelles sont les étapes du lancement d'un sort ?
      verdict: >-
        Pour lancer un sort : mettez-le sur la pile, choisissez modes, coûts facultatifs et X, puis les
        cibles, répartissez, calculez le coût total, produisez le mana et payez.
      explanation: >-
        Le jeu vérifie que le sort est légal juste avant le calcul du coût. Personne ne peut répondre
        pendant ces étapes. Une fois payé, le sort est lancé, et les capacités « à chaque fois que vous
        lancez » se déclenchent.
      example: >-
        Pour Jet, vous choisissez d'abord la cible, puis payez {1}{R} et sacrifiez une créature. Les adversaires
        ne peuvent répondre qu'ensuite.
      phrasings:
        - lancer un sort pas à pas
        - on choisit les cibles avant ou après avoir payé
        - j'engage mes terrains avant ou après l'annonce du sort
        - dans quel ordre se déroule un lancement
    concepts: [cast, list-of|which-first]
    cards:
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
    cites:
      - rule: cr@2026-08-07:601.2
        heading: Casting Spells
        fingerprint: d49cbd4713
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: permission-and-its-source
    en:
      question: >-
        Can I still play a card from exile or my graveyard once the permanent that allowed it is gone?
      verdict: >-
        A permission from a spell or ability that has resolved lasts its stated time, even without its
        source. One from a static ability ends when that permanent leaves.
      explanation: >-
        Either way, a spell that you have already cast stays on the stack and resolves.
      example: >-
        You may cast the card that Ragavan, Nimble Pilferer exiled this turn even if he dies. Without
        Crucible of Worlds or Lurrus of the Dream-Den, you can play nothing more from your graveyard.
      phrasings:
        - can I still cast the exiled card if the creature dies
        - do I lose access to the cards when it leaves
        - does for as long as it remains exiled need the creature
        - does my spell still resolve if they kill what let me cast it
        - can I still play from my graveyard after it is destroyed
        - can I still play the exiled cards without my commander
    fr:
      question: >-
        Puis-je encore jouer une carte depuis l'exil ou mon cimetière une fois parti le permanent qui
        le permettait ?
      verdict: >-
        La permission d'un sort ou d'une capacité déjà résolus dure le temps indiqué, même sans sa source.
        Celle d'une capacité statique cesse quand ce permanent part.
      explanation: >-
        Dans les deux cas, un sort déjà lancé reste sur la pile et se résout.
      example: >-
        Vous pouvez lancer la carte que Ragavan, habile chapardeur a exilée ce tour-ci même s'il meurt.
        Sans le Creuset des mondes ou Lurrus de la Tanière des rêves, vous ne jouez plus rien depuis votre
        cimetière.
      phrasings:
        - puis-je quand même lancer la carte exilée si la créature meurt
        - je perds l'accès aux cartes quand elle part
        - tant qu'elle reste exilée demande-t-il la créature
        - mon sort se résout quand même s'il tue ce qui me permettait de le lancer
        - puis-je encore jouer depuis mon cimetière après sa destruction
        - puis-je encore jouer les cartes exilées sans mon commandant
    concepts: [source-removed|still-happens, cast-from-elsewhere|play]
    cards:
      - name: Ragavan, Nimble Pilferer
        fr: Ragavan, habile chapardeur
        fingerprint: 8f13bb2e0a
      - name: Crucible of Worlds
        fr: Creuset des mondes
        fingerprint: fb73fd517f
      - name: Lurrus of the Dream-Den
        fr: Lurrus de la Tanière des rêves
        fingerprint: c6728909c1
    cites:
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: casting-from-any-zone-counts
    en:
      question: >-
        Do cast triggers and discounts apply to spells cast from outside my hand?
      verdict: >-
        A spell cast from a graveyard, exile, a library or the command zone is cast like any other: cast
        triggers and cost reductions apply, unless they name a zone.
      explanation: >-
        A reduction also comes off an alternative cost, such as flashback.
      example: >-
        With Goblin Electromancer, the flashback of Think Twice costs {1}{U}. Casting a creature commander
        from the command zone triggers Beast Whisperer.
      phrasings:
        - does casting from the graveyard count as casting
        - does the discount apply to flashback
        - does casting my commander trigger whenever you cast
        - does it work on spells cast from exile
        - does it only count spells from my hand
        - is a spell from the top of my library cheaper too
    fr:
      question: >-
        Les capacités de lancement et les réductions valent-elles pour les sorts lancés d'ailleurs que
        ma main ?
      verdict: >-
        Un sort lancé depuis un cimetière, l'exil, une bibliothèque ou la zone de commandement est lancé
        comme un autre : déclenchements et réductions jouent, sauf s'ils citent une zone.
      explanation: >-
        Une réduction se retire aussi d'un coût alternatif, comme le flashback.
      example: >-
        Avec l'Électromancien gobelin, le flashback de Réfléchir à deux fois coûte {1}{U}. Lancer un commandant
        créature depuis la zone de commandement déclenche le Chuchoteur de bête.
      phrasings:
        - lancer depuis le cimetière compte comme lancer
        - la réduction s'applique au flashback
        - lancer mon commandant déclenche à chaque fois que vous lancez
        - ça marche sur les sorts lancés depuis l'exil
        - ça ne compte que les sorts de ma main
        - un sort du dessus de ma bibliothèque est-il aussi moins cher
    concepts: [cast-trigger|cost-reduction, which-zone|cast-from-elsewhere|command-zone]
    cards:
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Think Twice
        fr: Réfléchir à deux fois
        fingerprint: 0e0212c50e
      - name: Beast Whisperer
        fr: Chuchoteur de bête
        fingerprint: f17d99322c
    cites:
      - rule: cr@2026-08-07:601.2
        heading: Casting Spells
        fingerprint: d49cbd4713
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: graveyard-permission-keeps-cost-and-timing
    en:
      question: >-
        If I may cast cards from my graveyard or library, do I still pay and follow normal timing?
      verdict: >-
        A lasting permission to cast from a graveyard or library changes only where the card comes from.
        You pay its costs and follow its normal timing, unless the text says otherwise.
      explanation: >-
        “You may cast” does not mean free, and does not give flash.
      example: >-
        With Muldrotha, the Gravetide or Future Sight, a creature without flash costs its usual mana and
        waits for your main phase.
      phrasings:
        - do I still pay the mana cost from the graveyard
        - is casting from the top of my library free
        - can I cast a creature from my graveyard at instant speed
        - does you may cast mean without paying
        - can I cast a sorcery off the top on my opponent's turn
    fr:
      question: >-
        Si je peux lancer des cartes depuis mon cimetière ou ma bibliothèque, dois-je payer et respecter
        le moment normal ?
      verdict: >-
        Une permission durable de lancer depuis un cimetière ou une bibliothèque ne change que la provenance.
        Vous payez les coûts et respectez le moment normal, sauf mention contraire.
      explanation: >-
        « Vous pouvez lancer » ne veut pas dire gratuitement, et ne donne pas le flash.
      example: >-
        Avec Muldrotha, la marée funéraire ou la Vision de l'avenir, une créature sans le flash coûte
        son mana habituel et attend votre phase principale.
      phrasings:
        - je paie quand même le coût de mana depuis le cimetière
        - lancer du dessus de ma bibliothèque est gratuit
        - puis-je lancer une créature de mon cimetière en éphémère
        - vous pouvez lancer veut dire sans payer
        - puis-je lancer un rituel du dessus au tour adverse
    concepts: [cast-from-elsewhere, graveyard|top-of-library, cost|cast-timing]
    twins: [cast-during-resolution]
    cards:
      - name: Muldrotha, the Gravetide
        fr: Muldrotha, la marée funéraire
        fingerprint: 340deafc75
      - name: Future Sight
        fr: Vision de l'avenir
        fingerprint: 1ebee365fb
    cites:
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
