# Owners, controllers and changes of control. Model-written.
concepts:
  control-player:
    en: [control another player, control my opponent's turn, control a player, control their turn,
      mindslaver, mindslaved, controlled player]
    fr: [contrôler un autre joueur, contrôler un joueur, contrôler le tour, joueur contrôlé,
      prendre le contrôle d'un joueur]
    oracle:
      - 'control (of )?target (player|opponent)\b(?! controls)'
      - 'you control your opponents'
  control-change:
    en: [gain control, take control, took control, steal, stole, stolen, change control,
      control change, mind control, exchange control, lose control, changes controller, borrow,
      threaten effect, give control, donate, new controller, get it back, change of controller,
      mind controlled, took from an opponent, i control ... opponent owns,
      when ... controller changes]
    fr: [prendre le contrôle, prend le contrôle, prends le contrôle, pris le contrôle,
      acquérir le contrôle, acquiert le contrôle, changement de contrôle, changer de contrôleur,
      voler une créature, me vole, lui vole, échanger le contrôle, perdre le contrôle,
      perd le contrôle, donner le contrôle, piquer, emprunter, change de contrôleur,
      prise à un adversaire, contrôle ... appartient à un adversaire, créature volée]
    oracle:
      - '(gains?|exchange) control of'
      - 'you control enchanted'
  owner:
    en: [owner, ownership, who owns, owned by, whose graveyard, which graveyard, whose hand,
      belongs to, i don't own, original owner, owner's graveyard, owner's hand]
    fr: [propriétaire, posséder, appartenir, appartient, quel cimetière, cimetière de qui,
      main de qui, possesseur]
    oracle:
      - 'under (its|their) owner''s control|under their owners'' control'
      - '(you|you don''t|an opponent) owns?\b'
  controller:
    en: [controller, who controls, under whose control, under my control, who gets the trigger,
      who does you refer to, who is you, count as controlling]
    fr: [contrôleur, qui contrôle, sous le contrôle de qui, sous mon contrôle, qui bénéficie,
      qui est vous]
    oracle:
      - 'under your control'
  # Keywords
  exchange:
    keyword: {en: Exchange, fr: Échanger, rule: '701.12'}
    en: [exchange, swap control, swap life totals, swap creatures, trade life totals,
      switch life totals]
    fr: [échanger le contrôle, échange de contrôle, échanger ... points de vie,
      échanger ... créature contre, échanger deux créatures, échanger deux permanents,
      échange de créatures, échange de permanents, échange de vie, exchange]
    oracle: ['\bexchanges?\b']
  you-control:
    en: [says you control, say you control, without you control]
    fr: [dit que vous contrôlez, pas que vous contrôlez, sans que vous contrôlez]
    oracle:
      - '\bwhenever [^,]{1,50} you control\b'
      - '^(other )?[a-z -]{1,30} you control (get|have)\b'

words:
  échanger: exchange
  échange: exchange
  contrôler: control
  contrôle: control
  contrôleur: controller
  prendre le contrôle: gain control
  acquérir le contrôle: gain control
  changement de contrôle: control change
  propriétaire: owner
  possesseur: owner
  posséder: own
  possède: owns
  appartenir: own
  appartient: owns

slang:
  steal: {en: gain control, fr: acquérir le contrôle}
  stole: {en: gained control, fr: acquis le contrôle}
  stolen: {en: gained control, fr: acquis le contrôle}
  yoink: {en: gain control, fr: acquérir le contrôle}

settles:
  - {when: [owner, control-change], rules: ['108.3', '110.2']}
  - {when: [controller, graveyard|hand|exile], rules: ['108.4a', '109.4']}
  - {when: [control-change, static-ability|activated-ability], rules: ['109.5', '602.2']}
  - {when: [controller, aura|equipment], rules: ['109.5', '303.4e']}
  - {when: [put-onto-battlefield, controller|owner], rules: ['110.2a']}
  - {when: [reanimate, control-change], rules: ['110.2a', '110.2']}
  - {when: [control-change, permanent-spell, stack], rules: ['110.2b']}
  - {when: [life-total, exchange], rules: ['701.12c', '119.7']}
  - {when: [control-change, control-change], rules: ['613.1b', '613.7']}
  - {when: [control-change, until-end-of-turn, aura], rules: ['613.7', '613.1b']}
  - {when: [exchange, control-change], rules: ['701.12b', '701.12a']}
  - {when: [exchange, illegal-target|source-removed], rules: ['701.12a']}
  - {when: [exchange, power-toughness, life-total], rules: ['701.12g']}
  - {when: [control-player], rules: ['723.5', '723.1']}
  - {when: [control-player, hidden-information|outside-game], rules: ['723.4']}
  - {when: [control-player, concede], rules: ['723.6']}
  - {when: [control-player, cost|mana], rules: ['723.5a']}

situations:
  '108.3':
    use: 2
    en:
      - "who is the owner of a card that I stole or cast from another deck"
      - "what is the difference between owning and controlling a card"
      - "does gaining control of a permanent make me its owner"
  '108.4':
    use: 1
    en:
      - "do I control the cards in my hand, graveyard or exile"
  '108.4a':
    use: 1
    en:
      - "an effect asks for the controller of a card in a graveyard, who is that"
  '109.4':
    use: 1
    en:
      - "does anyone control a card that is not on the stack or the battlefield"
  '109.5':
    use: 3
    en:
      - "who does you refer to on a permanent that I have stolen"
      - "my Aura is on an opponent's creature, who is you in its text"
      - "I give my opponent a permanent with a drawback, do they suffer it now"
      - "an ability granted to their creature says you, is that me or its controller"
      - "the permanent changes control with its ability on the stack, who gets the effect"
      - "I cast an opponent's card, does your graveyard or your hand mean mine"
  '110.2':
    use: 1
    en:
      - "who controls a permanent by default once control effects have ended"
  '110.2a':
    use: 2
    en:
      - "I reanimate a creature from my opponent's graveyard, who controls it"
      - "the effect says to put it onto the battlefield without saying whose, who gets it"
      - "I blink a stolen creature and return it under my control, do I keep it"
  '110.2b':
    use: 1
    en:
      - "I gain control of a creature spell on the stack, do I control the creature"
  '701.12a':
    use: 2
    en:
      - "one of the two permanents is gone, does the exchange of control still happen"
      - "I sacrifice my creature in response to my own swap spell, do I still get theirs"
      - "can only half of an exchange take place"
  '701.12b':
    use: 1
    en:
      - "what if the same player controls both permanents that are being exchanged"
  '701.12c':
    use: 1
    en:
      - "does exchanging life totals count as gaining and losing life"
  '723.1':
    use: 1
    en:
      - "how long do I control my opponent when I take over their next turn"
  '723.4':
    use: 1
    en:
      - "can I see the hand or sideboard of a player that I control"
  '723.5':
    use: 1
    en:
      - "what decisions can I make for a player while I control their turn"
  '723.6':
    use: 1
    en:
      - "can I make the opponent I am controlling concede the game"
