# Keyword actions (rule 701) and the keyword abilities from deathtouch to ripple (702.2-702.60).
# Model-written. French keyword names are those of the French card texts, where there is one.
concepts:
  behold:
    keyword: {en: Behold, fr: Contempler, rule: '701.4'}
    en: [behold, beheld]
    fr: [contempler, behold]
    oracle: ['\bbehold (a|an|two|three)\b', '\bbeheld\b']
    implies: [reveal]
  create:
    keyword: {en: Create, fr: Créer, rule: '701.7'}
    en: [create, creation of token]
    fr: [créer, création de jeton]
    oracle: ['\bcreates?\b']
    implies: [token]
  triple:
    keyword: {en: Triple, fr: Triple, rule: '701.11'}
    en: [triple, tripling, three times as much]
    fr: [tripler, triple, trois fois plus]
    oracle: ['\btriple (that|the|its|target)\b']
  exchange:
    keyword: {en: Exchange, fr: Échanger, rule: '701.12'}
    en: [exchange, swap control, swap life totals, swap creatures, trade life totals,
      switch life totals]
    fr: [échanger le contrôle, échange de contrôle, échanger ... points de vie,
      échanger ... créature contre, échanger deux créatures, échanger deux permanents,
      échange de créatures, échange de permanents, échange de vie, exchange]
    oracle: ['\bexchanges?\b']
  fight:
    keyword: {en: Fight, fr: Se battre, rule: '701.14'}
    en: [fight, fought]
    fr: [se battre, se bat, se battent, se battre contre, se bat contre, sort de fight, fight,
      fighter]
    oracle: ['\bfights?\b']
    implies: [damage]
  goad:
    keyword: {en: Goad, fr: Inciter, rule: '701.15'}
    en: [goad, goaded]
    fr: [inciter, incitée, incitation, goad, goader]
    oracle: ['\bgoad(s|ed)?\b']
    implies: [attack-requirement]
  investigate:
    keyword: {en: Investigate, fr: Enquêter, rule: '701.16'}
    en: [investigate, clue, clue token]
    fr: [enquêter, jeton indice, indice, investigate, clue]
    oracle: ['\binvestigates?\b']
    implies: [token]
  mill:
    keyword: {en: Mill, fr: Meuler, rule: '701.17'}
    en: [mill, self mill, top ... library into graveyard]
    fr: [meuler, meule, mill, miller, automeule, dessus de la bibliothèque dans le cimetière]
    oracle: ['\bmill(s|ed)?\b']
    implies: [library, graveyard]
  play:
    keyword: {en: Play, fr: Jouer, rule: '701.18'}
    en: [may play, play that card, play those cards, play or cast, cast or play, play and cast,
      play vs cast, cast vs play, play versus cast, playing a card]
    fr: [vous pouvez jouer, jouer cette carte, jouer ces cartes, jouer ou lancer, lancer ou jouer,
      jouer et lancer, lancer et jouer, jouer une carte]
    oracle: ['\bmay play (that card|those cards|them|it|cards|the exiled|the top card|one of)\b',
      '\bplays? a card\b']
  scry:
    keyword: {en: Scry, fr: Regard, rule: '701.22'}
    en: [scry, scries, scried]
    fr: [regard 0, regard 1, regard 2, regard 3, regard 4, regard X, faire un regard,
      fais un regard, fait un regard, appliquer le regard, scry, scryer]
    oracle: ['\bscr(y|ies)\b']
    implies: [library]
  surveil:
    keyword: {en: Surveil, fr: Surveiller, rule: '701.25'}
    en: [surveil, surveilled, surveilling]
    fr: [surveiller, surveillance, surveil]
    oracle: ['\bsurveil(s|ed|led)?\b']
    implies: [library, graveyard]
  transform:
    keyword: {en: Transform, fr: Transformer, rule: '701.27'}
    en: [transform, transformation, flip to its back face, flip a werewolf, werewolf flips]
    fr: [se transforme, transformation, transformer ... recto verso, transformer ... loup garou,
      permanent transformé, créature transformée, revient transformé, arrive transformé, transform,
      loup-garou flippe]
    oracle: ['\btransform(s|ed)?\b']
    implies: [double-faced]
  convert:
    keyword: {en: Convert, rule: '701.28'}
    en: [convert a permanent, convert a creature, convert keyword, convert and transform,
      convert or transform, convert ... transformers, transformers ... convert,
      convert ... back face]
    fr: [convert, convertir un permanent, convertir une créature, se convertit,
      convertir ... transformers]
    oracle: ['\bconvert (~|it|him|her|them|target)(?![a-z])']
    implies: [transform]
  fateseal:
    keyword: {en: Fateseal, fr: Destin, rule: '701.29'}
    en: [fateseal, fate seal]
    fr: [destin 1, destin 2, appliquer destin, fateseal]
    oracle: ['\bfateseals?\b']
    implies: [library]
  clash:
    keyword: {en: Clash, fr: Confronter, rule: '701.30'}
    en: [clash]
    fr: [confronter, confrontation, clash]
    oracle: ['\bclash(es)?\b']
    implies: [reveal, mana-value]
  planeswalk:
    keyword: {en: Planeswalk, fr: Se transplaner, rule: '701.31'}
    en: [planeswalk away from, planeswalk ... plane, planeswalk ... planar deck,
      planechase ... planeswalk, I planeswalk, change planes]
    fr: [transplaner, transplanement, changer de plan]
    oracle: ['\bplaneswalks?\b']
    implies: [planechase]
  set-in-motion:
    keyword: {en: Set in Motion, fr: Mettre à exécution, rule: '701.32'}
    en: [set in motion, set ... scheme in motion, flip a scheme]
    fr: [mettre ... à exécution, mise à exécution, met ... à exécution, mets ... à exécution,
      set in motion]
    oracle: ['\bsets? [^.]{0,30}in motion\b']
    implies: [archenemy]
  abandon:
    keyword: {en: Abandon, fr: Abandonner, rule: '701.33'}
    en: [abandon ... scheme, scheme ... abandoned, ongoing scheme]
    fr: [abandonner ... machination, machination ... abandonnée, machination continue]
    oracle: ['\babandon (~|this scheme|it)(?![a-z])']
    implies: [archenemy]
  proliferate:
    keyword: {en: Proliferate, fr: Proliférer, rule: '701.34'}
    en: [proliferate, proliferation, prolif]
    fr: [proliférer, prolifération, prolif, proliferate]
    oracle: ['\bproliferates?\b']
    implies: [counters]
  detain:
    keyword: {en: Detain, fr: Détenir, rule: '701.35'}
    en: [detain]
    fr: [détenir, détenez, détenu, détenue, détention, detain]
    oracle: ['\bdetain(s|ed)?\b']
    implies: [attack-restriction, block-restriction, cant-cast]
  populate:
    keyword: {en: Populate, fr: Peupler, rule: '701.36'}
    en: [populate]
    fr: [peupler, peuplement, populate]
    oracle: ['\bpopulates?\b']
    implies: [copy-token]
  monstrosity:
    keyword: {en: Monstrosity, fr: Monstruosité, rule: '701.37'}
    en: [monstrosity, monstrous]
    fr: [monstruosité, monstrueux, monstrueuse, monstrosity]
    oracle: ['\bmonstrosity (\d|x)', '\bmonstrous\b']
    implies: [plus-counter, activated-ability]
  vote:
    keyword: {en: Vote, fr: Voter, rule: '701.38'}
    en: [vote, will of the council, council's dilemma]
    fr: [voter, vote, volonté du conseil, dilemme du conseil]
    oracle: ['\b(votes?|voted|voting)\b']
    implies: [choice]
  support:
    keyword: {en: Support, fr: Soutenir, rule: '701.41'}
    en: [support 1, support 2, support 3, support 4, support 6, support X, with support,
      support keyword, support ability, support trigger]
    fr: [soutenez 2, soutenir 1, soutenir 2, soutenir 3, soutien 2, soutenir X, capacité soutenir,
      avec soutenir, support 2]
    oracle: ['\bsupport (\d|x)']
    implies: [plus-counter, target]
  meld:
    keyword: {en: Meld, fr: Assimiler, rule: '701.42'}
    en: [meld, melded]
    fr: [assimiler, assimilation, meld, melder]
    oracle: ['\bmelds?\b']
    implies: [double-faced]
  exert:
    keyword: {en: Exert, fr: Surmener, rule: '701.43'}
    en: [exert]
    fr: [surmener, surmenage, exert]
    oracle: ['\bexert(s|ed)?\b']
    implies: [untap-step]
  explore:
    keyword: {en: Explore, fr: Explorer, rule: '701.44'}
    en: [explore]
    fr: [explorer, explore]
    oracle: ['\bexplor(es?|ed)\b']
    implies: [reveal, plus-counter]
  assemble:
    keyword: {en: Assemble, fr: Assembler, rule: '701.45'}
    en: [assemble a contraption, contraption]
    fr: [assembler un appareil, contraption]
    oracle: ['\bassembles? [^.]{0,30}contraption']
    implies: [casual-variant]
  adapt:
    keyword: {en: Adapt, fr: Adapter, rule: '701.46'}
    en: [adapt]
    fr: [adaptez, adapter, adaptation, adapt]
    oracle: ['\badapts?\b']
    implies: [plus-counter, activated-ability]
  amass:
    keyword: {en: Amass, fr: Amasser, rule: '701.47'}
    en: [amass, army token, zombie army, orc army]
    fr: [amasser, jeton armée, armée de zombies, armée d'orques, amass]
    oracle: ['\bamass(es|ed)?\b']
    implies: [token, plus-counter]
  learn:
    keyword: {en: Learn, fr: Apprendre, rule: '701.48'}
    en: [with learn, learn card, learn spell, learn keyword, learn mechanic, learn ability,
      learn work, when I learn, lesson card, lessons]
    fr: [apprenez, avec apprendre, capacité apprendre, mécanique apprendre, quand j'apprends, leçon,
      learn]
    oracle: ['\blearns?\b']
    implies: [outside-game]
  venture-into-the-dungeon:
    keyword: {en: Venture into the Dungeon, fr: S'aventurer dans le donjon, rule: '701.49'}
    en: [venture, venture into the dungeon, dungeon]
    fr: [aventurer, aventurer dans le donjon, aventurez-vous, donjon, venture]
    oracle: ['\bventures? into\b']
  connive:
    keyword: {en: Connive, fr: Conniver, rule: '701.50'}
    en: [connive]
    fr: [conniver, connive, connivence]
    oracle: ['\bconnives?\b']
    implies: [draw, discard, plus-counter]
  open-an-attraction:
    keyword: {en: Open an Attraction, rule: '701.51'}
    en: [open an attraction, attraction deck]
    fr: [ouvrir une attraction, ouvre une attraction, deck d'attractions, open an attraction]
    oracle: ['\bopens? (an|two|three) attractions?\b']
    implies: [casual-variant]
  roll-to-visit-your-attractions:
    keyword: {en: Roll to Visit Your Attractions, rule: '701.52'}
    en: [roll to visit, roll ... attractions, visit attractions]
    fr: [lancer ... visiter, dé ... attractions, visiter les attractions, roll to visit]
    oracle: ['\brolls? to visit\b']
    implies: [casual-variant, coin-dice]
  incubate:
    keyword: {en: Incubate, rule: '701.53'}
    en: [incubate, incubator, incubator token]
    fr: [incuber, incubateur, incubate, incubator]
    oracle: ['\bincubates?\b']
    implies: [token, plus-counter, transform]
  the-ring-tempts-you:
    keyword: {en: The Ring Tempts You, fr: L'Anneau vous tente, rule: '701.54'}
    en: [ring tempts, tempted by the ring, ring bearer, ringbearer, ring emblem]
    fr: [anneau vous tente, anneau me tente, anneau le tente, tenté par l'anneau,
      tentation de l'anneau, porteur de l'anneau, ring bearer, ring tempts]
    oracle: ['\bthe ring tempts\b', '\bring-bearer\b']
    implies: [emblem]
  face-a-villainous-choice:
    keyword: {en: Face a Villainous Choice, rule: '701.55'}
    en: [villainous choice]
    fr: [villainous choice, choix de méchant]
    oracle: ['\bvillainous choice\b']
    implies: [choice]
  time-travel:
    keyword: {en: Time Travel, rule: '701.56'}
    en: [time travel]
    fr: [time travel, voyager dans le temps, voyage dans le temps]
    oracle: ['\btime travels?\b']
    implies: [counters]
  discover:
    keyword: {en: Discover, fr: Découvrir, rule: '701.57'}
    en: [discover 1, discover 2, discover 3, discover 4, discover 5, discover 10, discover X,
      with discover, off discover, discover into, discover trigger, discover work, discovered card]
    fr: [découvrir 3, découvrir 4, découvrir 5, découvrir X, avec découvrir, carte découverte,
      discover]
    oracle: ['\bdiscovers? (\d|x|again)', '\byou discover\b']
    implies: [cast-free, cast-from-elsewhere]
  cloak:
    keyword: {en: Cloak, fr: Voiler, rule: '701.58'}
    en: [cloak, cloaked]
    fr: [créature voilée, carte voilée, voiler une carte, cloak]
    oracle: ['\bcloaks? (the|a|an|up|two|them|it|that|those)\b']
    implies: [face-down, ward]
  collect-evidence:
    keyword: {en: Collect Evidence, rule: '701.59'}
    en: [collect evidence, evidence was collected]
    fr: [collect evidence, rassembler des preuves, collecter des preuves]
    oracle: ['\bcollects? evidence\b', '\bevidence was collected\b']
    implies: [graveyard, mana-value]
  suspect:
    keyword: {en: Suspect, fr: Suspecter, rule: '701.60'}
    en: [suspect a creature, suspected, suspect keyword]
    fr: [suspecter, suspectée, suspect]
    oracle: ['\bsuspect(s|ed)?\b']
    implies: [menace, block-restriction]
  forage:
    keyword: {en: Forage, fr: Fourrager, rule: '701.61'}
    en: [forage]
    fr: [fourrager, forage]
    oracle: ['\bforag(es?|ing)\b']
  manifest-dread:
    keyword: {en: Manifest Dread, fr: Manifester l'effroi, rule: '701.62'}
    en: [manifest dread]
    fr: [manifester l'effroi, manifestation de l'effroi, manifest dread]
    oracle: ['\bmanifests? dread\b']
    implies: [manifest, face-down]
  endure:
    keyword: {en: Endure, fr: Endurer, rule: '701.63'}
    en: [endure]
    fr: [endure 1, endure 2, endure 3, endure X, elle endure, capacité endurer, avec endurer]
    oracle: ['\bendures? (\d|x)']
    implies: [plus-counter, token]
  harness:
    keyword: {en: Harness, fr: Maîtriser, rule: '701.64'}
    en: [harness, harnessed]
    fr: [maîtriser la pierre, pierre ... maîtrisée, permanent maîtrisé, harness]
    oracle: ['\bharness ~', '\bharnessed\b']
  airbend:
    keyword: {en: Airbend, fr: Maîtriser l'Air, rule: '701.65'}
    en: [airbend, airbent, air bend]
    fr: [maîtriser l'air, maîtrise de l'air, airbend]
    oracle: ['\bairbends?\b']
    implies: [exile, alternative-cost, cast-from-elsewhere]
  earthbend:
    keyword: {en: Earthbend, fr: Maîtriser la Terre, rule: '701.66'}
    en: [earthbend, earthbent, earth bend]
    fr: [maîtriser la terre, maîtrise de la terre, earthbend]
    oracle: ['\bearthbends?\b']
    implies: [animate, plus-counter, delayed-trigger]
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
  deathtouch:
    keyword: {en: Deathtouch, fr: Contact mortel, rule: '702.2'}
    en: [deathtouch, death touch, deathtoucher]
    fr: [contact mortel, toucher mortel, deathtouch]
    oracle: ['\bdeathtouch\b']
  defender:
    keyword: {en: Defender, fr: Défenseur, rule: '702.3'}
    en: [with defender, has defender, have defender, gains defender, loses defender,
      give ... defender, defender keyword, defender ability, defender creature, defender]
    fr: [avec le défenseur, ont le défenseur, acquiert le défenseur, gagne le défenseur,
      perd le défenseur, donner le défenseur, capacité défenseur, créature défenseur, defender,
      défenseur]
    oracle: ['\bdefender\b']
    implies: [attack-restriction]
  double-strike:
    keyword: {en: Double Strike, fr: Double initiative, rule: '702.4'}
    en: [double strike, doublestrike, double striker]
    fr: [double initiative, double init, double strike]
    oracle: ['\bdouble strike\b']
    implies: [combat-damage]
  enchant:
    keyword: {en: Enchant, fr: Enchanter, rule: '702.5'}
    en: [enchant keyword, enchant ability, enchant restriction, aura says enchant,
      aura with enchant, enchant line]
    fr: [capacité enchanter, mot-clé enchanter, restriction enchanter, aura avec enchanter,
      aura dit enchanter]
    oracle: ['^enchant\b']
    implies: [aura]
  equip:
    keyword: {en: Equip, fr: Équipement, rule: '702.6'}
    en: [equip cost, equip ability, pay equip, activate equip, re-equip, reequip, can I equip,
      equip at instant speed, equip in response, equip]
    fr: [coût d'équipement, capacité d'équipement, activer l'équipement, rééquiper, puis-je équiper,
      peux équiper, équiper en réponse, equip cost, équiper coûte]
    oracle: ['\bequip\b']
    implies: [equipment, attach, activated-ability]
  first-strike:
    keyword: {en: First Strike, fr: Initiative, rule: '702.7'}
    en: [first strike, firststrike, first striker]
    fr: [initiative, init, first strike]
    oracle: ['\bfirst strike\b']
    implies: [combat-damage]
  flash:
    keyword: {en: Flash, fr: Flash, rule: '702.8'}
    en: [flash, flash in]
    fr: [flash, flasher]
    oracle: ['\bflash\b']
    implies: [cast-timing]
  flying:
    keyword: {en: Flying, fr: Vol, rule: '702.9'}
    en: [flying, flyer, flier, flies]
    fr: [avec le vol, sans le vol, ont le vol, perd le vol, acquiert le vol, gagne le vol,
      donner le vol, créature volante, volant, flying, flyer]
    oracle: ['\bflying\b']
    implies: [block-restriction]
  haste:
    keyword: {en: Haste, fr: Célérité, rule: '702.10'}
    en: [haste, hasty, give it haste]
    fr: [célérité, célé, haste, donner la célérité]
    oracle: ['\bhaste\b']
    implies: [summoning-sickness]
  hexproof:
    keyword: {en: Hexproof, fr: Défense talismanique, rule: '702.11'}
    en: [hexproof, hex proof]
    fr: [défense talismanique, def talismanique, talismanique, hexproof]
    oracle: ['\bhexproof\b']
    implies: [target]
  indestructible:
    keyword: {en: Indestructible, fr: Indestructible, rule: '702.12'}
    en: [indestructible, indestructable, indestructibility]
    fr: [indestructible, indestructibilité, indé]
    oracle: ['\bindestructible\b']
  intimidate:
    keyword: {en: Intimidate, fr: Intimidation, rule: '702.13'}
    en: [intimidate]
    fr: [intimidation, intimidate]
    oracle: ['\bintimidate\b']
    implies: [block-restriction]
  landwalk:
    keyword: {en: Landwalk, fr: Traversée des terrains, rule: '702.14'}
    en: [landwalk, islandwalk, swampwalk, forestwalk, mountainwalk, plainswalk, desertwalk,
      island walk, swamp walk, forest walk, mountain walk]
    fr: [traversée des terrains, traversée des îles, traversée des marais, traversée des forêts,
      traversée des montagnes, traversée des plaines, landwalk, islandwalk, swampwalk, forestwalk,
      mountainwalk]
    oracle: ['\b(land|island|swamp|forest|mountain|plains|desert)walk\b']
    implies: [block-restriction]
  lifelink:
    keyword: {en: Lifelink, fr: Lien de vie, rule: '702.15'}
    en: [lifelink, life link, lifelinker]
    fr: [lien de vie, lifelink]
    oracle: ['\blifelink\b']
    implies: [life-gain]
  protection:
    keyword: {en: Protection, fr: Protection, rule: '702.16'}
    en: [protection from, has protection, with protection, gains protection, give ... protection,
      pro white, pro blue, pro black, pro red, pro green, pro everything, protection]
    fr: [protection contre, avec la protection, acquiert la protection, donner la protection,
      pro blanc, pro bleu, pro noir, pro rouge, pro vert, protec, protégé contre le blanc,
      protégé contre le bleu, protégé contre le noir, protégé contre le rouge,
      protégé contre le vert, protection]
    oracle: ['\bprotection from\b']
    implies: [prevention, target]
  reach:
    keyword: {en: Reach, fr: Portée, rule: '702.17'}
    en: [has reach, have reach, with reach, without reach, gains reach, loses reach, give ... reach,
      reach creature, reach blocker, or reach, reach block, does reach work, what reach, reach work,
      reach count, reach mean, reach let, reach versus, reach vs, reach keyword, reach ability,
      between reach]
    fr: [avec la portée, sans la portée, ont la portée, acquiert la portée, gagne la portée,
      perd la portée, donner la portée, vol ou portée, capacité portée, reach, fonctionne la portée,
      marche la portée, portée compte, portée permet, portée peut bloquer, quoi la portée,
      veut dire portée, différence entre portée, portée vs]
    oracle: ['\breach\b']
  shroud:
    keyword: {en: Shroud, fr: Linceul, rule: '702.18'}
    en: [shroud]
    fr: [linceul, shroud]
    oracle: ['\bshroud\b']
    implies: [target]
  trample:
    keyword: {en: Trample, fr: Piétinement, rule: '702.19'}
    en: [trample, trampler, tramples over]
    fr: [piétinement, piétiner, piétineur, piétine, trample]
    oracle: ['\btrample\b']
    implies: [damage-assignment]
  vigilance:
    keyword: {en: Vigilance, fr: Vigilance, rule: '702.20'}
    en: [vigilance, doesn't tap to attack, vigilant]
    fr: [vigilance, vigi, ne s'engage pas pour attaquer, vigilant]
    oracle: ['\bvigilance\b']
  ward:
    keyword: {en: Ward, fr: Parade, rule: '702.21'}
    en: [ward, ward cost]
    fr: [parade, coût de parade, ward]
    oracle: ['\bward\b']
    implies: [becomes-target, counter-spell]
  banding:
    keyword: {en: Banding, rule: '702.22'}
    en: [banding, bands with other, attack in a band]
    fr: [banding, attaquer en bande, bands with other]
    oracle: ['\bbanding\b', '\bbands with other\b']
    implies: [damage-assignment]
  rampage:
    keyword: {en: Rampage, fr: Sauvagerie, rule: '702.23'}
    en: [rampage]
    fr: [sauvagerie, rampage]
    oracle: ['\brampage (\d|x)']
    implies: [block-trigger, pump, multiple-blockers]
  cumulative-upkeep:
    keyword: {en: Cumulative Upkeep, fr: Entretien cumulatif, rule: '702.24'}
    en: [cumulative upkeep, age counter]
    fr: [entretien cumulatif, marqueur âge, cumulative upkeep]
    oracle: ['\bcumulative upkeep\b']
    implies: [upkeep-trigger, counters]
  flanking:
    keyword: {en: Flanking, fr: Débordement, rule: '702.25'}
    en: [flanking]
    fr: [débordement, flanking]
    oracle: ['\bflanking\b']
    implies: [block-trigger, shrink]
  phasing:
    keyword: {en: Phasing, rule: '702.26'}
    en: [phase out, phases back in, it phases in, has phasing, with phasing, phasing work, phasing]
    fr: [déphasage, déphaser, hors phase, revient en phase, phase out, avec phasing, phasing]
    oracle: ['\bphasing\b', '\bphase[sd]?[ -](out|in)\b']
  buyback:
    keyword: {en: Buyback, fr: Rappel, rule: '702.27'}
    en: [buyback]
    fr: [coût de rappel, avec le rappel, payer le rappel, buyback]
    oracle: ['\bbuyback\b']
    implies: [additional-cost]
  shadow:
    keyword: {en: Shadow, fr: Distorsion, rule: '702.28'}
    en: [shadow]
    fr: [distorsion, shadow]
    oracle: ['(^|, |with |without |has |have |had |gains? |loses? |and |or )shadow\b']
    implies: [block-restriction]
  cycling:
    keyword: {en: Cycling, fr: Recyclage, rule: '702.29'}
    en: [cycling, cycle, typecycling, landcycling, plainscycling, islandcycling, swampcycling,
      mountaincycling, forestcycling, wizardcycling, slivercycling]
    fr: [recyclage, recycler, cycling, cycler]
    oracle: ['cycling\b', '\bcycle[sd]?\b']
    implies: [activated-ability, discard, draw]
  echo:
    keyword: {en: Echo, fr: Écho, rule: '702.30'}
    en: [echo, echo cost]
    fr: [écho, coût d'écho]
    oracle: ['\becho( \{|—| cost)', '\b(has|have|gains|with) echo\b']
    implies: [upkeep-trigger]
  horsemanship:
    keyword: {en: Horsemanship, fr: Équitation, rule: '702.31'}
    en: [horsemanship]
    fr: [équitation, horsemanship]
    oracle: ['\bhorsemanship\b']
    implies: [block-restriction]
  fading:
    keyword: {en: Fading, rule: '702.32'}
    en: [fading, fade counter]
    fr: [fading, marqueur fade]
    oracle: ['\bfading \d', '\bwith fading\b']
    implies: [upkeep-trigger, counters, enters-with]
  kicker:
    keyword: {en: Kicker, fr: Kick, rule: '702.33'}
    en: [kicker, kicked, kick, multikicker, unkicked]
    fr: [kick, kicker, kické, multikick, multikicker]
    oracle: ['\b(multi)?kicker\b', '\bkicked\b']
    implies: [additional-cost]
  flashback:
    keyword: {en: Flashback, fr: Flashback, rule: '702.34'}
    en: [flashback, flash back, flash it back, flashed back]
    fr: [flashback, flash back, flashbacker]
    oracle: ['\bflashback\b']
    implies: [alternative-cost, cast-from-elsewhere]
  madness:
    keyword: {en: Madness, fr: Folie, rule: '702.35'}
    en: [madness]
    fr: [folie, coût de folie, madness]
    oracle: ['\bmadness\b']
    implies: [discard, alternative-cost, cast-from-elsewhere]
  fear:
    keyword: {en: Fear, fr: Peur, rule: '702.36'}
    en: [has fear, have fear, with fear, gains fear, give ... fear, fear keyword, fear ability,
      fear creature, fear work]
    fr: [avec la peur, acquiert la peur, gagne la peur, donner la peur, capacité peur, fear]
    oracle: ['(^|, |with |has |have |gains? |and )fear\b']
    implies: [block-restriction]
  morph:
    keyword: {en: Morph, fr: Mue, rule: '702.37'}
    en: [morph, megamorph, unmorph, morf, flip a morph]
    fr: [mue, mégamue, morph, démorpher, megamorph, morf, morphe, retourner une mue,
      retourner un morph]
    oracle: ['\b(mega)?morph\b']
    implies: [face-down]
  amplify:
    keyword: {en: Amplify, fr: Amplification, rule: '702.38'}
    en: [amplify]
    fr: [amplification, amplify]
    oracle: ['\bamplify \d']
    implies: [enters-with, plus-counter, reveal]
  provoke:
    keyword: {en: Provoke, fr: Provocation, rule: '702.39'}
    en: [provoke]
    fr: [provocation, provoke]
    oracle: ['\bprovoke\b']
    implies: [attack-trigger, block-requirement]
  storm:
    keyword: {en: Storm, fr: Déluge, rule: '702.40'}
    en: [storm, storm count]
    fr: [déluge, storm]
    oracle: ['(^|, |has |have |gains? )storm\b(?! counter)']
    implies: [copy-spell, cast-trigger]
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
  bushido:
    keyword: {en: Bushido, fr: Bushido, rule: '702.45'}
    en: [bushido]
    fr: [bushido]
    oracle: ['\bbushido\b']
    implies: [block-trigger, pump]
  soulshift:
    keyword: {en: Soulshift, fr: Transmigration, rule: '702.46'}
    en: [soulshift, soul shift]
    fr: [transmigration, soulshift]
    oracle: ['\bsoulshift\b']
    implies: [dies-trigger]
  splice:
    keyword: {en: Splice, fr: Imprégnation, rule: '702.47'}
    en: [splice, splice onto arcane]
    fr: [imprégnation, imprégner, splice]
    oracle: ['\bsplice onto\b']
    implies: [additional-cost, text-change]
  offering:
    keyword: {en: Offering, fr: Offrande, rule: '702.48'}
    en: [goblin offering, fox offering, rat offering, snake offering, moonfolk offering,
      artifact offering, with offering, offering ability, offering keyword, offering cost]
    fr: [offrande, avec offering]
    oracle: ['^[a-z]+ offering\b']
    implies: [additional-cost, cost-reduction, sacrifice, cast-timing]
  ninjutsu:
    keyword: {en: Ninjutsu, fr: Ninjutsu, rule: '702.49'}
    en: [ninjutsu, ninjitsu, ninja in]
    fr: [ninjutsu, ninjitsu]
    oracle: ['\bninjutsu\b']
    implies: [activated-ability, enters-attacking, unblocked]
  epic:
    keyword: {en: Epic, fr: Épique, rule: '702.50'}
    en: [with epic, has epic, epic spell, epic keyword, epic ability, epic copy, epic work]
    fr: [sort épique, avec épique, capacité épique, copie épique, epic]
    oracle: ['^epic\b']
    implies: [copy-spell, cant-cast, delayed-trigger]
  convoke:
    keyword: {en: Convoke, fr: Convocation, rule: '702.51'}
    en: [convoke]
    fr: [convocation, convoquer, convoke]
    oracle: ['\bconvoked?\b']
    implies: [cost]
  dredge:
    keyword: {en: Dredge, fr: Dragage, rule: '702.52'}
    en: [dredge, dredger]
    fr: [dragage, draguer, dredge, dredger]
    oracle: ['\bdredge\b']
    implies: [draw-replacement, mill]
  transmute:
    keyword: {en: Transmute, fr: Transmutation, rule: '702.53'}
    en: [transmute]
    fr: [transmutation, transmuter, transmute]
    oracle: ['\btransmute\b']
    implies: [activated-ability, search-library, discard, mana-value]
  bloodthirst:
    keyword: {en: Bloodthirst, fr: Soif de sang, rule: '702.54'}
    en: [bloodthirst]
    fr: [soif de sang, bloodthirst]
    oracle: ['\bbloodthirst\b']
    implies: [enters-with, plus-counter]
  haunt:
    keyword: {en: Haunt, fr: Hantise, rule: '702.55'}
    en: [haunt]
    fr: [hantise, hanter, haunt]
    oracle: ['^haunt\b', '\bhaunts\b']
    implies: [triggered-ability, exile]
  replicate:
    keyword: {en: Replicate, fr: Duplication, rule: '702.56'}
    en: [replicate]
    fr: [coût de duplication, avec la duplication, payer la duplication, capacité duplication,
      replicate]
    oracle: ['\breplicate\b']
    implies: [additional-cost, copy-spell, cast-trigger]
  forecast:
    keyword: {en: Forecast, fr: Prévision, rule: '702.57'}
    en: [forecast]
    fr: [capacité de prévision, avec la prévision, activer la prévision, coût de prévision,
      forecast]
    oracle: ['^forecast\b']
    implies: [activated-ability, upkeep, once-per-turn]
  graft:
    keyword: {en: Graft, fr: Greffe, rule: '702.58'}
    en: [graft]
    fr: [greffe, greffer, graft]
    oracle: ['\bgraft \d']
    implies: [enters-with, plus-counter, enters-trigger]
  recover:
    keyword: {en: Recover, fr: Recouvrement, rule: '702.59'}
    en: [recover cost, with recover, has recover, recover trigger, recover ability, recover keyword,
      pay recover, recover work]
    fr: [recouvrement, recover]
    oracle: ['^recover\b']
    implies: [dies-trigger, graveyard]
  ripple:
    keyword: {en: Ripple, fr: Remous, rule: '702.60'}
    en: [ripple]
    fr: [remous, ripple]
    oracle: ['\bripple \d']
    implies: [cast-trigger, cast-free, cast-from-elsewhere]
