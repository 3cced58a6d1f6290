# Changing zones: entering, leaving, exile, blinking and phasing. Model-written.
concepts:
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
  leaves-battlefield:
    en: [leaves the battlefield, left the battlefield, leaves play, left play,
      removed from the battlefield, is removed, gets removed, is gone, no longer in play,
      goes away, get rid of, removal]
    fr: [quitte le champ de bataille, quitte le jeu, retiré du champ de bataille, n'est plus là,
      disparaît, a disparu, s'en va, sort du jeu, se débarrasser de, removal, se fait gérer]
    oracle:
      - '(leaves?|left) the battlefield'
    implies: [zone-change]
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
  exiled-face-down:
    en: [exiled face down, exile ... face down, face down in exile]
    fr: [exilée face cachée, exiler ... face cachée, face cachée en exil]
    oracle:
      - '\bexiles? [^.]{1,70}face down'
    implies: [exile, hidden-information]
  outside-game:
    en: [outside the game, sideboard, wishboard, side deck, from my collection, wish for]
    fr: [en dehors de la partie, hors de la partie, hors du jeu, carte de réserve, sideboard, side,
      souhait, depuis ma réserve, extérieur de la partie]
    oracle:
      - 'outside the game'
  blink:
    en: [blink, blinked, flicker, flickered, exile ... then return, exile and return,
      exiled and ... return, exiled and returned, exile it and return, exile ... bring it back,
      exile ... brought back, exiled ... comes back, exiled ... came back, leaves and comes back,
      cloudshift, ephemerate, momentary blink, ghostly flicker, flickerwisp, restoration angel,
      resto, exile ... put it back, exile ... right back, exile ... straight back,
      exile ... returns immediately, exile ... back onto the battlefield, exile ... back into play,
      exile ... return to the battlefield, temporarily exile, exiled temporarily, briefly exile,
      exile it for a moment, comes back from exile, returns from exile, leave and come back,
      leaves and returns, vanish ... reappear, disappear ... come back, round trip]
    fr: [blink, blinker, blinké, flicker, flické, clignoter, scintiller, exiler ... puis renvoyer,
      exiler ... puis ramener, exiler ... puis remettre, exilé puis renvoyé, exilé et renvoyé,
      exiler et renvoyer, exiler ... revient, exilé ... revenir, exiler ... faire revenir,
      changenuage, cloudshift, scintillement momentané, éclipse fantomale, voloscille,
      ange de la restauration, ephemerate, exiler ... puis revenir, exiler ... et ramener,
      exilé ... ramené, exilé ... remis en jeu, exiler ... remettre en jeu,
      exiler ... renvoyer sur le champ de bataille, exiler ... aussitôt, exiler temporairement,
      exil temporaire, exiler un instant, partir et revenir, partir puis revenir, sortir et revenir,
      sortir puis revenir, sort puis revient, quitte ... puis revient, aller-retour,
      revient de l'exil, retour d'exil, passe par l'exil, disparaître ... réapparaître,
      disparaît ... revient, retirer du jeu ... revient, flickerer, clignotement, blinke]
    oracle:
      - 'exile [^.]*, then return (it|that card|them|those cards|~) to the battlefield'
      - 'exile [^.]*\. (if you do, )?return (it|that card|them|those cards|the exiled cards?) to the battlefield'
      - 'exile [^.]*\. at the beginning of the next end step, return [^.]* to the battlefield'
    implies: [zone-change, new-object, leaves-battlefield, exile]
    excludes: [turn-face-up]
  # Keywords
  airbend:
    keyword: {en: Airbend, fr: Maîtriser l'Air, rule: '701.65'}
    en: [airbend, airbent, air bend]
    fr: [maîtriser l'air, maîtrise de l'air, airbend]
    oracle: ['\bairbends?\b']
    implies: [exile, alternative-cost, cast-from-elsewhere]
  phasing:
    keyword: {en: Phasing, rule: '702.26'}
    en: [phase out, phases back in, it phases in, has phasing, with phasing, phasing work, phasing]
    fr: [déphasage, déphaser, hors phase, revient en phase, phase out, avec phasing, phasing]
    oracle: ['\bphasing\b', '\bphase[sd]?[ -](out|in)\b']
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
  game-zones:
    en: [how many zones, what are ... zones, list ... zones, zones of the game, game zones,
      public zone, hidden zone, what is a zone]
    fr: [combien de zones, quelles sont ... zones, liste ... zones, zones du jeu, zone publique,
      zone cachée, c'est quoi une zone]

words:
  champ de bataille: battlefield
  exil: exile
  zone: zone
  zone d'exil: exile zone
  zone cachée: hidden zone
  zone publique: public zone
  changement de zone: zone change
  changer de zone: zone change
  en dehors de la partie: outside the game
  hors de la partie: outside the game
  extérieur: outside
  mise: put
  nouvel objet: new object
  objet: object
  à la place: instead
  au lieu: instead
  arriver: enter
  arrivée: enters
  entrer: enter
  entrée: enters
  arriver sur le champ de bataille: enter the battlefield
  quitter: leave
  partir: leave
  départ: leave start
  sortir: leave
  disparaît: ceases to exist
  disparu: ceases to exist
  exiler: exile
  renvoyer: return
  renvoie: return
  renvoient: return
  renvoi: return
  revenir: return
  revient: returns
  reviennent: return
  revenu: returned
  revenue: returned
  retourner: return turn
  retour: return
  ramener: return
  ramène: return
  récupérer: return
  reprendre: return
  reprend: return
  remettre: put
  remet: put
  remis: put
  mettre: put
  met: puts
  mets: put
  mis: put
  mettent: put
  placer: put
  envoyer: put
  envoie: put
  déplacer: move
  transférer: move
  retirer: remove
  enlever: remove
  enlève: remove
  ôter: remove
  supprimer: remove
  caché: hidden
  cacher: hidden
  secret: hidden
  visible: visible
  public: public
  information: information
  partie: game
  jeu: game
  manche: game

slang:
  etb: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  etbs: {en: enters the battlefield abilities, fr: capacités d'arrivée sur le champ de bataille}
  cip: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  citp: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  ltb: {en: leaves the battlefield, fr: quitte le champ de bataille}
  cdb: {en: battlefield, fr: champ de bataille}
  bf: {en: battlefield, fr: champ de bataille}
  rfg: {en: exile, fr: exiler}
  bounce: {en: return to hand, fr: renvoyer en main}
  blink: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  flicker: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  cheat into play: {en: put onto the battlefield, fr: mettre sur le champ de bataille}
  cheat out: {en: put onto the battlefield, fr: mettre sur le champ de bataille}
  board: {en: battlefield, fr: champ de bataille}
  on the field: {en: on the battlefield, fr: sur le champ de bataille}
  bouncer: {en: return to hand, fr: renvoyer en main}
  remonter en main: {en: return to hand, fr: renvoyer en main}
  blinker: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  flickerer: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  sur table: {en: on the battlefield, fr: sur le champ de bataille}
  in play: {en: on the battlefield, fr: sur le champ de bataille}
  into play: {en: onto the battlefield, fr: sur le champ de bataille}
  comes into play: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  came into play: {en: entered the battlefield, fr: arrivé sur le champ de bataille}
  leaves play: {en: leaves the battlefield, fr: quitte le champ de bataille}
  left play: {en: left the battlefield, fr: quitté le champ de bataille}
  remove from the game: {en: exile, fr: exiler}
  removed from the game: {en: exiled, fr: exilé}
  en jeu: {en: on the battlefield, fr: sur le champ de bataille}
  arrive en jeu: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  entre en jeu: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  quitter le jeu: {en: leave the battlefield, fr: quitter le champ de bataille}
  zone de jeu: {en: battlefield, fr: champ de bataille}
  retirer de la partie: {en: exile, fr: exiler}
  retirer du jeu: {en: exile, fr: exiler}

settles:
  - {when: [put-onto-battlefield, tap|untap], rules: ['110.5b']}
  - {when: [instant-sorcery, put-onto-battlefield|blink, face-down|manifest], rules: ['400.4a', '304.4']}
  - {when: [owner, dies|graveyard|bounce|library], rules: ['400.3']}
  - {when: [control-change, dies|bounce], rules: ['400.3']}
  - {when: [control-change, blink], rules: ['400.7', '110.2a']}
  - {when: [new-object], rules: ['400.7']}
  - {when: [blink, target|illegal-target], rules: ['400.7', '608.2b']}
  - {when: [blink, pump|shrink|until-end-of-turn|gain-ability], rules: ['400.7']}
  - {when: [blink, marked-damage], rules: ['400.7']}
  - {when: [blink, once-per-turn|loyalty-ability], rules: ['400.7', '606.3']}
  - {when: [blink, equipment], rules: ['400.7', '704.5n']}
  - {when: [blink, kicker|evoke|dash|escape], rules: ['400.7', '400.7d']}
  - {when: [blink, face-down], rules: ['400.7', '110.5b']}
  - {when: [blink, enters-as-copy|becomes-copy], rules: ['400.7', '707.5']}
  - {when: [bounce|reanimate, target, respond], rules: ['400.7', '608.2b']}
  - {when: [dies-trigger, reanimate, exile], rules: ['400.7e', '603.6c']}
  - {when: [aura, dies-trigger, reanimate|bounce], rules: ['400.7f', '603.6e']}
  - {when: [outside-game], rules: ['400.11', '400.11b', '108.3b']}
  - {when: [outside-game, exile], rules: ['400.11', '406.1']}
  - {when: [exiled-face-down], rules: ['406.3', '406.3a']}
  - {when: [attack|block, phasing], rules: ['506.4', '702.26b']}
  - {when: [delayed-trigger, phasing], rules: ['702.26b', '603.7b']}
  - {when: [exile-until], rules: ['610.3']}
  - {when: [exile-until, source-removed|respond], rules: ['610.3b', '610.3a']}
  - {when: [exile-until, owner|control-change], rules: ['610.3c']}
  - {when: [exile-until, player-leaves], rules: ['610.3', '800.4a']}
  - {when: [exile-until, mass-removal|simultaneous], rules: ['610.3', '610.3d']}
  - {when: [exile-until, counters|aura|equipment|enters-trigger, new-object], rules: ['400.7', '610.3']}
  - {when: [phasing], rules: ['702.26b', '702.26a']}
  - {when: [phasing, enters-trigger|leaves-trigger|exile-until], rules: ['702.26d']}
  - {when: [phasing, token|counters|summoning-sickness], rules: ['702.26d']}
  - {when: [phasing, aura|equipment], rules: ['702.26g']}
  - {when: [phasing, mass-removal|static-ability], rules: ['702.26b']}
  - {when: [phasing, as-long-as|until-end-of-turn], rules: ['702.26f']}
  - {when: [phasing, skip|untap-step], rules: ['702.26a', '702.26m', '502.1']}
  - {when: [champion, source-removed|respond], rules: ['702.72a']}

situations:
  '400.2':
    use: 1
    en:
      - "which zones are public information and which are hidden"
  '400.3':
    use: 3
    en:
      - "a creature I stole dies, whose graveyard does it go to"
      - "I bounce a permanent that I control but do not own, whose hand does it go to"
      - "I cast a spell from my opponent's deck, where does it go after resolving"
      - "can an opponent's card ever end up in my hand or library"
      - "a borrowed creature is shuffled away, which library does it go into"
      - "does a stolen creature dying count as being put into my graveyard"
  '400.4a':
    use: 1
    en:
      - "a manifested instant or sorcery is flickered, does it stay in exile"
  '400.7':
    use: 3
    en:
      - "I blink my creature in response to removal, does the spell still hit it"
      - "a creature leaves and comes back, is it a new object with no memory"
      - "does a flickered creature keep its pumps, damage, Auras and Equipment"
      - "can I use a once per turn ability again after the permanent returns"
      - "I flicker a creature I borrowed until end of turn, does the old effect still apply"
      - "the card left the graveyard and came back, can the ability still find it"
      - "does a blinked creature remember that it was kicked, evoked or had a color chosen"
      - "I cast the exiled card once, can I cast it again if it is exiled anew"
  '400.7a':
    use: 1
    en:
      - "an effect changed my creature spell on the stack, does it carry over to the permanent"
  '400.7b':
    use: 1
    en:
      - "a spell was granted an ability while being cast, does the permanent still have it"
  '400.7d':
    use: 1
    en:
      - "does a permanent know whether it was kicked or which mana was spent on it"
  '400.7e':
    use: 2
    en:
      - "can a dies trigger find the card in the graveyard to return it"
      - "my commander moves to the command zone, can its death trigger still move it"
      - "the card went to a hidden zone, can the leaves trigger still track it"
  '400.7f':
    use: 1
    en:
      - "can an Aura return itself from the graveyard when the enchanted creature dies"
  '400.7g':
    use: 1
    en:
      - "a card given flashback is now on the stack, does it still get exiled"
  '400.7h':
    use: 1
    en:
      - "I cast the card with an effect's permission, does its exile it instead rider still apply"
  '400.7j':
    use: 1
    en:
      - "can the rest of a spell find the card it just exiled or put in the graveyard"
  '400.11':
    use: 1
    en:
      - "is exile outside the game, can a wish get an exiled card"
  '400.11a':
    use: 1
    en:
      - "does a card you own from outside the game mean my sideboard"
  '400.11b':
    use: 1
    en:
      - "does a card that I wished for stay in the game afterwards"
  '403.3':
    use: 1
    en:
      - "is everything on the battlefield a permanent, and nothing elsewhere"
  '406.3':
    use: 2
    en:
      - "can I look at a card that was exiled face down"
      - "are exiled cards face up for all players to see"
      - "can I still look at my face-down exiled card after the permanent that exiled it leaves"
  '406.3a':
    use: 1
    en:
      - "does a card exiled face down have a type, name or mana value"
  '406.6':
    use: 1
    en:
      - "which cards count as exiled with this permanent"
  '610.3':
    use: 2
    en:
      - "exiled until this leaves the battlefield, does the card come back immediately without the stack"
      - "can I respond to or counter the return when the exiling enchantment is destroyed"
      - "the owner of the exile until permanent leaves the game, does my creature return"
  '610.3a':
    use: 1
    en:
      - "the source left in response to its activated exile until ability, is anything exiled"
  '610.3b':
    use: 2
    en:
      - "I destroy the enchantment in response to its exile until trigger, is my creature exiled at all"
      - "can I bounce my own creature with the trigger on the stack to exile permanently"
      - "the source left before the until it leaves ability resolved, does the target move"
  '610.3c':
    use: 1
    en:
      - "a stolen creature was exiled until something leaves, who controls it when it returns"
  '701.13a':
    use: 1
    en:
      - "does exile get rid of an indestructible creature, and does it touch the graveyard"
  '702.26a':
    use: 1
    en:
      - "when does a phased out permanent phase back in, and can it attack that turn"
  '702.26b':
    use: 2
    en:
      - "is a phased out creature hit by a board wipe"
      - "do the static abilities of a phased out permanent still work"
      - "my creature phases out in response to removal, does the spell lose its target"
  '702.26d':
    use: 2
    en:
      - "does phasing out or in trigger leaves and enters abilities"
      - "do tokens and counters survive being phased out"
      - "a permanent that exiled something until it leaves phases out, does the card return"
  '702.26f':
    use: 1
    en:
      - "does a for as long as effect end when the permanent phases out"
  '702.26g':
    use: 1
    en:
      - "what happens to Auras and Equipment on a creature that phases out"
