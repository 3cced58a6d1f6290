# Characteristics, continuous effects and layers. Model-written.
concepts:
  layers:
    en: [layer, layer system, sublayer, order of effects, effects apply in,
      which effect applies first, which effect wins, takes precedence, override, overwrite]
    fr: [couche, système de couches, sous-couche, layer, ordre des effets,
      quel effet s'applique en premier, quel effet l'emporte, prend le dessus, écraser l'effet]
    implies: [continuous-effect]
  timestamp:
    en: [timestamp, time stamp, most recent, latest effect, newer effect, older effect, came first,
      entered first, played first, came later, entered later, order they entered, order matter,
      last one wins, played afterwards]
    fr: [timestamp, horodatage, ordre chronologique, plus récent, dernier effet, plus ancien,
      arrivé en premier, arrivé après, ordre d'arrivée, joué en premier, dernier arrivé,
      ordre ... importance]
    implies: [continuous-effect]
  dependency:
    en: [dependency, dependent effect, depends on the other, dependency loop, regardless of order,
      regardless of timestamp]
    fr: [dépendance, effet dépendant, dépend de l'autre, boucle de dépendance,
      quel que soit l'ordre, peu importe l'ordre]
    implies: [layers]
  continuous-effect:
    en: [continuous effect, ongoing effect, lasting effect, effect lasts, effect stays,
      effect persists, permanently, indefinitely, effect still applies]
    fr: [effet continu, effet durable, effet dure, effet reste, effet persiste, définitivement,
      de façon permanente, effet s'applique toujours]
  affected-set:
    en: [enters later, enter afterwards, played later, comes in later, cast afterwards,
      later in the turn, later that turn, after it resolved, after it resolves, new creatures,
      creatures that come after, also get the bonus, created afterwards, future creatures]
    fr: [arrive plus tard, arrive ensuite, arrivent après, jouée plus tard, jouée ensuite,
      plus tard dans le tour, après la résolution, nouvelles créatures, profite aussi du bonus,
      créé ensuite, futures créatures]
    implies: [continuous-effect]
  group-effect:
    en: [all my creatures get, whole team gets, mass pump, team pump, overrun effect]
    fr: [toutes mes créatures gagnent, boost de masse, bonus à toute l'équipe]
    oracle:
      - '(creatures|permanents)( you control| your opponents control| target \w+ controls)? (get|gain|lose|have base)\b[^.]{0,90}until end of turn'
      - 'until end of turn, [a-z ]{0,20}creatures [a-z ]{0,25}(get|gain|lose|have)\b'
    implies: [until-end-of-turn]
  color:
    en: [color, colour, multicolored, monocolored, gold card, what color, color indicator,
      nonblack, colored]
    fr: [couleur, multicolore, monochrome, monocolore, quelle couleur, indicateur de couleur,
      bicolore, non-noir]
    oracle:
      - '\b(multicolored|monocolored|colors?)\b'
      - '\bnon(white|blue|black|red|green)\b'
  color-change:
    en: [change color, color change, becomes white, becomes blue, becomes black, becomes red,
      becomes green, becomes colorless, make it blue, make it black, all colors, turns ... color]
    fr: [changer de couleur, changement de couleur, devient blanc, devient blanche, devient bleu,
      devient noir, devient rouge, devient vert, devient incolore, toutes les couleurs]
    oracle:
      - '\b(becomes?|is|are) (white|blue|black|red|green|colorless|all colors|the (chosen )?colors?)( until| in addition| of your| or colors|\.| and)'
      - '\b(becomes?|is) an? (\d+/\d+ )?(white|blue|black|red|green|colorless)\b'
    implies: [color, continuous-effect]
  creature-type:
    en: [creature type, subtype, tribe, tribal, typal, all creature types, every creature type,
      share a type, counts as an elf, counts as a goblin, counts as a human]
    fr: [type de créature, sous-type, tribu, tribal, tous les types de créature, partage un type,
      compte comme un elfe, compte comme un gobelin, compte comme un humain]
    oracle:
      - 'creature types?\b'
      - '^changeling'
  type-change:
    en: [change type, type change, type-changing, in addition to its other types, loses its types,
      no longer a creature, stops being a creature, becomes an artifact, becomes a land,
      becomes an enchantment, isn't a creature, keep its types, turned into, still a land,
      not a creature anymore, makes ... artifacts creatures, makes ... lands creatures,
      turns ... into creatures, changes its type, turned it into, turned him into]
    fr: [changer de type, changement de type, en plus de ses autres types, perd ses types,
      n'est plus une créature, cesse d'être une créature, devient un artefact, devient un terrain,
      devient un enchantement, garde ses types, toujours un terrain,
      fait de ... artefacts des créatures, fait de ... terrains des créatures,
      transformer ... en créature, changer ... en créature, devient un land]
    oracle:
      - 'in addition to (its|their) other (\w+ |colors and )?types'
      - '(isn''t|is not|it''s not) a creature'
      - 'loses? all (other )?(card|creature|land) types'
      - '\b(becomes?|(enchanted \w+|it) is|it''s) an? [a-z0-9/ ]{0,40}(artifact|enchantment|land|creature)\b(?! card| spell)'
      - 'lands are (plains|islands|swamps|mountains|forests)'
    implies: [continuous-effect]
  keeps-types:
    en: [in addition to its other types, still a land, still an artifact, still a planeswalker]
    fr: [en plus de ses autres types, toujours un terrain, reste un terrain, reste un artefact,
      toujours un planeswalker]
    oracle:
      - 'in addition to (its|their) other (\w+ |colors and )?types'
      - '\bstill (an? )?(lands?|planeswalker|artifact|enchantment)'
    implies: [type-change]
  stops-being-creature:
    en: [no longer a creature, stops being a creature, not a creature anymore,
      ceases to be a creature, turns back into a land, isn't a creature anymore,
      isn't a creature any more, not a creature any more, no longer counts as a creature,
      loses the creature type, turned into a land, turn ... into a land,
      turn ... into an enchantment, turn ... into a noncreature, turn ... into a forest,
      turn ... into a treasure, turn ... into a food, becomes a noncreature, becomes just a land,
      is now a land, is now just a land, is now an enchantment, made it a land, changed into a land]
    fr: [n'est plus une créature, cesse d'être une créature, redevient un terrain,
      redevient un artefact, plus une créature, plus une créa, plus du tout une créature,
      plus une bête, cessé d'être une créa, perd le type créature, changé en terrain,
      changer ... en terrain, changer ... en land, changer ... en forêt,
      changer ... en enchantement, transformé en terrain, transformer ... en terrain,
      transformer ... en land, transformer ... en forêt, transformer ... en enchantement,
      transformer ... en trésor, devient non-créature, devenue une forêt, devenue un simple terrain]
    oracle:
      - '(isn''t|is not|it''s not) a creature'
      - 'enchanted \w+ is an? (colorless )?(\w+ )?(land|artifact|enchantment)\b(?! creature)'
    implies: [type-change]
  animate:
    en: [animate, becomes a creature, became a creature, turn ... into a creature, manland,
      man-land, creature land, becomes a N/N, land becomes a creature,
      becomes an artifact creature, make it a creature, lands are creatures,
      artifacts are creatures, enchantments are creatures]
    fr: [animer, devient une créature, devenu une créature, deviennent des créatures,
      transformer ... en créature, terrain-créature, manland, devient une N/N,
      devient une créature-artefact, terrain animé]
    oracle:
      - '\bbecomes? (an? )?[^.]{0,20}(\d+/\d+|x/x)[^.]{0,50}creatures?\b'
      - '\bbecomes? (an? )?(artifact|enchantment) creatures?\b'
      - '\b(lands|artifacts|enchantments?|artifact|forests|swamps)( you control)? (is|are) [^.]{0,30}creatures?\b'
      - '^crew \d'
    implies: [type-change]
  text-change:
    en: [text change, text-changing, change the text, replace the word, change a color word,
      rewrite, swap text boxes]
    fr: [changement de texte, changer le texte, modifier le texte, remplacer le mot,
      modification de texte]
    oracle:
      - 'change the text'
      - 'text box'
    implies: [continuous-effect]
  gain-ability:
    en: [gain an ability, give ... ability, gave ... ability, grant, granted ability, gains flying,
      give it flying, gains the ability, has all abilities, all activated abilities,
      gets the ability, added ability, give it haste, gains hexproof, gains indestructible]
    fr: [acquérir, acquiert, gagner une capacité, donner ... capacité, conférer, capacité accordée,
      gagne le vol, donner le vol, obtient la capacité, toutes les capacités activées, octroyer,
      donner la célérité]
    oracle:
      - '\b(gains?|have|has) (flying|first strike|double strike|deathtouch|haste|hexproof|indestructible|lifelink|menace|reach|trample|vigilance|protection|shroud|ward|infect|flash|defender|persist|undying|")'
      - '(has|have|gains?) all (activated )?abilities'
    implies: [continuous-effect]
  lose-abilities:
    en: [loses all abilities, lose abilities, lost its abilities, no abilities, remove abilities,
      remove ... abilities, loses flying, strip ... abilities, without abilities, becomes vanilla,
      loses the ability, shut off its abilities, loses indestructible, loses hexproof, humility]
    fr: [perd toutes ses capacités, perd ses capacités, perdent toutes leurs capacités,
      perdre ses capacités, perdu ses capacités, sans capacité, plus de capacités,
      retirer les capacités, enlever les capacités, perd le vol, aucune capacité,
      perte de capacités, humilité, humility]
    oracle:
      - '\bloses? all (other )?(abilities|card types and abilities)'
      - '\bloses? (flying|first strike|hexproof|indestructible|defender|shroud|trample|protection|")'
      - 'can''t have or gain'
    implies: [continuous-effect]
  power-toughness:
    en: [power, toughness, power and toughness, p/t, stats, how big, what size]
    fr: [force, endurance, force et endurance, f/e, stats, quelle taille]
    oracle:
      - '\b(power|toughness)\b'
  set-power-toughness:
    en: [base power, base toughness, base power and toughness, becomes a N/N, becomes N/N,
      set ... power, turn ... into a N/N, make it a N/N, base stats, set to N/N, are N/N]
    fr: [force de base, endurance de base, force et endurance de base, devient une N/N,
      devient N/N, deviennent N/N, fixer la force, transformer ... en N/N, stats de base]
    oracle:
      - 'base (power|toughness)'
      - '\b(becomes?|is|are) (an? )?(legendary )?(\d+/\d+|x/x)\b'
      - 'with power and toughness each equal'
    implies: [power-toughness, continuous-effect]
  pump:
    en: ['+N/+N', pump, buff, boost, bonus, combat trick, giant growth, make it bigger,
      firebreathing, power boost]
    fr: ['+N/+N', booster, boost, bonus, pump, buff, gonfler, grossir, renforcer, trick de combat]
    oracle:
      - '\bgets? (an additional )?\+[\dx]+/[+-][\dx]+'
    implies: [power-toughness, continuous-effect]
  shrink:
    en: ['-N/-N', shrink, debuff, reduce toughness, lower its toughness, reduce its power, weaken,
      make it smaller, minus effect]
    fr: ['-N/-N', malus, réduire l'endurance, baisser l'endurance, réduire la force, affaiblir,
      rétrécir, debuff]
    oracle:
      - '\bgets? (an additional )?-[\dx]+/[+-][\dx]+'
      - '\bgets? \+[\dx]+/-[\dx]+'
    implies: [power-toughness, continuous-effect]
  anthem:
    en: [anthem, lord, lord effect, anthem effect, global bonus, static bonus,
      creatures i control get, other creatures get, static buff, gives others +N/+N,
      gives creatures +N/+N, static ability boosts]
    fr: [anthem, seigneur, lord, antienne, bonus global, bonus statique,
      créatures que je contrôle gagnent, autres créatures gagnent, donne +N/+N aux autres,
      donne +N/+N aux créatures, statique renforce]
    oracle:
      - '^[a-z -]{0,45}(s|you control)( of the chosen \w+)? get \+\d+/\+\d+(?!.*until end of turn)'
    implies: [pump, static-ability]
  switch-power-toughness:
    en: [switch power and toughness, swap power and toughness, switch ... power, invert power,
      flip power and toughness, switched stats]
    fr: [échanger la force et l'endurance, inverser la force, intervertir la force,
      permuter la force, force et endurance inversées, force et endurance échangées]
    oracle:
      - 'switch [^.]{0,50}power and toughness'
    implies: [power-toughness, continuous-effect]
  negative-number:
    en: [negative, negative power, less than zero, below zero, less than 0, below 0,
      negative number, stop at zero, under zero, under 0]
    fr: [négatif, négative, force négative, inférieur à zéro, en dessous de zéro, inférieure à 0,
      nombre négatif, descendre sous 0, descendre sous zéro, s'arrête à zéro]
    oracle:
      - '\bgets? -[\dx]+/-0'
  rounding:
    en: [round up, round down, rounded, odd number, half my life, fraction]
    fr: [arrondir, arrondi, nombre impair, moitié de mes points de vie, fraction]
    oracle:
      - 'rounded (up|down)'
  devotion:
    en: [devotion, devotion to, mana symbols among permanents, count pips]
    fr: [dévotion, dévotion au, symboles de mana parmi les permanents]
    oracle:
      - '\bdevotion\b'
  party:
    en: [party, full party]
    fr: [groupe complet, groupe d'aventuriers, dans mon groupe]
    oracle:
      - '\b(your|full) party\b'
  historic:
    en: [historic spell, historic card, historic permanent, is historic]
    fr: [sort historique, carte historique, permanent historique]
    oracle:
      - '\bhistoric\b'
  outlaw:
    en: [outlaw]
    fr: [hors-la-loi, outlaw]
    oracle:
      - '\boutlaws?\b'
  modified:
    en: [modified creature, count as modified, is modified]
    fr: [créature modifiée, compte comme modifiée]
    oracle:
      - '\bmodified\b'
  # Keywords
  devoid:
    keyword: {en: Devoid, fr: Carence, rule: '702.114'}
    en: [devoid]
    fr: [carence, devoid]
    oracle: ['\bdevoid\b']
    implies: [colorless, characteristic-defining]
  worthy:
    en: [worthy]
    fr: [worthy, créature digne]
    oracle:
      - '\bequip worthy\b'
      - '\bworthy creatures?\b'

words:
  effet continu: continuous effect
  modifier: modify
  l'emporter: takes precedence
  prioritaire: takes precedence
  primer: takes precedence
  couche: layer
  sous-couche: sublayer
  système de couches: layer system
  dépendance: dependency
  dépendre: depend
  dépend: depends
  dépendant: dependent
  tampon: timestamp
  horodatage: timestamp
  tampon horaire: timestamp
  estampille: timestamp
  ordre chronologique: timestamp order
  ordre d'arrivée: timestamp order
  ancienneté: timestamp
  caractéristique: characteristic
  couleur: color
  coloré: colored
  multicolore: multicolored
  monocolore: monocolored
  bicolore: two colors
  blanc: white
  blanche: white
  bleu: blue
  noir: black
  rouge: red
  vert: green
  indicateur de couleur: color indicator
  type: type
  sous-type: subtype
  super-type: supertype
  type de créature: creature type
  ligne de type: type line
  texte: text
  texte de règles: rules text
  texte de rappel: reminder text
  texte d'ambiance: flavor text
  encadré de texte: text box
  changement de texte: text-changing
  mot: word
  imprimé: printed
  écrit: printed
  endurance: toughness
  force de base: base power
  endurance de base: base toughness
  de base: basic base
  défense: defense
  étoile: star
  bonus: bonus
  malus: modifies power toughness
  inverser: switch
  intervertir: switch
  permuter: switch
  fixer: set
  définir: define
  défini: defined
  définit: defines
  indéfini: undefined
  acquérir: gain
  acquiert: gains
  acquièrent: gain
  acquis: gained
  obtenir: get
  obtient: gets
  obtenu: gets
  donner: give
  accorder: grant
  conférer: grant
  devenir: become
  devient: becomes
  deviens: become
  devenu: became
  devenue: became
  deviennent: become
  redevenir: become
  redevient: becomes
  en plus de ses autres types: in addition to its other types
  dévotion: devotion
  statut: status
  état: state
  désignation: designation
  symbole: symbol
  symbole d'extension: expansion symbol
  illustration: illustration
  rareté: rarity
  édition: set
  extension: set
  version: version
  historique: historic
  gain: gain

slang:
  p/t: {en: power and toughness, fr: force et endurance}
  f/e: {en: power and toughness, fr: force et endurance}
  pwr: {en: power, fr: force}
  tgh: {en: toughness, fr: endurance}
  toughn: {en: toughness, fr: endurance}
  endu: {en: toughness, fr: endurance}
  manland: {en: land that becomes a creature, fr: terrain qui devient une créature}
  pump: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  buff: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  debuff: {en: reduce power and toughness, fr: réduire la force et l'endurance}
  stats: {en: power and toughness, fr: force et endurance}
  vanilla: {en: with no abilities, fr: sans capacité}
  booster une créature: {en: increase a creature's power and toughness, fr: augmenter la force et l'endurance d'une créature}
  boost: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  pumper: {en: increase power and toughness, fr: augmenter la force et l'endurance}

settles:
  - {when: [color, choice, colorless], rules: ['105.4']}
  - {when: [colorless, color], rules: ['105.2c', '202.2b']}
  - {when: [color-change], rules: ['105.3', '613.1e']}
  - {when: [color, land], rules: ['202.2b', '105.2']}
  - {when: [color, devoid], rules: ['702.114a', '604.3']}
  - {when: [rounding], rules: ['107.1a']}
  - {when: [negative-number], rules: ['107.1b']}
  - {when: [negative-number, reads-power|pump|life-gain], rules: ['107.1b']}
  - {when: [hybrid-mana|phyrexian-mana, devotion], rules: ['700.5', '107.4e']}
  - {when: [lose-abilities, block-restriction], rules: ['113.12']}
  - {when: [keyword-counter, lose-abilities], rules: ['613.1f', '613.7c']}
  - {when: [name-card, gain-ability], rules: ['201.5b', '201.5a']}
  - {when: [color, double-faced], rules: ['202.2e', '204.2']}
  - {when: [type-change], rules: ['205.1a', '613.1d']}
  - {when: [keeps-types], rules: ['205.1b']}
  - {when: [type-change, creature-type], rules: ['205.1a', '205.1b']}
  - {when: [stops-being-creature, creature-type], rules: ['205.1a', '205.3d']}
  - {when: [type-change, legendary], rules: ['205.4b']}
  - {when: [creature-type, choice], rules: ['205.3e', '205.3m']}
  - {when: [characteristic-defining, lose-abilities], rules: ['613.4a', '208.5', '613.1f']}
  - {when: [stops-being-creature, power-toughness], rules: ['208.3']}
  - {when: [set-power-toughness], rules: ['613.4b', '208.4a']}
  - {when: [hand-size, timestamp|hand-size], rules: ['613.11', '402.2']}
  - {when: [continuous-effect, source-removed], rules: ['611.2a']}
  - {when: [affected-set], rules: ['611.2c', '611.3a']}
  - {when: [group-effect, enters|token|affected-set], rules: ['611.2c']}
  - {when: [group-effect, control-change|animate|turn-face-up], rules: ['611.2c']}
  - {when: [affected-set, block-restriction|attack-restriction|prevention], rules: ['611.2c']}
  - {when: [pump, for-each|x-value, until-end-of-turn], rules: ['611.2d', '608.2h']}
  - {when: [put-onto-battlefield, type-change, enters-trigger], rules: ['611.2e']}
  - {when: [anthem, affected-set|control-change|type-change], rules: ['611.3a']}
  - {when: [anthem, leaves-battlefield], rules: ['611.3b']}
  - {when: [anthem, zero-toughness], rules: ['611.3c', '704.5f']}
  - {when: [static-ability, shrink, enters], rules: ['611.3c', '704.5f']}
  - {when: [text-change], rules: ['612.1', '612.2']}
  - {when: [text-change, gain-ability], rules: ['612.3']}
  - {when: [text-change, name-card|token], rules: ['612.2', '612.2a']}
  - {when: [layers], rules: ['613.1']}
  - {when: [timestamp], rules: ['613.7']}
  - {when: [dependency], rules: ['613.8a', '613.8b']}
  - {when: [becomes-copy, pump|plus-counter|set-power-toughness|animate|lose-abilities], rules: ['613.1a', '707.4']}
  - {when: [type-change, anthem], rules: ['613.1d', '613.4c']}
  - {when: [color-change, anthem], rules: ['613.1e', '613.5']}
  - {when: [type-change, type-change], rules: ['613.7', '613.8a', '613.1d']}
  - {when: [animate, static-ability, dependency|timestamp], rules: ['613.8a', '613.8b']}
  - {when: [color-change, color-change], rules: ['613.7', '105.3']}
  - {when: [lose-abilities], rules: ['613.1f']}
  - {when: [lose-abilities, gain-ability], rules: ['613.1f', '613.7', '613.9']}
  - {when: [lose-abilities, equipment|aura, gain-ability], rules: ['613.7e', '613.1f']}
  - {when: [lose-abilities, anthem], rules: ['613.1f', '613.4c']}
  - {when: [lose-abilities, pump], rules: ['613.4c', '613.1f']}
  - {when: [lose-abilities, animate], rules: ['613.6', '613.1d']}
  - {when: [lose-abilities, type-change, static-ability], rules: ['613.6', '613.1d']}
  - {when: [lose-abilities, basic-land-type], rules: ['613.6', '613.1d']}
  - {when: [lose-abilities, color-change, static-ability], rules: ['613.6', '613.1e']}
  - {when: [lose-abilities, lose-abilities], rules: ['613.6', '613.7']}
  - {when: [lose-abilities, changeling|devoid], rules: ['613.1d', '613.3', '702.73a']}
  - {when: [lose-abilities, devotion], rules: ['613.1d', '613.6']}
  - {when: [lose-abilities, indestructible|hexproof|protection], rules: ['613.1f', '113.10']}
  - {when: [characteristic-defining, set-power-toughness], rules: ['613.4a', '613.4b']}
  - {when: [characteristic-defining, pump|plus-counter|shrink], rules: ['613.4a', '613.4c']}
  - {when: [set-power-toughness, pump|shrink], rules: ['613.4b', '613.4c']}
  - {when: [set-power-toughness, plus-counter|minus-counter], rules: ['613.4c', '613.4b']}
  - {when: [set-power-toughness, anthem|equipment], rules: ['613.4c', '613.4b']}
  - {when: [set-power-toughness, set-power-toughness], rules: ['613.4b', '613.7']}
  - {when: [set-power-toughness, lose-abilities, animate], rules: ['613.6', '613.4b', '613.7']}
  - {when: [set-power-toughness, transform|turn-face-up], rules: ['613.4b', '712.18', '708.8']}
  - {when: [pump, shrink], rules: ['613.4c']}
  - {when: [switch-power-toughness], rules: ['613.4d']}
  - {when: [switch-power-toughness, pump|shrink|plus-counter|set-power-toughness], rules: ['613.4d']}
  - {when: [switch-power-toughness, marked-damage|zero-toughness], rules: ['613.4d', '704.5g', '704.5f']}
  - {when: [timestamp, static-ability], rules: ['613.7a', '613.7d']}
  - {when: [timestamp, aura|equipment], rules: ['613.7e']}
  - {when: [timestamp, transform|turn-face-up], rules: ['613.7g', '613.7f']}
  - {when: [timestamp, simultaneous], rules: ['613.7m']}
  - {when: [devotion], rules: ['700.5']}
  - {when: [devotion, token|copy|face-down], rules: ['700.5', '707.2']}
  - {when: [devotion, permanent-spell], rules: ['113.6', '700.5']}
  - {when: [historic], rules: ['700.6']}
  - {when: [party], rules: ['700.8', '700.8b']}
  - {when: [modified], rules: ['700.9']}
  - {when: [shrink, dies], rules: ['704.5f']}

situations:
  '105.2':
    use: 2
    en:
      - "what determines the color of a card, its mana cost or its frame"
      - "is a multicolored creature considered each of its colors"
      - "does the mana I spent or the symbols in the text box change a spell's color"
  '105.2b':
    use: 1
    en:
      - "does a hybrid or colorless card count as multicolored"
  '105.2c':
    use: 1
    en:
      - "is colorless a color, and do two colorless permanents share a color"
  '105.3':
    use: 1
    en:
      - "my creature becomes blue, does it keep its other colors too"
  '105.4':
    use: 1
    en:
      - "can I pick colorless or artifact when asked to choose a color"
  '201.2':
    use: 1
    en:
      - "do cards printed in different languages have the same name"
  '201.2a':
    use: 2
    en:
      - "do two face-down creatures have the same name as each other"
      - "does an effect on everything with the same name hit tokens and copies"
      - "does a split card share a name with a spell that is one of its halves"
  '201.2b':
    use: 1
    en:
      - "do nameless permanents or tokens count toward having different names"
  '201.4':
    use: 2
    en:
      - "can I name a token when told to choose a card name"
      - "do I need to name a real card, and may it be a land"
      - "must the card I name be in someone's deck or on the battlefield"
  '201.4b':
    use: 1
    en:
      - "do I name one half or both halves of a split card"
  '201.4d':
    use: 1
    en:
      - "can I name the back side of a transforming or modal card"
  '201.5':
    use: 2
    en:
      - "a card mentions its own name, does that mean every copy or only itself"
      - "I control two with the same name, does one's ability pump or trigger for the other"
      - "the creature's name changed, does its ability still refer to it"
  '201.5b':
    use: 1
    en:
      - "my creature gains an ability that names another card, does it now refer to my creature"
  '204.2':
    use: 1
    en:
      - "does the color indicator make the back face that color"
  '207.2a':
    use: 1
    en:
      - "does reminder text in parentheses count as actual rules text"
  '207.2c':
    use: 1
    en:
      - "is an italic ability word like landfall a keyword with rules of its own"
  '208.1':
    use: 1
    en:
      - "what do the two numbers in the corner of a creature mean"
  '208.2a':
    use: 2
    en:
      - "what is a star in power and toughness worth outside the battlefield"
      - "does a star/star creature change size as the thing it counts changes"
      - "a burn spell goes to the graveyard and grows the creature, does it survive"
  '208.3':
    use: 1
    en:
      - "does an uncrewed Vehicle or a god that is not a creature have power"
  '208.3a':
    use: 1
    en:
      - "does a pump still apply if the permanent becomes a creature again later this turn"
  '208.4b':
    use: 1
    en:
      - "do counters and anthems count when an effect checks base power"
  '208.5':
    use: 1
    en:
      - "a permanent becomes a creature with no power or toughness given, is it 0/0"
  '604.3':
    use: 3
    en:
      - "what is the power of a star/star creature while in the graveyard or library"
      - "does an ability that defines power and toughness work in every zone"
      - "is a changeling every creature type in my hand and deck too"
      - "is a devoid card colorless even when it is not on the battlefield"
      - "can I tutor by power for a creature whose size depends on a count"
      - "does a creature whose size counts creatures or graveyard cards count itself"
  '604.3a':
    use: 1
    en:
      - "what counts as a characteristic-defining ability, does a granted or conditional one qualify"
  '611.2a':
    use: 3
    en:
      - "the effect gives no duration, does it last forever or only this turn"
      - "does the until end of turn bonus remain if the source leaves the battlefield"
      - "do I keep control of the creature permanently when the spell states no end"
      - "how long does an until your next turn effect last"
      - "can I still play the exiled card after the permanent that allowed it is destroyed"
      - "does the land stay a creature indefinitely once the ability has resolved"
  '611.2b':
    use: 2
    en:
      - "for as long as I control it, but it died before the ability resolved"
      - "I lose control of the source and regain it, does the effect start again"
      - "for as long as it remains tapped, what if it untaps in response"
  '611.2c':
    use: 3
    en:
      - "creatures I control get +1/+1 until end of turn, does one that enters later get it"
      - "does a mass -2/-2 spell shrink creatures cast afterwards in the same turn"
      - "my permanents gained indestructible or hexproof this turn, are new tokens protected too"
      - "creatures can't block this turn, does that include ones flashed in later"
      - "is the set of affected creatures locked in when the spell resolves"
      - "a land becomes a creature after my team pump resolved, does it get the bonus"
      - "does a fog prevent damage from creatures that arrived after it resolved"
  '611.2d':
    use: 2
    en:
      - "it gets +X/+X until end of turn, does the bonus change if the count changes later"
      - "is X locked in once the pump ability has resolved"
      - "I lose creatures after the spell resolved, does the boost shrink"
  '611.2e':
    use: 1
    en:
      - "it returns and is a Zombie in addition, does it enter as one for triggers"
  '611.3a':
    use: 3
    en:
      - "does my anthem apply to creatures that enter after it"
      - "the as long as condition stops being true, does the bonus vanish immediately"
      - "does a static bonus for each artifact update continuously as the number changes"
      - "my lord dies mid combat, do the other creatures lose the boost right away"
      - "a creature changes color, type or controller, does the lord start or stop affecting it"
      - "is a static ability locked in or does it keep checking the board"
  '611.3b':
    use: 1
    en:
      - "does the enchantment's continuous effect keep going after it is removed from the battlefield"
  '611.3c':
    use: 2
    en:
      - "does my creature enter already boosted by the anthem or get bigger afterwards"
      - "does a 0/0 survive entering if I have a static toughness bonus out"
      - "is there a moment when the permanent is in play before static effects change it"
  '612.1':
    use: 1
    en:
      - "what can a text-changing effect alter on a card, only rules text or the type line too"
  '612.2':
    use: 1
    en:
      - "does changing a color word or land type also change the card's name"
  '612.3':
    use: 1
    en:
      - "can a text change modify an ability granted by an Aura or another effect"
  '613.1':
    use: 3
    en:
      - "how do layers work when several continuous effects apply to one permanent"
      - "in what order do copy, control, type, color, ability and size effects apply"
      - "several effects are changing my creature, what does it end up being"
      - "does the most recent effect always win or do layers come first"
      - "why does a type-changing ability still work after the creature loses all abilities"
      - "an animated permanent is also affected by other enchantments, what are its final characteristics"
  '613.1a':
    use: 1
    en:
      - "my creature becomes a copy of something else, do earlier pumps and effects still apply on top"
  '613.1b':
    use: 2
    en:
      - "two effects give control of the same creature to different players, who has it"
      - "the temporary steal ends while a control Aura is still attached, who gets the creature"
      - "I take their creature, does it get my anthem instead of theirs"
  '613.1d':
    use: 2
    en:
      - "a permanent is turned into a creature, do effects for all creatures now apply to it"
      - "the creature that changes land types loses its abilities, are the lands still changed"
      - "my creature gains a new type, does the lord pump it regardless of order"
  '613.1e':
    use: 1
    en:
      - "two effects change the color of a creature, does it get the bonus for that color"
  '613.1f':
    use: 3
    en:
      - "my creature loses all abilities and later gains flying, does it have flying"
      - "does lose all abilities remove keywords granted by Equipment, Auras or counters"
      - "one effect grants an ability and another removes it, which one wins"
      - "a lord loses all its abilities, do the other creatures keep the power bonus"
      - "a creature that was turned into a vanilla frog gets equipped, does it gain the abilities"
      - "creatures lose a keyword and can't have or gain it, does a later effect help"
  '613.1g':
    use: 1
    en:
      - "are power and toughness changes applied after type and ability changes"
  '613.2a':
    use: 1
    en:
      - "two copy effects apply to the same permanent, which one determines what it is"
  '613.3':
    use: 1
    en:
      - "a changeling loses all abilities or has its type set, is it still every creature type"
  '613.4':
    use: 2
    en:
      - "in what order do I apply effects that set, modify and switch power and toughness"
      - "how big is my creature with a counter, a pump and a base size change"
      - "does it matter whether the buff came before or after the shrink to 1/1"
  '613.4a':
    use: 2
    en:
      - "a star/star creature loses all abilities, is it a 0/0 that dies"
      - "does setting base power override the ability that defines a creature's size"
      - "do counters add on top of power equal to the number of lands or cards"
  '613.4b':
    use: 3
    en:
      - "my creature's base power and toughness become 1/1, does it keep counters and pumps"
      - "two effects set base power and toughness, which one applies"
      - "it was given +3/+3 and then becomes a 0/1, how big is it"
      - "I animate my land again after its size was set, does that overwrite it"
      - "does becoming a 3/3 override a power defined by the creature's own ability"
      - "what does base power mean, does an Equipment bonus still apply on top"
      - "an artifact creature or crewed Vehicle is turned into a 5/5, what size is it"
  '613.4c':
    use: 3
    en:
      - "do +1/+1 counters still count after the creature is turned into a small vanilla creature"
      - "does an anthem apply on top of an effect that sets power and toughness"
      - "my creature has both +2/+2 and -3/-3, what is its size"
      - "do bonuses from Auras and Equipment apply no matter when they started"
      - "a pump resolved earlier this turn, does it survive a later base size change"
      - "does a -X/-X effect still apply after the creature becomes a 4/4"
  '613.4d':
    use: 2
    en:
      - "I switch power and toughness and then pump, which number gets the bonus"
      - "what happens when power and toughness are swapped twice in one turn"
      - "does a creature with zero power die when its stats are switched"
  '613.5':
    use: 1
    en:
      - "the creature changes color, does its anthem bonus update instantly with no window to respond"
  '613.6':
    use: 3
    en:
      - "the ability is removed in layer six, does its effect still set power and toughness"
      - "a creature that animates other permanents loses all abilities, do they remain creatures"
      - "an enchantment removing all abilities becomes a creature itself, does it keep working"
      - "one effect changes type, color and size, does each part apply in its own layer"
      - "noncreature artifacts become creatures, does the size part still apply once they are creatures"
      - "why does the effect continue after its source was turned into something with no abilities"
  '613.7':
    use: 3
    en:
      - "two effects contradict each other in the same layer, does the newer one win"
      - "does it matter which enchantment entered the battlefield first"
      - "how do timestamps decide between gaining and losing an ability"
      - "two Auras each turn the creature into something different, which applies"
      - "two effects set a land's type or a creature's color, which is on top"
      - "one effect says no maximum hand size and a later one sets it, which counts"
  '613.7a':
    use: 1
    en:
      - "what timestamp does a static ability's effect have, that of its permanent"
  '613.7b':
    use: 1
    en:
      - "does a resolved spell's effect count as newer than an enchantment already in play"
  '613.7c':
    use: 1
    en:
      - "does a keyword counter placed after the creature lost its abilities still work"
  '613.7d':
    use: 1
    en:
      - "does blinking my permanent give its effect a newer timestamp"
  '613.7e':
    use: 1
    en:
      - "does re-equipping give the Equipment a new timestamp so its ability applies again"
  '613.7m':
    use: 1
    en:
      - "two permanents with conflicting effects enter simultaneously, who chooses their timestamp order"
  '613.8':
    use: 1
    en:
      - "when does dependency override timestamp order between continuous effects"
  '613.8a':
    use: 3
    en:
      - "one effect removes the ability that creates the other, does entry order matter"
      - "nonbasic lands are Mountains and a land makes all lands Swamps, which wins"
      - "how do I know whether one continuous effect depends on another"
      - "one effect makes everything artifacts and another animates artifacts, does order matter"
      - "an effect changes which permanents another type-changing effect applies to"
      - "can there be a dependency between effects that are in different layers"
  '613.8b':
    use: 2
    en:
      - "does the dependent effect wait for the other one even if it is older"
      - "two effects depend on each other in a loop, what order is used"
      - "in what order do I apply a chain of dependent type-changing effects"
  '613.9':
    use: 1
    en:
      - "one Aura gives flying and another takes it away, does the creature fly"
  '613.10':
    use: 1
    en:
      - "in what order do effects that give a player hexproof or protection apply"
  '613.11':
    use: 2
    en:
      - "several effects change my maximum hand size, in what order do they apply"
      - "does losing all abilities remove an effect saying it can't block or must attack"
      - "assigning damage by toughness, does that actually change the creature's power"
  '700.5':
    use: 2
    en:
      - "how do I count devotion, do lands or symbols in rules text count"
      - "does a permanent count its own mana symbols toward my devotion"
      - "how do hybrid and Phyrexian symbols count for devotion to two colors"
      - "do tokens and copies add to my devotion"
  '700.7':
    use: 1
    en:
      - "the ability says this creature but the permanent is no longer a creature, does it work"
  '700.9':
    use: 1
    en:
      - "is my creature modified by an opponent's Aura or by any kind of counter"
