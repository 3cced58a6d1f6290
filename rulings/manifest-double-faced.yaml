title:
  en: Manifesting a double-faced card
  fr: Manifester une carte recto-verso
rulings:
  - id: manifest-dfc-enters-face-down
    en:
      question: >-
        What happens if the card I manifest is a double-faced card?
      verdict: >-
        A double-faced card is manifested like any other card: it enters face down as a 2/2 creature.
      explanation: >-
        Having no Magic back doesn't stop it from entering face down. Keep it hidden with an opaque sleeve
        or a substitute card; neither face applies while it is face down.
      example: >-
        Soul Summons manifests Screeching Bat. You get a nameless 2/2, neither a Bat nor a Vampire.
      phrasings:
        - can a DFC be manifested
        - I manifested a werewolf, it has no card back, what now
        - manifest double-faced card
        - does a two-sided card come in face down or on its back face when manifested
        - top card is an MDFC and I have to manifest it
        - how do I hide a manifested double-sided card
        - is manifesting a flip walker legal
        - the card I have to manifest is printed on both sides, how do I put it down
        - my top card is a werewolf with no normal back, is it still a 2/2 when manifested
        - does manifest fail on a card with two faces
        - do I skip a transform card when manifesting
        - manifested a Delver, how do I keep it hidden
    fr:
      question: >-
        Que se passe-t-il si la carte que je manifeste est une carte recto-verso ?
      verdict: >-
        Une carte recto-verso est manifestée comme toute autre carte : elle arrive face cachée, en créature
        2/2.
      explanation: >-
        L'absence de dos Magic ne l'empêche pas d'arriver face cachée. Dissimulez-la avec un protège-carte
        opaque ou une carte de substitution ; aucune de ses faces ne compte tant qu'elle est face cachée.
      example: >-
        Recrutement d'âme manifeste la Chauve-souris grinçante. Vous obtenez une 2/2 sans nom, ni chauve-souris
        ni vampire.
      phrasings:
        - peut-on manifester une DFC
        - j'ai manifesté un loup-garou, il n'a pas de dos, je fais quoi
        - manifester carte double face
        - une recto-verso manifestée arrive face cachée ou côté verso
        - ma carte du dessus est une MDFC et je dois la manifester
        - comment cacher une double face manifestée
        - a-t-on le droit de manifest une carte à deux faces
        - la carte à manifester est imprimée des deux côtés, je la pose comment ?
        - ma carte du dessus est un loup-garou sans dos Magic, c'est quand même une 2/2 une fois manifesté
          ?
        - la manifestation échoue-t-elle sur une carte à deux faces ?
        - je saute la carte recto-verso quand je dois manifester ?
        - je manifest un Delver, comment je le garde caché ?
        - une double face peut-elle arriver à l'envers par la manifestation ?
    concepts: [manifest, double-faced]
    cards:
      - name: Soul Summons
        fr: Recrutement d'âme
        fingerprint: 9a3bf8feba
      - name: Screeching Bat // Stalking Vampire
        fr: Chauve-souris grinçante // Vampire en chasse
        fingerprint: 33780c7bc3
    cites:
      - rule: cr@2026-08-07:712.15
        heading: Double-Faced Cards
        fingerprint: a523e9e109
      - rule: cr@2026-08-07:701.40a
        heading: Manifest
        fingerprint: b8cb75bac5
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-dfc-front-face-cost
    en:
      question: >-
        Which face decides whether I can pay to turn up a manifested double-faced card?
      verdict: >-
        Only the front face counts for turning up a manifested double-faced card: if it is a creature
        with a mana cost, pay that cost to turn the card face up.
      explanation: >-
        The back face is ignored, even when it is a creature. This holds for modal double-faced cards
        too, and the card always turns up on its front face.
      example: >-
        You may pay {2}{B} to turn up a manifested Screeching Bat. Stalking Vampire plays no part.
      phrasings:
        - which cost do I pay for a manifested DFC
        - only the back is a creature, can I pay to unmanifest it
        - manifested MDFC, can I pay the back side's mana cost
        - front or back face for manifest cost
        - can I flip my manifested werewolf for its mana cost
        - manifest double-faced mana cost
        - which side must be a creature to pay for a two-sided manifest
        - my manifest has two faces, which one sets the price to turn it over
        - do I check the day side or the night side to see if my manifest can be paid for
        - how much do I pay to reveal a manifested werewolf
        - manifested DFC, back is cheaper, can I use that cost
    fr:
      question: >-
        Quelle face détermine si je peux payer pour retourner une carte recto-verso manifestée ?
      verdict: >-
        Seul le recto compte pour retourner une carte recto-verso manifestée : si c'est une créature avec
        un coût de mana, payez ce coût pour la retourner face visible.
      explanation: >-
        Le verso est ignoré, même s'il s'agit d'une créature. Cela vaut aussi pour les cartes recto-verso
        modales, et la carte se retourne toujours sur son recto.
      example: >-
        Vous pouvez payer {2}{B} pour retourner une Chauve-souris grinçante manifestée. Le Vampire en
        chasse n'entre pas en compte.
      phrasings:
        - quel coût payer pour une DFC manifestée
        - seul le verso est une créature, je peux payer pour la démanifester ?
        - MDFC manifestée, puis-je payer le coût de mana du verso
        - recto ou verso pour le coût de la manifestation
        - je peux flip mon loup-garou manifesté pour son coût de mana ?
        - manifest double face coût de mana
        - quelle face doit être une créature pour payer le retournement d'une double face
        - ma manifestation a deux faces, laquelle fixe le prix pour la dévoiler ?
        - le recto de ma carte manifestée est un terrain et le verso une créature, je peux payer pour
          la retourner ?
        - je me fie au côté jour ou au côté nuit pour savoir si je peux payer ma manifestation ?
        - combien je paie pour remettre à l'endroit un loup-garou manifesté ?
        - DFC manifestée, le verso coûte moins cher, je peux payer celui-là ?
        - quel côté d'une recto-verso manifestée doit être une créature pour que je puisse payer ?
    concepts: [manifest, double-faced, pay-mana-cost|cost]
    twins: [turn-up-dfc]
    cards:
      - name: Screeching Bat // Stalking Vampire
        fr: Chauve-souris grinçante // Vampire en chasse
        fingerprint: 33780c7bc3
    cites:
      - rule: cr@2026-08-07:701.40b
        heading: Manifest
        fingerprint: 2b0fae5166
      - rule: cr@2026-08-07:712.15a
        heading: Double-Faced Cards
        fingerprint: 7eb1be9be6
      - rule: cr@2026-08-07:712.8a
        heading: Double-Faced Cards
        fingerprint: 97820f5131
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-dfc-transform
    en:
      question: >-
        An effect would transform a face-down double-faced card. What happens?
      verdict: >-
        A face-down permanent can't transform, even if it is a double-faced card; it stays face down and
        untransformed.
      explanation: >-
        Transforming and turning face up are different actions. If the card is turned face up later, it
        shows its front face.
      example: >-
        An effect tells you to transform your manifested Screeching Bat. It remains a face-down 2/2.
      phrasings:
        - can a manifested DFC transform
        - transform a face-down werewolf
        - Moonmist on a manifest that was made a Human
        - does transforming a manifest reveal its back side
        - face down transform
        - can my face-down double-faced card go straight to its night side by transforming
        - is a transform remembered for when the manifest turns up
        - a spell transforms all Humans and my manifest is a werewolf underneath, does it change
        - nobody cast a spell last turn, does my manifested werewolf transform
        - can I make my hidden two-sided card switch to its other face without turning it up
        - it becomes night, what about my face-down werewolf
        - transform effect on a manifested Delver, anything happen
    fr:
      question: >-
        Un effet devrait transformer une carte recto-verso face cachée. Que se passe-t-il ?
      verdict: >-
        Un permanent face cachée ne peut pas se transformer, même si c'est une carte recto-verso ; il
        reste face cachée et non transformé.
      explanation: >-
        Se transformer et être retourné face visible sont deux actions différentes. Si la carte est retournée
        plus tard, elle montre son recto.
      example: >-
        Un effet vous dit de transformer votre Chauve-souris grinçante manifestée. Elle reste une 2/2
        face cachée.
      phrasings:
        - une DFC manifestée peut-elle se transformer
        - transformer un loup-garou face cachée
        - Brumelune sur un manifest devenu humain
        - transformer une manifestation révèle-t-il son verso
        - face cachée transformation
        - ma double face cachée peut-elle passer direct côté nuit en se transformant
        - la transformation est-elle retenue pour quand le manifest se retourne
        - un sort transforme tous les humains et ma manifestation est un loup-garou en dessous, elle change
          ?
        - personne n'a lancé de sort au dernier tour, mon loup-garou manifesté se transforme ?
        - puis-je faire passer ma double face cachée sur son autre face sans la dévoiler ?
        - la nuit tombe, mon loup-garou face cachée se transforme-t-il ?
        - effet de transformation sur un Delver manifesté, ça fait quelque chose ?
        - on me demande de transformer ma carte recto-verso alors qu'elle est encore à l'envers
    concepts: [face-down, transform]
    twins: [turn-up-dfc]
    cards:
      - name: Screeching Bat // Stalking Vampire
        fr: Chauve-souris grinçante // Vampire en chasse
        fingerprint: 33780c7bc3
    cites:
      - rule: cr@2026-08-07:712.15a
        heading: Double-Faced Cards
        fingerprint: 7eb1be9be6
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: manifest-dfc-look
    en:
      question: >-
        A player is allowed to look at a face-down double-faced card. May they see both faces?
      verdict: >-
        Anyone allowed to look at a face-down double-faced card may look at both of its faces.
      explanation: >-
        The permission covers the whole card. Its controller may look at any time; other players need
        an effect that lets them.
      example: >-
        With Smoke Teller, your opponent looks at your manifested Screeching Bat and may read Stalking
        Vampire too.
      phrasings:
        - can I see both sides of a manifested DFC
        - opponent peeks at my face-down werewolf, do they get the back too
        - look at face-down double-faced card
        - Smoke Teller on a two-sided manifest
        - may I unsleeve my manifest to look at its back face
        - do I show only the front when they look at my face-down DFC
        - Lens of Clarity and a manifested MDFC
        - an effect lets me inspect their manifest and it has two faces, may I read both
        - can I check the back of my own manifested werewolf
        - I'm allowed to look at a hidden double-sided card, front only?
        - can my opponent hide the night side when I peek at their manifest
        - peeking at a manifested DFC, whole card or half
    fr:
      question: >-
        Un joueur a le droit de regarder une carte recto-verso face cachée. Peut-il voir les deux faces
        ?
      verdict: >-
        Quiconque a le droit de regarder une carte recto-verso face cachée peut en regarder les deux faces.
      explanation: >-
        L'autorisation porte sur toute la carte. Son contrôleur peut la regarder à tout moment ; les autres
        joueurs ont besoin d'un effet qui le permet.
      example: >-
        Avec le Devin des fumerolles, votre adversaire regarde votre Chauve-souris grinçante manifestée
        et peut aussi lire le Vampire en chasse.
      phrasings:
        - je peux voir les deux côtés d'une DFC manifestée ?
        - l'adversaire regarde mon loup-garou face cachée, il a droit au verso ?
        - regarder carte double face face cachée
        - Devin des fumerolles sur un manifest recto-verso
        - puis-je sortir ma manifestation de sa sleeve pour regarder le verso
        - je ne montre que le recto quand il regarde ma double face cachée ?
        - Lentille de clairvoyance et MDFC manifestée
        - un effet me laisse examiner sa manifestation et elle a deux faces, je peux lire les deux ?
        - puis-je consulter le verso de mon propre loup-garou manifesté ?
        - j'ai le droit de regarder une recto-verso face cachée, seulement le devant ?
        - l'adversaire peut-il masquer le côté nuit quand je regarde son manifest ?
        - je jette un œil à une DFC manifestée, je vois les 2 côtés ?
        - regarder une double face manifestée donne accès à toute la carte ?
    concepts: [face-down, double-faced, look-at]
    cards:
      - name: Smoke Teller
        fr: Devin des fumerolles
        fingerprint: 654ec05ce0
      - name: Screeching Bat // Stalking Vampire
        fr: Chauve-souris grinçante // Vampire en chasse
        fingerprint: 33780c7bc3
    cites:
      - rule: cr@2026-08-07:712.6
        heading: Double-Faced Cards
        fingerprint: 271cb2691c
      - rule: cr@2026-08-07:708.5
        heading: Face-Down Spells and Permanents
        fingerprint: c2552aebf6
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
