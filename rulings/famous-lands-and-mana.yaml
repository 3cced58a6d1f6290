title:
  en: 'Famous cards: lands and mana'
  fr: 'Cartes célèbres : terrains et mana'
family: effects
rulings:
  - id: blood-moon-and-urborg
    en:
      question: >-
        Blood Moon and Urborg, Tomb of Yawgmoth are both on the battlefield. Are lands Swamps?
      verdict: >-
        Under Blood Moon or Magus of the Moon, Urborg is only a Mountain, whichever came first: it makes
        no land a Swamp, so a Forest can't tap for black.
      explanation: >-
        Urborg is nonbasic, so becoming a Mountain removes its ability. Its effect therefore depends on
        the Moon's, which is applied first regardless of timestamps.
      example: >-
        You play Urborg after Blood Moon. Your Forest taps only for {G}; Urborg and your other nonbasic
        lands tap only for {R}.
      phrasings:
        - can my basics still tap for black with Urborg under Blood Moon
        - Urborg came in after the Moon, does the newer one win
        - are lands Mountains, Swamps or both
        - what mana do my lands make with both in play
    fr:
      question: >-
        La Lune de sang et Urborg, tombe de Yaugzebul sont sur le champ de bataille. Les terrains sont-ils
        des marais ?
      verdict: >-
        Sous la Lune de sang ou le Mage de la lune, Urborg n'est qu'une montagne, quel que soit l'ordre
        d'arrivée : il ne crée aucun marais, et une forêt ne produit pas de noir.
      explanation: >-
        Urborg est non-base : en devenant une montagne, il perd sa capacité. Son effet dépend donc de
        celui de la Lune, qui s'applique d'abord, quel que soit l'ordre chronologique.
      example: >-
        Vous jouez Urborg après la Lune de sang. Votre forêt ne produit que {G} ; Urborg et vos autres
        terrains non-base ne produisent que {R}.
      phrasings:
        - mes terrains de base font encore du noir avec Urborg sous Blood Moon
        - Urborg arrive après la Lune, c'est le plus récent qui gagne
        - les terrains sont des montagnes, des marais ou les deux
        - quel mana produisent mes terrains avec les deux en jeu
    concepts: [basic-land-type]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
    about_cards:
      - Blood Moon|Magus of the Moon
      - Urborg, Tomb of Yawgmoth
    cites:
      - rule: cr@2026-08-07:613.8a
        heading: Interaction of Continuous Effects
        fingerprint: 29ce9b2bbe
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:613.8b
        heading: Interaction of Continuous Effects
        fingerprint: 6fefcbdaa7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-yavimaya
    en:
      question: >-
        Blood Moon and Yavimaya, Cradle of Growth are both on the battlefield. Are lands Forests?
      verdict: >-
        Under Blood Moon or Magus of the Moon, Yavimaya is only a Mountain, whichever came first: it makes
        no land a Forest and gives no green mana.
      explanation: >-
        Yavimaya is nonbasic, so becoming a Mountain removes its ability. Its effect depends on the Moon's,
        which is applied first regardless of timestamps.
      example: >-
        With Blood Moon out, you play Yavimaya. It taps only for {R}, and your Island taps only for {U}.
      phrasings:
        - can I get green out of Yavimaya under Blood Moon
        - does playing Yavimaya after the Moon fix my mana
        - are my lands Mountain Forests
    fr:
      question: >-
        La Lune de sang et Yavimaya, berceau de croissance sont sur le champ de bataille. Les terrains
        sont-ils des forêts ?
      verdict: >-
        Sous la Lune de sang ou le Mage de la lune, Yavimaya n'est qu'une montagne, quel que soit l'ordre
        d'arrivée : elle ne crée aucune forêt et ne donne pas de mana vert.
      explanation: >-
        Yavimaya est non-base : en devenant une montagne, elle perd sa capacité. Son effet dépend de celui
        de la Lune, qui s'applique d'abord, quel que soit l'ordre chronologique.
      example: >-
        Sous la Lune de sang, vous jouez Yavimaya. Elle ne produit que {R}, et votre île ne produit que
        {U}.
      phrasings:
        - je peux faire du vert avec Yavimaya sous Blood Moon
        - poser Yavimaya après la Lune, ça règle mon mana
        - mes terrains sont montagne et forêt
    concepts: [basic-land-type]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Yavimaya, Cradle of Growth
        fr: Yavimaya, berceau de croissance
        fingerprint: e42334b83b
    about_cards:
      - Blood Moon|Magus of the Moon
      - Yavimaya, Cradle of Growth
    cites:
      - rule: cr@2026-08-07:613.8a
        heading: Interaction of Continuous Effects
        fingerprint: 29ce9b2bbe
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:613.8b
        heading: Interaction of Continuous Effects
        fingerprint: 6fefcbdaa7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-dryad
    en:
      question: >-
        Blood Moon meets Dryad of the Ilysian Grove or Prismatic Omen. Which land types do my lands have?
      verdict: >-
        If Dryad or Prismatic Omen came after Blood Moon or Magus, your nonbasic lands have all five basic
        types; if it came before, they are only Mountains.
      explanation: >-
        Neither effect depends on the other, so they apply in timestamp order. In both orders your basic
        lands have all five types, and your nonbasic lands lose their printed abilities.
      example: >-
        You cast Dryad of the Ilysian Grove under Blood Moon: your Steam Vents taps for any color. A second
        Blood Moon would make it only a Mountain again.
      phrasings:
        - does Dryad beat Blood Moon
        - can my lands still tap for any color under the Moon
        - does it matter which one entered first
    fr:
      question: >-
        La Lune de sang rencontre la Dryade du bosquet ilyséen ou l'Augure prismatique. Quels types ont
        mes terrains ?
      verdict: >-
        Si la Dryade ou l'Augure est arrivé après la Lune de sang ou le Mage, vos terrains non-base ont
        les cinq types de base ; sinon, ce ne sont que des montagnes.
      explanation: >-
        Aucun des deux effets ne dépend de l'autre : ils s'appliquent dans l'ordre chronologique. Dans
        les deux cas, vos terrains de base ont les cinq types et vos terrains non-base perdent leurs capacités
        imprimées.
      example: >-
        Vous lancez la Dryade du bosquet ilyséen sous la Lune de sang : vos Conduits de vapeur produisent
        toutes les couleurs. Une seconde Lune de sang en referait une simple montagne.
      phrasings:
        - la Dryade passe au-dessus de Blood Moon
        - mes terrains font encore toutes les couleurs sous la Lune
        - l'ordre d'arrivée compte
    concepts: [basic-land-type]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Dryad of the Ilysian Grove
        fr: Dryade du bosquet ilyséen
        fingerprint: 32c480c426
      - name: Prismatic Omen
        fr: Augure prismatique
        fingerprint: 4d483bbe75
      - name: Steam Vents
        fr: Conduits de vapeur
        fingerprint: b3bb16d0a6
    about_cards:
      - Blood Moon|Magus of the Moon
      - Dryad of the Ilysian Grove|Prismatic Omen
    cites:
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:613.1d
        heading: Interaction of Continuous Effects
        fingerprint: 61e329b982
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-urzas-saga
    en:
      question: >-
        What does Blood Moon do to Urza's Saga? Is it sacrificed?
      verdict: >-
        Under Blood Moon or Magus of the Moon, Urza's Saga is not sacrificed. It stays as a Mountain,
        stops advancing, and keeps any abilities its chapters already gave it.
      explanation: >-
        It loses its chapter abilities, and only a Saga that has some gets a lore counter each turn or
        is sacrificed. Abilities granted by resolved chapters are not printed text, so they remain. Older
        rulings that have it sacrificed are out of date.
      example: >-
        Blood Moon resolves after chapter II. Urza's Saga taps for {R} or {C} and can make a Construct
        every turn, but does not reach chapter III.
      phrasings:
        - does Blood Moon kill Urza's Saga
        - can I keep making Constructs under the Moon
        - I play Saga with Blood Moon out, does it die right away
    fr:
      question: >-
        Que fait la Lune de sang à l'Épopée d'Urza ? Est-elle sacrifiée ?
      verdict: >-
        Sous la Lune de sang ou le Mage de la lune, l'Épopée d'Urza n'est pas sacrifiée. Elle reste comme
        montagne, n'avance plus et garde les capacités déjà données par ses chapitres.
      explanation: >-
        Elle perd ses capacités de chapitre, or seule une saga qui en a reçoit un marqueur « sapience
        » à chaque tour ou est sacrifiée. Les capacités accordées par les chapitres résolus ne sont pas
        du texte imprimé et demeurent. Les anciennes décisions qui la font sacrifier sont périmées.
      example: >-
        La Lune de sang se résout après le chapitre II. L'Épopée d'Urza produit {R} ou {C} et peut créer
        une construction à chaque tour, mais n'atteint pas le chapitre III.
      phrasings:
        - Blood Moon tue Urza's Saga
        - je peux continuer à faire des constructions sous la Lune
        - je pose la Saga sous Blood Moon, elle meurt tout de suite
    concepts: [basic-land-type, saga]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Urza's Saga
        fr: Épopée d'Urza
        fingerprint: ea44e7a049
    about_cards:
      - Blood Moon|Magus of the Moon
      - Urza's Saga
    cites:
      - rule: cr@2026-08-07:714.4
        heading: Saga Cards
        fingerprint: 0a1c6ef9c2
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-fetch-lands
    en:
      question: >-
        Can I use a fetch land under Blood Moon?
      verdict: >-
        Under Blood Moon or Magus of the Moon, a fetch land is a Mountain that taps for red and can't
        search. Activate it before the Moon resolves.
      explanation: >-
        Becoming a Mountain removes the land's printed ability. An activation already on the stack still
        resolves, and the cards in your library keep their own types.
      example: >-
        An opponent casts Blood Moon. In response you sacrifice Polluted Delta for a basic Island, which
        will still tap for {U}.
      phrasings:
        - can I crack my fetch with Blood Moon out
        - can I fetch a basic in response to the Moon
        - does my fetchland tap for red now
    fr:
      question: >-
        Puis-je utiliser un fetchland sous la Lune de sang ?
      verdict: >-
        Sous la Lune de sang ou le Mage de la lune, un fetchland est une montagne qui produit du rouge
        et ne cherche plus rien. Activez-le avant que la Lune se résolve.
      explanation: >-
        En devenant une montagne, le terrain perd sa capacité imprimée. Une activation déjà sur la pile
        se résout quand même, et les cartes de votre bibliothèque gardent leurs types.
      example: >-
        Un adversaire lance la Lune de sang. En réponse, vous sacrifiez l'Estuaire pollué pour une île
        de base, qui produira toujours {U}.
      phrasings:
        - je peux craquer mon fetch sous Blood Moon
        - je peux fetcher un terrain de base en réponse à la Lune
        - mon fetch fait du rouge maintenant
    concepts: [basic-land-type, search-library]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
    about_cards:
      - Blood Moon|Magus of the Moon
      - Polluted Delta|Flooded Strand|Misty Rainforest|Bloodstained Mire|Windswept Heath|Wooded Foothills|Verdant
        Catacombs|Scalding Tarn|Marsh Flats|Arid Mesa|Evolving Wilds|Terramorphic Expanse|Fabled Passage|Prismatic
        Vista
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-shock-lands
    en:
      question: >-
        I play a shock land under Blood Moon. Do I pay 2 life, and what does it tap for?
      verdict: >-
        Under Blood Moon or Magus of the Moon, a shock land enters untapped with no life paid, and is
        only a Mountain that taps for red.
      explanation: >-
        Its basic land types don't make it basic. It is treated as a Mountain as it enters, so its own
        entering ability never applies; an effect that puts it onto the battlefield tapped still does.
      example: >-
        With Blood Moon out, you play Watery Grave. It is untapped, you lose no life, and it makes {R},
        not {U} or {B}.
      phrasings:
        - do I have to shock myself under Blood Moon
        - does my shockland come in tapped with the Moon out
        - it has basic land types, is it still hit by Blood Moon
    fr:
      question: >-
        Je joue un shockland sous la Lune de sang. Dois-je payer 2 points de vie, et que produit-il ?
      verdict: >-
        Sous la Lune de sang ou le Mage de la lune, un shockland arrive dégagé sans paiement de points
        de vie, et n'est qu'une montagne qui produit du rouge.
      explanation: >-
        Ses types de terrain de base ne le rendent pas de base. Il est traité comme une montagne dès son
        arrivée, donc sa propre capacité ne s'applique pas ; un effet qui le met sur le champ de bataille
        engagé s'applique toujours.
      example: >-
        Sous la Lune de sang, vous jouez la Tombe aquatique. Elle est dégagée, vous ne perdez pas de points
        de vie, et elle produit {R}, pas {U} ni {B}.
      phrasings:
        - je dois payer 2 PV sous Blood Moon
        - mon shockland arrive engagé sous la Lune
        - il a des types de base, Blood Moon le touche quand même
    concepts: [basic-land-type, enters-tapped|pay-life|land]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Watery Grave
        fr: Tombe aquatique
        fingerprint: 2ce9df5303
    about_cards:
      - Blood Moon|Magus of the Moon
      - Watery Grave|Godless Shrine|Breeding Pool|Hallowed Fountain|Steam Vents|Stomping Ground|Blood
        Crypt|Overgrown Tomb|Sacred Foundry|Temple Garden
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-chromatic-lantern
    en:
      question: >-
        Does Chromatic Lantern still fix my mana under Blood Moon?
      verdict: >-
        With Chromatic Lantern, your lands tap for any color even under Blood Moon or Magus of the Moon,
        whichever came first.
      explanation: >-
        Becoming a Mountain removes a land's printed abilities, not those granted by another effect. The
        lands don't get their own abilities back.
      example: >-
        Under Blood Moon, your Command Tower is a Mountain, and Chromatic Lantern lets it tap for {U}.
      phrasings:
        - does Lantern get around Blood Moon
        - Moon came after my Lantern, do my lands only make red
        - can my nonbasics still tap for any color
    fr:
      question: >-
        La Lanterne chromatique corrige-t-elle encore mon mana sous la Lune de sang ?
      verdict: >-
        Avec la Lanterne chromatique, vos terrains produisent toutes les couleurs même sous la Lune de
        sang ou le Mage de la lune, quel que soit l'ordre d'arrivée.
      explanation: >-
        Devenir une montagne retire les capacités imprimées d'un terrain, pas celles qu'un autre effet
        lui accorde. Les terrains ne retrouvent pas leurs propres capacités.
      example: >-
        Sous la Lune de sang, votre Tour de commandement est une montagne, et la Lanterne chromatique
        lui permet de produire {U}.
      phrasings:
        - la Lanterne contourne Blood Moon
        - la Lune arrive après ma Lanterne, mes terrains ne font que du rouge
        - mes non-base font encore toutes les couleurs
    concepts: [basic-land-type, mana|mana-ability]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Chromatic Lantern
        fr: Lanterne chromatique
        fingerprint: 7771134e0c
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
    about_cards:
      - Blood Moon|Magus of the Moon
      - Chromatic Lantern
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-dark-depths
    en:
      question: >-
        I play Dark Depths under Blood Moon. Do I get Marit Lage?
      verdict: >-
        Dark Depths played under Blood Moon or Magus enters with no ice counters and is just a Mountain.
        Once the Moon is gone, it triggers and you get Marit Lage.
      explanation: >-
        As a Mountain it has neither the ability that gives it counters nor its trigger. A Dark Depths
        that was there before the Moon keeps the counters it had.
      example: >-
        You play Dark Depths under Blood Moon, then destroy the Moon with Disenchant. You sacrifice Dark
        Depths and create the 20/20.
      phrasings:
        - does Dark Depths enter with ice counters under Blood Moon
        - if the Moon gets destroyed do I get the 20/20
        - does Blood Moon make Marit Lage right away
    fr:
      question: >-
        Je joue les Profondeurs obscures sous la Lune de sang. Ai-je Marit Lage ?
      verdict: >-
        Jouées sous la Lune de sang ou le Mage, les Profondeurs obscures sont une simple montagne sans
        marqueur « glace ». La Lune partie, elles se déclenchent et vous créez Marit Lage.
      explanation: >-
        En tant que montagne, le terrain n'a ni la capacité qui lui donne ses marqueurs ni sa capacité
        déclenchée. S'il était là avant la Lune, il garde les marqueurs qu'il avait.
      example: >-
        Vous jouez les Profondeurs obscures sous la Lune de sang, puis détruisez la Lune avec Désenchantement.
        Vous sacrifiez le terrain et créez le 20/20.
      phrasings:
        - Dark Depths arrive avec ses marqueurs sous Blood Moon
        - si la Lune est détruite j'ai le 20/20
        - Blood Moon donne Marit Lage tout de suite
    concepts: [basic-land-type, counters]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Dark Depths
        fr: Profondeurs obscures
        fingerprint: aff38fbf3d
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    about_cards:
      - Blood Moon|Magus of the Moon
      - Dark Depths
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:603.8
        heading: Handling Triggered Abilities
        fingerprint: a4f7c0ccc4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: blood-moon-and-cavern
    en:
      question: >-
        I play Cavern of Souls under Blood Moon. Do I choose a creature type, and what if the Moon leaves?
      verdict: >-
        Under Blood Moon or Magus, Cavern of Souls is only a Mountain. If it entered that way, no type
        was chosen, so its colored mana stays useless after the Moon leaves.
      explanation: >-
        The choice is made only as the land enters, and it lacked that ability then. A Cavern that entered
        before the Moon remembers its type and works again afterwards.
      example: >-
        You play Cavern of Souls under Blood Moon, then Disenchant the Moon. The Cavern taps for {C},
        but can't make any spell uncounterable.
      phrasings:
        - do I name a type for Cavern under Blood Moon
        - can I pick the creature type once the Moon is gone
        - are my creatures still uncounterable with the Moon out
    fr:
      question: >-
        Je joue la Caverne des âmes sous la Lune de sang. Est-ce que je choisis un type, et que se passe-t-il
        si la Lune part ?
      verdict: >-
        Sous la Lune de sang ou le Mage, la Caverne des âmes n'est qu'une montagne. Arrivée ainsi, elle
        n'a aucun type choisi : son mana coloré reste inutilisable une fois la Lune partie.
      explanation: >-
        Le choix ne se fait qu'à l'arrivée du terrain, qui n'avait alors pas cette capacité. Une Caverne
        arrivée avant la Lune garde son type et refonctionne ensuite.
      example: >-
        Vous jouez la Caverne des âmes sous la Lune de sang, puis détruisez la Lune avec
        Désenchantement. La Caverne produit {C}, mais n'empêche aucun sort d'être contrecarré.
      phrasings:
        - je nomme un type pour la Caverne sous Blood Moon
        - je peux choisir le type une fois la Lune partie
        - mes créatures sont encore incontrables sous la Lune
    concepts: [basic-land-type]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Cavern of Souls
        fr: Caverne des âmes
        fingerprint: a7bfc96dc4
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    about_cards:
      - Blood Moon|Magus of the Moon
      - Cavern of Souls
    cites:
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:607.2d
        heading: Linked Abilities
        fingerprint: 1ebbe8a23d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: magus-of-the-moon-loses-abilities
    en:
      question: >-
        Magus of the Moon loses its abilities to Oko, Humility or a similar card. Are nonbasic lands still
        Mountains?
      verdict: >-
        Nonbasic lands stay Mountains when Magus of the Moon loses its abilities to Oko, Humility, Dress
        Down, Darksteel Mutation or Kenrith's Transformation.
      explanation: >-
        Type changes are applied in layer 4, before abilities are removed in layer 6. The Magus has already
        done its work by then, whichever effect is newer.
      example: >-
        Oko, Thief of Crowns makes Magus of the Moon a 3/3 Elk. Your Steam Vents still taps only for {R}.
      phrasings:
        - if I Elk the Magus do I get my lands back
        - does Dress Down turn off Magus of the Moon
        - Magus has no abilities, why are my lands still Mountains
    fr:
      question: >-
        Le Mage de la lune perd ses capacités à cause d'Oko, d'Humilité ou d'une carte semblable. Les
        terrains non-base restent-ils des montagnes ?
      verdict: >-
        Les terrains non-base restent des montagnes quand le Mage de la lune perd ses capacités par Oko,
        Humilité, Déculottée, Mutation de sombracier ou Transformation de Kenrith.
      explanation: >-
        Les changements de type s'appliquent en couche 4, avant le retrait des capacités en couche 6.
        Le Mage a alors déjà agi, quel que soit l'effet le plus récent.
      example: >-
        Oko, voleur de couronnes fait du Mage de la lune un élan 3/3. Vos Conduits de vapeur ne produisent
        toujours que {R}.
      phrasings:
        - si je transforme le Mage en élan je récupère mes terrains
        - Dress Down coupe le Mage de la lune
        - le Mage n'a plus de capacités, pourquoi mes terrains sont encore des montagnes
    concepts: [lose-abilities, basic-land-type]
    cards:
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Oko, Thief of Crowns
        fr: Oko, voleur de couronnes
        fingerprint: 84ecdd29dd
      - name: Humility
        fr: Humilité
        fingerprint: b0863cf7a6
      - name: Dress Down
        fr: Déculottée
        fingerprint: ff5a890b6d
      - name: Darksteel Mutation
        fr: Mutation de sombracier
        fingerprint: cc461a1d68
      - name: Kenrith's Transformation
        fr: Transformation de Kenrith
        fingerprint: 5ed86d2036
      - name: Steam Vents
        fr: Conduits de vapeur
        fingerprint: b3bb16d0a6
    about_cards:
      - Magus of the Moon
      - Oko, Thief of Crowns|Humility|Dress Down|Darksteel Mutation|Kenrith's Transformation
    cites:
      - rule: cr@2026-08-07:613.1d
        heading: Interaction of Continuous Effects
        fingerprint: 61e329b982
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.6
        heading: Interaction of Continuous Effects
        fingerprint: 11b7f2587b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: urborg-and-cabal-coffers
    en:
      question: >-
        How much mana does Cabal Coffers make with Urborg, Tomb of Yawgmoth?
      verdict: >-
        With Urborg on the battlefield, Cabal Coffers adds {B} for every land you control, counting Urborg
        and the Coffers themselves. You still pay {2} to activate it.
      explanation: >-
        Urborg makes every land a Swamp, whoever controls Urborg. The Coffers can also tap for a single
        {B} as a Swamp, but one tap pays for only one of the two abilities.
      example: >-
        You control Urborg, Cabal Coffers and four Forests. Tap two Forests and the Coffers: you get six
        {B}, and three lands are still untapped.
      phrasings:
        - does Coffers count itself with Urborg
        - do all my lands count as Swamps for Coffers
        - does my opponent's Urborg power my Coffers
        - how much black mana do I get
    fr:
      question: >-
        Combien de mana produisent les Coffres de la Coterie avec Urborg, tombe de Yaugzebul ?
      verdict: >-
        Avec Urborg, les Coffres de la Coterie ajoutent {B} pour chacun de vos terrains, Urborg et les
        Coffres compris. Vous payez toujours {2} pour les activer.
      explanation: >-
        Urborg fait de chaque terrain un marais, quel que soit son contrôleur. Les Coffres peuvent aussi
        produire un seul {B} en tant que marais, mais un engagement ne paie qu'une des deux capacités.
      example: >-
        Vous contrôlez Urborg, les Coffres de la Coterie et quatre forêts. Engagez deux forêts et les
        Coffres : vous obtenez six {B}, et il vous reste trois terrains dégagés.
      phrasings:
        - les Coffres se comptent eux-mêmes avec Urborg
        - tous mes terrains comptent comme marais pour les Coffres
        - l'Urborg adverse marche pour mes Coffres
        - ça fait combien de mana noir
    concepts: [mana|mana-ability, basic-land-type]
    cards:
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
      - name: Cabal Coffers
        fr: Coffres de la Coterie
        fingerprint: d8e6b54fa6
    about_cards:
      - Urborg, Tomb of Yawgmoth
      - Cabal Coffers
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: urborg-and-fetch-lands
    en:
      question: >-
        What do Urborg and Yavimaya change for my fetch lands?
      verdict: >-
        A fetch land can tap for {B} with Urborg, or {G} with Yavimaya, without being sacrificed. It can't
        find any extra cards: lands in libraries gain no type.
      explanation: >-
        The added land type brings its mana ability and removes nothing, so the land can still search
        instead. “Each land” means lands on the battlefield only.
      example: >-
        With Urborg out, Polluted Delta taps for {B} at no life cost, but it can't find Command Tower
        as a Swamp.
      phrasings:
        - can my fetch tap for mana with Urborg out
        - can I fetch any land since they are all Swamps
        - are lands in my deck Forests with Yavimaya
    fr:
      question: >-
        Que changent Urborg et Yavimaya pour mes fetchlands ?
      verdict: >-
        Un fetchland peut produire {B} avec Urborg, ou {G} avec Yavimaya, sans être sacrifié. Il ne trouve
        rien de plus : les terrains des bibliothèques ne gagnent aucun type.
      explanation: >-
        Le type ajouté apporte sa capacité de mana et ne retire rien : le terrain peut toujours chercher
        à la place. « Chaque terrain » ne désigne que ceux du champ de bataille.
      example: >-
        Avec Urborg, l'Estuaire pollué produit {B} sans coûter de point de vie, mais ne peut pas chercher
        la Tour de commandement en tant que marais.
      phrasings:
        - mon fetch peut faire du mana avec Urborg
        - je peux fetcher n'importe quel terrain vu que tout est marais
        - les terrains de mon deck sont des forêts avec Yavimaya
    concepts: [basic-land-type, mana-ability|search-library|mana]
    cards:
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
      - name: Yavimaya, Cradle of Growth
        fr: Yavimaya, berceau de croissance
        fingerprint: e42334b83b
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
    about_cards:
      - Urborg, Tomb of Yawgmoth|Yavimaya, Cradle of Growth
      - Polluted Delta|Flooded Strand|Misty Rainforest|Bloodstained Mire|Windswept Heath|Wooded Foothills|Verdant
        Catacombs|Scalding Tarn|Marsh Flats|Arid Mesa|Evolving Wilds|Terramorphic Expanse|Fabled Passage|Prismatic
        Vista
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: urborg-and-yavimaya
    en:
      question: >-
        Urborg, Tomb of Yawgmoth and Yavimaya, Cradle of Growth are both on the battlefield. Does one
        override the other?
      verdict: >-
        With both Urborg and Yavimaya, every player's lands are Swamps and Forests in addition to their
        other types, and can tap for {B} or {G}.
      explanation: >-
        Both effects add a type and remove nothing, so their order is irrelevant. Each land still makes
        mana only once per tap, and none becomes basic.
      example: >-
        Your opponent's Island can tap for {U}, {B} or {G}. Urborg and Yavimaya each tap for {B} or {G}.
      phrasings:
        - do Urborg and Yavimaya work together
        - are all lands both Swamps and Forests
        - does the last one played win
    fr:
      question: >-
        Urborg, tombe de Yaugzebul et Yavimaya, berceau de croissance sont sur le champ de bataille. L'un
        annule-t-il l'autre ?
      verdict: >-
        Avec Urborg et Yavimaya, les terrains de tous les joueurs sont des marais et des forêts en plus
        de leurs autres types, et peuvent produire {B} ou {G}.
      explanation: >-
        Les deux effets ajoutent un type sans rien retirer : leur ordre est indifférent. Un engagement
        ne sert toujours qu'à une capacité de mana, et aucun terrain ne devient de base.
      example: >-
        L'île de votre adversaire peut produire {U}, {B} ou {G}. Urborg et Yavimaya produisent chacun
        {B} ou {G}.
      phrasings:
        - Urborg et Yavimaya se cumulent
        - tous les terrains sont marais et forêt
        - c'est le dernier posé qui gagne
    concepts: [basic-land-type]
    cards:
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
      - name: Yavimaya, Cradle of Growth
        fr: Yavimaya, berceau de croissance
        fingerprint: e42334b83b
    about_cards:
      - Urborg, Tomb of Yawgmoth
      - Yavimaya, Cradle of Growth
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: urborg-and-ancient-tomb
    en:
      question: >-
        With Urborg or Yavimaya, can Ancient Tomb or Mana Confluence make mana without hurting me?
      verdict: >-
        Ancient Tomb and Mana Confluence can tap for one {B} with Urborg, or one {G} with Yavimaya, with
        no damage or life paid. Their own abilities still hurt.
      explanation: >-
        The added land type gives a separate mana ability. The damage or life payment belongs only to
        the printed one, and you choose which to use.
      example: >-
        With Urborg out, Ancient Tomb gives either {B} for free, or {C}{C} and 2 damage.
      phrasings:
        - do I take damage tapping Ancient Tomb for black
        - does the Tomb make two black with Urborg
        - do I still pay life if I tap it as a Forest
    fr:
      question: >-
        Avec Urborg ou Yavimaya, l'Ancienne tombe ou la Confluence de mana peut-elle produire du mana
        sans me coûter de points de vie ?
      verdict: >-
        L'Ancienne tombe et la Confluence de mana peuvent produire un {B} avec Urborg, ou un {G} avec
        Yavimaya, sans blessure ni paiement. Leur propre capacité garde son prix.
      explanation: >-
        Le type ajouté donne une capacité de mana distincte. Les blessures ou le paiement ne concernent
        que la capacité imprimée, et vous choisissez laquelle utiliser.
      example: >-
        Avec Urborg, l'Ancienne tombe donne soit {B} gratuitement, soit {C}{C} et 2 blessures.
      phrasings:
        - je prends des dégâts si j'engage Ancient Tomb pour du noir
        - la Tombe fait deux noirs avec Urborg
        - je paie des PV si je l'engage comme forêt
    concepts: [basic-land-type, mana-ability|mana]
    cards:
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
      - name: Yavimaya, Cradle of Growth
        fr: Yavimaya, berceau de croissance
        fingerprint: e42334b83b
      - name: Ancient Tomb
        fr: Ancienne tombe
        fingerprint: 60c0ffc1ab
      - name: Mana Confluence
        fr: Confluence de mana
        fingerprint: 7d95d7e873
    about_cards:
      - Urborg, Tomb of Yawgmoth|Yavimaya, Cradle of Growth
      - Ancient Tomb|Mana Confluence
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: fetch-land-finds-shock-land
    en:
      question: >-
        Can a fetch land find a shock land, and does it enter untapped?
      verdict: >-
        A fetch land such as Polluted Delta finds any shock land that has one of its two land types. It
        enters untapped only if you pay its 2 life, so 3 life in all.
      explanation: >-
        The search asks for a land type, not for a basic land, and one matching type is enough. The shock
        land's choice applies however it enters.
      example: >-
        Polluted Delta finds Steam Vents, an Island Mountain. It can't find Temple Garden, a Forest Plains.
      phrasings:
        - can I fetch a shockland
        - does the fetch only get basics
        - do I still pay 2 life for a fetched shock
        - can I get a dual that shares only one type
    fr:
      question: >-
        Un fetchland peut-il chercher un shockland, et celui-ci arrive-t-il dégagé ?
      verdict: >-
        Un fetchland comme l'Estuaire pollué trouve tout shockland ayant l'un de ses deux types. Celui-ci
        n'arrive dégagé que si vous payez ses 2 points de vie, soit 3 en tout.
      explanation: >-
        La recherche demande un type de terrain, pas un terrain de base, et un seul type commun suffit.
        Le choix du shockland s'applique quelle que soit sa façon d'arriver.
      example: >-
        L'Estuaire pollué trouve les Conduits de vapeur, île et montagne. Il ne trouve pas le Jardin du
        temple, forêt et plaine.
      phrasings:
        - je peux fetcher un shockland
        - le fetch ne cherche que des terrains de base
        - je paie quand même 2 PV pour un shock fetché
        - je peux prendre un biland qui n'a qu'un type en commun
    concepts: [search-library, land]
    cards:
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
      - name: Steam Vents
        fr: Conduits de vapeur
        fingerprint: b3bb16d0a6
      - name: Temple Garden
        fr: Jardin du temple
        fingerprint: fa1cd142fb
    about_cards:
      - Polluted Delta|Flooded Strand|Misty Rainforest|Bloodstained Mire|Windswept Heath|Wooded Foothills|Verdant
        Catacombs|Scalding Tarn|Marsh Flats|Arid Mesa
      - Watery Grave|Godless Shrine|Breeding Pool|Hallowed Fountain|Steam Vents|Stomping Ground|Blood
        Crypt|Overgrown Tomb|Sacred Foundry|Temple Garden
    cites:
      - rule: cr@2026-08-07:205.3i
        heading: Subtypes
        fingerprint: e0d8ea3058
      - rule: cr@2026-08-07:305.8
        heading: Lands
        fingerprint: 1dcce4e025
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: farseek-finds-shock-land
    en:
      question: >-
        Can Farseek find a shock land, and can I pay 2 life to have it untapped?
      verdict: >-
        Farseek can find any shock land, even one that is also a Forest. It enters tapped whether or not
        you pay the 2 life.
      explanation: >-
        Every shock land is a Plains, Island, Swamp or Mountain, and Farseek doesn't say “basic”. Paying
        only avoids the land's own reason for entering tapped.
      example: >-
        Farseek finds Breeding Pool as an Island. Don't pay the life: it is tapped anyway.
      phrasings:
        - can Farseek get a shockland that is part Forest
        - if I pay 2 life does it come in untapped off Farseek
        - does Farseek only find basics
    fr:
      question: >-
        Cherchauloin peut-il chercher un shockland, et puis-je payer 2 points de vie pour l'avoir dégagé
        ?
      verdict: >-
        Cherchauloin peut trouver n'importe quel shockland, même s'il est aussi une forêt. Il arrive engagé,
        que vous payiez ou non les 2 points de vie.
      explanation: >-
        Tout shockland est une plaine, une île, un marais ou une montagne, et Cherchauloin ne dit pas
        « de base ». Payer n'écarte que la raison propre au terrain d'arriver engagé.
      example: >-
        Cherchauloin trouve le Bassin d'élevage en tant qu'île. Inutile de payer : il est engagé de toute
        façon.
      phrasings:
        - Farseek peut prendre un shockland à moitié forêt
        - si je paie 2 PV il arrive dégagé avec Farseek
        - Cherchauloin ne cherche que des terrains de base
    concepts: [search-library, land]
    cards:
      - name: Farseek
        fr: Cherchauloin
        fingerprint: '4351260076'
      - name: Breeding Pool
        fr: Bassin d'élevage
        fingerprint: 73463d06fe
    about_cards:
      - Farseek
      - Watery Grave|Godless Shrine|Breeding Pool|Hallowed Fountain|Steam Vents|Stomping Ground|Blood
        Crypt|Overgrown Tomb|Sacred Foundry|Temple Garden
    cites:
      - rule: cr@2026-08-07:205.3i
        heading: Subtypes
        fingerprint: e0d8ea3058
      - rule: cr@2026-08-07:305.8
        heading: Lands
        fingerprint: 1dcce4e025
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: natures-lore-finds-nonbasic-forest
    en:
      question: >-
        Can Nature's Lore or Three Visits find a shock land or a Triome?
      verdict: >-
        Nature's Lore and Three Visits find any card with the Forest type, basic or not. It enters untapped
        unless its own text or another effect says otherwise.
      explanation: >-
        “A Forest card” refers to the type line. A land that merely makes green mana doesn't qualify,
        nor does Yavimaya, which is not a Forest in your library.
      example: >-
        Nature's Lore finds Breeding Pool, untapped if you pay 2 life, or Ketria Triome, which enters
        tapped.
      phrasings:
        - does it have to be a basic Forest
        - can I grab a dual land or Triome with it
        - does the land I find come in untapped
    fr:
      question: >-
        Sapience naturaliste ou Trois visites peut-il chercher un shockland ou un triome ?
      verdict: >-
        Sapience naturaliste et Trois visites trouvent toute carte de type forêt, de base ou non. Elle
        arrive dégagée, sauf si son texte ou un autre effet dit le contraire.
      explanation: >-
        « Une carte de forêt » renvoie à la ligne de type. Un terrain qui produit seulement du vert ne
        convient pas, ni Yavimaya, qui n'est pas une forêt dans votre bibliothèque.
      example: >-
        Sapience naturaliste trouve le Bassin d'élevage, dégagé si vous payez 2 points de vie, ou le Triome
        de Ketria, qui arrive engagé.
      phrasings:
        - il faut que ce soit une forêt de base
        - je peux prendre un biland ou un triome avec
        - le terrain cherché arrive dégagé
    concepts: [search-library, land|basic-land-type]
    cards:
      - name: Nature's Lore
        fr: Sapience naturaliste
        fingerprint: bda54bf2a0
      - name: Three Visits
        fr: Trois visites
        fingerprint: 38e8e30ae8
      - name: Breeding Pool
        fr: Bassin d'élevage
        fingerprint: 73463d06fe
      - name: Ketria Triome
        fr: Triome de Ketria
        fingerprint: ae756ffcab
      - name: Yavimaya, Cradle of Growth
        fr: Yavimaya, berceau de croissance
        fingerprint: e42334b83b
    about_cards:
      - Nature's Lore|Three Visits
    cites:
      - rule: cr@2026-08-07:205.3i
        heading: Subtypes
        fingerprint: e0d8ea3058
      - rule: cr@2026-08-07:305.8
        heading: Lands
        fingerprint: 1dcce4e025
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: basic-search-misses-shock-land
    en:
      question: >-
        Can Evolving Wilds, Cultivate or another search for a basic land find a shock land?
      verdict: >-
        A search for a basic land card, as with Evolving Wilds or Cultivate, can't find a shock land:
        it has basic land types but is not basic.
      explanation: >-
        Only a land with the word “Basic” on its type line is a basic land.
      example: >-
        Rampant Growth finds an Island or a Forest, but not Breeding Pool.
      phrasings:
        - can Evolving Wilds get a shockland
        - it says Forest Island so is it a basic for Cultivate
        - can I ramp into my shock with this
    fr:
      question: >-
        Les Étendues sauvages en évolution, Culture ou une autre recherche de terrain de base peuvent-elles
        trouver un shockland ?
      verdict: >-
        Une recherche de carte de terrain de base, comme celle de Culture, ne peut pas trouver un shockland
        : il a des types de terrain de base, mais n'est pas de base.
      explanation: >-
        Seul un terrain dont la ligne de type porte la mention « de base » est un terrain de base.
      example: >-
        Croissance luxuriante trouve une île ou une forêt, mais pas le Bassin d'élevage.
      phrasings:
        - Evolving Wilds peut chercher un shockland
        - c'est écrit forêt et île donc c'est un terrain de base pour Culture
        - je peux aller chercher mon shock avec ça
    concepts: [search-library, land]
    cards:
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
      - name: Cultivate
        fr: Culture
        fingerprint: 69e0da3d68
      - name: Rampant Growth
        fr: Croissance luxuriante
        fingerprint: b0ad333e56
      - name: Breeding Pool
        fr: Bassin d'élevage
        fingerprint: 73463d06fe
    about_cards:
      - Evolving Wilds|Terramorphic Expanse|Fabled Passage|Prismatic Vista|Cultivate|Kodama's Reach|Rampant
        Growth|Sakura-Tribe Elder|Path to Exile|Myriad Landscape
      - Watery Grave|Godless Shrine|Breeding Pool|Hallowed Fountain|Steam Vents|Stomping Ground|Blood
        Crypt|Overgrown Tomb|Sacred Foundry|Temple Garden
    cites:
      - rule: cr@2026-08-07:305.8
        heading: Lands
        fingerprint: 1dcce4e025
      - rule: cr@2026-08-07:205.4c
        heading: Supertypes
        fingerprint: 3d0e95400a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: check-land-sees-shock-land
    en:
      question: >-
        Does a shock land let a land such as Glacial Fortress enter untapped?
      verdict: >-
        Glacial Fortress and its cycle enter untapped if you already control a shock land with one of
        the two land types they ask for.
      explanation: >-
        They look for a land type, not for a basic land. A land that enters at the same time is not seen.
      example: >-
        You control Watery Grave, an Island Swamp. Glacial Fortress enters untapped.
      phrasings:
        - does my shockland count as an Island for my checkland
        - do I need a basic for it to come in untapped
        - does it enter tapped if I only have a shock
    fr:
      question: >-
        Un shockland permet-il à un terrain comme la Forteresse glaciaire d'arriver dégagé ?
      verdict: >-
        La Forteresse glaciaire et son cycle arrivent dégagés si vous contrôlez déjà un shockland ayant
        l'un des deux types de terrain demandés.
      explanation: >-
        Ces terrains regardent un type de terrain, pas un terrain de base. Un terrain qui arrive en même
        temps n'est pas pris en compte.
      example: >-
        Vous contrôlez la Tombe aquatique, île et marais. La Forteresse glaciaire arrive dégagée.
      phrasings:
        - mon shockland compte comme île pour mon checkland
        - il faut un terrain de base pour qu'il arrive dégagé
        - il arrive engagé si je n'ai qu'un shock
    concepts: [enters-tapped, land]
    cards:
      - name: Glacial Fortress
        fr: Forteresse glaciaire
        fingerprint: 97e61b0ea8
      - name: Watery Grave
        fr: Tombe aquatique
        fingerprint: 2ce9df5303
    about_cards:
      - Glacial Fortress|Sulfur Falls|Clifftop Retreat|Dragonskull Summit|Isolated Chapel|Hinterland Harbor|Drowned
        Catacomb|Woodland Cemetery|Rootbound Crag|Sunpetal Grove
      - Watery Grave|Godless Shrine|Breeding Pool|Hallowed Fountain|Steam Vents|Stomping Ground|Blood
        Crypt|Overgrown Tomb|Sacred Foundry|Temple Garden
    cites:
      - rule: cr@2026-08-07:205.3i
        heading: Subtypes
        fingerprint: e0d8ea3058
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
      - rule: cr@2026-08-07:614.12
        heading: Replacement Effects
        fingerprint: a99cdf8547
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: urzas-saga-last-construct
    en:
      question: >-
        Can I make a Construct with Urza's Saga on the turn of chapter III?
      verdict: >-
        You can activate Urza's Saga in response to its chapter III, for a second Construct or for mana.
        It is sacrificed only after that chapter leaves the stack.
      explanation: >-
        The Saga keeps the abilities from chapters I and II. Both need {T}, so you normally get one or
        the other, and the {2} must come from elsewhere.
      example: >-
        With chapter III on the stack, you pay {2} and tap Urza's Saga for a Construct. Then you find
        Sol Ring and sacrifice the Saga.
      phrasings:
        - how do I get two Constructs out of Saga
        - can I make a token before it gets sacrificed
        - can I respond to the third chapter by tapping it
    fr:
      question: >-
        Puis-je créer une construction avec l'Épopée d'Urza au tour du chapitre III ?
      verdict: >-
        Vous pouvez activer l'Épopée d'Urza en réponse à son chapitre III, pour une seconde construction
        ou du mana. Elle n'est sacrifiée qu'une fois ce chapitre sorti de la pile.
      explanation: >-
        La saga garde les capacités des chapitres I et II. Toutes deux demandent {T} : c'est normalement
        l'une ou l'autre, et les {2} doivent venir d'ailleurs.
      example: >-
        Le chapitre III sur la pile, vous payez {2} et engagez l'Épopée d'Urza pour une construction.
        Puis vous cherchez l'Anneau solaire et sacrifiez la saga.
      phrasings:
        - comment avoir deux constructions avec la Saga
        - je peux faire un jeton avant qu'elle soit sacrifiée
        - je peux l'engager en réponse au troisième chapitre
    concepts: [respond|activated-ability, token|create]
    cards:
      - name: Urza's Saga
        fr: Épopée d'Urza
        fingerprint: ea44e7a049
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    about_cards:
      - Urza's Saga
    cites:
      - rule: cr@2026-08-07:714.4
        heading: Saga Cards
        fingerprint: 0a1c6ef9c2
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: urzas-saga-what-it-finds
    en:
      question: >-
        Which artifacts can chapter III of Urza's Saga find?
      verdict: >-
        Urza's Saga finds only an artifact whose mana cost is exactly {0} or {1}: not one with {X} or
        a colored symbol in its cost, and not an artifact land.
      explanation: >-
        The chapter asks for a mana cost, not a mana value. A land has no mana cost at all, which differs
        from {0}.
      example: >-
        It finds Sol Ring or Lotus Petal, but not Walking Ballista or Darksteel Citadel.
      phrasings:
        - can Saga fetch an artifact land
        - can I tutor an X cost artifact, its mana value is 0
        - can it get a one drop artifact that costs a colored mana
    fr:
      question: >-
        Quels artefacts le chapitre III de l'Épopée d'Urza peut-il chercher ?
      verdict: >-
        L'Épopée d'Urza ne trouve qu'un artefact dont le coût de mana est exactement {0} ou {1} : ni un
        coût avec {X} ou un symbole coloré, ni un terrain-artefact.
      explanation: >-
        Le chapitre demande un coût de mana, pas une valeur de mana. Un terrain n'a aucun coût de mana,
        ce qui diffère de {0}.
      example: >-
        Elle trouve l'Anneau solaire ou le Pétale de lotus, mais pas la Baliste ambulante ni la Citadelle
        de sombracier.
      phrasings:
        - la Saga peut chercher un terrain-artefact
        - je peux tutoriser un artefact à X, sa valeur de mana est 0
        - elle peut prendre un artefact à un mana coloré
    concepts: [search-library, mana-value|cost|x-value|artifact]
    cards:
      - name: Urza's Saga
        fr: Épopée d'Urza
        fingerprint: ea44e7a049
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Lotus Petal
        fr: Pétale de lotus
        fingerprint: f10103c04a
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Darksteel Citadel
        fr: Citadelle de sombracier
        fingerprint: ea8c824d6b
    about_cards:
      - Urza's Saga
    cites:
      - rule: cr@2026-08-07:202.1
        heading: Mana Cost and Color
        fingerprint: 0bc4bba5a0
      - rule: cr@2026-08-07:202.1b
        heading: Mana Cost and Color
        fingerprint: 2a72288e1d
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: orchard-and-command-tower
    en:
      question: >-
        My opponent controls Command Tower. What can my Exotic Orchard or Fellwar Stone make?
      verdict: >-
        Through an opponent's Command Tower or Path of Ancestry, Exotic Orchard and Fellwar Stone make
        the colors of that opponent's commander, not yours.
      explanation: >-
        You look at what the land would produce for its own controller, even if it is tapped. Those colors
        need not be in your commander's color identity.
      example: >-
        Your opponent's commander is Krenko, Mob Boss and their only land is Command Tower. Your Exotic
        Orchard makes only {R}.
      phrasings:
        - does their Command Tower let my Orchard tap for any color
        - whose commander counts for Fellwar Stone
        - what colors do I get off an opponent's Tower
    fr:
      question: >-
        Mon adversaire contrôle la Tour de commandement. Que produit mon Verger exotique ou ma Pierre
        de Guermont ?
      verdict: >-
        Avec la Tour de commandement ou la Voie de l'Ascendance d'un adversaire, le Verger exotique et
        la Pierre de Guermont produisent les couleurs de son commandant, pas du vôtre.
      explanation: >-
        On regarde ce que le terrain produirait pour son propre contrôleur, même engagé. Ces couleurs
        n'ont pas à être dans l'identité couleur de votre commandant.
      example: >-
        Le commandant adverse est Krenko le caïd et son seul terrain est la Tour de commandement. Votre
        Verger exotique ne produit que {R}.
      phrasings:
        - sa Command Tower permet à mon Verger de faire toutes les couleurs
        - quel commandant compte pour Fellwar Stone
        - j'ai quelles couleurs avec la Tour adverse
    concepts: [could-produce]
    cards:
      - name: Exotic Orchard
        fr: Verger exotique
        fingerprint: 586dc11b21
      - name: Fellwar Stone
        fr: Pierre de Guermont
        fingerprint: 0ca92d537a
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
      - name: Path of Ancestry
        fr: Voie de l'Ascendance
        fingerprint: c3924ef5f0
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    about_cards:
      - Exotic Orchard|Fellwar Stone
      - Command Tower|Path of Ancestry
    cites:
      - rule: cr@2026-08-07:106.7
        heading: Mana
        fingerprint: d8dc16f955
      - rule: cr@2026-08-07:903.4
        heading: Commander
        fingerprint: e10fcda2fa
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: orchard-and-cavern
    en:
      question: >-
        My opponent controls Cavern of Souls. Does my Exotic Orchard or Fellwar Stone make any color,
        and with what restriction?
      verdict: >-
        Through an opponent's Cavern of Souls or similar land, Exotic Orchard and Fellwar Stone make any
        color, with none of that land's restrictions or benefits.
      explanation: >-
        They look only at which colors the land could produce. What that land says about spending its
        mana doesn't change the colors and isn't carried over.
      example: >-
        Your opponent's only land is Cavern of Souls naming Elf. Your Fellwar Stone makes {U} for Counterspell.
      phrasings:
        - can I only spend the Orchard mana on their creature type
        - does my Orchard make my spell uncounterable off their Cavern
        - does Fellwar Stone tap for any color if they have Cavern
    fr:
      question: >-
        Mon adversaire contrôle la Caverne des âmes. Mon Verger exotique ou ma Pierre de Guermont produit-il
        toutes les couleurs, et avec quelle restriction ?
      verdict: >-
        Avec une Caverne des âmes adverse ou un terrain semblable, le Verger exotique et la Pierre de
        Guermont produisent toutes les couleurs, sans ses restrictions ni ses avantages.
      explanation: >-
        Ils ne regardent que les couleurs que le terrain pourrait produire. Ce que ce terrain dit de la
        dépense de son mana ne change pas ces couleurs et ne se transmet pas.
      example: >-
        Le seul terrain adverse est une Caverne des âmes nommant elfe. Votre Pierre de Guermont produit
        {U} pour Contresort.
      phrasings:
        - le mana du Verger ne sert que pour son type de créature
        - mon Verger rend mon sort incontrable grâce à sa Caverne
        - Fellwar Stone fait toutes les couleurs s'il a une Caverne
    concepts: [could-produce]
    cards:
      - name: Exotic Orchard
        fr: Verger exotique
        fingerprint: 586dc11b21
      - name: Fellwar Stone
        fr: Pierre de Guermont
        fingerprint: 0ca92d537a
      - name: Cavern of Souls
        fr: Caverne des âmes
        fingerprint: a7bfc96dc4
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    about_cards:
      - Exotic Orchard|Fellwar Stone
      - Cavern of Souls|Unclaimed Territory|Secluded Courtyard
    cites:
      - rule: cr@2026-08-07:106.7
        heading: Mana
        fingerprint: d8dc16f955
      - rule: cr@2026-08-07:106.6
        heading: Mana
        fingerprint: 5f0e1f5859
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: command-tower-colorless-commander
    en:
      question: >-
        Can Command Tower or Arcane Signet make colorless mana, for instance with a colorless commander?
      verdict: >-
        Command Tower, Arcane Signet and the like never make colorless mana. With a colorless color identity,
        or with no commander, they make no mana at all.
      explanation: >-
        They ask for a color of your commander's color identity, and colorless is not a color.
      example: >-
        If your commander has no color in its identity, tapping Arcane Signet adds nothing.
      phrasings:
        - does Command Tower work in a colorless deck
        - can Signet tap for colorless
        - my commander is an Eldrazi with no colors, what does it make
    fr:
      question: >-
        La Tour de commandement ou le Cachet d'ésotérisme peut-il produire du mana incolore, par exemple
        avec un commandant incolore ?
      verdict: >-
        La Tour de commandement, le Cachet d'ésotérisme et leurs semblables ne produisent jamais d'incolore.
        Avec une identité sans couleur, ou sans commandant, ils ne produisent rien.
      explanation: >-
        Ils demandent une couleur de l'identité couleur de votre commandant, et l'incolore n'est pas une
        couleur.
      example: >-
        Si l'identité de votre commandant n'a aucune couleur, engager le Cachet d'ésotérisme n'ajoute
        rien.
      phrasings:
        - Command Tower marche dans un deck incolore
        - le Cachet peut faire de l'incolore
        - mon commandant est un eldrazi sans couleur, ça produit quoi
    concepts: [colorless, commander|color-identity|mana]
    cards:
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
      - name: Arcane Signet
        fr: Cachet d'ésotérisme
        fingerprint: b3108a437f
    about_cards:
      - Command Tower|Arcane Signet|Commander's Sphere|Path of Ancestry
    cites:
      - rule: cr@2026-08-07:105.4
        heading: Colors
        fingerprint: b76633874b
      - rule: cr@2026-08-07:106.5
        heading: Mana
        fingerprint: 54f4cad1b0
      - rule: cr@2026-08-07:903.4f
        heading: Commander
        fingerprint: 61d13c28bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
