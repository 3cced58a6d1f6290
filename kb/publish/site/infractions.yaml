# Model-written summaries of the fixes in the IPG of 2024-09-23, for the page of infractions.
# Each is shown only while its section has this fingerprint, the one that a citation of it records.
Game Play Errors:
  fingerprint: dfe41be422
  en: A third or later Warning of one kind in a day is a Game Loss.
  fr: Dès le troisième avertissement du même type dans la journée, perte de partie.
Missed Trigger:
  fingerprint: 390428dfc8
  en: The opponent chooses whether it goes on the stack; if it is over a turn old or has expired, play
    on. Aura and delayed zone-change triggers have their own fix. ↑ Warning if usually detrimental and
    the player owns the card.
  fr: 'L’adversaire choisit si la capacité va sur la pile ; après plus d’un tour, ou si l’effet a
    expiré, on continue. Cas à part : auras, changements de zone à retardement. ↑ Avertissement si elle
    est d’ordinaire néfaste et que le joueur est propriétaire de la carte.'
Looking at Extra Cards:
  fingerprint: d20fb568fc
  en: Shuffle the library cards seen into its random part; known cards keep their places.
  fr: Mélanger les cartes vues dans la partie aléatoire de la bibliothèque ; les cartes connues gardent
    leur place.
Hidden Card Error:
  fingerprint: f92b94e68e
  en: Reveal the set; the opponent picks the excess or unrevealed cards among those not already known.
    Excess cards go back, usually shuffled in. ↑ Game Loss for a card cast as a morph or disguise
    without having it, unless self-reported in time to swap it.
  fr: Révéler l’ensemble ; l’adversaire choisit, parmi les cartes inconnues, celles en trop ou non
    révélées. L’excédent repart, en général mélangé. ↑ Perte de partie pour une carte lancée en mue ou
    déguisement sans l’avoir, sauf si le joueur le signale à temps pour l’échanger.
Mulligan Procedure Error:
  fingerprint: d8049bb860
  en: One more mulligan.
  fr: Un mulligan de plus.
Game Rule Violation:
  fingerprint: 3b88ce2ce0
  en: Simple backup; else a listed partial fix (untap that turn, static choice, draw, discard or return
    from hand, wrong zone, damage order); else back up fully or leave as is.
  fr: Retour simple ; sinon une correction partielle prévue (dégagement du tour, choix statique, pioche,
    défausse ou cartes à remettre, mauvaise zone, ordre des blessures) ; sinon retour complet, ou rien.
Failure to Maintain Game State:
  fingerprint: 03b3b0b420
  en: No fix of its own. Never upgraded.
  fr: Pas de correction propre. Jamais aggravée.
Tournament Errors:
  fingerprint: deef2217ea
  en: A second or later Warning of one kind in a day is a Game Loss.
  fr: Dès le deuxième avertissement du même type dans la journée, perte de partie.
Tardiness:
  fingerprint: 00e27a43d9
  en: Extend by the time lost. ↓ Warning under 1 minute. ↑ Match Loss at 10 minutes, and dropped unless
    they report in during the round.
  fr: Prolonger du temps perdu. ↓ Avertissement avant 1 minute. ↑ Perte de match à 10 minutes, et
    retrait du tournoi sauf si le joueur se signale avant la fin de la ronde.
Outside Assistance:
  fingerprint: 5331e81403
  en: ↓ Game Loss if the information would be allowed between games.
  fr: ↓ Perte de partie si l’information est permise entre les parties.
Slow Play:
  fingerprint: f75b9bdd3f
  en: Two more additional turns if time runs out, unless those have begun.
  fr: Deux tours additionnels de plus si le temps expire, sauf s’ils ont commencé.
Decklist Problem:
  fingerprint: 9cc0e4c63b
  en: Remove illegal cards, and make the list match the deck. Basic lands fill a short deck.
  fr: Retirer les cartes illégales et aligner la liste sur le deck. Compléter un deck trop court avec
    des terrains de base.
Deck Problem:
  fingerprint: 2098a770f7
  en: 'Reveal the wrong and missing cards; the opponent picks when, and which replaces which. ↑ Game
    Loss: short deck or oversized sideboard when presented or checked, a sideboard card that may have
    swayed the opponent, extra copies of a main-deck card unless all are in the random library, a
    companion that cannot be met.'
  fr: 'Révéler les cartes erronées et manquantes ; l’adversaire choisit le moment et les échanges. ↑
    Perte de partie : deck incomplet ou réserve trop grande à la présentation ou au contrôle, carte de
    réserve ayant pu influencer l’adversaire, exemplaires en trop d’une carte du deck sauf si tous sont
    dans la bibliothèque aléatoire, compagnon impossible.'
Limited Procedure Violation:
  fingerprint: b32da48cd3
  en: No set fix.
  fr: Pas de correction prévue.
Communication Policy Violation:
  fingerprint: c52e4d57a1
  en: Consider backing up to the action taken on the wrong information.
  fr: Envisager un retour à l’action fondée sur la mauvaise information.
Marked Cards:
  fingerprint: 1f8a589f57
  en: Replace the cards or sleeves. ↑ Game Loss if the pattern could give a substantial advantage, or
    basic lands must stand in.
  fr: Changer les cartes ou les protège-cartes. ↑ Perte de partie si le motif peut donner un net avantage,
    ou si des terrains de base les remplacent.
Insufficient Shuffling:
  fingerprint: f7a3afba94
  en: Shuffle properly what should be random.
  fr: Bien mélanger ce qui doit être aléatoire.
Unsporting Conduct — Minor:
  fingerprint: 99b67c5052
  en: It stops at once. ↑ Game Loss for any further one.
  fr: Cesser aussitôt. ↑ Perte de partie à toute récidive.
Unsporting Conduct — Major:
  fingerprint: 8e83236c33
  en: It stops at once. ↑ Disqualified and sent out if malicious, unrepentant or repeated.
  fr: Cesser aussitôt. ↑ Disqualification et expulsion si malveillance, absence de remords ou récidive.
Improperly Determining a Winner:
  fingerprint: 8cc94e1a3e
  en: Cheating if the player knew that it is forbidden.
  fr: Triche si le joueur savait que c’est interdit.
Bribery and Wagering:
  fingerprint: d4b18ac931
  en: Cheating if the player knew that it is forbidden.
  fr: Triche si le joueur savait que c’est interdit.
Aggressive Behavior:
  fingerprint: 825dbad362
  en: The organizer asks the offender to leave.
  fr: L’organisateur lui demande de quitter les lieux.
Theft of Tournament Material:
  fingerprint: 57cde07193
  en: The organizer asks the offender to leave.
  fr: L’organisateur lui demande de quitter les lieux.
Stalling:
  fingerprint: 78d73904a0
  en: Slow on purpose, to use the clock; otherwise it is Slow Play.
  fr: Lenteur voulue, pour jouer la montre ; sinon c’est Slow Play.
Cheating:
  fingerprint: 827742b84a
  en: 'Needs both: seeking an advantage, and knowing that it is illegal.'
  fr: 'Il faut les deux : chercher un avantage, et savoir que c’est interdit.'
