title:
  en: 'Tournaments: lateness, pace and the clock'
  fr: 'Tournois : retards, rythme et temps'
rulings:
  - id: tardiness
    en:
      question: >-
        A player reaches their seat a few minutes after the round started. What is the penalty?
      verdict: >-
        Arriving after the round starts is Tardiness: a Game Loss, and the match gets the lost time back.
        It is only a Warning within the first minute, and a Match Loss at ten minutes.
      explanation: >-
        The organizer may announce a grace period. If a round starts early, nobody is late before the
        previous one was due to end.
      phrasings:
        - my opponent is late
        - I arrived three minutes after the round started
        - player sat down thirty seconds late
        - he showed up five minutes into the round
        - penalty for being late to a match
        - she got back from lunch after the start
        - opponent isn't at the table yet
        - the round began early and I wasn't there
        - he was outside having a smoke and strolled in with forty-six minutes left on the clock
        - the food queue was long and I slid into my chair just after they said you may begin
        - she didn't hear pairings go up and came running about four minutes after the start
        - my opponent was still haggling at the vendor booth while everyone else was on turn three
        - my train was delayed and I got to my round one seat seven minutes in
    fr:
      question: >-
        Un joueur arrive à sa table quelques minutes après le début de la ronde. Quelle est la pénalité
        ?
      verdict: >-
        Arriver après le début de la ronde est une Tardiness : Game Loss, et le match récupère le temps
        perdu. Ce n'est qu'un Warning dans la première minute, et un Match Loss à dix minutes.
      explanation: >-
        L'organisateur peut annoncer un délai de grâce. Si une ronde commence en avance, nul n'est en
        retard avant la fin prévue de la précédente.
      phrasings:
        - mon adversaire est en retard
        - je suis arrivé trois minutes après le début de la ronde
        - un joueur s'assoit avec trente secondes de retard
        - il s'est pointé cinq minutes après le lancement
        - pénalité pour un retard à un match
        - elle est revenue de déjeuner après le début
        - mon adversaire n'est pas encore à la table
        - la ronde a commencé en avance et je n'étais pas là
        - il fumait sa clope dehors et s'est pointé alors qu'il restait quarante-six minutes au chrono
        - il y avait la queue à la buvette et je me suis assis juste après le top départ
        - elle n'a pas entendu l'annonce des pairings et arrive en courant quatre minutes après le début
        - mon oppo négociait encore au stand du vendeur quand tout le monde en était au tour trois
        - mon train était à la bourre et j'ai rejoint ma place sept minutes après le lancement de la ronde
    rel: competitive
    penalty: game-loss
    concepts: [late-to-match]
    twins: [ten-minutes-late]
    cites:
      - rule: ipg@2024-09-23:3.1
        heading: Tournament Error — Tardiness
        fingerprint: 00e27a43d9
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: ten-minutes-late
    en:
      question: >-
        A player is still absent ten minutes into the round. What happens?
      verdict: >-
        At ten minutes, Tardiness becomes a Match Loss. The player is also dropped, unless they see the
        Head Judge or scorekeeper before the round ends.
      explanation: >-
        Between one and ten minutes it is a Game Loss.
      phrasings:
        - my opponent never showed up
        - no-show after ten minutes
        - he arrived 15 minutes late
        - how long do I wait for an absent opponent
        - I missed my round, am I dropped
        - player didn't come to her match
        - twelve minutes late, can I still play
        - empty seat across from me after 10 minutes
        - the clock is down to thirty-nine and the chair across from me is still empty
        - he seems to have gone home without telling anyone and I've been sitting alone a quarter hour
        - I got back from lunch twenty minutes into the round and want to keep playing the event
    fr:
      question: >-
        Un joueur est toujours absent dix minutes après le début de la ronde. Que se passe-t-il ?
      verdict: >-
        À dix minutes, la Tardiness devient un Match Loss. Le joueur est aussi retiré du tournoi, sauf
        s'il se présente au Head Judge ou au scorekeeper avant la fin de la ronde.
      explanation: >-
        Entre une et dix minutes, c'est un Game Loss.
      phrasings:
        - mon adversaire n'est jamais venu
        - no-show après dix minutes
        - il est arrivé avec 15 minutes de retard
        - combien de temps attendre un adversaire absent
        - j'ai raté ma ronde, suis-je droppé
        - une joueuse ne s'est pas présentée à son match
        - douze minutes de retard, puis-je encore jouer
        - personne en face de moi après 10 minutes
        - le chrono affiche trente-neuf et la chaise en face de moi est toujours vide
        - il a dû rentrer chez lui sans prévenir et je poireaute seul depuis un quart d'heure
        - je reviens de déjeuner vingt minutes après le début de la ronde et je veux continuer le tournoi
    rel: competitive
    penalty: game-loss
    concepts: [no-show]
    cites:
      - rule: ipg@2024-09-23:3.1
        heading: Tournament Error — Tardiness
        fingerprint: 00e27a43d9
      - rule: mtr@2025-04-21:2.10
        heading: Dropping from a Tournament
        fingerprint: 185c69e4a2
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: wrong-table
    en:
      question: >-
        A player sat at the wrong table and began playing the wrong opponent. What is the ruling?
      verdict: >-
        Sitting at the wrong table is Tardiness: a Game Loss, or a Match Loss if ten minutes have gone
        by. The player goes to the right match, which gets a time extension.
      explanation: >-
        Finding the right seat is each player's job. The one who was at their proper table is not late.
      phrasings:
        - I sat at the wrong table
        - we played the wrong opponent
        - player misread the pairings
        - he was in the wrong seat for five minutes
        - started a game against the wrong person
        - she went to table 12 instead of 21
        - my real opponent was waiting elsewhere
        - wrong match discovered after game one
        - we went to enter the result and found out that we were never paired against each other
        - I mixed up 16 and 19 and was mid-game when the seat's real owner showed up
        - she went by last round's pairings while her actual opponent sat waiting two rows away
    fr:
      question: >-
        Un joueur s'est assis à la mauvaise table et a commencé contre le mauvais adversaire. Quelle est
        la décision ?
      verdict: >-
        S'asseoir à la mauvaise table est une Tardiness : Game Loss, ou Match Loss si dix minutes sont
        passées. Le joueur rejoint le bon match, qui reçoit du temps supplémentaire.
      explanation: >-
        Trouver sa place incombe à chacun. Celui qui était à la bonne table n'est pas en retard.
      phrasings:
        - je me suis assis à la mauvaise table
        - on a joué contre le mauvais adversaire
        - un joueur a mal lu les appariements
        - il était à la mauvaise place pendant cinq minutes
        - je me suis trompé de table
        - elle est allée table 12 au lieu de 21
        - mon vrai adversaire attendait ailleurs
        - erreur d'adversaire découverte après la première partie
        - au moment de saisir le résultat on découvre qu'on n'était pas appariés l'un contre l'autre
        - j'ai confondu la 16 et la 19 et j'étais en pleine partie quand le vrai occupant est arrivé
        - elle s'est fiée aux pairings de la ronde précédente pendant que son vrai oppo attendait deux rangées plus loin
    rel: competitive
    penalty: game-loss
    concepts: [wrong-table]
    cites:
      - rule: ipg@2024-09-23:3.1
        heading: Tournament Error — Tardiness
        fingerprint: 00e27a43d9
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: leaving-the-table
    en:
      question: >-
        May a player leave the table during a match, for the bathroom for example?
      verdict: >-
        With a judge's permission, a player has up to ten minutes for a real need, with no penalty and
        a time extension. Taking longer is Tardiness, with a Match Loss.
      explanation: >-
        Leaving without asking is Slow Play, a Warning.
      phrasings:
        - can I go to the bathroom during a match
        - need a toilet break between games
        - do we get extra time for a restroom break
        - judge let him leave and he's been gone fifteen minutes
        - may I step away from the table
        - I need time to go and buy a replacement card
        - how long can a bathroom break be
        - player asks to leave the table for a moment
        - I really need to pee before game three, do I call someone over first
        - he got up mid-match without a word to staff and went to refill his water bottle
        - the judge okayed her running to the car for her medication, how long does she have
    fr:
      question: >-
        Un joueur peut-il quitter la table pendant un match, pour aller aux toilettes par exemple ?
      verdict: >-
        Avec l'accord d'un arbitre, un joueur a jusqu'à dix minutes pour un besoin légitime, sans pénalité
        et avec du temps supplémentaire. Au-delà, c'est une Tardiness, avec Match Loss.
      explanation: >-
        Partir sans demander est du Slow Play, soit un Warning.
      phrasings:
        - puis-je aller aux toilettes pendant un match
        - besoin d'une pause pipi entre deux parties
        - a-t-on du temps en plus pour une pause toilettes
        - l'arbitre l'a laissé partir et il est absent depuis quinze minutes
        - puis-je m'absenter de la table
        - il me faut du temps pour acheter une carte de remplacement
        - combien de temps peut durer une pause WC
        - un joueur demande à quitter la table un instant
        - j'ai une envie pressante avant la belle, est-ce que je dois d'abord appeler quelqu'un
        - il s'est levé en plein match sans prévenir le staff pour aller remplir sa gourde
        - l'arbitre l'a autorisée à courir chercher ses médicaments à la voiture, elle a combien de temps
    rel: competitive
    penalty: game-loss
    concepts: [bathroom-break]
    cites:
      - rule: ipg@2024-09-23:3.1
        heading: Tournament Error — Tardiness
        fingerprint: 00e27a43d9
      - rule: ipg@2024-09-23:3.3
        heading: Tournament Error — Slow Play
        fingerprint: f75b9bdd3f
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: late-decklist
    en:
      question: >-
        A player handed in their decklist after the deadline. What is the penalty?
      verdict: >-
        Missing the deadline for a decklist is Tardiness: a Game Loss.
      explanation: >-
        The same goes for any task with a set time, such as building a Limited deck. A list that is on
        time but wrong is a Decklist Problem.
      phrasings:
        - I turned in my decklist late
        - player didn't finish registering in time
        - forgot to submit my list before the deadline
        - he is still building when time is up
        - decklist handed in after round one started
        - she missed the list deadline
        - ran out of time in deck construction
        - no decklist submitted
        - online submissions closed at nine and I only tried uploading mine at the player meeting
        - the judges had finished collecting sheets and he was still scribbling out his sideboard
        - the sealed build clock hit zero and she needed five more minutes to fill in her form
    fr:
      question: >-
        Un joueur a rendu sa decklist après l'heure limite. Quelle est la pénalité ?
      verdict: >-
        Rendre sa decklist hors délai est une Tardiness : Game Loss.
      explanation: >-
        Il en va de même de toute tâche à durée fixée, comme la construction en Limité. Une liste rendue
        à l'heure mais fausse est un Decklist Problem.
      phrasings:
        - j'ai rendu ma decklist en retard
        - un joueur n'a pas fini d'enregistrer à temps
        - oublié d'envoyer ma liste avant la deadline
        - il construit encore alors que le temps est écoulé
        - decklist remise après le début de la ronde un
        - elle a raté l'heure limite des listes
        - plus de temps pendant la construction
        - aucune decklist rendue
        - les envois en ligne fermaient à neuf heures et je n'ai voulu uploader ma liste qu'au player meeting
        - les arbitres avaient fini de ramasser les feuilles et il griffonnait encore son side
        - le chrono de construction du scellé est à zéro et il lui faut cinq minutes de plus pour sa feuille
    rel: competitive
    penalty: game-loss
    concepts: [late-decklist]
    twins: [decklist-problem]
    cites:
      - rule: ipg@2024-09-23:3.1
        heading: Tournament Error — Tardiness
        fingerprint: 00e27a43d9
      - rule: mtr@2025-04-21:2.7
        heading: Deck Registration
        fingerprint: d497295990
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: slow-play
    en:
      question: >-
        A player takes too long over their decisions, without meaning to waste time. What is the ruling?
      verdict: >-
        Taking unreasonably long is Slow Play: a Warning, and two more extra turns if the match goes to
        time. A request to speed up often comes first.
      explanation: >-
        A complex board is no excuse, and no turns are added once extra turns have begun. The second
        such Warning of the day is a Game Loss. Doing it on purpose to use the clock is Stalling, which
        is the Head Judge's call.
      phrasings:
        - my opponent is playing too slowly
        - he tanks for minutes on every decision
        - she takes forever each turn
        - how long can I think
        - can I ask a judge to watch for slow play
        - player keeps rereading the graveyard
        - penalty for slow play
        - opponent's pace will make us go to time
        - he picks up my graveyard for the fourth time this turn though nothing has changed
        - thirty-five minutes gone, still game one, and she agonizes over every single land drop
        - the board is clogged and I sat there doing combat math until the judge told me to act
        - after being told to hurry up he keeps flicking his cards and staring at the table
        - she's searching my library and copying down every card in it while the clock ticks
    fr:
      question: >-
        Un joueur met trop de temps à se décider, sans vouloir gagner du temps. Quelle est la décision
        ?
      verdict: >-
        Prendre un temps déraisonnable est du Slow Play : Warning, et deux tours additionnels de plus
        si le match va au temps. On demande souvent d'abord d'accélérer.
      explanation: >-
        Une table complexe n'excuse rien, et on n'ajoute pas de tours une fois les tours additionnels
        commencés. Le deuxième Warning de ce type dans la journée est un Game Loss. Le faire exprès pour user le temps
        est du Stalling : le Head Judge en décide.
      phrasings:
        - mon adversaire joue trop lentement
        - il réfléchit des minutes à chaque décision
        - elle met une éternité à chaque tour
        - combien de temps ai-je le droit de réfléchir
        - puis-je demander à un arbitre de surveiller le rythme
        - un joueur relit sans cesse le cimetière
        - pénalité pour jeu lent
        - il est si lent qu'on va finir au temps
        - il reprend mon cimetière pour la quatrième fois du tour alors que rien n'a bougé
        - trente-cinq minutes écoulées, toujours la première manche, et elle hésite des plombes sur chaque land drop
        - le board est bloqué et j'ai tank sur mes calculs de combat jusqu'à ce que l'arbitre me presse
        - on lui a déjà dit d'accélérer et il continue à tripoter ses cartes en fixant la table
        - elle fouille ma bibliothèque et en recopie toutes les cartes pendant que le chrono tourne
    rel: competitive
    penalty: warning
    concepts: [slow-play]
    twins: [stalling]
    cites:
      - rule: ipg@2024-09-23:3.3
        heading: Tournament Error — Slow Play
        fingerprint: f75b9bdd3f
      - rule: mtr@2025-04-21:5.5
        heading: Slow Play
        fingerprint: b13b431c76
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: slow-between-games
    en:
      question: >-
        A player takes very long to sideboard, shuffle or mulligan. What is the ruling?
      verdict: >-
        Dragging out sideboarding, shuffling or mulligans is Slow Play: a Warning, and two more extra
        turns if the match goes to time.
      explanation: >-
        No fixed number of minutes is set: these steps must simply be prompt. Dawdling so that the next
        game cannot finish is Stalling.
      phrasings:
        - opponent takes forever to sideboard
        - how long do I have for sideboarding
        - he has been shuffling for five minutes
        - is there a time limit between games
        - she is very slow with her mulligans
        - excessive shuffling after every fetch
        - player spends ages on his sideboard notes
        - is there still a three minute limit to present
        - game one ended six minutes ago and he's still swapping the same cards in and out
        - I've been ready for ages while she lays out her entire deck to decide what to board
        - he stares at each opening seven for two full minutes before deciding whether to keep
    fr:
      question: >-
        Un joueur met très longtemps à sider, mélanger ou faire ses mulligans. Quelle est la décision
        ?
      verdict: >-
        Traîner pour sider, mélanger ou faire ses mulligans est du Slow Play : Warning, et deux tours
        additionnels de plus si le match va au temps.
      explanation: >-
        Aucune durée précise n'est fixée : ces étapes doivent simplement être rapides. Traîner pour que
        la partie suivante ne finisse pas est du Stalling.
      phrasings:
        - mon adversaire met une éternité à sider
        - combien de temps ai-je pour sider
        - il mélange depuis cinq minutes
        - y a-t-il une limite de temps entre les parties
        - elle est très lente sur ses mulligans
        - mélange interminable après chaque fetch
        - un joueur passe trop de temps sur ses notes de side
        - a-t-on toujours trois minutes pour présenter
        - la une est finie depuis six minutes et il rentre et ressort encore les mêmes cartes de side
        - je suis prêt depuis une éternité et elle étale tout son deck pour décider quoi sider
        - il contemple chaque main de sept pendant deux bonnes minutes avant de dire s'il keep
    rel: competitive
    penalty: warning
    concepts: [slow-between-games]
    twins: [stalling]
    cites:
      - rule: ipg@2024-09-23:3.3
        heading: Tournament Error — Slow Play
        fingerprint: f75b9bdd3f
      - rule: mtr@2025-04-21:2.3
        heading: Pregame Procedures
        fingerprint: 719473a0ee
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: stalling
    en:
      question: >-
        A player slows down on purpose to run out the clock. What is the penalty?
      verdict: >-
        Playing slowly on purpose to exploit the time limit is Stalling: Disqualification. The Head Judge
        decides on intent.
      explanation: >-
        A pace that drops once the clock favors the player is the usual sign. Without that intent it is
        Slow Play, a Warning.
      phrasings:
        - opponent is running out the clock
        - he won game one and now plays slowly on purpose
        - she is wasting time to get a draw
        - player pretends to think with only lands in hand
        - is it legal to play for time
        - deliberately slowing down near the end of the round
        - he's milking the clock
        - difference between stalling and slow play
        - up a game with five minutes left, he suddenly needs to read every card and keeps eyeing the timer
        - she's hellbent and dead next turn, yet sits there milking the clock to hold on to the draw
        - he bragged to a friend that he dragged out his mulligans so game three couldn't finish
    fr:
      question: >-
        Un joueur ralentit exprès pour épuiser le temps. Quelle est la pénalité ?
      verdict: >-
        Jouer lentement exprès pour profiter de la limite de temps est du Stalling : disqualification.
        Le Head Judge juge de l'intention.
      explanation: >-
        Un rythme qui chute dès que le chrono arrange le joueur en est le signe habituel. Sans cette intention,
        c'est du Slow Play, soit un Warning.
      phrasings:
        - mon adversaire joue la montre
        - il a gagné la première et ralentit exprès
        - elle gagne du temps pour faire nul
        - un joueur fait semblant de réfléchir avec seulement des terrains en main
        - a-t-on le droit de jouer le temps
        - il ralentit volontairement en fin de ronde
        - il fait tourner le chrono
        - différence entre stalling et slow play
        - il mène 1-0 à cinq minutes de la fin et se met soudain à relire chaque carte en lorgnant le chrono
        - sans carte en main et morte au prochain tour, elle fait traîner exprès pour sauver le nul
        - il s'est vanté d'avoir étiré ses mulligans pour que la belle ne puisse pas se terminer
    rel: competitive
    penalty: disqualification
    concepts: [stalling]
    cites:
      - rule: ipg@2024-09-23:4.7
        heading: Unsporting Conduct — Stalling
        fingerprint: 78d73904a0
      - rule: mtr@2025-04-21:5.5
        heading: Slow Play
        fingerprint: b13b431c76
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: time-is-called
    en:
      question: >-
        Time is called and the game is not over. What happens?
      verdict: >-
        When time is called, the current turn is finished and five more are played in all. In Swiss
        rounds, a game still unfinished is a draw, and whoever has won more games wins the match.
      explanation: >-
        No new game starts, and life totals do not matter in Swiss rounds. Extra turns from cards count
        among the five. Two-Headed Giant plays three, and any time extension is used first.
      phrasings:
        - what happens when time runs out in the round
        - how many extra turns after time is called
        - we went to turns, who wins
        - is the current turn turn zero
        - I'm up one game and game two didn't finish
        - time was called between games
        - does an extra turn spell count in the five turns
        - does higher life win at time in Swiss
        - the clock hit zero during my combat in game three and nobody is close to dying
        - we were shuffling up for the decider at one game each when the round ended
        - after the fifth turn I'm at twenty and he's at two, so I claim the Swiss match
    fr:
      question: >-
        La fin du temps est annoncée et la partie n'est pas finie. Que se passe-t-il ?
      verdict: >-
        À la fin du temps, on termine le tour en cours puis on en joue cinq de plus en tout. En rondes
        suisses, une partie inachevée est nulle, et celui qui a gagné le plus de parties remporte le
        match.
      explanation: >-
        Aucune nouvelle partie ne commence, et les points de vie ne comptent pas en rondes suisses. Les
        tours supplémentaires dus aux cartes comptent dans les cinq. Le Troll à deux têtes en joue trois,
        et le temps supplémentaire passe d'abord.
      phrasings:
        - que se passe-t-il à la fin du temps de la ronde
        - combien de tours additionnels après le time
        - on est allés aux tours, qui gagne
        - le tour en cours est-il le tour zéro
        - je mène 1-0 et la deuxième n'est pas finie
        - le temps est annoncé entre deux parties
        - un sort de tour supplémentaire compte-t-il dans les cinq tours
        - le plus haut total de PV gagne-t-il au temps en ronde suisse
        - le chrono tombe à zéro pendant mon combat dans la belle et personne n'est près de mourir
        - on mélangeait pour la troisième à une manche partout quand la fin de ronde a sonné
        - après le cinquième tour je suis à vingt et lui à deux, je réclame le match de ronde suisse
    rel: all
    concepts: [time-called]
    twins: [time-in-elimination]
    cites:
      - rule: mtr@2025-04-21:2.4
        heading: End-of-Match Procedure
        fingerprint: 72a556e85a
      - rule: mtr@2025-04-21:2.1
        heading: Match Structure
        fingerprint: 5fc3a9e660
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: time-in-elimination
    en:
      question: >-
        Time runs out in a single-elimination match with games tied. Who wins?
      verdict: >-
        An elimination match cannot be drawn: with games tied after the extra turns, the higher life total
        wins. If life is tied too, play goes on until one player has less, and they lose.
      explanation: >-
        The same sudden death applies if time ends between games with the score level.
      phrasings:
        - time is called in the top 8
        - can a semifinal end in a draw
        - who wins at time in single elimination
        - do life totals decide in the playoffs
        - how does sudden death work
        - tied on life after extra turns in a quarterfinal
        - knockout match goes to time
        - one game each and time is up in the top 4
        - our quarterfinal is one game apiece, the five turns are over, and someone has to advance
        - the shop is closing, the timed semi ran out, and we're both sitting on twelve life
        - in a knockout qualifier the clock expired while we were boarding for the decider
    fr:
      question: >-
        Le temps s'achève dans un match à élimination directe, à égalité de parties. Qui gagne ?
      verdict: >-
        Un match à élimination directe ne peut pas être nul : à égalité de parties après les tours additionnels,
        le plus haut total de points de vie gagne. À égalité de points de vie, on joue jusqu'à ce que
        l'un en ait moins, et il perd.
      explanation: >-
        La même mort subite s'applique si le temps finit entre deux parties, à score égal.
      phrasings:
        - fin du temps en top 8
        - une demi-finale peut-elle finir sur un nul
        - qui gagne au temps en élimination directe
        - les PV départagent-ils en phase finale
        - comment marche la mort subite
        - égalité de PV après les tours additionnels en quart de finale
        - match éliminatoire qui va au temps
        - une partie chacun et temps écoulé en top 4
        - notre quart de finale est à une manche partout, les cinq tours sont finis, et il faut un qualifié
        - la boutique ferme, la demie chronométrée est arrivée au bout, et on est tous les deux à douze PV
        - dans un tournoi à élimination directe le chrono a expiré pendant qu'on sidait pour la belle
    rel: all
    concepts: [time-called, playoff]
    cites:
      - rule: mtr@2025-04-21:2.4
        heading: End-of-Match Procedure
        fingerprint: 72a556e85a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: round-length
    en:
      question: >-
        How long does a round last?
      verdict: >-
        Fifty minutes is the recommended round, and forty the minimum. Quarterfinals and semifinals are
        recommended at ninety minutes, and finals with no limit.
      explanation: >-
        The Head Judge may set other limits, announced by registration. Wait for the clock to start before
        playing.
      phrasings:
        - how many minutes is a round
        - what is the time limit for a match
        - can a store run 30 minute rounds
        - is the top 8 timed
        - minimum round time
        - how long is a best of three at a tournament
        - do finals have a time limit
        - can we start before the round clock
        - our shop wants to squeeze four rounds into an evening by setting the timer to thirty-five
        - I'm organizing my first event and don't know what to put on the clock for Swiss
        - the finalists have been at it for two hours, was there supposed to be a timer
    fr:
      question: >-
        Combien de temps dure une ronde ?
      verdict: >-
        Une ronde dure cinquante minutes selon la recommandation, et quarante au minimum. On recommande
        quatre-vingt-dix minutes en quarts et demi-finales, et aucune limite en finale.
      explanation: >-
        Le Head Judge peut fixer d'autres durées, annoncées dès l'inscription. Attendez le lancement du
        chrono pour jouer.
      phrasings:
        - combien de minutes dure une ronde
        - quelle est la limite de temps d'un match
        - une boutique peut-elle faire des rondes de 30 minutes
        - le top 8 est-il chronométré
        - durée minimale d'une ronde
        - combien de temps pour un BO3 en tournoi
        - la finale a-t-elle une limite de temps
        - peut-on commencer avant le chrono
        - notre boutique veut caser quatre rondes dans la soirée en réglant le chrono sur trente-cinq minutes
        - j'organise mon premier tournoi et je ne sais pas combien mettre au timer pour les rondes suisses
        - les finalistes jouent depuis deux heures, est-ce qu'il était censé y avoir un chrono
    rel: all
    concepts: [round-length]
    cites:
      - rule: mtr@2025-04-21:B
        heading: Time Limits
        fingerprint: 3593af5eef
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: time-extensions
    en:
      question: >-
        Do players get time back after a judge call or a deck check?
      verdict: >-
        A judge who holds up a match for over a minute should give that time back. A deck check gives
        its own length plus three minutes.
      explanation: >-
        Extra turns begin only when the extension has run out. Slow Play adds turns instead of minutes.
      phrasings:
        - do we get extra time after a judge call
        - how much time extension for a deck check
        - the ruling took five minutes
        - when should I give a time extension
        - judge didn't give us our time back
        - does an appeal add time
        - time was called but we have an extension
        - additional minutes after a long ruling
        - we sat idle through a long appeal and now the round clock is nearly out
        - they had our decks for seven minutes, what should be written on our slip
        - everyone else is going to turns but our table was held up earlier by an investigation
    fr:
      question: >-
        Récupère-t-on du temps après un appel d'arbitre ou un deck check ?
      verdict: >-
        L'arbitre qui interrompt un match plus d'une minute doit rendre ce temps. Un deck check donne
        sa durée plus trois minutes.
      explanation: >-
        Les tours additionnels ne commencent qu'à la fin de ce temps supplémentaire. Le Slow Play ajoute
        des tours, pas des minutes.
      phrasings:
        - a-t-on du temps en plus après un appel d'arbitre
        - combien de temps supplémentaire pour un deck check
        - le ruling a pris cinq minutes
        - quand donner une extension de temps
        - l'arbitre ne nous a pas rendu le temps
        - un appel au head judge ajoute-t-il du temps
        - le time est annoncé mais on a de l'extra time
        - minutes additionnelles après un long ruling
        - on a attendu sans jouer pendant un long appel et le chrono de la ronde est presque à zéro
        - ils ont gardé nos decks sept minutes, combien de rab doit-on nous noter sur la feuille
        - tout le monde passe aux tours mais notre table a été bloquée plus tôt par une enquête
    rel: all
    concepts: [time-extension]
    cites:
      - rule: mtr@2025-04-21:2.6
        heading: Time Extensions
        fingerprint: d7af049340
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
