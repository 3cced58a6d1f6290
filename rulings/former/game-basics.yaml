title:
  en: Game basics
  fr: Les bases du jeu
moved:
  - card-overrides-rules
  - constructed-deck-size
  - limited-deck-size
  - sideboard-size
  - who-takes-first-turn
  - starting-life-total
  - opening-hand-actions
  - active-player-acts-first
  - everyone-passes-priority
  - state-checks-before-triggers
  - special-action-no-response
  - halves-are-rounded
  - any-number-includes-zero
  - negative-power-is-kept
  - one-draw-limit-partial
  - power-and-toughness-meaning
  - damage-does-not-lower-toughness
  - which-object-deals-damage
  - excess-damage-amount
  - opposite-counters-cancel
  - departed-counters-are-put-anew
