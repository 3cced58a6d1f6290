# Attacking, blocking and combat damage, with the keywords that work in combat. Model-written.
concepts:
  summoning-sickness:
    en: [summoning sickness, summoning sick, summon sick, turn it comes in, turn it enters,
      turn it entered, turn i play it, turn i cast it, just played, just came in, just entered,
      attack right away, attack immediately, attack the same turn, since the beginning of my turn,
      came in this turn, entered this turn, played this turn, turn it arrives, turn it arrived,
      arrived this turn, turn it comes down]
    fr: [mal d'invocation, mal de l'invocation, mal d'invoc, tour où elle arrive, tour où il arrive,
      tour de son arrivée, vient d'arriver, viens de jouer, viens de poser, attaquer tout de suite,
      attaquer immédiatement, attaquer directement, attaquer le même tour,
      depuis le début de mon tour, arrivée ce tour, arrivée ce tour-ci, tour où je le joue,
      tour où je la joue, je viens de poser]
  combat:
    en: [combat, combat phase, in combat, during combat, attack phase, battle phase,
      move to combat]
    fr: [combat, phase de combat, pendant le combat, phase d'attaque, passer au combat]
    oracle:
      - '\bcombat\b'
  beginning-of-combat:
    en: [beginning of combat, start of combat, before attackers, before it attacks, before attacks,
      before ... declares attackers, go to combat, at the beginning of combat]
    fr: [début du combat, avant la déclaration des attaquants, avant qu'elle attaque,
      avant l'attaque, avant les attaquants, annonce combat]
    oracle:
      - 'beginning of (each )?combat'
    implies: [combat]
  end-of-combat:
    en: [end of combat, after combat damage, after damage is dealt, after damage]
    fr: [fin du combat, après les blessures de combat, après les dégâts, après les blessures]
    oracle:
      - 'end of combat'
    implies: [combat]
  attack:
    en: [attack, attacker, attacking, swing, swung, declare attackers, declared as an attacker,
      alpha strike, turn sideways, go in with]
    fr: [attaquer, attaque, attaquant, attaquante, déclarer les attaquants,
      déclaration des attaquants, partir à l'attaque, foncer, swing]
    oracle:
      - '\battack(s|ing|ed)?\b'
    implies: [combat]
  attacks-alone:
    en: [attacks alone, attacking alone, only attacker, lone attacker, single attacker]
    fr: [attaque seule, seul attaquant, seule attaquante, attaquer tout seul]
    oracle:
      - 'attacks? alone'
    implies: [attack]
  defending-player:
    en: [defending player, player being attacked, attacked player, attack different players,
      attacks you, defender chooses, defender declares, defender decides, who is the defender,
      defender is eliminated, defender have to]
    fr: [joueur défenseur, joueur attaqué, attaquer des joueurs différents, vous attaque,
      défenseur choisit, défenseur déclare, défenseur décide, qui est le défenseur,
      adversaire est le défenseur, défenseur est éliminé, doit faire le défenseur]
    oracle:
      - 'defending player'
    implies: [attack]
  block:
    en: [block, blocker, blocking, chump, chump block, declare blockers, after blocks, defend with,
      blocked by]
    fr: [bloquer, bloqueur, bloqueuse, blocage, bloc, déclarer les bloqueurs,
      déclaration des bloqueurs, chump, chumper, défendre avec]
    oracle:
      - '\bblock(s|ing|ed)?\b'
    implies: [combat]
  after-blocks:
    en: [after blockers, after blocks, after it blocks, after blocking, already blocked,
      already blocking, once blocked, after it's blocked, after being blocked,
      blockers are declared, before damage, before combat damage]
    fr: [après les bloqueurs, après le blocage, après avoir bloqué, déjà bloquée, une fois bloquée,
      après la déclaration des bloqueurs, bloqueurs sont déclarés, avant les blessures,
      avant les dégâts]
    implies: [block]
  attack-requirement:
    en: [must attack, has to attack, have to attack, forced to attack, attacks each combat if able,
      attacks if able, attack each turn if able, force ... to attack, required to attack]
    fr: [doit attaquer, doivent attaquer, obligé d'attaquer, forcé d'attaquer,
      attaque à chaque combat si possible, attaque si possible, forcer ... à attaquer,
      obligation d'attaquer, obliger ... à attaquer]
    oracle:
      - 'attacks? [a-z ]{0,40}if able'
      - '\bgoad(s|ed)?\b'
    implies: [attack]
  attack-restriction:
    en: [can't attack, cannot attack, unable to attack, not allowed to attack,
      stop ... from attacking, prevent ... from attacking, pacified, can't attack alone]
    fr: [ne peut pas attaquer, ne peuvent pas attaquer, empêcher ... d'attaquer,
      interdit d'attaquer, ne peut plus attaquer, ne peut pas attaquer seule, ne peut ni attaquer]
    oracle:
      - 'can''t attack'
      - 'no more than \w+ creatures? can attack'
    implies: [attack]
  attack-cost:
    en: [pay to attack, attack tax, cost to attack, pay for each attacker, pay ... to attack,
      attacking has a cost, costs ... to attack, propaganda]
    fr: [payer pour attaquer, taxe d'attaque, coût pour attaquer, payer ... pour attaquer,
      attaquer a un coût, propagande]
    oracle:
      - 'can''t attack [^.]{0,70}unless [a-z ]{1,25}pays?\b'
    implies: [attack-restriction, cost]
  block-requirement:
    en: [must block, has to block, have to block, forced to block, must be blocked, blocks if able,
      lure, force ... to block, required to block, able to block ... do so]
    fr: [doit bloquer, doivent bloquer, obligé de bloquer, forcé de bloquer, doit être bloquée,
      bloque si possible, forcer ... à bloquer, obligation de bloquer, obliger ... à bloquer]
    oracle:
      - 'blocks? [a-z~ ]{0,35}if able'
      - 'must be blocked'
      - 'able to block [^.]{1,40}do so'
    implies: [block]
  block-restriction:
    en: [can't block, cannot block, can't be blocked, cannot be blocked, unblockable, evasion,
      can only be blocked by, can block only, unable to block, can't be blocked except]
    fr: [ne peut pas bloquer, ne peuvent pas bloquer, ne peut pas être bloquée, imblocable,
      inbloquable, imbloquable, évasion, ne peut être bloquée que, ne peut bloquer que,
      ne peut plus bloquer]
    oracle:
      - 'can''t (attack or )?(block|be blocked)'
      - 'can block only'
    implies: [block]
  multiple-blockers:
    en: [multiple blockers, two blockers, several blockers, double block, triple block, gang block,
      blocked by two, blocked by three, blocked by multiple, blocked by several, block with two,
      block with both, both blockers, blocked by 2, other blocker, each blocker,
      two creatures block, several creatures block]
    fr: [plusieurs bloqueurs, deux bloqueurs, double blocage, double bloc, bloquée par deux,
      bloquée par trois, bloquée par plusieurs, bloquer avec deux, bloquer à deux,
      bloquer à plusieurs, bloquée par 2, autre bloqueur, chaque bloqueur,
      deux créatures ... bloquent, plusieurs créatures bloquent]
    implies: [block]
  block-several:
    en: [block multiple attackers, block two attackers, block two creatures,
      block an additional creature, block more than one, block any number, block several attackers,
      one blocker ... two attackers]
    fr: [bloquer plusieurs attaquants, bloquer deux attaquants, bloquer deux créatures,
      bloquer une créature supplémentaire, bloquer plusieurs créatures]
    oracle:
      - 'can block (an additional|any number|up to)'
    implies: [block, attack]
  blocker-removed:
    en: [blocker is gone, blocker is removed, blocker dies, blocker leaves, blocker is destroyed,
      blocker is killed, kill the blocker, remove the blocker, sacrifice the blocker,
      bounce the blocker, destroy the blocker, exile the blocker, block and sacrifice,
      block then sacrifice, block ... then sacrifice, kill the blocking creature, still blocked,
      remains blocked, no blocker left]
    fr: [bloqueur a disparu, bloqueur disparaît, bloqueur meurt, bloqueur est détruit,
      bloqueur quitte, tuer le bloqueur, détruire le bloqueur, détruis le bloqueur,
      sacrifier le bloqueur, exiler le bloqueur, renvoyer le bloqueur, bloquer puis sacrifier,
      bloque ... puis sacrifie, reste bloquée, toujours bloquée, plus de bloqueur]
    implies: [block]
  removed-from-combat:
    en: [removed from combat, remove ... from combat, out of combat, leaves combat,
      still attacking, still in combat, stop attacking, no longer attacking, still blocking,
      stays in combat]
    fr: [retirée du combat, retirer ... du combat, sort du combat, hors du combat,
      quitte le combat, toujours attaquante, attaque toujours, n'attaque plus, bloque toujours,
      reste dans le combat]
    oracle:
      - 'remove [^.]{1,50}from combat'
    implies: [combat]
  enters-attacking:
    en: [enters attacking, tapped and attacking, onto the battlefield attacking, comes in attacking,
      enters the battlefield attacking, enters blocking, onto the battlefield blocking,
      already attacking, never declared as an attacker, created attacking, entering attacking]
    fr: [arrive attaquante, engagée et attaquante, engagés et attaquants,
      sur le champ de bataille attaquante, arrive en attaquant, arrive bloqueuse, déjà attaquante,
      pas déclarée comme attaquante, mise en jeu attaquante, arriver attaquant,
      champ de bataille attaquante]
    oracle:
      - 'tapped and attacking'
      - 'onto the battlefield (attacking|blocking)'
      - 'that''s (attacking|blocking)'
      - '^(ninjutsu|myriad|mobilize)\b'
    implies: [attack, enters]
  combat-damage:
    en: [combat damage, damage step, deals damage in combat, connect, hit the player, hit face,
      damage on the stack, deal damage back, hits my opponent, trade with]
    fr: [blessures de combat, dégâts de combat, étape des blessures, attribution des blessures,
      dommages de combat, toucher le joueur, blessures sur la pile, étape des dégâts, connecter]
    oracle:
      - 'combat damage'
    implies: [damage, combat]
  damage-assignment:
    en: [assign damage, damage assignment, assign, assignment order, order blockers,
      divide combat damage, split damage between blockers, assign lethal,
      damage ... among blockers, damage goes through, excess ... to the player]
    fr: [assigner, assigner les blessures, attribuer les blessures,
      répartir les blessures de combat, ordre des bloqueurs, ordre d'assignation, assignation,
      répartir ... entre les bloqueurs, attribuer les dégâts, dégâts passent]
    oracle:
      - 'assigns? (its |no )?combat damage'
    implies: [combat-damage]
  damage-by-toughness:
    en: [damage equal to its toughness, toughness rather than ... power, toughness instead of ... power,
      damage ... with toughness, damage with its toughness, damage by toughness]
    fr: [blessures ... selon ... endurance, endurance au lieu de ... force,
      endurance à la place de ... force, endurance plutôt que ... force, tape avec son endurance]
    oracle:
      - 'combat damage equal to (its|their) toughness'
  unblocked:
    en: [unblocked, not blocked, isn't blocked, no blocks, no blockers, doesn't block,
      wasn't blocked, gets through, don't block]
    fr: [non bloquée, pas bloquée, n'est pas bloquée, pas de bloqueur, ne bloque pas,
      aucun bloqueur, sans être bloquée]
    oracle:
      - '\bunblocked\b'
      - '(isn''t|aren''t|weren''t) blocked'
    implies: [attack]
  # Keywords
  goad:
    keyword: {en: Goad, fr: Inciter, rule: '701.15'}
    en: [goad, goaded]
    fr: [inciter, incitée, incitation, goad, goader]
    oracle: ['\bgoad(s|ed)?\b']
    implies: [attack-requirement]
  detain:
    keyword: {en: Detain, fr: Détenir, rule: '701.35'}
    en: [detain]
    fr: [détenir, détenez, détenu, détenue, détention, detain]
    oracle: ['\bdetain(s|ed)?\b']
    implies: [attack-restriction, block-restriction, cant-cast]
  exert:
    keyword: {en: Exert, fr: Surmener, rule: '701.43'}
    en: [exert]
    fr: [surmener, surmenage, exert]
    oracle: ['\bexert(s|ed)?\b']
    implies: [untap-step]
  suspect:
    keyword: {en: Suspect, fr: Suspecter, rule: '701.60'}
    en: [suspect a creature, suspected, suspect keyword]
    fr: [suspecter, suspectée, suspect]
    oracle: ['\bsuspect(s|ed)?\b']
    implies: [menace, block-restriction]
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
  first-strike:
    keyword: {en: First Strike, fr: Initiative, rule: '702.7'}
    en: [first strike, firststrike, first striker]
    fr: [initiative, init, first strike]
    oracle: ['\bfirst strike\b']
    implies: [combat-damage]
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
  flanking:
    keyword: {en: Flanking, fr: Débordement, rule: '702.25'}
    en: [flanking]
    fr: [débordement, flanking]
    oracle: ['\bflanking\b']
    implies: [block-trigger, shrink]
  shadow:
    keyword: {en: Shadow, fr: Distorsion, rule: '702.28'}
    en: [shadow]
    fr: [distorsion, shadow]
    oracle: ['(^|, |with |without |has |have |had |gains? |loses? |and |or )shadow\b']
    implies: [block-restriction]
  horsemanship:
    keyword: {en: Horsemanship, fr: Équitation, rule: '702.31'}
    en: [horsemanship]
    fr: [équitation, horsemanship]
    oracle: ['\bhorsemanship\b']
    implies: [block-restriction]
  fear:
    keyword: {en: Fear, fr: Peur, rule: '702.36'}
    en: [has fear, have fear, with fear, gains fear, give ... fear, fear keyword, fear ability,
      fear creature, fear work]
    fr: [avec la peur, acquiert la peur, gagne la peur, donner la peur, capacité peur, fear]
    oracle: ['(^|, |with |has |have |gains? |and )fear\b']
    implies: [block-restriction]
  provoke:
    keyword: {en: Provoke, fr: Provocation, rule: '702.39'}
    en: [provoke]
    fr: [provocation, provoke]
    oracle: ['\bprovoke\b']
    implies: [attack-trigger, block-requirement]
  bushido:
    keyword: {en: Bushido, fr: Bushido, rule: '702.45'}
    en: [bushido]
    fr: [bushido]
    oracle: ['\bbushido\b']
    implies: [block-trigger, pump]
  ninjutsu:
    keyword: {en: Ninjutsu, fr: Ninjutsu, rule: '702.49'}
    en: [ninjutsu, ninjitsu, ninja in]
    fr: [ninjutsu, ninjitsu]
    oracle: ['\bninjutsu\b']
    implies: [activated-ability, enters-attacking, unblocked]
  frenzy:
    keyword: {en: Frenzy, fr: Frénésie, rule: '702.68'}
    en: [frenzy]
    fr: [frénésie, frenzy]
    oracle: ['\bfrenzy \d']
    implies: [unblocked, triggered-ability, pump]
  exalted:
    keyword: {en: Exalted, fr: Exaltation, rule: '702.83'}
    en: [exalted]
    fr: [exaltation, exalté, exalted]
    oracle: ['\bexalted\b']
    implies: [attack-trigger, pump]
  annihilator:
    keyword: {en: Annihilator, fr: Annihilateur, rule: '702.86'}
    en: [annihilator]
    fr: [annihilateur, annihilator]
    oracle: ['\bannihilator [\dx]']
    implies: [attack-trigger, sacrifice]
  battle-cry:
    keyword: {en: Battle Cry, fr: Cri de guerre, rule: '702.91'}
    en: [battle cry, battlecry]
    fr: [cri de guerre, battle cry]
    oracle: ['\bbattle cry\b']
    implies: [attack-trigger, pump]
  dethrone:
    keyword: {en: Dethrone, fr: Détrônement, rule: '702.105'}
    en: [dethrone]
    fr: [détrônement, détrôner, dethrone]
    oracle: ['\bdethrone\b']
    implies: [attack-trigger, plus-counter]
  menace:
    keyword: {en: Menace, fr: Menace, rule: '702.111'}
    en: [menace]
    fr: [menace]
    oracle: ['\bmenace\b']
    implies: [block-restriction]
  myriad:
    keyword: {en: Myriad, fr: Myriade, rule: '702.116'}
    en: [myriad]
    fr: [myriade, myriad]
    oracle: ['\bmyriad\b']
    implies: [attack-trigger, copy-token, enters-attacking]
  skulk:
    keyword: {en: Skulk, fr: Furtivité, rule: '702.118'}
    en: [skulk]
    fr: [furtivité, skulk]
    oracle: ['\bskulk\b']
    implies: [block-restriction]
  melee:
    keyword: {en: Melee, fr: Mêlée, rule: '702.121'}
    en: [melee]
    fr: [mêlée]
    oracle: ['\bmelee\b']
    implies: [attack-trigger, pump]
  afflict:
    keyword: {en: Afflict, fr: Affliction, rule: '702.130'}
    en: [afflict]
    fr: [affliction, afflict]
    oracle: ['\bafflict \d']
    implies: [block-trigger, life-loss]
  mentor:
    keyword: {en: Mentor, fr: Mentor, rule: '702.134'}
    en: [mentor]
    fr: [mentor]
    oracle: ['\bmentors?\b']
    implies: [attack-trigger, target, plus-counter]
  decayed:
    keyword: {en: Decayed, fr: Décomposition, rule: '702.147'}
    en: [decayed]
    fr: [décomposition, decayed]
    oracle: ['\bdecayed\b']
    implies: [block-restriction, attack-trigger, sacrifice]
  training:
    keyword: {en: Training, fr: Entraînement, rule: '702.149'}
    en: [with training, has training, training trigger, training ability, training work,
      training counter, does training, what is training, training keyword]
    fr: [avec entraînement, capacité d'entraînement, mot-clé entraînement, mécanique d'entraînement,
      fonctionne entraînement, marche entraînement, training]
    oracle: ['(^|, |have |has |with )training\b', '\btrains\b']
    implies: [attack-trigger, plus-counter]
  enlist:
    keyword: {en: Enlist, fr: Enrôlement, rule: '702.154'}
    en: [enlist]
    fr: [enrôlement, enrôler, enlist]
    oracle: ['\benlist(s|ed)?\b']
    implies: [attack, tap, pump]
  space-sculptor:
    keyword: {en: Space Sculptor, rule: '702.158'}
    en: [space sculptor, sector designation, alpha sector, beta sector, gamma sector]
    fr: [space sculptor, secteur alpha, secteur bêta, secteur gamma]
    oracle: ['\bspace sculptor\b']
    implies: [state-based-action]
  mobilize:
    keyword: {en: Mobilize, fr: Mobilisation, rule: '702.181'}
    en: [mobilize, mobilise]
    fr: [mobilisation, mobilize]
    oracle: ['\bmobilize [\dx]']
    implies: [attack-trigger, token, enters-attacking, delayed-trigger]
  sneak:
    keyword: {en: Sneak, fr: Infiltration, rule: '702.190'}
    en: [with sneak, has sneak, have sneak, using sneak, sneak ability, sneak keyword,
      sneak mechanic, sneak work, sneak cost, sneaked creature]
    fr: [infiltration, sneak]
    oracle: ['\bsneak (\{|cost|abilit)']
    implies: [alternative-cost, unblocked, bounce, enters-attacking]
  goaded-by-several:
    en: [goaded by several, goaded by two, goaded by multiple, goaded by both, goaded by all,
      goaded by every, goaded by everyone, opponents goaded]
    fr: [incitée par plusieurs, incitée par deux, incitée par tous, incitée par tout le monde,
      adversaires ont goad]
    implies: [goad]
  goaded-in-a-duel:
    en: [goad ... two-player, goad ... 1v1, goad ... one opponent, only opponent goaded,
      goad ... two players left]
    fr: [inciter ... partie à deux, inciter ... 1v1, inciter ... duel, goad ... seul adversaire,
      seul adversaire ... incité]
    implies: [goad]

words:
  phase de combat: combat phase
  début de combat: beginning of combat
  déclaration des attaquants: declare attackers
  déclaration des bloqueurs: declare blockers
  étape des blessures de combat: combat damage step
  fin de combat: end of combat
  mal d'invocation: summoning sickness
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
  riposter: deal combat damage
  blessures de combat: combat damage
  dégâts de combat: combat damage

slang:
  eoc: {en: end of combat, fr: fin de combat}
  atk: {en: attack, fr: attaque}
  vigi: {en: vigilance, fr: vigilance}
  cdm: {en: deathtouch, fr: contact mortel}
  swing: {en: attack, fr: attaquer}
  swung: {en: attacked, fr: attaqué}
  alpha strike: {en: attack with all creatures, fr: attaquer avec toutes les créatures}
  chump: {en: block, fr: bloquer}
  chump block: {en: block, fr: bloquer}
  chump blocker: {en: blocking creature, fr: créature bloqueuse}
  double block: {en: block with two creatures, fr: bloquer avec deux créatures}
  gang block: {en: block with multiple creatures, fr: bloquer avec plusieurs créatures}
  combat trick: {en: instant during combat, fr: éphémère pendant le combat}
  flyer: {en: creature with flying, fr: créature avec le vol}
  flier: {en: creature with flying, fr: créature avec le vol}
  trampler: {en: creature with trample, fr: créature avec le piétinement}
  deathtoucher: {en: creature with deathtouch, fr: créature avec le contact mortel}
  first striker: {en: creature with first strike, fr: créature avec l'initiative}
  double striker: {en: creature with double strike, fr: créature avec la double initiative}
  summoning sick: {en: summoning sickness, fr: mal d'invocation}
  summon sick: {en: summoning sickness, fr: mal d'invocation}
  chumper: {en: block, fr: bloquer}
  chumpbloquer: {en: block, fr: bloquer}
  swinguer: {en: attack, fr: attaquer}
  piétineur: {en: creature with trample, fr: créature avec le piétinement}
  mal d'invoc: {en: summoning sickness, fr: mal d'invocation}
  toucher mortel: {en: deathtouch, fr: contact mortel}
  unblockable: {en: can't be blocked, fr: ne peut pas être bloqué}

settles:
  - {when: [negative-number, combat-damage], rules: ['510.1a', '107.1b']}
  - {when: [vehicle, summoning-sickness], rules: ['302.6']}
  - {when: [summoning-sickness], rules: ['302.6']}
  - {when: [summoning-sickness, control-change], rules: ['302.6']}
  - {when: [control-change, attack|tap-cost], rules: ['302.6']}
  - {when: [animate, attack|tap-cost, summoning-sickness|play-land|enters], rules: ['302.6']}
  - {when: [summoning-sickness, tap-cost], rules: ['302.6', '602.5a']}
  - {when: [summoning-sickness, tap-others|crew|convoke|saddle|station], rules: ['302.6']}
  - {when: [summoning-sickness, block], rules: ['302.6', '509.1a']}
  - {when: [summoning-sickness, blink|new-object], rules: ['302.6', '400.7']}
  - {when: [summoning-sickness, transform|turn-face-up|becomes-copy|mutate], rules: ['302.6']}
  - {when: [summoning-sickness, haste], rules: ['702.10b', '702.10c']}
  - {when: [blink, attack|block], rules: ['506.4', '400.7']}
  - {when: [removed-from-combat], rules: ['506.4']}
  - {when: [attack|block, control-change, respond|after-blocks], rules: ['506.4']}
  - {when: [attack|block, stops-being-creature], rules: ['506.4']}
  - {when: [attack-restriction, respond|after-blocks|removed-from-combat], rules: ['506.4a']}
  - {when: [block-restriction|flying|protection|menace, after-blocks], rules: ['509.1b', '506.4a', '509.1h']}
  - {when: [tap, block, after-blocks|combat-damage], rules: ['506.4b']}
  - {when: [tap|untap, attack, removed-from-combat|respond], rules: ['506.4b']}
  - {when: [attack, planeswalker, leaves-battlefield], rules: ['506.4c', '510.1b']}
  - {when: [attacks-alone], rules: ['506.5']}
  - {when: [attacks-alone, enters-attacking|removed-from-combat], rules: ['506.5', '702.83b']}
  - {when: [beginning-of-combat], rules: ['507.2', '508.1']}
  - {when: [beginning-of-combat, tap|priority|crew|animate], rules: ['507.2', '508.1a']}
  - {when: [attack, tap, cast-timing|priority], rules: ['508.1a', '507.2']}
  - {when: [attack-restriction], rules: ['508.1c']}
  - {when: [attack-requirement], rules: ['508.1d']}
  - {when: [attack-requirement, attack-restriction], rules: ['508.1d', '508.1c']}
  - {when: [attack-requirement, attack-cost], rules: ['508.1d']}
  - {when: [attack-requirement, tap|summoning-sickness], rules: ['508.1d', '508.1a']}
  - {when: [attack-cost], rules: ['508.1h', '508.1j']}
  - {when: [attack-cost, planeswalker], rules: ['508.1b', '508.1c']}
  - {when: [attack-cost, mana-ability|vigilance], rules: ['508.1i', '508.1f']}
  - {when: [attack, tap-trigger], rules: ['508.1f']}
  - {when: [attack-trigger, block|respond], rules: ['508.2b', '508.2']}
  - {when: [enters-attacking], rules: ['508.4']}
  - {when: [enters-attacking, attack-trigger|exalted], rules: ['508.4', '508.3a']}
  - {when: [enters-attacking, attack-restriction|attack-cost|defender|summoning-sickness], rules: ['508.4c']}
  - {when: [enters-attacking, after-blocks|unblocked], rules: ['508.4d']}
  - {when: [enters-attacking, planeswalker|multiplayer], rules: ['508.4']}
  - {when: [enters-attacking, block-trigger], rules: ['509.4']}
  - {when: [defending-player], rules: ['508.5']}
  - {when: [block, tap], rules: ['509.1a']}
  - {when: [block, flash|token, enters], rules: ['509.1a', '508.2']}
  - {when: [block-several], rules: ['509.1a', '510.1d']}
  - {when: [block-restriction], rules: ['509.1b']}
  - {when: [block-restriction, block-restriction], rules: ['509.1b']}
  - {when: [block-restriction, power-toughness, after-blocks], rules: ['509.1b', '509.1h']}
  - {when: [block-requirement], rules: ['509.1c']}
  - {when: [block-requirement, block-restriction|menace|flying|protection], rules: ['509.1c', '509.1b']}
  - {when: [block-requirement, block-requirement|tap], rules: ['509.1c', '509.1a']}
  - {when: [block, cost, block-restriction], rules: ['509.1d']}
  - {when: [blocker-removed], rules: ['509.1h', '510.1c']}
  - {when: [block, leaves-battlefield, after-blocks], rules: ['509.1h', '510.1c']}
  - {when: [block, sacrifice-cost, combat-damage], rules: ['510.1c', '510.1d', '510.2']}
  - {when: [after-blocks, priority|respond|pump], rules: ['509.2']}
  - {when: [block-trigger, multiple-blockers], rules: ['509.3c', '509.3d']}
  - {when: [block-trigger, block-several], rules: ['509.3a', '509.3b']}
  - {when: [block-trigger, combat-damage], rules: ['509.2a']}
  - {when: [unblocked, attack-trigger], rules: ['509.3g']}
  - {when: [unblocked], rules: ['509.1h', '510.1b']}
  - {when: [combat-damage, power-toughness], rules: ['510.1a']}
  - {when: [damage-assignment], rules: ['510.1c']}
  - {when: [multiple-blockers], rules: ['510.1c']}
  - {when: [multiple-blockers, damage-assignment|combat-damage], rules: ['510.1c']}
  - {when: [combat-damage, simultaneous], rules: ['510.2']}
  - {when: [combat-damage, respond|stack|priority], rules: ['510.2', '510.3']}
  - {when: [combat-damage, damage-trigger, dies], rules: ['510.3a', '603.2']}
  - {when: [damage-trigger, multiple-blockers|trigger-count], rules: ['510.2', '603.2c']}
  - {when: [end-of-combat], rules: ['511.2', '511.3']}
  - {when: [end-of-combat, attack, target|ninjutsu], rules: ['511.3', '511.1']}
  - {when: [damage-replacement, trample], rules: ['702.19b', '120.4b']}
  - {when: [prevention, trample], rules: ['702.19b']}
  - {when: [devotion, stops-being-creature, attack|block], rules: ['506.4', '700.5']}
  - {when: [goad], rules: ['701.15b']}
  - {when: [goad, goad|multiplayer], rules: ['701.15b', '701.15c']}
  - {when: [goad, attack-cost|attack-restriction|planeswalker], rules: ['701.15b', '508.1d']}
  - {when: [regenerate, deathtouch], rules: ['704.5h', '701.19a']}
  - {when: [exert, vigilance|untap|control-change], rules: ['701.43a', '701.43b']}
  - {when: [deathtouch, damage], rules: ['702.2b', '704.5h']}
  - {when: [deathtouch, trample], rules: ['702.2c', '702.19b']}
  - {when: [deathtouch, multiple-blockers|damage-assignment], rules: ['702.2c', '510.1c']}
  - {when: [deathtouch, first-strike|double-strike], rules: ['702.7b', '702.2b']}
  - {when: [deathtouch, source-removed|last-known-information], rules: ['702.2e']}
  - {when: [deathtouch, planeswalker], rules: ['702.2b', '120.3c']}
  - {when: [deathtouch, negative-number], rules: ['120.8', '702.2b']}
  - {when: [defender, attack], rules: ['702.3b']}
  - {when: [double-strike], rules: ['702.4b']}
  - {when: [double-strike, trample], rules: ['702.4b', '702.19d', '702.19b']}
  - {when: [double-strike, blocker-removed|block], rules: ['702.4b', '510.1c']}
  - {when: [double-strike, damage-trigger|lifelink], rules: ['702.4b', '510.4']}
  - {when: [double-strike, lose-abilities|source-removed], rules: ['702.4c']}
  - {when: [double-strike, first-strike], rules: ['702.4b', '702.4d']}
  - {when: [first-strike], rules: ['702.7b', '510.4']}
  - {when: [first-strike, gain-ability|lose-abilities, combat-damage], rules: ['702.7c']}
  - {when: [first-strike, priority|respond|regenerate], rules: ['510.4', '510.3']}
  - {when: [first-strike, lifelink], rules: ['510.4', '702.15b']}
  - {when: [flying, block], rules: ['702.9b']}
  - {when: [flying, reach], rules: ['702.17b', '702.9b']}
  - {when: [haste, tap-cost], rules: ['702.10c']}
  - {when: [haste, lose-abilities|source-removed, attack], rules: ['702.10b', '506.4a']}
  - {when: [indestructible, trample], rules: ['702.19b']}
  - {when: [intimidate, block], rules: ['702.13b']}
  - {when: [landwalk, block|basic-land-type], rules: ['702.14c']}
  - {when: [protection, trample], rules: ['702.19b', '702.16e']}
  - {when: [trample], rules: ['702.19b']}
  - {when: [trample, blocker-removed], rules: ['702.19d']}
  - {when: [trample, multiple-blockers|marked-damage|block-several], rules: ['702.19b']}
  - {when: [trample, planeswalker], rules: ['702.19f', '702.19c']}
  - {when: [trample, deals-damage|fight], rules: ['702.19a']}
  - {when: [trample, infect|lifelink|damage-trigger], rules: ['702.19b', '120.3']}
  - {when: [vigilance, attack|tap-cost], rules: ['702.20b']}
  - {when: [banding, block], rules: ['702.22h', '702.22j']}
  - {when: [flanking, block|multiple-instances], rules: ['702.25a', '702.25b']}
  - {when: [shadow, block], rules: ['702.28b']}
  - {when: [fear, block], rules: ['702.36b']}
  - {when: [ninjutsu], rules: ['702.49a', '702.49c']}
  - {when: [ninjutsu, first-strike|combat-damage], rules: ['702.49a', '510.4']}
  - {when: [exalted, multiple-instances|attacks-alone], rules: ['702.83a', '702.83b']}
  - {when: [annihilator, block|planeswalker], rules: ['702.86a', '508.5']}
  - {when: [menace, block], rules: ['702.111b']}
  - {when: [menace, blocker-removed], rules: ['702.111b', '509.1h']}
  - {when: [myriad, attack-trigger|legend-rule|token-replacement], rules: ['702.116a', '508.4']}
  - {when: [mentor, respond|pump], rules: ['702.134a', '608.2b']}

situations:
  '302.6':
    use: 3
    en:
      - "can my creature attack or use a tap ability the turn it comes in"
      - "I animate a land that I played this turn, can it attack or tap for mana"
      - "can a creature with summoning sickness still block"
      - "I gain control of an opponent's creature, can it attack right away"
      - "can a summoning sick creature be tapped to crew, convoke or pay another card's cost"
      - "does blinking a creature make it summoning sick again"
      - "I flashed in a creature on my opponent's turn, can it attack on mine"
      - "does a Vehicle, a noncreature artifact or a transformed creature suffer from summoning sickness"
  '506.1':
    use: 2
    en:
      - "what are the steps of combat and when can I cast instants in them"
      - "can I attack with one creature, then with another later in the turn"
      - "which combat steps still happen if nobody attacks"
  '506.2':
    use: 1
    en:
      - "who is the attacking player and who is the defending player"
  '506.3':
    use: 2
    en:
      - "can I attack my opponent's creature directly instead of the player"
      - "can a planeswalker or noncreature artifact attack or block"
      - "can I choose which of their creatures my attacker fights in combat"
  '506.3a':
    use: 1
    en:
      - "a noncreature permanent is put onto the battlefield attacking, is it in combat"
  '506.3b':
    use: 1
    en:
      - "a token enters attacking under a nonattacking player's control, is it attacking"
  '506.3d':
    use: 1
    en:
      - "a creature enters attacking after blockers were declared, is it unblocked"
  '506.4':
    use: 3
    en:
      - "I blink my attacking creature, is it still in combat"
      - "I gain control of an attacking creature, does it keep attacking"
      - "an attacker or blocker stops being a creature, is it removed from combat"
      - "does a creature that regenerates or phases out still deal combat damage"
      - "what does it mean for a creature to be removed from combat"
      - "does transforming or turning face up take a creature out of combat"
  '506.4a':
    use: 2
    en:
      - "I give an attacker defender or can't attack after it was declared, does it stop"
      - "making a creature unable to block after it has blocked, does that undo the block"
      - "the condition needed to attack is no longer met mid combat, is it still attacking"
  '506.4b':
    use: 3
    en:
      - "I tap an attacking creature, does that stop its attack"
      - "does a tapped blocker still deal combat damage"
      - "can I block and then tap my creature for its ability"
      - "I untap an attacker, is it removed from combat"
      - "does tapping a blocker after blocks let my attacker through"
      - "can my vigilant attacker use a tap ability and still deal its damage"
  '506.4c':
    use: 2
    en:
      - "the planeswalker I am attacking leaves, does my creature hit the player instead"
      - "can my attacker still be blocked after the planeswalker it attacked is gone"
      - "can I reassign my attackers when the battle or planeswalker dies before damage"
  '506.5':
    use: 2
    en:
      - "what does attacks alone mean if my other attackers are removed"
      - "tokens enter attacking next to my lone attacker, did it still attack alone"
      - "I attack two different players with one creature each, is either attacking alone"
  '506.7':
    use: 1
    en:
      - "when exactly can I cast a spell that says only before or after blockers are declared"
  '507.2':
    use: 2
    en:
      - "when is my last chance to tap or kill a creature so it can't attack"
      - "my opponent says go to combat, can I act before attackers are declared"
      - "can I still crew or animate a land in the beginning of combat step"
  '508.1':
    use: 2
    en:
      - "can my opponent respond while I am declaring attackers"
      - "are all attackers declared at once or can I add more afterwards"
      - "I declared an illegal attack, do we back up and redo it"
  '508.1a':
    use: 2
    en:
      - "can a tapped creature be declared as an attacker"
      - "can a creature that arrived or lost haste this turn be chosen to attack"
      - "can I attack with a creature that I untap or animate after attackers were declared"
  '508.1b':
    use: 1
    en:
      - "can I split my attackers between a player and their planeswalkers, and when do I say"
  '508.1c':
    use: 2
    en:
      - "my creature must attack but another effect says it can't, what happens"
      - "can two creatures that can't attack alone attack together"
      - "creatures with too much power can't attack, can I pump mine after declaring"
      - "no more than one creature can attack each combat, how is that checked"
  '508.1d':
    use: 3
    en:
      - "my creature attacks each combat if able, do I have to pay an attack tax"
      - "a creature must attack but is tapped or summoning sick, what happens"
      - "can I tap my creature beforehand to avoid being forced to attack"
      - "a goaded creature has several attack requirements, whom must it attack"
      - "only one creature may attack and one of mine must, can I choose another"
      - "does a creature forced to attack get to pick a planeswalker instead of the player"
      - "my creature must attack but can't attack alone, must another join it"
  '508.1f':
    use: 1
    en:
      - "does attacking tap the creature as a cost, and does that trigger becomes tapped"
  '508.1g':
    use: 1
    en:
      - "when do I choose to exert or enlist, as the creature attacks or later"
  '508.1h':
    use: 2
    en:
      - "two effects tax each attacker, do I have to pay both"
      - "when do I pay for creatures that can't attack unless I pay"
      - "does the attack tax apply when I attack their planeswalker instead"
  '508.1i':
    use: 1
    en:
      - "can I tap an attacking creature or use attack trigger mana to pay the attack tax"
  '508.1k':
    use: 1
    en:
      - "how long does a creature count as an attacking creature"
  '508.1m':
    use: 2
    en:
      - "when do whenever this attacks abilities trigger, before blockers are chosen"
      - "I kill the attacker in response, does its attack trigger still happen"
      - "do all my attack triggers go off together so that I can order them"
  '508.2':
    use: 2
    en:
      - "can I cast an instant after attackers are declared but before blockers"
      - "can I flash in a creature or make a token and then block with it"
      - "can I tap or kill a potential blocker after I have attacked"
  '508.2a':
    use: 1
    en:
      - "I pump or change my creature after attacking, does the attack trigger now apply"
  '508.3a':
    use: 2
    en:
      - "does whenever this creature attacks trigger if it enters tapped and attacking"
      - "does attacks you trigger when the creature attacks my planeswalker"
      - "does an attack trigger need the creature to be unblocked or deal damage"
  '508.3b':
    use: 1
    en:
      - "whenever a player is attacked, does it trigger once or for each creature"
  '508.3d':
    use: 1
    en:
      - "does whenever you attack trigger once per combat or for every attacker"
  '508.3e':
    use: 1
    en:
      - "whenever you attack a player, does it trigger for each opponent or for planeswalkers"
  '508.4':
    use: 3
    en:
      - "a token is created tapped and attacking, does it trigger attack abilities"
      - "can a creature put onto the battlefield attacking go at a different player or planeswalker"
      - "does a creature that enters attacking count as having attacked this turn"
      - "does a ninja coming in attacking get its whenever it attacks trigger"
      - "who chooses what the new attacking tokens are attacking"
      - "does a token copy entering attacking make more copies with its own attack trigger"
  '508.4c':
    use: 2
    en:
      - "do I pay the attack tax for tokens that enter the battlefield attacking"
      - "can a creature with defender or can't attack be put in tapped and attacking"
      - "does summoning sickness or a limit on attackers stop a creature entering attacking"
  '508.5':
    use: 2
    en:
      - "who is the defending player for my attacker's ability in a multiplayer game"
      - "I attack a planeswalker, does its controller count as defending player for annihilator"
      - "my attacker left combat before its trigger resolved, who is the defending player"
  '508.6':
    use: 1
    en:
      - "does attacking a planeswalker count as attacking its controller"
  '508.8':
    use: 1
    en:
      - "no creatures attack, is there still a declare blockers or damage step"
  '509.1':
    use: 2
    en:
      - "can I cast a spell in the middle of blocks being declared"
      - "are all blockers declared at once, can I add one after a combat trick"
      - "a creature arrives after blockers were declared, can it still block"
  '509.1a':
    use: 3
    en:
      - "can a tapped creature be used to block an attacker"
      - "can one creature block two attackers at once"
      - "can several of my creatures gang up to block one attacker"
      - "does blocking tap my creature, and can it block the turn it came in"
      - "can I block a creature that is attacking my planeswalker or another player"
      - "who decides which creatures block, the attacker or the defender"
  '509.1b':
    use: 3
    en:
      - "my attacker gains flying after it was blocked, is it still blocked"
      - "does making a creature unblockable after blockers are declared do anything"
      - "an attacker has both flying and menace, what is needed to block it"
      - "can't be blocked by creatures with power two or less, can I shrink or pump after blocking"
      - "my blocker loses flying or reach after blocking, does the block stand"
      - "an attacker needs two blockers but can't be blocked by more than one, can it be blocked"
  '509.1c':
    use: 3
    en:
      - "all creatures able to block it must do so, does that include tapped ones"
      - "my attacker must be blocked and has menace, how many creatures have to block"
      - "two attackers each force my creature to block, which one does it block"
      - "do I have to pay a cost to block when my creature must block if able"
      - "my creature is required to block a flyer that it can't block, what happens"
      - "must be blocked if able, does one blocker satisfy it or must all block"
  '509.1g':
    use: 1
    en:
      - "is my creature still a blocking creature after the attacker it blocked is gone"
  '509.1h':
    use: 3
    en:
      - "I kill the blocker before damage, is my attacker still blocked"
      - "I chump block and then sacrifice or bounce the blocker, do I take damage"
      - "when does an attacker count as unblocked, for example for ninjutsu"
      - "the blocker is blinked or removed from combat, does the attacker hit the player"
      - "my double striker kills its blocker with the first hit, is it now unblocked"
      - "an effect makes an attacker become blocked without any blocker, does it deal damage"
  '509.1i':
    use: 1
    en:
      - "when do abilities that trigger on blocking resolve, before combat damage"
  '509.2':
    use: 2
    en:
      - "can I cast a pump spell after blockers are declared and before damage"
      - "who gets to play combat tricks first once blocks are made"
      - "when is the last chance to act before combat damage is dealt"
  '509.3a':
    use: 1
    en:
      - "my creature blocks two attackers, does whenever this blocks trigger twice"
  '509.3b':
    use: 1
    en:
      - "does whenever this blocks a creature trigger for each attacker it blocks"
  '509.3c':
    use: 1
    en:
      - "my attacker is double blocked, does becomes blocked trigger once or twice"
  '509.3d':
    use: 1
    en:
      - "does becomes blocked by a creature trigger separately for every blocker"
  '509.3g':
    use: 1
    en:
      - "when does attacks and isn't blocked trigger, and does killing the blocker count"
  '509.4':
    use: 1
    en:
      - "a token is put onto the battlefield blocking, do block triggers go off"
  '509.4b':
    use: 1
    en:
      - "can a creature that enters blocking stop a flyer or an unblockable attacker"
  '510.1':
    use: 1
    en:
      - "who assigns combat damage first, and can anyone respond to the assignment"
  '510.1a':
    use: 2
    en:
      - "how much combat damage does a creature with zero or negative power deal"
      - "is combat damage based on power when it attacked or when damage is dealt"
      - "can I choose to have my creature deal less combat damage than its power"
  '510.1b':
    use: 1
    en:
      - "where does an unblocked creature's damage go if the planeswalker it attacked is gone"
  '510.1c':
    use: 3
    en:
      - "my attacker is blocked by two creatures, how do I divide its damage"
      - "do I have to assign lethal damage to one blocker before the next"
      - "is there still a damage assignment order for multiple blockers"
      - "the only blocker is gone and my attacker has no trample, does it deal any damage"
      - "does extra damage beyond the blocker's toughness carry over to the player"
      - "can I put all the damage on one blocker or spread it however I like"
  '510.1d':
    use: 2
    en:
      - "my creature blocks two attackers, how does it split its damage"
      - "the attacker was removed from combat, does my blocker deal damage to anything"
      - "does each of several blockers deal its full power to the attacker"
  '510.2':
    use: 3
    en:
      - "do the attacker and blocker deal their damage at the same time"
      - "can I sacrifice my creature after damage is assigned and still have it deal damage"
      - "does combat damage use the stack, can I respond to it"
      - "my creature dies in combat, does it still deal its own damage"
      - "do all my unblocked attackers hit simultaneously or one after another"
      - "does a counter gained from dealing combat damage arrive in time to save my creature"
  '510.3':
    use: 1
    en:
      - "can I cast spells after combat damage while still in the damage step"
  '510.3a':
    use: 2
    en:
      - "when do deals combat damage to a player triggers resolve"
      - "my creature died dealing combat damage, does its damage trigger still go on the stack"
      - "does a life gain trigger from combat damage save me from lethal damage"
  '510.4':
    use: 3
    en:
      - "my first striker kills the blocker, does it take any damage back"
      - "can I cast spells between first strike damage and regular damage"
      - "when is there a second combat damage step"
      - "do triggers from first strike damage resolve before the normal damage"
      - "both creatures have first strike, do they deal damage at the same time"
      - "a creature gains or loses first strike between the two damage steps, when does it hit"
  '511.1':
    use: 1
    en:
      - "can I use abilities in the end of combat step after damage was dealt"
  '511.2':
    use: 1
    en:
      - "when does an at end of combat trigger happen, after damage has been dealt"
  '511.3':
    use: 2
    en:
      - "is my creature still attacking during the end of combat step"
      - "can I destroy target attacking creature after it has dealt its damage"
      - "can I use ninjutsu or untap an attacker after combat damage"
  '701.15a':
    use: 1
    en:
      - "how long does a creature stay goaded after the effect resolves"
  '701.15b':
    use: 2
    en:
      - "can a goaded creature attack the player who goaded it"
      - "only two players are left, does a goaded creature still have to attack"
      - "can a goaded creature attack a planeswalker instead of another player"
  '701.15c':
    use: 1
    en:
      - "my creature was goaded by every opponent, whom does it have to attack"
  '701.43a':
    use: 1
    en:
      - "does an exerted creature with vigilance or untapped by a spell suffer any drawback"
  '702.2b':
    use: 3
    en:
      - "does one damage from a deathtouch creature kill any creature"
      - "does deathtouch work with fights, pings and other noncombat damage"
      - "does deathtouch kill an indestructible creature or one that regenerates"
      - "does deathtouch destroy a planeswalker or kill a player"
      - "my deathtouch blocker is killed by first strike, does it still kill the attacker"
      - "does deathtouch apply when the damage is prevented or the power is zero"
  '702.2c':
    use: 3
    en:
      - "my attacker has deathtouch and trample, how much damage goes through"
      - "is one damage enough to count as lethal for each blocker with deathtouch"
      - "a deathtouch trampler is blocked by an indestructible creature, what must I assign"
      - "can my deathtouch attacker kill several blockers by assigning one to each"
      - "how much excess damage does a source with deathtouch deal"
      - "deathtouch and trample against a blocker with protection, does the rest hit the player"
  '702.2d':
    use: 1
    en:
      - "does a spell with deathtouch destroy the creatures it damages"
  '702.2e':
    use: 1
    en:
      - "the deathtouch creature left before its ability dealt damage, does deathtouch still apply"
  '702.3b':
    use: 1
    en:
      - "can a creature with defender attack, and does it still deal damage when blocking"
  '702.4b':
    use: 3
    en:
      - "how does double strike work, does it deal damage twice"
      - "does a double striker trigger combat damage abilities two times"
      - "my double strike creature kills the blocker first, does the second hit reach the player"
      - "double strike with trample, how is the damage assigned in each step"
      - "double strike against first strike, who deals damage when"
      - "does having both first strike and double strike give three hits"
  '702.4c':
    use: 1
    en:
      - "my creature loses double strike after the first hit, does it deal regular damage"
  '702.4d':
    use: 1
    en:
      - "I give double strike to a first striker after it dealt damage, does it hit again"
  '702.7b':
    use: 2
    en:
      - "does a first strike creature take damage from a blocker that it kills"
      - "the blocker survives my first strike damage, does it hit back"
      - "does first strike beat deathtouch in combat every time"
  '702.7c':
    use: 2
    en:
      - "my creature gains first strike after the first damage step, does it still deal damage"
      - "it loses first strike after hitting, does it deal damage a second time"
      - "can I get two hits by removing first strike between the damage steps"
  '702.9b':
    use: 2
    en:
      - "which creatures are able to block a flyer"
      - "can my flying creature block an attacker without flying"
      - "does a ground creature deal damage to the flyer that blocks it"
  '702.10b':
    use: 2
    en:
      - "can a creature with haste attack the turn it enters or is stolen"
      - "my new creature loses haste before combat, can it still attack"
      - "it loses haste after being declared as an attacker, does it stay in combat"
  '702.10c':
    use: 1
    en:
      - "does haste let a creature use its tap ability right away"
  '702.14c':
    use: 1
    en:
      - "does islandwalk or swampwalk work against a nonbasic land with that type"
  '702.17b':
    use: 1
    en:
      - "can a creature with reach block flyers, and does it count as having flying"
  '702.19a':
    use: 1
    en:
      - "does trample do anything when blocking or in a fight"
  '702.19b':
    use: 3
    en:
      - "how much trample damage goes through to the player after a block"
      - "my trampler is blocked by an indestructible creature or one with protection, what must I assign"
      - "does damage already on the blocker count toward lethal for trample"
      - "with a damage doubler, do I assign trample damage before or after doubling"
      - "my trampler is blocked by several creatures, must each get lethal damage first"
      - "can I put all the damage on the blocker instead of trampling over"
      - "double strike and trample, does the first hit count toward lethal in the second"
  '702.19d':
    use: 2
    en:
      - "the blocker is removed before damage, does my trampler deal everything to the player"
      - "they sacrifice the chump blocker, does trample damage still go through"
      - "my double strike trampler killed its blocker with the first hit, where does the second go"
  '702.19f':
    use: 1
    en:
      - "does extra trample damage go from a planeswalker on to its controller"
  '702.20b':
    use: 2
    en:
      - "does a creature with vigilance tap when it attacks"
      - "does gaining vigilance after attacking untap my creature"
      - "can a tapped creature with vigilance attack or block"
  '702.49a':
    use: 2
    en:
      - "when can I use ninjutsu, only after blockers are declared"
      - "is ninjutsu casting the creature, and can it be countered"
      - "can I ninjutsu after first strike damage or reuse the ninja that just came in"
  '702.49c':
    use: 1
    en:
      - "which player or planeswalker is the ninja attacking when it enters"
  '702.83a':
    use: 1
    en:
      - "do several exalted abilities stack on one lone attacker"
  '702.83b':
    use: 1
    en:
      - "does exalted trigger if I attack with two creatures and one is removed"
  '702.86a':
    use: 1
    en:
      - "when does annihilator make me sacrifice, before I get to block"
  '702.111b':
    use: 2
    en:
      - "how many creatures are needed to block an attacker with menace"
      - "one of the two blockers is removed, is the menace creature still blocked"
      - "does gaining menace after a single blocker was declared undo the block"
  '702.116a':
    use: 1
    en:
      - "do myriad tokens trigger attack or enters abilities, and when are they exiled"
