title:
  en: Casting, activating and triggering
  fr: Lancer, activer et déclencher
moved:
  - kicker-decided-on-casting
  - cost-locked-before-payment
  - tap-for-mana-then-sacrifice
  - spell-leaves-hand-first
  - cant-cast-stops-free-casts
  - play-includes-lands-cast-does-not
  - only-controller-activates
  - once-per-turn-per-object
  - one-or-more-triggers-once
  - entering-tapped-is-not-becoming-tapped
  - enters-trigger-sees-static-bonus
  - leaves-trigger-any-destination
  - delayed-trigger-only-once
  - triggered-mana-is-immediate
  - loyalty-cost-not-doubled
  - split-second-allows-triggers
  - search-may-fail-to-find
