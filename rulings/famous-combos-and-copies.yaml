title:
  en: 'Famous cards: combos and copies'
  fr: 'Cartes célèbres : combos et copies'
family: effects
rulings:
  - id: sanguine-bond-exquisite-blood
    en:
      question: >-
        Do Sanguine Bond and Exquisite Blood win the game, or is the loop a draw?
      verdict: >-
        Exquisite Blood with Sanguine Bond or its like loops as soon as you gain life or an opponent loses
        some. It normally drains every opponent you can target to 0, with no draw.
      explanation: >-
        Players lose between triggers, which ends the loop, and you choose a target each time. Anyone
        can respond along the way. It is a draw only if it can never end, as when your only opponent can't
        lose.
      example: >-
        With both out, your Lightning Bolt hits an opponent: you gain 3, an opponent loses 3, and so on.
      phrasings:
        - Sanguine Bond Exquisite Blood infinite or draw
        - does Vito and Exquisite Blood kill the whole table
        - what starts the Exquisite Blood combo
    fr:
      question: >-
        Lien sanguin et Sang délectable font-ils gagner la partie, ou la boucle est-elle une partie nulle
        ?
      verdict: >-
        Sang délectable et Lien sanguin, ou un équivalent, bouclent dès que vous gagnez de la vie ou qu'un
        adversaire en perd. Normalement, tout adversaire ciblable tombe à 0, sans nulle.
      explanation: >-
        Les joueurs perdent entre deux déclenchements, ce qui met fin à la boucle, et vous choisissez
        une cible à chaque fois. Chacun peut répondre en cours de route. Il n'y a nulle que si elle ne
        peut jamais finir, par exemple si votre seul adversaire ne peut pas perdre.
      example: >-
        Avec les deux, votre Foudre touche un adversaire : vous gagnez 3 points de vie, un adversaire
        en perd 3, et ainsi de suite.
      phrasings:
        - Sanguine Bond Exquisite Blood infini ou match nul
        - Vito et Sang délectable tuent toute la table
        - qu'est-ce qui lance la combo Exquisite Blood
    concepts: [life-gain-trigger, life-loss]
    cards:
      - name: Sanguine Bond
        fr: Lien sanguin
        fingerprint: a66dfd0ebf
      - name: Exquisite Blood
        fr: Sang délectable
        fingerprint: 1b71db72af
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    about_cards:
      - Sanguine Bond|Vito, Thorn of the Dusk Rose|Enduring Tenacity
      - Exquisite Blood
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
      - rule: cr@2026-08-07:104.4b
        heading: Ending the Game
        fingerprint: 5f17e555e8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: thassas-oracle-consultation
    en:
      question: >-
        How do Thassa's Oracle and Demonic Consultation win the game?
      verdict: >-
        With Thassa's Oracle's trigger on the stack, empty your library with Demonic Consultation or Tainted
        Pact. You win as the trigger resolves; an empty library is no loss by itself.
      explanation: >-
        For Consultation, name a real card that isn't in your library; Tainted Pact needs a library without
        duplicate names. No draw is needed, but being made to draw before the trigger resolves loses you
        the game.
      example: >-
        Oracle enters. In response to its trigger, you cast Consultation naming Black Lotus, exile everything
        and win.
      phrasings:
        - Thoracle Consult how does it work
        - can I name a card that's not in my deck
        - do I lose for exiling my library before Oracle resolves
        - Tainted Pact in response to the Oracle trigger
    fr:
      question: >-
        Comment l'Oracle de Thassa et Consultation démoniaque font-ils gagner la partie ?
      verdict: >-
        Le déclenchement de l'Oracle de Thassa sur la pile, videz votre bibliothèque avec Consultation
        démoniaque ou Pacte souillé. La vider ne fait pas perdre, et vous gagnez à la résolution.
      explanation: >-
        Pour la Consultation, nommez une vraie carte absente de votre bibliothèque ; le Pacte exige une
        bibliothèque sans noms en double. Aucune pioche n'est nécessaire, mais devoir piocher avant la
        résolution vous fait perdre.
      example: >-
        L'Oracle arrive. En réponse à son déclenchement, vous lancez la Consultation en nommant le Black
        Lotus, exilez tout et gagnez.
      phrasings:
        - Thoracle Consult comment ça marche
        - je peux nommer une carte qui n'est pas dans mon deck
        - je perds en exilant ma bibliothèque avant la résolution de l'Oracle
        - Tainted Pact en réponse au trigger de l'Oracle
    concepts: [win-game]
    cards:
      - name: Thassa's Oracle
        fr: Oracle de Thassa
        fingerprint: c5b14b015a
      - name: Demonic Consultation
        fr: Consultation démoniaque
        fingerprint: 8ad1132c28
      - name: Tainted Pact
        fr: Pacte souillé
        fingerprint: 8cc21b7f1e
      - name: Black Lotus
        fingerprint: df5840ae62
    about_cards:
      - Thassa's Oracle
      - Demonic Consultation|Tainted Pact
    cites:
      - rule: cr@2026-08-07:104.2b
        heading: Ending the Game
        fingerprint: c42be06789
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
      - rule: cr@2026-08-07:201.4
        heading: Name
        fingerprint: a6751ac671
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: thassas-oracle-killed-in-response
    en:
      question: >-
        Does killing Thassa's Oracle in response to its trigger stop the win?
      verdict: >-
        Removing Thassa's Oracle in response only lowers its controller's devotion. With an empty library
        they still win, even at devotion 0.
      explanation: >-
        The trigger resolves without its source and counts devotion then. Removal helps only if the library
        then holds more cards than that devotion. Countering the trigger does work.
      example: >-
        With two cards in library and no other blue permanent, killing the Oracle stops the win. With
        no cards, it doesn't.
      phrasings:
        - kill Thoracle with the trigger on the stack
        - zero devotion and zero cards do I win
        - does Swords stop Thassa's Oracle
    fr:
      question: >-
        Tuer l'Oracle de Thassa en réponse à son déclenchement empêche-t-il la victoire ?
      verdict: >-
        Éliminer l'Oracle de Thassa en réponse ne fait que baisser la dévotion de son contrôleur. Avec
        une bibliothèque vide, il gagne quand même, y compris à 0 de dévotion.
      explanation: >-
        Le déclenchement se résout sans sa source et compte la dévotion à ce moment-là. L'éliminer ne
        sert que s'il reste alors plus de cartes que cette dévotion. Contrecarrer le déclenchement fonctionne.
      example: >-
        Avec deux cartes en bibliothèque et aucun autre permanent bleu, tuer l'Oracle empêche la victoire.
        Avec zéro carte, non.
      phrasings:
        - tuer Thoracle avec le trigger sur la pile
        - zéro dévotion et zéro carte je gagne ?
        - un Swords arrête l'Oracle de Thassa
    concepts: [win-game, respond|source-removed|destroy|exile|bounce]
    cards:
      - name: Thassa's Oracle
        fr: Oracle de Thassa
        fingerprint: c5b14b015a
    about_cards:
      - Thassa's Oracle
    cites:
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: laboratory-maniac-needs-a-draw
    en:
      question: >-
        My library is empty and I control Laboratory Maniac. When do I win, and what if it is killed in
        response?
      verdict: >-
        Laboratory Maniac or Jace, Wielder of Mysteries makes you win when you would draw from an empty
        library, not when it empties. If it is removed before that draw, you lose.
      explanation: >-
        It replaces the draw and uses no stack, so opponents must act while your draw spell or ability
        is still waiting. Jace's −8 has its own win, which works without him.
      example: >-
        With no library, you cast Ponder. Your opponent kills the Maniac in response: you try to draw
        and lose.
      phrasings:
        - do I win right away with Lab Man and no library
        - Lab Maniac killed in response to my draw
        - can they respond to the Laboratory Maniac win
    fr:
      question: >-
        Ma bibliothèque est vide et je contrôle le Maniaque de laboratoire. Quand est-ce que je gagne,
        et s'il est tué en réponse ?
      verdict: >-
        Le Maniaque de laboratoire ou Jace, porteur de mystères fait gagner quand vous devriez piocher
        à vide, pas quand la bibliothèque se vide. S'il part avant cette pioche, vous perdez.
      explanation: >-
        Il remplace la pioche sans utiliser la pile : les adversaires doivent agir tant que votre sort
        ou capacité de pioche attend. Le −8 de Jace a sa propre victoire, qui fonctionne sans lui.
      example: >-
        Sans bibliothèque, vous lancez Contemplation. Votre adversaire tue le Maniaque en réponse : vous
        tentez de piocher et perdez.
      phrasings:
        - je gagne tout de suite avec Lab Man sans bibliothèque
        - Maniaque tué en réponse à ma pioche
        - on peut répondre à la victoire du Maniaque de laboratoire
    concepts: [empty-library, win-game]
    cards:
      - name: Laboratory Maniac
        fr: Maniaque de laboratoire
        fingerprint: 5f1ef80bef
      - name: Jace, Wielder of Mysteries
        fr: Jace, porteur de mystères
        fingerprint: 4350929c24
      - name: Ponder
        fr: Contemplation
        fingerprint: 805268990b
    about_cards:
      - Laboratory Maniac|Jace, Wielder of Mysteries
    cites:
      - rule: cr@2026-08-07:121.6a
        heading: Drawing a Card
        fingerprint: 1e6f5c1296
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: kiki-jiki-untap-combo
    en:
      question: >-
        How does the Kiki-Jiki or Splinter Twin combo work, and when can it be stopped?
      verdict: >-
        With Kiki-Jiki or Splinter Twin, each copy of an untapper like Pestermite untaps the creature
        that made it, for as many hasty tokens as you like. Opponents can respond each time.
      explanation: >-
        Killing the creature with the tap ability in response to the untap trigger ends the loop. Zealous
        Conscripts may target your own permanent. A creature wearing Splinter Twin is subject to summoning
        sickness.
      example: >-
        Kiki-Jiki copies Zealous Conscripts; the token untaps Kiki-Jiki. You repeat this a hundred times
        and attack.
      phrasings:
        - Kiki Conscripts infinite tokens how
        - when do I kill the creature to stop Twin
        - can the Pestermite token untap Kiki-Jiki
    fr:
      question: >-
        Comment fonctionne la combo de Kiki-Jiki ou de Jumeau par scission, et quand peut-on l'arrêter
        ?
      verdict: >-
        Avec Kiki-Jiki ou Jumeau par scission, chaque copie d'une créature comme la Harceleuse dégage
        celle qui l'a créée : des jetons à volonté. On peut répondre à chaque étape.
      explanation: >-
        Tuer la créature qui s'engage, en réponse au déclenchement qui la dégage, arrête la boucle. Les
        Conscrits zélés peuvent cibler votre propre permanent. Une créature portant le Jumeau reste soumise
        au mal d'invocation.
      example: >-
        Kiki-Jiki copie les Conscrits zélés ; le jeton dégage Kiki-Jiki. Vous recommencez cent fois et
        attaquez grâce à la célérité.
      phrasings:
        - Kiki Conscrits jetons infinis comment
        - quand tuer la créature pour arrêter Twin
        - le jeton de Pestermite peut dégager Kiki-Jiki
    concepts: [copy-token, untap]
    cards:
      - name: Kiki-Jiki, Mirror Breaker
        fr: Kiki-Jiki, brise-miroir
        fingerprint: 7fd58291f2
      - name: Splinter Twin
        fr: Jumeau par scission
        fingerprint: 96929e8ed8
      - name: Zealous Conscripts
        fr: Conscrits zélés
        fingerprint: 2a778074eb
      - name: Pestermite
        fr: Harceleuse
        fingerprint: a628afedb4
    about_cards:
      - Kiki-Jiki, Mirror Breaker|Splinter Twin
      - Zealous Conscripts|Pestermite|Deceiver Exarch
    cites:
      - rule: cr@2026-08-07:707.5
        heading: Copying Objects
        fingerprint: 9a59e719bb
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:732.2a
        heading: Taking Shortcuts
        fingerprint: 1c6f3d0d77
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: kiki-jiki-blink-combo
    en:
      question: >-
        Does Kiki-Jiki go infinite with Restoration Angel or Felidar Guardian?
      verdict: >-
        Kiki-Jiki loops with Restoration Angel or Felidar Guardian: each token blinks Kiki-Jiki, which
        returns untapped and, having haste, can make another token at once.
      explanation: >-
        The returned Kiki-Jiki is a new object. The tokens already made stay, and are still sacrificed
        at the next end step.
      example: >-
        You make twenty Restoration Angel tokens with haste and attack with them.
      phrasings:
        - Kiki Resto combo
        - is Kiki summoning sick after being blinked
        - Felidar Guardian token flickers Kiki-Jiki
    fr:
      question: >-
        Kiki-Jiki part-il à l'infini avec l'Ange de la restauration ou le Gardien félidar ?
      verdict: >-
        Kiki-Jiki boucle avec l'Ange de la restauration ou le Gardien félidar : chaque jeton l'exile et
        le renvoie dégagé, et sa célérité lui permet de créer aussitôt un autre jeton.
      explanation: >-
        Le Kiki-Jiki revenu est un nouvel objet. Les jetons déjà créés restent, et seront tout de même
        sacrifiés à la prochaine étape de fin.
      example: >-
        Vous créez vingt jetons Ange de la restauration avec la célérité et attaquez avec.
      phrasings:
        - combo Kiki Resto
        - Kiki a le mal d'invocation après un blink ?
        - le jeton de Gardien félidar flicker Kiki-Jiki
    concepts: [copy-token, blink]
    cards:
      - name: Kiki-Jiki, Mirror Breaker
        fr: Kiki-Jiki, brise-miroir
        fingerprint: 7fd58291f2
      - name: Restoration Angel
        fr: Ange de la restauration
        fingerprint: a89f1d002b
      - name: Felidar Guardian
        fr: Gardien félidar
        fingerprint: fe552ecd87
    about_cards:
      - Kiki-Jiki, Mirror Breaker
      - Restoration Angel|Felidar Guardian
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:702.10c
        heading: Haste
        fingerprint: 600404d8a7
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: kiki-jiki-during-end-step
    en:
      question: >-
        I activate Kiki-Jiki during an opponent's end step. When is the token sacrificed?
      verdict: >-
        A token that Kiki-Jiki makes during an end step stays until the next turn's end step. Made in
        the end step just before your turn, it can attack on your turn.
      explanation: >-
        The beginning of the current end step has already passed, so the delayed trigger waits for the
        next one.
      example: >-
        You copy a creature in that end step, untap, copy it again and attack with both tokens.
      phrasings:
        - Kiki at end of turn keep the token for my turn
        - does the token die right away if made in the end step
        - two Kiki tokens in one attack
    fr:
      question: >-
        J'active Kiki-Jiki pendant l'étape de fin d'un adversaire. Quand le jeton est-il sacrifié ?
      verdict: >-
        Un jeton créé par Kiki-Jiki pendant une étape de fin reste jusqu'à celle du tour suivant. Créé
        à l'étape de fin qui précède votre tour, il peut attaquer pendant le vôtre.
      explanation: >-
        Le début de l'étape de fin en cours est déjà passé : le déclenchement à retardement attend la
        suivante.
      example: >-
        Vous copiez une créature à cette étape de fin, dégagez, la copiez de nouveau et attaquez avec
        les deux jetons.
      phrasings:
        - Kiki en fin de tour je garde le jeton pour mon tour
        - le jeton meurt tout de suite s'il est créé à l'étape de fin
        - deux jetons de Kiki dans la même attaque
    concepts: [copy-token, end-step]
    cards:
      - name: Kiki-Jiki, Mirror Breaker
        fr: Kiki-Jiki, brise-miroir
        fingerprint: 7fd58291f2
    about_cards:
      - Kiki-Jiki, Mirror Breaker
    cites:
      - rule: cr@2026-08-07:513.2
        heading: End Step
        fingerprint: 756ea1ec4b
      - rule: cr@2026-08-07:603.7b
        heading: Handling Triggered Abilities
        fingerprint: a367119fe6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: helm-of-the-host-extra-combats
    en:
      question: >-
        Does Helm of the Host give infinite combats with Godo, Aurelia or Combat Celebrant?
      verdict: >-
        Helm of the Host on Godo, Aurelia, the Warleader or Combat Celebrant gives as many combats as
        you like: each combat makes a new hasty token, whose attack adds another.
      explanation: >-
        The Helm triggers at the beginning of every combat on your turn. Each token is a new creature
        that hasn't attacked or been exerted yet. Removing the Helm stops new tokens.
      example: >-
        A token Godo attacks for the first time and adds a combat, in which the Helm creates the next
        Godo.
      phrasings:
        - Godo Helm infinite combat how
        - does Helm of the Host trigger again in extra combats
        - Aurelia only first time each turn but the tokens?
    fr:
      question: >-
        Le Heaume de la multitude donne-t-il des combats infinis avec Godo, Aurélia ou le Célébrant de
        combat ?
      verdict: >-
        Le Heaume de la multitude sur Godo, Aurélia ou le Célébrant de combat donne des combats à volonté
        : chacun crée un jeton avec la célérité, dont l'attaque en ajoute un autre.
      explanation: >-
        Le Heaume se déclenche au début de chaque combat de votre tour. Chaque jeton est une nouvelle
        créature qui n'a encore ni attaqué ni été surmenée. Éliminer le Heaume arrête les nouveaux
        jetons.
      example: >-
        Un jeton Godo attaque pour la première fois et ajoute un combat, où le Heaume crée le Godo suivant.
      phrasings:
        - Godo Helm combats infinis comment
        - le Heaume se redéclenche aux combats supplémentaires
        - Aurélia c'est la première fois du tour mais les jetons ?
    concepts: [extra-combat, copy-token]
    cards:
      - name: Helm of the Host
        fr: Heaume de la multitude
        fingerprint: e638916734
      - name: Godo, Bandit Warlord
        fr: Godo, seigneur de guerre bandit
        fingerprint: 091b3c381d
      - name: Aurelia, the Warleader
        fr: Aurélia, la Meneuse de guerre
        fingerprint: 722f830e66
      - name: Combat Celebrant
        fr: Célébrant de combat
        fingerprint: c57cda3bf5
    about_cards:
      - Helm of the Host
      - Godo, Bandit Warlord|Aurelia, the Warleader|Combat Celebrant
    cites:
      - rule: cr@2026-08-07:603.2b
        heading: Handling Triggered Abilities
        fingerprint: b433de3ea0
      - rule: cr@2026-08-07:500.8
        heading: General
        fingerprint: 63f662a94e
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: helm-spark-double-copy-commander
    en:
      question: >-
        I copy my commander or another legend with Helm of the Host or Spark Double. Do I keep both, and
        is the copy a commander?
      verdict: >-
        A copy made by Helm of the Host or Spark Double isn't legendary, so you keep it and the original.
        It isn't a commander and deals no commander damage.
      explanation: >-
        Being nonlegendary is part of the copy, so copies of that copy aren't legendary either. Being
        a commander belongs to the card and is never copied. The Helm's tokens don't leave at end of turn.
      example: >-
        Spark Double copies Krenko, Mob Boss. A Phyrexian Metamorph then copies the Double, and you keep
        all three.
      phrasings:
        - legend rule with Helm of the Host tokens
        - does Spark Double of my commander deal commander damage
        - clone the Spark Double is it legendary
    fr:
      question: >-
        Je copie mon commandant ou une autre légende avec le Heaume de la multitude ou la Doublure d'étincelles.
        Est-ce que je garde les deux, et la copie est-elle un commandant ?
      verdict: >-
        Une copie due au Heaume de la multitude ou à la Doublure d'étincelles n'est pas légendaire : vous
        gardez les deux. Ce n'est pas un commandant, donc pas de blessures de commandant.
      explanation: >-
        Ne pas être légendaire fait partie de la copie : ses propres copies ne le sont pas non plus. Le
        statut de commandant appartient à la carte et ne se copie jamais. Les jetons du Heaume restent
        après le tour.
      example: >-
        La Doublure d'étincelles copie Krenko le caïd. Un Métamorphe phyrexian copie ensuite la Doublure,
        et vous gardez les trois.
      phrasings:
        - règle de légende avec les jetons de Helm of the Host
        - Spark Double de mon commandant fait des dégâts de commandant
        - je clone la Doublure elle est légendaire ?
    concepts: [copy, commander|legend-rule|legendary]
    cards:
      - name: Helm of the Host
        fr: Heaume de la multitude
        fingerprint: e638916734
      - name: Spark Double
        fr: Doublure d'étincelles
        fingerprint: ec42c686c6
      - name: Phyrexian Metamorph
        fr: Métamorphe phyrexian
        fingerprint: 699805ccc1
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    about_cards:
      - Helm of the Host|Spark Double
    cites:
      - rule: cr@2026-08-07:707.9b
        heading: Copying Objects
        fingerprint: a1065344cd
      - rule: cr@2026-08-07:704.5j
        heading: State-Based Actions
        fingerprint: cc001c3c4d
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: spark-double-planeswalker
    en:
      question: >-
        Spark Double copies my planeswalker. How much loyalty does it have, and can I use both this turn?
      verdict: >-
        Spark Double copying a planeswalker enters with the printed loyalty plus one, whatever the original
        has now. You keep both and may activate each once this turn.
      explanation: >-
        Counters aren't copied. The copy isn't legendary, and the limit of one loyalty ability a turn
        applies to each permanent separately.
      example: >-
        Your Liliana of the Veil is at 1 loyalty. Spark Double enters as a Liliana with 4.
      phrasings:
        - Spark Double current or starting loyalty
        - can I activate the copied walker the same turn
        - two of the same planeswalker with Spark Double
    fr:
      question: >-
        La Doublure d'étincelles copie mon planeswalker. Quelle est sa loyauté, et puis-je utiliser les
        deux ce tour-ci ?
      verdict: >-
        La Doublure d'étincelles qui copie un planeswalker arrive avec la loyauté imprimée plus un, quelle
        que soit celle de l'original. Vous gardez les deux et pouvez activer chacun.
      explanation: >-
        Les marqueurs ne sont pas copiés. La copie n'est pas légendaire, et la limite d'une capacité de
        loyauté par tour vaut pour chaque permanent séparément.
      example: >-
        Votre Liliana du voile est à 1 de loyauté. La Doublure arrive comme une Liliana à 4.
      phrasings:
        - Spark Double loyauté actuelle ou de départ
        - je peux activer le walker copié le même tour
        - deux fois le même planeswalker avec la Doublure
    concepts: [enters-as-copy, planeswalker|loyalty|loyalty-ability]
    cards:
      - name: Spark Double
        fr: Doublure d'étincelles
        fingerprint: ec42c686c6
      - name: Liliana of the Veil
        fr: Liliana du voile
        fingerprint: bc16230eee
    about_cards:
      - Spark Double
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
      - rule: cr@2026-08-07:707.9b
        heading: Copying Objects
        fingerprint: a1065344cd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: phantasmal-image-sacrificed-anyway
    en:
      question: >-
        I target my own Phantasmal Image, or counter the spell that targets it. Is it still sacrificed?
      verdict: >-
        Phantasmal Image that copied a creature is sacrificed when anything targets it, your own equip
        or blink spell included, before that resolves. Countering the spell doesn't save it.
      explanation: >-
        Becoming the target is enough to trigger it. Effects that don't target, and combat damage, never
        set it off.
      example: >-
        You activate Lightning Greaves' equip on the Image: it is sacrificed before the Greaves are attached.
      phrasings:
        - can I equip Phantasmal Image
        - I counter the spell targeting my Image does it survive
        - Ephemerate on Phantasmal Image
    fr:
      question: >-
        Je cible ma propre Image phantasmatique, ou je contrecarre le sort qui la cible. Est-elle quand
        même sacrifiée ?
      verdict: >-
        L'Image phantasmatique qui copie une créature est sacrifiée dès qu'un sort ou une capacité la
        cible, même à vous, avant sa résolution. Contrecarrer le sort ne la sauve pas.
      explanation: >-
        Devenir la cible suffit au déclenchement. Les effets qui ne ciblent pas et les blessures de combat
        ne le provoquent jamais.
      example: >-
        Vous activez l'équipement des Jambières d'éclair sur l'Image : elle est sacrifiée avant qu'elles
        soient attachées.
      phrasings:
        - je peux équiper Phantasmal Image
        - je contre le sort qui cible mon Image elle survit ?
        - Éphémérer sur l'Image phantasmatique
    concepts: [becomes-target, equip|aura|respond|counter-spell|blink|hexproof]
    cards:
      - name: Phantasmal Image
        fr: Image phantasmatique
        fingerprint: 09ee1b5701
      - name: Lightning Greaves
        fr: Jambières d'éclair
        fingerprint: 033d98a3e2
    about_cards:
      - Phantasmal Image
    cites:
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:707.9a
        heading: Copying Objects
        fingerprint: 697c605af0
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: scute-swarm-doubles-each-land
    en:
      question: >-
        How many Scute Swarms do I get from each land, and do the copies make copies?
      verdict: >-
        From six lands on, every Scute Swarm you control, copies included, makes one copy per land that
        enters. New copies don't trigger for the land that made them.
      explanation: >-
        Lands are counted as the trigger resolves, so the sixth land already makes a copy. Lands entering
        together trigger only the Swarms that were already there.
      example: >-
        With one Swarm and five lands, two lands in turn give four Swarms in all. Two lands at once give
        three.
      phrasings:
        - do Scute Swarm tokens copy themselves too
        - Scute Swarm two lands at the same time
        - does the sixth land make a copy or an insect
    fr:
      question: >-
        Combien de Colonies de scalaires chaque terrain me donne-t-il, et les copies font-elles des copies
        ?
      verdict: >-
        Dès six terrains, chacune de vos Colonies de scalaires, copies comprises, crée une copie par terrain
        qui arrive. Les nouvelles ne se déclenchent pas pour ce terrain-là.
      explanation: >-
        On compte les terrains à la résolution : le sixième donne déjà une copie. Des terrains qui arrivent
        ensemble ne déclenchent que les Colonies déjà présentes.
      example: >-
        Avec une Colonie et cinq terrains, deux terrains l'un après l'autre donnent quatre Colonies en
        tout. Deux terrains à la fois en donnent trois.
      phrasings:
        - les jetons de Scute Swarm se copient aussi
        - Colonie de scalaires deux terrains en même temps
        - le sixième terrain fait une copie ou un insecte
    concepts: [copy-token, land]
    cards:
      - name: Scute Swarm
        fr: Colonie de scalaires
        fingerprint: 768442bb82
    about_cards:
      - Scute Swarm
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: isochron-scepter-dramatic-reversal
    en:
      question: >-
        How does Isochron Scepter go infinite with Dramatic Reversal?
      verdict: >-
        Dramatic Reversal cast from Isochron Scepter untaps the Scepter too. With nonland permanents that
        tap for {2} you can repeat it at will; with three or more mana, you net mana.
      explanation: >-
        Lands aren't untapped. Each copy is cast, so it counts for storm and cast triggers, and can be
        countered.
      example: >-
        With Sol Ring and Arcane Signet, each round makes three mana and costs two.
      phrasings:
        - Dramatic Scepter how much mana from rocks do I need
        - does Reversal untap the Scepter itself
        - Scepter Reversal with only Sol Ring
    fr:
      question: >-
        Comment le Sceptre isochronique part-il à l'infini avec Inversion dramatique ?
      verdict: >-
        Inversion dramatique lancée par le Sceptre isochronique dégage aussi le Sceptre. Avec des permanents
        non-terrain produisant {2}, vous bouclez ; à partir de trois manas, vous en gagnez.
      explanation: >-
        Les terrains ne sont pas dégagés. Chaque copie est lancée : elle compte pour le déluge et les
        déclenchements de lancement, et peut être contrecarrée.
      example: >-
        Avec l'Anneau solaire et le Cachet d'ésotérisme, chaque tour de boucle produit trois manas et
        en coûte deux.
      phrasings:
        - Dramatic Scepter il faut combien de mana de cailloux
        - l'Inversion dégage le Sceptre lui-même
        - Sceptre Reversal avec seulement Sol Ring
    concepts: [copy-card, untap]
    cards:
      - name: Isochron Scepter
        fr: Sceptre isochronique
        fingerprint: 91dc1930c0
      - name: Dramatic Reversal
        fr: Inversion dramatique
        fingerprint: 95e51d9a22
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Arcane Signet
        fr: Cachet d'ésotérisme
        fingerprint: b3108a437f
    about_cards:
      - Isochron Scepter
      - Dramatic Reversal
    cites:
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-08-07:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-08-07:732.2a
        heading: Taking Shortcuts
        fingerprint: 1c6f3d0d77
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: isochron-scepter-casts-the-copy
    en:
      question: >-
        Does the copy from Isochron Scepter count as casting a spell, and what happens to the imprinted
        card if it is countered?
      verdict: >-
        Isochron Scepter's copy is really cast: it triggers cast abilities, counts for storm and can be
        countered. The imprinted card stays in exile for next time.
      explanation: >-
        You cast it while the ability resolves. X is 0, and you may pay additional costs such as kicker,
        but no alternative cost such as overload.
      example: >-
        Your Scepter's Lightning Bolt triggers Guttersnipe, even if the Bolt is then countered.
      phrasings:
        - does Isochron Scepter trigger prowess or storm
        - they counter the Scepter copy do I lose the card
        - can I kick or overload a spell on the stick
    fr:
      question: >-
        La copie du Sceptre isochronique compte-t-elle comme un sort lancé, et que devient la carte exilée
        si elle est contrecarrée ?
      verdict: >-
        La copie du Sceptre isochronique est vraiment lancée : elle cause les déclenchements de lancement,
        compte pour le déluge et peut être contrecarrée. La carte exilée reste disponible.
      explanation: >-
        Vous la lancez pendant la résolution de la capacité. X vaut 0, et vous pouvez payer des coûts
        supplémentaires comme le kick, mais aucun coût alternatif comme la surcharge.
      example: >-
        La Foudre de votre Sceptre déclenche le Gobelin des rues, même si elle est ensuite contrecarrée.
      phrasings:
        - Isochron Scepter déclenche la prouesse ou le storm
        - il contre la copie du Sceptre je perds la carte ?
        - je peux kicker ou surcharger un sort sous Sceptre
    concepts: [copy-card, cast-trigger|storm|counter-spell|x-value|kicker]
    cards:
      - name: Isochron Scepter
        fr: Sceptre isochronique
        fingerprint: 91dc1930c0
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
    about_cards:
      - Isochron Scepter
    cites:
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: chatterfang-pitiless-plunderer
    en:
      question: >-
        Do Chatterfang and Pitiless Plunderer go infinite?
      verdict: >-
        With Chatterfang and Pitiless Plunderer, each Squirrel token that dies gives a Treasure and a
        new Squirrel. The Treasure pays for Chatterfang's next sacrifice, so you can loop.
      explanation: >-
        You need {B} and a Squirrel to start. The Plunderer's trigger resolves before Chatterfang's ability,
        so you can go again in response. With a free sacrifice outlet, you keep the Treasures.
      example: >-
        Sacrificing one Squirrel at a time, you give opposing creatures +1/−1 until they die.
      phrasings:
        - Chatterfang Plunderer combo how does it work
        - do I get infinite treasures with Chatterfang and Plunderer
        - does the Plunderer's treasure come with a squirrel
    fr:
      question: >-
        Grande-Dent et le Saccageur impitoyable partent-ils à l'infini ?
      verdict: >-
        Avec Grande-Dent et le Saccageur impitoyable, chaque jeton Écureuil qui meurt donne un Trésor
        et un écureuil. Le Trésor paie le sacrifice suivant de Grande-Dent : vous bouclez.
      explanation: >-
        Il faut {B} et un écureuil pour commencer. Le déclenchement du Saccageur se résout avant la capacité
        de Grande-Dent : vous pouvez recommencer en réponse. Avec un moyen de sacrifier gratuitement,
        vous gardez les Trésors.
      example: >-
        En sacrifiant un écureuil à la fois, vous donnez +1/−1 aux créatures adverses jusqu'à ce qu'elles
        meurent.
      phrasings:
        - combo Chatterfang Plunderer comment ça marche
        - trésors infinis avec Grande-Dent et le Saccageur ?
        - le trésor du Saccageur vient avec un écureuil
    concepts: [token-replacement, dies-trigger]
    cards:
      - name: Chatterfang, Squirrel General
        fr: Grande-Dent, général écureuil
        fingerprint: 96785c2c9a
      - name: Pitiless Plunderer
        fr: Saccageur impitoyable
        fingerprint: 1fdb0cb8a5
    about_cards:
      - Chatterfang, Squirrel General
      - Pitiless Plunderer
    cites:
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-08-07:111.10a
        heading: Tokens
        fingerprint: dd58c4f2ba
      - rule: cr@2026-08-07:732.2a
        heading: Taking Shortcuts
        fingerprint: 1c6f3d0d77
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: heliod-walking-ballista
    en:
      question: >-
        How does the Heliod, Sun-Crowned and Walking Ballista combo work?
      verdict: >-
        Given lifelink by Heliod, Sun-Crowned, Walking Ballista or Triskelion loops: each ping gains 1
        life, which puts the counter back. The Ballista normally needs two counters to start.
      explanation: >-
        Removing its last counter makes the Ballista a 0/0, and it dies before Heliod can trigger. Heliod
        needn't be a creature.
      example: >-
        You cast the Ballista with X = 2, pay {1}{W} for lifelink, and ping until your opponents are dead.
      phrasings:
        - Heliod Ballista with only one counter
        - infinite damage with Ballista and lifelink from Heliod
        - does Heliod need devotion for the Ballista combo
    fr:
      question: >-
        Comment fonctionne la combo d'Héliode, Souverain du soleil et de la Baliste ambulante ?
      verdict: >-
        Avec le lien de vie d'Héliode, la Baliste ambulante ou le Triskèle boucle : chaque tir donne 1
        point de vie, qui remet le marqueur. Il faut normalement deux marqueurs à la Baliste.
      explanation: >-
        Retirer son dernier marqueur fait de la Baliste une 0/0, qui meurt avant qu'Héliode se déclenche.
        Héliode n'a pas besoin d'être une créature.
      example: >-
        Vous lancez la Baliste avec X = 2, payez {1}{W} pour le lien de vie, et tirez jusqu'à la mort
        de vos adversaires.
      phrasings:
        - Heliod Ballista avec un seul marqueur
        - dégâts infinis avec la Baliste et le lifelink d'Héliode
        - Héliode a besoin de la dévotion pour la combo Baliste
    concepts: [lifelink, life-gain-trigger]
    cards:
      - name: Heliod, Sun-Crowned
        fr: Héliode, Souverain du soleil
        fingerprint: 2e37a6f181
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Triskelion
        fr: Triskèle
        fingerprint: '3043517729'
    about_cards:
      - Heliod, Sun-Crowned
      - Walking Ballista|Triskelion
    cites:
      - rule: cr@2026-08-07:702.15b
        heading: Lifelink
        fingerprint: 9d68f3db9a
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: walking-ballista-last-counters
    en:
      question: >-
        Can I remove all of Walking Ballista's counters in response to removal, and does the last one
        still deal damage?
      verdict: >-
        You can remove Walking Ballista's counters one by one in response to a spell. Each deals its 1
        damage, even the last, though the Ballista has died by then.
      explanation: >-
        Removing a counter is the cost, and the ability resolves without its source. It needs no haste.
        If the Ballista is already damaged, it may die before you have removed them all.
      example: >-
        In response to Swords to Plowshares, you remove three counters for 3 damage, and the Ballista
        goes to the graveyard.
      phrasings:
        - ping in response to removal with Ballista
        - does the last counter still deal damage when it dies
        - shoot with Ballista the turn it comes in
    fr:
      question: >-
        Puis-je retirer tous les marqueurs de la Baliste ambulante en réponse à un sort, et le dernier
        inflige-t-il encore sa blessure ?
      verdict: >-
        Vous pouvez retirer un à un les marqueurs de la Baliste ambulante en réponse à un sort. Chacun
        inflige sa blessure, même le dernier, bien que la Baliste soit alors morte.
      explanation: >-
        Retirer un marqueur est le coût, et la capacité se résout sans sa source. La célérité est inutile.
        Si la Baliste est déjà blessée, elle peut mourir avant que vous les ayez tous retirés.
      example: >-
        En réponse à Retour au pays, vous retirez trois marqueurs pour 3 blessures, et la Baliste va au
        cimetière.
      phrasings:
        - ping en réponse à un removal avec Ballista
        - le dernier marqueur fait quand même son dégât quand elle meurt
        - tirer avec la Baliste le tour où elle arrive
    concepts: [activated-ability, respond|zero-toughness|source-removed]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
    about_cards:
      - Walking Ballista
    cites:
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:117.3c
        heading: Timing and Priority
        fingerprint: 6d462cc4b8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: walking-ballista-zero-with-scales
    en:
      question: >-
        I cast Walking Ballista with X = 0 while I control Hardened Scales. Does it get a counter?
      verdict: >-
        Hardened Scales and its like add a counter to Walking Ballista or Hangarback Walker only if X
        is at least 1. With X = 0, it gets none and normally dies.
      explanation: >-
        The effect needs one or more counters to be placed. Counters it enters with do count, and so does
        each use of its ability that adds one.
      example: >-
        With Hardened Scales, X = 1 gives a Ballista with two counters.
      phrasings:
        - Ballista for zero with Hardened Scales survives?
        - does Scales add to the counters Ballista enters with
        - Hangarback for 0 with Winding Constrictor
    fr:
      question: >-
        Je lance la Baliste ambulante avec X = 0 en contrôlant Écailles renforcées. Reçoit-elle un marqueur
        ?
      verdict: >-
        Écailles renforcées et ses semblables n'ajoutent un marqueur à une créature comme la Baliste ambulante
        que si X vaut au moins 1. Avec X = 0, elle n'en a aucun et meurt normalement.
      explanation: >-
        L'effet exige qu'au moins un marqueur soit mis. Ceux avec lesquels elle arrive comptent, de même
        que chaque activation qui lui en ajoute un.
      example: >-
        Avec Écailles renforcées, X = 1 donne une Baliste à deux marqueurs.
      phrasings:
        - Ballista pour zéro avec Hardened Scales elle survit ?
        - les Écailles s'ajoutent aux marqueurs d'arrivée de la Baliste
        - Hangarback pour 0 avec Boa sinueux
    concepts: [counter-replacement, x-value]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Hangarback Walker
        fr: Marcheur porte-hangars
        fingerprint: b630a399aa
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    about_cards:
      - Walking Ballista|Hangarback Walker
      - Hardened Scales|Winding Constrictor|Conclave Mentor
    cites:
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: niv-mizzet-curiosity
    en:
      question: >-
        Does Curiosity on Niv-Mizzet go infinite, and can I stop before I deck myself?
      verdict: >-
        With Curiosity or Ophidian Eye on Niv-Mizzet, each ping at an opponent lets you draw, which pings
        again. The draw is optional, so you can stop; your library is the limit.
      explanation: >-
        Any damage to an opponent counts, not just combat damage. Damage to a creature or planeswalker
        draws nothing.
      example: >-
        With 60 cards in your library, you can kill one opponent at 40 life, but not three.
      phrasings:
        - Niv Curiosity combo will I deck myself
        - does Curiosity work with noncombat damage from Niv
        - can I stop the Ophidian Eye loop
    fr:
      question: >-
        Curiosité sur Niv-Mizzet part-elle à l'infini, et puis-je m'arrêter avant de vider ma bibliothèque
        ?
      verdict: >-
        Avec Curiosité ou Œil d'ophidien sur Niv-Mizzet, blesser un adversaire permet de piocher, ce qui
        blesse de nouveau. La pioche est facultative, et votre bibliothèque est la limite.
      explanation: >-
        Toute blessure infligée à un adversaire compte, pas seulement celles de combat. Blesser une créature
        ou un planeswalker ne fait rien piocher.
      example: >-
        Avec 60 cartes en bibliothèque, vous pouvez tuer un adversaire à 40 points de vie, mais pas trois.
      phrasings:
        - combo Niv Curiosity je vais me decker ?
        - Curiosité marche avec les dégâts hors combat de Niv
        - je peux arrêter la boucle d'Œil d'ophidien
    concepts: [draw-trigger, damage-trigger]
    cards:
      - name: Niv-Mizzet, Parun
        fr: Niv-Mizzet, Parun
        fingerprint: d1f1c75cdf
      - name: Niv-Mizzet, the Firemind
        fr: Niv-Mizzet, le Cérébropyre
        fingerprint: 4cdf77aedd
      - name: Curiosity
        fr: Curiosité
        fingerprint: 00983a5313
      - name: Ophidian Eye
        fr: Œil d'ophidien
        fingerprint: a1ed9c8036
    about_cards:
      - Niv-Mizzet, Parun|Niv-Mizzet, the Firemind
      - Curiosity|Ophidian Eye
    cites:
      - rule: cr@2026-08-07:603.5
        heading: Handling Triggered Abilities
        fingerprint: 51f3667065
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-08-07:104.3c
        heading: Ending the Game
        fingerprint: c3dab60895
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: devoted-druid-vizier
    en:
      question: >-
        Can I pay Devoted Druid's untap cost when Vizier of Remedies stops the counter?
      verdict: >-
        With Vizier of Remedies, Devoted Druid's cost counts as paid though no −1/−1 counter is placed,
        so it makes as much green mana as you like, unless it is summoning sick.
      explanation: >-
        A cost changed by a replacement effect is still paid. That differs from an effect saying counters
        can't be placed, which makes the cost unpayable.
      example: >-
        A Druid cast last turn taps for {G}, untaps for free and repeats as soon as the Vizier resolves.
      phrasings:
        - Druid Vizier infinite mana why does it work
        - is the cost paid if no counter goes on
        - combo the turn I play Devoted Druid?
    fr:
      question: >-
        Puis-je payer le coût de dégagement de la Druidesse dévouée quand le Vizir des remèdes empêche
        le marqueur ?
      verdict: >-
        Avec le Vizir des remèdes, le coût de la Druidesse dévouée est payé bien qu'aucun marqueur −1/−1
        ne soit mis : du mana vert à volonté, sauf si elle a le mal d'invocation.
      explanation: >-
        Un coût modifié par un effet de remplacement reste payé. C'est différent d'un effet qui interdit
        de mettre des marqueurs, lequel rend le coût impayable.
      example: >-
        Une Druidesse lancée au tour précédent s'engage pour {G}, se dégage gratuitement et recommence
        dès que le Vizir est résolu.
      phrasings:
        - Druid Vizier mana infini pourquoi ça marche
        - le coût est payé si aucun marqueur n'est mis
        - combo le tour où je pose la Druidesse dévouée ?
    concepts: [minus-counter, untap]
    cards:
      - name: Devoted Druid
        fr: Druidesse dévouée
        fingerprint: 27e41fc66c
      - name: Vizier of Remedies
        fr: Vizir des remèdes
        fingerprint: 629bd47838
    about_cards:
      - Devoted Druid
      - Vizier of Remedies
    cites:
      - rule: cr@2026-08-07:118.11
        heading: Costs
        fingerprint: 88ed97c86d
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: basalt-monolith-rings
    en:
      question: >-
        How do Basalt Monolith and Rings of Brighthearth make infinite mana?
      verdict: >-
        Copy Basalt Monolith's untap ability with Rings of Brighthearth and tap it after each untap: five
        mana spent gives six, so each round nets one colorless mana.
      explanation: >-
        The untap ability isn't a mana ability, so the Rings can copy it. Tap the Monolith between the
        copy and the original. You need two other mana to start.
      example: >-
        Tap the Monolith, pay {3} to untap it and {2} from lands for the Rings. Tap it twice for six mana,
        then repeat.
      phrasings:
        - Basalt Rings infinite colorless how
        - can Rings copy the Monolith's mana ability or the untap
        - how much mana to start Basalt Monolith Rings
    fr:
      question: >-
        Comment le Monolithe de basalte et les Anneaux des Clairâtres font-ils du mana infini ?
      verdict: >-
        Copiez le dégagement du Monolithe de basalte avec les Anneaux des Clairâtres et engagez-le après
        chacun : cinq manas dépensés en donnent six, soit un incolore de gain par boucle.
      explanation: >-
        La capacité de dégagement n'est pas une capacité de mana : les Anneaux peuvent la copier. Engagez
        le Monolithe entre la copie et l'original. Il faut deux autres manas pour commencer.
      example: >-
        Engagez le Monolithe, payez {3} pour le dégager et {2} de vos terrains pour les Anneaux. Engagez-le
        deux fois pour six manas, puis recommencez.
      phrasings:
        - Basalt Rings mana incolore infini comment
        - les Anneaux copient la capacité de mana du Monolithe ou le dégagement
        - combien de mana pour lancer Monolithe Anneaux
    concepts: [copy-ability, untap]
    cards:
      - name: Basalt Monolith
        fr: Monolithe de basalte
        fingerprint: c7d9ccbb54
      - name: Rings of Brighthearth
        fr: Anneaux des Clairâtres
        fingerprint: 645d492802
    about_cards:
      - Basalt Monolith
      - Rings of Brighthearth
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:605.1a
        heading: Mana Abilities
        fingerprint: c5047e9c9a
      - rule: cr@2026-08-07:117.3b
        heading: Timing and Priority
        fingerprint: 1b9d1739d6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: animate-dead-worldgorger
    en:
      question: >-
        How does the Worldgorger Dragon and Animate Dead loop work, and how does it end?
      verdict: >-
        Worldgorger Dragon exiles Animate Dead or its like, is sacrificed and returns everything, so
        your lands make mana each round. It is a draw only if nothing ends the loop.
      explanation: >-
        You end it by reanimating another creature card from any graveyard, or by winning with an instant
        or ability along the way. If the Dragon is killed with its enters trigger on the stack, your other
        permanents are exiled for good.
      example: >-
        Each round your Swamps return untapped and you tap them. Finally you put Animate Dead on a Sun
        Titan in your graveyard and keep the mana.
      phrasings:
        - Worldgorger Animate Dead infinite mana
        - is the Worldgorger loop a draw
        - how do I stop the Dragon combo
    fr:
      question: >-
        Comment fonctionne la boucle du Dragon avaleur de mondes et d'Animation des morts, et comment
        finit-elle ?
      verdict: >-
        Le Dragon avaleur de mondes exile Animation des morts ou son équivalent, est sacrifié et rend
        tout : vos terrains refont du mana. Il n'y a nulle que si rien n'arrête la boucle.
      explanation: >-
        Vous y mettez fin en réanimant une autre carte de créature de n'importe quel cimetière, ou en
        gagnant en route par un éphémère ou une capacité. Si le Dragon est tué avec son déclenchement
        d'arrivée sur la pile, vos autres permanents sont exilés pour de bon.
      example: >-
        À chaque boucle, vos marais reviennent dégagés et vous les engagez. Enfin, vous mettez Animation
        des morts sur un Titan solaire de votre cimetière, et gardez le mana.
      phrasings:
        - Worldgorger Animate Dead mana infini
        - la boucle Worldgorger fait match nul ?
        - comment arrêter la combo du Dragon
    concepts: [reanimate, leaves-trigger]
    cards:
      - name: Animate Dead
        fr: Animation des morts
        fingerprint: e1cebced59
      - name: Worldgorger Dragon
        fr: Dragon avaleur de mondes
        fingerprint: cbc296bfa1
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
    about_cards:
      - Animate Dead|Dance of the Dead|Necromancy
      - Worldgorger Dragon
    cites:
      - rule: cr@2026-08-07:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
      - rule: cr@2026-08-07:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-08-07:104.4b
        heading: Ending the Game
        fingerprint: 5f17e555e8
      - rule: cr@2026-08-07:732.5
        heading: Taking Shortcuts
        fingerprint: 46fb7bbacf
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
