title:
  en: Costs
  fr: Les coûts
rulings:
  - id: cannot-respond-to-costs
    en:
      question: >-
        Can I kill a creature in response to its being sacrificed as a cost, to stop the spell or ability?
      verdict: >-
        Nobody can respond to the payment of a cost, such as a sacrifice: it is paid during casting or
        activation, and responses wait until that is over.
      explanation: >-
        By the time you get priority, the creature is already gone and the spell or ability is on the
        stack. You can respond to that spell or ability, but not to its payment.
      example: >-
        Your opponent casts Fling and sacrifices a creature. You have no chance to cast Murder on that
        creature first.
      phrasings:
        - can I respond to a sacrifice cost
        - destroy the creature before they sac it
        - does paying a cost use the stack
        - can my opponent interrupt me while I pay
    fr:
      question: >-
        Puis-je tuer une créature en réponse à son sacrifice comme coût, pour arrêter le sort ou la capacité
        ?
      verdict: >-
        Personne ne peut répondre au paiement d'un coût, comme un sacrifice : il se paie pendant le lancement
        ou l'activation, et on ne peut répondre qu'ensuite.
      explanation: >-
        Quand vous recevez la priorité, la créature est déjà partie et le sort ou la capacité est sur
        la pile. Vous pouvez répondre à ce sort ou à cette capacité, mais pas à son paiement.
      example: >-
        Votre adversaire lance Jet et sacrifie une créature. Vous n'avez aucune occasion de lancer Homicide
        sur cette créature avant.
      phrasings:
        - peut-on répondre à un coût de sacrifice
        - détruire la créature avant qu'il la sac
        - payer un coût utilise-t-il la pile
        - l'adversaire peut-il m'interrompre pendant que je paie
    concepts: [respond|illegal-target, cost|additional-cost, sacrifice|discard|tap-cost|pay-life]
    twins: [sacrifice-in-response-to-removal]
    cards:
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-08-07:117.3c
        heading: Timing and Priority
        fingerprint: 6d462cc4b8
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-sacrifice-one-cost
    en:
      question: >-
        Can I sacrifice one permanent to pay for two different abilities or spells?
      verdict: >-
        Sacrificing one permanent can't pay for two spells or abilities: each payment counts for a single
        one.
      explanation: >-
        Once sacrificed for one cost, the permanent is no longer there to pay another. A sacrifice that
        an effect forces on you does not pay any cost either.
      example: >-
        With Viscera Seer and Ashnod's Altar, one sacrificed creature gives you either scry 1 or {C}{C},
        not both.
      phrasings:
        - one creature for two sac outlets
        - can a single sacrifice pay both costs
        - sac a Food for its own ability and another card's
        - does an edict sacrifice also feed my altar
    fr:
      question: >-
        Puis-je sacrifier un seul permanent pour payer deux capacités ou sorts différents ?
      verdict: >-
        Sacrifier un seul permanent ne peut pas payer deux sorts ou capacités : chaque paiement ne vaut
        que pour un seul d'entre eux.
      explanation: >-
        Une fois sacrifié pour un coût, le permanent n'est plus là pour en payer un autre. Un sacrifice
        qu'un effet vous impose ne paie aucun coût non plus.
      example: >-
        Avec le Voyant de viscères et l'Autel d'Ashnod, une créature sacrifiée vous donne soit regard
        1, soit {C}{C}, pas les deux.
      phrasings:
        - une créature pour deux sac outlets
        - un seul sacrifice peut-il payer les deux coûts
        - sacrifier une Nourriture pour sa capacité et celle d'une autre carte
        - le sacrifice d'un édit alimente-t-il aussi mon autel
    concepts: [sacrifice, cost, simultaneous|activated-ability|stacks-up]
    cards:
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
      - name: Ashnod's Altar
        fr: Autel d'Ashnod
        fingerprint: 92834e69e6
    cites:
      - rule: cr@2026-08-07:118.10
        heading: Costs
        fingerprint: d21f95b5ab
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: free-spell-x-is-zero
    en:
      question: >-
        I cast a spell with {X} in its mana cost without paying that cost. What is X?
      verdict: >-
        If you cast a spell without paying its mana cost, an {X} in that cost must be 0, even if you offer
        to pay for more, unless the spell's text defines X.
      explanation: >-
        This holds whenever you pay neither the mana cost nor an alternative cost that contains X. It
        does not apply if the spell's own text defines X.
      example: >-
        Blaze cast for free with Omniscience deals no damage. To choose X, cast it for its mana cost instead.
      phrasings:
        - free X spell, can I choose any number
        - cascade into an X spell
        - can I pay extra for X when casting without paying
        - value of X when cast for free
    fr:
      question: >-
        Je lance un sort avec {X} dans son coût de mana sans payer ce coût. Combien vaut X ?
      verdict: >-
        Si vous lancez un sort sans payer son coût de mana, le {X} de ce coût vaut obligatoirement 0,
        même en proposant de payer plus, sauf si le texte du sort définit X.
      explanation: >-
        C'est le cas dès que vous ne payez ni le coût de mana ni un coût alternatif contenant X. Cela
        ne s'applique pas si le texte du sort définit lui-même X.
      example: >-
        Un Brasier lancé gratuitement avec Omniscience n'inflige aucune blessure. Pour choisir X, lancez-le
        plutôt pour son coût de mana.
      phrasings:
        - sort à X gratuit, je choisis le nombre que je veux ?
        - cascade sur un sort à X
        - puis-je payer le X en plus quand je lance sans payer
        - valeur de X d'un sort lancé gratuitement
    concepts: [cast-free, x-value]
    twins: [cost-reduction-and-x]
    cards:
      - name: Omniscience
        fr: Omniscience
        fingerprint: 738d12ea05
      - name: Blaze
        fr: Brasier
        fingerprint: e648304b25
    cites:
      - rule: cr@2026-08-07:107.3b
        heading: Numbers and Symbols
        fingerprint: 50af15ac27
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: free-spell-additional-costs
    en:
      question: >-
        I cast a spell without paying its mana cost. What about its additional costs?
      verdict: >-
        When you cast a spell without paying its mana cost, mandatory additional costs must still be paid,
        and you may pay optional ones such as kicker.
      explanation: >-
        Only the mana cost is waived. Additional costs are added on top of that, and they are not free.
      example: >-
        With Omniscience, Village Rites still needs a sacrifice, and you can kick Burst Lightning by paying
        {4}.
      phrasings:
        - can I kick a spell I cast for free
        - do I still have to sacrifice if the spell is free
        - is kicker free too without paying its mana cost
        - extra costs on a free cast
    fr:
      question: >-
        Je lance un sort sans payer son coût de mana. Qu'en est-il de ses coûts supplémentaires ?
      verdict: >-
        Si vous lancez un sort sans payer son coût de mana, les coûts supplémentaires obligatoires restent
        dus, et vous pouvez payer ceux qui sont facultatifs, comme le kick.
      explanation: >-
        Seul le coût de mana est supprimé. Les coûts supplémentaires s'y ajoutent et ne sont pas gratuits.
      example: >-
        Avec Omniscience, Rites du village demande toujours un sacrifice, et vous pouvez kicker Éclair
        explosif en payant {4}.
      phrasings:
        - puis-je kicker un sort lancé gratuitement
        - dois-je quand même sacrifier si le sort est gratuit
        - le kick est-il gratuit aussi sans payer son coût de mana
        - coûts additionnels d'un sort gratuit
    concepts: [cast-free, additional-cost|kicker]
    twins: [only-one-alternative-cost]
    cards:
      - name: Omniscience
        fr: Omniscience
        fingerprint: 738d12ea05
      - name: Village Rites
        fr: Rites du village
        fingerprint: c2f140933a
      - name: Burst Lightning
        fr: Éclair explosif
        fingerprint: c588372f6e
    cites:
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:118.8a
        heading: Costs
        fingerprint: 57ffec4f40
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tax-applies-to-free-spells
    en:
      question: >-
        An effect makes spells cost more. Does it apply to a spell cast for free or for an alternative
        cost?
      verdict: >-
        A cost increase applies to a spell cast for free or for an alternative cost: it is added to whatever
        you pay instead of the mana cost.
      explanation: >-
        Casting without paying the mana cost is just one kind of alternative cost. Increases and reductions
        are applied afterwards to find the total.
      example: >-
        Against Thalia, Guardian of Thraben, Force of Will cast for its alternative cost also needs {1}.
      phrasings:
        - do I pay the tax on a free spell
        - costs 1 more versus without paying its mana cost
        - does a pitch spell get around a tax effect
        - is an alternate cost increased too
    fr:
      question: >-
        Un effet fait coûter les sorts plus cher. S'applique-t-il à un sort lancé gratuitement ou pour
        un coût alternatif ?
      verdict: >-
        Une augmentation de coût s'applique à un sort lancé gratuitement ou pour un coût alternatif :
        elle s'ajoute à ce que vous payez à la place du coût de mana.
      explanation: >-
        Lancer sans payer le coût de mana n'est qu'une sorte de coût alternatif. Les augmentations et
        les réductions s'appliquent ensuite pour obtenir le total.
      example: >-
        Face à Thalia, vigile de Thraben, une Force de volonté lancée pour son coût alternatif demande
        aussi {1}.
      phrasings:
        - je paie la taxe sur un sort gratuit ?
        - coûte 1 de plus contre sans payer son coût de mana
        - un sort à pitch contourne-t-il une taxe
        - un coût alternatif est-il augmenté aussi
    concepts: [cost-increase, cast-free|alternative-cost]
    cards:
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
    cites:
      - rule: cr@2026-08-07:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: only-one-alternative-cost
    en:
      question: >-
        Can I combine two alternative costs, for instance cast a spell for free and also use its own alternative
        cost?
      verdict: >-
        Alternative costs can't be combined: only one can apply to a spell, and casting it without paying
        its mana cost is one.
      explanation: >-
        You announce which one you use as you cast the spell, and you get only what comes with that one.
        Additional costs are different: any number of them can be added.
      example: >-
        With Omniscience you cast Mulldrifter either for free or for its evoke cost, not both.
      phrasings:
        - can I overload a spell I cast for free
        - two alternate costs on one spell
        - free cast plus evoke
        - use the alternative mode when casting without paying
    fr:
      question: >-
        Puis-je combiner deux coûts alternatifs, par exemple lancer un sort gratuitement et utiliser aussi
        son propre coût alternatif ?
      verdict: >-
        Les coûts alternatifs ne se combinent pas : un seul peut s'appliquer à un sort, et le lancer sans
        payer son coût de mana en est un.
      explanation: >-
        Vous annoncez lequel vous utilisez en lançant le sort, et n'obtenez que ce qui va avec celui-là.
        Les coûts supplémentaires sont différents : on peut en ajouter autant qu'il y en a.
      example: >-
        Avec Omniscience, vous lancez le Vagabond des pensées soit gratuitement, soit pour son coût d'évocation,
        pas les deux.
      phrasings:
        - puis-je surcharger un sort lancé gratuitement
        - deux coûts alternatifs sur un même sort
        - lancement gratuit plus évocation
        - utiliser le coût alternatif en lançant sans payer
    concepts: [alternative-cost, cast-free]
    twins: [free-spell-additional-costs]
    cards:
      - name: Omniscience
        fr: Omniscience
        fingerprint: 738d12ea05
      - name: Mulldrifter
        fr: Vagabond des pensées
        fingerprint: 0361bdc9bc
    cites:
      - rule: cr@2026-08-07:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: reduction-only-generic
    en:
      question: >-
        An effect makes my spells cost {1} less. Can it remove colored mana, or make a spell free?
      verdict: >-
        A reduction such as “costs {1} less” removes only generic mana, never colored or {C} symbols.
        A fully generic cost can drop to {0}, but no lower.
      explanation: >-
        Several reductions add up. Any part of a reduction with no generic mana left to remove is wasted.
      example: >-
        With two Goblin Electromancers, Divination costs {U}, and Lightning Bolt still costs {R}.
      phrasings:
        - does costs 1 less reduce colored pips
        - do cost reducers stack
        - can a discount bring a spell to zero
        - one-mana spell with a cost reducer
    fr:
      question: >-
        Un effet fait coûter mes sorts {1} de moins. Peut-il retirer du mana coloré, ou rendre un sort
        gratuit ?
      verdict: >-
        Une réduction comme « coûte {1} de moins » ne retire que du mana générique, jamais les symboles
        colorés ou {C}. Un coût tout générique peut tomber à {0}, pas plus bas.
      explanation: >-
        Plusieurs réductions se cumulent. La part d'une réduction qui n'a plus de mana générique à retirer
        est perdue.
      example: >-
        Avec deux Électromanciens gobelins, Divination coûte {U}, et Foudre coûte toujours {R}.
      phrasings:
        - coûte 1 de moins réduit-il le mana de couleur
        - les réducteurs de coût se cumulent-ils
        - une réduction peut-elle amener un sort à zéro
        - sort à un mana avec un réducteur
    concepts: [cost-reduction]
    twins: [cost-reduction-and-x]
    cards:
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
    cites:
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:118.7
        heading: Costs
        fingerprint: be511c9885
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cost-reduction-and-x
    en:
      question: >-
        Does a cost reduction apply to the {X} in a spell's cost?
      verdict: >-
        A cost reduction applies to a spell's {X}: you choose X first, then the reduction comes off the
        generic mana in the total, X included.
      explanation: >-
        X keeps the value you announced: only the amount you pay goes down.
      example: >-
        With Goblin Electromancer, you cast Blaze with X = 4 for {3}{R}, and it deals 4 damage.
      phrasings:
        - can a cost reducer pay for X
        - do I get a bigger X with costs 1 less
        - discount on an X spell
        - does reducing the cost lower X
    fr:
      question: >-
        Une réduction de coût s'applique-t-elle au {X} du coût d'un sort ?
      verdict: >-
        Une réduction de coût s'applique au {X} d'un sort : vous choisissez d'abord X, puis la réduction
        se retire du mana générique du total, X compris.
      explanation: >-
        X garde la valeur annoncée : seul le montant payé diminue.
      example: >-
        Avec l'Électromancien gobelin, vous lancez Brasier avec X = 4 pour {3}{R}, et il inflige 4 blessures.
      phrasings:
        - un réducteur de coût peut-il payer le X
        - j'ai un X plus grand avec coûte 1 de moins ?
        - réduction sur un sort à X
        - réduire le coût diminue-t-il X
    concepts: [cost-reduction, x-value]
    twins: [free-spell-x-is-zero, reduction-only-generic]
    cards:
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Blaze
        fr: Brasier
        fingerprint: e648304b25
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-08-07:107.4b
        heading: Numbers and Symbols
        fingerprint: 95ae7fc5ee
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: increases-before-reductions
    en:
      question: >-
        One effect makes my spell cost more and another makes it cost less. In what order do they apply?
      verdict: >-
        To find a spell's total cost, add additional costs and increases first, then subtract reductions.
        An effect that sets a minimum total comes last.
      explanation: >-
        A reduction can therefore cancel a tax even on a spell with no generic mana of its own. The total
        is then locked in, even if a source of these effects leaves while you pay.
      example: >-
        With Thalia, Guardian of Thraben and your Goblin Electromancer out, Lightning Bolt costs {R}.
        Add an untapped Trinisphere and it costs {2}{R}.
      phrasings:
        - does a cost reducer cancel a tax
        - how to work out the total cost of a spell
        - costs 1 more and 1 less at once
        - Trinisphere and discounts, which applies last
    fr:
      question: >-
        Un effet fait coûter mon sort plus cher et un autre moins cher. Dans quel ordre s'appliquent-ils
        ?
      verdict: >-
        Pour le coût total d'un sort, ajoutez d'abord coûts supplémentaires et augmentations, puis retirez
        les réductions. Un effet qui fixe un total minimum vient en dernier.
      explanation: >-
        Une réduction peut donc annuler une taxe même sur un sort sans mana générique propre. Le total
        est ensuite verrouillé, même si la source d'un de ces effets part pendant le paiement.
      example: >-
        Avec Thalia, vigile de Thraben et votre Électromancien gobelin en jeu, Foudre coûte {R}. Ajoutez
        une Trinisphère dégagée et elle coûte {2}{R}.
      phrasings:
        - un réducteur annule-t-il une taxe
        - comment calculer le coût total d'un sort
        - coûte 1 de plus et 1 de moins à la fois
        - Trinisphère et réductions, qu'est-ce qui s'applique en dernier
    concepts: [cost-increase, cost-reduction]
    cards:
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Trinisphere
        fr: Trinisphère
        fingerprint: 1ca4866b1a
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: mana-value-ignores-what-was-paid
    en:
      question: >-
        Does a spell's mana value change when I pay more, less or nothing for it?
      verdict: >-
        A spell's mana value comes from its mana cost, not from what you paid. X counts, and so does which
        cost the spell has: a prototype's, or that of the half or face cast.
      explanation: >-
        Alternative costs, additional costs, taxes and discounts change only the total to pay. Casting
        a card prototyped, as one half of a split card, as an Adventure or as a modal back face is different:
        the spell then has that mana cost. An {X} counts for its chosen value on the stack.
      example: >-
        Force of Will has mana value 5 even when no mana is spent. A kicked Burst Lightning has mana value
        1, so Disdainful Stroke cannot target it.
      phrasings:
        - does kicker raise the CMC
        - converted mana cost of a spell cast for free
        - does a cost reducer lower mana value
        - mana value when cast for an alternate cost
    fr:
      question: >-
        La valeur de mana d'un sort change-t-elle quand je le paie plus cher, moins cher ou pas du tout
        ?
      verdict: >-
        La valeur de mana d'un sort vient de son coût de mana, pas de ce que vous avez payé. X compte,
        et un prototype, une moitié ou une face a son propre coût de mana.
      explanation: >-
        Coûts alternatifs, coûts supplémentaires, taxes et réductions ne changent que le total à payer.
        Lancer une carte en prototype, comme moitié d'une carte double, en aventure ou par son verso modal
        est différent : le sort a alors ce coût de mana. Un {X} compte pour la valeur choisie tant que
        le sort est sur la pile.
      example: >-
        Force de volonté a une valeur de mana de 5 même sans mana dépensé. Un Éclair explosif kické a
        une valeur de mana de 1 : Botte dédaigneuse ne peut pas le cibler.
      phrasings:
        - le kick augmente-t-il le CCM
        - coût converti de mana d'un sort lancé gratuitement
        - un réducteur baisse-t-il la valeur de mana
        - valeur de mana avec un coût alternatif
    concepts: [mana-value, cost-reduction|cost-increase|alternative-cost|additional-cost|cast-free|kicker]
    twins: [mana-value-with-x]
    cards:
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
      - name: Burst Lightning
        fr: Éclair explosif
        fingerprint: c588372f6e
      - name: Disdainful Stroke
        fr: Botte dédaigneuse
        fingerprint: 4058e16373
    cites:
      - rule: cr@2026-08-07:202.3
        heading: Mana Cost and Color
        fingerprint: a867f3797c
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
      - rule: cr@2026-08-07:718.3b
        heading: Prototype Cards
        fingerprint: ed77d6f091
      - rule: cr@2026-08-07:202.3d
        heading: Mana Cost and Color
        fingerprint: 0467cfe2e1
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: 2026-12-25
    authority: community
    author: model

  - id: mana-value-with-x
    en:
      question: >-
        What is the mana value of a card with {X} in its cost?
      verdict: >-
        For mana value, {X} in a cost counts as the value chosen while on the stack. Everywhere else,
        including the battlefield, it counts as 0.
      explanation: >-
        Each {X} symbol counts, so a cost with two of them adds the value twice while it is a spell.
      example: >-
        Walking Ballista cast with X = 3 has mana value 6 on the stack and 0 on the battlefield, where
        Fatal Push can destroy it.
      phrasings:
        - CMC of an X spell on the stack
        - does my hydra keep X in its mana value in play
        - X card in the graveyard or library, what cost
        - does X count toward converted mana cost
    fr:
      question: >-
        Quelle est la valeur de mana d'une carte avec {X} dans son coût ?
      verdict: >-
        Dans la valeur de mana, le {X} d'un coût compte pour la valeur choisie sur la pile. Partout ailleurs,
        champ de bataille compris, il compte pour 0.
      explanation: >-
        Chaque symbole {X} compte : un coût qui en a deux ajoute deux fois la valeur tant que c'est un
        sort.
      example: >-
        Une Baliste ambulante lancée avec X = 3 a une valeur de mana de 6 sur la pile et de 0 sur le champ
        de bataille, où Poussée fatale peut la détruire.
      phrasings:
        - CCM d'un sort à X sur la pile
        - mon hydre garde-t-elle X dans sa valeur de mana en jeu
        - carte à X au cimetière ou dans la bibliothèque, quel coût
        - X compte-t-il dans le coût converti de mana
    concepts: [mana-value, x-value]
    twins: [mana-value-ignores-what-was-paid]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Fatal Push
        fr: Poussée fatale
        fingerprint: 25809513fc
    cites:
      - rule: cr@2026-08-07:202.3e
        heading: Mana Cost and Color
        fingerprint: 366f8a3e6d
      - rule: cr@2026-08-07:107.3g
        heading: Numbers and Symbols
        fingerprint: 164da6ca41
      - rule: cr@2026-08-07:107.3i
        heading: Numbers and Symbols
        fingerprint: fd291ba31a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: split-card-mana-value
    en:
      question: >-
        What is the mana value of a split card?
      verdict: >-
        A split card's mana value is both halves added together in a hand, library, graveyard or exile.
        On the stack, only the half cast counts, or both if fused.
      explanation: >-
        In those four zones, the card has the combined cost of its halves, and so the colors of both.
        A Room on the battlefield counts only its unlocked halves.
      example: >-
        Fire // Ice has mana value 4 in a hand, so Inquisition of Kozilek cannot take it. Cast as Fire,
        it has mana value 2.
      phrasings:
        - CMC of a split card in my library
        - do I add both halves
        - can I cascade into the cheap half
        - mana value of a two-part card in the graveyard
    fr:
      question: >-
        Quelle est la valeur de mana d'une carte double ?
      verdict: >-
        La valeur de mana d'une carte double est la somme des deux moitiés en main, bibliothèque, cimetière
        ou exil. Sur la pile, seule la moitié lancée compte, ou les deux si fusionnées.
      explanation: >-
        Dans ces quatre zones, la carte a le coût combiné de ses moitiés, et donc les couleurs des deux.
        Une pièce sur le champ de bataille ne compte que ses moitiés déverrouillées.
      example: >-
        Feu // Glace a une valeur de mana de 4 en main : Inquisition de Kozilek ne peut pas la prendre.
        Lancée en tant que Feu, sa valeur de mana est 2.
      phrasings:
        - CCM d'une split card dans ma bibliothèque
        - additionne-t-on les deux moitiés
        - puis-je cascader sur la moitié la moins chère
        - valeur de mana d'une carte en deux parties au cimetière
    concepts: [split-card, mana-value]
    cards:
      - name: Fire // Ice
        fr: Feu // Glace
        fingerprint: 5decc55bdd
      - name: Inquisition of Kozilek
        fr: Inquisition de Kozilek
        fingerprint: c4952be000
    cites:
      - rule: cr@2026-08-07:202.3d
        heading: Mana Cost and Color
        fingerprint: 0467cfe2e1
      - rule: cr@2026-08-07:709.4b
        heading: Split Cards
        fingerprint: 9d9d5a7035
      - rule: cr@2026-08-07:709.3b
        heading: Split Cards
        fingerprint: f3232b9a27
      - rule: cr@2026-08-07:709.5
        heading: Split Cards
        fingerprint: 9686af8178
    history:
      - date: 2015-01-23
        en: 'Off the stack, each half was compared separately: a card with halves costing 2 and 2 counted
          as costing 3 or less.'
        fr: 'Hors de la pile, chaque moitié était comparée séparément : une carte aux moitiés coûtant
          2 et 2 comptait comme coûtant 3 ou moins.'
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: no-mana-cost-is-not-zero
    en:
      question: >-
        A card has no mana cost at all. Can I cast it for {0}?
      verdict: >-
        A card with no mana cost can't be cast for {0}: a missing cost can't be paid, so you need an alternative
        cost or an effect that casts it without paying.
      explanation: >-
        Having no mana cost is different from costing {0}, even though both give a mana value of 0.
      example: >-
        You cannot simply cast Ancestral Vision from your hand, but Omniscience lets you.
      phrasings:
        - card with nothing in the top right corner, is it free
        - can I hard cast a suspend card with no cost
        - no mana cost versus zero cost
        - cast a costless card without paying its mana cost
    fr:
      question: >-
        Une carte n'a aucun coût de mana. Puis-je la lancer pour {0} ?
      verdict: >-
        Une carte sans coût de mana ne se lance pas pour {0} : un coût absent est impayable ; il faut
        un coût alternatif ou un effet qui la lance sans payer.
      explanation: >-
        Ne pas avoir de coût de mana n'est pas coûter {0}, même si les deux donnent une valeur de mana
        de 0.
      example: >-
        Vous ne pouvez pas lancer normalement Vision ancestrale depuis votre main, mais Omniscience le
        permet.
      phrasings:
        - carte sans rien en haut à droite, est-elle gratuite
        - puis-je lancer normalement une carte à suspension sans coût
        - pas de coût de mana ou coût de zéro
        - lancer une carte sans coût sans payer son coût de mana
    concepts: [no-mana-cost|cost, cast, no-mana-cost|suspend|cast-free|mana-value]
    cards:
      - name: Ancestral Vision
        fr: Vision ancestrale
        fingerprint: 94e78e981b
      - name: Omniscience
        fr: Omniscience
        fingerprint: 738d12ea05
    cites:
      - rule: cr@2026-08-07:118.6
        heading: Costs
        fingerprint: 77385bba78
      - rule: cr@2026-08-07:118.6a
        heading: Costs
        fingerprint: 40e23e6e51
      - rule: cr@2026-08-07:202.3a
        heading: Mana Cost and Color
        fingerprint: 62cdac43af
      - rule: cr@2026-08-07:118.5a
        heading: Costs
        fingerprint: b2201e0cea
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: noncreature-taps-at-once
    en:
      question: >-
        Can an artifact or a land use a {T} ability on the turn it arrives?
      verdict: >-
        An artifact or land can use a {T} ability on the turn it arrives, unless it is also a creature:
        only creatures have summoning sickness.
      explanation: >-
        An artifact creature, or a land that is or becomes a creature, is restricted like any creature
        if you have not controlled it since your turn began.
      example: >-
        Sol Ring taps for mana at once, but Dryad Arbor does not. A Mutavault played this turn cannot
        tap for mana or attack once animated.
      phrasings:
        - do artifacts have summoning sickness
        - can I tap a mana rock the turn I cast it
        - can I crack a Treasure right away
        - is a land summoning sick
    fr:
      question: >-
        Un artefact ou un terrain peut-il utiliser une capacité avec {T} le tour de son arrivée ?
      verdict: >-
        Un artefact ou un terrain peut utiliser une capacité {T} le tour de son arrivée, sauf si c'est
        aussi une créature : seules les créatures ont le mal d'invocation.
      explanation: >-
        Une créature-artefact, ou un terrain qui est ou devient une créature, est limité comme toute créature
        si vous ne le contrôlez pas depuis le début de votre tour.
      example: >-
        L'Anneau solaire produit du mana tout de suite, mais pas la Charmille dryade. Un Mutecaveau joué
        ce tour-ci ne peut ni produire de mana ni attaquer une fois animé.
      phrasings:
        - les artefacts ont-ils le mal d'invocation
        - puis-je engager un caillou à mana le tour où je le lance
        - craquer un Trésor tout de suite
        - un terrain a-t-il le mal d'invoc
    concepts: [summoning-sickness, artifact|land]
    cards:
      - name: Sol Ring
        fr: Anneau solaire
        fingerprint: c6e8ec4ecf
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
      - name: Dryad Arbor
        fr: Charmille dryade
        fingerprint: 5a5435734f
    cites:
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:602.5a
        heading: Activating Activated Abilities
        fingerprint: 237bda5ce5
      - rule: cr@2026-08-07:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: additional-cost-is-mandatory
    en:
      question: >-
        A spell has an additional cost that I can't pay. Can I cast it anyway?
      verdict: >-
        You can't cast a spell if you can't pay its additional cost in full along with the mana, unless
        that cost is optional.
      explanation: >-
        You pay while casting the spell, not when it resolves, and a partial payment isn't allowed.
      example: >-
        You can't cast Fling if you control no creature to sacrifice.
      phrasings:
        - as an additional cost discard a card with an empty hand
        - cast it with nothing to sacrifice
        - can I skip the extra cost
        - when do I pay an additional cost
    fr:
      question: >-
        Un sort a un coût supplémentaire que je ne peux pas payer. Puis-je le lancer quand même ?
      verdict: >-
        Vous ne pouvez pas lancer un sort sans payer en entier son coût supplémentaire, en même temps
        que le mana, sauf si ce coût est facultatif.
      explanation: >-
        Vous payez en lançant le sort, pas à sa résolution, et un paiement partiel n'est pas permis.
      example: >-
        Vous ne pouvez pas lancer Jet si vous ne contrôlez aucune créature à sacrifier.
      phrasings:
        - coût supplémentaire de défausse avec une main vide
        - le lancer sans rien à sacrifier
        - puis-je sauter le coût additionnel
        - quand paie-t-on un coût supplémentaire
    concepts: [additional-cost, impossible-action|sacrifice-cost|discard|must-or-may]
    cards:
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
    cites:
      - rule: cr@2026-08-07:118.8
        heading: Costs
        fingerprint: 1980c68c0e
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-08-07:118.8b
        heading: Costs
        fingerprint: 06ea6cb5f1
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: alternative-cost-is-a-choice
    en:
      question: >-
        A spell offers a cost to pay “rather than” its mana cost. Must I use it, and am I still casting
        the spell?
      verdict: >-
        When a spell offers a cost to pay “rather than” its mana cost, you may pay either one, and you
        cast the spell in both cases.
      explanation: >-
        The alternative replaces the mana cost only as a payment: the card's mana cost stays the same.
        An effect that lets you cast a card can require a given alternative cost.
      example: >-
        You cast Force of Will for {3}{U}{U}, or for 1 life and a blue card exiled from your hand.
      phrasings:
        - can I hardcast a pitch spell
        - what is an alternative cost
        - does pitching a card count as casting
        - do I pay the mana as well as the alternate cost
    fr:
      question: >-
        Un sort propose un coût à payer « à la place » de son coût de mana. Dois-je l'utiliser, et est-ce
        toujours lancer le sort ?
      verdict: >-
        Quand un sort propose un coût à payer « à la place » de son coût de mana, vous pouvez payer l'un
        ou l'autre, et vous lancez le sort dans les deux cas.
      explanation: >-
        Le coût alternatif ne remplace le coût de mana que pour le paiement : celui de la carte reste
        le même. Un effet qui vous permet de lancer une carte peut imposer un coût alternatif précis.
      example: >-
        Vous lancez la Force de volonté pour {3}{U}{U}, ou pour 1 point de vie et une carte bleue exilée
        de votre main.
      phrasings:
        - puis-je hardcast un sort à pitch
        - c'est quoi un coût alternatif
        - pitcher une carte compte-t-il comme lancer
        - je paie le mana en plus du coût alternatif
    concepts: [alternative-cost, cast|must-or-may]
    cards:
      - name: Force of Will
        fr: Force de volonté
        fingerprint: 49c3bdd34f
    cites:
      - rule: cr@2026-08-07:118.9
        heading: Costs
        fingerprint: 6d51f586de
      - rule: cr@2026-08-07:118.9b
        heading: Costs
        fingerprint: 6e1f7047a8
      - rule: cr@2026-08-07:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: kicker-decided-on-casting
    en:
      question: >-
        Can I wait to see whether my spell resolves before paying its kicker or another optional additional
        cost?
      verdict: >-
        You announce and pay kicker or another optional additional cost while casting the spell, before
        anyone can respond, not later.
      explanation: >-
        It is part of the spell's total cost. You can't add it later, on the stack or once the permanent
        is on the battlefield.
      phrasings:
        - kick it after he doesn't counter
        - pay the kicker later
        - when do I declare buyback
        - kick a creature already in play
    fr:
      question: >-
        Puis-je attendre de voir si mon sort se résout avant de payer son kick ou un autre coût supplémentaire
        optionnel ?
      verdict: >-
        Le kick ou un autre coût supplémentaire optionnel s'annonce et se paie en lançant le sort, avant
        que quiconque puisse répondre, pas plus tard.
      explanation: >-
        Il fait partie du coût total du sort. Vous ne pouvez pas l'ajouter plus tard, ni sur la pile ni
        une fois le permanent sur le champ de bataille.
      phrasings:
        - kicker après avoir vu qu'il ne contre pas
        - payer le kick plus tard
        - quand annoncer le rappel
        - kicker une créature déjà en jeu
    concepts: [kicker|buyback|entwine, respond|resolve|choice|when-chosen|after-the-fact]
    cites:
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:702.33a
        heading: Kicker
        fingerprint: aa946b9bfa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cost-locked-before-payment
    en:
      question: >-
        A permanent reduces my spell's cost, and I sacrifice it while paying. Do I keep the discount?
      verdict: >-
        You keep a discount if you sacrifice its source while paying for the spell: the total cost is
        fixed before you activate mana abilities and pay.
      explanation: >-
        Once the amount is settled, later changes don't affect it. If you sacrifice the permanent before
        starting to cast, it no longer counts.
      phrasings:
        - crack treasures for an affinity spell
        - sac my cost reducer as the additional cost
        - does the price go back up mid-cast
        - artifact counts for the discount and for mana
    fr:
      question: >-
        Un permanent réduit le coût de mon sort, et je le sacrifie en payant. La réduction reste-t-elle
        ?
      verdict: >-
        Une réduction reste acquise si vous sacrifiez sa source en payant le sort : le coût total est
        fixé avant l'activation des capacités de mana et le paiement.
      explanation: >-
        Une fois le montant arrêté, les changements ultérieurs sont sans effet. Si vous sacrifiez le permanent
        avant de commencer à lancer le sort, il ne compte plus.
      phrasings:
        - craquer des trésors pour un sort avec affinité
        - sacrifier mon réducteur en coût additionnel
        - le prix remonte pendant le lancement
        - un artefact compte pour la réduc et pour le mana
    concepts: [cost-reduction|affinity, sacrifice|sacrifice-cost]
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: tap-for-mana-then-sacrifice
    en:
      question: >-
        Can I tap a permanent for mana and then sacrifice it to pay for the same spell?
      verdict: >-
        You can tap a permanent for mana, then sacrifice it to pay for the same spell: mana abilities
        come first, and a tapped permanent can be sacrificed.
      explanation: >-
        It doesn't work if the mana ability itself sacrifices the permanent: it is then gone when the
        cost comes due.
      example: >-
        You tap Llanowar Elves for mana toward a spell, then sacrifice them as its additional cost.
      phrasings:
        - tap my dork then sac it to the spell
        - use a land for mana and sacrifice it as the cost
        - one treasure for both mana and the sacrifice
        - order of mana and additional costs
    fr:
      question: >-
        Puis-je engager un permanent pour du mana, puis le sacrifier pour payer le même sort ?
      verdict: >-
        Vous pouvez engager un permanent pour du mana, puis le sacrifier pour payer le même sort : les
        capacités de mana viennent d'abord, et un permanent engagé peut être sacrifié.
      explanation: >-
        Cela ne marche pas si la capacité de mana sacrifie elle-même le permanent : il n'est plus là au
        moment de payer.
      example: >-
        Vous engagez les Elfes de Llanowar pour payer un sort, puis les sacrifiez pour son coût supplémentaire.
      phrasings:
        - taper mon elfe puis le sacrifier au sort
        - prendre le mana d'un terrain et le sacrifier en coût
        - un seul trésor pour le mana et le sacrifice
        - ordre du mana et des coûts additionnels
    concepts: [mana-ability|mana, sacrifice-cost, cast|additional-cost|mana-ability]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
    cites:
      - rule: cr@2026-08-07:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: sacrifice-itself-to-own-ability
    en:
      question: >-
        A creature has an ability that costs “Sacrifice a creature”. Can it sacrifice itself?
      verdict: >-
        A creature can be sacrificed to its own “Sacrifice a creature” ability, unless the cost says “another”.
        The ability still resolves.
      explanation: >-
        The ability is already on the stack when you pay, and does not need its source. Any part of the
        effect that would be done to the sacrificed creature is lost.
      example: >-
        Viscera Seer can sacrifice itself, and you scry 1.
      phrasings:
        - can a sac outlet sac itself
        - can I sacrifice it to its own ability
        - do I still get the effect if it sacrifices itself
        - sacrifice a goblin and it's a goblin itself
    fr:
      question: >-
        Une créature a une capacité qui coûte « Sacrifiez une créature ». Peut-elle se sacrifier elle-même
        ?
      verdict: >-
        Une créature peut être sacrifiée à sa propre capacité « Sacrifiez une créature », sauf si le coût
        dit « une autre ». La capacité se résout quand même.
      explanation: >-
        La capacité est déjà sur la pile quand vous payez, et n'a pas besoin de sa source. Toute partie
        de l'effet qui porterait sur la créature sacrifiée est perdue.
      example: >-
        Le Voyant de viscères peut se sacrifier, et vous appliquez regard 1.
      phrasings:
        - un sac outlet peut se sacrifier lui-même ?
        - je peux la sacrifier à sa propre capa ?
        - j'ai quand même l'effet si elle se sacrifie elle-même
        - sacrifiez un gobelin, et c'est lui-même un gobelin
    concepts: [sacrifice, includes-itself, activated-ability|sacrifice-cost]
    cards:
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cost-reducer-not-itself
    en:
      question: >-
        A permanent makes my spells cost less. Does it reduce its own cost?
      verdict: >-
        A permanent's “spells you cast cost less” ability does not reduce that card's own cost, as it
        works only on the battlefield.
      explanation: >-
        A card lowers its own cost only with wording such as “this spell costs less”, or an ability that
        says it works from another zone, like eminence.
      example: >-
        Foundry Inspector costs {3}. While it is on the battlefield, a second one costs {2}.
      phrasings:
        - does a cost reducer discount itself
        - artifacts cost 1 less and it's an artifact itself
        - does my commander's discount apply to himself
        - does the reduction work while it's in the command zone
    fr:
      question: >-
        Un permanent réduit le coût de mes sorts. Réduit-il son propre coût ?
      verdict: >-
        La capacité « les sorts que vous lancez coûtent moins » d'un permanent ne réduit pas son propre
        coût, car elle ne fonctionne que sur le champ de bataille.
      explanation: >-
        Une carte ne réduit son propre coût qu'avec un texte comme « ce sort coûte moins », ou une capacité
        qui dit fonctionner depuis une autre zone, comme l'éminence.
      example: >-
        L'Inspecteur de la fonderie coûte {3}. Tant qu'il est sur le champ de bataille, un second coûte
        {2}.
      phrasings:
        - un réducteur de coût se réduit lui-même ?
        - les artefacts coûtent 1 de moins et c'est lui-même un artefact
        - la réduction de mon commandant s'applique à lui-même ?
        - la réduction marche depuis la zone de commandement ?
    concepts: [cost-reduction, includes-itself|command-zone]
    cards:
      - name: Foundry Inspector
        fr: Inspecteur de la fonderie
        fingerprint: b1aeaaa957
    cites:
      - rule: cr@2026-08-07:113.6
        heading: Abilities
        fingerprint: bc83040aad
      - rule: cr@2026-08-07:113.6d
        heading: Abilities
        fingerprint: a6f9d2f6ad
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: discount-removed-in-response
    en:
      question: >-
        The permanent that made my spell cheaper or free is removed in response. Must I pay the difference?
      verdict: >-
        Removing what made a spell cheaper or free, in response to that spell, changes nothing: the spell
        is already cast and paid for.
      explanation: >-
        Nobody can act between the announcement of a spell and its payment, and its cost is never checked
        again.
      example: >-
        With Goblin Electromancer you cast Divination for two mana. Shock kills the Goblin in response;
        you still draw two cards and pay nothing more.
      phrasings:
        - they killed my cost reducer in response, does my spell fizzle
        - do I owe extra mana if the discount goes away
        - commander killed in response to my free spell
        - can I kill the reducer in response so he can't afford it
    fr:
      question: >-
        Le permanent qui rendait mon sort moins cher ou gratuit est éliminé en réponse. Dois-je payer
        la différence ?
      verdict: >-
        Éliminer, en réponse à un sort, ce qui le rendait moins cher ou gratuit ne change rien : le sort
        est déjà lancé et payé.
      explanation: >-
        Personne ne peut agir entre l'annonce d'un sort et son paiement, et son coût n'est plus jamais
        vérifié.
      example: >-
        Avec l'Électromancien gobelin, vous lancez Divination pour deux manas. Choc tue le gobelin en
        réponse ; vous piochez quand même deux cartes sans rien payer de plus.
      phrasings:
        - il tue mon réducteur de coût en réponse, mon sort est annulé
        - je dois rajouter du mana si la réduction disparaît
        - commandant tué en réponse à mon sort gratuit
        - tuer le réducteur en réponse pour qu'il ne puisse pas payer
    concepts: [cost-reduction|cast-free|alternative-cost, respond|source-removed]
    cards:
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Divination
        fr: Divination
        fingerprint: 8db9e98694
      - name: Shock
        fr: Choc
        fingerprint: 1830e7d5a4
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: reading-a-mana-cost
    en:
      question: >-
        How do I read a mana cost such as {3}{R}?
      verdict: >-
        In a mana cost, each colored symbol needs one mana of that color, and the number is that much
        more mana of any kind: {3}{R} is four mana, at least one red.
      explanation: >-
        You pay it once, when you cast the spell. The lands stay on the battlefield and untap on your
        next turn.
      example: >-
        Hill Giant can be cast with one Mountain and any three other lands that make mana.
      phrasings:
        - what does the number in the gray circle mean
        - is the number the total cost or extra
        - can I pay the generic part with any color
        - do I pay for my creature again every turn
    fr:
      question: >-
        Comment lire un coût de mana comme {3}{R} ?
      verdict: >-
        Dans un coût de mana, chaque symbole coloré demande un mana de cette couleur, et le nombre autant
        de manas quelconques en plus : {3}{R} fait quatre manas, dont un rouge.
      explanation: >-
        Vous le payez une seule fois, en lançant le sort. Les terrains restent sur le champ de bataille
        et se dégagent à votre prochain tour.
      example: >-
        Le Géant des collines se lance avec une Montagne et trois autres terrains quelconques qui produisent
        du mana.
      phrasings:
        - ça veut dire quoi le chiffre dans le rond gris
        - le chiffre est le coût total ou en plus
        - payer la partie générique avec n'importe quelle couleur
        - je repaie ma créature à chaque tour
    concepts: [cost, mana, meaning]
    cards:
      - name: Hill Giant
        fr: Géant des collines
        fingerprint: 33f3368bb3
    cites:
      - rule: cr@2026-08-07:202.1a
        heading: Mana Cost and Color
        fingerprint: 0a2367e216
      - rule: cr@2026-08-07:107.4a
        heading: Numbers and Symbols
        fingerprint: 2dedcb4bdc
      - rule: cr@2026-08-07:107.4b
        heading: Numbers and Symbols
        fingerprint: 95ae7fc5ee
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: spell-discount-not-for-abilities
    en:
      question: >-
        My spells cost less, or more. Does that change equip costs and other activated abilities?
      verdict: >-
        An effect that changes what spells cost doesn't change the cost of activated abilities, such as
        equip or cycling: they aren't spells.
      explanation: >-
        Only an effect that mentions those abilities does.
      example: >-
        With Foundry Inspector, Bonesplitter costs {0} to cast, but still {1} to equip.
      phrasings:
        - does a cost reducer lower equip costs
        - artifact spells cost less, are their abilities cheaper too
        - does a spell tax apply to activated abilities
        - is cycling cheaper with my reducer
    fr:
      question: >-
        Mes sorts coûtent moins cher, ou plus. Cela change-t-il les coûts d'équipement et des autres capacités
        activées ?
      verdict: >-
        Un effet qui modifie le coût des sorts ne change pas celui des capacités activées, comme l'équipement
        ou le recyclage : ce ne sont pas des sorts.
      explanation: >-
        Seul un effet qui mentionne ces capacités le fait.
      example: >-
        Avec l'Inspecteur de la fonderie, le Scinde-os coûte {0} à lancer, mais toujours {1} pour équiper.
      phrasings:
        - un réducteur de coût baisse le coût d'équipement
        - les sorts d'artefact coûtent moins, leurs capacités aussi
        - une taxe sur les sorts s'applique aux capacités activées
        - le recyclage est moins cher avec mon réducteur
    concepts: [cost-reduction|cost-increase, activated-ability|equip|cycling]
    cards:
      - name: Foundry Inspector
        fr: Inspecteur de la fonderie
        fingerprint: b1aeaaa957
      - name: Bonesplitter
        fr: Scinde-os
        fingerprint: c743d9f158
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:112.1
        heading: Spells
        fingerprint: b61620db3f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: double-x-cost
    en:
      question: >-
        A spell costs {X}{X}. How much do I pay, and what is X?
      verdict: >-
        With {X}{X} in a cost, you choose one value for X and pay it twice: X = 3 costs six mana, and
        the effect uses 3.
      explanation: >-
        Every X on the spell has the same value, so {X}{X}{X} is paid three times. Any other symbols are
        paid on top.
      example: >-
        Four mana gives Walking Ballista X = 2, so two +1/+1 counters.
      phrasings:
        - how does XX work
        - can the two X be different numbers
        - I paid 6 for an XX spell, is X 6 or 3
        - what does XXX in a mana cost mean
    fr:
      question: >-
        Un sort coûte {X}{X}. Combien dois-je payer, et que vaut X ?
      verdict: >-
        Avec {X}{X} dans un coût, vous choisissez une seule valeur de X et la payez deux fois : X = 3
        coûte six manas, et l'effet utilise 3.
      explanation: >-
        Tous les X du sort ont la même valeur : {X}{X}{X} se paie donc trois fois. Les autres symboles
        se paient en plus.
      example: >-
        Quatre manas donnent X = 2 à la Baliste ambulante, soit deux marqueurs +1/+1.
      phrasings:
        - comment marche XX
        - les deux X peuvent être différents
        - j'ai payé 6 pour un sort XX, X vaut 6 ou 3
        - ça veut dire quoi XXX dans un coût
    concepts: [x-value, cost]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:107.3a
        heading: Numbers and Symbols
        fingerprint: e83dcc8a98
      - rule: cr@2026-08-07:107.3i
        heading: Numbers and Symbols
        fingerprint: fd291ba31a
      - rule: cr@2026-08-07:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrifice-tapped-creature
    en:
      question: >-
        Can I sacrifice a creature that is tapped or has just arrived?
      verdict: >-
        A tapped or summoning-sick permanent can be sacrificed like any other, unless its own ability's
        cost also includes {T}.
      explanation: >-
        Sacrificing only requires that you control it, so a creature that has attacked or that can't attack
        or block will do.
      example: >-
        Viscera Seer can sacrifice a creature that has just attacked. A tapped Mind Stone can't use its
        own “{1}, {T}, Sacrifice” ability.
      phrasings:
        - can I sac a tapped creature
        - can I sacrifice a creature with summoning sickness
        - can I attack and then sacrifice it
        - can I sacrifice a tapped land
    fr:
      question: >-
        Puis-je sacrifier une créature engagée ou qui vient d'arriver ?
      verdict: >-
        Un permanent engagé ou avec le mal d'invocation se sacrifie comme un autre, sauf si le coût de
        sa propre capacité comprend aussi {T}.
      explanation: >-
        Il suffit de le contrôler : une créature qui a attaqué, ou qui ne peut ni attaquer ni bloquer,
        fait l'affaire.
      example: >-
        Le Voyant de viscères peut sacrifier une créature qui vient d'attaquer. Une Pierre de l'esprit
        engagée ne peut pas utiliser sa capacité « {1}, {T}, sacrifiez ».
      phrasings:
        - je peux sac une créa engagée
        - sacrifier une créature avec le mal d'invocation
        - attaquer puis la sacrifier
        - sacrifier un terrain engagé
    concepts: [sacrifice|sacrifice-cost, tap|summoning-sickness]
    cards:
      - name: Viscera Seer
        fr: Voyant de viscères
        fingerprint: 58e8726b87
      - name: Mind Stone
        fr: Pierre de l'esprit
        fingerprint: 81e60efa2c
    cites:
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cost-reductions-add-up
    en:
      question: >-
        I control several permanents that make my spells cost less. Do the reductions add up?
      verdict: >-
        Cost reductions add up: every one that fits the spell applies, even from cards with the same name.
      explanation: >-
        A reduction of generic mana never removes colored symbols, and the cost cannot go below {0}. Each
        reduction applies once, even to a spell that fits it in two ways.
      example: >-
        With two copies of Foundry Inspector, Solemn Simulacrum costs {2}.
      phrasings:
        - do two cost reducers stack
        - two medallions on a multicolored spell, do both apply
        - costs 1 less twice, is that 2 less
        - can I combine discounts from different cards
    fr:
      question: >-
        Je contrôle plusieurs permanents qui réduisent le coût de mes sorts. Les réductions s'additionnent-elles
        ?
      verdict: >-
        Les réductions de coût s'additionnent : toutes celles qui concernent le sort s'appliquent, même
        venant de cartes du même nom.
      explanation: >-
        Une réduction de mana générique ne retire jamais de symbole coloré, et le coût ne descend pas
        sous {0}. Chaque réduction s'applique une fois, même à un sort qui y correspond de deux façons.
      example: >-
        Avec deux exemplaires de l'Inspecteur de la fonderie, le Simulacre solennel coûte {2}.
      phrasings:
        - deux réducteurs de coût se cumulent ?
        - deux médaillons sur un sort multicolore, les deux s'appliquent ?
        - deux fois coûte 1 de moins, ça fait 2 de moins ?
        - combiner les réductions de cartes différentes
    concepts: [stacks-up|multiple-instances, cost-reduction]
    cards:
      - name: Foundry Inspector
        fr: Inspecteur de la fonderie
        fingerprint: b1aeaaa957
      - name: Solemn Simulacrum
        fr: Simulacre solennel
        fingerprint: 9691f07068
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:118.7a
        heading: Costs
        fingerprint: c03ed84d21
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: one-tap-one-ability
    en:
      question: >-
        A permanent has two abilities that cost {T}. Does tapping it once give me both?
      verdict: >-
        Tapping a permanent pays for only one of its {T} abilities. To use another, you must untap it
        first.
      explanation: >-
        You choose an ability and then pay its cost; tapping does not set off everything on the card.
        Abilities that trigger when it becomes tapped, or is tapped for mana, do happen as well.
      example: >-
        With Cryptolith Rite, Llanowar Elves has two mana abilities, but taps for just one mana.
      phrasings:
        - two tap abilities, do I get both
        - can I tap it for mana and use its other ability at the same time
        - my dork gains another mana ability, does it tap for two
        - land with two tap lines, do both work at once
    fr:
      question: >-
        Un permanent a deux capacités qui coûtent {T}. L'engager une fois me donne-t-il les deux ?
      verdict: >-
        Engager un permanent ne paie qu'une seule de ses capacités {T}. Pour en utiliser une autre, vous
        devez d'abord le dégager.
      explanation: >-
        Vous choisissez une capacité, puis payez son coût ; l'engagement ne met pas en route tout le texte
        de la carte. Les capacités qui se déclenchent quand il devient engagé, ou est engagé pour du mana,
        ont bien lieu en plus.
      example: >-
        Avec le Rituel de cryptolithe, les Elfes de Llanowar ont deux capacités de mana, mais ne produisent
        qu'un mana.
      phrasings:
        - deux capas d'engagement, j'ai les deux ?
        - l'engager pour du mana et utiliser son autre capa en même temps
        - mon dork gagne une autre capa de mana, il en fait deux ?
        - terrain avec deux lignes d'engagement, les deux fonctionnent d'un coup ?
    concepts: [tap-cost, stacks-up|multiple-instances|simultaneous]
    cards:
      - name: Llanowar Elves
        fr: Elfes de Llanowar
        fingerprint: 900dff8c72
      - name: Cryptolith Rite
        fr: Rituel de cryptolithe
        fingerprint: 0217eb6dff
    cites:
      - rule: cr@2026-08-07:118.10
        heading: Costs
        fingerprint: d21f95b5ab
      - rule: cr@2026-08-07:107.5
        heading: Numbers and Symbols
        fingerprint: 7574c5c8ee
      - rule: cr@2026-08-07:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cannot-overpay-a-spell
    en:
      question: >-
        Can I ignore a cost reduction, or pay more than a spell costs?
      verdict: >-
        A cost reduction is mandatory unless it offers a choice, and you pay exactly the total cost. You
        can spend more only through X or an optional cost, such as kicker.
      explanation: >-
        The total cost is worked out by the rules before you pay. Any extra mana that you made just stays
        unspent.
      example: >-
        With Goblin Electromancer, your three-mana sorcery that has {2} in its cost takes exactly two
        mana. Foundry Inspector likewise lowers what you spend on an artifact, wanted or not.
      phrasings:
        - do I have to use the discount
        - can I pay full price anyway
        - can I overpay for a spell
        - can I spend extra mana so that more mana was spent
        - is costs less optional
        - can I decline the cost reduction to pay more colors
    fr:
      question: >-
        Puis-je ignorer une réduction de coût, ou payer un sort plus cher ?
      verdict: >-
        Une réduction est obligatoire sauf si elle offre un choix, et vous payez exactement le coût total. Seuls
        X ou un coût facultatif, comme le kick, permettent de dépenser plus.
      explanation: >-
        Les règles fixent le coût total avant le paiement. Le mana produit en trop reste simplement non
        dépensé.
      example: >-
        Avec l'Électromancien gobelin, votre rituel à trois manas dont {2} en demande exactement deux.
        L'Inspecteur de la fonderie réduit de même ce que vous dépensez pour un artefact, que vous le
        vouliez ou non.
      phrasings:
        - suis-je obligé d'utiliser la réduction
        - puis-je payer le prix normal quand même
        - peut-on surpayer un sort
        - puis-je dépenser du mana en plus pour qu'il compte
        - coûte moins est-il facultatif
        - puis-je refuser la réduction pour payer plus de couleurs
    concepts: [must-or-may|mana-restriction, cost-reduction]
    cards:
      - name: Goblin Electromancer
        fr: Électromancien gobelin
        fingerprint: 616c4640b6
      - name: Foundry Inspector
        fr: Inspecteur de la fonderie
        fingerprint: b1aeaaa957
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cost-comes-before-effect
    en:
      question: >-
        Do I pay the cost before or after I get the effect?
      verdict: >-
        You pay the whole cost first, as you cast or activate, and get the effect later, on resolution.
        Nothing that the effect gives you can pay that cost.
      explanation: >-
        For an ability, the cost is all that stands before the colon. What you sacrificed or discarded
        is already gone when the effect happens.
      example: >-
        With Thrill of Possibility, you discard before seeing the two new cards. The creature given to
        Village Rites, or Mind Stone itself, is gone before you draw.
      phrasings:
        - do I discard first or draw first
        - when do I sacrifice the creature for the cost
        - can I see the cards before I pay
        - can I pay with the token the ability makes
        - does the sacrificed creature still count for the effect
        - is the part before the colon done first
    fr:
      question: >-
        Est-ce que je paie le coût avant ou après avoir obtenu l'effet ?
      verdict: >-
        Vous payez d'abord tout le coût, au lancement ou à l'activation, et l'effet vient plus tard, à
        la résolution. Rien de ce que donne l'effet ne peut payer ce coût.
      explanation: >-
        Le coût d'une capacité est tout ce qui précède les deux-points. Ce que vous avez sacrifié ou défaussé
        n'est déjà plus là quand l'effet se produit.
      example: >-
        Avec Frisson de probabilité, vous vous défaussez avant de voir les deux cartes. La créature donnée
        aux Rites du village, ou la Pierre de l'esprit elle-même, a disparu avant la pioche.
      phrasings:
        - je me défausse d'abord ou je pioche d'abord
        - à quel moment je sacrifie la créature pour le coût
        - puis-je voir les cartes avant de payer
        - puis-je payer avec le jeton que la capacité crée
        - la créature sacrifiée compte-t-elle encore pour l'effet
        - ce qui est avant les deux-points se fait-il en premier
    concepts: [which-first|when-chosen, additional-cost|sacrifice-cost|activated-ability]
    twins: [sacrifice-in-effect-is-not-a-cost]
    cards:
      - name: Thrill of Possibility
        fr: Frisson de probabilité
        fingerprint: 54b1ebf623
      - name: Village Rites
        fr: Rites du village
        fingerprint: c2f140933a
      - name: Mind Stone
        fr: Pierre de l'esprit
        fingerprint: 81e60efa2c
    cites:
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: discount-applies-once-to-each-spell
    en:
      question: >-
        Does a cost reduction apply to every spell, and can it apply twice to one?
      verdict: >-
        “Spells you cast cost less” applies to every spell that fits, all turn long. It applies once to
        each, even one that fits in several ways, unless it says “for each”.
      explanation: >-
        A discount that applies “if” you control something is also given once, however many you control.
      example: >-
        Ruby Medallion takes {1} off each of your red spells. Jhoira's Familiar takes only {1} off a legendary
        artifact, and Wizard's Lightning gains nothing from a second Wizard.
      phrasings:
        - does the discount apply to every spell or just the first
        - is the cost reduction once per turn
        - does a spell that is both types get the discount twice
        - is it cheaper again if I control two of them
        - do I have to tap it to get the discount
        - does a two color spell cost two less
    fr:
      question: >-
        Une réduction de coût vaut-elle pour chaque sort, et peut-elle jouer deux fois sur le même ?
      verdict: >-
        « Les sorts que vous lancez coûtent moins » vaut pour chaque sort concerné, tout le tour. Elle
        joue une fois par sort, même concerné à plusieurs titres, sauf « pour chaque ».
      explanation: >-
        Une réduction accordée « si » vous contrôlez quelque chose ne joue aussi qu'une fois, même si
        vous en contrôlez plusieurs.
      example: >-
        Le Médaillon de rubis retire {1} à chacun de vos sorts rouges. Le Familier de Djoïra ne retire
        que {1} à un artefact légendaire, et l'Éclair de sorcier ne gagne rien à un deuxième sorcier.
      phrasings:
        - la réduction vaut pour chaque sort ou juste le premier
        - la réduction est-elle une fois par tour
        - un sort des deux types a-t-il la réduction deux fois
        - c'est encore moins cher si j'en contrôle deux
        - dois-je l'engager pour avoir la réduction
        - un sort bicolore coûte-t-il deux de moins
    concepts: [once-or-each|once-per-turn, cost-reduction]
    twins: [cost-reductions-add-up]
    cards:
      - name: Ruby Medallion
        fr: Médaillon de rubis
        fingerprint: ce0c40359b
      - name: Jhoira's Familiar
        fr: Familier de Djoïra
        fingerprint: 1f0e92e9e2
      - name: Wizard's Lightning
        fr: Éclair de sorcier
        fingerprint: f172a36d4a
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:604.1
        heading: Handling Static Abilities
        fingerprint: 3c64c24497
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: cost-increases-add-up
    en:
      question: >-
        Do several effects that make spells cost more add up?
      verdict: >-
        Cost increases add up: you pay every one that fits the spell, even from cards with the same name
        or from different players.
      explanation: >-
        They are all part of the total cost. If you can't pay it, you can't cast the spell.
      example: >-
        With Thalia, Guardian of Thraben and Sphere of Resistance on the battlefield, Lightning Bolt costs
        {2}{R}.
      phrasings:
        - do two taxes stack
        - do I pay one more for each of them
        - does costs more stack with commander tax
        - two of the same tax artifact how much do I pay
        - do both opponents' tax effects apply
        - are cost increases cumulative
    fr:
      question: >-
        Plusieurs effets qui augmentent le coût des sorts s'additionnent-ils ?
      verdict: >-
        Les augmentations de coût s'additionnent : vous payez toutes celles qui concernent le sort, même
        venant de cartes du même nom ou de joueurs différents.
      explanation: >-
        Elles font toutes partie du coût total. Si vous ne pouvez pas le payer, vous ne pouvez pas lancer
        le sort.
      example: >-
        Avec Thalia, vigile de Thraben et la Sphère de résistance sur le champ de bataille, la Foudre
        coûte {2}{R}.
      phrasings:
        - deux taxes se cumulent
        - je paie un de plus pour chacune
        - coûte plus se cumule avec la taxe de commandant
        - deux exemplaires du même artefact de taxe je paie combien
        - les taxes des deux adversaires s'appliquent
        - les augmentations de coût s'additionnent
    concepts: [stacks-up|multiple-instances, cost-increase]
    cards:
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
      - name: Sphere of Resistance
        fr: Sphère de résistance
        fingerprint: 8592f50f7c
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:113.2c
        heading: Abilities
        fingerprint: 21883d7798
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: x-can-be-zero
    en:
      question: >-
        Can I choose 0 for X?
      verdict: >-
        You may choose 0 for X unless the card forbids it. You still pay the rest of the cost, and the
        spell is cast like any other.
      explanation: >-
        X can't be negative. Parts of the effect that don't depend on X happen as usual.
      example: >-
        Walking Ballista for X = 0 costs nothing, triggers Beast Whisperer and then dies. Black Sun's
        Zenith for X = 0 still costs {B}{B}.
      phrasings:
        - can x be zero
        - can I cast it for x equals 0
        - do I have to pay at least one for x
        - does casting for zero still count as casting
        - can I pay nothing for x just to get the trigger
        - does the rest of the spell work with x 0
    fr:
      question: >-
        Puis-je choisir 0 pour X ?
      verdict: >-
        Vous pouvez choisir 0 pour X, sauf si la carte l'interdit. Vous payez quand même le reste du coût,
        et le sort est lancé comme un autre.
      explanation: >-
        X ne peut pas être négatif. Les parties de l'effet qui ne dépendent pas de X se produisent normalement.
      example: >-
        La Baliste ambulante pour X = 0 ne coûte rien, déclenche le Chuchoteur de bête, puis meurt. Le
        Zénith de Noirsoleil pour X = 0 coûte toujours {B}{B}.
      phrasings:
        - x peut-il valoir zéro
        - puis-je le lancer avec x égal à 0
        - suis-je obligé de payer au moins un pour x
        - lancer pour zéro compte quand même comme lancer
        - puis-je ne rien payer pour x juste pour le trigger
        - le reste du sort marche avec x à 0
    concepts: [x-value, negative-number|must-or-may]
    cards:
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Black Sun's Zenith
        fr: Zénith de Noirsoleil
        fingerprint: 0cfa0f9e6f
      - name: Beast Whisperer
        fr: Chuchoteur de bête
        fingerprint: f17d99322c
    cites:
      - rule: cr@2026-08-07:107.3a
        heading: Numbers and Symbols
        fingerprint: e83dcc8a98
      - rule: cr@2026-08-07:107.1b
        heading: Numbers and Symbols
        fingerprint: cc605f38f3
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-spent-is-what-you-paid
    en:
      question: >-
        What counts as mana spent to cast a spell?
      verdict: >-
        Mana spent is all the mana that you actually paid for the spell, including kicker, commander tax
        and other increases. Reductions lower it, and a free spell counts only such extras.
      explanation: >-
        It can therefore differ from the spell's mana value. Creatures tapped for convoke are not mana.
      example: >-
        Under Thalia, Guardian of Thraben, you spend four mana on Painful Truths, and can use four colors.
      phrasings:
        - does commander tax count as mana spent
        - does kicker count toward the mana spent to cast it
        - is mana spent the same as mana value
        - how much mana was spent if I cast it for free
        - does a discount lower the mana spent
    fr:
      question: >-
        Qu'est-ce qui compte comme mana dépensé pour lancer un sort ?
      verdict: >-
        Le mana dépensé est tout celui réellement payé pour le sort, kick, taxe et autres augmentations
        compris. Les réductions le diminuent ; un sort gratuit ne compte que ces suppléments.
      explanation: >-
        Il peut donc différer de la valeur de mana du sort. Les créatures engagées pour la convocation
        ne sont pas du mana.
      example: >-
        Sous Thalia, vigile de Thraben, vous dépensez quatre manas pour les Vérités douloureuses, et pouvez
        utiliser quatre couleurs.
      phrasings:
        - la taxe de commandant compte comme mana dépensé
        - le kick compte dans le mana dépensé pour le lancer
        - mana dépensé et valeur de mana c'est pareil
        - combien de mana dépensé si je le lance gratuitement
        - une réduction baisse-t-elle le mana dépensé
    concepts: [mana-restriction, cost-increase|commander-tax|cost-reduction|cast-free|additional-cost]
    twins: [mana-value-ignores-what-was-paid]
    cards:
      - name: Painful Truths
        fr: Vérités douloureuses
        fingerprint: df700f8ce2
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
    cites:
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-08-07:903.8
        heading: Commander
        fingerprint: 350fb8dc7d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: what-is-expend
    en:
      question: >-
        How does “whenever you expend 4” work?
      verdict: >-
        You expend 4 when the total mana that you have spent on spells this turn reaches 4, so once a
        turn at most. Mana spent on abilities doesn't count.
      explanation: >-
        One spell or several can get you there. The permanent must already be on the battlefield when
        you do.
      example: >-
        With Wandertale Mentor out, your second two-mana spell of the turn triggers it. Spending four
        more doesn't.
      phrasings:
        - what does expend mean
        - does expend 4 trigger again at eight mana
        - do abilities count for expend
        - does expend need a single spell
    fr:
      question: >-
        Comment fonctionne « à chaque fois que vous déboursez 4 » ?
      verdict: >-
        Vous déboursez 4 quand le total de mana dépensé pour vos sorts ce tour-ci atteint 4, donc une
        fois par tour au plus. Le mana dépensé en capacités ne compte pas.
      explanation: >-
        Un seul sort ou plusieurs peuvent y mener. Le permanent doit déjà être sur le champ de bataille
        à ce moment.
      example: >-
        Avec le Mentor mythinérant en jeu, votre deuxième sort à deux manas du tour le déclenche. En dépenser
        quatre de plus, non.
      phrasings:
        - que veut dire expend
        - expend 4 se redéclenche à huit manas
        - les capacités comptent pour le quatrième mana dépensé
        - faut-il un seul sort pour expend
    concepts: [expend]
    cards:
      - name: Wandertale Mentor
        fr: Mentor mythinérant
        fingerprint: 984552d9ec
    cites:
      - rule: cr@2026-08-07:700.14
        heading: General
        fingerprint: 6770effd37
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: return-a-tapped-permanent
    en:
      question: >-
        Can I return a tapped land or creature to my hand?
      verdict: >-
        A tapped permanent can be returned to hand, as a cost or by an effect, unless the text asks for
        an untapped one. Mana that it already made is not taken back.
      explanation: >-
        Playing that land again is a new land play, so you need one left for the turn.
      example: >-
        Tap a Forest for mana, then return it with Quirion Ranger or Simic Growth Chamber.
      phrasings:
        - can I tap the land for mana before returning it
        - does the land I bounce have to be untapped
        - do I keep the mana if I return the land
        - can I replay the land I returned this turn
    fr:
      question: >-
        Puis-je renvoyer en main un terrain ou une créature engagés ?
      verdict: >-
        Un permanent engagé peut être renvoyé en main, comme coût ou par un effet, sauf si le texte le
        demande dégagé. Le mana qu'il a déjà produit n'est pas repris.
      explanation: >-
        Rejouer ce terrain est une nouvelle pose de terrain : il doit vous en rester une pour le tour.
      example: >-
        Engagez une forêt pour du mana, puis renvoyez-la avec le Ranger quirionais ou la Chambre de croissance
        des Simic.
      phrasings:
        - puis-je engager le terrain pour du mana avant de le renvoyer
        - le terrain que je remonte doit-il être dégagé
        - je garde le mana si je renvoie le terrain
        - puis-je rejouer le terrain renvoyé ce tour-ci
    concepts: [bounce, tap|mana-ability, land|cost]
    cards:
      - name: Quirion Ranger
        fr: Ranger quirionais
        fingerprint: f8c5d3c5e6
      - name: Simic Growth Chamber
        fr: Chambre de croissance des Simic
        fingerprint: 9ac0f012d7
    cites:
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
      - rule: cr@2026-08-07:106.4
        heading: Mana
        fingerprint: a5d63a9dad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: sacrifice-in-effect-is-not-a-cost
    en:
      question: >-
        Do I still sacrifice if my spell is countered?
      verdict: >-
        A sacrifice or discard written in a spell's effect happens on resolution, so not at all if the
        spell is countered. One that is a cost was already paid, and stays paid.
      explanation: >-
        A cost is marked by words such as “as an additional cost”, or stands before an ability's colon.
      example: >-
        A countered Scapeshift costs you no lands. A countered Harrow has already cost you one.
      phrasings:
        - is the sacrifice a cost or part of the effect
        - do I lose my lands if it gets countered
        - do I sacrifice on cast or on resolution
        - do I still discard if they counter it
    fr:
      question: >-
        Est-ce que je sacrifie quand même si mon sort est contrecarré ?
      verdict: >-
        Un sacrifice ou une défausse écrits dans l'effet d'un sort se font à la résolution, donc pas s'il
        est contrecarré. Si c'est un coût, il est déjà payé, et le reste.
      explanation: >-
        Un coût se reconnaît à des mots comme « en tant que coût supplémentaire », ou précède les deux-points
        d'une capacité.
      example: >-
        Un Changelieu contrecarré ne vous coûte aucun terrain. Un Hersage contrecarré vous en a déjà coûté
        un.
      phrasings:
        - le sacrifice est un coût ou fait partie de l'effet
        - je perds mes terrains s'il est contré
        - je sacrifie au lancement ou à la résolution
        - je me défausse quand même s'il le contre
    concepts: [sacrifice|discard, counter-spell|when-chosen, additional-cost|counts-as|still-happens]
    twins: [countered-spell-no-refund]
    cards:
      - name: Scapeshift
        fr: Changelieu
        fingerprint: c9d90fc453
      - name: Harrow
        fr: Hersage
        fingerprint: a5319c7272
    cites:
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-08-07:118.8
        heading: Costs
        fingerprint: 1980c68c0e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: paying-a-cost-is-not-an-effect
    en:
      question: >-
        I discard or pay life as a cost. Did an effect cause me to do it?
      verdict: >-
        Discarding or paying life to cast a spell or activate an ability is a cost, so “if an effect
        causes you to” doesn't apply. It is still a discard or a loss of life.
      explanation: >-
        Effects come from spells and abilities that resolve, or from static abilities; these costs are
        paid before anything resolves. “Whenever you discard”, madness and “whenever you lose life” work
        as usual.
      example: >-
        Library of Leng can't save a card that you discard to cycle it. Vilis, Broker of Blood does draw
        you two cards when you pay 2 life for its ability.
      phrasings:
        - does discarding as a cost count as an effect causing me to discard
        - is paying life as a cost caused by an effect
        - does if an effect causes you to discard apply to an additional cost
        - is a discard cost an effect
    fr:
      question: >-
        Je me défausse ou je paie des points de vie comme coût. Est-ce un effet qui me le fait faire ?
      verdict: >-
        Se défausser ou payer des points de vie pour lancer un sort ou activer une capacité est un coût
        : « si un effet vous fait » ne s'applique pas. Cela reste une défausse ou une perte de points de
        vie.
      explanation: >-
        Les effets viennent des sorts et capacités qui se résolvent, ou des capacités statiques ; ces
        coûts se paient avant toute résolution. « À chaque fois que vous vous défaussez », la folie et «
        à chaque fois que vous perdez des points de vie » fonctionnent normalement.
      example: >-
        La Bibliothèque de Leng ne sauve pas une carte que vous recyclez. Vilis, courtier de sang vous
        fait bien piocher deux cartes quand vous payez 2 points de vie pour sa capacité.
      phrasings:
        - se défausser comme coût compte comme un effet qui me fait défausser ?
        - payer des points de vie comme coût, est-ce causé par un effet
        - si un effet vous fait vous défausser s'applique à un coût supplémentaire ?
        - un coût de défausse est-il un effet
    concepts: [discard|pay-life, cost|additional-cost, effect-causes]
    cards:
      - name: Library of Leng
        fr: Bibliothèque de Leng
        fingerprint: 447238a4f6
      - name: Vilis, Broker of Blood
        fr: Vilis, courtier de sang
        fingerprint: a554027ffd
    cites:
      - rule: cr@2026-08-07:118.1
        heading: Costs
        fingerprint: 5cdcd35141
      - rule: cr@2026-08-07:609.1
        heading: Effects
        fingerprint: 2252d7a5c4
      - rule: cr@2026-08-07:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-08-07:119.4
        heading: Life
        fingerprint: 407e8612bc
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: reduction-of-colored-mana
    en:
      question: >-
        How does a reduction written in colored mana, such as “costs {W} less”, work?
      verdict: >-
        A reduction written in colored mana removes matching symbols, and any left over comes off the
        generic cost, unless the card says that it reduces only colored mana.
      explanation: >-
        It never removes a symbol of another color. It applies to the total cost, additional costs
        included; for a hybrid symbol, you first choose which half to pay.
      example: >-
        Morophon, the Boundless reduces only colored mana, one of each color. A spell of the chosen type
        that costs {2}{G}{G} costs {2}{G}.
      phrasings:
        - does a colored cost reduction reduce generic mana
        - my spell costs {W} less but has no white symbol
        - what does reduces only the amount of colored mana mean
        - does a WUBRG less reduction remove two symbols of the same color
    fr:
      question: >-
        Comment fonctionne une réduction en mana coloré, comme « coûte {W} de moins » ?
      verdict: >-
        Une réduction en mana coloré retire les symboles correspondants, et le surplus réduit le coût
        générique, sauf si la carte précise qu'elle ne réduit que le mana coloré.
      explanation: >-
        Elle ne retire jamais un symbole d'une autre couleur. Elle porte sur le coût total, coûts
        supplémentaires compris ; pour un symbole hybride, vous choisissez d'abord la moitié à payer.
      example: >-
        Morophon, l'Abondant ne réduit que le mana coloré, un de chaque couleur. Un sort du type choisi
        qui coûte {2}{G}{G} coûte {2}{G}.
      phrasings:
        - une réduction colorée réduit-elle le mana générique
        - mon sort coûte {W} de moins mais n'a pas de symbole blanc
        - que veut dire ne réduit que la quantité de mana coloré
        - une réduction de WUBRG retire deux symboles de la même couleur ?
    concepts: [cost-reduction, colored-reduction]
    twins: [reduction-only-generic]
    cards:
      - name: Morophon, the Boundless
        fr: Morophon, l'Abondant
        fingerprint: 8dc6190d75
    cites:
      - rule: cr@2026-08-07:118.7b
        heading: Costs
        fingerprint: e9ae46d9dd
      - rule: cr@2026-08-07:118.7c
        heading: Costs
        fingerprint: 3ba7abcd6f
      - rule: cr@2026-08-07:118.7
        heading: Costs
        fingerprint: be511c9885
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
