title:
  en: Clans of Tarkir
  fr: Clans de Tarkir
rulings:
  - id: bolster-clan-abzan
    en:
      question: >-
        Which clan has bolster as its mechanic in Fate Reforged?
      verdict: >-
        Bolster is the Abzan mechanic in Fate Reforged.
      explanation: >-
        In Dragons of Tarkir it passes to Dromoka's clan. The link is a matter of set design and has no
        effect on play.
      example: >-
        Abzan Skycaptain bolsters, and so does the later Dromoka's Gift.
      phrasings:
        - which clan gets bolster
        - what's the Abzan mechanic in FRF
        - is bolster Abzan
        - bolster faction
        - new keyword for the Abzan in Fate Reforged
        - which wedge is bolster tied to
        - who uses bolster on Tarkir
        - what keyword do the white-black-green guys get in Fate Reforged
        - bolster belongs to which family of Tarkir
        - what replaced outlast for the Abzan
        - I'm drafting Abzan in FRF, what's their thing
        - whose signature ability is bolster
    fr:
      question: >-
        Quel clan a le renforcement pour mécanique dans Destin reforgé ?
      verdict: >-
        Le renforcement est la mécanique des Abzans dans Destin reforgé.
      explanation: >-
        Dans Les dragons de Tarkir, il passe au clan de Dromoka. Ce lien relève de la conception de l'extension
        et n'a aucun effet en jeu.
      example: >-
        La Capitaine céleste abzane utilise le renforcement, tout comme, plus tard, le Don de Dromoka.
      phrasings:
        - quel clan a le renforcement
        - c'est quoi la méca abzan dans FRF
        - bolster c'est abzan ?
        - faction renforcement
        - nouveau mot-clé des Abzans dans Destin reforgé
        - à quel clan est associé le bolster
        - qui utilise le renforcement sur Tarkir
        - le clan blanc-noir-vert a quel mot-clé dans Destin reforgé ?
        - le renforcement appartient à quelle famille de Tarkir ?
        - qu'est-ce qui remplace la résilience chez les Abzans ?
        - je drafte Abzan en FRF, c'est quoi leur truc ?
        - le renforcement est la spécialité de qui ?
        - les cartes à renforcement sont de quel camp ?
    concepts: [clan|abzan, bolster|abzan, clan|bolster|set-mechanic]
    twins: [dash-clan-mardu]
    cards:
      - name: Abzan Skycaptain
        fr: Capitaine céleste abzane
        fingerprint: 338da2cdfd
      - name: Dromoka's Gift
        fr: Don de Dromoka
        fingerprint: 08449494b5
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: dash-clan-mardu
    en:
      question: >-
        Which clan has dash as its mechanic in Fate Reforged?
      verdict: >-
        Dash is the Mardu mechanic in Fate Reforged.
      explanation: >-
        In Dragons of Tarkir it passes to Kolaghan's clan. The link is a matter of set design and has
        no effect on play.
      example: >-
        Mardu Scout has dash, and so does the later Kolaghan Skirmisher.
      phrasings:
        - which clan gets dash
        - what's the Mardu mechanic in FRF
        - is dash Mardu
        - dash faction
        - new keyword for the Mardu in Fate Reforged
        - which wedge is dash tied to
        - who uses dash on Tarkir
        - what keyword do the red-white-black guys get in Fate Reforged
        - dash belongs to which family of Tarkir
        - what replaced raid for the Mardu
        - I'm drafting Mardu in FRF, what's their thing
        - whose signature ability is dash
    fr:
      question: >-
        Quel clan a la précipitation pour mécanique dans Destin reforgé ?
      verdict: >-
        La précipitation est la mécanique des Mardus dans Destin reforgé.
      explanation: >-
        Dans Les dragons de Tarkir, elle passe au clan de Kolaghan. Ce lien relève de la conception de
        l'extension et n'a aucun effet en jeu.
      example: >-
        L'Éclaireur marduen a la précipitation, tout comme, plus tard, l'Assaillant de Kolaghan.
      phrasings:
        - quel clan a la précipitation
        - c'est quoi la méca mardu dans FRF
        - dash c'est mardu ?
        - faction précipitation
        - nouveau mot-clé des Mardus dans Destin reforgé
        - à quel clan est associé le dash
        - qui utilise la précipitation sur Tarkir
        - le clan rouge-blanc-noir a quel mot-clé dans Destin reforgé ?
        - la précipitation appartient à quelle famille de Tarkir ?
        - qu'est-ce qui remplace le raid chez les Mardus ?
        - je drafte Mardu en FRF, c'est quoi leur truc ?
        - la précipitation est la spécialité de qui ?
        - les cartes à précipitation sont de quel camp ?
    concepts: [clan|mardu, dash|mardu, clan|dash|set-mechanic]
    twins: [bolster-clan-abzan]
    cards:
      - name: Mardu Scout
        fr: Éclaireur marduen
        fingerprint: bfd9ca4aa2
      - name: Kolaghan Skirmisher
        fr: Assaillant de Kolaghan
        fingerprint: a4d5115472
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: other-clans-keep-mechanics
    en:
      question: >-
        Do the clans other than Abzan and Mardu get new mechanics in Fate Reforged?
      verdict: >-
        In Fate Reforged, three clans keep their Khans of Tarkir mechanics: prowess for Jeskai, delve
        for Sultai and ferocious for Temur.
      explanation: >-
        Only two clans change in this set: the Abzan take bolster and the Mardu take dash.
      example: >-
        In Fate Reforged, Gurmag Angler has delve and Whisperer of the Wilds has a ferocious ability.
      phrasings:
        - what do the other clans get in Fate Reforged
        - did Jeskai get a new mechanic in FRF
        - Sultai mechanic Fate Reforged
        - does the Temur clan keep ferocious
        - which clan mechanics return from Khans of Tarkir
        - did all five clans change keywords
        - same mechanics as KTK for the remaining clans?
        - apart from Abzan and Mardu, does any clan get something new
        - do Jeskai still have prowess in Fate Reforged
        - is delve still the Sultai keyword in the second set
        - anything fresh for Temur in FRF or same as before
        - the three remaining factions, new toys or old ones
    fr:
      question: >-
        Les clans autres qu'Abzan et Mardu ont-ils de nouvelles mécaniques dans Destin reforgé ?
      verdict: >-
        Dans Destin reforgé, trois clans gardent leur mécanique des Khans de Tarkir : prouesse pour Jeskaï,
        fouille pour Sultaï et férocité pour Temur.
      explanation: >-
        Seuls deux clans changent dans cette extension : les Abzans prennent le renforcement et les Mardus
        la précipitation.
      example: >-
        Dans Destin reforgé, la Baudroie de Gurmag a la fouille et la Chuchoteuse des terres sauvages
        une capacité de férocité.
      phrasings:
        - et les autres clans, ils ont quoi dans Destin reforgé
        - Jeskaï a une nouvelle méca dans FRF ?
        - mécanique Sultaï Destin reforgé
        - le clan Temur garde-t-il la férocité
        - quelles mécaniques de clan reviennent de Khans de Tarkir
        - les cinq clans changent-ils de mot-clé
        - mêmes capacités qu'en KTK pour les clans restants ?
        - à part Abzan et Mardu, un clan reçoit-il une nouveauté ?
        - les Jeskaï ont toujours la prouesse dans Destin reforgé ?
        - les Sultaï conservent leur mot-clé dans la deuxième extension ?
        - du neuf pour Temur en FRF ou pareil qu'avant ?
        - les trois factions restantes ont des capacités inédites ou les anciennes ?
        - quels clans ne changent pas de mécanique ?
    concepts: [other-clans|returning-clan, clan|set-mechanic]
    cards:
      - name: Gurmag Angler
        fr: Baudroie de Gurmag
        fingerprint: 0705725d10
      - name: Whisperer of the Wilds
        fr: Chuchoteuse des terres sauvages
        fingerprint: b086237faf
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
