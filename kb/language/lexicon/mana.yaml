# Mana and lands. Model-written.
concepts:
  mana-ability:
    en: [mana ability, tap for mana, tap ... for mana, mana dork, mana rock, mana source,
      sacrifice ... for mana, produce mana, make mana, add mana]
    fr: [capacité de mana, engager pour du mana, engager ... pour du mana, produire du mana,
      produit du mana, ajouter du mana, source de mana, faire du mana, caillou, dork,
      sacrifier ... pour du mana]
    oracle:
      - ': add\b'
      - '\bmana abilit'
      - '(tapped|taps? an? [a-z ]{1,25}) for mana'
    implies: [mana]
  triggered-mana:
    en: [triggered mana ability, additional mana, extra mana, mana doubler, bonus mana]
    fr: [capacité de mana déclenchée, mana supplémentaire, doubleur de mana, mana bonus]
    oracle:
      - 'whenever [^,]{1,70}for mana, [^.]{0,40}\badds?\b'
    implies: [mana-ability, triggered-ability]
  mana:
    en: [mana, colored mana, generic mana, any color of mana, mana symbol, pip]
    fr: [mana, mana coloré, mana générique, symbole de mana, mana de n'importe quelle couleur]
    oracle:
      - '\badds? (\{|\w+ mana|an amount of)'
  mana-pool:
    en: [mana pool, floating mana, float mana, float, unspent mana, leftover mana, unused mana,
      mana burn, mana empties, keep the mana, lose the mana, mana carry over, mana disappear]
    fr: [réserve de mana, mana flottant, faire flotter, mana non dépensé, mana restant,
      mana inutilisé, brûlure de mana, garder le mana, perdre le mana, mana disparaît, mana pool]
    oracle:
      - 'unspent \w* ?mana'
      - 'lose this mana'
    implies: [mana]
  mana-restriction:
    en: [spend this mana only, spend only, restricted mana, mana spent, colors spent,
      mana was spent, mana can only be used, use that mana for, converge, spend that mana]
    fr: [ne dépensez ce mana que, mana restreint, mana dépensé, couleurs dépensées,
      utiliser ce mana pour, dépenser ce mana, convergence]
    oracle:
      - 'spend (this mana )?only\b'
      - '(mana|\}) (was )?spent to\b'
      - 'mana can''t be spent'
    implies: [mana]
  mana-as-any:
    en: [as though it were mana of any, mana of any type, spend mana as though,
      as though it were any color]
    fr: [comme s'il s'agissait de mana, mana de n'importe quel type,
      mana ... comme s'il était, comme si c'était du mana]
    oracle:
      - 'as though it were mana of any'
      - 'mana of any type can be spent'
    implies: [mana, as-though]
  could-produce:
    en: [could produce, would produce]
    fr: [pourrait produire, pourraient produire]
    oracle:
      - 'could produce'
    implies: [mana]
  hybrid-mana:
    en: [hybrid, hybrid mana, hybrid symbol, twobrid, split mana symbol]
    fr: [hybride, mana hybride, symbole hybride]
    oracle:
      - '\{[wubrg2c]/[wubrg](/p)?\}'
    implies: [mana]
  phyrexian-mana:
    en: [phyrexian mana, phyrexian symbol, phyrexian mana symbol, life instead of mana, phi mana]
    fr: [mana phyrexian, symbole phyrexian, mana phyrexien, points de vie au lieu du mana]
    oracle:
      - '/p\}'
    implies: [mana]
  snow:
    en: [snow, snow mana, snow land, snow permanent, snow-covered]
    fr: [neigeux, mana neigeux, terrain neigeux, enneigé, neigeuse]
    oracle:
      - '\bsnow\b'
      - '\{s\}'
  colorless:
    en: [colorless, colourless, colorless mana, no color, diamond mana, diamond symbol]
    fr: [incolore, mana incolore, sans couleur, aucune couleur, symbole losange]
    oracle:
      - '\bcolorless\b'
      - '^cost: .*\{c\}'
      - '^devoid'
  land:
    en: [land, basic land, nonbasic, fetchland, fetch land, dual land, shockland, shock land,
      manland, basics]
    fr: [terrain, terrain de base, non-base, fetchland, biland, bilande, shockland, land,
      terrains spéciaux]
    oracle:
      - '^type: [^—]*\bland\b'
      - '\blands?\b'
  play-land:
    en: [play a land, land drop, land per turn, land for the turn, second land, additional land,
      extra land, play lands, another land this turn, land play, already played a land,
      play ... as a land]
    fr: [jouer un terrain, poser un terrain, terrain par tour, terrain du tour, deuxième terrain,
      second terrain, terrain supplémentaire, land drop, pose de terrain, déjà joué un terrain]
    oracle:
      - '\bplay (an? |two |any number of |up to \w+ )?(additional )?lands?\b'
    implies: [land]
  basic-land-type:
    en: [basic land type, land type, becomes a mountain, are mountains, becomes an island,
      is a swamp, are swamps, is a forest, is a mountain, turn ... into mountains, land subtype,
      domain, counts as a forest, nonbasic ... mountains, blood moon]
    fr: [type de terrain de base, type de terrain, devient une montagne, sont des montagnes,
      deviennent des montagnes, devient une île, est un marais, sont des marais, est une forêt,
      sous-type de terrain, domaine, non-base ... montagnes, blood moon, lune de sang]
    oracle:
      - '\b(is|are|becomes?) (an? )?(plains|islands?|swamps?|mountains?|forests?)\b'
      - '(is|are|becomes?) (every|the) basic land type'
      - '\bland is the chosen type'
    implies: [land]
  # Keywords
  play:
    keyword: {en: Play, fr: Jouer, rule: '701.18'}
    en: [may play, play that card, play those cards, play or cast, cast or play, play and cast,
      play vs cast, cast vs play, play versus cast, playing a card]
    fr: [vous pouvez jouer, jouer cette carte, jouer ces cartes, jouer ou lancer, lancer ou jouer,
      jouer et lancer, lancer et jouer, jouer une carte]
    oracle: ['\bmay play (that card|those cards|them|it|cards|the exiled|the top card|one of)\b',
      '\bplays? a card\b']
  firebending:
    keyword: {en: Firebending, fr: Maîtrise du Feu, rule: '702.189'}
    en: [firebending, firebend, fire bending]
    fr: [maîtrise du feu, firebending]
    oracle: ['\bfirebend(ing)?\b']
    implies: [attack-trigger, mana, mana-pool]

words:
  jouer: play
  poser: play
  capacité de mana: mana ability
  incolore: colorless
  type de terrain: land type
  terrain: land
  non-terrain: nonland
  terrain de base: basic land
  non-base: nonbasic
  type de terrain de base: basic land type
  neigeux: snow
  enneigé: snow
  neige: snow
  plaine: plains
  île: island
  marais: swamp
  montagne: mountain
  forêt: forest
  non dépensé: unspent
  réserve de mana: mana pool
  mana flottant: unspent mana
  générique: generic
  hybride: hybrid
  phyrexian: phyrexian
  symbole de mana: mana symbol
  produire: produce
  produit: produces
  produisent: produce
  générer: generate
  ajouter: add
  rajouter: add
  vider: empty
  vide: empty
  n'importe quelle couleur: any color
  additionner: add

slang:
  wubrg: {en: white blue black red green, fr: blanc bleu noir rouge vert}
  tapland: {en: land that enters tapped, fr: terrain qui arrive engagé}
  mana dork: {en: creature with a mana ability, fr: créature avec une capacité de mana}
  dork: {en: creature with a mana ability, fr: créature avec une capacité de mana}
  mana rock: {en: artifact with a mana ability, fr: artefact avec une capacité de mana}
  land drop: {en: play a land, fr: jouer un terrain}
  floating mana: {en: unspent mana in the mana pool, fr: mana non dépensé dans la réserve de mana}
  float mana: {en: add mana to the mana pool, fr: ajouter du mana à la réserve de mana}
  tapped out: {en: all lands tapped, fr: tous les terrains engagés}
  pip: {en: mana symbol, fr: symbole de mana}
  full tap: {en: all lands tapped, fr: tous les terrains engagés}

settles:
  - {when: [mana-pool], rules: ['106.4', '500.5']}
  - {when: [mana-restriction], rules: ['106.6']}
  - {when: [mana-restriction, doubling|replacement], rules: ['106.6a']}
  - {when: [mana-restriction, additional-cost|alternative-cost|cost-increase], rules: ['106.6', '601.2f']}
  - {when: [mana-restriction, activated-ability, cast], rules: ['106.6']}
  - {when: [mana-restriction, enters-trigger], rules: ['400.7d']}
  - {when: [could-produce], rules: ['106.7']}
  - {when: [mana-ability, linked-abilities], rules: ['106.5', '607.2d']}
  - {when: [triggered-mana, tap-cost], rules: ['106.12a', '106.12']}
  - {when: [mana-ability, replacement], rules: ['106.12b', '106.6a']}
  - {when: [mana-as-any], rules: ['609.4b', '118.14']}
  - {when: [mana-as-any, colorless|mana-restriction], rules: ['609.4b', '106.1b']}
  - {when: [colorless, mana, cost], rules: ['107.4c', '106.1b']}
  - {when: [hybrid-mana, cost], rules: ['107.4e', '118.13a']}
  - {when: [hybrid-mana, color], rules: ['202.2d', '107.4e']}
  - {when: [phyrexian-mana], rules: ['107.4f']}
  - {when: [phyrexian-mana, color], rules: ['202.2d']}
  - {when: [snow, mana], rules: ['107.4h']}
  - {when: [play-land, respond|stack], rules: ['305.1', '116.2a']}
  - {when: [basic-land-type, search-library], rules: ['205.4c', '305.8']}
  - {when: [snow, land], rules: ['205.4g']}
  - {when: [land, artifact|creature, cast], rules: ['305.9', '300.2a']}
  - {when: [play-land], rules: ['305.2', '305.1']}
  - {when: [play-land, cast-timing], rules: ['305.1', '305.3']}
  - {when: [play-land, put-onto-battlefield], rules: ['305.4']}
  - {when: [play-land, cast-from-elsewhere|graveyard|exile|top-of-library], rules: ['305.2a', '305.2b', '305.1']}
  - {when: [play-land, leaves-battlefield|blink], rules: ['305.2a', '305.2b']}
  - {when: [play-land, play-land], rules: ['305.2', '305.2a']}
  - {when: [land, counter-spell|cast-trigger|cant-cast], rules: ['305.1']}
  - {when: [land, cast-free|cast-during-resolution], rules: ['305.9', '601.1a']}
  - {when: [basic-land-type], rules: ['305.7']}
  - {when: [basic-land-type, mana-ability], rules: ['305.6', '305.7']}
  - {when: [basic-land-type, lose-abilities|static-ability|gain-ability], rules: ['305.7']}
  - {when: [basic-land-type, keeps-types], rules: ['305.7', '305.6']}
  - {when: [basic-land-type, basic-land-type], rules: ['613.8a', '305.7', '613.7']}
  - {when: [basic-land-type, enters-trigger], rules: ['305.7', '603.6b']}
  - {when: [basic-land-type, animate], rules: ['305.7', '613.1d']}
  - {when: [basic-land-type, saga], rules: ['305.7', '714.4']}
  - {when: [basic-land-type, legendary|snow|name-card], rules: ['305.7', '205.4b']}
  - {when: [play, cast, land], rules: ['601.1a', '701.18b']}
  - {when: [mana-ability, respond|counter-spell|stack], rules: ['605.3b']}
  - {when: [mana-ability, target|loyalty-ability], rules: ['605.1a', '605.5a']}
  - {when: [mana-ability, cast|cost, cast-timing|priority], rules: ['605.3a', '601.2g']}
  - {when: [mana-ability, copy-ability], rules: ['605.3b']}
  - {when: [mana, instant-sorcery, counter-spell], rules: ['605.5b']}
  - {when: [triggered-mana], rules: ['605.1b', '605.4a']}
  - {when: [mana, triggered-ability, stack|respond], rules: ['605.5a', '605.1b']}

situations:
  '106.1b':
    use: 1
    en:
      - "does mana of any type include colorless, and does any color"
  '106.4':
    use: 3
    en:
      - "how long does floating mana stay in my mana pool"
      - "can I keep mana from my upkeep or main phase for combat"
      - "do I lose life for unspent mana, is mana burn still a thing"
      - "can I tap my land in response to its destruction and spend the mana afterwards"
      - "does my mana disappear when a spell resolves or only when the step ends"
      - "mana added by an attack trigger, can I use it in my second main phase"
  '106.5':
    use: 1
    en:
      - "no color was chosen or imprinted, what mana does the permanent produce"
  '106.6':
    use: 2
    en:
      - "mana that can be spent only on creature spells, can it pay for abilities or kicker"
      - "does restricted mana keep its restriction when it stays in my pool"
      - "I spend mana with a bonus rider on a spell, does the spell get the effect"
  '106.6a':
    use: 1
    en:
      - "my mana is doubled, does the spending restriction or bonus apply to all of it"
  '106.7':
    use: 2
    en:
      - "what does mana that a land could produce mean if that land is tapped"
      - "two lands each copy what the other could produce, do they make anything"
      - "do costs and spending restrictions matter for any color an opponent's land could produce"
  '106.12':
    use: 1
    en:
      - "does tapping for convoke or sacrificing without a tap symbol count as tapping for mana"
  '106.12a':
    use: 1
    en:
      - "a land makes several mana at once, how often does tapped for mana trigger"
  '107.4b':
    use: 1
    en:
      - "can generic mana in a cost be paid with any color or with colorless"
  '107.4c':
    use: 2
    en:
      - "can I pay the diamond colorless symbol with colored mana"
      - "what is the difference between colorless mana and generic mana"
      - "can a source of any color pay for a cost that requires colorless"
  '107.4e':
    use: 1
    en:
      - "how do I pay a hybrid mana symbol, and does it count as both colors"
  '107.4f':
    use: 2
    en:
      - "can I pay two life instead of mana for a Phyrexian symbol"
      - "is the spell still colored if I paid life for its Phyrexian mana"
      - "does a generic cost reduction get rid of a Phyrexian mana symbol"
  '107.4h':
    use: 1
    en:
      - "what can pay for a snow mana symbol, and is snow a type of mana"
  '305.1':
    use: 3
    en:
      - "is a land a spell, and can it be countered"
      - "can my opponent respond to me playing a land"
      - "can I play a land during combat or while something is on the stack"
      - "an effect lets me cast the exiled card, can I play it if it is a land"
      - "does playing a land trigger whenever you cast a spell abilities"
      - "can I still play lands when I am not allowed to cast spells"
  '305.2':
    use: 2
    en:
      - "how many lands can I play in a turn"
      - "do two effects that each allow an additional land stack"
      - "does playing a land from the graveyard, library or exile use my land drop"
  '305.2a':
    use: 2
    en:
      - "I played my extra land and then blinked the permanent allowing it, do I get another"
      - "the additional land permanent is destroyed after my first land, can I play a second"
      - "does a land played during a resolving ability count toward my limit"
  '305.2b':
    use: 2
    en:
      - "an effect says I may play that card, but I already made my land drop"
      - "can I play a hideaway land after playing a land this turn"
      - "I have used all my land plays, can a spell let me play one more from exile"
  '305.3':
    use: 2
    en:
      - "can I play a land on my opponent's turn if an effect lets me play the card"
      - "does giving my cards flash let me play lands during other turns"
      - "I exile a land with permission during their turn, can I play it now"
  '305.4':
    use: 2
    en:
      - "does putting a land onto the battlefield count as my land for the turn"
      - "does a fetched land trigger whenever you play a land"
      - "can I ramp a land into play on an opponent's turn or when lands can't be played"
  '305.6':
    use: 2
    en:
      - "my land is a Swamp in addition to its other types, can it tap for black"
      - "does a land get a mana ability just from having a basic land type"
      - "which basic land types count for domain, and do dual lands give two"
  '305.7':
    use: 3
    en:
      - "nonbasic lands are Mountains, do they lose their other abilities"
      - "my land becomes an Island, can it still tap for its old colors"
      - "does a fetch land or utility land still work after its land type is set"
      - "is a land turned into a basic land type still legendary, an artifact or nonbasic"
      - "does a land keep abilities granted by other effects when it becomes a Mountain"
      - "does gaining a land type in addition remove anything from the land"
      - "does a land that is now a Swamp keep its name and its enters trigger"
  '305.8':
    use: 1
    en:
      - "does having the Forest or Island type make a land basic"
  '305.9':
    use: 1
    en:
      - "can I cast a land creature when an effect lets me cast creature cards"
  '605.1a':
    use: 3
    en:
      - "what counts as a mana ability and what does not"
      - "is a planeswalker ability that adds mana a mana ability"
      - "is cracking a fetch land or untapping a land a mana ability"
      - "the ability adds mana and also draws or deals damage, does it use the stack"
      - "abilities are shut off unless they are mana abilities, can I still use this one"
      - "is sacrificing a creature or Treasure to add mana a mana ability"
  '605.1b':
    use: 1
    en:
      - "is a trigger that adds extra mana when I tap a land a mana ability"
  '605.3a':
    use: 2
    en:
      - "can I tap lands in the middle of a resolving spell to pay its tax"
      - "can I use a mana ability without priority while casting a spell"
      - "can I make mana to pay an attack tax while declaring attackers"
  '605.3b':
    use: 3
    en:
      - "can my opponent respond to me tapping a land for mana"
      - "can a mana ability be countered or copied by something that targets abilities"
      - "can they destroy my Treasure or mana rock in response to stop the mana"
      - "does adding mana go on the stack or happen immediately"
      - "I sacrifice a creature for mana, does anyone get a chance to react first"
      - "can I tap their land in response to deny them the mana"
  '605.4a':
    use: 1
    en:
      - "do I get the bonus mana from a land Aura in time to pay for the spell"
  '605.5a':
    use: 1
    en:
      - "the ability adds mana but has a target or triggers on entering, can it be responded to"
  '605.5b':
    use: 1
    en:
      - "is a ritual spell a mana ability, or can it be countered"
  '701.18b':
    use: 1
    en:
      - "does permission to play a card let me both cast spells and play lands"
