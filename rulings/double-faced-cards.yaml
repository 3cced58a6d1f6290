title:
  en: Double-faced cards
  fr: Cartes recto-verso
rulings:
  - id: transform-keeps-everything
    en:
      question: >-
        A permanent transforms. Does it keep its counters, Auras, Equipment, damage and bonuses?
      verdict: >-
        A permanent that transforms keeps its counters, damage, bonuses and any Auras or Equipment still
        legal on its new face, and doesn't become summoning sick.
      explanation: >-
        Transforming only turns it to its other face, so it also stays tapped, and a creature stays in
        combat. If it stops being a creature, it loses its Equipment and “enchant creature” Auras. A card
        that is exiled and returned transformed is a different case.
      example: >-
        Delver of Secrets, cast last turn and carrying Bonesplitter, transforms in your upkeep. It can
        attack as a 5/2.
      phrasings:
        - do counters stay when my werewolf flips
        - does a transformed creature have summoning sickness
        - do auras fall off on transform
        - does flipping to the back side heal damage
    fr:
      question: >-
        Un permanent se transforme. Garde-t-il ses marqueurs, auras, équipements, blessures et bonus ?
      verdict: >-
        Un permanent qui se transforme garde ses marqueurs, blessures, bonus et les auras ou équipements
        encore légaux sur sa nouvelle face, sans nouveau mal d'invocation.
      explanation: >-
        La transformation ne fait que le retourner sur son autre face : il reste donc aussi engagé, et
        une créature reste au combat. S'il cesse d'être une créature, il perd ses équipements et ses auras
        « enchanter : créature ». Une carte exilée puis renvoyée transformée est un autre cas.
      example: >-
        Le Sondeur de secrets, lancé au tour précédent et équipé du Scinde-os, se transforme à votre entretien.
        Il peut attaquer en 5/2.
      phrasings:
        - les marqueurs restent quand mon loup-garou flippe
        - une créature transformée a le mal d'invocation
        - les auras tombent à la transformation
        - passer sur le verso soigne les blessures
    concepts: [transform, counters|plus-counter|aura|equipment|pump|marked-damage|summoning-sickness]
    twins: [returned-transformed-is-new]
    cards:
      - name: Delver of Secrets // Insectile Aberration
        fr: Sondeur de secrets // Aberration insectoïde
        fingerprint: f240cf9d4c
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-08-07:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: transform-is-not-entering
    en:
      question: >-
        Does transforming a permanent trigger abilities that watch for something entering the battlefield?
      verdict: >-
        Transforming a permanent doesn't trigger abilities that watch for something entering: it stays
        on the battlefield throughout.
      explanation: >-
        It is the same object with its other face up. An effect that exiles it and returns it transformed
        does make it enter.
      example: >-
        Delver of Secrets transforms. Soul Warden does not trigger.
      phrasings:
        - does flipping count as an ETB
        - werewolf transforms, does a creature enter
        - back face enter trigger when it transforms
        - is transform entering the battlefield
    fr:
      question: >-
        Transformer un permanent déclenche-t-il les capacités qui guettent une arrivée sur le champ de
        bataille ?
      verdict: >-
        Transformer un permanent ne déclenche pas les capacités qui guettent une arrivée : il reste tout
        du long sur le champ de bataille.
      explanation: >-
        C'est le même objet, avec son autre face visible. Un effet qui l'exile puis le renvoie transformé
        le fait bien arriver.
      example: >-
        Le Sondeur de secrets se transforme. La Garde des âmes ne se déclenche pas.
      phrasings:
        - flipper compte comme un ETB
        - mon loup-garou se transforme, une créature arrive
        - trigger d'arrivée du verso quand elle se transforme
        - se transformer, c'est arriver en jeu
    concepts: [transform, enters-trigger]
    twins: [returned-transformed-is-new]
    cards:
      - name: Delver of Secrets // Insectile Aberration
        fr: Sondeur de secrets // Aberration insectoïde
        fingerprint: f240cf9d4c
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-08-07:701.27a
        heading: Transform
        fingerprint: 5ed70cbc77
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: returned-transformed-is-new
    en:
      question: >-
        A permanent is exiled and returned to the battlefield transformed. Is it the same permanent?
      verdict: >-
        A permanent that is exiled and returned transformed is a new permanent, entering back face up,
        with none of its old counters, Auras or damage.
      explanation: >-
        Since it changes zones, abilities that watch for it entering trigger. If it is a creature, it
        is summoning sick.
      example: >-
        Jace, Vryn's Prodigy returns as Jace, Telepath Unbound. The +1/+1 counters that he had are gone.
      phrasings:
        - exile then return transformed, does it keep counters
        - can the creature side of my saga attack the turn it's exiled and flips
        - flipwalker comes back from exile, new object?
        - ETB when it returns transformed from exile
    fr:
      question: >-
        Un permanent est exilé puis renvoyé transformé sur le champ de bataille. Est-ce le même permanent
        ?
      verdict: >-
        Un permanent exilé puis renvoyé transformé est un nouveau permanent, qui arrive verso visible,
        sans ses anciens marqueurs, auras ni blessures.
      explanation: >-
        Comme il change de zone, les capacités qui guettent son arrivée se déclenchent. Si c'est une créature,
        elle a le mal d'invocation.
      example: >-
        Jace, prodige de Vryn revient en Jace, télépathe libéré. Les marqueurs +1/+1 qu'il avait sont
        perdus.
      phrasings:
        - exilé puis renvoyé transformé, il garde ses marqueurs
        - la face créature de ma saga peut attaquer le tour où elle est exilée et flippe
        - flipwalker qui revient d'exil, nouvel objet
        - ETB quand il revient d'exil transformé
    concepts: [transform, exile]
    twins: [transform-keeps-everything, transform-is-not-entering, double-faced-returns-front-up]
    cards:
      - name: Jace, Vryn's Prodigy // Jace, Telepath Unbound
        fr: Jace, prodige de Vryn // Jace, télépathe libéré
        fingerprint: ea10b1e060
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:712.14a
        heading: Double-Faced Cards
        fingerprint: 11691990c3
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: back-face-mana-value
    en:
      question: >-
        What is the mana value of a transformed permanent?
      verdict: >-
        The back face of a nonmodal double-faced card has the mana value of its front face; a copy of
        that back face has 0.
      explanation: >-
        The back face has no mana cost of its own, so the front face's cost is used for this calculation.
        A modal double-faced card uses the face that is up instead.
      example: >-
        Ravager of the Fells has mana value 4, like Huntmaster of the Fells. A Clone of the Ravager has
        mana value 0.
      phrasings:
        - CMC of a flipped werewolf
        - is the back side mana value zero
        - can Fatal Push kill a transformed four-drop
        - mana value of a clone of a back face
    fr:
      question: >-
        Quelle est la valeur de mana d'un permanent transformé ?
      verdict: >-
        Le verso d'une carte recto-verso non modale a la valeur de mana de son recto ; une copie de ce
        verso a 0.
      explanation: >-
        Le verso n'a pas de coût de mana propre : on utilise celui du recto pour ce calcul. Une carte
        recto-verso modale utilise plutôt la face visible.
      example: >-
        Le Ravageur de la lande a une valeur de mana de 4, comme le Maître-chasseur de la lande. Un Clone
        du Ravageur a une valeur de mana de 0.
      phrasings:
        - CCM d'un loup-garou flippé
        - la valeur de mana du verso est zéro
        - Fatal Push tue une créature à quatre transformée
        - valeur de mana du clone d'un verso
    concepts: [double-faced|transform, mana-value]
    twins: [modal-face-mana-value]
    cards:
      - name: Huntmaster of the Fells // Ravager of the Fells
        fr: Maître-chasseur de la lande // Ravageur de la lande
        fingerprint: 3319a8fe0c
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
    cites:
      - rule: cr@2026-08-07:712.8e
        heading: Double-Faced Cards
        fingerprint: 87e5281cd5
      - rule: cr@2026-08-07:202.3b
        heading: Mana Cost and Color
        fingerprint: 498961d2fc
      - rule: cr@2026-08-07:712.8f
        heading: Double-Faced Cards
        fingerprint: 03e649d44a
    history:
      - date: 2015-01-23
        en: The back face had no mana cost, so its converted mana cost was 0.
        fr: 'Le verso n''avait pas de coût de mana : son coût converti de mana était de 0.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: modal-face-mana-value
    en:
      question: >-
        What is the mana value of a modal double-faced card?
      verdict: >-
        A modal double-faced card has the mana value of the face that is up on the stack or battlefield,
        and that of its front face anywhere else.
      explanation: >-
        The two faces are never added together. A land face has no mana cost, so its mana value is 0.
      example: >-
        Bala Ged Recovery has mana value 3 in your hand. Played as Bala Ged Sanctuary, it has mana value
        0.
      phrasings:
        - MDFC CMC
        - do I add both sides of a modal double-faced card
        - mana value of the land side of a spell-land
        - MDFC revealed from the library, what mana value
    fr:
      question: >-
        Quelle est la valeur de mana d'une carte recto-verso modale ?
      verdict: >-
        Une carte recto-verso modale a la valeur de mana de sa face visible sur la pile ou le champ de
        bataille, et celle de son recto partout ailleurs.
      explanation: >-
        On n'additionne jamais les deux faces. Une face de terrain n'a pas de coût de mana : sa valeur
        de mana est de 0.
      example: >-
        La Récupération de Bala Ged a une valeur de mana de 3 dans votre main. Jouée comme Sanctuaire
        de Bala Ged, elle a une valeur de mana de 0.
      phrasings:
        - CCM d'une MDFC
        - on additionne les deux faces d'une recto-verso modale
        - valeur de mana de la face terrain d'un sort-terrain
        - MDFC révélée de la bibliothèque, quelle valeur de mana
    concepts: [modal-double-faced, mana-value]
    twins: [back-face-mana-value]
    cards:
      - name: Bala Ged Recovery // Bala Ged Sanctuary
        fr: Récupération de Bala Ged // Sanctuaire de Bala Ged
        fingerprint: 29c1a22e8d
    cites:
      - rule: cr@2026-08-07:712.8f
        heading: Double-Faced Cards
        fingerprint: 03e649d44a
      - rule: cr@2026-08-07:712.8a
        heading: Double-Faced Cards
        fingerprint: 97820f5131
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: front-face-in-other-zones
    en:
      question: >-
        Which face of a double-faced card counts in my hand, library, graveyard or exile?
      verdict: >-
        In your hand, library, graveyard or exile, a double-faced card has only its front face's characteristics.
        A modal one's back face matters only when you play it.
      explanation: >-
        The back face's name, types and colors are ignored when you search for, reveal, discard or count
        cards. A spell with a land on its back is not a land card in those zones.
      example: >-
        Bala Ged Recovery is a sorcery in your hand, so Duress can take it. A search for a land card cannot
        find it.
      phrasings:
        - can I fetch the land side of an MDFC
        - does the back face count for card types in the graveyard
        - is my spell-land a land in hand
        - tutor for the back side of a flip card
    fr:
      question: >-
        Quelle face d'une carte recto-verso compte dans ma main, ma bibliothèque, mon cimetière ou en
        exil ?
      verdict: >-
        En main, dans la bibliothèque, au cimetière ou en exil, une carte recto-verso n'a que les caractéristiques
        de son recto. Le verso d'une modale ne compte qu'en la jouant.
      explanation: >-
        Le nom, les types et les couleurs du verso sont ignorés quand on cherche, révèle, défausse ou
        compte des cartes. Un sort avec un terrain au verso n'est pas une carte de terrain dans ces zones.
      example: >-
        La Récupération de Bala Ged est un rituel dans votre main : Contrainte peut la prendre. Chercher
        une carte de terrain ne permet pas de la trouver.
      phrasings:
        - je peux fetcher la face terrain d'une MDFC
        - le verso compte pour les types de carte au cimetière
        - mon sort-terrain est un terrain en main
        - tutoriser le verso d'une carte double face
    concepts: [double-faced|modal-double-faced, graveyard|hand|library|search-library]
    twins: [modal-face-played-from-elsewhere]
    cards:
      - name: Bala Ged Recovery // Bala Ged Sanctuary
        fr: Récupération de Bala Ged // Sanctuaire de Bala Ged
        fingerprint: 29c1a22e8d
      - name: Duress
        fr: Contrainte
        fingerprint: 5d488cb6f1
    cites:
      - rule: cr@2026-08-07:712.8a
        heading: Double-Faced Cards
        fingerprint: 97820f5131
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: double-faced-returns-front-up
    en:
      question: >-
        A double-faced card is blinked or reanimated. Which face is up when it returns?
      verdict: >-
        A blinked or reanimated double-faced card enters front face up, unless an effect has it enter
        transformed.
      explanation: >-
        The face that it showed before does not matter. If it is a modal card with an instant or sorcery
        on the front, it cannot enter and stays where it is.
      example: >-
        Cloudshift on Insectile Aberration returns Delver of Secrets. Bala Ged Sanctuary, exiled by Flickerwisp,
        stays in exile.
      phrasings:
        - flicker a transformed creature
        - can I reanimate the back side
        - blink an MDFC land
        - does my flipped card come back flipped
    fr:
      question: >-
        Une carte recto-verso est exilée puis renvoyée, ou réanimée. Quelle face est visible à son retour
        ?
      verdict: >-
        Une carte recto-verso exilée puis renvoyée, ou réanimée, arrive recto visible, sauf si un effet
        la fait arriver transformée.
      explanation: >-
        La face qu'elle montrait avant n'a pas d'importance. Si c'est une carte modale avec un éphémère
        ou un rituel au recto, elle ne peut pas arriver et reste où elle est.
      example: >-
        Changenuage sur l'Aberration insectoïde renvoie le Sondeur de secrets. Le Sanctuaire de Bala Ged,
        exilé par le Voloscille, reste en exil.
      phrasings:
        - flicker une créature transformée
        - je peux réanimer le verso
        - blinker un terrain MDFC
        - ma carte flippée revient flippée
    concepts: [double-faced|modal-double-faced|transform, blink|reanimate|put-onto-battlefield]
    twins: [returned-transformed-is-new]
    cards:
      - name: Delver of Secrets // Insectile Aberration
        fr: Sondeur de secrets // Aberration insectoïde
        fingerprint: f240cf9d4c
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Bala Ged Recovery // Bala Ged Sanctuary
        fr: Récupération de Bala Ged // Sanctuaire de Bala Ged
        fingerprint: 29c1a22e8d
      - name: Flickerwisp
        fr: Voloscille
        fingerprint: c3136d5233
    cites:
      - rule: cr@2026-08-07:712.14
        heading: Double-Faced Cards
        fingerprint: a34f14d877
      - rule: cr@2026-08-07:712.14a
        heading: Double-Faced Cards
        fingerprint: 11691990c3
      - rule: cr@2026-08-07:712.14b
        heading: Double-Faced Cards
        fingerprint: 42526c6fef
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: modal-face-played-from-elsewhere
    en:
      question: >-
        Which face of a modal double-faced card may I play, from my hand or through an effect?
      verdict: >-
        You choose the face of a modal double-faced card as you play it, and only that face has to be
        legal to play.
      explanation: >-
        Permission to “play” the card covers a spell face or a land face. Permission to “cast” it does
        not cover a land face.
      example: >-
        Crucible of Worlds lets you play Bala Ged Sanctuary from your graveyard, but not cast Bala Ged
        Recovery.
      phrasings:
        - can I play the land side of an MDFC from my graveyard
        - cast the back of a modal double-faced card from exile
        - you may cast it, can I play the MDFC as a land
        - when do I pick the side of an MDFC
    fr:
      question: >-
        Quelle face d'une carte recto-verso modale puis-je jouer, depuis ma main ou grâce à un effet ?
      verdict: >-
        Vous choisissez la face d'une carte recto-verso modale en la jouant, et seule cette face doit
        pouvoir être jouée légalement.
      explanation: >-
        La permission de « jouer » la carte couvre une face de sort ou de terrain. La permission de la
        « lancer » ne couvre pas une face de terrain.
      example: >-
        Le Creuset des mondes vous permet de jouer le Sanctuaire de Bala Ged depuis votre cimetière, mais
        pas de lancer la Récupération de Bala Ged.
      phrasings:
        - je peux jouer la face terrain d'une MDFC depuis mon cimetière
        - lancer le verso d'une recto-verso modale depuis l'exil
        - vous pouvez la lancer, je peux poser la MDFC en terrain
        - quand choisit-on la face d'une MDFC
    concepts: [modal-double-faced, cast|play-land|cast-from-elsewhere]
    twins: [front-face-in-other-zones]
    cards:
      - name: Bala Ged Recovery // Bala Ged Sanctuary
        fr: Récupération de Bala Ged // Sanctuaire de Bala Ged
        fingerprint: 29c1a22e8d
      - name: Crucible of Worlds
        fr: Creuset des mondes
        fingerprint: fb73fd517f
    cites:
      - rule: cr@2026-08-07:712.11b
        heading: Double-Faced Cards
        fingerprint: 080d1c47d8
      - rule: cr@2026-08-07:712.11c
        heading: Double-Faced Cards
        fingerprint: a2ed59c6ad
      - rule: cr@2026-08-07:712.12
        heading: Double-Faced Cards
        fingerprint: a9fe989b5c
      - rule: cr@2026-08-07:701.18b
        heading: Play
        fingerprint: 72bc48173f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: clone-cannot-transform
    en:
      question: >-
        A single-faced card is a copy of a double-faced permanent. Can it transform?
      verdict: >-
        A single-faced card copying a double-faced permanent can't transform: it copies only the face
        that was up, and has no other face.
      explanation: >-
        An instruction to transform it does nothing. If it is exiled to be returned transformed, it stays
        in exile.
      example: >-
        A Clone of Delver of Secrets stays a 1/1 even if you reveal an instant.
      phrasings:
        - can my clone of a werewolf flip
        - Clone copying a double-faced card
        - clone of a flipwalker exiled and returned transformed
        - does a clone get the back side
    fr:
      question: >-
        Une carte à une seule face est une copie d'un permanent recto-verso. Peut-elle se transformer
        ?
      verdict: >-
        Une carte à une seule face qui copie un permanent recto-verso ne peut pas se transformer : elle
        ne copie que la face qui était visible et n'en a pas d'autre.
      explanation: >-
        Une instruction de la transformer ne fait rien. Si elle est exilée pour être renvoyée transformée,
        elle reste en exil.
      example: >-
        Un Clone du Sondeur de secrets reste 1/1 même si vous révélez un éphémère.
      phrasings:
        - mon clone de loup-garou peut flipper
        - Clone qui copie une carte double face
        - clone d'un flipwalker exilé et renvoyé transformé
        - un clone a-t-il le verso
    concepts: [enters-as-copy|becomes-copy, transform|double-faced]
    twins: [token-copy-can-transform]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Delver of Secrets // Insectile Aberration
        fr: Sondeur de secrets // Aberration insectoïde
        fingerprint: f240cf9d4c
    cites:
      - rule: cr@2026-08-07:712.9
        heading: Double-Faced Cards
        fingerprint: 1dd2f54d47
      - rule: cr@2026-08-07:707.8
        heading: Copying Objects
        fingerprint: fc039a3ad7
      - rule: cr@2026-08-07:712.14a
        heading: Double-Faced Cards
        fingerprint: 11691990c3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-copy-can-transform
    en:
      question: >-
        I create a token that is a copy of a double-faced permanent. Can the token transform?
      verdict: >-
        A token created as a copy of a double-faced permanent can transform: it has both faces, and enters
        with the same face up as the original.
      explanation: >-
        Unlike a single-faced clone card, it is itself double-faced. It still cannot come back if an ability
        exiles it to return it transformed.
      example: >-
        A Cackling Counterpart token of Delver of Secrets can become Insectile Aberration.
      phrasings:
        - can a token copy of a werewolf flip
        - does a token copy have a back face
        - token copy of a transformed creature, which side
        - double-faced token copies
    fr:
      question: >-
        Je crée un jeton qui copie un permanent recto-verso. Le jeton peut-il se transformer ?
      verdict: >-
        Un jeton créé comme copie d'un permanent recto-verso peut se transformer : il a les deux faces,
        et arrive avec la même face visible que l'original.
      explanation: >-
        Contrairement à une carte de clone à une seule face, il est lui-même recto-verso. Il ne peut toujours
        pas revenir si une capacité l'exile pour le renvoyer transformé.
      example: >-
        Un jeton d'Équivalent caquetant copiant le Sondeur de secrets peut devenir l'Aberration insectoïde.
      phrasings:
        - un token copie de loup-garou peut flipper
        - un jeton copie a-t-il un verso
        - jeton copie d'une créature transformée, quelle face
        - copies en jeton de cartes double face
    concepts: [copy-token, transform|double-faced]
    twins: [clone-cannot-transform]
    cards:
      - name: Cackling Counterpart
        fr: Équivalent caquetant
        fingerprint: 1b74aed7ff
      - name: Delver of Secrets // Insectile Aberration
        fr: Sondeur de secrets // Aberration insectoïde
        fingerprint: f240cf9d4c
    cites:
      - rule: cr@2026-08-07:707.8a
        heading: Copying Objects
        fingerprint: 9c069097cc
      - rule: cr@2026-08-07:712.9
        heading: Double-Faced Cards
        fingerprint: 1dd2f54d47
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
    history:
      - date: 2015-01-23
        en: Tokens could not transform.
        fr: Les jetons ne pouvaient pas se transformer.
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-daybound-and-nightbound
    en:
      question: >-
        How do daybound and nightbound work?
      verdict: >-
        The permanent shows its daybound face by day and its nightbound face by night, transforming as
        one turns into the other.
      explanation: >-
        Day becomes night after a turn whose active player cast no spells; night becomes day after a turn
        whose active player cast two or more. At night, the card enters already transformed. No other
        effect can transform it.
      phrasings:
        - I cast a daybound werewolf at night, which side enters
        - can another effect transform a daybound creature
        - do my spells on their turn flip nightbound creatures
    fr:
      question: >-
        Comment fonctionnent daybound et nightbound ?
      verdict: >-
        Le permanent montre sa face daybound le jour et sa face nightbound la nuit, et se transforme au
        passage de l'un à l'autre.
      explanation: >-
        La nuit tombe après un tour où le joueur actif n'a lancé aucun sort ; le jour revient après un
        tour où il en a lancé au moins deux. La nuit, la carte arrive déjà transformée. Aucun autre effet
        ne peut la transformer.
      phrasings:
        - je lance un loup-garou daybound la nuit, quelle face arrive ?
        - un autre effet peut transformer une créature daybound ?
        - mes sorts pendant son tour retournent les créatures nightbound ?
    concepts: [daybound-and-nightbound]
    cites:
      - rule: cr@2026-08-07:702.145b
        heading: Daybound and Nightbound
        fingerprint: dc589bc5c9
      - rule: cr@2026-08-07:702.145e
        heading: Daybound and Nightbound
        fingerprint: c62aff51d4
      - rule: cr@2026-08-07:731.2a
        heading: Day and Night
        fingerprint: 28b20c72dc
      - rule: cr@2026-08-07:731.2b
        heading: Day and Night
        fingerprint: 069267163b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-more-than-meets-the-eye
    en:
      question: >-
        How does More Than Meets the Eye work?
      verdict: >-
        You may cast a card converted, back face up, by paying its More Than Meets the Eye cost instead
        of its mana cost.
      explanation: >-
        The spell and the permanent have only the back face's characteristics, but their mana value comes
        from the front face. It works from any zone that you may cast the card from, and extra costs such
        as commander tax still apply.
      phrasings:
        - mana value when cast with More Than Meets the Eye
        - can I use More Than Meets the Eye from the command zone
        - which side enters with MTMTE
    fr:
      question: >-
        Comment fonctionne More Than Meets the Eye ?
      verdict: >-
        Vous pouvez lancer une carte convertie, verso visible, en payant son coût de More Than Meets the
        Eye au lieu de son coût de mana.
      explanation: >-
        Le sort et le permanent n'ont que les caractéristiques du verso, mais leur valeur de mana vient
        du recto. Cela fonctionne depuis toute zone d'où vous pouvez lancer la carte, et les surcoûts
        comme la taxe de commandant restent dus.
      phrasings:
        - valeur de mana avec More Than Meets the Eye
        - More Than Meets the Eye depuis la zone de commandement
        - quelle face arrive avec MTMTE
    concepts: [more-than-meets-the-eye]
    cites:
      - rule: cr@2026-08-07:702.162a
        heading: More Than Meets the Eye
        fingerprint: 414619b265
      - rule: cr@2026-08-07:712.8c
        heading: Double-Faced Cards
        fingerprint: 54f39417dd
      - rule: cr@2026-08-07:712.8e
        heading: Double-Faced Cards
        fingerprint: 87e5281cd5
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-craft
    en:
      question: >-
        How does craft work?
      verdict: >-
        To craft, at sorcery timing, pay the cost and exile the permanent and the listed materials; the
        card returns to the battlefield transformed.
      explanation: >-
        Materials can be your permanents, cards in your graveyard or a mix, unless the ability asks for
        cards. All the exiling is a cost, so it is too late to destroy them in response. The card returns
        as a new object, without its counters, and is summoning sick if it is a creature.
      phrasings:
        - can I craft with cards in my graveyard
        - can they destroy my artifact in response to craft
        - can a crafted creature attack right away
    fr:
      question: >-
        Comment fonctionne craft ?
      verdict: >-
        Avec craft, quand vous pourriez lancer un rituel, payez et exilez le permanent ainsi que les matériaux
        indiqués ; la carte revient transformée sur le champ de bataille.
      explanation: >-
        Craft s'active quand vous pourriez lancer un rituel, avec vos permanents, des cartes de votre
        cimetière ou un mélange, sauf si la capacité exige des cartes. Tout cet exil est un coût : il
        est trop tard pour les détruire en réponse. La carte revient comme nouvel objet, sans ses marqueurs,
        et a le mal d'invocation si c'est une créature.
      phrasings:
        - craft avec des cartes de mon cimetière
        - détruire mon artefact en réponse au craft
        - une créature craftée peut attaquer tout de suite ?
    concepts: [craft]
    cites:
      - rule: cr@2026-08-07:702.167a
        heading: Craft
        fingerprint: 32f39053e1
      - rule: cr@2026-08-07:702.167b
        heading: Craft
        fingerprint: 531ae50e16
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-transform
    en:
      question: >-
        How does transforming work?
      verdict: >-
        Transforming a double-faced permanent turns it over to show its other face.
      explanation: >-
        It remains the same permanent: it does not enter again, and effects on it carry on. Anything that
        is not a double-faced card or token cannot transform, even if it copies one. Transforming is not
        turning face up or face down.
      phrasings:
        - what happens when a card transforms
        - does transforming count as entering the battlefield
        - can a clone of a werewolf transform
    fr:
      question: >-
        Comment fonctionne la transformation ?
      verdict: >-
        Transformer un permanent recto-verso, c'est le retourner pour montrer son autre face.
      explanation: >-
        Il reste le même permanent : il n'arrive pas de nouveau, et les effets qui le concernent continuent.
        Ce qui n'est ni une carte ni un jeton recto-verso ne peut pas se transformer, même en en copiant
        un. Se transformer n'est pas être retourné face visible ou face cachée.
      phrasings:
        - il se passe quoi quand une carte se transforme
        - la transformation compte comme une arrivée en jeu ?
        - un clone de loup-garou peut se transformer ?
    concepts: [transform]
    cites:
      - rule: cr@2026-08-07:701.27a
        heading: Transform
        fingerprint: 5ed70cbc77
      - rule: cr@2026-08-07:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-08-07:701.27c
        heading: Transform
        fingerprint: ead06e0a3d
      - rule: cr@2026-08-07:701.27b
        heading: Transform
        fingerprint: 116e00fd7e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-convert
    en:
      question: >-
        How does convert work?
      verdict: >-
        Converting a double-faced permanent turns it to its other face, under the same rules as transforming.
      explanation: >-
        It remains the same permanent, and effects on it carry on. A permanent that can't transform can't
        convert either, and abilities that trigger when something “transforms into” a given kind of object
        also see it convert.
      phrasings:
        - what does convert mean on transformers cards
        - are convert and transform the same thing
        - do I keep my buffs when I convert a creature
    fr:
      question: >-
        Comment fonctionne « convert » ?
      verdict: >-
        « Convert » retourne un permanent recto-verso sur son autre face, selon les mêmes règles que la
        transformation.
      explanation: >-
        Il reste le même permanent, et les effets qui le concernent continuent. Un permanent qui ne peut
        pas se transformer ne peut pas non plus être converti, et les capacités déclenchées quand quelque
        chose « se transforme en » un certain objet voient aussi cette conversion.
      phrasings:
        - convert sur les cartes transformers ça veut dire quoi
        - convert et transformer c'est pareil ?
        - ma créature garde ses bonus quand elle se convertit ?
    concepts: [convert]
    cites:
      - rule: cr@2026-08-07:701.28a
        heading: Convert
        fingerprint: 1fc1c50ff8
      - rule: cr@2026-08-07:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-08-07:701.28f
        heading: Convert
        fingerprint: fcf265f463
      - rule: cr@2026-08-07:701.27e
        heading: Transform
        fingerprint: e0e90dd79a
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
      - rule: cr@2026-08-07:701.42a
        heading: Meld
        fingerprint: dae8dd1fb9
      - rule: cr@2026-08-07:701.42b
        heading: Meld
        fingerprint: 19f810f3db
      - rule: cr@2026-08-07:701.42c
        heading: Meld
        fingerprint: 124df56074
      - rule: cr@2026-08-07:712.21
        heading: Double-Faced Cards
        fingerprint: a057d417b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: transformed-needs-two-faces
    en:
      question: >-
        A single-faced card copying a double-faced permanent is exiled, to be returned transformed. Does
        it come back?
      verdict: >-
        A single-faced card exiled to be returned transformed stays in exile, even if it was copying a
        double-faced permanent.
      explanation: >-
        In exile it is no longer a copy, and a card with only one face can't be put onto the battlefield
        transformed.
      phrasings:
        - clone of a flip walker tries to flip
        - copy of a transforming saga at its last chapter
        - return transformed with no back face
        - my clone exiled itself to transform
    fr:
      question: >-
        Une carte à une seule face qui copie un permanent recto-verso est exilée pour revenir transformée.
        Revient-elle ?
      verdict: >-
        Une carte à une seule face exilée pour revenir transformée reste en exil, même si elle copiait
        un permanent recto-verso.
      explanation: >-
        En exil, elle n'est plus une copie, et une carte à une seule face ne peut pas être mise sur le
        champ de bataille transformée.
      phrasings:
        - le clone d'un flip walker essaie de flipper
        - copie d'une saga qui se transforme au dernier chapitre
        - revenir transformé sans verso
        - mon clone s'exile pour se transformer
    concepts: [transform|double-faced, copy|enters-as-copy, exile|blink]
    cites:
      - rule: cr@2026-08-07:712.14a
        heading: Double-Faced Cards
        fingerprint: 11691990c3
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: double-faced-cannot-turn-face-down
    en:
      question: >-
        An effect tries to turn a double-faced permanent face down. What happens?
      verdict: >-
        A double-faced permanent can't be turned face down: it stays as it is, and gets none of the characteristics
        that the effect gives to what it turns face down.
      explanation: >-
        The same goes for a melded permanent, and for a face-up mutated one that includes a double-faced
        card. A double-faced card can still enter face down, as with manifest.
      example: >-
        Ixidron leaves Delver of Secrets // Insectile Aberration face up, with its abilities.
      phrasings:
        - does Ixidron flip my werewolf
        - turn a DFC face down
        - does my transform card still become a 2/2 if it can't be turned face down
        - can a modal double-faced creature be turned face down
    fr:
      question: >-
        Un effet essaie de retourner face cachée un permanent recto-verso. Que se passe-t-il ?
      verdict: >-
        Un permanent recto-verso ne peut pas être retourné face cachée : il reste tel quel, sans aucune
        des caractéristiques que l'effet donne à ce qu'il retourne.
      explanation: >-
        Il en va de même d'un permanent assimilé, et d'un permanent muté face visible qui comprend une
        carte recto-verso. Une carte recto-verso peut en revanche arriver face cachée, par exemple en
        étant manifestée.
      example: >-
        Ixidron laisse le Sondeur de secrets // Aberration insectoïde face visible, avec ses capacités.
      phrasings:
        - Ixidron retourne mon loup-garou ?
        - mettre face cachée une créature double face déjà en jeu
        - ma carte recto-verso devient quand même 2/2 si elle ne peut pas être retournée face cachée ?
        - retourner face cachée une créature recto-verso modale
    concepts: [double-faced, turn-face-down]
    twins: [manifest-dfc-enters-face-down]
    cards:
      - name: Ixidron
        fr: Ixidron
        fingerprint: 56e4a97948
      - name: Delver of Secrets // Insectile Aberration
        fr: Sondeur de secrets // Aberration insectoïde
        fingerprint: f240cf9d4c
    cites:
      - rule: cr@2026-08-07:712.16
        heading: Double-Faced Cards
        fingerprint: 5be02f43ab
      - rule: cr@2026-08-07:730.2j
        heading: Merging with Permanents
        fingerprint: 974b2c52bb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
