title:
  en: 'Tournaments: Regular REL'
  fr: 'Tournois : REL Régulier'
rulings:
  - id: regular-penalties
    en:
      question: >-
        Are there penalties at Regular REL, and what if a player keeps making the same mistake?
      verdict: >-
        At Regular REL, honest mistakes are fixed and explained, not penalized. After several reminders,
        the judge may announce that the next repeat will be a Game Loss.
      explanation: >-
        The Infraction Procedure Guide is not used. The judge may propose another fix if both players
        accept it, and gives back the time taken. Breaking a rule knowingly means Disqualification.
      phrasings:
        - are there warnings at FNM
        - can I get a game loss at a prerelease
        - player keeps making the same mistake at FNM
        - how strict should I be at regular REL
        - do penalties exist at a casual store event
        - third time he misplays the same rule at the prerelease
        - how do I judge my first FNM
        - can I use a different fix at regular
        - it's the fourth time tonight at our weekly shop event that I've corrected the same guy for the same slip
        - first time at FNM and I'm scared of being written up if I get a rule wrong
        - a grinder at the prerelease demands that his beginner opponent be given an official warning
    fr:
      question: >-
        Y a-t-il des pénalités en REL Régulier, et que faire si un joueur répète la même erreur ?
      verdict: >-
        En REL Régulier, les erreurs de bonne foi sont corrigées et expliquées, pas sanctionnées. Après
        plusieurs rappels, l'arbitre peut annoncer que la prochaine vaudra un Game Loss.
      explanation: >-
        L'IPG ne s'applique pas. L'arbitre peut proposer une autre correction si les deux joueurs l'acceptent,
        et rend le temps pris. Enfreindre une règle sciemment vaut une disqualification.
      phrasings:
        - y a-t-il des warnings en FNM
        - peut-on prendre un game loss en avant-première
        - un joueur refait toujours la même erreur au FNM
        - quelle sévérité en REL régulier
        - existe-t-il des pénalités dans un tournoi casual en boutique
        - troisième fois qu'il se trompe sur la même règle en AP
        - comment arbitrer mon premier FNM
        - puis-je corriger autrement en régulier
        - c'est la quatrième fois ce soir au tournoi hebdo de la boutique que je reprends le même joueur pour la même bourde
        - c'est ma première FNM et j'ai peur de me faire sanctionner si je me trompe sur une règle
        - un grinder en AP exige que son adversaire débutant reçoive un warning officiel
    rel: regular
    concepts: [penalty-effect|repeated-penalty]
    twins: [repeated-game-play-errors, warning-and-game-loss, repeated-tournament-errors]
    cites:
      - rule: jar@2020-09-25:1
        heading: Introduction
        fingerprint: c901dba0f3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-missed-trigger
    en:
      question: >-
        At Regular REL, a player forgot a triggered ability. What is the fix?
      verdict: >-
        At Regular REL there is no penalty: a forgotten "may" trigger counts as declined, and any other
        goes on the stack now, unless important decisions were made without it.
      explanation: >-
        The judge decides, whereas at Competitive REL the opponent does. Opponents still need not point
        triggers out.
      phrasings:
        - I forgot my trigger at FNM
        - missed trigger at a prerelease
        - can I still get a forgotten trigger at regular REL
        - opponent missed his upkeep trigger at our casual store event
        - forgot a may trigger at FNM
        - must I remind my opponent of triggers at a prerelease
        - new player forgot her ETB at the prerelease
        - he skipped a bad trigger by mistake at Friday Night Magic
        - at our Friday draft a newcomer played his creature and only thought of its token after attacking
        - prerelease, the new cards are wordy and I blanked on my upkeep ability until my main phase
        - at the weekly shop night she overlooked a you may draw trigger and asks nicely to have it
        - a kid at FNM never put the counter on when his creature attacked and his opponent says too late
        - casual league night, his creature died a moment ago and he didn't drain me for it
    fr:
      question: >-
        En REL Régulier, un joueur a oublié une capacité déclenchée. Comment corriger ?
      verdict: >-
        En REL Régulier, pas de pénalité : un trigger facultatif oublié est réputé refusé, et tout autre
        va sur la pile maintenant, sauf si des décisions importantes ont été prises sans lui.
      explanation: >-
        C'est l'arbitre qui décide, alors qu'en Compétitif c'est l'adversaire. Celui-ci n'a toujours pas
        à signaler les triggers.
      phrasings:
        - j'ai oublié mon trigger au FNM
        - trigger raté en avant-première
        - puis-je récupérer un déclenchement oublié en régulier
        - mon adversaire a zappé son trigger d'entretien en tournoi casual
        - trigger facultatif oublié au FNM
        - dois-je rappeler ses triggers à l'adversaire en AP
        - une débutante a oublié son ETB en avant-première
        - il a loupé un trigger négatif au Friday Night Magic
        - au draft du vendredi un nouveau pose sa bête et ne pense à son token qu'après l'attaque
        - en AP, les cartes sont nouvelles et j'ai zappé ma capacité d'entretien jusqu'à ma phase principale
        - à la soirée hebdo de la boutique elle a loupé un trigger de pioche facultatif et le demande gentiment
        - un gamin en FNM n'a pas mis le marqueur quand sa bête attaquait et son oppo dit trop tard
        - en ligue détente, sa créature vient de mourir et il n'a pas fait le drain
    rel: regular
    concepts: [missed-trigger|missed-upkeep-trigger|missed-delayed-trigger|opponents-trigger]
    twins: [missed-trigger, missed-trigger-detrimental, missed-upkeep-trigger, opponent-missed-trigger,
      missed-trigger-too-late, missed-trigger-target, missed-trigger-delayed-return, missed-trigger-aura]
    cites:
      - rule: jar@2020-09-25:2.1
        heading: A player forgets a triggered ability (one that uses the words “when,” “whenever,” or
          “at the beginning”, usually at the start of the ability's text)
        fingerprint: d8598b0369
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-saw-card
    en:
      question: >-
        At Regular REL, a player saw a library card that they should not have. What is the fix?
      verdict: >-
        At Regular REL there is no penalty: shuffle the card into the unknown part of the library, leaving
        legally known cards in place.
      explanation: >-
        At Competitive REL the fix is the same, with a Warning. A card that reached the hand is an extra
        draw instead.
      phrasings:
        - I saw the top card of my library by accident at FNM
        - flipped a card while shuffling at the prerelease
        - knocked over a card at regular REL
        - scried too many at FNM
        - opponent glimpsed my deck at a casual store event
        - saw the next card while drawing at a prerelease
        - dropped a card from the library at Friday Night Magic
        - kid looked at his top card by mistake at the prerelease
        - at the Friday draft my sleeves clung and I caught a glimpse of the card after my draw
        - a kid at the prerelease fumbled my deck while cutting and a few cards landed face up
        - weekly shop night, she peeked at her top card thinking she had a scry coming
        - at FNM his elbow toppled his library and we both saw what was coming next
        - casual league game, I started milling one too many and turned it over before putting it back
    fr:
      question: >-
        En REL Régulier, un joueur a vu une carte de bibliothèque qu'il ne devait pas voir. Comment corriger
        ?
      verdict: >-
        En REL Régulier, pas de pénalité : on mélange la carte dans la partie inconnue de la bibliothèque,
        en laissant en place les cartes légalement connues.
      explanation: >-
        En Compétitif, la correction est la même, avec un Warning. Une carte arrivée en main est une pioche
        en trop.
      phrasings:
        - j'ai vu la carte du dessus par accident au FNM
        - carte retournée en mélangeant en avant-première
        - j'ai fait tomber une carte en régulier
        - regard sur trop de cartes au FNM
        - mon adversaire a aperçu mon deck en tournoi casual
        - vu la carte suivante en piochant en AP
        - une carte tombée de la bibliothèque au Friday Night Magic
        - un enfant a regardé sa carte du dessus par erreur en avant-première
        - au draft du vendredi mes sleeves ont collé et j'ai entrevu la carte qui suivait ma pioche
        - un gamin en AP a fait tomber mon deck en le coupant et des cartes se sont retournées
        - soirée hebdo en boutique, elle a regardé son top en croyant avoir droit à un scry
        - en FNM son coude a renversé sa bibli et on a vu tous les deux ce qui arrivait
        - en ligue détente, j'ai commencé à meuler une carte de trop et je l'ai vue avant de la reposer
    rel: regular
    concepts: [saw-extra-card|looked-at-too-many]
    twins: [looking-at-extra-cards, second-card-seen-while-drawing, card-seen-while-shuffling, looked-at-too-many]
    cites:
      - rule: jar@2020-09-25:2.2
        heading: A player sees a card in a library that they shouldn’t have seen
        fingerprint: 3e5cb03f1f
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-extra-card
    en:
      question: >-
        At Regular REL, a player drew too many cards. What is the fix?
      verdict: >-
        At Regular REL there is no penalty: put the extra card back if everyone knows which it is, or
        else a random card from the hand on top of the library. Do not shuffle.
      explanation: >-
        The hand is not revealed and the opponent picks nothing, unlike a Hidden Card Error at Competitive
        REL.
      phrasings:
        - I drew an extra card at FNM
        - opponent drew two cards at the prerelease
        - too many cards in hand at regular REL
        - drew on the play at a prerelease
        - he drew three instead of two at our casual store event
        - cards stuck together and I drew both at FNM
        - new player drew twice at the prerelease
        - fix for an extra draw at Friday Night Magic
        - at our Friday draft a newcomer took his card for the turn twice and both are in his grip
        - prerelease, unsleeved cards clung together and I only noticed once they were mixed into my hand
        - weekly shop night, she misread her cantrip and helped herself to one more than it gives
        - a Commander regular at FNM went first and took a card on turn one out of habit
        - casual league game, we count up and he's holding one more than he could possibly have
    fr:
      question: >-
        En REL Régulier, un joueur a pioché trop de cartes. Comment corriger ?
      verdict: >-
        En REL Régulier, pas de pénalité : on remet la carte en trop si tous la connaissent, sinon une
        carte de la main prise au hasard, au-dessus de la bibliothèque. On ne mélange pas.
      explanation: >-
        La main n'est pas révélée et l'adversaire ne choisit rien, contrairement à la Hidden Card Error
        du Compétitif.
      phrasings:
        - j'ai pioché une carte de trop au FNM
        - mon adversaire a pioché deux cartes en avant-première
        - trop de cartes en main en régulier
        - j'ai pioché alors que je commençais en AP
        - il a pioché trois cartes au lieu de deux en tournoi casual
        - deux cartes collées piochées au FNM
        - un débutant a pioché deux fois en avant-première
        - corriger une pioche en trop au Friday Night Magic
        - au draft du vendredi un nouveau a pris deux fois sa carte du tour et tout est dans sa main
        - en AP, deux cartes sont restées collées et je ne l'ai vu qu'une fois mêlées à ma main
        - soirée hebdo en boutique, elle a mal lu son cantrip et s'est servi une carte de plus
        - un habitué du Commander commence en FNM et draw au tour un par réflexe
        - en ligue détente, on recompte et il tient une carte de plus que ce qui est possible
    rel: regular
    concepts: [drew-extra-card|drew-on-the-play|hidden-card-error]
    twins: [drew-extra-card, drew-on-the-play, regular-saw-card, regular-opening-hand, unexplained-card-in-hand,
      extra-draw-approved]
    cites:
      - rule: jar@2020-09-25:2.3
        heading: A player accidentally draws more cards or has more cards in their hand than they were
          supposed to
        fingerprint: 98ea2a58a1
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-opening-hand
    en:
      question: >-
        At Regular REL, a player drew too many cards for their opening hand. What is the fix?
      verdict: >-
        At Regular REL there is no penalty: the excess, taken at random, is shuffled back into the deck,
        and the player keeps or mulligans what remains.
      explanation: >-
        At Competitive REL it would be a Warning and a forced mulligan.
      phrasings:
        - eight cards in my opening hand at FNM
        - drew 8 to start at the prerelease
        - mulligan mistake at regular REL
        - opponent dealt himself too many cards at a casual store event
        - do I have to mulligan after drawing eight at FNM
        - starting hand too big at a prerelease
        - drew eight after a mulligan at Friday Night Magic
        - beginner started with an extra card at the prerelease
        - at the Friday draft I fanned out my opener and there was one more than seven
        - a kid at the prerelease dealt himself nine to begin with and has already looked at them
        - weekly shop night, she miscounted her fresh seven after a mull and hasn't kept yet
    fr:
      question: >-
        En REL Régulier, un joueur a pioché trop de cartes pour sa main de départ. Comment corriger ?
      verdict: >-
        En REL Régulier, pas de pénalité : l'excédent, pris au hasard, est mélangé dans le deck, et le
        joueur garde le reste ou fait un mulligan.
      explanation: >-
        En Compétitif, ce serait un Warning et un mulligan forcé.
      phrasings:
        - huit cartes en main de départ au FNM
        - j'ai pioché 8 cartes au début en avant-première
        - erreur de mulligan en régulier
        - mon adversaire s'est distribué trop de cartes en tournoi casual
        - dois-je mulliganer après huit cartes au FNM
        - main de départ trop grande en AP
        - huit cartes après un mulligan au Friday Night Magic
        - un débutant a commencé avec une carte de trop en avant-première
        - au draft du vendredi j'étale ma main de départ et il y en a une de plus que sept
        - un gamin en AP s'est servi neuf cartes pour commencer et les a déjà regardées
        - soirée hebdo en boutique, elle se sert une carte de trop après son mull et n'a pas encore gardé
    rel: regular
    concepts: [opening-hand-error|mulligan-error|mulligan-not-bottomed]
    twins: [opening-hand-too-large, mulligan-procedure-error]
    cites:
      - rule: jar@2020-09-25:2.3
        heading: A player accidentally draws more cards or has more cards in their hand than they were
          supposed to
        fingerprint: 98ea2a58a1
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-game-error
    en:
      question: >-
        At Regular REL, a player made an illegal play by accident. What is the fix?
      verdict: >-
        At Regular REL there is no penalty: correct whatever is illegal now and play on, or rewind to
        the error if it was caught quickly and that is easy.
      explanation: >-
        A rewound draw returns a random card, with no shuffle. Avoid rewinding once much has been decided
        or revealed.
      phrasings:
        - cast a spell with the wrong mana at FNM
        - played two lands at the prerelease
        - illegal target noticed later at regular REL
        - can we rewind at FNM
        - attacked with a summoning sick creature at a prerelease
        - creature should have died last turn at our casual store event
        - we played a card wrong at Friday Night Magic
        - illegal block at the prerelease, what do I do as judge
        - at the Friday draft a beginner chumped my flyer with a ground guy and we noticed next turn
        - prerelease, I misread a new card and my aura has been on something it can't enchant
        - weekly shop night, he was a mana short for his bomb and it's been out for a while
        - at FNM she cast a sorcery during my combat and it only clicked for us after damage
        - casual league game, his creature took lethal last turn and is somehow still on the board
    fr:
      question: >-
        En REL Régulier, un joueur a fait une action illégale par accident. Comment corriger ?
      verdict: >-
        En REL Régulier, pas de pénalité : on corrige ce qui est illégal maintenant et on continue, ou
        on revient à l'erreur si elle est vue vite et que c'est facile.
      explanation: >-
        Une pioche annulée remet une carte au hasard, sans mélanger. Évitez de revenir en arrière si beaucoup
        a été décidé ou révélé.
      phrasings:
        - sort lancé avec le mauvais mana au FNM
        - deux terrains joués en avant-première
        - cible illégale remarquée après coup en régulier
        - peut-on revenir en arrière au FNM
        - attaque avec le mal d'invocation en AP
        - la créature aurait dû mourir au tour dernier en tournoi casual
        - on a mal joué une carte au Friday Night Magic
        - blocage illégal en avant-première, que faire comme arbitre
        - au draft du vendredi un débutant a chump mon volant avec une bête au sol, vu au tour suivant
        - en AP j'ai mal lu une nouvelle carte et mon aura est sur un permanent qu'elle ne peut pas enchanter
        - soirée hebdo en boutique, il lui manquait un mana pour sa bombe et elle est en jeu depuis un moment
        - en FNM elle a casté un rituel pendant mon combat et on n'a tilté qu'après les dégâts
        - en ligue détente, sa bête a pris des dégâts mortels au tour d'avant et traîne encore sur le board
    rel: regular
    concepts: [game-rule-violation|paid-wrong-mana|illegal-target-played|extra-land-played|illegal-combat-played|wrong-zone|resolved-wrongly|backing-up|choice-not-made|forgot-to-untap]
    twins: [game-rule-violation, paid-wrong-mana, extra-land-played, when-to-back-up, illegal-target-played,
      forgot-to-untap, card-in-wrong-zone, choice-not-made, illegal-attack-or-block, spell-resolved-wrongly,
      both-players-responsible, illegal-spell-drew-cards, trigger-misresolved, how-to-back-up, failed-to-reveal]
    cites:
      - rule: jar@2020-09-25:2.4
        heading: A player makes an in-game error not mentioned above
        fingerprint: a0d4e408d5
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-forgot-to-draw
    en:
      question: >-
        At Regular REL, a player forgot to draw or to discard. What is the fix?
      verdict: >-
        At Regular REL there is no penalty: the player draws or discards now.
      explanation: >-
        At Competitive REL the fix is the same, with a Warning. A draw from a forgotten trigger follows
        the fix for triggers.
      phrasings:
        - forgot to draw for turn at FNM
        - didn't discard at the prerelease
        - missed my draw at regular REL
        - opponent has nine cards after his turn at a casual store event
        - can I draw the card I forgot at a prerelease
        - new player skipped her draw at FNM
        - forgot to discard to hand size at Friday Night Magic
        - never drew from my spell at the prerelease
        - at the Friday draft I was so keen to attack that I never took my card for the turn
        - a kid at the prerelease has been holding ten cards because he didn't know about the hand limit
        - weekly shop night, she looted, kept everything, and only remembers the pitch on my turn
    fr:
      question: >-
        En REL Régulier, un joueur a oublié de piocher ou de se défausser. Comment corriger ?
      verdict: >-
        En REL Régulier, pas de pénalité : le joueur pioche ou se défausse maintenant.
      explanation: >-
        En Compétitif, la correction est la même, avec un Warning. Une pioche due à un trigger oublié
        suit la correction des triggers.
      phrasings:
        - oublié de piocher à mon tour au FNM
        - pas de défausse en avant-première
        - j'ai raté ma pioche en régulier
        - mon adversaire a neuf cartes après son tour en tournoi casual
        - puis-je piocher la carte oubliée en AP
        - une débutante a sauté sa pioche au FNM
        - oublié de me défausser à sept au Friday Night Magic
        - je n'ai pas pioché sur mon sort en avant-première
        - au draft du vendredi j'étais si pressé d'attaquer que je n'ai jamais pris ma carte du tour
        - un gamin en AP garde dix cartes parce qu'il ignorait la limite de main en fin de tour
        - soirée hebdo en boutique, elle a looté sans rien jeter et s'en souvient pendant mon tour
    rel: regular
    concepts: [forgot-to-draw|forgot-to-discard]
    twins: [forgot-to-draw, forgot-to-discard]
    cites:
      - rule: jar@2020-09-25:2.4
        heading: A player makes an in-game error not mentioned above
        fingerprint: a0d4e408d5
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-deck-error
    en:
      question: >-
        At Regular REL, a deck has too few cards, an illegal card or someone else's card. What is the
        fix?
      verdict: >-
        At Regular REL there is no penalty: take out what does not belong, shuffle in what is missing,
        and add basic lands if the deck is still too small.
      explanation: >-
        If it was found on a draw, the player draws again once the deck is fixed. At Competitive REL it
        would be a Warning or a Game Loss.
      phrasings:
        - forgot to desideboard at FNM
        - 39 card deck at the prerelease
        - banned card in a deck at regular REL
        - I have my last opponent's card in my deck at a prerelease
        - new player has five copies at FNM
        - drew a sideboard card in game one at Friday Night Magic
        - deck is 58 cards at our casual store event
        - card not legal in the format at FNM
        - at the Friday draft I counted my pile mid-game and I've been playing two cards shy of forty
        - a newcomer brought his kitchen table deck to Standard night and half of it has rotated
        - weekly shop event, I topdecked the hate card that I boarded in against my previous opponent
        - at the prerelease I scooped up her aura with my creatures and found it a round later
        - during FNM he spots one of his main deck cards still lying in the box
    fr:
      question: >-
        En REL Régulier, un deck a trop peu de cartes, une carte illégale ou celle d'un autre. Comment
        corriger ?
      verdict: >-
        En REL Régulier, pas de pénalité : on retire ce qui n'a rien à y faire, on y mélange ce qui manque,
        et on ajoute des terrains de base si le deck reste trop petit.
      explanation: >-
        Si on l'a découvert en piochant, le joueur repioche une fois le deck corrigé. En Compétitif, ce
        serait un Warning ou un Game Loss.
      phrasings:
        - oublié de désider au FNM
        - deck de 39 cartes en avant-première
        - carte bannie dans un deck en régulier
        - j'ai une carte de mon adversaire précédent en AP
        - un débutant a cinq exemplaires au FNM
        - carte de side piochée en game 1 au Friday Night Magic
        - deck de 58 cartes en tournoi casual
        - carte non légale dans le format au FNM
        - au draft du vendredi je recompte en pleine partie et il me manque deux cartes pour faire quarante
        - un nouveau vient à la soirée Standard avec son deck maison et la moitié n'est plus légale
        - tournoi hebdo en boutique, je topdeck la carte de side rentrée contre mon adversaire précédent
        - en AP j'ai ramassé son aura avec mes bêtes et je la retrouve une ronde plus tard
        - en pleine FNM il aperçoit une carte de son main deck restée dans la boîte
    rel: regular
    concepts: [deck-error|not-desideboarded|short-deck|opponents-card-in-deck|illegal-card-registered|lost-cards|extra-copies]
    twins: [deck-problem, forgot-to-desideboard, presented-short-deck, illegal-card-registered, opponents-card-in-deck,
      extra-copies-in-deck, lost-cards]
    cites:
      - rule: jar@2020-09-25:2.5
        heading: A player has illegal, insufficient, or another player’s cards in their deck
        fingerprint: b43cbe3892
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-late
    en:
      question: >-
        At Regular REL, a player is late for their match. What happens?
      verdict: >-
        At Regular REL a late player is just reminded to be on time. After more than ten minutes they
        forfeit the match, and are dropped if still absent when the round ends.
      explanation: >-
        Repeated lateness can bring a Game Loss. At Competitive REL, one minute late already does.
      phrasings:
        - my opponent is late at FNM
        - five minutes late to a prerelease round
        - no-show at regular REL
        - how long do we wait at Friday Night Magic
        - is it a game loss for being late at FNM
        - player went for food and missed the start at the prerelease
        - fifteen minutes late at a casual store event
        - he's always late at FNM
        - she got stuck in traffic and walks into our weekly shop event a quarter hour after pairings
        - at the prerelease he was busy trading and wandered over well after the clock started
    fr:
      question: >-
        En REL Régulier, un joueur est en retard à son match. Que se passe-t-il ?
      verdict: >-
        En REL Régulier, on rappelle simplement au retardataire d'être à l'heure. Au-delà de dix minutes,
        il perd le match par forfait, et il est retiré du tournoi s'il est encore absent à la fin de la
        ronde.
      explanation: >-
        Des retards répétés peuvent valoir un Game Loss. En Compétitif, une minute de retard suffit.
      phrasings:
        - mon adversaire est en retard au FNM
        - cinq minutes de retard à une ronde d'avant-première
        - joueur absent en régulier
        - combien de temps attend-on au Friday Night Magic
        - un retard vaut-il un game loss au FNM
        - parti manger, il a raté le début en AP
        - quinze minutes de retard en tournoi casual
        - il est toujours en retard au FNM
        - mon oppo du draft du vendredi est parti chercher un kebab et la ronde tourne depuis six minutes
        - coincée dans les bouchons, elle arrive au tournoi hebdo de la boutique un quart d'heure après les pairings
        - en AP il était occupé à faire des échanges et s'est pointé bien après le lancement du chrono
    rel: regular
    concepts: [late-to-match|no-show|wrong-table]
    twins: [tardiness, ten-minutes-late, wrong-table]
    cites:
      - rule: jar@2020-09-25:3
        heading: General Unwanted Behaviors
        fingerprint: 09651c4ce1
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-slow-play
    en:
      question: >-
        At Regular REL, a player plays or sideboards very slowly. What does the judge do?
      verdict: >-
        At Regular REL the judge explains and asks for a faster pace. A Game Loss is possible if it goes
        on.
      explanation: >-
        Knowingly wasting time against the rules means Disqualification. At Competitive REL, slow play
        is a Warning with two more extra turns.
      phrasings:
        - opponent is too slow at FNM
        - slow play at a prerelease
        - new player takes forever at regular REL
        - he sideboards for ten minutes at Friday Night Magic
        - can I give a slow play warning at FNM
        - she thinks for ages at our casual store event
        - same player goes to time every round at FNM
        - how do I speed up a player at the prerelease
        - a beginner at the prerelease rereads every card three times and we haven't finished game one
        - the same guy goes to time every week at our shop night and holds everyone up
        - at the Friday draft she tanks for ages over each block while the clock drains
    fr:
      question: >-
        En REL Régulier, un joueur joue ou side très lentement. Que fait l'arbitre ?
      verdict: >-
        En REL Régulier, l'arbitre explique et demande d'accélérer. Un Game Loss est possible si cela
        continue.
      explanation: >-
        Gagner du temps en sachant que c'est interdit vaut une disqualification. En Compétitif, le jeu
        lent vaut un Warning et deux tours additionnels de plus.
      phrasings:
        - mon adversaire est trop lent au FNM
        - jeu lent en avant-première
        - un débutant met une éternité en régulier
        - il side pendant dix minutes au Friday Night Magic
        - puis-je donner un warning de slow play au FNM
        - elle réfléchit trop longtemps en tournoi casual
        - le même joueur va au temps à chaque ronde du FNM
        - comment faire accélérer un joueur en AP
        - un débutant en AP relit chaque carte trois fois et on n'a toujours pas fini la première manche
        - le même habitué finit au temps chaque semaine à la soirée de la boutique et retarde tout le monde
        - au draft du vendredi elle réfléchit des plombes à chaque bloc pendant que le chrono défile
    rel: regular
    concepts: [slow-play]
    twins: [slow-play, slow-between-games]
    cites:
      - rule: jar@2020-09-25:3
        heading: General Unwanted Behaviors
        fingerprint: 09651c4ce1
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-advice
    en:
      question: >-
        At Regular REL, someone asks for or gives advice during a match or draft. What does the judge
        do?
      verdict: >-
        At Regular REL the judge explains that advice is not allowed during a match or draft, with no
        penalty at first. A Game Loss is possible if it goes on.
      explanation: >-
        Doing it while knowing that it is forbidden means Disqualification. At Competitive REL it is a
        Match Loss.
      phrasings:
        - a friend gave advice during a match at FNM
        - parent tells the kid what to play at the prerelease
        - outside assistance at regular REL
        - spectator pointed out lethal at Friday Night Magic
        - can I ask a friend which card to pick at FNM
        - coaching a new player during a prerelease game
        - he asked his buddy about a mulligan at a casual store event
        - is advice a match loss at FNM
        - at our weekly shop night his buddy pulls up a chair and starts coaching him through combat
        - during the Friday draft a newcomer shows her pack to her neighbor and asks what's good
        - a mom at the prerelease keeps whispering to her son which creature to block with
    fr:
      question: >-
        En REL Régulier, quelqu'un demande ou donne un conseil pendant un match ou un draft. Que fait
        l'arbitre ?
      verdict: >-
        En REL Régulier, l'arbitre explique que les conseils sont interdits pendant un match ou un draft,
        d'abord sans pénalité. Un Game Loss est possible si cela continue.
      explanation: >-
        Le faire en sachant que c'est interdit vaut une disqualification. En Compétitif, c'est un Match
        Loss.
      phrasings:
        - un ami a donné un conseil pendant un match au FNM
        - un parent dit à son enfant quoi jouer en avant-première
        - aide extérieure en régulier
        - un spectateur a signalé le létal au Friday Night Magic
        - puis-je demander à un ami quelle carte picker au FNM
        - coacher un débutant pendant une partie d'AP
        - il a demandé à son pote pour un mulligan en tournoi casual
        - un conseil vaut-il un match loss au FNM
        - à la soirée hebdo de la boutique son pote tire une chaise et le coache pendant le combat
        - pendant le draft du vendredi une nouvelle montre son booster à sa voisine et demande quoi picker
        - une maman en AP souffle sans arrêt à son fils avec quelle bête il doit bloquer
    rel: regular
    concepts: [outside-advice|outside-notes]
    twins: [outside-assistance, spectator-gives-advice]
    cites:
      - rule: jar@2020-09-25:3
        heading: General Unwanted Behaviors
        fingerprint: 09651c4ce1
      - rule: jar@2020-09-25:1
        heading: Introduction
        fingerprint: c901dba0f3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-building-help
    en:
      question: >-
        At Regular REL, may players help each other build their decks?
      verdict: >-
        At Regular REL, helping one another during deck building and between matches is encouraged. Advice
        during a match or a draft is not allowed.
      explanation: >-
        At Competitive REL, help with building is Outside Assistance, a Match Loss.
      phrasings:
        - can I help a friend build at the prerelease
        - may I ask for deck advice at FNM
        - can the judge help a beginner build a deck at a prerelease
        - is deck building help allowed at regular REL
        - dad builds his kid's sealed deck at the prerelease
        - can we discuss our pools at a casual store event
        - advice between rounds at Friday Night Magic
        - someone looked over my prerelease deck
        - it's my first prerelease and the veteran beside me offered to pick my colors and fix my curve
        - after the Friday draft we laid out our piles and debated each other's last cuts
        - between rounds at the shop's casual sealed, my last opponent suggested redoing my mana base
    fr:
      question: >-
        En REL Régulier, les joueurs peuvent-ils s'aider à construire leurs decks ?
      verdict: >-
        En REL Régulier, l'entraide est encouragée pendant la construction et entre les matchs. Les conseils
        pendant un match ou un draft sont interdits.
      explanation: >-
        En Compétitif, l'aide à la construction est une Outside Assistance, soit un Match Loss.
      phrasings:
        - puis-je aider un ami à construire en avant-première
        - puis-je demander conseil pour mon deck au FNM
        - l'arbitre peut-il aider un débutant à monter son deck en AP
        - l'aide à la construction est-elle permise en régulier
        - un père construit le deck de son fils en avant-première
        - peut-on discuter de nos pools en tournoi casual
        - conseils entre les rondes au Friday Night Magic
        - quelqu'un a revu mon deck d'avant-première
        - c'est ma première AP et l'habitué d'à côté propose de choisir mes couleurs et revoir ma curve
        - après le draft du vendredi on a étalé nos cartes et discuté ensemble de nos derniers cuts
        - entre deux rondes du scellé détente, mon ancien adversaire m'a aidé à refaire ma base de mana
    rel: regular
    concepts: [building-help]
    twins: [help-while-building]
    cites:
      - rule: jar@2020-09-25:1
        heading: Introduction
        fingerprint: c901dba0f3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-shuffling
    en:
      question: >-
        At Regular REL, a player does not shuffle properly. What does the judge do?
      verdict: >-
        At Regular REL the judge explains how to shuffle properly, with no penalty at first. A Game Loss
        is possible if it goes on.
      explanation: >-
        Knowingly leaving a deck unshuffled means Disqualification. At Competitive REL a poor shuffle
        is a Warning.
      phrasings:
        - opponent barely shuffles at FNM
        - new player only pile shuffles at the prerelease
        - bad shuffling at regular REL
        - kid mana weaves at a prerelease
        - forgot to shuffle after searching at FNM
        - he doesn't know how to shuffle at our casual store event
        - is poor shuffling penalized at Friday Night Magic
        - she didn't shuffle enough at the prerelease
        - a kid at the prerelease has hands too small to mash and just cuts twice
        - at our weekly shop night a newcomer spaces out his lands evenly and presents like that
        - Friday draft, she scoops up her board, gives it one lazy overhand and deals herself seven
    fr:
      question: >-
        En REL Régulier, un joueur ne mélange pas correctement. Que fait l'arbitre ?
      verdict: >-
        En REL Régulier, l'arbitre explique comment bien mélanger, d'abord sans pénalité. Un Game Loss
        est possible si cela continue.
      explanation: >-
        Omettre sciemment de mélanger vaut une disqualification. En Compétitif, un mauvais mélange vaut un
        Warning.
      phrasings:
        - mon adversaire mélange à peine au FNM
        - un débutant ne fait que des tas en avant-première
        - mauvais mélange en régulier
        - un enfant répartit ses terrains en AP
        - oublié de mélanger après une recherche au FNM
        - il ne sait pas mélanger en tournoi casual
        - un mélange insuffisant est-il sanctionné au Friday Night Magic
        - elle n'a pas assez mélangé en avant-première
        - un gamin en AP a les mains trop petites pour brasser et se contente de couper deux fois
        - à la soirée hebdo de la boutique un nouveau répartit ses lands régulièrement et présente tel quel
        - draft du vendredi, elle ramasse son board, le bat mollement une fois et se sert sept cartes
    rel: regular
    concepts: [poor-shuffle|forgot-to-shuffle|pile-shuffle]
    twins: [insufficient-shuffling, forgot-to-shuffle]
    cites:
      - rule: jar@2020-09-25:3
        heading: General Unwanted Behaviors
        fingerprint: 09651c4ce1
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-bribery-or-dice
    en:
      question: >-
        At Regular REL, players roll a die for the win, offer boosters for a concession, or bet. What
        does the judge do?
      verdict: >-
        At Regular REL, players who did not know that this is forbidden are stopped and taught, with a
        Game Loss if it goes on. One who knew, or tried to trick the opponent into it, is disqualified.
      explanation: >-
        What they knew is the judge's call. At Competitive REL it is a Match Loss even in ignorance.
      phrasings:
        - they rolled a die for the win at FNM
        - opponent offered me a pack to concede at the prerelease
        - bribery at regular REL
        - kids flipped a coin to decide the match at a prerelease
        - betting a booster on our FNM match
        - is rolling for the result a DQ at Friday Night Magic
        - new player offered to share prizes for the win at a casual store event
        - he didn't know offering packs was illegal at FNM
        - last round of the Friday draft, two newcomers out of time settled it with odds or evens
        - at the prerelease he innocently said I could have his promo if I gave him the win
        - two regulars at our weekly shop night agreed that the loser pays for the drinks
    fr:
      question: >-
        En REL Régulier, des joueurs jouent la victoire au dé, offrent des boosters contre une concession,
        ou parient. Que fait l'arbitre ?
      verdict: >-
        En REL Régulier, les joueurs qui ignoraient l'interdiction sont arrêtés et informés, avec un Game
        Loss si cela continue. Celui qui savait, ou a voulu y pousser l'adversaire par ruse, est disqualifié.
      explanation: >-
        L'arbitre juge de ce qu'ils savaient. En Compétitif, c'est un Match Loss même par ignorance.
      phrasings:
        - ils ont joué la victoire au dé au FNM
        - mon adversaire m'a offert un booster pour concéder en avant-première
        - corruption en régulier
        - des enfants ont joué le match à pile ou face en AP
        - parier un booster sur notre match de FNM
        - jouer le résultat au dé vaut-il une DQ au Friday Night Magic
        - un débutant propose ses lots contre la victoire en tournoi casual
        - il ignorait qu'offrir des boosters est interdit au FNM
        - dernière ronde du draft du vendredi, deux nouveaux à court de temps se sont départagés à pile ou face
        - en AP il m'a proposé naïvement sa promo si je lui laissais la victoire
        - deux habitués de la soirée hebdo de la boutique ont convenu que le perdant paie sa tournée
    rel: regular
    concepts: [random-winner|bribery|wagering|would-have-won]
    twins: [result-by-chance, bribery, wagering, who-would-have-won]
    cites:
      - rule: jar@2020-09-25:3
        heading: General Unwanted Behaviors
        fingerprint: 09651c4ce1
      - rule: jar@2020-09-25:4
        heading: Serious Problems
        fingerprint: ae0c4518c3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-rude-player
    en:
      question: >-
        At Regular REL, a player's behavior makes others uncomfortable. What does the judge do?
      verdict: >-
        At Regular REL the player is told why and asked to stop at once. If they make no effort, a Game
        Loss may follow, then Disqualification.
      explanation: >-
        Threats, aggression and harassment mean Disqualification straight away.
      phrasings:
        - player keeps swearing at FNM
        - rude opponent at the prerelease
        - salty player upsets others at regular REL
        - he threw his cards at Friday Night Magic
        - trash talk at a casual store event
        - someone is making new players uncomfortable at FNM
        - crude jokes at the prerelease
        - bad loser at FNM
        - a regular at our weekly shop night mocks the beginners' decks and some have stopped coming
        - at the prerelease a guy tells crude jokes at full volume with children at the next table
        - every time he loses at the Friday draft he sulks loudly and calls his opponent a lucksack
    fr:
      question: >-
        En REL Régulier, le comportement d'un joueur met les autres mal à l'aise. Que fait l'arbitre ?
      verdict: >-
        En REL Régulier, on explique au joueur et on lui demande d'arrêter aussitôt. S'il ne fait aucun
        effort, un Game Loss peut suivre, puis la disqualification.
      explanation: >-
        Les menaces, l'agressivité et le harcèlement valent une disqualification immédiate.
      phrasings:
        - un joueur n'arrête pas de jurer au FNM
        - adversaire grossier en avant-première
        - un joueur salé dérange les autres en régulier
        - il a jeté ses cartes au Friday Night Magic
        - provocations en tournoi casual
        - quelqu'un met les débutants mal à l'aise au FNM
        - blagues vulgaires en AP
        - mauvais perdant au FNM
        - un habitué de la soirée hebdo se moque des decks des débutants et plombe l'ambiance de la boutique
        - en AP un gars sort des blagues graveleuses à plein volume avec des enfants à la table voisine
        - à chaque défaite au draft du vendredi il rage bruyamment et traite son oppo de chattard
    rel: regular
    concepts: [rude-behavior|tantrum]
    twins: [unsporting-minor, regular-aggression, tantrum]
    cites:
      - rule: jar@2020-09-25:1
        heading: Introduction
        fingerprint: c901dba0f3
      - rule: jar@2020-09-25:4
        heading: Serious Problems
        fingerprint: ae0c4518c3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-aggression
    en:
      question: >-
        At Regular REL, a player threatens, harasses or abuses someone. What is the penalty?
      verdict: >-
        At Regular REL, aggression, harassment or abuse, in words or acts, is a Serious Problem: Disqualification.
        The organizer may also have the person leave.
      explanation: >-
        Explain why, and tell the player that Wizards will want to hear their side.
      phrasings:
        - player threatened another at FNM
        - racist insult at the prerelease
        - harassment at regular REL
        - a fight broke out at Friday Night Magic
        - he shoved his opponent at a casual store event
        - can I kick someone out of FNM
        - verbal abuse at a prerelease
        - someone is bullying a kid at FNM
        - after losing at the Friday draft he grabbed his opponent by the collar and screamed at him
        - a guy at our weekly shop night follows a woman around and won't leave her alone
        - at the prerelease someone told the judge he'd smash his face in the parking lot
    fr:
      question: >-
        En REL Régulier, un joueur menace, harcèle ou injurie quelqu'un. Quelle est la pénalité ?
      verdict: >-
        En REL Régulier, l'agressivité, le harcèlement ou les injures, en paroles ou en actes, sont un
        problème grave : disqualification. L'organisateur peut aussi faire sortir la personne.
      explanation: >-
        Expliquez pourquoi, et dites au joueur que Wizards voudra entendre sa version.
      phrasings:
        - un joueur en a menacé un autre au FNM
        - insulte raciste en avant-première
        - harcèlement en régulier
        - une bagarre a éclaté au Friday Night Magic
        - il a bousculé son adversaire en tournoi casual
        - puis-je exclure quelqu'un du FNM
        - violence verbale en AP
        - quelqu'un intimide un enfant au FNM
        - après sa défaite au draft du vendredi il a attrapé son adversaire par le col en hurlant
        - à la soirée hebdo de la boutique un gars suit une joueuse partout et refuse de la lâcher
        - en AP quelqu'un a promis à l'arbitre de lui casser la figure sur le parking
    rel: regular
    concepts: [aggression|harassment]
    twins: [aggressive-behavior, unsporting-major]
    cites:
      - rule: jar@2020-09-25:4
        heading: Serious Problems
        fingerprint: ae0c4518c3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-cheating
    en:
      question: >-
        At Regular REL, a player cheats, lies or steals. What is the penalty?
      verdict: >-
        At Regular REL, theft is a Serious Problem, as is seeking an advantage by knowingly breaking a
        rule, letting one be broken or lying: Disqualification. Intent is the judge's call.
      explanation: >-
        Bluffing about hidden cards is allowed, and so is silence about an opponent's trigger.
      phrasings:
        - caught cheating at FNM
        - he added cards to his prerelease pool
        - can you be disqualified at regular REL
        - player lied to the judge at Friday Night Magic
        - someone stole a rare from the FNM draft
        - drew extra cards on purpose at a prerelease
        - she noticed the error and kept quiet at a casual store event
        - swapped a drafted card with one from his binder at FNM
        - he came to Sunday's prerelease with bombs from Saturday's kit and slipped them into his deck
        - at our weekly shop night a regular sneaks additional cards whenever his beginner opponent looks away
        - during the Friday draft she swapped the mythic in the pack for a junk rare from her binder
    fr:
      question: >-
        En REL Régulier, un joueur triche, ment ou vole. Quelle est la pénalité ?
      verdict: >-
        En REL Régulier, voler est un problème grave, tout comme chercher un avantage en mentant, en
        enfreignant ou en laissant enfreindre sciemment une règle : disqualification. L'arbitre juge de
        l'intention.
      explanation: >-
        Bluffer sur des cartes cachées est permis, tout comme taire un trigger adverse.
      phrasings:
        - pris à tricher au FNM
        - il a ajouté des cartes à son pool d'avant-première
        - peut-on être disqualifié en régulier
        - un joueur a menti à l'arbitre au Friday Night Magic
        - quelqu'un a volé une rare du draft au FNM
        - cartes piochées en trop exprès en AP
        - elle a vu l'erreur et s'est tue en tournoi casual
        - carte draftée échangée contre une de son classeur au FNM
        - il est venu à l'AP du dimanche avec les bombes de son kit du samedi, glissées dans son deck
        - à la soirée hebdo de la boutique un habitué pioche en douce dès que le débutant regarde ailleurs
        - pendant le draft du vendredi elle a remplacé la mythique du booster par une rare bulk de son classeur
    rel: regular
    concepts: [cheating|on-purpose|theft|lying-to-judge|kept-quiet|pool-tampering|stacked-deck|stalling]
    twins: [cheating, theft, cards-added-to-pool, lying-to-a-judge, stalling, trigger-skipped-on-purpose,
      error-noticed-and-ignored, stacked-deck, draft-peeking]
    cites:
      - rule: jar@2020-09-25:4
        heading: Serious Problems
        fingerprint: ae0c4518c3
    source:
      en: Written from Judging at Regular REL of 2020-09-25
      fr: Rédigé d’après Judging at Regular REL du 2020-09-25
    date: '2026-12-25'
    authority: community
    author: model
  - id: regular-information
    en:
      question: >-
        At Regular REL, must I tell my opponent how big my creature is or what my card does?
      verdict: >-
        At Regular REL, derived information counts as free: you must answer fully and honestly about sizes,
        card text and the number of cards in a zone.
      explanation: >-
        At Competitive REL you could leave your opponent to work it out. Hidden cards stay private at
        every level.
      phrasings:
        - do I have to say my creature's power at FNM
        - derived information at regular REL
        - opponent won't tell me what his card does at the prerelease
        - must I answer questions at Friday Night Magic
        - can I give a partial answer at a prerelease
        - he refuses to count his graveyard at a casual store event
        - do I have to mention reach when asked at FNM
        - what must I tell a new player at the prerelease
        - at the Friday draft I asked for his guy's stats with all the buffs and he said work it out
        - weekly shop night, she described her foreign card to me but left out the deathtouch
        - a prerelease opponent refuses to tell me how many cards are in his graveyard
    fr:
      question: >-
        En REL Régulier, dois-je dire à mon adversaire la taille de ma créature ou ce que fait ma carte
        ?
      verdict: >-
        En REL Régulier, l'information dérivée est libre : vous devez répondre complètement et honnêtement
        sur les tailles, le texte des cartes et le nombre de cartes d'une zone.
      explanation: >-
        En Compétitif, vous pourriez laisser l'adversaire calculer. Les cartes cachées restent privées
        à tous les niveaux.
      phrasings:
        - dois-je donner la force de ma créature au FNM
        - information dérivée en régulier
        - mon adversaire refuse de dire ce que fait sa carte en avant-première
        - dois-je répondre aux questions au Friday Night Magic
        - puis-je répondre partiellement en AP
        - il refuse de compter son cimetière en tournoi casual
        - dois-je mentionner la portée si on me demande au FNM
        - que dois-je dire à un débutant en avant-première
        - au draft du vendredi je demande les stats de sa bête avec les bonus et il répond débrouille-toi
        - soirée hebdo en boutique, elle m'a décrit sa carte étrangère en passant le deathtouch sous silence
        - en AP mon oppo refuse de me dire combien de cartes il y a dans son cimetière
    rel: regular
    concepts: [derived-information|must-answer]
    twins: [derived-information]
    cites:
      - rule: mtr@2025-04-21:4.1
        heading: Player Communication
        fingerprint: 395da9aa15
    source:
      en: Written from the Magic Tournament Rules of 2025-04-21
      fr: Rédigé d’après les Magic Tournament Rules du 2025-04-21
    date: '2026-12-25'
    authority: community
    author: model
