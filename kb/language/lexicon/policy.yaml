# Tournament policy: what happened at the table, as players and judges tell it. Model-written.
# A phrase here must not fit an ordinary question on the rules of the game.
concepts:
  # The setting
  tournament-policy:
    en: [judge, tournament, penalty for, what penalty, get a penalty, give a penalty, penalized,
      infraction, warning, game loss, match loss, dq, dqed, disqualified, disqualify,
      disqualification, ipg, mtr, tournament rules, tournament policy, head judge, floor judge,
      scorekeeper, organizer, sanctioned, unsporting, unsportsmanlike, swiss, what is the fix,
      what is the penalty]
    fr: [arbitre, arbitrer, arbitrage, judge, tournoi, pénalité, pénalisé, sanction, sanctionné,
      infraction, avertissement, warning, game loss, match loss, perte de match, dq, disqualifié,
      disqualification, ipg, mtr, règles de tournoi, arbitre principal, head judge, scorekeeper,
      organisateur, homologué, antisportif, ronde]
  rel-regular:
    en: [fnm, friday night magic, prerelease, pre-release, regular rel, rel regular, at regular,
      regular rules enforcement, regular event, regular tournament, regular level, casual event,
      casual tournament, casual store event, game day, launch party, store championship,
      judging at regular, weekly event, weekly tournament, weekly draft, draft night]
    fr: [fnm, friday night magic, avant-première, ap, prerelease, rel régulier, rel regular,
      rel régulière, regular rel, en régulier, en regular, niveau régulier, niveau regular,
      tournoi casual, tournoi amical, tournoi régulier, tournoi hebdomadaire, tournoi regular,
      game day, store championship, soirée draft]
  rel-competitive:
    en: [rcq, ptq, pptq, comp rel, competitive rel, rel competitive, at comp, at competitive,
      competitive event, competitive tournament, competitive level, competitive rules enforcement,
      regional championship, qualifier, grand prix, gp, eternal weekend, 1k, 5k, spotlight series]
    fr: [rcq, ptq, pptq, comp rel, rel compétitif, rel compétitive, rel comp, rel compet,
      en compétitif, en compétitive, en compet, tournoi compétitif, niveau compétitif,
      championnat régional, tournoi qualificatif, grand prix, gp, eternal weekend]
  rel-professional:
    en: [pro tour, professional rel, pro rel, rel professional, at professional, professional event,
      professional tournament, professional level, at worlds, at the world championship]
    fr: [pro tour, rel professionnel, rel pro, en professionnel, tournoi professionnel,
      niveau professionnel, aux mondiaux]
  mistake:
    en: [accidentally, accidental, by accident, by mistake, mistakenly, mistake, in error,
      inadvertently, unintentionally, without realizing, without noticing, forgot, oops, screwed up,
      overlooked, noticed ... later, noticed ... too late, noticed ... afterwards,
      realized ... later, realized ... too late, realized ... afterwards, realised ... later,
      realised ... too late, realised ... afterwards, nobody noticed, no one noticed,
      neither of us noticed, did not notice, did not realize, did not realise, we noticed,
      we realized, we realised, should not have]
    fr: [par accident, par erreur, accidentellement, sans faire exprès, pas fait exprès,
      par mégarde, par inadvertance, involontairement, oublié, oubli, me suis trompé, s'est trompé,
      sont trompé, rendu compte, s'en aperçoit, remarqué ... plus tard, remarqué ... trop tard,
      remarqué ... après coup, aperçu ... plus tard, aperçu ... trop tard, aperçu ... après coup,
      personne n'a vu, personne n'a remarqué, pas remarqué, boulette, gaffe, j'ai zappé,
      aurait dû être, aurais dû être]
  on-purpose:
    en: [on purpose, deliberately, deliberate, intentionally, knowingly, purposely, conveniently,
      pretended to forget, choose to forget, knew it was illegal, knew it was not allowed,
      knew it was against the rules, knew it is illegal, knew it is not allowed,
      knew it is against the rules, knowing it was illegal, knowing it was not allowed,
      knowing it was against the rules, knowing it is illegal, knowing it is not allowed,
      knowing it is against the rules, knows it was illegal, knows it was not allowed,
      knows it was against the rules, knows it is illegal, knows it is not allowed,
      knows it is against the rules]
    fr: [exprès, délibérément, intentionnellement, sciemment, volontairement, comme par hasard,
      semblant d'oublier, en connaissance de cause, sachant que c'est interdit,
      savait que c'est interdit, savait que c'était interdit]
  noticed-turns-later:
    en: [two turns later, two turns ago, two turns back, three turns later, three turns ago,
      three turns back, four turns later, four turns ago, four turns back, several turns later,
      several turns ago, several turns back, few turns later, few turns ago, few turns back,
      2 turns later, 2 turns ago, 2 turns back, 3 turns later, 3 turns ago, 3 turns back,
      4 turns later, 4 turns ago, 4 turns back, couple of turns later, couple of turns ago,
      couple of turns back, for several turns, ages ago, trigger expire]
    fr: [deux tours plus tard, deux tours après, trois tours plus tard, trois tours après,
      quatre tours plus tard, quatre tours après, plusieurs tours plus tard, plusieurs tours après,
      quelques tours plus tard, quelques tours après, 2 tours plus tard, 2 tours après,
      3 tours plus tard, 3 tours après, 4 tours plus tard, 4 tours après, il y a deux tours,
      il y a trois tours, il y a quatre tours, il y a plusieurs tours, il y a quelques tours,
      il y a 2 tours, il y a 3 tours, il y a 4 tours, depuis plusieurs tours, il y a longtemps]
  between-games:
    en: [between games, while sideboarding, during sideboarding, before game two, before game three,
      before game 2, before game 3]
    fr: [entre les parties, entre les manches, entre deux manches, pendant le side,
      avant la deuxième partie, avant la deuxième manche, avant la troisième partie,
      avant la troisième manche]
  during-a-game:
    en: [during play, during game one, during game two, mid-game, midgame, middle of a game,
      while playing, notes ... during the game, guide ... during the game, plan ... during the game,
      sheet ... during the game, decklist ... during the game]
    fr: [pendant la partie, pendant la manche, pendant la game, en pleine partie, en pleine manche,
      en cours de partie, au milieu de la partie]
  playoff:
    en: [top 8, top 4, top eight, top8, playoff, single elimination, quarterfinal, semifinal,
      knockout, sudden death, elimination round, elimination match]
    fr: [top 8, top 4, top8, phase finale, élimination directe, quart de finale, demi-finale,
      match éliminatoire, mort subite]
    implies: [tournament-policy]
  spectator:
    en: [spectator, bystander, onlooker, someone watching, friend watching, guy watching,
      person watching, people watching, watching a match, game i was watching, match i was watching,
      watch other matches, at the next table]
    fr: [spectateur, spectatrice, badaud, quelqu'un qui regardait, ami qui regardait,
      pote qui regardait, je regarde un match, partie que je regardais, match que je regardais,
      regarder les autres matchs, voisin de table]
    implies: [tournament-policy]
  # Triggers
  missed-trigger:
    en: [missed trigger, forgot ... trigger, forgot ... etb, miss ... trigger, miss ... etb,
      overlooked ... trigger, overlooked ... etb, spaced on ... trigger, spaced on ... etb,
      trigger ... forgotten, trigger ... missed, ignore ... own trigger, skip ... own trigger,
      remember ... trigger ... late, remember ... trigger ... later,
      remembered ... trigger ... late, remembered ... trigger ... later,
      did not remember ... trigger, ignored ... trigger ... deliberately,
      ignored ... trigger ... on purpose, ignore my mandatory trigger,
      forgot to ... target ... trigger, forgot to ... target ... etb]
    fr: [missed trigger, oublié ... trigger, oublié ... déclenchement,
      oublié ... capacité déclenchée, oublié ... etb, raté ... trigger, raté ... déclenchement,
      raté ... capacité déclenchée, raté ... etb, zappé ... trigger, zappé ... déclenchement,
      zappé ... capacité déclenchée, zappé ... etb, loupé ... trigger, loupé ... déclenchement,
      loupé ... capacité déclenchée, loupé ... etb, manqué ... trigger, manqué ... déclenchement,
      manqué ... capacité déclenchée, manqué ... etb, trigger ... oublié, trigger ... raté,
      trigger ... zappé, trigger ... loupé, trigger ... manqué, déclenchement ... oublié,
      déclenchement ... raté, déclenchement ... zappé, déclenchement ... loupé,
      déclenchement ... manqué, capacité déclenchée ... oublié, capacité déclenchée ... raté,
      capacité déclenchée ... zappé, capacité déclenchée ... loupé, capacité déclenchée ... manqué,
      etb ... oublié, etb ... raté, etb ... zappé, etb ... loupé, etb ... manqué,
      pas pensé ... trigger, ignoré son propre trigger, sauté son propre trigger,
      ignorer mon trigger obligatoire]
    implies: [tournament-policy, mistake, triggered-ability]
  harmful-trigger:
    en: [detrimental, bad trigger, negative trigger, harmful trigger, drawback trigger,
      downside trigger, trigger ... hurts me, trigger ... hurts him, trigger ... hurts them,
      forgot to sacrifice, trigger ... bad for]
    fr: [détrimental, défavorable, préjudiciable, néfaste, trigger négatif, mauvais trigger,
      trigger ... désavantage, oublié de sacrifier]
    implies: [triggered-ability]
  opponents-trigger:
    en: [remind ... trigger, point out ... trigger, pointing out ... trigger,
      have to tell ... trigger, have to mention ... trigger, must i tell ... trigger,
      must i mention ... trigger, responsible for ... triggers, let ... miss ... trigger,
      let ... forget ... trigger, quiet ... trigger, silent ... trigger, trigger ... said nothing,
      trigger ... say anything, trigger ... stay quiet, trigger ... point it out,
      trigger ... remind, not to mention ... trigger]
    fr: [rappeler ... trigger, rappeler ... déclenchement, rappeler ... capacité déclenchée,
      faire remarquer ... trigger, faire remarquer ... déclenchement,
      faire remarquer ... capacité déclenchée, dois-je signaler ... trigger,
      pas signaler ... trigger, pas signaler ... déclenchement, responsable des triggers,
      laisser ... oublier ... trigger, laisser ... rater ... trigger, taire ... trigger,
      trigger ... rien dit, trigger ... lui dire, trigger ... lui rappeler,
      trigger ... lui signaler, capacité déclenchée ... rien dit, capacité déclenchée ... lui dire,
      capacité déclenchée ... lui rappeler, capacité déclenchée ... lui signaler]
    implies: [tournament-policy, triggered-ability]
  unannounced-trigger:
    en: [not announce ... trigger, not announce ... prowess, not announce ... exalted,
      not mention ... trigger, not mention ... prowess, not mention ... exalted,
      not declare ... trigger, not declare ... prowess, not declare ... exalted,
      never announce ... trigger, never announce ... prowess, never announce ... exalted,
      never mention ... trigger, never mention ... prowess, never mention ... exalted,
      never declare ... trigger, never declare ... prowess, never declare ... exalted,
      without announce ... trigger, without announce ... prowess, without announce ... exalted,
      without mention ... trigger, without mention ... prowess, without mention ... exalted,
      without declare ... trigger, without declare ... prowess, without declare ... exalted,
      have to announce ... trigger, have to announce ... prowess, have to announce ... exalted,
      never said ... trigger, never said ... prowess, never said ... exalted,
      unannounced ... trigger, unannounced ... prowess, acknowledge a trigger, silent trigger,
      said nothing about ... trigger]
    fr: [pas annoncé ... trigger, pas annoncé ... prouesse, pas annoncé ... exaltation,
      pas annoncé ... déclenchement, pas mentionné ... trigger, pas mentionné ... prouesse,
      pas mentionné ... exaltation, pas mentionné ... déclenchement, jamais annoncé ... trigger,
      jamais annoncé ... prouesse, jamais annoncé ... exaltation, jamais annoncé ... déclenchement,
      jamais mentionné ... trigger, jamais mentionné ... prouesse, jamais mentionné ... exaltation,
      jamais mentionné ... déclenchement, sans annoncé ... trigger, sans annoncé ... prouesse,
      sans annoncé ... exaltation, sans annoncé ... déclenchement, sans mentionné ... trigger,
      sans mentionné ... prouesse, sans mentionné ... exaltation, sans mentionné ... déclenchement,
      faut-il annoncer ... trigger, faut-il annoncer ... prouesse, faut-il annoncer ... exaltation,
      faut-il annoncer ... déclenchement, dois-je annoncer ... trigger,
      dois-je annoncer ... prouesse, dois-je annoncer ... exaltation,
      dois-je annoncer ... déclenchement, trigger non annoncé, prouesse non annoncé,
      exaltation non annoncé, trigger silencieux, rien dit pour le trigger]
    implies: [tournament-policy, triggered-ability]
  missed-delayed-trigger:
    en: [forgot ... delayed trigger, missed ... delayed trigger, forgot to exile ... token,
      forgot to sacrifice ... token, forgot to return ... creature, forgot to return ... exile,
      forgot to return ... end step, forgot to bring back ... creature,
      forgot to bring back ... exile, forgot to bring back ... end step,
      token ... still there ... next turn, token ... still there ... later,
      never came back from exile]
    fr: [trigger retardé oublié, à retardement oublié, oublié ... trigger retardé,
      oublié d'exiler ... jeton, oublié de sacrifier ... jeton, oublié de ramener ... créature,
      oublié de renvoyer ... créature, oublié de faire revenir ... créature,
      jeton ... toujours là ... tour suivant, jamais revenue d'exil]
    implies: [tournament-policy, mistake, missed-trigger]
  missed-lore-counter:
    en: [forgot ... saga, forgot ... lore counter, forgot ... chapter, missed ... saga,
      missed ... lore counter, missed ... chapter, did not add a lore counter,
      did not put a lore counter, saga ... forgot, saga ... by mistake, remind ... saga]
    fr: [oublié ... saga, oublié ... sapience, oublié ... chapitre, raté ... saga,
      raté ... sapience, raté ... chapitre, zappé ... saga, zappé ... sapience, zappé ... chapitre,
      saga ... oublié, saga ... raté, saga ... par erreur, rappeler ... saga]
    implies: [tournament-policy, mistake, missed-trigger, saga]
  missed-upkeep-trigger:
    en: [forgot ... upkeep, missed ... upkeep, forgot ... upkeep trigger, missed ... upkeep trigger,
      skipping ... upkeep trigger, forgot to pay ... pact, forgot to pay ... echo,
      forgot to pay ... upkeep, forgot ... pact, forgot ... time counter, forgot ... suspend,
      drew ... without paying ... pact, drew ... without paying ... upkeep]
    fr: [oublié ... entretien, oublié ... upkeep, oublié ... pacte, oublié ... marqueur temps,
      raté ... entretien, raté ... upkeep, raté ... pacte, raté ... marqueur temps,
      zappé ... entretien, zappé ... upkeep, zappé ... pacte, zappé ... marqueur temps,
      oublié ... trigger d'entretien, oublié ... trigger d'upkeep, raté ... trigger d'entretien,
      raté ... trigger d'upkeep, zappé ... trigger d'entretien, zappé ... trigger d'upkeep,
      oublié de payer ... pacte, oublié de payer ... écho, oublié de payer ... entretien,
      pacte oublié, pioché sans payer]
    implies: [tournament-policy, mistake, missed-trigger, upkeep]
  rushed-trigger:
    en: [rushed ... trigger, sped ... trigger, skipped ahead ... trigger, no time to announce,
      chance to announce, could not announce, before i could say, before i could announce,
      make me miss a trigger, rushed through, sped through]
    fr: [rushé, pas eu le temps ... trigger, pas eu le temps ... annoncer,
      pas laissé le temps ... trigger, pas laissé le temps ... annoncer, pas pu annoncer,
      avant que j'annonce, me faire rater un trigger, l'occasion d'annoncer, expédié son entretien]
    implies: [tournament-policy, triggered-ability]
  judge-steps-in:
    en: [judge intervene, judge step in, should i intervene, should i step in, do i intervene,
      do i step in, judge point out, as a judge ... see, as a judge ... watch,
      as a judge ... notice, judge sees, judge notices, judge stop the game, judge say anything,
      walking by a table]
    fr: [arbitre ... intervenir, arbitre ... intervient, judge ... intervenir, judge ... intervient,
      dois-je intervenir, j'interviens, arbitre doit-il signaler, arbitre voit, arbitre remarque,
      judge voit, judge remarque, arbitre ... je vois, arbitre n'a rien dit, judge doit-il arrêter]
    implies: [tournament-policy]
  # Hidden cards
  saw-extra-card:
    en: [looking at extra cards, lec, accidentally saw, accidentally looked, accidentally revealed,
      accidentally flipped, accidentally exposed, saw ... by accident, saw ... by mistake,
      saw ... accidentally, looked at ... by accident, looked at ... by mistake,
      looked at ... accidentally, flipped ... by accident, flipped ... by mistake,
      flipped ... accidentally, revealed ... by accident, revealed ... by mistake,
      revealed ... accidentally, glimpsed, knocked over, knocked ... off ... library,
      knocked ... off ... deck, card fell, card slipped, dropped my deck,
      dropped a card from the library, saw the extra card, saw the bottom card, exposed a card,
      card ... not supposed to see, card ... should not have seen]
    fr: [looking at extra cards, lec, vu ... par accident, vu ... par erreur,
      vu ... sans faire exprès, vu ... accidentellement, vu ... par mégarde,
      regardé ... par accident, regardé ... par erreur, regardé ... sans faire exprès,
      regardé ... accidentellement, regardé ... par mégarde, retourné ... par accident,
      retourné ... par erreur, retourné ... sans faire exprès, retourné ... accidentellement,
      retourné ... par mégarde, révélé ... par accident, révélé ... par erreur,
      révélé ... sans faire exprès, révélé ... accidentellement, révélé ... par mégarde,
      dévoilé ... par accident, dévoilé ... par erreur, dévoilé ... sans faire exprès,
      dévoilé ... accidentellement, dévoilé ... par mégarde, accidentellement vu,
      accidentellement retourné, accidentellement révélé, accidentellement regardé, aperçu la carte,
      aperçu mon deck, entrevu, fait tomber ... carte, fait tomber ... deck, carte est tombée,
      carte tombée, carte s'est retournée, carte s'est échappée, renversé mon deck,
      vu la carte suivante, vu la deuxième, vu la carte du dessous, vu une carte de plus,
      vu une carte de trop, vu une carte en trop]
    implies: [tournament-policy, mistake]
  seen-while-shuffling:
    en: [dropped ... while shuffling, dropped ... while cutting, dropped ... while presenting,
      dropped ... when shuffling, dropped ... when cutting, dropped ... when presenting,
      flipped ... while shuffling, flipped ... while cutting, flipped ... while presenting,
      flipped ... when shuffling, flipped ... when cutting, flipped ... when presenting,
      saw ... while shuffling, saw ... while cutting, saw ... while presenting,
      saw ... when shuffling, saw ... when cutting, saw ... when presenting,
      exposed ... while shuffling, exposed ... while cutting, exposed ... while presenting,
      exposed ... when shuffling, exposed ... when cutting, exposed ... when presenting,
      spilled ... while shuffling, spilled ... while cutting, spilled ... while presenting,
      spilled ... when shuffling, spilled ... when cutting, spilled ... when presenting,
      spilled my deck, fumbled my deck, face up while shuffling, flew out ... shuffle,
      shuffling ... dropped, shuffling ... flipped, shuffling ... fell, exposed ... cut]
    fr: [vu ... en mélangeant, vu ... en coupant, retourné ... en mélangeant,
      retourné ... en coupant, dévoilé ... en mélangeant, dévoilé ... en coupant,
      tombé ... en mélangeant, tombé ... en coupant, renversé ... en mélangeant,
      renversé ... en coupant, face visible pendant le mélange, échappée pendant le mélange,
      tombée pendant le mélange, en mélangeant ... tombé, en mélangeant ... retourné,
      fait tomber ... en mélangeant]
    implies: [tournament-policy, mistake, saw-extra-card]
  seen-while-drawing:
    en: [saw ... while drawing, saw ... when drawing, before it touched my hand,
      never touched ... hand, never reached ... hand, stuck together ... saw, lifted two cards,
      lifted second cards, lifted extra cards, flipped over as she drew, sticky sleeves,
      apart from my hand, saw the card underneath]
    fr: [vu ... en piochant, retourné ... en piochant, aperçu ... en piochant, en piochant ... vu,
      soulevé ... cartes, sans ... touche ma main, sleeves collent, carte ... soulevée,
      aperçu ... à la pioche]
    implies: [tournament-policy, mistake, saw-extra-card]
  hidden-card-error:
    en: [hidden card error, hce, mixed into my hand, mixed with my hand, mixed in with my hand,
      into his hand by mistake, can't tell which card ... hand, shuffled my hand ... by mistake,
      shuffled my hand ... by accident, accidentally shuffled my hand,
      accidentally put ... into my hand, accidentally put ... in my hand]
    fr: [hidden card error, hce, erreur de carte cachée, mélangée à ma main, mélangée avec ma main,
      mêlée à ma main, mêlée avec ma main, dans sa main par erreur, en main par erreur,
      mauvaise carte ... en main]
    implies: [tournament-policy, mistake]
  drew-extra-card:
    en: [one too many ... hand, one too many ... drew, card too many ... hand,
      card too many ... drew, drew one too many, drew a card too many, drew one card too many,
      drew too many, accidentally drew, accidentally draws, drew ... by mistake,
      drew ... by accident, drew ... accidentally, overdrew, drew two ... instead of two,
      drew two ... instead of three, drew two ... instead of 2, drew two ... instead of 3,
      drew three ... instead of one, drew three ... instead of two, drew three ... instead of three,
      drew three ... instead of 1, drew three ... instead of 2, drew three ... instead of 3,
      drew four ... instead of one, drew four ... instead of two, drew four ... instead of three,
      drew four ... instead of 1, drew four ... instead of 2, drew four ... instead of 3,
      drew 2 ... instead of two, drew 2 ... instead of three, drew 2 ... instead of 2,
      drew 2 ... instead of 3, drew 3 ... instead of one, drew 3 ... instead of two,
      drew 3 ... instead of three, drew 3 ... instead of 1, drew 3 ... instead of 2,
      drew 3 ... instead of 3, drew 4 ... instead of one, drew 4 ... instead of two,
      drew 4 ... instead of three, drew 4 ... instead of 1, drew 4 ... instead of 2,
      drew 4 ... instead of 3, opponent drew an extra card, he drew an extra card,
      she drew an extra card, drew again ... forgot, already drawn ... drew again,
      drew ... not supposed to, drew ... should not have, extra card in ... hand, a card too many,
      stuck together ... hand, stuck together ... drew both, drew twice for my turn,
      drew twice in the same turn, drew two cards for my turn, he drew extra]
    fr: [pioché ... en trop, carte de trop, carte en trop, trop pioché, pioché trop de cartes,
      pioché ... par erreur, pioché ... par accident, pioché ... sans faire exprès,
      pioché ... par mégarde, accidentellement pioché, pioché deux ... au lieu de deux,
      pioché deux ... au lieu de trois, pioché deux ... au lieu de 1, pioché deux ... au lieu de 2,
      pioché deux ... au lieu de 3, pioché trois ... au lieu de deux,
      pioché trois ... au lieu d'une, pioché trois ... au lieu de trois,
      pioché trois ... au lieu de 1, pioché trois ... au lieu de 2, pioché trois ... au lieu de 3,
      pioché quatre ... au lieu de deux, pioché quatre ... au lieu d'une,
      pioché quatre ... au lieu de trois, pioché quatre ... au lieu de 1,
      pioché quatre ... au lieu de 2, pioché quatre ... au lieu de 3, pioché 2 ... au lieu de deux,
      pioché 2 ... au lieu d'une, pioché 2 ... au lieu de trois, pioché 2 ... au lieu de 2,
      pioché 2 ... au lieu de 3, pioché 3 ... au lieu de deux, pioché 3 ... au lieu d'une,
      pioché 3 ... au lieu de trois, pioché 3 ... au lieu de 1, pioché 3 ... au lieu de 2,
      pioché 3 ... au lieu de 3, pioché 4 ... au lieu de deux, pioché 4 ... au lieu d'une,
      pioché 4 ... au lieu de trois, pioché 4 ... au lieu de 1, pioché 4 ... au lieu de 2,
      pioché 4 ... au lieu de 3, déjà pioché ... repioché, pioché ... ne devais pas,
      pioché ... à tort, cartes collées ... main, cartes collées ... piochées,
      pioché une carte de trop, pioché deux fois pour mon tour, pioché deux fois dans le même tour,
      pioché deux cartes pour mon tour]
    implies: [tournament-policy, mistake, draw]
  unexplained-card:
    en: [more cards ... than ... should, card count ... extra, card count ... off,
      hand size does not add up, too many cards in hand ... not know why,
      card that can't be explained, counted ... up a card, drew extra at some point]
    fr: [carte de plus qu'il ne devrait, plus de cartes ... qu'il ne devrait, carte inexpliquée,
      compte des cartes ... pas bon, décompte ... carte en trop, décompte ... carte de trop,
      compté ... carte en trop, compté ... carte de trop,
      trop de cartes en main ... sait pas pourquoi]
    implies: [tournament-policy, mistake, drew-extra-card]
  drew-on-the-play:
    en: [was on the play ... drew, is on the play ... drew, am on the play ... drew,
      went first ... still drew, went first ... drew anyway, going first ... still drew,
      going first ... drew anyway, drew ... although ... started, drew ... although ... first,
      drew ... although ... on the play, drew ... though ... started, drew ... though ... first,
      drew ... though ... on the play, drew ... despite ... started, drew ... despite ... first,
      drew ... despite ... on the play, starting player ... accidentally drew,
      starting player ... drew by mistake, forgot ... on the play, on the play ... by mistake,
      drew ... while on the play, drew ... was on the play]
    fr: [commençais ... pioché, pioché ... alors qu'il commençait,
      pioché ... alors qu'il commençais, pioché ... alors que je commençait,
      pioché ... alors que je commençais, en premier ... quand même pioché,
      en premier ... pioché quand même, commencé ... quand même pioché,
      commencé ... pioché quand même, premier joueur ... sans faire exprès, on the play ... pioché,
      avoir pioché en commençant]
    implies: [tournament-policy, mistake, draw]
  looked-at-too-many:
    en: [scried ... instead of one, scried ... instead of two, scried ... instead of 1,
      scried ... instead of 2, surveilled ... instead of one, surveilled ... instead of two,
      surveilled ... instead of 1, surveilled ... instead of 2, surveil ... instead of one,
      surveil ... instead of two, surveil ... instead of 1, surveil ... instead of 2,
      scried too many, surveilled too many, looked at too many, picked up too many,
      looked at ... cards instead of, picked up ... cards instead of, scry ... by mistake,
      one too many off the top, looked at one ... too many, extra card ... looking at]
    fr: [regard ... au lieu de regard, regard ... au lieu de scry, regard ... au lieu de 1,
      regard ... au lieu de 2, scry ... au lieu de regard, scry ... au lieu de scry,
      scry ... au lieu de 1, scry ... au lieu de 2, surveillance ... au lieu de regard,
      surveillance ... au lieu de scry, surveillance ... au lieu de 1,
      surveillance ... au lieu de 2, regardé trop de cartes, surveillé trop de cartes,
      regardé ... cartes au lieu de, scry ... par erreur, carte de trop ... regardant,
      carte de trop ... regardais, regard sur trop de cartes, regardé une carte de trop]
    implies: [tournament-policy, mistake]
  failed-to-reveal:
    en: [forgot to reveal, forgot to show, failed to reveal, failed to show,
      hand ... without revealing, hand ... without showing, tutored ... without revealing,
      tutored ... without showing, without revealing ... hand, without showing ... hand,
      never showed it, never revealed it, did not reveal what, unrevealed card,
      tutored ... did not reveal, tutored ... did not show, searched ... did not reveal,
      searched ... did not show]
    fr: [oublié de révéler, oublié de montrer, omis de révéler, omis de montrer,
      main ... sans la révéler, main ... sans la montrer, tutorisé ... sans la révéler,
      tutorisé ... sans la montrer, sans la révéler ... main, sans la montrer ... main,
      pas révélé ce qu'il, carte non révélée, tutorisé ... pas révélé, tutorisé ... pas montré,
      cherché ... pas révélé, cherché ... pas montré]
    implies: [tournament-policy, mistake, reveal]
  drew-too-early:
    en: [looted instead of, supposed to discard first, drew ... too early, drew prematurely,
      discard in the wrong order, to hand before it should, drew before discarding ... mistake,
      drew before discarding ... supposed]
    fr: [pioché avant de se défausser, pioché avant de défausser, pioché avant de remettre,
      fallait défausser d'abord, pioché trop tôt, pioché prématurément,
      défausse dans le mauvais ordre, défaussé au lieu du contraire,
      pioché avant de me défausser alors]
    implies: [tournament-policy, mistake, draw]
  false-morph:
    en: [fake morph, false morph, illegal morph, morph ... was actually,
      morph ... not to be a morph, morph ... was not a morph, wrong card face down,
      accidentally morphed, accidentally cast ... face down, face down by mistake,
      turned out ... no morph, turned out ... no disguise, turned out ... not have morph,
      turned out ... not have disguise, non-morph ... face down, non-disguise]
    fr: [fausse mue, faux morph, mauvaise carte face cachée, morph ... était en fait,
      morph ... n'en était pas, mue ... était en fait, mue ... n'en était pas,
      face cachée par erreur, sans mue par erreur, lancé face cachée une carte sans]
    implies: [tournament-policy, mistake, face-down]
  mulligan-error:
    en: [mulligan procedure error, mpe, mulligan error, mulligan mistake, messed up ... mulligan,
      botched ... mulligan, mulliganed incorrectly, mulliganed wrong,
      said keep ... then ... mulligan, kept ... then ... mulligan, changed ... mind ... keeping,
      changed ... mind ... mulligan, mulligan out of turn, forced mulligan]
    fr: [mulligan procedure error, mpe, erreur de mulligan, trompé ... mulligan,
      mal fait son mulligan, garde puis ... mulligan, changé d'avis ... gardé,
      changé d'avis ... mulligan, mulligan ... raté, mulligan ... avant son tour, mulligan forcé]
    implies: [tournament-policy, mistake, mulligan]
  opening-hand-error:
    en: [eight cards ... opening hand, eight cards ... starting hand, 8 cards ... opening hand,
      8 cards ... starting hand, opening hand ... eight cards, opening hand ... 8 cards,
      starting hand ... eight cards, starting hand ... 8 cards, started with eight, started with 8,
      drew eight ... start, drew eight ... mulligan, drew eight ... opening, drew 8 ... start,
      drew 8 ... mulligan, drew 8 ... opening, too many ... opening hand,
      too many ... starting hand, too many ... at the start, opener ... extra card,
      opener ... too big, opener ... too many, opening hand ... extra card,
      opening hand ... too big, opening hand ... too many, starting hand ... extra card,
      starting hand ... too big, starting hand ... too many, dealt myself ... too many,
      dealt himself ... too many, dealt herself ... too many, miscounted her opening,
      eight card opener, 8 card opener]
    fr: [huit cartes ... main de départ, huit cartes ... au début, huit cartes ... avant de garder,
      huit cartes ... mulligan, 8 cartes ... main de départ, 8 cartes ... au début,
      8 cartes ... avant de garder, 8 cartes ... mulligan, main de départ ... huit cartes,
      main de départ ... 8 cartes, commencé avec huit cartes, commencé avec 8 cartes,
      trop de cartes ... main de départ, trop de cartes ... au début,
      carte de trop ... main de départ, carte de trop ... au début,
      carte en trop ... main de départ, carte en trop ... au début, main initiale ... en trop,
      main initiale ... de trop, main initiale ... trop grande, main de départ ... en trop,
      main de départ ... de trop, main de départ ... trop grande, mal compté ... de départ]
    implies: [tournament-policy, mistake, mulligan-error]
  mulligan-not-bottomed:
    en: [forgot to bottom, forgot to put ... bottom ... mulligan, mulligan ... forgot ... bottom,
      mulligan ... kept all seven, mulligan ... started with seven, mulled ... forgot ... bottom,
      mulled ... kept all seven, mulled ... started with seven, never put ... bottom ... mulligan,
      never put ... back ... mulligan, did not put ... bottom ... mulligan,
      did not put ... back ... mulligan, bottomed one instead, before bottoming,
      too many cards after a mull]
    fr: [oublié de mettre ... dessous ... mulligan, oublié de mettre ... sous ... mulligan,
      oublié de remettre ... dessous ... mulligan, oublié de remettre ... sous ... mulligan,
      mulligan ... oublié de mettre, mulligan ... oublié de remettre, mulligan ... gardé les sept,
      mulligan ... commencé avec sept, pas ... remise ... mulligan, trop de cartes après un mull,
      avant de remettre la carte dessous]
    implies: [tournament-policy, mistake, mulligan]
  hand-exposed:
    en: [holds his cards so, i can see her hand, flashed my hand, cards under the table,
      allowed to show my hand, saw his hand by accident, accidentally saw my hand,
      accidentally revealed my hand, accidentally showed my hand, dropped a card from my hand,
      accidentally saw my opponent's hand]
    fr: [tient ses cartes de façon, que je vois sa main, ma main en douce, cartes sous la table,
      droit de montrer ma main, vu sa main par accident, vu sa main sans faire exprès,
      dévoilé sa main par accident, dévoilé sa main sans faire exprès,
      fait tomber une carte de ma main]
    implies: [tournament-policy]
  # Illegal plays
  game-rule-violation:
    en: [game rule violation, game rules violation, grv, partial fix, made an illegal play,
      illegal play by mistake, played a card wrong, broke a rule, illegally cast,
      illegally activated, illegally played, should have entered tapped,
      activated ... twice by accident, activated ... twice by mistake]
    fr: [game rule violation, grv, partial fix, correction partielle, violation des règles du jeu,
      action illégale par erreur, mal joué une carte, avait pas le droit de lancer,
      avait pas le droit de activer, avait pas le droit de jouer, enfreint une règle,
      lancé illégalement, activé illégalement, aurait dû arriver engagé, deux fois par accident,
      deux fois par erreur]
    implies: [tournament-policy, mistake]
  paid-wrong-mana:
    en: [wrong mana, wrong color of mana, wrong lands, cast ... wrong color, paid ... wrong color,
      without the right colors, without the right mana, underpaid, mistapped, one mana short,
      only tapped ... noticed, only tapped ... realized, only paid ... noticed,
      only paid ... realized, tapped ... lands for a ... mana spell, had no ... source,
      did not have the right mana, forgot to pay ... extra, forgot to pay ... tax,
      forgot to pay ... cost, spell he could not pay for, paid too little]
    fr: [mauvais mana, lancé ... mauvaise couleur, payé ... mauvaise couleur,
      sans les bonnes couleurs, pas payé assez, mal payé, sous payé, mal tapé, manquait un mana,
      engagé ... terrains pour un sort à, avait pas assez de mana, avait pas de source,
      avait pas le bon mana, oublié de payer ... surcoût, oublié de payer ... taxe,
      sort qu'il ne pouvait pas payer]
    implies: [tournament-policy, mistake, game-rule-violation]
  illegal-target-played:
    en: [targeted ... by mistake, targeted ... by accident, accidentally targeted,
      accidentally enchanted, resolved on an illegal target, could not have targeted,
      forgot ... hexproof, forgot ... shroud, forgot ... protection, hexproof ... noticed,
      hexproof ... realized, shroud ... noticed, shroud ... realized, protection ... noticed,
      protection ... realized, illegal target ... noticed, illegal target ... realized,
      noticed ... hexproof, noticed ... shroud, noticed ... protection, noticed ... illegal target,
      realized ... hexproof, realized ... shroud, realized ... protection,
      realized ... illegal target, back after an illegal target]
    fr: [ciblé ... par erreur, ciblé ... par accident, enchanté ... par erreur,
      enchanté ... par accident, résolu sur une cible illégale, rendu compte ... pas cibler,
      avait pas le droit de cibler, oublié ... hexproof, oublié ... défense talismanique,
      oublié ... linceul, oublié ... protection, hexproof ... vu après, hexproof ... remarqué,
      hexproof ... rendu compte, défense talismanique ... vu après,
      défense talismanique ... remarqué, défense talismanique ... rendu compte,
      protection ... vu après, protection ... remarqué, protection ... rendu compte,
      cible illégale ... vu après, cible illégale ... remarqué, cible illégale ... rendu compte,
      après une cible illégale]
    implies: [tournament-policy, mistake, game-rule-violation]
  extra-land-played:
    en: [opponent played two lands, opponent played 2 lands, opponent played a second lands,
      player played two lands, player played 2 lands, player played a second lands,
      he played two lands, he played 2 lands, he played a second lands, she played two lands,
      she played 2 lands, she played a second lands, accidentally ... second land,
      accidentally ... extra land, accidentally ... two land, second land ... by mistake,
      second land ... by accident, second land ... noticed, extra land ... by mistake,
      extra land ... by accident, extra land ... noticed, two land ... by mistake,
      two land ... by accident, two land ... noticed, more lands than turns,
      forgot ... already played a land, double land drop, land before and after combat]
    fr: [adversaire a joué deux terrains, adversaire a joué deuxième terrains,
      adversaire a joué second terrains, adversaire a joué 2 terrains,
      adversaire a posé deux terrains, adversaire a posé deuxième terrains,
      adversaire a posé second terrains, adversaire a posé 2 terrains, joueur a joué deux terrains,
      joueur a joué deuxième terrains, joueur a joué second terrains, joueur a joué 2 terrains,
      joueur a posé deux terrains, joueur a posé deuxième terrains, joueur a posé second terrains,
      joueur a posé 2 terrains, il a joué deux terrains, il a joué deuxième terrains,
      il a joué second terrains, il a joué 2 terrains, il a posé deux terrains,
      il a posé deuxième terrains, il a posé second terrains, il a posé 2 terrains,
      elle a joué deux terrains, elle a joué deuxième terrains, elle a joué second terrains,
      elle a joué 2 terrains, elle a posé deux terrains, elle a posé deuxième terrains,
      elle a posé second terrains, elle a posé 2 terrains, deuxième terrain ... par erreur,
      deuxième terrain ... sans faire exprès, deuxième terrain ... par accident,
      deux terrain ... par erreur, deux terrain ... sans faire exprès,
      deux terrain ... par accident, second terrain ... par erreur,
      second terrain ... sans faire exprès, second terrain ... par accident, terrain de trop,
      terrain en trop, plus de terrains que de tours, oublié ... déjà posé un terrain,
      oublié ... déjà joué un terrain, double land drop, deux terrains joués]
    implies: [tournament-policy, mistake, game-rule-violation]
  forgot-to-untap:
    en: [forgot to untap, drew before untapping, missed my untap, too late to untap,
      untap after i forgot, was never untapped]
    fr: [oublié de dégager, oublié de détaper, oublié de untap, pioché avant de dégager,
      zappé ... dégagement, trop tard pour dégager, détaper après avoir oublié, dégagement oublié]
    implies: [tournament-policy, mistake, game-rule-violation]
  forgot-to-draw:
    en: [forgot to draw, failed to draw, forgot my draw, missed my draw,
      skipped his draw by mistake, drew one instead of two, only six cards by mistake, drew too few,
      never drew from, never drew for, player is a card short]
    fr: [oublié de piocher, oublié sa pioche, raté sa pioche, zappé sa pioche,
      sauté sa pioche par erreur, jamais pioché, pioche oubliée, pioché qu'une carte au lieu,
      six cartes par erreur, piocher la carte oubliée]
    implies: [tournament-policy, mistake, game-rule-violation]
  forgot-to-discard:
    en: [forgot to discard, failed to discard, never discarded, missed the discard,
      skipped the discard, passed the turn with eight cards, passed the turn with nine cards,
      passed the turn with 8 cards, passed the turn with 9 cards, forgot to put ... back,
      did not discard at end]
    fr: [oublié de me défausser, oublié de se défausser, oublié de défausser, oublié la défausse,
      jamais se défausser, défausse zappée, défausse oubliée, passé le tour avec huit cartes,
      passé le tour avec neuf cartes, passé le tour avec 8 cartes, passé le tour avec 9 cartes,
      oublié de remettre ... cartes, s'est pas défaussée en fin]
    implies: [tournament-policy, mistake, game-rule-violation]
  wrong-zone:
    en: [should have died, should have survived, should have been exiled,
      should have been destroyed, should have gone to the graveyard, wrong zone,
      put ... graveyard instead of exile, forgot to exile, forgot to put ... graveyard,
      stayed in play by mistake, on the battlefield by mistake, graveyard by mistake,
      lethal damage ... missed it, lethal damage ... nobody noticed]
    fr: [aurait dû mourir, aurait dû survivre, aurait dû être exilée, aurait dû être détruite,
      aurait dû aller au cimetière, mauvaise zone, ai mis ... cimetière au lieu de l'exil,
      oublié d'exiler, oublié de mettre ... cimetière, en jeu par erreur, cimetière par erreur]
    implies: [tournament-policy, mistake, game-rule-violation]
  choice-not-made:
    en: [forgot to name, forgot to choose a color, forgot to choose a creature type, failed to name,
      failed to choose a color, failed to choose a creature type, never chose a color,
      never chose a creature type, did not name anything, named an illegal card,
      choice was never made]
    fr: [oublié de nommer, oublié de choisir une couleur, oublié de choisir un type, jamais nommé,
      jamais choisi de type, jamais choisi de couleur, rien nommé, nommé une carte illégale,
      choix ... jamais été fait]
    implies: [tournament-policy, mistake, game-rule-violation]
  illegal-combat-played:
    en: [accidentally attacked, accidentally blocked, attacked ... by mistake,
      attacked ... by accident, attacked ... illegally, blocked ... by mistake,
      blocked ... by accident, blocked ... illegally, forgot to attack,
      noticed ... block was illegal, noticed ... attack was illegal, realized ... block was illegal,
      realized ... attack was illegal, illegal attack ... discovered, illegal attack ... noticed,
      illegal block ... discovered, illegal block ... noticed,
      attacked with a creature that could not, swung with a creature that could not,
      blocked with a creature that could not, summoning sick ... nobody saw,
      summoning sick ... we noticed, summoning sick ... took the damage, flyer ... nobody saw,
      flyer ... we noticed, menace ... nobody saw, menace ... we noticed,
      menace ... took the damage]
    fr: [attaqué ... par erreur, attaqué ... par accident, attaqué ... illégalement,
      bloqué ... par erreur, bloqué ... par accident, bloqué ... illégalement, oublié d'attaquer,
      blocage était illégal, attaque était illégal, attaque illégale ... découverte,
      attaque illégale ... remarquée, blocage illégale ... découverte,
      blocage illégale ... remarquée, attaqué avec une créature qui ne pouvait pas,
      attaqué avec une créature qui avait le mal]
    implies: [tournament-policy, mistake, game-rule-violation]
  resolved-wrongly:
    en: [resolved ... incorrectly, resolved ... wrong, resolved ... wrongly, misresolved,
      forgot to gain ... life, forgot to lose ... life, forgot ... lifelink, wrong amount of damage,
      forgot part of, miscalculated, misread her card, should have entered with, forgot to resolve,
      only did half, never carried out]
    fr: [mal résolu, mal appliqué, oublié de gagner ... pv, oublié de gagner ... points de vie,
      oublié de gagner ... vie, oublié de perdre ... pv, oublié de perdre ... points de vie,
      oublié de perdre ... vie, oublié de payer ... pv, oublié de payer ... points de vie,
      oublié de payer ... vie, oublié ... lien de vie, oublié ... lifelink,
      mauvais nombre de dégâts, mauvais nombre de blessures, oublié une partie,
      trompés dans les blessures, trompés dans les dégâts, mal lu sa carte, aurait dû arriver avec,
      oublié de le résoudre, résolu à moitié, fait que la moitié]
    implies: [tournament-policy, mistake, game-rule-violation]
  opponent-shares-error:
    en: [both players ... grv, both players ... warning, both players ... at fault, double grv,
      he told me to draw, he told me to put, she told me to draw, she told me to put,
      opponent told me to draw, opponent told me to put, we both overlooked, we both forgot,
      followed my opponent's instruction, confirmed ... draw ... judge,
      confirmed ... draw ... extra, okayed ... draw ... judge, okayed ... draw ... extra,
      agreed to ... draw ... judge, agreed to ... draw ... extra, confirmed my extra draw,
      opponent okayed, asked ... said ok, opponent's permission, forgot his planeswalker,
      forgot his static ability]
    fr: [deux joueurs ... grv, deux joueurs ... warning, deux joueurs ... fautifs, double grv,
      m'a dit de piocher, m'a dit de la mettre, tous les deux oublié, consigne de mon adversaire,
      confirmé ma pioche, validé ma pioche, demandé ... dit ok, accord de l'adversaire]
    implies: [tournament-policy]
  overlooked-error:
    en: [failure to maintain, ftmgs, fmgs, warning for my opponent's mistake,
      warning for my opponent's error, warned for my opponent's mistake,
      warned for my opponent's error, penalty for my opponent's mistake,
      penalty for my opponent's error, not notice ... mistake, not notice ... error,
      not notice ... illegal play, not catch ... mistake, not catch ... error,
      not catch ... illegal play, not spot ... mistake, not spot ... error,
      not spot ... illegal play, failed to notice ... mistake, failed to notice ... error,
      failed to notice ... illegal play, failed to catch ... mistake, failed to catch ... error,
      failed to catch ... illegal play, failed to spot ... mistake, failed to spot ... error,
      failed to spot ... illegal play, neither of us caught, penalty too, warning too,
      penalized too, also get a warning, also get a penalty]
    fr: [failure to maintain, ftmgs, maintien de l'état du jeu,
      warning pour l'erreur de mon adversaire, avertissement pour l'erreur de mon adversaire,
      pas remarqué ... erreur, pas remarqué ... action illégale, pas repéré ... erreur,
      pas repéré ... action illégale, pas vu ... erreur, pas vu ... action illégale,
      aucun de nous n'a vu, sanctionné aussi, aussi un warning, aussi un avertissement]
    implies: [tournament-policy, mistake]
  backing-up:
    en: [simple backup, full backup, authorizes a backup, perform a backup, approve a backup,
      allow a backup, judge ... rewind, judge ... back up, should i ... rewind,
      should i ... back up, back up the game, rewind the game, rewind through, rewind past,
      rewind a draw, backing up through, backing up a draw, roll the game back, in a backup,
      during a backup, rewind ... game]
    fr: [backup simple, backup complet, faire un backup, fais un backup, fait un backup,
      autorise un backup, arbitre ... rembobiner, arbitre ... revenir en arrière,
      arbitre ... backup, arbitre ... rewind, judge ... rembobiner, judge ... revenir en arrière,
      judge ... backup, judge ... rewind, rembobiner la partie, rembobiner une pioche, rewind,
      trop tard ... retour en arrière, backup à travers, peut-on revenir en arrière,
      annule ... backup, quand on backup]
    implies: [tournament-policy]
  # Decks
  decklist-error:
    en: [decklist problem, decklist error, decklist mistake, deck list problem, deck list error,
      wrote the wrong, registered the wrong, listed the wrong, misregistered, list is wrong,
      list is illegal, decklist is wrong, decklist is illegal, list does not match,
      decklist does not match, forgot to write, forgot to list, forgot to register,
      forgot to update, left ... off my decklist, left ... off my list, left ... from my decklist,
      left ... from my list, missing ... off my decklist, missing ... off my list,
      missing ... from my decklist, missing ... from my list, decklist only has, list only has,
      list adds up to, old version of my list, registered 39, registered 56, registered 57,
      registered 58, registered 59, listed 39, listed 56, listed 57, listed 58, listed 59,
      did not write down her sideboard, mistake on my decklist, mistake on my list,
      error on my decklist, error on my list, typo on my decklist, typo on my list, decklist has 39,
      decklist has 56, decklist has 57, decklist has 58, decklist has 59, decklist with 39,
      decklist with 56, decklist with 57, decklist with 58, decklist with 59, list has 39,
      list has 56, list has 57, list has 58, list has 59, list with 39, list with 56, list with 57,
      list with 58, list with 59]
    fr: [decklist problem, erreur de decklist, erreur de liste, erreur sur ma decklist,
      erreur sur ma liste, erreur dans ma decklist, erreur dans ma liste, problème de decklist,
      problème de liste, problème sur ma decklist, problème sur ma liste, problème dans ma decklist,
      problème dans ma liste, écrit la mauvaise, enregistré la mauvaise, noté la mauvaise,
      inscrit la mauvaise, mal enregistré, liste est fausse, liste illégale,
      liste ne correspond pas, liste n'a que, decklist est fausse, decklist illégale,
      decklist ne correspond pas, decklist n'a que, oublié d'écrire, oublié d'inscrire,
      oublié de lister, oublié d'enregistrer, oublié de noter ... terrains,
      oublié de noter ... liste, oublié de noter ... decklist, manque ... sur ma decklist,
      manque ... sur ma liste, liste fait 39, liste fait 56, liste fait 57, liste fait 58,
      liste fait 59, liste de 39, liste de 56, liste de 57, liste de 58, liste de 59,
      ancienne version de ma liste, enregistré 39, enregistré 56, enregistré 57, enregistré 58,
      enregistré 59, liste à jour, pas inscrit sa réserve]
    implies: [tournament-policy, mistake]
  decklist-count:
    en: [decklist only has, list only has, list adds up to, registered 39, registered 56,
      registered 57, registered 58, registered 59, listed 39, listed 56, listed 57, listed 58,
      listed 59, forgot to write, forgot to list, left ... off my decklist, left ... off my list,
      decklist has 39, decklist has 56, decklist has 57, decklist has 58, decklist has 59,
      decklist with 39, decklist with 56, decklist with 57, decklist with 58, decklist with 59,
      list has 39, list has 56, list has 57, list has 58, list has 59, list with 39, list with 56,
      list with 57, list with 58, list with 59, lists ... short, missing ... from my decklist,
      missing ... from my list]
    fr: [liste n'a que, decklist n'a que, liste fait 39, liste fait 56, liste fait 57,
      liste fait 58, liste fait 59, liste de 39, liste de 56, liste de 57, liste de 58, liste de 59,
      enregistré 39, enregistré 56, enregistré 57, enregistré 58, enregistré 59, oublié d'écrire,
      oublié d'inscrire, oublié de lister, oublié de noter ... terrains, manque ... sur ma decklist,
      manque ... sur ma liste, listes ... trop courte]
    implies: [tournament-policy, decklist-error]
  decklist-name:
    en: [abbreviated ... list, abbreviated ... decklist, misspelled ... list,
      misspelled ... decklist, nickname ... list, nickname ... decklist, ambiguous ... list,
      ambiguous ... decklist, only wrote ... list, only wrote ... decklist, just wrote ... list,
      just wrote ... decklist, shortened ... list, shortened ... decklist, truncated ... name,
      illegible, handwriting, match what he wrote]
    fr: [abrégé ... liste, abrégé ... decklist, surnom ... liste, surnom ... decklist,
      ambigu ... liste, ambigu ... decklist, juste écrit ... liste, juste écrit ... decklist,
      seulement écrit ... liste, seulement écrit ... decklist, orthographe ... liste,
      orthographe ... decklist, nom ... tronqué, illisible, correspondent à ce qu'il a écrit]
    implies: [tournament-policy]
  illegal-card-registered:
    en: [playing a banned card, playing a rotated card, registered a banned card,
      registered a rotated card, found a banned card, found a rotated card, listed a banned card,
      listed a rotated card, brought a banned card, brought a rotated card, has a banned card,
      has a rotated card, banned card in ... deck, banned card in ... list,
      banned card in ... decklist, banned card on ... deck, banned card on ... list,
      banned card on ... decklist, registered ... not legal, five copies ... list,
      five copies ... decklist, 5 copies ... list, 5 copies ... decklist, listed too many copies,
      sixteen cards listed, 16 cards listed, illegal card in my deck, card not legal in the format]
    fr: [joue une carte bannie, enregistré une carte bannie, trouve une carte bannie,
      listé une carte bannie, carte bannie dans ... deck, carte bannie dans ... liste,
      carte bannie dans ... decklist, carte bannie sur ... deck, carte bannie sur ... liste,
      carte bannie sur ... decklist, carte non légale, cinq exemplaires ... liste,
      cinq exemplaires ... decklist, 5 exemplaires ... liste, 5 exemplaires ... decklist,
      listé trop d'exemplaires, seize cartes inscrites, 16 cartes inscrites,
      carte illégale dans son deck, remplace ... carte illégale, carte sortie du standard]
    implies: [tournament-policy]
  lost-cards:
    en: [lost a card from my deck, lost a card from my sideboard, lost two cards from my deck,
      lost two cards from my sideboard, lost some cards from my deck,
      lost some cards from my sideboard, lost my deck, can't find ... of his cards, gone missing,
      misplaced, replace a lost card, found a lost card, sideboard is missing, card i lost,
      can't find a replacement]
    fr: [perdu ... cartes de mon deck, perdu ... cartes de mon side, perdu mon deck,
      retrouve pas ... cartes, carte a disparu, égaré, remplacer une carte perdue,
      retrouvé une carte perdue, proxy une carte perdue, manque une carte dans ma réserve]
    implies: [tournament-policy]
  deck-error:
    en: [deck problem, deck does not match, is not on the list, is not on the decklist,
      not on the list, not on the decklist, card from another deck, wrong card in the deck,
      cards on the floor, cards ... and registered 60]
    fr: [deck problem, problème de deck, deck ne correspond pas, pas sur la liste,
      pas sur la decklist, carte d'un autre deck, mauvaise carte dans le deck, cartes par terre,
      cartes ... enregistré 60]
    implies: [tournament-policy, mistake]
  not-desideboarded:
    en: [forgot to desideboard, forgot to de-sideboard, forgot to unsideboard, forgot to deside,
      forgot to side out, forgot to unboard, failed to desideboard, failed to de-sideboard,
      failed to unsideboard, failed to deside, failed to side out, failed to unboard,
      failure to desideboard, failure to de-sideboard, failure to unsideboard, failure to deside,
      failure to side out, failure to unboard, did not desideboard, did not de-sideboard,
      did not unsideboard, never desideboard, never de-sideboard, never unsideboard,
      sideboard card ... game one, sideboard card ... game 1, sideboard card ... first game,
      sideboard card ... opening hand, sideboard card ... main deck, side card ... game one,
      side card ... game 1, side card ... first game, side card ... opening hand,
      side card ... main deck, game one ... sideboard card, game 1 ... sideboard card,
      first game ... sideboard card, still sideboarded, still sided, still boarded,
      drew a sideboard card, take out his sideboard cards, never reset her deck,
      sideboard ... from last round, sideboard ... from last match,
      sideboard ... from previous round, sideboard ... from previous match]
    fr: [oublié de désider, oublié de dé-sider, oublié de désideboarder, oublié de retirer mon side,
      oublié de enlever mon side, pas désidé, pas retiré son side,
      carte de side ... première partie, carte de side ... première manche,
      carte de side ... game 1, carte de side ... main de départ, carte de side ... restées,
      carte de réserve ... première partie, carte de réserve ... première manche,
      carte de réserve ... game 1, carte de réserve ... main de départ,
      carte de réserve ... restées, carte de sideboard ... première partie,
      carte de sideboard ... première manche, carte de sideboard ... game 1,
      carte de sideboard ... main de départ, carte de sideboard ... restées,
      première partie ... carte de side, première partie ... carte de réserve,
      première partie ... carte de sideboard, première manche ... carte de side,
      première manche ... carte de réserve, première manche ... carte de sideboard,
      game 1 ... carte de side, game 1 ... carte de réserve, game 1 ... carte de sideboard,
      encore sidé, pioché une carte de side, pioché une carte de réserve,
      pas remis son deck en état, side ... ronde précédent, side ... match précédent,
      réserve ... ronde précédent, réserve ... match précédent]
    implies: [tournament-policy, mistake, deck-error]
  short-deck:
    en: [59 cards, 58 cards, 57 cards, 39 cards, 38 cards, presented 59, presented 58, presented 39,
      presented fewer, deck ... one short, has only 59, has only 58, has only 39, have only 59,
      have only 58, have only 39, left a card in my deck box, deck is missing a card,
      card stayed in exile from last game, and have 59]
    fr: [59 cartes, 58 cartes, 57 cartes, 39 cartes, 38 cartes, présenté 59, présenté 58,
      présenté 39, présenté moins de, compté son deck ... manque, carte ... restée dans ma deckbox,
      carte ... restée dans ma boîte, manque une carte dans son deck,
      restée en exil de la partie précédente, et j'ai 59]
    implies: [tournament-policy, mistake, deck-error]
  opponents-card-in-deck:
    en: [last opponent's card, previous opponent's card, opponent's card in my deck,
      previous opponent took, card that is not mine, cards got mixed,
      someone else's card in my deck, someone else's card in my library, in another player's deck,
      ended up in my deck, card from ... last opponent, card from ... previous opponent,
      shuffled ... opponent's ... into my deck]
    fr: [carte de mon adversaire précédent, carte de mon ancien adversaire,
      carte de mon dernier adversaire, carte de mon précédent adversaire,
      carte de mon adversaire dans mon deck, parti avec ma carte, carte qui n'est pas à moi,
      cartes se sont mélangées, fini dans mon deck, deck d'un autre joueur,
      carte de quelqu'un d'autre dans]
    implies: [tournament-policy, mistake, deck-error]
  cards-in-deckbox:
    en: [extra cards ... deck box, extra cards ... deckbox, extra cards ... with the sideboard,
      extra cards ... next to my side, spare cards ... deck box, spare cards ... deckbox,
      spare cards ... with the sideboard, spare cards ... next to my side, other cards ... deck box,
      other cards ... deckbox, other cards ... with the sideboard, other cards ... next to my side,
      trade cards ... deck box, trade cards ... deckbox, trade cards ... with the sideboard,
      trade cards ... next to my side, 16 cards in his sideboard, 17 cards in his sideboard,
      sixteen cards in his sideboard, 16 card sideboard, 17 card sideboard, sixteen card sideboard,
      promo in my deckbox, promo in my deck box, in the same box, too many cards in the sideboard]
    fr: [cartes en plus ... deckbox, cartes en plus ... boîte, cartes en plus ... avec la réserve,
      cartes en plus ... avec mon side, cartes en trop ... deckbox, cartes en trop ... boîte,
      cartes en trop ... avec la réserve, cartes en trop ... avec mon side,
      cartes d'échange ... deckbox, cartes d'échange ... boîte,
      cartes d'échange ... avec la réserve, cartes d'échange ... avec mon side,
      cartes supplémentaires ... deckbox, cartes supplémentaires ... boîte,
      cartes supplémentaires ... avec la réserve, cartes supplémentaires ... avec mon side,
      16 cartes dans son side, 16 cartes en réserve, 16 cartes dans sa réserve,
      17 cartes dans son side, 17 cartes en réserve, 17 cartes dans sa réserve,
      seize cartes dans son side, seize cartes en réserve, seize cartes dans sa réserve,
      promo ... boîte, promo ... deckbox, dans la même boîte, trop de cartes en réserve,
      autres cartes avec ma réserve]
    implies: [tournament-policy]
  extra-copies:
    en: [more copies than ... list, more copies than ... listed, more copies than ... registered,
      more copy than ... list, more copy than ... listed, more copy than ... registered,
      registered ... copies ... third, registered ... copies ... fourth, third copy ... listed,
      third copy ... registered, third copy ... sideboard, third copy ... sideboarding,
      fourth copy ... listed, fourth copy ... registered, fourth copy ... sideboard,
      fourth copy ... sideboarding, extra copy ... listed, extra copy ... registered,
      extra copy ... sideboard, extra copy ... sideboarding, sideboard copy, only two registered,
      only three registered, duplicate from the side]
    fr: [plus d'exemplaires que ... liste, plus d'exemplaires que ... enregistré,
      enregistré ... exemplaires ... troisième, enregistré ... exemplaires ... quatrième,
      exemplaire en trop, exemplaire de trop, exemplaire de side, exemplaire de plus que listé,
      quatrième exemplaire ... listé, seulement deux enregistrés, seulement trois enregistrés,
      doublon de la réserve]
    implies: [tournament-policy, mistake, deck-error]
  decklist-rules:
    en: [change my decklist, change my list, edit my decklist, edit my list, modify my decklist,
      modify my list, need a decklist, decklist due, see my opponent's decklist, decklists public,
      open decklists, check my own list, switch decks during, submit a decklist]
    fr: [modifier ma decklist, modifier ma liste, changer ma decklist, changer ma liste,
      corriger ma decklist, corriger ma liste, faut-il une decklist, faut-il rendre sa liste,
      voir la decklist, decklists ... publiques, decklist ouverte, consulter ma liste,
      changer de deck pendant]
    implies: [tournament-policy]
  deck-check:
    en: [deck check, deckcheck, took our decks, decks gets checked]
    fr: [deck check, deckcheck, vérification de deck, contrôle de deck, pris nos decks,
      decks vérifier, deck a été contrôlé]
    implies: [tournament-policy]
  sideboard-look:
    en: [look at my sideboard, see my sideboard, count my sideboard, check my sideboard,
      present my sideboard, flipping through my sideboard, picked up my sideboard,
      look at my opponent's sideboard, see my opponent's sideboard, count my opponent's sideboard,
      checking my side, sideboard ... on the table]
    fr: [regarder mon side, regarder ma réserve, regarder mon sideboard, voir mon side,
      voir ma réserve, voir mon sideboard, compter mon side, compter ma réserve,
      compter mon sideboard, consulter mon side, consulter ma réserve, consulter mon sideboard,
      présenter mon side, présenter ma réserve, présenter mon sideboard, feuillette mon side,
      feuillette ma réserve, feuillette mon sideboard, réserve ... sur la table,
      side ... sur la table, pris son side en main]
    implies: [tournament-policy]
  sideboarding:
    en: [i sideboard, we sideboard, he sideboard, sideboarding ... minutes, sideboarding ... long,
      sideboarding ... slow, for sideboarding, after sideboarding, sided in, side in,
      sideboard one for one, cards i boarded, bring in more cards, forever to sideboard,
      have to sideboard, allowed to sideboard, time to sideboard]
    fr: [pour sider, puis-je sider, dois-je sider, peut-on sider, j'ai sidé, il side, sideboarder,
      après le side, rentrer ... side, rentrer ... que j'en sors, cartes j'ai rentrées]
    implies: [tournament-policy]
  poor-shuffle:
    en: [insufficient shuffling, barely shuffled, hardly shuffled, not shuffle enough,
      not shuffle properly, not shuffle well, one riffle, single riffle, only cut the deck,
      shuffles with the cards facing, not properly randomized, not properly shuffled,
      not sufficiently randomized, not sufficiently shuffled, bad shuffling, poor shuffling,
      only pile shuffled, not offer me his deck, not present his deck, know how to shuffle]
    fr: [insufficient shuffling, mélange insuffisant, à peine mélangé, mélange à peine,
      pas assez mélangé, pas bien mélangé, pas suffisamment mélangé, seul riffle, juste coupé,
      mélange en regardant, mal mélangé, mauvais mélange, pas présenté son deck, sait pas mélanger]
    implies: [tournament-policy, shuffle]
  forgot-to-shuffle:
    en: [forgot to shuffle, forgot to randomize, failed to shuffle, failed to randomize,
      searched ... did not shuffle, tutored ... did not shuffle, fetched ... did not shuffle,
      library back without shuffling, never shuffled, skipped the shuffle, had not shuffled,
      was not shuffled after]
    fr: [oublié de mélanger, cherché ... pas mélangé, tutorisé ... pas mélangé,
      fetché ... pas mélangé, reposé ... sans mélanger, pas mélangé après, zappé le mélange,
      bibliothèque non mélangée, avait pas mélangé]
    implies: [tournament-policy, mistake, shuffle]
  pile-shuffle:
    en: [pile shuffle, pile count, mana weave, weaving, dealing into piles ... shuffling,
      makes piles, spreads her lands]
    fr: [pile shuffle, mélange en tas, mélange en piles, mana weaving, répartir mes terrains,
      petits tas, fait des tas, piles ... mélange, deck en tas]
    implies: [tournament-policy, shuffle]
  present-deck:
    en: [have to shuffle my opponent's deck, have to cut my opponent's deck,
      must i shuffle my opponent's deck, must i cut my opponent's deck,
      required to shuffle my opponent's deck, required to cut my opponent's deck, cut enough,
      let him shuffle my deck, rough when shuffling, judge shuffle, offer a cut, instead of cutting,
      riffling my ... cards, cut my deck]
    fr: [dois-je mélanger le deck, dois-je couper le deck, obligé de mélanger le deck,
      obligé de couper le deck, couper suffit, refuser qu'il mélange, brutal en mélangeant,
      arbitre ... mélanger à la place, faire couper, au lieu de couper, riffler, couper mon deck]
    implies: [tournament-policy, shuffle]
  # Cards and accessories
  marked-cards:
    en: [marked cards, marked sleeves, sleeves are marked, sleeves look marked, cards are marked,
      cards look marked, sleeves ... worn, sleeves ... scratched, sleeves ... bent,
      sleeves ... split, sleeves ... dirty, sleeves ... scuffed, sleeves ... damaged,
      sleeves ... marked, worn ... sleeves, scratched ... sleeves, bent ... sleeves,
      dirty ... sleeves, scuffed ... sleeves, damaged ... sleeves, newer ... sleeves,
      marks on ... sleeves, resleeve, nail marks, upside down in the sleeves, foils ... curled,
      foils ... curved, foils ... warped, foils ... bent, foils ... stand out, curled foils,
      curved foils, warped foils, pringled foils, cut to her foils, marks only on, different shade]
    fr: [marked cards, cartes marquées, sleeves ... usées, sleeves ... rayées, sleeves ... cornées,
      sleeves ... marquées, sleeves ... déchirée, sleeves ... sales, sleeves ... abîmées,
      sleeves ... neuves, pochettes ... usées, pochettes ... rayées, pochettes ... cornées,
      pochettes ... marquées, pochettes ... déchirée, pochettes ... sales, pochettes ... abîmées,
      pochettes ... neuves, protège-cartes ... usées, protège-cartes ... rayées,
      protège-cartes ... cornées, protège-cartes ... marquées, protège-cartes ... déchirée,
      protège-cartes ... sales, protège-cartes ... abîmées, protège-cartes ... neuves,
      protections ... usées, protections ... rayées, protections ... cornées,
      protections ... marquées, protections ... déchirée, protections ... sales,
      protections ... abîmées, protections ... neuves, resleever, traces d'ongle,
      envers dans les sleeves, foils ... gondolées, foils ... courbées, foils ... tuilées,
      couper sur ses foils, marques seulement sur, teinte différente]
    implies: [tournament-policy]
  marking-pattern:
    en: [pattern of marks, pattern of markings, marks ... pattern, marked ... pattern,
      sleeves ... pattern, all his lands ... marked, all his lands ... sleeves,
      only his lands ... marked, only his lands ... sleeves, marks ... key cards,
      marks ... only the lands, marks ... all lands, marked ... key cards,
      marked ... only the lands, marked ... all lands, only my foils, foils ... stand out,
      cut to her foils, newer sleeves, different shade]
    fr: [marques ... motif, marques ... pattern, marquées ... motif, marquées ... pattern,
      sleeves ... motif, sleeves ... pattern, tous ses terrains ... marqués,
      tous ses terrains ... sleeves, tous ses terrains ... pochettes,
      seuls ses terrains ... marqués, seuls ses terrains ... sleeves,
      seuls ses terrains ... pochettes, marques ... cartes clés, seules mes foils,
      foils ... se repèrent, couper sur ses foils, plus neuves, teinte différente]
  proxy:
    en: [proxy, photocopied, printed copy of a card, card name on a basic land, printout]
    fr: [proxy, proxies, proxifier, photocopiées, écrit sur un terrain de base]
    implies: [tournament-policy]
  damaged-card:
    en: [spilled ... on my card, card got bent, card got torn, card got ripped, card got wet,
      card got creased, card was bent, card was torn, card was ripped, card was wet,
      card was creased, creased, only exists in foil, only printed in foil, judge make ... proxy,
      judge issue ... proxy, judge give ... proxy, judge's proxy, get a proxy,
      opened a damaged card, card was damaged]
    fr: [renversé ... sur ma carte, carte ... pliée, carte ... abîmée, carte ... déchirée,
      carte ... mouillée, carte endommagée, plié une de mes cartes, existe qu'en foil,
      arbitre ... proxy, proxy de l'arbitre, avoir un proxy]
    implies: [tournament-policy]
  altered-card:
    en: [altered card, altered art, alters legal, art alter, opponent's alter, painted card,
      card is signed, signed cards, write ... on my card, extended art ... by hand]
    fr: [carte altérée, carte peinte, carte dédicacée, carte signée, alters ... légaux,
      alter de mon adversaire, altération, signée par l'artiste, écrire ... sur ma carte,
      illustration étendue]
    implies: [tournament-policy]
  foreign-card:
    en: [foreign cards, japanese cards, russian cards, german cards, french cards, chinese cards,
      korean cards, italian cards, spanish cards, non-english cards, textless cards,
      misprinted cards, foreign language, language i can't read, mix languages, textless promo,
      cards ... in english, cards ... in another language]
    fr: [cartes japonaises, cartes étrangères, cartes russes, cartes allemandes, cartes anglaises,
      cartes chinoises, cartes en anglais, cartes en russe, cartes en japonais, cartes en allemand,
      cartes en chinois, cartes en italien, langue étrangère, autre langue, mélanger les langues,
      mal imprimée, promo sans texte]
    implies: [tournament-policy]
  unauthorized-card:
    en: [counterfeit, fake card, card is fake, fakes, gold border, gold bordered,
      championship deck cards, playtest cards, acorn cards ... sanctioned,
      acorn cards ... tournament, silver border cards ... sanctioned,
      silver border cards ... tournament, collectors edition]
    fr: [contrefaçon, contrefaite, fausse carte, carte ... est fausse, fakes, bord doré,
      bordure dorée, decks de championnat, cartes de playtest, gland ... tournoi,
      bord argenté ... tournoi]
    implies: [tournament-policy]
  sleeve-rules:
    en: [use sleeves, need sleeves, art sleeves, shiny sleeves, clear sleeves, reflective sleeves,
      holographic sleeves, illustrated sleeves, sleeves ... allowed, sleeves ... legal,
      sleeves ... required, sleeves ... mandatory, sleeves ... mirrors, play unsleeved, without sleeves,
      colors of sleeves, double sleeving]
    fr: [sleeves ... obligatoires, sleeves ... autorisées, sleeves ... légales, sleeves ... permis,
      sleeves ... miroir, pochettes ... obligatoires, pochettes ... autorisées,
      pochettes ... légales, pochettes ... permis, pochettes ... miroir,
      protège-cartes ... obligatoires, protège-cartes ... autorisées, protège-cartes ... légales,
      protège-cartes ... permis, protège-cartes ... miroir, sleeves illustrées, sleeves brillantes,
      sleeves transparentes, pochettes illustrées, pochettes brillantes, pochettes transparentes,
      protège-cartes illustrées, protège-cartes brillantes, protège-cartes transparentes,
      sans protège-cartes, sans sleeves, sans pochettes, couleurs de sleeves, double sleeve]
    implies: [tournament-policy]
  substitute-card:
    en: [checklist, substitute card, helper card, placeholder card, each substitute, opaque sleeves,
      through the sleeve, see-through sleeves]
    fr: [checklist, carte de substitution, carte substitut, chaque substitut, pochettes opaques,
      pochettes translucides, sleeves opaques, sleeves translucides, protège-cartes opaques,
      protège-cartes translucides, à travers la sleeve, à travers la pochette]
    implies: [tournament-policy]
  game-aids:
    en: [dice as tokens, dice for tokens, coins as tokens, coins for tokens, paper as tokens,
      paper for tokens, sleeves as tokens, sleeves for tokens, sleeved cards as tokens,
      sleeved cards for tokens, official tokens, die on my library, die on my deck,
      die on top of my deck, die on top of my library, dice on my library, dice on my deck,
      dice on top of my deck, dice on top of my library, coin on my library, coin on my deck,
      coin on top of my deck, coin on top of my library, bead on my library, bead on my deck,
      bead on top of my deck, bead on top of my library, marker on my library, marker on my deck,
      marker on top of my deck, marker on top of my library, reminder on my library,
      reminder on my deck, reminder on top of my deck, reminder on top of my library,
      represent tokens]
    fr: [pièces comme jetons, pièces comme tokens, papier comme jetons, papier comme tokens,
      retournées comme jetons, retournées comme tokens, jetons officiels, poser un dé sur ma deck,
      poser un pièce sur ma bibliothèque, poser un pièce sur ma deck,
      poser un objet sur ma bibliothèque, poser un objet sur ma deck,
      mettre un pièce sur ma bibliothèque, mettre un pièce sur ma deck,
      mettre un objet sur ma bibliothèque, mettre un objet sur ma deck, pense-bête,
      représenter un jeton]
    implies: [tournament-policy]
  fair-die:
    en: [roll a spindown, spindown ... roll, spindown ... d20, die ... off the table,
      dice ... off the table, cocked, app to roll, rolled too many dice, without rolling it,
      simulate a d20, die allowed for rolls]
    fr: [lancer un spindown, spindown ... d20, tombé de la table, cassé ... je relance,
      lancer ... avec une appli, faire rouler, simuler un d20, permis pour les jets]
    implies: [tournament-policy]
  describe-card:
    en: [describe a card, remember the exact name, ask ... oracle text, get ... oracle text,
      partial name, named a card ambiguously, judge tell me a card's name, get the official wording,
      by its nickname]
    fr: [décrire une carte, plus le nom exact, demander le texte oracle, nom partiel,
      nommé ... ambiguë, donner le nom d'une carte, avoir le texte officiel, par son surnom]
    implies: [tournament-policy]
  # Information
  wrong-information:
    en: [communication policy violation, cpv, wrong information, false information,
      incorrect information, answered ... incorrectly, answered ... wrong, misstated, misled,
      misrepresented, told me ... but it was, wrong ... announced, miscounted ... when asked,
      wrong stats, said it had no ... it does, told me the wrong, told him the wrong,
      told her the wrong, gave me the wrong, gave him the wrong, gave her the wrong, gave the wrong,
      said he had ... but had]
    fr: [communication policy violation, cpv, mauvaise information, mauvaise info, mauvaise réponse,
      fausse information, fausse info, fausse réponse, information fausse, réponse fausse,
      stats fausse, mal répondu, annoncé un mauvais, donné un mauvais, annoncé la mauvaise,
      mauvaise ... annoncée, induit en erreur, m'a dit ... alors qu'elle était,
      m'a dit ... alors que si, dit avoir ... mais en avait, trompé sur ... nombre de cartes,
      trompé sur ... taille]
    implies: [tournament-policy, mistake]
  board-layout:
    en: [among his lands ... hidden, among his lands ... creature, among his lands ... blocked,
      with his lands ... hidden, with his lands ... creature, with his lands ... blocked,
      in with his lands ... hidden, in with his lands ... creature, in with his lands ... blocked,
      hidden ... among his lands, hidden ... with his lands, keep ... among his lands,
      kept ... among his lands, left ... among his lands, land row, land pile, lands in front,
      board layout, battlefield layout, table layout, misleading board, under other cards,
      graveyard go on the table, upside down facing, on different sides, barely turns his cards,
      playmat, could not see in the lands, keeps her elves with her lands,
      keeps her creatures with her lands]
    fr: [caché ... parmi ses terrains, caché ... parmi ses lands, caché ... avec ses terrains,
      caché ... avec ses lands, rangée ... parmi ses terrains, rangée ... parmi ses lands,
      rangée ... avec ses terrains, rangée ... avec ses lands, laissé ... parmi ses terrains,
      laissé ... parmi ses lands, laissé ... avec ses lands, milieu des terrains, tas de terrains,
      disposition ... board, disposition ... table, disposition ... cartes, board trompeur,
      sous d'autres cartes, cimetière sur la table, tournées vers moi, côtés différents,
      tourne à peine, jouer avec mes terrains devant, tapis de jeu]
    implies: [tournament-policy]
  creature-among-lands:
    en: [creature ... among his lands, creature ... in the land row,
      creature ... from the land pile, creature ... under other cards, dork ... among his lands,
      dork ... in the land row, dork ... from the land pile, dork ... under other cards,
      elf ... among his lands, elf ... in the land row, elf ... from the land pile,
      elf ... under other cards, blocker ... among his lands, blocker ... in the land row,
      blocker ... from the land pile, blocker ... under other cards, hidden among his lands,
      hidden in his lands, hidden with his lands, could not see in the lands,
      keeps her elves with her lands, keeps her creatures with her lands, misleading board]
    fr: [créature ... parmi ses terrains, créature ... au milieu des terrains,
      créature ... du tas de terrains, créature ... sous d'autres cartes,
      elfe ... parmi ses terrains, elfe ... au milieu des terrains, elfe ... du tas de terrains,
      elfe ... sous d'autres cartes, bloqueur ... parmi ses terrains,
      bloqueur ... au milieu des terrains, bloqueur ... du tas de terrains,
      bloqueur ... sous d'autres cartes, caché parmi ses terrains, caché parmi ses lands,
      caché avec ses terrains, caché avec ses lands, caché dans ses terrains, caché dans ses lands,
      rangée parmi ses terrains, rangée parmi ses lands, rangée avec ses terrains,
      rangée avec ses lands, rangée dans ses terrains, rangée dans ses lands, range ses elfes avec,
      range ses créatures avec, board trompeur]
    implies: [tournament-policy, board-layout]
  choice-not-offered:
    en: [tell ... can search, tell ... could search, tell ... may search, remind ... can search,
      remind ... could search, remind ... may search, told ... can search, told ... could search,
      told ... may search, remind ... option, never said i could, mention the may, nobody told him,
      assume he declines, forgot to offer]
    fr: [dire ... peut chercher, dire ... pouvais chercher, dire ... pouvait chercher,
      rappeler ... peut chercher, rappeler ... pouvais chercher, rappeler ... pouvait chercher,
      dit ... peut chercher, dit ... pouvais chercher, dit ... pouvait chercher, rappelé l'option,
      mentionner le choix, personne ne lui a dit, supposer qu'il refuse, oublié de proposer]
    implies: [tournament-policy]
  must-answer:
    en: [free information, status information, private information, must i answer, refuses to tell,
      refuses to answer, will not say, will not tell me, must i say which step,
      have to announce floating mana, have to answer ... questions]
    fr: [information libre, information de statut, information privée,
      obligé de répondre ... questions, obligé de répondre ... adversaire,
      dois-je répondre aux questions, refuse de me dire, refuse de répondre, veut pas dire combien,
      dire à quelle étape, annoncer le mana flottant]
    implies: [tournament-policy]
  derived-information:
    en: [derived information, have to tell ... power, have to tell ... toughness,
      have to tell ... how big, have to tell ... has reach, have to say ... power,
      have to say ... toughness, have to say ... how big, have to say ... has reach,
      must i tell ... power, must i tell ... toughness, must i tell ... how big,
      must i tell ... has reach, must i say ... power, must i say ... toughness,
      must i say ... how big, must i say ... has reach, refuses to say how big, refuses to count,
      incomplete answer, partial answer, work it out myself, leave out an ability,
      will not tell me what his card does, when asked what it does]
    fr: [information dérivée, dois-je lui dire la force, dois-je lui dire la taille,
      dois-je dire la force, dois-je dire la taille, dois-je donner la force,
      dois-je donner la taille, refuse de dire la taille, refuse de dire ce que fait,
      refuse de compter, réponse incomplète, répondre partiellement, calculer moi-même,
      dois-je préciser ... portée, dois-je mentionner ... portée, omettre une capacité]
    implies: [tournament-policy]
  bluffing:
    en: [bluff, lie about, lie to my opponent, lying to my opponent, lied about, pretend to have,
      claim i have]
    fr: [bluff, bluffer, mentir sur, menti sur, mentir à son adversaire, semblant d'avoir,
      prétendre avoir, droit de mentir]
    implies: [tournament-policy]
  life-tracking:
    en: [track ... life ... dice, track ... life ... die, track ... life ... paper,
      track ... life ... phone, track ... life ... app, track ... poison ... dice,
      track ... poison ... die, track ... poison ... paper, track ... poison ... phone,
      track ... poison ... app, track ... energy ... dice, track ... energy ... die,
      track ... energy ... paper, track ... energy ... phone, track ... energy ... app,
      dice ... for my life total, spindown ... for my life total, d20 ... for my life total,
      pen and paper, life counter app, life pad app, life pad, announce life changes,
      not write down life, life total in his head, keep track of life, dice to track]
    fr: [compter mes pv avec, compter mes pv sur, compter mes points de vie avec,
      compter mes points de vie sur, suivre mes pv avec, suivre mes pv sur,
      suivre mes points de vie avec, suivre mes points de vie sur, noter mes pv avec,
      noter mes pv sur, noter mes points de vie avec, noter mes points de vie sur, spindown ... pv,
      spindown ... points de vie, papier et un stylo, appli de points de vie, appli de pv,
      annoncer les changements de pv, annoncer les changements de points de vie,
      note pas les points de vie, note pas les pv, pv de tête, suivre le poison]
    implies: [tournament-policy]
  life-discrepancy:
    en: [disagree ... life, dispute ... life, discrepancy ... life, life totals do not match,
      life totals differ, life totals are different, life totals discrepancy,
      different life totals written, pad says, wrote down the wrong life,
      forgot to write down the damage]
    fr: [pas d'accord ... points de vie, pas d'accord ... pv, pas d'accord ... total de vie,
      désaccord ... points de vie, désaccord ... pv, désaccord ... total de vie,
      écart ... points de vie, écart ... pv, écart ... total de vie, litige ... points de vie,
      litige ... pv, litige ... total de vie, pv ne correspondent pas,
      points de vie ne correspondent pas, feuille dit, mal noté les pv, mal noté les points de vie,
      oublié de noter les dégâts, oublié de noter les pv, oublié de noter les blessures]
    implies: [tournament-policy]
  day-night-tracking:
    en: [forgot ... track ... day, forgot ... track ... night, lost ... track ... day,
      lost ... track ... night, stopped ... track ... day, stopped ... track ... night,
      responsible for ... track ... day, responsible for ... track ... night, knows if it's day,
      day night marker, marker said day, missing the change to night]
    fr: [oublié de suivre le jour, arrêté de suivre le jour, doit de suivre le jour,
      sait s'il fait jour, repère jour nuit, repère disait jour, raté le passage à la nuit,
      perdu le fil de la nuit]
    implies: [tournament-policy, mistake]
  taking-notes:
    en: [take notes, write notes, show notes, make notes, write down ... hand, write down ... cards,
      write down ... what, note the cards i saw, jotting, game one notes, note taking]
    fr: [prendre des notes, écrire des notes, montrer des notes, relire des notes, prise de notes,
      noter la main, écrire les cartes que, griffonne, puis-je noter]
    implies: [tournament-policy]
  outside-notes:
    en: [sideboard guide, sideboard plan, sideboard notes, side plan, cheat sheet, prepared notes,
      outside notes, pages of notes, notes from ... previous, notes from ... home,
      notes from ... before, notes ... before the match, notes ... before the tournament,
      matchup guide, printed guide, looked at his notes, consulted his notes, reads his notes,
      checked his notes, online decklist]
    fr: [guide de side, guide de sideboard, plan de side, plan de sideboard, table de side,
      table de sideboard, notes de side, notes de sideboard, antisèche, notes préparées,
      notes extérieures, pages de notes, notes ... ronde précédente, notes ... avant le match,
      notes ... avant le tournoi, guide imprimé, consulté ses notes, regardé ses notes,
      decklist ... en ligne]
    implies: [tournament-policy]
  electronic-device:
    en: [phone, smartphone, cellphone, texting during, smartwatch, headphones, earbuds,
      electronic device, tablet allowed, ipad]
    fr: [téléphone, smartphone, mon portable, sms, montre connectée, écouteurs,
      appareil électronique, tablette ... autorisée, répondre à un appel]
    implies: [tournament-policy]
  outside-advice:
    en: [outside assistance, asked his friend ... what, asked his friend ... whether,
      asked his friend ... how, asked his friend ... help, asked his friend ... advice,
      asked a buddy ... what, asked a buddy ... whether, asked a buddy ... how,
      asked a buddy ... help, asked a buddy ... advice, asked a spectator ... what,
      asked a spectator ... whether, asked a spectator ... how, asked a spectator ... help,
      asked a spectator ... advice, asked the next table ... what, asked the next table ... whether,
      asked the next table ... how, asked the next table ... help, asked the next table ... advice,
      asked someone ... what, asked someone ... whether, asked someone ... how,
      asked someone ... help, asked someone ... advice, asks his friend ... what,
      asks his friend ... whether, asks his friend ... how, asks his friend ... help,
      asks his friend ... advice, asks a buddy ... what, asks a buddy ... whether,
      asks a buddy ... how, asks a buddy ... help, asks a buddy ... advice,
      asks a spectator ... what, asks a spectator ... whether, asks a spectator ... how,
      asks a spectator ... help, asks a spectator ... advice, asks the next table ... what,
      asks the next table ... whether, asks the next table ... how, asks the next table ... help,
      asks the next table ... advice, asks someone ... what, asks someone ... whether,
      asks someone ... how, asks someone ... help, asks someone ... advice, gave advice,
      give advice, got advice, ask for advice, asked for advice, play advice, sideboarding advice,
      strategic advice, advice i did not ask, coaching, messaged ... for help, spectator told,
      spectator tells, spectator reminded, spectator pointed out, spectator commented,
      spectator suggested, friend reminded, bystander told, bystander tells, bystander reminded,
      bystander pointed out, bystander commented, bystander suggested, parent told, parent tells,
      parent reminded, parent pointed out, parent commented, parent suggested, someone reminded,
      watching reminded, blurted, whispered, gave him a hint, pointed out a play,
      friend told ... what to play, friend told ... what to do, friend tells ... what to play,
      friend tells ... what to do]
    fr: [outside assistance, aide extérieure, assistance extérieure, demandé à son ami,
      demandé à un pote, demandé à un spectateur, demandé à la table voisine, donné un conseil,
      demandé un conseil, reçu un conseil, conseil de jeu, fait conseiller,
      conseil que je n'ai pas demandé, coaching, coacher, se faire aider, spectateur dit,
      spectateur lui dit, spectateur lui rappelle, spectateur signalé, spectateur conseille,
      ami lui dit, ami lui rappelle, ami signalé, ami conseille, parent dit, parent lui dit,
      parent lui rappelle, parent signalé, parent conseille, pote lui dit, pote lui rappelle,
      pote signalé, pote conseille, regardait lui a rappelé, chuchoté, commenté ma main,
      indiqué un coup, soufflé le bon, ami ... dit quoi jouer, ami ... dit quoi faire]
    implies: [tournament-policy]
  spectator-advice:
    en: [spectator told, spectator tells, spectator reminded, spectator pointed out,
      spectator commented, spectator suggested, spectator whispered, bystander told,
      bystander tells, bystander reminded, bystander pointed out, bystander commented,
      bystander suggested, bystander whispered, onlooker told, onlooker tells, onlooker reminded,
      onlooker pointed out, onlooker commented, onlooker suggested, onlooker whispered,
      watching reminded, blurted, gave him a hint, pointed out a play, advice i did not ask]
    fr: [spectateur ... dit, spectateur ... rappelé, spectateur ... signalé,
      spectateur ... conseille, spectateur ... chuchoté, spectateur ... soufflé,
      regardait lui a rappelé, soufflé le bon, commenté ma main, indiqué un coup,
      conseil que je n'ai pas demandé]
    implies: [tournament-policy, outside-advice, spectator]
  # Shortcuts
  table-shortcut:
    en: [tournament shortcut, standard shortcut, own shortcut, shortcuts are standard,
      announce each priority pass, asked for priority, other's shortcut,
      shortcut my opponent proposed]
    fr: [raccourci de tournoi, raccourcis standard, shortcuts standard, propre raccourci,
      annoncer chaque passage de priorité, demandé la priorité, compris sur un raccourci,
      raccourci proposé]
    implies: [tournament-policy]
  says-combat:
    en: [said combat, said attacks, said move to combat, said go to combat, said declare attackers,
      combat shortcut, declared combat, announced combat]
    fr: [dit combat, dit attaque, dit je passe au combat, dire attaque, annoncé le combat,
      annoncé phase d'attaque, raccourci de combat]
    implies: [tournament-policy]
  says-go:
    en: [said go, said done, said pass, saying your turn mean, end of turn shortcut,
      is go the end step]
    fr: [dit go, dit à toi, dit je passe, dit fini, dit vas-y, veut dire à toi, disant à toi,
      raccourci de fin de tour, go c'est l'étape]
    implies: [tournament-policy]
  priority-unannounced:
    en: [say ... hold priority, say ... retain priority, announce ... hold priority,
      announce ... retain priority, explicitly retain priority, explicitly hold priority,
      retained priority without saying, held priority without saying, priority passed automatically,
      assumed to pass priority]
    fr: [dire ... garde la priorité, dire ... conserve la priorité, annoncé ... garde la priorité,
      annoncé ... conserve la priorité, explicitement garder la priorité, conservé la priorité sans,
      gardé la priorité sans, priorité passe-t-elle automatiquement]
    implies: [tournament-policy]
  early-choice:
    en: [named ... while casting ... change, asked what color i, asked what card i,
      choice too early, asked naming what, locked into the choice, asking for the name,
      said the color before]
    fr: [nommé ... en lançant ... changer, demandé quelle couleur, choix trop tôt, tu nommes quoi,
      tenu par le choix, demander le nom, annoncée avant la résolution]
    implies: [tournament-policy]
  unstated-target:
    en: [not say ... attacking, not say ... which spell, not say ... attack target,
      not specify ... attacking, not specify ... which spell, not specify ... attack target,
      never say ... attacking, never say ... which spell, never say ... attack target,
      never specify ... attacking, never specify ... which spell, never specify ... attack target,
      without say ... attacking, without say ... which spell, without say ... attack target,
      without specify ... attacking, without specify ... which spell,
      without specify ... attack target, attacked without specifying, attacked by default,
      default target, claims he attacked]
    fr: [pas dit ... attaquait, pas dit ... quel sort, pas précisé ... attaquait,
      pas précisé ... quel sort, attaqué sans préciser, cible par défaut, prétend avoir attaqué,
      attaque jamais précisée]
    implies: [tournament-policy]
  forgot-to-scry:
    en: [forgot to scry, forgot to surveil, failed to scry, failed to surveil, missed my scry,
      missed my surveil, skipped my scry, skipped my surveil, forgot my scry, forgot my surveil,
      without scrying, remind ... scry, never did the scry]
    fr: [oublié de scry, oublié de surveiller, oublié de faire mon regard, oublié mon regard,
      oublié mon scry, oublié mon surveillance, zappé mon regard, zappé mon scry,
      zappé mon surveillance, sauté mon regard, sauté mon scry, sauté mon surveillance,
      raté mon regard, raté mon scry, raté mon surveillance, pas fait le regard,
      jamais fait le regard, sans faire son regard, rappeler son scry]
    implies: [tournament-policy, mistake]
  out-of-order:
    en: [out of order, in the wrong order, sloppy order, wrong sequencing, in one motion,
      redo it in the right order, ooos]
    fr: [out of order, dans le mauvais ordre, dans le désordre, même geste,
      refaire dans le bon ordre, ooos]
    implies: [tournament-policy]
  take-back:
    en: [takeback, takesies, take back ... move, take back ... attack, take back ... block,
      take back ... decision, take back ... land drop, played the wrong land, wants to undo,
      wants to take back, do-over, retap, reverse a decision, said no blocks, forgot my land drop,
      forgot to play a land, changed his mind after i]
    fr: [takeback, take back, reprendre mon coup, reprendre mon action, reprendre mon attaque,
      posé le mauvais terrain, joué le mauvais terrain, veut annuler son, revenir sur sa décision,
      dit pas de bloc, oublié de poser mon terrain, terrains autrement, changé d'avis en me voyant]
    implies: [tournament-policy]
  loop-in-tournament:
    en: [nondeterministic loop, non-deterministic loop, loop ... slow play, loop ... tournament,
      loop ... judge, judge ... loop, tournament ... loop, keeps looping, refuses to shortcut,
      iteration ... tournament, iteration ... event, four horsemen]
    fr: [boucle non déterministe, boucle ... slow play, boucle ... tournoi, boucle ... arbitre,
      boucle ... sans avancer, arbitre ... boucle, tournoi ... boucle, refuse de raccourcir,
      itération ... tournoi, four horsemen]
    implies: [tournament-policy, loop]
  # Time
  late-to-match:
    en: [tardiness, tardy, opponent is late, opponent was late, opponent am late,
      opponent arrived late, opponent showed up late, opponent came late, player is late,
      player was late, player am late, player arrived late, player showed up late, player came late,
      he is late, he was late, he am late, he arrived late, he showed up late, he came late,
      she is late, she was late, she am late, she arrived late, she showed up late, she came late,
      i is late, i was late, i am late, i arrived late, i showed up late, i came late, minutes late,
      seconds late, late for ... round, late for ... match, late to ... round, late to ... match,
      being late, always late, arrived ... after the round, arrived ... into the round,
      arrived ... after the start, showed up ... after the round, showed up ... into the round,
      showed up ... after the start, sat down ... after the round, sat down ... into the round,
      sat down ... after the start, got back ... after the round, got back ... into the round,
      got back ... after the start, not at the table yet, round began early]
    fr: [tardiness, minutes de retard, secondes de retard, retard ... ronde, retard ... match,
      retard ... game loss, retardataire, arrivé ... après le lancement, pointé ... après le début,
      pointé ... après le lancement, revenue ... après le début, revenue ... après le lancement,
      pas encore à la table, ronde a commencé en avance, adversaire ... en retard,
      joueur ... en retard, joueuse ... en retard, suis ... en retard, il est ... en retard,
      elle est ... en retard, toujours ... en retard, arrivé ... après le début de la ronde]
    implies: [tournament-policy]
  no-show:
    en: [no-show, never show up, did not show up, ten minutes late, eleven minutes late,
      twelve minutes late, fifteen minutes late, twenty minutes late, 10 minutes late,
      11 minutes late, 12 minutes late, 15 minutes late, 20 minutes late, absent opponent,
      missed my round, did not come to her match, empty seat, not ... after ten minutes,
      not ... after 10 minutes]
    fr: [no-show, adversaire ... jamais venu, dix minutes de retard, onze minutes de retard,
      douze minutes de retard, quinze minutes de retard, vingt minutes de retard,
      10 minutes de retard, 11 minutes de retard, 12 minutes de retard, 15 minutes de retard,
      20 minutes de retard, adversaire absent, joueur absent, toujours absent, raté ma ronde,
      s'est pas présentée, personne en face, après dix minutes, après 10 minutes]
    implies: [tournament-policy, late-to-match]
  wrong-table:
    en: [wrong table, wrong seat, played the wrong opponent, played the wrong person,
      playing the wrong opponent, playing the wrong person, against the wrong opponent,
      against the wrong person, misread the pairings, went to table ... instead, real opponent]
    fr: [mauvaise table, mauvaise place, contre le mauvais adversaire, trompé de table,
      trompé d'adversaire, mal lu les appariements, allée table ... au lieu, vrai adversaire,
      erreur d'adversaire]
    implies: [tournament-policy, mistake]
  bathroom-break:
    en: [bathroom, toilet, restroom, step away from the table, go and buy a replacement,
      asks to leave the table, allowed to leave the table]
    fr: [toilettes, wc, pause pipi, m'absenter, acheter une carte de remplacement,
      demande de quitter la table, droit de quitter la table]
    implies: [tournament-policy]
  late-decklist:
    en: [decklist late, list late, late decklist, decklist ... deadline, list ... deadline,
      deadline ... decklist, deadline ... list, finish registering in time, finish building in time,
      still building when, decklist handed in after, out of time in deck construction,
      no decklist submitted, forgot to submit, forgot to hand in]
    fr: [decklist en retard, liste en retard, decklist ... deadline, decklist ... heure limite,
      decklist ... hors délai, liste ... deadline, liste ... heure limite, liste ... hors délai,
      heure limite des listes, fini d'enregistrer à temps, fini de construire à temps,
      construit encore, decklist remise après, aucune decklist rendue, oublié de rendre ... liste,
      oublié de rendre ... decklist]
    implies: [tournament-policy]
  slow-play:
    en: [slow play, playing ... slowly, plays ... slowly, slow player, takes forever, takes ages,
      takes too long, tanks for ... minutes, tanks for ... ages, thinks for ... minutes,
      thinks for ... ages, shuffling for ... minutes, shuffling for ... ages,
      sideboards for ... minutes, sideboards for ... ages, how long can i think, keeps rereading,
      opponent's pace, spends ages, speed up a player, play faster, opponent is too slow,
      opponent is very slow, opponent is so slow, opponent is really slow, player is too slow,
      player is very slow, player is so slow, player is really slow, he is too slow,
      he is very slow, he is so slow, he is really slow, she is too slow, she is very slow,
      she is so slow, she is really slow]
    fr: [slow play, jeu lent, joue ... lentement, très lent, si lent, met une éternité,
      met trop de temps, prend trop de temps, passe trop de temps, réfléchit ... minutes,
      réfléchit ... trop longtemps, mélange ... minutes, mélange ... trop longtemps,
      side ... minutes, side ... trop longtemps, temps ... droit de réfléchir, relit sans cesse,
      accélérer un joueur, jouer plus vite, lenteur, adversaire est trop lent, joueur est trop lent,
      il est trop lent, elle est trop lent]
    implies: [tournament-policy]
  slow-between-games:
    en: [forever to sideboard, forever to shuffle, forever to mulligan, too long to sideboard,
      too long to shuffle, too long to mulligan, ages to sideboard, ages to shuffle,
      ages to mulligan, takes forever to sideboard, takes forever to shuffle,
      takes forever to mulligan, takes too long to sideboard, takes too long to shuffle,
      takes too long to mulligan, takes ages to sideboard, takes ages to shuffle,
      takes ages to mulligan, how long ... sideboarding, time limit between games,
      excessive shuffling, shuffling for ... minutes, sideboards for ... minutes,
      slow with her mulligans, minute limit to present]
    fr: [éternité à sider, éternité pour sider, longtemps à sider, longtemps pour sider,
      temps à sider, temps pour sider, met une éternité à sider, met une éternité à mélanger,
      temps ... pour sider, limite de temps entre les parties, mélange ... minutes,
      side ... minutes, mélange interminable, lente sur ses mulligans, minutes pour présenter]
    implies: [tournament-policy, slow-play]
  stalling:
    en: [stalling, run out the clock, running down the clock, milking the clock, burn the clock,
      eat the clock, kill the clock, run the clock, wasting time, play for time, burning time,
      slowly ... on purpose, slowly ... deliberately, slowly ... intentionally,
      deliberately ... slow, deliberately ... slowly, intentionally ... slow,
      intentionally ... slowly, purposely ... slow, purposely ... slowly, pretends to think]
    fr: [stalling, joue la montre, ralentit ... exprès, ralentit ... volontairement,
      ralentit ... délibérément, lentement ... exprès, lentement ... volontairement,
      lentement ... délibérément, traîne ... exprès, traîne ... volontairement,
      traîne ... délibérément, exprès ... lentement, gagne du temps, jouer du temps,
      semblant de réfléchir, tourner le chrono, écouler le temps, épuiser le temps]
    implies: [tournament-policy]
  time-called:
    en: [time is called, time runs out, time ran out, time is up, time expires, go to time,
      go to turns, went to time, went to turns, win at time, wins at time, five extra turns,
      five additional turns, in the five turns, turn zero ... time, end of round,
      end of match procedure, round ends, tied ... after extra turns, sudden death,
      time in the round]
    fr: [fin du temps, temps est écoulé, temps écoulé, temps est annoncé, temps réglementaire,
      tours additionnels, allés au temps, va au temps, gagne au temps, finir au temps,
      allés aux tours, après le time, time est annoncé, dans les cinq tours, fin de la ronde,
      mort subite]
    implies: [tournament-policy]
  round-length:
    en: [how long ... round, how many minutes ... round, round time, round timer, round length,
      round clock, minute rounds, time limit for a match, time limit for a round, top 8 timed,
      finals ... time limit, how long is a match, how long is a best of three]
    fr: [dure ... ronde, durée ... ronde, minutes ... par ronde, rondes de ... minutes,
      limite de temps d'un match, top 8 ... chronométré, finale ... limite de temps,
      temps pour un bo3, avant le chrono, combien de temps dure un match]
    implies: [tournament-policy]
  time-extension:
    en: [time extension, have an extension, additional minutes, extra minutes, ruling took,
      get extra time, give extra time, given extra time, us extra time, give us our time back,
      appeal add time]
    fr: [temps supplémentaire, temps additionnel, temps en plus, extension de temps, rendu le temps,
      ajoute-t-il du temps, minutes additionnelles, minutes supplémentaires, ruling a pris]
    implies: [tournament-policy]
  # Results
  intentional-draw:
    en: [intentional draw, intentionally draw, we id, to id, report id, can i id, id into,
      agree to a draw, agree on a draw, offer ... a draw ... match, offer ... a draw ... round,
      offer my opponent a draw, draw into ... top, drawing on purpose, make the cut if we]
    fr: [nul intentionnel, draw intentionnel, égalité intentionnel, faire id, déclarer id,
      proposer id, proposer le nul, proposer le draw, convenir d'un nul, convenir d'un draw,
      convenir d'un match nul, nul exprès, faire draw, d'accord ... match nul]
    implies: [tournament-policy]
  match-concession:
    en: [ask my opponent to concede, ask my opponent to scoop, concede the match, scoop the match,
      concede ... top 8, concede ... to a friend, concede ... in extra turns, concede ... result,
      scoop ... top 8, scoop ... to a friend, scoop ... in extra turns, scoop ... result,
      conceded match, give her the win, refuses to play]
    fr: [demander ... de concéder, concéder le match, concéder ... top 8, concéder ... à un ami,
      concéder ... tours additionnels, concéder ... résultat, match concédé, laisser la victoire,
      refuse de jouer]
    implies: [tournament-policy, concede]
  random-winner:
    en: [improperly determining, idw, roll ... decide ... match, roll ... decide ... winner,
      roll ... decide ... result, roll ... determine ... match, roll ... determine ... winner,
      roll ... determine ... result, roll ... settle ... match, roll ... settle ... winner,
      roll ... settle ... result, flip ... decide ... match, flip ... decide ... winner,
      flip ... decide ... result, flip ... determine ... match, flip ... determine ... winner,
      flip ... determine ... result, flip ... settle ... match, flip ... settle ... winner,
      flip ... settle ... result, dice ... decide ... match, dice ... decide ... winner,
      dice ... decide ... result, dice ... determine ... match, dice ... determine ... winner,
      dice ... determine ... result, dice ... settle ... match, dice ... settle ... winner,
      dice ... settle ... result, coin ... decide ... match, coin ... decide ... winner,
      coin ... decide ... result, coin ... determine ... match, coin ... determine ... winner,
      coin ... determine ... result, coin ... settle ... match, coin ... settle ... winner,
      coin ... settle ... result, die ... decide ... match, die ... decide ... winner,
      die ... decide ... result, die ... determine ... match, die ... determine ... winner,
      die ... determine ... result, die ... settle ... match, die ... settle ... winner,
      die ... settle ... result, roll ... for the win, roll ... for the match,
      roll ... for the result, flip ... for the win, flip ... for the match,
      flip ... for the result, coin ... for the win, coin ... for the match,
      coin ... for the result, roll for it, high roll ... draw, high roll ... match,
      rock paper scissors, match randomly, decide the winner ... dice, decide the winner ... die,
      decide the winner ... coin, decide the winner ... roll, decide the match ... dice,
      decide the match ... die, decide the match ... coin, decide the match ... roll,
      determine the winner ... dice, determine the winner ... die, determine the winner ... coin,
      determine the winner ... roll, determine the match ... dice, determine the match ... die,
      determine the match ... coin, determine the match ... roll, arm wrestle]
    fr: [improperly determining, idw, lancé ... décider ... match, lancé ... décider ... vainqueur,
      lancé ... décider ... gagnant, lancé ... désigner ... match, lancé ... désigner ... vainqueur,
      lancé ... désigner ... gagnant, lancé ... déterminer ... match,
      lancé ... déterminer ... vainqueur, lancé ... déterminer ... gagnant,
      pièce ... décider ... match, pièce ... décider ... vainqueur, pièce ... décider ... gagnant,
      pièce ... désigner ... match, pièce ... désigner ... vainqueur,
      pièce ... désigner ... gagnant, pièce ... déterminer ... match,
      pièce ... déterminer ... vainqueur, pièce ... déterminer ... gagnant,
      pile ou face ... décider ... match, pile ou face ... décider ... vainqueur,
      pile ou face ... décider ... gagnant, pile ou face ... désigner ... match,
      pile ou face ... désigner ... vainqueur, pile ou face ... désigner ... gagnant,
      pile ou face ... déterminer ... match, pile ou face ... déterminer ... vainqueur,
      pile ou face ... déterminer ... gagnant, victoire ... pile ou face, victoire ... au sort,
      victoire ... au hasard, match ... pile ou face, match ... au sort, match ... au hasard,
      résultat ... pile ou face, résultat ... au sort, résultat ... au hasard,
      vainqueur ... pile ou face, vainqueur ... au sort, vainqueur ... au hasard, jouer la victoire,
      jouer le résultat, joué la victoire, joué le résultat, jet gagne au lieu du nul,
      pierre feuille ciseaux, chifoumi, shifumi, se départager, bras de fer,
      jouer le match ... hasard]
    implies: [tournament-policy]
  would-have-won:
    en: [who would have won ... top, who would have won ... next, who would have won ... library,
      who would win ... top, who would win ... next, who would win ... library,
      top ... who would have won, top ... who would win, next ... who would have won,
      next ... who would win, library ... who would have won, library ... who would win,
      see who would, top cards ... pick a winner, top card before conceding,
      kept playing after extra turns, settle the draw, decide who concedes, top card decides]
    fr: [qui aurait gagné, dessus ... désigner un vainqueur, carte avant de concéder,
      continué après les tours additionnels, révéler ... éviter le nul, décider qui concède,
      dessus décide du match]
    implies: [tournament-policy]
  bribery:
    en: [bribery, bribe, collusion, packs ... to concede, packs ... to scoop, packs ... for the win,
      packs ... for a win, packs ... for a concession, packs ... if you scoop,
      packs ... if you concede, packs ... if i concede, boosters ... to concede,
      boosters ... to scoop, boosters ... for the win, boosters ... for a win,
      boosters ... for a concession, boosters ... if you scoop, boosters ... if you concede,
      boosters ... if i concede, money ... to concede, money ... to scoop, money ... for the win,
      money ... for a win, money ... for a concession, money ... if you scoop,
      money ... if you concede, money ... if i concede, cash ... to concede, cash ... to scoop,
      cash ... for the win, cash ... for a win, cash ... for a concession, cash ... if you scoop,
      cash ... if you concede, cash ... if i concede, prizes ... to concede, prizes ... to scoop,
      prizes ... for the win, prizes ... for a win, prizes ... for a concession,
      prizes ... if you scoop, prizes ... if you concede, prizes ... if i concede,
      credit ... to concede, credit ... to scoop, credit ... for the win, credit ... for a win,
      credit ... for a concession, credit ... if you scoop, credit ... if you concede,
      credit ... if i concede, dollars ... to concede, dollars ... to scoop,
      dollars ... for the win, dollars ... for a win, dollars ... for a concession,
      dollars ... if you scoop, dollars ... if you concede, dollars ... if i concede,
      offered ... packs, offered ... boosters, offered ... money, offered ... cash,
      offered ... store credit, offers ... packs, offers ... boosters, offers ... money,
      offers ... cash, offers ... store credit, in exchange for a draw,
      in exchange for a concession, in exchange for a win, concede ... in exchange,
      concede ... for packs, concede ... for money, scoop ... in exchange, scoop ... for packs,
      scoop ... for money, give her to concede, worth my while, pay me to drop, pay me to concede,
      pay me to lose]
    fr: [bribery, corruption, corrompre, soudoyer, pot-de-vin, collusion,
      boosters ... pour concéder, boosters ... contre la victoire, boosters ... si tu concèdes,
      boosters ... si je concède, boosters ... pour gagner, boosters ... contre une concession,
      argent ... pour concéder, argent ... contre la victoire, argent ... si tu concèdes,
      argent ... si je concède, argent ... pour gagner, argent ... contre une concession,
      lots ... pour concéder, lots ... contre la victoire, lots ... si tu concèdes,
      lots ... si je concède, lots ... pour gagner, lots ... contre une concession,
      euros ... pour concéder, euros ... contre la victoire, euros ... si tu concèdes,
      euros ... si je concède, euros ... pour gagner, euros ... contre une concession,
      bon d'achat ... pour concéder, bon d'achat ... contre la victoire,
      bon d'achat ... si tu concèdes, bon d'achat ... si je concède, bon d'achat ... pour gagner,
      bon d'achat ... contre une concession, proposé ... boosters, proposé ... argent,
      offert ... boosters, offert ... argent, offre ... boosters, offre ... argent,
      offrir ... boosters, offrir ... argent, en échange d'un nul, en échange d'un concession,
      en échange d'un victoire, concéder ... en échange, concéder ... contre des boosters,
      donnerais pour concéder, dédommager, me payer pour]
    implies: [tournament-policy]
  prize-split:
    en: [prize split, split ... prizes, split ... winnings, share ... prizes, share ... winnings,
      chop ... prizes, chop ... winnings, divide ... prizes, divide ... winnings,
      split the boosters, split the packs, share the boosters, share the packs, top 4 ... split,
      top 8 ... split, offer a split, finalists agree, takes the invite]
    fr: [partager ... lots, partager ... dotation, partager ... gains, partager ... prix,
      partage ... lots, partage ... dotation, partage ... gains, partage ... prix,
      splitter ... lots, splitter ... dotation, splitter ... gains, splitter ... prix,
      split ... lots, split ... dotation, split ... gains, split ... prix, partager les boosters,
      top 4 ... splitter, top 4 ... split, top 8 ... splitter, top 8 ... split, proposer un split,
      faire un split, pour un split, split ... corruption, prend l'invitation]
    implies: [tournament-policy]
  wagering:
    en: [wager, bet, gambling, loser buys, winner takes the other's]
    fr: [wagering, miser sur la partie, perdant paie le repas, comme enjeu, gagnant prend la rare,
      parié ... euros, parieur, petit pari, miser de l'argent, parient de l'argent,
      spectateurs parient, parié un booster]
    implies: [tournament-policy]
  dropping:
    en: [drop from ... event, drop from ... tournament, drop from ... top 8, drop from ... draft,
      drop out of ... event, drop out of ... tournament, drop out of ... top 8,
      drop out of ... draft, how do i drop, leave the tournament, leave the event, drop mid-draft,
      re-enter ... event, re-enter ... tournament, dropped by mistake, pool if i leave,
      left without telling, withdraw after, can i drop out, can i drop after, can i drop before,
      can i drop now]
    fr: [comment drop, comment dropper, puis-je drop, puis-je dropper, veut drop, veut dropper,
      drop du tournoi, drop du top 8, quitter le tournoi, abandonner le tournoi,
      retirer du le tournoi, droppé par erreur, pool ... si je pars, parti sans prévenir]
    implies: [tournament-policy]
  tiebreakers:
    en: [tiebreaker, tie-breaker, omw, match win percentage, game win percentage,
      tied on points, same points, standings ... ranked, standings ... calculated]
    fr: [départages ... classement, départages ... tournoi, marchent les départages,
      ordre des départages, tie-breaker, tiebreaker, tie-break, omw, goal average,
      calcule la résistance, égalité de points ... classement, pourcentage de victoires,
      classement ... mêmes points, neuvième ... mêmes points]
    implies: [tournament-policy]
  match-points:
    en: [match points, points for a match, points for a win, points for a draw, draw worth,
      get a bye, got a bye, does a bye, is a bye, bye count, points for a ... record]
    fr: [points de match, points pour un match, points pour un nul, points pour un score,
      points pour un victoire, vaut un nul, vaut un bye, rapporte un nul, rapporte un bye,
      bye compte, bye pénalise, eu un bye]
    implies: [tournament-policy]
  round-count:
    en: [how many rounds, number of ... rounds, minimum players, add a round, top 4 or top 8,
      how many swiss rounds]
    fr: [combien de rondes, nombre ... de rondes, minimum de joueurs, ajouter une ronde,
      top 4 ou top 8]
    implies: [tournament-policy]
  pairings:
    en: [who plays ... top 8, bracket seeded, playoff bracket, top 8 bracket, top 4 bracket,
      how are pairings, swiss pairings, first seed play, seating for a top, winners meet,
      swiss by default]
    fr: [qui joue contre qui, tableau final, font les appariements, affronte le premier,
      arbre du top, placement ... top 8, vainqueurs ... se rencontrent, suisses par défaut,
      système suisse]
    implies: [tournament-policy]
  play-draw-choice:
    en: [higher seed, top seed, better seed, never said who starts, roll in the playoffs,
      won the die roll, who goes first in ... top 8, who goes first in ... playoffs,
      who plays first in ... top 8, who plays first in ... playoffs, before ... play or draw,
      when ... play or draw, after ... play or draw, play or draw after]
    fr: [mieux classé, avant de choisir de commencer, pas dit qui commence, annoncer si je commence,
      qui commence en top 8, play ou draw après]
    implies: [tournament-policy]
  match-structure:
    en: [best of three, best of one, best of 3, bo1, bo3, fourth game, "1-1-1",
      more than three games, wins to take the match, 1-0 win the match]
    fr: [manches gagnantes, bo1, bo3, quatrième partie, quatrième manche, "1-1-1",
      plus de trois parties, victoires pour remporter, 1-0 suffit]
    implies: [tournament-policy]
  wrong-result:
    en: [result ... entered wrong, result ... backwards, result ... be fixed,
      reported the wrong score, reported the wrong result, entered the wrong score,
      entered the wrong result, submitted the wrong score, submitted the wrong result,
      standings show a loss, points are wrong, match slip, result slip, report the result,
      misreported]
    fr: [résultat ... mal saisi, résultat ... mal entré, résultat ... mal reporté,
      déclaré le mauvais score, déclaré le mauvais résultat, saisi le mauvais score,
      saisi le mauvais résultat, entré le mauvais score, entré le mauvais résultat,
      classement indique, inversé le résultat, points sont faux, feuille de résultat,
      feuille de match, corriger un résultat, déclarer un résultat]
    implies: [tournament-policy, mistake]
  # Conduct
  rude-behavior:
    en: [unsporting conduct minor, usc minor, swearing, swore, profanity, rude, vulgar, obnoxious,
      trash talk, left his trash, demands ... penalty, not follow the judge's,
      arguing with the judge, crude jokes, insulted, uncomfortable, bad loser, sore loser,
      cursing at, cursing after]
    fr: [unsporting conduct minor, usc minor, antisportif mineur, jurer, jurons, vulgaire, impoli,
      malpoli, gros mots, ses déchets, exige ... pénalité, chambre lourdement,
      refuse de suivre la consigne, râler, insulte, mal à l'aise, mauvais perdant, provocations en,
      joueur ... grossier, adversaire ... grossier, propos ... grossier, grossièreté]
    implies: [tournament-policy]
  tantrum:
    en: [tantrum, threw his deck, threw his cards, threw his hand, flung his deck, flung his cards,
      flung his hand, tossed his deck, tossed his cards, tossed his hand, slammed ... table, tilted,
      in frustration, salty, rage quit, outburst, yelled]
    fr: [jeté son deck, balancé son deck, balancé ses cartes, tapé ... sur la table, tilté,
      déchiré ... de rage, pique une crise, joueur salé, rage quit, coup de colère, en criant,
      s'énerve, jeté ses cartes ... rage, jeté ses cartes ... colère, jeté ses cartes ... défaite,
      jeté ses cartes ... perdu, poing sur la table]
    implies: [tournament-policy]
  not-nice:
    en: [shake hands, shake my hand, handshake, good game, rules lawyer, unfriendly,
      unsporting to enforce, judge on me for]
    fr: [serrer la main, poignée de main, dit bien joué, procédurier, fair-play,
      antisportif de faire appliquer, arbitre pour un détail]
    implies: [tournament-policy]
  harassment:
    en: [unsporting conduct major, usc major, racist, racial, slur, sexist, homophobic, transphobic,
      harassing, harassment, misgender, bullying, stalking ... player, insulted ... disability,
      insulted ... religion, insulted ... gender, inappropriate photos, verbal abuse,
      keeps hitting on]
    fr: [unsporting conduct major, usc major, antisportif majeur, raciste, sexiste, homophobe,
      transphobe, misogyne, harcèle, harcèlement, mégenre, insulté ... handicap,
      insulté ... religion, insulté ... origine, propos discriminatoires, violence verbale,
      intimide un enfant, continue de la draguer, drague lourdement]
    implies: [tournament-policy]
  aggression:
    en: [aggressive behavior, threatened to hit, threatened to punch, threatened to beat,
      threatened me, threatened the judge, threatened another, threatened his opponent,
      shoved another player, shoved me, shoved his opponent, punched another player, punched me,
      punched his opponent, pushed another player, pushed me, pushed his opponent,
      slapped another player, slapped me, slapped his opponent, flipped the table,
      tore up ... opponent's card, ripped up ... opponent's card, wait for me outside,
      came to blows, threw a chair, fight broke out]
    fr: [aggressive behavior, comportement agressif, menacé de me frapper, menacé de le frapper,
      menacé l'arbitre, menacé un autre, me menace, bousculé, giflé, coup de poing,
      renversé la table, déchiré la carte de son adversaire, attendrait dehors, venus aux mains,
      bagarre, violence physique]
    implies: [tournament-policy]
  theft:
    en: [theft of, penalty for theft, stole ... sideboard, stole ... deck box, stole ... binder,
      stole ... boosters, stole ... rare, stole ... table number, pocketed, walked off with,
      deck was stolen, binder was stolen, bag was stolen, caught stealing, swiped,
      kept my card and hid]
    fr: [theft of, vol de matériel, volé ... réserve, volé ... deckbox, volé ... classeur,
      volé ... boosters, volé ... rare, empoché, numéro de table, deck a été volé,
      classeur a été volé, sac a été volé, en train de voler, piqué ... deckbox,
      gardé ma carte ... cachée, dérobé]
    implies: [tournament-policy]
  cheating:
    en: [is cheating, was cheating, caught cheating, as cheating, it cheating, cheater,
      opponent cheated on, proof to disqualify, falsified, in his lap, up his sleeve,
      accused of cheating, dq for cheating]
    fr: [triche, tricher, tricheur, cheating, preuve pour disqualifier, falsifié, sur les genoux,
      dans sa manche]
    implies: [tournament-policy]
  lying-to-judge:
    en: [lied to ... judge, lied to ... official, lie to ... judge, lie to ... official,
      lying to ... judge, lying to ... official, changed his story, false account,
      refuse to answer a judge, lied to avoid, made up a story, denied ... he knew]
    fr: [menti ... arbitre, menti ... judge, menti ... officiel, ment ... arbitre, ment ... judge,
      ment ... officiel, mentir ... arbitre, mentir ... judge, mentir ... officiel,
      changé de version, fausse version, refuser de répondre à un arbitre, mensonge,
      inventé une histoire, nié avoir]
    implies: [tournament-policy]
  kept-quiet:
    en: [mistake ... said nothing, mistake ... kept quiet, mistake ... did not say anything,
      mistake ... stayed silent, mistake ... played on, error ... said nothing,
      error ... kept quiet, error ... did not say anything, error ... stayed silent,
      error ... played on, noticed ... said nothing, noticed ... kept quiet,
      noticed ... did not say anything, noticed ... stayed silent, noticed ... played on,
      realized ... said nothing, realized ... kept quiet, realized ... did not say anything,
      realized ... stayed silent, realized ... played on, have to point out ... illegal,
      have to point out ... mistake, have to point out ... error, knowing it should, waited to call,
      judge on myself, misplay ... in my favor, did not call a judge]
    fr: [erreur ... rien dit, erreur ... s'est tu, erreur ... se tait, erreur ... sans rien dire,
      remarqué ... rien dit, remarqué ... s'est tu, remarqué ... se tait,
      remarqué ... sans rien dire, ça m'arrangeait, dois-je signaler ... action illégale,
      dois-je signaler ... erreur, en sachant qu'elle, attendu ... pour appeler, me dénoncer,
      se tromper en ma faveur, pas appelé l'arbitre]
    implies: [tournament-policy]
  stacked-deck:
    en: [stacking his deck ... shuffling, stacking my library ... shuffling,
      stacking my deck ... shuffling, stacked his deck ... shuffling,
      stacked my library ... shuffling, stacked my deck ... shuffling,
      opponent is stacking his deck, opponent is stacking his library, he stacking his deck,
      he stacking his library, player stacking his deck, player stacking his library,
      caught stacking his deck, caught stacking his library, peeks while shuffling, false shuffle,
      rigged shuffle, fake shuffle, shuffle cheat, manipulates the cut, manipulates the shuffle,
      deliberately does not shuffle]
    fr: [stacke son deck, regarde en mélangeant, faux mélange, mélange truqué, manipule la coupe,
      arrangé ma bibliothèque, triche au mélange, exprès de ne pas mélanger]
    implies: [tournament-policy]
  # Limited and teams
  draft-error:
    en: [limited procedure violation, lpv, passed ... wrong direction, passed ... wrong way,
      pack ... wrong direction, pack ... wrong way, two cards from one pack, time for his pick,
      forgot to take a card, forgot to pick, pack has the wrong number, mixed my picks,
      talked during ... draft, wrong booster, mistake ... draft, error ... draft, picked two cards]
    fr: [limited procedure violation, lpv, passé ... mauvais sens, passé ... mauvais côté,
      booster ... mauvais sens, booster ... mauvais côté, deux cartes dans le même booster,
      temps pour son pick, oublié de prendre une carte, oublié de picker,
      booster n'a pas le bon nombre, mélangé mes picks, parlé pendant le draft, mauvais booster,
      erreur ... draft]
    implies: [tournament-policy, mistake]
  draft-picks:
    en: [look at my picks, look at my drafted cards, review my picks, review my drafted cards,
      change my picks, change my drafted cards, show my rare, pass the second pack, pick final,
      colors i'm drafting, double-faced pick]
    fr: [regarder mes picks, regarder mes cartes draftées, revoir mes picks,
      revoir mes cartes draftées, changer mes picks, changer mes cartes draftées, montrer ma rare,
      sens passe ... booster, pick ... définitif une fois, choix ... définitif une fois,
      couleurs je drafte, pick recto-verso]
    implies: [tournament-policy]
  draft-peeking:
    en: [peeking ... picks, peeking ... draft, spying ... picks, spying ... draft, neighbor's pack,
      neighbor's pick, neighbor's cards, neighbour's pack, neighbour's pick, neighbour's cards,
      next person's pack, next person's pick, next person's cards, watching what i draft,
      looking sideways, what his neighbor takes]
    fr: [voisin regarde mes picks, booster du voisin, booster du voisine, pick du voisin,
      pick du voisine, cartes du voisin, cartes du voisine, espionne, épier, chez le voisin,
      louche ... cartes, ce que prend son voisin]
    implies: [tournament-policy]
  pool-tampering:
    en: [added ... sealed pool, added ... prerelease pool, added ... sealed deck,
      added ... into her pool, slipped ... sealed pool, slipped ... prerelease pool,
      slipped ... sealed deck, slipped ... into her pool, smuggled ... sealed pool,
      smuggled ... prerelease pool, smuggled ... sealed deck, smuggled ... into her pool,
      rares from home, cards from home, traded cards ... pools, traded cards ... deck building,
      swapped cards ... pools, swapped cards ... deck building, cards he did not draft,
      from her binder, not in the registered pool, outside cards]
    fr: [ajouté ... pool de scellé, ajouté ... pool d'avant-première, ajouté ... deck de scellé,
      ajouté ... dans son pool, glissé ... pool de scellé, glissé ... pool d'avant-première,
      glissé ... deck de scellé, glissé ... dans son pool, introduite ... pool de scellé,
      introduite ... pool d'avant-première, introduite ... deck de scellé,
      introduite ... dans son pool, rares de chez lui, échangé des cartes ... pools, pas draftées,
      pas dans le pool enregistré, cartes extérieures]
    implies: [tournament-policy]
  limited-pool:
    en: [own basic lands, snow lands ... sealed, snow lands ... draft, wastes ... sealed,
      wastes ... draft, own copy of a card i opened, sideboard in limited, sideboard in sealed,
      sideboard in draft, add basics, promo playable, land station]
    fr: [propres terrains de base, terrains neigeux ... scellé, terrains neigeux ... draft,
      landes ... scellé, landes ... draft, propre exemplaire ... ouverte, réserve en limité,
      réserve en scellé, réserve en draft, ajouter des terrains de base ... scellé,
      ajouter des terrains de base ... draft, promo ... jouable, land station]
    implies: [tournament-policy]
  rebuild-deck:
    en: [continuous construction, change ... deck between rounds, change ... deck between matches,
      rebuild ... deck between rounds, rebuild ... deck between matches,
      modify ... deck between rounds, modify ... deck between matches, switch colors,
      original draft deck, rebuild my deck, two decks from my pool]
    fr: [construction continue, changer ... deck ... entre les rondes,
      changer ... deck ... entre les matchs, modifier ... deck ... entre les rondes,
      modifier ... deck ... entre les matchs, changer de couleurs après la ronde,
      deck de draft initial, reconstruire mon deck, deux decks avec mon pool]
    implies: [tournament-policy]
  abnormal-booster:
    en: [booster has no rare, booster is missing, booster had an extra, pack has no rare,
      pack is missing, pack had an extra, pack ... another set, pack with only, replacement pack,
      miscollated, weird booster, weird pack, abnormal booster, abnormal pack, defective booster,
      defective pack]
    fr: [booster n'a pas de rare, booster sans rare, booster défectueux, booster bizarre,
      booster anormal, booster ... autre extension, booster avec seulement,
      manque une carte dans le booster, remplacer mon booster, booster avait une carte]
    implies: [tournament-policy]
  pool-registration:
    en: [pool registration, deck swap, pool swap, pool i open, registers my ... pool, pass pools,
      opening sealed boosters, lists my cards]
    fr: [enregistrement du pool, deck swap, pool que j'ouvre, enregistre mon ... pool,
      tourner les pools, ouverture des boosters, liste mes cartes]
    implies: [tournament-policy]
  limited-timing:
    en: [how long ... build, how long ... deck building, how long ... pool registration,
      how much time ... build, how much time ... deck building, how much time ... pool registration,
      minutes ... build, minutes ... deck building, minutes ... pool registration,
      construction time, build time, seconds per pick, review period, timing for a ... draft]
    fr: [temps ... construire, temps ... monter son deck, temps ... enregistrer le pool,
      minutes ... construire, minutes ... monter son deck, minutes ... enregistrer le pool,
      temps de construction, secondes par pick, revue entre les boosters, draft chronométré]
    implies: [tournament-policy]
  building-help:
    en: [help ... build, help ... deck construction, help ... deckbuilding, advice ... build,
      advice ... deck construction, advice ... deckbuilding, deck advice, deck building help,
      card ratings, notes while drafting, which card to pick, discussed their builds, tier list,
      discuss our pools, builds his kid's, pick order list]
    fr: [aidé ... construire, aidé ... construction, aidé ... monter son deck, aide ... construire,
      aide ... construction, aide ... monter son deck, aider ... construire, aider ... construction,
      aider ... monter son deck, conseil ... construire, conseil ... construction,
      conseil ... monter son deck, conseil pour mon deck, ordre de picks, notes des cartes,
      notes en draftant, quelle carte picker, discuté de leur build, tier list,
      discuter de nos pools]
    implies: [tournament-policy]
  team-talk:
    en: [help my teammate, advise my teammate, talk to my teammate, team event, team tournament,
      team trios, partner tell me what, teammate ... advice, between teammates ... assistance,
      assistance between teammates, allowed to confer]
    fr: [aider mon coéquipier, conseiller mon coéquipier, parler mon coéquipier,
      tournoi par équipes, partenaire ... dire quoi jouer, en trio, équipier ... conseils,
      extérieure entre coéquipiers, se concerter, coéquipiers ... discuter]
    implies: [tournament-policy]
  unified-decks:
    en: [unified, teammates play the same card, copies between our decks, two decks of a team,
      team constructed]
    fr: [unifié, coéquipiers ... jouer la même carte, exemplaires entre nos decks,
      deux decks d'une équipe, construit par équipes]
    implies: [tournament-policy]
  # Judges and penalties
  which-rel:
    en: [what rel, which rel, what is rel, rules enforcement level, between regular and competitive,
      which level is, ipg apply, rel mean, which document]
    fr: [quel rel, quoi le rel, dire rel, niveau d'application des règles,
      entre régulier et compétitif, quel niveau pour, ipg s'applique, quel document]
    implies: [tournament-policy]
  appeal:
    en: [appeal, judge is wrong, ask for the head judge, second opinion, contests my ruling,
      disagree with ... judge, disagree with ... ruling, final say]
    fr: [faire appel, arbitre a tort, demander le head judge, deuxième avis, contester ... décision,
      contester ... ruling, pas d'accord avec ... arbitre, pas d'accord avec ... ruling,
      dernier mot]
    implies: [tournament-policy]
  judge-help:
    en: [ask a judge, away from the table ... question, question away from the table,
      judge tell me if, judge give strategic, judge stop me, judge count, different judge,
      translator, how do i call a judge]
    fr: [question à l'arbitre, demander à l'arbitre, arbitre me dira,
      arbitre peut-il donner un conseil, autre arbitre, traducteur, arbitre doit-il m'arrêter,
      arbitre calculera, comment appeler un arbitre]
    implies: [tournament-policy]
  repeated-penalty:
    en: [second warnings, third warnings, 2nd warnings, 3rd warnings, two warnings, three warnings,
      how many warnings, different warnings, third grv, third hce, third hidden card error,
      third time today, second ... warning, second deck problem, warnings add up, warnings reset,
      warnings stack, warnings carry, already had a warning, already has a warning, warned twice,
      upgrade path, errors upgrade, same mistake, another cpv, upgrade ... penalty,
      upgrade ... warning, penalty ... upgrade, warning ... upgrade]
    fr: [deuxième warning, deuxième avertissement, troisième warning, troisième avertissement,
      second warning, second avertissement, deux warning, deux avertissement, trois warning,
      trois avertissement, combien de warning, combien de avertissement, troisième grv,
      troisième hce, troisième hidden card error, deuxième deck problem,
      avertissements ... cumulent, avertissements ... zéro, avertissements ... ensemble,
      warnings ... cumulent, warnings ... zéro, warnings ... ensemble, déjà un warning,
      déjà un avertissement, averti deux fois, s'aggravent, même erreur, récidive,
      upgrade ... pénalité, upgrade ... warning, upgrade ... erreurs]
    implies: [tournament-policy]
  tournament-error:
    en: [tournament error, second slow play warning, warning for marked cards,
      warning for slow play, second deck problem, another cpv]
    fr: [tournament error, erreur de tournoi, warning pour slow play, warning pour cartes marquées,
      deuxième deck problem]
    implies: [tournament-policy]
  penalty-effect:
    en: [what does a warning do, after a game loss, got a game loss, gets a game loss,
      game loss carry, match loss given after, two game losses, warning serious, are there warnings,
      are there penalties, penalties exist, how strict]
    fr: [que fait un warning, que fait un avertissement, après un game loss, pris un game loss,
      game loss se reporte, match loss donné après, deux game loss, avertissement ... grave,
      y a-t-il des warnings, y a-t-il des pénalités, quelle sévérité]
    implies: [tournament-policy]
  disqualification-effect:
    en: [after a dq, after a disqualification, disqualified player, be disqualified,
      disqualification reported, got disqualified, being dqed]
    fr: [après une dq, après une disqualification, joueur disqualifié, être disqualifié,
      été disqualifié, déclarer une disqualification, conséquences d'une dq]
    implies: [tournament-policy]
  issuing-penalty:
    en: [judge give a game loss, judge issue a game loss, two infractions, several infractions,
      multiple infractions, both penalties, explain the penalty, who can issue a match loss,
      who can issue a game loss, who can give a match loss, who can give a game loss,
      head judge for a game loss]
    fr: [judge peut-il donner un game loss, arbitre peut-il donner un game loss, deux infractions,
      plusieurs infractions, deux pénalités, expliquer la pénalité, qui peut donner un match loss,
      qui peut donner un game loss, head judge pour un game loss]
    implies: [tournament-policy]
  deviation:
    en: [waive, downgrade ... beginner, downgrade ... new player, deviate, deviation,
      not to penalize, lenient, exceptional circumstances, ignore the ipg]
    fr: [renoncer à la pénalité, downgrader, déviation, ne me sanctionne pas, indulgent, clément,
      circonstances exceptionnelles, ignorer l'ipg, dévier de l'ipg, dévier du guide]
    implies: [tournament-policy]
  judge-error:
    en: [judge gave ... wrong, judge gave ... bad, judge gave ... incorrect, judge made ... wrong,
      judge made ... bad, judge made ... incorrect, judge told me ... legal, judge's mistake,
      judge's error, judge's wrong answer, ruling was incorrect, ruling was wrong, staff gave me,
      following a judge's, judge got it wrong, judge was wrong]
    fr: [arbitre ... mauvais ruling, arbitre ... mauvaise réponse, arbitre ... mauvaise information,
      arbitre m'a dit ... légale, mauvaise réponse de l'arbitre, ruling était faux,
      erreur d'arbitrage, erreur de l'arbitre, mal renseigné, suivi l'arbitre, arbitre s'est trompé]
    implies: [tournament-policy]
  playing-judge:
    en: [judge and play, owner play ... rcq, owner play ... fnm, owner play ... event,
      owner play ... tournament, owner enter ... rcq, owner enter ... fnm, owner enter ... event,
      owner enter ... tournament, organizer play ... rcq, organizer play ... fnm,
      organizer play ... event, organizer play ... tournament, organizer enter ... rcq,
      organizer enter ... fnm, organizer enter ... event, organizer enter ... tournament,
      scorekeeper play ... rcq, scorekeeper play ... fnm, scorekeeper play ... event,
      scorekeeper play ... tournament, scorekeeper enter ... rcq, scorekeeper enter ... fnm,
      scorekeeper enter ... event, scorekeeper enter ... tournament, certified judge,
      judge required, judge is also playing, playing judge, become a judge]
    fr: [arbitrer et jouer, gérant ... peut-il jouer, gérant ... peut-il s'inscrire,
      organisateur ... peut-il jouer, organisateur ... peut-il s'inscrire,
      scorekeeper ... peut-il jouer, scorekeeper ... peut-il s'inscrire, arbitre certifié,
      arbitre joueur, arbitre est-il obligatoire, judge joue aussi]
    implies: [tournament-policy]
  video:
    en: [film my match, watch the replay, on camera, recording us, stream shows, feature match,
      video evidence, video replay, stream my games, on stream]
    fr: [filmer, regarder le replay, caméra, stream, feature match, preuve vidéo, streamer]
    implies: [tournament-policy]

words:
  pénalité: penalty
  sanction: penalty
  sanctionner: penalize penalty
  avertissement: warning
  perte de match: match loss
  disqualifier: disqualification
  arbitre principal: head judge
  arbitre de salle: floor judge
  organisateur: organizer
  ronde: round
  ronde suisse: swiss round
  appariement: pairing
  classement: standings
  départage: tiebreaker
  élimination directe: single elimination
  phase finale: playoff
  demi-finale: semifinal
  quart de finale: quarterfinal
  homologué: sanctioned
  avant-première: prerelease
  régulier: regular
  compétitif: competitive
  professionnel: professional
  niveau d'application des règles: rules enforcement level
  en retard: late tardiness
  jeu lent: slow play
  lentement: slowly
  jouer la montre: stalling
  limite de temps: time limit
  temps supplémentaire: time extension
  tours additionnels: additional turns
  toilettes: bathroom
  tricher: cheating
  tricheur: cheating
  mentir: lie
  mensonge: lie
  corruption: bribery
  parier: bet wager
  dotation: prize
  partage des lots: prize split
  nul intentionnel: intentional draw
  antisportif: unsporting
  comportement: conduct behavior
  harcèlement: harassment
  insulte: insult
  grossier: vulgar profane
  agressif: aggressive
  vol de matériel: theft
  aide extérieure: outside assistance
  conseil: advice
  spectateur: spectator
  téléphone: electronic device
  appareil électronique: electronic device
  protège-cartes: sleeves
  pochette: sleeve
  cartes marquées: marked cards
  abîmé: damaged
  contrefaçon: counterfeit genuine
  carte altérée: artistic modification
  carte de substitution: substitute card
  liste de deck: decklist
  enregistrer: register
  vérification de deck: deck check
  sider: sideboard
  désider: desideboard
  mélange en tas: pile shuffling
  mélange insuffisant: insufficient shuffling
  information libre: free information
  information dérivée: derived information
  information privée: private information
  déclenchement manqué: missed trigger
  défavorable: detrimental
  correction partielle: partial fix
  faire appel: appeal
  enquête: investigation
  sciemment: intentionally aware
  exprès: intentionally
  par accident: accidentally
  sans faire exprès: accidentally
  carte de trop: extra card
  carte en trop: extra card
  aggravation: upgrade
  filmer: video record
