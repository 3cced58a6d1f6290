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
        The first part gives the event and the rest the effect. It goes on the stack the next time a player
        would get priority, so players can respond; removing its source does not stop it. “When” and “whenever”
        work alike.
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
    concepts: [must-or-may, optional-effect|meaning]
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
    concepts: [triggered-ability, when-chosen|respond|intervening-if, self-replacement|intervening-if|when-chosen]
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
    concepts: [whose-things|you-control, dies-trigger|enters-trigger|anthem|static-ability]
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
    concepts: [each-turn, step-trigger|upkeep-trigger|end-step-trigger]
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
