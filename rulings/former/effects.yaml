title:
  en: Effects at work
  fr: Les effets en pratique
moved:
  - effect-without-duration-lasts
  - static-ability-works-tapped
  - instructions-in-written-order
  - hand-size-latest-effect
  - prevention-shield-is-used-up
  - prevention-must-come-first
  - regeneration-only-against-destruction
  - regenerated-creature-does-not-die
  - skipped-step-has-no-triggers
  - skips-add-up
  - devotion-what-counts
  - fight-needs-both-creatures
  - player-hexproof-limits
  - phasing-is-not-leaving
  - phased-out-is-ignored
  - undying-killed-by-minus-counters
