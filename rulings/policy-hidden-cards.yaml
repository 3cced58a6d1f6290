title:
  en: 'Tournaments: cards seen or drawn in error'
  fr: 'Tournois : cartes vues ou piochées par erreur'
rulings:
  - id: looking-at-extra-cards
    en:
      question: >-
        A player accidentally saw a card of a library that they should not have seen. What is the ruling?
      verdict: >-
        Seeing a card that you were not entitled to see is Looking at Extra Cards: a Warning. Shuffle
        it into the random part of the library, leaving legally known cards where they were.
      explanation: >-
        Several cards seen in one action make one Warning; the third of the day is a Game Loss. Once the
        card has touched the hand or another hidden set, it is a Hidden Card Error instead.
      phrasings:
        - I accidentally saw the top card of my library
        - knocked over the top card of my deck
        - a card fell off his library face up
        - player glimpsed the bottom card of her deck
        - I looked at my top card by mistake
        - dropped my deck and saw some cards
        - he thought he had a scry and peeked at the top card
        - flipped a card from my library by accident
        - what is the fix for LEC
        - my sleeve cuff caught my deck and the top two cards landed face up on the mat
        - I thought I had a scry, peeked at the top card, then realised nothing let me
        - he milled one card too far, flipping it over before he stopped and put it back
        - she bumped her library reaching for a die and got a look at what's coming
        - squaring up my deck I tilted it and caught sight of the card underneath
    fr:
      question: >-
        Un joueur a vu par accident une carte d'une bibliothèque qu'il ne devait pas voir. Quelle est
        la décision ?
      verdict: >-
        Voir une carte sans en avoir le droit est un Looking at Extra Cards : Warning. On la mélange dans
        la partie aléatoire de la bibliothèque, en laissant en place les cartes légalement connues.
      explanation: >-
        Plusieurs cartes vues d'un même geste ne font qu'un Warning ; le troisième de la journée est un
        Game Loss. Dès que la carte a touché la main ou un autre ensemble caché, c'est une Hidden Card
        Error.
      phrasings:
        - j'ai vu sans faire exprès la carte du dessus de ma bibliothèque
        - j'ai fait tomber la première carte de mon deck
        - une carte est tombée de sa bibliothèque face visible
        - elle a aperçu la carte du dessous de son deck
        - j'ai regardé ma carte du dessus par erreur
        - j'ai renversé mon deck et vu des cartes
        - il croyait avoir un regard et a regardé le dessus
        - carte retournée par accident
        - comment corriger un LEC
        - ma manche a accroché mon deck et les deux cartes du dessus sont tombées face visible sur le tapis
        - je croyais avoir un scry, j'ai regardé le top, puis compris que rien ne m'y autorisait
        - en se meulant il a commencé à retourner une carte de trop avant de la reposer
        - elle a bousculé sa bibliothèque en attrapant un dé et a aperçu ce qui arrive
        - en remettant mon deck d'aplomb je l'ai penché et j'ai entrevu la carte du dessous
    rel: competitive
    penalty: warning
    concepts: [saw-extra-card]
    twins: [hidden-card-error, drew-extra-card]
    cites:
      - rule: ipg@2024-09-23:2.2
        heading: Game Play Error — Looking at Extra Cards
        fingerprint: d20fb568fc
      - rule: ipg@2024-09-23:1.3
        heading: Randomizing a Library
        fingerprint: 2b241e629f
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: card-seen-while-shuffling
    en:
      question: >-
        While shuffling or cutting the opponent's deck, a player dropped or flipped a card. What is the
        ruling?
      verdict: >-
        Exposing a card while shuffling your opponent's deck is Looking at Extra Cards: a Warning for
        the one who shuffled. The card goes back and the random part is shuffled again.
      explanation: >-
        Cards whose place was legally known keep it. Looking on purpose is for the Head Judge to investigate
        as Cheating.
      phrasings:
        - I dropped a card while shuffling my opponent's deck
        - opponent flipped one of my cards when shuffling
        - he saw my bottom card while cutting
        - a card flew out during the shuffle and she saw it
        - my opponent spilled my deck while shuffling it
        - exposed a card when I cut his library
        - he knows what I play because he fumbled my deck
        - card turned face up while shuffling
        - I was mashing her deck before game one and a clump sprayed face up across the table
        - he fumbled my library after my fetch and now knows one of my combo pieces
        - my hands slipped while riffling his deck and I found out what archetype he's on
    fr:
      question: >-
        En mélangeant ou coupant le deck adverse, un joueur a fait tomber ou retourné une carte. Quelle
        est la décision ?
      verdict: >-
        Dévoiler une carte en mélangeant le deck adverse est un Looking at Extra Cards : Warning pour
        celui qui mélangeait. On remet la carte et on remélange la partie aléatoire.
      explanation: >-
        Les cartes dont la place était légalement connue la gardent. Regarder exprès relève d'une enquête
        du Head Judge pour triche.
      phrasings:
        - j'ai fait tomber une carte en mélangeant le deck de mon adversaire
        - il a retourné une de mes cartes en mélangeant
        - il a vu ma carte du dessous en coupant
        - une carte s'est échappée pendant le mélange et elle l'a vue
        - mon adversaire a renversé mon deck en le mélangeant
        - j'ai dévoilé une carte en coupant sa bibliothèque
        - il sait ce que je joue car il a fait tomber mon deck
        - carte face visible pendant le mélange
        - je brassais son deck avant la première manche et un paquet a giclé face visible sur la table
        - il a fait tomber ma bibli en la shufflant après ma fetch et connaît maintenant une pièce de ma combo
        - mes mains ont glissé en battant son paquet et j'ai découvert quel archétype il joue
    rel: competitive
    penalty: warning
    concepts: [seen-while-shuffling]
    twins: [insufficient-shuffling]
    cites:
      - rule: ipg@2024-09-23:2.2
        heading: Game Play Error — Looking at Extra Cards
        fingerprint: d20fb568fc
      - rule: ipg@2024-09-23:1.3
        heading: Randomizing a Library
        fingerprint: 2b241e629f
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: second-card-seen-while-drawing
    en:
      question: >-
        While drawing, a player lifted a second card and saw it, but it never reached their hand. What
        is the ruling?
      verdict: >-
        An extra card that was seen but never touched the hand is Looking at Extra Cards: a Warning. It
        is shuffled into the random part of the library, and the proper draw is kept.
      explanation: >-
        What matters is contact with the cards in hand: from then on it is a Hidden Card Error, and the
        opponent picks the card that goes back.
      phrasings:
        - two cards stuck together when I drew and I saw the second
        - I saw the next card while drawing
        - he lifted two cards but didn't put them in his hand
        - sticky sleeves showed me an extra card
        - the second card flipped over as she drew
        - started to draw an extra card and stopped before it touched my hand
        - picked up one too many but kept it apart from my hand
        - saw the card underneath on my draw
        - my new sleeves cling, so the card under my draw came up too and I dropped it straight back
        - he peeled two off the top for his turn, saw both, and froze before they touched his grip
        - taking my card I dragged the following one off the deck and it landed face up
    fr:
      question: >-
        En piochant, un joueur a soulevé et vu une deuxième carte, qui n'a pas rejoint sa main. Quelle
        est la décision ?
      verdict: >-
        Une carte en trop vue sans avoir touché la main est un Looking at Extra Cards : Warning. On la
        mélange dans la partie aléatoire de la bibliothèque, et la pioche normale est conservée.
      explanation: >-
        Tout dépend du contact avec les cartes en main : dès lors c'est une Hidden Card Error, et l'adversaire
        choisit la carte qui repart.
      phrasings:
        - deux cartes collées en piochant et j'ai vu la deuxième
        - j'ai vu la carte suivante en piochant
        - il a soulevé deux cartes sans les mettre dans sa main
        - mes sleeves collent et j'ai vu une carte de plus
        - la deuxième carte s'est retournée quand elle a pioché
        - j'ai commencé à piocher une carte de trop sans qu'elle touche ma main
        - une carte de trop soulevée mais gardée à part
        - j'ai aperçu la carte d'en dessous à la pioche
        - mes sleeves neuves collent, la carte sous ma pioche est venue avec et je l'ai reposée aussitôt
        - il en soulève deux pour sa draw, voit les deux, et s'arrête avant qu'elles touchent sa main
        - en prenant ma carte j'ai entraîné la suivante, qui a atterri face visible à côté du deck
    rel: competitive
    penalty: warning
    concepts: [seen-while-drawing]
    twins: [drew-extra-card]
    cites:
      - rule: ipg@2024-09-23:2.2
        heading: Game Play Error — Looking at Extra Cards
        fingerprint: d20fb568fc
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: hidden-card-error
    en:
      question: >-
        An error put a card that only one player knows among other hidden cards, so public information
        cannot undo it. What is the ruling?
      verdict: >-
        An error that public information cannot correct is a Hidden Card Error: a Warning. The player
        reveals the smallest set of cards concerned, and the opponent picks which are treated as the wrong
        ones.
      explanation: >-
        If that set no longer exists, nothing is fixed. A card merely seen is Looking at Extra Cards,
        and an error that began in public is a Game Rule Violation. A false morph, or a third such
        Warning in the day, is a Game Loss.
      phrasings:
        - what is a hidden card error
        - how do I fix an HCE
        - a card got mixed into my hand and nobody knows which
        - he put the cards he was looking at into his hand by mistake
        - when does the opponent get to see the hand and pick a card
        - my face-down exiled card got mixed with my hand
        - wrong card ended up in hand and we can't tell which one
        - penalty for HCE
        - I set my hand down on the three cards I was digging through and can't prove which were which
        - she scooped up her face-down exiled card with her hand and only she knows what it was
        - he was meant to keep one of the cards he looked at and two ended up in his grip
        - my scry card got swept into my hand when I picked everything up off the mat
        - while searching he had his hand on the library and a card from it slipped in unseen
    fr:
      question: >-
        Une erreur a mêlé une carte connue d'un seul joueur à d'autres cartes cachées, et l'information
        publique ne suffit pas à corriger. Quelle est la décision ?
      verdict: >-
        Une erreur que l'information publique ne peut pas corriger est une Hidden Card Error : Warning.
        Le joueur révèle le plus petit ensemble de cartes concerné, et l'adversaire désigne celles qu'on
        traite comme fautives.
      explanation: >-
        Si cet ensemble n'existe plus, on ne corrige rien. Une carte seulement vue est un Looking at
        Extra Cards, et une erreur née en public une Game Rule Violation. Une fausse mue, ou un
        troisième Warning de ce type dans la journée, vaut un Game Loss.
      phrasings:
        - c'est quoi une hidden card error
        - comment corriger une HCE
        - une carte s'est mélangée à ma main et on ne sait pas laquelle
        - il a mis dans sa main par erreur les cartes qu'il regardait
        - quand l'adversaire voit-il la main pour choisir une carte
        - ma carte exilée face cachée s'est mêlée à ma main
        - une mauvaise carte a fini en main, impossible de dire laquelle
        - pénalité pour une erreur de carte cachée
        - j'ai posé ma main sur les trois cartes que je regardais et impossible de prouver lesquelles c'était
        - elle a ramassé sa carte exilée face cachée avec sa main et elle seule sait ce que c'était
        - il devait garder une seule des cartes regardées et deux ont atterri dans sa main
        - la carte de mon scry s'est glissée dans ma main quand j'ai tout ramassé sur le tapis
        - pendant sa recherche une carte de sa bibli s'est mêlée à sa main sans que je voie laquelle
    rel: competitive
    penalty: warning
    concepts: [hidden-card-error]
    twins: [game-rule-violation]
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
      - rule: ipg@2024-09-23:1.5
        heading: Sets
        fingerprint: bd9d0976f3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: drew-extra-card
    en:
      question: >-
        A player drew one card too many, and it is in their hand. What is the ruling?
      verdict: >-
        Drawing an extra card is a Hidden Card Error: a Warning. The player reveals their hand, and the
        opponent picks a card, which is shuffled into the random part of the library.
      explanation: >-
        Cards that the opponent already knew cannot be picked, and if the player knew the top card, the
        pick returns there. A card that never touched the hand is Looking at Extra Cards. The third such
        Warning of the day is a Game Loss; hiding the draw may be Cheating.
      example: >-
        You draw three cards for Divination. Your opponent sees your hand and chooses one card to shuffle
        away.
      phrasings:
        - my opponent drew an extra card
        - I accidentally drew two cards for my turn
        - he drew three instead of two
        - player drew twice in the same turn
        - two cards stuck together and both went into my hand
        - she overdrew off her draw spell
        - I drew a card when I wasn't supposed to
        - took one card too many into my hand
        - forgot I had already drawn and drew again
        - I forgot I'd already taken my card this turn and took another, it's in with the rest now
        - she misread her cantrip as draw two and has both shuffled into her grip
        - his card advantage enchantment was destroyed last turn but he grabbed the additional card out of habit
        - after a long upkeep discussion he ripped a second card off the top and added it to his hand
        - my spell was for X equals three and I put four fresh cards in hand
    fr:
      question: >-
        Un joueur a pioché une carte de trop, et elle est dans sa main. Quelle est la décision ?
      verdict: >-
        Piocher une carte de trop est une Hidden Card Error : Warning. Le joueur révèle sa main, et l'adversaire
        choisit une carte, qu'on mélange dans la partie aléatoire de la bibliothèque.
      explanation: >-
        L'adversaire ne peut pas choisir une carte qu'il connaissait déjà, et si le joueur connaissait
        le dessus, la carte y retourne. Sans contact avec la main, c'est un Looking at Extra Cards. Le
        troisième Warning de ce type dans la journée est un Game Loss ; cacher la pioche peut être de
        la triche.
      example: >-
        Vous piochez trois cartes avec Divination. Votre adversaire voit votre main et choisit une carte
        à remélanger.
      phrasings:
        - mon adversaire a pioché une carte en trop
        - j'ai pioché deux cartes pour mon tour sans faire exprès
        - il a pioché trois cartes au lieu de deux
        - un joueur a pioché deux fois dans le même tour
        - deux cartes collées sont arrivées dans ma main
        - elle a trop pioché sur son sort
        - j'ai pioché alors que je ne devais pas
        - j'ai tiré une carte de trop
        - j'avais oublié que j'avais déjà pioché et j'ai repioché
        - je ne savais plus que j'avais pris ma carte du tour et j'en ai repris une, mêlée aux autres
        - elle a lu pioche deux sur son cantrip et les deux cartes sont dans sa main
        - son enchantement de pioche a été détruit mais il a pris la carte supplémentaire par habitude
        - après une longue discussion à l'entretien il a draw une deuxième fois et rangé la carte en main
        - mon sort était à X égale trois et j'ai tiré quatre cartes, toutes en main maintenant
    rel: competitive
    penalty: warning
    concepts: [drew-extra-card]
    twins: [extra-draw-approved, opening-hand-too-large, illegal-spell-drew-cards]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: drew-on-the-play
    en:
      question: >-
        The player going first drew a card on their first turn. What is the ruling?
      verdict: >-
        Drawing on the first turn when playing first is a Hidden Card Error: a Warning. The player reveals
        their hand, and the opponent picks a card to shuffle into the library.
      explanation: >-
        The game has begun, so there is no forced mulligan as in a Mulligan Procedure Error.
      phrasings:
        - I was on the play and drew a card by mistake
        - opponent went first and still drew
        - he drew on turn one although he started
        - starting player accidentally drew for turn
        - forgot I was on the play and drew
        - she began the game and took a draw anyway
        - player on the play has eight cards after drawing
        - penalty for drawing when going first
        - she won the die roll, chose to start, and went up to eight before her first land
        - I'm used to multiplayer, so I took a card on my opening turn despite going first
        - game two, he elected to begin and reflexively grabbed a card off the top
    fr:
      question: >-
        Le joueur qui commence a pioché à son premier tour. Quelle est la décision ?
      verdict: >-
        Piocher au premier tour quand on commence est une Hidden Card Error : Warning. Le joueur révèle
        sa main, et l'adversaire choisit une carte à mélanger dans la bibliothèque.
      explanation: >-
        La partie a commencé : pas de mulligan forcé comme pour une Mulligan Procedure Error.
      phrasings:
        - je commençais et j'ai pioché par erreur
        - mon adversaire joue en premier et a quand même pioché
        - il a pioché au tour un alors qu'il commençait
        - le premier joueur a pioché sans faire exprès
        - j'ai oublié que j'étais on the play et j'ai pioché
        - elle a commencé la partie et a pioché quand même
        - le joueur qui commence a huit cartes après sa pioche
        - pénalité pour avoir pioché en commençant
        - elle gagne le toss, choisit de commencer, et monte à huit cartes avant son premier terrain
        - habitué au multi, j'ai pris une carte à mon tout premier tour alors que j'étais on the play
        - deuxième manche, il décide de débuter et tire une carte par réflexe au tour un
    rel: competitive
    penalty: warning
    concepts: [drew-on-the-play]
    twins: [opening-hand-too-large]
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
      - rule: mtr@2025-04-21:2.2
        heading: Play/Draw Rule
        fingerprint: 785fa2a7cd
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: looked-at-too-many
    en:
      question: >-
        A player picked up too many cards for a scry or another look at the top of their library. What
        is the ruling?
      verdict: >-
        Taking too many cards into a group that you look at is a Hidden Card Error: a Warning. That group
        is revealed, the opponent picks the excess to shuffle into the library, and the effect goes on.
      explanation: >-
        The hand is not revealed, only the smallest group that holds the error. An extra card that never
        joined the others is Looking at Extra Cards.
      example: >-
        You pick up five cards for Impulse. Your opponent sees the five and removes one; you choose among
        the other four.
      phrasings:
        - I scried two instead of one
        - he looked at five cards instead of four
        - picked up seven cards for a look at the top six
        - opponent surveilled too many cards
        - player took one too many off the top while digging
        - scry 3 by mistake on a scry 2
        - she looked at too many cards with her spell
        - grabbed an extra card in the pile I was looking at
        - my spell digs three deep and when I fanned them out I was holding four
        - she read scry 2 as scry 3 and has all three together in front of her, apart from her hand
        - he peeled off a stack to choose a creature from, and recounting it shows one card over
    fr:
      question: >-
        Un joueur a pris trop de cartes pour un regard ou un autre effet qui fait regarder le dessus de
        sa bibliothèque. Quelle est la décision ?
      verdict: >-
        Prendre trop de cartes dans un groupe qu'on regarde est une Hidden Card Error : Warning. Ce groupe
        est révélé, l'adversaire choisit l'excédent à mélanger dans la bibliothèque, et l'effet continue.
      explanation: >-
        On ne révèle pas la main, seulement le plus petit groupe qui contient l'erreur. Une carte en trop
        qui n'a pas rejoint les autres est un Looking at Extra Cards.
      example: >-
        Vous prenez cinq cartes pour Impulsion. Votre adversaire voit les cinq et en retire une ; vous
        choisissez parmi les quatre autres.
      phrasings:
        - j'ai fait regard 2 au lieu de regard 1
        - il a regardé cinq cartes au lieu de quatre
        - sept cartes prises pour regarder les six du dessus
        - mon adversaire a surveillé trop de cartes
        - un joueur a pris une carte de trop en regardant le dessus
        - scry 3 par erreur sur un scry 2
        - elle a regardé trop de cartes avec son sort
        - une carte de trop dans le paquet que je regardais
        - mon sort creuse à trois et en les étalant j'en tenais quatre, à part de ma main
        - elle a lu scry 3 au lieu de scry 2 et tient les trois cartes ensemble
        - il prend un paquet du dessus pour y choisir une bête, et en recomptant il y en a une en trop
    rel: competitive
    penalty: warning
    concepts: [looked-at-too-many]
    twins: [looking-at-extra-cards]
    cards:
      - name: Impulse
        fr: Impulsion
        fingerprint: a598069fd3
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
      - rule: ipg@2024-09-23:1.5
        heading: Sets
        fingerprint: bd9d0976f3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: failed-to-reveal
    en:
      question: >-
        A player put a card into their hand without revealing it as the effect required. What is the ruling?
      verdict: >-
        Putting a card in hand without the required reveal is a Hidden Card Error: a Warning. The hand
        is revealed and the opponent picks a card not known before; it goes back, and the action is done
        again.
      explanation: >-
        If redoing the action would upset the game too much, the picked card stays in hand and counts
        as the revealed one. A card that can still be singled out, alone in hand or on top of the library,
        makes it a Game Rule Violation.
      example: >-
        You search with Eladamri's Call and slip the card among the three in your hand without showing
        it.
      phrasings:
        - I tutored and forgot to reveal the card
        - opponent put the card in hand without showing it
        - he didn't reveal what he searched for
        - failed to reveal before putting it into hand
        - she took a creature from the top cards and never showed it
        - forgot to show the card I fetched to hand
        - can't verify the card was a legal find
        - unrevealed card is now mixed in his hand
        - he dug for an instant, tucked it straight into his grip, and I can't verify it was one
        - my upkeep trigger flips the top card for all to see, but I just drew it like normal
        - she landcycled and mixed the card in with her hand before I got a look at it
    fr:
      question: >-
        Un joueur a mis une carte dans sa main sans la révéler comme l'effet le demandait. Quelle est
        la décision ?
      verdict: >-
        Mettre une carte en main sans la révéler comme exigé est une Hidden Card Error : Warning. La main
        est révélée et l'adversaire choisit une carte jusque-là inconnue ; elle repart, et l'action est
        refaite.
      explanation: >-
        Si refaire l'action perturbe trop la partie, la carte choisie reste en main et compte comme celle
        révélée. Si la carte reste identifiable, seule en main ou au-dessus de la bibliothèque, c'est
        une Game Rule Violation.
      example: >-
        Vous cherchez avec Appel d'Éladämri et glissez la carte parmi les trois de votre main sans la
        montrer.
      phrasings:
        - j'ai tutorisé et oublié de révéler la carte
        - mon adversaire a mis la carte en main sans la montrer
        - il n'a pas révélé ce qu'il a cherché
        - carte non révélée avant d'aller en main
        - elle a pris une créature parmi les cartes du dessus sans la montrer
        - j'ai oublié de montrer la carte cherchée
        - impossible de vérifier que la carte trouvée était légale
        - la carte non révélée est mélangée à sa main
        - il va chercher un éphémère, le range direct dans sa main, et je ne peux pas vérifier que c'en est un
        - mon trigger d'entretien montre la carte du dessus mais je l'ai prise comme une pioche normale
        - elle a tutorisé une créature et l'a mêlée à sa main sans me la faire voir
    rel: competitive
    penalty: warning
    concepts: [failed-to-reveal]
    twins: [game-rule-violation]
    cards:
      - name: Eladamri's Call
        fr: Appel d'Éladämri
        fingerprint: 6261efbeba
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: unexplained-card-in-hand
    en:
      question: >-
        A count shows that a player has more cards in hand than they should, and nobody knows why. What
        is the ruling?
      verdict: >-
        An unexplained extra card in hand is a Hidden Card Error: a Warning. The hand is revealed, and
        the opponent picks the excess to shuffle into the library.
      explanation: >-
        Count both players' cards and ask questions first: the Head Judge decides whether it was deliberate.
        A known forgotten discard is a Game Rule Violation instead.
      phrasings:
        - my opponent has one more card than he should
        - card count shows an extra card in her hand
        - we counted and I'm up a card
        - he has too many cards in hand and we don't know why
        - the hand size doesn't add up
        - I think he drew extra at some point
        - player has a card that can't be explained
        - somehow I have a card too many
        - adding up his board, graveyard and grip gives fourteen, but the turns only account for thirteen
        - I mulliganed and went first, yet somehow I've seen as many cards as she has and can't explain it
        - we retraced every draw with the judge and there's still a surplus card in her hand
    fr:
      question: >-
        Un décompte montre qu'un joueur a plus de cartes en main qu'il ne devrait, sans qu'on sache pourquoi.
        Quelle est la décision ?
      verdict: >-
        Une carte en trop inexpliquée dans la main est une Hidden Card Error : Warning. La main est révélée,
        et l'adversaire choisit l'excédent à mélanger dans la bibliothèque.
      explanation: >-
        Comptez d'abord les cartes des deux joueurs et posez des questions : le Head Judge décide si c'était
        volontaire. Une défausse qu'on sait oubliée est une Game Rule Violation.
      phrasings:
        - mon adversaire a une carte de plus qu'il ne devrait
        - le décompte montre une carte en trop dans sa main
        - on a compté et j'ai une carte de trop
        - il a trop de cartes en main et on ne sait pas pourquoi
        - le compte des cartes en main n'est pas bon
        - je crois qu'il a trop pioché à un moment
        - un joueur a une carte inexpliquée
        - je me retrouve avec une carte en trop
        - son board, son cimetière et sa main font quatorze cartes, mais les tours n'en justifient que treize
        - j'ai mulligané et commencé, pourtant j'ai vu autant de cartes qu'elle et je ne me l'explique pas
        - on a retracé toutes les pioches avec l'arbitre et il reste une carte en surplus dans sa main
    rel: competitive
    penalty: warning
    concepts: [unexplained-card]
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: drew-too-early
    en:
      question: >-
        A player drew before doing what had to come first with their hand, such as discarding. What is
        the ruling?
      verdict: >-
        Drawing before an earlier step that involves the hand is a Hidden Card Error: a Warning. The hand
        is revealed, and the opponent sets aside as many unknown cards as came early; they return once
        that step is done.
      explanation: >-
        It is not acceptable out-of-order sequencing, since the new cards could change the player's choice.
      phrasings:
        - I drew before discarding on a discard then draw effect
        - he looted instead of rummaging
        - drew first and was supposed to discard first
        - player drew the cards too early
        - she drew before putting cards back from her hand
        - did the draw and discard in the wrong order
        - opponent drew prematurely with my discard spell still to resolve
        - card went to hand before it should have
        - his spell has him pitch a card and then draw two, but he grabbed the two up front
        - I got my rummage backwards and saw the new card before picking what to throw away
        - she was supposed to bottom part of her hand and then refill, and she refilled first
    fr:
      question: >-
        Un joueur a pioché avant de faire ce qui devait précéder avec sa main, comme se défausser. Quelle
        est la décision ?
      verdict: >-
        Piocher avant une étape qui concerne la main est une Hidden Card Error : Warning. La main est
        révélée, et l'adversaire met de côté autant de cartes inconnues qu'il en est arrivé trop tôt ;
        elles reviennent une fois l'étape faite.
      explanation: >-
        Ce n'est pas un out-of-order sequencing acceptable, car les nouvelles cartes peuvent changer le
        choix du joueur.
      phrasings:
        - j'ai pioché avant de me défausser alors que c'était l'inverse
        - il a pioché puis défaussé au lieu du contraire
        - pioché d'abord alors qu'il fallait défausser d'abord
        - un joueur a pioché trop tôt
        - elle a pioché avant de remettre des cartes de sa main
        - pioche et défausse dans le mauvais ordre
        - il a pioché prématurément alors que mon sort de défausse devait se résoudre
        - carte arrivée en main avant l'heure
        - son sort lui fait jeter une carte puis en piocher deux, mais il a pris les deux d'abord
        - j'ai fait mon rummage à l'envers et vu la nouvelle carte avant de choisir quoi discard
        - elle devait mettre une partie de sa main en dessous puis repiocher, et elle a commencé par repiocher
    rel: competitive
    penalty: warning
    concepts: [drew-too-early]
    twins: [out-of-order-sequencing]
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: false-morph
    en:
      question: >-
        A card that was cast face down turns out to have no morph or disguise. What is the penalty?
      verdict: >-
        A card cast face down without morph or disguise, found on the battlefield during the game, is
        a Hidden Card Error upgraded to a Game Loss.
      explanation: >-
        It stays a Warning, and the card is swapped, if the player reports it before anything would reveal
        it, holds a card with that ability, and has added no unknown card to their hand since.
      phrasings:
        - I played the wrong card face down as a morph
        - his morph was actually a land
        - face-down creature doesn't have disguise
        - opponent's morph turned out not to be a morph
        - accidentally morphed a card without morph
        - can I swap the card I put face down by mistake
        - fake morph penalty
        - she cast a non-disguise card face down
        - I paid three for a face-down 2/2, peeked at it later and it's a removal spell
        - I killed the guy he cast face down and it flipped over as a card he couldn't play that way
        - she grabbed the card next to her disguise creature and laid that one face down instead
    fr:
      question: >-
        Une carte lancée face cachée se révèle n'avoir ni la mue ni le déguisement. Quelle est la pénalité
        ?
      verdict: >-
        Une carte lancée face cachée sans mue ni déguisement, trouvée sur le champ de bataille pendant
        la partie, est une Hidden Card Error aggravée en Game Loss.
      explanation: >-
        Cela reste un Warning, avec échange de la carte, si le joueur se dénonce avant qu'un effet ne
        la révèle, a en main une carte avec cette capacité, et n'a ajouté aucune carte inconnue à sa main
        depuis.
      phrasings:
        - j'ai joué la mauvaise carte face cachée en mue
        - son morph était en fait un terrain
        - la créature face cachée n'a pas le déguisement
        - la mue de mon adversaire n'en était pas une
        - j'ai posé en morph une carte sans mue par erreur
        - puis-je échanger la carte mise face cachée par erreur
        - pénalité pour une fausse mue
        - elle a lancé face cachée une carte sans déguisement
        - j'ai payé trois pour une 2/2 face cachée, je la regarde plus tard et c'est un removal
        - je tue la bête qu'il a castée face cachée et c'est une carte impossible à lancer ainsi
        - elle a attrapé la carte voisine de sa créature à déguisement et l'a posée face cachée à la place
    rel: competitive
    penalty: warning
    concepts: [false-morph]
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-draw-approved
    en:
      question: >-
        A player drew a card that they should not have, but the opponent had agreed to the draw or controls
        the effect that forbade it. What is the ruling?
      verdict: >-
        A wrong draw that the opponent confirmed, or that their own continuous effect forbade, is a Game
        Rule Violation: a Warning, and no hand is revealed. The Head Judge may back up, returning a random
        card.
      explanation: >-
        Without that involvement it would be a Hidden Card Error. An opponent who shares the responsibility
        and lets play go on gets a Game Rule Violation too.
      example: >-
        You draw a second card in a turn despite your opponent's Narset, Parter of Veils.
      phrasings:
        - I asked draw two and he said ok but it was only one
        - opponent told me to draw and I shouldn't have
        - drew an extra card through his effect that stops draws
        - she confirmed my extra draw
        - he agreed to the draw and now calls a judge
        - extra card drawn with the opponent's permission
        - forgot his planeswalker prevents my second draw
        - is it HCE if the opponent okayed it
        - I held up three fingers, she nodded, I took three, and the spell only gives two
        - his planeswalker caps me at one card per turn and we both forgot when I cantripped
        - he said go ahead and take your card, but the ability that draws it wasn't in play anymore
    fr:
      question: >-
        Un joueur a pioché à tort, mais l'adversaire avait validé la pioche ou contrôle l'effet qui l'interdisait.
        Quelle est la décision ?
      verdict: >-
        Une pioche indue que l'adversaire a validée, ou qu'interdisait son propre effet continu, est une
        Game Rule Violation : Warning, sans révéler la main. Le Head Judge peut faire un backup, en remettant
        une carte au hasard.
      explanation: >-
        Sans cette implication, ce serait une Hidden Card Error. L'adversaire qui partage la responsabilité
        et laisse jouer reçoit aussi une Game Rule Violation.
      example: >-
        Vous piochez une deuxième carte dans le tour malgré Narset, déchireuse des voiles chez l'adversaire.
      phrasings:
        - j'ai demandé je pioche deux, il a dit ok, mais c'était une seule
        - mon adversaire m'a dit de piocher à tort
        - carte piochée en trop malgré son effet qui interdit de piocher
        - elle a confirmé ma pioche en trop
        - il a validé la pioche et appelle l'arbitre
        - carte de trop piochée avec l'accord de l'adversaire
        - j'ai oublié que son planeswalker empêche ma deuxième pioche
        - c'est une HCE si l'adversaire a dit oui
        - j'ai demandé trois cartes, elle a hoché la tête, j'ai pioché, et le sort n'en donne que deux
        - son planeswalker me limite à une pioche par tour et on l'a tous deux zappé sur mon cantrip
        - il m'a dit vas-y prends ta carte, mais la capacité qui fait piocher n'était plus en jeu
    rel: competitive
    penalty: warning
    concepts: [opponent-shares-error, draw]
    cards:
      - name: Narset, Parter of Veils
        fr: Narset, déchireuse des voiles
        fingerprint: d4582ea465
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: mulligan-procedure-error
    en:
      question: >-
        A player made a mistake while taking mulligans. What is the ruling?
      verdict: >-
        A mistake in the mulligan steps is a Mulligan Procedure Error: a Warning, and the player takes
        one more mulligan.
      explanation: >-
        A harmless slip, such as announcing a mulligan out of turn, is no infraction. Once the game has
        begun, too many cards is a Hidden Card Error and too few a Game Rule Violation.
      phrasings:
        - I messed up my mulligan
        - opponent mulliganed incorrectly
        - what is the fix for a mulligan error
        - he said keep and then took a mulligan
        - she changed her mind about keeping after seeing me mulligan
        - player announced a mulligan out of turn
        - botched the London mulligan
        - when is a forced mulligan given
        - I announced I was keeping, looked again, saw no green source and shipped it back anyway
        - he dealt his new seven off the top without shuffling the old hand back in
        - she tucked a card underneath to go to six, then took it back and swapped it after seeing me keep
        - opponent did a partial mull like in his kitchen games, holding the lands and redrawing the rest
        - he waited to see me go down to five, then went back on his keep and reshuffled
    fr:
      question: >-
        Un joueur s'est trompé pendant les mulligans. Quelle est la décision ?
      verdict: >-
        Une erreur dans les étapes du mulligan est une Mulligan Procedure Error : Warning, et le joueur
        fait un mulligan de plus.
      explanation: >-
        Un écart sans avantage, comme annoncer son mulligan avant son tour, n'est pas une infraction.
        Une fois la partie commencée, trop de cartes est une Hidden Card Error, et trop peu une Game Rule
        Violation.
      phrasings:
        - je me suis trompé dans mon mulligan
        - mon adversaire a mal fait son mulligan
        - comment corriger une erreur de mulligan
        - il a dit je garde puis a fait un mulligan
        - elle a changé d'avis après avoir gardé en me voyant mulliganer
        - mulligan annoncé avant son tour
        - mulligan de Londres raté
        - quand impose-t-on un mulligan forcé
        - j'ai annoncé que je gardais, j'ai revu ma main sans source verte et je l'ai renvoyée quand même
        - il s'est servi sept nouvelles cartes sans remélanger l'ancienne main dans son deck
        - elle met une carte dessous pour passer à six, puis la reprend et l'échange après mon keep
        - mon oppo a fait un mull partiel comme entre potes, en gardant les lands et repiochant le reste
        - il me voit descendre à cinq, puis revient sur son keep et remélange sa main
    rel: competitive
    penalty: warning
    concepts: [mulligan-error]
    twins: [hidden-card-error]
    cites:
      - rule: ipg@2024-09-23:2.4
        heading: Game Play Error — Mulligan Procedure Error
        fingerprint: d8049bb860
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: opening-hand-too-large
    en:
      question: >-
        A player drew eight cards for their opening hand, and the game has not begun. What is the ruling?
      verdict: >-
        Too many cards in an opening hand, found before the game begins, is a Mulligan Procedure Error:
        a Warning, and the player takes one more mulligan.
      explanation: >-
        Found after all mulligans are over, it is a Hidden Card Error: the hand is revealed and the opponent
        picks the card to shuffle away.
      phrasings:
        - I drew eight cards in my opening hand
        - opponent started with 8 cards
        - dealt myself one too many at the start
        - he drew 8 after his mulligan
        - too many cards in my starting hand
        - player notices eight cards while deciding to keep
        - my opener has an extra card
        - she miscounted her opening seven
        - I fanned out my opener to decide on keeping and counted one more than seven
        - two sleeves clung together as she dealt her starting grip, and we're still deciding on mulligans
        - before anyone has kept he puts his hand down and says oops, that's eight
    fr:
      question: >-
        Un joueur a pioché huit cartes pour sa main de départ, et la partie n'a pas commencé. Quelle est
        la décision ?
      verdict: >-
        Trop de cartes dans une main de départ, constaté avant le début de la partie, est une Mulligan
        Procedure Error : Warning, et le joueur fait un mulligan de plus.
      explanation: >-
        Constaté une fois les mulligans terminés, c'est une Hidden Card Error : la main est révélée et
        l'adversaire choisit la carte à remélanger.
      phrasings:
        - j'ai pioché huit cartes en main de départ
        - mon adversaire a commencé avec 8 cartes
        - je me suis distribué une carte de trop au début
        - il a pioché 8 cartes après son mulligan
        - trop de cartes dans ma main de départ
        - un joueur voit huit cartes avant de garder
        - ma main initiale a une carte en trop
        - elle a mal compté ses sept cartes de départ
        - j'étale ma main de départ pour décider du keep et j'en compte une de plus que sept
        - deux sleeves sont restées collées quand elle s'est servie, et on en est encore aux mulligans
        - avant que quiconque ait gardé il repose sa main et dit oups, j'en ai huit
    rel: competitive
    penalty: warning
    concepts: [opening-hand-error]
    twins: [mulligan-bottom-forgotten]
    cites:
      - rule: ipg@2024-09-23:2.4
        heading: Game Play Error — Mulligan Procedure Error
        fingerprint: d8049bb860
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: mulligan-bottom-forgotten
    en:
      question: >-
        A player took a mulligan, put no card on the bottom, and the game has begun. What is the ruling?
      verdict: >-
        Starting the game with cards that a mulligan should have removed is a Hidden Card Error: a Warning.
        The hand is revealed, and the opponent picks the excess cards, which go back to the library.
      explanation: >-
        While mulligans are still under way, an error in them is a Mulligan Procedure Error, fixed by
        one more mulligan.
      phrasings:
        - I forgot to bottom a card after my mulligan
        - opponent mulled and kept all seven
        - on turn two we notice he never put a card on the bottom
        - mulligan to six but started with seven cards
        - she bottomed one instead of two and we started playing
        - didn't put a card back after the mulligan
        - game started with too many cards after a mull
        - played a land before bottoming
        - I shipped my first hand, snap kept the second and played a land without tucking anything
        - he went to five on paper, but a few turns in the count shows he only put one away
        - she thought the first mull was free like in multiplayer and we're already on turn three
    fr:
      question: >-
        Un joueur a fait un mulligan sans mettre de carte au-dessous, et la partie a commencé. Quelle
        est la décision ?
      verdict: >-
        Commencer la partie avec des cartes que le mulligan devait retirer est une Hidden Card Error :
        Warning. La main est révélée, et l'adversaire choisit les cartes en trop, qui retournent dans
        la bibliothèque.
      explanation: >-
        Tant que les mulligans sont en cours, une erreur est une Mulligan Procedure Error, corrigée par
        un mulligan de plus.
      phrasings:
        - j'ai oublié de mettre une carte dessous après mon mulligan
        - mon adversaire a mulligané et gardé les sept
        - au tour deux on voit qu'il n'a pas remis de carte sous sa bibliothèque
        - mulligan à six mais commencé avec sept cartes
        - elle a remis une carte au lieu de deux et on a commencé
        - pas de carte remise après le mulligan
        - partie commencée avec trop de cartes après un mull
        - terrain joué avant de remettre la carte dessous
        - j'ai renvoyé ma première main, snap keep la seconde et posé un land sans rien mettre dessous
        - il a mull à cinq en théorie, mais après quelques tours on voit qu'il n'en a bottom qu'une
        - elle croyait le premier mull gratuit comme en multi et on en est déjà au tour trois
    rel: competitive
    penalty: warning
    concepts: [mulligan-not-bottomed]
    twins: [mulligan-procedure-error]
    cites:
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
      - rule: ipg@2024-09-23:2.4
        heading: Game Play Error — Mulligan Procedure Error
        fingerprint: d8049bb860
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: hidden-information-exposed
    en:
      question: >-
        A player shows their hand, carelessly or by choice. May the opponent look, and is it an infraction?
      verdict: >-
        You may show your own hand to an opponent, and one who sees it through your carelessness need
        not tell you. Actively trying to see hidden cards is forbidden.
      explanation: >-
        Each player must take reasonable care of their hidden cards and keep them above the table. Deliberate
        peeking can be Cheating, which is the Head Judge's call.
      phrasings:
        - my opponent holds his cards so I can see them
        - do I have to tell her I can see her hand
        - I dropped a card from my hand face up
        - am I allowed to show my hand to my opponent
        - he keeps trying to peek at my hand
        - accidentally flashed my hand
        - can I hold my cards under the table
        - I saw his hand by accident
        - she leans forward with her grip tilted and I can read every card without trying
        - to speed things up I laid my hand face up on the mat, can I be penalized
        - he keeps craning his neck and shifting his chair to get an angle on my cards
    fr:
      question: >-
        Un joueur montre sa main, par négligence ou par choix. L'adversaire peut-il regarder, et est-ce
        une infraction ?
      verdict: >-
        Vous pouvez montrer votre main à un adversaire, et celui qui la voit par votre négligence n'a
        pas à vous prévenir. Chercher activement à voir des cartes cachées est interdit.
      explanation: >-
        Chacun doit protéger raisonnablement ses cartes cachées et les garder au-dessus de la table. Épier
        volontairement peut être de la triche : le Head Judge en décide.
      phrasings:
        - mon adversaire tient ses cartes de façon que je les voie
        - dois-je lui dire que je vois sa main
        - j'ai fait tomber une carte de ma main face visible
        - ai-je le droit de montrer ma main à l'adversaire
        - il essaie de regarder ma main en douce
        - j'ai dévoilé ma main sans faire exprès
        - puis-je tenir mes cartes sous la table
        - j'ai vu sa main par accident
        - elle se penche avec sa main inclinée et je lis toutes ses cartes sans le chercher
        - pour aller plus vite j'ai étalé ma main face visible sur le tapis, je risque une sanction
        - il se tord le cou et décale sa chaise pour essayer de zieuter mon jeu
    rel: all
    concepts: [hand-exposed]
    twins: [looking-at-extra-cards, draft-peeking]
    cites:
      - rule: mtr@2025-04-21:3.13
        heading: Hidden Information
        fingerprint: f5d24de5c9
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
