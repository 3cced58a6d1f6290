# Lines of card text that set an everyday rule aside (101.1). Fields are as in traits.yaml, and
# patterns are tried on the whole line. `en` and `fr` name the everyday rule.
# A question is about that rule when its best ruling cites one of `rules`,
# or a rule under one, or when it names one of the `concepts`.

# For `{grants}` in a pattern: what comes before a keyword that a line gives, and does not just look for.
grants: >-
  (?<!n't )(?<!that )(?<!if it )(?<!as it )\b(?:have|has|gains?) (?:[\w ]+, )*(?:[\w ]+ and |and )?

overrides:
  extra-lands:
    en: one land a turn
    fr: un terrain par tour
    ruling: additional-land-plays-counted
    rules: ['305.2']
    concepts: [play-land]
    any:
      - '\bplay (?:an|two|three|x|up to \w+) additional lands?\b'
      - '\bplay any number of lands\b'
  lands-from-elsewhere:
    en: lands are played from the hand
    fr: les terrains se jouent depuis la main
    ruling: land-from-graveyard-uses-land-play
    rules: ['305.1', '305.2']
    concepts: [play-land]
    any:
      - '\bmay play (?:an? )?(?:\w+ )?lands? [^.]*from (?:your graveyard|the top|among|exile)'
  cant-play-lands:
    en: the land play
    fr: le droit de jouer un terrain
    ruling: when-to-play-a-land
    rules: ['305.1', '305.2']
    concepts: [play-land]
    any:
      - '\bcan''t (?:cast spells or )?play (?:nonbasic )?(?:lands?|cards)\b'
  hand-size:
    en: the maximum hand size
    fr: la taille de main maximale
    ruling: discard-to-hand-size
    rules: ['402.2', '514.1']
    concepts: [hand-size]
    any:
      - '\bmaximum hand size\b'
  mana-stays:
    en: mana empties between steps
    fr: le mana disparaît entre les étapes
    ruling: unspent-mana-empties
    rules: ['106.4', '500.5']
    concepts: [mana-pool]
    any:
      - '\b(?:don''t|doesn''t|would) lose (?:this|unspent)[^.]*mana\b'
  mana-burn:
    en: unspent mana is harmless
    fr: le mana non dépensé est sans effet
    ruling: unspent-mana-empties
    rules: ['106.4']
    concepts: [mana-pool]
    any:
      - '\blosing unspent mana\b'
  mana-as-any:
    en: coloured costs need their colour
    fr: un coût coloré exige sa couleur
    ruling: mana-of-any-type
    rules: ['107.4', '118.14', '609.4', '118.3']
    concepts: [mana-as-any, colorless]
    any:
      - '\bspend [^.]*as though it were\b'
      - '\bmana of any type can be spent\b'
  more-mana:
    en: what tapping for mana gives
    fr: ce que produit une source de mana
    ruling: tapped-for-mana-meaning
    rules: ['305.6', '106.12']
    concepts: [triggered-mana]
    any:
      - '\bfor mana, [^.]*\b(?:adds?|produces)\b'
  flash:
    en: when a spell can be cast
    fr: le moment où lancer un sort
    ruling: sorcery-and-instant-timing
    rules: ['117.1', '307.1', '302.1', '301.1', '303.1', '306.1', '505.6']
    concepts: [cast-timing, flash]
    any:
      - '^(?:[a-z ]+, )*flash(?:,|$)'
      - '\bas though (?:it|they) had flash\b'
      - '{grants}flash\b'
  sorcery-speed-only:
    en: instants at any time
    fr: les éphémères à tout moment
    ruling: sorcery-and-instant-timing
    rules: ['117.1', '117.7', '304.1']
    concepts: [cast-timing, respond]
    any:
      - '\bcast spells only\b'
      - '\bcan''t cast spells[^.]* during\b'
      - '^during [^.]*can''t cast spells\b'
  cant-cast:
    en: any spell can be cast
    fr: tout sort peut être lancé
    ruling: cant-cast-stops-free-casts
    rules: ['601.3', '601.2', '117.1']
    concepts: [cant-cast]
    any:
      - '\bcan''t cast\b(?! ~)'
      - '(?<!~ )\bcan''t be cast\b'
      - '\bcast no more than\b'
      - '^split second$'
  cast-from-elsewhere:
    en: spells are cast from the hand
    fr: les sorts se lancent depuis la main
    ruling: permission-to-play-keeps-timing
    rules: ['601.3', 601.2a, '113.6']
    concepts: [cast-from-elsewhere]
    any:
      - '\bmay (?:cast|play (?!(?:an? )?(?:\w+ )?lands? from))[^.]*from (?:(?:your|a|their) graveyard|the top of|exile|among)'
      - '\b(?:exiles?|graveyard)\b.*\bmay (?:look at and )?(?:cast|play) (?:it|them|that card|those cards|the exiled cards?)\b'
      - '\bin (?:your|a) graveyard\b[^.]* (?:has|have|gains?) (?:escape|flashback|retrace|jump-start)\b'
  free-spells:
    en: spells cost mana
    fr: les sorts coûtent du mana
    ruling: alternative-cost-is-a-choice
    rules: [601.2f, 601.2h, '118.6', '202.1']
    concepts: [cast-free, alternative-cost]
    any:
      - '\bmay (?:cast|play) [^.]* without paying\b'
      - '\brather than pay(?:ing)? (?:the|its|their|~''s) mana cost'
  life-for-mana:
    en: costs are paid with mana
    fr: les coûts se paient en mana
    ruling: phyrexian-mana-paid-with-life
    rules: [601.2h, '118.3']
    concepts: [pay-life]
    any:
      - '\blife rather than pay that mana\b'
  spell-costs:
    en: what a spell costs
    fr: le coût d’un sort
    ruling: increases-before-reductions
    rules: [601.2f]
    concepts: [cost-increase, cost-reduction]
    any:
      - '\bwould cost less than three\b'
      - '(?:\bspells?\b[^.]*|~ )\bcosts? [^.]*(?:more|less|life) to cast\b'
  cant-be-countered:
    en: a spell can be countered
    fr: un sort peut être contrecarré
    ruling: uncounterable-spell-still-a-target
    rules: ['701.6', '117.7']
    concepts: [cant-be-countered, counter]
    any:
      - '\bcan''t be countered\b'
  cant-activate:
    en: abilities can be activated
    fr: les capacités peuvent être activées
    ruling: ban-on-activating-spares-triggers
    rules: ['602.2', '602.5', 117.1b, '605.3', '606.3', '702.6']
    concepts: [activate, activation-restriction, loyalty-ability]
    any:
      - '\bcan''t be activated\b'
      - '\bcan''t (?:cast spells or |cast \w+ spells or )?activate\b'
  ability-costs:
    en: what an ability costs
    fr: ce que coûte une capacité
    ruling: increases-before-reductions
    rules: [602.2b]
    any:
      - '\bcosts? [^.]*(?:more|less) to activate\b'
  cant-have-abilities:
    en: abilities can be gained
    fr: une capacité peut être acquise
    ruling: cant-have-ability
    rules: [613.1f, '113.10']
    any:
      - '\bcan''t have or gain\b'
  any-player-activates:
    en: only its controller activates it
    fr: seul son contrôleur l’active
    ruling: only-controller-activates
    rules: ['602.2']
    concepts: [activate]
    any:
      - '\b(?:any player|only your opponents) may activate\b'
  equip-any-time:
    en: equip only as a sorcery
    fr: équiper seulement comme un rituel
    ruling: moving-equipment-in-combat
    rules: ['702.6']
    concepts: [equip]
    any:
      - '\bequip abilities any time\b'
      - '^[^:]*: attach ~ to target\b(?!.*only as a sorcery)'
    none_on_face: {activated: '^enchant '}
  loyalty-timing:
    en: one loyalty ability a turn, as a sorcery
    fr: une capacité de loyauté par tour, comme un rituel
    ruling: loyalty-ability-timing
    rules: ['606.3']
    concepts: [loyalty-ability]
    any:
      - '\bactivate [^.]*loyalty abilit(?:y|ies)[^.]*(?:twice|any time|as though|any player''s turn)\b'
  haste:
    en: summoning sickness
    fr: le mal d’invocation
    ruling: summoning-sick-tap-symbol
    rules: ['302.6']
    concepts: [summoning-sickness]
    any:
      - '^(?:[a-z ]+, )*haste(?:,|$)'
      - '\bas though (?:it|they|those creatures) had haste\b'
      - '{grants}haste\b'
  defender-attacks:
    en: defenders can’t attack
    fr: un défenseur ne peut pas attaquer
    ruling: defender-with-haste
    rules: ['702.3']
    concepts: [defender]
    any:
      - '\bas though (?:it|they) didn''t have defender\b'
  attack-without-tapping:
    en: attacking taps
    fr: attaquer engage
    ruling: vigilance-attack-then-tap
    rules: [508.1f]
    concepts: [vigilance]
    any:
      - '^(?:[a-z ]+, )*vigilance(?:,|$)'
      - '{grants}vigilance\b'
      - '\battacking doesn''t cause\b'
  cant-attack:
    en: who can attack
    fr: qui peut attaquer
    ruling: cant-attack-keeps-abilities
    rules: ['508.1', '506.2', '506.3', '302.6']
    concepts: [attack-restriction, attack-cost]
    any:
      - '^(?:[a-z ]+, )*defender(?:,|$)'
      - '\bcan''t attack\b'
      - '\bno more than \w+ creatures? can attack\b'
      - '\bmay attack only\b'
  must-attack:
    en: attacking is a choice
    fr: attaquer est un choix
    ruling: must-attack-but-cannot
    rules: ['508.1']
    concepts: [attack-requirement]
    any:
      - '\battacks? [^.]*if able\b'
      - '\bgoad (?:target|each|all|it|that|up to)\b'
      - '\b(?:is|are) goaded\b'
  blocks-more:
    en: a blocker blocks one attacker
    fr: un bloqueur bloque un seul attaquant
    ruling: one-blocker-one-attacker
    rules: [509.1a]
    concepts: [block-several]
    any:
      - '\bblock (?:an|up to \w+) additional\b'
      - '\bblock any number of\b'
  blocks-tapped:
    en: tapped creatures can’t block
    fr: une créature engagée ne bloque pas
    ruling: tapped-before-attack-or-block
    rules: [509.1a, 508.1a]
    concepts: [block]
    any:
      - '\bblock as though (?:it|they) were untapped\b'
  cant-block:
    en: who can block
    fr: qui peut bloquer
    ruling: summoning-sick-can-block
    rules: ['509.1', '302.6', '702.9']
    concepts: [block-restriction]
    any:
      - '\bcan''t (?:attack or |attack, )?block\b'
      - '\bcan block only\b'
      - '\bno more than \w+ creatures? can block\b'
  cant-be-blocked:
    en: any creature can be blocked
    fr: toute créature peut être bloquée
    ruling: cant-be-blocked-is-not-an-ability
    rules: ['509.1']
    concepts: [block-restriction, multiple-blockers]
    any:
      - '\bcan''t (?:block or )?be blocked\b'
  must-block:
    en: blocking is a choice
    fr: bloquer est un choix
    ruling: must-block-against-evasion
    rules: ['509.1']
    concepts: [block-requirement]
    any:
      - '\bable to block [^.]* do so\b'
      - '\bblocks? [^.]*if able\b'
      - '\bmust be blocked\b'
  enters-attacking:
    en: attackers are declared
    fr: les attaquants sont déclarés
    ruling: enters-attacking-no-attack-trigger
    rules: ['508.1', '302.6']
    concepts: [enters-attacking]
    any:
      - '\btapped and attacking\b'
  ignores-landwalk:
    en: landwalk stops blocks
    fr: la traversée empêche de bloquer
    ruling: keyword-landwalk
    rules: ['702.14']
    concepts: [landwalk]
    any:
      - '\bas though (?:it|they) didn''t have (?:\w+walk|those abilities)'
  chooses-combat:
    en: each player declares their own creatures
    fr: chaque joueur déclare ses créatures
    ruling: attackers-declared-together
    rules: ['508.1', '509.1']
    concepts: [block, attack]
    any:
      - '\byou choose which creatures (?:attack|block)\b'
  damage-by-toughness:
    en: combat damage equals power
    fr: les blessures de combat égalent la force
    ruling: power-and-toughness-meaning
    rules: ['510.1', '208.1', '120.8']
    concepts: [combat-damage, power-toughness]
    any:
      - '\bequal to its toughness rather than\b'
  damage-as-unblocked:
    en: a blocked creature hits its blockers
    fr: une créature bloquée frappe ses bloqueurs
    ruling: blocked-blocker-gone
    rules: ['510.1', 509.1h]
    concepts: [damage-assignment, blocker-removed]
    any:
      - '\bas though it weren''t blocked\b'
  damage-stays:
    en: damage wears off each turn
    fr: les blessures disparaissent à chaque tour
    ruling: damage-stays-until-cleanup
    rules: ['120.6', '514.2']
    concepts: [marked-damage]
    any:
      - '\bdamage isn''t removed\b'
  lethal-by-power:
    en: lethal damage equals toughness
    fr: les blessures mortelles égalent l’endurance
    ruling: power-and-toughness-meaning
    rules: [704.5g, '120.6', '208.1']
    concepts: [lethal-damage]
    any:
      - '\blethal damage [^.]*determined by\b'
  damage-changed:
    en: how much damage is dealt
    fr: le nombre de blessures infligées
    ruling: damage-plus-and-double-order
    rules: ['120.3', '510.1']
    concepts: [damage-replacement]
    any:
      - '\bwould (?:deal|be dealt)\b[^.]*\b(?:double|twice|triple|plus|half|minus)\b[^.]*instead'
  damage-as-counters:
    en: damage is lost life, or is marked
    fr: les blessures font perdre des points de vie, ou restent marquées
    ruling: damage-is-life-loss
    rules: ['120.3', '120.6']
    concepts: [infect, wither]
    any:
      - '^(?:[a-z ]+, )*(?:infect|wither)(?:,|$)'
      - '\bdamage [^.]*as though its source had\b'
      - '\bdamage doesn''t cause\b'
  damage-prevented:
    en: damage is dealt
    fr: les blessures sont infligées
    ruling: prevented-damage-has-no-effects
    rules: ['120.3', '120.6', '510.2', '702.2']
    concepts: [prevention]
    any:
      - '\bprevent (?:all|that|the next|half|[\dx]+ of)\b'
      - '\bwould be dealt to [^.]*\bis dealt to [^.]*instead'
  indestructible:
    en: lethal damage and “destroy” destroy
    fr: les blessures mortelles et « détruisez » détruisent
    ruling: keyword-indestructible
    rules: [704.5g, 704.5h, '701.8', '702.2', '120.6']
    concepts: [lethal-damage, destroy, indestructible]
    any:
      - '^(?:[a-z ]+, )*indestructible(?:,|$)'
      - '{grants}indestructible\b'
      - '\bwould be destroyed\b[^.]*instead'
  protection:
    en: damage, Auras, blocks and targeting reach anything
    fr: blessures, auras, blocages et ciblage atteignent tout
    ruling: keyword-protection
    rules: ['702.16', '120.3', '115.1', '115.4', '509.1']
    concepts: [protection]
    any:
      - '^(?:[a-z ]+, )*protection from\b'
      - '{grants}protection from\b'
  cant-be-prevented:
    en: damage can be prevented
    fr: les blessures peuvent être prévenues
    ruling: protection-against-unpreventable-damage
    rules: ['615', 702.16e]
    concepts: [prevention, cant-be-prevented]
    any:
      - '\bcan''t be prevented\b'
  cant-lose:
    en: how a game is won or lost
    fr: comment on gagne ou perd la partie
    ruling: cant-lose-at-zero-life
    rules: ['104.2', '104.3', 704.5a, 704.5b, 704.5c, '903.10', '121.4']
    concepts: [lose-game, win-game, zero-life, empty-library]
    any:
      - '\bcan''t (?:lose|win) the game\b'
      - '\bwould lose the game\b'
      - '(?:^|[,.:] )(?:you|that player|target player|each opponent|they) (?:wins?|loses?) the game\b'
  no-loss-at-zero:
    en: 0 life loses
    fr: on perd à 0 point de vie
    ruling: zero-life-loses
    rules: [104.3b, 704.5a, 120.3a]
    concepts: [zero-life]
    any:
      - '\bdon''t lose the game for having\b'
      - '\breduce your life total to less than\b'
  empty-library-wins:
    en: drawing from an empty library loses
    fr: piocher dans une bibliothèque vide fait perdre
    ruling: draw-replaced-empty-library
    rules: [104.3c, 704.5b, '121.4']
    concepts: [empty-library]
    any:
      - '\bwhile your library has no cards\b'
      - '\blibrary has no cards in it, (?:you win|instead)'
  cant-gain-life:
    en: how life is gained
    fr: la façon de gagner des points de vie
    ruling: cant-gain-life-consequences
    rules: ['119.3', '119.9', '702.15', 120.3f]
    concepts: [life-gain, lifelink]
    any:
      - '\bcan''t gain life\b'
      - '\bwould gain life\b[^.]*instead'
  life-cant-change:
    en: life totals change
    fr: les points de vie varient
    ruling: cant-lose-life-cant-pay
    rules: ['119', 120.3a, '702.15']
    concepts: [life-total, life-loss, pay-life]
    any:
      - '\blife total can''t change\b'
      - '\bcan''t (?:pay|lose) life\b'
  no-counters:
    en: counters can be put
    fr: on peut mettre des marqueurs
    ruling: counters-cant-be-put
    rules: ['122.6', '122.1', 104.3d, '702.90', '120.3']
    concepts: [counters, poison]
    any:
      - '\bcan''t (?:get|have) [^.]*counters\b'
      - '\bcounters can''t be put\b'
  more-counters:
    en: how many counters are put
    fr: le nombre de marqueurs mis
    ruling: counters-plus-and-double-order
    rules: ['122.6', 306.5b, '606.4']
    concepts: [counter-replacement]
    any:
      - '\bcounters? [^.]*\b(?:twice|plus one|minus one|half)\b[^.]*instead'
  counters-remain:
    en: counters are lost with the zone
    fr: les marqueurs sont perdus avec la zone
    ruling: counters-lost-on-zone-change
    rules: ['122.2', '400.7']
    concepts: [new-object]
    any:
      - '\bcounters remain on\b'
  more-tokens:
    en: how many tokens are created
    fr: le nombre de jetons créés
    ruling: token-doubler-same-instructions
    rules: ['701.7']
    concepts: [token-replacement]
    any:
      - '\bwould (?:create|be created)\b[^.]*instead'
  legend-rule:
    en: the legend rule
    fr: la règle de légende
    ruling: legend-rule-same-controller
    rules: [704.5j]
    concepts: [legend-rule]
    any:
      - '"" doesn''t apply\b'
      - '\b(?:isn''t|it''s not|is not|aren''t) legendary\b'
  any-number-of-copies:
    en: four copies in a deck
    fr: quatre exemplaires par deck
    ruling: constructed-deck-size
    rules: ['100.2', '100.4', '903.5']
    concepts: [deck-construction]
    any:
      - '^a deck can have\b'
  can-be-commander:
    en: a commander is a legendary creature
    fr: un commandant est une créature légendaire
    ruling: commander-deck-size-and-singleton
    rules: ['903.3']
    concepts: [commander]
    any:
      - '\bcan be your commander\b'
  commander-tax:
    en: the commander tax
    fr: la taxe de commandant
    ruling: commander-tax-what-counts
    rules: ['903.8']
    concepts: [commander-tax]
    any:
      - '\bfor each previous time you''ve cast\b'
      - '\bput your commander into your hand from\b'
  doesnt-untap:
    en: permanents untap each turn
    fr: les permanents se dégagent à chaque tour
    ruling: no-actions-in-untap-step
    rules: ['502.3']
    concepts: [untap-step, doesnt-untap, untap]
    any:
      - '\b(?:doesn''t|don''t|can''t|not to) untap\b'
      - '\bcan untap only\b'
      - '\bskips? (?:their|your)(?: next)? untap steps?\b'
  untaps-more:
    en: only the active player untaps
    fr: seul le joueur actif dégage
    ruling: vigilance-does-not-untap
    rules: ['502.3']
    concepts: [untap-step, untap]
    any:
      - '\buntap [^.]*during each other player''s untap step\b'
  enters-tapped:
    en: permanents enter untapped
    fr: les permanents arrivent dégagés
    ruling: haste-enters-tapped
    rules: ['110.5', '302.6', '305.6']
    concepts: [enters-tapped]
    any:
      - '(?:^|\. )(?!when|[^.]*\btokens?\b)[^.]*\benters? (?:un)?tapped\b'
  skips-draw:
    en: one card is drawn each turn
    fr: on pioche une carte par tour
    ruling: upkeep-before-draw
    rules: ['504.1', '501.1', '121.1']
    concepts: [draw-step]
    any:
      - '\bskips? (?:their|your) (?:next )?draw steps?\b'
      - '\bdraw step, [^.]*\bdraws? (?:an|two) additional\b'
  skips-upkeep:
    en: each turn has an upkeep
    fr: chaque tour a un entretien
    ruling: skipped-step-has-no-triggers
    rules: ['503', '501.1', '500.1']
    concepts: [upkeep]
    any:
      - '\bskips? (?:their|your) upkeep steps?\b'
  skips-turn:
    en: every turn and phase is played
    fr: chaque tour et chaque phase sont joués
    ruling: skips-add-up
    rules: ['500.1', '506.1', '103.1']
    concepts: [skip]
    any:
      - '\bskips? (?:(?:their|your) next (?:\w+ )?turns?|(?:all|their next|your next) combat phases?)\b'
  extra-turn:
    en: players take turns in order
    fr: on joue chacun son tour
    ruling: extra-turns-latest-first
    rules: ['103.1']
    concepts: [extra-turn]
    any:
      - '\btakes? (?:an|two) extra turns?\b'
  ends-turn:
    en: a turn goes through all its steps
    fr: un tour passe par toutes ses étapes
    ruling: ending-the-turn-effect
    rules: ['500.1', '724.1']
    concepts: [end-the-turn]
    any:
      - '\bend the turn\b'
  controls-player:
    en: each player makes their own choices
    fr: chaque joueur fait ses propres choix
    ruling: controlling-a-player
    rules: ['723']
    concepts: [control-player]
    any:
      - '\b(?:you|gain) control (?:of )?(?:target (?:player|opponent)|that player|your opponents) (?:during|while|until)\b'
  no-extra-turns:
    en: extra turns are taken
    fr: les tours supplémentaires sont joués
    ruling: extra-turns-latest-first
    rules: ['500.7']
    concepts: [extra-turn]
    any:
      - '\bwould begin an extra turn\b'
  extra-phases:
    en: one of each phase a turn
    fr: une phase de chaque par tour
    ruling: extra-combat-needs-untapped
    rules: ['500.1', '506.1']
    concepts: [extra-combat]
    any:
      - '\ban additional (?:combat|upkeep|beginning|end) (?:phase|step)\b'
  cant-draw:
    en: how cards are drawn
    fr: la façon de piocher
    ruling: one-draw-limit-partial
    rules: ['121.1', '121.2', '504.1']
    concepts: [cant-draw, draw]
    any:
      - '\bcan''t draw\b'
      - '\bwould draw\b[^.]*instead'
  cant-search:
    en: libraries can be searched
    fr: on peut chercher dans une bibliothèque
    ruling: search-may-fail-to-find
    rules: ['701.23']
    concepts: [search]
    any:
      - '\bcan''t (?:cause [^.]* to )?search\b'
      - '\bwould search\b'
      - '\bwhile they''re searching\b'
  library-seen:
    en: libraries are hidden
    fr: les bibliothèques sont cachées
    ruling: counting-a-library
    rules: ['401.2', '401.3', '400.2']
    concepts: [top-of-library, hidden-information]
    any:
      - '\blook at the top card of your library any time\b'
      - '\bwith the top card of (?:your|their) librar(?:y|ies) revealed\b'
  hand-seen:
    en: hands are hidden
    fr: les mains sont cachées
    ruling: counting-a-hand
    rules: ['402.3', '400.2']
    concepts: [hidden-information]
    any:
      - '\bplays? with (?:their|your) hands? revealed\b'
  face-down-seen:
    en: face-down cards are hidden
    fr: les cartes face cachée sont secrètes
    ruling: exiled-face-down-who-looks
    rules: ['708.5', '406.3']
    concepts: [look-at]
    any:
      - '\bmay look at [^.]*face-down\b'
  exiled-instead:
    en: cards go to the graveyard
    fr: les cartes vont au cimetière
    ruling: exiled-instead-does-not-die
    rules: ['700.4', '404.1', 608.2n, '701.8', '701.9', '701.6', '111.7', '603.10', '400.3', 704.5m]
    concepts: [dies, graveyard, dies-trigger]
    any:
      - '\bwould (?:die|be put into [^.]*graveyard)\b[^.]*instead'
  discard-changed:
    en: discarded cards go to the graveyard
    fr: les cartes défaussées vont au cimetière
    ruling: discard-to-hand-size
    rules: ['701.9']
    concepts: [discard]
    any:
      - '\bcauses? you to discard\b[^.]*instead'
  cant-sacrifice:
    en: a permanent can be sacrificed
    fr: un permanent peut être sacrifié
    ruling: indestructible-against-sacrifice-or-exile
    rules: ['701.21', 701.8b, 115.10a]
    concepts: [sacrifice]
    any:
      - '\bcan''t (?:cause [^.]* to |pay life or )?(?:discard cards or )?sacrifice\b'
      - '\bcan''t be sacrificed\b'
  cant-enter:
    en: cards can enter the battlefield
    fr: les cartes peuvent arriver sur le champ de bataille
    ruling: put-onto-battlefield-controller
    rules: [603.6a, '110.2', '400.7']
    concepts: [reanimate, put-onto-battlefield]
    any:
      - '\bcan''t enter\b'
      - '\bwould enter and it wasn''t cast\b'
  no-triggers:
    en: abilities trigger
    fr: les capacités se déclenchent
    ruling: enters-trigger-without-casting
    rules: ['603.6', '603.2', '603.10', '701.7', '707.5', '111.7']
    concepts: [enters-trigger, dies-trigger]
    any:
      - '\bdon''t cause abilities [^.]*to trigger\b'
  extra-triggers:
    en: an ability triggers once
    fr: une capacité se déclenche une fois
    ruling: extra-triggers-add-up
    rules: ['603.2', '603.6']
    concepts: [trigger-count, extra-trigger]
    any:
      - '\btriggers? an additional time\b'
  ignores-hexproof:
    en: hexproof and shroud stop targeting
    fr: la défense talismanique et le linceul empêchent de cibler
    ruling: hexproof-against-untargeted-effects
    rules: ['702.11', '702.18', '702.21']
    concepts: [hexproof, shroud]
    any:
      - '\bas though (?:it|they) didn''t have (?:hexproof|shroud)\b'
      - '\bloses? (?:[\w ]+,? (?:and )?)?(?:hexproof|shroud)\b'
  loses-indestructible:
    en: indestructible stops destruction
    fr: l’indestructible empêche la destruction
    ruling: indestructible-lost-after-damage
    rules: ['702.12']
    concepts: [indestructible]
    any:
      - '\bloses? (?:[\w ]+,? (?:and )?)?indestructible\b'
  cant-be-targeted:
    en: anything can be targeted
    fr: tout peut être ciblé
    ruling: player-hexproof-limits
    rules: ['115.4', '115.1', '115.2']
    concepts: [target, any-target]
    any:
      - '^(?:[a-z ]+, )*(?:hexproof|shroud)(?:,|$)'
      - '\bcan''t be the targets? of\b'
      - '{grants}(?:hexproof|shroud)\b'
  cant-regenerate:
    en: regeneration saves a creature
    fr: la régénération sauve une créature
    ruling: regeneration-only-against-destruction
    rules: ['701.19', '614.8']
    concepts: [regenerate]
    any:
      - '\bcan''t be regenerated\b'
  loses-abilities:
    en: permanents have their abilities
    fr: les permanents ont leurs capacités
    ruling: no-abilities-no-enters-trigger
    rules: [603.6a, '113.6']
    concepts: [lose-abilities]
    any:
      - '\blos(?:e|es) all (?:other )?abilities\b'
  land-types:
    en: lands have their own abilities
    fr: les terrains ont leurs propres capacités
    ruling: land-type-set
    rules: ['305.6', '305.8']
    concepts: [basic-land-type]
    any:
      - '(?<!that )(?<!if the )\blands? (?:you control )?(?:is|are) (?:an? |every )?(?:plains|islands?|swamps?|mountains?|forests?|basic land type)\b'
  colors-changed:
    en: colour comes from the mana cost
    fr: la couleur vient du coût de mana
    ruling: color-comes-from-mana-cost
    rules: ['105.2', '202.2']
    concepts: [color]
    any:
      - '^(?:[a-z ]+, )*devoid(?:,|$)'
      - '\b(?:is|are) (?:all colors|colorless|the chosen color)\b'
  types-changed:
    en: a card has its printed types
    fr: une carte a ses types imprimés
    ruling: several-card-types
    rules: ['205.2', '205.3']
    concepts: [card-type, creature-type]
    any:
      - '\b(?:is|are) [^.]*in addition to (?:its|their) other\b'
      - '\bisn''t on the battlefield, it''s\b'
      - '\b(?:is|are) every creature type\b'
      - '^(?:[a-z ]+, )*changeling(?:,|$)'
  stays-attached:
    en: an Aura falls off what has protection
    fr: une aura tombe de ce qui a la protection
    ruling: protection-gained-with-attachments
    rules: [702.16c, 702.16d]
    concepts: [protection]
    any:
      - '\bthis effect doesn''t remove\b'
  aura-returns:
    en: an Aura goes to the graveyard
    fr: une aura va au cimetière
    ruling: aura-when-creature-leaves
    rules: [704.5m]
    concepts: [aura]
    any:
      - '^when (?:~ is put into a graveyard|enchanted \w+ dies)[^.]*, (?:you may )?return (?:it|~) to\b'
  opening-hand:
    en: how a game starts
    fr: le début de la partie
    ruling: opening-hand-actions
    rules: ['103']
    concepts: [game-start, mulligan]
    any:
      - '\bin your opening hand\b'
      - '\bcould mulligan\b'
  coins-and-dice:
    en: one flip or one roll
    fr: un seul lancer
    ruling: do-as-much-as-possible
    rules: ['705', '706']
    concepts: [coin-dice]
    any:
      - '\bwould (?:flip a coin|roll)\b'
