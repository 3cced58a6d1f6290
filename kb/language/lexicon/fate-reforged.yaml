# What is particular to Fate Reforged: bolster, dash, the clans, anchor words and the errata.
# Model-written.
concepts:
  bolster:
    keyword: {en: Bolster, fr: Renforcement, rule: '701.39'}
    en: [bolster, bolstered, bolstering]
    fr: [renforcement, bolster, bolsterer, renforcment, renforcemen, bolstère]
    oracle: ['\bbolsters? (\d|x)']
  least-toughness:
    en: [least toughness, lowest toughness, smallest toughness, weakest creature, smallest creature,
      who gets the counters, which creature gets, weakest guy, smallest guy, smallest one,
      weakest one, frailest, most fragile, least tough, lowest defense, smallest butt,
      which one gets, which of them gets, which one grows, who gets them, biggest creature instead]
    fr: [endurance la plus faible, plus faible endurance, plus petite endurance,
      endurance la plus basse, moins d'endurance, créature la plus faible, plus petite créature,
      qui reçoit les marqueurs, quelle créature reçoit, plus fragile, plus petite bête,
      plus petite créa, plus faible créature, plus chétive, moins résistante, moins endurante,
      plus basse endurance, plus petit cul, laquelle reçoit, laquelle grossit, qui grossit,
      qui prend les marqueurs, où vont les marqueurs]
    implies: [power-toughness]
  tie:
    en: [tied, tie for, tie between, tie on, is a tie, case of a tie, tiebreak, toughness tie,
      same toughness, equal toughness, identical toughness, same lowest toughness,
      share the lowest toughness, both have toughness, two N/N, three N/N, several N/N, both N/N,
      all N/N, all have toughness, equally small, equally weak, equally tough, just as small,
      identical creatures, identical tokens, two ... N/N tokens, four N/N, pair of N/N]
    fr: [à égalité, cas d'égalité, égalité entre, égalité d'endurance, ex aequo, ex æquo, exaequo,
      départager, même endurance, endurance égale, endurance identique, deux N/N, trois N/N,
      plusieurs N/N, tous des N/N, toutes des N/N, toutes les deux N/N, tous les deux N/N,
      quatre N/N, deux jetons N/N, trois jetons N/N, deux créatures N/N, deux bêtes N/N,
      deux créas N/N, aussi faibles, aussi petites, aussi fragiles, créatures identiques,
      jetons identiques, autant d'endurance, même endu]
  dash:
    keyword: {en: Dash, fr: Précipitation, rule: '702.109'}
    en: [dash, dashed, dashing, dash in, dasher]
    fr: [précipitation, précipité, précipiter, dash, dasher, dashé]
    oracle: ['\bdash (\{|cost)']
  clan:
    en: [clan, faction, which wedge, brood, which tribe of tarkir, which khan]
    fr: [clan, faction, couvée]
  abzan:
    en: [abzan, dromoka]
    fr: [abzan, abzans, abzane, dromoka]
  mardu:
    en: [mardu, kolaghan]
    fr: [mardu, mardus, marduen, kolaghan]
  returning-clan:
    en: [jeskai, sultai, temur]
    fr: [jeskaï, sultaï, temur]
  other-clans:
    en: [other clans, clans other than, other three clans, three other clans, remaining clans, five clans, each clan, every clan, all clans]
    fr: [autres clans, clans autres, clans restants, cinq clans, chaque clan, tous les clans]
    implies: [clan]
  set-mechanic:
    en: [mechanic, signature keyword, signature ability, fate reforged, frf, khans of tarkir, ktk]
    fr: [mécanique, méca, capacité emblématique, destin reforgé, frf, khans de tarkir, ktk]
  anchor-word:
    en: [anchor word, anchor, siege, khans or dragons, khans and dragons, dragons or khans,
      khans mode, dragons mode, chose khans, chose dragons, on khans, frontier siege,
      monastery siege, citadel siege, outpost siege, palace siege, picked khans, picked dragons,
      named khans, called khans, khans line, dragons line, khans ability, khans option,
      dragons option]
    fr: [mot d'ancrage, ancrage, siège, khans ou dragons, khans et dragons, dragons ou khans,
      mode khans, mode dragons, choisi khans, choisi dragons, sur khans, siège de la frontière,
      siège du monastère, siège de la citadelle, siège de l'avant-poste, siège du palais,
      pris khans, nommé khans, ligne khans, ligne dragons, capacité khans, option khans,
      option dragons, mot-ancre, mot repère]
    oracle: ['^• (khans|dragons|abzan|jeskai|sultai|mardu|temur|mirran|phyrexian) —']
  earlier-choice:
    en: [earlier choice, previous choice, old choice, own choice, already chose, already chosen,
      already picked, already had a choice, already set, had chosen, had picked, original pick,
      its first choice, keep its choice]
    fr: [ancien choix, choix précédent, choix antérieur, propre choix, déjà choisi,
      déjà fait un choix, déjà un choix, déjà réglé, avais choisi, choix d'avant, premier choix,
      choix de départ, garde son choix, déjà sur khans, déjà sur dragons]
  two-sieges:
    en: [another siege, different siege, other siege, second siege, two sieges, both sieges]
    fr: [autre siège, second siège, deuxième siège, deux sièges]
    implies: [anchor-word]
  both-abilities:
    en: [both abilities, both modes, both bullets, both effects, other mode, switch modes,
      change modes, which ability, both lines, both options, other line, other option,
      switch each turn, switch later]
    fr: [les deux capacités, les deux modes, les deux effets, autre mode, changer de mode,
      quelle capacité, deux lignes, deux options, autre ligne, autre option, switcher,
      changer chaque tour, alterner]
  errata:
    en: [errata, erratum, errata'd, oracle update, oracle change, reworded, new wording,
      old wording, current wording, text changed, text was updated, official text, updated text,
      been changed in oracle]
    fr: [errata, erratum, erraté, mise à jour oracle, reformulé, nouvelle formulation,
      ancienne formulation, texte actuel, texte a changé, texte officiel, texte corrigé,
      texte mis à jour, rectificatif]
  colored-x-card:
    en: [crypt rats, crimson hellkite, atalya, consume spirit, only black mana on x, only red mana on x, only white mana on x]
    fr: [rats des cryptes, escouflenfer pourpre, atalya, absorption de l'esprit, crypt rats, mana noir pour x, mana rouge pour x, mana blanc pour x]
    oracle: ['spend only \w+ mana on x']
    implies: [x-value, mana-restriction]
  beasts-of-bogardan:
    en: [beasts of bogardan, bogardan beasts]
    fr: [beasts of bogardan, bêtes de bogardan]
    oracle: ['as long as an opponent controls a nontoken white permanent']
  daru-stinger:
    en: [daru stinger]
    fr: [piqueur daru, daru stinger]
  renegade-warlord:
    en: [renegade warlord]
    fr: [seigneur de guerre renégat, renegade warlord]
  prowling-pangolin:
    en: [prowling pangolin, pangolin]
    fr: [pangolin rôdeur, pangolin]
  anteater:
    en: [anteater, ant eater]
    fr: [fourmilier, fourmillier, anteater]
    implies: [creature-type]
  human-soldier-beast:   # the creature types that these errata added or removed
    en: [a human, soldier, warrior, a beast, type line]
    fr: [humain, soldat, guerrier, ligne de type, type bête, juste une bête, simple bête]

words:
  siège: siege
  ex aequo: tied

settles:
  - {when: [bolster, hexproof|protection|target], rules: ['701.39a', '115.10a']}
  - {when: [dash, end-step|copy|haste], rules: ['702.109a']}
  - {when: [bolster, hexproof|shroud|protection], rules: ['701.39a', '115.10a']}
  - {when: [dash, blink|dies|leaves-battlefield], rules: ['702.109a', '603.7c']}
  - {when: [dash, copy], rules: ['702.109a', '707.2']}

situations:
  '702.109a':
    use: 1
    en:
      - "does a dashed creature return to my hand if it died or was blinked"
