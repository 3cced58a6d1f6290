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

# Cards named like something that players talk about far more: a card only between [[ ]].
# So are those named like a format.
plain_names:
  [Arena, Two-Headed Giant, Grand Melee, Archenemy, Vanguard, Oracle,
   Gatherer, Discord, Battlegrounds, Prerelease, Sideboard, Tomorrow, Game Over]
