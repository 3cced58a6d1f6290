# How a question names the fan set L’Aube des mages or one of its mechanics. Model-written.
# A fan rule is shown only on one of these phrases, so none may fit an ordinary Magic question.
concepts:
  aube:
    en: [aube des mages, aube mage, dawn of the mages, dawn of mages, mages dawn,
      dawn of the wizards, fan set, fanset, fan made set, fanmade set, fan expansion,
      fan made expansion, fan rules, fan made rules, fan keyword, fan made keyword, fan mechanic,
      homemade set, homebrew set, custom set, unofficial set, amateur set, aube set, aube rules,
      homemade expansion, custom expansion, amateur expansion, fan created set]
    fr: [aube des mages, aube mage, aubedesmages, set amateur, extension amateur, édition amateur,
      set de fan, extension de fan, édition de fan, règles de fan, fan set, fanset, set fan made,
      extension fan made, set maison, extension maison, set custom, extension custom,
      set non officiel, extension non officielle, édition non officielle, set aube, extension aube,
      aube des mage, aube des magiciens, règles de l'aube, règles amateur, extension faite maison,
      set fait maison, set fanmade, extension fanmade]

  # Stemming may merge the noun "refus" with the verb "refuser", and a player who refuses to block
  # or to pay is ordinary Magic: the verb is listed only with what the keyword can refuse.
  aube-refus:
    hints: [refus, refuser, refuse, refusal]
    en: [refusal keyword, keyword refusal, refusal ability, refusal effect, refusal mechanic,
      refusal spell, refusal rule, refusal work, what is refusal, explain refusal, with refusal,
      has refusal, use refusal, using refusal, activate refusal, cast refusal, play refusal,
      counter refusal, respond to refusal, response to refusal, forms of refusal, timing of refusal,
      effect of refusal, refusal against, refusal ... uncounterable, refusal ... hexproof,
      refusal ... shroud, refuse refusal, refused spell, refused ability, refused land,
      refused action, refused untap, refused mana, refused life gain, refused card draw,
      refused creature spell, refused instant, refused sorcery, refused activated ability,
      refused triggered ability, refuse opponent's spell, refuse opponent's ability,
      refuse opponent's land, refuse opponent's draw, refuse that spell, refuse this spell,
      refuse an uncounterable, spell is refused, spell was refused, spell ... been refused,
      ability is refused, ability was refused, ability ... been refused, land is refused,
      land was refused, land ... been refused, land that was refused, spell that was refused,
      action is refused, card draw is refused, when a draw is refused, untap is refused,
      mana is refused, life gain is refused, gets refused, got refused, becomes refused,
      spell be refused, ability be refused, land be refused, priority to refuse, nothing to refuse,
      does refusal use, does refusal target, does refusal get, does refusal go, does refusal need,
      what does refusal, is refusal a keyword, is refusal immediate, refusal use the stack,
      refusal go on the stack, refusal on the stack, refusal on a spell, refusal on a land,
      refusal be used, refusal be countered, refusal hit, refusal cover, refuse a spell,
      refuse a land, refuse an action, refuse an untap, refuse life gain, what is refus,
      refus keyword, refus ability, refus effect, refus work, with refus, use refus, activate refus,
      respond to refus, response to refus, what does refus, does refus need, does refus use,
      refus against, refus be used, refusal covers, refusal on a creature, refuses my land drop,
      refuses my land, refuses my untap, refuses my lifegain, sorcery was refused,
      instant was refused, creature was refused, sorcery is refused, refuse his spell, refusal card,
      refus card, with a refusal, by a refusal, pop refusal, fire off refusal, refusal trigger,
      refusal resolves, refus resolves, refusal cost, refuses my card draw]
    fr: [mot-clé refus, capacité de refus, capa de refus, effet de refus, sort de refus,
      mécanique du refus, coût de refus, règle du refus, carte de refus, formes du refus,
      timing du refus, quoi le refus, qu'est-ce que le refus, que fait le refus, expliquer le refus,
      marche le refus, fonctionne le refus, refus marche, refus fonctionne, refus adverse,
      refus ... incontrable, refus ... inciblable, refus ... linceul,
      refus ... défense talismanique, avec le refus, activer le refus, utiliser le refus,
      jouer un refus, lancer un refus, contrer un refus, contrecarrer un refus, répondre à un refus,
      répondre au refus, réponse au refus, réponse à un refus, réponse d'un refus, refuser un refus,
      sort refusé, capacité refusée, capa refusée, terrain refusé, land refusé, action refusée,
      pioche refusée, mana refusé, dégagement refusé, gain de vie refusé, créature refusée,
      sort est refusé, capacité est refusée, terrain est refusé, action est refusée,
      pioche est refusée, mana est refusé, dégagement est refusé, vie est refusé,
      sort ... été refusé, capacité ... été refusée, terrain ... été refusé, pioche ... été refusée,
      sort ... être refusé, capacité ... être refusée, terrain ... être refusé, devient refusé,
      se fait refuser, me fais refuser, refuser un sort, refuser ce sort, refuser un terrain,
      refuser une action, refuser un dégagement, refuser un gain de vie, refuser un éphémère,
      refuser un rituel, pour refuser une pioche, priorité pour refuser, rien à refuser,
      refus passe par la pile, refus passe-t-il, refus utilise la pile, refus utilise-t-il,
      refus va sur la pile, refus va-t-il, refus sur la pile, refus est mis, refus est un mot-clé,
      refus est immédiat, est-ce que le refus, refus cible-t-il, refus sur un sort,
      refus sur une capacité, refus sur un terrain, refus sur du mana, refus sur une pioche,
      refus contre un joueur, cible légale ... refus, priorité pour le refus, tard pour le refus,
      avant que le refus, même nom ... refus, capacité après un refus, sort après un refus,
      vise mon refus, refus c'est quoi, c'est quoi refus, comment refuser une pioche,
      quand refuser une pioche, refuser un land, refuser un spell, refuser un land drop,
      claquer un refus, craquer un refus, balancer un refus, poser un refus, servir du refus,
      créature a le refus, par un refus, subir un refus, refus se résout, refus à vide,
      éphémère refusé, rituel refusé, spell refusé, me refuse ma pioche, me refuse mon mana]

  # "Combo card" alone is any card of a combo deck.
  aube-combo:
    hints: [carte à combo, combo card, combo check, vérification virtuelle, virtually,
      virtuellement, boucle virtuelle]
    en: [carte à combo, combo card keyword, keyword combo card, combo card mechanic,
      combo card check, combo card verification, combo card rule, creature with combo card,
      what does combo card do, how does combo card work, count for combo card, loop for combo card,
      reveal ... combo card ... loop, combo card ... virtual, combo keyword, virtual loop,
      virtual check, virtually in play, into play virtually, virtually into play,
      virtually onto the battlefield, onto the battlefield virtually, virtually on the battlefield,
      does combo card trigger, is combo card triggered, combo card ... infinite loop ... reveal,
      reveal for combo card, revealed card ... combo card, combo card with a loop,
      combo card loop check, infinite for combo card, matter for combo card, cartes à combo,
      combo card test, combo card ability]
    fr: [carte à combo, mot-clé carte combo, capacité carte combo, mot-clé combo,
      vérification ... carte combo, boucle virtuelle, vérification virtuelle,
      vérifier virtuellement, virtuellement en jeu, en jeu virtuellement,
      virtuellement sur le champ de bataille, vérif ... carte combo, test de carte à combo]

  # "Relent" is listed only in context, because of cards such as Relentless Rats.
  aube-relant:
    hints: [relent]
    en: [relant, relent keyword, relent mechanic]
    fr: [relant, mot-clé relent, capacité de relent, coût de relent, avec le relent, quoi le relent,
      marche le relent, fonctionne le relent, relent ... cimetière]

  aube-precarite:
    hints: [precarious, précaire]
    en: [précarité, precarity, precariousness, precarious keyword, precarious ability,
      precarious permanent]
    fr: [précarité, précaritée, permanent précaire, créature précaire, carte précaire]

  # "Outside the game" alone is a wish or a companion; it takes "target" to mean another table.
  aube-other-game:
    hints: [cibler ... hors de la partie, viser ... hors de la partie, target ... outside the game,
      aim ... outside the game, next game, other game, next table, neighbour, neighbor,
      autre partie, autre game, autre table, plusieurs parties, toutes les parties,
      toutes les games, salle, voisin, another game, other match, another match, several games,
      both games, autre match, hors partie, someone else's game, across the room, bout de la pièce]
    en: [next table, other table, another table, neighbouring table, neighboring table,
      adjacent table, nearby table, table next door, neighbouring game, neighboring game,
      adjacent game, nearby game, game next door, cross game, target ... in another game,
      target ... in a different game, target ... in the other game, target another game,
      aimed at another game, player in another game, creature in another game,
      permanent in another game, target outside the game, target outside of the game,
      target something outside the game, target someone outside the game,
      target a player outside the game, target a creature outside the game,
      target a permanent outside the game, target ... not in the game, target a spectator,
      target a bystander, whole room, entire room, room wide, every game in the room,
      all games in the room, other games in the room, all the tables, every table, between tables,
      shared stack, merged stacks, merging stacks, joined stacks, stacks are merged,
      games share a stack, games ... share a stack, spell ... affect both games, table next to us,
      table next to me, table next to ours, game next to us, game next to ours, wipe ... both games,
      target ... player outside my game, target ... other games, target ... different room,
      target ... another room, spell ... in the other game, neighbours' game, neighbors' game,
      neighbours' match, neighbors' match, neighbouring match, neighboring match, neighbour's table,
      neighbor's table, match next door, match next to us, players of the other game,
      players in the other game, only target ... outside the game, only aim ... outside the game,
      aim outside the game, aim at ... outside the game, linked stacks, connected stacks,
      stacks ... between games, stacks ... several games, every game in the store,
      all games in the shop, one table over, two tables away, target ... someone else's game,
      target ... across the room, target ... other side of the room,
      target ... other end of the room]
    fr: [table d'à côté, table à côté, table voisine, autre table, table adjacente, partie voisine,
      partie d'à côté, partie adjacente, cibler ... une autre partie, viser ... une autre partie,
      cible ... dans une autre partie, joueur d'une autre partie, créature d'une autre partie,
      permanent d'une autre partie, cibler hors de la partie, cibler en dehors de la partie,
      cible hors de la partie, cible en dehors de la partie, cible qu'en dehors de la partie,
      cibler qu'en dehors de la partie, cible hors partie, cible extérieure à la partie,
      cibler quelque chose en dehors de la partie, cibler quelque chose hors de la partie,
      cibler quelqu'un en dehors de la partie, cibler un joueur en dehors de la partie,
      cibler un joueur hors de la partie, cibler une créature en dehors de la partie,
      cibler une créature hors de la partie, cibler un spectateur, toute la salle,
      ensemble de la salle, toutes les parties de la salle, toutes les parties de la pièce,
      parties ... dans la salle, parties ... dans la pièce, toutes les tables, entre tables,
      pile commune, piles fusionnées, piles sont fusionnées, fusion des piles, piles cumulées,
      piles en commun, en commun leur pile, parties ... partager une pile, cibler ... autre pièce,
      cibler un joueur ... hors de ma partie, sort ... toute la pièce, sort ... dans l'autre partie,
      partie des voisins, table des voisins, match d'à côté, match voisin, game d'à côté,
      game voisine, joueurs d'à côté, joueurs de l'autre partie, gars de l'autre game,
      joueurs de l'autre game, viser hors de la partie, viser en dehors de la partie,
      cible que hors de la partie, vise que hors de la partie, viser qu'en dehors de la partie,
      cible uniquement hors de la partie, cible seulement hors de la partie, piles reliées,
      piles liées, piles ... plusieurs parties, piles ... entre parties,
      toutes les parties du magasin, toutes les parties de la boutique, deux tables plus loin,
      cibler ... fond de la salle, cibler ... bout de la salle, viser ... bout de la salle,
      créature ... bout de la salle]

  # Whether an altered or alternate-art card is legal is a tournament question, not this mechanic.
  aube-artwork:
    hints: [artwork, art, picture, illustration, illu, image, dessin, dessiné, drawing of, painted,
      pictured, depicted, visuel, illustré, représenté]
    en: [artwork based, art based, illustration based, picture based, based on artwork,
      based on art, based on illustration, based on the picture, artwork effect,
      illustration effect, artwork check, artwork condition, effect ... artwork,
      effect ... illustration, effect ... card art, effect ... the picture, ability ... artwork,
      ability ... illustration, cares about art, cares about artwork, depends on the art,
      depends on the artwork, depends on the illustration, check the artwork,
      check the illustration, which artwork counts, which art counts, which illustration counts,
      shown in the art, dominant color, dominant colour, predominant color, predominant colour,
      main color of the art, main colour of the art, humanoid, art override, artwork override,
      artwork is half, cares about ... artwork, cares about ... picture, looks at the art,
      looks at the picture, counts ... in the art, counts ... in the artwork,
      asks ... in the artwork, checks ... in the art, art matters, artwork matters,
      effect ... the drawing, changes the artwork, main color of the picture,
      main colour of the picture]
    fr: [basé sur l'illustration, fondé sur l'illustration, basé sur le dessin, basé sur l'image,
      effet ... illustration, effet ... illu, capacité ... illustration, illustration ... effet,
      selon l'illustration, dépend de l'illustration, vérifier l'illustration,
      regarder l'illustration, illustration compte, illustration ... fait foi,
      illustration ... prise en compte, illustration modifiée, modifier l'illustration,
      état de l'illustration, couleur dominante, couleur prédominante, couleur qui domine,
      couleur principale de l'image, couleur principale de l'illustration, humanoïde,
      effet ... le dessin de la carte, effet ... regarde l'image, effet ... vérifie l'image,
      effet ... regarde le dessin, illustration moitié, effet ... artwork, basé sur l'artwork,
      dépend du dessin, dépend de l'image, dépend de l'illu, selon le dessin,
      demande ... sur l'illustration, compte ... sur l'illustration, compte ... sur le dessin,
      cherche ... sur l'illustration, vérifie ... sur l'illustration, check l'illu, check l'artwork,
      effet ... le dessin, couleur majoritaire, teinte dominante]

  # "Sensitive" and "sensible" alone are everyday words (timing-sensitive, sensible aux blessures).
  aube-touch:
    hints: [sensitivity, sensitive, sensibilité, sensible, touch my card, touches ... card, finger,
      doigt, touche ma carte, effleurer, tripoter]
    en: [sensibilité, touch sensitivity, touch sensitive, sensitivity ability, sensitivity keyword,
      sensitivity effect, sensitivity trigger, sensitivity work, sensitivity ... stack,
      sensitivity ... touch, sensitivity ... opponent, what is sensitivity, does sensitivity,
      with sensitivity, has sensitivity, for sensitivity, trigger sensitivity, card sensitivity,
      sensitive card, touch trigger, touch ability, touch the card ... trigger,
      trigger ... touch the card, triggers when touched, triggers on touch, physical contact,
      finger on the card, press ... finger, sensitivity card, sensitivity go off, sensitivity count,
      sensitivity proc]
    fr: [sensibilité, sensiblité, sensbilité, carte sensible, sensible au toucher,
      sensible au contact, contact physique, déclenche au contact, déclenche au toucher,
      toucher la carte ... déclencher, déclenche ... touche la carte, doigt sur la carte,
      appuyer ... doigt, lâcher la carte ... pile, touche la carte ... lâche]

  # Asking whether a spell or a trigger must be announced is ordinary Magic.
  aube-unannounced:
    hints: [sans prévenir, without warning, unannounced, en douce, en cachette, secretly, en scred,
      discrètement, en catimini, sans rien dire, sans annoncer, sans avertir, on the sly, sneakily,
      without telling, without announcing, stealth]
    en: [unannounced spell, unannounced ability, spell unannounced, played unannounced,
      cast unannounced, playable unannounced, spell ... without warning,
      ability ... without warning, playable without warning, cast ... without warning,
      without warning spell, without warning ability, without warning keyword, no warning spell,
      can be played without announcing, playable without announcing, cast a spell secretly,
      secretly cast, played without warning, play it without warning, sans prévenir spell,
      sans prévenir ability, sans prévenir mean, unannounced abilities, without warning abilities,
      abilities ... without warning, sans prévenir card, spell sans prévenir, ability sans prévenir,
      usable without warning, used without warning, activate ... without warning,
      without warning card, unannounced card, no warning ability]
    fr: [sort ... sans prévenir, capacité ... sans prévenir, capa ... sans prévenir,
      carte sans prévenir, jouable sans prévenir, jouer sans prévenir, lancer sans prévenir,
      activer sans prévenir, mot-clé sans prévenir, règle ... sans prévenir,
      mécanique sans prévenir, veut dire sans prévenir, quoi sans prévenir, sans prévenir ... coût,
      sans prévenir ... cible, sans prévenir ... payer, sans prévenir ... pile,
      sans prévenir ... résolution, jouable sans annoncer, jouable sans avertir, sort ... en douce,
      sort ... en cachette, spell ... sans prévenir, utilisable sans prévenir,
      activable sans prévenir, lançable sans prévenir, éphémère sans prévenir, rituel sans prévenir,
      cast sans prévenir, sans prévenir c'est quoi, sans prévenir ... remarque,
      sans prévenir ... repère, sort ... en scred, sort ... en catimini, pouvoir sans prévenir]

  # Official "activate only if" restrictions are asked about in similar words, hence the narrow list.
  aube-condition:
    hints: [condition ... remplie, condition ... vérifiée, condition ... is met,
      condition ... checked]
    en: [activated ability ... cost and a condition, activated ability ... condition and a cost,
      conditional activated ability, condition on activated ability,
      condition of an activated ability, activated ability's condition,
      activated ability with a condition, condition and no cost, condition but no cost,
      condition with no cost, condition without a cost, condition only ability,
      ability ... only a condition, costless ability ... condition, freeze ... condition,
      stop a condition from being checked, pay the cost before the condition,
      ability ... just a condition, condition and zero cost, no cost just a condition,
      no cost only a condition, ability has a condition and a cost]
    fr: [condition de capacité activée, condition d'une capacité activée,
      capacité activée à condition, capacité activée conditionnelle,
      capacité activée avec une condition, capacité ... un coût et une condition,
      capacité ... une condition et un coût, condition sans coût, condition et sans coût,
      condition mais pas de coût, condition mais sans coût, capacité sans coût ... condition,
      capacité ... qu'une condition, capacité ... seulement une condition, geler ... condition,
      empêcher la vérification d'une condition, payer le coût avant que la condition,
      capacité ... juste une condition, capa ... juste une condition, condition et zéro coût,
      condition et aucun coût, sans coût juste une condition, capa activée à condition,
      capa activée avec une condition, condition d'une capa activée]

  # "Empreinte" alone is imprint, and several official cards are named after glasses or clothes.
  aube-player-trait:
    hints: [wear, wearing, clothes, vêtement, physique, appearance, apparence, glasses, lunettes,
      beard, barbe, hat, chapeau, cheveux, hair, habillé, dressed, tatouage, tattoo, moustache,
      snapshot]
    en: [player based effect, player based permanent, effect based on a player, wear glasses,
      wore glasses, take off glasses, took off glasses, take glasses off, took glasses off,
      remove glasses, put on glasses, put glasses on, player with glasses, opponent with glasses,
      eyeglasses, physical appearance, physical trait, player's appearance, opponent's appearance,
      change appearance, player's clothes, player's clothing, change clothes, item of clothing,
      piece of clothing, player is wearing, opponent is wearing, take off hat, take off jacket,
      take off shirt, player's beard, shave beard, hair color, hair colour, snapshot of the player,
      player snapshot, imprint of the player, player has glasses, opponent has glasses,
      player looks like, glasses based, player wears a hat, opponent wears a hat]
    fr: [effet basé sur un joueur, permanent basé sur un joueur, effet fondé sur un joueur,
      porter des lunettes, enlever ses lunettes, enlève ses lunettes, retirer ses lunettes,
      ôter ses lunettes, mettre des lunettes, met des lunettes, mets des lunettes, mis des lunettes,
      remet ses lunettes, j'ai des lunettes, regarde les lunettes, physique du joueur,
      physique de l'adversaire, apparence physique, trait physique, caractéristique physique,
      apparence du joueur, changer d'apparence, changer de vêtement, vêtements du joueur,
      porter un vêtement, enlever un vêtement, retirer un vêtement, tenue du joueur, casquette,
      porter un chapeau, enlever son chapeau, enlever son pull, retirer son pull, enlever sa veste,
      t-shirt, tee-shirt, barbe du joueur, se raser la barbe, couleur de cheveux,
      empreinte du joueur, empreinte de l'adversaire, empreinte ... physique,
      empreinte ... lunettes, joueur à lunettes, joueur avec des lunettes, adversaire à lunettes,
      adversaire avec des lunettes, cheveux du joueur, physique ... du joueur]
