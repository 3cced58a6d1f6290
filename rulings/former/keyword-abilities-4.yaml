title:
  en: 'Keyword abilities: miracle to aftermath'
  fr: 'Capacités mots-clés : du miracle à la répercussion'
moved:
  - keyword-miracle
  - keyword-soulbond
  - keyword-overload
  - keyword-scavenge
  - keyword-unleash
  - keyword-cipher
  - keyword-evolve
  - keyword-extort
  - keyword-fuse
  - keyword-bestow
  - keyword-tribute
  - keyword-dethrone
  - keyword-hidden-agenda
  - keyword-outlast
  - keyword-prowess
  - keyword-exploit
  - keyword-menace
  - keyword-renown
  - keyword-awaken
  - keyword-devoid
  - keyword-ingest
  - keyword-myriad
  - keyword-surge
  - keyword-skulk
  - keyword-emerge
  - keyword-escalate
  - keyword-melee
  - keyword-crew
  - keyword-fabricate
  - keyword-partner
  - keyword-undaunted
  - keyword-improvise
  - keyword-aftermath
