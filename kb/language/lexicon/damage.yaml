# Damage, its prevention, and life. Model-written.
concepts:
  damage:
    en: [damage, deal damage, dealt, take damage, dmg, ping, burn, bolt, noncombat damage,
      damage source]
    fr: [blessure, dégât, dommage, infliger, subir des blessures, blesser, ping, pinger, dmg,
      prendre des dégâts]
    oracle:
      - '\bdamage\b'
  deals-damage:
    en: [burn spell, direct damage, damage spell, noncombat damage, non-combat damage,
      damage from an ability, damage from a spell]
    fr: [sort de blessures, blessures directes, dégâts directs, blessures non-combat, blast,
      sort de dégâts, dégâts hors combat]
    oracle:
      - '\bdeals? (\d+|x|that much) damage'
      - '\bdeals? damage (equal )?to\b[^,]*\.'
    implies: [damage]
  lethal-damage:
    en: [lethal damage, lethal, enough damage to kill, damage equal to its toughness,
      dies from damage, die to damage, survive the damage, killed by damage, enough to kill]
    fr: [blessures mortelles, blessures létales, dégâts létaux, létal, dégâts mortels,
      assez de blessures pour tuer, meurt des blessures, survivre aux blessures, survit aux dégâts,
      assez pour tuer]
    oracle:
      - 'lethal damage'
    implies: [damage]
  excess-damage:
    en: [excess damage, overkill, more damage than its toughness]
    fr: [blessures en excès, blessures excédentaires, surplus de blessures, excédent de dégâts,
      surplus de dégâts]
    oracle:
      - 'excess damage'
    implies: [damage]
  marked-damage:
    en: [marked damage, damage marked, damage stays, damage remains, damage on it, already damaged,
      already taken ... damage, damage earlier, damage wears off, damage heals, heal,
      damage reduce toughness, damage accumulate, damage add up, has taken ... damage,
      took ... damage earlier, took ... damage this turn]
    fr: [blessures marquées, blessures restent, dégâts restent, déjà blessée, déjà subi,
      blessures sur elle, guérir, soigner, blessures réduisent l'endurance, blessures se cumulent,
      dégâts s'additionnent, avait subi ... blessures, subi ... blessures plus tôt]
    implies: [damage]
  prevention:
    en: [prevent damage, prevent ... damage, prevention, damage is prevented, damage ... prevented,
      prevention shield, fog, prevent the next, prevent all]
    fr: [prévenir les blessures, prévenir ... blessures, prévention, blessures sont prévenues,
      prévenu, prévient, prévenez, empêcher les dégâts, prévenir les dégâts, fog,
      annuler les dégâts]
    oracle:
      - '\bprevent (all|the next|that|\d+|x|half|any)\b'
    implies: [damage]
  cant-be-prevented:
    en: [can't be prevented, cannot be prevented, unpreventable, ignores prevention]
    fr: [ne peuvent pas être prévenues, ne peut pas être prévenu, impossible à prévenir,
      non prévenables]
    oracle:
      - 'can''t be prevented'
    implies: [prevention]
  chosen-source:
    en: [source of your choice, source of my choice, choose a source, chosen source]
    fr: [source de votre choix, source de mon choix, choisir une source, source choisie]
    oracle:
      - '\bsource of your choice'
  redirection:
    en: [redirect damage, redirect ... damage, redirection, damage is redirected,
      dealt to ... instead, takes the damage instead]
    fr: [rediriger les blessures, rediriger les dégâts, redirection, blessures redirigées,
      infligées à ... à la place, prend les dégâts à la place]
    oracle:
      - 'damage[^.]{0,110} is dealt to [^.]{1,50}instead'
    implies: [damage-replacement]
  life-gain:
    en: [gain life, gain ... life, lifegain, life gain, get life, life back, go up in life,
      gained life]
    fr: [gagner des points de vie, gagner ... points de vie, gain de vie, gain de points de vie,
      gagner ... pv, gagner de la vie, regagner ... vie, récupérer ... points de vie, lifegain,
      gain de pv]
    oracle:
      - '\bgains? (\w+ |that much |twice that much )?life\b'
  cant-gain-life:
    en: [can't gain life, cannot gain life, no life gain, life total can't change, stops lifegain]
    fr: [ne peut pas gagner de points de vie, ne peuvent pas gagner de points de vie,
      empêche le gain de vie, total de points de vie ne peut pas changer]
    oracle:
      - 'can''t gain life'
      - 'life total can''t change'
    implies: [life-gain, cant-beats-can]
  life-loss:
    en: [lose life, lose ... life, lost ... life, life loss, loss of life, drain, drained]
    fr: [perdre des points de vie, perd ... points de vie, perds ... points de vie,
      perte de points de vie, perte de vie, perd ... pv, perdu ... points de vie, drain, drainer,
      perdre de la vie]
    oracle:
      - '\b(loses?|lost) (\w+ |that much |half (their|your) )?life\b'
  life-total:
    en: [life total, life total becomes, set my life, set ... life to, exchange life totals,
      swap life totals, switch life totals, double my life, life becomes, reset my life,
      life ... start with, starting life]
    fr: [total de points de vie, total de vie, points de vie deviennent, échanger les points de vie,
      échanger les totaux, fixer les points de vie, doubler mes points de vie, total de pv,
      combien ... vie ... commence, total de départ]
    oracle:
      - 'life totals? becomes?'
      - '(exchange|double|redistribute)s? [^.]{0,40}life totals?'
  zero-life:
    en: ['0 life', zero life, negative life, below zero life, life ... below 0, life drops to 0,
      go to 0, go to zero, out of life, lethal to me, at 1 life, before i die]
    fr: ['0 point de vie', zéro point de vie, '0 pv', points de vie négatifs, tomber à 0,
      tomber à zéro, plus de points de vie, vie négative, à 1 pv, à 1 point de vie]
    oracle:
      - '0 or less life'
    implies: [lose-game]
  poison:
    en: [poison, poison counter, ten poison, poisoned, corrupted]
    fr: [poison, marqueur poison, dix marqueurs poison, empoisonné]
    oracle:
      - '\bpoison counters?'
      - '\b(infect|toxic \d|poisonous \d)\b'
    implies: [counters]
  spell-has-lifelink:
    en: [spell with lifelink, spell has lifelink, spells have lifelink, spell gains lifelink,
      spells lifelink, instant with lifelink, instant has lifelink, instant have lifelink,
      sorcery with lifelink, sorcery has lifelink, sorceries have lifelink, sorceries lifelink,
      burn with lifelink, lifelink on a spell, lifelink on an instant, lifelink on a sorcery,
      lifelink work on spells, lifelink work on instants, lifelink work on sorceries,
      lifelink spell, lifelink burn, soulfire grand master, soulfire, lifelink ... on burn,
      lifelink ... on spells, lifelink ... on instants, lifelink ... on sorceries,
      gives ... spells lifelink, lifelink apply to spells, lifelink ... noncreature source]
    fr: [sort avec le lien de vie, sort a le lien de vie, sorts ont le lien de vie,
      éphémère avec le lien de vie, éphémère a le lien de vie, éphémères ont le lien de vie,
      rituel avec le lien de vie, rituel a le lien de vie, rituels ont le lien de vie,
      lien de vie sur un sort, lien de vie sur un éphémère, lien de vie sur un rituel,
      lien de vie aux sorts, lifelink sur un sort, sort avec lifelink, blast avec lifelink,
      grande maîtresse âmefeu, âmefeu, soulfire, lien de vie ... sur un sort,
      lien de vie ... sur un éphémère, lien de vie ... sur un rituel, lifelink ... sur un sort,
      lifelink ... sur un blast, lifelink ... sur un spell, sort a lifelink,
      sort qui a le lien de vie, éphémère qui a le lien de vie, rituel qui a le lien de vie,
      spell avec lifelink]
    oracle: ['spells you control have lifelink']
    implies: [lifelink, instant-sorcery]
  spell-has-damage-keyword:   # deathtouch, infect or wither
    en: [spell with deathtouch, spell has deathtouch, spells have deathtouch,
      instant with deathtouch, sorcery with deathtouch, deathtouch on a spell, spell with infect,
      spell has infect, instant with infect, sorcery with infect, infect on a spell,
      spell with wither, spell has wither, instant with wither, sorcery with wither,
      wither on a spell, pestilent spirit, puncture blast, deathtouch ... on spells,
      deathtouch ... on instants, infect ... on spells, wither ... on spells, deathtouch spell,
      wither spell]
    fr: [sort avec le contact mortel, sort a le contact mortel, sorts ont le contact mortel,
      éphémère avec le contact mortel, rituel avec le contact mortel, contact mortel sur un sort,
      deathtouch sur un sort, sort avec l'infection, éphémère avec l'infection,
      rituel avec l'infection, infection sur un sort, sort avec la flétrissure,
      éphémère avec la flétrissure, rituel avec la flétrissure, flétrissure sur un sort,
      esprit pestiféré, salve perforante, contact mortel ... sur un sort,
      deathtouch ... sur un sort, infection ... sur un sort, flétrissure ... sur un sort,
      sort avec deathtouch, sort avec infect, sort avec wither, sort qui a le contact mortel]
    oracle: ['spells you control have (deathtouch|infect|wither)']
    implies: [instant-sorcery]
  # Keywords
  fight:
    keyword: {en: Fight, fr: Se battre, rule: '701.14'}
    en: [fight, fought]
    fr: [se battre, se bat, se battent, se battre contre, se bat contre, sort de fight, fight,
      fighter]
    oracle: ['\bfights?\b']
    implies: [damage]
  lifelink:
    keyword: {en: Lifelink, fr: Lien de vie, rule: '702.15'}
    en: [lifelink, life link, lifelinker]
    fr: [lien de vie, lifelink]
    oracle: ['\blifelink\b']
    implies: [life-gain]
  absorb:
    keyword: {en: Absorb, fr: Absorption, rule: '702.64'}
    en: [with absorb, has absorb, have absorb, using absorb, absorb ability, absorb keyword,
      absorb mechanic, absorb work, absorb 1, absorb 2]
    fr: [absorption, absorb]
    oracle: ['\babsorb \d']
    implies: [prevention]
  poisonous:
    keyword: {en: Poisonous, fr: Empoisonnement, rule: '702.70'}
    en: [with poisonous, has poisonous, have poisonous, using poisonous, poisonous ability,
      poisonous keyword, poisonous mechanic, poisonous work, poisonous 1, poisonous 3]
    fr: [avec empoisonnement, capacité d'empoisonnement, mot-clé empoisonnement,
      mécanique d'empoisonnement, fonctionne empoisonnement, marche empoisonnement,
      empoisonnement 1, empoisonnement 3, poisonous]
    oracle: ['\bpoisonous \d']
    implies: [poison, damage-trigger]
  wither:
    keyword: {en: Wither, fr: Flétrissure, rule: '702.80'}
    en: [wither]
    fr: [flétrissure, wither]
    oracle: ['\bwither\b']
    implies: [damage, minus-counter]
  infect:
    keyword: {en: Infect, fr: Infection, rule: '702.90'}
    en: [infect]
    fr: [infection, infect]
    oracle: ['\binfect\b']
    implies: [damage, poison, minus-counter]
  extort:
    keyword: {en: Extort, fr: Extorsion, rule: '702.101'}
    en: [extort]
    fr: [extorsion, extorquer, extort]
    oracle: ['\bextort\b']
    implies: [cast-trigger, life-loss, life-gain]
  toxic:
    keyword: {en: Toxic, fr: Toxique, rule: '702.164'}
    en: [toxic]
    fr: [toxique, toxic]
    oracle: ['\btoxic\b']
    implies: [poison, combat-damage]
  heal:
    keyword: {en: Heal, rule: '701.69'}
    en: [heal keyword, keyword heal, heal all damage, does heal work, does heal mean, says to heal,
      says heal]
    fr: [mot-clé heal, heal all damage, signifie heal, fonctionne heal, marche heal, healed]
    oracle:
      - '\bheals? [^.]{0,20}damage'
      - '\bis healed\b'
    implies: [marked-damage]

words:
  effet de prévention: prevention effect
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
  marqueur poison: poison counter
  empoisonné: poisoned
  poison: poison
  frapper: deal damage
  blessure: damage
  dégât: damage
  dommage: damage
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

slang:
  pv: {en: life, fr: points de vie}
  pvs: {en: life, fr: points de vie}
  pdv: {en: life, fr: points de vie}
  hp: {en: life, fr: points de vie}
  dmg: {en: damage, fr: blessures}
  go face: {en: deal damage to a player, fr: infliger des blessures à un joueur}
  hit face: {en: deal damage to a player, fr: infliger des blessures à un joueur}
  ping: {en: deal 1 damage, fr: infliger 1 blessure}
  pinger: {en: creature that deals 1 damage, fr: créature qui inflige 1 blessure}
  burn spell: {en: spell that deals damage, fr: sort qui inflige des blessures}
  lifelinker: {en: creature with lifelink, fr: créature avec le lien de vie}
  lifegain: {en: life gain, fr: gain de points de vie}
  lifeloss: {en: life loss, fr: perte de points de vie}
  life points: {en: life, fr: points de vie}
  health: {en: life, fr: points de vie}

settles:
  - {when: [zero-life], rules: ['704.5a', '104.3b']}
  - {when: [zero-life, triggered-ability], rules: ['704.3', '704.5a']}
  - {when: [zero-life, life-gain], rules: ['704.3', '704.4', '704.5a']}
  - {when: [zero-life, lifelink], rules: ['702.15b', '120.3f', '704.3']}
  - {when: [pay-life, zero-life], rules: ['119.4', '704.5a']}
  - {when: [pay-life, damage|prevention], rules: ['119.4', '118.3b']}
  - {when: [life-loss, damage], rules: ['120.3a', '119.2']}
  - {when: [life-loss, prevention|protection], rules: ['119.3', '615.1']}
  - {when: [life-total, life-gain|life-loss], rules: ['119.5']}
  - {when: [cant-gain-life], rules: ['119.7']}
  - {when: [cant-gain-life, life-total|exchange], rules: ['119.7', '119.5']}
  - {when: [cant-gain-life, lifelink|life-replacement], rules: ['119.7', '614.17c']}
  - {when: [cant-gain-life, pay-life], rules: ['119.8']}
  - {when: [life-gain-trigger, lifelink], rules: ['702.15e', '119.9']}
  - {when: [life-replacement, lifelink|life-total], rules: ['119.10', '120.4c']}
  - {when: [damage, planeswalker], rules: ['120.3c', '306.8']}
  - {when: [damage, planeswalker, animate], rules: ['120.3c', '120.3e']}
  - {when: [damage, battle], rules: ['120.3h', '310.6']}
  - {when: [deals-damage, deathtouch|lifelink|infect], rules: ['120.2b', '120.7']}
  - {when: [damage-trigger, infect|wither], rules: ['120.3', '120.4b']}
  - {when: [excess-damage], rules: ['120.4a', '120.10']}
  - {when: [excess-damage, lifelink|damage-trigger], rules: ['120.3f', '120.4b']}
  - {when: [marked-damage], rules: ['120.6', '514.2']}
  - {when: [marked-damage, power-toughness], rules: ['120.6', '120.3e']}
  - {when: [marked-damage, shrink|minus-counter], rules: ['704.5g', '120.6']}
  - {when: [marked-damage, anthem, leaves-battlefield], rules: ['704.5g', '120.6', '611.3b']}
  - {when: [damage, anthem, dies], rules: ['704.5g', '704.3']}
  - {when: [deals-damage, shrink], rules: ['704.5g', '120.6']}
  - {when: [damage, set-power-toughness, lethal-damage|marked-damage], rules: ['120.6', '704.5g']}
  - {when: [lethal-damage, destroy], rules: ['120.5', '704.5g']}
  - {when: [damage-trigger, prevention|protection], rules: ['615.6', '603.2g']}
  - {when: [poison], rules: ['704.5c', '122.1f']}
  - {when: [prevention, color-change], rules: ['609.7b']}
  - {when: [damage-replacement, lifelink|infect], rules: ['120.4b', '120.4c']}
  - {when: [damage-replacement, life-loss], rules: ['120.3a', '614.2']}
  - {when: [redirection], rules: ['614.9']}
  - {when: [redirection, protection|prevention], rules: ['616.1', '614.9']}
  - {when: [prevention], rules: ['615.1', '615.6']}
  - {when: [prevention, respond], rules: ['615.4']}
  - {when: [prevention, lifelink|deathtouch|infect], rules: ['615.6']}
  - {when: [prevention, simultaneous|multiple-blockers], rules: ['615.7', '615.10']}
  - {when: [prevention, prevention], rules: ['616.1']}
  - {when: [prevention, life-gain|counters|token], rules: ['615.5']}
  - {when: [cant-be-prevented], rules: ['615.12']}
  - {when: [cant-be-prevented, redirection|damage-replacement], rules: ['615.12', '615.1a']}
  - {when: [fight], rules: ['701.14a']}
  - {when: [fight, illegal-target|leaves-battlefield], rules: ['701.14b']}
  - {when: [fight, first-strike|double-strike|trample|combat-damage], rules: ['701.14d']}
  - {when: [fight, deathtouch|lifelink|infect], rules: ['701.14a', '702.2b', '702.15b']}
  - {when: [lifelink], rules: ['702.15b']}
  - {when: [lifelink, multiple-instances], rules: ['702.15f']}
  - {when: [lifelink, damage-trigger, life-gain], rules: ['702.15b', '120.3f']}
  - {when: [lifelink, simultaneous, lose-game|combat-damage], rules: ['702.15b', '510.2', '704.3']}
  - {when: [lifelink, source-removed|last-known-information], rules: ['702.15c']}
  - {when: [lifelink, control-change|controller], rules: ['702.15b']}
  - {when: [lifelink, planeswalker|indestructible|infect], rules: ['702.15b', '120.3f']}
  - {when: [wither, damage], rules: ['702.80a', '120.3d']}
  - {when: [infect, damage], rules: ['702.90b', '702.90c']}
  - {when: [infect, planeswalker], rules: ['120.3c', '702.90b']}
  - {when: [infect, life-loss|commander-damage], rules: ['702.90b', '120.3b']}
  - {when: [toxic, damage-replacement|double-strike|multiple-instances], rules: ['702.164c', '702.164b']}
  - {when: [lethal-damage], rules: ['704.5g']}
  - {when: [lethal-damage, damage-trigger, plus-counter|pump], rules: ['704.3', '704.5g']}
  - {when: [color-identity, extort], rules: ['903.4c']}

situations:
  '119.2':
    use: 1
    en:
      - "does being dealt damage count as losing life for my triggers"
  '119.3':
    use: 2
    en:
      - "is losing life the same as being dealt damage"
      - "can prevention or protection stop an effect that makes me lose life"
      - "can my life total go above what I started with"
  '119.4':
    use: 3
    en:
      - "can I pay life that I do not have"
      - "can I pay life down to exactly zero"
      - "does paying life count as losing life for triggers"
      - "I am at negative life and can't lose, can I still pay life"
      - "can damage prevention stop a life payment from lowering my total"
      - "I am at one life, can I pay two for a land or Phyrexian mana"
  '119.4b':
    use: 1
    en:
      - "can I pay zero life when my life total is negative or can't change"
  '119.5':
    use: 2
    en:
      - "my life total becomes a set number, does that count as gaining or losing life"
      - "I can't gain life and an effect sets my life higher, what happens"
      - "does a life gain doubler apply when my total is reset or doubled"
  '119.7':
    use: 2
    en:
      - "a player can't gain life, does an exchange of life totals still happen"
      - "can I pay a cost that has an opponent gain life when they can't"
      - "life gain is forbidden, do effects that replace gaining life still apply"
  '119.8':
    use: 1
    en:
      - "my life total can't change, can I still pay life or swap totals"
  '119.9':
    use: 2
    en:
      - "two lifelink creatures deal damage together, how many life gain triggers do I get"
      - "I gain five life at once, does whenever you gain life trigger five times"
      - "does gaining zero life trigger anything that cares about life gain"
  '119.10':
    use: 1
    en:
      - "gain that much life plus one, does it apply once for each source"
  '120.1':
    use: 1
    en:
      - "what can be dealt damage, and which object counts as its source"
  '120.2a':
    use: 1
    en:
      - "what counts as combat damage, does a fight or an attack trigger"
  '120.2b':
    use: 2
    en:
      - "my spell makes a creature deal damage, is the source the spell or the creature"
      - "does deathtouch or lifelink apply when a creature deals damage through a bite spell"
      - "is damage from an ability during combat considered combat damage"
  '120.3':
    use: 1
    en:
      - "what are the results of damage to players, creatures and planeswalkers"
  '120.3a':
    use: 2
    en:
      - "does damage to a player also count as loss of life"
      - "my life total can't change, is the damage still dealt to me"
      - "does combat damage turn on abilities that check whether an opponent lost life"
  '120.3b':
    use: 1
    en:
      - "does infect damage make a player lose life as well as get poison"
  '120.3c':
    use: 1
    en:
      - "how does damage affect a planeswalker, does it lose loyalty permanently"
  '120.3d':
    use: 1
    en:
      - "does wither or infect damage to a creature go away at end of turn"
  '120.3e':
    use: 2
    en:
      - "does damage reduce a creature's toughness or is it only marked on it"
      - "does a damaged creature deal less damage or count as smaller"
      - "what is the difference between dealing damage and giving -X/-X"
  '120.3f':
    use: 2
    en:
      - "is lifelink life gained at the same time as the damage is dealt"
      - "do I gain the full amount when my lifelinker overkills a small blocker"
      - "does lifelink work on noncombat damage or damage to planeswalkers"
  '120.4a':
    use: 1
    en:
      - "how is excess damage worked out with deathtouch or damage already marked"
  '120.4b':
    use: 1
    en:
      - "is damage prevented or doubled before it turns into life loss or counters"
  '120.4c':
    use: 1
    en:
      - "damage can't reduce my life below one, does lifelink still see the full damage"
  '120.5':
    use: 1
    en:
      - "a creature dies from a burn spell, did the spell itself destroy it"
  '120.6':
    use: 3
    en:
      - "how long does damage stay on a creature"
      - "does combat damage add up with a burn spell later in the same turn"
      - "my damaged creature loses its toughness bonus, does it die now"
      - "an indestructible creature took lethal damage and then loses indestructible, does it die"
      - "does damage stay on a land or Vehicle that stops being a creature"
      - "can I finish off a damaged creature by shrinking its toughness"
  '120.7':
    use: 1
    en:
      - "what is the source of the damage, and what may I choose as a source"
  '120.8':
    use: 2
    en:
      - "does a creature with zero power deal damage for triggers"
      - "does deathtouch kill when the creature deals zero damage"
      - "does a damage bonus apply when the source would deal no damage"
  '120.10':
    use: 1
    en:
      - "how much excess damage was dealt when several sources hit one creature"
  '615.1':
    use: 2
    en:
      - "does a prevention effect stop life loss or destruction, or only damage"
      - "does a fog stop damage from creatures with hexproof or protection"
      - "does preventing all combat damage also stop burn spells and fights"
  '615.4':
    use: 1
    en:
      - "can I prevent damage after it has already been dealt"
  '615.5':
    use: 1
    en:
      - "damage is prevented and I gain that much life, when does the extra effect happen"
  '615.6':
    use: 2
    en:
      - "the damage is prevented, do lifelink, deathtouch and infect still do anything"
      - "does prevented combat damage count as dealt for triggers or commander damage"
      - "was the creature dealt damage this turn if all of it was prevented"
  '615.7':
    use: 2
    en:
      - "prevent the next three damage with several attackers at once, who picks which is prevented"
      - "does the leftover part of a prevention shield stay for later this turn"
      - "the damage is bigger than my prevention shield, does the rest go through"
  '615.8':
    use: 1
    en:
      - "the next time that source would deal damage, does it stop both hits of double strike"
  '615.10':
    use: 1
    en:
      - "prevent one damage from each source, does it apply separately to every attacker"
  '615.12':
    use: 2
    en:
      - "damage can't be prevented, does that get through protection and fogs"
      - "does unpreventable damage still remove a shield counter or use up a prevention shield"
      - "does damage can't be prevented beat indestructible, redirection or other replacement effects"
  '701.14a':
    use: 2
    en:
      - "how does fighting work, do both creatures deal damage at once"
      - "does first strike or double strike matter in a fight"
      - "can a tapped creature fight, and do deathtouch and lifelink apply"
  '701.14b':
    use: 2
    en:
      - "my creature is killed in response to the fight spell, does theirs take damage"
      - "one fighter gains hexproof in response, is any damage dealt"
      - "the creature left before its fight trigger resolved, is last known power used"
  '701.14c':
    use: 1
    en:
      - "what happens when a creature is made to fight itself"
  '701.14d':
    use: 1
    en:
      - "is fight damage combat damage for trample, fogs and triggers"
  '702.15b':
    use: 3
    en:
      - "does lifelink use the stack or do I gain the life immediately"
      - "I take lethal combat damage while my lifelink blocker deals damage, do I survive"
      - "who gains the life when I give lifelink to an opponent's creature"
      - "does lifelink count damage from abilities and fights as well as combat"
      - "do I gain life for the full damage even beyond the blocker's toughness"
      - "my lifelinker dies in the same combat, do I still gain life"
  '702.15c':
    use: 1
    en:
      - "my lifelink creature is gone when its ability deals damage, do I gain life"
  '702.15d':
    use: 1
    en:
      - "do I gain life from an instant or sorcery that has lifelink"
  '702.15e':
    use: 2
    en:
      - "two creatures with lifelink hit at once, is that one life gain event or two"
      - "one lifelinker damages a blocker and a player together, how many triggers"
      - "how many counters does my life gain payoff get from several lifelink attackers"
  '702.15f':
    use: 1
    en:
      - "does having lifelink twice make me gain double life"
  '702.80a':
    use: 1
    en:
      - "does wither damage put -1/-1 counters that can kill an indestructible creature"
  '702.90b':
    use: 2
    en:
      - "does an infect creature deal normal damage to players as well as poison"
      - "does preventing infect damage stop the poison counters"
      - "does infect damage still count for lifelink, commander damage and damage triggers"
  '702.90c':
    use: 2
    en:
      - "can infect kill an indestructible or regenerating creature"
      - "do the -1/-1 counters from infect stay after the turn ends"
      - "does infect damage shrink the blocker before it deals its own damage"
  '702.164c':
    use: 1
    en:
      - "does toxic give poison per point of damage, and does the player also lose life"
