# Tokens, with the keywords that create them. Model-written.
concepts:
  token:
    en: [token, creature token, nontoken, make a token, token creature]
    fr: [jeton, token, jeton de créature, non-jeton, créer un jeton]
    oracle:
      - '\btokens?\b'
  blood-token:
    en: [blood token]
    fr: [jeton sang]
    oracle:
      - '\bblood tokens?\b'
    implies: [predefined-token]
  predefined-token:
    en: [treasure, clue token, food token, blood token, map token, powerstone, gold token]
    fr: [trésor, jeton indice, jeton nourriture, jeton sang, lithoforce, jeton or]
    oracle:
      - '\b(treasure|clue|food|blood|map|powerstone|gold) tokens?\b'
    implies: [token, artifact]
  # Keywords
  create:
    keyword: {en: Create, fr: Créer, rule: '701.7'}
    en: [create, creation of token]
    fr: [créer, création de jeton]
    oracle: ['\bcreates?\b']
    implies: [token]
  investigate:
    keyword: {en: Investigate, fr: Enquêter, rule: '701.16'}
    en: [investigate, clue, clue token]
    fr: [enquêter, jeton indice, indice, investigate, clue]
    oracle: ['\binvestigates?\b']
    implies: [token]
  amass:
    keyword: {en: Amass, fr: Amasser, rule: '701.47'}
    en: [amass, army token, zombie army, orc army]
    fr: [amasser, jeton armée, armée de zombies, armée d'orques, amass]
    oracle: ['\bamass(es|ed)?\b']
    implies: [token, plus-counter]
  incubate:
    keyword: {en: Incubate, rule: '701.53'}
    en: [incubate, incubator, incubator token]
    fr: [incuber, incubateur, incubate, incubator]
    oracle: ['\bincubates?\b']
    implies: [token, plus-counter, transform]
  afterlife:
    keyword: {en: Afterlife, fr: Au-delà, rule: '702.135'}
    en: [afterlife]
    fr: [avec au-delà, capacité d'au-delà, mot-clé au-delà, mécanique d'au-delà, fonctionne au-delà,
      marche au-delà, au-delà 1 ... esprit, au-delà 2 ... esprit, afterlife]
    oracle: ['\bafterlife \d']
    implies: [dies-trigger, token]
  squad:
    keyword: {en: Squad, rule: '702.157'}
    en: [squad]
    fr: [squad]
    oracle: ['\bsquad ?[{—]']
    implies: [additional-cost, enters-trigger, copy-token]
  offspring:
    keyword: {en: Offspring, fr: Progéniture, rule: '702.175'}
    en: [offspring]
    fr: [progéniture, offspring]
    oracle: ['\boffspring\b']
    implies: [additional-cost, enters-trigger, copy-token, copy-exception]
  nontoken:
    en: [nontoken, non-token]
    fr: [non-jeton, non-token]
    oracle:
      - '\bnontoken\b'
    implies: [token]
  vibranium:
    en: [vibranium]
    fr: [vibranium]
    oracle:
      - '\bvibranium tokens?\b'
    implies: [predefined-token]

words:
  jeton: token
  non-jeton: nontoken
  trésor: treasure
  nourriture: food
  indice: clue
  sang: blood
  lithoforce: powerstone
  armée: army
  créer: create
  crée: create
  création: create

slang:
  pion: {en: token, fr: jeton}

settles:
  - {when: [color, token], rules: ['111.3']}
  - {when: [owner, token], rules: ['111.2']}
  - {when: [token, dies], rules: ['111.7', '700.4']}
  - {when: [token, dies-trigger], rules: ['111.7', '700.4']}
  - {when: [token, graveyard], rules: ['111.7', '704.5d']}
  - {when: [token, bounce|library], rules: ['111.7', '704.5d']}
  - {when: [token, blink|exile-until], rules: ['111.8', '111.7']}
  - {when: [token, reanimate|undying|persist], rules: ['111.8', '111.7']}
  - {when: [token, exile], rules: ['111.7', '704.5d']}
  - {when: [token, name-card], rules: ['111.4', '201.4']}
  - {when: [token, cast-trigger|counter-spell], rules: ['111.1', '701.7a']}
  - {when: [token, lose-abilities|text-change], rules: ['111.3']}
  - {when: [token, cant-enter], rules: ['111.5']}
  - {when: [predefined-token], rules: ['111.10']}
  - {when: [predefined-token, mana-ability], rules: ['111.10a', '605.1a']}
  - {when: [amass, token-replacement|changeling], rules: ['701.47a']}

situations:
  '111.1':
    use: 1
    en:
      - "is a token a real permanent even though no card represents it"
  '111.2':
    use: 2
    en:
      - "who owns a token that my spell made my opponent create"
      - "each player regains the permanents they own, who gets the tokens"
      - "does a token copy of an opponent's creature belong to me"
  '111.3':
    use: 2
    en:
      - "does a token have a mana cost, and what is its mana value"
      - "what color and abilities does a token have if the effect does not say"
      - "does a copy of a token get the stats the original was created with"
  '111.4':
    use: 1
    en:
      - "what is the name of a token, and do two tokens share a name"
  '111.5':
    use: 1
    en:
      - "can an effect create a token copy of an instant or sorcery card"
  '111.6':
    use: 2
    en:
      - "does a token count as a card put into a graveyard"
      - "do tokens count as creatures and permanents for removal and other effects"
      - "does an effect that exiles creature cards instead also apply to tokens"
  '111.7':
    use: 3
    en:
      - "does a token go to the graveyard and trigger dies abilities"
      - "what happens to a token that is bounced to my hand or shuffled away"
      - "do tokens stay in the graveyard or in exile"
      - "can I reanimate a token or count it in my graveyard"
      - "does a token leaving the battlefield trigger things before it ceases to exist"
      - "my token is exiled until something leaves, does it ever return"
  '111.8':
    use: 2
    en:
      - "I blink a token, does it come back to the battlefield"
      - "can a token with undying or persist return after dying"
      - "a token is exiled and returned within the same spell, does it survive"
  '111.10':
    use: 1
    en:
      - "what exactly are predefined tokens, and what abilities do they come with"
  '111.10a':
    use: 1
    en:
      - "can I use a Treasure right away, and does it have to be untapped"
  '111.10b':
    use: 1
    en:
      - "is Food an artifact, and can I sacrifice one for life and another cost too"
  '111.10f':
    use: 1
    en:
      - "can I crack a Clue that is tapped or was just created"
  '111.12':
    use: 1
    en:
      - "there is no exiled card to copy, is a token still created"
  '111.13':
    use: 1
    en:
      - "is the token from a copied permanent spell considered created for doublers and triggers"
  '701.7b':
    use: 1
    en:
      - "does a replacement for creature tokens see effects that would animate the token later"
  '701.47a':
    use: 1
    en:
      - "I already have an Army, does amass make another token or add counters"
