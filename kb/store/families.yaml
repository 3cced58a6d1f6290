# The families of topics, in the order shown. A family with no topic in a base is not shown.
# A topic is in the family that lists it here, unless its file says `family: NAME`.
# `former` lists the topics of a base that `kb update` has not refiled.
game:
  title: {en: The game and the turn, fr: La partie et le tour}
  topics:
    [starting-a-game, golden-rules-and-numbers, turn-structure, priority-and-stack, zones,
     state-based-actions, winning-and-losing, infinite-loops]
  former: [game-basics, zone-changes]
spells:
  title: {en: Spells and abilities, fr: Sorts et capacités}
  topics:
    [casting-a-spell, costs, mana-and-lands, targets, resolving, abilities-and-activation, triggers]
  former: [abilities-and-symbols, casting-and-activating]
combat:
  title: {en: Combat and damage, fr: Combat et blessures}
  topics:
    [attacking-and-blocking, haste-and-summoning-sickness, flying-and-evasion,
     combat-damage-and-trample, first-and-double-strike, deathtouch-and-lifelink, damage-and-life,
     protection]
  former: [combat, damage-abilities, keywords-together]
cards:
  title: {en: Cards and permanents, fr: Cartes et permanents}
  topics:
    [objects-and-characteristics, card-types, tokens, counters, auras-and-equipment, planeswalkers,
     sagas, double-faced-cards, split-cards-and-adventures, classes-cases-and-levels]
  former: [special-cards]
effects:
  title: {en: Effects, fr: Effets}
  topics:
    [layers, replacement-effects, prevention-and-regeneration, copies, control-changes,
     phasing-in-and-out]
  former: [effects]
keywords:
  title: {en: Keywords, fr: Mots-clés}
  topics:
    [basic-actions, attack-keywords, alternative-cost-keywords, additional-cost-keywords,
     cost-reduction-keywords, casting-keywords, hand-keywords, library-keywords, graveyard-keywords,
     exile-keywords, dying-keywords, counter-keywords, token-keywords, upkeep-keywords,
     face-down-keywords, vehicles-and-mounts, mutating-creatures, dungeons-and-designations]
  former:
    [keyword-abilities-1, keyword-abilities-2, keyword-abilities-3, keyword-abilities-4,
     keyword-abilities-5, keyword-abilities-6, keyword-actions-1, keyword-actions-2]
formats:
  title: {en: Formats and multiplayer, fr: Formats et multijoueur}
  topics: [commander, multiplayer, planes-schemes-and-attractions]
  former: [loops-and-variants]
policy:
  title: {en: Tournament policy, fr: Règles de tournoi}
  topics:
    [policy-triggers, policy-hidden-cards, policy-game-errors, policy-decks, policy-materials,
     policy-communication, policy-shortcuts, policy-time, policy-results, policy-conduct,
     policy-limited, policy-judging, policy-regular]
fate-reforged:
  title: {en: Fate Reforged, fr: Destin reforgé}
  topics:
    [manifest, manifest-turned-face-up, manifest-blinked, manifest-double-faced,
     face-down-procedure, bolster, dash, anchor-words, clans, errata]
other:
  title: {en: Other topics, fr: Autres thèmes}
  topics: []
