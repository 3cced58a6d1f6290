# Decks, formats, Commander and multiplayer games. Model-written.
concepts:
  deck-construction:
    en: [deck construction, deckbuilding, deck size, minimum deck, how many copies, four copies,
      more than four, 60 cards, 40 cards, 100 cards, singleton, in my decklist,
      how many cards in a deck, build a deck, sideboard size, legal in my deck, put ... in my deck,
      how many cards ... deck have, minimum ... deck, exactly 15 cards]
    fr: [construction de deck, taille du deck, nombre d'exemplaires, combien d'exemplaires,
      quatre exemplaires, 4 exemplaires, 60 cartes, 40 cartes, 100 cartes, singleton,
      combien de cartes dans un deck, construire un deck, deck minimum, taille de la réserve,
      combien de cartes compte ... deck, taille minimum ... deck]
    oracle:
      - 'a deck can have'
  limited:
    en: [draft, sealed, limited format, limited deck, booster draft, prerelease]
    fr: [draft, paquet scellé, scellé, en limité, format limité, avant-première]
  commander:
    en: [commander, edh, cedh, commander deck, commander game, brawl, cast my general,
      general damage, my general dies, my general is, my general got]
    fr: [commandant, commander, edh, deck commander, duel commander, brawl]
    oracle:
      - '\bcommanders?\b'
  commander-tax:
    en: [commander tax, command tax, recast my commander, cast my commander again,
      two more each time, commander costs more, tax ... commander, tax increase, apply to the tax]
    fr: [taxe de commandant, taxe commander, relancer mon commandant, deux de plus à chaque fois,
      commandant coûte plus, surcoût du commandant, taxe ... commandant, taxe augmente,
      s'applique à la taxe]
    implies: [commander, additional-cost]
  commander-damage:
    en: [commander damage, '21 damage', general damage, twenty-one, '21 combat damage', voltron,
      damage from a commander]
    fr: [blessures de commandant, dégâts de commandant, '21 blessures', '21 dégâts',
      dégâts de général, vingt et un, commander damage]
    implies: [commander, combat-damage]
  command-zone:
    en: [command zone, commander zone, back to the command zone, cz]
    fr: [zone de commandement, zone de commandant, zone de commande, command zone]
    oracle:
      - 'command zone'
  color-identity:
    en: [color identity, colour identity, commander's colors, off-color, outside my colors,
      identity, in my commander deck]
    fr: [identité couleur, identité colorielle, couleurs de mon commandant, hors couleur, identité,
      dans mon deck commander]
    oracle:
      - 'color identity'
    implies: [commander]
  multiplayer:
    en: [multiplayer, free-for-all, four player, three player, '4 player', '3 player',
      multiple opponents, several opponents, third player, other opponents, two opponents,
      three opponents, player c]
    fr: [multijoueur, multi, chacun pour soi, quatre joueurs, trois joueurs, 4 joueurs, 3 joueurs,
      plusieurs adversaires, troisième joueur, autres adversaires, deux adversaires,
      trois adversaires]
  player-leaves:
    en: [leaves the game, left the game, player is eliminated, player loses, player dies,
      player concedes, knocked out, out of the game, after ... is eliminated, owner loses,
      owner dies, controller loses, eliminated player, dead player, leaves ... multiplayer game]
    fr: [quitte la partie, joueur est éliminé, joueur éliminé, joueur meurt, joueur concède,
      joueur perd la partie, propriétaire perd, propriétaire meurt, sort de la partie, joueur mort,
      adversaire est éliminé, meurt en multi]
    implies: [multiplayer]
  turn-order:
    en: [turn order, active player, nonactive player, non-active player, apnap, who chooses first,
      who decides first, each player chooses, each player sacrifices, clockwise, whose turn it is]
    fr: [ordre du tour, joueur actif, joueur non-actif, apnap, qui choisit en premier,
      qui décide en premier, chaque joueur choisit, chaque joueur sacrifie, sens horaire,
      ordre des joueurs]
    oracle:
      - 'each (other )?(player|opponent) (may|chooses|sacrifices|discards)'
      - 'starting with you'
  two-headed-giant:
    en: [two-headed giant, '2hg', thg, two headed, teammate, shared life total, '2v2',
      my team's life]
    fr: [troll à deux têtes, géant à deux têtes, 2hg, t2t, coéquipier, points de vie partagés, 2v2,
      deux contre deux, notre équipe ... points de vie, équipe adverse]
    implies: [multiplayer]
  planechase:
    en: [planechase, planar die, planar deck, plane card, phenomenon, chaos ensues, chaos symbol]
    fr: [planechase, dé planaire, deck planaire, carte de plan, phénomène, symbole chaos]
    oracle:
      - '^type: (plane|phenomenon)\b'
      - 'planar (die|deck)'
  archenemy:
    en: [archenemy, scheme card, scheme deck, ongoing scheme]
    fr: [archenemy, archennemi, machination, deck de machinations]
    oracle:
      - '^type: (ongoing )?scheme\b'
  casual-variant:
    en: [vanguard, emperor, conspiracy draft, conspiracy card, ante, sticker, attraction,
      range of influence, subgame, grand melee, silver-bordered, acorn]
    fr: [vanguard, empereur, carte de conspiration, jouer avec mise, autocollant, sticker,
      attraction, portée d'influence, sous-partie, grande mêlée, bord argenté]
    oracle:
      - '^type: (vanguard|conspiracy)\b'
      - '\b(ante|stickers?|attractions?|subgame)\b'
  # Keywords
  planeswalk:
    keyword: {en: Planeswalk, fr: Se transplaner, rule: '701.31'}
    en: [planeswalk away from, planeswalk ... plane, planeswalk ... planar deck,
      planechase ... planeswalk, I planeswalk, change planes]
    fr: [transplaner, transplanement, changer de plan]
    oracle: ['\bplaneswalks?\b']
    implies: [planechase]
  set-in-motion:
    keyword: {en: Set in Motion, fr: Mettre à exécution, rule: '701.32'}
    en: [set in motion, set ... scheme in motion, flip a scheme]
    fr: [mettre ... à exécution, mise à exécution, met ... à exécution, mets ... à exécution,
      set in motion]
    oracle: ['\bsets? [^.]{0,30}in motion\b']
    implies: [archenemy]
  abandon:
    keyword: {en: Abandon, fr: Abandonner, rule: '701.33'}
    en: [abandon ... scheme, scheme ... abandoned, ongoing scheme]
    fr: [abandonner ... machination, machination ... abandonnée, machination continue]
    oracle: ['\babandon (~|this scheme|it)(?![a-z])']
    implies: [archenemy]
  assemble:
    keyword: {en: Assemble, fr: Assembler, rule: '701.45'}
    en: [assemble a contraption, contraption]
    fr: [assembler un appareil, contraption]
    oracle: ['\bassembles? [^.]{0,30}contraption']
    implies: [casual-variant]
  open-an-attraction:
    keyword: {en: Open an Attraction, rule: '701.51'}
    en: [open an attraction, attraction deck]
    fr: [ouvrir une attraction, ouvre une attraction, deck d'attractions, open an attraction]
    oracle: ['\bopens? (an|two|three) attractions?\b']
    implies: [casual-variant]
  roll-to-visit-your-attractions:
    keyword: {en: Roll to Visit Your Attractions, rule: '701.52'}
    en: [roll to visit, roll ... attractions, visit attractions]
    fr: [lancer ... visiter, dé ... attractions, visiter les attractions, roll to visit]
    oracle: ['\brolls? to visit\b']
    implies: [casual-variant, coin-dice]
  hidden-agenda:
    keyword: {en: Hidden Agenda, rule: '702.106'}
    en: [hidden agenda, double agenda]
    fr: [hidden agenda, double agenda]
    oracle: ['\b(hidden|double) agenda\b']
    implies: [name-card, command-zone, casual-variant]
  partner:
    keyword: {en: Partner, fr: Partenariat, rule: '702.124'}
    en: [with partner, has partner, have partner, using partner, partner ability, partner keyword,
      partner mechanic, partner work, partner commander, partner with, two partners, both partners,
      commanders ... partner, friends forever, choose a background, doctor's companion]
    fr: [partenariat, commandants partenaires, deux partenaires, partner, friends forever,
      choose a background]
    oracle: ['^partner\b', '^friends forever\b', '^choose a background\b', '^doctor''s companion\b']
    implies: [commander]
  companion:
    keyword: {en: Companion, fr: Compagnon, rule: '702.139'}
    en: [companion]
    fr: [compagnon, companion]
    oracle: ['^companion —']
    implies: [outside-game, deck-construction, special-action]
  visit:
    keyword: {en: Visit, rule: '702.159'}
    en: [with visit, has visit, have visit, using visit, visit ability, visit keyword,
      visit mechanic, visit work, visit attraction, attraction ... visited, claim the prize]
    fr: [visit, visiter attraction, visite d'attraction]
    oracle: ['^visit —']
    implies: [triggered-ability, casual-variant]
  each-opponent:
    en: [each opponent, every opponent, all opponents]
    fr: [chaque adversaire, tous les adversaires]
    oracle:
      - '\beach opponent\b'
  each-player:
    en: [each player, every player, all players]
    fr: [chaque joueur, tous les joueurs]
    oracle:
      - '\beach player\b'
      - '\bwhenever a player\b'

words:
  zone de commandement: command zone
  réserve: sideboard
  paquet: deck
  ordre du tour: turn order
  identité couleur: color identity
  identité de couleur: color identity
  joueur: player
  joueuse: player
  adversaire: opponent
  adverse: opponent
  ennemi: opponent
  opposant: opponent
  joueur actif: active player
  joueur non-actif: nonactive player
  non-actif: nonactive
  multijoueur: multiplayer
  multi-joueurs: multiplayer
  duel: two-player game
  chacun pour soi: free-for-all
  troll à deux têtes: two-headed giant
  géant à deux têtes: two-headed giant
  empereur: emperor
  archennemi: archenemy
  machination: scheme
  phénomène: phenomenon
  planaire: planar
  conspiration: conspiracy
  autocollant: sticker
  portée d'influence: range of influence
  commandant: commander
  taxe de commandant: commander tax
  blessures de commandant: commander damage
  dégâts de commandant: commander damage
  quitter la partie: leave the game
  tournoi: tournament
  arbitre: judge
  format: format
  variante: variant
  construit: constructed
  format limité: limited
  scellé: sealed
  construction de deck: deck construction
  banni: banned
  règle: rule
  règles complètes: comprehensive rules
  gauche: left
  sens horaire: clockwise

slang:
  apnap: {en: "active player, nonactive player order", fr: "ordre joueur actif, joueur non-actif"}
  nap: {en: nonactive player, fr: joueur non-actif}
  edh: {en: Commander, fr: Commander}
  cedh: {en: Commander, fr: Commander}
  cmdr: {en: commander, fr: commandant}
  cz: {en: command zone, fr: zone de commandement}
  2hg: {en: Two-Headed Giant, fr: Troll à deux têtes}
  t2t: {en: Two-Headed Giant, fr: Troll à deux têtes}
  ffa: {en: free-for-all, fr: chacun pour soi}
  1v1: {en: two-player game, fr: partie à deux joueurs}
  opp: {en: opponent, fr: adversaire}
  oppo: {en: opponent, fr: adversaire}
  adv: {en: opponent, fr: adversaire}
  wishboard: {en: sideboard, fr: réserve}

settles:
  - {when: [deck-construction], rules: ['100.2a', '100.5']}
  - {when: [deck-construction, limited], rules: ['100.2b']}
  - {when: [deck-construction, outside-game], rules: ['100.4a']}
  - {when: [limited, outside-game], rules: ['100.4b']}
  - {when: [deck-construction, name-card], rules: ['100.2a', '113.6n']}
  - {when: [turn-order, choice|sacrifice|discard], rules: ['101.4']}
  - {when: [turn-order, simultaneous], rules: ['101.4']}
  - {when: [turn-order, hidden-information|put-onto-battlefield|discard, choice], rules: ['101.4', '101.4a', '101.4b']}
  - {when: [defending-player, multiplayer], rules: ['802.2a', '508.5a']}
  - {when: [partner, commander-tax|commander-damage], rules: ['702.124d']}
  - {when: [partner, color-identity], rules: ['702.124c']}
  - {when: [companion, outside-game|commander|deck-construction], rules: ['702.139a', '702.139d']}
  - {when: [player-leaves], rules: ['800.4a']}
  - {when: [player-leaves, control-change], rules: ['800.4a', '800.4c']}
  - {when: [player-leaves, stack|triggered-ability], rules: ['800.4a', '800.4d']}
  - {when: [player-leaves, token|aura|owner|exile], rules: ['800.4a']}
  - {when: [player-leaves, reanimate|put-onto-battlefield], rules: ['800.4a', '800.4c']}
  - {when: [player-leaves, delayed-trigger], rules: ['800.4d']}
  - {when: [player-leaves, combat-damage|lifelink], rules: ['800.4e']}
  - {when: [player-leaves, choice|unless-pay], rules: ['800.4g', '800.4f']}
  - {when: [player-leaves, until-next-turn|goad], rules: ['800.4m']}
  - {when: [player-leaves, extra-turn], rules: ['800.4k']}
  - {when: [player-leaves, priority|end-step|turn-order], rules: ['800.4j']}
  - {when: [multiplayer|commander, lose-game|concede, control-change|exile|token], rules: ['800.4a']}
  - {when: [multiplayer, attack], rules: ['802.2', '802.3']}
  - {when: [multiplayer, block], rules: ['802.4a']}
  - {when: [two-headed-giant, life-total|game-start], rules: ['810.4', '810.9a']}
  - {when: [two-headed-giant, life-loss|damage|life-gain], rules: ['810.9']}
  - {when: [two-headed-giant, life-total, exchange|doubling], rules: ['810.9c', '810.9e']}
  - {when: [two-headed-giant, cant-gain-life], rules: ['810.9g']}
  - {when: [two-headed-giant, pay-life], rules: ['810.9b', '119.4a']}
  - {when: [two-headed-giant, poison], rules: ['810.8d', '810.10']}
  - {when: [two-headed-giant, lose-game|win-game|empty-library], rules: ['810.8a']}
  - {when: [two-headed-giant, attack|block], rules: ['810.7', '805.10b', '805.10d']}
  - {when: [two-headed-giant, mana|hand|controller], rules: ['810.5']}
  - {when: [two-headed-giant, extra-turn|skip], rules: ['805.8']}
  - {when: [two-headed-giant, draw-step], rules: ['805.4b', '810.6']}
  - {when: [commander, deck-construction], rules: ['903.5a', '903.5b']}
  - {when: [commander, legendary, planeswalker|vehicle], rules: ['903.3', '903.3a']}
  - {when: [commander, copy], rules: ['903.3']}
  - {when: [commander, face-down|lose-abilities|control-change], rules: ['903.3', '903.3d']}
  - {when: [color-identity], rules: ['903.4', '903.5c']}
  - {when: [color-identity, hybrid-mana|phyrexian-mana|devoid], rules: ['903.4']}
  - {when: [color-identity, double-faced], rules: ['903.4d']}
  - {when: [color-identity, adventure], rules: ['903.4e']}
  - {when: [color-identity, basic-land-type|land], rules: ['903.5d', '903.4']}
  - {when: [color-identity, mana-ability, colorless], rules: ['903.4f', '106.5']}
  - {when: [commander, game-start|life-total], rules: ['903.7', '103.4c']}
  - {when: [commander-tax], rules: ['903.8']}
  - {when: [commander-tax, cast-free|alternative-cost], rules: ['903.8', '118.9d']}
  - {when: [commander-tax, cost-reduction], rules: ['903.8', '601.2f']}
  - {when: [commander-tax, hand|bounce|ninjutsu|counter-spell], rules: ['903.8']}
  - {when: [commander-tax, mana-value], rules: ['903.8', '202.3']}
  - {when: [commander, dies|graveyard|exile], rules: ['903.9a']}
  - {when: [commander, dies-trigger], rules: ['903.9a', '700.4']}
  - {when: [commander, exile-until|blink|exile-instead], rules: ['903.9a']}
  - {when: [commander, bounce|library|shuffle], rules: ['903.9b']}
  - {when: [commander, command-zone], rules: ['903.9a', '903.9b']}
  - {when: [commander, counter-spell], rules: ['903.9a', '903.8']}
  - {when: [commander-damage], rules: ['903.10a', '704.6c']}
  - {when: [commander-damage, control-change|copy|blink], rules: ['903.10a', '903.3']}
  - {when: [commander-damage, life-gain|deals-damage|fight|prevention], rules: ['903.10a']}
  - {when: [commander, outside-game], rules: ['903.11', '903.5e']}
  - {when: [planechase, coin-dice|cost|cast-timing], rules: ['901.9']}
  - {when: [planechase, deck-construction], rules: ['901.3']}
  - {when: [archenemy, main-phase|triggered-ability], rules: ['904.9']}

situations:
  '100.2a':
    use: 1
    en:
      - "how many copies of a card can I run and what is the minimum constructed deck size"
  '100.2b':
    use: 1
    en:
      - "can I play more than four copies in draft or sealed, and how small can the deck be"
  '100.4a':
    use: 1
    en:
      - "how big can my sideboard be, and does the four copy limit include it"
  '102.1':
    use: 1
    en:
      - "who is the active player and who is the nonactive player"
  '102.3':
    use: 1
    en:
      - "does my teammate count as an opponent in a team game"
  '702.124c':
    use: 1
    en:
      - "what is my color identity when I have two partner commanders"
  '702.124d':
    use: 1
    en:
      - "are commander tax and commander damage tracked separately for each partner"
  '702.124f':
    use: 1
    en:
      - "can I pair a partner commander with partner with or a Background"
  '800.4a':
    use: 3
    en:
      - "a player loses in multiplayer, what happens to the permanents they own"
      - "I control a creature owned by a player who left the game, do I keep it"
      - "the player who stole my creature dies, do I get it back"
      - "do a player's spells and triggers on the stack still resolve after they lose or concede"
      - "an eliminated player had reanimated my creature, is it exiled or returned"
      - "their enchantment exiled my permanent and they left the game, does it come back"
      - "do Auras and tokens of a dead player stay on the battlefield"
  '800.4b':
    use: 1
    en:
      - "a permanent or token would go to a player who has left the game, what happens"
  '800.4c':
    use: 1
    en:
      - "my temporary control ends but the former controller has left the game, is it exiled"
  '800.4d':
    use: 1
    en:
      - "do delayed or death triggers of a player who just lost go on the stack"
  '800.4e':
    use: 1
    en:
      - "the player I attacked concedes before damage, do I get lifelink or damage triggers"
  '800.4g':
    use: 1
    en:
      - "who makes a choice that belonged to a player who has left the game"
  '800.4i':
    use: 1
    en:
      - "does life lost by an opponent who is now out of the game still count"
  '800.4j':
    use: 1
    en:
      - "the active player loses during their own turn, does the turn continue"
  '800.4k':
    use: 1
    en:
      - "does an eliminated player's extra turn or next turn still happen"
  '800.4m':
    use: 1
    en:
      - "an effect lasts until a player's next turn and that player dies, when does it end"
  '800.6':
    use: 1
    en:
      - "do I get a free first mulligan with three or more players"
  '800.7':
    use: 1
    en:
      - "does the first player skip their draw in a multiplayer game"
  '802.2':
    use: 1
    en:
      - "are all my opponents defending players during combat in a free-for-all"
  '802.2a':
    use: 1
    en:
      - "I attack several opponents, which one does defending player mean on my card"
  '802.3':
    use: 1
    en:
      - "can I attack several different opponents in the same combat"
  '802.4':
    use: 1
    en:
      - "in which order do multiple defending players declare their blockers"
  '802.4a':
    use: 1
    en:
      - "can I block a creature that is attacking another player"
  '810.4':
    use: 1
    en:
      - "how much life does a Two-Headed Giant team start with"
  '810.5':
    use: 1
    en:
      - "can teammates share mana or cards, or look at each other's hands"
  '810.7':
    use: 1
    en:
      - "can I block for my teammate, and do we attack together in Two-Headed Giant"
  '810.8a':
    use: 1
    en:
      - "one head loses or can't lose the game, what happens to the team"
  '810.8d':
    use: 1
    en:
      - "how many poison counters kill a team in Two-Headed Giant"
  '810.9':
    use: 2
    en:
      - "each opponent loses life in Two-Headed Giant, does the team lose it twice"
      - "my teammate gains life, does that trigger my life gain abilities"
      - "does damage to each player hit the shared life total for both heads"
  '810.9a':
    use: 1
    en:
      - "what is my life total for a card that checks it in Two-Headed Giant"
  '810.9c':
    use: 1
    en:
      - "an effect sets one player's life total in Two-Headed Giant, what happens to the team's"
  '903.3':
    use: 2
    en:
      - "which cards can be my commander, can a planeswalker or Vehicle"
      - "is a copy of my commander also a commander"
      - "is my commander still a commander when face down, stolen or turned into something else"
  '903.3c':
    use: 1
    en:
      - "I mutate onto my commander, is the whole pile my commander"
  '903.3d':
    use: 1
    en:
      - "do I control a commander while it sits in the command zone, or if I stole one"
  '903.4':
    use: 2
    en:
      - "how is color identity determined, do mana symbols in the rules text count"
      - "can I play a hybrid card in a deck with only one of its colors"
      - "does devoid, a color word or a color indicator affect color identity"
  '903.4c':
    use: 1
    en:
      - "does the mana symbol in extort's reminder text count for color identity"
  '903.4d':
    use: 1
    en:
      - "does the back face of a card count toward its color identity"
  '903.4f':
    use: 1
    en:
      - "what mana do I get from my commander's color identity if I have no commander"
  '903.5a':
    use: 1
    en:
      - "does my commander count as one of the hundred cards in the deck"
  '903.5b':
    use: 1
    en:
      - "can I run more than one copy of a card in Commander"
  '903.5c':
    use: 1
    en:
      - "can I put an off-color or colorless card in my Commander deck"
  '903.5d':
    use: 1
    en:
      - "can I play off-color dual lands or fetch lands in my Commander deck"
  '903.8':
    use: 3
    en:
      - "how does commander tax work, and does it go up each time"
      - "do I pay the tax when casting my commander from my hand or graveyard"
      - "do I still pay commander tax when casting it without paying its mana cost"
      - "can cost reducers lower the extra two mana for my commander"
      - "my commander was countered, does it cost more the next time"
      - "does putting my commander onto the battlefield without casting add to the tax"
  '903.9a':
    use: 3
    en:
      - "does my commander trigger dies abilities if I move it to the command zone"
      - "can I leave my commander in the graveyard or exile and move it later"
      - "my commander is exiled until an enchantment leaves, can I send it to the command zone"
      - "can an opponent reanimate or take my commander before it goes to the command zone"
      - "my commander is blinked by one effect, does it return or go to the command zone"
      - "who decides where a stolen commander goes when it dies"
  '903.9b':
    use: 2
    en:
      - "my commander is bounced, can I put it in the command zone instead of my hand"
      - "can my commander be tucked or shuffled into my library"
      - "my commander goes to the command zone instead of the library, does the rest of the spell happen"
  '903.9c':
    use: 1
    en:
      - "my mutated or melded commander is bounced, which cards go to the command zone"
  '903.10a':
    use: 3
    en:
      - "how does commander damage work, is it twenty-one from a single commander"
      - "does noncombat damage from a commander count toward commander damage"
      - "does gaining life or the commander leaving play reset commander damage"
      - "does damage from different commanders or partners add together"
      - "someone steals my commander and hits me, does that count as commander damage"
      - "does a token copy of a commander deal commander damage"
  '903.11':
    use: 1
    en:
      - "do wishes or learn get cards from outside the game in Commander"

scopes:
  '123': casual-variant
  '311': planechase
  '312': planechase
  '313': casual-variant
  '314': archenemy
  '315': casual-variant
  '407': casual-variant
  '717': casual-variant
  '8': multiplayer|commander|player-leaves|two-headed-giant
  '801': casual-variant
  '803': casual-variant
  '804': casual-variant
  '805': two-headed-giant|archenemy
  '807': casual-variant
  '808': casual-variant
  '809': casual-variant
  '810': two-headed-giant
  '811': casual-variant
  '9': casual-variant
  '901': planechase
  '903': commander
  '904': archenemy

# A ruling that does not speak of the variant asked about is never a sure answer.
variants: [two-headed-giant, planechase, archenemy, casual-variant]
