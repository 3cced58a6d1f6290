# The mechanics and errata of Fate Reforged, with face-down permanents, blinking and copying.
# Model-written: how players name each concept, and how card text shows it.
concepts:
  # Bolster, dash and the clans
  bolster:
    keyword: {en: Bolster, fr: Renforcement, rule: '701.39'}
    en: [bolster, bolstered, bolstering]
    fr: [renforcement, bolster, bolsterer]
    oracle: ['\bbolsters? (\d|x)']
  least-toughness:
    en: [least toughness, lowest toughness, smallest toughness, weakest creature, smallest creature, who gets the counters, which creature gets]
    fr: [endurance la plus faible, plus faible endurance, plus petite endurance, endurance la plus basse, moins d'endurance, créature la plus faible, plus petite créature, qui reçoit les marqueurs, quelle créature reçoit]
    implies: [power-toughness]
  tie:
    en: [tied, tie for, tie between, tie on, is a tie, case of a tie, tiebreak, toughness tie, same toughness, equal toughness, identical toughness, same lowest toughness, share the lowest toughness, both have toughness, two N/N, three N/N, several N/N]
    fr: [à égalité, cas d'égalité, égalité entre, égalité d'endurance, ex aequo, ex æquo, exaequo, départager, même endurance, endurance égale, endurance identique, deux N/N, trois N/N, plusieurs N/N]
  dash:
    keyword: {en: Dash, fr: Précipitation, rule: '702.109'}
    en: [dash, dashed, dashing, dash in]
    fr: [précipitation, précipité, précipiter, dash, dasher, dashé]
    oracle: ['\bdash (\{|cost)']
  clan:
    en: [clan, faction, which wedge, brood]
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
    en: [manifest from hand, manifest from graveyard, manifest from exile, manifest card from hand, manifest card from graveyard, manifest card from exile, manifest card in hand, manifest card in graveyard, manifest out of graveyard, hand be manifested, graveyard be manifested, exile be manifested, manifest a permanent]
    fr: [manifester depuis la main, manifester depuis le cimetière, manifester depuis l'exil, manifester une carte de ma main, manifester une carte du cimetière, manifester une carte depuis la main, manifester une carte depuis le cimetière, manifester une carte depuis l'exil, manifester une carte exilée, manifester un permanent]
    oracle: ['manifests? a card from (your|their) hand', 'pile, then manifest those cards']
    implies: [manifest, face-down]
  face-down:
    en: [face down, facedown, hidden N/N]
    fr: [face cachée, faces cachées, face caché, face contre table, face down, facedown, N/N caché]
    oracle: ['face-down (creature|permanent|spell)', 'battlefield face down', '\bturn [^.]*(creature|permanent|~)s?[^.]* face down']
  turn-face-up:
    en: [turn face up, turn ... face up, turned face up, turn faceup, turn ... faceup, turn it up, turned up, turn up, flip face up, flip ... face up, flip it up, flip up, flip it over, unmorph, break open]
    fr: [retourner face visible, retourner ... face visible, retourné face visible, tourner ... face visible, mettre face visible, passer face visible, retournement, retourner pour, retourner en payant, démorpher, démorph, démuer, unmorph, fendre]
    oracle: ['\bturn [^.]*(creature|permanent)[^.]* face up', 'is turned face up']
    excludes: [blink]
  unmanifest:   # one phrase that names both the manifest and turning it up
    en: [unmanifest, flip a manifest, flip a manifested]
    fr: [démanifester, retourner un manifest, retourner une manifestation, retourner une carte manifestée, retourner une créature manifestée, flip un manifest, flip une manifestation]
    implies: [manifest, face-down, turn-face-up]
  turn-face-down:
    en: [face down again, back face down, turn face down, turned face down, turn it face down, flipped face down, flip it back down, remorph, ixidron]
    fr: [de nouveau face cachée, à nouveau face cachée, remettre face cachée, remettre ... face cachée, remis face cachée, remise face cachée, retourné face cachée, repasse face cachée, remorpher, ixidron]
    oracle: ['\bturn (~|target|all|any number)[^.]* face down']
    implies: [face-down]
  pay-mana-cost:
    en: [pay its mana cost, paying the mana cost, paid its mana cost, for its mana cost, pay its casting cost, which cost, what do i pay]
    fr: [payer son coût de mana, payant son coût de mana, pour son coût de mana, quel coût, je paie quoi]
    implies: [cost]
  no-mana-cost:
    en: [no mana cost, without a mana cost, doesn't have a mana cost, no casting cost]
    fr: [pas de coût de mana, sans coût de mana, aucun coût de mana]
  printed-card:
    en: [printed card, what is printed, printed type, printed cost, actual card, physical card]
    fr: [carte imprimée, ce qui est imprimé, type imprimé, coût imprimé, vraie carte, carte physique]
  characteristics:
    en: [characteristics, have a name, has no name, nameless, have abilities, any abilities, vanilla]
    fr: [caractéristiques, a un nom, a-t-elle un nom, sans nom, a des capacités, a-t-elle des capacités, vanille]
  several-cards:
    en: [several cards, multiple cards, two cards, three cards, four cards, 2 cards, 3 cards, more than one card, top two, top three, one at a time, one by one, whole pile, all the cards]
    fr: [plusieurs cartes, deux cartes, trois cartes, quatre cartes, 2 cartes, 3 cartes, plus d'une carte, une par une, une à une, l'une après l'autre, toutes les cartes]
    oracle: ['manifests? (the top (two|three|x) cards|those cards)']
  not-library:
    en: [other than the library, outside the library, not from the library, not in the library]
    fr: [autre que la bibliothèque, autre zone qu'une bibliothèque, autre zone que la bibliothèque, hors de la bibliothèque, ailleurs que la bibliothèque, pas depuis la bibliothèque]
  not-enough-cards:
    en: [not enough cards, more cards than ... contains, more cards than ... library, have enough cards, too few cards, fewer cards than, only one card left, only 1 card left, only one card in, only has one card, only have one card, one card left, no cards left, run out of cards]
    fr: [pas assez de cartes, plus de cartes que ... contient, plus de cartes que ... bibliothèque, plus assez de cartes, trop peu de cartes, moins de cartes que, qu'une carte, qu'une seule carte, une seule carte dans, reste une carte, reste une seule carte, plus de cartes dans, manque des cartes]
  look-at:
    en: [look at, peek, see both, see the back, see the other side, see what it was]
    fr: [regarder, jeter un œil, voir les deux, voir le verso, voir l'autre face, voir ce que c'était]
    oracle: ['look at [^.]*face-down creature']
  tell-apart:
    en: [tell apart, tell ... apart, distinguish, distinguishable, differentiate, which is which, keep track of which, mix up, mix them, shuffle them around, rearrange, which one is, keep separate, keep them separate, shell game]
    fr: [distinguer, différencier, laquelle est, lequel est, les mélanger, les intervertir, intervertir, les confondre, les séparer, bonneteau]
  whose-card:
    en: [whose card, whose it is, whose deck, who ... belongs to]
    fr: [à qui est la carte, à qui elle est, à qui appartient, de quel deck]
    implies: [owner]
  game-end:
    en: [end of the game, game ends, game is over, game over, after the game, end of the match, between games]
    fr: [fin de la partie, fin de partie, partie se termine, partie est finie, partie est terminée, après la partie, fin de la game, fin du match, fin de la manche]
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
    en: [blink, blinked, flicker, flickered, exile ... then return, exile and return, exiled and ... return, exiled and returned, exile it and return, exile ... bring it back, exile ... brought back, exiled ... comes back, exiled ... came back, leaves and comes back, cloudshift, ephemerate, momentary blink, ghostly flicker, flickerwisp, restoration angel, resto]
    fr: [blink, blinker, blinké, flicker, flické, clignoter, scintiller, exiler ... puis renvoyer, exiler ... puis ramener, exiler ... puis remettre, exilé puis renvoyé, exilé et renvoyé, exiler et renvoyer, exiler ... revient, exilé ... revenir, exiler ... faire revenir, changenuage, cloudshift, éphémérer, scintillement momentané, éclipse fantomale, voloscille, ange de la restauration]
    oracle:
      - 'exile [^.]*, then return (it|that card|them|those cards|~) to the battlefield'
      - 'exile [^.]*\. (if you do, )?return (it|that card|them|those cards|the exiled cards?) to the battlefield'
      - 'exile [^.]*\. at the beginning of the next end step, return [^.]* to the battlefield'
    implies: [zone-change, new-object, leaves-battlefield, exile]
    excludes: [turn-face-up]
  nothing-to-enchant:
    en: [nothing to enchant, nothing legal to enchant, nothing it can enchant, nothing it could enchant, nothing it ... enchant, nothing left to enchant, nothing to attach, nothing for it to, no legal host, no host, no legal object, no legal permanent, no valid host, no creature to enchant, no creatures left, no other creature, can't enchant anything, can't attach to anything, anything to enchant, empty board, board is empty]
    fr: [rien à enchanter, rien de légal à enchanter, rien enchanter, rien qu'elle ... enchanter, rien à quoi l'attacher, rien à quoi s'attacher, aucun hôte, pas d'hôte, sans hôte, aucun objet légal, aucun permanent légal, aucune créature à enchanter, pas de créature à enchanter, aucune autre créature, plus aucune créature, board vide, table vide]

  # Copies and anchor words
  enters-as-copy:
    en: [enters as a copy, enter ... as a copy, comes in as a copy, comes into play as a copy, arrives as a copy, enters copying, comes in copying, etb as a copy, clone, cloned, copy enchantment, clever impersonator, mirrormade, phantasmal image, phyrexian metamorph]
    fr: [arrive en tant que copie, arrive ... en tant que copie, arrive comme une copie, arrive ... comme une copie, arrive en copie, arrive en copiant, entre en copie, entre ... en tant que copie, entre ... comme copie, clone, cloner, copie d'enchantement, imitateur rusé, création du miroir]
    oracle: ['\benters? (the battlefield )?(tapped )?as a copy of']
    implies: [copy]
    excludes: [becomes-copy]
  becomes-copy:
    en: [becomes a copy, became a copy, become copies, turns into a copy, turn ... into a copy, changes into a copy, cytoshape, mirrorweave, mirage mirror, thespian's stage]
    fr: [devient une copie, devenir une copie, devenu une copie, devenue une copie, deviennent des copies, devienne une copie, se change en copie, transformé en copie, cytoforme, tisse-miroir, mirage miroir]
    oracle: ['\bbecomes? (a copy|copies) of']
    implies: [copy]
    excludes: [enters-as-copy]
  anchor-word:
    en: [anchor word, anchor, siege, khans or dragons, khans and dragons, dragons or khans, khans mode, dragons mode, chose khans, chose dragons, on khans, frontier siege, monastery siege, citadel siege, outpost siege, palace siege]
    fr: [mot d'ancrage, ancrage, siège, khans ou dragons, khans et dragons, dragons ou khans, mode khans, mode dragons, choisi khans, choisi dragons, sur khans, siège de la frontière, siège du monastère, siège de la citadelle, siège de l'avant-poste, siège du palais]
    oracle: ['^• (khans|dragons|abzan|jeskai|sultai|mardu|temur|mirran|phyrexian) —']
  earlier-choice:
    en: [earlier choice, previous choice, old choice, own choice, already chose, already chosen, already picked, already had a choice, already set]
    fr: [ancien choix, choix précédent, choix antérieur, propre choix, déjà choisi, déjà fait un choix, déjà un choix, déjà réglé]
  two-sieges:
    en: [another siege, different siege, other siege, second siege, two sieges, both sieges]
    fr: [autre siège, second siège, deuxième siège, deux sièges]
    implies: [anchor-word]
  both-abilities:
    en: [both abilities, both modes, both bullets, both effects, other mode, switch modes, change modes, which ability]
    fr: [les deux capacités, les deux modes, les deux effets, autre mode, changer de mode, quelle capacité]

  # Damage from outside the battlefield
  spell-has-lifelink:
    en: [spell with lifelink, spell has lifelink, spells have lifelink, spell gains lifelink, spells lifelink, instant with lifelink, instant has lifelink, instant have lifelink, sorcery with lifelink, sorcery has lifelink, sorceries have lifelink, sorceries lifelink, burn with lifelink, lifelink on a spell, lifelink on an instant, lifelink on a sorcery, lifelink work on spells, lifelink work on instants, lifelink work on sorceries, lifelink spell, lifelink burn, soulfire grand master, soulfire]
    fr: [sort avec le lien de vie, sort a le lien de vie, sorts ont le lien de vie, éphémère avec le lien de vie, éphémère a le lien de vie, éphémères ont le lien de vie, rituel avec le lien de vie, rituel a le lien de vie, rituels ont le lien de vie, lien de vie sur un sort, lien de vie sur un éphémère, lien de vie sur un rituel, lien de vie aux sorts, lifelink sur un sort, sort avec lifelink, blast avec lifelink, grande maîtresse âmefeu, âmefeu, soulfire]
    oracle: ['spells you control have lifelink']
    implies: [lifelink, instant-sorcery]
  spell-has-damage-keyword:   # deathtouch, infect or wither
    en: [spell with deathtouch, spell has deathtouch, spells have deathtouch, instant with deathtouch, sorcery with deathtouch, deathtouch on a spell, spell with infect, spell has infect, instant with infect, sorcery with infect, infect on a spell, spell with wither, spell has wither, instant with wither, sorcery with wither, wither on a spell, pestilent spirit, puncture blast]
    fr: [sort avec le contact mortel, sort a le contact mortel, sorts ont le contact mortel, éphémère avec le contact mortel, rituel avec le contact mortel, contact mortel sur un sort, deathtouch sur un sort, sort avec l'infection, éphémère avec l'infection, rituel avec l'infection, infection sur un sort, sort avec la flétrissure, éphémère avec la flétrissure, rituel avec la flétrissure, flétrissure sur un sort, esprit pestiféré, salve perforante]
    oracle: ['spells you control have (deathtouch|infect|wither)']
    implies: [instant-sorcery]

  # What a question asks for
  meaning:
    en: [what is, what does ... mean, what does ... do, how does ... work, how ... works, explain, definition, meaning, how to read]
    fr: [c'est quoi, que signifie, que veut dire, veut dire quoi, ça fait quoi, comment fonctionne, comment marche, marche comment, fonctionne comment, expliquer, définition, comment lire]
  when-chosen:
    en: [when do i choose, when do i pick, when do you choose, when is ... chosen, when is ... determined, when is ... checked, at what point, at what moment, locked in]
    fr: [à quel moment, quand choisir, quand est-ce que je choisis, quand est-ce qu'on choisit, quand choisit-on, quand dois-je choisir, moment du choix]
  which-zone:
    en: [which zone, what zone, any zone, all zones, every zone, other zone, another zone, from anywhere, from where, outside the battlefield, off the battlefield, source ... isn't on the battlefield, source ... not on the battlefield, other than my hand, only from hand, only from the library]
    fr: [quelle zone, n'importe quelle zone, toutes les zones, autre zone, depuis où, n'importe où, hors du champ de bataille, source ... pas sur le champ de bataille, en dehors du champ de bataille, ailleurs que la main, seulement depuis la main, seulement depuis la bibliothèque]

  # Errata
  errata:
    en: [errata, erratum, errata'd, oracle update, oracle change, reworded, new wording, old wording, current wording]
    fr: [errata, erratum, erraté, mise à jour oracle, reformulé, nouvelle formulation, ancienne formulation, texte actuel]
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
    fr: [humain, soldat, guerrier, une bête, ligne de type]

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
