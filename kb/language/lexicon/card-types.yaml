# Kinds of card and object: types, planeswalkers, battles, Vehicles. Model-written.
concepts:
  creature:
    en: [creature, dude, guy, critter, monster]
    fr: [créature, bête, bestiole, créa, monstre]
    oracle:
      - '^type: [^—]*\bcreature\b'
  artifact:
    en: [artifact, artefact, artifact creature, mana rock]
    fr: [artefact, artéfact, créature-artefact, arto, artifact]
    oracle:
      - '^type: [^—]*\bartifact\b'
  enchantment:
    en: [enchantment, enchantment creature, global enchantment]
    fr: [enchantement, créature-enchantement, enchant]
    oracle:
      - '^type: [^—]*\benchantment\b'
  instant-sorcery:
    en: [instant, sorcery, instant or sorcery, noncreature spell]
    fr: [éphémère, rituel, éphémère ou rituel, sort non-créature, instant, sorcery]
    oracle:
      - '^type: [^—]*\b(instant|sorcery)\b'
  kindred:
    en: [kindred, tribal card type, tribal instant, tribal sorcery, tribal enchantment]
    fr: [kindred, éphémère tribal, rituel tribal, enchantement tribal]
    oracle:
      - '^type: [^—]*\b(kindred|tribal)\b'
  permanent:
    en: [is a permanent, count as a permanent, permanent card, what is a permanent,
      nonland permanent]
    fr: [est un permanent, compte comme un permanent, carte de permanent, permanent non-terrain]
    oracle:
      - 'permanent cards?\b'
  card-type:
    en: [card type, card types in, number of card types, delirium]
    fr: [type de carte, nombre de types de carte, délire]
    oracle:
      - '\bcard types?\b'
  planeswalker:
    en: [planeswalker, walker, pw, planewalker, plainswalker]
    fr: [planeswalker, arpenteur, pw, planewalker, walker]
    oracle:
      - '^type: [^—]*\bplaneswalker\b'
  loyalty:
    en: [loyalty, loyalty counter, starting loyalty, zero loyalty, no loyalty, loyalty points]
    fr: [loyauté, marqueur loyauté, loyauté de départ, points de loyauté, zéro loyauté]
    oracle:
      - 'loyalty counters?'
    implies: [planeswalker]
  loyalty-ability:
    en: [loyalty ability, planeswalker ability, ultimate, ult, plus ability, minus ability, uptick,
      downtick, tick up, tick down, activate ... planeswalker]
    fr: [capacité de loyauté, capacité de planeswalker, ultime, ulti, ultimate,
      activer ... planeswalker, capacité plus, capacité moins]
    oracle:
      - '^\[?[+−-]?(\d+|x)\]?:'
      - 'loyalty abilit'
    implies: [loyalty, activated-ability]
  battle:
    en: [battle, defense counter, protector, battle card]
    fr: [bataille siège, carte de bataille, attaquer une bataille, marqueur défense, protecteur,
      protéger la bataille, bataille est vaincue, sur une bataille, blessures à une bataille,
      marchent les batailles, défendre la bataille, bataille retournée, bataille se soigne]
    oracle:
      - '^type: [^—]*\bbattle\b'
  vehicle:
    en: [vehicle, crewed, uncrewed]
    fr: [véhicule, piloté, véhicule piloté]
    oracle:
      - '^type: .*\bvehicle\b'
    implies: [artifact]
  emblem:
    en: [emblem, planeswalker emblem]
    fr: [emblème, emblème de planeswalker]
    oracle:
      - '\bemblem\b'
  # Keywords
  changeling:
    keyword: {en: Changeling, fr: Changelin, rule: '702.73'}
    en: [changeling]
    fr: [changelin, changeling]
    oracle: ['\bchangeling\b']
    implies: [creature-type, characteristic-defining]
  crew:
    keyword: {en: Crew, fr: Pilotage, rule: '702.122'}
    en: [crew, crewed]
    fr: [pilotage, piloter, crew, crewer]
    oracle: ['\bcrew(s|ed)?\b']
    implies: [vehicle, activated-ability, animate]
  living-metal:
    keyword: {en: Living Metal, rule: '702.161'}
    en: [living metal]
    fr: [living metal]
    oracle: ['\bliving metal\b']
    implies: [vehicle, animate]
  saddle:
    keyword: {en: Saddle, fr: Seller, rule: '702.171'}
    en: [saddle, saddled]
    fr: [seller, sellé, saddle]
    oracle: ['\bsaddle[sd]?\b']
    implies: [activated-ability, tap]
  station:
    keyword: {en: Station, fr: Station, rule: '702.184'}
    en: [station, stationing]
    fr: [station, stationner]
    oracle: ['^station\b', '\bstations permanents\b']
    implies: [activated-ability, tap, counters]
  non-quality:
    en: [noncreature, non-creature, nonland, non-land, nonartifact, non-artifact, nonhuman]
    fr: [non-créature, non-terrain, non-artefact]
    oracle:
      - '\bnon-?(creature|land|artifact|enchantment|human|white|blue|black|red|green)\b'

