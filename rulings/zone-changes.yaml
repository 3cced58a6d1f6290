title:
  en: Zone changes
  fr: Changements de zone
rulings:
  - id: blink-makes-new-object
    en:
      question: >-
        A permanent is exiled and returns to the battlefield. What does it keep?
      verdict: >-
        A permanent that is exiled and returns keeps nothing: it is a new, untapped object without its
        damage, counters, bonuses, Auras or Equipment.
      explanation: >-
        A card that changes zones has no link with what it was. Its Auras go to the graveyard, and its
        Equipment stays on the battlefield, unattached. It returns tapped only if an effect says so.
      example: >-
        Cloudshift on your creature sends its Pacifism to the graveyard and leaves its Bonesplitter unattached.
      phrasings:
        - does flicker remove auras
        - blink a damaged creature, is it healed
        - does my pump survive a blink
        - what happens to equipment when I flicker the creature
    fr:
      question: >-
        Un permanent est exilé et revient sur le champ de bataille. Que garde-t-il ?
      verdict: >-
        Un permanent exilé qui revient ne garde rien : c'est un nouvel objet, dégagé, sans ses blessures,
        marqueurs, bonus, auras ni équipements.
      explanation: >-
        Une carte qui change de zone n'a plus de lien avec ce qu'elle était. Ses auras vont au cimetière,
        et ses équipements restent sur le champ de bataille, détachés. Elle ne revient engagée que si
        un effet le dit.
      example: >-
        Changenuage sur votre créature envoie son Pacifisme au cimetière et laisse son Scinde-os détaché.
      phrasings:
        - un flicker enlève les auras
        - blinker une créature blessée la soigne
        - mon boost survit à un blink
        - que devient l'équipement quand je flicker la créature
    concepts: [blink, new-object|aura|equipment|pump|marked-damage]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-04-17:704.5n
        heading: State-Based Actions
        fingerprint: 640f930e94
      - rule: cr@2026-04-17:110.5b
        heading: Permanents
        fingerprint: 08fda45cca
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-dodges-targeted-spell
    en:
      question: >-
        My creature is targeted, and I exile and return it in response. Does the spell still hit it?
      verdict: >-
        A creature exiled and returned in response to a spell targeting it is no longer affected by that
        spell: it is a new object, not the one targeted.
      explanation: >-
        With no legal target left, the spell does not resolve. An immediate return does not save the creature
        from a spell that affects everything without targeting.
      example: >-
        Cloudshift saves your creature from Murder, but not from Day of Judgment.
      phrasings:
        - flicker in response to removal
        - does blinking fizzle a kill spell
        - it came right back, is it still the target
        - blink in response to dodge a wrath
    fr:
      question: >-
        Ma créature est ciblée, et je l'exile puis la renvoie en réponse. Le sort la touche-t-il encore
        ?
      verdict: >-
        Une créature exilée puis renvoyée en réponse à un sort qui la cible n'est plus affectée par ce
        sort : c'est un nouvel objet, pas celui qui était ciblé.
      explanation: >-
        S'il n'a plus de cible légale, le sort ne se résout pas. Un retour immédiat ne sauve pas la créature
        d'un sort qui affecte tout sans cibler.
      example: >-
        Changenuage sauve votre créature d'Homicide, mais pas de Jour de condamnation.
      phrasings:
        - flicker en réponse à un removal
        - le blink fait fizzle un anti-bête
        - elle est revenue aussitôt, c'est toujours la cible
        - blinker en réponse pour éviter une wrath
    concepts: [blink, target|illegal-target|respond]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Day of Judgment
        fr: Jour de condamnation
        fingerprint: 65dad4b80e
    cites:
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-resets-summoning-sickness
    en:
      question: >-
        My creature is exiled and returns to the battlefield. Is it summoning sick again?
      verdict: >-
        A creature that is exiled and returns is summoning sick again: without haste, it cannot attack
        or use {T} abilities until your next turn begins.
      explanation: >-
        It is a new object that you have only just begun to control. If it returns during an opponent's
        turn, it will be ready on yours.
      example: >-
        You tap Llanowar Elves for mana, then cast Cloudshift on them. They return untapped but cannot
        tap for mana again this turn.
      phrasings:
        - can a flickered creature attack this turn
        - blink to untap and use the tap ability again
        - does blinking reset summoning sickness
        - flicker on their end step, can I swing on my turn
    fr:
      question: >-
        Ma créature est exilée et revient sur le champ de bataille. A-t-elle de nouveau le mal d'invocation
        ?
      verdict: >-
        Une créature exilée qui revient a de nouveau le mal d'invocation : sans célérité, ni attaque ni
        capacité {T} avant le début de votre prochain tour.
      explanation: >-
        C'est un nouvel objet que vous venez seulement de commencer à contrôler. Si elle revient pendant
        le tour d'un adversaire, elle sera prête au vôtre.
      example: >-
        Vous engagez les Elfes de Llanowar pour du mana, puis leur lancez Changenuage. Ils reviennent
        dégagés, mais ne peuvent pas refaire de mana ce tour-ci.
      phrasings:
        - une créature flickée peut attaquer ce tour-ci
        - blinker pour dégager et réutiliser la capacité d'engagement
        - le blink remet le mal d'invocation
        - flicker à sa fin de tour, je peux attaquer à mon tour
    concepts: [blink, summoning-sickness]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:702.10b
        heading: Haste
        fingerprint: 94865b1cbf
      - rule: cr@2026-04-17:702.10c
        heading: Haste
        fingerprint: 600404d8a7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: blink-escapes-delayed-sacrifice
    en:
      question: >-
        A creature must be sacrificed or exiled at the next end step, and I blink it first. Do I keep
        it?
      verdict: >-
        You keep a nontoken creature due to be sacrificed or exiled at the next end step if you blink
        it first: the delayed ability cannot affect the new object.
      explanation: >-
        The ability still triggers, but the creature that it referred to is gone. This fails with a token,
        which never returns.
      example: >-
        You put in a creature with Sneak Attack, then cast Cloudshift on it. It stays after the end step.
      phrasings:
        - flicker to avoid sacrifice at end of turn
        - Sneak Attack plus blink
        - does exile it at the next end step still apply after it left and came back
        - keep a temporarily reanimated creature by flickering
    fr:
      question: >-
        Une créature doit être sacrifiée ou exilée à la prochaine étape de fin, et je l'exile puis la
        renvoie avant. Est-ce que je la garde ?
      verdict: >-
        Une créature non-jeton à sacrifier ou exiler à la prochaine étape de fin reste si vous l'exilez
        et la renvoyez avant : la capacité à retardement n'affecte pas le nouvel objet.
      explanation: >-
        La capacité se déclenche quand même, mais la créature qu'elle désignait n'est plus là. Cela échoue
        avec un jeton, qui ne revient jamais.
      example: >-
        Vous mettez une créature en jeu avec Attaque furtive, puis lui lancez Changenuage. Elle reste
        après l'étape de fin.
      phrasings:
        - flicker pour éviter le sacrifice à la fin du tour
        - Sneak Attack et blink
        - « exilez-la à la prochaine étape de fin » vaut encore si elle est partie et revenue
        - garder une créature réanimée temporairement en la blinkant
    concepts: [blink, delayed-trigger]
    cards:
      - name: Sneak Attack
        fr: Attaque furtive
        fingerprint: 22227b5f1e
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
    cites:
      - rule: cr@2026-04-17:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-04-17:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-until-source-already-gone
    en:
      question: >-
        An ability exiles something “until” its source leaves the battlefield, and the source is removed
        in response. What happens?
      verdict: >-
        If an ability exiles something “until” its source leaves the battlefield and the source is removed
        in response, the target is never exiled at all.
      explanation: >-
        The event that would end the exile has already happened, so nothing moves. Older cards with one
        ability to exile and another to return work differently.
      example: >-
        With the trigger of Banishing Light on the stack, Disenchant destroys it. The target stays, with
        its counters and Auras.
      phrasings:
        - kill Banisher Priest with its trigger on the stack
        - bounce my Banishing Light in response to exile forever
        - exile until this leaves, but it's already gone
        - does the O-Ring trick work with until wording
    fr:
      question: >-
        Une capacité exile quelque chose « jusqu'à ce que » sa source quitte le champ de bataille, et
        la source est éliminée en réponse. Que se passe-t-il ?
      verdict: >-
        Si une capacité exile quelque chose « jusqu'à ce que » sa source quitte le champ de bataille et
        que la source est éliminée en réponse, la cible n'est jamais exilée.
      explanation: >-
        L'événement qui mettrait fin à l'exil a déjà eu lieu, donc rien ne bouge. Les anciennes cartes,
        avec une capacité pour exiler et une autre pour renvoyer, fonctionnent autrement.
      example: >-
        Le déclenchement de la Lumière de bannissement est sur la pile, et Désenchantement la détruit.
        La cible reste, avec ses marqueurs et ses auras.
      phrasings:
        - tuer la Prêtresse bannisseuse avec son trigger sur la pile
        - bounce ma Banishing Light en réponse pour exiler définitivement
        - exil jusqu'à ce qu'il parte, mais il est déjà parti
        - l'astuce du O-Ring marche avec « jusqu'à ce que »
    concepts: [exile-until, respond|source-removed]
    twins: [two-trigger-exile-is-permanent, exile-until-card-returns]
    cards:
      - name: Banishing Light
        fr: Lumière de bannissement
        fingerprint: 232056bea4
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    cites:
      - rule: cr@2026-04-17:610.3b
        heading: One-Shot Effects
        fingerprint: 5a37500ea3
      - rule: cr@2026-04-17:610.3a
        heading: One-Shot Effects
        fingerprint: d00487b9ed
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-trigger-exile-is-permanent
    en:
      question: >-
        A permanent has one trigger that exiles a card and a separate one that returns it on leaving.
        What if it leaves in response to the first?
      verdict: >-
        If a permanent with separate exile and return triggers leaves in response to the exile one, the
        target is exiled for good: the return resolves first.
      explanation: >-
        The leaving trigger goes on top of the exile trigger, which still resolves without its source.
        This does not work with a single ability worded “until”.
      example: >-
        You cast Oblivion Ring and destroy it with Disenchant while its first trigger is on the stack.
        The target is exiled and never returns.
      phrasings:
        - Oblivion Ring trick
        - sacrifice Fiend Hunter with the ETB on the stack
        - leave trigger resolves before the exile trigger
        - permanent exile by bouncing Journey to Nowhere in response
    fr:
      question: >-
        Un permanent a un déclenchement qui exile une carte et un autre qui la renvoie à son départ. Et
        s'il part en réponse au premier ?
      verdict: >-
        Si un permanent aux déclenchements d'exil et de retour distincts part en réponse à celui d'exil,
        la cible est exilée pour de bon : le retour se résout d'abord, à vide.
      explanation: >-
        Le déclenchement de départ se place au-dessus de celui d'exil, qui se résout même sans sa source.
        Cela ne marche pas avec une capacité unique formulée « jusqu'à ce que ».
      example: >-
        Vous lancez le Cercle de l'oubli et le détruisez avec Désenchantement pendant que son premier
        déclenchement est sur la pile. La cible est exilée et ne revient jamais.
      phrasings:
        - astuce du Cercle de l'oubli
        - sacrifier Fiend Hunter avec l'ETB sur la pile
        - le trigger de départ se résout avant le trigger d'exil
        - exil définitif en renvoyant Voyage vers le néant en réponse
    concepts: [exile, leaves-trigger, respond|source-removed]
    twins: [exile-until-source-already-gone]
    cards:
      - name: Oblivion Ring
        fr: Cercle de l'oubli
        fingerprint: 229a75049d
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    cites:
      - rule: cr@2026-04-17:607.2a
        heading: Linked Abilities
        fingerprint: c6050bb38f
      - rule: cr@2026-04-17:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-04-17:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-04-17:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-until-card-returns
    en:
      question: >-
        A card is in exile “until” a permanent leaves the battlefield, and that permanent leaves. How
        does the card come back?
      verdict: >-
        A card exiled “until” a permanent leaves the battlefield returns as soon as it leaves, without
        using the stack, as a new object under its owner's control.
      explanation: >-
        The return comes right after the departure, so nobody can respond in between. The card is back
        too late to be hit by the effect that removed the permanent.
      example: >-
        Day of Judgment destroys Banisher Priest. The creature that it had exiled returns and survives.
      phrasings:
        - I destroy their Banishing Light, do I get my creature back
        - does the exiled creature die to the same board wipe
        - can I respond to the return from exile until
        - who controls it when the jailer dies
    fr:
      question: >-
        Une carte est en exil « jusqu'à ce que » tel permanent quitte le champ de bataille, et ce permanent
        s'en va. Comment la carte revient-elle ?
      verdict: >-
        Une carte exilée « jusqu'à ce que » tel permanent quitte le champ de bataille revient dès son
        départ, sans la pile, comme un nouvel objet sous le contrôle de son propriétaire.
      explanation: >-
        Le retour suit immédiatement le départ : personne ne peut répondre entre les deux. La carte revient
        trop tard pour être touchée par l'effet qui a éliminé le permanent.
      example: >-
        Jour de condamnation détruit la Prêtresse bannisseuse. La créature qu'elle avait exilée revient
        et survit.
      phrasings:
        - je détruis sa Banishing Light, je récupère ma créature
        - la créature exilée meurt dans la même wrath
        - je peux répondre au retour d'un exil temporaire
        - qui la contrôle quand le geôlier meurt
    concepts: [exile-until, leaves-battlefield|destroy|dies]
    twins: [exile-until-source-already-gone]
    cards:
      - name: Banisher Priest
        fr: Prêtresse bannisseuse
        fingerprint: 17a3cb804f
      - name: Day of Judgment
        fr: Jour de condamnation
        fingerprint: 65dad4b80e
    cites:
      - rule: cr@2026-04-17:610.3
        heading: One-Shot Effects
        fingerprint: 1ae33567ed
      - rule: cr@2026-04-17:610.3c
        heading: One-Shot Effects
        fingerprint: 92db9682c7
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exile-or-bounce-is-not-dying
    en:
      question: >-
        A creature is exiled or returned to hand from the battlefield. Do “dies” abilities trigger?
      verdict: >-
        Exiling a creature or returning it to hand doesn't trigger “dies” abilities: only going from the
        battlefield to a graveyard is dying.
      explanation: >-
        Abilities that say “leaves the battlefield” trigger whatever the destination. A creature card
        that is discarded, milled or countered does not die either, as it was not on the battlefield.
      example: >-
        Doomed Traveler gives no Spirit when hit by Swords to Plowshares or Unsummon.
      phrasings:
        - does exile count as dying
        - death trigger when my creature gets Pathed
        - dies versus leaves the battlefield
        - bounced creature, do I get the when it dies effect
    fr:
      question: >-
        Une créature est exilée ou renvoyée en main depuis le champ de bataille. Les capacités « quand
        elle meurt » se déclenchent-elles ?
      verdict: >-
        Exiler une créature ou la renvoyer en main ne déclenche pas les capacités « quand elle meurt »
        : mourir, c'est uniquement aller du champ de bataille à un cimetière.
      explanation: >-
        Les capacités qui disent « quitte le champ de bataille » se déclenchent quelle que soit la destination.
        Une carte de créature défaussée, meulée ou contrecarrée ne meurt pas non plus, car elle n'était
        pas sur le champ de bataille.
      example: >-
        Le Voyageur damné ne donne pas d'esprit s'il subit Retour au pays ou Désinvocation.
      phrasings:
        - l'exil compte comme mourir
        - trigger de mort quand ma créature prend un Path
        - différence entre meurt et quitte le champ de bataille
        - créature bouncée, j'ai l'effet quand elle meurt
    concepts: [exile|bounce, dies-trigger]
    cards:
      - name: Doomed Traveler
        fr: Voyageur damné
        fingerprint: ffc2fde2bc
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
    cites:
      - rule: cr@2026-04-17:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-04-17:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: exiled-face-down-who-looks
    en:
      question: >-
        Who may look at a card that is exiled face down?
      verdict: >-
        Nobody may look at a card exiled face down, not even its owner, unless an effect allows it or
        had that player look at the card before exiling it.
      explanation: >-
        Once allowed, you may keep looking while it stays in exile and is not shuffled into a pile, even
        if the source is gone. Cards are otherwise exiled face up, for all to see.
      example: >-
        You may still look at the card exiled by your Gonti, Lord of Luxury after Gonti dies. Its owner
        may not.
      phrasings:
        - can I peek at my face-down exiled cards
        - can my opponent see what I exiled face down from their deck
        - is face-down exile public information
        - still look at the face-down exiled card after the creature died
    fr:
      question: >-
        Qui peut regarder une carte exilée face cachée ?
      verdict: >-
        Personne ne peut regarder une carte exilée face cachée, pas même son propriétaire, sauf si un
        effet le permet ou l'a fait regarder à ce joueur avant de l'exiler.
      explanation: >-
        Une fois autorisé, vous pouvez continuer à la regarder tant qu'elle reste en exil sans être mélangée
        dans un tas, même si la source est partie. Sinon, les cartes sont exilées face visible, à la vue
        de tous.
      example: >-
        Vous pouvez encore regarder la carte exilée par votre Gonti, seigneur de l'opulence après sa mort.
        Son propriétaire ne le peut pas.
      phrasings:
        - je peux jeter un œil à mes cartes exilées face cachée
        - mon adversaire peut voir ce que j'ai exilé face cachée de son deck
        - l'exil face cachée est une information publique
        - regarder encore la carte exilée face cachée après la mort de la créature
    concepts: [exile, exiled-face-down|face-down, hidden-information|reveal|look-at]
    cards:
      - name: Gonti, Lord of Luxury
        fr: Gonti, seigneur de l'opulence
        fingerprint: 81d8f59261
    cites:
      - rule: cr@2026-04-17:406.3
        heading: Exile
        fingerprint: f1af8cc877
      - rule: cr@2026-04-17:406.3a
        heading: Exile
        fingerprint: 1430760e39
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: put-into-hand-is-not-drawing
    en:
      question: >-
        An effect puts a card from my library into my hand without saying “draw”. Have I drawn it?
      verdict: >-
        A card put from your library into your hand by an effect that doesn't use the word “draw” has
        not been drawn.
      explanation: >-
        Abilities that trigger on drawing and effects that replace draws ignore it. Nor does such an effect
        count as drawing from an empty library.
      example: >-
        Neither Anticipate nor Demonic Tutor triggers Sheoldred, the Apocalypse.
      phrasings:
        - does tutoring to hand count as drawing
        - look at the top three and put one in hand, is that a draw
        - reveal and put into your hand versus draw punishers
        - does searching for a card trigger whenever you draw
    fr:
      question: >-
        Un effet met une carte de ma bibliothèque dans ma main sans dire « piochez ». L'ai-je piochée
        ?
      verdict: >-
        Une carte mise de votre bibliothèque dans votre main par un effet qui n'emploie pas le mot « piocher
        » n'a pas été piochée.
      explanation: >-
        Les capacités déclenchées par la pioche et les effets qui la remplacent l'ignorent. Un tel effet
        ne compte pas non plus comme piocher dans une bibliothèque vide.
      example: >-
        Ni Anticipation ni le Précepteur diabolique ne déclenchent Sheoldred, l'Apocalypse.
      phrasings:
        - tutoriser en main compte comme piocher
        - regarder les trois du dessus et en mettre une en main, c'est une pioche
        - révéler et mettre en main contre les anti-pioche
        - chercher une carte déclenche « à chaque fois que vous piochez »
    concepts: [draw, search-library|reveal, hand]
    cards:
      - name: Anticipate
        fr: Anticipation
        fingerprint: 2352d96679
      - name: Demonic Tutor
        fr: Précepteur diabolique
        fingerprint: e11764d073
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
    cites:
      - rule: cr@2026-04-17:121.5
        heading: Drawing a Card
        fingerprint: a9a4fbf684
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
