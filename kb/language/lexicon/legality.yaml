# Formats, by MTGJSON's name for each: the name shown, then what else players call it.
# A card shows the first eight.
formats:
  standard: [Standard, Type 2]
  pioneer: [Pioneer]
  modern: [Modern, Moderne]
  legacy: [Legacy]
  vintage: [Vintage]
  pauper: [Pauper]
  commander: [Commander, EDH, cEDH, Commander multi]
  duel: [Duel Commander, Commander duel, French Commander, Commander 1v1, 1v1 Commander, Duel, DC]
  paupercommander: [Pauper Commander, Pauper EDH, PDH]
  oathbreaker: [Oathbreaker]
  brawl: [Brawl, Historic Brawl]
  standardbrawl: [Standard Brawl]
  historic: [Historic, Historique]
  timeless: [Timeless]
  alchemy: [Alchemy]
  gladiator: [Gladiator]
  premodern: [Premodern]
  oldschool: [Old School, 93/94]
  penny: [Penny Dreadful]
  predh: [PreDH]

# A question is about legality when it holds a card, these words, and next to nothing else.
legality_words:
  # Enough by themselves.
  bans: [banned, unbanned, banlist, legality, banni, bannie, bannis, débanni, légalité]
  game_changer: [changer, gamechanger]
  # These are also said of a play, so any word from outside this file makes it a rules question.
  allows:
    [legal, illegal, allowed, playable, restricted, format, légal, légale, légaux, illégal, autorisé,
     autorisée, interdit, interdite, jouable, restreint, restreinte, permis]
  # These also need a format.
  plays: [play, use, run, put, include, jouer, joue, utiliser, mettre, inclure]
  neutral:
    [card, deck, game, list, still, currently, now, today, anymore, not, carte, liste, encore,
     toujours, actuellement, maintenant, pas, puis, droit]
  # The card data does not say who may lead a deck.
  as_commander:
    [legal commander, as commander, be commander, comme commandant, que commandant, être commandant,
     commandant légal]
