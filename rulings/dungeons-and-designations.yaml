title:
  en: The monarch, dungeons, the Ring and other designations
  fr: Monarque, donjons, l'Anneau et autres désignations
rulings:
  - id: keyword-soulbond
    en:
      question: >-
        How does soulbond work?
      verdict: >-
        When your creature with soulbond or another creature of yours enters, you may pair the two if
        both are unpaired.
      explanation: >-
        Pairs form only when a creature enters, and you can't leave a pair for a better partner. The pair
        ends when either creature leaves the battlefield, changes controller or stops being a creature.
        The one left over can pair again when another creature of yours enters.
      phrasings:
        - can I switch my soulbond partner
        - my paired creature died, can I pair with one already in play
        - do both creatures need soulbond
    fr:
      question: >-
        Comment fonctionne l'association d'âmes ?
      verdict: >-
        Quand votre créature avec l'association d'âmes ou une autre de vos créatures arrive, vous pouvez
        associer les deux si aucune ne l'est déjà.
      explanation: >-
        Une association ne se forme qu'à l'arrivée d'une créature, et vous ne pouvez pas la rompre pour
        un meilleur partenaire. Elle cesse quand l'une des deux quitte le champ de bataille, change de
        contrôleur ou n'est plus une créature. Celle qui reste peut s'associer de nouveau quand une autre
        de vos créatures arrive.
      phrasings:
        - changer de partenaire avec l'association d'âmes
        - ma créature associée est morte, j'en associe une autre déjà en jeu ?
        - les deux créatures doivent avoir soulbond ?
    concepts: [soulbond]
    cites:
      - rule: cr@2026-08-07:702.95a
        heading: Soulbond
        fingerprint: 60d165c2ba
      - rule: cr@2026-08-07:702.95d
        heading: Soulbond
        fingerprint: aa4e336b98
      - rule: cr@2026-08-07:702.95e
        heading: Soulbond
        fingerprint: 87456bf52a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ascend
    en:
      question: >-
        How does ascend work?
      verdict: >-
        If you control at least ten permanents, ascend gives you the city's blessing, which you keep for
        the rest of the game.
      explanation: >-
        Ten permanents aren't enough on their own: you need a permanent with ascend, which checks constantly
        without using the stack, or an instant or sorcery with ascend, which checks as it resolves. Lands
        and tokens count. Dropping below ten afterward changes nothing, and several players can have the
        blessing.
      phrasings:
        - do I lose the city's blessing if I go under ten permanents
        - do lands and tokens count for ascend
        - do I get the city's blessing without an ascend card
    fr:
      question: >-
        Comment fonctionne l'ascension ?
      verdict: >-
        Si vous contrôlez au moins dix permanents, l'ascension vous donne l'agrément de la cité, que vous
        gardez toute la partie.
      explanation: >-
        Dix permanents ne suffisent pas : il faut un permanent avec l'ascension, qui vérifie en continu
        sans utiliser la pile, ou un éphémère ou rituel avec l'ascension, qui vérifie à sa résolution.
        Terrains et jetons comptent. Repasser sous dix ne change rien, et plusieurs joueurs peuvent avoir
        l'agrément.
      phrasings:
        - je perds l'agrément de la cité sous dix permanents ?
        - les terrains et jetons comptent pour l'ascension ?
        - avoir l'agrément de la cité sans carte ascend
    concepts: [ascend]
    cites:
      - rule: cr@2026-08-07:702.131a
        heading: Ascend
        fingerprint: a6d29239e3
      - rule: cr@2026-08-07:702.131b
        heading: Ascend
        fingerprint: ac380fdc76
      - rule: cr@2026-08-07:702.131c
        heading: Ascend
        fingerprint: 1cb2992b75
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-max-speed
    en:
      question: >-
        How does max speed work?
      verdict: >-
        A card has the ability written after “Max speed” only while your speed is 4.
      explanation: >-
        Speed belongs to the player, not to the card, so a card that you play once you are at 4 has the
        ability at once. If that ability works from another zone, such as the graveyard, max speed works
        there too.
      phrasings:
        - does a new card have max speed right away if I'm already at 4
        - what number is max speed
        - does a max speed ability work from the graveyard
    fr:
      question: >-
        Comment fonctionne la vitesse maximale ?
      verdict: >-
        Une carte n'a la capacité écrite après « Vitesse maximale » que tant que votre vitesse est de
        4.
      explanation: >-
        La vitesse appartient au joueur, pas à la carte : une carte jouée alors que vous êtes déjà à 4
        a aussitôt la capacité. Si cette capacité fonctionne depuis une autre zone, comme le cimetière,
        la vitesse maximale y fonctionne aussi.
      phrasings:
        - une nouvelle carte a la vitesse maximale si je suis déjà à 4 ?
        - c'est combien la vitesse max
        - une capacité max speed marche depuis le cimetière ?
    concepts: [max-speed]
    cites:
      - rule: cr@2026-08-07:702.178a
        heading: Max Speed
        fingerprint: 894cca19e6
      - rule: cr@2026-08-07:702.178b
        heading: Max Speed
        fingerprint: df5ba9d2db
      - rule: cr@2026-08-07:702.179e
        heading: Start Your Engines!
        fingerprint: 0d940a5a78
      - rule: cr@2026-08-07:702.179d
        heading: Start Your Engines!
        fingerprint: d41bb247c4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-start-your-engines
    en:
      question: >-
        How does “Start your engines!” work?
      verdict: >-
        “Start your engines!” sets your speed to 1 if you have none; speed then rises by 1, up to 4, once
        on each of your turns when an opponent loses life.
      explanation: >-
        It rises only once per turn and only on your turn, however much life is lost. The increase belongs
        to you, not to the permanent, so you keep your speed and can raise it after the permanent leaves.
        A second card with the keyword adds nothing.
      phrasings:
        - do I lose my speed when my start your engines card dies
        - can my speed increase twice in a turn
        - does a second start your engines card raise my speed
    fr:
      question: >-
        Comment fonctionne « Allumez les moteurs ! » ?
      verdict: >-
        « Allumez les moteurs ! » met votre vitesse à 1 si vous n'en avez pas ; elle monte ensuite de
        1, jusqu'à 4, une fois à chacun de vos tours quand un adversaire perd de la vie.
      explanation: >-
        Elle ne monte qu'une fois par tour et seulement pendant le vôtre, quelle que soit la perte. Cette
        progression est liée à vous, pas au permanent : vous gardez votre vitesse et pouvez l'augmenter
        après son départ. Une deuxième carte avec ce mot-clé n'ajoute rien.
      phrasings:
        - je perds ma vitesse si ma carte allumez les moteurs meurt ?
        - augmenter ma vitesse deux fois dans le tour
        - une deuxième carte start your engines monte ma vitesse ?
    concepts: [start-your-engines]
    cites:
      - rule: cr@2026-08-07:702.179a
        heading: Start Your Engines!
        fingerprint: fc35ed49c7
      - rule: cr@2026-08-07:702.179d
        heading: Start Your Engines!
        fingerprint: d41bb247c4
      - rule: cr@2026-08-07:702.179e
        heading: Start Your Engines!
        fingerprint: 0d940a5a78
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-infinity
    en:
      question: >-
        How does the ∞ (infinity) keyword work?
      verdict: >-
        A permanent has the ability written after ∞ (infinity) only once it has been harnessed.
      explanation: >-
        You harness it once, and it stays harnessed until it leaves the battlefield. If it leaves and
        comes back, it must be harnessed again, and a copy of it doesn't start harnessed.
      phrasings:
        - what does the infinity symbol on a card mean
        - do I have to harness my Infinity Stone every turn
        - does the infinity ability stay on after a blink
    fr:
      question: >-
        Comment fonctionne le mot-clé ∞ (infinity) ?
      verdict: >-
        Un permanent n'a la capacité écrite après ∞ (infinity) qu'une fois maîtrisé.
      explanation: >-
        Vous le maîtrisez une fois, et il le reste jusqu'à ce qu'il quitte le champ de bataille. S'il
        part et revient, il faut le maîtriser de nouveau, et une copie ne commence pas maîtrisée.
      phrasings:
        - que veut dire le symbole infini sur une carte
        - faut-il maîtriser ma pierre d'infinité à chaque tour ?
        - la capacité infinity reste après un blink ?
    concepts: [infinity]
    cites:
      - rule: cr@2026-08-07:702.186b
        heading: ∞ (Infinity)
        fingerprint: 9bad7a95cd
      - rule: cr@2026-08-07:701.64a
        heading: Harness
        fingerprint: 054ac37b0c
      - rule: cr@2026-08-07:701.64b
        heading: Harness
        fingerprint: accd598c61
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
      - rule: cr@2026-08-07:701.49a
        heading: Venture into the Dungeon
        fingerprint: 96376e2700
      - rule: cr@2026-08-07:701.49b
        heading: Venture into the Dungeon
        fingerprint: 08f785865a
      - rule: cr@2026-08-07:309.4c
        heading: Dungeons
        fingerprint: acd52002ec
      - rule: cr@2026-08-07:701.49c
        heading: Venture into the Dungeon
        fingerprint: d411f8be36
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
      - rule: cr@2026-08-07:701.54a
        heading: The Ring Tempts You
        fingerprint: f9bed10f7e
      - rule: cr@2026-08-07:701.54c
        heading: The Ring Tempts You
        fingerprint: b613226a8b
      - rule: cr@2026-08-07:701.54d
        heading: The Ring Tempts You
        fingerprint: 387402d07e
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
      - rule: cr@2026-08-07:701.60c
        heading: Suspect
        fingerprint: 612ffae5c6
      - rule: cr@2026-08-07:701.60a
        heading: Suspect
        fingerprint: 5c34fbe7fe
      - rule: cr@2026-08-07:701.60b
        heading: Suspect
        fingerprint: 2e24d5e4e7
      - rule: cr@2026-08-07:701.60d
        heading: Suspect
        fingerprint: 28413d21af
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
      - rule: cr@2026-08-07:701.64a
        heading: Harness
        fingerprint: 054ac37b0c
      - rule: cr@2026-08-07:701.64b
        heading: Harness
        fingerprint: accd598c61
      - rule: cr@2026-08-07:702.186b
        heading: ∞ (Infinity)
        fingerprint: 9bad7a95cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: monarch-how-it-passes
    en:
      question: >-
        What does the monarch get, and how does another player take the title?
      verdict: >-
        The monarch draws at their own end step. A creature dealing combat damage to them makes its controller
        the monarch.
      explanation: >-
        Both are triggered abilities that use the stack. Noncombat damage doesn't pass the title on, nor
        does losing the card that gave it; an effect can also name a new monarch.
      example: >-
        Palace Jailer makes you the monarch before your end step: you draw that very turn.
      phrasings:
        - does burn steal the crown
        - when does the monarch draw
        - kill the card that made him monarch
        - hit his planeswalker to take the monarchy
    fr:
      question: >-
        Que gagne le monarque, et comment un autre joueur prend-il le titre ?
      verdict: >-
        Le monarque pioche à sa propre étape de fin. Si une créature lui inflige des blessures de combat,
        son contrôleur devient monarque.
      explanation: >-
        Ce sont deux capacités déclenchées qui utilisent la pile. Ni les blessures hors combat ni la perte
        de la carte qui l'a donné ne transmettent le titre ; un effet peut aussi désigner un nouveau monarque.
      example: >-
        Le Gardien de prison du palais vous rend monarque avant votre étape de fin : vous piochez dès
        ce tour.
      phrasings:
        - un blast vole la couronne ?
        - quand pioche le monarque
        - tuer la carte qui l'a rendu monarque
        - taper son planeswalker pour prendre la monarchie
    concepts: [monarch, combat-damage|damage|draw|end-step]
    twins: [monarch-leaves-the-game]
    cards:
      - name: Palace Jailer
        fr: Gardien de prison du palais
        fingerprint: d86231b66f
    cites:
      - rule: cr@2026-08-07:725.2
        heading: The Monarch
        fingerprint: 965bd69034
      - rule: cr@2026-08-07:725.3
        heading: The Monarch
        fingerprint: 1c61f1d984
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: monarch-leaves-the-game
    en:
      question: >-
        The monarch loses or concedes. Who becomes the monarch?
      verdict: >-
        When the monarch leaves the game, the player whose turn it is becomes the monarch; if that is
        the one leaving, the next player in turn order does.
      explanation: >-
        The title passes at the moment the player leaves, without using the stack.
      phrasings:
        - monarch dies, where does the crown go
        - I killed the monarch in commander
        - monarch scoops on own turn
        - does the monarchy disappear
    fr:
      question: >-
        Le monarque perd ou concède. Qui devient le monarque ?
      verdict: >-
        Quand le monarque quitte la partie, le joueur dont c'est le tour devient le monarque ; si c'est
        lui qui part, le titre va au joueur suivant dans l'ordre du tour.
      explanation: >-
        Le titre passe au moment où le joueur quitte la partie, sans utiliser la pile.
      phrasings:
        - le monarque meurt, où va la couronne
        - j'ai tué le monarque en commander
        - le monarque scoop pendant son tour
        - la monarchie disparaît
    concepts: [monarch, player-leaves|lose-game|concede]
    twins: [monarch-how-it-passes]
    cites:
      - rule: cr@2026-08-07:725.4
        heading: The Monarch
        fingerprint: 670295c03e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: initiative-when-to-venture
    en:
      question: >-
        How does having the initiative work, and what if I take it while I already have it?
      verdict: >-
        You venture into Undercity each time you take the initiative, even if you already had it, and
        in each of your upkeeps while you have it.
      explanation: >-
        A player whose creatures deal combat damage to you takes it from you. Several of their creatures
        hitting at once make them take it only once.
      phrasings:
        - second initiative creature, do I advance again
        - how do I steal the initiative
        - when do I move in the Undercity
        - two attackers connect, venture twice?
    fr:
      question: >-
        Comment fonctionne l'initiative que prend un joueur, et que se passe-t-il si je la prends en l'ayant
        déjà ?
      verdict: >-
        Vous vous aventurez dans la Citerraine chaque fois que vous prenez l'initiative, même si vous
        l'aviez déjà, et à chacun de vos entretiens tant que vous l'avez.
      explanation: >-
        Un joueur dont les créatures vous infligent des blessures de combat vous la prend. Si plusieurs
        de ses créatures touchent en même temps, il ne la prend qu'une fois.
      phrasings:
        - deuxième créature qui prend l'initiative, j'avance encore
        - comment voler l'initiative à un joueur
        - quand avancer dans le donjon de l'initiative
        - deux attaquants touchent, je m'aventure deux fois ?
    concepts: [initiative, venture-into-the-dungeon|upkeep|combat-damage]
    cites:
      - rule: cr@2026-08-07:726.2
        heading: The Initiative
        fingerprint: 70fa57d8d0
      - rule: cr@2026-08-07:726.5
        heading: The Initiative
        fingerprint: d8071e4a54
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: keyword-storied
    en:
      question: >-
        How does storied work?
      verdict: >-
        While you control a storied permanent, having at least three artifacts, Sagas or legendary
        permanents gives you an enduring story, which you keep all game.
      explanation: >-
        Any mix counts, tokens included, but a permanent counts once even if it is both legendary and
        an artifact. It doesn't use the stack, and losing the permanents later changes nothing. An enduring
        story does nothing by itself, and several players can have one.
      phrasings:
        - what is an enduring story
        - can I lose my enduring story
        - does a legendary artifact count twice for storied
        - do Treasure tokens count for storied
        - can two players have an enduring story
    fr:
      question: >-
        Comment fonctionne storied ?
      verdict: >-
        Avec un permanent storied, dès que vous contrôlez au moins trois permanents artefacts, sagas ou
        légendaires, vous avez une « enduring story » pour le reste de la partie.
      explanation: >-
        Tout mélange compte, jetons compris, mais un permanent ne compte qu'une fois, même s'il est à
        la fois légendaire et artefact. Cela n'utilise pas la pile, et perdre ces permanents ensuite ne
        change rien. Cette désignation ne fait rien par elle-même, et plusieurs joueurs peuvent l'avoir.
      phrasings:
        - c'est quoi une enduring story
        - je peux perdre mon enduring story ?
        - un artefact légendaire compte double pour storied ?
        - les jetons Trésor comptent pour storied ?
        - deux joueurs peuvent avoir une enduring story ?
    concepts: [storied]
    cites:
      - rule: cr@2026-08-07:702.195a
        heading: Storied
        fingerprint: 3a34df4b3e
      - rule: cr@2026-08-07:702.195b
        heading: Storied
        fingerprint: d9acad1210
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
