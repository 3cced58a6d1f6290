title:
  en: 'Keyword actions: activate to proliferate'
  fr: 'Actions mots-clés : d''activer à proliférer'
moved:
  - keyword-activate
  - keyword-attach
  - keyword-behold
  - keyword-cast
  - keyword-counter
  - keyword-create
  - keyword-destroy
  - keyword-discard
  - keyword-double
  - keyword-triple
  - keyword-exchange
  - keyword-exile
  - keyword-fight
  - keyword-goad
  - keyword-investigate
  - keyword-mill
  - keyword-play
  - keyword-regenerate
  - keyword-reveal
  - keyword-sacrifice
  - keyword-scry
  - keyword-search
  - keyword-shuffle
  - keyword-surveil
  - keyword-tap-and-untap
  - keyword-transform
  - keyword-convert
  - keyword-fateseal
  - keyword-clash
  - keyword-planeswalk
  - keyword-set-in-motion
  - keyword-abandon
  - keyword-proliferate
