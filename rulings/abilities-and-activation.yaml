title:
  en: Abilities, and activating them
  fr: Les capacités et leur activation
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
      - rule: cr@2026-08-07:113.3b
        heading: Abilities
        fingerprint: 0ceebe2f4a
      - rule: cr@2026-08-07:113.3c
        heading: Abilities
        fingerprint: 74a519c4bf
      - rule: cr@2026-08-07:113.3d
        heading: Abilities
        fingerprint: 1894bf41f1
      - rule: cr@2026-08-07:113.9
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
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-08-07:302.6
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
      - rule: cr@2026-08-07:107.6
        heading: Numbers and Symbols
        fingerprint: c8be79ff87
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:702.10c
        heading: Haste
        fingerprint: 600404d8a7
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
      - rule: cr@2026-08-07:113.2c
        heading: Abilities
        fingerprint: 21883d7798
      - rule: cr@2026-08-07:113.10b
        heading: Abilities
        fingerprint: 1ded2be00d
      - rule: cr@2026-08-07:702.9c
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
    concepts: [activated-ability|static-ability|triggered-ability, graveyard|hand|which-zone]
    cards:
      - name: Reassembling Skeleton
        fr: Squelette réassemblable
        fingerprint: 2f645f3f74
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:113.6m
        heading: Abilities
        fingerprint: 8eabf4be64
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:113.6b
        heading: Abilities
        fingerprint: 7bd2726f87
      - rule: cr@2026-08-07:113.6a
        heading: Abilities
        fingerprint: 7ea6c2873f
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
      - rule: cr@2026-08-07:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-08-07:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: only-controller-activates
    en:
      question: >-
        Who may activate a permanent's ability?
      verdict: >-
        A permanent's ability can be activated only by its current controller, unless the card says that
        other players may.
      explanation: >-
        Owning the card isn't enough when someone else controls it. The player who activates the ability
        pays its cost.
      phrasings:
        - can I use my opponent's artifact ability
        - he stole my creature, can I still activate it
        - any player may activate, who pays
        - pay for an ability on someone else's card
    fr:
      question: >-
        Qui peut activer la capacité d'un permanent ?
      verdict: >-
        Seul le contrôleur actuel d'un permanent peut en activer les capacités, sauf si la carte y autorise
        d'autres joueurs.
      explanation: >-
        Posséder la carte ne suffit pas quand quelqu'un d'autre la contrôle. Le joueur qui active la capacité
        en paie le coût.
      phrasings:
        - utiliser la capacité de l'artefact adverse
        - il m'a volé ma créature, je peux encore l'activer
        - n'importe quel joueur peut activer, qui paie
        - payer la capacité de la carte d'un autre
    concepts: [activated-ability, controller|owner|control-change|whose-things]
    cites:
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: once-per-turn-per-object
    en:
      question: >-
        An ability can be activated only once each turn. Does blinking the permanent or changing its controller
        reset that?
      verdict: >-
        A once-each-turn activation limit resets if the permanent leaves the battlefield and returns,
        but not if it changes controller.
      explanation: >-
        The limit belongs to the object. A permanent that comes back is a new object, whereas a stolen
        one is still the same.
      phrasings:
        - flicker to reuse a once a turn ability
        - I steal it after he activated, can I use it too
        - once each turn after replaying the card
        - reset the activation limit
    fr:
      question: >-
        Une capacité ne s'active qu'une fois par tour. Un aller-retour en exil ou un changement de contrôleur
        remet-il le compte à zéro ?
      verdict: >-
        La limite d'une activation par tour repart de zéro si le permanent quitte le champ de bataille
        et revient, mais pas s'il change de contrôleur.
      explanation: >-
        La limite est attachée à l'objet. Un permanent qui revient est un nouvel objet, alors qu'un permanent
        volé reste le même.
      phrasings:
        - blink pour réutiliser une capacité une fois par tour
        - je la vole après son activation, je peux l'utiliser
        - une fois par tour après avoir rejoué la carte
        - réinitialiser la limite d'activation
    concepts: [once-per-turn, activated-ability, control-change|blink|new-object]
    cites:
      - rule: cr@2026-08-07:602.5b
        heading: Activating Activated Abilities
        fingerprint: c9b710207d
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: static-ability-works-tapped
    en:
      question: >-
        Does a permanent's static ability work while it is tapped or summoning sick?
      verdict: >-
        A permanent's static ability works as soon as it is on the battlefield, even tapped or summoning
        sick, unless its text sets a condition.
      explanation: >-
        Being tapped switches nothing off, for artifacts as for creatures. Summoning sickness concerns
        only attacking and abilities that cost {T} or {Q}.
      phrasings:
        - tapped lord still buffs the team
        - do tapped artifacts shut off
        - passive effect the turn I play it
        - tap his creature to stop its static
    fr:
      question: >-
        La capacité statique d'un permanent fonctionne-t-elle s'il est engagé ou a le mal d'invocation
        ?
      verdict: >-
        La capacité statique d'un permanent fonctionne dès qu'il est sur le champ de bataille, même engagé
        ou avec le mal d'invocation, sauf condition dans son texte.
      explanation: >-
        Être engagé ne désactive rien, ni pour un artefact ni pour une créature. Le mal d'invocation ne
        concerne que l'attaque et les capacités coûtant {T} ou {Q}.
      phrasings:
        - mon lord engagé booste toujours
        - un artefact tapé s'éteint
        - effet passif le tour où je la pose
        - engager sa créature pour couper son statique
    concepts: [static-ability|anthem|cost-reduction|replacement, tap|summoning-sickness]
    cites:
      - rule: cr@2026-08-07:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exhaust
    en:
      question: >-
        How does exhaust work?
      verdict: >-
        Each exhaust ability of a permanent can be activated only once.
      explanation: >-
        That means once for that permanent, not once per turn, and a change of controller doesn't reset
        it. If the permanent leaves the battlefield and returns, it is a new object and can use it again.
        Unless it says otherwise, you can activate it whenever you have priority.
      phrasings:
        - is exhaust once per turn or once per game
        - does blinking reset exhaust
        - can I exhaust at instant speed
    fr:
      question: >-
        Comment fonctionne l'épuisement ?
      verdict: >-
        Chaque capacité d'épuisement d'un permanent ne peut être activée qu'une seule fois.
      explanation: >-
        C'est une fois pour ce permanent, pas une fois par tour, et un changement de contrôleur ne la
        rend pas. S'il quitte le champ de bataille et revient, c'est un nouvel objet, qui peut l'utiliser
        de nouveau. Sauf mention contraire, elle s'active dès que vous avez la priorité.
      phrasings:
        - l'épuisement c'est une fois par tour ou par partie ?
        - un blink remet exhaust à zéro ?
        - activer l'épuisement en éphémère
    concepts: [exhaust]
    cites:
      - rule: cr@2026-08-07:702.177a
        heading: Exhaust
        fingerprint: d1134a8b2a
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:602.5b
        heading: Activating Activated Abilities
        fingerprint: c9b710207d
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-activate
    en:
      question: >-
        How does activating an ability work?
      verdict: >-
        To activate an ability, with priority, you put it on the stack and pay its cost; the effect comes
        when it resolves. Mana abilities skip the stack.
      explanation: >-
        Unless the card says otherwise, only the controller of an object may activate its abilities. Once
        activated, the ability no longer depends on its source: destroying the source in response does
        not stop it. A mana ability is the exception: it skips the stack and resolves at once.
      phrasings:
        - what does it mean to activate an ability
        - if I kill the creature in response does its activated ability still happen
        - who is allowed to use a permanent's activated ability
    fr:
      question: >-
        Comment fonctionne l'activation d'une capacité ?
      verdict: >-
        Pour activer une capacité, avec la priorité, vous la mettez sur la pile et payez son coût ; l'effet
        arrive à sa résolution. Une capacité de mana n'utilise pas la pile.
      explanation: >-
        Sauf mention contraire, seul le contrôleur d'un objet peut en activer les capacités. Une fois
        activée, la capacité ne dépend plus de sa source : détruire celle-ci en réponse ne l'arrête pas.
        Une capacité de mana fait exception : elle ne passe pas par la pile et se résout aussitôt.
      phrasings:
        - ça veut dire quoi activer une capacité
        - si je tue la créature en réponse sa capacité activée marche quand même ?
        - qui a le droit d'utiliser la capacité activée d'un permanent
    concepts: [activated-ability]
    cites:
      - rule: cr@2026-08-07:701.2a
        heading: Activate
        fingerprint: 90e9a44972
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: tapped-by-effect-no-ability
    en:
      question: >-
        My permanent is tapped by an effect, or to pay for something else. Do I get its {T} ability?
      verdict: >-
        A {T} ability happens only when you activate it and tap the permanent for that purpose. Being
        tapped by an effect, or for crew or convoke, doesn't use it.
      explanation: >-
        One tap pays for one thing. If an opponent is about to tap the permanent, you can activate its
        ability in response.
      example: >-
        Icy Manipulator taps Llanowar Elves. Nobody gets mana, unless their controller tapped them for
        it in response.
      phrasings:
        - do I get mana if my opponent taps my land
        - does crewing with a dork also make mana
        - if I tap their creature does its tap ability go off
        - can one tap pay for convoke and the creature's own ability
    fr:
      question: >-
        Mon permanent est engagé par un effet, ou pour payer autre chose. Ai-je sa capacité {T} ?
      verdict: >-
        Une capacité {T} n'agit que si vous l'activez en engageant le permanent pour cela. Être engagé
        par un effet, un pilotage ou une convocation ne l'utilise pas.
      explanation: >-
        Un engagement ne paie qu'une chose. Si un adversaire s'apprête à engager le permanent, vous pouvez
        activer sa capacité en réponse.
      example: >-
        Le Manipulateur glacial engage les Elfes de Llanowar. Personne n'obtient de mana, sauf si leur
        contrôleur les a engagés pour cela en réponse.
      phrasings:
        - j'ai du mana si l'adversaire engage mon terrain
        - piloter avec un elfe donne aussi du mana
        - si j'engage sa créature sa capacité s'active
        - un seul engagement pour la convocation et la capacité de la créa
    concepts: [tap|tap-others, tap-cost|mana-ability]
    cards:
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-08-07:118.10
        heading: Costs
        fingerprint: d21f95b5ab
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: keyword-power-up
    en:
      question: >-
        How does power-up work?
      verdict: >-
        A power-up ability can be activated only once. On the turn the permanent entered, it costs less:
        subtract that permanent's mana cost.
      explanation: >-
        The discount includes colored symbols and applies whether or not the permanent was cast. Unless
        the card says otherwise, you can activate it whenever you have priority. A permanent that leaves
        and returns is new: it can power up again, at the discount.
      example: >-
        Human Torch, Johnny Storm costs {2}{R}, so his {6}{R} power-up costs {4} on the turn he enters.
      phrasings:
        - is power-up once per turn or once ever
        - how much does power-up cost the turn I play the creature
        - does blinking reset power-up
        - can I use the power-up ability at instant speed
        - does the power-up discount remove colored mana
    fr:
      question: >-
        Comment fonctionne power-up ?
      verdict: >-
        Une capacité de power-up ne s'active qu'une seule fois. Le tour où le permanent est arrivé, elle
        coûte moins cher : retranchez le coût de mana de ce permanent.
      explanation: >-
        La réduction comprend les symboles colorés et vaut que le permanent ait été lancé ou non. Sauf
        mention contraire, elle s'active dès que vous avez la priorité. Un permanent qui part et revient
        est nouveau : il peut l'activer encore, à prix réduit.
      example: >-
        Human Torch, Johnny Storm coûte {2}{R} : son power-up à {6}{R} coûte donc {4} le tour où il arrive.
      phrasings:
        - power-up c'est une fois par tour ou une seule fois ?
        - combien coûte le power-up le tour où je pose la créature
        - un blink remet le power-up à zéro ?
        - activer power-up en éphémère
        - la réduction de power-up enlève le mana coloré ?
    concepts: [power-up]
    cards:
      - name: Human Torch, Johnny Storm
        fingerprint: b97a0d9eff
    cites:
      - rule: cr@2026-08-07:702.193a
        heading: Power-up
        fingerprint: 5cf3bd3c72
      - rule: cr@2026-08-07:702.193b
        heading: Power-up
        fingerprint: f79f97f52f
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: one-payment-one-activation
    en:
      question: >-
        Can I pay an ability's cost several times over to multiply its effect?
      verdict: >-
        Each activation pays the whole cost once and gives the effect once. For more, activate the ability
        again and pay everything again.
      explanation: >-
        If {T} is part of the cost, spare mana or creatures do not help until the permanent untaps. Only
        a variable cost, such as one with X or “any number”, lets one activation grow.
      example: >-
        Three creatures sacrificed to Goblin Bombardment are three activations of 1 damage each. Prodigal
        Pyromancer deals 1 damage per untap.
      phrasings:
        - can I sacrifice multiple creatures to one activation
        - can I pay double the mana to get the effect twice
        - tap and pay 2, can I pay 6 for three tokens
        - how many times can I do it with one tap
    fr:
      question: >-
        Puis-je payer plusieurs fois le coût d'une capacité pour multiplier son effet ?
      verdict: >-
        Chaque activation paie tout le coût une fois et donne l'effet une fois. Pour en avoir plus, réactivez
        la capacité en repayant tout.
      explanation: >-
        Si {T} fait partie du coût, du mana ou des créatures en plus ne servent à rien tant que le
        permanent reste engagé. Seul un coût variable, par exemple avec X ou « n'importe quel nombre »,
        permet d'amplifier une activation.
      example: >-
        Trois créatures sacrifiées au Bombardement des gobelins font trois activations de 1 blessure.
        Le Pyromancien sybarite inflige 1 blessure par dégagement.
      phrasings:
        - sacrifier plusieurs créatures pour une seule activation
        - payer le double de mana pour avoir l'effet deux fois
        - engager et payer 2, je peux payer 6 pour trois jetons ?
        - combien de fois je peux le faire en l'engageant une fois
    concepts: [activated-ability, once-or-each|stacks-up, cost|sacrifice-cost|tap-cost]
    cards:
      - name: Goblin Bombardment
        fr: Bombardement des gobelins
        fingerprint: 1a453051ac
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
    cites:
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:118.10
        heading: Costs
        fingerprint: d21f95b5ab
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: activating-is-not-casting
    en:
      question: >-
        Does using an ability trigger “whenever you cast a spell”?
      verdict: >-
        Activating an ability is not casting a spell, so it does not trigger “whenever you cast”, even
        if the card is used from your hand, as with cycling or channel.
      explanation: >-
        An ability on the stack is not a spell, whatever it costs. If its effect has you cast a card,
        that casting does count.
      example: >-
        Cycling an instant does not trigger Guttersnipe, and tapping Krenko, Mob Boss casts nothing.
      phrasings:
        - does activating an ability count as casting a spell
        - does cycling trigger whenever you cast an instant
        - does equipping or a planeswalker ability trigger prowess
        - is channel casting
    fr:
      question: >-
        Utiliser une capacité déclenche-t-il « à chaque fois que vous lancez un sort » ?
      verdict: >-
        Activer une capacité n'est pas lancer un sort : cela ne déclenche pas « à chaque fois que vous
        lancez », même depuis votre main, comme avec le recyclage ou le transfert.
      explanation: >-
        Une capacité sur la pile n'est pas un sort, quel que soit son coût. Si son effet vous fait lancer
        une carte, ce lancement-là compte.
      example: >-
        Recycler un éphémère ne déclenche pas le Gobelin des rues, et engager Krenko le caïd ne lance
        rien.
      phrasings:
        - activer une capa compte comme lancer un sort ?
        - recycler déclenche à chaque fois que vous lancez un éphémère ?
        - équiper ou une capa de planeswalker déclenche la prouesse ?
        - le transfert, c'est lancer un sort ?
    concepts: [cast-trigger, activated-ability|cycling|equip]
    cards:
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    cites:
      - rule: cr@2026-08-07:602.2a
        heading: Activating Activated Abilities
        fingerprint: 3860bf9a2f
      - rule: cr@2026-08-07:112.1
        heading: Spells
        fingerprint: b61620db3f
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: activating-is-optional
    en:
      question: >-
        Do I have to use an activated ability?
      verdict: >-
        You never have to activate an ability, a planeswalker's included, unless an effect makes you.
        Once you do, you must pay its whole cost and follow its effect.
      explanation: >-
        An ability with a colon waits until you choose to use it. A sacrifice before the colon is a price
        for that use, not an order.
      example: >-
        You may keep Sakura-Tribe Elder or Mind Stone for as long as you like without sacrificing it,
        and leave Liliana of the Veil unused for a turn.
      phrasings:
        - do I have to sacrifice it right away
        - do I have to use my planeswalker every turn
        - is the ability with the colon automatic
        - am I forced to activate it
        - can I keep it and use the ability later
        - can my opponent make me use my ability
        - does the ability happen by itself when I play the card
    fr:
      question: >-
        Suis-je obligé d'utiliser une capacité activée ?
      verdict: >-
        Vous n'êtes jamais tenu d'activer une capacité, même de planeswalker, sauf si un effet l'impose.
        Si vous l'activez, vous payez tout son coût et suivez son effet.
      explanation: >-
        Une capacité à deux-points attend que vous décidiez de l'utiliser. Un sacrifice écrit avant les
        deux-points en est le prix, pas un ordre.
      example: >-
        Vous pouvez garder l'Ancêtre de la tribu Sakura ou la Pierre de l'esprit aussi longtemps que vous
        voulez sans les sacrifier, et ne pas utiliser Liliana du voile pendant un tour.
      phrasings:
        - suis-je obligé de la sacrifier tout de suite
        - dois-je utiliser mon planeswalker à chaque tour
        - la capacité avec deux-points est-elle automatique
        - l'activation est-elle obligatoire
        - puis-je la garder et l'activer plus tard
        - l'adversaire peut-il me forcer à activer ma capacité
        - la capacité se fait-elle toute seule quand je joue la carte
    concepts: [must-or-may, activated-ability]
    cards:
      - name: Sakura-Tribe Elder
        fr: Ancêtre de la tribu Sakura
        fingerprint: e85547dea7
      - name: Mind Stone
        fr: Pierre de l'esprit
        fingerprint: 81e60efa2c
      - name: Liliana of the Veil
        fr: Liliana du voile
        fingerprint: bc16230eee
    cites:
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: static-ability-cannot-be-turned-off
    en:
      question: >-
        Can I choose not to apply a static ability?
      verdict: >-
        A static ability applies all the time to everything it describes. You can't switch it off or leave
        something out, unless it says “may”.
      explanation: >-
        It is neither activated nor triggered, so there is no moment at which you could decline it.
      example: >-
        You can't refuse the bonus of Glorious Anthem to keep a creature small, decline the vigilance
        from Intangible Virtue, or waive the tax of your own Thalia, Guardian of Thraben.
      phrasings:
        - can I turn off my own enchantment
        - do my creatures have to get the bonus
        - can I choose not to use a keyword my creature has
        - is a passive ability optional
        - can I ignore my own card's effect for a turn
        - can I let one player off the effect
    fr:
      question: >-
        Puis-je choisir de ne pas appliquer une capacité statique ?
      verdict: >-
        Une capacité statique s'applique en permanence à tout ce qu'elle décrit. Vous ne pouvez ni la
        couper ni faire d'exception, sauf si elle dit « vous pouvez ».
      explanation: >-
        Elle n'est ni activée ni déclenchée : à aucun moment vous ne pourriez la refuser.
      example: >-
        Vous ne pouvez refuser ni le bonus de l'Antienne glorieuse, ni la vigilance de la Vertu intangible,
        et votre Thalia, vigile de Thraben ne fait grâce de sa taxe à personne.
      phrasings:
        - puis-je désactiver mon propre enchantement
        - mes créatures sont-elles obligées de prendre le bonus
        - puis-je choisir de ne pas utiliser un mot-clé de ma créature
        - une capacité passive est-elle facultative
        - puis-je ignorer l'effet de ma carte pendant un tour
        - puis-je dispenser un joueur de l'effet
    concepts: [must-or-may, static-ability|anthem]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Intangible Virtue
        fr: Vertu intangible
        fingerprint: 4e2e6ce387
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
    cites:
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
      - rule: cr@2026-08-07:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: what-counts-as-activated-ability
    en:
      question: >-
        Do mana abilities, equip and loyalty abilities count as activated abilities?
      verdict: >-
        Any “cost: effect” ability is activated, including tapping for mana, loyalty abilities and keywords
        such as equip, crew and cycling. A trigger that asks you to pay is not.
      explanation: >-
        A keyword's colon is in its rule, and usually in its reminder text. Effects that mean to spare
        mana abilities say so.
      example: >-
        Cursed Totem stops Llanowar Elves from making mana. Training Grounds doesn't reduce a “you may
        pay” in a creature's triggered ability.
      phrasings:
        - is tapping for mana an activated ability
        - does equip count as an activated ability
        - are planeswalker abilities activated abilities
        - does you may pay make it an activated ability
        - is crew considered activating an ability
        - does an ability without a tap symbol count as activated
    fr:
      question: >-
        Les capacités de mana, d'équipement et de loyauté comptent-elles comme des capacités activées
        ?
      verdict: >-
        Toute capacité « coût : effet » est activée, y compris engager pour du mana, la loyauté, l'équipement,
        le pilotage ou le recyclage. Un déclenchement qui fait payer ne l'est pas.
      explanation: >-
        Les deux-points d'un mot-clé sont dans sa règle, et souvent dans son texte de rappel. Les effets
        qui épargnent les capacités de mana le précisent.
      example: >-
        Le Totem maudit empêche les Elfes de Llanowar de produire du mana. Les Terrains d'entraînement
        ne réduisent pas un « vous pouvez payer » dans la capacité déclenchée d'une créature.
      phrasings:
        - engager pour du mana est-il une capacité activée
        - équiper compte comme une capacité activée
        - les capacités de planeswalker sont-elles activées
        - vous pouvez payer en fait-il une capacité activée
        - piloter compte-t-il comme activer une capacité
        - une capacité sans symbole d'engagement compte-t-elle comme activée
    concepts: [counts-as, activated-ability]
    cards:
      - name: Cursed Totem
        fr: Totem maudit
        fingerprint: 2164ae163a
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Training Grounds
        fr: Terrains d'entraînement
        fingerprint: e1416d2fc2
    cites:
      - rule: cr@2026-08-07:602.1
        heading: Activating Activated Abilities
        fingerprint: 454b6d0a3f
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
      - rule: cr@2026-08-07:606.1
        heading: Loyalty Abilities
        fingerprint: 4c12253f57
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: static-ability-no-response
    en:
      question: >-
        Can I act after a permanent enters but before its static ability applies?
      verdict: >-
        A static ability applies the instant its permanent is on the battlefield, with no chance to respond.
        To act first, respond to the spell while it is on the stack.
      explanation: >-
        Static abilities don't use the stack and can't be countered.
      example: >-
        Once Elesh Norn, Grand Cenobite resolves, opposing 2/2s die before anyone can act. Once Drannith
        Magistrate resolves, it is too late for its controller's opponents to use flashback.
      phrasings:
        - can I respond to a static ability
        - can I kill it before its effect applies
        - does a passive ability use the stack
        - can I sacrifice my creatures before they get the minus
        - is there a window after it resolves
        - can I counter a static ability
    fr:
      question: >-
        Puis-je agir entre l'arrivée d'un permanent et l'application de sa capacité statique ?
      verdict: >-
        Une capacité statique s'applique dès que son permanent est sur le champ de bataille, sans réponse
        possible. Pour agir avant, répondez au sort quand il est sur la pile.
      explanation: >-
        Les capacités statiques n'utilisent pas la pile et ne peuvent pas être contrecarrées.
      example: >-
        Dès qu'Elesh Norn, Grand Cénobite se résout, les 2/2 adverses meurent avant que quiconque agisse.
        Dès que le Magistrat de Drannith se résout, il est trop tard pour un flashback adverse.
      phrasings:
        - puis-je répondre à une capacité statique
        - puis-je la tuer avant que son effet s'applique
        - une capacité passive utilise-t-elle la pile
        - puis-je sacrifier mes créatures avant le malus
        - y a-t-il une fenêtre après sa résolution
        - peut-on contrer une capacité statique
    concepts: [respond|which-first, static-ability|anthem|cant-cast]
    twins: [can-respond-to-an-ability]
    cards:
      - name: Elesh Norn, Grand Cenobite
        fr: Elesh Norn, Grand Cénobite
        fingerprint: e921dba2f7
      - name: Drannith Magistrate
        fr: Magistrat de Drannith
        fingerprint: 037d05a28b
    cites:
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: prohibition-ends-with-source
    en:
      question: >-
        Does a “can't” effect go on after its source leaves the battlefield?
      verdict: >-
        A “can't” from a permanent's static ability ends the moment that permanent leaves. One from a
        spell or ability that has resolved lasts for its stated time.
      explanation: >-
        What was stopped in the meantime is not made up for afterwards.
      example: >-
        Kill Drannith Magistrate and you can cast your commander that turn; destroy Pacifism before attackers
        and the creature can attack. Life that Erebos, God of the Dead denied you is not given back.
      phrasings:
        - can I cast spells again once it is dead
        - does the restriction still apply after it leaves
        - can my creature attack once the aura is gone
        - do I get the life I missed when it is removed
        - is can't gain life permanent
        - does the lock end right away
    fr:
      question: >-
        Une interdiction continue-t-elle après que sa source a quitté le champ de bataille ?
      verdict: >-
        L'interdiction d'une capacité statique cesse dès que son permanent part. Celle d'un sort ou d'une
        capacité déjà résolus dure le temps indiqué.
      explanation: >-
        Ce qui a été empêché entre-temps n'est pas rattrapé ensuite.
      example: >-
        Tuez le Magistrat de Drannith et vous pouvez lancer votre commandant ce tour-là ; détruisez le
        Pacifisme avant l'attaque et la créature peut attaquer. Les points de vie refusés par Érébos,
        dieu des Morts ne sont pas rendus.
      phrasings:
        - puis-je relancer des sorts une fois qu'il est mort
        - l'interdiction s'applique encore après son départ
        - ma créature peut-elle attaquer une fois l'aura partie
        - je récupère les points de vie manqués quand il est retiré
        - ne peut pas gagner de points de vie est-il définitif
        - le blocage cesse-t-il tout de suite
    concepts: [source-removed|still-happens, cant-cast|cant-gain-life|cant-draw|cant-beats-can|attack-restriction]
    cards:
      - name: Drannith Magistrate
        fr: Magistrat de Drannith
        fingerprint: 037d05a28b
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
      - name: Erebos, God of the Dead
        fr: Érébos, dieu des Morts
        fingerprint: 31b506b804
    cites:
      - rule: cr@2026-08-07:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: activate-again-in-response
    en:
      question: >-
        Can I activate an ability again while it is still on the stack?
      verdict: >-
        You can activate an ability again in response to itself as often as you can pay its cost, unless
        it has a limit or sorcery timing. Each activation resolves separately.
      explanation: >-
        A cost that taps or sacrifices the source can normally be paid only once.
      example: >-
        With {G}{G}{G}, activate Scavenging Ooze three times before any resolves. Mind Stone is sacrificed
        for its first draw, so there is no second.
      phrasings:
        - can I activate it several times in response
        - can I respond to my own ability with the same ability
        - can I hold priority and use it again
        - can I activate it twice before it resolves
    fr:
      question: >-
        Puis-je activer de nouveau une capacité qui est encore sur la pile ?
      verdict: >-
        Vous pouvez activer une capacité en réponse à elle-même tant que vous payez son coût, sauf limite
        ou moment de rituel. Chaque activation se résout séparément.
      explanation: >-
        Un coût qui engage ou sacrifie la source ne peut normalement être payé qu'une fois.
      example: >-
        Avec {G}{G}{G}, activez le Limon nécrophage trois fois avant toute résolution. La Pierre de l'esprit
        est sacrifiée pour sa première pioche : il n'y en a pas de seconde.
      phrasings:
        - puis-je l'activer plusieurs fois en réponse
        - puis-je répondre à ma capacité avec la même capacité
        - puis-je garder la priorité et la réutiliser
        - puis-je l'activer deux fois avant sa résolution
    concepts: [activated-ability, respond, once-or-each|stacks-up|includes-itself]
    cards:
      - name: Scavenging Ooze
        fr: Limon nécrophage
        fingerprint: bebd580df5
      - name: Mind Stone
        fr: Pierre de l'esprit
        fingerprint: 81e60efa2c
    cites:
      - rule: cr@2026-08-07:117.3c
        heading: Timing and Priority
        fingerprint: 6d462cc4b8
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: second-keyword-adds-nothing
    en:
      question: >-
        Does having trample, flying or a similar keyword twice do anything?
      verdict: >-
        A second instance of trample, flying, deathtouch, first strike or a similar keyword adds nothing.
        Keywords that trigger, such as prowess or ward, do work once for each instance.
      explanation: >-
        First strike twice is not double strike.
      example: >-
        Rancor on Colossal Dreadmaw gives +2/+0, but its trample changes nothing.
      phrasings:
        - does trample stack
        - does first strike twice make double strike
        - does double menace need four blockers
        - what happens if it gains flying and already has it
    fr:
      question: >-
        Avoir deux fois le piétinement, le vol ou un mot-clé semblable sert-il à quelque chose ?
      verdict: >-
        Avoir deux fois le piétinement, le vol, le contact mortel, l'initiative ou un mot-clé semblable
        n'ajoute rien. Un mot-clé déclenché, comme la prouesse ou la parade, joue deux fois.
      explanation: >-
        Deux fois l'initiative ne fait pas la double initiative.
      example: >-
        La Rancœur sur le Gueuleffroi colossal donne +2/+0, mais son piétinement ne change rien.
      phrasings:
        - le piétinement se cumule
        - deux fois l'initiative fait la double initiative
        - double menace demande quatre bloqueurs
        - que se passe-t-il si elle gagne le vol et l'a déjà
    concepts: [multiple-instances|stacks-up, trample|flying|deathtouch|first-strike|vigilance|haste|menace|hexproof|indestructible]
    cards:
      - name: Rancor
        fr: Rancœur
        fingerprint: '2314357716'
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    cites:
      - rule: cr@2026-08-07:702.19g
        heading: Trample
        fingerprint: 11885ca354
      - rule: cr@2026-08-07:702.9c
        heading: Flying
        fingerprint: 798d1aa7e4
      - rule: cr@2026-08-07:702.2f
        heading: Deathtouch
        fingerprint: 0b54d37f04
      - rule: cr@2026-08-07:702.7d
        heading: First Strike
        fingerprint: b44abf76ed
      - rule: cr@2026-08-07:113.2c
        heading: Abilities
        fingerprint: 21883d7798
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: activation-condition-checked-once
    en:
      question: >-
        An ability says “Activate only if…”. What if the condition stops being true in response?
      verdict: >-
        “Activate only if…” is checked as you start to activate the ability, and never again: the
        ability resolves even if the condition has become false.
      explanation: >-
        Those words restrict activating and are no part of the effect. A triggered ability with an “if”
        right after its trigger differs: it checks again on resolution.
      example: >-
        You activate Bonders' Enclave and your only creature with power 4 is killed in response. You
        still draw.
      phrasings:
        - is activate only if checked again on resolution
        - they kill my creature in response to an activate only if ability
        - the activation restriction is no longer met when it resolves
        - does it still resolve if I no longer meet the activate only condition
    fr:
      question: >-
        Une capacité dit « N'activez que si… ». Et si la condition cesse d'être vraie en réponse ?
      verdict: >-
        « N'activez que si… » se vérifie quand vous commencez à activer la capacité, et plus ensuite :
        elle se résout même si la condition est devenue fausse.
      explanation: >-
        Ces mots limitent l'activation et ne font pas partie de l'effet. Une capacité déclenchée dont le
        « si » suit le déclencheur, elle, revérifie à la résolution.
      example: >-
        Vous activez l'Enclave des brideurs et votre seule créature de force 4 est tuée en réponse. Vous
        piochez quand même.
      phrasings:
        - n'activez que si est revérifié à la résolution
        - il tue ma créature en réponse à une capacité n'activez que si
        - la restriction d'activation n'est plus remplie à la résolution
        - la capacité se résout si la condition d'activation devient fausse
    concepts: [activation-restriction, respond|resolve|after-the-fact|still-happens]
    cards:
      - name: Bonders' Enclave
        fr: Enclave des brideurs
        fingerprint: d04305ddad
    cites:
      - rule: cr@2026-08-07:602.1b
        heading: Activating Activated Abilities
        fingerprint: 7d3d0f2275
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-ability-only-as-an-instant
    en:
      question: >-
        What does “Activate only as an instant” change on a mana ability?
      verdict: >-
        A mana ability with “Activate only as an instant” needs priority, so you can't activate it in
        the middle of casting a spell or during a resolution. It still doesn't use the stack.
      explanation: >-
        Other mana abilities can also be activated when a payment is asked for. Make this mana
        beforehand; nobody can respond to the ability.
      example: >-
        Lion's Eye Diamond can't be activated while you cast a card from your hand: you must activate it
        first, and so discard that card.
      phrasings:
        - why does a mana ability say activate only as an instant
        - can I use an activate only as an instant mana ability while paying for a spell
        - is it still a mana ability if it says activate only as an instant
        - can I announce the spell then crack LED for mana
    fr:
      question: >-
        Que change « N'activez que lorsque vous pourriez lancer un éphémère » sur une capacité de mana ?
      verdict: >-
        Une capacité de mana activable seulement comme un éphémère exige la priorité : impossible de
        l'activer en plein lancement d'un sort ou pendant une résolution. Elle n'utilise toujours pas la
        pile.
      explanation: >-
        Les autres capacités de mana s'activent aussi quand un paiement est demandé. Produisez ce mana
        avant ; personne ne peut répondre à la capacité.
      example: >-
        Le Diamant de l'oeil du lion ne s'active pas pendant que vous lancez une carte de votre main :
        il faut l'activer avant, et donc vous défausser de cette carte.
      phrasings:
        - pourquoi une capacité de mana dit n'activez que comme un éphémère
        - activer en payant un sort une capacité de mana limitée à la vitesse d'un éphémère
        - ça reste une capacité de mana avec cette restriction d'activation
        - annoncer le sort puis craquer le LED pour le mana
    concepts: [mana-ability|mana, activation-restriction]
    cards:
      - name: Lion's Eye Diamond
        fr: Diamant de l'oeil du lion
        fingerprint: 9d1afc2c34
    cites:
      - rule: cr@2026-08-07:602.5e
        heading: Activating Activated Abilities
        fingerprint: 32a791e1d0
      - rule: cr@2026-08-07:304.5
        heading: Instants
        fingerprint: 19b4e89f1f
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: all-activated-abilities-what-is-gained
    en:
      question: >-
        What does a permanent get when it “has all activated abilities of” other cards?
      verdict: >-
        “Has all activated abilities of” gives only abilities written “cost: effect”, including keywords
        that stand for one, such as equip. It gives no triggered or static ability, so no flying.
      explanation: >-
        Where a gained ability names its own card, it now means the permanent that gained it. Costs and
        activation restrictions come with it, and summoning sickness applies as usual.
      example: >-
        With Prodigal Sorcerer in a graveyard, Necrotic Ooze can tap to deal 1 damage, and is itself the
        source.
      phrasings:
        - does has all activated abilities include keywords like flying
        - does it gain triggered abilities along with all activated abilities
        - the gained activated ability names the other card
        - which abilities count for all activated abilities
    fr:
      question: >-
        Qu'obtient un permanent qui « a toutes les capacités activées » d'autres cartes ?
      verdict: >-
        « A toutes les capacités activées » ne donne que les capacités écrites « coût : effet », y
        compris les mots-clés qui en sont, comme équipement. Aucune capacité déclenchée ou statique,
        donc pas le vol.
      explanation: >-
        Quand une capacité acquise nomme sa propre carte, elle désigne désormais le permanent qui l'a
        acquise. Coûts et restrictions d'activation la suivent, et le mal d'invocation s'applique
        normalement.
      example: >-
        Avec le Sorcier sybarite dans un cimetière, le Limon nécrotique peut s'engager pour infliger 1
        blessure, dont il est la source.
      phrasings:
        - toutes les capacités activées ça inclut le vol
        - il gagne aussi les capacités déclenchées avec toutes les capacités activées
        - la capacité activée acquise cite le nom de l'autre carte
        - qu'est-ce qui compte dans toutes les capacités activées
    concepts: [gain-ability, activated-ability]
    cards:
      - name: Necrotic Ooze
        fr: Limon nécrotique
        fingerprint: 85ac42b339
      - name: Prodigal Sorcerer
        fr: Sorcier sybarite
        fingerprint: 61fd960186
    cites:
      - rule: cr@2026-08-07:602.1
        heading: Activating Activated Abilities
        fingerprint: 454b6d0a3f
      - rule: cr@2026-08-07:201.5b
        heading: Name
        fingerprint: cf7fe867b5
      - rule: cr@2026-08-07:602.5a
        heading: Activating Activated Abilities
        fingerprint: 237bda5ce5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: countering-a-lands-ability
    en:
      question: >-
        Can the activated or triggered ability of a land be countered?
      verdict: >-
        A land's activated or triggered ability can be countered by an effect that counters that kind of
        ability, unless it is a mana ability. Costs already paid are not given back.
      explanation: >-
        Playing a land and tapping it for mana don't use the stack, but its other activated and
        triggered abilities do. Countering one does nothing to the land itself.
      example: >-
        Stifle counters the ability of Evolving Wilds: the land stays sacrificed and nobody searches.
      phrasings:
        - can I counter a fetch land ability
        - do I get my land back if its ability is countered
        - can I counter a land's enters trigger
        - can a land's activated ability be countered
    fr:
      question: >-
        Peut-on contrecarrer la capacité activée ou déclenchée d'un terrain ?
      verdict: >-
        La capacité activée ou déclenchée d'un terrain peut être contrecarrée par un effet qui
        contrecarre ce type de capacité, sauf si c'est une capacité de mana. Les coûts déjà payés ne
        sont pas rendus.
      explanation: >-
        Jouer un terrain et l'engager pour du mana n'utilisent pas la pile, mais ses autres capacités
        activées et déclenchées, si. En contrecarrer une ne fait rien au terrain lui-même.
      example: >-
        Asphyxie contrecarre la capacité des Étendues sauvages en évolution : le terrain reste sacrifié
        et personne ne cherche.
      phrasings:
        - peut-on contrer la capacité d'un fetch
        - je récupère mon terrain si sa capacité est contrée
        - contrer le trigger d'arrivée d'un terrain
        - la capacité activée d'un terrain peut être contrecarrée
    concepts: [counter-spell, land, activated-ability|triggered-ability]
    cards:
      - name: Stifle
        fr: Asphyxie
        fingerprint: 387a3b3d2d
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
    cites:
      - rule: cr@2026-08-07:113.9
        heading: Abilities
        fingerprint: cccdb55094
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:701.6b
        heading: Counter
        fingerprint: 930b5d2c6e
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
