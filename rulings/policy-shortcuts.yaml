title:
  en: 'Tournaments: shortcuts and take-backs'
  fr: 'Tournois : raccourcis et retours sur décision'
rulings:
  - id: tournament-shortcuts
    en:
      question: >-
        Must players announce every priority pass, and how do shortcuts work in a tournament?
      verdict: >-
        Players may skip steps that both understand, and a few standard shortcuts apply unless someone
        says otherwise. A new one must make clear where it ends, and either player may interrupt it.
      explanation: >-
        A shortcut may not be changed silently to create confusion. Asking for priority and then doing
        nothing changes nothing: it goes back to the player who had it.
      phrasings:
        - what are tournament shortcuts
        - do I have to announce each priority pass
        - can I interrupt a shortcut my opponent proposed
        - he asked for priority and did nothing
        - which shortcuts are standard
        - opponent skipped ahead and I wanted to act
        - can I make up my own shortcut
        - we misunderstood each other's shortcut
        - my opponent insists that we both say pass out loud in every single step of every turn
        - he proposed skipping straight to his end step, but I want to act partway through
        - she asked me for priority just to make me move on, then didn't cast anything
    fr:
      question: >-
        Faut-il annoncer chaque passage de priorité, et comment marchent les raccourcis en tournoi ?
      verdict: >-
        Les joueurs peuvent sauter les étapes que tous deux comprennent, et quelques raccourcis standard
        s'appliquent sauf avis contraire. Un nouveau raccourci doit dire clairement où il s'arrête, et
        chacun peut l'interrompre.
      explanation: >-
        On ne modifie pas un raccourci en silence pour semer la confusion. Demander la priorité sans rien
        en faire ne change rien : elle revient à celui qui l'avait.
      phrasings:
        - c'est quoi les raccourcis de tournoi
        - dois-je annoncer chaque passage de priorité
        - puis-je interrompre un raccourci proposé par l'adversaire
        - il a demandé la priorité et n'a rien fait
        - quels sont les shortcuts standard
        - mon adversaire a sauté des étapes et je voulais agir
        - puis-je inventer mon propre raccourci
        - on s'est mal compris sur un raccourci
        - mon oppo exige qu'on dise tous les deux je passe à chaque étape de chaque tour
        - il propose de sauter directement à sa fin de tour, mais je veux agir en chemin
        - elle m'a réclamé la priorité juste pour me faire avancer, puis n'a rien lancé du tout
    rel: all
    concepts: [table-shortcut]
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: combat-shortcut
    en:
      question: >-
        The active player says "combat?" and the opponent acts or agrees. Where is the game?
      verdict: >-
        After "combat?", the opponent is taken to act in the beginning of combat step. Either way the
        active player then gets priority there, and can still crew, animate a land or announce that step's
        triggers.
      explanation: >-
        The exception is an action that affects whether a beginning of combat ability triggers: it is
        taken to be in the main phase. An opponent can also say that they act in the main phase.
      example: >-
        You say "combat?" and your opponent says "sure". You may still animate Mutavault and attack with
        it.
      phrasings:
        - I said combat, can I still crew my vehicle
        - opponent said move to combat and I killed his creature, is he still in main phase
        - does saying attacks skip beginning of combat
        - I said go to combat, did I miss my trigger
        - what does the combat shortcut mean
        - he says I can't animate my land after I said combat
        - she responded when I said combat, can I cast a sorcery
        - declared combat and he tapped my guy
        - I asked attacks, he said sure, and now he claims it's too late to animate my manland
        - she announced she was heading to combat, I tapped her guy, and she wants to cast a haste creature
        - I said declare attackers and he argues that I've skipped my start of combat token
    fr:
      question: >-
        Le joueur actif dit « combat ? » et l'adversaire agit ou accepte. Où en est la partie ?
      verdict: >-
        Après « combat ? », l'adversaire est réputé agir à l'étape de début de combat. Dans tous les cas,
        le joueur actif y reçoit ensuite la priorité, et peut encore piloter, animer un terrain ou annoncer
        les triggers de cette étape.
      explanation: >-
        Exception : une action qui influe sur le déclenchement d'une capacité de début de combat est réputée
        faite en phase principale. L'adversaire peut aussi préciser qu'il agit en phase principale.
      example: >-
        Vous dites « combat ? » et l'adversaire répond « ok ». Vous pouvez encore animer Mutecaveau et
        attaquer avec.
      phrasings:
        - j'ai dit combat, puis-je encore piloter mon véhicule
        - il a dit je passe au combat et j'ai tué sa créature, est-il encore en phase principale
        - dire attaque saute-t-il le début de combat
        - j'ai annoncé le combat, ai-je raté mon trigger
        - que veut dire le raccourci de combat
        - il dit que je ne peux plus animer mon terrain après avoir dit combat
        - elle a répondu quand j'ai dit combat, puis-je lancer un rituel
        - j'annonce phase d'attaque et il engage ma bête
        - je demande attaque, il dit ok, et il prétend qu'il est trop tard pour animer mon manland
        - elle annonce le passage au combat, je tappe sa bête, et elle veut encore poser une créature avec la célérité
        - j'ai dit phase d'attaque et il soutient que j'ai sauté mon token de début de combat
    rel: all
    concepts: [says-combat]
    twins: [go-shortcut]
    cards:
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: go-shortcut
    en:
      question: >-
        A player says "go" or "your turn", and the opponent casts something. When does that happen?
      verdict: >-
        After "go", the opponent is taken to act in the end step, so the active player cannot return to
        the main phase.
      explanation: >-
        The exception is an action that affects whether or how an end step ability triggers. End step
        triggers with no target resolve once the opponent has passed.
      phrasings:
        - I said go and he cast an instant, can I still play a creature
        - what does saying your turn mean
        - opponent said pass and I flashed something in, which step is it
        - is go the end step or the main phase
        - said done and she responded, am I back in main phase
        - did I miss my end step trigger by saying go
        - he said go then wants to cast a sorcery after my instant
        - end of turn shortcut
        - he shipped the turn, I tapped out for a draw spell, and now he wants to resolve a sorcery
        - I said you're up, she killed my guy, and I'd like to replace it with another from hand
        - she waved the turn over to me, I cracked my fetch, and she tries to play her land after all
    fr:
      question: >-
        Un joueur dit « go » ou « à toi », et l'adversaire lance quelque chose. À quel moment cela se
        passe-t-il ?
      verdict: >-
        Après « à toi », l'adversaire est réputé agir à l'étape de fin : le joueur actif ne peut donc
        pas revenir en phase principale.
      explanation: >-
        Exception : une action qui influe sur le déclenchement d'une capacité de fin de tour. Les triggers
        de fin de tour sans cible se résolvent une fois que l'adversaire a passé.
      phrasings:
        - j'ai dit go et il lance un éphémère, puis-je encore jouer une créature
        - que veut dire à toi
        - il a dit je passe et j'ai joué un flash, c'est quelle étape
        - go c'est l'étape de fin ou la phase principale
        - j'ai dit fini et elle a répondu, je reviens en phase principale
        - ai-je raté mon trigger de fin de tour en disant à toi
        - il a dit vas-y puis veut lancer un rituel après mon éphémère
        - raccourci de fin de tour
        - il me dit à toi, je me full tap pour piocher, et il veut maintenant caster un rituel
        - j'ai dit vas-y, elle tue ma bête, et j'aimerais en reposer une autre depuis ma main
        - elle me rend la main, je craque ma fetch, et elle veut finalement poser son terrain
    rel: all
    concepts: [says-go]
    twins: [taking-back-a-play]
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: priority-assumed-passed
    en:
      question: >-
        I cast a spell and said nothing. Can I still respond to it myself once my opponent lets it resolve?
      verdict: >-
        In a tournament, putting something on the stack passes priority unless you say that you keep it.
        If your opponent does nothing, it resolves and you cannot add to it.
      explanation: >-
        Several activations announced together are taken to resolve one at a time, and an opponent may
        step in between any two.
      phrasings:
        - do I have to say I hold priority
        - I didn't announce holding priority
        - he waited for my answer and then wanted to copy his own spell
        - is priority passed automatically in a tournament
        - forgot to say hold priority
        - I said pump five times, can she respond in the middle
        - opponent claims he retained priority without saying so
        - must I explicitly retain priority
        - he cast his burn spell, looked at me, and after my no response tried to fork it
        - I put my sweeper on the stack meaning to sacrifice my guys in response, but she said resolves first
        - she announced five pumps in one go and I want to kill the creature after the second
    fr:
      question: >-
        J'ai lancé un sort sans rien dire. Puis-je encore y répondre moi-même une fois que l'adversaire
        le laisse se résoudre ?
      verdict: >-
        En tournoi, mettre quelque chose sur la pile passe la priorité, sauf si vous annoncez la garder.
        Si l'adversaire ne fait rien, cela se résout et vous ne pouvez rien ajouter.
      explanation: >-
        Plusieurs activations annoncées d'un coup sont réputées se résoudre une à une, et l'adversaire
        peut intervenir entre deux.
      phrasings:
        - dois-je dire que je garde la priorité
        - je n'ai pas annoncé garder la priorité
        - il a attendu ma réponse puis a voulu copier son propre sort
        - la priorité passe-t-elle automatiquement en tournoi
        - oublié de dire que je gardais la priorité
        - j'ai dit je pompe cinq fois, peut-elle répondre au milieu
        - il prétend avoir conservé la priorité sans l'avoir dit
        - faut-il explicitement garder la priorité
        - il lance son burn, me regarde, et après mon pas de réponse il essaie de le copier
        - j'ai casté ma wrath en comptant sacrifier mes bêtes en réponse, mais elle a dit ça résout avant
        - elle annonce cinq pumps d'un coup et je veux tuer la créature après le deuxième
    rel: all
    concepts: [priority-unannounced]
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: choice-announced-early
    en:
      question: >-
        While casting a spell, a player announced a choice that is normally made on resolution. Are they
        bound by it?
      verdict: >-
        A choice announced early is binding unless the opponent responds. An opponent who asks for that
        choice is taken to let the spell resolve.
      explanation: >-
        After a response, the caster may choose afresh on resolution.
      example: >-
        You cast Brave the Elements, saying "red". If your opponent responds, you may pick another color.
      phrasings:
        - I named the card while casting, can I change it
        - he asked what color I choose, can he still counter
        - announced my choice too early
        - opponent asked naming what and then wanted to respond
        - am I locked into the choice I said when casting
        - she responded, may I pick something else
        - does asking for the name mean it resolves
        - said the color before it resolved
        - he blurted out red as he cast his protection spell, I didn't respond, and now he says green
        - I said which card I'd name up front, she cast an instant in response, and I want to switch
        - she asked which creature type I was going to pick, heard the answer, then reached for her counterspell
    fr:
      question: >-
        En lançant un sort, un joueur a annoncé un choix qui se fait normalement à la résolution. Y est-il
        tenu ?
      verdict: >-
        Un choix annoncé en avance engage le joueur, sauf si l'adversaire répond. L'adversaire qui demande
        ce choix est réputé laisser le sort se résoudre.
      explanation: >-
        Après une réponse, le lanceur peut choisir à nouveau à la résolution.
      example: >-
        Vous lancez Braver les éléments en disant « rouge ». Si l'adversaire répond, vous pouvez choisir
        une autre couleur.
      phrasings:
        - j'ai nommé la carte en lançant le sort, puis-je changer
        - il a demandé quelle couleur je choisis, peut-il encore contrer
        - j'ai annoncé mon choix trop tôt
        - il a demandé tu nommes quoi puis a voulu répondre
        - suis-je tenu par le choix annoncé au lancement
        - elle a répondu, puis-je choisir autre chose
        - demander le nom veut-il dire que ça se résout
        - couleur annoncée avant la résolution
        - il lâche rouge en castant son sort de protection, je ne réponds pas, et maintenant il dit vert
        - j'ai dit d'avance quelle carte je nommerais, elle joue un éphémère en réponse, et je veux changer
        - elle demande quel type de créature je vais choisir, entend la réponse, puis dégaine son contre
    rel: all
    concepts: [early-choice]
    cards:
      - name: Brave the Elements
        fr: Braver les éléments
        fingerprint: 8cc37c44b5
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: unstated-defaults
    en:
      question: >-
        A player attacked without saying whom, or cast a counterspell without saying at what. What is
        assumed?
      verdict: >-
        Unless stated otherwise, creatures attack the player rather than a planeswalker, and a counterspell
        aims at the topmost spell that it can target.
      explanation: >-
        A cost of zero is also taken as paid. To do anything else, say so at the time.
      phrasings:
        - he didn't say he was attacking my planeswalker
        - I attacked without specifying, can I say it was at the planeswalker
        - who is attacked by default
        - opponent didn't say which spell he was countering
        - default target of a counterspell
        - she just turned her creatures sideways and said nothing
        - after blocks he claims he attacked the walker
        - never specified the attack target
        - he just turned his team sideways, and after I declined to block he says they were going at my walker
        - there were two of my spells on the stack and she threw down a counter without pointing at either
        - I swung without a word while he had a planeswalker out, does it all go face
    fr:
      question: >-
        Un joueur a attaqué sans dire qui, ou lancé un contresort sans dire sur quoi. Que suppose-t-on
        ?
      verdict: >-
        Sauf précision, les créatures attaquent le joueur et non un planeswalker, et un contresort vise
        le sort le plus haut qu'il peut cibler.
      explanation: >-
        Un coût de zéro est aussi réputé payé. Pour faire autrement, dites-le sur le moment.
      phrasings:
        - il n'a pas dit qu'il attaquait mon planeswalker
        - j'ai attaqué sans préciser, puis-je dire que c'était le planeswalker
        - qui est attaqué par défaut
        - il n'a pas dit quel sort il contrait
        - cible par défaut d'un contresort
        - elle a juste engagé ses créatures sans rien dire
        - après les blocages il prétend avoir attaqué le planeswalker
        - cible de l'attaque jamais précisée
        - il tourne juste ses bêtes, et après mon pas de bloc il dit qu'elles allaient sur mon walker
        - j'avais deux sorts sur la pile et elle a jeté son contre sans en désigner aucun
        - j'ai swing sans un mot alors qu'il avait un planeswalker, est-ce que tout part dans sa tête
    rel: all
    concepts: [unstated-target]
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: forgot-to-scry
    en:
      question: >-
        A player forgot to scry or surveil. Is it an infraction, and can they do it now?
      verdict: >-
        A skipped scry or surveil counts as leaving the cards where they were, unseen. There is no infraction
        and nothing to redo.
      explanation: >-
        This is a standard shortcut. A forgotten draw is different: it is an error, and gets fixed.
      phrasings:
        - I forgot to scry
        - opponent didn't scry off his land
        - missed my surveil, can I do it now
        - is skipping a scry a GRV
        - he drew without scrying first
        - do I have to remind her to scry
        - never did the scry from my spell
        - penalty for forgetting to surveil
        - I played my temple, said go, and on his turn remembered that I never peeked at the top
        - her removal spell also has surveil 2, she binned it and moved on, and now wants that part
        - he resolved his cantrip by drawing straight away and skipped the scry, should I call a judge
    fr:
      question: >-
        Un joueur a oublié son regard ou sa surveillance. Est-ce une infraction, et peut-il le faire maintenant
        ?
      verdict: >-
        Un regard ou une surveillance non faits reviennent à laisser les cartes en place sans les voir.
        Il n'y a ni infraction ni rien à refaire.
      explanation: >-
        C'est un raccourci standard. Une pioche oubliée est différente : c'est une erreur, et on la corrige.
      phrasings:
        - j'ai oublié de scry
        - mon adversaire n'a pas fait le regard de son terrain
        - j'ai zappé ma surveillance, je peux la faire maintenant
        - sauter un regard est-ce une GRV
        - il a pioché sans faire son regard
        - dois-je lui rappeler son scry
        - je n'ai jamais fait le regard de mon sort
        - pénalité pour avoir oublié de surveiller
        - j'ai posé mon temple, dit go, et à son tour je me rappelle que je n'ai pas regardé le dessus
        - son removal a aussi surveil 2, elle l'a rangé et a continué, et maintenant elle réclame cette partie
        - il a résolu son cantrip en piochant direct et zappé le scry, dois-je appeler un arbitre
    rel: all
    concepts: [forgot-to-scry]
    twins: [forgot-to-draw]
    cites:
      - rule: mtr@2025-04-21:4.2
        heading: Tournament Shortcuts
        fingerprint: 0f41dd906e
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: out-of-order-sequencing
    en:
      question: >-
        A player did several things in a technically wrong order, but reached a legal result. Is that
        allowed?
      verdict: >-
        A batch of actions in the wrong order is fine if it would be legal in the right one, the result
        is clear, and it gave no early information. The opponent may ask for the proper order so as to
        respond.
      explanation: >-
        It cannot be used to test the opponent's reaction, nor to slip in something forgotten after a
        real pause.
      example: >-
        You put Divination into your graveyard and then draw the two cards.
      phrasings:
        - what is out of order sequencing
        - I did things in the wrong order but the result is the same
        - he drew and then untapped in one motion
        - put my spell in the graveyard before resolving it
        - opponent resolved his triggers in a sloppy order
        - is technically wrong sequencing a penalty
        - she declared attackers and crewed at the same time
        - can I make him redo it in the right order
        - in one go he pushed a blocker forward, animated his manland and added it to the block
        - she paid her upkeep cost first and straightened her lands a second later, all in one flow
        - the spell says sacrifice and then discard, I did both at once the other way round, and he's nitpicking
    fr:
      question: >-
        Un joueur a fait plusieurs choses dans un ordre techniquement faux, pour un résultat légal. Est-ce
        permis ?
      verdict: >-
        Un bloc d'actions dans le désordre est accepté s'il serait légal dans le bon ordre, que le résultat
        est clair et qu'il n'a donné aucune information en avance. L'adversaire peut exiger le bon ordre
        pour répondre.
      explanation: >-
        Cela ne permet ni de tester la réaction adverse, ni de glisser un oubli après une vraie pause.
      example: >-
        Vous mettez Divination au cimetière, puis piochez les deux cartes.
      phrasings:
        - c'est quoi l'out of order sequencing
        - j'ai fait les choses dans le mauvais ordre mais le résultat est le même
        - il a pioché puis dégagé dans le même geste
        - j'ai mis mon sort au cimetière avant de le résoudre
        - mon adversaire a résolu ses triggers dans le désordre
        - une séquence dans le désordre est-elle sanctionnée
        - elle a déclaré ses attaquants et piloté en même temps
        - puis-je lui faire refaire dans le bon ordre
        - d'un seul geste il avance un bloqueur, anime son manland et l'ajoute au bloc
        - elle paie son coût d'entretien puis redresse ses lands une seconde après, le tout dans la foulée
        - le sort dit sacrifier puis défausser, j'ai fait les deux d'un coup à l'envers, et il pinaille
    rel: all
    concepts: [out-of-order]
    twins: [missed-trigger]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: mtr@2025-04-21:4.3
        heading: Out-of-Order Sequencing
        fingerprint: 1e5eea1e2a
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: taking-back-a-play
    en:
      question: >-
        A player made a legal play and wants to change it at once. May they take it back?
      verdict: >-
        A play is normally final, but a judge may allow a change if the player has learned nothing since.
        In doubt, it stands.
      explanation: >-
        The opponent's reaction, or lack of one, counts as information. An illegal play is another matter:
        it is handled as an error.
      phrasings:
        - can I take back a move
        - I played the wrong land, can I swap it
        - opponent wants to undo his attack
        - are takebacks allowed
        - he changed his mind after I reached for my mana
        - I said no blocks and immediately wanted to block
        - said go but forgot my land drop
        - can I retap my lands differently
        - she misplayed and asks for a do-over
        - I said no blocks and in the same breath went wait, actually I chump with this one
        - he aimed his removal at my guy, saw me smile, and wants to pick it back up
        - she said go, then immediately hang on, land first, before I had touched anything
    fr:
      question: >-
        Un joueur a fait une action légale et veut aussitôt la changer. Peut-il la reprendre ?
      verdict: >-
        Une action est normalement définitive, mais un arbitre peut autoriser un changement si le joueur
        n'a rien appris depuis. Dans le doute, elle est maintenue.
      explanation: >-
        La réaction de l'adversaire, ou son absence, compte comme une information. Une action illégale
        est un autre cas : on la traite comme une erreur.
      phrasings:
        - puis-je reprendre mon coup
        - j'ai posé le mauvais terrain, je peux changer
        - mon adversaire veut annuler son attaque
        - les takebacks sont-ils permis
        - il a changé d'avis en me voyant toucher mon mana
        - j'ai dit pas de bloc et je veux aussitôt bloquer
        - j'ai dit go mais oublié de poser mon terrain
        - puis-je engager mes terrains autrement
        - elle a mal joué et veut revenir sur sa décision
        - j'ai dit pas de bloc et dans la même seconde attends, en fait je chump avec celle-là
        - il envoie son removal sur ma bête, me voit sourire, et veut reprendre son coup
        - elle dit go, puis aussitôt attends je pose d'abord un land, avant que j'aie touché à quoi que ce soit
    rel: all
    concepts: [take-back]
    cites:
      - rule: mtr@2025-04-21:4.8
        heading: Reversing Decisions
        fingerprint: 7dd9c8e2f6
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
  - id: loops-in-tournaments
    en:
      question: >-
        In a tournament, may a player keep playing out a loop by hand, without naming a number of repetitions?
      verdict: >-
        A predictable loop must be shortcut, with a number of repetitions. One that depends on chance
        cannot be, and must stop as soon as the same game state comes round again.
      explanation: >-
        At Competitive REL, looping on without being able to give a count and an end state is Slow Play,
        and looping to burn the clock is Stalling. The judge decides what is a loop.
      phrasings:
        - opponent keeps looping without getting anywhere
        - is a nondeterministic loop slow play
        - he refuses to shortcut his loop
        - can I make my opponent play out every iteration at a tournament
        - she shuffles over and over until the right order comes
        - how do judges handle loops
        - loop across turns with nothing changing
        - combo with no fixed number of iterations in an event
        - he mills himself and reshuffles again and again, hoping that the cards line up eventually
        - she has infinite life and insists on physically going through the motions each time as the round ticks away
        - my combo is bound to get there sooner or later but I can't say in how many cycles
    fr:
      question: >-
        En tournoi, un joueur peut-il continuer à dérouler une boucle à la main, sans annoncer de nombre
        de répétitions ?
      verdict: >-
        Une boucle prévisible doit être raccourcie, avec un nombre de répétitions. Celle qui dépend du
        hasard ne peut pas l'être, et doit s'arrêter dès que le même état de jeu revient.
      explanation: >-
        En Compétitif, boucler sans pouvoir donner un nombre et un état final est du Slow Play, et boucler
        pour user le temps du Stalling. L'arbitre décide de ce qui est une boucle.
      phrasings:
        - mon adversaire boucle sans avancer
        - une boucle non déterministe est-elle du slow play
        - il refuse de raccourcir sa boucle
        - puis-je l'obliger à jouer chaque itération en tournoi
        - elle remélange sans fin jusqu'au bon ordre
        - comment les arbitres gèrent les boucles
        - boucle sur plusieurs tours sans rien changer
        - combo sans nombre d'itérations fixe en tournoi
        - il se meule et remélange encore et encore en espérant que les cartes finissent dans le bon ordre
        - elle a sa combo de vie infinie et tient à refaire chaque geste pendant que la ronde s'écoule
        - ma combo finira forcément par passer tôt ou tard mais je ne peux pas dire en combien de cycles
    rel: all
    concepts: [loop-in-tournament]
    twins: [loop-must-be-predictable]
    cites:
      - rule: mtr@2025-04-21:4.4
        heading: Loops
        fingerprint: 47cd47c1bf
      - rule: ipg@2024-09-23:3.3
        heading: Tournament Error — Slow Play
        fingerprint: f75b9bdd3f
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21 and the Infraction Procedure Guide of
        2024-09-23
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21 et l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
