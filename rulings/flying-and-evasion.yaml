title:
  en: Flying, menace and other evasion
  fr: Vol, menace et autres capacités d'évasion
rulings:
  - id: cant-be-blocked-is-not-an-ability
    en:
      question: >-
        An effect says my creature can't be blocked this turn, and the creature then loses all abilities.
        Can it be blocked?
      verdict: >-
        An effect saying a creature can't be blocked this turn still applies if it then loses all abilities:
        that effect gave it no ability to remove.
      explanation: >-
        Only what a creature “has” or “gains” is an ability. If “can't be blocked” is part of the creature's
        own text, it is one and is lost.
      example: >-
        After Rogue's Passage resolves, the creature can't be blocked even if it loses all abilities.
      phrasings:
        - does losing abilities remove unblockable
        - is can't be blocked an ability
        - turned into a frog after I made it unblockable
        - does a vanilla creature stay vanilla when made unblockable
    fr:
      question: >-
        Un effet dit que ma créature ne peut pas être bloquée ce tour-ci, puis elle perd toutes ses capacités.
        Peut-elle être bloquée ?
      verdict: >-
        Un effet disant qu'une créature ne peut pas être bloquée ce tour-ci s'applique encore si elle
        perd ensuite ses capacités : il ne lui en a donné aucune.
      explanation: >-
        Seul ce qu'une créature « a » ou « acquiert » est une capacité. Si « ne peut pas être bloquée
        » fait partie de son propre texte, c'en est une et elle la perd.
      example: >-
        Après la résolution du Passage des malandrins, la créature ne peut pas être bloquée, même si elle
        perd toutes ses capacités.
      phrasings:
        - perdre ses capacités enlève-t-il imblocable
        - ne peut pas être bloquée est-il une capacité
        - changée en grenouille après l'avoir rendue imblocable
        - une créature vanilla le reste-t-elle si elle devient imblocable
    concepts: [lose-abilities, block-restriction]
    cards:
      - name: Rogue's Passage
        fr: Passage des malandrins
        fingerprint: 68fd3f5907
    cites:
      - rule: cr@2026-08-07:113.12
        heading: Abilities
        fingerprint: 6fb1baea54
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: evasion-gained-after-blocks
    en:
      question: >-
        My attacker gains flying or “can't be blocked” after it was blocked. Is the block undone?
      verdict: >-
        Gaining flying or “can't be blocked” after being blocked doesn't undo the block: blocks are checked
        only as they are declared.
      explanation: >-
        The same goes for making the blocker unable to block once it is blocking. Use such effects in
        the declare attackers step at the latest.
      example: >-
        Hill Giant blocks your Grizzly Bears. Casting Jump on the Bears now does not save them.
      phrasings:
        - give flying in response to the block
        - make it unblockable after blockers are declared
        - can't block effect on a creature that already blocked
        - attacker gets evasion once blocked
    fr:
      question: >-
        Mon attaquant acquiert le vol ou « ne peut pas être bloqué » après avoir été bloqué. Le blocage
        est-il annulé ?
      verdict: >-
        Acquérir le vol ou « ne peut pas être bloqué » après avoir été bloqué n'annule pas le blocage
        : les blocages ne sont vérifiés qu'à leur déclaration.
      explanation: >-
        Il en va de même si l'on interdit de bloquer à une créature qui bloque déjà. Utilisez ces effets
        au plus tard à l'étape de déclaration des attaquants.
      example: >-
        Le Géant des collines bloque vos Grizzlis. Leur lancer Saut maintenant ne les sauve pas.
      phrasings:
        - donner le vol en réponse au bloc
        - la rendre imblocable après la déclaration des bloqueurs
        - effet ne peut pas bloquer sur une créature qui bloque déjà
        - l'attaquant gagne flying une fois bloqué
    concepts: [flying|menace|block-restriction, gain-ability|after-blocks|after-the-fact, block]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Jump
        fr: Saut
        fingerprint: 839cffe385
    cites:
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-flying
    en:
      question: >-
        How does flying work?
      verdict: >-
        A creature with flying can be blocked only by creatures with flying or reach.
      explanation: >-
        A flyer can itself block creatures with or without flying. Flying matters only as blockers are
        declared: gaining it afterwards does not undo a block.
      phrasings:
        - what does flying do
        - can a flyer block a ground creature
        - does giving flying after blocks make it unblocked
    fr:
      question: >-
        Comment fonctionne le vol ?
      verdict: >-
        Une créature avec le vol ne peut être bloquée que par des créatures avec le vol ou la portée.
      explanation: >-
        Une créature avec le vol peut elle-même bloquer des créatures avec ou sans le vol. Le vol ne compte
        qu'à la déclaration des bloqueurs : l'acquérir ensuite n'annule pas un blocage.
      phrasings:
        - une créature avec le vol ça fait quoi
        - un volant peut bloquer une créature au sol ?
        - donner le vol après les bloqueurs annule le blocage ?
    concepts: [flying]
    cites:
      - rule: cr@2026-08-07:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-intimidate
    en:
      question: >-
        How does intimidate work?
      verdict: >-
        A creature with intimidate can be blocked only by artifact creatures and creatures that share
        a color with it.
      explanation: >-
        One shared color is enough. Colorless is not a color, so a colorless attacker can be blocked only
        by artifact creatures. Changing colors after blockers are declared does not undo a block.
      phrasings:
        - what does intimidate do
        - who can block a colorless creature with intimidate
        - intimidate, does changing color after blocks matter
    fr:
      question: >-
        Comment fonctionne l'intimidation ?
      verdict: >-
        Une créature avec l'intimidation ne peut être bloquée que par des créatures-artefacts et des créatures
        qui partagent une couleur avec elle.
      explanation: >-
        Une seule couleur commune suffit. Incolore n'est pas une couleur : un attaquant incolore ne peut
        être bloqué que par des créatures-artefacts. Changer de couleur après la déclaration des bloqueurs
        n'annule pas un blocage.
      phrasings:
        - l'intimidation ça fait quoi
        - qui peut bloquer une créature incolore avec l'intimidation
        - intimidate, changer de couleur après le bloc change quelque chose ?
    concepts: [intimidate]
    cites:
      - rule: cr@2026-08-07:702.13b
        heading: Intimidate
        fingerprint: eb849d4b63
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:105.2c
        heading: Colors
        fingerprint: 3d9e02ad70
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-landwalk
    en:
      question: >-
        How does landwalk work?
      verdict: >-
        A creature with landwalk can't be blocked while the defending player controls a land of the named
        kind.
      explanation: >-
        Only the defending player's lands count. Islandwalk looks for the land type Island, so a nonbasic
        land with that type counts, while one that merely makes blue mana does not. A blocker with the
        same landwalk still cannot block it.
      phrasings:
        - what does islandwalk mean
        - does swampwalk work against dual lands
        - can a forestwalk creature block another forestwalk creature
    fr:
      question: >-
        Comment fonctionne la traversée des terrains ?
      verdict: >-
        Une créature avec la traversée des terrains ne peut pas être bloquée tant que le joueur défenseur
        contrôle un terrain de la sorte indiquée.
      explanation: >-
        Seuls les terrains du joueur défenseur comptent. La traversée des îles regarde le type de terrain
        Île : un terrain non-base de ce type compte, pas un terrain qui produit simplement du mana bleu.
        Un bloqueur ayant la même traversée ne peut pas la bloquer pour autant.
      phrasings:
        - traversée des îles ça veut dire quoi
        - la traversée des marais marche contre les bilands ?
        - une créature forestwalk peut en bloquer une autre ?
    concepts: [landwalk]
    cites:
      - rule: cr@2026-08-07:702.14c
        heading: Landwalk
        fingerprint: 250197427c
      - rule: cr@2026-08-07:702.14d
        heading: Landwalk
        fingerprint: a3c644e543
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reach
    en:
      question: >-
        How does reach work?
      verdict: >-
        A creature with reach can block creatures with flying.
      explanation: >-
        It does not have flying itself: when it attacks, ground creatures can block it, and effects that
        look for flying ignore it. It can still block creatures without flying.
      phrasings:
        - what does a creature with reach do
        - does having reach count as flying
        - can a ground creature block an attacker with reach
    fr:
      question: >-
        Comment fonctionne la portée ?
      verdict: >-
        Une créature avec la portée peut bloquer les créatures avec le vol.
      explanation: >-
        Elle n'a pas le vol pour autant : quand elle attaque, les créatures au sol peuvent la bloquer,
        et les effets qui visent le vol l'ignorent. Elle peut toujours bloquer les créatures sans le vol.
      phrasings:
        - une créature avec la portée ça fait quoi
        - reach ça compte comme le vol ?
        - une créature au sol peut bloquer un attaquant avec la portée ?
    concepts: [reach]
    cites:
      - rule: cr@2026-08-07:702.17b
        heading: Reach
        fingerprint: 230f9b3b5f
      - rule: cr@2026-08-07:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-shadow
    en:
      question: >-
        How does shadow work?
      verdict: >-
        A creature with shadow can block, and be blocked by, only creatures with shadow.
      explanation: >-
        It cuts both ways: unlike a flyer, it cannot block ordinary creatures. Evasion abilities add up,
        so an attacker with shadow and flying needs a blocker that satisfies both. Gaining or losing shadow
        after blockers are declared changes nothing.
      phrasings:
        - what does shadow do
        - can my shadow creature block a normal creature
        - who can block a creature with shadow and flying
    fr:
      question: >-
        Comment fonctionne la distorsion ?
      verdict: >-
        Une créature avec la distorsion ne peut bloquer que des créatures avec la distorsion, et ne peut
        être bloquée que par elles.
      explanation: >-
        Cela joue dans les deux sens : contrairement à une créature volante, elle ne bloque pas les créatures
        ordinaires. Les évasions se cumulent : contre la distorsion et le vol, le bloqueur doit satisfaire
        aux deux. Acquérir ou perdre la distorsion après la déclaration des bloqueurs ne change rien.
      phrasings:
        - la distorsion ça fait quoi
        - ma créature shadow peut bloquer une créature normale ?
        - qui peut bloquer une créature avec distorsion et vol
    concepts: [shadow]
    cites:
      - rule: cr@2026-08-07:702.28b
        heading: Shadow
        fingerprint: 155601c8d8
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-horsemanship
    en:
      question: >-
        How does horsemanship work?
      verdict: >-
        A creature with horsemanship can be blocked only by creatures with horsemanship.
      explanation: >-
        It resembles flying but is unrelated: neither flying nor reach lets a creature block it. A creature
        with horsemanship can still block creatures that lack it.
      phrasings:
        - what does horsemanship do
        - can flying or reach block horsemanship
        - can a horsemanship creature block normal creatures
    fr:
      question: >-
        Comment fonctionne l'équitation ?
      verdict: >-
        Une créature avec l'équitation ne peut être bloquée que par des créatures avec l'équitation.
      explanation: >-
        Elle ressemble au vol mais n'a aucun lien avec lui : ni le vol ni la portée ne permettent de la
        bloquer. Une créature avec l'équitation peut bloquer celles qui ne l'ont pas.
      phrasings:
        - l'équitation ça fait quoi
        - le vol ou la portée peuvent bloquer l'équitation ?
        - une créature horsemanship peut bloquer des créatures normales ?
    concepts: [horsemanship]
    cites:
      - rule: cr@2026-08-07:702.31b
        heading: Horsemanship
        fingerprint: 9cc22d35a5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fear
    en:
      question: >-
        How does fear work?
      verdict: >-
        A creature with fear can be blocked only by artifact creatures and black creatures.
      explanation: >-
        The blocker needs just one of the two qualities, and a multicolored creature that is partly black
        qualifies. The attacker's own color is irrelevant, and being colorless is not enough.
      phrasings:
        - what does the fear keyword do
        - can a colorless nonartifact creature block a creature with fear
        - can a black and red creature block an attacker with fear
    fr:
      question: >-
        Comment fonctionne la peur ?
      verdict: >-
        Une créature avec la peur ne peut être bloquée que par des créatures-artefacts et des créatures
        noires.
      explanation: >-
        Une seule des deux qualités suffit au bloqueur, et une créature multicolore en partie noire convient.
        La couleur de l'attaquant n'a pas d'importance, et être incolore ne suffit pas.
      phrasings:
        - la capacité peur ça fait quoi
        - une créature incolore non-artefact peut bloquer une créature avec la peur ?
        - une créature noire et rouge peut bloquer fear ?
    concepts: [fear]
    cites:
      - rule: cr@2026-08-07:702.36b
        heading: Fear
        fingerprint: 110258682a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-menace
    en:
      question: >-
        How does menace work?
      verdict: >-
        A creature with menace can be blocked only by two or more creatures at once.
      explanation: >-
        Menace matters only as blockers are declared. Removing one of the two blockers afterward, or gaining
        menace after a block, doesn't undo the block. Having menace twice doesn't require more blockers.
      phrasings:
        - I kill one of the two blockers of my menace creature, is it unblocked
        - can a single creature block menace
        - does menace stack
    fr:
      question: >-
        Comment fonctionne la menace ?
      verdict: >-
        Une créature avec la menace ne peut être bloquée que par au moins deux créatures à la fois.
      explanation: >-
        La menace ne compte qu'à la déclaration des bloqueurs. Éliminer ensuite l'un des deux bloqueurs,
        ou acquérir la menace après un blocage, n'annule pas ce blocage. Avoir deux fois la menace n'exige
        pas plus de bloqueurs.
      phrasings:
        - je tue un des deux bloqueurs de ma créature avec la menace, elle passe ?
        - bloquer la menace avec une seule créature
        - deux fois la menace ça se cumule ?
    concepts: [menace]
    cites:
      - rule: cr@2026-08-07:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-08-07:702.111c
        heading: Menace
        fingerprint: 3c13c2f602
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-skulk
    en:
      question: >-
        How does skulk work?
      verdict: >-
        A creature with skulk can't be blocked by creatures that have more power than it.
      explanation: >-
        A creature with equal power can block. Powers are compared only as blockers are declared, so changing
        either afterward undoes nothing: you can attack with low power and pump once it is unblocked.
      phrasings:
        - can I pump my skulk creature after blocks
        - can equal power block skulk
        - blocker gets bigger after blocking a skulk creature
    fr:
      question: >-
        Comment fonctionne la furtivité ?
      verdict: >-
        Une créature avec la furtivité ne peut pas être bloquée par des créatures de force supérieure
        à la sienne.
      explanation: >-
        Une créature de force égale peut bloquer. Les forces ne sont comparées qu'à la déclaration des
        bloqueurs, et les modifier ensuite n'annule rien : vous pouvez attaquer avec une force faible
        et l'augmenter une fois la créature non bloquée.
      phrasings:
        - booster ma créature avec la furtivité après les blocages
        - une force égale peut bloquer skulk ?
        - le bloqueur grossit après avoir bloqué une créature avec furtivité
    concepts: [skulk]
    cites:
      - rule: cr@2026-08-07:702.118b
        heading: Skulk
        fingerprint: 83ad24e72e
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: reach-is-not-flying
    en:
      question: >-
        Does reach count as flying?
      verdict: >-
        Reach doesn't count as flying: it lets a creature block flyers, but gives it no evasion when it
        attacks.
      explanation: >-
        Any creature may block an attacker with reach. Effects that look for creatures with flying ignore
        it.
      example: >-
        Giant Spider can block Wind Drake, and can be blocked by Grizzly Bears.
      phrasings:
        - can my spider block a flyer
        - can ground guys block a reach attacker
        - does anti-flying removal hit reach
        - difference between reach and flying
    fr:
      question: >-
        La portée compte-t-elle comme le vol ?
      verdict: >-
        La portée ne compte pas comme le vol : elle permet de bloquer les créatures volantes, mais ne
        donne aucune évasion en attaque.
      explanation: >-
        N'importe quelle créature peut bloquer un attaquant avec la portée. Les effets qui cherchent les
        créatures avec le vol l'ignorent.
      example: >-
        L'Araignée géante peut bloquer le Drakôn des vents, et être bloquée par des Grizzlis.
      phrasings:
        - mon araignée peut bloquer un volant
        - une bête au sol bloque un attaquant reach
        - un anti-vol touche la portée
        - différence entre portée et vol
    concepts: [reach, flying]
    cards:
      - name: Giant Spider
        fr: Araignée géante
        fingerprint: 1f5df4f595
      - name: Wind Drake
        fr: Drakôn des vents
        fingerprint: c9ce977a65
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.17b
        heading: Reach
        fingerprint: 230f9b3b5f
      - rule: cr@2026-08-07:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flyer-blocks-ground-creature
    en:
      question: >-
        Can a creature with flying block one without, and the other way round?
      verdict: >-
        A flyer can block a ground creature. An attacking flyer can be blocked only by creatures with
        flying or reach.
      explanation: >-
        Flying only limits who can block its bearer. A flyer that blocks is dealt combat damage like any
        other blocker.
      example: >-
        Wind Drake blocks Grizzly Bears: each deals 2 damage and both die.
      phrasings:
        - can my bird stop a ground attacker
        - does a blocking flyer take damage from a non-flyer
        - can a normal creature block a dragon
        - flyers only block flyers?
    fr:
      question: >-
        Une créature avec le vol peut-elle en bloquer une sans le vol, et inversement ?
      verdict: >-
        Un volant peut bloquer une créature au sol. S'il attaque, seules des créatures avec le vol ou
        la portée peuvent le bloquer.
      explanation: >-
        Le vol limite seulement qui peut bloquer son porteur. Un volant qui bloque subit les blessures
        de combat comme tout autre bloqueur.
      example: >-
        Le Drakôn des vents bloque des Grizzlis : chacun inflige 2 blessures et les deux meurent.
      phrasings:
        - mon oiseau peut arrêter un attaquant au sol
        - un volant qui bloque prend des dégâts d'un non-volant
        - une créature normale peut bloquer un dragon
        - les volants ne bloquent que les volants ?
    concepts: [flying, block]
    cards:
      - name: Wind Drake
        fr: Drakôn des vents
        fingerprint: c9ce977a65
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: flying-with-menace
    en:
      question: >-
        How can an attacker with both flying and menace be blocked?
      verdict: >-
        An attacker with both flying and menace can be blocked only by two or more creatures that each
        have flying or reach.
      explanation: >-
        Evasion abilities add up, and the block must satisfy all of them. One flyer plus one ground creature
        is not a legal block.
      phrasings:
        - one flyer and one ground guy against a menace flyer
        - menace dragon, I have a single spider
        - do both blockers need flying
        - do evasion keywords combine
    fr:
      question: >-
        Comment bloquer un attaquant qui a à la fois le vol et la menace ?
      verdict: >-
        Un attaquant avec le vol et la menace ne peut être bloqué que par au moins deux créatures ayant
        chacune le vol ou la portée.
      explanation: >-
        Les capacités d'évasion se cumulent, et le blocage doit toutes les respecter. Un volant plus une
        créature au sol ne forment pas un blocage légal.
      phrasings:
        - un volant et une bête au sol contre un volant menace
        - dragon avec menace, je n'ai qu'une araignée
        - les deux bloqueurs doivent voler
        - les évasions se combinent
    concepts: [flying, menace]
    cites:
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-08-07:702.9b
        heading: Flying
        fingerprint: 643b93ab5e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: menace-one-blocker-removed
    en:
      question: >-
        Two creatures block my attacker with menace and I kill one. Does it become unblocked?
      verdict: >-
        An attacker with menace stays blocked if one of its two blockers is killed, and trades damage
        with the remaining blocker.
      explanation: >-
        Menace is checked only when blockers are declared. To prevent the block, leave the defender with
        a single possible blocker before that.
      phrasings:
        - removed one of the double blockers on my menace guy
        - menace with only one blocker left
        - is the block illegal once a blocker dies
        - bounce a blocker to get menace through
    fr:
      question: >-
        Deux créatures bloquent mon attaquant avec la menace et j'en tue une. Devient-il non bloqué ?
      verdict: >-
        Un attaquant avec la menace reste bloqué si l'un de ses deux bloqueurs est tué, et échange ses
        blessures avec le bloqueur restant.
      explanation: >-
        La menace n'est vérifiée qu'à la déclaration des bloqueurs. Pour empêcher le blocage, ne laissez
        avant cela qu'un bloqueur possible au défenseur.
      phrasings:
        - removal sur un des deux bloqueurs de ma menace
        - menace avec un seul bloqueur restant
        - le bloc devient illégal si un bloqueur meurt
        - bounce un bloqueur pour faire passer la menace
    concepts: [menace, blocker-removed|after-blocks]
    cites:
      - rule: cr@2026-08-07:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-08-07:510.1c
        heading: Combat Damage Step
        fingerprint: 309b22d91d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: unblockable-is-not-untouchable
    en:
      question: >-
        Can anything stop a creature that can't be blocked?
      verdict: >-
        “Can't be blocked” only rules out blockers. The creature can still be targeted or destroyed, its
        damage prevented, and attack costs still apply.
      explanation: >-
        It doesn't affect the creature's own ability to block, either.
      example: >-
        After Rogue's Passage, the creature can still be killed by Murder or stopped by Fog, and Propaganda
        still asks {2} for it.
      phrasings:
        - can I kill an unblockable creature with an instant
        - does fog stop unblockable
        - does unblockable get around attack taxes
        - can an unblockable creature be targeted
    fr:
      question: >-
        Peut-on arrêter une créature qui ne peut pas être bloquée ?
      verdict: >-
        « Ne peut pas être bloquée » n'écarte que les bloqueurs. On peut toujours la cibler, la détruire
        ou prévenir ses blessures, et les coûts d'attaque s'appliquent.
      explanation: >-
        Cela ne l'empêche pas non plus de bloquer elle-même.
      example: >-
        Après le Passage des malandrins, la créature peut encore être tuée par Homicide ou arrêtée par
        Brouillard, et Propagande réclame toujours {2} pour elle.
      phrasings:
        - tuer une créa imblocable avec un éphémère
        - un fog arrête une imblocable
        - imblocable contourne les taxes d'attaque
        - on peut cibler une créature imblocable
    concepts: [block-restriction|unblocked, target|prevention|attack-cost]
    cards:
      - name: Rogue's Passage
        fr: Passage des malandrins
        fingerprint: 68fd3f5907
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
      - name: Propaganda
        fr: Propagande
        fingerprint: 89b1a78936
    cites:
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-08-07:508.1h
        heading: Declare Attackers Step
        fingerprint: 1be7c635c9
      - rule: cr@2026-08-07:615.1
        heading: Prevention Effects
        fingerprint: 70fade5a78
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: block-restriction-checked-per-blocker
    en:
      question: >-
        Can two small creatures add their power to get around a blocking restriction?
      verdict: >-
        A restriction on which creatures can block is checked for each blocker alone: they don't pool
        their power or abilities. If there are several restrictions, all must be obeyed.
      explanation: >-
        An attacker that needs two blockers and also can't be blocked by more than one can't be blocked
        at all.
      example: >-
        Two Grizzly Bears can't block Steel Leaf Champion, though their powers total 4.
      phrasings:
        - can two 2/2s block a creature that can't be blocked by power 2 or less
        - does combined power count for blocking
        - can a ground creature join a flyer in blocking a flyer
        - is menace plus can't be blocked by more than one unblockable
    fr:
      question: >-
        Deux petites créatures peuvent-elles additionner leur force pour contourner une restriction de
        blocage ?
      verdict: >-
        Une restriction sur qui peut bloquer se vérifie pour chaque bloqueur seul, sans cumul de force
        ni de capacités. S'il y a plusieurs restrictions, toutes s'appliquent.
      explanation: >-
        Un attaquant qui exige deux bloqueurs et ne peut pas être bloqué par plus d'un ne peut pas être
        bloqué du tout.
      example: >-
        Deux Grizzlis ne peuvent pas bloquer le Champion Feuille-Acier, même si leurs forces totalisent
        4.
      phrasings:
        - deux 2/2 peuvent bloquer une créature imblocable par force 2 ou moins
        - la force cumulée compte pour bloquer
        - une créature au sol peut aider une volante à bloquer une volante
        - menace et pas plus d'un bloqueur rend imblocable
    concepts: [block-restriction, multiple-blockers, power-toughness|stacks-up]
    cards:
      - name: Steel Leaf Champion
        fr: Champion Feuille-Acier
        fingerprint: bbb20b4844
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
