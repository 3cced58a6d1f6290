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
