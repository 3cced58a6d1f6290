# The mechanics and errata of Fate Reforged, with face-down permanents, blinking and copying.
# Model-written: how players name each concept, and how card text shows it.
concepts:
  # Bolster, dash and the clans
  bolster:
    keyword: {en: Bolster, fr: Renforcement, rule: '701.39'}
    en: [bolster, bolstered, bolstering]
    fr: [renforcement, bolster, bolsterer, renforcment, renforcemen, bolstère]
    oracle: ['\bbolsters? (\d|x)']
  least-toughness:
    en: [least toughness, lowest toughness, smallest toughness, weakest creature, smallest creature,
      who gets the counters, which creature gets, weakest guy, smallest guy, smallest one,
      weakest one, frailest, most fragile, least tough, lowest defense, smallest butt,
      which one gets, which of them gets, which one grows, who gets them, biggest creature instead]
    fr: [endurance la plus faible, plus faible endurance, plus petite endurance,
      endurance la plus basse, moins d'endurance, créature la plus faible, plus petite créature,
      qui reçoit les marqueurs, quelle créature reçoit, plus fragile, plus petite bête,
      plus petite créa, plus faible créature, plus chétive, moins résistante, moins endurante,
      plus basse endurance, plus petit cul, laquelle reçoit, laquelle grossit, qui grossit,
      qui prend les marqueurs, où vont les marqueurs]
    implies: [power-toughness]
  tie:
    en: [tied, tie for, tie between, tie on, is a tie, case of a tie, tiebreak, toughness tie,
      same toughness, equal toughness, identical toughness, same lowest toughness,
      share the lowest toughness, both have toughness, two N/N, three N/N, several N/N, both N/N,
      all N/N, all have toughness, equally small, equally weak, equally tough, just as small,
      identical creatures, identical tokens, two ... N/N tokens, four N/N, pair of N/N]
    fr: [à égalité, cas d'égalité, égalité entre, égalité d'endurance, ex aequo, ex æquo, exaequo,
      départager, même endurance, endurance égale, endurance identique, deux N/N, trois N/N,
      plusieurs N/N, tous des N/N, toutes des N/N, toutes les deux N/N, tous les deux N/N,
      quatre N/N, deux jetons N/N, trois jetons N/N, deux créatures N/N, deux bêtes N/N,
      deux créas N/N, aussi faibles, aussi petites, aussi fragiles, créatures identiques,
      jetons identiques, autant d'endurance, même endu]
  dash:
    keyword: {en: Dash, fr: Précipitation, rule: '702.109'}
    en: [dash, dashed, dashing, dash in, dasher]
    fr: [précipitation, précipité, précipiter, dash, dasher, dashé]
    oracle: ['\bdash (\{|cost)']
  clan:
    en: [clan, faction, which wedge, brood, which tribe of tarkir, which khan]
    fr: [clan, faction, couvée]
  abzan:
    en: [abzan, dromoka]
    fr: [abzan, abzans, abzane, dromoka]
  mardu:
    en: [mardu, kolaghan]
    fr: [mardu, mardus, marduen, kolaghan]
  returning-clan:
    en: [jeskai, sultai, temur]
    fr: [jeskaï, sultaï, temur]
  other-clans:
    en: [other clans, clans other than, other three clans, three other clans, remaining clans, five clans, each clan, every clan, all clans]
    fr: [autres clans, clans autres, clans restants, cinq clans, chaque clan, tous les clans]
    implies: [clan]
  set-mechanic:
    en: [mechanic, signature keyword, signature ability, fate reforged, frf, khans of tarkir, ktk]
    fr: [mécanique, méca, capacité emblématique, destin reforgé, frf, khans de tarkir, ktk]

  # Face-down permanents
  manifest:
    keyword: {en: Manifest, fr: Manifester, rule: '701.40'}
    en: [manifest, manifested, manifesting, manifestation]
    fr: [manifester, manifeste, manifesté, manifestée, manifestation, manifest]
    oracle: ['\bmanifests?\b']
    implies: [face-down]
  manifest-from-elsewhere:
    en: [manifest from hand, manifest from graveyard, manifest from exile, manifest card from hand,
      manifest card from graveyard, manifest card from exile, manifest card in hand,
      manifest card in graveyard, manifest out of graveyard, hand be manifested,
      graveyard be manifested, exile be manifested, manifest ... already in play,
      manifest ... already on the battlefield]
    fr: [manifester depuis la main, manifester depuis le cimetière, manifester depuis l'exil,
      manifester une carte de ma main, manifester une carte du cimetière,
      manifester une carte depuis la main, manifester une carte depuis le cimetière,
      manifester une carte depuis l'exil, manifester une carte exilée, manifester ... déjà en jeu,
      manifester ... déjà sur le champ de bataille]
    oracle: ['manifests? a card from (your|their) hand', 'pile, then manifest those cards']
    implies: [manifest, face-down]
  face-down:
    en: [face down, facedown, hidden N/N, upside down, face-downs, back side up, hidden creature,
      hidden card on the battlefield]
    fr: [face cachée, faces cachées, face caché, face contre table, face down, facedown, N/N caché,
      à l'envers, face vers le bas, face contre la table, dos visible, côté dos, créature cachée,
      créature masquée, face masquée]
    oracle: ['face-down (creature|permanent|spell)', 'battlefield face down', '\bturn [^.]*(creature|permanent|~)s?[^.]* face down']
  turn-face-up:
    en: [turn face up, turn ... face up, turned face up, turn faceup, turn ... faceup, turn it up,
      turned up, turn up, flip face up, flip ... face up, flip it up, flip up, flip it over,
      unmorph, break open, turn it over, turned over, flipped over, turn ... right side up,
      flip ... right side up, turn ... right way up, unmask, pay ... turn it over, pay to flip,
      pay to reveal it, pay to show it, flip it for, forced face up, force flip, flip a morph,
      flip ... faceup]
    fr: [retourner face visible, retourner ... face visible, retourné face visible,
      tourner ... face visible, mettre face visible, passer face visible, retournement,
      retourner pour, retourner en payant, démorpher, démorph, démuer, unmorph, fendre,
      remettre à l'endroit, remettre ... à l'endroit, remis à l'endroit, remise à l'endroit,
      mettre à l'endroit, retourner à l'endroit, retourner ... à l'endroit, tourner à l'endroit,
      remettre face visible, remettre ... face visible, remise face visible,
      mettre ... face visible, retourner face up, flip face visible, flip ... face visible,
      démasquer, payer ... dévoiler, dévoiler en payant, peux la retourner, puis-je la retourner,
      peut-on la retourner, pour la retourner, je la retourne, peux la flip, pour la flip,
      je la flip, retourner de force, retourner une mue, retourner un morph]
    oracle: ['\bturn [^.]*(creature|permanent)[^.]* face up', 'is turned face up']
    excludes: [blink]
  unmanifest:   # one phrase that names both the manifest and turning it up
    en: [unmanifest, flip a manifest, flip a manifested, manifest is flipped, manifest gets flipped,
      turn over a manifest, unveil a manifest, demanifest]
    fr: [démanifester, retourner un manifest, retourner une manifestation,
      retourner une carte manifestée, retourner une créature manifestée, flip un manifest,
      flip une manifestation, dévoiler une créature manifestée, retourner ... manifesté,
      manifesté se retourne, manifestée est retournée, flip ... manifesté, unmanifest]
    implies: [manifest, face-down, turn-face-up]
  turn-face-down:
    en: [face down again, back face down, turn face down, turned face down, turn it face down,
      flipped face down, flip it back down, remorph, ixidron, face down once more,
      face down a second time, turned back down, turned back over, turn it back over,
      flipped back down, put it face down again, hidden again, upside down again]
    fr: [de nouveau face cachée, à nouveau face cachée, remettre face cachée,
      remettre ... face cachée, remis face cachée, remise face cachée, retourné face cachée,
      repasse face cachée, remorpher, ixidron, remettre à l'envers, remettre ... à l'envers,
      remise à l'envers, de nouveau à l'envers, repasse à l'envers, redevient face cachée, recacher,
      de nouveau cachée, face cachée une deuxième fois, face cachée une seconde fois]
    oracle: ['\bturn (~|target|all|any number)[^.]* face down']
    implies: [face-down]
  pay-mana-cost:
    en: [pay its mana cost, paying the mana cost, paid its mana cost, for its mana cost,
      pay its casting cost, which cost, what do i pay, pay its normal cost, pay its printed cost,
      pay its regular cost, pay to flip, how much do i pay]
    fr: [payer son coût de mana, payant son coût de mana, pour son coût de mana, quel coût,
      je paie quoi, payer son coût normal, je paie combien, combien je paie, combien dois-je payer]
    implies: [cost]
  no-mana-cost:
    en: [no mana cost, without a mana cost, doesn't have a mana cost, no casting cost, has no cost,
      lacks a mana cost, no printed cost, blank mana cost]
    fr: [pas de coût de mana, sans coût de mana, aucun coût de mana, n'a pas de coût,
      n'a aucun coût, dépourvu de coût]
  printed-card:
    en: [printed card, what is printed, printed type, printed cost, actual card, physical card]
    fr: [carte imprimée, ce qui est imprimé, type imprimé, coût imprimé, vraie carte, carte physique]
  characteristics:
    en: [characteristics, have a name, has no name, nameless, have abilities, any abilities,
      vanilla, keep its abilities, keep its name, what name, keep its color]
    fr: [caractéristiques, a-t-elle un nom, sans nom, a-t-elle des capacités, vanille,
      garde ses capacités, garde son nom, quel nom, ressemble à quoi, garde sa couleur]
  several-cards:
    en: [several cards, multiple cards, two cards, three cards, four cards, 2 cards, 3 cards,
      more than one card, top two, top three, one at a time, one by one, whole pile,
      one after another, one after the other, bunch of cards, pile of cards]
    fr: [plusieurs cartes, deux cartes, trois cartes, quatre cartes, 2 cartes, 3 cartes,
      plus d'une carte, l'une après l'autre, chacune son tour, à la suite l'une de l'autre,
      deux premières cartes, trois premières cartes, tas de cartes]
    oracle: ['manifests? (the top (two|three|x) cards|those cards)']
  not-library:
    en: [other than the library, outside the library, not from the library, not in the library]
    fr: [autre que la bibliothèque, autre zone qu'une bibliothèque, autre zone que la bibliothèque, hors de la bibliothèque, ailleurs que la bibliothèque, pas depuis la bibliothèque]
  not-enough-cards:
    en: [not enough cards, more cards than ... contains, more cards than ... library,
      have enough cards, too few cards, fewer cards than, only one card left, only 1 card left,
      only one card in, only has one card, only have one card, one card left, no cards left,
      run out of cards, only ... cards left, only two left, only one left, short of cards,
      a card short, almost out of cards, deck is too small, not that many cards,
      don't have that many]
    fr: [pas assez de cartes, plus de cartes que ... contient, plus de cartes que ... bibliothèque,
      plus assez de cartes, trop peu de cartes, moins de cartes que, qu'une seule carte,
      une seule carte dans, reste une carte, reste une seule carte, plus de cartes dans,
      manque des cartes, reste que deux, reste qu'une carte, reste ... seule carte,
      plus que deux cartes, plus qu'une carte, pas autant de cartes, à court de cartes,
      presque vide, n'en reste qu'une, n'en ai qu'une]
  look-at:
    en: [look at, peek, see both, see the back, see the other side, see what it was,
      allowed to look, can i look, see both sides, see both faces, inspect, check the back]
    fr: [regarder, jeter un œil, voir les deux, voir le verso, voir l'autre face,
      voir ce que c'était, droit de regarder, puis-je regarder, peut regarder, voir les deux côtés,
      voir les deux faces, voir les 2, examiner, zieuter, jeter un coup d'œil]
    oracle: ['look at [^.]*face-down creature']
  tell-apart:
    en: [tell apart, tell ... apart, distinguish, distinguishable, differentiate, which is which,
      keep track of which, mix up, mix them, shuffle them around, rearrange, which one is,
      keep separate, keep them separate, shell game, swap them around, switch them around,
      move them around, swap places, lose track, order they came in, which one was]
    fr: [distinguer, laquelle est, lequel est, les intervertir, intervertir, les confondre,
      bonneteau, garder séparées, mélanger entre elles, permuter, changer de place,
      échanger leur place, brouiller les pistes, s'y retrouver, qui est qui, ordre d'arrivée,
      pour les différencier, comment différencier, dois les différencier, faut-il les différencier]
  whose-card:
    en: [whose card, whose it is, whose deck, who ... belongs to, is it mine, is mine or,
      which are mine, which are theirs, came from my deck or]
    fr: [à qui est la carte, à qui elle est, à qui appartient, de quel deck, c'est à qui,
      sont à moi, sont à lui, est la mienne, sont les miennes, de quel paquet, proprio]
    implies: [owner]
  game-end:
    en: [end of the game, game ends, game is over, game over, after the game, end of the match,
      between games, game is finished, game is done, after the match, pack up, packing up,
      after i won, after i win, after i lose, before the next game, before game two,
      before sideboarding]
    fr: [fin de la partie, fin de partie, partie se termine, partie est finie, partie est terminée,
      après la partie, fin de la game, fin du match, fin de la manche, partie finie,
      partie terminée, partie s'achève, game est finie, fin de game, après la game, après le match,
      après la manche, entre deux manches, entre les manches, manche suivante, ranger mes cartes,
      ranger sans, remballer]
  god:
    en: [god card, theros god, god, heliod, thassa, erebos, purphoros, nylea]
    fr: [dieu, dieux, déesse, héliode, thassa, érébos, purphoros, nyléa]
    oracle: ['as long as your devotion to [a-z ]+ is less than \w+, [^.]*isn''t a creature']
  dryad-arbor:
    en: [dryad arbor]
    fr: [charmille dryade, charmille, dryad arbor]
    oracle: ['^type: land creature — forest dryad']
  grafdiggers-cage:
    en: [grafdigger's cage, grafdiggers cage, grafdigger, cage]
    fr: [cage du fossoyeur de graf, cage du fossoyeur, cage, grafdigger]
    oracle: ['cards in graveyards and libraries can''t enter']

  # Blinking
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

  # Copies and anchor words
  enters-as-copy:
    en: [enters as a copy, enter ... as a copy, comes in as a copy, comes into play as a copy,
      arrives as a copy, enters copying, comes in copying, etb as a copy, clone, cloned,
      copy enchantment, clever impersonator, mirrormade, phantasmal image, phyrexian metamorph,
      enter ... copying, arrives copying, comes down as a copy, play ... as a copy,
      cast ... as a copy]
    fr: [arrive en tant que copie, arrive ... en tant que copie, arrive comme une copie,
      arrive ... comme une copie, arrive en copie, arrive en copiant, entre en copie,
      entre ... en tant que copie, entre ... comme copie, clone, cloner, copie d'enchantement,
      imitateur rusé, création du miroir, arrive ... en copiant, arrive en imitant,
      entre en jeu en copiant, arrive ... en copie, jouer ... en copie, débarque en copie]
    oracle: ['\benters? (the battlefield )?(tapped )?as a copy of']
    implies: [copy]
    excludes: [becomes-copy]
  becomes-copy:
    en: [becomes a copy, became a copy, become copies, turns into a copy, turn ... into a copy,
      changes into a copy, cytoshape, mirrorweave, mirage mirror, thespian's stage,
      already in play ... copies, already on the battlefield ... copy, morphs into a copy,
      transforms into a copy, is made a copy, becomes ... copy]
    fr: [devient une copie, devenir une copie, devenu une copie, devenue une copie,
      deviennent des copies, devienne une copie, se change en copie, transformé en copie, cytoforme,
      tisse-miroir, mirage miroir, déjà en jeu ... copie, déjà sur le champ de bataille ... copie,
      changer ... en copie, transformer ... en copie, devient ... copie, se met à copier]
    oracle: ['\bbecomes? (a copy|copies) of']
    implies: [copy]
    excludes: [enters-as-copy]
  anchor-word:
    en: [anchor word, anchor, siege, khans or dragons, khans and dragons, dragons or khans,
      khans mode, dragons mode, chose khans, chose dragons, on khans, frontier siege,
      monastery siege, citadel siege, outpost siege, palace siege, picked khans, picked dragons,
      named khans, called khans, khans line, dragons line, khans ability, khans option,
      dragons option]
    fr: [mot d'ancrage, ancrage, siège, khans ou dragons, khans et dragons, dragons ou khans,
      mode khans, mode dragons, choisi khans, choisi dragons, sur khans, siège de la frontière,
      siège du monastère, siège de la citadelle, siège de l'avant-poste, siège du palais,
      pris khans, nommé khans, ligne khans, ligne dragons, capacité khans, option khans,
      option dragons, mot-ancre, mot repère]
    oracle: ['^• (khans|dragons|abzan|jeskai|sultai|mardu|temur|mirran|phyrexian) —']
  earlier-choice:
    en: [earlier choice, previous choice, old choice, own choice, already chose, already chosen,
      already picked, already had a choice, already set, had chosen, had picked, original pick,
      its first choice, keep its choice]
    fr: [ancien choix, choix précédent, choix antérieur, propre choix, déjà choisi,
      déjà fait un choix, déjà un choix, déjà réglé, avais choisi, choix d'avant, premier choix,
      choix de départ, garde son choix, déjà sur khans, déjà sur dragons]
  two-sieges:
    en: [another siege, different siege, other siege, second siege, two sieges, both sieges]
    fr: [autre siège, second siège, deuxième siège, deux sièges]
    implies: [anchor-word]
  both-abilities:
    en: [both abilities, both modes, both bullets, both effects, other mode, switch modes,
      change modes, which ability, both lines, both options, other line, other option,
      switch each turn, switch later]
    fr: [les deux capacités, les deux modes, les deux effets, autre mode, changer de mode,
      quelle capacité, deux lignes, deux options, autre ligne, autre option, switcher,
      changer chaque tour, alterner]

  # Damage from outside the battlefield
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

  # What a question asks for
  meaning:
    en: [what is, what does ... mean, what does ... do, how does ... work, how ... works, explain,
      definition, meaning, how to read, what do i do with, what does it do, eli5]
    fr: [c'est quoi, que signifie, que veut dire, veut dire quoi, ça fait quoi, comment fonctionne,
      comment marche, marche comment, fonctionne comment, expliquer, définition, comment lire,
      ça consiste en quoi, en quoi consiste, ça sert à quoi, qu'est-ce que ça veut dire,
      quel est le principe, sa veut dire, sa fait quoi]
  when-chosen:
    en: [when do i choose, when do i pick, when do you choose, when is ... chosen,
      when is ... determined, when is ... checked, at what point, at what moment, locked in,
      on cast or, when i cast it or, when do i decide, when do i have to choose, lock in, up front,
      ahead of time]
    fr: [à quel moment, quand choisir, quand est-ce que je choisis, quand est-ce qu'on choisit,
      quand choisit-on, quand dois-je choisir, moment du choix, au lancement ou, en le lançant ou,
      quand est-ce que je décide, choisir à l'avance, choisis quand, décide quand,
      choisir dès le lancement]
  which-zone:
    en: [which zone, what zone, any zone, all zones, every zone, other zone, another zone,
      from anywhere, from where, outside the battlefield, off the battlefield,
      source ... isn't on the battlefield, source ... not on the battlefield, other than my hand,
      only from hand, only from the library, somewhere other than, anywhere else, only from my deck,
      only from the top, always from the top, always the top]
    fr: [quelle zone, n'importe quelle zone, toutes les zones, autre zone, depuis où, n'importe où,
      hors du champ de bataille, source ... pas sur le champ de bataille,
      en dehors du champ de bataille, ailleurs que la main, seulement depuis la main,
      seulement depuis la bibliothèque, autre endroit que, ailleurs que, uniquement depuis,
      toujours le dessus, forcément le dessus, forcément du dessus]

  # Errata
  errata:
    en: [errata, erratum, errata'd, oracle update, oracle change, reworded, new wording,
      old wording, current wording, text changed, text was updated, official text, updated text,
      been changed in oracle]
    fr: [errata, erratum, erraté, mise à jour oracle, reformulé, nouvelle formulation,
      ancienne formulation, texte actuel, texte a changé, texte officiel, texte corrigé,
      texte mis à jour, rectificatif]
  colored-x-card:
    en: [crypt rats, crimson hellkite, atalya, consume spirit, only black mana on x, only red mana on x, only white mana on x]
    fr: [rats des cryptes, escouflenfer pourpre, atalya, absorption de l'esprit, crypt rats, mana noir pour x, mana rouge pour x, mana blanc pour x]
    oracle: ['spend only \w+ mana on x']
    implies: [x-value, mana-restriction]
  beasts-of-bogardan:
    en: [beasts of bogardan, bogardan beasts]
    fr: [beasts of bogardan, bêtes de bogardan]
    oracle: ['as long as an opponent controls a nontoken white permanent']
  daru-stinger:
    en: [daru stinger]
    fr: [piqueur daru, daru stinger]
  renegade-warlord:
    en: [renegade warlord]
    fr: [seigneur de guerre renégat, renegade warlord]
  prowling-pangolin:
    en: [prowling pangolin, pangolin]
    fr: [pangolin rôdeur, pangolin]
  anteater:
    en: [anteater, ant eater]
    fr: [fourmilier, fourmillier, anteater]
    implies: [creature-type]
  human-soldier-beast:   # the creature types that these errata added or removed
    en: [a human, soldier, warrior, a beast, type line]
    fr: [humain, soldat, guerrier, ligne de type, type bête, juste une bête, simple bête]

settles:
  - {when: [bolster, hexproof|shroud|protection], rules: ['701.39a', '115.10a']}
  - {when: [dash, blink|dies|leaves-battlefield], rules: ['702.109a', '603.7c']}
  - {when: [dash, copy], rules: ['702.109a', '707.2']}
  - {when: [manifest, turn-face-up], rules: ['701.40b']}
  - {when: [manifest, morph], rules: ['701.40c']}
  - {when: [manifest, disguise], rules: ['701.40d']}
  - {when: [manifest, several-cards, library], rules: ['701.40e']}
  - {when: [manifest, grafdiggers-cage], rules: ['701.40f']}
  - {when: [manifest, turn-face-up, instant-sorcery], rules: ['701.40g']}
  - {when: [face-down, enters-trigger], rules: ['708.3', '708.8']}
  - {when: [face-down, double-faced], rules: ['712.15', '712.15a']}
  - {when: [face-down, blink], rules: ['400.7', '110.5b']}
  - {when: [face-down, tell-apart], rules: ['708.6']}
  - {when: [face-down, game-end], rules: ['708.9']}
  - {when: [face-down, becomes-copy], rules: ['708.10']}
  - {when: [blink, aura, nothing-to-enchant], rules: ['303.4g']}
  - {when: [anchor-word, enters-as-copy], rules: ['707.6', '614.12c']}
  - {when: [anchor-word, becomes-copy], rules: ['707.6', '707.7', '614.12c']}
