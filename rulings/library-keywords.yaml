title:
  en: 'The library: scry, surveil, mill, search…'
  fr: 'La bibliothèque : regard, surveiller, meuler, chercher…'
rulings:
  - id: search-may-fail-to-find
    en:
      question: >-
        I search my library. May I choose to find nothing?
      verdict: >-
        When searching your library for a certain kind of card, you may choose to find nothing. If the
        search is just for “a card”, you must take one if you can.
      explanation: >-
        The library is hidden, so you never have to find a card of a stated type, color or other quality,
        even when one is there.
      example: >-
        You may find nothing with Rampant Growth, but must take a card with Demonic Tutor.
      phrasings:
        - fail to find on purpose
        - crack a fetch and get no land
        - am I forced to take a card when tutoring
        - no matching card left in my deck
    fr:
      question: >-
        Je cherche dans ma bibliothèque. Puis-je choisir de ne rien trouver ?
      verdict: >-
        En cherchant un certain genre de carte dans votre bibliothèque, vous pouvez choisir de ne rien
        trouver. Si c'est juste « une carte », vous devez en prendre une si possible.
      explanation: >-
        La bibliothèque est cachée : vous n'êtes jamais tenu de trouver une carte d'un type, d'une couleur
        ou d'une autre qualité donnés, même s'il y en a.
      example: >-
        Vous pouvez ne rien trouver avec Croissance luxuriante, mais devez prendre une carte avec le Précepteur
        diabolique.
      phrasings:
        - fail to find volontaire
        - craquer un fetch sans prendre de terrain
        - obligé de prendre une carte avec un tuteur
        - plus aucune carte correspondante dans mon deck
    concepts: [search-library, choice|impossible-action]
    cards:
      - name: Rampant Growth
        fr: Croissance luxuriante
        fingerprint: b0ad333e56
      - name: Demonic Tutor
        fr: Précepteur diabolique
        fingerprint: e11764d073
    cites:
      - rule: cr@2026-08-07:701.23b
        heading: Search
        fingerprint: 3f96942614
      - rule: cr@2026-08-07:701.23d
        heading: Search
        fingerprint: 74e1eb9f5f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-transfigure
    en:
      question: >-
        How does transfigure work?
      verdict: >-
        Transfigure lets you pay and sacrifice the permanent, at sorcery timing, to fetch a creature card
        of the same mana value onto the battlefield.
      explanation: >-
        You activate it from the battlefield, not from your hand. It searches your library for a creature
        card only, and the mana value must match exactly.
      phrasings:
        - can I transfigure from my hand
        - can transfigure get a cheaper creature
        - is transfigure instant speed
    fr:
      question: >-
        Comment fonctionne la transfiguration ?
      verdict: >-
        La transfiguration permet, au moment d'un rituel, de payer et sacrifier le permanent pour chercher
        une carte de créature de même valeur de mana, mise sur le champ de bataille.
      explanation: >-
        La capacité s'active depuis le champ de bataille, pas depuis la main, et seulement quand vous
        pourriez lancer un rituel. Elle ne cherche dans votre bibliothèque qu'une carte de créature, de
        valeur de mana exactement égale.
      phrasings:
        - utiliser la transfiguration depuis ma main
        - transfigurer pour une créature moins chère
        - transfigure en éphémère c'est possible ?
    concepts: [transfigure]
    cites:
      - rule: cr@2026-08-07:702.71a
        heading: Transfigure
        fingerprint: a9ad84a02f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mill
    en:
      question: >-
        How does mill work?
      verdict: >-
        A player who mills N cards moves that many from the top of their library to their graveyard.
      explanation: >-
        With too few cards, they mill what is left and do not lose for it: the loss comes only when they
        have to draw from an empty library. An optional mill, or one that is a cost, needs the full number
        of cards.
      phrasings:
        - what does mill mean
        - do I lose as soon as my last card is milled
        - mill more cards than are left in the deck
    fr:
      question: >-
        Comment fonctionne « meuler » ?
      verdict: >-
        Un joueur qui meule N cartes met dans son cimetière les N cartes du dessus de sa bibliothèque.
      explanation: >-
        S'il n'en a pas assez, il meule ce qui reste sans perdre pour autant : il ne perd que lorsqu'il
        doit piocher dans une bibliothèque vide. Pour meuler de façon facultative ou comme coût, il faut
        le nombre complet de cartes.
      phrasings:
        - meulez ça veut dire quoi
        - je perds dès que ma dernière carte est meulée ?
        - mill plus de cartes qu'il n'en reste dans le deck
    concepts: [mill]
    cites:
      - rule: cr@2026-08-07:701.17a
        heading: Mill
        fingerprint: 40b941a01c
      - rule: cr@2026-08-07:701.17b
        heading: Mill
        fingerprint: 0f4369800b
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-scry
    en:
      question: >-
        How does scry work?
      verdict: >-
        To scry N, look at the top N cards of your library; send any of them to the bottom and leave the
        others on top, ordering both groups freely.
      explanation: >-
        You may keep them all, bottom them all or split them. A card's instructions are followed in order,
        so if it says to draw and then scry, you draw first. Scry 0 is no scry at all and triggers nothing.
      phrasings:
        - what does scry 2 mean
        - can I scry one card to the top and the other to the bottom
        - do I scry before or after I draw
    fr:
      question: >-
        Comment fonctionne le regard ?
      verdict: >-
        Avec regard N, regardez les N cartes du dessus de votre bibliothèque ; mettez-en autant que voulu
        dessous et les autres dessus, dans l'ordre voulu.
      explanation: >-
        Vous pouvez tout garder, tout mettre dessous ou répartir. Les instructions d'une carte se suivent
        dans l'ordre : si elle fait piocher avant le regard, vous piochez d'abord. Regard 0 n'est pas
        un regard et ne déclenche rien.
      phrasings:
        - regard 2 ça veut dire quoi
        - avec scry je peux laisser une carte dessus et mettre l'autre dessous ?
        - je fais le regard avant ou après la pioche
    concepts: [scry]
    cites:
      - rule: cr@2026-08-07:701.22a
        heading: Scry
        fingerprint: 614920e9cd
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:701.22b
        heading: Scry
        fingerprint: b38e69849e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-search
    en:
      question: >-
        How does searching work?
      verdict: >-
        To search a zone, you look through all of it and find a card that fits the description.
      explanation: >-
        In a hidden zone such as a library, you may find nothing if the effect asks for a kind of card,
        even when one is there. If it asks simply for “a card”, you must take one if you can. You reveal
        what you find only if the effect says so.
      phrasings:
        - how does search your library work
        - can I fail to find on purpose
        - do I have to show the card I tutored
    fr:
      question: >-
        Comment fonctionne « chercher » ?
      verdict: >-
        Chercher dans une zone, c'est la parcourir en entier et y trouver une carte qui correspond à la
        description.
      explanation: >-
        Dans une zone cachée comme la bibliothèque, vous pouvez ne rien trouver si l'effet demande un
        certain genre de carte, même s'il y en a une. S'il demande simplement « une carte », vous devez
        en prendre une si possible. Vous ne révélez la carte que si l'effet le dit.
      phrasings:
        - comment marche cherchez dans votre bibliothèque
        - je peux faire exprès de ne rien trouver ?
        - dois-je montrer la carte que j'ai tutorisée
    concepts: [search-library]
    cites:
      - rule: cr@2026-08-07:701.23a
        heading: Search
        fingerprint: db1179f9d1
      - rule: cr@2026-08-07:701.23b
        heading: Search
        fingerprint: 3f96942614
      - rule: cr@2026-08-07:701.23d
        heading: Search
        fingerprint: 74e1eb9f5f
      - rule: cr@2026-08-07:701.23e
        heading: Search
        fingerprint: 42112f17aa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-shuffle
    en:
      question: >-
        How does shuffling work?
      verdict: >-
        To shuffle a library or pile, you randomize it so that nobody knows the order of its cards.
      explanation: >-
        When told to shuffle cards into a library, you shuffle even if those cards are gone or there are
        none. When you search, shuffle and put the card on top, that card is left out of the shuffle.
      phrasings:
        - what does shuffle mean in the rules
        - do I still shuffle if there is nothing to shuffle in
        - shuffle then put it on top, is the card shuffled too
    fr:
      question: >-
        Comment fonctionne le mélange ?
      verdict: >-
        Mélanger une bibliothèque ou un tas, c'est en rendre l'ordre aléatoire, de sorte que personne
        ne le connaisse.
      explanation: >-
        Si vous devez mélanger des cartes dans une bibliothèque, vous mélangez même si ces cartes ont
        disparu ou s'il n'y en a aucune. Quand vous cherchez, mélangez puis mettez la carte au-dessus,
        cette carte reste en dehors du mélange.
      phrasings:
        - mélanger ça veut dire quoi dans les règles
        - je mélange quand même s'il n'y a aucune carte à remettre ?
        - mélangez puis mettez-la au-dessus, la carte est mélangée aussi ?
    concepts: [shuffle]
    cites:
      - rule: cr@2026-08-07:701.24a
        heading: Shuffle
        fingerprint: 0f518466a0
      - rule: cr@2026-08-07:701.24b
        heading: Shuffle
        fingerprint: 933b22794b
      - rule: cr@2026-08-07:701.24c
        heading: Shuffle
        fingerprint: 5238875fa3
      - rule: cr@2026-08-07:701.24d
        heading: Shuffle
        fingerprint: 8b827f3d94
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-surveil
    en:
      question: >-
        How does surveil work?
      verdict: >-
        To surveil N, look at the top N cards of your library; put any of them into your graveyard and
        the others back on top in the order you like.
      explanation: >-
        You may keep them all, bin them all or split them, but none goes to the bottom. Follow the card
        in order to know whether you surveil before or after drawing. “Whenever you surveil” triggers
        even if you keep everything.
      phrasings:
        - what does surveil 1 mean
        - can I leave all the cards on top when I surveil
        - do I surveil before I draw
    fr:
      question: >-
        Comment fonctionne « surveiller » ?
      verdict: >-
        Pour surveiller N, regardez les N cartes du dessus de votre bibliothèque ; mettez-en autant que
        voulu au cimetière et les autres dessus, dans l'ordre voulu.
      explanation: >-
        Vous pouvez tout garder, tout mettre au cimetière ou répartir, mais rien ne va au-dessous. Suivez
        l'ordre de la carte pour savoir si vous surveillez avant ou après la pioche. « À chaque fois que
        vous surveillez » se déclenche même si vous gardez tout.
      phrasings:
        - surveillez 1 ça veut dire quoi
        - je peux tout laisser dessus quand je surveille ?
        - surveil avant ou après la pioche
    concepts: [surveil]
    cites:
      - rule: cr@2026-08-07:701.25a
        heading: Surveil
        fingerprint: e0698d773d
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:701.25d
        heading: Surveil
        fingerprint: a940627806
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fateseal
    en:
      question: >-
        How does fateseal work?
      verdict: >-
        To fateseal N, look at the top N cards of an opponent's library; send any of them to the bottom
        and leave the others on top, in the order you like.
      explanation: >-
        You make all the choices. The cards are looked at, not revealed, so the opponent does not get
        to see them.
      phrasings:
        - what does fateseal 2 mean
        - does my opponent see the cards I fateseal
        - is fateseal just scry on the opponent's deck
    fr:
      question: >-
        Comment fonctionne « destin » ?
      verdict: >-
        Avec destin N, regardez les N cartes du dessus de la bibliothèque d'un adversaire ; répartissez-les
        entre dessus et dessous, dans l'ordre voulu.
      explanation: >-
        C'est vous qui faites tous les choix. Les cartes sont regardées et non révélées : l'adversaire
        ne les voit pas.
      phrasings:
        - destin 2 ça veut dire quoi
        - l'adversaire voit les cartes quand j'applique destin 1 ?
        - fateseal c'est un regard sur le deck adverse ?
    concepts: [fateseal]
    cites:
      - rule: cr@2026-08-07:701.29a
        heading: Fateseal
        fingerprint: 0b347a9dd2
      - rule: cr@2026-08-07:701.20e
        heading: Reveal
        fingerprint: 992b0bd100
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-clash
    en:
      question: >-
        How does clash work?
      verdict: >-
        In a clash, you and an opponent each reveal your library's top card and may put it on the bottom;
        the strictly higher mana value wins.
      explanation: >-
        On a tie, nobody wins. Win or lose, each player decides whether their own card stays on top.
      phrasings:
        - what does clash with an opponent mean
        - who wins a clash on a tie
        - can I bottom my card if I lost the clash
    fr:
      question: >-
        Comment fonctionne la confrontation ?
      verdict: >-
        Dans une confrontation, vous et un adversaire révélez chacun la carte du dessus de votre bibliothèque
        et pouvez la mettre dessous ; la valeur de mana strictement supérieure gagne.
      explanation: >-
        En cas d'égalité, personne ne gagne. Gagnant ou perdant, chaque joueur décide si sa propre carte
        reste au-dessus.
      phrasings:
        - confrontez un adversaire ça veut dire quoi
        - qui gagne la confrontation en cas d'égalité
        - je peux mettre ma carte dessous si je perds le clash ?
    concepts: [clash]
    cites:
      - rule: cr@2026-08-07:701.30a
        heading: Clash
        fingerprint: efcc34dfd5
      - rule: cr@2026-08-07:701.30b
        heading: Clash
        fingerprint: 1c4bf55f01
      - rule: cr@2026-08-07:701.30d
        heading: Clash
        fingerprint: af275a6bf1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-explore
    en:
      question: >-
        How does explore work?
      verdict: >-
        When your creature explores, reveal your top card: a land goes to your hand; otherwise the creature
        gets a +1/+1 counter and the card may go to the graveyard.
      explanation: >-
        A nonland card that you keep stays on top, so exploring again reveals it again. A creature that
        has left the battlefield still explores, with no counter to receive.
      phrasings:
        - what happens when a creature explores
        - explore twice and leave the same nonland card on top
        - my creature died in response, does it still explore
    fr:
      question: >-
        Comment fonctionne « explorer » ?
      verdict: >-
        Quand votre créature explore, révélez votre carte du dessus : un terrain va en main ; sinon la
        créature reçoit un marqueur +1/+1 et la carte peut aller au cimetière.
      explanation: >-
        Une carte non-terrain que vous gardez reste au-dessus : explorer de nouveau la révèle encore.
        Une créature qui a quitté le champ de bataille explore quand même, sans recevoir de marqueur.
      phrasings:
        - il se passe quoi quand une créature explore
        - explorer deux fois en laissant la même carte non-terrain dessus
        - ma créature meurt en réponse, elle explore quand même ?
    concepts: [explore]
    cites:
      - rule: cr@2026-08-07:701.44a
        heading: Explore
        fingerprint: ac740f44b4
      - rule: cr@2026-08-07:701.44b
        heading: Explore
        fingerprint: 6eb908b0e8
      - rule: cr@2026-08-07:701.44c
        heading: Explore
        fingerprint: 34a62a6b60
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model
  - id: mill-is-not-discard-or-draw
    en:
      question: >-
        Does milling count as discarding or drawing?
      verdict: >-
        Milling is neither discarding nor drawing: the cards go straight from the library to the graveyard,
        and discard or draw abilities don't apply.
      explanation: >-
        A discard is always from the hand. Casting a spell isn't discarding it either.
      example: >-
        An opponent mills twenty cards to Jace Beleren. Your Liliana's Caress doesn't trigger.
      phrasings:
        - is mill the same as discard
        - do milled cards trigger discard effects
        - can I use madness on a milled card
        - does milling trigger draw punishers
    fr:
      question: >-
        Meuler compte-t-il comme se défausser ou piocher ?
      verdict: >-
        Meuler n'est ni se défausser ni piocher : les cartes vont droit de la bibliothèque au cimetière,
        et les capacités de défausse ou de pioche ne s'appliquent pas.
      explanation: >-
        Une défausse se fait toujours depuis la main. Lancer un sort n'est pas non plus s'en défausser.
      example: >-
        Un adversaire meule vingt cartes avec Jace Beleren. Votre Caresse de Liliana ne se déclenche pas.
      phrasings:
        - meuler c'est pareil que défausser
        - les cartes meulées déclenchent les effets de défausse
        - utiliser la folie sur une carte meulée
        - la meule déclenche les effets de pioche
    concepts: [mill, discard|draw|draw-trigger]
    cards:
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
      - name: Liliana's Caress
        fr: Caresse de Liliana
        fingerprint: c52c9c6957
    cites:
      - rule: cr@2026-08-07:701.17a
        heading: Mill
        fingerprint: 40b941a01c
      - rule: cr@2026-08-07:701.9a
        heading: Discard
        fingerprint: ba9114f787
      - rule: cr@2026-08-07:121.1
        heading: Drawing a Card
        fingerprint: 4decb59653
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: search-reveals-only-if-told
    en:
      question: >-
        Do I have to show the card that I searched for?
      verdict: >-
        You reveal a card found by a search only if the effect says to reveal it.
      explanation: >-
        Searches for a certain kind of card usually say so, to prove that the card fits.
      example: >-
        The card from Demonic Tutor stays secret. The one from Worldly Tutor is shown to everyone.
      phrasings:
        - do I have to reveal the card I tutor
        - can my opponent see what I searched for
        - is the tutored card secret
        - must I show it if it doesn't say reveal
    fr:
      question: >-
        Dois-je montrer la carte que j'ai cherchée ?
      verdict: >-
        Vous ne révélez une carte trouvée par une recherche que si l'effet dit de la révéler.
      explanation: >-
        Les recherches d'une certaine sorte de carte le disent en général, pour prouver que la carte convient.
      example: >-
        La carte du Précepteur diabolique reste secrète. Celle du Précepteur matérialiste est montrée
        à tous.
      phrasings:
        - suis-je obligé de révéler la carte tutorisée
        - l'adversaire peut voir ce que j'ai cherché
        - la carte cherchée est-elle secrète
        - dois-je la montrer s'il n'y a pas écrit révélez
    concepts: [search-library, reveal|must-or-may]
    cards:
      - name: Demonic Tutor
        fr: Précepteur diabolique
        fingerprint: e11764d073
      - name: Worldly Tutor
        fr: Précepteur matérialiste
        fingerprint: 32eab78a8d
    cites:
      - rule: cr@2026-08-07:701.23e
        heading: Search
        fingerprint: 42112f17aa
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: scry-is-private
    en:
      question: >-
        Do I show the cards when I scry?
      verdict: >-
        You look at the cards privately when you scry. Other players see only how many you leave on top
        and how many go to the bottom.
      explanation: >-
        Looking at a card is not revealing it, and not drawing it.
      example: >-
        With Opt, your opponent knows whether you kept the top card, but not what it was.
      phrasings:
        - do I reveal the cards I scry
        - can my opponent see my scry
        - do I have to say top or bottom
        - is scry secret
    fr:
      question: >-
        Dois-je montrer les cartes quand j'applique le regard ?
      verdict: >-
        Vous regardez les cartes en privé. Les autres joueurs voient seulement combien vous en laissez
        au-dessus et combien vont au-dessous.
      explanation: >-
        Regarder une carte n'est ni la révéler ni la piocher.
      example: >-
        Avec l'Option, votre adversaire sait si vous avez gardé la carte du dessus, mais pas ce qu'elle
        était.
      phrasings:
        - dois-je révéler les cartes du regard
        - l'adversaire peut voir mon scry
        - dois-je dire dessus ou dessous
        - le regard est-il secret
    concepts: [scry, reveal|hidden-information|must-or-may]
    cards:
      - name: Opt
        fr: Option
        fingerprint: 3e17814662
    cites:
      - rule: cr@2026-08-07:701.22a
        heading: Scry
        fingerprint: 614920e9cd
      - rule: cr@2026-08-07:401.2
        heading: Library
        fingerprint: 43f6cc8b03
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
