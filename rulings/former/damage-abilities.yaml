title:
  en: Damage abilities outside the battlefield
  fr: Capacités liées aux blessures hors du champ de bataille
moved:
  - lifelink-any-zone
  - damage-abilities-any-zone
