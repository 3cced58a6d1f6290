title:
  en: 'From the graveyard: flashback, escape, unearth…'
  fr: 'Depuis le cimetière : flashback, échappée, exhumation…'
rulings:
  - id: keyword-flashback
    en:
      question: >-
        How does flashback work?
      verdict: >-
        You may cast an instant or sorcery with flashback from your graveyard for its flashback cost;
        it is then exiled.
      explanation: >-
        It is exiled however it leaves the stack, even if it is countered or would return to your hand.
        It does not matter how the card reached the graveyard. Normal timing applies, and the mana value
        does not change.
      phrasings:
        - what does flashback do
        - is a flashback spell exiled if it gets countered
        - can I flashback a card that was milled or discarded
    fr:
      question: >-
        Comment fonctionne le flashback ?
      verdict: >-
        Vous pouvez lancer un éphémère ou un rituel avec le flashback depuis votre cimetière pour son
        coût de flashback ; il est ensuite exilé.
      explanation: >-
        Il est exilé quelle que soit la façon dont il quitte la pile, même s'il est contrecarré ou devait
        revenir en main. Peu importe comment la carte est arrivée au cimetière. Les restrictions de moment
        habituelles s'appliquent, et la valeur de mana ne change pas.
      phrasings:
        - le flashback ça fait quoi
        - un sort en flashback est exilé s'il est contré ?
        - je peux flashback une carte meulée ou défaussée ?
    concepts: [flashback]
    cites:
      - rule: cr@2026-08-07:702.34a
        heading: Flashback
        fingerprint: 0052d8565d
      - rule: cr@2026-08-07:307.1
        heading: Sorceries
        fingerprint: 294570172c
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-dredge
    en:
      question: >-
        How does dredge work?
      verdict: >-
        Instead of drawing a card, you may mill N cards and return the dredge card from your graveyard
        to your hand.
      explanation: >-
        It can replace any draw, but only one dredge applies per draw and you need at least N cards in
        your library. Several draws are done one by one, so a dredge card milled by the first can replace
        the second.
      phrasings:
        - what does dredge 5 mean
        - can I dredge with too few cards in my library
        - can I dredge twice when I draw two cards
    fr:
      question: >-
        Comment fonctionne le dragage ?
      verdict: >-
        Au lieu de piocher une carte, vous pouvez meuler N cartes et renvoyer la carte avec le dragage
        de votre cimetière dans votre main.
      explanation: >-
        Il peut remplacer n'importe quelle pioche, mais un seul dragage s'applique par pioche et il faut
        au moins N cartes en bibliothèque. Plusieurs pioches se font une à une : une carte avec le dragage
        meulée par la première peut remplacer la seconde.
      phrasings:
        - dragage 5 ça veut dire quoi
        - je peux dredge sans avoir assez de cartes dans la bibliothèque ?
        - draguer deux fois quand je pioche deux cartes
    concepts: [dredge]
    cites:
      - rule: cr@2026-08-07:702.52a
        heading: Dredge
        fingerprint: d74dafa73c
      - rule: cr@2026-08-07:702.52b
        heading: Dredge
        fingerprint: ffd88b057b
      - rule: cr@2026-08-07:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
      - rule: cr@2026-08-07:121.6b
        heading: Drawing a Card
        fingerprint: f906698f61
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-recover
    en:
      question: >-
        How does recover work?
      verdict: >-
        When a creature dies into your graveyard while a card with recover is there, you either pay the
        recover cost to return that card to hand or exile it.
      explanation: >-
        The card must already be in your graveyard. The trigger is not optional: if you do not pay, you
        cannot save the card for the next creature.
      phrasings:
        - what does the recover keyword do
        - what happens if I don't pay the recover cost
        - can I skip the recover trigger and use it later
    fr:
      question: >-
        Comment fonctionne le recouvrement ?
      verdict: >-
        Quand une créature meurt et va dans votre cimetière où est déjà une carte avec le recouvrement,
        payez le coût de recouvrement pour reprendre cette carte en main, ou exilez-la.
      explanation: >-
        La carte doit déjà être dans votre cimetière. Le déclenchement n'est pas facultatif : si vous
        ne payez pas, vous ne pouvez pas garder la carte pour la créature suivante.
      phrasings:
        - le recouvrement ça fait quoi
        - il se passe quoi si je ne paie pas le recouvrement
        - je peux ignorer recover et l'utiliser plus tard ?
    concepts: [recover]
    cites:
      - rule: cr@2026-08-07:702.59a
        heading: Recover
        fingerprint: 023f61308a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-retrace
    en:
      question: >-
        How does retrace work?
      verdict: >-
        You may cast a card with retrace from your graveyard by discarding a land card on top of paying
        its normal costs.
      explanation: >-
        The land is an extra cost: you still pay the mana. Retrace doesn't exile the card, so an instant
        or sorcery goes back to the graveyard after resolving or being countered, ready to be retraced
        again.
      phrasings:
        - is a card exiled after retrace
        - do I still pay mana when I retrace
        - can I retrace the same spell several times
    fr:
      question: >-
        Comment fonctionne le pistage ?
      verdict: >-
        Vous pouvez lancer une carte avec le pistage depuis votre cimetière en vous défaussant d'une carte
        de terrain en plus de ses coûts normaux.
      explanation: >-
        Le terrain est un coût supplémentaire : vous payez quand même le mana. Le pistage n'exile pas
        la carte : un éphémère ou un rituel retourne au cimetière après s'être résolu ou avoir été contrecarré,
        prêt à resservir.
      phrasings:
        - la carte est exilée après le pistage ?
        - je paie aussi le mana avec retrace ?
        - relancer plusieurs fois le même sort avec le pistage
    concepts: [retrace]
    cites:
      - rule: cr@2026-08-07:702.81a
        heading: Retrace
        fingerprint: 024a445589
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-unearth
    en:
      question: >-
        How does unearth work?
      verdict: >-
        Unearth lets you pay, at sorcery timing, to return the card from your graveyard with haste; it
        is exiled at the next end step or if it would leave.
      explanation: >-
        Unearth is an activated ability, so the card isn't cast. If the permanent would die or be returned
        to hand, it is exiled instead, so it never dies. An effect that itself exiles it and then brings
        it back does work: it returns as a new object and stays.
      phrasings:
        - does an unearthed creature trigger dies abilities
        - can I blink an unearthed creature to keep it
        - does unearth count as casting
    fr:
      question: >-
        Comment fonctionne l'exhumation ?
      verdict: >-
        L'exhumation permet de payer, au moment d'un rituel, pour ramener la carte de votre cimetière
        avec la célérité ; elle est exilée à la prochaine étape de fin ou si elle doit partir.
      explanation: >-
        L'exhumation est une capacité activée, utilisable quand vous pourriez lancer un rituel : la carte
        n'est pas lancée. Si le permanent devait mourir ou retourner en main, il est exilé à la place
        ; il ne meurt donc jamais. Un effet qui l'exile lui-même puis le renvoie fonctionne : il revient
        comme nouvel objet et reste.
      phrasings:
        - une créature exhumée déclenche les effets de mort ?
        - blinker une créature unearth pour la garder
        - l'exhumation compte comme lancer un sort ?
    concepts: [unearth]
    cites:
      - rule: cr@2026-08-07:702.84a
        heading: Unearth
        fingerprint: 7b736ee41f
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-scavenge
    en:
      question: >-
        How does scavenge work?
      verdict: >-
        Scavenge lets you pay and exile the card from your graveyard, at sorcery timing, to give target
        creature +1/+1 counters equal to the card's power.
      explanation: >-
        Exiling the card is part of the cost, so an opponent can't respond by removing it from your graveyard.
        They can respond by removing the target: you then get no counters, and the card stays exiled.
      phrasings:
        - can they exile my card in response to scavenge
        - is scavenge instant speed
        - how many counters does scavenge give
    fr:
      question: >-
        Comment fonctionne la récupération ?
      verdict: >-
        Avec la récupération, au moment d'un rituel, payez et exilez la carte de votre cimetière pour
        mettre sur une créature ciblée autant de marqueurs +1/+1 que la force de la carte.
      explanation: >-
        La capacité s'active quand vous pourriez lancer un rituel. Exiler la carte fait partie du coût
        : l'adversaire ne peut pas répondre en la retirant de votre cimetière. Il peut en revanche éliminer
        la cible : vous n'avez alors aucun marqueur et la carte reste exilée.
      phrasings:
        - exiler ma carte en réponse à la capacité de récupération
        - scavenge en éphémère c'est possible ?
        - combien de marqueurs avec la récupération
    concepts: [scavenge]
    cites:
      - rule: cr@2026-08-07:702.97a
        heading: Scavenge
        fingerprint: f3647eda4e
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

  - id: keyword-embalm
    en:
      question: >-
        How does embalm work?
      verdict: >-
        Embalm lets you pay and exile the card from your graveyard, at sorcery timing, to create a token
        copy that is a white Zombie with no mana cost.
      explanation: >-
        Embalm is an activated ability, not a spell, and exiling the card is a cost that nobody can respond
        to. The token keeps the card's other types and its abilities, so enters abilities trigger. Its
        mana value is 0.
      phrasings:
        - can a counterspell stop embalm
        - does an embalmed token get its ETB
        - can they exile my card in response to embalm
    fr:
      question: >-
        Comment fonctionne l'embaumement ?
      verdict: >-
        L'embaumement permet, au moment d'un rituel, de payer et d'exiler la carte de votre cimetière
        pour en créer un jeton copie, mais blanc, Zombie et sans coût de mana.
      explanation: >-
        L'embaumement n'est pas un sort mais une capacité activée, utilisable quand vous pourriez lancer
        un rituel ; exiler la carte est un coût, auquel nul ne peut répondre. Le jeton garde les autres
        types et les capacités de la carte : ses capacités d'arrivée se déclenchent. Sa valeur de mana
        est 0.
      phrasings:
        - un contresort arrête l'embaumement ?
        - le jeton embaumé fait son ETB ?
        - exiler ma carte en réponse à embalm
    concepts: [embalm]
    cites:
      - rule: cr@2026-08-07:702.128a
        heading: Embalm
        fingerprint: bfcda5dbd3
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-eternalize
    en:
      question: >-
        How does eternalize work?
      verdict: >-
        Eternalize lets you pay and exile the card from your graveyard, at sorcery timing, to create a
        token copy that is a 4/4 black Zombie with no mana cost.
      explanation: >-
        The token copies the printed card, with its abilities and other types, not the counters or bonuses
        the creature once had. A copy of the token is also a 4/4 black Zombie with mana value 0. Eternalize
        is an activated ability, so nothing is cast.
      phrasings:
        - does an eternalized token keep its abilities
        - is a copy of an eternalize token 4/4
        - is eternalize casting a spell
    fr:
      question: >-
        Comment fonctionne l'éternalisation ?
      verdict: >-
        L'éternalisation permet, au moment d'un rituel, de payer et d'exiler la carte de votre cimetière
        pour en créer un jeton copie, mais 4/4, noir, Zombie et sans coût de mana.
      explanation: >-
        Le jeton copie la carte imprimée, avec ses capacités et ses autres types, pas les marqueurs ou
        bonus qu'avait la créature. Une copie du jeton est aussi un Zombie 4/4 noir de valeur de mana
        0. C'est une capacité activée, utilisable quand vous pourriez lancer un rituel : rien n'est lancé.
      phrasings:
        - le jeton éternalisé garde ses capacités ?
        - la copie d'un jeton eternalize est 4/4 ?
        - l'éternalisation compte comme lancer un sort ?
    concepts: [eternalize]
    cites:
      - rule: cr@2026-08-07:702.129a
        heading: Eternalize
        fingerprint: 384c6cc2ad
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:707.9b
        heading: Copying Objects
        fingerprint: a1065344cd
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-jump-start
    en:
      question: >-
        How does jump-start work?
      verdict: >-
        You may cast a card with jump-start from your graveyard by discarding a card on top of its normal
        costs; it is then exiled.
      explanation: >-
        You still pay the mana cost and follow the usual timing, and any card will do for the discard.
        The card is exiled however it leaves the stack, even if it is countered.
      phrasings:
        - do I still pay mana for jump-start
        - is a jump-start spell exiled if countered
        - can I jump-start a sorcery at instant speed
    fr:
      question: >-
        Comment fonctionne le mot-clé « relancez » ?
      verdict: >-
        Vous pouvez lancer une carte avec « relancez » depuis votre cimetière en vous défaussant d'une
        carte en plus de ses coûts ; elle est ensuite exilée.
      explanation: >-
        Vous payez toujours le coût de mana et respectez les restrictions de temps habituelles ; n'importe
        quelle carte peut être défaussée. La carte est exilée quelle que soit la façon dont elle quitte
        la pile, même contrecarrée.
      phrasings:
        - je paie aussi le mana avec relancez ?
        - un sort jump-start contré est exilé ?
        - lancer un rituel avec relancez pendant le tour adverse
    concepts: [jump-start]
    cites:
      - rule: cr@2026-08-07:702.133a
        heading: Jump-Start
        fingerprint: 13744b8d96
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-escape
    en:
      question: >-
        How does escape work?
      verdict: >-
        You may cast the card from your graveyard by paying its escape cost instead of its mana cost.
      explanation: >-
        Escape doesn't exile the card afterward: when it goes back to the graveyard, it can escape again.
        It is an alternative cost and can't be combined with another. A permanent has “escaped” only if
        it was cast this way, not if it was simply returned to the battlefield.
      phrasings:
        - is a card exiled after I cast it with escape
        - can I pay the escape cost again after it dies
        - does reanimating count as using escape
    fr:
      question: >-
        Comment fonctionne l'échappée ?
      verdict: >-
        Vous pouvez lancer la carte depuis votre cimetière en payant son coût d'échappée au lieu de son
        coût de mana.
      explanation: >-
        L'échappée n'exile pas la carte ensuite : de retour au cimetière, elle peut s'échapper de nouveau.
        C'est un coût alternatif, qui ne se combine pas avec un autre. Un permanent ne s'est « échappé
        » que s'il a été lancé ainsi, pas s'il a simplement été renvoyé sur le champ de bataille.
      phrasings:
        - la carte lancée avec l'échappée est exilée après ?
        - repayer le coût d'échappée après sa mort
        - réanimer compte comme escape ?
    concepts: [escape]
    cites:
      - rule: cr@2026-08-07:702.138a
        heading: Escape
        fingerprint: 94e1ae1e96
      - rule: cr@2026-08-07:702.138b
        heading: Escape
        fingerprint: b28fc77db5
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-encore
    en:
      question: >-
        How does encore work?
      verdict: >-
        Pay the encore cost and exile the card from your graveyard to get, for each opponent, a hasty
        token copy that must attack that opponent this turn if able.
      explanation: >-
        You activate it at sorcery timing, and sacrifice the tokens at the next end step. They don't enter
        attacking: you declare them as attackers, so their attack triggers work. A token that can't attack
        doesn't, and you needn't pay a cost to make it attack.
      phrasings:
        - do encore tokens trigger attack abilities
        - can all my encore tokens attack the same player
        - how long do encore tokens stay
    fr:
      question: >-
        Comment fonctionne le mot-clé « encore » ?
      verdict: >-
        Payez le coût d'« encore » et exilez la carte de votre cimetière : pour chaque adversaire, vous
        créez un jeton copie avec la célérité qui doit l'attaquer ce tour-ci si possible.
      explanation: >-
        Vous l'activez quand vous pourriez lancer un rituel, et sacrifiez les jetons à la prochaine étape
        de fin. Ils n'arrivent pas attaquants : vous les déclarez, donc leurs capacités d'attaque se déclenchent.
        Un jeton qui ne peut pas attaquer n'attaque pas, et rien ne vous oblige à payer un coût pour qu'il
        attaque.
      phrasings:
        - les jetons créés par encore déclenchent les effets d'attaque ?
        - avec la capacité d'encore, tous les jetons peuvent attaquer le même joueur ?
        - mot-clé encore, combien de temps restent les jetons
    concepts: [encore]
    cites:
      - rule: cr@2026-08-07:702.141a
        heading: Encore
        fingerprint: c8eb51b674
      - rule: cr@2026-08-07:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-disturb
    en:
      question: >-
        How does disturb work?
      verdict: >-
        You may cast the card from your graveyard for its disturb cost, transformed: the spell and the
        permanent are the back face.
      explanation: >-
        The spell has only the back face's characteristics, so it may be an Aura spell rather than a creature
        spell. Its mana value, however, comes from the front face's mana cost, not from the disturb cost.
      phrasings:
        - mana value of a spell cast with disturb
        - which face do I get with disturb
        - is a disturb Aura a creature spell
    fr:
      question: >-
        Comment fonctionne la perturbation ?
      verdict: >-
        Vous pouvez lancer la carte transformée depuis votre cimetière pour son coût de perturbation :
        sort et permanent sont le verso.
      explanation: >-
        Le sort n'a que les caractéristiques du verso : ce peut être un sort d'aura et non de créature.
        Sa valeur de mana vient toutefois du coût de mana du recto, pas du coût de perturbation.
      phrasings:
        - valeur de mana d'un sort lancé avec la perturbation
        - quelle face arrive avec disturb
        - une aura lancée avec la perturbation est un sort de créature ?
    concepts: [disturb]
    cites:
      - rule: cr@2026-08-07:702.146a
        heading: Disturb
        fingerprint: e4b66cfaa5
      - rule: cr@2026-08-07:702.146b
        heading: Disturb
        fingerprint: 654cd999d2
      - rule: cr@2026-08-07:712.8c
        heading: Double-Faced Cards
        fingerprint: 54f39417dd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-harmonize
    en:
      question: >-
        How does harmonize work?
      verdict: >-
        You may cast a card from your graveyard for its harmonize cost, tapping up to one creature to
        cut that cost by its power; the card is then exiled.
      explanation: >-
        Only generic mana is reduced, and only by one untapped creature of yours, which may be summoning
        sick. Tapping one is optional. The card is exiled however it leaves the stack, even if it is countered.
      phrasings:
        - can I tap several creatures for the harmonize cost
        - can the harmonize ability reduce colored mana
        - is a spell cast with harmonize exiled if countered
    fr:
      question: >-
        Comment fonctionne l'harmonisation ?
      verdict: >-
        Vous pouvez lancer une carte de votre cimetière pour son coût d'harmonisation, en engageant jusqu'à
        une créature pour le réduire de sa force ; la carte est ensuite exilée.
      explanation: >-
        Seul le mana générique est réduit, et par une seule de vos créatures dégagées, qui peut avoir
        le mal d'invocation. En engager une est facultatif. La carte est exilée quelle que soit la façon
        dont elle quitte la pile, même contrecarrée.
      phrasings:
        - engager plusieurs créatures pour l'harmonisation
        - harmonize réduit le mana coloré ?
        - un sort lancé avec l'harmonisation est exilé s'il est contré ?
    concepts: [harmonize]
    cites:
      - rule: cr@2026-08-07:702.180a
        heading: Harmonize
        fingerprint: 1fcb608b8e
      - rule: cr@2026-08-07:702.180b
        heading: Harmonize
        fingerprint: 717decdedd
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mayhem
    en:
      question: >-
        How does mayhem work?
      verdict: >-
        If you discarded a card with mayhem this turn, you may cast it from your graveyard for its mayhem
        cost.
      explanation: >-
        Normal timing applies, so a creature or sorcery discarded on an opponent's turn usually can't
        be cast. A card that was milled or died wasn't discarded. Mayhem doesn't exile the card afterward;
        without a cost, it simply lets you play the discarded card that turn.
      phrasings:
        - can I cast a mayhem creature discarded on my opponent's turn
        - does milling enable mayhem
        - is a card exiled after mayhem
    fr:
      question: >-
        Comment fonctionne le désordre ?
      verdict: >-
        Si vous vous êtes défaussé d'une carte avec le désordre ce tour-ci, vous pouvez la lancer depuis
        votre cimetière pour son coût de désordre.
      explanation: >-
        Les restrictions de temps habituelles s'appliquent : une créature ou un rituel défaussé pendant
        le tour adverse ne peut en général pas être lancé. Une carte meulée ou morte n'a pas été défaussée.
        Le désordre n'exile pas la carte ensuite ; sans coût, il permet simplement de jouer la carte défaussée
        ce tour-là.
      phrasings:
        - lancer une créature avec le désordre défaussée pendant le tour adverse
        - la meule active mayhem ?
        - la carte lancée pour son coût de désordre est exilée ?
    concepts: [mayhem]
    cites:
      - rule: cr@2026-08-07:702.187b
        heading: Mayhem
        fingerprint: 53eefa1807
      - rule: cr@2026-08-07:702.187c
        heading: Mayhem
        fingerprint: f01b0aeb4c
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: flashback-however-it-got-there
    en:
      question: >-
        Do I have to cast a card normally before I can use its flashback?
      verdict: >-
        A card with flashback can be cast from your graveyard however it got there: discarded, milled,
        countered or resolved.
      explanation: >-
        Its normal timing applies, and it can be the same turn.
      example: >-
        Discard Think Twice to Faithless Looting, and you may cast it at once for {2}{U}.
      phrasings:
        - can I flashback a card I discarded
        - does flashback work if it was milled
        - do I need to cast it from hand first
        - can I flashback a spell that was countered
    fr:
      question: >-
        Dois-je lancer une carte normalement avant d'utiliser son flashback ?
      verdict: >-
        Une carte avec le flashback peut être lancée depuis votre cimetière quelle que soit la façon dont
        elle y est arrivée : défaussée, meulée, contrecarrée ou résolue.
      explanation: >-
        Son moment normal s'applique, et ce peut être le même tour.
      example: >-
        Défaussez-vous de Réfléchir à deux fois avec le Pillage sans foi, et vous pouvez le lancer aussitôt
        pour {2}{U}.
      phrasings:
        - puis-je flashback une carte défaussée
        - le flashback marche si elle a été meulée
        - dois-je d'abord la lancer de ma main
        - puis-je flashback un sort qui a été contré
    concepts: [flashback, discard|mill|counter-spell]
    cards:
      - name: Think Twice
        fr: Réfléchir à deux fois
        fingerprint: 0e0212c50e
      - name: Faithless Looting
        fr: Pillage sans foi
        fingerprint: 1333e9fa24
    cites:
      - rule: cr@2026-08-07:702.34a
        heading: Flashback
        fingerprint: 0052d8565d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
