title:
  en: 'Keyword actions: activate to proliferate'
  fr: 'Actions mots-clés : d''activer à proliférer'
rulings:
  - id: keyword-activate
    en:
      question: >-
        How does activating an ability work?
      verdict: >-
        To activate an ability, with priority, you put it on the stack and pay its cost; the effect comes
        when it resolves. Mana abilities skip the stack.
      explanation: >-
        Unless the card says otherwise, only the controller of an object may activate its abilities. Once
        activated, the ability no longer depends on its source: destroying the source in response does
        not stop it. A mana ability is the exception: it skips the stack and resolves at once.
      phrasings:
        - what does it mean to activate an ability
        - if I kill the creature in response does its activated ability still happen
        - who is allowed to use a permanent's activated ability
    fr:
      question: >-
        Comment fonctionne l'activation d'une capacité ?
      verdict: >-
        Pour activer une capacité, avec la priorité, vous la mettez sur la pile et payez son coût ; l'effet
        arrive à sa résolution. Une capacité de mana n'utilise pas la pile.
      explanation: >-
        Sauf mention contraire, seul le contrôleur d'un objet peut en activer les capacités. Une fois
        activée, la capacité ne dépend plus de sa source : détruire celle-ci en réponse ne l'arrête pas.
        Une capacité de mana fait exception : elle ne passe pas par la pile et se résout aussitôt.
      phrasings:
        - ça veut dire quoi activer une capacité
        - si je tue la créature en réponse sa capacité activée marche quand même ?
        - qui a le droit d'utiliser la capacité activée d'un permanent
    concepts: [activated-ability]
    cites:
      - rule: cr@2026-04-17:701.2a
        heading: Activate
        fingerprint: 90e9a44972
      - rule: cr@2026-04-17:113.7a
        heading: Abilities
        fingerprint: c48bfc18b5
      - rule: cr@2026-04-17:605.3b
        heading: Mana Abilities
        fingerprint: 5b0f108667
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-attach
    en:
      question: >-
        How does attaching work?
      verdict: >-
        Attaching an Aura, Equipment or Fortification moves it onto the new object or player, provided
        it can legally be there.
      explanation: >-
        If it could not enchant, equip or fortify the new host, it simply stays where it is. Attaching
        it to what it is already attached to does nothing.
      phrasings:
        - what does attach mean
        - an effect attaches my aura to something it can't enchant, where does it go
        - attach equipment to the creature already wearing it
    fr:
      question: >-
        Que signifie « attacher » ?
      verdict: >-
        Attacher une aura, un équipement ou une fortification, c'est les déplacer sur le nouvel objet
        ou joueur, à condition qu'ils puissent légalement s'y trouver.
      explanation: >-
        S'il ne peut pas enchanter, équiper ou fortifier ce nouveau porteur, l'objet reste simplement
        où il est. L'attacher à ce à quoi il est déjà attaché ne fait rien.
      phrasings:
        - attacher ça veut dire quoi
        - un effet attache mon aura à un truc qu'elle ne peut pas enchanter, elle va où
        - attacher un équipement à la créature qui le porte déjà
    concepts: [attach]
    cites:
      - rule: cr@2026-04-17:701.3a
        heading: Attach
        fingerprint: d3225577f3
      - rule: cr@2026-04-17:701.3b
        heading: Attach
        fingerprint: 086ffe01dd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-behold
    en:
      question: >-
        How does behold work?
      verdict: >-
        To behold, you either reveal a card of the stated kind from your hand or choose a permanent of
        that kind that you control.
      explanation: >-
        Beholding does not itself tap or spend anything. “If a Dragon was beheld” looks back to the moment
        you did it, so it stays true even if that permanent has since left or stopped being a Dragon.
      phrasings:
        - what does behold a dragon mean
        - opponent kills the dragon I beheld in response, do I keep the bonus
        - can I behold a creature that is already on the battlefield
    fr:
      question: >-
        Comment fonctionne « contempler » ?
      verdict: >-
        Pour contempler, vous révélez de votre main une carte du genre demandé, ou vous choisissez un
        permanent de ce genre que vous contrôlez.
      explanation: >-
        Contempler n'engage et ne dépense rien en soi. La condition « si un dragon a été contemplé » regarde
        le moment où vous l'avez fait : elle reste vraie même si ce permanent est parti ou n'est plus
        un dragon.
      phrasings:
        - contemplez un dragon ça veut dire quoi
        - il tue en réponse le dragon que j'ai contemplé, je garde le bonus ?
        - peut-on contempler une créature déjà en jeu
    concepts: [behold]
    cites:
      - rule: cr@2026-04-17:701.4a
        heading: Behold
        fingerprint: d147a0ef39
      - rule: cr@2026-04-17:701.4b
        heading: Behold
        fingerprint: 81a795c4cf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-cast
    en:
      question: >-
        What does it mean to cast a spell?
      verdict: >-
        To cast a spell, you move the card to the stack, usually from your hand, and pay its costs; the
        effect comes when it resolves.
      explanation: >-
        The spell counts as cast as soon as those steps are done, whether or not it goes on to resolve.
        A land is played, not cast, and a copy of a spell put straight onto the stack is not cast either.
      phrasings:
        - what counts as casting
        - is a spell still cast if it never resolves
        - definition of cast in magic
    fr:
      question: >-
        Que signifie lancer un sort ?
      verdict: >-
        Pour lancer un sort, vous mettez la carte sur la pile, en général depuis votre main, et payez
        ses coûts ; l'effet arrive à sa résolution.
      explanation: >-
        Le sort compte comme lancé dès ces étapes terminées, qu'il se résolve ensuite ou non. Un terrain
        est joué et non lancé, et la copie d'un sort mise directement sur la pile n'est pas lancée non
        plus.
      phrasings:
        - qu'est-ce qui compte comme lancer
        - un sort qui ne se résout pas a quand même été lancé ?
        - définition de caster un sort
    concepts: [cast]
    cites:
      - rule: cr@2026-04-17:701.5a
        heading: Cast
        fingerprint: 596cb3249d
      - rule: cr@2026-04-17:601.2i
        heading: Casting Spells
        fingerprint: 73c2512d61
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

  - id: keyword-counter
    en:
      question: >-
        What does countering a spell or ability do?
      verdict: >-
        A countered spell or ability leaves the stack without resolving, so it has no effect; a countered
        spell goes to its owner's graveyard.
      explanation: >-
        Nothing that was paid comes back. The mana is spent, and whatever was sacrificed or discarded
        as a cost stays gone.
      phrasings:
        - what happens when my spell gets countered
        - do I get my mana back if it's countered
        - countered spell, do I still lose the creature I sacrificed to cast it
    fr:
      question: >-
        Que fait « contrecarrer » un sort ou une capacité ?
      verdict: >-
        Contrecarrer un sort ou une capacité lui fait quitter la pile sans se résoudre, donc sans effet
        ; un sort contrecarré va au cimetière de son propriétaire.
      explanation: >-
        Rien de ce qui a été payé n'est rendu. Le mana est dépensé, et ce qui a été sacrifié ou défaussé
        comme coût reste perdu.
      phrasings:
        - il se passe quoi quand mon sort est contré
        - je récupère mon mana si c'est contrecarré ?
        - sort contré, je perds quand même la créature sacrifiée pour le lancer ?
    concepts: [counter-spell]
    cites:
      - rule: cr@2026-04-17:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-04-17:701.6b
        heading: Counter
        fingerprint: 930b5d2c6e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-create
    en:
      question: >-
        What does it mean to create a token?
      verdict: >-
        To create tokens, you put the stated number of them onto the battlefield, with the characteristics
        the effect describes.
      explanation: >-
        The tokens enter like any permanent and set off enters abilities; whoever creates them owns them.
        Old cards that “put a token onto the battlefield” now read “create”.
      phrasings:
        - what does create mean on a card
        - does creating a token count as it entering the battlefield
        - is put a token into play the same as create
    fr:
      question: >-
        Que signifie créer un jeton ?
      verdict: >-
        Créer des jetons, c'est en mettre le nombre indiqué sur le champ de bataille, avec les caractéristiques
        décrites par l'effet.
      explanation: >-
        Les jetons arrivent comme tout permanent et déclenchent les capacités d'arrivée ; celui qui les
        crée en est le propriétaire. Les anciennes cartes qui « mettent un jeton sur le champ de bataille
        » se lisent désormais « créez ».
      phrasings:
        - créez ça veut dire quoi sur une carte
        - créer un token compte comme une arrivée en jeu ?
        - mettre un jeton en jeu c'est pareil que créer ?
    concepts: [create]
    cites:
      - rule: cr@2026-04-17:701.7a
        heading: Create
        fingerprint: e85eee07ad
      - rule: cr@2026-04-17:111.2
        heading: Tokens
        fingerprint: 7ed3e6fd2a
      - rule: cr@2026-04-17:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-04-17:701.7c
        heading: Create
        fingerprint: ea8e732bb0
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-destroy
    en:
      question: >-
        What does it mean to destroy a permanent?
      verdict: >-
        Destroying a permanent moves it from the battlefield to its owner's graveyard.
      explanation: >-
        Only three things destroy: an effect using that word, lethal damage, and damage from a source
        with deathtouch. A permanent that reaches the graveyard another way, such as a sacrifice or 0
        toughness, was not destroyed, so regeneration cannot save it.
      phrasings:
        - what counts as being destroyed
        - is dying the same as being destroyed
        - does lethal damage count as destroy
    fr:
      question: >-
        Que signifie détruire un permanent ?
      verdict: >-
        Détruire un permanent le fait passer du champ de bataille au cimetière de son propriétaire.
      explanation: >-
        Seules trois choses détruisent : un effet qui emploie ce mot, des blessures mortelles et les blessures
        d'une source avec le contact mortel. Un permanent qui arrive au cimetière autrement, par un sacrifice
        ou une endurance de 0 par exemple, n'a pas été détruit : la régénération ne le sauve pas.
      phrasings:
        - qu'est-ce qui compte comme une destruction
        - mourir et être détruit c'est pareil ?
        - les blessures mortelles ça compte comme détruire ?
    concepts: [destroy]
    cites:
      - rule: cr@2026-04-17:701.8a
        heading: Destroy
        fingerprint: 2674756f9b
      - rule: cr@2026-04-17:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-04-17:701.8c
        heading: Destroy
        fingerprint: 3af77b7fbf
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-discard
    en:
      question: >-
        How does discarding work?
      verdict: >-
        Discarding a card moves it from its owner's hand to their graveyard.
      explanation: >-
        The player who discards picks the card, unless the effect says it is random or lets someone else
        choose. A card that reaches the graveyard from anywhere but a hand has not been discarded.
      phrasings:
        - what counts as a discard
        - opponent makes me discard, who picks the card
        - is discard random by default
    fr:
      question: >-
        Comment fonctionne la défausse ?
      verdict: >-
        Une carte défaussée passe de la main de son propriétaire à son cimetière.
      explanation: >-
        Le joueur qui se défausse choisit la carte, sauf si l'effet impose le hasard ou fait choisir quelqu'un
        d'autre. Une carte qui arrive au cimetière depuis une autre zone que la main n'a pas été défaussée.
      phrasings:
        - qu'est-ce qui compte comme une défausse
        - l'adversaire me fait défausser, qui choisit la carte
        - la discard est au hasard par défaut ?
    concepts: [discard]
    cites:
      - rule: cr@2026-04-17:701.9a
        heading: Discard
        fingerprint: ba9114f787
      - rule: cr@2026-04-17:701.9b
        heading: Discard
        fingerprint: 77334819be
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-double
    en:
      question: >-
        How does doubling work?
      verdict: >-
        Doubling power, toughness, life or counters adds their current amount again; doubled damage is
        replaced with twice as much.
      explanation: >-
        Doubling power gives +X/+0, with X fixed when the effect resolves, so a bonus received later is
        not doubled. Doubling a positive life total is gaining life, and doubling counters is putting
        that many more on.
      phrasings:
        - what does double its power mean exactly
        - if I pump after doubling power is the pump doubled too
        - does doubling my life total count as life gain
    fr:
      question: >-
        Comment fonctionne « doubler » ?
      verdict: >-
        Doubler une force, une endurance, des points de vie ou des marqueurs les augmente de leur valeur
        actuelle ; des blessures doublées sont remplacées par le double.
      explanation: >-
        Doubler la force donne +X/+0, X étant fixé à la résolution de l'effet : un bonus reçu ensuite
        n'est pas doublé. Doubler un total de points de vie positif, c'est en gagner, et doubler des marqueurs,
        c'est en mettre autant de plus.
      phrasings:
        - doublez sa force ça veut dire quoi exactement
        - si je booste après avoir doublé la force le boost est doublé aussi ?
        - doubler mes pv compte comme un gain de vie ?
    concepts: [doubling]
    cites:
      - rule: cr@2026-04-17:701.10b
        heading: Double
        fingerprint: 424d0a0216
      - rule: cr@2026-04-17:701.10d
        heading: Double
        fingerprint: aff9443f27
      - rule: cr@2026-04-17:701.10e
        heading: Double
        fingerprint: 39422af5ac
      - rule: cr@2026-04-17:701.10g
        heading: Double
        fingerprint: b8d86dde8c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-triple
    en:
      question: >-
        How does tripling power or toughness work?
      verdict: >-
        Tripling a creature's power or toughness gives it a bonus equal to twice the current value, worked
        out when the effect resolves.
      explanation: >-
        It is an ordinary bonus and does not set the value, so later changes are added afterwards and
        are not tripled. A negative value becomes three times as negative.
      phrasings:
        - what does triple its power mean
        - do later pumps get tripled too
        - tripling a creature with negative power
    fr:
      question: >-
        Comment fonctionne le fait de tripler la force ou l'endurance ?
      verdict: >-
        Tripler la force ou l'endurance d'une créature lui donne un bonus égal à deux fois la valeur actuelle,
        calculé à la résolution de l'effet.
      explanation: >-
        C'est un bonus ordinaire, qui ne fixe pas la valeur : les modifications ultérieures s'ajoutent
        ensuite sans être triplées. Une valeur négative devient trois fois plus négative.
      phrasings:
        - tripler la force ça marche comment
        - les boosts suivants sont triplés aussi ?
        - tripler une créature avec une force négative
    concepts: [triple]
    cites:
      - rule: cr@2026-04-17:701.11b
        heading: Triple
        fingerprint: 2f4f341ee3
      - rule: cr@2026-04-17:701.11a
        heading: Triple
        fingerprint: 94b991946b
      - rule: cr@2026-04-17:701.11c
        heading: Triple
        fingerprint: 51f392f237
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exchange
    en:
      question: >-
        How does an exchange work?
      verdict: >-
        An exchange swaps two things at once; if the whole swap cannot be done, none of it happens.
      explanation: >-
        If one of two creatures is gone before an exchange of control resolves, the other does not move.
        Exchanging life totals makes each player gain or lose the difference, so it fails if one of them
        cannot gain or lose that life.
      phrasings:
        - how does exchange control work
        - I sacrifice my creature in response to the exchange, do I still get theirs
        - does swapping life totals count as gaining life
    fr:
      question: >-
        Comment fonctionne un échange ?
      verdict: >-
        Un échange intervertit deux éléments d'un coup ; s'il ne peut pas être complet, rien ne se passe.
      explanation: >-
        Si l'une des deux créatures disparaît avant la résolution d'un échange de contrôle, l'autre ne
        bouge pas. Échanger des totaux de points de vie fait gagner ou perdre la différence à chacun :
        l'échange échoue si l'un des joueurs ne peut pas gagner ou perdre ces points.
      phrasings:
        - comment marche échanger le contrôle
        - je sacrifie ma créature en réponse à l'échange de contrôle, je prends quand même la sienne ?
        - échanger les points de vie compte comme un gain de vie ?
    concepts: [exchange]
    cites:
      - rule: cr@2026-04-17:701.12a
        heading: Exchange
        fingerprint: b8bfe08011
      - rule: cr@2026-04-17:701.12b
        heading: Exchange
        fingerprint: 39dd5e97bd
      - rule: cr@2026-04-17:701.12c
        heading: Exchange
        fingerprint: 02d0c429da
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-exile
    en:
      question: >-
        What does it mean to exile something?
      verdict: >-
        Exiling an object moves it to the exile zone from wherever it is, face up unless the effect says
        otherwise.
      explanation: >-
        A creature exiled from the battlefield does not go to the graveyard, so it does not die. Some
        effects exile only for a while; others provide no way back.
      phrasings:
        - what is exile
        - does an exiled creature count as dying
        - can everyone look at exiled cards
    fr:
      question: >-
        Que signifie exiler ?
      verdict: >-
        Exiler un objet le met dans la zone d'exil, d'où qu'il vienne, face visible sauf mention contraire.
      explanation: >-
        Une créature exilée depuis le champ de bataille ne va pas au cimetière : elle ne meurt donc pas.
        Certains effets n'exilent que pour un temps ; d'autres ne prévoient aucun retour.
      phrasings:
        - c'est quoi l'exil
        - une créature exilée compte comme morte ?
        - tout le monde peut regarder les cartes exilées ?
    concepts: [exile]
    cites:
      - rule: cr@2026-04-17:701.13a
        heading: Exile
        fingerprint: bf07c6c406
      - rule: cr@2026-04-17:406.3
        heading: Exile
        fingerprint: f1af8cc877
      - rule: cr@2026-04-17:406.1
        heading: Exile
        fingerprint: 722171a3fd
      - rule: cr@2026-04-17:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fight
    en:
      question: >-
        How does fighting work?
      verdict: >-
        When two creatures fight, each deals damage equal to its power to the other.
      explanation: >-
        If either has left the battlefield, is no longer a creature or is an illegal target, neither deals
        damage. It is not combat damage, so first strike changes nothing.
      example: >-
        You cast Prey Upon on your Grizzly Bears and an opposing creature. The opponent kills the Bears
        in response with Lightning Bolt: their creature takes no damage.
      phrasings:
        - what does fight mean
        - my creature is killed in response to the fight spell, does it still deal damage
        - is fight combat damage
    fr:
      question: >-
        Comment fonctionne « se battre » ?
      verdict: >-
        Quand deux créatures se battent, chacune inflige à l'autre autant de blessures que sa force.
      explanation: >-
        Si l'une a quitté le champ de bataille, n'est plus une créature ou est une cible illégale, aucune
        n'inflige de blessures. Ce ne sont pas des blessures de combat : l'initiative n'y change rien.
      example: >-
        Vous lancez Chasseur chassé sur vos Grizzlis et une créature adverse. L'adversaire tue les Grizzlis
        en réponse avec la Foudre : sa créature ne subit rien.
      phrasings:
        - se bat contre ça veut dire quoi
        - ma créature est tuée en réponse au fight, elle fait quand même ses dégâts ?
        - se battre c'est des blessures de combat ?
    concepts: [fight]
    cards:
      - name: Prey Upon
        fr: Chasseur chassé
        fingerprint: a05ca16dd4
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-04-17:701.14a
        heading: Fight
        fingerprint: fc2c4fa7fe
      - rule: cr@2026-04-17:701.14b
        heading: Fight
        fingerprint: 1a8294a673
      - rule: cr@2026-04-17:701.14d
        heading: Fight
        fingerprint: 3686fa6339
      - rule: cr@2026-04-17:702.7a
        heading: First Strike
        fingerprint: 896ccd5bfc
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-goad
    en:
      question: >-
        How does goad work?
      verdict: >-
        Until the goading player's next turn, a goaded creature must attack in each combat if able, and
        attack a player other than them if able.
      explanation: >-
        If no other player can be attacked, it must still attack, even the player who goaded it. It stays
        home if it cannot attack, and its controller is never forced to pay a cost to attack. Being goaded
        is not an ability, so losing all abilities does not end it.
      phrasings:
        - what does goaded mean
        - can a goaded creature attack me when we are the last two players
        - do I have to pay an attack tax for a goaded creature
    fr:
      question: >-
        Comment fonctionne « inciter » ?
      verdict: >-
        Jusqu'au prochain tour du joueur qui l'a incitée, une créature incitée doit attaquer à chaque
        combat si possible, et attaquer un autre joueur que lui si possible.
      explanation: >-
        Si aucun autre joueur ne peut être attaqué, elle doit attaquer quand même, y compris celui qui
        l'a incitée. Elle reste en arrière si elle ne peut pas attaquer, et son contrôleur n'est jamais
        forcé de payer un coût d'attaque. Être incitée n'est pas une capacité : perdre ses capacités n'y
        met pas fin.
      phrasings:
        - créature incitée ça veut dire quoi
        - une créature goad peut m'attaquer s'il ne reste que nous deux ?
        - dois-je payer une taxe d'attaque pour une créature incitée
    concepts: [goad]
    cites:
      - rule: cr@2026-04-17:701.15b
        heading: Goad
        fingerprint: 3389449bf6
      - rule: cr@2026-04-17:701.15a
        heading: Goad
        fingerprint: ef01583c1b
      - rule: cr@2026-04-17:508.1d
        heading: Declare Attackers Step
        fingerprint: 11622855c0
      - rule: cr@2026-04-17:701.15c
        heading: Goad
        fingerprint: bcb7516566
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-investigate
    en:
      question: >-
        How does investigate work?
      verdict: >-
        To investigate, you create a Clue: a colorless artifact token that you can sacrifice, paying {2},
        to draw a card.
      explanation: >-
        The Clue does not need to tap, so you can use it at once. If the spell that investigates has targets
        and all of them become illegal, it does not resolve and you get no Clue.
      phrasings:
        - what does investigate do
        - the target is gone, do I still get my clue
        - can I crack a clue the turn I make it
    fr:
      question: >-
        Comment fonctionne « enquêter » ?
      verdict: >-
        Enquêter, c'est créer un Indice : un jeton d'artefact incolore que vous pouvez sacrifier, en payant
        {2}, pour piocher une carte.
      explanation: >-
        L'Indice n'a pas besoin de s'engager et peut servir tout de suite. Si le sort qui fait enquêter
        a des cibles et qu'elles deviennent toutes illégales, il ne se résout pas et vous n'avez pas d'Indice.
      phrasings:
        - enquêtez ça fait quoi
        - la cible a disparu, j'ai quand même mon indice ?
        - je peux craquer un indice le tour où je le crée ?
    concepts: [investigate]
    cites:
      - rule: cr@2026-04-17:701.16a
        heading: Investigate
        fingerprint: 3128456c32
      - rule: cr@2026-04-17:111.10f
        heading: Tokens
        fingerprint: d47519d4f0
      - rule: cr@2026-04-17:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-mill
    en:
      question: >-
        How does mill work?
      verdict: >-
        A player who mills N cards moves that many from the top of their library to their graveyard.
      explanation: >-
        With too few cards, they mill what is left and do not lose for it: the loss comes only when they
        have to draw from an empty library. An optional mill, or one that is a cost, needs the full number
        of cards.
      phrasings:
        - what does mill mean
        - do I lose as soon as my last card is milled
        - mill more cards than are left in the deck
    fr:
      question: >-
        Comment fonctionne « meuler » ?
      verdict: >-
        Un joueur qui meule N cartes met dans son cimetière les N cartes du dessus de sa bibliothèque.
      explanation: >-
        S'il n'en a pas assez, il meule ce qui reste sans perdre pour autant : il ne perd que lorsqu'il
        doit piocher dans une bibliothèque vide. Pour meuler de façon facultative ou comme coût, il faut
        le nombre complet de cartes.
      phrasings:
        - meulez ça veut dire quoi
        - je perds dès que ma dernière carte est meulée ?
        - mill plus de cartes qu'il n'en reste dans le deck
    concepts: [mill]
    cites:
      - rule: cr@2026-04-17:701.17a
        heading: Mill
        fingerprint: 40b941a01c
      - rule: cr@2026-04-17:701.17b
        heading: Mill
        fingerprint: 0f4369800b
      - rule: cr@2026-04-17:704.5b
        heading: State-Based Actions
        fingerprint: 2aace1a534
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-play
    en:
      question: >-
        What does it mean to play a card?
      verdict: >-
        Playing a card means playing it as a land or casting it as a spell, whichever fits.
      explanation: >-
        “You may play” therefore covers lands, while “you may cast” does not. A land played that way still
        needs an available land play for the turn. Old cards that spoke of playing a spell now read “cast”.
      phrasings:
        - difference between play and cast
        - it says I may play the exiled card, can it be a land
        - does playing a card from exile use my land drop
    fr:
      question: >-
        Que signifie jouer une carte ?
      verdict: >-
        Jouer une carte, c'est la jouer comme terrain ou la lancer comme sort, selon le cas.
      explanation: >-
        « Vous pouvez jouer » couvre donc les terrains, contrairement à « vous pouvez lancer ». Pour jouer
        un terrain ainsi, il faut encore avoir droit à un terrain ce tour-ci. Les anciennes cartes qui
        parlaient de jouer un sort se lisent désormais « lancer ».
      phrasings:
        - différence entre jouer et lancer
        - il est écrit vous pouvez jouer la carte exilée, ça marche pour un terrain ?
        - jouer une carte depuis l'exil utilise mon land drop ?
    concepts: [play]
    cites:
      - rule: cr@2026-04-17:701.18b
        heading: Play
        fingerprint: 72bc48173f
      - rule: cr@2026-04-17:701.18a
        heading: Play
        fingerprint: bad30cab4a
      - rule: cr@2026-04-17:305.2b
        heading: Lands
        fingerprint: 2683f15c82
      - rule: cr@2026-04-17:701.18d
        heading: Play
        fingerprint: 7c41848394
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-regenerate
    en:
      question: >-
        How does regeneration work?
      verdict: >-
        Regenerating a permanent means that the next time it would be destroyed this turn, it is instead
        tapped, cleared of damage and removed from combat.
      explanation: >-
        The shield must be set up beforehand: regeneration never brings anything back from the graveyard.
        It only replaces destruction, so it does nothing against a sacrifice, exile or 0 toughness, and
        “can't be regenerated” makes it useless. Regeneration from a static ability applies every time.
      phrasings:
        - what does regenerate do
        - can I regenerate a creature that is already in the graveyard
        - when do I have to pay for the regen shield
    fr:
      question: >-
        Comment fonctionne la régénération ?
      verdict: >-
        Régénérer un permanent signifie que la prochaine fois qu'il devrait être détruit ce tour-ci, il
        est à la place engagé, guéri de ses blessures et retiré du combat.
      explanation: >-
        Le bouclier doit être posé à l'avance : la régénération ne ramène jamais rien du cimetière. Elle
        ne remplace que la destruction, donc ne peut rien contre un sacrifice, un exil ou une endurance
        de 0, et « ne peut pas être régénérée » la rend inutile. Une régénération venant d'une capacité
        statique s'applique à chaque fois.
      phrasings:
        - régénérer ça fait quoi
        - je peux régénérer une créature déjà au cimetière ?
        - à quel moment payer le bouclier de régé
    concepts: [regenerate]
    cites:
      - rule: cr@2026-04-17:701.19a
        heading: Regenerate
        fingerprint: b218747442
      - rule: cr@2026-04-17:701.8b
        heading: Destroy
        fingerprint: 07fef7eda1
      - rule: cr@2026-04-17:701.19c
        heading: Regenerate
        fingerprint: 1cdf614588
      - rule: cr@2026-04-17:701.19b
        heading: Regenerate
        fingerprint: 379f68124b
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-reveal
    en:
      question: >-
        What does it mean to reveal a card?
      verdict: >-
        To reveal a card, you show it to every player, for as long as the effect needs it.
      explanation: >-
        The card does not move: revealed from your hand or library, it is still there. “Look at” differs
        in that only the stated player sees the card.
      phrasings:
        - who gets to see a revealed card
        - does a revealed card leave my hand
        - reveal versus look at
    fr:
      question: >-
        Que signifie révéler une carte ?
      verdict: >-
        Révéler une carte, c'est la montrer à tous les joueurs, aussi longtemps que l'effet en a besoin.
      explanation: >-
        La carte ne bouge pas : révélée depuis votre main ou votre bibliothèque, elle y est toujours.
        « Regarder » diffère en ce que seul le joueur indiqué voit la carte.
      phrasings:
        - qui voit une carte révélée
        - une carte révélée quitte ma main ?
        - différence entre révéler et regarder
    concepts: [reveal]
    cites:
      - rule: cr@2026-04-17:701.20a
        heading: Reveal
        fingerprint: 6aa8f61018
      - rule: cr@2026-04-17:701.20b
        heading: Reveal
        fingerprint: d856f262ef
      - rule: cr@2026-04-17:701.20e
        heading: Reveal
        fingerprint: 992b0bd100
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-sacrifice
    en:
      question: >-
        How does sacrificing work?
      verdict: >-
        To sacrifice a permanent, which must be one you control, you move it from the battlefield straight
        to its owner's graveyard.
      explanation: >-
        It is not destruction, so neither indestructible nor regeneration stops it, but a sacrificed creature
        does die. You cannot sacrifice something that another player controls.
      phrasings:
        - what does sacrifice mean
        - is sacrificing the same as destroying
        - can I sac a permanent I don't control
    fr:
      question: >-
        Comment fonctionne le sacrifice ?
      verdict: >-
        Sacrifier, c'est mettre un permanent que vous contrôlez directement du champ de bataille dans
        le cimetière de son propriétaire.
      explanation: >-
        Ce n'est pas une destruction : ni l'indestructible ni la régénération ne l'empêchent, mais une
        créature sacrifiée meurt bien. Vous ne pouvez pas sacrifier ce qu'un autre joueur contrôle.
      phrasings:
        - sacrifier ça veut dire quoi
        - sacrifier c'est pareil que détruire ?
        - je peux sac un permanent que je ne contrôle pas ?
    concepts: [sacrifice]
    cites:
      - rule: cr@2026-04-17:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-04-17:702.12b
        heading: Indestructible
        fingerprint: 830648ec02
      - rule: cr@2026-04-17:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-scry
    en:
      question: >-
        How does scry work?
      verdict: >-
        To scry N, look at the top N cards of your library; send any of them to the bottom and leave the
        others on top, ordering both groups freely.
      explanation: >-
        You may keep them all, bottom them all or split them. A card's instructions are followed in order,
        so if it says to draw and then scry, you draw first. Scry 0 is no scry at all and triggers nothing.
      phrasings:
        - what does scry 2 mean
        - can I scry one card to the top and the other to the bottom
        - do I scry before or after I draw
    fr:
      question: >-
        Comment fonctionne le regard ?
      verdict: >-
        Avec regard N, regardez les N cartes du dessus de votre bibliothèque ; mettez-en autant que voulu
        dessous et les autres dessus, dans l'ordre voulu.
      explanation: >-
        Vous pouvez tout garder, tout mettre dessous ou répartir. Les instructions d'une carte se suivent
        dans l'ordre : si elle fait piocher avant le regard, vous piochez d'abord. Regard 0 n'est pas
        un regard et ne déclenche rien.
      phrasings:
        - regard 2 ça veut dire quoi
        - avec scry je peux laisser une carte dessus et mettre l'autre dessous ?
        - je fais le regard avant ou après la pioche
    concepts: [scry]
    cites:
      - rule: cr@2026-04-17:701.22a
        heading: Scry
        fingerprint: 614920e9cd
      - rule: cr@2026-04-17:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-04-17:701.22b
        heading: Scry
        fingerprint: b38e69849e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-search
    en:
      question: >-
        How does searching work?
      verdict: >-
        To search a zone, you look through all of it and find a card that fits the description.
      explanation: >-
        In a hidden zone such as a library, you may find nothing if the effect asks for a kind of card,
        even when one is there. If it asks simply for “a card”, you must take one if you can. You reveal
        what you find only if the effect says so.
      phrasings:
        - how does search your library work
        - can I fail to find on purpose
        - do I have to show the card I tutored
    fr:
      question: >-
        Comment fonctionne « chercher » ?
      verdict: >-
        Chercher dans une zone, c'est la parcourir en entier et y trouver une carte qui correspond à la
        description.
      explanation: >-
        Dans une zone cachée comme la bibliothèque, vous pouvez ne rien trouver si l'effet demande un
        certain genre de carte, même s'il y en a une. S'il demande simplement « une carte », vous devez
        en prendre une si possible. Vous ne révélez la carte que si l'effet le dit.
      phrasings:
        - comment marche cherchez dans votre bibliothèque
        - je peux faire exprès de ne rien trouver ?
        - dois-je montrer la carte que j'ai tutorisée
    concepts: [search-library]
    cites:
      - rule: cr@2026-04-17:701.23a
        heading: Search
        fingerprint: db1179f9d1
      - rule: cr@2026-04-17:701.23b
        heading: Search
        fingerprint: 3f96942614
      - rule: cr@2026-04-17:701.23d
        heading: Search
        fingerprint: 74e1eb9f5f
      - rule: cr@2026-04-17:701.23e
        heading: Search
        fingerprint: 42112f17aa
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-shuffle
    en:
      question: >-
        How does shuffling work?
      verdict: >-
        To shuffle a library or pile, you randomize it so that nobody knows the order of its cards.
      explanation: >-
        When told to shuffle cards into a library, you shuffle even if those cards are gone or there are
        none. When you search, shuffle and put the card on top, that card is left out of the shuffle.
      phrasings:
        - what does shuffle mean in the rules
        - do I still shuffle if there is nothing to shuffle in
        - shuffle then put it on top, is the card shuffled too
    fr:
      question: >-
        Comment fonctionne le mélange ?
      verdict: >-
        Mélanger une bibliothèque ou un tas, c'est en rendre l'ordre aléatoire, de sorte que personne
        ne le connaisse.
      explanation: >-
        Si vous devez mélanger des cartes dans une bibliothèque, vous mélangez même si ces cartes ont
        disparu ou s'il n'y en a aucune. Quand vous cherchez, mélangez puis mettez la carte au-dessus,
        cette carte reste en dehors du mélange.
      phrasings:
        - mélanger ça veut dire quoi dans les règles
        - je mélange quand même s'il n'y a aucune carte à remettre ?
        - mélangez puis mettez-la au-dessus, la carte est mélangée aussi ?
    concepts: [shuffle]
    cites:
      - rule: cr@2026-04-17:701.24a
        heading: Shuffle
        fingerprint: 0f518466a0
      - rule: cr@2026-04-17:701.24b
        heading: Shuffle
        fingerprint: 933b22794b
      - rule: cr@2026-04-17:701.24c
        heading: Shuffle
        fingerprint: 5238875fa3
      - rule: cr@2026-04-17:701.24d
        heading: Shuffle
        fingerprint: 8b827f3d94
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-surveil
    en:
      question: >-
        How does surveil work?
      verdict: >-
        To surveil N, look at the top N cards of your library; put any of them into your graveyard and
        the others back on top in the order you like.
      explanation: >-
        You may keep them all, bin them all or split them, but none goes to the bottom. Follow the card
        in order to know whether you surveil before or after drawing. “Whenever you surveil” triggers
        even if you keep everything.
      phrasings:
        - what does surveil 1 mean
        - can I leave all the cards on top when I surveil
        - do I surveil before I draw
    fr:
      question: >-
        Comment fonctionne « surveiller » ?
      verdict: >-
        Pour surveiller N, regardez les N cartes du dessus de votre bibliothèque ; mettez-en autant que
        voulu au cimetière et les autres dessus, dans l'ordre voulu.
      explanation: >-
        Vous pouvez tout garder, tout mettre au cimetière ou répartir, mais rien ne va au-dessous. Suivez
        l'ordre de la carte pour savoir si vous surveillez avant ou après la pioche. « À chaque fois que
        vous surveillez » se déclenche même si vous gardez tout.
      phrasings:
        - surveillez 1 ça veut dire quoi
        - je peux tout laisser dessus quand je surveille ?
        - surveil avant ou après la pioche
    concepts: [surveil]
    cites:
      - rule: cr@2026-04-17:701.25a
        heading: Surveil
        fingerprint: e0698d773d
      - rule: cr@2026-04-17:608.2c
        heading: Resolving Spells and Abilities
        fingerprint: a54a86a36b
      - rule: cr@2026-04-17:701.25d
        heading: Surveil
        fingerprint: a940627806
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-tap-and-untap
    en:
      question: >-
        How do tapping and untapping work?
      verdict: >-
        Tapping turns an untapped permanent sideways; untapping turns a tapped one upright again.
      explanation: >-
        A permanent that is already tapped cannot be tapped again, and likewise for untapping. Tapping
        a creature that is already attacking or blocking neither takes it out of combat nor stops its
        damage.
      phrasings:
        - what does tapping a permanent do
        - can I tap something that is already tapped
        - does tapping an attacker stop the attack
    fr:
      question: >-
        Comment fonctionnent « engager » et « dégager » ?
      verdict: >-
        Engager tourne un permanent dégagé sur le côté ; dégager remet droit un permanent engagé.
      explanation: >-
        Un permanent déjà engagé ne peut pas l'être de nouveau, et il en va de même pour dégager. Engager
        une créature qui attaque ou bloque déjà ne la retire pas du combat et n'empêche pas ses blessures.
      phrasings:
        - engager un permanent ça fait quoi
        - peut-on engager un truc déjà engagé
        - taper un attaquant arrête l'attaque ?
    concepts: [tap]
    cites:
      - rule: cr@2026-04-17:701.26a
        heading: Tap and Untap
        fingerprint: 55b2664e18
      - rule: cr@2026-04-17:701.26b
        heading: Tap and Untap
        fingerprint: 38b89d6140
      - rule: cr@2026-04-17:506.4b
        heading: Combat Phase
        fingerprint: 892baaa238
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-transform
    en:
      question: >-
        How does transforming work?
      verdict: >-
        Transforming a double-faced permanent turns it over to show its other face.
      explanation: >-
        It remains the same permanent: it does not enter again, and effects on it carry on. Anything that
        is not a double-faced card or token cannot transform, even if it copies one. Transforming is not
        turning face up or face down.
      phrasings:
        - what happens when a card transforms
        - does transforming count as entering the battlefield
        - can a clone of a werewolf transform
    fr:
      question: >-
        Comment fonctionne la transformation ?
      verdict: >-
        Transformer un permanent recto-verso, c'est le retourner pour montrer son autre face.
      explanation: >-
        Il reste le même permanent : il n'arrive pas de nouveau, et les effets qui le concernent continuent.
        Ce qui n'est ni une carte ni un jeton recto-verso ne peut pas se transformer, même en en copiant
        un. Se transformer n'est pas être retourné face visible ou face cachée.
      phrasings:
        - il se passe quoi quand une carte se transforme
        - la transformation compte comme une arrivée en jeu ?
        - un clone de loup-garou peut se transformer ?
    concepts: [transform]
    cites:
      - rule: cr@2026-04-17:701.27a
        heading: Transform
        fingerprint: 5ed70cbc77
      - rule: cr@2026-04-17:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-04-17:701.27c
        heading: Transform
        fingerprint: ead06e0a3d
      - rule: cr@2026-04-17:701.27b
        heading: Transform
        fingerprint: 116e00fd7e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-convert
    en:
      question: >-
        How does convert work?
      verdict: >-
        Converting a double-faced permanent turns it to its other face, under the same rules as transforming.
      explanation: >-
        It remains the same permanent, and effects on it carry on. A permanent that can't transform can't
        convert either, and abilities that trigger when something “transforms into” a given kind of object
        also see it convert.
      phrasings:
        - what does convert mean on transformers cards
        - are convert and transform the same thing
        - do I keep my buffs when I convert a creature
    fr:
      question: >-
        Comment fonctionne « convert » ?
      verdict: >-
        « Convert » retourne un permanent recto-verso sur son autre face, selon les mêmes règles que la
        transformation.
      explanation: >-
        Il reste le même permanent, et les effets qui le concernent continuent. Un permanent qui ne peut
        pas se transformer ne peut pas non plus être converti, et les capacités déclenchées quand quelque
        chose « se transforme en » un certain objet voient aussi cette conversion.
      phrasings:
        - convert sur les cartes transformers ça veut dire quoi
        - convert et transformer c'est pareil ?
        - ma créature garde ses bonus quand elle se convertit ?
    concepts: [convert]
    cites:
      - rule: cr@2026-04-17:701.28a
        heading: Convert
        fingerprint: 1fc1c50ff8
      - rule: cr@2026-04-17:712.18
        heading: Double-Faced Cards
        fingerprint: 175b3b0e98
      - rule: cr@2026-04-17:701.28f
        heading: Convert
        fingerprint: fcf265f463
      - rule: cr@2026-04-17:701.27e
        heading: Transform
        fingerprint: e0e90dd79a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fateseal
    en:
      question: >-
        How does fateseal work?
      verdict: >-
        To fateseal N, look at the top N cards of an opponent's library; send any of them to the bottom
        and leave the others on top, in the order you like.
      explanation: >-
        You make all the choices. The cards are looked at, not revealed, so the opponent does not get
        to see them.
      phrasings:
        - what does fateseal 2 mean
        - does my opponent see the cards I fateseal
        - is fateseal just scry on the opponent's deck
    fr:
      question: >-
        Comment fonctionne « destin » ?
      verdict: >-
        Avec destin N, regardez les N cartes du dessus de la bibliothèque d'un adversaire ; répartissez-les
        entre dessus et dessous, dans l'ordre voulu.
      explanation: >-
        C'est vous qui faites tous les choix. Les cartes sont regardées et non révélées : l'adversaire
        ne les voit pas.
      phrasings:
        - destin 2 ça veut dire quoi
        - l'adversaire voit les cartes quand j'applique destin 1 ?
        - fateseal c'est un regard sur le deck adverse ?
    concepts: [fateseal]
    cites:
      - rule: cr@2026-04-17:701.29a
        heading: Fateseal
        fingerprint: 0b347a9dd2
      - rule: cr@2026-04-17:701.20e
        heading: Reveal
        fingerprint: 992b0bd100
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-clash
    en:
      question: >-
        How does clash work?
      verdict: >-
        In a clash, you and an opponent each reveal your library's top card and may put it on the bottom;
        the strictly higher mana value wins.
      explanation: >-
        On a tie, nobody wins. Win or lose, each player decides whether their own card stays on top.
      phrasings:
        - what does clash with an opponent mean
        - who wins a clash on a tie
        - can I bottom my card if I lost the clash
    fr:
      question: >-
        Comment fonctionne la confrontation ?
      verdict: >-
        Dans une confrontation, vous et un adversaire révélez chacun la carte du dessus de votre bibliothèque
        et pouvez la mettre dessous ; la valeur de mana strictement supérieure gagne.
      explanation: >-
        En cas d'égalité, personne ne gagne. Gagnant ou perdant, chaque joueur décide si sa propre carte
        reste au-dessus.
      phrasings:
        - confrontez un adversaire ça veut dire quoi
        - qui gagne la confrontation en cas d'égalité
        - je peux mettre ma carte dessous si je perds le clash ?
    concepts: [clash]
    cites:
      - rule: cr@2026-04-17:701.30a
        heading: Clash
        fingerprint: efcc34dfd5
      - rule: cr@2026-04-17:701.30b
        heading: Clash
        fingerprint: 1c4bf55f01
      - rule: cr@2026-04-17:701.30d
        heading: Clash
        fingerprint: af275a6bf1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-planeswalk
    en:
      question: >-
        How does planeswalking work in Planechase?
      verdict: >-
        When you planeswalk, face-up planes and phenomena go under their owners' planar decks, then you
        turn up the top card of your own planar deck.
      explanation: >-
        Only the planar controller can planeswalk, and only in a Planechase game. Rolling the Planeswalker
        symbol does not change the plane at once: it triggers an ability that uses the stack, so players
        can respond.
      phrasings:
        - how do I planeswalk to a new plane
        - can I respond before we planeswalk away from the plane
        - where does the old plane go when I planeswalk
    fr:
      question: >-
        Comment fonctionne « se transplaner » en Planechase ?
      verdict: >-
        Quand vous vous transplanez, les plans et phénomènes face visible vont sous le deck planaire de
        leur propriétaire, puis vous retournez la carte du dessus du vôtre.
      explanation: >-
        Seul le contrôleur planaire peut se transplaner, et seulement dans une partie de Planechase. Obtenir
        le symbole Planeswalker ne change pas de plan tout de suite : cela déclenche une capacité qui
        utilise la pile, et on peut y répondre.
      phrasings:
        - comment se transplaner vers un nouveau plan
        - peut-on répondre avant de changer de plan
        - où va l'ancien plan quand je me transplane
    concepts: [planeswalk]
    cites:
      - rule: cr@2026-04-17:701.31b
        heading: Planeswalk
        fingerprint: 53d345498a
      - rule: cr@2026-04-17:701.31a
        heading: Planeswalk
        fingerprint: df0773d1fb
      - rule: cr@2026-04-17:901.8
        heading: Planechase
        fingerprint: 74d0c2b70b
      - rule: cr@2026-04-17:901.9c
        heading: Planechase
        fingerprint: cc87b1fd67
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-set-in-motion
    en:
      question: >-
        How does setting a scheme in motion work?
      verdict: >-
        To set a scheme in motion, the archenemy takes the top card of their scheme deck and turns it
        face up.
      explanation: >-
        This happens as each of the archenemy's precombat main phases begins and does not use the stack,
        though the abilities it triggers do. Several schemes are always set in motion one after another.
      phrasings:
        - what does set in motion mean
        - can we respond when a scheme is set in motion
        - when does the archenemy flip a scheme
    fr:
      question: >-
        Comment met-on une machination à exécution ?
      verdict: >-
        Pour mettre une machination à exécution, l'archenemy prend la carte du dessus de son deck de machinations
        et la retourne face visible.
      explanation: >-
        Cela se fait au début de chacune de ses premières phases principales, sans utiliser la pile ;
        les capacités ainsi déclenchées, elles, l'utilisent. Plusieurs machinations sont toujours mises
        à exécution l'une après l'autre.
      phrasings:
        - mettre à exécution ça veut dire quoi
        - peut-on répondre quand une machination est mise à exécution
        - à quel moment l'archenemy met sa machination à exécution
    concepts: [set-in-motion]
    cites:
      - rule: cr@2026-04-17:701.32b
        heading: Set in Motion
        fingerprint: c7670f6171
      - rule: cr@2026-04-17:904.9
        heading: Archenemy
        fingerprint: d61e88faa1
      - rule: cr@2026-04-17:701.32a
        heading: Set in Motion
        fingerprint: c091dc9620
      - rule: cr@2026-04-17:701.32c
        heading: Set in Motion
        fingerprint: be20726a58
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-abandon
    en:
      question: >-
        How does abandoning a scheme work?
      verdict: >-
        An ongoing scheme that is abandoned is turned face down and goes under its owner's scheme deck.
      explanation: >-
        Only a face-up ongoing scheme can be abandoned, and it stays in effect until then. Other schemes
        go to the bottom on their own once no scheme's triggered ability is pending.
      phrasings:
        - what does abandon this scheme mean
        - how long does an ongoing scheme stay
        - where does a scheme go when abandoned
    fr:
      question: >-
        Comment abandonne-t-on une machination ?
      verdict: >-
        Une machination continue abandonnée est retournée face cachée et va sous le deck de machinations
        de son propriétaire.
      explanation: >-
        Seule une machination continue face visible peut être abandonnée, et elle reste active jusque-là.
        Les autres machinations repartent d'elles-mêmes au-dessous dès qu'aucune capacité déclenchée de
        machination n'est en attente.
      phrasings:
        - abandonnez cette machination ça veut dire quoi
        - combien de temps reste une machination continue
        - où va une machination abandonnée
    concepts: [abandon]
    cites:
      - rule: cr@2026-04-17:701.33b
        heading: Abandon
        fingerprint: 233788c392
      - rule: cr@2026-04-17:701.33a
        heading: Abandon
        fingerprint: c53d3750cf
      - rule: cr@2026-04-17:205.4h
        heading: Supertypes
        fingerprint: 7192e6e84c
      - rule: cr@2026-04-17:704.6e
        heading: State-Based Actions
        fingerprint: 59ebc45c70
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-proliferate
    en:
      question: >-
        How does proliferate work?
      verdict: >-
        To proliferate, pick any number of permanents and players that have counters; each gets one more
        of every kind of counter it already has.
      explanation: >-
        You choose who is affected, opponents included, but not which kinds: each one chosen gets all
        of its kinds. Nothing is targeted, and cards outside the battlefield cannot be chosen.
      phrasings:
        - what does proliferate do
        - can I proliferate just one kind of counter on a permanent
        - can I proliferate my opponent's poison
    fr:
      question: >-
        Comment fonctionne « proliférer » ?
      verdict: >-
        Pour proliférer, choisissez autant de permanents et de joueurs ayant des marqueurs que vous voulez
        ; chacun reçoit un marqueur de plus de chaque sorte qu'il a déjà.
      explanation: >-
        Vous choisissez qui est concerné, adversaires compris, mais pas les sortes : chaque permanent
        ou joueur choisi reçoit toutes les siennes. Rien n'est ciblé, et les cartes hors du champ de bataille
        ne peuvent pas être choisies.
      phrasings:
        - proliférez ça fait quoi
        - je peux proliférer une seule sorte de marqueur sur un permanent ?
        - la prolifération marche sur le poison de l'adversaire ?
    concepts: [proliferate]
    cites:
      - rule: cr@2026-04-17:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
      - rule: cr@2026-04-17:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
