title:
  en: 'Tournaments: results, draws and prizes'
  fr: 'Tournois : résultats, nuls et lots'
rulings:
  - id: intentional-draw
    en:
      question: >-
        May two players agree to draw their match?
      verdict: >-
        Players may agree to a draw at any time until the result is recorded, provided that nothing is
        offered in return. With no game played, it is reported as 0-0-3.
      explanation: >-
        They may use other tables' results, but not make a deal with other matches or leave their seats
        to find out. Elimination matches cannot be drawn.
      phrasings:
        - can we ID into the top 8
        - is an intentional draw legal
        - how do I report an ID
        - can I offer my opponent a draw
        - may we agree to a draw after game one
        - is drawing on purpose collusion
        - we both make the cut if we don't play
        - can we wait for the other tables before agreeing to draw
        - we're both 4-0 and locked with one more point, so we'd like to shake hands and get lunch
        - last round, standings say a tie puts us both in, can we skip playing altogether
        - at one game each my friend and I would rather call it even than play the decider
    fr:
      question: >-
        Deux joueurs peuvent-ils convenir d'un match nul ?
      verdict: >-
        Les joueurs peuvent convenir d'un nul tant que le résultat n'est pas enregistré, pourvu que rien
        ne soit offert en échange. Sans partie jouée, on le déclare 0-0-3.
      explanation: >-
        Ils peuvent tenir compte des autres tables, mais pas s'entendre avec d'autres matchs ni se lever
        pour s'informer. Un match à élimination directe ne peut pas être nul.
      phrasings:
        - peut-on faire ID pour entrer en top 8
        - le nul intentionnel est-il légal
        - comment déclarer un ID
        - puis-je proposer le nul à mon adversaire
        - peut-on convenir d'un draw après la première partie
        - faire nul exprès est-ce de la collusion
        - on passe tous les deux si on ne joue pas
        - peut-on attendre les autres tables avant de faire draw
        - on est tous les deux à 4-0 et lockés avec un point, on voudrait se serrer la main et aller manger
        - dernière ronde, au classement une égalité nous qualifie tous les deux, peut-on faire draw sans jouer
        - à une manche partout mon ami et moi préférons en rester là plutôt que de jouer la belle
    rel: all
    concepts: [intentional-draw]
    twins: [bribery]
    cites:
      - rule: mtr@2025-04-21:2.5
        heading: Conceding or Intentionally Drawing Games or Matches
        fingerprint: 6a7e5d76d7
      - rule: mtr@2025-04-21:5.2
        heading: Bribery
        fingerprint: 52da6b8f18
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: conceding-a-match
    en:
      question: >-
        May I concede a match to my opponent, or ask them to concede?
      verdict: >-
        You may concede a game or match until its result is recorded, but never for a reward. If you had
        won a game, the match is reported as 2-1.
      explanation: >-
        Merely asking for a concession is not forbidden; tying it to anything outside the game is Bribery.
        Refusing to play counts as conceding.
      phrasings:
        - can I ask my opponent to concede
        - may I scoop the match to a friend
        - concede so he makes top 8
        - can I concede in extra turns to avoid a draw
        - how is a conceded match reported
        - can I give her the win after I won
        - opponent refuses to play
        - is it too late to concede once the result is in
        - I got paired up, I'm dead for prizes, and I'd like to just hand her the win for nothing
        - I'm ahead a game but have a train to catch, so I want to give him the match
        - a draw knocks us both out and he politely asked if I'd scoop, with nothing offered
    fr:
      question: >-
        Puis-je concéder un match à mon adversaire, ou lui demander de concéder ?
      verdict: >-
        Vous pouvez concéder une partie ou un match tant que le résultat n'est pas enregistré, mais jamais
        contre une récompense. Si vous aviez gagné une partie, le match est déclaré 2-1.
      explanation: >-
        Simplement demander une concession n'est pas interdit ; la lier à quoi que ce soit hors du jeu
        est de la corruption. Refuser de jouer vaut concession.
      phrasings:
        - puis-je demander à mon adversaire de concéder
        - ai-je le droit de concéder le match à un ami
        - concéder pour qu'il fasse top 8
        - puis-je concéder dans les tours additionnels pour éviter le nul
        - comment déclarer un match concédé
        - puis-je lui laisser la victoire après avoir gagné
        - mon adversaire refuse de jouer
        - trop tard pour concéder une fois le résultat saisi
        - je ne joue plus rien dans ce tournoi et j'aimerais lui laisser la victoire sans contrepartie
        - je mène d'une manche mais j'ai un train à prendre, donc je veux lui donner le match
        - le nul nous élimine tous les deux et il me demande poliment de scoop, sans rien offrir
    rel: all
    concepts: [match-concession]
    twins: [bribery]
    cites:
      - rule: mtr@2025-04-21:2.5
        heading: Conceding or Intentionally Drawing Games or Matches
        fingerprint: 6a7e5d76d7
      - rule: mtr@2025-04-21:5.2
        heading: Bribery
        fingerprint: 52da6b8f18
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: result-by-chance
    en:
      question: >-
        Players roll a die or flip a coin to decide who wins, or one of them offers to. What is the penalty?
      verdict: >-
        Deciding a result by anything outside the game, or just offering to, is Improperly Determining
        a Winner: a Match Loss for each player who offers or takes part.
      explanation: >-
        Hinting so that the opponent makes the offer counts too. A player who knew that it was forbidden
        is Cheating, which is the Head Judge's call. Offering a reward is Bribery instead.
      phrasings:
        - we rolled a die to decide the match
        - opponent offered to flip a coin for the win
        - high roll takes it instead of a draw
        - they played rock paper scissors for the result
        - can we roll for it when time runs out
        - he suggested settling the match randomly
        - players decided the winner with dice
        - I refused his offer to roll for the win
        - a draw helps neither of us, so he pulled out two dice and said highest gets the win
        - out of time at one game each, they arm wrestled to see who takes the three points
        - she suggested odds or evens to settle who scoops, not knowing that it's against the rules
    fr:
      question: >-
        Des joueurs lancent un dé ou une pièce pour désigner le vainqueur, ou l'un d'eux le propose. Quelle
        est la pénalité ?
      verdict: >-
        Décider d'un résultat par un moyen extérieur au jeu, ou seulement le proposer, est un Improperly
        Determining a Winner : Match Loss pour chaque joueur qui propose ou participe.
      explanation: >-
        Insinuer pour que l'adversaire le propose compte aussi. Celui qui savait que c'est interdit triche
        : le Head Judge en décide. Offrir une récompense est de la corruption.
      phrasings:
        - on a lancé un dé pour décider du match
        - mon adversaire propose de jouer la victoire à pile ou face
        - le plus haut jet gagne au lieu du nul
        - ils ont joué le résultat à pierre feuille ciseaux
        - peut-on se départager au dé à la fin du temps
        - il a suggéré de tirer le vainqueur au sort
        - les joueurs ont joué le match aux dés
        - j'ai refusé de jouer la victoire au dé
        - le nul n'arrange personne, alors il sort deux dés et dit que le plus haut prend la win
        - à court de temps à une manche partout, ils ont fait un bras de fer pour les trois points
        - elle a proposé un chifoumi pour savoir qui concède, sans savoir que c'est interdit
    rel: competitive
    penalty: match-loss
    concepts: [random-winner]
    twins: [bribery, intentional-draw]
    cites:
      - rule: ipg@2024-09-23:4.3
        heading: Unsporting Conduct — Improperly Determining a Winner
        fingerprint: 8cc94e1a3e
      - rule: mtr@2025-04-21:5.2
        heading: Bribery
        fingerprint: 52da6b8f18
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: who-would-have-won
    en:
      question: >-
        After the extra turns, the players look at the top of their libraries to decide who concedes.
        Is that allowed?
      verdict: >-
        Looking at cards still in the library to settle who wins is Improperly Determining a Winner: a
        Match Loss. An unfinished game is a draw unless someone freely concedes.
      explanation: >-
        Players may show their hands and talk about the board before one concedes. Playing on beyond the
        extra turns to pick a winner is outside the game too. A player who knew that it was forbidden is Cheating.
      phrasings:
        - we looked at our next draws to see who would have won
        - flipped the top cards after time to pick a winner
        - can I check my top card before conceding at time
        - they kept playing after extra turns to decide
        - he said if my next card is a land I'll scoop
        - reveal libraries to settle the draw
        - can we show hands to decide who concedes
        - agreed that the top card decides the match
        - turn five ended and he said let's each peel three cards, and whoever was getting there takes it
        - before deciding whether to scoop at time she flipped her library over looking for her out
        - we agreed that I'd get the match if my burn spell was among my next two draws after turns
    fr:
      question: >-
        Après les tours additionnels, les joueurs regardent le dessus de leur bibliothèque pour décider
        qui concède. Est-ce permis ?
      verdict: >-
        Regarder des cartes de la bibliothèque pour désigner le vainqueur est un Improperly Determining
        a Winner : Match Loss. Une partie inachevée est nulle, sauf concession libre.
      explanation: >-
        Les joueurs peuvent montrer leur main et discuter de la table avant que l'un concède. Continuer
        au-delà des tours additionnels pour se départager sort aussi du jeu. Celui qui savait que c'est
        interdit triche.
      phrasings:
        - on a regardé nos prochaines pioches pour voir qui aurait gagné
        - cartes du dessus retournées après le temps pour désigner un vainqueur
        - puis-je regarder ma prochaine carte avant de concéder au temps
        - ils ont continué après les tours additionnels pour se départager
        - il a dit si ma prochaine carte est un terrain je concède
        - révéler les bibliothèques pour éviter le nul
        - peut-on montrer nos mains pour décider qui concède
        - on a convenu que la carte du dessus décide du match
        - le cinquième tour fini, il propose de retourner trois cartes chacun et de donner le match à celui qui gagnait
        - avant de décider si elle scoop au temps elle a retourné sa bibli pour voir si son out arrivait
        - on a convenu que j'aurais le match si mon burn était dans mes deux prochaines pioches après les tours
    rel: competitive
    penalty: match-loss
    concepts: [would-have-won]
    twins: [conceding-a-match]
    cites:
      - rule: ipg@2024-09-23:4.3
        heading: Unsporting Conduct — Improperly Determining a Winner
        fingerprint: 8cc94e1a3e
      - rule: mtr@2025-04-21:2.5
        heading: Conceding or Intentionally Drawing Games or Matches
        fingerprint: 6a7e5d76d7
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: bribery
    en:
      question: >-
        A player offers boosters, money or a share of the prizes for a concession or a draw. What is the
        penalty?
      verdict: >-
        Offering, inviting or accepting a reward for a result is Bribery: a Match Loss. Whoever receives
        an offer should refuse it and call a judge.
      explanation: >-
        A player who knew that it was forbidden is Cheating, and is disqualified: that is the Head Judge's
        call. Sharing prizes with no link to the result is allowed.
      phrasings:
        - my opponent offered me packs to concede
        - I'll give you half my prizes if you scoop
        - he offered money for the win
        - she asked what I'd give her to concede
        - player accepted boosters in exchange for a draw
        - is it bribery to offer store credit for a win
        - he promised to make it worth my while if I lose
        - offered to pay me to drop
        - he needs the win for top 8 and said there's a twenty in it for me if I lose
        - she promised to cover my entry fee and dinner if I sign the slip in her favor
        - opponent hinted that he'd be very generous with his store credit should I happen to scoop
        - I said he could have a foil from my binder if he takes the draw, not knowing that's banned
        - we agreed that I'd throw the match and get a cut of whatever he wins
    fr:
      question: >-
        Un joueur offre des boosters, de l'argent ou une part des lots contre une concession ou un nul.
        Quelle est la pénalité ?
      verdict: >-
        Offrir, solliciter ou accepter une récompense contre un résultat est de la corruption (Bribery)
        : Match Loss. Celui qui reçoit une offre doit la refuser et appeler un arbitre.
      explanation: >-
        Celui qui savait que c'est interdit triche et est disqualifié : le Head Judge en décide. Partager
        les lots sans lien avec le résultat est permis.
      phrasings:
        - mon adversaire m'a proposé des boosters pour concéder
        - je te donne la moitié de mes lots si tu concèdes
        - il a offert de l'argent contre la victoire
        - elle a demandé ce que je lui donnerais pour concéder
        - un joueur a accepté des boosters en échange d'un nul
        - est-ce de la corruption d'offrir un bon d'achat pour gagner
        - il a promis de me dédommager si je perds
        - il propose de me payer pour drop
        - il lui faut la win pour le top 8 et il me propose un billet de vingt si je perds
        - elle promet de me rembourser l'inscription et le resto si je signe la feuille en sa faveur
        - mon oppo sous-entend qu'il sera très généreux avec ses bons d'achat si jamais je scoop
        - je lui ai offert une foil de mon classeur contre le draw, sans savoir que c'était interdit
        - on s'est arrangés pour que je me couche contre un pourcentage de ce qu'il gagnera
    rel: competitive
    penalty: match-loss
    concepts: [bribery]
    twins: [prize-split]
    cites:
      - rule: ipg@2024-09-23:4.4
        heading: Unsporting Conduct — Bribery and Wagering
        fingerprint: d4b18ac931
      - rule: mtr@2025-04-21:5.2
        heading: Bribery
        fingerprint: 52da6b8f18
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: prize-split
    en:
      question: >-
        May players agree to split prizes?
      verdict: >-
        Players may agree to share prizes not yet received, as long as no result or drop depends on it.
      explanation: >-
        In elimination rounds with only cash, credit or sealed product at stake, all remaining players
        may split evenly if the organizer agrees. In the final alone, they may agree on a winner and a
        division, and one drops. An invitation cannot be divided.
      phrasings:
        - can we split the prizes
        - is a prize split bribery
        - top 4 wants to split evenly
        - finalists agree that one takes the invite and the other the packs
        - does everyone have to agree to a top 8 split
        - can we share the boosters whoever wins
        - how do I offer a split legally
        - chop the prize pool
        - it's late and the last four of us would rather chop the store credit equally and go home
        - before our match we agreed to pool whatever packs we win and halve them, whoever comes out ahead
        - in the final I only want the qualification and she only wants the cash, can we make a deal
    fr:
      question: >-
        Les joueurs peuvent-ils convenir de partager les lots ?
      verdict: >-
        Les joueurs peuvent convenir de partager des lots pas encore reçus, tant qu'aucun résultat ni
        abandon n'en dépend.
      explanation: >-
        En élimination directe, si les lots ne sont qu'argent, bons ou produits scellés, tous les joueurs
        restants peuvent partager à parts égales avec l'accord de l'organisateur. En finale seulement,
        ils peuvent convenir d'un vainqueur et d'un partage, et l'un se retire. Une invitation ne se partage
        pas.
      phrasings:
        - peut-on partager les lots
        - un split est-il de la corruption
        - le top 4 veut splitter à parts égales
        - en finale l'un prend l'invitation et l'autre les boosters
        - faut-il l'accord de tous pour un split du top 8
        - peut-on se partager les boosters quel que soit le gagnant
        - comment proposer un split légalement
        - partage de la dotation
        - il est tard et les quatre derniers préfèrent splitter les bons d'achat à parts égales et rentrer
        - avant le match on a convenu de mettre nos boosters en commun, moitié-moitié, quel que soit le vainqueur
        - en finale je ne veux que la qualif et elle ne veut que le cash, peut-on s'arranger
    rel: all
    concepts: [prize-split]
    cites:
      - rule: mtr@2025-04-21:5.2
        heading: Bribery
        fingerprint: 52da6b8f18
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: wagering
    en:
      question: >-
        Players or spectators bet on a match. What is the penalty?
      verdict: >-
        Betting on any part of a tournament, or offering to, is Wagering: a Match Loss, for spectators
        as for players.
      explanation: >-
        The stake need not be money, nor the match one's own. Someone who knew that it was forbidden is
        Cheating, which is the Head Judge's call.
      phrasings:
        - we bet ten dollars on our match
        - loser buys lunch, is that allowed
        - spectators are betting on the final
        - can we play for a card from each other's deck
        - side bet on who makes top 8
        - he offered a wager on the game
        - is gambling on a match allowed
        - winner takes the other's rare
        - to spice up our round he suggested we each put a fiver on the table, winner takes both
        - two guys on the rail have a beer riding on whether the match goes to three games
        - we agreed to play for ante, with the winner picking a rare from the loser's binder
    fr:
      question: >-
        Des joueurs ou des spectateurs parient sur un match. Quelle est la pénalité ?
      verdict: >-
        Parier sur une partie quelconque d'un tournoi, ou le proposer, est du Wagering : Match Loss, pour
        les spectateurs comme pour les joueurs.
      explanation: >-
        L'enjeu n'a pas à être de l'argent, ni le match le sien. Celui qui savait que c'est interdit triche
        : le Head Judge en décide.
      phrasings:
        - on a parié dix euros sur notre match
        - le perdant paie le repas, c'est permis
        - des spectateurs parient sur la finale
        - peut-on jouer une carte du deck de l'autre comme enjeu
        - petit pari sur qui fera top 8
        - il a proposé de miser sur la partie
        - les paris sur un match sont-ils autorisés
        - le gagnant prend la rare de l'autre
        - pour pimenter la ronde il propose de miser cinq euros chacun, le gagnant rafle tout
        - deux gars dans le public ont mis une bière en jeu sur le fait que le match ira à la belle
        - on a décidé de jouer avec une mise, le vainqueur choisit une rare dans le classeur du perdant
    rel: competitive
    penalty: match-loss
    concepts: [wagering]
    cites:
      - rule: ipg@2024-09-23:4.4
        heading: Unsporting Conduct — Bribery and Wagering
        fingerprint: d4b18ac931
      - rule: mtr@2025-04-21:5.3
        heading: Wagering
        fingerprint: 1b8c749524
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: dropping
    en:
      question: >-
        How do I drop from a tournament, and can I come back?
      verdict: >-
        You may drop at any time: tell the scorekeeper before the next round is paired. The Head Judge
        may let you back in, but never after a cut.
      explanation: >-
        In Limited you keep the cards that you rightly hold, unopened and half-drafted packs included.
        Nobody replaces a player who drops after the cut, and dropping for a reward is Bribery.
      phrasings:
        - how do I drop from the event
        - can I leave the tournament early
        - I dropped by mistake, can I re-enter
        - can I drop mid-draft and keep the pack
        - do I keep my sealed pool if I leave
        - does ninth place get in if someone drops from top 8
        - player left without telling anyone
        - withdraw after pairings are up
        - I'm 0-3 and want to head home, who do I tell so nobody gets paired against me
        - I opened a card worth more than the prizes and want to walk away with my packs
        - I ticked the wrong box on the slip and my name has vanished from the pairings
    fr:
      question: >-
        Comment abandonner un tournoi, et puis-je y revenir ?
      verdict: >-
        Vous pouvez drop à tout moment : prévenez le scorekeeper avant les appariements suivants. Le Head
        Judge peut vous réintégrer, mais jamais après un cut.
      explanation: >-
        En Limité, vous gardez les cartes légitimement en votre possession, boosters fermés ou entamés
        compris. Nul ne remplace un joueur parti après le cut, et drop contre une récompense est de la
        corruption.
      phrasings:
        - comment drop du tournoi
        - puis-je quitter le tournoi avant la fin
        - j'ai droppé par erreur, puis-je revenir
        - puis-je drop en plein draft et garder le booster
        - je garde mon pool de scellé si je pars
        - le neuvième entre-t-il si quelqu'un drop du top 8
        - un joueur est parti sans prévenir
        - se retirer du tournoi après les appariements
        - je suis à 0-3 et je veux rentrer, qui dois-je prévenir pour ne pas être apparié
        - j'ai ouvert une carte qui vaut plus que les lots et je veux partir avec mes boosters
        - j'ai coché la mauvaise case sur la feuille et mon nom a disparu des pairings
    rel: all
    concepts: [dropping]
    cites:
      - rule: mtr@2025-04-21:2.10
        heading: Dropping from a Tournament
        fingerprint: 185c69e4a2
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: tiebreakers
    en:
      question: >-
        How are players with the same record ranked?
      verdict: >-
        Players are ranked by match points, then opponents' match-win percentage, then their own game-win
        percentage, then opponents' game-win percentage.
      explanation: >-
        Each percentage counts as at least 33%, and byes are left out of the opponents' figures.
      phrasings:
        - how do tiebreakers work
        - what is OMW
        - why am I ninth with the same points
        - does winning 2-0 help my breakers
        - order of tiebreakers in the standings
        - how is opponents' match win percentage computed
        - does an opponent dropping hurt my tiebreaks
        - two players tied on points
        - five of us finished 4-1-1 and I'm the one who bubbled out of the cut
        - I beat her in round two, we have identical records, and yet she's placed above me
        - the standings show three columns of percentages beside my points and I don't know which counts first
    fr:
      question: >-
        Comment classe-t-on des joueurs qui ont le même score ?
      verdict: >-
        On classe aux points de match, puis au pourcentage de matchs gagnés des adversaires, puis à son
        propre pourcentage de parties gagnées, puis à celui des adversaires.
      explanation: >-
        Chaque pourcentage compte pour au moins 33 %, et les byes sont exclus des chiffres des adversaires.
      phrasings:
        - comment marchent les départages
        - c'est quoi l'OMW
        - pourquoi suis-je neuvième avec les mêmes points
        - gagner 2-0 améliore-t-il mes tie-breakers
        - ordre des départages au classement
        - comment se calcule la résistance
        - un adversaire qui drop baisse-t-il mon goal average
        - deux joueurs à égalité de points
        - on est cinq à finir à 4-1-1 et c'est moi qui rate le top au goal-average
        - je l'ai battue à la ronde deux, on a le même score, et pourtant elle est classée devant moi
        - le classement affiche trois colonnes de pourcentages à côté de mes points, laquelle compte en premier
    rel: all
    concepts: [tiebreakers]
    cites:
      - rule: mtr@2025-04-21:3.1
        heading: Tiebreakers
        fingerprint: 237e52ca52
      - rule: mtr@2025-04-21:C
        heading: Tiebreaker Explanation
        fingerprint: 3adef30d45
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: match-points-and-byes
    en:
      question: >-
        How many points is a win, a draw or a bye worth?
      verdict: >-
        A match win is worth 3 points, a draw 1 and a loss 0. A bye counts as a 2-0 win.
      explanation: >-
        Games are scored the same way for tiebreakers, an unfinished one counting as a draw.
      phrasings:
        - how many points for a match win
        - what is a draw worth in the standings
        - what does a bye give me
        - does a bye count as 2-0
        - how are match points counted
        - I got the bye this round
        - points for a 3-1-1 record
        - does a bye hurt my tiebreakers
        - we're an odd number and I was left without an opponent this round, what do I score
        - I've got three wins, a loss and a tie, what total should be next to my name
        - he took the match 2-1 and I swept mine, do we earn the same amount
    fr:
      question: >-
        Combien de points vaut une victoire, un nul ou un bye ?
      verdict: >-
        Un match gagné vaut 3 points, un nul 1 et une défaite 0. Un bye compte comme une victoire 2-0.
      explanation: >-
        Les parties se comptent de même pour les départages, une partie inachevée valant un nul.
      phrasings:
        - combien de points pour un match gagné
        - combien vaut un nul au classement
        - que rapporte un bye
        - un bye compte-t-il comme 2-0
        - comment compte-t-on les points de match
        - je suis exempt à cette ronde
        - combien de points pour un score de 3-1-1
        - un bye pénalise-t-il mes départages
        - on est un nombre impair et je me retrouve sans adversaire cette ronde, je marque combien
        - j'ai trois victoires, une défaite et un nul, quel total doit figurer à côté de mon nom
        - il a gagné son match 2-1 et moi 2-0, est-ce qu'on empoche autant l'un que l'autre
    rel: all
    concepts: [match-points]
    cites:
      - rule: mtr@2025-04-21:C
        heading: Tiebreaker Explanation
        fingerprint: 3adef30d45
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: number-of-rounds
    en:
      question: >-
        How many Swiss rounds should a tournament have?
      verdict: >-
        Play 5 rounds for 17 to 32 players, 6 up to 64, 7 up to 128, 8 up to 226, 9 up to 409 and 10 beyond,
        then a top 8. Premier events must follow this; others may.
      explanation: >-
        With 9 to 16 players it is 5 rounds and a top 4, or 4 and a top 8 if the playoff is a draft; with
        5 to 8, three elimination rounds. A rated individual event needs four players and three rounds,
        and the number announced cannot change.
      phrasings:
        - how many rounds for 24 players
        - number of Swiss rounds by attendance
        - we have 40 players, how many rounds
        - top 4 or top 8 with 14 players
        - minimum players for a sanctioned event
        - can the organizer add a round
        - how many rounds before the cut
        - minimum number of rounds
        - a thirty-third person just signed up for our qualifier, does that make the day longer
        - only eleven people turned up and I need to announce the Swiss length and the cut
        - we're expecting about seventy entrants and I have to tell the venue how much Swiss we'll play
    fr:
      question: >-
        Combien de rondes suisses un tournoi doit-il compter ?
      verdict: >-
        On joue 5 rondes de 17 à 32 joueurs, 6 jusqu'à 64, 7 jusqu'à 128, 8 jusqu'à 226, 9 jusqu'à 409
        et 10 au-delà, puis un top 8. C'est obligatoire en tournoi Premier, facultatif ailleurs.
      explanation: >-
        De 9 à 16 joueurs : 5 rondes et un top 4, ou 4 et un top 8 si la phase finale est un draft ; de
        5 à 8, trois rondes à élimination. Un tournoi individuel classé demande quatre joueurs et trois
        rondes, et le nombre annoncé ne change plus.
      phrasings:
        - combien de rondes pour 24 joueurs
        - nombre de rondes suisses selon les participants
        - on est 40, combien de rondes
        - top 4 ou top 8 à 14 joueurs
        - minimum de joueurs pour un tournoi homologué
        - l'organisateur peut-il ajouter une ronde
        - combien de rondes avant le cut
        - nombre minimum de rondes
        - un trente-troisième joueur vient de s'inscrire à notre qualifier, est-ce que ça rajoute une ronde
        - seulement onze personnes sont venues et je dois annoncer le nombre de rondes et le cut
        - on attend environ soixante-dix inscrits et je dois prévoir combien de suisses on jouera
    rel: all
    concepts: [round-count]
    cites:
      - rule: mtr@2025-04-21:E
        heading: Recommended Number of Rounds in Swiss Tournaments
        fingerprint: 2fe649b7cb
      - rule: mtr@2025-04-21:10.2
        heading: Number of Rounds
        fingerprint: f85c4f2f49
      - rule: mtr@2025-04-21:10.1
        heading: Participation Minimums
        fingerprint: aa70dfac2c
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: playoff-pairings
    en:
      question: >-
        How are rounds and the top 8 paired?
      verdict: >-
        Rounds are Swiss unless announced otherwise. A Constructed top 8 is seeded by the standings: 1
        against 8, 2 against 7, 3 against 6 and 4 against 5.
      explanation: >-
        The winners of 1-8 and 4-5 then meet. For a drafted playoff, seats are random and each player
        first faces the one four seats away.
      phrasings:
        - who plays whom in the top 8
        - how is the playoff bracket seeded
        - how are pairings made
        - who does first seed play
        - top 4 bracket
        - seating for a top 8 draft
        - which quarterfinal winners meet
        - is the event Swiss by default
        - I squeaked into the cut in eighth place, who do I face in the quarters
        - the software crashed and I have to draw up the elimination tree by hand from the standings
        - my friend finished second and I finished third, can we meet before the final
    fr:
      question: >-
        Comment apparie-t-on les rondes et le top 8 ?
      verdict: >-
        Les rondes sont suisses, sauf annonce contraire. Un top 8 en Construit suit le classement : 1
        contre 8, 2 contre 7, 3 contre 6 et 4 contre 5.
      explanation: >-
        Les vainqueurs de 1-8 et 4-5 se rencontrent ensuite. Pour une phase finale en draft, les places
        sont tirées au sort et chacun affronte d'abord le joueur assis quatre places plus loin.
      phrasings:
        - qui joue contre qui en top 8
        - comment est fait le tableau final
        - comment se font les appariements
        - qui affronte le premier du classement
        - arbre du top 4
        - placement pour un draft de top 8
        - quels vainqueurs de quarts se rencontrent
        - le tournoi est-il en rondes suisses par défaut
        - je me suis qualifié de justesse à la huitième place, qui j'affronte en quart
        - le logiciel a planté et je dois tracer l'arbre des phases finales à la main d'après le classement
        - mon pote a fini deuxième et moi troisième, peut-on se croiser avant la finale
    rel: all
    concepts: [pairings]
    cites:
      - rule: mtr@2025-04-21:10.4
        heading: Pairing Algorithm
        fingerprint: 0663733bf3
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: play-or-draw
    en:
      question: >-
        In a tournament match, who chooses to play or draw, and by when?
      verdict: >-
        A random method picks who chooses in Swiss rounds; in playoffs the higher seed chooses. Choose
        before seeing your hand, or you are taken to play first.
      explanation: >-
        Afterwards the last game's loser chooses, and may wait until after sideboarding. After a drawn
        game, the same player chooses again.
      phrasings:
        - does the higher seed go first in the top 8
        - I looked at my hand before choosing play or draw
        - can I decide to play or draw after sideboarding
        - we never said who starts and drew our hands
        - do we roll in the playoffs
        - when must I announce play or draw
        - won the die roll and didn't say anything
        - who has the choice in a quarterfinal
        - he won the die roll, checked his seven, and only then said he'd rather go second
        - I finished the Swiss above my quarterfinal opponent, but she wants to high roll for who begins
        - I lost game one and he's pressing me to say who starts before I've boarded
    fr:
      question: >-
        Dans un match de tournoi, qui choisit de commencer ou non, et jusqu'à quand ?
      verdict: >-
        En rondes suisses, le hasard désigne celui qui choisit ; en phase finale, c'est le mieux classé.
        Il faut choisir avant de voir sa main, sinon on est réputé commencer.
      explanation: >-
        Ensuite, le perdant de la partie précédente choisit, et peut attendre d'avoir sidé. Après une
        partie nulle, le même joueur choisit à nouveau.
      phrasings:
        - le mieux classé commence-t-il en top 8
        - j'ai regardé ma main avant de choisir de commencer
        - puis-je choisir play ou draw après le side
        - on n'a pas dit qui commence et on a pioché nos mains
        - lance-t-on le dé en phase finale
        - quand dois-je annoncer si je commence
        - j'ai gagné le toss et je n'ai rien dit
        - qui a le choix en quart de finale
        - il gagne le toss, regarde ses sept cartes, et dit seulement après qu'il préfère jouer en second
        - j'ai fini les suisses devant mon adversaire de quart, mais elle veut tirer aux dés qui commence
        - j'ai perdu la une et il me presse de dire qui débute avant que j'aie sidé
    rel: all
    concepts: [play-draw-choice]
    twins: [who-takes-first-turn]
    cites:
      - rule: mtr@2025-04-21:2.2
        heading: Play/Draw Rule
        fingerprint: 785fa2a7cd
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: match-structure
    en:
      question: >-
        How many games make a match, and does a drawn game count?
      verdict: >-
        A match normally goes on until someone has won two games; drawn games do not count, so there can
        be a fourth. If time ends first, the player with more wins takes it, and level wins make a draw.
      explanation: >-
        The organizer may set another number of wins before the event. Two-Headed Giant is played to one
        win.
      phrasings:
        - is a match always best of three
        - game one was a draw, do we play a fourth game
        - does 1-0 win the match
        - what if we're 1-1-1
        - can a match have more than three games
        - can the store run best of one
        - how many wins to take the match
        - 1-1 when the round ends
        - we each took a game, then the third ended with both of us dying at once, and there's time left
        - our only finished game went to me and the round is over, is that enough for the match
        - the organizer announced in advance that the final would be first to three wins
    fr:
      question: >-
        Combien de parties compte un match, et une partie nulle compte-t-elle ?
      verdict: >-
        Un match dure normalement jusqu'à deux victoires ; les parties nulles ne comptent pas, il peut
        donc y en avoir une quatrième. Si le temps finit avant, celui qui a le plus de victoires gagne,
        et à égalité le match est nul.
      explanation: >-
        L'organisateur peut fixer un autre nombre de victoires avant le tournoi. Le Troll à deux têtes
        se joue en une victoire.
      phrasings:
        - un match est-il toujours en deux manches gagnantes
        - la première est nulle, joue-t-on une quatrième partie
        - 1-0 suffit-il pour gagner le match
        - que faire à 1-1-1
        - un match peut-il avoir plus de trois parties
        - la boutique peut-elle faire du BO1
        - combien de victoires pour remporter le match
        - 1-1 à la fin de la ronde
        - on a pris une manche chacun, la troisième finit en double KO, et il reste du temps
        - j'ai remporté notre seule manche terminée et la ronde est finie, ça suffit pour le match
        - l'organisateur a annoncé à l'avance que la finale se jouerait en BO5 au lieu du BO3
    rel: all
    concepts: [match-structure]
    cites:
      - rule: mtr@2025-04-21:2.1
        heading: Match Structure
        fingerprint: 5fc3a9e660
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: wrong-result-reported
    en:
      question: >-
        A match result was entered wrongly. What should the players do?
      verdict: >-
        Players must report results accurately and tell a judge of any mistake in their record. The Head
        Judge decides how it is corrected.
      explanation: >-
        Stay at the table until the result is recorded, unless leaving to record it. Falsifying a result
        on purpose is Cheating.
      phrasings:
        - my result was entered wrong
        - I won but the standings show a loss
        - we reported the wrong score
        - opponent submitted the result backwards
        - my points are wrong on the pairings
        - filled in the match slip incorrectly
        - can a result be fixed after the next round is paired
        - who must report the result
        - I fat-fingered the score in the Companion app and gave my opponent the win
        - the new round is up and I'm three points short of what I should have
        - we signed the slip with the numbers on the wrong lines and only realised after handing it in
    fr:
      question: >-
        Un résultat de match a été mal saisi. Que doivent faire les joueurs ?
      verdict: >-
        Les joueurs doivent déclarer des résultats exacts et signaler à un arbitre toute erreur dans leur
        score. Le Head Judge décide de la correction.
      explanation: >-
        Restez à la table jusqu'à l'enregistrement du résultat, sauf pour aller le déclarer. Falsifier
        un résultat exprès est de la triche.
      phrasings:
        - mon résultat a été mal saisi
        - j'ai gagné mais le classement indique une défaite
        - on a déclaré le mauvais score
        - mon adversaire a inversé le résultat
        - mes points sont faux sur les appariements
        - feuille de résultat mal remplie
        - peut-on corriger un résultat après les appariements suivants
        - qui doit déclarer le résultat
        - mon doigt a ripé dans l'appli Companion et j'ai donné la victoire à mon oppo
        - la nouvelle ronde est affichée et il me manque trois points par rapport à mon vrai score
        - on a signé le slip avec les scores inversés et on ne l'a compris qu'après l'avoir rendu
    rel: all
    concepts: [wrong-result]
    cites:
      - rule: mtr@2025-04-21:1.10
        heading: Players
        fingerprint: 70aa719366
      - rule: mtr@2025-04-21:1.9
        heading: Scorekeeper
        fingerprint: 9dac8979e6
      - rule: mtr@2025-04-21:2.4
        heading: End-of-Match Procedure
        fingerprint: 72a556e85a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
