title:
  en: 'Famous cards: counterspells and redirection'
  fr: 'Cartes célèbres : contresorts et changements de cible'
family: effects
rulings:
  - id: swat-a-counterspell
    en:
      question: >-
        Can Deflecting Swat or Misdirection save my spell from a counterspell?
      verdict: >-
        Deflecting Swat and the like can't make a counterspell target itself, but can point it at the
        redirecting spell, if that is a legal target. The counterspell then does nothing.
      explanation: >-
        The new target is chosen while the redirecting spell is resolving and still on the stack. It is
        gone by the time the counterspell would resolve. This fails against one that can only target creature
        spells, for instance.
      example: >-
        Counterspell targets your commander. You cast Deflecting Swat and make the Swat its new target;
        Counterspell doesn't resolve, and your commander does.
      phrasings:
        - can I Swat a counterspell
        - can I make the counterspell counter itself
        - can I redirect their counter onto the Swat
    fr:
      question: >-
        La Claque déflectrice ou Erreur de visée peut-elle sauver mon sort d'un contresort ?
      verdict: >-
        La Claque déflectrice et ses semblables ne peuvent pas retourner un contresort contre lui-même,
        mais peuvent devenir sa cible, si c'est légal. Il ne fait alors rien.
      explanation: >-
        La nouvelle cible est choisie pendant que le sort de détournement se résout, donc encore sur la
        pile. Il n'y est plus quand le contresort devrait se résoudre. Cela échoue par exemple contre
        un contresort limité aux sorts de créature.
      example: >-
        Contresort cible votre commandant. Vous lancez la Claque déflectrice et en faites la nouvelle
        cible ; Contresort ne se résout pas, votre commandant si.
      phrasings:
        - je peux Swat un contresort
        - le contresort peut se contrer lui-même
        - je peux rediriger son contre sur la Claque
    concepts: [change-target, counter-spell]
    cards:
      - name: Deflecting Swat
        fr: Claque déflectrice
        fingerprint: 3dce50a9b6
      - name: Misdirection
        fr: Erreur de visée
        fingerprint: 6d120edcf0
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    about_cards:
      - Deflecting Swat|Misdirection|Bolt Bend|Redirect|Imp's Mischief
    cites:
      - rule: cr@2026-08-07:115.5
        heading: Targets
        fingerprint: c4d02dd712
      - rule: cr@2026-08-07:115.7
        heading: Targets
        fingerprint: a414901a84
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: swat-and-board-wipes
    en:
      question: >-
        Can Deflecting Swat redirect a board wipe or an overloaded Cyclonic Rift?
      verdict: >-
        Deflecting Swat and the like do nothing to a spell with no target, such as Wrath of God, Blasphemous
        Act, Farewell or an overloaded Cyclonic Rift.
      explanation: >-
        They change only targets. A Cyclonic Rift cast without overload has one, but the new target must
        still be a nonland permanent that its caster doesn't control.
      example: >-
        An opponent overloads Cyclonic Rift. Your Deflecting Swat has no target to change, and your permanents
        are returned.
      phrasings:
        - can I Swat an overloaded Rift back at them
        - can I redirect a wrath
        - does changing targets work on a board wipe
    fr:
      question: >-
        La Claque déflectrice peut-elle détourner un nettoyage ou une Faille cyclonique surchargée ?
      verdict: >-
        La Claque déflectrice et ses semblables ne font rien à un sort sans cible, comme Colère de Dieu,
        Acte blasphématoire, Adieu ou une Faille cyclonique surchargée.
      explanation: >-
        Elles ne changent que des cibles. Une Faille cyclonique sans surcharge en a une, mais la nouvelle
        doit rester un permanent non-terrain que son lanceur ne contrôle pas.
      example: >-
        Un adversaire surcharge la Faille cyclonique. Votre Claque déflectrice n'a aucune cible à changer,
        et vos permanents sont renvoyés.
      phrasings:
        - je peux renvoyer une Faille surchargée avec la Claque
        - je peux rediriger une wrath
        - changer les cibles marche sur un board wipe
    concepts: [change-target]
    cards:
      - name: Deflecting Swat
        fr: Claque déflectrice
        fingerprint: 3dce50a9b6
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
      - name: Blasphemous Act
        fr: Acte blasphématoire
        fingerprint: 34b017398c
      - name: Farewell
        fr: Adieu
        fingerprint: 41ebd0b5b0
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    about_cards:
      - Deflecting Swat|Misdirection|Bolt Bend|Redirect|Imp's Mischief
      - Cyclonic Rift|Blasphemous Act|Toxic Deluge|Farewell|Wrath of God|Damnation|Supreme Verdict
    cites:
      - rule: cr@2026-08-07:115.7
        heading: Targets
        fingerprint: a414901a84
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:702.96b
        heading: Overload
        fingerprint: 3d1e71d60e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: free-with-commander-needs-battlefield
    en:
      question: >-
        When is Fierce Guardianship or Deflecting Swat free? Does my commander count in the command zone
        or on the stack?
      verdict: >-
        Fierce Guardianship and its cycle are free only if you control a commander on the battlefield,
        anyone's. One in the command zone or on the stack doesn't count.
      explanation: >-
        The condition is checked only as you cast the spell, so removing the commander afterwards changes
        nothing.
      example: >-
        Your only commander is being countered: Fierce Guardianship costs {2}{U}. If it is on the battlefield
        and targeted by Swords to Plowshares, the spell is free.
      phrasings:
        - can I cast it for free to protect my commander on the stack
        - is it free with my commander in the command zone
        - they kill my commander in response, do I have to pay
        - does a stolen commander count
    fr:
      question: >-
        Quand Tutelle féroce ou la Claque déflectrice est-elle gratuite ? Mon commandant compte-t-il en
        zone de commandement ou sur la pile ?
      verdict: >-
        Tutelle féroce et son cycle ne sont gratuits que si vous contrôlez un commandant sur le champ
        de bataille, à vous ou non. En zone de commandement ou sur la pile, il ne compte pas.
      explanation: >-
        La condition n'est vérifiée qu'au lancement : retirer le commandant ensuite ne change rien.
      example: >-
        Votre seul commandant va être contrecarré : Tutelle féroce coûte {2}{U}. S'il est sur le champ
        de bataille et ciblé par Retour au pays, elle est gratuite.
      phrasings:
        - je peux la lancer gratuitement pour protéger mon commandant sur la pile
        - c'est gratuit avec mon commandant en zone de commandement
        - il tue mon commandant en réponse, je dois payer
        - un commandant volé compte
    concepts: [commander|command-zone, cast-free]
    cards:
      - name: Fierce Guardianship
        fr: Tutelle féroce
        fingerprint: b7c9f4133d
      - name: Deflecting Swat
        fr: Claque déflectrice
        fingerprint: 3dce50a9b6
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
    about_cards:
      - Fierce Guardianship|Deflecting Swat|Deadly Rollick|Flawless Maneuver
    cites:
      - rule: cr@2026-08-07:903.3d
        heading: Commander
        fingerprint: 53c82738eb
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: noncreature-counter-and-artifact-creature
    en:
      question: >-
        Can Fierce Guardianship or Negate counter an artifact creature or an enchantment creature?
      verdict: >-
        Fierce Guardianship, Negate and other answers to a “noncreature spell” can't target a creature
        spell, even one that is also an artifact, an enchantment or a commander.
      explanation: >-
        Having the card type creature is enough to make it a creature spell. A spell that only creates
        creature tokens, or a planeswalker spell, is a legal target.
      example: >-
        Negate can counter Sol Ring, but not Solemn Simulacrum.
      phrasings:
        - can I counter an artifact creature with it
        - does noncreature hit an enchantment creature
        - can it counter their commander if it's a creature
    fr:
      question: >-
        Tutelle féroce ou Négation peut-elle contrecarrer une créature-artefact ou une créature-enchantement
        ?
      verdict: >-
        Tutelle féroce, Négation et les autres réponses à un « sort non-créature » ne peuvent pas cibler
        un sort de créature, même s'il est aussi artefact, enchantement ou commandant.
      explanation: >-
        Avoir le type créature suffit à en faire un sort de créature. Un sort qui crée seulement des jetons
        de créature, ou un sort de planeswalker, est une cible légale.
      example: >-
        Négation peut contrecarrer l'Anneau solaire, mais pas le Simulacre solennel.
      phrasings:
        - je peux contrer une créature-artefact avec
        - non-créature touche une créature-enchantement
        - ça peut contrer son commandant si c'est une créature
    concepts: [counter-spell, creature, artifact|enchantment|commander|planeswalker]
    cards:
      - name: Fierce Guardianship
        fr: Tutelle féroce
        fingerprint: b7c9f4133d
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    about_cards:
      - Fierce Guardianship|Negate|Force of Negation|An Offer You Can't Refuse|Dovin's Veto
    cites:
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
      - rule: cr@2026-08-07:115.1a
        heading: Targets
        fingerprint: eb88fbadf5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: veil-of-summer-and-counterspells
    en:
      question: >-
        Does Veil of Summer save a spell that is already being countered, and can the Veil be countered?
      verdict: >-
        Once Veil of Summer resolves, none of your spells can be countered this turn, even those already
        on the stack, whatever the counter's color. The Veil itself can be countered.
      explanation: >-
        The counterspell keeps its target and resolves, but fails to counter. The Veil protects nothing
        until it has resolved.
      example: >-
        Counterspell targets your creature spell and you respond with Veil of Summer. You draw a card,
        and the creature resolves.
      phrasings:
        - can I cast Veil in response to a counterspell
        - can they counter the Veil itself
        - does it cover spells I cast later this turn
    fr:
      question: >-
        Le Voile de l'été sauve-t-il un sort déjà visé par un contresort, et peut-on contrecarrer le Voile
        ?
      verdict: >-
        Une fois le Voile de l'été résolu, aucun de vos sorts ne peut être contrecarré ce tour-ci, même
        déjà sur la pile. Le Voile lui-même peut l'être.
      explanation: >-
        Le contresort, quelle que soit sa couleur, garde sa cible et se résout, mais ne contrecarre rien.
        Le Voile ne protège rien avant sa résolution.
      example: >-
        Contresort cible votre sort de créature et vous répondez par le Voile de l'été. Vous piochez une
        carte, et la créature se résout.
      phrasings:
        - je peux lancer le Voile en réponse à un contresort
        - il peut contrer le Voile lui-même
        - ça protège les sorts lancés plus tard dans le tour
    concepts: [counter-spell, respond|cant-be-countered]
    cards:
      - name: Veil of Summer
        fr: Voile de l'été
        fingerprint: '6643294455'
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    about_cards:
      - Veil of Summer
    cites:
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cavern-and-counterspells
    en:
      question: >-
        What does a counterspell do to a creature cast with Cavern of Souls?
      verdict: >-
        A creature spell of the chosen type paid with Cavern of Souls' colored mana can't be countered.
        A counterspell can still target it, and its other effects happen.
      explanation: >-
        The mana must come from the Cavern's second ability, not the {C} one; it may pay a generic part
        of the cost. The creature's triggered abilities can still be countered.
      example: >-
        Mana Drain targets your Elf cast with the Cavern. The Elf resolves, and your opponent still gets
        the mana.
      phrasings:
        - can I counter a creature cast off Cavern
        - do I still get the Mana Drain mana
        - can I even target the uncounterable spell
    fr:
      question: >-
        Que fait un contresort à une créature lancée avec la Caverne des âmes ?
      verdict: >-
        Un sort de créature du type choisi payé avec le mana coloré de la Caverne des âmes ne peut pas
        être contrecarré. Un contresort peut le cibler, et ses autres effets ont lieu.
      explanation: >-
        Le mana doit venir de la seconde capacité de mana de la Caverne, pas de celle qui donne {C} ;
        il peut payer une partie générique du coût. Les capacités déclenchées de la créature peuvent toujours
        être contrecarrées.
      example: >-
        Drain de mana cible votre elfe lancé avec la Caverne. L'elfe se résout, et votre adversaire obtient
        quand même le mana.
      phrasings:
        - je peux contrer une créature lancée avec la Caverne
        - j'ai quand même le mana de Mana Drain
        - je peux au moins cibler le sort incontrable
    concepts: [cant-be-countered]
    cards:
      - name: Cavern of Souls
        fr: Caverne des âmes
        fingerprint: a7bfc96dc4
      - name: Mana Drain
        fr: Drain de mana
        fingerprint: 8aaad18f30
    about_cards:
      - Cavern of Souls
      - Counterspell|Force of Will|Mana Drain|Arcane Denial|Pact of Negation|Daze|Remand
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:106.6
        heading: Mana
        fingerprint: 5f0e1f5859
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
