# Costs, with the keywords that add to a cost, reduce it or replace it. Model-written.
concepts:
  cost:
    en: [cost, pay, paid, payment, total cost, as a cost, part of the cost, afford, how much mana,
      refund, pay ... turn it over, price]
    fr: [coût, coûter, payer, paie, paiement, coût total, en tant que coût, fait partie du coût,
      combien de mana, rembourser, payer ... dévoiler, dévoiler en payant, prix normal]
    oracle:
      - '\bcosts?\b(?!:)'
      - '\bpays?\b'
  additional-cost:
    en: [additional cost, extra cost, as an additional cost, on top of the cost,
      in addition to its cost, still have to sacrifice, still have to discard]
    fr: [coût supplémentaire, coût additionnel, en tant que coût supplémentaire, en plus du coût,
      surcoût]
    oracle:
      - 'as an additional cost'
      - '^(kicker|multikicker|buyback|entwine|escalate|replicate|casualty|bargain|spree|offspring|squad)\b'
    implies: [cost]
  sacrifice-cost:
    en: [sacrifice as a cost, sacrifice cost, sac outlet, sacrifice outlet, sacrifice ... to pay,
      sacrifice ... to activate, sacrifice ... to cast, sacrifice the same creature]
    fr: [sacrifier en coût, coût de sacrifice, sacrifier ... pour payer,
      sacrifier ... pour activer, sacrifier ... pour lancer, sacrifier la même créature,
      sac outlet]
    oracle:
      - 'sacrifice [^:.]{1,50}:'
      - 'additional cost to cast [^,]{1,25}, sacrifice'
    implies: [sacrifice, cost]
  alternative-cost:
    en: [alternative cost, alternate cost, alt cost, rather than pay, instead of paying,
      instead of its mana cost, pitch, pitch spell, two alternative costs]
    fr: [coût alternatif, coût de remplacement, au lieu de payer, à la place de payer,
      plutôt que de payer, à la place de son coût de mana, pitch, pitcher]
    oracle:
      - 'rather than pay'
      - '^(flashback|overload|evoke|dash|bestow|madness|miracle|escape|emerge|surge|spectacle|prowl|blitz|mutate|disturb|cleave|awaken|warp|impending|freerunning|harmonize|mayhem)\b'
    implies: [cost]
  cost-reduction:
    en: [cost reduction, cost reducer, costs less, cost ... less, reduce the cost, cheaper,
      discount, less to cast, less to activate, cost is reduced, lower the cost]
    fr: [réduction de coût, réducteur de coût, coûte moins, coûte ... de moins, réduire le coût,
      réduit le coût, moins cher, coût réduit, réduction, baisser le coût]
    oracle:
      - 'costs? [^.]{0,25}less to (cast|activate)'
      - '^affinity for\b'
    implies: [cost]
  colored-reduction:
    en: [colored cost reduction, colored reduction, only the amount of colored mana, wubrg less]
    fr: [réduction colorée, réduction en mana coloré, que la quantité de mana coloré,
      réduction de wubrg]
    oracle:
      - 'costs? (\{[wubrg]\})+ less'
    implies: [cost-reduction]
  cost-increase:
    en: [cost increase, costs more, cost ... more, tax effect, tax, more expensive, more to cast,
      increase the cost, pay the extra, taxed]
    fr: [augmentation de coût, coûte plus, coûte ... de plus, taxe, taxer, plus cher,
      augmenter le coût, coût augmenté, payer le supplément]
    oracle:
      - 'costs? [^.]{0,25}more to (cast|activate)'
      - 'would cost less than \w+ mana'
    implies: [cost]
  unless-pay:
    en: [unless ... pays, unless i pay, refuse to pay, choose not to pay, decline to pay]
    fr: [à moins ... paie, à moins de payer, refuser de payer, choisir de ne pas payer]
    oracle:
      - 'unless [a-z'' ]{1,35}\bpays?\b'
    implies: [cost, choice]
  expend:
    en: [expend]
    fr: [débourser 4, déboursez 4, expend, quatrième mana dépensé]
    oracle: ['\bexpend \d']
  mana-value:
    en: [mana value, converted mana cost, cmc, mv, converted cost, total mana value, casting cost]
    fr: [valeur de mana, coût converti de mana, coût converti, ccm, cmc, coût de mana converti, vm]
    oracle:
      - '\bmana values?\b'
  pay-life:
    en: [pay life, pay ... life, paid ... life, life payment, pay with life, pay more life than,
      life as a cost, spend life]
    fr: [payer des points de vie, payer ... points de vie, paie ... points de vie, payer ... pv,
      paie ... pv, payer en vie, paiement de points de vie, payer avec ma vie]
    oracle:
      - '\bpays? (\w+|half your|any amount of) life'
      - '\bpay life\b'
    implies: [cost, life-loss]
  tap-cost:
    en: [tap symbol, tap ability, tap cost, tap to activate, tap as a cost, untap symbol,
      tap it for, tap ... to pay, tap ... to use]
    fr: [symbole d'engagement, capacité d'engagement, coût d'engagement, engager pour activer,
      engager en coût, symbole de dégagement, engager ... pour payer, capacité à engager,
      capacité à tap]
    oracle:
      - '\{[tq]\}[^:.]{0,70}:'
    implies: [activated-ability, tap]
  tap-others:
    en: [tap an untapped creature, tap untapped creatures, tap other creatures]
    fr: [engager une créature dégagée, engager des créatures dégagées, engager d'autres créatures]
    oracle:
      - '\btap (an|two|three|four|five|x|another|any number of) untapped\b'
    implies: [tap, cost]
  # Keywords
  behold:
    keyword: {en: Behold, fr: Contempler, rule: '701.4'}
    en: [behold, beheld]
    fr: [contempler, behold]
    oracle: ['\bbehold (a|an|two|three)\b', '\bbeheld\b']
    implies: [reveal]
  collect-evidence:
    keyword: {en: Collect Evidence, rule: '701.59'}
    en: [collect evidence, evidence was collected]
    fr: [collect evidence, rassembler des preuves, collecter des preuves]
    oracle: ['\bcollects? evidence\b', '\bevidence was collected\b']
    implies: [graveyard, mana-value]
  forage:
    keyword: {en: Forage, fr: Fourrager, rule: '701.61'}
    en: [forage]
    fr: [fourrager, forage]
    oracle: ['\bforag(es?|ing)\b']
  waterbend:
    keyword: {en: Waterbend, fr: Maîtriser l'Eau, rule: '701.67'}
    en: [waterbend, waterbent, water bend]
    fr: [maîtriser l'eau, maîtrise de l'eau, waterbend]
    oracle: ['\bwaterbend(s|ing)?\b']
    implies: [cost]
  blight:
    keyword: {en: Blight, fr: Gangrène, rule: '701.68'}
    en: [blight]
    fr: [gangrène, gangrener, blight]
    oracle: ['\bblights? (\d|x)', '\bblighted creature\b']
    implies: [minus-counter]
  cumulative-upkeep:
    keyword: {en: Cumulative Upkeep, fr: Entretien cumulatif, rule: '702.24'}
    en: [cumulative upkeep, age counter]
    fr: [entretien cumulatif, marqueur âge, cumulative upkeep]
    oracle: ['\bcumulative upkeep\b']
    implies: [upkeep-trigger, counters]
  buyback:
    keyword: {en: Buyback, fr: Rappel, rule: '702.27'}
    en: [buyback]
    fr: [coût de rappel, avec le rappel, payer le rappel, buyback]
    oracle: ['\bbuyback\b']
    implies: [additional-cost]
  echo:
    keyword: {en: Echo, fr: Écho, rule: '702.30'}
    en: [echo, echo cost]
    fr: [écho, coût d'écho]
    oracle: ['\becho( \{|—| cost)', '\b(has|have|gains|with) echo\b']
    implies: [upkeep-trigger]
  kicker:
    keyword: {en: Kicker, fr: Kick, rule: '702.33'}
    en: [kicker, kicked, kick, multikicker, unkicked]
    fr: [kick, kicker, kické, multikick, multikicker]
    oracle: ['\b(multi)?kicker\b', '\bkicked\b']
    implies: [additional-cost]
  affinity:
    keyword: {en: Affinity, fr: Affinité, rule: '702.41'}
    en: [affinity]
    fr: [affinité, affinity]
    oracle: ['\baffinity for\b']
    implies: [cost-reduction]
  entwine:
    keyword: {en: Entwine, fr: Union, rule: '702.42'}
    en: [entwine]
    fr: [union, coût d'union, entwine]
    oracle: ['\bentwine\b']
    implies: [modal, additional-cost]
  offering:
    keyword: {en: Offering, fr: Offrande, rule: '702.48'}
    en: [goblin offering, fox offering, rat offering, snake offering, moonfolk offering,
      artifact offering, with offering, offering ability, offering keyword, offering cost]
    fr: [offrande, avec offering]
    oracle: ['^[a-z]+ offering\b']
    implies: [additional-cost, cost-reduction, sacrifice, cast-timing]
  convoke:
    keyword: {en: Convoke, fr: Convocation, rule: '702.51'}
    en: [convoke]
    fr: [convocation, convoquer, convoke]
    oracle: ['\bconvoked?\b']
    implies: [cost]
  delve:
    keyword: {en: Delve, fr: Fouille, rule: '702.66'}
    en: [delve, delving]
    fr: [avec fouille, capacité de fouille, mot-clé fouille, mécanique de fouille,
      fonctionne fouille, marche fouille, payer ... fouille]
    oracle: ['\bdelve\b']
    implies: [cost, graveyard, exile]
  evoke:
    keyword: {en: Evoke, fr: Évocation, rule: '702.74'}
    en: [evoke, evoking]
    fr: [évocation, évoquer, evoke]
    oracle: ['\bevoke\b']
    implies: [alternative-cost, enters-trigger, sacrifice]
  prowl:
    keyword: {en: Prowl, fr: Incursion, rule: '702.76'}
    en: [prowl]
    fr: [incursion, prowl]
    oracle: ['\bprowl\b']
    implies: [alternative-cost, combat-damage]
  overload:
    keyword: {en: Overload, fr: Surcharge, rule: '702.96'}
    en: [overload]
    fr: [surcharge, surcharger, overload]
    oracle: ['\boverload\b']
    implies: [alternative-cost, text-change, no-target]
  awaken:
    keyword: {en: Awaken, fr: Éveil, rule: '702.113'}
    en: [awaken]
    fr: [éveil, terrain éveillé, awaken]
    oracle: ['\bawaken\b']
    implies: [alternative-cost, animate, plus-counter]
  surge:
    keyword: {en: Surge, fr: Déferlement, rule: '702.117'}
    en: [surge]
    fr: [déferlement, surge]
    oracle: ['\bsurge (\{|cost)']
    implies: [alternative-cost]
  emerge:
    keyword: {en: Emerge, fr: Émergence, rule: '702.119'}
    en: [emerge]
    fr: [émergence, emerge]
    oracle: ['\bemerge\b']
    implies: [alternative-cost, sacrifice, cost-reduction]
  escalate:
    keyword: {en: Escalate, fr: Intensification, rule: '702.120'}
    en: [escalate]
    fr: [intensification, escalate]
    oracle: ['\bescalate\b']
    implies: [modal, additional-cost]
  undaunted:
    keyword: {en: Undaunted, fr: Témérité, rule: '702.125'}
    en: [undaunted]
    fr: [témérité, undaunted]
    oracle: ['\bundaunted\b']
    implies: [cost-reduction]
  improvise:
    keyword: {en: Improvise, fr: Improvisation, rule: '702.126'}
    en: [improvise]
    fr: [improvisation, improviser, improvise]
    oracle: ['\bimprovise\b']
    implies: [cost, artifact, tap]
  assist:
    keyword: {en: Assist, rule: '702.132'}
    en: [assist]
    fr: [assist]
    oracle: ['^assist\b']
    implies: [cost, mana]
  spectacle:
    keyword: {en: Spectacle, fr: Spectacle, rule: '702.137'}
    en: [spectacle]
    fr: [spectacle]
    oracle: ['\bspectacle\b']
    implies: [alternative-cost, life-loss]
  compleated:
    keyword: {en: Compleated, fr: Parachevé, rule: '702.150'}
    en: [compleated]
    fr: [parachevé, compleated]
    oracle: ['^compleated\b']
    implies: [phyrexian-mana, loyalty, enters-with]
  blitz:
    keyword: {en: Blitz, fr: Blitz, rule: '702.152'}
    en: [blitz]
    fr: [blitz, blitzer]
    oracle: ['\bblitz\b']
    implies: [alternative-cost, haste, delayed-trigger, sacrifice, dies-trigger]
  bargain:
    keyword: {en: Bargain, rule: '702.166'}
    en: [bargain]
    fr: [bargain]
    oracle: ['^bargain\b', '\bbargained\b']
    implies: [additional-cost, sacrifice]
  spree:
    keyword: {en: Spree, fr: Impétuosité, rule: '702.172'}
    en: [spree]
    fr: [impétuosité, spree]
    oracle: ['^spree\b']
    implies: [modal, additional-cost]
  freerunning:
    keyword: {en: Freerunning, rule: '702.173'}
    en: [freerunning, free running]
    fr: [freerunning]
    oracle: ['\bfreerunning\b']
    implies: [alternative-cost, combat-damage]
  impending:
    keyword: {en: Impending, fr: Imminence, rule: '702.176'}
    en: [impending]
    fr: [imminence, impending]
    oracle: ['\bimpending \d']
    implies: [alternative-cost, counters, enters-with, type-change]
  tiered:
    keyword: {en: Tiered, rule: '702.183'}
    en: [tiered]
    fr: [tiered]
    oracle: ['^tiered\b']
    implies: [modal, additional-cost]
  warp:
    keyword: {en: Warp, rule: '702.185'}
    en: [warp]
    fr: [warp, warper]
    oracle: ['\bwarp(ed)?\b']
    implies: [alternative-cost, delayed-trigger, exile, cast-from-elsewhere]
  web-slinging:
    keyword: {en: Web-slinging, fr: Lanceur de toile, rule: '702.188'}
    en: [web-slinging, webslinging, web-sling, web-slung]
    fr: [lanceur de toile, web-slinging, webslinging]
    oracle: ['\bweb-slinging\b']
    implies: [alternative-cost, bounce]
  teamwork:
    keyword: {en: Teamwork, rule: '702.194'}
    en: [teamwork]
    fr: [teamwork]
    oracle:
      - '\bteamwork\b'
    implies: [additional-cost, tap-others]

words:
  coût: cost
  coûter: cost
  prix: cost
  coût de mana: mana cost
  valeur de mana: mana value
  coût converti de mana: mana value
  coût supplémentaire: additional cost
  coût additionnel: additional cost
  surcoût: additional cost
  coût alternatif: alternative cost
  coût total: total cost
  coût d'activation: activation cost
  réduction de coût: cost reduction
  réduction: reduction
  réduire: reduce
  réduit: reduced
  réduite: reduced
  réduisent: reduce
  diminuer: reduce
  baisser: reduce
  augmenter: increase
  augmentation: increase
  moins cher: cost less
  plus cher: cost more
  payer: pay
  paie: pay
  paient: pay
  paiement: payment
  repayer: pay again
  rembourser: payments canceled
  dépenser: spend
  dépensé: spent
  symbole d'engagement: tap symbol
  taxe: additional cost

slang:
  cmc: {en: mana value, fr: valeur de mana}
  ccm: {en: mana value, fr: valeur de mana}
  mv: {en: mana value, fr: valeur de mana}
  vdm: {en: mana value, fr: valeur de mana}
  sac outlet: {en: ability with a sacrifice cost, fr: capacité avec un coût de sacrifice}
  hardcast: {en: cast by paying its mana cost, fr: lancer en payant son coût de mana}
  hard cast: {en: cast by paying its mana cost, fr: lancer en payant son coût de mana}
  kicker un sort: {en: pay the kicker cost of a spell, fr: payer le coût de kick d'un sort}
  converted mana cost: {en: mana value, fr: valeur de mana}
  casting cost: {en: mana cost, fr: coût de mana}
  coût converti: {en: mana value, fr: valeur de mana}
  coût converti de mana: {en: mana value, fr: valeur de mana}
  coût de mana converti: {en: mana value, fr: valeur de mana}
  coût de lancement: {en: mana cost, fr: coût de mana}

settles:
  - {when: [x-value, mana-value], rules: ['202.3e', '107.3g']}
  - {when: [x-value, graveyard|library|hand, mana-value], rules: ['107.3g', '202.3e']}
  - {when: [x-value, cost-reduction|cost-increase], rules: ['601.2f', '107.3a']}
  - {when: [x-value, flashback|alternative-cost], rules: ['107.3a', '601.2b']}
  - {when: [hybrid-mana, mana-value], rules: ['202.3f']}
  - {when: [phyrexian-mana, mana-value], rules: ['202.3g']}
  - {when: [phyrexian-mana, cost-increase|cost-reduction], rules: ['601.2f', '118.13a']}
  - {when: [tap-cost, tap, untap], rules: ['107.5', '602.2']}
  - {when: [token, mana-value], rules: ['202.3a', '202.1b']}
  - {when: [cost, impossible-action], rules: ['118.3']}
  - {when: [sacrifice-cost, sacrifice-cost], rules: ['118.10']}
  - {when: [sacrifice-cost, respond], rules: ['601.2h', '602.2b']}
  - {when: [sacrifice-cost, exile-instead], rules: ['118.11']}
  - {when: [sacrifice-cost, cost-reduction], rules: ['601.2f', '601.2h']}
  - {when: [discard, cost, exile-instead|madness], rules: ['118.11']}
  - {when: [unless-pay], rules: ['118.12a']}
  - {when: [unless-pay, mana-ability], rules: ['118.3c', '608.2g', '605.3a']}
  - {when: [unless-pay, counter-spell], rules: ['118.12a', '608.2g']}
  - {when: [no-mana-cost, mana-value], rules: ['202.3a']}
  - {when: [cost-reduction], rules: ['118.7a', '601.2f']}
  - {when: [cost-reduction, color|colorless|hybrid-mana], rules: ['118.7a', '118.7b', '118.7e']}
  - {when: [cost-reduction, cost-increase], rules: ['601.2f']}
  - {when: [cost-reduction, cost-reduction], rules: ['601.2f', '118.7']}
  - {when: [cost-reduction, mana-value], rules: ['202.3', '118.7']}
  - {when: [cost-increase, mana-value], rules: ['202.3', '118.8d']}
  - {when: [cost-reduction, additional-cost], rules: ['601.2f']}
  - {when: [cost-reduction|cost-increase, alternative-cost], rules: ['118.9d', '601.2f']}
  - {when: [cost-increase, cast-free], rules: ['118.9d', '601.2f']}
  - {when: [additional-cost], rules: ['118.8', '601.2f']}
  - {when: [additional-cost, cast-free], rules: ['118.9d', '118.8a']}
  - {when: [additional-cost, alternative-cost], rules: ['118.9d', '601.2f']}
  - {when: [additional-cost, mana-value], rules: ['118.8d', '202.4']}
  - {when: [alternative-cost, alternative-cost], rules: ['118.9a']}
  - {when: [cast-free, overload|flashback|evoke|bestow|dash|morph|mutate], rules: ['118.9a', '601.2b']}
  - {when: [alternative-cost, mana-value], rules: ['118.9c', '202.3']}
  - {when: [alternative-cost, cast-timing], rules: ['118.9', '601.3']}
  - {when: [pay-life], rules: ['119.4']}
  - {when: [pay-life, cant-lose], rules: ['119.4']}
  - {when: [mana-value], rules: ['202.3']}
  - {when: [mana-value, land], rules: ['202.3a']}
  - {when: [mana-value, double-faced|transform], rules: ['202.3b', '712.8e']}
  - {when: [mana-value, double-faced, copy], rules: ['202.3b', '712.8e']}
  - {when: [mana-value, split-card|room|fuse], rules: ['202.3d', '709.4b']}
  - {when: [mana-value, kicker|convoke|delve|affinity], rules: ['202.3', '118.8d']}
  - {when: [cost-increase], rules: ['601.2f']}
  - {when: [cost-reduction, leaves-battlefield|for-each], rules: ['601.2f']}
  - {when: [cost-reduction, mana-ability, sacrifice], rules: ['601.2g', '601.2f']}
  - {when: [cast-from-elsewhere, cost], rules: ['601.2f', '601.3']}
  - {when: [tap-cost, respond], rules: ['602.2b', '113.7a']}
  - {when: [cumulative-upkeep, cost|counters], rules: ['702.24a']}
  - {when: [buyback, counter-spell|copy-spell], rules: ['702.27a']}
  - {when: [echo, control-change|blink], rules: ['702.30a']}
  - {when: [kicker, cast-free|flashback], rules: ['702.33a', '118.9d']}
  - {when: [kicker, put-onto-battlefield|enters-as-copy|copy-token], rules: ['702.33d', '707.2']}
  - {when: [kicker, copy-spell], rules: ['707.10', '702.33d']}
  - {when: [kicker, target], rules: ['702.33g']}
  - {when: [affinity, cost], rules: ['702.41a', '601.2f']}
  - {when: [convoke, cost-reduction|cost-increase|x-value|additional-cost], rules: ['702.51b', '702.51a']}
  - {when: [convoke, mana-ability|mana-restriction], rules: ['702.51a', '601.2g']}
  - {when: [delve, cost-reduction|cost-increase|x-value], rules: ['702.66b', '702.66a']}
  - {when: [evoke, enters-trigger], rules: ['702.74a', '603.3b']}
  - {when: [evoke, blink|respond], rules: ['702.74a', '400.7']}
  - {when: [overload, hexproof|protection|target], rules: ['702.96b']}
  - {when: [emerge, cost|mana-value], rules: ['702.119a']}
  - {when: [improvise, cost-increase|cost-reduction|mana-ability], rules: ['702.126b', '702.126a']}

situations:
  '107.3a':
    use: 2
    en:
      - "how does X in a mana cost work, and who picks the number"
      - "can I cast an X spell with X equal to zero"
      - "does a cost reduction let me choose a bigger X for the same mana"
  '107.3b':
    use: 3
    en:
      - "I cast an X spell without paying its mana cost, what is X"
      - "can I pay extra mana for X when I cascade into the spell"
      - "a free cast from exile of a hydra, does it enter with zero counters"
      - "is X forced to be zero when an alternative cost replaces the mana cost"
      - "does reducing the cost to nothing also force X to be zero"
      - "casting a spell for free, can I choose any value that I want for X"
  '107.3c':
    use: 1
    en:
      - "the card defines X itself, can the value change before the ability resolves"
  '107.3g':
    use: 1
    en:
      - "what is X for a card in my graveyard, library or on the battlefield"
  '107.3i':
    use: 1
    en:
      - "the cost has two X symbols, how much do I pay in total"
  '107.3m':
    use: 2
    en:
      - "does the enters trigger know the X that I paid to cast the creature"
      - "I blink or reanimate a creature with X in its cost, how many counters does it get"
      - "a clone copies a creature that enters with X counters, what is X"
  '118.3':
    use: 3
    en:
      - "can I pay a cost when I do not have everything it asks for"
      - "can I activate a discard or sacrifice ability with nothing to discard or sacrifice"
      - "can I tap an already tapped creature to pay a cost"
      - "can I pay more life than I have left"
      - "the ability needs three counters removed and I only have two, can I use it"
      - "can I pay part of a cost and get part of the effect"
  '118.3c':
    use: 1
    en:
      - "can I be forced to tap my lands to pay for something"
  '118.5':
    use: 1
    en:
      - "is a zero cost paid automatically or do I have to choose to pay"
  '118.6':
    use: 2
    en:
      - "can I cast a card that has no mana cost from my hand"
      - "is having no mana cost the same as costing zero"
      - "a card with no mana cost gains flashback equal to its cost, can I cast it"
  '118.6a':
    use: 1
    en:
      - "can I cast a card with no mana cost through cascade or another free cast"
  '118.7':
    use: 1
    en:
      - "a cost is reduced to nothing, does that still count as having paid it"
  '118.7a':
    use: 2
    en:
      - "can a cost reducer remove the colored mana symbols from a spell"
      - "my spells cost one less, does a one mana colored spell become free"
      - "does a generic discount reduce a required colorless symbol"
  '118.7c':
    use: 1
    en:
      - "the reduction is for colored mana the spell lacks, does it lower the generic part"
  '118.8':
    use: 2
    en:
      - "do I have to pay the additional cost when I cast the spell for free"
      - "is as an additional cost paid on casting or on resolution"
      - "can I sacrifice several creatures to the additional cost to get the effect more times"
  '118.8a':
    use: 1
    en:
      - "can I pay several different additional costs on the same spell"
  '118.8d':
    use: 1
    en:
      - "does paying kicker or a tax change the spell's mana cost or mana value"
  '118.9':
    use: 3
    en:
      - "what counts as an alternative cost for a spell"
      - "is casting without paying its mana cost an alternative cost"
      - "if I pitch a card rather than pay the mana, is the spell still cast"
      - "can I use the rather than pay option when casting from the graveyard or exile"
      - "does a spell cast for free still trigger cast abilities and can it be countered"
      - "do I still follow normal timing when I pay a different cost instead"
  '118.9a':
    use: 3
    en:
      - "can I use two alternative costs on the same spell"
      - "I cast it without paying its mana cost, can I overload or evoke it"
      - "can I pay a pitch cost instead of the flashback cost"
      - "can I cast a creature face down or bestowed when it is being cast for free"
      - "can I combine escape or madness with dash or another alternate cost"
      - "I cascade into a card, may I use its mutate or awaken cost"
  '118.9b':
    use: 1
    en:
      - "do I have to use the alternative cost or can I pay the normal one"
  '118.9c':
    use: 2
    en:
      - "does casting for an alternative cost change the mana value of the spell"
      - "is a spell that I cast for free considered to have mana value zero"
      - "what mana value does a flashback, evoked or overloaded spell have"
  '118.9d':
    use: 3
    en:
      - "do I pay tax effects on a spell I cast without paying its mana cost"
      - "can I pay kicker on a spell that is being cast for free"
      - "do cost reductions apply to a flashback, evoke or overload cost"
      - "does commander tax apply on top of an alternative cost"
      - "is a mandatory sacrifice or discard still required when the spell is free"
      - "does my zero mana pitch spell cost one more under a cost increaser"
  '118.10':
    use: 2
    en:
      - "can I sacrifice one creature to pay for two different abilities"
      - "can one discarded card or one payment count for two costs"
      - "a spell makes me sacrifice a creature, can that also pay for my own ability"
  '118.11':
    use: 1
    en:
      - "the card I discarded or sacrificed was exiled instead, is the cost still paid"
  '118.12':
    use: 3
    en:
      - "you may pay, if you do, when exactly do I make the payment"
      - "the creature is gone so I can't sacrifice it, does the if you do part happen"
      - "can I pay several times for one may pay trigger"
      - "can my opponent respond after I pay but before the if you do effect"
      - "the sacrificed card was exiled instead, does if you do still count as done"
      - "two triggers each say sacrifice it and if you do, do I get both rewards"
  '118.12a':
    use: 2
    en:
      - "counter unless its controller pays, can they refuse even though they have the mana"
      - "when is the unless payment made, and who decides"
      - "sacrifice it unless I pay, can I just choose not to pay"
  '118.14':
    use: 1
    en:
      - "mana of any type can be spent, does that cover colorless requirements too"
  '202.1b':
    use: 1
    en:
      - "do lands and tokens have a mana cost at all"
  '202.2':
    use: 1
    en:
      - "is a card's color taken only from the symbols in its casting cost"
  '202.2b':
    use: 2
    en:
      - "is a Forest green, or are lands colorless"
      - "are all artifacts colorless even with colored activation costs"
      - "does protection from a color stop a land or artifact that makes that color"
  '202.2d':
    use: 1
    en:
      - "is a hybrid card both colors even if I paid with only one"
  '202.2e':
    use: 1
    en:
      - "what color is a card with no mana cost but a colored dot"
  '202.3':
    use: 3
    en:
      - "how do I calculate the mana value or converted mana cost of a card"
      - "does a cost reduction or tax change a spell's mana value"
      - "is mana value what I actually paid or what is printed in the corner"
      - "does kicker, delve or convoke alter the converted mana cost"
      - "does commander tax increase the mana value of my commander"
      - "a spell was cast for cheaper, does a counter keyed to that cost catch it"
  '202.3a':
    use: 2
    en:
      - "what is the mana value of a token or a land"
      - "what is the converted mana cost of a face-down creature"
      - "does a card without a mana cost count as mana value zero"
  '202.3b':
    use: 2
    en:
      - "what is the mana value of a transformed permanent on its back face"
      - "a clone copies the back face of a transformed card, is its mana value zero"
      - "does a flipped werewolf keep the converted mana cost of its front"
  '202.3c':
    use: 1
    en:
      - "what is the mana value of a melded permanent or a copy of it"
  '202.3d':
    use: 2
    en:
      - "what is the mana value of a split card in my library or graveyard"
      - "can I cascade into a split card if only one half is cheap enough"
      - "what is the mana value of a split spell on the stack, fused or not"
  '202.3e':
    use: 3
    en:
      - "what is the mana value of an X spell on the stack"
      - "does X count as zero for a card in my hand, library or graveyard"
      - "my hydra was cast for X equals five, what is its mana value on the battlefield"
      - "I reveal a card with X in its cost, how much life do I lose"
      - "can a counterspell limited by mana value hit a spell with a large X"
      - "with two X symbols in the cost, is X counted twice in the mana value"
  '202.3f':
    use: 1
    en:
      - "what is the mana value of a card with two-or-color hybrid symbols"
  '202.3g':
    use: 1
    en:
      - "does paying life for Phyrexian mana lower the mana value"
  '202.4':
    use: 1
    en:
      - "is an additional cost counted as part of the mana cost"
  '601.2f':
    use: 3
    en:
      - "one effect makes spells cost more and another makes them cost less, what do I pay"
      - "does a cost reducer also lower kicker, X or an alternative cost"
      - "I cast it without paying its mana cost, do I still pay the tax"
      - "I sacrifice my cost reducer while paying, do I keep the discount"
      - "how do I work out the total cost with increases, reductions and additional costs"
      - "can discounts stack and bring a spell down to zero mana"
      - "an effect makes every spell cost at least three, does it apply after reductions"
      - "does making a spell cheaper or more expensive apply to flashback and other alternate costs"
  '601.2g':
    use: 2
    en:
      - "do I tap lands before announcing the spell or during casting"
      - "can I tap a creature for mana and then sacrifice it for the same spell"
      - "can I sacrifice an artifact for mana after it was counted for the discount"
  '601.2h':
    use: 3
    en:
      - "can my opponent kill the creature in response before I sacrifice it as a cost"
      - "my spell got countered, do I get back what I sacrificed or discarded to cast it"
      - "can I sacrifice the same creature that I targeted to pay the additional cost"
      - "in which order do I pay the mana, life and sacrifice parts of a cost"
      - "can I cast the spell if I can pay only part of the cost"
      - "can I reanimate with a spell the very creature I sacrifice to cast it"
  '702.24a':
    use: 1
    en:
      - "how does cumulative upkeep grow each turn, and can I pay only part of it"
  '702.27a':
    use: 1
    en:
      - "do I get my buyback spell back if it is countered or loses its target"
  '702.33a':
    use: 2
    en:
      - "can I pay kicker more than once or after the spell is cast"
      - "can I kick a creature that is put onto the battlefield without casting it"
      - "may I pay the kicker on a spell cast for free or with flashback"
  '702.33d':
    use: 1
    en:
      - "does a copy of a kicked spell count as kicked too"
  '702.41a':
    use: 1
    en:
      - "does affinity reduce colored mana or change the spell's mana value"
  '702.51a':
    use: 2
    en:
      - "can I tap summoning sick creatures for convoke"
      - "can convoke pay for colored mana, and which creatures do I need"
      - "can I tap a creature for mana and for convoke on the same spell"
  '702.51b':
    use: 1
    en:
      - "can convoke pay for X, kicker or a tax, and does it count as mana spent"
  '702.66a':
    use: 1
    en:
      - "can delve pay for colored mana, or exile more cards than the generic cost"
  '702.66b':
    use: 1
    en:
      - "can I delve to pay a tax or together with an alternative cost"
  '702.74a':
    use: 2
    en:
      - "does an evoked creature still get its enters trigger, and in which order"
      - "I blink my evoked creature with the sacrifice trigger on the stack, do I keep it"
      - "can I evoke at instant speed or sacrifice it to something else first"
  '702.96a':
    use: 1
    en:
      - "is overload an alternative cost, and does it change the mana value"
  '702.96b':
    use: 1
    en:
      - "does an overloaded spell hit creatures with hexproof or protection"
