title:
  en: 'Keyword abilities: embalm to prototype'
  fr: 'Capacités mots-clés : de l''embaumement au prototype'
moved:
  - keyword-embalm
  - keyword-eternalize
  - keyword-afflict
  - keyword-ascend
  - keyword-assist
  - keyword-jump-start
  - keyword-mentor
  - keyword-afterlife
  - keyword-riot
  - keyword-spectacle
  - keyword-escape
  - keyword-companion
  - keyword-mutate
  - keyword-encore
  - keyword-boast
  - keyword-foretell
  - keyword-demonstrate
  - keyword-daybound-and-nightbound
  - keyword-disturb
  - keyword-decayed
  - keyword-cleave
  - keyword-training
  - keyword-compleated
  - keyword-reconfigure
  - keyword-blitz
  - keyword-casualty
  - keyword-enlist
  - keyword-read-ahead
  - keyword-ravenous
  - keyword-squad
  - keyword-space-sculptor
  - keyword-visit
  - keyword-prototype
