title:
  en: 'Ability words: landfall, morbid, raid…'
  fr: 'Mots de capacité : toucheterre, morbidité, saccage…'
family: keywords
rulings:
  - id: ability-word-adamant
    en:
      question: >-
        What does adamant mean on a card?
      verdict: >-
        “Adamant” labels an ability that rewards spending at least three mana of one given color on the
        spell.
      explanation: >-
        What counts is the mana really spent, including on generic costs. A copy of the spell had no mana
        spent on it. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is adamant
        - how does adamant work
        - explain the adamant ability
        - adamant mechanic meaning
    fr:
      question: >-
        Que signifie « inflexible » sur une carte ?
      verdict: >-
        « Inflexible » désigne une capacité qui récompense un sort payé avec au moins trois manas d'une
        couleur donnée.
      explanation: >-
        Seul compte le mana réellement dépensé, y compris pour les coûts génériques. Aucun mana n'a été
        dépensé pour une copie du sort. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi inflexible
        - comment fonctionne inflexible
        - que veut dire inflexible
        - expliquer la capacité inflexible
    concepts: [adamant, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-addendum
    en:
      question: >-
        What does addendum mean on a card?
      verdict: >-
        “Addendum” labels an ability that gives a bonus if you cast the spell during one of your own main
        phases.
      explanation: >-
        Either main phase will do, and the stack need not be empty. The word has no rule of its own: the
        card's text decides.
      phrasings:
        - what is addendum
        - how does addendum work
        - explain the addendum ability
        - addendum mechanic meaning
    fr:
      question: >-
        Que signifie « addenda » sur une carte ?
      verdict: >-
        « Addenda » désigne une capacité qui donne un bonus si vous lancez le sort pendant l'une de vos
        phases principales.
      explanation: >-
        Les deux phases principales conviennent, et la pile n'a pas à être vide. Le mot n'a pas de règle
        propre : le texte de la carte décide.
      phrasings:
        - c'est quoi addenda
        - comment fonctionne addenda
        - que veut dire addenda
        - expliquer la capacité addenda
    concepts: [addendum, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:505.1
        heading: Main Phase
        fingerprint: e07306b1ee
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-alliance
    en:
      question: >-
        What does alliance mean on a card?
      verdict: >-
        “Alliance” labels an ability that triggers each time another creature enters under your control.
      explanation: >-
        Tokens count, and creatures entering together each trigger it. The word has no rule of its own:
        the card's text decides.
      phrasings:
        - what is alliance
        - how does alliance work
        - explain the alliance ability
        - alliance mechanic meaning
    fr:
      question: >-
        Que signifie « alliance » sur une carte ?
      verdict: >-
        « Alliance » désigne une capacité qui se déclenche chaque fois qu'une autre créature arrive sous
        votre contrôle.
      explanation: >-
        Les jetons comptent, et des créatures qui arrivent ensemble la déclenchent chacune. Le mot n'a
        pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi alliance
        - comment fonctionne alliance
        - que veut dire alliance
        - expliquer la capacité alliance
    concepts: [alliance, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-battalion
    en:
      question: >-
        What does battalion mean on a card?
      verdict: >-
        “Battalion” labels an ability that triggers when its creature attacks along with two or more others.
      explanation: >-
        Only declared attackers count. Removing one in response doesn't stop the ability. The word has
        no rule of its own: the card's text decides.
      phrasings:
        - what is battalion
        - how does battalion work
        - explain the battalion ability
        - battalion mechanic meaning
    fr:
      question: >-
        Que signifie « bataillon » sur une carte ?
      verdict: >-
        « Bataillon » désigne une capacité qui se déclenche quand sa créature attaque avec au moins deux
        autres.
      explanation: >-
        Seuls les attaquants déclarés comptent. En éliminer un en réponse n'arrête pas la capacité. Le
        mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi bataillon
        - comment fonctionne bataillon
        - que veut dire bataillon
        - expliquer la capacité bataillon
    concepts: [battalion, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-bloodrush
    en:
      question: >-
        What does bloodrush mean on a card?
      verdict: >-
        “Bloodrush” labels an ability that lets you pay mana and discard the card to boost an attacking
        creature.
      explanation: >-
        It is an activated ability used from your hand, not a spell. The word has no rule of its own:
        the card's text decides.
      phrasings:
        - what is bloodrush
        - how does bloodrush work
        - explain the bloodrush ability
        - bloodrush mechanic meaning
    fr:
      question: >-
        Que signifie « coup de sang » sur une carte ?
      verdict: >-
        « Coup de sang » désigne une capacité qui permet de payer du mana et de vous défausser de la carte
        pour renforcer une créature attaquante.
      explanation: >-
        C'est une capacité activée depuis votre main, pas un sort. Le mot n'a pas de règle propre : le
        texte de la carte décide.
      phrasings:
        - c'est quoi coup de sang
        - comment fonctionne coup de sang
        - que veut dire coup de sang
        - expliquer la capacité coup de sang
    concepts: [bloodrush, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:602.2a
        heading: Activating Activated Abilities
        fingerprint: 3860bf9a2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-channel
    en:
      question: >-
        What does channel mean on a card?
      verdict: >-
        “Channel” labels an ability that lets you pay a cost and discard the card for an effect.
      explanation: >-
        It is an activated ability, so what counters only spells misses it. Unless it says otherwise,
        use it whenever you have priority. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is channel
        - how does channel work
        - explain the channel ability
        - channel mechanic meaning
    fr:
      question: >-
        Que signifie « transfert » sur une carte ?
      verdict: >-
        « Transfert » désigne une capacité qui permet de payer un coût et de vous défausser de la carte
        pour obtenir un effet.
      explanation: >-
        C'est une capacité activée : ce qui ne contrecarre que les sorts ne l'atteint pas. Sauf mention
        contraire, elle s'utilise dès que vous avez la priorité. Le mot n'a pas de règle propre : le texte
        de la carte décide.
      phrasings:
        - c'est quoi transfert
        - comment fonctionne transfert
        - que veut dire transfert
        - expliquer la capacité transfert
    concepts: [channel, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:602.2a
        heading: Activating Activated Abilities
        fingerprint: 3860bf9a2f
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-chroma
    en:
      question: >-
        What does chroma mean on a card?
      verdict: >-
        “Chroma” labels an ability that counts the mana symbols of one color in certain mana costs.
      explanation: >-
        A hybrid symbol counts for each of its colors. The word has no rule of its own: the card's text
        decides.
      phrasings:
        - what is chroma
        - how does chroma work
        - explain the chroma ability
        - chroma mechanic meaning
    fr:
      question: >-
        Que signifie « chromatique » sur une carte ?
      verdict: >-
        « Chromatique » désigne une capacité qui compte les symboles de mana d'une couleur dans certains
        coûts de mana.
      explanation: >-
        Un symbole hybride compte pour chacune de ses couleurs. Le mot n'a pas de règle propre : le texte
        de la carte décide.
      phrasings:
        - c'est quoi chromatique
        - comment fonctionne chromatique
        - que veut dire chromatique
        - expliquer la capacité chromatique
    concepts: [chroma, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:107.4e
        heading: Numbers and Symbols
        fingerprint: b6e73e6494
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-cohort
    en:
      question: >-
        What does cohort mean on a card?
      verdict: >-
        “Cohort” labels an ability that is paid for by tapping its creature and another untapped Ally
        of yours.
      explanation: >-
        Summoning sickness matters for the creature with the ability, not for the other Ally. The word
        has no rule of its own: the card's text decides.
      phrasings:
        - what is cohort
        - how does cohort work
        - explain the cohort ability
        - cohort mechanic meaning
    fr:
      question: >-
        Que signifie « cohorte » sur une carte ?
      verdict: >-
        « Cohorte » désigne une capacité qui se paie en engageant sa créature et un autre de vos alliés
        dégagés.
      explanation: >-
        Le mal d'invocation compte pour la créature qui a la capacité, pas pour l'autre allié. Le mot
        n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi cohorte
        - comment fonctionne cohorte
        - que veut dire cohorte
        - expliquer la capacité cohorte
    concepts: [cohort, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-constellation
    en:
      question: >-
        What does constellation mean on a card?
      verdict: >-
        “Constellation” labels an ability that triggers each time an enchantment enters under your control.
      explanation: >-
        Auras, enchantment creatures and enchantment tokens all count. The word has no rule of its own:
        the card's text decides.
      phrasings:
        - what is constellation
        - how does constellation work
        - explain the constellation ability
        - constellation mechanic meaning
    fr:
      question: >-
        Que signifie « constellation » sur une carte ?
      verdict: >-
        « Constellation » désigne une capacité qui se déclenche chaque fois qu'un enchantement arrive
        sous votre contrôle.
      explanation: >-
        Les auras, les créatures-enchantements et les jetons d'enchantement comptent tous. Le mot n'a
        pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi constellation
        - comment fonctionne constellation
        - que veut dire constellation
        - expliquer la capacité constellation
    concepts: [constellation, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-converge
    en:
      question: >-
        What does converge mean on a card?
      verdict: >-
        “Converge” labels an ability that grows with the number of colors of mana spent on the spell.
      explanation: >-
        Colorless is not a color, and you can't pay more than the total cost to add colors. The word has
        no rule of its own: the card's text decides.
      phrasings:
        - what is converge
        - how does converge work
        - explain the converge ability
        - converge mechanic meaning
    fr:
      question: >-
        Que signifie « convergence » sur une carte ?
      verdict: >-
        « Convergence » désigne une capacité qui grandit avec le nombre de couleurs de mana dépensées
        pour le sort.
      explanation: >-
        L'incolore n'est pas une couleur, et vous ne pouvez pas payer plus que le coût total pour ajouter
        des couleurs. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi convergence
        - comment fonctionne convergence
        - que veut dire convergence
        - expliquer la capacité convergence
    concepts: [converge, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:105.4
        heading: Colors
        fingerprint: b76633874b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-councils-dilemma
    en:
      question: >-
        What does council's dilemma mean on a card?
      verdict: >-
        “Council's dilemma” labels an ability that has every player vote between two options, and each
        vote adds to its option's effect.
      explanation: >-
        No option wins or loses: every vote counts. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is council's dilemma
        - how does council's dilemma work
        - explain the council's dilemma ability
        - council's dilemma mechanic meaning
    fr:
      question: >-
        Que signifie « dilemme du conseil » sur une carte ?
      verdict: >-
        « Dilemme du conseil » désigne une capacité qui fait voter chaque joueur entre deux options, et
        chaque vote ajoute à l'effet de la sienne.
      explanation: >-
        Aucune option ne gagne ni ne perd : tous les votes comptent. Le mot n'a pas de règle propre :
        le texte de la carte décide.
      phrasings:
        - c'est quoi dilemme du conseil
        - comment fonctionne dilemme du conseil
        - que veut dire dilemme du conseil
        - expliquer la capacité dilemme du conseil
    concepts: [councils-dilemma, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:701.38a
        heading: Vote
        fingerprint: 8bdf8c84bb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-coven
    en:
      question: >-
        What does coven mean on a card?
      verdict: >-
        “Coven” labels an ability that needs at least three of your creatures to have powers that all
        differ.
      explanation: >-
        Use current power, with counters and bonuses. Further creatures with a repeated power do no harm.
        The word has no rule of its own: the card's text decides.
      phrasings:
        - what is coven
        - how does coven work
        - explain the coven ability
        - coven mechanic meaning
    fr:
      question: >-
        Que signifie « congrégation » sur une carte ?
      verdict: >-
        « Congrégation » désigne une capacité qui exige qu'au moins trois de vos créatures aient des forces
        toutes différentes.
      explanation: >-
        On prend la force actuelle, marqueurs et bonus compris. D'autres créatures de même force ne gênent
        pas. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi congrégation
        - comment fonctionne congrégation
        - que veut dire congrégation
        - expliquer la capacité congrégation
    concepts: [coven, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:208.1
        heading: Power/Toughness
        fingerprint: df6a3d06ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-delirium
    en:
      question: >-
        What does delirium mean on a card?
      verdict: >-
        “Delirium” labels an ability that needs your graveyard to hold at least four different card types.
      explanation: >-
        An artifact creature card supplies two. Legendary, basic, Aura and Equipment are not card types.
        The word has no rule of its own: the card's text decides.
      phrasings:
        - what is delirium
        - how does delirium work
        - explain the delirium ability
        - delirium mechanic meaning
    fr:
      question: >-
        Que signifie « délire » sur une carte ?
      verdict: >-
        « Délire » désigne une capacité qui exige au moins quatre types de carte différents dans votre
        cimetière.
      explanation: >-
        Une carte de créature-artefact en fournit deux. Légendaire, de base, aura et équipement ne sont
        pas des types de carte. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi délire
        - comment fonctionne délire
        - que veut dire délire
        - expliquer la capacité délire
    concepts: [delirium, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:205.2a
        heading: Card Types
        fingerprint: b7f5ae6ba4
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-disappear
    en:
      question: >-
        What does disappear mean on a card?
      verdict: >-
        “Disappear” labels an ability that checks whether a permanent of yours has left the battlefield
        this turn.
      explanation: >-
        Lands and tokens count, wherever they went, even before the card with the ability arrived. The
        word has no rule of its own: the card's text decides.
      phrasings:
        - what is disappear
        - how does disappear work
        - explain the disappear ability
        - disappear mechanic meaning
    fr:
      question: >-
        Que signifie « volatilisation » sur une carte ?
      verdict: >-
        « Volatilisation » désigne une capacité qui vérifie si l'un de vos permanents a quitté le champ de
        bataille ce tour-ci.
      explanation: >-
        Terrains et jetons comptent, où qu'ils soient allés, même avant l'arrivée de la carte qui a la
        capacité. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi disappear
        - comment fonctionne disappear
        - que veut dire disappear
        - expliquer la capacité disappear
    concepts: [disappear, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-domain
    en:
      question: >-
        What does domain mean on a card?
      verdict: >-
        “Domain” labels an ability that counts how many of the five basic land types your lands have between
        them.
      explanation: >-
        Each type counts once, and nonbasic lands with those types count too. The word has no rule of
        its own: the card's text decides.
      phrasings:
        - what is domain
        - how does domain work
        - explain the domain ability
        - domain mechanic meaning
    fr:
      question: >-
        Que signifie « domaine » sur une carte ?
      verdict: >-
        « Domaine » désigne une capacité qui compte combien des cinq types de terrain de base vos terrains
        réunissent.
      explanation: >-
        Chaque type compte une fois, et les terrains non-base qui ont ces types comptent aussi. Le mot
        n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi domaine
        - comment fonctionne domaine
        - que veut dire domaine
        - expliquer la capacité domaine
    concepts: [domain, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:305.6
        heading: Lands
        fingerprint: 5dd9ca7b93
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-eerie
    en:
      question: >-
        What does eerie mean on a card?
      verdict: >-
        “Eerie” labels an ability that triggers when an enchantment enters under your control, and when
        you fully unlock a Room.
      explanation: >-
        One Room can thus trigger it twice: on entering, then when its second door is unlocked. The word
        has no rule of its own: the card's text decides.
      phrasings:
        - what is eerie
        - how does eerie work
        - explain the eerie ability
        - eerie mechanic meaning
    fr:
      question: >-
        Que signifie « angoisse » sur une carte ?
      verdict: >-
        « Angoisse » désigne une capacité qui se déclenche quand un enchantement arrive sous votre contrôle,
        et quand vous déverrouillez entièrement une pièce.
      explanation: >-
        Une même pièce peut donc la déclencher deux fois : en arrivant, puis quand sa seconde porte est
        déverrouillée. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi angoisse
        - comment fonctionne angoisse
        - que veut dire angoisse
        - expliquer la capacité angoisse
    concepts: [eerie, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:709.5i
        heading: Split Cards
        fingerprint: e2442b1e61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-eminence
    en:
      question: >-
        What does eminence mean on a card?
      verdict: >-
        “Eminence” labels an ability that works from the command zone as well as on the battlefield.
      explanation: >-
        It does nothing from the stack, a hand or a graveyard, and the card's other abilities work as
        usual. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is eminence
        - how does eminence work
        - explain the eminence ability
        - eminence mechanic meaning
    fr:
      question: >-
        Que signifie « éminence » sur une carte ?
      verdict: >-
        « Éminence » désigne une capacité qui fonctionne depuis la zone de commandement comme sur le champ
        de bataille.
      explanation: >-
        Elle ne fait rien depuis la pile, une main ou un cimetière, et les autres capacités de la carte
        fonctionnent comme d'habitude. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi éminence
        - comment fonctionne éminence
        - que veut dire éminence
        - expliquer la capacité éminence
    concepts: [eminence, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:113.6b
        heading: Abilities
        fingerprint: 7bd2726f87
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-enrage
    en:
      question: >-
        What does enrage mean on a card?
      verdict: >-
        “Enrage” labels an ability that triggers each time its creature is dealt damage.
      explanation: >-
        It triggers even if the damage is lethal, but the creature dies before it resolves. Prevented
        damage doesn't count. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is enrage
        - how does enrage work
        - explain the enrage ability
        - enrage mechanic meaning
    fr:
      question: >-
        Que signifie « rage » sur une carte ?
      verdict: >-
        « Rage » désigne une capacité qui se déclenche chaque fois que sa créature subit des blessures.
      explanation: >-
        Elle se déclenche même si les blessures sont mortelles, mais la créature meurt avant la résolution.
        Des blessures prévenues ne comptent pas. Le mot n'a pas de règle propre : le texte de la carte
        décide.
      phrasings:
        - c'est quoi rage
        - comment fonctionne rage
        - que veut dire rage
        - expliquer la capacité rage
    concepts: [enrage, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:603.2g
        heading: Handling Triggered Abilities
        fingerprint: 115742b840
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-fateful-hour
    en:
      question: >-
        What does fateful hour mean on a card?
      verdict: >-
        “Fateful hour” labels an ability that applies when your life total is 5 or lower.
      explanation: >-
        A static bonus of this kind stops as soon as you go back above 5. The word has no rule of its
        own: the card's text decides.
      phrasings:
        - what is fateful hour
        - how does fateful hour work
        - explain the fateful hour ability
        - fateful hour mechanic meaning
    fr:
      question: >-
        Que signifie « heure fatidique » sur une carte ?
      verdict: >-
        « Heure fatidique » désigne une capacité qui s'applique quand vous avez 5 points de vie ou moins.
      explanation: >-
        Un bonus statique de ce genre cesse dès que vous repassez au-dessus de 5. Le mot n'a pas de règle
        propre : le texte de la carte décide.
      phrasings:
        - c'est quoi heure fatidique
        - comment fonctionne heure fatidique
        - que veut dire heure fatidique
        - expliquer la capacité heure fatidique
    concepts: [fateful-hour, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:611.3a
        heading: Continuous Effects
        fingerprint: 511f30a5ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-ferocious
    en:
      question: >-
        What does ferocious mean on a card?
      verdict: >-
        “Ferocious” labels an ability that rewards controlling a creature whose power is at least 4.
      explanation: >-
        Use current power, with counters and bonuses. The word has no rule of its own: the card's text
        decides.
      phrasings:
        - what is ferocious
        - how does ferocious work
        - explain the ferocious ability
        - ferocious mechanic meaning
    fr:
      question: >-
        Que signifie « férocité » sur une carte ?
      verdict: >-
        « Férocité » désigne une capacité qui récompense le fait de contrôler une créature de force 4
        ou plus.
      explanation: >-
        On prend la force actuelle, marqueurs et bonus compris. Le mot n'a pas de règle propre : le texte
        de la carte décide.
      phrasings:
        - c'est quoi férocité
        - comment fonctionne férocité
        - que veut dire férocité
        - expliquer la capacité férocité
    concepts: [ferocious, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:208.1
        heading: Power/Toughness
        fingerprint: df6a3d06ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-flurry
    en:
      question: >-
        What does flurry mean on a card?
      verdict: >-
        “Flurry” labels an ability that triggers on the second spell that you cast in a turn.
      explanation: >-
        It works on anyone's turn. The first spell counts even if it was countered or cast before the
        card arrived. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is flurry
        - how does flurry work
        - explain the flurry ability
        - flurry mechanic meaning
    fr:
      question: >-
        Que signifie « rafale » sur une carte ?
      verdict: >-
        « Rafale » désigne une capacité qui se déclenche sur le deuxième sort que vous lancez dans un
        tour.
      explanation: >-
        Elle fonctionne au tour de n'importe qui. Le premier sort compte même contrecarré ou lancé avant
        l'arrivée de la carte. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi rafale
        - comment fonctionne rafale
        - que veut dire rafale
        - expliquer la capacité rafale
    concepts: [flurry, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-formidable
    en:
      question: >-
        What does formidable mean on a card?
      verdict: >-
        “Formidable” labels an ability that needs the powers of your creatures to add up to at least 8.
      explanation: >-
        Use current power, and include the creature that has the ability. The word has no rule of its
        own: the card's text decides.
      phrasings:
        - what is formidable
        - how does formidable work
        - explain the formidable ability
        - formidable mechanic meaning
    fr:
      question: >-
        Que signifie « redoutable » sur une carte ?
      verdict: >-
        « Redoutable » désigne une capacité qui exige que les forces de vos créatures totalisent au moins
        8.
      explanation: >-
        On prend la force actuelle, en incluant la créature qui a la capacité. Le mot n'a pas de règle
        propre : le texte de la carte décide.
      phrasings:
        - c'est quoi redoutable
        - comment fonctionne redoutable
        - que veut dire redoutable
        - expliquer la capacité redoutable
    concepts: [formidable, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:208.1
        heading: Power/Toughness
        fingerprint: df6a3d06ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-grandeur
    en:
      question: >-
        What does grandeur mean on a card?
      verdict: >-
        “Grandeur” labels an ability that is paid for by discarding another card with the same name as
        its permanent.
      explanation: >-
        It is an activated ability of the permanent, not of the discarded card. The word has no rule of
        its own: the card's text decides.
      phrasings:
        - what is grandeur
        - how does grandeur work
        - explain the grandeur ability
        - grandeur mechanic meaning
    fr:
      question: >-
        Que signifie « majesté » sur une carte ?
      verdict: >-
        « Majesté » désigne une capacité qui se paie en vous défaussant d'une autre carte du même nom
        que son permanent.
      explanation: >-
        C'est une capacité activée du permanent, pas de la carte défaussée. Le mot n'a pas de règle propre
        : le texte de la carte décide.
      phrasings:
        - c'est quoi majesté
        - comment fonctionne majesté
        - que veut dire majesté
        - expliquer la capacité majesté
    concepts: [grandeur, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-hellbent
    en:
      question: >-
        What does hellbent mean on a card?
      verdict: >-
        “Hellbent” labels an ability that applies when your hand is empty.
      explanation: >-
        A spell that you have cast is on the stack, so it no longer counts as in your hand. The word has
        no rule of its own: the card's text decides.
      phrasings:
        - what is hellbent
        - how does hellbent work
        - explain the hellbent ability
        - hellbent mechanic meaning
    fr:
      question: >-
        Que signifie « acharnement » sur une carte ?
      verdict: >-
        « Acharnement » désigne une capacité qui s'applique quand votre main est vide.
      explanation: >-
        Un sort que vous avez lancé est sur la pile : il n'est plus dans votre main. Le mot n'a pas de
        règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi acharnement
        - comment fonctionne acharnement
        - que veut dire acharnement
        - expliquer la capacité acharnement
    concepts: [hellbent, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-heroic
    en:
      question: >-
        What does heroic mean on a card?
      verdict: >-
        “Heroic” labels an ability that triggers when you cast a spell with its creature as a target.
      explanation: >-
        It resolves before that spell. Aura spells count; abilities and uncast copies don't. The word
        has no rule of its own: the card's text decides.
      phrasings:
        - what is heroic
        - how does heroic work
        - explain the heroic ability
        - heroic mechanic meaning
    fr:
      question: >-
        Que signifie « héroïque » sur une carte ?
      verdict: >-
        « Héroïque » désigne une capacité qui se déclenche quand vous lancez un sort qui cible sa créature.
      explanation: >-
        Elle se résout avant ce sort. Les sorts d'aura comptent, pas les capacités ni les copies non lancées.
        Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi héroïque
        - comment fonctionne héroïque
        - que veut dire héroïque
        - expliquer la capacité héroïque
    concepts: [heroic, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-imprint
    en:
      question: >-
        What does imprint mean on a card?
      verdict: >-
        “Imprint” labels an ability that exiles a card that the permanent's other text then refers to.
      explanation: >-
        If the permanent leaves and returns, it has no link to the card exiled earlier. The word has no
        rule of its own: the card's text decides.
      phrasings:
        - what is imprint
        - how does imprint work
        - explain the imprint ability
        - imprint mechanic meaning
    fr:
      question: >-
        Que signifie « empreinte » sur une carte ?
      verdict: >-
        « Empreinte » désigne une capacité qui exile une carte à laquelle le reste du texte du permanent
        fait ensuite référence.
      explanation: >-
        Si le permanent part et revient, il n'a plus de lien avec la carte exilée auparavant. Le mot n'a
        pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi empreinte
        - comment fonctionne empreinte
        - que veut dire empreinte
        - expliquer la capacité empreinte
    concepts: [imprint, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:607.2a
        heading: Linked Abilities
        fingerprint: c6050bb38f
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-infusion
    en:
      question: >-
        What does infusion mean on a card?
      verdict: >-
        “Infusion” labels an ability that checks whether you have gained life this turn.
      explanation: >-
        Life that you lost in the same turn doesn't cancel the gain. The word has no rule of its own:
        the card's text decides.
      phrasings:
        - what is infusion
        - how does infusion work
        - explain the infusion ability
        - infusion mechanic meaning
    fr:
      question: >-
        Que signifie « apport » sur une carte ?
      verdict: >-
        « Apport » désigne une capacité qui vérifie si vous avez gagné des points de vie ce tour-ci.
      explanation: >-
        Les points de vie perdus dans le même tour n'annulent pas ce gain. Le mot n'a pas de règle propre
        : le texte de la carte décide.
      phrasings:
        - c'est quoi infusion
        - comment fonctionne infusion
        - que veut dire infusion
        - expliquer la capacité infusion
    concepts: [infusion, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-inspired
    en:
      question: >-
        What does inspired mean on a card?
      verdict: >-
        “Inspired” labels an ability that triggers each time its creature goes from tapped to untapped.
      explanation: >-
        If that happens in your untap step, the ability goes on the stack in your upkeep. Entering untapped
        doesn't count. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is inspired
        - how does inspired work
        - explain the inspired ability
        - inspired mechanic meaning
    fr:
      question: >-
        Que signifie « inspiration » sur une carte ?
      verdict: >-
        « Inspiration » désigne une capacité qui se déclenche chaque fois que sa créature passe d'engagée
        à dégagée.
      explanation: >-
        Si cela arrive à votre étape de dégagement, la capacité va sur la pile à votre entretien. Arriver
        dégagée ne compte pas. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi inspiration
        - comment fonctionne inspiration
        - que veut dire inspiration
        - expliquer la capacité inspiration
    concepts: [inspired, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.2e
        heading: Handling Triggered Abilities
        fingerprint: 13ad000149
      - rule: cr@2026-08-07:502.4
        heading: Untap Step
        fingerprint: 26d42babdb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-join-forces
    en:
      question: >-
        What does join forces mean on a card?
      verdict: >-
        “Join forces” labels an ability that lets every player chip in mana, and the total sets the size
        of the effect.
      explanation: >-
        The mana is paid on resolution, and nobody has to pay any. The word has no rule of its own: the
        card's text decides.
      phrasings:
        - what is join forces
        - how does join forces work
        - explain the join forces ability
        - join forces mechanic meaning
    fr:
      question: >-
        Que signifie « union des forces » sur une carte ?
      verdict: >-
        « Union des forces » désigne une capacité qui laisse chaque joueur contribuer en mana, et le total
        fixe l'ampleur de l'effet.
      explanation: >-
        Le mana se paie à la résolution, et personne n'est obligé d'en payer. Le mot n'a pas de règle
        propre : le texte de la carte décide.
      phrasings:
        - c'est quoi union des forces
        - comment fonctionne union des forces
        - que veut dire union des forces
        - expliquer la capacité union des forces
    concepts: [join-forces, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-kinship
    en:
      question: >-
        What does kinship mean on a card?
      verdict: >-
        “Kinship” labels an ability that lets you reveal your top card in your upkeep for a bonus, if
        it shares a creature type with the creature.
      explanation: >-
        Both looking and revealing are optional, and revealing doesn't move the card. The word has no
        rule of its own: the card's text decides.
      phrasings:
        - what is kinship
        - how does kinship work
        - explain the kinship ability
        - kinship mechanic meaning
    fr:
      question: >-
        Que signifie « parenté » sur une carte ?
      verdict: >-
        « Parenté » désigne une capacité qui permet, à votre entretien, de révéler votre carte du dessus
        pour un bonus, si elle partage un type de créature avec la créature.
      explanation: >-
        Regarder et révéler sont facultatifs, et révéler ne déplace pas la carte. Le mot n'a pas de règle
        propre : le texte de la carte décide.
      phrasings:
        - c'est quoi parenté
        - comment fonctionne parenté
        - que veut dire parenté
        - expliquer la capacité parenté
    concepts: [kinship, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:701.20b
        heading: Reveal
        fingerprint: d856f262ef
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-landfall
    en:
      question: >-
        What does landfall mean on a card?
      verdict: >-
        “Landfall” labels an ability that rewards a land entering under your control, usually by triggering.
      explanation: >-
        The land may be played or put there by an effect. A permanent that becomes a land has not entered.
        The word has no rule of its own: the card's text decides.
      phrasings:
        - what is landfall
        - how does landfall work
        - explain the landfall ability
        - landfall mechanic meaning
    fr:
      question: >-
        Que signifie « toucheterre » sur une carte ?
      verdict: >-
        « Toucheterre » désigne une capacité qui récompense l'arrivée d'un terrain sous votre contrôle,
        en général par un déclenchement.
      explanation: >-
        Le terrain peut être joué ou mis là par un effet. Un permanent qui devient un terrain n'arrive
        pas. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi toucheterre
        - comment fonctionne toucheterre
        - que veut dire toucheterre
        - expliquer la capacité toucheterre
    concepts: [landfall, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-lieutenant
    en:
      question: >-
        What does lieutenant mean on a card?
      verdict: >-
        “Lieutenant” labels an ability that needs your own commander to be on the battlefield under your
        control.
      explanation: >-
        A commander in the command zone, or an opponent's that you stole, is not enough. The word has
        no rule of its own: the card's text decides.
      phrasings:
        - what is lieutenant
        - how does lieutenant work
        - explain the lieutenant ability
        - lieutenant mechanic meaning
    fr:
      question: >-
        Que signifie « lieutenant » sur une carte ?
      verdict: >-
        « Lieutenant » désigne une capacité qui exige que votre propre commandant soit sur le champ de
        bataille sous votre contrôle.
      explanation: >-
        Un commandant en zone de commandement, ou celui d'un adversaire que vous avez volé, ne suffit
        pas. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi lieutenant
        - comment fonctionne lieutenant
        - que veut dire lieutenant
        - expliquer la capacité lieutenant
    concepts: [lieutenant, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:903.3d
        heading: Commander
        fingerprint: 53c82738eb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-magecraft
    en:
      question: >-
        What does magecraft mean on a card?
      verdict: >-
        “Magecraft” labels an ability that triggers for each instant or sorcery spell that you cast, and
        each copy of one that you make.
      explanation: >-
        It resolves before the spell, and even if the spell is countered. The word has no rule of its
        own: the card's text decides.
      phrasings:
        - what is magecraft
        - how does magecraft work
        - explain the magecraft ability
        - magecraft mechanic meaning
    fr:
      question: >-
        Que signifie « sorcellerie » sur une carte ?
      verdict: >-
        « Sorcellerie » désigne une capacité qui se déclenche pour chaque sort d'éphémère ou de rituel
        que vous lancez ou copiez.
      explanation: >-
        Elle se résout avant le sort, même si celui-ci est contrecarré. Le mot n'a pas de règle propre
        : le texte de la carte décide.
      phrasings:
        - c'est quoi sorcellerie
        - comment fonctionne sorcellerie
        - que veut dire sorcellerie
        - expliquer la capacité sorcellerie
    concepts: [magecraft, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-metalcraft
    en:
      question: >-
        What does metalcraft mean on a card?
      verdict: >-
        “Metalcraft” labels an ability that needs you to control at least three artifacts.
      explanation: >-
        Artifact tokens and artifact lands count, and so does the permanent itself if it is an artifact.
        The word has no rule of its own: the card's text decides.
      phrasings:
        - what is metalcraft
        - how does metalcraft work
        - explain the metalcraft ability
        - metalcraft mechanic meaning
    fr:
      question: >-
        Que signifie « art des métaux » sur une carte ?
      verdict: >-
        « Art des métaux » désigne une capacité qui exige que vous contrôliez au moins trois artefacts.
      explanation: >-
        Les jetons d'artefact et les terrains-artefacts comptent, de même que le permanent lui-même s'il
        est un artefact. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi art des métaux
        - comment fonctionne art des métaux
        - que veut dire art des métaux
        - expliquer la capacité art des métaux
    concepts: [metalcraft, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-morbid
    en:
      question: >-
        What does morbid mean on a card?
      verdict: >-
        “Morbid” labels an ability that checks whether any creature has died this turn.
      explanation: >-
        Any player's creature counts, tokens included. One that was exiled or discarded did not die. The
        word has no rule of its own: the card's text decides.
      phrasings:
        - what is morbid
        - how does morbid work
        - explain the morbid ability
        - morbid mechanic meaning
    fr:
      question: >-
        Que signifie « morbidité » sur une carte ?
      verdict: >-
        « Morbidité » désigne une capacité qui vérifie si une créature est morte ce tour-ci.
      explanation: >-
        La créature de n'importe quel joueur compte, jetons compris. Une créature exilée ou défaussée
        n'est pas morte. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi morbidité
        - comment fonctionne morbidité
        - que veut dire morbidité
        - expliquer la capacité morbidité
    concepts: [morbid, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-opus
    en:
      question: >-
        What does opus mean on a card?
      verdict: >-
        “Opus” labels an ability that triggers on your instants and sorceries, and does better if you
        spent at least five mana on the spell.
      explanation: >-
        What counts is the mana really spent, not the mana value. The word has no rule of its own: the
        card's text decides.
      phrasings:
        - what is opus
        - how does opus work
        - explain the opus ability
        - opus mechanic meaning
    fr:
      question: >-
        Que signifie « opus » sur une carte ?
      verdict: >-
        « Opus » désigne une capacité qui se déclenche sur vos éphémères et rituels, et fait mieux si
        vous avez dépensé au moins cinq manas pour le sort.
      explanation: >-
        Seul compte le mana réellement dépensé, pas la valeur de mana. Le mot n'a pas de règle propre
        : le texte de la carte décide.
      phrasings:
        - c'est quoi opus
        - comment fonctionne opus
        - que veut dire opus
        - expliquer la capacité opus
    concepts: [opus, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-pack-tactics
    en:
      question: >-
        What does pack tactics mean on a card?
      verdict: >-
        “Pack tactics” labels an ability that triggers when its creature attacks, if the powers of your
        declared attackers add up to at least 6.
      explanation: >-
        Power is measured as they attack, so a boost afterwards comes too late. The word has no rule of
        its own: the card's text decides.
      phrasings:
        - what is pack tactics
        - how does pack tactics work
        - explain the pack tactics ability
        - pack tactics mechanic meaning
    fr:
      question: >-
        Que signifie « tactique de meute » sur une carte ?
      verdict: >-
        « Tactique de meute » désigne une capacité qui se déclenche quand sa créature attaque, si les
        forces de vos attaquants déclarés totalisent au moins 6.
      explanation: >-
        La force se mesure au moment de l'attaque : un renfort ultérieur vient trop tard. Le mot n'a pas
        de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi tactique de meute
        - comment fonctionne tactique de meute
        - que veut dire tactique de meute
        - expliquer la capacité tactique de meute
    concepts: [pack-tactics, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-parley
    en:
      question: >-
        What does parley mean on a card?
      verdict: >-
        “Parley” labels an ability that has everyone reveal their top card, rewards you for the nonland
        ones, then has everyone draw.
      explanation: >-
        Each player normally draws the very card that they revealed. The word has no rule of its own:
        the card's text decides.
      phrasings:
        - what is parley
        - how does parley work
        - explain the parley ability
        - parley mechanic meaning
    fr:
      question: >-
        Que signifie « pourparler » sur une carte ?
      verdict: >-
        « Pourparler » désigne une capacité qui fait révéler à chacun sa carte du dessus, vous récompense
        pour les non-terrains, puis fait piocher tout le monde.
      explanation: >-
        Chaque joueur pioche normalement la carte qu'il a révélée. Le mot n'a pas de règle propre : le
        texte de la carte décide.
      phrasings:
        - c'est quoi pourparler
        - comment fonctionne pourparler
        - que veut dire pourparler
        - expliquer la capacité pourparler
    concepts: [parley, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:701.20b
        heading: Reveal
        fingerprint: d856f262ef
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-radiance
    en:
      question: >-
        What does radiance mean on a card?
      verdict: >-
        “Radiance” labels an ability that affects a target and all others of its kind that have a color
        in common with it.
      explanation: >-
        Only the first is targeted. A colorless target shares a color with nothing. The word has no rule
        of its own: the card's text decides.
      phrasings:
        - what is radiance
        - how does radiance work
        - explain the radiance ability
        - radiance mechanic meaning
    fr:
      question: >-
        Que signifie « irradiance » sur une carte ?
      verdict: >-
        « Irradiance » désigne une capacité qui affecte une cible et tous ses semblables qui ont une couleur
        en commun avec elle.
      explanation: >-
        Seule la première est ciblée. Une cible incolore ne partage de couleur avec rien. Le mot n'a pas
        de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi irradiance
        - comment fonctionne irradiance
        - que veut dire irradiance
        - expliquer la capacité irradiance
    concepts: [radiance, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:105.2c
        heading: Colors
        fingerprint: 3d9e02ad70
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-raid
    en:
      question: >-
        What does raid mean on a card?
      verdict: >-
        “Raid” labels an ability that checks whether you have attacked with a creature this turn.
      explanation: >-
        The attacker need not have survived or dealt damage. A creature that entered attacking doesn't
        count. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is raid
        - how does raid work
        - explain the raid ability
        - raid mechanic meaning
    fr:
      question: >-
        Que signifie « saccage » sur une carte ?
      verdict: >-
        « Saccage » désigne une capacité qui vérifie si vous avez attaqué avec une créature ce tour-ci.
      explanation: >-
        L'attaquant n'a pas besoin d'avoir survécu ni infligé de blessures. Une créature arrivée attaquante
        ne compte pas. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi saccage
        - comment fonctionne saccage
        - que veut dire saccage
        - expliquer la capacité saccage
    concepts: [raid, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
      - rule: cr@2026-08-07:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-rally
    en:
      question: >-
        What does rally mean on a card?
      verdict: >-
        “Rally” labels an ability that triggers when its creature, or another Ally, enters under your
        control.
      explanation: >-
        Allies that enter together each trigger it. The word has no rule of its own: the card's text decides.
      phrasings:
        - what is rally
        - how does rally work
        - explain the rally ability
        - rally mechanic meaning
    fr:
      question: >-
        Que signifie « ralliement » sur une carte ?
      verdict: >-
        « Ralliement » désigne une capacité qui se déclenche quand sa créature, ou un autre allié, arrive
        sous votre contrôle.
      explanation: >-
        Des alliés qui arrivent ensemble la déclenchent chacun. Le mot n'a pas de règle propre : le texte
        de la carte décide.
      phrasings:
        - c'est quoi ralliement
        - comment fonctionne ralliement
        - que veut dire ralliement
        - expliquer la capacité ralliement
    concepts: [rally, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-renew
    en:
      question: >-
        What does renew mean on a card?
      verdict: >-
        “Renew” labels an ability that lets you pay mana and exile the card from your graveyard to put
        counters on creatures, at sorcery timing.
      explanation: >-
        It is an activated ability, not a spell, and exiling the card is part of its cost. The word has
        no rule of its own: the card's text decides.
      phrasings:
        - what is renew
        - how does renew work
        - explain the renew ability
        - renew mechanic meaning
    fr:
      question: >-
        Que signifie « renouveau » sur une carte ?
      verdict: >-
        « Renouveau » désigne une capacité qui permet de payer du mana et d'exiler la carte de votre cimetière
        pour mettre des marqueurs sur des créatures, en rituel.
      explanation: >-
        C'est une capacité activée, pas un sort, et exiler la carte fait partie de son coût. Le mot n'a
        pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi renouveau
        - comment fonctionne renouveau
        - que veut dire renouveau
        - expliquer la capacité renouveau
    concepts: [renew, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
      - rule: cr@2026-08-07:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-repartee
    en:
      question: >-
        What does repartee mean on a card?
      verdict: >-
        “Repartee” labels an ability that triggers when you aim an instant or sorcery at a creature as
        you cast it.
      explanation: >-
        The creature may be anyone's. The ability resolves before the spell. The word has no rule of its
        own: the card's text decides.
      phrasings:
        - what is repartee
        - how does repartee work
        - explain the repartee ability
        - repartee mechanic meaning
    fr:
      question: >-
        Que signifie « riposte » sur une carte ?
      verdict: >-
        « Riposte » désigne une capacité qui se déclenche quand vous lancez un éphémère ou un rituel
        qui cible une créature.
      explanation: >-
        La créature peut être à n'importe qui. La capacité se résout avant le sort. Le mot n'a pas de
        règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi repartee
        - comment fonctionne repartee
        - que veut dire repartee
        - expliquer la capacité repartee
    concepts: [repartee, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-revolt
    en:
      question: >-
        What does revolt mean on a card?
      verdict: >-
        “Revolt” labels an ability that checks whether a permanent of yours has left the battlefield this
        turn.
      explanation: >-
        Any permanent counts, wherever it went: a sacrificed fetch land or Treasure is enough. The word
        has no rule of its own: the card's text decides.
      phrasings:
        - what is revolt
        - how does revolt work
        - explain the revolt ability
        - revolt mechanic meaning
    fr:
      question: >-
        Que signifie « révolte » sur une carte ?
      verdict: >-
        « Révolte » désigne une capacité qui vérifie si l'un de vos permanents a quitté le champ de bataille
        ce tour-ci.
      explanation: >-
        Tout permanent compte, où qu'il soit allé : un fetchland ou un Trésor sacrifié suffit. Le mot
        n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi révolte
        - comment fonctionne révolte
        - que veut dire révolte
        - expliquer la capacité révolte
    concepts: [revolt, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-secret-council
    en:
      question: >-
        What does secret council mean on a card?
      verdict: >-
        “Secret council” labels an ability that has every player vote in secret before the votes are shown
        together.
      explanation: >-
        The vote takes place on resolution, and nobody can respond once the votes are shown. The word
        has no rule of its own: the card's text decides.
      phrasings:
        - what is secret council
        - how does secret council work
        - explain the secret council ability
        - secret council mechanic meaning
    fr:
      question: >-
        Que signifie « conseil secret » sur une carte ?
      verdict: >-
        « Conseil secret » désigne une capacité qui fait voter chaque joueur en secret, avant de dévoiler
        tous les votes ensemble.
      explanation: >-
        Le vote a lieu à la résolution, et personne ne peut répondre une fois les votes dévoilés. Le mot
        n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi conseil secret
        - comment fonctionne conseil secret
        - que veut dire conseil secret
        - expliquer la capacité conseil secret
    concepts: [secret-council, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:701.38a
        heading: Vote
        fingerprint: 8bdf8c84bb
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-spell-mastery
    en:
      question: >-
        What does spell mastery mean on a card?
      verdict: >-
        “Spell mastery” labels an ability that needs at least two cards in your graveyard that are instants
        or sorceries.
      explanation: >-
        The spell itself is still on the stack as it resolves, so it is not one of them. The word has
        no rule of its own: the card's text decides.
      phrasings:
        - what is spell mastery
        - how does spell mastery work
        - explain the spell mastery ability
        - spell mastery mechanic meaning
    fr:
      question: >-
        Que signifie « maîtrise de sort » sur une carte ?
      verdict: >-
        « Maîtrise de sort » désigne une capacité qui exige au moins deux cartes d'éphémère ou de rituel
        dans votre cimetière.
      explanation: >-
        Le sort lui-même est encore sur la pile pendant sa résolution : il n'en fait pas partie. Le mot
        n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi maîtrise de sort
        - comment fonctionne maîtrise de sort
        - que veut dire maîtrise de sort
        - expliquer la capacité maîtrise de sort
    concepts: [spell-mastery, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-strive
    en:
      question: >-
        What does strive mean on a card?
      verdict: >-
        “Strive” labels an ability that makes the spell cost more for every extra target you choose.
      explanation: >-
        The extra is owed even if you cast the spell for free, and doesn't change its mana value. The
        word has no rule of its own: the card's text decides.
      phrasings:
        - what is strive
        - how does strive work
        - explain the strive ability
        - strive mechanic meaning
    fr:
      question: >-
        Que signifie « obstination » sur une carte ?
      verdict: >-
        « Obstination » désigne une capacité qui rend le sort plus cher pour chaque cible au-delà de la
        première.
      explanation: >-
        Le supplément est dû même si le sort est lancé gratuitement, et ne change pas sa valeur de mana.
        Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi obstination
        - comment fonctionne obstination
        - que veut dire obstination
        - expliquer la capacité obstination
    concepts: [strive, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-survival
    en:
      question: >-
        What does survival mean on a card?
      verdict: >-
        “Survival” labels an ability that triggers as your second main phase begins, if its creature is
        tapped.
      explanation: >-
        It doesn't matter what tapped it, but tapping it during that phase is too late. The word has no
        rule of its own: the card's text decides.
      phrasings:
        - what is survival
        - how does survival work
        - explain the survival ability
        - survival mechanic meaning
    fr:
      question: >-
        Que signifie « survie » sur une carte ?
      verdict: >-
        « Survie » désigne une capacité qui se déclenche au début de votre seconde phase principale, si
        sa créature est engagée.
      explanation: >-
        Peu importe ce qui l'a engagée, mais l'engager pendant cette phase vient trop tard. Le mot n'a
        pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi survie
        - comment fonctionne survie
        - que veut dire survie
        - expliquer la capacité survie
    concepts: [survival, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-sweep
    en:
      question: >-
        What does sweep mean on a card?
      verdict: >-
        “Sweep” labels an ability that lets you return lands of one type to hand, for an effect that grows
        with their number.
      explanation: >-
        You return them on resolution, not as a cost. The word has no rule of its own: the card's text
        decides.
      phrasings:
        - what is sweep
        - how does sweep work
        - explain the sweep ability
        - sweep mechanic meaning
    fr:
      question: >-
        Que signifie « balayage » sur une carte ?
      verdict: >-
        « Balayage » désigne une capacité qui permet de renvoyer en main des terrains d'un type, pour
        un effet qui grandit avec leur nombre.
      explanation: >-
        Vous les renvoyez à la résolution, pas comme un coût. Le mot n'a pas de règle propre : le texte
        de la carte décide.
      phrasings:
        - c'est quoi balayage
        - comment fonctionne balayage
        - que veut dire balayage
        - expliquer la capacité balayage
    concepts: [sweep, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-tempting-offer
    en:
      question: >-
        What does tempting offer mean on a card?
      verdict: >-
        “Tempting offer” labels an ability that gives you an effect, offers it to each opponent, and repeats
        it for you for each who accepts.
      explanation: >-
        Opponents decide in turn order, knowing the earlier answers. The word has no rule of its own:
        the card's text decides.
      phrasings:
        - what is tempting offer
        - how does tempting offer work
        - explain the tempting offer ability
        - tempting offer mechanic meaning
    fr:
      question: >-
        Que signifie « offre tentante » sur une carte ?
      verdict: >-
        « Offre tentante » désigne une capacité qui vous donne un effet, le propose à chaque adversaire,
        et le répète pour vous par adversaire qui accepte.
      explanation: >-
        Les adversaires décident dans l'ordre du tour, en connaissant les réponses précédentes. Le mot
        n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi offre tentante
        - comment fonctionne offre tentante
        - que veut dire offre tentante
        - expliquer la capacité offre tentante
    concepts: [tempting-offer, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:101.4
        heading: The Magic Golden Rules
        fingerprint: 6db96ad618
      - rule: cr@2026-08-07:101.4b
        heading: The Magic Golden Rules
        fingerprint: a2b0362877
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-threshold
    en:
      question: >-
        What does threshold mean on a card?
      verdict: >-
        “Threshold” labels an ability that needs at least seven cards in your graveyard.
      explanation: >-
        Tokens are not cards, and a resolving spell is not yet in the graveyard. The word has no rule
        of its own: the card's text decides.
      phrasings:
        - what is threshold
        - how does threshold work
        - explain the threshold ability
        - threshold mechanic meaning
    fr:
      question: >-
        Que signifie « seuil » sur une carte ?
      verdict: >-
        « Seuil » désigne une capacité qui exige au moins sept cartes dans votre cimetière.
      explanation: >-
        Les jetons ne sont pas des cartes, et un sort qui se résout n'est pas encore au cimetière. Le
        mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi seuil
        - comment fonctionne seuil
        - que veut dire seuil
        - expliquer la capacité seuil
    concepts: [threshold, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:108.2b
        heading: Cards
        fingerprint: 1696b671a8
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-undergrowth
    en:
      question: >-
        What does undergrowth mean on a card?
      verdict: >-
        “Undergrowth” labels an ability that grows with the number of creature cards in your graveyard.
      explanation: >-
        A card with other types as well counts; a token never does. The word has no rule of its own: the
        card's text decides.
      phrasings:
        - what is undergrowth
        - how does undergrowth work
        - explain the undergrowth ability
        - undergrowth mechanic meaning
    fr:
      question: >-
        Que signifie « maquis » sur une carte ?
      verdict: >-
        « Maquis » désigne une capacité qui grandit avec le nombre de cartes de créature dans votre cimetière.
      explanation: >-
        Une carte qui a aussi d'autres types compte ; un jeton, jamais. Le mot n'a pas de règle propre
        : le texte de la carte décide.
      phrasings:
        - c'est quoi maquis
        - comment fonctionne maquis
        - que veut dire maquis
        - expliquer la capacité maquis
    concepts: [undergrowth, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:205.2b
        heading: Card Types
        fingerprint: 6c27c6aadd
      - rule: cr@2026-08-07:108.2b
        heading: Cards
        fingerprint: 1696b671a8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-valiant
    en:
      question: >-
        What does valiant mean on a card?
      verdict: >-
        “Valiant” labels an ability that triggers the first time each turn that a spell or ability of
        yours targets its creature.
      explanation: >-
        Equip abilities and Aura spells count. It resolves before whatever targeted the creature. The
        word has no rule of its own: the card's text decides.
      phrasings:
        - what is valiant
        - how does valiant work
        - explain the valiant ability
        - valiant mechanic meaning
    fr:
      question: >-
        Que signifie « vaillant » sur une carte ?
      verdict: >-
        « Vaillant » désigne une capacité qui se déclenche la première fois de chaque tour qu'un de vos
        sorts ou capacités cible sa créature.
      explanation: >-
        Les capacités d'équipement et les sorts d'aura comptent. Elle se résout avant ce qui a ciblé la
        créature. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi vaillant
        - comment fonctionne vaillant
        - que veut dire vaillant
        - expliquer la capacité vaillant
    concepts: [valiant, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
      - rule: cr@2026-08-07:702.6a
        heading: Equip
        fingerprint: ec3174c885
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-vivid
    en:
      question: >-
        What does vivid mean on a card?
      verdict: >-
        “Vivid” labels an ability that counts the different colors among your permanents.
      explanation: >-
        Five is the most, as colorless is not a color. Most lands are colorless, whatever mana they make.
        The word has no rule of its own: the card's text decides.
      phrasings:
        - what is vivid
        - how does vivid work
        - explain the vivid ability
        - vivid mechanic meaning
    fr:
      question: >-
        Que signifie « éclatant » sur une carte ?
      verdict: >-
        « Éclatant » désigne une capacité qui compte les différentes couleurs parmi vos permanents.
      explanation: >-
        Le maximum est cinq, l'incolore n'étant pas une couleur. La plupart des terrains sont incolores,
        quel que soit leur mana. Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi vivid
        - comment fonctionne vivid
        - que veut dire vivid
        - expliquer la capacité vivid
    concepts: [vivid, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:105.1
        heading: Colors
        fingerprint: 79094392da
      - rule: cr@2026-08-07:202.2b
        heading: Mana Cost and Color
        fingerprint: da6618153c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-void
    en:
      question: >-
        What does void mean on a card?
      verdict: >-
        “Void” labels an ability that checks whether, this turn, any nonland permanent has left the battlefield
        or any spell was cast with warp.
      explanation: >-
        It doesn't matter whose permanent or spell it was, and tokens count. The word has no rule of its
        own: the card's text decides.
      phrasings:
        - what is void
        - how does void work
        - explain the void ability
        - void mechanic meaning
    fr:
      question: >-
        Que signifie « void » sur une carte ?
      verdict: >-
        « Void » désigne une capacité qui vérifie si, ce tour-ci, un permanent non-terrain a quitté le
        champ de bataille ou un sort a été lancé pour son coût de warp.
      explanation: >-
        Peu importe à qui était le permanent ou le sort, et les jetons comptent. Le mot n'a pas de règle
        propre : le texte de la carte décide.
      phrasings:
        - c'est quoi void
        - comment fonctionne void
        - que veut dire void
        - expliquer la capacité void
    concepts: [void, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:608.2i
        heading: Resolving Spells and Abilities
        fingerprint: 6a44be139a
      - rule: cr@2026-08-07:702.185c
        heading: Warp
        fingerprint: 1d4adab220
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-word-will-of-the-council
    en:
      question: >-
        What does will of the council mean on a card?
      verdict: >-
        “Will of the council” labels an ability that has every player vote, and the option with the most
        votes decides the effect.
      explanation: >-
        Players vote in turn order on resolution. The card says what a tie does. The word has no rule
        of its own: the card's text decides.
      phrasings:
        - what is will of the council
        - how does will of the council work
        - explain the will of the council ability
        - will of the council mechanic meaning
    fr:
      question: >-
        Que signifie « volonté du conseil » sur une carte ?
      verdict: >-
        « Volonté du conseil » désigne une capacité qui fait voter chaque joueur, et l'option qui a le
        plus de votes décide de l'effet.
      explanation: >-
        Les joueurs votent dans l'ordre du tour, à la résolution. La carte dit ce que donne une égalité.
        Le mot n'a pas de règle propre : le texte de la carte décide.
      phrasings:
        - c'est quoi volonté du conseil
        - comment fonctionne volonté du conseil
        - que veut dire volonté du conseil
        - expliquer la capacité volonté du conseil
    concepts: [will-of-the-council, meaning]
    cites:
      - rule: cr@2026-08-07:207.2c
        heading: Text Box
        fingerprint: e16d1674ac
      - rule: cr@2026-08-07:701.38a
        heading: Vote
        fingerprint: 8bdf8c84bb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
