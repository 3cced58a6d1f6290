title:
  en: Commander
  fr: Commander
rulings:
  - id: commander-dies-triggers
    en:
      question: >-
        My commander is destroyed and I send it to the command zone. Did it die?
      verdict: >-
        A destroyed commander does die: it goes to the graveyard first, so “dies” abilities trigger; its
        owner may then move it to the command zone.
      explanation: >-
        The move is a state-based action, offered once, before anyone can act. If you leave it in the
        graveyard, you can't change your mind until it changes zones again.
      example: >-
        Your commander Kokusho, the Evening Star is destroyed and you put it in the command zone. Each
        opponent still loses 5 life.
      phrasings:
        - do commander death triggers work
        - does my general hit the graveyard before the command zone
        - can I leave my commander in the graveyard to reanimate it
        - does sacrificing my commander trigger aristocrats
    fr:
      question: >-
        Mon commandant est détruit et je le mets dans la zone de commandement. Est-il mort ?
      verdict: >-
        Un commandant détruit meurt bien : il va d'abord au cimetière, donc les capacités « meurt » se
        déclenchent ; son propriétaire peut ensuite le mettre en zone de commandement.
      explanation: >-
        Ce déplacement est une action basée sur un état, proposée une seule fois, avant que quiconque
        puisse agir. Si vous le laissez au cimetière, vous ne pouvez plus changer d'avis avant qu'il change
        à nouveau de zone.
      example: >-
        Votre commandant Kokusho, l'étoile du soir est détruit et vous le mettez dans la zone de commandement.
        Chaque adversaire perd quand même 5 points de vie.
      phrasings:
        - les triggers de mort du commandant marchent
        - mon général passe par le cimetière avant la command zone
        - je peux laisser mon commandant au cimetière pour le réanimer
        - sacrifier mon commandant déclenche les effets de mort
    concepts: [commander, dies|dies-trigger]
    twins: [commander-to-hand-or-library]
    cards:
      - name: Kokusho, the Evening Star
        fr: Kokusho, l'étoile du soir
        fingerprint: e108eda523
    cites:
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
    history:
      - date: 2015-01-23
        en: 'No: the move to the command zone replaced going to the graveyard, so the commander did not
          die.'
        fr: 'Non : le passage en zone de commandement remplaçait la mise au cimetière, donc le commandant
          ne mourait pas.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-to-hand-or-library
    en:
      question: >-
        My commander would be returned to my hand or put into my library. Can it go to the command zone?
      verdict: >-
        If a commander would go to a hand or library, its owner may put it into the command zone instead,
        and it then never reaches the hand or library.
      explanation: >-
        This replaces the move, so you decide as it happens. Letting it go to your hand is often better,
        since casting it from there costs no commander tax.
      example: >-
        Chaos Warp targets your commander. You may put it in the command zone rather than shuffle it in.
      phrasings:
        - can my commander be tucked
        - general shuffled into my deck
        - commander gets bounced, hand or command zone
        - put on the bottom of the library in EDH
    fr:
      question: >-
        Mon commandant devrait être renvoyé dans ma main ou mis dans ma bibliothèque. Peut-il aller dans
        la zone de commandement ?
      verdict: >-
        Si un commandant devait aller en main ou dans la bibliothèque, son propriétaire peut le mettre
        en zone de commandement à la place ; il n'atteint alors jamais ces zones.
      explanation: >-
        Cela remplace le déplacement : vous décidez donc sur le moment. Le laisser aller en main est souvent
        préférable, car le lancer de là ne coûte pas de taxe de commandant.
      example: >-
        La Distorsion chaotique cible votre commandant. Vous pouvez le mettre dans la zone de commandement
        plutôt que de le mélanger à votre bibliothèque.
      phrasings:
        - mon commandant peut se faire tuck
        - général mélangé dans mon deck
        - commandant bounce, main ou command zone
        - mis au-dessous de la bibliothèque en EDH
    concepts: [commander, bounce|library|shuffle]
    twins: [commander-dies-triggers]
    cards:
      - name: Chaos Warp
        fr: Distorsion chaotique
        fingerprint: 236430b27a
    cites:
      - rule: cr@2026-08-07:903.9b
        heading: Commander
        fingerprint: e6cb475185
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
    history:
      - date: 2015-01-23
        en: 'No: the command zone was an option only instead of the graveyard or exile, so the commander
          went to the hand or library.'
        fr: 'Non : la zone de commandement n''était possible qu''à la place du cimetière ou de l''exil,
          donc le commandant allait en main ou dans la bibliothèque.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-exiled
    en:
      question: >-
        My commander is exiled, perhaps only for a while. Can I move it to the command zone, and will
        it still come back?
      verdict: >-
        You may move your commander to the command zone just after it is exiled. If you do, the effect
        that exiled it won't return it; if not, any return works as usual.
      explanation: >-
        The choice is offered only at the first state-based check after the exile. If one effect exiles
        and returns it within a single resolution, it is back before any choice arises.
      example: >-
        Banishing Light exiles your commander. Either move it to the command zone now, or leave it and
        get it back if the enchantment leaves.
      phrasings:
        - commander under an O-ring effect
        - can I take my general out of exile later
        - blink my commander, does it go to the command zone
        - is my exiled commander gone for good
    fr:
      question: >-
        Mon commandant est exilé, peut-être temporairement. Puis-je le mettre dans la zone de commandement,
        et reviendra-t-il quand même ?
      verdict: >-
        Vous pouvez mettre votre commandant en zone de commandement juste après son exil. L'effet qui
        l'a exilé ne le ramènera alors pas ; sinon, un retour prévu a bien lieu.
      explanation: >-
        Le choix n'est proposé qu'à la première vérification des actions basées sur un état après l'exil.
        Si un effet l'exile et le renvoie en une seule résolution, il est de retour avant tout choix.
      example: >-
        La Lumière de bannissement exile votre commandant. Soit vous le mettez tout de suite dans la zone
        de commandement, soit vous le laissez et le récupérez si l'enchantement part.
      phrasings:
        - commandant sous un cercle de l'oubli
        - je peux sortir mon général de l'exil plus tard
        - je blink mon commandant, il va en command zone
        - mon commandant exilé est perdu pour de bon
    concepts: [commander, exile|exile-until|blink]
    cards:
      - name: Banishing Light
        fr: Lumière de bannissement
        fingerprint: 232056bea4
    cites:
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:704.4
        heading: State-Based Actions
        fingerprint: 801f0f21e4
      - rule: cr@2026-08-07:610.3
        heading: One-Shot Effects
        fingerprint: 1ae33567ed
    history:
      - date: 2015-01-23
        en: 'The choice came as the commander was about to be exiled: going to the command zone replaced
          the exile.'
        fr: 'Le choix se faisait au moment où le commandant allait être exilé : la zone de commandement
          remplaçait l''exil.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-tax-what-counts
    en:
      question: >-
        What makes the commander tax go up, and when do I pay it?
      verdict: >-
        Casting your commander from the command zone costs {2} more for each earlier time you cast it
        from there, even if that spell was countered.
      explanation: >-
        The tax counts casts, not deaths. Casting your commander from your hand or another zone, or putting
        it onto the battlefield, neither pays nor raises the tax.
      example: >-
        You cast Krenko, Mob Boss from the command zone for four mana. After Unsummon he costs four from
        your hand; from the command zone he would cost six.
      phrasings:
        - do I pay commander tax from my hand
        - my commander got countered, does the tax increase
        - does reanimating my general add tax
        - how much does my commander cost the third time
    fr:
      question: >-
        Qu'est-ce qui fait monter la taxe de commandant, et quand dois-je la payer ?
      verdict: >-
        Lancer votre commandant depuis la zone de commandement coûte {2} de plus par lancement précédent
        depuis cette zone, même contrecarré.
      explanation: >-
        La taxe compte les lancements, pas les morts. Lancer votre commandant depuis votre main ou une
        autre zone, ou le mettre sur le champ de bataille, ne fait ni payer ni monter la taxe.
      example: >-
        Vous lancez Krenko le caïd depuis la zone de commandement pour quatre manas. Après une Désinvocation,
        il en coûte quatre depuis votre main ; depuis la zone de commandement, il en coûterait six.
      phrasings:
        - je paie la taxe de commandant depuis ma main
        - mon commandant a été contré, la taxe augmente
        - réanimer mon général ajoute de la taxe
        - combien coûte mon commandant la troisième fois
    concepts: [commander-tax]
    twins: [commander-tax-with-free-cast]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Unsummon
        fr: Désinvocation
        fingerprint: fbe7b7aa3c
    cites:
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-tax-with-free-cast
    en:
      question: >-
        Do I pay the commander tax when I cast my commander for free or for an alternative cost? Can cost
        reductions lower it?
      verdict: >-
        The commander tax is still owed on top of a free or alternative cost. Cost reductions apply to
        the total, so they can cover it.
      explanation: >-
        The tax is an additional cost for casting from the command zone. The total is the mana cost or
        alternative cost, plus the tax, minus reductions.
      example: >-
        Ghalta, Primal Hunger was cast once from the command zone. With 12 power among your creatures,
        it costs just {G}{G} the second time.
      phrasings:
        - without paying its mana cost and commander tax
        - does cost reduction apply to the tax
        - dash my commander from the command zone, is there tax
        - can affinity pay for commander tax
    fr:
      question: >-
        Dois-je payer la taxe si je lance mon commandant gratuitement ou pour un coût alternatif ? Une
        réduction de coût peut-elle la diminuer ?
      verdict: >-
        La taxe de commandant reste due en plus d'un coût nul ou alternatif. Les réductions s'appliquent
        au total et peuvent donc la couvrir.
      explanation: >-
        La taxe est un coût supplémentaire du lancement depuis la zone de commandement. Le total est le
        coût de mana ou le coût alternatif, plus la taxe, moins les réductions.
      example: >-
        Ghalta, Faim primordiale a été lancée une fois depuis la zone de commandement. Avec 12 de force
        parmi vos créatures, elle ne coûte que {G}{G} la deuxième fois.
      phrasings:
        - sans payer son coût de mana et taxe de commandant
        - la réduction de coût s'applique à la taxe
        - coût alternatif depuis la command zone, il y a la taxe
        - l'affinité peut payer la taxe du commandant
    concepts: [commander-tax, cast-free|alternative-cost|cost-reduction]
    twins: [commander-tax-what-counts]
    cards:
      - name: Ghalta, Primal Hunger
        fr: Ghalta, Faim primordiale
        fingerprint: fb068a520c
    cites:
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-damage-what-counts
    en:
      question: >-
        What counts towards the 21 points of commander damage?
      verdict: >-
        The 21 points of commander damage count only combat damage, tracked separately for each commander
        and each player, over the whole game.
      explanation: >-
        Damage from abilities doesn't count, and different commanders don't add together, not even partners.
        Gaining life does not reduce the tally, and the commander leaving the battlefield does not reset
        it.
      example: >-
        Niv-Mizzet, Parun deals you 5 in combat and 3 with its ability. You have taken 5 commander damage
        from it.
      phrasings:
        - does noncombat damage count as commander damage
        - does lifegain undo commander damage
        - does the 21 reset when the commander dies
        - is commander damage combined from all commanders
    fr:
      question: >-
        Qu'est-ce qui compte dans les 21 blessures de commandant ?
      verdict: >-
        Seules les blessures de combat comptent dans les 21 blessures de commandant, avec un décompte
        distinct par commandant et par joueur, sur toute la partie.
      explanation: >-
        Les blessures des capacités ne comptent pas, et des commandants différents ne s'additionnent pas,
        même partenaires. Gagner des points de vie ne réduit pas le décompte, et le départ du commandant
        du champ de bataille ne le remet pas à zéro.
      example: >-
        Niv-Mizzet, Parun vous inflige 5 blessures en combat et 3 avec sa capacité. Vous avez subi 5 blessures
        de commandant de sa part.
      phrasings:
        - les dégâts hors combat comptent comme dégâts de commandant
        - gagner des PV annule les dégâts de général
        - les 21 repartent à zéro quand le commandant meurt
        - on cumule les dégâts de tous les commandants
    concepts: [commander-damage]
    twins: [commander-damage-after-control-change]
    cards:
      - name: Niv-Mizzet, Parun
        fr: Niv-Mizzet, Parun
        fingerprint: d1f1c75cdf
    cites:
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
      - rule: cr@2026-08-07:702.124d
        heading: Partner
        fingerprint: 35a977395b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-damage-after-control-change
    en:
      question: >-
        An opponent gains control of my commander. Is it still my commander, and does it deal commander
        damage?
      verdict: >-
        Your commander remains your commander whoever controls it, and its combat damage adds to the same
        tally, even against you.
      explanation: >-
        Being a commander belongs to the card. If it dies or is exiled, you, its owner, decide whether
        it goes to the command zone.
      example: >-
        Your Ghalta, Primal Hunger has dealt 12 to a player. Someone takes it with Act of Treason and
        hits that player for 12 more: that player loses.
      phrasings:
        - stolen commander damage
        - can I die to my own commander
        - who chooses the command zone when my stolen general dies
        - does mind control reset commander damage
    fr:
      question: >-
        Un adversaire prend le contrôle de mon commandant. Est-ce toujours mon commandant, et inflige-t-il
        des blessures de commandant ?
      verdict: >-
        Votre commandant reste votre commandant quel que soit son contrôleur, et ses blessures de combat
        s'ajoutent au même décompte, même contre vous.
      explanation: >-
        Être un commandant est un attribut de la carte. S'il meurt ou est exilé, c'est vous, son propriétaire,
        qui décidez s'il va dans la zone de commandement.
      example: >-
        Votre Ghalta, Faim primordiale a infligé 12 blessures à un joueur. Quelqu'un la prend avec l'Acte
        de trahison et en inflige 12 de plus à ce joueur, qui perd.
      phrasings:
        - dégâts d'un commandant volé
        - je peux mourir de mon propre commandant
        - qui choisit la command zone quand mon général volé meurt
        - prendre le contrôle remet à zéro les dégâts de commandant
    concepts: [commander|commander-damage, control-change]
    twins: [commander-damage-what-counts]
    cards:
      - name: Ghalta, Primal Hunger
        fr: Ghalta, Faim primordiale
        fingerprint: fb068a520c
      - name: Act of Treason
        fr: Acte de trahison
        fingerprint: b5ae902950
    cites:
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-of-commander
    en:
      question: >-
        Is a copy of a commander a commander?
      verdict: >-
        A copy of a commander isn't a commander: it deals no commander damage and can't go to the command
        zone, unless its own card is a commander.
      explanation: >-
        Being a commander belongs to the physical card and is not copied. Conversely, a commander that
        becomes a copy of something else is still a commander.
      example: >-
        Your Clone copies an opponent's commander, Ghalta, Primal Hunger. Its 12 combat damage is ordinary
        damage.
      phrasings:
        - does a clone of my commander deal commander damage
        - token copy of my general
        - my commander turns into a copy of another creature
        - does a copy count for “if you control your commander”
    fr:
      question: >-
        La copie d'un commandant est-elle un commandant ?
      verdict: >-
        La copie d'un commandant n'en est pas un : elle n'inflige pas de blessures de commandant et ne
        va pas en zone de commandement, sauf si sa propre carte est un commandant.
      explanation: >-
        Être un commandant est un attribut de la carte physique, qui ne se copie pas. À l'inverse, un
        commandant qui devient la copie d'autre chose reste un commandant.
      example: >-
        Votre Clone copie Ghalta, Faim primordiale, le commandant d'un adversaire. Ses 12 blessures de
        combat sont des blessures ordinaires.
      phrasings:
        - un clone de mon commandant fait des dégâts de commandant
        - jeton copie de mon général
        - mon commandant devient la copie d'une autre créature
        - une copie compte pour « si vous contrôlez votre commandant »
    concepts: [commander|commander-damage, copy]
    twins: [commander-loses-abilities]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Ghalta, Primal Hunger
        fr: Ghalta, Faim primordiale
        fingerprint: fb068a520c
    cites:
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-loses-abilities
    en:
      question: >-
        My commander loses its abilities, changes type or is turned face down. Is it still a commander,
        and can I send it to the command zone?
      verdict: >-
        A commander that loses its abilities, changes type or turns face down is still a commander, but
        can go to the command zone only when it changes zones.
      explanation: >-
        Commander status is not an ability or a characteristic, so its combat damage still counts as commander
        damage. To reset it, you need it to die, be exiled, or head for your hand or library.
      example: >-
        Darksteel Mutation makes your commander a 0/1 Insect. It stays that way until you deal with the
        Aura or get it off the battlefield, by sacrificing it for example.
      phrasings:
        - my general got turned into a bug, can I put it back in the command zone
        - does a face-down commander deal commander damage
        - commander turned into a land
        - can I return my commander whenever I want
    fr:
      question: >-
        Mon commandant perd ses capacités, change de type ou est retourné face cachée. Est-il encore un
        commandant, et puis-je le mettre en zone de commandement ?
      verdict: >-
        Un commandant qui perd ses capacités, change de type ou passe face cachée reste un commandant,
        mais ne peut aller en zone de commandement que s'il change de zone.
      explanation: >-
        Le statut de commandant n'est ni une capacité ni une caractéristique : ses blessures de combat
        restent des blessures de commandant. Pour le récupérer, il faut qu'il meure, soit exilé, ou parte
        vers votre main ou votre bibliothèque.
      example: >-
        La Mutation de sombracier fait de votre commandant un Insecte 0/1. Il le reste tant que vous n'avez
        pas géré l'aura ou ne lui avez pas fait quitter le champ de bataille, en le sacrifiant par exemple.
      phrasings:
        - mon général est transformé en insecte, je peux le remettre en command zone
        - un commandant face cachée fait des dégâts de commandant
        - commandant changé en terrain
        - je peux renvoyer mon commandant quand je veux
    concepts: [commander, lose-abilities|face-down|type-change]
    twins: [copy-of-commander]
    cards:
      - name: Darksteel Mutation
        fr: Mutation de sombracier
        fingerprint: cc461a1d68
    cites:
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
      - rule: cr@2026-08-07:903.9b
        heading: Commander
        fingerprint: e6cb475185
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: color-identity-what-counts
    en:
      question: >-
        Which symbols count in a card's color identity for a Commander deck?
      verdict: >-
        Color identity counts all colored mana symbols in a card's cost and rules text, on both faces,
        but not in reminder text. A hybrid counts as both colors.
      explanation: >-
        Color indicators and abilities that define the card's color count too, but a mere color word or
        land name in the text does not. Every color in the card's identity must be in your commander's.
      example: >-
        Kitchen Finks needs a commander that is both green and white. Crypt Ghast fits a mono-black deck,
        as the hybrid symbol of extort is only reminder text.
      phrasings:
        - can I play a hybrid card in a mono-colored commander deck
        - is extort legal in mono black
        - off-color activated ability in my EDH deck
        - does the back face count for color identity
    fr:
      question: >-
        Quels symboles comptent dans l'identité couleur d'une carte pour un deck Commander ?
      verdict: >-
        L'identité couleur compte les symboles de mana coloré du coût et du texte des deux faces, hors
        texte de rappel ; un hybride compte pour ses deux couleurs.
      explanation: >-
        L'indicateur de couleur et les capacités qui définissent la couleur de la carte comptent aussi,
        mais pas un simple nom de couleur ou de terrain dans le texte. Chaque couleur de l'identité de
        la carte doit figurer dans celle de votre commandant.
      example: >-
        Les Fourbes de cuisine exigent un commandant à la fois vert et blanc. Le Blême des cryptes va
        dans un deck mono-noir, car le symbole hybride de l'extorsion n'est que dans le texte de rappel.
      phrasings:
        - je peux jouer une carte hybride dans un commander monocolore
        - l'extorsion est légale en mono noir
        - capacité activée d'une autre couleur dans mon deck EDH
        - le verso compte pour l'identité couleur
    concepts: [color-identity]
    twins: [off-identity-mana]
    cards:
      - name: Kitchen Finks
        fr: Fourbes de cuisine
        fingerprint: 5ef347b8f9
      - name: Crypt Ghast
        fr: Blême des cryptes
        fingerprint: 5e79e2ff09
    cites:
      - rule: cr@2026-08-07:903.4
        heading: Commander
        fingerprint: e10fcda2fa
      - rule: cr@2026-08-07:903.5c
        heading: Commander
        fingerprint: 7f8a287b31
      - rule: cr@2026-08-07:903.4c
        heading: Commander
        fingerprint: 738bd4cd33
      - rule: cr@2026-08-07:903.4d
        heading: Commander
        fingerprint: f139921379
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: off-identity-mana
    en:
      question: >-
        In Commander, can I produce mana of a color outside my commander's color identity?
      verdict: >-
        You can produce mana outside your commander's color identity: it limits the cards in your deck,
        not the mana you make during the game.
      explanation: >-
        A source of mana of any color can give any of the five, for instance to use a card taken from
        an opponent. Only cards that mention your commander's identity are limited by it.
      example: >-
        In a mono-green deck, Birds of Paradise can add blue mana, while Command Tower adds only green.
      phrasings:
        - can I make off-color mana in EDH
        - does mana outside my colors become colorless
        - any color land to cast a stolen spell
        - treasure for a color my commander doesn't have
    fr:
      question: >-
        En Commander, puis-je produire du mana d'une couleur hors de l'identité couleur de mon commandant
        ?
      verdict: >-
        Vous pouvez produire du mana hors de l'identité couleur de votre commandant : elle limite les
        cartes de votre deck, pas le mana produit en cours de partie.
      explanation: >-
        Une source de mana de n'importe quelle couleur peut donner chacune des cinq, par exemple pour
        utiliser une carte prise à un adversaire. Seules les cartes qui mentionnent l'identité de votre
        commandant sont limitées par elle.
      example: >-
        Dans un deck mono-vert, les Oiseaux de paradis peuvent ajouter du mana bleu, alors que la Tour
        de commandement n'ajoute que du vert.
      phrasings:
        - je peux faire du mana hors couleur en EDH
        - le mana hors de mes couleurs devient incolore
        - terrain toutes couleurs pour lancer un sort volé
        - un trésor pour une couleur que mon commandant n'a pas
    concepts: [color-identity, mana]
    twins: [color-identity-what-counts]
    cards:
      - name: Birds of Paradise
        fr: Oiseaux de paradis
        fingerprint: dd92ad2fdb
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
    cites:
      - rule: cr@2026-08-07:903.4
        heading: Commander
        fingerprint: e10fcda2fa
      - rule: cr@2026-08-07:903.5c
        heading: Commander
        fingerprint: 7f8a287b31
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
    history:
      - date: 2015-01-23
        en: 'No: mana of a color outside your commander''s color identity was added as colorless mana
          instead.'
        fr: 'Non : le mana d''une couleur hors de l''identité couleur de votre commandant était ajouté
          sous forme de mana incolore.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-partner
    en:
      question: >-
        How does partner work?
      verdict: >-
        In Commander, you may have two commanders if both have partner.
      explanation: >-
        Their color identities combine, but commander tax and commander damage are tracked separately
        for each. Different partner abilities don't mix: a card with plain partner can't team up with
        one that has only “partner with” or another variant.
      phrasings:
        - do partner commanders share the commander tax
        - does damage from both partners add up to 21
        - can a partner with card pair with any partner commander
    fr:
      question: >-
        Comment fonctionne le partenariat ?
      verdict: >-
        En Commander, vous pouvez avoir deux commandants s'ils ont tous deux le partenariat.
      explanation: >-
        Leurs identités couleur se cumulent, mais la taxe et les blessures de commandant se comptent séparément
        pour chacun. Les variantes ne se mélangent pas : une carte avec le partenariat simple ne peut
        pas s'allier à une carte qui n'a que « partenariat avec » ou une autre variante.
      phrasings:
        - la taxe est commune aux deux commandants partenaires ?
        - les blessures de mes deux partenaires s'additionnent pour les 21 ?
        - mélanger partenariat avec et partner normal
    concepts: [partner]
    cites:
      - rule: cr@2026-08-07:702.124h
        heading: Partner
        fingerprint: 9396816cec
      - rule: cr@2026-08-07:702.124d
        heading: Partner
        fingerprint: 35a977395b
      - rule: cr@2026-08-07:702.124c
        heading: Partner
        fingerprint: f27e89e2b4
      - rule: cr@2026-08-07:702.124f
        heading: Partner
        fingerprint: 82500c2741
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: commander-deck-size-and-singleton
    en:
      question: >-
        How many cards does a Commander deck have, and can it hold duplicates?
      verdict: >-
        A Commander deck has exactly 100 cards, commander included, with no two of the same name other
        than basic lands and cards whose text allows it.
      explanation: >-
        Another printing or language is still the same card. Every card must also fit the commander's
        color identity. A card whose own text allows more copies overrides the limit.
      phrasings:
        - 99 plus the general or 100
        - two copies of a card in EDH
        - can I run more than 100 cards
        - singleton rule and basics
    fr:
      question: >-
        Combien de cartes compte un deck Commander, et peut-il contenir des doublons ?
      verdict: >-
        Un deck Commander compte exactement 100 cartes, commandant compris, sans deux cartes du même nom
        hormis les terrains de base et celles dont le texte le permet.
      explanation: >-
        Une autre édition ou une autre langue reste la même carte. Chaque carte doit aussi respecter l'identité
        couleur du commandant. Une carte dont le texte autorise plus d'exemplaires l'emporte sur la limite.
      phrasings:
        - 99 plus le général ou 100
        - deux exemplaires d'une carte en EDH
        - jouer plus de 100 cartes
        - règle du singleton et terrains de base
    concepts: [commander, deck-construction]
    cites:
      - rule: cr@2026-08-07:903.5a
        heading: Commander
        fingerprint: d97b4e6047
      - rule: cr@2026-08-07:903.5b
        heading: Commander
        fingerprint: 4dd66cd914
      - rule: cr@2026-08-07:903.5c
        heading: Commander
        fingerprint: 7f8a287b31
      - rule: cr@2026-08-07:101.1
        heading: The Magic Golden Rules
        fingerprint: 95c2e30456
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: controlling-a-commander
    en:
      question: >-
        A card checks whether I control a commander. Does mine count while it is in the command zone?
      verdict: >-
        A commander in the command zone doesn't count as one you control: it must be a permanent on the
        battlefield under your control.
      explanation: >-
        An opponent's commander that you control counts for “a commander”, but not for “your commander”.
      phrasings:
        - free spell if you control a commander, general not cast yet
        - commander in the zone counts as controlled?
        - stolen commander turns on my card
        - commander still on the stack
    fr:
      question: >-
        Une carte vérifie si je contrôle un commandant. Le mien compte-t-il dans la zone de commandement
        ?
      verdict: >-
        Un commandant dans la zone de commandement ne compte pas comme un commandant que vous contrôlez
        : il doit être un permanent sur le champ de bataille, sous votre contrôle.
      explanation: >-
        Le commandant d'un adversaire que vous contrôlez compte pour « un commandant », mais pas pour
        « votre commandant ».
      phrasings:
        - sort gratuit si je contrôle un commandant, général pas encore lancé
        - le commandant en zone compte comme contrôlé ?
        - un commandant volé active ma carte
        - commandant encore sur la pile
    concepts: [commander, controller|cast-free, command-zone]
    cites:
      - rule: cr@2026-08-07:903.3d
        heading: Commander
        fingerprint: 53c82738eb
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: who-can-be-commander
    en:
      question: >-
        Which cards can be my commander?
      verdict: >-
        A lone commander must be a legendary creature, a legendary Vehicle, a legendary Spacecraft with
        power and toughness, or a card that says it can be your commander.
      explanation: >-
        A planeswalker normally needs that sentence. A Background can be the second commander of a
        creature that says “Choose a Background”. Brawl also allows any legendary planeswalker.
      example: >-
        Krenko, Mob Boss can be your commander; Jace Beleren can't.
      phrasings:
        - can a planeswalker be my commander
        - can any legendary be a commander
        - can a vehicle be my general
        - does my commander have to be a legendary creature
    fr:
      question: >-
        Quelles cartes peuvent être mon commandant ?
      verdict: >-
        Un commandant unique doit être une créature légendaire, un véhicule légendaire, un vaisseau
        légendaire avec force et endurance, ou une carte qui dit pouvoir l'être.
      explanation: >-
        Un planeswalker a normalement besoin de cette mention. Un Background peut être le second commandant
        d'une créature qui dit « Choose a Background ». Le Brawl accepte aussi tout planeswalker
        légendaire.
      example: >-
        Krenko le caïd peut être votre commandant ; Jace Beleren, non.
      phrasings:
        - un planeswalker peut être mon commandant
        - n'importe quelle légendaire peut être commandant
        - un véhicule peut être mon général
        - mon commandant doit être une créature légendaire
    concepts: [commander, legendary|planeswalker|vehicle, deck-construction|counts-as]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Jace Beleren
        fr: Jace Beleren
        fingerprint: 91569fae28
    cites:
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
      - rule: cr@2026-08-07:903.3a
        heading: Commander
        fingerprint: 4b952d5075
      - rule: cr@2026-08-07:702.124k
        heading: Partner
        fingerprint: db3075ac52
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: commander-is-cast-normally
    en:
      question: >-
        Is casting my commander from the command zone like casting any other spell?
      verdict: >-
        A commander is cast like any spell: normal timing, it triggers cast abilities and can be countered,
        and a creature arrives summoning sick.
      explanation: >-
        If it is countered, you may move it from the graveyard to the command zone. You can recast it
        as often as you can pay, even in the same turn.
      example: >-
        You cast Krenko, Mob Boss in your main phase and he meets Counterspell. With six more mana you
        can try again at once.
      phrasings:
        - can my commander be countered
        - can I cast my commander at instant speed
        - does my commander have summoning sickness
        - can I recast my commander the same turn it died
    fr:
      question: >-
        Lancer mon commandant depuis la zone de commandement, est-ce comme lancer un autre sort ?
      verdict: >-
        Un commandant se lance comme tout sort : au moment habituel, en déclenchant les capacités de
        lancement. Il peut être contrecarré, et une créature a le mal d'invocation.
      explanation: >-
        S'il est contrecarré, vous pouvez le faire passer du cimetière à la zone de commandement. Vous
        pouvez le relancer tant que vous payez, même dans le même tour.
      example: >-
        Vous lancez Krenko le caïd pendant votre phase principale et il subit un Contresort. Avec six
        autres manas, vous pouvez réessayer aussitôt.
      phrasings:
        - mon commandant peut être contré
        - lancer mon commandant en éphémère
        - mon général a le mal d'invocation
        - relancer mon commandant le tour où il est mort
    concepts: [commander, cast, counter-spell|cast-timing|summoning-sickness|cast-trigger]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: commander-abilities-in-command-zone
    en:
      question: >-
        Do my commander's abilities work while it is in the command zone?
      verdict: >-
        A commander's abilities don't work from the command zone, unless they say so, as eminence does,
        or they change how it is itself cast.
      explanation: >-
        Like any permanent card, it has to be on the battlefield. In the command zone it is also out of
        reach of removal and board wipes.
      example: >-
        Talrand, Sky Summoner makes no Drakes from the command zone. Edgar Markov makes Vampires from
        there because his ability says so.
      phrasings:
        - is my commander's passive always active
        - do I get my commander's effect before I cast it
        - can I activate my general's ability from the command zone
        - how does eminence work
    fr:
      question: >-
        Les capacités de mon commandant fonctionnent-elles dans la zone de commandement ?
      verdict: >-
        Les capacités d'un commandant ne fonctionnent pas dans la zone de commandement, sauf si elles
        le disent, comme l'éminence, ou modifient son propre lancement.
      explanation: >-
        Comme toute carte de permanent, il doit être sur le champ de bataille. Dans la zone de commandement,
        il est aussi hors d'atteinte des anti-créatures et des destructions de masse.
      example: >-
        Talrand, invocateur céleste ne crée aucun drakôn depuis la zone de commandement. Edgar Markov
        y crée des vampires parce que sa capacité le dit.
      phrasings:
        - le passif de mon commandant est toujours actif
        - j'ai l'effet de mon commandant avant de le lancer
        - activer la capacité de mon général depuis la zone de commandement
        - comment marche l'éminence
    concepts: [command-zone,
      static-ability|triggered-ability|activated-ability|cost-reduction|which-zone]
    twins: [controlling-a-commander]
    cards:
      - name: Talrand, Sky Summoner
        fr: Talrand, invocateur céleste
        fingerprint: 73515467a7
      - name: Edgar Markov
        fr: Edgar Markov
        fingerprint: 98c1c16b43
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:113.6b
        heading: Abilities
        fingerprint: 7bd2726f87
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: command-zone-is-not-hand
    en:
      question: >-
        Does my commander count as being in my hand while it is in the command zone?
      verdict: >-
        A commander in the command zone isn't in your hand: it isn't counted or discarded, and effects
        that cast or put a card “from your hand” can't use it.
      explanation: >-
        Casting it from there is casting it from somewhere other than your hand.
      example: >-
        Windfall doesn't make you discard Krenko, Mob Boss from the command zone, nor count him.
      phrasings:
        - is casting my commander casting from hand
        - can I cheat my commander in with a from your hand effect
        - does my commander count toward hand size
        - can I discard my commander from the command zone
    fr:
      question: >-
        Mon commandant compte-t-il comme étant dans ma main quand il est dans la zone de commandement
        ?
      verdict: >-
        Un commandant en zone de commandement n'est pas dans votre main : il n'y est ni compté ni défaussé,
        et les effets « depuis votre main » ne peuvent pas l'utiliser.
      explanation: >-
        Le lancer de là, c'est le lancer d'ailleurs que depuis votre main.
      example: >-
        Aubaine ne vous fait pas défausser Krenko le caïd depuis la zone de commandement, et ne le compte
        pas.
      phrasings:
        - lancer mon commandant c'est lancer depuis la main
        - mettre mon commandant en jeu avec un effet depuis votre main
        - mon commandant compte dans la taille de ma main
        - défausser mon général depuis la zone de commandement
    concepts: [commander|command-zone, hand]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Windfall
        fr: Aubaine
        fingerprint: c344e94971
    cites:
      - rule: cr@2026-08-07:903.6
        heading: Commander
        fingerprint: 707f8d44ee
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
      - rule: cr@2026-08-07:400.1
        heading: General
        fingerprint: 43483d0668
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: commander-damage-is-also-damage
    en:
      question: >-
        Does commander damage also lower my life total, and do bonuses, trample and double strike count?
      verdict: >-
        A commander's combat damage lowers your life as usual and also adds to the 21. All that is dealt
        to you counts, with bonuses, trample and double strike.
      explanation: >-
        At 21 from one commander you lose, whatever your life total. Damage that is prevented or dealt
        to a blocker doesn't count.
      example: >-
        Krenko, Mob Boss with Bonesplitter hits you: you lose 5 life and have taken 5 of the 21. With
        Fog, neither happens.
      phrasings:
        - is commander damage separate from regular life
        - does equipment count toward commander damage
        - does double strike count twice for commander damage
        - does a fog stop commander damage
    fr:
      question: >-
        Les blessures de commandant font-elles aussi baisser mes points de vie, et les bonus, le piétinement
        et la double initiative comptent-ils ?
      verdict: >-
        Les blessures de combat d'un commandant vous font perdre des points de vie et s'ajoutent aux 21.
        Tout compte : bonus, piétinement et double initiative.
      explanation: >-
        À 21 d'un même commandant, vous perdez, quel que soit votre total. Les blessures prévenues ou
        infligées à un bloqueur ne comptent pas.
      example: >-
        Krenko le caïd, équipé du Scinde-os, vous touche : vous perdez 5 points de vie et en êtes à 5
        sur 21. Avec Brouillard, ni l'un ni l'autre.
      phrasings:
        - les dégâts de commandant sont séparés des PV
        - les équipements comptent dans les dégâts de commandant
        - la double initiative compte deux fois pour les dégâts de général
        - un fog arrête les dégâts de commandant
    concepts: [commander-damage, life-total|life-loss|prevention|double-strike|trample|pump]
    twins: [commander-damage-what-counts]
    cards:
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
      - name: Fog
        fr: Brouillard
        fingerprint: 2524e421f0
    cites:
      - rule: cr@2026-08-07:903.10a
        heading: Commander
        fingerprint: 659f8fc660
      - rule: cr@2026-08-07:120.3a
        heading: Damage
        fingerprint: 6e7f1c9d25
      - rule: cr@2026-08-07:615.6
        heading: Prevention Effects
        fingerprint: 7de554c4c1
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: lands-and-color-identity
    en:
      question: >-
        Which lands and colorless cards can go in my Commander deck?
      verdict: >-
        A land or colorless card fits any Commander deck unless it has a colored mana symbol, color or
        basic land type outside your commander's identity. Reminder text is ignored.
      explanation: >-
        Words such as “Swamp”, “black” or “any color” in the rules text don't count, so off-color fetch
        lands are allowed.
      example: >-
        A mono-blue deck may play Sol Ring and Polluted Delta, but not Watery Grave.
      phrasings:
        - can I run off color fetchlands in edh
        - can I play a dual land if only one color matches my commander
        - can colorless artifacts go in any commander deck
        - is an any color land legal in a mono color deck
    fr:
      question: >-
        Quels terrains et quelles cartes incolores puis-je mettre dans mon deck Commander ?
      verdict: >-
        Un terrain ou une carte incolore va dans tout deck Commander, sauf symbole coloré (hors texte de
        rappel), couleur ou type de terrain de base hors de l'identité de votre commandant.
      explanation: >-
        Des mots comme « marais », « noir » ou « de la couleur de votre choix » dans le texte ne comptent
        pas : les fetchlands hors couleur sont donc permis.
      example: >-
        Un deck mono-bleu peut jouer l'Anneau solaire et l'Estuaire pollué, mais pas la Tombe aquatique.
      phrasings:
        - jouer des fetchs hors couleur en commander
        - un biland dont une seule couleur correspond à mon commandant
        - les artefacts incolores vont dans tous les decks commander
        - un terrain toutes couleurs est légal en monocolore
    concepts: [color-identity, land|colorless|basic-land-type]
    twins: [color-identity-what-counts]
    cards:
      - name: Polluted Delta
        fr: Estuaire pollué
        fingerprint: e2e68396b7
      - name: Watery Grave
        fr: Tombe aquatique
        fingerprint: 2ce9df5303
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
    cites:
      - rule: cr@2026-08-07:903.5c
        heading: Commander
        fingerprint: 7f8a287b31
      - rule: cr@2026-08-07:903.5d
        heading: Commander
        fingerprint: 1533b917c4
      - rule: cr@2026-08-07:903.4
        heading: Commander
        fingerprint: e10fcda2fa
      - rule: cr@2026-08-07:903.4c
        heading: Commander
        fingerprint: 738bd4cd33
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: colorless-commander-any-color
    en:
      question: >-
        My commander is colorless. What does “one mana of any color in your commander's color identity”
        make?
      verdict: >-
        If your commander's color identity is colorless, “any color in your commander's color identity”
        makes no mana at all, not even {C}.
      explanation: >-
        Colorless isn't a color, so there is nothing to choose.
      example: >-
        With Kozilek, the Great Distortion as your commander, Command Tower and Arcane Signet produce
        nothing.
      phrasings:
        - does command tower work with a colorless commander
        - does arcane signet tap for colorless in an eldrazi deck
        - is colorless part of my color identity for mana
        - can my commander's identity give me colorless mana
    fr:
      question: >-
        Mon commandant est incolore. Que produit « un mana de n'importe quelle couleur de l'identité couleur
        de votre commandant » ?
      verdict: >-
        Si l'identité couleur de votre commandant est incolore, une capacité qui ajoute un mana d'une
        couleur de cette identité ne produit rien, pas même {C}.
      explanation: >-
        Incolore n'est pas une couleur : il n'y a rien à choisir.
      example: >-
        Avec Kozilek, la Grande Distorsion pour commandant, la Tour de commandement et le Cachet d'ésotérisme
        ne produisent rien.
      phrasings:
        - la tour de commandement marche avec un commandant incolore
        - le cachet d'ésotérisme fait de l'incolore dans un deck eldrazi
        - l'incolore fait partie de mon identité couleur pour le mana
        - l'identité de mon commandant peut donner du mana incolore
    concepts: [color-identity, colorless, mana|mana-ability]
    cards:
      - name: Kozilek, the Great Distortion
        fr: Kozilek, la Grande Distorsion
        fingerprint: c33f2a315c
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
      - name: Arcane Signet
        fr: Cachet d'ésotérisme
        fingerprint: b3108a437f
    cites:
      - rule: cr@2026-08-07:105.4
        heading: Colors
        fingerprint: b76633874b
      - rule: cr@2026-08-07:903.4
        heading: Commander
        fingerprint: e10fcda2fa
      - rule: cr@2026-08-07:106.5
        heading: Mana
        fingerprint: 54f4cad1b0
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: stolen-commander-goes-home
    en:
      question: >-
        An opponent steals my commander. Can I send it to the command zone, and who decides when it dies?
      verdict: >-
        You can't send your commander to the command zone just because it is stolen. Once it dies, is
        exiled or is bounced, you, its owner, may put it there.
      explanation: >-
        A change of control isn't a change of zone. The thief never makes that choice, and can't cast
        it from the command zone.
      example: >-
        Mind Control takes Krenko, Mob Boss. He stays with your opponent; if he is destroyed, you may
        move him to the command zone.
      phrasings:
        - can I put my commander back in the command zone when it gets stolen
        - can commanders be stolen
        - who chooses where my stolen commander goes
        - if I kill the commander I stole do I get to recast it
    fr:
      question: >-
        Un adversaire vole mon commandant. Puis-je le renvoyer dans la zone de commandement, et qui décide
        quand il meurt ?
      verdict: >-
        Vous ne pouvez pas renvoyer votre commandant en zone de commandement parce qu'il est volé. S'il
        meurt, est exilé ou renvoyé en main, vous, son propriétaire, le pouvez.
      explanation: >-
        Un changement de contrôle n'est pas un changement de zone. Le voleur ne fait jamais ce choix,
        et ne peut pas le lancer depuis la zone de commandement.
      example: >-
        Contrôle mental prend Krenko le caïd. Il reste chez l'adversaire ; s'il est détruit, vous pouvez
        le mettre dans la zone de commandement.
      phrasings:
        - remettre mon commandant en zone de commandement quand on me le vole
        - on peut voler un commandant
        - qui choisit où va mon commandant volé
        - si le commandant que j'ai volé meurt je peux le relancer
    concepts: [commander, control-change, command-zone|dies]
    twins: [commander-damage-after-control-change]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Krenko, Mob Boss
        fr: Krenko le caïd
        fingerprint: 4428ff1834
    cites:
      - rule: cr@2026-08-07:903.9a
        heading: Commander
        fingerprint: 844c82c0db
      - rule: cr@2026-08-07:903.9b
        heading: Commander
        fingerprint: e6cb475185
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: two-commanders-counted-separately
    en:
      question: >-
        Do two commanders share commander tax or commander damage?
      verdict: >-
        With two commanders, each has its own commander tax and its own count of commander damage.
      explanation: >-
        They are taken together only for your deck's color identity.
      example: >-
        After casting Tymna the Weaver twice, you still cast Thrasios, Triton Hero for {G}{U} the first
        time. 11 damage from one and 10 from the other don't make a player lose.
      phrasings:
        - do partners share commander tax
        - does damage from both partners add up to 21
        - does casting one partner make the other cost more
        - is the tax separate for my background
    fr:
      question: >-
        Deux commandants partagent-ils la taxe ou les blessures de commandant ?
      verdict: >-
        Avec deux commandants, chacun a sa propre taxe et son propre total de blessures de commandant.
      explanation: >-
        Ils ne sont réunis que pour l'identité couleur de votre deck.
      example: >-
        Après avoir lancé Tymna la tisseuse deux fois, vous lancez toujours Thrasios, héros triton pour
        {G}{U} la première fois. 11 blessures de l'un et 10 de l'autre ne font pas perdre un joueur.
      phrasings:
        - les partenaires partagent la taxe de commandant
        - les blessures des deux partenaires s'additionnent jusqu'à 21
        - lancer un partenaire rend l'autre plus cher
        - la taxe est-elle séparée pour mon passé
    concepts: [partner, commander-tax|commander-damage]
    cards:
      - name: Tymna the Weaver
        fr: Tymna la tisseuse
        fingerprint: ae76d47eaf
      - name: Thrasios, Triton Hero
        fr: Thrasios, héros triton
        fingerprint: c3e9c71cd9
    cites:
      - rule: cr@2026-08-07:702.124d
        heading: Partner
        fingerprint: 35a977395b
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: commander-tax-only-when-cast
    en:
      question: >-
        Do I pay commander tax when an ability puts my commander onto the battlefield?
      verdict: >-
        Commander tax applies only to casting from the command zone. An ability that puts your commander
        onto the battlefield neither pays the tax nor raises it.
      explanation: >-
        The same goes for reanimating it, or casting it from your hand.
      example: >-
        The commander ninjutsu of Yuriko, the Tiger's Shadow always costs {U}{B}, and the ability of Derevi,
        Empyrial Tactician always four mana.
      phrasings:
        - does commander ninjutsu pay the tax
        - does putting my commander into play increase the tax
        - can I dodge commander tax with an ability
        - does reanimating my commander add tax
    fr:
      question: >-
        Est-ce que je paie la taxe quand une capacité met mon commandant sur le champ de bataille ?
      verdict: >-
        La taxe de commandant ne concerne que le lancement depuis la zone de commandement. Une capacité
        qui le met sur le champ de bataille ne la paie pas et ne l'augmente pas.
      explanation: >-
        Il en va de même si vous le réanimez ou le lancez depuis votre main.
      example: >-
        Le ninjutsu de commandant de Yuriko, l'ombre du tigre coûte toujours {U}{B}, et la capacité de
        Derevii, tacticienne de l'empyrée toujours quatre manas.
      phrasings:
        - le ninjutsu de commandant paie la taxe
        - mettre mon commandant en jeu augmente la taxe
        - puis-je éviter la taxe avec une capacité
        - réanimer mon commandant ajoute de la taxe
    concepts: [commander-tax, put-onto-battlefield|ninjutsu|activated-ability]
    cards:
      - name: Yuriko, the Tiger's Shadow
        fr: Yuriko, l'ombre du tigre
        fingerprint: 2c7f8d6333
      - name: Derevi, Empyrial Tactician
        fr: Derevii, tacticienne de l'empyrée
        fingerprint: 6acc3dac57
    cites:
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
      - rule: cr@2026-08-07:702.49d
        heading: Ninjutsu
        fingerprint: 9d2ab63bd3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: color-identity-known-anywhere
    en:
      question: >-
        Does mana “in your commander's color identity” need my commander on the battlefield?
      verdict: >-
        Your commander's color identity is fixed before the game and applies wherever the commander is,
        so such mana abilities work without it on the battlefield.
      explanation: >-
        Stealing it or changing its color changes nothing either.
      example: >-
        Command Tower and Arcane Signet make your colors with the commander still in the
        command zone.
      phrasings:
        - does it tap for mana if my commander isn't out
        - does it still work when my commander is dead
        - do I need to control my commander for the colors
        - what colors does it make if my commander is stolen
    fr:
      question: >-
        Le mana « de l'identité couleur de votre commandant » exige-t-il mon commandant sur le champ de
        bataille ?
      verdict: >-
        L'identité couleur de votre commandant est fixée avant la partie et vaut où qu'il soit : ces capacités
        de mana fonctionnent sans lui sur le champ de bataille.
      explanation: >-
        Le voler ou changer sa couleur n'y change rien non plus.
      example: >-
        La Tour de commandement et le Cachet d'ésotérisme produisent vos couleurs même si le commandant
        est encore en zone de commandement.
      phrasings:
        - ça produit du mana si mon commandant n'est pas en jeu
        - ça marche encore quand mon commandant est mort
        - dois-je contrôler mon commandant pour les couleurs
        - quelles couleurs si mon commandant est volé
    concepts: [color-identity, mana-ability, which-zone|command-zone|still-happens|source-removed]
    cards:
      - name: Command Tower
        fr: Tour de commandement
        fingerprint: 845af8991e
      - name: Arcane Signet
        fr: Cachet d'ésotérisme
        fingerprint: b3108a437f
    cites:
      - rule: cr@2026-08-07:903.4a
        heading: Commander
        fingerprint: 1adbca5bff
      - rule: cr@2026-08-07:903.3
        heading: Commander
        fingerprint: d30439c05a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