words:
  capacité de loyauté: loyalty ability
  type de carte: card type
  loyauté: loyalty
  carte: card
  permanent: permanent
  créature: creature
  non-créature: noncreature
  artefact: artifact
  non-artefact: nonartifact
  créature-artefact: artifact creature
  enchantement: enchantment
  éphémère: instant
  rituel: sorcery
  arpenteur: planeswalker
  bataille: battle
  protecteur: protector
  tribal: kindred
  clan: kindred
  légendaire: legendary
  légende: legend
  non-légendaire: nonlegendary
  véhicule: vehicle
  monture: mount
  emblème: emblem
  mur: wall
  dieu: god
  vaisseau: spacecraft

slang:
  pw: {en: planeswalker, fr: planeswalker}
  pws: {en: planeswalkers, fr: planeswalkers}
  aoe: {en: affects all creatures, fr: affecte toutes les créatures}
  ult: {en: loyalty ability, fr: capacité de loyauté}
  uptick: {en: loyalty ability that adds counters, fr: capacité de loyauté qui ajoute des marqueurs}
  downtick: {en: loyalty ability that removes counters, fr: capacité de loyauté qui retire des marqueurs}
  walker: {en: planeswalker, fr: planeswalker}
  crewer: {en: crew, fr: pilotage}
  créa: {en: creature, fr: créature}
  bestiole: {en: creature, fr: créature}
  streum: {en: creature, fr: créature}
  arto: {en: artifact, fr: artefact}

settles:
  - {when: [creature, graveyard|hand, static-ability], rules: ['109.2', '611.3b']}
  - {when: [permanent], rules: ['110.1', '110.4']}
  - {when: [permanent, instant-sorcery|land|token], rules: ['110.4', '110.4a']}
  - {when: [token, graveyard-trigger|card-type|exile-instead], rules: ['108.2b', '111.6']}
  - {when: [emblem], rules: ['114.4', '114.5']}
  - {when: [emblem, leaves-battlefield|exile], rules: ['114.5', '408.1']}
  - {when: [animate, artifact|land, keeps-types], rules: ['205.1b']}
  - {when: [artifact, creature, card-type], rules: ['205.2b', '300.2']}
  - {when: [card-type, graveyard], rules: ['205.2a', '205.2b']}
  - {when: [legendary, instant-sorcery, cast], rules: ['205.4e']}
  - {when: [vehicle, power-toughness], rules: ['301.7a', '301.7b']}
  - {when: [vehicle, set-power-toughness], rules: ['301.7b', '613.4b']}
  - {when: [planeswalker, counter-replacement], rules: ['306.5b', '614.16']}
  - {when: [planeswalker, enters-as-copy|copy-token|put-onto-battlefield], rules: ['306.5b']}
  - {when: [planeswalker, becomes-copy|transform], rules: ['306.5c', '704.5i']}
  - {when: [planeswalker, attack], rules: ['306.6', '508.1b']}
  - {when: [planeswalker, redirection], rules: ['306.7']}
  - {when: [kindred], rules: ['308.2', '308.1']}
  - {when: [battle, attack], rules: ['310.5', '310.9b']}
  - {when: [battle, block], rules: ['310.9c']}
  - {when: [battle, transform|exile|cast], rules: ['310.12b', '310.7']}
  - {when: [cant-cast, loyalty-ability], rules: ['606.2', '602.5']}
  - {when: [loyalty-ability, once-per-turn|cast-timing], rules: ['606.3']}
  - {when: [loyalty-ability, summoning-sickness], rules: ['606.3', '302.6']}
  - {when: [loyalty-ability, control-change|copy|gain-ability], rules: ['606.3']}
  - {when: [loyalty-ability, cost], rules: ['606.4', '606.6']}
  - {when: [loyalty-ability, counter-spell], rules: ['606.4', '701.6b']}
  - {when: [changeling, type-change], rules: ['613.3', '205.1a']}
  - {when: [changeling, creature-type], rules: ['702.73a']}
  - {when: [crew], rules: ['702.122a']}
  - {when: [crew, block|cast-timing|respond], rules: ['702.122a', '117.1b']}
  - {when: [crew, enters-trigger], rules: ['702.122a', '603.6a']}
  - {when: [station, counters|creature], rules: ['721.2b', '702.184a']}

