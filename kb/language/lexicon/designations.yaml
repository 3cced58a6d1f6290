# What a player or the game can have or become: the monarch, the initiative, day and night, speed.
# Model-written.
concepts:
  day-night:
    en: [day and night, day or night, becomes night, becomes day, it's night, it is night,
      it is day, day/night, neither day nor night, night to day]
    fr: [jour et nuit, jour ou nuit, fait nuit, fait jour, devient nuit, nuit tombe, jour/nuit,
      ni jour ni nuit, passe à la nuit, jour se lève]
    oracle:
      - '\b(daybound|nightbound)\b'
      - '(it''s|becomes) (day|night)\b'
  monarch:
    en: [monarch, become the monarch, monarchy, the crown]
    fr: [monarque, devenir le monarque, monarchie, la couronne]
    oracle:
      - '\bmonarch\b'
  initiative:
    en: [the initiative, take the initiative, undercity]
    fr: [prendre l'initiative, prend l'initiative, avoir l'initiative, marqueur d'initiative,
      undercity, joueur a l'initiative, qui a l'initiative ... donjon]
    oracle:
      - 'the initiative'
  # Keywords
  venture-into-the-dungeon:
    keyword: {en: Venture into the Dungeon, fr: S'aventurer dans le donjon, rule: '701.49'}
    en: [venture, venture into the dungeon, dungeon]
    fr: [aventurer, aventurer dans le donjon, aventurez-vous, donjon, venture]
    oracle: ['\bventures? into\b']
  the-ring-tempts-you:
    keyword: {en: The Ring Tempts You, fr: L'Anneau vous tente, rule: '701.54'}
    en: [ring tempts, tempted by the ring, ring bearer, ringbearer, ring emblem]
    fr: [anneau vous tente, anneau me tente, anneau le tente, tenté par l'anneau,
      tentation de l'anneau, porteur de l'anneau, ring bearer, ring tempts]
    oracle: ['\bthe ring tempts\b', '\bring-bearer\b']
    implies: [emblem]
  harness:
    keyword: {en: Harness, fr: Maîtriser, rule: '701.64'}
    en: [harness, harnessed]
    fr: [maîtriser la pierre, pierre ... maîtrisée, permanent maîtrisé, harness]
    oracle: ['\bharness ~', '\bharnessed\b']
  ascend:
    keyword: {en: Ascend, fr: Ascension, rule: '702.131'}
    en: [ascend, city's blessing]
    fr: [ascension, agrément de la cité, bénédiction de la cité, ascend, city's blessing]
    oracle: ['\bascend\b', '\bcity''s blessing\b']
  daybound-and-nightbound:
    keyword: {en: Daybound and Nightbound, rule: '702.145'}
    en: [daybound, nightbound, day bound, night bound]
    fr: [daybound, nightbound]
    oracle: ['\b(day|night)bound\b']
    implies: [day-night, double-faced, transform]
  max-speed:
    keyword: {en: Max Speed, fr: Vitesse maximale, rule: '702.178'}
    en: [max speed, maximum speed, speed 4]
    fr: [vitesse maximale, vitesse max, vitesse 4, max speed]
    oracle: ['\bmax speed\b']
    implies: [static-ability]
  start-your-engines:
    keyword: {en: 'Start Your Engines!', fr: 'Allumez les moteurs !', rule: '702.179'}
    en: [start your engines, increase speed, speed increases, speed goes up, speed go up]
    fr: [allumez les moteurs, augmenter vitesse, vitesse augmente, start your engines]
    oracle: ['\bstart your engines!']
    implies: [state-based-action]
  infinity:
    keyword: {en: ∞ (Infinity), fr: ∞, rule: '702.186'}
    en: [infinity ability, infinity keyword, infinity symbol, infinity sign, infinity stone]
    fr: [symbole infini, signe infini, capacité infinity, mot-clé infinity, pierre d'infinité]
    oracle: ['^∞']
    implies: [harness, static-ability]
  storied:
    keyword: {en: Storied, rule: '702.195'}
    en: [enduring story, does storied, with storied, for storied, what is storied, storied ability,
      storied keyword]
    fr: [storied, enduring story]
    oracle:
      - '(^|, )storied($|,)'
      - '\benduring story\b'

words:
  jour: day
  nuit: night
  donjon: dungeon
  monarque: monarch
  agrément de la cité: city's blessing
  porteur de l'anneau: ring-bearer
  anneau: ring
  vitesse: speed

settles:
  - {when: [venture-into-the-dungeon], rules: ['701.49a', '701.49b', '309.4c']}
  - {when: [ascend, leaves-battlefield|respond], rules: ['702.131b', '702.131c']}
  - {when: [daybound-and-nightbound, transform|enters], rules: ['702.145b', '702.145e']}
  - {when: [monarch], rules: ['725.2']}
  - {when: [monarch, player-leaves], rules: ['725.4']}
  - {when: [initiative], rules: ['726.2']}
  - {when: [initiative, player-leaves], rules: ['726.4']}
  - {when: [day-night], rules: ['731.2a', '731.2b', '731.1']}

situations:
  '309.3':
    use: 1
    en:
      - "can I be in two dungeons at once or switch before finishing"
  '309.4c':
    use: 1
    en:
      - "does a dungeon room's effect use the stack when I venture into it"
  '309.7':
    use: 1
    en:
      - "when exactly does a dungeon count as completed"
  '725.2':
    use: 2
    en:
      - "when does the monarch draw the extra card"
      - "how do I take the monarchy, does noncombat damage count"
      - "I lose the crown with the draw trigger on the stack, do I still draw"
  '725.4':
    use: 1
    en:
      - "who becomes the monarch when the monarch loses the game"
  '726.2':
    use: 1
    en:
      - "how does the initiative change hands, and when do I venture into the Undercity"
  '731.1':
    use: 1
    en:
      - "is it day or night at the start of the game, and can it go back to neither"
  '731.2a':
    use: 1
    en:
      - "it is day and I cast no spells on my turn, when does it become night"
  '731.2b':
    use: 1
    en:
      - "whose spells count for turning night back into day"

scopes:
  '309': venture-into-the-dungeon|initiative
