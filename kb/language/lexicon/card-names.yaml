# What players call cards. A nickname counts once its card is imported. The start of a much played
# card's name ("Snapcaster") needs no line here.
nicknames:
  bolt: Lightning Bolt
  goyf: Tarmogoyf
  snappy: Snapcaster Mage
  lab man: Laboratory Maniac
  labman: Laboratory Maniac
  lab maniac: Laboratory Maniac
  thoracle: Thassa's Oracle
  gary: Gray Merchant of Asphodel
  steve: Sakura-Tribe Elder
  sad robot: Solemn Simulacrum
  prime time: Primeval Titan
  primetime: Primeval Titan
  o-ring: Oblivion Ring
  oring: Oblivion Ring
  cyc rift: Cyclonic Rift
  stp: Swords to Plowshares
  fow: Force of Will
  bop: Birds of Paradise
  e-wit: Eternal Witness
  ewit: Eternal Witness
  t-pro: Teferi's Protection
  tpro: Teferi's Protection
  t3feri: Teferi, Time Raveler
  jtms: Jace, the Mind Sculptor
  lotv: Liliana of the Veil
  sdt: Sensei's Divining Top
  divining top: Sensei's Divining Top
  sfm: Stoneforge Mystic
  drs: Deathrite Shaman
  bbe: Bloodbraid Elf
  tks: Thought-Knot Seer
  greaves: Lightning Greaves
  clamp: Skullclamp
  hoof: Craterhoof Behemoth
  chupacabra: Ravenous Chupacabra
  ballista: Walking Ballista
  tithe: Smothering Tithe
  kiki: Kiki-Jiki, Mirror Breaker
  panharm: Panharmonicon
  iso scepter: Isochron Scepter
  blasph act: Blasphemous Act
  consec sphinx: Consecrated Sphinx
  oppo agent: Opposition Agent
  rec sage: Reclamation Sage
  saga d'Urza: Urza's Saga
  saga de Urza: Urza's Saga
  titi: Thing in the Ice // Awoken Horror
  delver: Delver of Secrets // Insectile Aberration
  # Our own phrasings have these in lower case, which would make plain words of them.
  cytoshape: Cytoshape
  humilité: Humility
  humility: Humility
  ixidron: Ixidron
  mindslaver: Mindslaver
  mirrorweave: Mirrorweave
  stifle: Stifle

# Cards named like something that players talk about far more: a card only between [[ ]].
# So are those named like a format.
plain_names:
  [Arena, Two-Headed Giant, Grand Melee, Archenemy, Vanguard, Oracle,
   Gatherer, Discord, Battlegrounds, Prerelease, Sideboard, Tomorrow, Game Over, Forge,
   Azorius, Dimir, Rakdos, Gruul, Selesnya, Orzhov, Izzet, Golgari, Boros, Simic,
   Bant, Esper, Grixis, Jund, Naya, Abzan, Jeskai, Sultai, Mardu, Temur]

# Things of the game that players write with a capital: a card only after "cast", "play"…
game_terms: [Blood, Blessing, Channel, Death, End, Life, Response, Trial, Undercity]

# Everyday language that no card text or ruling uses: a card with a capital, or after "cast"…
everyday_names:
  # English
  [ambiguity, anticipate, appeal, assure, authority, backfire, believe, breaking, breakthrough,
   browse, claim, clear, complicate, comply, concentrate, contradict, cooperate, cooperation, crash,
   damn, dangerous, defeat, deliberate, deliver, demand, development, disallow, disappear, discovery,
   dismiss, disrupt, duh, eliminate, erase, error, exclude, execute, failure, fast, feedback, fell,
   foil, forbid, forget, hesitation, index, insight, insist, intervene, intuition, launch, lead,
   market, memory, moderation, momentum, nice, nightmare, odds, opportunity, overcome, overrule,
   oversimplify, overwhelm, panic, peek, predict, profit, prohibit, punishment, pure, rarity, ready,
   reality, rebuild, recall, refresh, reiterate, reject, release, research, restore, rethink,
   retribution, retrieve, revelation, rise, rough, simplify, stall, struggle, supply, suffering,
   sweep, tweak, undo, victory, impulse, overrun, reanimate, rewind, snap,
   last word, second chance, fresh start, hold the line, second thoughts, second guess,
   think twice, long shot, bad deal, change of plans, change of heart, turn the tables,
   last chance, lose hope, wrong turn, quick study, small talk, fair game, heated debate, cast off,
   # French
   accumulation, accélération, adieu, aléatoire, amalgame, anticipation, association, bagarre, caler,
   complication, contredire, controverse, couper, croire, début, défaire, détour, détourner,
   effondrement, éliminer, emporter, exagération, exécution, expiration, explorer, faiblesse,
   fatigue, fendre, flemme, gestion, hâte, hésitation, interdiction, isoler, moral, obstacle, parer,
   personne, préparation, prévision, protéger, proximité, punition, rangement, récupérer, réduire,
   réflexes, refonte, refuser, réglage, rejet, révélation, révisions, sortir, statut, subtilité,
   survivre, trouvaille, vaincre, déplacement, plateau, réanimation,
   erreur de calcul, coup de chance, seconde chance, dernier mot]
