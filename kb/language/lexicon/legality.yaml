# Formats, by MTGJSON's name for each: the name shown, then what else players call it.
# A card shows the first eight.
formats:
  standard: [Standard, Type 2]
  pioneer: [Pioneer]
  modern: [Modern, Moderne]
  legacy: [Legacy]
  vintage: [Vintage]
  pauper: [Pauper]
  commander: [Commander, EDH, cEDH]
  duel: [Duel Commander, Commander duel, French Commander, Commander 1v1, DC]
  paupercommander: [Pauper Commander, Pauper EDH, PDH]
  oathbreaker: [Oathbreaker]
  brawl: [Brawl]
  standardbrawl: [Standard Brawl]
  historicbrawl: [Historic Brawl]
  historic: [Historic, Historique]
  timeless: [Timeless]
  alchemy: [Alchemy]
  explorer: [Explorer]
  gladiator: [Gladiator]
  premodern: [Premodern]
  oldschool: [Old School, 93/94]
  penny: [Penny Dreadful]
  predh: [PreDH]

concepts:
  banned:
    en: [banned, ban, banlist, ban list, unbanned, restricted, legality, formats]
    fr: [banni, bannie, ban, banlist, restreint, restreinte, légalité, formats]
  # These ask about legality only beside the name of a format.
  allowed:
    en: [legal, illegal, allowed, playable]
    fr: [légal, légale, illégal, autorisé, autorisée, interdit, interdite, jouable]
  game-changer:
    en: [game changer, gamechanger]
    fr: [game changer, gamechanger]
