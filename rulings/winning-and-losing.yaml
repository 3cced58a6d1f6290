title:
  en: Winning and losing
  fr: Gagner et perdre
rulings:
  - id: concede-at-any-time
    en:
      question: >-
        When can I concede, and can a card stop me?
      verdict: >-
        You can concede at any moment, even without priority. You leave the game at once and lose, and
        no card can prevent it.
      explanation: >-
        Conceding is the one rule that card text never overrides, so it works even when an effect says
        you can't lose.
      example: >-
        You can concede while you control Platinum Angel, and you do lose.
      phrasings:
        - can I scoop in response
        - is conceding sorcery speed
        - surrender in the middle of a spell
        - can I give up when I can't lose the game
    fr:
      question: >-
        Quand puis-je concéder, et une carte peut-elle m'en empêcher ?
      verdict: >-
        Vous pouvez concéder à tout moment, même sans la priorité. Vous quittez aussitôt la partie et
        la perdez, et aucune carte ne peut l'empêcher.
      explanation: >-
        Concéder est la seule règle que le texte d'une carte ne supplante jamais : cela fonctionne même
        si un effet dit que vous ne pouvez pas perdre.
      example: >-
        Vous pouvez concéder alors que vous contrôlez l'Ange de platine, et vous perdez bel et bien.
      phrasings:
        - je peux scoop en réponse
        - concéder se fait-il en rituel
        - abandonner au milieu d'un sort
        - déclarer forfait quand je ne peux pas perdre la partie
    concepts: [concede]
    cards:
      - name: Platinum Angel
        fr: Ange de platine
        fingerprint: 8da7f7b088
    cites:
      - rule: cr@2026-08-07:104.3a
        heading: Ending the Game
        fingerprint: cff49262df
      - rule: cr@2026-08-07:101.1
        heading: The Magic Golden Rules
        fingerprint: 95c2e30456
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: zero-life-loses
    en:
      question: >-
        When exactly does a player at 0 life lose?
      verdict: >-
        A player at 0 life or less loses just before any player would next get priority, if their life
        total is still 0 or less then.
      explanation: >-
        Exactly 0 is enough. Life isn't checked in the middle of a resolving spell, so a player whom that
        same spell brings back above 0 survives.
      phrasings:
        - am I dead at exactly zero
        - do I need to go below 0 to lose
        - one spell takes me to zero and then gains me life
        - can I cast an instant once I'm at 0 life
    fr:
      question: >-
        Quand exactement un joueur à 0 point de vie perd-il ?
      verdict: >-
        Un joueur à 0 point de vie ou moins perd juste avant qu'un joueur reçoive la priorité, si son
        total est alors toujours de 0 ou moins.
      explanation: >-
        Être exactement à 0 suffit. Les points de vie ne sont pas vérifiés au milieu d'une résolution
        : un joueur que ce même sort ramène au-dessus de 0 survit.
      phrasings:
        - suis-je mort à zéro pile
        - faut-il passer en négatif pour perdre
        - un même sort me met à zéro puis me rend des PV
        - lancer un éphémère une fois à 0 PV
    concepts: [zero-life]
    cites:
      - rule: cr@2026-08-07:104.3b
        heading: Ending the Game
        fingerprint: e2c4d1e76a
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: drawing-more-than-library
    en:
      question: >-
        I must draw more cards than my library holds. What happens?
      verdict: >-
        If you must draw more cards than your library holds, you draw what is left, and lose the game
        just before a player would next get priority.
      explanation: >-
        The spell or ability finishes resolving first, but you get no chance to cast what you drew. Putting
        cards back into your library during that resolution doesn't save you: the failed draw has happened.
      example: >-
        With one card in your library, you resolve Divination. You draw that card, then lose.
      phrasings:
        - draw three with two cards left in my deck
        - do I deck myself if I overdraw
        - can I play the last cards I drew before dying
        - not enough cards in library to draw
    fr:
      question: >-
        Je dois piocher plus de cartes que ma bibliothèque n'en contient. Que se passe-t-il ?
      verdict: >-
        Si vous devez piocher plus de cartes que votre bibliothèque n'en contient, vous piochez ce qui
        reste, puis perdez la partie juste avant qu'un joueur reçoive la priorité.
      explanation: >-
        Le sort ou la capacité finit d'abord de se résoudre, mais vous n'avez pas l'occasion de lancer
        ce que vous avez pioché. Remettre des cartes dans votre bibliothèque pendant cette résolution
        ne vous sauve pas : la pioche manquée a eu lieu.
      example: >-
        Avec une carte dans votre bibliothèque, vous résolvez Divination. Vous piochez cette carte, puis
        vous perdez.
      phrasings:
        - piocher trois cartes quand il m'en reste deux dans le deck
        - je meurs à la meule si je pioche trop
        - jouer mes dernières cartes piochées avant de mourir
        - pas assez de cartes dans la bibliothèque pour piocher
    concepts: [draw, empty-library|not-enough-cards, lose-game|not-enough-cards]
    cards:
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:104.3c
        heading: Ending the Game
        fingerprint: c3dab60895
      - rule: cr@2026-08-07:121.4
        heading: Drawing a Card
        fingerprint: 39aa750bbb
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: both-players-draw-out
    en:
      question: >-
        One spell makes both players draw more cards than their libraries hold. Who loses?
      verdict: >-
        If one spell makes both players draw more cards than their libraries hold, they lose together,
        so a two-player game is a draw.
      explanation: >-
        The active player does all their drawing first, but nobody loses until the spell has finished.
        It doesn't matter who ran out first or by how many cards.
      example: >-
        Prosperity resolves with X equal to 10, and the libraries hold three and eight cards. The game
        is a draw.
      phrasings:
        - we both deck out at the same time
        - each player draws and neither has enough cards
        - does the active player mill out first
        - both libraries empty on a wheel
    fr:
      question: >-
        Un même sort fait piocher aux deux joueurs plus de cartes que leurs bibliothèques n'en contiennent.
        Qui perd ?
      verdict: >-
        Si un même sort fait piocher aux deux joueurs plus de cartes que leurs bibliothèques n'en contiennent,
        ils perdent ensemble : une partie à deux est donc nulle.
      explanation: >-
        Le joueur actif fait toutes ses pioches en premier, mais personne ne perd avant la fin du sort.
        Peu importe qui a été à court le premier, et de combien de cartes.
      example: >-
        Prospérité se résout avec X égal à 10, et les bibliothèques comptent trois et huit cartes. La
        partie est nulle.
      phrasings:
        - on n'a plus de deck tous les deux en même temps
        - chaque joueur pioche et aucun n'a assez de cartes
        - le joueur actif meurt-il à la pioche en premier
        - deux bibliothèques vides sur une wheel
    concepts: [empty-library|not-enough-cards, game-draw|simultaneous]
    cards:
      - name: Prosperity
        fr: Prospérité
        fingerprint: 07ac515beb
    cites:
      - rule: cr@2026-08-07:121.4
        heading: Drawing a Card
        fingerprint: 39aa750bbb
      - rule: cr@2026-08-07:104.4a
        heading: Ending the Game
        fingerprint: 17ac02dc83
      - rule: cr@2026-08-07:121.2c
        heading: Drawing a Card
        fingerprint: faf221a3ea
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: ten-poison-counters
    en:
      question: >-
        How many poison counters make a player lose?
      verdict: >-
        A player with ten or more poison counters loses, whatever their life total. In Two-Headed Giant,
        a team loses at fifteen instead.
      explanation: >-
        The loss happens just before a player would next get priority. The number is ten in Commander
        too, and gaining life does nothing against it. One counter is enough for a player to be “poisoned”.
      phrasings:
        - how much infect to kill someone
        - is poison 10 or 20 in EDH
        - does lifegain remove poison
        - what does poisoned mean
    fr:
      question: >-
        Combien de marqueurs « poison » font perdre un joueur ?
      verdict: >-
        Un joueur qui a dix marqueurs « poison » ou plus perd, quel que soit son total de points de vie.
        En Troll à deux têtes, c'est l'équipe qui perd, à quinze.
      explanation: >-
        La défaite survient juste avant qu'un joueur reçoive la priorité. Le seuil est aussi de dix en
        Commander, et gagner des points de vie n'y change rien. Un seul marqueur suffit pour qu'un joueur
        soit « empoisonné ».
      phrasings:
        - combien d'infect pour tuer quelqu'un
        - le poison c'est 10 ou 20 en EDH
        - gagner des PV enlève-t-il du poison
        - que veut dire empoisonné
    concepts: [poison]
    cites:
      - rule: cr@2026-08-07:104.3d
        heading: Ending the Game
        fingerprint: 6f3db51161
      - rule: cr@2026-08-07:122.1f
        heading: Counters
        fingerprint: 7e912746e4
      - rule: cr@2026-08-07:810.8d
        heading: Two-Headed Giant Variant
        fingerprint: e323e581dc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mandatory-loop-is-a-draw
    en:
      question: >-
        The game is stuck in an infinite loop that nobody can stop. Who wins?
      verdict: >-
        An endless loop made only of mandatory actions makes the game a draw: nobody wins.
      explanation: >-
        If the loop includes an optional action, it doesn't cause a draw. A player who could break it
        with a card that isn't part of the loop doesn't have to.
      example: >-
        Three Oblivion Ring are the only nonland permanents and keep exiling one another. If nobody intervenes,
        the game is a draw.
      phrasings:
        - unstoppable infinite combo, is it a tie
        - triggers keep triggering each other forever
        - must I use my removal to break the loop
        - endless loop with no may
    fr:
      question: >-
        La partie est bloquée dans une boucle infinie que personne ne peut arrêter. Qui gagne ?
      verdict: >-
        Une boucle sans fin faite uniquement d'actions obligatoires donne une partie nulle : personne
        ne gagne.
      explanation: >-
        Si la boucle comporte une action facultative, elle ne provoque pas de partie nulle. Un joueur
        qui pourrait la briser avec une carte étrangère à la boucle n'y est pas obligé.
      example: >-
        Trois Cercle de l'oubli sont les seuls permanents non-terrain et s'exilent tour à tour. Si personne
        n'intervient, la partie est nulle.
      phrasings:
        - combo infinie impossible à stopper, c'est égalité
        - des triggers se déclenchent l'un l'autre à l'infini
        - dois-je utiliser mon removal pour casser la boucle
        - boucle sans fin sans aucun « vous pouvez »
    concepts: [loop, game-draw]
    cards:
      - name: Oblivion Ring
        fr: Cercle de l'oubli
        fingerprint: 229a75049d
    cites:
      - rule: cr@2026-08-07:104.4b
        heading: Ending the Game
        fingerprint: 5f17e555e8
      - rule: cr@2026-08-07:732.5
        heading: Taking Shortcuts
        fingerprint: 46fb7bbacf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: last-player-standing-wins
    en:
      question: >-
        All my opponents have left the game, but an effect says I can't win. Do I win?
      verdict: >-
        You win as soon as you have no opponent left in the game, even if an effect says you can't win.
      explanation: >-
        A player who loses leaves the game. This victory is immediate: it doesn't wait for what is on
        the stack.
      phrasings:
        - last player alive in a pod
        - everyone else scooped but I can't win the game
        - do my remaining triggers resolve after the last opponent dies
        - can my own lethal trigger kill me after my opponent has lost
    fr:
      question: >-
        Tous mes adversaires ont quitté la partie, mais un effet dit que je ne peux pas gagner. Est-ce
        que je gagne ?
      verdict: >-
        Vous gagnez dès qu'il ne vous reste plus d'adversaire dans la partie, même si un effet dit que
        vous ne pouvez pas gagner.
      explanation: >-
        Un joueur qui perd quitte la partie. Cette victoire est immédiate : elle n'attend pas ce qui se
        trouve sur la pile.
      phrasings:
        - dernier survivant à la table
        - tous les autres ont concédé mais je ne peux pas gagner la partie
        - mes triggers restants se résolvent-ils après la mort du dernier adversaire
        - mon propre trigger létal peut-il me tuer après la défaite de l'adversaire
    concepts: [win-game, player-leaves|concede]
    cites:
      - rule: cr@2026-08-07:104.2a
        heading: Ending the Game
        fingerprint: 9ec490038d
      - rule: cr@2026-08-07:104.5
        heading: Ending the Game
        fingerprint: b36155e55d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: effect-wins-the-game
    en:
      question: >-
        A card says “you win the game”. Does it really end the game, even with several opponents?
      verdict: >-
        A “you win the game” effect ends the game with you as the winner, whatever the life totals, even
        with several opponents, unless an effect says you can't win.
      explanation: >-
        An effect saying that you can't win stops it. With the limited range of influence option, it only
        makes the opponents within your range lose.
      example: >-
        The ability of Felidar Sovereign resolves while you have 40 life: you win, unless an opponent
        controls Platinum Angel.
      phrasings:
        - alternate win condition in a four player game
        - does an alt wincon beat the whole table
        - do the others keep playing after I win with a card
        - you win the game versus opponents can't win
    fr:
      question: >-
        Une carte dit « vous gagnez la partie ». Met-elle vraiment fin à la partie, même avec plusieurs
        adversaires ?
      verdict: >-
        Un effet « vous gagnez la partie » vous fait gagner et finit la partie, quels que soient les points
        de vie, même à plusieurs adversaires, sauf si un effet vous interdit de gagner.
      explanation: >-
        Un effet disant que vous ne pouvez pas gagner l'en empêche. Avec l'option de portée d'influence
        limitée, il fait seulement perdre les adversaires à votre portée.
      example: >-
        La capacité du Souverain félidar se résout alors que vous avez 40 points de vie : vous gagnez,
        sauf si un adversaire contrôle l'Ange de platine.
      phrasings:
        - condition de victoire alternative à quatre joueurs
        - une wincon alternative bat-elle toute la table
        - les autres continuent-ils après ma victoire par une carte
        - vous gagnez la partie face à vos adversaires ne peuvent pas gagner
    concepts: [win-game]
    cards:
      - name: Felidar Sovereign
        fr: Souverain félidar
        fingerprint: 245d0a92f3
      - name: Platinum Angel
        fr: Ange de platine
        fingerprint: 8da7f7b088
    cites:
      - rule: cr@2026-08-07:104.2b
        heading: Ending the Game
        fingerprint: c42be06789
      - rule: cr@2026-08-07:104.1
        heading: Ending the Game
        fingerprint: a92d228c6e
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:104.3h
        heading: Ending the Game
        fingerprint: 950cf34212
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-gain-life-consequences
    en:
      question: >-
        An effect says I can't gain life. Can I get around it by setting or exchanging my life total?
      verdict: >-
        While you can't gain life, setting or exchanging your life total can't make it go up either.
      explanation: >-
        Setting it higher is a life gain, and an exchange that would raise it doesn't happen for either
        player. You can't pay a cost that has you gain life, and effects that would replace your life
        gain do nothing.
      example: >-
        Your opponent controls Erebos, God of the Dead. Your Lightning Helix deals its 3 damage, but you
        gain nothing.
      phrasings:
        - swap life totals when I can't gain life
        - my life becomes 20 under a lifegain lock
        - does lifelink work if players can't gain life
        - cost that makes an opponent gain life while they can't
    fr:
      question: >-
        Un effet dit que je ne peux pas gagner de points de vie. Puis-je le contourner en fixant ou en
        échangeant mon total ?
      verdict: >-
        Tant que vous ne pouvez pas gagner de points de vie, fixer ou échanger votre total ne peut pas
        non plus le faire monter.
      explanation: >-
        Le fixer plus haut est un gain de points de vie, et un échange qui le ferait monter n'a lieu pour
        aucun des deux joueurs. Un coût qui vous en fait gagner ne peut pas être payé, et les effets qui
        remplaceraient votre gain ne font rien.
      example: >-
        Votre adversaire contrôle Érébos, dieu des Morts. Votre Hélice d'éclairs inflige ses 3 blessures,
        mais vous ne gagnez rien.
      phrasings:
        - échanger les PV quand je ne peux pas en gagner
        - mon total devient 20 sous un anti-lifegain
        - le lien de vie marche-t-il si les joueurs ne peuvent pas gagner de PV
        - coût qui fait gagner des PV à un adversaire qui ne peut pas
    concepts: [cant-gain-life]
    cards:
      - name: Erebos, God of the Dead
        fr: Érébos, dieu des Morts
        fingerprint: 31b506b804
      - name: Lightning Helix
        fr: Hélice d'éclairs
        fingerprint: 0a800ef825
    cites:
      - rule: cr@2026-08-07:119.7
        heading: Life
        fingerprint: 64644029a3
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:119.5
        heading: Life
        fingerprint: a7fb1f920a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-lose-life-cant-pay
    en:
      question: >-
        An effect says I can't lose life, or that my life total can't change. Can I pay life for free?
      verdict: >-
        While you can't lose life, or your life total can't change, you can't pay life at all, except
        for a payment of 0.
      explanation: >-
        A cost that asks for life is out of your reach. An exchange that would lower your life total doesn't
        happen either.
      example: >-
        While you control Platinum Emperion, you can't use the alternative cost of Force of Will.
      phrasings:
        - crack a fetch when my life total can't change
        - pay Phyrexian mana while I can't lose life
        - are life payments free with Emperion
        - shockland untapped with my life locked
    fr:
      question: >-
        Un effet dit que je ne peux pas perdre de points de vie, ou que mon total ne peut pas changer.
        Puis-je en payer gratuitement ?
      verdict: >-
        Tant que vous ne pouvez pas perdre de points de vie, ou que votre total ne peut pas changer, vous
        ne pouvez pas en payer du tout, sauf un paiement de 0.
      explanation: >-
        Un coût qui en demande est hors de votre portée. Un échange qui ferait baisser votre total n'a
        pas lieu non plus.
      example: >-
        Tant que vous contrôlez l'Emperion de platine, vous ne pouvez pas utiliser le coût alternatif
        de la Force de volonté.
      phrasings:
        - craquer une fetch quand mon total de PV ne peut pas changer
        - payer du mana phyrexian sans pouvoir perdre de PV
        - les paiements de vie sont-ils gratuits avec Emperion
        - shockland dégagé avec mes PV bloqués
    concepts: [pay-life, life-total|life-loss, cant-beats-can]
    cards:
      - name: Platinum Emperion
        fr: Emperion de platine
        fingerprint: 0ccb98eaf6
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
    cites:
      - rule: cr@2026-08-07:119.8
        heading: Life
        fingerprint: cb3da6ee0a
      - rule: cr@2026-08-07:119.4b
        heading: Life
        fingerprint: ca6d48e0ea
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: gaining-zero-life
    en:
      question: >-
        An effect has me gain 0 life. Does that count as gaining life?
      verdict: >-
        Gaining 0 life doesn't count as gaining life: nothing triggers, and effects that add to your life
        gain have nothing to add to.
      explanation: >-
        A gain of 0 is no event at all for the game.
      example: >-
        If you gain 0 life, Angel of Vitality doesn't turn it into 1 and Ajani's Pridemate gets no counter.
      phrasings:
        - gain X life with X zero, does it trigger
        - is zero plus one life a thing
        - gain life for each creature but I have none
        - does gaining no life count as lifegain
    fr:
      question: >-
        Un effet me fait gagner 0 point de vie. Cela compte-t-il comme un gain de points de vie ?
      verdict: >-
        Gagner 0 point de vie ne compte pas comme un gain de points de vie : rien ne se déclenche, et
        les effets qui augmentent vos gains n'ont rien à augmenter.
      explanation: >-
        Pour le jeu, un gain de 0 n'est pas un événement.
      example: >-
        Si vous gagnez 0 point de vie, l'Ange de la vitalité n'en fait pas 1 et le Frère de bande d'Ajani
        ne reçoit pas de marqueur.
      phrasings:
        - gagner X PV avec X à zéro, ça trigger
        - zéro plus un point de vie, ça marche
        - gagner des PV par créature alors que je n'en ai aucune
        - un gain nul compte-t-il comme lifegain
    concepts: [life-gain, life-replacement|life-gain-trigger, negative-number]
    cards:
      - name: Angel of Vitality
        fr: Ange de la vitalité
        fingerprint: ece396017b
      - name: Ajani's Pridemate
        fr: Frère de bande d'Ajani
        fingerprint: 7db5739d14
    cites:
      - rule: cr@2026-08-07:119.10
        heading: Life
        fingerprint: 7c241ec1ae
      - rule: cr@2026-08-07:119.9
        heading: Life
        fingerprint: 6319c1496f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
