# Replacement effects. Model-written.
concepts:
  replacement:
    en: [replacement, replacement effect, instead, replace, would ... instead, replaced event]
    fr: [effet de remplacement, remplacement, à la place, au lieu de, remplacer,
      devrait ... à la place, devait ... à la place]
    oracle:
      - '\bwould\b.{1,200}\binstead\b'
      - '\binstead\b'
  self-replacement:
    en: [self-replacement]
    fr: [auto-remplacement, autoremplacement]
    oracle:
      - 'countered this way, [^.]{0,70}instead'
    implies: [replacement]
  multiple-replacements:
    en: [multiple replacement effects, two replacement effects, both replacement effects,
      which replacement, order of replacement, order ... replacement effects,
      several replacement effects, two doublers, competing replacement, which applies first]
    fr: [plusieurs effets de remplacement, deux effets de remplacement, quel effet de remplacement,
      ordre des effets de remplacement, ordre des remplacements, deux doubleurs,
      lequel s'applique en premier]
    implies: [replacement]
  enters-with:
    en: [enters with, enters the battlefield with, comes in with, comes into play with,
      as it enters, as ... enters, enter with counters, additional counter, changes how ... enter]
    fr: [arrive avec, arrive sur le champ de bataille avec, arrive en jeu avec, entre en jeu avec,
      au moment où ... arrive, arrive avec des marqueurs, marqueur supplémentaire,
      modifie ... façon dont ... arrivent]
    oracle:
      - '\benters? (tapped )?with\b'
      - '(^|— )as [^,]{1,30} enters\b'
      - '\benters? as a copy'
    implies: [replacement, enters]
  enters-tapped:
    en: [enters tapped, enters the battlefield tapped, comes in tapped, comes into play tapped,
      enters untapped, comes in untapped, tapland, enters the battlefield untapped]
    fr: [arrive engagé, arrive sur le champ de bataille engagé, arrive en jeu engagé, entre engagé,
      arrive dégagé, tapland]
    oracle:
      - '\benters? (un)?tapped'
    implies: [enters-with, tap]
  enters-choice:
    en: [as it enters choose, choose as it enters, choice as it enters, respond to the choice,
      in response to the choice]
    fr: [choisir en arrivant, choix à l'arrivée, répondre au choix, en réponse au choix]
    oracle:
      - '(^|— )as [^,]{1,30} enters, [^.]{0,30}choose'
    implies: [enters-with, choice]
  cant-enter:
    en: [can't enter the battlefield, cannot enter]
    fr: [ne peut pas arriver sur le champ de bataille,
      ne peuvent pas arriver sur le champ de bataille]
    oracle:
      - 'can''t enter\b'
    implies: [enters, cant-beats-can]
  exile-instead:
    en: [exiled instead, exile it instead, instead of dying, instead of going to the graveyard,
      would die ... exile, never hits the graveyard, exile ... instead, graveyard hate,
      rest in peace]
    fr: [exilée à la place, exilez-la à la place, au lieu de mourir, au lieu d'aller au cimetière,
      devait mourir ... exiler, exiler ... à la place, exilé au lieu, ne passe pas par le cimetière,
      rest in peace]
    oracle:
      - 'would (die|be put into [^.]{0,40}graveyard|leave the battlefield)[^.]{0,90}exile'
      - 'finality counter'
    implies: [replacement, exile]
  draw-replacement:
    en: [instead of drawing, replace the draw, would draw, draw replacement, draw ... instead,
      draw is replaced, skip the draw, draw doubler, lab man]
    fr: [au lieu de piocher, remplacer la pioche, devrait piocher, deviez piocher,
      à la place de piocher, pioche remplacée, remplacement de pioche, doubleur de pioche, lab man]
    oracle:
      - 'would draw\b'
      - '^dredge \d'
    implies: [replacement, draw]
  cant-draw:
    en: [can't draw, cannot draw, can't draw more than one]
    fr: [ne peut pas piocher, ne peuvent pas piocher, ne peut piocher qu'une, interdit de piocher]
    oracle:
      - 'can''t draw'
    implies: [draw, cant-beats-can]
  damage-replacement:
    en: [double damage, damage doubler, damage is doubled, triple damage, extra damage,
      that much damage plus, twice that much damage, would deal damage, damage is increased,
      additional damage]
    fr: [double des blessures, doubler les dégâts, doubleur de dégâts, blessures doublées,
      tripler les dégâts, dégâts supplémentaires, blessures supplémentaires, devait infliger,
      dégâts doublés]
    oracle:
      - 'would (deal|be dealt) [^.]{0,160}instead'
      - 'damage that would [^.]{0,100}instead'
    implies: [replacement, damage]
  life-replacement:
    en: [would gain life, instead of gaining life, double life gain, twice that much life]
    fr: [deviez gagner des points de vie, au lieu de gagner des points de vie,
      doubler le gain de vie]
    oracle:
      - 'would gain life'
    implies: [replacement, life-gain]
  token-replacement:
    en: [token doubler, double tokens, twice as many tokens, twice that many tokens,
      additional token, extra token]
    fr: [doubleur de jetons, doubler les jetons, deux fois plus de jetons, jeton supplémentaire]
    oracle:
      - 'would create [^.]{0,40}tokens?'
      - 'tokens would be created'
    implies: [replacement, token]
  counter-replacement:
    en: [counter doubler, twice that many counters, twice as many counters, extra counter,
      that many plus one]
    fr: [doubleur de marqueurs, deux fois plus de marqueurs, marqueur en plus]
    oracle:
      - 'would (put|get) [^.]{0,30}counters'
      - 'counters would be (put|placed)'
    implies: [replacement, counters]
  doubling:
    keyword: {en: Double, fr: Doubler, rule: '701.10'}
    en: [double, doubler, twice as many, twice that many, twice as much, twice that much, quadruple,
      times two, multiply, doubling season]
    fr: [doubler, doubleur, deux fois plus, quadrupler, multiplier, fois deux, doublement,
      doubling season, saison de dédoublement]
    oracle:
      - '\bdouble\b(?! strike|-faced| team)'
      - 'twice (that|as) (many|much)'
  # Keywords
  triple:
    keyword: {en: Triple, fr: Triple, rule: '701.11'}
    en: [triple, tripling, three times as much]
    fr: [tripler, triple, trois fois plus]
    oracle: ['\btriple (that|the|its|target)\b']
  conditional-instead:
    en: [says instead, word instead, instead mean]
    fr: [dit à la place]
    oracle:
      - '^(?!.*\bwould\b)(?=.*\bif\b).*\binstead\b'
    implies: [replacement]

words:
  effet de remplacement: replacement effect
  auto-remplacement: self-replacement
  remplacer: replace
  remplacement: replacement
  plutôt: rather
  devrait: would
  devraient: would
  doubler: double
  tripler: triple

slang:
  etbt: {en: enters the battlefield tapped, fr: arrive sur le champ de bataille engagé}
  cipt: {en: enters the battlefield tapped, fr: arrive sur le champ de bataille engagé}

settles:
  - {when: [cant-enter, put-onto-battlefield|undying|persist], rules: ['101.2', '614.17d']}
  - {when: [life-total, doubling], rules: ['701.10d']}
  - {when: [life-replacement, life-replacement], rules: ['616.1', '614.5']}
  - {when: [cant-draw], rules: ['121.2b', '121.3']}
  - {when: [cant-draw, draw-replacement], rules: ['614.17c', '121.2b']}
  - {when: [draw-replacement], rules: ['121.6', '614.11']}
  - {when: [draw-replacement, draw-replacement], rules: ['616.1', '614.5']}
  - {when: [draw-replacement, draw-trigger], rules: ['614.6', '603.2g']}
  - {when: [counter-replacement, enters-with], rules: ['122.6', '614.16']}
  - {when: [basic-land-type, enters-with|enters-tapped], rules: ['614.12', '305.7']}
  - {when: [delayed-trigger, token-replacement], rules: ['614.16', '603.7c']}
  - {when: [dies-trigger, exile-instead], rules: ['614.6', '700.4']}
  - {when: [loyalty-ability, counter-replacement], rules: ['614.16', '606.4']}
  - {when: [enters-choice, becomes-copy|turn-face-up], rules: ['607.5a', '707.6']}
  - {when: [lose-abilities, enters-with], rules: ['614.12']}
  - {when: [doubling, power-toughness], rules: ['701.10b', '701.10a']}
  - {when: [replacement], rules: ['614.1a', '614.6']}
  - {when: [replacement, respond|stack|counter-spell], rules: ['614.1', '614.4']}
  - {when: [replacement, loop], rules: ['614.5']}
  - {when: [replacement, replacement], rules: ['616.1', '614.5']}
  - {when: [multiple-replacements], rules: ['616.1', '616.1f']}
  - {when: [multiple-replacements, controller|choice], rules: ['616.1', '616.1e']}
  - {when: [exile-instead], rules: ['614.6', '614.1a']}
  - {when: [exile-instead, exile-instead], rules: ['616.1']}
  - {when: [exile-instead, undying|persist|graveyard-trigger], rules: ['614.6', '603.2g']}
  - {when: [exile-instead, simultaneous|mass-removal], rules: ['614.4', '614.6']}
  - {when: [exile-instead, flashback|rebound|buyback|madness], rules: ['616.1']}
  - {when: [exile-instead, regenerate|indestructible], rules: ['614.7', '701.19a']}
  - {when: [damage-replacement], rules: ['614.1a', '120.4b']}
  - {when: [damage-replacement, damage-replacement], rules: ['616.1', '614.5']}
  - {when: [damage-replacement, prevention], rules: ['616.1']}
  - {when: [damage-replacement, negative-number], rules: ['614.7a']}
  - {when: [token-replacement], rules: ['614.16']}
  - {when: [token-replacement, token-replacement], rules: ['616.1', '614.5']}
  - {when: [token-replacement, copy-token|enters-with|enters-attacking], rules: ['614.16', '616.1g']}
  - {when: [counter-replacement], rules: ['614.16']}
  - {when: [counter-replacement, counter-replacement], rules: ['616.1', '614.5']}
  - {when: [counter-replacement, cost|cumulative-upkeep|infect|wither], rules: ['614.16']}
  - {when: [counter-replacement, saga], rules: ['614.16', '714.3c', '714.2b']}
  - {when: [enters-with], rules: ['614.1c', '614.12']}
  - {when: [enters-with, put-onto-battlefield|blink], rules: ['614.12', '614.1c']}
  - {when: [enters-with, simultaneous], rules: ['614.12', '614.13a']}
  - {when: [enters-with, respond|counter-spell], rules: ['614.1c', '603.6d']}
  - {when: [enters-with, zero-toughness], rules: ['614.1c', '704.5f']}
  - {when: [enters-with, static-ability, type-change|animate], rules: ['614.12']}
  - {when: [enters-with, devotion], rules: ['614.12', '700.5']}
  - {when: [enters-tapped], rules: ['614.1d']}
  - {when: [enters-tapped, enters-tapped], rules: ['616.1', '614.1d']}
  - {when: [enters-tapped, put-onto-battlefield, pay-life], rules: ['614.12', '614.1c']}
  - {when: [enters-tapped, simultaneous], rules: ['614.12']}
  - {when: [enters-choice], rules: ['614.12a']}
  - {when: [enters-choice, respond], rules: ['614.12a', '614.1c']}
  - {when: [self-replacement, replacement], rules: ['614.15', '616.1a']}
  - {when: [cant-beats-can, replacement], rules: ['614.17c']}
  - {when: [cant-beats-can, enters-with, counters], rules: ['614.17d', '122.6']}
  - {when: [control-change, enters, replacement], rules: ['616.1b']}
  - {when: [doubling, counters], rules: ['701.10e']}
  - {when: [doubling, mana-pool], rules: ['701.10f']}

situations:
  '614.1':
    use: 2
    en:
      - "does a replacement effect use the stack, and can I respond to it"
      - "what is the difference between a replacement effect and a triggered ability"
      - "the source of the replacement dies at the same time, does it still apply"
  '614.1a':
    use: 2
    en:
      - "the card says if something would happen, do this instead, is that a trigger"
      - "is exile it instead of putting it into the graveyard a replacement effect"
      - "can an instead ability be countered by something that stops triggers"
  '614.1b':
    use: 1
    en:
      - "is skipping my draw step or a turn a replacement effect"
  '614.1c':
    use: 3
    en:
      - "does the creature enter with its counters already on it or get them afterwards"
      - "can I kill a 0/0 in response before it receives its +1/+1 counters"
      - "can opponents respond after I name a card or type as the permanent enters"
      - "does a clone's enter as a copy ability use the stack or target"
      - "does it still enter with counters when reanimated or blinked rather than cast"
      - "do effects that stop enters triggers also stop as this enters choices"
  '614.1d':
    use: 2
    en:
      - "does a land that enters tapped still do so when put onto the battlefield by an effect"
      - "opposing creatures enter tapped, is there any moment when they are untapped"
      - "can I tap the land for mana in response to it entering tapped"
  '614.1e':
    use: 1
    en:
      - "can anyone respond to an as this is turned face up ability"
  '614.4':
    use: 2
    en:
      - "can I regenerate or save the creature after it was already destroyed"
      - "the replacement permanent enters at the same time as the others, does it affect them"
      - "do I need the replacement effect in place before the event happens"
  '614.5':
    use: 3
    en:
      - "I have two damage doublers, is the damage quadrupled or infinite"
      - "two token doublers are out, how many tokens do I create"
      - "does a replacement effect apply again to its own result"
      - "draw two instead of one, are the extra draws replaced again forever"
      - "two effects each add an extra counter, do they keep feeding each other"
      - "do multiple life gain doublers stack with each other"
  '614.6':
    use: 3
    en:
      - "the creature is exiled instead of going to the graveyard, did it die"
      - "if an event is replaced, do abilities that trigger on the original event still trigger"
      - "cards are exiled instead of hitting the graveyard, do undying and death triggers work"
      - "my draw is replaced by another action, does it count as drawing a card"
      - "does the card touch the graveyard at all before being exiled or shuffled in instead"
      - "life gain is turned into life loss instead, did I gain any life"
  '614.7':
    use: 1
    en:
      - "no tokens or counters would be made, does an effect that adds one more apply"
  '614.7a':
    use: 1
    en:
      - "a source would deal zero damage, does a plus damage effect increase it"
  '614.8':
    use: 1
    en:
      - "does a regenerated creature still count as having been dealt the damage"
  '614.9':
    use: 1
    en:
      - "damage is redirected to a creature that has left the battlefield, who takes it"
      - "is redirected damage still from the same source and still combat damage"
  '614.10':
    use: 1
    en:
      - "I am told to skip a step that has already begun, what happens"
  '614.10a':
    use: 1
    en:
      - "two effects make me skip my next turn, do I skip one or two"
      - "do upkeep triggers happen when the upkeep step is skipped"
  '614.11':
    use: 2
    en:
      - "my library is empty but my draw is replaced, do I lose the game"
      - "can I apply a draw replacement with no cards left in my deck"
      - "I would draw from an empty library and win instead, does that work"
  '614.11a':
    use: 1
    en:
      - "I draw three cards with a replacement effect, is each draw replaced separately"
  '614.11b':
    use: 1
    en:
      - "the draw was replaced, do I still reveal or discard the card it refers to"
  '614.12':
    use: 3
    en:
      - "nonbasic lands are Mountains, does my land still enter tapped or ask for life"
      - "creatures lose all abilities, does mine still enter with its counters"
      - "does a permanent that makes others enter tapped or with counters affect itself"
      - "a clone copies a creature that enters with counters or tapped, does that apply"
      - "a god enters without enough devotion, do effects for entering creatures apply to it"
      - "lands enter at the same time, do they count each other for entering untapped"
      - "which continuous effects are considered when deciding how a permanent enters"
  '614.12a':
    use: 2
    en:
      - "can my clone copy a creature that is entering at the same time"
      - "when do I make the as it enters choice, before it is on the battlefield"
      - "can the opponent act between my choice and the permanent arriving"
  '614.13a':
    use: 1
    en:
      - "can I devour or exile a creature that is entering at the same moment"
  '614.15':
    use: 1
    en:
      - "does the spell's own instead clause apply before other effects that double or prevent damage"
  '614.16':
    use: 2
    en:
      - "does a doubler that says if an effect would put counters work on costs"
      - "does my planeswalker enter with double loyalty under a counter doubling enchantment"
      - "are counters from infect combat damage doubled by something that only doubles effects"
  '614.17':
    use: 1
    en:
      - "is a can't effect a replacement that I can order with the others"
  '614.17b':
    use: 1
    en:
      - "my life total can't change or I can't sacrifice, can I still pay such a cost"
  '614.17c':
    use: 1
    en:
      - "I can't draw or gain life, can a replacement effect still replace that event"
  '614.17d':
    use: 1
    en:
      - "creature cards can't enter from graveyards, is it checked as the permanent would exist in play"
  '616.1':
    use: 3
    en:
      - "two replacement effects apply to the same event, who chooses the order"
      - "one effect doubles damage and another adds two, which applies first"
      - "damage is both doubled and partly prevented, does the player being hit decide"
      - "one effect adds a counter and another doubles counters, how many do I get"
      - "two different effects would exile the dying creature instead, which one gets it"
      - "several effects want to replace my card draw, can I pick which one"
      - "one effect says my land enters tapped and another says untapped, who decides"
      - "a token doubler and an effect that adds extra tokens, can I order them"
  '616.1a':
    use: 1
    en:
      - "is the spell's own replacement applied first, before I may choose among the others"
  '616.1b':
    use: 1
    en:
      - "it would enter under an opponent's control instead, whose token or counter doublers apply"
  '616.1c':
    use: 1
    en:
      - "is entering as a copy applied before enters tapped or enters with counters effects"
  '616.1f':
    use: 2
    en:
      - "after one replacement is applied, does the other one still get to apply"
      - "I choose to shuffle it in instead, can the exile replacement still catch it"
      - "do I recheck which replacement effects apply after each one changes the event"
  '616.1g':
    use: 1
    en:
      - "is token doubling applied before the choices each token makes as it enters"
  '616.2':
    use: 1
    en:
      - "one replacement turns life gain into draws, can another then replace those draws"
  '700.1':
    use: 1
    en:
      - "is something that happens to several objects at once one event or many"
  '701.10b':
    use: 1
    en:
      - "I double my creature's power and then pump it, is the later bonus doubled too"
  '701.10e':
    use: 1
    en:
      - "does doubling the counters on a permanent count as putting counters on it"
