title:
  en: 'Keyword abilities: living metal to paradigm'
  fr: 'Capacités mots-clés : de living metal au paradigme'
moved:
  - keyword-living-metal
  - keyword-more-than-meets-the-eye
  - keyword-for-mirrodin
  - keyword-toxic
  - keyword-backup
  - keyword-bargain
  - keyword-craft
  - keyword-disguise
  - keyword-solved
  - keyword-plot
  - keyword-saddle
  - keyword-spree
  - keyword-freerunning
  - keyword-gift
  - keyword-offspring
  - keyword-impending
  - keyword-exhaust
  - keyword-max-speed
  - keyword-start-your-engines
  - keyword-harmonize
  - keyword-mobilize
  - keyword-job-select
  - keyword-tiered
  - keyword-station
  - keyword-warp
  - keyword-infinity
  - keyword-mayhem
  - keyword-web-slinging
  - keyword-firebending
  - keyword-sneak
  - keyword-increment
  - keyword-paradigm
