# Keyword abilities 702.61 to 702.192, except dash (fate-reforged.yaml): names, player phrases, Oracle patterns.
# Model-written. French names are those of the French card texts; none is given where those have none.
concepts:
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
  vanishing:
    keyword: {en: Vanishing, fr: Disparition, rule: '702.63'}
    en: [with vanishing, has vanishing, have vanishing, using vanishing, vanishing ability,
      vanishing keyword, vanishing mechanic, vanishing work, vanishing counter]
    fr: [avec disparition, capacité de disparition, mot-clé disparition, mécanique de disparition,
      fonctionne disparition, marche disparition, vanishing]
    oracle: ['\bvanishing\b']
    implies: [counters, enters-with, upkeep-trigger, sacrifice]
  absorb:
    keyword: {en: Absorb, fr: Absorption, rule: '702.64'}
    en: [with absorb, has absorb, have absorb, using absorb, absorb ability, absorb keyword,
      absorb mechanic, absorb work, absorb 1, absorb 2]
    fr: [absorption, absorb]
    oracle: ['\babsorb \d']
    implies: [prevention]
  aura-swap:
    keyword: {en: Aura Swap, fr: Échange d'aura, rule: '702.65'}
    en: [aura swap]
    fr: [échange d'aura, aura swap]
    oracle: ['\baura swap\b']
    implies: [aura, exchange, activated-ability]
  delve:
    keyword: {en: Delve, fr: Fouille, rule: '702.66'}
    en: [delve, delving]
    fr: [avec fouille, capacité de fouille, mot-clé fouille, mécanique de fouille,
      fonctionne fouille, marche fouille, payer ... fouille]
    oracle: ['\bdelve\b']
    implies: [cost, graveyard, exile]
  fortify:
    keyword: {en: Fortify, fr: Fortification, rule: '702.67'}
    en: [fortify, fortified, fortification]
    fr: [fortification, fortifier, fortify]
    oracle: ['\bfortify\b']
    implies: [attach, activated-ability, land]
  frenzy:
    keyword: {en: Frenzy, fr: Frénésie, rule: '702.68'}
    en: [frenzy]
    fr: [frénésie, frenzy]
    oracle: ['\bfrenzy \d']
    implies: [unblocked, triggered-ability, pump]
  gravestorm:
    keyword: {en: Gravestorm, fr: Déluge de cimetière, rule: '702.69'}
    en: [gravestorm, grave storm]
    fr: [déluge de cimetière, gravestorm]
    oracle: ['\bgravestorm\b']
    implies: [cast-trigger, copy-spell]
  poisonous:
    keyword: {en: Poisonous, fr: Empoisonnement, rule: '702.70'}
    en: [with poisonous, has poisonous, have poisonous, using poisonous, poisonous ability,
      poisonous keyword, poisonous mechanic, poisonous work, poisonous 1, poisonous 3]
    fr: [avec empoisonnement, capacité d'empoisonnement, mot-clé empoisonnement,
      mécanique d'empoisonnement, fonctionne empoisonnement, marche empoisonnement,
      empoisonnement 1, empoisonnement 3, poisonous]
    oracle: ['\bpoisonous \d']
    implies: [poison, damage-trigger]
  transfigure:
    keyword: {en: Transfigure, fr: Transfiguration, rule: '702.71'}
    en: [transfigure]
    fr: [transfiguration, transfigurer, transfigure]
    oracle: ['\btransfigure\b']
    implies: [activated-ability, sacrifice, search-library, put-onto-battlefield]
  champion:
    keyword: {en: Champion, fr: Appui, rule: '702.72'}
    en: [with champion, has champion, have champion, using champion, champion ability,
      champion keyword, champion mechanic, champion work, champion trigger, champion creature,
      champion faerie, champion elemental, champion goblin, championed creature, championed card]
    fr: [avec appui, capacité d'appui, mot-clé appui, mécanique d'appui, fonctionne appui,
      marche appui, appui de créature, appui d'élémental, appui de gobelin, créature appuyée,
      capacité champion]
    oracle: ['\bchampion an? ', '\bchampioned\b']
    implies: [enters-trigger, leaves-trigger, exile, linked-abilities]
  changeling:
    keyword: {en: Changeling, fr: Changelin, rule: '702.73'}
    en: [changeling]
    fr: [changelin, changeling]
    oracle: ['\bchangeling\b']
    implies: [creature-type, characteristic-defining]
  evoke:
    keyword: {en: Evoke, fr: Évocation, rule: '702.74'}
    en: [evoke, evoking]
    fr: [évocation, évoquer, evoke]
    oracle: ['\bevoke\b']
    implies: [alternative-cost, enters-trigger, sacrifice]
  hideaway:
    keyword: {en: Hideaway, fr: Cachette, rule: '702.75'}
    en: [hideaway, hide away land]
    fr: [cachette, hideaway]
    oracle: ['\bhideaway\b']
    implies: [enters-trigger, exile, linked-abilities]
  prowl:
    keyword: {en: Prowl, fr: Incursion, rule: '702.76'}
    en: [prowl]
    fr: [incursion, prowl]
    oracle: ['\bprowl\b']
    implies: [alternative-cost, combat-damage]
  reinforce:
    keyword: {en: Reinforce, fr: Renfort, rule: '702.77'}
    en: [reinforce]
    fr: [renfort, reinforce]
    oracle: ['\breinforce [\dx]']
    implies: [activated-ability, discard, plus-counter]
  conspire:
    keyword: {en: Conspire, fr: Conspiration, rule: '702.78'}
    en: [conspire, conspiring]
    fr: [avec conspiration, capacité de conspiration, mot-clé conspiration,
      mécanique de conspiration, fonctionne conspiration, marche conspiration, coût de conspiration,
      payer conspiration, conspirer, conspire]
    oracle: ['\bconspire\b']
    implies: [additional-cost, cast-trigger, copy-spell]
  persist:
    keyword: {en: Persist, fr: Persistance, rule: '702.79'}
    en: [persist]
    fr: [persistance, persist]
    oracle: ['\bpersist\b']
    implies: [dies-trigger, minus-counter]
  wither:
    keyword: {en: Wither, fr: Flétrissure, rule: '702.80'}
    en: [wither]
    fr: [flétrissure, wither]
    oracle: ['\bwither\b']
    implies: [damage, minus-counter]
  retrace:
    keyword: {en: Retrace, fr: Pistage, rule: '702.81'}
    en: [retrace, retracing]
    fr: [pistage, retrace]
    oracle: ['\bretrace\b']
    implies: [cast-from-elsewhere, additional-cost, graveyard, discard]
  devour:
    keyword: {en: Devour, fr: Dévorement, rule: '702.82'}
    en: [devour]
    fr: [dévorement, dévorer, devour]
    oracle: ['\bdevour(ed)?\b']
    implies: [enters-with, sacrifice, plus-counter]
  exalted:
    keyword: {en: Exalted, fr: Exaltation, rule: '702.83'}
    en: [exalted]
    fr: [exaltation, exalté, exalted]
    oracle: ['\bexalted\b']
    implies: [attack-trigger, pump]
  unearth:
    keyword: {en: Unearth, fr: Exhumation, rule: '702.84'}
    en: [unearth]
    fr: [exhumation, exhumer, unearth]
    oracle: ['\bunearth\b']
    implies: [activated-ability, reanimate, exile-instead, delayed-trigger]
  cascade:
    keyword: {en: Cascade, fr: Cascade, rule: '702.85'}
    en: [cascade, cascading, cascade into]
    fr: [cascade, cascader]
    oracle: ['\bcascade\b']
    implies: [cast-trigger, cast-free, cast-from-elsewhere]
  annihilator:
    keyword: {en: Annihilator, fr: Annihilateur, rule: '702.86'}
    en: [annihilator]
    fr: [annihilateur, annihilator]
    oracle: ['\bannihilator [\dx]']
    implies: [attack-trigger, sacrifice]
  level-up:
    keyword: {en: Level Up, fr: Montée de niveau, rule: '702.87'}
    en: [level up, leveled up, levelled up, leveler, leveller, level counter]
    fr: [montée de niveau, monter de niveau, marqueur niveau, level up, leveler]
    oracle: ['\blevel up\b']
    implies: [activated-ability, counters]
  rebound:
    keyword: {en: Rebound, fr: Rebond, rule: '702.88'}
    en: [rebound]
    fr: [rebond, rebound]
    oracle: ['\brebound\b']
    implies: [cast-free, cast-from-elsewhere, delayed-trigger, exile]
  umbra-armor:
    keyword: {en: Umbra Armor, fr: Armure totémique, rule: '702.89'}
    en: [umbra armor, umbra armour, totem armor, totem armour]
    fr: [armure totémique, armure totem, totem armor, umbra armor]
    oracle: ['\b(umbra|totem) armor\b']
    implies: [aura, replacement]
  infect:
    keyword: {en: Infect, fr: Infection, rule: '702.90'}
    en: [infect]
    fr: [infection, infect]
    oracle: ['\binfect\b']
    implies: [damage, poison, minus-counter]
  battle-cry:
    keyword: {en: Battle Cry, fr: Cri de guerre, rule: '702.91'}
    en: [battle cry, battlecry]
    fr: [cri de guerre, battle cry]
    oracle: ['\bbattle cry\b']
    implies: [attack-trigger, pump]
  living-weapon:
    keyword: {en: Living Weapon, fr: Arme vivante, rule: '702.92'}
    en: [living weapon, germ token]
    fr: [arme vivante, jeton germe, living weapon]
    oracle: ['\bliving weapon\b']
    implies: [equipment, enters-trigger, token, attach]
  undying:
    keyword: {en: Undying, fr: Survivance, rule: '702.93'}
    en: [undying]
    fr: [survivance, undying]
    oracle: ['\bundying\b(?! vengeance)']
    implies: [dies-trigger, plus-counter]
  miracle:
    keyword: {en: Miracle, fr: Miracle, rule: '702.94'}
    en: [miracle]
    fr: [miracle]
    oracle: ['\bmiracle\b']
    implies: [alternative-cost, draw, reveal, triggered-ability]
  soulbond:
    keyword: {en: Soulbond, fr: Association d'âmes, rule: '702.95'}
    en: [soulbond, soul bond, paired creature, unpaired]
    fr: [association d'âmes, créature associée, soulbond]
    oracle: ['\bsoulbond\b']
    implies: [enters-trigger]
  overload:
    keyword: {en: Overload, fr: Surcharge, rule: '702.96'}
    en: [overload]
    fr: [surcharge, surcharger, overload]
    oracle: ['\boverload\b']
    implies: [alternative-cost, text-change, no-target]
  scavenge:
    keyword: {en: Scavenge, fr: Récupération, rule: '702.97'}
    en: [scavenge]
    fr: [avec récupération, capacité de récupération, mot-clé récupération,
      mécanique de récupération, fonctionne récupération, marche récupération, coût de récupération,
      scavenge]
    oracle: ['\bscavenge\b']
    implies: [activated-ability, graveyard, plus-counter]
  unleash:
    keyword: {en: Unleash, fr: Emportement, rule: '702.98'}
    en: [unleash]
    fr: [emportement, unleash]
    oracle: ['\bunleash\b']
    implies: [enters-with, plus-counter, block-restriction]
  cipher:
    keyword: {en: Cipher, fr: Cryptage, rule: '702.99'}
    en: [cipher, cypher, encode, encoded card]
    fr: [cryptage, crypter, carte cryptée, encoder, cipher]
    oracle: ['\bcipher\b']
    implies: [exile, damage-trigger, copy, cast-free]
  evolve:
    keyword: {en: Evolve, fr: Évolution, rule: '702.100'}
    en: [evolve]
    fr: [évolution, évoluer, evolve]
    oracle: ['\bevolves?\b']
    implies: [enters-trigger, intervening-if, plus-counter]
  extort:
    keyword: {en: Extort, fr: Extorsion, rule: '702.101'}
    en: [extort]
    fr: [extorsion, extorquer, extort]
    oracle: ['\bextort\b']
    implies: [cast-trigger, life-loss, life-gain]
  fuse:
    keyword: {en: Fuse, fr: Fusion, rule: '702.102'}
    en: [fuse, fused spell]
    fr: [fusion, sort fusionné, fuse]
    oracle: ['^fuse\b']
    implies: [split-card]
  bestow:
    keyword: {en: Bestow, fr: Grâce, rule: '702.103'}
    en: [bestow]
    fr: [avec grâce, capacité de grâce, mot-clé grâce, mécanique de grâce, fonctionne grâce,
      marche grâce, coût de grâce, aura de grâce, lancer en grâce, bestow]
    oracle: ['\bbestow\b']
    implies: [alternative-cost, aura]
  tribute:
    keyword: {en: Tribute, fr: Tribut, rule: '702.104'}
    en: [tribute]
    fr: [avec tribut, capacité de tribut, mot-clé tribut, mécanique de tribut, fonctionne tribut,
      marche tribut, tribut payé, payer tribut, tribut 1, tribut 2, tribut 3, tribute]
    oracle: ['\btribute (\d|wasn''t)']
    implies: [enters-with, plus-counter]
  dethrone:
    keyword: {en: Dethrone, fr: Détrônement, rule: '702.105'}
    en: [dethrone]
    fr: [détrônement, détrôner, dethrone]
    oracle: ['\bdethrone\b']
    implies: [attack-trigger, plus-counter]
  hidden-agenda:
    keyword: {en: Hidden Agenda, rule: '702.106'}
    en: [hidden agenda, double agenda]
    fr: [hidden agenda, double agenda]
    oracle: ['\b(hidden|double) agenda\b']
    implies: [name-card, command-zone, casual-variant]
  outlast:
    keyword: {en: Outlast, fr: Résilience, rule: '702.107'}
    en: [outlast]
    fr: [résilience, outlast]
    oracle: ['\boutlast\b']
    implies: [activated-ability, tap-cost, plus-counter]
  prowess:
    keyword: {en: Prowess, fr: Prouesse, rule: '702.108'}
    en: [prowess]
    fr: [prouesse, prowess]
    oracle: ['\bprowess\b']
    implies: [cast-trigger, pump]
  exploit:
    keyword: {en: Exploit, fr: Exploitation, rule: '702.110'}
    en: [exploit]
    fr: [exploitation, exploiter créature, exploit]
    oracle: ['\bexploit(s|ed)?\b']
    implies: [enters-trigger, sacrifice]
  menace:
    keyword: {en: Menace, fr: Menace, rule: '702.111'}
    en: [menace]
    fr: [menace]
    oracle: ['\bmenace\b']
    implies: [block-restriction]
  renown:
    keyword: {en: Renown, fr: Réputation, rule: '702.112'}
    en: [renown, renowned]
    fr: [réputation, créature réputée, devenir réputée, déjà réputée, renown]
    oracle: ['\brenown(ed)?\b']
    implies: [damage-trigger, intervening-if, plus-counter]
  awaken:
    keyword: {en: Awaken, fr: Éveil, rule: '702.113'}
    en: [awaken]
    fr: [éveil, terrain éveillé, awaken]
    oracle: ['\bawaken\b']
    implies: [alternative-cost, animate, plus-counter]
  devoid:
    keyword: {en: Devoid, fr: Carence, rule: '702.114'}
    en: [devoid]
    fr: [carence, devoid]
    oracle: ['\bdevoid\b']
    implies: [colorless, characteristic-defining]
  ingest:
    keyword: {en: Ingest, fr: Ingestion, rule: '702.115'}
    en: [ingest]
    fr: [ingestion, ingérer, ingest]
    oracle: ['\bingest\b']
    implies: [damage-trigger, exile]
  myriad:
    keyword: {en: Myriad, fr: Myriade, rule: '702.116'}
    en: [myriad]
    fr: [myriade, myriad]
    oracle: ['\bmyriad\b']
    implies: [attack-trigger, copy-token, enters-attacking]
  surge:
    keyword: {en: Surge, fr: Déferlement, rule: '702.117'}
    en: [surge]
    fr: [déferlement, surge]
    oracle: ['\bsurge (\{|cost)']
    implies: [alternative-cost]
  skulk:
    keyword: {en: Skulk, fr: Furtivité, rule: '702.118'}
    en: [skulk]
    fr: [furtivité, skulk]
    oracle: ['\bskulk\b']
    implies: [block-restriction]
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
  melee:
    keyword: {en: Melee, fr: Mêlée, rule: '702.121'}
    en: [melee]
    fr: [mêlée]
    oracle: ['\bmelee\b']
    implies: [attack-trigger, pump]
  crew:
    keyword: {en: Crew, fr: Pilotage, rule: '702.122'}
    en: [crew, crewed]
    fr: [pilotage, piloter, crew, crewer]
    oracle: ['\bcrew(s|ed)?\b']
    implies: [vehicle, activated-ability, animate]
  fabricate:
    keyword: {en: Fabricate, fr: Fabrication, rule: '702.123'}
    en: [fabricate]
    fr: [fabrication, fabricate]
    oracle: ['\bfabricate \d']
    implies: [enters-trigger, plus-counter, token]
  partner:
    keyword: {en: Partner, fr: Partenariat, rule: '702.124'}
    en: [with partner, has partner, have partner, using partner, partner ability, partner keyword,
      partner mechanic, partner work, partner commander, partner with, two partners, both partners,
      commanders ... partner, friends forever, choose a background, doctor's companion]
    fr: [partenariat, commandants partenaires, deux partenaires, partner, friends forever,
      choose a background]
    oracle: ['^partner\b', '^friends forever\b', '^choose a background\b', '^doctor''s companion\b']
    implies: [commander]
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
  aftermath:
    keyword: {en: Aftermath, fr: Répercussion, rule: '702.127'}
    en: [aftermath]
    fr: [répercussion, aftermath]
    oracle: ['\baftermath\b']
    implies: [split-card, cast-from-elsewhere, graveyard]
  embalm:
    keyword: {en: Embalm, fr: Embaumement, rule: '702.128'}
    en: [embalm]
    fr: [embaumement, embaumer, embalm]
    oracle: ['\bembalm(ed)?\b']
    implies: [activated-ability, graveyard, copy-token, copy-exception]
  eternalize:
    keyword: {en: Eternalize, fr: Éternalisation, rule: '702.129'}
    en: [eternalize, eternalise]
    fr: [éternalisation, éternaliser, eternalize]
    oracle: ['\beternalize\b']
    implies: [activated-ability, graveyard, copy-token, copy-exception]
  afflict:
    keyword: {en: Afflict, fr: Affliction, rule: '702.130'}
    en: [afflict]
    fr: [affliction, afflict]
    oracle: ['\bafflict \d']
    implies: [block-trigger, life-loss]
  ascend:
    keyword: {en: Ascend, fr: Ascension, rule: '702.131'}
    en: [ascend, city's blessing]
    fr: [ascension, agrément de la cité, bénédiction de la cité, ascend, city's blessing]
    oracle: ['\bascend\b', '\bcity''s blessing\b']
  assist:
    keyword: {en: Assist, rule: '702.132'}
    en: [assist]
    fr: [assist]
    oracle: ['^assist\b']
    implies: [cost, mana]
  jump-start:
    keyword: {en: Jump-Start, fr: Relancez, rule: '702.133'}
    en: [jump-start, jumpstart ability, with jumpstart, has jumpstart]
    fr: [avec relancez, capacité de relancez, mot-clé relancez, mécanique de relancez,
      fonctionne relancez, marche relancez, coût de relancez, jump-start]
    oracle: ['\bjump-start\b']
    implies: [cast-from-elsewhere, additional-cost, graveyard, discard]
  mentor:
    keyword: {en: Mentor, fr: Mentor, rule: '702.134'}
    en: [mentor]
    fr: [mentor]
    oracle: ['\bmentors?\b']
    implies: [attack-trigger, target, plus-counter]
  afterlife:
    keyword: {en: Afterlife, fr: Au-delà, rule: '702.135'}
    en: [afterlife]
    fr: [avec au-delà, capacité d'au-delà, mot-clé au-delà, mécanique d'au-delà, fonctionne au-delà,
      marche au-delà, au-delà 1 ... esprit, au-delà 2 ... esprit, afterlife]
    oracle: ['\bafterlife \d']
    implies: [dies-trigger, token]
  riot:
    keyword: {en: Riot, fr: Émeute, rule: '702.136'}
    en: [riot]
    fr: [émeute, riot]
    oracle: ['\briot\b']
    implies: [enters-with, plus-counter, haste]
  spectacle:
    keyword: {en: Spectacle, fr: Spectacle, rule: '702.137'}
    en: [spectacle]
    fr: [spectacle]
    oracle: ['\bspectacle\b']
    implies: [alternative-cost, life-loss]
  escape:
    keyword: {en: Escape, fr: Échappée, rule: '702.138'}
    en: [with escape, has escape, have escape, using escape, escape ability, escape keyword,
      escape mechanic, escape work, escape cost, escapes with, escape ... from graveyard,
      escaped creature, cast ... escape]
    fr: [avec échappée, capacité d'échappée, mot-clé échappée, mécanique d'échappée,
      fonctionne échappée, marche échappée, coût d'échappée, lancer ... échappée,
      s'échappe ... cimetière, escape]
    oracle: ['\bescape(s|d)?\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard]
  companion:
    keyword: {en: Companion, fr: Compagnon, rule: '702.139'}
    en: [companion]
    fr: [compagnon, companion]
    oracle: ['^companion —']
    implies: [outside-game, deck-construction, special-action]
  mutate:
    keyword: {en: Mutate, fr: Mutation, rule: '702.140'}
    en: [mutate, mutating, mutation]
    fr: [mutation, muter, mutate]
    oracle: ['\bmutate[sd]?\b']
    implies: [alternative-cost]
  encore:
    keyword: {en: Encore, fr: Encore, rule: '702.141'}
    en: [encore]
    fr: [mot-clé encore, mécanique encore, coût d'encore, capacité d'encore,
      comment fonctionne encore, comment marche encore, jetons créés par encore]
    oracle: ['\bencore\b']
    implies: [activated-ability, graveyard, copy-token, attack-requirement]
  boast:
    keyword: {en: Boast, fr: Vantardise, rule: '702.142'}
    en: [boast]
    fr: [vantardise, boast]
    oracle: ['\bboasts?\b']
    implies: [activated-ability, once-per-turn, attack]
  foretell:
    keyword: {en: Foretell, fr: Prédiction, rule: '702.143'}
    en: [foretell, foretold]
    fr: [prédiction, prédire, carte prédite, sort prédit, foretell]
    oracle: ['\bforet(ell|elling|old)\b']
    implies: [special-action, alternative-cost, cast-from-elsewhere, exile]
  demonstrate:
    keyword: {en: Demonstrate, fr: Démonstration, rule: '702.144'}
    en: [with demonstrate, has demonstrate, have demonstrate, using demonstrate,
      demonstrate ability, demonstrate keyword, demonstrate mechanic, demonstrate work]
    fr: [démonstration, demonstrate]
    oracle: ['\bdemonstrate\b']
    implies: [cast-trigger, copy-spell]
  daybound-and-nightbound:
    keyword: {en: Daybound and Nightbound, rule: '702.145'}
    en: [daybound, nightbound, day bound, night bound]
    fr: [daybound, nightbound]
    oracle: ['\b(day|night)bound\b']
    implies: [day-night, double-faced, transform]
  disturb:
    keyword: {en: Disturb, fr: Perturbation, rule: '702.146'}
    en: [disturb]
    fr: [perturbation, disturb]
    oracle: ['\bdisturb\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard, double-faced]
  decayed:
    keyword: {en: Decayed, fr: Décomposition, rule: '702.147'}
    en: [decayed]
    fr: [décomposition, decayed]
    oracle: ['\bdecayed\b']
    implies: [block-restriction, attack-trigger, sacrifice]
  cleave:
    keyword: {en: Cleave, fr: Tranchage, rule: '702.148'}
    en: [cleave, square brackets]
    fr: [tranchage, texte entre crochets, cleave]
    oracle: ['\bcleave\b']
    implies: [alternative-cost, text-change]
  training:
    keyword: {en: Training, fr: Entraînement, rule: '702.149'}
    en: [with training, has training, training trigger, training ability, training work,
      training counter, does training, what is training, training keyword]
    fr: [avec entraînement, capacité d'entraînement, mot-clé entraînement, mécanique d'entraînement,
      fonctionne entraînement, marche entraînement, training]
    oracle: ['(^|, |have |has |with )training\b', '\btrains\b']
    implies: [attack-trigger, plus-counter]
  compleated:
    keyword: {en: Compleated, fr: Parachevé, rule: '702.150'}
    en: [compleated]
    fr: [parachevé, compleated]
    oracle: ['^compleated\b']
    implies: [phyrexian-mana, loyalty, enters-with]
  reconfigure:
    keyword: {en: Reconfigure, fr: Reconfiguration, rule: '702.151'}
    en: [reconfigure]
    fr: [reconfiguration, reconfigurer, reconfigure]
    oracle: ['\breconfigure\b']
    implies: [equipment, attach, activated-ability]
  blitz:
    keyword: {en: Blitz, fr: Blitz, rule: '702.152'}
    en: [blitz]
    fr: [blitz, blitzer]
    oracle: ['\bblitz\b']
    implies: [alternative-cost, haste, delayed-trigger, sacrifice, dies-trigger]
  casualty:
    keyword: {en: Casualty, fr: Victime, rule: '702.153'}
    en: [casualty]
    fr: [avec victime, capacité de victime, mot-clé victime, mécanique de victime,
      fonctionne victime, marche victime, coût de victime, victime 1, victime 2, victime 3,
      casualty]
    oracle: ['\bcasualty [\dx]']
    implies: [additional-cost, sacrifice, cast-trigger, copy-spell]
  enlist:
    keyword: {en: Enlist, fr: Enrôlement, rule: '702.154'}
    en: [enlist]
    fr: [enrôlement, enrôler, enlist]
    oracle: ['\benlist(s|ed)?\b']
    implies: [attack, tap, pump]
  read-ahead:
    keyword: {en: Read Ahead, fr: Lecture rapide, rule: '702.155'}
    en: [read ahead]
    fr: [lecture rapide, read ahead]
    oracle: ['\bread ahead\b']
    implies: [saga, enters-with]
  ravenous:
    keyword: {en: Ravenous, fr: Voracité, rule: '702.156'}
    en: [ravenous]
    fr: [voracité, ravenous]
    oracle: ['^ravenous\b']
    implies: [x-value, enters-with, plus-counter, enters-trigger]
  squad:
    keyword: {en: Squad, rule: '702.157'}
    en: [squad]
    fr: [squad]
    oracle: ['\bsquad ?[{—]']
    implies: [additional-cost, enters-trigger, copy-token]
  space-sculptor:
    keyword: {en: Space Sculptor, rule: '702.158'}
    en: [space sculptor, sector designation, alpha sector, beta sector, gamma sector]
    fr: [space sculptor, secteur alpha, secteur bêta, secteur gamma]
    oracle: ['\bspace sculptor\b']
    implies: [state-based-action]
  visit:
    keyword: {en: Visit, rule: '702.159'}
    en: [with visit, has visit, have visit, using visit, visit ability, visit keyword,
      visit mechanic, visit work, visit attraction, attraction ... visited, claim the prize]
    fr: [visit, visiter attraction, visite d'attraction]
    oracle: ['^visit —']
    implies: [triggered-ability, casual-variant]
  prototype:
    keyword: {en: Prototype, fr: Prototype, rule: '702.160'}
    en: [prototype, prototyped]
    fr: [prototype, prototyper]
    oracle: ['^prototype\b']
    implies: [cast]
  living-metal:
    keyword: {en: Living Metal, rule: '702.161'}
    en: [living metal]
    fr: [living metal]
    oracle: ['\bliving metal\b']
    implies: [vehicle, animate]
  more-than-meets-the-eye:
    keyword: {en: More Than Meets the Eye, rule: '702.162'}
    en: [more than meets the eye, mtmte]
    fr: [more than meets the eye, mtmte]
    oracle: ['\bmore than meets the eye\b']
    implies: [alternative-cost, double-faced, convert]
  for-mirrodin:
    keyword: {en: 'For Mirrodin!', fr: 'Pour Mirrodin !', rule: '702.163'}
    en: [for mirrodin]
    fr: [pour mirrodin, for mirrodin]
    oracle: ['\bfor mirrodin!']
    implies: [equipment, enters-trigger, token, attach]
  toxic:
    keyword: {en: Toxic, fr: Toxique, rule: '702.164'}
    en: [toxic]
    fr: [toxique, toxic]
    oracle: ['\btoxic\b']
    implies: [poison, combat-damage]
  backup:
    keyword: {en: Backup, rule: '702.165'}
    en: [with backup, has backup, have backup, using backup, backup ability, backup keyword,
      backup mechanic, backup work, backup 1, backup 2, backup trigger]
    fr: [backup]
    oracle: ['\bbackup\b']
    implies: [enters-trigger, plus-counter, gain-ability]
  bargain:
    keyword: {en: Bargain, rule: '702.166'}
    en: [bargain]
    fr: [bargain]
    oracle: ['^bargain\b', '\bbargained\b']
    implies: [additional-cost, sacrifice]
  craft:
    keyword: {en: Craft, rule: '702.167'}
    en: [craft, craft with]
    fr: [craft, crafter]
    oracle: ['\bcraft with\b']
    implies: [activated-ability, exile, double-faced]
  disguise:
    keyword: {en: Disguise, fr: Déguisement, rule: '702.168'}
    en: [disguise]
    fr: [déguisement, déguisé, disguise]
    oracle: ['\bdisguise\b']
    implies: [face-down, alternative-cost, ward]
  solved:
    keyword: {en: Solved, fr: Résolue, rule: '702.169'}
    en: [with solved, has solved, have solved, using solved, solved ability, solved keyword,
      solved mechanic, solved work, solved case, solve case, case is solved, case solved,
      case ... unsolved, case enchantment]
    fr: [affaire résolue, résoudre affaire, affaire est résolue, mot-clé résolue,
      capacité résolue ... affaire, solved]
    oracle: ['^solved —', '^to solve —']
    implies: [enchantment]
  plot:
    keyword: {en: Plot, fr: Complot, rule: '702.170'}
    en: [plot, plotted, plotting]
    fr: [complot, comploter, plot]
    oracle: ['\bplot(ted|ting)?\b(?! counter)']
    implies: [special-action, cast-free, cast-from-elsewhere, exile]
  saddle:
    keyword: {en: Saddle, fr: Seller, rule: '702.171'}
    en: [saddle, saddled]
    fr: [seller, sellé, saddle]
    oracle: ['\bsaddle[sd]?\b']
    implies: [activated-ability, tap]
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
  gift:
    keyword: {en: Gift, fr: Faites cadeau, rule: '702.174'}
    en: [with gift, has gift, have gift, using gift, gift ability, gift keyword, gift mechanic,
      gift work, gift cost, promise gift, gift ... promised, gift card, gift food, gift tapped fish,
      gift treasure]
    fr: [faites cadeau, promettre cadeau, promets cadeau, cadeau promis, cadeau ... été promis,
      capacité cadeau, mécanique cadeau, gift]
    oracle: ['^gift an? ', '\bgift was(n''t)? promised\b', '\bgive a gift\b']
    implies: [additional-cost]
  offspring:
    keyword: {en: Offspring, fr: Progéniture, rule: '702.175'}
    en: [offspring]
    fr: [progéniture, offspring]
    oracle: ['\boffspring\b']
    implies: [additional-cost, enters-trigger, copy-token, copy-exception]
  impending:
    keyword: {en: Impending, fr: Imminence, rule: '702.176'}
    en: [impending]
    fr: [imminence, impending]
    oracle: ['\bimpending \d']
    implies: [alternative-cost, counters, enters-with, type-change]
  exhaust:
    keyword: {en: Exhaust, fr: Épuisement, rule: '702.177'}
    en: [exhaust]
    fr: [épuisement, exhaust]
    oracle: ['\bexhaust\b']
    implies: [activated-ability]
  max-speed:
    keyword: {en: Max Speed, fr: Vitesse maximale, rule: '702.178'}
    en: [max speed, maximum speed, speed 4]
    fr: [vitesse maximale, vitesse max, vitesse 4, max speed]
    oracle: ['\bmax speed\b']
    implies: [static-ability]
  start-your-engines:
    keyword: {en: 'Start Your Engines!', fr: 'Allumez les moteurs !', rule: '702.179'}
    en: [start your engines, increase speed, speed increases, speed goes up, speed go up]
    fr: [allumez les moteurs, augmenter vitesse, vitesse augmente, start your engines]
    oracle: ['\bstart your engines!']
    implies: [state-based-action]
  harmonize:
    keyword: {en: Harmonize, fr: Harmonisation, rule: '702.180'}
    en: [with harmonize, has harmonize, have harmonize, using harmonize, harmonize ability,
      harmonize keyword, harmonize mechanic, harmonize work, harmonize cost, harmonise]
    fr: [harmonisation, harmoniser, harmonize]
    oracle: ['\bharmonize\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard, cost-reduction]
  mobilize:
    keyword: {en: Mobilize, fr: Mobilisation, rule: '702.181'}
    en: [mobilize, mobilise]
    fr: [mobilisation, mobilize]
    oracle: ['\bmobilize [\dx]']
    implies: [attack-trigger, token, enters-attacking, delayed-trigger]
  job-select:
    keyword: {en: Job Select, rule: '702.182'}
    en: [job select]
    fr: [job select]
    oracle: ['\bjob select\b']
    implies: [equipment, enters-trigger, token, attach]
  tiered:
    keyword: {en: Tiered, rule: '702.183'}
    en: [tiered]
    fr: [tiered]
    oracle: ['^tiered\b']
    implies: [modal, additional-cost]
  station:
    keyword: {en: Station, fr: Station, rule: '702.184'}
    en: [station, stationing]
    fr: [station, stationner]
    oracle: ['^station\b', '\bstations permanents\b']
    implies: [activated-ability, tap, counters]
  warp:
    keyword: {en: Warp, rule: '702.185'}
    en: [warp]
    fr: [warp, warper]
    oracle: ['\bwarp(ed)?\b']
    implies: [alternative-cost, delayed-trigger, exile, cast-from-elsewhere]
  infinity:
    keyword: {en: ∞ (Infinity), fr: ∞, rule: '702.186'}
    en: [infinity ability, infinity keyword, infinity symbol, infinity sign, infinity stone]
    fr: [symbole infini, signe infini, capacité infinity, mot-clé infinity, pierre d'infinité]
    oracle: ['^∞']
    implies: [harness, static-ability]
  mayhem:
    keyword: {en: Mayhem, fr: Désordre, rule: '702.187'}
    en: [mayhem]
    fr: [avec désordre, capacité de désordre, mot-clé désordre, mécanique de désordre,
      fonctionne désordre, marche désordre, coût de désordre, mayhem]
    oracle: ['\bmayhem\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard, discard]
  web-slinging:
    keyword: {en: Web-slinging, fr: Lanceur de toile, rule: '702.188'}
    en: [web-slinging, webslinging, web-sling, web-slung]
    fr: [lanceur de toile, web-slinging, webslinging]
    oracle: ['\bweb-slinging\b']
    implies: [alternative-cost, bounce]
  firebending:
    keyword: {en: Firebending, fr: Maîtrise du Feu, rule: '702.189'}
    en: [firebending, firebend, fire bending]
    fr: [maîtrise du feu, firebending]
    oracle: ['\bfirebend(ing)?\b']
    implies: [attack-trigger, mana, mana-pool]
  sneak:
    keyword: {en: Sneak, fr: Infiltration, rule: '702.190'}
    en: [with sneak, has sneak, have sneak, using sneak, sneak ability, sneak keyword,
      sneak mechanic, sneak work, sneak cost, sneaked creature]
    fr: [infiltration, sneak]
    oracle: ['\bsneak (\{|cost|abilit)']
    implies: [alternative-cost, unblocked, bounce, enters-attacking]
  increment:
    keyword: {en: Increment, fr: Incrémentation, rule: '702.191'}
    en: [increment]
    fr: [incrémentation, increment]
    oracle: ['\bincrement\b']
    implies: [cast-trigger, intervening-if, plus-counter]
  paradigm:
    keyword: {en: Paradigm, fr: Paradigme, rule: '702.192'}
    en: [paradigm]
    fr: [paradigme, paradigm]
    oracle: ['\bparadigm\b']
    implies: [delayed-trigger, copy, cast-free, exile]
