title:
  en: Casting, activating and triggering
  fr: Lancer, activer et déclencher
rulings:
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
    concepts: [kicker|buyback|entwine, respond|resolve|choice]
    cites:
      - rule: cr@2026-04-17:601.2b
        heading: Casting Spells
        fingerprint: 6ade8f132a
      - rule: cr@2026-04-17:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-04-17:702.33a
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
      - rule: cr@2026-04-17:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
      - rule: cr@2026-04-17:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-04-17:601.2h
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
      - rule: cr@2026-04-17:601.2g
        heading: Casting Spells
        fingerprint: 32d608df2a
      - rule: cr@2026-04-17:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-leaves-hand-first
    en:
      question: >-
        A spell requires a discard as an additional cost, and it is my only card in hand. Can I cast it?
      verdict: >-
        You can't cast your only card in hand if it requires a discard as an additional cost: it is already
        on the stack when you pay, so it can't be discarded.
      explanation: >-
        Moving the card out of your hand is the first step of casting, and a cost must be paid in full.
        A discard that is part of the effect is different: it isn't needed to cast the spell.
      phrasings:
        - can a spell discard itself
        - rummage spell with an empty hand
        - last card needs me to pitch a card
        - does the spell I'm casting count as in my hand
    fr:
      question: >-
        Un sort demande une défausse en coût supplémentaire, et c'est ma seule carte en main. Puis-je
        le lancer ?
      verdict: >-
        Vous ne pouvez pas lancer votre seule carte en main si elle exige une défausse en coût supplémentaire
        : déjà sur la pile quand vous payez, elle ne peut pas être défaussée.
      explanation: >-
        Sortir la carte de votre main est la première étape du lancement, et un coût se paie en entier.
        Une défausse qui fait partie de l'effet est différente : elle n'est pas nécessaire pour lancer
        le sort.
      phrasings:
        - un sort peut se défausser lui-même
        - sort à défausse avec la main vide
        - ma dernière carte demande de jeter une carte
        - le sort que je lance compte dans ma main
    concepts: [discard, additional-cost, hand]
    cites:
      - rule: cr@2026-04-17:601.2a
        heading: Casting Spells
        fingerprint: f0e58a869e
      - rule: cr@2026-04-17:601.2h
        heading: Casting Spells
        fingerprint: 2491970a82
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: cant-cast-stops-free-casts
    en:
      question: >-
        I can't cast spells, but an effect tells me that I may cast a card for free. Can I?
      verdict: >-
        If you can't cast spells, you can't cast one for free either: the prohibition wins, whatever the
        cost and wherever the card is.
      explanation: >-
        Casting needs both a permission and the absence of any ban. A limit such as one spell a turn applies
        to free spells in the same way.
      example: >-
        After your opponent's Silence resolves, you can't cast a card that an ability offers you for free
        that turn.
      phrasings:
        - cascade under a one spell per turn lock
        - silenced when my suspend card comes off
        - does a free cast get around can't cast
        - may cast versus can't cast
    fr:
      question: >-
        Je ne peux pas lancer de sorts, mais un effet me permet de lancer une carte gratuitement. Le puis-je
        ?
      verdict: >-
        Si vous ne pouvez pas lancer de sorts, vous ne pouvez pas non plus en lancer gratuitement : l'interdiction
        l'emporte, quels que soient le coût et la zone de la carte.
      explanation: >-
        Pour lancer un sort, il faut une permission et aucune interdiction. Une limite comme un sort par
        tour s'applique de même aux sorts gratuits.
      example: >-
        Une fois le Silence adverse résolu, vous ne pouvez pas lancer ce tour-là une carte qu'une capacité
        vous offre gratuitement.
      phrasings:
        - cascade sous un effet un sort par tour
        - silence quand ma suspension se termine
        - un cast gratuit contourne l'interdiction
        - vous pouvez lancer contre ne peut pas lancer
    concepts: [cant-cast, cast-free|cast-during-resolution|cascade|suspend]
    cards:
      - name: Silence
        fr: Silence
        fingerprint: 2dc8e73c9b
    cites:
      - rule: cr@2026-04-17:601.3
        heading: Casting Spells
        fingerprint: fb406667fe
      - rule: cr@2026-04-17:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: play-includes-lands-cast-does-not
    en:
      question: >-
        An effect lets me “cast” an exiled card, and it is a land. Can I play it?
      verdict: >-
        Permission to “cast” a card covers only spells; the effect must say “play” to cover lands too.
      explanation: >-
        To play a card is to play it as a land or to cast it, as fits the card. A land is never cast,
        even if it has another type too.
      phrasings:
        - difference between play and cast
        - exiled a land off the top, it says may cast
        - does may play include spells
        - can I cast a land I stole
    fr:
      question: >-
        Un effet me permet de « lancer » une carte exilée, et c'est un terrain. Puis-je le jouer ?
      verdict: >-
        La permission de « lancer » une carte ne couvre que les sorts ; l'effet doit dire « jouer » pour
        couvrir aussi les terrains.
      explanation: >-
        Jouer une carte, c'est la jouer comme terrain ou la lancer, selon le cas. Un terrain n'est jamais
        lancé, même s'il a aussi un autre type.
      phrasings:
        - différence entre jouer et lancer
        - j'exile un terrain du dessus, c'est écrit lancer
        - vous pouvez jouer inclut les sorts
        - caster un terrain volé
    concepts: [cast-from-elsewhere, land|play-land, cast]
    cites:
      - rule: cr@2026-04-17:601.1a
        heading: Casting Spells
        fingerprint: 76b995dede
      - rule: cr@2026-04-17:305.9
        heading: Lands
        fingerprint: 407e4b1b45
      - rule: cr@2026-04-17:305.1
        heading: Lands
        fingerprint: 64a82165e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: only-controller-activates
    en:
      question: >-
        Who may activate a permanent's ability?
      verdict: >-
        A permanent's ability can be activated only by its current controller, unless the card says that
        other players may.
      explanation: >-
        Owning the card isn't enough when someone else controls it. The player who activates the ability
        pays its cost.
      phrasings:
        - can I use my opponent's artifact ability
        - he stole my creature, can I still activate it
        - any player may activate, who pays
        - pay for an ability on someone else's card
    fr:
      question: >-
        Qui peut activer la capacité d'un permanent ?
      verdict: >-
        Seul le contrôleur actuel d'un permanent peut en activer les capacités, sauf si la carte y autorise
        d'autres joueurs.
      explanation: >-
        Posséder la carte ne suffit pas quand quelqu'un d'autre la contrôle. Le joueur qui active la capacité
        en paie le coût.
      phrasings:
        - utiliser la capacité de l'artefact adverse
        - il m'a volé ma créature, je peux encore l'activer
        - n'importe quel joueur peut activer, qui paie
        - payer la capacité de la carte d'un autre
    concepts: [activated-ability, controller|owner|control-change]
    cites:
      - rule: cr@2026-04-17:602.2
        heading: Activating Activated Abilities
        fingerprint: 5142c64414
      - rule: cr@2026-04-17:602.1a
        heading: Activating Activated Abilities
        fingerprint: 53cc913701
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: once-per-turn-per-object
    en:
      question: >-
        An ability can be activated only once each turn. Does blinking the permanent or changing its controller
        reset that?
      verdict: >-
        A once-each-turn activation limit resets if the permanent leaves the battlefield and returns,
        but not if it changes controller.
      explanation: >-
        The limit belongs to the object. A permanent that comes back is a new object, whereas a stolen
        one is still the same.
      phrasings:
        - flicker to reuse a once a turn ability
        - I steal it after he activated, can I use it too
        - once each turn after replaying the card
        - reset the activation limit
    fr:
      question: >-
        Une capacité ne s'active qu'une fois par tour. Un aller-retour en exil ou un changement de contrôleur
        remet-il le compte à zéro ?
      verdict: >-
        La limite d'une activation par tour repart de zéro si le permanent quitte le champ de bataille
        et revient, mais pas s'il change de contrôleur.
      explanation: >-
        La limite est attachée à l'objet. Un permanent qui revient est un nouvel objet, alors qu'un permanent
        volé reste le même.
      phrasings:
        - blink pour réutiliser une capacité une fois par tour
        - je la vole après son activation, je peux l'utiliser
        - une fois par tour après avoir rejoué la carte
        - réinitialiser la limite d'activation
    concepts: [once-per-turn, activated-ability, control-change|blink|new-object]
    cites:
      - rule: cr@2026-04-17:602.5b
        heading: Activating Activated Abilities
        fingerprint: c9b710207d
      - rule: cr@2026-04-17:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: one-or-more-triggers-once
    en:
      question: >-
        Several things happen at once. Does my ability trigger once, or once for each?
      verdict: >-
        When several things happen at once, “whenever a…” triggers for each of them, and “whenever one
        or more…” triggers once for the whole batch.
      explanation: >-
        One event can hold several occurrences of a trigger condition. If the things happen one after
        another, even a “one or more” ability triggers each time.
      example: >-
        Wrath of God destroys Blood Artist and three other creatures: it triggers four times.
      phrasings:
        - one or more, how many triggers
        - three creatures at the same time, one trigger or three
        - batch trigger wording
        - does it proc per card or per event
    fr:
      question: >-
        Plusieurs choses arrivent en même temps. Ma capacité se déclenche-t-elle une fois, ou une fois
        pour chacune ?
      verdict: >-
        Quand plusieurs choses arrivent en même temps, « à chaque fois qu'un… » se déclenche pour chacune,
        et « à chaque fois qu'au moins un… » une fois pour le lot.
      explanation: >-
        Un même événement peut remplir plusieurs fois une condition de déclenchement. Si les choses arrivent
        l'une après l'autre, même une capacité « au moins un » se déclenche chaque fois.
      example: >-
        La Colère de Dieu détruit l'Artiste de sang et trois autres créatures : il se déclenche quatre
        fois.
      phrasings:
        - une ou plusieurs, combien de triggers
        - trois créatures en même temps, un déclenchement ou trois
        - au moins une créature, ça proc combien
        - par carte ou par événement
    concepts: [trigger-count, simultaneous]
    cards:
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-04-17:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-04-17:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
      - rule: cr@2026-04-17:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: entering-tapped-is-not-becoming-tapped
    en:
      question: >-
        A permanent enters tapped. Does a “becomes tapped” ability trigger?
      verdict: >-
        Entering tapped doesn't trigger “becomes tapped” abilities: the permanent must go from untapped
        to tapped while on the battlefield.
      explanation: >-
        A permanent that enters tapped was never untapped. Trying to tap one that is already tapped triggers
        nothing either.
      phrasings:
        - tapland sets off becomes tapped?
        - token enters tapped and attacking, tap trigger
        - is coming in tapped the same as being tapped
        - whenever tapped with enters tapped
    fr:
      question: >-
        Un permanent arrive engagé. Une capacité « devient engagé » se déclenche-t-elle ?
      verdict: >-
        Arriver engagé ne déclenche pas les capacités « devient engagé » : le permanent doit passer de
        dégagé à engagé sur le champ de bataille.
      explanation: >-
        Un permanent qui arrive engagé n'a jamais été dégagé. Tenter d'en engager un qui l'est déjà ne
        déclenche rien non plus.
      phrasings:
        - un terrain qui arrive tapé déclenche devient engagé ?
        - jeton engagé et attaquant, trigger d'engagement
        - arriver engagé c'est être engagé
        - à chaque fois qu'il devient engagé et arrivée engagée
    concepts: [tap-trigger, enters-tapped]
    cites:
      - rule: cr@2026-04-17:603.2e
        heading: Handling Triggered Abilities
        fingerprint: 13ad000149
      - rule: cr@2026-04-17:701.26a
        heading: Tap and Untap
        fingerprint: 55b2664e18
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: enters-trigger-sees-static-bonus
    en:
      question: >-
        An ability triggers when a creature with a certain power enters. Do static bonuses count?
      verdict: >-
        Static bonuses apply from the instant a creature enters, so an ability that triggers on a creature
        of a certain power entering counts them.
      explanation: >-
        It is never on the battlefield at its unmodified size. A bonus from a spell or ability that resolves
        afterwards comes too late to cause the trigger.
      example: >-
        With Glorious Anthem, Grizzly Bears enters as a 3/3: it doesn't count as a creature with power
        2 or less.
      phrasings:
        - lord bonus counts for power 4 or greater enters
        - anthem ruins my small creature trigger
        - does it enter already buffed
        - printed or boosted power for ETB checks
    fr:
      question: >-
        Une capacité se déclenche quand une créature d'une certaine force arrive. Les bonus statiques
        comptent-ils ?
      verdict: >-
        Les bonus statiques s'appliquent dès l'arrivée d'une créature : une capacité déclenchée par l'arrivée
        d'une créature d'une certaine force en tient compte.
      explanation: >-
        Elle n'est jamais sur le champ de bataille avec sa taille d'origine. Le bonus d'un sort ou d'une
        capacité qui se résout ensuite arrive trop tard pour causer le déclenchement.
      example: >-
        Avec l'Antienne glorieuse, les Grizzlis arrivent 3/3 : ils ne comptent pas comme une créature
        de force 2 ou moins.
      phrasings:
        - le bonus du lord compte pour force 4 ou plus à l'arrivée
        - mon anthem casse le trigger des petites créatures
        - elle arrive déjà boostée
        - force imprimée ou modifiée pour un ETB
    concepts: [enters-trigger|evolve, anthem]
    cards:
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-04-17:603.6b
        heading: Handling Triggered Abilities
        fingerprint: edb3c10528
      - rule: cr@2026-04-17:611.3c
        heading: Continuous Effects
        fingerprint: 2c9952a88c
      - rule: cr@2026-04-17:603.10
        heading: Handling Triggered Abilities
        fingerprint: 391965eed7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: leaves-trigger-any-destination
    en:
      question: >-
        Does a “leaves the battlefield” ability trigger when the permanent is exiled, bounced or sacrificed?
      verdict: >-
        A “leaves the battlefield” ability triggers whichever zone the permanent goes to, whether it is
        exiled, bounced or sacrificed.
      explanation: >-
        The game looks at the permanent as it was just before it left, so this works even when it goes
        to a hand or a library.
      phrasings:
        - LTB on bounce
        - does flicker set off leaves play
        - tucked into the library, leave trigger?
        - leaves the battlefield versus dies
    fr:
      question: >-
        Une capacité « quitte le champ de bataille » se déclenche-t-elle si le permanent est exilé, renvoyé
        en main ou sacrifié ?
      verdict: >-
        Une capacité « quitte le champ de bataille » se déclenche quelle que soit la zone où va le permanent,
        qu'il soit exilé, renvoyé en main ou sacrifié.
      explanation: >-
        Le jeu regarde le permanent tel qu'il était juste avant de partir : cela marche même s'il va dans
        une main ou une bibliothèque.
      phrasings:
        - LTB sur un bounce
        - un blink déclenche quitte le jeu
        - remis dans la bibliothèque, trigger de sortie ?
        - quitter le champ de bataille ou mourir
    concepts: [leaves-trigger, bounce|exile|blink|sacrifice]
    cites:
      - rule: cr@2026-04-17:603.6c
        heading: Handling Triggered Abilities
        fingerprint: fa0faa6a59
      - rule: cr@2026-04-17:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: delayed-trigger-only-once
    en:
      question: >-
        A delayed “at the beginning of the next end step” ability is countered. Does it trigger again
        next turn?
      verdict: >-
        A delayed “at the beginning of the next end step” ability triggers only once: if it is countered,
        the sacrifice, exile or return never happens.
      explanation: >-
        A delayed ability repeats only when it has a duration, such as “this turn”. Without one, it is
        also gone for good if it is exiled from the stack after triggering.
      phrasings:
        - stifle the sacrifice trigger and keep the token
        - end the turn with the exile trigger on the stack
        - does the end step trigger come back
        - counter the delayed return
    fr:
      question: >-
        Une capacité à retardement « au début de la prochaine étape de fin » est contrecarrée. Se redéclenche-t-elle
        au tour suivant ?
      verdict: >-
        Une capacité à retardement « au début de la prochaine étape de fin » ne se déclenche qu'une fois
        : si elle est contrecarrée, le sacrifice, l'exil ou le retour n'a jamais lieu.
      explanation: >-
        Une capacité à retardement ne se répète que si elle a une durée, comme « ce tour-ci ». Sans durée,
        elle est aussi perdue pour de bon si elle est exilée de la pile après s'être déclenchée.
      phrasings:
        - stifle le trigger de sacrifice pour garder le jeton
        - finir le tour avec le trigger d'exil sur la pile
        - le déclenchement de fin de tour revient
        - contrer le retour différé
    concepts: [delayed-trigger, counter-spell|end-the-turn]
    cites:
      - rule: cr@2026-04-17:603.7b
        heading: Handling Triggered Abilities
        fingerprint: a367119fe6
      - rule: cr@2026-04-17:603.3
        heading: Handling Triggered Abilities
        fingerprint: bc394067e4
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: triggered-mana-is-immediate
    en:
      question: >-
        An ability adds extra mana whenever I tap a permanent for mana. Does it use the stack?
      verdict: >-
        An ability that adds extra mana when you tap a permanent for mana skips the stack if it has no
        target: the mana arrives at once and nobody can respond.
      explanation: >-
        It is a mana ability, and resolves right after the one that triggered it. You can therefore use
        the mana while paying for a spell.
      example: >-
        A Forest with Wild Growth gives you {G}{G} in one go.
      phrasings:
        - respond to the bonus mana trigger
        - can you stifle a land aura's extra mana
        - use the additional mana mid-cast
        - is whenever tapped for mana a mana ability
    fr:
      question: >-
        Une capacité ajoute du mana à chaque fois que j'engage un permanent pour du mana. Utilise-t-elle
        la pile ?
      verdict: >-
        Une capacité qui ajoute du mana quand vous engagez un permanent pour du mana n'utilise pas la
        pile si elle ne cible pas : le mana arrive aussitôt, sans réponse possible.
      explanation: >-
        C'est une capacité de mana, résolue juste après celle qui l'a déclenchée. Vous pouvez donc utiliser
        ce mana en payant un sort.
      example: >-
        Une forêt avec Végétation luxuriante vous donne {G}{G} d'un coup.
      phrasings:
        - répondre au trigger de mana bonus
        - contrer le mana en plus d'une aura de terrain
        - utiliser le mana additionnel pendant le lancement
        - engagé pour du mana, c'est une capacité de mana
    concepts: [triggered-mana]
    cards:
      - name: Wild Growth
        fr: Végétation luxuriante
        fingerprint: 99b13db27c
    cites:
      - rule: cr@2026-04-17:605.4a
        heading: Mana Abilities
        fingerprint: 7f89f747cc
      - rule: cr@2026-04-17:605.1b
        heading: Mana Abilities
        fingerprint: abfd667dc8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: loyalty-cost-not-doubled
    en:
      question: >-
        An effect doubles the counters that effects put on my permanents. Does it double a planeswalker's
        plus ability?
      verdict: >-
        Doubling the counters that effects put on doesn't double a planeswalker's plus cost, as a cost
        isn't an effect. The counters it enters with are doubled.
      explanation: >-
        The wording matters: an ability that applies whenever you would put counters, without mentioning
        an effect, does change the cost too.
      example: >-
        With Doubling Season, a planeswalker with starting loyalty 3 enters with 6, and its +1 takes it
        to 7.
      phrasings:
        - does +1 become +2 with a counter doubler
        - walkers enter with double loyalty?
        - doubling loyalty on activation
        - superfriends doubler and plus abilities
    fr:
      question: >-
        Un effet double les marqueurs que des effets mettent sur mes permanents. Double-t-il la capacité
        « plus » d'un planeswalker ?
      verdict: >-
        Doubler les marqueurs mis par des effets ne double pas le « plus » d'un planeswalker, qui est
        un coût et non un effet. Les marqueurs avec lesquels il arrive sont doublés.
      explanation: >-
        La formulation compte : une capacité qui s'applique dès que vous devriez mettre des marqueurs,
        sans parler d'effet, modifie aussi le coût.
      example: >-
        Avec Saison de dédoublement, un planeswalker de loyauté 3 arrive avec 6, et son +1 le porte à
        7.
      phrasings:
        - le +1 devient +2 avec un doubleur de marqueurs
        - mes walkers arrivent avec double loyauté ?
        - doubler la loyauté à l'activation
        - doubleur et capacités plus en superfriends
    concepts: [loyalty-ability, doubling|counter-replacement]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
    cites:
      - rule: cr@2026-04-17:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
      - rule: cr@2026-04-17:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-04-17:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: split-second-allows-triggers
    en:
      question: >-
        What can still happen while a spell with split second is on the stack?
      verdict: >-
        With a split second spell on the stack, abilities still trigger, and players may use mana abilities
        and special actions, such as turning a morph face up.
      explanation: >-
        Only casting spells and activating other abilities are forbidden. A triggered ability can therefore
        counter the spell.
      phrasings:
        - unmorph in response to split second
        - does ward work against split second
        - sacrifice to a mana ability under split second
        - do triggers go on top of a split second spell
    fr:
      question: >-
        Que peut-il encore se passer quand un sort avec la fraction de seconde est sur la pile ?
      verdict: >-
        Malgré la fraction de seconde, les capacités se déclenchent encore ; les capacités de mana et
        les actions spéciales, comme retourner une mue, restent permises.
      explanation: >-
        Seuls le lancement de sorts et l'activation des autres capacités sont interdits. Une capacité
        déclenchée peut donc contrecarrer le sort.
      phrasings:
        - démorpher en réponse à split second
        - la parade marche contre la fraction de seconde
        - sacrifier pour du mana sous split second
        - les triggers passent au-dessus d'une fraction de seconde
    concepts: [split-second, triggered-ability|mana-ability|turn-face-up|special-action|ward]
    cites:
      - rule: cr@2026-04-17:702.61b
        heading: Split Second
        fingerprint: 56c1725a80
      - rule: cr@2026-04-17:702.61a
        heading: Split Second
        fingerprint: 0a34a72b8d
      - rule: cr@2026-04-17:702.37e
        heading: Morph
        fingerprint: 99fa1b8e4f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: search-may-fail-to-find
    en:
      question: >-
        I search my library. May I choose to find nothing?
      verdict: >-
        When searching your library for a certain kind of card, you may choose to find nothing. If the
        search is just for “a card”, you must take one if you can.
      explanation: >-
        The library is hidden, so you never have to find a card of a stated type, color or other quality,
        even when one is there.
      example: >-
        You may find nothing with Rampant Growth, but must take a card with Demonic Tutor.
      phrasings:
        - fail to find on purpose
        - crack a fetch and get no land
        - am I forced to take a card when tutoring
        - no matching card left in my deck
    fr:
      question: >-
        Je cherche dans ma bibliothèque. Puis-je choisir de ne rien trouver ?
      verdict: >-
        En cherchant un certain genre de carte dans votre bibliothèque, vous pouvez choisir de ne rien
        trouver. Si c'est juste « une carte », vous devez en prendre une si possible.
      explanation: >-
        La bibliothèque est cachée : vous n'êtes jamais tenu de trouver une carte d'un type, d'une couleur
        ou d'une autre qualité donnés, même s'il y en a.
      example: >-
        Vous pouvez ne rien trouver avec Croissance luxuriante, mais devez prendre une carte avec le Précepteur
        diabolique.
      phrasings:
        - fail to find volontaire
        - craquer un fetch sans prendre de terrain
        - obligé de prendre une carte avec un tuteur
        - plus aucune carte correspondante dans mon deck
    concepts: [search-library, choice|impossible-action]
    cards:
      - name: Rampant Growth
        fr: Croissance luxuriante
        fingerprint: b0ad333e56
      - name: Demonic Tutor
        fr: Précepteur diabolique
        fingerprint: e11764d073
    cites:
      - rule: cr@2026-04-17:701.23b
        heading: Search
        fingerprint: 3f96942614
      - rule: cr@2026-04-17:701.23d
        heading: Search
        fingerprint: 74e1eb9f5f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
