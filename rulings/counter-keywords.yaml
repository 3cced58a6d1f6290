title:
  en: 'Putting counters: evolve, adapt, riot…'
  fr: 'Mettre des marqueurs : évolution, adapter, émeute…'
rulings:
  - id: keyword-amplify
    en:
      question: >-
        How does amplify work?
      verdict: >-
        As a creature with amplify N enters, you may reveal cards from your hand that share a creature
        type with it; it gets N +1/+1 counters for each.
      explanation: >-
        Each card counts once, however many types it shares, and stays in your hand. You cannot reveal
        the creature itself or a card entering along with it.
      phrasings:
        - what does amplify 1 mean
        - does a card sharing two types count twice for amplify
        - do I keep the cards I reveal for amplify
    fr:
      question: >-
        Comment fonctionne l'amplification ?
      verdict: >-
        Au moment où une créature avec l'amplification N arrive, vous pouvez révéler de votre main des
        cartes partageant un type de créature avec elle : N marqueurs +1/+1 par carte.
      explanation: >-
        Chaque carte compte une fois, quel que soit le nombre de types partagés, et reste dans votre main.
        Vous ne pouvez révéler ni la créature elle-même ni une carte qui arrive en même temps qu'elle.
      phrasings:
        - amplification 1 ça veut dire quoi
        - une carte qui partage deux types compte double pour l'amplification ?
        - je garde les cartes révélées pour amplify ?
    concepts: [amplify]
    cites:
      - rule: cr@2026-08-07:702.38a
        heading: Amplify
        fingerprint: f3ad802b01
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-sunburst
    en:
      question: >-
        How does sunburst work?
      verdict: >-
        A permanent with sunburst enters with a counter for each color of mana spent to cast it: +1/+1
        counters on a creature, charge counters otherwise.
      explanation: >-
        It counts different colors, five at most, and colorless is not one. Mana spent on additional costs
        counts. If it was not cast, or no colored mana was spent, it gets none.
      phrasings:
        - what does sunburst do
        - does colorless mana count for sunburst
        - sunburst when it's put onto the battlefield for free
    fr:
      question: >-
        Comment fonctionne la solarisation ?
      verdict: >-
        Un permanent avec la solarisation arrive avec un marqueur par couleur de mana dépensée pour le
        lancer : +1/+1 pour une créature, « charge » sinon.
      explanation: >-
        On compte les couleurs différentes, cinq au plus, et l'incolore n'en est pas une. Le mana dépensé
        pour les coûts supplémentaires compte. S'il n'a pas été lancé, ou sans mana coloré, il ne reçoit
        rien.
      phrasings:
        - la solarisation ça fait quoi
        - le mana incolore compte pour la solarisation ?
        - sunburst quand il est mis en jeu gratuitement
    concepts: [sunburst]
    cites:
      - rule: cr@2026-08-07:702.44a
        heading: Sunburst
        fingerprint: 07d1851f6e
      - rule: cr@2026-08-07:702.44b
        heading: Sunburst
        fingerprint: ca56057818
      - rule: cr@2026-08-07:105.1
        heading: Colors
        fingerprint: 79094392da
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bloodthirst
    en:
      question: >-
        How does bloodthirst work?
      verdict: >-
        A permanent with bloodthirst N enters with N +1/+1 counters if an opponent has been dealt damage
        this turn.
      explanation: >-
        Any damage from any source counts, but life that is merely lost or paid does not. It is checked
        as the permanent enters, so later damage is too late. Bloodthirst X uses the total damage dealt
        to your opponents this turn.
      phrasings:
        - what does bloodthirst 2 mean
        - does life loss turn on bloodthirst
        - does bloodthirst need combat damage
    fr:
      question: >-
        Comment fonctionne la soif de sang ?
      verdict: >-
        Un permanent avec la soif de sang N arrive avec N marqueurs +1/+1 si un adversaire a subi des
        blessures ce tour-ci.
      explanation: >-
        Toutes les blessures comptent, de n'importe quelle source, mais pas les points de vie simplement
        perdus ou payés. On vérifie à l'arrivée du permanent : des blessures ultérieures viennent trop
        tard. Soif de sang X utilise le total des blessures subies par vos adversaires ce tour-ci.
      phrasings:
        - soif de sang 2 ça veut dire quoi
        - une perte de pv active la soif de sang ?
        - bloodthirst demande des blessures de combat ?
    concepts: [bloodthirst]
    cites:
      - rule: cr@2026-08-07:702.54a
        heading: Bloodthirst
        fingerprint: ae3835966c
      - rule: cr@2026-08-07:702.54b
        heading: Bloodthirst
        fingerprint: fe5c02475f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-graft
    en:
      question: >-
        How does graft work?
      verdict: >-
        A permanent with graft N enters with N +1/+1 counters; whenever another creature enters, you may
        move one of its +1/+1 counters onto that creature.
      explanation: >-
        It triggers for opponents' creatures too, is optional, and does not target. You move only one
        counter per trigger, and a 0/0 that gives away its last counter dies.
      phrasings:
        - what does graft 2 mean
        - can I graft more than one counter onto a creature
        - does graft trigger on my opponent's creatures
    fr:
      question: >-
        Comment fonctionne la greffe ?
      verdict: >-
        Un permanent avec la greffe N arrive avec N marqueurs +1/+1 ; quand une autre créature arrive,
        vous pouvez déplacer un de ses marqueurs +1/+1 sur celle-ci.
      explanation: >-
        Elle se déclenche aussi pour les créatures adverses, est facultative et ne cible pas. Vous ne
        déplacez qu'un marqueur par déclenchement, et une 0/0 qui donne son dernier marqueur meurt.
      phrasings:
        - greffe 2 ça veut dire quoi
        - je peux greffer plusieurs marqueurs sur une créature ?
        - graft se déclenche sur les créatures adverses ?
    concepts: [graft]
    cites:
      - rule: cr@2026-08-07:702.58a
        heading: Graft
        fingerprint: 9c497f9c2a
      - rule: cr@2026-08-07:122.5
        heading: Counters
        fingerprint: e876d23acf
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-devour
    en:
      question: >-
        How does devour work?
      verdict: >-
        As a creature with devour N enters, you may sacrifice any number of creatures; it enters with
        N +1/+1 counters for each one.
      explanation: >-
        You choose as it enters, not as you cast it, so you sacrifice nothing if the spell is countered.
        It can't devour itself or a creature entering at the same time, and one creature can't feed two
        devourers. Sacrificing nothing is allowed.
      phrasings:
        - do I lose my creatures if the devour spell is countered
        - can it devour a creature that enters at the same time
        - do I have to devour something
    fr:
      question: >-
        Comment fonctionne le dévorement ?
      verdict: >-
        Au moment où une créature avec le dévorement N arrive, vous pouvez sacrifier autant de créatures
        que vous voulez ; elle arrive avec N marqueurs +1/+1 pour chacune.
      explanation: >-
        Vous choisissez à l'arrivée, pas au lancement : si le sort est contrecarré, vous ne sacrifiez
        rien. Elle ne peut dévorer ni elle-même ni une créature qui arrive en même temps, et une même
        créature ne peut pas en nourrir deux. Ne rien sacrifier est permis.
      phrasings:
        - je perds mes créatures si le sort avec dévorement est contré ?
        - dévorer une créature qui arrive en même temps
        - devour c'est obligatoire ?
    concepts: [devour]
    cites:
      - rule: cr@2026-08-07:702.82a
        heading: Devour
        fingerprint: cd940f52ef
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:614.13a
        heading: Replacement Effects
        fingerprint: a7fae604d3
      - rule: cr@2026-08-07:614.13b
        heading: Replacement Effects
        fingerprint: 09f9c4c02a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-unleash
    en:
      question: >-
        How does unleash work?
      verdict: >-
        You may have a creature with unleash enter with a +1/+1 counter; it can't block while it has any
        +1/+1 counter.
      explanation: >-
        Every +1/+1 counter stops it from blocking, not only the one from unleash, and it can block again
        once they are gone. You choose as it enters. A counter added after it has blocked doesn't take
        it out of combat.
      phrasings:
        - unleash creature got a +1/+1 counter from something else, can it block
        - when do I choose to unleash
        - counter on an unleash creature that is already blocking
    fr:
      question: >-
        Comment fonctionne l'emportement ?
      verdict: >-
        Vous pouvez faire arriver une créature avec l'emportement avec un marqueur +1/+1 ; elle ne peut
        pas bloquer tant qu'elle a un marqueur +1/+1.
      explanation: >-
        Tout marqueur +1/+1 l'empêche de bloquer, pas seulement celui de l'emportement, et elle le peut
        de nouveau s'ils disparaissent. Vous choisissez au moment où elle arrive. Un marqueur ajouté après
        son blocage ne la retire pas du combat.
      phrasings:
        - créature avec emportement et un marqueur +1/+1 venu d'ailleurs, elle bloque ?
        - quand choisir pour unleash
        - marqueur sur une créature avec emportement qui bloque déjà
    concepts: [unleash]
    cites:
      - rule: cr@2026-08-07:702.98a
        heading: Unleash
        fingerprint: 2ff314a89f
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-evolve
    en:
      question: >-
        How does evolve work?
      verdict: >-
        Your creature with evolve gets a +1/+1 counter when a creature with greater power or greater toughness
        enters under your control.
      explanation: >-
        Compare power with power and toughness with toughness; one being greater is enough. The comparison
        is made again on resolution, so several creatures entering together may give fewer counters than
        triggers.
      example: >-
        Two Grizzly Bears enter together. Experiment One triggers twice but gets one counter: it is already
        2/2 when the second trigger resolves.
      phrasings:
        - two creatures enter at once, do I evolve twice
        - does evolve need both power and toughness to be higher
        - pumping my evolve creature in response to its trigger
    fr:
      question: >-
        Comment fonctionne l'évolution ?
      verdict: >-
        Votre créature avec l'évolution reçoit un marqueur +1/+1 quand une créature de force ou d'endurance
        supérieure arrive sous votre contrôle.
      explanation: >-
        On compare la force à la force et l'endurance à l'endurance ; une seule valeur supérieure suffit.
        La comparaison est refaite à la résolution : plusieurs créatures arrivant ensemble peuvent donner
        moins de marqueurs que de déclenchements.
      example: >-
        Deux Grizzlis arrivent ensemble. L'évolution d'Expérience Un se déclenche deux fois, pour un seul
        marqueur : elle est déjà 2/2 à la seconde résolution.
      phrasings:
        - deux créatures arrivent en même temps, deux évolutions ?
        - evolve demande force et endurance supérieures ?
        - booster ma créature en réponse à son évolution
    concepts: [evolve]
    cards:
      - name: Experiment One
        fr: Expérience Un
        fingerprint: 704943029f
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.100a
        heading: Evolve
        fingerprint: fe68c45e4d
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-tribute
    en:
      question: >-
        How does tribute work?
      verdict: >-
        As a creature with tribute N enters, an opponent you choose either gives it N +1/+1 counters or
        lets its “tribute wasn't paid” ability trigger.
      explanation: >-
        The opponent decides as the creature is entering, when it is too late to counter the spell. Nobody
        can act between that decision and the creature's arrival, so removing it afterward doesn't keep
        the ability from triggering.
      phrasings:
        - can I refuse tribute and then counter the creature
        - who decides whether tribute is paid
        - can I respond to the tribute choice
    fr:
      question: >-
        Comment fonctionne le tribut ?
      verdict: >-
        Au moment où une créature avec le tribut N arrive, un adversaire de votre choix lui donne N marqueurs
        +1/+1 ou laisse sa capacité de tribut impayé se déclencher.
      explanation: >-
        L'adversaire décide au moment où la créature arrive, quand il est trop tard pour contrecarrer
        le sort. Personne ne peut agir entre cette décision et l'arrivée : éliminer la créature ensuite
        n'empêche pas la capacité de se déclencher.
      phrasings:
        - refuser de payer le tribut puis contrer la créature
        - qui décide de payer le tribut
        - répondre au choix de tribute
    concepts: [tribute]
    cites:
      - rule: cr@2026-08-07:702.104a
        heading: Tribute
        fingerprint: a3c26b1373
      - rule: cr@2026-08-07:702.104b
        heading: Tribute
        fingerprint: adc01ed2dd
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-outlast
    en:
      question: >-
        How does outlast work?
      verdict: >-
        At sorcery timing, pay a creature's outlast cost and tap it to put a +1/+1 counter on it.
      explanation: >-
        The cost includes the tap symbol, so without haste you can't use it the turn the creature comes
        under your control. Sorcery timing also means that you can't block first, or wait for the opponent's
        end step.
      phrasings:
        - can I outlast the turn the creature comes in
        - can I outlast at the end of my opponent's turn
        - can I block and then use outlast
    fr:
      question: >-
        Comment fonctionne la résilience ?
      verdict: >-
        Quand vous pourriez lancer un rituel, payez le coût de résilience d'une créature et engagez-la
        pour mettre un marqueur +1/+1 sur elle.
      explanation: >-
        Le coût comprend le symbole d'engagement : sans la célérité, impossible de l'activer le tour où
        la créature passe sous votre contrôle. Vous ne pouvez pas non plus bloquer d'abord, ni attendre
        l'étape de fin adverse.
      phrasings:
        - activer la résilience le tour où la créature arrive
        - outlast à la fin du tour adverse
        - bloquer puis utiliser la résilience
    concepts: [outlast]
    cites:
      - rule: cr@2026-08-07:702.107a
        heading: Outlast
        fingerprint: 7966ed902c
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-riot
    en:
      question: >-
        How does riot work?
      verdict: >-
        As a creature with riot enters, you choose: it gets a +1/+1 counter or it gains haste.
      explanation: >-
        The choice doesn't use the stack, so the creature is never on the battlefield without one or the
        other. The haste doesn't end with the turn. With two instances of riot you choose for each, and
        may take two counters or one of each.
      phrasings:
        - can my opponent respond to the riot choice
        - what if a creature has riot twice
        - does haste from riot last
    fr:
      question: >-
        Comment fonctionne l'émeute ?
      verdict: >-
        Au moment où une créature avec l'émeute arrive, vous choisissez : elle reçoit un marqueur +1/+1
        ou elle acquiert la célérité.
      explanation: >-
        Ce choix n'utilise pas la pile : la créature n'est jamais sur le champ de bataille sans l'un ou
        l'autre. La célérité ne s'arrête pas à la fin du tour. Avec deux occurrences d'émeute, vous choisissez
        pour chacune : deux marqueurs sont possibles, ou un de chaque.
      phrasings:
        - l'adversaire peut répondre au choix de l'émeute ?
        - créature qui a deux fois riot
        - la célérité de l'émeute reste après le tour ?
    concepts: [riot]
    cites:
      - rule: cr@2026-08-07:702.136a
        heading: Riot
        fingerprint: 5c5da2ab85
      - rule: cr@2026-08-07:702.136b
        heading: Riot
        fingerprint: 9a465a1ddc
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ravenous
    en:
      question: >-
        How does ravenous work?
      verdict: >-
        A creature with ravenous enters with X +1/+1 counters, and you draw a card when it enters if X
        is at least 5.
      explanation: >-
        The draw depends on the X chosen for the spell, not on how many counters it ends up with. If it
        is cast without paying its mana cost, or enters without being cast, X is 0.
      phrasings:
        - do extra counters help ravenous reach 5
        - ravenous creature reanimated or blinked
        - when does ravenous draw a card
    fr:
      question: >-
        Comment fonctionne la voracité ?
      verdict: >-
        Une créature avec la voracité arrive avec X marqueurs +1/+1, et vous piochez une carte à son arrivée
        si X vaut au moins 5.
      explanation: >-
        La pioche dépend du X choisi pour le sort, pas du nombre de marqueurs finalement reçus. Si elle
        est lancée sans payer son coût de mana, ou arrive sans être lancée, X vaut 0.
      phrasings:
        - des marqueurs en plus aident la voracité à atteindre 5 ?
        - créature ravenous réanimée ou blinkée
        - quand la voracité fait piocher
    concepts: [ravenous]
    cites:
      - rule: cr@2026-08-07:702.156a
        heading: Ravenous
        fingerprint: d10a820b69
      - rule: cr@2026-08-07:107.3m
        heading: Numbers and Symbols
        fingerprint: d02d38dce1
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
      - rule: cr@2026-08-07:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-backup
    en:
      question: >-
        How does backup work?
      verdict: >-
        When a creature with backup N enters, target creature gets N +1/+1 counters; if it is another
        one, it gains the abilities printed below backup for the turn.
      explanation: >-
        The creature may target itself, and then just gets the counters. Only abilities printed below
        backup are shared, not ones it has gained. The counters stay after the turn ends, and the backup
        creature keeps its own abilities.
      phrasings:
        - can a creature with backup target itself
        - does the backup ability share abilities from Auras or Equipment
        - do the counters from backup 1 stay
    fr:
      question: >-
        Comment fonctionne backup ?
      verdict: >-
        Quand une créature avec backup N arrive, une créature ciblée reçoit N marqueurs +1/+1 ; si c'est
        une autre, elle a ce tour-ci les capacités écrites sous backup.
      explanation: >-
        La créature peut se cibler elle-même, et ne reçoit alors que les marqueurs. Seules les capacités
        imprimées sous backup sont partagées, pas celles qu'elle a acquises. Les marqueurs restent après
        le tour, et la créature avec backup garde ses propres capacités.
      phrasings:
        - une créature avec backup peut se cibler elle-même ?
        - backup donne les capacités venant d'une aura ou d'un équipement ?
        - les marqueurs de backup restent ?
    concepts: [backup]
    cites:
      - rule: cr@2026-08-07:702.165a
        heading: Backup
        fingerprint: fcb90e8999
      - rule: cr@2026-08-07:702.165c
        heading: Backup
        fingerprint: 9e08297b1d
      - rule: cr@2026-08-07:702.165d
        heading: Backup
        fingerprint: 44164bfac6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-monstrosity
    en:
      question: >-
        How does monstrosity work?
      verdict: >-
        Monstrosity N gives a permanent N +1/+1 counters and makes it monstrous, unless it is already
        monstrous.
      explanation: >-
        It stays monstrous until it leaves the battlefield, even without its counters or abilities, so
        using monstrosity again does nothing. A copy of it is not monstrous.
      phrasings:
        - what does monstrosity 3 mean
        - can I use monstrosity twice
        - is it still monstrous if the counters are removed
    fr:
      question: >-
        Comment fonctionne la monstruosité ?
      verdict: >-
        Monstruosité N donne N marqueurs +1/+1 à un permanent et le rend monstrueux, sauf s'il l'est déjà.
      explanation: >-
        Il le reste jusqu'à ce qu'il quitte le champ de bataille, même sans ses marqueurs ou ses capacités
        : réutiliser la monstruosité ne fait rien. Une copie de ce permanent n'est pas monstrueuse.
      phrasings:
        - monstruosité 3 ça veut dire quoi
        - je peux utiliser la monstruosité deux fois ?
        - elle reste monstrueuse si on enlève les marqueurs ?
    concepts: [monstrosity]
    cites:
      - rule: cr@2026-08-07:701.37a
        heading: Monstrosity
        fingerprint: 3b73f390d6
      - rule: cr@2026-08-07:701.37b
        heading: Monstrosity
        fingerprint: df4ef19c1e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-support
    en:
      question: >-
        How does support work?
      verdict: >-
        Support N has you put one +1/+1 counter on each of up to N target creatures; a permanent with
        support can't target itself with it.
      explanation: >-
        The targets must be different, so the counters cannot be piled on one creature. A permanent with
        support cannot target itself, but creatures of any player may be chosen.
      phrasings:
        - what does support 2 mean
        - can I put both support 2 counters on the same creature
        - can a creature with support target itself
    fr:
      question: >-
        Comment fonctionne « soutenir » ?
      verdict: >-
        Pour soutenir N, vous ciblez jusqu'à N créatures et mettez un marqueur +1/+1 sur chacune ; un
        permanent ne peut pas se cibler lui-même ainsi.
      explanation: >-
        Les cibles doivent être différentes : impossible d'empiler les marqueurs sur une seule créature.
        Un permanent qui soutient ne peut pas se cibler lui-même, mais les créatures de n'importe quel
        joueur peuvent être choisies.
      phrasings:
        - soutenez 2 ça veut dire quoi
        - avec soutenir 2 je peux mettre les deux marqueurs sur la même créature ?
        - une créature avec soutenir peut se cibler elle-même ?
    concepts: [support]
    cites:
      - rule: cr@2026-08-07:701.41a
        heading: Support
        fingerprint: 0aa11c1337
      - rule: cr@2026-08-07:115.3
        heading: Targets
        fingerprint: 3f6b7f4ce5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-adapt
    en:
      question: >-
        How does adapt work?
      verdict: >-
        Adapt N gives a permanent N +1/+1 counters if it has no +1/+1 counters on it.
      explanation: >-
        The check is made on resolution and counts +1/+1 counters from any source. You may activate the
        ability anyway, for no counters, and a creature that has lost all of them can adapt again.
      phrasings:
        - what does adapt 2 mean
        - can I adapt again after the counters are removed
        - adapt on a creature that already has a +1/+1 counter
    fr:
      question: >-
        Comment fonctionne « adapter » ?
      verdict: >-
        Adapter N donne N marqueurs +1/+1 à un permanent s'il n'a aucun marqueur +1/+1.
      explanation: >-
        La vérification se fait à la résolution et compte les marqueurs +1/+1 de toute origine. Vous pouvez
        activer la capacité malgré tout, sans recevoir de marqueur, et une créature qui les a tous perdus
        peut s'adapter de nouveau.
      phrasings:
        - adaptez 2 ça veut dire quoi
        - je peux adapter de nouveau une fois les marqueurs retirés ?
        - adapter une créature qui a déjà un marqueur +1/+1
    concepts: [adapt]
    cites:
      - rule: cr@2026-08-07:701.46a
        heading: Adapt
        fingerprint: 618bb331f4
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-earthbend
    en:
      question: >-
        How does earthbend work?
      verdict: >-
        With earthbend N, a target land of yours also becomes a 0/0 creature with haste and gets N +1/+1
        counters; if it dies or is exiled, it returns tapped.
      explanation: >-
        It stays a creature beyond the end of the turn. It comes back as a new object, with no counters
        and no longer animated. It does not come back if it goes to a hand or library.
      phrasings:
        - what does earthbend 2 mean
        - is my earthbent land still a creature when it comes back
        - does earthbend wear off at end of turn
    fr:
      question: >-
        Comment fonctionne « maîtriser la Terre » ?
      verdict: >-
        Quand vous maîtrisez la Terre N, un de vos terrains, ciblé, devient aussi une créature 0/0 avec
        la célérité et N marqueurs +1/+1 ; mort ou exilé, il revient engagé.
      explanation: >-
        Il reste une créature au-delà de la fin du tour. Il revient comme un nouvel objet, sans marqueurs
        et sans être animé. Il ne revient pas s'il va dans une main ou une bibliothèque.
      phrasings:
        - maîtrisez la terre 2 ça veut dire quoi
        - mon terrain earthbend est encore une créature quand il revient ?
        - la maîtrise de la terre s'arrête à la fin du tour ?
    concepts: [earthbend]
    cites:
      - rule: cr@2026-08-07:701.66a
        heading: Earthbend
        fingerprint: 79ab2f5fd3
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-blight
    en:
      question: >-
        How does blight work?
      verdict: >-
        To blight N, you put N -1/-1 counters on one creature that you control.
      explanation: >-
        They all go on the same creature, which may be too small to survive them. With no creature, you
        cannot choose to blight.
      phrasings:
        - what does blight 2 mean
        - can I blight 2 on a 1/1
        - can I split blight counters between creatures
    fr:
      question: >-
        Comment fonctionne la gangrène ?
      verdict: >-
        Avec gangrène N, vous mettez N marqueurs -1/-1 sur une seule créature que vous contrôlez.
      explanation: >-
        Ils vont tous sur la même créature, même si elle est trop petite pour y survivre. Sans créature,
        vous ne pouvez pas choisir d'appliquer la gangrène.
      phrasings:
        - gangrène 2 ça veut dire quoi
        - je peux faire gangrène 2 sur une 1/1 ?
        - répartir les marqueurs de blight entre plusieurs créatures
    concepts: [blight]
    cites:
      - rule: cr@2026-08-07:701.68a
        heading: Blight
        fingerprint: 8722b5cce7
      - rule: cr@2026-08-07:701.68b
        heading: Blight
        fingerprint: 41907e3d78
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
