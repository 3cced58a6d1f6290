title:
  en: Manifest
  fr: Manifester
rulings:
  - id: manifest-definition
    en:
      question: >-
        What does it mean to manifest a card?
      verdict: >-
        To manifest a card, you put it onto the battlefield face down, under your control, as a 2/2 creature.
      explanation: >-
        Manifest is a keyword action, performed as the spell or ability resolves; the card is not cast.
        Any card can be manifested, whatever its type. If it is a creature card, you may later turn it
        face up for its mana cost.
      example: >-
        Soul Summons resolves: the top card of your library enters face down as your 2/2, even if it is
        a land.
      phrasings:
        - how does manifest work
        - what is manifest
        - the card says manifest the top card, what do I do
        - manifest keyword explained
        - is a manifested card cast or just put into play
        - who controls a card that I manifest
        - manifest definition mtg
        - first time I see the word manifest, what am I supposed to do with the card
        - where does the card go when I manifest it and which way up
        - what do I end up with after manifesting
        - does manifest work with any card, even a land
        - manifest eli5
    fr:
      question: >-
        Que signifie manifester une carte ?
      verdict: >-
        Manifester une carte, c'est la mettre face cachée sur le champ de bataille, sous votre contrôle,
        comme une créature 2/2.
      explanation: >-
        Manifester est une action mot-clé, exécutée pendant la résolution ; la carte n'est pas lancée.
        Toute carte peut être manifestée, quel que soit son type. Si c'est une carte de créature, vous
        pourrez la retourner face visible pour son coût de mana.
      example: >-
        Recrutement d'âme se résout : la carte du dessus de votre bibliothèque arrive face cachée comme
        votre 2/2, même si c'est un terrain.
      phrasings:
        - comment marche la manifestation
        - c'est quoi manifester
        - la carte dit de manifester la carte du dessus, je fais quoi
        - explication du mot-clé manifest
        - une carte manifestée est lancée ou juste mise en jeu
        - qui contrôle la carte que je manifeste
        - définition manifester magic
        - première fois que je lis « manifestez », je suis censé faire quoi de la carte ?
        - où je pose la carte que je manifeste, et dans quel sens ?
        - qu'est-ce que j'obtiens concrètement en manifestant ?
        - on peut manifester n'importe quelle carte, même un terrain ?
        - ça veut dire quoi manifester ?
        - en quoi consiste le manifest, en deux mots ?
    concepts: [manifest, meaning|put-onto-battlefield]
    cards:
      - name: Soul Summons
        fr: Recrutement d'âme
        fingerprint: 9a3bf8feba
    cites:
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-08-07:110.2a
        heading: Permanents
        fingerprint: 8e8a388fa6
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: face-down-characteristics
    en:
      question: >-
        What are the characteristics of a face-down permanent, such as a manifest or a morph?
      verdict: >-
        Unless the effect says otherwise, a face-down permanent is a colorless 2/2 creature with no name,
        abilities, creature types or mana cost.
      explanation: >-
        What is printed on the hidden card doesn't count while it is face down, though other effects can
        still modify the permanent. The effect that put it face down may list something else: disguise
        and cloak add ward {2}.
      example: >-
        A manifested Serra Angel is a nameless 2/2: not white, not an Angel, and without flying.
      phrasings:
        - what color is a face-down creature
        - does a manifest have a creature type
        - stats of a face-down card
        - does my manifested flier have abilities while face down
        - do two face-down guys have the same name
        - power and toughness of a manifest
        - is a manifested card a vanilla colorless 2/2
        - I manifested a big green trampler, is it green and does it trample while hidden
        - is my upside down card still an Elf for my lord
        - what's the mana value of a manifested card
        - how big is a face-down creature and does its text do anything
        - my manifest is an artifact underneath, does it count as one right now
    fr:
      question: >-
        Quelles sont les caractéristiques d'un permanent face cachée, manifesté ou en mue par exemple
        ?
      verdict: >-
        Sauf indication contraire de l'effet, un permanent face cachée compte comme une 2/2 sans couleur
        : une créature qui n'a ni nom, ni capacité, ni type de créature, ni coût de mana.
      explanation: >-
        Ce qui est imprimé sur la carte ne compte pas tant qu'elle est face cachée, mais d'autres effets
        peuvent modifier le permanent. L'effet qui l'a mis face cachée peut prévoir autre chose : le déguisement
        et l'action de voiler ajoutent la parade {2}.
      example: >-
        Un Ange de Serra manifesté est une 2/2 sans nom : il n'est ni blanc ni ange, et n'a pas le vol.
      phrasings:
        - de quelle couleur est une créature face cachée
        - un manifest a-t-il un type de créature
        - stats d'une carte face cachée
        - mon volant manifesté a-t-il ses capacités face cachée
        - deux bêtes face cachée ont-elles le même nom
        - force et endurance d'une carte manifestée
        - une manifestation c'est une 2/2 vanille incolore ?
        - j'ai manifesté un gros piétineur vert, il est vert et il piétine tant qu'il est caché ?
        - ma carte à l'envers compte encore comme un elfe pour mon seigneur ?
        - quel est le ccm d'une carte manifestée ?
        - quelle taille fait une créature face cachée, et son texte s'applique ?
        - mon manifest est un artefact en dessous, il compte comme tel pour l'instant ?
        - un ange manifesté garde-t-il le vol, sa couleur et son nom tant qu'il reste face cachée ?
    concepts: [face-down, characteristics|color|colorless|creature-type|power-toughness|mana-value|name-card]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:708.2a
        heading: Face-Down Spells and Permanents
        fingerprint: 228976dd93
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-08-07:701.58a
        heading: Cloak
        fingerprint: 72607c1ef0
      - rule: cr@2026-08-07:702.168a
        heading: Disguise
        fingerprint: 006a17141c
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-turn-up-mana-cost
    en:
      question: >-
        How do I turn a manifested card face up?
      verdict: >-
        To turn a manifested card face up, show it is a creature card and pay its mana cost; a noncreature
        card, or one with no mana cost, can't turn up this way.
      explanation: >-
        This is a special action that you may take whenever you have priority, and it doesn't use the
        stack. The permanent is already on the battlefield, so its enters abilities don't trigger.
      example: >-
        You may pay {1}{G} to turn up a manifested Grizzly Bears, even during combat. You can't pay to
        turn up a manifested Pacifism.
      phrasings:
        - how do I flip my manifest
        - what does it cost to unmanifest a creature
        - can I pay to turn up a manifested land or artifact
        - can I flip a manifest face up at instant speed
        - can they respond to me turning up a manifest
        - manifest turn face up cost
        - I manifested a noncreature card, can I pay its mana cost to flip it
        - there's a bear under my manifest, what do I spend to turn it over
        - my manifested card is an enchantment, can I pay for it and put it right side up
        - may I unmask my manifested creature in the middle of combat
        - can a manifested Sol Ring be flipped for one
        - which manifested cards am I allowed to turn over by myself
    fr:
      question: >-
        Comment retourner face visible une carte manifestée ?
      verdict: >-
        Pour retourner une carte manifestée, montrez que c'est une carte de créature et payez son coût
        de mana ; ce moyen ne vaut pas pour une carte non-créature ou sans coût de mana.
      explanation: >-
        C'est une action spéciale, permise dès que vous avez la priorité, et qui n'utilise pas la pile.
        Le permanent est déjà sur le champ de bataille : ses capacités d'arrivée ne se déclenchent pas.
      example: >-
        Vous pouvez payer {1}{G} pour retourner des Grizzlis manifestés, même en plein combat. Vous ne
        pouvez pas payer pour retourner un Pacifisme manifesté.
      phrasings:
        - comment je retourne mon manifest
        - combien ça coûte de démanifester une créature
        - puis-je payer pour retourner un terrain ou un artefact manifesté
        - je peux flip ma manifestation en instant ?
        - peut-on répondre au retournement d'une carte manifestée
        - coût retourner manifestation face visible
        - j'ai manifesté une carte non-créature, je peux payer son coût de mana ?
        - il y a un ours sous ma manifestation, je dépense quoi pour le remettre à l'endroit ?
        - ma carte manifestée est un enchantement, je peux payer son prix et la dévoiler ?
        - puis-je démasquer ma créature manifestée en plein combat ?
        - un Anneau solaire manifesté, je peux le retourner pour un mana ?
        - quelles cartes manifestées ai-je le droit de retourner moi-même ?
        - j'ai manifesté une créature, quand et comment la mettre face visible ?
    concepts: [manifest, turn-face-up|pay-mana-cost]
    twins: [manifest-morph, manifest-permission-ends, blink-not-turned-face-up]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    cites:
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:708.8
        heading: Face-Down Spells and Permanents
        fingerprint: 1abb5d5151
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-turn-up-printed-only
    en:
      question: >-
        Do continuous effects count when checking that a manifested card is a creature card with a mana
        cost, to turn it face up?
      verdict: >-
        To turn up a manifested card for its mana cost, only the card's own type and mana cost count;
        ignore type-changing, copy and other continuous effects.
      explanation: >-
        The check is made on the card itself, not on the permanent as effects have altered it. A creature
        card can be turned up even if an effect has made the permanent a noncreature, and no effect makes
        a noncreature card eligible.
      example: >-
        Song of the Dryads makes your manifested Grizzly Bears a Forest. You may still pay {1}{G} to turn
        it face up; it remains a Forest.
      phrasings:
        - my manifest was turned into a land, can I still flip it up
        - do I use the printed card or the modified permanent to unmanifest
        - type-changing effect and turning a manifest face up
        - my manifest became a copy of something, which mana cost do I pay
        - an effect would make my manifested artifact a creature, can I turn it up
        - manifest ignores continuous effects?
        - manifest lost all abilities, can I still pay to turn it face up
        - March of the Machines makes my artifacts creatures, so can I pay to turn over a manifested artifact
        - all my lands are animated, does that let me flip a manifested land
        - Humility is out, can I still unmask my manifested angel
        - 'my manifest isn''t a creature anymore because of an Aura, but the card under it is one: can
          I pay'
        - do effects on the board change whether my manifest counts as a creature card
    fr:
      question: >-
        Les effets continus comptent-ils pour vérifier qu'une carte manifestée est une créature avec un
        coût de mana, afin de la retourner face visible ?
      verdict: >-
        Pour retourner une carte manifestée pour son coût de mana, seuls comptent son propre type et son
        propre coût ; ignorez changements de type, copies et autres effets continus.
      explanation: >-
        La vérification porte sur la carte, et non sur le permanent tel que les effets l'ont modifié.
        Une carte de créature peut être retournée même si un effet a rendu le permanent non-créature,
        et aucun effet ne rend éligible une carte non-créature.
      example: >-
        Le Chant des dryades fait de vos Grizzlis manifestés une forêt. Vous pouvez toujours payer {1}{G}
        pour les retourner face visible ; ils restent une forêt.
      phrasings:
        - mon manifest est devenu un terrain, je peux encore le retourner ?
        - on regarde la carte imprimée ou le permanent modifié pour démanifester
        - effet de changement de type et retournement d'une manifestation
        - ma carte manifestée est devenue une copie, quel coût je paie
        - un effet ferait de mon artefact manifesté une créature, je peux le flip ?
        - manifestation et effets continus
        - mon manifest a perdu toutes ses capacités, je peux payer pour le retourner face visible ?
        - la Marche des machines anime mes artefacts, je peux donc payer pour dévoiler un artefact manifesté
          ?
        - tous mes terrains sont des créatures grâce à un effet, ça me permet de retourner un terrain
          manifesté ?
        - avec Humilité en jeu, je peux encore remettre à l'endroit mon ange manifesté ?
        - 'une aura fait que ma manifestation n''est plus une créature, mais la carte dessous en est une
          : je peux payer ?'
        - les effets en jeu changent-ils le type pris en compte pour retourner un manifest ?
        - un enchantement modifie les types de mes cartes, ça compte pour démanifester ou seulement ce
          qui est imprimé ?
    concepts: [manifest, turn-face-up|pay-mana-cost, continuous-effect|type-change|stops-being-creature|lose-abilities|becomes-copy|printed-card]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Song of the Dryads
        fr: Chant des dryades
        fingerprint: 2f298a18ac
    cites:
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:708.12
        heading: Face-Down Spells and Permanents
        fingerprint: d1954fde09
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-turn-up-x-zero
    en:
      question: >-
        My manifested creature card has {X} in its mana cost. What is X when I pay that cost to turn it
        face up?
      verdict: >-
        To turn a manifested card face up for its mana cost, you pay nothing for X, and it gets none of
        the X counters it would enter with. In a morph cost, you do choose X.
      explanation: >-
        Rule 107.3d lets you choose X in the cost of a special action, such as a morph cost. Manifest
        asks instead for the card's mana cost, whose X is 0 off the stack (107.3g and 107.3h), and we
        follow those narrower rules. Even if 107.3d is read as letting you pay more, the creature is not
        entering, so it gets no counters for it.
      example: >-
        Turning up a manifested Mistcutter Hydra costs {G}. It is then a 0/0 with no counters, and dies.
      phrasings:
        - can I pay X when I flip a manifested hydra face up
        - manifest X cost
        - unmanifest an X creature for X=5
        - what is X when turning up a manifest
        - manifested Endless One, how much do I pay to turn it up
        - do I get to choose X for a manifested card's mana cost
        - X in the cost of a face-down manifest is zero?
        - my manifest hides a creature costing XG, can I dump ten mana in as I turn it over
        - does a manifested Walking Ballista get counters if I pay extra to flip it
        - how big is my manifested X hydra once I unmask it
        - may I sink all my mana into X to reveal my manifested creature
        - manifested Hangarback, flip for X=3?
    fr:
      question: >-
        Ma carte de créature manifestée a {X} dans son coût de mana. Que vaut X quand je paie ce coût
        pour la retourner face visible ?
      verdict: >-
        Pour retourner une carte manifestée contre son coût de mana, vous ne payez rien pour X, et elle
        n'a pas ses X marqueurs d'arrivée. Dans un coût de mue, vous choisissez X.
      explanation: >-
        La règle 107.3d laisse choisir X dans le coût d'une action spéciale, comme un coût de mue. La
        manifestation demande plutôt le coût de mana de la carte, dont le X vaut 0 hors de la pile (107.3g
        et 107.3h), et nous suivons ces règles plus précises. Même en lisant 107.3d comme permettant de
        payer plus, la créature n'arrive pas : elle n'y gagne aucun marqueur.
      example: >-
        Retourner une Hydre tranchebrume manifestée coûte {G}. C'est alors une 0/0 sans marqueur, et elle
        meurt.
      phrasings:
        - je peux payer X en retournant une hydre manifestée ?
        - manifestation coût X
        - démanifester une créature à X pour X=5
        - combien vaut X quand on retourne un manifest
        - Interminable manifesté, je paie combien pour le flip
        - est-ce que je choisis X dans le coût de mana d'une carte manifestée
        - le X d'une manifestation face cachée vaut zéro ?
        - ma manifestation cache une créature à XG, je peux mettre dix manas en la dévoilant ?
        - une Baliste ambulante manifestée a des marqueurs si je paie plus pour la retourner ?
        - quelle taille fait mon hydre à X manifestée une fois remise à l'endroit ?
        - je peux engager tous mes terrains dans le X pour révéler ma créature manifestée ?
        - Hangarback manifesté, je le flip pour X=3 ?
        - il y a un X dans le prix de la carte manifestée, je lui donne la valeur que je veux ?
    concepts: [manifest, x-value, turn-face-up|pay-mana-cost|reveal]
    cards:
      - name: Mistcutter Hydra
        fr: Hydre tranchebrume
        fingerprint: 8509b33bf7
    cites:
      - rule: cr@2026-08-07:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
      - rule: cr@2026-08-07:107.3h
        heading: Numbers and Symbols
        fingerprint: 1c0bd2c4ba
      - rule: cr@2026-08-07:107.3d
        heading: Numbers and Symbols
        fingerprint: c416252d8e
      - rule: cr@2026-08-07:708.8
        heading: Face-Down Spells and Permanents
        fingerprint: 1abb5d5151
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-god-devotion
    en:
      question: >-
        I manifested a God and my devotion is too low for it to be a creature. Can I turn it face up for
        its mana cost?
      verdict: >-
        A manifested God is a creature card whatever your devotion, so you may pay its mana cost to turn
        it face up.
      explanation: >-
        The check looks at the card and ignores continuous effects, including the God's own. Once it is
        face up, its ability applies and it isn't a creature until your devotion is high enough.
      example: >-
        With no other white permanent, you pay {3}{W} to turn up Heliod, God of the Sun. It is then a
        noncreature enchantment.
      phrasings:
        - manifested Heliod without devotion
        - can I flip a manifested Theros god
        - does devotion matter to unmanifest a god
        - manifest god low devotion
        - my face-down Thassa wouldn't be a creature, can I still pay for her
        - is a god a creature card for manifest
        - not enough devotion and I want to turn up my manifest
        - Erebos is under my manifest and I have no other black permanents, can I turn him over
        - too few colored symbols for my manifested god to be a creature, is he stuck face down
        - can I unmask a manifested Nylea with devotion two
        - a god is only an enchantment without devotion, so may I pay for it when it's manifested
        - manifested Purphoros with zero red pips on board, flip ok?
    fr:
      question: >-
        J'ai manifesté un dieu et ma dévotion est trop faible pour qu'il soit une créature. Puis-je le
        retourner pour son coût de mana ?
      verdict: >-
        Un dieu manifesté est une carte de créature quelle que soit votre dévotion : vous pouvez payer
        son coût de mana pour le retourner face visible.
      explanation: >-
        La vérification porte sur la carte et ignore les effets continus, y compris celui du dieu. Une
        fois face visible, sa capacité s'applique : il n'est pas une créature tant que votre dévotion
        ne suffit pas.
      example: >-
        Sans autre permanent blanc, vous payez {3}{W} pour retourner Héliode, dieu du Soleil. C'est alors
        un enchantement non-créature.
      phrasings:
        - Héliode manifesté sans dévotion
        - je peux flip un dieu de Theros manifesté ?
        - la dévotion compte-t-elle pour démanifester un dieu
        - manifest dieu dévotion insuffisante
        - ma Thassa face cachée ne serait pas une créature, je peux payer quand même ?
        - un dieu est-il une carte de créature pour la manifestation
        - pas assez de dévotion et je veux retourner ma manifestation
        - Érébos est sous ma manifestation et je n'ai aucun autre permanent noir, je peux le dévoiler
          ?
        - trop peu de symboles colorés pour que mon dieu manifesté soit une créature, il est coincé face
          cachée ?
        - puis-je remettre à l'endroit Nyléa manifestée avec une dévotion de deux ?
        - sans dévotion un dieu n'est qu'un enchantement, je peux payer pour lui s'il est manifesté ?
        - Purphoros manifest avec zéro symbole rouge sur le board, flip possible ?
        - j'ai manifesté une divinité de Theros qui n'a pas assez de dévotion, j'ai le droit de la retourner
          ?
    concepts: [manifest, god|devotion]
    twins: [manifest-dryad-arbor]
    cards:
      - name: Heliod, God of the Sun
        fr: Héliode, dieu du Soleil
        fingerprint: cdad6ab93d
    cites:
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:708.12
        heading: Face-Down Spells and Permanents
        fingerprint: d1954fde09
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-dryad-arbor
    en:
      question: >-
        Can I use manifest's special action to turn up Dryad Arbor, a creature card with no mana cost?
      verdict: >-
        Dryad Arbor has no mana cost to pay, so manifest's special action can't turn it face up, even
        if a copy effect would give it one.
      explanation: >-
        The card must both be a creature card and have a mana cost, and having none is not the same as
        costing {0}. Only the card itself is checked. Another effect can still turn it face up.
      example: >-
        Cytoshape makes your manifested Dryad Arbor a copy of Grizzly Bears. You still can't pay to turn
        it up.
      phrasings:
        - can I flip a manifested Dryad Arbor for free
        - manifest creature with no mana cost
        - unmanifest Dryad Arbor for 0
        - Dryad Arbor manifest
        - my face-down Dryad Arbor is copying a bear, can I pay the bear's cost
        - manifested land creature without a mana cost, can it turn up
        - does no mana cost count as zero for manifest
        - my manifest is the Forest that's also a creature, can I turn it over for nothing
        - the creature I manifested has no cost in the corner, what do I pay
        - is a manifested Dryad Arbor stuck face down
        - can I unmask a manifested creature that lacks a mana cost
        - manifested Arbor, free flip?
    fr:
      question: >-
        Puis-je retourner grâce à la manifestation la Charmille dryade, une carte de créature sans coût
        de mana ?
      verdict: >-
        La Charmille dryade n'a pas de coût de mana à payer : l'action spéciale de la manifestation ne
        permet pas de la retourner, même si un effet de copie lui en donne un.
      explanation: >-
        Il faut à la fois une carte de créature et un coût de mana, et ne pas en avoir ne revient pas
        à coûter {0}. On ne regarde que la carte elle-même. Un autre effet peut toujours la retourner
        face visible.
      example: >-
        Cytoforme fait de votre Charmille dryade manifestée une copie de Grizzlis. Vous ne pouvez toujours
        pas payer pour la retourner.
      phrasings:
        - je peux flip gratuitement une Charmille dryade manifestée ?
        - manifester une créature sans coût de mana
        - démanifester Dryad Arbor pour 0
        - Charmille dryade manifestation
        - ma Charmille face cachée copie un ours, je paie le coût de l'ours ?
        - terrain-créature manifesté qui n'a pas de coût de mana, retournable ?
        - pas de coût de mana ça vaut zéro pour manifest ?
        - ma manifestation est la forêt qui est aussi une créature, je la dévoile sans rien payer ?
        - la créature que j'ai manifestée n'a aucun coût en haut à droite, je paie quoi ?
        - une Charmille dryade manifestée est-elle bloquée face cachée ?
        - puis-je remettre à l'endroit une créature manifestée dépourvue de coût de mana ?
        - Dryad Arbor manifest, flip gratos ?
        - j'ai manifesté un terrain-créature sans coût, je le retourne pour zéro ?
    concepts: [manifest, dryad-arbor|no-mana-cost]
    twins: [manifest-god-devotion]
    cards:
      - name: Dryad Arbor
        fr: Charmille dryade
        fingerprint: 5a5435734f
      - name: Cytoshape
        fr: Cytoforme
        fingerprint: 0009f89731
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:202.1b
        heading: Mana Cost and Color
        fingerprint: 2a72288e1d
      - rule: cr@2026-08-07:708.12
        heading: Face-Down Spells and Permanents
        fingerprint: d1954fde09
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-not-copiable
    en:
      question: >-
        Something copies a manifested permanent. Can the copy be turned face up by paying a mana cost?
      verdict: >-
        A copy of a manifested permanent is just a nameless 2/2 with no abilities; manifest's permission
        to turn face up for a mana cost isn't copied.
      explanation: >-
        A copy takes the face-down characteristics, not the hidden card, the face-down status or the fact
        of having been manifested. It stays as it is if the original is later turned face up.
      example: >-
        Clone copies a manifested Serra Angel. It is a face-up, colorless 2/2, and paying {3}{W}{W} can't
        make it an Angel.
      phrasings:
        - I clone a manifest, can I flip the clone
        - is being manifested copiable
        - token copy of a manifested creature
        - does a copy of a manifest get the card underneath
        - copy manifest turn up
        - can I pay the hidden creature's cost on my copy of a manifest
        - what do I get if I copy their manifested 2/2
        - my shapeshifter imitates their manifested 2/2, may I pay to turn mine over
        - does a Clone of a manifest inherit the right to be unmasked
        - the original manifest got flipped, does my duplicate change too
        - I made a token of my manifested dragon, can the token become the dragon
        - Clone copying a manifested card, can I pay Clone's own cost to turn it up
    fr:
      question: >-
        Quelque chose copie un permanent manifesté. Peut-on retourner la copie face visible en payant
        un coût de mana ?
      verdict: >-
        La copie d'un permanent manifesté n'est qu'une 2/2 sans nom ni capacité ; le droit de retourner
        une carte manifestée pour son coût de mana ne se copie pas.
      explanation: >-
        Une copie prend les caractéristiques face cachée, mais ni la carte dissimulée, ni le statut face
        cachée, ni le fait d'avoir été manifestée. Elle reste telle quelle si l'original est retourné
        ensuite.
      example: >-
        Le Clone copie un Ange de Serra manifesté. C'est une 2/2 incolore face visible, et payer {3}{W}{W}
        n'en fera pas un ange.
      phrasings:
        - je clone un manifest, je peux flip le clone ?
        - la manifestation est-elle copiable
        - jeton copie d'une créature manifestée
        - la copie d'une manifestation a-t-elle la carte en dessous
        - copie manifest retourner
        - puis-je payer le coût de la créature cachée sur ma copie d'une carte manifestée
        - j'obtiens quoi en copiant sa 2/2 manifestée
        - mon changeforme imite sa 2/2 manifestée, je peux payer pour dévoiler le mien ?
        - le Clone d'une manifestation hérite-t-il du droit d'être remis à l'endroit ?
        - la manifestation d'origine a été retournée, mon double change aussi ?
        - j'ai fait un jeton de mon dragon manifesté, le jeton peut devenir le dragon ?
        - mon Clone copie une carte manifestée, je peux payer le coût du Clone pour le retourner ?
        - la possibilité de se retourner est-elle copiée avec une créature manifestée ?
    concepts: [manifest, copy|enters-as-copy|copy-token]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:708.2
        heading: Face-Down Spells and Permanents
        fingerprint: 3bab5e9be3
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-permission-ends
    en:
      question: >-
        A manifested card was turned face up, then later face down again. Can I still pay its mana cost
        to turn it up?
      verdict: >-
        A manifested card turned face up, by any means, is no longer manifested: if it is turned face
        down again, manifest no longer lets you pay to turn it up.
      explanation: >-
        A permanent counts as manifested only while it stays face down. If it is turned face down afterwards,
        it needs another way to turn up, such as its own morph ability.
      example: >-
        You turn up a manifested Grizzly Bears, then Ixidron turns it face down. You can't pay {1}{G}
        to turn it up again.
      phrasings:
        - can I unmanifest the same card twice
        - Ixidron flipped my former manifest back down
        - is it still manifested after being turned face up
        - manifest face down again pay mana cost
        - does the manifest effect end once it flips
        - I unmorphed my manifest and it got turned face down, can I use its mana cost now
        - does manifest's turn-up option last forever
        - 'I paid to reveal my manifest, then a spell hid it again: can I pay a second time'
        - my ex-manifest is upside down again, is it stuck
        - does manifest still apply after the creature was turned back over
        - already flipped my manifested bear once and it was put face down again
        - re-flip a manifest after Ixidron?
    fr:
      question: >-
        Une carte manifestée a été retournée face visible, puis remise face cachée. Puis-je encore payer
        son coût de mana pour la retourner ?
      verdict: >-
        Une carte manifestée retournée face visible, par quelque moyen que ce soit, n'est plus manifestée
        : remise face cachée, elle ne peut plus être retournée grâce à la manifestation.
      explanation: >-
        Un permanent n'est manifesté que tant qu'il reste face cachée. S'il est remis face cachée par
        la suite, il lui faut un autre moyen de se retourner, comme sa propre mue.
      example: >-
        Vous retournez des Grizzlis manifestés, puis Ixidron les remet face cachée. Vous ne pouvez pas
        payer {1}{G} pour les retourner de nouveau.
      phrasings:
        - peut-on démanifester deux fois la même carte
        - Ixidron a remis face cachée mon ancien manifest
        - est-elle encore manifestée après avoir été retournée
        - manifestation de nouveau face cachée payer le coût de mana
        - l'effet de manifestation s'arrête-t-il une fois flip
        - j'ai démorphé mon manifest et il repasse face cachée, je peux utiliser son coût de mana ?
        - le droit de retourner une manifestation dure-t-il toujours
        - 'j''ai payé pour dévoiler ma manifestation, puis un sort l''a recachée : je peux repayer ?'
        - mon ancienne carte manifestée est de nouveau à l'envers, elle est coincée ?
        - la manifestation vaut encore quand la créature a été remise à l'envers ?
        - j'ai déjà retourné mon ours manifesté une fois et il est redevenu face cachée
        - re-flip un manifest après Ixidron ?
        - une créature manifestée, dévoilée puis remise face cachée, se retourne-t-elle une seconde fois
          pour son prix ?
    concepts: [manifest, turn-face-down]
    twins: [manifest-turn-up-mana-cost]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Ixidron
        fr: Ixidron
        fingerprint: 56e4a97948
    cites:
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:708.2a
        heading: Face-Down Spells and Permanents
        fingerprint: 228976dd93
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-several-simultaneous
    en:
      question: >-
        I manifest several cards from a zone other than a library. Do they enter together?
      verdict: >-
        Cards manifested from exile, a graveyard or a hand by one instruction all enter at the same time.
      explanation: >-
        One action on several objects is normally carried out simultaneously. The exception that has cards
        manifested one at a time covers only the library.
      example: >-
        Ghastly Conscription exiles four creature cards and manifests them: the four 2/2s enter at once.
      phrasings:
        - Ghastly Conscription, do they all come in at once
        - manifest multiple cards from exile simultaneous?
        - two cards manifested from hand at the same time
        - Jeskai Infiltrator manifests both exiled cards together?
        - mass manifest not from the library
        - is a face-down exiled pile manifested one by one
        - I manifest every creature card from a graveyard, do they arrive as one batch
        - three exiled cards get manifested, is that a single event
        - manifesting a bunch of cards out of my hand, one after another or all at once
        - do cards manifested from the yard see each other enter
        - whole graveyard manifested, any order to it
    fr:
      question: >-
        Je manifeste plusieurs cartes depuis une autre zone qu'une bibliothèque. Arrivent-elles ensemble
        ?
      verdict: >-
        Les cartes qu'une même instruction manifeste depuis l'exil, un cimetière ou une main arrivent
        simultanément.
      explanation: >-
        Une action qui porte sur plusieurs objets s'exécute normalement d'un seul coup. L'exception qui
        fait manifester les cartes une à une ne vise que la bibliothèque.
      example: >-
        La Conscription abominable exile quatre cartes de créature et les manifeste : les quatre 2/2 arrivent
        ensemble.
      phrasings:
        - Conscription abominable, elles arrivent toutes d'un coup ?
        - manifester plusieurs cartes depuis l'exil simultané ?
        - manifester un tas de cartes du cimetière, ensemble ou à la suite
        - deux cartes manifestées de la main en même temps
        - l'Infiltratrice jeskaï manifeste les deux cartes exilées ensemble ?
        - manifest de masse hors de la bibliothèque
        - une pile exilée face cachée se manifeste une par une ?
        - je manifeste toutes les créatures d'un cimetière, elles arrivent en bloc ?
        - trois cartes exilées sont manifestées, c'est un seul événement ?
        - manifester plusieurs cartes de ma main, l'une après l'autre ou en une seule fois ?
        - les cartes manifestées depuis le cimetière se voient-elles arriver ?
        - tout le grave est manifesté, il y a un ordre ?
        - un sort me fait manifester quatre cartes qui ne viennent pas de ma bibliothèque, elles débarquent
          en même temps ?
    concepts: [manifest, several-cards|simultaneous, not-library|manifest-from-elsewhere|graveyard|exile|hand]
    twins: [manifest-several-library]
    cards:
      - name: Ghastly Conscription
        fr: Conscription abominable
        fingerprint: 5e0fe57d31
    cites:
      - rule: cr@2026-08-07:608.2f
        heading: Resolving Spells and Abilities
        fingerprint: 49e82963d8
      - rule: cr@2026-08-07:701.40e
        heading: Manifest
        fingerprint: 6468683b9f
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-several-library
    en:
      question: >-
        I manifest several cards from my library. Do they enter together?
      verdict: >-
        Several cards manifested from a library enter one at a time, not together.
      explanation: >-
        Each one enters as a separate event, though all of it happens during the same resolution. Several
        cards from any other zone would enter together.
      example: >-
        With Ethereal Ambush you manifest the top card of your library, then the new top card.
      phrasings:
        - manifest the top two cards, same time or one by one
        - Ethereal Ambush simultaneous?
        - do multiple manifests off the top of my deck enter at once
        - manifest three cards from library order
        - are manifests from the deck sequential
        - does the first manifest off my library see the second one enter
        - manifest several cards library
        - I manifest the top three of my deck, do they arrive as one batch
        - two cards off the top get manifested, is that one event or two
        - manifesting a bunch of cards from my draw pile, one after another?
        - do I put both top cards down together when I manifest them
        - double manifest off the top, same time?
    fr:
      question: >-
        Je manifeste plusieurs cartes depuis ma bibliothèque. Arrivent-elles ensemble ?
      verdict: >-
        Plusieurs cartes manifestées depuis une bibliothèque arrivent une à une, et non ensemble.
      explanation: >-
        Chacune arrive lors d'un événement distinct, même si tout se passe pendant la même résolution.
        Depuis toute autre zone, elles arriveraient ensemble.
      example: >-
        Avec l'Embuscade éthérée, vous manifestez la carte du dessus de votre bibliothèque, puis la suivante.
      phrasings:
        - manifester les deux cartes du dessus, en même temps ou une par une
        - Embuscade éthérée simultané ?
        - plusieurs manifests du dessus du deck arrivent d'un coup ?
        - ordre pour manifester trois cartes de la bibliothèque
        - les manifestations depuis la biblio se font à la suite ?
        - la première carte manifestée du deck voit-elle arriver la seconde
        - manifester plusieurs cartes bibliothèque
        - je manifeste les trois premières cartes de mon paquet, elles arrivent en bloc ?
        - deux cartes du dessus sont manifestées, c'est un événement ou deux ?
        - manifester plusieurs cartes du haut du deck, l'une après l'autre ?
        - je pose ensemble les deux cartes du dessus de ma bibliothèque quand je les manifeste ?
        - double manifest du top deck, en même temps ?
        - un sort me fait manifester quatre cartes de ma bibliothèque, chacune son tour ou en une seule
          fois ?
    concepts: [manifest, several-cards|simultaneous, library]
    twins: [manifest-several-simultaneous]
    cards:
      - name: Ethereal Ambush
        fr: Embuscade éthérée
        fingerprint: 3821804b0c
    cites:
      - rule: cr@2026-08-07:701.40e
        heading: Manifest
        fingerprint: 6468683b9f
      - rule: cr@2026-08-07:608.2f
        heading: Resolving Spells and Abilities
        fingerprint: 49e82963d8
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-not-enough-cards
    en:
      question: >-
        I must manifest more cards than the zone contains. What happens?
      verdict: >-
        If you must manifest more cards than a zone contains, you manifest as many as there are, and the
        rest of that instruction does nothing.
      explanation: >-
        An effect does as much as it can. With no card at all, nothing is manifested; this is not a draw,
        so it doesn't make you lose.
      example: >-
        Ethereal Ambush resolves with one card in your library. You manifest that card and get a single
        2/2.
      phrasings:
        - manifest two with only one card left in my deck
        - manifest with an empty library
        - not enough cards to manifest
        - do I deck myself if I can't manifest
        - library has fewer cards than I'm told to manifest
        - does the manifest fail completely if I'm a card short
        - no cards left and I have to manifest
        - told to manifest four and my deck has only two left
        - does the spell fizzle if I don't have that many cards to manifest
        - I'm almost out of cards, do I manifest what remains
        - nothing left to manifest, do I lose
        - manifest the top two with a one-card library, one 2/2 or none
    fr:
      question: >-
        Je dois manifester plus de cartes que la zone n'en contient. Que se passe-t-il ?
      verdict: >-
        Si vous devez manifester plus de cartes qu'une zone n'en contient, vous manifestez toutes celles
        qui s'y trouvent, et le reste de l'instruction ne fait rien.
      explanation: >-
        Un effet fait tout ce qu'il peut. S'il n'y a aucune carte, rien n'est manifesté ; ce n'est pas
        une pioche, donc cela ne vous fait pas perdre.
      example: >-
        L'Embuscade éthérée se résout avec une seule carte dans votre bibliothèque. Vous la manifestez
        et n'obtenez qu'une 2/2.
      phrasings:
        - manifester deux cartes alors qu'il ne reste qu'une carte dans le deck
        - manifester avec une bibliothèque vide
        - pas assez de cartes à manifester
        - je perds à la meule si je ne peux pas manifester ?
        - ma biblio a moins de cartes que ce que je dois manifester
        - le manifest échoue en entier s'il me manque une carte ?
        - plus de cartes dans le deck et je dois manifester
        - je dois manifester quatre cartes et il n'en reste que deux dans mon paquet
        - le sort est annulé si je n'ai pas autant de cartes à manifester ?
        - ma bibliothèque est presque vide, je manifeste ce qui reste ?
        - 'plus rien à manifester, mon deck est vide : j''ai perdu ?'
        - manifest 2 avec une seule carte dans la biblio, j'ai une 2/2 ou rien ?
        - je suis à court de cartes pour manifester, j'en fais le plus possible ?
    concepts: [manifest, not-enough-cards|empty-library]
    cards:
      - name: Ethereal Ambush
        fr: Embuscade éthérée
        fingerprint: 3821804b0c
    cites:
      - rule: cr@2026-08-07:609.3
        heading: Effects
        fingerprint: 6524f42aae
      - rule: cr@2026-08-07:701.40e
        heading: Manifest
        fingerprint: 6468683b9f
      - rule: cr@2026-08-07:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-morph
    en:
      question: >-
        I manifested a creature card that has morph. Which cost do I pay to turn it face up?
      verdict: >-
        To turn up a manifested creature card that has morph, you may pay either its morph cost or its
        mana cost.
      explanation: >-
        Both special actions are open to you, and the same goes for megamorph and disguise. Megamorph
        gives its +1/+1 counter only if you pay the megamorph cost.
      example: >-
        A manifested Pine Walker can be turned up for {4}{G}, its morph cost, or for {3}{G}{G}, its mana
        cost.
      phrasings:
        - can I unmorph a manifested card
        - manifested a morph, morph cost or mana cost
        - manifest plus morph
        - may I pick the cheaper cost for a manifested morph guy
        - manifested megamorph creature, how do I flip it
        - does morph work if the card was manifested rather than cast
        - manifest a card with disguise
        - the card under my manifest has a morph ability, do I have two ways to turn it over
        - its morph is cheaper than its mana cost and it was manifested, can I use that
        - must I pay the full price for a manifested creature with morph
        - does a manifested megamorph get its counter
        - manifested a morph dude, either cost ok?
    fr:
      question: >-
        J'ai manifesté une carte de créature avec la mue. Quel coût dois-je payer pour la retourner face
        visible ?
      verdict: >-
        Pour retourner face visible une carte de créature manifestée qui a la mue, vous pouvez payer au
        choix son coût de mue ou son coût de mana.
      explanation: >-
        Les deux actions spéciales vous sont ouvertes, et il en va de même pour la mégamue et le déguisement.
        La mégamue ne donne son marqueur +1/+1 que si vous payez le coût de mégamue.
      example: >-
        Un Marcheur des pinèdes manifesté se retourne pour {4}{G}, son coût de mue, ou pour {3}{G}{G},
        son coût de mana.
      phrasings:
        - je peux démorpher une carte manifestée ?
        - j'ai manifesté un morph, coût de mue ou coût de mana
        - manifestation et mue
        - puis-je prendre le coût le moins cher pour une mue manifestée
        - créature à mégamue manifestée, comment la flip
        - la mue marche-t-elle si la carte a été manifestée et pas lancée
        - manifester une carte avec le déguisement
        - la carte sous ma manifestation a la mue, j'ai deux façons de la dévoiler ?
        - sa mue est moins chère que son coût normal et elle a été manifestée, je peux en profiter ?
        - dois-je payer plein tarif pour une créature à mue manifestée ?
        - une mégamue manifestée reçoit-elle son marqueur ?
        - j'ai manifest une créa morph, l'un ou l'autre coût au choix ?
        - pour remettre à l'endroit une carte manifestée qui a la mue, quel prix s'applique ?
    concepts: [manifest, morph|disguise]
    twins: [manifest-turn-up-mana-cost]
    cards:
      - name: Pine Walker
        fr: Marcheur des pinèdes
        fingerprint: 161a3c988b
    cites:
      - rule: cr@2026-08-07:701.40c
        heading: Manifest
        fingerprint: 6c953fa5c5
      - rule: cr@2026-08-07:701.40d
        heading: Manifest
        fingerprint: 7851f320ea
      - rule: cr@2026-08-07:702.37b
        heading: Morph
        fingerprint: 9486922a6f
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-grafdiggers-cage
    en:
      question: >-
        Can I manifest a card from my library while Grafdigger's Cage is on the battlefield?
      verdict: >-
        While Grafdigger's Cage is on the battlefield, a card can't be manifested from a library: it stays
        there, whatever its type.
      explanation: >-
        A card becomes a face-down creature card before it is put onto the battlefield, so the Cage stops
        it, from a graveyard too. Manifesting from a hand or from exile, as Ghastly Conscription does,
        still works.
      example: >-
        With Grafdigger's Cage out, Soul Summons does nothing, even if your top card is a land.
      phrasings:
        - does Cage stop manifest
        - Grafdigger's Cage manifest
        - my top card is a noncreature, can I manifest it through Cage
        - opponent has Cage and I cast Soul Summons
        - where does the card go if Cage prevents the manifest
        - is Grafdigger's Cage hate against manifest decks
        - creature cards in libraries can't enter, can I still manifest
        - with Cage on the table, does my top card stay on my deck when I'd manifest it
        - can I manifest a land past Grafdigger's Cage
        - does Grafdigger's Cage see a face-down card as a creature
        - Cage is out, do I still get my 2/2 from manifest
        - does Cage hose manifesting from the graveyard too
    fr:
      question: >-
        Puis-je manifester une carte de ma bibliothèque quand la Cage du fossoyeur de graf est sur le
        champ de bataille ?
      verdict: >-
        Tant que la Cage du fossoyeur de graf est sur le champ de bataille, une carte ne peut pas être
        manifestée depuis une bibliothèque : elle y reste, quel que soit son type.
      explanation: >-
        La carte devient une carte de créature face cachée avant d'être mise sur le champ de bataille
        : la Cage l'arrête donc, depuis un cimetière aussi. Manifester depuis une main ou l'exil, comme
        le fait la Conscription abominable, reste possible.
      example: >-
        Face à la Cage du fossoyeur de graf, Recrutement d'âme ne fait rien, même si votre carte du dessus
        est un terrain.
      phrasings:
        - la Cage empêche-t-elle de manifester
        - Cage du fossoyeur manifestation
        - ma carte du dessus n'est pas une créature, je peux la manifester sous Cage ?
        - l'adversaire a la Cage et je lance Recrutement d'âme
        - où va la carte si la Cage bloque le manifest
        - Grafdigger's Cage contre un deck manifest
        - les créatures des bibliothèques ne peuvent pas arriver, je manifeste quand même ?
        - avec la Cage sur la table, la carte à manifester reste sur mon paquet ?
        - puis-je manifester un terrain malgré la Cage du fossoyeur ?
        - la Cage considère-t-elle la carte manifestée comme une créature ?
        - il a posé la Cage, j'ai quand même ma 2/2 manifestée ?
        - la Cage bloque aussi le manifest depuis le cimetière ?
        - l'artefact qui interdit aux créatures d'arriver depuis les bibliothèques arrête-t-il la manifestation
          ?
    concepts: [manifest, grafdiggers-cage]
    twins: [manifest-any-zone]
    cards:
      - name: Grafdigger's Cage
        fr: Cage du fossoyeur de graf
        fingerprint: 21066ceb74
      - name: Soul Summons
        fr: Recrutement d'âme
        fingerprint: 9a3bf8feba
      - name: Ghastly Conscription
        fr: Conscription abominable
        fingerprint: 5e0fe57d31
    cites:
      - rule: cr@2026-08-07:701.40f
        heading: Manifest
        fingerprint: 84e1fbb6d9
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-any-zone
    en:
      question: >-
        From which zones can a card be manifested?
      verdict: >-
        A card can be manifested from any zone other than the battlefield, as the effect directs; usually
        it comes from the top of a library.
      explanation: >-
        Manifesting puts a card onto the battlefield, so the card must start somewhere else, but the rule
        names no zone. The spell or ability says which card to take.
      example: >-
        Scroll of Fate manifests a card from your hand, and Ghastly Conscription manifests cards from
        exile.
      phrasings:
        - can I manifest from my hand
        - is manifest only from the library
        - manifest a card from the graveyard
        - can a card in exile be manifested
        - can you manifest a permanent that's already in play
        - manifest zones
        - does a manifest have to come off the top of the deck
        - is it always the top of my deck that gets manifested
        - could a manifested card come from somewhere other than the library
        - where can manifested cards come from
        - an effect says to manifest a card I'm holding, is that legal
        - manifest out of the yard or exile, is that a thing
    fr:
      question: >-
        Depuis quelles zones une carte peut-elle être manifestée ?
      verdict: >-
        Une carte peut être manifestée depuis toute zone sauf le champ de bataille, selon ce que dit l'effet
        ; elle vient le plus souvent du dessus d'une bibliothèque.
      explanation: >-
        Manifester met une carte sur le champ de bataille : elle doit donc venir d'ailleurs, mais la règle
        n'impose aucune zone. Le sort ou la capacité indique quelle carte prendre.
      example: >-
        Le Parchemin du destin manifeste une carte de votre main, et la Conscription abominable des cartes
        en exil.
      phrasings:
        - je peux manifester depuis ma main ?
        - on manifeste seulement depuis la bibliothèque ?
        - manifester une carte du cimetière
        - une carte en exil peut-elle être manifestée
        - peut-on manifester un permanent déjà en jeu
        - zones manifestation
        - un manifest vient forcément du dessus du deck ?
        - c'est forcément le dessus du paquet qui est manifesté ?
        - une carte manifestée peut-elle venir d'un autre endroit que la bibliothèque ?
        - d'où peuvent provenir les cartes manifestées ?
        - un effet me dit de manifester une carte que j'ai en main, c'est permis ?
        - manifest depuis le grave ou l'exil, ça existe ?
        - la manifestation est-elle réservée aux cartes de la bibliothèque ?
    concepts: [manifest, which-zone|manifest-from-elsewhere|not-library]
    twins: [manifest-grafdiggers-cage]
    cards:
      - name: Scroll of Fate
        fr: Parchemin du destin
        fingerprint: 296347ed1c
      - name: Ghastly Conscription
        fr: Conscription abominable
        fingerprint: 5e0fe57d31
    cites:
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
