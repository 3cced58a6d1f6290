title:
  en: Priority and the stack
  fr: La priorité et la pile
rulings:
  - id: stack-resolves-top-first
    en:
      question: >-
        Several spells or abilities are on the stack. In what order do they resolve, and can we act in
        between?
      verdict: >-
        The last spell or ability added to the stack resolves first. They resolve one at a time, and players
        can act again after each one.
      explanation: >-
        When everyone passes in a row, only the top object resolves. The active player then gets priority,
        so anyone may add something new before the next object resolves.
      example: >-
        You cast Divination and your opponent responds with Lightning Bolt. The Bolt resolves first; you
        may then cast an instant before Divination resolves.
      phrasings:
        - how does the stack work
        - which spell goes first, mine or the response
        - can I add to the stack after it has started resolving
        - does the whole stack resolve at once, last in first out
    fr:
      question: >-
        Plusieurs sorts ou capacités sont sur la pile. Dans quel ordre se résolvent-ils, et peut-on agir
        entre deux ?
      verdict: >-
        Le dernier sort ou la dernière capacité mis sur la pile se résout en premier. Ils se résolvent
        un par un, et les joueurs peuvent agir après chacun.
      explanation: >-
        Quand tout le monde passe à la suite, seul l'objet du dessus se résout. Le joueur actif reçoit
        alors la priorité : chacun peut donc ajouter quelque chose avant la résolution de l'objet suivant.
      example: >-
        Vous lancez Divination et votre adversaire répond avec Foudre. Foudre se résout d'abord ; vous
        pouvez ensuite lancer un éphémère avant que Divination se résolve.
      phrasings:
        - comment fonctionne la pile
        - quel sort passe en premier, le mien ou la réponse
        - peut-on rajouter un sort quand la pile a commencé à se dépiler
        - toute la stack se résout d'un coup ou pas
    concepts: [stack, resolve|which-first]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
      - rule: cr@2026-08-07:405.2
        heading: Stack
        fingerprint: 6b82c4f1f0
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: pump-and-burn-on-the-stack
    en:
      question: >-
        A damage spell and a spell that boosts toughness are both aimed at the same creature, one in response
        to the other. Does the creature survive?
      verdict: >-
        A response resolves first: a toughness boost in response to damage can save a creature, while
        lethal damage in response to a boost kills it first.
      explanation: >-
        A boost does nothing while it waits on the stack. If the damage resolves first and is lethal,
        the creature is destroyed before the next spell resolves, and the boost has lost its target.
      example: >-
        Lightning Bolt targets Grizzly Bears and you respond with Giant Growth: the 5/5 survives. If you
        cast Giant Growth first and the Bolt is the response, the Bears die.
      phrasings:
        - can I save my creature from a burn spell by pumping it
        - opponent bolts my guy in response to my combat trick
        - I give +3/+3 and they answer with 3 damage, does it die
        - buff in response to damage, who wins
    fr:
      question: >-
        Un sort de blessures et un sort qui augmente l'endurance visent la même créature, l'un en réponse
        à l'autre. La créature survit-elle ?
      verdict: >-
        La réponse se résout d'abord : un bonus d'endurance en réponse à des blessures peut sauver une
        créature ; des blessures mortelles en réponse au bonus la tuent avant.
      explanation: >-
        Un bonus ne fait rien tant qu'il attend sur la pile. Si les blessures se résolvent d'abord et
        sont mortelles, la créature est détruite avant la résolution du sort suivant, et le bonus a perdu
        sa cible.
      example: >-
        Foudre cible les Grizzlis et vous répondez avec Croissance gigantesque : la 5/5 survit. Si vous
        lancez Croissance gigantesque d'abord et que Foudre est la réponse, les Grizzlis meurent.
      phrasings:
        - puis-je sauver ma créature d'un blast en la boostant
        - il bolt ma bête en réponse à mon pump
        - je donne +3/+3 et il répond avec 3 dégâts, elle meurt ?
        - boost en réponse aux blessures, qui gagne
    concepts: [respond, pump, damage]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: holding-priority
    en:
      question: >-
        Can I keep priority after casting a spell and respond to it myself?
      verdict: >-
        You can keep priority after casting a spell and respond to it yourself. But if you pass and everyone
        else does too, it resolves with no second chance for you.
      explanation: >-
        After casting a spell or activating an ability with priority, you may add more instants or abilities
        on top of it. Nothing resolves until all players pass in a row, so your opponent always gets a
        chance to respond as well.
      example: >-
        You cast Lightning Bolt and, keeping priority, Twincast targeting it. Had you waited to see your
        opponent pass, the Bolt would have resolved before you could copy it.
      phrasings:
        - what does holding priority mean
        - can I respond to my own spell
        - opponent says no response, can I still add something on top
        - does retaining priority stop my opponent from answering
    fr:
      question: >-
        Puis-je garder la priorité après avoir lancé un sort et y répondre moi-même ?
      verdict: >-
        Vous pouvez garder la priorité après avoir lancé un sort et y répondre vous-même. Mais si vous
        passez et que les autres passent aussi, il se résout sans seconde chance.
      explanation: >-
        Après avoir lancé un sort ou activé une capacité en ayant la priorité, vous pouvez ajouter des
        éphémères ou des capacités par-dessus. Rien ne se résout tant que tous les joueurs n'ont pas passé
        à la suite : l'adversaire a donc toujours l'occasion de répondre.
      example: >-
        Vous lancez Foudre puis, en gardant la priorité, Jumelance qui la cible. Si vous aviez attendu
        que l'adversaire passe, Foudre se serait résolue avant que vous puissiez la copier.
      phrasings:
        - ça veut dire quoi garder la prio
        - puis-je répondre à mon propre sort
        - l'adversaire dit pas de réponse, je peux encore rajouter quelque chose ?
        - hold priority empêche-t-il l'autre de réagir
    concepts: [priority, respond|cast]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Twincast
        fr: Jumelance
        fingerprint: 68b4b73405
    cites:
      - rule: cr@2026-08-07:117.3c
        heading: Timing and Priority
        fingerprint: 6d462cc4b8
      - rule: cr@2026-08-07:117.4
        heading: Timing and Priority
        fingerprint: 1fb3d9ad32
      - rule: cr@2026-08-07:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: priority-after-permanent-resolves
    en:
      question: >-
        My creature has just resolved on my turn. Who gets priority: can my opponent kill it before I
        do anything else?
      verdict: >-
        After a creature spell resolves, the active player gets priority first. Opponents can act only
        once that player passes, whether or not the stack is empty.
      explanation: >-
        In your main phase with an empty stack, you can take your next action before any removal is cast.
        If the arrival triggers an ability, though, that ability goes on the stack first, and your opponent
        can respond to it before you can cast a sorcery-speed spell.
      example: >-
        After Grizzly Bears resolves, you can cast another spell before your opponent can cast Murder.
        With Elvish Visionary, they can respond to the draw trigger.
      phrasings:
        - who has priority after a spell resolves
        - can they remove my creature as soon as it lands
        - do I get to act before my opponent once my permanent hits the table
        - can an opponent cast an instant in my main phase before I pass priority
    fr:
      question: >-
        Ma créature vient de se résoudre pendant mon tour. Qui a la priorité : l'adversaire peut-il la
        tuer avant que je fasse autre chose ?
      verdict: >-
        Après la résolution d'un sort de créature, le joueur actif reçoit la priorité en premier. Les
        adversaires ne peuvent agir que lorsqu'il passe, que la pile soit vide ou non.
      explanation: >-
        Pendant votre phase principale, pile vide, vous pouvez faire votre action suivante avant tout
        sort de destruction. Mais si l'arrivée déclenche une capacité, celle-ci va d'abord sur la pile,
        et l'adversaire peut y répondre avant que vous puissiez lancer un rituel ou un autre permanent.
      example: >-
        Après la résolution des Grizzlis, vous pouvez lancer un autre sort avant que l'adversaire puisse
        lancer Homicide. Avec le Visionnaire elfe, il peut répondre à la capacité de pioche.
      phrasings:
        - qui a la priorité après la résolution d'un sort
        - il peut gérer ma créature dès qu'elle touche la table ?
        - est-ce que j'agis avant l'adversaire une fois mon permanent posé
        - l'adversaire peut-il jouer un instant dans ma phase principale avant que je passe la prio
    concepts: [priority, resolve|enters]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    cites:
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: sorcery-and-instant-timing
    en:
      question: >-
        When can I cast an instant, and when can I cast a sorcery, a creature or another permanent?
      verdict: >-
        You can cast instants and cards with flash whenever you have priority, and other spells only in
        your own main phase, with the stack empty.
      explanation: >-
        You get priority in nearly every step of every player's turn, so instants work in combat, on an
        opponent's turn and as responses. Other spells can be cast in your first or second main phase,
        but never as a response unless an effect allows it.
      example: >-
        You can cast Lightning Bolt during your opponent's attack. Divination and Grizzly Bears must wait
        for one of your main phases.
      phrasings:
        - can I play a sorcery on my opponent's turn
        - difference between instant speed and sorcery speed
        - can I cast a creature after combat
        - can I respond to a spell with a sorcery or a creature
    fr:
      question: >-
        Quand puis-je lancer un éphémère, et quand puis-je lancer un rituel, une créature ou un autre
        permanent ?
      verdict: >-
        Les éphémères et les cartes avec le flash se lancent dès que vous avez la priorité ; les autres
        sorts, seulement à votre phase principale, pile vide.
      explanation: >-
        Vous recevez la priorité à presque chaque étape du tour de chaque joueur : les éphémères se lancent
        donc en combat, au tour adverse et en réponse. Les autres sorts se lancent à votre première ou
        seconde phase principale, jamais en réponse, sauf si un effet le permet.
      example: >-
        Vous pouvez lancer Foudre pendant l'attaque adverse. Divination et les Grizzlis doivent attendre
        une de vos phases principales.
      phrasings:
        - puis-je jouer un rituel pendant le tour de l'adversaire
        - différence entre vitesse d'éphémère et vitesse de rituel
        - peut-on poser une créature après le combat
        - répondre à un sort avec un sorcery ou une créature
    concepts: [cast-timing, instant-sorcery|creature|artifact|enchantment|planeswalker]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:505.6a
        heading: Main Phase
        fingerprint: 6b205d37a9
      - rule: cr@2026-08-07:702.8a
        heading: Flash
        fingerprint: f9015572b2
      - rule: cr@2026-08-07:117.3a
        heading: Timing and Priority
        fingerprint: 3e606f7c99
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: activated-ability-timing
    en:
      question: >-
        When, and how often, can I use an activated ability?
      verdict: >-
        You can use an activated ability whenever you have priority, on any turn and as often as you can
        pay, unless it has a restriction or is a loyalty ability.
      explanation: >-
        By default an ability written with a cost and a colon has the timing of an instant. One that can
        be activated only as a sorcery needs your own main phase and an empty stack. So does a loyalty
        ability, with a limit of one per permanent each turn.
      example: >-
        You can pump Shivan Dragon three times while it blocks by paying {R} three times. Aggravated Assault
        can be activated only in your main phase.
      phrasings:
        - can I use my creature's ability on my opponent's turn
        - are activated abilities instant speed
        - can I pay for the same ability several times in a turn
        - what does activate only as a sorcery mean
    fr:
      question: >-
        Quand, et combien de fois, puis-je utiliser une capacité activée ?
      verdict: >-
        Une capacité activée s'utilise dès que vous avez la priorité, à n'importe quel tour et autant
        de fois que vous pouvez payer, sauf restriction ou capacité de loyauté.
      explanation: >-
        Par défaut, une capacité écrite avec un coût et deux-points s'utilise aux mêmes moments qu'un
        éphémère. Celle qui ne s'active que lorsque vous pourriez lancer un rituel demande votre phase
        principale et une pile vide. Une capacité de loyauté aussi, dans la limite d'une par permanent
        et par tour.
      example: >-
        Vous pouvez renforcer trois fois le Dragon shivân pendant qu'il bloque en payant trois fois {R}.
        Escalade de violence ne s'active que pendant votre phase principale.
      phrasings:
        - puis-je utiliser la capacité de ma créature au tour adverse
        - les capas activées sont-elles en instant speed
        - payer plusieurs fois la même capacité dans le tour
        - que veut dire n'activez que lorsque vous pourriez lancer un rituel
    concepts: [activated-ability, cast-timing|once-or-each]
    cards:
      - name: Shivan Dragon
        fr: Dragon shivân
        fingerprint: ea24e4c5d1
      - name: Aggravated Assault
        fr: Escalade de violence
        fingerprint: d23197ca44
    cites:
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
      - rule: cr@2026-08-07:307.5
        heading: Sorceries
        fingerprint: 58c44bde94
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: activated-ability-survives-its-source
    en:
      question: >-
        I destroy a permanent in response to its activated ability. Does that stop the ability?
      verdict: >-
        An activated ability on the stack is independent of its source: it still resolves if that source
        is destroyed in response.
      explanation: >-
        Destroying, exiling or bouncing the source does not remove the ability. If the effect needs information
        about the source, or has it deal damage, the source is taken as it last existed on the battlefield.
      example: >-
        Your opponent activates Prodigal Pyromancer targeting you, and you respond with Murder. You still
        take 1 damage.
      phrasings:
        - kill the creature in response to its ability, does it still happen
        - does removing the source counter the ability
        - they tapped their pinger and I bounced it
        - my artifact was blown up with its ability on the stack
    fr:
      question: >-
        Je détruis un permanent en réponse à sa capacité activée. Cela arrête-t-il la capacité ?
      verdict: >-
        Une capacité activée sur la pile est indépendante de sa source : elle se résout même si celle-ci
        est détruite en réponse.
      explanation: >-
        Détruire, exiler ou renvoyer la source ne retire pas la capacité. Si l'effet a besoin d'informations
        sur la source, ou lui fait infliger des blessures, on la prend telle qu'elle était en dernier
        sur le champ de bataille.
      example: >-
        Votre adversaire active le Pyromancien sybarite en vous ciblant, et vous répondez avec Homicide.
        Vous subissez quand même 1 blessure.
      phrasings:
        - je tue la créature en réponse à sa capa, l'effet a lieu ?
        - détruire la source contre-t-il la capacité
        - il engage son pingeur et je le bounce
        - mon artefact est cassé alors que sa capacité est sur la pile
    concepts: [activated-ability, source-removed]
    twins: [tap-in-response-to-ability]
    cards:
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tap-in-response-to-ability
    en:
      question: >-
        Can I stop a {T} ability by tapping the permanent first, or in response?
      verdict: >-
        Tapping a permanent in response doesn't stop its {T} ability: the cost is paid. If you try first,
        its controller can normally activate it in response.
      explanation: >-
        Tapping is part of activating, and is over before you get priority. Your own tapping effect uses
        the stack, so the permanent is still untapped when its controller responds. Tapping it first works
        only against an ability they cannot activate at that moment.
      example: >-
        You target Prodigal Pyromancer with Icy Manipulator. Its controller responds by tapping it to
        deal 1 damage.
      phrasings:
        - I tap their creature so it can't use its ability, can they respond
        - does tapping in response cancel a tap ability
        - opponent activates it in response to my tapper
        - tap down an artifact to stop its activation
    fr:
      question: >-
        Puis-je empêcher une capacité avec {T} en engageant le permanent avant, ou en réponse ?
      verdict: >-
        Engager un permanent en réponse n'arrête pas sa capacité avec {T} : le coût est payé. Si vous
        agissez avant, son contrôleur peut normalement l'activer en réponse.
      explanation: >-
        L'engagement fait partie de l'activation et se termine avant que vous ayez la priorité. Votre
        propre effet utilise la pile : le permanent est donc encore dégagé quand son contrôleur répond.
        L'engager avant ne marche que contre une capacité qu'il ne peut pas activer à ce moment-là.
      example: >-
        Vous ciblez le Pyromancien sybarite avec le Manipulateur glacial. Son contrôleur répond en l'engageant
        pour infliger 1 blessure.
      phrasings:
        - j'engage sa créature pour qu'il n'utilise pas sa capa, il peut répondre ?
        - taper en réponse annule-t-il une capacité d'engagement
        - l'adversaire active en réponse à mon tapeur
        - engager un artefact pour bloquer son activation
    concepts: [tap, respond, activated-ability|tap-cost]
    twins: [activated-ability-survives-its-source]
    cards:
      - name: Icy Manipulator
        fr: Manipulateur glacial
        fingerprint: 1ff52da266
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
    cites:
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counterspell-cannot-hit-abilities
    en:
      question: >-
        Can a card that counters a spell counter an activated or triggered ability?
      verdict: >-
        Activated and triggered abilities are not spells: only an effect that says it counters abilities
        can counter one.
      explanation: >-
        Activated and triggered abilities use the stack, but a card that asks for a spell cannot be aimed
        at them. Countering an ability removes only that ability and leaves its source alone. Static abilities
        and mana abilities cannot be countered at all.
      example: >-
        Counterspell cannot stop the draw trigger of an Elvish Visionary that has entered. Stifle can,
        and the Visionary stays on the battlefield.
      phrasings:
        - can I counterspell an ETB
        - is an ability a spell
        - can a counter stop a creature's tap ability
        - if I stifle the trigger does the creature stay
    fr:
      question: >-
        Une carte qui contrecarre un sort peut-elle contrecarrer une capacité activée ou déclenchée ?
      verdict: >-
        Les capacités activées ou déclenchées ne sont pas des sorts : seul un effet qui dit contrecarrer
        des capacités peut les contrecarrer.
      explanation: >-
        Les capacités activées et déclenchées utilisent la pile, mais une carte qui demande un sort ne
        peut pas les viser. Contrecarrer une capacité ne retire que celle-ci et ne touche pas sa source.
        Les capacités statiques et de mana ne peuvent pas être contrecarrées.
      example: >-
        Contresort n'arrête pas la capacité de pioche d'un Visionnaire elfe déjà arrivé. Asphyxie le peut,
        et le Visionnaire reste sur le champ de bataille.
      phrasings:
        - peut-on contrer un ETB avec un contresort
        - une capacité est-elle un sort
        - un contre peut-il arrêter la capa d'une créature
        - si je stifle le trigger la créature reste ?
    concepts: [counter-spell, activated-ability|triggered-ability]
    twins: [countered-creature-never-enters]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Stifle
        fr: Asphyxie
        fingerprint: 387a3b3d2d
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    cites:
      - rule: cr@2026-08-07:113.9
        heading: Abilities
        fingerprint: cccdb55094
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: countered-creature-never-enters
    en:
      question: >-
        My creature spell is countered. Do abilities that trigger on it entering or dying happen?
      verdict: >-
        A countered creature spell goes from the stack to the graveyard: it never enters and does not
        die, so enters and dies abilities don't trigger.
      explanation: >-
        The card was never on the battlefield. Dying means going to a graveyard from the battlefield,
        so neither its own abilities nor those of other permanents see a creature enter or die.
      example: >-
        Essence Scatter counters Solemn Simulacrum. You neither search for a land nor draw a card.
      phrasings:
        - do I get the ETB if my creature gets countered
        - does a countered creature count as dying
        - they countered my guy, does it hit the battlefield first
        - death trigger on a countered creature spell
    fr:
      question: >-
        Mon sort de créature est contrecarré. Les capacités qui se déclenchent à son arrivée ou à sa mort
        ont-elles lieu ?
      verdict: >-
        Un sort de créature contrecarré va de la pile au cimetière : la créature n'arrive pas et ne meurt
        pas, donc les capacités d'arrivée et de mort ne se déclenchent pas.
      explanation: >-
        La carte n'a jamais été sur le champ de bataille. Mourir, c'est aller au cimetière depuis le champ
        de bataille : ni ses capacités ni celles des autres permanents ne voient une créature arriver
        ou mourir.
      example: >-
        Dispersion d'essence contrecarre le Simulacre solennel. Vous ne cherchez pas de terrain et ne
        piochez pas.
      phrasings:
        - j'ai l'ETB si ma créature se fait contrer ?
        - une créature contrée compte-t-elle comme morte
        - il contre ma bête, elle passe par le champ de bataille ?
        - trigger de mort sur un sort de créature contrecarré
    concepts: [counter-spell, creature|permanent-spell, enters|dies|enters-trigger|dies-trigger]
    twins: [cast-trigger-survives-counter, counterspell-cannot-hit-abilities]
    cards:
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
      - name: Essence Scatter
        fr: Dispersion d'essence
        fingerprint: d7ec3905c6
    cites:
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: countered-spell-no-refund
    en:
      question: >-
        My spell is countered. Do I get back the mana or the other costs I paid?
      verdict: >-
        A countered spell's costs stay paid: mana, life, sacrificed permanents and discarded cards are
        all gone.
      explanation: >-
        You pay everything while casting, before anyone can respond. Countering cancels the spell's effects
        and puts it into its owner's graveyard, but undoes no payment.
      example: >-
        You sacrifice a creature to cast Village Rites, and Counterspell counters it. You draw nothing
        and the creature stays in the graveyard.
      phrasings:
        - do my lands untap if my spell is countered
        - do I still sacrifice the creature if they counter it
        - refund after a counterspell
        - I paid the additional cost and got countered
    fr:
      question: >-
        Mon sort est contrecarré. Est-ce que je récupère le mana ou les autres coûts payés ?
      verdict: >-
        Les coûts d'un sort contrecarré restent payés : mana, points de vie, permanents sacrifiés et cartes
        défaussées sont perdus.
      explanation: >-
        Vous payez tout pendant le lancement, avant que quiconque puisse répondre. Contrecarrer annule
        les effets du sort et le met au cimetière de son propriétaire, sans annuler aucun paiement.
      example: >-
        Vous sacrifiez une créature pour lancer Rites du village, et Contresort le contrecarre. Vous ne
        piochez rien et la créature reste au cimetière.
      phrasings:
        - mes terrains se dégagent si mon sort est contré ?
        - je sacrifie quand même la créature s'il contre
        - remboursement du mana après un contresort
        - j'ai payé le coût supplémentaire et je me fais contrer
    concepts: [counter-spell, cost|additional-cost|mana|sacrifice-cost]
    cards:
      - name: Village Rites
        fr: Rites du village
        fingerprint: c2f140933a
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:701.6b
        heading: Counter
        fingerprint: 930b5d2c6e
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: uncounterable-spell-still-a-target
    en:
      question: >-
        Can I aim a counterspell at a spell that can't be countered?
      verdict: >-
        A counterspell can target a spell that can't be countered. That spell is not countered, but the
        counterspell's other effects still happen.
      explanation: >-
        Being uncounterable does not make a spell an illegal target. The instruction to counter it does
        nothing and the rest is carried out, except any part that depends on the spell having been countered.
      example: >-
        You cast Dismiss on Supreme Verdict. You draw a card, and the Verdict still resolves.
      phrasings:
        - do I still draw if I counter an uncounterable spell
        - is a can't be countered spell a legal target
        - what happens when a counterspell hits something uncounterable
        - counter with a bonus effect against an uncounterable card
    fr:
      question: >-
        Puis-je viser avec un contresort un sort qui ne peut pas être contrecarré ?
      verdict: >-
        Un contresort peut cibler un sort qui ne peut pas être contrecarré. Ce sort n'est pas contrecarré,
        mais les autres effets du contresort ont lieu.
      explanation: >-
        Être impossible à contrecarrer ne fait pas d'un sort une cible illégale. L'instruction de le contrecarrer
        ne fait rien et le reste s'applique, sauf ce qui dépend du fait que le sort ait été contrecarré.
      example: >-
        Vous lancez Déboutement sur Verdict suprême. Vous piochez une carte, et le Verdict se résout quand
        même.
      phrasings:
        - je pioche quand même si je contre un sort incontrable ?
        - un sort qui ne peut pas être contré est-il une cible légale
        - que fait un contresort sur une carte incontrecarrable
        - contre avec effet bonus sur un sort incontrable
    concepts: [cant-be-countered, counter-spell]
    twins: [uncounterable-spell-can-lose-target]
    cards:
      - name: Dismiss
        fr: Déboutement
        fingerprint: fb220dcacf
      - name: Supreme Verdict
        fr: Verdict suprême
        fingerprint: 65fb4fdf28
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:113.6g
        heading: Abilities
        fingerprint: 6604521f70
      - rule: cr@2026-08-07:101.3
        heading: The Magic Golden Rules
        fingerprint: de03cdffc0
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: prohibition-in-response-too-late
    en:
      question: >-
        I respond to a spell or ability with an effect that forbids casting or activating it. Is it stopped?
      verdict: >-
        A ban on casting spells or activating abilities does nothing to what is already on the stack.
      explanation: >-
        The ban is checked only when a player sets out to cast or activate. It also starts only once your
        card has resolved, so your opponent can still respond to it with instants and abilities.
      example: >-
        You respond to Divination with Silence: your opponent still draws two cards. Likewise, they can
        activate an ability while your Pithing Needle is still on the stack.
      phrasings:
        - does Silence counter a spell already cast
        - can't cast spells in response to their spell
        - can they cast instants in response to my silence effect
        - ability already on the stack when activations get shut off
    fr:
      question: >-
        Je réponds à un sort ou à une capacité par un effet qui interdit de le lancer ou de l'activer.
        Est-il arrêté ?
      verdict: >-
        Une interdiction de lancer des sorts ou d'activer des capacités ne fait rien à ce qui est déjà
        sur la pile.
      explanation: >-
        L'interdiction n'est vérifiée qu'au moment où un joueur entreprend de lancer ou d'activer. Elle
        ne commence en outre qu'à la résolution de votre carte : l'adversaire peut encore y répondre par
        des éphémères et des capacités.
      example: >-
        Vous répondez à Divination avec Silence : l'adversaire pioche quand même deux cartes. De même,
        il peut activer une capacité tant que votre Aiguille à sectionner est encore sur la pile.
      phrasings:
        - Silence contre-t-il un sort déjà lancé
        - interdire les sorts en réponse à son sort
        - il peut jouer des instants en réponse à mon effet silence ?
        - capacité déjà sur la pile quand les activations sont interdites
    concepts: [cant-cast, respond|stack|after-the-fact]
    cards:
      - name: Silence
        fr: Silence
        fingerprint: 2dc8e73c9b
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
    cites:
      - rule: cr@2026-08-07:601.6
        heading: Casting Spells
        fingerprint: 38c0a02481
      - rule: cr@2026-08-07:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-08-07:602.5
        heading: Activating Activated Abilities
        fingerprint: 8cd6fecaa6
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: permanent-spell-is-a-spell
    en:
      question: >-
        Is a creature or another permanent card a spell, and until when can it be countered?
      verdict: >-
        A creature or other permanent card is a spell while on the stack and can be countered only then.
        Once it is on the battlefield, it is too late.
      explanation: >-
        Every card that is cast becomes a spell, whatever its type; a land is played, not cast. When a
        permanent spell resolves it becomes a permanent: counterspells no longer reach it, and cards that
        affect a creature or an artifact now do.
      example: >-
        Counterspell can hit Grizzly Bears while they are on the stack; Murder cannot. After they resolve,
        it is the other way round.
      phrasings:
        - are creatures spells
        - can I counter a creature that is already in play
        - does counter target spell work on artifacts and enchantments
        - is it too late to counter once it resolved
    fr:
      question: >-
        Une créature ou une autre carte de permanent est-elle un sort, et jusqu'à quand peut-on la contrecarrer
        ?
      verdict: >-
        Une carte de créature ou d'un autre permanent est un sort tant qu'elle est sur la pile, et ne
        peut être contrecarrée qu'à ce moment. Sur le champ de bataille, il est trop tard.
      explanation: >-
        Toute carte lancée devient un sort, quel que soit son type ; un terrain, lui, se joue sans être
        lancé. En se résolvant, un sort de permanent devient un permanent : les contresorts ne l'atteignent
        plus, alors que les cartes qui affectent une créature ou un artefact le peuvent désormais.
      example: >-
        Contresort peut viser les Grizzlis tant qu'ils sont sur la pile ; Homicide ne le peut pas. Après
        leur résolution, c'est l'inverse.
      phrasings:
        - les créatures sont-elles des sorts
        - puis-je contrer une créature déjà en jeu
        - un contresort marche sur les artefacts et les enchantements ?
        - trop tard pour contrer une fois résolu ?
    concepts: [counter-spell, permanent-spell|permanent|creature|artifact|enchantment|planeswalker, permanent-spell|cast-timing|stack]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:112.1
        heading: Spells
        fingerprint: b61620db3f
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:608.3a
        heading: Resolving Spells and Abilities
        fingerprint: 439b20105e
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: sacrifice-in-response-to-removal
    en:
      question: >-
        My creature is about to be destroyed or exiled by a spell. Can I sacrifice it in response?
      verdict: >-
        You can sacrifice your creature in response to removal if an instant or an ability usable right
        then lets you. You get that effect before the removal resolves.
      explanation: >-
        You cannot sacrifice at will: something must ask for it. When the sacrifice is a cost, the creature
        leaves at once, and a removal spell that had it as its only target does not resolve.
      example: >-
        Murder targets Sakura-Tribe Elder. You sacrifice the Elder in response and fetch a land; Murder
        does nothing.
      phrasings:
        - sac in response to a kill spell
        - can I feed my guys to a sac outlet before the wrath resolves
        - get value from a creature that is being removed
        - they target my creature and I sacrifice it first
    fr:
      question: >-
        Ma créature va être détruite ou exilée par un sort. Puis-je la sacrifier en réponse ?
      verdict: >-
        Vous pouvez sacrifier votre créature en réponse à un sort qui l'élimine si un éphémère ou une
        capacité alors utilisable le permet. Cet effet a lieu avant celui du sort.
      explanation: >-
        On ne sacrifie pas à volonté : il faut que quelque chose le demande. Quand le sacrifice est un
        coût, la créature part aussitôt, et un sort dont elle était la seule cible ne se résout pas.
      example: >-
        Homicide cible l'Ancêtre de la tribu Sakura. Vous le sacrifiez en réponse et cherchez un terrain
        ; Homicide ne fait rien.
      phrasings:
        - sacrifier en réponse à un removal
        - puis-je sac mes bêtes avant que la wrath se résolve
        - rentabiliser une créature qui se fait gérer
        - il cible ma créature et je la sacrifie avant
    concepts: [sacrifice, respond]
    twins: [cannot-respond-to-costs]
    cards:
      - name: Sakura-Tribe Elder
        fr: Ancêtre de la tribu Sakura
        fingerprint: e85547dea7
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cannot-finish-casting-rewind
    en:
      question: >-
        I start casting a spell and find that I cannot pay for it or that it is illegal. What happens?
      verdict: >-
        If a spell you start casting proves illegal or unpayable, the casting is undone: the card goes
        back, payments are cancelled and nothing triggers.
      explanation: >-
        You may also undo the mana abilities you activated while trying. Shuffles, and most actions that
        moved or revealed library cards, are not undone.
      example: >-
        You announce Lightning Bolt with one land, forgetting Thalia, Guardian of Thraben. The Bolt returns
        to your hand and you may untap the land.
      phrasings:
        - I didn't have enough mana for the spell I announced
        - do I lose the card if I cast it illegally
        - rewind a spell I couldn't pay for
        - forgot the tax, does the spell go back to my hand
    fr:
      question: >-
        Je commence à lancer un sort et je découvre que je ne peux pas le payer ou qu'il est illégal.
        Que se passe-t-il ?
      verdict: >-
        Si un sort en cours de lancement s'avère illégal ou impossible à payer, tout est annulé : la carte
        retourne d'où elle venait, les paiements sont rendus, rien ne se déclenche.
      explanation: >-
        Vous pouvez aussi annuler les capacités de mana activées pendant la tentative. Les mélanges, et
        la plupart des actions qui ont déplacé ou révélé des cartes de bibliothèque, ne sont pas annulés.
      example: >-
        Vous annoncez Foudre avec un seul terrain en oubliant Thalia, vigile de Thraben. Foudre revient
        dans votre main et vous pouvez dégager le terrain.
      phrasings:
        - je n'avais pas assez de mana pour le sort annoncé
        - je perds la carte si je l'ai lancée illégalement ?
        - revenir en arrière sur un sort impayable
        - j'ai oublié la taxe, le sort revient en main ?
    concepts: [illegal-action, cast|cost|mana]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
    cites:
      - rule: cr@2026-08-07:733.1
        heading: Handling Illegal Actions
        fingerprint: 5ae6ed9095
      - rule: cr@2026-08-07:601.2
        heading: Casting Spells
        fingerprint: d49cbd4713
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: split-second-allows-triggers
    en:
      question: >-
        What can still happen while a spell with split second is on the stack?
      verdict: >-
        With a split second spell on the stack, abilities still trigger, and players may use mana abilities
        and special actions, such as turning a morph face up.
      explanation: >-
        Only casting spells and activating other abilities are forbidden. A triggered ability can therefore
        counter the spell.
      phrasings:
        - unmorph in response to split second
        - does ward work against split second
        - sacrifice to a mana ability under split second
        - do triggers go on top of a split second spell
    fr:
      question: >-
        Que peut-il encore se passer quand un sort avec la fraction de seconde est sur la pile ?
      verdict: >-
        Malgré la fraction de seconde, les capacités se déclenchent encore ; les capacités de mana et
        les actions spéciales, comme retourner une mue, restent permises.
      explanation: >-
        Seuls le lancement de sorts et l'activation des autres capacités sont interdits. Une capacité
        déclenchée peut donc contrecarrer le sort.
      phrasings:
        - démorpher en réponse à split second
        - la parade marche contre la fraction de seconde
        - sacrifier pour du mana sous split second
        - les triggers passent au-dessus d'une fraction de seconde
    concepts: [split-second, triggered-ability|mana-ability|turn-face-up|special-action|ward]
    cites:
      - rule: cr@2026-08-07:702.61b
        heading: Split Second
        fingerprint: 56c1725a80
      - rule: cr@2026-08-07:702.61a
        heading: Split Second
        fingerprint: 0a34a72b8d
      - rule: cr@2026-08-07:702.37e
        heading: Morph
        fingerprint: 99fa1b8e4f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: everyone-passes-priority
    en:
      question: >-
        I pass priority and my opponent passes too. Can I still do something before the spell resolves
        or the step ends?
      verdict: >-
        Once all players have passed priority in a row, it is too late to act: the topmost spell or ability
        resolves or, with nothing waiting, the step or phase ends.
      explanation: >-
        You get another chance before that only if someone acts instead of passing. After something resolves,
        the active player has priority again.
      phrasings:
        - opponent has no response, can I now add another spell
        - what happens when both players pass
        - can I wait to see if they respond and then respond myself
        - when does a spell actually resolve
    fr:
      question: >-
        Je passe la priorité et mon adversaire passe aussi. Puis-je encore agir avant que le sort se résolve
        ou que l'étape se termine ?
      verdict: >-
        Quand tous les joueurs ont passé la priorité à la suite, il est trop tard pour agir : le dessus
        de la pile se résout ou, si elle est vide, l'étape ou la phase se termine.
      explanation: >-
        Vous n'avez de nouvelle occasion avant cela que si quelqu'un agit au lieu de passer. Après une
        résolution, le joueur actif reprend la priorité.
      phrasings:
        - l'adversaire n'a pas de réponse, je peux rajouter un sort
        - que se passe-t-il quand les deux joueurs passent
        - attendre de voir s'il répond pour répondre ensuite moi-même
        - à quel moment un sort se résout-il vraiment
    concepts: [priority, resolve]
    cites:
      - rule: cr@2026-08-07:117.4
        heading: Timing and Priority
        fingerprint: 1fb3d9ad32
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-08-07:117.3d
        heading: Timing and Priority
        fingerprint: 02085670f4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: special-action-no-response
    en:
      question: >-
        What is a special action, and can it be responded to?
      verdict: >-
        A special action is taken with priority and skips the stack, so nobody can respond to it.
      explanation: >-
        Playing a land and turning a face-down creature face up are the usual ones. It happens at once,
        and the player who took it gets priority again.
      phrasings:
        - which actions don't use the stack
        - can a special action be countered
        - do I keep priority after a special action
        - can I kill the morph in response to it being turned up
    fr:
      question: >-
        Qu'est-ce qu'une action spéciale, et peut-on y répondre ?
      verdict: >-
        Une action spéciale se fait avec la priorité, sans passer par la pile : personne ne peut y répondre.
      explanation: >-
        Les plus courantes sont jouer un terrain et retourner face visible une créature face cachée. Elle
        a lieu aussitôt, et le joueur qui l'a faite reçoit de nouveau la priorité.
      phrasings:
        - quelles actions n'utilisent pas la pile
        - peut-on contrer une action spéciale
        - je garde la prio après une action spéciale
        - tuer la mue en réponse à son retournement
    concepts: [special-action]
    cites:
      - rule: cr@2026-08-07:116.1
        heading: Special Actions
        fingerprint: 2d7252f851
      - rule: cr@2026-08-07:116.3
        heading: Special Actions
        fingerprint: f98d189f7b
      - rule: cr@2026-08-07:116.2a
        heading: Special Actions
        fingerprint: 143b73b97f
      - rule: cr@2026-08-07:116.2b
        heading: Special Actions
        fingerprint: 70612a045a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-split-second
    en:
      question: >-
        How does split second work?
      verdict: >-
        While a spell with split second is on the stack, nobody can cast another spell or activate an
        ability, except mana abilities.
      explanation: >-
        It doesn't freeze the whole game. Triggered abilities still trigger and use the stack, and special
        actions, such as turning a face-down creature face up, remain allowed. The lock ends as soon as
        the spell leaves the stack.
      phrasings:
        - can I respond to a split second spell
        - do triggers still happen during split second
        - can I unmorph with split second on the stack
    fr:
      question: >-
        Comment fonctionne la fraction de seconde ?
      verdict: >-
        Tant qu'un sort avec la fraction de seconde est sur la pile, personne ne peut lancer d'autre sort
        ni activer de capacité, sauf les capacités de mana.
      explanation: >-
        Le jeu n'est pas entièrement figé. Les capacités déclenchées se déclenchent et vont sur la pile,
        et les actions spéciales, comme retourner une créature face visible, restent permises. L'interdiction
        cesse dès que le sort quitte la pile.
      phrasings:
        - on peut répondre à un sort avec fraction de seconde ?
        - les triggers marchent pendant un split second ?
        - démorpher en réponse à la fraction de seconde
    concepts: [split-second]
    cites:
      - rule: cr@2026-08-07:702.61a
        heading: Split Second
        fingerprint: 0a34a72b8d
      - rule: cr@2026-08-07:702.61b
        heading: Split Second
        fingerprint: 56c1725a80
      - rule: cr@2026-08-07:116.2b
        heading: Special Actions
        fingerprint: 70612a045a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: countering-a-counterspell
    en:
      question: >-
        Can I counter a counterspell, and does my first spell then resolve?
      verdict: >-
        A counterspell is a spell, so it can be countered in turn. The spell it was aimed at stays on
        the stack and can resolve normally.
      explanation: >-
        The latest spell resolves first. Players get priority again before the original spell resolves,
        so someone may still try another counterspell on it.
      example: >-
        You cast Divination, your opponent answers with Counterspell, and you Negate that. Counterspell
        goes to the graveyard and you draw two cards.
      phrasings:
        - can you counter a counter
        - who wins a counter war
        - I countered his counterspell, does my spell go through
        - can I save my spell by countering their counter
    fr:
      question: >-
        Puis-je contrecarrer un contresort, et mon premier sort se résout-il alors ?
      verdict: >-
        Un contresort est un sort : il peut être contrecarré à son tour. Le sort qu'il visait reste sur
        la pile et peut se résoudre normalement.
      explanation: >-
        Le dernier sort lancé se résout en premier. Les joueurs reçoivent de nouveau la priorité avant
        la résolution du sort initial : quelqu'un peut encore tenter de le contrecarrer.
      example: >-
        Vous lancez Divination, l'adversaire répond par Contresort, et vous visez celui-ci avec Négation.
        Contresort va au cimetière et vous piochez deux cartes.
      phrasings:
        - on peut contrer un contre
        - qui gagne une guerre de contres
        - j'ai contré son contresort, mon sort passe
        - sauver mon sort en contrant son contre
    concepts: [counter-spell, respond|stack]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: activate-in-response-to-removal
    en:
      question: >-
        A spell is about to remove my permanent. Can I use its ability one last time?
      verdict: >-
        You can activate a permanent's ability in response to the spell that would remove it, and the
        ability resolves first.
      explanation: >-
        The permanent stays until that spell resolves. You must be able to pay the cost; summoning sickness
        still applies, and loyalty abilities or other sorcery-timing abilities can't be used in response.
      example: >-
        Murder targets Krenko, Mob Boss, whom you have controlled since last turn. You tap him in response
        and get the Goblins before he dies.
      phrasings:
        - can I tap my creature for its ability before it dies
        - use the ability in response to a kill spell
        - can I activate stuff in response to a board wipe
        - he destroys my artifact, can I use it first
    fr:
      question: >-
        Un sort va éliminer mon permanent. Puis-je utiliser sa capacité une dernière fois ?
      verdict: >-
        Vous pouvez activer la capacité d'un permanent en réponse au sort qui doit l'éliminer, et elle
        se résout en premier.
      explanation: >-
        Le permanent reste là jusqu'à la résolution de ce sort. Il faut pouvoir payer le coût ; le mal
        d'invocation s'applique toujours, et les capacités de loyauté ou limitées au moment d'un rituel
        ne s'utilisent pas en réponse.
      example: >-
        Homicide cible Krenko le caïd, que vous contrôlez depuis le tour précédent. Vous l'engagez en
        réponse et obtenez les gobelins avant sa mort.
      phrasings:
        - je peux engager ma créa pour sa capacité avant qu'elle meure
        - utiliser la capacité en réponse à un removal
        - activer mes capacités en réponse à une wrath
        - il détruit mon artefact, je peux m'en servir avant
    concepts: [activated-ability, respond, destroy|exile|bounce|mass-removal]
    twins: [activated-ability-survives-its-source]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    cites:
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: list-of-special-actions
    en:
      question: >-
        Which actions are special actions?
      verdict: >-
        The usual special actions are playing a land, turning a face-down creature face up, suspending,
        foretelling, plotting, unlocking a door and taking your companion.
      explanation: >-
        The others are ending an effect or ignoring a static ability when a card allows it, discarding
        Circling Vultures, rolling the planar die and turning a conspiracy face up. Each needs priority,
        and none uses the stack.
      phrasings:
        - list of all special actions
        - what are the twelve special actions
        - is foretell or plot a special action
        - is unlocking a room a special action
    fr:
      question: >-
        Quelles actions sont des actions spéciales ?
      verdict: >-
        Les actions spéciales courantes : jouer un terrain, retourner une créature face visible, suspendre,
        prédire, comploter, déverrouiller une porte et prendre son compagnon.
      explanation: >-
        Les autres : mettre fin à un effet ou ignorer une capacité statique quand une carte le permet,
        se défausser de la carte Vautours tournoyants, lancer le dé planaire et retourner une conspiration.
        Chacune demande la priorité, et aucune n'utilise la pile.
      phrasings:
        - liste de toutes les actions spéciales
        - quelles sont les douze actions spéciales
        - prédire ou comploter est-il une action spéciale
        - déverrouiller une pièce est-il une action spéciale
    concepts: [special-action, list-of]
    cards:
      - name: Circling Vultures
        fr: Vautours tournoyants
        fingerprint: 2a820a1daa
    cites:
      - rule: cr@2026-08-07:116.2
        heading: Special Actions
        fingerprint: f969adb440
      - rule: cr@2026-08-07:116.1
        heading: Special Actions
        fingerprint: 2d7252f851
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: can-respond-to-an-ability
    en:
      question: >-
        Can I respond to a triggered or activated ability?
      verdict: >-
        Triggered and activated abilities use the stack, so every player can respond with instants and
        abilities before they resolve. Mana abilities are the exception.
      explanation: >-
        You respond knowing the targets, and your response resolves first. You can't respond to the event
        or cost itself, which has already happened.
      example: >-
        When Prodigal Sorcerer targets your 1/1, Giant Growth can save it. You may also gain life with
        an instant before the trigger of Phyrexian Arena resolves.
      phrasings:
        - can I respond to a trigger
        - do abilities use the stack
        - can I cast an instant before the ability resolves
        - can I respond to my own trigger
        - can my opponent do something before my ability happens
        - can I respond to a planeswalker ability
        - does the trigger happen immediately
    fr:
      question: >-
        Puis-je répondre à une capacité déclenchée ou activée ?
      verdict: >-
        Les capacités déclenchées et activées utilisent la pile : chacun peut y répondre par des éphémères
        et des capacités avant leur résolution, sauf aux capacités de mana.
      explanation: >-
        Vous répondez en connaissant les cibles, et votre réponse se résout d'abord. On ne répond pas
        à l'événement ou au coût lui-même, qui a déjà eu lieu.
      example: >-
        Quand le Sorcier sybarite cible votre 1/1, la Croissance gigantesque peut la sauver. Vous pouvez
        aussi gagner des points de vie avec un éphémère avant que la capacité de l'Arène phyrexiane se
        résolve.
      phrasings:
        - puis-je répondre à un trigger
        - les capacités utilisent-elles la pile
        - puis-je lancer un éphémère avant que la capacité se résolve
        - puis-je répondre à mon propre trigger
        - l'adversaire peut-il agir avant ma capacité
        - puis-je répondre à une capacité de planeswalker
        - le déclenchement est-il immédiat
    concepts: [respond, triggered-ability|activated-ability]
    twins: [mana-ability-no-response]
    cards:
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
      - name: Prodigal Sorcerer
        fr: Sorcier sybarite
        fingerprint: 61fd960186
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:117.7
        heading: Timing and Priority
        fingerprint: 082dbd7801
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:602.2a
        heading: Activating Activated Abilities
        fingerprint: 3860bf9a2f
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: uncounterable-can-be-bounced
    en:
      question: >-
        Can a spell that can't be countered be returned to hand or exiled?
      verdict: >-
        Returning a spell to hand or exiling it isn't countering, so it works on a spell that can't be
        countered. That spell doesn't resolve.
      explanation: >-
        An effect that says “counter” and then sends the card elsewhere still fails.
      example: >-
        Reprieve sends Supreme Verdict back to its owner's hand; Memory Lapse does nothing to it.
      phrasings:
        - can I bounce an uncounterable spell
        - does exile target spell get around can't be countered
        - is returning a spell to hand the same as countering
        - how do I stop a spell that can't be countered
    fr:
      question: >-
        Un sort qui ne peut pas être contrecarré peut-il être renvoyé en main ou exilé ?
      verdict: >-
        Renvoyer un sort en main ou l'exiler n'est pas le contrecarrer : cela fonctionne sur un sort qui
        ne peut pas être contrecarré. Ce sort ne se résout pas.
      explanation: >-
        Un effet qui dit « contrecarrez » puis envoie la carte ailleurs échoue toujours.
      example: >-
        L'Éclaircie renvoie le Verdict suprême dans la main de son propriétaire ; le Trou de mémoire ne
        lui fait rien.
      phrasings:
        - puis-je renvoyer en main un sort incontrable
        - exilez le sort ciblé contourne ne peut pas être contrecarré
        - renvoyer un sort en main c'est le contrer
        - comment arrêter un sort incontrable
    concepts: [cant-be-countered, bounce|exile|end-the-turn]
    cards:
      - name: Supreme Verdict
        fr: Verdict suprême
        fingerprint: 65fb4fdf28
      - name: Reprieve
        fr: Éclaircie
        fingerprint: 419217ef28
      - name: Memory Lapse
        fr: Trou de mémoire
        fingerprint: 155365bdfa
    cites:
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
