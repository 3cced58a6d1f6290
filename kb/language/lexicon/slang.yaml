# Player slang, abbreviations, franglais and old rules terms, with their plain meaning in each
# language. Model-written; an entry belongs here only if it means this nearly every time.
slang:
  # Abbreviations
  etb: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  etbs: {en: enters the battlefield abilities, fr: capacités d'arrivée sur le champ de bataille}
  etbt: {en: enters the battlefield tapped, fr: arrive sur le champ de bataille engagé}
  cip: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  citp: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  cipt: {en: enters the battlefield tapped, fr: arrive sur le champ de bataille engagé}
  ltb: {en: leaves the battlefield, fr: quitte le champ de bataille}
  pw: {en: planeswalker, fr: planeswalker}
  pws: {en: planeswalkers, fr: planeswalkers}
  dfc: {en: double-faced card, fr: carte recto-verso}
  tdfc: {en: transforming double-faced card, fr: carte recto-verso qui se transforme}
  mdfc: {en: modal double-faced card, fr: carte recto-verso modale}
  sba: {en: state-based action, fr: action basée sur un état}
  sbas: {en: state-based actions, fr: actions basées sur un état}
  sbe: {en: state-based action, fr: action basée sur un état}
  cmc: {en: mana value, fr: valeur de mana}
  ccm: {en: mana value, fr: valeur de mana}
  mv: {en: mana value, fr: valeur de mana}
  vdm: {en: mana value, fr: valeur de mana}
  eot: {en: end of turn, fr: fin du tour}
  ueot: {en: until end of turn, fr: jusqu'à la fin du tour}
  fdt: {en: end of turn, fr: fin du tour}
  eoc: {en: end of combat, fr: fin de combat}
  p/t: {en: power and toughness, fr: force et endurance}
  f/e: {en: power and toughness, fr: force et endurance}
  pwr: {en: power, fr: force}
  tgh: {en: toughness, fr: endurance}
  toughn: {en: toughness, fr: endurance}
  endu: {en: toughness, fr: endurance}
  gy: {en: graveyard, fr: cimetière}
  cdb: {en: battlefield, fr: champ de bataille}
  bf: {en: battlefield, fr: champ de bataille}
  pv: {en: life, fr: points de vie}
  pvs: {en: life, fr: points de vie}
  pdv: {en: life, fr: points de vie}
  hp: {en: life, fr: points de vie}
  dmg: {en: damage, fr: blessures}
  apnap: {en: "active player, nonactive player order", fr: "ordre joueur actif, joueur non-actif"}
  nap: {en: nonactive player, fr: joueur non-actif}
  lki: {en: last known information, fr: dernières informations connues}
  cda: {en: characteristic-defining ability, fr: capacité de définition de caractéristique}
  rfg: {en: exile, fr: exiler}
  edh: {en: Commander, fr: Commander}
  cedh: {en: Commander, fr: Commander}
  cmdr: {en: commander, fr: commandant}
  cz: {en: command zone, fr: zone de commandement}
  2hg: {en: Two-Headed Giant, fr: Troll à deux têtes}
  t2t: {en: Two-Headed Giant, fr: Troll à deux têtes}
  ffa: {en: free-for-all, fr: chacun pour soi}
  1v1: {en: two-player game, fr: partie à deux joueurs}
  opp: {en: opponent, fr: adversaire}
  oppo: {en: opponent, fr: adversaire}
  adv: {en: opponent, fr: adversaire}
  atk: {en: attack, fr: attaque}
  mp1: {en: first main phase, fr: première phase principale}
  mp2: {en: second main phase, fr: seconde phase principale}
  indes: {en: indestructible, fr: indestructible}
  indestru: {en: indestructible, fr: indestructible}
  vigi: {en: vigilance, fr: vigilance}
  cdm: {en: deathtouch, fr: contact mortel}
  wubrg: {en: white blue black red green, fr: blanc bleu noir rouge vert}
  aoe: {en: affects all creatures, fr: affecte toutes les créatures}
  # English slang
  fizzle: {en: "does not resolve, illegal target", fr: "ne se résout pas, cible illégale"}
  bounce: {en: return to hand, fr: renvoyer en main}
  wrath: {en: destroy all creatures, fr: détruire toutes les créatures}
  board wipe: {en: destroy all creatures, fr: détruire toutes les créatures}
  boardwipe: {en: destroy all creatures, fr: détruire toutes les créatures}
  sweeper: {en: destroy all creatures, fr: détruire toutes les créatures}
  sac: {en: sacrifice, fr: sacrifier}
  sacs: {en: sacrifices, fr: sacrifie}
  sacced: {en: sacrificed, fr: sacrifié}
  saccing: {en: sacrificing, fr: sacrifier}
  sacked: {en: sacrificed, fr: sacrifié}
  sac outlet: {en: ability with a sacrifice cost, fr: capacité avec un coût de sacrifice}
  edict: {en: player sacrifices a creature, fr: le joueur sacrifie une créature}
  blink: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  flicker: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  tutor: {en: search library, fr: chercher dans la bibliothèque}
  fetchland: {en: land that searches the library, fr: terrain qui cherche dans la bibliothèque}
  fetch: {en: search library, fr: chercher dans la bibliothèque}
  manland: {en: land that becomes a creature, fr: terrain qui devient une créature}
  tapland: {en: land that enters tapped, fr: terrain qui arrive engagé}
  mana dork: {en: creature with a mana ability, fr: créature avec une capacité de mana}
  dork: {en: creature with a mana ability, fr: créature avec une capacité de mana}
  mana rock: {en: artifact with a mana ability, fr: artefact avec une capacité de mana}
  land drop: {en: play a land, fr: jouer un terrain}
  floating mana: {en: unspent mana in the mana pool, fr: mana non dépensé dans la réserve de mana}
  float mana: {en: add mana to the mana pool, fr: ajouter du mana à la réserve de mana}
  tapped out: {en: all lands tapped, fr: tous les terrains engagés}
  pip: {en: mana symbol, fr: symbole de mana}
  hardcast: {en: cast by paying its mana cost, fr: lancer en payant son coût de mana}
  hard cast: {en: cast by paying its mana cost, fr: lancer en payant son coût de mana}
  for free: {en: without paying its mana cost, fr: sans payer son coût de mana}
  cheat into play: {en: put onto the battlefield, fr: mettre sur le champ de bataille}
  cheat out: {en: put onto the battlefield, fr: mettre sur le champ de bataille}
  cantrip: {en: spell that draws a card, fr: sort qui fait piocher une carte}
  topdeck: {en: draw the top card of the library, fr: piocher la carte du dessus de la bibliothèque}
  tuck: {en: put into library, fr: mettre dans la bibliothèque}
  deck out: {en: draw from an empty library, fr: piocher dans une bibliothèque vide}
  decked: {en: draw from an empty library, fr: piocher dans une bibliothèque vide}
  mill out: {en: empty library, fr: bibliothèque vide}
  yard: {en: graveyard, fr: cimetière}
  discard pile: {en: graveyard, fr: cimetière}
  the bin: {en: graveyard, fr: cimetière}
  board: {en: battlefield, fr: champ de bataille}
  on the field: {en: on the battlefield, fr: sur le champ de bataille}
  swing: {en: attack, fr: attaquer}
  swung: {en: attacked, fr: attaqué}
  alpha strike: {en: attack with all creatures, fr: attaquer avec toutes les créatures}
  chump: {en: block, fr: bloquer}
  chump block: {en: block, fr: bloquer}
  chump blocker: {en: blocking creature, fr: créature bloqueuse}
  double block: {en: block with two creatures, fr: bloquer avec deux créatures}
  gang block: {en: block with multiple creatures, fr: bloquer avec plusieurs créatures}
  go face: {en: deal damage to a player, fr: infliger des blessures à un joueur}
  hit face: {en: deal damage to a player, fr: infliger des blessures à un joueur}
  ping: {en: deal 1 damage, fr: infliger 1 blessure}
  pinger: {en: creature that deals 1 damage, fr: créature qui inflige 1 blessure}
  burn spell: {en: spell that deals damage, fr: sort qui inflige des blessures}
  kill spell: {en: spell that destroys a creature, fr: sort qui détruit une créature}
  combat trick: {en: instant during combat, fr: éphémère pendant le combat}
  pump: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  buff: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  debuff: {en: reduce power and toughness, fr: réduire la force et l'endurance}
  stats: {en: power and toughness, fr: force et endurance}
  flyer: {en: creature with flying, fr: créature avec le vol}
  flier: {en: creature with flying, fr: créature avec le vol}
  trampler: {en: creature with trample, fr: créature avec le piétinement}
  deathtoucher: {en: creature with deathtouch, fr: créature avec le contact mortel}
  lifelinker: {en: creature with lifelink, fr: créature avec le lien de vie}
  first striker: {en: creature with first strike, fr: créature avec l'initiative}
  double striker: {en: creature with double strike, fr: créature avec la double initiative}
  vanilla: {en: with no abilities, fr: sans capacité}
  summoning sick: {en: summoning sickness, fr: mal d'invocation}
  summon sick: {en: summoning sickness, fr: mal d'invocation}
  uncounterable: {en: can't be countered, fr: ne peut pas être contrecarré}
  untargetable: {en: can't be the target, fr: ne peut pas être la cible}
  countermagic: {en: counter a spell, fr: contrecarrer un sort}
  proc: {en: trigger, fr: déclencher}
  procs: {en: triggers, fr: se déclenche}
  death trigger: {en: ability that triggers when it dies, fr: capacité qui se déclenche quand elle meurt}
  ult: {en: loyalty ability, fr: capacité de loyauté}
  uptick: {en: loyalty ability that adds counters, fr: capacité de loyauté qui ajoute des marqueurs}
  downtick: {en: loyalty ability that removes counters, fr: capacité de loyauté qui retire des marqueurs}
  walker: {en: planeswalker, fr: planeswalker}
  scoop: {en: concede, fr: concéder}
  mull: {en: mulligan, fr: mulligan}
  go infinite: {en: infinite loop, fr: boucle infinie}
  lifegain: {en: life gain, fr: gain de points de vie}
  lifeloss: {en: life loss, fr: perte de points de vie}
  life points: {en: life, fr: points de vie}
  health: {en: life, fr: points de vie}
  steal: {en: gain control, fr: acquérir le contrôle}
  stole: {en: gained control, fr: acquis le contrôle}
  stolen: {en: gained control, fr: acquis le contrôle}
  yoink: {en: gain control, fr: acquérir le contrôle}
  rez: {en: return from the graveyard to the battlefield, fr: renvoyer du cimetière sur le champ de bataille}
  regen: {en: regenerate, fr: régénérer}
  pro red: {en: protection from red, fr: protection contre le rouge}
  pro black: {en: protection from black, fr: protection contre le noir}
  pro white: {en: protection from white, fr: protection contre le blanc}
  pro blue: {en: protection from blue, fr: protection contre le bleu}
  pro green: {en: protection from green, fr: protection contre le vert}
  wishboard: {en: sideboard, fr: réserve}
  # French slang and franglais
  tuer: {en: "kill, dies", fr: "tuer, meurt"}
  crever: {en: die, fr: mourir}
  crève: {en: dies, fr: meurt}
  flinguer: {en: destroy, fr: détruire}
  dégommer: {en: destroy, fr: détruire}
  zigouiller: {en: destroy, fr: détruire}
  péter: {en: destroy, fr: détruire}
  incontrable: {en: can't be countered, fr: ne peut pas être contrecarré}
  caster: {en: cast, fr: lancer}
  recaster: {en: cast again, fr: lancer de nouveau}
  tapper: {en: tap, fr: engager}
  tappé: {en: tapped, fr: engagé}
  détapper: {en: untap, fr: dégager}
  détaper: {en: untap, fr: dégager}
  untapper: {en: untap, fr: dégager}
  désengager: {en: untap, fr: dégager}
  fizzler: {en: "does not resolve, illegal target", fr: "ne se résout pas, cible illégale"}
  bouncer: {en: return to hand, fr: renvoyer en main}
  remonter en main: {en: return to hand, fr: renvoyer en main}
  blinker: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  flickerer: {en: exile then return to the battlefield, fr: exiler puis renvoyer sur le champ de bataille}
  sacquer: {en: sacrifice, fr: sacrifier}
  sacrif: {en: sacrifice, fr: sacrifier}
  sacri: {en: sacrifice, fr: sacrifier}
  tutorer: {en: search library, fr: chercher dans la bibliothèque}
  tutoriser: {en: search library, fr: chercher dans la bibliothèque}
  tuteur: {en: search library, fr: chercher dans la bibliothèque}
  fetcher: {en: search library, fr: chercher dans la bibliothèque}
  triggerer: {en: trigger, fr: déclencher}
  trigguer: {en: trigger, fr: déclencher}
  proquer: {en: trigger, fr: déclencher}
  procer: {en: trigger, fr: déclencher}
  targeter: {en: target, fr: cibler}
  drawer: {en: draw, fr: piocher}
  discarder: {en: discard, fr: se défausser}
  miller: {en: mill, fr: meuler}
  scryer: {en: scry, fr: regard}
  kicker un sort: {en: pay the kicker cost of a spell, fr: payer le coût de kick d'un sort}
  crewer: {en: crew, fr: pilotage}
  stacker: {en: put on the stack, fr: mettre sur la pile}
  booster une créature: {en: increase a creature's power and toughness, fr: augmenter la force et l'endurance d'une créature}
  boost: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  pumper: {en: increase power and toughness, fr: augmenter la force et l'endurance}
  chumper: {en: block, fr: bloquer}
  chumpbloquer: {en: block, fr: bloquer}
  swinguer: {en: attack, fr: attaquer}
  wrather: {en: destroy all creatures, fr: détruire toutes les créatures}
  rase-board: {en: destroy all creatures, fr: détruire toutes les créatures}
  anti-créature: {en: spell that destroys a creature, fr: sort qui détruit une créature}
  anti-bête: {en: spell that destroys a creature, fr: sort qui détruit une créature}
  réa: {en: return from the graveyard to the battlefield, fr: renvoyer du cimetière sur le champ de bataille}
  ressusciter: {en: return from the graveyard to the battlefield, fr: renvoyer du cimetière sur le champ de bataille}
  créa: {en: creature, fr: créature}
  bestiole: {en: creature, fr: créature}
  streum: {en: creature, fr: créature}
  capa: {en: ability, fr: capacité}
  cimetierre: {en: graveyard, fr: cimetière}
  cim: {en: graveyard, fr: cimetière}
  cimtière: {en: graveyard, fr: cimetière}
  biblio: {en: library, fr: bibliothèque}
  bibli: {en: library, fr: bibliothèque}
  arto: {en: artifact, fr: artefact}
  prio: {en: priority, fr: priorité}
  résol: {en: resolution, fr: résolution}
  réso: {en: resolution, fr: résolution}
  mulliganer: {en: take a mulligan, fr: déclarer un mulligan}
  scooper: {en: concede, fr: concéder}
  protec: {en: protection, fr: protection}
  piétineur: {en: creature with trample, fr: créature avec le piétinement}
  full tap: {en: all lands tapped, fr: tous les terrains engagés}
  sur table: {en: on the battlefield, fr: sur le champ de bataille}
  mal d'invoc: {en: summoning sickness, fr: mal d'invocation}
  pion: {en: token, fr: jeton}
  toucher mortel: {en: deathtouch, fr: contact mortel}
  # Old terms
  in play: {en: on the battlefield, fr: sur le champ de bataille}
  into play: {en: onto the battlefield, fr: sur le champ de bataille}
  comes into play: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  came into play: {en: entered the battlefield, fr: arrivé sur le champ de bataille}
  leaves play: {en: leaves the battlefield, fr: quitte le champ de bataille}
  left play: {en: left the battlefield, fr: quitté le champ de bataille}
  remove from the game: {en: exile, fr: exiler}
  removed from the game: {en: exiled, fr: exilé}
  converted mana cost: {en: mana value, fr: valeur de mana}
  casting cost: {en: mana cost, fr: coût de mana}
  state-based effect: {en: state-based action, fr: action basée sur un état}
  end of turn step: {en: end step, fr: étape de fin}
  discard phase: {en: cleanup step, fr: étape de nettoyage}
  summon spell: {en: creature spell, fr: sort de créature}
  local enchantment: {en: Aura, fr: aura}
  global enchantment: {en: non-Aura enchantment, fr: enchantement non-aura}
  bury: {en: "destroy, can't be regenerated", fr: "détruire, ne peut pas être régénéré"}
  unblockable: {en: can't be blocked, fr: ne peut pas être bloqué}
  fast effect: {en: instant or activated ability, fr: éphémère ou capacité activée}
  en jeu: {en: on the battlefield, fr: sur le champ de bataille}
  arrive en jeu: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  entre en jeu: {en: enters the battlefield, fr: arrive sur le champ de bataille}
  quitter le jeu: {en: leave the battlefield, fr: quitter le champ de bataille}
  zone de jeu: {en: battlefield, fr: champ de bataille}
  retirer de la partie: {en: exile, fr: exiler}
  retirer du jeu: {en: exile, fr: exiler}
  coût converti: {en: mana value, fr: valeur de mana}
  coût converti de mana: {en: mana value, fr: valeur de mana}
  coût de mana converti: {en: mana value, fr: valeur de mana}
  coût de lancement: {en: mana cost, fr: coût de mana}
  effet basé sur un état: {en: state-based action, fr: action basée sur un état}
  enchantement local: {en: Aura, fr: aura}
  enchantement global: {en: non-Aura enchantment, fr: enchantement non-aura}
  enterrer: {en: "destroy, can't be regenerated", fr: "détruire, ne peut pas être régénéré"}
  invoquer: {en: cast, fr: lancer}