situations:
  '108.1':
    use: 2
    en:
      - "my old printing has different wording from the current one, which text applies"
      - "the card received errata, do we play it as printed or by Oracle"
      - "my foreign or misprinted card reads differently, what is the official text"
  '108.2b':
    use: 1
    en:
      - "does a token count when an effect refers to a card"
  '109.2':
    use: 3
    en:
      - "does target creature mean only one on the battlefield, or a card in the graveyard too"
      - "can I use removal on a creature spell that is still on the stack"
      - "do creatures you control get the ability while they are in my hand"
      - "what is the difference between creature, creature card and creature spell"
      - "it counts each Goblin or artifact, does it include those in other zones"
      - "does an effect naming only a creature type also affect noncreature permanents of that type"
  '109.2c':
    use: 1
    en:
      - "does a red source mean only permanents, or spells and cards in other zones too"
  '109.3':
    use: 1
    en:
      - "which things are characteristics of an object, are tapped status, counters or controller included"
  '110.1':
    use: 2
    en:
      - "what is a permanent, do lands and tokens count"
      - "is a spell on the stack or a card in the graveyard a permanent"
      - "does destroy target permanent work on a land or planeswalker"
  '110.4':
    use: 1
    en:
      - "which card types are permanents, can an instant or sorcery be on the battlefield"
  '110.4a':
    use: 1
    en:
      - "what counts as a permanent card in my graveyard or library"
  '110.4c':
    use: 1
    en:
      - "a permanent loses all its card types, does it stay on the battlefield"
  '110.5b':
    use: 1
    en:
      - "does a creature returned to the battlefield come back untapped and face up"
  '110.5c':
    use: 1
    en:
      - "does a tapped permanent stay tapped when it changes control or becomes something else"
  '114.2':
    use: 1
    en:
      - "who gets the emblem, and does it stay after the planeswalker dies"
  '114.4':
    use: 1
    en:
      - "does an emblem keep working from the command zone for the whole game"
  '114.5':
    use: 1
    en:
      - "can an emblem be destroyed, exiled or bounced like a permanent"
  '205.1a':
    use: 3
    en:
      - "a permanent becomes a different card type, does it lose its old types"
      - "my creature becomes a Frog, does it keep its other creature types"
      - "a creature is turned into a land or enchantment, is it still a creature"
      - "it stops being a creature, does it keep its creature types"
      - "do counters and damage stay on a permanent whose type changes"
      - "my artifact is turned into an Elk creature, is it still an artifact or Equipment"
  '205.1b':
    use: 2
    en:
      - "it becomes a creature in addition to its other types, what does it keep"
      - "my land becomes a creature that is still a land, can it tap for mana"
      - "something becomes an artifact creature, does it keep its previous types and subtypes"
  '205.2a':
    use: 2
    en:
      - "which card types count for delirium or for types among cards in graveyards"
      - "are legendary, basic, Aura or Equipment card types"
      - "is kindred or battle a card type that I can count"
  '205.2b':
    use: 2
    en:
      - "is an artifact creature affected by both artifact removal and creature removal"
      - "does an enchantment creature count as a noncreature spell"
      - "does one card with two types count for both of them"
  '205.3d':
    use: 1
    en:
      - "can a noncreature permanent gain a creature type, or a nonland a land type"
  '205.3e':
    use: 1
    en:
      - "can I invent a creature type or name two when asked to choose one"
  '205.3i':
    use: 1
    en:
      - "which are the land types, and is Gate, Desert or Wastes a basic land type"
  '205.3m':
    use: 2
    en:
      - "is artifact, legendary or token a creature type that I can choose"
      - "does every creature type include Equipment, Food or other noncreature subtypes"
      - "is Human Wizard one creature type or two separate ones"
  '205.4a':
    use: 1
    en:
      - "are legendary, basic and snow card types or supertypes"
  '205.4b':
    use: 2
    en:
      - "my legendary creature is turned into something else, is it still legendary"
      - "does a nonbasic land become basic when it is turned into a Mountain"
      - "does changing a permanent's types remove snow or legendary"
  '205.4c':
    use: 2
    en:
      - "is a dual land with basic land types a basic land"
      - "can I fetch a shock land when searching for a basic land card"
      - "do my snow-covered basics count as basic lands"
  '205.4e':
    use: 1
    en:
      - "what do I need to control to cast a legendary sorcery"
  '209.1':
    use: 1
    en:
      - "what is the loyalty of a planeswalker card that is not on the battlefield"
  '300.2':
    use: 1
    en:
      - "a permanent has two card types, do the rules and effects for both apply to it"
  '300.2a':
    use: 1
    en:
      - "is an artifact land or creature land cast as a spell or played as my land"
  '301.4':
    use: 1
    en:
      - "is every colorless card an artifact, and can an artifact have a color"
  '301.7':
    use: 1
    en:
      - "is a Vehicle a creature when it has not been crewed"
  '301.7a':
    use: 1
    en:
      - "does a Vehicle have power and toughness while it is just an artifact"
  '301.7b':
    use: 1
    en:
      - "a Vehicle becomes a creature without being crewed, does it use its printed size"
  '302.1':
    use: 1
    en:
      - "when am I allowed to cast a creature that does not have flash"
  '302.7':
    use: 1
    en:
      - "does damage on a creature accumulate during the turn and heal at the end"
  '306.4':
    use: 1
    en:
      - "can I control two different planeswalkers of the same character at once"
  '306.5':
    use: 1
    en:
      - "is a planeswalker a creature or a player, and does it have toughness"
  '306.5b':
    use: 2
    en:
      - "how much loyalty does a planeswalker get when it is reanimated or blinked"
      - "is a planeswalker's starting loyalty doubled by counter doubling effects"
      - "a clone enters as a planeswalker, does it get printed or current loyalty"
  '306.5c':
    use: 1
    en:
      - "a permanent already in play becomes a copy of a planeswalker, what loyalty does it have"
  '306.6':
    use: 1
    en:
      - "can I attack a planeswalker directly, and can its controller block for it"
  '306.7':
    use: 1
    en:
      - "can I still redirect burn from a player to their planeswalker"
  '306.8':
    use: 2
    en:
      - "does damage to a planeswalker remove loyalty counters, and does the excess hit the player"
      - "my planeswalker is also a creature, does damage both get marked and remove loyalty"
      - "does an indestructible planeswalker still lose loyalty from damage"
  '306.9':
    use: 1
    en:
      - "does a planeswalker with no loyalty left die even if it is indestructible"
  '308.2':
    use: 1
    en:
      - "does a kindred or tribal spell count as a Goblin or Elf card without being a creature"
  '310.5':
    use: 1
    en:
      - "can my creatures attack a battle the way they attack a planeswalker"
  '310.6':
    use: 1
    en:
      - "how does damage to a battle work, does it remove defense counters"
  '310.9b':
    use: 1
    en:
      - "can I attack my own Siege, and who is not allowed to attack it"
  '310.9c':
    use: 1
    en:
      - "who gets to block creatures that are attacking a battle"
  '310.12b':
    use: 1
    en:
      - "what happens when a Siege loses its last defense counter, and can the back be countered"
  '606.3':
    use: 3
    en:
      - "can I use a planeswalker ability the same turn I cast it"
      - "can I activate loyalty abilities at instant speed or on my opponent's turn"
      - "can I use two abilities of the same planeswalker in one turn"
      - "I blink or recast my planeswalker, can I activate it again this turn"
      - "I steal a planeswalker that was already used this turn, can I activate it"
      - "can I plus my walker in response to a burn spell"
      - "my planeswalker has a trigger on the stack, may I use a loyalty ability first"
  '606.4':
    use: 2
    en:
      - "is loyalty added right away as a cost or when the ability resolves"
      - "the planeswalker's ability is countered, does it keep the loyalty change"
      - "does a counter doubler double the plus ability of my planeswalker"
  '606.6':
    use: 2
    en:
      - "can I use a minus ability that costs more loyalty than my planeswalker has"
      - "can I ultimate with exactly enough loyalty and go down to zero"
      - "how large can X be for a minus X loyalty ability"
  '700.6':
    use: 1
    en:
      - "what counts as a historic spell or permanent"
  '700.8b':
    use: 1
    en:
      - "can one changeling fill several roles in my party"
  '702.73a':
    use: 2
    en:
      - "does a changeling count as every creature type for lords and tribal effects"
      - "is a changeling hit by a spell that affects non-Human or non-Dragon creatures"
      - "can I search for or reveal a changeling card as an Elf or Goblin"
  '702.122a':
    use: 3
    en:
      - "can summoning sick creatures crew a Vehicle the turn they come in"
      - "can I crew on my opponent's turn so that the Vehicle can block"
      - "can a Vehicle crew itself or another Vehicle"
      - "the crew is killed in response, does the Vehicle still become a creature"
      - "can I tap more creatures than needed, or crew a Vehicle that is already a creature"
      - "how long does a crewed Vehicle stay a creature, and does crewing count as entering"

scopes:
  '301.7': vehicle|crew
  '306': planeswalker|loyalty|loyalty-ability
  '310': battle
  '606': planeswalker|loyalty|loyalty-ability
  '721': station
