title:
  en: 'Face down: morph, disguise, cloak…'
  fr: 'Face cachée : mue, déguisement, voiler…'
rulings:
  - id: keyword-morph
    en:
      question: >-
        How does morph work?
      verdict: >-
        You may cast a card with morph face down as a 2/2 for {3}, then turn the creature face up for
        its morph cost whenever you have priority.
      explanation: >-
        Turning it face up does not use the stack, so nobody can respond to that action. The creature
        is already on the battlefield, so enters abilities do not trigger. Paying a megamorph cost also
        gives it a +1/+1 counter.
      phrasings:
        - what does morph do
        - can my opponent respond to unmorphing
        - do enters abilities trigger when I flip a morph
    fr:
      question: >-
        Comment fonctionne la mue ?
      verdict: >-
        Vous pouvez lancer une carte avec la mue face cachée en 2/2 pour {3}, puis retourner la créature
        pour son coût de mue dès que vous avez la priorité.
      explanation: >-
        La retourner face visible n'utilise pas la pile : personne ne peut répondre à cette action. La
        créature est déjà sur le champ de bataille, donc les capacités d'arrivée ne se déclenchent pas.
        Payer un coût de mégamue lui donne en plus un marqueur +1/+1.
      phrasings:
        - la mue ça fait quoi
        - l'adversaire peut répondre quand je démorphe ?
        - les capacités d'arrivée se déclenchent quand je retourne une mue ?
    concepts: [morph]
    cites:
      - rule: cr@2026-08-07:702.37a
        heading: Morph
        fingerprint: 9b208ae728
      - rule: cr@2026-08-07:702.37e
        heading: Morph
        fingerprint: 99fa1b8e4f
      - rule: cr@2026-08-07:702.37b
        heading: Morph
        fingerprint: 9486922a6f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-disguise
    en:
      question: >-
        How does disguise work?
      verdict: >-
        You may cast a card with disguise face down for {3} as a 2/2 with ward {2}, and later turn it
        face up by paying its disguise cost.
      explanation: >-
        Turning it face up is a special action, allowed whenever you have priority, and nobody can respond
        to it. It doesn't enter the battlefield again, so enters abilities don't trigger. The ward {2}
        from disguise ends once it is face up.
      phrasings:
        - can my opponent respond to turning up a disguised creature
        - does a disguise creature get its ETB when turned face up
        - does it keep ward after I pay the disguise cost
    fr:
      question: >-
        Comment fonctionne le déguisement ?
      verdict: >-
        Vous pouvez lancer une carte avec le déguisement face cachée pour {3}, en 2/2 avec parade {2},
        puis la retourner en payant son coût de déguisement.
      explanation: >-
        La retourner face visible est une action spéciale, permise dès que vous avez la priorité, sans
        réponse possible. Elle n'arrive pas de nouveau sur le champ de bataille : ses capacités d'arrivée
        ne se déclenchent pas. La parade {2} du déguisement cesse une fois la carte face visible.
      phrasings:
        - on peut répondre quand je retourne une créature déguisée ?
        - une créature disguise fait son ETB en se retournant ?
        - elle garde la parade après le coût de déguisement ?
    concepts: [disguise]
    cites:
      - rule: cr@2026-08-07:702.168a
        heading: Disguise
        fingerprint: 006a17141c
      - rule: cr@2026-08-07:702.168d
        heading: Disguise
        fingerprint: 9742edeb2f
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
      - rule: cr@2026-08-07:701.58a
        heading: Cloak
        fingerprint: 72607c1ef0
      - rule: cr@2026-08-07:701.58b
        heading: Cloak
        fingerprint: fd4c31a13b
      - rule: cr@2026-08-07:701.58c
        heading: Cloak
        fingerprint: ce837cc6f1
      - rule: cr@2026-08-07:701.58d
        heading: Cloak
        fingerprint: e0eb40b0df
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
      - rule: cr@2026-08-07:701.62a
        heading: Manifest Dread
        fingerprint: 7d8798bb02
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:701.62b
        heading: Manifest Dread
        fingerprint: 6125cbe425
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: unmorph-no-response
    en:
      question: >-
        Can my opponent respond when I turn a morph face up, and do its enters abilities trigger?
      verdict: >-
        Turning a morph face up doesn't use the stack, so nobody can respond to it. Its enters abilities
        don't trigger: it was already on the battlefield.
      explanation: >-
        You can do it whenever you have priority, even in response to a spell, and you keep priority.
        Abilities that trigger on turning face up use the stack as usual.
      phrasings:
        - kill the morph in response to the unmorph
        - ETB when flipping a morph
        - unmorph in response to a burn spell
        - can you counter turning face up
    fr:
      question: >-
        Mon adversaire peut-il répondre quand je retourne une mue face visible, et ses capacités d'arrivée
        se déclenchent-elles ?
      verdict: >-
        Retourner une mue face visible n'utilise pas la pile : on ne peut pas y répondre. Ses capacités
        d'arrivée ne se déclenchent pas : elle était déjà sur le champ de bataille.
      explanation: >-
        Vous pouvez le faire dès que vous avez la priorité, même en réponse à un sort, et vous la gardez.
        Les capacités déclenchées par le retournement utilisent la pile normalement.
      phrasings:
        - tuer la morph en réponse au démorphage
        - ETB en retournant une mue
        - démorpher en réponse à un blast
        - contrer le retournement face visible
    concepts: [morph, turn-face-up, respond|stack|enters-trigger]
    cites:
      - rule: cr@2026-08-07:702.37e
        heading: Morph
        fingerprint: 99fa1b8e4f
      - rule: cr@2026-08-07:117.3c
        heading: Timing and Priority
        fingerprint: 6d462cc4b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
