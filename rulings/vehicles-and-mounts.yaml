title:
  en: Vehicles, Mounts and Spacecraft
  fr: Véhicules, montures et vaisseaux
rulings:
  - id: keyword-crew
    en:
      question: >-
        How does crew work?
      verdict: >-
        For crew N, tap other untapped creatures you control with total power at least N, and the Vehicle
        becomes an artifact creature for the turn.
      explanation: >-
        Summoning-sick creatures can crew, since the cost doesn't use the tap symbol. The Vehicle itself
        can't attack the turn it comes under your control unless it has haste. You can crew whenever you
        have priority, but must do it before attackers are declared for the Vehicle to attack.
      example: >-
        Grizzly Bears, cast this turn, can crew a Smuggler's Copter that you have had since last turn,
        and the Copter can attack.
      phrasings:
        - can a summoning sick creature crew
        - can I crew on my opponent's turn
        - can I crew a Vehicle and attack the turn I play it
    fr:
      question: >-
        Comment fonctionne le pilotage ?
      verdict: >-
        Pour le pilotage N, engagez d'autres de vos créatures dégagées de force totale N ou plus : le
        véhicule devient une créature-artefact pour le tour.
      explanation: >-
        Une créature qui a le mal d'invocation peut piloter, car le coût n'utilise pas le symbole d'engagement.
        Le véhicule, lui, ne peut pas attaquer le tour où il passe sous votre contrôle, sauf célérité.
        Vous pouvez piloter dès que vous avez la priorité, mais il faut le faire avant la déclaration
        des attaquants pour qu'il attaque.
      example: >-
        Des Grizzlis lancés ce tour-ci peuvent piloter un Coptère de contrebandier que vous avez depuis
        le tour précédent, et le Coptère peut attaquer.
      phrasings:
        - piloter avec une créature qui a le mal d'invocation
        - crew pendant le tour adverse
        - piloter un véhicule et attaquer le tour où je le pose
    concepts: [crew]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Smuggler's Copter
        fr: Coptère de contrebandier
        fingerprint: 6a1c059a69
    cites:
      - rule: cr@2026-08-07:702.122a
        heading: Crew
        fingerprint: aa4e11ff26
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-living-metal
    en:
      question: >-
        How does living metal work?
      verdict: >-
        Your Vehicle with living metal is an artifact creature during your turn, with no need to crew
        it.
      explanation: >-
        On other players' turns living metal doesn't make it a creature, so it can't block unless something
        else animates it. On your turn it has its printed power and toughness and is subject to summoning
        sickness.
      phrasings:
        - can a living metal Vehicle block
        - do I need to crew a Vehicle with living metal
        - does living metal have summoning sickness
    fr:
      question: >-
        Comment fonctionne living metal ?
      verdict: >-
        Votre véhicule avec living metal est une créature-artefact pendant votre tour, sans qu'il faille
        le piloter.
      explanation: >-
        Pendant le tour des autres joueurs, living metal n'en fait pas une créature : il ne peut pas bloquer,
        sauf si autre chose l'anime. Pendant votre tour, il a sa force et son endurance imprimées et subit
        le mal d'invocation.
      phrasings:
        - un véhicule living metal peut bloquer ?
        - faut-il piloter un véhicule avec living metal ?
        - living metal et mal d'invocation
    concepts: [living-metal]
    cites:
      - rule: cr@2026-08-07:702.161a
        heading: Living Metal
        fingerprint: 959c791770
      - rule: cr@2026-08-07:301.7b
        heading: Artifacts
        fingerprint: 5590d4390d
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-saddle
    en:
      question: >-
        How does saddle work?
      verdict: >-
        To saddle a Mount for the turn, tap other untapped creatures you control with total power at least
        its saddle number, at sorcery timing.
      explanation: >-
        A Mount that is a creature can attack and block without being saddled: saddling only turns on
        abilities that ask for it. You must saddle before combat, not once it is attacking. Summoning-sick
        creatures can be tapped to saddle.
      phrasings:
        - can a Mount attack without being saddled
        - can I saddle at instant speed
        - can a summoning sick creature saddle
    fr:
      question: >-
        Comment fonctionne le mot-clé « seller » ?
      verdict: >-
        Pour seller une monture pour le tour, engagez d'autres de vos créatures dégagées de force totale
        au moins égale au nombre indiqué, quand vous pourriez lancer un rituel.
      explanation: >-
        Une monture qui est une créature peut attaquer et bloquer sans être sellée : cela ne sert qu'aux
        capacités qui le demandent. On ne selle que lorsqu'on pourrait lancer un rituel, donc avant le
        combat et non une fois l'attaque déclarée. Une créature qui a le mal d'invocation peut être engagée
        pour seller.
      phrasings:
        - une monture peut attaquer sans être sellée ?
        - saddle en éphémère
        - seller avec une créature qui a le mal d'invocation
    concepts: [saddle]
    cites:
      - rule: cr@2026-08-07:702.171a
        heading: Saddle
        fingerprint: 6d4a4df1ca
      - rule: cr@2026-08-07:702.171b
        heading: Saddle
        fingerprint: fcbb068cfa
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-station
    en:
      question: >-
        How does station work?
      verdict: >-
        Station lets you tap another untapped creature of yours, at sorcery timing, to put charge counters
        equal to its power on the permanent with station.
      explanation: >-
        A summoning-sick creature can be tapped, and its power is read on resolution. While the permanent
        has at least the number of charge counters shown, from any source, it has the abilities of that
        section. It is also a creature if that section shows power and toughness.
      phrasings:
        - can a summoning sick creature station
        - when does a Spacecraft with station become a creature
        - do proliferated charge counters count for station
    fr:
      question: >-
        Comment fonctionne la station ?
      verdict: >-
        Avec la station, au moment d'un rituel, engagez une autre de vos créatures dégagées : le permanent
        reçoit autant de marqueurs « charge » que la force de la créature engagée.
      explanation: >-
        La station s'active quand vous pourriez lancer un rituel ; la créature peut avoir le mal d'invocation,
        et sa force est lue à la résolution. Tant que le permanent a au moins le nombre indiqué de marqueurs
        « charge », d'où qu'ils viennent, il a les capacités de ce palier. C'est aussi une créature si
        ce palier indique une force et une endurance.
      phrasings:
        - station avec une créature qui a le mal d'invocation
        - quand un vaisseau avec station devient une créature
        - les marqueurs charge proliférés comptent pour la station ?
    concepts: [station]
    cites:
      - rule: cr@2026-08-07:702.184a
        heading: Station
        fingerprint: 7049e1f3bd
      - rule: cr@2026-08-07:721.2b
        heading: Station Cards
        fingerprint: e60083a732
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: crew-members-stay-out-of-combat
    en:
      question: >-
        What happens to the creatures that crewed a Vehicle?
      verdict: >-
        Creatures that crew are only tapped as a cost. They don't attack or lend the Vehicle their power
        or abilities, and if it or they die, the other is unaffected.
      explanation: >-
        They aren't attached to it in any way.
      example: >-
        If Smuggler's Copter is destroyed, the Llanowar Elves that crewed it survive. If they are killed
        instead, it stays a creature for the turn.
      phrasings:
        - does the crew die with the vehicle
        - does the vehicle get the pilot's abilities
        - does the crewing creature count as attacking
        - does killing the crew stop the vehicle
        - does the crew's power add to the vehicle
    fr:
      question: >-
        Qu'arrive-t-il aux créatures qui ont piloté un véhicule ?
      verdict: >-
        Les créatures qui pilotent sont seulement engagées comme coût. Elles n'attaquent pas, ne prêtent
        ni force ni capacités au véhicule, et la mort de l'un n'affecte pas l'autre.
      explanation: >-
        Elles ne lui sont attachées d'aucune façon.
      example: >-
        Si le Coptère de contrebandier est détruit, les Elfes de Llanowar qui l'ont piloté survivent.
        Si ce sont eux qui meurent, il reste une créature pour le tour.
      phrasings:
        - le pilote meurt avec le véhicule
        - le véhicule a les capacités du pilote
        - la créature qui pilote compte comme attaquante
        - tuer le pilote arrête le véhicule
        - la force du pilote s'ajoute au véhicule
    concepts: [crew, dies|destroy|attack-trigger|gain-ability|combat-damage]
    cards:
      - name: Smuggler's Copter
        fr: Coptère de contrebandier
        fingerprint: 6a1c059a69
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:702.122a
        heading: Crew
        fingerprint: aa4e11ff26
      - rule: cr@2026-08-07:702.122b
        heading: Crew
        fingerprint: ee8a573591
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
