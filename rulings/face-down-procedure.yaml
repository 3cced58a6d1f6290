title:
  en: Handling face-down cards
  fr: Manipuler les cartes face cachée
rulings:
  - id: manifest-reveal-leaving
    en:
      question: >-
        My face-down manifested permanent leaves the battlefield. Must I reveal it?
      verdict: >-
        When a face-down manifested permanent leaves the battlefield, its owner reveals it to all players,
        even if it goes to a hand or library.
      explanation: >-
        This applies to every face-down permanent, manifest and morph alike, whatever zone it moves to.
      example: >-
        Your opponent casts Unsummon on your manifest. You show the card before putting it into your hand.
      phrasings:
        - my manifest got bounced, do I have to show it
        - reveal a face-down creature returned to hand
        - does my opponent get to see a manifest shuffled into my library
        - manifest leaves play reveal
        - can I keep my face-down card secret when it's Unsummoned
        - they killed my face-down guy, do they see what it was
        - do manifests get revealed on leaving like morphs
        - my manifested card goes back to my hand, can I pick it up without showing it
        - they put my face-down creature on top of my deck, does everyone get to see it
        - my manifest is exiled, do I show what it was
        - do I have to let them see my hidden 2/2 when it dies
        - opp bounced my manifest and wants a look
    fr:
      question: >-
        Mon permanent manifesté face cachée quitte le champ de bataille. Dois-je le révéler ?
      verdict: >-
        Quand un permanent manifesté face cachée quitte le champ de bataille, son propriétaire le révèle
        à tous les joueurs, même s'il va dans une main ou une bibliothèque.
      explanation: >-
        Cela vaut pour tout permanent face cachée, manifesté ou en mue, quelle que soit sa destination.
      example: >-
        Votre adversaire lance Désinvocation sur votre carte manifestée. Vous la montrez avant de la mettre
        dans votre main.
      phrasings:
        - mon manifest s'est fait bounce, je dois le montrer ?
        - révéler une créature face cachée renvoyée en main
        - l'adversaire voit-il une manifestation mélangée dans ma bibliothèque
        - manifest quitte le jeu révéler
        - puis-je garder secrète ma carte face cachée qui remonte en main
        - il a tué ma bête face cachée, il peut voir ce que c'était ?
        - les manifestations se révèlent en partant comme les mues ?
        - ma carte manifestée retourne dans ma main, je peux la reprendre sans la montrer ?
        - il remet ma créature face cachée sur mon paquet, tout le monde la voit ?
        - ma manifestation est exilée, je dois dévoiler ce que c'était ?
        - faut-il faire voir ma 2/2 cachée quand elle meurt ?
        - l'oppo bounce mon manifest et veut savoir ce que c'est
        - quand une carte manifestée quitte la table, son identité reste secrète ?
    concepts: [face-down, reveal|look-at|hidden-information, leaves-battlefield|bounce|dies|exile|hand|library]
    cards:
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
    cites:
      - rule: cr@2026-08-07:708.9
        heading: Face-Down Spells and Permanents
        fingerprint: b0ee126bb2
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-reveal-game-end
    en:
      question: >-
        The game ends while my manifested cards are still face down. Must I reveal them?
      verdict: >-
        When the game ends, all face-down permanents, manifested ones included, are revealed to every
        player.
      explanation: >-
        Manifests follow the same rule as morphs here, whoever won. A player who leaves the game also
        reveals the face-down permanents they own.
      example: >-
        You win with two manifests on the battlefield. Show both before shuffling for the next game.
      phrasings:
        - do I show my manifests after the game
        - reveal face-down cards at end of game
        - I concede with a manifest out, do I have to show it
        - can I scoop up my face-down guys without revealing them
        - manifest game over reveal
        - opponent wants to see my face-down cards between games
        - I won, must I still reveal manifests like morphs
        - we're packing up and I still have manifests out, must I show them
        - I lost, can I shuffle my face-down cards back in without showing
        - can I hide what I manifested so they don't know for the next game
        - the match is over, may I demand to see their manifested cards
        - gg, do I flip my manifests for opp to see
    fr:
      question: >-
        La partie se termine alors que mes cartes manifestées sont encore face cachée. Dois-je les révéler
        ?
      verdict: >-
        Quand la partie se termine, tous les permanents face cachée, y compris les cartes manifestées,
        sont révélés à chaque joueur.
      explanation: >-
        Les cartes manifestées suivent ici la même règle que les mues, quel que soit le vainqueur. Un
        joueur qui quitte la partie révèle aussi les permanents face cachée dont il est propriétaire.
      example: >-
        Vous gagnez avec deux cartes manifestées sur le champ de bataille. Montrez-les avant de mélanger
        pour la partie suivante.
      phrasings:
        - je montre mes manifests après la partie ?
        - révéler les cartes face cachée en fin de partie
        - je concède avec une manifestation en jeu, je dois la montrer ?
        - je peux scoop sans révéler mes bêtes face cachée ?
        - manifest fin de la game révéler
        - l'adversaire veut voir mes cartes face cachée entre deux manches
        - j'ai gagné, faut-il quand même révéler les manifestations comme les mues
        - on remballe et j'ai encore des cartes manifestées, je dois les montrer ?
        - j'ai perdu la partie, je peux remélanger mes cartes face cachée sans les dévoiler ?
        - puis-je cacher ce que j'avais manifesté pour la manche suivante ?
        - la partie est finie, je peux exiger de voir ses cartes manifestées ?
        - gg, je dois reveal mes manifests à l'oppo ?
        - je viens de gagner la partie, je range mes cartes manifestées sans les faire voir ?
    concepts: [face-down, game-end|concede, reveal|look-at|hidden-information]
    cites:
      - rule: cr@2026-08-07:708.9
        heading: Face-Down Spells and Permanents
        fingerprint: b0ee126bb2
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-keep-distinguishable
    en:
      question: >-
        I control manifests and other face-down permanents. Must I keep them distinguishable?
      verdict: >-
        Everyone must be able to tell which face-down permanents were manifested, which are face down
        for another reason, and in what order they entered.
      explanation: >-
        How a permanent came to be face down determines how it can be turned up, so you may not mix them
        up. Use dice, markers or their place on the table. You needn't say which manifests hide creature
        cards.
      example: >-
        You have one morph and two manifests. Put a marker on each manifest and keep all three in the
        order they arrived.
      phrasings:
        - do I have to say which one is the morph and which is the manifest
        - can I shuffle my face-down creatures around to bluff
        - how to tell manifests and morphs apart
        - keep track of which face-down card is which
        - mix up manifests shell game
        - must I mark manifested cards to distinguish them
        - may I rearrange my face-down 2/2s so my opponent loses track
        - I have a morph and two manifests, may I swap them around so they can't follow
        - does my opponent have a right to know which hidden creature came first
        - can I pile all my face-down cards together
        - should I put a die on the manifested ones to tell them apart
        - opp asks which one was manifested, do I have to answer
    fr:
      question: >-
        Je contrôle des cartes manifestées et d'autres permanents face cachée. Dois-je permettre de les
        distinguer ?
      verdict: >-
        Chacun doit pouvoir savoir quels permanents face cachée ont été manifestés, lesquels sont face
        cachée pour une autre raison, et leur ordre d'arrivée.
      explanation: >-
        La façon dont un permanent s'est retrouvé face cachée détermine comment il peut être retourné
        : vous ne pouvez donc pas les mélanger. Servez-vous de dés, de repères ou de leur place sur la
        table. Vous n'avez pas à dire lesquels cachent une carte de créature.
      example: >-
        Vous avez une mue et deux cartes manifestées. Posez un repère sur chaque carte manifestée et gardez
        les trois dans leur ordre d'arrivée.
      phrasings:
        - dois-je dire laquelle est la mue et laquelle est le manifest
        - je peux intervertir mes créatures face cachée pour bluffer ?
        - comment différencier manifestations et morphs
        - suivre quelle carte face cachée est laquelle
        - bonneteau avec les manifests
        - faut-il marquer les cartes manifestées pour les distinguer
        - ai-je le droit de mélanger mes 2/2 face cachée pour perdre l'adversaire
        - j'ai une mue et deux manifestations, je peux les changer de place pour brouiller les pistes
          ?
        - l'adversaire a-t-il le droit de connaître l'ordre d'arrivée de mes créatures cachées ?
        - puis-je mettre toutes mes cartes face cachée en vrac ?
        - faut-il un dé ou un repère sur les manifestées pour s'y retrouver ?
        - l'oppo demande laquelle est le manifest, je dois répondre ?
        - mes cartes à l'envers doivent-elles rester reconnaissables les unes des autres ?
    concepts: [face-down, tell-apart|shuffle]
    cites:
      - rule: cr@2026-08-07:708.6
        heading: Face-Down Spells and Permanents
        fingerprint: 00fa718bac
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: face-down-owner-public
    en:
      question: >-
        A player asks who owns a face-down card. Must they be told?
      verdict: >-
        Who owns a face-down card is public: any player may ask, and the answer must be truthful.
      explanation: >-
        Being face down hides the card's face, not whose deck it came from, and differences between face-down
        permanents must be kept clear. The duty to answer truthfully comes from tournament communication
        policy; the Comprehensive Rules don't spell it out.
      example: >-
        Thieving Amalgam has manifested cards from two opponents' libraries. If asked, you say whose each
        one is.
      phrasings:
        - can I ask whose card that face-down creature is
        - is the owner of a manifest public information
        - may I lie about who owns a face-down card
        - face down owner
        - I manifested cards from their deck, must I say which ones they own
        - same sleeves, do I have to tell who the manifest belongs to
        - can I refuse to name a face-down permanent's owner
        - my opponent controls several hidden creatures, can I ask which are mine
        - must I admit that this manifest came out of their deck
        - is it a secret who a face-down card belongs to
        - I stole a morph and have my own, do I say whose it is
        - can opp bluff about who owns the manifest
    fr:
      question: >-
        Un joueur demande qui est le propriétaire d'une carte face cachée. Faut-il le lui dire ?
      verdict: >-
        Le propriétaire d'une carte face cachée est connu de tous : chacun peut demander qui c'est, et
        la réponse doit être sincère.
      explanation: >-
        Être face cachée dissimule la face de la carte, pas le deck dont elle vient, et les différences
        entre permanents face cachée doivent rester claires. L'obligation de répondre sincèrement vient
        des règles de communication en tournoi ; les règles complètes ne l'énoncent pas.
      example: >-
        L'Amalgame voleur a manifesté des cartes des bibliothèques de deux adversaires. Si on vous le
        demande, vous dites à qui est chacune.
      phrasings:
        - je peux demander à qui appartient cette créature face cachée ?
        - le propriétaire d'un manifest est-il une info publique
        - ai-je le droit de mentir sur le propriétaire d'une carte face cachée
        - face cachée propriétaire
        - j'ai manifesté des cartes de son deck, dois-je dire lesquelles sont à lui
        - mêmes sleeves, faut-il dire à qui est la carte manifestée
        - puis-je refuser de donner l'owner d'un permanent face cachée
        - mon adversaire contrôle plusieurs créatures cachées, je peux demander lesquelles sont à moi
          ?
        - dois-je avouer que cette manifestation vient de son paquet ?
        - à qui appartient une carte face cachée, c'est un secret ?
        - j'ai volé une mue et j'ai la mienne, je dois dire c'est à qui ?
        - l'oppo peut bluffer sur le proprio du manifest ?
        - on me demande qui possède cette carte à l'envers, suis-je tenu de répondre franchement ?
    concepts: [face-down, owner|whose-card]
    cards:
      - name: Thieving Amalgam
        fr: Amalgame voleur
        fingerprint: 931cc080ea
    cites:
      - rule: cr@2026-08-07:108.3
        heading: Cards
        fingerprint: ac2f33c188
      - rule: cr@2026-08-07:708.6
        heading: Face-Down Spells and Permanents
        fingerprint: 00fa718bac
      - rule: cr@2026-08-07:400.2
        heading: General
        fingerprint: 7a8193c745
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
