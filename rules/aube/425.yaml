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
        - my card has Sensitivity, what does that keyword mean
        - my opponent picks up my sensitive card to read it, does something happen
        - what sets off Sensitivity
        - is Sensitivity triggered, activated or static
        - opp grabbed my Sensibilité card, does it proc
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
        - ma carte a la sensibilité, que veut dire ce mot-clé ?
        - mon adversaire prend ma carte sensible pour la lire, il se passe quelque chose ?
        - qu’est-ce qui fait partir la sensibilité ?
        - la sensibilité est déclenchée, activée ou statique ?
        - l’oppo tripote ma carte à sensibilité, ça proc ?
        - c’est quoi la sensibilité d’une carte, en quoi ça consiste ?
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
        - my sensitive card has been exiled and they handle it, does it still go off
        - my opponent flips through my sideboard and touches a card with Sensitivity
        - is Sensitivity switched off once the card is out of the game
        - sensitive card lying in my binder beside the game, does touching it count
        - Sensibilité while RFG'd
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
        - ma carte sensible a été exilée et il la manipule, ça part encore ?
        - mon adversaire feuillette mon side et touche une carte avec la sensibilité
        - la sensibilité s’éteint-elle une fois la carte hors du jeu ?
        - une carte sensible rangée dans mon classeur à côté de la partie réagit-elle ?
        - sensibilité d’une carte rfg, ça marche ?
        - ma carte à sensibilité ne fait plus partie du jeu, son effet reste actif ?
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
        - they riffle my deck with a Sensitivity card inside, does that count as touching
        - is grazing a sensitive card by accident enough
        - does my opponent have to really press on the card for Sensitivity
        - their arm rubbed against my sensitive card
        - what's the minimum touch for Sensibilité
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
        - il brasse mon paquet qui contient une carte à sensibilité, c’est un contact ?
        - frôler une carte sensible sans le vouloir, ça suffit ?
        - l’adversaire doit-il vraiment appuyer sur la carte pour la sensibilité ?
        - son bras a frotté ma carte sensible
        - quel est le toucher minimum pour la sensibilité ?
        - l’oppo shuffle ou bat ma biblio, mes cartes à sensibilité comptent comme touchées ?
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
        - they're still holding my sensitive card, does the effect happen now or when they put it down
        - at what point can I respond to a Sensitivity trigger
        - can my opponent delay Sensitivity by not letting go
        - does Sensitivity wait until the finger comes off
        - Sensibilité, on grab or on release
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
        - il a encore ma carte sensible en main, l’effet a lieu maintenant ou quand il la repose ?
        - à quel moment peut-on répondre à un déclenchement de sensibilité ?
        - l’adversaire peut-il retarder la sensibilité en ne lâchant jamais la carte ?
        - la sensibilité attend-elle qu’il retire son doigt ?
        - 'sensibilité : sur la stack à la prise ou au relâchement ?'
        - à quel instant précis l’effet de sensibilité est-il empilé ?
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
        - they picked up my sensitive card before combat and still have it during combat, once or twice
        - the phase ends while my opponent is holding the Sensitivity card
        - do I get a second Sensitivity effect if they hang on to it into the next phase
        - one long hold over two phases, double Sensibilité?
        - opp kept my sensitive card in hand while we moved to the end phase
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
        - il a pris ma carte sensible avant le combat et la tient encore pendant, une fois ou deux ?
        - la phase se termine alors que l’adversaire tient la carte à sensibilité
        - ai-je un second effet de sensibilité s’il la conserve dans la phase d’après ?
        - une seule prise à cheval sur deux phases, double sensibilité ?
        - l’oppo garde ma carte sensible en main pendant qu’on change de phase
        - on passe à la phase suivante et il n’a toujours pas reposé ma carte sensible, ça compte double
          ?
    concepts: [aube-touch]
