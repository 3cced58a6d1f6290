title:
  en: 'Keyword actions: detain to blight'
  fr: 'Actions mots-clés : de détenir à gangrène'
rulings:
  - id: keyword-detain
    en:
      question: >-
        How does detain work?
      verdict: >-
        Until the detaining player's next turn, a detained permanent cannot attack, block or have its
        activated abilities activated.
      explanation: >-
        Activated mana abilities are locked too, but static and triggered abilities keep working. Detaining
        a creature that is already attacking or blocking does not take it out of combat.
      phrasings:
        - what does detain do
        - do a detained creature's triggers and static abilities still work
        - detain a creature that is already attacking
    fr:
      question: >-
        Comment fonctionne « détenir » ?
      verdict: >-
        Jusqu'au prochain tour du joueur qui le détient, un permanent détenu ne peut ni attaquer ni bloquer,
        et ses capacités activées ne peuvent pas être activées.
      explanation: >-
        Les capacités de mana activées sont bloquées aussi, mais les capacités statiques et déclenchées
        continuent de fonctionner. Détenir une créature qui attaque ou bloque déjà ne la retire pas du
        combat.
      phrasings:
        - détenez une créature ça fait quoi
        - les capacités déclenchées et statiques d'une créature détenue marchent encore ?
        - détenir une créature qui attaque déjà
    concepts: [detain]
    cites:
      - rule: cr@2026-04-17:701.35a
        heading: Detain
        fingerprint: e4dfffaeed
      - rule: cr@2026-04-17:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-populate
    en:
      question: >-
        How does populate work?
      verdict: >-
        To populate, you choose one of your creature tokens and create a token copy of it.
      explanation: >-
        With no creature token, nothing happens. The choice does not target, and the copy does not get
        the original's counters or temporary bonuses.
      phrasings:
        - what does populate do
        - can I populate with no tokens
        - does populate copy the counters on the token
    fr:
      question: >-
        Comment fonctionne « peupler » ?
      verdict: >-
        Pour peupler, vous choisissez un de vos jetons de créature et créez un jeton qui en est une copie.
      explanation: >-
        Sans jeton de créature, rien ne se passe. Ce choix ne cible pas, et la copie ne reprend ni les
        marqueurs ni les bonus temporaires de l'original.
      phrasings:
        - peuplez ça fait quoi
        - peupler sans avoir de jeton
        - populate copie les marqueurs du token ?
    concepts: [populate]
    cites:
      - rule: cr@2026-04-17:701.36a
        heading: Populate
        fingerprint: 8ab64f7557
      - rule: cr@2026-04-17:701.36b
        heading: Populate
        fingerprint: bc7824a56e
      - rule: cr@2026-04-17:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-04-17:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-monstrosity
    en:
      question: >-
        How does monstrosity work?
      verdict: >-
        Monstrosity N gives a permanent N +1/+1 counters and makes it monstrous, unless it is already
        monstrous.
      explanation: >-
        It stays monstrous until it leaves the battlefield, even without its counters or abilities, so
        using monstrosity again does nothing. A copy of it is not monstrous.
      phrasings:
        - what does monstrosity 3 mean
        - can I use monstrosity twice
        - is it still monstrous if the counters are removed
    fr:
      question: >-
        Comment fonctionne la monstruosité ?
      verdict: >-
        Monstruosité N donne N marqueurs +1/+1 à un permanent et le rend monstrueux, sauf s'il l'est déjà.
      explanation: >-
        Il le reste jusqu'à ce qu'il quitte le champ de bataille, même sans ses marqueurs ou ses capacités
        : réutiliser la monstruosité ne fait rien. Une copie de ce permanent n'est pas monstrueuse.
      phrasings:
        - monstruosité 3 ça veut dire quoi
        - je peux utiliser la monstruosité deux fois ?
        - elle reste monstrueuse si on enlève les marqueurs ?
    concepts: [monstrosity]
    cites:
      - rule: cr@2026-04-17:701.37a
        heading: Monstrosity
        fingerprint: 3b73f390d6
      - rule: cr@2026-04-17:701.37b
        heading: Monstrosity
        fingerprint: df4ef19c1e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-vote
    en:
      question: >-
        How does voting work?
      verdict: >-
        In a vote, each player picks one of the listed options, starting with the stated player and going
        in turn order.
      explanation: >-
        Votes are made during resolution, so any response has to come before the result is known. Each
        player must pick an option, and someone with extra votes makes them all when their turn to vote
        comes.
      phrasings:
        - who votes first with will of the council
        - can I respond after seeing the votes
        - can I abstain from a vote
    fr:
      question: >-
        Comment fonctionne un vote ?
      verdict: >-
        Lors d'un vote, chaque joueur choisit une des options proposées, en commençant par le joueur indiqué
        et dans l'ordre du tour.
      explanation: >-
        On vote pendant la résolution : toute réponse doit donc venir avant de connaître le résultat.
        Chacun doit choisir une option, et un joueur qui a des votes en plus les exprime tous quand vient
        son tour.
      phrasings:
        - qui vote en premier avec volonté du conseil
        - je peux répondre après avoir vu les votes ?
        - peut-on s'abstenir de voter
    concepts: [vote]
    cites:
      - rule: cr@2026-04-17:701.38a
        heading: Vote
        fingerprint: 8bdf8c84bb
      - rule: cr@2026-04-17:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-04-17:701.38d
        heading: Vote
        fingerprint: edabe7b2d4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-support
    en:
      question: >-
        How does support work?
      verdict: >-
        Support N has you put one +1/+1 counter on each of up to N target creatures; a permanent with
        support can't target itself with it.
      explanation: >-
        The targets must be different, so the counters cannot be piled on one creature. A permanent with
        support cannot target itself, but creatures of any player may be chosen.
      phrasings:
        - what does support 2 mean
        - can I put both support 2 counters on the same creature
        - can a creature with support target itself
    fr:
      question: >-
        Comment fonctionne « soutenir » ?
      verdict: >-
        Pour soutenir N, vous ciblez jusqu'à N créatures et mettez un marqueur +1/+1 sur chacune ; un
        permanent ne peut pas se cibler lui-même ainsi.
      explanation: >-
        Les cibles doivent être différentes : impossible d'empiler les marqueurs sur une seule créature.
        Un permanent qui soutient ne peut pas se cibler lui-même, mais les créatures de n'importe quel
        joueur peuvent être choisies.
      phrasings:
        - soutenez 2 ça veut dire quoi
        - avec soutenir 2 je peux mettre les deux marqueurs sur la même créature ?
        - une créature avec soutenir peut se cibler elle-même ?
    concepts: [support]
    cites:
      - rule: cr@2026-04-17:701.41a
        heading: Support
        fingerprint: 0aa11c1337
      - rule: cr@2026-04-17:115.3
        heading: Targets
        fingerprint: 3f6b7f4ce5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-meld
    en:
      question: >-
        How does meld work?
      verdict: >-
        Melding puts the two cards of a meld pair onto the battlefield with their backs combined, as one
        permanent.
      explanation: >-
        Only the two real cards can meld: with a token or another card copying one half, the cards that
        were exiled stay in exile. When the melded permanent leaves, both cards go to the new zone.
      phrasings:
        - how do meld cards work
        - can I meld with a token copy of one half
        - what happens when a melded creature dies or is bounced
    fr:
      question: >-
        Comment fonctionne l'assimilation ?
      verdict: >-
        L'assimilation met les deux cartes d'une paire d'assimilation sur le champ de bataille, versos
        réunis, comme un seul permanent.
      explanation: >-
        Seules les deux vraies cartes peuvent être assimilées : avec un jeton ou une autre carte qui copie
        une moitié, les cartes exilées restent en exil. Quand le permanent assimilé s'en va, les deux
        cartes vont dans la nouvelle zone.
      phrasings:
        - comment marchent les cartes meld
        - je peux assimiler avec un jeton copie d'une moitié ?
        - que devient une créature assimilée qui meurt ou remonte en main
    concepts: [meld]
    cites:
      - rule: cr@2026-04-17:701.42a
        heading: Meld
        fingerprint: dae8dd1fb9
      - rule: cr@2026-04-17:701.42b
        heading: Meld
        fingerprint: 19f810f3db
      - rule: cr@2026-04-17:701.42c
        heading: Meld
        fingerprint: 124df56074
      - rule: cr@2026-04-17:712.21
        heading: Double-Faced Cards
        fingerprint: a057d417b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exert
    en:
      question: >-
        How does exert work?
      verdict: >-
        A permanent you exert does not untap in your next untap step.
      explanation: >-
        Only that step is affected: other effects can still untap it, and if it is already untapped then,
        thanks to vigilance for instance, you lose nothing. Exerting it twice before that step still skips
        just one untap. “As it attacks” means you decide when declaring attackers.
      phrasings:
        - what does exert mean
        - exert a creature with vigilance, is there a downside
        - can I untap an exerted creature with a spell
    fr:
      question: >-
        Comment fonctionne « surmener » ?
      verdict: >-
        Un permanent que vous surmenez ne se dégage pas lors de votre prochaine étape de dégagement.
      explanation: >-
        Seule cette étape est concernée : d'autres effets peuvent le dégager, et s'il est alors déjà dégagé,
        grâce à la vigilance par exemple, vous ne perdez rien. Le surmener deux fois d'ici là ne fait
        sauter qu'un dégagement. « Au moment où il attaque » signifie que vous décidez en déclarant les
        attaquants.
      phrasings:
        - surmener ça veut dire quoi
        - surmener une créature avec la vigilance, il y a un inconvénient ?
        - je peux dégager avec un sort une créature exert ?
    concepts: [exert]
    cites:
      - rule: cr@2026-04-17:701.43a
        heading: Exert
        fingerprint: a6946d50a4
      - rule: cr@2026-04-17:701.43b
        heading: Exert
        fingerprint: baca5da904
      - rule: cr@2026-04-17:701.43d
        heading: Exert
        fingerprint: 16436e6ef3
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
      - rule: cr@2026-04-17:701.44a
        heading: Explore
        fingerprint: ac740f44b4
      - rule: cr@2026-04-17:701.44b
        heading: Explore
        fingerprint: 6eb908b0e8
      - rule: cr@2026-04-17:701.44c
        heading: Explore
        fingerprint: e83dcba5c5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-assemble
    en:
      question: >-
        How does assembling a Contraption work?
      verdict: >-
        Assembling puts Contraptions onto the battlefield, but it is an Unstable mechanic that the Comprehensive
        Rules do not cover.
      explanation: >-
        The rules give no procedure for it and refer players to the Unstable FAQ.
      example: >-
        Steamflogger Boss mentions assembling, yet gives you no way to assemble anything by itself.
      phrasings:
        - what does assemble a contraption mean
        - are contraptions part of the normal rules
        - where are the rules for contraptions
    fr:
      question: >-
        Comment assemble-t-on un appareil ?
      verdict: >-
        Assembler met des appareils sur le champ de bataille, mais c'est une mécanique d'Unstable que
        les règles complètes ne couvrent pas.
      explanation: >-
        Les règles ne donnent aucune procédure et renvoient à la FAQ d'Unstable.
      example: >-
        Le Patron fouaillevapeur parle d'assembler, mais ne permet pas à lui seul d'assembler quoi que
        ce soit.
      phrasings:
        - assembler un appareil ça veut dire quoi
        - les contraptions font partie des règles normales ?
        - où trouver les règles des contraptions
    concepts: [assemble]
    cards:
      - name: Steamflogger Boss
        fr: Patron fouaillevapeur
        fingerprint: f213bb9035
    cites:
      - rule: cr@2026-04-17:701.45a
        heading: Assemble
        fingerprint: 2bdd6a84b6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-adapt
    en:
      question: >-
        How does adapt work?
      verdict: >-
        Adapt N gives a permanent N +1/+1 counters if it has no +1/+1 counters on it.
      explanation: >-
        The check is made on resolution and counts +1/+1 counters from any source. You may activate the
        ability anyway, for no counters, and a creature that has lost all of them can adapt again.
      phrasings:
        - what does adapt 2 mean
        - can I adapt again after the counters are removed
        - adapt on a creature that already has a +1/+1 counter
    fr:
      question: >-
        Comment fonctionne « adapter » ?
      verdict: >-
        Adapter N donne N marqueurs +1/+1 à un permanent s'il n'a aucun marqueur +1/+1.
      explanation: >-
        La vérification se fait à la résolution et compte les marqueurs +1/+1 de toute origine. Vous pouvez
        activer la capacité malgré tout, sans recevoir de marqueur, et une créature qui les a tous perdus
        peut s'adapter de nouveau.
      phrasings:
        - adaptez 2 ça veut dire quoi
        - je peux adapter de nouveau une fois les marqueurs retirés ?
        - adapter une créature qui a déjà un marqueur +1/+1
    concepts: [adapt]
    cites:
      - rule: cr@2026-04-17:701.46a
        heading: Adapt
        fingerprint: 618bb331f4
      - rule: cr@2026-04-17:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-amass
    en:
      question: >-
        How does amass work?
      verdict: >-
        To amass N, put N +1/+1 counters on an Army you control; if you have none, first create a 0/0
        black Army creature token.
      explanation: >-
        You get no second token while you control an Army: the existing one grows and gains the named
        creature type as well. Older cards that name no type amass Zombies.
      phrasings:
        - what does amass orcs 1 mean
        - do I get a new army token every time I amass
        - amass orcs when I have a zombie army
    fr:
      question: >-
        Comment fonctionne « amasser » ?
      verdict: >-
        Pour amasser N, mettez N marqueurs +1/+1 sur une de vos armées ; si vous n'en avez pas, créez
        d'abord un jeton de créature 0/0 noire Armée.
      explanation: >-
        Pas de second jeton tant que vous contrôlez une armée : celle-ci grossit et gagne en plus le type
        de créature indiqué. Les anciennes cartes sans type amassent des zombies.
      phrasings:
        - amassez 1 ça veut dire quoi
        - j'ai un nouveau jeton armée à chaque fois que j'amasse ?
        - amasser des orques quand j'ai une armée de zombies
    concepts: [amass]
    cites:
      - rule: cr@2026-04-17:701.47a
        heading: Amass
        fingerprint: 53d66a470c
      - rule: cr@2026-04-17:701.47d
        heading: Amass
        fingerprint: ea1209779f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-learn
    en:
      question: >-
        How does learn work?
      verdict: >-
        When you learn, you may either discard a card to draw one, or reveal a Lesson you own from outside
        the game and take it into your hand.
      explanation: >-
        You never get both, and you may do neither. Your sideboard is outside the game; your library and
        the exile zone are not.
      phrasings:
        - how does learn work
        - do I have to do anything when I learn
        - where do I get the lesson card from
    fr:
      question: >-
        Comment fonctionne « apprendre » ?
      verdict: >-
        Quand vous apprenez, vous pouvez soit vous défausser d'une carte pour en piocher une, soit révéler
        une de vos leçons hors de la partie et la prendre en main.
      explanation: >-
        Vous n'avez jamais les deux, et vous pouvez ne rien faire. Votre réserve est hors de la partie
        ; votre bibliothèque et l'exil ne le sont pas.
      phrasings:
        - apprenez ça fait quoi
        - je suis obligé de faire quelque chose avec learn ?
        - où est-ce que je prends la carte de leçon
    concepts: [learn]
    cites:
      - rule: cr@2026-04-17:701.48a
        heading: Learn
        fingerprint: 327a184814
      - rule: cr@2026-04-17:400.11a
        heading: General
        fingerprint: d636a03601
      - rule: cr@2026-04-17:400.11
        heading: General
        fingerprint: 2347fb2014
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-venture-into-the-dungeon
    en:
      question: >-
        How does venturing into the dungeon work?
      verdict: >-
        To venture into the dungeon, you enter the first room of a dungeon of your choice or, if you are
        already in one, advance to a next room.
      explanation: >-
        Each room you move into triggers its ability. You only move along the arrows, never back, and
        you cannot start another dungeon before finishing this one. Venturing from the last room completes
        the dungeon and starts a new one.
      phrasings:
        - how do dungeons work
        - can I switch to a different dungeon halfway
        - can I go back a room when I venture
    fr:
      question: >-
        Comment fonctionne « s'aventurer dans le donjon » ?
      verdict: >-
        S'aventurer dans le donjon, c'est entrer dans la première salle d'un donjon de votre choix ou,
        si vous êtes déjà dans un donjon, avancer d'une salle.
      explanation: >-
        Chaque salle où vous entrez déclenche sa capacité. Vous ne faites que suivre les flèches, sans
        revenir en arrière, et ne pouvez pas commencer un autre donjon avant d'avoir fini celui-ci. S'aventurer
        depuis la dernière salle termine le donjon et en commence un nouveau.
      phrasings:
        - comment marchent les donjons
        - je peux changer de donjon en cours de route ?
        - peut-on revenir à la salle d'avant quand on s'aventure
    concepts: [venture-into-the-dungeon]
    cites:
      - rule: cr@2026-04-17:701.49a
        heading: Venture into the Dungeon
        fingerprint: 96376e2700
      - rule: cr@2026-04-17:701.49b
        heading: Venture into the Dungeon
        fingerprint: 08f785865a
      - rule: cr@2026-04-17:309.4c
        heading: Dungeons
        fingerprint: acd52002ec
      - rule: cr@2026-04-17:701.49c
        heading: Venture into the Dungeon
        fingerprint: d411f8be36
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-connive
    en:
      question: >-
        How does connive work?
      verdict: >-
        When a permanent connives, its controller draws a card and then discards one; if the discard was
        a nonland card, the permanent gets a +1/+1 counter.
      explanation: >-
        If the creature has already left, you still draw and discard, with no counter. With connive N,
        you draw N, discard N, and add a counter for each nonland card discarded.
      phrasings:
        - what does connives mean
        - creature is killed in response, do I still loot from connive
        - do I get the connive counter if I discard a land
    fr:
      question: >-
        Comment fonctionne « conniver » ?
      verdict: >-
        Quand un permanent connive, son contrôleur pioche une carte puis se défausse d'une carte ; si
        celle-ci est non-terrain, le permanent reçoit un marqueur +1/+1.
      explanation: >-
        Si la créature est déjà partie, vous piochez et vous défaussez quand même, sans marqueur. Avec
        conniver N, vous piochez N cartes, vous défaussez de N cartes et mettez un marqueur par carte
        non-terrain défaussée.
      phrasings:
        - elle connive ça veut dire quoi
        - ma créature est tuée en réponse, je pioche quand même avec connive ?
        - j'ai le marqueur de connivence si je défausse un terrain ?
    concepts: [connive]
    cites:
      - rule: cr@2026-04-17:701.50a
        heading: Connive
        fingerprint: 05342fc525
      - rule: cr@2026-04-17:701.50c
        heading: Connive
        fingerprint: d5f29518fc
      - rule: cr@2026-04-17:701.50e
        heading: Connive
        fingerprint: c1c4421184
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-open-an-attraction
    en:
      question: >-
        How does opening an Attraction work?
      verdict: >-
        To open an Attraction, you put the top card of your Attraction deck onto the battlefield, face
        up, under your control.
      explanation: >-
        That deck is separate from your library and is shuffled before the game, so you do not pick the
        card. If you are not playing with one, you cannot open an Attraction.
      phrasings:
        - what does open an attraction mean
        - open an attraction without an attraction deck
        - do I choose the card when I open an attraction
    fr:
      question: >-
        Comment fonctionne « open an Attraction » (ouvrir une attraction) ?
      verdict: >-
        Pour ouvrir une attraction, vous mettez la carte du dessus de votre deck d'attractions sur le
        champ de bataille, face visible, sous votre contrôle.
      explanation: >-
        Ce deck est distinct de votre bibliothèque et mélangé avant la partie : vous ne choisissez pas
        la carte. Si vous jouez sans ce deck, vous ne pouvez pas ouvrir d'attraction.
      phrasings:
        - open an attraction ça veut dire quoi
        - ouvrir une attraction sans deck d'attractions
        - je choisis la carte quand j'ouvre une attraction ?
    concepts: [open-an-attraction]
    cites:
      - rule: cr@2026-04-17:701.51b
        heading: Open an Attraction
        fingerprint: d32ac93791
      - rule: cr@2026-04-17:701.51a
        heading: Open an Attraction
        fingerprint: 1f4aa614db
      - rule: cr@2026-04-17:717.2
        heading: Attraction Cards
        fingerprint: b9714f1d9d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-roll-to-visit-your-attractions
    en:
      question: >-
        How does rolling to visit your Attractions work?
      verdict: >-
        To roll to visit your Attractions, roll a six-sided die: each of your Attractions with that number
        lit up triggers its visit ability.
      explanation: >-
        One roll serves for all your Attractions. If you control any, you roll as your precombat main
        phase begins; the roll itself does not use the stack.
      phrasings:
        - how do I visit attractions
        - do I roll once for each of my attractions
        - when do I roll to visit
    fr:
      question: >-
        Comment fonctionne « roll to visit your Attractions » (visiter ses attractions) ?
      verdict: >-
        Pour visiter vos attractions, lancez un dé à six faces : chacune de vos attractions où ce chiffre
        est allumé déclenche sa capacité de visite.
      explanation: >-
        Un seul lancer vaut pour toutes vos attractions. Si vous en contrôlez, vous lancez le dé au début
        de votre première phase principale ; ce lancer n'utilise pas la pile.
      phrasings:
        - comment visiter mes attractions
        - je lance un dé pour chacune de mes attractions ?
        - roll to visit c'est à quel moment
    concepts: [roll-to-visit-your-attractions]
    cites:
      - rule: cr@2026-04-17:701.52a
        heading: Roll to Visit Your Attractions
        fingerprint: ac1759244c
      - rule: cr@2026-04-17:717.4
        heading: Attraction Cards
        fingerprint: e6d07c1f2d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-incubate
    en:
      question: >-
        How does incubate work?
      verdict: >-
        To incubate N, you create an Incubator artifact token with N +1/+1 counters; for {2}, it transforms
        into a 0/0 Phyrexian artifact creature.
      explanation: >-
        It is not a creature until it transforms, and it keeps its counters when it does. It remains the
        same permanent, so it can attack at once if you have controlled the token since your turn began.
      phrasings:
        - what does incubate 2 mean
        - can an incubator attack the turn I transform it
        - is an incubator token a creature
    fr:
      question: >-
        Comment fonctionne « incubate » ?
      verdict: >-
        Avec incubate N, vous créez un jeton d'artefact Incubator avec N marqueurs +1/+1 ; pour {2}, il
        se transforme en créature-artefact 0/0 Phyrexian.
      explanation: >-
        Ce n'est pas une créature avant sa transformation, et il garde alors ses marqueurs. Il reste le
        même permanent : il peut attaquer aussitôt si vous contrôlez le jeton depuis le début de votre
        tour.
      phrasings:
        - incubate 2 ça veut dire quoi
        - un incubateur peut attaquer le tour où je le transforme ?
        - le jeton incubateur est une créature ?
    concepts: [incubate]
    cites:
      - rule: cr@2026-04-17:701.53a
        heading: Incubate
        fingerprint: a017c3dc4e
      - rule: cr@2026-04-17:701.53b
        heading: Incubate
        fingerprint: 31ca8382de
      - rule: cr@2026-04-17:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-the-ring-tempts-you
    en:
      question: >-
        What happens when the Ring tempts you?
      verdict: >-
        When the Ring tempts you, you get The Ring emblem or its next ability, up to four, and choose
        one of your creatures as your Ring-bearer.
      explanation: >-
        The Ring tempts you even if you have no creature, and the emblem still advances. If you have one,
        you must choose, but may keep the same bearer. The abilities add up and belong to the emblem,
        so they are not lost when the bearer dies.
      phrasings:
        - how does the ring tempts you work
        - can the ring tempt me with no creatures
        - do I lose my ring levels when my ring-bearer dies
    fr:
      question: >-
        Que se passe-t-il quand l'Anneau vous tente ?
      verdict: >-
        Quand l'Anneau vous tente, vous obtenez l'emblème de l'Anneau ou sa capacité suivante, jusqu'à
        quatre, et choisissez une de vos créatures comme porteur.
      explanation: >-
        L'Anneau vous tente même sans créature, et l'emblème progresse quand même. Si vous en avez une,
        vous devez choisir, mais pouvez garder le même porteur. Les capacités se cumulent et appartiennent
        à l'emblème : elles ne sont pas perdues quand le porteur meurt.
      phrasings:
        - comment marche l'anneau vous tente
        - l'anneau me tente sans que j'aie de créature
        - je perds mes niveaux quand le porteur de l'anneau meurt ?
    concepts: [the-ring-tempts-you]
    cites:
      - rule: cr@2026-04-17:701.54a
        heading: The Ring Tempts You
        fingerprint: f9bed10f7e
      - rule: cr@2026-04-17:701.54c
        heading: The Ring Tempts You
        fingerprint: b613226a8b
      - rule: cr@2026-04-17:701.54d
        heading: The Ring Tempts You
        fingerprint: 387402d07e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-face-a-villainous-choice
    en:
      question: >-
        How does facing a villainous choice work?
      verdict: >-
        A player facing a villainous choice picks one of the two options, and everything in that option
        is carried out.
      explanation: >-
        Unlike most choices, they may pick an option that is impossible, and then only what can be done
        is done. Several players face it one at a time in turn order, starting with the active player.
      phrasings:
        - who chooses in a villainous choice
        - villainous choice, can I pick discard with an empty hand
        - each opponent faces a villainous choice, in what order
    fr:
      question: >-
        Comment fonctionne « face a villainous choice » ?
      verdict: >-
        Un joueur confronté à un « villainous choice » choisit l'une des deux options, et tout ce qu'elle
        indique est effectué.
      explanation: >-
        Contrairement à la plupart des choix, il peut prendre une option impossible : on n'en fait alors
        que ce qui est faisable. Plusieurs joueurs y passent un par un dans l'ordre du tour, en commençant
        par le joueur actif.
      phrasings:
        - qui choisit dans un villainous choice
        - villainous choice, je peux choisir la défausse avec une main vide ?
        - villainous choice pour chaque adversaire, dans quel ordre
    concepts: [face-a-villainous-choice]
    cites:
      - rule: cr@2026-04-17:701.55a
        heading: Face a Villainous Choice
        fingerprint: 681818ca42
      - rule: cr@2026-04-17:701.55b
        heading: Face a Villainous Choice
        fingerprint: 8969d375aa
      - rule: cr@2026-04-17:701.55d
        heading: Face a Villainous Choice
        fingerprint: a4b375e2b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-time-travel
    en:
      question: >-
        How does time travel work?
      verdict: >-
        When you time travel, you may add or remove one time counter on each of your permanents and suspended
        cards that already has one.
      explanation: >-
        You decide separately for each and may leave some alone. It reaches only permanents you control
        and suspended cards you own, and never something with no time counter.
      phrasings:
        - what does time travel do
        - can I time travel to add a counter on one card and remove from another
        - does time travel affect my opponent's suspended cards
    fr:
      question: >-
        Comment fonctionne « time travel » ?
      verdict: >-
        Avec time travel, vous pouvez ajouter ou retirer un marqueur « temps » sur chacun de vos permanents
        et cartes en suspension qui en a déjà.
      explanation: >-
        Vous décidez séparément pour chacun et pouvez en laisser de côté. Seuls les permanents que vous
        contrôlez et les cartes en suspension que vous possédez sont concernés, jamais un objet sans marqueur
        « temps ».
      phrasings:
        - time travel ça fait quoi
        - avec time travel je peux ajouter un marqueur à une carte et en retirer à une autre ?
        - voyager dans le temps touche les cartes en suspension adverses ?
    concepts: [time-travel]
    cites:
      - rule: cr@2026-04-17:701.56a
        heading: Time Travel
        fingerprint: ed53c79186
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-discover
    en:
      question: >-
        How does discover work?
      verdict: >-
        To discover N, exile cards from the top of your library until a nonland card with mana value N
        or less; cast it for free or put it into your hand.
      explanation: >-
        You must decide on the spot: the free cast happens during resolution and cannot be saved for later.
        The spell you cast must itself have mana value N or less, and an X in its mana cost is 0. The
        other cards go to the bottom in random order.
      phrasings:
        - what does discover 4 mean
        - can I keep the discovered card and cast it free later
        - what is X when I discover into an X spell
    fr:
      question: >-
        Comment fonctionne « découvrir » ?
      verdict: >-
        Pour découvrir N, exilez les cartes du dessus de votre bibliothèque jusqu'à une non-terrain de
        valeur de mana N ou moins ; lancez-la gratuitement ou prenez-la en main.
      explanation: >-
        Il faut décider tout de suite : le lancement gratuit a lieu pendant la résolution et ne se garde
        pas pour plus tard. Le sort lancé doit lui-même avoir une valeur de mana de N ou moins, et un
        X dans son coût de mana vaut 0. Les autres cartes vont au-dessous dans un ordre aléatoire.
      phrasings:
        - découvrez 4 ça veut dire quoi
        - je peux garder la carte découverte pour la lancer gratuitement plus tard ?
        - combien vaut X avec discover
    concepts: [discover]
    cites:
      - rule: cr@2026-04-17:701.57a
        heading: Discover
        fingerprint: b91287afd8
      - rule: cr@2026-04-17:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-04-17:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cloak
    en:
      question: >-
        How does cloak work?
      verdict: >-
        Cloaking a card puts it onto the battlefield face down as a 2/2 creature with ward {2}.
      explanation: >-
        If it is a creature card, you may turn it face up for its mana cost whenever you have priority,
        without using the stack. A noncreature card cannot be turned up that way. A card with morph or
        disguise may use that cost instead.
      phrasings:
        - what does cloak the top card mean
        - can I turn a cloaked land or instant face up
        - can the opponent respond to flipping a cloaked creature
    fr:
      question: >-
        Comment fonctionne « voiler » ?
      verdict: >-
        Voiler une carte, c'est la mettre sur le champ de bataille face cachée, comme une créature 2/2
        avec parade {2}.
      explanation: >-
        Si c'est une carte de créature, vous pouvez la retourner face visible pour son coût de mana dès
        que vous avez la priorité, sans utiliser la pile. Une carte non-créature ne peut pas être retournée
        ainsi. Une carte avec la mue ou le déguisement peut utiliser ce coût à la place.
      phrasings:
        - voiler une carte ça veut dire quoi
        - je peux retourner une carte voilée qui est un terrain ou un éphémère ?
        - peut-on répondre quand je retourne une créature voilée
    concepts: [cloak]
    cites:
      - rule: cr@2026-04-17:701.58a
        heading: Cloak
        fingerprint: 72607c1ef0
      - rule: cr@2026-04-17:701.58b
        heading: Cloak
        fingerprint: fd4c31a13b
      - rule: cr@2026-04-17:701.58c
        heading: Cloak
        fingerprint: ce837cc6f1
      - rule: cr@2026-04-17:701.58d
        heading: Cloak
        fingerprint: e0eb40b0df
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-collect-evidence
    en:
      question: >-
        How does collect evidence work?
      verdict: >-
        To collect evidence N, you exile cards from your graveyard whose mana values add up to N or more.
      explanation: >-
        N is a total of mana values, not a number of cards, and you may go over it. If your graveyard
        cannot reach N, you cannot collect evidence at all. Lands with no mana cost count as 0, and so
        does X.
      phrasings:
        - what does collect evidence 6 mean
        - is collect evidence six cards or six mana value
        - can I exile more than needed to collect evidence
    fr:
      question: >-
        Comment fonctionne « collect evidence » ?
      verdict: >-
        Avec collect evidence N, vous exilez de votre cimetière des cartes dont les valeurs de mana totalisent
        N ou plus.
      explanation: >-
        N est un total de valeurs de mana, pas un nombre de cartes, et vous pouvez le dépasser. Si votre
        cimetière n'atteint pas N, l'action est impossible. Les terrains sans coût de mana comptent pour
        0, tout comme X.
      phrasings:
        - collect evidence 6 ça veut dire quoi
        - collect evidence c'est six cartes ou six de valeur de mana
        - je peux exiler plus que nécessaire pour rassembler des preuves ?
    concepts: [collect-evidence]
    cites:
      - rule: cr@2026-04-17:701.59a
        heading: Collect Evidence
        fingerprint: 62768d91b7
      - rule: cr@2026-04-17:701.59b
        heading: Collect Evidence
        fingerprint: 0abcfb5bf5
      - rule: cr@2026-04-17:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
      - rule: cr@2026-04-17:202.3e
        heading: Mana Cost and Color
        fingerprint: 366f8a3e6d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-suspect
    en:
      question: >-
        How does suspect work?
      verdict: >-
        A suspected creature has menace and can't block.
      explanation: >-
        This does not wear off at end of turn: it lasts until the creature leaves the battlefield or an
        effect clears it. Suspecting it again adds nothing, and a copy of it is not suspected.
      phrasings:
        - what does suspected mean
        - how long does a creature stay suspected
        - is a copy of a suspected creature suspected too
    fr:
      question: >-
        Comment fonctionne « suspecter » ?
      verdict: >-
        Une créature suspectée a la menace et ne peut pas bloquer.
      explanation: >-
        Cela ne s'arrête pas à la fin du tour : elle le reste jusqu'à ce qu'elle quitte le champ de bataille
        ou qu'un effet y mette fin. La suspecter de nouveau n'ajoute rien, et sa copie n'est pas suspectée.
      phrasings:
        - créature suspectée ça veut dire quoi
        - combien de temps une créature reste suspectée
        - la copie d'une créature suspectée l'est aussi ?
    concepts: [suspect]
    cites:
      - rule: cr@2026-04-17:701.60c
        heading: Suspect
        fingerprint: 612ffae5c6
      - rule: cr@2026-04-17:701.60a
        heading: Suspect
        fingerprint: 5c34fbe7fe
      - rule: cr@2026-04-17:701.60b
        heading: Suspect
        fingerprint: 2e24d5e4e7
      - rule: cr@2026-04-17:701.60d
        heading: Suspect
        fingerprint: 28413d21af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-forage
    en:
      question: >-
        How does forage work?
      verdict: >-
        To forage, you either sacrifice a Food or exile three cards from your graveyard.
      explanation: >-
        You must do one of the two in full: with no Food and fewer than three cards, you cannot choose
        to forage. A Food sacrificed this way gives no life, as you are not activating its ability.
      phrasings:
        - what does forage mean
        - can I forage with only two cards in my graveyard
        - do I gain 3 life from the food when I forage
    fr:
      question: >-
        Comment fonctionne « fourrager » ?
      verdict: >-
        Pour fourrager, vous sacrifiez une nourriture, ou vous exilez trois cartes de votre cimetière.
      explanation: >-
        Il faut faire l'un des deux en entier : sans nourriture et avec moins de trois cartes, vous ne
        pouvez pas choisir de fourrager. Une nourriture sacrifiée ainsi ne rapporte pas de points de vie,
        puisque vous n'activez pas sa capacité.
      phrasings:
        - fourragez ça veut dire quoi
        - je peux fourrager avec seulement deux cartes au cimetière ?
        - je gagne les 3 pv de la nourriture en fourrageant ?
    concepts: [forage]
    cites:
      - rule: cr@2026-04-17:701.61a
        heading: Forage
        fingerprint: f0ee5310e6
      - rule: cr@2026-04-17:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-04-17:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-04-17:111.10b
        heading: Tokens
        fingerprint: c13ca71546
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-manifest-dread
    en:
      question: >-
        How does manifest dread work?
      verdict: >-
        To manifest dread, look at your library's top two cards; put one onto the battlefield face down
        as a 2/2 creature and the other into your graveyard.
      explanation: >-
        Any card can be manifested, but only a creature card can be turned face up for its mana cost.
        With a single card in your library, you must manifest that one. “Whenever you manifest dread”
        triggers even with an empty library.
      phrasings:
        - what does manifest dread mean
        - can I flip a noncreature card from manifest dread
        - manifest dread with one card left in library
    fr:
      question: >-
        Comment fonctionne « manifester l'effroi » ?
      verdict: >-
        Pour manifester l'effroi, regardez les deux cartes du dessus de votre bibliothèque ; mettez-en
        une sur le champ de bataille face cachée, en créature 2/2, et l'autre au cimetière.
      explanation: >-
        Toute carte peut être manifestée, mais seule une carte de créature peut être retournée face visible
        pour son coût de mana. Avec une seule carte en bibliothèque, vous devez manifester celle-là. «
        À chaque fois que vous manifestez l'effroi » se déclenche même avec une bibliothèque vide.
      phrasings:
        - manifestez l'effroi ça veut dire quoi
        - je peux retourner une carte non-créature après manifest dread ?
        - manifester l'effroi avec une seule carte dans la bibliothèque
    concepts: [manifest-dread]
    cites:
      - rule: cr@2026-04-17:701.62a
        heading: Manifest Dread
        fingerprint: 7d8798bb02
      - rule: cr@2026-04-17:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:701.62b
        heading: Manifest Dread
        fingerprint: 6125cbe425
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-endure
    en:
      question: >-
        How does endure work?
      verdict: >-
        When a permanent endures N, its controller either puts N +1/+1 counters on it or creates an N/N
        white Spirit creature token.
      explanation: >-
        The choice is made on resolution and cannot be split. If the permanent is gone by then, you get
        the Spirit. Endure 0 does nothing.
      phrasings:
        - what does endures 2 mean
        - creature is killed in response to endure, do I get the spirit
        - can I split endure between counters and a token
    fr:
      question: >-
        Comment fonctionne « endurer » ?
      verdict: >-
        Quand un permanent endure N, son contrôleur met N marqueurs +1/+1 sur lui, ou bien crée un jeton
        de créature N/N blanche Esprit.
      explanation: >-
        Le choix se fait à la résolution et ne se partage pas. Si le permanent n'est plus là, vous obtenez
        l'Esprit. Endurer 0 ne fait rien.
      phrasings:
        - elle endure 2 ça veut dire quoi
        - ma créature avec endurer est tuée en réponse, j'ai l'esprit ?
        - endure 3, je peux répartir entre marqueurs et jeton ?
    concepts: [endure]
    cites:
      - rule: cr@2026-04-17:701.63a
        heading: Endure
        fingerprint: 5d934b1cb0
      - rule: cr@2026-04-17:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-04-17:701.63b
        heading: Endure
        fingerprint: 119532df18
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-harness
    en:
      question: >-
        How does harness work?
      verdict: >-
        Harnessing a permanent makes it harnessed, which switches on its ∞ ability.
      explanation: >-
        Until then it does not have that ability. It stays harnessed until it leaves the battlefield,
        so once is enough; a copy of it is not harnessed.
      phrasings:
        - what does harness mean on an infinity stone
        - does the infinity ability work before it is harnessed
        - do I have to harness it again every turn
    fr:
      question: >-
        Comment fonctionne « maîtriser » un permanent ?
      verdict: >-
        Maîtriser un permanent le rend maîtrisé, ce qui rend active sa capacité ∞.
      explanation: >-
        Avant cela, il n'a pas cette capacité. Il reste maîtrisé jusqu'à ce qu'il quitte le champ de bataille
        : une fois suffit. Une copie de ce permanent n'est pas maîtrisée.
      phrasings:
        - maîtrisez la pierre ça veut dire quoi
        - la capacité infini marche avant que la pierre soit maîtrisée ?
        - faut-il refaire harness à chaque tour
    concepts: [harness]
    cites:
      - rule: cr@2026-04-17:701.64a
        heading: Harness
        fingerprint: 054ac37b0c
      - rule: cr@2026-04-17:701.64b
        heading: Harness
        fingerprint: accd598c61
      - rule: cr@2026-04-17:702.186b
        heading: ∞ (Infinity)
        fingerprint: 9bad7a95cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-airbend
    en:
      question: >-
        How does airbend work?
      verdict: >-
        Airbending an object exiles it; while it stays there, its owner may cast it for {2} instead of
        its mana cost.
      explanation: >-
        The owner gets that permission, not the player who airbent it, and it grants no special timing.
        A token ceases to exist and never comes back, and a land cannot be cast.
      phrasings:
        - what does airbend do
        - what happens if I airbend a token
        - who can recast an airbent card
    fr:
      question: >-
        Comment fonctionne « maîtriser l'Air » ?
      verdict: >-
        Maîtriser l'Air sur un objet l'exile ; tant qu'il reste exilé, son propriétaire peut le lancer
        pour {2} au lieu de son coût de mana.
      explanation: >-
        Cette permission va au propriétaire, pas à celui qui a maîtrisé l'Air, et ne change pas le moment
        où l'on peut lancer la carte. Un jeton cesse d'exister et ne revient jamais, et un terrain ne
        peut pas être lancé.
      phrasings:
        - maîtrisez l'air ça fait quoi
        - airbend sur un jeton il se passe quoi
        - qui peut relancer la carte après une maîtrise de l'air
    concepts: [airbend]
    cites:
      - rule: cr@2026-04-17:701.65a
        heading: Airbend
        fingerprint: 50473fc4f0
      - rule: cr@2026-04-17:111.7
        heading: Tokens
        fingerprint: d69cf6257f
      - rule: cr@2026-04-17:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-earthbend
    en:
      question: >-
        How does earthbend work?
      verdict: >-
        With earthbend N, a target land of yours also becomes a 0/0 creature with haste and gets N +1/+1
        counters; if it dies or is exiled, it returns tapped.
      explanation: >-
        It stays a creature beyond the end of the turn. It comes back as a new object, with no counters
        and no longer animated. It does not come back if it goes to a hand or library.
      phrasings:
        - what does earthbend 2 mean
        - is my earthbent land still a creature when it comes back
        - does earthbend wear off at end of turn
    fr:
      question: >-
        Comment fonctionne « maîtriser la Terre » ?
      verdict: >-
        Quand vous maîtrisez la Terre N, un de vos terrains, ciblé, devient aussi une créature 0/0 avec
        la célérité et N marqueurs +1/+1 ; mort ou exilé, il revient engagé.
      explanation: >-
        Il reste une créature au-delà de la fin du tour. Il revient comme un nouvel objet, sans marqueurs
        et sans être animé. Il ne revient pas s'il va dans une main ou une bibliothèque.
      phrasings:
        - maîtrisez la terre 2 ça veut dire quoi
        - mon terrain earthbend est encore une créature quand il revient ?
        - la maîtrise de la terre s'arrête à la fin du tour ?
    concepts: [earthbend]
    cites:
      - rule: cr@2026-04-17:701.66a
        heading: Earthbend
        fingerprint: 79ab2f5fd3
      - rule: cr@2026-04-17:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-waterbend
    en:
      question: >-
        How does waterbend work?
      verdict: >-
        To waterbend, you pay the stated cost, and each untapped artifact or creature of yours that you
        tap for it covers one generic mana.
      explanation: >-
        Tapping helps only with the waterbend cost, not with the rest of the spell's cost. Summoning-sick
        creatures can help, as no {T} ability is being activated.
      phrasings:
        - what does waterbend 4 mean
        - can waterbend pay for the rest of the spell too
        - can I tap summoning sick creatures to waterbend
    fr:
      question: >-
        Comment fonctionne « maîtriser l'Eau » ?
      verdict: >-
        Pour maîtriser l'Eau, vous payez le coût indiqué ; chacun de vos artefacts ou créatures dégagés
        que vous engagez pour cela couvre un mana générique.
      explanation: >-
        Engager ainsi n'aide que pour le coût de maîtrise de l'Eau, pas pour le reste du coût du sort.
        Les créatures qui ont le mal d'invocation peuvent servir, puisqu'aucune capacité avec {T} n'est
        activée.
      phrasings:
        - maîtrisez l'eau 4 ça veut dire quoi
        - waterbend peut payer aussi le reste du sort ?
        - engager une créature qui vient d'arriver pour maîtriser l'eau
    concepts: [waterbend]
    cites:
      - rule: cr@2026-04-17:701.67a
        heading: Waterbend
        fingerprint: 111b67a62b
      - rule: cr@2026-04-17:701.67b
        heading: Waterbend
        fingerprint: 3dac00fc8a
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-blight
    en:
      question: >-
        How does blight work?
      verdict: >-
        To blight N, you put N -1/-1 counters on one creature that you control.
      explanation: >-
        They all go on the same creature, which may be too small to survive them. With no creature, you
        cannot choose to blight.
      phrasings:
        - what does blight 2 mean
        - can I blight 2 on a 1/1
        - can I split blight counters between creatures
    fr:
      question: >-
        Comment fonctionne la gangrène ?
      verdict: >-
        Avec gangrène N, vous mettez N marqueurs -1/-1 sur une seule créature que vous contrôlez.
      explanation: >-
        Ils vont tous sur la même créature, même si elle est trop petite pour y survivre. Sans créature,
        vous ne pouvez pas choisir d'appliquer la gangrène.
      phrasings:
        - gangrène 2 ça veut dire quoi
        - je peux faire gangrène 2 sur une 1/1 ?
        - répartir les marqueurs de blight entre plusieurs créatures
    concepts: [blight]
    cites:
      - rule: cr@2026-04-17:701.68a
        heading: Blight
        fingerprint: 8722b5cce7
      - rule: cr@2026-04-17:701.68b
        heading: Blight
        fingerprint: 41907e3d78
      - rule: cr@2026-04-17:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
