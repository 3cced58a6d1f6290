rules:
  - number: '425'
    en:
      title: Effects based on a card's touch sensitivity (Sensibilité)
    fr:
      title: Effets fondés sur la sensibilité d’une carte

  - number: '425.1'
    en:
      text: >-
        Sensitivity is a triggered ability. It triggers on contact between an opponent and the card that
        has it.
      notes:
        - This rule speaks of any contact, but 425.3 requires at least a finger pressing on the card.
      phrasings:
        - What is Sensitivity and how does it work?
        - what happens when my opponent touches my sensitive card
        - does Sensibilité trigger if I touch my own card
        - what kind of ability is touch sensitivity
        - who has to touch the card to trigger it
        - ability that triggers on physical contact
    fr:
      text: >-
        La sensibilité est une capacité déclenchée : elle réagit quand un adversaire touche la carte qui
        la porte.
      notes:
        - Cette règle parle de tout contact, mais 425.3 exige au minimum la pression d’un doigt sur la
          carte.
      phrasings:
        - C’est quoi la sensibilité, comment ça marche ?
        - que se passe-t-il si l’adversaire touche ma carte sensible
        - la sensibilité se déclenche si je touche ma propre carte
        - quel type de capacité est la sensibilité
        - qui doit toucher la carte pour la déclencher
        - capacité qui se déclenche au contact physique
    concepts: [aube-touch]

  - number: '425.2'
    en:
      text: >-
        Unless stated otherwise, a Sensitivity ability also works while its card is outside the game.
      notes:
        - The source does not say what “outside the game” covers here. In its old vocabulary the phrase
          may mean exile, whereas section 423 uses it for the rest of the room.
      phrasings:
        - Does Sensitivity work outside the game?
        - opponent touches my sensitive card in exile
        - does Sensibilité trigger from the sideboard
        - touch sensitivity on a card removed from the game
        - must the card be in play for Sensitivity
        - in which zones does the touch ability work
    fr:
      text: >-
        À moins qu’il ne soit précisé autre chose, la sensibilité fonctionne même quand la carte est hors
        de la partie.
      notes:
        - La source ne dit pas ce que « hors de la partie » recouvre ici. Dans son vocabulaire ancien,
          l’expression peut désigner l’exil, alors que la section 423 l’emploie pour le reste de la salle.
      phrasings:
        - La sensibilité marche-t-elle en dehors de la partie ?
        - l’adversaire touche ma carte sensible en exil
        - la sensibilité se déclenche depuis la réserve
        - sensibilité d’une carte retirée de la partie
        - la carte doit-elle être en jeu pour la sensibilité
        - dans quelles zones agit la sensibilité
    concepts: [aube-touch]

  - number: '425.3'
    en:
      text: >-
        To trigger Sensitivity, an opponent must at the very least press on the card with a finger. An
        opponent who shuffles the library therefore does not trigger it.
      notes:
        - This is narrower than 425.1, which speaks of any contact.
      phrasings:
        - Does shuffling my deck trigger Sensitivity?
        - how much contact does Sensibilité need
        - opponent barely brushes my sensitive card
        - is one finger on the card enough to trigger it
        - does a sleeve or an elbow count for touch sensitivity
        - opponent cuts my library with a sensitive card in it
    fr:
      text: >-
        La sensibilité ne se déclenche que si un adversaire exerce au minimum la pression d’un doigt sur
        la carte. Un adversaire qui mélange la bibliothèque ne la déclenche donc pas.
      notes:
        - Cette règle est plus stricte que 425.1, qui parle de tout contact.
      phrasings:
        - Mélanger mon deck déclenche-t-il la sensibilité ?
        - quel contact faut-il pour la sensibilité
        - l’adversaire effleure à peine ma carte sensible
        - un doigt sur la carte suffit pour déclencher
        - une manche ou un coude compte pour la sensibilité
        - l’adversaire coupe ma bibliothèque qui contient une carte sensible
    concepts: [aube-touch]

  - number: '425.4'
    en:
      text: >-
        The effect of Sensitivity goes on the stack when the opponent lets go of the card, or at the end
        of the phase.
      phrasings:
        - When does Sensitivity go on the stack?
        - does the touch trigger happen on touching or on letting go
        - my opponent never releases the sensitive card
        - does Sensibilité use the stack
        - timing of touch sensitivity
        - opponent puts my sensitive card back down
    fr:
      text: >-
        L’effet de sensibilité va sur la pile au moment où l’adversaire lâche la carte, ou bien quand
        la phase se termine.
      phrasings:
        - Quand la sensibilité va-t-elle sur la pile ?
        - l’effet part quand il touche la carte ou quand il la lâche
        - mon adversaire ne lâche pas la carte sensible
        - la sensibilité passe-t-elle par la pile
        - timing de l’effet de sensibilité
        - l’adversaire repose ma carte sensible
    concepts: [aube-touch]

  - number: '425.5'
    en:
      text: >-
        If an opponent is holding a card with Sensitivity as one phase ends and another begins, its effect
        counts as having happened twice in a row.
      phrasings:
        - My opponent holds my sensitive card across two phases, how many triggers?
        - does Sensitivity trigger twice if the card is held into the next phase
        - keeping a finger on the card through a phase change
        - how many times does Sensibilité count for one long touch
        - opponent holds the card from main phase into combat
        - double touch sensitivity trigger
    fr:
      text: >-
        Quand un adversaire garde entre les doigts une carte dotée de sensibilité alors qu’une phase se
        termine et qu’une autre commence, on considère que l’effet s’est produit deux fois de suite.
      phrasings:
        - L’adversaire tient ma carte sensible sur deux phases, combien de déclenchements ?
        - la sensibilité compte deux fois s’il garde la carte jusqu’à la phase suivante
        - laisser le doigt sur la carte pendant un changement de phase
        - combien de fois compte la sensibilité pour un contact prolongé
        - il tient la carte de la phase principale jusqu’au combat
        - double déclenchement de la sensibilité
    concepts: [aube-touch]
