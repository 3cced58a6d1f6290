title:
  en: 'Keyword abilities: horsemanship to ripple'
  fr: 'Capacités mots-clés : de l''équitation au remous'
moved:
  - keyword-horsemanship
  - keyword-fading
  - keyword-kicker
  - keyword-flashback
  - keyword-madness
  - keyword-fear
  - keyword-morph
  - keyword-amplify
  - keyword-provoke
  - keyword-storm
  - keyword-affinity
  - keyword-entwine
  - keyword-modular
  - keyword-sunburst
  - keyword-bushido
  - keyword-soulshift
  - keyword-splice
  - keyword-offering
  - keyword-ninjutsu
  - keyword-epic
  - keyword-convoke
  - keyword-dredge
  - keyword-transmute
  - keyword-bloodthirst
  - keyword-haunt
  - keyword-replicate
  - keyword-forecast
  - keyword-graft
  - keyword-recover
  - keyword-ripple
