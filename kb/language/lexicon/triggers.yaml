# Triggered abilities. Model-written.
concepts:
  cast-trigger:
    en: [cast trigger, when you cast, whenever you cast, whenever i cast, whenever a player casts,
      whenever an opponent casts, trigger on cast, on cast, triggers from casting, magecraft,
      heroic, triggers when i cast]
    fr: [déclenchement au lancement, quand vous lancez, à chaque fois que vous lancez,
      à chaque fois que je lance, à chaque fois qu'un joueur lance, trigger de cast,
      trigger de lancement, sorcellerie, déclenche au lancement, trigger au lancement,
      déclenche quand je lance]
    oracle:
      - 'when(ever)? (you|a player|an opponent|enchanted player) casts?\b'
    implies: [triggered-ability, cast]
  triggered-ability:
    en: [trigger, triggered ability, whenever, go off, goes off, set off, proc, retrigger,
      ability fires]
    fr: [déclencher, capacité déclenchée, déclenchement, trigger, triggerer, à chaque fois que,
      proc, procer, effet déclenché, redéclencher]
    oracle:
      - '(^|— |"|\. )(when|whenever|at the beginning of|at end of combat)\b'
  enters-trigger:
    en: [etb, etb trigger, enters trigger, enter the battlefield trigger,
      enters the battlefield ability, enters the battlefield effect, enters ability, when it enters,
      when ... enters, whenever ... enters, comes into play ability, comes into play effect, cip,
      landfall, constellation]
    fr: [etb, capacité d'arrivée, effet d'arrivée, effet d'arrivée en jeu, trigger d'arrivée,
      déclenchement d'arrivée, quand ... arrive sur le champ de bataille, quand ... arrive en jeu,
      à chaque fois ... arrive, effet d'entrée, cip, toucheterre, landfall, quand il arrive,
      quand elle arrive, quand cette créature arrive]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\benters?\b'
    implies: [triggered-ability, enters]
  dies-trigger:
    en: [dies trigger, death trigger, dies ability, death ability, when it dies, when ... dies,
      whenever ... dies, on death, on-death effect, dying trigger, see ... die]
    fr: [trigger de mort, déclenchement de mort, capacité de mort, effet de mort, quand ... meurt,
      à chaque fois ... meurt, lorsque ... meurt, effet à la mort, voit ... mourir]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\b(dies|die)\b'
      - '\bwhen(ever)? [^,]{1,80}graveyard from the battlefield'
    implies: [triggered-ability, dies, leaves-trigger]
  leaves-trigger:
    en: [ltb, leaves trigger, leaves the battlefield trigger, leaves the battlefield ability,
      when ... leaves, whenever ... leaves, leave play trigger, look back in time]
    fr: [ltb, capacité de départ, trigger de sortie, effet de sortie,
      quand ... quitte le champ de bataille, à chaque fois ... quitte, lorsque ... quitte,
      regarder en arrière]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}leaves? the battlefield'
    implies: [triggered-ability, leaves-battlefield]
  graveyard-trigger:
    en: [graveyard from anywhere, from anywhere]
    fr: [depuis n'importe où, d'où qu'elle vienne, d'où qu'il vienne]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}graveyard from anywhere'
    implies: [triggered-ability, graveyard]
  attack-trigger:
    en: [attack trigger, when it attacks, whenever ... attacks, on attack, attack ability,
      triggers on attacking, attack payoff]
    fr: [trigger d'attaque, déclenchement d'attaque, capacité d'attaque, à chaque fois ... attaque,
      effet d'attaque, se déclenche à l'attaque, quand vous attaquez]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\battacks?\b'
    implies: [triggered-ability, attack]
  block-trigger:
    en: [block trigger, whenever ... blocks, becomes blocked, when it blocks, triggers on blocking,
      on block]
    fr: [trigger de blocage, déclenchement de blocage, à chaque fois ... bloque, devient bloquée,
      se déclenche au blocage]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\b(blocks?|becomes? blocked)\b'
    implies: [triggered-ability, block]
  damage-trigger:
    en: [damage trigger, combat damage trigger, whenever ... deals damage,
      whenever ... deals combat damage, whenever ... is dealt damage, on hit, saboteur, enrage,
      when it connects, on-hit effect, deals ... damage ... ability trigger,
      deals ... damage to a player ... trigger]
    fr: [trigger de dégâts, trigger de blessures, à chaque fois ... inflige,
      à chaque fois ... subit, quand ... inflige des blessures, déclenchement de blessures,
      à chaque fois ... subit des blessures, capacité inflige ... blessures ... joueur]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\b(deals?|dealt) [a-z0-9 ]{0,20}damage'
    implies: [triggered-ability, damage]
  upkeep-trigger:
    en: [upkeep trigger, at the beginning of my upkeep, at the beginning of each upkeep,
      upkeep ability, upkeep effect, start of my upkeep]
    fr: [trigger d'entretien, au début de mon entretien, au début de chaque entretien,
      capacité d'entretien, effet d'entretien, trigger d'upkeep]
    oracle:
      - 'at the beginning of [^,.]{0,40}upkeep'
    implies: [triggered-ability, upkeep]
  end-step-trigger:
    en: [end step trigger, end of turn trigger, beginning of the end step,
      beginning of the next end step, beginning of each end step, eot trigger]
    fr: [trigger de fin de tour, au début de l'étape de fin, au début de la prochaine étape de fin,
      au début de chaque étape de fin, déclenchement de fin de tour]
    oracle:
      - 'at the beginning of [^,.]{0,40}end step'
    implies: [triggered-ability, end-step]
  step-trigger:
    en: [at the beginning of, beginning of combat trigger]
    fr: [au début de chaque, trigger de début de combat]
    oracle:
      - '(^|— )at the beginning of\b'
    implies: [triggered-ability]
  life-gain-trigger:
    en: [whenever you gain life, whenever i gain life, life gain trigger, lifegain trigger,
      life gain event]
    fr: [à chaque fois que vous gagnez des points de vie,
      à chaque fois que je gagne des points de vie, trigger de gain de vie]
    oracle:
      - 'whenever (you|an opponent|a player) gains? life'
    implies: [triggered-ability, life-gain]
  draw-trigger:
    en: [draw trigger, whenever ... draws, whenever ... draw a card]
    fr: [trigger de pioche, à chaque fois ... pioche]
    oracle:
      - 'whenever (you|an opponent|a player) draws?\b'
    implies: [triggered-ability, draw]
  tap-trigger:
    en: [becomes tapped, becomes untapped, tap trigger, untap trigger]
    fr: [devient engagé, devient dégagé, deviennent engagés]
    oracle:
      - '\bwhen(ever)? [^,]{1,70}becomes? (un)?tapped'
    implies: [triggered-ability, tap]
  sacrifice-trigger:
    en: [sacrifice trigger, whenever you sacrifice, whenever i sacrifice]
    fr: [trigger de sacrifice, à chaque fois que vous sacrifiez, à chaque fois que je sacrifie]
    oracle:
      - '\bwhen(ever)? (you|a player|an opponent) sacrifices?\b'
    implies: [triggered-ability, sacrifice]
  trigger-count:
    en: [how many triggers, how many times ... trigger, trigger once, trigger only once,
      trigger for each, trigger twice, trigger multiple times, trigger separately, one trigger,
      trigger ... times]
    fr: [combien de déclenchements, combien de fois ... déclenche, déclenche une seule fois,
      déclenche une fois, déclenche pour chaque, déclenche deux fois, déclenche plusieurs fois,
      un seul déclenchement, combien de triggers]
    oracle:
      - 'whenever [^,]{0,30}one or more\b'
    implies: [triggered-ability]
  delayed-trigger:
    en: [delayed trigger, delayed triggered ability, next end step, next upkeep,
      sacrifice ... at end of turn, exile ... at end of turn, return ... at end of turn,
      comes back at end of turn, sacrifice ... at the end step, exile ... at the end step,
      beginning of the next end step, delayed ... ability]
    fr: [capacité déclenchée à retardement, à retardement, trigger retardé, déclenchement retardé,
      déclenchement différé, prochaine étape de fin, prochain entretien,
      sacrifier ... à la fin du tour, exiler ... à la fin du tour, revient à la fin du tour,
      début de la prochaine étape de fin]
    oracle:
      - 'at the beginning of (the|your|that player''s|their|its owner''s) next\b'
      - '\b(it|them|that creature|tokens?|~) at end of combat'
      - '\bwhen(ever)? [^,.]{1,60}this turn,'
      - 'when you next\b'
    implies: [triggered-ability]
  reflexive-trigger:
    en: [reflexive, reflexive trigger, when you do]
    fr: [réflexive, capacité déclenchée réflexive, quand vous faites ainsi, quand vous le faites]
    oracle:
      - '\bwhen you do\b'
    implies: [triggered-ability]
  state-trigger:
    en: [state trigger, state-triggered, when you control no, when there are no,
      triggers again and again]
    fr: [déclenchement d'état, capacité déclenchée par un état, déclencheur d'état,
      quand vous ne contrôlez aucun, quand il n'y a pas]
    oracle:
      - '\bwhen(ever)? (you control (no|\w+ or more)|there are (no|\w+ or more)|~ has (no|\w+ or more)|you have (no|\d+ or)|no \w+ are|an opponent has \d+|a player has no)\b'
    implies: [triggered-ability]
  intervening-if:
    en: [intervening if, if clause, condition is no longer true, condition ... no longer met,
      checks twice, checked again on resolution, condition is checked,
      no longer meet the condition]
    fr: [clause si, si intercalé, clause d'intervention, intervening if,
      condition n'est plus remplie, condition n'est plus vraie, vérifiée deux fois,
      condition est vérifiée, revérifier]
    oracle:
      - '(^|— |")(when|whenever|at the beginning of)\b[^,.]{1,110}, if\b'
    implies: [triggered-ability]
  trigger-order:
    en: [order of triggers, order the triggers, stack the triggers, which trigger ... first,
      whose trigger, both trigger, two triggers, multiple triggers, several triggers,
      trigger at the same time, simultaneous triggers, apnap, which ability resolves first,
      order ... triggers, two ... triggers which]
    fr: [ordre des déclenchements, ordre des triggers, ordre des capacités, empiler les capacités,
      empiler les triggers, quelle capacité ... en premier, deux triggers, plusieurs triggers,
      deux capacités déclenchées, plusieurs capacités déclenchées, déclenchent en même temps,
      déclenchements simultanés, apnap, deux déclenchements ... lequel]
    implies: [triggered-ability, simultaneous]
  extra-trigger:
    en: [triggers an additional time, additional trigger, extra trigger, double the trigger,
      trigger doubler, doubles etb, don't cause abilities to trigger, stops etb, shuts off triggers,
      torpor orb, panharmonicon, etb doubler]
    fr: [se déclenche une fois supplémentaire, déclenchement supplémentaire, une fois de plus,
      doubler les triggers, doubler les déclenchements, doubleur de triggers,
      empêche les déclenchements, empêche les etb, torpor orb, orbe de torpeur, panharmonicon,
      déclencher ... une fois supplémentaire]
    oracle:
      - 'triggers? an additional time'
      - '(don''t|doesn''t) cause [a-z ]{0,40}to trigger'
    implies: [triggered-ability]
  # Keywords
  soulbond:
    keyword: {en: Soulbond, fr: Association d'âmes, rule: '702.95'}
    en: [soulbond, soul bond, paired creature, unpaired]
    fr: [association d'âmes, créature associée, soulbond]
    oracle: ['\bsoulbond\b']
    implies: [enters-trigger]
  prowess:
    keyword: {en: Prowess, fr: Prouesse, rule: '702.108'}
    en: [prowess]
    fr: [prouesse, prowess]
    oracle: ['\bprowess\b']
    implies: [cast-trigger, pump]
  one-or-more:
    en: [one or more, batch]
    fr: [dit au moins un, une ou plusieurs]
    oracle:
      - '\bwhen(ever)? [^,]{0,40}one or more\b'
  optional-effect:
    en: [says may, say may, may ability, may effect, word may]
    fr: [dit peut, effet peut, mot pouvez]
    oracle:
      - '\b(when|whenever|at the beginning of)\b[^.]{1,120}, you may\b'
    implies: [choice]
  two-trigger-events:
    en: [either event, two trigger conditions]
    fr: [deux déclencheurs, deux conditions de déclenchement]
    oracle:
      - '\bwhen(ever)? [^,]{1,60}(enters( the battlefield)?|attacks) or (attacks|blocks|dies|leaves)'
    implies: [triggered-ability]
  discard-trigger:
    en: [whenever ... discard, discard trigger]
    fr: [à chaque fois ... défausse, trigger de défausse]
    oracle:
      - '\bwhenever [^,]{1,40}\bdiscards?\b'
    implies: [triggered-ability, discard]
  counters-trigger:
    en: [whenever ... counters are put, whenever ... counter is put]
    fr: [à chaque fois ... marqueur ... mis]
    oracle:
      - '\bwhenever [^,]{1,50}counters? (is|are) put\b'
      - '\bwhenever you put [^,]{1,30}counters?\b'
    implies: [triggered-ability, counters]
  if-you-cast-it:
    en: [if you cast it, if it was cast]
    fr: [si vous l'avez lancé, s'il a été lancé]
    oracle:
      - ', if (you cast it|it was cast)\b'
    implies: [cast]
  later-if:
    en: [if is at the end, if in the second sentence]
    fr: [si est à la fin, si dans la deuxième phrase]
    oracle:
      - '\b(when|whenever|at the beginning of)\b[^.]*\. (then )?if you (control|have)\b'

words:
  capacité déclenchée: triggered ability
  capacité déclenchée à retardement: delayed triggered ability
  à retardement: delayed
  retardé: delayed
  différé: delayed
  réflexive: reflexive
  réflexif: reflexive
  déclencheur d'état: state trigger
  si intermédiaire: intervening if
  condition de déclenchement: trigger condition
  déclencher: trigger
  déclenchement: trigger
  déclencheur: trigger
  redéclencher: trigger again

slang:
  proc: {en: trigger, fr: déclencher}
  procs: {en: triggers, fr: se déclenche}
  death trigger: {en: ability that triggers when it dies, fr: capacité qui se déclenche quand elle meurt}
  triggerer: {en: trigger, fr: déclencher}
  trigguer: {en: trigger, fr: déclencher}
  proquer: {en: trigger, fr: déclencher}
  procer: {en: trigger, fr: déclencher}

settles:
  - {when: [token, enters-trigger], rules: ['603.6a', '701.7a']}
  - {when: [triggered-ability, graveyard], rules: ['113.6k', '113.6m']}
  - {when: [triggered-ability, respond, leaves-battlefield|exile], rules: ['113.7a', '608.2h']}
  - {when: [no-legal-target, triggered-ability], rules: ['603.3d']}
  - {when: [sacrifice-cost, dies-trigger|sacrifice-trigger], rules: ['603.3', '601.2h']}
  - {when: [life-gain-trigger], rules: ['119.9']}
  - {when: [life-gain-trigger, for-each|trigger-count], rules: ['119.9', '603.2c']}
  - {when: [life-gain-trigger, lethal-damage|combat-damage, plus-counter], rules: ['704.3', '510.2']}
  - {when: [damage-trigger, negative-number], rules: ['120.8']}
  - {when: [draw-trigger], rules: ['121.2']}
  - {when: [blink, delayed-trigger], rules: ['603.7c', '400.7']}
  - {when: [blink, enters-trigger], rules: ['603.6a', '400.7']}
  - {when: [dies-trigger, graveyard, respond], rules: ['603.6c', '400.7e']}
  - {when: [upkeep-trigger], rules: ['503.1a', '603.2b']}
  - {when: [upkeep-trigger, put-onto-battlefield|enters|control-change], rules: ['603.2b', '500.6']}
  - {when: [upkeep-trigger, upkeep-trigger], rules: ['603.3b', '503.1a']}
  - {when: [end-step-trigger, enters|put-onto-battlefield], rules: ['513.2']}
  - {when: [attack-trigger], rules: ['508.3a', '508.1m']}
  - {when: [attack-trigger, pump|power-toughness|animate], rules: ['508.2a']}
  - {when: [attack-trigger, attack-trigger], rules: ['603.3b', '508.2b']}
  - {when: [block-trigger], rules: ['509.3a', '509.3c']}
  - {when: [block-trigger, color-change|type-change], rules: ['509.3f']}
  - {when: [cast-trigger], rules: ['601.2i', '603.3']}
  - {when: [cast-trigger, resolve|stack], rules: ['603.3', '601.2i']}
  - {when: [cast-trigger, put-onto-battlefield], rules: ['701.5a', '601.2i']}
  - {when: [cant-cast, triggered-ability], rules: ['603.2a', '602.1c']}
  - {when: [step-trigger], rules: ['603.2b']}
  - {when: [trigger-count], rules: ['603.2c']}
  - {when: [trigger-count, simultaneous|mass-removal|token], rules: ['603.2c']}
  - {when: [extra-trigger], rules: ['603.2d']}
  - {when: [extra-trigger, extra-trigger], rules: ['603.2d']}
  - {when: [extra-trigger, enters-with|enters-as-copy], rules: ['603.6d', '614.1c']}
  - {when: [extra-trigger, enters-trigger], rules: ['603.2d', '603.6a']}
  - {when: [tap-trigger, enters-tapped], rules: ['603.2e']}
  - {when: [triggered-ability, replacement], rules: ['603.2g', '614.6']}
  - {when: [once-per-turn, triggered-ability], rules: ['603.2h']}
  - {when: [triggered-ability, resolve, priority], rules: ['603.3', '117.2a']}
  - {when: [triggered-ability, controller|control-change], rules: ['603.3a']}
  - {when: [dies-trigger, control-change], rules: ['603.3a', '603.10a']}
  - {when: [trigger-order], rules: ['603.3b']}
  - {when: [trigger-order, turn-order|multiplayer], rules: ['603.3b', '101.4']}
  - {when: [triggered-ability, triggered-ability, simultaneous], rules: ['603.3b']}
  - {when: [enters-trigger, enters-trigger], rules: ['603.3b', '603.6a']}
  - {when: [end-step-trigger, end-step-trigger], rules: ['603.3b']}
  - {when: [dies-trigger, dies-trigger], rules: ['603.3b', '603.10a']}
  - {when: [triggered-ability, modal], rules: ['603.3c', '700.2b']}
  - {when: [triggered-ability, target, choice], rules: ['603.3d', '603.5']}
  - {when: [enters-trigger, target, cast], rules: ['603.3d']}
  - {when: [trigger-order, target], rules: ['603.3d', '603.3b']}
  - {when: [intervening-if], rules: ['603.4']}
  - {when: [intervening-if, respond|source-removed|resolve], rules: ['603.4', '608.2a']}
  - {when: [intervening-if, upkeep-trigger|end-step-trigger|win-game], rules: ['603.4']}
  - {when: [triggered-ability, choice], rules: ['603.5']}
  - {when: [enters-trigger], rules: ['603.6a']}
  - {when: [enters-trigger, simultaneous], rules: ['603.6a']}
  - {when: [enters-trigger, mass-removal|reanimate|token, simultaneous], rules: ['603.6a']}
  - {when: [enters-trigger, put-onto-battlefield], rules: ['603.6a']}
  - {when: [enters-trigger, anthem|plus-counter, power-toughness], rules: ['603.6b', '611.3c']}
  - {when: [enters-trigger, lose-abilities], rules: ['603.6b', '611.3c']}
  - {when: [enters-trigger, type-change|animate], rules: ['603.6b', '603.6a']}
  - {when: [enters-trigger, zero-toughness|legend-rule], rules: ['603.6a', '704.3']}
  - {when: [enters-trigger, control-change], rules: ['603.6a', '110.2']}
  - {when: [enters-trigger, enters-with], rules: ['603.6d', '614.1c']}
  - {when: [leaves-trigger], rules: ['603.6c', '603.10a']}
  - {when: [leaves-trigger, enters-trigger, linked-abilities], rules: ['603.3', '607.2a', '113.7a']}
  - {when: [graveyard-trigger], rules: ['603.6c']}
  - {when: [graveyard-trigger, lose-abilities|exile-instead], rules: ['603.6c', '603.10']}
  - {when: [delayed-trigger], rules: ['603.7', '603.7b']}
  - {when: [delayed-trigger, counter-spell|end-the-turn], rules: ['603.7b']}
  - {when: [delayed-trigger, leaves-battlefield|new-object], rules: ['603.7c']}
  - {when: [delayed-trigger, control-change], rules: ['603.7c', '603.7d', '701.21a']}
  - {when: [delayed-trigger, source-removed], rules: ['603.7e', '603.7a']}
  - {when: [delayed-trigger, lose-abilities|type-change|becomes-copy], rules: ['603.7c']}
  - {when: [state-trigger], rules: ['603.8']}
  - {when: [state-trigger, counter-spell|loop|respond], rules: ['603.8']}
  - {when: [lose-game, triggered-ability, multiplayer], rules: ['603.9', '800.4d']}
  - {when: [dies-trigger, simultaneous|mass-removal], rules: ['603.10a']}
  - {when: [leaves-trigger, simultaneous|mass-removal], rules: ['603.10a']}
  - {when: [dies-trigger, lose-abilities], rules: ['603.10a']}
  - {when: [dies-trigger, gain-ability|animate|copy], rules: ['603.10a']}
  - {when: [dies-trigger, exile|bounce], rules: ['700.4']}
  - {when: [dies-trigger, face-down], rules: ['603.10a', '708.2']}
  - {when: [dies-trigger, discard|mill|counter-spell], rules: ['700.4']}
  - {when: [sacrifice-trigger], rules: ['603.10a', '701.21a']}
  - {when: [reflexive-trigger], rules: ['603.12']}
  - {when: [reflexive-trigger, target|respond], rules: ['603.12', '603.3d']}
  - {when: [dies-trigger, counters|pump|anthem, reads-power|last-known-information], rules: ['608.2h', '603.10a']}
  - {when: [tap-trigger|tap-others, impossible-action], rules: ['701.26a']}
  - {when: [soulbond, control-change|leaves-battlefield|stops-being-creature], rules: ['702.95e', '702.95c']}
  - {when: [prowess, cast-trigger|counter-spell|copy-spell], rules: ['702.108a', '601.2i']}
  - {when: [player-leaves, leaves-trigger], rules: ['603.6c', '800.4a']}

situations:
  '603.1':
    use: 2
    en:
      - "how do I recognize a triggered ability, is it when, whenever or at"
      - "is this ability a trigger or something I have to activate"
      - "does an effect that counters triggered abilities work on this wording"
  '603.2':
    use: 3
    en:
      - "does the ability trigger automatically or can I choose to skip it"
      - "I have two copies of the same permanent, do both of them trigger"
      - "does the trigger happen if the permanent arrived after the event already occurred"
      - "does my whenever ability trigger again every time the thing happens this turn"
      - "does the effect happen immediately when the trigger condition is met"
      - "will this action set off my permanent's whenever ability or not"
  '603.2a':
    use: 1
    en:
      - "abilities can't be activated and spells can't be cast, do triggers still go off"
  '603.2b':
    use: 2
    en:
      - "it entered during my upkeep, does its beginning of upkeep ability trigger this turn"
      - "can I kill it during the upkeep to stop its at the beginning trigger"
      - "do I get a beginning of combat trigger even when I do not attack"
  '603.2c':
    use: 3
    en:
      - "several creatures die at once, does my ability trigger once or for each"
      - "it says whenever one or more, how many triggers do I get"
      - "three tokens enter at the same time, how many times does it trigger"
      - "blocked by two creatures, does the ability trigger twice or only once"
      - "I draw or discard several cards with one spell, is that one trigger per card"
      - "multiple attackers deal combat damage to a player simultaneously, how many triggers"
  '603.2d':
    use: 2
    en:
      - "I control two trigger doublers, does the ability trigger three or four times"
      - "triggers an additional time, can I choose different targets for each one"
      - "does a trigger doubler also double delayed or when you do triggers"
  '603.2e':
    use: 2
    en:
      - "does entering tapped count as becoming tapped for a trigger"
      - "it is already tapped, does tapping it again trigger becomes tapped"
      - "does a becomes blocked or becomes attached ability keep triggering while it stays that way"
  '603.2g':
    use: 2
    en:
      - "all the damage was prevented, does the deals damage trigger still happen"
      - "the creature is exiled instead of dying, do death triggers go off"
      - "my draw was replaced by something else, does whenever you draw trigger"
  '603.2h':
    use: 1
    en:
      - "do this only once each turn, does it trigger again if I declined the first time"
  '603.3':
    use: 3
    en:
      - "something triggers in the middle of a spell resolving, when does it go on the stack"
      - "can I respond to an enters trigger before it resolves"
      - "a creature dies as I pay a cost, does its trigger resolve before my spell"
      - "do triggered abilities use the stack, and can they be countered"
      - "does the trigger interrupt the spell or wait until it has completely finished"
      - "can I cast an instant before the trigger is put on the stack"
  '603.3a':
    use: 2
    en:
      - "a creature I stole dies, who gets its death trigger, me or the owner"
      - "who controls the trigger if the permanent changes control after it triggered"
      - "my Aura on their creature triggers, who makes the choices for it"
  '603.3b':
    use: 3
    en:
      - "several of my abilities trigger at the same time, can I choose the order"
      - "both players have triggers at once, whose trigger resolves first"
      - "we each have an upkeep trigger that would kill the other, who wins"
      - "how do I stack simultaneous enters or dies triggers to my advantage"
      - "does the active player's trigger go on the stack first and resolve last"
      - "after a board wipe everyone has death triggers, in what order do they happen"
      - "two triggers would each return the same creature for different players, who gets it"
  '603.3c':
    use: 1
    en:
      - "when do I choose the mode of a modal triggered ability"
  '603.3d':
    use: 3
    en:
      - "my creature's enters trigger has no legal target, can I still cast the creature"
      - "when do I pick targets for a triggered ability"
      - "must I target my own permanent if it is the only legal choice for the trigger"
      - "can a death trigger target a card that went to the graveyard at the same time"
      - "what happens to a trigger when there is nothing for it to target"
      - "can one trigger target something that another simultaneous trigger is going to create"
  '603.4':
    use: 3
    en:
      - "the trigger has an if condition, is it checked again when it resolves"
      - "can I meet the condition in response if it was false as the upkeep began"
      - "opponent lowers my life in response to my win the game trigger, do I still win"
      - "what is an intervening if clause and how does it work"
      - "at the beginning of the end step, if something happened, does it trigger when it happens later"
      - "I no longer control the required permanent when the ability resolves, does it do anything"
      - "the condition was not true when the creature entered, does the ability trigger at all"
  '603.5':
    use: 2
    en:
      - "when do I decide whether to use a you may trigger"
      - "does an optional trigger still go on the stack and need a target"
      - "when does the opponent choose to pay for an unless trigger"
  '603.6':
    use: 2
    en:
      - "the card is exiled from the graveyard in response to its return trigger, does it come back"
      - "the creature left before its enters trigger resolved, can the ability still find it"
      - "a dies trigger wants to move the card but it already changed zones"
  '603.6a':
    use: 3
    en:
      - "two creatures enter at the same time, do they see each other for triggers"
      - "does a creature trigger its own whenever a creature enters ability"
      - "do enters abilities trigger when it is reanimated, blinked or put in without being cast"
      - "do tokens being created set off enters the battlefield triggers"
      - "does gaining control of a creature or animating a land count as entering"
      - "an enchantment comes back together with creatures, does it trigger for each of them"
      - "does landfall trigger when a land is fetched rather than played"
  '603.6b':
    use: 2
    en:
      - "all creatures lose their abilities, does a new creature still get its enters trigger"
      - "does an anthem count for a trigger checking the power of the entering creature"
      - "my lands are all creatures, does playing one trigger creature enters abilities"
  '603.6c':
    use: 2
    en:
      - "does a leaves the battlefield ability trigger on exile and bounce as well as death"
      - "is put into a graveyard from anywhere treated the same as a dies trigger"
      - "does losing control of a permanent count as it leaving the battlefield"
  '603.6d':
    use: 2
    en:
      - "is enters with counters or as this enters a trigger that I can respond to"
      - "does an effect that stops enters triggers affect entering tapped or choosing a type"
      - "do trigger doublers work on as it enters abilities"
  '603.6e':
    use: 1
    en:
      - "can the Aura's trigger return the enchanted creature or itself from the graveyard after it dies"
  '603.7':
    use: 2
    en:
      - "does the sacrifice it at the next end step part use the stack"
      - "does the delayed trigger still happen if the card that created it is gone"
      - "can I respond to or counter the return at the beginning of the next end step"
  '603.7a':
    use: 1
    en:
      - "the event happened before the spell resolved, will its delayed trigger still go off"
  '603.7b':
    use: 2
    en:
      - "I countered the delayed end step trigger, does it trigger again next turn"
      - "I ended the turn with the exile trigger on the stack, do I keep the token"
      - "does a next time delayed ability fire once or every time this turn"
  '603.7c':
    use: 3
    en:
      - "I blink the creature that must be sacrificed at end of turn, do I keep it"
      - "the creature died before the delayed exile at the end step, is it exiled from the graveyard"
      - "it stopped being a creature, does the end of turn sacrifice still get it"
      - "the card left exile before the delayed return, does it still come back"
      - "I bounce a temporarily reanimated creature, does the delayed trigger follow it to my hand"
      - "does a delayed trigger track a permanent that left and returned"
  '603.7d':
    use: 1
    en:
      - "who controls the delayed trigger that a spell set up for later"
  '603.7e':
    use: 1
    en:
      - "the token changed controller, who controls the delayed trigger and can it be sacrificed"
  '603.8':
    use: 2
    en:
      - "when you control no lands of a type, does it trigger over and over"
      - "I counter the trigger but the condition is still true, does it trigger again"
      - "my hand is empty only for a moment during a spell, does the state trigger fire"
  '603.10':
    use: 2
    en:
      - "does the game check for triggers just before or just after the event"
      - "the permanent lost its abilities on the battlefield, does its from anywhere graveyard trigger work"
      - "my permanent leaves during the same spell, is it there to see the later event"
  '603.10a':
    use: 3
    en:
      - "my creature dies at the same time as others, does it trigger for each of them"
      - "a board wipe kills my drain creature too, do I still get all the death triggers"
      - "a creature that had lost all abilities dies, does its dies ability trigger"
      - "an animated land goes to the graveyard, does that count as a creature dying"
      - "does a whenever you sacrifice ability trigger when I sacrifice that permanent itself"
      - "the creature was granted a death trigger by something destroyed along with it, does it work"
      - "do leaves the battlefield triggers look back at how the permanent was before leaving"
  '603.12':
    use: 2
    en:
      - "how does when you do work, is it a separate trigger players can respond to"
      - "do I choose the target before or after paying or sacrificing for a reflexive trigger"
      - "what is the difference between if you do and when you do"
  '702.95a':
    use: 1
    en:
      - "when can soulbond creatures pair up, and does pairing target"
  '702.95e':
    use: 1
    en:
      - "what breaks a soulbond pair, does losing control or blinking one do it"
  '702.108a':
    use: 2
    en:
      - "does prowess trigger if my spell gets countered"
      - "does the prowess bonus arrive before the spell resolves"
      - "do copies, lands or artifact creature spells trigger prowess"
