title:
  en: 'Keyword abilities: miracle to aftermath'
  fr: 'Capacités mots-clés : du miracle à la répercussion'
rulings:
  - id: keyword-miracle
    en:
      question: >-
        How does miracle work?
      verdict: >-
        If a card with miracle is your first card drawn this turn, you may reveal it as you draw it, then
        cast it for its miracle cost.
      explanation: >-
        It works on any player's turn, but you must reveal the card as you draw it. You cast it while
        the miracle trigger resolves, even if it is a sorcery, and can't keep the discount for later.
        When you draw several cards, only the first can be a miracle.
      phrasings:
        - can I miracle on my opponent's turn
        - can I wait and pay the miracle cost later in the turn
        - I draw three cards, which one can be a miracle
    fr:
      question: >-
        Comment fonctionne le miracle ?
      verdict: >-
        Si une carte avec le miracle est votre première carte piochée du tour, vous pouvez la révéler
        en la piochant, puis la lancer pour son coût de miracle.
      explanation: >-
        Cela vaut pendant le tour de n'importe quel joueur, mais il faut révéler la carte au moment de
        la pioche. Vous la lancez pendant la résolution de la capacité déclenchée, même si c'est un rituel,
        sans pouvoir garder la réduction pour plus tard. Si vous piochez plusieurs cartes, seule la première
        compte.
      phrasings:
        - faire un miracle pendant le tour adverse
        - attendre pour payer le coût de miracle plus tard dans le tour
        - je pioche trois cartes, laquelle peut être un miracle ?
    concepts: [miracle]
    cites:
      - rule: cr@2026-04-17:702.94a
        heading: Miracle
        fingerprint: a08b736d35
      - rule: cr@2026-04-17:702.94b
        heading: Miracle
        fingerprint: 4161f76dc3
      - rule: cr@2026-04-17:608.2g
        heading: Resolving Spells and Abilities
        fingerprint: 7c0a374465
      - rule: cr@2026-04-17:121.2
        heading: Drawing a Card
        fingerprint: 1cd162a92b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-soulbond
    en:
      question: >-
        How does soulbond work?
      verdict: >-
        When your creature with soulbond or another creature of yours enters, you may pair the two if
        both are unpaired.
      explanation: >-
        Pairs form only when a creature enters, and you can't leave a pair for a better partner. The pair
        ends when either creature leaves the battlefield, changes controller or stops being a creature.
        The one left over can pair again when another creature of yours enters.
      phrasings:
        - can I switch my soulbond partner
        - my paired creature died, can I pair with one already in play
        - do both creatures need soulbond
    fr:
      question: >-
        Comment fonctionne l'association d'âmes ?
      verdict: >-
        Quand votre créature avec l'association d'âmes ou une autre de vos créatures arrive, vous pouvez
        associer les deux si aucune ne l'est déjà.
      explanation: >-
        Une association ne se forme qu'à l'arrivée d'une créature, et vous ne pouvez pas la rompre pour
        un meilleur partenaire. Elle cesse quand l'une des deux quitte le champ de bataille, change de
        contrôleur ou n'est plus une créature. Celle qui reste peut s'associer de nouveau quand une autre
        de vos créatures arrive.
      phrasings:
        - changer de partenaire avec l'association d'âmes
        - ma créature associée est morte, j'en associe une autre déjà en jeu ?
        - les deux créatures doivent avoir soulbond ?
    concepts: [soulbond]
    cites:
      - rule: cr@2026-04-17:702.95a
        heading: Soulbond
        fingerprint: 60d165c2ba
      - rule: cr@2026-04-17:702.95d
        heading: Soulbond
        fingerprint: aa4e336b98
      - rule: cr@2026-04-17:702.95e
        heading: Soulbond
        fingerprint: 87456bf52a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-overload
    en:
      question: >-
        How does overload work?
      verdict: >-
        Pay the overload cost instead of the mana cost, and every “target” in the spell's text becomes
        “each”.
      explanation: >-
        The overloaded spell has no targets, so it reaches even permanents that it couldn't target, such
        as those with hexproof. Overload is an alternative cost: you can't use it when casting the spell
        without paying its mana cost, and the mana value doesn't change.
      example: >-
        Overloaded Cyclonic Rift returns your opponents' hexproof creatures too. Its mana value is still
        2.
      phrasings:
        - does overload get around hexproof
        - can I overload a spell I cast for free
        - mana value of an overloaded spell
    fr:
      question: >-
        Comment fonctionne la surcharge ?
      verdict: >-
        Payez le coût de surcharge au lieu du coût de mana, et le sort affecte « chaque » objet décrit
        au lieu d'une cible.
      explanation: >-
        Le sort surchargé n'a pas de cible : il touche même les permanents qu'il ne pourrait pas cibler,
        comme ceux qui ont la défense talismanique. La surcharge est un coût alternatif : impossible de
        l'utiliser en lançant le sort sans payer son coût de mana, et la valeur de mana ne change pas.
      example: >-
        Une Faille cyclonique surchargée renvoie aussi les créatures adverses avec la défense talismanique.
        Sa valeur de mana reste 2.
      phrasings:
        - la surcharge passe la défense talismanique ?
        - overload sur un sort lancé gratuitement
        - valeur de mana d'un sort surchargé
    concepts: [overload]
    cards:
      - name: Cyclonic Rift
        fr: Faille cyclonique
        fingerprint: a94b8237df
    cites:
      - rule: cr@2026-04-17:702.96a
        heading: Overload
        fingerprint: d72ea67f8e
      - rule: cr@2026-04-17:702.96b
        heading: Overload
        fingerprint: 3d1e71d60e
      - rule: cr@2026-04-17:118.9a
        heading: Costs
        fingerprint: 80a5c5ba0b
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-scavenge
    en:
      question: >-
        How does scavenge work?
      verdict: >-
        Scavenge lets you pay and exile the card from your graveyard, at sorcery timing, to give target
        creature +1/+1 counters equal to the card's power.
      explanation: >-
        Exiling the card is part of the cost, so an opponent can't respond by removing it from your graveyard.
        They can respond by removing the target: you then get no counters, and the card stays exiled.
      phrasings:
        - can they exile my card in response to scavenge
        - is scavenge instant speed
        - how many counters does scavenge give
    fr:
      question: >-
        Comment fonctionne la récupération ?
      verdict: >-
        Avec la récupération, au moment d'un rituel, payez et exilez la carte de votre cimetière pour
        mettre sur une créature ciblée autant de marqueurs +1/+1 que la force de la carte.
      explanation: >-
        La capacité s'active quand vous pourriez lancer un rituel. Exiler la carte fait partie du coût
        : l'adversaire ne peut pas répondre en la retirant de votre cimetière. Il peut en revanche éliminer
        la cible : vous n'avez alors aucun marqueur et la carte reste exilée.
      phrasings:
        - exiler ma carte en réponse à la capacité de récupération
        - scavenge en éphémère c'est possible ?
        - combien de marqueurs avec la récupération
    concepts: [scavenge]
    cites:
      - rule: cr@2026-04-17:702.97a
        heading: Scavenge
        fingerprint: f3647eda4e
      - rule: cr@2026-04-17:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-04-17:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-unleash
    en:
      question: >-
        How does unleash work?
      verdict: >-
        You may have a creature with unleash enter with a +1/+1 counter; it can't block while it has any
        +1/+1 counter.
      explanation: >-
        Every +1/+1 counter stops it from blocking, not only the one from unleash, and it can block again
        once they are gone. You choose as it enters. A counter added after it has blocked doesn't take
        it out of combat.
      phrasings:
        - unleash creature got a +1/+1 counter from something else, can it block
        - when do I choose to unleash
        - counter on an unleash creature that is already blocking
    fr:
      question: >-
        Comment fonctionne l'emportement ?
      verdict: >-
        Vous pouvez faire arriver une créature avec l'emportement avec un marqueur +1/+1 ; elle ne peut
        pas bloquer tant qu'elle a un marqueur +1/+1.
      explanation: >-
        Tout marqueur +1/+1 l'empêche de bloquer, pas seulement celui de l'emportement, et elle le peut
        de nouveau s'ils disparaissent. Vous choisissez au moment où elle arrive. Un marqueur ajouté après
        son blocage ne la retire pas du combat.
      phrasings:
        - créature avec emportement et un marqueur +1/+1 venu d'ailleurs, elle bloque ?
        - quand choisir pour unleash
        - marqueur sur une créature avec emportement qui bloque déjà
    concepts: [unleash]
    cites:
      - rule: cr@2026-04-17:702.98a
        heading: Unleash
        fingerprint: 2ff314a89f
      - rule: cr@2026-04-17:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-04-17:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cipher
    en:
      question: >-
        How does cipher work?
      verdict: >-
        As a card with cipher resolves, you may exile it encoded on your creature; that creature's combat
        damage to a player then lets you cast a free copy.
      explanation: >-
        The copy is really cast, so it triggers cast abilities, but it isn't a card and can't be encoded
        in turn. Encoding doesn't target. It lasts while the card is exiled and the creature is on the
        battlefield, and whoever controls the creature gets the copies.
      phrasings:
        - can I encode the cipher copy on another creature
        - does the cipher copy count as casting a spell
        - what happens to the encoded card when the creature dies
    fr:
      question: >-
        Comment fonctionne le cryptage ?
      verdict: >-
        Le cryptage permet d'exiler la carte à sa résolution, cryptée sur votre créature ; les blessures
        de combat de celle-ci à un joueur permettent d'en lancer une copie gratuite.
      explanation: >-
        Le cryptage se fait à la résolution et ne cible pas. La copie, facultative, est vraiment lancée
        et déclenche donc les capacités de lancement, mais ce n'est pas une carte et elle ne peut pas
        être cryptée à son tour. Le lien dure tant que la carte est en exil et la créature sur le champ
        de bataille ; les copies vont à qui contrôle la créature.
      phrasings:
        - crypter la copie sur une autre créature
        - la copie de cipher compte comme un sort lancé ?
        - que devient la carte cryptée si la créature meurt
    concepts: [cipher]
    cites:
      - rule: cr@2026-04-17:702.99a
        heading: Cipher
        fingerprint: da2e202d85
      - rule: cr@2026-04-17:702.99c
        heading: Cipher
        fingerprint: 614d4efd3a
      - rule: cr@2026-04-17:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-04-17:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-evolve
    en:
      question: >-
        How does evolve work?
      verdict: >-
        Your creature with evolve gets a +1/+1 counter when a creature with greater power or greater toughness
        enters under your control.
      explanation: >-
        Compare power with power and toughness with toughness; one being greater is enough. The comparison
        is made again on resolution, so several creatures entering together may give fewer counters than
        triggers.
      example: >-
        Two Grizzly Bears enter together. Experiment One triggers twice but gets one counter: it is already
        2/2 when the second trigger resolves.
      phrasings:
        - two creatures enter at once, do I evolve twice
        - does evolve need both power and toughness to be higher
        - pumping my evolve creature in response to its trigger
    fr:
      question: >-
        Comment fonctionne l'évolution ?
      verdict: >-
        Votre créature avec l'évolution reçoit un marqueur +1/+1 quand une créature de force ou d'endurance
        supérieure arrive sous votre contrôle.
      explanation: >-
        On compare la force à la force et l'endurance à l'endurance ; une seule valeur supérieure suffit.
        La comparaison est refaite à la résolution : plusieurs créatures arrivant ensemble peuvent donner
        moins de marqueurs que de déclenchements.
      example: >-
        Deux Grizzlis arrivent ensemble. L'évolution d'Expérience Un se déclenche deux fois, pour un seul
        marqueur : elle est déjà 2/2 à la seconde résolution.
      phrasings:
        - deux créatures arrivent en même temps, deux évolutions ?
        - evolve demande force et endurance supérieures ?
        - booster ma créature en réponse à son évolution
    concepts: [evolve]
    cards:
      - name: Experiment One
        fr: Expérience Un
        fingerprint: 704943029f
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:702.100a
        heading: Evolve
        fingerprint: fe68c45e4d
      - rule: cr@2026-04-17:603.4
        heading: Handling Triggered Abilities
        fingerprint: 7a311e5c38
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-extort
    en:
      question: >-
        How does extort work?
      verdict: >-
        Extort lets you pay {W/B} whenever you cast a spell: if you do, each opponent loses 1 life and
        you gain the total lost.
      explanation: >-
        You can pay only once per trigger, but each instance of extort triggers separately. It resolves
        before the spell and doesn't target. In Commander, the hybrid symbol is only reminder text and
        doesn't affect color identity.
      phrasings:
        - can I pay extort several times for one spell
        - how much life do I gain from extort with three opponents
        - does extort count for color identity
    fr:
      question: >-
        Comment fonctionne l'extorsion ?
      verdict: >-
        L'extorsion permet de payer {W/B} à chaque sort que vous lancez : dans ce cas, chaque adversaire
        perd 1 point de vie et vous gagnez le total perdu.
      explanation: >-
        Vous ne payez qu'une fois par déclenchement, mais chaque occurrence d'extorsion se déclenche séparément.
        Elle se résout avant le sort et ne cible pas. En Commander, le symbole hybride n'est que du texte
        de rappel et ne change pas l'identité couleur.
      phrasings:
        - payer l'extorsion plusieurs fois pour un seul sort
        - combien de PV avec extort contre trois adversaires
        - l'extorsion compte dans l'identité couleur ?
    concepts: [extort]
    cites:
      - rule: cr@2026-04-17:702.101a
        heading: Extort
        fingerprint: 47fe08e1bf
      - rule: cr@2026-04-17:702.101b
        heading: Extort
        fingerprint: 0233553a0f
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-04-17:903.4c
        heading: Commander
        fingerprint: 738bd4cd33
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fuse
    en:
      question: >-
        How does fuse work?
      verdict: >-
        When you cast a split card with fuse from your hand, you may cast both halves as a single spell
        by paying both costs.
      explanation: >-
        Fuse works only from your hand; from any other zone you cast one half. The fused spell is one
        spell with the combined characteristics of both halves. The left half is carried out first, then
        the right.
      phrasings:
        - can I fuse from the graveyard or exile
        - is a fused spell one spell or two
        - which half of a fuse card resolves first
    fr:
      question: >-
        Comment fonctionne la fusion ?
      verdict: >-
        Quand vous lancez une carte double avec la fusion depuis votre main, vous pouvez lancer les deux
        moitiés en un seul sort en payant les deux coûts.
      explanation: >-
        La fusion ne fonctionne que depuis la main ; depuis une autre zone, vous lancez une seule moitié.
        Le sort fusionné est un sort unique qui cumule les caractéristiques des deux moitiés. On applique
        la moitié gauche, puis la droite.
      phrasings:
        - utiliser la fusion depuis le cimetière ou l'exil
        - un sort fusionné compte pour un ou deux sorts ?
        - quelle moitié se résout en premier avec fuse
    concepts: [fuse]
    cites:
      - rule: cr@2026-04-17:702.102a
        heading: Fuse
        fingerprint: 1492e41dad
      - rule: cr@2026-04-17:702.102b
        heading: Fuse
        fingerprint: 5247fb1d32
      - rule: cr@2026-04-17:702.102c
        heading: Fuse
        fingerprint: fcadd829cb
      - rule: cr@2026-04-17:702.102d
        heading: Fuse
        fingerprint: 22aac59704
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-bestow
    en:
      question: >-
        How does bestow work?
      verdict: >-
        You may cast a card with bestow as an Aura for its bestow cost; it becomes a creature when it
        is no longer attached to one.
      explanation: >-
        Unlike other Auras, it stays on the battlefield when the enchanted creature leaves. If its target
        becomes illegal before it resolves, it enters as a creature. While bestowed it is an Aura and
        not a creature, on the stack too, and it can be bestowed only by casting it.
      phrasings:
        - target is killed in response to bestow
        - what happens to a bestow Aura when the creature dies
        - is a bestowed spell a creature spell
    fr:
      question: >-
        Comment fonctionne la grâce ?
      verdict: >-
        Vous pouvez lancer une carte avec la grâce comme aura pour son coût de grâce ; elle devient une
        créature quand elle n'est plus attachée.
      explanation: >-
        Contrairement aux autres auras, elle reste sur le champ de bataille quand la créature enchantée
        s'en va. Si sa cible devient illégale avant la résolution, elle arrive comme créature. Avec la
        grâce, c'est une aura et non une créature, y compris sur la pile, et il faut la lancer pour en
        faire une aura.
      phrasings:
        - la cible est tuée en réponse à mon bestow
        - que devient l'aura avec la grâce quand la créature meurt
        - un sort lancé pour son coût de grâce est un sort de créature ?
    concepts: [bestow]
    cites:
      - rule: cr@2026-04-17:702.103a
        heading: Bestow
        fingerprint: 295097048a
      - rule: cr@2026-04-17:702.103b
        heading: Bestow
        fingerprint: ad31574479
      - rule: cr@2026-04-17:702.103e
        heading: Bestow
        fingerprint: 9eb41a468e
      - rule: cr@2026-04-17:702.103f
        heading: Bestow
        fingerprint: 87459db6b0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-tribute
    en:
      question: >-
        How does tribute work?
      verdict: >-
        As a creature with tribute N enters, an opponent you choose either gives it N +1/+1 counters or
        lets its “tribute wasn't paid” ability trigger.
      explanation: >-
        The opponent decides as the creature is entering, when it is too late to counter the spell. Nobody
        can act between that decision and the creature's arrival, so removing it afterward doesn't keep
        the ability from triggering.
      phrasings:
        - can I refuse tribute and then counter the creature
        - who decides whether tribute is paid
        - can I respond to the tribute choice
    fr:
      question: >-
        Comment fonctionne le tribut ?
      verdict: >-
        Au moment où une créature avec le tribut N arrive, un adversaire de votre choix lui donne N marqueurs
        +1/+1 ou laisse sa capacité de tribut impayé se déclencher.
      explanation: >-
        L'adversaire décide au moment où la créature arrive, quand il est trop tard pour contrecarrer
        le sort. Personne ne peut agir entre cette décision et l'arrivée : éliminer la créature ensuite
        n'empêche pas la capacité de se déclencher.
      phrasings:
        - refuser de payer le tribut puis contrer la créature
        - qui décide de payer le tribut
        - répondre au choix de tribute
    concepts: [tribute]
    cites:
      - rule: cr@2026-04-17:702.104a
        heading: Tribute
        fingerprint: a3c26b1373
      - rule: cr@2026-04-17:702.104b
        heading: Tribute
        fingerprint: adc01ed2dd
      - rule: cr@2026-04-17:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-dethrone
    en:
      question: >-
        How does dethrone work?
      verdict: >-
        When a creature with dethrone attacks the player who has the most life, or is tied for it, it
        gets a +1/+1 counter.
      explanation: >-
        Your own life total counts: if you alone have the most, dethrone can't trigger. It is checked
        only as attackers are declared, so later life changes don't matter. Attacking a planeswalker never
        triggers it.
      phrasings:
        - does dethrone trigger if I have the most life
        - dethrone when life totals are tied
        - does dethrone work when attacking a planeswalker
    fr:
      question: >-
        Comment fonctionne le détrônement ?
      verdict: >-
        Quand une créature avec le détrônement attaque le joueur qui a le plus de points de vie, même
        à égalité, elle reçoit un marqueur +1/+1.
      explanation: >-
        Votre propre total compte : si vous êtes seul en tête, le détrônement ne peut pas se déclencher.
        On ne vérifie qu'à la déclaration des attaquants, et les changements ultérieurs sont sans effet.
        Attaquer un planeswalker ne le déclenche jamais.
      phrasings:
        - le détrônement marche si c'est moi qui ai le plus de PV ?
        - dethrone en cas d'égalité de points de vie
        - détrônement en attaquant un planeswalker
    concepts: [dethrone]
    cites:
      - rule: cr@2026-04-17:702.105a
        heading: Dethrone
        fingerprint: 5a4b5af142
      - rule: cr@2026-04-17:508.2a
        heading: Declare Attackers Step
        fingerprint: 74fc981e64
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-hidden-agenda
    en:
      question: >-
        How does hidden agenda work?
      verdict: >-
        A conspiracy with hidden agenda starts face down in the command zone with a secretly chosen card
        name; you may reveal it whenever you have priority.
      explanation: >-
        Turning it face up is a special action, which doesn't use the stack. It does nothing while face
        down, so reveal it before the event that you want it to apply to. Double agenda works the same
        way with two different names.
      phrasings:
        - when can I reveal a hidden agenda
        - does a hidden agenda work while still face down
        - how is double agenda different
    fr:
      question: >-
        Comment fonctionne hidden agenda ?
      verdict: >-
        Une conspiration avec hidden agenda débute face cachée en zone de commandement, avec un nom de
        carte choisi en secret ; vous pouvez la révéler quand vous avez la priorité.
      explanation: >-
        La retourner face visible est une action spéciale, qui n'utilise pas la pile. Face cachée, elle
        ne fait rien : révélez-la avant l'événement auquel elle doit s'appliquer. Double agenda fonctionne
        de même avec deux noms différents.
      phrasings:
        - quand révéler mon hidden agenda
        - un hidden agenda agit s'il est encore face cachée ?
        - quelle différence avec double agenda
    concepts: [hidden-agenda]
    cites:
      - rule: cr@2026-04-17:702.106a
        heading: Hidden Agenda
        fingerprint: 744adaba01
      - rule: cr@2026-04-17:702.106c
        heading: Hidden Agenda
        fingerprint: 507a3c1593
      - rule: cr@2026-04-17:702.106f
        heading: Hidden Agenda
        fingerprint: d42438ae3d
      - rule: cr@2026-04-17:315.5b
        heading: Conspiracies
        fingerprint: 7bfcdf8d7c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-outlast
    en:
      question: >-
        How does outlast work?
      verdict: >-
        At sorcery timing, pay a creature's outlast cost and tap it to put a +1/+1 counter on it.
      explanation: >-
        The cost includes the tap symbol, so without haste you can't use it the turn the creature comes
        under your control. Sorcery timing also means that you can't block first, or wait for the opponent's
        end step.
      phrasings:
        - can I outlast the turn the creature comes in
        - can I outlast at the end of my opponent's turn
        - can I block and then use outlast
    fr:
      question: >-
        Comment fonctionne la résilience ?
      verdict: >-
        Quand vous pourriez lancer un rituel, payez le coût de résilience d'une créature et engagez-la
        pour mettre un marqueur +1/+1 sur elle.
      explanation: >-
        Le coût comprend le symbole d'engagement : sans la célérité, impossible de l'activer le tour où
        la créature passe sous votre contrôle. Vous ne pouvez pas non plus bloquer d'abord, ni attendre
        l'étape de fin adverse.
      phrasings:
        - activer la résilience le tour où la créature arrive
        - outlast à la fin du tour adverse
        - bloquer puis utiliser la résilience
    concepts: [outlast]
    cites:
      - rule: cr@2026-04-17:702.107a
        heading: Outlast
        fingerprint: 7966ed902c
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:602.5d
        heading: Activating Activated Abilities
        fingerprint: 458b5270fb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-prowess
    en:
      question: >-
        How does prowess work?
      verdict: >-
        Whenever you cast a noncreature spell, your creature with prowess gets +1/+1 for the turn.
      explanation: >-
        The trigger resolves before the spell, and the bonus stays even if the spell is countered. Any
        spell that isn't a creature counts, but an artifact creature doesn't. Playing a land or copying
        a spell on the stack isn't casting.
      example: >-
        You cast Lightning Bolt and it is countered. Monastery Swiftspear is still 2/3 this turn.
      phrasings:
        - does prowess trigger if my spell is countered
        - do artifacts and enchantments trigger prowess
        - do copies of spells trigger prowess
    fr:
      question: >-
        Comment fonctionne la prouesse ?
      verdict: >-
        À chaque fois que vous lancez un sort non-créature, votre créature avec la prouesse gagne +1/+1
        pour le tour.
      explanation: >-
        La capacité se résout avant le sort, et le bonus reste même si le sort est contrecarré. Tout sort
        qui n'est pas une créature compte, mais pas une créature-artefact. Jouer un terrain ou copier
        un sort sur la pile n'est pas lancer un sort.
      example: >-
        Vous lancez Foudre, qui est contrecarrée. La Vive-lance du monastère est tout de même 2/3 ce tour-ci.
      phrasings:
        - la prouesse marche si mon sort est contré ?
        - un artefact ou un enchantement déclenche prowess ?
        - les copies de sort déclenchent la prouesse ?
    concepts: [prowess]
    cards:
      - name: Monastery Swiftspear
        fr: Vive-lance du monastère
        fingerprint: 1d82bce9e6
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-04-17:702.108a
        heading: Prowess
        fingerprint: c0ed014ee7
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
      - rule: cr@2026-04-17:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-04-17:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exploit
    en:
      question: >-
        How does exploit work?
      verdict: >-
        When a creature with exploit enters, you may sacrifice a creature; doing so triggers its “exploits
        a creature” ability.
      explanation: >-
        You choose on resolution, and it may exploit itself. If it has left the battlefield by then, you
        can still sacrifice something, but its own “when this exploits” ability isn't there to trigger.
        Sacrifices made for other reasons aren't exploiting.
      phrasings:
        - can a creature exploit itself
        - exploit creature is killed in response to the trigger
        - do I have to sacrifice to exploit
    fr:
      question: >-
        Comment fonctionne l'exploitation ?
      verdict: >-
        Quand une créature avec l'exploitation arrive, vous pouvez sacrifier une créature ; cela déclenche
        sa capacité « quand elle exploite une créature ».
      explanation: >-
        Vous choisissez à la résolution, et elle peut s'exploiter elle-même. Si elle a déjà quitté le
        champ de bataille, vous pouvez encore sacrifier une créature, mais sa propre capacité n'est plus
        là pour se déclencher. Un sacrifice fait pour une autre raison n'est pas une exploitation.
      phrasings:
        - une créature avec l'exploitation peut se sacrifier elle-même ?
        - créature exploit tuée en réponse au trigger
        - l'exploitation est obligatoire ?
    concepts: [exploit]
    cites:
      - rule: cr@2026-04-17:702.110a
        heading: Exploit
        fingerprint: 3b1e2ef4b3
      - rule: cr@2026-04-17:702.110b
        heading: Exploit
        fingerprint: 9c177febb0
      - rule: cr@2026-04-17:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-04-17:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-menace
    en:
      question: >-
        How does menace work?
      verdict: >-
        A creature with menace can be blocked only by two or more creatures at once.
      explanation: >-
        Menace matters only as blockers are declared. Removing one of the two blockers afterward, or gaining
        menace after a block, doesn't undo the block. Having menace twice doesn't require more blockers.
      phrasings:
        - I kill one of the two blockers of my menace creature, is it unblocked
        - can a single creature block menace
        - does menace stack
    fr:
      question: >-
        Comment fonctionne la menace ?
      verdict: >-
        Une créature avec la menace ne peut être bloquée que par au moins deux créatures à la fois.
      explanation: >-
        La menace ne compte qu'à la déclaration des bloqueurs. Éliminer ensuite l'un des deux bloqueurs,
        ou acquérir la menace après un blocage, n'annule pas ce blocage. Avoir deux fois la menace n'exige
        pas plus de bloqueurs.
      phrasings:
        - je tue un des deux bloqueurs de ma créature avec la menace, elle passe ?
        - bloquer la menace avec une seule créature
        - deux fois la menace ça se cumule ?
    concepts: [menace]
    cites:
      - rule: cr@2026-04-17:702.111b
        heading: Menace
        fingerprint: 76a0e222f3
      - rule: cr@2026-04-17:702.111c
        heading: Menace
        fingerprint: 3c13c2f602
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:509.1h
        heading: Declare Blockers Step
        fingerprint: 4f372c8335
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-renown
    en:
      question: >-
        How does renown work?
      verdict: >-
        When a creature with renown N deals combat damage to a player and isn't yet renowned, it gets
        N +1/+1 counters and becomes renowned.
      explanation: >-
        It stays renowned until it leaves the battlefield, even without the counters, so renown pays out
        only once. Damage to a planeswalker or a creature doesn't count. With two instances of renown,
        only the first to resolve gives counters.
      phrasings:
        - does renown trigger every time it hits
        - does renown trigger on a planeswalker
        - is it still renowned if it loses the counters
    fr:
      question: >-
        Comment fonctionne la réputation ?
      verdict: >-
        Quand une créature avec la réputation N inflige des blessures de combat à un joueur sans être
        déjà réputée, elle reçoit N marqueurs +1/+1 et devient réputée.
      explanation: >-
        Elle reste réputée jusqu'à ce qu'elle quitte le champ de bataille, même sans ses marqueurs : la
        réputation ne rapporte qu'une fois. Blesser un planeswalker ou une créature ne compte pas. Avec
        deux occurrences, seule la première résolue donne des marqueurs.
      phrasings:
        - la réputation se déclenche à chaque fois qu'elle touche ?
        - renown sur un planeswalker
        - ma créature réputée perd ses marqueurs, elle le reste ?
    concepts: [renown]
    cites:
      - rule: cr@2026-04-17:702.112a
        heading: Renown
        fingerprint: 811b2b1131
      - rule: cr@2026-04-17:702.112b
        heading: Renown
        fingerprint: e5ce11d833
      - rule: cr@2026-04-17:702.112c
        heading: Renown
        fingerprint: 93e755c4ea
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-awaken
    en:
      question: >-
        How does awaken work?
      verdict: >-
        For the awaken cost, the spell also puts N +1/+1 counters on target land of yours and makes it
        a 0/0 Elemental creature with haste.
      explanation: >-
        You get the normal effect as well, and need legal targets for both parts. The land stays a land
        and remains a creature indefinitely, not just this turn. If the land was the spell's only target
        and is gone, the whole spell fails to resolve.
      phrasings:
        - does an awakened land stay a creature
        - do I get the normal effect too with awaken
        - land is destroyed in response to awaken
    fr:
      question: >-
        Comment fonctionne l'éveil ?
      verdict: >-
        Pour son coût d'éveil, le sort met aussi N marqueurs +1/+1 sur un de vos terrains, qui devient
        un Élémental 0/0 avec la célérité.
      explanation: >-
        Vous obtenez aussi l'effet normal, et il faut des cibles légales pour les deux parties. Le terrain
        reste un terrain et demeure une créature sans limite de durée. S'il était la seule cible du sort
        et qu'il a disparu, le sort entier ne se résout pas.
      phrasings:
        - un terrain éveillé reste une créature après le tour ?
        - j'ai aussi l'effet normal avec l'éveil ?
        - terrain détruit en réponse à awaken
    concepts: [awaken]
    cites:
      - rule: cr@2026-04-17:702.113a
        heading: Awaken
        fingerprint: f5fce421a8
      - rule: cr@2026-04-17:702.113b
        heading: Awaken
        fingerprint: 3ff630f3f1
      - rule: cr@2026-04-17:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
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
      - rule: cr@2026-04-17:702.114a
        heading: Devoid
        fingerprint: c2fcaca474
      - rule: cr@2026-04-17:903.4
        heading: Commander
        fingerprint: e10fcda2fa
      - rule: cr@2026-04-17:613.3
        heading: Interaction of Continuous Effects
        fingerprint: 6b286bb9b5
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-ingest
    en:
      question: >-
        How does ingest work?
      verdict: >-
        When a creature with ingest deals combat damage to a player, that player exiles their library's
        top card.
      explanation: >-
        It is one card, face up, however much damage was dealt. If the library is empty nothing happens:
        exiling isn't drawing, so the player doesn't lose for it.
      phrasings:
        - does ingest exile one card per damage
        - is the ingested card face up
        - ingest with an empty library
    fr:
      question: >-
        Comment fonctionne l'ingestion ?
      verdict: >-
        Quand une créature avec l'ingestion inflige des blessures de combat à un joueur, celui-ci exile
        la carte du dessus de sa bibliothèque.
      explanation: >-
        C'est une seule carte, face visible, quelles que soient les blessures infligées. Si la bibliothèque
        est vide, rien ne se passe : exiler n'est pas piocher, le joueur ne perd donc pas pour autant.
      phrasings:
        - l'ingestion exile une carte par blessure ?
        - la carte exilée par ingest est face visible ?
        - ingestion avec une bibliothèque vide
    concepts: [ingest]
    cites:
      - rule: cr@2026-04-17:702.115a
        heading: Ingest
        fingerprint: 8016d029d0
      - rule: cr@2026-04-17:406.3
        heading: Exile
        fingerprint: f1af8cc877
      - rule: cr@2026-04-17:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-myriad
    en:
      question: >-
        How does myriad work?
      verdict: >-
        When a creature with myriad attacks, for each other opponent you may make a token copy attacking
        them or their planeswalker, exiled at end of combat.
      explanation: >-
        The tokens enter tapped and attacking without being declared, so their attack triggers, myriad
        included, don't trigger. Their enters abilities do. With only one opponent, myriad makes nothing.
      phrasings:
        - do myriad tokens trigger attack abilities
        - do myriad copies get their ETB
        - does myriad do anything in a two-player game
    fr:
      question: >-
        Comment fonctionne la myriade ?
      verdict: >-
        Quand une créature avec la myriade attaque, vous pouvez créer, pour chaque autre adversaire, un
        jeton copie qui l'attaque, lui ou son planeswalker, exilé à la fin du combat.
      explanation: >-
        Les jetons arrivent engagés et attaquants sans avoir été déclarés : leurs capacités d'attaque,
        myriade comprise, ne se déclenchent pas. Leurs capacités d'arrivée, si. Ils sont exilés à la fin
        du combat. Avec un seul adversaire, la myriade ne crée rien.
      phrasings:
        - les jetons de myriade déclenchent les effets d'attaque ?
        - les copies myriad font leur ETB ?
        - la myriade sert à quelque chose en duel ?
    concepts: [myriad]
    cites:
      - rule: cr@2026-04-17:702.116a
        heading: Myriad
        fingerprint: 2f80fd141b
      - rule: cr@2026-04-17:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-surge
    en:
      question: >-
        How does surge work?
      verdict: >-
        You may pay the surge cost instead of the mana cost if you or a teammate already cast another
        spell this turn.
      explanation: >-
        The earlier spell only has to have been cast: it may have been countered, or still be on the stack.
        An opponent's spell doesn't count. The mana value stays that of the printed cost.
      phrasings:
        - my first spell was countered, can I still surge
        - do my opponent's spells enable surge
        - can I use surge without a teammate
    fr:
      question: >-
        Comment fonctionne le déferlement ?
      verdict: >-
        Vous pouvez payer le coût de déferlement au lieu du coût de mana si vous ou un équipier avez déjà
        lancé un autre sort ce tour-ci.
      explanation: >-
        Il suffit que l'autre sort ait été lancé : il peut avoir été contrecarré ou être encore sur la
        pile. Le sort d'un adversaire ne compte pas. La valeur de mana reste celle du coût imprimé.
      phrasings:
        - mon premier sort est contré, j'ai quand même le déferlement ?
        - les sorts adverses activent surge ?
        - déferlement sans équipier
    concepts: [surge]
    cites:
      - rule: cr@2026-04-17:702.117a
        heading: Surge
        fingerprint: d47b235472
      - rule: cr@2026-04-17:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-skulk
    en:
      question: >-
        How does skulk work?
      verdict: >-
        A creature with skulk can't be blocked by creatures that have more power than it.
      explanation: >-
        A creature with equal power can block. Powers are compared only as blockers are declared, so changing
        either afterward undoes nothing: you can attack with low power and pump once it is unblocked.
      phrasings:
        - can I pump my skulk creature after blocks
        - can equal power block skulk
        - blocker gets bigger after blocking a skulk creature
    fr:
      question: >-
        Comment fonctionne la furtivité ?
      verdict: >-
        Une créature avec la furtivité ne peut pas être bloquée par des créatures de force supérieure
        à la sienne.
      explanation: >-
        Une créature de force égale peut bloquer. Les forces ne sont comparées qu'à la déclaration des
        bloqueurs, et les modifier ensuite n'annule rien : vous pouvez attaquer avec une force faible
        et l'augmenter une fois la créature non bloquée.
      phrasings:
        - booster ma créature avec la furtivité après les blocages
        - une force égale peut bloquer skulk ?
        - le bloqueur grossit après avoir bloqué une créature avec furtivité
    concepts: [skulk]
    cites:
      - rule: cr@2026-04-17:702.118b
        heading: Skulk
        fingerprint: 83ad24e72e
      - rule: cr@2026-04-17:509.1b
        heading: Declare Blockers Step
        fingerprint: ceefafa857
      - rule: cr@2026-04-17:506.4a
        heading: Combat Phase
        fingerprint: 6749d4035a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-emerge
    en:
      question: >-
        How does emerge work?
      verdict: >-
        You may cast the spell by sacrificing a creature and paying the emerge cost, reduced by that creature's
        mana value.
      explanation: >-
        Only generic mana is reduced: you always pay the colored part. The sacrifice is a cost, so the
        creature is lost even if the spell is countered. The spell's own mana value doesn't change.
      phrasings:
        - can emerge reduce the colored mana
        - do I get my creature back if the emerge spell is countered
        - can I sacrifice a token to emerge
    fr:
      question: >-
        Comment fonctionne l'émergence ?
      verdict: >-
        Vous pouvez lancer le sort en sacrifiant une créature et en payant le coût d'émergence, réduit
        de la valeur de mana de celle-ci.
      explanation: >-
        Seul le mana générique est réduit : vous payez toujours la partie colorée. Le sacrifice est un
        coût, donc la créature est perdue même si le sort est contrecarré. La valeur de mana du sort ne
        change pas.
      phrasings:
        - l'émergence réduit le mana coloré ?
        - je récupère ma créature si le sort emerge est contré ?
        - sacrifier un jeton pour l'émergence
    concepts: [emerge]
    cites:
      - rule: cr@2026-04-17:702.119a
        heading: Emerge
        fingerprint: 5be656ad38
      - rule: cr@2026-04-17:702.119c
        heading: Emerge
        fingerprint: 9faf0c194a
      - rule: cr@2026-04-17:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-04-17:118.9c
        heading: Costs
        fingerprint: bfa619978f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-escalate
    en:
      question: >-
        How does escalate work?
      verdict: >-
        You may choose several modes, paying the escalate cost once for each mode after the first.
      explanation: >-
        You choose all the modes as you cast the spell, and can't take the same one twice. Escalate is
        an additional cost, so you owe it even when casting the spell without paying its mana cost.
      phrasings:
        - do I pay escalate if I cast the spell for free
        - can I escalate the same mode twice
        - what do three modes cost with escalate
    fr:
      question: >-
        Comment fonctionne l'intensification ?
      verdict: >-
        Vous pouvez choisir plusieurs modes, en payant le coût d'intensification une fois par mode après
        le premier.
      explanation: >-
        Tous les modes se choisissent au lancement, sans prendre deux fois le même. L'intensification
        est un coût supplémentaire : elle est due même si vous lancez le sort sans payer son coût de mana.
      phrasings:
        - je paie l'intensification si le sort est gratuit ?
        - choisir deux fois le même mode avec escalate
        - combien coûtent trois modes avec l'intensification
    concepts: [escalate]
    cites:
      - rule: cr@2026-04-17:702.120a
        heading: Escalate
        fingerprint: 30ed85e1f4
      - rule: cr@2026-04-17:700.2a
        heading: General
        fingerprint: a054b51950
      - rule: cr@2026-04-17:700.2d
        heading: General
        fingerprint: 6e23d17f7c
      - rule: cr@2026-04-17:118.9d
        heading: Costs
        fingerprint: 9c6e5cbfd9
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-melee
    en:
      question: >-
        How does melee work?
      verdict: >-
        When a creature with melee attacks, it gets +1/+1 for the turn for each opponent you attacked
        with a creature this combat.
      explanation: >-
        Count opponents, not attackers: against one opponent the bonus is +1/+1 at most. Attacking a planeswalker
        doesn't count as attacking its controller, and creatures put onto the battlefield attacking add
        nothing.
      phrasings:
        - does melee count attackers or opponents
        - does attacking a planeswalker count for melee
        - melee in a two-player game
    fr:
      question: >-
        Comment fonctionne la mêlée ?
      verdict: >-
        Quand une créature avec la mêlée attaque, elle gagne +1/+1 pour le tour par adversaire que vous
        avez attaqué avec une créature à ce combat.
      explanation: >-
        On compte les adversaires, pas les attaquants : contre un seul adversaire, le bonus est au plus
        de +1/+1. Attaquer un planeswalker ne revient pas à attaquer son contrôleur, et les créatures
        mises sur le champ de bataille attaquantes n'ajoutent rien.
      phrasings:
        - la mêlée compte les attaquants ou les adversaires ?
        - attaquer un planeswalker compte pour la mêlée ?
        - melee en duel ça donne quoi
    concepts: [melee]
    cites:
      - rule: cr@2026-04-17:702.121a
        heading: Melee
        fingerprint: 9ff803690c
      - rule: cr@2026-04-17:508.4
        heading: Declare Attackers Step
        fingerprint: e9c0a175e3
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-crew
    en:
      question: >-
        How does crew work?
      verdict: >-
        For crew N, tap other untapped creatures you control with total power at least N, and the Vehicle
        becomes an artifact creature for the turn.
      explanation: >-
        Summoning-sick creatures can crew, since the cost doesn't use the tap symbol. The Vehicle itself
        can't attack the turn it comes under your control unless it has haste. You can crew whenever you
        have priority, but must do it before attackers are declared for the Vehicle to attack.
      example: >-
        Grizzly Bears, cast this turn, can crew a Smuggler's Copter that you have had since last turn,
        and the Copter can attack.
      phrasings:
        - can a summoning sick creature crew
        - can I crew on my opponent's turn
        - can I crew a Vehicle and attack the turn I play it
    fr:
      question: >-
        Comment fonctionne le pilotage ?
      verdict: >-
        Pour le pilotage N, engagez d'autres de vos créatures dégagées de force totale N ou plus : le
        véhicule devient une créature-artefact pour le tour.
      explanation: >-
        Une créature qui a le mal d'invocation peut piloter, car le coût n'utilise pas le symbole d'engagement.
        Le véhicule, lui, ne peut pas attaquer le tour où il passe sous votre contrôle, sauf célérité.
        Vous pouvez piloter dès que vous avez la priorité, mais il faut le faire avant la déclaration
        des attaquants pour qu'il attaque.
      example: >-
        Des Grizzlis lancés ce tour-ci peuvent piloter un Coptère de contrebandier que vous avez depuis
        le tour précédent, et le Coptère peut attaquer.
      phrasings:
        - piloter avec une créature qui a le mal d'invocation
        - crew pendant le tour adverse
        - piloter un véhicule et attaquer le tour où je le pose
    concepts: [crew]
    cards:
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Smuggler's Copter
        fr: Coptère de contrebandier
        fingerprint: 6a1c059a69
    cites:
      - rule: cr@2026-04-17:702.122a
        heading: Crew
        fingerprint: aa4e11ff26
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
      - rule: cr@2026-04-17:117.1b
        heading: Timing and Priority
        fingerprint: b9a5d56c01
      - rule: cr@2026-04-17:508.1a
        heading: Declare Attackers Step
        fingerprint: 55c40cc17a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fabricate
    en:
      question: >-
        How does fabricate work?
      verdict: >-
        When a creature with fabricate N enters, you either put N +1/+1 counters on it or create N 1/1
        colorless Servo artifact creature tokens.
      explanation: >-
        It is a trigger, so the creature enters without counters and can be killed in response. You choose
        on resolution and can't split between the two. If the creature is gone by then, you get the Servos.
      phrasings:
        - creature is killed in response to fabricate, do I get Servos
        - can I split fabricate between counters and tokens
        - when do I choose for fabricate
    fr:
      question: >-
        Comment fonctionne la fabrication ?
      verdict: >-
        Quand une créature avec la fabrication N arrive, vous mettez N marqueurs +1/+1 sur elle ou vous
        créez N jetons de créature-artefact 1/1 incolore Servo.
      explanation: >-
        C'est une capacité déclenchée : la créature arrive sans marqueurs et peut être tuée en réponse.
        Vous choisissez à la résolution, sans pouvoir panacher. Si la créature n'est plus là, vous obtenez
        les servos.
      phrasings:
        - créature tuée en réponse à la fabrication, j'ai les servos ?
        - partager fabricate entre marqueurs et jetons
        - quand choisir pour la fabrication
    concepts: [fabricate]
    cites:
      - rule: cr@2026-04-17:702.123a
        heading: Fabricate
        fingerprint: f96c42dfd6
      - rule: cr@2026-04-17:608.2d
        heading: Resolving Spells and Abilities
        fingerprint: 67ac178597
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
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
      - rule: cr@2026-04-17:702.124h
        heading: Partner
        fingerprint: 9396816cec
      - rule: cr@2026-04-17:702.124d
        heading: Partner
        fingerprint: 35a977395b
      - rule: cr@2026-04-17:702.124c
        heading: Partner
        fingerprint: f27e89e2b4
      - rule: cr@2026-04-17:702.124f
        heading: Partner
        fingerprint: 82500c2741
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-undaunted
    en:
      question: >-
        How does undaunted work?
      verdict: >-
        A spell with undaunted costs one generic mana less for each of your opponents.
      explanation: >-
        Only opponents still in the game count, at the time the total cost is worked out. The reduction
        never removes colored mana.
      phrasings:
        - do eliminated players count for undaunted
        - undaunted discount in a two-player game
        - can undaunted reduce colored mana
    fr:
      question: >-
        Comment fonctionne la témérité ?
      verdict: >-
        Un sort avec la témérité coûte un mana générique de moins pour chacun de vos adversaires.
      explanation: >-
        Seuls comptent les adversaires encore dans la partie au moment où le coût total est calculé. La
        réduction ne retire jamais de mana coloré.
      phrasings:
        - les joueurs éliminés comptent pour la témérité ?
        - réduction d'undaunted en duel
        - la témérité réduit le mana coloré ?
    concepts: [undaunted]
    cites:
      - rule: cr@2026-04-17:702.125a
        heading: Undaunted
        fingerprint: 3e6f51b6fe
      - rule: cr@2026-04-17:702.125b
        heading: Undaunted
        fingerprint: 09b252cd7f
      - rule: cr@2026-04-17:118.7a
        heading: Costs
        fingerprint: c03ed84d21
      - rule: cr@2026-04-17:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-improvise
    en:
      question: >-
        How does improvise work?
      verdict: >-
        As you cast a spell with improvise, each untapped artifact of yours that you tap pays for one
        generic mana of its total cost.
      explanation: >-
        An artifact can't be tapped both for mana and for improvise. Improvise pays only generic mana,
        after the total cost is set, and isn't an alternative cost. An artifact creature that has just
        arrived can be tapped for it.
      phrasings:
        - can I tap a mana rock for mana and for improvise
        - can improvise pay colored mana
        - can a summoning sick artifact creature improvise
    fr:
      question: >-
        Comment fonctionne l'improvisation ?
      verdict: >-
        Quand vous lancez un sort avec l'improvisation, chacun de vos artefacts dégagés que vous engagez
        paie un mana générique de son coût total.
      explanation: >-
        Un artefact ne peut pas être engagé à la fois pour du mana et pour l'improvisation. Elle ne paie
        que du mana générique, une fois le coût total fixé, et n'est pas un coût alternatif. Une créature-artefact
        qui vient d'arriver peut être engagée ainsi.
      phrasings:
        - engager un caillou pour du mana et pour l'improvisation
        - improvise paie le mana coloré ?
        - improvisation avec une créature-artefact qui a le mal d'invocation
    concepts: [improvise]
    cites:
      - rule: cr@2026-04-17:702.126a
        heading: Improvise
        fingerprint: 0fece0c328
      - rule: cr@2026-04-17:702.126b
        heading: Improvise
        fingerprint: 8429c68269
      - rule: cr@2026-04-17:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-04-17:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-aftermath
    en:
      question: >-
        How does aftermath work?
      verdict: >-
        The aftermath half of the split card can be cast only from a graveyard, and the card is then exiled.
      explanation: >-
        You needn't have cast the first half: discarding or milling the card works too. The half follows
        the usual timing for its type, and is exiled even if countered. Off the stack, the card's mana
        value is that of both halves together.
      phrasings:
        - can I cast the aftermath half from my hand
        - do I need to cast the first half before aftermath
        - mana value of an aftermath card in the graveyard
    fr:
      question: >-
        Comment fonctionne la répercussion ?
      verdict: >-
        La moitié avec la répercussion ne peut être lancée que depuis un cimetière, et la carte est ensuite
        exilée.
      explanation: >-
        Inutile d'avoir lancé la première moitié : une carte défaussée ou meulée convient aussi. Cette
        moitié suit les restrictions de temps de son type, et elle est exilée même si elle est contrecarrée.
        Hors de la pile, la valeur de mana de la carte est celle des deux moitiés réunies.
      phrasings:
        - lancer la moitié répercussion depuis ma main
        - faut-il lancer la première moitié avant aftermath ?
        - valeur de mana d'une carte avec répercussion au cimetière
    concepts: [aftermath]
    cites:
      - rule: cr@2026-04-17:702.127a
        heading: Aftermath
        fingerprint: 6a1b7f3134
      - rule: cr@2026-04-17:709.4b
        heading: Split Cards
        fingerprint: 9d9d5a7035
      - rule: cr@2026-04-17:117.1a
        heading: Timing and Priority
        fingerprint: b8566a786e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
