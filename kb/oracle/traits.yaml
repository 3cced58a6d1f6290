# What a judge notices in a line of card text; kinds.yaml says how patterns are tried. A mark is
# given when one of `any` is found and none of `none`, in the line's effect unless `in` names its
# `cost`, its `event` or the whole `line`, and the line is of one of the `kinds`, if any are listed.
# A wrong mark is worse than none. Each names the rule and the ruling that explain it, and may
# name `concepts` of the lexicon, which a card with that mark then has.

kinds:
  spell: {en: Spell ability, fr: Capacité de sort, rule: 113.3a, ruling: reading-spell-ability}
  activated:
    {en: Activated, fr: Activée, rule: 113.3b, ruling: reading-activated-ability, concepts: [activate]}
  triggered: {en: Triggered, fr: Déclenchée, rule: 113.3c, ruling: reading-triggered-ability}
  static: {en: Static, fr: Statique, rule: 113.3d, ruling: reading-static-ability}
  keyword: {en: Keyword, fr: Mot-clé, rule: '702.1', ruling: telling-abilities-apart}

traits:
  mana:
    en: mana ability
    fr: capacité de mana
    rule: 605.1a
    ruling: reading-mana-ability
    kinds: [activated, triggered]
    in: line
    any:
      - '^(?!when|at |[ivx, ]+ —)[^:]*: .*\badds? (?:\{|[^.]*\bmana\b|[^.]{0,30}\{[wubrgc]\})'
      - '^whenever [^,]*(?:for mana|to add )[^,]*, .*\badds? (?:\{|[^.]*\bmana\b|[^.]{0,30}\{[wubrgc]\})'
      - '^[^:]*: double the amount of each type of unspent mana'
    none: ['\btargets?\b', '^\[?[+-]?[\dx]+\]?: ', ': [^.]*\b(?:whenever|at the beginning)\b', '(?<!paying its )mana cost\b(?!.*\badd)']
    # In the editions whose rule has this word, these are not mana abilities either.
    if_rule_says: library
    # What a delayed trigger does later is another ability's doing.
    then_none: ['^(?!when)(?:(?!\. when\b).)*\b(?:draws?|mills?|search|surveil|explores?|manifest|(?:exile|put|shuffle)[^.:]*library)\b']
  loyalty:
    en: loyalty ability
    fr: capacité de loyauté
    rule: '606.3'
    ruling: reading-loyalty-ability
    kinds: [activated]
    in: cost
    any: ['^\[?[+-]?[\dx]+\]?$']
  targets:
    en: targets
    fr: cible
    rule: '115.1'
    ruling: reading-target
    kinds: [spell, activated, triggered]
    any:
      - >-
        \btarget\b(?<!\bthe target)(?<!\bthat target)(?<!\bsingle target)(?<!\bnew target)(?<!\bnot target)(?<!\bcan't target)(?<!\bcould target)(?<!\ba target)(?<!\bdifferent target)(?<!\blegal target)(?<!\billegal target)(?<!\bthat's target)(?<!\bcan target)(?<!\bits target)(?<!\bmust target)
      - '\b(?:one|two|three|four|x|many|of|other)(?: other)? targets\b'
      - '\b(?:support|awaken) [\dx]\b'
  optional:
    # Not "optional": what comes before the "may" still happens.
    en: has an optional part
    fr: a une partie facultative
    rule: '603.5'
    ruling: reading-may
    kinds: [triggered]
    any: ['\byou may\b(?! choose (?:a )?new targets?| spend mana| look at (?:it|that card|those cards) for)']
  intervening-if:
    en: checks its “if” twice
    fr: vérifie son « si » deux fois
    rule: '603.4'
    ruling: reading-intervening-if
    kinds: [triggered]
    any: ['^if\b']
  replacement:
    en: replacement effect
    fr: effet de remplacement
    rule: '614.1'
    ruling: reading-replacement
    kinds: [spell, activated, triggered, static]
    any:
      - '(?<!choose both )(?<!choose two )(?<!choose any number )(?<!choose one or more )\binstead\b(?! of (?:declaring|playing))'
      - '\bskips?\b'
      - '(?:^|\. )as (?!long|an additional|you cast)[^,.]*\b(?:enters?|is turned face up|becomes attached|transforms)\b'
      - '\b(?:enters?|escapes) (?:tapped|untapped|with|as|prepared|under the control)\b'
      - '\bregenerate\b'
      - '\bwould (?:die|enter|be destroyed|be put|draw|lose|gain)\b'
    none: ['^(?:[^.]*\. )?[^.]*\binstead\b[^.]*\bprevent\b', 'tokens? enters? tapped and']
  prevention:
    en: prevents damage
    fr: prévient des blessures
    rule: '615.1'
    ruling: reading-prevention
    kinds: [spell, activated, triggered, static]
    any: ['\bprevent\b']
  defines:
    en: defines a characteristic, in every zone
    fr: définit une caractéristique, dans toutes les zones
    rule: '604.3'
    ruling: reading-characteristic-defining
    kinds: [static]
    any:
      - "^~'s (?:power and toughness are each|power is|toughness is) equal to"
      - '^~ is (?:all colors|colorless|every creature type|(?:white|blue|black|red|green)|also an? [^.]*)\.$'

