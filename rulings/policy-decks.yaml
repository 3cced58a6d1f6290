title:
  en: 'Tournaments: decks, lists and shuffling'
  fr: 'Tournois : decks, listes et mélange'
rulings:
  - id: decklist-problem
    en:
      question: >-
        A player's decklist is illegal, or is not the deck that they meant to play. What is the ruling?
      verdict: >-
        A wrong or illegal list is a Decklist Problem: a Game Loss. Illegal cards are removed, and the
        list is corrected to match the deck actually played.
      explanation: >-
        If the list is right and the deck is wrong, it is a Deck Problem, normally a Warning. An error
        found outside a match is penalized at the start of the next one, unless the deck itself seems
        illegal.
      phrasings:
        - I wrote the wrong card on my decklist
        - my list doesn't match what I meant to play
        - player registered the wrong card
        - penalty for a decklist error
        - submitted an old version of my list
        - he changed his deck but forgot to update the list
        - she misregistered her sealed deck
        - deck check shows the list is wrong and the deck is right
        - I swapped two cards in the car this morning and never updated what I had uploaded
        - she clicked the wrong dual land in the online form and has been playing the one she wanted
        - the check shows he wrote one planeswalker but sleeved and intended a different one
        - I pasted the export of a totally different deck into the registration site
        - he put his main deck removal in the sideboard column of the sheet and vice versa
    fr:
      question: >-
        La decklist d'un joueur est illégale, ou n'est pas le deck qu'il voulait jouer. Quelle est la
        décision ?
      verdict: >-
        Une liste fausse ou illégale est un Decklist Problem : Game Loss. On retire les cartes illégales,
        et on corrige la liste d'après le deck réellement joué.
      explanation: >-
        Si la liste est juste et le deck faux, c'est un Deck Problem, normalement un Warning. Une erreur
        trouvée hors d'un match est sanctionnée au début du suivant, sauf si le deck lui-même semble illégal.
      phrasings:
        - j'ai écrit la mauvaise carte sur ma decklist
        - ma liste ne correspond pas à ce que je voulais jouer
        - un joueur a enregistré la mauvaise carte
        - pénalité pour une erreur de liste
        - j'ai envoyé une ancienne version de ma liste
        - il a changé son deck sans mettre la liste à jour
        - elle a mal enregistré son deck de scellé
        - au deck check la liste est fausse et le deck est bon
        - j'ai changé deux cartes dans la voiture ce matin sans mettre à jour ce que j'avais envoyé
        - elle a cliqué sur le mauvais biland dans le formulaire en ligne et joue celui qu'elle voulait
        - le check montre qu'il a noté un planeswalker alors qu'il a sleevé et voulait en jouer un autre
        - j'ai collé l'export d'un tout autre deck sur le site d'inscription du tournoi
        - il a inversé sur sa feuille un removal du main deck et une carte de side
    rel: competitive
    penalty: game-loss
    concepts: [decklist-error]
    twins: [deck-problem]
    cites:
      - rule: ipg@2024-09-23:3.4
        heading: Tournament Error — Decklist Problem
        fingerprint: 9cc0e4c63b
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: decklist-too-short
    en:
      question: >-
        A decklist has fewer cards than the minimum, because the player left some off. What is the ruling?
      verdict: >-
        A list with too few cards is a Decklist Problem: a Game Loss. The missing cards are added to the
        list from the deck; if the deck is short too, the player adds basic lands.
      explanation: >-
        In Limited, the Head Judge may waive the penalty for a basic land count that is obvious from the
        list alone. A full list with a short deck is a Deck Problem.
      phrasings:
        - my decklist only has 58 cards
        - forgot to write four cards on my list
        - the list adds up to 59 but the deck has 60
        - player registered 39 cards
        - he forgot to list his basic lands
        - I left a card off my decklist
        - she didn't write down her sideboard
        - counting lists we found one short
        - counting the sheets during round one we find one that totals fifty-six, a playset was left off
        - I wrote a 3 instead of a 4 next to a card, so my registration comes up one shy
        - her sealed sheet has twenty-three spells ticked and the land boxes left blank
        - the last line got cut off when he printed his list and it no longer reaches sixty
        - my sixty are all in the box but I skipped a line copying them onto the form
    fr:
      question: >-
        Une decklist compte moins de cartes que le minimum, car le joueur en a omis. Quelle est la décision
        ?
      verdict: >-
        Une liste trop courte est un Decklist Problem : Game Loss. On y ajoute les cartes manquantes d'après
        le deck ; si le deck est trop court aussi, le joueur ajoute des terrains de base.
      explanation: >-
        En Limité, le Head Judge peut ne pas sanctionner un nombre de terrains de base évident à la seule
        lecture de la liste. Une liste complète avec un deck trop court est un Deck Problem.
      phrasings:
        - ma decklist n'a que 58 cartes
        - j'ai oublié d'écrire quatre cartes sur ma liste
        - la liste fait 59 mais le deck 60
        - un joueur a enregistré 39 cartes
        - il a oublié de noter ses terrains de base
        - il manque une carte sur ma decklist
        - elle n'a pas inscrit sa réserve
        - en comptant les listes on en trouve une trop courte
        - en comptant les listes pendant la ronde un on en trouve une à cinquante-six, il manque un playset
        - j'ai écrit 3 au lieu de 4 devant une carte, donc ma feuille n'arrive pas à soixante
        - sa feuille de scellé a vingt-trois sorts cochés et les cases des terrains sont restées vides
        - la dernière ligne a sauté à l'impression de sa liste et le total n'atteint plus le minimum
        - mes soixante cartes sont dans la boîte mais j'ai sauté une ligne en les recopiant sur le formulaire
    rel: competitive
    penalty: game-loss
    concepts: [decklist-error, decklist-count]
    twins: [presented-short-deck]
    cites:
      - rule: ipg@2024-09-23:3.4
        heading: Tournament Error — Decklist Problem
        fingerprint: 9cc0e4c63b
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: decklist-ambiguous-name
    en:
      question: >-
        A card name on a decklist is shortened, misspelled or could mean several cards. What is the ruling?
      verdict: >-
        A name that could mean several cards is a Decklist Problem: a Game Loss, and the list is corrected.
        The Head Judge may waive it when the list alone makes the card obvious.
      explanation: >-
        A character's short name is fine if only one card in the format depicts that character. Having
        to look at the deck to be sure means that it was not obvious.
      phrasings:
        - I only wrote Jace on my decklist
        - player abbreviated a card name on the list
        - misspelled a card on my list
        - nickname instead of the full name on the decklist
        - ambiguous name on a decklist
        - two planeswalkers match what he wrote
        - her handwriting on the list is illegible
        - is a truncated card name a game loss
        - his sheet gives just the planeswalker's first name and three versions of her are in the format
        - I scribbled the slang everyone uses for my removal spell rather than its printed title
        - her handwriting is so bad that one line of the list could be either of two cards
    fr:
      question: >-
        Un nom de carte sur une decklist est abrégé, mal écrit ou peut désigner plusieurs cartes. Quelle
        est la décision ?
      verdict: >-
        Un nom qui peut désigner plusieurs cartes est un Decklist Problem : Game Loss, et la liste est
        corrigée. Le Head Judge peut ne pas sanctionner si la liste seule rend la carte évidente.
      explanation: >-
        Le nom court d'un personnage suffit si une seule carte du format le représente. S'il faut regarder
        le deck pour être sûr, ce n'était pas évident.
      phrasings:
        - j'ai juste écrit Jace sur ma decklist
        - un joueur a abrégé un nom de carte sur sa liste
        - faute d'orthographe sur ma liste
        - un surnom au lieu du nom complet sur la decklist
        - nom ambigu sur une decklist
        - deux planeswalkers correspondent à ce qu'il a écrit
        - sa liste est illisible
        - un nom de carte tronqué vaut-il un game loss
        - sa feuille ne donne que le prénom du planeswalker et il en existe trois versions dans le format
        - j'ai griffonné sur ma liste le surnom que tout le monde donne à mon removal
        - elle écrit si mal qu'une ligne de sa decklist peut désigner deux cartes différentes
    rel: competitive
    penalty: game-loss
    concepts: [decklist-name]
    cites:
      - rule: ipg@2024-09-23:3.4
        heading: Tournament Error — Decklist Problem
        fingerprint: 9cc0e4c63b
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: illegal-card-registered
    en:
      question: >-
        A player registered and plays a banned card, a fifth copy or a sixteen-card sideboard. What is
        the ruling?
      verdict: >-
        Registering cards that the format does not allow is a Decklist Problem: a Game Loss. They are
        removed, and basic lands fill the deck back up to its minimum.
      explanation: >-
        When a maximum is exceeded, the player says which cards go. The Head Judge may reduce it to a
        Warning if an official had wrongly said that the card was legal.
      phrasings:
        - my opponent is playing a banned card in the tournament
        - registered a card that isn't legal in the format
        - he has five copies on his list
        - sixteen cards listed in the sideboard
        - I brought a rotated card to a Standard event
        - deck check found a banned card
        - what replaces an illegal card in my deck
        - she listed too many copies between main and side
        - I missed Monday's ban announcement and my submitted seventy-five still runs the playset
        - she listed four of a spell in the main and another one in the board
        - round three we discover his list includes a card only printed in a Commander product, in Modern
    fr:
      question: >-
        Un joueur a enregistré et joue une carte bannie, un cinquième exemplaire ou une réserve de seize
        cartes. Quelle est la décision ?
      verdict: >-
        Enregistrer des cartes que le format interdit est un Decklist Problem : Game Loss. On les retire,
        et des terrains de base ramènent le deck à son minimum.
      explanation: >-
        Quand un maximum est dépassé, le joueur dit quelles cartes partent. Le Head Judge peut réduire
        à un Warning si un officiel avait dit à tort que la carte était légale.
      phrasings:
        - mon adversaire joue une carte bannie dans le tournoi
        - j'ai enregistré une carte non légale dans le format
        - il a cinq exemplaires sur sa liste
        - seize cartes inscrites en réserve
        - j'ai amené une carte sortie du Standard à un tournoi
        - le deck check trouve une carte bannie
        - par quoi remplace-t-on une carte illégale
        - elle a listé trop d'exemplaires entre main deck et side
        - j'ai raté l'annonce des bans de lundi et mes soixante-quinze enregistrées contiennent toujours le playset
        - elle a listé quatre exemplaires d'un sort en main deck et un autre en side
        - ronde trois on découvre sur sa liste de Modern une carte imprimée seulement dans un produit Commander
    rel: competitive
    penalty: game-loss
    concepts: [illegal-card-registered]
    cites:
      - rule: ipg@2024-09-23:3.4
        heading: Tournament Error — Decklist Problem
        fingerprint: 9cc0e4c63b
      - rule: mtr@2025-04-21:6.1
        heading: Deck Construction Restrictions
        fingerprint: 4481d2f985
      - rule: mtr@2025-04-21:6.2
        heading: Card Legality
        fingerprint: 6d35f2a043
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: lost-cards
    en:
      question: >-
        A player has lost cards during the tournament and cannot replace them. What is the ruling?
      verdict: >-
        Main-deck cards that cannot be found or replaced make a Decklist Problem: a Game Loss. Basic lands
        bring the deck back to its minimum, and the list is changed.
      explanation: >-
        A judge can allow up to ten minutes to find copies, and the change is undone for free if they
        turn up later. Lost sideboard cards are only noted, with no penalty.
      phrasings:
        - I lost a card from my deck between rounds
        - player can't find two of his cards
        - a card has gone missing and no dealer has it
        - can I replace a lost card with a basic land
        - my sideboard is missing a card
        - she misplaced part of her deck
        - I found the lost card, can I put it back
        - can the judge proxy a card I lost
        - I must have left a creature on some table before lunch and the vendors are sold out
        - the friend who lent her a playset went home with it after round four, and nobody has spares
        - his deck is down to fifty-eight, lost and found has nothing, and he wants to keep playing
    fr:
      question: >-
        Un joueur a perdu des cartes pendant le tournoi et ne peut pas les remplacer. Quelle est la décision
        ?
      verdict: >-
        Des cartes du deck introuvables et non remplacées font un Decklist Problem : Game Loss. Des terrains
        de base ramènent le deck à son minimum, et la liste est modifiée.
      explanation: >-
        L'arbitre peut accorder jusqu'à dix minutes pour en trouver, et le changement s'annule sans pénalité
        si elles réapparaissent. Des cartes de réserve perdues sont seulement notées, sans pénalité.
      phrasings:
        - j'ai perdu une carte de mon deck entre deux rondes
        - un joueur ne retrouve pas deux de ses cartes
        - une carte a disparu et aucun vendeur ne l'a
        - puis-je remplacer une carte perdue par un terrain de base
        - il manque une carte dans ma réserve
        - elle a égaré une partie de son deck
        - j'ai retrouvé la carte perdue, je peux la remettre
        - l'arbitre peut-il faire un proxy d'une carte perdue
        - j'ai dû laisser une créature sur une table avant la pause et les vendeurs n'en ont plus
        - l'ami qui lui prêtait un playset est reparti avec après la ronde quatre, et personne n'en a
        - il a paumé deux cartes, rien aux objets trouvés, et il veut quand même continuer le tournoi
    rel: competitive
    penalty: game-loss
    concepts: [lost-cards]
    twins: [presented-short-deck]
    cites:
      - rule: ipg@2024-09-23:3.4
        heading: Tournament Error — Decklist Problem
        fingerprint: 9cc0e4c63b
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
      - rule: ipg@2024-09-23:3.1
        heading: Tournament Error — Tardiness
        fingerprint: 00e27a43d9
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: deck-problem
    en:
      question: >-
        A player's deck does not match their list, and the list is what they meant to play. What is the
        ruling?
      verdict: >-
        A deck that differs from a correct list is a Deck Problem: a Warning. The wrong and missing cards
        are shown to the opponent, who chooses which replaces which.
      explanation: >-
        It is a Game Loss if a short deck or oversized sideboard is presented, if the opponent may have
        played around a sideboard card, or if extra copies of a main-deck card are in and any copy has
        left the library's random part. A wrong list is a Decklist Problem.
      phrasings:
        - my deck doesn't match my decklist
        - there's a card in his deck that isn't on the list
        - penalty for a deck problem
        - found a card from another deck in my library
        - deck problem or decklist problem
        - she has 61 cards and registered 60
        - wrong card in the deck but the list is correct
        - mid-game we find one of my cards on the floor
        - I drew a stray from my other deck that shares these sleeves, it's nowhere on my registration
        - his list is what he wanted, but he sleeved up the wrong dual land by mistake
        - she lent a card out last night, stuck a filler in its slot and forgot to switch back
        - while fetching I came across a leftover from testing in place of a spell I registered
        - the check finds sixty cards, but one isn't the removal he correctly wrote down and meant to run
    fr:
      question: >-
        Le deck d'un joueur ne correspond pas à sa liste, et la liste est bien ce qu'il voulait jouer.
        Quelle est la décision ?
      verdict: >-
        Un deck différent d'une liste correcte est un Deck Problem : Warning. Les cartes en trop et manquantes
        sont montrées à l'adversaire, qui choisit laquelle remplace laquelle.
      explanation: >-
        C'est un Game Loss si on présente un deck trop court ou une réserve trop grande, si l'adversaire
        a pu jouer en fonction d'une carte de réserve, ou s'il y a trop d'exemplaires d'une carte du deck
        et que l'un a quitté la partie aléatoire de la bibliothèque. Une liste fausse est un Decklist
        Problem.
      phrasings:
        - mon deck ne correspond pas à ma decklist
        - il y a dans son deck une carte qui n'est pas sur la liste
        - pénalité pour un deck problem
        - j'ai trouvé une carte d'un autre deck dans ma bibliothèque
        - problème de deck ou de decklist
        - elle a 61 cartes et en a enregistré 60
        - mauvaise carte dans le deck mais la liste est bonne
        - en pleine partie on trouve une de mes cartes par terre
        - je pioche une intruse venue de mon autre deck aux mêmes sleeves, elle n'est nulle part sur ma liste
        - sa liste est bien celle qu'il voulait, mais il a sleevé le mauvais biland par erreur
        - elle a prêté une carte hier, mis un bouche-trou à la place et oublié de refaire l'échange
        - en fetchant je tombe sur un reste de mes tests à la place d'un sort que j'ai enregistré
        - le check trouve soixante cartes, mais l'une n'est pas le removal qu'il a noté et comptait jouer
    rel: competitive
    penalty: warning
    concepts: [deck-error]
    cites:
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: forgot-to-desideboard
    en:
      question: >-
        In game one, a player finds a sideboard card still in their deck from the last match. What is
        the ruling?
      verdict: >-
        Failing to de-sideboard is a Deck Problem: a Warning. The misplaced cards are revealed, and the
        opponent chooses which main-deck card replaces each one.
      explanation: >-
        It is a Game Loss if the opponent may have made decisions from seeing the sideboard card, or if
        it is an extra copy of a main-deck card and a copy has left the library's random part. Keeping
        quiet about it may be Cheating.
      phrasings:
        - I forgot to desideboard
        - drew a sideboard card in game one
        - opponent is still sideboarded from last round
        - my side cards are still in the main deck
        - he didn't take out his sideboard cards
        - sideboard card in my opening hand game 1
        - she never reset her deck after the previous match
        - I saw a sideboard card in his hand in the first game
        - new round, I look at my opener and there's the graveyard hate I boarded in last match
        - she cracks a fetch in the first game and spots her anti-aggro package from the previous opponent
        - we went to time last round, I rushed over and never reset my deck to its main configuration
        - he topdecks an artifact hoser in G1 and calls a judge on himself, it belongs in his fifteen
        - my deck was still in its post-board setup when we started the next match
    fr:
      question: >-
        À la première partie, un joueur trouve dans son deck une carte de réserve restée du match précédent.
        Quelle est la décision ?
      verdict: >-
        Oublier de désider est un Deck Problem : Warning. Les cartes mal placées sont révélées, et l'adversaire
        choisit quelle carte du deck remplace chacune.
      explanation: >-
        C'est un Game Loss si l'adversaire a pu prendre des décisions en voyant la carte de réserve, ou
        si c'est un exemplaire de trop d'une carte du deck et qu'un exemplaire a quitté la partie aléatoire
        de la bibliothèque. Le taire peut être de la triche.
      phrasings:
        - j'ai oublié de désider
        - j'ai pioché une carte de side à la première partie
        - mon adversaire est encore sidé de la ronde précédente
        - mes cartes de réserve sont restées dans le deck
        - il n'a pas retiré son side
        - carte de sideboard dans ma main de départ en game 1
        - elle n'a pas remis son deck en état après le match précédent
        - j'ai vu une carte de réserve dans sa main à la première manche
        - nouvelle ronde, je regarde ma main et j'y vois la hate cimetière rentrée au match précédent
        - elle craque une fetch en première manche et aperçoit son plan anti-aggro de la ronde d'avant
        - on a fini au temps, j'ai couru à ma table sans désider mon deck
        - il topdeck une carte anti-artefact en G1 et appelle l'arbitre lui-même, elle devrait être dans son side
        - mon deck était encore en configuration post-side quand on a commencé le match suivant
    rel: competitive
    penalty: warning
    concepts: [not-desideboarded]
    twins: [decklist-problem, extra-copies-in-deck]
    cites:
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
      - rule: mtr@2025-04-21:3.16
        heading: Sideboard
        fingerprint: 852a4e77ac
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: presented-short-deck
    en:
      question: >-
        A player presented a deck with a card missing, such as 59 cards. What is the penalty?
      verdict: >-
        A short deck found while it is presented, or in a deck check, is a Deck Problem upgraded to a
        Game Loss. Found once play has begun it is a Warning, and the missing card is shuffled in.
      explanation: >-
        Short means under the registered count before sideboarding, and under the format's minimum after
        it. There is no upgrade if the card is in the opponent's deck.
      phrasings:
        - opponent presented 59 cards
        - I counted his deck and it's one short
        - left a card in my deck box and presented
        - 39 card deck after sideboarding
        - I sided out more than I brought in and have 59
        - we find mid-game that my deck has only 59
        - a card stayed in exile from last game
        - she presented fewer than sixty
        - I piled out her deck after she handed it over and the last pile came up one shy
        - the judges swooped for a check and one of my sixty was lying under the playmat
        - an exiled creature stayed with his tokens after game one and he offered me the rest to cut
        - on turn four I spot one of my own cards on the floor, I've been playing without it
        - boarding for game three she pulled four, added three and passed me a deck under the minimum
    fr:
      question: >-
        Un joueur a présenté un deck auquel il manque une carte, par exemple 59 cartes. Quelle est la
        pénalité ?
      verdict: >-
        Un deck trop court découvert à la présentation ou lors d'un deck check est un Deck Problem aggravé
        en Game Loss. Découvert une fois la partie lancée, c'est un Warning, et la carte manquante est
        mélangée dans la bibliothèque.
      explanation: >-
        Trop court veut dire sous le nombre enregistré avant le side, et sous le minimum du format après.
        Pas d'aggravation si la carte est dans le deck adverse.
      phrasings:
        - mon adversaire a présenté 59 cartes
        - j'ai compté son deck et il en manque une
        - une carte est restée dans ma deckbox et j'ai présenté
        - deck de 39 cartes après le side
        - j'ai sorti plus de cartes que j'en ai rentré et j'ai 59
        - on découvre en pleine partie que mon deck n'a que 59 cartes
        - une carte est restée en exil de la partie précédente
        - elle a présenté moins de soixante cartes
        - je compte son deck en tas quand elle me le tend et il manque une carte au dernier tas
        - les arbitres arrivent pour un check et l'une de mes soixante était restée sous le playmat
        - une bête exilée est restée avec ses tokens après la une et il m'a tendu le reste à couper
        - au tour quatre je vois une de mes cartes par terre, je joue sans elle depuis le début
        - en sidant elle en sort quatre, en rentre trois et me tend un deck sous le minimum
    rel: competitive
    penalty: warning
    concepts: [short-deck]
    cites:
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: opponents-card-in-deck
    en:
      question: >-
        A player finds a card belonging to an opponent shuffled into their deck. What is the ruling?
      verdict: >-
        Another player's card in your deck is a Deck Problem: a Warning for you, and one for its owner,
        whose deck was short. The card goes back and both decks are fixed.
      explanation: >-
        Noticing the card and hiding it is Theft of Tournament Material, which is the Head Judge's call.
      phrasings:
        - I have my last opponent's card in my deck
        - shuffled his aura into my library
        - my previous opponent took my card by accident
        - drew a card that isn't mine
        - same sleeves and our cards got mixed
        - the creature I stole ended up in my deck for game two
        - her card is in another player's deck
        - found someone else's card in my library
        - I stole his creature last round, scooped it up with my stuff, and just topdecked it
        - someone from the next table comes over looking for her enchantment and it turns up in my library
        - we both use black sleeves and in game two I find one of his lands while fetching
    fr:
      question: >-
        Un joueur trouve dans son deck une carte qui appartient à un adversaire. Quelle est la décision
        ?
      verdict: >-
        La carte d'un autre joueur dans votre deck est un Deck Problem : Warning pour vous, et pour son
        propriétaire, dont le deck était incomplet. La carte est rendue et les deux decks sont corrigés.
      explanation: >-
        Remarquer la carte et la dissimuler est un vol de matériel de tournoi : le Head Judge en décide.
      phrasings:
        - j'ai une carte de mon adversaire précédent dans mon deck
        - j'ai mélangé son aura dans ma bibliothèque
        - mon dernier adversaire est parti avec ma carte sans faire exprès
        - j'ai pioché une carte qui n'est pas à moi
        - mêmes sleeves et nos cartes se sont mélangées
        - la créature volée a fini dans mon deck à la deuxième partie
        - sa carte est dans le deck d'un autre joueur
        - carte de quelqu'un d'autre dans ma bibliothèque
        - j'ai pris le contrôle de sa bête à la ronde d'avant, ramassée avec mes affaires, et je viens de la topdeck
        - une joueuse vient chercher son enchantement à ma table et on le retrouve dans ma bibliothèque
        - on a tous les deux des sleeves noires et en deuxième manche je trouve un de ses lands en fetchant
    rel: competitive
    penalty: warning
    concepts: [opponents-card-in-deck]
    twins: [theft]
    cites:
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-cards-with-sideboard
    en:
      question: >-
        A player keeps other playable cards in the box with their sideboard. What is the ruling?
      verdict: >-
        Spare cards kept with the sideboard count as part of it if the deck could play them: a Deck Problem.
        An oversized sideboard found at presentation or in a deck check is a Game Loss; otherwise it is
        a Warning.
      explanation: >-
        The event's promos, damaged cards that have an official proxy, and double-faced cards that have
        substitutes are exempt. So are differently sleeved double-faced cards used to show a back face.
      phrasings:
        - I have extra cards in my deck box
        - deck check found spare cards with the sideboard
        - opponent has 16 cards in his sideboard
        - trade cards stored next to my side
        - is the event promo in my deckbox a problem
        - she keeps the cards she cut in the same box
        - too many cards in the sideboard when presenting
        - can I keep other cards with my sideboard
        - the few cards I cut last night are still tucked behind my fifteen in the same compartment
        - she bought singles in her colors between rounds and stashed them in the box with her board
        - the judge opened his deck case and found maybeboard stuff mixed in with the registered side
    fr:
      question: >-
        Un joueur garde d'autres cartes jouables dans la boîte avec sa réserve. Quelle est la décision
        ?
      verdict: >-
        Des cartes rangées avec la réserve en font partie si le deck pourrait les jouer : Deck Problem.
        Une réserve trop grande découverte à la présentation ou en deck check vaut un Game Loss ; sinon
        c'est un Warning.
      explanation: >-
        Font exception les promos du tournoi, les cartes abîmées qui ont un proxy officiel et les recto-verso
        qui ont une carte de substitution. De même pour les recto-verso, protégées différemment, qui servent
        à montrer un verso.
      phrasings:
        - j'ai des cartes en plus dans ma deckbox
        - le deck check trouve des cartes en trop avec la réserve
        - mon adversaire a 16 cartes dans son side
        - cartes d'échange rangées avec mon side
        - la promo du tournoi dans ma boîte pose problème
        - elle garde les cartes écartées dans la même boîte
        - trop de cartes en réserve à la présentation
        - puis-je ranger d'autres cartes avec ma réserve
        - les cartes que j'ai cut hier soir sont encore rangées derrière mes quinze dans le même compartiment
        - elle a acheté des singles de ses couleurs entre les rondes et les a glissés avec son side
        - l'arbitre ouvre sa deckbox et trouve des cartes de test jouables mêlées à la réserve enregistrée
    rel: competitive
    penalty: warning
    concepts: [cards-in-deckbox]
    cites:
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
      - rule: mtr@2025-04-21:3.16
        heading: Sideboard
        fingerprint: 852a4e77ac
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-copies-in-deck
    en:
      question: >-
        A player's deck holds more copies of a main-deck card than they registered there. What is the
        penalty?
      verdict: >-
        Having more copies of a main-deck card than the list allows is a Deck Problem upgraded to a Game
        Loss. It stays a Warning, with the deck fixed, only if every copy is still in the random part of
        the library.
      explanation: >-
        The opponent could not have spotted such a card as out of place, which is why it is treated more
        harshly than another forgotten sideboard card. Siding in registered copies after game one is legal.
      example: >-
        You list one Negate main and two in the sideboard. In game one you have cast one and draw another.
      phrasings:
        - I registered two copies main and drew a third in game one
        - the sideboard copy of a main deck card stayed in
        - he has more copies than his list says
        - found a fourth copy while searching but listed three
        - extra copy left in from sideboarding
        - three in the deck and only two registered
        - she played one more copy than listed
        - duplicate from the side in game 1
        - my list splits a removal spell two main and two side, and in game one I've just cast number three
        - she has one in the yard and sees two more while tutoring, though she only registered two maindeck
        - with open lists I know he runs a singleton, yet a second one hits the table preboard
    fr:
      question: >-
        Le deck d'un joueur contient plus d'exemplaires d'une carte qu'il n'en a enregistré dans le deck
        principal. Quelle est la pénalité ?
      verdict: >-
        Avoir plus d'exemplaires d'une carte du deck principal que la liste n'en permet est un Deck
        Problem aggravé en Game Loss. Cela ne reste un Warning, avec correction du deck, que si tous
        sont encore dans la partie aléatoire de la bibliothèque.
      explanation: >-
        L'adversaire ne pouvait pas repérer une telle carte comme intruse, d'où une sanction plus lourde
        que pour une autre carte de réserve oubliée. Rentrer des exemplaires enregistrés après la
        première partie est légal.
      example: >-
        Vous listez un exemplaire de Négation dans le deck et deux en réserve. À la première partie, vous
        en avez lancé un et en piochez un autre.
      phrasings:
        - j'ai enregistré deux exemplaires et j'en pioche un troisième en game 1
        - l'exemplaire de side d'une carte du deck est resté
        - il a plus d'exemplaires que sur sa liste
        - je trouve un quatrième exemplaire en cherchant alors que j'en ai listé trois
        - exemplaire en trop resté après le side
        - trois dans le deck et seulement deux enregistrés
        - elle a joué un exemplaire de plus que listé
        - doublon de la réserve à la première partie
        - ma liste a ce removal en deux main deck et deux side, et en G1 je lance le troisième
        - elle en a un au cimetière et en voit deux autres en tutorisant, pour deux enregistrés main deck
        - en listes ouvertes je sais qu'il le joue en un seul exemplaire, pourtant un deuxième sort avant side
    rel: competitive
    penalty: warning
    concepts: [extra-copies]
    twins: [illegal-card-registered]
    cards:
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
    cites:
      - rule: ipg@2024-09-23:3.5
        heading: Tournament Error — Deck Problem
        fingerprint: 2098a770f7
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: decklist-submission
    en:
      question: >-
        Do I need a decklist, can I change it once handed in, and who may see it?
      verdict: >-
        Decklists are required at Competitive and Professional REL, and at Regular if the Head Judge asks.
        Once accepted, or past the online deadline, a list cannot be changed.
      explanation: >-
        You may ask to see your own between matches. Lists are normally private, but opponents get them
        at Professional REL.
      phrasings:
        - can I change my decklist after submitting it
        - do I need a decklist for this event
        - when is the decklist due
        - can I see my opponent's decklist
        - are decklists public
        - may I check my own list between rounds
        - player wants to edit his list before round one
        - can I switch decks during the tournament
        - I scouted the room after handing in my sheet and want to tweak two sideboard slots
        - I can't remember my own registered configuration, will the staff show me my sheet between rounds
        - my next opponent asked the scorekeeper for a look at what I registered, is he entitled
    fr:
      question: >-
        Faut-il une decklist, peut-on la modifier une fois rendue, et qui peut la voir ?
      verdict: >-
        La decklist est obligatoire en REL Compétitif et Professionnel, et en Régulier si le Head Judge
        la demande. Une fois acceptée, ou passé la date limite en ligne, elle ne peut plus changer.
      explanation: >-
        Vous pouvez demander à voir la vôtre entre deux matchs. Les listes sont normalement privées, mais
        fournies aux adversaires en REL Professionnel.
      phrasings:
        - puis-je modifier ma decklist après l'avoir rendue
        - faut-il une decklist pour ce tournoi
        - quand faut-il rendre sa liste
        - puis-je voir la decklist de mon adversaire
        - les decklists sont-elles publiques
        - puis-je consulter ma liste entre les rondes
        - un joueur veut corriger sa liste avant la ronde un
        - puis-je changer de deck pendant le tournoi
        - j'ai vu le méta de la salle après avoir rendu ma feuille et je veux retoucher deux slots de side
        - je ne me rappelle plus ma configuration enregistrée, le staff peut-il me montrer ma feuille entre les rondes
        - mon prochain adversaire demande au scorekeeper à consulter ce que j'ai enregistré, il en a le droit
    rel: all
    concepts: [decklist-rules]
    twins: [decklist-problem]
    cites:
      - rule: mtr@2025-04-21:2.7
        heading: Deck Registration
        fingerprint: d497295990
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: deck-checks
    en:
      question: >-
        When are decks checked, and how many?
      verdict: >-
        Deck checks are mandatory at Competitive and Professional REL, on at least a tenth of the decks
        over the event, and optional at Regular.
      explanation: >-
        No full check is made once a player has drawn an opening hand. The match gets back the time taken,
        plus three minutes.
      phrasings:
        - how many deck checks should we do
        - what is a deck check
        - the judge took our decks before the game
        - can I deck check after they drew their hands
        - are deck checks mandatory
        - what share of decks gets checked
        - why was I deck checked
        - when do I swoop for a deck check
        - we had just presented when a judge swooped in and walked off with both our boxes
        - I'm running a forty player qualifier alone, what share of the decks must I go through
        - I reached the table to collect their decks but they were already looking at their openers
    fr:
      question: >-
        Quand vérifie-t-on les decks, et combien ?
      verdict: >-
        Les deck checks sont obligatoires en REL Compétitif et Professionnel, sur au moins un dixième
        des decks du tournoi, et facultatifs en Régulier.
      explanation: >-
        On ne fait pas de vérification complète une fois une main de départ piochée. Le match récupère
        le temps pris, plus trois minutes.
      phrasings:
        - combien de deck checks faut-il faire
        - c'est quoi un deck check
        - l'arbitre a pris nos decks avant la partie
        - puis-je faire un deck check après la pioche des mains
        - la vérification des decks est-elle obligatoire
        - quel pourcentage de decks vérifier
        - pourquoi mon deck a été contrôlé
        - quand ramasser les decks pour un deck check
        - on venait de présenter quand un judge a débarqué et embarqué nos deux boîtes
        - j'arbitre seul un qualifier à quarante joueurs, quelle proportion des decks dois-je contrôler
        - j'arrive à la table pour ramasser leurs decks mais ils regardent déjà leur main de départ
    rel: all
    concepts: [deck-check]
    cites:
      - rule: mtr@2025-04-21:2.8
        heading: Deck Checks
        fingerprint: 21369c555e
      - rule: mtr@2025-04-21:2.6
        heading: Time Extensions
        fingerprint: d7af049340
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: sideboard-during-game
    en:
      question: >-
        May I look at my sideboard during a game, or at my opponent's?
      verdict: >-
        You may look at your own sideboard during a game, keeping it plainly apart from your other cards.
        You may count your opponent's but not see it, even while you control that player.
      explanation: >-
        Sideboards are presented face down before each game. In a tournament, a card from "outside the
        game" must come from the sideboard.
      phrasings:
        - can I look at my sideboard during the game
        - opponent is flipping through his sideboard mid-game
        - may I count my opponent's sideboard
        - I control his turn, can I see his sideboard
        - does my sideboard have to be on the table
        - is checking my side during a game allowed
        - do I have to present my sideboard
        - she picked up her sideboard while playing
        - in the middle of my turn he opens his box and leafs through his fifteen
        - before casting my wish I'd like to check what's left in my board to fetch
        - she took over my turn with a spell and demands to browse my side
    fr:
      question: >-
        Puis-je regarder ma réserve pendant une partie, ou celle de mon adversaire ?
      verdict: >-
        Vous pouvez regarder votre réserve pendant une partie, en la gardant bien à part de vos autres
        cartes. Vous pouvez compter celle de l'adversaire, mais pas la voir, même si vous contrôlez ce
        joueur.
      explanation: >-
        Les réserves sont présentées face cachée avant chaque partie. En tournoi, une carte « en dehors
        de la partie » doit venir de la réserve.
      phrasings:
        - puis-je regarder mon side pendant la partie
        - mon adversaire feuillette sa réserve en pleine partie
        - ai-je le droit de compter le side adverse
        - je contrôle son tour, puis-je voir sa réserve
        - ma réserve doit-elle être sur la table
        - consulter son sideboard en cours de partie est-il permis
        - dois-je présenter ma réserve
        - elle a pris son side en main pendant qu'on joue
        - en plein milieu de mon tour il ouvre sa deckbox et feuillette ses quinze cartes
        - avant de lancer mon wish j'aimerais vérifier ce qu'il me reste à aller chercher dans mon side
        - elle prend le contrôle de mon tour avec un sort et exige de fouiller mon side
    rel: all
    concepts: [sideboard-look]
    cites:
      - rule: mtr@2025-04-21:3.16
        heading: Sideboard
        fingerprint: 852a4e77ac
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: sideboarding-between-games
    en:
      question: >-
        When may I sideboard, must I swap one for one, and must I say how many cards I changed?
      verdict: >-
        You may sideboard before each game after the first, need not swap one for one, and need not say
        how many cards changed. Deck and sideboard must stay within their size limits.
      explanation: >-
        Both go back to their original state for each new match. If game one was lost to a penalty or
        agreed drawn before it began, nobody sideboards for the next; nor for a game restarted by an effect.
      phrasings:
        - do I have to sideboard one for one
        - must I tell my opponent how many cards I sided in
        - can I sideboard before game one
        - can I bring in more cards than I take out
        - may I side in all fifteen and take fifteen out
        - can we sideboard after a restarted game
        - can I play 61 cards after boarding
        - opponent asks how many cards I boarded
        - I boarded in three and cut only two, so I'm shuffling up sixty-one for game two
        - after game one he insists on knowing the number of swaps that I made
        - I know what she's playing, so I'd like to pre-board my hate before we even start
    fr:
      question: >-
        Quand puis-je sider, dois-je échanger carte pour carte, et dire combien j'en ai changé ?
      verdict: >-
        Vous pouvez sider avant chaque partie après la première, sans échanger carte pour carte ni dire
        combien de cartes ont changé. Deck et réserve doivent respecter leurs limites de taille.
      explanation: >-
        Tous deux reprennent leur état initial à chaque nouveau match. Si la première partie a été perdue
        sur pénalité ou déclarée nulle avant de commencer, personne ne side pour la suivante ; ni pour
        une partie recommencée par un effet.
      phrasings:
        - dois-je sider une carte pour une carte
        - dois-je dire combien de cartes j'ai sidé
        - puis-je sider avant la première partie
        - puis-je rentrer plus de cartes que j'en sors
        - ai-je le droit de rentrer mes quinze cartes de side
        - peut-on sider après une partie recommencée
        - puis-je jouer 61 cartes après le side
        - mon adversaire demande combien de cartes j'ai rentrées
        - j'ai rentré trois cartes et sorti seulement deux, donc je pars à soixante et une pour la deux
        - après la première manche il insiste pour savoir combien de changements j'ai faits en sidant
        - je sais ce qu'elle joue, donc j'aimerais pré-sider ma hate avant même de commencer le match
    rel: all
    concepts: [sideboarding]
    cites:
      - rule: mtr@2025-04-21:3.16
        heading: Sideboard
        fingerprint: 852a4e77ac
      - rule: mtr@2025-04-21:2.3
        heading: Pregame Procedures
        fingerprint: 719473a0ee
      - rule: mtr@2025-04-21:6.1
        heading: Deck Construction Restrictions
        fingerprint: 4481d2f985
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: insufficient-shuffling
    en:
      question: >-
        A player presented a deck that was barely shuffled. What is the ruling?
      verdict: >-
        Presenting a deck that is not random is Insufficient Shuffling: a Warning, and it is shuffled
        thoroughly.
      explanation: >-
        It is not random if anyone could know where a card is, or how cards are spread. The second such
        Warning of the day is a Game Loss. Doing it knowingly for an advantage is Cheating.
      phrasings:
        - my opponent barely shuffled
        - he did one riffle and presented
        - she didn't shuffle enough
        - player only cut the deck after searching
        - he shuffles with the cards facing him
        - deck wasn't properly randomized
        - only pile shuffled and then presented
        - he didn't offer me his deck after shuffling
        - he scooped up his lands in one clump, gave two lazy overhands and pushed the deck to me
        - to save clock after her fetch she did a single mash and offered the cut
        - I could see the bottom card the whole time he was mixing, and so could he
    fr:
      question: >-
        Un joueur a présenté un deck à peine mélangé. Quelle est la décision ?
      verdict: >-
        Présenter un deck qui n'est pas aléatoire est un Insufficient Shuffling : Warning, et on le mélange
        soigneusement.
      explanation: >-
        Il n'est pas aléatoire si quelqu'un peut connaître la place d'une carte ou leur répartition. Le
        deuxième Warning de ce type dans la journée est un Game Loss. Le faire sciemment pour un avantage
        est de la triche.
      phrasings:
        - mon adversaire a à peine mélangé
        - il a fait un seul riffle avant de présenter
        - elle n'a pas assez mélangé
        - le joueur a juste coupé après sa recherche
        - il mélange en regardant les cartes
        - deck mal mélangé
        - seulement un mélange en tas puis il présente
        - il ne m'a pas présenté son deck après le mélange
        - il ramasse ses lands en bloc, brasse mollement deux fois et me pousse son deck
        - pour gagner du temps après sa fetch elle fait un seul mash et me propose de couper
        - la carte du dessous était visible pendant tout son shuffle, pour lui aussi, et il a présenté ainsi
    rel: competitive
    penalty: warning
    concepts: [poor-shuffle]
    twins: [stacked-deck]
    cites:
      - rule: ipg@2024-09-23:3.9
        heading: Tournament Error — Insufficient Shuffling
        fingerprint: f7a3afba94
      - rule: mtr@2025-04-21:3.10
        heading: Card Shuffling
        fingerprint: 6a299c620c
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: forgot-to-shuffle
    en:
      question: >-
        A player searched their library and forgot to shuffle. What is the ruling?
      verdict: >-
        Forgetting a required shuffle is Insufficient Shuffling: a Warning. The part of the library that
        should be random is shuffled now.
      explanation: >-
        It is a Tournament Error rather than a Game Rule Violation, so the second of the day is already
        a Game Loss. Cards legally placed since then keep their place.
      example: >-
        You find a land with Evolving Wilds and put your library straight back down.
      phrasings:
        - I forgot to shuffle after fetching
        - opponent tutored and didn't shuffle
        - he put his library back without shuffling
        - never shuffled after searching and drew a card
        - she skipped the shuffle after her search
        - forgot to randomize the cards going to the bottom
        - library wasn't shuffled after a fetch land
        - we noticed he hadn't shuffled
        - she grabbed a basic with her ramp spell, set the deck straight down and said go
        - I looked through my whole library, got distracted by his response, and never randomized it afterwards
        - his spell says to shuffle the card back in and he simply slid it into the middle
    fr:
      question: >-
        Un joueur a cherché dans sa bibliothèque et a oublié de mélanger. Quelle est la décision ?
      verdict: >-
        Oublier un mélange obligatoire est un Insufficient Shuffling : Warning. On mélange maintenant
        la partie de la bibliothèque qui devrait être aléatoire.
      explanation: >-
        C'est une Tournament Error et non une Game Rule Violation : la deuxième de la journée est déjà
        un Game Loss. Les cartes légalement placées depuis gardent leur place.
      example: >-
        Vous cherchez un terrain avec Étendues sauvages en évolution et reposez aussitôt votre bibliothèque.
      phrasings:
        - j'ai oublié de mélanger après ma fetch
        - mon adversaire a tutorisé et n'a pas mélangé
        - il a reposé sa bibliothèque sans mélanger
        - pas mélangé après la recherche et j'ai pioché
        - elle a zappé le mélange après avoir cherché
        - oublié de mélanger les cartes mises au-dessous
        - bibliothèque non mélangée après un fetchland
        - on remarque qu'il n'avait pas mélangé
        - elle prend un basique avec son sort de ramp, repose le deck tel quel et dit go
        - j'ai parcouru toute ma bibli, été distrait par une question, et je ne l'ai jamais rebrassée ensuite
        - son sort dit de mélanger la carte dans le deck et il l'a juste glissée au milieu
    rel: competitive
    penalty: warning
    concepts: [forgot-to-shuffle]
    twins: [game-rule-violation]
    cards:
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
    cites:
      - rule: ipg@2024-09-23:3.9
        heading: Tournament Error — Insufficient Shuffling
        fingerprint: f7a3afba94
      - rule: ipg@2024-09-23:1.3
        heading: Randomizing a Library
        fingerprint: 2b241e629f
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: pile-shuffling
    en:
      question: >-
        Is pile shuffling allowed, or spreading out my lands before I shuffle?
      verdict: >-
        Dealing into piles is allowed once, at the start of each game, to count the deck; it is not a
        shuffle. Any arranging beforehand must be followed by a thorough shuffle.
      explanation: >-
        Presenting after piles alone is Insufficient Shuffling at Competitive REL. Arranging the deck
        and knowingly under-shuffling it is Cheating.
      phrasings:
        - is pile shuffling legal
        - how many times can I pile shuffle
        - opponent pile shuffles after every mulligan
        - can I mana weave before shuffling
        - does dealing into piles count as shuffling
        - he makes piles in the middle of the game
        - may I pile count my deck
        - she spreads her lands evenly and then shuffles
        - he deals his deck into six little stacks after every single search and it takes ages
        - between games she interleaves one land for every two spells and then mashes properly
        - I like to lay my deck out in heaps twice before each game to break up clumps
    fr:
      question: >-
        Le mélange en tas est-il permis, ou le fait de répartir ses terrains avant de mélanger ?
      verdict: >-
        Faire des tas est permis une fois, au début de chaque partie, pour compter le deck ; ce n'est
        pas un mélange. Tout arrangement préalable doit être suivi d'un mélange complet.
      explanation: >-
        Présenter après de simples tas est un Insufficient Shuffling en Compétitif. Arranger son deck
        et mal le mélanger sciemment est de la triche.
      phrasings:
        - le pile shuffle est-il autorisé
        - combien de fois puis-je mélanger en tas
        - mon adversaire fait des tas à chaque mulligan
        - puis-je répartir mes terrains avant de mélanger
        - faire des piles compte-t-il comme un mélange
        - il fait des petits tas en pleine partie
        - puis-je compter mon deck en tas
        - elle fait du mana weaving puis mélange
        - il distribue son deck en six petits paquets après chaque recherche et ça dure des plombes
        - entre les manches elle intercale un land tous les deux sorts puis brasse correctement
        - j'aime répartir mon deck en tas deux fois avant chaque partie pour casser les paquets de terrains
    rel: all
    concepts: [pile-shuffle]
    twins: [insufficient-shuffling]
    cites:
      - rule: mtr@2025-04-21:3.10
        heading: Card Shuffling
        fingerprint: 6a299c620c
      - rule: ipg@2024-09-23:3.9
        heading: Tournament Error — Insufficient Shuffling
        fingerprint: f7a3afba94
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21 and the Infraction Procedure Guide of
        2024-09-23
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21 et l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: shuffling-opponents-deck
    en:
      question: >-
        Must I present my deck after shuffling, and must my opponent shuffle it?
      verdict: >-
        After every shuffle you present your deck to your opponent. They must shuffle it at Competitive
        and Professional REL, and may at Regular.
      explanation: >-
        The Head Judge can require it at Regular too. Cards must be handled without risk of damage; you
        can ask that a judge shuffle instead, and the judge may decline.
      phrasings:
        - do I have to shuffle my opponent's deck
        - is a cut enough
        - can I refuse to let him shuffle my deck
        - opponent is rough when shuffling my cards
        - can a judge shuffle instead of my opponent
        - must I offer a cut after a fetch
        - he just taps my deck instead of cutting
        - can I stop her from riffling my expensive cards
        - he just knocks on top of my deck instead of mixing it, at a qualifier
        - my deck is worth a fortune and I don't want this stranger bending it with riffles
        - after her fetch she shuffles and draws right away without ever offering me the deck
    fr:
      question: >-
        Dois-je présenter mon deck après l'avoir mélangé, et mon adversaire doit-il le mélanger ?
      verdict: >-
        Après chaque mélange, vous présentez votre deck à l'adversaire. Il doit le mélanger en REL Compétitif
        et Professionnel, et peut le faire en Régulier.
      explanation: >-
        Le Head Judge peut l'imposer aussi en Régulier. Les cartes doivent être maniées sans risque de
        les abîmer ; vous pouvez demander qu'un arbitre mélange à sa place, ce qu'il peut refuser.
      phrasings:
        - dois-je mélanger le deck de mon adversaire
        - couper suffit-il
        - puis-je refuser qu'il mélange mon deck
        - mon adversaire est brutal en mélangeant mes cartes
        - un arbitre peut-il mélanger à la place de l'adversaire
        - dois-je faire couper après une fetch
        - il tapote mon deck au lieu de couper
        - puis-je l'empêcher de riffler mes cartes chères
        - il se contente de tapoter mon deck au lieu de le brasser, en plein qualifier
        - mon deck vaut une fortune et je ne veux pas que cet inconnu le torde en le battant
        - après sa fetch elle mélange et pioche aussitôt sans jamais me proposer de couper
    rel: all
    concepts: [present-deck]
    cites:
      - rule: mtr@2025-04-21:3.10
        heading: Card Shuffling
        fingerprint: 6a299c620c
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
