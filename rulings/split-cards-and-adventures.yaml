title:
  en: Split cards, Adventures and Rooms
  fr: Cartes doubles, aventures et pièces
rulings:
  - id: keyword-fuse
    en:
      question: >-
        How does fuse work?
      verdict: >-
        When you cast a split card with fuse from your hand, you may cast both halves as a single spell
        by paying both costs.
      explanation: >-
        Fuse works only from your hand; from any other zone you cast one half. The fused spell is one
        spell with the combined characteristics of both halves. The left half is carried out first, then
        the right.
      phrasings:
        - can I fuse from the graveyard or exile
        - is a fused spell one spell or two
        - which half of a fuse card resolves first
    fr:
      question: >-
        Comment fonctionne la fusion ?
      verdict: >-
        Quand vous lancez une carte double avec la fusion depuis votre main, vous pouvez lancer les deux
        moitiés en un seul sort en payant les deux coûts.
      explanation: >-
        La fusion ne fonctionne que depuis la main ; depuis une autre zone, vous lancez une seule moitié.
        Le sort fusionné est un sort unique qui cumule les caractéristiques des deux moitiés. On applique
        la moitié gauche, puis la droite.
      phrasings:
        - utiliser la fusion depuis le cimetière ou l'exil
        - un sort fusionné compte pour un ou deux sorts ?
        - quelle moitié se résout en premier avec fuse
    concepts: [fuse]
    cites:
      - rule: cr@2026-08-07:702.102a
        heading: Fuse
        fingerprint: 1492e41dad
      - rule: cr@2026-08-07:702.102b
        heading: Fuse
        fingerprint: 5247fb1d32
      - rule: cr@2026-08-07:702.102c
        heading: Fuse
        fingerprint: fcadd829cb
      - rule: cr@2026-08-07:702.102d
        heading: Fuse
        fingerprint: 22aac59704
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-aftermath
    en:
      question: >-
        How does aftermath work?
      verdict: >-
        The aftermath half of the split card can be cast only from a graveyard, and the card is then exiled.
      explanation: >-
        You needn't have cast the first half: discarding or milling the card works too. The half follows
        the usual timing for its type, and is exiled even if countered. Off the stack, the card's mana
        value is that of both halves together.
      phrasings:
        - can I cast the aftermath half from my hand
        - do I need to cast the first half before aftermath
        - mana value of an aftermath card in the graveyard
    fr:
      question: >-
        Comment fonctionne la répercussion ?
      verdict: >-
        La moitié avec la répercussion ne peut être lancée que depuis un cimetière, et la carte est ensuite
        exilée.
      explanation: >-
        Inutile d'avoir lancé la première moitié : une carte défaussée ou meulée convient aussi. Cette
        moitié suit les restrictions de temps de son type, et elle est exilée même si elle est contrecarrée.
        Hors de la pile, la valeur de mana de la carte est celle des deux moitiés réunies.
      phrasings:
        - lancer la moitié répercussion depuis ma main
        - faut-il lancer la première moitié avant aftermath ?
        - valeur de mana d'une carte avec répercussion au cimetière
    concepts: [aftermath]
    cites:
      - rule: cr@2026-08-07:702.127a
        heading: Aftermath
        fingerprint: 6a1b7f3134
      - rule: cr@2026-08-07:709.4b
        heading: Split Cards
        fingerprint: 9d9d5a7035
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: split-card-cast-one-half
    en:
      question: >-
        Can I cast both halves of a split card?
      verdict: >-
        You cast only one half of a split card and pay only that half's cost, unless the card has fuse
        and you cast it from your hand.
      explanation: >-
        Only the chosen half goes on the stack, and only its type and cost decide whether you can cast
        it.
      example: >-
        With Fire // Ice, you cast either Fire for {1}{R} or Ice for {1}{U}.
      phrasings:
        - do I get both sides of a split card
        - pay for both halves at once
        - how do sideways two-spell cards work
        - need both colors for one half?
    fr:
      question: >-
        Puis-je lancer les deux moitiés d'une carte double ?
      verdict: >-
        Vous ne lancez qu'une moitié d'une carte double et ne payez que le coût de cette moitié, sauf
        si la carte a la fusion et est lancée depuis votre main.
      explanation: >-
        Seule la moitié choisie va sur la pile, et seuls son type et son coût décident si vous pouvez
        la lancer.
      example: >-
        Avec Feu // Glace, vous lancez soit Feu pour {1}{R}, soit Glace pour {1}{U}.
      phrasings:
        - j'ai les deux côtés d'une split card
        - payer les deux moitiés d'un coup
        - comment marchent les cartes à deux sorts
        - faut-il les deux couleurs pour une moitié
    concepts: [split-card, cast, choice|cost|fuse]
    cards:
      - name: Fire // Ice
        fr: Feu // Glace
        fingerprint: 5decc55bdd
    cites:
      - rule: cr@2026-08-07:709.3
        heading: Split Cards
        fingerprint: d9f86fa7b8
      - rule: cr@2026-08-07:709.3a
        heading: Split Cards
        fingerprint: 3535b7bad4
      - rule: cr@2026-08-07:702.102a
        heading: Fuse
        fingerprint: 1492e41dad
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: split-card-combined-off-stack
    en:
      question: >-
        What are a split card's colors, types and name in my hand, library or graveyard?
      verdict: >-
        In a hand, library or graveyard, a split card has the colors and types of both halves together.
        It is one card with two names.
      explanation: >-
        On the stack, by contrast, only what you cast counts. When asked to choose a card name, you name
        one half, not the pair.
      example: >-
        In your hand, Fire // Ice is a red and blue instant card.
      phrasings:
        - is a split card multicolored
        - instant and sorcery halves for delirium
        - naming a split card
        - pitch a split card as a blue card
    fr:
      question: >-
        Quels sont les couleurs, les types et le nom d'une carte double dans ma main, ma bibliothèque
        ou mon cimetière ?
      verdict: >-
        Dans une main, une bibliothèque ou un cimetière, une carte double a les couleurs et les types
        de ses deux moitiés réunies. C'est une seule carte à deux noms.
      explanation: >-
        Sur la pile, en revanche, seul compte ce que vous avez lancé. Quand il faut choisir un nom de
        carte, vous nommez une moitié, pas la paire.
      example: >-
        Dans votre main, Feu // Glace est une carte d'éphémère rouge et bleue.
      phrasings:
        - une split card est multicolore ?
        - moitiés éphémère et rituel pour le délire
        - nommer une carte double
        - exiler une carte double comme carte bleue
    concepts: [split-card, color|card-type|name-card]
    cards:
      - name: Fire // Ice
        fr: Feu // Glace
        fingerprint: 5decc55bdd
    cites:
      - rule: cr@2026-08-07:709.4
        heading: Split Cards
        fingerprint: 54e72f8ffb
      - rule: cr@2026-08-07:709.4a
        heading: Split Cards
        fingerprint: b4ca7258f2
      - rule: cr@2026-08-07:709.4b
        heading: Split Cards
        fingerprint: 9d9d5a7035
      - rule: cr@2026-08-07:709.4c
        heading: Split Cards
        fingerprint: d8fb4d63f3
      - rule: cr@2026-08-07:709.3a
        heading: Split Cards
        fingerprint: 3535b7bad4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: adventure-card-is-its-main-part
    en:
      question: >-
        Is a card with an Adventure an instant or sorcery in my hand, library or graveyard?
      verdict: >-
        In a hand, library or graveyard, a card with an Adventure has only its main characteristics, usually
        those of a creature card.
      explanation: >-
        The Adventure's name, type and cost count only when it is cast as an Adventure. The card's mana
        value elsewhere is that of the main part.
      example: >-
        Duress can't take Bonecrusher Giant, a creature card with mana value 3.
      phrasings:
        - tutor an adventure as an instant
        - adventure in the yard counts as a spell card?
        - mana value of an adventurer
        - noncreature discard against an adventure creature
    fr:
      question: >-
        Une carte avec une aventure est-elle un éphémère ou un rituel dans ma main, ma bibliothèque ou
        mon cimetière ?
      verdict: >-
        Dans une main, une bibliothèque ou un cimetière, une carte avec une aventure n'a que ses caractéristiques
        principales, en général celles d'une carte de créature.
      explanation: >-
        Le nom, le type et le coût de l'aventure ne comptent que lorsqu'elle est lancée comme aventure.
        Ailleurs, la valeur de mana est celle de la partie principale.
      example: >-
        Contrainte ne peut pas prendre le Géant craque-os, carte de créature de valeur de mana 3.
      phrasings:
        - chercher une aventure comme éphémère
        - une aventure au cimetière compte comme rituel ?
        - valeur de mana d'un aventurier
        - défausse non-créature contre une créature à aventure
    concepts: [adventure, graveyard|library|hand|mana-value]
    twins: [adventure-spell-is-not-a-creature]
    cards:
      - name: Bonecrusher Giant // Stomp
        fr: Géant craque-os // Piétineur
        fingerprint: d85ffd993a
      - name: Duress
        fr: Contrainte
        fingerprint: 5d488cb6f1
    cites:
      - rule: cr@2026-08-07:715.4
        heading: Adventurer Cards
        fingerprint: b7fd38e090
      - rule: cr@2026-08-07:715.3b
        heading: Adventurer Cards
        fingerprint: b582eac75b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: adventure-spell-is-not-a-creature
    en:
      question: >-
        I cast a creature card as its Adventure. Is that a creature spell?
      verdict: >-
        A creature card cast as its Adventure is not a creature spell: on the stack it is only the instant
        or sorcery, with the Adventure's name and cost.
      explanation: >-
        It triggers abilities that watch for noncreature spells, and its own type decides when you may
        cast it.
      example: >-
        Stomp can be countered by Negate, but not by Essence Scatter.
      phrasings:
        - does an adventure trigger prowess
        - noncreature counter on the adventure half
        - is the adventure side a real instant
        - creature cast trigger from an adventure
    fr:
      question: >-
        Je lance une carte de créature comme aventure. Est-ce un sort de créature ?
      verdict: >-
        Une carte de créature lancée comme aventure n'est pas un sort de créature : sur la pile, ce n'est
        que l'éphémère ou le rituel, avec le nom et le coût de l'aventure.
      explanation: >-
        Il déclenche les capacités qui guettent les sorts non-créature, et son propre type décide quand
        vous pouvez le lancer.
      example: >-
        Piétineur peut être contrecarré par Négation, mais pas par Dispersion d'essence.
      phrasings:
        - une aventure déclenche la prouesse
        - contre non-créature sur la partie aventure
        - le côté aventure est un vrai instant
        - trigger de sort de créature avec une aventure
    concepts: [adventure, cast-trigger|prowess|card-type|stack]
    twins: [adventure-card-is-its-main-part]
    cards:
      - name: Bonecrusher Giant // Stomp
        fr: Géant craque-os // Piétineur
        fingerprint: d85ffd993a
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
      - name: Essence Scatter
        fr: Dispersion d'essence
        fingerprint: d7ec3905c6
    cites:
      - rule: cr@2026-08-07:715.3b
        heading: Adventurer Cards
        fingerprint: b582eac75b
      - rule: cr@2026-08-07:715.3a
        heading: Adventurer Cards
        fingerprint: e007479b44
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: adventure-then-creature
    en:
      question: >-
        After my Adventure resolves, what can I do with the exiled card?
      verdict: >-
        Once your Adventure resolves, you may play the card's main part from exile, this turn or later,
        at its normal cost and timing; not the Adventure again.
      explanation: >-
        The permission lasts as long as the card stays exiled, and exists only if its own resolution exiled
        it. You may also skip the Adventure and cast the main part from your hand.
      phrasings:
        - cast the creature later from on an adventure
        - must I use the adventure first
        - adventurer exiled by removal, can I cast it
        - repeat the adventure from exile
    fr:
      question: >-
        Une fois mon aventure résolue, que puis-je faire de la carte exilée ?
      verdict: >-
        Une fois votre aventure résolue, vous pouvez jouer la partie principale depuis l'exil, ce tour-ci
        ou plus tard, au coût et au moment normaux ; pas de nouveau l'aventure.
      explanation: >-
        La permission dure tant que la carte reste exilée, et n'existe que si sa propre résolution l'a
        exilée. Vous pouvez aussi ignorer l'aventure et lancer la partie principale depuis votre main.
      phrasings:
        - lancer plus tard la créature partie en aventure
        - obligé de faire l'aventure d'abord
        - aventurier exilé par un removal, je peux le lancer
        - refaire l'aventure depuis l'exil
    concepts: [adventure, exile|cast-from-elsewhere]
    cites:
      - rule: cr@2026-08-07:715.3d
        heading: Adventurer Cards
        fingerprint: 0fcd2dd1b0
      - rule: cr@2026-08-07:715.3
        heading: Adventurer Cards
        fingerprint: 80924cf365
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: room-unlocking-a-door
    en:
      question: >-
        When can I unlock the other door of a Room, and can that be countered?
      verdict: >-
        You unlock a Room's door in your main phase with an empty stack, by paying that door's mana cost.
        Unlocking isn't a spell and can't be countered.
      explanation: >-
        Unlocking is a special action that doesn't use the stack. An ability that triggers on it does,
        and players can respond to that.
      phrasings:
        - is opening the second door casting
        - unlock a room at instant speed
        - respond to a door unlock
        - counterspell on the other half of a room
    fr:
      question: >-
        Quand puis-je déverrouiller l'autre accès d'une pièce, et peut-on le contrecarrer ?
      verdict: >-
        L'accès d'une pièce se déverrouille à votre phase principale, pile vide, en payant son coût de
        mana. Ce n'est pas un sort : on ne peut pas le contrecarrer.
      explanation: >-
        Déverrouiller est une action spéciale qui n'utilise pas la pile. Une capacité ainsi déclenchée
        l'utilise, et on peut y répondre.
      phrasings:
        - ouvrir la deuxième porte c'est lancer un sort
        - déverrouiller une room en instant
        - répondre à un déverrouillage
        - contresort sur l'autre moitié d'une pièce
    concepts: [room, special-action|respond|cast-timing|counter-spell|cast]
    cites:
      - rule: cr@2026-08-07:709.5e
        heading: Split Cards
        fingerprint: c8e847305d
      - rule: cr@2026-08-07:709.5h
        heading: Split Cards
        fingerprint: 04de83b38a
      - rule: cr@2026-08-07:116.1
        heading: Special Actions
        fingerprint: 2d7252f851
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: room-enters-locked
    en:
      question: >-
        A Room enters without being cast. Which door is unlocked?
      verdict: >-
        A Room that enters without being cast has both doors locked. It has no name, mana cost or door
        abilities until you unlock one.
      explanation: >-
        A door enters unlocked only if that half was cast. You can pay to unlock each door later.
      phrasings:
        - blink a room
        - reanimated room, do I pick a side
        - cheat a room into play
        - do the doors relock after a flicker
    fr:
      question: >-
        Une pièce arrive sans être lancée. Quel accès est déverrouillé ?
      verdict: >-
        Une pièce qui arrive sans être lancée a ses deux accès verrouillés. Elle n'a ni nom, ni coût de
        mana, ni capacités d'accès tant que vous n'en déverrouillez pas un.
      explanation: >-
        Un accès n'arrive déverrouillé que si cette moitié a été lancée. Vous pouvez payer plus tard pour
        déverrouiller chacun.
      phrasings:
        - blink une room
        - pièce réanimée, je choisis un côté
        - mettre une pièce en jeu sans la lancer
        - les portes se referment après un flicker
    concepts: [room, put-onto-battlefield|blink|reanimate]
    cites:
      - rule: cr@2026-08-07:709.5d
        heading: Split Cards
        fingerprint: dd011d2a47
      - rule: cr@2026-08-07:709.5
        heading: Split Cards
        fingerprint: 9686af8178
      - rule: cr@2026-08-07:709.5e
        heading: Split Cards
        fingerprint: c8e847305d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: omen-shuffled-only-if-it-resolves
    en:
      question: >-
        Where does an Omen go after I cast it?
      verdict: >-
        An Omen spell that resolves is shuffled into its owner's library. If it is countered, or all its
        targets have become illegal, it goes to the graveyard instead.
      explanation: >-
        You cast the card either normally or as its Omen. Unlike an Adventure, it is not exiled for you
        to cast the creature later.
      example: >-
        Skimming Strike resolves: Dirgur Island Dragon is shuffled into your library. Countered, it goes
        to your graveyard.
      phrasings:
        - how does an omen spell work
        - is a countered omen spell shuffled back
        - can I cast the dragon after casting it as an omen
        - my omen spell lost its target, where does it go
    fr:
      question: >-
        Où va un présage une fois lancé ?
      verdict: >-
        Un sort de présage qui se résout est mélangé dans la bibliothèque de son propriétaire. S'il est
        contrecarré, ou si toutes ses cibles sont devenues illégales, il va au cimetière.
      explanation: >-
        Vous lancez la carte soit normalement, soit comme présage. Contrairement à une aventure, elle
        n'est pas exilée pour lancer la créature plus tard.
      example: >-
        Frappe affleurante se résout : le Dragon de l'Île de Dirgur est mélangé dans votre bibliothèque.
        Contrecarrée, la carte va dans votre cimetière.
      phrasings:
        - comment fonctionne un sort de présage
        - un sort de présage contré est remélangé
        - lancer le dragon après l'avoir lancé en tant que présage
        - mon sort de présage perd sa cible, où va-t-il
    concepts: [omen]
    cards:
      - name: Dirgur Island Dragon // Skimming Strike
        fr: Dragon de l'Île de Dirgur // Frappe affleurante
        fingerprint: 4b5fadee37
    cites:
      - rule: cr@2026-08-07:720.3d
        heading: Omen Cards
        fingerprint: 26c35ba7c5
      - rule: cr@2026-08-07:720.3b
        heading: Omen Cards
        fingerprint: d4f950e69f
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: prepared-casts-a-copy
    en:
      question: >-
        What does it mean for a creature to be prepared?
      verdict: >-
        While a permanent is prepared, its controller may cast a copy of its inset spell from exile, at
        that spell's usual cost and timing. Casting it makes the permanent unprepared.
      explanation: >-
        The card itself is never cast as that spell. An uncast copy vanishes if the permanent leaves,
        and a permanent that is already prepared gets no second copy.
      example: >-
        Adventurous Eater enters prepared. You cast Have a Bite: the creature stays, unprepared even if
        the spell is countered.
      phrasings:
        - how does a prepared creature work
        - can I cast the prepare spell from my hand
        - do I pay mana for the prepare spell
        - my prepared creature dies, can I still cast its spell
    fr:
      question: >-
        Que signifie « préparée » pour une créature ?
      verdict: >-
        Tant qu'un permanent est préparé, son contrôleur peut lancer depuis l'exil une copie du sort de
        son encart, au coût et au moment habituels de ce sort. La lancer déprépare le permanent.
      explanation: >-
        La carte elle-même ne se lance jamais comme ce sort. Une copie non lancée disparaît si le
        permanent s'en va, et un permanent déjà préparé n'a pas de seconde copie.
      example: >-
        Le Dévoreur aventureux arrive préparé. Vous lancez son sort : la créature reste, dépréparée même
        si le sort est contrecarré.
      phrasings:
        - comment fonctionne une créature préparée
        - lancer le sort préparé depuis ma main
        - faut-il payer le mana du sort préparé
        - ma créature préparée meurt, puis-je encore lancer son sort
    concepts: [prepared]
    cards:
      - name: Adventurous Eater // Have a Bite
        fr: Dévoreur aventureux // Have a Bite
        fingerprint: 5c78dcf8b1
    cites:
      - rule: cr@2026-08-07:722.3c
        heading: Preparation Cards
        fingerprint: d8c58e145b
      - rule: cr@2026-08-07:722.3
        heading: Preparation Cards
        fingerprint: 88cab671fe
      - rule: cr@2026-08-07:722.3a
        heading: Preparation Cards
        fingerprint: 88d09f1216
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
