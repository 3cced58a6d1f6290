# French rules vocabulary and the everyday French of rules questions, with the English words
# that the Comprehensive Rules use for them. Model-written.
words:
  # Zones
  champ de bataille: battlefield
  cimetière: graveyard
  bibliothèque: library
  main: hand
  pile: stack
  exil: exile
  zone: zone
  zone de commandement: command zone
  zone d'exil: exile zone
  zone cachée: hidden zone
  zone publique: public zone
  changement de zone: zone change
  changer de zone: zone change
  réserve: sideboard
  en dehors de la partie: outside the game
  hors de la partie: outside the game
  extérieur: outside
  dessus: top
  au-dessus: top
  dessous: bottom
  au-dessous: bottom
  sommet: top
  haut: top
  fond: bottom
  paquet: deck
  tas: pile
  mise: put
  nouvel objet: new object
  objet: object
  main de départ: starting hand
  taille de main: hand size
  taille de main maximale: maximum hand size
  taille maximale de la main: maximum hand size
  cartes en main: cards in hand
  # Turn structure
  tour: turn
  étape: step
  phase: phase
  phase de début: beginning phase
  étape de dégagement: untap step
  phase de dégagement: untap step
  dégagement: untap
  entretien: upkeep
  étape d'entretien: upkeep step
  étape de pioche: draw step
  phase de pioche: draw step
  phase principale: main phase
  première phase principale: first main phase
  deuxième phase principale: second main phase
  seconde phase principale: second main phase
  pré-combat: precombat
  post-combat: postcombat
  phase de combat: combat phase
  début de combat: beginning of combat
  déclaration des attaquants: declare attackers
  déclaration des bloqueurs: declare blockers
  étape des blessures de combat: combat damage step
  fin de combat: end of combat
  phase de fin: ending phase
  étape de fin: end step
  nettoyage: cleanup
  étape de nettoyage: cleanup step
  fin du tour: end of turn
  jusqu'à la fin du tour: until end of turn
  tour supplémentaire: extra turn
  combat supplémentaire: additional combat phase
  passer son tour: skip turn
  sauter: skip
  mettre fin au tour: end the turn
  terminer le tour: end the turn
  ordre du tour: turn order
  ce tour-ci: this turn
  prochain: next
  prochaine: next
  suivant: next
  précédent: previous
  début: beginning
  fin: end
  commencer: begin
  débuter: start
  démarrer: start
  terminer: end
  finir: end
  finit: end
  fini: end
  début de partie: start of the game
  premier joueur: starting player
  action de tour: turn-based action
  action basée sur le tour: turn-based action
  une fois par tour: once each turn
  jour: day
  nuit: night
  # Priority, casting and resolving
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
  jouer: play
  rejouer: play again
  poser: play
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
  contrecarrer: counter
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
  action illégale: illegal action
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
  raccourci: shortcut
  boucle: loop
  boucler: loop
  boucle infinie: loop
  infini: infinite
  à l'infini: indefinitely
  répéter: repeat
  vitesse de rituel: as a sorcery
  vitesse d'éphémère: as an instant
  empiler: put on the stack
  sans payer: without paying
  gratuit: without paying
  gratuitement: without paying
  sort de permanent: permanent spell
  sort de créature: creature spell
  # Targets
  cible: target
  cibler: target
  ciblage: targeting
  viser: target
  cible illégale: illegal target
  cible légale: legal target
  changer la cible: change the target
  nouvelle cible: new target
  nouvelles cibles: new targets
  n'importe quelle cible: any target
  recibler: change the target
  inciblable: can't be the target
  ciblable: legal target
  devenir la cible: becomes the target
  devient la cible: becomes the target
  # Abilities and effects
  capacité: ability
  habileté: ability
  compétence: ability
  aptitude: ability
  capacité activée: activated ability
  capacité déclenchée: triggered ability
  capacité statique: static ability
  capacité de mana: mana ability
  capacité de loyauté: loyalty ability
  capacité de sort: spell ability
  capacité liée: linked ability
  capacités liées: linked abilities
  capacité d'évasion: evasion ability
  capacité de chapitre: chapter ability
  capacité de définition de caractéristique: characteristic-defining ability
  définition de caractéristique: characteristic-defining
  capacité déclenchée à retardement: delayed triggered ability
  à retardement: delayed
  retardé: delayed
  différé: delayed
  réflexive: reflexive
  réflexif: reflexive
  déclencheur d'état: state trigger
  si intermédiaire: intervening if
  condition de déclenchement: trigger condition
  activer: activate
  activation: activation
  réactiver: activate again
  déclencher: trigger
  déclenchement: trigger
  déclencheur: trigger
  redéclencher: trigger again
  statique: static
  passif: static
  passive: static
  mot-clé: keyword
  mots-clés: keywords
  mot de capacité: ability word
  action mot-clé: keyword action
  effet: effect
  effet continu: continuous effect
  effet ponctuel: one-shot effect
  effet de remplacement: replacement effect
  effet de prévention: prevention effect
  effet de copie: copy effect
  auto-remplacement: self-replacement
  continu: continuous
  remplacer: replace
  remplacement: replacement
  à la place: instead
  au lieu: instead
  plutôt: rather
  devrait: would
  devraient: would
  prévenir: prevent
  prévient: prevents
  préviens: prevent
  prévenu: prevented
  prévenue: prevented
  préviennent: prevent
  prévention: prevention
  empêcher: prevent
  éviter: prevent
  rediriger: redirect
  redirection: redirection
  détourner: redirect
  bouclier: shield
  événement: event
  source: source
  condition: condition
  durée: duration
  durer: last
  expirer: expire
  cesser: cease
  cesser d'exister: cease to exist
  arrêter: stop
  s'appliquer: apply
  appliquer: apply
  application: applied
  affecter: affect
  concerner: affect
  modifier: modify
  modification: modification
  changer: change
  changement: change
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
  autoriser: allow
  permettre: allow
  permet: allows
  permis: allowed
  permission: permission
  restriction: restriction
  exigence: requirement
  contrainte: requirement
  ignorer: ignore
  contredire: contradict
  contredit: contradicts
  l'emporter: takes precedence
  prioritaire: takes precedence
  primer: takes precedence
  règle d'or: golden rule
  # Layers and characteristics
  couche: layer
  sous-couche: sublayer
  système de couches: layer system
  dépendance: dependency
  dépendre: depend
  dépend: depends
  dépendant: dependent
  tampon: timestamp
  horodatage: timestamp
  tampon horaire: timestamp
  estampille: timestamp
  ordre chronologique: timestamp order
  ordre d'arrivée: timestamp order
  ancienneté: timestamp
  caractéristique: characteristic
  valeurs copiables: copiable values
  copiable: copiable
  nom: name
  même nom: same name
  couleur: color
  coloré: colored
  incolore: colorless
  multicolore: multicolored
  monocolore: monocolored
  bicolore: two colors
  blanc: white
  blanche: white
  bleu: blue
  noir: black
  rouge: red
  vert: green
  indicateur de couleur: color indicator
  identité couleur: color identity
  identité de couleur: color identity
  type: type
  type de carte: card type
  sous-type: subtype
  super-type: supertype
  type de créature: creature type
  type de terrain: land type
  ligne de type: type line
  texte: text
  texte de règles: rules text
  texte de rappel: reminder text
  texte d'ambiance: flavor text
  encadré de texte: text box
  changement de texte: text-changing
  mot: word
  imprimé: printed
  écrit: printed
  force: power
  endurance: toughness
  force de base: base power
  endurance de base: base toughness
  de base: basic base
  loyauté: loyalty
  défense: defense
  étoile: star
  bonus: bonus
  malus: modifies power toughness
  échanger: exchange
  échange: exchange
  inverser: switch
  intervertir: switch
  permuter: switch
  fixer: set
  définir: define
  défini: defined
  définit: defines
  indéfini: undefined
  acquérir: gain
  acquiert: gains
  acquièrent: gain
  acquis: gained
  obtenir: get
  obtient: gets
  obtenu: gets
  donner: give
  accorder: grant
  conférer: grant
  devenir: become
  devient: becomes
  deviens: become
  devenu: became
  devenue: became
  deviennent: become
  redevenir: become
  redevient: becomes
  en plus de ses autres types: in addition to its other types
  dévotion: devotion
  statut: status
  état: state
  désignation: designation
  symbole: symbol
  symbole d'extension: expansion symbol
  illustration: illustration
  rareté: rarity
  édition: set
  extension: set
  version: version
  # Kinds of card and object
  carte: card
  permanent: permanent
  créature: creature
  non-créature: noncreature
  artefact: artifact
  non-artefact: nonartifact
  créature-artefact: artifact creature
  enchantement: enchantment
  éphémère: instant
  rituel: sorcery
  terrain: land
  non-terrain: nonland
  terrain de base: basic land
  non-base: nonbasic
  type de terrain de base: basic land type
  arpenteur: planeswalker
  bataille: battle
  siège: siege
  protecteur: protector
  tribal: kindred
  clan: kindred
  légendaire: legendary
  légende: legend
  non-légendaire: nonlegendary
  règle de légende: legend rule
  règle des légendaires: legend rule
  neigeux: snow
  enneigé: snow
  neige: snow
  historique: historic
  aura: aura
  équipement: equipment
  créature équipée: equipped creature
  équiper: equip
  enchanté: enchanted
  porteur: equipped creature
  véhicule: vehicle
  monture: mount
  fortification: fortification
  saga: saga
  chapitre: chapter
  classe: class
  niveau: level
  affaire: case
  porte: door
  déverrouiller: unlock
  verrouiller: lock
  donjon: dungeon
  salle: room
  rôle: role
  malédiction: curse
  emblème: emblem
  jeton: token
  non-jeton: nontoken
  trésor: treasure
  nourriture: food
  indice: clue
  sang: blood
  lithoforce: powerstone
  armée: army
  plaine: plains
  île: island
  marais: swamp
  montagne: mountain
  forêt: forest
  mur: wall
  dieu: god
  carte double: split card
  moitié: half
  recto-verso: double-faced
  double face: double-faced
  recto: front face
  verso: back face
  face avant: front face
  face arrière: back face
  face cachée: face down
  face visible: face up
  retourner face visible: turn face up
  aventure: adventure
  aventurier: adventurer
  présage: omen
  vaisseau: spacecraft
  copie: copy
  copier: copy
  original: original
  exemplaire: copy
  dupliquer: copy
  cloner: copy
  # Counters
  marqueur: counter
  compteur: counter
  marqueur de loyauté: loyalty counter
  marqueur poison: poison counter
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
  empoisonné: poisoned
  poison: poison
  # Costs and mana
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
  non dépensé: unspent
  réserve de mana: mana pool
  mana flottant: unspent mana
  générique: generic
  hybride: hybrid
  phyrexian: phyrexian
  symbole de mana: mana symbol
  symbole d'engagement: tap symbol
  produire: produce
  produit: produces
  produisent: produce
  générer: generate
  ajouter: add
  rajouter: add
  vider: empty
  vide: empty
  taxe: additional cost
  n'importe quelle couleur: any color
  mal d'invocation: summoning sickness
  # Combat
  combat: combat
  attaquer: attack
  attaque: attack
  attaquant: attacker
  attaquante: attacking
  créature attaquante: attacking creature
  joueur attaquant: attacking player
  joueur défenseur: defending player
  défendre: defending
  bloquer: block
  blocage: block
  bloqueur: blocker
  bloqueuse: blocking
  créature bloqueuse: blocking creature
  bloqué: blocked
  non-bloqué: unblocked
  non-bloquée: unblocked
  imblocable: can't be blocked
  imbloquable: can't be blocked
  déclarer: declare
  déclaration: declaration
  retirer du combat: remove from combat
  sortir du combat: remove from combat
  si possible: if able
  seul: alone only
  seule: alone only
  assigner: assign
  assignation: assignment
  attribuer: assign
  attribution: assignment
  ordre d'assignation des blessures: damage assignment order
  frapper: deal damage
  riposter: deal combat damage
  # Damage, life, winning and losing
  blessure: damage
  dégât: damage
  dommage: damage
  blessures de combat: combat damage
  dégâts de combat: combat damage
  blessures mortelles: lethal damage
  dégâts mortels: lethal damage
  blessures en excès: excess damage
  blessures marquées: damage marked
  mortel: lethal
  mortelle: lethal
  létal: lethal
  létaux: lethal
  excédent: excess
  excès: excess
  surplus: excess
  infliger: deal
  blesser: deal damage
  blessé: dealt damage
  subir: dealt
  subit: dealt
  subi: dealt
  encaisser: dealt damage
  vie: life
  point de vie: life
  points de vie: life
  total de points de vie: life total
  gain de vie: life gain
  perte de vie: life loss
  gagner des points de vie: gain life
  perdre des points de vie: lose life
  soigner: gain life
  gagner: gain win
  gain: gain
  perdre: lose
  perd: loses
  perds: lose
  perdu: lost
  perdue: lost
  perdent: lose
  perte: loss
  gagner la partie: win the game
  perdre la partie: lose the game
  victoire: win
  vainqueur: winner
  gagnant: winner
  défaite: lose the game
  perdant: loser
  match nul: draw
  partie nulle: game is a draw
  égalité: tie
  ex aequo: tied
  concéder: concede
  abandonner: concede
  abandon: concede
  éliminé: loses the game
  survivre: not destroyed
  survit: not destroyed
  actions basées sur un état: state-based actions
  action basée sur l'état: state-based action
  actions d'état: state-based actions
  basé sur un état: state-based
  # Moving and handling cards
  arriver: enter
  arrivée: enters
  entrer: enter
  entrée: enters
  arriver sur le champ de bataille: enter the battlefield
  quitter: leave
  partir: leave
  départ: leave start
  sortir: leave
  disparaître: cease to exist
  disparaît: ceases to exist
  disparu: ceases to exist
  disparaissent: cease to exist
  mourir: die
  meurt: dies
  meurs: die
  meurent: die
  meure: die
  mort: dies
  morte: dies
  mourrait: would die
  mourant: dies
  détruire: destroy
  détruit: destroyed
  détruite: destroyed
  détruis: destroy
  détruisent: destroy
  détruisez: destroy
  destruction: destroy
  sacrifier: sacrifice
  sacrifice: sacrifice
  exiler: exile
  renvoyer: return
  renvoie: return
  renvoient: return
  renvoi: return
  revenir: return
  revient: returns
  reviennent: return
  revenu: returned
  revenue: returned
  retourner: return turn
  retour: return
  ramener: return
  ramène: return
  récupérer: return
  reprendre: return
  reprend: return
  remettre: put
  remet: put
  remis: put
  mettre: put
  met: puts
  mets: put
  mis: put
  mettent: put
  placer: put
  envoyer: put
  envoie: put
  déplacer: move
  transférer: move
  retirer: remove
  enlever: remove
  enlève: remove
  ôter: remove
  supprimer: remove
  piocher: draw
  pioche: draw
  repiocher: draw
  tirer: draw
  défausser: discard
  défausse: discard
  jeter: discard
  révéler: reveal
  révèle: reveal
  montrer: reveal
  dévoiler: reveal
  regarder: look
  consulter: look
  examiner: examine
  chercher: search
  rechercher: search
  recherche: search
  fouiller: search
  trouver: find
  mélanger: shuffle
  mélange: shuffle
  remélanger: shuffle
  engager: tap
  engagé: tapped
  engagement: tap
  dégager: untap
  dégagé: untapped
  attacher: attach
  attaché: attached
  détacher: unattach
  détaché: unattached
  créer: create
  crée: create
  création: create
  doubler: double
  tripler: triple
  régénérer: regenerate
  régénération: regeneration
  transformer: transform
  protéger: protect
  réorganiser: order
  séparer: separate
  caché: hidden
  cacher: hidden
  secret: hidden
  visible: visible
  public: public
  information: information
  au hasard: at random
  aléatoire: random
  aléatoirement: at random
  pile ou face: flip a coin
  lancer une pièce: flip a coin
  d6: die roll
  d20: die roll
  résultat: result
  noter: note
  # Players and formats
  joueur: player
  joueuse: player
  adversaire: opponent
  adverse: opponent
  ennemi: opponent
  opposant: opponent
  joueur actif: active player
  joueur non-actif: nonactive player
  non-actif: nonactive
  contrôler: control
  contrôle: control
  contrôleur: controller
  prendre le contrôle: gain control
  acquérir le contrôle: gain control
  changement de contrôle: control change
  propriétaire: owner
  possesseur: owner
  posséder: own
  possède: owns
  appartenir: own
  appartient: owns
  équipe: team
  équipier: teammate
  coéquipier: teammate
  multijoueur: multiplayer
  multi-joueurs: multiplayer
  duel: two-player game
  chacun pour soi: free-for-all
  troll à deux têtes: two-headed giant
  géant à deux têtes: two-headed giant
  empereur: emperor
  archennemi: archenemy
  machination: scheme
  phénomène: phenomenon
  planaire: planar
  conspiration: conspiracy
  autocollant: sticker
  portée d'influence: range of influence
  commandant: commander
  taxe de commandant: commander tax
  blessures de commandant: commander damage
  dégâts de commandant: commander damage
  monarque: monarch
  agrément de la cité: city's blessing
  porteur de l'anneau: ring-bearer
  anneau: ring
  vitesse: speed
  partie: game
  jeu: game
  manche: game
  sous-partie: subgame
  recommencer la partie: restart the game
  quitter la partie: leave the game
  tournoi: tournament
  arbitre: judge
  format: format
  variante: variant
  construit: constructed
  format limité: limited
  scellé: sealed
  construction de deck: deck construction
  banni: banned
  règle: rule
  règles complètes: comprehensive rules
  gauche: left
  sens horaire: clockwise
  voter: vote
  # Numbers and comparison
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
  dernier: last
  dernière: last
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
  additionner: add
  soustraire: subtract
  multiplier: multiply
  fois: time
  deux fois: twice
  une seule fois: only once
  restant: remaining
  entier: whole
  partiel: partial
  partiellement: partially
  # Time, order and everyday verbs
  avant: before
  après: after
  pendant: during
  durant: during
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
  définitivement: indefinitely
  indéfiniment: indefinitely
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
  ne peut pas: can't
  doit: must
  dois: must
  doivent: must
  devez: must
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
  nécessiter: require
  exiger: require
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
