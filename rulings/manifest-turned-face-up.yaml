title:
  en: A manifested card turned face up by an effect
  fr: Carte manifestée retournée face visible par un effet
rulings:
  - id: turn-up-planeswalker
    en:
      question: >-
        An effect turns a manifested planeswalker card face up. What happens to it?
      verdict: >-
        It gets no loyalty counters, so with 0 loyalty it is put into its owner's graveyard.
      explanation: >-
        A planeswalker gets its starting loyalty as it enters, and turning face up is not entering. It
        survives only if loyalty counters were put on it some other way.
      example: >-
        Your opponent casts Break Open on your manifested Ajani Goldmane. Ajani has no loyalty and goes
        to your graveyard.
      phrasings:
        - Break Open on a manifested PW
        - does a walker get loyalty when it's turned face up
        - my face-down card is a planeswalker and an effect flips it face up
        - manifest planeswalker turned up dies?
        - how many counters on a manifested Jace that gets turned face up
        - can I cheat a walker in by manifesting it and having it turned up
        - unmanifest PW zero loyalty
    fr:
      question: >-
        Un effet retourne face visible une carte de planeswalker manifestée. Que devient-elle ?
      verdict: >-
        Elle ne reçoit aucun marqueur « loyauté » : à 0 de loyauté, elle est mise dans le cimetière de
        son propriétaire.
      explanation: >-
        Un planeswalker reçoit sa loyauté de départ en arrivant, et être retourné face visible n'est pas
        arriver. Il ne survit que si des marqueurs « loyauté » ont été mis sur lui autrement.
      example: >-
        Votre adversaire lance Fendre sur votre Ajani Crinièredor manifesté. Ajani n'a pas de loyauté
        et va dans votre cimetière.
      phrasings:
        - Fendre sur un PW manifesté
        - un arpenteur a-t-il sa loyauté quand il est retourné face visible
        - ma carte face cachée est un planeswalker et un effet la retourne
        - planeswalker manifesté retourné il meurt ?
        - combien de marqueurs sur un Jace manifesté qu'on retourne face visible
        - je peux tricher un walker en le manifestant puis en le faisant flip ?
        - démanifester PW zéro loyauté
    concepts: [face-down, turn-face-up, planeswalker|loyalty]
    twins: [blink-planeswalker]
    cards:
      - name: Break Open
        fr: Fendre
        fingerprint: 9093f70649
      - name: Ajani Goldmane
        fr: Ajani Crinièredor
        fingerprint: ac7beeddff
    cites:
      - rule: cr@2026-04-17:708.8
        heading: Face-Down Spells and Permanents
        fingerprint: 1abb5d5151
      - rule: cr@2026-04-17:704.5i
        heading: State-Based Actions
        fingerprint: 7ef1b65bc0
      - rule: cr@2026-04-17:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: turn-up-aura
    en:
      question: >-
        An effect turns a manifested Aura card face up. What does it enchant?
      verdict: >-
        Nothing. It is unattached, so it is put into its owner's graveyard.
      explanation: >-
        You choose what an Aura enchants as it enters, and turning face up is not entering. The exception
        is an Aura whose own text attaches it as it is turned face up, such as Gift of Doom.
      example: >-
        Your opponent casts Break Open on your manifested Pacifism. It enchants nothing and goes to your
        graveyard.
      phrasings:
        - Break Open on a manifested Aura
        - can I attach an Aura that gets turned face up
        - my face-down card is an enchant creature and an effect flips it face up
        - manifest aura turned up graveyard?
        - do I pick a host when my manifested Rancor is turned up
        - face-up aura attached to nothing after unmanifesting
        - does a manifested Pacifism stay in play once turned face up
    fr:
      question: >-
        Un effet retourne face visible une carte d'aura manifestée. Qu'enchante-t-elle ?
      verdict: >-
        Rien. N'étant pas attachée, elle est mise dans le cimetière de son propriétaire.
      explanation: >-
        On choisit ce qu'une aura enchante quand elle arrive, et être retournée face visible n'est pas
        arriver. Fait exception l'aura que son propre texte attache au moment où elle est retournée, comme
        le Don de destin.
      example: >-
        Votre adversaire lance Fendre sur votre Pacifisme manifesté. Il n'enchante rien et va dans votre
        cimetière.
      phrasings:
        - Fendre sur une aura manifestée
        - puis-je attacher une aura retournée face visible
        - ma carte face cachée est un enchantement de créature et un effet la retourne
        - aura manifestée retournée cimetière ?
        - je choisis un porteur quand ma Rancœur manifestée est flip ?
        - aura attachée à rien après avoir été démanifestée
        - un Pacifisme manifesté reste-t-il en jeu une fois retourné face visible
    concepts: [face-down, turn-face-up, aura]
    twins: [blink-aura, blink-aura-no-legal-host]
    cards:
      - name: Break Open
        fr: Fendre
        fingerprint: 9093f70649
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Gift of Doom
        fr: Don de destin
        fingerprint: bc07555d6d
    cites:
      - rule: cr@2026-04-17:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-04-17:708.8
        heading: Face-Down Spells and Permanents
        fingerprint: 1abb5d5151
      - rule: cr@2026-04-17:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-04-17:708.11
        heading: Face-Down Spells and Permanents
        fingerprint: 780d1c8483
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: turn-up-dfc
    en:
      question: >-
        An effect turns a manifested double-faced card face up. Which face is up?
      verdict: >-
        Its front face, untransformed; if that face is an instant or sorcery, the card is revealed and
        stays face down.
      explanation: >-
        Turning face up is not transforming, and nobody chooses a face. Once it is face up, it can transform
        in the usual way if it is able to.
      example: >-
        Your opponent casts Break Open on your manifested Screeching Bat. It is now the Bat, not Stalking
        Vampire.
      phrasings:
        - Break Open on a manifested DFC
        - which side shows when a face-down werewolf is turned face up
        - can my two-sided manifest turn up on its back
        - double-faced turned face up front or back
        - do I choose the face when my manifested MDFC is turned up
        - an effect flips my face-down Delver face up, is it the 3/2
        - day or night side after unmanifesting
    fr:
      question: >-
        Un effet retourne face visible une carte recto-verso manifestée. Quelle face est visible ?
      verdict: >-
        Son recto, sans transformation ; si ce recto est un éphémère ou un rituel, la carte est révélée
        et reste face cachée.
      explanation: >-
        Être retourné face visible n'est pas se transformer, et personne ne choisit de face. Une fois
        face visible, elle peut se transformer normalement si elle en est capable.
      example: >-
        Votre adversaire lance Fendre sur votre Chauve-souris grinçante manifestée. C'est désormais la
        Chauve-souris, pas le Vampire en chasse.
      phrasings:
        - Fendre sur une DFC manifestée
        - quel côté apparaît quand un loup-garou face cachée est retourné face visible
        - mon manifest double face peut-il se retourner côté verso
        - double face retournée face visible recto ou verso
        - je choisis la face quand ma MDFC manifestée est retournée ?
        - un effet flip mon Delver face cachée, c'est la 3/2 ?
        - côté jour ou nuit après avoir été démanifestée
    concepts: [face-down, turn-face-up, double-faced]
    twins: [manifest-dfc-front-face-cost, manifest-dfc-transform, blink-dfc]
    cards:
      - name: Break Open
        fr: Fendre
        fingerprint: 9093f70649
      - name: Screeching Bat // Stalking Vampire
        fr: Chauve-souris grinçante // Vampire en chasse
        fingerprint: 33780c7bc3
    cites:
      - rule: cr@2026-04-17:712.15a
        heading: Double-Faced Cards
        fingerprint: 7eb1be9be6
      - rule: cr@2026-04-17:701.40g
        heading: Manifest
        fingerprint: 30dae8bd7b
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: turn-up-instant-sorcery
    en:
      question: >-
        An effect would turn a manifested instant or sorcery card face up. What happens?
      verdict: >-
        The card is revealed and stays on the battlefield face down, still a 2/2.
      explanation: >-
        It never turns face up, so abilities that watch for that don't trigger. What matters is that the
        card itself is an instant or sorcery, even if continuous effects would take that type away.
      example: >-
        Your opponent casts Break Open on your manifested Lightning Bolt. You show it and keep your face-down
        2/2; no damage is dealt.
      phrasings:
        - Break Open on a manifested sorcery
        - my face-down card is an instant and something turns it face up
        - does a manifested Bolt go to the graveyard when flipped face up
        - manifest instant turned up
        - do I get the spell's effect if my manifested sorcery is turned face up
        - an effect removes its card type, can the manifested instant turn up then
        - do turned-face-up triggers fire for a manifested instant
    fr:
      question: >-
        Un effet devrait retourner face visible une carte d'éphémère ou de rituel manifestée. Que se passe-t-il
        ?
      verdict: >-
        La carte est révélée et reste face cachée sur le champ de bataille, toujours 2/2.
      explanation: >-
        Elle n'est jamais retournée : les capacités qui guettent un retournement ne se déclenchent pas.
        Ce qui compte, c'est que la carte elle-même soit un éphémère ou un rituel, même si des effets
        continus devaient lui ôter ce type.
      example: >-
        Votre adversaire lance Fendre sur votre Foudre manifestée. Vous la montrez et gardez votre 2/2
        face cachée ; aucune blessure n'est infligée.
      phrasings:
        - Fendre sur un rituel manifesté
        - ma carte face cachée est un éphémère et quelque chose la retourne face visible
        - une Foudre manifestée va-t-elle au cimetière quand on la flip
        - instant manifesté retourné
        - j'ai l'effet du sort si mon rituel manifesté est retourné face visible ?
        - un effet lui retire son type, l'éphémère manifesté peut-il alors se retourner
        - les triggers de retournement marchent-ils sur un éphémère manifesté
    concepts: [face-down, turn-face-up, instant-sorcery]
    twins: [blink-instant-sorcery]
    cards:
      - name: Break Open
        fr: Fendre
        fingerprint: 9093f70649
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-04-17:701.40g
        heading: Manifest
        fingerprint: 30dae8bd7b
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
