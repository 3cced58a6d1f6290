title:
  en: Layers and continuous effects
  fr: Couches et effets continus
rulings:
  - id: layers-order
    en:
      question: >-
        Several continuous effects apply to one permanent. In what order are they applied?
      verdict: >-
        Continuous effects apply by layer, in this order: copy, control, text, type, color, abilities,
        then power and toughness.
      explanation: >-
        Start from what is printed and go through the seven layers, whichever effect came first. Inside
        one layer, characteristic-defining abilities lead and the rest go from oldest to newest, unless
        one depends on another. Power and toughness have four steps of their own: defining abilities,
        set values, bonuses and counters, switches.
      example: >-
        With your Glorious Anthem out, Turn to Frog hits your Serra Angel: Frog, then blue, then no abilities,
        then 1/1, then 2/2.
      phrasings:
        - how do layers work
        - what are the seven layers
        - list the layer system in order
        - which continuous effect applies first
    fr:
      question: >-
        Plusieurs effets continus s'appliquent au même permanent. Dans quel ordre les applique-t-on ?
      verdict: >-
        Les effets continus s'appliquent par couche, dans cet ordre : copie, contrôle, texte, type, couleur,
        capacités, puis force et endurance.
      explanation: >-
        On part de ce qui est imprimé et on parcourt les sept couches, quel que soit l'effet arrivé le
        premier. Dans une même couche, les capacités de définition de caractéristiques passent d'abord,
        puis le reste du plus ancien au plus récent, sauf dépendance. La force et l'endurance ont leurs
        quatre étapes : capacités de définition, valeurs fixées, bonus et marqueurs, échanges.
      example: >-
        Vous avez l'Antienne glorieuse et Transformation en grenouille touche votre Ange de Serra : grenouille,
        puis bleu, puis sans capacités, puis 1/1, puis 2/2.
      phrasings:
        - comment marchent les layers
        - quelles sont les sept couches
        - ordre du système de couches
        - quel effet continu s'applique en premier
    concepts: [layers]
    cards:
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:613.1
        heading: Interaction of Continuous Effects
        fingerprint: c1eb2aacd2
      - rule: cr@2026-08-07:613.3
        heading: Interaction of Continuous Effects
        fingerprint: 6b286bb9b5
      - rule: cr@2026-08-07:613.4
        heading: Interaction of Continuous Effects
        fingerprint: 067b8003b4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: timestamp-order
    en:
      question: >-
        Two effects conflict in the same layer. How do timestamps decide?
      verdict: >-
        When two effects conflict in the same layer and sublayer, the older normally applies first, so
        the newer has the last word, unless one depends on the other.
      explanation: >-
        The effect of a spell or ability is dated from when it is created, and that of a static ability
        normally shares the date of its permanent. An Aura or Equipment is dated afresh whenever it becomes
        attached.
      example: >-
        A creature holding Colossus Hammer flies if you then cast Jump on it. Cast Jump first and equip
        afterwards, and it does not fly.
      phrasings:
        - what is a timestamp
        - two effects contradict each other, does the latest one win
        - does re-equipping give a new timestamp
        - timestamp order explained
    fr:
      question: >-
        Deux effets se contredisent dans la même couche. Comment l'ordre chronologique tranche-t-il ?
      verdict: >-
        Si deux effets se contredisent dans les mêmes couche et sous-couche, le plus ancien s'applique
        normalement d'abord et le plus récent l'emporte, sauf si l'un dépend de l'autre.
      explanation: >-
        L'effet d'un sort ou d'une capacité date de sa création, et celui d'une capacité statique a normalement
        la date de son permanent. Une aura ou un équipement prend une nouvelle date à chaque fois qu'il
        devient attaché.
      example: >-
        Une créature qui porte le Marteau colossal vole si vous lui lancez ensuite Saut. Avec Saut d'abord
        et le Marteau ensuite, elle ne vole pas.
      phrasings:
        - c'est quoi un timestamp
        - deux effets contradictoires, c'est le dernier arrivé qui gagne
        - rééquiper change-t-il l'horodatage
        - règle de l'ordre chronologique des effets
    concepts: [timestamp]
    twins: [dependency-beats-timestamp]
    cards:
      - name: Colossus Hammer
        fr: Marteau colossal
        fingerprint: 34cff3ac53
      - name: Jump
        fr: Saut
        fingerprint: 839cffe385
    cites:
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
      - rule: cr@2026-08-07:613.7a
        heading: Interaction of Continuous Effects
        fingerprint: 55ac2b2eb8
      - rule: cr@2026-08-07:613.7b
        heading: Interaction of Continuous Effects
        fingerprint: d1b19d2abb
      - rule: cr@2026-08-07:613.7e
        heading: Interaction of Continuous Effects
        fingerprint: d9b8b8fd76
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: dependency-beats-timestamp
    en:
      question: >-
        In one layer, an effect would remove another or change what it affects. Does the older one still
        go first?
      verdict: >-
        Within a layer, an effect that depends on another waits for that one, whichever is older: dependency
        overrides timestamps.
      explanation: >-
        An effect is dependent when another in its layer or sublayer would alter its text, its existence,
        what it covers or what it does. There is no dependency across layers, nor between a characteristic-defining
        ability and an ordinary effect. If the dependencies run in a circle, use timestamps.
      example: >-
        Blood Moon removes the ability of Urborg, Tomb of Yawgmoth, so it always applies first. Urborg
        is a Mountain and turns nothing into a Swamp, in either order of arrival.
      phrasings:
        - Blood Moon and Urborg, which one wins
        - what is a dependency in layers
        - when do you ignore timestamps
        - does it matter if Urborg came after the Moon
    fr:
      question: >-
        Dans une même couche, un effet en supprimerait un autre ou changerait ce qu'il affecte. Le plus
        ancien passe-t-il quand même d'abord ?
      verdict: >-
        Dans une même couche, un effet qui dépend d'un autre s'applique après lui, quel que soit le plus
        ancien : la dépendance prime sur l'ordre chronologique.
      explanation: >-
        Un effet est dépendant quand un autre, dans sa couche ou sous-couche, modifierait son texte, son
        existence, ce qu'il couvre ou ce qu'il fait. Il n'y a pas de dépendance d'une couche à l'autre,
        ni entre une capacité de définition de caractéristiques et un effet ordinaire. Si les dépendances
        forment une boucle, on suit l'ordre chronologique.
      example: >-
        La Lune de sang retire sa capacité à Urborg, tombe de Yaugzebul, et s'applique donc toujours d'abord.
        Urborg est une montagne et ne change rien en marais, quel que soit l'ordre d'arrivée.
      phrasings:
        - Blood Moon contre Urborg, qui gagne
        - c'est quoi une dépendance dans les couches
        - quand ignore-t-on les timestamps
        - Urborg posé après la Lune, ça change quelque chose
    concepts: [dependency]
    twins: [timestamp-order]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Urborg, Tomb of Yawgmoth
        fr: Urborg, tombe de Yaugzebul
        fingerprint: 143e7cae4d
    cites:
      - rule: cr@2026-08-07:613.8a
        heading: Interaction of Continuous Effects
        fingerprint: 29ce9b2bbe
      - rule: cr@2026-08-07:613.8b
        heading: Interaction of Continuous Effects
        fingerprint: 6fefcbdaa7
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: set-pt-keeps-bonuses
    en:
      question: >-
        A creature has a bonus or penalty such as +3/+3, and an effect sets its base power and toughness.
        Does the modifier remain?
      verdict: >-
        When a creature's base power and toughness are set, a bonus or penalty such as +3/+3 still applies
        on top of the new values, whichever effect came first.
      explanation: >-
        Values that are set are always worked out before pluses and minuses. This holds for modifiers
        from spells, Auras, Equipment and other permanents alike.
      example: >-
        Grizzly Bears gets Giant Growth, then Turn to Frog. It is a 4/4.
      phrasings:
        - I pumped my guy and they made it a 1/1, is the pump lost
        - does an anthem still boost a creature that becomes 0/1
        - base power and toughness with an equipment bonus
        - Giant Growth then Turn to Frog, how big is it
    fr:
      question: >-
        Une créature a un bonus ou un malus comme +3/+3, et un effet fixe sa force et son endurance de
        base. Le modificateur reste-t-il ?
      verdict: >-
        Quand on fixe la force et l'endurance de base d'une créature, un bonus ou un malus comme +3/+3
        s'applique toujours aux nouvelles valeurs, quel que soit l'ordre des effets.
      explanation: >-
        Les valeurs fixées se calculent toujours avant les plus et les moins. Cela vaut pour les modificateurs
        venant de sorts, d'auras, d'équipements ou d'autres permanents.
      example: >-
        Les Grizzlis reçoivent Croissance gigantesque, puis Transformation en grenouille. Ils sont 4/4.
      phrasings:
        - j'ai boosté ma bête et il la transforme en 1/1, je perds le boost
        - une anthem marche encore sur une créature qui devient 0/1
        - force et endurance de base avec le bonus d'un équipement
        - ma créature devient 1/1 après un +3/+3, elle fait combien
    concepts: [set-power-toughness, pump|anthem|shrink]
    twins: [set-pt-twice]
    cards:
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:613.4b
        heading: Interaction of Continuous Effects
        fingerprint: ade32005d6
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:613.4
        heading: Interaction of Continuous Effects
        fingerprint: 067b8003b4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: set-pt-keeps-counters
    en:
      question: >-
        A creature with +1/+1 or -1/-1 counters has its base power and toughness set. Do the counters
        still count?
      verdict: >-
        When a creature's base power and toughness are set, its +1/+1 or -1/-1 counters stay and modify
        the new values.
      explanation: >-
        Counters are counted after every effect that sets power and toughness, even if they were there
        first.
      example: >-
        Grizzly Bears with two +1/+1 counters is enchanted with Lignify. It is a 2/6.
      phrasings:
        - my hydra with five +1/+1 counters becomes a 1/1, what size is it
        - do +1/+1 counters add to base power and toughness
        - frogged creature keeps its +1/+1 counters?
        - Humility and +1/+1 counters
    fr:
      question: >-
        On fixe la force et l'endurance de base d'une créature qui a des marqueurs +1/+1 ou -1/-1. Les
        marqueurs comptent-ils encore ?
      verdict: >-
        Quand on fixe la force et l'endurance de base d'une créature, ses marqueurs +1/+1 ou -1/-1 restent
        et modifient les nouvelles valeurs.
      explanation: >-
        Les marqueurs se comptent après tous les effets qui fixent la force et l'endurance, même s'ils
        étaient là avant.
      example: >-
        Des Grizzlis avec deux marqueurs +1/+1 sont enchantés par Lignification. Ils sont 2/6.
      phrasings:
        - mon hydre avec cinq marqueurs +1/+1 devient 1/1, quelle taille fait-elle
        - les compteurs +1/+1 s'ajoutent à la force de base
        - créature changée en grenouille, elle garde ses marqueurs +1/+1
        - Humilité et marqueurs +1/+1
    concepts: [set-power-toughness, plus-counter|minus-counter]
    twins: [set-pt-twice]
    cards:
      - name: Lignify
        fr: Lignification
        fingerprint: 78d1c9db46
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:613.4b
        heading: Interaction of Continuous Effects
        fingerprint: ade32005d6
      - rule: cr@2026-08-07:122.1a
        heading: Counters
        fingerprint: 7252896e20
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: set-pt-twice
    en:
      question: >-
        Two effects each set a creature's base power and toughness. Which one counts?
      verdict: >-
        When two effects set a creature's base power and toughness, the most recent counts; when it ends,
        the older one shows again if it is still in force.
      explanation: >-
        Both are in the same sublayer, so they apply from oldest to newest. Either of them also overrides
        a printed */* defined by the creature's own ability, which is worked out earlier.
      example: >-
        A creature under Lignify is 0/4. Turn to Frog makes it 1/1 for the turn, then it is 0/4 again.
      phrasings:
        - one effect says it's 0/4 and a later one says 1/1
        - two base power and toughness effects, which wins
        - does the last becomes X/X overwrite the first
        - animated 5/5 then turned into a 1/1
    fr:
      question: >-
        Deux effets fixent chacun la force et l'endurance de base d'une créature. Lequel compte ?
      verdict: >-
        Quand deux effets fixent la force et l'endurance de base d'une créature, le plus récent compte
        ; quand il prend fin, l'ancien réapparaît s'il est toujours en vigueur.
      explanation: >-
        Les deux sont dans la même sous-couche et s'appliquent du plus ancien au plus récent. Chacun écrase
        aussi un */* défini par la capacité de la créature, qui se calcule plus tôt.
      example: >-
        Une créature sous Lignification est 0/4. Transformation en grenouille la rend 1/1 pour le tour,
        puis elle redevient 0/4.
      phrasings:
        - un effet la rend 0/4 et un autre ensuite 1/1
        - deux effets de force et endurance de base, lequel gagne
        - le dernier « devient X/X » écrase le premier
        - animée en 5/5 puis changée en 1/1
    concepts: [set-power-toughness, timestamp]
    twins: [set-pt-keeps-bonuses, set-pt-keeps-counters]
    cards:
      - name: Lignify
        fr: Lignification
        fingerprint: 78d1c9db46
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
    cites:
      - rule: cr@2026-08-07:613.4b
        heading: Interaction of Continuous Effects
        fingerprint: ade32005d6
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
      - rule: cr@2026-08-07:613.4a
        heading: Interaction of Continuous Effects
        fingerprint: 8fdbd67372
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: switch-pt-applies-last
    en:
      question: >-
        How does switching power and toughness combine with bonuses and counters?
      verdict: >-
        Switching a creature's power and toughness is always applied last, even after bonuses that the
        creature gets later.
      explanation: >-
        Work out power and toughness as if there were no switch, then swap the two results. A later +2/+0
        therefore ends up in toughness. Two switches cancel out.
      example: >-
        Twisted Image makes Savannah Lions a 1/2. Equip Bonesplitter afterwards and it is a 1/4.
      phrasings:
        - I swap power and toughness then pump it
        - switch P/T twice
        - does +2/+0 after a switch add to power
        - inverted stats with counters
    fr:
      question: >-
        Comment l'échange de la force et de l'endurance se combine-t-il avec les bonus et les marqueurs
        ?
      verdict: >-
        L'échange de la force et de l'endurance d'une créature s'applique toujours en dernier, même après
        les bonus qu'elle reçoit plus tard.
      explanation: >-
        Calculez la force et l'endurance comme s'il n'y avait pas d'échange, puis échangez les deux résultats.
        Un +2/+0 ultérieur finit donc en endurance. Deux échanges s'annulent.
      example: >-
        Image perverse rend les Lions des savanes 1/2. Équipez-les ensuite du Scinde-os : ils sont 1/4.
      phrasings:
        - j'inverse force et endurance puis je la booste
        - échanger deux fois force et endurance
        - un +2/+0 après un switch va sur la force
        - stats inversées avec des marqueurs
    concepts: [switch-power-toughness]
    cards:
      - name: Twisted Image
        fr: Image perverse
        fingerprint: ecd2ebbba9
      - name: Savannah Lions
        fr: Lions des savanes
        fingerprint: d35a1f448b
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:613.4d
        heading: Interaction of Continuous Effects
        fingerprint: ab298ee2c4
      - rule: cr@2026-08-07:613.4
        heading: Interaction of Continuous Effects
        fingerprint: 067b8003b4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: gain-and-lose-ability
    en:
      question: >-
        A creature loses all abilities, and another effect gives it one. Does it have that ability?
      verdict: >-
        A creature that loses all abilities still has one granted after the loss; an ability granted before
        is lost too.
      explanation: >-
        Gaining and losing abilities happen in the same layer, so as a rule the more recent effect wins.
      example: >-
        Turn to Frog and then Jump gives a flying Frog. Jump and then Turn to Frog gives a Frog without
        flying.
      phrasings:
        - can I give flying to a creature that lost all abilities
        - does loses all abilities remove keywords granted by equipment
        - equip after Humility, does it get trample
        - gains versus loses an ability
    fr:
      question: >-
        Une créature perd toutes ses capacités et un autre effet lui en donne une. A-t-elle cette capacité
        ?
      verdict: >-
        Une créature qui perd toutes ses capacités a quand même celle qui lui est donnée après la perte
        ; une capacité donnée avant est perdue aussi.
      explanation: >-
        L'ajout et le retrait de capacités ont lieu dans la même couche : en règle générale, l'effet le
        plus récent l'emporte.
      example: >-
        Transformation en grenouille puis Saut donne une grenouille qui vole. Dans l'ordre inverse, elle
        ne vole pas.
      phrasings:
        - je peux donner le vol à une créature qui a perdu toutes ses capacités
        - perdre ses capacités enlève celles données par un équipement
        - j'équipe après Humilité, elle gagne le piétinement
        - acquiert contre perd une capacité
    concepts: [lose-abilities, gain-ability]
    twins: [cant-have-ability]
    cards:
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
      - name: Jump
        fr: Saut
        fingerprint: 839cffe385
    cites:
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
      - rule: cr@2026-08-07:113.10c
        heading: Abilities
        fingerprint: b558b1a966
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-have-ability
    en:
      question: >-
        An effect says creatures can't have or gain an ability. Can a newer effect grant it anyway?
      verdict: >-
        While an effect says creatures can't have or gain an ability, nothing can grant it to them, not
        even a newer effect or a keyword counter.
      explanation: >-
        Unlike a plain “loses”, “can't have” pays no attention to timestamps. The other parts of a spell
        that tries to grant the ability still work.
      example: >-
        Your opponent controls Archetype of Imagination. Jump does not give your creature flying.
      phrasings:
        - can't have or gain flying but I cast a spell giving it later
        - does a flying counter get around an Archetype
        - can't gain hexproof versus newer equipment
        - can't have beats gains?
    fr:
      question: >-
        Un effet dit que des créatures ne peuvent ni avoir ni acquérir une capacité. Un effet plus récent
        peut-il la donner quand même ?
      verdict: >-
        Tant qu'un effet interdit à des créatures d'avoir ou d'acquérir une capacité, rien ne peut la
        leur donner, pas même un effet plus récent ou un marqueur de mot-clé.
      explanation: >-
        Contrairement à un simple « perd », « ne peut pas avoir » ignore l'ordre chronologique. Les autres
        parties d'un sort qui tente de donner la capacité fonctionnent.
      example: >-
        Votre adversaire contrôle l'Archétype de l'imagination. Saut ne donne pas le vol à votre créature.
      phrasings:
        - ne peut pas acquérir le vol mais je le lui donne après
        - un marqueur vol contourne un Archétype
        - ne peut pas avoir la défense talismanique contre un équipement plus récent
        - ne peut pas avoir l'emporte sur acquiert
    concepts: [gain-ability, cant-beats-can]
    twins: [gain-and-lose-ability]
    cards:
      - name: Archetype of Imagination
        fr: Archétype de l'imagination
        fingerprint: 2bbfa5c0bc
      - name: Jump
        fr: Saut
        fingerprint: 839cffe385
    cites:
      - rule: cr@2026-08-07:113.11
        heading: Abilities
        fingerprint: 66afd84a25
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: resolved-effect-skips-latecomers
    en:
      question: >-
        A spell gives creatures a bonus, penalty or ability until end of turn. Does it affect creatures
        that arrive afterwards?
      verdict: >-
        A spell that gives creatures a bonus, penalty or ability until end of turn affects only those
        it covered as it resolved; later arrivals get nothing.
      explanation: >-
        When a resolving spell or ability changes characteristics or control, its list of objects is fixed
        once and for all. An effect that changes the rules instead, such as preventing all combat damage
        this turn, does cover newcomers.
      example: >-
        You resolve Overrun, then Raise the Alarm. The Soldiers are 1/1 without trample.
      phrasings:
        - I play a creature after my team pump, does it get +3/+3 this turn
        - all creatures get -2/-2 until end of turn, can I safely cast one after
        - tokens made after Overrun
        - does a creature entering later in the turn gain indestructible too
    fr:
      question: >-
        Un sort donne aux créatures un bonus, un malus ou une capacité jusqu'à la fin du tour. Affecte-t-il
        celles qui arrivent ensuite ?
      verdict: >-
        Un sort qui donne aux créatures un bonus, un malus ou une capacité pour le tour n'affecte que
        celles concernées à sa résolution ; celles qui arrivent ensuite n'ont rien.
      explanation: >-
        Quand un sort ou une capacité qui se résout change des caractéristiques ou le contrôle, la liste
        des objets est fixée une fois pour toutes. Un effet qui change plutôt les règles, comme prévenir
        toutes les blessures de combat ce tour-ci, couvre bien les nouvelles venues.
      example: >-
        Vous résolvez Envahissement, puis Sonner l'alerte. Les soldats sont 1/1 sans le piétinement.
      phrasings:
        - je pose une créature après mon boost de masse, elle a +3/+3 ce tour-ci
        - toutes les créatures ont -2/-2 jusqu'à la fin du tour, je peux en jouer une après
        - jetons créés après Overrun
        - une créature arrivée plus tard dans le tour gagne aussi l'indestructible
    concepts: [affected-set, until-end-of-turn|group-effect]
    twins: [static-effect-covers-latecomers]
    cards:
      - name: Overrun
        fr: Envahissement
        fingerprint: d95baebfcb
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: static-effect-covers-latecomers
    en:
      question: >-
        A permanent's static ability gives creatures +1/+1. Does a creature that arrives later get it,
        and from when?
      verdict: >-
        A static ability that gives creatures +1/+1 covers one that arrives later from the very moment
        it enters, for as long as the ability applies to it.
      explanation: >-
        A static ability covers whatever fits its text at each moment. The creature is never on the battlefield
        at its printed size, so abilities that trigger on its entering see the modified one. A static
        penalty works the same way.
      example: >-
        With Glorious Anthem, Grizzly Bears enters as a 3/3 and does not trigger Mentor of the Meek.
      phrasings:
        - does my lord boost creatures I play after it
        - can they kill my creature before the anthem applies
        - does an anthem count for power 2 or less enters triggers
        - do new tokens come in already buffed by my enchantment
    fr:
      question: >-
        La capacité statique d'un permanent donne +1/+1 aux créatures. Une créature qui arrive plus tard
        en profite-t-elle, et à partir de quand ?
      verdict: >-
        Une capacité statique qui donne +1/+1 aux créatures profite à celle qui arrive plus tard dès l'instant
        de son arrivée, tant que la capacité s'applique à elle.
      explanation: >-
        Une capacité statique couvre à chaque instant ce qui correspond à son texte. La créature n'est
        jamais sur le champ de bataille à sa taille imprimée : les capacités déclenchées par son arrivée
        voient la taille modifiée. Un malus statique fonctionne de même.
      example: >-
        Avec l'Antienne glorieuse, les Grizzlis arrivent 3/3 et ne déclenchent pas le Mentor des humbles.
      phrasings:
        - mon lord booste les créatures posées après lui
        - il peut tuer ma créature avant que l'anthem s'applique
        - l'anthem compte pour les triggers force 2 ou moins à l'arrivée
        - mes nouveaux jetons arrivent déjà boostés par l'enchantement
    concepts: [anthem|static-ability, affected-set|enters]
    twins: [resolved-effect-skips-latecomers]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Mentor of the Meek
        fr: Mentor des humbles
        fingerprint: a42523b80c
    cites:
      - rule: cr@2026-08-07:611.3c
        heading: Continuous Effects
        fingerprint: 2c9952a88c
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:611.3b
        heading: Continuous Effects
        fingerprint: d167569761
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: pump-amount-locked-in
    en:
      question: >-
        A spell or ability gives +X/+X until end of turn, where X counts something. Does the bonus change
        if the count does?
      verdict: >-
        When a spell or ability gives +X/+X until end of turn and X counts something, it is normally counted
        once, on resolution; the bonus then stays the same.
      explanation: >-
        What happens in response changes the count; what happens after resolution does not. A bonus from
        a static ability is different, as it is updated all the time.
      example: >-
        Craterhoof Behemoth's ability resolves while you have four creatures. If one then dies, the others
        keep +4/+4.
      phrasings:
        - they kill a creature after Craterhoof resolves, does the pump shrink
        - +1/+1 for each until end of turn, is it recalculated
        - when is X locked in for a pump
        - more creatures later, bigger bonus this turn?
    fr:
      question: >-
        Un sort ou une capacité donne +X/+X jusqu'à la fin du tour, X étant un décompte. Le bonus change-t-il
        si le décompte change ?
      verdict: >-
        Quand un sort ou une capacité donne +X/+X pour le tour et que X compte quelque chose, ce compte
        se fait normalement une seule fois, à la résolution ; le bonus ne bouge plus.
      explanation: >-
        Ce qui se passe en réponse change le décompte ; ce qui se passe après la résolution, non. Le bonus
        d'une capacité statique est différent, car il est mis à jour en permanence.
      example: >-
        La capacité du Béhémoth caveur de cratères se résout alors que vous avez quatre créatures. Si
        l'une meurt ensuite, les autres gardent +4/+4.
      phrasings:
        - il tue une créature après Craterhoof, le boost diminue
        - +1/+1 pour chaque jusqu'à la fin du tour, c'est recalculé
        - quand X est-il figé pour un boost
        - plus de créatures ensuite, plus gros bonus ce tour-ci
    concepts: [pump, for-each|x-value, until-end-of-turn|resolve|when-chosen]
    cards:
      - name: Craterhoof Behemoth
        fr: Béhémoth caveur de cratères
        fingerprint: 84d28e5ccf
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:611.2d
        heading: Continuous Effects
        fingerprint: 6973aa46fb
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: star-creature-loses-abilities
    en:
      question: >-
        A creature whose power and toughness are defined by its own ability (*/*) loses all abilities.
        What size is it?
      verdict: >-
        A */* creature whose own ability continuously defines its size becomes 0/0 and dies if it loses
        all abilities, unless something sets or raises its toughness.
      explanation: >-
        Abilities are removed before power and toughness are worked out, so nothing is left to define
        the stars. If the same effect also sets base values, such as 1/1, those are used.
      example: >-
        Under Dress Down, Maro is a 0/0 and dies, however many cards you hold.
      phrasings:
        - star/star creature loses its abilities
        - does Dress Down kill a */*
        - how big is a Maro with no abilities
        - power and toughness equal to ability gets removed
    fr:
      question: >-
        Une créature dont la force et l'endurance sont définies par sa propre capacité (*/*) perd toutes
        ses capacités. Quelle est sa taille ?
      verdict: >-
        Une créature */* dont une capacité propre définit la taille en continu devient 0/0 et meurt si
        elle perd toutes ses capacités, sauf si son endurance est fixée ou augmentée.
      explanation: >-
        Les capacités sont retirées avant le calcul de la force et de l'endurance : plus rien ne définit
        les étoiles. Si le même effet fixe aussi des valeurs de base, comme 1/1, on les utilise.
      example: >-
        Sous Déculottée, Maro est 0/0 et meurt, quel que soit le nombre de cartes dans votre main.
      phrasings:
        - créature étoile/étoile qui perd ses capacités
        - Dress Down tue une */*
        - combien fait un Maro sans capacités
        - on retire la capacité force et endurance égales à
    concepts: [characteristic-defining, lose-abilities]
    cards:
      - name: Maro
        fr: Maro
        fingerprint: '1691556658'
      - name: Dress Down
        fr: Déculottée
        fingerprint: ff5a890b6d
    cites:
      - rule: cr@2026-08-07:208.5
        heading: Power/Toughness
        fingerprint: c2687c9a7a
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.4
        heading: Interaction of Continuous Effects
        fingerprint: 067b8003b4
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: star-power-in-every-zone
    en:
      question: >-
        What are the power and toughness of a */* creature card that is not on the battlefield?
      verdict: >-
        An ability saying what a */* card's power and toughness are “equal to” works in every zone. A
        * set only as the creature enters is 0 off the battlefield.
      explanation: >-
        A characteristic-defining ability works in the hand, library, graveyard and exile too, with 0
        for any number that can't be determined there. An ordinary “gets +1/+1 for each…” ability is not
        one and applies only on the battlefield.
      example: >-
        With three card types among the graveyards, a Tarmogoyf in your library is a 3/4.
      phrasings:
        - is a star power creature 0 in the graveyard
        - can I tutor Goyf as power 2 or less
        - '*/* card in hand, what power'
        - do CDAs work in exile
    fr:
      question: >-
        Quelles sont la force et l'endurance d'une carte de créature */* qui n'est pas sur le champ de
        bataille ?
      verdict: >-
        Une capacité disant à quoi la force et l'endurance d'une carte */* sont « égales » vaut dans toutes
        les zones. Une * fixée seulement à l'arrivée vaut 0 hors du champ de bataille.
      explanation: >-
        Une capacité de définition de caractéristiques fonctionne aussi en main, dans la bibliothèque,
        au cimetière et en exil, avec 0 pour tout nombre impossible à y déterminer. Une capacité ordinaire
        « gagne +1/+1 pour chaque… » n'en est pas une et ne s'applique que sur le champ de bataille.
      example: >-
        Avec trois types de carte dans les cimetières, un Tarmogoyf dans votre bibliothèque est 3/4.
      phrasings:
        - une créature à force étoile vaut 0 au cimetière
        - je peux tutoriser Tarmo comme force 2 ou moins
        - carte */* en main, quelle force
        - les CDA marchent en exil
    concepts: [characteristic-defining, graveyard|hand|library|exile|which-zone|command-zone]
    cards:
      - name: Tarmogoyf
        fr: Tarmogoyf
        fingerprint: '5019517100'
    cites:
      - rule: cr@2026-08-07:604.3
        heading: Handling Static Abilities
        fingerprint: 155c5f8849
      - rule: cr@2026-08-07:208.2a
        heading: Power/Toughness
        fingerprint: ca5cf427b7
      - rule: cr@2026-08-07:208.2b
        heading: Power/Toughness
        fingerprint: d0c6dca5d0
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: lost-ability-still-changes-types
    en:
      question: >-
        A creature's static ability changes the types or colors of permanents, and the creature loses
        all abilities. Does the effect stop?
      verdict: >-
        A creature's static ability that changes types or colors keeps doing so when the creature loses
        all abilities: that change applies before the loss.
      explanation: >-
        Types are layer 4, colors layer 5 and ability removal layer 6, whatever the timestamps. An effect
        that has begun in an earlier layer also carries on into the later ones.
      example: >-
        Magus of the Moon is hit by Turn to Frog. Nonbasic lands are still Mountains.
      phrasings:
        - Magus of the Moon under Humility
        - why does the creature still change land types with no abilities
        - does Dress Down turn off a type-changing static
        - lost all abilities but the effect still applies
    fr:
      question: >-
        La capacité statique d'une créature change les types ou les couleurs de permanents, et la créature
        perd toutes ses capacités. L'effet cesse-t-il ?
      verdict: >-
        La capacité statique d'une créature qui change des types ou des couleurs continue de le faire
        si la créature perd toutes ses capacités : ce changement s'applique avant le retrait.
      explanation: >-
        Les types sont en couche 4, les couleurs en couche 5 et le retrait de capacités en couche 6, quel
        que soit l'ordre chronologique. Un effet commencé dans une couche antérieure se poursuit aussi
        dans les suivantes.
      example: >-
        Le Mage de la lune subit Transformation en grenouille. Les terrains non-base restent des montagnes.
      phrasings:
        - Magus of the Moon sous Humilité
        - pourquoi elle change encore les types de terrain sans capacités
        - Dress Down coupe une statique qui change les types
        - elle a perdu ses capacités mais l'effet s'applique encore
    concepts: [lose-abilities, type-change|basic-land-type|color-change, static-ability]
    twins: [lord-loses-abilities]
    cards:
      - name: Magus of the Moon
        fr: Mage de la lune
        fingerprint: 62bc15827d
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
    cites:
      - rule: cr@2026-08-07:613.1d
        heading: Interaction of Continuous Effects
        fingerprint: 61e329b982
      - rule: cr@2026-08-07:613.1e
        heading: Interaction of Continuous Effects
        fingerprint: d32a2778eb
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.6
        heading: Interaction of Continuous Effects
        fingerprint: 11b7f2587b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lord-loses-abilities
    en:
      question: >-
        A creature that gives others +1/+1 loses all abilities. Do they keep the bonus?
      verdict: >-
        A lord that loses its ability stops giving +1/+1, unless that same ability also changes types
        or colors. A creature that only receives a bonus keeps it.
      explanation: >-
        Abilities are removed in layer 6, before bonuses are counted in layer 7. Receiving +1/+1 is not
        having an ability. The exception is an effect that also changes types or colors: having started
        earlier, it applies in full.
      example: >-
        Turn to Frog on Goblin King takes the bonus away from the other Goblins. The Frog itself still
        gets +1/+1 from Glorious Anthem.
      phrasings:
        - they frog my lord, does my team shrink
        - lord loses all abilities
        - does a creature with no abilities still get the anthem
        - do lords work under Dress Down
    fr:
      question: >-
        Une créature qui donne +1/+1 aux autres perd toutes ses capacités. Gardent-elles le bonus ?
      verdict: >-
        Un seigneur qui perd sa capacité cesse de donner +1/+1, sauf si cette même capacité change aussi
        des types ou des couleurs. Une créature qui ne fait que recevoir un bonus le garde.
      explanation: >-
        Les capacités sont retirées en couche 6, avant le calcul des bonus en couche 7. Recevoir +1/+1
        n'est pas avoir une capacité. L'exception est un effet qui change aussi les types ou les couleurs
        : commencé plus tôt, il s'applique en entier.
      example: >-
        Transformation en grenouille sur le Roi des gobelins prive les autres gobelins du bonus. La grenouille,
        elle, gagne toujours +1/+1 de l'Antienne glorieuse.
      phrasings:
        - il change mon lord en grenouille, mes bêtes rétrécissent
        - un seigneur perd toutes ses capacités
        - une créature sans capacités profite encore de l'anthem
        - les lords marchent sous Dress Down
    concepts: [lose-abilities, anthem]
    twins: [lost-ability-still-changes-types]
    cards:
      - name: Goblin King
        fr: Roi des gobelins
        fingerprint: d507fb13bc
      - name: Turn to Frog
        fr: Transformation en grenouille
        fingerprint: b08ab3cfe9
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:613.6
        heading: Interaction of Continuous Effects
        fingerprint: 11b7f2587b
      - rule: cr@2026-08-07:613.8a
        heading: Interaction of Continuous Effects
        fingerprint: 29ce9b2bbe
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: animated-enchantment-removes-own-ability
    en:
      question: >-
        An enchantment makes all creatures 1/1 with no abilities, and another effect makes it a creature
        of a set size. What happens?
      verdict: >-
        If animated at a set size, an enchantment making all creatures 1/1 with no abilities loses its
        ability yet keeps working; the newer effect decides its size.
      explanation: >-
        It becomes a creature in layer 4 and starts removing abilities in layer 6. Once started, its effect
        goes on to layer 7 even though the ability is gone. There, both effects set base values, in timestamp
        order.
      example: >-
        Opalescence first and Humility second: Humility is a 1/1. Humility first: it is a 4/4. Either
        way it has no abilities, and ordinary creatures are 1/1 with none.
      phrasings:
        - Humility and Opalescence
        - does Humility turn itself off if it becomes a creature
        - animated enchantment removes its own ability, paradox?
        - how big are my animated enchantments under Humility
    fr:
      question: >-
        Un enchantement rend toutes les créatures 1/1 sans capacités, et un autre effet en fait une créature
        de taille fixée. Que se passe-t-il ?
      verdict: >-
        Animé avec une taille fixée, un enchantement qui rend toutes les créatures 1/1 sans capacités
        perd la sienne mais continue d'agir ; l'effet le plus récent décide de sa taille.
      explanation: >-
        Il devient une créature en couche 4 et commence à retirer les capacités en couche 6. Une fois
        commencé, son effet se poursuit en couche 7 même si la capacité a disparu. Là, les deux effets
        fixent des valeurs de base, dans l'ordre chronologique.
      example: >-
        Opalescence d'abord, Humilité ensuite : Humilité est 1/1. Humilité d'abord : elle est 4/4. Dans
        les deux cas elle n'a pas de capacités, et les créatures ordinaires sont 1/1 sans capacités.
      phrasings:
        - Humilité et Opalescence
        - Humility se coupe toute seule si elle devient une créature
        - enchantement animé qui retire sa propre capacité, paradoxe
        - taille de mes enchantements animés sous Humilité
    concepts: [animate, lose-abilities, set-power-toughness]
    cards:
      - name: Humility
        fr: Humilité
        fingerprint: b0863cf7a6
      - name: Opalescence
        fr: Opalescence
        fingerprint: '8019162690'
    cites:
      - rule: cr@2026-08-07:613.6
        heading: Interaction of Continuous Effects
        fingerprint: 11b7f2587b
      - rule: cr@2026-08-07:613.4b
        heading: Interaction of Continuous Effects
        fingerprint: ade32005d6
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: land-type-set
    en:
      question: >-
        An effect says a land is a Mountain, or another basic land type. What does it keep?
      verdict: >-
        A land that an effect sets to a basic land type trades its land types and printed abilities for
        that type and its mana ability, unless it is “in addition”.
      explanation: >-
        Its card types and supertypes stay as they were: it does not become basic, and a legendary or
        artifact land remains so. Abilities that other effects grant to it are kept.
      example: >-
        Under Blood Moon, Steam Vents is a nonbasic Mountain, is no longer an Island, and taps only for
        red.
      phrasings:
        - can I crack a fetch under Blood Moon
        - my land became an Island, does it still have its abilities
        - are nonbasics turned into Mountains basic lands
        - what mana does a dual make after its land type is changed
    fr:
      question: >-
        Un effet dit qu'un terrain est une montagne, ou un autre type de terrain de base. Que garde-t-il
        ?
      verdict: >-
        Un terrain à qui un effet fixe un type de terrain de base troque ses types de terrain et capacités
        imprimées contre ce type et sa capacité de mana, sauf si c'est « en plus ».
      explanation: >-
        Ses types de carte et ses super-types ne changent pas : il ne devient pas un terrain de base,
        et un terrain légendaire ou artefact le reste. Il garde les capacités que d'autres effets lui
        donnent.
      example: >-
        Sous la Lune de sang, les Conduits de vapeur sont une montagne non-base, ne sont plus une île
        et ne produisent que du rouge.
      phrasings:
        - je peux craquer une fetch sous Blood Moon
        - mon terrain est devenu une île, il garde ses capacités
        - les non-base changés en montagnes sont des terrains de base
        - quel mana fait un biland dont le type de terrain a changé
    concepts: [basic-land-type]
    cards:
      - name: Blood Moon
        fr: Lune de sang
        fingerprint: 290cc1e84f
      - name: Steam Vents
        fr: Conduits de vapeur
        fingerprint: b3bb16d0a6
    cites:
      - rule: cr@2026-08-07:305.7
        heading: Lands
        fingerprint: b5c65df8be
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: no-abilities-no-enters-trigger
    en:
      question: >-
        A static effect makes all creatures lose their abilities. Does a creature's own “when this enters”
        ability trigger?
      verdict: >-
        While a static effect removes all creatures' abilities, a creature's own “when this enters” ability
        doesn't trigger: it has none from the moment it enters.
      explanation: >-
        The effect applies as the creature arrives, before the game looks for triggers. Removing the abilities
        once the trigger is already on the stack is too late to stop it.
      example: >-
        With Dress Down on the battlefield, Elvish Visionary draws no card.
      phrasings:
        - do ETBs work under Humility
        - Dress Down in response to the creature spell, any enter trigger
        - creature loses abilities with its ETB on the stack
        - creatures have no abilities, do I still get the come into play effect
    fr:
      question: >-
        Un effet statique fait perdre leurs capacités à toutes les créatures. La capacité « quand cette
        créature arrive » se déclenche-t-elle ?
      verdict: >-
        Si un effet statique retire leurs capacités à toutes les créatures, la capacité « quand cette
        créature arrive » ne se déclenche pas : la créature n'en a aucune dès son arrivée.
      explanation: >-
        L'effet s'applique au moment de l'arrivée, avant que le jeu cherche les déclenchements. Retirer
        les capacités quand le déclenchement est déjà sur la pile ne l'arrête pas.
      example: >-
        Avec Déculottée sur le champ de bataille, le Visionnaire elfe ne fait pas piocher.
      phrasings:
        - les ETB marchent sous Humilité
        - Dress Down en réponse au sort de créature, il y a un trigger d'arrivée
        - elle perd ses capacités avec son ETB sur la pile
        - les créatures n'ont pas de capacités, j'ai quand même l'effet d'arrivée en jeu
    concepts: [lose-abilities, enters-trigger]
    cards:
      - name: Dress Down
        fr: Déculottée
        fingerprint: ff5a890b6d
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    cites:
      - rule: cr@2026-08-07:611.3c
        heading: Continuous Effects
        fingerprint: 2c9952a88c
      - rule: cr@2026-08-07:603.10
        heading: Handling Triggered Abilities
        fingerprint: 391965eed7
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: color-change-updates-anthem
    en:
      question: >-
        A static ability boosts creatures of one color, and a creature changes color. Does the bonus follow?
      verdict: >-
        A static bonus for creatures of one color follows a creature's current color as soon as it changes,
        whichever effect came first.
      explanation: >-
        Colors are settled before power and toughness. A new color replaces the old ones unless the effect
        says “in addition”.
      example: >-
        Savannah Lions is 3/2 with Honor of the Pure. Cerulean Wisps makes it blue, and it is 2/1 again.
      phrasings:
        - my white creature turns blue, does it lose the anthem
        - make a creature white to get the +1/+1
        - color change and lord bonus
        - does becoming black replace its color for my enchantment's boost
    fr:
      question: >-
        Une capacité statique renforce les créatures d'une couleur, et une créature change de couleur.
        Le bonus suit-il ?
      verdict: >-
        Un bonus statique aux créatures d'une couleur suit la couleur actuelle d'une créature dès qu'elle
        change, quel que soit l'ordre des effets.
      explanation: >-
        Les couleurs sont établies avant la force et l'endurance. Une nouvelle couleur remplace les anciennes,
        sauf si l'effet dit « en plus ».
      example: >-
        Les Lions des savanes sont 3/2 avec l'Honneur des purs. Feux céruléens les rend bleus : ils redeviennent
        2/1.
      phrasings:
        - ma créature blanche devient bleue, elle perd l'anthem
        - rendre une créature blanche pour avoir le +1/+1
        - changement de couleur et bonus de lord
        - devenir noire remplace sa couleur pour le boost de mon enchantement
    concepts: [color-change, anthem]
    cards:
      - name: Honor of the Pure
        fr: Honneur des purs
        fingerprint: 3adbe59072
      - name: Savannah Lions
        fr: Lions des savanes
        fingerprint: d35a1f448b
      - name: Cerulean Wisps
        fr: Feux céruléens
        fingerprint: 828b07f203
    cites:
      - rule: cr@2026-08-07:613.5
        heading: Interaction of Continuous Effects
        fingerprint: 80a66f2cbe
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:105.3
        heading: Colors
        fingerprint: 07903e3723
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: effect-without-duration-lasts
    en:
      question: >-
        How long does the effect of a spell or ability last when no duration is given?
      verdict: >-
        The effect of a spell or ability that gives no duration lasts for the rest of the game; it ends
        with the turn only if it says so.
      explanation: >-
        A resolved effect without a duration doesn't depend on its source staying around. It stops applying
        to a permanent that leaves the battlefield, since what comes back is a new object.
      phrasings:
        - it doesn't say until end of turn, is it permanent
        - gain control with no time limit
        - land becomes a creature forever?
        - what does indefinitely mean
    fr:
      question: >-
        Combien de temps dure l'effet d'un sort ou d'une capacité qui n'indique aucune durée ?
      verdict: >-
        L'effet d'un sort ou d'une capacité sans durée indiquée dure jusqu'à la fin de la partie ; il
        ne cesse avec le tour que s'il le dit.
      explanation: >-
        Un effet résolu sans durée ne dépend pas de la présence de sa source. Il cesse de s'appliquer
        à un permanent qui quitte le champ de bataille, car ce qui revient est un nouvel objet.
      phrasings:
        - pas écrit jusqu'à la fin du tour, c'est permanent ?
        - prise de contrôle sans limite de temps
        - le terrain devient créature pour toujours ?
        - que veut dire indéfiniment
    concepts: [continuous-effect, until-end-of-turn|as-long-as]
    cites:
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

  - id: hand-size-latest-effect
    en:
      question: >-
        One effect gives me no maximum hand size and another sets it to a number. Which applies?
      verdict: >-
        If one effect gives you no maximum hand size and another sets it to a number, the more recent
        effect applies.
      explanation: >-
        Effects that change the rules of the game in this way apply in timestamp order. An effect that
        merely raises or lowers the maximum does nothing while you have none.
      example: >-
        With Reliquary Tower out, a newer permanent sets your maximum to two: it is two. Play the Tower
        afterwards and you have none.
      phrasings:
        - no max hand size versus hand size is two
        - conflicting hand limit cards
        - unlimited hand and reduced hand size
        - which hand size effect wins
    fr:
      question: >-
        Un effet supprime ma taille de main maximale et un autre la fixe à un nombre. Lequel s'applique
        ?
      verdict: >-
        Si un effet supprime votre taille de main maximale et qu'un autre la fixe à un nombre, c'est le
        plus récent qui s'applique.
      explanation: >-
        Les effets qui modifient ainsi les règles du jeu s'appliquent dans l'ordre où ils sont apparus.
        Un effet qui augmente ou réduit seulement le maximum ne fait rien tant que vous n'en avez pas.
      example: >-
        Avec la Tour du Reliquaire, un permanent plus récent fixe votre maximum à deux : il vaut deux.
        Jouez la Tour ensuite et vous n'en avez plus.
      phrasings:
        - pas de limite de main contre main de deux
        - cartes de taille de main contradictoires
        - main illimitée et taille de main réduite
        - quel effet de taille de main gagne
    concepts: [hand-size, timestamp|continuous-effect|layers]
    cards:
      - name: Reliquary Tower
        fr: Tour du Reliquaire
        fingerprint: a9f8b1a453
    cites:
      - rule: cr@2026-08-07:613.11
        heading: Interaction of Continuous Effects
        fingerprint: 46d126b6a0
      - rule: cr@2026-08-07:402.2
        heading: Hand
        fingerprint: 717ede8a45
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: static-bonus-ends-with-source
    en:
      question: >-
        The permanent giving my creatures a bonus is removed. Do they keep it for the turn?
      verdict: >-
        A static bonus or ability, such as “creatures you control get +1/+1”, ends the moment its source
        leaves the battlefield, even in mid-combat.
      explanation: >-
        The same goes for Auras and Equipment. A bonus “until end of turn” from an ability that has resolved
        is different: it lasts without its source.
      example: >-
        Naturalize destroys Glorious Anthem after blocks. The creatures deal their damage without the
        +1/+1.
      phrasings:
        - if my lord dies do my creatures lose the buff
        - destroy the anthem during combat
        - does the effect stay after the enchantment is destroyed
        - do I keep the bonus when the equipment is removed
    fr:
      question: >-
        Le permanent qui donne un bonus à mes créatures est éliminé. Le gardent-elles pour le tour ?
      verdict: >-
        Un bonus statique, comme « les créatures que vous contrôlez gagnent +1/+1 », cesse dès que sa
        source quitte le champ de bataille, même en plein combat.
      explanation: >-
        Il en va de même des auras et des équipements. Un bonus « jusqu'à la fin du tour » venant d'une
        capacité résolue, lui, dure sans sa source.
      example: >-
        Naturalisation détruit l'Antienne glorieuse après les blocages. Les créatures infligent leurs
        blessures sans le +1/+1.
      phrasings:
        - si mon lord meurt mes créas perdent le bonus
        - détruire l'anthem pendant le combat
        - l'effet reste après la destruction de l'enchantement
        - je garde le bonus si l'équipement est détruit
    concepts: [anthem|static-ability, source-removed|leaves-battlefield|destroy|dies]
    twins: [tokens-outlive-their-maker]
    cards:
      - name: Naturalize
        fr: Naturalisation
        fingerprint: 13b11d12ea
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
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
  - id: static-bonuses-add-up
    en:
      question: >-
        Several effects give my creature +1/+1 or another bonus. Do they add up?
      verdict: >-
        Bonuses such as +1/+1 all add up, even from cards with the same name or from the same ability
        used several times.
      explanation: >-
        Penalties add up in the same way. Effects that set base power and toughness do not: the latest
        one normally wins.
      example: >-
        Two copies of Glorious Anthem give +2/+2. Activating Shivan Dragon three times gives it +3/+0.
      phrasings:
        - do two anthems stack
        - do lord effects add up
        - does +1/+1 until end of turn stack if it triggers multiple times
        - two of the same equipment on one creature, do I get both bonuses
    fr:
      question: >-
        Plusieurs effets donnent +1/+1 ou un autre bonus à ma créature. S'additionnent-ils ?
      verdict: >-
        Les bonus tels que +1/+1 s'additionnent tous, même venant de cartes du même nom ou d'une même
        capacité utilisée plusieurs fois.
      explanation: >-
        Les malus s'additionnent de même. Pas les effets qui fixent la force et l'endurance de base :
        le plus récent l'emporte normalement.
      example: >-
        Deux exemplaires de l'Antienne glorieuse donnent +2/+2. Activer trois fois le Dragon shivân lui
        donne +3/+0.
      phrasings:
        - deux anthems se cumulent ?
        - les effets de lord s'additionnent ?
        - +1/+1 jusqu'à la fin du tour, ça stack si ça se déclenche plusieurs fois ?
        - deux exemplaires du même équipement, j'ai les deux bonus ?
    concepts: [stacks-up|multiple-instances, anthem|pump]
    twins: [set-pt-twice]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Shivan Dragon
        fr: Dragon shivân
        fingerprint: ea24e4c5d1
    cites:
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: static-effect-covers-those-already-there
    en:
      question: >-
        Does a static bonus apply to creatures that were already on the battlefield?
      verdict: >-
        A static ability such as “creatures you control get +1/+1” applies to everything that fits right
        now, whether it arrived before or after the source.
      explanation: >-
        Only wording about entering, such as “enters with”, is limited to later arrivals.
      example: >-
        Glorious Anthem, Elvish Archdruid and Intangible Virtue at once boost the creatures, Elves or
        tokens that you already control.
      phrasings:
        - does it affect creatures already in play
        - do my old tokens get the bonus
        - does the lord only pump creatures played after it
        - does the order I play them matter for the bonus
        - do creatures that were already out gain the keyword
        - is an anthem retroactive
    fr:
      question: >-
        Un bonus statique s'applique-t-il aux créatures déjà sur le champ de bataille ?
      verdict: >-
        Une capacité statique comme « les créatures que vous contrôlez gagnent +1/+1 » s'applique à tout
        ce qui correspond en ce moment, arrivé avant ou après sa source.
      explanation: >-
        Seules les formules sur l'arrivée, comme « arrive avec », se limitent aux permanents suivants.
      example: >-
        L'Antienne glorieuse, l'Archidruide elfe et la Vertu intangible renforcent aussitôt les créatures,
        elfes ou jetons que vous contrôlez déjà.
      phrasings:
        - ça affecte les créatures déjà en jeu
        - mes anciens jetons ont-ils le bonus
        - le seigneur ne booste que les créatures jouées après lui
        - l'ordre dans lequel je les joue compte pour le bonus
        - les créatures déjà présentes gagnent le mot-clé
        - un anthem est-il rétroactif
    concepts: [after-the-fact, anthem|static-ability]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Elvish Archdruid
        fr: Archidruide elfe
        fingerprint: 423f15b263
      - name: Intangible Virtue
        fr: Vertu intangible
        fingerprint: 4e2e6ce387
    cites:
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: static-count-is-always-updated
    en:
      question: >-
        Is a size or bonus that counts something fixed, or does it keep changing?
      verdict: >-
        A static ability that counts something, such as “power equal to” or “+1/+1 for each”, is recounted
        all the time. The creature grows or shrinks as soon as the number changes.
      explanation: >-
        Only a bonus from a spell or ability that resolves is counted once and fixed.
      example: >-
        Nightmare grows with each new Swamp, as does the bearer of Blackblade Reforged with each land.
        The bonus from All That Glitters drops when you lose an artifact.
      phrasings:
        - does its power go up when I play more lands
        - is the bonus locked in when it enters
        - does it shrink if I lose some
        - does the star power keep updating
        - do things I play later count for the bonus
    fr:
      question: >-
        Une taille ou un bonus qui compte quelque chose est-il fixé, ou change-t-il sans cesse ?
      verdict: >-
        Une capacité statique qui compte quelque chose, comme « force égale à » ou « +1/+1 pour chaque
        », est recalculée en permanence. La créature change dès que le nombre change.
      explanation: >-
        Seul le bonus d'un sort ou d'une capacité qui se résout est compté une fois puis fixé.
      example: >-
        Le Cheval de cauchemar grandit à chaque nouveau marais, comme le porteur de la Lamenoire reforgée
        à chaque terrain. Le bonus de Tout ce qui brille baisse quand vous perdez un artefact.
      phrasings:
        - sa force augmente quand je joue d'autres terrains
        - le bonus est-il fixé à son arrivée
        - rétrécit-elle si j'en perds
        - la force étoile se met-elle à jour
        - ce que je joue ensuite compte pour le bonus
    concepts: [characteristic-defining|static-ability|equipment|aura, for-each, when-chosen|still-happens|after-the-fact|affected-set]
    twins: [pump-amount-locked-in]
    cards:
      - name: Nightmare
        fr: Cheval de cauchemar
        fingerprint: d2057f01cc
      - name: Blackblade Reforged
        fr: Lamenoire reforgée
        fingerprint: 1f27c75026
      - name: All That Glitters
        fr: Tout ce qui brille
        fingerprint: 6e988ba4a3
    cites:
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:604.3
        heading: Handling Static Abilities
        fingerprint: 155c5f8849
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: rule-changing-effect-covers-latecomers
    en:
      question: >-
        Does “creatures can't block this turn” affect creatures that arrive afterwards?
      verdict: >-
        A resolved effect that changes the rules for a whole group, such as “can't block” or “attack if
        able”, also covers creatures that arrive during its duration.
      explanation: >-
        Effects that give a bonus or an ability, or that goad, reach only the creatures there on resolution.
      example: >-
        A ground creature flashed in after Falter can't block. Kardur, Doomscourge binds later creatures
        too, unlike Disrupt Decorum.
      phrasings:
        - can a creature played afterwards block
        - do new creatures have to attack too
        - does can't be blocked this turn apply to creatures that enter later
        - does the prevention cover creatures that came in after
    fr:
      question: >-
        « Les créatures ne peuvent pas bloquer ce tour-ci » affecte-t-il celles qui arrivent ensuite ?
      verdict: >-
        Un effet résolu qui change les règles pour tout un groupe, comme « ne peuvent pas bloquer » ou
        « attaquent si possible », couvre aussi les créatures arrivées pendant sa durée.
      explanation: >-
        Les effets qui donnent un bonus ou une capacité, ou qui incitent, ne touchent que les créatures
        présentes à la résolution.
      example: >-
        Une créature sans le vol arrivée après la Perte d'équilibre ne peut pas bloquer. Kardur, fléau
        du domeskar contraint aussi les créatures suivantes, contrairement au Bouleversement des convenances.
      phrasings:
        - une créature jouée ensuite peut bloquer
        - les nouvelles créatures doivent aussi attaquer
        - ne peuvent pas être bloquées ce tour vaut pour celles qui arrivent après
        - la prévention couvre les créatures arrivées après
    concepts: [affected-set|after-the-fact, attack-requirement|block-restriction|prevention, until-end-of-turn|until-next-turn|turn-history|affected-set]
    twins: [resolved-effect-skips-latecomers]
    cards:
      - name: Falter
        fr: Perte d'équilibre
        fingerprint: 93a83c3725
      - name: Kardur, Doomscourge
        fr: Kardur, fléau du domeskar
        fingerprint: 60879d445e
      - name: Disrupt Decorum
        fr: Bouleversement des convenances
        fingerprint: f7a841b6ae
    cites:
      - rule: cr@2026-08-07:611.2c
        heading: Continuous Effects
        fingerprint: 46eddcda1d
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: bonus-for-several-types-applies-once
    en:
      question: >-
        Does a creature with two of the listed types get a lord's bonus twice?
      verdict: >-
        One ability that boosts several types or colors gives its bonus once to each creature, even one
        that has several of them.
      explanation: >-
        Two separate abilities would each apply, and “for each” does multiply.
      example: >-
        An animated Mutavault is both a Skeleton and a Zombie, but gets only +1/+1 from Death Baron.
      phrasings:
        - does a changeling get the bonus for each type
        - does it get +2/+2 if it is both types
        - does the lord's bonus apply twice
        - does a creature of both colors get it twice
    fr:
      question: >-
        Une créature qui a deux des types cités reçoit-elle deux fois le bonus d'un seigneur ?
      verdict: >-
        Une capacité qui renforce plusieurs types ou couleurs donne son bonus une seule fois à chaque
        créature, même si elle en a plusieurs.
      explanation: >-
        Deux capacités distinctes s'appliqueraient chacune, et « pour chaque » multiplie bien.
      example: >-
        Un Mutecaveau animé est à la fois squelette et zombie, mais ne gagne que +1/+1 du Baron de la
        mort.
      phrasings:
        - un changelin a le bonus pour chaque type
        - a-t-elle +2/+2 si elle a les deux types
        - le bonus du seigneur s'applique deux fois
        - une créature des deux couleurs l'a deux fois
    concepts: [anthem, creature-type|changeling|color, once-or-each|stacks-up]
    twins: [static-bonuses-add-up]
    cards:
      - name: Death Baron
        fr: Baron de la mort
        fingerprint: '3723010760'
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
    cites:
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
