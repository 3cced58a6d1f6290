# Dying, destroying and sacrificing, with the keywords that work from a graveyard. Model-written.
concepts:
  regenerate:
    keyword: {en: Regenerate, fr: Régénérer, rule: '701.19'}
    en: [regenerate, regeneration, regen, regeneration shield, regenerator]
    fr: [régénérer, régénération, régén, bouclier de régénération]
    oracle:
      - '\bregenerate\b'
    implies: [replacement]
  cant-regenerate:
    en: [can't be regenerated, cannot be regenerated, bury]
    fr: [ne peut pas être régénérée, ne peuvent pas être régénérées, enterrer]
    oracle:
      - 'can''t be regenerated'
    implies: [regenerate]
  dies:
    en: [die, dies, died, dying, dead, death, kill, killed,
      goes to the graveyard from the battlefield, survive, perish]
    fr: [meurt, meurent, mourir, mort, morte, meure, mourra, tuer, crever, survivre, survit,
      va au cimetière depuis le champ de bataille]
    oracle:
      - '\b(dies|die|died)\b'
    implies: [leaves-battlefield, graveyard]
  destroy:
    keyword: {en: Destroy, fr: Détruire, rule: '701.8'}
    en: [destroy, destruction, blow up, blew up, kill spell, destroy effect, nuke, doom blade]
    fr: [détruire, détruit, détruis, détruisent, détruisez, destruction, effet de destruction,
      casser, péter]
    oracle:
      - '\bdestroys?\b'
    implies: [leaves-battlefield]
  mass-removal:
    en: [board wipe, boardwipe, wrath, sweeper, wipe the board, mass removal,
      destroy all creatures, all creatures die, kills everything, exile all creatures,
      all my creatures die]
    fr: [wrath, rase, raser la table, destruction de masse, détruire toutes les créatures,
      détruit toutes les créatures, toutes les créatures meurent, board wipe, nettoyer la table,
      toutes mes créatures meurent, sweeper]
    oracle:
      - '(destroy|exile) (all|each) [a-z, ]{0,40}(creatures?|permanents?|artifacts?|enchantments?|lands?)\b(?! cards?)'
      - 'damage to each (other )?creature'
      - '(all|each) creatures? gets? -[\dx]+/-[1-9x]'
      - 'sacrifices all\b'
    implies: [simultaneous, no-target]
  sacrifice:
    keyword: {en: Sacrifice, fr: Sacrifier, rule: '701.21'}
    en: [sacrifice, sac, sacced, saccing, sacked, sack, edict, forced to sacrifice, sac outlet]
    fr: [sacrifier, sacrifice, sac, sacrif, sacri, saquer, édit, obligé de sacrifier]
    oracle:
      - '\bsacrifices?\b'
    implies: [leaves-battlefield]
  reanimate:
    en: [reanimate, reanimation, return ... from the graveyard to the battlefield,
      bring back from the graveyard, bring ... back from the graveyard, back from the graveyard,
      resurrect, revive, recur, from the graveyard to play]
    fr: [réanimer, réanimation, ramener du cimetière, ramener ... du cimetière,
      renvoyer ... du cimetière sur le champ de bataille, revient du cimetière, ressusciter,
      remettre en jeu, réa]
    oracle:
      - 'graveyards? (to|onto) the battlefield'
      - '\bdies, [^.]{0,50}return (it|that card|~) to the battlefield'
      - 'return enchanted creature card to the battlefield'
    implies: [put-onto-battlefield, graveyard]
  graveyard:
    en: [graveyard, yard, gy, grave, discard pile, bin, in the graveyard, dead pile, dead cards]
    fr: [cimetière, cimetierre, cim, au cimetière, graveyard, pile de défausse, dans ma défausse,
      tas de défausse, cartes mortes]
    oracle:
      - '\bgraveyards?\b'
  # Keywords
  indestructible:
    keyword: {en: Indestructible, fr: Indestructible, rule: '702.12'}
    en: [indestructible, indestructable, indestructibility]
    fr: [indestructible, indestructibilité, indé]
    oracle: ['\bindestructible\b']
  flashback:
    keyword: {en: Flashback, fr: Flashback, rule: '702.34'}
    en: [flashback, flash back, flash it back, flashed back]
    fr: [flashback, flash back, flashbacker]
    oracle: ['\bflashback\b']
    implies: [alternative-cost, cast-from-elsewhere]
  soulshift:
    keyword: {en: Soulshift, fr: Transmigration, rule: '702.46'}
    en: [soulshift, soul shift]
    fr: [transmigration, soulshift]
    oracle: ['\bsoulshift\b']
    implies: [dies-trigger]
  dredge:
    keyword: {en: Dredge, fr: Dragage, rule: '702.52'}
    en: [dredge, dredger]
    fr: [dragage, draguer, dredge, dredger]
    oracle: ['\bdredge\b']
    implies: [draw-replacement, mill]
  haunt:
    keyword: {en: Haunt, fr: Hantise, rule: '702.55'}
    en: [haunt]
    fr: [hantise, hanter, haunt]
    oracle: ['^haunt\b', '\bhaunts\b']
    implies: [triggered-ability, exile]
  recover:
    keyword: {en: Recover, fr: Recouvrement, rule: '702.59'}
    en: [recover cost, with recover, has recover, recover trigger, recover ability, recover keyword,
      pay recover, recover work]
    fr: [recouvrement, recover]
    oracle: ['^recover\b']
    implies: [dies-trigger, graveyard]
  persist:
    keyword: {en: Persist, fr: Persistance, rule: '702.79'}
    en: [persist]
    fr: [persistance, persist]
    oracle: ['\bpersist\b']
    implies: [dies-trigger, minus-counter]
  retrace:
    keyword: {en: Retrace, fr: Pistage, rule: '702.81'}
    en: [retrace, retracing]
    fr: [pistage, retrace]
    oracle: ['\bretrace\b']
    implies: [cast-from-elsewhere, additional-cost, graveyard, discard]
  unearth:
    keyword: {en: Unearth, fr: Exhumation, rule: '702.84'}
    en: [unearth]
    fr: [exhumation, exhumer, unearth]
    oracle: ['\bunearth\b']
    implies: [activated-ability, reanimate, exile-instead, delayed-trigger]
  undying:
    keyword: {en: Undying, fr: Survivance, rule: '702.93'}
    en: [undying]
    fr: [survivance, undying]
    oracle: ['\bundying\b(?! vengeance)']
    implies: [dies-trigger, plus-counter]
  scavenge:
    keyword: {en: Scavenge, fr: Récupération, rule: '702.97'}
    en: [scavenge]
    fr: [avec récupération, capacité de récupération, mot-clé récupération,
      mécanique de récupération, fonctionne récupération, marche récupération, coût de récupération,
      scavenge]
    oracle: ['\bscavenge\b']
    implies: [activated-ability, graveyard, plus-counter]
  exploit:
    keyword: {en: Exploit, fr: Exploitation, rule: '702.110'}
    en: [exploit]
    fr: [exploitation, exploiter créature, exploit]
    oracle: ['\bexploit(s|ed)?\b']
    implies: [enters-trigger, sacrifice]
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
  jump-start:
    keyword: {en: Jump-Start, fr: Relancez, rule: '702.133'}
    en: [jump-start, jumpstart ability, with jumpstart, has jumpstart]
    fr: [avec relancez, capacité de relancez, mot-clé relancez, mécanique de relancez,
      fonctionne relancez, marche relancez, coût de relancez, jump-start]
    oracle: ['\bjump-start\b']
    implies: [cast-from-elsewhere, additional-cost, graveyard, discard]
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
  encore:
    keyword: {en: Encore, fr: Encore, rule: '702.141'}
    en: [encore]
    fr: [mot-clé encore, mécanique encore, coût d'encore, capacité d'encore,
      comment fonctionne encore, comment marche encore, jetons créés par encore]
    oracle: ['\bencore\b']
    implies: [activated-ability, graveyard, copy-token, attack-requirement]
  harmonize:
    keyword: {en: Harmonize, fr: Harmonisation, rule: '702.180'}
    en: [with harmonize, has harmonize, have harmonize, using harmonize, harmonize ability,
      harmonize keyword, harmonize mechanic, harmonize work, harmonize cost, harmonise]
    fr: [harmonisation, harmoniser, harmonize]
    oracle: ['\bharmonize\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard, cost-reduction]
  mayhem:
    keyword: {en: Mayhem, fr: Désordre, rule: '702.187'}
    en: [mayhem]
    fr: [avec désordre, capacité de désordre, mot-clé désordre, mécanique de désordre,
      fonctionne désordre, marche désordre, coût de désordre, mayhem]
    oracle: ['\bmayhem\b']
    implies: [alternative-cost, cast-from-elsewhere, graveyard, discard]
  leaves-graveyard:
    en: [leave your graveyard, leave my graveyard, leave the graveyard]
    fr: [quitte votre cimetière, quitte mon cimetière, quitter le cimetière]
    implies: [graveyard]

words:
  cimetière: graveyard
  survivre: not destroyed
  survit: not destroyed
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
  régénérer: regenerate
  régénération: regeneration

slang:
  gy: {en: graveyard, fr: cimetière}
  indes: {en: indestructible, fr: indestructible}
  indestru: {en: indestructible, fr: indestructible}
  wrath: {en: destroy all creatures, fr: détruire toutes les créatures}
  board wipe: {en: destroy all creatures, fr: détruire toutes les créatures}
  boardwipe: {en: destroy all creatures, fr: détruire toutes les créatures}
  sweeper: {en: destroy all creatures, fr: détruire toutes les créatures}
  sac: {en: sacrifice, fr: sacrifier}
  sacs: {en: sacrifices, fr: sacrifie}
  sacced: {en: sacrificed, fr: sacrifié}
  saccing: {en: sacrificing, fr: sacrifier}
  sacked: {en: sacrificed, fr: sacrifié}
  edict: {en: player sacrifices a creature, fr: le joueur sacrifie une créature}
  yard: {en: graveyard, fr: cimetière}
  discard pile: {en: graveyard, fr: cimetière}
  the bin: {en: graveyard, fr: cimetière}
  kill spell: {en: spell that destroys a creature, fr: sort qui détruit une créature}
  rez: {en: return from the graveyard to the battlefield, fr: renvoyer du cimetière sur le champ de bataille}
  regen: {en: regenerate, fr: régénérer}
  tuer: {en: "kill, dies", fr: "tuer, meurt"}
  crever: {en: die, fr: mourir}
  crève: {en: dies, fr: meurt}
  flinguer: {en: destroy, fr: détruire}
  dégommer: {en: destroy, fr: détruire}
  zigouiller: {en: destroy, fr: détruire}
  péter: {en: destroy, fr: détruire}
  sacquer: {en: sacrifice, fr: sacrifier}
  sacrif: {en: sacrifice, fr: sacrifier}
  sacri: {en: sacrifice, fr: sacrifier}
  wrather: {en: destroy all creatures, fr: détruire toutes les créatures}
  rase-board: {en: destroy all creatures, fr: détruire toutes les créatures}
  anti-créature: {en: spell that destroys a creature, fr: sort qui détruit une créature}
  anti-bête: {en: spell that destroys a creature, fr: sort qui détruit une créature}
  réa: {en: return from the graveyard to the battlefield, fr: renvoyer du cimetière sur le champ de bataille}
  ressusciter: {en: return from the graveyard to the battlefield, fr: renvoyer du cimetière sur le champ de bataille}
  cimetierre: {en: graveyard, fr: cimetière}
  cim: {en: graveyard, fr: cimetière}
  cimtière: {en: graveyard, fr: cimetière}
  bury: {en: "destroy, can't be regenerated", fr: "détruire, ne peut pas être régénéré"}
  enterrer: {en: "destroy, can't be regenerated", fr: "détruire, ne peut pas être régénéré"}

settles:
  - {when: [hidden-information, graveyard], rules: ['404.2', '400.2']}
  - {when: [graveyard, simultaneous, choice], rules: ['404.3']}
  - {when: [attack|block, regenerate], rules: ['701.19a', '506.4']}
  - {when: [dies-trigger, sacrifice], rules: ['700.4', '701.21a']}
  - {when: [target, indestructible, destroy], rules: ['702.12b', '608.2b']}
  - {when: [destroy, sacrifice], rules: ['701.8b', '701.21a']}
  - {when: [regenerate], rules: ['701.19a', '614.8']}
  - {when: [regenerate, sacrifice], rules: ['701.21a', '701.19a']}
  - {when: [regenerate, dies-trigger|enters-trigger|aura|counters], rules: ['701.19a', '614.8']}
  - {when: [cant-regenerate], rules: ['701.19c']}
  - {when: [sacrifice, indestructible], rules: ['701.21a', '702.12b']}
  - {when: [sacrifice, control-change], rules: ['701.21a']}
  - {when: [sacrifice, hexproof|shroud|protection], rules: ['701.21a', '115.10a']}
  - {when: [sacrifice, respond, cast-timing], rules: ['701.21a', '117.1b']}
  - {when: [deathtouch, indestructible], rules: ['702.12b', '702.2b']}
  - {when: [indestructible, destroy|lethal-damage], rules: ['702.12b']}
  - {when: [indestructible, shrink|minus-counter|zero-toughness], rules: ['704.5f', '702.12b']}
  - {when: [indestructible, infect|wither], rules: ['704.5f', '120.3d']}
  - {when: [indestructible, exile|bounce], rules: ['702.12b', '701.8b']}
  - {when: [indestructible, legend-rule], rules: ['704.5j', '702.12b']}
  - {when: [indestructible, planeswalker], rules: ['704.5i', '120.3c']}
  - {when: [indestructible, marked-damage|lose-abilities, damage], rules: ['120.6', '704.5g', '702.12b']}
  - {when: [indestructible, mass-removal, static-ability], rules: ['702.12b', '608.2f']}
  - {when: [flashback], rules: ['702.34a']}
  - {when: [flashback, counter-spell|bounce|buyback], rules: ['702.34a']}
  - {when: [flashback, cast-timing], rules: ['702.34a', '117.1a']}
  - {when: [flashback, mana-value], rules: ['202.3', '118.9c']}
  - {when: [dredge, draw], rules: ['702.52a', '121.6b']}
  - {when: [dredge, empty-library], rules: ['702.52b']}
  - {when: [persist, plus-counter], rules: ['702.79a', '704.5q']}
  - {when: [undying, minus-counter], rules: ['702.93a', '704.5q', '704.8']}
  - {when: [undying, persist], rules: ['702.93a', '702.79a', '400.7']}
  - {when: [undying|persist, control-change], rules: ['603.3a', '702.93a', '702.79a']}
  - {when: [unearth, blink|bounce|exile|dies], rules: ['702.84a', '400.7']}
  - {when: [exploit, source-removed|sacrifice], rules: ['702.110a', '702.110b']}
  - {when: [embalm|eternalize, counter-spell|mana-value|copy], rules: ['702.128a', '702.129a']}
  - {when: [escape, counter-spell|cast-timing|exile], rules: ['702.138a']}

situations:
  '404.1':
    use: 1
    en:
      - "where does a countered, discarded or sacrificed card go"
  '404.2':
    use: 1
    en:
      - "can I look through my opponent's graveyard or reorder my own"
  '404.3':
    use: 1
    en:
      - "several cards hit my graveyard at once, who chooses their order"
  '700.4':
    use: 3
    en:
      - "does being exiled or bounced count as dying"
      - "does sacrificing a creature trigger when it dies abilities"
      - "does a creature card that is discarded or milled count as having died"
      - "does a creature with zero toughness or lost to the legend rule die"
      - "does a token die when it is destroyed"
      - "the creature goes somewhere else instead of the graveyard, did a creature die this turn"
  '701.8a':
    use: 1
    en:
      - "where does a permanent go when it is destroyed"
  '701.8b':
    use: 2
    en:
      - "does sacrificing or reducing toughness to zero count as destroying"
      - "is a creature that dies from lethal damage considered destroyed"
      - "does a planeswalker at zero loyalty or a legend rule loss count as destroyed"
  '701.19a':
    use: 3
    en:
      - "how does regeneration work, do I activate it before the creature would die"
      - "does a regenerated creature leave the battlefield or trigger dies abilities"
      - "does a creature keep its counters and Auras when it regenerates"
      - "can I regenerate from sacrifice, exile or zero toughness"
      - "does regenerating tap my creature and remove it from combat"
      - "how long does a regeneration shield last, and does it stop deathtouch or a board wipe"
  '701.19c':
    use: 1
    en:
      - "the spell says it can't be regenerated, does my shield do anything"
  '701.21a':
    use: 3
    en:
      - "can an indestructible creature be sacrificed to an edict or a cost"
      - "can I sacrifice a permanent that I do not control"
      - "can I sacrifice a creature that I borrowed from my opponent"
      - "can I sacrifice my creature whenever I want without an outlet"
      - "does regeneration or a shield save a creature from being sacrificed"
      - "I must sacrifice it at end of turn but another player controls it now"
      - "does a creature being destroyed trigger whenever you sacrifice abilities"
  '702.12b':
    use: 3
    en:
      - "does an indestructible creature die to lethal damage or deathtouch"
      - "does a destroy all creatures spell kill something with indestructible"
      - "how can I get rid of an indestructible permanent, by exile, sacrifice or -X/-X"
      - "can I target an indestructible permanent with a destroy spell for its other effects"
      - "is damage still dealt to an indestructible creature for lifelink and triggers"
      - "my creature and the one granting it indestructible are wiped together, does it survive"
  '702.34a':
    use: 3
    en:
      - "is a flashback spell exiled even if it is countered or fizzles"
      - "a spell cast with flashback is returned to my hand, is it exiled instead"
      - "can I flash back a sorcery at instant speed"
      - "does flashback with buyback return the card to my hand"
      - "can I cast it with flashback before my opponent can exile it from my graveyard"
      - "does a card have to be cast first, or can I flash back a milled or discarded one"
  '702.52a':
    use: 1
    en:
      - "can I dredge in place of any draw, and can opponents respond to it"
  '702.52b':
    use: 1
    en:
      - "can I dredge with fewer cards in my library than the dredge number"
  '702.79a':
    use: 2
    en:
      - "does a persist creature come back if it died with a -1/-1 counter"
      - "can persist loop forever if counters can't be placed or are cancelled out"
      - "the card is exiled in response to persist, does it return"
  '702.84a':
    use: 2
    en:
      - "my unearthed creature would die or be bounced, is it exiled instead"
      - "I blink an unearthed creature, do I get to keep it"
      - "is unearth casting a spell, and can it be countered"
  '702.93a':
    use: 2
    en:
      - "does undying return a creature that had a +1/+1 counter when it died"
      - "a stolen undying creature dies, who gets it back"
      - "a creature has both undying and persist, what happens when it dies"
      - "can I exile the card from the graveyard in response to undying"
  '702.138a':
    use: 1
    en:
      - "does an escaped spell go back to the graveyard so I can escape it again"
  '702.138b':
    use: 1
    en:
      - "does a creature count as escaped if it was reanimated or blinked"
