title:
  en: State-based actions
  fr: Actions basées sur un état
rulings:
  - id: legend-rule-same-controller
    en:
      question: >-
        When does the legend rule apply, and which permanent stays?
      verdict: >-
        When one player controls several legendary permanents with the same name, they keep the one they
        choose; the rest go to the graveyard.
      explanation: >-
        Different players can each have their own, and versions of a character with different names coexist.
        You may cast the second one, but nobody can respond or activate anything while both are there.
      example: >-
        You and your opponent can each control Thalia, Guardian of Thraben, and you can add Thalia, Heretic
        Cathar. If you get a second Guardian, you keep only one.
      phrasings:
        - can both players have the same legend
        - I play a second copy of my legendary, old or new one stays
        - two different versions of the same character
        - can I tap the duplicate legend before it goes away
    fr:
      question: >-
        Quand la règle de légende s'applique-t-elle, et quel permanent reste ?
      verdict: >-
        Si un même joueur contrôle plusieurs permanents légendaires du même nom, il garde celui de son
        choix ; les autres vont au cimetière.
      explanation: >-
        Des joueurs différents peuvent avoir chacun le leur, et des versions d'un personnage aux noms
        différents coexistent. Vous pouvez lancer le second, mais personne ne peut répondre ni rien activer
        pendant que les deux sont là.
      example: >-
        Votre adversaire et vous pouvez contrôler chacun Thalia, vigile de Thraben, et vous pouvez y ajouter
        Thalia, cathare hérétique. Si vous obtenez une seconde vigile, vous n'en gardez qu'une.
      phrasings:
        - les deux joueurs peuvent avoir la même légende
        - je joue un deuxième exemplaire de ma légendaire, je garde lequel
        - deux versions différentes du même personnage
        - je peux engager la légende en double avant qu'elle parte
    concepts: [legend-rule]
    twins: [legend-rule-and-triggers]
    cards:
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Thalia, Heretic Cathar
        fr: Thalia, cathare hérétique
        fingerprint: 145c8966a4
    cites:
      - rule: cr@2026-08-07:704.5j
        heading: State-Based Actions
        fingerprint: cc001c3c4d
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:201.2a
        heading: Name
        fingerprint: e10dbe19e5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: legend-rule-and-triggers
    en:
      question: >-
        A duplicate legend goes to the graveyard to the legend rule. Do its enters and dies abilities
        trigger?
      verdict: >-
        The legend rule doesn't stop enters or dies triggers: the duplicate really enters, and the one
        put into the graveyard dies, neither sacrificed nor destroyed.
      explanation: >-
        You choose which one to keep before the triggers go on the stack. Abilities that watch for a sacrifice
        do not trigger.
      example: >-
        You cast a second Kokusho, the Evening Star. The one you don't keep dies, and each opponent loses
        5 life.
      phrasings:
        - does the legend rule count as dying
        - do I get the ETB of the second legendary
        - is the legend rule a sacrifice
        - death trigger from legend ruling my own creature
    fr:
      question: >-
        Une légende en double va au cimetière à cause de la règle de légende. Ses capacités d'arrivée
        et de mort se déclenchent-elles ?
      verdict: >-
        Avec la règle de légende, les capacités d'arrivée et de mort se déclenchent : le doublon arrive
        bien, et la légende mise au cimetière meurt, sans être sacrifiée ni détruite.
      explanation: >-
        Vous choisissez laquelle garder avant que les déclenchements aillent sur la pile. Les capacités
        qui guettent un sacrifice ne se déclenchent pas.
      example: >-
        Vous lancez un second Kokusho, l'étoile du soir. Celui que vous ne gardez pas meurt, et chaque
        adversaire perd 5 points de vie.
      phrasings:
        - la règle de légende compte comme mourir
        - j'ai l'ETB de la deuxième légendaire
        - la règle de légende est-elle un sacrifice
        - trigger de mort avec la legend rule
    concepts: [legend-rule, enters-trigger|dies-trigger|dies|sacrifice-trigger]
    twins: [legend-rule-same-controller]
    cards:
      - name: Kokusho, the Evening Star
        fr: Kokusho, l'étoile du soir
        fingerprint: e108eda523
    cites:
      - rule: cr@2026-08-07:704.5j
        heading: State-Based Actions
        fingerprint: cc001c3c4d
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: empty-library-is-not-a-loss
    en:
      question: >-
        Do I lose as soon as my library is empty?
      verdict: >-
        An empty library makes you lose only when you have to draw a card and there is none to draw.
      explanation: >-
        Milling or exiling from an empty library does nothing. If you must draw more cards than remain,
        you draw what there is and lose once that spell or ability has finished resolving.
      example: >-
        Glimpse the Unthinkable mills your last six cards. You play on until you next have to draw.
      phrasings:
        - milled out, do I lose right away
        - zero cards left in deck
        - draw three with two cards in my library
        - when do you lose by decking
    fr:
      question: >-
        Est-ce que je perds dès que ma bibliothèque est vide ?
      verdict: >-
        Une bibliothèque vide ne vous fait perdre que si vous devez piocher une carte et qu'il n'y en
        a plus.
      explanation: >-
        Meuler ou exiler depuis une bibliothèque vide ne fait rien. Si vous devez piocher plus de cartes
        qu'il n'en reste, vous piochez ce qu'il y a et perdez une fois le sort ou la capacité résolu.
      example: >-
        L'Aperçu de l'inimaginable vous fait meuler vos six dernières cartes. Vous continuez à jouer jusqu'à
        votre prochaine pioche.
      phrasings:
        - je suis meulé, je perds tout de suite
        - plus aucune carte dans mon deck
        - piocher trois avec deux cartes en bibliothèque
        - quand perd-on à la meule
    concepts: [empty-library]
    cards:
      - name: Glimpse the Unthinkable
        fr: Aperçu de l'inimaginable
        fingerprint: 21f63de5bd
    cites:
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
      - rule: cr@2026-08-07:104.3c
        heading: Ending the Game
        fingerprint: c3dab60895
      - rule: cr@2026-08-07:701.17b
        heading: Mill
        fingerprint: 0f4369800b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: everyone-loses-at-once
    en:
      question: >-
        Both players go to 0 life or less at the same time. Who wins?
      verdict: >-
        When all remaining players lose at once, for instance by going to 0 life together, nobody wins:
        the game is a draw.
      explanation: >-
        It doesn't matter whose turn it is, who cast the spell or who is further below 0. If another player
        is still in the game, those at 0 simply lose.
      example: >-
        You are at 3 life and your opponent at 1. Flame Rift deals 4 to each of you: the game is a draw.
      phrasings:
        - we both die to the same spell
        - double KO who wins
        - I'm at -1 and they're at -5
        - both players hit zero simultaneously
    fr:
      question: >-
        Les deux joueurs tombent à 0 point de vie ou moins en même temps. Qui gagne ?
      verdict: >-
        Quand tous les joueurs restants perdent en même temps, par exemple en tombant ensemble à 0 point
        de vie, personne ne gagne : la partie est nulle.
      explanation: >-
        Peu importe à qui est le tour, qui a lancé le sort ou qui est le plus bas sous 0. S'il reste un
        autre joueur dans la partie, ceux qui sont à 0 perdent simplement.
      example: >-
        Vous êtes à 3 points de vie et votre adversaire à 1. La Ride de flammes inflige 4 blessures à
        chacun : la partie est nulle.
      phrasings:
        - on meurt tous les deux sur le même sort
        - double KO qui gagne
        - je suis à -1 et lui à -5
        - les deux joueurs à zéro en même temps, égalité
    concepts: [game-draw|simultaneous, lose-game]
    cards:
      - name: Flame Rift
        fr: Ride de flammes
        fingerprint: b6c0af08ec
    cites:
      - rule: cr@2026-08-07:104.4a
        heading: Ending the Game
        fingerprint: 17ac02dc83
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-lose-at-zero-life
    en:
      question: >-
        An effect says I can't lose the game, and I am at 0 life or less. What happens, and what if the
        effect ends?
      verdict: >-
        While an effect says you can't lose, you keep playing, even at negative life. If it ends while
        you are at 0 or less, you lose before anyone can act.
      explanation: >-
        Your life total keeps going down as usual, and the game checks it again each time a player would
        get priority. You can still concede.
      example: >-
        You are at -4 with Platinum Angel. Murder resolves on the Angel, and you lose immediately.
      phrasings:
        - can my life go negative if I can't lose
        - they kill my can't-lose permanent while I'm below zero
        - do I stay at 0 or keep losing life
        - can I concede when I can't lose the game
    fr:
      question: >-
        Un effet dit que je ne peux pas perdre la partie, et je suis à 0 point de vie ou moins. Que se
        passe-t-il, et si l'effet cesse ?
      verdict: >-
        Tant qu'un effet vous empêche de perdre, vous continuez, même en négatif. S'il cesse alors que
        vous êtes à 0 point de vie ou moins, vous perdez avant que quiconque puisse agir.
      explanation: >-
        Votre total continue de baisser normalement, et le jeu le revérifie à chaque fois qu'un joueur
        devrait recevoir la priorité. Vous pouvez toujours concéder.
      example: >-
        Vous êtes à -4 avec l'Ange de platine. Homicide se résout sur l'Ange, et vous perdez immédiatement.
      phrasings:
        - mes PV peuvent être négatifs si je ne peux pas perdre
        - il détruit ce qui m'empêche de perdre alors que je suis sous zéro
        - je reste à 0 ou je continue de descendre
        - je peux concéder si je ne peux pas perdre la partie
    concepts: [cant-lose]
    cards:
      - name: Platinum Angel
        fr: Ange de platine
        fingerprint: 8da7f7b088
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:104.3a
        heading: Ending the Game
        fingerprint: cff49262df
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: no-state-check-during-resolution
    en:
      question: >-
        A creature's toughness drops to 0 in the middle of a spell, and is back up when the spell ends.
        Does it die?
      verdict: >-
        A creature survives if its toughness drops to 0 and comes back up within one resolution: state-based
        actions are checked only afterwards.
      explanation: >-
        The game checks when a player is about to get priority. The same goes for a life total that dips
        to 0 and comes back within one resolution.
      example: >-
        You control Maro and cast Wheel of Fortune. Maro is 0/0 while your hand is empty, then 7/7, and
        survives.
      phrasings:
        - are state-based actions checked mid-resolution
        - toughness is zero for a moment during a spell
        - discard my hand then draw with a creature sized by my hand
        - when exactly are SBAs checked
    fr:
      question: >-
        L'endurance d'une créature tombe à 0 au milieu d'un sort, et remonte avant la fin du sort. Meurt-elle
        ?
      verdict: >-
        Une créature survit si son endurance tombe à 0 puis remonte au cours d'une même résolution : les
        actions basées sur un état ne sont vérifiées qu'ensuite.
      explanation: >-
        Le jeu vérifie quand un joueur va recevoir la priorité. Il en va de même d'un total de points
        de vie qui passe à 0 et remonte au cours d'une même résolution.
      example: >-
        Vous contrôlez Maro et lancez la Roue de la fortune. Maro est 0/0 tant que votre main est vide,
        puis 7/7, et survit.
      phrasings:
        - les actions basées sur un état sont vérifiées en pleine résolution
        - endurance à zéro un instant pendant un sort
        - je défausse ma main puis je pioche avec une créature qui dépend de ma main
        - quand vérifie-t-on les SBA
    concepts: [state-based-action|zero-toughness, resolve]
    cards:
      - name: Maro
        fr: Maro
        fingerprint: '1691556658'
      - name: Wheel of Fortune
        fr: Roue de la fortune
        fingerprint: 3b90659f69
    cites:
      - rule: cr@2026-08-07:704.4
        heading: State-Based Actions
        fingerprint: 801f0f21e4
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: burn-spell-grows-its-target
    en:
      question: >-
        A spell damages a creature whose toughness depends on cards in graveyards. Is the spell counted
        before the creature dies?
      verdict: >-
        A damage spell reaches the graveyard before lethal damage is checked, so a creature whose toughness
        counts cards there may grow and survive.
      explanation: >-
        Going to the graveyard is the last part of the spell's resolution, and state-based actions come
        only after that.
      example: >-
        Tarmogoyf is 2/3 with no instant in any graveyard. After Lightning Bolt it is a 3/4 with 3 damage,
        and lives.
      phrasings:
        - bolt the goyf
        - does my burn spell in the graveyard make it bigger before it dies
        - 2/3 lhurgoyf takes three damage with no instant in the yard
        - toughness counts card types in graveyards and I shock it
    fr:
      question: >-
        Un sort blesse une créature dont l'endurance dépend des cartes dans les cimetières. Le sort est-il
        compté avant qu'elle meure ?
      verdict: >-
        Un sort de blessures arrive au cimetière avant la vérification des blessures mortelles : une créature
        dont l'endurance dépend des cimetières peut grandir et survivre.
      explanation: >-
        Aller au cimetière est la dernière partie de la résolution du sort, et les actions basées sur
        un état ne viennent qu'après.
      example: >-
        Le Tarmogoyf est 2/3, sans éphémère dans les cimetières. Après la Foudre, c'est un 3/4 avec 3
        blessures, et il survit.
      phrasings:
        - bolt sur le goyf
        - mon blast au cimetière le fait grossir avant qu'il meure
        - un lhurgoyf 2/3 prend trois dégâts sans éphémère au cimetière
        - son endurance compte les types de carte des cimetières et je le blesse
    concepts: [damage, characteristic-defining, graveyard]
    cards:
      - name: Tarmogoyf
        fr: Tarmogoyf
        fingerprint: '5019517100'
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.4
        heading: State-Based Actions
        fingerprint: 801f0f21e4
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: bonus-lost-with-damage-marked
    en:
      question: >-
        A creature survived damage thanks to a toughness bonus, and the source of the bonus leaves that
        turn. Does it die?
      verdict: >-
        A damaged creature that loses a toughness bonus during the turn dies if the damage marked on it
        is now at least its toughness.
      explanation: >-
        Damage stays until cleanup, whereas a bonus from a static ability ends as soon as its source is
        gone; one given “until end of turn” by a resolved spell or ability remains. State-based actions
        repeat, so the death of one creature can bring down others straight away.
      example: >-
        Elvish Archdruid and your 2/2 Llanowar Elves are in combat; the Elves take 1 and the Archdruid
        dies. The Elves become 1/1 with 1 damage and die too.
      phrasings:
        - my lord dies in combat, do the damaged guys die too
        - destroy the anthem after damage
        - aura removed from a damaged creature
        - move the toughness equipment after combat
    fr:
      question: >-
        Une créature a survécu à des blessures grâce à un bonus d'endurance, et la source du bonus disparaît
        dans le tour. Meurt-elle ?
      verdict: >-
        Une créature blessée qui perd un bonus d'endurance en cours de tour meurt si les blessures marquées
        sur elle atteignent désormais son endurance.
      explanation: >-
        Les blessures restent jusqu'au nettoyage, alors que le bonus d'une capacité statique cesse dès
        que sa source n'est plus là ; celui qu'un sort ou une capacité a donné « jusqu'à la fin du tour
        » en se résolvant demeure. Les actions basées sur un état se répètent : la mort d'une créature
        peut aussitôt en entraîner d'autres.
      example: >-
        L'Archidruide elfe et vos Elfes de Llanowar 2/2 sont au combat ; les Elfes subissent 1 blessure
        et l'Archidruide meurt. Les Elfes redeviennent 1/1 avec 1 blessure et meurent aussi.
      phrasings:
        - mon lord meurt au combat, les créatures blessées meurent aussi
        - détruire l'anthem après les dégâts
        - aura retirée d'une créature blessée
        - déplacer l'équipement qui donne de l'endurance après le combat
    concepts: [anthem|aura|equipment, damage, leaves-battlefield|dies|destroy]
    twins: [pump-ends-with-damage-marked]
    cards:
      - name: Elvish Archdruid
        fr: Archidruide elfe
        fingerprint: 423f15b263
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: pump-ends-with-damage-marked
    en:
      question: >-
        A creature survived damage thanks to a bonus lasting until end of turn. Does it die when the bonus
        ends?
      verdict: >-
        A creature that survived damage thanks to an “until end of turn” bonus doesn't die when it ends:
        the damage is removed at the same moment, in cleanup.
      explanation: >-
        There is no instant at which the creature is small again and still damaged.
      example: >-
        Giant Growth saves Grizzly Bears from Lightning Bolt. In cleanup they become an undamaged 2/2.
      phrasings:
        - does my creature die when the pump wears off
        - which goes first at end of turn, damage or the buff
        - combat trick expires with damage still on it
        - +3/+3 ends and it had taken 4
    fr:
      question: >-
        Une créature a survécu à des blessures grâce à un bonus qui dure jusqu'à la fin du tour. Meurt-elle
        quand il cesse ?
      verdict: >-
        Une créature qui a survécu à des blessures grâce à un bonus « jusqu'à la fin du tour » ne meurt
        pas quand il cesse : elles sont retirées au même moment, au nettoyage.
      explanation: >-
        À aucun instant la créature n'est redevenue petite tout en restant blessée.
      example: >-
        La Croissance gigantesque sauve des Grizzlis de la Foudre. Au nettoyage, ils redeviennent 2/2,
        sans blessures.
      phrasings:
        - ma créature meurt quand le boost s'arrête
        - en fin de tour, les dégâts ou le bonus partent en premier
        - le trick expire alors qu'elle est encore blessée
        - le +3/+3 se termine et elle avait pris 4
    concepts: [pump, until-end-of-turn|cleanup, damage]
    twins: [bonus-lost-with-damage-marked]
    cards:
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
      - rule: cr@2026-08-07:120.6
        heading: Damage
        fingerprint: 1e73d638f2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: entering-with-zero-toughness
    en:
      question: >-
        A creature enters with 0 toughness. Can I save it or use it first, and do its abilities trigger?
      verdict: >-
        A creature that enters with 0 toughness dies before anyone can act, but it did enter: enters and
        dies abilities trigger.
      explanation: >-
        State-based actions are performed before triggers go on the stack, so a triggered bonus comes
        too late. Counters it enters with and static bonuses apply from the start, and do keep it alive.
      example: >-
        Walking Ballista cast for X = 0 dies before you can activate it, though Soul Warden still triggers.
        With Glorious Anthem it would live.
      phrasings:
        - can I pump a 0/0 before it dies
        - X equals zero creature, do I get the ETB
        - sacrifice it in response to having no toughness
        - does a 0/0 survive with an anthem
    fr:
      question: >-
        Une créature arrive avec 0 d'endurance. Puis-je la sauver ou l'utiliser d'abord, et ses capacités
        se déclenchent-elles ?
      verdict: >-
        Une créature qui arrive avec 0 d'endurance meurt avant que quiconque puisse agir, mais elle est
        bien arrivée : les capacités d'arrivée et de mort se déclenchent.
      explanation: >-
        Les actions basées sur un état précèdent la mise sur la pile des déclenchements : un bonus déclenché
        arrive trop tard. Les marqueurs avec lesquels elle arrive et les bonus statiques s'appliquent
        d'emblée, et la gardent en vie.
      example: >-
        La Baliste ambulante lancée avec X = 0 meurt avant que vous puissiez l'activer, mais la Garde
        des âmes se déclenche. Avec l'Antienne glorieuse, elle survivrait.
      phrasings:
        - je peux booster une 0/0 avant qu'elle meure
        - créature avec X à zéro, j'ai l'ETB
        - la sacrifier en réponse à son endurance nulle
        - une 0/0 survit avec un anthem
    concepts: [zero-toughness, enters|enters-trigger]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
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

  - id: state-checks-before-triggers
    en:
      question: >-
        Which comes first: state-based actions, or putting triggered abilities on the stack?
      verdict: >-
        State-based actions come first, then the waiting triggers go on the stack, and only then does
        a player get priority.
      explanation: >-
        The game repeats both until nothing is left to do. So a creature with lethal damage is already
        gone when those triggers are put on the stack, and none of them can save it.
      phrasings:
        - do SBAs happen before triggers
        - can a trigger save my creature from lethal damage
        - does it die before the trigger goes on the stack
        - order of state checks, triggers and priority
    fr:
      question: >-
        Qu'est-ce qui vient d'abord : les actions basées sur l'état, ou la mise sur la pile des capacités
        déclenchées ?
      verdict: >-
        D'abord les actions basées sur l'état, puis les déclenchements en attente vont sur la pile, et
        enfin un joueur reçoit la priorité.
      explanation: >-
        Le jeu répète les deux jusqu'à ce qu'il n'y ait plus rien à faire. Une créature qui a subi des
        blessures mortelles est donc déjà partie quand ces capacités sont mises sur la pile, et aucune
        ne peut la sauver.
      phrasings:
        - les SBA passent-elles avant les triggers
        - un trigger peut-il sauver ma créature de blessures mortelles
        - meurt-elle avant que le déclenchement aille sur la pile
        - ordre entre vérifications d'état, triggers et priorité
    concepts: [state-based-action, triggered-ability]
    cites:
      - rule: cr@2026-08-07:117.5
        heading: Timing and Priority
        fingerprint: 41d32b98a3
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5g
        heading: State-Based Actions
        fingerprint: da1ae47b9b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: temporary-shrink-kills-for-good
    en:
      question: >-
        A creature gets -X/-X only until end of turn and its toughness hits 0. Does it really die?
      verdict: >-
        A creature whose toughness drops to 0 or less dies at once, even if the -X/-X was only until end
        of turn. It doesn't come back.
      explanation: >-
        “Dies” abilities trigger. A creature that survives gets its normal size back when the turn ends.
      example: >-
        Disfigure on Grizzly Bears puts them in the graveyard for good.
      phrasings:
        - does -2/-2 until end of turn kill a 2/2
        - does the creature come back when the minus wears off
        - does 0 toughness count as dying
        - does -X/-X trigger death triggers
    fr:
      question: >-
        Une créature gagne -X/-X seulement jusqu'à la fin du tour et son endurance tombe à 0. Meurt-elle
        vraiment ?
      verdict: >-
        Une créature dont l'endurance tombe à 0 ou moins meurt aussitôt, même si le -X/-X ne durait que
        jusqu'à la fin du tour. Elle ne revient pas.
      explanation: >-
        Les capacités « meurt » se déclenchent. Une créature qui survit retrouve sa taille normale à la
        fin du tour.
      example: >-
        Défiguration sur les Grizzlis les met au cimetière pour de bon.
      phrasings:
        - -2/-2 jusqu'à la fin du tour tue une 2/2
        - la créa revient quand le malus se termine
        - 0 d'endurance ça compte comme mourir
        - -X/-X déclenche les triggers de mort
    concepts: [shrink, zero-toughness|dies, until-end-of-turn]
    cards:
      - name: Disfigure
        fr: Défiguration
        fingerprint: 0e64f7c628
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: list-of-state-based-actions
    en:
      question: >-
        What are the state-based actions?
      verdict: >-
        State-based actions are automatic checks made before any player gets priority: players losing,
        creatures dying, the legend rule, stray Auras and tokens, and more.
      explanation: >-
        A player loses at 0 life, with ten poison counters, after drawing from an empty library, or from
        21 combat damage by one commander. Creatures die with 0 toughness, lethal damage or deathtouch
        damage; planeswalkers with no loyalty, battles with no defense, duplicate legends, finished Sagas
        and illegally attached Auras go to the graveyard. Illegal Equipment detaches, +1/+1 and -1/-1
        counters cancel, tokens and copies in the wrong zone vanish, and a commander just put in a graveyard
        or exile may go to the command zone; a few rarer ones exist.
      phrasings:
        - list of all SBAs
        - what is a state-based action
        - when are state-based actions checked
        - which things happen automatically without the stack
    fr:
      question: >-
        Quelles sont les actions basées sur un état ?
      verdict: >-
        Les actions basées sur un état sont des vérifications automatiques avant chaque priorité : défaite,
        mort des créatures, règle de légende, auras et jetons égarés, entre autres.
      explanation: >-
        Un joueur perd à 0 point de vie, avec dix marqueurs « poison », après avoir pioché dans une bibliothèque
        vide, ou à 21 blessures de combat d'un même commandant. Les créatures meurent d'une endurance
        de 0, de blessures mortelles ou du contact mortel ; planeswalkers sans loyauté, batailles sans
        défense, légendes en double, sagas terminées et auras illégalement attachées vont au cimetière.
        Un équipement illégal se détache, les marqueurs +1/+1 et -1/-1 s'annulent, jetons et copies hors
        de leur zone disparaissent, et un commandant tout juste mis au cimetière ou en exil peut rejoindre
        la zone de commandement ; il en existe quelques autres, plus rares.
      phrasings:
        - liste de toutes les SBA
        - c'est quoi une action basée sur un état
        - quand vérifie-t-on les actions basées sur un état
        - qu'est-ce qui se fait automatiquement sans la pile
    concepts: [state-based-action, list-of|meaning]
    cites:
      - rule: cr@2026-08-07:704.5
        heading: State-Based Actions
        fingerprint: ca4bd2e824
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.6
        heading: State-Based Actions
        fingerprint: df71374fc4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
