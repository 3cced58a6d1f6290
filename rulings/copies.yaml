title:
  en: Copies
  fr: Copies
rulings:
  - id: copy-ignores-counters-and-bonuses
    en:
      question: >-
        I copy a creature that has counters, Auras, Equipment or a temporary bonus. Does the copy get
        them?
      verdict: >-
        A copy of a creature gets none of its counters, Auras, Equipment or temporary bonuses: it copies
        only what is printed, as changed by other copy effects.
      explanation: >-
        Counters, bonuses, granted abilities and being tapped are not part of what is copied. If the copied
        text says that the creature enters with counters, a copy that enters gets its own.
      example: >-
        Clone copies a Grizzly Bears that has a +1/+1 counter and Giant Growth. Clone is a plain 2/2.
      phrasings:
        - does a clone copy +1/+1 counters
        - token copy of my buffed creature, how big
        - do I get the auras and equipment when I copy it
        - copy a pumped creature
    fr:
      question: >-
        Je copie une créature qui a des marqueurs, des auras, des équipements ou un bonus temporaire.
        La copie les a-t-elle ?
      verdict: >-
        La copie d'une créature n'a ni ses marqueurs, ni ses auras, équipements ou bonus temporaires :
        elle ne reprend que ce qui est imprimé, modifié par les autres effets de copie.
      explanation: >-
        Les marqueurs, les bonus, les capacités données et l'état engagé ne sont pas copiés. Si le texte
        copié dit que la créature arrive avec des marqueurs, une copie qui arrive reçoit les siens.
      example: >-
        Le Clone copie des Grizzlis qui ont un marqueur +1/+1 et Croissance gigantesque. Le Clone est
        un simple 2/2.
      phrasings:
        - un clone copie les marqueurs +1/+1
        - token copie de ma créature boostée, quelle taille
        - j'ai les auras et les équipements en la copiant
        - copier une créature pumpée
    concepts: [copy|enters-as-copy|copy-token, counters|plus-counter|pump|aura|equipment]
    twins: [copy-of-a-copy, becomes-copy-keeps-own-effects]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:707.5
        heading: Copying Objects
        fingerprint: 9a59e719bb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-gets-enters-triggers
    en:
      question: >-
        A permanent enters as a copy of another, or a token copy is created. Do the copied “when this
        enters” abilities trigger?
      verdict: >-
        When a permanent or token enters as a copy, the copied “when this enters” abilities trigger, because
        it is already the copy as it enters.
      explanation: >-
        It does not arrive first and turn into the copy afterwards. Copied “enters tapped” and “enters
        with” abilities apply too.
      example: >-
        Clone enters as a copy of Wall of Omens, and you draw a card.
      phrasings:
        - does my clone get the ETB
        - token copy triggers enter the battlefield effects?
        - I copy their creature as mine comes in, do I get the come into play ability
        - Kiki copy ETB
    fr:
      question: >-
        Un permanent arrive comme une copie d'un autre, ou un jeton de copie est créé. Les capacités «
        quand il arrive » copiées se déclenchent-elles ?
      verdict: >-
        Quand un permanent ou un jeton arrive comme une copie, les capacités « quand il arrive » copiées
        se déclenchent, car il est déjà la copie à son arrivée.
      explanation: >-
        Il n'arrive pas d'abord pour devenir la copie ensuite. Les capacités « arrive engagé » et « arrive
        avec » copiées s'appliquent aussi.
      example: >-
        Le Clone arrive comme une copie du Mur d'augures, et vous piochez une carte.
      phrasings:
        - mon clone a l'ETB
        - un token copie déclenche les effets d'arrivée
        - ma créature arrive en copiant la sienne, j'ai la capacité d'arrivée en jeu
        - ETB de la copie de Kiki
    concepts: [enters-as-copy|copy-token, enters-trigger]
    twins: [becomes-copy-does-not-enter]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Wall of Omens
        fr: Mur d'augures
        fingerprint: 8b6fef94cd
    cites:
      - rule: cr@2026-08-07:707.5
        heading: Copying Objects
        fingerprint: 9a59e719bb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: becomes-copy-does-not-enter
    en:
      question: >-
        A permanent already on the battlefield becomes a copy of another. Do the copied entering abilities
        apply?
      verdict: >-
        A permanent already on the battlefield that becomes a copy doesn't enter, so there is no “when
        this enters” trigger and no “enters with” counters.
      explanation: >-
        It is the same permanent with new characteristics. It does not leave the battlefield either.
      example: >-
        Thespian's Stage becomes a copy of Dark Depths and gets no ice counters.
      phrasings:
        - becomes a copy, do I get the ETB
        - why does Stage copying Depths have no counters
        - my shapeshifter turns into their creature, enter trigger?
        - does turning into a copy count as entering
    fr:
      question: >-
        Un permanent déjà présent se change en copie d'un autre. Les capacités d'arrivée copiées s'appliquent-elles
        ?
      verdict: >-
        Un permanent déjà sur le champ de bataille qui devient une copie n'arrive pas : il n'y a ni déclenchement
        « quand il arrive » ni marqueurs « arrive avec ».
      explanation: >-
        C'est le même permanent avec de nouvelles caractéristiques. Il ne quitte pas non plus le champ
        de bataille.
      example: >-
        La Scène de théâtre devient une copie des Profondeurs obscures et ne reçoit aucun marqueur « glace
        ».
      phrasings:
        - devient une copie, j'ai l'ETB
        - pourquoi Stage qui copie Depths n'a pas de marqueurs
        - mon changeforme devient sa créature, trigger d'arrivée
        - devenir une copie compte comme une arrivée en jeu
    concepts: [becomes-copy, enters-trigger|enters-with]
    twins: [copy-gets-enters-triggers, copy-makes-own-entering-choices]
    cards:
      - name: Thespian's Stage
        fr: Scène de théâtre
        fingerprint: c3794dec2a
      - name: Dark Depths
        fr: Profondeurs obscures
        fingerprint: aff38fbf3d
    cites:
      - rule: cr@2026-08-07:707.4
        heading: Copying Objects
        fingerprint: 11ae1dd230
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:603.6d
        heading: Handling Triggered Abilities
        fingerprint: fc95cc6367
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: becomes-copy-keeps-own-effects
    en:
      question: >-
        My creature has counters or a bonus and becomes a copy of something else. Does it keep them?
      verdict: >-
        A creature that becomes a copy keeps its own counters and bonuses, on top of the copied values;
        it gets none of the original's.
      explanation: >-
        A copy effect only replaces the starting values, in the first layer. Everything else that affects
        the permanent is then applied as before.
      example: >-
        Your Grizzly Bears has Giant Growth when Mirrorweave turns it into a Serra Angel. It is a 7/7.
      phrasings:
        - do my +1/+1 counters stay when it becomes a copy
        - pumped creature turns into a copy
        - 0/0 with counters becomes a copy of a big guy
        - does becoming a copy wipe buffs
    fr:
      question: >-
        Ma créature a des marqueurs ou un bonus et devient une copie d'autre chose. Les garde-t-elle ?
      verdict: >-
        Une créature qui devient une copie garde ses propres marqueurs et bonus, par-dessus les valeurs
        copiées ; elle n'a pas ceux de l'original.
      explanation: >-
        Un effet de copie ne remplace que les valeurs de départ, dans la première couche. Tout ce qui
        affecte par ailleurs le permanent s'applique ensuite comme avant.
      example: >-
        Vos Grizzlis ont reçu Croissance gigantesque quand Tisse-miroir en fait un Ange de Serra. Ils
        sont 7/7.
      phrasings:
        - mes marqueurs +1/+1 restent quand elle devient une copie
        - créature boostée qui devient une copie
        - une 0/0 à marqueurs devient la copie d'un gros thon
        - devenir une copie efface les boosts
    concepts: [becomes-copy, counters|plus-counter|pump]
    twins: [copy-ignores-counters-and-bonuses]
    cards:
      - name: Mirrorweave
        fr: Tisse-miroir
        fingerprint: fdb8c8f34b
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:707.4
        heading: Copying Objects
        fingerprint: 11ae1dd230
      - rule: cr@2026-08-07:613.1a
        heading: Interaction of Continuous Effects
        fingerprint: 0687b310ee
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-of-a-copy
    en:
      question: >-
        I copy a permanent that is itself a copy, with an “except…” clause. What do I get?
      verdict: >-
        Copying a permanent that is itself a copy gives you whatever it is copying, with the characteristics
        and abilities from its “except” clause.
      explanation: >-
        A copy effect rewrites the values that later copies read, exceptions included. You do not get
        the clone card printed underneath.
      example: >-
        Phantasmal Image is copying Serra Angel. A Clone of it is a Serra Angel that is also an Illusion
        and has the sacrifice ability.
      phrasings:
        - clone of a clone
        - is except it isn't legendary passed on to further copies
        - copy a token copy that has haste as an exception
        - are copy exceptions copiable
    fr:
      question: >-
        Je copie un permanent qui est lui-même une copie, avec une clause « excepté… ». Qu'est-ce que
        j'obtiens ?
      verdict: >-
        Copier un permanent qui est lui-même une copie donne ce qu'il copie, avec les caractéristiques
        et les capacités de sa clause « excepté ».
      explanation: >-
        Un effet de copie réécrit les valeurs que lisent les copies suivantes, exceptions comprises. Vous
        n'obtenez pas la carte de clone imprimée dessous.
      example: >-
        L'Image phantasmatique copie l'Ange de Serra. Un Clone de celle-ci est un Ange de Serra qui est
        aussi une illusion et a la capacité de sacrifice.
      phrasings:
        - clone d'un clone
        - « excepté qu'elle n'est pas légendaire » passe aux copies suivantes
        - copier un jeton copie qui a la célérité par exception
        - les exceptions de copie sont copiables
    concepts: [copy|enters-as-copy|copy-token, copy-exception]
    twins: [copy-ignores-counters-and-bonuses]
    cards:
      - name: Phantasmal Image
        fr: Image phantasmatique
        fingerprint: 09ee1b5701
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:707.3
        heading: Copying Objects
        fingerprint: f23d0e2c54
      - rule: cr@2026-08-07:707.9a
        heading: Copying Objects
        fingerprint: 697c605af0
      - rule: cr@2026-08-07:707.9b
        heading: Copying Objects
        fingerprint: a1065344cd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: clone-does-not-target
    en:
      question: >-
        Can a creature that “enters as a copy” of another copy one that can't be targeted?
      verdict: >-
        A creature that “enters as a copy” can copy one that can't be targeted: choosing what to copy
        as it enters is not targeting.
      explanation: >-
        Without the word “target”, abilities that stop or punish targeting do nothing. The choice is made
        as the creature enters, so nobody can respond to it. A copy spell that does say “target” is another
        matter.
      example: >-
        Clone can enter as a copy of your opponent's Gladecover Scout.
      phrasings:
        - can I clone a hexproof creature
        - does a clone trigger ward
        - does Clone target
        - enter as a copy of something with shroud or protection
    fr:
      question: >-
        Une créature qui « arrive comme une copie » peut-elle copier une créature impossible à cibler
        ?
      verdict: >-
        Une créature qui « arrive comme une copie » peut copier une créature impossible à cibler : choisir
        ce qu'elle copie en arrivant n'est pas cibler.
      explanation: >-
        Sans le mot « ciblé », les capacités qui empêchent ou punissent le ciblage ne font rien. Le choix
        se fait au moment de l'arrivée, et personne ne peut donc y répondre. Un sort de copie qui dit
        « ciblée » est un autre cas.
      example: >-
        Le Clone peut arriver comme une copie de l'Éclaireuse des clairières adverse.
      phrasings:
        - je peux cloner une créature hexproof
        - un clone déclenche la parade
        - le Clone cible-t-il
        - arriver comme copie d'une créature avec le linceul ou la protection
    concepts: [enters-as-copy, hexproof|shroud|protection|ward|target]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Gladecover Scout
        fr: Éclaireuse des clairières
        fingerprint: 114e1a0579
    cites:
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:707.5
        heading: Copying Objects
        fingerprint: 9a59e719bb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-outlives-original
    en:
      question: >-
        A permanent is a copy of another, and one of the two leaves the battlefield. What happens to the
        copy?
      verdict: >-
        A copy of a permanent is unaffected if the original leaves the battlefield; if the copy itself
        leaves, it stops being a copy.
      explanation: >-
        The values are taken once, and no link to the original remains. The copy effect lasts for its
        stated duration, if any, but does not follow the card to another zone.
      example: >-
        Clone copies Serra Angel, and Murder destroys the real Angel. Clone is still an Angel; if it dies
        later, it is just Clone in the graveyard.
      phrasings:
        - the original dies, does my clone die too
        - what is a clone in the graveyard
        - they destroy the creature I made a token copy of earlier
        - does the copy revert when the real one is gone
    fr:
      question: >-
        Un permanent est une copie d'un autre, et l'un des deux quitte le champ de bataille. Que devient
        la copie ?
      verdict: >-
        La copie d'un permanent ne change pas si l'original quitte le champ de bataille ; si c'est elle
        qui le quitte, elle cesse d'être une copie.
      explanation: >-
        Les valeurs sont prises une fois, et il ne reste aucun lien avec l'original. L'effet de copie
        dure le temps indiqué, s'il y en a un, mais ne suit pas la carte dans une autre zone.
      example: >-
        Le Clone copie l'Ange de Serra, et Homicide détruit le vrai Ange. Le Clone reste un ange ; s'il
        meurt ensuite, ce n'est qu'un Clone au cimetière.
      phrasings:
        - l'original meurt, mon clone meurt aussi
        - c'est quoi un clone au cimetière
        - il détruit la créature dont j'avais fait un jeton copie
        - la copie redevient normale quand la vraie n'est plus là
    concepts: [enters-as-copy|copy-token|becomes-copy,
      leaves-battlefield|dies|destroy|source-removed]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
    cites:
      - rule: cr@2026-08-07:707.2b
        heading: Copying Objects
        fingerprint: 10c30b65bd
      - rule: cr@2026-08-07:611.2a
        heading: Continuous Effects
        fingerprint: a36e6eab49
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-of-animated-permanent
    en:
      question: >-
        I copy a land, Vehicle or other permanent that an effect has turned into a creature. Is the copy
        a creature?
      verdict: >-
        A copy of a land, Vehicle or other permanent that an effect has turned into a creature is that
        permanent as printed, not animated.
      explanation: >-
        An effect that changes types is not copied, nor are the power and toughness it gives. The copy
        does have any printed ability that lets it become a creature.
      example: >-
        Clone copies an animated Mutavault. It enters as a land that is not a creature.
      phrasings:
        - clone a manland
        - token copy of a crewed vehicle, is it a creature
        - copy an artifact that was made a 5/5
        - is animation copiable
    fr:
      question: >-
        Je copie un terrain, un véhicule ou un autre permanent qu'un effet a changé en créature. La copie
        est-elle une créature ?
      verdict: >-
        La copie d'un terrain, d'un véhicule ou d'un autre permanent qu'un effet a changé en créature
        est ce permanent tel qu'il est imprimé, non animé.
      explanation: >-
        Un effet qui change les types n'est pas copié, pas plus que la force et l'endurance qu'il donne.
        La copie a bien toute capacité imprimée qui lui permet de devenir une créature.
      example: >-
        Le Clone copie un Mutecaveau animé. Il arrive comme un terrain qui n'est pas une créature.
      phrasings:
        - cloner un manland
        - jeton copie d'un véhicule piloté, c'est une créature
        - copier un artefact devenu 5/5
        - l'animation est copiable
    concepts: [copy|enters-as-copy|copy-token, animate|crew]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-makes-own-entering-choices
    en:
      question: >-
        A copy enters of a permanent with “as it enters, choose…” or “enters with counters”. Does it inherit
        the original's result?
      verdict: >-
        An entering copy applies “as it enters, choose…” and “enters with counters” itself, with new choices
        and its own counters, not the original's.
      explanation: >-
        Choices made for the original are not copied, but the ability that asks for them is. The X paid
        for the original is not copied either, so “enters with X counters” normally gives none.
      example: >-
        A Clone of Adaptive Automaton chooses its own creature type. A Clone of Walking Ballista enters
        as a 0/0 with no counters.
      phrasings:
        - does my clone keep the chosen creature type
        - clone a hydra that enters with X counters
        - token copy, do I name a new card as it enters
        - copy of a creature that enters tapped
    fr:
      question: >-
        Une copie d'un permanent avec « au moment où il arrive, choisissez… » ou « arrive avec des marqueurs
        » arrive. Hérite-t-elle du résultat de l'original ?
      verdict: >-
        Une copie qui arrive applique elle-même « au moment où il arrive, choisissez… » et « arrive avec
        des marqueurs » : elle a ses propres choix et marqueurs, pas ceux de l'original.
      explanation: >-
        Les choix faits pour l'original ne sont pas copiés, mais la capacité qui les demande l'est. Le
        X payé pour l'original n'est pas copié non plus : « arrive avec X marqueurs » n'en donne normalement
        aucun.
      example: >-
        Un Clone de l'Automate évolutif choisit son propre type de créature. Un Clone de la Baliste ambulante
        arrive 0/0 sans marqueurs.
      phrasings:
        - mon clone garde le type de créature choisi
        - cloner une hydre qui arrive avec X marqueurs
        - jeton copie, je nomme une nouvelle carte à l'arrivée
        - copie d'une créature qui arrive engagée
    concepts: [enters-as-copy|copy-token, enters-with]
    twins: [becomes-copy-does-not-enter]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Adaptive Automaton
        fr: Automate évolutif
        fingerprint: fe44492a46
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:707.6
        heading: Copying Objects
        fingerprint: a4c0d2662b
      - rule: cr@2026-08-07:707.5
        heading: Copying Objects
        fingerprint: 9a59e719bb
      - rule: cr@2026-08-07:107.3m
        heading: Numbers and Symbols
        fingerprint: d02d38dce1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-copy-not-cast
    en:
      question: >-
        I copy a spell on the stack. Does the copy trigger “whenever you cast” abilities?
      verdict: >-
        Copying a spell on the stack doesn't trigger “whenever you cast” abilities: the copy is put straight
        onto the stack and is not cast.
      explanation: >-
        It does not count as a spell cast this turn either. Abilities that say “cast or copy” do see it,
        and an effect that tells you to cast a copy is a real cast.
      example: >-
        With Young Pyromancer, you cast Lightning Bolt and copy it with Twincast. You get two Elementals,
        not three.
      phrasings:
        - do copies count as casting
        - does a forked spell trigger prowess
        - does a copied spell add to storm count
        - whenever you cast an instant, and I copy it
    fr:
      question: >-
        Je copie un sort sur la pile. La copie déclenche-t-elle les capacités « à chaque fois que vous
        lancez » ?
      verdict: >-
        Copier un sort sur la pile ne déclenche pas les capacités « à chaque fois que vous lancez » :
        la copie est mise directement sur la pile et n'est pas lancée.
      explanation: >-
        Elle ne compte pas non plus comme un sort lancé ce tour-ci. Les capacités qui disent « lancez
        ou copiez » la voient, et un effet qui vous fait lancer une copie est un vrai lancement.
      example: >-
        Avec le Jeune pyromancien, vous lancez Foudre et la copiez avec Jumelance. Vous avez deux élémentaux,
        pas trois.
      phrasings:
        - les copies comptent comme lancées
        - un sort copié déclenche la prouesse
        - une copie de sort augmente le storm count
        - à chaque fois que je lance un éphémère, et je le copie
    concepts: [copy-spell, cast-trigger|counts-as]
    twins: [copy-of-card-is-cast]
    cards:
      - name: Young Pyromancer
        fr: Jeune pyromancien
        fingerprint: ee7a365cf1
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Twincast
        fr: Jumelance
        fingerprint: 68b4b73405
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: copy-of-card-is-cast
    en:
      question: >-
        An effect tells me to copy a card and cast the copy. Does that count as casting a spell?
      verdict: >-
        When an effect says to copy a card and cast the copy, that copy is cast like any spell and triggers
        cast abilities.
      explanation: >-
        The copy is made in the zone where the card is, then cast while the effect is resolving. It can
        be countered. This differs from copying a spell that is already on the stack, where nothing is
        cast.
      example: >-
        Casting a copy of Lightning Bolt with Isochron Scepter triggers Young Pyromancer.
      phrasings:
        - does Isochron Scepter trigger prowess
        - you may cast the copy without paying, cast triggers?
        - copy the exiled card and cast it, is it cast
        - does casting a copy for free add storm
    fr:
      question: >-
        Un effet me dit de copier une carte et de lancer la copie. Cela compte-t-il comme lancer un sort
        ?
      verdict: >-
        Quand un effet dit de copier une carte et de lancer la copie, celle-ci est lancée comme tout sort
        et déclenche les capacités de lancement.
      explanation: >-
        La copie est créée dans la zone où se trouve la carte, puis lancée pendant la résolution de l'effet.
        Elle peut être contrecarrée. C'est différent de la copie d'un sort déjà sur la pile, où rien n'est
        lancé.
      example: >-
        Lancer une copie de Foudre avec le Sceptre isochronique déclenche le Jeune pyromancien.
      phrasings:
        - le Sceptre isochronique déclenche la prouesse
        - lancer la copie sans payer, ça fait les triggers de cast
        - copier la carte exilée et la lancer, elle est lancée
        - lancer gratuitement une copie compte pour le déluge
    concepts: [copy|copy-spell, copy-card|cast-free, cast-trigger|cast]
    twins: [spell-copy-not-cast]
    cards:
      - name: Isochron Scepter
        fr: Sceptre isochronique
        fingerprint: 91dc1930c0
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Young Pyromancer
        fr: Jeune pyromancien
        fingerprint: ee7a365cf1
    cites:
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-copy-keeps-choices
    en:
      question: >-
        I copy a spell with X, modes, kicker or another additional cost. What does the copy keep?
      verdict: >-
        A copy of a spell keeps the same X, the same modes and the benefit of kicker or other additional
        costs paid, and you pay nothing again.
      explanation: >-
        Decisions made while casting are copied and cannot be changed, except for targets if the effect
        allows it; those made on resolution are made afresh. If the spell refers to a sacrificed creature,
        the copy uses the same one. No mana was spent on the copy, though.
      example: >-
        Twincast on a Blaze with X = 5 deals 5. A copy of Fling deals as much as the original, with no
        second sacrifice.
      phrasings:
        - is X zero on a copied spell
        - can I pick a different mode for the copy
        - is the copy of a kicked spell kicked
        - do I sacrifice again when I fork it
    fr:
      question: >-
        Je copie un sort avec X, des modes, un kick ou un autre coût supplémentaire. Que garde la copie
        ?
      verdict: >-
        La copie d'un sort garde le même X, les mêmes modes et le bénéfice du kick ou des autres coûts
        supplémentaires payés, et vous ne repayez rien.
      explanation: >-
        Les décisions prises au lancement sont copiées et ne peuvent pas être changées, sauf les cibles
        si l'effet le permet ; celles de la résolution sont prises à nouveau. Si le sort se réfère à une
        créature sacrifiée, la copie utilise la même. En revanche, aucun mana n'a été dépensé pour la
        copie.
      example: >-
        Jumelance sur un Brasier avec X = 5 inflige 5 blessures. Une copie de Jet en inflige autant que
        l'original, sans second sacrifice.
      phrasings:
        - X vaut zéro sur un sort copié
        - je peux choisir un autre mode pour la copie
        - la copie d'un sort kické est kickée
        - je dois resacrifier quand je copie le sort
    concepts: [copy-spell, x-value|modal|additional-cost|kicker]
    twins: [spell-copy-targets]
    cards:
      - name: Twincast
        fr: Jumelance
        fingerprint: 68b4b73405
      - name: Blaze
        fr: Brasier
        fingerprint: e648304b25
      - name: Fling
        fr: Jet
        fingerprint: 02e24760ae
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:707.10c
        heading: Copying Objects
        fingerprint: 439789a57c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-copy-targets
    en:
      question: >-
        I copy a spell that has targets. Can the copy have different ones?
      verdict: >-
        A copy of a spell has the same targets unless the effect lets you choose new ones; any target
        you change must be legal.
      explanation: >-
        You may change some, all or none of them, and may leave in place one that has become illegal.
        The copy is controlled by the player who put it on the stack, even if the original is an opponent's.
      example: >-
        Your opponent aims Lightning Bolt at you. With Twincast, you aim a copy at them; the original
        still targets you.
      phrasings:
        - can the copy hit the same creature
        - do I have to choose new targets for the copy
        - I fork my opponent's removal, who picks the target
        - retarget a copied spell
    fr:
      question: >-
        Je copie un sort qui a des cibles. La copie peut-elle en avoir d'autres ?
      verdict: >-
        La copie d'un sort a les mêmes cibles, sauf si l'effet permet d'en choisir de nouvelles ; toute
        cible changée doit être légale.
      explanation: >-
        Vous pouvez en changer certaines, toutes ou aucune, et laisser en place une cible devenue illégale.
        La copie est contrôlée par le joueur qui l'a mise sur la pile, même si l'original est à un adversaire.
      example: >-
        Votre adversaire vous cible avec Foudre. Avec Jumelance, vous le ciblez avec une copie ; l'original
        vous cible toujours.
      phrasings:
        - la copie peut viser la même créature
        - je suis obligé de choisir de nouvelles cibles pour la copie
        - je copie le removal adverse, qui choisit la cible
        - recibler un sort copié
    concepts: [copy-spell, change-target|target]
    twins: [spell-copy-keeps-choices]
    cards:
      - name: Twincast
        fr: Jumelance
        fingerprint: 68b4b73405
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    cites:
      - rule: cr@2026-08-07:707.10c
        heading: Copying Objects
        fingerprint: 439789a57c
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: spell-copy-countered-separately
    en:
      question: >-
        A spell has been copied. Does countering the original stop the copy?
      verdict: >-
        Once made, a copy of a spell is separate from the original: countering one leaves the other on
        the stack.
      explanation: >-
        A copy can be countered like any spell, and then ceases to exist. But if the copying effect targets
        the original, countering the original before the copy is made leaves nothing to copy.
      example: >-
        Twincast has resolved and copied Lightning Bolt. Counterspell stops one of the two; the other
        deals 3.
      phrasings:
        - can I counter a copy of a spell
        - they counter the original, does my copy still resolve
        - one counterspell against a forked spell
        - does the copy fizzle if the real spell is countered
    fr:
      question: >-
        Un sort a été copié. Contrecarrer l'original arrête-t-il la copie ?
      verdict: >-
        Une fois créée, la copie d'un sort est distincte de l'original : contrecarrer l'un laisse l'autre
        sur la pile.
      explanation: >-
        Une copie peut être contrecarrée comme tout sort, et cesse alors d'exister. Mais si l'effet de
        copie cible l'original, contrecarrer celui-ci avant que la copie soit créée ne laisse rien à copier.
      example: >-
        Jumelance s'est résolue et a copié Foudre. Contresort arrête l'une des deux ; l'autre inflige
        3 blessures.
      phrasings:
        - je peux contrer une copie de sort
        - il contre l'original, ma copie se résout quand même
        - un seul contresort face à un sort copié
        - la copie fizzle si le vrai sort est contré
    concepts: [copy-spell, counter-spell]
    cards:
      - name: Twincast
        fr: Jumelance
        fingerprint: 68b4b73405
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:701.6a
        heading: Counter
        fingerprint: 55b42811cd
      - rule: cr@2026-08-07:707.10a
        heading: Copying Objects
        fingerprint: de7aa6ac16
      - rule: cr@2026-08-07:608.2b
        heading: Resolving Spells and Abilities
        fingerprint: d10ec25b09
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: permanent-spell-copy-becomes-token
    en:
      question: >-
        I copy a creature spell or another permanent spell. What does the copy become?
      verdict: >-
        A copy of a permanent spell resolves into a token, but that token is not “created”, so token doublers
        do not apply.
      explanation: >-
        The copy turns into a token with the spell's characteristics as it arrives on the battlefield.
        Abilities that trigger on creating a token do not see it either.
      example: >-
        Double Major copies your Grizzly Bears spell. You get one token, even with Parallel Lives.
      phrasings:
        - is a copied creature spell a token
        - does Doubling Season double the token from a spell copy
        - copy an artifact spell on the stack, token or not
        - does a spell copy count as creating a token
    fr:
      question: >-
        Je copie un sort de créature ou un autre sort de permanent. Que devient la copie ?
      verdict: >-
        La copie d'un sort de permanent se résout en un jeton, mais ce jeton n'est pas « créé » : les
        doubleurs de jetons ne s'appliquent pas.
      explanation: >-
        La copie devient un jeton doté des caractéristiques du sort en arrivant sur le champ de bataille.
        Les capacités déclenchées par la création d'un jeton ne la voient pas non plus.
      example: >-
        Double spécialisation copie votre sort de Grizzlis. Vous avez un seul jeton, même avec Vies parallèles.
      phrasings:
        - un sort de créature copié est un jeton
        - Doubling Season double le token d'une copie de sort
        - copier un sort d'artefact sur la pile, jeton ou pas
        - une copie de sort compte comme créer un jeton
    concepts: [copy-spell, token|permanent-spell]
    cards:
      - name: Double Major
        fr: Double spécialisation
        fingerprint: f0a516f685
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
    cites:
      - rule: cr@2026-08-07:608.3f
        heading: Resolving Spells and Abilities
        fingerprint: 1272f9e94b
      - rule: cr@2026-08-07:707.10f
        heading: Copying Objects
        fingerprint: 95dd2ced41
      - rule: cr@2026-08-07:111.13
        heading: Tokens
        fingerprint: 0ee2f5a3a1
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: copy-of-token-is-not-token
    en:
      question: >-
        A card copies a token, or a token copies a card. Which of them is a token?
      verdict: >-
        Being a token isn't copied: a card that copies a token is still a nontoken card, and a token that
        copies a card is still a token.
      explanation: >-
        A token can be copied like any permanent; the copy gets the characteristics that the token was
        created with.
      example: >-
        Clone copying a Soldier token goes back to your hand as a card if bounced. A token from Cackling
        Counterpart would cease to exist.
      phrasings:
        - if my clone copies a token is it a token
        - does a token copy count as nontoken
        - can I copy a token
        - does a copy of a real creature count as a card
    fr:
      question: >-
        Une carte copie un jeton, ou un jeton copie une carte. Lequel est un jeton ?
      verdict: >-
        Le fait d'être un jeton ne se copie pas : une carte qui copie un jeton reste une carte non-jeton,
        et un jeton qui copie une carte reste un jeton.
      explanation: >-
        Un jeton se copie comme tout permanent ; la copie reçoit les caractéristiques avec lesquelles
        il a été créé.
      example: >-
        Un Clone qui copie un jeton Soldat revient dans votre main comme une carte s'il y est renvoyé.
        Un jeton d'Équivalent caquetant cesserait d'exister.
      phrasings:
        - si mon clone copie un jeton c'est un jeton
        - un jeton copie compte comme non-jeton
        - on peut copier un token
        - la copie d'une vraie créature compte comme une carte
    concepts: [token|nontoken, enters-as-copy|becomes-copy|copy]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Cackling Counterpart
        fr: Équivalent caquetant
        fingerprint: 1b74aed7ff
    cites:
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
      - rule: cr@2026-08-07:111.1
        heading: Tokens
        fingerprint: fd0ac1d5eb
      - rule: cr@2026-08-07:111.3
        heading: Tokens
        fingerprint: 7b54268c72
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: several-copies-cast-each-optional
    en:
      question: >-
        An effect copies several cards and says I may cast the copies. Must I cast all or none?
      verdict: >-
        When an effect makes several copies and says you may cast them, you decide for each copy separately:
        all, some or none.
      explanation: >-
        You cast those you want one after another while the effect resolves. The others cease to exist.
      example: >-
        With an overloaded Mizzix's Mastery, you can cast the copy of Lightning Bolt and skip the copy
        of Pyroclasm.
      phrasings:
        - do I have to cast every copy
        - can I cast only some of the copied cards
        - may cast the copies, is it all or nothing
        - skip one copy from overloaded Mizzix's Mastery
    fr:
      question: >-
        Un effet copie plusieurs cartes et dit que je peux lancer les copies. Dois-je les lancer toutes
        ou aucune ?
      verdict: >-
        Quand un effet crée plusieurs copies et dit que vous pouvez les lancer, vous décidez pour chacune
        : toutes, certaines ou aucune.
      explanation: >-
        Vous lancez celles que vous voulez l'une après l'autre, pendant la résolution de l'effet. Les
        autres cessent d'exister.
      example: >-
        Avec la Maîtrise de Mizzix surchargée, vous pouvez lancer la copie de Foudre et laisser celle
        de Pyroclasme.
      phrasings:
        - je suis obligé de lancer toutes les copies ?
        - lancer seulement certaines des cartes copiées
        - vous pouvez lancer les copies, c'est tout ou rien ?
        - ignorer une copie de la Maîtrise de Mizzix surchargée
    concepts: [copy-card, cast]
    cards:
      - name: Mizzix's Mastery
        fr: Maîtrise de Mizzix
        fingerprint: 9165ddf0e3
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
      - name: Pyroclasm
        fr: Pyroclasme
        fingerprint: 924fb3e66c
    cites:
      - rule: cr@2026-08-07:707.12a
        heading: Copying Objects
        fingerprint: 67f0bbe0c4
      - rule: cr@2026-08-07:707.12
        heading: Copying Objects
        fingerprint: b359dc7bfb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: copier-controls-the-copy
    en:
      question: >-
        If I copy an opponent's spell, who gets the effect?
      verdict: >-
        You control the copy that you put on the stack: “you” in it means you, and you make its choices
        on resolution. It resolves before the original.
      explanation: >-
        The opponent keeps their spell. The copy has the same modes and X, and new targets only if the
        copy effect allows.
      example: >-
        Copy an opponent's Cultivate with Reverberate: you search your own library, then they search theirs.
      phrasings:
        - who controls the copy of my opponent's spell
        - do I get the effect if I copy their spell
        - whose library do I search with the copy
        - does my opponent still get their spell
        - does the copy or the original resolve first
        - who chooses for the copy
    fr:
      question: >-
        Si je copie le sort d'un adversaire, qui profite de l'effet ?
      verdict: >-
        Vous contrôlez la copie que vous mettez sur la pile : « vous » vous y désigne, et vous faites
        ses choix à la résolution. Elle se résout avant l'original.
      explanation: >-
        L'adversaire garde son sort. La copie a les mêmes modes et le même X, et de nouvelles cibles seulement
        si l'effet de copie le permet.
      example: >-
        Copiez la Culture d'un adversaire avec Réverbérer : vous cherchez dans votre bibliothèque, puis
        lui dans la sienne.
      phrasings:
        - qui contrôle la copie du sort adverse
        - j'ai l'effet si je copie son sort
        - dans quelle bibliothèque je cherche avec la copie
        - l'adversaire a quand même son sort
        - la copie ou l'original se résout en premier
        - qui choisit pour la copie
    concepts: [who-chooses|whose-things|controller, copy-spell|copy-ability]
    cards:
      - name: Reverberate
        fr: Réverbérer
        fingerprint: a8b568fdae
      - name: Cultivate
        fr: Culture
        fingerprint: 69e0da3d68
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:109.5
        heading: Objects
        fingerprint: 9dc191e22d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: copy-or-blink-is-not-kicked
    en:
      question: >-
        Is a kicked creature still kicked if I blink it or copy it on the battlefield?
      verdict: >-
        A permanent that is blinked or reanimated, or a token that copies a permanent, was not kicked,
        and you can't pay its kicker then. Nor does a clone inherit the original's kicker.
      explanation: >-
        Kicker, offspring and similar costs are paid only while casting a spell. Only a copy of the spell
        itself keeps them.
      example: >-
        A kicked Gatekeeper of Malakir makes nobody sacrifice when it returns from Cloudshift, or when
        Clone copies it.
      phrasings:
        - does the copy count as kicked
        - can I pay kicker when I blink it
        - do I get offspring again if I flicker it
        - can I kick a creature I reanimate
        - does a token copy get the kicker bonus
    fr:
      question: >-
        Une créature kickée l'est-elle encore si je la fais revenir ou la copie sur le champ de bataille
        ?
      verdict: >-
        Un permanent revenu de l'exil ou réanimé, ou un jeton copie d'un permanent, n'a pas été kické,
        et son kick ne peut pas être payé. Un clone n'hérite pas non plus du kick.
      explanation: >-
        Le kick, la progéniture et les coûts semblables ne se paient qu'en lançant un sort. Seule une
        copie du sort lui-même les conserve.
      example: >-
        Un Gardien de la porte de Malakir kické ne fait rien sacrifier quand il revient par Changenuage,
        ni quand le Clone le copie.
      phrasings:
        - la copie compte comme kickée
        - puis-je payer le kick quand je la blinke
        - j'ai encore la progéniture si je la blinke
        - puis-je kicker une créature réanimée
        - un jeton copie a-t-il le bonus du kick
    concepts: [kicker|offspring|additional-cost, blink|enters-as-copy|copy-token|reanimate]
    twins: [spell-copy-keeps-choices]
    cards:
      - name: Gatekeeper of Malakir
        fr: Gardien de la porte de Malakir
        fingerprint: c84afb78ea
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
    cites:
      - rule: cr@2026-08-07:702.33d
        heading: Kicker
        fingerprint: 404f794207
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: untargeted-copy-outlasts-original
    en:
      question: >-
        Does a trigger still make its copy if the original is countered or killed first?
      verdict: >-
        An ability that copies a spell or permanent without targeting it still makes the copy if the original
        is gone, using the original as it last existed.
      explanation: >-
        An effect that targets what it copies does nothing once that target is gone.
      example: >-
        Thousand-Year Storm makes its copies even if the spell is countered in response. Reverberate would
        have lost its target.
      phrasings:
        - do I still get the copy if they counter the original in response
        - do I still get the token copy if the creature is killed in response
        - does countering the spell stop the copy trigger
        - can it copy a creature that already left
    fr:
      question: >-
        Une capacité déclenchée fait-elle sa copie si l'original est contrecarré ou tué avant ?
      verdict: >-
        Une capacité qui copie un sort ou un permanent sans le cibler fait quand même la copie si l'original
        a disparu, d'après son dernier état.
      explanation: >-
        Un effet qui cible ce qu'il copie ne fait rien une fois cette cible disparue.
      example: >-
        La Tempête de mille ans fait ses copies même si le sort est contrecarré en réponse. Réverbérer
        aurait perdu sa cible.
      phrasings:
        - j'ai quand même la copie s'il contre l'original en réponse
        - j'ai quand même le jeton copie si la créature est tuée en réponse
        - contrer le sort annule le trigger de copie
        - peut-il copier une créature déjà partie
    concepts: [copy-spell|copy-token, triggered-ability, counter-spell|source-removed|last-known-information,
      still-happens|respond]
    cards:
      - name: Thousand-Year Storm
        fr: Tempête de mille ans
        fingerprint: cf4535cd25
      - name: Reverberate
        fr: Réverbérer
        fingerprint: a8b568fdae
    cites:
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:707.2
        heading: Copying Objects
        fingerprint: 4abe421630
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: ability-copy-keeps-choices
    en:
      question: >-
        When I copy an activated or triggered ability, do I pay or choose again?
      verdict: >-
        A copy of an ability keeps the modes and the X announced for the original. It keeps the targets
        too, unless the copying effect changes them or lets you do so. You don't pay the activation cost
        again.
      explanation: >-
        The copy has the same source and is not activated. Choices and payments made on resolution, such
        as “you may pay”, are made separately for it.
      example: >-
        You sacrifice Evolving Wilds and pay {2} for Rings of Brighthearth: you search twice, for a
        single sacrifice.
      phrasings:
        - do I pay the cost again for a copy of the ability
        - does the copy of the ability keep the same X
        - can I choose another mode when I copy the trigger
        - do I sacrifice again when I copy an activated ability
    fr:
      question: >-
        Quand je copie une capacité activée ou déclenchée, dois-je repayer ou choisir de nouveau ?
      verdict: >-
        La copie d'une capacité garde les modes et le X annoncés pour l'originale. Elle garde aussi les
        cibles, sauf si l'effet de copie les change ou vous le permet. Vous ne repayez pas le coût
        d'activation.
      explanation: >-
        La copie a la même source et n'est pas activée. Les choix et paiements faits à la résolution,
        comme « vous pouvez payer », se font séparément pour elle.
      example: >-
        Vous sacrifiez les Étendues sauvages en évolution et payez {2} pour les Anneaux des Clairâtres :
        vous cherchez deux fois, pour un seul sacrifice.
      phrasings:
        - faut-il repayer le coût de la capacité copiée
        - la capacité copiée garde le même X
        - changer de mode quand je copie le trigger
        - dois-je sacrifier de nouveau pour copier une capacité activée
    concepts: [copy-ability, cost|x-value|modal|target]
    twins: [extra-trigger-is-independent]
    cards:
      - name: Rings of Brighthearth
        fr: Anneaux des Clairâtres
        fingerprint: 645d492802
      - name: Evolving Wilds
        fr: Étendues sauvages en évolution
        fingerprint: 3c2b5f46fb
    cites:
      - rule: cr@2026-08-07:707.10
        heading: Copying Objects
        fingerprint: 67496701e2
      - rule: cr@2026-08-07:707.10b
        heading: Copying Objects
        fingerprint: 9540a145e5
      - rule: cr@2026-08-07:707.10c
        heading: Copying Objects
        fingerprint: 439789a57c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: clone-cannot-copy-what-enters-with-it
    en:
      question: >-
        Can a clone copy a creature that enters at the same time as it?
      verdict: >-
        A permanent that enters as a copy of something on the battlefield can't copy what enters at the
        same time: only what was already there.
      explanation: >-
        The choice is made before it enters, when the others have not arrived either.
      example: >-
        Clone returned by Living Death can't copy the creatures returned with it. With nothing to copy,
        it is a 0/0 and dies.
      phrasings:
        - can my clone copy a creature reanimated at the same time
        - they enter together, can one enter as a copy of the other
        - what can a clone copy when everything is reanimated at once
        - can it copy a creature put onto the battlefield simultaneously
    fr:
      question: >-
        Un clone peut-il copier une créature qui arrive en même temps que lui ?
      verdict: >-
        Un permanent qui arrive comme une copie de ce qui est sur le champ de bataille ne peut pas
        copier ce qui arrive en même temps : seulement ce qui y était déjà.
      explanation: >-
        Le choix se fait avant son arrivée, quand les autres ne sont pas encore là non plus.
      example: >-
        Un Clone renvoyé par Mort vivante ne peut pas copier les créatures renvoyées avec lui. Sans rien
        à copier, c'est une 0/0 qui meurt.
      phrasings:
        - mon clone peut copier une créature réanimée en même temps
        - elles arrivent ensemble, l'une peut copier l'autre
        - que copie un clone quand tout est réanimé en même temps
        - copier une créature mise sur le champ de bataille simultanément
    concepts: [enters-as-copy|copy, simultaneous, enters|put-onto-battlefield|reanimate]
    cards:
      - name: Clone
        fr: Clone
        fingerprint: b02276bbaf
      - name: Living Death
        fr: Mort vivante
        fingerprint: c9bbdb4cd4
    cites:
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:707.5
        heading: Copying Objects
        fingerprint: 9a59e719bb
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
