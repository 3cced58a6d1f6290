title:
  en: 'Keyword actions: detain to blight'
  fr: 'Actions mots-clés : de détenir à gangrène'
moved:
  - keyword-detain
  - keyword-populate
  - keyword-monstrosity
  - keyword-vote
  - keyword-support
  - keyword-meld
  - keyword-exert
  - keyword-explore
  - keyword-assemble
  - keyword-adapt
  - keyword-amass
  - keyword-learn
  - keyword-venture-into-the-dungeon
  - keyword-connive
  - keyword-open-an-attraction
  - keyword-roll-to-visit-your-attractions
  - keyword-incubate
  - keyword-the-ring-tempts-you
  - keyword-face-a-villainous-choice
  - keyword-time-travel
  - keyword-discover
  - keyword-cloak
  - keyword-collect-evidence
  - keyword-suspect
  - keyword-forage
  - keyword-manifest-dread
  - keyword-endure
  - keyword-harness
  - keyword-airbend
  - keyword-earthbend
  - keyword-waterbend
  - keyword-blight
