title:
  en: 'Tournaments: information and notes'
  fr: 'Tournois : informations et notes'
rulings:
  - id: communication-policy-violation
    en:
      question: >-
        A player gave wrong information about the game by mistake, and the opponent acted on it. What
        is the ruling?
      verdict: >-
        Wrong free, derived or status information that the opponent relied on is a Communication Policy
        Violation: a Warning. The Head Judge may back up to the decision that it affected.
      explanation: >-
        If nothing was decided on it, just correct it: there is no infraction. The second such Warning
        of the day is a Game Loss, and a knowing lie may be Cheating.
      phrasings:
        - my opponent gave me wrong information
        - I answered his question incorrectly and he attacked
        - what is a CPV
        - she told me the wrong life total and I went all in
        - he said he had two cards in hand but had three
        - I misstated how many cards I was holding
        - player was misled by an honest wrong answer
        - he told me the wrong storm count
        - I asked how big his grip was, he miscounted, and I aimed my discard spell based on that
        - she said her storm count was four when it was five, so I held back my answer
        - he assured me he hadn't made his land drop yet, he had, and I played around it
        - I misread my pad and told him I had two poison, so he changed his whole attack
        - opponent honestly said there were six cards in his graveyard, I blocked accordingly, and there were seven
    fr:
      question: >-
        Un joueur a donné par erreur une information fausse sur la partie, et l'adversaire a agi en conséquence.
        Quelle est la décision ?
      verdict: >-
        Une information libre, dérivée ou de statut fausse, sur laquelle l'adversaire s'est fondé, est
        une Communication Policy Violation : Warning. Le Head Judge peut revenir à la décision qu'elle
        a influencée.
      explanation: >-
        Si rien n'a été décidé d'après elle, on la corrige sans infraction. Le deuxième Warning de ce
        type dans la journée est un Game Loss, et un mensonge conscient peut être de la triche.
      phrasings:
        - mon adversaire m'a donné une mauvaise information
        - j'ai mal répondu à sa question et il a attaqué
        - c'est quoi une CPV
        - elle m'a annoncé un mauvais total de PV et j'ai tout envoyé
        - il a dit avoir deux cartes en main mais en avait trois
        - je me suis trompé sur mon nombre de cartes en main
        - un joueur a été induit en erreur par une réponse fausse
        - il m'a donné le mauvais compte de déluge
        - je lui demande combien il a de cartes en main, il compte mal, et je lance ma défausse là-dessus
        - elle m'annonce un storm à quatre alors que c'était cinq, du coup j'ai gardé ma réponse
        - il m'assure ne pas avoir fait son land drop, c'était faux, et j'ai joué en fonction
        - j'ai mal lu mon carnet et annoncé deux poisons, alors il a changé toute son attaque
        - mon oppo m'indique de bonne foi six cartes au cimetière, je bloque en conséquence, et il y en avait sept
    rel: competitive
    penalty: warning
    concepts: [wrong-information]
    twins: [bluffing, lying-to-a-judge]
    cites:
      - rule: ipg@2024-09-23:3.7
        heading: Tournament Error — Communication Policy Violation
        fingerprint: c52e4d57a1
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
  - id: wrong-size-given
    en:
      question: >-
        Asked about a creature, a player gave the wrong power, toughness or abilities, and the opponent
        blocked or attacked because of it. What is the ruling?
      verdict: >-
        Misstating a creature's characteristics is a Communication Policy Violation if the opponent acted
        on it: a Warning. A backup goes to that action, not to the answer.
      explanation: >-
        At Competitive REL the player could have declined to work it out, but any answer given must be
        true.
      example: >-
        You call your Tarmogoyf a 3/4 when it is a 4/5, and your opponent blocks accordingly.
      phrasings:
        - he told me his creature was a 3/4 but it was a 4/5
        - I gave the wrong power and she blocked
        - opponent said it had no reach and it does
        - wrong toughness announced, I wasted my burn spell
        - player miscounted his creature's size when asked
        - she told me the wrong text for her card
        - he said it didn't have deathtouch
        - I attacked based on the wrong stats he gave
        - I asked for the stats on his guy, he left out his lord's bonus, and my blocker got eaten
        - she said no when I asked whether it had deathtouch, so I swung my fatty into it
        - he quoted four toughness forgetting a counter, and I pointed exactly four damage at it
    fr:
      question: >-
        Interrogé sur une créature, un joueur a donné une force, une endurance ou des capacités fausses,
        et l'adversaire a bloqué ou attaqué en conséquence. Quelle est la décision ?
      verdict: >-
        Se tromper en annonçant les caractéristiques d'une créature est une Communication Policy Violation
        si l'adversaire a agi d'après cela : Warning. Un backup revient à cette action, pas à la réponse.
      explanation: >-
        En Compétitif, le joueur pouvait refuser de faire le calcul, mais toute réponse donnée doit être
        vraie.
      example: >-
        Vous annoncez 3/4 pour votre Tarmogoyf, qui est 4/5, et votre adversaire bloque en conséquence.
      phrasings:
        - il m'a dit que sa créature était 3/4 alors qu'elle était 4/5
        - j'ai annoncé la mauvaise force et elle a bloqué
        - il a dit qu'elle n'avait pas la portée alors que si
        - mauvaise endurance annoncée, j'ai gâché mon blast
        - le joueur s'est trompé sur la taille de sa créature en répondant
        - elle m'a donné un mauvais texte pour sa carte
        - il m'a dit qu'elle n'avait pas le contact mortel
        - j'ai attaqué d'après les stats fausses qu'il a données
        - je demande les stats de sa bête, il oublie le bonus de son lord, et mon bloqueur se fait manger
        - elle me répond que sa créature n'a pas deathtouch, donc j'envoie mon thon dedans, et en fait si
        - il annonce quatre d'endurance en oubliant un marqueur, et je lui mets pile quatre dégâts
    rel: competitive
    penalty: warning
    concepts: [wrong-information, power-toughness|creature]
    twins: [derived-information]
    cards:
      - name: Tarmogoyf
        fr: Tarmogoyf
        fingerprint: '5019517100'
    cites:
      - rule: ipg@2024-09-23:3.7
        heading: Tournament Error — Communication Policy Violation
        fingerprint: c52e4d57a1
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
  - id: creature-among-lands
    en:
      question: >-
        A player kept a creature among their lands, and the opponent attacked without seeing it. What
        is the ruling?
      verdict: >-
        A creature placed with the lands is a Communication Policy Violation once the opponent acts on
        the misleading board: a Warning. The Head Judge may back up to the attack.
      explanation: >-
        An unclear board that has misled nobody earns only a request to tidy it. Hiding a permanent on
        purpose is for the Head Judge to investigate.
      phrasings:
        - his mana dork was hidden among his lands
        - I attacked into a creature I couldn't see in the lands
        - land creature kept in the land row blocked me
        - opponent's blocker was under other cards
        - she keeps her elves with her lands
        - surprise blocker from the land pile
        - misleading board made me attack
        - animated land left in the back with the lands
        - his board looked empty so I swung, and he pulled a chump blocker out of his mana base
        - she has a creature that looks just like a basic, parked in the back row, and it ambushed my attacker
        - I tucked my mana bird in with my lands and he alpha struck thinking the skies were clear
    fr:
      question: >-
        Un joueur gardait une créature parmi ses terrains, et l'adversaire a attaqué sans la voir. Quelle
        est la décision ?
      verdict: >-
        Une créature rangée avec les terrains est une Communication Policy Violation dès que l'adversaire
        agit d'après cette table trompeuse : Warning. Le Head Judge peut revenir à l'attaque.
      explanation: >-
        Une table peu claire qui n'a trompé personne vaut seulement une demande de rangement. Cacher un
        permanent exprès relève d'une enquête du Head Judge.
      phrasings:
        - son elfe à mana était caché parmi ses terrains
        - j'ai attaqué dans une créature invisible au milieu des terrains
        - une créature-terrain rangée avec les lands m'a bloqué
        - son bloqueur était sous d'autres cartes
        - elle range ses elfes avec ses terrains
        - bloqueur surprise sorti du tas de terrains
        - son board trompeur m'a fait attaquer
        - terrain animé laissé derrière avec les terrains
        - son board avait l'air vide donc j'attaque, et il sort un bloqueur du milieu de ses lands
        - sa créature ressemble à un basique, rangée dans la ligne du fond, et elle a piégé mon attaquant
        - j'ai mis mon dork avec mes terrains et il a tout envoyé en croyant la voie libre
    rel: competitive
    penalty: warning
    concepts: [creature-among-lands]
    twins: [table-layout]
    cites:
      - rule: ipg@2024-09-23:3.7
        heading: Tournament Error — Communication Policy Violation
        fingerprint: c52e4d57a1
      - rule: mtr@2025-04-21:4.7
        heading: Game Layout
        fingerprint: b8300df113
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: opponents-choice-not-offered
    en:
      question: >-
        My spell lets my opponent do something optional, such as search for a land. I did not mention
        it, and they did not do it. What is the ruling?
      verdict: >-
        You must confirm the choices that your own spell or ability gives your opponent. If they miss
        one because you did not, it is a Communication Policy Violation: a Warning, with a possible backup.
      explanation: >-
        This differs from an opponent's own trigger, which you never have to mention.
      example: >-
        You destroy a land with Ghost Quarter and move on without asking whether they search.
      phrasings:
        - do I have to tell my opponent he can search for a land
        - I didn't remind her of the option my spell gives
        - he exiled my creature and never said I could fetch a basic
        - must I mention the may on my own card
        - opponent didn't search because nobody told him
        - can I assume he declines the choice
        - forgot to offer the search
        - my card lets them draw and I stayed silent
        - I blew up her land and didn't bring up that my card lets her go get a replacement
        - his foreign removal spell apparently entitled me to a basic, and he moved on without asking
        - my spell says each player may draw, I took mine and never checked whether he wanted one
    fr:
      question: >-
        Mon sort permet à l'adversaire une action facultative, comme chercher un terrain. Je ne l'ai pas
        dit, et il ne l'a pas faite. Quelle est la décision ?
      verdict: >-
        Vous devez faire confirmer les choix que votre sort ou capacité donne à l'adversaire. S'il en
        rate un faute de cela, c'est une Communication Policy Violation : Warning, avec backup possible.
      explanation: >-
        C'est différent d'un trigger de l'adversaire, que vous n'avez jamais à mentionner.
      example: >-
        Vous détruisez un terrain avec Quartier fantôme et continuez sans lui demander s'il cherche.
      phrasings:
        - dois-je dire à mon adversaire qu'il peut chercher un terrain
        - je ne lui ai pas rappelé l'option que donne mon sort
        - il a exilé ma créature sans dire que je pouvais chercher un terrain de base
        - dois-je mentionner le choix facultatif de ma carte
        - il n'a pas cherché car personne ne lui a dit
        - puis-je supposer qu'il refuse le choix
        - oublié de proposer la recherche
        - ma carte lui permet de piocher et je n'ai rien dit
        - je casse son terrain sans lui préciser que ma carte l'autorise à en chercher un autre
        - son removal en japonais me donnait droit à un basique, et il a enchaîné sans me le proposer
        - mon sort dit que chaque joueur peut piocher, j'ai pris ma carte sans lui demander s'il en voulait une
    rel: competitive
    penalty: warning
    concepts: [choice-not-offered]
    twins: [opponent-missed-trigger]
    cards:
      - name: Ghost Quarter
        fr: Quartier fantôme
        fingerprint: 92adda8927
    cites:
      - rule: ipg@2024-09-23:3.7
        heading: Tournament Error — Communication Policy Violation
        fingerprint: c52e4d57a1
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: kinds-of-information
    en:
      question: >-
        What must I tell my opponent when they ask about the game?
      verdict: >-
        You must announce status information, such as life, and answer fully about free information, such
        as what is tapped or what just happened. Derived information must never be misstated; private
        information can be kept to yourself.
      explanation: >-
        Free also covers names of visible objects, counters, the match score and the current step. At
        Regular REL, derived information is free too. A judge's questions must always be answered truthfully.
      phrasings:
        - what is free information
        - do I have to answer my opponent's questions
        - difference between free, derived and private information
        - he refuses to tell me what he named
        - must I say which step we're in
        - what counts as status information
        - do I have to announce floating mana
        - opponent won't say how many counters are on it
        - I asked which of his lands are untapped and he just shrugged and told me to look
        - she won't say how many counters the die on her planeswalker stands for
        - he has mana floating and is the monarch, does he have to spell that out for me
    fr:
      question: >-
        Que dois-je dire à mon adversaire quand il m'interroge sur la partie ?
      verdict: >-
        Vous devez annoncer les informations de statut, comme les points de vie, et répondre complètement
        sur les informations libres, comme ce qui est engagé ou vient de se passer. Une information dérivée
        ne doit jamais être faussée ; une information privée peut être tue.
      explanation: >-
        Sont aussi libres le nom des objets visibles, les marqueurs, le score du match et l'étape en cours.
        En Régulier, l'information dérivée est libre aussi. On répond toujours honnêtement à un arbitre.
      phrasings:
        - c'est quoi une information libre
        - suis-je obligé de répondre aux questions de mon adversaire
        - différence entre information libre, dérivée et privée
        - il refuse de me dire ce qu'il a nommé
        - dois-je dire à quelle étape on est
        - quelles sont les informations de statut
        - dois-je annoncer le mana flottant
        - mon adversaire ne veut pas dire combien il y a de marqueurs
        - je lui demande lesquels de ses lands sont dégagés et il hausse les épaules sans répondre
        - elle refuse de dire combien de marqueurs représente le dé posé sur son planeswalker
        - il a du mana flottant et il est le monarque, est-il tenu de me le signaler
    rel: all
    concepts: [must-answer]
    twins: [derived-information]
    cites:
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: derived-information
    en:
      question: >-
        At Competitive REL, must I tell my opponent how big my creature is, or everything that a card
        does?
      verdict: >-
        A creature's current size, a card's text and the number of cards in a zone are derived information:
        at Competitive REL you need not work them out for your opponent, but must not say anything false.
      explanation: >-
        The opponent is entitled to find out, by counting or by asking a judge for the Oracle text. At
        Regular REL you must answer in full.
      phrasings:
        - do I have to tell him my creature's power
        - opponent refuses to say how big his creature is
        - can I give an incomplete answer about my card
        - is power and toughness derived information
        - must I count the card types in my graveyard for her
        - he told me to work it out myself
        - do I have to say my creature has reach
        - can I leave out an ability when asked what it does
        - at the qualifier I asked how large his graveyard-counting beater was and he said do the math yourself
        - I asked what her card does and she mentioned flying but left out the lifelink
        - he wants me to add up all my anthems and equipment for him before he blocks
    fr:
      question: >-
        En Compétitif, dois-je dire à mon adversaire la taille de ma créature, ou tout ce que fait une
        carte ?
      verdict: >-
        La taille actuelle d'une créature, le texte d'une carte et le nombre de cartes d'une zone sont
        des informations dérivées : en Compétitif, vous n'avez pas à les calculer pour l'adversaire, mais
        ne devez rien dire de faux.
      explanation: >-
        L'adversaire a le droit de les établir, en comptant ou en demandant le texte Oracle à un arbitre.
        En Régulier, vous devez répondre complètement.
      phrasings:
        - dois-je lui dire la force de ma créature
        - mon adversaire refuse de dire la taille de sa créature
        - puis-je donner une réponse incomplète sur ma carte
        - la force et l'endurance sont-elles une information dérivée
        - dois-je compter pour elle les types de cartes de mon cimetière
        - il m'a dit de calculer moi-même
        - dois-je préciser que ma créature a la portée
        - puis-je omettre une capacité quand on me demande ce qu'elle fait
        - au qualifier je demande la taille de sa bête qui compte les cimetières et il répond calcule toi-même
        - je demande ce que fait sa carte et elle cite le vol en omettant le lifelink
        - il veut que j'additionne pour lui tous mes bonus et équipements avant de choisir ses blocs
    rel: competitive
    concepts: [derived-information]
    cites:
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: bluffing
    en:
      question: >-
        May I lie to my opponent about what is in my hand or deck?
      verdict: >-
        You may bluff about private information, such as which cards you hold or what you plan to do.
        You may not misstate status, free or derived information, nor lie to a judge.
      explanation: >-
        So "I have a counterspell" is fair, while a false number of cards in hand is not.
      phrasings:
        - is bluffing allowed
        - can I lie about what's in my hand
        - opponent said he had a counterspell and didn't
        - may I pretend to have a trick
        - he lied about what deck he plays
        - can I claim I have lethal in hand
        - is lying to my opponent cheating
        - what am I allowed to lie about
        - she swore she was holding a sweeper so I held back, and her hand was all lands
        - I told him I'd boarded out all my removal when really I had brought more in
        - he sighed about flooding and drawing nothing, then blew me out with a combat trick
    fr:
      question: >-
        Puis-je mentir à mon adversaire sur le contenu de ma main ou de mon deck ?
      verdict: >-
        Vous pouvez bluffer sur les informations privées, comme les cartes que vous tenez ou vos intentions.
        Vous ne pouvez pas fausser une information de statut, libre ou dérivée, ni mentir à un arbitre.
      explanation: >-
        « J'ai un contresort » est donc permis, mais pas un faux nombre de cartes en main.
      phrasings:
        - le bluff est-il autorisé
        - puis-je mentir sur ce que j'ai en main
        - mon adversaire a dit avoir un contre et c'était faux
        - puis-je faire semblant d'avoir un trick
        - il a menti sur le deck qu'il joue
        - puis-je prétendre avoir létal en main
        - mentir à son adversaire est-ce tricher
        - sur quoi ai-je le droit de mentir
        - elle jurait avoir une wrath en main donc j'ai temporisé, et elle n'avait que des lands
        - je lui ai raconté que j'avais sorti tous mes removals alors que j'en avais rentré davantage
        - il se plaignait de flooder pour m'intoxiquer, puis m'a démoli avec un trick de combat
    rel: all
    concepts: [bluffing]
    twins: [lying-to-a-judge]
    cites:
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: tracking-life
    en:
      question: >-
        How must life totals be tracked? May I use dice or a phone?
      verdict: >-
        Announce each change to your life total and record it where both players can see. At Competitive
        and Professional REL, dice and anything else easily knocked are not allowed for this.
      explanation: >-
        The same goes for poison, energy and other status information. One shared record, on paper or a
        phone, is fine if both players have access to it.
      phrasings:
        - can I track life with dice
        - is a spindown ok for my life total
        - do I need pen and paper
        - can I use a life counter app
        - must I announce life changes
        - opponent doesn't write down life totals
        - can I track poison with a die
        - he keeps his life total in his head
        - my opponent keeps the score in his head and says he doesn't need to write anything
        - she cracks fetches and quietly adjusts her pad without ever saying her new total
        - at the qualifier he set out a d20 for his life and little dice for his energy
    fr:
      question: >-
        Comment noter les points de vie ? Puis-je utiliser des dés ou un téléphone ?
      verdict: >-
        Annoncez chaque changement de vos points de vie et notez-le à la vue des deux joueurs. En Compétitif
        et Professionnel, les dés et tout ce qui se dérègle facilement sont interdits pour cela.
      explanation: >-
        Il en va de même du poison, de l'énergie et des autres informations de statut. Un suivi commun,
        sur papier ou téléphone, convient si les deux joueurs y ont accès.
      phrasings:
        - puis-je compter mes PV avec des dés
        - un spindown suffit-il pour mes points de vie
        - faut-il un papier et un stylo
        - puis-je utiliser une appli de points de vie
        - dois-je annoncer les changements de PV
        - mon adversaire ne note pas les points de vie
        - puis-je suivre le poison avec un dé
        - il compte ses PV de tête
        - mon oppo compte ses points de vie de tête et dit qu'il n'a pas besoin de noter
        - elle craque ses fetchs et modifie son carnet en silence sans jamais annoncer son nouveau total
        - au qualifier il sort un d20 pour ses PV et des petits dés pour son énergie
    rel: all
    concepts: [life-tracking]
    cites:
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
      - rule: mtr@2025-04-21:1.10
        heading: Players
        fingerprint: 70aa719366
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: life-totals-disagree
    en:
      question: >-
        The two players have different life totals written down. What should they do?
      verdict: >-
        A difference in recorded life totals must be pointed out as soon as it is seen. If the players
        cannot trace it, they call a judge.
      explanation: >-
        Life is status information, announced at each change. Keeping quiet about a difference that favors
        you may be Cheating, which is the Head Judge's call.
      phrasings:
        - we disagree on life totals
        - my pad says 7 and his says 9
        - life totals don't match
        - I noticed my opponent wrote down the wrong life total
        - life total discrepancy
        - she thinks she's at 5 and I have her at 3
        - one of us forgot to write down the damage
        - dispute over how much life I have
        - I swing for what I think is exactly lethal and he says he still has one left
        - comparing notepads we're two apart, probably a shockland that one of us didn't write down
        - she announces going to eleven but by my count she should be on eight
    fr:
      question: >-
        Les deux joueurs n'ont pas noté les mêmes points de vie. Que doivent-ils faire ?
      verdict: >-
        Un écart dans les points de vie notés doit être signalé dès qu'on le voit. Si les joueurs n'en
        retrouvent pas l'origine, ils appellent un arbitre.
      explanation: >-
        Les points de vie sont une information de statut, annoncée à chaque changement. Taire un écart
        qui vous avantage peut être de la triche : le Head Judge en décide.
      phrasings:
        - on n'est pas d'accord sur les points de vie
        - ma feuille dit 7 et la sienne 9
        - les totaux de PV ne correspondent pas
        - j'ai vu que mon adversaire a mal noté les PV
        - écart de points de vie
        - elle se croit à 5 et je l'ai à 3
        - l'un de nous a oublié de noter les dégâts
        - désaccord sur mon total de vie
        - j'attaque pour ce que je crois être pile létal et il me dit qu'il lui reste un point
        - en comparant nos carnets on a deux d'écart, sans doute un shockland que l'un de nous n'a pas noté
        - elle annonce qu'elle passe à onze mais d'après mes comptes elle devrait être à huit
    rel: all
    concepts: [life-discrepancy]
    cites:
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
      - rule: mtr@2025-04-21:1.10
        heading: Players
        fingerprint: 70aa719366
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: day-night-lost
    en:
      question: >-
        The players lost track of whether it is day or night. What does the judge do?
      verdict: >-
        Both players must track day and night. A wrong marker is handled as a Communication Policy Violation
        with no Warning for either, and if nobody can work it out, it is night.
      explanation: >-
        It must be tracked for the rest of the game, even with no card left that cares.
      phrasings:
        - we forgot to track day and night
        - nobody knows if it's day or night
        - forgot to flip the day night marker
        - who is responsible for tracking day/night
        - the marker said day but it should be night
        - penalty for missing the change to night
        - lost track of night
        - we stopped tracking day after the werewolf died
        - his first werewolf died ages ago, we stopped paying attention, and now another one is coming down
        - I passed without casting anything a few turns back and neither of us turned the sun over to the moon
        - we can't reconstruct who double-spelled when, so which face does her daybound creature enter on
    fr:
      question: >-
        Les joueurs ne savent plus s'il fait jour ou nuit. Que fait l'arbitre ?
      verdict: >-
        Les deux joueurs doivent suivre le jour et la nuit. Un repère faux se traite comme une Communication
        Policy Violation sans Warning pour personne, et si nul ne peut trancher, il fait nuit.
      explanation: >-
        Le suivi continue jusqu'à la fin de la partie, même s'il ne reste aucune carte concernée.
      phrasings:
        - on a oublié de suivre le jour et la nuit
        - personne ne sait s'il fait jour ou nuit
        - oublié de retourner le repère jour nuit
        - qui doit suivre le jour et la nuit
        - le repère disait jour alors qu'il devait faire nuit
        - pénalité pour avoir raté le passage à la nuit
        - on a perdu le fil de la nuit
        - on a arrêté de suivre le jour après la mort du loup-garou
        - son premier loup-garou est mort depuis longtemps, on a arrêté de suivre, et voilà qu'un autre arrive
        - j'ai passé sans rien lancer il y a quelques tours et personne n'a retourné le soleil côté lune
        - impossible de retrouver qui a joué deux sorts et quand, sur quelle face arrive sa créature diurne
    rel: all
    concepts: [day-night-tracking]
    cites:
      - rule: mtr@2025-04-21:4.9
        heading: Day/Night
        fingerprint: 106d2b5824
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: table-layout
    en:
      question: >-
        How must I lay out my cards on the table?
      verdict: >-
        At Competitive and Professional REL, lands go nearest to you and other permanents in front, with
        every creature out of the land row. Library, graveyard and exile sit together on one side, as
        distinct piles.
      explanation: >-
        Mana artifacts may go in either row if it stays clear. Untapped cards face you, and tapped ones
        are turned about a quarter turn.
      phrasings:
        - can I play with my lands in front
        - where must my graveyard go on the table
        - may I keep mana rocks with my lands
        - opponent plays his cards upside down facing me
        - is there a required board layout
        - can my library and graveyard be on different sides
        - he barely turns his cards when tapping
        - where do I put exiled cards on my playmat
        - he's an old-school player who keeps his creatures by his belly and his mana toward me
        - her deck is on the left, her yard on the right, and exile is mixed in sideways
        - my opponent barely tilts his cards when tapping and his permanents are scattered all over the mat
    fr:
      question: >-
        Comment dois-je disposer mes cartes sur la table ?
      verdict: >-
        En Compétitif et Professionnel, les terrains sont au plus près de vous et les autres permanents
        devant, aucune créature ne restant avec les terrains. Bibliothèque, cimetière et exil sont du
        même côté, en piles distinctes.
      explanation: >-
        Les artefacts à mana peuvent aller dans l'une ou l'autre rangée si cela reste clair. Les cartes
        dégagées vous font face, et les engagées sont tournées d'environ un quart de tour.
      phrasings:
        - puis-je jouer avec mes terrains devant
        - où placer mon cimetière sur la table
        - puis-je ranger mes cailloux avec mes terrains
        - mon adversaire joue ses cartes à l'envers, tournées vers moi
        - y a-t-il une disposition obligatoire du board
        - bibliothèque et cimetière peuvent-ils être de côtés différents
        - il tourne à peine ses cartes pour les engager
        - où mettre les cartes exilées sur mon tapis
        - il joue à l'ancienne, ses bêtes contre son ventre et ses lands de mon côté du tapis
        - son deck est à gauche, son cimetière à droite, et l'exil glissé en travers dedans
        - mon oppo incline à peine ses cartes pour les tapper et ses permanents sont éparpillés partout
    rel: competitive
    concepts: [board-layout]
    cites:
      - rule: mtr@2025-04-21:4.7
        heading: Game Layout
        fingerprint: b8300df113
      - rule: mtr@2025-04-21:3.14
        heading: Tapped/Flipped Cards
        fingerprint: ed3e9baad5
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: notes-during-match
    en:
      question: >-
        May I take notes during a match?
      verdict: >-
        You may write notes during a match and read them throughout it. The sheet must start the match
        blank and stay visible.
      explanation: >-
        You need not show or explain them to your opponent, but a judge may ask. Be quick about it, and
        do not copy out a whole open decklist.
      phrasings:
        - can I write down my opponent's hand
        - am I allowed to take notes
        - may I note the cards I saw
        - do I have to show my notes to my opponent
        - can I use my game one notes in game two
        - he is jotting things down during the game
        - can I write notes in code
        - may I write down what I put on the bottom
        - after his discard spell he jots my whole grip on his life pad and crosses cards off
        - she scribbles in some private code during our game and won't tell me what it means
        - I'd like to write myself a reminder mid-game of what I scried to the bottom
    fr:
      question: >-
        Puis-je prendre des notes pendant un match ?
      verdict: >-
        Vous pouvez prendre des notes pendant un match et les lire tout au long de celui-ci. La feuille
        doit être vierge au début du match et rester visible.
      explanation: >-
        Vous n'avez pas à les montrer ni à les expliquer à l'adversaire, mais un arbitre peut le demander.
        Faites vite, et ne recopiez pas toute une decklist ouverte.
      phrasings:
        - puis-je noter la main de mon adversaire
        - ai-je le droit de prendre des notes
        - puis-je écrire les cartes que j'ai vues
        - dois-je montrer mes notes à l'adversaire
        - puis-je relire mes notes de la première partie pendant la deuxième
        - il griffonne pendant la partie
        - puis-je écrire mes notes en code
        - puis-je noter ce que j'ai mis dessous
        - après son sort de défausse il recopie toute ma main sur son carnet et raye au fur et à mesure
        - elle griffonne en abrégé pendant notre partie et refuse de m'expliquer ce que ça veut dire
        - j'aimerais m'écrire un pense-bête en cours de manche sur ce que j'ai scry en dessous
    rel: all
    concepts: [taking-notes]
    twins: [outside-notes-during-game]
    cites:
      - rule: mtr@2025-04-21:2.11
        heading: Taking Notes
        fingerprint: 12a277025a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: notes-between-games
    en:
      question: >-
        May I read a sideboard guide between games?
      verdict: >-
        Between games you may read brief notes made before the match, a sheet or two at most. Put them
        away before the next game begins.
      explanation: >-
        At Competitive REL you must have had them with you since the match began, and reading them during
        a game is Outside Assistance.
      phrasings:
        - can I use a sideboard guide
        - may I look at my sideboard plan between games
        - opponent reads a cheat sheet while sideboarding
        - how many pages of notes can I bring
        - are prepared notes allowed between games
        - do I have to show my sideboard notes
        - printed matchup guide before game two
        - can I keep a side plan in my deck box
        - once game one ended he unfolded a printout of ins and outs for each matchup
        - I keep an index card in my deck box listing my swaps, to read only while boarding
        - she pulled out a twenty page primer before game two and started leafing through it
    fr:
      question: >-
        Puis-je lire un plan de side entre les parties ?
      verdict: >-
        Entre les parties, vous pouvez lire de courtes notes écrites avant le match, une ou deux feuilles
        au plus. Rangez-les avant le début de la partie suivante.
      explanation: >-
        En Compétitif, vous devez les avoir sur vous depuis le début du match, et les lire pendant une
        partie est une Outside Assistance.
      phrasings:
        - puis-je utiliser un guide de side
        - puis-je regarder mon plan de side entre les parties
        - mon adversaire lit une antisèche en sidant
        - combien de pages de notes puis-je apporter
        - les notes préparées sont-elles permises entre les manches
        - dois-je montrer mes notes de side
        - table de side imprimée avant la deuxième partie
        - puis-je garder un plan de side dans ma deckbox
        - la première manche finie, il déplie une feuille imprimée avec ses in et out pour chaque matchup
        - je garde dans ma deckbox une fiche avec mes tables de side, à lire seulement entre deux manches
        - elle sort un guide de vingt pages avant la deuxième manche et se met à le feuilleter
    rel: all
    concepts: [outside-notes, between-games]
    twins: [outside-notes-during-game]
    cites:
      - rule: mtr@2025-04-21:2.11
        heading: Taking Notes
        fingerprint: 12a277025a
      - rule: ipg@2024-09-23:3.2
        heading: Tournament Error — Outside Assistance
        fingerprint: 5331e81403
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21 and the Infraction Procedure Guide of
        2024-09-23
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21 et l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: outside-notes-during-game
    en:
      question: >-
        During a game, a player looked at notes made before the match, such as a sideboard guide. What
        is the penalty?
      verdict: >-
        Reading earlier notes during a game is Outside Assistance. Its Match Loss is reduced to a Game
        Loss when the player could have read the same thing between games, as with a sideboard guide.
      explanation: >-
        Notes taken during this match and Oracle text may be read at any time.
      phrasings:
        - opponent looked at his sideboard guide during the game
        - I checked my prepared notes mid-game
        - she read a cheat sheet for her combo while playing
        - player consulted notes from a previous round
        - glanced at my side plan in game one
        - he has a printed guide out on the table during play
        - looked at the opponent's online decklist during a game
        - penalty for using outside notes
        - on turn three he opened his deck box and reread the matchup printout he brought from home
        - halfway through going off she checked a slip of paper with her combo lines written last night
        - I flipped back in my notebook mid-turn to what I'd jotted about his deck earlier today
    fr:
      question: >-
        Pendant une partie, un joueur a regardé des notes écrites avant le match, comme un plan de side.
        Quelle est la pénalité ?
      verdict: >-
        Lire des notes antérieures pendant une partie est une Outside Assistance. Son Match Loss est réduit
        à un Game Loss si le joueur pouvait lire la même chose entre les parties, comme un plan de side.
      explanation: >-
        Les notes prises pendant ce match et le texte Oracle se consultent à tout moment.
      phrasings:
        - mon adversaire a regardé son plan de side pendant la partie
        - j'ai consulté mes notes préparées en pleine partie
        - elle a lu une antisèche pour sa combo en jouant
        - un joueur a consulté ses notes d'une ronde précédente
        - coup d'œil à mon guide de side pendant la game 1
        - il a un guide imprimé sur la table pendant qu'on joue
        - decklist adverse consultée en ligne pendant une partie
        - pénalité pour des notes extérieures
        - au tour trois il ouvre sa deckbox et relit la fiche de matchup préparée chez lui
        - en pleine combo elle consulte une antisèche où elle a écrit ses lignes de jeu la veille
        - j'ai feuilleté mon carnet en plein tour pour retrouver ce que j'avais noté sur son deck ce matin
    rel: competitive
    penalty: match-loss
    concepts: [outside-notes, during-a-game]
    cites:
      - rule: ipg@2024-09-23:3.2
        heading: Tournament Error — Outside Assistance
        fingerprint: 5331e81403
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
  - id: electronic-devices
    en:
      question: >-
        May I use my phone during a match?
      verdict: >-
        Devices are allowed if all players can see what you do, brief personal calls aside, and never
        for real strategic advice. To look at something privately, ask a judge.
      explanation: >-
        Other players' digital decklists may be read only before or between games. At Competitive and
        Professional REL, connected or note-taking devices are barred while drafting and building. The
        Head Judge or organizer may be stricter.
      phrasings:
        - can I use my phone during a match
        - opponent is texting during our game
        - may I take a phone call
        - can I look up a card on my phone
        - are smartwatches allowed
        - can I wear headphones while playing
        - phone during deck building
        - is a tablet allowed at the table
        - he keeps glancing at a screen in his lap where I can't see what's on it
        - my babysitter is ringing in the middle of game two, can I pick up quickly
        - she has a tablet lying flat between us to pull up card text, is that okay
    fr:
      question: >-
        Puis-je utiliser mon téléphone pendant un match ?
      verdict: >-
        Les appareils sont permis si tous les joueurs voient ce que vous faites, hors bref appel personnel,
        et jamais pour de vrais conseils stratégiques. Pour consulter quelque chose en privé, demandez
        à un arbitre.
      explanation: >-
        Les decklists numériques des autres ne se lisent qu'avant ou entre les parties. En Compétitif
        et Professionnel, les appareils connectés ou à notes sont interdits pendant le draft et la construction.
        Le Head Judge ou l'organisateur peut être plus strict.
      phrasings:
        - puis-je utiliser mon téléphone pendant un match
        - mon adversaire envoie des SMS pendant la partie
        - puis-je répondre à un appel
        - puis-je chercher une carte sur mon portable
        - les montres connectées sont-elles permises
        - puis-je porter des écouteurs en jouant
        - smartphone pendant la construction du deck
        - une tablette est-elle autorisée à la table
        - il n'arrête pas de regarder un écran sur ses genoux sans que je voie ce qui s'affiche
        - ma nounou m'appelle en pleine deuxième manche, est-ce que je peux décrocher deux secondes
        - elle a posé une tablette à plat entre nous pour afficher le texte des cartes, c'est permis
    rel: all
    concepts: [electronic-device]
    twins: [outside-assistance]
    cites:
      - rule: mtr@2025-04-21:2.12
        heading: Electronic Devices
        fingerprint: 9ef6cb7aaa
      - rule: mtr@2025-04-21:2.11
        heading: Taking Notes
        fingerprint: 12a277025a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: outside-assistance
    en:
      question: >-
        A player asked someone outside the match for advice, or about the opponent's cards. What is the
        penalty?
      verdict: >-
        Seeking play advice or private information once seated for a match is Outside Assistance: a Match
        Loss. Giving it is the same infraction.
      explanation: >-
        It also applies between games, in drafts and in deck building. It is a Game Loss if the information
        was something that the player could consult between games. Asking a judge about the rules is always
        fine.
      phrasings:
        - my opponent asked his friend what to play
        - I asked a buddy whether to keep my hand
        - player got sideboarding advice between games
        - he asked a spectator what's in my hand
        - penalty for outside assistance
        - she messaged a teammate for help mid-match
        - is coaching allowed during a match
        - asked the next table how to block
        - he tilted his opener toward his teammate standing behind him and whispered keep or mull
        - between games she messaged her testing group to ask what to board in against me
        - already seated, I turned to my neighbor and asked what tricks my opponent's deck is running
        - he asked for a bathroom break and used it to get coaching on the board state
        - she looked up at her boyfriend and asked whether she should swing with everything
    fr:
      question: >-
        Un joueur a demandé à quelqu'un d'extérieur au match un conseil, ou les cartes de l'adversaire.
        Quelle est la pénalité ?
      verdict: >-
        Demander un conseil de jeu ou une information privée une fois assis pour son match est une Outside
        Assistance : Match Loss. En donner est la même infraction.
      explanation: >-
        Cela vaut aussi entre les parties, en draft et pendant la construction. C'est un Game Loss si
        le joueur pouvait consulter cette information entre les parties. Interroger un arbitre sur les
        règles est toujours permis.
      phrasings:
        - mon adversaire a demandé à son ami quoi jouer
        - j'ai demandé à un pote si je gardais ma main
        - un joueur s'est fait conseiller son side entre les parties
        - il a demandé à un spectateur ce que j'ai en main
        - pénalité pour aide extérieure
        - elle a écrit à un ami pour se faire aider en plein match
        - le coaching est-il permis pendant un match
        - il a demandé à la table voisine comment bloquer
        - il montre sa main de départ à son pote debout derrière lui et chuchote keep ou mull
        - entre deux manches elle écrit à sa team pour savoir quoi sider contre moi
        - déjà assis, je me tourne vers mon voisin pour lui demander quels tricks joue mon adversaire
        - il a demandé une pause toilettes et en a profité pour se faire coacher sur sa partie
        - elle lève les yeux vers son copain et lui demande si elle doit attaquer avec tout
    rel: competitive
    penalty: match-loss
    concepts: [outside-advice]
    twins: [spectator-sees-error, team-communication]
    cites:
      - rule: ipg@2024-09-23:3.2
        heading: Tournament Error — Outside Assistance
        fingerprint: 5331e81403
      - rule: mtr@2025-04-21:5.6
        heading: Outside Assistance
        fingerprint: 1577a1a437
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: spectator-gives-advice
    en:
      question: >-
        A spectator told a player what to do, or reminded them of a trigger, without being asked. Who
        is penalized?
      verdict: >-
        A spectator who gives play advice commits Outside Assistance: a Match Loss, in their next match
        if they are in the event. The player who did not ask commits nothing.
      explanation: >-
        A spectator who is not enrolled may be asked to leave. Seeing an illegal play is different: they
        should fetch a judge.
      phrasings:
        - a spectator told my opponent he had lethal
        - my friend blurted out the right play
        - someone watching reminded him of his trigger
        - bystander commented on my hand
        - I pointed out a play in a friend's match
        - am I penalized for advice I didn't ask for
        - onlooker whispered to her to attack
        - guy at the next table gave him a hint
        - some guy on the rail muttered don't block, and my opponent promptly changed his mind
        - the player at the next table finished early, leaned over and said you should kill the flyer
        - her buddy standing behind me announced out loud that I was holding a counterspell
        - watching my teammate in an individual event, I couldn't help saying don't forget your upkeep trigger
        - an onlooker tapped the land I should activate, I never asked him for anything
    fr:
      question: >-
        Un spectateur a dit à un joueur quoi faire, ou lui a rappelé un trigger, sans qu'on lui demande.
        Qui est sanctionné ?
      verdict: >-
        Le spectateur qui donne un conseil de jeu commet une Outside Assistance : Match Loss, pour son
        prochain match s'il est inscrit. Le joueur qui n'a rien demandé ne commet rien.
      explanation: >-
        Un spectateur non inscrit peut être prié de partir. Voir une action illégale est différent : il
        faut aller chercher un arbitre.
      phrasings:
        - un spectateur a dit à mon adversaire qu'il avait létal
        - mon ami a soufflé le bon play
        - quelqu'un qui regardait lui a rappelé son trigger
        - un passant a commenté ma main
        - j'ai indiqué un coup dans le match d'un ami
        - suis-je sanctionné pour un conseil que je n'ai pas demandé
        - un spectateur lui a chuchoté d'attaquer
        - le voisin de table lui a donné un indice
        - un gars qui regardait a marmonné bloque pas, et mon oppo a aussitôt changé d'avis
        - le joueur de la table voisine a fini, s'est penché et a soufflé de tuer le volant
        - son pote debout derrière moi a lâché tout haut que j'avais un contre en main
        - en regardant mon ami jouer je n'ai pas pu m'empêcher de dire pense à ton trigger d'entretien
        - un badaud a pointé du doigt le terrain que je devais activer, je ne lui avais rien demandé
    rel: competitive
    penalty: match-loss
    concepts: [spectator-advice]
    twins: [spectator-sees-error]
    cites:
      - rule: ipg@2024-09-23:3.2
        heading: Tournament Error — Outside Assistance
        fingerprint: 5331e81403
      - rule: mtr@2025-04-21:1.11
        heading: Spectators
        fingerprint: 5e00f7611f
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23 and the Magic Tournament Rules of
        2025-04-21
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23 et les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
