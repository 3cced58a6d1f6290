# Priority, the stack, casting and resolving spells. Model-written.
concepts:
  priority:
    en: [priority, hold priority, pass priority, retain priority, chance to respond, chance to act,
      window to respond, time to respond, before ... can respond, before ... can react,
      before ... can do anything, who acts first, opportunity to respond, opportunity to cast,
      in between, both players pass, everyone passes, gets to act first]
    fr: [priorité, garder la priorité, passer la priorité, prio, temps de répondre, temps de réagir,
      occasion de répondre, avant ... puisse répondre, avant ... puisse réagir,
      fenêtre pour répondre, qui agit en premier, entre les deux, deux joueurs passent,
      tout le monde passe]
  stack:
    en: [stack, on the stack, use the stack, top of the stack, empty stack, last in first out,
      lifo, waiting to resolve, resolves first, not resolved yet, still pending]
    fr: [pile, sur la pile, utiliser la pile, passer par la pile, pile vide, stack,
      dernier entré premier sorti, se résout en premier, pas encore résolu, empiler]
  respond:
    en: [respond, response, in response, react, reaction, before it resolves, before ... resolves,
      with ... on the stack, while ... on the stack, interrupt, answer it with, in resp]
    fr: [répondre, en réponse, répond avec, réponds avec, réagir, en réaction,
      avant ... résolution, avant ... se résolve, pendant ... sur la pile, interrompre, en rép]
    implies: [stack]
  cast:
    keyword: {en: Cast, fr: Lancer, rule: '701.5'}
    en: [cast, recast, play a spell, hardcast, hard cast, announce a spell, count as casting,
      put a spell on the stack, caster]
    fr: [lancer, relancer, jouer un sort, caster, cast, lancement, annoncer un sort, hardcast,
      compte comme lancé, lanceur]
    oracle:
      - '\bcast\b'
  cast-timing:
    en: [sorcery speed, instant speed, as a sorcery, as an instant, timing restriction,
      when can i cast, when can i play, when can i activate, during my opponent's turn,
      on my opponent's turn, on their turn, at any time, as though it had flash,
      any time i could cast, timing rules, sorcery timing, instant timing, whenever i want,
      whenever i like, when ... can i use, ignore timing]
    fr: [vitesse de rituel, vitesse d'éphémère, comme un rituel, comme un éphémère, en éphémère,
      en rituel, timing, quand puis-je lancer, quand puis-je jouer, quand puis-je activer,
      pendant le tour de l'adversaire, pendant le tour adverse, à tout moment, n'importe quand,
      à quel moment, instant speed, quand ... puis-je utiliser, ignore le timing]
    oracle:
      - 'only as a sorcery'
      - 'as though (it|they) had flash'
      - 'any time (you|they) could cast'
      - '(cast ~|activate) only (during|before|after)'
  cast-free:
    en: [without paying, without paying its mana cost, for free, free spell, free cast,
      cast ... for free, no mana spent, at no cost, without spending mana, didn't pay for it]
    fr: [sans payer, sans payer son coût de mana, gratuitement, gratuit, gratos,
      sans dépenser de mana, sans le payer, sans rien payer, pour zéro mana]
    oracle:
      - 'without paying (its|their|that card''s) mana costs?'
    implies: [cast, alternative-cost]
  cast-from-elsewhere:
    en: [cast ... from the graveyard, cast ... from exile, cast ... from the library,
      cast ... from the top, play ... from the graveyard, play ... from exile,
      play ... from the top, cast the exiled card, play the exiled card, impulse draw,
      cast ... off the top, not from my hand, cast ... out of the graveyard, cast ... from the yard,
      play ... from the yard, cast an exiled creature, play an exiled creature, lets me play them,
      lets me cast a card]
    fr: [lancer ... depuis le cimetière, lancer ... depuis l'exil,
      lancer ... depuis la bibliothèque, jouer ... depuis le cimetière, jouer ... depuis l'exil,
      lancer la carte exilée, jouer la carte exilée, pas depuis ma main, lancer la carte du dessus,
      jouer la carte du dessus, lancer ... depuis le dessus, jouer ... depuis le dessus,
      lancer ... du dessus de la bibliothèque, jouer ... du dessus de la bibliothèque,
      lancer ... du dessus du deck, jouer ... du dessus du deck, jouer une carte exilée,
      lancer une créature exilée, jouer une créature exilée, lancer ... depuis le grave,
      jouer ... depuis le grave, permet de lancer une carte]
    oracle:
      - '(cast|play) [^.]{0,70}from (your graveyard|a graveyard|exile|the top of your library|among)'
      - 'you may (cast|play) (it|that card|those cards|them|the exiled cards?)\b'
    implies: [cast]
  cant-cast:
    en: [prevented from casting, forbids casting, stop ... from casting, not allowed to cast,
      can't cast spells, can't be cast, can't be activated, can't activate abilities, locked out,
      silenced, one spell per turn, more than one spell]
    fr: [interdit de lancer, empêcher de lancer, ne peut pas lancer de sorts,
      ne peut pas être lancé, ne peuvent pas être lancés, ne peuvent pas être activées,
      empêcher d'activer, interdit d'activer, un seul sort par tour]
    oracle:
      - 'can''t (cast|be cast|activate|be activated|play lands)'
      - 'can cast (spells only|no more than)'
  counter-spell:
    keyword: {en: Counter, fr: Contrecarrer, rule: '701.6'}
    en: [counterspell, counter a spell, counter target, counter it, counter that,
      counter the ability, counter the trigger, counter the copy, counter the original,
      is countered, be countered, was countered, being countered, can i counter, opponent counters,
      they counter, to counter, countermagic, counter magic, stifle, gets countered,
      countered spell, spell countered]
    fr: [contrecarrer, contresort, contre-sort, contrer le sort, contrer la capacité,
      contrer la copie, se fait contrer, est contré, être contré, été contré, peut contrer,
      peux contrer, puis-je contrer, adversaire contre, il contre, je contre, counterspell,
      peuvent contrer, peut-on contrer, peut-il contrer, sort contré, peuvent counter,
      se fait counter, pour contrer, veut contrer, veux contrer, faire contrer, va contrer,
      vient de contrer, sans contrer, capacité contrée, se contrer]
    oracle:
      - '\bcounter (target|that|it|all|up to|the|each|them)\b'
  cant-be-countered:
    en: [can't be countered, cannot be countered, uncounterable, not counterable,
      immune to counterspells]
    fr: [ne peut pas être contrecarré, ne peuvent pas être contrecarrés, ne peut pas être contré,
      incontrable, incontrecarrable, non contrable]
    oracle:
      - 'can''t be countered'
    implies: [counter-spell]
  resolve:
    en: [resolve, resolution, on resolution, as it resolves, while resolving, finishes resolving,
      in the middle of resolving, mid-resolution, takes effect, goes through]
    fr: [résoudre, résout, résolu, résolve, résolvent, résolution, à la résolution,
      pendant la résolution, en pleine résolution, fait effet, prend effet]
  modal:
    en: [modal, mode, choose one, choose two, choose one or both, choose one or more, same mode,
      both modes, change the mode, bullet point]
    fr: [modal, modaux, mode, choisissez deux, même mode, les deux modes, changer de mode]
    oracle:
      - 'choose (one|two|three|four|up to \w+|any number)( or (both|more))?( that hasn''t been chosen[^—]*)? ?(—|\.)'
      - '^•'
  x-value:
    en: ['x', value of x, x spell, x cost, x equals, x is zero, choose x, pay x, x in its cost]
    fr: ['x', valeur de x, sort à x, coût en x, x vaut, x égal, choisir x, payer x]
    oracle:
      - '\{x\}'
      - '\bx\b'
  divide:
    en: [divide, divided as you choose, distribute, split the damage, spread the damage,
      split the counters, division, redistribute, split ... counters, spread ... counters,
      share ... counters, spread them, split them]
    fr: [répartir, répartition, réparties comme vous le désirez, diviser, distribuer,
      partager les blessures, partager les dégâts, redistribuer, partager les marqueurs,
      split les marqueurs, dispatcher]
    oracle:
      - 'divided (as you choose|evenly)'
      - '\bdistribute\b'
    implies: [target]
  choice:
    en: [choose, chose, chosen, choice, decide, unless, you may, change my mind, pick]
    fr: [choisir, choix, décider, à moins que, vous pouvez, changer d'avis, choisissez]
    oracle:
      - '\byou may\b'
      - '\bunless\b'
      - '\bchooses?\b'
      - 'of (their|your) choice'
  impossible-action:
    en: [as much as possible, impossible, not enough cards, nothing to sacrifice,
      nothing to discard, no cards in hand, empty hand, no creatures to, only has one card,
      fewer cards than, unable to, hand is empty, don't have enough]
    fr: [autant que possible, impossible, pas assez de cartes, rien à sacrifier, rien à défausser,
      pas de carte en main, aucune carte en main, main vide, main est vide, n'a qu'une carte,
      moins de cartes que, aucune créature à sacrifier]
  if-you-do:
    en: [if you do, if you don't, if they do, if the player does, if you can't]
    fr: [si vous faites ainsi, si vous le faites, si vous ne le faites pas, s'il fait ainsi,
      si vous ne pouvez pas]
    oracle:
      - '\bif (you|they|that player|the player|a player) (do|does|don''t|doesn''t|can''t)\b'
  name-card:
    en: [name a card, card name, choose a name, chosen name, naming, named card, same name,
      different names, no name, nameless, can i name, change its name, have names, own name]
    fr: [nommer, nom de carte, choisir un nom, nom choisi, même nom, noms différents, sans nom,
      pas de nom, carte nommée, changer de nom, ont-ils un nom, propre nom]
    oracle:
      - 'choose an? [a-z, ]{0,30}card name'
      - '\b(same|chosen|different|that) names?\b'
      - '\bits name is\b'
  special-action:
    en: [special action, doesn't use the stack, does not use the stack, without using the stack]
    fr: [action spéciale, n'utilise pas la pile, ne passe pas par la pile, sans utiliser la pile]
    oracle:
      - 'ignore this effect'
  permanent-spell:
    en: [permanent spell, creature spell, artifact spell, enchantment spell, aura spell,
      planeswalker spell, are creatures spells]
    fr: [sort de permanent, sort de créature, sort d'artefact, sort d'enchantement, sort d'aura,
      sort de planeswalker, créatures sont-elles des sorts]
    oracle:
      - '\b(permanent|creature) spells?\b'
    implies: [cast]
  cast-during-resolution:
    en: [cast ... during resolution, cast ... while ... resolving, cast it right away,
      cast it immediately, cast it later, wait to cast, ignore timing]
    fr: [lancer ... pendant la résolution, lancer tout de suite, lancer immédiatement,
      lancer plus tard, attendre pour lancer]
    oracle:
      - 'you may cast [^.]{0,100}without paying (its|their) mana costs?(\.| if)'
    implies: [cast]
  as-though:
    en: [as though, as if it had, as if it didn't have, as if it were]
    fr: [comme s'il avait, comme si elle avait, comme si elle n'avait pas, comme s'il était,
      comme si c'était]
    oracle:
      - '\bas though\b'
  # Keywords
  vote:
    keyword: {en: Vote, fr: Voter, rule: '701.38'}
    en: [vote, will of the council, council's dilemma]
    fr: [voter, vote, volonté du conseil, dilemme du conseil]
    oracle: ['\b(votes?|voted|voting)\b']
    implies: [choice]
  face-a-villainous-choice:
    keyword: {en: Face a Villainous Choice, rule: '701.55'}
    en: [villainous choice]
    fr: [villainous choice, choix de méchant]
    oracle: ['\bvillainous choice\b']
    implies: [choice]
  discover:
    keyword: {en: Discover, fr: Découvrir, rule: '701.57'}
    en: [discover 1, discover 2, discover 3, discover 4, discover 5, discover 10, discover X,
      with discover, off discover, discover into, discover trigger, discover work, discovered card]
    fr: [découvrir 3, découvrir 4, découvrir 5, découvrir X, avec découvrir, carte découverte,
      discover]
    oracle: ['\bdiscovers? (\d|x|again)', '\byou discover\b']
    implies: [cast-free, cast-from-elsewhere]
  flash:
    keyword: {en: Flash, fr: Flash, rule: '702.8'}
    en: [flash, flash in]
    fr: [flash, flasher]
    oracle: ['\bflash\b']
    implies: [cast-timing]
  madness:
    keyword: {en: Madness, fr: Folie, rule: '702.35'}
    en: [madness]
    fr: [folie, coût de folie, madness]
    oracle: ['\bmadness\b']
    implies: [discard, alternative-cost, cast-from-elsewhere]
  splice:
    keyword: {en: Splice, fr: Imprégnation, rule: '702.47'}
    en: [splice, splice onto arcane]
    fr: [imprégnation, imprégner, splice]
    oracle: ['\bsplice onto\b']
    implies: [additional-cost, text-change]
  epic:
    keyword: {en: Epic, fr: Épique, rule: '702.50'}
    en: [with epic, has epic, epic spell, epic keyword, epic ability, epic copy, epic work]
    fr: [sort épique, avec épique, capacité épique, copie épique, epic]
    oracle: ['^epic\b']
    implies: [copy-spell, cant-cast, delayed-trigger]
  ripple:
    keyword: {en: Ripple, fr: Remous, rule: '702.60'}
    en: [ripple]
    fr: [remous, ripple]
    oracle: ['\bripple \d']
    implies: [cast-trigger, cast-free, cast-from-elsewhere]
  split-second:
    keyword: {en: Split Second, fr: Fraction de seconde, rule: '702.61'}
    en: [split second]
    fr: [fraction de seconde, split second]
    oracle: ['\bsplit second\b']
    implies: [cant-cast, stack]
  suspend:
    keyword: {en: Suspend, fr: Suspension, rule: '702.62'}
    en: [suspend, suspended card]
    fr: [suspension, suspendre, suspendu, en suspension, suspend]
    oracle: ['\bsuspend(ed)?\b']
    implies: [exile, counters, cast-free, cast-from-elsewhere, upkeep-trigger, special-action]
  cascade:
    keyword: {en: Cascade, fr: Cascade, rule: '702.85'}
    en: [cascade, cascading, cascade into]
    fr: [cascade, cascader]
    oracle: ['\bcascade\b']
    implies: [cast-trigger, cast-free, cast-from-elsewhere]
  rebound:
    keyword: {en: Rebound, fr: Rebond, rule: '702.88'}
    en: [rebound]
    fr: [rebond, rebound]
    oracle: ['\brebound\b']
    implies: [cast-free, cast-from-elsewhere, delayed-trigger, exile]
  miracle:
    keyword: {en: Miracle, fr: Miracle, rule: '702.94'}
    en: [miracle]
    fr: [miracle]
    oracle: ['\bmiracle\b']
    implies: [alternative-cost, draw, reveal, triggered-ability]
  cipher:
    keyword: {en: Cipher, fr: Cryptage, rule: '702.99'}
    en: [cipher, cypher, encode, encoded card]
    fr: [cryptage, crypter, carte cryptée, encoder, cipher]
    oracle: ['\bcipher\b']
    implies: [exile, damage-trigger, copy, cast-free]
  foretell:
    keyword: {en: Foretell, fr: Prédiction, rule: '702.143'}
    en: [foretell, foretold]
    fr: [prédiction, prédire, carte prédite, sort prédit, foretell]
    oracle: ['\bforet(ell|elling|old)\b']
    implies: [special-action, alternative-cost, cast-from-elsewhere, exile]
  cleave:
    keyword: {en: Cleave, fr: Tranchage, rule: '702.148'}
    en: [cleave, square brackets]
    fr: [tranchage, texte entre crochets, cleave]
    oracle: ['\bcleave\b']
    implies: [alternative-cost, text-change]
  plot:
    keyword: {en: Plot, fr: Complot, rule: '702.170'}
    en: [plot, plotted, plotting]
    fr: [complot, comploter, plot]
    oracle: ['\bplot(ted|ting)?\b(?! counter)']
    implies: [special-action, cast-free, cast-from-elsewhere, exile]
  gift:
    keyword: {en: Gift, fr: Faites cadeau, rule: '702.174'}
    en: [with gift, has gift, have gift, using gift, gift ability, gift keyword, gift mechanic,
      gift work, gift cost, promise gift, gift ... promised, gift card, gift food, gift tapped fish,
      gift treasure]
    fr: [faites cadeau, promettre cadeau, promets cadeau, cadeau promis, cadeau ... été promis,
      capacité cadeau, mécanique cadeau, gift]
    oracle: ['^gift an? ', '\bgift was(n''t)? promised\b', '\bgive a gift\b']
    implies: [additional-cost]
  paradigm:
    keyword: {en: Paradigm, fr: Paradigme, rule: '702.192'}
    en: [paradigm]
    fr: [paradigme, paradigm]
    oracle: ['\bparadigm\b']
    implies: [delayed-trigger, copy, cast-free, exile]
  up-to-amount:
    en: [says up to, up to mean, up to two, up to three]
    fr: [jusqu'à deux, jusqu'à trois, dit jusqu'à]
    oracle:
      - '\bup to (one|two|three|four|five|x|that many)\b(?! (other )?target)'
  spell-power:
    en: [creature spell with power, power of a creature spell, creature spell's power,
      power on the stack]
    fr: [sort de créature de force, force d'un sort de créature, force du sort de créature,
      force ... sur la pile]

words:
  pile: stack
  priorité: priority
  passer la priorité: pass priority
  garder la priorité: receives priority
  passer: pass
  répondre: respond
  réponse: response
  en réponse: in response
  réagir: respond
  réaction: response
  intervenir: respond
  interrompre: interrupt
  sort: spell
  lancer: cast
  lancement: casting
  lanceur: player who cast
  relancer: cast again
  rejouer: play again
  annoncer: announce
  annonce: announcement
  proposer: propose
  résoudre: resolve
  résolution: resolution
  résout: resolves
  résolu: resolved
  résolue: resolved
  résolvent: resolve
  résolve: resolve
  résous: resolve
  contresort: counter spell
  contre-sort: counter spell
  annuler: cancel
  annulation: cancel
  mode: mode
  modal: modal
  modaux: modal
  choisir: choose
  choisit: chooses
  choisis: choose
  choisi: chosen
  choisie: chosen
  choisissent: choose
  choisissez: choose
  choix: choice
  décider: choose
  décision: choice
  désigner: choose
  nommer: choose a name
  option: option
  facultatif: optional
  facultative: optional
  optionnel: optional
  obligatoire: mandatory
  obligé: must
  obliger: require
  obligation: requirement
  forcer: must
  répartir: divide
  répartit: divides
  réparti: divided
  répartition: division
  diviser: divide
  distribuer: distribute
  partager: share
  action spéciale: special action
  revenir en arrière: reverse
  légal: legal
  légaux: legal
  illégal: illegal
  illégaux: illegal
  valide: legal
  valable: legal
  invalide: illegal
  impossible: impossible
  instruction: instruction
  répéter: repeat
  vitesse de rituel: as a sorcery
  vitesse d'éphémère: as an instant
  empiler: put on the stack
  sans payer: without paying
  gratuit: without paying
  gratuitement: without paying
  sort de permanent: permanent spell
  sort de créature: creature spell
  exigence: requirement
  contrainte: requirement
  nom: name
  même nom: same name
  force: power
  voter: vote
  doit: must
  dois: must
  doivent: must
  devez: must
  nécessiter: require
  exiger: require

slang:
  for free: {en: without paying its mana cost, fr: sans payer son coût de mana}
  uncounterable: {en: can't be countered, fr: ne peut pas être contrecarré}
  countermagic: {en: counter a spell, fr: contrecarrer un sort}
  incontrable: {en: can't be countered, fr: ne peut pas être contrecarré}
  caster: {en: cast, fr: lancer}
  recaster: {en: cast again, fr: lancer de nouveau}
  stacker: {en: put on the stack, fr: mettre sur la pile}
  prio: {en: priority, fr: priorité}
  résol: {en: resolution, fr: résolution}
  réso: {en: resolution, fr: résolution}
  summon spell: {en: creature spell, fr: sort de créature}
  invoquer: {en: cast, fr: lancer}

settles:
  - {when: [cant-cast, cast-free|cast-from-elsewhere|flash], rules: ['101.2', '601.3']}
  - {when: [cant-be-countered, counter-spell, target], rules: ['101.2', '113.6g']}
  - {when: [impossible-action], rules: ['609.3', '101.3']}
  - {when: [impossible-action, discard|sacrifice], rules: ['609.3', '101.3']}
  - {when: [x-value, cast], rules: ['107.3a', '601.2b']}
  - {when: [x-value, cast-free|cascade|suspend|discover], rules: ['107.3b']}
  - {when: [x-value, enters-trigger|enters-with], rules: ['107.3m']}
  - {when: [x-value, put-onto-battlefield|blink], rules: ['107.3g', '107.3m']}
  - {when: [x-value, enters-as-copy|copy-token], rules: ['107.3m', '707.2']}
  - {when: [x-value, activated-ability], rules: ['107.3a', '107.3k']}
  - {when: [x-value, for-each, resolve], rules: ['107.3c', '608.2h']}
  - {when: [permanent-spell, destroy|bounce|protection|hexproof], rules: ['109.2', '113.6']}
  - {when: [cant-be-countered], rules: ['113.6g']}
  - {when: [special-action], rules: ['116.1', '116.3']}
  - {when: [special-action, split-second], rules: ['702.61b']}
  - {when: [turn-face-up, respond|stack|counter-spell], rules: ['116.2b', '702.37e']}
  - {when: [suspend, respond|cast-timing|cant-cast], rules: ['116.2f', '702.62c']}
  - {when: [foretell, respond|cast-timing], rules: ['116.2h', '702.143a']}
  - {when: [priority], rules: ['117.3b', '117.3c', '117.4']}
  - {when: [priority, resolve], rules: ['117.3b', '117.4']}
  - {when: [priority, cast, respond], rules: ['117.3c']}
  - {when: [planeswalker, priority|respond, enters|resolve], rules: ['117.3b', '606.3']}
  - {when: [loyalty-ability, respond, damage|destroy], rules: ['117.3b', '606.4']}
  - {when: [permanent-spell, respond, activated-ability], rules: ['117.3b', '117.1b']}
  - {when: [respond, stack, resolve], rules: ['117.7', '405.5']}
  - {when: [respond, pump, deals-damage], rules: ['405.5', '117.7']}
  - {when: [priority, upkeep], rules: ['117.3a', '503.1']}
  - {when: [priority, state-based-action], rules: ['117.5', '704.3']}
  - {when: [cast-timing, instant-sorcery], rules: ['117.1a', '307.1', '304.1']}
  - {when: [cast-timing, activated-ability], rules: ['117.1b', '602.5d']}
  - {when: [priority, multiplayer], rules: ['117.3d', '117.4']}
  - {when: [resolve, respond, choice], rules: ['117.2e', '608.2d']}
  - {when: [sacrifice-cost, counter-spell], rules: ['701.6b', '601.2h']}
  - {when: [if-you-do], rules: ['118.12']}
  - {when: [if-you-do, source-removed|impossible-action], rules: ['118.12', '118.3']}
  - {when: [if-you-do, replacement], rules: ['118.12', '118.11']}
  - {when: [additional-cost, counter-spell], rules: ['701.6b']}
  - {when: [cast-free], rules: ['118.9']}
  - {when: [cast-free, mana-restriction|sunburst], rules: ['118.9', '601.2h']}
  - {when: [name-card, choice], rules: ['201.4']}
  - {when: [name-card, split-card], rules: ['201.4b', '709.4a']}
  - {when: [name-card, double-faced], rules: ['201.4d', '712.19']}
  - {when: [name-card, adventure], rules: ['201.4f', '715.5']}
  - {when: [cast-timing, activation-restriction], rules: ['307.5', '602.5d']}
  - {when: [permanent-spell, color-change|text-change], rules: ['400.7a']}
  - {when: [instant-sorcery, graveyard, resolve], rules: ['608.2n']}
  - {when: [stack], rules: ['405.5', '405.2']}
  - {when: [cast, respond, cost], rules: ['601.2', '601.2i']}
  - {when: [cast, modal|kicker|x-value, choice], rules: ['601.2b']}
  - {when: [divide], rules: ['601.2d']}
  - {when: [divide, damage-replacement|counter-replacement], rules: ['601.2d', '614.1a']}
  - {when: [cast-trigger, counter-spell], rules: ['601.2i', '113.7a']}
  - {when: [cast-trigger, cast-free], rules: ['601.2i', '118.9']}
  - {when: [cant-cast], rules: ['601.3']}
  - {when: [cant-cast, respond], rules: ['601.3', '601.2i']}
  - {when: [cant-cast, x-value|bestow|morph|adventure|split-card], rules: ['601.3a', '601.2e']}
  - {when: [cant-cast, cascade|suspend|rebound|madness|cast-during-resolution], rules: ['101.2', '601.3']}
  - {when: [cant-cast, mana-ability], rules: ['602.5', '605.1a']}
  - {when: [cant-cast, equip|cycling|crew|ninjutsu], rules: ['602.5', '602.1']}
  - {when: [cant-cast, turn-history], rules: ['601.3', '608.2i']}
  - {when: [cast-from-elsewhere, cast-timing], rules: ['601.3', '117.1a']}
  - {when: [cast-from-elsewhere, respond, exile], rules: ['601.2a']}
  - {when: [as-though, cast-timing], rules: ['601.3b', '609.4']}
  - {when: [enters-trigger, counter-spell], rules: ['701.6a', '603.6a']}
  - {when: [mana-ability, split-second], rules: ['702.61b', '605.1a']}
  - {when: [resolve, simultaneous], rules: ['608.2c', '608.2f']}
  - {when: [resolve, choice], rules: ['608.2d']}
  - {when: [choice, impossible-action], rules: ['608.2d']}
  - {when: [name-card, respond], rules: ['608.2d']}
  - {when: [no-target, sacrifice, choice], rules: ['608.2d', '701.21a']}
  - {when: [turn-order, resolve], rules: ['608.2e', '101.4']}
  - {when: [cast-during-resolution], rules: ['608.2g']}
  - {when: [cast-during-resolution, cast-timing], rules: ['608.2g']}
  - {when: [for-each, respond|resolve], rules: ['608.2h']}
  - {when: [reads-power, respond, pump|shrink], rules: ['608.2h']}
  - {when: [devotion, respond|source-removed], rules: ['608.2h', '700.5']}
  - {when: [triggered-ability, type-change, resolve], rules: ['608.2k', '700.7']}
  - {when: [permanent-spell, resolve], rules: ['608.3a']}
  - {when: [permanent-spell, cant-enter], rules: ['608.3e']}
  - {when: [as-though], rules: ['609.4']}
  - {when: [as-though, defender|flying|haste], rules: ['609.4']}
  - {when: [prevention, choice, deals-damage], rules: ['609.7a', '615.9']}
  - {when: [modal], rules: ['700.2a', '700.2d']}
  - {when: [modal, no-legal-target], rules: ['700.2a', '700.2c']}
  - {when: [modal, copy-spell], rules: ['700.2g', '707.10']}
  - {when: [modal, resolve], rules: ['608.2c', '700.2d']}
  - {when: [counter-spell, graveyard], rules: ['701.6a']}
  - {when: [counter-spell, cost], rules: ['701.6b']}
  - {when: [discover, x-value|split-card|cast-timing], rules: ['701.57a']}
  - {when: [flash, cast-timing], rules: ['702.8a']}
  - {when: [madness, discard], rules: ['702.35a']}
  - {when: [madness, cast-timing|cost], rules: ['702.35a', '702.35b']}
  - {when: [splice, copy-spell|counter-spell], rules: ['702.47c', '702.47a']}
  - {when: [split-second, triggered-ability|turn-face-up], rules: ['702.61b']}
  - {when: [split-second, respond|activated-ability], rules: ['702.61a']}
  - {when: [suspend, counters|haste|counter-spell], rules: ['702.62a']}
  - {when: [suspend, no-legal-target|additional-cost], rules: ['702.62a', '702.62d']}
  - {when: [cascade], rules: ['702.85a']}
  - {when: [cascade, counter-spell|cast-trigger], rules: ['702.85a', '113.7a']}
  - {when: [cascade, split-card|adventure|modal-double-faced], rules: ['702.85a', '709.4b']}
  - {when: [rebound, counter-spell|copy-spell|cast-from-elsewhere], rules: ['702.88a']}
  - {when: [miracle, draw|cast-timing], rules: ['702.94a']}
  - {when: [foretell, cast|cost], rules: ['702.143a']}
  - {when: [plot, cast-timing|cast-free], rules: ['702.170d']}

situations:
  '112.1':
    use: 2
    en:
      - "are creatures, artifacts and planeswalkers spells while being cast"
      - "when does a card stop being a spell and become a permanent"
      - "can I counter a creature that is already on the battlefield"
  '112.1a':
    use: 1
    en:
      - "is a copy of a spell a spell that can be countered or targeted"
  '112.2':
    use: 1
    en:
      - "who owns and who controls a spell cast from another player's cards"
  '112.4':
    use: 1
    en:
      - "a creature spell's color or text was changed on the stack, does the permanent keep it"
  '116.1':
    use: 1
    en:
      - "what is a special action and can anyone respond to one"
  '116.2a':
    use: 1
    en:
      - "does playing a land use the stack or give my opponent a chance to respond"
  '116.2b':
    use: 2
    en:
      - "can my opponent respond to me turning a morph face up"
      - "can I unmorph while a split second spell is on the stack"
      - "is turning a creature face up an activated ability that can be stopped"
  '116.2f':
    use: 1
    en:
      - "when can I suspend a card, and can that be responded to"
  '116.2g':
    use: 1
    en:
      - "when can I pay three to put my companion into my hand"
  '116.2h':
    use: 1
    en:
      - "can I foretell a card in response to something during my own turn"
  '116.2m':
    use: 1
    en:
      - "is unlocking a door casting a spell, and can I do it at instant speed"
  '116.3':
    use: 1
    en:
      - "do I keep priority after playing a land or turning a creature face up"
  '117.1':
    use: 1
    en:
      - "what is priority and who is allowed to act right now"
  '117.1a':
    use: 3
    en:
      - "when can I cast an instant compared with a sorcery or creature"
      - "can I cast a creature in response to a spell or during combat"
      - "can I play instants during my opponent's upkeep or end step"
      - "can I cast two sorceries in a row without letting the first resolve"
      - "do I need an empty stack to cast an artifact, enchantment or planeswalker"
      - "I may cast that card this turn, do normal timing restrictions still apply"
  '117.1b':
    use: 2
    en:
      - "can I activate abilities at instant speed on my opponent's turn"
      - "can I sacrifice my creature to an ability in response to removal"
      - "can I activate the same ability again in response to itself"
  '117.2a':
    use: 1
    en:
      - "does anything happen at the moment an ability triggers during casting or resolution"
  '117.2e':
    use: 2
    en:
      - "can anyone respond between two parts of a resolving spell"
      - "can I cast the card I just drew before I have to discard"
      - "can I sacrifice my creature after seeing what my opponent chose during resolution"
  '117.3a':
    use: 2
    en:
      - "who gets priority first at the start of a step or phase"
      - "can my opponent cast an instant in my main phase before I do anything"
      - "can I act in my upkeep before the triggers are put on the stack"
  '117.3b':
    use: 3
    en:
      - "which player gets priority after a spell resolves"
      - "can my opponent kill my planeswalker before I get to activate it"
      - "my creature just resolved, can I use its ability before they can remove it"
      - "can players cast more spells between two objects on the stack resolving"
      - "my spell resolved on their turn, who acts first afterwards"
      - "can they destroy my new permanent before I cast my next sorcery"
  '117.3c':
    use: 3
    en:
      - "can I hold priority and respond to my own spell"
      - "who gets to act first after I cast a spell or activate an ability"
      - "can I copy my own spell before my opponent has a chance to respond"
      - "can I cast a board wipe and then sacrifice my creatures before it resolves"
      - "can I activate several abilities in a row before anyone can react"
      - "does my opponent get to respond immediately or only after I pass"
  '117.3d':
    use: 1
    en:
      - "in which order do players get the chance to respond after I pass priority"
  '117.4':
    use: 3
    en:
      - "I passed and my opponent did nothing, can I still respond to my own spell"
      - "when does a spell resolve, does everyone have to pass first"
      - "can I wait to see if they counter and then add something to the stack"
      - "can my opponent skip to the next phase without letting me act"
      - "does the whole stack resolve at once or one item at a time"
      - "they cast something at the end of my main phase, am I still in my main phase"
  '117.5':
    use: 2
    en:
      - "do creatures die from state-based actions before triggers go on the stack"
      - "can I respond before my creature with lethal damage or zero toughness dies"
      - "I am at zero life with a life gain trigger waiting, do I survive"
  '117.7':
    use: 2
    en:
      - "what does in response mean and which spell happens first"
      - "I pump my creature in response to a burn spell, does it survive"
      - "they burn my creature in response to my pump, does it die first"
  '304.1':
    use: 1
    en:
      - "can I play an instant at any moment, including during an opponent's turn"
  '304.4':
    use: 1
    en:
      - "a face-down instant is blinked, does it come back to the battlefield"
  '304.5':
    use: 1
    en:
      - "what does any time you could cast an instant mean if I can't cast spells"
  '307.1':
    use: 2
    en:
      - "when exactly can I cast a sorcery spell"
      - "can I cast a sorcery after combat or in response to something"
      - "can I cast a sorcery in my upkeep or on an opponent's turn"
  '307.4':
    use: 1
    en:
      - "what happens if an effect tries to put a sorcery card onto the battlefield"
  '307.5':
    use: 2
    en:
      - "what does any time you could cast a sorcery actually require"
      - "opponents can cast spells only at sorcery timing, does that stop cascade or suspend"
      - "I am forbidden to cast sorceries, can I still use sorcery speed abilities"
  '405.1':
    use: 1
    en:
      - "what goes on the stack, do abilities go there as well as spells"
  '405.2':
    use: 2
    en:
      - "in what order do spells resolve, is it last in first out"
      - "I respond to a spell, does mine go on top and happen first"
      - "can I counter a spell that is lower down in the stack"
  '405.3':
    use: 1
    en:
      - "several copies are put on the stack at once, who picks their order"
  '405.4':
    use: 1
    en:
      - "does an ability on the stack have a color or a mana value"
  '405.5':
    use: 2
    en:
      - "can I add a new spell after part of the stack has resolved"
      - "does only the top object resolve when everyone passes"
      - "once the stack starts resolving, can players still respond in between"
  '405.6c':
    use: 1
    en:
      - "do the side effects of a mana ability happen immediately too"
  '601.1a':
    use: 1
    en:
      - "it says I may play the exiled card, does that include lands as well as spells"
      - "what is the difference between playing a card and casting it"
  '601.2':
    use: 2
    en:
      - "can my opponent respond in the middle of me announcing and paying for a spell"
      - "what are the steps of casting a spell and in what order"
      - "does putting a creature directly onto the battlefield count as casting it"
  '601.2a':
    use: 2
    en:
      - "is the spell still in my hand or graveyard while I pay for it"
      - "can I discard or exile a card to pay for its own cost"
      - "who controls a spell that I cast from an opponent's library or exile"
  '601.2b':
    use: 3
    en:
      - "when do I announce the value of X, before or after opponents respond"
      - "can I decide to pay kicker later, once I know the spell resolves"
      - "can I combine two alternative costs, like flashback and overload, on one spell"
      - "when do I declare which mode and which optional extra costs I am using"
      - "do I choose life or mana for Phyrexian symbols before cost reductions apply"
      - "casting it for free, may I still choose to pay an optional additional cost"
  '601.2d':
    use: 2
    en:
      - "when do I split damage divided as I choose among several targets"
      - "one target left in response, can I move its share of damage to the others"
      - "can I assign zero damage or zero counters to one of the targets"
      - "do I distribute the counters among target creatures on casting or on resolution"
  '601.2e':
    use: 1
    en:
      - "spells with that mana value are forbidden, is it checked after I choose X"
  '601.2i':
    use: 2
    en:
      - "does a whenever you cast trigger resolve before the spell that caused it"
      - "my spell was countered, does it still count as cast for my triggers"
      - "I sacrificed the creature to pay for the spell, does its cast trigger still fire"
      - "does a permanent with a cast trigger see itself being cast"
  '601.3':
    use: 2
    en:
      - "an effect says I can't cast spells, can I still cast one for free from exile"
      - "can I cast a card from my graveyard or library without something allowing it"
      - "limited to one spell each turn, can I cast a second through another effect"
      - "opponent forbids casting spells in response, does that stop the one already on the stack"
  '601.3a':
    use: 1
    en:
      - "even mana values are prohibited, can I pick X so that the spell is odd"
  '601.3b':
    use: 1
    en:
      - "my Auras have flash, can I bestow a creature card at instant speed"
  '601.3e':
    use: 1
    en:
      - "I may cast creatures from the top of my library, what about an Adventure or morph"
      - "permission covers only instants and sorceries, which half or face of the card is checked"
  '601.6a':
    use: 1
    en:
      - "the thing granting flash is sacrificed while I pay, is the spell still legal"
  '608.1':
    use: 1
    en:
      - "when exactly does the top spell on the stack get to resolve"
  '608.2a':
    use: 1
    en:
      - "the if condition of my trigger stopped being true before resolution, is it removed"
  '608.2c':
    use: 3
    en:
      - "do I follow the instructions on a spell in the order they are written"
      - "draw then discard, can I discard one of the cards I just drew"
      - "the creature was not actually destroyed, does the next sentence of the spell still happen"
      - "can I do the effects of a card in whichever order I like"
      - "does the second part of the effect see what the first part just did"
      - "does destroyed this way or countered this way count things that survived"
  '608.2d':
    use: 3
    en:
      - "is the choice made when I cast the spell or when it resolves"
      - "can opponents respond after I name the color, card or creature type"
      - "can I pick an option that I cannot actually do, like sacrificing with no creatures"
      - "it does not say target, when do I choose which creature is affected"
      - "can I choose to discard with an empty hand to avoid the penalty"
      - "does my opponent know what I will choose before deciding to counter"
  '608.2e':
    use: 1
    en:
      - "each player discards then sacrifices, do we all finish one step before the next"
  '608.2f':
    use: 1
    en:
      - "does a spell affecting many creatures or players hit them all simultaneously or one by one"
  '608.2g':
    use: 3
    en:
      - "an effect lets me cast a card as it resolves, can it be a sorcery on their turn"
      - "it says you may cast it with no duration, can I wait until later in the turn"
      - "can I cast instants or activate abilities in the middle of a resolving spell"
      - "do I ignore timing restrictions when a trigger tells me to cast a creature"
      - "I cast several spells during one resolution, in what order do they resolve"
      - "can opponents counter the free spell that I cast as part of an ability resolving"
  '608.2h':
    use: 3
    en:
      - "is the number of creatures counted when I cast the spell or when it resolves"
      - "the creature died before its ability resolved, what power is used for the damage"
      - "I pump the creature in response to its trigger, does it use the new power"
      - "gain life equal to the exiled creature's power, do counters and buffs count"
      - "when is the amount determined, and does it change afterwards"
      - "do we use last known information for a permanent that has left the battlefield"
      - "I sacrifice a boosted creature, does the effect use its size on the battlefield"
      - "the creature to be copied by the trigger is gone, do I still get the token"
  '608.2i':
    use: 1
    en:
      - "do creatures that attacked this turn still count if they have since left the battlefield"
  '608.2j':
    use: 1
    en:
      - "is a black and white creature hit by destroy nonblack, or by destroy black"
  '608.2k':
    use: 1
    en:
      - "the trigger refers to that creature but it stopped being a creature, is it still affected"
  '608.2m':
    use: 1
    en:
      - "the spell leaves the stack partway through resolving, does the rest still happen"
  '608.2n':
    use: 2
    en:
      - "does a spell count itself among the cards in my graveyard while resolving"
      - "when does an instant or sorcery actually go to the graveyard"
      - "my spell shuffles my graveyard into my library, is it shuffled in too"
  '608.3a':
    use: 1
    en:
      - "when does my creature spell become a permanent, and under whose control does it enter"
  '608.3b':
    use: 2
    en:
      - "the creature is killed in response to my Aura, where does the Aura go"
      - "my Aura spell lost its target, do I get its enters trigger"
      - "can I put the Aura on another creature if the target became illegal"
  '608.3e':
    use: 1
    en:
      - "my permanent spell resolves but something says it can't enter, where does it go"
  '608.3f':
    use: 2
    en:
      - "I copy a creature spell on the stack, do I get a token"
      - "does a token doubler double the copy of a permanent spell"
      - "does a resolving copy of a permanent spell count as creating a token"
  '609.2':
    use: 1
    en:
      - "does an effect on all creatures or lands also change cards in hands and graveyards"
  '609.3':
    use: 3
    en:
      - "I have to discard two cards but hold only one, what happens"
      - "told to sacrifice a creature when I have none, does the rest still happen"
      - "the library has fewer cards than the effect looks at or exiles"
      - "part of the effect is impossible, do I do as much as I can"
      - "can I cast a spell that makes an opponent discard when their hand is empty"
      - "must sacrifice three permanents but control only two, do I lose both"
  '609.4':
    use: 1
    en:
      - "it can attack as though it had haste or no defender, does it really have that"
  '609.4b':
    use: 1
    en:
      - "spending mana as though it were any color, which colors count as actually spent"
  '609.7a':
    use: 1
    en:
      - "what can I choose as a source of my choice, and does that target"
  '609.7b':
    use: 1
    en:
      - "the chosen source changed color before dealing damage, does my prevention shield still work"
  '700.2':
    use: 1
    en:
      - "what makes a spell modal, is it the bulleted choose one list"
  '700.2a':
    use: 2
    en:
      - "do I choose the mode when casting or when the spell resolves"
      - "can I pick a mode that has no legal target"
      - "can I switch to another mode after my opponent responds"
  '700.2b':
    use: 1
    en:
      - "when do I pick the mode for a choose one trigger, and what if none is legal"
  '700.2c':
    use: 1
    en:
      - "do I need targets for the modes that I did not choose"
  '700.2d':
    use: 1
    en:
      - "can I choose the same mode twice on a choose two spell"
  '700.2g':
    use: 2
    en:
      - "I copy a modal spell, can I pick a different mode for the copy"
      - "does a copy of a charm or command keep the modes of the original"
      - "can a copied modal trigger use another option than the first one"
  '700.2h':
    use: 1
    en:
      - "do I pay for each spree mode even when casting the spell for free"
  '701.6a':
    use: 2
    en:
      - "my creature spell is countered, does it enter or die"
      - "where does a countered spell go, and does any part of it happen"
      - "is a spell that is exiled or bounced from the stack considered countered"
  '701.6b':
    use: 1
    en:
      - "do I get my mana or other costs back when my spell is countered"
  '701.57a':
    use: 1
    en:
      - "what can I cast with discover, and can I put it in my hand instead"
  '702.8a':
    use: 2
    en:
      - "when can I cast a creature or enchantment that has flash"
      - "can I flash in a blocker during my opponent's attack"
      - "does flash work when I cast the card from the graveyard, exile or command zone"
  '702.35a':
    use: 2
    en:
      - "can I cast a madness creature or sorcery at instant speed when I discard it"
      - "does a madness card still count as discarded though it goes to exile"
      - "when do I cast a madness card that was discarded as a cost or mid spell"
      - "what happens to the card if I decline to pay its madness cost"
  '702.61a':
    use: 2
    en:
      - "what can I do in response to a spell with split second"
      - "can I activate a sacrifice ability or cast a counterspell against split second"
      - "does split second stop spells already on the stack from resolving afterwards"
  '702.61b':
    use: 2
    en:
      - "do triggered abilities still happen while a split second spell is on the stack"
      - "can I tap for mana or turn a morph up against split second"
      - "can a trigger counter a spell that has split second"
  '702.62a':
    use: 2
    en:
      - "is suspending a card casting it, and when can it be countered"
      - "the last time counter is removed, must I cast it and does timing matter"
      - "my suspended spell has no legal target or can't be cast, does it stay exiled"
      - "does a creature cast from suspend have haste"
  '702.62b':
    use: 1
    en:
      - "when does a card in exile count as suspended"
  '702.85a':
    use: 3
    en:
      - "does cascade still happen if the original spell is countered"
      - "which resolves first, the cascade spell or the card I cascade into"
      - "can I decline to cast the card that cascade finds"
      - "does the card I cascade into count as cast and trigger its own cascade"
      - "can I cascade into the expensive half or back face of a cheap card"
      - "what mana value does cascade use when I paid X or a reduced cost"
  '702.85c':
    use: 1
    en:
      - "a spell has cascade twice, how do the two triggers resolve"
  '702.88a':
    use: 2
    en:
      - "does rebound work if the spell is countered or its target is gone"
      - "does a spell cast from exile or a copy get to rebound"
      - "do I have to recast the rebound spell at my next upkeep"
  '702.94a':
    use: 1
    en:
      - "can I cast a miracle on my opponent's turn, and when must I reveal it"
  '702.143a':
    use: 1
    en:
      - "can I cast a foretold card the same turn, and with what timing"
  '702.170d':
    use: 1
    en:
      - "when can I cast a plotted card, can it be at instant speed"
