title:
  en: Manifest
  fr: Manifester
rulings:
  - id: manifest-definition
    en:
      question: >-
        What does it mean to manifest a card?
      verdict: >-
        You put that card onto the battlefield face down, under your control, as a 2/2 creature.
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
    fr:
      question: >-
        Que signifie manifester une carte ?
      verdict: >-
        Vous mettez cette carte face cachée sur le champ de bataille, sous votre contrôle, comme une créature
        2/2.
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
    concepts: [manifest, meaning|put-onto-battlefield]
    cards:
      - name: Soul Summons
        fr: Recrutement d'âme
        fingerprint: 9a3bf8feba
    cites:
      - rule: cr@2026-04-17:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-04-17:110.2a
        heading: Permanents
        fingerprint: 8e8a388fa6
      - rule: cr@2026-04-17:701.40b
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
        Unless the effect says otherwise, it is a colorless 2/2 creature with no name, abilities, creature
        types or mana cost.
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
    fr:
      question: >-
        Quelles sont les caractéristiques d'un permanent face cachée, manifesté ou en mue par exemple
        ?
      verdict: >-
        Sauf indication contraire de l'effet, c'est une créature 2/2 incolore, qui n'a ni nom, ni capacité,
        ni type de créature, ni coût de mana.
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
    concepts: [face-down, characteristics|color|colorless|creature-type|power-toughness|mana-value|name-card]
    cards:
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-04-17:708.2a
        heading: Face-Down Spells and Permanents
        fingerprint: 228976dd93
      - rule: cr@2026-04-17:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-04-17:701.58a
        heading: Cloak
        fingerprint: 72607c1ef0
      - rule: cr@2026-04-17:702.168a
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
        Show that it is a creature card and pay its mana cost; a noncreature card, or one with no mana
        cost, can't be turned up this way.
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
    fr:
      question: >-
        Comment retourner face visible une carte manifestée ?
      verdict: >-
        Montrez que c'est une carte de créature et payez son coût de mana ; impossible pour une carte
        non-créature ou sans coût de mana.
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
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:708.8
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
        No. Only the card's own type and mana cost count; ignore type-changing, copy and other continuous
        effects.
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
    fr:
      question: >-
        Les effets continus comptent-ils pour vérifier qu'une carte manifestée est une créature avec un
        coût de mana, afin de la retourner face visible ?
      verdict: >-
        Non. Seuls comptent le type et le coût de mana de la carte elle-même ; ignorez changements de
        type, copies et autres effets continus.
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
    concepts: [manifest, turn-face-up|pay-mana-cost, continuous-effect|type-change|stops-being-creature|lose-abilities|becomes-copy|printed-card]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Song of the Dryads
        fr: Chant des dryades
        fingerprint: 2f298a18ac
    cites:
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:708.12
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
        X is 0; you can't choose another value.
      explanation: >-
        The card is not on the stack, so the X in its mana cost counts as zero, and you pay only the rest.
        You are not casting it, and nothing that applies as it enters will happen.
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
    fr:
      question: >-
        Ma carte de créature manifestée a {X} dans son coût de mana. Que vaut X quand je paie ce coût
        pour la retourner face visible ?
      verdict: >-
        X vaut 0 ; vous ne pouvez pas choisir une autre valeur.
      explanation: >-
        La carte n'est pas sur la pile : le X de son coût de mana compte pour zéro, et vous ne payez que
        le reste. Vous ne la lancez pas, et rien de ce qui s'applique à son arrivée ne se produit.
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
    concepts: [manifest, x-value, turn-face-up|pay-mana-cost]
    cards:
      - name: Mistcutter Hydra
        fr: Hydre tranchebrume
        fingerprint: 8509b33bf7
    cites:
      - rule: cr@2026-04-17:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
      - rule: cr@2026-04-17:107.3h
        heading: Numbers and Symbols
        fingerprint: 1c0bd2c4ba
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:708.8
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
        Yes. It is a creature card whatever your devotion, so you may pay its mana cost to turn it face
        up.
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
    fr:
      question: >-
        J'ai manifesté un dieu et ma dévotion est trop faible pour qu'il soit une créature. Puis-je le
        retourner pour son coût de mana ?
      verdict: >-
        Oui. C'est une carte de créature quelle que soit votre dévotion : vous pouvez payer son coût de
        mana pour la retourner.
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
    concepts: [manifest, god|devotion]
    twins: [manifest-dryad-arbor]
    cards:
      - name: Heliod, God of the Sun
        fr: Héliode, dieu du Soleil
        fingerprint: cdad6ab93d
    cites:
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:708.12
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
        No. It has no mana cost to pay, so manifest can't turn it face up, even if a copy effect would
        give it one.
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
    fr:
      question: >-
        Puis-je retourner grâce à la manifestation la Charmille dryade, une carte de créature sans coût
        de mana ?
      verdict: >-
        Non. Faute de coût de mana à payer, la manifestation ne permet pas de la retourner, même si un
        effet de copie lui en donne un.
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
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:202.1b
        heading: Mana Cost and Color
        fingerprint: 2a72288e1d
      - rule: cr@2026-04-17:708.12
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
        No. Manifest's permission to turn face up isn't copied; the copy is just a nameless 2/2 with no
        abilities.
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
    fr:
      question: >-
        Quelque chose copie un permanent manifesté. Peut-on retourner la copie face visible en payant
        un coût de mana ?
      verdict: >-
        Non. Le droit de retourner une carte manifestée ne se copie pas ; la copie n'est qu'une 2/2 sans
        nom ni capacité.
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
    concepts: [manifest, copy|enters-as-copy|copy-token]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-04-17:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:708.2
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
        No. Once it has been turned face up, by any means, it is no longer manifested and that permission
        is over.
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
    fr:
      question: >-
        Une carte manifestée a été retournée face visible, puis remise face cachée. Puis-je encore payer
        son coût de mana pour la retourner ?
      verdict: >-
        Non. Dès qu'elle a été retournée face visible, par quelque moyen que ce soit, elle n'est plus
        manifestée et ce droit prend fin.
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
      - rule: cr@2026-04-17:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
      - rule: cr@2026-04-17:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-04-17:708.2a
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
        Yes. Cards manifested from exile, a graveyard or a hand by one instruction all enter at the same
        time.
      explanation: >-
        One action on several objects is normally carried out simultaneously. The exception that has cards
        manifested one at a time covers only the library.
      example: >-
        Ghastly Conscription exiles four creature cards and manifests them: the four 2/2s enter at once.
      phrasings:
        - Ghastly Conscription, do they all come in at once
        - manifest multiple cards from exile simultaneous?
        - manifesting a pile of cards from the graveyard, together or in sequence
        - two cards manifested from hand at the same time
        - Jeskai Infiltrator manifests both exiled cards together?
        - mass manifest not from the library
        - is a face-down exiled pile manifested one by one
    fr:
      question: >-
        Je manifeste plusieurs cartes depuis une autre zone qu'une bibliothèque. Arrivent-elles ensemble
        ?
      verdict: >-
        Oui. Les cartes qu'une même instruction manifeste depuis l'exil, un cimetière ou une main arrivent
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
    concepts: [manifest, several-cards|simultaneous, not-library|manifest-from-elsewhere|graveyard|exile|hand]
    twins: [manifest-several-library]
    cards:
      - name: Ghastly Conscription
        fr: Conscription abominable
        fingerprint: 5e0fe57d31
    cites:
      - rule: cr@2026-04-17:608.2f
        heading: Resolving Spells and Abilities
        fingerprint: 49e82963d8
      - rule: cr@2026-04-17:701.40e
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
        No. Cards manifested from a library are manifested one at a time.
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
    fr:
      question: >-
        Je manifeste plusieurs cartes depuis ma bibliothèque. Arrivent-elles ensemble ?
      verdict: >-
        Non. Depuis une bibliothèque, les cartes sont manifestées une à une.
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
    concepts: [manifest, several-cards|simultaneous, library]
    twins: [manifest-several-simultaneous]
    cards:
      - name: Ethereal Ambush
        fr: Embuscade éthérée
        fingerprint: 3821804b0c
    cites:
      - rule: cr@2026-04-17:701.40e
        heading: Manifest
        fingerprint: 6468683b9f
      - rule: cr@2026-04-17:608.2f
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
        You manifest as many as there are, and the rest of that instruction does nothing.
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
    fr:
      question: >-
        Je dois manifester plus de cartes que la zone n'en contient. Que se passe-t-il ?
      verdict: >-
        Vous manifestez toutes celles qui s'y trouvent, et le reste de l'instruction ne fait rien.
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
    concepts: [manifest, not-enough-cards|empty-library]
    cards:
      - name: Ethereal Ambush
        fr: Embuscade éthérée
        fingerprint: 3821804b0c
    cites:
      - rule: cr@2026-04-17:609.3
        heading: Effects
        fingerprint: 6524f42aae
      - rule: cr@2026-04-17:701.40e
        heading: Manifest
        fingerprint: 6468683b9f
      - rule: cr@2026-04-17:704.5b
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
        Either one: you may pay its morph cost or its mana cost.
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
    fr:
      question: >-
        J'ai manifesté une carte de créature avec la mue. Quel coût dois-je payer pour la retourner face
        visible ?
      verdict: >-
        Au choix : son coût de mue ou son coût de mana.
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
    concepts: [manifest, morph|disguise]
    twins: [manifest-turn-up-mana-cost]
    cards:
      - name: Pine Walker
        fr: Marcheur des pinèdes
        fingerprint: 161a3c988b
    cites:
      - rule: cr@2026-04-17:701.40c
        heading: Manifest
        fingerprint: 6c953fa5c5
      - rule: cr@2026-04-17:701.40d
        heading: Manifest
        fingerprint: 7851f320ea
      - rule: cr@2026-04-17:702.37b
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
        No. The card isn't manifested and stays in the library, whatever its type.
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
    fr:
      question: >-
        Puis-je manifester une carte de ma bibliothèque quand la Cage du fossoyeur de graf est sur le
        champ de bataille ?
      verdict: >-
        Non. La carte n'est pas manifestée et reste dans la bibliothèque, quel que soit son type.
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
      - rule: cr@2026-04-17:701.40f
        heading: Manifest
        fingerprint: 84e1fbb6d9
      - rule: cr@2026-04-17:701.40a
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
        From any zone other than the battlefield, as the effect directs; usually it is the top of a library.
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
    fr:
      question: >-
        Depuis quelles zones une carte peut-elle être manifestée ?
      verdict: >-
        Depuis toute zone sauf le champ de bataille, selon ce que dit l'effet ; c'est le plus souvent
        le dessus d'une bibliothèque.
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
      - rule: cr@2026-04-17:701.40a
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
