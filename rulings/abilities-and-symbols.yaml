title:
  en: Abilities and symbols
  fr: Capacités et symboles
rulings:
  - id: telling-abilities-apart
    en:
      question: >-
        How do I tell activated, triggered and static abilities apart?
      verdict: >-
        Activated abilities have a cost and a colon. Triggered ones say “when”, “whenever” or “at”. Static
        ones are plain statements.
      explanation: >-
        You choose to use an activated ability, while a triggered one goes off by itself. A static ability
        applies continuously and never uses the stack.
      example: >-
        Prodigal Pyromancer has an activated ability, Soul Warden a triggered one and Glorious Anthem
        a static one.
      phrasings:
        - is an ETB an activated ability
        - difference between triggered and activated
        - what counts as an activated ability
        - what is a passive ability
    fr:
      question: >-
        Comment distinguer les capacités activées, déclenchées et statiques ?
      verdict: >-
        Une capacité activée a un coût suivi de deux-points. Une déclenchée dit « quand », « à chaque
        fois » ou « au début ». Une statique énonce un fait.
      explanation: >-
        Vous choisissez d'utiliser une capacité activée, alors qu'une capacité déclenchée part d'elle-même.
        Une capacité statique s'applique en continu et n'utilise jamais la pile.
      example: >-
        Le Pyromancien sybarite a une capacité activée, la Garde des âmes une déclenchée et l'Antienne
        glorieuse une statique.
      phrasings:
        - un ETB est-il une capacité activée
        - différence entre déclenchée et activée
        - qu'est-ce qui compte comme capacité activée
        - c'est quoi une capacité passive
    concepts: [activated-ability, triggered-ability|static-ability]
    cards:
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-04-17:113.3b
        heading: Abilities
        fingerprint: 0ceebe2f4a
      - rule: cr@2026-04-17:113.3c
        heading: Abilities
        fingerprint: 74a519c4bf
      - rule: cr@2026-04-17:113.3d
        heading: Abilities
        fingerprint: 1894bf41f1
      - rule: cr@2026-04-17:113.9
        heading: Abilities
        fingerprint: cccdb55094
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tap-symbol-needs-untapped
    en:
      question: >-
        Can a tapped permanent use its abilities?
      verdict: >-
        A tapped permanent can't use its abilities with {T} in their cost, since it can't be tapped again.
        Its other abilities work as usual.
      explanation: >-
        {T} means tapping that permanent itself, so one tap pays for one ability. If it untaps, it can
        pay again. A creature must also be free of summoning sickness to pay {T}.
      example: >-
        A tapped Prodigal Pyromancer can't deal its damage, but a tapped Shivan Dragon can still get +1/+0.
      phrasings:
        - what does the tap symbol mean
        - can I use a tap ability after attacking
        - tap once for two abilities
        - do abilities still work while it's tapped
    fr:
      question: >-
        Un permanent engagé peut-il utiliser ses capacités ?
      verdict: >-
        Un permanent engagé ne peut pas utiliser ses capacités dont le coût contient {T}, faute de pouvoir
        être réengagé. Ses autres capacités fonctionnent normalement.
      explanation: >-
        {T} signifie engager ce permanent lui-même : un engagement paie une seule capacité. S'il se dégage,
        il peut payer de nouveau. Une créature doit en outre être libre du mal d'invocation pour payer
        {T}.
      example: >-
        Un Pyromancien sybarite engagé ne peut pas infliger sa blessure, mais un Dragon shivân engagé
        peut encore gagner +1/+0.
      phrasings:
        - que veut dire le symbole d'engagement
        - utiliser une capacité à tap après avoir attaqué
        - engager une fois pour deux capacités
        - les capacités marchent-elles quand il est tappé
    concepts: [tap-cost, tap]
    cards:
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
      - name: Shivan Dragon
        fr: Dragon shivân
        fingerprint: ea24e4c5d1
    cites:
      - rule: cr@2026-04-17:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-04-17:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: untap-symbol
    en:
      question: >-
        How does the untap symbol {Q} work in a cost?
      verdict: >-
        To pay {Q}, you untap the permanent, so it must be tapped first. Summoning sickness applies as
        it does for {T}.
      explanation: >-
        A creature can pay it only if you have controlled it without a break since your latest turn began,
        unless it has haste.
      example: >-
        Pili-Pala attacks and becomes tapped. You can then pay {2} and untap it for one mana.
      phrasings:
        - what is the backwards arrow symbol
        - untap ability the turn it comes in
        - can I pay the untap cost if it's already untapped
        - Q symbol and summoning sickness
    fr:
      question: >-
        Comment fonctionne le symbole de dégagement {Q} dans un coût ?
      verdict: >-
        Pour payer {Q}, vous dégagez le permanent : il doit donc être engagé. Le mal d'invocation s'applique
        comme pour {T}.
      explanation: >-
        Une créature ne peut le payer que si vous la contrôlez sans interruption depuis le début de votre
        dernier tour, sauf si elle a la célérité.
      example: >-
        Pili-Pala attaque et s'engage. Vous pouvez alors payer {2} et le dégager pour un mana.
      phrasings:
        - c'est quoi la flèche à l'envers
        - capacité de dégagement le tour où elle arrive
        - payer le coût de dégagement si elle est déjà dégagée
        - symbole Q et mal d'invocation
    concepts: [untap, cost|tap-cost, summoning-sickness|activated-ability]
    cards:
      - name: Pili-Pala
        fr: Pili-Pala
        fingerprint: 057a3a85f3
    cites:
      - rule: cr@2026-04-17:107.6
        heading: Numbers and Symbols
        fingerprint: c8be79ff87
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:702.10c
        heading: Haste
        fingerprint: 600404d8a7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: choosing-x
    en:
      question: >-
        How does X in a cost work, and when do I choose it?
      verdict: >-
        Unless the text defines X, you announce it as you cast the spell or activate the ability, then
        pay for it. It can't change afterwards.
      explanation: >-
        Zero is allowed unless the card says otherwise. Any mana can pay for {X}, and {X}{X} means paying
        that number twice.
      example: >-
        Blaze for 4 costs {4}{R}. Walking Ballista with X equal to 2 costs {4}.
      phrasings:
        - what does XX mean in a mana cost
        - can X be zero
        - can I pump more mana into X after they respond
        - how much do I pay for an X spell
    fr:
      question: >-
        Comment fonctionne X dans un coût, et quand le choisit-on ?
      verdict: >-
        Sauf si le texte définit X, vous l'annoncez en lançant le sort ou en activant la capacité, puis
        le payez. Il ne change plus ensuite.
      explanation: >-
        Zéro est permis, sauf mention contraire de la carte. N'importe quel mana peut payer {X}, et {X}{X}
        fait payer ce nombre deux fois.
      example: >-
        Un Brasier pour 4 coûte {4}{R}. Une Baliste ambulante avec X égal à 2 coûte {4}.
      phrasings:
        - que veut dire XX dans un coût de mana
        - X peut-il valoir zéro
        - rajouter du mana dans X après sa réponse
        - combien je paie pour un sort à X
    concepts: [x-value, cast|cost]
    twins: [x-for-enters-abilities]
    cards:
      - name: Blaze
        fr: Brasier
        fingerprint: e648304b25
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-04-17:107.3a
        heading: Numbers and Symbols
        fingerprint: e83dcc8a98
      - rule: cr@2026-04-17:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
      - rule: cr@2026-04-17:107.4b
        heading: Numbers and Symbols
        fingerprint: 95ae7fc5ee
      - rule: cr@2026-04-17:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: x-for-enters-abilities
    en:
      question: >-
        A permanent with {X} in its cost has an entering ability that uses X. What is X for that ability?
      verdict: >-
        A permanent's entering ability uses the X chosen for its cost when it was cast. If it enters without
        having been a spell, that X is 0.
      explanation: >-
        Only its own enters triggers and entering replacement effects keep that number; for the permanent
        itself X is 0. After a blink or a reanimation, nothing of the old X remains.
      example: >-
        Walking Ballista cast with X equal to 3 enters with three counters. Returned by Zombify, it gets
        none.
      phrasings:
        - does the ETB remember what I paid for X
        - blink my hydra, how many counters
        - reanimating an X creature
        - X in a when this enters ability
    fr:
      question: >-
        Un permanent avec {X} dans son coût a une capacité d'arrivée qui utilise X. Que vaut X pour cette
        capacité ?
      verdict: >-
        La capacité d'arrivée d'un permanent utilise le X choisi pour son coût au lancement. S'il arrive
        sans avoir été un sort, ce X vaut 0.
      explanation: >-
        Seuls ses propres déclenchements et effets de remplacement d'arrivée gardent ce nombre ; pour
        le permanent lui-même, X vaut 0. Après un aller-retour en exil ou une réanimation, il ne reste
        rien de l'ancien X.
      example: >-
        Une Baliste ambulante lancée avec X égal à 3 arrive avec trois marqueurs. Renvoyée par Zombification,
        elle n'en reçoit aucun.
      phrasings:
        - l'ETB se souvient-il du X payé
        - je blink mon hydre, combien de marqueurs
        - réanimer une créature à X
        - X dans une capacité quand elle arrive
    concepts: [x-value, enters-trigger|enters-with|blink]
    twins: [choosing-x]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Zombify
        fr: Zombification
        fingerprint: c6587861f4
    cites:
      - rule: cr@2026-04-17:107.3m
        heading: Numbers and Symbols
        fingerprint: d02d38dce1
      - rule: cr@2026-04-17:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: same-ability-twice
    en:
      question: >-
        A permanent has the same ability twice. Do both work?
      verdict: >-
        When a permanent has the same ability twice, each instance works separately, though for some abilities
        a second one adds nothing.
      explanation: >-
        Two instances of a triggered ability both trigger, while a second flying changes nothing. An effect
        that removes the ability removes every instance.
      phrasings:
        - do duplicate abilities stack
        - two auras grant the same trigger
        - it has flying twice and loses flying
        - giving a creature a keyword it already has
    fr:
      question: >-
        Un permanent a deux fois la même capacité. Les deux fonctionnent-elles ?
      verdict: >-
        Quand un permanent a deux fois la même capacité, chaque occurrence fonctionne séparément, même
        si pour certaines capacités la seconde n'apporte rien.
      explanation: >-
        Deux occurrences d'une capacité déclenchée se déclenchent toutes les deux, alors qu'un second
        vol ne change rien. Un effet qui retire la capacité en retire toutes les occurrences.
      phrasings:
        - les capacités en double se cumulent-elles
        - deux auras donnent le même trigger
        - elle a deux fois le vol et perd le vol
        - donner à une créature un mot-clé qu'elle a déjà
    concepts: [multiple-instances]
    cites:
      - rule: cr@2026-04-17:113.2c
        heading: Abilities
        fingerprint: 21883d7798
      - rule: cr@2026-04-17:113.10b
        heading: Abilities
        fingerprint: 1ded2be00d
      - rule: cr@2026-04-17:702.9c
        heading: Flying
        fingerprint: 798d1aa7e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: which-zone-abilities-work
    en:
      question: >-
        Do a card's abilities work while it is in my graveyard or hand?
      verdict: >-
        A permanent card's abilities usually work only on the battlefield, not in a hand or graveyard,
        unless they say or imply another zone.
      explanation: >-
        An ability that moves the card out of a zone, such as returning it from your graveyard, works
        only in that zone. There are other exceptions, such as abilities that define its characteristics.
      example: >-
        Reassembling Skeleton uses its ability from the graveyard. Glorious Anthem does nothing there.
      phrasings:
        - can I activate a creature's ability from the graveyard
        - does an enchantment work from my hand
        - where does return this card from your graveyard function
        - do dead creatures still have their effects
    fr:
      question: >-
        Les capacités d'une carte fonctionnent-elles quand elle est dans mon cimetière ou ma main ?
      verdict: >-
        Les capacités d'une carte de permanent n'agissent en général que sur le champ de bataille, pas
        en main ni au cimetière, sauf si elles indiquent ou supposent une autre zone.
      explanation: >-
        Une capacité qui fait sortir la carte d'une zone, par exemple en la renvoyant de votre cimetière,
        ne fonctionne que dans cette zone. Il y a d'autres exceptions, comme celles qui définissent ses
        caractéristiques.
      example: >-
        Le Squelette réassemblable utilise sa capacité depuis le cimetière. L'Antienne glorieuse n'y fait
        rien.
      phrasings:
        - activer la capacité d'une créature depuis le cimetière
        - un enchantement marche-t-il depuis ma main
        - où fonctionne renvoyez cette carte depuis votre cimetière
        - les créatures mortes gardent-elles leurs effets
    concepts: [activated-ability|static-ability, graveyard|hand]
    cards:
      - name: Reassembling Skeleton
        fr: Squelette réassemblable
        fingerprint: 2f645f3f74
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-04-17:113.6m
        heading: Abilities
        fingerprint: 8eabf4be64
      - rule: cr@2026-04-17:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-04-17:113.6b
        heading: Abilities
        fingerprint: 7bd2726f87
      - rule: cr@2026-04-17:113.6a
        heading: Abilities
        fingerprint: 7ea6c2873f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-be-blocked-is-not-an-ability
    en:
      question: >-
        An effect says my creature can't be blocked this turn, and the creature then loses all abilities.
        Can it be blocked?
      verdict: >-
        An effect saying a creature can't be blocked this turn still applies if it then loses all abilities:
        that effect gave it no ability to remove.
      explanation: >-
        Only what a creature “has” or “gains” is an ability. If “can't be blocked” is part of the creature's
        own text, it is one and is lost.
      example: >-
        After Rogue's Passage resolves, the creature can't be blocked even if it loses all abilities.
      phrasings:
        - does losing abilities remove unblockable
        - is can't be blocked an ability
        - turned into a frog after I made it unblockable
        - does a vanilla creature stay vanilla when made unblockable
    fr:
      question: >-
        Un effet dit que ma créature ne peut pas être bloquée ce tour-ci, puis elle perd toutes ses capacités.
        Peut-elle être bloquée ?
      verdict: >-
        Un effet disant qu'une créature ne peut pas être bloquée ce tour-ci s'applique encore si elle
        perd ensuite ses capacités : il ne lui en a donné aucune.
      explanation: >-
        Seul ce qu'une créature « a » ou « acquiert » est une capacité. Si « ne peut pas être bloquée
        » fait partie de son propre texte, c'en est une et elle la perd.
      example: >-
        Après la résolution du Passage des malandrins, la créature ne peut pas être bloquée, même si elle
        perd toutes ses capacités.
      phrasings:
        - perdre ses capacités enlève-t-il imblocable
        - ne peut pas être bloquée est-il une capacité
        - changée en grenouille après l'avoir rendue imblocable
        - une créature vanilla le reste-t-elle si elle devient imblocable
    concepts: [lose-abilities, block-restriction]
    cards:
      - name: Rogue's Passage
        fr: Passage des malandrins
        fingerprint: 68fd3f5907
    cites:
      - rule: cr@2026-04-17:113.12
        heading: Abilities
        fingerprint: 6fb1baea54
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: only-as-a-sorcery
    en:
      question: >-
        What does “activate only as a sorcery” mean?
      verdict: >-
        “Activate only as a sorcery” means you can activate the ability only in your own main phase, with
        priority and an empty stack.
      explanation: >-
        It is only a matter of timing: the ability isn't a sorcery, and you may use it several times.
        Effects that forbid casting sorceries, or that let you cast them at other times, don't change
        it.
      phrasings:
        - sorcery speed ability, when can I use it
        - my sorceries have flash, can I equip at instant speed
        - does activating as a sorcery count as casting one
        - any time you could cast a sorcery meaning
    fr:
      question: >-
        Que signifie « n'activez que lorsque vous pourriez lancer un rituel » ?
      verdict: >-
        Une capacité limitée à « lorsque vous pourriez lancer un rituel » ne s'active que pendant votre
        propre phase principale, avec la priorité et une pile vide.
      explanation: >-
        Ce n'est qu'une question de moment : la capacité n'est pas un rituel, et vous pouvez l'utiliser
        plusieurs fois. Les effets qui interdisent de lancer des rituels, ou permettent d'en lancer à
        d'autres moments, n'y changent rien.
      phrasings:
        - capacité à vitesse de rituel, quand l'utiliser
        - mes rituels ont le flash, puis-je équiper en éphémère
        - activer en rituel compte-t-il comme en lancer un
        - sens de à tout moment où vous pourriez lancer un rituel
    concepts: [activation-restriction|activated-ability, cast-timing, instant-sorcery|activation-restriction]
    cites:
      - rule: cr@2026-04-17:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-04-17:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: could-produce-mana
    en:
      question: >-
        My permanent makes mana that another land “could produce”. What counts, and does that land have
        to be untapped?
      verdict: >-
        A land “could produce” any mana its abilities would make if they resolved now. Their costs are
        ignored, so it counts even if tapped.
      explanation: >-
        If no land gives an answer, you get no mana.
      example: >-
        Your Exotic Orchard makes {G} if an opponent has a Forest, even a tapped one. If their only land
        is an Exotic Orchard and so is yours, it makes nothing.
      phrasings:
        - Fellwar Stone when their lands are tapped
        - two Exotic Orchards facing each other
        - Reflecting Pool with no other land
        - what does could produce mean
    fr:
      question: >-
        Mon permanent donne du mana qu'un autre terrain « pourrait produire ». Qu'est-ce qui compte, et
        ce terrain doit-il être dégagé ?
      verdict: >-
        Un terrain « pourrait produire » tout mana que ses capacités donneraient en se résolvant maintenant.
        On ignore leurs coûts : il compte même engagé.
      explanation: >-
        Si aucun terrain ne fournit de réponse, vous n'obtenez pas de mana.
      example: >-
        Votre Verger exotique donne {G} si un adversaire a une Forêt, même engagée. Si chacun n'a qu'un
        Verger exotique pour terrain, il ne donne rien.
      phrasings:
        - mon caillou copie ses terrains mais ils sont tous engagés
        - deux Vergers exotiques face à face
        - Reflecting Pool sans autre terrain
        - que veut dire pourrait produire
    concepts: [could-produce]
    cards:
      - name: Exotic Orchard
        fr: Verger exotique
        fingerprint: 586dc11b21
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-04-17:106.7
        heading: Mana
        fingerprint: d8dc16f955
      - rule: cr@2026-04-17:106.5
        heading: Mana
        fingerprint: 54f4cad1b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tapped-for-mana-meaning
    en:
      question: >-
        When is a permanent “tapped for mana”?
      verdict: >-
        A permanent is “tapped for mana” only when one of its mana abilities with {T} in its cost is activated.
      explanation: >-
        Tapping it in any other way doesn't count. A bonus that triggers on this needs mana to be produced,
        and extra mana from it arrives at once, without using the stack.
      example: >-
        A land with Wild Growth gives the extra {G} when tapped for mana, but not when Icy Manipulator
        taps it.
      phrasings:
        - do I get the bonus mana if my opponent taps my land
        - does convoke count as tapping for mana
        - does a mana doubler work on a sacrifice ability with no tap
        - whenever you tap a land for mana
    fr:
      question: >-
        Quand un permanent est-il « engagé pour du mana » ?
      verdict: >-
        Un permanent n'est « engagé pour du mana » que lorsqu'on active une de ses capacités de mana dont
        le coût contient {T}.
      explanation: >-
        L'engager de toute autre façon ne compte pas. Un bonus qui se déclenche ainsi exige que du mana
        soit produit, et le mana qu'il ajoute arrive aussitôt, sans passer par la pile.
      example: >-
        Un terrain avec Végétation luxuriante donne le {G} en plus quand il est engagé pour du mana, mais
        pas quand le Manipulateur glacial l'engage.
      phrasings:
        - ai-je le mana bonus si l'adversaire engage mon terrain
        - la convocation compte-t-elle comme engager pour du mana
        - un doubleur de mana marche-t-il sur un sacrifice sans engagement
        - à chaque fois que vous engagez un terrain pour du mana
    concepts: [triggered-mana]
    cards:
      - name: Wild Growth
        fr: Végétation luxuriante
        fingerprint: 99b13db27c
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
    cites:
      - rule: cr@2026-04-17:106.12
        heading: Mana
        fingerprint: 9643e0a5eb
      - rule: cr@2026-04-17:106.12a
        heading: Mana
        fingerprint: 8226e62159
      - rule: cr@2026-04-17:605.4a
        heading: Mana Abilities
        fingerprint: 7f89f747cc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: snow-mana-symbol
    en:
      question: >-
        How do I pay the snow symbol {S}?
      verdict: >-
        The snow symbol {S} is paid with one mana of any type that was produced by a snow source.
      explanation: >-
        Snow is not a color or a type of mana: only the source matters. Reductions of generic costs don't
        reduce {S}.
      example: >-
        Snow-Covered Forest can pay for Arcum's Astrolabe. An ordinary Forest can't.
      phrasings:
        - what is the snowflake mana symbol
        - can any color mana pay for snow
        - does a cost reducer make Astrolabe free
        - do snow lands make special mana
    fr:
      question: >-
        Comment payer le symbole neigeux {S} ?
      verdict: >-
        Le symbole neigeux {S} se paie avec un mana de n'importe quel type produit par une source neigeuse.
      explanation: >-
        Neigeux n'est ni une couleur ni un type de mana : seule la source compte. Les réductions de coût
        générique ne réduisent pas {S}.
      example: >-
        Une Forêt enneigée peut payer l'Astrolabe d'Arcum. Une Forêt ordinaire ne le peut pas.
      phrasings:
        - c'est quoi le symbole flocon
        - un mana de n'importe quelle couleur paie-t-il le neigeux
        - un réducteur de coût rend-il l'Astrolabe gratuit
        - les terrains neigeux font-ils un mana spécial
    concepts: [snow, mana|cost]
    cards:
      - name: Arcum's Astrolabe
        fr: Astrolabe d'Arcum
        fingerprint: c0c0392227
      - name: Snow-Covered Forest
        fr: Forêt enneigée
        fingerprint: aeba10d98d
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-04-17:107.4h
        heading: Numbers and Symbols
        fingerprint: d11fd1b9ed
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: energy-counters
    en:
      question: >-
        How does energy work? Is it lost at end of turn?
      verdict: >-
        Each {E} is an energy counter on you. You keep it until you spend it or an effect removes it.
      explanation: >-
        Energy isn't mana and isn't tied to the card that gave it, so any of your cards can spend it.
        You can't pay more than you have.
      phrasings:
        - does energy empty like mana
        - do I lose my energy when the creature dies
        - can I spend energy from one card on another
        - what is the lightning bolt symbol
    fr:
      question: >-
        Comment fonctionne l'énergie ? Se perd-elle à la fin du tour ?
      verdict: >-
        Chaque {E} est un marqueur « énergie » sur vous. Vous le gardez jusqu'à ce que vous le dépensiez
        ou qu'un effet le retire.
      explanation: >-
        L'énergie n'est pas du mana et n'est pas liée à la carte qui l'a donnée : toutes vos cartes peuvent
        la dépenser. Vous ne pouvez pas en payer plus que vous n'en avez.
      phrasings:
        - l'énergie se vide-t-elle comme le mana
        - je perds mon énergie quand la créature meurt
        - dépenser l'énergie d'une carte sur une autre
        - c'est quoi le symbole éclair
    concepts: [energy]
    cites:
      - rule: cr@2026-04-17:107.14
        heading: Numbers and Symbols
        fingerprint: 391c19aa67
      - rule: cr@2026-04-17:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
      - rule: cr@2026-04-17:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mana-of-any-type
    en:
      question: >-
        An effect says that mana of any type can be spent to cast a spell. What does that allow?
      verdict: >-
        When mana of any type can be spent on a spell, any of your mana can pay its colored or {C} symbols.
        The amount to pay doesn't change.
      explanation: >-
        “Any color” is narrower, because colorless is a type of mana but not a color. If the same effect
        lets you cast the card, the help applies only when you cast it that way.
      phrasings:
        - cast a stolen card with off-color lands
        - any type versus any color of mana
        - can I pay colorless symbols with mana of any type
        - do I still pay for the exiled card with any mana
    fr:
      question: >-
        Un effet dit que du mana de n'importe quel type peut être dépensé pour lancer un sort. Qu'est-ce
        que cela permet ?
      verdict: >-
        Si du mana de n'importe quel type peut être dépensé pour un sort, tout votre mana peut payer ses
        symboles colorés ou {C}. La quantité à payer ne change pas.
      explanation: >-
        « N'importe quelle couleur » est plus étroit, car l'incolore est un type de mana mais pas une
        couleur. Si le même effet vous permet de lancer la carte, cette facilité ne vaut que si vous la
        lancez ainsi.
      phrasings:
        - lancer une carte volée avec des terrains d'une autre couleur
        - n'importe quel type ou n'importe quelle couleur de mana
        - payer les symboles incolores avec du mana de n'importe quel type
        - dois-je quand même payer la carte exilée
    concepts: [mana-as-any]
    cites:
      - rule: cr@2026-04-17:118.14
        heading: Costs
        fingerprint: bdc81b4dba
      - rule: cr@2026-04-17:106.1b
        heading: Mana
        fingerprint: 8a91f1b56d
      - rule: cr@2026-04-17:609.4b
        heading: Effects
        fingerprint: 5ece6aeeff
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: additional-cost-is-mandatory
    en:
      question: >-
        A spell has an additional cost that I can't pay. Can I cast it anyway?
      verdict: >-
        You can't cast a spell if you can't pay its additional cost in full along with the mana, unless
        that cost is optional.
      explanation: >-
        You pay while casting the spell, not when it resolves, and a partial payment isn't allowed.
      example: >-
        You can't cast Fling if you control no creature to sacrifice.
      phrasings:
        - as an additional cost discard a card with an empty hand
        - cast it with nothing to sacrifice
        - can I skip the extra cost
        - when do I pay an additional cost
    fr:
      question: >-
        Un sort a un coût supplémentaire que je ne peux pas payer. Puis-je le lancer quand même ?
      verdict: >-
        Vous ne pouvez pas lancer un sort sans payer en entier son coût supplémentaire, en même temps
        que le mana, sauf si ce coût est facultatif.
      explanation: >-
        Vous payez en lançant le sort, pas à sa résolution, et un paiement partiel n'est pas permis.
      example: >-
        Vous ne pouvez pas lancer Jet si vous ne contrôlez aucune créature à sacrifier.
      phrasings:
        - coût supplémentaire de défausse avec une main vide
        - le lancer sans rien à sacrifier
        - puis-je sauter le coût additionnel
        - quand paie-t-on un coût supplémentaire
    concepts: [additional-cost, impossible-action|sacrifice-cost|discard]
    cards:
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
    cites:
      - rule: cr@2026-04-17:118.8
        heading: Costs
        fingerprint: 1980c68c0e
      - rule: cr@2026-04-17:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-04-17:118.8b
        heading: Costs
        fingerprint: 06ea6cb5f1
      - rule: cr@2026-04-17:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: alternative-cost-is-a-choice
    en:
      question: >-
        A spell offers a cost to pay “rather than” its mana cost. Must I use it, and am I still casting
        the spell?
      verdict: >-
        When a spell offers a cost to pay “rather than” its mana cost, you may pay either one, and you
        cast the spell in both cases.
      explanation: >-
        The alternative replaces the mana cost only as a payment: the card's mana cost stays the same.
        An effect that lets you cast a card can require a given alternative cost.
      example: >-
        You cast Force of Will for {3}{U}{U}, or for 1 life and a blue card exiled from your hand.
      phrasings:
        - can I hardcast a pitch spell
        - what is an alternative cost
        - does pitching a card count as casting
        - do I pay the mana as well as the alternate cost
    fr:
      question: >-
        Un sort propose un coût à payer « à la place » de son coût de mana. Dois-je l'utiliser, et est-ce
        toujours lancer le sort ?
      verdict: >-
        Quand un sort propose un coût à payer « à la place » de son coût de mana, vous pouvez payer l'un
        ou l'autre, et vous lancez le sort dans les deux cas.
      explanation: >-
        Le coût alternatif ne remplace le coût de mana que pour le paiement : celui de la carte reste
        le même. Un effet qui vous permet de lancer une carte peut imposer un coût alternatif précis.
      example: >-
        Vous lancez la Force de volonté pour {3}{U}{U}, ou pour 1 point de vie et une carte bleue exilée
        de votre main.
      phrasings:
        - puis-je hardcast un sort à pitch
        - c'est quoi un coût alternatif
        - pitcher une carte compte-t-il comme lancer
        - je paie le mana en plus du coût alternatif
    concepts: [alternative-cost, cast]
    cards:
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
    cites:
      - rule: cr@2026-04-17:118.9
        heading: Costs
        fingerprint: 6d51f586de
      - rule: cr@2026-04-17:118.9b
        heading: Costs
        fingerprint: 6e1f7047a8
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: when-targets-are-chosen
    en:
      question: >-
        When do I choose targets, and can I switch after my opponent responds?
      verdict: >-
        You choose targets as the spell or ability goes on the stack, and only an effect that says so
        can change them.
      explanation: >-
        Your opponent therefore knows the targets before deciding whether to respond. This holds for spells,
        activated abilities and triggered abilities alike.
      example: >-
        You aim Lightning Bolt at a creature and it gets +3/+3 in response. You can't aim it elsewhere.
      phrasings:
        - must I announce the target before they counter
        - can I pick a new target if they save the creature
        - are targets chosen on cast or on resolution
        - changed my mind about the target after a response
    fr:
      question: >-
        Quand choisit-on les cibles, et puis-je en changer après la réponse de mon adversaire ?
      verdict: >-
        Vous choisissez les cibles quand le sort ou la capacité va sur la pile, et seul un effet qui le
        dit peut les changer.
      explanation: >-
        Votre adversaire connaît donc les cibles avant de décider s'il répond. Cela vaut pour les sorts
        comme pour les capacités activées et déclenchées.
      example: >-
        Vous visez une créature avec Foudre et elle gagne +3/+3 en réponse. Vous ne pouvez pas viser autre
        chose.
      phrasings:
        - dois-je annoncer la cible avant qu'il contre
        - prendre une autre cible s'il sauve sa créature
        - les cibles se choisissent au lancement ou à la résolution
        - changer d'avis sur la cible après une réponse
    concepts: [target, cast|respond, change-target|choice]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-04-17:115.1
        heading: Targets
        fingerprint: 167cb9ec05
      - rule: cr@2026-04-17:115.1a
        heading: Targets
        fingerprint: eb88fbadf5
      - rule: cr@2026-04-17:115.1c
        heading: Targets
        fingerprint: 89f1dee9e8
      - rule: cr@2026-04-17:115.1d
        heading: Targets
        fingerprint: e0ff8c88ba
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: new-targets-may-stay
    en:
      question: >-
        An effect lets me “choose new targets” for a spell with several targets. Must I change them all?
      verdict: >-
        When you “choose new targets”, you may change any, all or none of them, and may even leave a target
        that has become illegal.
      explanation: >-
        Each new target must be legal and must not make an unchanged one illegal. “Change the targets”
        is different, as it is all or nothing, and “change a target” changes just one.
      phrasings:
        - can I keep one target and redirect the other
        - choose new targets versus change the target
        - do I have to pick different targets
        - redirect only half of a two-target spell
    fr:
      question: >-
        Un effet me permet de « choisir de nouvelles cibles » pour un sort qui en a plusieurs. Dois-je
        toutes les changer ?
      verdict: >-
        Quand vous pouvez « choisir de nouvelles cibles », vous en changez une partie, toutes ou aucune,
        et pouvez même laisser une cible devenue illégale.
      explanation: >-
        Chaque nouvelle cible doit être légale et ne pas rendre illégale une cible conservée. « Changer
        les cibles » est différent, car c'est tout ou rien, et « changer une cible » n'en change qu'une.
      phrasings:
        - garder une cible et rediriger l'autre
        - choisir de nouvelles cibles ou changer la cible
        - suis-je obligé de prendre d'autres cibles
        - rediriger la moitié d'un sort à deux cibles
    concepts: [change-target, multiple-targets]
    cites:
      - rule: cr@2026-04-17:115.7d
        heading: Targets
        fingerprint: be1821cc6e
      - rule: cr@2026-04-17:115.7a
        heading: Targets
        fingerprint: 6282a2cf28
      - rule: cr@2026-04-17:115.7b
        heading: Targets
        fingerprint: 6ba9edd6df
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: single-target-count
    en:
      question: >-
        Does a spell have “a single target” if it targets the same thing twice, or if only one of its
        targets is left?
      verdict: >-
        A spell that targets one thing twice, or has one of several targets left, doesn't have “a single
        target”: count each choice made as it went on the stack.
      explanation: >-
        “Targets only” a given object is different: a spell that picked that same object several times
        does qualify.
      phrasings:
        - redirect a spell with a single target when both modes hit one creature
        - one of two targets died, is it single target now
        - what does spell with a single target mean
        - targets only this creature but twice
    fr:
      question: >-
        Un sort a-t-il « une cible unique » s'il cible deux fois la même chose, ou s'il ne lui reste qu'une
        de ses cibles ?
      verdict: >-
        Un sort qui cible deux fois la même chose, ou n'a plus qu'une de ses cibles, n'a pas « une cible
        unique » : on compte chaque choix de cible fait à sa mise sur la pile.
      explanation: >-
        « Ne cible que » tel objet est différent : un sort qui a choisi plusieurs fois ce même objet remplit
        bien cette condition.
      phrasings:
        - rediriger un sort à cible unique dont les deux modes visent une créature
        - une des deux cibles est morte, est-il monocible
        - que veut dire sort avec une cible unique
        - ne cible que cette créature mais deux fois
    concepts: [multiple-targets, change-target|illegal-target]
    cites:
      - rule: cr@2026-04-17:115.9a
        heading: Targets
        fingerprint: 2de23fbc8c
      - rule: cr@2026-04-17:115.9c
        heading: Targets
        fingerprint: abc143df53
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
