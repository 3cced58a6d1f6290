title:
  en: Sagas
  fr: Sagas
rulings:
  - id: saga-chapter-timing
    en:
      question: >-
        When does a Saga get its lore counters and trigger its chapters?
      verdict: >-
        A Saga normally gets one lore counter as it enters, then one as each of your precombat main phases
        begins; each triggers the chapter reached.
      explanation: >-
        Chapter I therefore happens at once, unless the Saga has read ahead. Later counters come after
        your draw, not in your upkeep, and adding them is not optional.
      example: >-
        History of Benalia makes a Knight on the turn you cast it, and another after your next draw step.
      phrasings:
        - does a saga tick up in upkeep or after the draw
        - do I get chapter one right when it enters
        - do sagas advance in my opponent's main phase
        - can I skip adding the lore counter in my main phase
    fr:
      question: >-
        Quand une saga reçoit-elle ses marqueurs « sapience » et déclenche-t-elle ses chapitres ?
      verdict: >-
        Une saga reçoit normalement un marqueur « sapience » en arrivant, puis un au début de chacune
        de vos premières phases principales ; chacun déclenche le chapitre atteint.
      explanation: >-
        Le chapitre I a donc lieu tout de suite, sauf si la saga a la lecture rapide. Les marqueurs suivants
        viennent après votre pioche, pas à l'entretien, et ne sont pas facultatifs.
      example: >-
        L'Histoire de Bénalia crée un chevalier le tour où vous la lancez, et un autre après votre prochaine
        étape de pioche.
      phrasings:
        - une saga avance à l'upkeep ou après la pioche
        - j'ai le chapitre un dès qu'elle arrive
        - les sagas avancent à la phase principale adverse
        - je peux ne pas mettre le marqueur sapience à ma phase principale
    concepts: [saga, main-phase|upkeep|draw-step|enters]
    cards:
      - name: History of Benalia
        fr: Histoire de Bénalia
        fingerprint: 26e048cb39
    cites:
      - rule: cr@2026-08-07:714.3a
        heading: Saga Cards
        fingerprint: 3d4645fc6d
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
      - rule: cr@2026-08-07:714.2b
        heading: Saga Cards
        fingerprint: ff5e8f0676
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: saga-respond-to-chapter
    en:
      question: >-
        Can I respond to a Saga's chapter, and does destroying the Saga stop it?
      verdict: >-
        You can respond to a Saga's chapter ability, but it resolves even if the Saga is gone.
      explanation: >-
        Adding the lore counter does not use the stack; the triggered ability that follows does. If that
        ability is countered, the lore counter stays and the chapter is not repeated.
      example: >-
        You cast Disenchant on History of Benalia with chapter II on the stack. The Knight is still created,
        but chapter III never comes.
      phrasings:
        - destroy a saga in response to its chapter
        - can I Stifle a saga
        - can I react to the lore counter being added
        - bounce the saga with the chapter trigger on the stack
    fr:
      question: >-
        Puis-je répondre au chapitre d'une saga, et détruire la saga l'arrête-t-il ?
      verdict: >-
        Vous pouvez répondre à la capacité de chapitre d'une saga, mais elle se résout même si la saga
        n'est plus là.
      explanation: >-
        L'ajout du marqueur « sapience » n'utilise pas la pile ; la capacité déclenchée qui suit, si.
        Si cette capacité est contrecarrée, le marqueur reste et le chapitre n'est pas rejoué.
      example: >-
        Vous lancez Désenchantement sur l'Histoire de Bénalia avec le chapitre II sur la pile. Le chevalier
        est créé quand même, mais le chapitre III n'arrive jamais.
      phrasings:
        - détruire une saga en réponse à son chapitre
        - je peux Stifle une saga
        - je peux réagir à l'ajout du marqueur sapience
        - bounce la saga avec le trigger de chapitre sur la pile
    concepts: [saga, respond|source-removed|counter-spell]
    cards:
      - name: History of Benalia
        fr: Histoire de Bénalia
        fingerprint: 26e048cb39
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    cites:
      - rule: cr@2026-08-07:714.2b
        heading: Saga Cards
        fingerprint: ff5e8f0676
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: saga-sacrificed-after-last-chapter
    en:
      question: >-
        When exactly is a Saga sacrificed?
      verdict: >-
        A Saga is sacrificed once its last chapter ability has resolved or been countered, provided it
        is still there with at least that chapter's number of lore counters.
      explanation: >-
        The Saga stays while that ability waits, so you can still use it, return it to your hand or remove
        a lore counter to keep it. A Saga whose last chapter exiles it is not sacrificed. The sacrifice
        is a state-based action, and nobody can respond to it.
      example: >-
        With chapter III of Urza's Saga on the stack, you can still tap it to create a Construct.
      phrasings:
        - is the saga still there during the final chapter before I sacrifice it
        - can I make a construct before Urza's Saga is sacrificed
        - can I respond to the saga sacrifice
        - last chapter countered, do I still sac the saga
    fr:
      question: >-
        Quand exactement une saga est-elle sacrifiée ?
      verdict: >-
        Une saga est sacrifiée une fois son dernier chapitre résolu ou contrecarré, si elle est encore
        là avec au moins autant de marqueurs « sapience » que le numéro de ce chapitre.
      explanation: >-
        La saga reste pendant que cette capacité attend : vous pouvez encore l'utiliser, la renvoyer dans
        votre main ou lui retirer un marqueur pour la garder. Une saga que son dernier chapitre exile
        n'est pas sacrifiée. Le sacrifice est une action basée sur l'état, à laquelle personne ne peut
        répondre.
      example: >-
        Avec le chapitre III de l'Épopée d'Urza sur la pile, vous pouvez encore l'engager pour créer une
        construction.
      phrasings:
        - la saga est encore là pendant le dernier chapitre avant le sacrifice
        - je peux faire un construct avant de sacrifier Urza's Saga
        - je peux répondre au sacrifice de la saga
        - dernier chapitre contré, je sacrifie quand même la saga
    concepts: [saga, sacrifice]
    cards:
      - name: Urza's Saga
        fr: Épopée d'Urza
        fingerprint: ea44e7a049
    cites:
      - rule: cr@2026-08-07:714.4
        heading: Saga Cards
        fingerprint: 0a1c6ef9c2
      - rule: cr@2026-08-07:704.5s
        heading: State-Based Actions
        fingerprint: 5abf2fef43
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: saga-extra-lore-counters
    en:
      question: >-
        A Saga gets extra lore counters, for example through proliferate. Do its chapters trigger?
      verdict: >-
        When a Saga gets extra lore counters, from any source, each chapter that the total newly reaches
        or passes triggers at once; earlier ones do not.
      explanation: >-
        No chapter is skipped when several counters arrive together, read ahead aside. A doubler of counters
        put by “an effect” doubles the one it enters with, but not the one added each turn by the rules.
      example: >-
        Contentious Plan moves History of Benalia on to its next chapter. With Doubling Season, it enters
        with two counters and triggers I and II.
      phrasings:
        - can I proliferate a saga
        - Doubling Season and sagas
        - two lore counters at once, do I skip a chapter
        - speed up my saga by proliferating on their turn
    fr:
      question: >-
        Une saga reçoit des marqueurs « sapience » en plus, par exemple en proliférant. Ses chapitres
        se déclenchent-ils ?
      verdict: >-
        Quand une saga reçoit des marqueurs « sapience » en plus, d'où qu'ils viennent, chaque chapitre
        nouvellement atteint ou dépassé se déclenche aussitôt ; pas les précédents.
      explanation: >-
        Aucun chapitre n'est sauté quand plusieurs marqueurs arrivent ensemble, lecture rapide mise à
        part. Un doubleur des marqueurs mis par « un effet » double celui de l'arrivée, mais pas celui
        que les règles ajoutent à chaque tour.
      example: >-
        Plan litigieux fait passer l'Histoire de Bénalia au chapitre suivant. Avec Saison de dédoublement,
        elle arrive avec deux marqueurs et déclenche I et II.
      phrasings:
        - je peux proliférer une saga
        - Doubling Season et les sagas
        - deux marqueurs sapience d'un coup, je saute un chapitre
        - accélérer ma saga en proliférant pendant son tour
    concepts: [saga, proliferate|doubling]
    twins: [saga-lore-counter-removed]
    cards:
      - name: History of Benalia
        fr: Histoire de Bénalia
        fingerprint: 26e048cb39
      - name: Contentious Plan
        fr: Plan litigieux
        fingerprint: ca61f60a0b
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
    cites:
      - rule: cr@2026-08-07:714.2b
        heading: Saga Cards
        fingerprint: ff5e8f0676
      - rule: cr@2026-08-07:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: saga-lore-counter-removed
    en:
      question: >-
        I remove a lore counter from a Saga. Does an earlier chapter trigger?
      verdict: >-
        Removing a lore counter triggers nothing; when a counter is added back, the chapter that it reaches
        triggers again.
      explanation: >-
        Chapters trigger only as the count goes up to their number. Removing a counter while the last
        chapter is on the stack also keeps the Saga from being sacrificed.
      example: >-
        History of Benalia has two counters, and Hex Parasite removes one. Next turn, chapter II triggers
        again.
      phrasings:
        - take a lore counter off to repeat a chapter
        - rewind my saga
        - keep a saga forever by removing counters
        - does going down to chapter one trigger it
    fr:
      question: >-
        Je retire un marqueur « sapience » d'une saga. Un chapitre antérieur se déclenche-t-il ?
      verdict: >-
        Retirer un marqueur « sapience » ne déclenche rien ; quand un marqueur est remis, le chapitre
        ainsi atteint se redéclenche.
      explanation: >-
        Les chapitres ne se déclenchent que quand le total monte jusqu'à leur numéro. Retirer un marqueur
        pendant que le dernier chapitre est sur la pile évite aussi le sacrifice de la saga.
      example: >-
        L'Histoire de Bénalia a deux marqueurs, et le Parasite de maléfice en retire un. Au tour suivant,
        le chapitre II se redéclenche.
      phrasings:
        - enlever un marqueur sapience pour refaire un chapitre
        - rembobiner ma saga
        - garder une saga indéfiniment en retirant des marqueurs
        - redescendre au chapitre un le déclenche
    concepts: [saga, counters]
    twins: [saga-extra-lore-counters]
    cards:
      - name: History of Benalia
        fr: Histoire de Bénalia
        fingerprint: 26e048cb39
      - name: Hex Parasite
        fr: Parasite de maléfice
        fingerprint: fcb4f2ee44
    cites:
      - rule: cr@2026-08-07:714.2b
        heading: Saga Cards
        fingerprint: ff5e8f0676
      - rule: cr@2026-08-07:714.4
        heading: Saga Cards
        fingerprint: 0a1c6ef9c2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: saga-without-chapters-stays
    en:
      question: >-
        A Saga loses all its chapter abilities. Is it sacrificed?
      verdict: >-
        A Saga that loses all its chapter abilities is not sacrificed: it stays on the battlefield and
        stops getting its lore counter each turn.
      explanation: >-
        Both the counter added each turn and the sacrifice apply only to Sagas that have a chapter ability.
        Older card rulings that say it is sacrificed are out of date.
      example: >-
        Blood Moon arrives after chapter II of Urza's Saga. The Saga stays as a Mountain and keeps the
        abilities that chapters I and II gave it.
      phrasings:
        - does Blood Moon kill Urza's Saga
        - saga with no abilities, state-based sacrifice?
        - Spreading Seas on Urza's Saga
        - saga creature loses all abilities
    fr:
      question: >-
        Une saga perd toutes ses capacités de chapitre. Est-elle sacrifiée ?
      verdict: >-
        Une saga qui perd toutes ses capacités de chapitre n'est pas sacrifiée : elle reste sur le champ
        de bataille et ne reçoit plus son marqueur « sapience » à chaque tour.
      explanation: >-
        Le marqueur ajouté à chaque tour et le sacrifice ne concernent que les sagas qui ont une capacité
        de chapitre. Les anciens rulings de cartes qui la disent sacrifiée sont périmés.
      example: >-
        La Lune de sang arrive après le chapitre II de l'Épopée d'Urza. La saga reste, devient une montagne
        et garde les capacités données par les chapitres I et II.
      phrasings:
        - Blood Moon tue Urza's Saga
        - saga sans capacités, sacrifice automatique
        - Mers envahissantes sur l'Épopée d'Urza
        - créature-saga qui perd toutes ses capacités
    concepts: [saga, lose-abilities|basic-land-type]
    cards:
      - name: Urza's Saga
        fr: Épopée d'Urza
        fingerprint: ea44e7a049
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
    cites:
      - rule: cr@2026-08-07:714.4
        heading: Saga Cards
        fingerprint: 0a1c6ef9c2
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: saga-blinked-starts-over
    en:
      question: >-
        A Saga leaves the battlefield and comes back. Which chapter is it on?
      verdict: >-
        A Saga that leaves the battlefield and comes back starts over: it enters with one lore counter
        and triggers chapter I, unless it has read ahead.
      explanation: >-
        It is a new object, without its old counters. A chapter ability that was already on the stack
        still resolves.
      example: >-
        With chapter III on the stack, you cast Flicker of Fate on History of Benalia. You get chapter
        I, then chapter III, and keep the Saga.
      phrasings:
        - flicker a saga
        - bounce my saga on the last chapter and replay it
        - does a blinked saga keep its lore counters
        - reset a saga by blinking
    fr:
      question: >-
        Une saga quitte le champ de bataille et revient. À quel chapitre en est-elle ?
      verdict: >-
        Une saga qui quitte le champ de bataille et revient recommence : elle arrive avec un marqueur
        « sapience » et déclenche le chapitre I, sauf si elle a la lecture rapide.
      explanation: >-
        C'est un nouvel objet, sans ses anciens marqueurs. Une capacité de chapitre déjà sur la pile se
        résout quand même.
      example: >-
        Avec le chapitre III sur la pile, vous lancez Vacillement du destin sur l'Histoire de Bénalia.
        Vous avez le chapitre I, puis le III, et vous gardez la saga.
      phrasings:
        - flicker une saga
        - bounce ma saga au dernier chapitre et la rejouer
        - une saga blinkée garde ses marqueurs sapience
        - réinitialiser une saga par un blink
    concepts: [saga, blink|bounce|reanimate]
    cards:
      - name: History of Benalia
        fr: Histoire de Bénalia
        fingerprint: 26e048cb39
      - name: Flicker of Fate
        fr: Vacillement du destin
        fingerprint: a895a2d2bb
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:714.3a
        heading: Saga Cards
        fingerprint: 3d4645fc6d
      - rule: cr@2026-08-07:122.2
        heading: Counters
        fingerprint: a1ecaafdb2
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-read-ahead
    en:
      question: >-
        How does read ahead work?
      verdict: >-
        As a Saga with read ahead enters, you choose its starting chapter, and it enters with that many
        lore counters.
      explanation: >-
        The chapters you skip don't trigger: on the turn it enters, a chapter triggers only if the Saga
        has exactly that number of lore counters. You choose as it enters, so nobody can act between the
        choice and its arrival.
      phrasings:
        - do I get the skipped chapters with read ahead
        - can I read ahead straight to the last chapter
        - when do I pick the read ahead chapter
    fr:
      question: >-
        Comment fonctionne la lecture rapide ?
      verdict: >-
        Au moment où une saga avec la lecture rapide arrive, vous choisissez son chapitre de départ, et
        elle arrive avec autant de marqueurs « sapience ».
      explanation: >-
        Les chapitres sautés ne se déclenchent pas : le tour de son arrivée, un chapitre ne se déclenche
        que si la saga a exactement ce nombre de marqueurs. Le choix se fait à l'arrivée, donc personne
        ne peut agir entre les deux.
      phrasings:
        - j'ai les chapitres sautés avec la lecture rapide ?
        - read ahead directement au dernier chapitre
        - quand choisir le chapitre pour la lecture rapide
    concepts: [read-ahead]
    cites:
      - rule: cr@2026-08-07:702.155b
        heading: Read Ahead
        fingerprint: f0dae3bc03
      - rule: cr@2026-08-07:702.155a
        heading: Read Ahead
        fingerprint: 1e68b25e6a
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
