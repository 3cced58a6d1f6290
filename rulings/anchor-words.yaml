title:
  en: Anchor words
  fr: Mots d'ancrage
rulings:
  - id: anchor-word-choice
    en:
      question: >-
        When and how is the choice made for a permanent with anchor words, such as a Siege?
      verdict: >-
        As a permanent with anchor words enters, its controller chooses one word, and the bulleted abilities
        are linked to that choice.
      explanation: >-
        The bullets look like the modes of a spell, but nothing is chosen on casting. The choice is part
        of entering the battlefield, not a triggered ability.
      example: >-
        Citadel Siege resolves. Only now do you say Khans or Dragons, and it enters with the matching
        ability.
      phrasings:
        - when do I choose Khans or Dragons
        - is a Siege a modal spell
        - do I announce the Siege mode on cast or as it enters
        - anchor word choice timing
        - can they respond to my Khans or Dragons pick
        - is choosing for Outpost Siege an ETB trigger
        - how do I pick between the two bullets on a Siege
        - I'm casting a Siege, can I wait to see if it's countered before I say Khans or Dragons
        - who decides between Khans and Dragons, and when
        - my Siege is put into play without being cast, do I still pick a word
        - do I name the Siege's side while it's on the stack
        - 'Siege: call it on cast or when it lands'
    fr:
      question: >-
        Quand et comment fait-on le choix pour un permanent à mots d'ancrage, comme un Siège ?
      verdict: >-
        Au moment où un permanent à mots d'ancrage arrive, son contrôleur choisit un mot, et les capacités
        à puces sont liées à ce choix.
      explanation: >-
        Les puces ressemblent aux modes d'un sort, mais rien n'est choisi au lancement. Le choix fait
        partie de l'arrivée sur le champ de bataille ; ce n'est pas une capacité déclenchée.
      example: >-
        Le Siège de la citadelle se résout. C'est seulement là que vous dites Khans ou Dragons, et il
        arrive avec la capacité correspondante.
      phrasings:
        - à quel moment je choisis Khans ou Dragons
        - un Siège est-il un sort modal
        - j'annonce le mode du Siège au lancement ou à l'arrivée
        - mot d'ancrage moment du choix
        - peut-on répondre à mon choix Khans ou Dragons
        - le choix du Siège de l'avant-poste est un trigger d'ETB ?
        - comment choisir entre les deux puces d'un Siège
        - je lance un Siège, je peux attendre de voir s'il est contré avant de dire Khans ou Dragons ?
        - qui décide entre Khans et Dragons, et quand ?
        - mon Siège est mis en jeu sans être lancé, je choisis quand même un mot ?
        - je désigne le camp du Siège pendant qu'il est sur la pile ?
        - 'Siège : je call au cast ou quand il touche la table ?'
        - mon enchantement me demande de choisir Khans ou Dragons, je le dis à quel instant ?
    concepts: [anchor-word, when-chosen|choice|enters|modal]
    cards:
      - name: Citadel Siege
        fr: Siège de la citadelle
        fingerprint: 4864b9f43e
    cites:
      - rule: cr@2026-08-07:614.12c
        heading: Replacement Effects
        fingerprint: 90a1155905
      - rule: cr@2026-08-07:614.12a
        heading: Replacement Effects
        fingerprint: 95cc78972d
      - rule: cr@2026-08-07:607.2m
        heading: Linked Abilities
        fingerprint: 749421a0ce
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: anchor-word-meaning
    en:
      question: >-
        What does a line of the form “[anchor word] — [ability]” mean?
      verdict: >-
        A permanent has the ability that follows an anchor word as long as that word is the one that was
        chosen as it entered.
      explanation: >-
        The word is only a label that ties the ability to the choice, and the permanent doesn't have the
        other ability. It doesn't matter who chose, so a new controller gets the same ability.
      example: >-
        Palace Siege entered with Dragons chosen. It drains life each upkeep of yours and never has the
        Khans ability.
      phrasings:
        - what is an anchor word
        - what does Khans followed by a dash mean on a Siege
        - does my Siege have both abilities
        - how do anchor words work
        - I picked Dragons, do I get the Khans line too
        - which ability does a Siege have after I steal it
        - anchor word definition
        - my enchantment has a Khans line and a Dragons line, do both work
        - can I switch my Siege to the other option later
        - what are the words before the dashes on a Siege for
        - I named Khans, is the Dragons paragraph just blank
        - opp took my Siege, does it keep the word I chose
    fr:
      question: >-
        Que signifie une ligne de la forme « [mot d'ancrage] — [capacité] » ?
      verdict: >-
        Un permanent a la capacité qui suit un mot d'ancrage tant que ce mot est celui qui a été choisi
        à son arrivée.
      explanation: >-
        Le mot n'est qu'une étiquette qui relie la capacité au choix, et le permanent n'a pas l'autre
        capacité. Peu importe qui a choisi : un nouveau contrôleur profite de la même capacité.
      example: >-
        Le Siège du palais est arrivé avec le choix Dragons. Il draine des points de vie à chacun de vos
        entretiens et n'a jamais la capacité Khans.
      phrasings:
        - c'est quoi un mot d'ancrage
        - que veut dire Khans suivi d'un tiret sur un Siège
        - mon Siège a-t-il les deux capacités
        - comment marchent les anchor words
        - j'ai choisi Dragons, j'ai aussi la ligne Khans ?
        - quelle capacité a un Siège dont je prends le contrôle
        - mon enchantement a une ligne Khans et une ligne Dragons, les deux fonctionnent ?
        - puis-je basculer mon Siège sur l'autre option plus tard ?
        - à quoi servent les mots devant les tirets sur un Siège ?
        - j'ai nommé Khans, le paragraphe Dragons est inactif ?
        - l'oppo me pique mon Siège, il garde le mot que j'avais choisi ?
        - mon Siège reste sur la même ligne toute la partie ou je peux alterner ?
    concepts: [anchor-word, meaning|both-abilities|control-change]
    cards:
      - name: Palace Siege
        fr: Siège du palais
        fingerprint: 00a0c4167e
    cites:
      - rule: cr@2026-08-07:614.12c
        heading: Replacement Effects
        fingerprint: 90a1155905
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: anchor-dragons-not-creature-type
    en:
      question: >-
        Is the anchor word “Dragons” the creature type Dragon, and can a text-changing effect alter it?
      verdict: >-
        The anchor word “Dragons” has nothing to do with the creature type Dragon, and Artificial Evolution
        can't change it.
      explanation: >-
        An effect that replaces a creature type touches only words used as creature types. On a Siege,
        “Dragons” is just the label of an ability.
      example: >-
        Artificial Evolution changes Dragon to Goblin on Monastery Siege. The Siege reads and works exactly
        as before.
      phrasings:
        - Artificial Evolution on a Siege
        - is Dragons on a Siege a creature type
        - can I text-change Dragons into Goblins on Palace Siege
        - anchor word Dragons tribal?
        - does choosing Dragons have anything to do with the Dragon subtype
        - hack the word Dragons to switch off a Siege
        - does Dragons mode count as mentioning the Dragon creature type
        - a spell swaps one creature type for another, can it rewrite Dragons on my Siege
        - does my Siege on Dragons count as a Dragon card
        - do I need Dragon creatures for the Dragons line of a Siege
        - can they replace the word Dragons with Elves on my Siege
        - Siege Dragons mode, any tribal synergy
    fr:
      question: >-
        Le mot d'ancrage « Dragons » est-il le type de créature dragon, et un effet de changement de texte
        peut-il le modifier ?
      verdict: >-
        Le mot d'ancrage « Dragons » est sans rapport avec le type de créature dragon, et l'Évolution
        artificielle ne peut pas le changer.
      explanation: >-
        Un effet qui remplace un type de créature ne touche que les mots employés comme types de créature.
        Sur un Siège, « Dragons » n'est que l'étiquette d'une capacité.
      example: >-
        L'Évolution artificielle remplace dragon par gobelin sur le Siège du monastère. Le Siège se lit
        et fonctionne exactement comme avant.
      phrasings:
        - Évolution artificielle sur un Siège
        - Dragons sur un Siège c'est un type de créature ?
        - je peux changer le texte Dragons en Gobelins sur le Siège du palais ?
        - mot d'ancrage Dragons tribal ?
        - choisir Dragons a-t-il un lien avec le sous-type dragon
        - hacker le mot Dragons pour désactiver un Siège
        - le mode Dragons compte-t-il comme le type de créature dragon
        - un sort remplace un type de créature par un autre, il peut réécrire Dragons sur mon Siège ?
        - mon Siège sur Dragons compte-t-il comme une carte de dragon ?
        - faut-il des créatures dragon pour la ligne Dragons d'un Siège ?
        - peut-il remplacer le mot Dragons par Elfes sur mon Siège ?
        - le mode Dragons du Siège a une synergie tribale ?
        - le mot Dragons du Siège désigne-t-il la race de créature ?
    concepts: [anchor-word, text-change|creature-type]
    cards:
      - name: Artificial Evolution
        fr: Évolution artificielle
        fingerprint: a88222945d
      - name: Monastery Siege
        fr: Siège du monastère
        fingerprint: 7afbad32b3
    cites:
      - rule: cr@2026-08-07:612.2
        heading: Text-Changing Effects
        fingerprint: 36fdb92634
      - rule: cr@2026-08-07:614.12c
        heading: Replacement Effects
        fingerprint: 90a1155905
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: siege-enters-as-copy
    en:
      question: >-
        A card enters as a copy of a Siege or another permanent with anchor words. Which ability does
        it have?
      verdict: >-
        When a card enters as a copy of a permanent with anchor words, its controller makes a new choice;
        the original's choice isn't copied.
      explanation: >-
        The copy has the “as this enters” ability in time to use it. You may pick the same word as the
        original or the other one.
      example: >-
        Your opponent's Outpost Siege is on Khans. Your Copy Enchantment enters as a copy of it, and you
        may choose Dragons.
      phrasings:
        - Copy Enchantment on a Siege, do I choose again
        - Clever Impersonator comes in as their Palace Siege
        - I clone a Siege set to Khans, can I take Dragons
        - Siege enters as a copy new choice
        - is my clone stuck with the original Siege's mode
        - Mirrormade copying Outpost Siege
        - anchor word pick for a permanent that comes into play as a copy
        - my enchantment arrives copying their Siege, am I bound by what they picked
        - I play a card as a copy of a Siege on Dragons, do I get my own pick
        - a token copy of my Siege enters, which word does it have
        - does a new permanent that comes down as a copy of a Siege choose for itself
        - cloned opp's Siege, fresh choice?
    fr:
      question: >-
        Une carte arrive comme une copie d'un Siège ou d'un autre permanent à mots d'ancrage. Quelle capacité
        a-t-elle ?
      verdict: >-
        Quand une carte arrive comme une copie d'un permanent à mots d'ancrage, son contrôleur fait un
        nouveau choix ; celui de l'original n'est pas copié.
      explanation: >-
        La copie a la capacité « au moment où il arrive » à temps pour s'en servir. Vous pouvez prendre
        le même mot que l'original ou l'autre.
      example: >-
        Le Siège de l'avant-poste adverse est sur Khans. Votre Copie d'enchantement arrive en le copiant,
        et vous pouvez choisir Dragons.
      phrasings:
        - Copie d'enchantement sur un Siège, je rechoisis ?
        - l'Imitateur rusé arrive en copiant son Siège du palais
        - je clone un Siège sur Khans, je peux prendre Dragons ?
        - Siège arrive en tant que copie nouveau choix
        - mon clone est-il bloqué sur le mode du Siège d'origine
        - Création du miroir qui copie le Siège de l'avant-poste
        - mot d'ancrage pour un permanent qui entre en jeu comme copie
        - mon enchantement arrive en copiant son Siège, je suis lié par ce qu'il a pris ?
        - je joue une carte en copie d'un Siège sur Dragons, j'ai mon propre choix ?
        - un jeton arrive en copie de mon Siège, il a quel mot ?
        - un nouveau permanent qui débarque en copie d'un Siège choisit-il lui-même ?
        - je clone le Siège de l'oppo, je peux call l'autre mode ?
        - je lance un imitateur qui entre en jeu en copiant un Siège, il hérite de Khans ?
    concepts: [anchor-word, enters-as-copy]
    twins: [siege-becomes-copy, siege-becomes-copy-earlier-choice]
    cards:
      - name: Copy Enchantment
        fr: Copie d'enchantement
        fingerprint: 964be3ce8e
      - name: Outpost Siege
        fr: Siège de l'avant-poste
        fingerprint: a014ab4777
    cites:
      - rule: cr@2026-08-07:707.6
        heading: Copying Objects
        fingerprint: a4c0d2662b
      - rule: cr@2026-08-07:614.12c
        heading: Replacement Effects
        fingerprint: 90a1155905
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: siege-becomes-copy
    en:
      question: >-
        A permanent already on the battlefield becomes a copy of a Siege or another permanent with anchor
        words. Which ability does it have?
      verdict: >-
        A permanent already in play that becomes a copy of one with anchor words has neither bulleted
        ability: no choice is copied and no new one is made.
      explanation: >-
        The word is chosen only as the permanent enters, and this one isn't entering. With no word chosen,
        it has neither of the bulleted abilities.
      example: >-
        Mirage Mirror becomes a copy of a Citadel Siege on Khans. It has neither the Khans nor the Dragons
        ability.
      phrasings:
        - Mirage Mirror on a Siege
        - my permanent turns into a copy of Palace Siege, do I pick a mode
        - becomes a copy of a Siege Khans or Dragons
        - does something already in play get the Siege's choice when it copies it
        - anchor word becomes copy
        - is an artifact that became a copy of Outpost Siege blank
        - copying a Siege without entering the battlefield
        - my artifact has been in play for ages and now becomes a copy of their Siege, which line works
        - a creature is made a copy of a Siege set to Khans, does it get Khans
        - may I pick a word when my land turns into a copy of a Siege
        - an ordinary enchantment morphs into a copy of a Siege, does it do anything
        - my rock became a copy of a Siege, no mode at all?
    fr:
      question: >-
        Un permanent déjà en jeu devient une copie d'un Siège ou d'un autre permanent à mots d'ancrage.
        Quelle capacité a-t-il ?
      verdict: >-
        Un permanent déjà en jeu qui devient une copie d'un permanent à mots d'ancrage n'a aucune des
        deux capacités à puces : aucun choix n'est copié ni refait.
      explanation: >-
        Le mot ne se choisit qu'à l'arrivée du permanent, et celui-ci n'arrive pas. Sans mot choisi, il
        n'a aucune des capacités à puces.
      example: >-
        Le Mirage miroir devient une copie d'un Siège de la citadelle sur Khans. Il n'a ni la capacité
        Khans ni la capacité Dragons.
      phrasings:
        - Mirage miroir sur un Siège
        - mon permanent se change en copie du Siège du palais, je choisis un mode ?
        - devient une copie d'un Siège Khans ou Dragons
        - un permanent déjà en jeu récupère-t-il le choix du Siège qu'il copie
        - mot d'ancrage devenir une copie
        - un artefact devenu une copie du Siège de l'avant-poste ne fait rien ?
        - copier un Siège sans arriver sur le champ de bataille
        - mon artefact est en jeu depuis longtemps et devient une copie de son Siège, quelle ligne marche
          ?
        - une créature est changée en copie d'un Siège réglé sur Khans, elle a Khans ?
        - puis-je choisir un mot quand mon terrain se transforme en copie d'un Siège ?
        - un enchantement ordinaire déjà posé se met à copier un Siège, il fait quelque chose ?
        - mon caillou devient une copie d'un Siège, aucun mode du coup ?
        - un permanent qui n'a jamais rien choisi devient la copie d'un Siège sur Dragons
    concepts: [anchor-word, becomes-copy]
    twins: [siege-enters-as-copy, siege-becomes-copy-earlier-choice]
    cards:
      - name: Mirage Mirror
        fr: Mirage miroir
        fingerprint: 99c368b398
      - name: Citadel Siege
        fr: Siège de la citadelle
        fingerprint: 4864b9f43e
    cites:
      - rule: cr@2026-08-07:707.6
        heading: Copying Objects
        fingerprint: a4c0d2662b
      - rule: cr@2026-08-07:614.12c
        heading: Replacement Effects
        fingerprint: 90a1155905
      - rule: cr@2026-08-07:607.5a
        heading: Linked Abilities
        fingerprint: c82bc856e9
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model

  - id: siege-becomes-copy-earlier-choice
    en:
      question: >-
        A Siege that has its own earlier choice becomes a copy of another Siege. Does either choice apply?
      verdict: >-
        A Siege that becomes a copy of another Siege has neither anchor word ability: its own earlier
        choice doesn't carry over, and the other's isn't copied.
      explanation: >-
        The copied abilities are linked only to the choosing ability that was copied with them, and no
        choice was ever made for that one. It makes no difference that both cards use the same words.
      example: >-
        With Opalescence out, Cytoshape makes Frontier Siege (on Khans) a copy of Monastery Siege (on
        Dragons). It has neither of Monastery Siege's bulleted abilities.
      phrasings:
        - Frontier Siege on Khans becomes a copy of Monastery Siege on Dragons
        - I already chose Khans, does it count once my Siege turns into a copy
        - one Siege becomes a copy of another Siege
        - does the old choice carry over to the copied anchor words
        - two Sieges and Mirrorweave, which modes
        - Siege keeps its previous choice after becoming a copy?
        - both Sieges were on Dragons and one became a copy of the other
        - I had picked Dragons for my Siege and now it becomes a copy of their Siege, do I keep Dragons
        - my Citadel Siege on Khans turns into a copy of a Palace Siege, what does it have
        - does a Siege remember its original pick while copying a different Siege
        - both of us have a Siege and mine becomes a copy of theirs, my word or theirs
        - my Siege was already set, then got made a copy of a second Siege
    fr:
      question: >-
        Un Siège pour lequel un choix a déjà été fait devient une copie d'un autre Siège. L'un des deux
        choix s'applique-t-il ?
      verdict: >-
        Un Siège qui devient une copie d'un autre Siège n'a aucune des deux capacités à mot d'ancrage
        : son ancien choix ne compte pas, et celui de l'autre n'est pas copié.
      explanation: >-
        Les capacités copiées ne sont liées qu'à la capacité de choix copiée avec elles, pour laquelle
        rien n'a jamais été choisi. Que les deux cartes emploient les mêmes mots n'y change rien.
      example: >-
        Sous Opalescence, Cytoforme fait du Siège de la frontière (sur Khans) une copie du Siège du monastère
        (sur Dragons). Il n'a aucune des capacités à puces de ce dernier.
      phrasings:
        - Siège de la frontière sur Khans qui devient une copie du Siège du monastère sur Dragons
        - j'avais déjà choisi Khans, ça compte quand mon Siège se change en copie ?
        - un Siège devient une copie d'un autre Siège
        - l'ancien choix vaut-il pour les mots d'ancrage copiés
        - deux Sièges et Tisse-miroir, quels modes
        - le Siège garde son choix précédent en devenant une copie ?
        - les deux Sièges étaient sur Dragons et l'un est devenu une copie de l'autre
        - j'avais choisi Dragons pour mon Siège et il devient une copie du sien, je garde Dragons ?
        - mon Siège de la citadelle sur Khans se transforme en copie d'un Siège du palais, il a quoi ?
        - un Siège se souvient-il de son choix de départ quand il copie un autre Siège ?
        - nous avons chacun un Siège et le mien devient une copie du sien, mon mot ou le sien ?
        - mon Siège était déjà sur Khans et devient la copie d'un deuxième Siège sur Dragons
        - Siège de l'avant-poste sur Dragons devenu copie du Siège de la frontière sur Khans, quelle ligne
          ?
    concepts: [anchor-word, becomes-copy, earlier-choice|two-sieges]
    twins: [siege-enters-as-copy, siege-becomes-copy]
    cards:
      - name: Frontier Siege
        fr: Siège de la frontière
        fingerprint: 378c652076
      - name: Monastery Siege
        fr: Siège du monastère
        fingerprint: 7afbad32b3
      - name: Opalescence
        fr: Opalescence
        fingerprint: '8019162690'
      - name: Cytoshape
        fr: Cytoforme
        fingerprint: 0009f89731
    cites:
      - rule: cr@2026-08-07:707.7
        heading: Copying Objects
        fingerprint: 1359d39e1d
      - rule: cr@2026-08-07:614.12c
        heading: Replacement Effects
        fingerprint: 90a1155905
      - rule: cr@2026-08-07:607.5a
        heading: Linked Abilities
        fingerprint: c82bc856e9
      - rule: cr@2026-08-07:707.6
        heading: Copying Objects
        fingerprint: a4c0d2662b
    source:
      en: 'French community article “Règles : Nouveautés de Destin reforgé” (2015), checked against the
        rules of 2026-04-17'
      fr: 'Article communautaire « Règles : Nouveautés de Destin reforgé » (2015), vérifié d’après les
        règles du 2026-04-17'
    date: 2026-12-25
    authority: community
    author: model
