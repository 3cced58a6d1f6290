title:
  en: Objects and characteristics
  fr: Objets et caractéristiques
rulings:
  - id: what-is-a-permanent
    en:
      question: >-
        What is a permanent? Do lands and tokens count?
      verdict: >-
        A permanent is any card or token on the battlefield, so lands and tokens count.
      explanation: >-
        Artifacts, battles, creatures, enchantments, lands and planeswalkers are permanents while they
        are there, and only then. Instants and sorceries never are.
      example: >-
        Vindicate can destroy a land or a token, but can't touch a card in a hand.
      phrasings:
        - is a land a permanent
        - what can destroy target permanent hit
        - are tokens permanents
        - what does nonland permanent mean
    fr:
      question: >-
        Qu'est-ce qu'un permanent ? Les terrains et les jetons en sont-ils ?
      verdict: >-
        Un permanent est une carte ou un jeton sur le champ de bataille : les terrains et les jetons en
        sont donc.
      explanation: >-
        Artefacts, batailles, créatures, enchantements, terrains et planeswalkers sont des permanents
        tant qu'ils s'y trouvent, et seulement alors. Les éphémères et les rituels n'en sont jamais.
      example: >-
        Justification peut détruire un terrain ou un jeton, mais ne peut rien contre une carte en main.
      phrasings:
        - un terrain est-il un permanent
        - que peut viser détruisez le permanent ciblé
        - les tokens sont-ils des permanents
        - ça veut dire quoi permanent non-terrain
    concepts: [permanent]
    twins: [what-is-a-permanent-card]
    cards:
      - name: Vindicate
        fr: Justification
        fingerprint: 34b494f889
    cites:
      - rule: cr@2026-08-07:110.1
        heading: Permanents
        fingerprint: b3d64ffb4e
      - rule: cr@2026-08-07:110.4
        heading: Permanents
        fingerprint: 58d9a16cd4
      - rule: cr@2026-08-07:403.3
        heading: Battlefield
        fingerprint: 583af87be2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: what-is-a-permanent-card
    en:
      question: >-
        What is a “permanent card” in a graveyard, a hand or a library?
      verdict: >-
        A “permanent card” is any artifact, battle, creature, enchantment, land or planeswalker card.
      explanation: >-
        The term covers the cards that could be put onto the battlefield, wherever they are now. Instant
        and sorcery cards are left out.
      example: >-
        Sun Titan can return a Forest, a permanent card with mana value 0.
      phrasings:
        - return target permanent card, can I get a land
        - is a sorcery in my graveyard a permanent card
        - difference between permanent and permanent card
        - which cards in my yard count as permanents
    fr:
      question: >-
        Qu'est-ce qu'une « carte de permanent » dans un cimetière, une main ou une bibliothèque ?
      verdict: >-
        Une « carte de permanent » est toute carte d'artefact, de bataille, de créature, d'enchantement,
        de terrain ou de planeswalker.
      explanation: >-
        Le terme désigne les cartes qui pourraient être mises sur le champ de bataille, où qu'elles se
        trouvent. Les cartes d'éphémère et de rituel en sont exclues.
      example: >-
        Le Titan solaire peut renvoyer une Forêt, carte de permanent de valeur de mana 0.
      phrasings:
        - renvoyer une carte de permanent, je peux prendre un terrain
        - un rituel au cimetière est-il une carte de permanent
        - différence entre permanent et carte de permanent
        - quelles cartes de mon cimetière comptent comme permanents
    concepts: [permanent, graveyard|hand|library]
    twins: [what-is-a-permanent]
    cards:
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:110.4a
        heading: Permanents
        fingerprint: 5231ef2d8e
      - rule: cr@2026-08-07:110.4
        heading: Permanents
        fingerprint: 58d9a16cd4
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: what-is-a-spell
    en:
      question: >-
        What counts as a spell?
      verdict: >-
        A spell is any card on the stack, whatever its type, or any copy of a spell. Lands and abilities
        are not spells.
      explanation: >-
        A card becomes a spell as you start casting it, and stops being one when it leaves the stack.
        In your hand it is only a card.
      example: >-
        Counterspell can counter Grizzly Bears as it waits to resolve, but never a Forest.
      phrasings:
        - are only instants and sorceries spells
        - is an artifact a spell
        - is a card in my hand a spell
        - definition of spell in Magic
    fr:
      question: >-
        Qu'est-ce qui compte comme un sort ?
      verdict: >-
        Toute carte sur la pile, quel que soit son type, est un sort, comme toute copie de sort. Les terrains
        et les capacités ne sont pas des sorts.
      explanation: >-
        Une carte devient un sort quand vous commencez à la lancer, et cesse de l'être en quittant la
        pile. Dans votre main, ce n'est qu'une carte.
      example: >-
        Contresort peut contrecarrer des Grizzlis qui attendent de se résoudre, mais jamais une Forêt.
      phrasings:
        - seuls les éphémères et les rituels sont-ils des sorts
        - un artefact est-il un sort
        - une carte dans ma main est-elle un sort
        - définition d'un sort à Magic
    concepts: [cast, stack|counts-as,
      card-type|instant-sorcery|creature|artifact|enchantment|planeswalker]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:112.1
        heading: Spells
        fingerprint: b61620db3f
      - rule: cr@2026-08-07:112.1a
        heading: Spells
        fingerprint: 584dc74837
      - rule: cr@2026-08-07:305.1
        heading: Lands
        fingerprint: 64a82165e2
      - rule: cr@2026-08-07:113.9
        heading: Abilities
        fingerprint: cccdb55094
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: color-comes-from-mana-cost
    en:
      question: >-
        What decides a card's color, and what is a multicolored card?
      verdict: >-
        A card has the color of each colored symbol in its mana cost. With two or more colors it is multicolored,
        and is each of them.
      explanation: >-
        The frame, the mana you spent and the symbols in the text box don't count. A color indicator,
        or an ability that defines the card's color, can also set it.
      example: >-
        Baleful Strix is both blue and black, so Doom Blade can't target it.
      phrasings:
        - is a blue-black creature nonblack
        - does a gold card count as both colors
        - do mana symbols in the abilities change the color
        - how do I know what colour a card is
    fr:
      question: >-
        Qu'est-ce qui détermine la couleur d'une carte, et qu'est-ce qu'une carte multicolore ?
      verdict: >-
        Une carte a la couleur de chaque symbole coloré de son coût de mana. Avec deux couleurs ou plus,
        elle est multicolore et les a toutes.
      explanation: >-
        Le cadre, le mana dépensé et les symboles de l'encadré de texte ne comptent pas. Un indicateur
        de couleur, ou une capacité qui définit la couleur de la carte, peut aussi la fixer.
      example: >-
        La carte Sinistre strix est à la fois bleue et noire : Lame du destin ne peut pas cibler cette
        créature.
      phrasings:
        - une créature bleu-noir est-elle non-noire
        - une carte dorée compte-t-elle pour ses deux couleurs
        - les symboles de mana des capacités changent-ils la couleur
        - comment savoir de quelle couleur est une carte
    concepts: [color]
    twins: [lands-are-colorless]
    cards:
      - name: Baleful Strix
        fr: Sinistre strix
        fingerprint: df2efb4118
      - name: Doom Blade
        fr: Lame du destin
        fingerprint: ec8eb073b9
    cites:
      - rule: cr@2026-08-07:105.2
        heading: Colors
        fingerprint: 3b1d903155
      - rule: cr@2026-08-07:202.2c
        heading: Mana Cost and Color
        fingerprint: 9c3ef51469
      - rule: cr@2026-08-07:105.2b
        heading: Colors
        fingerprint: f0596c41c4
      - rule: cr@2026-08-07:202.2e
        heading: Mana Cost and Color
        fingerprint: 8524a67530
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: lands-are-colorless
    en:
      question: >-
        Does a land have the color of the mana it makes?
      verdict: >-
        A land has no mana cost, so it is colorless, whatever mana it makes, unless a color indicator
        or an effect gives it a color.
      explanation: >-
        Neither its frame nor the mana it produces gives it a color, and becoming a creature doesn't by
        itself.
      example: >-
        A Forest makes green mana but is not a green permanent.
      phrasings:
        - is a Mountain a red card
        - can I exile an Island as a blue card
        - does a Swamp count as a black permanent
        - what color is my animated land
    fr:
      question: >-
        Un terrain a-t-il la couleur du mana qu'il produit ?
      verdict: >-
        Un terrain n'a pas de coût de mana : il est incolore, quel que soit le mana produit, sauf si un
        indicateur de couleur ou un effet lui donne une couleur.
      explanation: >-
        Ni son cadre ni le mana qu'il produit ne lui donnent de couleur, et devenir une créature ne suffit
        pas non plus.
      example: >-
        Une Forêt produit du mana vert, mais n'est pas un permanent vert.
      phrasings:
        - une Montagne est-elle une carte rouge
        - exiler une Île comme carte bleue
        - un Marais compte-t-il comme permanent noir
        - de quelle couleur est mon terrain animé
    concepts: [land, color|colorless]
    twins: [color-comes-from-mana-cost]
    cards:
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:202.2b
        heading: Mana Cost and Color
        fingerprint: da6618153c
      - rule: cr@2026-08-07:202.1b
        heading: Mana Cost and Color
        fingerprint: 2a72288e1d
      - rule: cr@2026-08-07:105.2
        heading: Colors
        fingerprint: 3b1d903155
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: colorless-is-not-a-color
    en:
      question: >-
        I must choose a color. Can I choose colorless?
      verdict: >-
        Colorless can't be chosen as a color: you must choose white, blue, black, red or green.
      explanation: >-
        Colorless means having no color, and multicolored isn't a color either.
      example: >-
        Gods Willing can't protect your creature from Ornithopter, which is colorless.
      phrasings:
        - is colorless a color
        - protection from the color of my choice against an artifact
        - can I name gold or multicolor as a colour
        - how many colors are there
    fr:
      question: >-
        Je dois choisir une couleur. Puis-je choisir incolore ?
      verdict: >-
        Incolore ne peut pas être choisi comme couleur : vous devez choisir le blanc, le bleu, le noir,
        le rouge ou le vert.
      explanation: >-
        Être incolore, c'est n'avoir aucune couleur, et multicolore n'est pas une couleur non plus.
      example: >-
        À la grâce des dieux ne peut pas protéger votre créature contre l'Ornithoptère, qui est incolore.
      phrasings:
        - incolore est-il une couleur
        - protection contre la couleur de mon choix face à un artefact
        - annoncer doré ou multicolore comme couleur
        - combien y a-t-il de couleurs
    concepts: [colorless, color]
    cards:
      - name: Gods Willing
        fr: À la grâce des dieux
        fingerprint: 9f4540c97d
      - name: Ornithopter
        fr: Ornithoptère
        fingerprint: 46edc86af4
    cites:
      - rule: cr@2026-08-07:105.4
        heading: Colors
        fingerprint: b76633874b
      - rule: cr@2026-08-07:105.1
        heading: Colors
        fingerprint: 79094392da
      - rule: cr@2026-08-07:105.2c
        heading: Colors
        fingerprint: 3d9e02ad70
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: color-indicator-sets-color
    en:
      question: >-
        A card or a back face has no colored mana in its cost, but has a colored dot on its type line.
        What color is it?
      verdict: >-
        A card or face with a colored dot on its type line has every color shown in that dot, which is
        called a color indicator.
      explanation: >-
        The indicator gives a color just as mana symbols would, so the card is not colorless.
      example: >-
        Pact of Negation costs {0} and is blue.
      phrasings:
        - what is the little circle next to the type
        - is a transformed werewolf colorless
        - what color is a zero mana Pact
        - color indicator meaning
    fr:
      question: >-
        Une carte ou un verso n'a pas de mana coloré dans son coût, mais porte une pastille de couleur
        sur sa ligne de type. Quelle est sa couleur ?
      verdict: >-
        Une carte ou une face qui porte une pastille de couleur sur sa ligne de type a toutes les couleurs
        de cette pastille, appelée indicateur de couleur.
      explanation: >-
        L'indicateur donne une couleur comme le feraient des symboles de mana : la carte n'est donc pas
        incolore.
      example: >-
        Le Pacte de négation coûte {0} et il est bleu.
      phrasings:
        - c'est quoi le petit rond à côté du type
        - un loup-garou transformé est-il incolore
        - de quelle couleur est un Pacte à zéro mana
        - à quoi sert l'indicateur de couleur
    concepts: [color, double-faced|cost]
    cards:
      - name: Pact of Negation
        fr: Pacte de négation
        fingerprint: 04841dee30
    cites:
      - rule: cr@2026-08-07:202.2e
        heading: Mana Cost and Color
        fingerprint: 8524a67530
      - rule: cr@2026-08-07:204.2
        heading: Color Indicator
        fingerprint: 0d8a179b2b
      - rule: cr@2026-08-07:105.2
        heading: Colors
        fingerprint: 3b1d903155
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: what-is-mana-value
    en:
      question: >-
        What is a card's mana value, and what is it for a land?
      verdict: >-
        A card's mana value is the total amount of mana in its mana cost, colors ignored. A land has no
        mana cost, so its mana value is normally 0.
      explanation: >-
        Additional costs are not part of it. An {X} counts as 0 except on the stack. A land that is the
        back face of a transforming card keeps the mana value of its front face.
      example: >-
        Serra Angel costs {3}{W}{W}, so its mana value is 5. That of a Forest is 0.
      phrasings:
        - what does CMC mean
        - how to work out converted mana cost
        - do colored pips count in mana value
        - mana value of a land
    fr:
      question: >-
        Qu'est-ce que la valeur de mana d'une carte, et quelle est celle d'un terrain ?
      verdict: >-
        La valeur de mana d'une carte est la quantité totale de mana de son coût de mana, sans égard aux
        couleurs. Pour un terrain, sans coût de mana, c'est normalement 0.
      explanation: >-
        Les coûts supplémentaires n'en font pas partie. Un {X} compte pour 0, sauf sur la pile. Un terrain
        qui est le verso d'une carte qui se transforme garde la valeur de mana de son recto.
      example: >-
        L'Ange de Serra coûte {3}{W}{W} : sa valeur de mana est 5. Celle d'une Forêt est 0.
      phrasings:
        - ça veut dire quoi CCM
        - comment calculer le coût converti de mana
        - les symboles colorés comptent-ils dans la valeur de mana
        - valeur de mana d'un terrain
    concepts: [mana-value]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Forest
        fr: Forêt
        fingerprint: e23aa0c1b5
    cites:
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
      - rule: cr@2026-08-07:202.3e
        heading: Mana Cost and Color
        fingerprint: 366f8a3e6d
      - rule: cr@2026-08-07:202.4
        heading: Mana Cost and Color
        fingerprint: 3db20766fa
      - rule: cr@2026-08-07:202.3b
        heading: Mana Cost and Color
        fingerprint: 498961d2fc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: melded-mana-value
    en:
      question: >-
        What is the mana value of a melded permanent?
      verdict: >-
        A melded permanent's mana value is the sum of the mana values of its two front faces.
      explanation: >-
        A permanent that merely copies a melded one has mana value 0.
      example: >-
        Two cards with mana values 4 and 7 meld into a permanent with mana value 11.
      phrasings:
        - CMC of Brisela
        - is a melded creature mana value zero
        - do I add both halves of a meld pair
        - mana value of a clone of a melded creature
    fr:
      question: >-
        Quelle est la valeur de mana d'un permanent assimilé ?
      verdict: >-
        La valeur de mana d'un permanent assimilé est la somme des valeurs de mana de ses deux rectos.
      explanation: >-
        Un permanent qui ne fait que copier un permanent assimilé a une valeur de mana de 0.
      example: >-
        Deux cartes de valeurs de mana 4 et 7 s'assimilent en un permanent de valeur de mana 11.
      phrasings:
        - CCM de Brisela
        - une créature meld a-t-elle une valeur de mana de zéro
        - additionner les deux moitiés d'une assimilation
        - valeur de mana du clone d'une créature assimilée
    concepts: [meld, mana-value]
    cites:
      - rule: cr@2026-08-07:202.3c
        heading: Mana Cost and Color
        fingerprint: e31f10ce5b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: owner-versus-controller
    en:
      question: >-
        What is the difference between a card's owner and its controller?
      verdict: >-
        A card's owner started the game with it in their deck. Its controller is the player who currently
        has it as a permanent or spell.
      explanation: >-
        A permanent is controlled by the player it entered under, until an effect says otherwise. Taking
        control doesn't change the owner, and a card always goes to its owner's hand, library or graveyard.
        Who the card belongs to in real life doesn't matter.
      example: >-
        You take Serra Angel with Mind Control. You control it, and your opponent still owns it.
      phrasings:
        - do I own a creature I stole
        - what does you own mean on a card
        - who is the owner if I borrowed the deck
        - own vs control
    fr:
      question: >-
        Quelle est la différence entre le propriétaire d'une carte et son contrôleur ?
      verdict: >-
        Le propriétaire d'une carte a commencé la partie avec elle dans son deck. Son contrôleur est celui
        qui en dispose actuellement comme permanent ou comme sort.
      explanation: >-
        Un permanent est contrôlé par le joueur sous le contrôle de qui il est arrivé, jusqu'à ce qu'un
        effet en décide autrement. En prendre le contrôle ne change pas son propriétaire, et une carte
        va toujours dans la main, la bibliothèque ou le cimetière de celui-ci. Peu importe à qui elle
        appartient dans la vraie vie.
      example: >-
        Vous prenez l'Ange de Serra avec Contrôle mental. Vous le contrôlez, et votre adversaire en reste
        propriétaire.
      phrasings:
        - est-ce que je possède une créature volée
        - que veut dire que vous possédez sur une carte
        - qui est propriétaire si on m'a prêté le deck
        - posséder ou contrôler
    concepts: [owner, controller]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:108.3
        heading: Cards
        fingerprint: ac2f33c188
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
      - rule: cr@2026-08-07:400.3
        heading: General
        fingerprint: db78150428
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: put-onto-battlefield-controller
    en:
      question: >-
        An effect has me put an opponent's card onto the battlefield. Who controls it?
      verdict: >-
        When an effect has you put an opponent's card onto the battlefield, you control it, unless the
        effect names another controller.
      explanation: >-
        This has no time limit: you are its controller by default. Your opponent still owns it, so it
        goes to their graveyard if it dies.
      example: >-
        With Reanimate, you take a creature card from an opponent's graveyard and keep the creature for
        as long as it stays.
      phrasings:
        - I reanimate their creature, whose side is it on
        - do I keep a creature taken from their graveyard
        - under whose control does it come back
        - does it go back to its owner at end of turn after I reanimate it
    fr:
      question: >-
        Un effet me fait mettre sur le champ de bataille une carte adverse. Qui la contrôle ?
      verdict: >-
        Quand un effet vous fait mettre une carte adverse sur le champ de bataille, vous la contrôlez,
        sauf si l'effet désigne un autre contrôleur.
      explanation: >-
        C'est sans limite de durée : vous en êtes le contrôleur par défaut. Votre adversaire en reste
        propriétaire, elle va donc dans son cimetière si elle meurt.
      example: >-
        Avec Réanimation, vous prenez une carte de créature dans un cimetière adverse et gardez la créature
        tant qu'elle reste là.
      phrasings:
        - je réanime sa créature, elle arrive de quel côté
        - je garde une créature prise dans son cimetière
        - sous le contrôle de qui revient-elle
        - retourne-t-elle à son propriétaire en fin de tour après la réanimation
    concepts: [controller, put-onto-battlefield|reanimate]
    cards:
      - name: Reanimate
        fr: Réanimation
        fingerprint: 831911c0d3
    cites:
      - rule: cr@2026-08-07:110.2a
        heading: Permanents
        fingerprint: 8e8a388fa6
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
      - rule: cr@2026-08-07:400.3
        heading: General
        fingerprint: db78150428
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: casting-opponents-card
    en:
      question: >-
        An effect lets me cast a card that an opponent owns. Who controls the spell, and where does the
        card end up?
      verdict: >-
        If you cast a card an opponent owns, you control the spell and the permanent it may become. When
        the card goes to a graveyard, it goes to its owner's.
      explanation: >-
        Casting a card never makes you its owner. The same holds if it is sent to a hand or a library.
      phrasings:
        - I cast their instant from exile, whose graveyard
        - playing cards stolen from the opponent's deck
        - do I keep a creature I cast off their library
        - is it my spell if it's their card
    fr:
      question: >-
        Un effet me permet de lancer une carte appartenant à un adversaire. Qui contrôle le sort, et où
        finit la carte ?
      verdict: >-
        Si vous lancez une carte adverse, vous contrôlez le sort, et le permanent qu'il devient le cas
        échéant. Si la carte va au cimetière, c'est dans celui de son propriétaire.
      explanation: >-
        Lancer une carte ne fait jamais de vous son propriétaire. Il en va de même si elle est envoyée
        dans une main ou une bibliothèque.
      phrasings:
        - je lance son éphémère depuis l'exil, quel cimetière
        - jouer des cartes volées dans le deck adverse
        - je garde une créature lancée depuis sa bibliothèque
        - est-ce mon sort si c'est sa carte
    concepts: [cast-from-elsewhere, owner|controller]
    cites:
      - rule: cr@2026-08-07:112.2
        heading: Spells
        fingerprint: 860347e5e3
      - rule: cr@2026-08-07:110.2
        heading: Permanents
        fingerprint: 6d4dfe8586
      - rule: cr@2026-08-07:404.1
        heading: Graveyard
        fingerprint: '6116658008'
      - rule: cr@2026-08-07:400.3
        heading: General
        fingerprint: db78150428
      - rule: cr@2026-08-07:608.3a
        heading: Resolving Spells and Abilities
        fingerprint: 439b20105e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: who-is-you
    en:
      question: >-
        Who is “you” in a card's text, especially after it changes control?
      verdict: >-
        “You” is the card's controller, or its owner if it has no controller.
      explanation: >-
        A static ability follows the current controller. An ability already on the stack keeps meaning
        the player who activated it, or who controlled the source when it triggered.
      example: >-
        You take Soul Warden with Mind Control. From then on, you are the one who gains the life.
      phrasings:
        - does you mean the owner or the controller
        - I stole their lord, whose creatures get the bonus
        - steal it in response to the ability, who benefits
        - who does your refer to on a card
    fr:
      question: >-
        Qui est « vous » dans le texte d'une carte, notamment après un changement de contrôle ?
      verdict: >-
        « Vous » désigne le contrôleur de la carte, ou son propriétaire si elle n'a pas de contrôleur.
      explanation: >-
        Une capacité statique suit le contrôleur actuel. Une capacité déjà sur la pile continue de désigner
        le joueur qui l'a activée, ou qui contrôlait la source quand elle s'est déclenchée.
      example: >-
        Vous prenez la Garde des âmes avec Contrôle mental. Désormais, c'est vous qui gagnez les points
        de vie.
      phrasings:
        - vous, c'est le propriétaire ou le contrôleur
        - j'ai volé son lord, quelles créatures ont le bonus
        - la voler en réponse à la capacité, qui en profite
        - à qui renvoie votre sur une carte
    concepts: [controller, control-change|static-ability|whose-things]
    cards:
      - name: Mind Control
        fr: Contrôle mental
        fingerprint: 94fad0ed0a
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    cites:
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: no-control-outside-battlefield
    en:
      question: >-
        Do I “control” the cards in my hand, graveyard or library, or my cards in exile?
      verdict: >-
        Cards in a hand, a graveyard, a library or exile have an owner but no controller.
      explanation: >-
        “Creatures you control” means creatures on the battlefield. If an effect needs the controller
        of a card in one of those zones, its owner is used.
      example: >-
        Glorious Anthem does nothing for the creature cards in your graveyard.
      phrasings:
        - do cards in my graveyard count as creatures I control
        - does a land in hand count as one I control
        - who controls an exiled card
        - does you control include my hand
    fr:
      question: >-
        Est-ce que je « contrôle » les cartes de ma main, de mon cimetière, de ma bibliothèque ou mes
        cartes en exil ?
      verdict: >-
        Les cartes dans une main, un cimetière, une bibliothèque ou en exil ont un propriétaire, mais
        pas de contrôleur.
      explanation: >-
        « Les créatures que vous contrôlez » désigne des créatures sur le champ de bataille. Si un effet
        a besoin du contrôleur d'une carte dans l'une de ces zones, on prend son propriétaire.
      example: >-
        L'Antienne glorieuse ne fait rien pour les cartes de créature de votre cimetière.
      phrasings:
        - les cartes de mon cimetière comptent-elles comme créatures que je contrôle
        - un terrain en main compte-t-il parmi ceux que je contrôle
        - qui contrôle une carte exilée
        - que vous contrôlez inclut-il ma main
    concepts: [controller, graveyard|hand|exile]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:109.4
        heading: Objects
        fingerprint: 22eb255718
      - rule: cr@2026-08-07:108.4a
        heading: Cards
        fingerprint: 7f8eb11e8b
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: nameless-shares-no-name
    en:
      question: >-
        Do two face-down creatures have the same name?
      verdict: >-
        Face-down creatures have no name, and something nameless shares a name with nothing.
      explanation: >-
        Sharing a name takes at least one name in common. Nameless objects don't count as having different
        names either.
      example: >-
        Bile Blight on a face-down creature shrinks that one only.
      phrasings:
        - does a same name effect kill all my morphs
        - what is the name of a manifest
        - do morphs count as different names
        - two nameless creatures, same name or not
    fr:
      question: >-
        Deux créatures face cachée ont-elles le même nom ?
      verdict: >-
        Les créatures face cachée n'ont pas de nom, et ce qui n'a pas de nom n'en partage avec rien.
      explanation: >-
        Avoir le même nom demande au moins un nom en commun. Les objets sans nom ne comptent pas non plus
        comme ayant des noms différents.
      example: >-
        Fléau biliaire sur une créature face cachée n'affaiblit que celle-ci.
      phrasings:
        - un effet sur le même nom tue-t-il toutes mes mues
        - quel est le nom d'une carte manifestée
        - les morphs comptent-ils comme noms différents
        - deux créatures sans nom, même nom ou pas
    concepts: [name-card, face-down]
    cards:
      - name: Bile Blight
        fr: Fléau biliaire
        fingerprint: 2e41262940
    cites:
      - rule: cr@2026-08-07:201.2a
        heading: Name
        fingerprint: e10dbe19e5
      - rule: cr@2026-08-07:708.2a
        heading: Face-Down Spells and Permanents
        fingerprint: 228976dd93
      - rule: cr@2026-08-07:201.2b
        heading: Name
        fingerprint: 630ca5e942
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: which-names-can-be-chosen
    en:
      question: >-
        I must choose a card name. What can I name, and can I name a token?
      verdict: >-
        When choosing a card name, you can name any real Magic card that fits the effect. A token's name
        is allowed only if a card has that name too.
      explanation: >-
        The card doesn't have to be in the game, or even legal in the format. If the effect asks for a
        kind of card, the card's official text must match it.
      example: >-
        Pithing Needle can name a land card. Meddling Mage can't, as it asks for a nonland card.
      phrasings:
        - can I needle Treasure tokens
        - can I name a card that isn't in their deck
        - naming a banned card
        - can I make up a card name
    fr:
      question: >-
        Je dois choisir un nom de carte. Que puis-je nommer, et puis-je nommer un jeton ?
      verdict: >-
        Pour choisir un nom de carte, vous pouvez nommer toute vraie carte Magic qui convient à l'effet.
        Le nom d'un jeton n'est permis que si une carte porte aussi ce nom.
      explanation: >-
        La carte n'a pas à être dans la partie, ni même légale dans le format. Si l'effet demande une
        sorte de carte, son texte officiel doit y correspondre.
      example: >-
        L'Aiguille à sectionner peut nommer une carte de terrain. Ingérence du mage ne le peut pas, car
        elle demande une carte non-terrain.
      phrasings:
        - nommer les jetons Trésor avec l'Aiguille
        - nommer une carte qui n'est pas dans son deck
        - annoncer une carte bannie
        - puis-je inventer un nom de carte
    concepts: [name-card]
    twins: [naming-two-part-cards]
    cards:
      - name: Pithing Needle
        fr: Aiguille à sectionner
        fingerprint: 167f1443bd
      - name: Meddling Mage
        fr: Ingérence du mage
        fingerprint: 84a2ed4f34
    cites:
      - rule: cr@2026-08-07:201.4
        heading: Name
        fingerprint: a6751ac671
      - rule: cr@2026-08-07:201.4a
        heading: Name
        fingerprint: 59b497d573
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: naming-two-part-cards
    en:
      question: >-
        How do I name a split card, a double-faced card or a card with an Adventure?
      verdict: >-
        To name a split, double-faced or Adventure card, you choose a single name: one half, one face,
        or either the card or its Adventure.
      explanation: >-
        You can't name both halves of a split card at once. If the effect asks for a kind of card, only
        the part you name has to fit.
      phrasings:
        - can I name the back side of a flip walker
        - do I name Fire or Fire and Ice
        - naming the adventure half
        - choose a nonland card name with a spell on one face and a land on the other
    fr:
      question: >-
        Comment nommer une carte double, une carte recto-verso ou une carte avec une aventure ?
      verdict: >-
        Pour nommer une carte double, recto-verso ou avec une aventure, vous choisissez un seul nom :
        une moitié, une face, ou bien la carte ou son aventure.
      explanation: >-
        Vous ne pouvez pas nommer à la fois les deux moitiés d'une carte double. Si l'effet demande une
        sorte de carte, seule la partie nommée doit y correspondre.
      phrasings:
        - nommer le verso d'un planeswalker qui se transforme
        - j'annonce une moitié ou toute la split card
        - nommer la partie aventure
        - nom de carte non-terrain avec un sort au recto et un terrain au verso
    concepts: [name-card, split-card|double-faced|adventure]
    twins: [which-names-can-be-chosen]
    cites:
      - rule: cr@2026-08-07:201.4b
        heading: Name
        fingerprint: dabee1d20d
      - rule: cr@2026-08-07:201.4d
        heading: Name
        fingerprint: 81bf5d02c3
      - rule: cr@2026-08-07:201.4f
        heading: Name
        fingerprint: 5859d3bf13
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: own-name-means-this-object
    en:
      question: >-
        A card's ability mentions the card's own name. Does it apply to my other cards with that name?
      verdict: >-
        A card that refers to itself by name means only that very object, like “this creature”, not other
        cards with that name.
      explanation: >-
        That stays true if its name changes or the text uses a short form of it. If another object gains
        the ability, the name means that object. Text about cards “named” something is different.
      phrasings:
        - I have two of the same creature, does the pump affect both
        - card refers to itself by name
        - does each copy trigger when the other one attacks
        - gained an ability that has another card's name in it
    fr:
      question: >-
        La capacité d'une carte mentionne le nom de cette carte. S'applique-t-elle à mes autres cartes
        du même nom ?
      verdict: >-
        Une carte qui se désigne par son nom ne parle que de cet objet précis, comme « cette créature
        », pas des autres cartes du même nom.
      explanation: >-
        Cela reste vrai si son nom change ou si le texte en emploie une forme abrégée. Si un autre objet
        acquiert la capacité, le nom désigne cet objet. Un texte qui parle de cartes « appelées » de telle
        façon est un autre cas.
      phrasings:
        - j'ai deux fois la même créature, le boost touche-t-il les deux
        - carte qui se cite elle-même par son nom
        - chaque exemplaire se déclenche-t-il quand l'autre attaque
        - capacité acquise qui contient le nom d'une autre carte
    concepts: [name-card, activated-ability|triggered-ability|static-ability]
    cites:
      - rule: cr@2026-08-07:201.5
        heading: Name
        fingerprint: 69d46e1f72
      - rule: cr@2026-08-07:201.5b
        heading: Name
        fingerprint: cf7fe867b5
      - rule: cr@2026-08-07:201.5c
        heading: Name
        fingerprint: e3d30fc023
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: name-is-english-name
    en:
      question: >-
        Do two printings of a card in different languages have the same name?
      verdict: >-
        Printings of a card in different languages have the same name: for the game, every card has its
        English name.
      explanation: >-
        They count together for the four-copy limit and for anything that compares names. Their text is
        also the same: the official Oracle wording.
      example: >-
        Four English Lightning Bolt and one French one are five copies, one too many for a constructed
        deck.
      phrasings:
        - four English plus four Japanese copies
        - does naming a card hit the foreign version
        - same legend in two languages
        - is a French card a different card
    fr:
      question: >-
        Deux impressions d'une carte dans des langues différentes ont-elles le même nom ?
      verdict: >-
        Les impressions d'une carte dans des langues différentes ont le même nom : pour le jeu, toute
        carte porte son nom anglais.
      explanation: >-
        Elles comptent ensemble pour la limite de quatre exemplaires et pour tout ce qui compare des noms.
        Leur texte est aussi le même : la formulation officielle Oracle.
      example: >-
        Quatre Foudre en anglais et une en français font cinq exemplaires, un de trop pour un deck construit.
      phrasings:
        - quatre exemplaires en VF plus quatre en VO
        - nommer une carte touche-t-il la version étrangère
        - la même légende dans deux langues
        - une carte en japonais est-elle une carte différente
    concepts: [name-card, deck-construction|legend-rule|legendary]
    cards:
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:201.2
        heading: Name
        fingerprint: 1bd4977c92
      - rule: cr@2026-08-07:100.2a
        heading: General
        fingerprint: 4c6feda26e
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: token-has-only-what-is-stated
    en:
      question: >-
        What color, types and abilities does a token have? Does it take any from the card that made it?
      verdict: >-
        A token has only what the creating effect describes, or what the rules define for a predefined
        one such as a Treasure. A copy has what it copies.
      explanation: >-
        It inherits nothing from its maker, and has no mana cost unless the effect gives it one. What
        the effect describes works like printed text, so a copy of the token has it too.
      example: >-
        Raise the Alarm makes white 1/1 Soldiers with no abilities and no mana cost.
      phrasings:
        - are tokens colorless
        - does my token have flying like the creature that made it
        - is a token from a legendary creature legendary
        - does a Soldier token count as a white creature
    fr:
      question: >-
        Quels sont la couleur, les types et les capacités d'un jeton ? En reçoit-il de la carte qui l'a
        créé ?
      verdict: >-
        Un jeton n'a que ce que décrit l'effet qui le crée, ou ce que les règles prévoient pour un jeton
        prédéfini (trésor…). Une copie a ce qu'elle copie.
      explanation: >-
        Il n'hérite de rien, et n'a pas de coût de mana sauf si l'effet lui en donne un. Ce que l'effet
        décrit vaut texte imprimé : une copie du jeton l'a donc aussi.
      example: >-
        Sonner l'alerte crée des Soldats blancs 1/1, sans capacité ni coût de mana.
      phrasings:
        - les jetons sont-ils incolores
        - mon token a-t-il le vol comme la créature qui l'a créé
        - le jeton d'une créature légendaire est-il légendaire
        - un jeton Soldat compte-t-il comme créature blanche
    concepts: [token, color|gain-ability|creature-type]
    cards:
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:111.3
        heading: Tokens
        fingerprint: 7b54268c72
      - rule: cr@2026-08-07:111.4
        heading: Tokens
        fingerprint: fe9f118b3d
      - rule: cr@2026-08-07:111.10
        heading: Tokens
        fingerprint: 0d18fd728f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: treasure-food-clue
    en:
      question: >-
        What do Treasure, Food and Clue tokens do, and can I use them at once?
      verdict: >-
        A Treasure gives one mana of any color, a Food 3 life and a Clue one card. You can use them the
        turn they arrive.
      explanation: >-
        Each is a colorless artifact that you sacrifice to use. A Treasure must also tap, a Food costs
        {2} and must tap, and a Clue costs {2}. Summoning sickness applies only if they are creatures.
      phrasings:
        - can I crack a treasure the turn I make it
        - can I sac a tapped treasure for mana
        - is Food an artifact
        - what does a clue token cost to use
    fr:
      question: >-
        Que font les jetons Trésor, Nourriture et Indice, et puis-je les utiliser tout de suite ?
      verdict: >-
        Un Trésor donne un mana de n'importe quelle couleur, une Nourriture 3 points de vie, un Indice
        une carte. Ils servent dès leur arrivée.
      explanation: >-
        Chacun est un artefact incolore que vous sacrifiez pour l'utiliser. Le Trésor doit aussi s'engager,
        la Nourriture coûte {2} et doit s'engager, et l'Indice coûte {2}. Le mal d'invocation ne les concerne
        que s'ils sont des créatures.
      phrasings:
        - craquer un trésor le tour où je le crée
        - sacrifier un trésor engagé pour du mana
        - une Nourriture est-elle un artefact
        - combien coûte l'utilisation d'un jeton indice
    concepts: [predefined-token]
    cites:
      - rule: cr@2026-08-07:111.10a
        heading: Tokens
        fingerprint: dd58c4f2ba
      - rule: cr@2026-08-07:111.10b
        heading: Tokens
        fingerprint: c13ca71546
      - rule: cr@2026-08-07:111.10f
        heading: Tokens
        fingerprint: d47519d4f0
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: emblem-is-not-a-permanent
    en:
      question: >-
        Can an emblem be destroyed, and does it stay when its planeswalker is gone?
      verdict: >-
        An emblem stays and keeps working after its planeswalker is gone. It is neither a permanent nor
        a card, so removal can't touch it.
      explanation: >-
        It sits in the command zone, where its abilities function, and belongs to the player who got it.
        It has no color and no types.
      example: >-
        The emblem of Elspeth, Sun's Champion outlasts her, and Vindicate can't target it.
      phrasings:
        - how do I get rid of an emblem
        - I killed the walker after the ult, is the emblem gone
        - does a board wipe remove emblems
        - what color is an emblem
    fr:
      question: >-
        Un emblème peut-il être détruit, et reste-t-il quand son planeswalker est parti ?
      verdict: >-
        Un emblème reste et continue d'agir après le départ de son planeswalker. Ce n'est ni un permanent
        ni une carte : ce qui détruit ou exile ne l'atteint pas.
      explanation: >-
        Il se trouve dans la zone de commandement, où ses capacités fonctionnent, et appartient au joueur
        qui l'a reçu. Il n'a ni couleur ni type.
      example: >-
        L'emblème d'Elspeth, championne du Soleil lui survit, et Justification ne peut pas le cibler.
      phrasings:
        - comment se débarrasser d'un emblème
        - j'ai tué l'arpenteur après l'ulti, l'emblème part-il
        - une wrath enlève-t-elle les emblèmes
        - de quelle couleur est un emblème
    concepts: [emblem]
    cards:
      - name: Elspeth, Sun's Champion
        fr: Elspeth, championne du Soleil
        fingerprint: 3f4886577b
      - name: Vindicate
        fr: Justification
        fingerprint: 34b494f889
    cites:
      - rule: cr@2026-08-07:114.5
        heading: Emblems
        fingerprint: 3cad1b99a8
      - rule: cr@2026-08-07:114.2
        heading: Emblems
        fingerprint: 283df188a9
      - rule: cr@2026-08-07:114.4
        heading: Emblems
        fingerprint: d9796e20f9
      - rule: cr@2026-08-07:114.3
        heading: Emblems
        fingerprint: 4cd7710984
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: base-power-meaning
    en:
      question: >-
        An effect checks a creature's base power or toughness. Do bonuses and counters count?
      verdict: >-
        Base power and toughness leave out everything that only adds or subtracts, counters included.
      explanation: >-
        They are the printed numbers, unless an ability defines them or an effect sets them to something
        else.
      example: >-
        Grizzly Bears under Giant Growth is 5/5, with base power and toughness 2/2.
      phrasings:
        - what does base power mean
        - is my 1/1 with counters still base 1/1
        - does an anthem change base toughness
        - base power versus printed power
    fr:
      question: >-
        Un effet vérifie la force ou l'endurance de base d'une créature. Les bonus et les marqueurs comptent-ils
        ?
      verdict: >-
        La force et l'endurance de base ignorent tout ce qui ne fait qu'ajouter ou retrancher, marqueurs
        compris.
      explanation: >-
        Ce sont les nombres imprimés, sauf si une capacité les définit ou si un effet les fixe autrement.
      example: >-
        Des Grizzlis sous Croissance gigantesque sont 5/5, avec une force et une endurance de base de
        2/2.
      phrasings:
        - que veut dire force de base
        - ma 1/1 avec des marqueurs est-elle toujours 1/1 de base
        - un anthem change-t-il l'endurance de base
        - force de base ou force imprimée
    concepts: [set-power-toughness, reads-power|power-toughness, pump|plus-counter|anthem]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:208.4b
        heading: Power/Toughness
        fingerprint: a34bf685a5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: choosing-a-creature-type
    en:
      question: >-
        I must choose a creature type. What can I choose?
      verdict: >-
        When told to choose a creature type, you pick exactly one from the official list.
      explanation: >-
        A pair such as Human Wizard is two types, and words like artifact, legendary or token are not
        creature types. Time Lord is the only type made of two words.
      example: >-
        For Cavern of Souls you can choose Elf or Druid, but not Elf Druid.
      phrasings:
        - can I name artifact as a creature type
        - can I pick Human Soldier for my tribal card
        - is legendary a creature type
        - can I invent a tribe
    fr:
      question: >-
        Je dois choisir un type de créature. Que puis-je choisir ?
      verdict: >-
        Quand vous devez choisir un type de créature, vous en prenez un seul, dans la liste officielle.
      explanation: >-
        Une paire comme humain et sorcier fait deux types, et des mots comme artefact, légendaire ou jeton
        ne sont pas des types de créature. Time Lord est le seul type dont le nom anglais compte deux
        mots.
      example: >-
        Pour la Caverne des âmes, vous pouvez choisir elfe ou druide, mais pas les deux.
      phrasings:
        - annoncer artefact comme type de créature
        - choisir humain et soldat pour ma carte tribale
        - légendaire est-il un type de créature
        - puis-je inventer une tribu
    concepts: [creature-type, choice|enters-choice]
    cards:
      - name: Cavern of Souls
        fr: Caverne des âmes
        fingerprint: a7bfc96dc4
    cites:
      - rule: cr@2026-08-07:205.3e
        heading: Subtypes
        fingerprint: 010b3f73e6
      - rule: cr@2026-08-07:205.3m
        heading: Subtypes
        fingerprint: f0b3d943ae
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: devotion-what-counts
    en:
      question: >-
        Which mana symbols count toward my devotion to a color?
      verdict: >-
        Your devotion to a color counts that color's symbols in the mana costs of permanents you control,
        including the permanent that asks.
      explanation: >-
        Symbols in rules text don't count, nor do cards in hand or spells on the stack. An effect counts
        them when it is applied, so removing a permanent in response lowers the total.
      example: >-
        Alone on your side, Gray Merchant of Asphodel gives you a devotion to black of two.
      phrasings:
        - do lands add devotion
        - does it count its own pips
        - activated ability symbols and devotion
        - kill it in response to shrink the devotion drain
    fr:
      question: >-
        Quels symboles de mana comptent pour ma dévotion à une couleur ?
      verdict: >-
        Votre dévotion à une couleur compte les symboles de cette couleur dans les coûts de mana des permanents
        que vous contrôlez, y compris le permanent concerné.
      explanation: >-
        Les symboles du texte de règles ne comptent pas, ni les cartes en main ou les sorts sur la pile.
        Un effet les compte quand il s'applique : retirer un permanent en réponse réduit le total.
      example: >-
        Seul de votre côté, le Marchand gris d'Asphodèle vous donne une dévotion au noir de deux.
      phrasings:
        - les terrains donnent de la dévotion
        - il compte ses propres symboles
        - symboles des capacités activées et dévotion
        - le tuer en réponse pour réduire le drain de dévotion
    concepts: [devotion]
    cards:
      - name: Gray Merchant of Asphodel
        fr: Marchand gris d'Asphodèle
        fingerprint: 817478167b
    cites:
      - rule: cr@2026-08-07:700.5
        heading: General
        fingerprint: 102a1b6b57
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: power-and-toughness-meaning
    en:
      question: >-
        What do the two numbers at the bottom right of a creature card mean?
      verdict: >-
        At a creature card's bottom right, the first number is power, the damage it deals in combat; the
        second is toughness, the damage it takes to destroy it.
      explanation: >-
        Damage adds up during the turn, and the creature is destroyed once the total reaches its toughness.
        Effects can change either number.
      example: >-
        Grizzly Bears is 2/2: it deals 2 in combat, and 2 damage destroys it.
      phrasings:
        - what does 2/3 mean on a card
        - which number is attack and which is defense
        - what is toughness
        - how to read a creature's stats
    fr:
      question: >-
        Que signifient les deux nombres en bas à droite d'une carte de créature ?
      verdict: >-
        En bas à droite d'une créature, le premier nombre est la force, les blessures qu'elle inflige
        au combat ; le second est l'endurance, celles qu'il faut pour la détruire.
      explanation: >-
        Les blessures s'additionnent pendant le tour, et la créature est détruite dès que leur total atteint
        son endurance. Des effets peuvent modifier chacun des deux nombres.
      example: >-
        Les Grizzlis sont 2/2 : ils infligent 2 blessures au combat, et 2 blessures les détruisent.
      phrasings:
        - que veut dire 2/3 sur une carte
        - quel chiffre est l'attaque et lequel la défense
        - c'est quoi l'endurance
        - comment lire les stats d'une créature
    concepts: [power-toughness, creature]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:208.1
        heading: Power/Toughness
        fingerprint: df6a3d06ff
      - rule: cr@2026-08-07:302.7
        heading: Creatures
        fingerprint: 02848a0b25
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-changeling
    en:
      question: >-
        How does changeling work?
      verdict: >-
        A card with changeling has every creature type, in every zone and even outside the game.
      explanation: >-
        Losing all abilities doesn't take the types away, because types are settled in an earlier layer
        than ability removal. An effect that sets its creature type does override changeling: it then
        has only the new type.
      phrasings:
        - is a changeling an Elf in my hand or graveyard
        - changeling loses all abilities, is it still every type
        - do changelings get every lord bonus
    fr:
      question: >-
        Comment fonctionne le changelin ?
      verdict: >-
        Une carte avec le changelin a tous les types de créature, dans toutes les zones et même en dehors
        de la partie.
      explanation: >-
        Perdre toutes ses capacités ne lui retire pas ces types, car les types sont fixés dans une couche
        antérieure au retrait des capacités. En revanche, un effet qui fixe son type de créature l'emporte
        sur le changelin : elle n'a plus que le nouveau type.
      phrasings:
        - un changelin est un elfe dans ma main ou mon cimetière ?
        - mon changelin perd ses capacités, il garde tous les types ?
        - changeling profite de tous les seigneurs ?
    concepts: [changeling]
    cites:
      - rule: cr@2026-08-07:702.73a
        heading: Changeling
        fingerprint: a53596fcca
      - rule: cr@2026-08-07:613.1d
        heading: Interaction of Continuous Effects
        fingerprint: 61e329b982
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.3
        heading: Interaction of Continuous Effects
        fingerprint: 6b286bb9b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-devoid
    en:
      question: >-
        How does devoid work?
      verdict: >-
        A card with devoid is colorless in every zone, whatever mana symbols are in its cost.
      explanation: >-
        You still pay the colored mana, and those symbols still count for color identity in Commander.
        An effect can give the object a color, and it is then no longer colorless.
      phrasings:
        - is a devoid card colorless in my hand or library
        - can I play a devoid card in a colorless Commander deck
        - does a devoid spell with red mana count as red
    fr:
      question: >-
        Comment fonctionne la carence ?
      verdict: >-
        Une carte avec la carence est incolore dans toutes les zones, quels que soient les symboles de
        mana de son coût.
      explanation: >-
        Vous payez quand même le mana coloré, et ces symboles comptent toujours pour l'identité couleur
        en Commander. Un effet peut donner une couleur à l'objet, qui n'est alors plus incolore.
      phrasings:
        - une carte avec la carence est incolore dans ma main ?
        - jouer une carte devoid dans un deck Commander incolore
        - un sort avec la carence qui coûte du rouge est rouge ?
    concepts: [devoid]
    cites:
      - rule: cr@2026-08-07:702.114a
        heading: Devoid
        fingerprint: c2fcaca474
      - rule: cr@2026-08-07:903.4
        heading: Commander
        fingerprint: e10fcda2fa
      - rule: cr@2026-08-07:613.3
        heading: Interaction of Continuous Effects
        fingerprint: 6b286bb9b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: power-means-current-power
    en:
      question: >-
        An effect uses a creature's power or toughness. Do counters, Equipment and bonuses count?
      verdict: >-
        A creature's “power” or “toughness” is its current value, with all counters, Auras, Equipment
        and temporary bonuses.
      explanation: >-
        If the effect removes the creature first, use the value it last had on the battlefield. Only “base”
        power and toughness leave the bonuses out.
      example: >-
        Swords to Plowshares exiles Grizzly Bears equipped with Bonesplitter. Their controller gains 4
        life.
      phrasings:
        - does equal to its power include +1/+1 counters
        - printed power or buffed power
        - does a pumped creature count for power 4 or greater
        - do I gain life for the equipment bonus too
    fr:
      question: >-
        Un effet utilise la force ou l'endurance d'une créature. Les marqueurs, équipements et bonus comptent-ils
        ?
      verdict: >-
        La « force » ou l'« endurance » d'une créature est sa valeur actuelle, avec tous les marqueurs,
        auras, équipements et bonus temporaires.
      explanation: >-
        Si l'effet retire d'abord la créature, on prend sa dernière valeur sur le champ de bataille. Seules
        la force et l'endurance « de base » excluent les bonus.
      example: >-
        Retour au pays exile des Grizzlis équipés du Scinde-os. Leur contrôleur gagne 4 points de vie.
      phrasings:
        - égal à sa force ça inclut les marqueurs +1/+1
        - force imprimée ou force boostée
        - une créa boostée compte pour force 4 ou plus
        - je gagne aussi la vie du bonus de l'équipement
    concepts: [reads-power, pump|anthem|plus-counter|equipment|aura|minus-counter|shrink]
    twins: [base-power-meaning]
    cards:
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:208.1
        heading: Power/Toughness
        fingerprint: df6a3d06ff
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: several-creature-types
    en:
      question: >-
        My creature is an Elf Druid. Does it count as an Elf, and what decides its types?
      verdict: >-
        A creature has each creature type on its type line separately: an Elf Druid is an Elf and a Druid.
        Its name and art give it no type.
      explanation: >-
        One shared type is enough for “shares a creature type”. For old cards, the current Oracle type
        line is what counts.
      example: >-
        Llanowar Elves gets +1/+1 from Elvish Archdruid, and would also get a bonus meant for Druids.
      phrasings:
        - does a human wizard count as a human
        - does a creature with two types count for both tribes
        - it has dragon in its name, is it a dragon
        - does a zombie knight get the bonus from both lords
    fr:
      question: >-
        Ma créature est un elfe et druide. Compte-t-elle comme un elfe, et qu'est-ce qui fixe ses types
        ?
      verdict: >-
        Une créature a séparément chaque type de créature de sa ligne de type : un elfe et druide est
        un elfe et un druide. Son nom et son illustration n'en donnent aucun.
      explanation: >-
        Un seul type commun suffit pour « partage un type de créature ». Pour les anciennes cartes, c'est
        la ligne de type Oracle actuelle qui compte.
      example: >-
        Les Elfes de Llanowar gagnent +1/+1 de l'Archidruide elfe, et profiteraient aussi d'un bonus pour
        les druides.
      phrasings:
        - un humain et sorcier compte comme un humain
        - une créa à deux types compte pour les deux tribus
        - il y a dragon dans son nom, c'est un dragon
        - un zombie chevalier a le bonus des deux lords
    concepts: [creature-type, counts-as|anthem|for-each]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Elvish Archdruid
        fr: Archidruide elfe
        fingerprint: 423f15b263
    cites:
      - rule: cr@2026-08-07:205.3b
        heading: Subtypes
        fingerprint: 3e5496cec9
      - rule: cr@2026-08-07:205.3m
        heading: Subtypes
        fingerprint: f0b3d943ae
      - rule: cr@2026-08-07:302.3
        heading: Creatures
        fingerprint: a2e8d6e130
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: worthy-creature
    en:
      question: >-
        Which creatures are worthy?
      verdict: >-
        A worthy creature is a legendary creature that is red, white or both, and is not a Villain.
      explanation: >-
        It may have other colors too, and doesn't have to be a Hero. A creature with changeling is a Villain,
        so it is never worthy. “Equip worthy” restricts only the target of that equip ability: other effects
        can attach the Equipment to any creature.
      example: >-
        Mjölnir, Hammer of Thor can be equipped to Thalia, Guardian of Thraben, but not to Serra Angel,
        which isn't legendary.
      phrasings:
        - what does equip worthy mean
        - who can equip Mjölnir
        - is my red and blue commander worthy
        - does a creature need to be a Hero to be worthy
    fr:
      question: >-
        Quelles créatures sont « worthy » ?
      verdict: >-
        Une créature « worthy » est une créature légendaire qui est rouge, blanche ou les deux, et qui
        n'a pas le type Villain.
      explanation: >-
        Elle peut avoir d'autres couleurs, et n'a pas à être un héros. Une créature avec le changelin
        a le type Villain et n'est donc jamais worthy. « Equip worthy » ne restreint que la cible de cette
        capacité d'équipement : d'autres effets peuvent attacher l'équipement à toute créature.
      example: >-
        Mjölnir, Hammer of Thor peut équiper Thalia, vigile de Thraben, mais pas l'Ange de Serra, qui
        n'est pas légendaire.
      phrasings:
        - equip worthy ça veut dire quoi
        - qui peut équiper Mjölnir
        - mon commandant rouge et bleu est worthy ?
        - faut-il être un héros pour être une créature digne
    concepts: [worthy]
    cards:
      - name: Mjölnir, Hammer of Thor
        fingerprint: 3075a2238b
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:700.16
        heading: General
        fingerprint: f8609ce6ba
      - rule: cr@2026-08-07:702.6c
        heading: Equip
        fingerprint: 2ed39b05bd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: party-one-place-each
    en:
      question: >-
        How is my party counted, and can one creature fill several places?
      verdict: >-
        Your party has four places, for a Cleric, a Rogue, a Warrior and a Wizard that you control. Each
        creature fills only one, even if it has all those types.
      explanation: >-
        The count is made in the way that gives the highest number.
      example: >-
        Archpriest of Iona with an animated Mutavault makes a party of two.
      phrasings:
        - does a changeling count as a full party
        - can a cleric wizard count twice for party
        - do two wizards count as two party members
        - what is a full party
    fr:
      question: >-
        Comment se compte mon groupe, et une créature peut-elle y tenir plusieurs places ?
      verdict: >-
        Votre groupe compte au plus un clerc, un gredin, un guerrier et un sorcier parmi vos créatures.
        Chaque créature n'y tient qu'une place, même si elle a tous ces types.
      explanation: >-
        Le compte se fait de la façon qui donne le plus grand nombre.
      example: >-
        L'Archiprêtre d'Iona et un Mutecaveau animé forment un groupe de deux.
      phrasings:
        - un changelin compte comme un groupe complet
        - un clerc et sorcier compte deux fois pour le groupe
        - deux sorciers font deux membres du groupe
        - c'est quoi un groupe complet
    concepts: [party]
    cards:
      - name: Archpriest of Iona
        fr: Archiprêtre d'Iona
        fingerprint: 7058ae860a
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
    cites:
      - rule: cr@2026-08-07:700.8b
        heading: General
        fingerprint: 2148aa5b8e
      - rule: cr@2026-08-07:700.8
        heading: General
        fingerprint: 87d47eda71
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: creature-spell-power-on-the-stack
    en:
      question: >-
        What is the power of a creature spell on the stack?
      verdict: >-
        A creature spell's power ignores the counters it will enter with and bonuses to “creatures you
        control”: both apply only on the battlefield.
      explanation: >-
        Use the printed number, or that of the way it was cast, such as prototype or face down. An
        ability that defines a * power does work on the stack.
      example: >-
        Walking Ballista cast with X = 4 is a spell with power 0, even with Glorious Anthem: Sarkhan's
        Unsealing doesn't trigger.
      phrasings:
        - do counters count for a creature spell with power 4
        - does my anthem raise the power of a creature spell
        - what is my hydra's power on the stack
        - does X count for the creature spell's power
    fr:
      question: >-
        Quelle est la force d'un sort de créature sur la pile ?
      verdict: >-
        La force d'un sort de créature ignore les marqueurs avec lesquels il arrivera et les bonus aux «
        créatures que vous contrôlez » : ils ne s'appliquent que sur le champ de bataille.
      explanation: >-
        Prenez le nombre imprimé, ou celui de la façon dont il est lancé, comme prototype ou face
        cachée. Une capacité qui définit une force de * fonctionne, elle, sur la pile.
      example: >-
        La Baliste ambulante lancée avec X = 4 est un sort de force 0, même avec l'Antienne glorieuse :
        le Descellement de Sarkhan ne se déclenche pas.
      phrasings:
        - les marqueurs comptent pour un sort de créature de force 4
        - mon anthem augmente la force d'un sort de créature
        - quelle est la force de mon hydre sur la pile
        - X compte dans la force du sort de créature
    concepts: [spell-power]
    cards:
      - name: Sarkhan's Unsealing
        fr: Descellement de Sarkhan
        fingerprint: 0a51adc9a3
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
    cites:
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:109.2b
        heading: Objects
        fingerprint: 3c83a3d717
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
      - rule: cr@2026-08-07:604.3
        heading: Handling Static Abilities
        fingerprint: 155c5f8849
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
