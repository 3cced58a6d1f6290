title:
  en: A manifested card turned face up by an effect
  fr: Carte manifestée retournée face visible par un effet
rulings:
  - id: turn-up-planeswalker
    en:
      question: >-
        An effect turns a manifested planeswalker card face up. What happens to it?
      verdict: >-
        A manifested planeswalker card turned face up gets no loyalty counters, so it is put into its
        owner's graveyard unless it got some another way.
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
        - their spell forces my manifest face up and it's a Liliana, do I keep her
        - a manifested planeswalker is turned over without leaving the table, does it die
        - Break Open reveals my face-down Chandra, can I use her abilities
        - does an unmasked walker start at zero
        - opp force-flips my manifest and it's a PW
    fr:
      question: >-
        Un effet retourne face visible une carte de planeswalker manifestée. Que devient-elle ?
      verdict: >-
        Une carte de planeswalker manifestée retournée face visible ne reçoit aucun marqueur « loyauté
        » : elle va au cimetière de son propriétaire, sauf si elle en a reçu autrement.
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
        - son sort remet ma manifestation à l'endroit et c'est Liliana, je la garde ?
        - un planeswalker manifesté est retourné sans quitter la table, il va au cimetière ?
        - Fendre dévoile ma Chandra face cachée, je peux utiliser ses capacités ?
        - un arpenteur démasqué par un effet démarre à zéro ?
        - l'oppo flip mon manifest de force et c'est un PW
        - 'un effet met face visible ma carte manifestée, un planeswalker : reçoit-il ses marqueurs ?'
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
      - rule: cr@2026-08-07:708.8
        heading: Face-Down Spells and Permanents
        fingerprint: 1abb5d5151
      - rule: cr@2026-08-07:704.5i
        heading: State-Based Actions
        fingerprint: 7ef1b65bc0
      - rule: cr@2026-08-07:306.5b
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
        A manifested Aura card turned face up is unattached, so it is put into its owner's graveyard,
        unless its own text attaches it as it turns up.
      explanation: >-
        You choose what an Aura enchants as it enters, and turning face up is not entering. The exception
        is an Aura whose own text attaches it as it is turned face up, such as Gift of Doom.
      example: >-
        Your opponent casts Break Open on your manifested Pacifism. It enchants nothing and goes to your
        graveyard.
      phrasings:
        - can I attach an Aura that gets turned face up
        - my face-down card is an enchant creature and an effect flips it face up
        - manifest aura turned up graveyard?
        - do I pick a host when my manifested Rancor is turned up
        - face-up aura attached to nothing after unmanifesting
        - does a manifested Pacifism stay in play once turned face up
        - a manifested Aura is turned over without leaving the table, may I put it on something
        - Break Open reveals my face-down Rancor, does it just fall off
        - does an unmasked creature enchantment float around unattached
        - opp force-flips my manifest and it's an aura
    fr:
      question: >-
        Un effet retourne face visible une carte d'aura manifestée. Qu'enchante-t-elle ?
      verdict: >-
        Une carte d'aura manifestée retournée face visible n'est attachée à rien : elle va au cimetière
        de son propriétaire, sauf si son propre texte l'attache à ce moment-là.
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
        - son sort remet ma manifestation à l'endroit et c'est une aura, elle finit où ?
        - une aura manifestée est retournée sans quitter la table, je peux la poser sur une créature ?
        - Fendre dévoile mon Pacifisme face cachée, il part au cimetière ?
        - un enchantement de créature démasqué par un effet reste-t-il en jeu sans porteur ?
        - 'un effet met face visible ma carte manifestée, une aura : elle enchante qui ?'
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
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-08-07:708.8
        heading: Face-Down Spells and Permanents
        fingerprint: 1abb5d5151
      - rule: cr@2026-08-07:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-08-07:708.11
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
        A manifested double-faced card turns up on its front face, untransformed; if that face is an instant
        or sorcery, the card is revealed and stays face down.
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
        - their spell forces my manifest face up and it has two faces, which one shows
        - a manifested werewolf is turned over, human or wolf
        - Break Open reveals my face-down double-sided card, is it transformed
        - does an unmasked transform card land on its night side
        - opp force-flips my manifest and it's a DFC
    fr:
      question: >-
        Un effet retourne face visible une carte recto-verso manifestée. Quelle face est visible ?
      verdict: >-
        Une carte recto-verso manifestée se retourne sur son recto, sans transformation ; si ce recto
        est un éphémère ou un rituel, la carte est révélée et reste face cachée.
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
        - son sort remet ma manifestation à l'endroit et elle a deux faces, laquelle apparaît ?
        - un loup-garou manifesté est retourné par un effet, en humain ou en loup ?
        - Fendre dévoile ma recto-verso face cachée, elle est transformée ?
        - une double face démasquée par un effet se retrouve côté nuit ?
        - l'oppo flip mon manifest de force et c'est une DFC
        - un effet met face visible ma carte manifestée imprimée des deux côtés, on la pose sur quel côté
          ?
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
      - rule: cr@2026-08-07:712.15a
        heading: Double-Faced Cards
        fingerprint: 7eb1be9be6
      - rule: cr@2026-08-07:701.40g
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
        A manifested instant or sorcery card that would be turned face up is revealed and stays on the
        battlefield face down, still a 2/2.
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
        - their spell forces my manifest face up and it's an instant, what does it become
        - a manifested sorcery would be turned over, do I lose my 2/2
        - Break Open hits my face-down Counterspell, does it die
        - can a card that isn't a permanent be unmasked on the battlefield
        - opp flips my manifest with a spell and there's a sorcery under it, graveyard?
    fr:
      question: >-
        Un effet devrait retourner face visible une carte d'éphémère ou de rituel manifestée. Que se passe-t-il
        ?
      verdict: >-
        Une carte d'éphémère ou de rituel manifestée qui devrait être retournée face visible est révélée
        et reste face cachée sur le champ de bataille, toujours 2/2.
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
        - son sort remet ma manifestation à l'endroit et c'est un éphémère, que devient-elle ?
        - un rituel manifesté devrait être retourné, je perds ma 2/2 ?
        - Fendre touche mon Contresort face cachée, il meurt ?
        - une carte qui n'est pas un permanent peut-elle être démasquée sur le champ de bataille ?
        - l'oppo flip mon manifest de force et c'est un sorcery
        - un effet force ma carte manifestée à passer face visible, or c'est un éphémère comme la Foudre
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
      - rule: cr@2026-08-07:701.40g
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
