rules:
  - number: '427'
    en:
      title: Conditions on activated abilities
    fr:
      title: Conditions des capacités activées

  - number: '427.1'
    en:
      text: >-
        When an activated ability has both a cost and a condition, the cost can be paid only once the
        condition is met. With the condition met and the cost paid, the effect goes on the stack.
      phrasings:
        - An activated ability has a cost and a condition, which comes first?
        - can I pay the cost before the condition is met
        - when does a conditional activated ability go on the stack
        - how do conditions on activated abilities work in L’Aube des mages
        - paying in advance for an activated ability with a condition
        - is the condition checked before paying
        - in the fan set my ability has a condition and a cost, may I spend the mana now and meet the
          condition later
        - the condition of my activated ability isn't true yet, can I prepay
        - is paying enough for a conditional activated ability
        - what are the steps for an activated ability with a condition and a price
        - Aube des mages, cost first or condition first
    fr:
      text: >-
        Pour une capacité activée qui comporte à la fois un coût et une condition, la condition doit être
        remplie avant que le coût puisse être payé. Condition remplie et coût payé, l’effet va sur la
        pile.
      phrasings:
        - Une capacité activée a un coût et une condition, dans quel ordre ?
        - payer le coût avant que la condition soit remplie
        - quand une capacité activée à condition va-t-elle sur la pile
        - comment marchent les conditions de capacité activée dans l’Aube des mages
        - payer d’avance une capacité activée conditionnelle
        - on vérifie la condition avant de payer
        - dans le set amateur ma capacité a une condition et un coût, je peux dépenser le mana maintenant
          et remplir la condition après ?
        - la condition de ma capacité activée n’est pas encore vraie, je peux prépayer ?
        - suffit-il de payer pour une capacité activée conditionnelle ?
        - quelles sont les étapes d’une capacité activée avec une condition et un prix ?
        - Aube des mages, coût d’abord ou condition d’abord ?
        - capa activée à condition, je tape mes lands avant ou après que ce soit rempli ?
    concepts: [aube-condition]

  - number: '427.2'
    en:
      text: >-
        An activated ability that has only a condition and no cost does not thereby become a triggered
        ability, and using it is not mandatory. It works as if, besides the condition, it had a cost of
        [symbol missing in the source, presumably {0}].
      notes:
        - The symbol that ended the source's sentence is lost. {0} is a guess from the context, not something
          the source says.
      phrasings:
        - Is an activated ability with a condition and no cost a triggered ability?
        - must I use a costless ability when its condition is met
        - condition-only ability, mandatory or optional
        - what is the cost of an ability that has only a condition
        - does a conditional activated ability without a cost fire on its own
        - is a condition with no cost the same as paying zero
        - in the fan set my ability has just a condition and nothing to pay, does it go off by itself
        - may I choose not to use a free ability whose condition is met in L’Aube des mages
        - does a condition with no cost turn an activated ability into a trigger
        - am I forced to activate a condition only ability
        - Aube des mages, no cost just a condition, auto or optional
    fr:
      text: >-
        Avoir seulement une condition, et aucun coût, ne fait pas d’une capacité activée une capacité
        déclenchée : l’utiliser reste facultatif. Tout se passe comme si elle avait, outre sa condition,
        un coût de [symbole manquant dans la source, sans doute {0}].
      notes:
        - Le symbole qui terminait la phrase de la source est perdu. {0} est une supposition tirée du
          contexte, et non une donnée de la source.
      phrasings:
        - Une capacité activée avec une condition et sans coût est-elle déclenchée ?
        - suis-je obligé d’utiliser une capacité sans coût quand sa condition est remplie
        - capacité avec seulement une condition, obligatoire ou facultative
        - quel est le coût d’une capacité qui n’a qu’une condition
        - une capacité activée à condition sans coût part toute seule
        - une condition sans coût revient à payer zéro
        - dans le set amateur ma capacité a juste une condition et rien à payer, elle se lance d’elle-même
          ?
        - puis-je ne pas utiliser une capacité gratuite dont la condition est remplie dans l’Aube des
          mages ?
        - une condition sans coût fait-elle d’une capacité activée un trigger ?
        - suis-je forcé d’activer une capacité qui a seulement une condition ?
        - Aube des mages, capa sans coût juste une condition, automatique ou au choix ?
        - une capacité activée avec une condition et aucun coût, je suis obligé de m’en servir ?
    concepts: [aube-condition]

  - number: '427.3'
    en:
      text: >-
        The condition of an activated ability is a state-based effect and is checked constantly. No player
        can prevent or freeze that check.
      notes:
        - “State-based effect”, the source’s term, is the old name of state-based actions. The source
          uses it loosely here, for a plain check of a condition.
      phrasings:
        - When is an activated ability's condition checked?
        - can I stop a condition from being checked
        - is the condition of an activated ability state-based
        - freezing the check of a condition
        - is the activation condition watched all the time in L’Aube des mages
        - can my opponent respond to the condition check
        - in the fan set, can my opponent keep me from noting that my ability's condition is met
        - how often is the condition of an activated ability looked at
        - can a spell suspend the checking of my activated ability's condition
        - is there a moment when nobody watches an activated ability's condition
        - Aube des mages, can opp block the condition check
    fr:
      text: >-
        La condition d’une capacité activée est vérifiée en permanence, car c’est un effet basé sur un
        état. Nul joueur n’a le moyen d’empêcher cette vérification ni de la geler.
      notes:
        - « Effet basé sur un état », terme de la source, est l’ancien nom des actions basées sur un état.
          La source l’emploie ici au sens large, pour une simple vérification de condition.
      phrasings:
        - Quand la condition d’une capacité activée est-elle vérifiée ?
        - puis-je empêcher la vérification d’une condition
        - la condition d’une capacité activée est un effet basé sur un état
        - geler la vérification d’une condition
        - la condition d’activation est surveillée en continu dans l’Aube des mages
        - l’adversaire peut répondre à la vérification de la condition
        - dans l’extension amateur, l’adversaire peut-il m’interdire de constater qu’une condition est
          remplie ?
        - à quelle fréquence la condition d’une capacité activée est-elle contrôlée ?
        - un sort peut-il suspendre l’examen de la condition de ma capacité activée ?
        - la condition d’une capacité activée est-elle testée en permanence ?
        - peut-on figer ou empêcher le constat d’une condition de capacité activée ?
    concepts: [aube-condition]
