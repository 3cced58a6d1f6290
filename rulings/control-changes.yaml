title:
  en: Control changes
  fr: Changements de contrôle
rulings:
  - id: stolen-creature-summoning-sick
    en:
      question: >-
        I gain control of a creature. Can it attack or use its {T} abilities this turn?
      verdict: >-
        A creature that changes controller can't attack or use its {T} abilities until its new controller's
        next turn begins, unless it has haste.
      explanation: >-
        What counts is unbroken control since your most recent turn began, not time spent on the battlefield.
        Many temporary theft spells grant haste for this reason.
      example: >-
        A creature taken with Mind Control must wait until your next turn. One taken with Act of Treason
        can attack at once.
      phrasings:
        - does a stolen creature have summoning sickness
        - I took their guy, can I swing with it right away
        - I just got my creature back on my turn, can it attack
        - tap ability of a creature I just gained control of
    fr:
      question: >-
        J'acquiers le contrôle d'une créature. Peut-elle attaquer ou utiliser ses capacités {T} ce tour-ci
        ?
      verdict: >-
        Une créature qui change de contrôleur ne peut ni attaquer ni utiliser ses capacités {T} avant
        le début du prochain tour de son nouveau contrôleur, sauf si elle a la célérité.
      explanation: >-
        Ce qui compte est un contrôle ininterrompu depuis le début de votre tour le plus récent, pas le
        temps passé sur le champ de bataille. Beaucoup de sorts de contrôle temporaire donnent la célérité
        pour cette raison.
      example: >-
        Une créature prise avec Contrôle mental doit attendre votre prochain tour. Prise avec Acte de
        trahison, elle peut attaquer aussitôt.
      phrasings:
        - une créature volée a le mal d'invocation
        - j'ai piqué sa bête, je peux attaquer avec tout de suite
        - je récupère ma créature pendant mon tour, elle peut attaquer
        - capacité d'engagement d'une créature dont je viens de prendre le contrôle
    concepts: [control-change, summoning-sickness|attack|tap-cost]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-08-07:702.10c
        heading: Haste
        fingerprint: 600404d8a7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: stolen-card-goes-to-owner
    en:
      question: >-
        I control a permanent that an opponent owns, and it dies, is sacrificed or is returned to hand.
        Where does it go?
      verdict: >-
        A permanent you control but don't own goes to its owner's graveyard, hand or library when sent
        to such a zone, never to yours.
      explanation: >-
        Gaining control does not make you the owner. While you control it you may sacrifice it to a cost
        or effect like any of your permanents, and its owner may not.
      example: >-
        You take a creature with Act of Treason and sacrifice it to Village Rites. You draw, and the card
        goes to your opponent's graveyard.
      phrasings:
        - can I sacrifice a creature I stole
        - whose graveyard does a mind-controlled creature go to
        - bounce my stolen creature, whose hand
        - steal and sac
    fr:
      question: >-
        Je contrôle un permanent qui appartient à un adversaire, et il meurt, est sacrifié ou est renvoyé
        en main. Où va-t-il ?
      verdict: >-
        Un permanent que vous contrôlez sans le posséder va, le cas échéant, dans le cimetière, la main
        ou la bibliothèque de son propriétaire, jamais chez vous.
      explanation: >-
        En acquérir le contrôle ne fait pas de vous son propriétaire. Tant que vous le contrôlez, vous
        pouvez le sacrifier à un coût ou à un effet comme vos autres permanents, et son propriétaire ne
        le peut pas.
      example: >-
        Vous prenez une créature avec Acte de trahison et la sacrifiez aux Rites du village. Vous piochez,
        et la carte va au cimetière de votre adversaire.
      phrasings:
        - je peux sacrifier une créature volée
        - dans quel cimetière va une créature sous Contrôle mental
        - bounce sur ma créature volée, dans quelle main
        - voler puis sacrifier
    concepts: [control-change|owner, dies|sacrifice|bounce|graveyard]
    twins: [stolen-creature-dies-trigger]
    cards:
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
      - name: Village Rites
        fr: Rites du village
        fingerprint: c2f140933a
    cites:
      - rule: cr@2026-08-07:400.3
        heading: General
        fingerprint: db78150428
      - rule: cr@2026-08-07:108.3
        heading: Cards
        fingerprint: ac2f33c188
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: stolen-creature-dies-trigger
    en:
      question: >-
        A creature I took from an opponent dies. Who gets its “when this dies” ability?
      verdict: >-
        A stolen creature's “when this dies” ability belongs to whoever controlled the creature as it
        died, even if another player owns it.
      explanation: >-
        The game looks back to just before it left the battlefield. The card goes to its owner's graveyard,
        but “you” in the ability means you.
      example: >-
        Doomed Traveler dies while under your Mind Control. You create the Spirit.
      phrasings:
        - stolen creature's death trigger, owner or controller
        - I sac their creature after taking it, who gets the token
        - who controls the leaves-the-battlefield trigger of a borrowed creature
        - my guy dies under their control, do I get the dies effect
    fr:
      question: >-
        Une créature que j'ai prise à un adversaire meurt. Qui profite de sa capacité « quand elle meurt
        » ?
      verdict: >-
        La capacité « quand elle meurt » d'une créature volée revient au joueur qui la contrôlait au moment
        de sa mort, même s'il n'en est pas le propriétaire.
      explanation: >-
        Le jeu regarde la situation juste avant son départ du champ de bataille. La carte va au cimetière
        de son propriétaire, mais « vous », dans la capacité, vous désigne.
      example: >-
        Le Voyageur damné meurt sous votre Contrôle mental. C'est vous qui créez l'esprit.
      phrasings:
        - trigger de mort d'une créature volée, propriétaire ou contrôleur
        - je sacrifie sa créature après l'avoir prise, qui a le jeton
        - qui contrôle le trigger de départ d'une créature empruntée
        - ma bête meurt sous son contrôle, j'ai l'effet de mort
    concepts: [control-change, dies-trigger|leaves-trigger]
    twins: [stolen-card-goes-to-owner]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Doomed Traveler
        fr: Voyageur damné
        fingerprint: ffc2fde2bc
    cites:
      - rule: cr@2026-08-07:603.3a
        heading: Handling Triggered Abilities
        fingerprint: ae9c700f6e
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: control-change-is-not-entering
    en:
      question: >-
        Does a permanent enter or leave the battlefield when its controller changes?
      verdict: >-
        A permanent that changes controller neither enters nor leaves the battlefield, so no entering
        or leaving ability triggers.
      explanation: >-
        All players share one battlefield, and the permanent stays on it as the same object. It remains
        tapped or untapped as it was, unless the effect says otherwise.
      example: >-
        You take Wall of Omens with Mind Control. You do not draw, and Soul Warden does not trigger.
      phrasings:
        - do I get the ETB when I steal a creature
        - does gaining control count as entering under my control
        - my creature comes back after Threaten, enter trigger again?
        - does stealing a land trigger landfall
    fr:
      question: >-
        Un permanent arrive-t-il sur le champ de bataille, ou le quitte-t-il, quand il change de contrôleur
        ?
      verdict: >-
        Un permanent qui change de contrôleur n'arrive pas sur le champ de bataille et ne le quitte pas
        : aucune capacité d'arrivée ou de départ ne se déclenche.
      explanation: >-
        Tous les joueurs partagent un seul champ de bataille, et le permanent y reste le même objet. Il
        demeure engagé ou dégagé comme avant, sauf mention contraire de l'effet.
      example: >-
        Vous prenez le Mur d'augures avec Contrôle mental. Vous ne piochez pas, et la Garde des âmes ne
        se déclenche pas.
      phrasings:
        - j'ai l'ETB quand je vole une créature
        - prendre le contrôle compte comme arriver sous mon contrôle
        - ma créature revient après un Threaten, elle refait son trigger d'arrivée
        - voler un terrain déclenche le toucheterre
    concepts: [control-change, enters-trigger|enters|leaves-trigger]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Wall of Omens
        fr: Mur d'augures
        fingerprint: 8b6fef94cd
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
      - rule: cr@2026-08-07:403.1
        heading: Battlefield
        fingerprint: 44a5fc7187
      - rule: cr@2026-08-07:110.5c
        heading: Permanents
        fingerprint: 5ec3083ef0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: control-latest-effect-wins
    en:
      question: >-
        Several effects give control of the same permanent to different players. Who controls it?
      verdict: >-
        When several effects give control of one permanent, the most recent wins; when it ends, the most
        recent one still in force takes over.
      explanation: >-
        Older effects are overridden, not cancelled. When none is left, the permanent goes back to the
        player under whose control it entered.
      example: >-
        Your creature is under an opponent's Mind Control. Your Act of Treason takes it back for the turn,
        then it returns to them.
      phrasings:
        - Mind Control on top of Mind Control
        - I steal back my stolen creature, who gets it afterwards
        - two control effects, which wins
        - does the older control effect resume
    fr:
      question: >-
        Plusieurs effets donnent le contrôle du même permanent à des joueurs différents. Qui le contrôle
        ?
      verdict: >-
        Si plusieurs effets donnent le contrôle d'un même permanent, le plus récent l'emporte ; quand
        il prend fin, le plus récent encore en vigueur prend le relais.
      explanation: >-
        Les effets plus anciens sont masqués, pas annulés. Quand il n'en reste aucun, le permanent revient
        au joueur sous le contrôle duquel il est arrivé.
      example: >-
        Votre créature est sous le Contrôle mental d'un adversaire. Votre Acte de trahison la reprend
        pour le tour, puis elle retourne chez lui.
      phrasings:
        - Contrôle mental par-dessus un Contrôle mental
        - je revole ma créature volée, qui l'a ensuite
        - deux effets de contrôle, lequel gagne
        - l'ancien effet de contrôle reprend-il
    concepts: [control-change, timestamp]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
    cites:
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
      - rule: cr@2026-08-07:613.1b
        heading: Interaction of Continuous Effects
        fingerprint: be2aa9bafe
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: stolen-creature-blinked
    en:
      question: >-
        I take a creature until end of turn, then exile it and return it to the battlefield. Do I keep
        it?
      verdict: >-
        If you blink a creature taken until end of turn, you keep it for good if it returns “under your
        control”; if under its owner's control, they get it back.
      explanation: >-
        It comes back as a new object, and the old control effect no longer applies to it. Only the wording
        of the effect that returns it matters.
      example: >-
        After Act of Treason, Cloudshift lets you keep the creature. Ephemerate hands it back to its owner.
      phrasings:
        - flicker a stolen creature to keep it
        - Threaten plus blink
        - does a borrowed creature go back at end of turn after being flickered
        - blink a mind-controlled creature
    fr:
      question: >-
        Je prends une créature jusqu'à la fin du tour, puis je l'exile et la renvoie sur le champ de bataille.
        Est-ce que je la garde ?
      verdict: >-
        Une créature volée pour le tour, exilée puis renvoyée, vous reste pour de bon si elle revient
        « sous votre contrôle » ; sous celui de son propriétaire, il la récupère.
      explanation: >-
        Elle revient comme un nouvel objet, auquel l'ancien effet de contrôle ne s'applique plus. Seul
        compte le texte de l'effet qui la renvoie.
      example: >-
        Après Acte de trahison, Changenuage vous permet de garder la créature. Éphémérer la rend à son
        propriétaire.
      phrasings:
        - flicker une créature volée pour la garder
        - Threaten et blink
        - une créature empruntée repart à la fin du tour après un blink
        - blinker une créature sous Contrôle mental
    concepts: [control-change, blink]
    cards:
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Ephemerate
        fr: Éphémérer
        fingerprint: 56359f866a
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
      - rule: cr@2026-08-07:110.2a
        heading: Permanents
        fingerprint: 8e8a388fa6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: control-duration-over-before-it-starts
    en:
      question: >-
        An ability gives control of a permanent “for as long as” its source stays around. What if the
        source leaves?
      verdict: >-
        Control gained “for as long as” a source stays ends when that source leaves; if it leaves before
        the ability resolves, control never changes at all.
      explanation: >-
        A duration that is already over makes the effect do nothing, rather than last forever. If the
        source comes back it is a new object and the effect does not resume.
      example: >-
        You answer the trigger of Sower of Temptation with Shock on the Sower. Your creature never changes
        sides.
      phrasings:
        - kill Sower in response to the trigger
        - gain control for as long as you control this, and it dies
        - do they keep my creature forever if the thief is gone before it resolves
        - do I get it back when the stealing creature leaves
    fr:
      question: >-
        Une capacité donne le contrôle d'un permanent « tant que » sa source reste là. Et si la source
        s'en va ?
      verdict: >-
        Un contrôle acquis « tant que » la source reste là cesse quand elle part ; si elle part avant
        la résolution de la capacité, le contrôle ne change jamais.
      explanation: >-
        Avec une durée déjà écoulée, l'effet ne fait rien, au lieu de durer indéfiniment. Si la source
        revient, c'est un nouvel objet et l'effet ne reprend pas.
      example: >-
        Vous répondez au déclenchement de la Semeuse de tentation par un Choc sur elle. Votre créature
        ne change jamais de camp.
      phrasings:
        - tuer la Semeuse en réponse au trigger
        - prendre le contrôle tant que je contrôle cette créature, et elle meurt
        - il garde ma créature pour toujours si le voleur part avant la résolution
        - je la récupère quand la créature qui l'a volée s'en va
    concepts: [control-change, as-long-as]
    cards:
      - name: Sower of Temptation
        fr: Semeuse de tentation
        fingerprint: bdd74acb69
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:611.2b
        heading: Continuous Effects
        fingerprint: dade150999
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exchange-control-needs-both
    en:
      question: >-
        A spell exchanges control of two permanents, and one of them is gone. Do I still get the other?
      verdict: >-
        If one of two permanents to be exchanged is gone before the spell resolves, nothing is exchanged;
        if it leaves afterwards, the exchange of control stands.
      explanation: >-
        An exchange happens in full or not at all. Once made, it lasts indefinitely unless the effect
        gives a duration.
      example: >-
        In response to Switcheroo, Unsummon returns one of the two creatures. The other stays where it
        is.
      phrasings:
        - sacrifice my creature in response to my own swap
        - exchange control with one target removed
        - the creature I traded dies, do I give theirs back
        - can half an exchange happen
    fr:
      question: >-
        Un sort échange le contrôle de deux permanents, et l'un d'eux n'est plus là. Est-ce que j'obtiens
        quand même l'autre ?
      verdict: >-
        Si l'un des deux permanents à échanger part avant la résolution du sort, rien n'est échangé ;
        s'il part après, l'échange de contrôle reste acquis.
      explanation: >-
        Un échange se fait en entier ou pas du tout. Une fois fait, il dure indéfiniment, sauf si l'effet
        indique une durée.
      example: >-
        En réponse à Volte-face, Désinvocation renvoie l'une des deux créatures. L'autre reste où elle
        est.
      phrasings:
        - sacrifier ma créature en réponse à mon propre échange
        - échange de contrôle avec une cible en moins
        - la créature que j'ai échangée meurt, je rends la sienne
        - un échange peut se faire à moitié
    concepts: [exchange, control-change]
    cards:
      - name: Switcheroo
        fr: Volte-face
        fingerprint: 69a149f386
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
    cites:
      - rule: cr@2026-08-07:701.12a
        heading: Exchange
        fingerprint: b8bfe08011
      - rule: cr@2026-08-07:701.12b
        heading: Exchange
        fingerprint: 39dd5e97bd
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exchange
    en:
      question: >-
        How does an exchange work?
      verdict: >-
        An exchange swaps two things at once; if the whole swap cannot be done, none of it happens.
      explanation: >-
        If one of two creatures is gone before an exchange of control resolves, the other does not move.
        Exchanging life totals makes each player gain or lose the difference, so it fails if one of them
        cannot gain or lose that life.
      phrasings:
        - how does exchange control work
        - I sacrifice my creature in response to the exchange, do I still get theirs
        - does swapping life totals count as gaining life
    fr:
      question: >-
        Comment fonctionne un échange ?
      verdict: >-
        Un échange intervertit deux éléments d'un coup ; s'il ne peut pas être complet, rien ne se passe.
      explanation: >-
        Si l'une des deux créatures disparaît avant la résolution d'un échange de contrôle, l'autre ne
        bouge pas. Échanger des totaux de points de vie fait gagner ou perdre la différence à chacun :
        l'échange échoue si l'un des joueurs ne peut pas gagner ou perdre ces points.
      phrasings:
        - comment marche échanger le contrôle
        - je sacrifie ma créature en réponse à l'échange de contrôle, je prends quand même la sienne ?
        - échanger les points de vie compte comme un gain de vie ?
    concepts: [exchange]
    cites:
      - rule: cr@2026-08-07:701.12a
        heading: Exchange
        fingerprint: b8bfe08011
      - rule: cr@2026-08-07:701.12b
        heading: Exchange
        fingerprint: 39dd5e97bd
      - rule: cr@2026-08-07:701.12c
        heading: Exchange
        fingerprint: 02d0c429da
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: controlling-a-player
    en:
      question: >-
        I control my opponent during their turn. What can I see and do?
      verdict: >-
        While you control another player, you see what they may see in the game and make all their game
        choices, using only their resources.
      explanation: >-
        You can't make them concede or look at their sideboard. They may still concede by themselves.
      example: >-
        After Mindslaver, you can make your opponent cast their removal on their own creature, with their
        own mana.
      phrasings:
        - can I make him concede while I control his turn
        - see the sideboard of a controlled player
        - use my mana for his spells
        - what can I do when I take over his turn
    fr:
      question: >-
        Je contrôle mon adversaire pendant son tour. Que puis-je voir et faire ?
      verdict: >-
        Quand vous contrôlez un autre joueur, vous voyez ce qu'il peut voir dans la partie et faites tous
        ses choix de jeu, avec ses seules ressources.
      explanation: >-
        Vous ne pouvez ni le faire concéder ni regarder sa réserve. Il peut toujours concéder de lui-même.
      example: >-
        Après l'Esclavagiste d'âmes, vous pouvez lui faire lancer son sort de destruction sur sa propre
        créature, avec son propre mana.
      phrasings:
        - le faire concéder quand je contrôle son tour
        - voir le side d'un joueur contrôlé
        - utiliser mon mana pour ses sorts
        - que faire quand je joue son tour
    concepts: [control-player]
    cards:
      - name: Mindslaver
        fr: Esclavagiste d'âmes
        fingerprint: 4de85d4431
    cites:
      - rule: cr@2026-08-07:723.5
        heading: Controlling Another Player
        fingerprint: e7bc773b6e
      - rule: cr@2026-08-07:723.4
        heading: Controlling Another Player
        fingerprint: 550a9b88a3
      - rule: cr@2026-08-07:723.5a
        heading: Controlling Another Player
        fingerprint: df630a3290
      - rule: cr@2026-08-07:723.6
        heading: Controlling Another Player
        fingerprint: 18fa8fea73
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: stealing-does-not-untap
    en:
      question: >-
        I gain control of a creature. Does it untap, and does it keep its counters and Auras?
      verdict: >-
        A permanent that changes control stays as it was: tapped or untapped, with its counters, damage,
        Auras and Equipment. It untaps only if the effect says so.
      explanation: >-
        It is the same object, and the same is true when it goes back. Static bonuses for “creatures you
        control” now come from its new controller's side.
      example: >-
        Mind Control on a tapped creature with two +1/+1 counters gives you a tapped creature with both
        counters. Act of Treason untaps because it says so.
      phrasings:
        - does a stolen creature untap
        - do I get the counters when I steal a creature
        - does my creature come back tapped after they borrow it
        - do auras stay on when control changes
    fr:
      question: >-
        J'acquiers le contrôle d'une créature. Se dégage-t-elle, et garde-t-elle ses marqueurs et ses
        auras ?
      verdict: >-
        Un permanent qui change de contrôleur reste tel quel : engagé ou non, avec ses marqueurs, blessures,
        auras et équipements. Il ne se dégage que si l'effet le dit.
      explanation: >-
        C'est le même objet, et cela vaut aussi à son retour. Les bonus statiques pour « les créatures
        que vous contrôlez » viennent désormais de son nouveau camp.
      example: >-
        Contrôle mental sur une créature engagée avec deux marqueurs +1/+1 vous la donne engagée, avec
        ses marqueurs. Acte de trahison la dégage parce qu'il le dit.
      phrasings:
        - une créature volée se dégage
        - j'ai les marqueurs quand je vole une créa
        - ma créature revient engagée après un emprunt
        - les auras restent quand le contrôle change
    concepts: [control-change, tap|untap|counters|aura]
    twins: [stolen-creature-summoning-sick]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
    cites:
      - rule: cr@2026-08-07:110.5c
        heading: Permanents
        fingerprint: 5ec3083ef0
      - rule: cr@2026-08-07:613.1b
        heading: Interaction of Continuous Effects
        fingerprint: be2aa9bafe
      - rule: cr@2026-08-07:303.4e
        heading: Enchantments
        fingerprint: da982f322f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrifice-a-borrowed-creature
    en:
      question: >-
        Can I sacrifice a creature that I have taken from an opponent, even just for the turn?
      verdict: >-
        You can sacrifice any permanent you control, even one borrowed until end of turn, if a cost or
        effect calls for it. It goes to its owner's graveyard.
      explanation: >-
        It doesn't come back when the control effect would have ended. Its owner can't sacrifice it while
        you control it.
      example: >-
        You take a creature with Act of Treason, attack with it, then sacrifice it to Viscera Seer.
      phrasings:
        - can I sac a stolen creature
        - steal and sacrifice before giving it back
        - do I need to own a creature to sacrifice it
        - can I sacrifice my creature that my opponent has stolen
    fr:
      question: >-
        Puis-je sacrifier une créature prise à un adversaire, même juste pour le tour ?
      verdict: >-
        Vous pouvez sacrifier tout permanent que vous contrôlez, même emprunté pour le tour, si un coût
        ou un effet le demande. Il va au cimetière de son propriétaire.
      explanation: >-
        Il ne revient pas quand l'effet de contrôle aurait pris fin. Son propriétaire ne peut pas le sacrifier
        tant que vous le contrôlez.
      example: >-
        Vous prenez une créature avec Acte de trahison, attaquez avec, puis la sacrifiez au Voyant de
        viscères.
      phrasings:
        - je peux sac une créa volée
        - voler et sacrifier avant de la rendre
        - il faut être propriétaire d'une créature pour la sacrifier
        - sacrifier ma créature que l'adversaire m'a volée
    concepts: [control-change, sacrifice|sacrifice-cost]
    twins: [stolen-card-goes-to-owner]
    cards:
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:400.3
        heading: General
        fingerprint: db78150428
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
