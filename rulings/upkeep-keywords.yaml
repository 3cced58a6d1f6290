title:
  en: 'At upkeep: echo, fading, cumulative upkeep…'
  fr: 'À l''entretien : écho, entretien cumulatif…'
rulings:
  - id: keyword-cumulative-upkeep
    en:
      question: >-
        How does cumulative upkeep work?
      verdict: >-
        With cumulative upkeep, in each of your upkeeps you add an age counter, then either pay the cost
        once per age counter or sacrifice the permanent.
      explanation: >-
        The counter comes first, so you pay once in the very first upkeep. Paying is optional, but it
        is all or nothing: you cannot pay part of the total.
      example: >-
        Keeping Mystic Remora costs {1} in your first upkeep, {2} in the second and {3} in the third.
      phrasings:
        - how much do I pay for cumulative upkeep
        - can I pay only part of a cumulative upkeep
        - can I choose not to pay cumulative upkeep
    fr:
      question: >-
        Comment fonctionne l'entretien cumulatif ?
      verdict: >-
        Avec l'entretien cumulatif, à chacun de vos entretiens, ajoutez un marqueur « âge », puis payez
        le coût une fois par marqueur « âge » ou sacrifiez le permanent.
      explanation: >-
        Le marqueur vient d'abord : vous payez donc une fois dès le premier entretien. Payer est facultatif,
        mais c'est tout ou rien : pas de paiement partiel.
      example: >-
        Garder le Rémora mystique coûte {1} à votre premier entretien, {2} au deuxième et {3} au troisième.
      phrasings:
        - combien je paie pour l'entretien cumulatif
        - je peux ne payer qu'une partie de l'entretien cumulatif ?
        - ai-je le droit de ne pas payer le cumulative upkeep
    concepts: [cumulative-upkeep]
    cards:
      - name: Mystic Remora
        fr: Rémora mystique
        fingerprint: 3cb75bb948
    cites:
      - rule: cr@2026-08-07:702.24a
        heading: Cumulative Upkeep
        fingerprint: b7a580824a
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-echo
    en:
      question: >-
        How does echo work?
      verdict: >-
        In your first upkeep after a permanent with echo comes under your control, you either pay its
        echo cost or sacrifice it.
      explanation: >-
        You pay only that once, not every turn, and paying is optional. Echo is due again if the permanent
        leaves and returns, and a player who gains control of it owes it too.
      phrasings:
        - what does echo mean
        - do I pay echo every turn
        - do I have to pay echo on a creature I stole
    fr:
      question: >-
        Comment fonctionne l'écho ?
      verdict: >-
        À votre premier entretien après qu'un permanent avec l'écho est passé sous votre contrôle, vous
        payez son coût d'écho ou vous le sacrifiez.
      explanation: >-
        Vous ne payez que cette fois-là, pas à chaque tour, et payer est facultatif. L'écho est dû de
        nouveau si le permanent part et revient, et un joueur qui en acquiert le contrôle le doit aussi.
      phrasings:
        - l'écho ça veut dire quoi
        - je paie l'écho à chaque tour ?
        - dois-je payer l'écho d'une créature que j'ai volée
    concepts: [echo]
    cites:
      - rule: cr@2026-08-07:702.30a
        heading: Echo
        fingerprint: 1c37a0d87d
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-fading
    en:
      question: >-
        How does fading work?
      verdict: >-
        A permanent with fading N enters with N fade counters; in each of your upkeeps you remove one,
        and sacrifice it if there is none to remove.
      explanation: >-
        Removing the last counter does not make you sacrifice it. It stays until your following upkeep,
        when the removal fails.
      example: >-
        Blastoderm has fading 3. It loses its last counter in your third upkeep and is sacrificed in the
        fourth.
      phrasings:
        - what does fading 3 mean
        - do I sacrifice it when the last fade counter is removed
        - how many turns does a fading creature last
    fr:
      question: >-
        Comment fonctionne « fading » ?
      verdict: >-
        Un permanent avec « fading » N arrive avec N marqueurs « fade » ; à chacun de vos entretiens,
        retirez-en un, ou sacrifiez-le s'il n'y en a plus à retirer.
      explanation: >-
        Retirer le dernier marqueur ne vous le fait pas sacrifier. Il reste jusqu'à votre entretien suivant,
        quand le retrait échoue.
      example: >-
        Le Blastoderme a fading 3. Il perd son dernier marqueur à votre troisième entretien et est sacrifié
        au quatrième.
      phrasings:
        - fading 3 ça veut dire quoi
        - avec fading je sacrifie quand le dernier marqueur est retiré ?
        - combien de tours reste une créature avec fading
    concepts: [fading]
    cards:
      - name: Blastoderm
        fr: Blastoderme
        fingerprint: c915f56568
    cites:
      - rule: cr@2026-08-07:702.32a
        heading: Fading
        fingerprint: ee3f8a6f2c
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-vanishing
    en:
      question: >-
        How does vanishing work?
      verdict: >-
        A permanent with vanishing N enters with N time counters and loses one at each of your upkeeps;
        when the last is removed, you sacrifice it.
      explanation: >-
        The sacrifice triggers on the removal of the last counter, whatever removes it, and not one upkeep
        later. A permanent with vanishing that never had a time counter has none to lose, so vanishing
        never makes you sacrifice it.
      phrasings:
        - when do I sacrifice a creature with vanishing
        - permanent with vanishing but no time counters, does it stay
        - I remove the last vanishing counter early, what happens
    fr:
      question: >-
        Comment fonctionne la disparition ?
      verdict: >-
        Un permanent avec la disparition N arrive avec N marqueurs « temps » et en perd un à chacun de
        vos entretiens ; au retrait du dernier, vous le sacrifiez.
      explanation: >-
        Le sacrifice se déclenche au retrait du dernier marqueur, quelle qu'en soit la cause, et non un
        entretien plus tard. Un permanent avec la disparition qui n'a jamais eu de marqueur « temps »
        n'en a aucun à perdre : la disparition ne vous le fait jamais sacrifier.
      phrasings:
        - quand sacrifier une créature avec la disparition
        - permanent avec disparition sans marqueur temps, il reste ?
        - je retire le dernier marqueur vanishing plus tôt, il se passe quoi
    concepts: [vanishing]
    cites:
      - rule: cr@2026-08-07:702.63a
        heading: Vanishing
        fingerprint: 92260ccb36
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
