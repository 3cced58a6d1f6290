# The general mechanisms of the game: how players mention each one, in English and French,
# and how Oracle text shows it. Model-written.
concepts:
  # Casting and the stack
  priority:
    en: [priority, hold priority, pass priority, retain priority, chance to respond, chance to act,
      window to respond, time to respond, before ... can respond, before ... can react,
      before ... can do anything, who acts first, opportunity to respond, opportunity to cast,
      in between, both players pass, everyone passes, gets to act first]
    fr: [priorité, garder la priorité, passer la priorité, prio, temps de répondre, temps de réagir,
      occasion de répondre, avant ... puisse répondre, avant ... puisse réagir,
      fenêtre pour répondre, qui agit en premier, entre les deux, deux joueurs passent,
      tout le monde passe]
  stack:
    en: [stack, on the stack, use the stack, top of the stack, empty stack, last in first out,
      lifo, waiting to resolve, resolves first, not resolved yet, still pending]
    fr: [pile, sur la pile, utiliser la pile, passer par la pile, pile vide, stack,
      dernier entré premier sorti, se résout en premier, pas encore résolu, empiler]
  respond:
    en: [respond, response, in response, react, reaction, before it resolves, before ... resolves,
      with ... on the stack, while ... on the stack, interrupt, answer it with, in resp]
    fr: [répondre, en réponse, répond avec, réponds avec, réagir, en réaction,
      avant ... résolution, avant ... se résolve, pendant ... sur la pile, interrompre, en rép]
    implies: [stack]
  cast:
    keyword: {en: Cast, fr: Lancer, rule: '701.5'}
    en: [cast, recast, play a spell, hardcast, hard cast, announce a spell, count as casting,
      put a spell on the stack, caster]
    fr: [lancer, relancer, jouer un sort, caster, cast, lancement, annoncer un sort, hardcast,
      compte comme lancé, lanceur]
    oracle:
      - '\bcast\b'
  cast-timing:
    en: [sorcery speed, instant speed, as a sorcery, as an instant, timing restriction,
      when can i cast, when can i play, when can i activate, during my opponent's turn,
      on my opponent's turn, on their turn, at any time, as though it had flash,
      any time i could cast, timing rules, sorcery timing, instant timing, whenever i want,
      whenever i like, when ... can i use, ignore timing]
    fr: [vitesse de rituel, vitesse d'éphémère, comme un rituel, comme un éphémère, en éphémère,
      en rituel, timing, quand puis-je lancer, quand puis-je jouer, quand puis-je activer,
      pendant le tour de l'adversaire, pendant le tour adverse, à tout moment, n'importe quand,
      à quel moment, instant speed, quand ... puis-je utiliser, ignore le timing]
    oracle:
      - 'only as a sorcery'
      - 'as though (it|they) had flash'
      - 'any time (you|they) could cast'
      - '(cast ~|activate) only (during|before|after)'
  cast-free:
    en: [without paying, without paying its mana cost, for free, free spell, free cast,
      cast ... for free, no mana spent, at no cost, without spending mana, didn't pay for it]
    fr: [sans payer, sans payer son coût de mana, gratuitement, gratuit, gratos,
      sans dépenser de mana, sans le payer, sans rien payer, pour zéro mana]
    oracle:
      - 'without paying (its|their|that card''s) mana costs?'
    implies: [cast, alternative-cost]
  cast-from-elsewhere:
    en: [cast ... from the graveyard, cast ... from exile, cast ... from the library,
      cast ... from the top, play ... from the graveyard, play ... from exile,
      play ... from the top, cast the exiled card, play the exiled card, impulse draw,
      cast ... off the top, not from my hand, cast ... out of the graveyard, cast ... from the yard,
      play ... from the yard, cast an exiled creature, play an exiled creature, lets me play them,
      lets me cast a card]
    fr: [lancer ... depuis le cimetière, lancer ... depuis l'exil,
      lancer ... depuis la bibliothèque, jouer ... depuis le cimetière, jouer ... depuis l'exil,
      lancer la carte exilée, jouer la carte exilée, pas depuis ma main, lancer la carte du dessus,
      jouer la carte du dessus, lancer ... depuis le dessus, jouer ... depuis le dessus,
      lancer ... du dessus de la bibliothèque, jouer ... du dessus de la bibliothèque,
      lancer ... du dessus du deck, jouer ... du dessus du deck, jouer une carte exilée,
      lancer une créature exilée, jouer une créature exilée, lancer ... depuis le grave,
      jouer ... depuis le grave, permet de lancer une carte]
    oracle:
      - '(cast|play) [^.]{0,70}from (your graveyard|a graveyard|exile|the top of your library|among)'
      - 'you may (cast|play) (it|that card|those cards|them|the exiled cards?)\b'
    implies: [cast]
  cant-cast:
    en: [prevented from casting, forbids casting, stop ... from casting, not allowed to cast,
      can't cast spells, can't be cast, can't be activated, can't activate abilities, locked out,
      silenced, one spell per turn, more than one spell]
    fr: [interdit de lancer, empêcher de lancer, ne peut pas lancer de sorts,
      ne peut pas être lancé, ne peuvent pas être lancés, ne peuvent pas être activées,
      empêcher d'activer, interdit d'activer, un seul sort par tour]
    oracle:
      - 'can''t (cast|be cast|activate|be activated|play lands)'
      - 'can cast (spells only|no more than)'
  cast-trigger:
    en: [cast trigger, when you cast, whenever you cast, whenever i cast, whenever a player casts,
      whenever an opponent casts, trigger on cast, on cast, triggers from casting, magecraft,
      heroic, triggers when i cast]
    fr: [déclenchement au lancement, quand vous lancez, à chaque fois que vous lancez,
      à chaque fois que je lance, à chaque fois qu'un joueur lance, trigger de cast,
      trigger de lancement, sorcellerie, déclenche au lancement, trigger au lancement,
      déclenche quand je lance]
    oracle:
      - 'when(ever)? (you|a player|an opponent|enchanted player) casts?\b'
    implies: [triggered-ability, cast]
  counter-spell:
    keyword: {en: Counter, fr: Contrecarrer, rule: '701.6'}
    en: [counterspell, counter a spell, counter target, counter it, counter that,
      counter the ability, counter the trigger, counter the copy, counter the original,
      is countered, be countered, was countered, being countered, can i counter, opponent counters,
      they counter, to counter, countermagic, counter magic, stifle, gets countered,
      countered spell, spell countered]
    fr: [contrecarrer, contresort, contre-sort, contrer le sort, contrer la capacité,
      contrer la copie, se fait contrer, est contré, être contré, été contré, peut contrer,
      peux contrer, puis-je contrer, adversaire contre, il contre, je contre, counterspell,
      peuvent contrer, peut-on contrer, peut-il contrer, sort contré, peuvent counter,
      se fait counter, pour contrer, veut contrer, veux contrer, faire contrer, va contrer,
      vient de contrer, sans contrer, capacité contrée, se contrer]
    oracle:
      - '\bcounter (target|that|it|all|up to|the|each|them)\b'
  cant-be-countered:
    en: [can't be countered, cannot be countered, uncounterable, not counterable,
      immune to counterspells]
    fr: [ne peut pas être contrecarré, ne peuvent pas être contrecarrés, ne peut pas être contré,
      incontrable, incontrecarrable, non contrable]
    oracle:
      - 'can''t be countered'
    implies: [counter-spell]
  resolve:
    en: [resolve, resolution, on resolution, as it resolves, while resolving, finishes resolving,
      in the middle of resolving, mid-resolution, takes effect, goes through]
    fr: [résoudre, résout, résolu, résolve, résolvent, résolution, à la résolution,
      pendant la résolution, en pleine résolution, fait effet, prend effet]
  modal:
    en: [modal, mode, choose one, choose two, choose one or both, choose one or more, same mode,
      both modes, change the mode, bullet point]
    fr: [modal, modaux, mode, choisissez deux, même mode, les deux modes, changer de mode]
    oracle:
      - 'choose (one|two|three|four|up to \w+|any number)( or (both|more))?( that hasn''t been chosen[^—]*)? ?(—|\.)'
      - '^•'
  x-value:
    en: ['x', value of x, x spell, x cost, x equals, x is zero, choose x, pay x, x in its cost]
    fr: ['x', valeur de x, sort à x, coût en x, x vaut, x égal, choisir x, payer x]
    oracle:
      - '\{x\}'
      - '\bx\b'
  divide:
    en: [divide, divided as you choose, distribute, split the damage, spread the damage,
      split the counters, division, redistribute, split ... counters, spread ... counters,
      share ... counters, spread them, split them]
    fr: [répartir, répartition, réparties comme vous le désirez, diviser, distribuer,
      partager les blessures, partager les dégâts, redistribuer, partager les marqueurs,
      split les marqueurs, dispatcher]
    oracle:
      - 'divided (as you choose|evenly)'
      - '\bdistribute\b'
    implies: [target]
  choice:
    en: [choose, chose, chosen, choice, decide, optional, mandatory, unless, decline, do i have to,
      am i forced, you may, change my mind, pick, refuse to]
    fr: [refuser de bloquer, refuser de payer, refuser d'attaquer, refuser de piocher,
      refuser de sacrifier, refuser de montrer, refuser de révéler, refuser de choisir,
      choisir, choix, décider, optionnel, facultatif, obligatoire, à moins que, suis-je obligé,
      vous pouvez, changer d'avis, être forcé, choisissez, me force, effet force, sort force]
    oracle:
      - '\byou may\b'
      - '\bunless\b'
      - '\bchooses?\b'
      - 'of (their|your) choice'
  impossible-action:
    en: [as much as possible, impossible, not enough cards, nothing to sacrifice,
      nothing to discard, no cards in hand, empty hand, no creatures to, only has one card,
      fewer cards than, unable to, hand is empty, don't have enough]
    fr: [autant que possible, impossible, pas assez de cartes, rien à sacrifier, rien à défausser,
      pas de carte en main, aucune carte en main, main vide, main est vide, n'a qu'une carte,
      moins de cartes que, aucune créature à sacrifier]
  if-you-do:
    en: [if you do, if you don't, if they do, if the player does, if you can't]
    fr: [si vous faites ainsi, si vous le faites, si vous ne le faites pas, s'il fait ainsi,
      si vous ne pouvez pas]
    oracle:
      - '\bif (you|they|that player|the player|a player) (do|does|don''t|doesn''t|can''t)\b'
  name-card:
    en: [name a card, card name, choose a name, chosen name, naming, named card, same name,
      different names, no name, nameless, can i name, change its name, have names, own name]
    fr: [nommer, nom de carte, choisir un nom, nom choisi, même nom, noms différents, sans nom,
      pas de nom, carte nommée, changer de nom, ont-ils un nom, propre nom]
    oracle:
      - 'choose an? [a-z, ]{0,30}card name'
      - '\b(same|chosen|different|that) names?\b'
      - '\bits name is\b'
  special-action:
    en: [special action, doesn't use the stack, does not use the stack, without using the stack]
    fr: [action spéciale, n'utilise pas la pile, ne passe pas par la pile, sans utiliser la pile]
    oracle:
      - 'ignore this effect'
  illegal-action:
    en: [illegal action, rewind, back up, undo, reverse the action, illegally, can't pay after all,
      realize ... can't pay, illegal play, roll back, illegal attack, illegal block]
    fr: [action illégale, revenir en arrière, retour en arrière, annuler l'action, illégalement,
      rembobiner, rends compte ... pas payer, attaque illégale, blocage illégal]
  loop:
    en: [loop, infinite, infinitely, infinite combo, go infinite, shortcut, endless, over and over,
      repeat forever, arbitrarily large, never ends, a million times, endless cycle, infinite cycle,
      iteration, each other forever]
    fr: [boucle, infini, à l'infini, combo infinie, raccourci, sans fin, indéfiniment, en boucle,
      un million de fois, loop, itération]
  split-card:
    en: [split card, both halves, either half, one half, other half, each half, left half,
      right half]
    fr: [carte double, carte split, split card, deux moitiés, une moitié de la carte, autre moitié,
      chaque moitié, carte scindée]
    oracle:
      - '^layout: (split|aftermath)'
  adventure:
    en: [adventure, adventurer, on an adventure, adventure half, adventure side]
    fr: [aventure, aventurier, en aventure, partie aventure, côté aventure]
    oracle:
      - '^type: .*\badventure\b'
  omen:
    en: [omen card, omen spell, omen half, as an omen]
    fr: [carte de présage, sort de présage, partie présage, en tant que présage]
    oracle:
      - '^type: .*\bomen\b'
  permanent-spell:
    en: [permanent spell, creature spell, artifact spell, enchantment spell, aura spell,
      planeswalker spell, are creatures spells]
    fr: [sort de permanent, sort de créature, sort d'artefact, sort d'enchantement, sort d'aura,
      sort de planeswalker, créatures sont-elles des sorts]
    oracle:
      - '\b(permanent|creature) spells?\b'
    implies: [cast]
  cast-during-resolution:
    en: [cast ... during resolution, cast ... while ... resolving, cast it right away,
      cast it immediately, cast it later, wait to cast, ignore timing]
    fr: [lancer ... pendant la résolution, lancer tout de suite, lancer immédiatement,
      lancer plus tard, attendre pour lancer]
    oracle:
      - 'you may cast [^.]{0,100}without paying (its|their) mana costs?(\.| if)'
    implies: [cast]
  as-though:
    en: [as though, as if it had, as if it didn't have, as if it were]
    fr: [comme s'il avait, comme si elle avait, comme si elle n'avait pas, comme s'il était,
      comme si c'était]
    oracle:
      - '\bas though\b'

  # Targets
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

  # Abilities
  activated-ability:
    keyword: {en: Activate, fr: Activer, rule: '701.2'}
    en: [activated ability, activate, activation, use its ability, use the ability, tap ability,
      reactivate, crack, pay for the ability]
    fr: [capacité activée, activer, activation, utiliser sa capacité, capa activée, réactiver,
      craquer, payer la capacité]
    oracle:
      - '^(?!type:|pt:|layout:|cost:)[^:".]{1,90}:\s'
      - '\bactivated abilit'
  mana-ability:
    en: [mana ability, tap for mana, tap ... for mana, mana dork, mana rock, mana source,
      sacrifice ... for mana, produce mana, make mana, add mana]
    fr: [capacité de mana, engager pour du mana, engager ... pour du mana, produire du mana,
      produit du mana, ajouter du mana, source de mana, faire du mana, caillou, dork,
      sacrifier ... pour du mana]
    oracle:
      - ': add\b'
      - '\bmana abilit'
      - '(tapped|taps? an? [a-z ]{1,25}) for mana'
    implies: [mana]
  triggered-mana:
    en: [triggered mana ability, additional mana, extra mana, mana doubler, bonus mana]
    fr: [capacité de mana déclenchée, mana supplémentaire, doubleur de mana, mana bonus]
    oracle:
      - 'whenever [^,]{1,70}for mana, [^.]{0,40}\badds?\b'
    implies: [mana-ability, triggered-ability]
  static-ability:
    en: [static ability, static effect, passive ability, passive effect, always on,
      continuous ability]
    fr: [capacité statique, effet statique, capacité passive, effet passif, effet permanent]
    oracle:
      - '^(other |all |each )?[a-z -]{0,30}(creatures|permanents|lands|artifacts|spells)( you control| your opponents control)? (get|have|are|lose|can''t)\b(?!.*(until end of turn|this turn))'
      - '^(enchanted|equipped) \w+ (gets|has|is|can''t|loses)'
      - '^as long as\b'
  triggered-ability:
    en: [trigger, triggered ability, whenever, go off, goes off, set off, proc, retrigger,
      ability fires]
    fr: [déclencher, capacité déclenchée, déclenchement, trigger, triggerer, à chaque fois que,
      proc, procer, effet déclenché, redéclencher]
    oracle:
      - '(^|— |"|\. )(when|whenever|at the beginning of|at end of combat)\b'
  enters-trigger:
    en: [etb, etb trigger, enters trigger, enter the battlefield trigger,
      enters the battlefield ability, enters the battlefield effect, enters ability, when it enters,
      when ... enters, whenever ... enters, comes into play ability, comes into play effect, cip,
      landfall, constellation]
    fr: [etb, capacité d'arrivée, effet d'arrivée, effet d'arrivée en jeu, trigger d'arrivée,
      déclenchement d'arrivée, quand ... arrive sur le champ de bataille, quand ... arrive en jeu,
      à chaque fois ... arrive, effet d'entrée, cip, toucheterre, landfall, quand il arrive,
      quand elle arrive, quand cette créature arrive]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\benters?\b'
    implies: [triggered-ability, enters]
  dies-trigger:
    en: [dies trigger, death trigger, dies ability, death ability, when it dies, when ... dies,
      whenever ... dies, on death, on-death effect, dying trigger, see ... die]
    fr: [trigger de mort, déclenchement de mort, capacité de mort, effet de mort, quand ... meurt,
      à chaque fois ... meurt, lorsque ... meurt, effet à la mort, voit ... mourir]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\b(dies|die)\b'
      - '\bwhen(ever)? [^,]{1,80}graveyard from the battlefield'
    implies: [triggered-ability, dies, leaves-trigger]
  leaves-trigger:
    en: [ltb, leaves trigger, leaves the battlefield trigger, leaves the battlefield ability,
      when ... leaves, whenever ... leaves, leave play trigger, look back in time]
    fr: [ltb, capacité de départ, trigger de sortie, effet de sortie,
      quand ... quitte le champ de bataille, à chaque fois ... quitte, lorsque ... quitte,
      regarder en arrière]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}leaves? the battlefield'
    implies: [triggered-ability, leaves-battlefield]
  graveyard-trigger:
    en: [graveyard from anywhere, from anywhere]
    fr: [depuis n'importe où, d'où qu'elle vienne, d'où qu'il vienne]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}graveyard from anywhere'
    implies: [triggered-ability, graveyard]
  attack-trigger:
    en: [attack trigger, when it attacks, whenever ... attacks, on attack, attack ability,
      triggers on attacking, attack payoff]
    fr: [trigger d'attaque, déclenchement d'attaque, capacité d'attaque, à chaque fois ... attaque,
      effet d'attaque, se déclenche à l'attaque, quand vous attaquez]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\battacks?\b'
    implies: [triggered-ability, attack]
  block-trigger:
    en: [block trigger, whenever ... blocks, becomes blocked, when it blocks, triggers on blocking,
      on block]
    fr: [trigger de blocage, déclenchement de blocage, à chaque fois ... bloque, devient bloquée,
      se déclenche au blocage]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\b(blocks?|becomes? blocked)\b'
    implies: [triggered-ability, block]
  damage-trigger:
    en: [damage trigger, combat damage trigger, whenever ... deals damage,
      whenever ... deals combat damage, whenever ... is dealt damage, on hit, saboteur, enrage,
      when it connects, on-hit effect, deals ... damage ... ability trigger,
      deals ... damage to a player ... trigger]
    fr: [trigger de dégâts, trigger de blessures, à chaque fois ... inflige,
      à chaque fois ... subit, quand ... inflige des blessures, déclenchement de blessures,
      à chaque fois ... subit des blessures, capacité inflige ... blessures ... joueur]
    oracle:
      - '\bwhen(ever)? [^,]{1,80}\b(deals?|dealt) [a-z0-9 ]{0,20}damage'
    implies: [triggered-ability, damage]
  upkeep-trigger:
    en: [upkeep trigger, at the beginning of my upkeep, at the beginning of each upkeep,
      upkeep ability, upkeep effect, start of my upkeep]
    fr: [trigger d'entretien, au début de mon entretien, au début de chaque entretien,
      capacité d'entretien, effet d'entretien, trigger d'upkeep]
    oracle:
      - 'at the beginning of [^,.]{0,40}upkeep'
    implies: [triggered-ability, upkeep]
  end-step-trigger:
    en: [end step trigger, end of turn trigger, beginning of the end step,
      beginning of the next end step, beginning of each end step, eot trigger]
    fr: [trigger de fin de tour, au début de l'étape de fin, au début de la prochaine étape de fin,
      au début de chaque étape de fin, déclenchement de fin de tour]
    oracle:
      - 'at the beginning of [^,.]{0,40}end step'
    implies: [triggered-ability, end-step]
  step-trigger:
    en: [at the beginning of, beginning of combat trigger]
    fr: [au début de chaque, trigger de début de combat]
    oracle:
      - '(^|— )at the beginning of\b'
    implies: [triggered-ability]
  life-gain-trigger:
    en: [whenever you gain life, whenever i gain life, life gain trigger, lifegain trigger,
      life gain event]
    fr: [à chaque fois que vous gagnez des points de vie,
      à chaque fois que je gagne des points de vie, trigger de gain de vie]
    oracle:
      - 'whenever (you|an opponent|a player) gains? life'
    implies: [triggered-ability, life-gain]
  draw-trigger:
    en: [draw trigger, whenever ... draws, whenever ... draw a card]
    fr: [trigger de pioche, à chaque fois ... pioche]
    oracle:
      - 'whenever (you|an opponent|a player) draws?\b'
    implies: [triggered-ability, draw]
  tap-trigger:
    en: [becomes tapped, becomes untapped, tap trigger, untap trigger]
    fr: [devient engagé, devient dégagé, deviennent engagés]
    oracle:
      - '\bwhen(ever)? [^,]{1,70}becomes? (un)?tapped'
    implies: [triggered-ability, tap]
  sacrifice-trigger:
    en: [sacrifice trigger, whenever you sacrifice, whenever i sacrifice]
    fr: [trigger de sacrifice, à chaque fois que vous sacrifiez, à chaque fois que je sacrifie]
    oracle:
      - '\bwhen(ever)? (you|a player|an opponent) sacrifices?\b'
    implies: [triggered-ability, sacrifice]
  trigger-count:
    en: [how many triggers, how many times ... trigger, trigger once, trigger only once,
      trigger for each, trigger twice, trigger multiple times, trigger separately, one trigger,
      trigger ... times]
    fr: [combien de déclenchements, combien de fois ... déclenche, déclenche une seule fois,
      déclenche une fois, déclenche pour chaque, déclenche deux fois, déclenche plusieurs fois,
      un seul déclenchement, combien de triggers]
    oracle:
      - 'whenever [^,]{0,30}one or more\b'
    implies: [triggered-ability]
  delayed-trigger:
    en: [delayed trigger, delayed triggered ability, next end step, next upkeep,
      sacrifice ... at end of turn, exile ... at end of turn, return ... at end of turn,
      comes back at end of turn, sacrifice ... at the end step, exile ... at the end step,
      beginning of the next end step, delayed ... ability]
    fr: [capacité déclenchée à retardement, à retardement, trigger retardé, déclenchement retardé,
      déclenchement différé, prochaine étape de fin, prochain entretien,
      sacrifier ... à la fin du tour, exiler ... à la fin du tour, revient à la fin du tour,
      début de la prochaine étape de fin]
    oracle:
      - 'at the beginning of (the|your|that player''s|their|its owner''s) next\b'
      - '\b(it|them|that creature|tokens?|~) at end of combat'
      - '\bwhen(ever)? [^,.]{1,60}this turn,'
      - 'when you next\b'
    implies: [triggered-ability]
  reflexive-trigger:
    en: [reflexive, reflexive trigger, when you do]
    fr: [réflexive, capacité déclenchée réflexive, quand vous faites ainsi, quand vous le faites]
    oracle:
      - '\bwhen you do\b'
    implies: [triggered-ability]
  state-trigger:
    en: [state trigger, state-triggered, when you control no, when there are no,
      triggers again and again]
    fr: [déclenchement d'état, capacité déclenchée par un état, déclencheur d'état,
      quand vous ne contrôlez aucun, quand il n'y a pas]
    oracle:
      - '\bwhen(ever)? (you control (no|\w+ or more)|there are (no|\w+ or more)|~ has (no|\w+ or more)|you have (no|\d+ or)|no \w+ are|an opponent has \d+|a player has no)\b'
    implies: [triggered-ability]
  intervening-if:
    en: [intervening if, if clause, condition is no longer true, condition ... no longer met,
      checks twice, checked again on resolution, condition is checked,
      no longer meet the condition]
    fr: [clause si, si intercalé, clause d'intervention, intervening if,
      condition n'est plus remplie, condition n'est plus vraie, vérifiée deux fois,
      condition est vérifiée, revérifier]
    oracle:
      - '(^|— |")(when|whenever|at the beginning of)\b[^,.]{1,110}, if\b'
    implies: [triggered-ability]
  trigger-order:
    en: [order of triggers, order the triggers, stack the triggers, which trigger ... first,
      whose trigger, both trigger, two triggers, multiple triggers, several triggers,
      trigger at the same time, simultaneous triggers, apnap, which ability resolves first,
      order ... triggers, two ... triggers which]
    fr: [ordre des déclenchements, ordre des triggers, ordre des capacités, empiler les capacités,
      empiler les triggers, quelle capacité ... en premier, deux triggers, plusieurs triggers,
      deux capacités déclenchées, plusieurs capacités déclenchées, déclenchent en même temps,
      déclenchements simultanés, apnap, deux déclenchements ... lequel]
    implies: [triggered-ability, simultaneous]
  extra-trigger:
    en: [triggers an additional time, additional trigger, extra trigger, double the trigger,
      trigger doubler, doubles etb, don't cause abilities to trigger, stops etb, shuts off triggers,
      torpor orb, panharmonicon, etb doubler]
    fr: [se déclenche une fois supplémentaire, déclenchement supplémentaire, une fois de plus,
      doubler les triggers, doubler les déclenchements, doubleur de triggers,
      empêche les déclenchements, empêche les etb, torpor orb, orbe de torpeur, panharmonicon,
      déclencher ... une fois supplémentaire]
    oracle:
      - 'triggers? an additional time'
      - '(don''t|doesn''t) cause [a-z ]{0,40}to trigger'
    implies: [triggered-ability]
  linked-abilities:
    en: [linked, linked abilities, imprint, imprinted, chosen color, chosen type, cards exiled by]
    fr: [capacités liées, la carte exilée, empreinte, couleur choisie, type choisi]
    oracle:
      - 'exiled with (~|it)'
      - '\bthe exiled (card|creature)'
      - '\bthe chosen (color|type|name|player|number)'
  source-removed:
    en: [source is gone, source is removed, source leaves, source dies, kill the source,
      remove the source, destroy the source, ability still resolve, trigger still resolve,
      ability still happen, ability still go through, dies before ... resolves,
      leaves before ... resolves, kill ... in response to ... ability,
      destroy ... in response to ... ability, kill ... in response to ... trigger,
      removed in response, killed in response, destroyed in response, no longer on the battlefield,
      source ... left, source ... gone, destroying its source, removing the source]
    fr: [source a disparu, source est détruite, source quitte, source meurt, tuer la source,
      détruire la source, capacité se résout quand même, capacité se résout toujours,
      meurt avant ... résolution, quitte ... avant ... résolution,
      tuer ... en réponse à ... capacité, détruire ... en réponse à ... capacité,
      détruit en réponse, tuée en réponse, n'est plus sur le champ de bataille, n'est plus en jeu,
      détruisant sa source, source ... éliminée]
  last-known-information:
    en: [last known information, lki, last known, as it last existed, power when it died,
      power it had, before it left, right before it died, last existed]
    fr: [dernières informations connues, dernière information connue, lki, force qu'elle avait,
      juste avant de mourir, juste avant de quitter, au moment de sa mort, dernier état connu]
    oracle:
      - '(sacrificed|exiled|destroyed) (creature|permanent|artifact)''s (power|toughness|mana value)'
      - '\bdies, [^.]{0,80}(its|that creature''s|~''s) (power|toughness)'
      - '\bdies, [^.]{0,80}counters? on (it|~)'
  reads-power:
    en: [equal to its power, equal to its toughness, based on its power, damage equal to,
      which power is used]
    fr: [égal à sa force, égales à sa force, égal à son endurance, selon sa force,
      autant que sa force]
    oracle:
      - '(equal to|where x is) (its|that creature''s|~''s|their|the sacrificed creature''s|target creature''s) (power|toughness)'
    implies: [power-toughness]
  characteristic-defining:
    en: [characteristic-defining, cda, star power, star star, power and toughness are each equal,
      power is equal to the number, variable power, asterisk, power ... defined by,
      toughness depends on, power depends on, goyf]
    fr: [capacité de définition de caractéristique, définition de caractéristique, cda,
      force étoile, étoile étoile, force et endurance sont chacune égales, force variable,
      astérisque, endurance ... définies par, endurance dépend, force dépend, goyf]
    oracle:
      - '^pt: \S*\*'
      - '~''s (power|toughness)( and toughness)? (is|are each) equal to'
      - '^~ is (all colors|colorless|every creature type)'
  simultaneous:
    en: [at the same time, simultaneous, simultaneously, at once, all at once, together, same event,
      both die, see each other, along with, at the same moment]
    fr: [en même temps, simultané, simultanément, ensemble, au même moment, meurent toutes les deux,
      se voient, même événement, d'un seul coup, toutes d'un coup, tous d'un coup,
      arrivent d'un coup, en une seule fois, en bloc, cartes à la fois]
  once-per-turn:
    en: [once per turn, once each turn, once a turn, only once, twice in one turn, twice in a turn,
      twice in the same turn, again this turn, first time each turn, more than once]
    fr: [une fois par tour, une seule fois par tour, qu'une fois par tour, deux fois par tour,
      deux fois dans le même tour, première fois chaque tour, plus d'une fois,
      plusieurs fois par tour]
    oracle:
      - 'only (once|twice) each turn'
      - 'for the first time each turn'
  for-each:
    en: [for each, equal to the number, number is counted, when is ... counted,
      when is ... determined, when is ... calculated, locked in, recalculate, amount changes,
      counted on resolution]
    fr: [pour chaque, égal au nombre, quand ... est compté, quand ... est déterminé,
      quand ... est calculé, recalculer, figé, compté à la résolution, verrouillé, décompte]
    oracle:
      - '\bfor each\b'
      - 'equal to the (number|total|greatest|amount)'
      - 'where x is\b'
  turn-history:
    en: [earlier this turn, earlier in the turn, already cast this turn, second spell, first spell,
      died this turn, before it was on the battlefield, spells cast this turn]
    fr: [plus tôt dans le tour, plus tôt ce tour, déjà lancé ce tour, deuxième sort, premier sort,
      morte ce tour, sorts lancés ce tour]
    oracle:
      - '(cast|died|entered|attacked|gained( \w+){0,3} life|lost( \w+){0,3} life|drawn) this turn'
      - '(first|second) [a-z ]{0,25}(spell|card) (you cast )?each turn'
  activation-restriction:
    en: [activate only, activation restriction, any player may activate]
    fr: [n'activez que, restriction d'activation, n'importe quel joueur peut activer]
    oracle:
      - '\bactivate only\b'
    implies: [activated-ability]
  multiple-instances:
    en: [multiple instances, two instances, second instance, redundant, has it twice, does it stack,
      do they stack, cumulative, already has, same ability twice, duplicate abilities]
    fr: [plusieurs occurrences, deux occurrences, plusieurs instances, redondant, se cumuler,
      cumulable, cumulatif, deux fois la même capacité, capacités en double, se cumule]

  # Costs, mana, lands
  cost:
    en: [cost, pay, paid, payment, total cost, as a cost, part of the cost, afford, how much mana,
      refund, pay ... turn it over, price]
    fr: [coût, coûter, payer, paie, paiement, coût total, en tant que coût, fait partie du coût,
      combien de mana, rembourser, payer ... dévoiler, dévoiler en payant, prix normal]
    oracle:
      - '\bcosts?\b(?!:)'
      - '\bpays?\b'
  additional-cost:
    en: [additional cost, extra cost, as an additional cost, on top of the cost,
      in addition to its cost, still have to sacrifice, still have to discard]
    fr: [coût supplémentaire, coût additionnel, en tant que coût supplémentaire, en plus du coût,
      surcoût]
    oracle:
      - 'as an additional cost'
      - '^(kicker|multikicker|buyback|entwine|escalate|replicate|casualty|bargain|spree|offspring|squad)\b'
    implies: [cost]
  sacrifice-cost:
    en: [sacrifice as a cost, sacrifice cost, sac outlet, sacrifice outlet, sacrifice ... to pay,
      sacrifice ... to activate, sacrifice ... to cast, sacrifice the same creature]
    fr: [sacrifier en coût, coût de sacrifice, sacrifier ... pour payer,
      sacrifier ... pour activer, sacrifier ... pour lancer, sacrifier la même créature,
      sac outlet]
    oracle:
      - 'sacrifice [^:.]{1,50}:'
      - 'additional cost to cast [^,]{1,25}, sacrifice'
    implies: [sacrifice, cost]
  alternative-cost:
    en: [alternative cost, alternate cost, alt cost, rather than pay, instead of paying,
      instead of its mana cost, pitch, pitch spell, two alternative costs]
    fr: [coût alternatif, coût de remplacement, au lieu de payer, à la place de payer,
      plutôt que de payer, à la place de son coût de mana, pitch, pitcher]
    oracle:
      - 'rather than pay'
      - '^(flashback|overload|evoke|dash|bestow|madness|miracle|escape|emerge|surge|spectacle|prowl|blitz|mutate|disturb|cleave|awaken|warp|impending|freerunning|harmonize|mayhem)\b'
    implies: [cost]
  cost-reduction:
    en: [cost reduction, cost reducer, costs less, cost ... less, reduce the cost, cheaper,
      discount, less to cast, less to activate, cost is reduced, lower the cost]
    fr: [réduction de coût, réducteur de coût, coûte moins, coûte ... de moins, réduire le coût,
      réduit le coût, moins cher, coût réduit, réduction, baisser le coût]
    oracle:
      - 'costs? [^.]{0,25}less to (cast|activate)'
      - '^affinity for\b'
    implies: [cost]
  cost-increase:
    en: [cost increase, costs more, cost ... more, tax effect, tax, more expensive, more to cast,
      increase the cost, pay the extra, taxed]
    fr: [augmentation de coût, coûte plus, coûte ... de plus, taxe, taxer, plus cher,
      augmenter le coût, coût augmenté, payer le supplément]
    oracle:
      - 'costs? [^.]{0,25}more to (cast|activate)'
      - 'would cost less than \w+ mana'
    implies: [cost]
  unless-pay:
    en: [unless ... pays, unless i pay, refuse to pay, choose not to pay, decline to pay]
    fr: [à moins ... paie, à moins de payer, refuser de payer, choisir de ne pas payer]
    oracle:
      - 'unless [a-z'' ]{1,35}\bpays?\b'
    implies: [cost, choice]
  mana-value:
    en: [mana value, converted mana cost, cmc, mv, converted cost, total mana value, casting cost]
    fr: [valeur de mana, coût converti de mana, coût converti, ccm, cmc, coût de mana converti, vm]
    oracle:
      - '\bmana values?\b'
  mana:
    en: [mana, colored mana, generic mana, any color of mana, mana symbol, pip]
    fr: [mana, mana coloré, mana générique, symbole de mana, mana de n'importe quelle couleur]
    oracle:
      - '\badds? (\{|\w+ mana|an amount of)'
  mana-pool:
    en: [mana pool, floating mana, float mana, float, unspent mana, leftover mana, unused mana,
      mana burn, mana empties, keep the mana, lose the mana, mana carry over, mana disappear]
    fr: [réserve de mana, mana flottant, faire flotter, mana non dépensé, mana restant,
      mana inutilisé, brûlure de mana, garder le mana, perdre le mana, mana disparaît, mana pool]
    oracle:
      - 'unspent \w* ?mana'
      - 'lose this mana'
    implies: [mana]
  mana-restriction:
    en: [spend this mana only, spend only, restricted mana, mana spent, colors spent,
      mana was spent, mana can only be used, use that mana for, converge, spend that mana]
    fr: [ne dépensez ce mana que, mana restreint, mana dépensé, couleurs dépensées,
      utiliser ce mana pour, dépenser ce mana, convergence]
    oracle:
      - 'spend (this mana )?only\b'
      - '(mana|\}) (was )?spent to\b'
      - 'mana can''t be spent'
    implies: [mana]
  mana-as-any:
    en: [as though it were mana of any, mana of any type, spend mana as though]
    fr: [comme s'il s'agissait de mana, mana de n'importe quel type]
    oracle:
      - 'as though it were mana of any'
      - 'mana of any type can be spent'
    implies: [mana, as-though]
  could-produce:
    en: [could produce, would produce]
    fr: [pourrait produire, pourraient produire]
    oracle:
      - 'could produce'
    implies: [mana]
  hybrid-mana:
    en: [hybrid, hybrid mana, hybrid symbol, twobrid, split mana symbol]
    fr: [hybride, mana hybride, symbole hybride]
    oracle:
      - '\{[wubrg2c]/[wubrg](/p)?\}'
    implies: [mana]
  phyrexian-mana:
    en: [phyrexian mana, phyrexian symbol, phyrexian mana symbol, life instead of mana, phi mana]
    fr: [mana phyrexian, symbole phyrexian, mana phyrexien, points de vie au lieu du mana]
    oracle:
      - '/p\}'
    implies: [mana]
  snow:
    en: [snow, snow mana, snow land, snow permanent, snow-covered]
    fr: [neigeux, mana neigeux, terrain neigeux, enneigé, neigeuse]
    oracle:
      - '\bsnow\b'
      - '\{s\}'
  colorless:
    en: [colorless, colourless, colorless mana, no color, diamond mana, diamond symbol]
    fr: [incolore, mana incolore, sans couleur, aucune couleur, symbole losange]
    oracle:
      - '\bcolorless\b'
      - '^cost: .*\{c\}'
      - '^devoid'
  pay-life:
    en: [pay life, pay ... life, paid ... life, life payment, pay with life, pay more life than,
      life as a cost, spend life]
    fr: [payer des points de vie, payer ... points de vie, paie ... points de vie, payer ... pv,
      paie ... pv, payer en vie, paiement de points de vie, payer avec ma vie]
    oracle:
      - '\bpays? (\w+|half your|any amount of) life'
      - '\bpay life\b'
    implies: [cost, life-loss]
  tap-cost:
    en: [tap symbol, tap ability, tap cost, tap to activate, tap as a cost, untap symbol,
      tap it for, tap ... to pay, tap ... to use]
    fr: [symbole d'engagement, capacité d'engagement, coût d'engagement, engager pour activer,
      engager en coût, symbole de dégagement, engager ... pour payer, capacité à engager,
      capacité à tap]
    oracle:
      - '\{[tq]\}[^:.]{0,70}:'
    implies: [activated-ability, tap]
  tap-others:
    en: [tap an untapped creature, tap untapped creatures, tap other creatures]
    fr: [engager une créature dégagée, engager des créatures dégagées, engager d'autres créatures]
    oracle:
      - '\btap (an|two|three|four|five|x|another|any number of) untapped\b'
    implies: [tap, cost]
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
  land:
    en: [land, basic land, nonbasic, fetchland, fetch land, dual land, shockland, shock land,
      manland, basics]
    fr: [terrain, terrain de base, non-base, fetchland, biland, bilande, shockland, land,
      terrains spéciaux]
    oracle:
      - '^type: [^—]*\bland\b'
      - '\blands?\b'
  play-land:
    en: [play a land, land drop, land per turn, land for the turn, second land, additional land,
      extra land, play lands, another land this turn, land play, already played a land,
      play ... as a land]
    fr: [jouer un terrain, poser un terrain, terrain par tour, terrain du tour, deuxième terrain,
      second terrain, terrain supplémentaire, land drop, pose de terrain, déjà joué un terrain]
    oracle:
      - '\bplay (an? |two |any number of |up to \w+ )?(additional )?lands?\b'
    implies: [land]
  basic-land-type:
    en: [basic land type, land type, becomes a mountain, are mountains, becomes an island,
      is a swamp, are swamps, is a forest, is a mountain, turn ... into mountains, land subtype,
      domain, counts as a forest, nonbasic ... mountains, blood moon]
    fr: [type de terrain de base, type de terrain, devient une montagne, sont des montagnes,
      deviennent des montagnes, devient une île, est un marais, sont des marais, est une forêt,
      sous-type de terrain, domaine, non-base ... montagnes, blood moon, lune de sang]
    oracle:
      - '\b(is|are|becomes?) (an? )?(plains|islands?|swamps?|mountains?|forests?)\b'
      - '(is|are|becomes?) (every|the) basic land type'
      - '\bland is the chosen type'
    implies: [land]
  energy:
    en: [energy, energy counter, pay energy]
    fr: [énergie, marqueur énergie, payer de l'énergie]
    oracle:
      - '\{e\}'
    implies: [counters]

  # The turn
  game-start:
    en: [opening hand, starting hand, start of the game, beginning of the game, who goes first,
      who starts, on the play, on the draw, first turn, starting player, before the game, pregame,
      starting life, turn zero, goes first, life ... start with]
    fr: [main de départ, début de la partie, qui commence, premier tour, premier joueur,
      avant la partie, points de vie de départ, joueur qui commence, tour zéro, main d'ouverture,
      combien ... vie ... commence, démarre avec combien]
    oracle:
      - 'opening hand'
  mulligan:
    en: [mulligan, mull, mull to, london mulligan, free mulligan, redraw my hand, keep my hand,
      new opening hand]
    fr: [mulligan, mulliganer, mull, mulligan gratuit, repiocher ma main, garder ma main,
      changer de main de départ]
    oracle:
      - '\bmulligan'
  untap-step:
    en: [untap step, untap phase, during untap, before untapping, before i untap,
      untap at the start of my turn]
    fr: [étape de dégagement, phase de dégagement, pendant le dégagement, avant de dégager,
      untap step]
    oracle:
      - 'untap steps?\b'
    implies: [untap]
  doesnt-untap:
    en: [doesn't untap, does not untap, don't untap, stays tapped, remain tapped, frozen,
      tapped down]
    fr: [ne se dégage pas, ne se dégagent pas, reste engagé, gelée]
    oracle:
      - '(doesn''t|don''t) untap during'
    implies: [untap-step]
  upkeep:
    en: [upkeep, upkeep step, before i draw, before my draw, beginning of my turn,
      start of my turn]
    fr: [entretien, étape d'entretien, upkeep, avant de piocher, avant ma pioche,
      début de mon tour]
    oracle:
      - '\bupkeep\b'
  draw-step:
    en: [draw step, draw phase, draw for turn, draw for the turn, normal draw, first draw,
      regular draw]
    fr: [étape de pioche, phase de pioche, pioche du tour, pioche normale, carte du tour,
      première pioche, draw step]
    oracle:
      - 'draw steps?\b'
    implies: [draw]
  main-phase:
    en: [main phase, first main, second main, precombat main, postcombat main, main one, main two,
      after combat, before combat]
    fr: [phase principale, première phase principale, deuxième phase principale, main phase,
      après le combat, avant le combat, seconde phase principale]
    oracle:
      - 'main phases?\b'
  end-step:
    en: [end step, end of turn, eot, ending phase, end phase, end of my opponent's turn,
      end of their turn, last moment of the turn, turn is over, when the turn ends,
      before the turn ends]
    fr: [étape de fin, fin du tour, phase de fin, eot, end step, fin du tour adverse,
      fin du tour de l'adversaire, tour se termine, tour est fini, tour s'achève]
    oracle:
      - 'end steps?\b'
  cleanup:
    en: [cleanup, cleanup step, clean up, discard phase, discard step, wears off, wear off,
      after the end step, damage heals]
    fr: [nettoyage, étape de nettoyage, cleanup, phase de défausse, après l'étape de fin,
      se dissipe, blessures disparaissent]
    oracle:
      - '\bcleanup\b'
  hand-size:
    en: [hand size, maximum hand size, hand limit, more than seven cards, discard down to,
      discard to hand size, too many cards in hand, eight cards in hand, max hand,
      more than 7 cards, seven in hand, full hand]
    fr: [taille de main, taille maximale de main, limite de main, plus de sept cartes,
      plus de 7 cartes, trop de cartes en main, huit cartes en main, maximum de cartes en main,
      limite de cartes en main, sept cartes en main, main est pleine]
    oracle:
      - 'maximum hand size'
    implies: [hand]
  until-end-of-turn:
    en: [until end of turn, until eot, ueot, for the turn, rest of the turn, temporary,
      temporarily, wears off, till end of turn]
    fr: [jusqu'à la fin du tour, pour le tour, reste du tour, temporaire, temporairement,
      jusqu'en fin de tour, pour un tour]
    oracle:
      - 'until end of turn'
    implies: [continuous-effect]
  until-next-turn:
    en: [until my next turn, until the end of my next turn]
    fr: [jusqu'à mon prochain tour, jusqu'à la fin de mon prochain tour]
    oracle:
      - 'until (the end of )?your next turn'
    implies: [continuous-effect]
  as-long-as:
    en: [for as long as, as long as, duration, so long as, effect ends, how long ... last,
      while i control]
    fr: [tant que, aussi longtemps que, effet prend fin, effet s'arrête, combien de temps,
      durée de l'effet, effet dure, combien de temps dure]
    oracle:
      - 'for as long as'
    implies: [continuous-effect]
  extra-turn:
    en: [extra turn, additional turn, another turn, take two turns, time walk, bonus turn]
    fr: [tour supplémentaire, tour additionnel, extra turn, rejouer un tour, tour en plus,
      tour bonus]
    oracle:
      - 'extra turns?\b'
  extra-combat:
    en: [extra combat, additional combat, second combat, another combat, attack again,
      attack twice, multiple combats]
    fr: [combat supplémentaire, phase de combat supplémentaire, deuxième combat, second combat,
      attaquer deux fois, réattaquer, attaquer à nouveau]
    oracle:
      - 'additional combat phase'
    implies: [combat]
  skip:
    en: [skip, skip my turn, skip the step, lose a turn, miss a turn, skip my draw]
    fr: [sauter, sauter mon tour, passer son prochain tour, passer l'étape, sauter l'étape,
      perdre un tour, passez votre étape, passez votre prochain tour, passez votre prochaine étape]
    oracle:
      - '\bskips?\b'
    implies: [replacement]
  end-the-turn:
    en: [ends the turn early, end the turn effect, turn is ended, end the turn with,
      end the turn in response, turn ends immediately, ending the turn early, effect ends the turn]
    fr: [mettre fin au tour, met fin au tour, mettez fin au tour, terminer le tour avec,
      termine le tour immédiatement, terminez le tour, arrêter le tour]
    oracle:
      - '\bends? the turn\b'
  control-player:
    en: [control another player, control my opponent's turn, control a player, control their turn,
      mindslaver, mindslaved, controlled player]
    fr: [contrôler un autre joueur, contrôler un joueur, contrôler le tour, joueur contrôlé,
      prendre le contrôle d'un joueur]
    oracle:
      - 'control (of )?target (player|opponent)\b(?! controls)'
      - 'you control your opponents'
  restart-game:
    en: [restart the game, game restarts, restarted game]
    fr: [recommencer la partie, redémarrer la partie, relancer la partie]
    oracle:
      - 'restart the game'

  # Combat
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
  unblocked:
    en: [unblocked, not blocked, isn't blocked, no blocks, no blockers, doesn't block,
      wasn't blocked, gets through, don't block]
    fr: [non bloquée, pas bloquée, n'est pas bloquée, pas de bloqueur, ne bloque pas,
      aucun bloqueur, sans être bloquée]
    oracle:
      - '\bunblocked\b'
      - '(isn''t|aren''t|weren''t) blocked'
    implies: [attack]

  # Damage and life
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
  lose-game:
    en: [lose the game, lost the game, do i lose, who loses, i die, am i dead, player dies,
      opponent dies, eliminated, knocked out, kill my opponent, both lose, kills me]
    fr: [perdre la partie, perd la partie, perds la partie, perdu la partie, qui perd, je meurs,
      suis mort, joueur meurt, adversaire meurt, éliminé, défaite, tuer mon adversaire, me tue]
    oracle:
      - 'loses? the game'
  win-game:
    en: [win the game, won the game, do i win, who wins, win condition, alternate win, victory,
      i win, wincon, last player alive, last player standing]
    fr: [gagner la partie, qui gagne, victoire, remporter la partie, condition de victoire,
      dernier survivant]
    oracle:
      - 'wins? the game'
  cant-lose:
    en: [can't lose, cannot lose, can't lose the game, can't win, can't win the game,
      don't lose the game]
    fr: [ne peut pas perdre, ne peux pas perdre, ne pouvez pas perdre la partie,
      ne peuvent pas gagner la partie, ne peut pas gagner la partie]
    oracle:
      - 'can''t (lose|win) the game'
      - 'don''t lose the game'
    implies: [lose-game]
  game-draw:
    en: [game is a draw, ends in a draw, is it a draw, drawn game, tie game, tie, both players lose,
      both die at the same time, both ... 0 life, stalemate, double ko]
    fr: [match nul, partie nulle, égalité, ex aequo, les deux joueurs perdent, tous les deux à 0,
      partie est nulle, éviter le nul, double ko]
    oracle:
      - 'game is a draw'
  concede:
    en: [concede, scoop, concession, forfeit, surrender, give up the game, quit the game, resign]
    fr: [concéder, concession, abandonner la partie, scoop, scooper, déclarer forfait,
      adversaire abandonne, joueur abandonne]
    implies: [lose-game]

  # State-based actions
  state-based-action:
    en: [state-based action, state-based, sba, state based effect, state check, game checks]
    fr: [action basée sur l'état, actions basées sur un état, effet basé sur l'état, action d'état,
      sba, abe, vérification d'état, basée sur l'état]
  zero-toughness:
    en: [zero toughness, '0 toughness', toughness 0, toughness zero, toughness is 0,
      toughness to 0, toughness to zero, toughness ... 0 or less, negative toughness, '0/0',
      no toughness, toughness becomes 0]
    fr: [endurance 0, endurance nulle, endurance à 0, endurance à zéro, zéro d'endurance,
      '0 d''endurance', '0 en endurance', endurance négative, endurance tombe à 0, '0/0',
      endurance passe à 0]
    oracle:
      - '^pt: \S+/0$'
      - '\b0/0\b'
    implies: [power-toughness]
  legendary:
    en: [legendary, legend, nonlegendary, non-legendary, supertype]
    fr: [légendaire, légende, non-légendaire, super-type, supertype]
    oracle:
      - '^type: [^—]*\blegendary\b'
  legend-rule:
    en: [legend rule, legendary rule, two legendary, two copies of ... legendary, same legendary,
      second ... legendary, two legends, same legend, uniqueness rule, two of the same planeswalker,
      same planeswalker, duplicate legend]
    fr: [règle de légende, règle des légendaires, deux légendaires, deux créatures légendaires,
      même légendaire, même créature légendaire, deux exemplaires ... légendaire, règle d'unicité,
      deux fois le même planeswalker, même planeswalker, legend rule, même légende,
      deuxième légendaire, deuxième exemplaire ... légendaire]
    oracle:
      - 'legend rule'
    implies: [legendary]
  empty-library:
    en: [empty library, library is empty, no cards in my library, no cards left, deck out, decked,
      mill out, run out of cards, out of cards, no library, empty deck, deck is empty,
      last card of my library, no cards in my deck]
    fr: [bibliothèque vide, bibliothèque est vide, plus de cartes dans ma bibliothèque,
      plus de bibliothèque, deck vide, deck est vide, plus de cartes à piocher,
      plus de cartes dans mon deck, dernière carte de ma bibliothèque, meulé entièrement,
      paquet vide, paquet est vide, pioche est vide, me faire decker, se fait decker, suis decké]
    oracle:
      - 'library has no cards'
      - 'no cards in (your|their) library'
    implies: [library]

  # Kinds of object
  creature:
    en: [creature, dude, guy, critter, monster]
    fr: [créature, bête, bestiole, créa, monstre]
    oracle:
      - '^type: [^—]*\bcreature\b'
  artifact:
    en: [artifact, artefact, artifact creature, mana rock]
    fr: [artefact, artéfact, créature-artefact, arto, artifact]
    oracle:
      - '^type: [^—]*\bartifact\b'
  enchantment:
    en: [enchantment, enchantment creature, global enchantment]
    fr: [enchantement, créature-enchantement, enchant]
    oracle:
      - '^type: [^—]*\benchantment\b'
  instant-sorcery:
    en: [instant, sorcery, instant or sorcery, noncreature spell]
    fr: [éphémère, rituel, éphémère ou rituel, sort non-créature, instant, sorcery]
    oracle:
      - '^type: [^—]*\b(instant|sorcery)\b'
  kindred:
    en: [kindred, tribal card type, tribal instant, tribal sorcery, tribal enchantment]
    fr: [kindred, éphémère tribal, rituel tribal, enchantement tribal]
    oracle:
      - '^type: [^—]*\b(kindred|tribal)\b'
  permanent:
    en: [is a permanent, count as a permanent, permanent card, what is a permanent,
      nonland permanent]
    fr: [est un permanent, compte comme un permanent, carte de permanent, permanent non-terrain]
    oracle:
      - 'permanent cards?\b'
  card-type:
    en: [card type, card types in, number of card types, delirium]
    fr: [type de carte, nombre de types de carte, délire]
    oracle:
      - '\bcard types?\b'
  planeswalker:
    en: [planeswalker, walker, pw, planewalker, plainswalker]
    fr: [planeswalker, arpenteur, pw, planewalker, walker]
    oracle:
      - '^type: [^—]*\bplaneswalker\b'
  loyalty:
    en: [loyalty, loyalty counter, starting loyalty, zero loyalty, no loyalty, loyalty points]
    fr: [loyauté, marqueur loyauté, loyauté de départ, points de loyauté, zéro loyauté]
    oracle:
      - 'loyalty counters?'
    implies: [planeswalker]
  loyalty-ability:
    en: [loyalty ability, planeswalker ability, ultimate, ult, plus ability, minus ability, uptick,
      downtick, tick up, tick down, activate ... planeswalker]
    fr: [capacité de loyauté, capacité de planeswalker, ultime, ulti, ultimate,
      activer ... planeswalker, capacité plus, capacité moins]
    oracle:
      - '^\[?[+−-]?(\d+|x)\]?:'
      - 'loyalty abilit'
    implies: [loyalty, activated-ability]
  battle:
    en: [battle, defense counter, protector, battle card]
    fr: [bataille siège, carte de bataille, attaquer une bataille, marqueur défense, protecteur,
      protéger la bataille, bataille est vaincue, sur une bataille, blessures à une bataille,
      marchent les batailles, défendre la bataille, bataille retournée, bataille se soigne]
    oracle:
      - '^type: [^—]*\bbattle\b'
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
  vehicle:
    en: [vehicle, crewed, uncrewed]
    fr: [véhicule, piloté, véhicule piloté]
    oracle:
      - '^type: .*\bvehicle\b'
    implies: [artifact]
  saga:
    en: [saga, chapter, lore counter, final chapter, last chapter, chapter ability]
    fr: [saga, chapitre, marqueur sapience, dernier chapitre, capacité de chapitre, marqueur lore]
    oracle:
      - '^type: .*\bsaga\b'
    implies: [enchantment]
  class-card:
    en: [class card, class enchantment, class level, level of my class, level up my class]
    fr: [carte de classe, enchantement classe, niveau de classe, niveau de ma classe]
    oracle:
      - '^type: .*— class\b'
    implies: [enchantment]
  case-card:
    en: [case card, case enchantment, solve the case, to solve]
    fr: [carte d'affaire, enchantement affaire, résoudre l'affaire, affaire résolue]
    oracle:
      - '^type: .*— case\b'
    implies: [enchantment]
  room:
    en: [room card, room enchantment, door, unlock, locked door, fully unlock, locked half]
    fr: [carte de pièce, enchantement pièce, porte verrouillée, déverrouiller, porte déverrouillée,
      pièce verrouillée, deux portes]
    oracle:
      - '^type: .*\broom\b'
    implies: [enchantment]
  flip-card:
    en: [flip card, kamigawa flip, flipped status]
    fr: [carte à inverser, carte flip, carte réversible]
    oracle:
      - '^layout: flip'
  emblem:
    en: [emblem, planeswalker emblem]
    fr: [emblème, emblème de planeswalker]
    oracle:
      - '\bemblem\b'
  token:
    en: [token, creature token, nontoken, make a token, token creature]
    fr: [jeton, token, jeton de créature, non-jeton, créer un jeton]
    oracle:
      - '\btokens?\b'
  predefined-token:
    en: [treasure, clue token, food token, blood token, map token, powerstone, gold token]
    fr: [trésor, jeton indice, jeton nourriture, jeton sang, lithoforce, jeton or]
    oracle:
      - '\b(treasure|clue|food|blood|map|powerstone|gold) tokens?\b'
    implies: [token, artifact]
  double-faced:
    en: [double-faced, double sided, two-faced, two-sided, dfc, back face, front face, back side,
      front side, other face, other side, flip side, werewolf, transformed, two faces, two sides,
      both sides, both faces, which side, which face, night side, day side, see both sides,
      see both faces]
    fr: [recto-verso, double face, deux faces, verso, recto, face arrière, face avant, autre face,
      dfc, loup-garou, dos de la carte, deux côtés, 2 côtés, 2 faces, quel côté, quelle face,
      autre côté de la carte, côté nuit, côté jour, biface, imprimée des deux côtés,
      voir les deux côtés, voir les deux faces]
    oracle:
      - '^layout: (transform|modal_dfc)'
  modal-double-faced:
    en: [modal double-faced, mdfc, modal dfc, land side, spell side, land on the back, pathway,
      play either side, cast the back face]
    fr: [recto-verso modale, double face modale, mdfc, face terrain, côté terrain,
      terrain au verso, lancer le verso, jouer le verso]
    oracle:
      - '^layout: modal_dfc'
    implies: [double-faced]
  day-night:
    en: [day and night, day or night, becomes night, becomes day, it's night, it is night,
      it is day, day/night, neither day nor night, night to day]
    fr: [jour et nuit, jour ou nuit, fait nuit, fait jour, devient nuit, nuit tombe, jour/nuit,
      ni jour ni nuit, passe à la nuit, jour se lève]
    oracle:
      - '\b(daybound|nightbound)\b'
      - '(it''s|becomes) (day|night)\b'

  # Characteristics and layers
  layers:
    en: [layer, layer system, sublayer, order of effects, effects apply in,
      which effect applies first, which effect wins, takes precedence, override, overwrite]
    fr: [couche, système de couches, sous-couche, layer, ordre des effets,
      quel effet s'applique en premier, quel effet l'emporte, prend le dessus, écraser l'effet]
    implies: [continuous-effect]
  timestamp:
    en: [timestamp, time stamp, most recent, latest effect, newer effect, older effect, came first,
      entered first, played first, came later, entered later, order they entered, order matter,
      last one wins, played afterwards]
    fr: [timestamp, horodatage, ordre chronologique, plus récent, dernier effet, plus ancien,
      arrivé en premier, arrivé après, ordre d'arrivée, joué en premier, dernier arrivé,
      ordre ... importance]
    implies: [continuous-effect]
  dependency:
    en: [dependency, dependent effect, depends on the other, dependency loop, regardless of order,
      regardless of timestamp]
    fr: [dépendance, effet dépendant, dépend de l'autre, boucle de dépendance,
      quel que soit l'ordre, peu importe l'ordre]
    implies: [layers]
  continuous-effect:
    en: [continuous effect, ongoing effect, lasting effect, effect lasts, effect stays,
      effect persists, permanently, indefinitely, effect still applies]
    fr: [effet continu, effet durable, effet dure, effet reste, effet persiste, définitivement,
      de façon permanente, effet s'applique toujours]
  affected-set:
    en: [enters later, enter afterwards, played later, comes in later, cast afterwards,
      later in the turn, later that turn, after it resolved, after it resolves, new creatures,
      creatures that come after, also get the bonus, created afterwards, future creatures]
    fr: [arrive plus tard, arrive ensuite, arrivent après, jouée plus tard, jouée ensuite,
      plus tard dans le tour, après la résolution, nouvelles créatures, profite aussi du bonus,
      créé ensuite, futures créatures]
    implies: [continuous-effect]
  group-effect:
    en: [all my creatures get, whole team gets, mass pump, team pump, overrun effect]
    fr: [toutes mes créatures gagnent, boost de masse, bonus à toute l'équipe]
    oracle:
      - '(creatures|permanents)( you control| your opponents control| target \w+ controls)? (get|gain|lose|have base)\b[^.]{0,90}until end of turn'
      - 'until end of turn, [a-z ]{0,20}creatures [a-z ]{0,25}(get|gain|lose|have)\b'
    implies: [until-end-of-turn]
  color:
    en: [color, colour, multicolored, monocolored, gold card, what color, color indicator,
      nonblack, colored]
    fr: [couleur, multicolore, monochrome, monocolore, quelle couleur, indicateur de couleur,
      bicolore, non-noir]
    oracle:
      - '\b(multicolored|monocolored|colors?)\b'
      - '\bnon(white|blue|black|red|green)\b'
  color-change:
    en: [change color, color change, becomes white, becomes blue, becomes black, becomes red,
      becomes green, becomes colorless, make it blue, make it black, all colors, turns ... color]
    fr: [changer de couleur, changement de couleur, devient blanc, devient blanche, devient bleu,
      devient noir, devient rouge, devient vert, devient incolore, toutes les couleurs]
    oracle:
      - '\b(becomes?|is|are) (white|blue|black|red|green|colorless|all colors|the (chosen )?colors?)( until| in addition| of your| or colors|\.| and)'
      - '\b(becomes?|is) an? (\d+/\d+ )?(white|blue|black|red|green|colorless)\b'
    implies: [color, continuous-effect]
  creature-type:
    en: [creature type, subtype, tribe, tribal, typal, all creature types, every creature type,
      share a type, counts as an elf, counts as a goblin, counts as a human]
    fr: [type de créature, sous-type, tribu, tribal, tous les types de créature, partage un type,
      compte comme un elfe, compte comme un gobelin, compte comme un humain]
    oracle:
      - 'creature types?\b'
      - '^changeling'
  type-change:
    en: [change type, type change, type-changing, in addition to its other types, loses its types,
      no longer a creature, stops being a creature, becomes an artifact, becomes a land,
      becomes an enchantment, isn't a creature, keep its types, turned into, still a land,
      not a creature anymore, makes ... artifacts creatures, makes ... lands creatures,
      turns ... into creatures, changes its type, turned it into, turned him into]
    fr: [changer de type, changement de type, en plus de ses autres types, perd ses types,
      n'est plus une créature, cesse d'être une créature, devient un artefact, devient un terrain,
      devient un enchantement, garde ses types, toujours un terrain,
      fait de ... artefacts des créatures, fait de ... terrains des créatures,
      transformer ... en créature, changer ... en créature, devient un land]
    oracle:
      - 'in addition to (its|their) other (\w+ |colors and )?types'
      - '(isn''t|is not|it''s not) a creature'
      - 'loses? all (other )?(card|creature|land) types'
      - '\b(becomes?|(enchanted \w+|it) is|it''s) an? [a-z0-9/ ]{0,40}(artifact|enchantment|land|creature)\b(?! card| spell)'
      - 'lands are (plains|islands|swamps|mountains|forests)'
    implies: [continuous-effect]
  keeps-types:
    en: [in addition to its other types, still a land, still an artifact, still a planeswalker]
    fr: [en plus de ses autres types, toujours un terrain, reste un terrain, reste un artefact,
      toujours un planeswalker]
    oracle:
      - 'in addition to (its|their) other (\w+ |colors and )?types'
      - '\bstill (an? )?(lands?|planeswalker|artifact|enchantment)'
    implies: [type-change]
  stops-being-creature:
    en: [no longer a creature, stops being a creature, not a creature anymore,
      ceases to be a creature, turns back into a land, isn't a creature anymore,
      isn't a creature any more, not a creature any more, no longer counts as a creature,
      loses the creature type, turned into a land, turn ... into a land,
      turn ... into an enchantment, turn ... into a noncreature, turn ... into a forest,
      turn ... into a treasure, turn ... into a food, becomes a noncreature, becomes just a land,
      is now a land, is now just a land, is now an enchantment, made it a land, changed into a land]
    fr: [n'est plus une créature, cesse d'être une créature, redevient un terrain,
      redevient un artefact, plus une créature, plus une créa, plus du tout une créature,
      plus une bête, cessé d'être une créa, perd le type créature, changé en terrain,
      changer ... en terrain, changer ... en land, changer ... en forêt,
      changer ... en enchantement, transformé en terrain, transformer ... en terrain,
      transformer ... en land, transformer ... en forêt, transformer ... en enchantement,
      transformer ... en trésor, devient non-créature, devenue une forêt, devenue un simple terrain]
    oracle:
      - '(isn''t|is not|it''s not) a creature'
      - 'enchanted \w+ is an? (colorless )?(\w+ )?(land|artifact|enchantment)\b(?! creature)'
    implies: [type-change]
  animate:
    en: [animate, becomes a creature, became a creature, turn ... into a creature, manland,
      man-land, creature land, becomes a N/N, land becomes a creature,
      becomes an artifact creature, make ... a creature, are creatures]
    fr: [animer, devient une créature, devenu une créature, deviennent des créatures,
      transformer ... en créature, terrain-créature, manland, devient une N/N,
      devient une créature-artefact, terrain animé]
    oracle:
      - '\bbecomes? (an? )?[^.]{0,20}(\d+/\d+|x/x)[^.]{0,50}creatures?\b'
      - '\bbecomes? (an? )?(artifact|enchantment) creatures?\b'
      - '\b(lands|artifacts|enchantments?|artifact|forests|swamps)( you control)? (is|are) [^.]{0,30}creatures?\b'
      - '^crew \d'
    implies: [type-change]
  text-change:
    en: [text change, text-changing, change the text, replace the word, change a color word,
      rewrite, swap text boxes]
    fr: [changement de texte, changer le texte, modifier le texte, remplacer le mot,
      modification de texte]
    oracle:
      - 'change the text'
      - 'text box'
    implies: [continuous-effect]
  gain-ability:
    en: [gain an ability, give ... ability, gave ... ability, grant, granted ability, gains flying,
      give it flying, gains the ability, has all abilities, all activated abilities,
      gets the ability, added ability, give it haste, gains hexproof, gains indestructible]
    fr: [acquérir, acquiert, gagner une capacité, donner ... capacité, conférer, capacité accordée,
      gagne le vol, donner le vol, obtient la capacité, toutes les capacités activées, octroyer,
      donner la célérité]
    oracle:
      - '\b(gains?|have|has) (flying|first strike|double strike|deathtouch|haste|hexproof|indestructible|lifelink|menace|reach|trample|vigilance|protection|shroud|ward|infect|flash|defender|persist|undying|")'
      - '(has|have|gains?) all (activated )?abilities'
    implies: [continuous-effect]
  lose-abilities:
    en: [loses all abilities, lose abilities, lost its abilities, no abilities, remove abilities,
      remove ... abilities, loses flying, strip ... abilities, without abilities, becomes vanilla,
      loses the ability, shut off its abilities, loses indestructible, loses hexproof, humility]
    fr: [perd toutes ses capacités, perd ses capacités, perdent toutes leurs capacités,
      perdre ses capacités, perdu ses capacités, sans capacité, plus de capacités,
      retirer les capacités, enlever les capacités, perd le vol, aucune capacité,
      perte de capacités, humilité, humility]
    oracle:
      - '\bloses? all (other )?(abilities|card types and abilities)'
      - '\bloses? (flying|first strike|hexproof|indestructible|defender|shroud|trample|protection|")'
      - 'can''t have or gain'
    implies: [continuous-effect]
  power-toughness:
    en: [power, toughness, power and toughness, p/t, stats, how big, what size]
    fr: [force, endurance, force et endurance, f/e, stats, quelle taille]
    oracle:
      - '\b(power|toughness)\b'
  set-power-toughness:
    en: [base power, base toughness, base power and toughness, becomes a N/N, becomes N/N,
      set ... power, turn ... into a N/N, make it a N/N, base stats, set to N/N, are N/N]
    fr: [force de base, endurance de base, force et endurance de base, devient une N/N,
      devient N/N, deviennent N/N, fixer la force, transformer ... en N/N, stats de base]
    oracle:
      - 'base (power|toughness)'
      - '\b(becomes?|is|are) (an? )?(legendary )?(\d+/\d+|x/x)\b'
      - 'with power and toughness each equal'
    implies: [power-toughness, continuous-effect]
  pump:
    en: ['+N/+N', pump, buff, boost, bonus, combat trick, giant growth, make it bigger,
      firebreathing, power boost]
    fr: ['+N/+N', booster, boost, bonus, pump, buff, gonfler, grossir, renforcer, trick de combat]
    oracle:
      - '\bgets? (an additional )?\+[\dx]+/[+-][\dx]+'
    implies: [power-toughness, continuous-effect]
  shrink:
    en: ['-N/-N', shrink, debuff, reduce toughness, lower its toughness, reduce its power, weaken,
      make it smaller, minus effect]
    fr: ['-N/-N', malus, réduire l'endurance, baisser l'endurance, réduire la force, affaiblir,
      rétrécir, debuff]
    oracle:
      - '\bgets? (an additional )?-[\dx]+/[+-][\dx]+'
      - '\bgets? \+[\dx]+/-[\dx]+'
    implies: [power-toughness, continuous-effect]
  anthem:
    en: [anthem, lord, lord effect, anthem effect, global bonus, static bonus,
      creatures i control get, other creatures get, static buff, gives others +N/+N,
      gives creatures +N/+N, static ability boosts]
    fr: [anthem, seigneur, lord, antienne, bonus global, bonus statique,
      créatures que je contrôle gagnent, autres créatures gagnent, donne +N/+N aux autres,
      donne +N/+N aux créatures, statique renforce]
    oracle:
      - '^[a-z -]{0,45}(s|you control)( of the chosen \w+)? get \+\d+/\+\d+(?!.*until end of turn)'
    implies: [pump, static-ability]
  switch-power-toughness:
    en: [switch power and toughness, swap power and toughness, switch ... power, invert power,
      flip power and toughness, switched stats]
    fr: [échanger la force et l'endurance, inverser la force, intervertir la force,
      permuter la force, force et endurance inversées, force et endurance échangées]
    oracle:
      - 'switch [^.]{0,50}power and toughness'
    implies: [power-toughness, continuous-effect]
  negative-number:
    en: [negative, negative power, less than zero, below zero, less than 0, below 0,
      negative number, stop at zero, under zero, under 0]
    fr: [négatif, négative, force négative, inférieur à zéro, en dessous de zéro, inférieure à 0,
      nombre négatif, descendre sous 0, descendre sous zéro, s'arrête à zéro]
    oracle:
      - '\bgets? -[\dx]+/-0'
  rounding:
    en: [round up, round down, rounded, odd number, half my life, fraction]
    fr: [arrondir, arrondi, nombre impair, moitié de mes points de vie, fraction]
    oracle:
      - 'rounded (up|down)'
  devotion:
    en: [devotion, devotion to, mana symbols among permanents, count pips]
    fr: [dévotion, dévotion au, symboles de mana parmi les permanents]
    oracle:
      - '\bdevotion\b'
  party:
    en: [party, full party]
    fr: [groupe complet, groupe d'aventuriers, dans mon groupe]
    oracle:
      - '\b(your|full) party\b'
  historic:
    en: [historic spell, historic card, historic permanent, is historic]
    fr: [sort historique, carte historique, permanent historique]
    oracle:
      - '\bhistoric\b'
  modified:
    en: [modified creature, count as modified, is modified]
    fr: [créature modifiée, compte comme modifiée]
    oracle:
      - '\bmodified\b'
  crime:
    en: [crime, commit a crime]
    fr: [crime, commettre un crime]
    oracle:
      - 'commits? a crime|committed a crime'
  cant-beats-can:
    en: [can't beats can, can't wins, can't overrides, contradict, conflicting effects, golden rule,
      one says ... can't, card overrides the rules, card says ... rules say, can't have or gain,
      counters can't be put]
    fr: [interdiction l'emporte, se contredire, contredit, contradictoire, règle d'or,
      effets opposés, carte prime sur les règles, carte dit ... règles ... disent,
      ne peut pas avoir lieu]
    oracle:
      - '(players|opponents|you|player|opponent) can''t\b'
      - 'can''t be (sacrificed|put|regenerated)'

  # Replacement effects
  replacement:
    en: [replacement, replacement effect, instead, replace, would ... instead, replaced event]
    fr: [effet de remplacement, remplacement, à la place, au lieu de, remplacer,
      devrait ... à la place, devait ... à la place]
    oracle:
      - '\bwould\b.{1,200}\binstead\b'
      - '\binstead\b'
  self-replacement:
    en: [self-replacement]
    fr: [auto-remplacement, autoremplacement]
    oracle:
      - 'countered this way, [^.]{0,70}instead'
    implies: [replacement]
  multiple-replacements:
    en: [multiple replacement effects, two replacement effects, both replacement effects,
      which replacement, order of replacement, order ... replacement effects,
      several replacement effects, two doublers, competing replacement, which applies first]
    fr: [plusieurs effets de remplacement, deux effets de remplacement, quel effet de remplacement,
      ordre des effets de remplacement, ordre des remplacements, deux doubleurs,
      lequel s'applique en premier]
    implies: [replacement]
  enters-with:
    en: [enters with, enters the battlefield with, comes in with, comes into play with,
      as it enters, as ... enters, enter with counters, additional counter, changes how ... enter]
    fr: [arrive avec, arrive sur le champ de bataille avec, arrive en jeu avec, entre en jeu avec,
      au moment où ... arrive, arrive avec des marqueurs, marqueur supplémentaire,
      modifie ... façon dont ... arrivent]
    oracle:
      - '\benters? (tapped )?with\b'
      - '(^|— )as [^,]{1,30} enters\b'
      - '\benters? as a copy'
    implies: [replacement, enters]
  enters-tapped:
    en: [enters tapped, enters the battlefield tapped, comes in tapped, comes into play tapped,
      enters untapped, comes in untapped, tapland, enters the battlefield untapped]
    fr: [arrive engagé, arrive sur le champ de bataille engagé, arrive en jeu engagé, entre engagé,
      arrive dégagé, tapland]
    oracle:
      - '\benters? (un)?tapped'
    implies: [enters-with, tap]
  enters-choice:
    en: [as it enters choose, choose as it enters, choice as it enters, respond to the choice,
      in response to the choice]
    fr: [choisir en arrivant, choix à l'arrivée, répondre au choix, en réponse au choix]
    oracle:
      - '(^|— )as [^,]{1,30} enters, [^.]{0,30}choose'
    implies: [enters-with, choice]
  cant-enter:
    en: [can't enter the battlefield, cannot enter]
    fr: [ne peut pas arriver sur le champ de bataille,
      ne peuvent pas arriver sur le champ de bataille]
    oracle:
      - 'can''t enter\b'
    implies: [enters, cant-beats-can]
  exile-instead:
    en: [exiled instead, exile it instead, instead of dying, instead of going to the graveyard,
      would die ... exile, never hits the graveyard, exile ... instead, graveyard hate,
      rest in peace]
    fr: [exilée à la place, exilez-la à la place, au lieu de mourir, au lieu d'aller au cimetière,
      devait mourir ... exiler, exiler ... à la place, exilé au lieu, ne passe pas par le cimetière,
      rest in peace]
    oracle:
      - 'would (die|be put into [^.]{0,40}graveyard|leave the battlefield)[^.]{0,90}exile'
      - 'finality counter'
    implies: [replacement, exile]
  draw-replacement:
    en: [instead of drawing, replace the draw, would draw, draw replacement, draw ... instead,
      draw is replaced, skip the draw, draw doubler, lab man]
    fr: [au lieu de piocher, remplacer la pioche, devrait piocher, deviez piocher,
      à la place de piocher, pioche remplacée, remplacement de pioche, doubleur de pioche, lab man]
    oracle:
      - 'would draw\b'
      - '^dredge \d'
    implies: [replacement, draw]
  cant-draw:
    en: [can't draw, cannot draw, can't draw more than one]
    fr: [ne peut pas piocher, ne peuvent pas piocher, ne peut piocher qu'une, interdit de piocher]
    oracle:
      - 'can''t draw'
    implies: [draw, cant-beats-can]
  damage-replacement:
    en: [double damage, damage doubler, damage is doubled, triple damage, extra damage,
      that much damage plus, twice that much damage, would deal damage, damage is increased,
      additional damage]
    fr: [double des blessures, doubler les dégâts, doubleur de dégâts, blessures doublées,
      tripler les dégâts, dégâts supplémentaires, blessures supplémentaires, devait infliger,
      dégâts doublés]
    oracle:
      - 'would (deal|be dealt) [^.]{0,160}instead'
      - 'damage that would [^.]{0,100}instead'
    implies: [replacement, damage]
  life-replacement:
    en: [would gain life, instead of gaining life, double life gain, twice that much life]
    fr: [deviez gagner des points de vie, au lieu de gagner des points de vie,
      doubler le gain de vie]
    oracle:
      - 'would gain life'
    implies: [replacement, life-gain]
  token-replacement:
    en: [token doubler, double tokens, twice as many tokens, twice that many tokens,
      additional token, extra token]
    fr: [doubleur de jetons, doubler les jetons, deux fois plus de jetons, jeton supplémentaire]
    oracle:
      - 'would create [^.]{0,40}tokens?'
      - 'tokens would be created'
    implies: [replacement, token]
  counter-replacement:
    en: [counter doubler, twice that many counters, twice as many counters, extra counter,
      that many plus one]
    fr: [doubleur de marqueurs, deux fois plus de marqueurs, marqueur en plus]
    oracle:
      - 'would (put|get) [^.]{0,30}counters'
      - 'counters would be (put|placed)'
    implies: [replacement, counters]
  doubling:
    keyword: {en: Double, fr: Doubler, rule: '701.10'}
    en: [double, doubler, twice as many, twice that many, twice as much, twice that much, quadruple,
      times two, multiply, doubling season]
    fr: [doubler, doubleur, deux fois plus, quadrupler, multiplier, fois deux, doublement,
      doubling season, saison de dédoublement]
    oracle:
      - '\bdouble\b(?! strike|-faced| team)'
      - 'twice (that|as) (many|much)'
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

  # Copies, counters, control
  copy:
    en: [copy, copied, clone, duplicate, copiable, copyable, copy effect, copiable values, mimic,
      imitate, impersonate]
    fr: [copie, copier, clone, cloner, dupliquer, copiable, effet de copie, valeurs copiables,
      imiter, recopier, prend l'apparence]
    oracle:
      - '\bcop(y|ies)\b'
  copy-spell:
    en: [copy a spell, copy of the spell, copied spell, spell copy, copy ... instant,
      copy ... sorcery, fork, copy on the stack, spell is copied, storm copies, copies the spell,
      spell ... been copied]
    fr: [copier un sort, copie du sort, sort copié, copier ... éphémère, copier ... rituel,
      copie sur la pile, sort est copié, fork, sort a été copié, sort de créature copié]
    oracle:
      - '\bcopy (target|that|the next|each) [^.]{0,50}spell'
      - '\bcopy (it|~)\b[^.]{0,60}\. you may choose new targets'
      - '^(storm|replicate|casualty|conspire|demonstrate|gravestorm)\b'
    implies: [copy]
  copy-ability:
    en: [copy an ability, copy the trigger, copy of the ability, copy ... activated ability,
      copy ... triggered ability]
    fr: [copier une capacité, copier le trigger, capacité copiée, copier le déclenchement]
    oracle:
      - '\bcopy (target|that) [^.]{0,40}ability'
    implies: [copy]
  copy-card:
    en: [cast the copy, cast a copy, copy the card, copy of the exiled card]
    fr: [lancer la copie, copier la carte, copie de la carte exilée]
    oracle:
      - 'cast (the|a) cop(y|ies)'
    implies: [copy, cast]
  copy-token:
    en: [token copy, token that's a copy, copy token, token copies, token clone, token version,
      token of it]
    fr: [jeton copie, jeton qui est une copie, copie jeton, copie en jeton, token copie,
      copie sous forme de jeton]
    oracle:
      - 'tokens? that(''s| are| is) (a )?cop(y|ies)'
      - '^(embalm|eternalize|encore|myriad|offspring|squad)\b'
      - '\bpopulate\b'
    implies: [copy, token]
  copy-exception:
    en: [except it's, except it has, except it is, copy except, copy ... except,
      except it isn't legendary, copy exception]
    fr: [excepté que, sauf qu'il est, sauf qu'elle est, sauf qu'il a, copie ... excepté,
      copie ... sauf, exception de copie]
    oracle:
      - '\bcop(y|ies)\b[^.]{0,140}, except\b'
    implies: [copy]
  counters:
    en: [counters on, put a counter, put ... counters, remove a counter, remove ... counters,
      with counters, charge counter, time counter, experience counter, number of counters,
      many counters, keep the counters, lose the counters, move ... counters, kind of counter,
      has counters, add a counter, no counters, double the counters]
    fr: [marqueur, compteur, mettre un marqueur, retirer un marqueur, marqueur charge,
      marqueur temps, marqueur expérience, nombre de marqueurs, déplacer un marqueur]
    oracle:
      - '\bcounters? (on|from|among)\b'
      - '\bcounters\b'
  plus-counter:
    en: ['+1/+1 counter', plus one counter, plus counter, p1p1 counter, '+N/+N counter']
    fr: [marqueur +1/+1, compteur +1/+1, marqueur plus un, marqueur +N/+N]
    oracle:
      - '\+1/\+1 counters?'
    implies: [counters, power-toughness]
  minus-counter:
    en: ['-1/-1 counter', minus one counter, minus counter, m1m1 counter, '-N/-N counter']
    fr: [marqueur -1/-1, compteur -1/-1, marqueur moins un, marqueur -N/-N]
    oracle:
      - '-1/-1 counters?'
      - '^(wither|infect|persist)\b'
    implies: [counters, power-toughness]
  keyword-counter:
    en: [keyword counter, ability counter, flying counter, lifelink counter,
      indestructible counter, deathtouch counter, trample counter, hexproof counter]
    fr: [marqueur de mot-clé, marqueur de capacité, marqueur vol, marqueur lien de vie,
      marqueur indestructible, marqueur contact mortel, marqueur piétinement]
    oracle:
      - '(flying|first strike|double strike|deathtouch|haste|hexproof|indestructible|lifelink|menace|reach|trample|vigilance) counter'
    implies: [counters, gain-ability]
  shield-counter:
    en: [shield counter]
    fr: [marqueur bouclier]
    oracle:
      - 'shield counter'
    implies: [counters]
  stun-counter:
    en: [stun counter, stunned]
    fr: [marqueur étourdissement, étourdie]
    oracle:
      - 'stun counter'
    implies: [counters]
  finality-counter:
    en: [finality counter]
    fr: [marqueur fatalité]
    oracle:
      - 'finality counter'
    implies: [counters, exile-instead]
  move-counters:
    en: [move a counter, move ... counters, transfer counters, put its counters on]
    fr: [déplacer un marqueur, déplacer ... marqueurs, transférer les marqueurs]
    oracle:
      - '\bmove [^.]{1,40}counters?\b'
      - 'put (its|those) counters on'
    implies: [counters]
  control-change:
    en: [gain control, take control, took control, steal, stole, stolen, change control,
      control change, mind control, exchange control, lose control, changes controller, borrow,
      threaten effect, give control, donate, new controller, get it back, change of controller,
      mind controlled, took from an opponent, i control ... opponent owns,
      when ... controller changes]
    fr: [prendre le contrôle, prend le contrôle, prends le contrôle, pris le contrôle,
      acquérir le contrôle, acquiert le contrôle, changement de contrôle, changer de contrôleur,
      voler une créature, me vole, lui vole, échanger le contrôle, perdre le contrôle,
      perd le contrôle, donner le contrôle, piquer, emprunter, change de contrôleur,
      prise à un adversaire, contrôle ... appartient à un adversaire, créature volée]
    oracle:
      - '(gains?|exchange) control of'
      - 'you control enchanted'
  owner:
    en: [owner, ownership, who owns, owned by, whose graveyard, which graveyard, whose hand,
      belongs to, i don't own, original owner, owner's graveyard, owner's hand]
    fr: [propriétaire, posséder, appartenir, appartient, quel cimetière, cimetière de qui,
      main de qui, possesseur]
    oracle:
      - 'under (its|their) owner''s control|under their owners'' control'
      - '(you|you don''t|an opponent) owns?\b'
  controller:
    en: [controller, who controls, under whose control, under my control, who gets the trigger,
      who does you refer to, who is you, count as controlling]
    fr: [contrôleur, qui contrôle, sous le contrôle de qui, sous mon contrôle, qui bénéficie,
      qui est vous]
    oracle:
      - 'under your control'

  # Zones and general actions
  zone-change:
    en: [zone change, change zones, changes zone, move to another zone, leaves the zone,
      different zone, new zone]
    fr: [changement de zone, changer de zone, autre zone, quitte la zone, nouvelle zone]
  new-object:
    en: [new object, different object, same object, new permanent, same creature when it returns,
      no memory, remember, comes back, came back, leaves and returns, treated as new, fresh copy]
    fr: [nouvel objet, objet différent, même objet, nouveau permanent, aucun souvenir, se souvenir,
      se souvient, revient en jeu, revient sur le champ de bataille, part et revient,
      considérée comme nouvelle]
    implies: [zone-change]
  enters:
    en: [enter, enters the battlefield, comes into play, came into play, comes in,
      hits the battlefield, hits the board, enters play, arrives, hits play]
    fr: [arrive sur le champ de bataille, arrive en jeu, entre en jeu,
      entre sur le champ de bataille, arrivée en jeu, arrivée sur le champ de bataille,
      créature arrive, quand elle arrive, en arrivant]
    oracle:
      - '\benters?\b'
  put-onto-battlefield:
    en: [put onto the battlefield, put ... onto the battlefield, put ... into play,
      put ... on the battlefield, cheat ... into play, cheated in, without casting, wasn't cast,
      not cast, directly onto the battlefield, sneak in]
    fr: [mettre sur le champ de bataille, mettre ... sur le champ de bataille,
      met ... sur le champ de bataille, mets ... sur le champ de bataille,
      mis sur le champ de bataille, mettre en jeu, mise en jeu, mets ... en jeu, sans le lancer,
      sans être lancé, pas été lancé, directement en jeu]
    oracle:
      - '\bputs? [^.]{1,120}onto the battlefield'
      - '\breturns? [^.]{1,100}to the battlefield'
    implies: [enters, zone-change]
  dies:
    en: [die, dies, died, dying, dead, death, kill, killed,
      goes to the graveyard from the battlefield, survive, perish]
    fr: [meurt, meurent, mourir, mort, morte, meure, mourra, tuer, crever, survivre, survit,
      va au cimetière depuis le champ de bataille]
    oracle:
      - '\b(dies|die|died)\b'
    implies: [leaves-battlefield, graveyard]
  leaves-battlefield:
    en: [leaves the battlefield, left the battlefield, leaves play, left play,
      removed from the battlefield, is removed, gets removed, is gone, no longer in play,
      goes away, get rid of, removal]
    fr: [quitte le champ de bataille, quitte le jeu, retiré du champ de bataille, n'est plus là,
      disparaît, a disparu, s'en va, sort du jeu, se débarrasser de, removal, se fait gérer]
    oracle:
      - '(leaves?|left) the battlefield'
    implies: [zone-change]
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
  exile:
    keyword: {en: Exile, fr: Exiler, rule: '701.13'}
    en: [exile, in exile, exile zone, removed from the game, remove ... from the game, rfg, banish]
    fr: [exiler, exil, en exil, zone d'exil, retiré de la partie, retirer ... de la partie, rfg,
      bannir]
    oracle:
      - '\bexile[sd]?\b'
    implies: [zone-change]
  exile-until:
    en: [exile ... until, exiled until, until ... leaves the battlefield, o-ring,
      oblivion ring effect, banishing effect, exiled under, temporary exile, banishing light,
      banisher priest]
    fr: [exiler ... jusqu'à ce que, exilée jusqu'à, jusqu'à ce que ... quitte, exilée sous,
      exil temporaire, o-ring, banishing light, exile ... jusqu'à ce que]
    oracle:
      - 'exile [^.]{1,140}until [^.]{1,30}leaves the battlefield'
    implies: [exile]
  bounce:
    en: [bounce, return ... to hand, return ... to its owner's hand, back to hand, back to ... hand,
      unsummon, pick it back up, returned to hand, pick it up, pick ... back up,
      take it back into my hand, goes back to hand]
    fr: [renvoyer ... en main, renvoyer ... dans la main, renvoie ... en main,
      renvoie ... dans la main, remonter ... en main, retourne en main, retour en main, bounce,
      bouncer, reprendre en main, revient en main, reprendre ... en main, récupérer ... en main,
      revient dans la main, retourne dans la main, rentre en main, peux retourner en main,
      peux retourner dans la main, pour retourner en main, pour retourner dans la main,
      je retourne en main, je retourne dans la main]
    oracle:
      - '\breturn (?![^.]{0,90}(graveyard|\bcards?\b))[^.]{1,90}to (its|their) owner(s''|''s) hands?'
    implies: [leaves-battlefield, hand]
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
  hand:
    en: [hand, in hand, cards in hand, from my hand, to my hand]
    fr: [en main, dans ma main, depuis ma main, cartes en main, sa main, main de l'adversaire]
    oracle:
      - '\bhands?\b'
  library:
    en: [library, top of my deck, bottom of my deck, into my deck, top card, from my deck, tuck,
      off my deck, top of the pile, draw pile]
    fr: [bibliothèque, biblio, dessus du deck, dessous du deck, dans mon deck, carte du dessus,
      bibli, dessus du paquet, dans mon paquet, dessus de la pioche, haut du deck, haut du paquet,
      première carte du paquet, première carte du deck]
    oracle:
      - '\blibrar(y|ies)\b'
  top-of-library:
    en: [top card revealed, look at the top card, play with the top card, top card changes,
      next card on top, second from the top, third from the top, see the top card,
      peek at the next card]
    fr: [carte du dessus révélée, regarder la carte du dessus, jouer avec la carte du dessus,
      carte du dessus change, position depuis le dessus, à partir du dessus,
      voir la carte du dessus]
    oracle:
      - 'top card of (your|their) librar(y|ies) (revealed|any time)'
    implies: [library]
  search-library:
    keyword: {en: Search, fr: Chercher, rule: '701.23'}
    en: [search, search my library, tutor, fetch, fail to find, look for a card, search my deck,
      find a card, go get]
    fr: [chercher, chercher dans ma bibliothèque, tuteur, tutoriser, fetch, fetcher,
      ne pas trouver, ne rien trouver, rechercher, fouiller]
    oracle:
      - '\bsearch(es|ing)?\b'
    implies: [library]
  shuffle:
    keyword: {en: Shuffle, fr: Mélanger, rule: '701.24'}
    en: [shuffle, reshuffle, shuffle into, randomize, shuffle my library]
    fr: [mélanger, remélanger, mélange, battre les cartes, shuffle]
    oracle:
      - '\bshuffles?\b'
    implies: [library]
  reveal:
    keyword: {en: Reveal, fr: Révéler, rule: '701.20'}
    en: [reveal, show the card, show my hand, show it, show ... opponent, revealed card, unveil,
      without showing, have to show, must show, show them, show everyone, show ... what it was]
    fr: [révéler, montrer, dévoiler, carte révélée, montrer ma main, faire voir, laisser voir]
    oracle:
      - '\breveal(s|ed)?\b'
  draw:
    en: [draw, drew, drawn, draw a card, card draw, cantrip, draw cards, count as drawing, wheel]
    fr: [piocher, pioche, tirer une carte, piocher une carte, cantrip, compte comme une pioche,
      draw]
    oracle:
      - '\bdraws?\b(?! step)'
  put-into-hand:
    en: [put into my hand, put ... into my hand, put ... in my hand, add to my hand]
    fr: [mettre dans ma main, mettre ... dans ma main, mets ... dans ma main, mettre en main,
      mise en main]
    oracle:
      - '\bput [^.]{1,60}into (your|their) hand'
    implies: [hand]
  discard:
    keyword: {en: Discard, fr: Se défausser, rule: '701.9'}
    en: [discard, discard a card, discard at random, discard my hand, toss, loot, rummage,
      hand disruption]
    fr: [défausser, se défausser, défausse, jeter une carte, défausse au hasard, discard, looter]
    oracle:
      - '\bdiscard(s|ed)?\b'
    implies: [hand]
  tap:
    keyword: {en: Tap and Untap, fr: Engager, rule: '701.26'}
    en: [tap, tapped, tapping, tap down, already tapped, tapper, is tapped]
    fr: [engager, engagé, engagement, déjà engagée, taper une créature, tap, tapée, tapper]
    oracle:
      - '\btap (target|all|up to|it|that|enchanted|each|another|x|two|an|those|them)\b'
  untap:
    en: [untap, untapped, untapping, untapper]
    fr: [dégager, dégagé, dégagement, untap, détaper]
    oracle:
      - '\buntaps?\b'
  attach:
    keyword: {en: Attach, fr: Attacher, rule: '701.3'}
    en: [attach, unattach, reattach, attached to, fall off, falls off, fell off, stay attached,
      move the equipment, move the aura, detach, stays on]
    fr: [attacher, détacher, rattacher, attaché à, reste attaché, déplacer l'équipement,
      déplacer l'aura, aura tombe, équipement tombe]
    oracle:
      - '\b(un)?attach(ed)?\b'
  hidden-information:
    en: [hidden information, hidden zone, public information, public zone, allowed to look,
      can i look, can i see, can my opponent see, can ... look at, keep secret, private,
      count the cards, have to tell, have to show, how many cards ... opponent has,
      have to say how many, size public, are public]
    fr: [information cachée, zone cachée, information publique, zone publique, droit de regarder,
      puis-je regarder, puis-je voir, peut regarder, peut voir, secret, compter les cartes,
      obligé de montrer, consulter, combien de cartes ... adversaire a, dire combien de cartes,
      est-il public]
    oracle:
      - '\blook at\b'
  exiled-face-down:
    en: [exiled face down, exile ... face down, face down in exile]
    fr: [exilée face cachée, exiler ... face cachée, face cachée en exil]
    oracle:
      - '\bexiles? [^.]{1,70}face down'
    implies: [exile, hidden-information]
  piles:
    en: [two piles, separate into piles, split into piles, empty pile]
    fr: [deux tas, séparer en tas, tas vide, séparer en deux piles]
    oracle:
      - '\bpiles?\b'
  outside-game:
    en: [outside the game, sideboard, wishboard, side deck, from my collection, wish for]
    fr: [en dehors de la partie, hors de la partie, hors du jeu, carte de réserve, sideboard, side,
      souhait, depuis ma réserve, extérieur de la partie]
    oracle:
      - 'outside the game'
  coin-dice:
    en: [flip a coin, coin flip, dice, roll a die, die roll, d20, d6, reroll, heads or tails, roll,
      coin toss, toss a coin, win the flip, lose the flip]
    fr: [pile ou face, lancer une pièce, lancer de pièce, d20, d6, dé à vingt faces, dé à six faces,
      dé à 20 faces, dé à 6 faces, résultat du lancer, résultat du jet]
    oracle:
      - '\bflips? (a|\w+) coins?'
      - '\brolls? (a|an|one|two|x|\w+) (d\d+|[a-z]+-sided|dice|or more dice|die)'

  # Formats
  deck-construction:
    en: [deck construction, deckbuilding, deck size, minimum deck, how many copies, four copies,
      more than four, 60 cards, 40 cards, 100 cards, singleton, in my decklist,
      how many cards in a deck, build a deck, sideboard size, legal in my deck, put ... in my deck,
      how many cards ... deck have, minimum ... deck, exactly 15 cards]
    fr: [construction de deck, taille du deck, nombre d'exemplaires, combien d'exemplaires,
      quatre exemplaires, 4 exemplaires, 60 cartes, 40 cartes, 100 cartes, singleton,
      combien de cartes dans un deck, construire un deck, deck minimum, taille de la réserve,
      combien de cartes compte ... deck, taille minimum ... deck]
    oracle:
      - 'a deck can have'
  limited:
    en: [draft, sealed, limited format, limited deck, booster draft, prerelease]
    fr: [draft, paquet scellé, scellé, en limité, format limité, avant-première]
  commander:
    en: [commander, edh, cedh, commander deck, commander game, brawl, cast my general,
      general damage, my general dies, my general is, my general got]
    fr: [commandant, commander, edh, deck commander, duel commander, brawl]
    oracle:
      - '\bcommanders?\b'
  commander-tax:
    en: [commander tax, command tax, recast my commander, cast my commander again,
      two more each time, commander costs more, tax ... commander, tax increase, apply to the tax]
    fr: [taxe de commandant, taxe commander, relancer mon commandant, deux de plus à chaque fois,
      commandant coûte plus, surcoût du commandant, taxe ... commandant, taxe augmente,
      s'applique à la taxe]
    implies: [commander, additional-cost]
  commander-damage:
    en: [commander damage, '21 damage', general damage, twenty-one, '21 combat damage', voltron,
      damage from a commander]
    fr: [blessures de commandant, dégâts de commandant, '21 blessures', '21 dégâts',
      dégâts de général, vingt et un, commander damage]
    implies: [commander, combat-damage]
  command-zone:
    en: [command zone, commander zone, back to the command zone, cz]
    fr: [zone de commandement, zone de commandant, zone de commande, command zone]
    oracle:
      - 'command zone'
  color-identity:
    en: [color identity, colour identity, commander's colors, off-color, outside my colors,
      identity, in my commander deck]
    fr: [identité couleur, identité colorielle, couleurs de mon commandant, hors couleur, identité,
      dans mon deck commander]
    oracle:
      - 'color identity'
    implies: [commander]
  multiplayer:
    en: [multiplayer, free-for-all, four player, three player, '4 player', '3 player',
      multiple opponents, several opponents, third player, other opponents, two opponents,
      three opponents, player c]
    fr: [multijoueur, multi, chacun pour soi, quatre joueurs, trois joueurs, 4 joueurs, 3 joueurs,
      plusieurs adversaires, troisième joueur, autres adversaires, deux adversaires,
      trois adversaires]
  player-leaves:
    en: [leaves the game, left the game, player is eliminated, player loses, player dies,
      player concedes, knocked out, out of the game, after ... is eliminated, owner loses,
      owner dies, controller loses, eliminated player, dead player, leaves ... multiplayer game]
    fr: [quitte la partie, joueur est éliminé, joueur éliminé, joueur meurt, joueur concède,
      joueur perd la partie, propriétaire perd, propriétaire meurt, sort de la partie, joueur mort,
      adversaire est éliminé, meurt en multi]
    implies: [multiplayer]
  turn-order:
    en: [turn order, active player, nonactive player, non-active player, apnap, who chooses first,
      who decides first, each player chooses, each player sacrifices, clockwise, whose turn it is]
    fr: [ordre du tour, joueur actif, joueur non-actif, apnap, qui choisit en premier,
      qui décide en premier, chaque joueur choisit, chaque joueur sacrifie, sens horaire,
      ordre des joueurs]
    oracle:
      - 'each (other )?(player|opponent) (may|chooses|sacrifices|discards)'
      - 'starting with you'
  monarch:
    en: [monarch, become the monarch, monarchy, the crown]
    fr: [monarque, devenir le monarque, monarchie, la couronne]
    oracle:
      - '\bmonarch\b'
  initiative:
    en: [the initiative, take the initiative, undercity]
    fr: [prendre l'initiative, prend l'initiative, avoir l'initiative, marqueur d'initiative,
      undercity, joueur a l'initiative, qui a l'initiative ... donjon]
    oracle:
      - 'the initiative'
  two-headed-giant:
    en: [two-headed giant, '2hg', thg, two headed, teammate, shared life total, '2v2',
      my team's life]
    fr: [troll à deux têtes, géant à deux têtes, 2hg, t2t, coéquipier, points de vie partagés, 2v2,
      deux contre deux, notre équipe ... points de vie, équipe adverse]
    implies: [multiplayer]
  planechase:
    en: [planechase, planar die, planar deck, plane card, phenomenon, chaos ensues, chaos symbol]
    fr: [planechase, dé planaire, deck planaire, carte de plan, phénomène, symbole chaos]
    oracle:
      - '^type: (plane|phenomenon)\b'
      - 'planar (die|deck)'
  archenemy:
    en: [archenemy, scheme card, scheme deck, ongoing scheme]
    fr: [archenemy, archennemi, machination, deck de machinations]
    oracle:
      - '^type: (ongoing )?scheme\b'
  casual-variant:
    en: [vanguard, emperor, conspiracy draft, conspiracy card, ante, sticker, attraction,
      range of influence, subgame, grand melee, silver-bordered, acorn]
    fr: [vanguard, empereur, carte de conspiration, jouer avec mise, autocollant, sticker,
      attraction, portée d'influence, sous-partie, grande mêlée, bord argenté]
    oracle:
      - '^type: (vanguard|conspiracy)\b'
      - '\b(ante|stickers?|attractions?|subgame)\b'
  tournament-policy:
    en: [by accident, by mistake, accidentally, late for the round, minutes late, is late,
      no show, 59 cards, 39 cards, forgot to desideboard, call a judge,
      penalty, infraction, warning, game loss, match loss, dq, disqualified, disqualification,
      deck check, decklist error, deck registration, slow play, playing too slowly, stalling,
      missed trigger, forgot my trigger, forgot ... trigger, forgotten trigger, sleeves,
      marked cards, proxy, proxies, counterfeit, fake card, altered card, rel,
      rules enforcement level, time limit, round timer, time is called, go to time, end of round,
      ipg, mtr, tournament rules, head judge, appeal the ruling, appeal a judge, unsporting,
      unsportsmanlike, bribery, bribe, collusion, prize split, intentional draw,
      outside assistance, take notes, tardiness, late to the round, tiebreakers, swiss pairings,
      top 8, drop from the tournament, accused of cheating, caught cheating, is it cheating,
      drew an extra card by mistake, accidentally drew, accidentally saw, game rule violation,
      hidden card error, failure to maintain, insufficient shuffling, pile shuffling, banned,
      ban list, banlist, restricted list, standard rotation, legal in modern, legal in standard,
      legal in pioneer, legal in legacy, become a judge, spectator, takeback,
      foreign language cards, tournament round, minutes ... round, round ... minutes]
    fr: [par accident, par erreur, accidentellement, sans faire exprès, en retard, 59 cartes,
      39 cartes, appeler un arbitre,
      pénalité, infraction, avertissement, warning, game loss, match loss, perte de match, dq,
      disqualifié, disqualification, deck check, vérification de deck, erreur de decklist, jeu lent,
      slow play, joue trop lentement, jouer la montre, trigger oublié, oublié mon trigger,
      oublié ... capacité déclenchée, déclenchement oublié, déclenchement manqué,
      capacité déclenchée manquée, protège-cartes, pochettes, sleeves, cartes marquées, proxy,
      proxies, contrefaçon, fausse carte, carte altérée, niveau d'application des règles,
      limite de temps, temps réglementaire, fin de la ronde, durée d'une ronde, ipg, mtr,
      règles de tournoi, arbitre principal, faire appel ... arbitre, antisportif,
      corruption d'un joueur, partage des lots, nul intentionnel, aide extérieure,
      prendre des notes, retard à la ronde, ronde suisse, top 8, triche, tricheur,
      pioché ... par erreur, pioché une carte en trop, sanction, carte bannie,
      liste des cartes bannies, banlist, rotation du standard, légal en modern, légal en standard,
      devenir arbitre, spectateur, rel compétitif, rel régulier, rel professionnel,
      départage du classement, départage en tournoi, dure ... ronde, ronde ... tournoi,
      minutes ... ronde, ronde ... minutes]
