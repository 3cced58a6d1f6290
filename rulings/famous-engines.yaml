title:
  en: 'Famous cards: card and graveyard engines'
  fr: 'Cartes célèbres : moteurs de pioche et de cimetière'
family: effects
rulings:
  - id: underworld-breach-recast
    en:
      question: >-
        Can I cast the same card several times with Underworld Breach?
      verdict: >-
        A spell that escapes through Underworld Breach isn't exiled afterwards: back in your graveyard,
        it can be cast again for its mana cost and three more exiled cards.
      explanation: >-
        Normal timing applies. Escape is an alternative cost, so no other one can be used with it, and
        a card without a mana cost can't escape this way.
      example: >-
        With Lightning Bolt, nine other cards in your graveyard and three red mana, you cast the Bolt
        three times.
      phrasings:
        - does the spell get exiled after escaping with Breach
        - recast the same ritual over and over with Underworld Breach
        - Force of Will for free with Breach
    fr:
      question: >-
        Puis-je lancer plusieurs fois la même carte avec la Brèche du Monde souterrain ?
      verdict: >-
        Un sort qui s'échappe par la Brèche du Monde souterrain n'est pas exilé ensuite : de retour au
        cimetière, il peut être relancé pour son coût de mana et trois autres cartes exilées.
      explanation: >-
        Les restrictions de temps habituelles s'appliquent. L'échappée est un coût alternatif : aucun
        autre ne s'y combine, et une carte sans coût de mana ne peut pas s'échapper ainsi.
      example: >-
        Avec la Foudre, neuf autres cartes au cimetière et trois manas rouges, vous lancez la Foudre trois
        fois.
      phrasings:
        - le sort est exilé après l'échappée avec Breach ?
        - relancer le même rituel en boucle avec la Brèche
        - Force of Will gratuit avec Breach
    concepts: [escape|cast-from-elsewhere]
    cards:
      - name: Underworld Breach
        fr: Brèche du Monde souterrain
        fingerprint: dac7b1d12d
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    about_cards:
      - Underworld Breach
    cites:
      - rule: cr@2026-08-07:608.2n
        heading: Resolving Spells and Abilities
        fingerprint: a3915074f2
      - rule: cr@2026-08-07:702.138a
        heading: Escape
        fingerprint: 94e1ae1e96
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: breach-lions-eye-diamond
    en:
      question: >-
        How does Underworld Breach work with Lion's Eye Diamond and Brain Freeze?
      verdict: >-
        Under Underworld Breach, escape Lion's Eye Diamond for mana and Brain Freeze on yourself to refill
        your graveyard. Each cast exiles three other cards and raises the storm count.
      explanation: >-
        The Diamond works with an empty hand, but must be activated before you begin casting the spell
        it pays for. Storm copies of Brain Freeze can each target any player.
      example: >-
        As your fifth spell, Brain Freeze mills you fifteen cards: enough for five more escapes.
      phrasings:
        - Breach LED Brain Freeze combo explained
        - can I crack LED with no hand and recast it
        - do escaped spells add to storm for Brain Freeze
    fr:
      question: >-
        Comment la Brèche du Monde souterrain fonctionne-t-elle avec le Diamant de l'oeil du lion et Blocage
        cérébral ?
      verdict: >-
        Sous la Brèche, relancez le Diamant de l'oeil du lion pour du mana et Blocage cérébral sur vous
        pour remplir le cimetière. Chaque échappée exile trois cartes et grossit le déluge.
      explanation: >-
        Le Diamant fonctionne avec une main vide, mais doit être activé avant de commencer à lancer le
        sort qu'il paie. Chaque copie de Blocage cérébral peut cibler n'importe quel joueur.
      example: >-
        Lancé comme cinquième sort, Blocage cérébral vous fait meuler quinze cartes : de quoi payer cinq
        autres échappées.
      phrasings:
        - combo Breach LED Brain Freeze expliquée
        - je peux craquer LED sans main et le relancer
        - les sorts échappés comptent pour le storm de Brain Freeze
    concepts: [escape]
    cards:
      - name: Underworld Breach
        fr: Brèche du Monde souterrain
        fingerprint: dac7b1d12d
      - name: Lion's Eye Diamond
        fr: Diamant de l'oeil du lion
        fingerprint: 9d1afc2c34
      - name: Brain Freeze
        fr: Blocage cérébral
        fingerprint: 702adb5fb7
    about_cards:
      - Underworld Breach
      - Lion's Eye Diamond|Brain Freeze
    cites:
      - rule: cr@2026-08-07:702.138a
        heading: Escape
        fingerprint: 94e1ae1e96
      - rule: cr@2026-08-07:602.5e
        heading: Activating Activated Abilities
        fingerprint: 32a791e1d0
      - rule: cr@2026-08-07:702.40a
        heading: Storm
        fingerprint: 7896bdcc84
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: snapcaster-timing
    en:
      question: >-
        When can I cast the card that Snapcaster Mage gives flashback to?
      verdict: >-
        After Snapcaster Mage's trigger resolves, you may cast the card that turn at its normal timing:
        an instant can answer a spell, but a sorcery needs your main phase.
      explanation: >-
        The Mage's flash doesn't pass to the card. It must be in your graveyard when the trigger goes
        on the stack, and the flashback stays even if the Mage dies.
      example: >-
        With an opponent's spell on the stack, you cast Snapcaster Mage, target Counterspell, then cast
        it. A Ponder would have been uncastable.
      phrasings:
        - Snapcaster a sorcery on my opponent's turn
        - do I have to cast it right away with Snap
        - Snapcaster into Counterspell while their spell is on the stack
    fr:
      question: >-
        Quand puis-je lancer la carte à laquelle le Mage lancevif donne le flashback ?
      verdict: >-
        Une fois le déclenchement du Mage lancevif résolu, la carte se lance ce tour-ci, à son moment
        normal : un éphémère peut répondre à un sort, un rituel attend votre phase principale.
      explanation: >-
        Le flash du Mage ne passe pas à la carte. Elle doit être dans votre cimetière quand le déclenchement
        est mis sur la pile, et le flashback reste même si le Mage meurt.
      example: >-
        Un sort adverse est sur la pile : vous lancez le Mage lancevif, ciblez Contresort, puis le lancez.
        Contemplation n'aurait pas pu être lancée.
      phrasings:
        - Snapcaster un rituel pendant le tour adverse
        - je dois le lancer tout de suite avec Snap
        - Snapcaster puis Contresort pendant que son sort est sur la pile
    concepts: [flashback, cast-timing|respond|counter-spell]
    cards:
      - name: Snapcaster Mage
        fr: Mage lancevif
        fingerprint: 80ba6bc340
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
      - name: Ponder
        fr: Contemplation
        fingerprint: 805268990b
    about_cards:
      - Snapcaster Mage
    cites:
      - rule: cr@2026-08-07:702.34a
        heading: Flashback
        fingerprint: 0052d8565d
      - rule: cr@2026-08-07:307.1
        heading: Sorceries
        fingerprint: 294570172c
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
      - rule: cr@2026-08-07:603.3d
        heading: Handling Triggered Abilities
        fingerprint: 8c4d51c158
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: snapcaster-other-costs
    en:
      question: >-
        Can I overload, kick or cast for free a spell that has flashback from Snapcaster Mage?
      verdict: >-
        Flashback from Snapcaster Mage excludes other alternative costs, such as overload or Force of
        Will's. Kicker and other additional costs can be paid, and X is chosen as usual.
      explanation: >-
        Flashback is itself an alternative cost, and only one applies. A card with no mana cost, such
        as Ancestral Vision, can't be cast this way.
      example: >-
        Cyclonic Rift can be flashed back for {1}{U} but not overloaded. Force of Will costs its full
        five mana.
      phrasings:
        - Snapcaster Force of Will pitch a card
        - overload Cyclonic Rift with Snap flashback
        - Snapcaster on Ancestral Vision
    fr:
      question: >-
        Puis-je surcharger, kicker ou lancer gratuitement un sort qui a le flashback grâce au Mage lancevif
        ?
      verdict: >-
        Le flashback du Mage lancevif exclut les autres coûts alternatifs, comme la surcharge ou celui
        de Force de volonté. Le kick et les coûts supplémentaires se paient, et X se choisit.
      explanation: >-
        Le flashback est lui-même un coût alternatif, et un seul s'applique. Une carte sans coût de mana,
        comme Vision ancestrale, ne peut pas être lancée ainsi.
      example: >-
        La Faille cyclonique se relance pour {1}{U}, mais sans surcharge. Force de volonté coûte ses cinq
        manas.
      phrasings:
        - Snapcaster Force of Will en exilant une carte
        - surcharger Cyclonic Rift avec le flashback de Snap
        - Snapcaster sur Vision ancestrale
    concepts: [flashback, alternative-cost|additional-cost|no-mana-cost|x-value|overload|kicker]
    cards:
      - name: Snapcaster Mage
        fr: Mage lancevif
        fingerprint: 80ba6bc340
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
      - name: Ancestral Vision
        fr: Vision ancestrale
        fingerprint: 94e78e981b
    about_cards:
      - Snapcaster Mage
    cites:
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-08-07:702.34a
        heading: Flashback
        fingerprint: 0052d8565d
      - rule: cr@2026-08-07:118.6
        heading: Costs
        fingerprint: 77385bba78
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: animate-dead-removed
    en:
      question: >-
        My opponent destroys Animate Dead. What happens to the creature?
      verdict: >-
        If Animate Dead or its like leaves before its enters trigger resolves, the creature never comes
        back. If it leaves later, the creature's controller sacrifices it.
      explanation: >-
        The trigger checks that the enchantment is still on the battlefield. The later sacrifice is a
        trigger too, and indestructible doesn't stop it.
      example: >-
        Disenchant in response to the trigger leaves Sun Titan in the graveyard, with no enters ability.
      phrasings:
        - destroy Animate Dead in response to the trigger
        - do I get the ETB if Animate Dead is removed
        - Animate Dead gets bounced does the creature stay
    fr:
      question: >-
        Mon adversaire détruit Animation des morts. Que devient la créature ?
      verdict: >-
        Si Animation des morts ou son équivalent part avant la résolution de son déclenchement d'arrivée,
        la créature ne revient pas. Si elle part ensuite, la créature est sacrifiée.
      explanation: >-
        Le déclenchement vérifie que l'enchantement est encore sur le champ de bataille. Le sacrifice
        ultérieur est aussi un déclenchement, et l'indestructible ne l'empêche pas.
      example: >-
        Un Désenchantement en réponse au déclenchement laisse le Titan solaire au cimetière, sans capacité
        d'arrivée.
      phrasings:
        - détruire Animate Dead en réponse au trigger
        - j'ai l'ETB si Animation des morts est détruite
        - Animate Dead renvoyée en main la créature reste ?
    concepts: [reanimate, destroy|respond|bounce|source-removed]
    cards:
      - name: Animate Dead
        fr: Animation des morts
        fingerprint: e1cebced59
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Disenchant
        fr: Désenchantement
        fingerprint: c544166e17
    about_cards:
      - Animate Dead|Dance of the Dead|Necromancy
    cites:
      - rule: cr@2026-08-07:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-08-07:603.7a
        heading: Handling Triggered Abilities
        fingerprint: 8419611cfb
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: animate-dead-blinked-creature
    en:
      question: >-
        I blink the creature that Animate Dead brought back. Do I have to sacrifice it?
      verdict: >-
        A creature blinked while under Animate Dead or its like returns as a new object and stays. The
        Aura goes to the graveyard, and its sacrifice trigger finds nothing.
      explanation: >-
        Mind the blink's wording: one that returns the card under its owner's control gives an opponent's
        creature back to them.
      example: >-
        You cast Ephemerate on your own reanimated Sun Titan: it returns as a 6/6, and its trigger can
        bring back Animate Dead.
      phrasings:
        - flicker a creature with Animate Dead on it
        - do I keep the reanimated creature after Ephemerate
        - blink to get rid of Necromancy's sacrifice
    fr:
      question: >-
        J'exile et renvoie la créature ramenée par Animation des morts. Dois-je la sacrifier ?
      verdict: >-
        Une créature exilée puis renvoyée sous Animation des morts ou son équivalent est un nouvel objet
        et reste. L'aura va au cimetière, et son sacrifice ne trouve plus rien.
      explanation: >-
        Attention au texte de l'effet : s'il renvoie la carte sous le contrôle de son propriétaire, une
        créature adverse retourne chez lui.
      example: >-
        Vous lancez Éphémérer sur votre propre Titan solaire réanimé : il revient 6/6, et son déclenchement
        peut ramener Animation des morts.
      phrasings:
        - flicker une créature sous Animate Dead
        - je garde la créature réanimée après Éphémérer
        - blink pour éviter le sacrifice de Nécromancie
    concepts: [reanimate, blink]
    cards:
      - name: Animate Dead
        fr: Animation des morts
        fingerprint: e1cebced59
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Ephemerate
        fr: Éphémérer
        fingerprint: 56359f866a
    about_cards:
      - Animate Dead|Dance of the Dead|Necromancy
    cites:
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:704.5m
        heading: State-Based Actions
        fingerprint: 47d8d69e46
      - rule: cr@2026-08-07:603.7c
        heading: Handling Triggered Abilities
        fingerprint: 1472eb71de
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sun-titan-returns-aura
    en:
      question: >-
        Sun Titan returns an Aura. What does it enchant, and can that be a creature with hexproof?
      verdict: >-
        An Aura returned by Sun Titan enters attached to anything it can legally enchant, chosen as it
        enters. That doesn't target, so hexproof and shroud don't stop it; protection can.
      explanation: >-
        Only an Aura spell targets. If there is nothing it can enchant, the Aura stays in the graveyard.
      example: >-
        Sun Titan returns Pacifism onto an opponent's creature with hexproof.
      phrasings:
        - Sun Titan aura on a hexproof creature
        - can Sun Titan bring back an aura
        - can they respond once I pick what the returned aura enchants
    fr:
      question: >-
        Le Titan solaire renvoie une aura. Qu'enchante-t-elle, et peut-ce être une créature avec la défense
        talismanique ?
      verdict: >-
        Une aura renvoyée par le Titan solaire arrive attachée à ce que vous voulez parmi ce qu'elle peut
        enchanter, sans cibler : défense talismanique et linceul n'y font rien.
      explanation: >-
        Seul un sort d'aura cible. La protection peut en revanche l'empêcher de s'attacher. Si elle n'a
        rien à enchanter, l'aura reste au cimetière.
      example: >-
        Le Titan solaire renvoie Pacifisme sur une créature adverse avec la défense talismanique.
      phrasings:
        - Sun Titan aura sur une créature hexproof
        - le Titan solaire peut ramener une aura
        - il peut répondre une fois que j'ai choisi ce que l'aura enchante
    concepts: [reanimate, aura]
    cards:
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
      - name: Pacifism
        fr: Pacifisme
        fingerprint: 3b1c408a8a
    about_cards:
      - Sun Titan
    cites:
      - rule: cr@2026-08-07:303.4f
        heading: Enchantments
        fingerprint: 080259cbbb
      - rule: cr@2026-08-07:303.4g
        heading: Enchantments
        fingerprint: facc2ec26e
      - rule: cr@2026-08-07:115.1b
        heading: Targets
        fingerprint: 011e11f712
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: divining-top-in-response
    en:
      question: >-
        Can I save Sensei's Divining Top from removal, or use both its abilities together?
      verdict: >-
        You can tap Sensei's Divining Top in response to removal or to its own first ability: you draw,
        and it goes on top of your library before the earlier spell or ability resolves.
      explanation: >-
        It moves only on resolution. If it is destroyed in response to its draw ability, you still draw
        and it stays in the graveyard. Split second stops you from activating it.
      example: >-
        You pay {1} and tap it in response: you draw, then reorder the top three cards, the Top among
        them.
      phrasings:
        - tap Top in response to Disenchant
        - destroy Top in response to its draw ability
        - activate both Top abilities and put it third from the top
    fr:
      question: >-
        Puis-je sauver la Toupie de divination du sensei d'une destruction, ou utiliser ses deux capacités
        ensemble ?
      verdict: >-
        Vous pouvez engager la Toupie de divination du sensei en réponse à un sort ou à sa première capacité
        : vous piochez, et elle va sur votre bibliothèque avant leur résolution.
      explanation: >-
        Elle ne bouge qu'à la résolution. Détruite en réponse à sa capacité de pioche, elle reste au cimetière
        et vous piochez quand même. La fraction de seconde empêche de l'activer.
      example: >-
        Vous payez {1} et l'engagez en réponse : vous piochez, puis réordonnez les trois cartes du dessus,
        dont la Toupie.
      phrasings:
        - engager la Toupie en réponse à un Désenchantement
        - détruire Top en réponse à sa capacité de pioche
        - activer les deux capacités de la Toupie et la mettre en troisième
    concepts: [activated-ability, respond|destroy|exile]
    cards:
      - name: Sensei's Divining Top
        fr: Toupie de divination du sensei
        fingerprint: ffba7060e3
    about_cards:
      - Sensei's Divining Top
    cites:
      - rule: cr@2026-08-07:117.3c
        heading: Timing and Priority
        fingerprint: 6d462cc4b8
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: citadel-divining-top
    en:
      question: >-
        How does Sensei's Divining Top work with Bolas's Citadel?
      verdict: >-
        Tap Sensei's Divining Top to draw, then recast it from your library with Bolas's Citadel for 1
        life. Each round draws a card, in your main phase with an empty stack.
      explanation: >-
        The Top returns untapped, as a new object. With Aetherflux Reservoir, each cast gains back at
        least the life it cost.
      example: >-
        You pay 10 life to draw ten more cards.
      phrasings:
        - Top Citadel draw my deck
        - Citadel Top Aetherflux combo
        - can I loop Top with Citadel at instant speed
    fr:
      question: >-
        Comment la Toupie de divination du sensei fonctionne-t-elle avec la Citadelle de Bolas ?
      verdict: >-
        Engagez la Toupie de divination du sensei pour piocher, puis relancez-la par la Citadelle de Bolas
        pour 1 point de vie. Cela se répète pendant votre phase principale, pile vide.
      explanation: >-
        La Toupie revient dégagée, comme un nouvel objet. Avec le Réservoir de flux éthérique, chaque
        lancement rend au moins la vie qu'il a coûté.
      example: >-
        Vous payez 10 points de vie pour piocher dix cartes de plus.
      phrasings:
        - Top Citadel je pioche mon deck
        - combo Citadelle Toupie Réservoir
        - je peux boucler la Toupie avec la Citadelle en éphémère
    concepts: [top-of-library, pay-life]
    cards:
      - name: Bolas's Citadel
        fr: Citadelle de Bolas
        fingerprint: cad58394bf
      - name: Sensei's Divining Top
        fr: Toupie de divination du sensei
        fingerprint: ffba7060e3
      - name: Aetherflux Reservoir
        fr: Réservoir de flux éthérique
        fingerprint: dc02da3ccf
    about_cards:
      - Bolas's Citadel
      - Sensei's Divining Top
    cites:
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
      - rule: cr@2026-08-07:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: citadel-x-lands-and-timing
    en:
      question: >-
        With Bolas's Citadel, what about X spells, lands and timing?
      verdict: >-
        From the top with Bolas's Citadel, you must pay life instead of the mana cost, with X = 0. Normal
        timing applies, and a land uses up your land play.
      explanation: >-
        Paying life is an alternative cost, so no other can be used. Additional costs and taxes are still
        paid as written.
      example: >-
        You have played a land and another is on top: you can't play it. Walking Ballista would cost 0
        life and get no counters.
      phrasings:
        - X spell off Citadel can I pay life for X
        - extra lands from the top with Bolas's Citadel
        - can I pay mana instead of life with Citadel
        - sorceries at instant speed with Citadel
    fr:
      question: >-
        Avec la Citadelle de Bolas, qu'en est-il des sorts à X, des terrains et du moment où l'on peut
        jouer ?
      verdict: >-
        Avec la Citadelle de Bolas, un sort du dessus se paie forcément en vie au lieu du coût de mana,
        avec X = 0. Les règles de temps restent, et un terrain utilise votre pose du tour.
      explanation: >-
        Payer de la vie est un coût alternatif : aucun autre ne s'y combine. Les coûts supplémentaires
        et les taxes se paient toujours tels quels.
      example: >-
        Vous avez joué un terrain et un autre est sur le dessus : impossible de le jouer. La Baliste ambulante
        coûterait 0 point de vie et n'aurait aucun marqueur.
      phrasings:
        - sort à X avec Citadel je peux payer X en PV
        - terrains en plus du dessus avec la Citadelle de Bolas
        - je peux payer du mana au lieu de la vie avec la Citadelle
        - rituels en éphémère avec la Citadelle
    concepts: [top-of-library, x-value|play-land|cast-timing|additional-cost|alternative-cost]
    cards:
      - name: Bolas's Citadel
        fr: Citadelle de Bolas
        fingerprint: cad58394bf
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    about_cards:
      - Bolas's Citadel
    cites:
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-08-07:305.2
        heading: Lands
        fingerprint: 9ec65ddfc7
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sylvan-library-other-draws
    en:
      question: >-
        Which cards can I put back with Sylvan Library, and do they count as drawn?
      verdict: >-
        Sylvan Library really draws two cards, after your normal draw, so draw triggers see both even
        if you put them back. You may choose any two cards in hand drawn this turn.
      explanation: >-
        That includes the normal draw and cards drawn in your upkeep, so keep them apart from the rest
        of your hand. Nobody can act between the draws and the choice.
      example: >-
        Against Sheoldred, the Apocalypse, you draw three cards and put two back: you still lose 6 life.
      phrasings:
        - does Sylvan Library count as drawing if I put them back
        - can I put back my normal draw with Sylvan
        - Brainstorm in upkeep then Sylvan Library
    fr:
      question: >-
        Quelles cartes puis-je remettre avec la Bibliothèque sylvestre, et comptent-elles comme piochées
        ?
      verdict: >-
        La Bibliothèque sylvestre fait vraiment piocher deux cartes, après la pioche normale, même si
        vous les remettez. Vous choisissez deux cartes en main parmi celles piochées ce tour-ci.
      explanation: >-
        Les déclenchements de pioche voient donc les deux cartes. Le choix inclut la pioche normale et
        celles de votre entretien : gardez-les à part du reste de votre main. Personne ne peut agir
        entre les pioches et le choix.
      example: >-
        Face à Sheoldred, l'Apocalypse, vous piochez trois cartes et en remettez deux : vous perdez quand
        même 6 points de vie.
      phrasings:
        - Sylvan Library compte comme une pioche si je les remets
        - je peux remettre ma pioche normale avec la Sylvestre
        - Brainstorm à l'entretien puis Sylvan Library
    concepts: [draw, draw-step|draw-trigger|turn-history]
    cards:
      - name: Sylvan Library
        fr: Bibliothèque sylvestre
        fingerprint: 07262557f9
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
    about_cards:
      - Sylvan Library
    cites:
      - rule: cr@2026-08-07:504.1
        heading: Draw Step
        fingerprint: b5f06c0075
      - rule: cr@2026-08-07:121.1
        heading: Drawing a Card
        fingerprint: 4decb59653
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: necropotence-is-not-drawing
    en:
      question: >-
        Do the cards I get from Necropotence count as drawn?
      verdict: >-
        Necropotence puts cards into your hand without drawing them, so draw triggers, draw limits and
        draw replacements ignore them.
      explanation: >-
        Only an effect that says “draw” is a draw. Necropotence makes you skip your draw step, but other
        effects can still make you draw.
      example: >-
        You take ten cards with Necropotence: neither Smothering Tithe nor Sheoldred, the Apocalypse triggers.
      phrasings:
        - does Necro trigger Sheoldred
        - Necropotence under Narset or Notion Thief
        - is Necropotence card draw
    fr:
      question: >-
        Les cartes obtenues avec Nécropuissance comptent-elles comme piochées ?
      verdict: >-
        Nécropuissance met des cartes dans votre main sans les faire piocher : les déclenchements, limites
        et remplacements de pioche les ignorent.
      explanation: >-
        Seul un effet qui dit « piocher » est une pioche. Nécropuissance vous fait passer votre étape
        de pioche, mais d'autres effets peuvent toujours vous faire piocher.
      example: >-
        Vous prenez dix cartes avec Nécropuissance : ni la Dîme étouffante ni Sheoldred, l'Apocalypse
        ne se déclenchent.
      phrasings:
        - Necro déclenche Sheoldred ?
        - Nécropuissance sous Narset ou Voleur de notion
        - Necropotence c'est de la pioche
    concepts: [draw-trigger|cant-draw|draw-replacement|empty-library]
    cards:
      - name: Necropotence
        fr: Nécropuissance
        fingerprint: fa3657ff36
      - name: Smothering Tithe
        fr: Dîme étouffante
        fingerprint: a0610300d6
      - name: Sheoldred, the Apocalypse
        fr: Sheoldred, l'Apocalypse
        fingerprint: 4578b928af
    about_cards:
      - Necropotence
    cites:
      - rule: cr@2026-08-07:121.5
        heading: Drawing a Card
        fingerprint: a9a4fbf684
      - rule: cr@2026-08-07:121.1
        heading: Drawing a Card
        fingerprint: 4decb59653
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: necropotence-when-cards-arrive
    en:
      question: >-
        When do I get the cards exiled with Necropotence, and do I still get them if it is destroyed?
      verdict: >-
        Necropotence's cards arrive at the beginning of your next end step, even if it has left the battlefield.
        You can cast instants then, before discarding to hand size.
      explanation: >-
        Life paid during your end step is too late for this turn: those cards wait for your next one.
        You can't look at them in exile, and what you discard is exiled while Necropotence remains.
      example: >-
        You pay 12 life in your second main phase, get twelve cards in your end step, then discard down
        to seven.
      phrasings:
        - Necropotence destroyed do I still get the exiled cards
        - do I discard to seven after Necro
        - activate Necro during my end step
    fr:
      question: >-
        Quand est-ce que je reçois les cartes exilées avec Nécropuissance, et les ai-je encore si elle
        est détruite ?
      verdict: >-
        Les cartes de Nécropuissance arrivent au début de votre prochaine étape de fin, même si elle a
        disparu. Vous pouvez alors lancer des éphémères, avant la défausse de fin de tour.
      explanation: >-
        La vie payée pendant votre étape de fin arrive trop tard pour ce tour : ces cartes attendent le
        suivant. Vous ne pouvez pas les regarder en exil, et vos défausses sont exilées tant que Nécropuissance
        est là.
      example: >-
        Vous payez 12 points de vie en seconde phase principale, recevez douze cartes à votre étape de
        fin, puis vous défaussez jusqu'à sept.
      phrasings:
        - Nécropuissance détruite j'ai quand même les cartes exilées
        - je défausse à sept après Necro
        - activer Necro pendant mon étape de fin
    concepts: [end-step|hand-size|destroy|source-removed]
    cards:
      - name: Necropotence
        fr: Nécropuissance
        fingerprint: fa3657ff36
    about_cards:
      - Necropotence
    cites:
      - rule: cr@2026-08-07:603.7a
        heading: Handling Triggered Abilities
        fingerprint: 8419611cfb
      - rule: cr@2026-08-07:513.2
        heading: End Step
        fingerprint: 756ea1ec4b
      - rule: cr@2026-08-07:514.1
        heading: Cleanup Step
        fingerprint: '2856201044'
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: aetherflux-counts-on-resolution
    en:
      question: >-
        How much life does Aetherflux Reservoir give me for each spell?
      verdict: >-
        Each Aetherflux Reservoir trigger counts, as it resolves, every spell you have cast this turn,
        even countered ones and those cast before the Reservoir. Uncast copies don't count.
      explanation: >-
        The Reservoir doesn't trigger on itself, but counts as a spell for later triggers. Casting instants
        in response to the trigger raises the count.
      example: >-
        You cast the Reservoir, then two more spells one after the other: you gain 2, then 3.
      phrasings:
        - does Aetherflux count spells cast before it
        - do storm copies gain life with Reservoir
        - respond to the Reservoir trigger with another spell
    fr:
      question: >-
        Combien de points de vie le Réservoir de flux éthérique me donne-t-il par sort ?
      verdict: >-
        Le Réservoir de flux éthérique compte, à chaque résolution, tous vos sorts lancés ce tour-ci,
        même contrecarrés ou lancés avant lui. Les copies non lancées ne comptent pas.
      explanation: >-
        Il ne se déclenche pas sur lui-même, mais compte comme un sort pour la suite. Lancer des éphémères
        en réponse au déclenchement augmente le compte.
      example: >-
        Vous lancez le Réservoir, puis deux autres sorts l'un après l'autre : vous gagnez 2, puis 3 points
        de vie.
      phrasings:
        - Aetherflux compte les sorts lancés avant lui
        - les copies de storm font gagner des PV avec le Réservoir
        - répondre au trigger du Réservoir avec un autre sort
    concepts: [cast-trigger, life-gain]
    cards:
      - name: Aetherflux Reservoir
        fr: Réservoir de flux éthérique
        fingerprint: dc02da3ccf
    about_cards:
      - Aetherflux Reservoir
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: aetherflux-at-exactly-fifty
    en:
      question: >-
        Can I fire Aetherflux Reservoir when I am at exactly 50 life?
      verdict: >-
        At exactly 50 life you can pay for Aetherflux Reservoir, but you lose at 0 before it deals any
        damage. You need at least 51, and below 50 you can't pay.
      explanation: >-
        The life is a cost, paid at once and never refunded. An opponent can also finish you off in response,
        and your ability then never resolves.
      example: >-
        At 52 life you activate it and go to 2. Your opponent responds with Lightning Bolt and wins.
      phrasings:
        - Aetherflux at 50 life is it a draw
        - pay 50 with exactly 50 who dies first
        - they kill me in response to the Reservoir laser
    fr:
      question: >-
        Puis-je activer le Réservoir de flux éthérique avec exactement 50 points de vie ?
      verdict: >-
        À exactement 50 points de vie, vous pouvez payer le Réservoir de flux éthérique, mais vous perdez
        à 0 avant ses blessures. Il en faut au moins 51, et sous 50 on ne peut pas payer.
      explanation: >-
        La vie est un coût, payé aussitôt et jamais rendu. Un adversaire peut aussi vous achever en réponse
        : votre capacité ne se résout alors jamais.
      example: >-
        À 52 points de vie, vous l'activez et tombez à 2. Votre adversaire répond par la Foudre et gagne.
      phrasings:
        - Aetherflux à 50 PV c'est match nul ?
        - payer 50 avec pile 50 qui meurt en premier
        - il me tue en réponse au laser du Réservoir
    concepts: [pay-life, zero-life|life-total|lose-game|respond]
    cards:
      - name: Aetherflux Reservoir
        fr: Réservoir de flux éthérique
        fingerprint: dc02da3ccf
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    about_cards:
      - Aetherflux Reservoir
    cites:
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
      - rule: cr@2026-08-07:704.5a
        heading: State-Based Actions
        fingerprint: 01c7732d9f
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:800.4a
        heading: General
        fingerprint: c60bf196fa
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
