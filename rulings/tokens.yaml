title:
  en: Tokens
  fr: Jetons
rulings:
  - id: token-dies-triggers
    en:
      question: >-
        Does a token die, and trigger “whenever a creature dies” abilities?
      verdict: >-
        A creature token does die: it goes to the graveyard, triggers “whenever a creature dies” abilities,
        and only then ceases to exist.
      explanation: >-
        It vanishes at the next check of state-based actions, but what has triggered still resolves. Abilities
        that say “nontoken” or “card” ignore it.
      example: >-
        Shock kills a Soldier from Raise the Alarm. Blood Artist triggers.
      phrasings:
        - do tokens hit the graveyard
        - does saccing a token give death triggers
        - my token got killed, does it count as a creature dying
        - Blood Artist with tokens
    fr:
      question: >-
        Un jeton meurt-il, et déclenche-t-il les capacités « à chaque fois qu'une créature meurt » ?
      verdict: >-
        Un jeton de créature meurt bien : il va au cimetière, déclenche les capacités « à chaque fois
        qu'une créature meurt », et seulement ensuite cesse d'exister.
      explanation: >-
        Il disparaît à la vérification suivante des actions basées sur l'état, mais ce qui s'est déclenché
        se résout. Les capacités qui disent « non-jeton » ou « carte » l'ignorent.
      example: >-
        Choc tue un soldat de Sonner l'alerte. L'Artiste de sang se déclenche.
      phrasings:
        - les tokens passent par le cimetière
        - sacrifier un jeton donne les triggers de mort
        - mon jeton s'est fait tuer, ça compte comme une créature qui meurt
        - Artiste de sang avec des jetons
    concepts: [token, dies-trigger|dies]
    twins: [token-is-not-a-card, token-bounced-is-gone, token-cannot-be-reanimated]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:704.5d
        heading: State-Based Actions
        fingerprint: 68d5e8166a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-is-not-a-card
    en:
      question: >-
        Does a token count for effects about cards in, or put into, a graveyard?
      verdict: >-
        A token never counts as a card, and it ceases to exist just after reaching the graveyard.
      explanation: >-
        This is so even for a token that copies a card. It does go to the graveyard for an instant, so
        abilities about a creature or permanent going there see it.
      example: >-
        Your opponent's Leyline of the Void exiles only cards. Your token still dies and triggers your
        Blood Artist.
      phrasings:
        - do dead tokens count as creature cards in my graveyard
        - do tokens count for delirium or threshold in the yard
        - is a token a card
        - card put into a graveyard from anywhere, with a token
    fr:
      question: >-
        Un jeton compte-t-il pour les effets qui parlent de cartes dans un cimetière, ou mises dans un
        cimetière ?
      verdict: >-
        Un jeton ne compte jamais comme une carte, et il cesse d'exister juste après avoir atteint le
        cimetière.
      explanation: >-
        C'est vrai même d'un jeton qui copie une carte. Il va bien un instant au cimetière : les capacités
        qui parlent d'une créature ou d'un permanent qui y va le voient.
      example: >-
        La Ligne ley du vide adverse n'exile que les cartes. Votre jeton meurt quand même et déclenche
        votre Artiste de sang.
      phrasings:
        - les jetons morts comptent comme cartes de créature au cimetière
        - les tokens comptent pour le délire ou le seuil au cimetière
        - un jeton est-il une carte
        - carte mise dans un cimetière d'où qu'elle vienne, avec un jeton
    concepts: [token, graveyard|graveyard-trigger]
    twins: [token-dies-triggers]
    cards:
      - name: Leyline of the Void
        fr: Ligne ley du vide
        fingerprint: 338d19a0e6
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
      - rule: cr@2026-08-07:108.2b
        heading: Cards
        fingerprint: 1696b671a8
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-blinked-is-gone
    en:
      question: >-
        A token is exiled by an effect that would bring it back. Does it return?
      verdict: >-
        An exiled token does not return, even if the effect would bring it back: a token that has left
        the battlefield can never come back.
      explanation: >-
        It stays in exile and ceases to exist, even if the return is part of the same spell.
      example: >-
        Cloudshift on your token loses it for good. A token exiled by Banishing Light does not return
        when the enchantment leaves.
      phrasings:
        - can I flicker a token
        - blink a token copy for another ETB
        - O-Ring on a token then it's destroyed
        - exile my token and return it at end of turn
    fr:
      question: >-
        Un jeton est exilé par un effet qui doit le renvoyer. Revient-il ?
      verdict: >-
        Un jeton exilé ne revient pas, même si l'effet doit le renvoyer : un jeton qui a quitté le champ
        de bataille ne peut jamais y retourner.
      explanation: >-
        Il reste en exil et cesse d'exister, même si le retour fait partie du même sort.
      example: >-
        Changenuage sur votre jeton vous le fait perdre pour de bon. Un jeton exilé par la Lumière de
        bannissement ne revient pas quand l'enchantement s'en va.
      phrasings:
        - je peux flicker un token
        - blinker un jeton copie pour refaire l'ETB
        - O-Ring sur un jeton puis il est détruit
        - exiler mon jeton et le renvoyer à la fin du tour
    concepts: [token, blink|exile-until]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Banishing Light
        fr: Lumière de bannissement
        fingerprint: 232056bea4
    cites:
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-bounced-is-gone
    en:
      question: >-
        What happens to a token that is returned to its owner's hand or put into a library?
      verdict: >-
        A token returned to a hand or put into a library goes there and then ceases to exist; it cannot
        be replayed, and it has not died.
      explanation: >-
        Abilities that trigger on its leaving the battlefield do trigger. It cannot move on to any other
        zone in the meantime.
      example: >-
        Unsummon on a Soldier token gets rid of it for good.
      phrasings:
        - bounce a token
        - can I recast a token returned to my hand
        - does Unsummon kill tokens
        - token put on top of my deck
    fr:
      question: >-
        Qu'arrive-t-il à un jeton renvoyé dans la main de son propriétaire ou mis dans une bibliothèque
        ?
      verdict: >-
        Un jeton renvoyé en main ou mis dans une bibliothèque y va puis cesse d'exister ; il ne peut pas
        être rejoué, et il n'est pas mort.
      explanation: >-
        Les capacités qui se déclenchent quand il quitte le champ de bataille se déclenchent bien. Il
        ne peut aller dans aucune autre zone entre-temps.
      example: >-
        Désinvocation sur un jeton Soldat l'élimine pour de bon.
      phrasings:
        - bounce un token
        - je peux relancer un jeton renvoyé dans ma main
        - Désinvocation tue les jetons
        - jeton remis au-dessus de mon deck
    concepts: [token, bounce]
    twins: [token-dies-triggers]
    cards:
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
    cites:
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-cannot-be-reanimated
    en:
      question: >-
        A token dies, and an ability would return it to the battlefield. Does it come back?
      verdict: >-
        A token that dies can't be returned to the battlefield: an ability that would return it may trigger,
        but the token has ceased to exist.
      explanation: >-
        A token cannot leave the graveyard for another zone, and it is gone before the ability resolves.
      example: >-
        You cast Malakir Rebirth on a token, which then dies. Nothing returns.
      phrasings:
        - does undying work on a token
        - reanimate a dead token
        - token copy with persist
        - when it dies return it to the battlefield, on a token
    fr:
      question: >-
        Un jeton meurt, et une capacité doit le renvoyer sur le champ de bataille. Revient-il ?
      verdict: >-
        Un jeton qui meurt ne peut pas revenir sur le champ de bataille : une capacité censée le renvoyer
        peut se déclencher, mais le jeton a cessé d'exister.
      explanation: >-
        Un jeton ne peut pas quitter le cimetière pour une autre zone, et il a disparu avant que la capacité
        se résolve.
      example: >-
        Vous lancez Renaissance de Malakir sur un jeton, qui meurt ensuite. Rien ne revient.
      phrasings:
        - undying marche sur un token
        - réanimer un jeton mort
        - jeton copie avec la persistance
        - quand elle meurt renvoyez-la sur le champ de bataille, sur un jeton
    concepts: [token, reanimate|undying|persist]
    twins: [token-dies-triggers]
    cards:
      - name: Malakir Rebirth // Malakir Mire
        fr: Renaissance de Malakir // Fondrière de Malakir
        fingerprint: 9d776499dc
    cites:
      - rule: cr@2026-08-07:111.8
        heading: Tokens
        fingerprint: 00a5611237
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-mana-value
    en:
      question: >-
        What is the mana value of a token?
      verdict: >-
        A token's mana value is 0, unless the token is a copy of something or was created with a mana
        cost.
      explanation: >-
        An ordinary token has no mana cost, whatever its size and color. It therefore has no mana symbols
        to count for devotion either.
      example: >-
        Fatal Push destroys the 3/3 Beast made by Beast Within.
      phrasings:
        - CMC of a token
        - does destroy with mana value 2 or less hit a big token
        - do tokens add devotion
        - do tokens have a mana cost
    fr:
      question: >-
        Quelle est la valeur de mana d'un jeton ?
      verdict: >-
        La valeur de mana d'un jeton est de 0, sauf s'il est une copie de quelque chose ou a été créé
        avec un coût de mana.
      explanation: >-
        Un jeton ordinaire n'a pas de coût de mana, quelles que soient sa taille et sa couleur. Il n'a
        donc pas non plus de symboles de mana à compter pour la dévotion.
      example: >-
        Poussée fatale détruit la bête 3/3 créée par Réveiller la bête.
      phrasings:
        - CCM d'un token
        - détruire une valeur de mana de 2 ou moins touche un gros jeton
        - les jetons donnent de la dévotion
        - un jeton a-t-il un coût de mana
    concepts: [token, mana-value|devotion]
    twins: [token-copy-mana-value]
    cards:
      - name: Fatal Push
        fr: Poussée fatale
        fingerprint: 25809513fc
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
    cites:
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
      - rule: cr@2026-08-07:202.1b
        heading: Mana Cost and Color
        fingerprint: 2a72288e1d
      - rule: cr@2026-08-07:111.3
        heading: Tokens
        fingerprint: 7b54268c72
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-copy-mana-value
    en:
      question: >-
        What is the mana value of a token or clone that copies a permanent?
      verdict: >-
        A token or clone that copies a permanent copies its mana cost, so it normally has the original's
        mana value and adds the same devotion.
      explanation: >-
        The mana cost is copied unless the effect says otherwise, and an X in it counts as 0. A copy of
        the back face of a nonmodal double-faced card has mana value 0.
      example: >-
        A Cackling Counterpart token of Serra Angel has mana value 5 and adds two to your devotion to
        white.
      phrasings:
        - is a token copy CMC 0
        - does my clone have its own mana value or the copied one
        - do token copies give devotion
        - Fatal Push on a token copy of a five-drop
    fr:
      question: >-
        Quelle est la valeur de mana d'un jeton ou d'un clone qui copie un permanent ?
      verdict: >-
        Un jeton ou un clone qui copie un permanent copie son coût de mana : il a normalement la valeur
        de mana de l'original et apporte la même dévotion.
      explanation: >-
        Le coût de mana est copié, sauf mention contraire de l'effet, et un X y vaut 0. Une copie du verso
        d'une carte recto-verso non modale a une valeur de mana de 0.
      example: >-
        Un jeton d'Équivalent caquetant copiant l'Ange de Serra a une valeur de mana de 5 et ajoute deux
        à votre dévotion au blanc.
      phrasings:
        - un token copie a un CCM de 0
        - mon clone a sa valeur de mana ou celle de la créature copiée
        - les jetons copies donnent de la dévotion
        - Fatal Push sur un jeton copie d'une créature à cinq
    concepts: [copy-token|enters-as-copy, mana-value|devotion]
    twins: [token-mana-value]
    cards:
      - name: Cackling Counterpart
        fr: Équivalent caquetant
        fingerprint: 1b74aed7ff
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:202.3e
        heading: Mana Cost and Color
        fingerprint: 366f8a3e6d
      - rule: cr@2026-08-07:202.3b
        heading: Mana Cost and Color
        fingerprint: 498961d2fc
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-enters-triggers
    en:
      question: >-
        Does creating a creature token trigger “whenever a creature enters” abilities?
      verdict: >-
        Creating creature tokens triggers “whenever a creature enters” abilities, once for each token,
        unless the ability says “nontoken”.
      explanation: >-
        Creating a token puts it onto the battlefield like any other permanent. An ability worded “one
        or more” triggers only once for tokens created together.
      example: >-
        Raise the Alarm triggers Soul Warden twice.
      phrasings:
        - do tokens count as entering the battlefield
        - three tokens at once, how many ETB triggers
        - soul sisters with tokens
        - is making a token a creature coming into play
    fr:
      question: >-
        Créer un jeton de créature déclenche-t-il les capacités « à chaque fois qu'une créature arrive
        » ?
      verdict: >-
        Créer des jetons de créature déclenche les capacités « à chaque fois qu'une créature arrive »,
        une fois par jeton, sauf si la capacité dit « non-jeton ».
      explanation: >-
        Créer un jeton le met sur le champ de bataille comme tout autre permanent. Une capacité formulée
        « au moins une » ne se déclenche qu'une fois pour des jetons créés ensemble.
      example: >-
        Sonner l'alerte déclenche deux fois la Garde des âmes.
      phrasings:
        - les tokens comptent comme arrivant sur le champ de bataille
        - trois jetons d'un coup, combien de triggers ETB
        - soul sisters avec des jetons
        - faire un jeton, c'est une créature qui arrive en jeu
    concepts: [token, enters-trigger]
    twins: [token-is-not-cast]
    cards:
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:701.7a
        heading: Create
        fingerprint: e85eee07ad
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-is-not-cast
    en:
      question: >-
        Is creating a creature token casting a creature spell, which can be countered or trigger cast
        abilities?
      verdict: >-
        A token is not cast and cannot be countered; only the spell or ability that creates it can be.
      explanation: >-
        The token is put directly onto the battlefield. A sorcery that makes creature tokens is still
        a sorcery spell, not a creature spell.
      example: >-
        Essence Scatter cannot counter Dragon Fodder, but Counterspell can.
      phrasings:
        - can I counter a token
        - do tokens trigger whenever you cast a creature spell
        - counter target creature spell against a token maker
        - are tokens cast
    fr:
      question: >-
        Créer un jeton de créature, est-ce lancer un sort de créature, qu'on peut contrecarrer ou qui
        déclenche les capacités de lancement ?
      verdict: >-
        Un jeton n'est pas lancé et ne peut pas être contrecarré ; seul le sort ou la capacité qui le
        crée peut l'être.
      explanation: >-
        Le jeton est mis directement sur le champ de bataille. Un rituel qui crée des jetons de créature
        reste un sort de rituel, pas un sort de créature.
      example: >-
        Dispersion d'essence ne peut pas contrecarrer Chair à dragon, mais Contresort le peut.
      phrasings:
        - je peux contrer un token
        - les jetons déclenchent « lancez un sort de créature »
        - contrer un sort de créature contre un sort à jetons
        - un jeton est-il lancé
    concepts: [token, cast-trigger|counter-spell|if-you-cast-it]
    twins: [token-enters-triggers]
    cards:
      - name: Dragon Fodder
        fr: Chair à dragon
        fingerprint: 0e33a95b37
      - name: Essence Scatter
        fr: Dispersion d'essence
        fingerprint: d7ec3905c6
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:701.7a
        heading: Create
        fingerprint: e85eee07ad
      - rule: cr@2026-08-07:111.1
        heading: Tokens
        fingerprint: fd0ac1d5eb
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-owner
    en:
      question: >-
        Who owns a token?
      verdict: >-
        A token's owner is the player who created it, who is not always the controller of the spell or
        ability that made it.
      explanation: >-
        When an effect says that another player creates the token, it is that player's. Gaining control
        of a token later does not change its owner.
      example: >-
        You cast Beast Within on an opponent's land. They own the Beast, so Homeward Path will not give
        it to you.
      phrasings:
        - I give my opponent a token, whose is it
        - owner of a stolen token
        - do I own the token copy I made of their creature
        - each player gains control of what they own, and tokens
    fr:
      question: >-
        Qui est le propriétaire d'un jeton ?
      verdict: >-
        Le propriétaire d'un jeton est le joueur qui l'a créé, qui n'est pas toujours le contrôleur du
        sort ou de la capacité à son origine.
      explanation: >-
        Quand un effet dit qu'un autre joueur crée le jeton, il appartient à ce joueur. En acquérir le
        contrôle plus tard ne change pas son propriétaire.
      example: >-
        Vous lancez Réveiller la bête sur un terrain adverse. L'adversaire possède la bête : le Chemin
        du foyer ne vous la donnera pas.
      phrasings:
        - je donne un token à mon adversaire, il est à qui
        - propriétaire d'un jeton volé
        - je possède le jeton copie que j'ai fait de sa créature
        - chacun reprend ce qu'il possède, et les jetons
    concepts: [token, owner]
    cards:
      - name: Beast Within
        fr: Réveiller la bête
        fingerprint: e9355554ed
      - name: Homeward Path
        fr: Chemin du foyer
        fingerprint: f4adfa72f5
    cites:
      - rule: cr@2026-08-07:111.2
        heading: Tokens
        fingerprint: 7ed3e6fd2a
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-name
    en:
      question: >-
        What is a token's name, for effects that look for the same name?
      verdict: >-
        A token's name is its subtypes followed by “Token”, unless the effect names it or it is a copy.
      explanation: >-
        Two tokens named this way with the same subtypes therefore share a name, even with different sizes
        or colors. A token copy has the name of what it copies.
      example: >-
        Dragon Fodder makes two creatures named Goblin Token. Bile Blight on one hits both.
      phrasings:
        - do tokens have names
        - does same name removal wipe all my tokens
        - are two different Soldier tokens the same name
        - what is a token copy called
    fr:
      question: >-
        Quel est le nom d'un jeton, pour les effets qui cherchent le même nom ?
      verdict: >-
        Le nom d'un jeton est formé de ses sous-types et du mot « Token » (jeton), sauf si l'effet le
        nomme ou si c'est une copie.
      explanation: >-
        Deux jetons nommés ainsi, avec les mêmes sous-types ont donc le même nom, même s'ils diffèrent
        par la taille ou la couleur. Un jeton de copie porte le nom de ce qu'il copie.
      example: >-
        Chair à dragon crée deux créatures appelées Goblin Token. Fléau biliaire sur l'une touche les
        deux.
      phrasings:
        - les jetons ont-ils un nom
        - un removal « du même nom » rase tous mes tokens
        - deux jetons Soldat différents ont le même nom
        - comment s'appelle un jeton copie
    concepts: [token, name-card]
    cards:
      - name: Dragon Fodder
        fr: Chair à dragon
        fingerprint: 0e33a95b37
      - name: Bile Blight
        fr: Fléau biliaire
        fingerprint: 2e41262940
    cites:
      - rule: cr@2026-08-07:111.4
        heading: Tokens
        fingerprint: fe9f118b3d
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    history:
      - date: 2015-01-23
        en: A creature token was named after its creature types alone, without the word “Token”.
        fr: Un jeton de créature avait pour nom ses seuls types de créature, sans le mot « Token ».
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-doubler-same-instructions
    en:
      question: >-
        An effect doubles the tokens I create. Are the extra ones subject to the same instructions?
      verdict: >-
        The extra tokens from a token doubler are just like the first: tapped, attacking or sacrificed
        later if the original effect says so.
      explanation: >-
        The doubler changes only how many tokens the original effect creates. A doubler for tokens created
        under your control works whoever controls that effect.
      example: >-
        With Parallel Lives, Kiki-Jiki, Mirror Breaker makes two copies with haste, and both are sacrificed
        at the end step.
      phrasings:
        - do I keep the extra token from Doubling Season
        - are doubled tokens also tapped and attacking
        - does my token doubler work on tokens an opponent's spell gives me
        - are token copies doubled
    fr:
      question: >-
        Un effet double les jetons que je crée. Les jetons en plus suivent-ils les mêmes instructions
        ?
      verdict: >-
        Les jetons ajoutés par un doubleur de jetons sont comme les premiers : engagés, attaquants ou
        sacrifiés plus tard si l'effet d'origine le dit.
      explanation: >-
        Le doubleur ne change que le nombre de jetons créés par l'effet d'origine. Un doubleur des jetons
        créés sous votre contrôle agit quel que soit le contrôleur de cet effet.
      example: >-
        Avec Vies parallèles, Kiki-Jiki, brise-miroir crée deux copies avec la célérité, toutes deux sacrifiées
        à l'étape de fin.
      phrasings:
        - je garde le token en plus de Doubling Season
        - les jetons doublés sont aussi engagés et attaquants
        - mon doubleur marche sur les jetons que me donne un sort adverse
        - les jetons copies sont doublés
    concepts: [token|copy-token, doubling|token-replacement]
    cards:
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Kiki-Jiki, Mirror Breaker
        fr: Kiki-Jiki, brise-miroir
        fingerprint: 7fd58291f2
    cites:
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:111.2
        heading: Tokens
        fingerprint: 7ed3e6fd2a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: tokens-are-summoning-sick
    en:
      question: >-
        Can a creature token attack on the turn it is created?
      verdict: >-
        Creature tokens are summoning sick like any creature: without haste, they can't attack or use
        {T} abilities until your next turn begins.
      explanation: >-
        They can block at once. It doesn't matter how long you have controlled what made them, or the
        creature they copy. Tokens created “attacking” do attack.
      example: >-
        Goblins from Dragon Fodder wait a turn. Soldiers from a Raise the Alarm cast on the turn before
        yours can attack on yours.
      phrasings:
        - do tokens have summoning sickness
        - can I swing with tokens I just made
        - can a token copy attack right away
        - do tokens get haste from the creature that made them
    fr:
      question: >-
        Un jeton de créature peut-il attaquer le tour où il est créé ?
      verdict: >-
        Un jeton de créature a le mal d'invocation comme toute créature : sans célérité, il ne peut ni
        attaquer ni utiliser de capacité {T} avant votre prochain tour.
      explanation: >-
        Il peut bloquer aussitôt. Peu importe depuis quand vous contrôlez ce qui l'a créé, ou la créature
        qu'il copie. Un jeton créé « attaquant » attaque bien.
      example: >-
        Les gobelins de Chair à dragon attendent un tour. Les soldats d'un Sonner l'alerte lancé au tour
        précédant le vôtre peuvent attaquer au vôtre.
      phrasings:
        - les jetons ont le mal d'invocation
        - attaquer avec les tokens que je viens de créer
        - un jeton copie peut attaquer tout de suite
        - les jetons ont la célérité de la créa qui les crée
    concepts: [token, summoning-sickness|attack|haste]
    twins: [treasure-food-clue]
    cards:
      - name: Dragon Fodder
        fr: Chair à dragon
        fingerprint: 0e33a95b37
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: creature-token-is-a-creature
    en:
      question: >-
        Does a creature token count as a real creature?
      verdict: >-
        A creature token is a creature in full: it gets bonuses, can be equipped, enchanted, sacrificed
        or destroyed, and counts for its creature types.
      explanation: >-
        It is left out only by text that says “nontoken”, “card” or “spell”.
      example: >-
        The Goblins made by Krenko, Mob Boss count for his next activation, get +1/+1 from Glorious Anthem
        and can pay for Goblin Grenade.
      phrasings:
        - do tokens count as creatures I control
        - can I equip or enchant a token
        - can I sacrifice a token when it says sacrifice a creature
        - do goblin tokens count as goblins
        - do board wipes kill tokens
    fr:
      question: >-
        Un jeton de créature compte-t-il comme une vraie créature ?
      verdict: >-
        Un jeton de créature est une créature à part entière : il reçoit les bonus, peut être équipé,
        enchanté, sacrifié ou détruit, et compte pour ses types de créature.
      explanation: >-
        Il n'est exclu que par un texte qui dit « non-jeton », « carte » ou « sort ».
      example: >-
        Les gobelins créés par Krenko le caïd comptent pour sa prochaine activation, gagnent +1/+1 de
        l'Antienne glorieuse et peuvent payer la Grenade gobeline.
      phrasings:
        - les jetons comptent comme des créatures que je contrôle
        - équiper ou enchanter un token
        - sacrifier un jeton quand il faut sacrifier une créature
        - les jetons gobelin comptent comme des gobelins
        - une wrath tue les tokens
    concepts: [token, creature, counts-as|anthem|for-each|equip|sacrifice]
    twins: [token-is-not-a-card]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Goblin Grenade
        fr: Grenade gobeline
        fingerprint: 2ca3b20c3c
    cites:
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
      - rule: cr@2026-08-07:111.3
        heading: Tokens
        fingerprint: 7b54268c72
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: tokens-outlive-their-maker
    en:
      question: >-
        The card that made my tokens or counters leaves the battlefield. Do they go away?
      verdict: >-
        Tokens, and counters put on other permanents, stay when the card that made them leaves the battlefield,
        unless its text says otherwise.
      explanation: >-
        They don't depend on their source, and they don't expire at end of turn either.
      example: >-
        Murder destroys Krenko, Mob Boss. All his Goblins remain.
      phrasings:
        - do tokens die when the creature that created them dies
        - do my tokens disappear at end of turn
        - do the counters stay if the source is destroyed
        - planeswalker died, do I keep its tokens
    fr:
      question: >-
        La carte qui a créé mes jetons ou mes marqueurs quitte le champ de bataille. Disparaissent-ils
        ?
      verdict: >-
        Les jetons, et les marqueurs mis sur d'autres permanents, restent quand la carte qui les a créés
        quitte le champ de bataille, sauf si son texte dit le contraire.
      explanation: >-
        Ils ne dépendent pas de leur source, et n'expirent pas non plus à la fin du tour.
      example: >-
        Homicide détruit Krenko le caïd. Tous ses gobelins restent.
      phrasings:
        - les jetons meurent quand la créature qui les a créés meurt
        - mes tokens disparaissent à la fin du tour
        - les marqueurs restent si la source est détruite
        - mon planeswalker est mort, je garde ses jetons
    concepts: [token|counters, source-removed|leaves-battlefield|dies]
    twins: [static-bonus-ends-with-source]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:111.1
        heading: Tokens
        fingerprint: fd0ac1d5eb
      - rule: cr@2026-08-07:110.1
        heading: Permanents
        fingerprint: b3d64ffb4e
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: treasure-is-an-artifact-token
    en:
      question: >-
        Does a Treasure count as an artifact or a token, and is using it a sacrifice?
      verdict: >-
        Treasure, Food and Clue tokens count for anything about artifacts or tokens, and using one is
        sacrificing it. They aren't creatures or lands.
      explanation: >-
        They enter the battlefield, and are put into the graveyard before ceasing to exist. Creating one
        isn't casting an artifact spell.
      example: >-
        Parallel Lives doubles your Treasures, and Mayhem Devil triggers each time you use one.
      phrasings:
        - do treasures count as artifacts I control
        - does cracking a treasure trigger sacrifice abilities
        - do token doublers double treasures
        - does a treasure trigger artifact ETB
        - is a treasure a land
    fr:
      question: >-
        Un trésor compte-t-il comme un artefact ou un jeton, et l'utiliser est-il un sacrifice ?
      verdict: >-
        Les jetons Trésor, Nourriture et Indice comptent pour tout ce qui parle d'artefacts ou de jetons,
        et en utiliser un, c'est le sacrifier.
      explanation: >-
        Ce ne sont ni des créatures ni des terrains. Ils arrivent sur le champ de bataille, et vont au
        cimetière avant de cesser d'exister. En créer un n'est pas lancer un sort d'artefact.
      example: >-
        Vies parallèles double vos trésors, et le Diable du carnage se déclenche à chaque fois que vous
        en utilisez un.
      phrasings:
        - les trésors comptent comme des artefacts
        - craquer un trésor déclenche les capacités de sacrifice
        - les doubleurs de jetons doublent les trésors
        - un trésor déclenche les ETB d'artefact
        - un trésor est un terrain
    concepts: [predefined-token, artifact|sacrifice-trigger|token-replacement|land]
    cards:
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
    cites:
      - rule: cr@2026-08-07:111.10a
        heading: Tokens
        fingerprint: dd58c4f2ba
      - rule: cr@2026-08-07:111.6
        heading: Tokens
        fingerprint: e44ca212d6
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: end-step-sacrifice-is-dying
    en:
      question: >-
        A temporary token is removed at the end step. Does it die?
      verdict: >-
        A creature token that is sacrificed at the end step dies and triggers “dies” abilities; one that
        is exiled at the end step doesn't.
      explanation: >-
        Read which verb the effect uses. A token due to be exiled does die if it is destroyed or sacrificed
        first.
      example: >-
        Blood Artist triggers for a token made with “sacrifice it at the beginning of the next end step”,
        but not with “exile it”.
      phrasings:
        - do temporary token copies trigger death effects
        - token gets exiled at end of turn, is that dying
        - can I sac the token before it gets exiled for the dies trigger
        - do end of turn tokens count as dying
    fr:
      question: >-
        Un jeton temporaire disparaît à l'étape de fin. Meurt-il ?
      verdict: >-
        Un jeton de créature sacrifié à l'étape de fin meurt et déclenche les capacités « meurt » ; un
        jeton exilé à l'étape de fin, non.
      explanation: >-
        Lisez le verbe qu'emploie l'effet. Un jeton qui doit être exilé meurt bien s'il est détruit ou
        sacrifié avant.
      example: >-
        L'Artiste de sang se déclenche pour un jeton créé avec « sacrifiez-le au début de la prochaine
        étape de fin », mais pas avec « exilez-le ».
      phrasings:
        - les jetons copies temporaires déclenchent les effets de mort
        - un token exilé à la fin du tour, ça compte comme mourir
        - sac le jeton avant son exil pour le trigger de mort
        - les jetons de fin de tour comptent comme morts
    concepts: [token|copy-token, end-step|delayed-trigger, dies|dies-trigger]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
    cites:
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:111.7
        heading: Tokens
        fingerprint: d69cf6257f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: vibranium-token
    en:
      question: >-
        What is a Vibranium token, and what can its mana pay for?
      verdict: >-
        A Vibranium token is an indestructible artifact that taps for {C}; that mana can pay for anything
        except casting a nonartifact spell.
      explanation: >-
        It can pay for artifact spells, activated abilities and costs such as ward. The token is not sacrificed
        for its mana, so you can use it every turn.
      phrasings:
        - what does a Vibranium token do
        - can Vibranium mana pay for abilities
        - do I sac Vibranium like a Treasure
        - can I cast a creature with Vibranium mana
    fr:
      question: >-
        Qu'est-ce qu'un jeton Vibranium, et que peut payer son mana ?
      verdict: >-
        Un jeton Vibranium est un artefact indestructible qui s'engage pour {C} ; ce mana peut tout payer,
        sauf le lancement d'un sort non-artefact.
      explanation: >-
        Il peut payer des sorts d'artefact, des capacités activées et des coûts comme la parade. Le jeton
        n'est pas sacrifié pour son mana : il sert à chaque tour.
      phrasings:
        - le jeton Vibranium fait quoi
        - le mana du Vibranium peut payer une capacité ?
        - on sacrifie le Vibranium comme un Trésor ?
        - lancer une créature avec le mana du Vibranium
    concepts: [vibranium]
    cites:
      - rule: cr@2026-08-07:111.10w
        heading: Tokens
        fingerprint: d3cb2b4e0b
      - rule: cr@2026-08-07:106.6
        heading: Mana
        fingerprint: 5f0e1f5859
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: no-limit-on-permanents-or-tokens
    en:
      question: >-
        Is there a limit to how many creatures or tokens I can have, and do I need token cards?
      verdict: >-
        There is no limit on the number of creatures, tokens or other permanents that you control. Any
        clear marker can stand for a token: printed token cards are a convenience.
      explanation: >-
        Everyone must be able to tell what each token is and whether it is tapped. The four-copy limit
        is about building a deck.
      example: >-
        Krenko, Mob Boss can make sixty Goblins even if you own just one Goblin token card.
      phrasings:
        - is there a maximum number of creatures on the battlefield
        - do I need the actual token card
        - can I have more than four of the same token
        - can I use dice or paper as tokens
        - what if I run out of tokens
    fr:
      question: >-
        Y a-t-il une limite au nombre de créatures ou de jetons, et me faut-il des cartes de jeton ?
      verdict: >-
        Le nombre de créatures, jetons ou autres permanents que vous contrôlez est illimité. Tout objet
        clair peut figurer un jeton : les jetons imprimés ne sont qu'une commodité.
      explanation: >-
        Chacun doit pouvoir dire ce qu'est chaque jeton et s'il est engagé. La limite de quatre exemplaires
        concerne la construction du deck.
      example: >-
        Krenko le caïd peut créer soixante gobelins même si vous ne possédez qu'une carte de jeton Gobelin.
      phrasings:
        - y a-t-il un maximum de créatures sur le champ de bataille
        - me faut-il la vraie carte de jeton
        - puis-je avoir plus de quatre fois le même jeton
        - puis-je utiliser des dés ou du papier comme jetons
        - et si je n'ai plus de jetons
    concepts: [token|creature, printed-card]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    cites:
      - rule: cr@2026-08-07:111.1
        heading: Tokens
        fingerprint: fd0ac1d5eb
      - rule: cr@2026-08-07:403.1
        heading: Battlefield
        fingerprint: 44a5fc7187
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: replaced-token-keeps-instructions
    en:
      question: >-
        A different token is created instead of mine. Is it still tapped and attacking, and still
        sacrificed or exiled later?
      verdict: >-
        A token created instead of another follows the rest of the original effect: it is still tapped
        and attacking, and still sacrificed or exiled later, if that effect says so.
      explanation: >-
        Only the token's characteristics are swapped. So the haste of “a token with haste” is lost,
        while a separate “it gains haste” still works.
      example: >-
        With Divine Visitation, the Angel from Geist of Saint Traft has vigilance too. It still enters
        tapped and attacking, and is exiled at end of combat.
      phrasings:
        - is a replaced token still tapped and attacking
        - my tokens are Angels instead, do I still sacrifice them at end of turn
        - does replacing a token get around the exile at end of combat
        - does the token created instead still gain haste
    fr:
      question: >-
        Un autre jeton est créé à la place du mien. Est-il toujours engagé et attaquant, et sacrifié ou
        exilé ensuite ?
      verdict: >-
        Un jeton créé à la place d'un autre suit le reste de l'effet d'origine : il est engagé et
        attaquant, puis sacrifié ou exilé, si cet effet le dit.
      explanation: >-
        Seules ses caractéristiques sont remplacées. La célérité d'« un jeton avec la célérité » est
        donc perdue, mais une phrase à part, « il acquiert la célérité », fonctionne toujours.
      example: >-
        Avec la Visite divine, l'ange du Geist de Saint Traft a aussi la vigilance. Il arrive quand même
        engagé et attaquant, et il est exilé à la fin du combat.
      phrasings:
        - un jeton remplacé est-il toujours engagé et attaquant
        - mes jetons sont des anges à la place, dois-je les sacrifier à la fin du tour
        - remplacer un jeton évite l'exil à la fin du combat ?
        - le jeton créé à la place acquiert quand même la célérité ?
    concepts: [token, token-replacement|replacement, enters-attacking|enters-tapped|delayed-trigger|sacrifice|exile]
    cards:
      - name: Divine Visitation
        fr: Visite divine
        fingerprint: 08b542b91f
      - name: Geist of Saint Traft
        fr: Geist de Saint Traft
        fingerprint: 78e7a65e48
    cites:
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: blood-token
    en:
      question: >-
        What is a Blood token, and how do I use it?
      verdict: >-
        A Blood token is a colorless artifact. To draw a card with it, you pay {1}, tap it, discard a
        card and sacrifice it.
      explanation: >-
        The discard is part of the cost, so it comes before the draw and you need a card in hand. You
        can do this whenever you have priority, even on the turn that the token was created.
      example: >-
        Voldaren Epicure gives you a Blood token. With an empty hand, you can't activate it.
      phrasings:
        - what does a Blood token do
        - can I use a Blood token with no cards in hand
        - do I discard or draw first with a Blood token
        - can I use a Blood token the turn it is created
    fr:
      question: >-
        Qu'est-ce qu'un jeton Sang, et comment l'utiliser ?
      verdict: >-
        Un jeton Sang est un artefact incolore. Pour piocher une carte avec lui, vous payez {1},
        l'engagez, vous défaussez d'une carte et le sacrifiez.
      explanation: >-
        La défausse fait partie du coût : elle précède la pioche, et il vous faut une carte en main.
        Vous pouvez le faire dès que vous avez la priorité, même le tour où le jeton est créé.
      example: >-
        L'Épicurien Voldaren vous donne un jeton Sang. Avec une main vide, vous ne pouvez pas l'activer.
      phrasings:
        - que fait un jeton Sang
        - utiliser un jeton Sang sans carte en main
        - avec un jeton Sang, je me défausse ou je pioche d'abord
        - utiliser un jeton Sang le tour où il est créé
    concepts: [blood-token]
    cards:
      - name: Voldaren Epicure
        fr: Épicurien Voldaren
        fingerprint: fdb10d8cc8
    cites:
      - rule: cr@2026-08-07:111.10g
        heading: Tokens
        fingerprint: 2ab2411cea
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
