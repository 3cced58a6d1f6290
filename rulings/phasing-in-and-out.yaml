title:
  en: Phasing
  fr: Passer hors phase
rulings:
  - id: phasing-is-not-leaving
    en:
      question: >-
        A permanent phases out and back in. Does it trigger leaves or enters abilities, or lose anything?
      verdict: >-
        A permanent that phases out and in never changes zones: no leaves or enters ability triggers,
        counters and attachments return with it, and tokens survive.
      explanation: >-
        Auras and Equipment on it phase out and in together with it. It is the same permanent throughout.
      phrasings:
        - ETB when phasing in
        - do tokens die when phased out
        - keep counters through phasing
        - is phasing the same as flicker
    fr:
      question: >-
        Un permanent passe hors phase puis revient. Déclenche-t-il des capacités de départ ou d'arrivée,
        ou perd-il quelque chose ?
      verdict: >-
        Un permanent qui passe hors phase puis revient ne change pas de zone : aucun déclenchement de
        départ ou d'arrivée ; marqueurs, attachements et jetons subsistent.
      explanation: >-
        Ses auras et équipements passent hors phase et reviennent avec lui. C'est le même permanent du
        début à la fin.
      phrasings:
        - ETB au retour en phase
        - les jetons hors phase meurent
        - garder ses marqueurs avec le phasing
        - le déphasage c'est comme un blink
    concepts: [phasing, enters-trigger|leaves-trigger|token|counters|aura|equipment]
    twins: [phased-out-is-ignored]
    cites:
      - rule: cr@2026-08-07:702.26d
        heading: Phasing
        fingerprint: e5deeb638f
      - rule: cr@2026-08-07:702.26g
        heading: Phasing
        fingerprint: f37efb9f85
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: phased-out-is-ignored
    en:
      question: >-
        Can a phased-out permanent be affected by anything, and do its abilities work?
      verdict: >-
        A phased-out permanent and its abilities are treated as not existing until it phases in, except
        by effects that mention phased-out permanents.
      explanation: >-
        It can't be targeted, counted or destroyed, and can't block. It normally phases in at the start
        of its controller's next untap step.
      example: >-
        A creature that phases out in response to Wrath of God survives.
      phrasings:
        - phase out to dodge a board wipe
        - phased out lord still buffs?
        - can a phased out creature block
        - phase out in response to removal
    fr:
      question: >-
        Un permanent hors phase peut-il être affecté, et ses capacités fonctionnent-elles ?
      verdict: >-
        Un permanent hors phase et ses capacités sont tenus pour inexistants jusqu'à son retour, sauf
        pour les effets qui mentionnent les permanents hors phase.
      explanation: >-
        Il ne peut être ni ciblé, ni compté, ni détruit, et ne peut pas bloquer. Il revient normalement
        en phase au début de la prochaine étape de dégagement de son contrôleur.
      example: >-
        Une créature qui passe hors phase en réponse à la Colère de Dieu survit.
      phrasings:
        - phase out pour esquiver une wrath
        - un lord hors phase booste encore ?
        - une créature hors phase peut bloquer
        - passer hors phase en réponse à un removal
    concepts: [phasing, mass-removal|target|static-ability|block]
    twins: [phasing-is-not-leaving]
    cards:
      - name: Wrath of God
        fr: Colère de Dieu
        fingerprint: b380e82608
    cites:
      - rule: cr@2026-08-07:702.26b
        heading: Phasing
        fingerprint: 0ba88f2d37
      - rule: cr@2026-08-07:502.1
        heading: Untap Step
        fingerprint: e3f9dbd068
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model

  - id: keyword-phasing
    en:
      question: >-
        How does phasing work?
      verdict: >-
        Before you untap, your permanents with phasing phase out and your phased-out ones phase in; while
        out, they are treated as absent.
      explanation: >-
        Phasing is not a zone change: nothing enters or leaves, so no such ability triggers. Counters
        stay, tokens survive, and attached Auras and Equipment phase out and return with the permanent.
      phrasings:
        - what does phase out mean
        - do enters abilities trigger when it phases back in
        - do tokens and counters survive phasing out
    fr:
      question: >-
        Comment fonctionne « phasing » (passer hors phase) ?
      verdict: >-
        Avant votre dégagement, vos permanents avec phasing passent hors phase, où ils sont tenus pour
        absents, et ceux hors phase reviennent.
      explanation: >-
        Ce n'est pas un changement de zone : rien n'arrive ni ne part, et aucune capacité de ce genre
        ne se déclenche. Les marqueurs restent, les jetons survivent, et les auras et équipements attachés
        passent hors phase et reviennent avec le permanent.
      phrasings:
        - passe hors phase ça veut dire quoi
        - les capacités d'arrivée se déclenchent quand elle revient en phase ?
        - les jetons et les marqueurs survivent au déphasage ?
    concepts: [phasing]
    cites:
      - rule: cr@2026-08-07:702.26a
        heading: Phasing
        fingerprint: 79f51d27c1
      - rule: cr@2026-08-07:702.26b
        heading: Phasing
        fingerprint: 0ba88f2d37
      - rule: cr@2026-08-07:702.26d
        heading: Phasing
        fingerprint: e5deeb638f
      - rule: cr@2026-08-07:702.26g
        heading: Phasing
        fingerprint: f37efb9f85
    source:
      en: Written from the Comprehensive Rules of 2026-04-17
      fr: Rédigé d’après les règles complètes du 2026-04-17
    date: 2026-12-25
    authority: community
    author: model
  - id: phasing-in-no-summoning-sickness
    en:
      question: >-
        Can a creature attack on the turn it phases in?
      verdict: >-
        A creature that phases in during your untap step can attack and use {T} abilities that turn: phasing
        doesn't make it summoning sick.
      explanation: >-
        It never left the battlefield or changed controller. It phases in before you untap, so it untaps
        too.
      example: >-
        The creatures that come back after your Teferi's Protection can attack on that very turn.
      phrasings:
        - do creatures have summoning sickness after phasing in
        - can I attack right after they phase back
        - do phased out creatures come back tapped
        - do they need haste after phasing
    fr:
      question: >-
        Une créature peut-elle attaquer le tour où elle passe en phase ?
      verdict: >-
        Une créature qui passe en phase à votre étape de dégagement peut attaquer et utiliser ses capacités
        {T} ce tour-là : le déphasage ne donne pas le mal d'invocation.
      explanation: >-
        Elle n'a ni quitté le champ de bataille ni changé de contrôleur. Elle revient avant votre dégagement,
        et se dégage donc aussi.
      example: >-
        Les créatures qui reviennent après votre Protection de Téfeiri peuvent attaquer dès ce tour.
      phrasings:
        - les créatures ont le mal d'invocation après le déphasage
        - puis-je attaquer dès qu'elles reviennent en phase
        - les créatures hors phase reviennent engagées
        - leur faut-il la célérité après le déphasage
    concepts: [phasing, summoning-sickness|attack|haste]
    twins: [blink-resets-summoning-sickness]
    cards:
      - name: Teferi's Protection
        fr: Protection de Téfeiri
        fingerprint: 015122ffee
    cites:
      - rule: cr@2026-08-07:702.26d
        heading: Phasing
        fingerprint: e5deeb638f
      - rule: cr@2026-08-07:302.6
        heading: Creatures
        fingerprint: 9452641f22
    source:
      en: Written from the Comprehensive Rules of 2026-08-07
      fr: Rédigé d’après les règles complètes du 2026-08-07
    date: '2026-12-25'
    authority: community
    author: model
