title:
  en: 'Keyword abilities: split second to undying'
  fr: 'Capacités mots-clés : de la fraction de seconde à la survivance'
moved:
  - keyword-split-second
  - keyword-suspend
  - keyword-vanishing
  - keyword-absorb
  - keyword-aura-swap
  - keyword-delve
  - keyword-fortify
  - keyword-frenzy
  - keyword-gravestorm
  - keyword-poisonous
  - keyword-transfigure
  - keyword-champion
  - keyword-changeling
  - keyword-evoke
  - keyword-hideaway
  - keyword-prowl
  - keyword-reinforce
  - keyword-conspire
  - keyword-persist
  - keyword-wither
  - keyword-retrace
  - keyword-devour
  - keyword-exalted
  - keyword-unearth
  - keyword-cascade
  - keyword-annihilator
  - keyword-level-up
  - keyword-rebound
  - keyword-umbra-armor
  - keyword-infect
  - keyword-battle-cry
  - keyword-living-weapon
  - keyword-undying
