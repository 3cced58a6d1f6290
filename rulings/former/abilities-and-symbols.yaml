title:
  en: Abilities and symbols
  fr: Capacités et symboles
moved:
  - telling-abilities-apart
  - tap-symbol-needs-untapped
  - untap-symbol
  - choosing-x
  - x-for-enters-abilities
  - same-ability-twice
  - which-zone-abilities-work
  - cant-be-blocked-is-not-an-ability
  - only-as-a-sorcery
  - could-produce-mana
  - tapped-for-mana-meaning
  - snow-mana-symbol
  - energy-counters
  - mana-of-any-type
  - additional-cost-is-mandatory
  - alternative-cost-is-a-choice
  - when-targets-are-chosen
  - new-targets-may-stay
  - single-target-count
