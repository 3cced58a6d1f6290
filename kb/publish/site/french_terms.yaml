# The French for terms of the official glossary, in the glossary's own senses and in their order.
# Model-written. A keyword that is not here takes its name in the lexicon; any other term has none.
# The lexicon's `words` cannot serve: they go from French to English, whatever the sense.
Ability: capacité
Ability Word: mot de capacité
Activated Ability: capacité activée
Activation Cost: coût d’activation
Active Player: joueur actif
Active Team: équipe active
Additional Cost: coût supplémentaire
Alternative Cost: coût alternatif
Any Target: n’importe quelle cible
Artifact: artefact
Artifact Creature: créature-artefact
Artifact Land: terrain-artefact
Artifact Type: type d’artefact
As Though: comme si
Assign Combat Damage: attribuer les blessures de combat
Attack: attaquer
Attack Alone: attaquer seul
Attacking Creature: créature attaquante
Aura: aura
Base Power, Base Toughness: force de base, endurance de base
Basic: de base
Basic Land Type: type de terrain de base
Battle: bataille
Battlefield: champ de bataille
Becomes: devient
Beginning of Combat Step: étape de début de combat
Beginning Phase: phase de début
Block: bloquer
Blocked Creature: créature bloquée
Blocking Creature: créature bloqueuse
Blood Token: jeton Sang
Card: carte
Card Type: type de carte
Case: affaire
Characteristic-Defining Ability: capacité de définition de caractéristique
Characteristics: caractéristiques
City’s Blessing: agrément de la cité
Class: classe
Cleanup Step: étape de nettoyage
Clue Token: jeton Indice
Collector Number: numéro de collection
Color: couleur
Color Identity: identité couleur
Colorless: incolore
Combat Damage: blessures de combat
Combat Damage Step: étape des blessures de combat
Combat Phase: phase de combat
Command: zone de commandement
Commander: Commander ; commandant
Commander Tax: taxe de commandant
Concede: concéder
Constructed: format construit
Continuous Effect: effet continu
Control, Controller: contrôler, contrôleur
Converted Mana Cost (Obsolete): coût converti de mana
Copiable Values: valeurs copiables
Copy: copier ; copie
Cost: coût
Counter: contrecarrer ; marqueur
Creature: créature
Creature Type: type de créature
Damage: blessures
Day: jour
Deal: infliger
Deck: deck
Declare Attackers: déclarer les attaquants
Declare Attackers Step: étape de déclaration des attaquants
Declare Blockers: déclarer les bloqueurs
Declare Blockers Step: étape de déclaration des bloqueurs
Defending Player: joueur défenseur
Defense: défense
Delayed Triggered Ability: capacité déclenchée à retardement
Dependency: dépendance
Devotion: dévotion
Dies: meurt
Door: accès
Double-Faced Cards: cartes recto-verso
Draw: piocher ; partie nulle
Draw Step: étape de pioche
Dungeon: donjon
Effect: effet
Emblem: emblème
Emperor: empereur
Enchantment: enchantement
End of Combat Step: étape de fin de combat
End Step: étape de fin
End the Turn: terminer le tour
Ending Phase: phase de fin
Enter: arriver
Enters the Battlefield: arrive sur le champ de bataille
Equipment: équipement
Evasion Ability: capacité d’évasion
Event: événement
Excess Damage: surplus de blessures
Exile: exil ; exiler
Expansion Symbol: symbole d’extension
Extra Turn: tour supplémentaire
Face Down: face cachée
Face Up: face visible
Finality Counter: marqueur « fatalité »
Flavor Text: texte d’ambiance
Flipping a Coin: jouer à pile ou face
Food Token: jeton Nourriture
Forest: forêt
Forestwalk: traversée des forêts
Fortification: fortification
Free-for-All: chacun pour soi
Generic Mana: mana générique
Gold Token: jeton Or
Graveyard: cimetière
Hand: main
Hidden Zone: zone cachée
Historic: historique
Illegal Action: action illégale
Illegal Target: cible illégale
Illustration: illustration
In Response To: en réponse à
Independent: indépendant
Instant: éphémère
Instead: à la place
Island: île
Islandwalk: traversée des îles
Keyword Ability: capacité mot-clé
Keyword Action: action mot-clé
Kicker, Kicked: kick, kické
Land: terrain
Land Type: type de terrain
Last Known Information: dernière information connue
Layer: couche
Leaves the Battlefield: quitte le champ de bataille
Legend Rule: règle de légende
Legendary: légendaire
Lethal Damage: blessures mortelles
Level: niveau
Library: bibliothèque
Life, Life Total: points de vie, total de points de vie
Limited: format limité
Linked Abilities: capacités liées
Lock: verrouiller
Loop: boucle
Lose the Game: perdre la partie
Loyalty: loyauté
Loyalty Ability: capacité de loyauté
Main Phase: phase principale
Mana: mana
Mana Ability: capacité de mana
Mana Cost: coût de mana
Mana Pool: réserve de mana
Mana Symbol: symbole de mana
Mana Value: valeur de mana
Match: match
Maximum Hand Size: taille de main maximale
Megamorph: mégamue
Modified: modifié
Monarch: monarque
Monocolored: monochrome
Monstrous: monstrueux
Mountain: montagne
Mountainwalk: traversée des montagnes
Move: déplacer
Mulligan: mulligan
Multicolored: multicolore
Multikicker: multikick
Multiplayer Game: partie multijoueur
Name: nom
Night: nuit
Nonbasic Land: terrain non-base
Object: objet
One-Shot Effect: effet ponctuel
Opening Hand: main de départ
Opponent: adversaire
Outside the Game: en dehors de la partie
Owner: propriétaire
Pass: passer
Pay: payer
Permanent: permanent
Permanent Card: carte de permanent
Permanent Spell: sort de permanent
Phase: phase
Phased In, Phased Out: en phase, hors phase
Phenomenon: phénomène
Pile: tas
Plains: plaine
Plainswalk: traversée des plaines
Plane: plan
Planeswalker: planeswalker
Player: joueur
Poison Counter: marqueur « poison »
Poisoned: empoisonné
Power: force
Powerstone Token: jeton Lithoforce
Prevent: prévenir
Prevention Effect: effet de prévention
Priority: priorité
Public Zone: zone publique
Reminder Text: texte de rappel
Remove from Combat: retirer du combat
Replacement Effect: effet de remplacement
Requirement: obligation
Resolve: se résoudre
Respond: répondre
Restart the Game: recommencer la partie
Restriction: restriction
Ring-bearer: porteur de l’Anneau
Role: rôle
Rules Text: texte de règles
Saga: saga
Scheme: machination
Shield Counter: marqueur « bouclier »
Shortcut: raccourci
Sideboard: réserve
Siege: siège
Skip: passer (une étape, une phase, un tour)
Snow: neigeux
Sorcery: rituel
Special Action: action spéciale
Speed: vitesse
Spell: sort
Spell Ability: capacité de sort
Stack: pile
Starting Life Total: total de points de vie de départ
Starting Player: premier joueur
State-Based Actions: actions basées sur un état
Static Ability: capacité statique
Status: statut
Step: étape
Sticker: autocollant
Stun Counter: marqueur « étourdissement »
Subgame: sous-partie
Subtype: sous-type
Summoning Sickness Rule: mal d’invocation
Supertype: super-type
Swamp: marais
Swampwalk: traversée des marais
Tap: engager
Tap Symbol: symbole d’engagement
Tapped: engagé
Target: cible
Team: équipe
Teammate: équipier
Text Box: encadré de texte
The Ring: l’Anneau
Threshold: seuil
Token: jeton
Total Cost: coût total
Toughness: endurance
Tournament: tournoi
Treasure Token: jeton Trésor
Trigger: se déclencher
Trigger Condition: condition de déclenchement
Triggered Ability: capacité déclenchée
Two-Headed Giant Variant: Troll à deux têtes
Type: type
Type Line: ligne de type
Unattach: détacher
Unblocked Creature: créature non-bloquée
Unless: à moins que
Unlock: déverrouiller
Untap: dégager
Untap Step: étape de dégagement
Untap Symbol: symbole de dégagement
Untapped: dégagé
Upkeep Step: étape d’entretien
Variant: variante
Vehicle: véhicule
Wall: mur
Win the Game: gagner la partie
You, Your: vous, votre
Zone: zone
