title:
  en: 'Keyword abilities: deathtouch to echo'
  fr: 'Capacités mots-clés : du contact mortel à l''écho'
moved:
  - keyword-deathtouch
  - keyword-defender
  - keyword-double-strike
  - keyword-enchant
  - keyword-equip
  - keyword-first-strike
  - keyword-flash
  - keyword-flying
  - keyword-haste
  - keyword-hexproof
  - keyword-indestructible
  - keyword-intimidate
  - keyword-landwalk
  - keyword-lifelink
  - keyword-protection
  - keyword-reach
  - keyword-shroud
  - keyword-trample
  - keyword-vigilance
  - keyword-ward
  - keyword-banding
  - keyword-rampage
  - keyword-cumulative-upkeep
  - keyword-flanking
  - keyword-phasing
  - keyword-buyback
  - keyword-shadow
  - keyword-cycling
  - keyword-echo
