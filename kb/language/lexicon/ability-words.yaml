# Ability words (207.2c), with the French of the cards where they have one. Model-written.
# A word that is also plain language, or names a broader concept, mostly counts only when asked about.
concepts:
  adamant:
    en: [what is adamant, does adamant mean, does adamant work, adamant ability, adamant mechanic]
    fr: [c'est quoi inflexible, signifie inflexible, veut dire inflexible, fonctionne inflexible,
      capacité inflexible, mécanique inflexible]
  addendum:
    en: [addendum]
    fr: [addenda, addendum]
  alliance:
    en: [what is alliance, does alliance mean, does alliance work, alliance ability,
      alliance mechanic]
    fr: [c'est quoi alliance, signifie alliance, veut dire alliance, fonctionne alliance,
      capacité alliance, mécanique alliance]
  battalion:
    en: [battalion]
    fr: [bataillon, battalion]
  bloodrush:
    en: [bloodrush]
    fr: [coup de sang, bloodrush]
  channel:
    en: [what is channel, does channel mean, does channel work, channel ability, channel mechanic]
    fr: [c'est quoi transfert, signifie transfert, veut dire transfert, fonctionne transfert,
      capacité transfert, mécanique transfert]
  chroma:
    en: [what is chroma, does chroma mean, does chroma work, chroma ability, chroma mechanic]
    fr: [c'est quoi chromatique, signifie chromatique, veut dire chromatique,
      fonctionne chromatique, capacité chromatique, mécanique chromatique]
  cohort:
    en: [what is cohort, does cohort mean, does cohort work, cohort ability, cohort mechanic]
    fr: [c'est quoi cohorte, signifie cohorte, veut dire cohorte, fonctionne cohorte,
      capacité cohorte, mécanique cohorte]
  constellation:
    en: [what is constellation, does constellation mean, does constellation work,
      constellation ability, constellation mechanic]
    fr: [c'est quoi constellation, signifie constellation, veut dire constellation,
      fonctionne constellation, capacité constellation, mécanique constellation]
    implies: [enters-trigger]
  converge:
    en: [what is converge, does converge mean, does converge work, converge ability,
      converge mechanic]
    fr: [c'est quoi convergence, signifie convergence, veut dire convergence,
      fonctionne convergence, capacité convergence, mécanique convergence]
  councils-dilemma:
    en: [council's dilemma]
    fr: [dilemme du conseil, council's dilemma]
  coven:
    en: [what is coven, does coven mean, does coven work, coven ability, coven mechanic]
    fr: [c'est quoi congrégation, signifie congrégation, veut dire congrégation,
      fonctionne congrégation, capacité congrégation, mécanique congrégation]
  delirium:
    en: [what is delirium, does delirium mean, does delirium work, delirium ability,
      delirium mechanic]
    fr: [c'est quoi délire, signifie délire, veut dire délire, fonctionne délire, capacité délire,
      mécanique délire]
    implies: [card-type]
  disappear:
    en: [what is disappear, does disappear mean, does disappear work, disappear ability,
      disappear mechanic]
    fr: [c'est quoi disappear, signifie disappear, veut dire disappear, fonctionne disappear,
      capacité disappear, mécanique disappear,
      c'est quoi volatilisation, signifie volatilisation, veut dire volatilisation,
      fonctionne volatilisation, capacité volatilisation, mécanique volatilisation]
  domain:
    en: [what is domain, does domain mean, does domain work, domain ability, domain mechanic]
    fr: [c'est quoi domaine, signifie domaine, veut dire domaine, fonctionne domaine,
      capacité domaine, mécanique domaine]
  eerie:
    en: [what is eerie, does eerie mean, does eerie work, eerie ability, eerie mechanic]
    fr: [c'est quoi angoisse, signifie angoisse, veut dire angoisse, fonctionne angoisse,
      capacité angoisse, mécanique angoisse]
  eminence:
    en: [eminence]
    fr: [éminence, eminence]
  enrage:
    en: [enrage]
    fr: [c'est quoi rage, signifie rage, veut dire rage, fonctionne rage, capacité rage,
      mécanique rage]
  fateful-hour:
    en: [fateful hour]
    fr: [heure fatidique, fateful hour]
  ferocious:
    en: [what is ferocious, does ferocious mean, does ferocious work, ferocious ability,
      ferocious mechanic]
    fr: [c'est quoi férocité, signifie férocité, veut dire férocité, fonctionne férocité,
      capacité férocité, mécanique férocité]
  flurry:
    en: [what is flurry, does flurry mean, does flurry work, flurry ability, flurry mechanic]
    fr: [c'est quoi rafale, signifie rafale, veut dire rafale, fonctionne rafale, capacité rafale,
      mécanique rafale]
  formidable:
    en: [what is formidable, does formidable mean, does formidable work, formidable ability,
      formidable mechanic]
    fr: [c'est quoi redoutable, signifie redoutable, veut dire redoutable, fonctionne redoutable,
      capacité redoutable, mécanique redoutable]
  grandeur:
    en: [what is grandeur, does grandeur mean, does grandeur work, grandeur ability,
      grandeur mechanic]
    fr: [c'est quoi majesté, signifie majesté, veut dire majesté, fonctionne majesté,
      capacité majesté, mécanique majesté]
  hellbent:
    en: [hellbent]
    fr: [acharnement, hellbent]
  heroic:
    en: [what is heroic, does heroic mean, does heroic work, heroic ability, heroic mechanic]
    fr: [c'est quoi héroïque, signifie héroïque, veut dire héroïque, fonctionne héroïque,
      capacité héroïque, mécanique héroïque]
    implies: [cast-trigger]
  imprint:
    en: [what is imprint, does imprint mean, does imprint work, imprint ability, imprint mechanic]
    fr: [c'est quoi empreinte, signifie empreinte, veut dire empreinte, fonctionne empreinte,
      capacité empreinte, mécanique empreinte]
    implies: [linked-abilities]
  infusion:
    en: [what is infusion, does infusion mean, does infusion work, infusion ability,
      infusion mechanic]
    fr: [c'est quoi infusion, signifie infusion, veut dire infusion, fonctionne infusion,
      capacité infusion, mécanique infusion,
      c'est quoi apport, signifie apport, veut dire apport,
      fonctionne apport, capacité apport, mécanique apport]
  inspired:
    en: [what is inspired, does inspired mean, does inspired work, inspired ability,
      inspired mechanic]
    fr: [c'est quoi inspiration, signifie inspiration, veut dire inspiration,
      fonctionne inspiration, capacité inspiration, mécanique inspiration]
  join-forces:
    en: [what is join forces, does join forces mean, does join forces work, join forces ability,
      join forces mechanic]
    fr: [c'est quoi union des forces, signifie union des forces, veut dire union des forces,
      fonctionne union des forces, capacité union des forces, mécanique union des forces]
  kinship:
    en: [what is kinship, does kinship mean, does kinship work, kinship ability, kinship mechanic]
    fr: [c'est quoi parenté, signifie parenté, veut dire parenté, fonctionne parenté,
      capacité parenté, mécanique parenté]
  landfall:
    en: [what is landfall, does landfall mean, does landfall work, landfall ability,
      landfall mechanic]
    fr: [c'est quoi toucheterre, signifie toucheterre, veut dire toucheterre,
      fonctionne toucheterre, capacité toucheterre, mécanique toucheterre]
    implies: [enters-trigger]
  lieutenant:
    en: [what is lieutenant, does lieutenant mean, does lieutenant work, lieutenant ability,
      lieutenant mechanic]
    fr: [c'est quoi lieutenant, signifie lieutenant, veut dire lieutenant, fonctionne lieutenant,
      capacité lieutenant, mécanique lieutenant]
  magecraft:
    en: [what is magecraft, does magecraft mean, does magecraft work, magecraft ability,
      magecraft mechanic]
    fr: [c'est quoi sorcellerie, signifie sorcellerie, veut dire sorcellerie,
      fonctionne sorcellerie, capacité sorcellerie, mécanique sorcellerie]
    implies: [cast-trigger]
  metalcraft:
    en: [metalcraft]
    fr: [art des métaux, metalcraft]
  morbid:
    en: [what is morbid, does morbid mean, does morbid work, morbid ability, morbid mechanic]
    fr: [c'est quoi morbidité, signifie morbidité, veut dire morbidité, fonctionne morbidité,
      capacité morbidité, mécanique morbidité]
  opus:
    en: [what is opus, does opus mean, does opus work, opus ability, opus mechanic]
    fr: [c'est quoi opus, signifie opus, veut dire opus, fonctionne opus, capacité opus,
      mécanique opus]
  pack-tactics:
    en: [pack tactics]
    fr: [tactique de meute, pack tactics]
  parley:
    en: [what is parley, does parley mean, does parley work, parley ability, parley mechanic]
    fr: [c'est quoi pourparler, signifie pourparler, veut dire pourparler, fonctionne pourparler,
      capacité pourparler, mécanique pourparler]
  radiance:
    en: [what is radiance, does radiance mean, does radiance work, radiance ability,
      radiance mechanic]
    fr: [c'est quoi irradiance, signifie irradiance, veut dire irradiance, fonctionne irradiance,
      capacité irradiance, mécanique irradiance]
  raid:
    en: [what is raid, does raid mean, does raid work, raid ability, raid mechanic]
    fr: [c'est quoi saccage, signifie saccage, veut dire saccage, fonctionne saccage,
      capacité saccage, mécanique saccage]
  rally:
    en: [what is rally, does rally mean, does rally work, rally ability, rally mechanic]
    fr: [c'est quoi ralliement, signifie ralliement, veut dire ralliement, fonctionne ralliement,
      capacité ralliement, mécanique ralliement]
  renew:
    en: [what is renew, does renew mean, does renew work, renew ability, renew mechanic]
    fr: [c'est quoi renouveau, signifie renouveau, veut dire renouveau, fonctionne renouveau,
      capacité renouveau, mécanique renouveau]
  repartee:
    en: [what is repartee, does repartee mean, does repartee work, repartee ability,
      repartee mechanic]
    fr: [c'est quoi repartee, signifie repartee, veut dire repartee, fonctionne repartee,
      capacité repartee, mécanique repartee,
      c'est quoi riposte, signifie riposte, veut dire riposte,
      fonctionne riposte, capacité riposte, mécanique riposte]
  revolt:
    en: [what is revolt, does revolt mean, does revolt work, revolt ability, revolt mechanic]
    fr: [c'est quoi révolte, signifie révolte, veut dire révolte, fonctionne révolte,
      capacité révolte, mécanique révolte]
  secret-council:
    en: [secret council]
    fr: [conseil secret, secret council]
  spell-mastery:
    en: [spell mastery]
    fr: [maîtrise de sort, spell mastery]
  strive:
    en: [what is strive, does strive mean, does strive work, strive ability, strive mechanic]
    fr: [c'est quoi obstination, signifie obstination, veut dire obstination,
      fonctionne obstination, capacité obstination, mécanique obstination]
  survival:
    en: [what is survival, does survival mean, does survival work, survival ability,
      survival mechanic]
    fr: [c'est quoi survie, signifie survie, veut dire survie, fonctionne survie, capacité survie,
      mécanique survie]
  sweep:
    en: [what is sweep, does sweep mean, does sweep work, sweep ability, sweep mechanic]
    fr: [c'est quoi balayage, signifie balayage, veut dire balayage, fonctionne balayage,
      capacité balayage, mécanique balayage]
  tempting-offer:
    en: [tempting offer]
    fr: [offre tentante, tempting offer]
  threshold:
    en: [what is threshold, does threshold mean, does threshold work, threshold ability,
      threshold mechanic]
    fr: [c'est quoi seuil, signifie seuil, veut dire seuil, fonctionne seuil, capacité seuil,
      mécanique seuil]
  undergrowth:
    en: [what is undergrowth, does undergrowth mean, does undergrowth work, undergrowth ability,
      undergrowth mechanic]
    fr: [c'est quoi maquis, signifie maquis, veut dire maquis, fonctionne maquis, capacité maquis,
      mécanique maquis]
  valiant:
    en: [what is valiant, does valiant mean, does valiant work, valiant ability, valiant mechanic]
    fr: [c'est quoi vaillant, signifie vaillant, veut dire vaillant, fonctionne vaillant,
      capacité vaillant, mécanique vaillant]
  vivid:
    en: [what is vivid, does vivid mean, does vivid work, vivid ability, vivid mechanic]
    fr: [c'est quoi vivid, signifie vivid, veut dire vivid, fonctionne vivid, capacité vivid,
      mécanique vivid,
      c'est quoi éclatant, signifie éclatant, veut dire éclatant,
      fonctionne éclatant, capacité éclatant, mécanique éclatant]
  void:
    en: [what is void, does void mean, does void work, void ability, void mechanic]
    fr: [c'est quoi void, signifie void, veut dire void, fonctionne void, capacité void,
      mécanique void]
  will-of-the-council:
    en: [will of the council]
    fr: [volonté du conseil, will of the council]
spellings:
  # French players say the English name.
  fr: {raid: saccage}
