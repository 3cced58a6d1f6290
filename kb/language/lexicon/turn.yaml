# The steps of a turn, tapping and untapping, durations and extra turns. Model-written.
concepts:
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
  extra-upkeep:
    en: [extra upkeep, additional upkeep, second upkeep, two upkeeps, additional beginning phase,
      extra beginning phase]
    fr: [entretien supplémentaire, deuxième entretien, deux entretiens, phase de début supplémentaire]
    oracle:
      - 'additional (upkeep step|beginning phase)'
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
  each-turn:
    en: [each turn, every turn, opponent's turn, other players' turns, each round, per round]
    fr: [chaque tour, tous les tours, tour adverse, tour de l'adversaire, tours des autres,
      tour de table]
    oracle:
      - '\beach turn\b'
      - 'beginning of each\b'
  turn-parts:
    en: [steps and phases, turn structure, parts of a turn, steps of a turn, phases of a turn,
      phases and steps]
    fr: [phases du tour, étapes du tour, structure du tour, phases et étapes]

words:
  taille de main: hand size
  taille de main maximale: maximum hand size
  taille maximale de la main: maximum hand size
  tour: turn
  étape: step
  phase: phase
  phase de début: beginning phase
  étape de dégagement: untap step
  phase de dégagement: untap step
  dégagement: untap
  entretien: upkeep
  étape d'entretien: upkeep step
  étape de pioche: draw step
  phase de pioche: draw step
  phase principale: main phase
  première phase principale: first main phase
  deuxième phase principale: second main phase
  seconde phase principale: second main phase
  pré-combat: precombat
  post-combat: postcombat
  phase de fin: ending phase
  étape de fin: end step
  nettoyage: cleanup
  étape de nettoyage: cleanup step
  fin du tour: end of turn
  jusqu'à la fin du tour: until end of turn
  tour supplémentaire: extra turn
  combat supplémentaire: additional combat phase
  passer son tour: skip turn
  sauter: skip
  mettre fin au tour: end the turn
  terminer le tour: end the turn
  ce tour-ci: this turn
  début: beginning
  fin: end
  commencer: begin
  débuter: start
  démarrer: start
  terminer: end
  finir: end
  finit: end
  fini: end
  action de tour: turn-based action
  action basée sur le tour: turn-based action
  durée: duration
  durer: last
  engager: tap
  engagé: tapped
  engagement: tap
  dégager: untap
  dégagé: untapped
  dernier: last
  dernière: last
  pendant: during
  durant: during

