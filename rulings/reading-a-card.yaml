title:
  en: Reading a card
  fr: Lire une carte
family: spells
rulings:
  - id: reading-spell-ability
    en:
      question: >-
        What is a spell ability, and how do I recognise one?
      verdict: >-
        A spell ability is the text of an instant or sorcery that you follow, in the order written, as
        the spell resolves.
      explanation: >-
        It is a plain instruction, with no activation cost and no trigger. It happens once, and not at
        all if the spell is countered. Lines such as cycling or “when you cast this spell” are other kinds
        of ability.
      example: >-
        “Draw two cards” on Divination is a spell ability: you draw when Divination resolves, not when
        you cast it.
      phrasings:
        - is the text on an instant an ability
        - what kind of ability is a sorcery's effect
        - does a sorcery's text count as an activated ability
        - spell ability meaning
    fr:
      question: >-
        Qu'est-ce qu'une capacité de sort, et comment la reconnaître ?
      verdict: >-
        Une capacité de sort est le texte d'un éphémère ou d'un rituel, que vous suivez dans l'ordre écrit
        quand le sort se résout.
      explanation: >-
        C'est une simple instruction, sans coût d'activation ni déclencheur. Elle a lieu une fois, et
        pas du tout si le sort est contrecarré. Le recyclage ou « quand vous lancez ce sort » sont d'autres
        sortes de capacités.
      example: >-
        « Piochez deux cartes » sur Divination est une capacité de sort : vous piochez à sa résolution,
        pas en la lançant.
      phrasings:
        - le texte d'un éphémère est-il une capacité
        - l'effet d'un rituel c'est quel type de capa
        - le texte d'un rituel compte-t-il comme capacité activée
        - c'est quoi une capacité de sort
    concepts: [spell-ability]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:113.3a
        heading: Abilities
        fingerprint: 82bad91153
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-activated-ability
    en:
      question: >-
        How do I recognise an activated ability, and what follows from it?
      verdict: >-
        An activated ability is written “cost: effect”. It does nothing until you choose to pay, normally
        at any time you have priority.
      explanation: >-
        Look for the colon, which keywords such as equip and cycling hold in their rules. Unless it is
        a mana ability, it uses the stack: players can respond, but removing its source does not stop
        it. Activating it is not casting a spell.
      example: >-
        Shivan Dragon's “{R}:” ability gives +1/+0 each time you pay {R}, on any player's turn.
      phrasings:
        - how can I tell if an ability is activated
        - what does the colon on a card mean
        - is equip an activated ability
        - does the ability happen by itself or do I need to pay
    fr:
      question: >-
        Comment reconnaître une capacité activée, et qu'est-ce que cela implique ?
      verdict: >-
        Une capacité activée s'écrit « coût : effet ». Elle ne fait rien tant que vous ne choisissez pas
        de payer, normalement dès que vous avez la priorité.
      explanation: >-
        Cherchez les deux-points, que des mots-clés comme l'équipement et le recyclage ont dans leur règle.
        Sauf capacité de mana, elle utilise la pile : on peut y répondre, mais éliminer sa source ne l'arrête
        pas. L'activer n'est pas lancer un sort.
      example: >-
        La capacité « {R} : » du Dragon shivân donne +1/+0 chaque fois que vous payez {R}, pendant le
        tour de n'importe quel joueur.
      phrasings:
        - comment savoir si une capa est activée
        - que veulent dire les deux-points sur une carte
        - équiper est-ce une capacité activée
        - la capa se fait toute seule ou il faut payer
    concepts: [activated-ability, meaning]
    cards:
      - name: Shivan Dragon
        fr: Dragon shivân
        fingerprint: ea24e4c5d1
    cites:
      - rule: cr@2026-08-07:113.3b
        heading: Abilities
        fingerprint: 0ceebe2f4a
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-triggered-ability
    en:
      question: >-
        How do I recognise a triggered ability, and what follows from it?
      verdict: >-
        A triggered ability says “when”, “whenever” or “at”. It triggers by itself each time its event
        happens, then normally goes on the stack.
      explanation: >-
        The first part gives the event and the rest the effect. It reaches the stack just before anyone
        next gets priority, so players can respond; removing its source does not stop it. “When” and
        “whenever” work alike.
      example: >-
        Soul Warden triggers each time another creature enters. You gain the life when the ability resolves,
        even if the Warden is gone by then.
      phrasings:
        - how can I tell if something is a trigger
        - difference between when and whenever
        - do I need to activate a whenever ability
        - is at the beginning of your upkeep a triggered ability
    fr:
      question: >-
        Comment reconnaître une capacité déclenchée, et qu'est-ce que cela implique ?
      verdict: >-
        Une capacité déclenchée dit « quand », « à chaque fois » ou « au début ». Elle se déclenche seule
        dès que son événement a lieu, puis va normalement sur la pile.
      explanation: >-
        La première partie donne l'événement, la suite l'effet. Elle va sur la pile la prochaine fois
        qu'un joueur doit recevoir la priorité : on peut y répondre, mais éliminer sa source ne l'arrête
        pas. « Quand » et « à chaque fois » fonctionnent de la même façon.
      example: >-
        La Garde des âmes se déclenche chaque fois qu'une autre créature arrive. Vous gagnez le point
        de vie à la résolution, même si la Garde n'est plus là.
      phrasings:
        - comment savoir si c'est un trigger
        - différence entre quand et à chaque fois que
        - faut-il activer une capa à chaque fois que
        - au début de votre entretien c'est une capacité déclenchée ?
    concepts: [triggered-ability, meaning]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:113.3c
        heading: Abilities
        fingerprint: 74a519c4bf
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-static-ability
    en:
      question: >-
        How do I recognise a static ability, and what follows from it?
      verdict: >-
        A static ability is a statement with no cost and no trigger. It is true all the time, normally
        while its source is on the battlefield.
      explanation: >-
        It never uses the stack, so there is nothing to respond to or counter. Its effect starts as the
        permanent enters, and stops as soon as the permanent leaves.
      example: >-
        With Glorious Anthem, your creatures have +1/+1 from the moment it enters until the moment it
        leaves.
      phrasings:
        - how can I tell if an ability is static
        - is this effect always on
        - can you respond to a passive ability
        - do I have to activate a static ability
    fr:
      question: >-
        Comment reconnaître une capacité statique, et qu'est-ce que cela implique ?
      verdict: >-
        Une capacité statique est une affirmation, sans coût ni déclencheur. Elle est vraie en continu,
        normalement tant que sa source est sur le champ de bataille.
      explanation: >-
        Elle n'utilise jamais la pile : il n'y a rien à contrecarrer, ni à quoi répondre. Son effet commence
        à l'arrivée du permanent et cesse dès son départ.
      example: >-
        Avec l'Antienne glorieuse, vos créatures ont +1/+1 de l'instant où elle arrive à celui où elle
        part.
      phrasings:
        - comment savoir si une capa est statique
        - cet effet est-il actif tout le temps
        - peut-on répondre à un passif
        - faut-il activer une capacité statique
    concepts: [static-ability, meaning]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:113.3d
        heading: Abilities
        fingerprint: 1894bf41f1
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
      - rule: cr@2026-08-07:604.2
        heading: Handling Static Abilities
        fingerprint: bac479aec9
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-mana-ability
    en:
      question: >-
        How do I recognise a mana ability, and what follows from it?
      verdict: >-
        An activated ability is a mana ability if it could add mana, has no target, is not a loyalty ability
        and moves no card to or from a library. It skips the stack.
      explanation: >-
        It resolves at once, and can be activated while you pay a cost. The library condition covers both
        its cost and its effect. A triggered ability qualifies only if it has no target, could add mana,
        and triggers from an activated mana ability or from mana being added.
      example: >-
        Llanowar Elves has a mana ability. Deathrite Shaman's first ability targets and Millikin's mills
        a card, so both use the stack.
      phrasings:
        - what makes something a mana ability
        - is it a mana ability if it also draws a card
        - mill a card to add mana, does that use the stack
        - definition of mana ability
    fr:
      question: >-
        Comment reconnaître une capacité de mana, et qu'est-ce que cela implique ?
      verdict: >-
        Une capacité activée est de mana si elle peut ajouter du mana, sans cibler, sans être de loyauté
        ni déplacer de carte vers ou depuis une bibliothèque. Elle évite la pile.
      explanation: >-
        Elle se résout aussitôt et peut s'activer pendant le paiement d'un coût. La condition sur la bibliothèque
        vaut pour son coût comme pour son effet. Une capacité déclenchée n'est de mana que si elle ne
        cible pas, peut ajouter du mana et se déclenche sur une capacité de mana activée ou un ajout de
        mana.
      example: >-
        Les Elfes de Llanowar ont une capacité de mana. La première capacité du Shamane ritemort cible
        et celle du Millequain meule une carte : toutes deux utilisent la pile.
      phrasings:
        - qu'est-ce qui fait une capacité de mana
        - c'est une capa de mana si elle fait aussi piocher ?
        - meuler pour ajouter du mana, ça passe par la pile ?
        - définition d'une capacité de mana
    concepts: [mana-ability, meaning|counts-as]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Deathrite Shaman
        fr: Shamane ritemort
        fingerprint: 96dcf4dd5e
      - name: Millikin
        fr: Millequain
        fingerprint: 10768da9e1
    cites:
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:605.1b
        heading: Mana Abilities
        fingerprint: abfd667dc8
      - rule: cr@2026-08-07:605.3a
        heading: Mana Abilities
        fingerprint: 39cb4b2d2d
      - rule: cr@2026-08-07:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-loyalty-ability
    en:
      question: >-
        How do I recognise a loyalty ability, and what follows from it?
      verdict: >-
        A loyalty ability has a cost such as +1, 0 or −3. You may normally activate one per permanent
        each turn, in your main phase with an empty stack.
      explanation: >-
        It is an activated ability, paid for at once by adding or removing loyalty counters; you cannot
        remove more than there are. The effect then waits on the stack, where players can respond.
      example: >-
        Activating Jace Beleren's +2 puts two counters on him immediately. The cards are drawn when the
        ability resolves.
      phrasings:
        - what do the plus and minus numbers on a planeswalker mean
        - are planeswalker abilities activated abilities
        - is adding loyalty the cost or the effect
        - how to read a planeswalker card
    fr:
      question: >-
        Comment reconnaître une capacité de loyauté, et qu'est-ce que cela implique ?
      verdict: >-
        Une capacité de loyauté a un coût tel que +1, 0 ou −3. Vous pouvez normalement en activer une
        par permanent et par tour, à votre phase principale, pile vide.
      explanation: >-
        C'est une capacité activée, payée aussitôt en ajoutant ou retirant des marqueurs « loyauté » ;
        vous ne pouvez pas en retirer plus qu'il n'y en a. L'effet attend ensuite sur la pile, où l'on
        peut répondre.
      example: >-
        Activer le +2 de Jace Beleren lui ajoute tout de suite deux marqueurs. Les cartes sont piochées
        à la résolution.
      phrasings:
        - que veulent dire les plus et les moins sur un planeswalker
        - les capas de planeswalker sont-elles des capacités activées
        - ajouter la loyauté c'est le coût ou l'effet
        - comment lire un planeswalker
    concepts: [loyalty-ability, meaning]
    cards:
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
    cites:
      - rule: cr@2026-08-07:606.2
        heading: Loyalty Abilities
        fingerprint: a1990bbcf1
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
      - rule: cr@2026-08-07:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
      - rule: cr@2026-08-07:606.6
        heading: Loyalty Abilities
        fingerprint: 52ffb27ed6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-target
    en:
      question: >-
        How do I know whether a spell or ability targets, and what follows from it?
      verdict: >-
        A spell or ability targets if it says “target”, or through a keyword such as equip; Aura spells
        target too. Targets are chosen as it goes on the stack.
      explanation: >-
        Hexproof, shroud and ward matter only against what targets. Targets are checked again on resolution,
        and if all have become illegal, none of the effect happens. “Choose”, “each” and “all” do not
        target by themselves.
      example: >-
        Murder targets, so it can't be aimed at an opponent's creature with hexproof. Wrath of God doesn't,
        and destroys that creature.
      phrasings:
        - how can I tell if a card targets
        - what does target mean exactly
        - does this ability target or not
        - why does the word target matter
    fr:
      question: >-
        Comment savoir si un sort ou une capacité cible, et qu'est-ce que cela implique ?
      verdict: >-
        Un sort ou une capacité cible s'il dit « cible » ou « ciblé », ou par un mot-clé comme l'équipement
        ; un sort d'aura aussi. Les cibles se choisissent à la mise sur la pile.
      explanation: >-
        La défense talismanique, le linceul et la parade ne comptent que contre ce qui cible. Les cibles
        sont revérifiées à la résolution : si toutes sont devenues illégales, rien de l'effet n'a lieu.
        « Choisissez », « chaque » et « tous » ne ciblent pas à eux seuls.
      example: >-
        Homicide cible, et ne peut donc pas viser une créature adverse avec la défense talismanique. La
        Colère de Dieu ne cible pas, et la détruit.
      phrasings:
        - comment savoir si une carte cible
        - ça veut dire quoi cibler exactement
        - cette capa cible ou pas
        - pourquoi le mot cible est important
    concepts: [target, meaning]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:115.1
        heading: Targets
        fingerprint: 167cb9ec05
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:115.1e
        heading: Targets
        fingerprint: 3df631e23e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-may
    en:
      question: >-
        How do I know whether an effect is optional?
      verdict: >-
        An instruction is optional only if the text offers a choice, usually with “may”. Otherwise you
        must do as much of it as you can.
      explanation: >-
        You decide as the spell or ability resolves, so a trigger with “may” still goes on the stack and
        still needs its targets. “Up to”, “any number” and “unless” also leave a choice.
      example: >-
        When Solemn Simulacrum dies, you may decline the draw. Phyrexian Arena makes you draw and lose
        1 life whether you want to or not.
      phrasings:
        - it doesn't say may, do I have to do it
        - what does you may mean on a card
        - can I skip the part of the effect that I don't like
        - am I forced to draw if the card doesn't say may
    fr:
      question: >-
        Comment savoir si un effet est facultatif ?
      verdict: >-
        Une instruction n'est facultative que si le texte offre un choix, en général par « vous pouvez
        ». Sinon, vous devez en faire autant que possible.
      explanation: >-
        Vous décidez à la résolution : une capacité déclenchée avec « vous pouvez » va donc quand même
        sur la pile, et a besoin de ses cibles. « Jusqu'à », « n'importe quel nombre » et « à moins que
        » laissent aussi un choix.
      example: >-
        Quand le Simulacre solennel meurt, vous pouvez refuser de piocher. L'Arène phyrexiane vous fait
        piocher et perdre 1 point de vie, que vous le vouliez ou non.
      phrasings:
        - il n'y a pas écrit vous pouvez, je suis obligé ?
        - que veut dire vous pouvez sur une carte
        - je peux sauter la partie de l'effet qui ne m'arrange pas
        - obligé de piocher si la carte ne dit pas peut
    concepts: [must-or-may, optional-effect|meaning|instant-sorcery]
    cards:
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
    cites:
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:603.5
        heading: Handling Triggered Abilities
        fingerprint: 51f3667065
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-intervening-if
    en:
      question: >-
        How do I recognise an intervening “if”, and what follows from it?
      verdict: >-
        An intervening “if” comes right after the trigger event: “When…, if…, …”. Its condition must be
        true both when the event happens and on resolution.
      explanation: >-
        If it is false at first, the ability does not trigger, and making it true afterwards is too late.
        If it has become false on resolution, the ability does nothing. An “if” elsewhere in the text
        is an ordinary condition.
      example: >-
        Felidar Sovereign needs you at 40 life or more as your upkeep begins, and again when its ability
        resolves.
      phrasings:
        - what is an intervening if clause
        - how do I spot an intervening if
        - what does the if between two commas mean
        - does it matter where the if is in a trigger
    fr:
      question: >-
        Comment reconnaître un « si » intercalé, et qu'est-ce que cela implique ?
      verdict: >-
        Un « si » intercalé suit directement l'événement déclencheur : « Quand…, si…, … ». Sa condition
        doit être vraie lors de l'événement et à la résolution.
      explanation: >-
        Si elle est fausse au départ, la capacité ne se déclenche pas, et la remplir ensuite vient trop
        tard. Si elle est devenue fausse à la résolution, la capacité ne fait rien. Un « si » placé ailleurs
        est une condition ordinaire.
      example: >-
        Le Souverain félidar exige au moins 40 points de vie au début de votre entretien, puis de nouveau
        à la résolution de sa capacité.
      phrasings:
        - c'est quoi une clause d'intervention si
        - comment repérer un intervening if
        - que veut dire le si entre deux virgules
        - la place du si dans un trigger change quelque chose ?
    concepts: [intervening-if, meaning]
    twins: [if-later-in-trigger-checked-once]
    cards:
      - name: Felidar Sovereign
        fr: Souverain félidar
        fingerprint: 245d0a92f3
    cites:
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-replacement
    en:
      question: >-
        How do I recognise a replacement effect, and what follows from it?
      verdict: >-
        A replacement effect says “instead”, “skip”, “enters with”, “enters tapped” or “as … enters”.
        It changes an event as it happens, without using the stack.
      explanation: >-
        It is not a trigger, and must already exist before the event. The original event never happens,
        so abilities trigger only on the changed one. Each replacement effect applies once to a given
        event.
      example: >-
        With Hardened Scales, a creature of yours that would get one +1/+1 counter gets two, as a single
        event.
      phrasings:
        - how can I tell a replacement effect from a trigger
        - what does if you would, instead mean
        - is an instead ability a triggered ability
        - what is a replacement effect
    fr:
      question: >-
        Comment reconnaître un effet de remplacement, et qu'est-ce que cela implique ?
      verdict: >-
        Un effet de remplacement dit « à la place », « passez », « arrive avec », « arrive engagé » ou
        « au moment où … arrive ». Il modifie un événement sans utiliser la pile.
      explanation: >-
        Ce n'est pas une capacité déclenchée, et il doit exister avant l'événement. L'événement d'origine
        n'a jamais lieu : seul l'événement modifié déclenche des capacités. Chaque effet de remplacement
        s'applique une fois à un même événement.
      example: >-
        Avec les Écailles renforcées, une de vos créatures qui devrait recevoir un marqueur +1/+1 en reçoit
        deux, en un seul événement.
      phrasings:
        - comment distinguer un remplacement d'un trigger
        - que veut dire si vous deviez, à la place
        - une capa à la place est-elle déclenchée
        - c'est quoi un effet de remplacement
    concepts: [replacement, meaning]
    cards:
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    cites:
      - rule: cr@2026-08-07:614.1
        heading: Replacement Effects
        fingerprint: 05a3ef1b92
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-prevention
    en:
      question: >-
        How do I recognise a prevention effect, and what follows from it?
      verdict: >-
        A prevention effect says “prevent”. It stops damage as it would be dealt, so that damage never
        happens; it must be in place beforehand.
      explanation: >-
        Prevented damage gives no lifelink and triggers no “deals damage” ability. Prevention does nothing
        against life loss, destruction, sacrifice or -X/-X, nor against damage that can't be prevented.
      example: >-
        After Fog resolves, creatures still attack and block that turn, but deal no combat damage.
      phrasings:
        - what does prevent mean on a card
        - what does preventing damage actually stop
        - how do fog effects work
        - is prevented damage still dealt
    fr:
      question: >-
        Comment reconnaître un effet de prévention, et qu'est-ce que cela implique ?
      verdict: >-
        Un effet de prévention dit « prévenez ». Il arrête des blessures au moment où elles seraient infligées,
        si bien qu'elles n'ont jamais lieu ; il doit exister avant.
      explanation: >-
        Des blessures prévenues n'activent pas le lien de vie et ne déclenchent aucune capacité « inflige
        des blessures ». La prévention ne peut rien contre la perte de points de vie, la destruction,
        le sacrifice, un -X/-X, ni contre des blessures qui ne peuvent pas être prévenues.
      example: >-
        Une fois le Brouillard résolu, les créatures attaquent et bloquent toujours ce tour-ci, mais n'infligent
        pas de blessures de combat.
      phrasings:
        - que veut dire prévenir sur une carte
        - prévenir les dégâts ça arrête quoi
        - comment marche un effet fog
        - des blessures prévenues sont-elles quand même infligées
    concepts: [prevention, meaning]
    cards:
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
    cites:
      - rule: cr@2026-08-07:615.1
        heading: Prevention Effects
        fingerprint: 70fade5a78
      - rule: cr@2026-08-07:615.1a
        heading: Prevention Effects
        fingerprint: 663e2e57dc
      - rule: cr@2026-08-07:615.4
        heading: Prevention Effects
        fingerprint: f7a289b410
      - rule: cr@2026-08-07:615.6
        heading: Prevention Effects
        fingerprint: 7de554c4c1
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-characteristic-defining
    en:
      question: >-
        How do I recognise a characteristic-defining ability, and what follows from it?
      verdict: >-
        A characteristic-defining ability sets its own card's power, toughness, colors or subtypes, with
        no condition. It works in every zone.
      explanation: >-
        It is a static ability, such as the one behind a */*, changeling or devoid. Its value is always
        up to date, and other effects apply on top of it. “Gets +1/+1 for each…” is not one.
      example: >-
        Tarmogoyf's size follows the graveyards at all times, even in your hand. Giant Growth adds +3/+3
        to that size.
      phrasings:
        - what is a CDA
        - what do the stars in power and toughness mean
        - is gets +1/+1 for each a characteristic-defining ability
        - does a power is equal to ability keep updating
    fr:
      question: >-
        Comment reconnaître une capacité de définition de caractéristiques, et qu'est-ce que cela implique
        ?
      verdict: >-
        Une capacité de définition de caractéristiques fixe, sans condition, la force, l'endurance, les
        couleurs ou les sous-types de sa propre carte. Elle vaut dans toutes les zones.
      explanation: >-
        C'est une capacité statique, comme celle d'une */*, le changelin ou la carence. Sa valeur est
        toujours à jour, et les autres effets s'appliquent par-dessus. « Gagne +1/+1 pour chaque… » n'en
        est pas une.
      example: >-
        La taille du Tarmogoyf suit les cimetières à tout moment, même dans votre main. La Croissance
        gigantesque y ajoute +3/+3.
      phrasings:
        - c'est quoi une CDA
        - que veulent dire les étoiles en force et endurance
        - gagne +1/+1 pour chaque, c'est une capacité de définition ?
        - une force égale à quelque chose se met-elle à jour
    concepts: [characteristic-defining, meaning]
    cards:
      - name: Tarmogoyf
        fr: Tarmogoyf
        fingerprint: '5019517100'
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:604.3
        heading: Handling Static Abilities
        fingerprint: 155c5f8849
      - rule: cr@2026-08-07:604.3a
        heading: Handling Static Abilities
        fingerprint: 74293561c2
      - rule: cr@2026-08-07:613.4a
        heading: Interaction of Continuous Effects
        fingerprint: 8fdbd67372
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: if-later-in-trigger-checked-once
    en:
      question: >-
        A triggered ability has an “if” later in its effect, not right after the trigger event. When is
        that condition checked?
      verdict: >-
        An “if” in the effect of a triggered ability, rather than right after its trigger event, is checked
        only as the ability resolves.
      explanation: >-
        The ability triggers whether or not the condition is true, so players can still make it true or
        false in response.
      example: >-
        Your fifth land triggers Scute Swarm. If you get a sixth before that ability resolves, it creates
        a copy of the Swarm.
      phrasings:
        - can I meet the condition in response when the if is at the end
        - the if is in the second sentence, when is it checked
        - then if you control, does it need to be true when it triggers
        - is every if an intervening if
    fr:
      question: >-
        Une capacité déclenchée a un « si » plus loin dans son effet, pas juste après le déclencheur.
        Quand cette condition est-elle vérifiée ?
      verdict: >-
        Un « si » placé dans l'effet d'une capacité déclenchée, et non juste après son déclencheur, n'est
        vérifié qu'à la résolution.
      explanation: >-
        La capacité se déclenche que la condition soit vraie ou non : on peut donc encore la rendre vraie
        ou fausse en réponse.
      example: >-
        Votre cinquième terrain déclenche la Colonie de scalaires. Si vous en obtenez un sixième avant
        la résolution, la capacité crée une copie de la Colonie.
      phrasings:
        - je peux remplir la condition en réponse si le si est à la fin ?
        - le si est dans la deuxième phrase, on vérifie quand
        - puis si vous contrôlez, ça doit être vrai au déclenchement ?
        - tous les si sont-ils vérifiés deux fois
    concepts: [triggered-ability, later-if, when-chosen|respond|intervening-if]
    twins: [intervening-if-checked-twice]
    cards:
      - name: Scute Swarm
        fr: Colonie de scalaires
        fingerprint: 768442bb82
    cites:
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: another-excludes-only-itself
    en:
      question: >-
        An ability says “another creature” or “other creatures”. What does that leave out?
      verdict: >-
        “Another creature” or “other creatures” normally leaves out only the permanent that has the ability.
        A second one with the same name does count.
      explanation: >-
        The word is about objects, not names, so tokens and copies are other creatures. Where the text
        has just mentioned a different creature, as with two targets, “another” means other than that
        one.
      example: >-
        Soul Warden doesn't trigger for its own arrival, but does for a second Soul Warden. Two copies
        of Goblin Chieftain give each other +1/+1.
      phrasings:
        - does another creature include itself
        - do two of the same lord buff each other
        - does a token copy count as another creature
        - it says other creatures, does it get the bonus itself
        - does another mean a different name
    fr:
      question: >-
        Une capacité dit « une autre créature » ou « les autres créatures ». Qu'est-ce que cela exclut
        ?
      verdict: >-
        « Une autre créature » ou « les autres créatures » n'exclut normalement que le permanent qui a
        la capacité. Un second exemplaire du même nom compte.
      explanation: >-
        Le mot porte sur les objets, pas sur les noms : jetons et copies sont d'autres créatures. Si le
        texte vient de désigner une créature différente, comme avec deux cibles, « autre » s'entend par
        rapport à celle-là.
      example: >-
        La Garde des âmes ne se déclenche pas pour sa propre arrivée, mais le fait pour une seconde Garde.
        Deux exemplaires du Chef de clan gobelin se donnent mutuellement +1/+1.
      phrasings:
        - une autre créature, ça l'inclut elle-même ?
        - deux lords identiques se boostent-ils entre eux
        - un jeton copie compte-t-il comme une autre créature
        - les autres créatures, elle a le bonus elle-même ?
        - autre veut-il dire un nom différent
    concepts: [another, includes-itself|stacks-up]
    twins: [enters-trigger-sees-itself]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Goblin Chieftain
        fr: Chef de clan gobelin
        fingerprint: e74f2d3293
    cites:
      - rule: cr@2026-08-07:113.2c
        heading: Abilities
        fingerprint: 21883d7798
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: anthem-includes-itself
    en:
      question: >-
        A creature gives a bonus or an ability to “creatures you control”. Does it get it too?
      verdict: >-
        A creature that gives something to “creatures you control” gets it too if it fits the description,
        unless the text says “other”.
      explanation: >-
        It is itself a creature you control. The same goes for a creature type that it has.
      example: >-
        Predatory Sliver, a 1/1, is 2/2 on the battlefield. Elvish Archdruid says “other” and does not
        boost itself.
      phrasings:
        - does my lord buff itself
        - creatures you control have haste, does that include itself
        - does it benefit from its own anthem
        - does my commander give himself the keyword too
    fr:
      question: >-
        Une créature donne un bonus ou une capacité aux « créatures que vous contrôlez ». En profite-t-elle
        aussi ?
      verdict: >-
        Une créature qui donne quelque chose aux « créatures que vous contrôlez » en profite aussi si
        elle correspond à la description, sauf si le texte dit « autres ».
      explanation: >-
        Elle est elle-même une créature que vous contrôlez. Il en va de même pour un type de créature
        qu'elle possède.
      example: >-
        Le Slivoïde prédatoire, un 1/1, est 2/2 sur le champ de bataille. L'Archidruide elfe dit « autres
        » et ne se renforce pas.
      phrasings:
        - mon lord se booste lui-même ?
        - vos créatures ont la célérité, elle-même comprise ?
        - profite-t-elle de son propre bonus
        - mon commandant se donne le mot-clé à lui-même ?
    concepts: [anthem|static-ability|group-effect, includes-itself]
    twins: [another-excludes-only-itself]
    cards:
      - name: Predatory Sliver
        fr: Slivoïde prédatoire
        fingerprint: 8b9fa11fd6
      - name: Elvish Archdruid
        fr: Archidruide elfe
        fingerprint: 423f15b263
    cites:
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: count-includes-itself
    en:
      question: >-
        An ability counts the creatures, or the Goblins, that I control. Does it count its own source?
      verdict: >-
        An ability that counts permanents you control includes its own source if that fits the description
        and is still on the battlefield, unless it says “other”.
      explanation: >-
        An activated or triggered ability counts as it resolves. The source of an enters ability is already
        on the battlefield then, unless it was removed in response.
      example: >-
        Krenko, Mob Boss alone makes one Goblin. Gray Merchant of Asphodel adds its own {B}{B} to your
        devotion.
      phrasings:
        - does it count itself
        - for each elf you control, including itself?
        - is the creature itself part of X on its ETB
        - number of creatures I control, does he count himself
    fr:
      question: >-
        Une capacité compte les créatures, ou les gobelins, que je contrôle. Compte-t-elle sa propre source
        ?
      verdict: >-
        Une capacité qui compte vos permanents inclut sa propre source si celle-ci correspond à la description
        et est encore sur le champ de bataille, sauf si elle dit « autre ».
      explanation: >-
        Une capacité activée ou déclenchée compte à sa résolution. La source d'une capacité d'arrivée
        est alors déjà sur le champ de bataille, sauf si elle a été éliminée en réponse.
      example: >-
        Krenko le caïd, seul, crée un gobelin. Le Marchand gris d'Asphodèle ajoute son propre {B}{B} à
        votre dévotion.
      phrasings:
        - il se compte lui-même ?
        - pour chaque elfe que vous contrôlez, lui compris ?
        - la créa elle-même entre dans le X de son ETB ?
        - nombre de créatures que je contrôle, elle se compte ?
    concepts: [for-each|devotion, includes-itself]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: no-you-control-means-everyone
    en:
      question: >-
        An ability mentions creatures without saying “you control”. Does it count my opponents' creatures
        too?
      verdict: >-
        An ability that mentions creatures without “you control” or a similar limit covers every player's
        creatures.
      explanation: >-
        This is true of triggers, bonuses and penalties alike. “You control” limits it to your side of
        the battlefield, whoever owns the cards.
      example: >-
        Blood Artist triggers when anyone's creature dies. Zulaport Cutthroat triggers only for yours.
      phrasings:
        - does whenever a creature dies count my opponent's creatures too
        - is it only mine or everyone's
        - all slivers get +1/+1, theirs too?
        - it doesn't say you control, does it work for the whole table
    fr:
      question: >-
        Une capacité parle de créatures sans dire « que vous contrôlez ». Compte-t-elle aussi celles de
        mes adversaires ?
      verdict: >-
        Une capacité qui parle de créatures sans « que vous contrôlez » ni limite semblable concerne les
        créatures de tous les joueurs.
      explanation: >-
        Cela vaut pour les déclenchements comme pour les bonus et les malus. « Que vous contrôlez » la
        limite à votre côté du champ de bataille, quel que soit le propriétaire des cartes.
      example: >-
        L'Artiste de sang se déclenche quand la créature de n'importe qui meurt. Le Surineur de Zulaport,
        seulement pour les vôtres.
      phrasings:
        - à chaque fois qu'une créature meurt, les créas adverses aussi ?
        - c'est seulement les miennes ou tout le monde
        - tous les slivoïdes gagnent +1/+1, ceux des adversaires aussi ?
        - pas écrit que vous contrôlez, ça vaut pour tout le monde ?
    concepts: [whose-things|you-control,
      dies-trigger|enters-trigger|anthem|static-ability|attack-trigger|damage-trigger]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Zulaport Cutthroat
        fr: Surineur de Zulaport
        fingerprint: a3da868836
    cites:
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-player-includes-you
    en:
      question: >-
        My card says “each player” or “a player”. Does that include me?
      verdict: >-
        “Each player” and “a player” include you. “Each opponent” and “each other player” leave you out.
      explanation: >-
        You cannot exempt yourself from your own effect, and your own actions trigger an ability that
        watches “a player”.
      example: >-
        If Fleshbag Marauder is your only creature as its ability resolves, you must sacrifice it. Your
        Mayhem Devil triggers for your own sacrifices too.
      phrasings:
        - does each player include me
        - each player sacrifices, do I have to as well
        - does each opponent affect me too
        - whenever a player casts a spell, does that include myself
    fr:
      question: >-
        Ma carte dit « chaque joueur » ou « un joueur ». Suis-je compris ?
      verdict: >-
        « Chaque joueur » et « un joueur » vous incluent. « Chaque adversaire » et « chaque autre joueur
        » vous excluent.
      explanation: >-
        Vous ne pouvez pas vous soustraire à votre propre effet, et vos propres actions déclenchent une
        capacité qui surveille « un joueur ».
      example: >-
        Si le Maraudeur sacpeau est votre seule créature à la résolution de sa capacité, vous devez le
        sacrifier. Votre Diable du carnage se déclenche aussi pour vos sacrifices.
      phrasings:
        - chaque joueur, moi aussi ?
        - chaque joueur sacrifie, ça me concerne ?
        - chaque adversaire, ça m'affecte aussi ?
        - à chaque fois qu'un joueur lance un sort, moi-même compris ?
    concepts: [each-player|each-opponent, whose-things|includes-itself]
    cards:
      - name: Fleshbag Marauder
        fr: Maraudeur sacpeau
        fingerprint: 67f14dfdbe
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
    cites:
      - rule: cr@2026-08-07:102.1
        heading: Players
        fingerprint: 6ffabd0625
      - rule: cr@2026-08-07:102.2
        heading: Players
        fingerprint: 5195bdfb98
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: non-excludes-any-with-that-quality
    en:
      question: >-
        A card says “noncreature”, “nonland” or “nonblack”. What about something that has that quality
        and another one too?
      verdict: >-
        “Noncreature”, “nonland” or “nonblack” excludes anything that has that type or color, whatever
        else it is.
      explanation: >-
        An artifact creature is not noncreature, an artifact land is not nonland, and a black and red
        creature is not nonblack. With two such words in a row, both must be met.
      example: >-
        Negate can't counter Ornithopter. Doom Blade can destroy it, as it is colorless and so not black.
      phrasings:
        - does an artifact creature count as a noncreature spell
        - is an enchantment creature noncreature
        - can nonblack removal hit a black and green creature
        - does destroy all nonland permanents hit artifact lands
    fr:
      question: >-
        Une carte dit « non-créature », « non-terrain » ou « non-noire ». Et ce qui a cette qualité en
        plus d'une autre ?
      verdict: >-
        « Non-créature », « non-terrain » ou « non-noir » exclut tout ce qui a ce type ou cette couleur,
        quoi qu'il soit par ailleurs.
      explanation: >-
        Une créature-artefact n'est pas non-créature, un terrain-artefact n'est pas non-terrain, et une
        créature noire et rouge n'est pas non-noire. Si deux de ces mots se suivent, il faut satisfaire
        les deux.
      example: >-
        Négation ne peut pas contrecarrer l'Ornithoptère. La Lame du destin peut le détruire, car il est
        incolore, donc pas noir.
      phrasings:
        - une créature-artefact compte comme sort non-créature ?
        - une créature-enchantement est-elle non-créature
        - un removal non-noire touche une créa noire et verte ?
        - détruire les permanents non-terrain touche les terrains-artefacts ?
    concepts: [non-quality, counts-as|target|card-type]
    cards:
      - name: Negate
        fr: Négation
        fingerprint: 705c367e43
      - name: Ornithopter
        fr: Ornithoptère
        fingerprint: 46edc86af4
      - name: Doom Blade
        fr: Lame du destin
        fingerprint: ec8eb073b9
    cites:
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
      - rule: cr@2026-08-07:105.2
        heading: Colors
        fingerprint: 3b1d903155
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: creatures-you-control-not-in-other-zones
    en:
      question: >-
        An ability affects or counts “creatures” or “Goblins”. Does that include cards in my hand, library
        or graveyard?
      verdict: >-
        “Creature”, “artifact” or “Goblin” alone means a permanent on the battlefield. Text reaches other
        zones with words such as “card” or “spell”, or by naming the zone.
      explanation: >-
        “Creature spell” is on the stack, and “creature card” is in the zone that the text gives. A commander
        in the command zone is not a creature you control.
      example: >-
        Glorious Anthem does not raise the power of a creature card in your graveyard. Krenko, Mob Boss
        ignores the Goblin cards in your hand.
      phrasings:
        - does my anthem apply to creatures in my graveyard
        - do creatures in my hand get the ability too
        - creature versus creature card versus creature spell
        - does for each zombie count the ones in the graveyard
    fr:
      question: >-
        Une capacité affecte ou compte des « créatures » ou des « gobelins ». Cela inclut-il les cartes
        de ma main, de ma bibliothèque ou de mon cimetière ?
      verdict: >-
        « Créature », « artefact » ou « gobelin », seul, désigne un permanent sur le champ de bataille.
        Pour les autres zones, le texte dit « carte » ou « sort », ou nomme la zone.
      explanation: >-
        Un « sort de créature » est sur la pile, et une « carte de créature » dans la zone indiquée. Un
        commandant dans la zone de commandement n'est pas une créature que vous contrôlez.
      example: >-
        L'Antienne glorieuse n'augmente pas la force d'une carte de créature de votre cimetière. Krenko
        le caïd ignore les cartes de gobelin de votre main.
      phrasings:
        - mon anthem s'applique aux créatures du cimetière ?
        - les créas dans ma main ont la capacité aussi ?
        - créature, carte de créature et sort de créature, quelle différence
        - pour chaque zombie, ça compte ceux du cimetière ?
    concepts: [static-ability|anthem|for-each|cost-reduction, which-zone|hand|graveyard|library, creature|creature-type]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    cites:
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:109.2a
        heading: Objects
        fingerprint: e720f42bc2
      - rule: cr@2026-08-07:109.2b
        heading: Objects
        fingerprint: 3c83a3d717
      - rule: cr@2026-08-07:109.4
        heading: Objects
        fingerprint: 22eb255718
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: this-turn-looks-back
    en:
      question: >-
        An ability asks what happened “this turn”. Does it count what happened before its card was on
        the battlefield?
      verdict: >-
        An ability that checks or counts what happened “this turn” looks at the whole turn so far, even
        the time before its card arrived.
      explanation: >-
        The game remembers the events, not the card. Spells that were countered were still cast, and a
        creature that died still did so if it has since left the graveyard.
      example: >-
        You cast a spell, then Aetherflux Reservoir, then a third spell. The Reservoir gains you 3 life.
      phrasings:
        - does it count spells cast before it came out
        - I gained life earlier this turn before I played it, does that count
        - a creature died before it was on the battlefield, do I get the end step trigger
        - does it see the whole turn
    fr:
      question: >-
        Une capacité regarde ce qui s'est passé « ce tour-ci ». Compte-t-elle ce qui a eu lieu avant l'arrivée
        de sa carte ?
      verdict: >-
        Une capacité qui vérifie ou compte ce qui s'est passé « ce tour-ci » regarde tout le tour écoulé,
        même avant l'arrivée de sa carte.
      explanation: >-
        C'est le jeu qui se souvient des événements, pas la carte. Un sort contrecarré a bien été lancé,
        et une créature morte l'est bien, même si elle a quitté le cimetière depuis.
      example: >-
        Vous lancez un sort, puis le Réservoir de flux éthérique, puis un troisième sort. Le Réservoir
        vous fait gagner 3 points de vie.
      phrasings:
        - ça compte les sorts lancés avant son arrivée ?
        - j'ai gagné des PV plus tôt dans le tour avant de l'avoir joué, ça compte ?
        - une créa est morte avant qu'il arrive, j'ai le trigger de fin de tour ?
        - il voit tout le tour ?
    concepts: [turn-history, after-the-fact|counts-as]
    twins: [triggers-are-not-retroactive]
    cards:
      - name: Aetherflux Reservoir
        fr: Réservoir de flux éthérique
        fingerprint: dc02da3ccf
    cites:
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: first-time-each-turn-counts-from-turn-start
    en:
      question: >-
        An ability triggers on “the first time each turn” or “your second spell each turn”. Does the count
        start when its card arrives?
      verdict: >-
        “The first time each turn” and “second spell each turn” count from the start of the turn, not
        from the card's arrival. If that moment has passed, it is missed.
      explanation: >-
        The card's own casting counts as one of your spells. The count starts again with every turn, including
        other players' turns.
      example: >-
        If you lost life before Vengeful Warchief arrived, it can't trigger that turn. If Ledger Shredder
        is your first spell and resolves, your next spell that turn triggers it.
      phrasings:
        - does the creature itself count as my first spell
        - I already drew two cards before it came out, does the next one trigger it
        - first spell each turn, can I get it the turn I cast it
        - does the second spell count start after it enters
    fr:
      question: >-
        Une capacité se déclenche « pour la première fois à chaque tour » ou sur « votre deuxième sort
        à chaque tour ». Le compte part-il de l'arrivée de sa carte ?
      verdict: >-
        « La première fois à chaque tour » et « deuxième sort à chaque tour » se comptent depuis le début
        du tour, pas depuis l'arrivée de la carte. Un moment déjà passé est manqué.
      explanation: >-
        Le lancement de la carte elle-même compte parmi vos sorts. Le compte repart à chaque tour, y compris
        ceux des autres joueurs.
      example: >-
        Si vous avez perdu des points de vie avant l'arrivée du Chef de guerre vengeur, il ne se déclenche
        pas ce tour-là. Si Ledger Shredder est votre premier sort et se résout, votre sort suivant du
        tour le déclenche.
      phrasings:
        - la créa elle-même compte comme mon premier sort ?
        - j'avais déjà pioché deux cartes avant son arrivée, la suivante déclenche ?
        - premier sort de chaque tour, j'en profite le tour où je la lance ?
        - le deuxième sort se compte à partir de son arrivée ?
    concepts: [once-per-turn|turn-history, triggered-ability, after-the-fact|turn-history]
    twins: [triggers-only-once-each-turn]
    cards:
      - name: Vengeful Warchief
        fr: Chef de guerre vengeur
        fingerprint: 58b13cc511
      - name: Ledger Shredder
        fingerprint: dbd34a3cb6
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-upkeep-versus-your-upkeep
    en:
      question: >-
        Does an “at the beginning of…” ability trigger on every player's turn, or only on mine?
      verdict: >-
        “Each upkeep”, “each end step” or “the end step” happens on every player's turn. “Your upkeep”
        or “your end step” happens only on yours.
      explanation: >-
        A turn is one player's turn, not a trip around the table, so “each turn” also includes the turns
        of your opponents.
      example: >-
        In a four-player game, Tendershoot Dryad makes four Saprolings per round, and Phyrexian Arena
        draws you one card.
      phrasings:
        - does each upkeep mean my opponents' upkeeps too
        - at the beginning of the end step, is that every turn
        - does each turn mean each of my turns
        - each combat, also on an opponent's turn?
    fr:
      question: >-
        Une capacité « au début de… » se déclenche-t-elle au tour de chaque joueur, ou seulement au mien
        ?
      verdict: >-
        « Chaque entretien », « chaque étape de fin » ou « l'étape de fin » a lieu au tour de chaque joueur.
        « Votre entretien » ou « votre étape de fin », seulement au vôtre.
      explanation: >-
        Un tour est celui d'un seul joueur, pas un tour de table : « chaque tour » inclut donc aussi ceux
        de vos adversaires.
      example: >-
        À quatre joueurs, la Dryade de jeunes pousses crée quatre saprobiontes par tour de table, et l'Arène
        phyrexiane vous fait piocher une carte.
      phrasings:
        - chaque entretien, ceux des adversaires aussi ?
        - au début de l'étape de fin, c'est à tous les tours ?
        - chaque tour veut-il dire chacun de mes tours
        - chaque combat, même au tour adverse ?
    concepts: [each-turn|whose-things, step-trigger|upkeep-trigger|end-step-trigger]
    cards:
      - name: Tendershoot Dryad
        fr: Dryade de jeunes pousses
        fingerprint: cea62ce437
      - name: Phyrexian Arena
        fr: Arène phyrexiane
        fingerprint: 3bff882f44
    cites:
      - rule: cr@2026-08-07:603.2b
        heading: Handling Triggered Abilities
        fingerprint: b433de3ea0
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
      - rule: cr@2026-08-07:500.1
        heading: General
        fingerprint: a8eebc280a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: deals-damage-includes-noncombat
    en:
      question: >-
        An ability says “deals damage”, not “deals combat damage”. What counts?
      verdict: >-
        “Deals damage” covers any damage from that source, by combat, ability or fight. “Deals combat
        damage” covers only what attackers and blockers deal in the combat damage step.
      explanation: >-
        The creature must be the source that the text names as dealing the damage. Making a player lose
        life is not damage.
      example: >-
        Prodigal Pyromancer's ability aimed at an opponent triggers a Curiosity on it, but not Coastal
        Piracy.
      phrasings:
        - does pinging trigger whenever it deals damage to an opponent
        - does it have to be combat damage
        - does damage from its ability count for a combat damage trigger
        - difference between damage and combat damage
    fr:
      question: >-
        Une capacité dit « inflige des blessures », et non « des blessures de combat ». Qu'est-ce qui
        compte ?
      verdict: >-
        « Inflige des blessures » couvre toutes celles de cette source. « Blessures de combat » ne couvre
        que celles des attaquants et bloqueurs à l'étape des blessures de combat.
      explanation: >-
        Les blessures d'une capacité, ou de deux créatures qui se battent, ne sont pas de combat. La créature
        doit être la source désignée par le texte, et faire perdre des points de vie n'est pas infliger
        des blessures.
      example: >-
        La capacité du Pyromancien sybarite dirigée contre un adversaire déclenche une Curiosité qui l'enchante,
        mais pas la Piraterie côtière.
      phrasings:
        - un ping déclenche inflige des blessures à un adversaire ?
        - faut-il que ce soit des dégâts de combat
        - les dégâts de sa capa comptent pour un trigger de blessures de combat ?
        - différence entre blessures et blessures de combat
    concepts: [damage-trigger, deals-damage|fight|counts-as]
    twins: [life-loss-is-not-damage]
    cards:
      - name: Curiosity
        fr: Curiosité
        fingerprint: 00983a5313
      - name: Coastal Piracy
        fr: Piraterie côtière
        fingerprint: f49299fb7f
      - name: Prodigal Pyromancer
        fr: Pyromancien sybarite
        fingerprint: 1e29fefafb
    cites:
      - rule: cr@2026-08-07:120.2a
        heading: Damage
        fingerprint: 769b81de85
      - rule: cr@2026-08-07:120.2b
        heading: Damage
        fingerprint: 42d19ba15d
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: for-each-is-one-event
    en:
      question: >-
        An effect says “you gain 1 life for each creature”. Is that one life gain, or several?
      verdict: >-
        “Gain 1 life for each…” is a single gain of the total, so “whenever you gain life” triggers once.
      explanation: >-
        “For each” only works out the amount. An ability that triggers separately for each creature makes
        separate gains.
      example: >-
        Shamanic Revelation with three creatures of power 4 gains you 12 life, and Ajani's Pridemate gets
        one counter.
      phrasings:
        - gain 1 life for each creature, how many lifegain triggers
        - is for each one instance or several
        - does the plus one life apply to each creature counted
        - life equal to the number of things, once or for each
    fr:
      question: >-
        Un effet dit « vous gagnez 1 point de vie pour chaque créature ». Est-ce un seul gain, ou plusieurs
        ?
      verdict: >-
        « Gagnez 1 point de vie pour chaque… » est un seul gain du total : « à chaque fois que vous gagnez
        des points de vie » se déclenche une fois.
      explanation: >-
        « Pour chaque » ne sert qu'à calculer le montant. Une capacité qui se déclenche séparément pour
        chaque créature produit des gains distincts.
      example: >-
        La Révélation shamanique avec trois créatures de force 4 vous fait gagner 12 points de vie, et
        le Frère de bande d'Ajani reçoit un marqueur.
      phrasings:
        - 1 PV pour chaque créature, combien de triggers de gain de vie
        - pour chaque, c'est une occurrence ou plusieurs
        - le point de vie en plus s'applique à chaque créature comptée ?
        - PV égaux au nombre de créas, une fois ou plusieurs
    concepts: [for-each, life-gain-trigger, once-or-each|trigger-count]
    twins: [each-draw-triggers]
    cards:
      - name: Shamanic Revelation
        fr: Révélation shamanique
        fingerprint: bad56c2ad0
      - name: Ajani's Pridemate
        fr: Frère de bande d'Ajani
        fingerprint: 7db5739d14
    cites:
      - rule: cr@2026-08-07:119.9
        heading: Life
        fingerprint: 6319c1496f
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: enters-or-attacks-both-trigger
    en:
      question: >-
        An ability says “whenever this enters or attacks”. Do I have to pick one?
      verdict: >-
        “Whenever this enters or attacks” triggers on each of those events: when it enters, and again
        every time it attacks.
      explanation: >-
        The “or” lists events, not options. A creature put onto the battlefield attacking triggers it
        only once, for entering.
      example: >-
        A Sun Titan with haste triggers when it enters, and again when it attacks that turn.
      phrasings:
        - enters or attacks, do I get both
        - does it trigger twice with haste
        - is enters or dies a choice
        - does it work every attack or just once
    fr:
      question: >-
        Une capacité dit « à chaque fois que ceci arrive ou attaque ». Dois-je choisir ?
      verdict: >-
        « À chaque fois que ceci arrive ou attaque » se déclenche pour chacun de ces événements : à l'arrivée,
        puis à chaque attaque.
      explanation: >-
        Le « ou » énumère des événements, pas des options. Une créature mise sur le champ de bataille
        attaquante ne la déclenche qu'une fois, pour son arrivée.
      example: >-
        Un Titan solaire avec la célérité se déclenche en arrivant, puis de nouveau en attaquant ce tour-là.
      phrasings:
        - arrive ou attaque, j'ai les deux ?
        - ça se déclenche deux fois avec la célérité ?
        - arrive ou meurt, c'est un choix ?
        - ça marche à chaque attaque ou juste une fois
    concepts: [two-trigger-events, once-or-each|trigger-count|choice|haste]
    cards:
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: then-is-not-a-condition
    en:
      question: >-
        An effect says to do something, “then” something else. Does the second part happen if the first
        can't?
      verdict: >-
        “Then” gives an order, not a condition: the second part happens even if the first did nothing.
      explanation: >-
        Only wording such as “if you do”, “this way” or “that many” makes one part depend on another.
        A spell whose targets are all illegal is different: none of it happens.
      example: >-
        With an empty hand you discard nothing to Windfall, and still draw as many cards as the player
        who discarded most.
      phrasings:
        - discard then draw with no cards in hand, do I still draw
        - does then mean I have to do the first part
        - nothing to sacrifice, does the rest of the effect still happen
        - is then the same as if you do
    fr:
      question: >-
        Un effet dit de faire une chose, « puis » une autre. La seconde a-t-elle lieu si la première est
        impossible ?
      verdict: >-
        « Puis » donne un ordre, pas une condition : la seconde partie a lieu même si la première n'a
        rien fait.
      explanation: >-
        Seuls des mots comme « si vous faites ainsi », « de cette manière » ou « autant » font dépendre
        une partie de l'autre. Un sort dont toutes les cibles sont illégales est un autre cas : rien n'a
        lieu.
      example: >-
        La main vide, vous ne vous défaussez de rien pour Aubaine, et piochez quand même autant de cartes
        que le joueur qui en a défaussé le plus.
      phrasings:
        - défausser puis piocher sans carte en main, je pioche quand même ?
        - puis veut dire qu'il faut faire la première partie ?
        - rien à sacrifier, le reste de l'effet a lieu ?
        - puis, c'est pareil que si vous faites ainsi ?
    concepts: [then-clause, still-happens|impossible-action]
    twins: [if-you-do-not-done]
    cards:
      - name: Windfall
        fr: Aubaine
        fingerprint: c344e94971
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:101.3
        heading: The Magic Golden Rules
        fingerprint: de03cdffc0
      - rule: cr@2026-08-07:609.3
        heading: Effects
        fingerprint: 6524f42aae
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rest-happens-if-destroy-fails
    en:
      question: >-
        A spell says “destroy target permanent” and then something more, but the permanent is indestructible.
        Does the rest happen?
      verdict: >-
        If a legal target survives “destroy”, the rest of the spell still happens, except for parts that
        depend on it being destroyed “this way”.
      explanation: >-
        Indestructible does not make a target illegal. “This way” counts only what the instruction really
        did.
      example: >-
        Beast Within on Darksteel Citadel destroys nothing, but its controller gets the Beast. Fumigate
        gains no life for an indestructible creature.
      phrasings:
        - can I destroy my own indestructible permanent and still get the token
        - target survives, does the second part still happen
        - does an indestructible creature count as destroyed this way
        - can I even target something indestructible with destroy
    fr:
      question: >-
        Un sort dit « détruisez le permanent ciblé » puis autre chose, mais le permanent est indestructible.
        Le reste a-t-il lieu ?
      verdict: >-
        Si une cible légale survit à « détruisez », le reste du sort a quand même lieu, sauf ce qui exige
        qu'elle soit détruite « de cette manière ».
      explanation: >-
        L'indestructible ne rend pas une cible illégale. « De cette manière » ne compte que ce que l'instruction
        a réellement fait.
      example: >-
        Réveiller la bête sur la Citadelle de sombracier ne détruit rien, mais son contrôleur reçoit la
        bête. Fumigation ne rapporte rien pour une créature indestructible.
      phrasings:
        - détruire mon propre permanent indestructible et avoir quand même le jeton
        - la cible survit, la deuxième partie a lieu ?
        - une créa indestructible compte comme détruite de cette manière ?
        - peut-on cibler un indestructible avec une destruction
    concepts: [destroy, indestructible|regenerate, still-happens|this-way]
    twins: [only-target-gone-spell-does-nothing]
    cards:
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
      - name: Darksteel Citadel
        fr: Citadelle de sombracier
        fingerprint: ea8c824d6b
      - name: Fumigate
        fr: Fumigation
        fingerprint: a4847a5097
    cites:
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:609.3
        heading: Effects
        fingerprint: 6524f42aae
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: may-is-all-or-nothing
    en:
      question: >-
        An effect says “you may draw two cards”, or “up to two”. Can I take just one?
      verdict: >-
        “You may draw two cards” is all or nothing. “Up to two” lets you choose two, one or none.
      explanation: >-
        The choice offered by “may” covers the whole action. Searching a library for a kind of card is
        an exception, as you can always find fewer.
      example: >-
        Consecrated Sphinx draws you two cards or none. Cultivate can fetch a single land.
      phrasings:
        - you may draw two, can I draw only one
        - can I do only part of a may ability
        - does up to two mean I have to take two
        - you may draw that many cards, can I draw fewer
    fr:
      question: >-
        Un effet dit « vous pouvez piocher deux cartes », ou « jusqu'à deux ». Puis-je n'en prendre qu'une
        ?
      verdict: >-
        « Vous pouvez piocher deux cartes », c'est tout ou rien. « Jusqu'à deux » vous laisse choisir
        deux, un ou zéro.
      explanation: >-
        Le choix offert par « vous pouvez » porte sur toute l'action. Chercher un genre de carte dans
        une bibliothèque fait exception, car vous pouvez toujours en trouver moins.
      example: >-
        Le Sphinx consacré vous fait piocher deux cartes ou aucune. Culture peut ne chercher qu'un terrain.
      phrasings:
        - vous pouvez piocher deux cartes, je peux n'en piocher qu'une ?
        - faire seulement une partie d'une capa facultative
        - jusqu'à deux, je suis obligé d'en prendre deux ?
        - vous pouvez piocher autant de cartes, je peux en piocher moins ?
    concepts: [optional-effect|up-to-amount, must-or-may]
    cards:
      - name: Consecrated Sphinx
        fr: Sphinx consacré
        fingerprint: f1a615553a
      - name: Cultivate
        fr: Culture
        fingerprint: 69e0da3d68
    cites:
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: unless-that-player-chooses
    en:
      question: >-
        An effect does something to a player “unless” they pay, sacrifice or discard. Who chooses?
      verdict: >-
        With “unless that player pays” or does something, that player chooses, on resolution. They may
        refuse even if able, and can't pick an option they can't complete.
      explanation: >-
        If they do not pay, the first part of the sentence happens. Each time the effect occurs is a separate
        choice.
      example: >-
        Against Torment of Hailfire, a player with no hand and no nonland permanent must lose the life.
        Against Rhystic Study, the caster decides whether to pay, then you decide whether to draw.
      phrasings:
        - who decides, me or my opponent, on an unless effect
        - do they have to pay if they have the mana
        - can I choose to discard with an empty hand to avoid the life loss
        - can I just take the damage instead of sacrificing
    fr:
      question: >-
        Un effet fait quelque chose à un joueur « à moins qu'il » ne paie, sacrifie ou se défausse. Qui
        choisit ?
      verdict: >-
        Avec « à moins que ce joueur ne paie » ou n'agisse, ce joueur choisit, à la résolution. Il peut
        toujours refuser, mais pas choisir une option impossible pour lui.
      explanation: >-
        S'il ne paie pas, la première partie de la phrase a lieu. Chaque occurrence de l'effet est un
        choix distinct.
      example: >-
        Face au Tourment de grêle de feu, un joueur sans main ni permanent non-terrain doit perdre les
        points de vie. Face à l'Etude rhystique, le lanceur décide de payer ou non, puis vous décidez
        de piocher ou non.
      phrasings:
        - qui décide sur un effet à moins que, moi ou l'adversaire
        - est-il obligé de payer s'il a le mana
        - choisir la défausse avec une main vide pour éviter la perte de PV
        - je peux prendre les dégâts plutôt que sacrifier ?
    concepts: [unless-pay|choice, who-chooses|must-or-may, each-opponent|unless-pay]
    cards:
      - name: Torment of Hailfire
        fr: Tourment de grêle de feu
        fingerprint: a12ba47108
      - name: Rhystic Study
        fr: Etude rhystique
        fingerprint: 10f3ea4941
    cites:
      - rule: cr@2026-08-07:118.12a
        heading: Costs
        fingerprint: 2c78ff66d7
      - rule: cr@2026-08-07:118.12
        heading: Costs
        fingerprint: a11ea62aa2
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: instructed-player-chooses
    en:
      question: >-
        My card makes an opponent sacrifice a creature or discard a card. Who picks which one?
      verdict: >-
        The player who sacrifices or discards picks what goes, as the effect resolves, unless the text
        says that someone else chooses or that it is random.
      explanation: >-
        Controlling the spell does not give you the choice. Look for “you choose”, or for “target” before
        the creature.
      example: >-
        Your opponent picks the two cards for Mind Rot, and the creature for Fleshbag Marauder.
      phrasings:
        - do I get to choose which creature they sacrifice
        - who picks the card to discard
        - is discard random by default
        - can they just sac a token to my edict
    fr:
      question: >-
        Ma carte fait sacrifier une créature ou défausser une carte à un adversaire. Qui choisit laquelle
        ?
      verdict: >-
        Le joueur qui sacrifie ou se défausse choisit quoi, à la résolution, sauf si le texte donne le
        choix à un autre ou dit « au hasard ».
      explanation: >-
        Contrôler le sort ne vous donne pas le choix. Cherchez « vous choisissez », ou le mot « ciblée
        » après la créature.
      example: >-
        Votre adversaire choisit les deux cartes pour le Pourrissement cérébral, et la créature pour le
        Maraudeur sacpeau.
      phrasings:
        - c'est moi qui choisis la créature qu'il sacrifie ?
        - qui choisit la carte défaussée
        - la défausse est au hasard par défaut ?
        - il peut juste sacrifier un jeton sur mon édit ?
    concepts: [who-chooses, sacrifice|discard]
    cards:
      - name: Mind Rot
        fr: Pourrissement cérébral
        fingerprint: d7e6f51412
      - name: Fleshbag Marauder
        fr: Maraudeur sacpeau
        fingerprint: 67f14dfdbe
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:701.9b
        heading: Discard
        fingerprint: 77334819be
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: instead-replaces-first-amount
    en:
      question: >-
        A card gives an effect, then says that under some condition it does another “instead”. Do I get
        both?
      verdict: >-
        When a card's own text says “instead”, the second effect replaces the first: you get one or the
        other, never both.
      explanation: >-
        If the condition is met, the change is not optional unless the text says “may”. Without “instead”,
        the second effect comes on top of the first.
      example: >-
        After a creature has died this turn, Tragic Slip gives -13/-13, not -14/-14. With six lands, Scute
        Swarm makes a copy and no plain Insect.
      phrasings:
        - if kicked it deals 4 instead, is that 6 total
        - do I get both tokens or only the instead one
        - can I choose the weaker effect when the condition is met
        - does instead add to the first effect
    fr:
      question: >-
        Une carte donne un effet, puis dit qu'à une certaine condition elle en fait un autre « à la place
        ». Ai-je les deux ?
      verdict: >-
        Quand le texte d'une carte dit « à la place », le second effet remplace le premier : vous avez
        l'un ou l'autre, jamais les deux.
      explanation: >-
        Si la condition est remplie, le changement n'est pas facultatif, sauf si le texte dit « vous pouvez
        ». Sans « à la place », le second effet s'ajoute au premier.
      example: >-
        Si une créature est morte ce tour-ci, la Fatale glissade donne -13/-13, pas -14/-14. Avec six
        terrains, la Colonie de scalaires crée une copie, sans insecte ordinaire.
      phrasings:
        - kické il inflige 4 à la place, ça fait 6 au total ?
        - j'ai les deux jetons ou seulement celui du à la place
        - choisir l'effet faible quand la condition est remplie
        - à la place s'ajoute au premier effet ?
    concepts: [conditional-instead, stacks-up|once-or-each|must-or-may|replacement]
    cards:
      - name: Tragic Slip
        fr: Fatale glissade
        fingerprint: 50bdc4b9da
      - name: Scute Swarm
        fr: Colonie de scalaires
        fingerprint: 768442bb82
    cites:
      - rule: cr@2026-08-07:614.15
        heading: Replacement Effects
        fingerprint: d7769a07c4
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: as-long-as-switches-on-and-off
    en:
      question: >-
        A permanent has a bonus “as long as” a condition is true. What happens when the condition changes?
      verdict: >-
        A static “as long as” ability applies exactly while its condition is true, switching off and on
        at once, even in the middle of combat.
      explanation: >-
        Nothing triggers and nothing is locked in. A resolved effect that lasts “for as long as” something
        is true differs: once over, it does not come back.
      example: >-
        Serra Ascendant is a 6/6 flyer at 30 life, a 1/1 the moment you drop to 29, and a 6/6 again if
        you get back to 30.
      phrasings:
        - do I keep the bonus if I drop below the number
        - does it turn back on when I meet the condition again
        - is as long as checked once or all the time
        - I lose the condition mid combat, does it shrink right away
    fr:
      question: >-
        Un permanent a un bonus tant qu'une condition est vraie. Que se passe-t-il quand la condition
        change ?
      verdict: >-
        Une capacité statique « tant que » s'applique exactement quand sa condition est vraie : elle s'éteint
        et se rallume aussitôt, même en plein combat.
      explanation: >-
        Rien ne se déclenche et rien n'est figé. Un effet résolu qui dure « tant que » quelque chose est
        vrai est un autre cas : une fois terminé, il ne revient pas.
      example: >-
        Serra en devenir est 6/6 avec le vol à 30 points de vie, 1/1 dès que vous passez à 29, et de nouveau
        6/6 si vous remontez à 30.
      phrasings:
        - je garde le bonus si je repasse sous le seuil ?
        - ça se réactive quand je remplis de nouveau la condition ?
        - tant que, c'est vérifié une fois ou en continu
        - je perds la condition en plein combat, elle rétrécit tout de suite ?
    concepts: [conditional-static, as-long-as|still-happens|when-chosen]
    twins: [pump-amount-locked-in]
    cards:
      - name: Serra Ascendant
        fr: Serra en devenir
        fingerprint: 9038191e1c
    cites:
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
      - rule: cr@2026-08-07:611.2b
        heading: Continuous Effects
        fingerprint: dade150999
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: resolved-effect-outlives-source
    en:
      question: >-
        An ability gave a bonus until end of turn, and its source then leaves the battlefield. Does the
        bonus stay?
      verdict: >-
        A bonus from an ability that has resolved lasts its stated time even if the source leaves. A static
        ability's bonus ends as soon as its source leaves.
      explanation: >-
        An activated or triggered ability depends on its source only if its duration says so, as with
        “for as long as you control this creature”.
      example: >-
        Killing Craterhoof Behemoth after its ability resolves leaves the other creatures boosted. Killing
        Elvish Archdruid shrinks the Elves at once.
      phrasings:
        - they kill my creature after its ETB pump, do the others keep the buff
        - does an until end of turn effect still work if the source dies
        - does the effect end when the card leaves
        - I sacrifice it afterwards, do my guys still have the keyword this turn
    fr:
      question: >-
        Une capacité a donné un bonus jusqu'à la fin du tour, puis sa source quitte le champ de bataille.
        Le bonus reste-t-il ?
      verdict: >-
        Le bonus d'une capacité résolue dure le temps indiqué, même si la source part. Celui d'une capacité
        statique cesse dès le départ de sa source.
      explanation: >-
        Une capacité activée ou déclenchée ne dépend de sa source que si sa durée le dit, comme « tant
        que vous contrôlez cette créature ».
      example: >-
        Tuer le Béhémoth caveur de cratères après la résolution de sa capacité laisse leur bonus aux autres
        créatures. Tuer l'Archidruide elfe réduit aussitôt les elfes.
      phrasings:
        - il tue ma créa après son boost d'ETB, les autres gardent le bonus ?
        - un effet jusqu'à la fin du tour marche encore si la source meurt ?
        - l'effet s'arrête quand la carte part ?
        - je la sacrifie ensuite, mes créas ont toujours le mot-clé ce tour ?
    concepts: [until-end-of-turn, source-removed|leaves-battlefield|dies, still-happens]
    twins: [static-bonus-ends-with-source]
    cards:
      - name: Craterhoof Behemoth
        fr: Béhémoth caveur de cratères
        fingerprint: 84d28e5ccf
      - name: Elvish Archdruid
        fr: Archidruide elfe
        fingerprint: 423f15b263
    cites:
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: as-though-only-for-that-purpose
    en:
      question: >-
        An effect lets me do something “as though” a card had, or lacked, an ability. Does the card really
        change?
      verdict: >-
        “As though” applies only to the action that it names. For everything else the card is unchanged,
        and neither gains nor loses the ability.
      explanation: >-
        Other cards that look for that ability see the card as it really is, and all other restrictions
        still apply.
      example: >-
        With High Alert, Wall of Omens can attack and still counts as a creature with defender. Vedalken
        Orrery does not give your cards flash.
      phrasings:
        - attack as though it didn't have defender, does it still count as a defender
        - cast as though it had flash, does that count as a spell with flash
        - activate as though it had haste, can it attack
        - what does as though mean
    fr:
      question: >-
        Un effet me laisse agir « comme si » une carte avait, ou n'avait pas, une capacité. La carte change-t-elle
        vraiment ?
      verdict: >-
        « Comme si » ne vaut que pour l'action nommée. Pour tout le reste, la carte est inchangée : elle
        ne gagne ni ne perd la capacité.
      explanation: >-
        Les autres cartes qui cherchent cette capacité voient la carte telle qu'elle est, et toutes les
        autres restrictions s'appliquent.
      example: >-
        Avec Alerte rouge, le Mur d'augures peut attaquer et reste une créature avec le défenseur. Le
        Planétaire mécanique vedalken ne donne pas le flash à vos cartes.
      phrasings:
        - attaquer comme si elle n'avait pas le défenseur, elle compte encore comme défenseur ?
        - lancé comme s'il avait le flash, ça compte comme un sort avec le flash ?
        - activer comme si elle avait la célérité, elle peut attaquer ?
        - que veut dire comme si
    concepts: [as-though, counts-as|flash|defender|haste]
    cards:
      - name: High Alert
        fr: Alerte rouge
        fingerprint: 657d375122
      - name: Wall of Omens
        fr: Mur d'augures
        fingerprint: 8b6fef94cd
      - name: Vedalken Orrery
        fr: Planétaire mécanique vedalken
        fingerprint: b619ae5f86
    cites:
      - rule: cr@2026-08-07:609.4
        heading: Effects
        fingerprint: 2523c21638
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: attacking-is-a-state
    en:
      question: >-
        What is the difference between “whenever a creature attacks” and “attacking creatures”?
      verdict: >-
        “Attacks” is the event of being declared as an attacker. “Attacking” is a state that lasts through
        combat, and includes creatures that entered attacking.
      explanation: >-
        A creature put onto the battlefield attacking gets static bonuses for attacking creatures and
        is counted among them, though it never “attacked”.
      example: >-
        A token created tapped and attacking gets +1/+0 from Goblin Oriflamme, but does not trigger Revenge
        of Ravens.
      phrasings:
        - do tokens that enter attacking count as attacking creatures
        - attacks versus attacking
        - do tapped and attacking tokens get my attacking creatures bonus
        - for each attacking creature, does it count the ones that came in attacking
    fr:
      question: >-
        Quelle différence entre « à chaque fois qu'une créature attaque » et « les créatures attaquantes
        » ?
      verdict: >-
        « Attaque » est l'événement de la déclaration des attaquants. « Attaquante » est un état qui dure
        tout le combat, et inclut les créatures arrivées attaquantes.
      explanation: >-
        Une créature mise sur le champ de bataille attaquante reçoit les bonus statiques des créatures
        attaquantes et compte parmi elles, sans avoir jamais « attaqué ».
      example: >-
        Un jeton créé engagé et attaquant reçoit +1/+0 de l'Oriflamme gobeline, mais ne déclenche pas
        la Vengeance des corbeaux.
      phrasings:
        - les jetons qui arrivent attaquants comptent comme créatures attaquantes ?
        - différence entre attaque et attaquante
        - les jetons engagés et attaquants ont mon bonus aux attaquants ?
        - pour chaque créature attaquante, ça compte celles arrivées attaquantes ?
    concepts: [attack, enters-attacking, anthem|counts-as|for-each]
    twins: [enters-attacking-no-attack-trigger]
    cards:
      - name: Goblin Oriflamme
        fr: Oriflamme gobeline
        fingerprint: d3887ce027
      - name: Revenge of Ravens
        fr: Vengeance des corbeaux
        fingerprint: 29ee926276
    cites:
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-08-07:506.4
        heading: Combat Phase
        fingerprint: 800af449fc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: quoted-ability-belongs-to-receiver
    en:
      question: >-
        A card says that creatures “have” an ability in quotation marks. Whose ability is it?
      verdict: >-
        An ability granted in quotation marks belongs to the permanent that receives it: that permanent
        is its source, and “you” is that permanent's controller.
      explanation: >-
        So {T} taps the creature, and summoning sickness applies. Text outside quotation marks stays an
        ability of the Aura, Equipment or other card that bears it.
      example: >-
        Under Cryptolith Rite, each creature taps itself for mana. Skullclamp's trigger has no quotation
        marks, so it is the Equipment's own.
      phrasings:
        - equipped creature has an ability in quotes, is the source the creature or the equipment
        - do I tap the enchantment or the creature
        - does a granted trigger count as the creature's ability
        - is an equipment's trigger an ability of the creature
    fr:
      question: >-
        Une carte dit que des créatures « ont » une capacité entre guillemets. À qui est cette capacité
        ?
      verdict: >-
        Une capacité accordée entre guillemets appartient au permanent qui la reçoit : il en est la source,
        et « vous » désigne son contrôleur.
      explanation: >-
        {T} engage donc la créature, et le mal d'invocation s'applique. Le texte hors guillemets reste
        une capacité de l'aura, de l'équipement ou de la carte qui le porte.
      example: >-
        Avec le Rituel de cryptolithe, chaque créature s'engage elle-même pour du mana. La capacité déclenchée
        du Pincecrâne, sans guillemets, est celle de l'équipement.
      phrasings:
        - la créature équipée a une capa entre guillemets, la source c'est la créa ou l'équipement
        - j'engage l'enchantement ou la créature
        - un trigger accordé compte comme capacité de la créature ?
        - le trigger d'un équipement est-il une capa de la créature
    concepts: [quoted-ability|gain-ability, equipment|aura|quoted-ability, controller|deals-damage|counts-as|summoning-sickness]
    cards:
      - name: Cryptolith Rite
        fr: Rituel de cryptolithe
        fingerprint: 0217eb6dff
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
    cites:
      - rule: cr@2026-08-07:113.7
        heading: Abilities
        fingerprint: d6a7f7b2db
      - rule: cr@2026-08-07:113.10
        heading: Abilities
        fingerprint: ef172f19dd
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: until-next-turn-versus-end-of-next-turn
    en:
      question: >-
        When do “until your next turn” and “until the end of your next turn” end?
      verdict: >-
        “Until your next turn” ends as that turn begins, before you untap. “Until the end of your next
        turn” lasts through the whole of that turn.
      explanation: >-
        Both start at once, and cover every other player's turn in between. If it is your turn now, your
        next turn is the following one.
      example: >-
        The protection from Teferi's Protection is gone in your upkeep. Cards exiled with Light Up the
        Stage can be played this turn and during all of your next one.
      phrasings:
        - when exactly does until your next turn wear off
        - is it still active in my upkeep
        - does until your next turn cover all my opponents' turns
        - until the end of your next turn, can I use it this turn too
    fr:
      question: >-
        Quand « jusqu'à votre prochain tour » et « jusqu'à la fin de votre prochain tour » prennent-ils
        fin ?
      verdict: >-
        « Jusqu'à votre prochain tour » cesse dès que ce tour commence, avant le dégagement. « Jusqu'à
        la fin de votre prochain tour » dure pendant tout ce tour.
      explanation: >-
        Les deux commencent aussitôt, et couvrent entre-temps les tours de tous les autres joueurs. Si
        c'est votre tour, votre prochain tour est le suivant.
      example: >-
        La protection donnée par la Protection de Téfeiri a disparu à votre entretien. Les cartes exilées
        par Éclairer la piste sont jouables ce tour-ci et pendant tout votre prochain tour.
      phrasings:
        - jusqu'à votre prochain tour, ça s'arrête quand exactement
        - c'est encore actif à mon entretien ?
        - ça couvre les tours de tous mes adversaires ?
        - jusqu'à la fin de votre prochain tour, utilisable ce tour-ci aussi ?
    concepts: [until-next-turn, meaning|as-long-as|when-chosen|untap-step|upkeep]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
      - name: Light Up the Stage
        fr: Éclairer la piste
        fingerprint: 4836202c4f
    cites:
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:500.4
        heading: General
        fingerprint: 89ae9ee61d
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-has-no-rule
    en:
      question: >-
        What does the word in italics before a dash, such as landfall or morbid, do?
      verdict: >-
        A word in italics before a dash, such as landfall or morbid, is only a label. It has no rule:
        the text after it says everything.
      explanation: >-
        Unlike a keyword, it adds nothing to the ability. Cards with the same label can differ, and a
        card without it can work in just the same way.
      example: >-
        Lotus Cobra and Tragic Slip would work the same without “Landfall” and “Morbid”.
      phrasings:
        - is landfall a keyword
        - what is an ability word
        - I can't find the rule for the word in italics
        - does the name before the dash mean anything
    fr:
      question: >-
        Que fait le mot en italique placé avant un tiret, comme toucheterre ou morbidité ?
      verdict: >-
        Un mot en italique avant un tiret, comme toucheterre ou morbidité, n'est qu'une étiquette. Il
        n'a pas de règle : le texte qui suit dit tout.
      explanation: >-
        Contrairement à un mot-clé, il n'ajoute rien à la capacité. Des cartes à la même étiquette peuvent
        différer, et une carte qui ne l'a pas peut fonctionner de la même façon.
      example: >-
        Le Cobra de lotus et la Fatale glissade fonctionneraient pareil sans « Toucheterre » et « Morbidité
        ».
      phrasings:
        - toucheterre est-il un mot-clé
        - c'est quoi un mot de capacité
        - je ne trouve pas la règle du mot en italique
        - le nom avant le tiret veut dire quelque chose ?
    concepts: [ability-word]
    cards:
      - name: Lotus Cobra
        fr: Cobra de lotus
        fingerprint: 6f39443a3b
      - name: Tragic Slip
        fr: Fatale glissade
        fingerprint: 50bdc4b9da
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:207.2d
        heading: Text Box
        fingerprint: b672d9f754
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reminder-text-is-a-summary
    en:
      question: >-
        Is the text in italics and parentheses part of the card's rules?
      verdict: >-
        Reminder text, in italics and parentheses, only summarises a rule. A keyword works the same with
        or without it, and the full rule prevails.
      explanation: >-
        It can leave out details, or be out of date on an old card. Flavor text has no effect on the game
        either.
      phrasings:
        - one printing has the reminder text and the other doesn't
        - is the text in brackets an extra ability
        - reminder text says something different from the rules
        - does flavor text do anything
    fr:
      question: >-
        Le texte en italique entre parenthèses fait-il partie des règles de la carte ?
      verdict: >-
        Le texte de rappel, en italique entre parenthèses, ne fait que résumer une règle. Un mot-clé fonctionne
        pareil avec ou sans lui, et la règle complète prévaut.
      explanation: >-
        Il peut omettre des détails, ou être dépassé sur une vieille carte. Le texte d'ambiance n'a pas
        non plus d'effet sur la partie.
      phrasings:
        - une édition a le texte de rappel et pas l'autre
        - le texte entre parenthèses est une capacité en plus ?
        - le texte de rappel dit autre chose que les règles
        - le texte d'ambiance sert à quelque chose ?
    concepts: [reminder-text]
    cites:
      - rule: cr@2026-08-07:207.2
        heading: Text Box
        fingerprint: c761675bfa
      - rule: cr@2026-08-07:207.2a
        heading: Text Box
        fingerprint: 37a72bee5d
      - rule: cr@2026-08-07:207.2b
        heading: Text Box
        fingerprint: b252bcd3f8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: oracle-text-prevails
    en:
      question: >-
        My card's printed text differs from another printing, or from the text online. Which one counts?
      verdict: >-
        Every printing of a card, in any language, is played with its current Oracle text, whatever is
        printed on it.
      explanation: >-
        Oracle is the official reference wording, found in the Gatherer database. It updates old terms
        and corrects errors.
      example: >-
        An old Lightning Bolt that says “target creature or player” can hit a planeswalker, as its Oracle
        text says “any target”.
      phrasings:
        - my old printing is worded differently, which do I follow
        - do I play the card as printed or as on gatherer
        - what is oracle text
        - can I use a misprint as it is written
    fr:
      question: >-
        Le texte imprimé de ma carte diffère d'une autre édition, ou du texte en ligne. Lequel compte
        ?
      verdict: >-
        Toute édition d'une carte, dans n'importe quelle langue, se joue avec son texte Oracle actuel,
        quoi qu'il y soit imprimé.
      explanation: >-
        Oracle est le texte officiel de référence, consultable dans la base Gatherer. Il met à jour les
        anciens termes et corrige les erreurs.
      example: >-
        Une vieille Foudre qui dit « créature ou joueur » peut viser un planeswalker, car son texte Oracle
        dit « n'importe quelle cible ».
      phrasings:
        - ma vieille édition est formulée autrement, laquelle suivre
        - on joue le texte imprimé ou celui de gatherer
        - c'est quoi le texte oracle
        - ma carte française est mal traduite, quel texte compte
    concepts: [oracle-text]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-paragraph-is-an-ability
    en:
      question: >-
        A permanent has several paragraphs of text. Do I get them all, and does a cost or condition in
        one apply to the others?
      verdict: >-
        Each paragraph of a permanent's text is normally a separate ability. It has them all, and a cost,
        trigger or limit in one does not apply to the others.
      explanation: >-
        Sentences within one paragraph belong to the same ability. Several keywords can share a line,
        and bullet points are the modes of a single ability.
      example: >-
        Mind Stone taps for mana without paying the {1} of its second ability. Solemn Simulacrum has two
        independent triggers.
      phrasings:
        - are these two lines one ability or separate abilities
        - does the once per turn apply to both paragraphs
        - do I need to pay the cost for the second line too
        - does the line break matter
    fr:
      question: >-
        Un permanent a plusieurs paragraphes de texte. Les a-t-il tous, et un coût ou une condition de
        l'un vaut-il pour les autres ?
      verdict: >-
        Chaque paragraphe d'un permanent est normalement une capacité distincte. Il les a toutes, et le
        coût, le déclencheur ou la limite de l'une ne vaut pas pour les autres.
      explanation: >-
        Les phrases d'un même paragraphe forment une seule capacité. Plusieurs mots-clés peuvent partager
        une ligne, et les puces sont les modes d'une même capacité.
      example: >-
        La Pierre de l'esprit produit du mana sans payer le {1} de sa seconde capacité. Le Simulacre solennel
        a deux capacités déclenchées indépendantes.
      phrasings:
        - ces deux lignes sont une capacité ou des capacités séparées
        - la limite par tour vaut pour les deux paragraphes ?
        - faut-il payer le coût aussi pour la deuxième ligne
        - le saut de ligne change quelque chose ?
    concepts: [paragraphs]
    cards:
      - name: Mind Stone
        fr: Pierre de l'esprit
        fingerprint: 81e60efa2c
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
    cites:
      - rule: cr@2026-08-07:113.2c
        heading: Abilities
        fingerprint: 21883d7798
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-creature-includes-source
    en:
      question: >-
        Does a creature's ability that hits “each creature” hit that creature too?
      verdict: >-
        “Each creature” or “all creatures” includes the creature whose ability it is, if it is still on
        the battlefield, unless the text says “other” or otherwise leaves it out.
      explanation: >-
        A creature has no immunity to its own abilities.
      example: >-
        Crypt Rats with X = 2 deals 2 damage to itself and to your Ravenous Chupacabra, and both die.
      phrasings:
        - does it damage itself
        - does it kill itself with its own ability
        - does destroy all creatures include itself
        - does it get the minus from its own effect
        - does each creature mean this one too
        - does it bounce itself with the others
    fr:
      question: >-
        La capacité d'une créature qui touche « chaque créature » la touche-t-elle aussi ?
      verdict: >-
        « Chaque créature » ou « toutes les créatures » inclut la créature qui a la capacité, si elle
        est encore en jeu, sauf si le texte dit « autre » ou l'exclut autrement.
      explanation: >-
        Une créature n'est pas immunisée contre ses propres capacités.
      example: >-
        Les Rats des cryptes avec X = 2 s'infligent 2 blessures, ainsi qu'à votre Chupacabra vorace, et
        tous deux meurent.
      phrasings:
        - s'inflige-t-elle des blessures à elle-même
        - se tue-t-elle avec son propre effet
        - détruisez toutes les créatures l'inclut elle-même
        - subit-elle le malus de son propre effet
        - chaque créature veut dire elle aussi
        - se renvoie-t-elle elle-même avec les autres
    concepts: [includes-itself, mass-removal|no-target]
    cards:
      - name: Crypt Rats
        fr: Rats des cryptes
        fingerprint: dd0bfb1655
      - name: Ravenous Chupacabra
        fr: Chupacabra vorace
        fingerprint: 277a25e7bb
    cites:
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: return-or-sacrifice-own-source
    en:
      question: >-
        Can a permanent that makes me return or sacrifice something choose itself?
      verdict: >-
        An ability that has you return or sacrifice a permanent can pick its own source if that fits,
        unless it says “another”. With no “may” and nothing else that fits, you must.
      explanation: >-
        The source is on the battlefield when the ability resolves, like any other permanent of yours.
      example: >-
        Kor Skyfisher can return herself. Simic Growth Chamber as your only land returns itself, and Fleshbag
        Marauder as your only creature is sacrificed.
      phrasings:
        - can it return itself to my hand
        - can the bounce land bounce itself
        - can I sacrifice it to its own enters ability
        - what if it is my only creature
        - do I have to return it if I have no other land
        - can I play it with nothing else to return
    fr:
      question: >-
        Un permanent qui me fait renvoyer ou sacrifier quelque chose peut-il se choisir lui-même ?
      verdict: >-
        Une capacité qui vous fait renvoyer ou sacrifier un permanent peut porter sur sa source si elle
        correspond, sauf « autre ». Sans « vous pouvez » ni autre choix, vous y êtes tenu.
      explanation: >-
        La source est sur le champ de bataille à la résolution, comme vos autres permanents.
      example: >-
        La Pêcheuse céleste kor peut se renvoyer elle-même. La Chambre de croissance des Simic, si c'est
        votre seul terrain, se renvoie, et le Maraudeur sacpeau, si c'est votre seule créature, est sacrifié.
      phrasings:
        - peut-elle se renvoyer elle-même en main
        - le bounceland peut-il se remonter lui-même
        - puis-je le sacrifier à sa propre arrivée
        - et si c'est ma seule créature
        - dois-je le renvoyer si je n'ai pas d'autre terrain
        - puis-je la jouer sans rien d'autre à renvoyer
    concepts: [includes-itself|impossible-action, bounce|sacrifice, enters-trigger|upkeep-trigger]
    cards:
      - name: Kor Skyfisher
        fr: Pêcheuse céleste kor
        fingerprint: 16447a49ec
      - name: Simic Growth Chamber
        fr: Chambre de croissance des Simic
        fingerprint: 9ac0f012d7
      - name: Fleshbag Marauder
        fr: Maraudeur sacpeau
        fingerprint: 67f14dfdbe
    cites:
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: you-control-means-only-yours
    en:
      question: >-
        Does an ability that says “you” or “you control” work for other players too?
      verdict: >-
        “You cast” and “you control” cover only the ability's controller, never an opponent or a teammate.
        What you control counts even if someone else owns it.
      explanation: >-
        A card of yours that another player has taken no longer counts for you.
      example: >-
        An opponent's creature doesn't trigger your Impact Tremors, and your Goblin Electromancer doesn't
        discount their spells. Your Glorious Anthem does boost a creature that you stole.
      phrasings:
        - does my opponent get the bonus too
        - does it trigger when my opponent casts a spell
        - does my discount help everyone
        - do my teammate's creatures count as mine
        - does a creature I stole count as one I control
        - is it only my creatures
    fr:
      question: >-
        Une capacité qui dit « vous » ou « que vous contrôlez » vaut-elle aussi pour les autres joueurs
        ?
      verdict: >-
        « Vous lancez » et « vous contrôlez » ne visent que le contrôleur de la capacité, jamais un adversaire
        ni un équipier. Ce que vous contrôlez compte même si un autre le possède.
      explanation: >-
        Une de vos cartes prise par un autre joueur ne compte plus pour vous.
      example: >-
        Une créature adverse ne déclenche pas vos Secousses d'impact, et votre Électromancien gobelin
        ne réduit pas les sorts adverses. Votre Antienne glorieuse renforce bien une créature volée.
      phrasings:
        - l'adversaire a-t-il aussi le bonus
        - ça se déclenche quand l'adversaire lance un sort
        - ma réduction profite à tout le monde
        - les créatures de mon équipier comptent comme les miennes
        - une créature volée compte-t-elle comme une que je contrôle
        - c'est seulement les miennes
    concepts: [whose-things, you-control|cast-trigger|cost-reduction]
    twins: [no-you-control-means-everyone]
    cards:
      - name: Impact Tremors
        fr: Secousses d'impact
        fingerprint: e09efc4324
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
      - rule: cr@2026-08-07:109.4
        heading: Objects
        fingerprint: 22eb255718
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: symmetrical-effect-binds-you
    en:
      question: >-
        Does my own tax, prohibition or replacement effect apply to me?
      verdict: >-
        An effect about “players”, “spells” or “a source”, with no word such as “opponent” or “you”, applies
        to everyone, its controller included.
      explanation: >-
        Controlling the card gives you no exemption. One-sided cards say whom they affect.
      example: >-
        Your Rule of Law limits you to one spell a turn, your Thalia, Guardian of Thraben taxes your own
        instants, and your Rest in Peace exiles your cards too.
      phrasings:
        - does my own card affect me too
        - do I have to pay my own tax
        - does players can't include me
        - is the effect symmetrical
        - does it double my opponent's damage as well
        - does it only stop my opponents
    fr:
      question: >-
        Ma propre taxe, interdiction ou effet de remplacement s'applique-t-il à moi ?
      verdict: >-
        Un effet sur « les joueurs », « les sorts » ou « une source », sans mot comme « adversaire » ou
        « vous », s'applique à tout le monde, son contrôleur compris.
      explanation: >-
        Contrôler la carte ne vous en dispense pas. Les cartes à sens unique disent qui elles affectent.
      example: >-
        Votre Autorité de la loi vous limite à un sort par tour, votre Thalia, vigile de Thraben taxe
        vos propres éphémères, et votre Repose en paix exile aussi vos cartes.
      phrasings:
        - ma propre carte m'affecte moi aussi
        - dois-je payer ma propre taxe
        - les joueurs ne peuvent pas me concerne
        - l'effet est-il symétrique
        - ça double aussi les blessures de l'adversaire
        - ça ne bloque que mes adversaires
    concepts: [whose-things, cant-cast|cost-increase|replacement|cant-beats-can]
    cards:
      - name: Rule of Law
        fr: Autorité de la loi
        fingerprint: 5709e13de5
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Rest in Peace
        fr: Repose en paix
        fingerprint: ed3e8ec7e1
    cites:
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: a-graveyard-means-any
    en:
      question: >-
        Can an effect that says “a graveyard” reach an opponent's?
      verdict: >-
        “A graveyard” is any player's, and “all graveyards” includes yours. “Your graveyard” is yours
        alone, and holds only cards that you own.
      explanation: >-
        A card always goes to its owner's graveyard, whoever controlled it.
      example: >-
        Reanimate and Scavenging Ooze can target a card in any graveyard. Eternal Witness can take only
        from yours.
      phrasings:
        - can I take a creature from my opponent's graveyard
        - does a graveyard mean only mine
        - does all graveyards include mine too
        - can I exile a card from my own graveyard with it
        - do cards in everyone's graveyard count
        - can I get back a creature I stole after it dies
    fr:
      question: >-
        Un effet qui dit « un cimetière » peut-il atteindre celui d'un adversaire ?
      verdict: >-
        « Un cimetière » est celui de n'importe quel joueur, et « tous les cimetières » inclut le vôtre.
        « Votre cimetière » n'est que le vôtre, et ne contient que vos cartes.
      explanation: >-
        Une carte va toujours dans le cimetière de son propriétaire, quel que soit celui qui la contrôlait.
      example: >-
        La Réanimation et le Limon nécrophage peuvent cibler une carte de n'importe quel cimetière. Le
        Témoin éternel ne prend que dans le vôtre.
      phrasings:
        - puis-je prendre une créature dans le cimetière adverse
        - un cimetière veut dire seulement le mien
        - tous les cimetières c'est moi aussi
        - puis-je exiler une carte de mon propre cimetière
        - les cartes des cimetières de tout le monde comptent
        - puis-je récupérer une créature volée après sa mort
    concepts: [whose-things|owner, graveyard|reanimate]
    cards:
      - name: Reanimate
        fr: Réanimation
        fingerprint: 831911c0d3
      - name: Scavenging Ooze
        fr: Limon nécrophage
        fingerprint: bebd580df5
      - name: Eternal Witness
        fr: Témoin éternel
        fingerprint: cbf9be4906
    cites:
      - rule: cr@2026-08-07:404.1
        heading: Graveyard
        fingerprint: '6116658008'
      - rule: cr@2026-08-07:400.3
        heading: General
        fingerprint: db78150428
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: each-turn-means-every-players-turn
    en:
      question: >-
        Does “once each turn” reset on my opponents' turns too?
      verdict: >-
        “Each turn” means every player's turn. A “once each turn” or “first spell each turn” ability starts
        afresh on your turn and on each opponent's.
      explanation: >-
        A turn is one player's turn, not a round of the table. Cards limited to your own turns say so.
      example: >-
        In a four-player game, Morbid Opportunist can draw four cards a round, and Quirion Ranger can
        be used in each of those turns. Lurrus of the Dream-Den works on your turns only.
      phrasings:
        - does once each turn include my opponent's turn
        - can I use it again on their turn
        - is once per turn once per round
        - when does once each turn reset
        - does first spell each turn work on other players' turns
    fr:
      question: >-
        « Une fois par tour » se réinitialise-t-il aussi aux tours de mes adversaires ?
      verdict: >-
        « Par tour » vise le tour de chaque joueur. Une capacité « une fois par tour » ou de « premier
        sort à chaque tour » repart de zéro à votre tour et à celui de chaque adversaire.
      explanation: >-
        Un tour est celui d'un seul joueur, pas un tour de table. Les cartes limitées à vos propres tours
        le disent.
      example: >-
        À quatre joueurs, l'Opportuniste morbide peut faire piocher quatre cartes par tour de table, et
        le Ranger quirionais servir à chacun de ces tours. Lurrus de la Tanière des rêves ne fonctionne
        qu'à vos tours.
      phrasings:
        - une fois par tour inclut le tour adverse
        - puis-je la réutiliser pendant son tour
        - une fois par tour c'est par tour de table
        - quand se réinitialise une fois par tour
        - premier sort à chaque tour marche au tour des autres
    concepts: [once-per-turn|each-turn, whose-things|cast-timing|multiplayer|once-or-each]
    cards:
      - name: Morbid Opportunist
        fr: Opportuniste morbide
        fingerprint: b7815e4d15
      - name: Quirion Ranger
        fr: Ranger quirionais
        fingerprint: f8c5d3c5e6
      - name: Lurrus of the Dream-Den
        fr: Lurrus de la Tanière des rêves
        fingerprint: c6728909c1
    cites:
      - rule: cr@2026-08-07:500.1
        heading: General
        fingerprint: a8eebc280a
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:602.5b
        heading: Activating Activated Abilities
        fingerprint: c9b710207d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: its-controller-means-the-targets
    en:
      question: >-
        Who is “its controller” on a removal spell or counterspell?
      verdict: >-
        “Its controller” is the player who controlled the permanent or spell just mentioned, as it last
        existed. It is you only if you controlled that target.
      explanation: >-
        The card would say “you” for the player who cast it.
      example: >-
        Aimed at an opponent's card, Swords to Plowshares gives them the life, Beast Within the Beast
        and Swan Song the Bird.
      phrasings:
        - who gets the token me or my opponent
        - who gains the life from my removal spell
        - does its controller mean me
        - do I get the token if I target my own permanent
        - who searches for the land
    fr:
      question: >-
        Qui est « son contrôleur » sur un anti-créature ou un contresort ?
      verdict: >-
        « Son contrôleur » est le joueur qui contrôlait en dernier le permanent ou le sort dont il vient
        d'être question. Ce n'est vous que si vous contrôliez cette cible.
      explanation: >-
        Pour le joueur qui la lance, la carte dirait « vous ».
      example: >-
        Sur la carte d'un adversaire, Retour au pays lui donne les points de vie, Réveiller la bête la
        bête et le Chant du cygne l'oiseau.
      phrasings:
        - qui reçoit le jeton moi ou l'adversaire
        - qui gagne les points de vie de mon anti-créature
        - son contrôleur c'est moi
        - j'ai le jeton si je cible mon propre permanent
        - qui cherche le terrain
    concepts: [whose-things|who-chooses|controller, destroy|exile|counter-spell, token|life-gain|search-library|draw]
    cards:
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
      - name: Swan Song
        fr: Chant du cygne
        fingerprint: c1e9a6c26d
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: combat-damage-to-anything-triggers
    en:
      question: >-
        Does “deals combat damage”, with no recipient named, trigger on damage to a creature?
      verdict: >-
        With no recipient named, “deals combat damage” or “deals damage” triggers on damage to anything,
        creatures included, whether attacking or blocking.
      explanation: >-
        Cards that need a hit on a player say “to a player” or “to an opponent”.
      example: >-
        Umezawa's Jitte gets its counters when its bearer damages a blocker, or an attacker that it blocks.
        Spirit Link gains you life then too.
      phrasings:
        - does it still trigger if it is blocked
        - does damage to a creature count as combat damage
        - does it trigger when I block with it
        - does it have to hit a player if it doesn't say player
    fr:
      question: >-
        « Inflige des blessures de combat », sans destinataire, se déclenche-t-il sur une créature ?
      verdict: >-
        Sans destinataire précisé, « inflige des blessures » ou « des blessures de combat » se déclenche
        quel que soit ce qui les subit, créatures comprises, en attaque comme en blocage.
      explanation: >-
        Les cartes qui exigent de toucher un joueur disent « à un joueur » ou « à un adversaire ».
      example: >-
        Le Jitte d'Umezawa reçoit ses marqueurs quand son porteur blesse un bloqueur, ou un attaquant
        qu'il bloque. La Liaison psychique vous fait alors aussi gagner des points de vie.
      phrasings:
        - ça se déclenche quand même si elle est bloquée
        - les blessures à une créature comptent comme blessures de combat
        - ça se déclenche quand je bloque avec
        - faut-il toucher un joueur si ce n'est pas écrit
    concepts: [damage-trigger, combat-damage, block, counts-as|still-happens]
    twins: [damage-to-player-trigger-needs-player]
    cards:
      - name: Umezawa's Jitte
        fr: Jitte d'Umezawa
        fingerprint: 755178b343
      - name: Spirit Link
        fr: Liaison psychique
        fingerprint: e74929dc03
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:510.2
        heading: Combat Damage Step
        fingerprint: 1d58be269c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
