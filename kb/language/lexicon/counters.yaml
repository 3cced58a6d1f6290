# Counters, with the keywords that put them on. Model-written.
concepts:
  energy:
    en: [energy, energy counter, pay energy]
    fr: [énergie, marqueur énergie, payer de l'énergie]
    oracle:
      - '\{e\}'
    implies: [counters]
  counters:
    en: [counters on, put a counter, put ... counters, remove a counter, remove ... counters,
      with counters, charge counter, time counter, experience counter, number of counters,
      many counters, keep the counters, lose the counters, move ... counters, kind of counter,
      has counters, add a counter, no counters, double the counters]
    fr: [marqueur, compteur, mettre un marqueur, retirer un marqueur, marqueur charge,
      marqueur temps, marqueur expérience, nombre de marqueurs, déplacer un marqueur]
    oracle:
      - '\bcounters? (on|from|among)\b'
      - '\bcounters\b'
  plus-counter:
    en: ['+1/+1 counter', plus one counter, plus counter, p1p1 counter, '+N/+N counter']
    fr: [marqueur +1/+1, compteur +1/+1, marqueur plus un, marqueur +N/+N]
    oracle:
      - '\+1/\+1 counters?'
    implies: [counters, power-toughness]
  minus-counter:
    en: ['-1/-1 counter', minus one counter, minus counter, m1m1 counter, '-N/-N counter']
    fr: [marqueur -1/-1, compteur -1/-1, marqueur moins un, marqueur -N/-N]
    oracle:
      - '-1/-1 counters?'
      - '^(wither|infect|persist)\b'
    implies: [counters, power-toughness]
  keyword-counter:
    en: [keyword counter, ability counter, flying counter, lifelink counter,
      indestructible counter, deathtouch counter, trample counter, hexproof counter]
    fr: [marqueur de mot-clé, marqueur de capacité, marqueur vol, marqueur lien de vie,
      marqueur indestructible, marqueur contact mortel, marqueur piétinement]
    oracle:
      - '(flying|first strike|double strike|deathtouch|haste|hexproof|indestructible|lifelink|menace|reach|trample|vigilance) counter'
    implies: [counters, gain-ability]
  shield-counter:
    en: [shield counter]
    fr: [marqueur bouclier]
    oracle:
      - 'shield counter'
    implies: [counters]
  stun-counter:
    en: [stun counter, stunned]
    fr: [marqueur étourdissement, étourdie]
    oracle:
      - 'stun counter'
    implies: [counters]
  finality-counter:
    en: [finality counter]
    fr: [marqueur fatalité]
    oracle:
      - 'finality counter'
    implies: [counters, exile-instead]
  move-counters:
    en: [move a counter, move ... counters, transfer counters, put its counters on]
    fr: [déplacer un marqueur, déplacer ... marqueurs, transférer les marqueurs]
    oracle:
      - '\bmove [^.]{1,40}counters?\b'
      - 'put (its|those) counters on'
    implies: [counters]
  # Keywords
  proliferate:
    keyword: {en: Proliferate, fr: Proliférer, rule: '701.34'}
    en: [proliferate, proliferation, prolif]
    fr: [proliférer, prolifération, prolif, proliferate]
    oracle: ['\bproliferates?\b']
    implies: [counters]
  monstrosity:
    keyword: {en: Monstrosity, fr: Monstruosité, rule: '701.37'}
    en: [monstrosity, monstrous]
    fr: [monstruosité, monstrueux, monstrueuse, monstrosity]
    oracle: ['\bmonstrosity (\d|x)', '\bmonstrous\b']
    implies: [plus-counter, activated-ability]
  support:
    keyword: {en: Support, fr: Soutenir, rule: '701.41'}
    en: [support 1, support 2, support 3, support 4, support 6, support X, with support,
      support keyword, support ability, support trigger]
    fr: [soutenez 2, soutenir 1, soutenir 2, soutenir 3, soutien 2, soutenir X, capacité soutenir,
      avec soutenir, support 2]
    oracle: ['\bsupport (\d|x)']
    implies: [plus-counter, target]
  adapt:
    keyword: {en: Adapt, fr: Adapter, rule: '701.46'}
    en: [adapt]
    fr: [adaptez, adapter, adaptation, adapt]
    oracle: ['\badapts?\b']
    implies: [plus-counter, activated-ability]
  time-travel:
    keyword: {en: Time Travel, rule: '701.56'}
    en: [time travel]
    fr: [time travel, voyager dans le temps, voyage dans le temps]
    oracle: ['\btime travels?\b']
    implies: [counters]
  endure:
    keyword: {en: Endure, fr: Endurer, rule: '701.63'}
    en: [endure]
    fr: [endure 1, endure 2, endure 3, endure X, elle endure, capacité endurer, avec endurer]
    oracle: ['\bendures? (\d|x)']
    implies: [plus-counter, token]
  earthbend:
    keyword: {en: Earthbend, fr: Maîtriser la Terre, rule: '701.66'}
    en: [earthbend, earthbent, earth bend]
    fr: [maîtriser la terre, maîtrise de la terre, earthbend]
    oracle: ['\bearthbends?\b']
    implies: [animate, plus-counter, delayed-trigger]
  fading:
    keyword: {en: Fading, rule: '702.32'}
    en: [fading, fade counter]
    fr: [fading, marqueur fade]
    oracle: ['\bfading \d', '\bwith fading\b']
    implies: [upkeep-trigger, counters, enters-with]
  amplify:
    keyword: {en: Amplify, fr: Amplification, rule: '702.38'}
    en: [amplify]
    fr: [amplification, amplify]
    oracle: ['\bamplify \d']
    implies: [enters-with, plus-counter, reveal]
  modular:
    keyword: {en: Modular, fr: Modularité, rule: '702.43'}
    en: [modular]
    fr: [modularité, modular]
    oracle: ['\bmodular\b']
    implies: [enters-with, plus-counter, dies-trigger]
  sunburst:
    keyword: {en: Sunburst, fr: Solarisation, rule: '702.44'}
    en: [sunburst]
    fr: [solarisation, sunburst]
    oracle: ['\bsunburst\b']
    implies: [enters-with, counters, mana-restriction]
  bloodthirst:
    keyword: {en: Bloodthirst, fr: Soif de sang, rule: '702.54'}
    en: [bloodthirst]
    fr: [soif de sang, bloodthirst]
    oracle: ['\bbloodthirst\b']
    implies: [enters-with, plus-counter]
  graft:
    keyword: {en: Graft, fr: Greffe, rule: '702.58'}
    en: [graft]
    fr: [greffe, greffer, graft]
    oracle: ['\bgraft \d']
    implies: [enters-with, plus-counter, enters-trigger]
  vanishing:
    keyword: {en: Vanishing, fr: Disparition, rule: '702.63'}
    en: [with vanishing, has vanishing, have vanishing, using vanishing, vanishing ability,
      vanishing keyword, vanishing mechanic, vanishing work, vanishing counter]
    fr: [avec disparition, capacité de disparition, mot-clé disparition, mécanique de disparition,
      fonctionne disparition, marche disparition, vanishing]
    oracle: ['\bvanishing\b']
    implies: [counters, enters-with, upkeep-trigger, sacrifice]
  reinforce:
    keyword: {en: Reinforce, fr: Renfort, rule: '702.77'}
    en: [reinforce]
    fr: [renfort, reinforce]
    oracle: ['\breinforce [\dx]']
    implies: [activated-ability, discard, plus-counter]
  devour:
    keyword: {en: Devour, fr: Dévorement, rule: '702.82'}
    en: [devour]
    fr: [dévorement, dévorer, devour]
    oracle: ['\bdevour(ed)?\b']
    implies: [enters-with, sacrifice, plus-counter]
  unleash:
    keyword: {en: Unleash, fr: Emportement, rule: '702.98'}
    en: [unleash]
    fr: [emportement, unleash]
    oracle: ['\bunleash\b']
    implies: [enters-with, plus-counter, block-restriction]
  evolve:
    keyword: {en: Evolve, fr: Évolution, rule: '702.100'}
    en: [evolve]
    fr: [évolution, évoluer, evolve]
    oracle: ['\bevolves?\b']
    implies: [enters-trigger, intervening-if, plus-counter]
  tribute:
    keyword: {en: Tribute, fr: Tribut, rule: '702.104'}
    en: [tribute]
    fr: [avec tribut, capacité de tribut, mot-clé tribut, mécanique de tribut, fonctionne tribut,
      marche tribut, tribut payé, payer tribut, tribut 1, tribut 2, tribut 3, tribute]
    oracle: ['\btribute (\d|wasn''t)']
    implies: [enters-with, plus-counter]
  outlast:
    keyword: {en: Outlast, fr: Résilience, rule: '702.107'}
    en: [outlast]
    fr: [résilience, outlast]
    oracle: ['\boutlast\b']
    implies: [activated-ability, tap-cost, plus-counter]
  renown:
    keyword: {en: Renown, fr: Réputation, rule: '702.112'}
    en: [renown, renowned]
    fr: [réputation, créature réputée, devenir réputée, déjà réputée, renown]
    oracle: ['\brenown(ed)?\b']
    implies: [damage-trigger, intervening-if, plus-counter]
  fabricate:
    keyword: {en: Fabricate, fr: Fabrication, rule: '702.123'}
    en: [fabricate]
    fr: [fabrication, fabricate]
    oracle: ['\bfabricate \d']
    implies: [enters-trigger, plus-counter, token]
  riot:
    keyword: {en: Riot, fr: Émeute, rule: '702.136'}
    en: [riot]
    fr: [émeute, riot]
    oracle: ['\briot\b']
    implies: [enters-with, plus-counter, haste]
  ravenous:
    keyword: {en: Ravenous, fr: Voracité, rule: '702.156'}
    en: [ravenous]
    fr: [voracité, ravenous]
    oracle: ['^ravenous\b']
    implies: [x-value, enters-with, plus-counter, enters-trigger]
  backup:
    keyword: {en: Backup, rule: '702.165'}
    en: [with backup, has backup, have backup, using backup, backup ability, backup keyword,
      backup mechanic, backup work, backup 1, backup 2, backup trigger]
    fr: [backup]
    oracle: ['\bbackup\b']
    implies: [enters-trigger, plus-counter, gain-ability]
  increment:
    keyword: {en: Increment, fr: Incrémentation, rule: '702.191'}
    en: [increment]
    fr: [incrémentation, increment]
    oracle: ['\bincrement\b']
    implies: [cast-trigger, intervening-if, plus-counter]
  hone-counter:
    en: [hone counter]
    fr: [marqueur hone, hone counter]
    oracle:
      - '\bhone counters? on [^.]{0,30}equipment'
    implies: [counters]

words:
  contrecarrer: counter
  marqueur: counter
  compteur: counter
  marqueur de loyauté: loyalty counter
  marqueur sapience: lore counter
  sapience: lore
  marqueur temps: time counter
  marqueur âge: age counter
  marqueur charge: charge counter
  marqueur bouclier: shield counter
  étourdissement: stun
  marqueur fatalité: finality counter
  énergie: energy
  expérience: experience

settles:
  - {when: [energy], rules: ['107.14']}
  - {when: [counters, zone-change], rules: ['122.2', '400.7']}
  - {when: [counters, blink|bounce|reanimate], rules: ['122.2', '400.7']}
  - {when: [plus-counter, minus-counter], rules: ['704.5q', '122.3']}
  - {when: [plus-counter|minus-counter, stops-being-creature|animate|vehicle], rules: ['122.1a', '122.1']}
  - {when: [plus-counter, lose-abilities], rules: ['122.1a', '613.4c']}
  - {when: [keyword-counter], rules: ['122.1b']}
  - {when: [shield-counter], rules: ['122.1c']}
  - {when: [stun-counter], rules: ['122.1d']}
  - {when: [finality-counter], rules: ['122.1h']}
  - {when: [move-counters], rules: ['122.5']}
  - {when: [move-counters, dies-trigger|leaves-trigger], rules: ['122.8']}
  - {when: [counters, enters-with, triggered-ability], rules: ['122.6']}
  - {when: [counters, token], rules: ['122.1']}
  - {when: [loyalty, proliferate], rules: ['701.34a', '306.5c']}
  - {when: [devour, simultaneous], rules: ['614.13a', '614.13b']}
  - {when: [proliferate], rules: ['701.34a']}
  - {when: [proliferate, hexproof|shroud|protection], rules: ['701.34a', '115.10a']}
  - {when: [monstrosity, respond|counters|copy], rules: ['701.37a', '701.37b']}
  - {when: [modular, minus-counter|dies], rules: ['702.43a', '704.8']}
  - {when: [sunburst, copy|put-onto-battlefield|cost-increase], rules: ['702.44b']}
  - {when: [vanishing, counters|copy], rules: ['702.63a']}
  - {when: [evolve, power-toughness|simultaneous], rules: ['702.100a', '603.4']}
  - {when: [minus-counter, dies], rules: ['704.5f']}
  - {when: [plus-counter, minus-counter, dies-trigger], rules: ['704.8']}

situations:
  '122.1':
    use: 2
    en:
      - "are counters and tokens the same thing for doubling or proliferate"
      - "are counters with the same name interchangeable whichever card put them there"
      - "do counters stay after the card that placed them leaves the battlefield"
  '122.1a':
    use: 2
    en:
      - "do +1/+1 counters wear off at the end of the turn"
      - "is a +1/+1 bonus until end of turn the same as a counter"
      - "do +1/+1 counters do anything on a land that is not a creature right now"
  '122.1b':
    use: 1
    en:
      - "does a flying or indestructible counter give the keyword, and can it be lost"
  '122.1c':
    use: 2
    en:
      - "what does a shield counter protect against, does it stop sacrifice, exile or -X/-X"
      - "several creatures damage my shielded creature at once, how many shield counters are removed"
      - "does a shield counter prevent all the damage or only one point"
  '122.1d':
    use: 1
    en:
      - "how do stun counters work when a spell or the untap step would untap the creature"
  '122.1h':
    use: 1
    en:
      - "does a creature with a finality counter die, and what if it is bounced or blinked"
  '122.2':
    use: 3
    en:
      - "does a creature keep its counters when it is blinked or bounced"
      - "do counters stay on a card that dies and is reanimated"
      - "does my commander keep its +1/+1 counters in the command zone"
      - "do counters count as removed when the permanent leaves the battlefield"
      - "can I flicker a creature to get rid of its -1/-1 counters"
      - "an exiled creature comes back later, does it still have its counters"
  '122.3':
    use: 2
    en:
      - "do +1/+1 and -1/-1 counters cancel each other out"
      - "can a -1/-1 counter remove the +1/+1 counter so undying works again"
      - "does a creature keep both kinds of counters at the same time"
  '122.5':
    use: 1
    en:
      - "does moving a counter count as putting it on, and what if one creature is gone"
  '122.6':
    use: 2
    en:
      - "does entering with counters count as having counters put on it"
      - "does a counter doubler apply to a permanent that enters with counters"
      - "counters can't be put on creatures, does that stop ones they would enter with"
  '122.6a':
    use: 1
    en:
      - "which player is putting the counters on a permanent that enters with them"
  '122.8':
    use: 1
    en:
      - "put its counters on another creature when it dies, are all kinds copied over"
  '701.34a':
    use: 2
    en:
      - "when I proliferate, do I add one of every kind of counter or choose"
      - "can I proliferate poison, loyalty, lore or energy counters"
      - "does proliferate target, and can it add a counter to something that has none"
  '701.37a':
    use: 1
    en:
      - "can I activate monstrosity again once the creature is already monstrous"
  '701.37b':
    use: 1
    en:
      - "is a creature still monstrous after losing its counters, being copied or blinked"
  '702.100a':
    use: 1
    en:
      - "does evolve compare power and toughness again when the trigger resolves"
      - "two creatures enter at once, does my creature evolve twice"
