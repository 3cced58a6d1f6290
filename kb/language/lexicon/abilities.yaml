# Activated, static and linked abilities, and what all abilities share. Model-written.
concepts:
  activated-ability:
    keyword: {en: Activate, fr: Activer, rule: '701.2'}
    en: [activated ability, activate, activation, use its ability, use the ability, tap ability,
      reactivate, crack, pay for the ability]
    fr: [capacité activée, activer, activation, utiliser sa capacité, capa activée, réactiver,
      craquer, payer la capacité]
    oracle:
      - '^(?!type:|pt:|layout:|cost:)[^:".]{1,90}:\s'
      - '\bactivated abilit'
  static-ability:
    en: [static ability, static effect, passive ability, passive effect, always on,
      continuous ability]
    fr: [capacité statique, effet statique, capacité passive, effet passif, effet permanent]
    oracle:
      - '^(other |all |each )?[a-z -]{0,30}(creatures|permanents|lands|artifacts|spells)( you control| your opponents control)? (get|have|are|lose|can''t)\b(?!.*(until end of turn|this turn))'
      - '^(enchanted|equipped) \w+ (gets|has|is|can''t|loses)'
      - '^as long as\b'
  effect-causes:
    en: [effect causes, caused by an effect, count as an effect, cost an effect, cost or an effect]
    fr: [effet vous fait, effet qui me fait, effet qui me le fait, causé par un effet,
      compte comme un effet, est-il un effet]
    oracle:
      - '\ban effect causes you to'
  linked-abilities:
    en: [linked, linked abilities, imprint, imprinted, chosen color, chosen type, cards exiled by]
    fr: [capacités liées, la carte exilée, empreinte, couleur choisie, type choisi]
    oracle:
      - 'exiled with (~|it)'
      - '\bthe exiled (card|creature)'
      - '\bthe chosen (color|type|name|player|number)'
  source-removed:
    en: [source is gone, source is removed, source leaves, source dies, kill the source,
      remove the source, destroy the source, ability still resolve, trigger still resolve,
      ability still happen, ability still go through, dies before ... resolves,
      leaves before ... resolves, kill ... in response to ... ability,
      destroy ... in response to ... ability, kill ... in response to ... trigger,
      removed in response, killed in response, destroyed in response, no longer on the battlefield,
      source ... left, source ... gone, destroying its source, removing the source]
    fr: [source a disparu, source est détruite, source quitte, source meurt, tuer la source,
      détruire la source, capacité se résout quand même, capacité se résout toujours,
      meurt avant ... résolution, quitte ... avant ... résolution,
      tuer ... en réponse à ... capacité, détruire ... en réponse à ... capacité,
      détruit en réponse, tuée en réponse, n'est plus sur le champ de bataille, n'est plus en jeu,
      détruisant sa source, source ... éliminée]
  last-known-information:
    en: [last known information, lki, last known, as it last existed, power when it died,
      power it had, before it left, right before it died, last existed]
    fr: [dernières informations connues, dernière information connue, lki, force qu'elle avait,
      juste avant de mourir, juste avant de quitter, au moment de sa mort, dernier état connu]
    oracle:
      - '(sacrificed|exiled|destroyed) (creature|permanent|artifact)''s (power|toughness|mana value)'
      - '\bdies, [^.]{0,80}(its|that creature''s|~''s) (power|toughness)'
      - '\bdies, [^.]{0,80}counters? on (it|~)'
  reads-power:
    en: [equal to its power, equal to its toughness, based on its power, damage equal to,
      which power is used]
    fr: [égal à sa force, égales à sa force, égal à son endurance, selon sa force,
      autant que sa force]
    oracle:
      - '(equal to|where x is) (its|that creature''s|~''s|their|the sacrificed creature''s|target creature''s) (power|toughness)'
    implies: [power-toughness]
  characteristic-defining:
    en: [characteristic-defining, cda, star power, star star, power and toughness are each equal,
      power is equal to the number, variable power, asterisk, power ... defined by,
      toughness depends on, power depends on, goyf]
    fr: [capacité de définition de caractéristique, définition de caractéristique, cda,
      force étoile, étoile étoile, force et endurance sont chacune égales, force variable,
      astérisque, endurance ... définies par, endurance dépend, force dépend, goyf]
    oracle:
      - '^pt: \S*\*'
      - '~''s (power|toughness)( and toughness)? (is|are each) equal to'
      - '^~ is (all colors|colorless|every creature type)'
  simultaneous:
    en: [at the same time, simultaneous, simultaneously, at once, all at once, die together,
      enter together, same event,
      both die, see each other, along with, at the same moment]
    fr: [en même temps, simultané, simultanément, meurent ensemble,
      arrivent ensemble, au même moment, meurent toutes les deux,
      se voient, même événement, d'un seul coup, toutes d'un coup, tous d'un coup,
      arrivent d'un coup, en une seule fois, en bloc, cartes à la fois]
  once-per-turn:
    en: [once per turn, once each turn, once a turn, only once, twice in one turn, twice in a turn,
      twice in the same turn, again this turn, first time each turn, more than once]
    fr: [une fois par tour, une seule fois par tour, qu'une fois par tour, deux fois par tour,
      deux fois dans le même tour, première fois chaque tour, plus d'une fois,
      plusieurs fois par tour]
    oracle:
      - 'only (once|twice) each turn'
      - 'for the first time each turn'
  for-each:
    en: [for each, equal to the number, number is counted, when is ... counted,
      when is ... determined, when is ... calculated, locked in, recalculate, amount changes,
      counted on resolution]
    fr: [pour chaque, égal au nombre, quand ... est compté, quand ... est déterminé,
      quand ... est calculé, recalculer, figé, compté à la résolution, verrouillé, décompte]
    oracle:
      - '\bfor each\b'
      - 'equal to the (number|total|greatest|amount)'
      - 'where x is\b'
  turn-history:
    en: [earlier this turn, earlier in the turn, already cast this turn, second spell, first spell,
      died this turn, before it was on the battlefield, spells cast this turn]
    fr: [plus tôt dans le tour, plus tôt ce tour, déjà lancé ce tour, deuxième sort, premier sort,
      morte ce tour, sorts lancés ce tour]
    oracle:
      - '(cast|died|entered|attacked|gained( \w+){0,3} life|lost( \w+){0,3} life|drawn) this turn'
      - '(first|second) [a-z ]{0,25}(spell|card) (you cast )?each turn'
  activation-restriction:
    en: [activate only, activation restriction, any player may activate]
    fr: [n'activez que, restriction d'activation, n'importe quel joueur peut activer]
    oracle:
      - '\bactivate only\b'
    implies: [activated-ability]
  multiple-instances:
    en: [multiple instances, two instances, second instance, redundant, has it twice, does it stack,
      do they stack, cumulative, already has, same ability twice, duplicate abilities]
    fr: [plusieurs occurrences, deux occurrences, plusieurs instances, redondant, se cumuler,
      cumulable, cumulatif, deux fois la même capacité, capacités en double, se cumule]
  # Keywords
  forecast:
    keyword: {en: Forecast, fr: Prévision, rule: '702.57'}
    en: [forecast]
    fr: [capacité de prévision, avec la prévision, activer la prévision, coût de prévision,
      forecast]
    oracle: ['^forecast\b']
    implies: [activated-ability, upkeep, once-per-turn]
  boast:
    keyword: {en: Boast, fr: Vantardise, rule: '702.142'}
    en: [boast]
    fr: [vantardise, boast]
    oracle: ['\bboasts?\b']
    implies: [activated-ability, once-per-turn, attack]
  exhaust:
    keyword: {en: Exhaust, fr: Épuisement, rule: '702.177'}
    en: [exhaust]
    fr: [épuisement, exhaust]
    oracle: ['\bexhaust\b']
    implies: [activated-ability]
  spell-ability:
    en: [spell ability, spell abilities, spell effect]
    fr: [capacité de sort, capacités de sort]
  another:
    en: [says another, says other, word another, word other, another mean, other mean]
    fr: [dit autre, mot autre, écrit autre]
    oracle:
      - '\b(another|other) (?!than|player|opponent|type|cost|color)[a-z]'
  that-much:
    en: [that much, that many]
    fr: [dit autant, ce même nombre]
    oracle:
      - '\bwhen(ever)? [^.]*\bthat (much|many)\b'
  this-way:
    en: [says this way, this way mean]
    fr: [de cette manière]
    oracle:
      - '\bthis way\b'
  then-clause:
    en: [says then, word then, then mean, then clause, after the then, first part]
    fr: [dit puis, mot puis, après le puis, première partie]
    oracle:
      - ', then (?!shuffle)'
      - '\. then\b'
  conditional-static:
    en: [condition is no longer met, no longer meet, drop below, go below, fall below, turn off]
    fr: [repasse sous, repasse en dessous, descends en dessous]
    oracle:
      - '(?<!for )\bas long as\b'
  quoted-ability:
    en: [in quotes, quotation marks]
    fr: [entre guillemets, capacité conférée]
    oracle:
      - '\b(has|have|gains?) "'
  ability-word:
    en: [ability word, flavor word, word in italics, italic word, before the dash,
      what is celebration, does celebration mean, celebration ability, descend 4, descend 8,
      fathomless descent, what is paradox, does paradox mean, paradox ability]
    fr: [mot de capacité, mot en italique, avant le tiret, c'est quoi célébration,
      capacité célébration, descente 4, descente 8, c'est quoi paradoxe, capacité paradoxe]
  reminder-text:
    en: [reminder text, in parentheses, in brackets, flavor text]
    fr: [texte de rappel, entre parenthèses, texte d'ambiance]
  oracle-text:
    en: [oracle text, oracle wording, printed text, old printing, older printing, different wording,
      worded differently, gatherer, misprint]
    fr: [texte oracle, texte imprimé, ancienne édition, vieille édition, erreur de traduction,
      mal traduite, gatherer]
  power-up:
    keyword: {en: Power-up, rule: '702.193'}
    en: [powerup, power-up ability, power-up cost, power-up discount, power-up keyword,
      activate power-up, reset power-up, does power-up, what is power-up, power-up once,
      with power-up, use power-up]
    fr: [power-up, powerup]
    oracle:
      - '\bpower-up\b'
    implies: [activated-ability]
  paragraphs:
    en: [paragraph, line break, separate abilities, separate lines, one ability or two, second line]
    fr: [paragraphe, saut de ligne, capacités séparées, capacités distinctes, une capacité ou deux,
      deuxième ligne]
  times-resolved:
    en: [time this ability has resolved, times this ability has resolved, times it has resolved,
      number of resolutions]
    fr: [fois que cette capacité se résout, fois que cette capacité s'est résolue,
      nombre de résolutions]
    implies: [resolve]

words:
  une fois par tour: once each turn
  capacité: ability
  habileté: ability
  compétence: ability
  aptitude: ability
  capacité activée: activated ability
  capacité statique: static ability
  capacité de sort: spell ability
  capacité liée: linked ability
  capacités liées: linked abilities
  capacité d'évasion: evasion ability
  capacité de définition de caractéristique: characteristic-defining ability
  définition de caractéristique: characteristic-defining
  activer: activate
  activation: activation
  réactiver: activate again
  statique: static
  passif: static
  passive: static
  mot-clé: keyword
  mots-clés: keywords
  mot de capacité: ability word
  action mot-clé: keyword action
  effet: effect
  effet ponctuel: one-shot effect
  événement: event
  source: source
  condition: condition
  expirer: expire
  cesser: cease
  cesser d'exister: cease to exist
  affecter: affect
  concerner: affect
  cumuler: cumulative
  cumulatif: cumulative
  cumulable: cumulative
  redondant: redundant
  occurrence: instance
  séparément: separately
  indépendamment: independently
  indépendant: independent
  fonctionner: function
  dernière information connue: last known information
  dernières informations connues: last known information
  interdire: prohibit
  interdit: can't
  interdiction: restriction
  permission: permission
  restriction: restriction
  disparaître: cease to exist
  disparaissent: cease to exist
  ne peut pas: can't

slang:
  lki: {en: last known information, fr: dernières informations connues}
  cda: {en: characteristic-defining ability, fr: capacité de définition de caractéristique}
  capa: {en: ability, fr: capacité}
  fast effect: {en: instant or activated ability, fr: éphémère ou capacité activée}

settles:
  - {when: [characteristic-defining, linked-abilities], rules: ['107.2', '208.2a']}
  - {when: [static-ability, graveyard|hand|exile|command-zone], rules: ['113.6']}
  - {when: [activated-ability, graveyard], rules: ['113.6m', '113.6b']}
  - {when: [cost-reduction, hand|stack, static-ability], rules: ['113.6d', '113.6']}
  - {when: [multiple-instances, triggered-ability], rules: ['113.2c']}
  - {when: [source-removed], rules: ['113.7a']}
  - {when: [source-removed, activated-ability|triggered-ability], rules: ['113.7a', '608.2h']}
  - {when: [activated-ability, respond, leaves-battlefield|exile], rules: ['113.7a']}
  - {when: [lose-abilities, respond, activated-ability|triggered-ability], rules: ['113.7a']}
  - {when: [control-change, respond, activated-ability|triggered-ability], rules: ['113.8', '603.3a']}
  - {when: [counter-spell, activated-ability|triggered-ability], rules: ['113.9', '701.6a']}
  - {when: [lose-abilities, multiple-instances], rules: ['113.10b']}
  - {when: [no-legal-target, activated-ability], rules: ['602.2b', '601.2c']}
  - {when: [cost-reduction|cost-increase, activated-ability], rules: ['602.2b', '601.2f']}
  - {when: [characteristic-defining], rules: ['604.3', '208.2a']}
  - {when: [characteristic-defining, graveyard|hand|library|exile], rules: ['604.3', '113.6a']}
  - {when: [characteristic-defining, deals-damage, graveyard], rules: ['704.3', '608.2n', '704.4']}
  - {when: [cast-trigger, permanent-spell, static-ability|enters], rules: ['113.6', '601.2i']}
  - {when: [cant-cast, activated-ability], rules: ['602.5', '602.1']}
  - {when: [activated-ability, cost], rules: ['602.1a', '602.2b']}
  - {when: [activated-ability, triggered-ability, static-ability], rules: ['113.3b', '113.3c', '113.3d']}
  - {when: [activated-ability, controller], rules: ['602.2']}
  - {when: [activated-ability, tap, once-per-turn], rules: ['602.2', '117.1b']}
  - {when: [once-per-turn, activated-ability], rules: ['602.5b']}
  - {when: [once-per-turn, control-change|gain-ability|copy], rules: ['602.5b', '602.5c']}
  - {when: [activation-restriction], rules: ['602.5', '602.1b']}
  - {when: [activation-restriction, respond|resolve], rules: ['602.1b', '602.5']}
  - {when: [extra-trigger, linked-abilities|exile-until], rules: ['607.3', '603.2d']}
  - {when: [static-ability, respond|stack], rules: ['604.1', '405.6b']}
  - {when: [static-ability, leaves-battlefield], rules: ['611.3b', '604.2']}
  - {when: [static-ability, tap], rules: ['604.2', '110.5a']}
  - {when: [loyalty-ability, dies|source-removed], rules: ['113.7a', '704.5i']}
  - {when: [linked-abilities], rules: ['607.1']}
  - {when: [linked-abilities, exile], rules: ['607.2a', '406.6']}
  - {when: [linked-abilities, blink|new-object|bounce], rules: ['607.2a', '400.7']}
  - {when: [linked-abilities, gain-ability], rules: ['607.5', '607.5a']}
  - {when: [linked-abilities, enters-choice], rules: ['607.2d']}
  - {when: [linked-abilities, copy-ability], rules: ['607.3']}
  - {when: [for-each, leaves-battlefield], rules: ['608.2h']}
  - {when: [last-known-information], rules: ['608.2h', '113.7a']}
  - {when: [reads-power, leaves-battlefield|exile|source-removed], rules: ['608.2h', '113.7a']}
  - {when: [reads-power, sacrifice-cost], rules: ['608.2h']}
  - {when: [turn-history], rules: ['608.2i']}
  - {when: [static-ability, as-long-as], rules: ['611.3a']}
  - {when: [characteristic-defining, discard, draw], rules: ['704.4']}

situations:
  '113.2c':
    use: 2
    en:
      - "my creature has the same ability twice, does each instance work separately"
      - "do two copies of a granted triggered ability both trigger"
      - "is each paragraph on the card a separate ability"
  '113.3b':
    use: 1
    en:
      - "what makes an ability activated and when am I allowed to use it"
  '113.3c':
    use: 1
    en:
      - "does every ability starting with when, whenever or at go on the stack"
  '113.3d':
    use: 1
    en:
      - "is a static ability always on without my having to do anything"
  '113.6':
    use: 3
    en:
      - "does my creature's ability work while it is in the graveyard or in my hand"
      - "does a permanent's static ability apply while it is still a spell on the stack"
      - "does my commander's ability function from the command zone"
      - "does a cost reducer make itself cheaper to cast"
      - "can I activate an ability of a card that is in exile"
      - "does a creature with hexproof or protection have it on the stack or in the graveyard"
  '113.6a':
    use: 1
    en:
      - "does an ability defining color, type or power work outside the battlefield"
  '113.6b':
    use: 1
    en:
      - "the ability says it works from the graveyard, does it also work on the battlefield"
  '113.6g':
    use: 1
    en:
      - "does this spell can't be countered apply on the stack, and can it still be targeted"
  '113.6k':
    use: 1
    en:
      - "does a when you cast or discard this card ability trigger from outside the battlefield"
  '113.6m':
    use: 1
    en:
      - "can I use the return this card from your graveyard ability while it is in play"
  '113.7':
    use: 1
    en:
      - "what is the source of an ability granted by an Equipment or Aura"
  '113.7a':
    use: 3
    en:
      - "I kill the creature in response to its ability, does the ability still resolve"
      - "does destroying the source counter an activated or triggered ability on the stack"
      - "the creature is removed with its enters trigger waiting, do I still get the effect"
      - "the pinger is gone when its ability resolves, does it still deal damage with deathtouch or lifelink"
      - "I sacrifice the permanent after activating it, does the effect still happen"
      - "the source loses its abilities or gets tapped in response, does that stop the trigger"
      - "my planeswalker dies from paying its loyalty cost, does the ability still work"
  '113.8':
    use: 1
    en:
      - "they steal my permanent in response to its ability, who controls that ability"
  '113.9':
    use: 2
    en:
      - "can a regular counterspell counter an activated or triggered ability"
      - "is using an ability the same as casting a spell"
      - "can an effect that counters abilities stop a static ability"
  '113.10b':
    use: 1
    en:
      - "a creature with flying twice loses flying, are both instances removed"
  '113.10c':
    use: 1
    en:
      - "my creature gains and loses the same keyword, does the latest effect prevail"
  '113.11':
    use: 1
    en:
      - "creatures can't have or gain a keyword, can a later spell or counter grant it"
  '113.12':
    use: 1
    en:
      - "can't be blocked was stated by a spell, does losing all abilities remove it"
  '602.1':
    use: 2
    en:
      - "how do I tell whether an ability is activated, is it the colon"
      - "does an effect that shuts off activated abilities stop triggers or static abilities too"
      - "are equip, cycling and crew considered to be activated abilities"
  '602.1a':
    use: 2
    en:
      - "which part of the ability is the cost and which is the effect"
      - "is sacrificing it before the colon paid right away, before anyone can respond"
      - "can I pay once and get the effect of the ability several times"
  '602.1b':
    use: 1
    en:
      - "the ability says any player may activate it, or only during your turn, who can when"
  '602.2':
    use: 2
    en:
      - "can I activate an ability of a permanent my opponent controls"
      - "how many times can I use an ability that has no tap symbol"
      - "my Aura grants an ability to their creature, who gets to activate it"
  '602.2a':
    use: 1
    en:
      - "who controls an ability on the stack if its source gets stolen in response"
  '602.2b':
    use: 2
    en:
      - "can they respond by destroying my permanent before I pay for its ability"
      - "do I pick targets for an ability before sacrificing something as its cost"
      - "can a creature target itself with the ability that sacrifices it"
      - "can I activate an ability with no legal target just to pay its cost"
  '602.5':
    use: 1
    en:
      - "activated abilities can't be activated, does that stop mana abilities or one already on the stack"
  '602.5a':
    use: 2
    en:
      - "can my mana dork tap for mana on the turn I played it"
      - "can a summoning sick creature use an ability without the tap symbol"
      - "does the untap symbol in a cost care about summoning sickness"
  '602.5b':
    use: 1
    en:
      - "the ability is limited to once each turn, can I use it again after stealing the creature"
  '602.5d':
    use: 2
    en:
      - "what does activate only as a sorcery mean for timing"
      - "can I use a sorcery speed ability in response or during combat"
      - "my sorceries have flash, does that speed up abilities limited to sorcery timing"
  '604.1':
    use: 1
    en:
      - "does a static ability use the stack or can anyone respond to it"
  '604.2':
    use: 2
    en:
      - "does the static effect stop as soon as its source leaves the battlefield"
      - "does my artifact or creature's continuous ability keep working while it is tapped"
      - "the permanent loses its abilities, does its prevention or replacement effect still apply"
  '604.4':
    use: 1
    en:
      - "I move the Equipment to another creature, does the first one keep the bonus"
  '607.1':
    use: 1
    en:
      - "does the second ability refer only to things done by the first ability on that card"
  '607.2a':
    use: 2
    en:
      - "does exiled with this permanent include cards exiled by other effects or another copy"
      - "it left and came back, can it still use the cards it exiled earlier"
      - "I remove it in response to its exile trigger, is the card exiled forever"
  '607.2d':
    use: 1
    en:
      - "does the chosen color or name mean only the choice made for that permanent's own ability"
  '607.3':
    use: 1
    en:
      - "the imprint trigger was doubled and exiled two cards, which is the exiled card"
  '607.5a':
    use: 1
    en:
      - "my permanent becomes a copy of one with a chosen color, but no choice was made"
