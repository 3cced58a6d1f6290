# Phone spellings and run-together words, by language, with the words that they stand for.
# Model-written.
spellings:
  fr:
    pk: pourquoi
    pq: pourquoi
    prq: pourquoi
    pkoi: pourquoi
    pourkoi: pourquoi
    qd: quand
    qnd: quand
    kan: quand
    kand: quand
    koi: quoi
    kwa: quoi
    ki: qui
    ke: que
    kel: quel
    kelle: quelle
    keske: qu'est-ce que
    kesk: qu'est-ce que
    keski: qu'est-ce qui
    kess: qu'est-ce
    kesako: qu'est-ce que c'est
    eske: est-ce que
    esk: est-ce que
    esque: est-ce que
    eski: est-ce qu'il
    eskil: est-ce qu'il
    estce: est-ce
    cmt: comment
    cmnt: comment
    komen: comment
    koman: comment
    cb: combien
    cmb: combien
    cbn: combien
    pcq: parce que
    psk: parce que
    pck: parce que
    parske: parce que
    paske: parce que
    pr: pour
    ds: dans
    avc: avec
    ac: avec
    dc: donc
    dnc: donc
    alr: alors
    pdt: pendant
    pdnt: pendant
    avt: avant
    aprs: après
    apré: après
    jsq: jusque
    juska: jusqu'à
    jusqua: jusqu'à
    dps: depuis
    tjs: toujours
    tjrs: toujours
    tjr: toujours
    jms: jamais
    mtn: maintenant
    mnt: maintenant
    dja: déjà
    enkor: encore
    ossi: aussi
    osi: aussi
    tt: tout
    tte: toute
    ttes: toutes
    ts: tous
    chak: chaque
    chq: chaque
    plsr: plusieurs
    plrs: plusieurs
    bcp: beaucoup
    tps: temps
    mm: même
    mem: même
    qq: quelque
    qqs: quelques
    qqn: quelqu'un
    qqun: quelqu'un
    kelkun: quelqu'un
    qqch: quelque chose
    qqc: quelque chose
    qqchose: quelque chose
    cest: c'est
    cetait: c'était
    cad: c'est-à-dire
    jai: j'ai
    jpeux: je peux
    jpe: je peux
    jpeu: je peux
    jdois: je dois
    jveux: je veux
    jfais: je fais
    jsuis: je suis
    chui: je suis
    chuis: je suis
    jsp: je ne sais pas
    jvais: je vais
    jle: je le
    jla: je la
    jme: je me
    jjoue: je joue
    jlance: je lance
    jpioche: je pioche
    jattaque: j'attaque
    jactive: j'active
    jengage: j'engage
    ya: il y a
    yatil: y a-t-il
    kil: qu'il
    quil: qu'il
    kon: qu'on
    quon: qu'on
    nest: n'est
    peuton: peut-on
    puisje: puis-je
    ptet: peut-être
    ptetre: peut-être
    fo: faut
    fé: fait
    fai: fait
    doi: doit
    pa: pas
    ns: nous
    ctr: contre
    ctre: contre
    bn: bien
    nn: non
    nv: nouveau
    pb: problème
    stp: s'il te plaît
    slt: salut
    bjr: bonjour
    bsr: bonsoir
    mrc: merci
    dsl: désolé
    atak: attaque
    attak: attaque
    ataque: attaque
    blok: bloque
    bloke: bloque
    blokeur: bloqueur
    markeur: marqueur
    efé: effet
    kart: carte
    dgt: dégâts
    dgts: dégâts
    nb: nombre
    veu: veut
    ct: c'était
    sui: suis
    el: elle
    ell: elle
    kelles: quelles
    kels: quels
    kest: qu'est
    kes: qu'est-ce
    keskil: qu'est-ce qu'il
    kesskis: qu'est-ce qui se
    keskis: qu'est-ce qui se
    ckoi: c'est quoi
    cquoi: c'est quoi
    cki: c'est qui
    koa: quoi
    qoi: quoi
    kant: quand
    qan: quand
    qdm: quand même
    qmm: quand même
    kom: comme
    kome: comme
    komment: comment
    commen: comment
    kombien: combien
    konbien: combien
    pourqoi: pourquoi
    pourkwa: pourquoi
    parcke: parce que
    parceque: parce que
    revien: revient
    devien: devient
    devienent: deviennent
    rvient: revient
    voi: vois
    pren: prend
    fau: faut
    fodra: faudra
    peuv: peuvent
    pvt: peuvent
    pouvé: pouvait
    avé: avait
    étai: était
    meur: meurt
    pass: passe
    spasse: se passe
    spass: se passe
    march: marche
    jpx: je peux
    jv: je vais
    jlai: je l'ai
    jen: j'en
    jy: j'y
    jte: je te
    jmets: je mets
    jpaye: je paie
    jpaie: je paie
    jgagne: je gagne
    jperds: je perds
    jcible: je cible
    jbloque: je bloque
    jexile: j'exile
    jmanifeste: je manifeste
    yen: y en
    ny: n'y
    na: n'a
    sil: s'il
    dun: d'un
    dune: d'une
    lautre: l'autre
    laube: l'aube
    ladv: l'adversaire
    loppo: l'adversaire
    kune: qu'une
    kun: qu'un
    quune: qu'une
    quun: qu'un
    ss: sans
    sr: sur
    ms: mais
    pcke: parce que
    vrmt: vraiment
    vrm: vraiment
    seulmt: seulement
    slmt: seulement
    dmd: demande
    kelke: quelque
    chak1: chacun
    ok1: aucun
    okun: aucun
    okune: aucune
    r1: rien
    b1: bien
    2x: deux fois
    tjours: toujours
    toujour: toujours
    tlm: tout le monde
    plusieur: plusieurs
    ensuit: ensuite
    apre: après
    avan: avant
    pendan: pendant
    jou: joue
    kréa: créature
    kreature: créature
    kopie: copie
    kaché: caché
    kachée: cachée
    fass: face
    sibl: cible
    sible: cible
    kou: coût
    # Words whose stem is that of another word: « éphémère », « contre », « but ».
    éphémérer: ephemerate
    contrer: contrecarrer
    contrez: contrecarrez
    contrée: contrecarrée
    buter: tuer
  en:
    pls: please
    plz: please
    thx: thanks
    bc: because
    cuz: because
    coz: because
    b4: before
    w/o: without
    wo: without
    abt: about
    tho: though
    thru: through
    til: until
    wat: what
    wut: what
    wen: when
    hw: how
    whats: what is
    hows: how does
    thats: that is
    theres: there is
    im: I am
    ive: I have
    dont: don't
    doesnt: doesn't
    didnt: didn't
    cant: can't
    wont: won't
    isnt: isn't
    arent: aren't
    wasnt: wasn't
    hasnt: hasn't
    wouldnt: wouldn't
    gonna: going to
    wanna: want to
    gotta: have to
    idk: I don't know
    smth: something
    sth: something
    ppl: people
    rn: right now
    u: you
    ur: your
    cud: could
    shud: should
    wud: would
    dat: that
    wht: what
    whn: when
    wich: which
    wether: whether
    becuz: because
    bcs: because
    agn: again
    alrdy: already
    nvm: never mind
    sry: sorry
    ty: thanks
    havent: haven't
    shouldnt: shouldn't
    couldnt: couldn't
    werent: weren't
    youre: you are
    theyre: they are
    whos: who is
    wheres: where is
    lemme: let me
    kinda: kind of
    dunno: don't know
    ctr: counter
    ctrs: counters
