title:
  en: 'Tournaments: draft, sealed and teams'
  fr: 'Tournois : draft, scellé et équipes'
rulings:
  - id: limited-procedure-violation
    en:
      question: >-
        A player makes a procedural mistake in a draft, such as passing the wrong way or picking too late.
        What is the penalty?
      verdict: >-
        A technical slip during a draft is a Limited Procedure Violation: a Warning, and a Game Loss the
        second time that day.
      explanation: >-
        Call a judge at once, before the packs move on. Trying to see other players' picks is Cheating
        instead.
      phrasings:
        - I passed the pack in the wrong direction
        - player took two cards from one pack
        - he went over the time for his pick
        - she forgot to take a card before passing
        - the pack has the wrong number of cards
        - I mixed my picks with the booster
        - player talked during the called draft
        - opened the wrong booster in the draft
        - in the called draft I shipped the booster left during pack two and jammed the whole pod
        - she laid a card on her pile, had second thoughts and fished it back out
        - the caller said draft and he was still dithering between two cards well afterwards
    fr:
      question: >-
        Un joueur commet une erreur de procédure en draft, comme passer du mauvais côté ou choisir trop
        tard. Quelle est la pénalité ?
      verdict: >-
        Une erreur technique pendant un draft est une Limited Procedure Violation : Warning, et Game Loss
        la deuxième fois de la journée.
      explanation: >-
        Appelez un arbitre aussitôt, avant que les boosters ne circulent. Chercher à voir les choix des
        autres est de la triche.
      phrasings:
        - j'ai passé le booster dans le mauvais sens
        - un joueur a pris deux cartes dans le même booster
        - il a dépassé le temps pour son pick
        - elle a oublié de prendre une carte avant de passer
        - le booster n'a pas le bon nombre de cartes
        - j'ai mélangé mes picks avec le booster
        - un joueur a parlé pendant le draft
        - mauvais booster ouvert pendant le draft
        - en draft callé j'ai fait tourner le booster à gauche au deuxième paquet et bloqué tout le pod
        - elle a posé une carte sur son tas, a eu un regret et l'a reprise
        - l'arbitre a annoncé draftez et il hésitait encore entre deux cartes bien après
    rel: competitive
    penalty: warning
    concepts: [draft-error]
    twins: [draft-peeking]
    cites:
      - rule: ipg@2024-09-23:3.6
        heading: Tournament Error — Limited Procedure Violation
        fingerprint: b32da48cd3
      - rule: mtr@2025-04-21:7.7
        heading: Booster Draft Procedures
        fingerprint: 221d4c7058
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: draft-picks
    en:
      question: >-
        During a draft, may I look at my picks, show them, or change one?
      verdict: >-
        A pick is final once it is on your pile, and only double-faced cards may be shown. At Competitive
        and Professional REL you review your picks only between packs; at Regular, whenever you hold no
        other cards.
      explanation: >-
        The Head Judge may forbid that at Regular by saying so beforehand. Packs go left, then right,
        then left.
      phrasings:
        - can I look at my picks during the draft
        - may I change my pick
        - can I show my rare to the table
        - when can I review my drafted cards
        - which way do we pass the second pack
        - is my pick final once I put it down
        - can I tell my neighbor what colors I'm drafting
        - do I have to hide a double-faced pick
        - I've lost track of my colors mid-pack and want to thumb through what I've taken so far
        - my neighbor opened a bomb and waved it around so the whole pod could see
        - I just put a common on my pile and spotted better removal, the booster's still in my hand
    fr:
      question: >-
        Pendant un draft, puis-je regarder mes picks, les montrer ou en changer ?
      verdict: >-
        Un pick est définitif une fois posé sur votre pile, et seules les cartes recto-verso peuvent être
        montrées. En Compétitif et Professionnel, on ne revoit ses picks qu'entre les boosters ; en Régulier,
        dès qu'on ne tient pas d'autres cartes.
      explanation: >-
        Le Head Judge peut l'interdire en Régulier en l'annonçant avant. Les boosters passent à gauche,
        puis à droite, puis à gauche.
      phrasings:
        - puis-je regarder mes picks pendant le draft
        - puis-je changer mon pick
        - puis-je montrer ma rare à la table
        - quand puis-je revoir mes cartes draftées
        - dans quel sens passe le deuxième booster
        - mon choix est-il définitif une fois posé
        - puis-je dire à mon voisin quelles couleurs je drafte
        - dois-je cacher un pick recto-verso
        - je ne sais plus dans quelles couleurs je suis et je veux feuilleter mes picks en plein booster
        - mon voisin a ouvert une bombe et l'a agitée pour que tout le pod la voie
        - je viens de poser une commune sur mon tas et je repère un meilleur removal, j'ai encore le booster
    rel: all
    concepts: [draft-picks]
    twins: [limited-procedure-violation]
    cites:
      - rule: mtr@2025-04-21:7.7
        heading: Booster Draft Procedures
        fingerprint: 221d4c7058
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: draft-peeking
    en:
      question: >-
        A player looks at a neighbor's cards during the draft. What is the penalty?
      verdict: >-
        Knowingly looking at another drafter's cards for an advantage is Cheating: Disqualification. The
        Head Judge decides on intent.
      explanation: >-
        Just turning one's head at the wrong moment is a Limited Procedure Violation, a Warning.
      phrasings:
        - my neighbor is peeking at my picks
        - player looks at the next person's pack
        - he's watching what I draft
        - caught spying during the draft
        - she glanced at her neighbor's pick on purpose
        - is peeking in a draft a DQ
        - drafter keeps looking sideways at other cards
        - he checks what his neighbor takes
        - the guy on my right leans back every pick to see which colors I'm taking
        - she keeps sneaking sidelong looks at the booster that's about to be passed to her
        - he admitted eyeing his neighbor's pile so he could cut her colors, knowing it's forbidden
    fr:
      question: >-
        Un joueur regarde les cartes de son voisin pendant le draft. Quelle est la pénalité ?
      verdict: >-
        Regarder sciemment les cartes d'un autre drafteur pour en tirer avantage est de la triche (Cheating)
        : disqualification. Le Head Judge juge de l'intention.
      explanation: >-
        Simplement tourner la tête au mauvais moment est une Limited Procedure Violation, soit un Warning.
      phrasings:
        - mon voisin regarde mes picks
        - un joueur regarde le booster du voisin
        - il espionne ce que je drafte
        - pris à épier pendant le draft
        - elle a lorgné exprès le pick de sa voisine
        - regarder chez le voisin en draft vaut-il une DQ
        - un drafteur louche sans cesse sur les cartes des autres
        - il vérifie ce que prend son voisin
        - le gars à ma droite se penche en arrière à chaque pick pour voir mes couleurs
        - elle louche sans arrêt en douce sur le booster qu'on va lui passer
        - il a avoué mater les picks de sa voisine pour lui couper ses couleurs, en sachant que c'est interdit
    rel: competitive
    penalty: disqualification
    concepts: [draft-peeking]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
      - rule: ipg@2024-09-23:3.6
        heading: Tournament Error — Limited Procedure Violation
        fingerprint: b32da48cd3
      - rule: mtr@2025-04-21:7.7
        heading: Booster Draft Procedures
        fingerprint: 221d4c7058
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: cards-added-to-pool
    en:
      question: >-
        A player adds cards from outside to their sealed or draft pool. What is the penalty?
      verdict: >-
        Knowingly adding outside cards to a Limited pool is Cheating: Disqualification. The Head Judge
        decides on intent.
      explanation: >-
        Only the five ordinary basic lands may be added. To play your own printing of a card that you
        opened, ask a judge.
      phrasings:
        - he added rares from home to his sealed pool
        - players traded cards between their pools
        - opponent's draft deck has cards he didn't draft
        - she slipped a card from her binder into her pool
        - smuggled a bomb into a sealed deck
        - friends swapped cards during deck building
        - card in the deck isn't in the registered pool
        - brought outside cards to a limited event
        - he's playing three copies of a mythic and the person who registered his pool saw none
        - two friends secretly combined their sealed cards over lunch so that one gets a busted deck
        - she brought premium removal from last week's draft in her pocket and sleeved it up
    fr:
      question: >-
        Un joueur ajoute des cartes extérieures à son pool de scellé ou de draft. Quelle est la pénalité
        ?
      verdict: >-
        Ajouter sciemment des cartes extérieures à un pool de Limité est de la triche (Cheating) : disqualification.
        Le Head Judge juge de l'intention.
      explanation: >-
        Seuls les cinq terrains de base ordinaires peuvent être ajoutés. Pour jouer votre propre version
        d'une carte ouverte, demandez à un arbitre.
      phrasings:
        - il a ajouté des rares de chez lui à son pool de scellé
        - des joueurs ont échangé des cartes entre leurs pools
        - son deck de draft contient des cartes qu'il n'a pas draftées
        - elle a glissé une carte de son classeur dans son pool
        - une bombe introduite dans un deck de scellé
        - des amis se sont passé des cartes pendant la construction
        - une carte du deck n'est pas dans le pool enregistré
        - cartes extérieures apportées en limité
        - il joue trois exemplaires d'une mythique et celui qui a enregistré son pool n'en a vu aucune
        - deux potes ont réuni en cachette leurs cartes de scellé à midi pour monter un deck monstrueux
        - elle a apporté dans sa poche des removals du draft de la semaine dernière et les a sleevés
    rel: competitive
    penalty: disqualification
    concepts: [pool-tampering]
    cites:
      - rule: ipg@2024-09-23:4.8
        heading: Unsporting Conduct — Cheating
        fingerprint: 827742b84a
      - rule: mtr@2025-04-21:7.2
        heading: Card Use in Limited Tournaments
        fingerprint: 455d9891e2
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: limited-card-pool
    en:
      question: >-
        Which cards may I use in a Limited event besides those that I opened or drafted?
      verdict: >-
        You may add any number of Plains, Islands, Swamps, Mountains and Forests, your own included, but
        no snow lands or Wastes. Everything else must come from your pool.
      explanation: >-
        Whatever you do not play is your sideboard. A judge may let you swap a card for another printing
        of it, and Prereleases may announce exceptions.
      phrasings:
        - can I bring my own basic lands to a draft
        - may I add snow lands in sealed
        - can I add Wastes to my draft deck
        - can I use my own copy of a card I opened
        - what is my sideboard in limited
        - can I add basics between games in sealed
        - is the promo playable in my pool
        - how many basic lands can I take from the land station
        - I carry my own full-art basics and would rather use them than the land station's
        - I drafted snow payoffs but no snow-covered lands, can I grab some from the box
        - I opened a pricey foil and want to sleeve my plain version from home in its place
    fr:
      question: >-
        Quelles cartes puis-je utiliser en Limité en plus de celles que j'ai ouvertes ou draftées ?
      verdict: >-
        Vous pouvez ajouter autant de plaines, îles, marais, montagnes et forêts que vous voulez, y compris
        les vôtres, mais ni terrains neigeux ni landes. Tout le reste doit venir de votre pool.
      explanation: >-
        Ce que vous ne jouez pas forme votre réserve. Un arbitre peut vous laisser échanger une carte
        contre une autre version, et les avant-premières peuvent annoncer des exceptions.
      phrasings:
        - puis-je apporter mes propres terrains de base en draft
        - puis-je ajouter des terrains neigeux en scellé
        - puis-je ajouter des landes à mon deck de draft
        - puis-je jouer mon propre exemplaire d'une carte ouverte
        - quelle est ma réserve en limité
        - puis-je ajouter des terrains de base entre les parties en scellé
        - la promo est-elle jouable dans mon pool
        - combien de terrains de base puis-je prendre à la land station
        - j'ai mes propres basiques full art et je préfère les jouer plutôt que ceux de la land station
        - j'ai drafté des cartes neigeuses mais aucun terrain enneigé, puis-je en prendre dans la boîte
        - j'ai ouvert une foil hors de prix et je veux sleever ma version normale à la place
    rel: all
    concepts: [limited-pool]
    twins: [cards-added-to-pool]
    cites:
      - rule: mtr@2025-04-21:7.2
        heading: Card Use in Limited Tournaments
        fingerprint: 455d9891e2
      - rule: mtr@2025-04-21:7.1
        heading: Deck Construction Restrictions
        fingerprint: 5cab00717a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: continuous-construction
    en:
      question: >-
        May I change my Limited deck between rounds?
      verdict: >-
        In a Limited event without decklists, you may rebuild from your pool between matches, unless told
        otherwise before deck building. This is never allowed at Competitive or Professional REL.
      explanation: >-
        With decklists, each match starts with the registered deck.
      phrasings:
        - can I change my sealed deck between rounds
        - may I switch colors after round one
        - do I have to go back to my original draft deck
        - can I rebuild my deck at a prerelease
        - what is continuous construction
        - opponent changed his deck between matches
        - can I build two decks from my pool
        - must I desideboard in a draft with no lists
        - I misbuilt my pool, went 0-1, and want to start the next match as red-green instead
        - there were no lists at our draft and he kept his sideboard swaps in for the following round
        - after registering my forty at the sealed qualifier I found a better build for future game ones
    fr:
      question: >-
        Puis-je modifier mon deck de Limité entre les rondes ?
      verdict: >-
        Dans un Limité sans decklists, vous pouvez reconstruire avec votre pool entre les matchs, sauf
        annonce contraire avant la construction. Ce n'est jamais permis en Compétitif ou Professionnel.
      explanation: >-
        Avec des decklists, chaque match commence avec le deck enregistré.
      phrasings:
        - puis-je changer mon deck de scellé entre les rondes
        - puis-je changer de couleurs après la ronde un
        - dois-je revenir à mon deck de draft initial
        - puis-je reconstruire mon deck en avant-première
        - c'est quoi la construction continue
        - mon adversaire a modifié son deck entre les matchs
        - puis-je monter deux decks avec mon pool
        - faut-il désider dans un draft sans liste
        - j'ai raté mon build, je suis à 0-1, et je veux démarrer le prochain match en rouge-vert
        - il n'y avait pas de listes à notre draft et il a gardé son side rentré pour la ronde suivante
        - après avoir enregistré mes quarante au qualifier scellé j'ai trouvé un meilleur build pour mes prochaines G1
    rel: all
    concepts: [rebuild-deck]
    twins: [forgot-to-desideboard]
    cites:
      - rule: mtr@2025-04-21:7.3
        heading: Continuous Construction
        fingerprint: cb421c13d9
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: abnormal-booster
    en:
      question: >-
        My booster has no rare, or odd contents. What do I do?
      verdict: >-
        Call a judge as soon as you open an abnormal booster. The Head Judge and the organizer decide
        whether it is kept or replaced.
      explanation: >-
        No particular spread of rarities is guaranteed.
      phrasings:
        - my booster has no rare
        - pack contains cards from another set
        - I opened a pack with only rares
        - booster is missing a card
        - can I get a replacement pack
        - miscollated pack in sealed
        - weird booster in the draft
        - my pack had an extra card when I opened it
        - I cracked my second pack and it's nothing but commons, looks like a factory error
        - one of her sealed boosters held the same uncommon five times over, straight from the wrapper
        - the collation is off in my pack, four mythics and no land, do I just keep it
    fr:
      question: >-
        Mon booster n'a pas de rare, ou a un contenu étrange. Que faire ?
      verdict: >-
        Appelez un arbitre dès que vous ouvrez un booster anormal. Le Head Judge et l'organisateur décident
        de le garder ou de le remplacer.
      explanation: >-
        Aucune répartition des raretés n'est garantie.
      phrasings:
        - mon booster n'a pas de rare
        - le booster contient des cartes d'une autre extension
        - j'ai ouvert un booster avec seulement des rares
        - il manque une carte dans le booster
        - puis-je faire remplacer mon booster
        - booster défectueux en scellé
        - booster bizarre en draft
        - mon booster avait une carte de plus à l'ouverture
        - j'ouvre mon deuxième paquet et il n'y a que des communes, on dirait un défaut d'usine
        - un de ses boosters de scellé contenait cinq fois la même unco, tout juste sorti de l'emballage
        - mon pack est bizarre, quatre mythiques et pas de terrain, je le garde sans rien dire
    rel: all
    concepts: [abnormal-booster]
    cites:
      - rule: mtr@2025-04-21:7.4
        heading: Abnormal Product
        fingerprint: 4ad7fdfec2
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: sealed-registration
    en:
      question: >-
        How are sealed pools registered, and do I keep the cards that I open?
      verdict: >-
        When registration is required, you open your boosters in front of the player opposite, who lists
        your pool and hands it back. You build with the cards that you opened.
      explanation: >-
        You do the same for them, then each records their own deck.
      phrasings:
        - how does sealed pool registration work
        - is there a deck swap in sealed
        - do I keep the pool I open
        - who registers my sealed pool
        - do we pass pools around
        - procedure for opening sealed boosters
        - the player across lists my cards
        - do I register my own pool
        - I cracked a chase mythic and I'm worried that the pool will be handed to someone else
        - they told us to watch the person across open packs and then tick off their cards on a sheet
        - it's my first competitive sealed and a stranger is sorting and logging everything that I opened
    fr:
      question: >-
        Comment enregistre-t-on les pools de scellé, et garde-t-on les cartes qu'on ouvre ?
      verdict: >-
        Quand l'enregistrement est demandé, vous ouvrez vos boosters devant le joueur d'en face, qui liste
        votre pool et vous le rend. Vous construisez avec les cartes que vous avez ouvertes.
      explanation: >-
        Vous faites de même pour lui, puis chacun note son propre deck.
      phrasings:
        - comment se passe l'enregistrement du pool en scellé
        - y a-t-il un deck swap en scellé
        - est-ce que je garde le pool que j'ouvre
        - qui enregistre mon pool
        - fait-on tourner les pools
        - procédure d'ouverture des boosters de scellé
        - le joueur d'en face liste mes cartes
        - dois-je enregistrer mon propre pool
        - j'ai ouvert une grosse mythique et j'ai peur que mon pool parte chez quelqu'un d'autre
        - on nous dit de regarder le joueur d'en face ouvrir puis de cocher ses cartes sur une feuille
        - c'est mon premier scellé compétitif et un inconnu trie et note tout ce que j'ai ouvert
    rel: all
    concepts: [pool-registration]
    cites:
      - rule: mtr@2025-04-21:7.5
        heading: Sealed Deck Pool Registration
        fingerprint: 6cff65be35
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: limited-time-limits
    en:
      question: >-
        How much time is there to build a Limited deck, and for each draft pick?
      verdict: >-
        The recommended times are 20 minutes to register a sealed pool and 30 to build, with 15 more at
        a Prerelease, and 25 minutes in all after a draft.
      explanation: >-
        In a timed draft, a first pick gets 40 seconds, falling to 5 for the last ones. The review lasts
        60 seconds after the first pack, and 30 more each time after.
      phrasings:
        - how long do I have to build my sealed deck
        - deck construction time after a draft
        - how many seconds per pick
        - how long is the review period between packs
        - build time at a prerelease
        - timing for a called draft
        - how much time for pool registration
        - minutes allowed for deck building
        - the shop started round one fifteen minutes after the last pick and I hadn't finished sleeving
        - I'm calling the top 8 draft and need to know how fast to count down each selection
        - I'm scheduling a sealed event and wonder what to allow for logging pools and deckbuilding
    fr:
      question: >-
        De combien de temps dispose-t-on pour construire en Limité, et pour chaque pick ?
      verdict: >-
        On recommande 20 minutes pour enregistrer un pool de scellé et 30 pour construire, 15 de plus
        en avant-première, et 25 minutes en tout après un draft.
      explanation: >-
        En draft chronométré, le premier pick dure 40 secondes, et les derniers 5. La revue dure 60 secondes
        après le premier booster, puis 30 de plus à chaque fois.
      phrasings:
        - combien de temps pour construire mon deck de scellé
        - temps de construction après un draft
        - combien de secondes par pick
        - combien dure la revue entre les boosters
        - temps de construction en avant-première
        - minutage d'un draft chronométré
        - combien de temps pour enregistrer le pool
        - minutes accordées pour monter son deck
        - la boutique a lancé la ronde un quart d'heure après le dernier pick et je n'avais pas fini de sleever
        - je dois caller le draft du top 8 et il me faut le décompte pour chaque choix
        - je prépare le planning d'un scellé, combien prévoir pour enregistrer les pools et monter les decks
    rel: all
    concepts: [limited-timing]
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
  - id: help-while-building
    en:
      question: >-
        A player gets advice or uses notes while drafting or building their Limited deck. What is the
        penalty?
      verdict: >-
        Seeking or giving advice during a draft or deck building is Outside Assistance: a Match Loss.
        Notes may not be made during a draft, nor outside ones read while drafting or building.
      explanation: >-
        Advice is allowed again once the list has been handed in. Teammates in team events may confer.
      phrasings:
        - my friend helped me build my sealed deck
        - player checks a pick order list during the draft
        - can I ask for advice during deck construction
        - he looked up card ratings while building
        - may I take notes while drafting
        - spectator told her which card to pick
        - two players discussed their builds before handing in lists
        - using a tier list in the draft
        - at the sealed qualifier her neighbor leaned over and told her to cut blue and splash red
        - he had a printed tier list on his knee and checked it between picks on day two
        - before handing in my sheet I asked my buddy across the table whether to run sixteen lands
    fr:
      question: >-
        Un joueur se fait conseiller ou utilise des notes pendant le draft ou la construction de son deck.
        Quelle est la pénalité ?
      verdict: >-
        Demander ou donner un conseil pendant un draft ou la construction est une Outside Assistance :
        Match Loss. On ne prend pas de notes en draft, et on ne lit pas de notes extérieures en draftant
        ou en construisant.
      explanation: >-
        Les conseils redeviennent permis une fois la liste rendue. Les coéquipiers d'un tournoi par équipes
        peuvent se concerter.
      phrasings:
        - mon ami m'a aidé à construire mon deck de scellé
        - un joueur consulte un ordre de picks pendant le draft
        - puis-je demander conseil pendant la construction
        - il a regardé les notes des cartes en construisant
        - puis-je prendre des notes en draftant
        - un spectateur lui a dit quelle carte picker
        - deux joueurs ont discuté de leur build avant de rendre leur liste
        - tier list utilisée pendant le draft
        - au qualifier scellé son voisin s'est penché pour lui dire de cut le bleu et splasher rouge
        - il avait une tier list imprimée sur les genoux et la consultait entre les picks en day two
        - avant de rendre ma feuille j'ai demandé à mon pote d'en face s'il fallait jouer seize lands
    rel: competitive
    penalty: match-loss
    concepts: [building-help]
    cites:
      - rule: ipg@2024-09-23:3.2
        heading: Tournament Error — Outside Assistance
        fingerprint: 5331e81403
      - rule: mtr@2025-04-21:5.6
        heading: Outside Assistance
        fingerprint: 1577a1a437
      - rule: mtr@2025-04-21:2.11
        heading: Taking Notes
        fingerprint: 12a277025a
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: team-communication
    en:
      question: >-
        In a team event, may teammates advise each other?
      verdict: >-
        Teammates may talk to each other unless the format says otherwise, and in Two-Headed Giant at
        any time. One who has had a chance to learn hidden information may not advise for the rest of
        that match.
      explanation: >-
        Talking to spectators after your own game is such a chance. Notes are still forbidden in team
        drafts.
      phrasings:
        - can I help my teammate in a team event
        - may my partner tell me what to play
        - talking in team trios
        - I finished my match, can I advise my teammate
        - teammate walked around and came back to give advice
        - is it outside assistance between teammates
        - are we allowed to confer in a Two-Headed Giant tournament
        - can teammates discuss mulligans at a team tournament
        - in trios the middle seat keeps leaning over to make the mulligan calls for both wings
        - their third player finished, went chatting with the crowd behind us, then sat back down to coach
        - in Two-Headed Giant the other pair whisper and show each other their hands before every play
    fr:
      question: >-
        Dans un tournoi par équipes, les coéquipiers peuvent-ils se conseiller ?
      verdict: >-
        Les coéquipiers peuvent se parler sauf règle contraire du format, et à tout moment en Troll à
        deux têtes. Celui qui a pu apprendre une information cachée ne conseille plus jusqu'à la fin de
        ce match.
      explanation: >-
        Parler à des spectateurs après sa propre partie en est un cas. Les notes restent interdites en
        draft par équipes.
      phrasings:
        - puis-je aider mon coéquipier en tournoi par équipes
        - mon partenaire peut-il me dire quoi jouer
        - parler en trio
        - j'ai fini mon match, puis-je conseiller mon coéquipier
        - un équipier s'est promené puis revient donner des conseils
        - est-ce une aide extérieure entre coéquipiers
        - peut-on se concerter en tournoi de Troll à deux têtes
        - les coéquipiers peuvent-ils discuter des mulligans en tournoi
        - en trio le joueur du milieu se penche sans arrêt pour décider des mulligans de ses deux mates
        - leur troisième a fini, est allé discuter avec le public derrière nous, puis s'est rassis pour coacher
        - en troll à deux têtes les deux d'en face chuchotent et se montrent leurs mains avant chaque action
    rel: all
    concepts: [team-talk]
    cites:
      - rule: mtr@2025-04-21:4.6
        heading: Team/Two-Headed Giant Communication
        fingerprint: 48dcc977fc
      - rule: mtr@2025-04-21:9.2
        heading: Communication Rules
        fingerprint: c50b04fd90
      - rule: mtr@2025-04-21:8.3
        heading: Team Communication Rules
        fingerprint: 023b1e930c
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: unified-decks
    en:
      question: >-
        In team Constructed, may two teammates play the same card?
      verdict: >-
        When a team's decks are all of one format, no card other than a basic land may be in more than
        one of them.
      explanation: >-
        The four copies cannot be shared out. It applies to Constructed Two-Headed Giant too, which has
        no sideboards.
      phrasings:
        - what is unified deck construction
        - can two teammates play the same card
        - can we split four copies between our decks
        - team unified rules
        - same fetch land in two decks of a team
        - do basics count in unified
        - shared cards in team constructed
        - does unified apply if we play different formats
        - our trio is all playing Modern and two of us want the same sideboard hate card
        - I only need one copy of a dual land and my teammate runs the other three
        - my Two-Headed Giant partner and I both put the same removal spell in our constructed lists
    fr:
      question: >-
        En Construit par équipes, deux coéquipiers peuvent-ils jouer la même carte ?
      verdict: >-
        Quand tous les decks d'une équipe sont du même format, aucune carte hors terrains de base ne peut
        figurer dans plus d'un.
      explanation: >-
        Les quatre exemplaires ne se répartissent pas. Cela vaut aussi en Troll à deux têtes Construit,
        qui se joue sans réserve.
      phrasings:
        - c'est quoi la construction unifiée
        - deux coéquipiers peuvent-ils jouer la même carte
        - peut-on répartir quatre exemplaires entre nos decks
        - règles du trio unifié
        - même fetchland dans deux decks d'une équipe
        - les terrains de base comptent-ils en unifié
        - cartes communes en construit par équipes
        - l'unifié s'applique-t-il avec des formats différents
        - notre trio joue entièrement en Modern et deux d'entre nous veulent la même carte de side
        - il ne me faut qu'un exemplaire d'un biland et mon mate joue les trois autres
        - mon partenaire de troll à deux têtes et moi avons mis le même removal dans nos listes construites
    rel: all
    concepts: [unified-decks]
    cites:
      - rule: mtr@2025-04-21:8.4
        heading: Unified Deck Construction Rules
        fingerprint: 9110a5a4d2
      - rule: mtr@2025-04-21:9.5
        heading: Two-Headed Giant Constructed Rules
        fingerprint: 3613ec7b0c
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