layers:
  '1':
    en: layer 1, copy
    fr: couche 1, copie
    rule: 613.1a
    ruling: layers-order
    any: ['\b(?:enters?(?: tapped)? as|becomes?|is|are) (?:a copy|copies) of\b']
    none: ['\btokens? that (?:is|are)\b']
  '2':
    en: layer 2, control
    fr: couche 2, contrôle
    rule: 613.1b
    ruling: control-latest-effect-wins
    any: ['\b(?:gains?|exchanges?) control of\b', '^you control enchanted\b']
  '3':
    en: layer 3, text
    fr: couche 3, texte
    rule: 613.1c
    ruling: layers-order
    any: ['\bchange the text\b', '\bexchange the text\b', '\bhas the full text\b']
  '4':
    en: layer 4, types
    fr: couche 4, types
    rule: 613.1d
    ruling: type-change-keeps-or-replaces
    kinds: &with_effects [spell, activated, triggered, static]
    any:
      - '(?<!except it''s )(?:\bbecomes?|\bis|\bare|it''s|they''re) [^.]*\bin addition to (?:its|their|his|her) other (?:[\w ]* )?types'
      - '\bbecomes? (?:an? )?(?:legendary |snow )?(?:[\dx*]+/[\dx*]+ )?(?!a copy|copy|copies|blocked|the target|tapped|untapped|attached|unattached|the monarch)(?:[\w,-]+ ){0,5}(?:creatures?|artifacts?|enchantments?|lands?|plains|islands?|swamps?|mountains?|forests?|type)\b'
      - '\bbecomes? an? (?!copy)[^.]*with base power'
      - '\b(?:isn''t|is no longer|are no longer) (?:an? )?(?:creature|planeswalker|snow|land)s?(?:\.| as long| until| unless)'
      - '(?:^|, |and )(?:~|it|he|she|(?:enchanted|equipped|each|all|other|nonbasic|lands|creatures)[^.,]{0,50}?)(?: is| are|''s) (?:an? |all |every |the chosen )?(?:[\dx]+/[\dx]+ )(?:[\w,-]+ ){0,6}creatures?\b'
      - '(?:^|^as long as [^.]*, )(?:~|it|enchanted \w+|equipped creature|all [\w ]+?|nonbasic lands|(?:lands|creatures) you control|each [\w -]+?)(?: loses all abilities and| gets [^ ]+ and)?(?: is| are|''s) (?:an? (?!copy)|every |the chosen type|legendary|plains|islands|swamps|mountains|forests)'
      - '\b(?:gains?|loses?) all (?:creature|land|other card) types\b'
      - '\. it''s an? (?:\w+ )?(?:enchantment|artifact|land|aura)\b'
    none: ['\bexcept\b.*\bin addition to']
  '5':
    en: layer 5, colour
    fr: couche 5, couleur
    rule: 613.1e
    ruling: color-change-updates-anthem
    kinds: *with_effects
    any:
      - '\bbecomes? (?:an? )?(?:legendary )?(?:[\dx*]+/[\dx*]+ )?(?:white|blue|black|red|green|colorless|all colors|that color|the (?:chosen )?colors?)\b'
      - '(?:^|and )(?:~|enchanted \w+|equipped creature|all [\w ]+?|each [\w -]+?|[\w ]+ you control)(?: loses all abilities and| gets? [^ ]+,? and)? (?:is|are) (?:an? )?(?:[\dx]+/[\dx]+ )?(?:white|blue|black|red|green|colorless|all colors|the chosen color)\b'
      - '\bis an? (?:white|blue|black|red|green) [^.]*in addition to its other colors'
  '6':
    en: layer 6, abilities
    fr: couche 6, capacités
    rule: 613.1f
    ruling: gain-and-lose-ability
    kinds: *with_effects
    none: ['\bcopy of\b[^.]*\bexcept\b']
    any:
      - '(?<!if it )(?<!that )(?<!though it )(?<!n''t )(?<!as it )(?<!creature it )(?<!\. it )(?<!they )(?<!you )(?<!except it )\b(?:has|have) (?:""|{keyword}|all (?:activated|loyalty) abilities)'
      - '(?<!you )\b(?:gains?|loses?) (?:""|{keyword}|your choice of|that ability|those abilities|all (?:other |activated )?abilities)'
      - '\bbecomes? [^.]*\bwith (?:base power and toughness [^ ]+,? (?:and )?)?(?:""|{keyword})'
      - '(?:^|, )(?:~|it|he|she|enchanted \w+|all [\w ]+?)(?: is| are|''s) (?:an? )?[^.]*\bcreatures? with (?:base power and toughness [^ ]+,? (?:and )?)?(?:""|{keyword})'
      - '^enchanted \w+ is [^.]*\bwith (?:""|{keyword})'
      - '(?<!to )\bbase power and toughness [^ ]+,? (?:and )?(?:""|{keyword})'
  7a:
    en: layer 7a, defined size
    fr: couche 7a, taille définie
    rule: 613.4a
    ruling: star-power-in-every-zone
    kinds: [static]
    any: ["^~'s (?:power and toughness are each|power is|toughness is) equal to"]
  7b:
    en: layer 7b, set size
    fr: couche 7b, taille fixée
    rule: 613.4b
    ruling: set-pt-keeps-bonuses
    kinds: *with_effects
    any:
      - '\b(?:has|have|and) base (?:power|toughness)\b'
      - '\b(?:becomes?|is|are|it''s)\b [^.]*\bwith (?:base )?power and toughness (?:[\dx]|each)'
      - '\bbase (?:power|toughness)[\w ]* becomes?\b'
      - '\b(?:becomes?|is|are|(?<!except )(?:it|he|she)''s) (?:an? )?(?:legendary )?[\dx*]+/[\dx*]+\b'
  7c:
    en: layer 7c, size modifier
    fr: couche 7c, modificateur de taille
    rule: 613.4c
    ruling: set-pt-keeps-bonuses
    kinds: *with_effects
    any: ['\bgets? (?:an additional |twice |your choice of )?[+-][\dxy]+/[+-][\dxy]+', '\bdouble [^.]*\bpower\b']
  7d:
    en: layer 7d, switched size
    fr: couche 7d, taille inversée
    rule: 613.4d
    ruling: switch-pt-applies-last
    any: ['\bswitch [^.]*power and toughness']

