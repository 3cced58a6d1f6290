title:
  en: Zone changes
  fr: Changements de zone
moved:
  - blink-makes-new-object
  - blink-dodges-targeted-spell
  - blink-resets-summoning-sickness
  - blink-escapes-delayed-sacrifice
  - exile-until-source-already-gone
  - two-trigger-exile-is-permanent
  - exile-until-card-returns
  - exile-or-bounce-is-not-dying
  - exiled-face-down-who-looks
  - put-into-hand-is-not-drawing
