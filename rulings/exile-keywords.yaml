title:
  en: 'From exile: suspend, foretell, plot…'
  fr: 'Depuis l''exil : suspension, prédiction, complot…'
rulings:
  - id: keyword-suspend
    en:
      question: >-
        How does suspend work?
      verdict: >-
        Suspend lets you pay to exile the card from your hand with time counters; remove one at each of
        your upkeeps, and after the last you may cast it free.
      explanation: >-
        Suspending isn't casting: it doesn't use the stack, and is allowed only when you could begin to
        cast the card. The real cast comes when the last time counter is removed, whatever removed it;
        it is optional, and a card you don't cast stays in exile. A creature cast this way has haste,
        and an X in the mana cost is 0.
      phrasings:
        - can my opponent counter me suspending a card
        - do I have to cast it when the last suspend counter comes off
        - does a creature coming off suspend have haste
    fr:
      question: >-
        Comment fonctionne la suspension ?
      verdict: >-
        La suspension permet de payer pour exiler la carte de votre main avec des marqueurs « temps »,
        un de moins à chacun de vos entretiens ; à zéro, vous pouvez la lancer sans payer.
      explanation: >-
        Suspendre une carte, depuis votre main, n'est pas la lancer : cela n'utilise pas la pile et n'est
        permis que lorsque vous pourriez commencer à lancer la carte. Le vrai lancement a lieu quand le
        dernier marqueur « temps » est retiré, peu importe comment ; il est facultatif, et une carte non
        lancée reste en exil. Une créature lancée ainsi a la célérité, et un X dans le coût de mana vaut
        0.
      phrasings:
        - on peut contrer la mise en suspension d'une carte ?
        - obligé de lancer le sort suspendu au dernier marqueur temps ?
        - ma créature qui sort de suspension peut attaquer direct ?
    concepts: [suspend]
    cites:
      - rule: cr@2026-08-07:702.62a
        heading: Suspend
        fingerprint: 59bea5fdd3
      - rule: cr@2026-08-07:702.62c
        heading: Suspend
        fingerprint: bb9c8c503a
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-champion
    en:
      question: >-
        How does champion work?
      verdict: >-
        When a permanent with champion enters, sacrifice it unless you exile another permanent of yours
        of the stated kind, which returns when the champion leaves.
      explanation: >-
        These are two separate triggers. If the champion leaves before the first resolves, the return
        trigger finds nothing, and anything you then exile stays exiled. A returning card is a new object,
        without its old counters; an exiled token never comes back.
      phrasings:
        - creature with champion is killed in response to its trigger
        - can I champion a creature token
        - does the championed card come back with its counters
    fr:
      question: >-
        Comment fonctionne l'appui ?
      verdict: >-
        Quand un permanent avec l'appui arrive, sacrifiez-le à moins d'exiler un autre de vos permanents
        du type indiqué ; la carte exilée revient quand il s'en va.
      explanation: >-
        Ce sont deux capacités déclenchées distinctes. Si le permanent avec l'appui part avant que la
        première se résolve, celle du retour ne trouve rien, et ce que vous exilez ensuite reste en exil.
        La carte qui revient est un nouvel objet, sans ses anciens marqueurs ; un jeton exilé ne revient
        jamais.
      phrasings:
        - créature avec l'appui tuée en réponse à son trigger
        - appui de créature sur un jeton
        - la créature appuyée revient avec ses marqueurs ?
    concepts: [champion]
    cites:
      - rule: cr@2026-08-07:702.72a
        heading: Champion
        fingerprint: 3484aa06d8
      - rule: cr@2026-08-07:702.72b
        heading: Champion
        fingerprint: 332847ad44
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-hideaway
    en:
      question: >-
        How does hideaway work?
      verdict: >-
        When a permanent with hideaway N enters, look at your top N cards, exile one face down and put
        the others on the bottom at random.
      explanation: >-
        Hideaway itself doesn't let you play the card: another ability must say when you can. The permanent's
        controller may look at the exiled card. The keyword no longer makes anything enter tapped; older
        cards now have hideaway 4 and a separate line saying that they do.
      phrasings:
        - can I look at my hideaway card
        - does hideaway make the permanent enter tapped
        - when can I play the card under a hideaway land
    fr:
      question: >-
        Comment fonctionne la cachette ?
      verdict: >-
        Quand un permanent avec la cachette N arrive, regardez vos N cartes du dessus, exilez-en une face
        cachée et mettez les autres au-dessous au hasard.
      explanation: >-
        La cachette ne permet pas à elle seule de jouer la carte : une autre capacité doit dire quand.
        Le contrôleur du permanent peut regarder la carte exilée. Le mot-clé ne fait plus arriver engagé
        ; les anciennes cartes ont désormais cachette 4 et une ligne à part qui les fait arriver engagées.
      phrasings:
        - je peux regarder la carte exilée par la cachette ?
        - la cachette fait arriver le permanent engagé ?
        - quand jouer la carte sous un terrain hideaway
    concepts: [hideaway]
    cites:
      - rule: cr@2026-08-07:702.75a
        heading: Hideaway
        fingerprint: a6f7afa055
      - rule: cr@2026-08-07:702.75b
        heading: Hideaway
        fingerprint: b9beeb31af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-rebound
    en:
      question: >-
        How does rebound work?
      verdict: >-
        A spell with rebound that you cast from your hand is exiled as it resolves, and you may cast it
        again free at your next upkeep.
      explanation: >-
        It must resolve: a spell that is countered, or whose targets are all illegal, goes to the graveyard
        and doesn't rebound. The second cast is from exile, not from your hand, so it doesn't rebound
        again. If you decline it, the card stays exiled.
      phrasings:
        - does rebound work if the spell is countered or fizzles
        - does rebound repeat every turn
        - must I cast the rebound spell in my upkeep
    fr:
      question: >-
        Comment fonctionne le rebond ?
      verdict: >-
        Un sort avec le rebond lancé depuis votre main est exilé en se résolvant, et vous pouvez le relancer
        sans payer à votre prochain entretien.
      explanation: >-
        Il doit se résoudre : un sort contrecarré, ou dont toutes les cibles sont illégales, va au cimetière
        sans rebond. Le second lancement se fait depuis l'exil et non depuis la main : il n'y a pas de
        nouveau rebond. Si vous y renoncez, la carte reste exilée.
      phrasings:
        - le rebond marche si le sort est contré ou fizzle ?
        - rebound revient à chaque tour ?
        - obligé de relancer le sort avec rebond à l'entretien ?
    concepts: [rebound]
    cites:
      - rule: cr@2026-08-07:702.88a
        heading: Rebound
        fingerprint: 9d3a7ffb3a
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cipher
    en:
      question: >-
        How does cipher work?
      verdict: >-
        As a card with cipher resolves, you may exile it encoded on your creature; that creature's combat
        damage to a player then lets you cast a free copy.
      explanation: >-
        The copy is really cast, so it triggers cast abilities, but it isn't a card and can't be encoded
        in turn. Encoding doesn't target. It lasts while the card is exiled and the creature is on the
        battlefield, and whoever controls the creature gets the copies.
      phrasings:
        - can I encode the cipher copy on another creature
        - does the cipher copy count as casting a spell
        - what happens to the encoded card when the creature dies
    fr:
      question: >-
        Comment fonctionne le cryptage ?
      verdict: >-
        Le cryptage permet d'exiler la carte à sa résolution, cryptée sur votre créature ; les blessures
        de combat de celle-ci à un joueur permettent d'en lancer une copie gratuite.
      explanation: >-
        Le cryptage se fait à la résolution et ne cible pas. La copie, facultative, est vraiment lancée
        et déclenche donc les capacités de lancement, mais ce n'est pas une carte et elle ne peut pas
        être cryptée à son tour. Le lien dure tant que la carte est en exil et la créature sur le champ
        de bataille ; les copies vont à qui contrôle la créature.
      phrasings:
        - crypter la copie sur une autre créature
        - la copie de cipher compte comme un sort lancé ?
        - que devient la carte cryptée si la créature meurt
    concepts: [cipher]
    cites:
      - rule: cr@2026-08-07:702.99a
        heading: Cipher
        fingerprint: da2e202d85
      - rule: cr@2026-08-07:702.99c
        heading: Cipher
        fingerprint: 614d4efd3a
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-foretell
    en:
      question: >-
        How does foretell work?
      verdict: >-
        Foretell lets you pay {2} on your turn to exile the card face down from your hand; on a later
        turn you may cast it for its foretell cost.
      explanation: >-
        Foretelling is a special action, available whenever you have priority on your own turn, and can't
        be responded to. You can't cast the card that same turn. Afterward its normal timing applies,
        so an instant can be cast as early as the next player's turn.
      phrasings:
        - can I cast a card the turn I foretell it
        - can I foretell on my opponent's turn
        - can foretelling be countered
    fr:
      question: >-
        Comment fonctionne la prédiction ?
      verdict: >-
        La prédiction permet de payer {2} pendant votre tour pour exiler la carte de votre main face cachée
        ; à un tour ultérieur, vous pouvez la lancer pour son coût de prédiction.
      explanation: >-
        Prédire une carte de votre main est une action spéciale, sans réponse possible, permise dès que
        vous avez la priorité pendant votre tour. Vous ne pouvez pas la lancer le même tour. Ensuite,
        ses restrictions de temps habituelles s'appliquent : un éphémère peut être lancé dès le tour du
        joueur suivant.
      phrasings:
        - lancer une carte prédite le même tour
        - foretell pendant le tour adverse
        - on peut contrer la prédiction ?
    concepts: [foretell]
    cites:
      - rule: cr@2026-08-07:702.143a
        heading: Foretell
        fingerprint: bd5cdfd475
      - rule: cr@2026-08-07:702.143b
        heading: Foretell
        fingerprint: d5474f0c23
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-plot
    en:
      question: >-
        How does plot work?
      verdict: >-
        At sorcery timing, pay a card's plot cost to exile it from your hand; on a later turn, you may
        cast it free at sorcery timing.
      explanation: >-
        You can't cast it the turn it became plotted. Even an instant or a card with flash can be cast
        this way only in your main phase with the stack empty. Plotting is a special action that can't
        be responded to, and an X in the mana cost is 0.
      phrasings:
        - can I cast a card the turn I plot it
        - can I cast a plotted instant on my opponent's turn
        - can plotting be countered
    fr:
      question: >-
        Comment fonctionne le complot ?
      verdict: >-
        Payez le coût de complot d'une carte pour l'exiler de votre main ; à un tour ultérieur, vous pouvez
        la lancer sans payer son coût de mana. Les deux se font comme un rituel.
      explanation: >-
        Vous ne pouvez pas la lancer le tour où elle devient complotée. Comploter la carte, puis la lancer
        ainsi, ne se fait que pendant votre phase principale, la pile vide, même pour un éphémère ou une
        carte avec le flash. Comploter est une action spéciale, sans réponse possible, et un X dans le
        coût de mana vaut 0.
      phrasings:
        - lancer une carte le tour où je la complote
        - lancer un éphémère comploté pendant le tour adverse
        - on peut contrer un plot ?
    concepts: [plot]
    cites:
      - rule: cr@2026-08-07:702.170a
        heading: Plot
        fingerprint: b587753c26
      - rule: cr@2026-08-07:702.170d
        heading: Plot
        fingerprint: 2e4f5456c0
      - rule: cr@2026-08-07:702.170b
        heading: Plot
        fingerprint: a759ba484c
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-warp
    en:
      question: >-
        How does warp work?
      verdict: >-
        A permanent cast from your hand for its warp cost is exiled at the next end step; on a later turn
        you may cast it from exile.
      explanation: >-
        From exile you pay its normal cost, since the warp cost works only from your hand. If it leaves
        the battlefield before the end step, warp doesn't exile it and gives you no second cast. Warp
        doesn't grant haste.
      phrasings:
        - can I pay the warp cost again from exile
        - my warped creature dies before the end step
        - can a warped creature attack that turn
    fr:
      question: >-
        Comment fonctionne warp ?
      verdict: >-
        Un permanent lancé de votre main pour son coût de warp est exilé à la prochaine étape de fin ;
        vous pouvez le relancer depuis l'exil à un tour ultérieur.
      explanation: >-
        Depuis l'exil, vous payez son coût normal, car le coût de warp ne vaut que depuis la main. Si
        elle quitte le champ de bataille avant l'étape de fin, warp ne l'exile pas et ne permet pas de
        la relancer. Warp ne donne pas la célérité.
      phrasings:
        - repayer le coût de warp depuis l'exil
        - ma créature warp meurt avant l'étape de fin
        - une créature warpée peut attaquer ce tour-ci ?
    concepts: [warp]
    cites:
      - rule: cr@2026-08-07:702.185a
        heading: Warp
        fingerprint: 32cba7599a
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-time-travel
    en:
      question: >-
        How does time travel work?
      verdict: >-
        When you time travel, you may add or remove one time counter on each of your permanents and suspended
        cards that already has one.
      explanation: >-
        You decide separately for each and may leave some alone. It reaches only permanents you control
        and suspended cards you own, and never something with no time counter.
      phrasings:
        - what does time travel do
        - can I time travel to add a counter on one card and remove from another
        - does time travel affect my opponent's suspended cards
    fr:
      question: >-
        Comment fonctionne « time travel » ?
      verdict: >-
        Avec time travel, vous pouvez ajouter ou retirer un marqueur « temps » sur chacun de vos permanents
        et cartes en suspension qui en a déjà.
      explanation: >-
        Vous décidez séparément pour chacun et pouvez en laisser de côté. Seuls les permanents que vous
        contrôlez et les cartes en suspension que vous possédez sont concernés, jamais un objet sans marqueur
        « temps ».
      phrasings:
        - time travel ça fait quoi
        - avec time travel je peux ajouter un marqueur à une carte et en retirer à une autre ?
        - voyager dans le temps touche les cartes en suspension adverses ?
    concepts: [time-travel]
    cites:
      - rule: cr@2026-08-07:701.56a
        heading: Time Travel
        fingerprint: ed53c79186
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-airbend
    en:
      question: >-
        How does airbend work?
      verdict: >-
        Airbending an object exiles it; while it stays there, its owner may cast it for {2} instead of
        its mana cost.
      explanation: >-
        The owner gets that permission, not the player who airbent it, and it grants no special timing.
        A token ceases to exist and never comes back, and a land cannot be cast.
      phrasings:
        - what does airbend do
        - what happens if I airbend a token
        - who can recast an airbent card
    fr:
      question: >-
        Comment fonctionne « maîtriser l'Air » ?
      verdict: >-
        Maîtriser l'Air sur un objet l'exile ; tant qu'il reste exilé, son propriétaire peut le lancer
        pour {2} au lieu de son coût de mana.
      explanation: >-
        Cette permission va au propriétaire, pas à celui qui a maîtrisé l'Air, et ne change pas le moment
        où l'on peut lancer la carte. Un jeton cesse d'exister et ne revient jamais, et un terrain ne
        peut pas être lancé.
      phrasings:
        - maîtrisez l'air ça fait quoi
        - airbend sur un jeton il se passe quoi
        - qui peut relancer la carte après une maîtrise de l'air
    concepts: [airbend]
    cites:
      - rule: cr@2026-08-07:701.65a
        heading: Airbend
        fingerprint: 50473fc4f0
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
