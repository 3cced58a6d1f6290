# Words of no one subject: numbers, comparison, time, common verbs, and what a question asks for.
# Model-written.
concepts:
  meaning:
    en: [what is, what does ... mean, what does ... do, how does ... work, how ... works, explain,
      definition, meaning, how to read, what do i do with, what does it do, eli5]
    fr: [c'est quoi, que signifie, que veut dire, veut dire quoi, ça fait quoi, comment fonctionne,
      comment marche, marche comment, fonctionne comment, expliquer, définition, comment lire,
      ça consiste en quoi, en quoi consiste, ça sert à quoi, qu'est-ce que ça veut dire,
      quel est le principe, sa veut dire, sa fait quoi]
  when-chosen:
    en: [when do i choose, when do i pick, when do you choose, when is ... chosen,
      when is ... determined, when is ... checked, at what point, at what moment, locked in,
      on cast or, when i cast it or, when do i decide, when do i have to choose, lock in, up front,
      ahead of time]
    fr: [à quel moment, quand choisir, quand est-ce que je choisis, quand est-ce qu'on choisit,
      quand choisit-on, quand dois-je choisir, moment du choix, au lancement ou, en le lançant ou,
      quand est-ce que je décide, choisir à l'avance, choisis quand, décide quand,
      choisir dès le lancement]
  which-zone:
    en: [which zone, what zone, any zone, all zones, every zone, other zone, another zone,
      from anywhere, from where, outside the battlefield, off the battlefield,
      source ... isn't on the battlefield, source ... not on the battlefield, other than my hand,
      only from hand, only from the library, somewhere other than, anywhere else, only from my deck,
      only from the top, always from the top, always the top]
    fr: [quelle zone, n'importe quelle zone, toutes les zones, autre zone, depuis où, n'importe où,
      hors du champ de bataille, source ... pas sur le champ de bataille,
      en dehors du champ de bataille, ailleurs que la main, seulement depuis la main,
      seulement depuis la bibliothèque, autre endroit que, ailleurs que, uniquement depuis,
      toujours le dessus, forcément le dessus, forcément du dessus]
  must-or-may:
    en: [do i have to, am i forced, optional, mandatory, decline, refuse to, must i, forced to,
      am i required, am i obligated, does he have to, do they have to, does my opponent have to,
      do you have to, choose not to, opt out, opt not to, compulsory, even if i don't want,
      can i just not]
    fr: [refuser de bloquer, refuser de payer, refuser d'attaquer, refuser de piocher,
      refuser de sacrifier, refuser de montrer, refuser de révéler, refuser de choisir, optionnel,
      facultatif, obligatoire, suis-je obligé, être forcé, me force, effet force, sort force,
      je suis obligé, est-il obligé, est obligé de, dois-je forcément, choisir de ne pas,
      même si je ne veux pas, puis-je refuser, je peux refuser]
    implies: [choice]
  which-first:
    en: [which ... first, what happens first, what order, which order, in any order,
      before or after, comes first, sequencing, order of operations, correct order]
    fr: [quel ordre, lequel ... en premier, laquelle ... en premier, quoi en premier,
      passe en premier, passe avant, avant ou après, l'ordre compte, ordre que je veux,
      lequel ... d'abord, le bon ordre]
  who-chooses:
    en: [who chooses, who picks, who decides, who gets to choose, who gets to pick,
      who gets to decide, whose choice, do i get to choose, do i get to pick, do they get to choose,
      do they choose, which player chooses]
    fr: [qui choisit, qui décide, qui fait le choix, c'est moi qui choisis, c'est lui qui choisit,
      à qui de choisir, à qui revient le choix, quel joueur choisit]
    implies: [choice]
  counts-as:
    en: [count as, counted as, count towards, count toward, does ... count, is ... considered,
      qualify as, qualify for, treated as, same thing as, is ... the same as, satisfy]
    fr: [compte comme, comptent comme, compte pour, ça compte, compte-t-il, compte-t-elle,
      comptent-ils, considéré comme, considérée comme, est-ce pareil que, la même chose que]
  once-or-each:
    en: [once or, one or two, once per opponent, once for every, how many times, just once,
      one time or, multiple times, per opponent, per player, per card, per instance,
      each individually, separately, in total or, once per ... or, once for ... or, or once]
    fr: [une fois ou, combien de fois, une fois par adversaire, par adversaire, par carte,
      plusieurs fois, juste une fois, séparément, individuellement, au total ou,
      une fois par ... ou, une fois pour ... ou, ou une fois, ou une seule]
  stacks-up:
    en: [stack with each other, stack together, effects stack, abilities stack,
      would ... stack with, does ... stack with, add up, additive, two of them, two of these,
      two of the same, multiples of, i have two ... out, i control two, more than one of,
      do i get both, both apply, both work]
    fr: [s'additionnent, s'additionner, s'ajoutent, deux exemplaires, plusieurs exemplaires,
      j'en ai deux, je contrôle deux, ça stack, se stackent, les deux s'appliquent,
      les deux fonctionnent]
  includes-itself:
    en: [itself, himself, herself, include themselves, count themselves, off its own, for its own,
      to its own, from its own, with its own, self included]
    fr: [lui-même, elle-même, soi-même, eux-mêmes, elles-mêmes, se compte, s'inclut, se voit,
      sa propre arrivée, son propre effet]
  still-happens:
    en: [do ... still, does ... still, will ... still, would ... still, still happen, still get,
      still work, still apply, still go through, anyway, regardless, rest of the effect,
      rest of the ability, second part]
    fr: [quand même, malgré tout, marche toujours, marche encore, fonctionne toujours,
      fonctionne encore, s'applique toujours, s'applique encore, reste de l'effet, suite de l'effet,
      deuxième partie]
  whose-things:
    en: [only mine, just mine, mine too, only me, me too, me as well, affect me, include me, hit me,
      myself, yourself, everyone, everybody, symmetrical, opponents too, opponents as well,
      theirs too, whole table, opponent's ... too]
    fr: [seulement les miennes, seulement les miens, que les miennes, les miennes aussi, moi aussi,
      moi-même, m'affecte, me concerne, tout le monde, symétrique, adversaires aussi,
      adverses aussi]
  after-the-fact:
    en: [retroactive, retroactively, after the fact, already in play, already out,
      already on the field, already on the board, already there, already happened, before i played,
      before it came out, before it was out, before it came in]
    fr: [rétroactif, rétroactivement, après coup, déjà en jeu, déjà sur la table, déjà présentes,
      déjà eu lieu, avant de l'avoir joué]
  list-of:
    en: [list of, list all, full list, what are the, what are all, step by step, walk me through,
      name all]
    fr: [liste complète, quelles sont les, quels sont les, pas à pas, énumérer, déroulement,
      comment se déroule, liste de toutes]

question_kinds:
  [when-chosen, which-zone, must-or-may, which-first, who-chooses, counts-as, once-or-each,
   stacks-up, includes-itself, still-happens, after-the-fact, respond, no-target]

words:
  prochain: next
  prochaine: next
  suivant: next
  précédent: previous
  continu: continuous
  arrêter: stop
  s'appliquer: apply
  appliquer: apply
  application: applied
  modification: modification
  changer: change
  changement: change
  autoriser: allow
  permettre: allow
  permet: allows
  permis: allowed
  ignorer: ignore
  réorganiser: order
  séparer: separate
  noter: note
  nombre: number
  chiffre: number
  quantité: amount
  montant: amount
  valeur: value
  total: total
  somme: sum
  combien: how many
  compter: count
  calculer: determine
  calcul: calculation
  déterminer: determine
  zéro: zero
  deux: two
  trois: three
  quatre: four
  cinq: five
  sept: seven
  huit: eight
  dix: ten
  quinze: fifteen
  vingt: twenty
  trente: 30
  quarante: forty
  soixante: 60
  cent: 100
  premier: first
  première: first
  deuxième: second
  seconde: second
  troisième: third
  négatif: negative
  négative: negative
  positif: positive
  pair: even
  impair: odd
  arrondir: round
  arrondi: rounded
  supérieur: greater
  inférieur: less
  égal: equal
  égaux: equal
  plus grand: greater
  plus élevé: greatest
  plus petit: less
  plus faible: least
  au moins: at least
  au plus: at most
  moins: less
  maximum: maximum
  maximal: maximum
  minimum: minimum
  minimal: minimum
  limite: limit
  dépasser: exceed
  atteindre: reach
  atteint: reached
  suffisant: enough
  assez: enough
  suffire: enough
  suffit: enough
  manquer: lack
  plusieurs: multiple
  multiple: multiple
  chaque: each
  chacun: each
  chacune: each
  pour chaque: for each
  tous: all
  toutes: all
  aucun: no
  aucune: no
  rien: nothing
  autre: another
  même: same
  identique: identical
  pareil: same
  différent: different
  différence: difference
  unique: single
  supplémentaire: additional
  additionnel: additional
  soustraire: subtract
  multiplier: multiply
  fois: time
  deux fois: twice
  une seule fois: only once
  restant: remaining
  entier: whole
  partiel: partial
  partiellement: partially
  avant: before
  après: after
  jusqu'à: until
  tant que: as long as
  aussi longtemps que: as long as
  à chaque fois que: whenever
  lorsque: when
  quand: when
  au moment où: as
  moment: time
  à tout moment: any time
  n'importe quand: any time
  en même temps: simultaneously
  simultané: simultaneous
  simultanément: simultaneously
  immédiatement: immediately
  tout de suite: immediately
  aussitôt: immediately
  d'abord: first
  ensuite: then
  puis: then
  déjà: already
  encore: still
  toujours: still
  quand même: still
  jamais: never
  de nouveau: again
  à nouveau: again
  plus tard: later
  plus tôt: earlier
  entre-temps: before it resolves
  récent: recent
  ancien: earlier
  nouveau: new
  nouvelle: new
  actuel: current
  temporaire: temporary
  temporairement: temporarily
  en permanence: continuously
  automatiquement: automatically
  ordre: order
  à moins que: unless
  sauf: except
  exception: exception
  sinon: otherwise
  seulement: only
  uniquement: only
  sans: without
  comme si: as though
  depuis: from
  peut: can
  peux: can
  peuvent: can
  pouvez: can
  pourrait: could
  rester: remain
  demeurer: remain
  garder: keep
  conserver: retain
  continuer: continue
  exister: exist
  utiliser: use
  utilisation: use
  réutiliser: use again
  effectuer: perform
  accomplir: perform
  vérifier: check
  vérification: check
  considérer: consider
  traiter: treat
  recevoir: receive
  reçoit: receives
  reçu: received
  reçoivent: receive
  prendre: take
  prend: takes
  pris: taken
  prennent: take
  voir: see
  voit: sees
  voient: see
  vu: seen
  savoir: know
  sait: knows
  connaître: know
  connu: known
  se souvenir: remember
  souvient: remembers
  oublier: forget
  attendre: wait
  attend: waits
  suivre: follow
  suit: follows
  indiquer: specify
  préciser: specify
  signifier: mean
  veut dire: means
  définition: definition
  correspondre: match
  contenir: contain
  contient: contains
  inclure: include
  remplir une condition: meet a condition
  échouer: fail
  réussir: succeed
  refuser: decline
  accepter: accept
  erreur: error
  se produire: occur
  avoir lieu: occur
  lui-même: itself
  elle-même: itself
  soi-même: you
  moi-même: you
