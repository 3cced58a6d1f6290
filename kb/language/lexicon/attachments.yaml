# Auras, Equipment and whatever else is attached. Model-written.
concepts:
  aura:
    en: [aura, enchanted creature, enchanted permanent, enchant creature, enchanted with,
      enchanted by, creature enchantment, curse]
    fr: [aura, créature enchantée, permanent enchanté, enchanter une créature, enchantée par,
      enchantement de créature, malédiction]
    oracle:
      - '^type: .*\baura\b'
    implies: [enchantment, attach]
  role:
    en: [role token, two roles]
    fr: [jeton rôle, deux rôles]
    oracle:
      - '\brole token'
    implies: [aura, token]
  equipment:
    en: [equipment, equipped creature, equipped with, equipped, wielding, wearing, is equipped,
      are equipped, was equipped, equipped to, stays equipped, already equipped, equipped by]
    fr: [équipement, créature équipée, équipée de, équipée avec, porteur, porteuse]
    oracle:
      - '^type: .*\bequipment\b'
    implies: [artifact, attach]
  attach:
    keyword: {en: Attach, fr: Attacher, rule: '701.3'}
    en: [attach, unattach, reattach, attached to, fall off, falls off, fell off, stay attached,
      move the equipment, move the aura, detach, stays on]
    fr: [attacher, détacher, rattacher, attaché à, reste attaché, déplacer l'équipement,
      déplacer l'aura, aura tombe, équipement tombe]
    oracle:
      - '\b(un)?attach(ed)?\b'
  nothing-to-enchant:
    en: [nothing to enchant, nothing legal to enchant, nothing it can enchant,
      nothing it could enchant, nothing it ... enchant, nothing left to enchant, nothing to attach,
      nothing for it to, no legal host, no host, no legal object, no legal permanent, no valid host,
      no creature to enchant, no creatures left, no other creature, can't enchant anything,
      can't attach to anything, anything to enchant, empty board, board is empty, nothing to go on,
      nothing to put it on, nothing to stick it on, nothing to latch, nowhere to go,
      nowhere to attach, nowhere to put it, nobody to enchant, no one to enchant, nobody left to,
      no one left to, no creatures on the battlefield, no creatures in play,
      no creature on the table, no creatures on the board, no creatures around,
      only creature in play, only creature on the, no legal creature, no legal recipient,
      can't go on anything]
    fr: [rien à enchanter, rien de légal à enchanter, rien enchanter, rien qu'elle ... enchanter,
      rien à quoi l'attacher, rien à quoi s'attacher, aucun hôte, pas d'hôte, sans hôte,
      aucun objet légal, aucun permanent légal, aucune créature à enchanter,
      pas de créature à enchanter, aucune autre créature, plus aucune créature, board vide,
      table vide, personne à enchanter, personne pour la porter, personne sur qui, rien sur quoi,
      rien où la poser, nulle part où, aucun porteur, pas de porteur, sans porteur, aucun support,
      board est vide, table est vide, champ de bataille est vide, plateau est vide,
      aucune créature en jeu, aucune créa en jeu, aucune créature sur la table,
      pas d'autre créature, pas d'autre créa, plus de créature en jeu, seule créature en jeu,
      seule créature sur, seule créa du board, rien à attacher]
  # Keywords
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
  aura-swap:
    keyword: {en: Aura Swap, fr: Échange d'aura, rule: '702.65'}
    en: [aura swap]
    fr: [échange d'aura, aura swap]
    oracle: ['\baura swap\b']
    implies: [aura, exchange, activated-ability]
  fortify:
    keyword: {en: Fortify, fr: Fortification, rule: '702.67'}
    en: [fortify, fortified, fortification]
    fr: [fortification, fortifier, fortify]
    oracle: ['\bfortify\b']
    implies: [attach, activated-ability, land]
  umbra-armor:
    keyword: {en: Umbra Armor, fr: Armure totémique, rule: '702.89'}
    en: [umbra armor, umbra armour, totem armor, totem armour]
    fr: [armure totémique, armure totem, totem armor, umbra armor]
    oracle: ['\b(umbra|totem) armor\b']
    implies: [aura, replacement]
  living-weapon:
    keyword: {en: Living Weapon, fr: Arme vivante, rule: '702.92'}
    en: [living weapon, germ token]
    fr: [arme vivante, jeton germe, living weapon]
    oracle: ['\bliving weapon\b']
    implies: [equipment, enters-trigger, token, attach]
  bestow:
    keyword: {en: Bestow, fr: Grâce, rule: '702.103'}
    en: [bestow]
    fr: [avec grâce, capacité de grâce, mot-clé grâce, mécanique de grâce, fonctionne grâce,
      marche grâce, coût de grâce, aura de grâce, lancer en grâce, bestow]
    oracle: ['\bbestow\b']
    implies: [alternative-cost, aura]
  reconfigure:
    keyword: {en: Reconfigure, fr: Reconfiguration, rule: '702.151'}
    en: [reconfigure]
    fr: [reconfiguration, reconfigurer, reconfigure]
    oracle: ['\breconfigure\b']
    implies: [equipment, attach, activated-ability]
  for-mirrodin:
    keyword: {en: 'For Mirrodin!', fr: 'Pour Mirrodin !', rule: '702.163'}
    en: [for mirrodin]
    fr: [pour mirrodin, for mirrodin]
    oracle: ['\bfor mirrodin!']
    implies: [equipment, enters-trigger, token, attach]
  job-select:
    keyword: {en: Job Select, rule: '702.182'}
    en: [job select]
    fr: [job select]
    oracle: ['\bjob select\b']
    implies: [equipment, enters-trigger, token, attach]

words:
  aura: aura
  équipement: equipment
  créature équipée: equipped creature
  équiper: equip
  enchanté: enchanted
  porteur: equipped creature
  fortification: fortification
  rôle: role
  malédiction: curse
  attacher: attach
  attaché: attached
  détacher: unattach
  détaché: unattached
  équipe: team
  équipier: teammate
  coéquipier: teammate

slang:
  local enchantment: {en: Aura, fr: aura}
  global enchantment: {en: non-Aura enchantment, fr: enchantement non-aura}
  enchantement local: {en: Aura, fr: aura}
  enchantement global: {en: non-Aura enchantment, fr: enchantement non-aura}

settles:
  - {when: [aura, target, cast], rules: ['303.4a', '115.1b']}
  - {when: [equipment, leaves-battlefield, creature], rules: ['704.5n', '301.5c']}
  - {when: [equipment, animate], rules: ['301.5c', '704.5p']}
  - {when: [equipment, stops-being-creature|vehicle], rules: ['704.5n', '301.5c']}
  - {when: [equipment, control-change], rules: ['301.5d']}
  - {when: [equipment, hexproof|shroud], rules: ['702.6a', '301.5b']}
  - {when: [equipment, attach, put-onto-battlefield|enters-trigger], rules: ['301.5b', '701.3a']}
  - {when: [equipment, tap], rules: ['301.5a', '110.5']}
  - {when: [aura, illegal-target], rules: ['608.3b', '303.4a']}
  - {when: [aura, put-onto-battlefield|blink|exile-until], rules: ['303.4f', '303.4g']}
  - {when: [aura, put-onto-battlefield, hexproof|shroud], rules: ['303.4f']}
  - {when: [aura, enters-as-copy|copy-token], rules: ['303.4f', '303.4g']}
  - {when: [aura, leaves-battlefield|blink], rules: ['704.5m', '303.4c']}
  - {when: [aura, stops-being-creature|animate|type-change], rules: ['303.4c', '704.5m']}
  - {when: [aura, control-change], rules: ['303.4e', '303.4c']}
  - {when: [aura, activated-ability, gain-ability], rules: ['303.4e', '602.2']}
  - {when: [aura, attach, illegal-target|protection|activated-ability], rules: ['303.4j', '701.3b']}
  - {when: [aura, animate, enchantment], rules: ['303.4d']}
  - {when: [role], rules: ['303.7a', '704.5z']}
  - {when: [attach, hexproof|shroud|protection], rules: ['701.3a', '701.3b']}
  - {when: [equip, cast-timing|respond], rules: ['702.6a']}
  - {when: [equip, illegal-target], rules: ['702.6a', '608.2b']}
  - {when: [equip, control-change], rules: ['702.6a', '301.5d']}
  - {when: [umbra-armor, destroy|lethal-damage|sacrifice|zero-toughness], rules: ['702.89a']}
  - {when: [living-weapon, zero-toughness|token-replacement], rules: ['702.92a', '704.4']}
  - {when: [bestow, illegal-target], rules: ['702.103e', '608.3b']}
  - {when: [bestow, leaves-battlefield|mass-removal], rules: ['702.103f']}
  - {when: [bestow, counter-spell|permanent-spell|cast-trigger], rules: ['702.103b']}
  - {when: [reconfigure, creature], rules: ['702.151b']}
  - {when: [blink, aura, nothing-to-enchant], rules: ['303.4g']}

situations:
  '301.5':
    use: 1
    en:
      - "can an Equipment be attached to a land, planeswalker or uncrewed Vehicle"
  '301.5b':
    use: 2
    en:
      - "does Equipment come into play already attached to a creature"
      - "an effect attaches my Equipment, do I have to pay the equip cost"
      - "can a spell move Equipment onto a creature that it can't legally equip"
  '301.5c':
    use: 2
    en:
      - "my Equipment becomes a creature, does it fall off what it was equipping"
      - "the equipped creature dies, does the Equipment stay on the battlefield"
      - "my animated land or Vehicle stops being a creature, does it stay equipped"
  '301.5d':
    use: 2
    en:
      - "my opponent steals my equipped creature, who controls the Equipment"
      - "can I move my Equipment off a creature that was taken from me"
      - "I gain control of an Equipment, does it stay attached to their creature"
      - "who gets the Equipment's trigger when the stolen creature deals damage"
  '303.4':
    use: 1
    en:
      - "what can an Aura be attached to, and does it enter already attached"
  '303.4a':
    use: 2
    en:
      - "can I cast an Aura when there is no creature to put it on"
      - "can I enchant an opponent's hexproof creature by casting an Aura"
      - "does an Aura count as a spell that targets a creature"
  '303.4b':
    use: 1
    en:
      - "what makes a creature count as enchanted, does it matter whose Aura it is"
  '303.4c':
    use: 2
    en:
      - "the enchanted permanent stops being a creature, does the Aura fall off"
      - "my Aura says enchant creature you control and the creature gets stolen, what happens"
      - "what happens to an Aura when its creature is exiled, bounced or blinked"
  '303.4d':
    use: 1
    en:
      - "an Aura becomes a creature while attached, does it stay on or go to the graveyard"
  '303.4e':
    use: 2
    en:
      - "who controls an Aura that I put on my opponent's creature"
      - "they steal my enchanted creature, do they get my Aura as well"
      - "who can activate the ability, the Aura's controller or the enchanted creature's controller"
  '303.4f':
    use: 3
    en:
      - "an Aura is put onto the battlefield without being cast, can it go on a hexproof creature"
      - "I return an Aura from the graveyard, when do I choose what it enchants"
      - "does a blinked or reanimated Aura target, and does it trigger ward"
      - "can an Aura enchant a creature that enters at the same time"
      - "I create a token copy of an Aura, what does it get attached to"
      - "can an Aura cheated into play be attached to a creature with shroud or protection"
  '303.4g':
    use: 2
    en:
      - "an Aura would return but there is nothing legal to enchant, where does it go"
      - "my exiled Aura comes back with no creatures around, does it stay in exile"
      - "does an Aura with nothing to attach to enter and trigger abilities"
  '303.4i':
    use: 1
    en:
      - "an Aura should return attached to a creature that is gone or protected, what happens"
  '303.4j':
    use: 1
    en:
      - "can an effect move an Aura onto something it could not legally enchant"
  '303.7a':
    use: 1
    en:
      - "can a creature have two Roles at once, and which one stays"
  '701.3a':
    use: 1
    en:
      - "can an effect attach an Aura or Equipment to a creature with shroud or protection"
  '701.3b':
    use: 1
    en:
      - "what happens if I equip the creature that the Equipment is already on"
  '702.5a':
    use: 1
    en:
      - "what does the enchant line restrict, the target only or also what it stays on"
  '702.6a':
    use: 3
    en:
      - "can I equip at instant speed or during combat"
      - "can I move an Equipment from one creature to another by paying again"
      - "can I equip my opponent's creature or one with shroud"
      - "the creature is killed in response to equip, where does the Equipment end up"
      - "is equip an activated ability that targets and uses the stack"
      - "can I pay the equip cost just to unattach it, or equip several times a turn"
  '702.89a':
    use: 1
    en:
      - "what does umbra or totem armor save my creature from, and which Aura is destroyed"
  '702.103b':
    use: 1
    en:
      - "is a spell cast with bestow a creature spell or an Aura spell"
  '702.103e':
    use: 1
    en:
      - "the target of my bestow spell dies in response, do I get the creature"
  '702.103f':
    use: 1
    en:
      - "the bestowed creature dies, does the Aura stay as a creature and can it attack"
  '704.5m':
    use: 3
    en:
      - "what happens to an Aura when the creature it enchants dies or leaves"
      - "the enchanted permanent is no longer a legal thing to enchant, does the Aura go away"
      - "I blink my enchanted creature, do the Auras come back with it"
      - "an Aura on a crewed Vehicle or animated land, does it fall off at end of turn"
      - "is an Aura that falls off destroyed or sacrificed, and whose graveyard does it go to"
      - "does an Aura go to the graveyard at the same time as its creature"
  '704.5n':
    use: 2
    en:
      - "what happens to Equipment when the equipped creature dies or is exiled"
      - "the equipped permanent stops being a creature, does the Equipment fall off"
      - "does an illegally attached Equipment go to the graveyard or stay in play"
  '704.5p':
    use: 1
    en:
      - "an attached Equipment or Aura turns into a creature or something else, does it unattach"

scopes:
  '303.4': aura|enchant
  '301.5': equipment|equip
