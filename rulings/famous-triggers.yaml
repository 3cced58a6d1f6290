title:
  en: 'Famous cards: triggers'
  fr: 'Cartes célèbres : capacités déclenchées'
family: effects
rulings:
  - id: torpor-orb-skips-drawbacks
    en:
      question: >-
        With Torpor Orb out, do I keep Phyrexian Dreadnought, Uro or Kroxa without sacrificing it?
      verdict: >-
        Under Torpor Orb or the like, Phyrexian Dreadnought, Uro and Kroxa stay: their sacrifice ability
        never triggers. Their other enters abilities don't either.
      explanation: >-
        Drawbacks are stopped like any other enters trigger. Removing the Orb later doesn't bring the
        trigger back, and attack triggers still work.
      example: >-
        You cast Kroxa from your hand under Torpor Orb: it stays, and nobody discards until it attacks.
      phrasings:
        - Torpor Orb Dreadnought do I still sacrifice
        - Hushbringer and Uro does he stay
        - if the Orb is destroyed later do I have to sac Kroxa
    fr:
      question: >-
        Avec l'Orbe de torpeur, est-ce que je garde le Cuirassé phyrexian, Ouro ou Kroxa sans le sacrifier
        ?
      verdict: >-
        Sous l'Orbe de torpeur ou un effet semblable, le Cuirassé phyrexian, Ouro et Kroxa restent : leur
        sacrifice ne se déclenche pas, ni leurs autres capacités d'arrivée.
      explanation: >-
        Les inconvénients sont bloqués comme tout déclenchement d'arrivée. Détruire l'Orbe plus tard ne
        rétablit pas le déclenchement, et ceux d'attaque fonctionnent toujours.
      example: >-
        Vous lancez Kroxa depuis votre main sous l'Orbe de torpeur : il reste, et personne ne se défausse
        avant qu'il attaque.
      phrasings:
        - Torpor Orb Dreadnought je dois quand même sacrifier
        - Silençante et Uro il reste ?
        - si l'Orbe est détruit ensuite je dois sac Kroxa
    concepts: [extra-trigger, sacrifice]
    cards:
      - name: Torpor Orb
        fr: Orbe de torpeur
        fingerprint: a8c4519993
      - name: Phyrexian Dreadnought
        fr: Cuirassé phyrexian
        fingerprint: 072617ca60
      - name: Uro, Titan of Nature's Wrath
        fr: Ouro, titan de la Rage de la nature
        fingerprint: 9f19f05ce2
      - name: Kroxa, Titan of Death's Hunger
        fr: Kroxa, titan de la Soif de mort
        fingerprint: e845cfec31
    about_cards:
      - Torpor Orb|Hushbringer|Hushwing Gryff|Tocatli Honor Guard
      - Phyrexian Dreadnought|Uro, Titan of Nature's Wrath|Kroxa, Titan of Death's Hunger
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: strionic-resonator-what-it-copies
    en:
      question: >-
        What can Strionic Resonator copy, and when do I activate it?
      verdict: >-
        Strionic Resonator copies a triggered ability you control while it is on the stack. It can't copy
        activated, loyalty or static abilities, or triggered mana abilities.
      explanation: >-
        Look for “when”, “whenever” or “at”; Saga chapters and keywords such as cascade count. The copy
        resolves first, keeps the mode, and may have new targets.
      example: >-
        With Sun Titan's trigger on the stack, you copy it and choose a second card to return.
      phrasings:
        - can Resonator copy a planeswalker or tap ability
        - does Strionic Resonator work on an ETB or saga chapter
        - do I activate Resonator before or after the trigger
    fr:
      question: >-
        Que peut copier le Résonateur strionique, et quand dois-je l'activer ?
      verdict: >-
        Le Résonateur strionique copie une capacité déclenchée que vous contrôlez tant qu'elle est sur
        la pile. Il ne copie pas les capacités activées, de loyauté, statiques ou de mana.
      explanation: >-
        Cherchez « quand », « à chaque fois » ou « au début » ; les chapitres de saga et des mots-clés
        comme la cascade comptent. La copie se résout en premier, garde le mode et peut changer de cibles.
      example: >-
        Le déclenchement du Titan solaire est sur la pile : vous le copiez et choisissez une seconde carte
        à renvoyer.
      phrasings:
        - le Résonateur peut copier une capacité de planeswalker ou d'engagement
        - Strionic Resonator marche sur un ETB ou un chapitre de saga
        - j'active le Résonateur avant ou après le trigger
    concepts: [copy-ability]
    cards:
      - name: Strionic Resonator
        fr: Résonateur strionique
        fingerprint: 4d8ab1a930
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
    about_cards:
      - Strionic Resonator
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:603.1
        heading: Handling Triggered Abilities
        fingerprint: 98a2592cad
      - rule: cr@2026-08-07:707.10c
        heading: Copying Objects
        fingerprint: 439789a57c
      - rule: cr@2026-08-07:605.4a
        heading: Mana Abilities
        fingerprint: 7f89f747cc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rhystic-study-when-to-pay
    en:
      question: >-
        When do I pay for Rhystic Study, and what happens to my spell if I don't?
      verdict: >-
        You choose whether to pay for Rhystic Study, Mystic Remora or Esper Sentinel as its trigger resolves,
        before your spell does. Not paying does nothing to your spell.
      explanation: >-
        The payment is no part of the spell's cost, so cost reducers don't help. You can tap lands at
        that moment. Each such trigger is paid separately.
      example: >-
        You cast Divination and decline to pay. Your opponent draws a Counterspell and can cast it on
        Divination.
      phrasings:
        - do you pay the one, when exactly
        - is my spell countered if I don't pay for Rhystic
        - does he draw before my spell resolves
        - is the Rhystic tax an additional cost
    fr:
      question: >-
        Quand dois-je payer pour l'Étude rhystique, et que devient mon sort si je ne paie pas ?
      verdict: >-
        Pour l'Étude rhystique, le Rémora mystique ou la Sentinelle d'Esper, on choisit de payer quand
        le déclenchement se résout, avant le sort. Ne pas payer ne fait rien au sort.
      explanation: >-
        Ce paiement ne fait pas partie du coût du sort : les réducteurs de coût n'aident pas. Vous pouvez
        engager des terrains à ce moment-là. Chaque déclenchement se paie séparément.
      example: >-
        Vous lancez Divination et refusez de payer. Votre adversaire pioche un Contresort et peut le lancer
        sur Divination.
      phrasings:
        - tu paies le 1, à quel moment exactement
        - mon sort est contré si je ne paie pas Rhystic
        - il pioche avant que mon sort se résolve
        - la taxe de Rhystic est un coût supplémentaire ?
    concepts: [unless-pay, cast-trigger]
    cards:
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
      - name: Mystic Remora
        fr: Rémora mystique
        fingerprint: 3cb75bb948
      - name: Esper Sentinel
        fr: Sentinelle d'Esper
        fingerprint: 2bedd680f0
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    about_cards:
      - Rhystic Study|Mystic Remora|Esper Sentinel
    cites:
      - rule: cr@2026-08-07:118.12a
        heading: Costs
        fingerprint: 2c78ff66d7
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rhystic-study-copies-and-free-spells
    en:
      question: >-
        Does Rhystic Study trigger on copies of spells, or on spells cast for free?
      verdict: >-
        Rhystic Study and Mystic Remora trigger on spells cast for free, as with cascade, but not on copies
        put straight onto the stack, as with storm.
      explanation: >-
        Only casting counts. A copy that an effect says to cast, like Isochron Scepter's, does count.
        Mystic Remora still ignores creature spells.
      example: >-
        An opponent casts Grapeshot with five storm copies: Rhystic Study triggers once.
      phrasings:
        - do I pay for Rhystic on each storm copy
        - does Remora trigger off a cascaded spell
        - free spell still triggers Rhystic Study?
    fr:
      question: >-
        L'Étude rhystique se déclenche-t-elle sur les copies de sorts, ou sur les sorts lancés gratuitement
        ?
      verdict: >-
        L'Étude rhystique et le Rémora mystique se déclenchent sur les sorts lancés gratuitement, comme
        par la cascade, mais pas sur les copies mises sur la pile, comme par le déluge.
      explanation: >-
        Seul le lancement compte. Une copie qu'un effet dit de lancer, comme celle du Sceptre isochronique,
        compte donc. Le Rémora ignore toujours les sorts de créature.
      example: >-
        Un adversaire lance Mitraille avec cinq copies de déluge : l'Étude rhystique se déclenche une
        fois.
      phrasings:
        - je paie Rhystic pour chaque copie de storm
        - Remora se déclenche sur un sort en cascade
        - un sort gratuit déclenche quand même Rhystic Study ?
    concepts: [cast-trigger, copy-spell|storm|cascade|cast-free|copy-card]
    cards:
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
      - name: Mystic Remora
        fr: Rémora mystique
        fingerprint: 3cb75bb948
      - name: Grapeshot
        fr: Mitraille
        fingerprint: 05f2594007
      - name: Isochron Scepter
        fr: Sceptre isochronique
        fingerprint: 91dc1930c0
    about_cards:
      - Rhystic Study|Mystic Remora
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rhystic-study-smothering-tithe
    en:
      question: >-
        I draw a card from Rhystic Study. Does Smothering Tithe trigger?
      verdict: >-
        A card drawn from Rhystic Study or its like triggers an opponent's Smothering Tithe, never your
        own. Each trigger is paid for, or not, separately.
      explanation: >-
        The Tithe watches its controller's opponents drawing, for any reason. Drawing is optional with
        Rhystic Study and Mystic Remora, but not with Esper Sentinel.
      example: >-
        The Tithe's controller casts a spell and doesn't pay. You draw with Rhystic Study, then pay {2}
        or give them a Treasure.
      phrasings:
        - my Rhystic draw gives him a treasure?
        - I have both Rhystic and Tithe do they trigger each other
        - can I decline the Rhystic card to avoid Smothering Tithe
    fr:
      question: >-
        Je pioche une carte grâce à l'Étude rhystique. La Dîme étouffante se déclenche-t-elle ?
      verdict: >-
        Une carte piochée par l'Étude rhystique ou ses semblables déclenche la Dîme étouffante d'un adversaire,
        jamais la vôtre. Chaque déclenchement se paie, ou non, séparément.
      explanation: >-
        La Dîme surveille les pioches des adversaires de son contrôleur, quelle qu'en soit la cause. Piocher
        est facultatif avec l'Étude et le Rémora mystique, mais pas avec la Sentinelle d'Esper.
      example: >-
        Le contrôleur de la Dîme lance un sort sans payer. Vous piochez grâce à l'Étude, puis payez {2}
        ou lui donnez un Trésor.
      phrasings:
        - ma pioche de Rhystic lui donne un trésor ?
        - j'ai Rhystic et la Dîme elles se déclenchent entre elles
        - je peux refuser la carte de Rhystic pour éviter Smothering Tithe
    concepts: [draw-trigger, unless-pay]
    cards:
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
      - name: Mystic Remora
        fr: Rémora mystique
        fingerprint: 3cb75bb948
      - name: Esper Sentinel
        fr: Sentinelle d'Esper
        fingerprint: 2bedd680f0
      - name: Smothering Tithe
        fr: Dîme étouffante
        fingerprint: a0610300d6
    about_cards:
      - Rhystic Study|Mystic Remora|Esper Sentinel
      - Smothering Tithe
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:121.1
        heading: Drawing a Card
        fingerprint: 4decb59653
      - rule: cr@2026-08-07:118.12a
        heading: Costs
        fingerprint: 2c78ff66d7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: smothering-tithe-several-cards
    en:
      question: >-
        An opponent draws several cards at once. How many times does Smothering Tithe trigger?
      verdict: >-
        Smothering Tithe triggers once for each card an opponent draws, the draw for the turn included.
        They finish drawing, then choose whether to pay {2} for each trigger.
      explanation: >-
        The triggers wait until the spell has finished resolving, so the player sees all the cards before
        deciding. Cards put into a hand without the word “draw” don't count.
      example: >-
        Wheel of Fortune makes three opponents draw seven cards each: up to twenty-one Treasures.
      phrasings:
        - Tithe with a wheel how many treasures
        - do I pay 2 per card or once
        - can I look at my cards before paying for Smothering Tithe
    fr:
      question: >-
        Un adversaire pioche plusieurs cartes d'un coup. Combien de fois la Dîme étouffante se déclenche-t-elle
        ?
      verdict: >-
        La Dîme étouffante se déclenche pour chaque carte que pioche un adversaire, celle du tour comprise.
        Il finit de piocher, puis choisit de payer {2} ou non à chaque déclenchement.
      explanation: >-
        Les déclenchements attendent la fin de la résolution du sort : le joueur voit toutes ses cartes
        avant de décider. Les cartes mises en main sans le mot « piocher » ne comptent pas.
      example: >-
        La Roue de la fortune fait piocher sept cartes à trois adversaires : jusqu'à vingt et un Trésors.
      phrasings:
        - Dîme avec une roue combien de trésors
        - je paie 2 par carte ou une seule fois
        - je peux regarder mes cartes avant de payer Smothering Tithe
    concepts: [draw-trigger, trigger-count|several-cards|discard|draw-step]
    cards:
      - name: Smothering Tithe
        fr: Dîme étouffante
        fingerprint: a0610300d6
      - name: Wheel of Fortune
        fr: Roue de la fortune
        fingerprint: 3b90659f69
    about_cards:
      - Smothering Tithe
    cites:
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: esper-sentinel-power-on-resolution
    en:
      question: >-
        Esper Sentinel is pumped or killed while its trigger is on the stack. How much must be paid?
      verdict: >-
        Esper Sentinel's tax is its power when the trigger resolves. If it has left the battlefield, the
        trigger still resolves and uses the power it last had.
      explanation: >-
        X isn't fixed when the ability triggers. A removal spell that caused the trigger resolves after
        it, too late to avoid it.
      example: >-
        You respond to the trigger with Giant Growth on Esper Sentinel: your opponent pays {4} or you
        draw.
      phrasings:
        - kill Esper Sentinel in response do I still pay
        - pump the Sentinel after it triggers
        - I bolt the Sentinel does he still draw
    fr:
      question: >-
        La Sentinelle d'Esper est renforcée ou tuée pendant que son déclenchement est sur la pile. Combien
        faut-il payer ?
      verdict: >-
        La taxe de la Sentinelle d'Esper est sa force à la résolution du déclenchement. Si elle a quitté
        le champ de bataille, il se résout quand même, avec sa dernière force connue.
      explanation: >-
        X n'est pas fixé au déclenchement. Un sort de destruction qui a causé ce déclenchement se résout
        après lui, trop tard pour l'éviter.
      example: >-
        Vous répondez au déclenchement par Croissance gigantesque sur la Sentinelle : votre adversaire
        paie {4} ou vous piochez.
      phrasings:
        - je tue Esper Sentinel en réponse je paie quand même
        - booster la Sentinelle après son trigger
        - je bolt la Sentinelle il pioche quand même ?
    concepts: [unless-pay, respond|pump|source-removed|last-known-information]
    cards:
      - name: Esper Sentinel
        fr: Sentinelle d'Esper
        fingerprint: 2bedd680f0
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    about_cards:
      - Esper Sentinel
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: esper-sentinel-first-spell
    en:
      question: >-
        Which spell counts as an opponent's first noncreature spell for Esper Sentinel?
      verdict: >-
        Esper Sentinel triggers on each opponent's first noncreature spell of every turn, whoever's turn
        it is. One cast before the Sentinel entered uses up that first spell.
      explanation: >-
        Each opponent is counted separately, and the count restarts every turn. Creature spells cast earlier
        don't matter.
      example: >-
        An opponent casts Llanowar Elves, Sol Ring, then Ponder: only Sol Ring triggers the Sentinel.
      phrasings:
        - does Esper Sentinel trigger once per turn or per opponent
        - second spell this turn but first noncreature
        - they already cast a spell before Sentinel came in
    fr:
      question: >-
        Quel sort compte comme le premier sort non-créature d'un adversaire pour la Sentinelle d'Esper
        ?
      verdict: >-
        La Sentinelle d'Esper se déclenche sur le premier sort non-créature de chaque adversaire, à chaque
        tour de la partie. Un sort lancé avant son arrivée compte déjà comme ce premier.
      explanation: >-
        Chaque adversaire est compté à part, et le compte repart à chaque tour. Les sorts de créature
        lancés avant n'y changent rien.
      example: >-
        Un adversaire lance les Elfes de Llanowar, l'Anneau solaire, puis Contemplation : seul l'Anneau
        déclenche la Sentinelle.
      phrasings:
        - Esper Sentinel c'est une fois par tour ou par adversaire
        - deuxième sort du tour mais premier non-créature
        - il a déjà lancé un sort avant l'arrivée de la Sentinelle
    concepts: [cast-trigger, turn-history|once-per-turn|trigger-count|multiplayer]
    cards:
      - name: Esper Sentinel
        fr: Sentinelle d'Esper
        fingerprint: 2bedd680f0
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Ponder
        fr: Contemplation
        fingerprint: 805268990b
    about_cards:
      - Esper Sentinel
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: skullclamp-one-toughness
    en:
      question: >-
        I equip Skullclamp to a creature with toughness 1. Do I draw, even though it dies at once?
      verdict: >-
        A creature whose toughness drops to 0 from Skullclamp dies while equipped, so you draw two cards,
        even if it is a token. Skullclamp stays on the battlefield.
      explanation: >-
        It dies before anyone can act, even if it is indestructible. With an effect that raises its toughness,
        it survives and you draw nothing yet.
      example: >-
        You pay {1} to equip a 1/1 Soldier token and draw two cards, then do it again with the next one.
      phrasings:
        - clamp a 1/1 token do I draw two
        - does the creature die before Skullclamp is attached
        - Skullclamp on an X/1 with an anthem
    fr:
      question: >-
        J'attache le Pincecrâne à une créature d'endurance 1. Est-ce que je pioche, bien qu'elle meure
        aussitôt ?
      verdict: >-
        Une créature dont le Pincecrâne réduit l'endurance à 0 meurt équipée : vous piochez deux cartes,
        même si c'est un jeton. Le Pincecrâne reste sur le champ de bataille.
      explanation: >-
        Elle meurt avant que quiconque puisse agir, même indestructible. Avec un effet qui augmente son
        endurance, elle survit et vous ne piochez pas encore.
      example: >-
        Vous payez {1} pour équiper un jeton 1/1 Soldat et piochez deux cartes, puis recommencez avec
        le suivant.
      phrasings:
        - je clamp un jeton 1/1 je pioche deux
        - la créature meurt avant que Skullclamp soit attaché ?
        - Pincecrâne sur une X/1 avec un anthem
    concepts: [equip|attach, zero-toughness|token|power-toughness]
    cards:
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
    about_cards:
      - Skullclamp
    cites:
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: skullclamp-cant-also-sacrifice
    en:
      question: >-
        Can I equip Skullclamp to a 1/1 and sacrifice it to Ashnod's Altar, to get both the cards and
        the mana?
      verdict: >-
        A 1/1 equipped with Skullclamp dies before you can sacrifice it to an outlet like Ashnod's Altar.
        A creature that survives the −1 can be sacrificed, and you draw two.
      explanation: >-
        State-based actions are checked before you get priority. Sacrificing it in response to equip draws
        nothing, as it isn't equipped yet.
      example: >-
        Equip Grizzly Bears, then sacrifice it to Ashnod's Altar: two mana and two cards. A 1/1 token
        gives only one or the other.
      phrasings:
        - clamp a token and sac it to the altar too
        - sac in response to Skullclamp killing it
        - do I draw if I sacrifice the clamped creature
    fr:
      question: >-
        Puis-je attacher le Pincecrâne à une 1/1 et la sacrifier à l'Autel d'Ashnod, pour avoir les cartes
        et le mana ?
      verdict: >-
        Une 1/1 équipée du Pincecrâne meurt avant que vous puissiez la sacrifier, par exemple à l'Autel
        d'Ashnod. Une créature qui survit au −1 peut l'être, et vous piochez deux cartes.
      explanation: >-
        Les actions basées sur un état sont vérifiées avant que vous ayez la priorité. La sacrifier en
        réponse à l'équipement ne fait rien piocher : elle n'est pas encore équipée.
      example: >-
        Équipez les Grizzlis, puis sacrifiez-les à l'Autel d'Ashnod : deux manas et deux cartes. Un jeton
        1/1 ne donne que l'un ou l'autre.
      phrasings:
        - clamp un jeton et le sac aussi à l'autel
        - sacrifier en réponse avant que Skullclamp la tue
        - je pioche si je sacrifie la créature équipée
    concepts: [equip, sacrifice-cost]
    cards:
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
      - name: Ashnod's Altar
        fr: Autel d'Ashnod
        fingerprint: 92834e69e6
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    about_cards:
      - Skullclamp
      - Ashnod's Altar|Phyrexian Altar|Viscera Seer|Carrion Feeder|Goblin Bombardment
    cites:
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-artist-board-wipe
    en:
      question: >-
        Blood Artist dies in a board wipe with other creatures. How many times does it trigger?
      verdict: >-
        Blood Artist and its like trigger for every creature they watch that dies at the same time as
        they do, themselves and tokens included.
      explanation: >-
        Death triggers look at the game just before the event. Blood Artist counts everyone's creatures,
        Zulaport Cutthroat only yours. A wipe that exiles or bounces triggers nothing.
      example: >-
        Wrath of God destroys Blood Artist and five other creatures: six triggers.
      phrasings:
        - wrath with Blood Artist out does it see the others die
        - Zulaport dies at the same time still drains
        - one trigger or one per creature in a wipe
    fr:
      question: >-
        L'Artiste de sang meurt dans une destruction de masse avec d'autres créatures. Combien de fois
        se déclenche-t-il ?
      verdict: >-
        L'Artiste de sang et ses semblables se déclenchent pour chaque créature concernée qui meurt en
        même temps qu'eux, eux-mêmes et les jetons compris.
      explanation: >-
        Les déclenchements de mort regardent la partie juste avant l'événement. L'Artiste compte les créatures
        de tous, le Surineur de Zulaport seulement les vôtres. Un effet qui exile ou renvoie en main ne
        déclenche rien.
      example: >-
        La Colère de Dieu détruit l'Artiste de sang et cinq autres créatures : six déclenchements.
      phrasings:
        - wrath avec Blood Artist il voit mourir les autres
        - Zulaport meurt en même temps il draine quand même
        - un trigger ou un par créature sur une wrath
    concepts: [dies-trigger, mass-removal|simultaneous]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Zulaport Cutthroat
        fr: Surineur de Zulaport
        fingerprint: a3da868836
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    about_cards:
      - Blood Artist|Zulaport Cutthroat|Cruel Celebrant|Falkenrath Noble
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-artist-too-late-at-zero
    en:
      question: >-
        Combat damage takes me to 0 life and kills creatures at the same time. Does Blood Artist save
        me?
      verdict: >-
        Blood Artist and its like can't save you from damage that takes you to 0 life as creatures die:
        you lose before the triggers resolve.
      explanation: >-
        State-based actions come before triggers go on the stack. Sacrificing creatures before combat
        damage does gain the life in time.
      example: >-
        At 3 life, you take 3 combat damage while two of your blockers die. You lose without gaining anything.
      phrasings:
        - Blood Artist triggers vs lethal combat damage
        - do I gain life from my dying blockers before I lose
        - I'm at 0 with Zulaport triggers waiting
    fr:
      question: >-
        Des blessures de combat me mettent à 0 point de vie et tuent des créatures en même temps. L'Artiste
        de sang me sauve-t-il ?
      verdict: >-
        L'Artiste de sang et ses semblables ne vous sauvent pas de blessures qui vous mettent à 0 en tuant
        des créatures : vous perdez avant la résolution des déclenchements.
      explanation: >-
        Les actions basées sur un état passent avant la mise en pile des déclenchements. Sacrifier des
        créatures avant les blessures de combat fait en revanche gagner la vie à temps.
      example: >-
        À 3 points de vie, vous subissez 3 blessures de combat tandis que deux de vos bloqueurs meurent.
        Vous perdez sans rien gagner.
      phrasings:
        - triggers de Blood Artist contre dégâts de combat létaux
        - je gagne les PV de mes bloqueurs morts avant de perdre
        - je suis à 0 avec des triggers de Zulaport en attente
    concepts: [dies-trigger, zero-life|lose-game|lethal-damage]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    about_cards:
      - Blood Artist|Zulaport Cutthroat|Cruel Celebrant|Falkenrath Noble
    cites:
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: grave-pact-several-deaths
    en:
      question: >-
        Several of my creatures die at once with Grave Pact out. How many creatures does each opponent
        sacrifice?
      verdict: >-
        Grave Pact and its like trigger once for each of your creatures that dies, even if destroyed along
        with them. Each opponent sacrifices one creature per trigger.
      explanation: >-
        The triggers resolve after the deaths, so opponents choose among their survivors. Hexproof and
        indestructible don't protect against a sacrifice.
      example: >-
        Wrath of God kills three of your creatures. An opponent with two indestructible creatures left
        sacrifices both.
      phrasings:
        - Grave Pact and a board wipe how many sacrifices
        - Dictate destroyed at the same time as my creatures
        - can they sac a creature that's already dying to Grave Pact
    fr:
      question: >-
        Plusieurs de mes créatures meurent à la fois avec le Pacte de la tombe. Combien de créatures chaque
        adversaire sacrifie-t-il ?
      verdict: >-
        Le Pacte de la tombe et ses semblables se déclenchent pour chacune de vos créatures qui meurt,
        même détruits avec elles. Chaque adversaire sacrifie une créature par déclenchement.
      explanation: >-
        Les déclenchements se résolvent après les morts : les adversaires choisissent parmi leurs survivantes.
        La défense talismanique et l'indestructible ne protègent pas d'un sacrifice.
      example: >-
        La Colère de Dieu tue trois de vos créatures. Un adversaire à qui il reste deux créatures indestructibles
        sacrifie les deux.
      phrasings:
        - Grave Pact et une wrath combien de sacrifices
        - Précepte d'Érébos détruit en même temps que mes créatures
        - il peut sac une créature déjà en train de mourir pour le Pacte
    concepts: [dies-trigger, mass-removal|simultaneous|trigger-count]
    cards:
      - name: Grave Pact
        fr: Pacte de la tombe
        fingerprint: 13490c29e2
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    about_cards:
      - Grave Pact|Dictate of Erebos|Butcher of Malakir
    cites:
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:101.4
        heading: The Magic Golden Rules
        fingerprint: 6db96ad618
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ashnods-altar-cant-be-answered
    en:
      question: >-
        Can I sacrifice a creature to Ashnod's Altar in response to removal, and can my opponent respond
        to that?
      verdict: >-
        Ashnod's Altar and Phyrexian Altar have mana abilities: use them whenever you have priority or
        are paying mana, even under split second. Nobody can respond to the sacrifice.
      explanation: >-
        You needn't have any use for the mana. Death triggers caused by the sacrifice use the stack as
        usual, and can be answered.
      example: >-
        In response to Krosan Grip on your Altar, you sacrifice your creatures to it, and Blood Artist
        triggers.
      phrasings:
        - sac to the Altar in response to Swords
        - can they kill my creature in response to Ashnod's Altar
        - Altar with a split second spell on the stack
    fr:
      question: >-
        Puis-je sacrifier une créature à l'Autel d'Ashnod en réponse à un sort qui la vise, et mon adversaire
        peut-il y répondre ?
      verdict: >-
        L'Autel d'Ashnod et l'Autel phyrexian ont des capacités de mana, utilisables avec la priorité
        ou en payant du mana, même sous fraction de seconde. Nul ne peut répondre au sacrifice.
      explanation: >-
        Vous n'avez pas besoin d'avoir l'usage du mana. Les déclenchements de mort causés par le sacrifice
        passent normalement par la pile, et on peut y répondre.
      example: >-
        En réponse à une Poigne krosiane sur votre Autel, vous lui sacrifiez vos créatures, et l'Artiste
        de sang se déclenche.
      phrasings:
        - sac à l'Autel en réponse à un Swords
        - il peut tuer ma créature en réponse à l'Autel d'Ashnod
        - Autel avec un sort à split second sur la pile
    concepts: [sacrifice-cost, respond]
    cards:
      - name: Ashnod's Altar
        fr: Autel d'Ashnod
        fingerprint: 92834e69e6
      - name: Phyrexian Altar
        fr: Autel phyrexian
        fingerprint: 09cb4224ce
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Krosan Grip
        fr: Poigne krosiane
        fingerprint: 48d629244e
    about_cards:
      - Ashnod's Altar|Phyrexian Altar
    cites:
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:702.61b
        heading: Split Second
        fingerprint: 56c1725a80
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sheoldred-draw-triggers
    en:
      question: >-
        I draw several cards against Sheoldred, the Apocalypse. When do I lose the life, and does killing
        her stop it?
      verdict: >-
        Sheoldred, the Apocalypse triggers once per card drawn, and the life changes only after the draw
        effect has finished. Killing her in response doesn't stop those triggers.
      explanation: >-
        You can cast an instant you just drew while the triggers wait. Cards put back afterwards were
        still drawn.
      example: >-
        You resolve Brainstorm against Sheoldred: three triggers, and you lose 6 life.
      phrasings:
        - Brainstorm into Sheoldred how much life
        - I draw removal and kill Sheoldred do I still lose 2
        - is Sheoldred 2 life per card or per draw spell
    fr:
      question: >-
        Je pioche plusieurs cartes face à Sheoldred, l'Apocalypse. Quand est-ce que je perds la vie, et
        la tuer l'empêche-t-il ?
      verdict: >-
        Sheoldred, l'Apocalypse se déclenche pour chaque carte piochée, et la vie ne change qu'une fois
        l'effet de pioche terminé. La tuer en réponse n'arrête pas ces déclenchements.
      explanation: >-
        Vous pouvez lancer un éphémère tout juste pioché pendant que les déclenchements attendent. Les
        cartes remises ensuite ont bien été piochées.
      example: >-
        Vous résolvez Remue-méninges face à Sheoldred : trois déclenchements, et vous perdez 6 points
        de vie.
      phrasings:
        - Brainstorm sous Sheoldred combien de PV
        - je pioche un removal et tue Sheoldred je perds quand même 2
        - Sheoldred c'est 2 PV par carte ou par sort de pioche
    concepts: [draw-trigger, trigger-count|several-cards|zero-life|respond|source-removed]
    cards:
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
      - name: Brainstorm
        fr: Remue-méninges
        fingerprint: 767816cc52
    about_cards:
      - Sheoldred, the Apocalypse
    cites:
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: craterhoof-counts-on-resolution
    en:
      question: >-
        When is X counted for Craterhoof Behemoth, and which creatures get the bonus?
      verdict: >-
        Craterhoof Behemoth counts your creatures, itself included if still there, as its trigger resolves.
        Only those get the bonus, and X doesn't change afterwards.
      explanation: >-
        Killing it in response lowers X by one but doesn't stop the trigger. It gives no haste to the
        others.
      example: >-
        With four other creatures, all five get +5/+5. If Craterhoof is killed in response, the other
        four get +4/+4.
      phrasings:
        - kill Craterhoof in response do they still get the pump
        - does Hoof count itself
        - tokens made after Craterhoof get the bonus?
    fr:
      question: >-
        Quand compte-t-on X pour le Béhémoth caveur de cratères, et quelles créatures ont le bonus ?
      verdict: >-
        Le Béhémoth caveur de cratères compte vos créatures, lui compris s'il est encore là, à la résolution
        de son déclenchement. Elles seules ont le bonus, et X ne change plus.
      explanation: >-
        Le tuer en réponse réduit X de un, mais n'arrête pas le déclenchement. Il ne donne pas la célérité
        aux autres.
      example: >-
        Avec quatre autres créatures, les cinq gagnent +5/+5. Si le Béhémoth est tué en réponse, les quatre
        autres gagnent +4/+4.
      phrasings:
        - je tue Craterhoof en réponse le boost a quand même lieu
        - le Béhémoth se compte lui-même
        - les jetons créés après Craterhoof ont le bonus ?
    concepts: [enters-trigger, pump|x-value|respond]
    cards:
      - name: Craterhoof Behemoth
        fr: Béhémoth caveur de cratères
        fingerprint: 84d28e5ccf
    about_cards:
      - Craterhoof Behemoth
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cathars-crusade-tokens-together
    en:
      question: >-
        Several creature tokens enter at once with Cathars' Crusade out. How many counters does each get?
      verdict: >-
        Cathars' Crusade triggers once per creature entering, and all are already there when the triggers
        resolve: three tokens at once give each of your creatures three counters.
      explanation: >-
        The newcomers get as many counters as the others. Creatures made by separate triggers or spells
        miss the counters placed before they arrived.
      example: >-
        Raise the Alarm's two Soldiers each get two counters and become 3/3.
      phrasings:
        - Cathars' Crusade with five tokens at once
        - do the new tokens get counters from each other
        - does the entering creature get a Crusade counter too
    fr:
      question: >-
        Plusieurs jetons de créature arrivent à la fois avec la Croisade cathare. Combien de marqueurs
        chacun reçoit-il ?
      verdict: >-
        La Croisade cathare se déclenche pour chaque créature qui arrive, et toutes sont là à la résolution
        : trois jetons d'un coup donnent trois marqueurs à chacune de vos créatures.
      explanation: >-
        Les nouvelles venues en reçoivent autant que les autres. Des créatures créées par des capacités
        ou sorts distincts manquent les marqueurs mis avant leur arrivée.
      example: >-
        Les deux soldats de Sonner l'alerte reçoivent chacun deux marqueurs et deviennent 3/3.
      phrasings:
        - Cathars' Crusade avec cinq jetons d'un coup
        - les nouveaux jetons se donnent des marqueurs entre eux
        - la créature qui arrive prend aussi un marqueur de la Croisade
    concepts: [enters-trigger, token|simultaneous]
    cards:
      - name: Cathars' Crusade
        fr: Croisade cathare
        fingerprint: 07a1d2dc17
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    about_cards:
      - Cathars' Crusade
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ozolith-with-modular
    en:
      question: >-
        My creature with modular dies while I control The Ozolith. Which one gets the counters?
      verdict: >-
        When a creature with modular dies, both get them: modular's target receives its +1/+1 counters,
        and The Ozolith receives the same number.
      explanation: >-
        Neither ability really moves the counters. Each looks at how many the creature last had and puts
        on that many new ones.
      example: >-
        Arcbound Ravager dies with four counters: four go on Walking Ballista and four on The Ozolith.
      phrasings:
        - Ozolith and modular double the counters?
        - Ravager dies with Ozolith do I have to choose
        - do modular counters also go on the Ozolith
    fr:
      question: >-
        Ma créature avec la modularité meurt alors que je contrôle L'Ozolithe. Qui reçoit les marqueurs
        ?
      verdict: >-
        Quand une créature avec la modularité meurt, les deux en profitent : la cible de la modularité
        reçoit ses marqueurs +1/+1, et L'Ozolithe en reçoit autant.
      explanation: >-
        Aucune des deux capacités ne déplace vraiment les marqueurs. Chacune regarde combien la créature
        en avait et en met autant de nouveaux.
      example: >-
        Le Dévastateur entravarc meurt avec quatre marqueurs : quatre vont sur la Baliste ambulante et
        quatre sur L'Ozolithe.
      phrasings:
        - Ozolith et modularité ça double les marqueurs ?
        - Ravager meurt avec l'Ozolithe je dois choisir
        - les marqueurs de modular vont aussi sur l'Ozolithe
    concepts: [modular, counters]
    cards:
      - name: The Ozolith
        fr: L'Ozolithe
        fingerprint: 337bef6edf
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Arcbound Ravager
        fr: Dévastateur entravarc
        fingerprint: e80ad894c5
    about_cards:
      - The Ozolith
    cites:
      - rule: cr@2026-08-07:122.8
        heading: Counters
        fingerprint: 5e60ec1dab
      - rule: cr@2026-08-07:702.43a
        heading: Modular
        fingerprint: fb59aa28cb
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ozolith-with-counter-boosters
    en:
      question: >-
        Do Doubling Season and Hardened Scales apply to the counters that The Ozolith collects and moves?
      verdict: >-
        Counters moved from The Ozolith are put on your creature, so boosters like Hardened Scales apply.
        Doubling Season also doubles them on their way onto The Ozolith.
      explanation: >-
        Moving a counter is removing it and putting it on. Boosters limited to creatures do nothing as
        The Ozolith, a noncreature artifact, collects them.
      example: >-
        A creature dies with two +1/+1 counters. With Doubling Season, The Ozolith gets four, then your
        creature eight. With Hardened Scales, two, then three.
      phrasings:
        - Ozolith Doubling Season doubled twice?
        - does moving counters off the Ozolith count for Hardened Scales
        - extra counter when they go onto the Ozolith
    fr:
      question: >-
        Saison de dédoublement et Écailles renforcées s'appliquent-elles aux marqueurs que L'Ozolithe
        recueille et déplace ?
      verdict: >-
        Les marqueurs déplacés depuis L'Ozolithe sont mis sur votre créature : un bonus comme Écailles
        renforcées s'applique. Saison de dédoublement les double aussi à l'aller.
      explanation: >-
        Déplacer un marqueur, c'est le retirer puis le mettre. Les bonus réservés aux créatures ne font
        rien quand L'Ozolithe, un artefact non-créature, les recueille.
      example: >-
        Une créature meurt avec deux marqueurs +1/+1. Avec la Saison, L'Ozolithe en reçoit quatre, puis
        votre créature huit. Avec les Écailles, deux, puis trois.
      phrasings:
        - Ozolith Doubling Season doublé deux fois ?
        - déplacer les marqueurs de l'Ozolithe compte pour Hardened Scales
        - marqueur en plus quand ils vont sur l'Ozolithe
    concepts: [counter-replacement]
    cards:
      - name: The Ozolith
        fr: L'Ozolithe
        fingerprint: 337bef6edf
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    about_cards:
      - The Ozolith
      - Doubling Season|Hardened Scales|Branching Evolution|Corpsejack Menace|Conclave Mentor
    cites:
      - rule: cr@2026-08-07:122.5
        heading: Counters
        fingerprint: e876d23acf
      - rule: cr@2026-08-07:122.8
        heading: Counters
        fingerprint: 5e60ec1dab
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: kaalia-creature-did-not-attack
    en:
      question: >-
        Does the creature I put in with Kaalia of the Vast trigger its “whenever this attacks” ability?
      verdict: >-
        A creature put in by Kaalia of the Vast is attacking but was never declared: its enters abilities
        trigger, its attack abilities don't. It needs no haste and pays no attack tax.
      explanation: >-
        It wasn't cast either. It can be blocked, deals combat damage normally, and stays on the battlefield
        afterwards.
      example: >-
        Kaalia puts in Utvara Hellkite: it deals its damage but creates no Dragon token this combat.
      phrasings:
        - Kaalia cheats in a dragon does its attack trigger happen
        - do I pay Propaganda for Kaalia's angel
        - does the demon from Kaalia have summoning sickness
    fr:
      question: >-
        La créature que je mets en jeu avec Kaalia de l'Immensité déclenche-t-elle sa capacité « à chaque
        fois qu'elle attaque » ?
      verdict: >-
        La créature amenée par Kaalia attaque sans avoir été déclarée : ses capacités d'arrivée se déclenchent,
        pas celles d'attaque. Ni célérité ni taxe d'attaque ne sont requises.
      explanation: >-
        Elle n'a pas non plus été lancée. Elle peut être bloquée, inflige normalement ses blessures de
        combat et reste ensuite sur le champ de bataille.
      example: >-
        Kaalia amène l'Escouflenfer d'Utvara : il inflige ses blessures, mais ne crée aucun jeton Dragon
        pendant ce combat.
      phrasings:
        - Kaalia pose un dragon son trigger d'attaque se fait ?
        - je paie Propagande pour l'ange de Kaalia
        - le démon de Kaalia a le mal d'invocation
    concepts: [enters-attacking, attack-trigger|attack-cost|summoning-sickness]
    cards:
      - name: Kaalia of the Vast
        fr: Kaalia de l'Immensité
        fingerprint: 16b89839ea
      - name: Utvara Hellkite
        fr: Escouflenfer d'Utvara
        fingerprint: 366639f739
    about_cards:
      - Kaalia of the Vast
    cites:
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-08-07:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: kaalia-master-of-cruelties
    en:
      question: >-
        Does Master of Cruelties work when Kaalia of the Vast puts it onto the battlefield attacking?
      verdict: >-
        Master of Cruelties put in by Kaalia of the Vast does trigger if unblocked: the player goes to
        1 life, then an unblocked Kaalia's combat damage finishes them.
      explanation: >-
        “Attacks and isn't blocked” triggers as blockers are declared, even for a creature that entered
        attacking. “Can only attack alone” restricts only the declaration of attackers.
      example: >-
        Your opponent, at 40 life, blocks neither. They drop to 1, then take 2 from Kaalia.
      phrasings:
        - Kaalia Master of Cruelties one shot kill
        - Master can only attack alone does Kaalia get around it
        - does the life become 1 before Kaalia's damage
    fr:
      question: >-
        Le Maître des cruautés fonctionne-t-il quand Kaalia de l'Immensité le met sur le champ de bataille
        attaquant ?
      verdict: >-
        Amené par Kaalia de l'Immensité, le Maître des cruautés se déclenche s'il n'est pas bloqué : le
        joueur tombe à 1, puis Kaalia, non bloquée, l'achève par ses blessures de combat.
      explanation: >-
        « Attaque et n'est pas bloquée » se déclenche à la déclaration des bloqueurs, même pour une créature
        arrivée attaquante. « Ne peut attaquer que seule » ne restreint que la déclaration des attaquants.
      example: >-
        Votre adversaire, à 40 points de vie, ne bloque aucun des deux. Il tombe à 1, puis subit 2 blessures
        de Kaalia.
      phrasings:
        - Kaalia Master of Cruelties tue en un coup
        - le Maître doit attaquer seul Kaalia contourne ça ?
        - la vie passe à 1 avant les dégâts de Kaalia
    concepts: [enters-attacking]
    cards:
      - name: Kaalia of the Vast
        fr: Kaalia de l'Immensité
        fingerprint: 16b89839ea
      - name: Master of Cruelties
        fr: Maître des cruautés
        fingerprint: 753445c9c5
    about_cards:
      - Kaalia of the Vast
      - Master of Cruelties
    cites:
      - rule: cr@2026-08-07:509.3g
        heading: Declare Blockers Step
        fingerprint: bc01ea26ac
      - rule: cr@2026-08-07:508.4c
        heading: Declare Attackers Step
        fingerprint: 156b662ba8
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: valakut-lands-enter-together
    en:
      question: >-
        Valakut and several Mountains enter at the same time. How many times does it trigger?
      verdict: >-
        Lands entering together see each other: Valakut, the Molten Pinnacle triggers for each Mountain
        that enters if you then control at least five other Mountains.
      explanation: >-
        The condition is checked again as each trigger resolves. If one of exactly six Mountains is destroyed
        in response, only that Mountain's own trigger still sees five others.
      example: >-
        Scapeshift finds Valakut and six Mountains: six triggers, for 18 damage.
      phrasings:
        - Scapeshift Valakut how much damage
        - do mountains entering together count each other
        - destroy a mountain in response to Valakut triggers
    fr:
      question: >-
        Valakut et plusieurs montagnes arrivent en même temps. Combien de fois se déclenche-t-il ?
      verdict: >-
        Des terrains qui arrivent ensemble se voient : Valakut, la Cime en fusion se déclenche pour chaque
        montagne qui arrive si vous contrôlez alors au moins cinq autres montagnes.
      explanation: >-
        La condition est revérifiée à chaque résolution. Si l'une de vos six seules montagnes est détruite
        en réponse, seul son propre déclenchement en voit encore cinq autres.
      example: >-
        Changelieu trouve Valakut et six montagnes : six déclenchements, soit 18 blessures.
      phrasings:
        - Scapeshift Valakut combien de dégâts
        - les montagnes qui arrivent ensemble se comptent entre elles
        - détruire une montagne en réponse aux triggers de Valakut
    concepts: [land, simultaneous|intervening-if|search-library]
    cards:
      - name: Valakut, the Molten Pinnacle
        fr: Valakut, la Cime en fusion
        fingerprint: ff98b80083
      - name: Scapeshift
        fr: Changelieu
        fingerprint: c9d90fc453
    about_cards:
      - Valakut, the Molten Pinnacle
    cites:
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: amulet-of-vigor-bounce-land
    en:
      question: >-
        With Amulet of Vigor, can I tap a bounce land for mana before returning it to my hand?
      verdict: >-
        With Amulet of Vigor, order the triggers so a bounce land like Simic Growth Chamber untaps first.
        You can tap it for mana, then return that same land to your hand.
      explanation: >-
        You get priority between triggers. Each extra Amulet untaps it once more, and you can tap it in
        between. Replaying it takes another land play.
      example: >-
        With two Amulets, Simic Growth Chamber makes four mana before it returns itself.
      phrasings:
        - Amulet and a karoo tap it before it bounces
        - two Amulets of Vigor four mana from one land
        - order of untap and bounce triggers
    fr:
      question: >-
        Avec l'Amulette de vigueur, puis-je engager un terrain à rebond pour du mana avant de le renvoyer
        dans ma main ?
      verdict: >-
        Avec l'Amulette de vigueur, ordonnez les déclenchements pour dégager d'abord un terrain comme
        la Chambre de croissance des Simic. Engagez-le pour du mana, puis renvoyez-le.
      explanation: >-
        Vous avez la priorité entre les déclenchements. Chaque Amulette de plus le dégage une nouvelle
        fois, et vous pouvez l'engager entre-temps. Le rejouer demande une autre pose de terrain.
      example: >-
        Avec deux Amulettes, la Chambre de croissance des Simic produit quatre manas avant de se renvoyer
        elle-même.
      phrasings:
        - Amulet et un bounceland je l'engage avant qu'il remonte
        - deux Amulettes de vigueur quatre manas avec un terrain
        - ordre des triggers de dégagement et de renvoi
    concepts: [enters-tapped, untap]
    cards:
      - name: Amulet of Vigor
        fr: Amulette de vigueur
        fingerprint: f56ed6d5ff
      - name: Simic Growth Chamber
        fr: Chambre de croissance des Simic
        fingerprint: 9ac0f012d7
    about_cards:
      - Amulet of Vigor
      - Simic Growth Chamber|Gruul Turf|Selesnya Sanctuary|Golgari Rot Farm|Boros Garrison|Azorius Chancery|Dimir
        Aqueduct|Izzet Boilerworks|Orzhov Basilica|Rakdos Carnarium
    cites:
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
