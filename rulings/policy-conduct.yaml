title:
  en: 'Tournaments: conduct and cheating'
  fr: 'Tournois : comportement et triche'
rulings:
  - id: unsporting-minor
    en:
      question: >-
        A player swears loudly, is rude or otherwise disturbs the event. What is the penalty?
      verdict: >-
        Disruptive behavior is Unsporting Conduct — Minor: a Warning, and it must stop at once. Any further
        one, even of another kind, is a Game Loss.
      explanation: >-
        It includes leaving a mess and ignoring an official's request. Conduct that could make someone
        feel harassed or bullied is Major, a Match Loss.
      phrasings:
        - my opponent keeps swearing
        - player is being rude and loud
        - he left his trash all over the table
        - she demands that I get a penalty
        - opponent is trash talking
        - player won't follow the judge's instruction
        - he keeps arguing with the judge
        - cursing after a loss
        - he drops f-bombs at every topdeck, loud enough for the whole room to hear
        - staff asked her twice to clear out of the play area and she just stayed put
        - he walked off leaving wrappers, cans and half a burger where the next match sits
    fr:
      question: >-
        Un joueur jure bruyamment, est grossier ou perturbe autrement le tournoi. Quelle est la pénalité
        ?
      verdict: >-
        Un comportement perturbateur est un Unsporting Conduct — Minor : Warning, et il doit cesser aussitôt.
        Tout nouveau cas, même d'un autre genre, est un Game Loss.
      explanation: >-
        Cela inclut laisser ses déchets ou ignorer la demande d'un officiel. Un comportement qui peut
        faire se sentir harcelé ou intimidé est un Major, soit un Match Loss.
      phrasings:
        - mon adversaire n'arrête pas de jurer
        - un joueur est grossier et bruyant
        - il a laissé ses déchets sur la table
        - elle exige que je prenne une pénalité
        - mon adversaire me chambre lourdement
        - un joueur refuse de suivre la consigne de l'arbitre
        - il n'arrête pas de râler contre l'arbitre
        - des gros mots après une défaite
        - il lâche des jurons à chaque topdeck, assez fort pour que toute la salle en profite
        - le staff lui a demandé deux fois de quitter la zone de jeu et elle n'a pas bougé
        - il est parti en laissant emballages, canettes et un demi-sandwich à la place du match suivant
    rel: competitive
    penalty: warning
    concepts: [rude-behavior]
    twins: [unsporting-major, not-being-nice]
    cites:
      - rule: ipg@2024-09-23:4.1
        heading: Unsporting Conduct — Minor
        fingerprint: 99b67c5052
      - rule: mtr@2025-04-21:5.4
        heading: Unsporting Conduct
        fingerprint: bfac50c1b3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: tantrum
    en:
      question: >-
        After losing, a player throws their own cards or slams the table. What is the penalty?
      verdict: >-
        An outburst that threatens nobody is Unsporting Conduct — Minor: a Warning, or a Game Loss if
        they already had one.
      explanation: >-
        Calm things down first. If it is aimed at a person or at someone else's belongings, it is Aggressive
        Behavior, a Disqualification.
      phrasings:
        - he threw his deck after losing
        - player slammed his fist on the table
        - opponent tilted and flung his cards
        - she ripped up her own card in frustration
        - salty player throws a tantrum
        - he kicked his own bag and yelled
        - rage quit and tossed his hand
        - angry outburst after a topdeck
        - mana screwed again, he chucked his own deck box at the floor and stormed off
        - she was so steamed about my topdeck that she crumpled her own creature into a ball
        - I lost my win-and-in, banged the table and sent my own dice flying, at nobody
    fr:
      question: >-
        Après une défaite, un joueur jette ses propres cartes ou tape sur la table. Quelle est la pénalité
        ?
      verdict: >-
        Un accès de colère qui ne menace personne est un Unsporting Conduct — Minor : Warning, ou Game
        Loss s'il en avait déjà un.
      explanation: >-
        Calmez d'abord la situation. S'il vise une personne ou les affaires d'autrui, c'est un Aggressive
        Behavior, soit une disqualification.
      phrasings:
        - il a jeté son deck après avoir perdu
        - un joueur a tapé du poing sur la table
        - mon adversaire a tilté et balancé ses cartes
        - elle a déchiré sa propre carte de rage
        - un joueur salé pique une crise
        - il a shooté dans son sac en criant
        - rage quit en jetant sa main
        - coup de colère après un topdeck
        - encore en mana death, il a balancé sa propre deckbox par terre et il est parti furieux
        - dégoûtée par mon topdeck, elle a froissé sa propre créature en boule en pleine rage
        - j'ai perdu mon win-and-in, pété un câble et cogné la table, sans viser personne
    rel: competitive
    penalty: warning
    concepts: [tantrum]
    twins: [aggressive-behavior]
    cites:
      - rule: ipg@2024-09-23:4.1
        heading: Unsporting Conduct — Minor
        fingerprint: 99b67c5052
      - rule: ipg@2024-09-23:4.5
        heading: Unsporting Conduct — Aggressive Behavior
        fingerprint: 825dbad362
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: not-being-nice
    en:
      question: >-
        My opponent will not shake hands, or holds me strictly to the rules. Is that unsporting conduct?
      verdict: >-
        Being cold or strictly competitive is not Unsporting Conduct and has no penalty. The Head Judge
        decides where it turns disruptive.
      explanation: >-
        Players owe each other politeness and respect, but no favors.
      phrasings:
        - opponent refused to shake my hand
        - he didn't say good game
        - is rules lawyering unsporting
        - she called a judge on me for a tiny thing
        - do I have to shake hands
        - opponent is unfriendly and won't chat
        - is it unsporting to enforce every rule
        - he's a rules lawyer
        - I offered a fist bump and gg, and he packed up in silence without looking at me
        - she won't let me off a single slip and makes me announce everything precisely
        - my opponent answers in monosyllables, ignores my small talk and never wished me luck
    fr:
      question: >-
        Mon adversaire refuse de me serrer la main, ou m'applique strictement les règles. Est-ce antisportif
        ?
      verdict: >-
        Être froid ou strictement compétitif n'est pas un Unsporting Conduct et n'est pas sanctionné.
        Le Head Judge décide quand cela devient perturbateur.
      explanation: >-
        Les joueurs se doivent politesse et respect, mais aucune faveur.
      phrasings:
        - mon adversaire a refusé de me serrer la main
        - il n'a pas dit bien joué
        - être procédurier est-il antisportif
        - elle a appelé l'arbitre pour un détail
        - la poignée de main est-elle obligatoire
        - mon adversaire est froid et ne parle pas
        - est-ce antisportif de faire appliquer chaque règle
        - il n'est pas fair-play
        - je lui tends le poing avec un gg, et il range ses affaires en silence sans me regarder
        - elle ne me laisse rien passer et chipote pour que j'annonce tout au millimètre
        - mon oppo répond par monosyllabes, fait la tête et ne m'a même pas souhaité bonne chance
    rel: competitive
    concepts: [not-nice]
    cites:
      - rule: ipg@2024-09-23:4
        heading: Unsporting Conduct
        fingerprint: 88930a0657
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: unsporting-major
    en:
      question: >-
        A player uses a slur, or harasses or bullies someone. What is the penalty?
      verdict: >-
        Conduct likely to make someone feel harassed, bullied or stalked is Unsporting Conduct — Major:
        a Match Loss, even if no harm was meant. The match ends and the players are separated.
      explanation: >-
        Malice, lack of remorse or a repeat makes it a Disqualification and removal from the venue. A
        threat of violence is Aggressive Behavior; mere rudeness is Minor.
      phrasings:
        - my opponent made a racist remark
        - player used a homophobic slur
        - he keeps hitting on her after she said no
        - sexist comments at the table
        - someone is harassing another player
        - he deliberately misgenders his opponent
        - bullying a player on social media during the event
        - she insulted him about his disability
        - he keeps deliberately using the wrong pronouns for his opponent after being corrected
        - someone snapped creepy photos of a player without asking and posted them to mock her
        - my opponent imitated my stutter and made cracks about my disability throughout the match
    fr:
      question: >-
        Un joueur profère une insulte discriminatoire, ou harcèle ou intimide quelqu'un. Quelle est la
        pénalité ?
      verdict: >-
        Un comportement de nature à faire se sentir harcelé, intimidé ou traqué est un Unsporting Conduct
        — Major : Match Loss, même sans intention de nuire. On arrête le match et on sépare les joueurs.
      explanation: >-
        La malveillance, l'absence de remords ou la récidive en font une disqualification avec exclusion
        de la salle. Une menace de violence est un Aggressive Behavior ; la simple grossièreté, un Minor.
      phrasings:
        - mon adversaire a tenu des propos racistes
        - un joueur a lancé une insulte homophobe
        - il continue de la draguer après son refus
        - remarques sexistes à la table
        - quelqu'un harcèle un autre joueur
        - il mégenre exprès son adversaire
        - harcèlement d'un joueur sur les réseaux pendant le tournoi
        - elle l'a insulté sur son handicap
        - il continue exprès de mégenrer son adversaire alors qu'on l'a déjà repris plusieurs fois
        - quelqu'un a pris une joueuse en photo à son insu et l'a postée pour l'humilier
        - mon oppo a imité mon bégaiement et enchaîné les vannes sur mon handicap pendant tout le match
    rel: competitive
    penalty: match-loss
    concepts: [harassment]
    twins: [aggressive-behavior]
    cites:
      - rule: ipg@2024-09-23:4.2
        heading: Unsporting Conduct — Major
        fingerprint: 8e83236c33
      - rule: mtr@2025-04-21:5.4
        heading: Unsporting Conduct
        fingerprint: bfac50c1b3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: aggressive-behavior
    en:
      question: >-
        A player threatens or hits someone, or damages their belongings. What is the penalty?
      verdict: >-
        Threatening or violent conduct toward people or their property is Aggressive Behavior: Disqualification,
        and the organizer should have the person leave.
      explanation: >-
        A threat is enough, with no contact. Harassment without a threat of violence is Unsporting Conduct
        — Major.
      phrasings:
        - my opponent threatened to hit me
        - player shoved another player
        - he flipped the table
        - she tore up her opponent's card
        - he told me he'd wait for me outside
        - player threatened the judge
        - two players came to blows
        - he threw a chair at someone
        - after the ruling he got in the judge's face with a raised fist and said he'd regret it
        - she hurled her deck box at her opponent's head when he countered her last spell
        - he grabbed me by the shirt and promised to break my teeth unless I scooped
    fr:
      question: >-
        Un joueur menace ou frappe quelqu'un, ou abîme ses affaires. Quelle est la pénalité ?
      verdict: >-
        Un comportement menaçant ou violent envers les personnes ou leurs biens est un Aggressive Behavior
        : disqualification, et l'organisateur devrait faire sortir la personne.
      explanation: >-
        Une menace suffit, sans contact. Le harcèlement sans menace de violence est un Unsporting Conduct
        — Major.
      phrasings:
        - mon adversaire a menacé de me frapper
        - un joueur en a bousculé un autre
        - il a renversé la table
        - elle a déchiré la carte de son adversaire
        - il m'a dit qu'il m'attendrait dehors
        - un joueur a menacé l'arbitre
        - deux joueurs en sont venus aux mains
        - il a lancé une chaise sur quelqu'un
        - après la décision il s'est collé à l'arbitre, poing levé, en disant qu'il allait le regretter
        - elle a jeté sa deckbox à la tête de son adversaire quand il a contré son dernier sort
        - il m'a attrapé par le col et promis de me casser les dents si je ne concédais pas
    rel: competitive
    penalty: disqualification
    concepts: [aggression]
    cites:
      - rule: ipg@2024-09-23:4.5
        heading: Unsporting Conduct — Aggressive Behavior
        fingerprint: 825dbad362
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: theft
    en:
      question: >-
        A player steals cards or equipment at the tournament. What is the penalty?
      verdict: >-
        Stealing cards or equipment used in the event is Theft of Tournament Material: Disqualification,
        and the organizer should have the person leave.
      explanation: >-
        Knowingly keeping an opponent's card counts; taking it by accident is a Deck Problem. Other thefts
        are the organizer's business.
      phrasings:
        - someone stole cards from my sideboard
        - player pocketed a rare from the draft
        - he walked off with a table number
        - my deck was stolen at the event
        - she kept my card and hid it
        - caught stealing boosters
        - penalty for theft
        - opponent swiped a card from my deck box
        - he swiped my expensive land off the table while I was signing the slip
        - a player was seen stuffing the event's unopened draft boosters into his backpack
        - she found her last opponent's mythic in her deck and quietly moved it to her binder
    fr:
      question: >-
        Un joueur vole des cartes ou du matériel pendant le tournoi. Quelle est la pénalité ?
      verdict: >-
        Voler des cartes ou du matériel du tournoi est un Theft of Tournament Material : disqualification,
        et l'organisateur devrait faire sortir la personne.
      explanation: >-
        Garder sciemment la carte d'un adversaire compte ; l'emporter par accident est un Deck Problem.
        Les autres vols regardent l'organisateur.
      phrasings:
        - on m'a volé des cartes de ma réserve
        - un joueur a empoché une rare du draft
        - il est parti avec un numéro de table
        - mon deck a été volé pendant le tournoi
        - elle a gardé ma carte et l'a cachée
        - pris en train de voler des boosters
        - pénalité pour vol de matériel
        - mon adversaire a piqué une carte dans ma deckbox
        - il a piqué mon terrain hors de prix sur la table pendant que je signais la feuille
        - on a vu un joueur fourrer dans son sac des boosters prévus pour le draft du tournoi
        - elle a trouvé la mythique de son ancien oppo dans son deck et l'a rangée en douce dans son classeur
    rel: competitive
    penalty: disqualification
    concepts: [theft]
    cites:
      - rule: ipg@2024-09-23:4.6
        heading: Unsporting Conduct — Theft of Tournament Material
        fingerprint: 57cde07193
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: cheating
    en:
      question: >-
        When is breaking a rule cheating, and what is the penalty?
      verdict: >-
        Breaking a rule to gain an advantage, knowing that it is not allowed, is Cheating: Disqualification.
        The Head Judge decides after investigating, and does not need hard proof.
      explanation: >-
        Both the aim and the knowledge are required. If either is missing, the ordinary infraction applies.
      phrasings:
        - I think my opponent is cheating
        - what counts as cheating
        - he drew extra cards on purpose
        - player knowingly played a second land
        - does a judge need proof to disqualify
        - she didn't know it was illegal, is it cheating
        - he deliberately changed his life total
        - caught with a card hidden in his lap
        - player falsified the match result
        - he had a card stashed under his thigh and palmed it into his hand when I looked away
        - she nudges the die on her planeswalker up a notch whenever I'm reading something
        - he admitted he knew he lacked the right color and cast it anyway hoping I'd miss it
    fr:
      question: >-
        Quand enfreindre une règle est-il de la triche, et quelle est la pénalité ?
      verdict: >-
        Enfreindre une règle pour en tirer avantage, en sachant que c'est interdit, est de la triche (Cheating)
        : disqualification. Le Head Judge décide après enquête, sans avoir besoin d'une preuve formelle.
      explanation: >-
        Il faut à la fois le but et la conscience. Si l'un manque, l'infraction ordinaire s'applique.
      phrasings:
        - je pense que mon adversaire triche
        - qu'est-ce qui compte comme de la triche
        - il a pioché des cartes en plus exprès
        - un joueur a sciemment posé un deuxième terrain
        - faut-il une preuve pour disqualifier
        - elle ignorait que c'était interdit, est-ce de la triche
        - il a volontairement modifié ses PV
        - pris avec une carte cachée sur les genoux
        - un joueur a falsifié le résultat du match
        - il planquait une carte sous sa cuisse et l'a glissée dans sa main quand j'ai tourné la tête
        - elle truande en montant le dé de son planeswalker d'un cran dès que je lis une carte
        - il a avoué savoir qu'il n'avait pas la bonne couleur et avoir casté en espérant que ça passe
    rel: competitive
    penalty: disqualification
    concepts: [cheating|on-purpose]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
      - rule: mtr@2025-04-21:5.1
        heading: Cheating
        fingerprint: 63b496112d
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: lying-to-a-judge
    en:
      question: >-
        A player lies to a judge about what happened. What is the penalty?
      verdict: >-
        Knowingly lying to an official to gain an advantage is Cheating: Disqualification, however small
        the original error. The Head Judge decides.
      explanation: >-
        Misremembering is not lying. A judge must get full, honest answers, even about hidden cards; you
        may ask to give them away from the table.
      phrasings:
        - my opponent lied to the judge
        - player changed his story during the investigation
        - she gave the judge a false account
        - can I refuse to answer a judge
        - he denied drawing the card though he knew
        - lied to avoid a warning
        - penalty for lying to a tournament official
        - he made up a story for the head judge
        - he told the judge he had announced his trigger, then admitted making that up to get the ruling
        - she swore to staff that she hadn't played a land yet, knowing full well she had
        - to dodge a game loss I invented a tale about where the card came from when questioned
    fr:
      question: >-
        Un joueur ment à un arbitre sur ce qui s'est passé. Quelle est la pénalité ?
      verdict: >-
        Mentir sciemment à un officiel pour en tirer avantage est de la triche (Cheating) : disqualification,
        si petite que soit l'erreur d'origine. Le Head Judge décide.
      explanation: >-
        Mal se souvenir n'est pas mentir. On doit à l'arbitre des réponses complètes et honnêtes, même
        sur les cartes cachées ; on peut demander à répondre loin de la table.
      phrasings:
        - mon adversaire a menti à l'arbitre
        - un joueur a changé de version pendant l'enquête
        - elle a donné une fausse version à l'arbitre
        - puis-je refuser de répondre à un arbitre
        - il a nié avoir pioché alors qu'il le savait
        - mensonge pour éviter un warning
        - pénalité pour avoir menti à un officiel
        - il a inventé une histoire pour le head judge
        - il a affirmé à l'arbitre avoir annoncé son trigger, puis reconnu l'avoir inventé pour obtenir gain de cause
        - elle a juré au judge ne pas avoir posé de terrain en sachant très bien que si
        - pour éviter un game loss j'ai baratiné l'arbitre sur la provenance de la carte
    rel: competitive
    penalty: disqualification
    concepts: [lying-to-judge]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: error-noticed-and-ignored
    en:
      question: >-
        A player notices an error in their match and says nothing, because it helps them. What is the
        infraction?
      verdict: >-
        Keeping quiet about an error for an advantage, knowing that you must report it, is Cheating: Disqualification.
        The Head Judge decides on intent.
      explanation: >-
        This covers your own errors and your opponent's, but never their missed triggers. Honestly not
        noticing is Failure to Maintain Game State.
      phrasings:
        - I saw his mistake and said nothing because it helped me
        - do I have to point out my opponent's illegal play
        - he realized he drew an extra card and kept quiet
        - she let my creature die knowing it should survive
        - player waited to call the judge until it suited him
        - must I call a judge on myself
        - can I let my opponent misplay a rule in my favor
        - noticed a sideboard card in game one and played on
        - he saw me forget my lifelink three turns running and kept his mouth shut, knowing he had to speak
        - she spotted a sideboard card in her game one hand and played on to dodge the penalty
        - I knew he had underpaid but sat on it until the rewind would hurt him most
    fr:
      question: >-
        Un joueur remarque une erreur dans son match et se tait, parce qu'elle l'arrange. Quelle est l'infraction
        ?
      verdict: >-
        Taire une erreur pour en tirer avantage, en sachant qu'il faut la signaler, est de la triche (Cheating)
        : disqualification. Le Head Judge juge de l'intention.
      explanation: >-
        Cela vaut pour vos erreurs et celles de l'adversaire, mais jamais pour ses triggers oubliés. Ne
        rien voir de bonne foi est une Failure to Maintain Game State.
      phrasings:
        - j'ai vu son erreur et je n'ai rien dit car ça m'arrangeait
        - dois-je signaler l'action illégale de mon adversaire
        - il a vu qu'il avait trop pioché et s'est tu
        - elle a laissé mourir ma créature en sachant qu'elle survivait
        - un joueur a attendu le bon moment pour appeler l'arbitre
        - dois-je me dénoncer à l'arbitre
        - puis-je laisser l'adversaire se tromper en ma faveur
        - il a remarqué une carte de side en game 1 et a continué
        - il m'a vu oublier mon lifelink trois tours de suite et s'est tu, en sachant qu'il devait le dire
        - elle a repéré une carte de side dans sa main en G1 et fait l'autruche pour éviter la sanction
        - je savais qu'il avait mal payé mais j'ai laissé couler jusqu'au moment où le rewind lui ferait le plus mal
    rel: competitive
    penalty: disqualification
    concepts: [kept-quiet]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
      - rule: ipg@2024-09-23:2.6
        heading: Game Play Error — Failure to Maintain Game State
        fingerprint: 03b3b0b420
      - rule: mtr@2025-04-21:1.10
        heading: Players
        fingerprint: 70aa719366
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: stacked-deck
    en:
      question: >-
        A player arranges a deck while shuffling, their own or the opponent's. What is the penalty?
      verdict: >-
        Knowingly manipulating a shuffle for an advantage is Cheating: Disqualification. The Head Judge
        decides after investigating.
      explanation: >-
        A merely careless shuffle is Insufficient Shuffling, a Warning. If you doubt a shuffle, call a
        judge rather than fix it yourself.
      phrasings:
        - my opponent is stacking his deck
        - he peeks while shuffling my deck and moves lands to the top
        - false shuffle keeps the same card on top
        - she mana weaves and deliberately doesn't shuffle
        - I suspect a rigged shuffle
        - player manipulates the cut
        - he stacked my library
        - shuffle cheat
        - he sneaks looks while mixing my library and thumbs cards to the top, and I flood every game
        - her riffles look thorough but the top few cards never move and she always has the nuts
        - we watched him slide his combo piece to a known spot with sleight of hand before presenting
    fr:
      question: >-
        Un joueur arrange un deck en le mélangeant, le sien ou celui de l'adversaire. Quelle est la pénalité
        ?
      verdict: >-
        Manipuler sciemment un mélange pour en tirer avantage est de la triche (Cheating) : disqualification.
        Le Head Judge décide après enquête.
      explanation: >-
        Un mélange seulement négligé est un Insufficient Shuffling, soit un Warning. Si vous doutez d'un
        mélange, appelez un arbitre plutôt que de corriger vous-même.
      phrasings:
        - mon adversaire stacke son deck
        - il regarde en mélangeant mon deck et remonte les terrains
        - faux mélange qui garde la même carte dessus
        - elle répartit ses terrains et fait exprès de ne pas mélanger
        - je soupçonne un mélange truqué
        - un joueur manipule la coupe
        - il a arrangé ma bibliothèque
        - triche au mélange
        - il zieute en brassant ma bibli et fait remonter des cartes du pouce, et je flood à chaque manche
        - son shuffle paraît sérieux mais les cartes du dessus ne bougent jamais et elle a toujours la main parfaite
        - on l'a vu placer sa pièce de combo par un tour de passe-passe avant de présenter son deck
    rel: competitive
    penalty: disqualification
    concepts: [stacked-deck]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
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
  - id: spectator-sees-error
    en:
      question: >-
        I am watching a match and see an illegal play. What may I do?
      verdict: >-
        A spectator who sees an error should fetch a judge, and say nothing about the play. At Regular
        and Competitive REL they may ask the players to pause; at Professional they may not.
      explanation: >-
        Otherwise spectators stay silent. A player who does not want to be watched by someone asks through
        a judge.
      phrasings:
        - can a spectator stop a match
        - I saw a mistake in a game I was watching
        - may a bystander call a judge
        - should I tell the players about an illegal play I noticed
        - can I ask a spectator to leave
        - what are spectators allowed to do
        - my friend watching noticed an error
        - can I watch other matches
        - railing my friend's game, I notice his opponent tapped the wrong colors, do I speak up
        - I'd finished my round and saw a dead creature left in play at the next table
        - an onlooker said hold on, please stop playing, and ran off to find staff
    fr:
      question: >-
        Je regarde un match et je vois une action illégale. Que puis-je faire ?
      verdict: >-
        Le spectateur qui voit une erreur doit aller chercher un arbitre, sans commenter le jeu. En Régulier
        et Compétitif, il peut demander aux joueurs de faire une pause ; en Professionnel, non.
      explanation: >-
        Pour le reste, les spectateurs se taisent. Le joueur qui ne veut pas être regardé par quelqu'un
        le demande par un arbitre.
      phrasings:
        - un spectateur peut-il arrêter un match
        - j'ai vu une erreur dans une partie que je regardais
        - un spectateur peut-il appeler l'arbitre
        - dois-je signaler aux joueurs une action illégale que j'ai vue
        - puis-je demander à un spectateur de partir
        - que peuvent faire les spectateurs
        - mon ami qui regardait a remarqué une erreur
        - puis-je regarder les autres matchs
        - en regardant la game de mon pote je remarque que son oppo a tappé les mauvaises couleurs, j'interviens ou pas
        - ma ronde finie, je vois une bête morte laissée en jeu à la table d'à côté
        - un gars dans le public nous a dit attendez, faites pause, et il a filé chercher le staff
    rel: all
    concepts: [spectator]
    cites:
      - rule: mtr@2025-04-21:1.11
        heading: Spectators
        fingerprint: 5e00f7611f
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