slang:
  eot: {en: end of turn, fr: fin du tour}
  ueot: {en: until end of turn, fr: jusqu'à la fin du tour}
  fdt: {en: end of turn, fr: fin du tour}
  mp1: {en: first main phase, fr: première phase principale}
  mp2: {en: second main phase, fr: seconde phase principale}
  tapper: {en: tap, fr: engager}
  tappé: {en: tapped, fr: engagé}
  détapper: {en: untap, fr: dégager}
  détaper: {en: untap, fr: dégager}
  untapper: {en: untap, fr: dégager}
  désengager: {en: untap, fr: dégager}
  end of turn step: {en: end step, fr: étape de fin}
  discard phase: {en: cleanup step, fr: étape de nettoyage}

settles:
  - {when: [mana-pool, upkeep|draw-step|combat|main-phase|end-step], rules: ['500.5', '106.4']}
  - {when: [hand-size], rules: ['402.2', '514.1']}
  - {when: [end-step, priority|respond], rules: ['513.1', '500.2']}
  - {when: [main-phase, priority|respond], rules: ['500.2', '505.2']}
  - {when: [extra-turn], rules: ['500.7']}
  - {when: [extra-turn, extra-turn|multiplayer], rules: ['500.7']}
  - {when: [extra-turn, skip], rules: ['614.10a', '500.7']}
  - {when: [extra-combat], rules: ['500.8']}
  - {when: [extra-combat, main-phase], rules: ['505.1a', '500.8']}
  - {when: [extra-combat, untap|vigilance|attack-trigger], rules: ['500.8', '508.1a']}
  - {when: [skip], rules: ['614.10', '500.11']}
  - {when: [skip, skip|delayed-trigger], rules: ['614.10a']}
  - {when: [skip, upkeep-trigger|draw-step|untap-step], rules: ['500.11', '614.10']}
  - {when: [untap-step, priority|respond|cast-timing|triggered-ability], rules: ['502.4', '503.1a']}
  - {when: [doesnt-untap], rules: ['502.3']}
  - {when: [doesnt-untap, untap, activated-ability|instant-sorcery], rules: ['502.3', '701.26b']}
  - {when: [untap-step, choice], rules: ['502.3']}
  - {when: [upkeep, draw-step], rules: ['501.1', '504.1']}
  - {when: [draw-step, priority|respond|triggered-ability], rules: ['504.1', '504.2']}
  - {when: [main-phase, cast-timing], rules: ['505.6a']}
  - {when: [delayed-trigger, end-step], rules: ['513.2', '603.7b']}
  - {when: [end-step, until-end-of-turn], rules: ['514.2', '513.1']}
  - {when: [until-end-of-turn, cleanup], rules: ['514.2']}
  - {when: [until-end-of-turn, marked-damage|lethal-damage], rules: ['514.2']}
  - {when: [pump, end-step, damage], rules: ['514.2']}
  - {when: [cleanup, priority|respond|cast-timing], rules: ['514.3', '514.3a']}
  - {when: [cleanup|hand-size, triggered-ability|madness], rules: ['514.3a', '514.1']}
  - {when: [cleanup, discard], rules: ['514.1']}
  - {when: [until-end-of-turn, leaves-battlefield, activated-ability|triggered-ability], rules: ['611.2a']}
  - {when: [until-next-turn], rules: ['611.2a']}
  - {when: [as-long-as], rules: ['611.2b']}
  - {when: [as-long-as, respond|source-removed|control-change], rules: ['611.2b']}
  - {when: [end-the-turn], rules: ['724.1', '724.1b']}
  - {when: [end-the-turn, end-step-trigger], rules: ['724.1e']}
  - {when: [end-the-turn, until-end-of-turn|hand-size|combat], rules: ['724.1d', '514.2']}
  - {when: [day-night, untap-step|cast], rules: ['502.2', '731.2']}

situations:
  '500.1':
    use: 2
    en:
      - "what is the order of the phases and steps in a turn"
      - "is there still a combat phase if I do not attack"
      - "do I get a second main phase even when nothing happened in combat"
  '500.2':
    use: 2
    en:
      - "does a step end automatically once the stack is empty"
      - "can my opponent rush past a phase before I get to act"
      - "after my trigger resolves, can I still do things in the same step"
  '500.4':
    use: 1
    en:
      - "when exactly does an effect lasting until my next upkeep or turn wear off"
  '500.5':
    use: 2
    en:
      - "does unspent mana empty between the steps of combat"
      - "can I float mana from my upkeep into my draw step or main phase"
      - "when exactly does my mana pool drain, and can I respond to that"
  '500.5a':
    use: 1
    en:
      - "does an until end of combat effect last through the end of combat step"
  '500.7':
    use: 2
    en:
      - "two players each get an extra turn, who takes theirs first"
      - "I cast two extra turn spells, do I get both turns and in which order"
      - "I take an extra turn during an opponent's turn, where does normal turn order resume"
  '500.8':
    use: 2
    en:
      - "how does an additional combat phase work and when does it happen"
      - "do two extra combat effects stack, and is there a main phase between them"
      - "do attack and beginning of combat triggers happen again in an extra combat"
  '500.9':
    use: 1
    en:
      - "I get an additional upkeep step, do upkeep triggers happen again"
  '500.11':
    use: 1
    en:
      - "what happens to triggers and actions in a step or phase that is skipped"
  '501.1':
    use: 1
    en:
      - "do I untap, upkeep and draw in that order"
  '502.1':
    use: 1
    en:
      - "when do my phased out permanents come back, before or after untapping"
  '502.2':
    use: 1
    en:
      - "when does it change from day to night, and whose spells are counted"
  '502.3':
    use: 2
    en:
      - "my creature does not untap during my untap step, can a spell still untap it"
      - "do all my permanents untap at once, and may I leave one tapped"
      - "I can untap only a limited number of permanents, when do I choose them"
      - "an effect limiting untapping is itself tapped as the turn starts, does it apply"
  '502.4':
    use: 2
    en:
      - "can I cast spells or activate abilities during the untap step"
      - "can I tap my lands for mana on my turn before they untap"
      - "when does a becomes untapped trigger from the untap step go on the stack"
  '503.1':
    use: 1
    en:
      - "can I cast instants in my upkeep before I draw my card"
  '503.1a':
    use: 2
    en:
      - "can I do something before upkeep triggers are put on the stack"
      - "can I order untap step triggers together with my upkeep triggers"
      - "I sacrifice the permanent during my upkeep, has its upkeep ability already triggered"
  '504.1':
    use: 2
    en:
      - "can anyone respond to the normal draw for the turn"
      - "do I draw for the turn before or after draw step triggers"
      - "is the draw in my draw step mandatory, can I skip it"
  '504.2':
    use: 1
    en:
      - "can I make my opponent discard in their draw step after they have drawn"
  '505.1':
    use: 1
    en:
      - "how many main phases are there, and can I cast creatures after combat"
  '505.1a':
    use: 1
    en:
      - "does an extra main phase count as precombat or postcombat for triggers"
  '505.4':
    use: 1
    en:
      - "when in my turn does a Saga get its next lore counter"
  '505.6a':
    use: 1
    en:
      - "in which phases can I cast creatures, sorceries and other noninstant spells"
  '505.6b':
    use: 1
    en:
      - "can I play my land in the second main phase"
  '513.1':
    use: 2
    en:
      - "can I cast instants at the end of my opponent's turn"
      - "can I cast a sorcery after they do something in my end step"
      - "do until end of turn effects still apply while end step triggers resolve"
  '513.1a':
    use: 1
    en:
      - "does at end of turn on an old card mean the beginning of the end step"
  '513.2':
    use: 3
    en:
      - "I make the token during the end step, does it last until the next turn's end step"
      - "a permanent enters during the end step, does its end step ability trigger now"
      - "I exile a creature in the end step, when does the next end step return it"
      - "can I activate it at the end of their turn and keep the creature for my attack"
      - "does an until end of turn effect created in the end step carry into the next turn"
      - "what is the difference between until end of turn and at the beginning of the next end step"
  '514.1':
    use: 2
    en:
      - "when do I discard down to seven cards"
      - "I draw cards in my end step, do I have to discard them"
      - "do I discard to hand size at the end of an opponent's turn too"
      - "does discarding to hand size count as a discard for madness and triggers"
  '514.2':
    use: 3
    en:
      - "when do until end of turn effects actually wear off"
      - "my pumped creature took damage, does it die when the pump ends"
      - "when is damage removed from creatures, after combat or at end of turn"
      - "do I still control the borrowed creature during the end step"
      - "does an animated land with damage on it die when it stops being a creature"
      - "the turn is ended early, do this turn effects and damage still go away"
  '514.3':
    use: 1
    en:
      - "can I cast an instant in the cleanup step after my opponent discards"
  '514.3a':
    use: 2
    en:
      - "something triggers when I discard during cleanup, do players get priority"
      - "is there another cleanup step after a trigger resolves in cleanup"
      - "I draw cards from a trigger during cleanup, must I discard again"
      - "a creature dies as an effect wears off in cleanup, can anyone respond"
  '701.26a':
    use: 1
    en:
      - "can I tap a permanent that is already tapped, and does it become tapped"
  '701.26b':
    use: 1
    en:
      - "does untapping an already untapped permanent do anything or trigger anything"
  '703.3':
    use: 1
    en:
      - "do turn-based actions such as the draw happen before triggers and priority"
  '724.1':
    use: 2
    en:
      - "what happens when an effect ends the turn"
      - "I end the turn with spells and triggers waiting, do they resolve"
      - "do I still discard to hand size and does damage wear off when the turn is ended"
  '724.1b':
    use: 1
    en:
      - "does ending the turn exile spells on the stack, even uncounterable ones"
  '724.1e':
    use: 1
    en:
      - "I end the turn before the end step, do the end step triggers happen later"
