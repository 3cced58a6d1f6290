title:
  en: 'Tournaments: judges and penalties'
  fr: 'Tournois : arbitres et pénalités'
rulings:
  - id: enforcement-levels
    en:
      question: >-
        What are the rules enforcement levels, and which applies to my event?
      verdict: >-
        Regular REL, for FNM and Prereleases, teaches rather than penalizes, and follows Judging at Regular
        REL. Competitive, for qualifiers, and Professional, for the Pro Tour and Worlds, follow the Infraction
        Procedure Guide.
      explanation: >-
        The Tournament Rules apply at all three. Store Championships are at least Regular, with Competitive
        recommended.
      phrasings:
        - what is REL
        - difference between regular and competitive
        - what REL is an RCQ
        - which level is a store championship
        - does the IPG apply at FNM
        - what does comp REL mean
        - which document do I use for my event
        - what changes at professional level
        - I've only played shop nights and signed up for a qualifier, how much stricter will it be
        - the event listing says comp REL and I have no idea what that changes for me
        - I'm judging our store's championship on Saturday and don't know which penalty document to follow
    fr:
      question: >-
        Quels sont les niveaux d'application des règles, et lequel vaut pour mon tournoi ?
      verdict: >-
        Le REL Régulier, celui des FNM et avant-premières, éduque plus qu'il ne sanctionne et suit le
        JAR. Le Compétitif, celui des qualifiers, et le Professionnel, celui du Pro Tour et des Mondiaux,
        suivent l'IPG.
      explanation: >-
        Les règles de tournoi valent aux trois niveaux. Les Store Championships sont au moins en Régulier,
        le Compétitif étant recommandé.
      phrasings:
        - c'est quoi le REL
        - différence entre régulier et compétitif
        - quel REL pour un RCQ
        - quel niveau pour un store championship
        - l'IPG s'applique-t-il en FNM
        - que veut dire REL compétitif
        - quel document utiliser pour mon tournoi
        - qu'est-ce qui change au niveau professionnel
        - je n'ai joué qu'en soirée boutique et je m'inscris à un qualifier, ce sera beaucoup plus strict
        - l'annonce du tournoi indique REL compé et je ne sais pas ce que ça change pour moi
        - j'arbitre le championnat de ma boutique samedi et j'ignore quel document de sanctions appliquer
    rel: all
    concepts: [which-rel]
    cites:
      - rule: mtr@2025-04-21:1.12
        heading: Rules Enforcement Levels
        fingerprint: 73c44ca9b5
      - rule: mtr@2025-04-21:F
        heading: Rules Enforcement Levels of Programs
        fingerprint: b479814935
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: appeals
    en:
      question: >-
        I disagree with a judge's ruling. Can I appeal?
      verdict: >-
        You may appeal a floor judge's ruling to the Head Judge, once it has been given in full. The Head
        Judge's decision is final.
      explanation: >-
        So is that of an appeals judge at a large event. At Competitive REL, appealing before the judge
        has finished is Unsporting Conduct — Minor.
      phrasings:
        - can I appeal a ruling
        - I think the judge is wrong
        - how do I ask for the head judge
        - can I get a second opinion
        - can I appeal the head judge's decision
        - player contests my ruling
        - who has the final say at a tournament
        - when am I allowed to appeal
        - the floor judge sided with my opponent and I want someone higher up to hear it
        - I'm sure the call we just got is nonsense, can I contest it before playing on
        - the person in charge upheld the decision and my opponent still wants to escalate it
    fr:
      question: >-
        Je ne suis pas d'accord avec la décision d'un arbitre. Puis-je faire appel ?
      verdict: >-
        Vous pouvez faire appel de la décision d'un arbitre de salle auprès du Head Judge, une fois qu'elle
        est entièrement rendue. La décision du Head Judge est définitive.
      explanation: >-
        Celle d'un arbitre d'appel d'un grand tournoi aussi. En Compétitif, faire appel avant que l'arbitre
        ait fini est un Unsporting Conduct — Minor.
      phrasings:
        - puis-je faire appel d'un ruling
        - je pense que l'arbitre a tort
        - comment demander le head judge
        - puis-je avoir un deuxième avis
        - peut-on contester la décision de l'arbitre principal
        - un joueur conteste ma décision
        - qui a le dernier mot en tournoi
        - quand ai-je le droit de faire appel
        - l'arbitre de salle a donné raison à mon oppo et je veux que son supérieur tranche
        - je suis sûr que le ruling qu'on vient de recevoir est faux, puis-je le contester avant de reprendre
        - le HJ a confirmé la décision et mon adversaire veut encore un recours au-dessus
    rel: all
    concepts: [appeal]
    cites:
      - rule: mtr@2025-04-21:2.9
        heading: Appeals to the Head Judge
        fingerprint: a1589dbda7
      - rule: mtr@2025-04-21:1.7
        heading: Head Judge
        fingerprint: 07d4cfd0f3
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: asking-a-judge
    en:
      question: >-
        What may I ask a judge during a match?
      verdict: >-
        A judge answers questions on rules, interactions and Oracle text, away from the table if you wish,
        but gives no play advice and does not stop an error before it happens.
      explanation: >-
        At Regular REL a judge may also help you understand the board. You cannot pick your judge, but
        may ask for a translator.
      phrasings:
        - can I ask a judge a question away from the table
        - will the judge tell me if my play works
        - can a judge give strategic advice
        - may I ask for a different judge
        - can I get a translator
        - should a judge stop me before an illegal play
        - will the judge count my opponent's power for me
        - how do I call a judge
        - I want to check an interaction privately without tipping off my opponent about what I'm holding
        - I called someone over to ask which creature I ought to kill and he wouldn't answer
        - the judge watched me line up an illegal play and didn't warn me before I made it
    fr:
      question: >-
        Que puis-je demander à un arbitre pendant un match ?
      verdict: >-
        L'arbitre répond sur les règles, les interactions et le texte Oracle, à l'écart si vous le souhaitez,
        mais ne donne pas de conseil de jeu et n'empêche pas une erreur avant qu'elle arrive.
      explanation: >-
        En Régulier, il peut aussi vous aider à comprendre la table. Vous ne choisissez pas votre arbitre,
        mais pouvez demander un traducteur.
      phrasings:
        - puis-je poser une question à l'arbitre loin de la table
        - l'arbitre me dira-t-il si mon play marche
        - un arbitre peut-il donner un conseil stratégique
        - puis-je demander un autre arbitre
        - puis-je avoir un traducteur
        - l'arbitre doit-il m'arrêter avant une action illégale
        - l'arbitre calculera-t-il la force adverse pour moi
        - comment appeler un arbitre
        - je veux vérifier une interaction en aparté sans mettre la puce à l'oreille de mon oppo
        - j'ai appelé un judge pour savoir quelle bête je devrais tuer et il n'a pas voulu répondre
        - l'arbitre m'a regardé préparer une action illégale sans me prévenir avant que je la fasse
    rel: all
    concepts: [judge-help]
    cites:
      - rule: mtr@2025-04-21:1.8
        heading: Floor Judges
        fingerprint: a048d61652
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: repeated-game-play-errors
    en:
      question: >-
        A player gets a third Warning for the same kind of Game Play Error. What happens?
      verdict: >-
        The third Warning for the same Game Play Error, and each later one, becomes a Game Loss. Failure
        to Maintain Game State is never upgraded.
      explanation: >-
        Each infraction is counted apart, and counts restart each day. Tournament Errors upgrade sooner,
        on the second.
      phrasings:
        - how many warnings before a game loss
        - third GRV of the day
        - do warnings add up
        - do different warnings count together
        - do warnings reset on day two
        - this is his third hidden card error
        - I already have two warnings
        - upgrade path for game play errors
        - he's been written up twice today for miscasting spells and has just tapped wrong again
        - that's the third time since this morning that I've been warned for flipping a card while shuffling
        - she has two rule violations on record from yesterday and picks up another on Sunday
    fr:
      question: >-
        Un joueur reçoit un troisième Warning pour le même type de Game Play Error. Que se passe-t-il
        ?
      verdict: >-
        Le troisième Warning pour la même Game Play Error, et chaque suivant, devient un Game Loss. La
        Failure to Maintain Game State n'est jamais aggravée.
      explanation: >-
        Chaque infraction se compte à part, et le compte repart chaque jour. Les Tournament Errors s'aggravent
        plus tôt, dès la deuxième.
      phrasings:
        - combien de warnings avant un game loss
        - troisième GRV de la journée
        - les avertissements se cumulent-ils
        - des warnings différents comptent-ils ensemble
        - les warnings sont-ils remis à zéro au jour deux
        - c'est sa troisième hidden card error
        - j'ai déjà deux avertissements
        - upgrade des erreurs de jeu
        - il a déjà pris deux warnings aujourd'hui pour des sorts mal payés et vient de recommencer
        - c'est la troisième fois depuis ce matin qu'on m'avertit pour une carte retournée en mélangeant
        - elle a deux GRV à son actif depuis hier et en reprend une le dimanche en day two
    rel: competitive
    concepts: [repeated-penalty]
    twins: [repeated-tournament-errors]
    cites:
      - rule: ipg@2024-09-23:2
        heading: Game Play Errors
        fingerprint: dfe41be422
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: repeated-tournament-errors
    en:
      question: >-
        A player gets a second Warning for the same Tournament Error, such as Slow Play. What happens?
      verdict: >-
        The second Warning for the same Tournament Error becomes a Game Loss. Counts restart each day.
      explanation: >-
        Game Play Errors upgrade only on the third. Breaking a tournament rule that matches no listed
        infraction earns an explanation, not a penalty.
      phrasings:
        - second slow play warning
        - do tournament errors upgrade
        - he already had a warning for marked cards
        - second deck problem today
        - warned twice for insufficient shuffling
        - upgrade path for tournament errors
        - another CPV for the same player
        - second time under a minute late
        - I was written up for pace in round two and the judge has just flagged me for it again
        - she got a warning this morning for leaving sideboard cards in and has done it once more
        - he was already penalized today for misstating his hand size, and now it has happened again
    fr:
      question: >-
        Un joueur reçoit un deuxième Warning pour la même Tournament Error, comme le Slow Play. Que se
        passe-t-il ?
      verdict: >-
        Le deuxième Warning pour la même Tournament Error devient un Game Loss. Le compte repart chaque
        jour.
      explanation: >-
        Les Game Play Errors ne s'aggravent qu'à la troisième. Enfreindre une règle de tournoi qui ne
        correspond à aucune infraction listée vaut une explication, pas une pénalité.
      phrasings:
        - deuxième warning pour slow play
        - les erreurs de tournoi s'aggravent-elles
        - il avait déjà un warning pour cartes marquées
        - deuxième deck problem aujourd'hui
        - averti deux fois pour mélange insuffisant
        - upgrade des tournament errors
        - encore une CPV pour le même joueur
        - deuxième retard de moins d'une minute
        - j'ai pris un warning pour lenteur à la ronde deux et l'arbitre vient de m'en remettre un
        - elle a été avertie ce matin pour ne pas avoir désidé et elle vient de récidiver
        - il a déjà été sanctionné aujourd'hui pour une mauvaise info sur sa main, et rebelote
    rel: competitive
    concepts: [repeated-penalty, tournament-error]
    cites:
      - rule: ipg@2024-09-23:3
        heading: Tournament Errors
        fingerprint: deef2217ea
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: warning-and-game-loss
    en:
      question: >-
        What do a Warning, a Game Loss and a Match Loss actually do?
      verdict: >-
        A Warning is only recorded. A Game Loss or Match Loss ends the game or match in progress, or else
        applies to the next one.
      explanation: >-
        After a Game Loss, the penalized player chooses who starts; if it came before the match, nobody
        sideboards for the first game played. Simultaneous Game Losses for both players leave the score
        as it is.
      phrasings:
        - what does a warning do
        - can we sideboard after a game loss
        - who plays first after a game loss penalty
        - both players got a game loss
        - does a game loss carry over to the next round
        - match loss given after the match ended
        - two game losses at the same time
        - is a warning serious
        - the judge wrote something on our slip and said it's just a warning, does it cost me anything
        - my opponent starts the match down a game from a penalty, do we board and who begins
        - the deck check went badly for both of us and we each got docked a game
    fr:
      question: >-
        Que font concrètement un Warning, un Game Loss et un Match Loss ?
      verdict: >-
        Un Warning est seulement enregistré. Un Game Loss ou un Match Loss met fin à la partie ou au match
        en cours, ou sinon s'applique au suivant.
      explanation: >-
        Après un Game Loss, le joueur sanctionné choisit qui commence ; s'il est donné avant le match,
        personne ne side pour la première partie jouée. Des Game Loss simultanés aux deux joueurs ne changent
        pas le score.
      phrasings:
        - que fait un warning
        - peut-on sider après un game loss
        - qui commence après un game loss
        - les deux joueurs ont pris un game loss
        - un game loss se reporte-t-il à la ronde suivante
        - match loss donné après la fin du match
        - deux game loss en même temps
        - un avertissement est-il grave
        - l'arbitre a noté un truc sur notre feuille en disant simple warning, ça me coûte quelque chose
        - mon oppo démarre le match avec une manche de pénalité, est-ce qu'on side et qui commence
        - le deck check s'est mal passé pour nous deux et on écope chacun d'un game loss
    rel: competitive
    concepts: [penalty-effect]
    cites:
      - rule: ipg@2024-09-23:1.1
        heading: Definition of Penalties
        fingerprint: e468cc204a
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: disqualification
    en:
      question: >-
        What happens to a disqualified player, their prizes and the standings?
      verdict: >-
        A disqualified player loses the current match and is removed from the event and its standings.
        They keep prizes already received, and get no more.
      explanation: >-
        Everyone below moves up a place, but nobody joins a cut already made. The Head Judge needs sufficient
        grounds rather than proof, and reports it to Wizards. Spectators can be disqualified too.
      phrasings:
        - what happens after a DQ
        - does a disqualified player keep prizes
        - does ninth get into top 8 after a disqualification
        - can a spectator be disqualified
        - do standings move up after a DQ
        - how is a disqualification reported
        - I got disqualified, what now
        - consequences of being DQed
        - a quarterfinalist got kicked out of the event and I finished ninth, do I take his seat
        - he was thrown out in the last round and still wants the boosters his record earned
        - someone ranked above me was expelled from the tournament, do I climb into the prizes
    fr:
      question: >-
        Qu'arrive-t-il à un joueur disqualifié, à ses lots et au classement ?
      verdict: >-
        Un joueur disqualifié perd le match en cours et sort du tournoi et du classement. Il garde les
        lots déjà reçus, et n'en reçoit plus d'autres.
      explanation: >-
        Les suivants montent d'une place, mais personne n'entre dans un cut déjà fait. Le Head Judge a
        besoin d'éléments suffisants, pas d'une preuve, et fait un rapport à Wizards. Un spectateur peut
        aussi être disqualifié.
      phrasings:
        - que se passe-t-il après une DQ
        - un joueur disqualifié garde-t-il ses lots
        - le neuvième entre-t-il en top 8 après une disqualification
        - un spectateur peut-il être disqualifié
        - le classement remonte-t-il après une DQ
        - comment déclarer une disqualification
        - j'ai été disqualifié, et maintenant
        - conséquences d'une DQ
        - un quart de finaliste s'est fait virer du tournoi et j'ai fini neuvième, je prends sa place
        - il a été exclu à la dernière ronde et réclame quand même les boosters dus à son score
        - un joueur classé devant moi s'est fait DQ, est-ce que je remonte dans les lots
    rel: competitive
    concepts: [disqualification-effect]
    cites:
      - rule: ipg@2024-09-23:1.1
        heading: Definition of Penalties
        fingerprint: e468cc204a
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: issuing-penalties
    en:
      question: >-
        Who gives a penalty, and what if one mistake makes several infractions?
      verdict: >-
        One error that makes several related infractions gets only the most severe penalty. A Game Loss
        or worse is reported to the Head Judge, who should normally give it.
      explanation: >-
        Floor judges may give those for Tardiness and Decklist Problems. The judge explains the infraction,
        fix and penalty, and applies the fix whomever it favors.
      phrasings:
        - can a floor judge give a game loss
        - one mistake caused two infractions
        - do I issue both penalties
        - must the judge explain the penalty
        - who can issue a match loss
        - do I need the head judge for a game loss
        - several infractions at once
        - is a penalty still given if the player drops
        - a single blunder seems to fit two sections of the guide, do I write the player up for each
        - I'm on the floor and this call looks like a match loss, should I fetch my boss first
        - the prescribed fix happens to help the player who messed up, do I apply it anyway
    fr:
      question: >-
        Qui donne une pénalité, et que faire si une erreur entraîne plusieurs infractions ?
      verdict: >-
        Une erreur qui entraîne plusieurs infractions liées ne reçoit que la pénalité la plus lourde.
        Un Game Loss ou pire est signalé au Head Judge, qui devrait normalement le donner.
      explanation: >-
        Les arbitres de salle peuvent donner ceux de Tardiness et de Decklist Problem. L'arbitre explique
        l'infraction, la correction et la pénalité, et corrige sans regarder à qui cela profite.
      phrasings:
        - un floor judge peut-il donner un game loss
        - une erreur a causé deux infractions
        - dois-je donner les deux pénalités
        - l'arbitre doit-il expliquer la pénalité
        - qui peut donner un match loss
        - faut-il le head judge pour un game loss
        - plusieurs infractions à la fois
        - la pénalité est-elle donnée si le joueur drop
        - une seule bourde semble relever de deux sections du guide, est-ce que je cumule les sanctions
        - je suis floor et ce call ressemble à un match loss, dois-je d'abord aller chercher le HJ
        - le fix prévu arrange justement le joueur fautif, est-ce que je l'applique quand même
    rel: competitive
    concepts: [issuing-penalty]
    cites:
      - rule: ipg@2024-09-23:1.2
        heading: Applying Penalties
        fingerprint: b7038db9b9
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: deviating
    en:
      question: >-
        May a judge go easier than the guide, for a new player for example?
      verdict: >-
        Only the Head Judge may depart from the guide, in rare and truly exceptional circumstances or
        where it gives no guidance. A player's age or inexperience, or the round, is no reason.
      explanation: >-
        A small slip that both players settle at once needs no judge at all.
      phrasings:
        - can the judge waive the penalty
        - may I downgrade for a beginner
        - when can the head judge deviate
        - my opponent asks the judge not to penalize me
        - can I be lenient with a kid
        - what are exceptional circumstances
        - can a floor judge ignore the IPG
        - players fixed a small slip themselves, do I penalize
        - it's a twelve year old's first qualifier and a game loss feels cruel, can I let it slide
        - it's the final and both players would rather I skipped the penalty the book prescribes
        - the table collapsed and scattered both decks, and nothing in the guide covers that
    fr:
      question: >-
        Un arbitre peut-il être plus clément que le guide, pour un débutant par exemple ?
      verdict: >-
        Seul le Head Judge peut dévier du guide, dans des circonstances rares et vraiment exceptionnelles
        ou là où il ne dit rien. L'âge ou l'inexpérience du joueur, ou la ronde, n'en sont pas.
      explanation: >-
        Un petit écart que les deux joueurs règlent aussitôt ne demande aucun arbitre.
      phrasings:
        - l'arbitre peut-il renoncer à la pénalité
        - puis-je downgrader pour un débutant
        - quand le head judge peut-il dévier
        - mon adversaire demande qu'on ne me sanctionne pas
        - puis-je être indulgent avec un enfant
        - c'est quoi des circonstances exceptionnelles
        - un floor judge peut-il ignorer l'IPG
        - les joueurs ont réglé un petit écart seuls, je sanctionne
        - c'est le premier qualifier d'un gamin de douze ans et le game loss paraît cruel, puis-je fermer les yeux
        - c'est la finale et les deux joueurs préféreraient que je passe l'éponge sur la sanction prévue
        - la table s'est effondrée en éparpillant les deux decks, et rien dans le guide ne couvre ça
    rel: competitive
    concepts: [deviation]
    cites:
      - rule: ipg@2024-09-23:1
        heading: General Philosophy
        fingerprint: 833f24c20d
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: judge-was-wrong
    en:
      question: >-
        A judge gave a wrong answer, and a player acted on it. What happens?
      verdict: >-
        A judge who erred should say so, apologize and fix it if there is still time. The Head Judge may
        reduce a penalty that the wrong answer caused, or back up to the play that relied on it.
      explanation: >-
        The backup is possible even when that play broke no rule.
      phrasings:
        - the judge gave me a wrong ruling and I lost
        - a judge told me the card was legal
        - I made a play based on a judge's wrong answer
        - I realize my ruling was incorrect
        - can we rewind after a judge's mistake
        - staff gave me bad information
        - am I penalized for following a judge's advice
        - the judge got it wrong earlier
        - staff assured me my blocker would survive, so I blocked, and it turns out they had it backwards
        - I checked with an official before registering, he okayed the card, and now it's flagged as banned
        - I walked away from a call, reread the rule and realised I had botched it while they're still playing
    fr:
      question: >-
        Un arbitre a donné une mauvaise réponse, et un joueur a agi en conséquence. Que se passe-t-il
        ?
      verdict: >-
        L'arbitre qui s'est trompé doit le reconnaître, s'excuser et corriger s'il en est encore temps.
        Le Head Judge peut réduire une pénalité causée par cette réponse, ou revenir à l'action fondée
        sur elle.
      explanation: >-
        Le backup est possible même si cette action n'enfreignait aucune règle.
      phrasings:
        - l'arbitre m'a donné un mauvais ruling et j'ai perdu
        - un arbitre m'a dit que la carte était légale
        - j'ai joué d'après une mauvaise réponse de l'arbitre
        - je réalise que mon ruling était faux
        - peut-on revenir en arrière après une erreur d'arbitrage
        - le staff m'a mal renseigné
        - suis-je sanctionné pour avoir suivi l'arbitre
        - l'arbitre s'est trompé tout à l'heure
        - le judge m'a assuré que mon bloqueur survivrait, j'ai bloqué, et en fait il s'était planté
        - j'ai demandé au staff avant de m'inscrire, il a validé la carte, et on me dit maintenant qu'elle est bannie
        - en quittant la table j'ai relu la règle et compris ma boulette d'arbitrage, ils jouent encore
    rel: competitive
    concepts: [judge-error]
    twins: [appeals]
    cites:
      - rule: ipg@2024-09-23:1
        heading: General Philosophy
        fingerprint: 833f24c20d
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: judge-who-plays
    en:
      question: >-
        May a judge or organizer play in their own event, and must the judge be certified?
      verdict: >-
        Officials may play only in Regular REL events that are not Premier, such as FNM or a Prerelease.
        Every sanctioned event needs a Head Judge on site, who need not be certified.
      explanation: >-
        The owners of an organization that runs a Premier event may not play in it, even if they hold
        no role.
      phrasings:
        - can I judge and play at the same time
        - can the store owner play in the RCQ
        - may the organizer play in FNM
        - do we need a certified judge
        - is a judge required for a sanctioned event
        - the head judge is also playing
        - can the scorekeeper enter the tournament
        - playing judge at a prerelease
        - we're seven for the draft and I'm the one running it, can I fill the last seat
        - the shopkeeper hosting our qualifier has sleeved up a deck and entered it himself
        - nobody at our club has any judging credentials, can one of the players take the calls
    fr:
      question: >-
        Un arbitre ou un organisateur peut-il jouer son propre tournoi, et l'arbitre doit-il être certifié
        ?
      verdict: >-
        Les officiels ne peuvent jouer que dans les tournois en REL Régulier non Premier, comme un FNM
        ou une avant-première. Tout tournoi homologué demande un Head Judge sur place, pas forcément certifié.
      explanation: >-
        Les propriétaires d'une structure qui organise un tournoi Premier ne peuvent pas y jouer, même
        sans y tenir de rôle.
      phrasings:
        - puis-je arbitrer et jouer en même temps
        - le gérant de la boutique peut-il jouer le RCQ
        - l'organisateur peut-il jouer le FNM
        - faut-il un arbitre certifié
        - un arbitre est-il obligatoire en tournoi homologué
        - le head judge joue aussi
        - le scorekeeper peut-il s'inscrire au tournoi
        - arbitre joueur en avant-première
        - on est sept pour le draft et c'est moi qui l'organise, puis-je faire le huitième
        - le gérant qui accueille notre qualifier a sorti son deck et s'y est inscrit lui-même
        - personne dans notre asso n'a de certification d'arbitre, un des joueurs peut-il prendre les calls
    rel: all
    concepts: [playing-judge]
    cites:
      - rule: mtr@2025-04-21:1.4
        heading: Participation Eligibility
        fingerprint: 8bb4ca170e
      - rule: mtr@2025-04-21:1.7
        heading: Head Judge
        fingerprint: 07d4cfd0f3
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: video
    en:
      question: >-
        May a match be filmed, and can a judge check the video?
      verdict: >-
        Spectators may film discreetly, and players may decline to be on stream except in Professional
        playoffs. Replay can inform a ruling only at a Pro Tour or World Championship, and players cannot
        ask for it.
      explanation: >-
        Footage may still be used in a later investigation.
      phrasings:
        - can I film my match
        - can the judge watch the replay
        - may I refuse to be on camera
        - a spectator is recording us
        - the stream shows what happened, can we check
        - do I have to play the feature match
        - is video evidence allowed
        - can I stream my games at the store
        - we disagree on whether he played a land and I want them to rewind the Twitch VOD
        - they called us to the feature table in Swiss and I'd rather not be broadcast
        - his friend has set up a phone on a tripod to capture our game for a vlog
    fr:
      question: >-
        Peut-on filmer un match, et l'arbitre peut-il consulter la vidéo ?
      verdict: >-
        Les spectateurs peuvent filmer discrètement, et les joueurs refuser d'être diffusés, sauf en phase
        finale Professionnelle. La vidéo ne sert à une décision qu'au Pro Tour ou aux Mondiaux, et les
        joueurs ne peuvent pas la réclamer.
      explanation: >-
        Les images peuvent tout de même servir à une enquête ultérieure.
      phrasings:
        - puis-je filmer mon match
        - l'arbitre peut-il regarder le replay
        - puis-je refuser de passer à la caméra
        - un spectateur nous filme
        - le stream montre ce qui s'est passé, peut-on vérifier
        - dois-je jouer le feature match
        - la preuve vidéo est-elle admise
        - puis-je streamer mes parties en boutique
        - on n'est pas d'accord sur son land drop et je veux qu'ils revoient la VOD Twitch
        - on nous appelle en feature match pendant les rondes suisses et je préfère ne pas être diffusé
        - son pote a posé un téléphone sur un trépied pour enregistrer notre partie pour sa chaîne
    rel: all
    concepts: [video]
    cites:
      - rule: mtr@2025-04-21:2.13
        heading: Video Coverage
        fingerprint: 6ac674d6db
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
