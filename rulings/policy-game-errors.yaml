title:
  en: 'Tournaments: illegal plays and backing up'
  fr: 'Tournois : actions illégales et backups'
rulings:
  - id: game-rule-violation
    en:
      question: >-
        A player broke a game rule by accident, and no more specific infraction fits. What is the ruling?
      verdict: >-
        An accidental illegal play is a Game Rule Violation: a Warning. Try a simple backup, then a listed
        partial fix; otherwise the Head Judge backs up fully or leaves the game as it is.
      explanation: >-
        Partial fixes cover a missed untap, a missing or illegal choice for a static ability, a missed
        draw, discard or return from hand, a card in the wrong zone and damage assignment order. An opponent
        who let it pass gets Failure to Maintain Game State. The third of the day is a Game Loss.
      phrasings:
        - what is the penalty for a GRV
        - I made an illegal play by mistake
        - opponent cast a sorcery on my turn and we only noticed later
        - he cast a spell he wasn't allowed to cast
        - we played a card wrong
        - which partial fixes exist
        - player activated a planeswalker twice by accident
        - my land should have entered tapped and I used it
        - she broke a rule without realizing
        - he used his planeswalker twice in the same turn and it only clicked for us afterwards
        - I equipped at instant speed in the middle of combat by mistake and we carried on
        - she tapped a freshly cast creature for mana and we caught it a turn later
        - opponent flashed in a creature that doesn't have flash, honest mistake, and play continued
        - I activated an ability without sacrificing anything for its cost and nobody blinked at the time
    fr:
      question: >-
        Un joueur a enfreint une règle du jeu par accident, et aucune infraction plus précise ne convient.
        Quelle est la décision ?
      verdict: >-
        Une action illégale involontaire est une Game Rule Violation : Warning. On essaie un backup simple,
        puis une correction partielle prévue ; sinon le Head Judge fait un backup complet ou laisse la
        partie en l'état.
      explanation: >-
        Les corrections partielles couvrent le dégagement oublié, le choix absent ou illégal d'une capacité
        statique, la pioche, la défausse ou la remise oubliée, la carte dans la mauvaise zone et l'ordre
        d'attribution des blessures. L'adversaire qui a laissé passer reçoit une Failure to Maintain Game
        State. La troisième de la journée est un Game Loss.
      phrasings:
        - quelle pénalité pour une GRV
        - j'ai fait une action illégale par erreur
        - mon adversaire a lancé un rituel pendant mon tour et on l'a vu après
        - il a lancé un sort qu'il n'avait pas le droit de lancer
        - on a mal joué une carte
        - quels sont les partial fix
        - un joueur a activé son planeswalker deux fois par accident
        - mon terrain aurait dû arriver engagé et je l'ai utilisé
        - elle a enfreint une règle sans s'en rendre compte
        - il a activé son planeswalker deux fois dans le même tour et on n'a tilté qu'après
        - j'ai équipé en plein combat comme un éphémère par erreur et on a continué à jouer
        - elle a engagé pour du mana une bête tout juste arrivée et on l'a vu un tour après
        - mon oppo a joué pendant mon tour une créature sans le flash, de bonne foi, et la partie a continué
        - j'ai activé une capacité sans rien sacrifier pour son coût et personne n'a réagi sur le moment
    rel: competitive
    penalty: warning
    concepts: [game-rule-violation]
    twins: [failure-to-maintain-game-state, cheating]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: paid-wrong-mana
    en:
      question: >-
        A player cast a spell with the wrong colors or too little mana, and it resolved. What is the ruling?
      verdict: >-
        Paying the wrong mana is a Game Rule Violation: a Warning. If little has happened since, the game
        is backed up and the card returns to hand; otherwise it stays as it is.
      explanation: >-
        No partial fix applies, so lands are not tapped afterwards to make up for it. An opponent who
        let play go on gets Failure to Maintain Game State.
      example: >-
        You cast Counterspell with an Island and a Mountain, and it is noticed at once: the spell goes
        back to your hand and the lands untap.
      phrasings:
        - opponent cast a spell without the right colors
        - I tapped three lands for a four mana spell
        - he underpaid for his creature
        - paid with the wrong mana and noticed next turn
        - she had no blue source for the spell she cast
        - player didn't have enough mana and the spell resolved
        - I mistapped and was one mana short
        - forgot to pay the extra cost on my spell
        - his sweeper needs double white and looking back he only had one white source out
        - I thought my creature cost four, it costs five, and it's been on the board since last turn
        - she resolved a removal spell off lands that only make colorless and we spotted it after combat
        - opponent was a mana short for his planeswalker and offers to tap another land now
        - I counted a discount that I no longer had and got my dragon out too cheaply
    fr:
      question: >-
        Un joueur a lancé un sort avec les mauvaises couleurs ou trop peu de mana, et le sort s'est résolu.
        Quelle est la décision ?
      verdict: >-
        Payer le mauvais mana est une Game Rule Violation : Warning. S'il s'est passé peu de choses depuis,
        on fait un backup et la carte revient en main ; sinon la partie reste en l'état.
      explanation: >-
        Aucune correction partielle ne s'applique : on n'engage pas de terrains après coup. L'adversaire
        qui a laissé jouer reçoit une Failure to Maintain Game State.
      example: >-
        Vous lancez Contresort avec une île et une montagne, et on le voit aussitôt : le sort revient
        en main et les terrains se dégagent.
      phrasings:
        - mon adversaire a lancé un sort sans les bonnes couleurs
        - j'ai engagé trois terrains pour un sort à quatre
        - il n'a pas payé assez pour sa créature
        - payé avec le mauvais mana, remarqué au tour suivant
        - elle n'avait pas de source bleue pour le sort lancé
        - le joueur n'avait pas assez de mana et le sort s'est résolu
        - j'ai mal tapé mes terrains, il manquait un mana
        - oublié de payer le surcoût de mon sort
        - sa wrath demande deux blancs et après coup on voit qu'il n'avait qu'une source de blanc
        - je croyais que ma bête coûtait quatre, c'est cinq, et elle est sur table depuis le tour dernier
        - elle a résolu un removal avec des lands qui ne font que de l'incolore, on l'a vu après le combat
        - il manquait un mana à mon oppo pour son planeswalker et il propose de tapper un terrain maintenant
        - j'ai compté une réduction que je n'avais plus et casté mon dragon pour trop peu
    rel: competitive
    penalty: warning
    concepts: [paid-wrong-mana]
    twins: [illegal-spell-drew-cards]
    cards:
      - name: Counterspell
        fr: Contresort
        fingerprint: cdfd3f2b93
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: illegal-target-played
    en:
      question: >-
        A spell resolved on a target that it could not legally have, and the players notice afterwards.
        What is the ruling?
      verdict: >-
        Choosing an illegal target is a Game Rule Violation: a Warning. The game is backed up to before
        the spell if that is still safe; otherwise it stays as it is.
      explanation: >-
        The dead creature is not just put back: the wrong-zone fix does not apply when the zone is the
        result of another error. An opponent who let play go on is warned too.
      example: >-
        Doom Blade destroyed a black creature two turns ago. The creature most likely stays in the graveyard.
      phrasings:
        - he killed my hexproof creature and we noticed later
        - I targeted a creature with protection by mistake
        - removal resolved on an illegal target
        - we realized the spell couldn't have targeted that
        - opponent destroyed a creature he wasn't allowed to target
        - accidentally enchanted a creature with shroud
        - do I get my creature back after an illegal target
        - player forgot the creature had hexproof
        - his kill spell says nonblack, my creature was black, and it's been in the bin for a turn
        - I bounced her guy and only after combat did we remember that it had shroud
        - she zapped my five drop with removal limited to cheap creatures and we both went along with it
    fr:
      question: >-
        Un sort s'est résolu sur une cible qu'il ne pouvait pas avoir, et les joueurs s'en aperçoivent
        ensuite. Quelle est la décision ?
      verdict: >-
        Choisir une cible illégale est une Game Rule Violation : Warning. On revient avant le sort si
        un backup est encore sûr ; sinon la partie reste en l'état.
      explanation: >-
        On ne remet pas simplement la créature : la correction de zone ne vaut pas quand la zone découle
        d'une autre erreur. L'adversaire qui a laissé jouer reçoit aussi un Warning.
      example: >-
        Lame du destin a détruit une créature noire il y a deux tours. Elle restera très probablement
        au cimetière.
      phrasings:
        - il a tué ma créature avec la défense talismanique et on l'a vu après
        - j'ai ciblé par erreur une créature avec la protection
        - un removal s'est résolu sur une cible illégale
        - on s'est rendu compte que le sort ne pouvait pas cibler ça
        - il a détruit une créature qu'il n'avait pas le droit de cibler
        - j'ai enchanté par accident une créature avec le linceul
        - je récupère ma créature après une cible illégale
        - le joueur a oublié que la créature était hexproof
        - son removal dit non-noire, ma bête était noire, et elle est au cimetière depuis un tour
        - j'ai bounce sa créature et on ne s'est souvenus de son linceul qu'après le combat
        - elle a géré mon drop à cinq avec un sort limité aux petits coûts et on a laissé faire
    rel: competitive
    penalty: warning
    concepts: [illegal-target-played]
    twins: [card-in-wrong-zone]
    cards:
      - name: Doom Blade
        fr: Lame du destin
        fingerprint: ec8eb073b9
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: extra-land-played
    en:
      question: >-
        A player played a second land in one turn by mistake. What is the ruling?
      verdict: >-
        An extra land drop is a Game Rule Violation: a Warning. Caught quickly, it is backed up and the
        land returns to hand; after many decisions, the game is usually left as it is.
      explanation: >-
        An opponent who let play go on gets Failure to Maintain Game State. The Head Judge checks that
        it was an honest mistake.
      phrasings:
        - my opponent played two lands in one turn
        - I accidentally made a second land drop
        - he has more lands than turns
        - forgot I had already played a land
        - she dropped a land before and after combat
        - player has five lands on turn four with no ramp
        - double land drop noticed next turn
        - played an extra land by mistake
        - after a long combo turn I put down a land, not remembering the one I had started with
        - it's her third turn, she has no ramp, and somehow there are four lands on her side
        - he cracked the fetch he had just played, then laid another land from hand postcombat
    fr:
      question: >-
        Un joueur a joué un deuxième terrain dans le tour par erreur. Quelle est la décision ?
      verdict: >-
        Un terrain joué en trop est une Game Rule Violation : Warning. Vu rapidement, on fait un backup
        et le terrain revient en main ; après de nombreuses décisions, la partie reste en général en l'état.
      explanation: >-
        L'adversaire qui a laissé jouer reçoit une Failure to Maintain Game State. Le Head Judge s'assure
        que l'erreur est sincère.
      phrasings:
        - mon adversaire a joué deux terrains dans le même tour
        - j'ai posé un deuxième terrain sans faire exprès
        - il a plus de terrains que de tours
        - j'avais oublié que j'avais déjà posé un terrain
        - elle a posé un land avant et après le combat
        - un joueur a cinq terrains au tour quatre sans ramp
        - double land drop remarqué au tour suivant
        - terrain de trop joué par erreur
        - après un long tour de combo je pose un land sans me souvenir de celui du début
        - c'est son troisième tour, elle n'a aucune ramp, et pourtant il y a quatre terrains de son côté
        - il craque la fetch qu'il vient de jouer, puis refait un land drop après le combat
    rel: competitive
    penalty: warning
    concepts: [extra-land-played]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: forgot-to-untap
    en:
      question: >-
        A player forgot to untap some permanents at the start of their turn. What is the ruling?
      verdict: >-
        Failing to untap is a Game Rule Violation: a Warning. If it is still the same turn, the permanents
        are untapped now.
      explanation: >-
        Untapping is mandatory, so the opponent cannot refuse it. On a later turn, the Head Judge backs
        up or leaves things as they are. A slip that the players settle at once needs no judge.
      phrasings:
        - I forgot to untap my lands
        - drew before untapping, do my lands stay tapped
        - opponent left a creature tapped from last turn
        - he didn't untap and is now in his main phase
        - can I still untap after I forgot
        - missed my untap step
        - she says it's too late to untap
        - one land was never untapped this turn
        - I go to attack and see my guy is still sideways from my previous swing
        - halfway through her turn she notices her mana rock never got straightened, I say tough luck
        - he readied his lands but overlooked two creatures, and wants them upright before combat
    fr:
      question: >-
        Un joueur a oublié de dégager des permanents au début de son tour. Quelle est la décision ?
      verdict: >-
        Ne pas dégager est une Game Rule Violation : Warning. Si c'est encore le même tour, on dégage
        les permanents maintenant.
      explanation: >-
        Dégager est obligatoire : l'adversaire ne peut pas s'y opposer. À un tour ultérieur, le Head Judge
        fait un backup ou laisse en l'état. Un oubli que les joueurs règlent aussitôt ne demande pas d'arbitre.
      phrasings:
        - j'ai oublié de dégager mes terrains
        - j'ai pioché avant de dégager, mes terrains restent engagés
        - mon adversaire a laissé une créature engagée du tour dernier
        - il n'a pas dégagé et il est en phase principale
        - puis-je encore détaper après avoir oublié
        - j'ai zappé mon étape de dégagement
        - elle dit qu'il est trop tard pour dégager
        - un terrain n'a pas été dégagé ce tour
        - je veux attaquer et je vois que ma bête est restée tappée depuis mon attaque précédente
        - au milieu de son tour elle remarque que son caillou à mana n'a pas été redressé, je dis tant pis
        - il a untap ses lands mais pas deux créatures, et veut les détaper avant le combat
    rel: competitive
    penalty: warning
    concepts: [forgot-to-untap]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: forgot-to-draw
    en:
      question: >-
        A player forgot to draw a card, for their turn or for a spell. What is the ruling?
      verdict: >-
        Failing to draw is a Game Rule Violation: a Warning. The player draws the missing card now, even
        turns later.
      explanation: >-
        Be sure of the count first. If the draw came from a trigger that was never acknowledged, it is a
        Missed Trigger: the opponent decides, if it is not too late.
      phrasings:
        - I forgot to draw for my turn
        - opponent skipped his draw by mistake
        - never drew from my cantrip
        - she missed her draw two turns ago
        - can I still take the card I forgot to draw
        - he drew one instead of two
        - player is a card short
        - started the game with only six cards by mistake
        - I untapped, got absorbed in planning my attack and passed without ever taking a card
        - we counted back through the turns and she's one card short, her draw step never happened
        - his removal also says draw a card, and he only reads that line on my turn
    fr:
      question: >-
        Un joueur a oublié de piocher, pour son tour ou pour un sort. Quelle est la décision ?
      verdict: >-
        Ne pas piocher est une Game Rule Violation : Warning. Le joueur pioche la carte manquante maintenant,
        même des tours plus tard.
      explanation: >-
        Vérifiez d'abord le compte. Si la pioche venait d'un trigger jamais signalé, c'est un Missed
        Trigger, et l'adversaire décide s'il n'est pas trop tard.
      phrasings:
        - j'ai oublié de piocher à mon tour
        - mon adversaire a sauté sa pioche par erreur
        - je n'ai jamais pioché sur mon cantrip
        - elle a raté sa pioche il y a deux tours
        - puis-je encore prendre la carte que j'ai oublié de piocher
        - il n'a pioché qu'une carte au lieu de deux
        - il manque une carte au joueur
        - partie commencée avec seulement six cartes par erreur
        - j'ai dégagé, je me suis plongé dans mon attaque et j'ai passé sans jamais prendre ma carte
        - en recomptant les tours il lui manque une carte, elle a sauté sa draw sans le vouloir
        - son removal dit aussi de piocher une carte, et il ne lit cette ligne qu'à mon tour
    rel: competitive
    penalty: warning
    concepts: [forgot-to-draw]
    twins: [missed-trigger]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: forgot-to-discard
    en:
      question: >-
        A player forgot to discard, or to put cards back from their hand. What is the ruling?
      verdict: >-
        Failing to discard or to return cards from hand is a Game Rule Violation: a Warning. The player
        does it now, choosing as usual.
      explanation: >-
        The omission was there for both players to see, so it is no Hidden Card Error and the hand is
        not revealed.
      example: >-
        You draw two cards with Faithless Looting and pass the turn. When it is noticed, you discard two.
      phrasings:
        - I forgot to discard to hand size
        - opponent passed the turn with eight cards in hand
        - he looted and never discarded
        - forgot to put two cards back on top
        - she didn't discard at end of turn
        - missed the discard in cleanup
        - player kept nine cards through my turn
        - drew for the spell but skipped the discard by mistake
        - stuck on two lands, he said go holding nine and we realised during my combat
        - my spell was draw two then pitch two, and I cast something else without pitching anything
        - she drew three off her cantrip, never returned the two, and has since played a land
    fr:
      question: >-
        Un joueur a oublié de se défausser, ou de remettre des cartes de sa main. Quelle est la décision
        ?
      verdict: >-
        Ne pas se défausser ou ne pas remettre des cartes de sa main est une Game Rule Violation : Warning.
        Le joueur le fait maintenant, en choisissant normalement.
      explanation: >-
        L'omission était visible des deux joueurs : ce n'est pas une Hidden Card Error, et la main n'est
        pas révélée.
      example: >-
        Vous piochez deux cartes avec Pillage sans foi et passez le tour. Quand on le remarque, vous vous
        défaussez de deux cartes.
      phrasings:
        - j'ai oublié de me défausser à sept cartes
        - mon adversaire a passé le tour avec huit cartes en main
        - il a looté sans jamais se défausser
        - oublié de remettre deux cartes sur le dessus
        - elle ne s'est pas défaussée en fin de tour
        - défausse zappée au nettoyage
        - un joueur a gardé neuf cartes pendant mon tour
        - j'ai pioché pour le sort mais oublié la défausse
        - en mana death, il a dit go avec neuf cartes et on s'en aperçoit pendant mon combat
        - mon sort faisait piocher deux puis jeter deux, et j'ai enchaîné sans rien discard
        - elle a pioché trois cartes sur son cantrip, n'en a jamais reposé deux, et a joué un terrain depuis
    rel: competitive
    penalty: warning
    concepts: [forgot-to-discard]
    twins: [unexplained-card-in-hand]
    cards:
      - name: Faithless Looting
        fr: Pillage sans foi
        fingerprint: 1333e9fa24
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: card-in-wrong-zone
    en:
      question: >-
        A creature that should have died is still on the battlefield, or a card went to the wrong zone.
        What is the ruling?
      verdict: >-
        A card in the wrong zone is a Game Rule Violation: a Warning. It is moved to the right zone if
        everyone knows which card it is and moving it barely disturbs the game.
      explanation: >-
        This fix is only for when the wrong zone is the error itself, not the result of another, such
        as an illegal target. Otherwise the Head Judge backs up or leaves things as they are.
      phrasings:
        - the creature should have died last turn but stayed in play
        - I put the card in the graveyard instead of exile
        - forgot to exile my flashback spell
        - his creature took lethal damage and we missed it
        - she binned a creature that should have survived
        - card went to the wrong zone
        - planeswalker with no loyalty was left on the battlefield
        - aura stayed in play by mistake after the creature left
        - his planeswalker hit zero loyalty two turns back and it's still lying on the table
        - my creature got bounced but I absent-mindedly tossed it in the yard instead of picking it up
        - her blocker was hit by deathtouch and she left it on the board, we see it a turn later
    fr:
      question: >-
        Une créature qui aurait dû mourir est encore sur le champ de bataille, ou une carte est allée
        dans la mauvaise zone. Quelle est la décision ?
      verdict: >-
        Une carte dans la mauvaise zone est une Game Rule Violation : Warning. On la met dans la bonne
        zone si tous savent de quelle carte il s'agit et que cela perturbe peu la partie.
      explanation: >-
        Cette correction ne vaut que si la mauvaise zone est l'erreur elle-même, pas la conséquence d'une
        autre, comme une cible illégale. Sinon le Head Judge fait un backup ou laisse en l'état.
      phrasings:
        - la créature aurait dû mourir au tour dernier mais est restée en jeu
        - j'ai mis la carte au cimetière au lieu de l'exil
        - oublié d'exiler mon sort en flashback
        - sa créature a pris des blessures mortelles et on ne l'a pas vu
        - elle a mis au cimetière une créature qui aurait dû survivre
        - carte partie dans la mauvaise zone
        - planeswalker sans loyauté resté sur le champ de bataille
        - aura restée en jeu par erreur après le départ de la créature
        - son planeswalker est tombé à zéro il y a deux tours et il traîne encore sur la table
        - ma créature s'est fait bounce mais je l'ai jetée au cimetière par distraction au lieu de la reprendre
        - son bloqueur a pris du deathtouch et il est resté sur le board, on le voit un tour après
    rel: competitive
    penalty: warning
    concepts: [wrong-zone]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: choice-not-made
    en:
      question: >-
        A permanent is on the battlefield, and its controller never named the card, color or type that
        it asks for. What is the ruling?
      verdict: >-
        A missing or illegal choice for a static ability is a Game Rule Violation: a Warning. The player
        makes a legal choice now.
      explanation: >-
        An "as this enters" choice is not a trigger, so the opponent cannot decline it and should have
        pointed it out.
      example: >-
        You played Cavern of Souls last turn without naming a creature type. You name one now.
      phrasings:
        - I forgot to name a card as my permanent entered
        - opponent never chose a creature type for his land
        - no color was chosen when it came in
        - he didn't name anything and we noticed two turns later
        - she named an illegal card
        - forgot to choose a color
        - can he pick the name now that he has seen my play
        - the as-enters choice was never made
        - I go to activate something and we realise his hate artifact has been out with nothing named
        - her tribal anthem has sat there for three turns and she never said which tribe
        - my creature picks a color for its protection as it enters and I didn't announce one
    fr:
      question: >-
        Un permanent est sur le champ de bataille, et son contrôleur n'a jamais nommé la carte, la couleur
        ou le type demandé. Quelle est la décision ?
      verdict: >-
        Un choix absent ou illégal pour une capacité statique est une Game Rule Violation : Warning. Le
        joueur fait un choix légal maintenant.
      explanation: >-
        Un choix fait « au moment où » le permanent arrive n'est pas un trigger : l'adversaire ne peut
        pas le refuser et aurait dû le signaler.
      example: >-
        Vous avez joué Caverne des âmes au tour dernier sans nommer de type de créature. Vous en nommez
        un maintenant.
      phrasings:
        - j'ai oublié de nommer une carte à l'arrivée de mon permanent
        - mon adversaire n'a jamais choisi de type de créature pour son terrain
        - aucune couleur n'a été choisie
        - il n'a rien nommé et on le voit deux tours après
        - elle a nommé une carte illégale
        - oublié de choisir une couleur
        - peut-il nommer maintenant qu'il a vu mon jeu
        - le choix d'arrivée n'a jamais été fait
        - je veux activer une capacité et on réalise que son artefact de hate est là sans carte nommée
        - son enchantement tribal est posé depuis trois tours et elle n'a jamais précisé quelle tribu
        - ma bête choisit une couleur de protection en arrivant et je n'en ai annoncé aucune
    rel: competitive
    penalty: warning
    concepts: [choice-not-made]
    twins: [missed-trigger]
    cards:
      - name: Cavern of Souls
        fr: Caverne des âmes
        fingerprint: a7bfc96dc4
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: illegal-attack-or-block
    en:
      question: >-
        A creature attacked or blocked when it could not, or stayed home when it had to attack, and the
        combat is over. What is the ruling?
      verdict: >-
        An illegal attack or block is a Game Rule Violation: a Warning. The game is backed up to the declaration
        if little has been learned since; otherwise the combat stands.
      explanation: >-
        No partial fix applies, so life totals are not simply corrected. An opponent who let it pass gets
        Failure to Maintain Game State.
      phrasings:
        - he attacked with a summoning sick creature and I took the damage
        - I blocked a flyer without reach by mistake
        - forgot to attack with my creature that must attack
        - we noticed the block was illegal after damage
        - she single-blocked a menace creature and nobody saw
        - opponent swung with a creature that couldn't attack
        - accidentally attacked with a creature I just cast
        - illegal attack discovered next turn
        - he swung with a wall that has defender, I wrote down the hit, and now it's my turn
        - I chumped with a token that can't block and we only read it after combat
        - her goaded creature stayed back though it had to swing, and she has already passed the turn
    fr:
      question: >-
        Une créature a attaqué ou bloqué sans le pouvoir, ou n'a pas attaqué alors qu'elle le devait,
        et le combat est fini. Quelle est la décision ?
      verdict: >-
        Une attaque ou un blocage illégal est une Game Rule Violation : Warning. On revient à la déclaration
        si peu de choses ont été apprises depuis ; sinon le combat est maintenu.
      explanation: >-
        Aucune correction partielle ne s'applique : on ne rectifie pas simplement les points de vie. L'adversaire
        qui a laissé passer reçoit une Failure to Maintain Game State.
      phrasings:
        - il a attaqué avec une créature qui avait le mal d'invocation et j'ai pris les dégâts
        - j'ai bloqué un volant sans la portée par erreur
        - oublié d'attaquer avec ma créature obligée d'attaquer
        - on a vu après les blessures que le blocage était illégal
        - elle a bloqué seule une créature avec la menace et personne n'a vu
        - il a attaqué avec une créature qui ne pouvait pas
        - j'ai attaqué par accident avec une créature tout juste lancée
        - attaque illégale découverte au tour suivant
        - il a swing avec un mur qui a le défenseur, j'ai noté les dégâts, et c'est maintenant mon tour
        - j'ai chump avec un token qui ne peut pas bloquer et on ne l'a lu qu'après le combat
        - sa bête au sol a bloqué mon volant et on ne s'en aperçoit qu'au tour suivant
    rel: competitive
    penalty: warning
    concepts: [illegal-combat-played]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: spell-resolved-wrongly
    en:
      question: >-
        A spell or combat was resolved wrongly, with the wrong damage or life gain, and play went on.
        What is the ruling?
      verdict: >-
        Resolving an effect wrongly is a Game Rule Violation: a Warning. Unless a listed partial fix covers
        it, the game is either backed up to the error or left as it is.
      explanation: >-
        Judges do not invent a fix, however fair it looks. Lifelink is not a trigger, so forgetting it
        belongs here and the opponent must point it out.
      example: >-
        You deal 3 damage with Lightning Helix and never gain the life.
      phrasings:
        - I forgot to gain life from lifelink
        - we resolved the spell incorrectly
        - he dealt the wrong amount of damage last turn
        - forgot part of my spell's effect
        - creature should have entered with counters and didn't
        - we miscalculated combat damage
        - she misread her card and did the wrong thing
        - forgot to lose life for my fetch land
        - we botched the trample math last combat and I took two more than I should have
        - her sorcery makes three tokens, she only put out two, and a turn has gone by
        - his tapland came in upright by mistake and we had moved on before anyone read it
    fr:
      question: >-
        Un sort ou un combat a été mal résolu, avec de mauvaises blessures ou un gain de vie oublié, et
        la partie a continué. Quelle est la décision ?
      verdict: >-
        Mal résoudre un effet est une Game Rule Violation : Warning. Sauf correction partielle prévue,
        on revient à l'erreur par un backup ou on laisse la partie en l'état.
      explanation: >-
        L'arbitre n'invente pas de correction, même si elle semble juste. Le lien de vie n'est pas un
        trigger : son oubli relève de ce cas, et l'adversaire doit le signaler.
      example: >-
        Vous infligez 3 blessures avec Hélice d'éclairs sans jamais gagner les points de vie.
      phrasings:
        - j'ai oublié de gagner les PV du lien de vie
        - on a mal résolu le sort
        - il a infligé le mauvais nombre de dégâts au tour dernier
        - oublié une partie de l'effet de mon sort
        - la créature aurait dû arriver avec des marqueurs
        - on s'est trompés dans les blessures de combat
        - elle a mal lu sa carte et l'a mal appliquée
        - oublié de payer le PV de ma fetch
        - on s'est plantés dans le calcul du trample au dernier combat et j'ai pris deux de trop
        - son rituel crée trois tokens, elle n'en a sorti que deux, et un tour est passé
        - son tapland est arrivé dégagé par erreur et on a continué avant que quelqu'un le relise
    rel: competitive
    penalty: warning
    concepts: [resolved-wrongly]
    twins: [life-totals-disagree]
    cards:
      - name: Lightning Helix
        fr: Hélice d'éclairs
        fingerprint: 0a800ef825
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: both-players-responsible
    en:
      question: >-
        A player broke a rule because of the opponent's effect or instruction, and play went on. Who gets
        which penalty?
      verdict: >-
        When the opponent controls the rule-changing effect that was ignored, or gave the instruction
        that was followed, both players get a Game Rule Violation and a Warning.
      explanation: >-
        An opponent who merely failed to notice gets Failure to Maintain Game State, which never upgrades.
        One who speaks up in time gets nothing.
      example: >-
        You pay one mana for Opt under your opponent's Thalia, Guardian of Thraben, and nobody notices
        until the next turn.
      phrasings:
        - when do both players get a GRV
        - I forgot his tax effect and he didn't notice either
        - double GRV or failure to maintain
        - he told me to put it in the graveyard but it should be exiled
        - we both overlooked her static ability
        - my opponent's card made my play illegal, who is warned
        - I followed my opponent's instruction and it was wrong
        - are both players at fault
        - her hatebear makes my spells cost one more, I paid the normal price and she let it resolve
        - his enchantment limits everyone to one spell a turn, I cast two and neither of us reacted
        - she told me her spell made me mill four, I did, and later we read that it's three
    fr:
      question: >-
        Un joueur a enfreint une règle à cause d'un effet ou d'une consigne de l'adversaire, et la partie
        a continué. Qui reçoit quelle pénalité ?
      verdict: >-
        Si l'adversaire contrôle l'effet ignoré qui modifiait les règles, ou a donné la consigne suivie,
        les deux joueurs reçoivent une Game Rule Violation et un Warning.
      explanation: >-
        L'adversaire qui n'a simplement rien vu reçoit une Failure to Maintain Game State, jamais aggravée.
        Celui qui réagit à temps ne reçoit rien.
      example: >-
        Vous payez un seul mana pour Option malgré Thalia, vigile de Thraben en face, et personne ne le
        voit avant le tour suivant.
      phrasings:
        - quand les deux joueurs prennent-ils une GRV
        - j'ai oublié sa taxe et il n'a rien vu non plus
        - double GRV ou failure to maintain
        - il m'a dit de la mettre au cimetière alors qu'il fallait l'exiler
        - on a tous les deux oublié sa capacité statique
        - sa carte rendait mon action illégale, qui prend le warning
        - j'ai suivi la consigne de mon adversaire et c'était faux
        - les deux joueurs sont-ils fautifs
        - sa bête taxe mes sorts de un, j'ai payé le prix normal et elle a laissé résoudre
        - son enchantement limite tout le monde à un sort par tour, j'en ai casté deux et personne n'a réagi
        - elle m'a dit que son sort me meulait de quatre, j'ai obéi, et on lit ensuite que c'est trois
    rel: competitive
    penalty: warning
    concepts: [opponent-shares-error]
    twins: [failure-to-maintain-game-state]
    cards:
      - name: Opt
        fr: Option
        fingerprint: 3e17814662
      - name: Thalia, Guardian of Thraben
        fr: Thalia, vigile de Thraben
        fingerprint: 22dfff9ad2
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: illegal-spell-drew-cards
    en:
      question: >-
        A player cast a draw spell illegally, for example with the wrong mana, and has drawn the cards.
        Which infraction is it?
      verdict: >-
        Cards drawn from an illegally cast spell make a Game Rule Violation, since the first error was
        public: a Warning. A backup returns random cards from the hand to the top of the library.
      explanation: >-
        It is a Hidden Card Error only when the draw itself is the first thing to go wrong. If the player
        could shuffle those cards away, leaving the game alone is usually better.
      phrasings:
        - cast a cantrip with the wrong color and already drew
        - he drew off a spell he couldn't pay for
        - GRV or HCE when the draw spell was illegal
        - underpaid my draw spell and the cards are in hand
        - she cycled without enough mana and drew
        - drew cards from an illegally cast spell
        - wrong mana for card draw, do I reveal my hand
        - root cause was the mana, then he drew
        - he refilled his hand with a blue sorcery, then we saw that only his red lands were tapped
        - I fired off a sorcery that draws two on her end step and the cards are mixed in already
        - she flashed back a cantrip that has no flashback and the new card is in her grip
    fr:
      question: >-
        Un joueur a lancé illégalement un sort de pioche, par exemple avec le mauvais mana, et a pioché.
        Quelle est l'infraction ?
      verdict: >-
        Des cartes piochées grâce à un sort lancé illégalement font une Game Rule Violation, car la première
        erreur était publique : Warning. Un backup remet des cartes de la main, au hasard, sur la bibliothèque.
      explanation: >-
        Ce n'est une Hidden Card Error que si la pioche est elle-même la première erreur. Si le joueur
        peut ensuite mélanger ces cartes, mieux vaut en général laisser en l'état.
      phrasings:
        - cantrip lancé avec la mauvaise couleur et j'ai déjà pioché
        - il a pioché sur un sort qu'il ne pouvait pas payer
        - GRV ou HCE quand le sort de pioche était illégal
        - sort de pioche mal payé et les cartes sont en main
        - elle a recyclé sans assez de mana et a pioché
        - cartes piochées avec un sort lancé illégalement
        - mauvais mana pour piocher, dois-je révéler ma main
        - l'erreur d'origine est le mana, puis il a pioché
        - il refait sa main avec un rituel bleu, puis on voit que seuls ses lands rouges sont engagés
        - j'ai casté un rituel de pioche pendant sa fin de tour et les cartes sont déjà dans ma main
        - elle a rejoué du cimetière un cantrip sans flashback et la nouvelle carte a rejoint sa main
    rel: competitive
    penalty: warning
    concepts: [paid-wrong-mana, draw]
    cites:
      - rule: ipg@2024-09-23:2.5
        heading: Game Play Error — Game Rule Violation
        fingerprint: 3b88ce2ce0
      - rule: ipg@2024-09-23:2.3
        heading: Game Play Error — Hidden Card Error
        fingerprint: f92b94e68e
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: failure-to-maintain-game-state
    en:
      question: >-
        A player did not notice the opponent's illegal play until later. Are they penalized too?
      verdict: >-
        Letting an opponent's error go by unnoticed is Failure to Maintain Game State: a Warning, which
        is never upgraded. The fix is that of the original error.
      explanation: >-
        It never applies to an opponent's missed trigger. A player who did notice and waited for a better
        moment may be Cheating, which is the Head Judge's call.
      phrasings:
        - why do I get a warning for my opponent's mistake
        - I didn't notice his illegal play
        - what is FTMGS
        - neither of us caught the error until later
        - does the other player get a penalty too
        - she failed to spot her opponent's error
        - does failure to maintain ever become a game loss
        - warned for not catching the mistake
        - she's the one who misplayed her card, yet the judge wrote me up too for not spotting it
        - his equipment sat illegally on a creature for three turns and I honestly never saw it, am I in trouble
        - I trusted my opponent to tap correctly, he didn't, and now I'm being blamed for not checking
    fr:
      question: >-
        Un joueur n'a remarqué que plus tard l'action illégale de son adversaire. Est-il sanctionné aussi
        ?
      verdict: >-
        Laisser passer une erreur adverse sans la voir est une Failure to Maintain Game State : un Warning,
        jamais aggravé. La correction est celle de l'erreur d'origine.
      explanation: >-
        Elle ne s'applique jamais à un trigger oublié par l'adversaire. Celui qui a vu l'erreur et attendu
        un meilleur moment triche peut-être : le Head Judge en décide.
      phrasings:
        - pourquoi je prends un warning pour l'erreur de mon adversaire
        - je n'ai pas remarqué son action illégale
        - c'est quoi une FTMGS
        - aucun de nous n'a vu l'erreur sur le moment
        - l'autre joueur est-il sanctionné aussi
        - elle n'a pas repéré l'erreur de son adversaire
        - le défaut de maintien de l'état du jeu peut-il devenir un game loss
        - averti pour ne pas avoir vu l'erreur
        - c'est elle qui a mal joué sa carte, et l'arbitre me sanctionne aussi pour ne pas l'avoir repéré
        - son équipement est resté trois tours sur une bête illégale sans que je le voie, je risque quoi
        - j'ai fait confiance à mon oppo sur son mana, il s'est trompé, et on me reproche mon inattention
    rel: competitive
    penalty: warning
    concepts: [overlooked-error]
    twins: [error-noticed-and-ignored]
    cites:
      - rule: ipg@2024-09-23:2.6
        heading: Game Play Error — Failure to Maintain Game State
        fingerprint: 03b3b0b420
      - rule: ipg@2024-09-23:2
        heading: Game Play Errors
        fingerprint: dfe41be422
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: when-to-back-up
    en:
      question: >-
        When may a judge rewind the game to before an error?
      verdict: >-
        A backup needs the Head Judge's approval and an infraction whose remedy allows it. It is a last
        resort, for when leaving the game alone would be clearly worse.
      explanation: >-
        The more that has been learned or decided since, the worse a backup is, above all if drawn cards
        could be shuffled away. A simple backup undoes only the last action, with nothing random. Large
        events may delegate the approval to team leaders.
      phrasings:
        - can the judge rewind the game
        - who authorizes a backup
        - should I back up or leave the game as is
        - how far back can a judge rewind
        - can a floor judge back up alone
        - what is a simple backup
        - is it too late to roll the game back
        - the error was two turns ago, do we rewind
        - two turns and a fetch have gone by since the mistake and my opponent insists on rolling everything back
        - both players beg me to undo the whole turn, can I do that without asking my lead
        - the judge agreed the play was illegal but refused to rewind because too much had happened
    fr:
      question: >-
        Quand un arbitre peut-il ramener la partie avant une erreur ?
      verdict: >-
        Un backup demande l'accord du Head Judge et une infraction dont la correction le permet. C'est
        un dernier recours, quand laisser la partie en l'état serait nettement pire.
      explanation: >-
        Plus on a appris ou décidé depuis, pire est le backup, surtout si des cartes piochées peuvent
        être remélangées. Un backup simple n'annule que la dernière action, sans rien d'aléatoire. Les
        grands tournois peuvent déléguer l'accord aux team leaders.
      phrasings:
        - l'arbitre peut-il rembobiner la partie
        - qui autorise un backup
        - je fais un backup ou je laisse en l'état
        - jusqu'où un arbitre peut-il revenir en arrière
        - un floor judge peut-il faire un backup seul
        - c'est quoi un backup simple
        - est-il trop tard pour un retour en arrière
        - l'erreur date de deux tours, on rewind
        - deux tours et une fetch sont passés depuis l'erreur et mon oppo exige qu'on rembobine tout
        - les deux joueurs me supplient d'annuler tout le tour, puis-je faire ce rollback sans demander à mon lead
        - l'arbitre reconnaît que l'action était illégale mais refuse le rewind parce qu'il s'est passé trop de choses
    rel: competitive
    concepts: [backing-up]
    twins: [taking-back-a-play]
    cites:
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
  - id: how-to-back-up
    en:
      question: >-
        How is a backup carried out when a card has been drawn or seen since the error?
      verdict: >-
        A backup undoes every action, the latest first. A drawn card that one player does not know is
        undone by putting a random card from that hand back on the library, without shuffling.
      explanation: >-
        Cards that were looked at in the library, and not drawn, are shuffled into its random part. No
        step may be skipped or moved.
      phrasings:
        - how do I rewind through a draw
        - which card goes back when we back up a draw step
        - does the judge take a random card from my hand in a backup
        - do we shuffle after rewinding a draw
        - backing up through a scry
        - steps to perform a backup
        - rewind past a fetch land and a draw
        - in what order are actions undone in a backup
        - the head judge approved rolling back to last turn, but I've drawn since and only I know which card
        - while undoing the turn the judge fanned my hand face down and put one blindly on my deck
        - we are unwinding an attack, a land drop and a draw, in what order do I reverse them
    fr:
      question: >-
        Comment fait-on un backup quand une carte a été piochée ou vue depuis l'erreur ?
      verdict: >-
        Un backup annule toutes les actions, de la plus récente à la plus ancienne. Une pioche inconnue
        d'un des joueurs s'annule en remettant sur la bibliothèque une carte de la main prise au hasard,
        sans mélanger.
      explanation: >-
        Les cartes regardées dans la bibliothèque, et non piochées, sont mélangées dans sa partie aléatoire.
        On ne saute ni ne déplace aucune étape.
      phrasings:
        - comment rembobiner une pioche
        - quelle carte repart quand on backup une étape de pioche
        - l'arbitre prend-il une carte au hasard dans ma main pour le backup
        - mélange-t-on après avoir annulé une pioche
        - backup à travers un regard
        - étapes pour faire un backup
        - rewind après une fetch et une pioche
        - dans quel ordre annule-t-on les actions d'un backup
        - le head judge valide le rollback au tour précédent, mais j'ai pioché depuis et moi seul connais la carte
        - en rembobinant le tour l'arbitre a tiré à l'aveugle une carte de ma main pour la reposer sur mon deck
        - on doit défaire une attaque, un land drop et une pioche, dans quel ordre je les annule
    rel: competitive
    concepts: [backing-up]
    cites:
      - rule: ipg@2024-09-23:1.4
        heading: Backing Up
        fingerprint: a2b16fecb3
      - rule: ipg@2024-09-23:1.3
        heading: Randomizing a Library
        fingerprint: 2b241e629f
    source:
      en: Written from the Infraction Procedure Guide of 2024-09-23
      fr: Rédigé d’après l’Infraction Procedure Guide du 2024-09-23
    date: '2026-12-25'
    authority: community
    author: model
