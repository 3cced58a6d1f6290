title:
  en: Errata of Fate Reforged
  fr: Errata de Destin reforgé
rulings:
  - id: errata-x-colored-mana
    en:
      question: >-
        An effect adds generic mana to the {X} ability of Crypt Rats, Crimson Hellkite or Atalya, Samite
        Master. Must the extra be paid in the required color?
      verdict: >-
        For the {X} ability of Crypt Rats, Crimson Hellkite or Atalya, only X must be paid in the required
        color; any mana can pay an added generic cost.
      explanation: >-
        Since the Fate Reforged errata, their Oracle text restricts only the mana spent on X, as Consume
        Spirit does. The color is black for Crypt Rats, red for Crimson Hellkite and white for Atalya.
      example: >-
        Under Suppression Field, activating Crypt Rats for X = 3 costs three black mana and two more of
        any kind.
      phrasings:
        - Crypt Rats errata
        - do I pay the Suppression Field tax on Crypt Rats with black mana
        - what changed on Crimson Hellkite
        - Atalya only white mana for X or for the whole cost
        - spend only black mana on X with a cost increase
        - can colorless mana pay the extra 2 on my Rats activation
        - does Crypt Rats now work like Consume Spirit
        - activating Crypt Rats costs two more, can Mountains pay the surcharge
        - is all of Crimson Hellkite's activation red only, or just the X
        - Atalya's ability is taxed, must the extra be white
        - what was updated in the text of Crypt Rats
        - Rats with a tax on abilities, all black?
    fr:
      question: >-
        Un effet ajoute du mana générique à la capacité à {X} des Rats des cryptes, de l'Escouflenfer
        pourpre ou d'Atalya. Ce supplément doit-il être payé dans la couleur imposée ?
      verdict: >-
        Pour la capacité à {X} des Rats des cryptes, de l'Escouflenfer pourpre ou d'Atalya, seul X se
        paie dans la couleur imposée ; tout mana peut payer un supplément générique.
      explanation: >-
        Depuis les errata de Destin reforgé, leur texte Oracle ne restreint que le mana dépensé pour X,
        comme celui d'Absorption de l'esprit. La couleur est le noir pour les Rats des cryptes, le rouge
        pour l'Escouflenfer pourpre et le blanc pour Atalya.
      example: >-
        Sous le Champ de suppression, activer les Rats des cryptes pour X = 3 coûte trois manas noirs
        et deux autres manas quelconques.
      phrasings:
        - errata Rats des cryptes
        - je paie la taxe du Champ de suppression en noir pour les Rats des cryptes ?
        - qu'est-ce qui a changé sur l'Escouflenfer pourpre
        - Atalya mana blanc pour X ou pour tout le coût
        - que du mana noir pour X avec une augmentation de coût
        - du mana incolore peut payer les 2 en plus sur mes Crypt Rats ?
        - les Rats des cryptes marchent comme Absorption de l'esprit maintenant ?
        - activer les Rats des cryptes coûte deux de plus, des montagnes peuvent payer le supplément ?
        - toute l'activation de l'Escouflenfer pourpre se paie en rouge, ou juste le X ?
        - la capacité d'Atalya est taxée, le surplus doit être blanc ?
        - qu'est-ce qui a été corrigé dans le texte des Rats des cryptes ?
        - Crypt Rats avec une taxe, tout en noir ?
        - la restriction de couleur des Rats des cryptes s'étend-elle aux surcoûts ?
    concepts: [colored-x-card, errata|cost-increase|additional-cost|cost|mana|colorless]
    cards:
      - name: Crypt Rats
        fr: Rats des cryptes
        fingerprint: dd0bfb1655
      - name: Crimson Hellkite
        fr: Escouflenfer pourpre
        fingerprint: e9b3533649
      - name: Atalya, Samite Master
        fr: Atalya, maîtresse sanctive
        fingerprint: 56aa600840
      - name: Consume Spirit
        fr: Absorption de l'esprit
        fingerprint: 536de817c1
      - name: Suppression Field
        fr: Champ de suppression
        fingerprint: 9248ceb957
    cites:
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
      - rule: cr@2026-08-07:602.2b
        heading: Activating Activated Abilities
        fingerprint: d3f1d2a2c3
      - rule: cr@2026-08-07:601.2f
        heading: Casting Spells
        fingerprint: 0e17c6ddfa
    history:
      - date: 2014-09-26
        en: Before the Fate Reforged errata, the whole payment, added generic mana included, had to be
          in the required color.
        fr: Avant les errata de Destin reforgé, tout le paiement, mana générique ajouté compris, devait
          être de la couleur imposée.
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: errata-beasts-of-bogardan
    en:
      question: >-
        When does Beasts of Bogardan get +1/+1? Is a white token enough?
      verdict: >-
        Beasts of Bogardan gets +1/+1 only while an opponent controls a white permanent that isn't a token.
      explanation: >-
        The Fate Reforged errata added “nontoken” to the condition, and the Oracle text prevails over
        any printing.
      example: >-
        Against nothing but white Soldier tokens, Beasts of Bogardan is 3/3. Against Serra Angel it is
        4/4.
      phrasings:
        - Beasts of Bogardan errata
        - do white tokens pump Beasts of Bogardan
        - Bogardan Beasts nontoken
        - opponent only has a white Spirit token, is my Beasts of Bogardan a 4/4
        - current wording of Beasts of Bogardan
        - what turns on the Beasts of Bogardan bonus
        - does any white permanent count for Beasts of Bogardan
        - they only have white Soldier tokens, is my Beasts of Bogardan bigger
        - does Beasts of Bogardan need a real white card across the table
        - how big is Beasts of Bogardan against a token deck
        - was the text of Beasts of Bogardan updated
        - Bogardan Beasts vs white tokens, buffed?
    fr:
      question: >-
        Quand Beasts of Bogardan gagne-t-elle +1/+1 ? Un jeton blanc suffit-il ?
      verdict: >-
        Beasts of Bogardan ne gagne +1/+1 que tant qu'un adversaire contrôle un permanent blanc qui n'est
        pas un jeton.
      explanation: >-
        Les errata de Destin reforgé ont ajouté « non-jeton » à la condition, et le texte Oracle l'emporte
        sur toute impression.
      example: >-
        Face à de simples jetons Soldat blancs, Beasts of Bogardan est 3/3. Face à l'Ange de Serra, elle
        est 4/4.
      phrasings:
        - errata Beasts of Bogardan
        - les tokens blancs boostent-ils Beasts of Bogardan
        - bêtes de Bogardan non-jeton
        - l'adversaire n'a qu'un jeton Esprit blanc, ma Beasts of Bogardan est 4/4 ?
        - texte actuel de Beasts of Bogardan
        - condition du bonus de Beasts of Bogardan
        - tout permanent blanc compte pour Beasts of Bogardan ?
        - il n'a que des jetons Soldat blancs, mes Beasts of Bogardan grossissent ?
        - Beasts of Bogardan a besoin d'une vraie carte blanche en face ?
        - quelle taille font les bêtes de Bogardan face à un deck de jetons ?
        - le texte de Beasts of Bogardan a-t-il été corrigé ?
        - Beasts of Bogardan vs tokens blancs, +1/+1 ou pas ?
        - un pion blanc adverse suffit à donner le bonus aux bêtes de Bogardan ?
    concepts: [beasts-of-bogardan, errata|token|pump|color|power-toughness]
    cards:
      - name: Beasts of Bogardan
        fingerprint: 5090585a72
      - name: Serra Angel
        fr: Ange de Serra
        fingerprint: 437af56089
    cites:
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
    history:
      - date: 2014-09-26
        en: Before the Fate Reforged errata, any white permanent an opponent controlled was enough, even
          a token.
        fr: Avant les errata de Destin reforgé, tout permanent blanc adverse suffisait, même un jeton.
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: errata-daru-stinger
    en:
      question: >-
        What are Daru Stinger's creature types?
      verdict: >-
        Daru Stinger is only a Soldier, not a Human.
      explanation: >-
        The Fate Reforged errata removed the Human type, and the Oracle text is what counts in play.
      example: >-
        A bonus for Soldiers applies to Daru Stinger; a bonus for Humans doesn't.
      phrasings:
        - is Daru Stinger a Human
        - Daru Stinger errata
        - Daru Stinger type line
        - can I reveal Humans to amplify Daru Stinger
        - does Daru Stinger fit Human tribal
        - is Daru Stinger still a Human Soldier
        - what subtype did Daru Stinger lose
        - does my Human lord boost Daru Stinger
        - what race is Daru Stinger now
        - a spell destroys all Humans, does Daru Stinger die
        - was Daru Stinger's type updated
        - Daru Stinger, just a Soldier?
    fr:
      question: >-
        Quels sont les types de créature du Piqueur daru ?
      verdict: >-
        Le Piqueur daru est seulement soldat, pas humain.
      explanation: >-
        Les errata de Destin reforgé lui ont retiré le type humain, et c'est le texte Oracle qui fait
        foi.
      example: >-
        Un bonus aux soldats s'applique au Piqueur daru ; un bonus aux humains, non.
      phrasings:
        - le Piqueur daru est-il un humain
        - errata Piqueur daru
        - ligne de type Daru Stinger
        - je peux révéler des humains pour l'amplification du Piqueur daru ?
        - Piqueur daru dans un deck tribal humain
        - le Piqueur daru est toujours humain et soldat ?
        - quel sous-type a perdu le Piqueur daru
        - mon seigneur des humains booste-t-il le Piqueur daru ?
        - le Piqueur daru est de quelle race maintenant ?
        - un sort détruit tous les humains, le Piqueur daru y passe ?
        - le type du Piqueur daru a-t-il été corrigé ?
        - Daru Stinger, juste soldat ?
        - quels sont les types officiels du Piqueur daru aujourd'hui ?
    concepts: [daru-stinger, errata|creature-type|human-soldier-beast]
    twins: [errata-renegade-warlord]
    cards:
      - name: Daru Stinger
        fr: Piqueur daru
        fingerprint: 5dac732be0
    cites:
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
    history:
      - date: 2014-09-26
        en: Before the Fate Reforged errata, it was a Human Soldier.
        fr: Avant les errata de Destin reforgé, il était humain et soldat.
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: errata-renegade-warlord
    en:
      question: >-
        What are Renegade Warlord's creature types?
      verdict: >-
        Renegade Warlord is a Human Soldier, not a Warrior.
      explanation: >-
        The Fate Reforged errata replaced Warrior with Soldier, and the Oracle text is what counts in
        play.
      example: >-
        A bonus for Soldiers applies to Renegade Warlord; a bonus for Warriors doesn't.
      phrasings:
        - is Renegade Warlord a Warrior
        - Renegade Warlord errata
        - Renegade Warlord type line
        - does my Soldier lord pump Renegade Warlord
        - does Renegade Warlord fit Warrior tribal
        - is Renegade Warlord still Human
        - Renegade Warlord Soldier or Warrior
        - does my Warrior lord boost Renegade Warlord
        - what class is Renegade Warlord now
        - a spell counts my Soldiers, is Renegade Warlord one
        - was Renegade Warlord's type updated
        - Renegade Warlord, still a Warrior?
    fr:
      question: >-
        Quels sont les types de créature du Seigneur de guerre renégat ?
      verdict: >-
        Le Seigneur de guerre renégat est humain et soldat, pas guerrier.
      explanation: >-
        Les errata de Destin reforgé ont remplacé guerrier par soldat, et c'est le texte Oracle qui fait
        foi.
      example: >-
        Un bonus aux soldats s'applique au Seigneur de guerre renégat ; un bonus aux guerriers, non.
      phrasings:
        - le Seigneur de guerre renégat est-il un guerrier
        - errata Seigneur de guerre renégat
        - ligne de type Renegade Warlord
        - mon lord soldat booste-t-il le Seigneur de guerre renégat
        - Seigneur de guerre renégat dans un tribal guerrier
        - le Seigneur de guerre renégat est toujours humain ?
        - Renegade Warlord soldat ou guerrier
        - mon bonus aux guerriers profite-t-il au Seigneur de guerre renégat ?
        - le Seigneur de guerre renégat est de quelle classe maintenant ?
        - un sort compte mes soldats, le Seigneur de guerre renégat en est un ?
        - le type du Seigneur de guerre renégat a-t-il été corrigé ?
        - Renegade Warlord, toujours warrior ?
        - quels sont les types officiels du Seigneur de guerre renégat aujourd'hui ?
    concepts: [renegade-warlord, errata|creature-type|human-soldier-beast]
    twins: [errata-daru-stinger]
    cards:
      - name: Renegade Warlord
        fr: Seigneur de guerre renégat
        fingerprint: bdec55586e
    cites:
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
    history:
      - date: 2014-09-26
        en: Before the Fate Reforged errata, it was a Human Warrior.
        fr: Avant les errata de Destin reforgé, il était humain et guerrier.
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: errata-prowling-pangolin
    en:
      question: >-
        What are Prowling Pangolin's creature types?
      verdict: >-
        Prowling Pangolin is now a Pangolin Beast; it is no longer an Anteater.
      explanation: >-
        The Anteater type was abolished with Fate Reforged, which left the card a plain Beast. The Pangolin
        type was created later and added to its Oracle text.
      example: >-
        Naming Beast or Pangolin for an effect that asks for a creature type includes Prowling Pangolin.
      phrasings:
        - is Prowling Pangolin an Anteater
        - Prowling Pangolin errata
        - Prowling Pangolin type line
        - is Prowling Pangolin just a Beast
        - does Prowling Pangolin fit Beast tribal
        - did Prowling Pangolin get the Pangolin type
        - what subtype did the Pangolin lose in Fate Reforged
        - does my Beast lord boost Prowling Pangolin
        - what kind of animal is Prowling Pangolin now
        - a spell counts my Beasts, is Prowling Pangolin one
        - was Prowling Pangolin's type updated
        - Prowling Pangolin, Anteater or not
    fr:
      question: >-
        Quels sont les types de créature du Pangolin rôdeur ?
      verdict: >-
        Le Pangolin rôdeur est aujourd'hui pangolin et bête ; il n'est plus fourmilier.
      explanation: >-
        Le type fourmilier a disparu avec Destin reforgé, ce qui a laissé à la carte le seul type bête.
        Le type pangolin a été créé plus tard et ajouté à son texte Oracle.
      example: >-
        Nommer bête ou pangolin pour un effet qui demande un type de créature inclut le Pangolin rôdeur.
      phrasings:
        - le Pangolin rôdeur est-il un fourmilier
        - errata Pangolin rôdeur
        - ligne de type Prowling Pangolin
        - le Pangolin rôdeur est juste une bête ?
        - Pangolin rôdeur dans un tribal bête
        - le Pangolin rôdeur a-t-il reçu le type pangolin
        - quel sous-type a perdu le Pangolin avec Destin reforgé
        - mon bonus aux bêtes profite-t-il au Pangolin rôdeur ?
        - le Pangolin rôdeur est quel genre d'animal maintenant ?
        - un sort compte mes créatures de type bête, le Pangolin rôdeur en est une ?
        - le type du Pangolin rôdeur a-t-il été corrigé ?
        - Prowling Pangolin, encore anteater ?
        - quels sont les types officiels du Pangolin rôdeur aujourd'hui ?
    concepts: [prowling-pangolin, errata|creature-type|anteater|human-soldier-beast]
    twins: [errata-anteater-changeling]
    cards:
      - name: Prowling Pangolin
        fr: Pangolin rôdeur
        fingerprint: cdb6cdfe37
    cites:
      - rule: cr@2026-08-07:108.1
        heading: Cards
        fingerprint: 53545ccc8d
      - rule: cr@2026-08-07:205.3m
        heading: Subtypes
        fingerprint: f0b3d943ae
    history:
      - date: 2014-09-26
        en: Before the Fate Reforged errata, it was an Anteater Beast.
        fr: Avant les errata de Destin reforgé, il était fourmilier et bête.
      - date: 2015-01-23
        en: With Fate Reforged it became a Beast only; the Pangolin type did not exist yet.
        fr: Avec Destin reforgé, il est devenu seulement bête ; le type pangolin n'existait pas encore.
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: errata-anteater-changeling
    en:
      question: >-
        Is a creature with changeling an Anteater?
      verdict: >-
        A creature with changeling isn't an Anteater, because Anteater is no longer a creature type.
      explanation: >-
        Changeling gives every type on the official list, and Anteater left that list with Fate Reforged.
        It has not come back.
      example: >-
        Woodland Changeling is a Beast and a Pangolin, among many others, but not an Anteater.
      phrasings:
        - are changelings Anteaters
        - does every creature type include Anteater
        - changeling Anteater
        - did changelings lose a type when Anteater was removed
        - is Anteater still a creature type for my Mistform Ultimus
        - can I name Anteater to pump my changelings
        - Anteater abolished, what about shapeshifters with all types
        - my shapeshifter has all creature types, is Anteater among them
        - does Chameleon Colossus count as an Anteater
        - is Anteater still on the list for changeling
        - a creature that is every type, ant eater too?
        - changelings lost Anteater, right
    fr:
      question: >-
        Une créature avec le changelin est-elle un fourmilier ?
      verdict: >-
        Une créature avec le changelin n'est pas un fourmilier, car fourmilier n'est plus un type de créature.
      explanation: >-
        Le changelin donne tous les types de la liste officielle, et fourmilier en est sorti avec Destin
        reforgé. Il n'y est pas revenu.
      example: >-
        Le Changelin des sylves est bête et pangolin, parmi bien d'autres types, mais pas fourmilier.
      phrasings:
        - les changelins sont-ils des fourmiliers
        - tous les types de créature, ça inclut fourmilier ?
        - changelin fourmilier
        - les changelins ont-ils perdu un type avec la suppression de fourmilier
        - Anteater existe encore comme type pour mon changeling ?
        - je peux nommer fourmilier pour booster mes changelins ?
        - fourmilier supprimé, et les changeformes qui ont tous les types
        - mon changeforme a tous les types de créature, fourmilier en fait partie ?
        - le Colosse caméléon compte-t-il comme un fourmilier ?
        - fourmilier est-il encore dans la liste pour le changelin ?
        - une créature qui est de tous les types est aussi fourmilier ?
        - les changelings ont perdu anteater, non ?
        - mon changelin profite-t-il d'un effet qui vise les fourmiliers ?
    concepts: [anteater, changeling]
    twins: [errata-prowling-pangolin]
    cards:
      - name: Woodland Changeling
        fr: Changelin des sylves
        fingerprint: 9df50c4cb2
    cites:
      - rule: cr@2026-08-07:205.3m
        heading: Subtypes
        fingerprint: f0b3d943ae
      - rule: cr@2026-08-07:702.73a
        heading: Changeling
        fingerprint: a53596fcca
    history:
      - date: 2014-09-26
        en: Before Fate Reforged, Anteater was a creature type, so changelings had it.
        fr: Avant Destin reforgé, fourmilier était un type de créature, et les changelins l'avaient donc.
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
