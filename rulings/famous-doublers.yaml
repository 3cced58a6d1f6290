title:
  en: 'Famous cards: doublers'
  fr: 'Cartes célèbres : doubleurs'
family: effects
rulings:
  - id: doubling-season-planeswalker-ultimate
    en:
      question: >-
        With Doubling Season, how much loyalty does my planeswalker get, and can it use its ultimate right
        away?
      verdict: >-
        With Doubling Season, your planeswalkers enter with twice their loyalty and may spend it that
        same turn. Their plus costs are not doubled.
      explanation: >-
        Starting loyalty comes from a replacement effect, which Doubling Season modifies, whereas a plus
        is a cost. Planeswalkers already on the battlefield get nothing when it arrives.
      example: >-
        Liliana of the Veil enters with 6 loyalty and can use her −6 at once. Her +1 would take her to
        7.
      phrasings:
        - can I ult the turn my walker comes down with Doubling Season
        - does Doubling Season make a +1 give two loyalty
        - Doubling Season and planeswalkers starting loyalty
    fr:
      question: >-
        Avec Saison de dédoublement, quelle loyauté reçoit mon planeswalker, et peut-il utiliser son ultime
        tout de suite ?
      verdict: >-
        Avec Saison de dédoublement, vos planeswalkers arrivent avec le double de loyauté et peuvent la
        dépenser dès ce tour. Leurs coûts « plus » ne sont pas doublés.
      explanation: >-
        La loyauté de départ vient d'un effet de remplacement, que la Saison modifie, alors qu'un « plus
        » est un coût. Les planeswalkers déjà sur le champ de bataille ne gagnent rien quand elle arrive.
      example: >-
        Liliana du voile arrive avec 6 de loyauté et peut utiliser son −6 aussitôt. Son +1 la porterait
        à 7.
      phrasings:
        - je peux ulti direct mon walker avec Doubling Season
        - avec Saison de dédoublement le +1 donne deux marqueurs loyauté
        - Doubling Season et la loyauté de départ des planeswalkers
    concepts: [planeswalker|loyalty|loyalty-ability]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Liliana of the Veil
        fr: Liliana du voile
        fingerprint: bc16230eee
    about_cards:
      - Doubling Season
    cites:
      - rule: cr@2026-08-07:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-08-07:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
      - rule: cr@2026-08-07:606.3
        heading: Loyalty Abilities
        fingerprint: 8d9624357f
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: doubling-season-sagas
    en:
      question: >-
        How does Doubling Season affect my Sagas?
      verdict: >-
        With Doubling Season, your Saga enters with two lore counters, so chapters I and II both trigger.
        The counter added on each later turn is not doubled.
      explanation: >-
        The first counter comes from a replacement effect; the later ones come from a turn-based action,
        which is not an effect. You choose the order of the two chapters. A Saga with read ahead differs:
        it skips the earlier chapters.
      example: >-
        History of Benalia triggers chapters I and II as it enters, for four Knights in all, and reaches
        chapter III on your next turn.
      phrasings:
        - does my saga skip a chapter with Doubling Season
        - two lore counters every turn with Doubling Season
        - Doubling Season makes sagas go twice as fast?
    fr:
      question: >-
        Quel est l'effet de Saison de dédoublement sur mes sagas ?
      verdict: >-
        Avec Saison de dédoublement, votre saga arrive avec deux marqueurs « sapience » : les chapitres
        I et II se déclenchent. Le marqueur de chaque tour suivant n'est pas doublé.
      explanation: >-
        Le premier marqueur vient d'un effet de remplacement ; les suivants viennent d'une action de tour,
        qui n'est pas un effet. Vous choisissez l'ordre des deux chapitres. Une saga avec la lecture rapide
        fait exception : elle saute les chapitres précédents.
      example: >-
        Histoire de Bénalia déclenche les chapitres I et II en arrivant, soit quatre chevaliers en tout,
        et atteint le chapitre III à votre prochain tour.
      phrasings:
        - ma saga saute un chapitre avec Doubling Season
        - deux marqueurs sapience par tour avec Saison de dédoublement
        - les sagas vont deux fois plus vite avec Doubling Season ?
    concepts: [saga]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: History of Benalia
        fr: Histoire de Bénalia
        fingerprint: 26e048cb39
    about_cards:
      - Doubling Season
    cites:
      - rule: cr@2026-08-07:714.3a
        heading: Saga Cards
        fingerprint: 3d4645fc6d
      - rule: cr@2026-08-07:714.3c
        heading: Saga Cards
        fingerprint: 08b18134e8
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-08-07:714.2b
        heading: Saga Cards
        fingerprint: ff5e8f0676
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: doubling-season-hardened-scales
    en:
      question: >-
        I control Hardened Scales and Doubling Season. How many +1/+1 counters does my creature get?
      verdict: >-
        With a “plus one” like Hardened Scales and a doubler like Doubling Season, you pick the order
        for your creature: add first, then double, and one +1/+1 counter becomes four.
      explanation: >-
        Each replacement effect applies once to the event, so they never feed each other. Doubling first
        gives one counter fewer.
      example: >-
        Walking Ballista cast with X = 2 enters with six counters, or five if you double first.
      phrasings:
        - Hardened Scales and Doubling Season which applies first
        - is it 3 or 4 counters with both out
        - do Scales and my counter doubler go infinite
    fr:
      question: >-
        Je contrôle Écailles renforcées et Saison de dédoublement. Combien de marqueurs +1/+1 ma créature
        reçoit-elle ?
      verdict: >-
        Avec un « plus un » comme Écailles renforcées et un doubleur comme Saison de dédoublement, vous
        choisissez l'ordre : ajoutez puis doublez, et un marqueur +1/+1 en devient quatre.
      explanation: >-
        Chaque effet de remplacement s'applique une fois à l'événement : ils ne se relancent pas. Le choix
        revient au contrôleur de la créature, et doubler d'abord donne un marqueur de moins.
      example: >-
        La Baliste ambulante lancée avec X = 2 arrive avec six marqueurs, ou cinq si vous doublez d'abord.
      phrasings:
        - Hardened Scales et Doubling Season lequel s'applique en premier
        - ça fait 3 ou 4 marqueurs avec les deux
        - Écailles renforcées et mon doubleur de marqueurs partent à l'infini ?
    concepts: [counter-replacement, plus-counter]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Hardened Scales
        fr: Écailles renforcées
        fingerprint: 4e59a52c67
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
    about_cards:
      - Doubling Season|Branching Evolution|Corpsejack Menace|Primal Vigor
      - Hardened Scales|Conclave Mentor|Winding Constrictor
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: doubling-season-parallel-lives
    en:
      question: >-
        I control Doubling Season and Parallel Lives. How many tokens do I create?
      verdict: >-
        Two token doublers, such as Doubling Season and Parallel Lives, give you four times the tokens.
        A third makes it eight times.
      explanation: >-
        Each one doubles the result of the previous one, once. The extra tokens are part of the same event,
        so there is no loop.
      example: >-
        Raise the Alarm creates eight Soldiers.
      phrasings:
        - Parallel Lives plus Doubling Season triple or quadruple
        - do my two token doublers stack
        - infinite tokens with both doublers out?
    fr:
      question: >-
        Je contrôle Saison de dédoublement et Vies parallèles. Combien de jetons est-ce que je crée ?
      verdict: >-
        Deux doubleurs de jetons, comme Saison de dédoublement et Vies parallèles, vous donnent quatre
        fois plus de jetons. Avec un troisième, c'est huit fois.
      explanation: >-
        Chacun double une fois le résultat du précédent. Les jetons en plus font partie du même événement
        : il n'y a pas de boucle.
      example: >-
        Sonner l'alerte crée huit soldats.
      phrasings:
        - Vies parallèles plus Doubling Season ça triple ou ça quadruple
        - mes deux doubleurs de jetons se cumulent
        - tokens infinis avec les deux doubleurs ?
    concepts: [token-replacement, doubling]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    about_cards:
      - Doubling Season|Anointed Procession|Primal Vigor
      - Parallel Lives|Mondrak, Glory Dominus|Adrix and Nev, Twincasters
    cites:
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
      - rule: cr@2026-08-07:616.1f
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 648f87e675
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: doubling-season-proliferate
    en:
      question: >-
        Does Doubling Season double the counters I add by proliferating?
      verdict: >-
        With Doubling Season, proliferating gives each permanent you choose and control two counters of
        each kind it has. Players and opponents' permanents get only one.
      explanation: >-
        Proliferating is an effect, so even loyalty counters are doubled this way. Doubling Season covers
        only your permanents, never poison, energy or experience counters on a player.
      example: >-
        Atraxa proliferates: your planeswalker gains 2 loyalty and a poisoned opponent gets one poison
        counter.
      phrasings:
        - proliferate with Doubling Season one counter or two
        - does Doubling Season double proliferated loyalty
        - double poison when I proliferate with Doubling Season
    fr:
      question: >-
        Saison de dédoublement double-t-elle les marqueurs que j'ajoute en proliférant ?
      verdict: >-
        Avec Saison de dédoublement, proliférer donne à vos permanents choisis deux marqueurs de chaque
        sorte qu'ils ont. Les joueurs et les permanents adverses n'en reçoivent qu'un.
      explanation: >-
        Proliférer est un effet : même les marqueurs « loyauté » sont alors doublés. La Saison ne concerne
        que vos permanents, jamais les marqueurs poison, énergie ou expérience d'un joueur.
      example: >-
        Atraxa prolifère : votre planeswalker gagne 2 de loyauté et un adversaire empoisonné reçoit un
        marqueur « poison ».
      phrasings:
        - prolifération avec Doubling Season un marqueur ou deux
        - Saison de dédoublement double la loyauté proliférée
        - double poison en proliférant avec Doubling Season
    concepts: [proliferate]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Atraxa, Praetors' Voice
        fr: Atraxa, voix des praetors
        fingerprint: 8c166b0cfe
    about_cards:
      - Doubling Season
    cites:
      - rule: cr@2026-08-07:701.34a
        heading: Proliferate
        fingerprint: 7a83360ce6
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: doubling-season-tokens-with-counters
    en:
      question: >-
        With Doubling Season, I create a token that enters with +1/+1 counters. Are both the token and
        its counters doubled?
      verdict: >-
        Doubling Season or Primal Vigor doubles both: you create twice as many creature tokens, and each
        one enters with twice as many +1/+1 counters.
      explanation: >-
        The tokens are doubled first, then the counters on each of them. Counters that a permanent enters
        with count as being put on it.
      example: >-
        A token copy of Triskelion becomes two tokens, each with six +1/+1 counters.
      phrasings:
        - token with counters and Doubling Season is everything doubled
        - do both doubled tokens get the +1/+1 counters
        - two tokens each with double counters?
    fr:
      question: >-
        Avec Saison de dédoublement, je crée un jeton qui arrive avec des marqueurs +1/+1. Le jeton et
        ses marqueurs sont-ils doublés ?
      verdict: >-
        Saison de dédoublement ou Vigueur primordiale double les deux : vous créez deux fois plus de jetons
        de créature, et chacun arrive avec deux fois plus de marqueurs +1/+1.
      explanation: >-
        On double d'abord les jetons, puis les marqueurs de chacun. Les marqueurs avec lesquels un permanent
        arrive comptent comme mis sur lui.
      example: >-
        Un jeton copie du Triskèle devient deux jetons, avec six marqueurs +1/+1 chacun.
      phrasings:
        - jeton avec marqueurs et Doubling Season tout est doublé
        - les deux jetons ont les marqueurs +1/+1
        - deux tokens avec chacun le double de marqueurs ?
    concepts: [token, plus-counter, create]
    cards:
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Primal Vigor
        fr: Vigueur primordiale
        fingerprint: 4cac93344a
      - name: Triskelion
        fr: Triskèle
        fingerprint: '3043517729'
    about_cards:
      - Doubling Season|Primal Vigor
    cites:
      - rule: cr@2026-08-07:614.16
        heading: Replacement Effects
        fingerprint: 8c6bd7c142
      - rule: cr@2026-08-07:616.1g
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 03cc650221
      - rule: cr@2026-08-07:122.6
        heading: Counters
        fingerprint: 23e281ee7c
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: vorinclex-planeswalker-loyalty
    en:
      question: >-
        How does Vorinclex, Monstrous Raider change planeswalkers' loyalty?
      verdict: >-
        Vorinclex, Monstrous Raider doubles your planeswalkers' starting loyalty and plus costs, and halves
        your opponents', rounded down. Minus costs are unchanged.
      explanation: >-
        Unlike Doubling Season, it applies whenever a player puts counters, even as a cost. An opponent
        may still activate a +1: it adds no loyalty, but the ability works.
      example: >-
        Your Liliana of the Veil enters with 6 and her +1 adds 2. An opponent's enters with 1 and her
        +1 adds nothing.
      phrasings:
        - can my opponent still +1 their walker under Vorinclex
        - does Vorinclex double plus abilities
        - planeswalker enters with half loyalty against Vorinclex
    fr:
      question: >-
        Comment Vorinclex, pillard monstrueux modifie-t-il la loyauté des planeswalkers ?
      verdict: >-
        Vorinclex, pillard monstrueux double la loyauté de départ et les « plus » de vos planeswalkers,
        et divise par deux ceux des adversaires (arrondi inférieur). Les « moins » restent.
      explanation: >-
        Contrairement à Saison de dédoublement, il s'applique dès qu'un joueur met des marqueurs, même
        comme coût. Un adversaire peut toujours activer un +1 : il n'ajoute pas de loyauté, mais la capacité
        fonctionne.
      example: >-
        Votre Liliana du voile arrive avec 6 et son +1 ajoute 2. Celle d'un adversaire arrive avec 1 et
        son +1 n'ajoute rien.
      phrasings:
        - mon adversaire peut faire son +1 sous Vorinclex
        - Vorinclex double les capacités plus
        - planeswalker qui arrive avec la moitié de sa loyauté face à Vorinclex
    concepts: [planeswalker|loyalty|loyalty-ability]
    cards:
      - name: Vorinclex, Monstrous Raider
        fr: Vorinclex, pillard monstrueux
        fingerprint: 62eca4cdb8
      - name: Doubling Season
        fr: Saison de dédoublement
        fingerprint: a9abb9b0d7
      - name: Liliana of the Veil
        fr: Liliana du voile
        fingerprint: bc16230eee
    about_cards:
      - Vorinclex, Monstrous Raider
    cites:
      - rule: cr@2026-08-07:606.4
        heading: Loyalty Abilities
        fingerprint: fb626fc9b5
      - rule: cr@2026-08-07:122.6a
        heading: Counters
        fingerprint: 2be42e0457
      - rule: cr@2026-08-07:306.5b
        heading: Planeswalkers
        fingerprint: 2aa9862c05
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: academy-manufactor-token-doubler
    en:
      question: >-
        I would create a Treasure with Academy Manufactor and a token doubler out. What do I get?
      verdict: >-
        With Academy Manufactor and a token doubler such as Parallel Lives, one Clue, Food or Treasure
        becomes two of each, in whichever order you apply them.
      explanation: >-
        Each effect applies once to the event and to everything it turns into. The extra tokens don't
        set either one off again.
      example: >-
        Smothering Tithe's Treasure becomes two Clues, two Foods and two Treasures.
      phrasings:
        - Manufactor with Anointed Procession how many tokens
        - does order matter for Manufactor and my doubler
        - Academy Manufactor Doubling Season one treasure
    fr:
      question: >-
        Je devrais créer un Trésor avec le Fabricateur de l'académie et un doubleur de jetons. Qu'est-ce
        que j'obtiens ?
      verdict: >-
        Avec le Fabricateur de l'académie et un doubleur de jetons comme Vies parallèles, un Indice, une
        Nourriture ou un Trésor devient deux de chaque, quel que soit l'ordre.
      explanation: >-
        Chaque effet s'applique une fois à l'événement et à tout ce qu'il devient. Les jetons en plus
        ne relancent ni l'un ni l'autre.
      example: >-
        Le Trésor de la Dîme étouffante devient deux Indices, deux Nourritures et deux Trésors.
      phrasings:
        - Manufactor avec Procession consécratrice combien de jetons
        - l'ordre compte entre le Fabricateur et mon doubleur
        - Academy Manufactor Doubling Season pour un trésor
    concepts: [token-replacement]
    cards:
      - name: Academy Manufactor
        fr: Fabricateur de l'académie
        fingerprint: eeb5f6310f
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Smothering Tithe
        fr: Dîme étouffante
        fingerprint: a0610300d6
    about_cards:
      - Academy Manufactor
      - Parallel Lives|Doubling Season|Anointed Procession|Mondrak, Glory Dominus|Primal Vigor|Adrix and
        Nev, Twincasters
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: two-academy-manufactors
    en:
      question: >-
        I control two Academy Manufactors. How many tokens does one Treasure become?
      verdict: >-
        With two Academy Manufactors, one Clue, Food or Treasure becomes three of each. Every further
        Manufactor triples the total; it is never infinite.
      explanation: >-
        The first turns one token into three, and the second turns each of those into three. Each Manufactor
        applies only once to the event.
      example: >-
        With Academy Manufactor and a Phyrexian Metamorph copying it, one Treasure becomes nine tokens.
        A third gives twenty-seven.
      phrasings:
        - two Manufactors how many tokens
        - I copy Academy Manufactor do they stack
        - is a second Manufactor infinite treasure
    fr:
      question: >-
        Je contrôle deux Fabricateurs de l'académie. Combien de jetons un Trésor devient-il ?
      verdict: >-
        Avec deux Fabricateurs de l'académie, un Indice, une Nourriture ou un Trésor devient trois de
        chaque. Chaque Fabricateur de plus triple le total ; ce n'est jamais infini.
      explanation: >-
        Le premier change un jeton en trois, et le second change chacun d'eux en trois. Chaque Fabricateur
        ne s'applique qu'une fois à l'événement.
      example: >-
        Avec le Fabricateur de l'académie et un Métamorphe phyrexian qui le copie, un Trésor devient neuf
        jetons. Un troisième en donne vingt-sept.
      phrasings:
        - deux Manufactor combien de jetons
        - je copie le Fabricateur ça se cumule
        - un deuxième Fabricateur fait des trésors infinis ?
    concepts: [token-replacement, copy|multiple-instances|multiple-replacements|loop]
    cards:
      - name: Academy Manufactor
        fr: Fabricateur de l'académie
        fingerprint: eeb5f6310f
      - name: Phyrexian Metamorph
        fr: Métamorphe phyrexian
        fingerprint: 699805ccc1
    about_cards:
      - Academy Manufactor
    cites:
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
      - rule: cr@2026-08-07:616.1f
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 648f87e675
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: chatterfang-academy-manufactor
    en:
      question: >-
        I would create a Treasure with Chatterfang and Academy Manufactor out. How many Squirrels do I
        get?
      verdict: >-
        Apply Academy Manufactor before Chatterfang, and one Treasure becomes a Clue, a Food, a Treasure
        and three Squirrels. The other order gives one Squirrel.
      explanation: >-
        You choose the order, since the tokens are yours. Chatterfang counts the tokens in the event at
        the moment it applies, and applies only once.
      example: >-
        Thraben Inspector's Clue becomes three artifact tokens and three Squirrels.
      phrasings:
        - Chatterfang Manufactor one squirrel or three
        - best order for Chatterfang and Academy Manufactor
        - do the extra clue and food make squirrels too
    fr:
      question: >-
        Je devrais créer un Trésor avec Grande-Dent et le Fabricateur de l'académie. Combien d'écureuils
        est-ce que j'obtiens ?
      verdict: >-
        Appliquez le Fabricateur de l'académie avant Grande-Dent : un Trésor devient un Indice, une Nourriture,
        un Trésor et trois écureuils. L'ordre inverse donne un seul écureuil.
      explanation: >-
        Vous choisissez l'ordre, puisque les jetons sont à vous. Grande-Dent compte les jetons de l'événement
        au moment où il s'applique, et ne s'applique qu'une fois.
      example: >-
        L'Indice de l'Inspectrice de Thraben devient trois jetons d'artefact et trois écureuils.
      phrasings:
        - Chatterfang Manufactor un écureuil ou trois
        - meilleur ordre pour Grande-Dent et le Fabricateur
        - l'indice et la nourriture en plus font aussi des écureuils
    concepts: [token-replacement]
    cards:
      - name: Chatterfang, Squirrel General
        fr: Grande-Dent, général écureuil
        fingerprint: 96785c2c9a
      - name: Academy Manufactor
        fr: Fabricateur de l'académie
        fingerprint: eeb5f6310f
      - name: Thraben Inspector
        fr: Inspectrice de Thraben
        fingerprint: 81207572c0
    about_cards:
      - Chatterfang, Squirrel General
      - Academy Manufactor
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: chatterfang-token-doubler
    en:
      question: >-
        How does Chatterfang work with a token doubler?
      verdict: >-
        With Chatterfang and a token doubler such as Parallel Lives, one token becomes two of that token
        plus two Squirrels, whichever you apply first.
      explanation: >-
        Each effect applies once. The Squirrels belong to the same event, so they make no further Squirrels
        and are not doubled a second time.
      example: >-
        Raise the Alarm creates four Soldiers and four Squirrels.
      phrasings:
        - Chatterfang and Parallel Lives how many squirrels
        - do the squirrels get doubled twice
        - Chatterfang Doubling Season infinite?
    fr:
      question: >-
        Comment Grande-Dent fonctionne-t-il avec un doubleur de jetons ?
      verdict: >-
        Avec Grande-Dent et un doubleur de jetons comme Vies parallèles, un jeton devient deux de ces
        jetons plus deux écureuils, quel que soit l'ordre.
      explanation: >-
        Chaque effet s'applique une fois. Les écureuils font partie du même événement : ils ne créent
        pas d'autres écureuils et ne sont pas doublés une seconde fois.
      example: >-
        Sonner l'alerte crée quatre soldats et quatre écureuils.
      phrasings:
        - Chatterfang et Vies parallèles combien d'écureuils
        - les écureuils sont doublés deux fois
        - Grande-Dent Doubling Season c'est infini ?
    concepts: [token-replacement]
    cards:
      - name: Chatterfang, Squirrel General
        fr: Grande-Dent, général écureuil
        fingerprint: 96785c2c9a
      - name: Parallel Lives
        fr: Vies parallèles
        fingerprint: 0a0657bae3
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    about_cards:
      - Chatterfang, Squirrel General
      - Parallel Lives|Doubling Season|Anointed Procession|Mondrak, Glory Dominus|Primal Vigor|Adrix and
        Nev, Twincasters
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: torbran-with-damage-doubler
    en:
      question: >-
        I control Torbran and a damage doubler. Is the +2 doubled?
      verdict: >-
        With Torbran and a damage multiplier such as Furnace of Rath, the opponent who is hit, or whose
        permanent is, picks the order. They will usually multiply first, then add 2.
      explanation: >-
        The order of replacement effects belongs to the affected side, not to the controller of the effects.
        Each applies once.
      example: >-
        Lightning Bolt deals 8 or 10 with Furnace of Rath, and 11 or 15 with Fiery Emancipation, as your
        opponent chooses.
      phrasings:
        - Torbran plus Fiery Emancipation how much damage
        - can I add Torbran's 2 before doubling
        - who orders Torbran and Furnace
    fr:
      question: >-
        Je contrôle Torbran et un doubleur de blessures. Le +2 est-il doublé ?
      verdict: >-
        Avec Torbran et un multiplicateur comme le Fourneau de Rajh, l'adversaire touché, ou dont le permanent
        l'est, choisit l'ordre. En général, il multipliera avant d'ajouter 2.
      explanation: >-
        L'ordre des effets de remplacement revient au camp affecté, pas au contrôleur des effets. Chacun
        s'applique une fois.
      example: >-
        La Foudre inflige 8 ou 10 blessures avec le Fourneau de Rajh, et 11 ou 15 avec Émancipation ardente,
        au choix de votre adversaire.
      phrasings:
        - Torbran plus Émancipation ardente combien de dégâts
        - je peux ajouter les 2 de Torbran avant de doubler
        - qui choisit l'ordre entre Torbran et le Fourneau
    concepts: [damage-replacement]
    cards:
      - name: Torbran, Thane of Red Fell
        fr: Torbran, Thane de Mont Rouge
        fingerprint: 3a35f08198
      - name: Furnace of Rath
        fr: Fourneau de Rajh
        fingerprint: c0943db9c5
      - name: Fiery Emancipation
        fr: Émancipation ardente
        fingerprint: 56f4e8f91c
      - name: Lightning Bolt
        fr: Foudre
        fingerprint: 0ed9314934
    about_cards:
      - Torbran, Thane of Red Fell
      - Furnace of Rath|Dictate of the Twin Gods|Fiery Emancipation|Angrath's Marauders|Gisela, Blade
        of Goldnight
    cites:
      - rule: cr@2026-08-07:616.1
        heading: Interaction of Replacement and/or Prevention Effects
        fingerprint: 95e9f275b1
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: damage-doubler-trample-assignment
    en:
      question: >-
        My trampler is blocked while I have Furnace of Rath or Torbran. Can I assign less to the blocker,
        since the damage will be increased?
      verdict: >-
        With a damage booster such as Furnace of Rath or Torbran, a trampler first assigns its normal
        damage, lethal to the blockers. Each share is increased only afterwards.
      explanation: >-
        These effects change the damage dealt, not the creature's power, and are ignored when working
        out what is lethal.
      example: >-
        With Furnace of Rath, Colossal Dreadmaw blocked by a 4/4 assigns 4 to it and 2 to the player,
        then deals 8 and 4.
      phrasings:
        - is damage doubled before or after trample
        - how much tramples over with Fiery Emancipation
        - Torbran and trample assign 1 to the blocker
    fr:
      question: >-
        Ma créature avec le piétinement est bloquée et j'ai le Fourneau de Rajh ou Torbran. Puis-je attribuer
        moins au bloqueur, puisque les blessures seront augmentées ?
      verdict: >-
        Avec un amplificateur comme le Fourneau de Rajh ou Torbran, le piétinement attribue d'abord les
        blessures normales, mortelles aux bloqueurs. Chaque part n'augmente qu'ensuite.
      explanation: >-
        Ces effets modifient les blessures infligées, pas la force de la créature, et on les ignore pour
        calculer ce qui est mortel.
      example: >-
        Avec le Fourneau de Rajh, le Gueuleffroi colossal bloqué par une 4/4 lui attribue 4 blessures
        et 2 au joueur, puis en inflige 8 et 4.
      phrasings:
        - les dégâts sont doublés avant ou après le piétinement
        - combien passe en trample avec Émancipation ardente
        - Torbran et piétinement j'assigne 1 au bloqueur
    concepts: [trample]
    cards:
      - name: Furnace of Rath
        fr: Fourneau de Rajh
        fingerprint: c0943db9c5
      - name: Torbran, Thane of Red Fell
        fr: Torbran, Thane de Mont Rouge
        fingerprint: 3a35f08198
      - name: Colossal Dreadmaw
        fr: Gueuleffroi colossal
        fingerprint: 6d8920936a
    about_cards:
      - Furnace of Rath|Dictate of the Twin Gods|Fiery Emancipation|Angrath's Marauders|Gisela, Blade
        of Goldnight|Torbran, Thane of Red Fell|Gratuitous Violence
    cites:
      - rule: cr@2026-08-07:702.19b
        heading: Trample
        fingerprint: 53891d7f90
      - rule: cr@2026-08-07:510.1a
        heading: Combat Damage Step
        fingerprint: e4e9aa3858
      - rule: cr@2026-08-07:120.4b
        heading: Damage
        fingerprint: f9d941cc67
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: torbran-each-source-each-opponent
    en:
      question: >-
        Does Torbran add 2 to every ping from Impact Tremors, for every opponent?
      verdict: >-
        Torbran adds 2 for each opponent every time your red source, such as Impact Tremors, Purphoros
        or Guttersnipe, deals damage to them.
      explanation: >-
        The source need not be a creature. Each trigger deals its damage separately, so each is increased.
      example: >-
        With Torbran and Impact Tremors, Raise the Alarm deals 3 damage twice to each opponent.
      phrasings:
        - Torbran Impact Tremors 3 damage per creature
        - is Torbran's bonus once or for each trigger
        - does Torbran boost Purphoros against every opponent
    fr:
      question: >-
        Torbran ajoute-t-il 2 à chaque blessure de Secousses d'impact, pour chaque adversaire ?
      verdict: >-
        Torbran ajoute 2 pour chaque adversaire, chaque fois que votre source rouge, comme Secousses d'impact,
        Purphoros ou le Gobelin des rues, lui inflige des blessures.
      explanation: >-
        La source n'a pas besoin d'être une créature. Chaque déclenchement inflige ses blessures séparément
        : chacun est donc augmenté.
      example: >-
        Avec Torbran et Secousses d'impact, Sonner l'alerte inflige deux fois 3 blessures à chaque adversaire.
      phrasings:
        - Torbran Impact Tremors 3 dégâts par créature
        - le bonus de Torbran c'est une fois ou à chaque trigger
        - Torbran booste Purphoros sur chaque adversaire
    concepts: [damage-replacement]
    cards:
      - name: Torbran, Thane of Red Fell
        fr: Torbran, Thane de Mont Rouge
        fingerprint: 3a35f08198
      - name: Impact Tremors
        fr: Secousses d'impact
        fingerprint: e09efc4324
      - name: Purphoros, God of the Forge
        fr: Purphoros, dieu des Forges
        fingerprint: f438184fa1
      - name: Guttersnipe
        fr: Gobelin des rues
        fingerprint: 6d1c43ca5b
      - name: Raise the Alarm
        fr: Sonner l'alerte
        fingerprint: 211b2cd8f2
    about_cards:
      - Torbran, Thane of Red Fell
      - Impact Tremors|Purphoros, God of the Forge|Guttersnipe
    cites:
      - rule: cr@2026-08-07:614.1a
        heading: Replacement Effects
        fingerprint: 50bb634596
      - rule: cr@2026-08-07:603.2c
        heading: Handling Triggered Abilities
        fingerprint: 41ddd8bf68
      - rule: cr@2026-08-07:614.5
        heading: Replacement Effects
        fingerprint: e767ffa9b2
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: mana-reflection-with-mana-triggers
    en:
      question: >-
        Does Nyxbloom Ancient or Mana Reflection multiply the extra mana from Mirari's Wake or Wild Growth?
      verdict: >-
        Mana Reflection and Nyxbloom Ancient multiply only what the tapped permanent produces. The extra
        mana from a trigger like Mirari's Wake or Wild Growth is added unmultiplied.
      explanation: >-
        That extra mana comes from a separate triggered ability, not from the permanent being tapped.
      example: >-
        With Mirari's Wake, a Forest gives three mana under Mana Reflection and four under Nyxbloom Ancient.
      phrasings:
        - Nyxbloom plus Mirari's Wake how much mana per land
        - is Wild Growth's mana tripled
        - do my two mana doublers multiply or add
    fr:
      question: >-
        L'Ancien aux fleurs de Nyx ou Réverbération de mana multiplie-t-il le mana en plus d'Éveil du
        Mirari ou de Végétation luxuriante ?
      verdict: >-
        Réverbération de mana et l'Ancien aux fleurs de Nyx ne multiplient que ce que produit le permanent
        engagé. Le mana d'un déclenchement comme Éveil du Mirari s'ajoute tel quel.
      explanation: >-
        Ce mana supplémentaire vient d'une capacité déclenchée distincte, pas du permanent engagé.
      example: >-
        Avec Éveil du Mirari, une forêt donne trois manas sous Réverbération de mana et quatre sous l'Ancien
        aux fleurs de Nyx.
      phrasings:
        - Nyxbloom plus Mirari's Wake combien de mana par terrain
        - le mana de Wild Growth est triplé
        - mes deux doubleurs de mana se multiplient ou s'additionnent
    concepts: [mana]
    cards:
      - name: Mana Reflection
        fr: Réverbération de mana
        fingerprint: 343dbc0288
      - name: Nyxbloom Ancient
        fr: Ancien aux fleurs de Nyx
        fingerprint: a36c3b6ecb
      - name: Mirari's Wake
        fr: Éveil du Mirari
        fingerprint: a22b89e0df
      - name: Wild Growth
        fr: Végétation luxuriante
        fingerprint: 99b13db27c
    about_cards:
      - Mana Reflection|Nyxbloom Ancient
      - Mirari's Wake|Zendikar Resurgent|Wild Growth|Utopia Sprawl|Crypt Ghast|Mana Flare|Kinnan, Bonder
        Prodigy
    cites:
      - rule: cr@2026-08-07:106.12b
        heading: Mana
        fingerprint: d91069a862
      - rule: cr@2026-08-07:106.12a
        heading: Mana
        fingerprint: 8226e62159
      - rule: cr@2026-08-07:605.1b
        heading: Mana Abilities
        fingerprint: abfd667dc8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: nyxbloom-needs-tap-symbol
    en:
      question: >-
        Does Nyxbloom Ancient multiply the mana from Treasures, or from Ashnod's Altar?
      verdict: >-
        Nyxbloom Ancient and Mana Reflection multiply any mana ability of your permanents with {T} in
        its cost, a Treasure's included. Without {T}, as on Ashnod's Altar, they don't.
      explanation: >-
        Tapping for mana means activating a mana ability that has the tap symbol. Sacrificing the permanent
        as part of the same cost changes nothing.
      example: >-
        With Nyxbloom Ancient, a Treasure gives three mana of one color, while Ashnod's Altar still gives
        two.
      phrasings:
        - do treasures make three mana with Nyxbloom
        - Mana Reflection with a sac outlet altar
        - does it count as tapping for mana if I sacrifice it
    fr:
      question: >-
        L'Ancien aux fleurs de Nyx multiplie-t-il le mana des Trésors, ou celui de l'Autel d'Ashnod ?
      verdict: >-
        L'Ancien aux fleurs de Nyx et Réverbération de mana multiplient vos capacités de mana avec {T}
        dans leur coût, Trésors compris. Sans {T}, comme sur l'Autel d'Ashnod, rien ne change.
      explanation: >-
        Engager pour du mana, c'est activer une capacité de mana qui porte le symbole d'engagement. Sacrifier
        le permanent dans le même coût n'y change rien.
      example: >-
        Avec l'Ancien aux fleurs de Nyx, un Trésor donne trois manas d'une même couleur, et l'Autel d'Ashnod
        en donne toujours deux.
      phrasings:
        - les trésors font trois manas avec Nyxbloom
        - Réverbération de mana avec un autel à sacrifice
        - ça compte comme engager pour du mana si je le sacrifie
    concepts: [predefined-token|sacrifice|sacrifice-cost, mana]
    cards:
      - name: Nyxbloom Ancient
        fr: Ancien aux fleurs de Nyx
        fingerprint: a36c3b6ecb
      - name: Mana Reflection
        fr: Réverbération de mana
        fingerprint: 343dbc0288
      - name: Ashnod's Altar
        fr: Autel d'Ashnod
        fingerprint: 92834e69e6
    about_cards:
      - Nyxbloom Ancient|Mana Reflection
    cites:
      - rule: cr@2026-08-07:106.12
        heading: Mana
        fingerprint: 9643e0a5eb
      - rule: cr@2026-08-07:106.12b
        heading: Mana
        fingerprint: d91069a862
      - rule: cr@2026-08-07:111.10a
        heading: Tokens
        fingerprint: dd58c4f2ba
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: miraris-wake-adds-one-mana
    en:
      question: >-
        Does Mirari's Wake double a land that taps for several mana?
      verdict: >-
        Mirari's Wake and its like add just one mana per land tapped, however much the land made. They
        don't double Cabal Coffers or Ancient Tomb.
      explanation: >-
        The ability triggers once each time the land is tapped for mana. If the land made several types
        of mana, you pick one of them.
      example: >-
        With five Swamps and Mirari's Wake, Cabal Coffers gives six black mana, not ten.
      phrasings:
        - does Mirari's Wake double Gaea's Cradle
        - Zendikar Resurgent with a land that makes two mana
        - Coffers with Wake is it twice the mana
    fr:
      question: >-
        Éveil du Mirari double-t-il un terrain qui produit plusieurs manas ?
      verdict: >-
        Éveil du Mirari et ses semblables n'ajoutent qu'un mana par terrain engagé, quoi qu'il ait produit.
        Ils ne doublent pas un terrain comme les Coffres de la Coterie.
      explanation: >-
        La capacité se déclenche une fois chaque fois que le terrain est engagé pour du mana. S'il a produit
        plusieurs types de mana, vous en choisissez un.
      example: >-
        Avec cinq marais et Éveil du Mirari, les Coffres de la Coterie donnent six manas noirs, pas dix.
      phrasings:
        - Mirari's Wake double Gaea's Cradle ?
        - Résurgence de Zendikar avec un terrain qui fait deux manas
        - Coffres avec Éveil du Mirari c'est le double de mana
    concepts: [triggered-mana]
    cards:
      - name: Mirari's Wake
        fr: Éveil du Mirari
        fingerprint: a22b89e0df
      - name: Cabal Coffers
        fr: Coffres de la Coterie
        fingerprint: d8e6b54fa6
      - name: Ancient Tomb
        fr: Ancienne tombe
        fingerprint: 60c0ffc1ab
    about_cards:
      - Mirari's Wake|Zendikar Resurgent|Mana Flare
      - Cabal Coffers|Ancient Tomb|Gaea's Cradle|Nykthos, Shrine to Nyx|Simic Growth Chamber|Temple of
        the False God
    cites:
      - rule: cr@2026-08-07:106.12a
        heading: Mana
        fingerprint: 8226e62159
      - rule: cr@2026-08-07:605.1b
        heading: Mana Abilities
        fingerprint: abfd667dc8
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: panharmonicon-with-yarok
    en:
      question: >-
        I control Panharmonicon and Yarok or Elesh Norn. How many times do my enters abilities trigger?
      verdict: >-
        With Panharmonicon plus Yarok or Elesh Norn, Mother of Machines, an artifact or creature entering
        makes your permanents' abilities trigger three times, not four.
      explanation: >-
        Each effect adds one trigger to the original; neither applies to the trigger that the other adds.
      example: >-
        Elvish Visionary enters and you draw three cards.
      phrasings:
        - Yarok and Panharmonicon 3 or 4 ETBs
        - do Elesh Norn and Panharmonicon multiply
        - how do my two ETB doublers stack
    fr:
      question: >-
        Je contrôle le Panharmonicus et Yarok ou Elesh Norn. Combien de fois mes capacités d'arrivée se
        déclenchent-elles ?
      verdict: >-
        Avec le Panharmonicus plus Yarok ou Elesh Norn, Mère des machines, l'arrivée d'un artefact ou
        d'une créature déclenche les capacités de vos permanents trois fois, pas quatre.
      explanation: >-
        Chaque effet ajoute un déclenchement à l'original ; aucun ne s'applique à celui que l'autre ajoute.
      example: >-
        Le Visionnaire elfe arrive et vous piochez trois cartes.
      phrasings:
        - Yarok et Panharmonicon 3 ou 4 ETB
        - Elesh Norn et Panharmonicus se multiplient
        - comment se cumulent mes deux doubleurs d'ETB
    concepts: [extra-trigger]
    cards:
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Yarok, the Desecrated
        fr: Yarok, le Profané
        fingerprint: 83666a4ff4
      - name: Elesh Norn, Mother of Machines
        fr: Elesh Norn, Mère des machines
        fingerprint: 275d0bb561
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    about_cards:
      - Panharmonicon
      - Yarok, the Desecrated|Elesh Norn, Mother of Machines
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: panharmonicon-yarok-landfall
    en:
      question: >-
        Do Panharmonicon, Yarok and Elesh Norn double landfall abilities?
      verdict: >-
        Yarok and Elesh Norn, Mother of Machines double your landfall triggers. Panharmonicon does so
        only if the land that enters is also an artifact or a creature.
      explanation: >-
        What counts is the type of the permanent that enters, not the type of the one with the ability.
        Yarok and Elesh Norn accept any permanent.
      example: >-
        You play a Forest: Lotus Cobra makes two mana with Yarok, but one with Panharmonicon.
      phrasings:
        - does Panharmonicon double landfall
        - Yarok and a land entering two triggers
        - is a land's ETB doubled by Elesh Norn
    fr:
      question: >-
        Le Panharmonicus, Yarok et Elesh Norn doublent-ils les capacités de toucheterre ?
      verdict: >-
        Yarok et Elesh Norn, Mère des machines doublent vos déclenchements de toucheterre. Le Panharmonicus
        ne le fait que si le terrain qui arrive est aussi un artefact ou une créature.
      explanation: >-
        Ce qui compte est le type du permanent qui arrive, pas celui du permanent qui a la capacité. Yarok
        et Elesh Norn acceptent tout permanent.
      example: >-
        Vous jouez une forêt : le Cobra de lotus produit deux manas avec Yarok, mais un seul avec le Panharmonicus.
      phrasings:
        - Panharmonicon double le landfall ?
        - Yarok et un terrain qui arrive deux triggers
        - l'ETB d'un terrain est doublé par Elesh Norn
    concepts: [extra-trigger, land]
    cards:
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Yarok, the Desecrated
        fr: Yarok, le Profané
        fingerprint: 83666a4ff4
      - name: Elesh Norn, Mother of Machines
        fr: Elesh Norn, Mère des machines
        fingerprint: 275d0bb561
      - name: Lotus Cobra
        fr: Cobra de lotus
        fingerprint: 6f39443a3b
    about_cards:
      - Panharmonicon|Yarok, the Desecrated|Elesh Norn, Mother of Machines
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: panharmonicon-opponents-creature
    en:
      question: >-
        With Panharmonicon, does my ability trigger twice when the creature that enters is an opponent's,
        or a token?
      verdict: >-
        Panharmonicon, Yarok and Elesh Norn add a trigger to your permanents' abilities whoever controls
        the creature that enters, token or not. Opponents' abilities get no extra trigger.
      explanation: >-
        You need only control the permanent that has the ability. The entering creature's own enters ability
        counts if you control that creature.
      example: >-
        With Panharmonicon, your Soul Warden gains you 2 life for each creature that enters under an opponent's
        control.
      phrasings:
        - does my Panharmonicon double my opponent's ETBs
        - opponent's creature enters does my trigger happen twice with Yarok
        - Panharmonicon with tokens entering
    fr:
      question: >-
        Avec le Panharmonicus, ma capacité se déclenche-t-elle deux fois si la créature qui arrive est
        adverse, ou est un jeton ?
      verdict: >-
        Le Panharmonicus, Yarok et Elesh Norn ajoutent un déclenchement à vos permanents, à qui que soit
        la créature qui arrive, jeton ou non. Les capacités adverses n'en gagnent pas.
      explanation: >-
        Il suffit de contrôler le permanent qui a la capacité. La capacité d'arrivée de la créature elle-même
        compte si vous contrôlez cette créature.
      example: >-
        Avec le Panharmonicus, votre Garde des âmes vous fait gagner 2 points de vie par créature qui
        arrive sous le contrôle d'un adversaire.
      phrasings:
        - mon Panharmonicon double les ETB de l'adversaire ?
        - une créa adverse arrive mon trigger est doublé avec Yarok
        - Panharmonicus et les jetons qui arrivent
    concepts: [extra-trigger, enters-trigger]
    cards:
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Yarok, the Desecrated
        fr: Yarok, le Profané
        fingerprint: 83666a4ff4
      - name: Elesh Norn, Mother of Machines
        fr: Elesh Norn, Mère des machines
        fingerprint: 275d0bb561
      - name: Soul Warden
        fr: Garde des âmes
        fingerprint: 4283068a38
    about_cards:
      - Panharmonicon|Yarok, the Desecrated|Elesh Norn, Mother of Machines
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: torpor-orb-beats-panharmonicon
    en:
      question: >-
        Torpor Orb and Panharmonicon are both on the battlefield. Does a creature's enters ability trigger
        once?
      verdict: >-
        Under Torpor Orb or the like, a creature entering triggers nothing, even with Panharmonicon, Yarok
        or Elesh Norn: there is no trigger to add to.
      explanation: >-
        The two don't cancel out. A noncreature artifact entering still causes triggers, and those are
        still doubled.
      example: >-
        With Torpor Orb and Panharmonicon out, Elvish Visionary draws no card.
      phrasings:
        - do Torpor Orb and Panharmonicon cancel out
        - Yarok vs Hushbringer one ETB or none
        - which wins the ETB doubler or the Orb
    fr:
      question: >-
        L'Orbe de torpeur et le Panharmonicus sont sur le champ de bataille. La capacité d'arrivée d'une
        créature se déclenche-t-elle une fois ?
      verdict: >-
        Sous l'Orbe de torpeur ou un effet semblable, l'arrivée d'une créature ne déclenche rien, même
        avec le Panharmonicus, Yarok ou Elesh Norn : il n'y a rien à doubler.
      explanation: >-
        Les deux ne s'annulent pas. L'arrivée d'un artefact non-créature provoque toujours des déclenchements,
        qui sont toujours doublés.
      example: >-
        Avec l'Orbe de torpeur et le Panharmonicus, le Visionnaire elfe ne fait rien piocher.
      phrasings:
        - Torpor Orb et Panharmonicon s'annulent ?
        - Yarok contre Silençante un ETB ou aucun
        - qui gagne entre le doubleur d'ETB et l'Orbe
    concepts: [extra-trigger]
    cards:
      - name: Torpor Orb
        fr: Orbe de torpeur
        fingerprint: a8c4519993
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Yarok, the Desecrated
        fr: Yarok, le Profané
        fingerprint: 83666a4ff4
      - name: Elesh Norn, Mother of Machines
        fr: Elesh Norn, Mère des machines
        fingerprint: 275d0bb561
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    about_cards:
      - Torpor Orb|Hushbringer|Hushwing Gryff|Tocatli Honor Guard
      - Panharmonicon|Yarok, the Desecrated|Elesh Norn, Mother of Machines
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.2
        heading: Handling Triggered Abilities
        fingerprint: c2f0302b50
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: elesh-norn-stops-opposing-triggers
    en:
      question: >-
        Which of my abilities does an opponent's Elesh Norn, Mother of Machines shut off?
      verdict: >-
        Against Elesh Norn, Mother of Machines, no permanent entering triggers your permanents' abilities,
        landfall included, even if you have a doubler or your own Elesh Norn.
      explanation: >-
        Replacement effects such as “enters with”, “enters tapped” and “enters as a copy” still work,
        and so do abilities that trigger on casting a spell.
      example: >-
        Facing Elesh Norn, your Elvish Visionary draws nothing, even with Panharmonicon. Walking Ballista
        still gets its counters.
      phrasings:
        - does Elesh Norn stop my landfall
        - both players have Elesh Norn Mother of Machines what happens to ETBs
        - my Panharmonicon against their Elesh Norn
    fr:
      question: >-
        Lesquelles de mes capacités une Elesh Norn, Mère des machines adverse neutralise-t-elle ?
      verdict: >-
        Face à Elesh Norn, Mère des machines, aucune arrivée ne déclenche les capacités de vos permanents,
        toucheterre compris, même si vous avez un doubleur ou votre propre Elesh Norn.
      explanation: >-
        Les effets de remplacement comme « arrive avec », « arrive engagé » et « arrive comme une copie
        » fonctionnent toujours, de même que les capacités déclenchées par le lancement d'un sort.
      example: >-
        Face à Elesh Norn, votre Visionnaire elfe ne fait rien piocher, même avec le Panharmonicus. La
        Baliste ambulante reçoit toujours ses marqueurs.
      phrasings:
        - Elesh Norn bloque mon landfall ?
        - chaque joueur a Elesh Norn Mère des machines que deviennent les ETB
        - mon Panharmonicon contre son Elesh Norn
    concepts: [extra-trigger, enters-trigger|enters]
    cards:
      - name: Elesh Norn, Mother of Machines
        fr: Elesh Norn, Mère des machines
        fingerprint: 275d0bb561
      - name: Panharmonicon
        fr: Panharmonicus
        fingerprint: 35f9536380
      - name: Walking Ballista
        fr: Baliste ambulante
        fingerprint: 8924c085b4
      - name: Elvish Visionary
        fr: Visionnaire elfe
        fingerprint: 3c1388f58d
    about_cards:
      - Elesh Norn, Mother of Machines
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:603.6a
        heading: Handling Triggered Abilities
        fingerprint: acc3223799
      - rule: cr@2026-08-07:614.1c
        heading: Replacement Effects
        fingerprint: 4bfc4f1202
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teysa-dies-with-the-others
    en:
      question: >-
        Teysa Karlov dies at the same time as my other creatures. Are their death triggers still doubled?
      verdict: >-
        When Teysa Karlov or Drivnod dies along with other creatures, your permanents' death triggers
        still trigger an additional time, even those caused by its own death.
      explanation: >-
        Abilities that trigger on dying look at the game as it was just before, when the doubler was still
        there. Creatures that die later get no extra trigger.
      example: >-
        Wrath of God kills Teysa and Blood Artist: Blood Artist triggers four times.
      phrasings:
        - board wipe with Teysa out still double triggers
        - Teysa dies too does she still count
        - does Teysa double her own death
    fr:
      question: >-
        Teysa Karlov meurt en même temps que mes autres créatures. Leurs déclenchements de mort sont-ils
        encore doublés ?
      verdict: >-
        Si Teysa Karlov ou Drivnod meurt avec d'autres créatures, les déclenchements de mort de vos permanents
        sont encore doublés, même ceux que cause sa propre mort.
      explanation: >-
        Les capacités déclenchées par une mort regardent la partie juste avant, quand le doubleur était
        encore là. Les créatures qui meurent plus tard n'en profitent pas.
      example: >-
        La Colère de Dieu tue Teysa et l'Artiste de sang : celui-ci se déclenche quatre fois.
      phrasings:
        - wrath avec Teysa les triggers sont encore doublés
        - Teysa meurt aussi elle compte quand même
        - Teysa double sa propre mort ?
    concepts: [extra-trigger, mass-removal|simultaneous]
    cards:
      - name: Teysa Karlov
        fr: Teysa Karlov
        fingerprint: b282a0b893
      - name: Drivnod, Carnage Dominus
        fr: Drivnod, Dominus du carnage
        fingerprint: 99b54d9280
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    about_cards:
      - Teysa Karlov|Drivnod, Carnage Dominus
    cites:
      - rule: cr@2026-08-07:603.10a
        heading: Handling Triggered Abilities
        fingerprint: b963259f1a
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teysa-sacrifice-triggers
    en:
      question: >-
        I sacrifice a creature with Teysa Karlov out. What is doubled?
      verdict: >-
        When you sacrifice a creature, Teysa Karlov or Drivnod doubles your permanents' “dies” triggers,
        but not “whenever you sacrifice” triggers or the sacrifice outlet's effect.
      explanation: >-
        Only triggers caused by the death itself count, which includes “leaves the battlefield” ones.
        An activated ability is never doubled.
      example: >-
        You sacrifice a creature to Ashnod's Altar: Blood Artist triggers twice, Mayhem Devil once, and
        you get two mana.
      phrasings:
        - does Teysa double sacrifice triggers
        - Teysa and Ashnod's Altar four mana?
        - sac a creature with Teysa does it count as dying twice
    fr:
      question: >-
        Je sacrifie une créature avec Teysa Karlov sur le champ de bataille. Qu'est-ce qui est doublé
        ?
      verdict: >-
        Si vous sacrifiez une créature, Teysa Karlov ou Drivnod double vos déclenchements « meurt », mais
        ni les « à chaque fois que vous sacrifiez », ni l'effet payé par le sacrifice.
      explanation: >-
        Seuls comptent les déclenchements de vos permanents causés par la mort elle-même, y compris les
        « quitte le champ de bataille ». Une capacité activée n'est jamais doublée.
      example: >-
        Vous sacrifiez une créature à l'Autel d'Ashnod : l'Artiste de sang se déclenche deux fois, le
        Diable du carnage une fois, et vous obtenez deux manas.
      phrasings:
        - Teysa double les triggers de sacrifice ?
        - Teysa et Autel d'Ashnod quatre manas
        - je sac une créa avec Teysa elle meurt deux fois ?
    concepts: [extra-trigger, sacrifice|sacrifice-trigger|sacrifice-cost]
    cards:
      - name: Teysa Karlov
        fr: Teysa Karlov
        fingerprint: b282a0b893
      - name: Drivnod, Carnage Dominus
        fr: Drivnod, Dominus du carnage
        fingerprint: 99b54d9280
      - name: Ashnod's Altar
        fr: Autel d'Ashnod
        fingerprint: 92834e69e6
      - name: Blood Artist
        fr: Artiste de sang
        fingerprint: 0aa7423125
      - name: Mayhem Devil
        fr: Diable du carnage
        fingerprint: 0aa68d1778
    about_cards:
      - Teysa Karlov|Drivnod, Carnage Dominus
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: teysa-skullclamp
    en:
      question: >-
        Does Teysa Karlov double a death trigger on a noncreature permanent, such as Skullclamp?
      verdict: >-
        Teysa Karlov or Drivnod doubles the death triggers of any permanent you control, creature or not:
        Skullclamp draws four cards, and Grave Pact triggers twice.
      explanation: >-
        A creature has to die, but the ability may be on an artifact or an enchantment. Tokens die too.
      example: >-
        With Teysa, you equip Skullclamp to a 1/1 token: it dies and you draw two cards twice.
      phrasings:
        - Teysa Skullclamp draw 4?
        - does Teysa work with Grave Pact
        - are enchantment death triggers doubled by Teysa
    fr:
      question: >-
        Teysa Karlov double-t-elle le déclenchement de mort d'un permanent non-créature, comme le Pincecrâne
        ?
      verdict: >-
        Teysa Karlov ou Drivnod double les déclenchements de mort de tous vos permanents, créatures ou
        non : le Pincecrâne fait piocher quatre cartes, le Pacte de la tombe agit deux fois.
      explanation: >-
        Il faut qu'une créature meure, mais la capacité peut être sur un artefact ou un enchantement.
        Les jetons meurent aussi.
      example: >-
        Avec Teysa, vous attachez le Pincecrâne à un jeton 1/1 : il meurt et vous piochez deux fois deux
        cartes.
      phrasings:
        - Teysa Skullclamp je pioche 4 ?
        - Teysa marche avec Pacte de la tombe
        - les triggers de mort d'un enchantement sont doublés par Teysa
    concepts: [extra-trigger, dies-trigger]
    cards:
      - name: Teysa Karlov
        fr: Teysa Karlov
        fingerprint: b282a0b893
      - name: Drivnod, Carnage Dominus
        fr: Drivnod, Dominus du carnage
        fingerprint: 99b54d9280
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
      - name: Grave Pact
        fr: Pacte de la tombe
        fingerprint: 13490c29e2
    about_cards:
      - Teysa Karlov|Drivnod, Carnage Dominus
      - Skullclamp|Grave Pact|Dictate of Erebos|Bastion of Remembrance
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:700.4
        heading: General
        fingerprint: 64ebf4324e
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: isshin-only-attack-triggers
    en:
      question: >-
        Which combat triggers does Isshin double?
      verdict: >-
        Isshin and Wulfgar double only triggers caused by declaring attackers. Combat damage, “becomes
        tapped” and beginning-of-combat triggers are not doubled.
      explanation: >-
        The doubler need not attack itself. A creature put onto the battlefield attacking was never declared,
        so it causes no attack trigger to double.
      example: >-
        With Isshin, Hero of Bladehold's two abilities each trigger twice. The four Soldiers cause no
        attack triggers.
      phrasings:
        - does Isshin double combat damage triggers
        - Isshin and tokens that enter tapped and attacking
        - does Isshin have to attack to double attack triggers
    fr:
      question: >-
        Quels déclenchements de combat Isshin double-t-il ?
      verdict: >-
        Isshin et Wulfgar ne doublent que les déclenchements dus à la déclaration des attaquants, pas
        ceux des blessures de combat, de « devient engagé » ou du début de combat.
      explanation: >-
        Le doubleur n'a pas besoin d'attaquer lui-même. Une créature mise sur le champ de bataille attaquante
        n'a jamais été déclarée : elle ne cause aucun déclenchement d'attaque à doubler.
      example: >-
        Avec Isshin, les deux capacités de l'Héroïne de Fortcoutel se déclenchent deux fois chacune. Les
        quatre soldats ne causent aucun déclenchement d'attaque.
      phrasings:
        - Isshin double les triggers de dégâts de combat ?
        - Isshin et les jetons qui arrivent engagés et attaquants
        - Isshin doit attaquer pour doubler les triggers d'attaque
    concepts: [extra-trigger, attack-trigger|damage-trigger|combat-damage|enters-attacking]
    cards:
      - name: Isshin, Two Heavens as One
        fr: Isshin, réunion des firmaments
        fingerprint: f66fed9bb1
      - name: Wulfgar of Icewind Dale
        fr: Wulfgar du Valbise
        fingerprint: 1d297640b9
      - name: Hero of Bladehold
        fr: Héroïne de Fortcoutel
        fingerprint: fee81b81f1
    about_cards:
      - Isshin, Two Heavens as One|Wulfgar of Icewind Dale
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:508.3a
        heading: Declare Attackers Step
        fingerprint: b039aed465
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: veyran-magecraft-not-storm
    en:
      question: >-
        What does Veyran double when I cast an instant or sorcery?
      verdict: >-
        Veyran doubles your permanents' triggers on casting or copying an instant or sorcery, its own
        +1/+1 included. It doubles neither the spell nor the spell's storm or cascade.
      explanation: >-
        Storm and cascade are abilities of the spell, not of a permanent. Each copy that storm makes still
        triggers magecraft twice.
      example: >-
        You cast Grapeshot as your second spell: storm makes one copy, and Veyran gets +4/+4 from the
        spell and the copy.
      phrasings:
        - does Veyran double storm
        - does Veyran get +2/+2 per spell
        - Veyran with prowess or Guttersnipe triggers twice
    fr:
      question: >-
        Que double Veyran quand je lance un éphémère ou un rituel ?
      verdict: >-
        Veyran double ce que lancer ou copier un éphémère ou un rituel déclenche sur vos permanents, son
        +1/+1 compris. Ni le sort, ni son déluge ou sa cascade ne sont doublés.
      explanation: >-
        Le déluge et la cascade sont des capacités du sort, pas d'un permanent. Chaque copie créée par
        le déluge déclenche tout de même deux fois les capacités de sorcellerie.
      example: >-
        Vous lancez Mitraille comme deuxième sort : le déluge crée une copie, et Veyran gagne +4/+4 grâce
        au sort et à la copie.
      phrasings:
        - Veyran double le storm ?
        - Veyran prend +2/+2 par sort
        - Veyran avec la prouesse ou Guttersnipe deux triggers
    concepts: [extra-trigger, cast-trigger|storm|prowess|copy-spell]
    cards:
      - name: Veyran, Voice of Duality
        fr: Veyran, voix de la dualité
        fingerprint: c1d41a3bbf
      - name: Grapeshot
        fr: Mitraille
        fingerprint: 05f2594007
    about_cards:
      - Veyran, Voice of Duality
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:702.40a
        heading: Storm
        fingerprint: 7896bdcc84
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
  - id: roaming-throne-what-counts
    en:
      question: >-
        Which abilities does Roaming Throne double?
      verdict: >-
        Roaming Throne doubles the triggered abilities of your other creatures of the chosen type on the
        battlefield. Not their activated abilities, nor an Equipment's own triggers.
      explanation: >-
        Enters and attack triggers count, as do triggers a creature has been granted. A “when you cast
        this spell” ability, or one working from the command zone, is not a creature's.
      example: >-
        With Giant chosen, Sun Titan triggers twice on entering. A Skullclamp attached to it still triggers
        only once.
      phrasings:
        - does Roaming Throne double equipment triggers on my commander
        - Roaming Throne with eminence or cast triggers
        - does Throne double a creature's ETB or tap ability
    fr:
      question: >-
        Quelles capacités Roaming Throne double-t-il ?
      verdict: >-
        Roaming Throne double les capacités déclenchées de vos autres créatures du type choisi sur le
        champ de bataille. Ni leurs capacités activées, ni celles propres à un équipement.
      explanation: >-
        Les déclenchements d'arrivée et d'attaque comptent, comme ceux qu'une créature a acquis. Une capacité
        « quand vous lancez ce sort », ou qui agit depuis la zone de commandement, n'est pas celle d'une
        créature.
      example: >-
        Avec le type géant choisi, le Titan solaire se déclenche deux fois en arrivant. Un Pincecrâne
        qui l'équipe ne se déclenche toujours qu'une fois.
      phrasings:
        - Roaming Throne double les triggers d'équipement sur mon commandant
        - Roaming Throne avec l'éminence ou les triggers de lancement
        - le Throne double l'ETB ou la capacité d'engagement d'une créa
    concepts: [extra-trigger, triggered-ability|equipment|activated-ability]
    cards:
      - name: Roaming Throne
        fingerprint: 1fb7c372f7
      - name: Skullclamp
        fr: Pincecrâne
        fingerprint: 35a3aeed54
      - name: Sun Titan
        fr: Titan solaire
        fingerprint: e9d467b8ab
    about_cards:
      - Roaming Throne
    cites:
      - rule: cr@2026-08-07:603.2d
        heading: Handling Triggered Abilities
        fingerprint: bbfbfb5bf9
      - rule: cr@2026-08-07:109.2
        heading: Objects
        fingerprint: 2f6fec664a
      - rule: cr@2026-08-07:603.1
        heading: Handling Triggered Abilities
        fingerprint: 98a2592cad
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
