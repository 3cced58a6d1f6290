title:
  en: 'Basic actions: destroy, sacrifice, exile, discard…'
  fr: 'Actions de base : détruire, sacrifier, exiler, se défausser…'
rulings:
  - id: keyword-counter
    en:
      question: >-
        What does countering a spell or ability do?
      verdict: >-
        A countered spell or ability leaves the stack without resolving, so it has no effect; a countered
        spell goes to its owner's graveyard.
      explanation: >-
        Nothing that was paid comes back. The mana is spent, and whatever was sacrificed or discarded
        as a cost stays gone.
      phrasings:
        - what happens when my spell gets countered
        - do I get my mana back if it's countered
        - countered spell, do I still lose the creature I sacrificed to cast it
    fr:
      question: >-
        Que fait « contrecarrer » un sort ou une capacité ?
      verdict: >-
        Contrecarrer un sort ou une capacité lui fait quitter la pile sans se résoudre, donc sans effet
        ; un sort contrecarré va au cimetière de son propriétaire.
      explanation: >-
        Rien de ce qui a été payé n'est rendu. Le mana est dépensé, et ce qui a été sacrifié ou défaussé
        comme coût reste perdu.
      phrasings:
        - il se passe quoi quand mon sort est contré
        - je récupère mon mana si c'est contrecarré ?
        - sort contré, je perds quand même la créature sacrifiée pour le lancer ?
    concepts: [counter-spell]
    cites:
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:701.6b
        heading: Counter
        fingerprint: 930b5d2c6e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-destroy
    en:
      question: >-
        What does it mean to destroy a permanent?
      verdict: >-
        Destroying a permanent moves it from the battlefield to its owner's graveyard.
      explanation: >-
        Only three things destroy: an effect using that word, lethal damage, and damage from a source
        with deathtouch. A permanent that reaches the graveyard another way, such as a sacrifice or 0
        toughness, was not destroyed, so regeneration cannot save it.
      phrasings:
        - what counts as being destroyed
        - is dying the same as being destroyed
        - does lethal damage count as destroy
    fr:
      question: >-
        Que signifie détruire un permanent ?
      verdict: >-
        Détruire un permanent le fait passer du champ de bataille au cimetière de son propriétaire.
      explanation: >-
        Seules trois choses détruisent : un effet qui emploie ce mot, des blessures mortelles et les blessures
        d'une source avec le contact mortel. Un permanent qui arrive au cimetière autrement, par un sacrifice
        ou une endurance de 0 par exemple, n'a pas été détruit : la régénération ne le sauve pas.
      phrasings:
        - qu'est-ce qui compte comme une destruction
        - mourir et être détruit c'est pareil ?
        - les blessures mortelles ça compte comme détruire ?
    concepts: [destroy]
    cites:
      - rule: cr@2026-08-07:701.8a
        heading: Destroy
        fingerprint: 2674756f9b
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-08-07:701.8c
        heading: Destroy
        fingerprint: 3af77b7fbf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-discard
    en:
      question: >-
        How does discarding work?
      verdict: >-
        Discarding a card moves it from its owner's hand to their graveyard.
      explanation: >-
        The player who discards picks the card, unless the effect says it is random or lets someone else
        choose. A card that reaches the graveyard from anywhere but a hand has not been discarded.
      phrasings:
        - what counts as a discard
        - opponent makes me discard, who picks the card
        - is discard random by default
    fr:
      question: >-
        Comment fonctionne la défausse ?
      verdict: >-
        Une carte défaussée passe de la main de son propriétaire à son cimetière.
      explanation: >-
        Le joueur qui se défausse choisit la carte, sauf si l'effet impose le hasard ou fait choisir quelqu'un
        d'autre. Une carte qui arrive au cimetière depuis une autre zone que la main n'a pas été défaussée.
      phrasings:
        - qu'est-ce qui compte comme une défausse
        - l'adversaire me fait défausser, qui choisit la carte
        - la discard est au hasard par défaut ?
    concepts: [discard]
    cites:
      - rule: cr@2026-08-07:701.9a
        heading: Discard
        fingerprint: ba9114f787
      - rule: cr@2026-08-07:701.9b
        heading: Discard
        fingerprint: 77334819be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exile
    en:
      question: >-
        What does it mean to exile something?
      verdict: >-
        Exiling an object moves it to the exile zone from wherever it is, face up unless the effect says
        otherwise.
      explanation: >-
        A creature exiled from the battlefield does not go to the graveyard, so it does not die. Some
        effects exile only for a while; others provide no way back.
      phrasings:
        - what is exile
        - does an exiled creature count as dying
        - can everyone look at exiled cards
    fr:
      question: >-
        Que signifie exiler ?
      verdict: >-
        Exiler un objet le met dans la zone d'exil, d'où qu'il vienne, face visible sauf mention contraire.
      explanation: >-
        Une créature exilée depuis le champ de bataille ne va pas au cimetière : elle ne meurt donc pas.
        Certains effets n'exilent que pour un temps ; d'autres ne prévoient aucun retour.
      phrasings:
        - c'est quoi l'exil
        - une créature exilée compte comme morte ?
        - tout le monde peut regarder les cartes exilées ?
    concepts: [exile]
    cites:
      - rule: cr@2026-08-07:701.13a
        heading: Exile
        fingerprint: bf07c6c406
      - rule: cr@2026-08-07:406.3
        heading: Exile
        fingerprint: f1af8cc877
      - rule: cr@2026-08-07:406.1
        heading: Exile
        fingerprint: 722171a3fd
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reveal
    en:
      question: >-
        What does it mean to reveal a card?
      verdict: >-
        To reveal a card, you show it to every player, for as long as the effect needs it.
      explanation: >-
        The card does not move: revealed from your hand or library, it is still there. “Look at” differs
        in that only the stated player sees the card.
      phrasings:
        - who gets to see a revealed card
        - does a revealed card leave my hand
        - reveal versus look at
    fr:
      question: >-
        Que signifie révéler une carte ?
      verdict: >-
        Révéler une carte, c'est la montrer à tous les joueurs, aussi longtemps que l'effet en a besoin.
      explanation: >-
        La carte ne bouge pas : révélée depuis votre main ou votre bibliothèque, elle y est toujours.
        « Regarder » diffère en ce que seul le joueur indiqué voit la carte.
      phrasings:
        - qui voit une carte révélée
        - une carte révélée quitte ma main ?
        - différence entre révéler et regarder
    concepts: [reveal]
    cites:
      - rule: cr@2026-08-07:701.20a
        heading: Reveal
        fingerprint: 6aa8f61018
      - rule: cr@2026-08-07:701.20b
        heading: Reveal
        fingerprint: d856f262ef
      - rule: cr@2026-08-07:701.20e
        heading: Reveal
        fingerprint: 992b0bd100
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-sacrifice
    en:
      question: >-
        How does sacrificing work?
      verdict: >-
        To sacrifice a permanent, which must be one you control, you move it from the battlefield straight
        to its owner's graveyard.
      explanation: >-
        It is not destruction, so neither indestructible nor regeneration stops it, but a sacrificed creature
        does die. You cannot sacrifice something that another player controls.
      phrasings:
        - what does sacrifice mean
        - is sacrificing the same as destroying
        - can I sac a permanent I don't control
    fr:
      question: >-
        Comment fonctionne le sacrifice ?
      verdict: >-
        Sacrifier, c'est mettre un permanent que vous contrôlez directement du champ de bataille dans
        le cimetière de son propriétaire.
      explanation: >-
        Ce n'est pas une destruction : ni l'indestructible ni la régénération ne l'empêchent, mais une
        créature sacrifiée meurt bien. Vous ne pouvez pas sacrifier ce qu'un autre joueur contrôle.
      phrasings:
        - sacrifier ça veut dire quoi
        - sacrifier c'est pareil que détruire ?
        - je peux sac un permanent que je ne contrôle pas ?
    concepts: [sacrifice]
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-tap-and-untap
    en:
      question: >-
        How do tapping and untapping work?
      verdict: >-
        Tapping turns an untapped permanent sideways; untapping turns a tapped one upright again.
      explanation: >-
        A permanent that is already tapped cannot be tapped again, and likewise for untapping. Tapping
        a creature that is already attacking or blocking neither takes it out of combat nor stops its
        damage.
      phrasings:
        - what does tapping a permanent do
        - can I tap something that is already tapped
        - does tapping an attacker stop the attack
    fr:
      question: >-
        Comment fonctionnent « engager » et « dégager » ?
      verdict: >-
        Engager tourne un permanent dégagé sur le côté ; dégager remet droit un permanent engagé.
      explanation: >-
        Un permanent déjà engagé ne peut pas l'être de nouveau, et il en va de même pour dégager. Engager
        une créature qui attaque ou bloque déjà ne la retire pas du combat et n'empêche pas ses blessures.
      phrasings:
        - engager un permanent ça fait quoi
        - peut-on engager un truc déjà engagé
        - taper un attaquant arrête l'attaque ?
    concepts: [tap]
    cites:
      - rule: cr@2026-08-07:701.26a
        heading: Tap and Untap
        fingerprint: 55b2664e18
      - rule: cr@2026-08-07:701.26b
        heading: Tap and Untap
        fingerprint: 38b89d6140
      - rule: cr@2026-08-07:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: no-sacrifice-at-will
    en:
      question: >-
        Can I sacrifice a creature or discard a card whenever I want?
      verdict: >-
        You can't sacrifice or discard just because you want to: a cost, an effect or a rule has to call
        for it.
      explanation: >-
        “Whenever you sacrifice” or “whenever a creature dies” only watches for the event. “Sacrifice
        a creature:” before a colon is a cost, which you can pay whenever you can activate the ability.
      example: >-
        Blood Artist alone gives you no way to sacrifice anything. Viscera Seer does.
      phrasings:
        - can I just sac my creature without an outlet
        - can I kill off my own commander voluntarily
        - can I discard a card for no reason
        - does whenever you sacrifice let me sacrifice things
    fr:
      question: >-
        Puis-je sacrifier une créature ou me défausser d'une carte quand je veux ?
      verdict: >-
        Vous ne pouvez pas sacrifier ni vous défausser par simple envie : il faut qu'un coût, un effet
        ou une règle le demande.
      explanation: >-
        « À chaque fois que vous sacrifiez » ou « qu'une créature meurt » ne fait que guetter l'événement.
        « Sacrifiez une créature : » avant un deux-points est un coût, payable dès que vous pouvez activer
        la capacité.
      example: >-
        L'Artiste de sang seul ne vous permet pas de sacrifier quoi que ce soit. Le Voyant de viscères
        le permet.
      phrasings:
        - je peux sac ma créa sans outlet
        - sacrifier mon commandant volontairement sans carte pour le faire
        - me défausser d'une carte sans raison
        - à chaque fois que vous sacrifiez me permet de sacrifier
    concepts: [sacrifice|discard, cast-timing|activated-ability|must-or-may]
    twins: [sacrifice-in-response-to-removal]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:701.9a
        heading: Discard
        fingerprint: ba9114f787
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:117.1
        heading: Timing and Priority
        fingerprint: eed84536fe
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: destroyed-is-not-sacrificed
    en:
      question: >-
        My creature is destroyed or dies in combat. Does that count as sacrificing it?
      verdict: >-
        A permanent is sacrificed only when a cost, effect or rule says “sacrifice”. Being destroyed or
        dying in combat doesn't count, even if you caused it.
      explanation: >-
        Nor does 0 toughness or the legend rule. A “Sacrifice this:” ability doesn't happen by itself
        when the permanent dies; it must be activated beforehand.
      example: >-
        Murder on your own creature triggers Blood Artist but not Mayhem Devil.
      phrasings:
        - does dying count as a sacrifice
        - if I kill my own creature is that sacrificing
        - does a board wipe trigger whenever you sacrifice
        - do I get the sac ability when it gets destroyed
    fr:
      question: >-
        Ma créature est détruite ou meurt au combat. Cela compte-t-il comme un sacrifice ?
      verdict: >-
        Un permanent n'est sacrifié que si un coût, un effet ou une règle dit « sacrifier ». Être détruit
        ou mourir au combat ne compte pas, même de votre fait.
      explanation: >-
        L'endurance 0 et la règle de légende non plus. Une capacité « Sacrifiez ceci : » n'agit pas d'elle-même
        quand le permanent meurt ; il faut l'activer avant.
      example: >-
        Homicide sur votre propre créature déclenche l'Artiste de sang, mais pas le Diable du carnage.
      phrasings:
        - mourir compte comme un sacrifice
        - si je tue ma propre créa c'est un sacrifice
        - une wrath déclenche à chaque fois que vous sacrifiez
        - j'ai la capacité de sacrifice quand elle est détruite
    concepts: [sacrifice-trigger|sacrifice-cost, destroy|dies|combat-damage]
    twins: [sacrifice-is-dying]
    cards:
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrifice-is-dying
    en:
      question: >-
        Does a sacrificed creature count as dying?
      verdict: >-
        A sacrificed creature dies, so “dies” abilities trigger: dying is going from the battlefield to
        a graveyard for any reason.
      explanation: >-
        It hasn't been destroyed, though. If an effect exiles it instead of letting it reach the graveyard,
        it doesn't die.
      example: >-
        Diabolic Edict makes your opponent sacrifice a creature, and your Blood Artist triggers.
      phrasings:
        - does sacrificing trigger death triggers
        - do I get the when this dies effect if I sac it
        - is sacrifice the same as dying
        - does an edict count as a creature dying
    fr:
      question: >-
        Une créature sacrifiée compte-t-elle comme morte ?
      verdict: >-
        Une créature sacrifiée meurt, donc les capacités « meurt » se déclenchent : mourir, c'est aller
        du champ de bataille au cimetière, quelle qu'en soit la raison.
      explanation: >-
        Elle n'a cependant pas été détruite. Si un effet l'exile à la place de la laisser aller au cimetière,
        elle ne meurt pas.
      example: >-
        Édit diabolique fait sacrifier une créature à l'adversaire, et votre Artiste de sang se déclenche.
      phrasings:
        - sacrifier déclenche les triggers de mort
        - j'ai l'effet quand elle meurt si je la sac
        - sacrifier c'est pareil que mourir
        - un édit compte comme une créature qui meurt
    concepts: [sacrifice, dies|dies-trigger]
    twins: [destroyed-is-not-sacrificed, exile-or-bounce-is-not-dying]
    cards:
      - name: Diabolic Edict
        fr: Édit diabolique
        fingerprint: 42e5f574e0
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: no-tapping-at-will
    en:
      question: >-
        Can I tap my own permanent whenever I like?
      verdict: >-
        You can't tap a permanent just because you want to: attacking, a cost or an effect has to tap
        it.
      explanation: >-
        You may use a {T} ability even if you have no use for its effect.
      example: >-
        You can tap Llanowar Elves for mana that you won't spend. Grizzly Bears must attack, or be tapped
        by something like Springleaf Drum.
      phrasings:
        - can I just tap my creature for no reason
        - can I tap it to trigger becomes tapped
        - can I tap a creature without attacking
        - can I tap my lands without spending the mana
    fr:
      question: >-
        Puis-je engager mon propre permanent quand je veux ?
      verdict: >-
        Vous ne pouvez pas engager un permanent par simple envie : il faut une attaque, un coût ou un
        effet qui l'engage.
      explanation: >-
        Vous pouvez utiliser une capacité {T} même si son effet ne vous sert à rien.
      example: >-
        Vous pouvez engager les Elfes de Llanowar pour un mana que vous ne dépenserez pas. Les Grizzlis
        doivent attaquer, ou être engagés par exemple par le Tambour de sautefeuille.
      phrasings:
        - puis-je engager ma créature sans raison
        - puis-je l'engager pour déclencher devient engagée
        - puis-je engager une créature sans attaquer
        - puis-je engager mes terrains sans dépenser le mana
    concepts: [tap-trigger|tap, cast-timing|must-or-may]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Springleaf Drum
        fr: Tambour de sautefeuille
        fingerprint: 115937ddd1
    cites:
      - rule: cr@2026-08-07:701.26a
        heading: Tap and Untap
        fingerprint: 55b2664e18
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
