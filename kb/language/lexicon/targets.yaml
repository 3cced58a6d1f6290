# Targets, with hexproof, shroud, ward and protection. Model-written.
concepts:
  target:
    en: [target, legal target, valid target, aim at, point at, choose targets, targetable,
      untargetable]
    fr: [cible, cibler, ciblage, cible légale, cible valide, viser, target, ciblable, inciblable]
    oracle:
      - '\btargets?\b'
  any-target:
    en: [any target, creature or player]
    fr: [n'importe quelle cible, créature ou joueur]
    oracle:
      - '\bany (other )?target\b'
    implies: [target]
  illegal-target:
    en: [illegal target, fizzle, invalid target, target is gone, target ... illegal,
      no longer a legal target, no longer ... valid, target dies, target leaves, target disappears,
      target is removed, loses its target, kill the target, remove the target, sacrifice the target,
      bounce the target, kill ... in response, sacrifice ... in response, bounce ... in response,
      in response ... kills, in response ... sacrifices, countered on resolution,
      loses its only target, targets ... become illegal, become illegal, target ... gone]
    fr: [cible illégale, fizzle, fizzler, cible invalide, cible ... illégale, cible a disparu,
      cible disparaît, cible meurt, cible n'est plus, plus de cible, perd sa cible, tuer la cible,
      sacrifier la cible, tuer ... en réponse, sacrifier ... en réponse, en réponse ... tue,
      en réponse ... sacrifie, cible quitte, faute de cible, perd son unique cible,
      cible ... disparu]
    implies: [target]
  no-legal-target:
    en: [no legal target, no valid target, no targets available, nothing to target,
      without a target, without any target, need a target, zero targets, only legal target,
      only possible target]
    fr: [aucune cible, pas de cible légale, pas de cible valide, rien à cibler, sans cible,
      besoin d'une cible, zéro cible, seule cible légale, seule cible possible]
    implies: [target]
  multiple-targets:
    en: [multiple targets, two targets, both targets, several targets, one of the targets,
      other target, remaining target, same target twice, target ... twice, second target,
      all targets, each target, target ... more than once, single target]
    fr: [plusieurs cibles, deux cibles, autre cible, cible restante, même cible deux fois,
      cibler ... deux fois, deuxième cible, seconde cible, toutes les cibles, chaque cible,
      cibler plusieurs fois, cible unique]
    oracle:
      - '\btarget\b.{1,160}\btarget\b'
      - '\b(two|three|four|x|any number of) (other )?targets?\b'
    implies: [target]
  up-to-targets:
    en: [up to one target, up to two target, up to three target, any number of targets,
      choose no target]
    fr: [jusqu'à ... cible, n'importe quel nombre de cibles, ne choisir aucune cible]
    oracle:
      - '(up to \w+|any number of) (other )?targets?\b'
    implies: [target]
  change-target:
    en: [change the target, new target, retarget, redirect the spell, choose new targets,
      switch the target, different target, deflect, pick another target]
    fr: [changer la cible, nouvelle cible, rediriger le sort, choisir de nouvelles cibles,
      dévier le sort, recibler, cible différente, détourner le sort]
    oracle:
      - 'change (the|a|any) targets?'
      - 'choose (a )?new targets?'
    implies: [target]
  no-target:
    en: [doesn't target, does not target, don't target, not targeted, without targeting,
      non-targeted, untargeted, doesn't say target, isn't targeting, edict, without the word target,
      without saying target, same as target]
    fr: [ne cible pas, ne ciblent pas, sans cibler, non ciblé, pas ciblé, ne dit pas cible, édit,
      sans le mot cible, pareil que cibler, ne la cible pas, ne le cible pas, sans la cibler,
      sans le cibler]
    oracle:
      - '(destroy|exile|return|tap) (all|each)\b'
      - 'damage to each (other )?creature'
      - '(player|opponent) sacrifices'
      - 'all creatures get'
  becomes-target:
    en: [becomes the target, became the target, when targeted, whenever ... targeted,
      being targeted, gets targeted]
    fr: [devient la cible, devenir la cible, devenu la cible, quand ... est ciblé, se fait cibler]
    oracle:
      - 'becomes? the target of'
    implies: [triggered-ability, target]
  crime:
    en: [crime, commit a crime]
    fr: [crime, commettre un crime]
    oracle:
      - 'commits? a crime|committed a crime'
  # Keywords
  hexproof:
    keyword: {en: Hexproof, fr: Défense talismanique, rule: '702.11'}
    en: [hexproof, hex proof]
    fr: [défense talismanique, def talismanique, talismanique, hexproof]
    oracle: ['\bhexproof\b']
    implies: [target]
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
  shroud:
    keyword: {en: Shroud, fr: Linceul, rule: '702.18'}
    en: [shroud]
    fr: [linceul, shroud]
    oracle: ['\bshroud\b']
    implies: [target]
  ward:
    keyword: {en: Ward, fr: Parade, rule: '702.21'}
    en: [ward, ward cost]
    fr: [parade, coût de parade, ward]
    oracle: ['\bward\b']
    implies: [becomes-target, counter-spell]

words:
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
  protéger: protect

slang:
  fizzle: {en: "does not resolve, illegal target", fr: "ne se résout pas, cible illégale"}
  untargetable: {en: can't be the target, fr: ne peut pas être la cible}
  pro red: {en: protection from red, fr: protection contre le rouge}
  pro black: {en: protection from black, fr: protection contre le noir}
  pro white: {en: protection from white, fr: protection contre le blanc}
  pro blue: {en: protection from blue, fr: protection contre le bleu}
  pro green: {en: protection from green, fr: protection contre le vert}
  fizzler: {en: "does not resolve, illegal target", fr: "ne se résout pas, cible illégale"}
  targeter: {en: target, fr: cibler}
  protec: {en: protection, fr: protection}

settles:
  - {when: [cant-be-countered, ward], rules: ['702.21a', '101.2']}
  - {when: [no-target, hexproof|shroud|ward], rules: ['115.10a', '115.1']}
  - {when: [no-target, protection], rules: ['115.10a', '702.16b']}
  - {when: [choice, target, hexproof|shroud], rules: ['115.10a']}
  - {when: [enters-as-copy, hexproof|shroud|protection], rules: ['115.10a', '614.12a']}
  - {when: [target, graveyard, hexproof|shroud|protection], rules: ['113.6', '115.2']}
  - {when: [multiple-targets, cast], rules: ['115.3', '601.2c']}
  - {when: [multiple-targets, modal], rules: ['115.3', '700.2d']}
  - {when: [any-target, planeswalker|battle], rules: ['115.4']}
  - {when: [counter-spell, change-target], rules: ['115.5', '115.7a']}
  - {when: [up-to-targets], rules: ['115.6', '601.2c']}
  - {when: [change-target], rules: ['115.7a', '115.7d']}
  - {when: [change-target, multiple-targets], rules: ['115.7a', '115.7e', '115.3']}
  - {when: [change-target, divide], rules: ['115.7f']}
  - {when: [change-target, modal], rules: ['115.8', '700.2f']}
  - {when: [change-target, hexproof|shroud|protection], rules: ['115.7a']}
  - {when: [change-target, becomes-target|ward], rules: ['603.2e', '115.7a']}
  - {when: [change-target, aura], rules: ['115.1b', '115.7a']}
  - {when: [no-legal-target, cast|instant-sorcery], rules: ['601.2c']}
  - {when: [sacrifice-cost, target, illegal-target], rules: ['601.2c', '601.2h', '608.2b']}
  - {when: [sacrifice-cost, reanimate, target], rules: ['601.2c', '601.2h']}
  - {when: [aura, hexproof|shroud], rules: ['702.11b', '303.4c']}
  - {when: [cast, target, choice], rules: ['601.2c']}
  - {when: [divide, illegal-target], rules: ['608.2b', '601.2d']}
  - {when: [becomes-target], rules: ['603.2e', '601.2c']}
  - {when: [becomes-target, counter-spell|illegal-target|resolve], rules: ['603.3', '601.2c']}
  - {when: [illegal-target], rules: ['608.2b']}
  - {when: [illegal-target, multiple-targets], rules: ['608.2b']}
  - {when: [illegal-target, draw|life-gain|token|search-library], rules: ['608.2b']}
  - {when: [illegal-target, modal], rules: ['608.2b']}
  - {when: [target, respond, leaves-battlefield|exile], rules: ['608.2b']}
  - {when: [target, respond, hexproof|shroud|protection], rules: ['608.2b']}
  - {when: [target, respond, control-change|color-change|type-change|phasing], rules: ['608.2b']}
  - {when: [illegal-target, pump|shrink], rules: ['608.2b']}
  - {when: [illegal-target, cant-be-countered], rules: ['608.2b']}
  - {when: [illegal-target, buyback|rebound|adventure|cipher], rules: ['608.2b']}
  - {when: [cant-be-prevented, protection], rules: ['615.12', '702.16e']}
  - {when: [crime], rules: ['700.13']}
  - {when: [hexproof, target], rules: ['702.11b']}
  - {when: [hexproof, mass-removal], rules: ['702.11b', '115.10a']}
  - {when: [hexproof, control-change|controller], rules: ['702.11b']}
  - {when: [hexproof, deals-damage|discard|planeswalker], rules: ['702.11c', '702.11b']}
  - {when: [hexproof, color], rules: ['702.11d']}
  - {when: [hexproof, deathtouch|block], rules: ['702.11b', '115.10a']}
  - {when: [protection, target], rules: ['702.16b']}
  - {when: [protection, aura], rules: ['702.16c', '704.5m']}
  - {when: [protection, equipment], rules: ['702.16d', '704.5n']}
  - {when: [protection, damage], rules: ['702.16e']}
  - {when: [protection, block], rules: ['702.16f', '702.16e']}
  - {when: [protection, mass-removal], rules: ['702.16e', '702.16b']}
  - {when: [protection, shrink|sacrifice|destroy, no-target], rules: ['702.16b', '115.10a']}
  - {when: [protection, deathtouch|fight], rules: ['702.16e']}
  - {when: [protection, creature-type|card-type|colorless], rules: ['702.16a']}
  - {when: [protection, counter-spell], rules: ['113.6', '702.16b']}
  - {when: [shroud, target], rules: ['702.18a']}
  - {when: [shroud, equip|aura], rules: ['702.18a', '702.6a']}
  - {when: [ward], rules: ['702.21a']}
  - {when: [ward, multiple-targets|copy-spell|multiple-instances], rules: ['702.21a', '113.2c']}

situations:
  '115.1':
    use: 2
    en:
      - "can I change my target after my opponent responds"
      - "when are the targets of a spell or ability locked in"
      - "how do I know whether a spell or ability targets something"
  '115.1a':
    use: 1
    en:
      - "is an instant or sorcery targeted only when it uses the word target"
  '115.1b':
    use: 2
    en:
      - "does an Aura spell target even though it does not say target"
      - "my creature gains hexproof or shroud, does the Aura already on it fall off"
      - "does casting an Aura on my creature trigger heroic or ward"
  '115.1d':
    use: 1
    en:
      - "does the creature spell target, or only its enters trigger once it is on the stack"
  '115.2':
    use: 1
    en:
      - "can a spell target a card in a graveyard or exile without saying so"
  '115.3':
    use: 2
    en:
      - "can I pick the same creature for both targets of one spell"
      - "can different modes of a spell target the same player or permanent"
      - "up to three target creatures, can I put all three on one"
  '115.4':
    use: 2
    en:
      - "what can any target hit, does it include planeswalkers and battles"
      - "can I aim a burn spell at an artifact, land or enchantment"
      - "can damage to target player be pointed at a planeswalker instead"
  '115.5':
    use: 1
    en:
      - "can I redirect a counterspell so that it targets itself"
  '115.6':
    use: 2
    en:
      - "can I cast an up to one target spell with no target at all"
      - "I chose zero targets, can the spell still fizzle"
      - "does a spell with no targets chosen count as a targeted spell"
  '115.7':
    use: 1
    en:
      - "what is the difference between changing the target and choosing new targets"
  '115.7a':
    use: 2
    en:
      - "can I change the target of a spell to something it could not legally target"
      - "there is no other legal target to redirect to, what happens"
      - "I redirect their spell that says target opponent, can it now hit them"
  '115.7b':
    use: 1
    en:
      - "change a target to my creature, can I move more than one of the targets"
  '115.7d':
    use: 2
    en:
      - "I may choose new targets for the copy, can I keep the same ones"
      - "can I change only some of the targets and leave an illegal one"
      - "can I change the number of targets when choosing new ones"
  '115.7f':
    use: 1
    en:
      - "can I split the damage differently when I redirect or copy the spell"
  '115.8':
    use: 1
    en:
      - "can I switch the mode when I change the targets of a modal spell"
  '115.9a':
    use: 1
    en:
      - "does a spell aimed twice at one creature count as having a single target"
  '115.9b':
    use: 1
    en:
      - "does the spell still count as targeting my creature after that creature left"
  '115.9c':
    use: 1
    en:
      - "what counts as a spell that targets only this creature"
  '115.10':
    use: 1
    en:
      - "when are affected objects picked if the effect does not target them"
  '115.10a':
    use: 3
    en:
      - "does a board wipe kill creatures with hexproof or shroud"
      - "the card says choose a creature rather than target, does it get around hexproof"
      - "can an edict make my opponent sacrifice a creature that can't be targeted"
      - "does each opponent loses life affect a player who has hexproof"
      - "does an effect that hits all creatures trigger ward or becomes the target abilities"
      - "does a clone or a blocker target the creature it picks"
  '601.2c':
    use: 3
    en:
      - "can I cast a spell with no legal target just to get the other effect"
      - "can I choose the same creature twice for a spell with two targets"
      - "the spell says target in two places, can both be the same permanent"
      - "do I have to announce targets when casting or can I wait until it resolves"
      - "it says up to two target creatures, can I pick just one or none"
      - "the spell needs two targets and there is only one creature out, can I cast it"
      - "when does a becomes the target trigger happen, even if the spell is later countered"
      - "can I aim my removal at a creature that will only arrive after it is cast"
  '608.2b':
    use: 3
    en:
      - "the target is killed or bounced in response, does the rest of my spell still happen"
      - "one of two targets becomes illegal, does the spell still affect the other"
      - "the creature gains hexproof or protection in response, does my removal fizzle"
      - "my spell lost its only target, do I still draw the card or gain the life"
      - "the target no longer meets the requirement when the ability resolves, what happens"
      - "opponent sacrifices the targeted creature in response, can I pick a new target"
      - "if all targets are illegal on resolution, does the spell go to the graveyard doing nothing"
      - "the target is indestructible but still legal, do the other effects still apply"
  '700.13':
    use: 1
    en:
      - "what counts as committing a crime, and does the spell have to resolve"
  '702.11b':
    use: 3
    en:
      - "can I target my own creature that has hexproof"
      - "does hexproof stop abilities as well as spells from opponents"
      - "does giving hexproof in response make their removal spell fail"
      - "does hexproof protect against board wipes, sacrifice effects or deathtouch"
      - "can a creature spell with hexproof be countered"
      - "I steal a hexproof creature, which player can target it now"
  '702.11c':
    use: 2
    en:
      - "I have hexproof, can my opponent make me discard or sacrifice with a targeted spell"
      - "does a player with hexproof still get attacked and take damage"
      - "does my having hexproof protect my creatures, planeswalkers or graveyard"
  '702.11d':
    use: 1
    en:
      - "what does hexproof from a color stop, and how does it differ from protection"
  '702.16a':
    use: 2
    en:
      - "what does protection from a color actually protect against"
      - "does protection save a creature from a board wipe that destroys without targeting"
      - "does protection from creatures or a type cover cards that are not on the battlefield"
  '702.16b':
    use: 3
    en:
      - "can a creature with protection from red be targeted by a red spell or ability"
      - "can I target my own creature with a spell of the color it has protection from"
      - "I give my creature protection in response to removal, does the spell fail"
      - "does protection stop an edict or mass -X/-X that does not target"
      - "can a creature with protection from blue be countered by a blue spell"
      - "does protection from creatures stop a creature's enters trigger from targeting it"
  '702.16c':
    use: 2
    en:
      - "my creature gains protection from white, do white Auras on it fall off"
      - "can I remove an opposing Aura by giving protection from its color"
      - "can an Aura be put on a creature with protection without targeting it"
  '702.16d':
    use: 1
    en:
      - "does Equipment fall off when the creature gains protection from artifacts or its color"
  '702.16e':
    use: 3
    en:
      - "does protection prevent damage from a sweeper that does not target"
      - "my blocker has protection from the attacker's color, does it take damage"
      - "does deathtouch or lifelink work against a creature with protection"
      - "damage can't be prevented, does a creature with protection take it"
      - "a trampler is blocked by a creature with protection, does anything go through"
      - "does protection stop the damage in a fight"
  '702.16f':
    use: 2
    en:
      - "can a creature with protection from green be blocked by a green creature"
      - "my attacker gains protection after being blocked, does it become unblocked"
      - "can a creature with protection block an attacker of that color"
  '702.16j':
    use: 2
    en:
      - "what can still affect a creature that has protection from everything"
      - "I have protection from everything, can I still be attacked or lose life"
      - "does protection from everything stop commander damage, poison or a board wipe"
  '702.16k':
    use: 1
    en:
      - "what does protection from a chosen player stop, and what gets around it"
  '702.16n':
    use: 1
    en:
      - "an Aura grants protection from its own color, does it fall off"
  '702.18a':
    use: 2
    en:
      - "can I target or equip my own creature that has shroud"
      - "what is the difference between shroud and hexproof"
      - "do Auras and Equipment already attached stay when the creature gains shroud"
  '702.21a':
    use: 3
    en:
      - "how does ward work, do I pay when casting or when the trigger resolves"
      - "does a spell that can't be countered get through ward without paying"
      - "does ward trigger on abilities as well as spells, and on my own"
      - "I target two creatures with ward, or one with ward twice, do I pay for each"
      - "does giving a creature ward in response to a spell do anything"
      - "does a copied or redirected spell trigger ward"
      - "can I target a ward creature without being able to pay, and what happens"
