rules:
  - number: '423'
    en:
      title: Effects on targets outside the game
    fr:
      title: Effets visant des cibles extérieures à la partie

  - number: '423.1'
    en:
      text: >-
        When a player puts on the stack a spell or ability that may or must target something outside the
        game, the play zone virtually extends to the whole room in which that player is playing. The player
        may pick any legal target outside their own game.
      notes:
        - “Outside the game” here means elsewhere in the room, such as another table, not exile or the
          sideboard. “Play zone” is the old name of the battlefield.
      phrasings:
        - Can I target a creature at the next table?
        - how far can a spell that targets outside the game reach
        - can my spell hit a player in another game
        - does the whole room become the battlefield
        - which targets outside my game may I choose
        - can I target something in a different room
        - my card may target outside the game, can I choose something across the room
        - what is in range of a spell that targets outside the game
        - may I aim at a stranger's creature two tables away
        - can I zap a player in the match next door
        - how does targeting outside the game work in L’Aube des mages
    fr:
      text: >-
        Quand un sort ou une capacité qui peut ou doit cibler hors de la partie est mis sur la pile, la
        zone de jeu s’étend virtuellement à toute la salle où joue celui qui l’y met. Ce joueur est libre
        de prendre toute cible légale extérieure à sa propre partie.
      notes:
        - « Hors de la partie » désigne ici le reste de la salle, une autre table par exemple, et non
          l’exil ou la réserve. « Zone de jeu » est l’ancien nom du champ de bataille.
      phrasings:
        - Puis-je cibler une créature à la table d’à côté ?
        - jusqu’où porte un sort qui cible en dehors de la partie
        - mon sort peut viser un joueur d’une autre partie
        - toute la salle devient la zone de jeu
        - quelles cibles hors de ma partie puis-je choisir
        - cibler quelque chose dans une autre pièce
        - ma carte peut cibler hors de la partie, je peux choisir quelque chose au fond de la salle ?
        - qu’est-ce qui est à portée d’un sort qui vise hors de la partie ?
        - puis-je viser la créature d’un inconnu deux tables plus loin ?
        - je peux bolt un joueur de la game d’à côté ?
        - comment marche le ciblage hors de la partie dans l’Aube des mages ?
        - ai-je le droit de détruire un permanent chez les voisins, n’importe où dans la pièce ?
    concepts: [aube-other-game]

  - number: '423.2'
    en:
      text: >-
        The effects of a neighbouring game apply as though they were in yours, and can make a target illegal.
        For example, a spell that targets a player who is not in your game can't pick one who can't be
        the target of spells or abilities.
      phrasings:
        - Do effects in the neighbouring game apply to my spell?
        - the player at the next table has shroud, can I target them
        - does hexproof in another game stop my spell
        - can an adjacent game make my target illegal
        - protection on a creature at another table
        - targeting an untargetable player outside my game
        - the player at the other table has a card saying he can't be targeted, does it bind me too
        - do the permanents in my neighbours' game protect them from my spell
        - can I ignore what's in play in the other game when I pick a target there
        - guy at the next table has Leyline of Sanctity, can I still hit him
        - do the static effects of another table count against me
    fr:
      text: >-
        Les effets d’une partie voisine s’appliquent comme s’ils appartenaient à la vôtre,
        et peuvent rendre une cible illégale. Par exemple, un sort qui vise un joueur étranger à votre partie
        ne peut pas en choisir un que les sorts ou les capacités n’ont pas le droit de cibler.
      phrasings:
        - Les effets de la partie voisine s’appliquent-ils à mon sort ?
        - le joueur de la table d’à côté a le linceul, je peux le cibler
        - la défense talismanique dans une autre partie arrête mon sort
        - une partie adjacente peut rendre ma cible illégale
        - protection sur une créature d’une autre table
        - cibler un joueur inciblable hors de ma partie
        - le joueur de l’autre table a une carte qui interdit de le cibler, elle vaut aussi contre moi
          ?
        - les permanents de la partie des voisins les protègent-ils de mon sort ?
        - puis-je ignorer ce qui est en jeu dans l’autre partie quand j’y choisis une cible ?
        - le gars de la table d’à côté a hexproof, je peux quand même le viser ?
        - les effets statiques d’une autre table comptent-ils pour moi ?
        - la créature que je vise à la table voisine est protégée par un enchantement de là-bas
    concepts: [aube-other-game]

  - number: '423.3'
    en:
      text: >-
        When a player puts on the stack something that targets outside their game, their game and the
        target's game share one stack until that spell resolves. Any player in either game can therefore
        act on the spell. Global spells, whether already on the stack or added on top, still do not affect
        both games.
      phrasings:
        - Can players at the other table counter my spell?
        - do two games share a stack when I target across them
        - who may respond to a spell aimed at another game
        - does a board wipe hit both games while the stacks are merged
        - how long does the shared stack last
        - someone from the next table targets my creature, can I respond
        - I target something in the match next door, are those players allowed to react
        - can the people at the next table answer my spell with their own
        - may my own opponent counter what I send to another table
        - I zap a creature one table over, can its owner save it
        - if a Wrath is added on the shared stack, does it wipe both games
    fr:
      text: >-
        Quand un joueur met sur la pile de quoi cibler hors de sa partie, sa partie et celle de la cible
        partagent une même pile jusqu’à la résolution de ce sort. Tous les joueurs des deux parties peuvent
        donc agir sur lui. Les sorts à effet global, qu’ils soient déjà sur la pile ou ajoutés au-dessus,
        ne touchent pas les deux parties pour autant.
      phrasings:
        - Les joueurs de l’autre table peuvent-ils contrer mon sort ?
        - les deux parties ont une pile commune quand je cible à côté
        - qui peut répondre à un sort qui vise une autre partie
        - un sort global touche les deux parties quand les piles sont fusionnées
        - combien de temps dure la pile commune
        - quelqu’un de la table voisine cible ma créature, je peux répondre
        - je vise quelque chose dans le match d’à côté, ces joueurs ont-ils le droit de réagir ?
        - les gens de la table voisine peuvent-ils riposter à mon sort ?
        - mon propre adversaire peut-il contrer ce que j’envoie sur une autre table ?
        - je blast une créa de la game d’à côté, son proprio peut counter ?
        - une Colère ajoutée sur la pile commune rase-t-elle les deux parties ?
        - qui a son mot à dire quand mon sort part dans la partie voisine ?
    concepts: [aube-other-game]

  - number: '423.4'
    en:
      text: >-
        Any number of stacks can be joined together by targeting outside your game: there is no limit.
      notes:
        - The source has “pie”, read here as a typo for “piles” (stacks).
      phrasings:
        - How many games can share a stack?
        - is there a limit to merging stacks between tables
        - can a third game join the shared stack
        - chain of spells targeting several other games
        - maximum number of joined stacks
        - I respond by targeting yet another table
        - can five tables end up with their stacks linked
        - is there a cap on how many games get connected stacks
        - two games already share a stack, may a fourth and fifth be pulled in
        - how long can a chain of merged stacks get
        - max tables on one shared stack
    fr:
      text: >-
        Le nombre de piles que l’on peut réunir en ciblant hors de sa partie est illimité.
      notes:
        - La source écrit « pie », lu ici comme une coquille pour « piles ».
      phrasings:
        - Combien de parties peuvent partager une pile ?
        - y a-t-il une limite à la fusion des piles entre tables
        - une troisième partie peut rejoindre la pile commune
        - enchaîner des sorts qui ciblent plusieurs autres parties
        - nombre maximum de piles cumulées
        - je réponds en ciblant encore une autre table
        - cinq tables peuvent-elles se retrouver avec leurs piles reliées ?
        - y a-t-il un plafond au nombre de parties aux piles liées ?
        - deux parties ont déjà une pile commune, on peut en rattacher d’autres ?
        - jusqu’à combien de piles fusionnées peut-on aller ?
        - max de tables sur une pile commune ?
        - le nombre de piles mises bout à bout entre plusieurs parties est-il illimité ?
    concepts: [aube-other-game]

  - number: '423.5'
    en:
      text: >-
        A spell that has a global effect on every game in the room does not use the stack.
      notes:
        - The source does not say how or when such a spell resolves.
      phrasings:
        - Does a spell that affects every game in the room use the stack?
        - can I counter a spell that hits all the tables
        - responding to a room-wide spell
        - board wipe for all games in the room
        - does a global spell across every table resolve at once
        - who gets priority on a spell affecting the whole room
        - someone casts a spell that destroys all creatures in every game in the store, can anyone react
        - does a spell for the entire room wait on a stack
        - which stack does a spell affecting every table go on
        - room-wide wrath, counterable?
        - a card hits all games in the room at once, is there a window to answer
    fr:
      text: >-
        Un sort dont l’effet global touche chacune des parties de la salle n’utilise pas la pile.
      notes:
        - La source ne dit ni comment ni quand un tel sort se résout.
      phrasings:
        - Un sort qui touche toutes les parties de la salle passe-t-il par la pile ?
        - contrer un sort qui affecte toutes les tables
        - répondre à un sort global sur toute la salle
        - une colère pour toutes les parties de la pièce
        - un sort global sur toutes les tables se résout tout de suite
        - qui a la priorité sur un sort qui agit dans toute la pièce
        - quelqu’un détruit toutes les créatures de toutes les parties de la boutique, on peut réagir
          ?
        - un sort pour l’ensemble de la salle attend-il sur une pile ?
        - sur quelle pile va un sort qui concerne toutes les tables ?
        - wrath sur toute la salle, ça se counter ?
        - une carte frappe toutes les parties de la salle, a-t-on le temps d’intervenir ?
        - un effet général qui vaut pour tout le monde dans toute la salle utilise la pile ?
    concepts: [aube-other-game]

  - number: '423.6'
    en:
      text: >-
        If the caster of a spell that targets outside their game loses their own game to a state-based
        action, the shared stack splits. The spell remains on the stack of the game in which its target
        is.
      notes:
        - The source says “state-based effect”, the old name of state-based actions.
      phrasings:
        - I lose my game while my spell targets another table, what happens to it?
        - does the spell still resolve in the other game if its caster dies
        - what happens to the shared stack when the caster loses
        - caster goes to 0 life with a cross-game spell on the stack
        - when do merged stacks split
        - killing the player who targeted us from the next table
        - I aimed a spell at the next table and my opponent kills me before it resolves, does it vanish
        - the caster from the other table just died, is his spell still coming at us
        - does my spell outlive me in the neighbouring game
        - dead with my spell pending at another table, does it fizzle
        - who keeps the spell when its caster loses and the shared stack breaks up
    fr:
      text: >-
        Si une action basée sur un état fait perdre sa propre partie au joueur qui a lancé un sort ciblant
        hors de celle-ci, la pile commune se sépare. Le sort demeure sur la pile de la partie à laquelle
        appartient sa cible.
      notes:
        - La source dit « effet basé sur un état », l’ancien nom des actions basées sur un état.
      phrasings:
        - Je perds ma partie pendant que mon sort cible une autre table, que devient-il ?
        - le sort se résout quand même dans l’autre partie si son lanceur meurt
        - que devient la pile commune quand le lanceur perd
        - le lanceur tombe à 0 PV avec un sort visant la partie voisine
        - quand les piles fusionnées se scindent-elles
        - tuer le joueur qui nous cible depuis la table d’à côté
        - j’ai visé la table d’à côté et mon adversaire me tue avant la résolution, mon sort disparaît
          ?
        - le lanceur de l’autre table vient de mourir, son sort nous arrive quand même dessus ?
        - mon sort me survit-il dans la partie voisine ?
        - je suis mort avec mon spell en attente sur une autre table, il fizzle ?
        - où reste le sort quand son lanceur est éliminé et que la pile commune se sépare ?
        - je n’ai plus de points de vie alors que mon sort cible une autre partie
    concepts: [aube-other-game]

  - number: '423.7'
    en:
      text: >-
        A spell that is allowed only targets outside the game can't target anything inside the game.
      phrasings:
        - Can a spell that only targets outside the game hit something in my own game?
        - no other table is playing, can I aim it at my own opponent
        - using a cross-game spell on my own creature
        - must the target be in another game
        - target outside the game only, but I want one in this game
        - is my opponent a legal target for a spell meant for the next table
        - my spell can only target outside the game and we're alone in the shop, may I use it on our own
          table
        - can I fall back on my opponent's creature with a card restricted to targets outside the game
        - may I point an outside-only spell at myself
        - nobody else is playing, is my card that can only aim outside the game dead
        - other-table-only spell on my own opp, legal?
    fr:
      text: >-
        Un sort limité aux cibles extérieures à la partie n’a le droit de rien viser à l’intérieur de
        celle-ci.
      phrasings:
        - Un sort qui ne cible qu’en dehors de la partie peut-il viser ma propre partie ?
        - aucune autre table ne joue, je peux viser mon propre adversaire
        - utiliser sur ma créature un sort réservé aux autres parties
        - la cible doit-elle être dans une autre partie
        - cible hors de la partie uniquement, mais j’en veux une dans la mienne
        - mon adversaire est une cible légale pour un sort destiné à la table d’à côté
        - mon sort cible uniquement hors de la partie et nous sommes seuls dans la boutique, je peux le
          jouer sur notre table ?
        - puis-je me rabattre sur la créature de mon adversaire avec une carte limitée aux cibles hors
          de la partie ?
        - un sort qui ne vise que hors de la partie peut-il me viser moi ?
        - personne d’autre ne joue, ma carte qui cible seulement hors de la partie est inutilisable ?
        - spell réservé aux autres tables sur mon propre oppo, légal ?
        - ma carte exige une cible extérieure à la partie, je peux quand même viser chez nous ?
    concepts: [aube-other-game]
