title:
  en: Planeswalkers
  fr: Planeswalkers
rulings:
  - id: loyalty-ability-timing
    en:
      question: >-
        When can I activate a planeswalker's loyalty abilities, and can I do so the turn it arrives?
      verdict: >-
        You can activate one loyalty ability per planeswalker each turn, in your main phase with the stack
        empty, including the turn it arrives.
      explanation: >-
        Summoning sickness concerns only creatures. You can't activate one in response to something or
        on an opponent's turn, unless an effect allows it.
      example: >-
        You cast Garruk Wildspeaker and make a Beast at once. You can't use any of his abilities again
        until your next turn.
      phrasings:
        - do planeswalkers have summoning sickness
        - can I plus and minus in the same turn
        - use my walker on the opponent's turn
        - activate a planeswalker at instant speed
    fr:
      question: >-
        Quand puis-je activer les capacités de loyauté d'un planeswalker, et le puis-je le tour où il
        arrive ?
      verdict: >-
        Vous pouvez activer une capacité de loyauté par planeswalker et par tour, à votre phase principale,
        pile vide, y compris le tour de son arrivée.
      explanation: >-
        Le mal d'invocation ne concerne que les créatures. Vous ne pouvez pas en activer une en réponse
        à quelque chose ni au tour d'un adversaire, sauf si un effet le permet.
      example: >-
        Vous lancez Garruk Languebestion et créez aussitôt une Bête. Vous ne pouvez plus utiliser aucune
        de ses capacités avant votre prochain tour.
      phrasings:
        - les planeswalkers ont le mal d'invocation
        - je peux faire le plus et le moins dans le même tour
        - utiliser mon arpenteur au tour adverse
        - activer un planeswalker en éphémère
    concepts: [loyalty-ability, once-per-turn|cast-timing|summoning-sickness|once-or-each]
    cards:
      - name: Garruk Wildspeaker
        fr: Garruk Languebestion
        fingerprint: c437be3fb4
    cites:
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: planeswalker-removal-before-activation
    en:
      question: >-
        Can my opponent kill my planeswalker before I use it, or before it gets its loyalty counters from
        a plus ability?
      verdict: >-
        You can normally use a planeswalker that resolves on your turn before it can be killed: you get
        priority first, and loyalty is added as a cost.
      explanation: >-
        Once activated, the ability resolves even if the planeswalker is removed. Your opponent does get
        an opening if you do something else first, or if its arrival triggers an ability, since you need
        an empty stack.
      example: >-
        Jace Beleren resolves and you use his +2 at once. Lightning Bolt in response takes him from 5
        to 2, and the ability still resolves.
      phrasings:
        - bolt the walker in response to the plus
        - can they destroy my planeswalker as soon as it lands
        - is loyalty added before they can respond
        - kill a planeswalker in response, does the ability still happen
    fr:
      question: >-
        Mon adversaire peut-il tuer mon planeswalker avant que je l'utilise, ou avant qu'il reçoive les
        marqueurs de sa capacité « plus » ?
      verdict: >-
        Vous pouvez normalement utiliser un planeswalker résolu à votre tour avant qu'on puisse le tuer
        : vous avez la priorité en premier, et la loyauté s'ajoute en coût.
      explanation: >-
        Une fois activée, la capacité se résout même si le planeswalker est éliminé. Votre adversaire
        a bien une ouverture si vous faites autre chose d'abord, ou si son arrivée déclenche une capacité,
        car il vous faut une pile vide.
      example: >-
        Jace Beleren se résout et vous utilisez aussitôt son +2. Une Foudre en réponse le fait passer
        de 5 à 2, et la capacité se résout quand même.
      phrasings:
        - bolt sur le walker en réponse au plus
        - il peut détruire mon planeswalker dès qu'il arrive
        - la loyauté est ajoutée avant qu'il puisse répondre
        - tuer un planeswalker en réponse, la capacité a lieu quand même
    concepts: [planeswalker, respond|priority]
    cards:
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
      - rule: cr@2026-08-07:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: loyalty-spent-to-zero
    en:
      question: >-
        Can I use a minus ability that costs all of my planeswalker's loyalty, or more than it has?
      verdict: >-
        A planeswalker can spend all its loyalty on a minus ability: it goes to the graveyard and the
        ability still resolves. It can't spend more than it has.
      explanation: >-
        The counters are removed as a cost. At 0 loyalty the planeswalker is gone before the ability resolves,
        but the ability on the stack doesn't need it.
      example: >-
        Garruk Wildspeaker with 4 loyalty can use his −4: he goes to the graveyard and your creatures
        get the bonus. With 3 he can't.
      phrasings:
        - ultimate with exactly enough loyalty
        - minus my walker to zero, does the effect happen
        - can loyalty go negative
        - use a -3 with only two counters
    fr:
      question: >-
        Puis-je utiliser une capacité « moins » qui coûte toute la loyauté de mon planeswalker, ou plus
        qu'il n'en a ?
      verdict: >-
        Un planeswalker peut dépenser toute sa loyauté pour une capacité « moins » : il va au cimetière
        et elle se résout quand même. Il ne peut pas dépenser plus qu'il n'en a.
      explanation: >-
        Les marqueurs sont retirés en tant que coût. À 0 de loyauté, le planeswalker disparaît avant la
        résolution, mais la capacité sur la pile n'a pas besoin de lui.
      example: >-
        Garruk Languebestion, à 4 de loyauté, peut utiliser son −4 : il va au cimetière et vos créatures
        reçoivent le bonus. À 3, il ne le peut pas.
      phrasings:
        - ultime avec juste assez de loyauté
        - je descends mon walker à zéro, l'effet a lieu
        - la loyauté peut être négative
        - faire un -3 avec seulement deux marqueurs
    concepts: [loyalty-ability, loyalty, cost|dies|source-removed]
    cards:
      - name: Garruk Wildspeaker
        fr: Garruk Languebestion
        fingerprint: c437be3fb4
    cites:
      - rule: cr@2026-08-07:606.6
        heading: Loyalty Abilities
        fingerprint: 52ffb27ed6
      - rule: cr@2026-08-07:704.5i
        heading: State-Based Actions
        fingerprint: 7ef1b65bc0
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: attacked-planeswalker-gone
    en:
      question: >-
        The planeswalker my creature is attacking leaves the battlefield before damage. Does the creature
        hit the player instead?
      verdict: >-
        A creature attacking a planeswalker that leaves the battlefield stays in combat and can be blocked,
        but if unblocked it normally deals no combat damage.
      explanation: >-
        What a creature attacks is chosen when it is declared and does not switch by itself. Ordinary
        trample changes nothing here.
      example: >-
        Hill Giant attacks Jace Beleren, and you destroy Jace with Hero's Downfall before damage. The
        unblocked Giant deals no damage.
      phrasings:
        - walker dies mid combat, where does my attacker's damage go
        - can I redirect the attack to the player
        - they bounce the planeswalker I attacked
        - first striker killed the planeswalker, what about the other attackers
    fr:
      question: >-
        Le planeswalker que ma créature attaque quitte le champ de bataille avant les blessures. Touche-t-elle
        le joueur à la place ?
      verdict: >-
        Une créature qui attaquait un planeswalker parti du champ de bataille reste au combat et peut
        être bloquée ; non bloquée, elle n'inflige normalement pas de blessures de combat.
      explanation: >-
        Ce qu'une créature attaque est choisi à sa déclaration et ne change pas tout seul. Le piétinement
        ordinaire n'y change rien.
      example: >-
        Le Géant des collines attaque Jace Beleren, et vous détruisez Jace avec la Chute du héros avant
        les blessures. Le Géant, non bloqué, n'inflige aucune blessure.
      phrasings:
        - le walker meurt en plein combat, où vont les dégâts de mon attaquant
        - je peux rediriger l'attaque sur le joueur
        - il remonte en main le planeswalker que j'attaque
        - ma créature à initiative a tué le planeswalker, et les autres attaquants
    concepts: [planeswalker, attack, leaves-battlefield|removed-from-combat|dies|bounce]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
      - name: Hero's Downfall
        fr: Chute du héros
        fingerprint: ad8e6d1eae
    cites:
      - rule: cr@2026-08-07:506.4c
        heading: Combat Phase
        fingerprint: 38f7bf7e1d
      - rule: cr@2026-08-07:510.1b
        heading: Combat Damage Step
        fingerprint: a53b005114
      - rule: cr@2026-08-07:702.19f
        heading: Trample
        fingerprint: 9680f7b09c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: trample-past-planeswalker
    en:
      question: >-
        My trampler attacks a planeswalker and deals more than its loyalty. Does the excess hit the player?
      verdict: >-
        Ordinary trample carries damage past blockers to the attacked planeswalker, never past the planeswalker
        to its controller.
      explanation: >-
        Damage beyond the loyalty is simply wasted. Only the separate ability “trample over planeswalkers”
        lets it reach the player.
      example: >-
        An unblocked Colossal Dreadmaw attacks Jace Beleren, who has 3 loyalty. All 6 damage goes to Jace
        and none to the player.
      phrasings:
        - does trample go through planeswalkers
        - overkill on a walker spills to face
        - 6 trample into a planeswalker with 2 loyalty
        - leftover damage after killing the planeswalker
    fr:
      question: >-
        Ma créature avec le piétinement attaque un planeswalker et inflige plus que sa loyauté. Le surplus
        touche-t-il le joueur ?
      verdict: >-
        Le piétinement ordinaire porte les blessures au-delà des bloqueurs jusqu'au planeswalker attaqué,
        jamais au-delà de celui-ci jusqu'à son contrôleur.
      explanation: >-
        Les blessures au-delà de la loyauté sont perdues. Seule une capacité distincte, le piétinement
        des planeswalkers, leur permet d'atteindre le joueur.
      example: >-
        Le Gueuleffroi colossal, non bloqué, attaque Jace Beleren, à 3 de loyauté. Les 6 blessures vont
        à Jace et aucune au joueur.
      phrasings:
        - le trample passe à travers les planeswalkers
        - le surplus sur un walker va dans la tête
        - 6 de piétinement sur un planeswalker à 2 de loyauté
        - dégâts restants après avoir tué le planeswalker
    concepts: [trample, planeswalker]
    cards:
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
    cites:
      - rule: cr@2026-08-07:702.19f
        heading: Trample
        fingerprint: 9680f7b09c
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:702.19c
        heading: Trample
        fingerprint: 0592faac1f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: damage-to-player-not-planeswalker
    en:
      question: >-
        Can I use a damage spell on a planeswalker, or redirect damage from its controller to it?
      verdict: >-
        A damage spell hits a planeswalker only if its text allows it, as with “any target”. Damage to
        a player can no longer be redirected to a planeswalker.
      explanation: >-
        Many older cards were updated to say “any target” or “player or planeswalker”, so read the Oracle
        text. Damage to each player or each creature misses planeswalkers. Each damage dealt to one removes
        a loyalty counter.
      example: >-
        Lightning Bolt can target Jace Beleren and removes 3 loyalty. Flame Rift can't harm him.
      phrasings:
        - can I bolt a planeswalker
        - does the planeswalker redirection rule still exist
        - does damage to each opponent hit their walkers
        - old card says creature or player, can it target a planeswalker
    fr:
      question: >-
        Puis-je utiliser un sort de blessures sur un planeswalker, ou rediriger vers lui les blessures
        destinées à son contrôleur ?
      verdict: >-
        Un sort de blessures ne touche un planeswalker que si son texte le permet, comme avec « n'importe
        quelle cible ». La redirection depuis le joueur n'existe plus.
      explanation: >-
        Beaucoup d'anciennes cartes disent désormais « n'importe quelle cible » ou « joueur ou planeswalker
        » : lisez le texte Oracle. Les blessures à chaque joueur ou à chaque créature épargnent les planeswalkers.
        Chaque blessure infligée à l'un d'eux lui retire un marqueur « loyauté ».
      example: >-
        La Foudre peut cibler Jace Beleren et lui retire 3 de loyauté. La Ride de flammes ne peut pas
        l'atteindre.
      phrasings:
        - je peux bolt un planeswalker
        - la règle de redirection vers les planeswalkers existe encore
        - les dégâts à chaque adversaire touchent ses arpenteurs
        - ma vieille carte dit créature ou joueur, elle peut cibler un planeswalker
    concepts: [planeswalker, damage, redirection|target]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
      - name: Flame Rift
        fr: Ride de flammes
        fingerprint: b6c0af08ec
    cites:
      - rule: cr@2026-08-07:306.7
        heading: Planeswalkers
        fingerprint: 6eacac0066
      - rule: cr@2026-08-07:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-08-07:115.4
        heading: Targets
        fingerprint: 9a680258a3
    history:
      - date: 2015-01-23
        en: When your source dealt noncombat damage to an opponent, you could redirect that damage to
          a planeswalker of theirs.
        fr: Quand votre source infligeait des blessures non-combat à un adversaire, vous pouviez les rediriger
          vers un de ses planeswalkers.
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: two-planeswalkers-same-type
    en:
      question: >-
        Can I control two planeswalkers of the same character?
      verdict: >-
        You can control two planeswalkers of the same character if their names differ: the legend rule
        looks at names, not planeswalker types.
      explanation: >-
        With two legendary planeswalkers of the very same name, you keep one and the other goes to the
        graveyard.
      example: >-
        You can control Jace Beleren and Jace, the Mind Sculptor together, but not two Jace Beleren.
      phrasings:
        - two different Jaces at once
        - is the planeswalker uniqueness rule still a thing
        - same planeswalker type on my board
        - are planeswalkers legendary
    fr:
      question: >-
        Puis-je contrôler deux planeswalkers du même personnage ?
      verdict: >-
        Vous pouvez contrôler deux planeswalkers du même personnage si leurs noms diffèrent : la règle
        de légende regarde les noms, pas les types de planeswalker.
      explanation: >-
        Avec deux planeswalkers légendaires portant exactement le même nom, vous en gardez un et l'autre
        va au cimetière.
      example: >-
        Vous pouvez contrôler ensemble Jace Beleren et Jace, le sculpteur de l'esprit, mais pas deux Jace
        Beleren.
      phrasings:
        - deux Jace différents en même temps
        - la règle d'unicité des planeswalkers existe encore
        - même type de planeswalker de mon côté
        - les planeswalkers sont-ils légendaires
    concepts: [planeswalker, legend-rule]
    cards:
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
      - name: Jace, the Mind Sculptor
        fr: Jace, le sculpteur de l'esprit
        fingerprint: bbf6e8e097
    cites:
      - rule: cr@2026-08-07:306.4
        heading: Planeswalkers
        fingerprint: d6c5ba2306
      - rule: cr@2026-08-07:704.5j
        heading: State-Based Actions
        fingerprint: cc001c3c4d
    history:
      - date: 2015-01-23
        en: 'No: a player with two planeswalkers sharing a planeswalker type kept one and put the other
          into the graveyard, whatever their names.'
        fr: 'Non : un joueur ayant deux planeswalkers du même type de planeswalker en gardait un et mettait
          l''autre au cimetière, quels que soient leurs noms.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: planeswalker-new-object-activates-again
    en:
      question: >-
        I used a planeswalker, then it left the battlefield and came back this turn. Can I use it again?
      verdict: >-
        A planeswalker that leaves the battlefield and comes back can be used again that turn: it is a
        new permanent, with its starting loyalty.
      explanation: >-
        The once-a-turn limit belongs to each permanent, not to the card or its name, so a second copy
        can be used too. You still need your main phase and an empty stack.
      example: >-
        You use Liliana of the Veil, cast a second one and keep the new one. You may use her this turn,
        just as if the first had been exiled and returned.
      phrasings:
        - flicker my planeswalker to activate twice
        - does blinking reset loyalty
        - bounce and replay a walker in the same turn
        - play a second copy of my planeswalker and use it again
    fr:
      question: >-
        J'ai utilisé un planeswalker, puis il a quitté le champ de bataille et est revenu dans le tour.
        Puis-je le réutiliser ?
      verdict: >-
        Un planeswalker qui quitte le champ de bataille et revient peut être réutilisé dans le même tour
        : c'est un nouveau permanent, avec sa loyauté de départ.
      explanation: >-
        La limite d'une fois par tour vaut pour chaque permanent, pas pour la carte ou son nom : un second
        exemplaire est donc utilisable aussi. Il vous faut toujours votre phase principale et une pile
        vide.
      example: >-
        Vous utilisez Liliana du voile, en lancez une seconde et gardez la nouvelle. Vous pouvez l'utiliser
        ce tour-ci, comme si la première avait été exilée puis renvoyée.
      phrasings:
        - blink mon planeswalker pour l'activer deux fois
        - un flicker remet la loyauté de départ
        - remonter et rejouer un walker dans le même tour
        - jouer un deuxième exemplaire de mon planeswalker et le réactiver
    concepts: [loyalty-ability|planeswalker, blink|new-object]
    cards:
      - name: Liliana of the Veil
        fr: Liliana du voile
        fingerprint: bc16230eee
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
      - rule: cr@2026-08-07:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: deathtouch-against-planeswalker
    en:
      question: >-
        Does deathtouch destroy a planeswalker?
      verdict: >-
        Deathtouch affects only creatures; a planeswalker that isn't a creature just loses loyalty equal
        to the damage.
      explanation: >-
        It goes to the graveyard only if that takes its loyalty to 0. A planeswalker that is also a creature
        at the time is exposed to deathtouch like any creature.
      example: >-
        Typhoid Rats hit Garruk Wildspeaker, who goes from 3 loyalty to 2.
      phrasings:
        - deathtouch on a walker
        - does one deathtouch damage kill a planeswalker
        - my 1/1 deathtoucher attacks their planeswalker
        - is a planeswalker a creature for deathtouch
    fr:
      question: >-
        Le contact mortel détruit-il un planeswalker ?
      verdict: >-
        Le contact mortel n'affecte que les créatures ; un planeswalker qui n'en est pas une perd seulement
        autant de loyauté qu'il subit de blessures.
      explanation: >-
        Il ne va au cimetière que si sa loyauté tombe ainsi à 0. Un planeswalker qui est aussi une créature
        à ce moment-là est exposé au contact mortel comme toute créature.
      example: >-
        Des Rats typhoïdiens touchent Garruk Languebestion, qui passe de 3 à 2 de loyauté.
      phrasings:
        - deathtouch sur un walker
        - une blessure de contact mortel tue un planeswalker
        - ma 1/1 contact mortel attaque son arpenteur
        - un planeswalker est une créature pour le contact mortel
    concepts: [deathtouch, planeswalker]
    cards:
      - name: Typhoid Rats
        fr: Rats typhoïdiens
        fingerprint: 2912cd70df
      - name: Garruk Wildspeaker
        fr: Garruk Languebestion
        fingerprint: c437be3fb4
    cites:
      - rule: cr@2026-08-07:702.2b
        heading: Deathtouch
        fingerprint: a15492f4e3
      - rule: cr@2026-08-07:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-08-07:704.5i
        heading: State-Based Actions
        fingerprint: 7ef1b65bc0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: indestructible-planeswalker-loses-loyalty
    en:
      question: >-
        Does indestructible keep a planeswalker from dying to damage?
      verdict: >-
        Damage still removes an indestructible planeswalker's loyalty, and at 0 loyalty it goes to the
        graveyard without being destroyed.
      explanation: >-
        Indestructible stops only destruction. Planeswalkers that turn into indestructible creatures usually
        keep their loyalty because they also prevent damage to themselves.
      example: >-
        After Heroic Intervention, your Garruk Wildspeaker with 3 loyalty is hit by an attacking Hill
        Giant. He goes to the graveyard.
      phrasings:
        - indestructible walker at zero loyalty
        - my permanents are indestructible, does my planeswalker lose counters
        - damage to a planeswalker that became an indestructible creature
        - does loyalty 0 count as destroy
    fr:
      question: >-
        L'indestructible empêche-t-il un planeswalker de mourir de blessures ?
      verdict: >-
        Les blessures retirent quand même de la loyauté à un planeswalker indestructible, et à 0 il va
        au cimetière sans être détruit.
      explanation: >-
        L'indestructible n'empêche que la destruction. Les planeswalkers qui deviennent des créatures
        indestructibles gardent en général leur loyauté parce qu'ils préviennent aussi les blessures qui
        leur seraient infligées.
      example: >-
        Après l'Intervention héroïque, votre Garruk Languebestion à 3 de loyauté est touché par le Géant
        des collines attaquant. Il va au cimetière.
      phrasings:
        - walker indestructible à zéro de loyauté
        - mes permanents sont indestructibles, mon planeswalker perd des marqueurs
        - dégâts sur un planeswalker devenu créature indestructible
        - loyauté 0 compte comme une destruction
    concepts: [planeswalker, indestructible]
    cards:
      - name: Heroic Intervention
        fr: Intervention héroïque
        fingerprint: 6ed644bb96
      - name: Garruk Wildspeaker
        fr: Garruk Languebestion
        fingerprint: c437be3fb4
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-08-07:120.3c
        heading: Damage
        fingerprint: 2f0486fd8c
      - rule: cr@2026-08-07:704.5i
        heading: State-Based Actions
        fingerprint: 7ef1b65bc0
      - rule: cr@2026-08-07:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-08-07:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: loyalty-cost-not-doubled
    en:
      question: >-
        An effect doubles the counters that effects put on my permanents. Does it double a planeswalker's
        plus ability?
      verdict: >-
        Doubling the counters that effects put on doesn't double a planeswalker's plus cost, as a cost
        isn't an effect. The counters it enters with are doubled.
      explanation: >-
        The wording matters: an ability that applies whenever you would put counters, without mentioning
        an effect, does change the cost too.
      example: >-
        With Doubling Season, a planeswalker with starting loyalty 3 enters with 6, and its +1 takes it
        to 7.
      phrasings:
        - does +1 become +2 with a counter doubler
        - walkers enter with double loyalty?
        - doubling loyalty on activation
        - superfriends doubler and plus abilities
    fr:
      question: >-
        Un effet double les marqueurs que des effets mettent sur mes permanents. Double-t-il la capacité
        « plus » d'un planeswalker ?
      verdict: >-
        Doubler les marqueurs mis par des effets ne double pas le « plus » d'un planeswalker, qui est
        un coût et non un effet. Les marqueurs avec lesquels il arrive sont doublés.
      explanation: >-
        La formulation compte : une capacité qui s'applique dès que vous devriez mettre des marqueurs,
        sans parler d'effet, modifie aussi le coût.
      example: >-
        Avec Saison de dédoublement, un planeswalker de loyauté 3 arrive avec 6, et son +1 le porte à
        7.
      phrasings:
        - le +1 devient +2 avec un doubleur de marqueurs
        - mes walkers arrivent avec double loyauté ?
        - doubler la loyauté à l'activation
        - doubleur et capacités plus en superfriends
    concepts: [loyalty-ability, doubling|counter-replacement]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
    cites:
      - rule: cr@2026-08-07:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-08-07:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-compleated
    en:
      question: >-
        How does compleated work?
      verdict: >-
        A planeswalker with compleated enters with two fewer loyalty counters for each Phyrexian mana
        symbol that you paid with life.
      explanation: >-
        Only life paid for Phyrexian symbols while casting it matters. If you pay them with mana, or it
        enters without being cast, it has its full loyalty. Its mana value is the same either way.
      phrasings:
        - how much loyalty if I pay life for a compleated planeswalker
        - compleated planeswalker put onto the battlefield without casting
        - does paying life lower a compleated card's mana value
    fr:
      question: >-
        Comment fonctionne le mot-clé « parachevé » ?
      verdict: >-
        Un planeswalker avec « parachevé » arrive avec deux marqueurs « loyauté » de moins par symbole
        de mana phyrexian payé en points de vie.
      explanation: >-
        Seuls comptent les points de vie payés pour les symboles phyrexians en le lançant. Si vous les
        payez en mana, ou s'il arrive sans être lancé, il a toute sa loyauté. Sa valeur de mana est la
        même dans tous les cas.
      phrasings:
        - combien de loyauté si je paie des PV pour un planeswalker parachevé
        - planeswalker compleated mis en jeu sans être lancé
        - payer des PV baisse la valeur de mana d'une carte parachevée ?
    concepts: [compleated]
    cites:
      - rule: cr@2026-08-07:702.150a
        heading: Compleated
        fingerprint: 95ea34803e
      - rule: cr@2026-08-07:107.4f
        heading: Numbers and Symbols
        fingerprint: 29ca2f55c2
      - rule: cr@2026-08-07:202.3g
        heading: Mana Cost and Color
        fingerprint: ae0b7a1795
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: attack-you-is-not-your-planeswalker
    en:
      question: >-
        An effect says creatures can't attack me unless their controller pays. Does it protect my planeswalkers?
      verdict: >-
        An effect about creatures attacking “you” doesn't cover your planeswalkers unless it mentions
        them: they can be attacked without paying.
      explanation: >-
        Each attacker is sent at either a player, a planeswalker or a battle, and attacking one isn't
        attacking the other.
      example: >-
        You control Propaganda and Jace Beleren. Creatures attack Jace for free.
      phrasings:
        - do I pay the attack tax to swing at a planeswalker
        - does pillow fort protect my walkers
        - is attacking my planeswalker attacking me
        - creatures can't attack you, what about my planeswalker
    fr:
      question: >-
        Un effet dit que les créatures ne peuvent pas m'attaquer sans payer. Protège-t-il mes planeswalkers
        ?
      verdict: >-
        Un effet sur les créatures qui « vous » attaquent ne couvre pas vos planeswalkers s'il ne les
        mentionne pas : on peut les attaquer sans payer.
      explanation: >-
        Chaque attaquant est envoyé sur un joueur, un planeswalker ou une bataille, et attaquer l'un n'est
        pas attaquer l'autre.
      example: >-
        Vous contrôlez Propagande et Jace Beleren. Les créatures attaquent Jace gratuitement.
      phrasings:
        - je paie la taxe pour attaquer un planeswalker
        - mes prisons protègent mes arpenteurs
        - attaquer mon planeswalker c'est m'attaquer
        - les créatures ne peuvent pas vous attaquer, et mon planeswalker
    concepts: [attack-cost|attack-restriction, planeswalker]
    cards:
      - name: Propaganda
        fr: Propagande
        fingerprint: 89b1a78936
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
    cites:
      - rule: cr@2026-08-07:508.1b
        heading: Declare Attackers Step
        fingerprint: 5f1b2c1036
      - rule: cr@2026-08-07:506.2
        heading: Combat Phase
        fingerprint: 5e51d46d4b
      - rule: cr@2026-08-07:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: planeswalker-is-not-a-creature
    en:
      question: >-
        Is a planeswalker a creature? Do creature removal and board wipes hit it?
      verdict: >-
        A planeswalker is neither a creature nor a player: it can't attack or block, and effects that
        mention only creatures or players don't affect it.
      explanation: >-
        It deals no damage back to attackers. Effects that say “planeswalker”, “permanent” or “any target”
        reach it, and a few abilities do turn one into a creature.
      example: >-
        Jace Beleren survives Wrath of God and can't be targeted by Murder, but Beast Within destroys
        him.
      phrasings:
        - does a board wipe kill planeswalkers
        - can I use destroy target creature on a planeswalker
        - can my planeswalker attack or block
        - do planeswalkers hit back
    fr:
      question: >-
        Un planeswalker est-il une créature ? Les anti-créatures et les destructions de masse le touchent-ils
        ?
      verdict: >-
        Un planeswalker n'est ni une créature ni un joueur : il n'attaque pas, ne bloque pas, et échappe
        aux effets qui ne parlent que de créatures ou de joueurs.
      explanation: >-
        Il ne riposte pas contre les attaquants. Les effets qui disent « planeswalker », « permanent »
        ou « n'importe quelle cible » l'atteignent, et quelques capacités en font bien une créature.
      example: >-
        Jace Beleren survit à Colère de Dieu et ne peut pas être ciblé par Homicide, mais Réveiller la
        bête le détruit.
      phrasings:
        - une wrath tue les planeswalkers
        - détruire la créature ciblée marche sur un arpenteur
        - mon planeswalker peut attaquer ou bloquer
        - un planeswalker riposte
    concepts: [planeswalker, creature, mass-removal|destroy|block|counts-as]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
    cites:
      - rule: cr@2026-08-07:110.4
        heading: Permanents
        fingerprint: 58d9a16cd4
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:506.3
        heading: Combat Phase
        fingerprint: a9dc98a679
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
