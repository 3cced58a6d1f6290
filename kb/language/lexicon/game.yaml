# Starting, winning and losing the game; golden rules, loops, illegal actions, coins and dice.
# Model-written.
concepts:
  illegal-action:
    en: [illegal action, rewind, back up, undo, reverse the action, illegally, can't pay after all,
      realize ... can't pay, illegal play, roll back, illegal attack, illegal block]
    fr: [action illégale, revenir en arrière, retour en arrière, annuler l'action, illégalement,
      rembobiner, rends compte ... pas payer, attaque illégale, blocage illégal]
  loop:
    en: [loop, infinite, infinitely, infinite combo, go infinite, shortcut, endless, over and over,
      repeat forever, arbitrarily large, never ends, a million times, endless cycle, infinite cycle,
      iteration, each other forever]
    fr: [boucle, infini, à l'infini, combo infinie, raccourci, sans fin, indéfiniment, en boucle,
      un million de fois, loop, itération]
  game-start:
    en: [opening hand, starting hand, start of the game, beginning of the game, who goes first,
      who starts, on the play, on the draw, first turn, starting player, before the game, pregame,
      starting life, turn zero, goes first, life ... start with]
    fr: [main de départ, début de la partie, qui commence, premier tour, premier joueur,
      avant la partie, points de vie de départ, joueur qui commence, tour zéro, main d'ouverture,
      combien ... vie ... commence, démarre avec combien]
    oracle:
      - 'opening hand'
  mulligan:
    en: [mulligan, mull, mull to, london mulligan, free mulligan, redraw my hand, keep my hand,
      new opening hand]
    fr: [mulligan, mulliganer, mull, mulligan gratuit, repiocher ma main, garder ma main,
      changer de main de départ]
    oracle:
      - '\bmulligan'
  restart-game:
    en: [restart the game, game restarts, restarted game]
    fr: [recommencer la partie, redémarrer la partie, relancer la partie]
    oracle:
      - 'restart the game'
  lose-game:
    en: [lose the game, lost the game, do i lose, who loses, i die, am i dead, player dies,
      opponent dies, eliminated, knocked out, kill my opponent, both lose, kills me]
    fr: [perdre la partie, perd la partie, perds la partie, perdu la partie, qui perd, je meurs,
      suis mort, joueur meurt, adversaire meurt, éliminé, défaite, tuer mon adversaire, me tue]
    oracle:
      - 'loses? the game'
  win-game:
    en: [win the game, won the game, do i win, who wins, win condition, alternate win, victory,
      i win, wincon, last player alive, last player standing]
    fr: [gagner la partie, qui gagne, victoire, remporter la partie, condition de victoire,
      dernier survivant]
    oracle:
      - 'wins? the game'
  cant-lose:
    en: [can't lose, cannot lose, can't lose the game, can't win, can't win the game,
      don't lose the game]
    fr: [ne peut pas perdre, ne peux pas perdre, ne pouvez pas perdre la partie,
      ne peuvent pas gagner la partie, ne peut pas gagner la partie]
    oracle:
      - 'can''t (lose|win) the game'
      - 'don''t lose the game'
    implies: [lose-game]
  game-draw:
    en: [game is a draw, ends in a draw, is it a draw, drawn game, tie game, tie, both players lose,
      both die at the same time, both ... 0 life, stalemate, double ko]
    fr: [match nul, partie nulle, égalité, ex aequo, les deux joueurs perdent, tous les deux à 0,
      partie est nulle, éviter le nul, double ko]
    oracle:
      - 'game is a draw'
  concede:
    en: [concede, scoop, concession, forfeit, surrender, give up the game, quit the game, resign]
    fr: [concéder, concession, abandonner la partie, scoop, scooper, déclarer forfait,
      adversaire abandonne, joueur abandonne]
    implies: [lose-game]
  cant-beats-can:
    en: [can't beats can, can't wins, can't overrides, contradict, conflicting effects, golden rule,
      one says ... can't, card overrides the rules, card says ... rules say, can't have or gain,
      counters can't be put]
    fr: [interdiction l'emporte, se contredire, contredit, contradictoire, règle d'or,
      effets opposés, carte prime sur les règles, carte dit ... règles ... disent,
      ne peut pas avoir lieu]
    oracle:
      - '(players|opponents|you|player|opponent) can''t\b'
      - 'can''t be (sacrificed|put|regenerated)'
  coin-dice:
    en: [flip a coin, coin flip, dice, roll a die, die roll, d20, d6, reroll, heads or tails, roll,
      coin toss, toss a coin, win the flip, lose the flip]
    fr: [pile ou face, lancer une pièce, lancer de pièce, d20, d6, dé à vingt faces, dé à six faces,
      dé à 20 faces, dé à 6 faces, résultat du lancer, résultat du jet]
    oracle:
      - '\bflips? (a|\w+) coins?'
      - '\brolls? (a|an|one|two|x|\w+) (d\d+|[a-z]+-sided|dice|or more dice|die)'
  ignored-roll:
    en: [ignored roll, ignored die, ignore the lowest, roll ... ignore]
    fr: [lancer ignoré, d20 ignoré, ignorer le résultat le plus bas, ignorer le plus bas]
    implies: [coin-dice]
  win-flip:
    en: [win ... flip, lose ... flip, call ... flip, call ... coin]
    fr: [gagner à pile ou face, perdre à pile ou face, gagner le lancer de pièce,
      annoncer à pile ou face]
    implies: [coin-dice]

words:
  main de départ: starting hand
  début de partie: start of the game
  premier joueur: starting player
  action illégale: illegal action
  raccourci: shortcut
  boucle: loop
  boucler: loop
  boucle infinie: loop
  infini: infinite
  à l'infini: indefinitely
  bouclier: shield
  contredire: contradict
  contredit: contradicts
  règle d'or: golden rule
  gagner: gain win
  perdre: lose
  perd: loses
  perds: lose
  perdu: lost
  perdue: lost
  perdent: lose
  perte: loss
  gagner la partie: win the game
  perdre la partie: lose the game
  victoire: win
  vainqueur: winner
  gagnant: winner
  défaite: lose the game
  perdant: loser
  partie nulle: game is a draw
  égalité: tie
  concéder: concede
  abandonner: concede
  abandon: concede
  éliminé: loses the game
  au hasard: at random
  aléatoire: random
  aléatoirement: at random
  pile ou face: flip a coin
  lancer une pièce: flip a coin
  d6: die roll
  d20: die roll
  résultat: result
  sous-partie: subgame
  recommencer la partie: restart the game
  définitivement: indefinitely
  indéfiniment: indefinitely

slang:
  scoop: {en: concede, fr: concéder}
  mull: {en: mulligan, fr: mulligan}
  go infinite: {en: infinite loop, fr: boucle infinie}
  mulliganer: {en: take a mulligan, fr: déclarer un mulligan}
  scooper: {en: concede, fr: concéder}

settles:
  - {when: [cant-beats-can], rules: ['101.2']}
  - {when: [cant-beats-can, play-land], rules: ['101.2']}
  - {when: [cant-beats-can, sacrifice], rules: ['101.2', '614.17b']}
  - {when: [cant-beats-can, search-library], rules: ['101.2']}
  - {when: [game-start, choice], rules: ['103.1']}
  - {when: [game-start, life-total], rules: ['103.4', '119.1']}
  - {when: [game-start, draw-step|draw], rules: ['103.8a']}
  - {when: [game-start, draw, multiplayer], rules: ['103.8c', '800.7']}
  - {when: [game-start, put-onto-battlefield|reveal], rules: ['103.6', '103.6a']}
  - {when: [mulligan], rules: ['103.5']}
  - {when: [mulligan, multiplayer|commander], rules: ['103.5c', '800.6']}
  - {when: [mulligan, game-start, put-onto-battlefield|enchantment], rules: ['103.6']}
  - {when: [mulligan, exile], rules: ['103.5b']}
  - {when: [concede], rules: ['104.3a']}
  - {when: [concede, cant-lose], rules: ['104.3a', '101.1']}
  - {when: [cant-lose, zero-life|poison|empty-library], rules: ['101.2', '704.5a', '104.3b']}
  - {when: [cant-lose, win-game], rules: ['104.2a', '101.2']}
  - {when: [win-game, lose-game, simultaneous], rules: ['104.3f']}
  - {when: [win-game, triggered-ability|replacement], rules: ['104.2b', '104.1']}
  - {when: [lose-game, simultaneous], rules: ['104.4a', '704.3']}
  - {when: [game-draw], rules: ['104.4a']}
  - {when: [game-draw, loop], rules: ['104.4b', '732.4']}
  - {when: [restart-game], rules: ['727.1', '104.6']}
  - {when: [cant-beats-can, cost], rules: ['614.17b']}
  - {when: [lose-game, replacement, simultaneous], rules: ['704.7']}
  - {when: [coin-dice], rules: ['705.2', '706.2']}
  - {when: [coin-dice, replacement], rules: ['706.6', '706.2b']}
  - {when: [loop], rules: ['732.2a', '732.4']}
  - {when: [loop, choice], rules: ['732.5', '732.3']}
  - {when: [loop, respond], rules: ['732.2b']}
  - {when: [illegal-action], rules: ['733.1']}
  - {when: [illegal-action, cast|mana-ability], rules: ['733.1', '601.2e']}

situations:
  '101.1':
    use: 2
    en:
      - "the card says something that contradicts the rulebook, which one wins"
      - "does card text let me break a normal rule of the game"
      - "what is the golden rule when a card and the rules disagree"
  '101.2':
    use: 3
    en:
      - "one card says I can and another says I can't, which wins"
      - "players can't gain life but my creature has lifelink, do I gain any"
      - "I may play additional lands but an effect says lands can't be played"
      - "an effect tells me to sacrifice or search but another says I can't"
      - "I can't lose the game and my opponent's card says they win or I lose"
      - "can I target a spell that can't be countered with a counterspell, and what happens"
      - "opponents can cast only at sorcery timing, does that beat flash or a free cast"
  '101.3':
    use: 2
    en:
      - "the card tells me to do something impossible, do I just ignore that part"
      - "I have nothing to sacrifice or discard, is there any penalty"
      - "one instruction can't be carried out, does the rest of the effect continue"
  '101.4':
    use: 3
    en:
      - "each player sacrifices a creature, who has to choose first"
      - "everyone makes a choice at the same time, what order do we go in"
      - "what does active player, nonactive player order mean in practice"
      - "do the sacrifices happen simultaneously after all players have chosen"
      - "each player may put a permanent onto the battlefield, do they all enter together"
      - "in multiplayer each opponent decides something, do we go around in turn order"
  '101.4a':
    use: 1
    en:
      - "each player picks a card from hand, do I see theirs before I pick mine"
  '101.4b':
    use: 1
    en:
      - "do I know what earlier players chose when it is my turn to choose"
  '103.1':
    use: 1
    en:
      - "who chooses to play or draw first, in game one and after a loss"
  '103.2b':
    use: 1
    en:
      - "when do I reveal my companion, and can I have more than one"
  '103.4':
    use: 1
    en:
      - "how much life does each player start the game with"
  '103.5':
    use: 2
    en:
      - "how does a mulligan work, do I draw seven and put cards on the bottom"
      - "who declares first whether they keep their opening hand"
      - "how many times can I mulligan, and can I change my mind after keeping"
  '103.5c':
    use: 1
    en:
      - "is the first mulligan free in multiplayer or Commander"
  '103.6':
    use: 1
    en:
      - "when do I put a card from my opening hand onto the battlefield, before or after mulligans"
  '103.8a':
    use: 1
    en:
      - "does the player who goes first draw a card on their first turn"
  '103.8c':
    use: 1
    en:
      - "does the starting player draw on turn one in a four player game"
  '104.2a':
    use: 1
    en:
      - "all my opponents are out but an effect says I can't win, do I win anyway"
  '104.2b':
    use: 1
    en:
      - "a card says I win the game, does that end it for everyone at the table"
  '104.3a':
    use: 2
    en:
      - "can I concede at any time, even in response to a spell or attack"
      - "can I scoop while an effect says I can't lose the game"
      - "can a player concede to deny lifelink or combat damage triggers"
  '104.3b':
    use: 1
    en:
      - "do I lose the moment my life hits zero or only when someone would get priority"
  '104.3c':
    use: 2
    en:
      - "do I lose as soon as my library is empty or only when I draw"
      - "I have to draw more cards than remain in my deck, what happens"
      - "my opponent milled my whole deck, do I get one more turn"
  '104.3f':
    use: 1
    en:
      - "I would win and lose the game at the same moment, which happens"
  '104.4a':
    use: 2
    en:
      - "both players drop to zero life at the same time, who wins"
      - "a spell deals lethal damage to everyone, does it matter who is more negative"
      - "we both draw from empty libraries because of one spell, is it a draw"
  '104.4b':
    use: 2
    en:
      - "an infinite loop of mandatory triggers that nobody can stop, is the game a draw"
      - "two permanents keep triggering each other forever, what happens to the game"
      - "the endless loop includes a may choice, is it still a draw"
  '107.1a':
    use: 1
    en:
      - "half my life total is an odd number, do I round up or down"
  '107.1b':
    use: 2
    en:
      - "my creature has negative power, how much damage or life does the effect give"
      - "can I choose a negative number for X"
      - "does negative power count as zero when I later pump the creature"
      - "what happens when I double a power or life total that is below zero"
  '107.1c':
    use: 1
    en:
      - "can I choose zero when the card says any number"
  '107.2':
    use: 1
    en:
      - "the value the effect needs can't be determined, is it treated as zero"
  '107.5':
    use: 2
    en:
      - "can I use a tap ability of a permanent that is already tapped"
      - "can I tap one creature once to pay for two different tap abilities"
      - "does my opponent tapping my creature set off its tap ability"
  '107.6':
    use: 1
    en:
      - "can I activate an untap symbol ability when the creature is already untapped"
  '107.14':
    use: 1
    en:
      - "how do I pay energy, and does it stay with me between turns"
  '705.2':
    use: 1
    en:
      - "who calls a coin flip, and can an opponent's flip count as me winning"
  '706.2':
    use: 1
    en:
      - "does a modifier change the result of my die roll or the natural roll"
  '706.6':
    use: 1
    en:
      - "I roll an extra die and ignore the lowest, does the ignored roll trigger anything"
  '732.2a':
    use: 2
    en:
      - "I have an infinite combo, do I need to name a number of repetitions"
      - "can I gain infinite life or make infinite tokens"
      - "can I shortcut a loop whose outcome is random or uncertain"
  '732.2b':
    use: 1
    en:
      - "can I interrupt my opponent's loop or shortcut partway through"
  '732.3':
    use: 1
    en:
      - "both players keep undoing each other's action in a loop, who has to stop"
  '732.4':
    use: 1
    en:
      - "a loop has only mandatory actions and never ends, is the game a draw"
  '732.5':
    use: 1
    en:
      - "do I have to use a card in my hand to break an endless loop"
  '733.1':
    use: 2
    en:
      - "I started casting a spell and can't pay for it, what happens"
      - "I chose an illegal target by mistake, do we rewind and untap my lands"
      - "do abilities trigger from an action that was illegal and reversed"

scopes:
  '705': coin-dice
  '706': coin-dice
