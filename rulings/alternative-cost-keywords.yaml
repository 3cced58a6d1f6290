title:
  en: 'Alternative costs: evoke, overload, blitz…'
  fr: 'Coûts alternatifs : évocation, surcharge, blitz…'
rulings:
  - id: keyword-evoke
    en:
      question: >-
        How does evoke work?
      verdict: >-
        You may cast the card for its evoke cost instead of its mana cost; if you do, it is sacrificed
        when it enters.
      explanation: >-
        The creature really enters, so its own enters abilities trigger too. The sacrifice is a trigger:
        you order it with the others, and players can respond to it. If the creature is exiled and returned
        in response, it is a new object and stays.
      example: >-
        You evoke Mulldrifter and have its draw trigger resolve first: you draw two cards and can cast
        an instant before sacrificing it.
      phrasings:
        - do I still get the ETB if I evoke
        - can I blink an evoked creature to keep it
        - order of the evoke sacrifice and the enters trigger
    fr:
      question: >-
        Comment fonctionne l'évocation ?
      verdict: >-
        Vous pouvez lancer la carte pour son coût d'évocation au lieu de son coût de mana ; elle est alors
        sacrifiée quand elle arrive.
      explanation: >-
        La créature arrive réellement, donc ses propres capacités d'arrivée se déclenchent aussi. Le sacrifice
        est une capacité déclenchée : vous l'ordonnez avec les autres et on peut y répondre. Si la créature
        est exilée puis renvoyée en réponse, c'est un nouvel objet et elle reste.
      example: >-
        Vous évoquez le Vagabond des pensées et résolvez d'abord sa pioche : vous piochez deux cartes
        et pouvez lancer un éphémère avant de le sacrifier.
      phrasings:
        - j'ai quand même l'ETB avec l'évocation ?
        - blinker une créature évoquée pour la garder
        - ordre entre le sacrifice d'evoke et l'effet d'arrivée
    concepts: [evoke]
    cards:
      - name: Mulldrifter
        fr: Vagabond des pensées
        fingerprint: 0361bdc9bc
    cites:
      - rule: cr@2026-08-07:702.74a
        heading: Evoke
        fingerprint: 3df397a652
      - rule: cr@2026-08-07:603.3b
        heading: Handling Triggered Abilities
        fingerprint: d3370962bd
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-prowl
    en:
      question: >-
        How does prowl work?
      verdict: >-
        You may pay the prowl cost instead if a source of yours sharing a creature type with the spell
        dealt a player combat damage this turn.
      explanation: >-
        What counts is the source's types and controller at the moment of the damage, so it needn't still
        be around. One shared creature type is enough. Noncombat damage, or damage to a planeswalker,
        doesn't enable prowl.
      phrasings:
        - my Rogue connected and then died, can I still prowl
        - does prowl need a Rogue or any shared type
        - does noncombat damage turn on prowl
    fr:
      question: >-
        Comment fonctionne l'incursion ?
      verdict: >-
        Le coût d'incursion est permis si une de vos sources ayant un type de créature du sort a blessé
        un joueur au combat ce tour-ci.
      explanation: >-
        Seuls comptent les types et le contrôleur de la source au moment des blessures : elle n'a pas
        besoin d'être encore là. Un seul type de créature commun suffit. Des blessures non-combat, ou
        infligées à un planeswalker, ne permettent pas l'incursion.
      phrasings:
        - mon gredin a touché puis est mort, j'ai encore l'incursion ?
        - prowl demande un gredin ou n'importe quel type commun ?
        - des blessures hors combat activent l'incursion ?
    concepts: [prowl]
    cites:
      - rule: cr@2026-08-07:702.76a
        heading: Prowl
        fingerprint: 11795ff536
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-overload
    en:
      question: >-
        How does overload work?
      verdict: >-
        Pay the overload cost instead of the mana cost, and every “target” in the spell's text becomes
        “each”.
      explanation: >-
        The overloaded spell has no targets, so it reaches even permanents that it couldn't target, such
        as those with hexproof. Overload is an alternative cost: you can't use it when casting the spell
        without paying its mana cost, and the mana value doesn't change.
      example: >-
        Overloaded Cyclonic Rift returns your opponents' hexproof creatures too. Its mana value is still
        2.
      phrasings:
        - does overload get around hexproof
        - can I overload a spell I cast for free
        - mana value of an overloaded spell
    fr:
      question: >-
        Comment fonctionne la surcharge ?
      verdict: >-
        Payez le coût de surcharge au lieu du coût de mana, et le sort affecte « chaque » objet décrit
        au lieu d'une cible.
      explanation: >-
        Le sort surchargé n'a pas de cible : il touche même les permanents qu'il ne pourrait pas cibler,
        comme ceux qui ont la défense talismanique. La surcharge est un coût alternatif : impossible de
        l'utiliser en lançant le sort sans payer son coût de mana, et la valeur de mana ne change pas.
      example: >-
        Une Faille cyclonique surchargée renvoie aussi les créatures adverses avec la défense talismanique.
        Sa valeur de mana reste 2.
      phrasings:
        - la surcharge passe la défense talismanique ?
        - overload sur un sort lancé gratuitement
        - valeur de mana d'un sort surchargé
    concepts: [overload]
    cards:
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
    cites:
      - rule: cr@2026-08-07:702.96a
        heading: Overload
        fingerprint: d72ea67f8e
      - rule: cr@2026-08-07:702.96b
        heading: Overload
        fingerprint: 3d1e71d60e
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-awaken
    en:
      question: >-
        How does awaken work?
      verdict: >-
        For the awaken cost, the spell also puts N +1/+1 counters on target land of yours and makes it
        a 0/0 Elemental creature with haste.
      explanation: >-
        You get the normal effect as well, and need legal targets for both parts. The land stays a land
        and remains a creature indefinitely, not just this turn. If the land was the spell's only target
        and is gone, the whole spell fails to resolve.
      phrasings:
        - does an awakened land stay a creature
        - do I get the normal effect too with awaken
        - land is destroyed in response to awaken
    fr:
      question: >-
        Comment fonctionne l'éveil ?
      verdict: >-
        Pour son coût d'éveil, le sort met aussi N marqueurs +1/+1 sur un de vos terrains, qui devient
        un Élémental 0/0 avec la célérité.
      explanation: >-
        Vous obtenez aussi l'effet normal, et il faut des cibles légales pour les deux parties. Le terrain
        reste un terrain et demeure une créature sans limite de durée. S'il était la seule cible du sort
        et qu'il a disparu, le sort entier ne se résout pas.
      phrasings:
        - un terrain éveillé reste une créature après le tour ?
        - j'ai aussi l'effet normal avec l'éveil ?
        - terrain détruit en réponse à awaken
    concepts: [awaken]
    cites:
      - rule: cr@2026-08-07:702.113a
        heading: Awaken
        fingerprint: f5fce421a8
      - rule: cr@2026-08-07:702.113b
        heading: Awaken
        fingerprint: 3ff630f3f1
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-surge
    en:
      question: >-
        How does surge work?
      verdict: >-
        You may pay the surge cost instead of the mana cost if you or a teammate already cast another
        spell this turn.
      explanation: >-
        The earlier spell only has to have been cast: it may have been countered, or still be on the stack.
        An opponent's spell doesn't count. The mana value stays that of the printed cost.
      phrasings:
        - my first spell was countered, can I still surge
        - do my opponent's spells enable surge
        - can I use surge without a teammate
    fr:
      question: >-
        Comment fonctionne le déferlement ?
      verdict: >-
        Vous pouvez payer le coût de déferlement au lieu du coût de mana si vous ou un équipier avez déjà
        lancé un autre sort ce tour-ci.
      explanation: >-
        Il suffit que l'autre sort ait été lancé : il peut avoir été contrecarré ou être encore sur la
        pile. Le sort d'un adversaire ne compte pas. La valeur de mana reste celle du coût imprimé.
      phrasings:
        - mon premier sort est contré, j'ai quand même le déferlement ?
        - les sorts adverses activent surge ?
        - déferlement sans équipier
    concepts: [surge]
    cites:
      - rule: cr@2026-08-07:702.117a
        heading: Surge
        fingerprint: d47b235472
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-emerge
    en:
      question: >-
        How does emerge work?
      verdict: >-
        You may cast the spell by sacrificing a creature and paying the emerge cost, reduced by that creature's
        mana value.
      explanation: >-
        Only generic mana is reduced: you always pay the colored part. The sacrifice is a cost, so the
        creature is lost even if the spell is countered. The spell's own mana value doesn't change.
      phrasings:
        - can emerge reduce the colored mana
        - do I get my creature back if the emerge spell is countered
        - can I sacrifice a token to emerge
    fr:
      question: >-
        Comment fonctionne l'émergence ?
      verdict: >-
        Vous pouvez lancer le sort en sacrifiant une créature et en payant le coût d'émergence, réduit
        de la valeur de mana de celle-ci.
      explanation: >-
        Seul le mana générique est réduit : vous payez toujours la partie colorée. Le sacrifice est un
        coût, donc la créature est perdue même si le sort est contrecarré. La valeur de mana du sort ne
        change pas.
      phrasings:
        - l'émergence réduit le mana coloré ?
        - je récupère ma créature si le sort emerge est contré ?
        - sacrifier un jeton pour l'émergence
    concepts: [emerge]
    cites:
      - rule: cr@2026-08-07:702.119a
        heading: Emerge
        fingerprint: 5be656ad38
      - rule: cr@2026-08-07:702.119c
        heading: Emerge
        fingerprint: 9faf0c194a
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-spectacle
    en:
      question: >-
        How does spectacle work?
      verdict: >-
        You may pay the spectacle cost instead of the mana cost if an opponent has lost life this turn.
      explanation: >-
        Any life loss counts, including damage and life they paid, even if they have gained it back. Spectacle
        doesn't change when you can cast the spell.
      phrasings:
        - does an opponent paying life turn on spectacle
        - they lost life then gained it back, is spectacle on
        - can I cast a spectacle sorcery at instant speed
    fr:
      question: >-
        Comment fonctionne le spectacle ?
      verdict: >-
        Vous pouvez payer le coût de spectacle au lieu du coût de mana si un adversaire a perdu des points
        de vie ce tour-ci.
      explanation: >-
        Toute perte compte, y compris les blessures et les points de vie payés, même s'il les a regagnés
        depuis. Le spectacle ne change pas le moment où vous pouvez lancer le sort.
      phrasings:
        - l'adversaire paie des PV, ça active le spectacle ?
        - il a perdu puis regagné de la vie, j'ai le spectacle ?
        - lancer un rituel avec spectacle en éphémère
    concepts: [spectacle]
    cites:
      - rule: cr@2026-08-07:702.137a
        heading: Spectacle
        fingerprint: db836d3af5
      - rule: cr@2026-08-07:119.2
        heading: Life
        fingerprint: 865b7a1b22
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cleave
    en:
      question: >-
        How does cleave work?
      verdict: >-
        Pay the cleave cost instead of the mana cost, and the words in square brackets are removed from
        the spell.
      explanation: >-
        Cleave is an alternative cost, so it can't be combined with another, such as casting the spell
        without paying its mana cost. The mana value stays that of the printed mana cost.
      phrasings:
        - can I cleave a spell I cast for free
        - what do the square brackets on a card mean
        - does cleave change the mana value
    fr:
      question: >-
        Comment fonctionne le tranchage ?
      verdict: >-
        Payez le coût de tranchage au lieu du coût de mana, et les mots entre crochets sont retirés du
        sort.
      explanation: >-
        Le tranchage est un coût alternatif : il ne se combine pas avec un autre, comme lancer le sort
        sans payer son coût de mana. La valeur de mana reste celle du coût imprimé.
      phrasings:
        - tranchage sur un sort lancé gratuitement
        - que veut dire le texte entre crochets sur une carte
        - cleave change la valeur de mana ?
    concepts: [cleave]
    cites:
      - rule: cr@2026-08-07:702.148a
        heading: Cleave
        fingerprint: fc9afb313c
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-blitz
    en:
      question: >-
        How does blitz work?
      verdict: >-
        A creature cast for its blitz cost has haste, draws you a card when it dies, and is sacrificed
        at the next end step.
      explanation: >-
        You draw however it dies, not only from that sacrifice; exiling it or returning it to hand draws
        nothing. If it leaves the battlefield and comes back, it is a new object and isn't sacrificed.
        Blitz doesn't change when you can cast it.
      phrasings:
        - do I draw if my blitz creature dies in combat
        - can I blink a blitzed creature to keep it
        - does blitz let me cast at instant speed
    fr:
      question: >-
        Comment fonctionne le blitz ?
      verdict: >-
        Une créature lancée pour son coût de blitz a la célérité, vous fait piocher une carte à sa mort
        et est sacrifiée à la prochaine étape de fin.
      explanation: >-
        Vous piochez une carte quelle que soit la cause de sa mort, pas seulement ce sacrifice ; exilée
        ou renvoyée en main, elle ne fait pas piocher. Si elle quitte le champ de bataille et revient,
        c'est un nouvel objet, qui n'est pas sacrifié. Le blitz ne change pas le moment où vous pouvez
        la lancer.
      phrasings:
        - je pioche si ma créature blitz meurt au combat ?
        - blinker une créature blitzée pour la garder
        - le blitz permet de lancer en éphémère ?
    concepts: [blitz]
    cites:
      - rule: cr@2026-08-07:702.152a
        heading: Blitz
        fingerprint: 580ad666fa
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-prototype
    en:
      question: >-
        How does prototype work?
      verdict: >-
        You may cast a card with prototype with its smaller mana cost, power and toughness; it keeps its
        abilities and types.
      explanation: >-
        Its color and mana value then follow the prototype cost, on the stack and the battlefield, and
        copies of it are the small version too. In any other zone it is the full-size card, so it comes
        back full-size if it is blinked or reanimated.
      example: >-
        Prototyped Phyrexian Fleshgorger is a black 3/3 with mana value 3. Exiled and returned, it is
        a colorless 7/5.
      phrasings:
        - does a blinked prototype come back big
        - mana value of a prototyped creature
        - what color is a prototype spell
    fr:
      question: >-
        Comment fonctionne le prototype ?
      verdict: >-
        Vous pouvez lancer une carte avec le prototype avec son coût de mana, sa force et son endurance
        réduits ; elle garde ses capacités et ses types.
      explanation: >-
        Sa couleur et sa valeur de mana suivent alors le coût de prototype, sur la pile et sur le champ
        de bataille, et ses copies sont aussi la petite version. Dans toute autre zone, c'est la grande
        version : elle revient donc en grand si elle est exilée puis renvoyée, ou réanimée.
      example: >-
        En prototype, l'Avaleur de chair phyrexian est un 3/3 noir de valeur de mana 3. Exilé puis renvoyé,
        c'est un 7/5 incolore.
      phrasings:
        - un prototype blinké revient en grand ?
        - valeur de mana d'une créature lancée en prototype
        - de quelle couleur est un sort prototype
    concepts: [prototype]
    cards:
      - name: Phyrexian Fleshgorger
        fr: Avaleur de chair phyrexian
        fingerprint: 0db7feced8
    cites:
      - rule: cr@2026-08-07:702.160a
        heading: Prototype
        fingerprint: 6a40327bbc
      - rule: cr@2026-08-07:718.3b
        heading: Prototype Cards
        fingerprint: ed77d6f091
      - rule: cr@2026-08-07:718.4
        heading: Prototype Cards
        fingerprint: 294feb2beb
      - rule: cr@2026-08-07:718.3d
        heading: Prototype Cards
        fingerprint: 0859348664
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-freerunning
    en:
      question: >-
        How does freerunning work?
      verdict: >-
        You may cast a spell for its freerunning cost if an Assassin or a commander you controlled dealt
        combat damage to a player this turn.
      explanation: >-
        What counts is what the creature was when it dealt the damage, so it needn't still be around.
        A commander works even if it isn't an Assassin. Freerunning doesn't change when you can cast the
        spell.
      phrasings:
        - does my commander have to be an Assassin for freerunning
        - my Assassin died after hitting, is freerunning still on
        - does freerunning let me cast during combat
    fr:
      question: >-
        Comment fonctionne freerunning ?
      verdict: >-
        Vous pouvez lancer un sort pour son coût de freerunning si un assassin ou un commandant que vous
        contrôliez a infligé des blessures de combat à un joueur ce tour-ci.
      explanation: >-
        Seul compte ce qu'était la créature au moment des blessures : elle n'a pas besoin d'être encore
        là. Un commandant convient même s'il n'est pas un assassin. Freerunning ne change pas le moment
        où vous pouvez lancer le sort.
      phrasings:
        - mon commandant doit être un assassin pour freerunning ?
        - mon assassin est mort après avoir touché, j'ai encore freerunning ?
        - freerunning permet de lancer pendant le combat ?
    concepts: [freerunning]
    cites:
      - rule: cr@2026-08-07:702.173a
        heading: Freerunning
        fingerprint: cfe71b0ae4
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-impending
    en:
      question: >-
        How does impending work?
      verdict: >-
        A permanent cast for its impending cost enters with N time counters and isn't a creature until
        they are gone; one goes at each of your end steps.
      explanation: >-
        It is still a creature spell on the stack, and its own enters abilities trigger right away. Its
        other abilities work while it waits. A permanent that enters as a copy of it has no time counters
        and is a creature at once.
      phrasings:
        - is an impending spell a creature spell
        - do I get the ETB when I cast it for impending
        - copy of a permanent with impending counters
    fr:
      question: >-
        Comment fonctionne l'imminence ?
      verdict: >-
        Un permanent lancé pour son coût d'imminence arrive avec N marqueurs « temps » et n'est pas une
        créature tant qu'il en a ; il en perd un à chacune de vos étapes de fin.
      explanation: >-
        Sur la pile, c'est toujours un sort de créature, et ses propres capacités d'arrivée se déclenchent
        tout de suite. Ses autres capacités fonctionnent pendant l'attente. Un permanent qui arrive comme
        copie de celui-ci n'a pas de marqueurs « temps » et est aussitôt une créature.
      phrasings:
        - un sort lancé avec l'imminence est un sort de créature ?
        - j'ai l'ETB en payant impending ?
        - copie d'un permanent avec des marqueurs d'imminence
    concepts: [impending]
    cites:
      - rule: cr@2026-08-07:702.176a
        heading: Impending
        fingerprint: 504144b7aa
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-web-slinging
    en:
      question: >-
        How does web-slinging work?
      verdict: >-
        You may cast a spell by paying its web-slinging cost and returning a tapped creature of yours
        to hand, instead of paying its mana cost.
      explanation: >-
        Returning the creature is part of the cost, so opponents can't respond by killing it. It doesn't
        matter how it became tapped. Web-slinging changes neither when you can cast the spell nor its
        mana value.
      phrasings:
        - can they kill the tapped creature in response to web-slinging
        - can I use web-slinging during combat
        - does the creature need to have attacked for web-slinging
    fr:
      question: >-
        Comment fonctionne le mot-clé « lanceur de toile » ?
      verdict: >-
        Au lieu du coût de mana d'un sort, vous pouvez payer son coût de lanceur de toile et renvoyer
        en main une de vos créatures engagées.
      explanation: >-
        Renvoyer la créature fait partie du coût : l'adversaire ne peut pas répondre en la tuant. Peu
        importe comment elle a été engagée. Ce mot-clé ne change ni le moment où vous pouvez lancer le
        sort ni sa valeur de mana.
      phrasings:
        - tuer la créature engagée en réponse à lanceur de toile
        - web-slinging pendant le combat
        - la créature doit avoir attaqué pour lanceur de toile ?
    concepts: [web-slinging]
    cites:
      - rule: cr@2026-08-07:702.188a
        heading: Web-slinging
        fingerprint: ed305e6bf1
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
