title:
  en: 'When you cast a spell: storm, cascade, prowess…'
  fr: 'Quand vous lancez un sort : déluge, cascade, prouesse…'
rulings:
  - id: keyword-storm
    en:
      question: >-
        How does storm work?
      verdict: >-
        When you cast a spell with storm, you get a copy for each spell cast before it this turn, and
        may choose new targets for the copies.
      explanation: >-
        Every player's spells count, even countered ones. The copies are not cast, so they do not raise
        the count. Countering the original does not stop the trigger or the copies.
      example: >-
        You cast Lightning Bolt and the opponent answers with Counterspell. Grapeshot, cast next in that
        turn, is copied twice.
      phrasings:
        - how do I count storm
        - does countering the original stop the storm copies
        - do my opponent's spells add to the storm count
    fr:
      question: >-
        Comment fonctionne le déluge ?
      verdict: >-
        Quand vous lancez un sort avec le déluge, il est copié une fois par sort lancé avant lui ce tour-ci
        ; les copies peuvent avoir de nouvelles cibles.
      explanation: >-
        Les sorts de tous les joueurs comptent, même contrecarrés. Les copies ne sont pas lancées et n'augmentent
        donc pas le compte. Contrecarrer l'original n'arrête ni le déclenchement ni les copies.
      example: >-
        Vous lancez la Foudre et l'adversaire répond avec un Contresort. La Mitraille, lancée ensuite
        dans ce tour, est copiée deux fois.
      phrasings:
        - comment on compte le déluge
        - contrer l'original arrête les copies de storm ?
        - les sorts adverses comptent pour le déluge ?
    concepts: [storm]
    cards:
      - name: Grapeshot
        fr: Mitraille
        fingerprint: 05f2594007
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:702.40a
        heading: Storm
        fingerprint: 7896bdcc84
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-epic
    en:
      question: >-
        How does epic work?
      verdict: >-
        Once your spell with epic resolves, you can cast no more spells this game, but you get a copy
        of it in each of your upkeeps.
      explanation: >-
        You can still play lands, activate abilities and attack. The copies lack epic, so they do not
        multiply, and each may have new targets. If the original is countered, none of this happens.
      phrasings:
        - what does the epic keyword do
        - can I still play lands and use abilities after an epic spell
        - what if my epic spell is countered
    fr:
      question: >-
        Comment fonctionne « épique » ?
      verdict: >-
        Une fois votre sort avec « épique » résolu, vous ne pouvez plus lancer de sorts de la partie,
        mais vous en obtenez une copie à chacun de vos entretiens.
      explanation: >-
        Vous pouvez toujours jouer des terrains, activer des capacités et attaquer. Les copies n'ont pas
        épique, donc ne se multiplient pas, et chacune peut avoir de nouvelles cibles. Si l'original est
        contrecarré, rien de tout cela n'arrive.
      phrasings:
        - la capacité épique ça fait quoi
        - je peux encore jouer des terrains et des capacités après un sort épique ?
        - et si mon sort épique est contré
    concepts: [epic]
    cites:
      - rule: cr@2026-08-07:702.50a
        heading: Epic
        fingerprint: 31fbbc9b24
      - rule: cr@2026-08-07:702.50b
        heading: Epic
        fingerprint: ee0d374448
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-replicate
    en:
      question: >-
        How does replicate work?
      verdict: >-
        Pay the replicate cost as many times as you like when casting the spell; you get one copy per
        payment, with new targets if you wish.
      explanation: >-
        The copies come from a trigger, so you get them even if the original is countered. They are not
        cast and do not set off abilities that watch for casting.
      phrasings:
        - what does replicate do
        - do I still get replicate copies if the original is countered
        - do replicate copies count as cast
    fr:
      question: >-
        Comment fonctionne la duplication ?
      verdict: >-
        Payez le coût de duplication autant de fois que voulu en lançant le sort : une copie par paiement,
        avec de nouvelles cibles au choix.
      explanation: >-
        Les copies viennent d'un déclenchement : vous les obtenez même si l'original est contrecarré.
        Elles ne sont pas lancées et ne déclenchent pas les capacités liées au lancement.
      phrasings:
        - le coût de duplication ça fait quoi
        - j'ai les copies de replicate si l'original est contré ?
        - avec la duplication les copies comptent comme lancées ?
    concepts: [replicate]
    cites:
      - rule: cr@2026-08-07:702.56a
        heading: Replicate
        fingerprint: 5a0d9e0d31
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ripple
    en:
      question: >-
        How does ripple work?
      verdict: >-
        When you cast a spell with ripple N, you may reveal your top N cards and cast for free those with
        the same name; the rest go to the bottom.
      explanation: >-
        Those cards are really cast, so their own ripple triggers in turn. You cast them while the trigger
        resolves, and they resolve before the original spell.
      phrasings:
        - what does ripple 4 mean
        - do spells cast with ripple ripple again
        - which resolves first with ripple
    fr:
      question: >-
        Comment fonctionne le remous ?
      verdict: >-
        Quand vous lancez un sort avec le remous N, vous pouvez révéler vos N cartes du dessus et lancer
        gratuitement celles du même nom ; le reste va au-dessous.
      explanation: >-
        Ces cartes sont réellement lancées : leur propre remous se déclenche à son tour. Vous les lancez
        pendant la résolution du déclenchement, et elles se résolvent avant le sort d'origine.
      phrasings:
        - remous 4 ça veut dire quoi
        - les sorts lancés par remous refont remous ?
        - avec ripple qu'est-ce qui se résout en premier
    concepts: [ripple]
    cites:
      - rule: cr@2026-08-07:702.60a
        heading: Ripple
        fingerprint: 2ac150d9e5
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:702.60b
        heading: Ripple
        fingerprint: 120890e6ba
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-gravestorm
    en:
      question: >-
        How does gravestorm work?
      verdict: >-
        When you cast a spell with gravestorm, copy it once per permanent that went from the battlefield
        to a graveyard this turn.
      explanation: >-
        Every player's permanents count, tokens and lands included; discarded or milled cards don't. The
        copies may get new targets. They aren't cast, so they don't trigger gravestorm again.
      phrasings:
        - do tokens count for gravestorm
        - does gravestorm count my opponent's permanents
        - are gravestorm copies cast
    fr:
      question: >-
        Comment fonctionne le déluge de cimetière ?
      verdict: >-
        Quand vous lancez un sort avec le déluge de cimetière, copiez-le une fois par permanent passé
        du champ de bataille à un cimetière ce tour-ci.
      explanation: >-
        Les permanents de tous les joueurs comptent, jetons et terrains compris ; pas les cartes défaussées
        ou meulées. Les copies peuvent recevoir de nouvelles cibles. Elles ne sont pas lancées et ne redéclenchent
        donc pas le déluge de cimetière.
      phrasings:
        - les jetons comptent pour le déluge de cimetière ?
        - gravestorm compte les permanents adverses ?
        - les copies du déluge de cimetière sont lancées ?
    concepts: [gravestorm]
    cites:
      - rule: cr@2026-08-07:702.69a
        heading: Gravestorm
        fingerprint: e809d8b3c4
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-conspire
    en:
      question: >-
        How does conspire work?
      verdict: >-
        As you cast a spell with conspire, you may tap two of your untapped creatures that each share
        a color with it to get one copy.
      explanation: >-
        Each creature must share a color with the spell, but not necessarily with the other. One instance
        of conspire can be paid only once, so tapping four creatures doesn't make two copies. The copy
        may get new targets and isn't cast.
      phrasings:
        - can I conspire twice by tapping four creatures
        - must both conspire creatures be the same color
        - does the conspire copy count as cast
    fr:
      question: >-
        Comment fonctionne la conspiration ?
      verdict: >-
        En lançant un sort avec la conspiration, vous pouvez engager deux de vos créatures dégagées partageant
        chacune une couleur avec lui pour le copier une fois.
      explanation: >-
        Chaque créature doit partager une couleur avec le sort, mais pas forcément avec l'autre. Une occurrence
        de conspiration ne se paie qu'une fois : engager quatre créatures ne donne pas deux copies. La
        copie peut recevoir de nouvelles cibles et n'est pas lancée.
      phrasings:
        - payer la conspiration deux fois avec quatre créatures
        - les deux créatures pour conspire doivent être de la même couleur ?
        - la copie obtenue avec la conspiration est lancée ?
    concepts: [conspire]
    cites:
      - rule: cr@2026-08-07:702.78a
        heading: Conspire
        fingerprint: 60fb87429b
      - rule: cr@2026-08-07:702.78b
        heading: Conspire
        fingerprint: 9c015b4cd1
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cascade
    en:
      question: >-
        How does cascade work?
      verdict: >-
        When you cast a spell with cascade, exile from your library until you hit a nonland card of lower
        mana value; you may cast that one free.
      explanation: >-
        Cascade triggers on casting, so the card you find resolves first, and countering the original
        spell doesn't stop it. Exiling is mandatory, casting is not, and the spell you cast must itself
        have a lower mana value, with X at 0. Cards not cast go to the bottom in a random order.
      example: >-
        Your opponent counters Bloodbraid Elf with cascade still on the stack. You cascade anyway, find
        Lightning Bolt and may cast it.
      phrasings:
        - do I still cascade if the spell is countered
        - which resolves first, the cascade hit or the original
        - do I have to cast what I cascade into
    fr:
      question: >-
        Comment fonctionne la cascade ?
      verdict: >-
        Quand vous lancez un sort avec la cascade, exilez des cartes de votre bibliothèque jusqu'à une
        carte non-terrain de valeur de mana inférieure ; vous pouvez la lancer sans payer.
      explanation: >-
        La cascade se déclenche au lancement : la carte trouvée se résout en premier, et contrecarrer
        le sort d'origine ne l'empêche pas. Exiler est obligatoire, lancer ne l'est pas, et le sort lancé
        doit lui-même avoir une valeur de mana inférieure, X valant 0. Les cartes non lancées vont au-dessous
        dans un ordre aléatoire.
      example: >-
        L'adversaire contrecarre l'Elfe aux Nattes sanguinolentes alors que la cascade est sur la pile.
        Elle se résout quand même : vous trouvez Foudre et pouvez la lancer.
      phrasings:
        - j'ai la cascade si mon sort est contré ?
        - qui se résout en premier, la carte cascadée ou le sort ?
        - obligé de lancer la carte trouvée avec cascade ?
    concepts: [cascade]
    cards:
      - name: Bloodbraid Elf
        fr: Elfe aux Nattes sanguinolentes
        fingerprint: b0764025ea
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:702.85a
        heading: Cascade
        fingerprint: 07f92765ef
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-extort
    en:
      question: >-
        How does extort work?
      verdict: >-
        Extort lets you pay {W/B} whenever you cast a spell: if you do, each opponent loses 1 life and
        you gain the total lost.
      explanation: >-
        You can pay only once per trigger, but each instance of extort triggers separately. It resolves
        before the spell and doesn't target. In Commander, the hybrid symbol is only reminder text and
        doesn't affect color identity.
      phrasings:
        - can I pay extort several times for one spell
        - how much life do I gain from extort with three opponents
        - does extort count for color identity
    fr:
      question: >-
        Comment fonctionne l'extorsion ?
      verdict: >-
        L'extorsion permet de payer {W/B} à chaque sort que vous lancez : dans ce cas, chaque adversaire
        perd 1 point de vie et vous gagnez le total perdu.
      explanation: >-
        Vous ne payez qu'une fois par déclenchement, mais chaque occurrence d'extorsion se déclenche séparément.
        Elle se résout avant le sort et ne cible pas. En Commander, le symbole hybride n'est que du texte
        de rappel et ne change pas l'identité couleur.
      phrasings:
        - payer l'extorsion plusieurs fois pour un seul sort
        - combien de PV avec extort contre trois adversaires
        - l'extorsion compte dans l'identité couleur ?
    concepts: [extort]
    cites:
      - rule: cr@2026-08-07:702.101a
        heading: Extort
        fingerprint: 47fe08e1bf
      - rule: cr@2026-08-07:702.101b
        heading: Extort
        fingerprint: 0233553a0f
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:903.4c
        heading: Commander
        fingerprint: 738bd4cd33
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-prowess
    en:
      question: >-
        How does prowess work?
      verdict: >-
        Whenever you cast a noncreature spell, your creature with prowess gets +1/+1 for the turn.
      explanation: >-
        The trigger resolves before the spell, and the bonus stays even if the spell is countered. Any
        spell that isn't a creature counts, but an artifact creature doesn't. Playing a land or copying
        a spell on the stack isn't casting.
      example: >-
        You cast Lightning Bolt and it is countered. Monastery Swiftspear is still 2/3 this turn.
      phrasings:
        - does prowess trigger if my spell is countered
        - do artifacts and enchantments trigger prowess
        - do copies of spells trigger prowess
    fr:
      question: >-
        Comment fonctionne la prouesse ?
      verdict: >-
        À chaque fois que vous lancez un sort non-créature, votre créature avec la prouesse gagne +1/+1
        pour le tour.
      explanation: >-
        La capacité se résout avant le sort, et le bonus reste même si le sort est contrecarré. Tout sort
        qui n'est pas une créature compte, mais pas une créature-artefact. Jouer un terrain ou copier
        un sort sur la pile n'est pas lancer un sort.
      example: >-
        Vous lancez Foudre, qui est contrecarrée. La Vive-lance du monastère est tout de même 2/3 ce tour-ci.
      phrasings:
        - la prouesse marche si mon sort est contré ?
        - un artefact ou un enchantement déclenche prowess ?
        - les copies de sort déclenchent la prouesse ?
    concepts: [prowess]
    cards:
      - name: Monastery Swiftspear
        fr: Vive-lance du monastère
        fingerprint: 1d82bce9e6
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:702.108a
        heading: Prowess
        fingerprint: c0ed014ee7
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-demonstrate
    en:
      question: >-
        How does demonstrate work?
      verdict: >-
        When you cast a spell with demonstrate, you may copy it; if you do, an opponent you choose gets
        a copy too.
      explanation: >-
        You can't take your copy without giving one. Each of you may choose new targets for your own copy.
        The opponent's copy resolves first, then yours, then the original.
      phrasings:
        - which copy resolves first with demonstrate
        - can I use the demonstrate ability without giving an opponent a copy
        - who picks targets for the copies with demonstrate
    fr:
      question: >-
        Comment fonctionne la démonstration ?
      verdict: >-
        Quand vous lancez un sort avec la démonstration, vous pouvez le copier ; dans ce cas, un adversaire
        de votre choix en obtient aussi une copie.
      explanation: >-
        Vous ne pouvez pas prendre votre copie sans en donner une. Chacun peut choisir de nouvelles cibles
        pour la sienne. La copie de l'adversaire se résout en premier, puis la vôtre, puis l'original.
      phrasings:
        - quelle copie se résout en premier avec la démonstration
        - demonstrate sans donner de copie à l'adversaire
        - qui choisit les cibles des copies de démonstration
    concepts: [demonstrate]
    cites:
      - rule: cr@2026-08-07:702.144a
        heading: Demonstrate
        fingerprint: 9b5b10f28b
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:405.2
        heading: Stack
        fingerprint: 6b82c4f1f0
      - rule: cr@2026-08-07:405.5
        heading: Stack
        fingerprint: 590ee8b630
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-casualty
    en:
      question: >-
        How does casualty work?
      verdict: >-
        As you cast a spell with casualty N, you may sacrifice one creature with power at least N to get
        a copy of the spell.
      explanation: >-
        Each instance of casualty takes one creature and gives one copy: you can't add up small creatures
        or pay twice. The copy may get new targets and resolves before the original. It isn't cast.
      phrasings:
        - can I sacrifice two creatures to casualty for two copies
        - can two 1/1s pay for casualty 2
        - is the casualty copy cast
    fr:
      question: >-
        Comment fonctionne le mot-clé « victime » ?
      verdict: >-
        En lançant un sort avec « victime » N, vous pouvez sacrifier une créature de force N ou plus pour
        obtenir une copie du sort.
      explanation: >-
        Chaque occurrence de victime prend une seule créature et donne une seule copie : impossible d'additionner
        de petites créatures ou de payer deux fois. La copie peut recevoir de nouvelles cibles et se résout
        avant l'original. Elle n'est pas lancée.
      phrasings:
        - sacrifier deux créatures pour deux copies avec victime
        - deux 1/1 pour payer victime 2
        - la copie de casualty est lancée ?
    concepts: [casualty]
    cites:
      - rule: cr@2026-08-07:702.153a
        heading: Casualty
        fingerprint: c6ce0b5807
      - rule: cr@2026-08-07:702.153b
        heading: Casualty
        fingerprint: c87e3eb7a9
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-increment
    en:
      question: >-
        How does increment work?
      verdict: >-
        When you cast a spell, your creature with increment gets a +1/+1 counter if the mana you spent
        is more than its power or more than its toughness.
      explanation: >-
        What counts is the mana actually spent, not the mana value, so a free spell gives nothing. Beating
        either number is enough. The trigger resolves before the spell and checks again then, so it does
        nothing if the creature has grown too much meanwhile.
      phrasings:
        - does increment use mana value or mana spent
        - must I beat both power and toughness for increment
        - does increment work if the spell is countered
    fr:
      question: >-
        Comment fonctionne l'incrémentation ?
      verdict: >-
        Quand vous lancez un sort, votre créature avec l'incrémentation reçoit un marqueur +1/+1 si le
        mana dépensé dépasse sa force ou son endurance.
      explanation: >-
        C'est le mana réellement dépensé qui compte, pas la valeur de mana : un sort gratuit ne donne
        rien. Dépasser l'une des deux valeurs suffit. La capacité se résout avant le sort et revérifie
        alors : elle ne fait rien si la créature a trop grandi entre-temps.
      phrasings:
        - l'incrémentation regarde la valeur de mana ou le mana dépensé ?
        - dépasser force et endurance pour increment ?
        - l'incrémentation marche si le sort est contré ?
    concepts: [increment]
    cites:
      - rule: cr@2026-08-07:702.191a
        heading: Increment
        fingerprint: d9d770473b
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-paradigm
    en:
      question: >-
        How does paradigm work?
      verdict: >-
        A spell with paradigm is exiled as it resolves; after your first of that name resolves, you may
        cast a free copy as each of your precombat main phases begins.
      explanation: >-
        Only your first spell of that name to resolve sets this up, so the copies and further cards don't
        multiply it. If the original is countered, nothing is set up. After that it lasts all game, even
        if you skip a copy or the card leaves exile.
      phrasings:
        - do two paradigm spells with the same name give two copies a turn
        - does paradigm stop if the card leaves exile
        - do I have to cast the paradigm copy
    fr:
      question: >-
        Comment fonctionne le paradigme ?
      verdict: >-
        Un sort avec le paradigme est exilé en se résolvant ; après votre premier de ce nom, vous pouvez
        en lancer une copie gratuite au début de chacune de vos premières phases principales.
      explanation: >-
        Seul votre premier sort de ce nom à se résoudre met l'effet en place : ni les copies ni d'autres
        exemplaires ne le multiplient. Si l'original est contrecarré, rien n'est mis en place. Ensuite
        l'effet dure toute la partie, même si vous renoncez à une copie ou si la carte quitte l'exil.
      phrasings:
        - deux sorts paradigme du même nom donnent deux copies par tour ?
        - le paradigme s'arrête si la carte quitte l'exil ?
        - obligé de lancer la copie de paradigm ?
    concepts: [paradigm]
    cites:
      - rule: cr@2026-08-07:702.192a
        heading: Paradigm
        fingerprint: bad1221fd0
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-discover
    en:
      question: >-
        How does discover work?
      verdict: >-
        To discover N, exile cards from the top of your library until a nonland card with mana value N
        or less; cast it for free or put it into your hand.
      explanation: >-
        You must decide on the spot: the free cast happens during resolution and cannot be saved for later.
        The spell you cast must itself have mana value N or less, and an X in its mana cost is 0. The
        other cards go to the bottom in random order.
      phrasings:
        - what does discover 4 mean
        - can I keep the discovered card and cast it free later
        - what is X when I discover into an X spell
    fr:
      question: >-
        Comment fonctionne « découvrir » ?
      verdict: >-
        Pour découvrir N, exilez les cartes du dessus de votre bibliothèque jusqu'à une non-terrain de
        valeur de mana N ou moins ; lancez-la gratuitement ou prenez-la en main.
      explanation: >-
        Il faut décider tout de suite : le lancement gratuit a lieu pendant la résolution et ne se garde
        pas pour plus tard. Le sort lancé doit lui-même avoir une valeur de mana de N ou moins, et un
        X dans son coût de mana vaut 0. Les autres cartes vont au-dessous dans un ordre aléatoire.
      phrasings:
        - découvrez 4 ça veut dire quoi
        - je peux garder la carte découverte pour la lancer gratuitement plus tard ?
        - combien vaut X avec discover
    concepts: [discover]
    cites:
      - rule: cr@2026-08-07:701.57a
        heading: Discover
        fingerprint: b91287afd8
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
