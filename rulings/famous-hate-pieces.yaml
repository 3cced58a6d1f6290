title:
  en: 'Famous cards: hate pieces'
  fr: 'Cartes célèbres : interdictions et taxes'
family: effects
rulings:
  - id: rest-in-peace-and-commander
    en:
      question: >-
        My commander would die while Rest in Peace, or an opponent's Leyline of the Void or Dauthi Voidwalker,
        is out. Can it go to the command zone?
      verdict: >-
        A commander exiled by Rest in Peace, Leyline of the Void or Dauthi Voidwalker can go to the command
        zone right afterwards. It didn't die, so dies abilities don't trigger.
      explanation: >-
        It goes to exile instead of the graveyard, and its owner may move it at the next check of state-based
        actions, before any player can act.
      example: >-
        Murder destroys your commander while an opponent has Dauthi Voidwalker. You move it from exile
        to the command zone before they can choose it, and Blood Artist doesn't trigger.
      phrasings:
        - can Dauthi steal my commander
        - is my commander stuck in exile with Rest in Peace
        - does my commander's death trigger still happen
    fr:
      question: >-
        Mon commandant devrait mourir sous Repose en paix, ou face à une Ligne ley du vide ou un Marchevide
        dauthi. Peut-il aller en zone de commandement ?
      verdict: >-
        Un commandant exilé par Repose en paix, la Ligne ley du vide ou le Marchevide dauthi peut aussitôt
        rejoindre la zone de commandement. Il n'est pas mort pour autant.
      explanation: >-
        Il va en exil au lieu du cimetière, donc les capacités « quand elle meurt » ne se déclenchent
        pas. Son propriétaire peut le déplacer à la prochaine vérification des actions basées sur l'état,
        avant que quiconque puisse agir.
      example: >-
        Homicide détruit votre commandant face au Marchevide dauthi. Vous le passez de l'exil à la zone
        de commandement avant que l'adversaire puisse le choisir, et l'Artiste de sang ne se déclenche
        pas.
      phrasings:
        - Dauthi peut voler mon commandant
        - mon commandant reste bloqué en exil avec Rest in Peace
        - le trigger de mort de mon commandant marche quand même
    concepts: [commander|command-zone, exile-instead]
    cards:
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Leyline of the Void
        fr: Ligne ley du vide
        fingerprint: 338d19a0e6
      - name: Dauthi Voidwalker
        fr: Marchevide dauthi
        fingerprint: 15cc297f1b
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    about_cards:
      - Rest in Peace|Leyline of the Void|Dauthi Voidwalker
    cites:
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rest-in-peace-and-blood-artist
    en:
      question: >-
        Do Blood Artist, Skullclamp and other dies abilities trigger under Rest in Peace?
      verdict: >-
        Under Rest in Peace no creature dies, not even a token, so dies abilities such as those of Blood
        Artist or Skullclamp don't trigger.
      explanation: >-
        Dying means going from the battlefield to a graveyard, and Rest in Peace exiles instead. You can
        still sacrifice creatures, and abilities that watch for a sacrifice or for leaving the battlefield
        still trigger.
      example: >-
        You sacrifice a token to Viscera Seer under Rest in Peace. You scry, but Blood Artist drains nobody.
      phrasings:
        - does Rest in Peace stop death triggers
        - do my tokens still die with RIP out
        - do I still drain when I sac a creature
    fr:
      question: >-
        L'Artiste de sang, le Pincecrâne et les autres capacités de mort se déclenchent-ils sous Repose
        en paix ?
      verdict: >-
        Sous Repose en paix, aucune créature ne meurt, pas même un jeton : les capacités de mort comme
        celles de l'Artiste de sang ou du Pincecrâne ne se déclenchent pas.
      explanation: >-
        Mourir, c'est passer du champ de bataille au cimetière, or Repose en paix exile à la place. Vous
        pouvez toujours sacrifier des créatures, et les capacités qui guettent un sacrifice ou un départ
        du champ de bataille se déclenchent.
      example: >-
        Vous sacrifiez un jeton pour le Voyant de viscères sous Repose en paix. Vous appliquez le regard,
        mais l'Artiste de sang ne draine personne.
      phrasings:
        - Rest in Peace empêche les triggers de mort
        - mes jetons meurent encore sous RIP
        - je draine quand même si je sacrifie une créa
    concepts: [exile-instead, dies-trigger|dies]
    cards:
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
    about_cards:
      - Rest in Peace
      - Blood Artist|Zulaport Cutthroat|Skullclamp|Pitiless Plunderer|Bastion of Remembrance|Solemn Simulacrum
    cites:
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: leyline-of-the-void-and-tokens
    en:
      question: >-
        Do my tokens still die when an opponent has Leyline of the Void or Dauthi Voidwalker?
      verdict: >-
        Tokens still die under Leyline of the Void or Dauthi Voidwalker, and trigger dies abilities. Only
        cards are exiled instead.
      explanation: >-
        A token is not a card, so it reaches the graveyard before ceasing to exist. Rest in Peace differs:
        it mentions tokens too.
      example: >-
        Against Leyline of the Void, your Blood Artist triggers when your Soldier token is destroyed,
        but not for your Llanowar Elves.
      phrasings:
        - does Leyline stop death triggers from tokens
        - do tokens get exiled with a void counter
        - I sac a token, does it count as dying
    fr:
      question: >-
        Mes jetons meurent-ils encore quand un adversaire a la Ligne ley du vide ou le Marchevide dauthi
        ?
      verdict: >-
        Les jetons meurent toujours sous la Ligne ley du vide ou le Marchevide dauthi, et déclenchent
        les capacités de mort. Seules les cartes sont exilées à la place.
      explanation: >-
        Un jeton n'est pas une carte : il atteint le cimetière avant de cesser d'exister. Repose en paix
        diffère, car il mentionne aussi les jetons.
      example: >-
        Face à la Ligne ley du vide, votre Artiste de sang se déclenche quand votre jeton Soldat est détruit,
        mais pas pour vos Elfes de Llanowar.
      phrasings:
        - la Leyline empêche les triggers de mort des jetons
        - les jetons sont exilés avec un marqueur vide
        - je sacrifie un jeton, ça compte comme mourir
    concepts: [token, dies|dies-trigger]
    cards:
      - name: Leyline of the Void
        fr: Ligne ley du vide
        fingerprint: 338d19a0e6
      - name: Dauthi Voidwalker
        fr: Marchevide dauthi
        fingerprint: 15cc297f1b
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
    about_cards:
      - Leyline of the Void|Dauthi Voidwalker
    cites:
      - rule: cr@2026-08-07:108.2b
        heading: Cards
        fingerprint: 1696b671a8
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: voidwalker-and-rest-in-peace
    en:
      question: >-
        Dauthi Voidwalker and Rest in Peace or Leyline of the Void would both exile a card. Does it get
        a void counter?
      verdict: >-
        When Dauthi Voidwalker and Rest in Peace or Leyline of the Void both apply to a card, its controller,
        or else its owner, picks one, and can thus avoid the void counter.
      explanation: >-
        The choice between replacement effects belongs to the player whose card is affected, not to whoever
        controls the effects. Once one has applied, the other has nothing to replace.
      example: >-
        You control Dauthi Voidwalker and Rest in Peace. Your opponent's Lightning Bolt resolves; they
        pick Rest in Peace, and the card is exiled with no counter.
      phrasings:
        - do the cards still get void counters with RIP out
        - who chooses which exile effect applies
        - does my own Leyline mess up my Voidwalker
    fr:
      question: >-
        Le Marchevide dauthi et Repose en paix ou la Ligne ley du vide veulent exiler la même carte. Reçoit-elle
        un marqueur « vide » ?
      verdict: >-
        Si le Marchevide dauthi et Repose en paix ou la Ligne ley du vide s'appliquent à une carte, son
        contrôleur, sinon son propriétaire, choisit l'effet et peut éviter le marqueur.
      explanation: >-
        Le choix entre effets de remplacement revient au joueur dont la carte est affectée, pas au contrôleur
        des effets. Une fois l'un appliqué, l'autre n'a plus rien à remplacer.
      example: >-
        Vous contrôlez le Marchevide dauthi et Repose en paix. La Foudre adverse se résout ; l'adversaire
        choisit Repose en paix, et la carte est exilée sans marqueur.
      phrasings:
        - les cartes ont quand même un marqueur vide avec RIP
        - qui choisit quel effet d'exil s'applique
        - ma propre Leyline gêne mon Dauthi
    concepts: [exile-instead]
    cards:
      - name: Dauthi Voidwalker
        fr: Marchevide dauthi
        fingerprint: 15cc297f1b
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
      - name: Leyline of the Void
        fr: Ligne ley du vide
        fingerprint: 338d19a0e6
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    about_cards:
      - Dauthi Voidwalker
      - Rest in Peace|Leyline of the Void
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cage-and-creature-tutors
    en:
      question: >-
        Does Grafdigger's Cage stop Collected Company, Chord of Calling or Reanimate?
      verdict: >-
        Under Grafdigger's Cage, spells such as Collected Company, Chord of Calling or Reanimate can be
        cast from hand but put no creature card onto the battlefield.
      explanation: >-
        The creature card would enter straight from a library or graveyard, which the Cage forbids. Cards
        being looked at or searched for are still in the library.
      example: >-
        You cast Green Sun's Zenith under Grafdigger's Cage. You search and shuffle, but the creature
        stays in your library.
      phrasings:
        - does Cage stop CoCo
        - can I still tutor a creature onto the battlefield
        - can I reanimate with Cage out
    fr:
      question: >-
        La Cage du fossoyeur de graf arrête-t-elle Compagnie rassemblée, Corde d'adjuration ou Réanimation
        ?
      verdict: >-
        Sous la Cage du fossoyeur de graf, Compagnie rassemblée, Corde d'adjuration, Réanimation et leurs
        semblables se lancent, mais ne font arriver aucune carte de créature.
      explanation: >-
        La carte de créature arriverait directement d'une bibliothèque ou d'un cimetière, ce que la Cage
        interdit. Les cartes regardées ou cherchées sont toujours dans la bibliothèque.
      example: >-
        Vous lancez le Zénith de Vertsoleil sous la Cage. Vous cherchez et mélangez, mais la créature
        reste dans votre bibliothèque.
      phrasings:
        - la Cage bloque CoCo
        - je peux encore tutoriser une créature sur le champ de bataille
        - je peux réanimer sous la Cage
    concepts: [cant-enter|put-onto-battlefield]
    cards:
      - name: Grafdigger's Cage
        fr: Cage du fossoyeur de graf
        fingerprint: 21066ceb74
      - name: Collected Company
        fr: Compagnie rassemblée
        fingerprint: b808ec62b1
      - name: Green Sun's Zenith
        fr: Zénith de Vertsoleil
        fingerprint: 29ad99eed6
      - name: Chord of Calling
        fr: Corde d'adjuration
        fingerprint: 17c8563146
      - name: Reanimate
        fr: Réanimation
        fingerprint: 831911c0d3
    about_cards:
      - Grafdigger's Cage
      - Collected Company|Green Sun's Zenith|Chord of Calling|Reanimate|Animate Dead
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:614.17d
        heading: Replacement Effects
        fingerprint: 1b629a038a
      - rule: cr@2026-08-07:101.3
        heading: The Magic Golden Rules
        fingerprint: de03cdffc0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cage-and-living-end
    en:
      question: >-
        Does Grafdigger's Cage stop Living End?
      verdict: >-
        Grafdigger's Cage doesn't stop Living End: the creature cards are exiled first and enter from
        exile.
      explanation: >-
        The Cage looks only at the zone a card is in just before it enters or is cast. Cascade and suspend
        also cast Living End from exile, so that is allowed too.
      example: >-
        Under Grafdigger's Cage, Shardless Agent cascades into Living End, and all the creature cards
        in graveyards come back.
      phrasings:
        - is Cage any good against Living End
        - do the creatures still come back with Cage out
        - can I cascade into Living End through the Cage
    fr:
      question: >-
        La Cage du fossoyeur de graf arrête-t-elle Fin vivante ?
      verdict: >-
        La Cage du fossoyeur de graf n'arrête pas Fin vivante : les cartes de créature sont d'abord exilées
        et arrivent depuis l'exil.
      explanation: >-
        La Cage ne regarde que la zone où se trouve la carte juste avant d'arriver ou d'être lancée. La
        cascade et la suspension lancent aussi Fin vivante depuis l'exil, ce qui est permis.
      example: >-
        Sous la Cage, l'Agente sans éclat cascade sur Fin vivante, et toutes les cartes de créature des
        cimetières reviennent.
      phrasings:
        - la Cage sert contre Living End
        - les créatures reviennent quand même sous la Cage
        - je peux cascader sur Living End malgré la Cage
    concepts: [cant-enter|put-onto-battlefield, exile]
    cards:
      - name: Grafdigger's Cage
        fr: Cage du fossoyeur de graf
        fingerprint: 21066ceb74
      - name: Living End
        fr: Fin vivante
        fingerprint: c7d65a67c8
      - name: Shardless Agent
        fr: Agente sans éclat
        fingerprint: d2f643e4ae
    about_cards:
      - Grafdigger's Cage
      - Living End
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:702.85a
        heading: Cascade
        fingerprint: 07f92765ef
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: magistrate-and-commander
    en:
      question: >-
        Can I cast my commander while an opponent controls Drannith Magistrate?
      verdict: >-
        An opponent's Drannith Magistrate keeps your commander from being cast out of the command zone.
        You can cast it if it is in your hand.
      explanation: >-
        The command zone is not your hand, and a prohibition beats the permission to cast from there.
        A commander already cast, or put onto the battlefield without casting, is unaffected.
      example: >-
        Facing Drannith Magistrate, you use Command Beacon to put your commander into your hand, then
        cast it.
      phrasings:
        - does Drannith stop commanders
        - am I locked out of casting from the command zone
        - how do I get my commander out past the Magistrate
    fr:
      question: >-
        Puis-je lancer mon commandant quand un adversaire contrôle le Magistrat de Drannith ?
      verdict: >-
        Tant qu'un adversaire contrôle le Magistrat de Drannith, vous ne pouvez pas lancer votre commandant
        depuis la zone de commandement. Vous le pouvez depuis votre main.
      explanation: >-
        La zone de commandement n'est pas votre main, et l'interdiction l'emporte sur la permission. Un
        commandant déjà lancé, ou mis sur le champ de bataille sans être lancé, n'est pas concerné.
      example: >-
        Face au Magistrat de Drannith, vous mettez votre commandant dans votre main avec le Flambeau du
        Commandement, puis vous le lancez.
      phrasings:
        - Drannith bloque les commandants
        - je ne peux plus lancer depuis la zone de commandement
        - comment sortir mon commandant malgré le Magistrat
    concepts: [commander|command-zone, cant-cast]
    cards:
      - name: Drannith Magistrate
        fr: Magistrat de Drannith
        fingerprint: 037d05a28b
      - name: Command Beacon
        fr: Flambeau du Commandement
        fingerprint: 3375cd8911
    about_cards:
      - Drannith Magistrate
    cites:
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: magistrate-and-casting-from-exile
    en:
      question: >-
        Does Drannith Magistrate stop cascade, suspend, flashback and other casting from exile or a graveyard?
      verdict: >-
        Drannith Magistrate stops its controller's opponents from casting with cascade, suspend, flashback
        or any other permission outside their hand. Lands can still be played.
      explanation: >-
        Those spells are cast from exile, a graveyard or a library. Playing a land, activating an ability,
        copying a spell on the stack and putting a card onto the battlefield are not casting.
      example: >-
        You cast Bloodbraid Elf from your hand against Drannith Magistrate. Cascade exiles cards, but
        you can't cast the one you hit, and it goes to the bottom with the rest.
      phrasings:
        - does Drannith shut off cascade
        - can I cast the cards I exiled with the Magistrate out
        - can I flashback a spell through Drannith
        - can I still play a land from exile
    fr:
      question: >-
        Le Magistrat de Drannith empêche-t-il la cascade, la suspension, le flashback et les autres lancements
        depuis l'exil ou le cimetière ?
      verdict: >-
        Le Magistrat de Drannith empêche les adversaires de lancer un sort par cascade, suspension, flashback
        ou toute autre permission hors de leur main. Les terrains restent jouables.
      explanation: >-
        Ces sorts se lancent depuis l'exil, un cimetière ou une bibliothèque. Jouer un terrain, activer
        une capacité, copier un sort sur la pile ou mettre une carte sur le champ de bataille n'est pas
        lancer.
      example: >-
        Vous lancez l'Elfe aux Nattes sanguinolentes face au Magistrat. La cascade exile des cartes, mais
        celle que vous trouvez ne peut pas être lancée et va au-dessous avec les autres.
      phrasings:
        - Drannith coupe la cascade
        - je peux lancer les cartes exilées avec le Magistrat en jeu
        - je peux flashback malgré Drannith
        - je peux encore jouer un terrain depuis l'exil
    concepts: [cascade|suspend|flashback|adventure|foretell|discover|madness|rebound|cast-from-elsewhere,
      cant-cast]
    cards:
      - name: Drannith Magistrate
        fr: Magistrat de Drannith
        fingerprint: 037d05a28b
      - name: Bloodbraid Elf
        fr: Elfe aux Nattes sanguinolentes
        fingerprint: b0764025ea
    about_cards:
      - Drannith Magistrate
    cites:
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:702.85a
        heading: Cascade
        fingerprint: 07f92765ef
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: time-raveler-and-cascade
    en:
      question: >-
        Can I cast a spell with cascade or suspend while an opponent controls Teferi, Time Raveler?
      verdict: >-
        Against Teferi, Time Raveler, you can't cast a card while a spell or ability resolves, even in
        your main phase: cascade, suspend and the like cast nothing.
      explanation: >-
        Sorcery timing requires priority and an empty stack, and the ability that offers the spell is
        still on the stack. Teferi's restriction beats that permission.
      example: >-
        Your Shardless Agent cascades into Crashing Footfalls against Teferi. You get the Agent, but the
        Footfalls goes to the bottom of your library.
      phrasings:
        - does T3feri stop cascade
        - my suspended spell loses its last counter with Teferi out, can I cast it
        - it's my main phase so can I cast the free spell
    fr:
      question: >-
        Puis-je lancer un sort par cascade ou suspension quand un adversaire contrôle Téfeiri, effileur
        de temps ?
      verdict: >-
        Face à Téfeiri, effileur de temps, vous ne pouvez rien lancer pendant une résolution, même en
        phase principale : cascade, suspension et effets semblables ne lancent rien.
      explanation: >-
        Le timing d'un rituel exige la priorité et une pile vide, or la capacité qui propose le sort est
        encore sur la pile. La restriction de Téfeiri l'emporte sur cette permission.
      example: >-
        Votre Agente sans éclat cascade sur Bruits de sabots déferlants face à Téfeiri. Vous avez l'Agente,
        mais le rituel va au-dessous de votre bibliothèque.
      phrasings:
        - T3feri bloque la cascade
        - mon sort suspendu perd son dernier marqueur sous Téfeiri, je peux le lancer
        - c'est ma phase principale donc je peux lancer le sort gratuit
    concepts: [cascade|suspend|discover|madness|rebound|miracle|cast-during-resolution]
    cards:
      - name: Teferi, Time Raveler
        fr: Téfeiri, effileur de temps
        fingerprint: 57477226e6
      - name: Shardless Agent
        fr: Agente sans éclat
        fingerprint: d2f643e4ae
      - name: Crashing Footfalls
        fr: Bruits de sabots déferlants
        fingerprint: 5c56ff4c42
    about_cards:
      - Teferi, Time Raveler
    cites:
      - rule: cr@2026-08-07:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: time-raveler-and-responses
    en:
      question: >-
        What can I still do in response while an opponent controls Teferi, Time Raveler?
      verdict: >-
        Against Teferi, Time Raveler, you cast spells only in your main phase with an empty stack, so
        no counterspells, even with flash. Your abilities work as usual.
      explanation: >-
        Teferi restricts casting only, on your own turn too, and beats any effect that grants flash. He
        does nothing until he is on the battlefield, so he can be countered.
      example: >-
        Your opponent has Teferi and casts a spell. You can't cast Counterspell, but you can sacrifice
        Polluted Delta in response.
      phrasings:
        - can I counter spells on my own turn with Teferi out
        - does T3feri stop activated abilities at instant speed
        - does flash get around Teferi
    fr:
      question: >-
        Que puis-je encore faire en réponse quand un adversaire contrôle Téfeiri, effileur de temps ?
      verdict: >-
        Face à Téfeiri, effileur de temps, vous ne lancez de sorts qu'en phase principale de votre tour,
        pile vide, même avec le flash : pas de contresort. Vos capacités fonctionnent.
      explanation: >-
        Téfeiri ne restreint que le lancement des sorts, y compris pendant votre tour, et l'emporte sur
        tout effet qui donne le flash. Il n'agit qu'une fois sur le champ de bataille : on peut donc le
        contrecarrer.
      example: >-
        Votre adversaire a Téfeiri et lance un sort. Vous ne pouvez pas lancer Contresort, mais vous pouvez
        sacrifier l'Estuaire pollué en réponse.
      phrasings:
        - je peux contrer pendant mon tour avec Téfeiri en face
        - T3feri empêche les capacités activées en instant
        - le flash contourne Téfeiri
    concepts: [respond|counter-spell|flash|activated-ability, cast-timing]
    cards:
      - name: Teferi, Time Raveler
        fr: Téfeiri, effileur de temps
        fingerprint: 57477226e6
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
    about_cards:
      - Teferi, Time Raveler
    cites:
      - rule: cr@2026-08-07:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: grand-abolisher-what-still-works
    en:
      question: >-
        Which of my abilities still work during the turn of an opponent who controls Grand Abolisher?
      verdict: >-
        On their controller's turn, Grand Abolisher and Myrel stop your spells, mana rocks and mana
        creatures, but not triggers, or abilities of lands and of cards in hand or graveyard.
      explanation: >-
        Besides spells, they forbid only activated abilities of artifacts, creatures and enchantments
        on the battlefield, mana abilities included. A land that also has one of those types is stopped.
      example: >-
        During the Abolisher player's turn, your Rhystic Study triggers and you can sacrifice Polluted
        Delta, but you can't tap Sol Ring.
      phrasings:
        - does Abolisher stop triggered abilities
        - can I use my lands on their turn
        - can I tap my mana rocks on their turn
        - can I cycle or channel a card through Grand Abolisher
    fr:
      question: >-
        Lesquelles de mes capacités fonctionnent pendant le tour d'un adversaire qui contrôle le Grand
        abolisseur ?
      verdict: >-
        Au tour de leur contrôleur, le Grand abolisseur et Myrel bloquent vos sorts, artefacts et
        créatures à mana, pas les déclenchements ni les capacités de terrain, de main ou de cimetière.
      explanation: >-
        Outre les sorts, ils n'interdisent que les capacités activées des artefacts, créatures et enchantements
        sur le champ de bataille, capacités de mana comprises. Un terrain qui a aussi l'un de ces types
        est bloqué.
      example: >-
        Pendant le tour du joueur à l'Abolisseur, votre Etude rhystique se déclenche et vous pouvez sacrifier
        l'Estuaire pollué, mais pas engager l'Anneau solaire.
      phrasings:
        - l'Abolisseur bloque les capacités déclenchées
        - je peux utiliser mes terrains pendant son tour
        - je peux engager mes cailloux pendant son tour
        - je peux recycler une carte malgré le Grand abolisseur
    concepts: [triggered-ability|activated-ability|mana-ability, cant-cast]
    cards:
      - name: Grand Abolisher
        fr: Grand abolisseur
        fingerprint: ab452e7c71
      - name: Myrel, Shield of Argive
        fr: Myrel, bouclier d'Argive
        fingerprint: 28e7ef394d
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
    about_cards:
      - Grand Abolisher|Myrel, Shield of Argive
    cites:
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: silence-in-response
    en:
      question: >-
        Can Silence stop a spell that has already been cast, and can players respond to it?
      verdict: >-
        Silence and Orim's Chant don't stop a spell that is already on the stack, and players may cast
        instants in response. Only later casting that turn is forbidden.
      explanation: >-
        The prohibition starts when the spell resolves and concerns only beginning to cast. Abilities
        and land plays remain possible.
      example: >-
        Your opponent casts Wrath of God and you respond with Silence. The Wrath still resolves; Silence
        in their upkeep would have kept them from casting it.
      phrasings:
        - does Silence counter the spell on the stack
        - can I respond to Silence with an instant
        - I cast Silence in response, does their spell fizzle
    fr:
      question: >-
        Silence peut-il arrêter un sort déjà lancé, et peut-on y répondre ?
      verdict: >-
        Silence et le Cantique selon Orime n'arrêtent pas un sort déjà sur la pile, et on peut lancer
        des éphémères en réponse. Seuls les lancements suivants du tour sont interdits.
      explanation: >-
        L'interdiction commence à la résolution et ne vise que le fait de commencer à lancer un sort.
        Les capacités et la pose de terrain restent possibles.
      example: >-
        Votre adversaire lance Colère de Dieu et vous répondez par Silence. La Colère se résout quand
        même ; un Silence pendant son entretien l'aurait empêché de la lancer.
      phrasings:
        - Silence contre le sort sur la pile
        - je peux répondre à Silence avec un éphémère
        - je lance Silence en réponse, son sort est annulé
    concepts: [respond|counter-spell|stack, cant-cast]
    cards:
      - name: Silence
        fr: Silence
        fingerprint: 2dc8e73c9b
      - name: Orim's Chant
        fr: Cantique selon Orime
        fingerprint: ae37f12102
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    about_cards:
      - Silence|Orim's Chant
    cites:
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rule-of-law-and-cascade
    en:
      question: >-
        Under Rule of Law, do free spells, cascade and copies count as my one spell?
      verdict: >-
        Under Rule of Law or a similar card, a free spell counts as your one spell, so cascade can't cast
        a second. Copies put directly on the stack aren't cast and don't count.
      explanation: >-
        The limit is on casting, whatever is paid. An effect that copies a card and lets you cast the
        copy is casting, so it is limited too.
      example: >-
        Under Rule of Law you cast Bloodbraid Elf. Cascade exiles cards, but you can't cast the one you
        hit.
      phrasings:
        - can I cascade with Rule of Law out
        - do copies count as casting a second spell
        - does a free spell count toward the one per turn
    fr:
      question: >-
        Sous l'Autorité de la loi, les sorts gratuits, la cascade et les copies comptent-ils comme mon
        seul sort ?
      verdict: >-
        Sous l'Autorité de la loi ou un équivalent, un sort gratuit compte, et la cascade ne peut pas
        en lancer un second. Les copies mises directement sur la pile ne comptent pas.
      explanation: >-
        La limite porte sur le fait de lancer, quel que soit le prix payé. Un effet qui copie une carte
        et permet de lancer la copie fait bien lancer un sort : il est limité aussi.
      example: >-
        Sous l'Autorité de la loi, vous lancez l'Elfe aux Nattes sanguinolentes. La cascade exile des
        cartes, mais vous ne pouvez pas lancer celle que vous trouvez.
      phrasings:
        - je peux cascader sous Rule of Law
        - les copies comptent comme un deuxième sort
        - un sort gratuit compte dans la limite d'un par tour
    concepts: [cascade|copy-spell|cast-free|storm, cant-cast]
    cards:
      - name: Rule of Law
        fr: Autorité de la loi
        fingerprint: 5709e13de5
      - name: Bloodbraid Elf
        fr: Elfe aux Nattes sanguinolentes
        fingerprint: b0764025ea
    about_cards:
      - Rule of Law|Archon of Emeria|Eidolon of Rhetoric
    cites:
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:702.85a
        heading: Cascade
        fingerprint: 07f92765ef
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rule-of-law-and-counterspells
    en:
      question: >-
        Under Rule of Law, my spell is being countered. Can I counter back, or cast another spell afterwards?
      verdict: >-
        Under Rule of Law or a similar card, a countered spell was still your one spell of the turn: you
        can't counter back or cast another. Each player has one spell every turn.
      explanation: >-
        The limit counts spells cast, resolved or not, and starts afresh on each player's turn. Spells
        cast earlier in the turn count even if the card arrived after them.
      example: >-
        You cast a creature and your opponent answers with Counterspell. You can't cast Negate, but you
        may cast one spell during their next turn.
      phrasings:
        - my spell got countered, do I get another one
        - can I protect my spell with a counterspell under Rule of Law
        - can I counter something on their turn if I cast a spell on mine
    fr:
      question: >-
        Sous l'Autorité de la loi, mon sort se fait contrecarrer. Puis-je contrer à mon tour, ou lancer
        un autre sort ensuite ?
      verdict: >-
        Sous l'Autorité de la loi ou un équivalent, un sort contrecarré reste votre seul sort du tour
        : ni contresort en retour, ni autre sort. Chacun a droit à un sort à chaque tour.
      explanation: >-
        La limite compte les sorts lancés, résolus ou non, et repart de zéro au tour de chaque joueur.
        Les sorts lancés plus tôt dans le tour comptent même si la carte est arrivée après.
      example: >-
        Vous lancez une créature et l'adversaire répond par Contresort. Vous ne pouvez pas lancer Négation,
        mais vous pourrez lancer un sort pendant son prochain tour.
      phrasings:
        - mon sort est contré, j'ai droit à un autre
        - je peux protéger mon sort avec un contresort sous Rule of Law
        - je peux contrer pendant son tour si j'ai lancé un sort pendant le mien
    concepts: [counter-spell, cant-cast]
    cards:
      - name: Rule of Law
        fr: Autorité de la loi
        fingerprint: 5709e13de5
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
    about_cards:
      - Rule of Law|Archon of Emeria|Eidolon of Rhetoric
    cites:
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: thalia-and-free-counterspells
    en:
      question: >-
        Is Force of Will or Fierce Guardianship still free against Thalia, Guardian of Thraben?
      verdict: >-
        Thalia, Thorn of Amethyst and Sphere of Resistance each add {1} to Force of Will, Fierce Guardianship
        and other “free” instants. Without that mana, you can't cast them.
      explanation: >-
        An alternative cost, or a cost of {0}, is only the starting point: increases are added to it.
        The tax also applies to its own controller's spells.
      example: >-
        Against Thalia, Force of Will costs {1}, 1 life and a blue card exiled from your hand.
      phrasings:
        - do I pay the Thalia tax on a free spell
        - can I Force while tapped out against Thalia
        - does pitching a card get around the extra mana
    fr:
      question: >-
        Force de volonté ou Tutelle féroce reste-t-elle gratuite face à Thalia, vigile de Thraben ?
      verdict: >-
        Thalia, l'Éclat d'améthyste et la Sphère de résistance ajoutent chacun {1} à Force de volonté,
        Tutelle féroce et aux autres éphémères « gratuits ». Sans ce mana, pas de sort.
      explanation: >-
        Un coût alternatif, ou un coût de {0}, n'est que le point de départ : les augmentations s'y ajoutent.
        La taxe frappe aussi les sorts de son propre contrôleur.
      example: >-
        Face à Thalia, Force de volonté coûte {1}, 1 point de vie et une carte bleue exilée de votre main.
      phrasings:
        - je paie la taxe de Thalia sur un sort gratuit
        - je peux lancer Force sans mana face à Thalia
        - exiler une carte évite le mana en plus
    concepts: [cost-increase]
    cards:
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Thorn of Amethyst
        fr: Éclat d'améthyste
        fingerprint: 53d0467dec
      - name: Sphere of Resistance
        fr: Sphère de résistance
        fingerprint: 8592f50f7c
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
      - name: Fierce Guardianship
        fr: Tutelle féroce
        fingerprint: b7c9f4133d
    about_cards:
      - Thalia, Guardian of Thraben|Thorn of Amethyst|Sphere of Resistance
      - Force of Will|Force of Negation|Fierce Guardianship|Deflecting Swat|Deadly Rollick|Flawless Maneuver|Daze|Pact
        of Negation
    cites:
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trinisphere-and-free-spells
    en:
      question: >-
        What does a free or discounted spell cost under Trinisphere?
      verdict: >-
        While Trinisphere is untapped, a spell cast for free, for an alternative cost or with a discount
        still costs at least three mana, plus any nonmana costs.
      explanation: >-
        Trinisphere applies last, to the mana you would really pay, not to the mana value. Life and exiled
        cards don't count towards the three.
      example: >-
        Under Trinisphere, Force of Will for its alternative cost takes {3}, 1 life and a blue card.
      phrasings:
        - do I pay 3 for a free spell under Trinisphere
        - its mana value is 5 so does Trinisphere ignore it
        - can cost reducers bring it below three
        - do I have to pay for the spell I cascade into
    fr:
      question: >-
        Combien coûte un sort gratuit ou réduit sous la Trinisphère ?
      verdict: >-
        Tant que la Trinisphère est dégagée, un sort gratuit, à coût alternatif ou à coût réduit coûte
        quand même au moins trois manas, en plus de ses autres coûts.
      explanation: >-
        La Trinisphère s'applique en dernier, au mana réellement à payer et non à la valeur de mana. Les
        points de vie et les cartes exilées ne comptent pas dans les trois.
      example: >-
        Sous la Trinisphère, Force de volonté pour son coût alternatif demande {3}, 1 point de vie et
        une carte bleue.
      phrasings:
        - je paie 3 pour un sort gratuit sous Trinisphère
        - sa valeur de mana est 5 donc la Trinisphère l'ignore
        - une réduction de coût peut descendre sous trois
        - je dois payer le sort trouvé par cascade
    concepts: [cast-free|alternative-cost|cost-reduction|phyrexian-mana]
    cards:
      - name: Trinisphere
        fr: Trinisphère
        fingerprint: 1ca4866b1a
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
    about_cards:
      - Trinisphere
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: trinisphere-and-thalia
    en:
      question: >-
        Trinisphere and Thalia, Guardian of Thraben are both out. Does a one-mana spell cost three or
        four?
      verdict: >-
        With Trinisphere and Thalia, Thorn of Amethyst or Sphere of Resistance, add the {1} first, then
        raise the cost to three if it is lower. A one-mana instant costs three.
      explanation: >-
        Trinisphere checks the total after every increase and reduction.
      example: >-
        Against both Thalia and Trinisphere, Lightning Bolt costs {2}{R} and Divination costs {3}{U}.
      phrasings:
        - do Thalia and Trinisphere stack
        - is the tax added before or after Trinisphere
        - does my one drop cost 3 or 4
    fr:
      question: >-
        La Trinisphère et Thalia, vigile de Thraben sont en jeu. Un sort à un mana en coûte-t-il trois
        ou quatre ?
      verdict: >-
        Avec la Trinisphère et Thalia, l'Éclat d'améthyste ou la Sphère de résistance, ajoutez d'abord
        {1}, puis montez à trois si besoin. Un éphémère à un mana en coûte trois.
      explanation: >-
        La Trinisphère regarde le total après toutes les augmentations et réductions.
      example: >-
        Face à Thalia et à la Trinisphère, la Foudre coûte {2}{R} et Divination coûte {3}{U}.
      phrasings:
        - Thalia et Trinisphère se cumulent
        - la taxe s'ajoute avant ou après la Trinisphère
        - mon sort à un coûte 3 ou 4
    concepts: [cost-increase]
    cards:
      - name: Trinisphere
        fr: Trinisphère
        fingerprint: 1ca4866b1a
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Thorn of Amethyst
        fr: Éclat d'améthyste
        fingerprint: 53d0467dec
      - name: Sphere of Resistance
        fr: Sphère de résistance
        fingerprint: 8592f50f7c
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    about_cards:
      - Trinisphere
      - Thalia, Guardian of Thraben|Thorn of Amethyst|Sphere of Resistance
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: chalice-and-what-was-paid
    en:
      question: >-
        Does paying more or less for a spell get it past Chalice of the Void?
      verdict: >-
        Chalice of the Void checks mana value, not what was paid: taxes, kicker, discounts and free casting
        change nothing. An X in the mana cost does count at its chosen value.
      explanation: >-
        Mana value comes from the mana cost alone. Chalice triggers for every player's spells, its controller's
        included.
      example: >-
        Chalice with one counter counters Lightning Bolt even if Thalia made it cost two. Walking Ballista
        with X = 1 has mana value 2 and gets through.
      phrasings:
        - I paid 2 because of Thalia, does Chalice on 1 still counter it
        - does Chalice on zero counter spells cast for free
        - how does Chalice work with X spells
    fr:
      question: >-
        Payer un sort plus ou moins cher permet-il d'échapper au Calice du vide ?
      verdict: >-
        Le Calice du vide regarde la valeur de mana, pas le prix payé : taxes, kick, réductions et gratuité
        n'y changent rien. Un X du coût de mana compte pour la valeur choisie.
      explanation: >-
        La valeur de mana ne vient que du coût de mana. Le Calice se déclenche pour les sorts de tous
        les joueurs, y compris ceux de son contrôleur.
      example: >-
        Un Calice à un marqueur contrecarre la Foudre même si Thalia l'a fait coûter deux. La Baliste
        ambulante avec X = 1 a une valeur de mana de 2 et passe.
      phrasings:
        - j'ai payé 2 à cause de Thalia, le Calice à 1 contre quand même
        - le Calice à zéro contre les sorts gratuits
        - comment marche le Calice avec les sorts à X
    concepts: [cost-increase|alternative-cost|cast-free|x-value|cost-reduction|kicker, mana-value]
    cards:
      - name: Chalice of the Void
        fr: Calice du vide
        fingerprint: d507c9bb00
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    about_cards:
      - Chalice of the Void
    cites:
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
      - rule: cr@2026-08-07:202.3e
        heading: Mana Cost and Color
        fingerprint: 366f8a3e6d
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: chalice-and-uncounterable
    en:
      question: >-
        Does Chalice of the Void stop a spell that can't be countered?
      verdict: >-
        A spell that can't be countered, such as Abrupt Decay or a creature cast with Cavern of Souls'
        colored mana, resolves through Chalice of the Void.
      explanation: >-
        Chalice doesn't forbid casting: it triggers and tries to counter the spell, which fails.
      example: >-
        Chalice of the Void has two counters. Abrupt Decay triggers it, resolves anyway and destroys it.
      phrasings:
        - does Cavern get my one drops past Chalice
        - can I Decay a Chalice on 2
        - does uncounterable beat Chalice
    fr:
      question: >-
        Le Calice du vide arrête-t-il un sort qui ne peut pas être contrecarré ?
      verdict: >-
        Un sort qui ne peut pas être contrecarré, comme Décomposition abrupte ou une créature lancée avec
        le mana coloré de la Caverne des âmes, se résout malgré le Calice du vide.
      explanation: >-
        Le Calice n'interdit pas de lancer le sort : il se déclenche et tente de le contrecarrer, sans
        succès.
      example: >-
        Le Calice du vide a deux marqueurs. Décomposition abrupte le déclenche, se résout quand même et
        le détruit.
      phrasings:
        - la Caverne fait passer mes créas à un sous Calice
        - je peux Decay un Calice à 2
        - incontrable passe à travers le Calice
    concepts: [cant-be-countered]
    cards:
      - name: Chalice of the Void
        fr: Calice du vide
        fingerprint: d507c9bb00
      - name: Cavern of Souls
        fr: Caverne des âmes
        fingerprint: a7bfc96dc4
      - name: Abrupt Decay
        fr: Décomposition abrupte
        fingerprint: 2bfca6bc97
    about_cards:
      - Chalice of the Void
      - Cavern of Souls|Abrupt Decay|Dovin's Veto|Supreme Verdict
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: needle-and-fetch-lands
    en:
      question: >-
        Can Pithing Needle stop a fetch land or Wasteland?
      verdict: >-
        Pithing Needle or Sorcerous Spyglass naming a fetch land or Wasteland stops its sacrifice ability,
        which is not a mana ability. Use the land before the artifact resolves.
      explanation: >-
        The name is chosen as the artifact enters, with no chance to respond afterwards. It applies to
        every player's lands of that name, which can still use any mana ability they have.
      example: >-
        Your opponent casts Pithing Needle. If you let it resolve and they name Polluted Delta, it is
        too late to sacrifice yours.
      phrasings:
        - can Needle name a fetchland
        - is fetching a mana ability
        - can I crack it in response to the name being chosen
    fr:
      question: >-
        L'Aiguille à sectionner peut-elle bloquer un fetchland ou les Terres dévastées ?
      verdict: >-
        L'Aiguille à sectionner ou la Longue-vue ensorceleuse nommant un fetchland ou les Terres dévastées
        bloque sa capacité de sacrifice. Activez-la avant que l'artefact se résolve.
      explanation: >-
        Ce n'est pas une capacité de mana. Le nom est choisi à l'arrivée de l'artefact, sans réponse possible
        ensuite ; il vaut pour les terrains de tous les joueurs, qui gardent leurs éventuelles capacités
        de mana.
      example: >-
        Votre adversaire lance l'Aiguille à sectionner. Si vous la laissez se résoudre et qu'il nomme
        l'Estuaire pollué, il est trop tard pour sacrifier le vôtre.
      phrasings:
        - l'Aiguille peut nommer un fetch
        - fetcher c'est une capacité de mana
        - je peux le craquer en réponse au choix du nom
    concepts: [name-card|activated-ability]
    cards:
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
      - name: Sorcerous Spyglass
        fr: Longue-vue ensorceleuse
        fingerprint: 5cb85bf503
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
      - name: Wasteland
        fr: Terres dévastées
        fingerprint: a3b35f73ba
    about_cards:
      - Pithing Needle|Sorcerous Spyglass
      - Polluted Delta|Flooded Strand|Misty Rainforest|Bloodstained Mire|Windswept Heath|Wooded Foothills|Verdant
        Catacombs|Scalding Tarn|Marsh Flats|Arid Mesa|Evolving Wilds|Terramorphic Expanse|Fabled Passage|Prismatic
        Vista|Wasteland
    cites:
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: needle-and-planeswalkers
    en:
      question: >-
        Does Pithing Needle stop a planeswalker?
      verdict: >-
        Pithing Needle, Sorcerous Spyglass or Phyrexian Revoker naming a planeswalker stops all its loyalty
        abilities, but not its static or triggered abilities.
      explanation: >-
        Loyalty abilities are activated abilities, and never mana abilities even when they add mana. The
        name must be that of one specific card, which can still be cast.
      example: >-
        With Pithing Needle naming Teferi, Time Raveler, he can't use his +1 or −3, but his opponents
        still cast spells only at sorcery timing.
      phrasings:
        - can I Needle a planeswalker
        - are loyalty abilities shut off by Needle
        - does the walker's passive still work after being named
    fr:
      question: >-
        L'Aiguille à sectionner arrête-t-elle un planeswalker ?
      verdict: >-
        L'Aiguille à sectionner, la Longue-vue ensorceleuse ou le Révocateur phyrexian nommant un planeswalker
        bloque ses capacités de loyauté, pas ses capacités statiques ou déclenchées.
      explanation: >-
        Les capacités de loyauté sont des capacités activées, et jamais des capacités de mana même si
        elles en ajoutent. Il faut nommer une carte précise, qui peut toujours être lancée.
      example: >-
        Si l'Aiguille nomme Téfeiri, effileur de temps, il ne peut utiliser ni son +1 ni son −3, mais
        ses adversaires restent limités au timing des rituels.
      phrasings:
        - je peux nommer un planeswalker avec l'Aiguille
        - les capacités de loyauté sont bloquées par Needle
        - le passif du planeswalker marche encore une fois nommé
    concepts: [planeswalker|loyalty-ability]
    cards:
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
      - name: Sorcerous Spyglass
        fr: Longue-vue ensorceleuse
        fingerprint: 5cb85bf503
      - name: Phyrexian Revoker
        fr: Révocateur phyrexian
        fingerprint: bfac45f60e
      - name: Teferi, Time Raveler
        fr: Téfeiri, effileur de temps
        fingerprint: 57477226e6
    about_cards:
      - Pithing Needle|Sorcerous Spyglass|Phyrexian Revoker
    cites:
      - rule: cr@2026-08-07:606.1
        heading: Loyalty Abilities
        fingerprint: 4c12253f57
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: needle-and-urzas-saga
    en:
      question: >-
        What does Pithing Needle naming Urza's Saga stop?
      verdict: >-
        Pithing Needle or Sorcerous Spyglass naming Urza's Saga stops only the ability that makes Constructs.
        It still taps for mana, and chapter III still searches.
      explanation: >-
        Chapter abilities are triggered, and mana abilities are exempt. The ability gained from chapter
        II is an activated ability of the Saga.
      example: >-
        Under a Needle naming it, your Urza's Saga makes no token, but finds an artifact on its third
        chapter and is sacrificed.
      phrasings:
        - does Needle stop the Constructs
        - can I still tutor with Saga after it is named
        - does Needle stop the chapters
    fr:
      question: >-
        Que bloque l'Aiguille à sectionner nommant l'Épopée d'Urza ?
      verdict: >-
        L'Aiguille à sectionner ou la Longue-vue ensorceleuse nommant l'Épopée d'Urza ne bloque que la
        création de constructions. Elle produit du mana, et le chapitre III cherche toujours.
      explanation: >-
        Les capacités de chapitre sont déclenchées, et les capacités de mana sont épargnées. La capacité
        acquise au chapitre II est une capacité activée de la saga.
      example: >-
        Nommée par l'Aiguille, votre Épopée d'Urza ne crée pas de jeton, mais cherche un artefact au troisième
        chapitre puis est sacrifiée.
      phrasings:
        - l'Aiguille empêche les constructions
        - je peux encore tutoriser avec la Saga nommée
        - Needle bloque les chapitres
    concepts: [name-card|activated-ability, saga]
    cards:
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
      - name: Sorcerous Spyglass
        fr: Longue-vue ensorceleuse
        fingerprint: 5cb85bf503
      - name: Urza's Saga
        fr: Épopée d'Urza
        fingerprint: ea44e7a049
    about_cards:
      - Pithing Needle|Sorcerous Spyglass
      - Urza's Saga
    cites:
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
      - rule: cr@2026-08-07:714.2
        heading: Saga Cards
        fingerprint: 33fa4535a5
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ouphe-and-mana-artifacts
    en:
      question: >-
        Do Collector Ouphe, Stony Silence and Null Rod stop mana rocks, Treasures and artifact lands?
      verdict: >-
        Collector Ouphe, Stony Silence and Null Rod stop every player's artifacts from being activated
        for mana: mana rocks, Treasures and artifact lands alike.
      explanation: >-
        An ability such as “{T}: Add mana” is an activated ability, and these cards make no exception
        for it. Artifacts can still be cast, and tapped or sacrificed to pay for something else.
      example: >-
        With Collector Ouphe out, neither Sol Ring, Seat of the Synod nor a Treasure can make mana, even
        for the Ouphe's controller.
      phrasings:
        - can I crack Treasures with Ouphe out
        - does Stony Silence stop mana abilities
        - can my artifact lands tap for mana
        - does it shut off my own Sol Ring
    fr:
      question: >-
        L'Orphe collectionneur, le Silence de pierre et la Baguette de cassation bloquent-ils les artefacts
        à mana, les trésors et les terrains-artefacts ?
      verdict: >-
        L'Orphe collectionneur, le Silence de pierre et la Baguette de cassation empêchent tous les joueurs
        d'activer leurs artefacts pour du mana, trésors et terrains-artefacts compris.
      explanation: >-
        Une capacité comme « {T} : Ajoutez du mana » est une capacité activée, et ces cartes ne font pas
        d'exception. On peut toujours lancer des artefacts, et les engager ou les sacrifier pour payer
        autre chose.
      example: >-
        Avec l'Orphe collectionneur, ni l'Anneau solaire, ni le Siège du Synode, ni un trésor ne produit
        de mana, même pour le contrôleur de l'Orphe.
      phrasings:
        - je peux craquer mes trésors sous Ouphe
        - Stony Silence bloque les capacités de mana
        - mes terrains-artefacts font du mana
        - ça coupe mon propre Sol Ring
    concepts: [mana-ability|predefined-token|mana]
    cards:
      - name: Collector Ouphe
        fr: Orphe collectionneur
        fingerprint: e90a7d06cb
      - name: Stony Silence
        fr: Silence de pierre
        fingerprint: 4f6048cfa2
      - name: Null Rod
        fr: Baguette de cassation
        fingerprint: e3fae895a6
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Seat of the Synod
        fr: Siège du Synode
        fingerprint: edafc1b4e3
    about_cards:
      - Collector Ouphe|Stony Silence|Null Rod
    cites:
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:111.10a
        heading: Tokens
        fingerprint: dd58c4f2ba
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ouphe-and-equipment
    en:
      question: >-
        Does Equipment work under Collector Ouphe, Stony Silence or Null Rod?
      verdict: >-
        Under Collector Ouphe, Stony Silence or Null Rod you can't activate equip, but Equipment already
        attached stays and keeps giving its bonuses.
      explanation: >-
        Equip is an activated ability of an artifact. Static and triggered abilities are unaffected, including
        those that attach an Equipment.
      example: >-
        Your creature already wears Skullclamp when Stony Silence resolves. You draw two cards when it
        dies, but can't equip another creature.
      phrasings:
        - can I equip with Stony Silence out
        - does my Equipment fall off or stop working
        - is equip an activated ability for Ouphe
    fr:
      question: >-
        Les équipements fonctionnent-ils sous l'Orphe collectionneur, le Silence de pierre ou la Baguette
        de cassation ?
      verdict: >-
        Sous l'Orphe collectionneur, le Silence de pierre ou la Baguette de cassation, vous ne pouvez
        plus équiper, mais un équipement déjà attaché le reste et donne ses bonus.
      explanation: >-
        Équiper est une capacité activée d'un artefact. Les capacités statiques et déclenchées ne sont
        pas touchées, même celles qui attachent un équipement.
      example: >-
        Votre créature porte déjà le Pincecrâne quand le Silence de pierre se résout. Vous piochez deux
        cartes à sa mort, mais ne pouvez pas équiper une autre créature.
      phrasings:
        - je peux équiper sous Stony Silence
        - mon équipement tombe ou ne marche plus
        - équiper est une capacité activée pour l'Orphe
    concepts: [equip|equipment]
    cards:
      - name: Collector Ouphe
        fr: Orphe collectionneur
        fingerprint: e90a7d06cb
      - name: Stony Silence
        fr: Silence de pierre
        fingerprint: 4f6048cfa2
      - name: Null Rod
        fr: Baguette de cassation
        fingerprint: e3fae895a6
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
    about_cards:
      - Collector Ouphe|Stony Silence|Null Rod
    cites:
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: narset-and-wheels
    en:
      question: >-
        What happens when Windfall or Wheel of Fortune resolves with Narset, Parter of Veils out?
      verdict: >-
        With Narset or Leovold out, each opponent discards their hand to Windfall or Wheel of Fortune
        and draws one card, or none if they already drew this turn.
      explanation: >-
        Only the extra draws are forbidden; the discard happens in full. The controller of Narset or Leovold
        draws normally.
      example: >-
        On your turn, you control Narset and cast Wheel of Fortune. You draw seven cards, and each opponent
        ends up with one.
      phrasings:
        - how many cards do opponents draw off a wheel with Narset
        - do they still have to discard their hand
        - I wheel on my turn into their Narset, do I draw anything
    fr:
      question: >-
        Que se passe-t-il quand Aubaine ou la Roue de la fortune se résout avec Narset, déchireuse des
        voiles ?
      verdict: >-
        Avec Narset ou Leovold, chaque adversaire se défausse de sa main sur Aubaine ou la Roue de la
        fortune et pioche une carte, ou aucune s'il a déjà pioché ce tour-ci.
      explanation: >-
        Seules les pioches en trop sont interdites ; la défausse a lieu en entier. Le contrôleur de Narset
        ou de Leovold pioche normalement.
      example: >-
        Pendant votre tour, vous contrôlez Narset et lancez la Roue de la fortune. Vous piochez sept cartes,
        et chaque adversaire n'en a plus qu'une.
      phrasings:
        - les adversaires piochent combien sur une wheel avec Narset
        - ils défaussent quand même leur main
        - je lance une wheel à mon tour face à Narset, je pioche quelque chose
    concepts: [cant-draw, discard]
    cards:
      - name: Narset, Parter of Veils
        fr: Narset, déchireuse des voiles
        fingerprint: d4582ea465
      - name: Leovold, Emissary of Trest
        fingerprint: 2e48ee69ca
      - name: Windfall
        fr: Aubaine
        fingerprint: c344e94971
      - name: Wheel of Fortune
        fr: Roue de la fortune
        fingerprint: 3b90659f69
    about_cards:
      - Narset, Parter of Veils|Leovold, Emissary of Trest
      - Windfall|Wheel of Fortune
    cites:
      - rule: cr@2026-08-07:121.2b
        heading: Drawing a Card
        fingerprint: c7fcc594c6
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: notion-thief-and-wheels
    en:
      question: >-
        What happens when Windfall or Wheel of Fortune resolves with Notion Thief out?
      verdict: >-
        With Notion Thief, opponents discard their hands to Windfall or Wheel of Fortune and draw nothing;
        you draw their cards as well as yours, even if your library runs out.
      explanation: >-
        Each of their draws is replaced, and the replacement is not optional. If you must draw from an
        empty library, you lose the game.
      example: >-
        In a four-player game, you control Notion Thief and cast Wheel of Fortune. You draw 28 cards and
        your opponents have no hand.
      phrasings:
        - do I draw everyone's cards off the wheel
        - can I deck myself with Notion Thief
        - do they still discard if I steal the draws
    fr:
      question: >-
        Que se passe-t-il quand Aubaine ou la Roue de la fortune se résout avec le Voleur de notion ?
      verdict: >-
        Avec le Voleur de notion, les adversaires se défaussent sur Aubaine ou la Roue de la fortune sans
        piocher ; vous piochez leurs cartes en plus des vôtres, sans pouvoir refuser.
      explanation: >-
        Chacune de leurs pioches est remplacée, et le remplacement est obligatoire. Si vous devez piocher
        dans une bibliothèque vide, vous perdez la partie.
      example: >-
        À quatre joueurs, vous contrôlez le Voleur de notion et lancez la Roue de la fortune. Vous piochez
        28 cartes et vos adversaires n'ont plus de main.
      phrasings:
        - je pioche les cartes de tout le monde sur la wheel
        - je peux me decker avec Notion Thief
        - ils défaussent quand même si je vole la pioche
    concepts: [draw-replacement, discard]
    cards:
      - name: Notion Thief
        fr: Voleur de notion
        fingerprint: 3074e47267
      - name: Windfall
        fr: Aubaine
        fingerprint: c344e94971
      - name: Wheel of Fortune
        fr: Roue de la fortune
        fingerprint: 3b90659f69
    about_cards:
      - Notion Thief
      - Windfall|Wheel of Fortune
    cites:
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: narset-and-notion-thief
    en:
      question: >-
        I control both Narset, Parter of Veils and Notion Thief. Do I still steal my opponents' draws?
      verdict: >-
        With Narset or Leovold and Notion Thief, you steal nothing from an opponent who has already drawn
        this turn. If they haven't, you steal every draw the Thief covers.
      explanation: >-
        A forbidden draw can't be replaced. A replaced draw never happened, so it doesn't use up their
        one card for the turn.
      example: >-
        An opponent's Divination after their draw step gives nobody a card. Their Brainstorm on your turn
        makes you draw three.
      phrasings:
        - do Narset and Notion Thief work together
        - does Narset stop my Thief from stealing draws
        - which applies first, can't draw or the replacement
    fr:
      question: >-
        Je contrôle Narset, déchireuse des voiles et le Voleur de notion. Est-ce que je vole encore les
        pioches adverses ?
      verdict: >-
        Avec Narset ou Leovold et le Voleur de notion, vous ne volez rien à un adversaire qui a déjà pioché
        ce tour-ci. Sinon, vous volez toutes les pioches que vise le Voleur.
      explanation: >-
        Une pioche interdite ne peut pas être remplacée. Une pioche remplacée n'a pas eu lieu : elle ne
        consomme pas sa carte du tour.
      example: >-
        Une Divination adverse après son étape de pioche ne donne de carte à personne. Son Remue-méninges
        pendant votre tour vous en fait piocher trois.
      phrasings:
        - Narset et Notion Thief marchent ensemble
        - Narset empêche mon Voleur de voler les pioches
        - l'interdiction ou le remplacement, lequel passe d'abord
    concepts: [cant-draw, draw-replacement]
    cards:
      - name: Narset, Parter of Veils
        fr: Narset, déchireuse des voiles
        fingerprint: d4582ea465
      - name: Leovold, Emissary of Trest
        fingerprint: 2e48ee69ca
      - name: Notion Thief
        fr: Voleur de notion
        fingerprint: 3074e47267
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
      - name: Brainstorm
        fr: Remue-méninges
        fingerprint: 767816cc52
    about_cards:
      - Narset, Parter of Veils|Leovold, Emissary of Trest
      - Notion Thief
    cites:
      - rule: cr@2026-08-07:614.17c
        heading: Replacement Effects
        fingerprint: 1cbc219f6c
      - rule: cr@2026-08-07:121.2b
        heading: Drawing a Card
        fingerprint: c7fcc594c6
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: propaganda-and-planeswalkers
    en:
      question: >-
        Do I have to pay for Propaganda or Ghostly Prison to attack a planeswalker?
      verdict: >-
        Propaganda, Ghostly Prison and Windborn Muse tax only creatures that attack their controller.
        Attacking that player's planeswalker, or a battle, costs nothing.
      explanation: >-
        Each attacker is declared against a player, a planeswalker or a battle, and “you” means the player
        alone.
      example: >-
        Against Propaganda, you send two creatures at Liliana of the Veil and one at her controller. You
        pay {2}.
      phrasings:
        - does Propaganda protect my planeswalkers
        - can they attack my walker without paying
        - does Ghostly Prison tax attacks on planeswalkers
    fr:
      question: >-
        Dois-je payer pour Propagande ou la Prison fantomale quand j'attaque un planeswalker ?
      verdict: >-
        Propagande, la Prison fantomale et la Muse née des vents ne taxent que les créatures qui attaquent
        leur contrôleur. Attaquer son planeswalker, ou une bataille, ne coûte rien.
      explanation: >-
        Chaque attaquant est déclaré contre un joueur, un planeswalker ou une bataille, et « vous » ne
        désigne que le joueur.
      example: >-
        Face à Propagande, vous envoyez deux créatures sur Liliana du voile et une sur son contrôleur.
        Vous payez {2}.
      phrasings:
        - Propagande protège mes planeswalkers
        - il peut attaquer mon planeswalker sans payer
        - Ghostly Prison taxe les attaques sur les planeswalkers
    concepts: [attack-cost, planeswalker|battle]
    cards:
      - name: Propaganda
        fr: Propagande
        fingerprint: 89b1a78936
      - name: Ghostly Prison
        fr: Prison fantomale
        fingerprint: 5fa8ded698
      - name: Windborn Muse
        fr: Muse née des vents
        fingerprint: 15a1a1f8ae
      - name: Liliana of the Veil
        fr: Liliana du voile
        fingerprint: bc16230eee
    about_cards:
      - Propaganda|Ghostly Prison|Windborn Muse
    cites:
      - rule: cr@2026-08-07:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
      - rule: cr@2026-08-07:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