details:
  no-target:
    en: doesn’t target
    fr: ne cible pas
    rule: 115.10a
    ruling: affected-is-not-targeted
    kinds: [spell, activated, triggered]
    # Later sentences of a spell act on the target of its first line.
    any: ['.']
    none: ['\btargets?\b', '\b(?:support|awaken|backup) \d']
    none_on_face: {spell: '\btargets?\b'}
  mandatory:
    en: not optional
    fr: obligatoire
    rule: '603.2'
    ruling: reading-may
    kinds: [triggered]
    any: ['.']
    none: ['\b(?:may|up to|any number|unless|choose any)\b']
  one-or-more:
    en: once for “one or more”
    fr: une fois pour « au moins un »
    rule: 603.2c
    ruling: one-or-more-triggers-once
    kinds: [triggered]
    in: event
    any: ['\bone or more\b']
  sorcery-timing:
    en: only as a sorcery
    fr: seulement comme un rituel
    rule: 602.5d
    ruling: only-as-a-sorcery
    any: ['\bonly as a sorcery\b']
  once-a-turn:
    en: once a turn
    fr: une fois par tour
    rule: 602.5b
    ruling: once-per-turn-per-object
    in: line
    any: ['\bonly once each turn\b', '^whenever [^,]*\bfirst time each turn\b']
  limited-timing:
    en: only at certain times
    fr: seulement à certains moments
    rule: '602.5'
    ruling: activated-ability-timing
    any: ['\b(?:activate|cast ~) only (?:during|before|after|if)\b']
  delayed-trigger:
    en: sets up a delayed trigger
    fr: crée une capacité à retardement
    rule: 603.7a
    ruling: delayed-trigger-outlives-source
    kinds: [spell, activated, triggered]
    any: ['\bat (?:the beginning of [^,.]*\bnext\b|end of combat)', '(?:^|\. |, )when(?:ever)?\b[^,.]*\b(?:this turn|next)\b']
  reflexive-trigger:
    en: “when you do” triggers again
    fr: « quand vous faites ainsi » se déclenche à part
    rule: '603.12'
    ruling: reflexive-trigger-can-be-answered
    any: ['\bwhen you do\b']

# For `{keyword}` in a pattern. A keyword that is missing only costs a layer 6 mark.
keywords: >-
  flying|trample|haste|vigilance|lifelink|deathtouch|first strike|double strike|hexproof|shroud|indestructible|menace|reach|defender|flash|ward|protection|\w+walk|fear|intimidate|infect|wither|toxic|undying|persist|prowess|cascade|convoke|improvise|affinity|delve|flashback|unearth|myriad|melee|exalted|skulk|shadow|horsemanship|banding|flanking|bushido|rampage|annihilator|afflict|afterlife|riot|mentor|decayed|encore|escape|embalm|scavenge|retrace|jump-start|rebound|storm|split second|conspire|replicate|casualty|demonstrate|dash|blitz|ninjutsu|madness|miracle|foretell|suspend|cycling|equip|crew|evolve|extort|exploit|dethrone|absorb|frenzy|poisonous|provoke|phasing|cumulative upkeep|modular|training|offspring|mobilize|firebending|freerunning|umbra armor|outlast|emerge|evoke|prowl|sunburst|devour|bloodthirst
