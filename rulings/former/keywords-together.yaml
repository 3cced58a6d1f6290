title:
  en: Common keywords together
  fr: Mots-clés courants ensemble
moved:
  - reach-is-not-flying
  - flyer-blocks-ground-creature
  - flying-with-menace
  - menace-one-blocker-removed
  - menace-with-deathtouch
  - menace-with-trample
  - vigilance-attack-then-tap
  - vigilance-blocks-next-turn
  - vigilance-does-not-untap
  - vigilance-is-not-haste
  - haste-enters-tapped
  - haste-lost-same-turn
  - defender-with-haste
  - defender-deals-damage
  - flash-surprise-blocker
  - flash-then-attack
  - flash-is-not-an-instant
  - first-strike-and-deathtouch-together
  - first-strike-against-double-strike
  - first-strike-several-blockers
  - first-strike-with-lifelink
  - double-strike-with-lifelink
  - double-strike-triggers-twice
  - lifelink-with-trample
  - lifelink-with-deathtouch
  - lifelink-against-indestructible
  - lifelink-twice-no-more-life
  - trample-when-blocking
  - fight-ignores-first-strike
  - fight-with-deathtouch-or-lifelink
  - deathtouch-on-ability-damage
  - regenerate-against-deathtouch
  - infect-against-indestructible
  - indestructible-against-destroy-all
