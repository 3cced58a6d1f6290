title:
  en: Counters
  fr: Marqueurs
rulings:
  - id: counters-lost-on-zone-change
    en:
      question: >-
        A permanent with counters leaves the battlefield and comes back. Does it keep them?
      verdict: >-
        A permanent that leaves the battlefield and comes back has lost its counters: they cease to exist
        as soon as it changes zones.
      explanation: >-
        It returns as a new object, with only the counters that it would get on entering. The old ones
        do not count as having been removed.
      example: >-
        Cloudshift on a Grizzly Bears with three +1/+1 counters returns a plain 2/2.
      phrasings:
        - do +1/+1 counters stay after a flicker
        - blink to get rid of -1/-1 counters
        - bounced and replayed, counters kept?
        - reanimated with its old counters
    fr:
      question: >-
        Un permanent avec des marqueurs quitte le champ de bataille et revient. Les garde-t-il ?
      verdict: >-
        Un permanent qui quitte le champ de bataille et revient a perdu ses marqueurs : ils cessent d'exister
        dès qu'il change de zone.
      explanation: >-
        Il revient comme un nouvel objet, avec les seuls marqueurs qu'il recevrait en arrivant. Les anciens
        ne comptent pas comme ayant été retirés.
      example: >-
        Changenuage sur des Grizzlis avec trois marqueurs +1/+1 renvoie un simple 2/2.
      phrasings:
        - les marqueurs +1/+1 restent après un flicker
        - blinker pour enlever des marqueurs -1/-1
        - renvoyée en main et rejouée, elle garde ses compteurs
        - réanimée avec ses anciens marqueurs
    concepts: [counters|plus-counter|minus-counter, blink|bounce|reanimate|zone-change]
    twins: [counters-stay-on-noncreature]
    cards:
      - name: Cloudshift
        fr: Changenuage
        fingerprint: f938eb4ee8
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:122.2
        heading: Counters
        fingerprint: a1ecaafdb2
      - rule: cr@2026-08-07:400.7
        heading: General
        fingerprint: 76d8021b2f
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counters-stay-on-noncreature
    en:
      question: >-
        A land or Vehicle gets +1/+1 counters while it is a creature, then stops being one. What happens
        to them?
      verdict: >-
        A land or Vehicle that stops being a creature keeps its +1/+1 counters, and they count again whenever
        it is a creature.
      explanation: >-
        Changing type does not remove counters. They change nothing while the permanent has no power or
        toughness.
      example: >-
        You cast Battlegrowth on an animated Mutavault. Next time you animate it, it is a 3/3.
      phrasings:
        - do counters stay on a manland at end of turn
        - +1/+1 counter on a vehicle after crew ends
        - can a noncreature keep +1/+1 counters
        - no longer a creature, do the counters fall off
    fr:
      question: >-
        Un terrain ou un véhicule reçoit des marqueurs +1/+1 pendant qu'il est une créature, puis cesse
        d'en être une. Que deviennent-ils ?
      verdict: >-
        Un terrain ou un véhicule qui cesse d'être une créature garde ses marqueurs +1/+1, qui comptent
        de nouveau chaque fois qu'il en est une.
      explanation: >-
        Changer de type ne retire pas les marqueurs. Ils ne changent rien tant que le permanent n'a ni
        force ni endurance.
      example: >-
        Vous lancez Croissance de bataille sur un Mutecaveau animé. À sa prochaine animation, il est 3/3.
      phrasings:
        - les marqueurs restent sur un manland à la fin du tour
        - marqueur +1/+1 sur un véhicule qui n'est plus piloté
        - un non-créature peut garder des compteurs +1/+1
        - ce n'est plus une créature, les marqueurs tombent
    concepts: [counters|plus-counter, animate|crew|type-change]
    twins: [counters-lost-on-zone-change]
    cards:
      - name: Mutavault
        fr: Mutecaveau
        fingerprint: c6dfa7da9e
      - name: Battlegrowth
        fr: Croissance de bataille
        fingerprint: 2fc2c74220
    cites:
      - rule: cr@2026-08-07:205.1a
        heading: Type Line
        fingerprint: 43e952b877
      - rule: cr@2026-08-07:122.1a
        heading: Counters
        fingerprint: 7252896e20
      - rule: cr@2026-08-07:208.3
        heading: Power/Toughness
        fingerprint: fb4dae8455
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: entering-with-counters-is-putting
    en:
      question: >-
        A permanent enters with counters. Does that count as counters being put on it?
      verdict: >-
        Entering with counters counts as counters being put on the permanent, both for effects that add
        to or double them and for abilities that trigger on them.
      explanation: >-
        Counters given on entering are treated as put on the permanent. Unless the effect names another
        player, its controller is the one who puts them.
      example: >-
        With Hardened Scales, Walking Ballista cast with X = 1 enters with two counters.
      phrasings:
        - does Hardened Scales work on creatures that enter with counters
        - is a hydra's X doubled by Doubling Season
        - whenever counters are put on, does entering with them trigger
        - enters with counts as placed?
    fr:
      question: >-
        Un permanent arrive avec des marqueurs. Cela compte-t-il comme des marqueurs mis sur lui ?
      verdict: >-
        Les marqueurs avec lesquels un permanent arrive comptent comme mis sur lui, pour les effets qui
        les augmentent ou les doublent comme pour les capacités qu'ils déclenchent.
      explanation: >-
        Les marqueurs reçus à l'arrivée sont considérés comme mis sur le permanent. Sauf si l'effet désigne
        un autre joueur, c'est son contrôleur qui les met.
      example: >-
        Avec Écailles renforcées, la Baliste ambulante lancée avec X = 1 arrive avec deux marqueurs.
      phrasings:
        - Hardened Scales marche sur les créatures qui arrivent avec des marqueurs
        - le X d'une hydre est doublé par Saison de dédoublement
        - à chaque fois que des marqueurs sont mis, arriver avec déclenche
        - arrive avec compte comme placer
    concepts: [enters-with, plus-counter|counters, replacement|doubling|triggered-ability|counts-as]
    twins: [counters-cant-be-put]
    cards:
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
      - rule: cr@2026-08-07:122.6a
        heading: Counters
        fingerprint: 2be42e0457
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counters-remain-without-abilities
    en:
      question: >-
        A creature with +1/+1 or -1/-1 counters loses all abilities. Do the counters still work?
      verdict: >-
        A creature that loses all abilities keeps its +1/+1 or -1/-1 counters, which still change its
        power and toughness: they are not abilities.
      explanation: >-
        This holds even if the ability that put them there is among those lost.
      example: >-
        A Walking Ballista that already has three counters is still a 3/3 after Dress Down enters.
      phrasings:
        - does loses all abilities remove +1/+1 counters
        - does my 0/0 with +1/+1 counters die when it's silenced
        - are +1/+1 counters an ability
        - Dress Down on a hydra with counters
    fr:
      question: >-
        Une créature avec des marqueurs +1/+1 ou -1/-1 perd toutes ses capacités. Les marqueurs agissent-ils
        encore ?
      verdict: >-
        Une créature qui perd toutes ses capacités garde ses marqueurs +1/+1 ou -1/-1, qui modifient toujours
        sa force et son endurance : ce ne sont pas des capacités.
      explanation: >-
        C'est vrai même si la capacité qui les a mis fait partie de celles qu'elle perd.
      example: >-
        Une Baliste ambulante qui a déjà trois marqueurs reste 3/3 après l'arrivée de Déculottée.
      phrasings:
        - perdre toutes ses capacités enlève les marqueurs +1/+1
        - ma 0/0 à marqueurs +1/+1 meurt si elle n'a plus de capacités
        - un compteur +1/+1 est une capacité
        - Dress Down sur une hydre avec des marqueurs
    concepts: [plus-counter|minus-counter, lose-abilities]
    twins: [keyword-counter-and-ability-loss]
    cards:
      - name: Dress Down
        fr: Déculottée
        fingerprint: ff5a890b6d
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:122.1a
        heading: Counters
        fingerprint: 7252896e20
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counters-outlast-the-turn
    en:
      question: >-
        Do +1/+1 and -1/-1 counters wear off at end of turn, as “gets +1/+1” does?
      verdict: >-
        Counters do not wear off: they stay on the permanent until something removes them.
      explanation: >-
        The cleanup step ends “until end of turn” effects and heals damage, but leaves counters alone.
        A bonus that does not say “counter” is not one.
      example: >-
        Next turn, a creature still has its counter from Battlegrowth, but not its bonus from Giant Growth.
      phrasings:
        - are +1/+1 counters permanent
        - do -1/-1 counters go away at end of turn
        - is +1/+1 until end of turn a counter
        - how long does a +1/+1 counter last
    fr:
      question: >-
        Les marqueurs +1/+1 et -1/-1 disparaissent-ils à la fin du tour, comme un « gagne +1/+1 » ?
      verdict: >-
        Les marqueurs ne s'estompent pas : ils restent sur le permanent jusqu'à ce que quelque chose les
        retire.
      explanation: >-
        L'étape de nettoyage met fin aux effets « jusqu'à la fin du tour » et efface les blessures, mais
        ne touche pas aux marqueurs. Un bonus qui ne dit pas « marqueur » n'en est pas un.
      example: >-
        Au tour suivant, une créature a toujours le marqueur de Croissance de bataille, mais plus le bonus
        de Croissance gigantesque.
      phrasings:
        - les marqueurs +1/+1 sont définitifs
        - les compteurs -1/-1 partent à la fin du tour
        - +1/+1 jusqu'à la fin du tour, c'est un marqueur
        - combien de temps dure un marqueur +1/+1
    concepts: [plus-counter|minus-counter, until-end-of-turn|cleanup|as-long-as]
    cards:
      - name: Battlegrowth
        fr: Croissance de bataille
        fingerprint: 2fc2c74220
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
      - rule: cr@2026-08-07:122.1a
        heading: Counters
        fingerprint: 7252896e20
      - rule: cr@2026-08-07:514.2
        heading: Cleanup Step
        fingerprint: 33da13abe7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-counter-and-ability-loss
    en:
      question: >-
        A creature has a keyword counter, such as flying, and loses all abilities. Does it keep the keyword?
      verdict: >-
        A keyword counter stays on a creature that loses all abilities, but gives the keyword only if
        it is newer than the effect that removes abilities.
      explanation: >-
        Keyword counters apply in the same layer as ability removal, in timestamp order. Adding another
        counter of that kind renews the timestamp of them all.
      example: >-
        Lignify takes away the trample from an earlier Fully Grown. Cast Fully Grown after Lignify and
        the creature has trample.
      phrasings:
        - flying counter versus loses all abilities
        - does an indestructible counter survive Humility
        - put a lifelink counter on a creature with no abilities
        - ability counter timestamp
    fr:
      question: >-
        Une créature a un marqueur de mot-clé, comme « vol », et perd toutes ses capacités. Garde-t-elle
        le mot-clé ?
      verdict: >-
        Un marqueur de mot-clé reste sur une créature qui perd toutes ses capacités, mais ne donne le
        mot-clé que s'il est plus récent que l'effet qui les retire.
      explanation: >-
        Les marqueurs de mot-clé s'appliquent dans la même couche que le retrait de capacités, dans l'ordre
        chronologique. Ajouter un marqueur de la même sorte renouvelle la date de tous.
      example: >-
        Lignification retire le piétinement d'une Taille maximale antérieure. Lancez Taille maximale après
        Lignification et la créature a le piétinement.
      phrasings:
        - marqueur vol contre perd toutes ses capacités
        - un marqueur indestructible résiste à Humilité
        - mettre un marqueur lien de vie sur une créature sans capacités
        - timestamp d'un marqueur de capacité
    concepts: [counters, gain-ability, lose-abilities]
    twins: [counters-remain-without-abilities]
    cards:
      - name: Fully Grown
        fr: Taille maximale
        fingerprint: 1604f167af
      - name: Lignify
        fr: Lignification
        fingerprint: 78d1c9db46
    cites:
      - rule: cr@2026-08-07:122.1b
        heading: Counters
        fingerprint: 4832e0d868
      - rule: cr@2026-08-07:613.1f
        heading: Interaction of Continuous Effects
        fingerprint: 5c92855217
      - rule: cr@2026-08-07:613.7c
        heading: Interaction of Continuous Effects
        fingerprint: a549afcb24
      - rule: cr@2026-08-07:613.7
        heading: Interaction of Continuous Effects
        fingerprint: 221266f06e
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: shield-counter-limits
    en:
      question: >-
        What does a shield counter protect against?
      verdict: >-
        A shield counter stops one instance of damage or one “destroy” effect, and is removed in doing
        so.
      explanation: >-
        All of that damage is prevented, however large, for a single counter. It does nothing against
        sacrifice, exile, being returned to hand or having 0 toughness.
      example: >-
        A creature with a shield counter survives Murder and loses the counter. Swords to Plowshares exiles
        it regardless.
      phrasings:
        - does a shield counter stop exile
        - shield counter against a board wipe
        - does 1 damage pop the shield counter
        - shield counter versus -X/-X or an edict
    fr:
      question: >-
        De quoi protège un marqueur « bouclier » ?
      verdict: >-
        Un marqueur « bouclier » arrête une fois des blessures ou un effet « détruisez », et il est alors
        retiré.
      explanation: >-
        Toutes ces blessures sont prévenues, quel qu'en soit le nombre, pour un seul marqueur. Il ne fait
        rien contre le sacrifice, l'exil, le renvoi en main ou une endurance de 0.
      example: >-
        Une créature avec un marqueur « bouclier » survit à Homicide et perd le marqueur. Retour au pays
        l'exile quand même.
      phrasings:
        - un marqueur bouclier empêche l'exil
        - marqueur bouclier contre une wrath
        - 1 dégât fait sauter le shield counter
        - marqueur bouclier contre -X/-X ou un édit
    concepts: [shield-counter]
    cards:
      - name: Murder
        fr: Homicide
        fingerprint: fb320dca5a
      - name: Swords to Plowshares
        fr: Retour au pays
        fingerprint: e0e4b9d592
    cites:
      - rule: cr@2026-08-07:122.1c
        heading: Counters
        fingerprint: 2e21caf664
      - rule: cr@2026-08-07:701.21a
        heading: Sacrifice
        fingerprint: a31281e7a6
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: stun-counter-untap
    en:
      question: >-
        How does a permanent with stun counters untap?
      verdict: >-
        Each time a permanent with stun counters would untap, one stun counter is removed instead and
        it stays tapped.
      explanation: >-
        This applies in the untap step and to spells or abilities that untap it. The counter does not
        tap anything by itself, and none is removed while the permanent is untapped.
      example: >-
        After Impede Momentum, a creature stays tapped through three untap steps and untaps in the fourth.
      phrasings:
        - how do stun counters work
        - can an untap spell remove a stun counter
        - stun counter on an untapped creature
        - does it untap when the last stun counter comes off
    fr:
      question: >-
        Comment se dégage un permanent avec des marqueurs « étourdissement » ?
      verdict: >-
        Chaque fois qu'un permanent avec des marqueurs « étourdissement » devrait se dégager, on lui en
        retire un à la place et il reste engagé.
      explanation: >-
        Cela vaut pour l'étape de dégagement comme pour les sorts ou capacités qui le dégagent. Le marqueur
        n'engage rien par lui-même, et aucun n'est retiré tant que le permanent est dégagé.
      example: >-
        Après Bloquer le mouvement, une créature reste engagée pendant trois étapes de dégagement et se
        dégage à la quatrième.
      phrasings:
        - comment marchent les stun counters
        - un sort qui dégage retire un marqueur étourdissement
        - marqueur étourdissement sur une créature dégagée
        - elle se détape quand le dernier marqueur stun part
    concepts: [stun-counter]
    cards:
      - name: Impede Momentum
        fr: Bloquer le mouvement
        fingerprint: e88856db21
    cites:
      - rule: cr@2026-08-07:122.1d
        heading: Counters
        fingerprint: 82aa845383
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: finality-counter-exile
    en:
      question: >-
        What happens when a permanent with a finality counter leaves the battlefield?
      verdict: >-
        A permanent with a finality counter that would go to the graveyard is exiled instead and does
        not die; other destinations are unaffected.
      explanation: >-
        This covers sacrifice as well as destruction, and “dies” abilities do not trigger. Returning it
        to hand or blinking it works normally and gets rid of the counter.
      example: >-
        Doomed Traveler, returned by Rite of the Moth, is destroyed. It is exiled and makes no Spirit.
      phrasings:
        - do I get death triggers with a finality counter
        - bounce a creature with a finality counter
        - does flicker remove finality
        - sacrifice something with a finality counter
    fr:
      question: >-
        Que se passe-t-il quand un permanent avec un marqueur « fatalité » quitte le champ de bataille
        ?
      verdict: >-
        Un permanent avec un marqueur « fatalité » qui devrait aller au cimetière est exilé à la place
        et ne meurt pas ; les autres destinations ne changent pas.
      explanation: >-
        Cela couvre le sacrifice comme la destruction, et les capacités « quand il meurt » ne se déclenchent
        pas. Le renvoyer en main, ou l'exiler puis le ramener, fonctionne normalement et le débarrasse
        du marqueur.
      example: >-
        Le Voyageur damné, ramené par le Rite de la phalène, est détruit. Il est exilé et ne crée pas
        d'esprit.
      phrasings:
        - j'ai les triggers de mort avec un marqueur fatalité
        - bounce une créature avec un finality counter
        - un blink enlève le marqueur fatalité
        - sacrifier un permanent avec un marqueur fatalité
    concepts: [finality-counter]
    cards:
      - name: Rite of the Moth
        fr: Rite de la phalène
        fingerprint: 99697f517d
      - name: Doomed Traveler
        fr: Voyageur damné
        fingerprint: ffc2fde2bc
    cites:
      - rule: cr@2026-08-07:122.1h
        heading: Counters
        fingerprint: 77a1dd6bed
      - rule: cr@2026-08-07:614.6
        heading: Replacement Effects
        fingerprint: a8f0618825
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
      - rule: cr@2026-08-07:122.2
        heading: Counters
        fingerprint: a1ecaafdb2
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: counters-cant-be-put
    en:
      question: >-
        An effect says counters can't be put on certain permanents. Does it stop those that enter with
        counters?
      verdict: >-
        Permanents that can't have counters put on them enter without their counters; counters that were
        already on permanents stay.
      explanation: >-
        Entering with counters is a way of having counters put on, so the prohibition covers it. A cost
        that requires putting such a counter cannot be paid.
      example: >-
        Under Solemnity, Walking Ballista enters with no counters, whatever X is.
      phrasings:
        - Solemnity and enters with counters
        - can't have counters, does persist bring it back clean
        - does can't get counters remove existing ones
        - pay a put-a-counter cost when counters can't be placed
    fr:
      question: >-
        Un effet dit qu'on ne peut pas mettre de marqueurs sur certains permanents. Arrête-t-il ceux qui
        arrivent avec des marqueurs ?
      verdict: >-
        Les permanents sur lesquels on ne peut pas mettre de marqueurs arrivent sans leurs marqueurs ;
        ceux déjà présents sur des permanents restent.
      explanation: >-
        Arriver avec des marqueurs est une façon d'en recevoir : l'interdiction s'y applique. Un coût
        qui demande de mettre un tel marqueur ne peut pas être payé.
      example: >-
        Sous Solennité, la Baliste ambulante arrive sans marqueurs, quel que soit X.
      phrasings:
        - Solennité et arrive avec des marqueurs
        - ne peut pas avoir de marqueurs, la persistance la ramène sans
        - l'interdiction de marqueurs retire ceux déjà là
        - payer un coût en marqueur quand on ne peut pas en mettre
    concepts: [counters|plus-counter|minus-counter, cant-beats-can]
    twins: [entering-with-counters-is-putting]
    cards:
      - name: Solemnity
        fr: Solennité
        fingerprint: fadd77d0f9
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    cites:
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
      - rule: cr@2026-08-07:101.2
        heading: The Magic Golden Rules
        fingerprint: b04088a7e6
      - rule: cr@2026-08-07:614.17a
        heading: Replacement Effects
        fingerprint: 18efe2a02f
      - rule: cr@2026-08-07:614.17b
        heading: Replacement Effects
        fingerprint: a027a459d7
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: energy-counters
    en:
      question: >-
        How does energy work? Is it lost at end of turn?
      verdict: >-
        Each {E} is an energy counter on you. You keep it until you spend it or an effect removes it.
      explanation: >-
        Energy isn't mana and isn't tied to the card that gave it, so any of your cards can spend it.
        You can't pay more than you have.
      phrasings:
        - does energy empty like mana
        - do I lose my energy when the creature dies
        - can I spend energy from one card on another
        - what is the lightning bolt symbol
    fr:
      question: >-
        Comment fonctionne l'énergie ? Se perd-elle à la fin du tour ?
      verdict: >-
        Chaque {E} est un marqueur « énergie » sur vous. Vous le gardez jusqu'à ce que vous le dépensiez
        ou qu'un effet le retire.
      explanation: >-
        L'énergie n'est pas du mana et n'est pas liée à la carte qui l'a donnée : toutes vos cartes peuvent
        la dépenser. Vous ne pouvez pas en payer plus que vous n'en avez.
      phrasings:
        - l'énergie se vide-t-elle comme le mana
        - je perds mon énergie quand la créature meurt
        - dépenser l'énergie d'une carte sur une autre
        - c'est quoi le symbole éclair
    concepts: [energy]
    cites:
      - rule: cr@2026-08-07:107.14
        heading: Numbers and Symbols
        fingerprint: 391c19aa67
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
      - rule: cr@2026-08-07:118.3
        heading: Costs
        fingerprint: 6937f074bd
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: opposite-counters-cancel
    en:
      question: >-
        A creature has both +1/+1 and -1/-1 counters. Does it keep both kinds?
      verdict: >-
        When a creature has both +1/+1 and -1/-1 counters, they are removed in pairs until only one kind,
        or none, is left.
      explanation: >-
        This is a state-based action, so it is done before anyone gets priority. It concerns only those
        two kinds of counter, not temporary bonuses or penalties.
      example: >-
        A creature with three +1/+1 counters gets two -1/-1 counters. It ends up with a single +1/+1 counter.
      phrasings:
        - do plus and minus counters cancel out
        - putting a +1/+1 counter on a creature with a -1/-1 counter
        - counter annihilation
        - can I proliferate both +1/+1 and -1/-1 on the same guy later
    fr:
      question: >-
        Une créature a à la fois des marqueurs +1/+1 et -1/-1. Garde-t-elle les deux sortes ?
      verdict: >-
        Quand une créature a à la fois des marqueurs +1/+1 et -1/-1, ils sont retirés par paires jusqu'à
        ce qu'il n'en reste qu'une sorte, ou aucun.
      explanation: >-
        C'est une action basée sur l'état, faite avant que quiconque reçoive la priorité. Elle ne concerne
        que ces deux sortes de marqueurs, pas les bonus ou malus temporaires.
      example: >-
        Une créature avec trois marqueurs +1/+1 reçoit deux marqueurs -1/-1. Il lui reste un seul marqueur
        +1/+1.
      phrasings:
        - les marqueurs plus et moins s'annulent-ils
        - mettre un marqueur +1/+1 sur une créature qui a un -1/-1
        - annihilation des compteurs
        - proliférer plus tard les +1/+1 et les -1/-1 sur la même bête
    concepts: [plus-counter, minus-counter]
    cites:
      - rule: cr@2026-08-07:122.3
        heading: Counters
        fingerprint: 63bcb41d0a
      - rule: cr@2026-08-07:704.3
        heading: State-Based Actions
        fingerprint: 2abf2c8593
      - rule: cr@2026-08-07:704.5q
        heading: State-Based Actions
        fingerprint: 61ec1f276d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: departed-counters-are-put-anew
    en:
      question: >-
        A permanent leaves the battlefield, and an ability puts its counters on something else. Are they
        moved?
      verdict: >-
        An ability that puts a departed permanent's counters on another object doesn't move them: that
        object gets new ones, in the same numbers and kinds.
      explanation: >-
        The old counters vanished with the zone change, so nothing is used up: two such abilities each
        give the full amount. If the ability names a kind of counter, only that kind is given.
      example: >-
        A creature with two +1/+1 counters dies while you control The Ozolith, which gets two +1/+1 counters.
      phrasings:
        - two triggers both want the dead creature's counters
        - Ozolith and modular, do both get them
        - put its counters on another creature when it dies
        - does it pass on every kind of counter
    fr:
      question: >-
        Un permanent quitte le champ de bataille, et une capacité met ses marqueurs sur autre chose. Sont-ils
        déplacés ?
      verdict: >-
        Une capacité qui met sur un autre objet les marqueurs d'un permanent parti ne les déplace pas
        : cet objet en reçoit de nouveaux, en même nombre et des mêmes sortes.
      explanation: >-
        Les anciens marqueurs ont disparu au changement de zone, rien n'est donc consommé : deux capacités
        de ce genre donnent chacune le compte entier. Si la capacité nomme une sorte de marqueur, seule
        celle-ci est donnée.
      example: >-
        Une créature avec deux marqueurs +1/+1 meurt alors que vous contrôlez L'Ozolithe, qui reçoit deux
        marqueurs +1/+1.
      phrasings:
        - deux triggers veulent les marqueurs de la créature morte
        - Ozolithe et modularité, les deux les récupèrent
        - mettre ses marqueurs sur une autre créature quand elle meurt
        - transmet-elle toutes les sortes de marqueurs
    concepts: [move-counters|counters, dies-trigger|leaves-trigger|leaves-battlefield]
    cards:
      - name: The Ozolith
        fr: L'Ozolithe
        fingerprint: 337bef6edf
    cites:
      - rule: cr@2026-08-07:122.8
        heading: Counters
        fingerprint: 5e60ec1dab
      - rule: cr@2026-08-07:122.2
        heading: Counters
        fingerprint: a1ecaafdb2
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
      - rule: cr@2026-08-07:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
      - rule: cr@2026-08-07:115.10a
        heading: Targets
        fingerprint: be90050a89
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: bonus-is-not-a-counter
    en:
      question: >-
        Is “gets +1/+1” the same as a +1/+1 counter?
      verdict: >-
        “Gets +1/+1” from a spell, an Equipment or any other effect isn't a counter, so it can't be proliferated
        or increased by effects that add counters.
      explanation: >-
        There is a counter only when the text uses that word. Marking a bonus with a die doesn't make
        it one.
      example: >-
        Hardened Scales adds nothing to Giant Growth or Glorious Anthem.
      phrasings:
        - can I proliferate a pump spell
        - does an anthem count as +1/+1 counters
        - does my equipment bonus count as counters
        - does a counter doubler work on gets +2/+2
    fr:
      question: >-
        « Gagne +1/+1 » est-il la même chose qu'un marqueur +1/+1 ?
      verdict: >-
        Le « gagne +1/+1 » d'un sort, d'un équipement ou d'un autre effet n'est pas un marqueur : ni la
        prolifération ni les effets qui ajoutent des marqueurs n'y touchent.
      explanation: >-
        Il n'y a de marqueur que si le texte emploie ce mot. Noter un bonus avec un dé n'en fait pas un.
      example: >-
        Les Écailles renforcées n'ajoutent rien à Croissance gigantesque ni à l'Antienne glorieuse.
      phrasings:
        - je peux proliférer un boost
        - un anthem compte comme des marqueurs +1/+1
        - le bonus de mon équipement compte comme des marqueurs
        - un doubleur de marqueurs marche sur gagne +2/+2
    concepts: [pump|anthem, plus-counter|proliferate|counter-replacement]
    cards:
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
      - name: Glorious Anthem
        fr: Antienne glorieuse
        fingerprint: e9fd404315
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    cites:
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
      - rule: cr@2026-08-07:122.1a
        heading: Counters
        fingerprint: 7252896e20
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
      - rule: cr@2026-08-07:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: counters-are-not-tokens
    en:
      question: >-
        Are tokens and counters the same thing?
      verdict: >-
        Tokens are permanents and counters are markers on something: a token doubler adds no counters,
        and proliferate makes no tokens.
      explanation: >-
        Treasures, Food and creature tokens are tokens; +1/+1, loyalty, poison and energy are counters.
        A token can carry counters like any permanent.
      example: >-
        Parallel Lives doubles the Soldiers from Raise the Alarm but no +1/+1 counter. Hardened Scales
        makes no extra Soldier.
      phrasings:
        - can I proliferate my tokens
        - does a token doubler double +1/+1 counters
        - are treasures counters
        - difference between a token and a counter
    fr:
      question: >-
        Les jetons et les marqueurs sont-ils la même chose ?
      verdict: >-
        Un jeton est un permanent, un marqueur se pose sur quelque chose : un doubleur de jetons n'ajoute
        aucun marqueur, et proliférer ne crée aucun jeton.
      explanation: >-
        Trésors, nourritures et jetons de créature sont des jetons ; +1/+1, loyauté, poison et énergie
        sont des marqueurs. Un jeton peut porter des marqueurs comme tout permanent.
      example: >-
        Vies parallèles double les soldats de Sonner l'alerte, mais aucun marqueur +1/+1. Les Écailles
        renforcées ne créent aucun soldat de plus.
      phrasings:
        - je peux proliférer mes jetons
        - un doubleur de tokens double les marqueurs +1/+1
        - les trésors sont des marqueurs
        - différence entre jeton et marqueur
    concepts: [token, counters|plus-counter, token-replacement|counter-replacement|proliferate|counts-as]
    cards:
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    cites:
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
      - rule: cr@2026-08-07:111.1
        heading: Tokens
        fingerprint: fd0ac1d5eb
      - rule: cr@2026-08-07:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: hone-counters
    en:
      question: >-
        What does a hone counter do?
      verdict: >-
        An equipped creature gets +1/+0 for each hone counter on its Equipment.
      explanation: >-
        The counters stay on the Equipment, so the bonus follows it from one creature to the next. On
        anything other than an Equipment, a hone counter does only what a card says.
      phrasings:
        - do hone counters stack
        - do hone counters stay when I move the equipment
        - are hone counters on the creature or the sword
        - equipped creature dies, do I lose the hone counters
    fr:
      question: >-
        Que fait un marqueur « hone » ?
      verdict: >-
        Chaque marqueur « hone » sur un équipement donne +1/+0 à la créature à laquelle cet équipement
        est attaché.
      explanation: >-
        Les marqueurs restent sur l'équipement : le bonus le suit d'une créature à l'autre. Ailleurs que
        sur un équipement, un tel marqueur ne fait que ce qu'une carte indique.
      phrasings:
        - les marqueurs hone se cumulent ?
        - les marqueurs hone restent si je déplace l'équipement ?
        - le marqueur hone va sur la créature ou sur l'épée ?
        - la créature équipée meurt, je perds les marqueurs hone ?
    concepts: [hone-counter]
    cites:
      - rule: cr@2026-08-07:122.1j
        heading: Counters
        fingerprint: 902a9f6917
      - rule: cr@2026-08-07:613.4c
        heading: Interaction of Continuous Effects
        fingerprint: bdbf66dbd7
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: more-minus-counters-than-toughness
    en:
      question: >-
        Can a creature get more -1/-1 counters than its toughness?
      verdict: >-
        A creature can get more -1/-1 counters than its toughness: they all go on at once and it dies
        afterwards. Abilities that count the counters it had see them all.
      explanation: >-
        Toughness is checked only after the effect has finished. Counters put on by separate spells or
        triggers stop once it has died.
      example: >-
        Black Sun's Zenith with X = 5 puts five counters on Grizzly Bears, which die with all five.
      phrasings:
        - can I put five -1/-1 counters on a 1/1
        - do the extra minus counters count when it dies
        - does it die before getting all the counters
        - how many counters did it have when it died
    fr:
      question: >-
        Une créature peut-elle recevoir plus de marqueurs -1/-1 que son endurance ?
      verdict: >-
        Une créature peut recevoir plus de marqueurs -1/-1 que son endurance : tous sont mis d'un coup
        et elle meurt ensuite. Les capacités qui comptent ses marqueurs les voient tous.
      explanation: >-
        L'endurance n'est vérifiée qu'une fois l'effet terminé. Les marqueurs de sorts ou déclenchements
        distincts s'arrêtent à sa mort.
      example: >-
        Le Zénith de Noirsoleil avec X = 5 met cinq marqueurs sur les Grizzlis, qui meurent avec les cinq.
      phrasings:
        - puis-je mettre cinq marqueurs -1/-1 sur une 1/1
        - les marqueurs en trop comptent quand elle meurt
        - meurt-elle avant de recevoir tous les marqueurs
        - combien de marqueurs avait-elle en mourant
    concepts: [minus-counter, power-toughness|zero-toughness, dies|dies-trigger|for-each]
    cards:
      - name: Black Sun's Zenith
        fr: Zénith de Noirsoleil
        fingerprint: 0cfa0f9e6f
      - name: Grizzly Bears
        fr: Grizzlis
        fingerprint: c50e5270e9
    cites:
      - rule: cr@2026-08-07:704.4
        heading: State-Based Actions
        fingerprint: 801f0f21e4
      - rule: cr@2026-08-07:704.5f
        heading: State-Based Actions
        fingerprint: e904aff8b8
      - rule: cr@2026-08-07:608.2h
        heading: Resolving Spells and Abilities
        fingerprint: 5ade2c8ffd
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: player-counters-stay
    en:
      question: >-
        Do I keep experience or poison counters when the card that gave them is gone?
      verdict: >-
        Counters on a player, such as experience, poison or energy, stay until something removes them.
        Losing the card that gave them, or gaining life, removes none.
      explanation: >-
        They are on you, not on that card, and any other card that uses that kind of counter sees them.
      example: >-
        Your experience counters are still there when you recast Meren of Clan Nel Toth. Killing Glistener
        Elf cures no poison.
      phrasings:
        - do I lose experience counters when my commander dies
        - does gaining life remove poison
        - do poison counters wear off
        - does killing the infect creature remove the poison
        - are experience counters on me or the creature
    fr:
      question: >-
        Est-ce que je garde mes marqueurs « expérience » ou « poison » quand la carte qui les a donnés
        disparaît ?
      verdict: >-
        Les marqueurs d'un joueur, comme l'expérience, le poison ou l'énergie, restent tant que rien ne
        les retire. Perdre la carte d'origine ou gagner de la vie n'en retire aucun.
      explanation: >-
        Ils sont sur vous, pas sur cette carte, et toute autre carte qui utilise cette sorte de marqueur
        les voit.
      example: >-
        Vos marqueurs « expérience » sont toujours là quand vous relancez Meren du clan Nel Toth. Tuer
        l'Elfe luisant ne guérit aucun poison.
      phrasings:
        - je perds mes marqueurs expérience quand mon commandant meurt
        - gagner des points de vie retire le poison
        - les marqueurs poison disparaissent-ils
        - tuer la créature avec l'infection retire le poison
        - les marqueurs expérience sont sur moi ou sur la créature
    concepts: [poison|energy|counters, source-removed|life-gain|still-happens, poison|energy|commander]
    cards:
      - name: Meren of Clan Nel Toth
        fr: Meren du clan Nel Toth
        fingerprint: 1d52c2b77b
      - name: Glistener Elf
        fr: Elfe luisant
        fingerprint: 1c2bd02ce3
    cites:
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
      - rule: cr@2026-08-07:122.1f
        heading: Counters
        fingerprint: 7e912746e4
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: proliferating-or-doubling-puts-counters
    en:
      question: >-
        Does proliferating or doubling counters count as putting counters on?
      verdict: >-
        Proliferating and doubling the counters on a permanent both put new counters on it, so abilities
        that add to those or trigger on them apply.
      explanation: >-
        To double, you put on as many as are already there. The player who proliferates is the one who
        puts the counters.
      example: >-
        With Hardened Scales, Vorel of the Hull Clade takes a creature from three +1/+1 counters to seven.
        Proliferating a -1/-1 counter with Evolution Sage triggers your Hapatra, Vizier of Poisons.
      phrasings:
        - does proliferate count as putting a counter
        - does doubling counters trigger whenever you put counters
        - do I get the extra counter when I double them
        - is it me putting the counter when I proliferate their creature
    fr:
      question: >-
        Proliférer ou doubler des marqueurs compte-t-il comme mettre des marqueurs ?
      verdict: >-
        Proliférer et doubler les marqueurs d'un permanent y mettent de nouveaux marqueurs : les capacités
        qui en ajoutent ou qui se déclenchent alors s'appliquent.
      explanation: >-
        Pour doubler, vous en mettez autant qu'il y en a déjà. Le joueur qui prolifère est celui qui met
        les marqueurs.
      example: >-
        Avec les Écailles renforcées, Vorel du Cladus Coque fait passer une créature de trois à sept marqueurs
        +1/+1. Proliférer un marqueur -1/-1 grâce à Sage de l'évolution déclenche votre Hapatra, vizir
        des poisons.
      phrasings:
        - proliférer compte comme mettre un marqueur
        - doubler les marqueurs déclenche à chaque fois que vous mettez
        - j'ai le marqueur en plus quand je les double
        - c'est moi qui mets le marqueur quand je prolifère sa créature
    concepts: [proliferate|doubling, counters-trigger|counter-replacement]
    cards:
      - name: Evolution Sage
        fr: Sage de l'évolution
        fingerprint: ab689cd353
      - name: Vorel of the Hull Clade
        fr: Vorel du Cladus Coque
        fingerprint: 1b0c25ecb2
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Hapatra, Vizier of Poisons
        fr: Hapatra, vizir des poisons
        fingerprint: f3347561dc
    cites:
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
      - rule: cr@2026-08-07:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
      - rule: cr@2026-08-07:701.10e
        heading: Double
        fingerprint: 39422af5ac
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: counter-origin-does-not-matter
    en:
      question: >-
        Does it matter which card put a counter on my creature?
      verdict: >-
        Counters with the same name are all alike. An ability that counts, checks or removes +1/+1 counters
        doesn't care where they came from.
      explanation: >-
        Counters with different names are not interchangeable.
      example: >-
        Walking Ballista can remove a +1/+1 counter from any source, and any such counter stops the undying
        of Young Wolf. Those on Ajani's Pridemate count for any card that looks for them.
      phrasings:
        - do counters from other cards count
        - can I remove counters that another card put on it
        - does it only count its own counters
        - do charge counters from another source work
    fr:
      question: >-
        La carte qui a mis un marqueur sur ma créature a-t-elle une importance ?
      verdict: >-
        Les marqueurs de même nom sont tous pareils. Une capacité qui compte, vérifie ou retire des marqueurs
        +1/+1 ne regarde pas d'où ils viennent.
      explanation: >-
        Des marqueurs de noms différents ne sont pas interchangeables.
      example: >-
        La Baliste ambulante peut retirer un marqueur +1/+1 de toute origine, et tout marqueur de ce genre
        empêche la survivance du Louveteau. Ceux du Frère de bande d'Ajani comptent pour toute carte qui
        en cherche.
      phrasings:
        - les marqueurs d'autres cartes comptent
        - puis-je retirer des marqueurs mis par une autre carte
        - ne compte-t-elle que ses propres marqueurs
        - les marqueurs charge d'une autre source marchent
    concepts: [plus-counter|counters, counts-as]
    cards:
      - name: Ajani's Pridemate
        fr: Frère de bande d'Ajani
        fingerprint: 7db5739d14
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Young Wolf
        fr: Louveteau
        fingerprint: a7e2939abe
    cites:
      - rule: cr@2026-08-07:122.1
        heading: Counters
        fingerprint: 0fd27a0d02
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: who-puts-the-counters
    en:
      question: >-
        Who puts the counters from infect or wither, or those that a permanent enters with?
      verdict: >-
        Counters from infect or wither damage are put by the source's controller. Those that a permanent
        enters with are put by its controller, unless the effect names another player.
      explanation: >-
        This matters for “whenever you put” and “if you would put”. Otherwise, counters are put by the
        player whom the spell or ability instructs, whoever controls the permanent that gets them.
      example: >-
        Your creature with wither damages a blocker: your Hapatra, Vizier of Poisons triggers. An
        opponent's creature entering with its own -1/-1 counters doesn't trigger it.
      phrasings:
        - does infect damage count as me putting counters
        - does wither trigger whenever you put -1/-1 counters
        - who puts the counters when a creature enters with counters
        - which player puts the poison counters from infect
    fr:
      question: >-
        Qui met les marqueurs de l'infection ou de la flétrissure, ou ceux avec lesquels un permanent
        arrive ?
      verdict: >-
        Les marqueurs de l'infection ou de la flétrissure sont mis par le contrôleur de la source. Ceux
        avec lesquels un permanent arrive sont mis par son contrôleur, sauf si l'effet désigne un autre
        joueur.
      explanation: >-
        Cela compte pour « à chaque fois que vous mettez » et « si vous deviez mettre ». Sinon, les
        marqueurs sont mis par le joueur à qui le sort ou la capacité le demande, peu importe qui
        contrôle le permanent.
      example: >-
        Votre créature avec la flétrissure blesse un bloqueur : votre Hapatra, vizir des poisons se
        déclenche. Une créature adverse qui arrive avec ses propres marqueurs -1/-1 ne la déclenche pas.
      phrasings:
        - avec l'infection, est-ce moi qui mets les marqueurs
        - la flétrissure déclenche à chaque fois que vous mettez des marqueurs -1/-1 ?
        - qui met les marqueurs quand une créature arrive avec des marqueurs
        - quel joueur met les marqueurs poison de l'infection
    concepts: [counters|minus-counter|poison, infect|wither|enters-with, counters-trigger|counter-replacement|who-chooses|controller]
    cards:
      - name: Hapatra, Vizier of Poisons
        fr: Hapatra, vizir des poisons
        fingerprint: f3347561dc
    cites:
      - rule: cr@2026-08-07:122.6a
        heading: Counters
        fingerprint: 2be42e0457
      - rule: cr@2026-08-07:120.3d
        heading: Damage
        fingerprint: 6d93726b0c
      - rule: cr@2026-08-07:120.3b
        heading: Damage
        fingerprint: 0cd0f5cb6d
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: moving-a-counter-removes-and-puts
    en:
      question: >-
        Does moving a counter count as removing it and as putting it on?
      verdict: >-
        Moving a counter removes it from one object and puts it on the other, so abilities that watch
        either action apply. If either half is impossible, nothing moves.
      explanation: >-
        The counter stays where it is if the destination has left the battlefield or can't receive
        counters. An effect that adds to the counters being put applies to the destination only.
      example: >-
        Nesting Grounds moves a +1/+1 counter between your creatures while you control Hardened Scales.
        The first loses one counter, and the second gets two.
      phrasings:
        - does moving a counter trigger whenever a counter is put
        - are counters doubled when I move them
        - is moving a counter removing a counter
        - can I move a counter if the other creature is gone
    fr:
      question: >-
        Déplacer un marqueur compte-t-il comme le retirer et comme le mettre ?
      verdict: >-
        Déplacer un marqueur, c'est le retirer d'un objet et le mettre sur l'autre : les capacités qui
        guettent l'une ou l'autre action s'appliquent. Si l'une est impossible, rien ne bouge.
      explanation: >-
        Le marqueur reste en place si la destination a quitté le champ de bataille ou ne peut pas en
        recevoir. Un effet qui augmente les marqueurs mis ne s'applique qu'à la destination.
      example: >-
        Les Terrains de nidification déplacent un marqueur +1/+1 entre vos créatures alors que vous
        contrôlez les Écailles renforcées. La première en perd un, la seconde en reçoit deux.
      phrasings:
        - déplacer un marqueur déclenche à chaque fois qu'un marqueur est mis ?
        - les marqueurs sont-ils doublés quand je les déplace
        - déplacer un marqueur, est-ce retirer un marqueur
        - déplacer un marqueur si l'autre créature a disparu
    concepts: [move-counters]
    twins: [departed-counters-are-put-anew]
    cards:
      - name: Nesting Grounds
        fr: Terrains de nidification
        fingerprint: f0360aa87d
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
    cites:
      - rule: cr@2026-08-07:122.5
        heading: Counters
        fingerprint: e876d23acf
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
  - id: what-is-modified
    en:
      question: >-
        What makes a creature modified?
      verdict: >-
        Any one of three things makes your creature modified: a counter of any kind, an attached
        Equipment, or an attached Aura that you control.
      explanation: >-
        It doesn't matter who put the counter or who controls the Equipment. An opponent's Aura doesn't
        count, nor does a mere bonus, such as +1/+1 until end of turn or for all your creatures.
      example: >-
        Kodama of the West Tree gives trample to your creature with a -1/-1 counter, but not to one that
        only got +3/+3 from Giant Growth.
      phrasings:
        - what is a modified creature
        - does an opponent's Aura make my creature count as modified
        - does a -1/-1 counter count as modified
        - does a pump spell make a modified creature
    fr:
      question: >-
        Qu'est-ce qui rend une créature modifiée ?
      verdict: >-
        Une seule de ces trois choses rend votre créature modifiée : un marqueur quelconque, un
        équipement attaché, ou une aura attachée que vous contrôlez.
      explanation: >-
        Peu importe qui a mis le marqueur ou qui contrôle l'équipement. Une aura adverse ne compte pas,
        ni un simple bonus, comme +1/+1 jusqu'à la fin du tour ou pour toutes vos créatures.
      example: >-
        Le Kodama de l'Arbre de l'ouest donne le piétinement à votre créature qui a un marqueur -1/-1,
        mais pas à celle qui a seulement reçu +3/+3 d'une Croissance gigantesque.
      phrasings:
        - c'est quoi une créature modifiée
        - avec une aura adverse, ma créature compte comme modifiée ?
        - un marqueur -1/-1 fait une créature modifiée ?
        - un sort de boost fait-il une créature modifiée
    concepts: [modified]
    cards:
      - name: Kodama of the West Tree
        fr: Kodama de l'Arbre de l'ouest
        fingerprint: 960cb8adbd
      - name: Giant Growth
        fr: Croissance gigantesque
        fingerprint: 32a3969be3
    cites:
      - rule: cr@2026-08-07:700.9
        heading: General
        fingerprint: 6d94582114
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-31'
    authority: community
    author: model
