# How players describe the situations that each rule of chapters 7 to 9 settles, and how often it is
# cited (use: 3 most, 2 regularly, 1 now and then; an estimate, not a count). Model-written.
situations:
  '700.1':
    use: 1
    en:
      - "is something that happens to several objects at once one event or many"
  '700.2':
    use: 1
    en:
      - "what makes a spell modal, is it the bulleted choose one list"
  '700.2a':
    use: 2
    en:
      - "do I choose the mode when casting or when the spell resolves"
      - "can I pick a mode that has no legal target"
      - "can I switch to another mode after my opponent responds"
  '700.2b':
    use: 1
    en:
      - "when do I pick the mode for a choose one trigger, and what if none is legal"
  '700.2c':
    use: 1
    en:
      - "do I need targets for the modes that I did not choose"
  '700.2d':
    use: 1
    en:
      - "can I choose the same mode twice on a choose two spell"
  '700.2g':
    use: 2
    en:
      - "I copy a modal spell, can I pick a different mode for the copy"
      - "does a copy of a charm or command keep the modes of the original"
      - "can a copied modal trigger use another option than the first one"
  '700.2h':
    use: 1
    en:
      - "do I pay for each spree mode even when casting the spell for free"
  '700.3d':
    use: 1
    en:
      - "can one of the piles be empty when I separate cards into two piles"
  '700.4':
    use: 3
    en:
      - "does being exiled or bounced count as dying"
      - "does sacrificing a creature trigger when it dies abilities"
      - "does a creature card that is discarded or milled count as having died"
      - "does a creature with zero toughness or lost to the legend rule die"
      - "does a token die when it is destroyed"
      - "the creature goes somewhere else instead of the graveyard, did a creature die this turn"
  '700.5':
    use: 2
    en:
      - "how do I count devotion, do lands or symbols in rules text count"
      - "does a permanent count its own mana symbols toward my devotion"
      - "how do hybrid and Phyrexian symbols count for devotion to two colors"
      - "do tokens and copies add to my devotion"
  '700.6':
    use: 1
    en:
      - "what counts as a historic spell or permanent"
  '700.7':
    use: 1
    en:
      - "the ability says this creature but the permanent is no longer a creature, does it work"
  '700.8b':
    use: 1
    en:
      - "can one changeling fill several roles in my party"
  '700.9':
    use: 1
    en:
      - "is my creature modified by an opponent's Aura or by any kind of counter"
  '700.13':
    use: 1
    en:
      - "what counts as committing a crime, and does the spell have to resolve"
  '701.3a':
    use: 1
    en:
      - "can an effect attach an Aura or Equipment to a creature with shroud or protection"
  '701.3b':
    use: 1
    en:
      - "what happens if I equip the creature that the Equipment is already on"
  '701.6a':
    use: 2
    en:
      - "my creature spell is countered, does it enter or die"
      - "where does a countered spell go, and does any part of it happen"
      - "is a spell that is exiled or bounced from the stack considered countered"
  '701.6b':
    use: 1
    en:
      - "do I get my mana or other costs back when my spell is countered"
  '701.7b':
    use: 1
    en:
      - "does a replacement for creature tokens see effects that would animate the token later"
  '701.8a':
    use: 1
    en:
      - "where does a permanent go when it is destroyed"
  '701.8b':
    use: 2
    en:
      - "does sacrificing or reducing toughness to zero count as destroying"
      - "is a creature that dies from lethal damage considered destroyed"
      - "does a planeswalker at zero loyalty or a legend rule loss count as destroyed"
  '701.9a':
    use: 1
    en:
      - "does milling or exiling a card from my hand count as discarding it"
  '701.9b':
    use: 1
    en:
      - "who chooses which card gets discarded, me or the player who cast the spell"
  '701.10b':
    use: 1
    en:
      - "I double my creature's power and then pump it, is the later bonus doubled too"
  '701.10e':
    use: 1
    en:
      - "does doubling the counters on a permanent count as putting counters on it"
  '701.12a':
    use: 2
    en:
      - "one of the two permanents is gone, does the exchange of control still happen"
      - "I sacrifice my creature in response to my own swap spell, do I still get theirs"
      - "can only half of an exchange take place"
  '701.12b':
    use: 1
    en:
      - "what if the same player controls both permanents that are being exchanged"
  '701.12c':
    use: 1
    en:
      - "does exchanging life totals count as gaining and losing life"
  '701.13a':
    use: 1
    en:
      - "does exile get rid of an indestructible creature, and does it touch the graveyard"
  '701.14a':
    use: 2
    en:
      - "how does fighting work, do both creatures deal damage at once"
      - "does first strike or double strike matter in a fight"
      - "can a tapped creature fight, and do deathtouch and lifelink apply"
  '701.14b':
    use: 2
    en:
      - "my creature is killed in response to the fight spell, does theirs take damage"
      - "one fighter gains hexproof in response, is any damage dealt"
      - "the creature left before its fight trigger resolved, is last known power used"
  '701.14c':
    use: 1
    en:
      - "what happens when a creature is made to fight itself"
  '701.14d':
    use: 1
    en:
      - "is fight damage combat damage for trample, fogs and triggers"
  '701.15a':
    use: 1
    en:
      - "how long does a creature stay goaded after the effect resolves"
  '701.15b':
    use: 2
    en:
      - "can a goaded creature attack the player who goaded it"
      - "only two players are left, does a goaded creature still have to attack"
      - "can a goaded creature attack a planeswalker instead of another player"
  '701.15c':
    use: 1
    en:
      - "my creature was goaded by every opponent, whom does it have to attack"
  '701.17a':
    use: 1
    en:
      - "does milling count as drawing or discarding, and do the cards go all at once"
  '701.17b':
    use: 1
    en:
      - "I have to mill more cards than my library holds, do I lose"
  '701.18b':
    use: 1
    en:
      - "does permission to play a card let me both cast spells and play lands"
  '701.19a':
    use: 3
    en:
      - "how does regeneration work, do I activate it before the creature would die"
      - "does a regenerated creature leave the battlefield or trigger dies abilities"
      - "does a creature keep its counters and Auras when it regenerates"
      - "can I regenerate from sacrifice, exile or zero toughness"
      - "does regenerating tap my creature and remove it from combat"
      - "how long does a regeneration shield last, and does it stop deathtouch or a board wipe"
  '701.19c':
    use: 1
    en:
      - "the spell says it can't be regenerated, does my shield do anything"
  '701.20a':
    use: 1
    en:
      - "how long does a revealed card stay revealed, and who gets to see it"
  '701.20b':
    use: 1
    en:
      - "does revealing a card take it out of my hand or library"
  '701.21a':
    use: 3
    en:
      - "can an indestructible creature be sacrificed to an edict or a cost"
      - "can I sacrifice a permanent that I do not control"
      - "can I sacrifice a creature that I borrowed from my opponent"
      - "can I sacrifice my creature whenever I want without an outlet"
      - "does regeneration or a shield save a creature from being sacrificed"
      - "I must sacrifice it at end of turn but another player controls it now"
      - "does a creature being destroyed trigger whenever you sacrifice abilities"
  '701.22a':
    use: 1
    en:
      - "how does scry work, can I split cards between top and bottom in any order"
  '701.22b':
    use: 1
    en:
      - "does scry zero trigger abilities that care about scrying"
  '701.23a':
    use: 1
    en:
      - "does looking at the top few cards count as searching my library"
  '701.23b':
    use: 2
    en:
      - "can I fail to find when searching my library for a certain kind of card"
      - "do I have to take a basic land if there is one in my deck"
      - "can I leave some copies behind when searching an opponent's hand and library"
  '701.23d':
    use: 1
    en:
      - "I tutor for any card, am I allowed to find nothing"
  '701.23e':
    use: 1
    en:
      - "do I have to show my opponent the card that I tutored for"
  '701.23f':
    use: 1
    en:
      - "I can search only the top four cards instead, do I still shuffle"
  '701.24c':
    use: 1
    en:
      - "the card to be shuffled in is gone, do I still shuffle the library"
  '701.25a':
    use: 1
    en:
      - "how does surveil work, and is it the same as milling or scrying"
  '701.26a':
    use: 1
    en:
      - "can I tap a permanent that is already tapped, and does it become tapped"
  '701.26b':
    use: 1
    en:
      - "does untapping an already untapped permanent do anything or trigger anything"
  '701.27a':
    use: 1
    en:
      - "what does it mean to transform a permanent, and which ones can"
  '701.27b':
    use: 1
    en:
      - "is transforming the same as turning face up or face down"
  '701.27c':
    use: 1
    en:
      - "a single-faced copy of a werewolf is told to transform, what happens"
  '701.27f':
    use: 1
    en:
      - "I activate the transform ability twice in response, does it flip back again"
  '701.34a':
    use: 2
    en:
      - "when I proliferate, do I add one of every kind of counter or choose"
      - "can I proliferate poison, loyalty, lore or energy counters"
      - "does proliferate target, and can it add a counter to something that has none"
  '701.36a':
    use: 1
    en:
      - "what does populate copy, and does the new token get counters or end of turn exile"
  '701.37a':
    use: 1
    en:
      - "can I activate monstrosity again once the creature is already monstrous"
  '701.37b':
    use: 1
    en:
      - "is a creature still monstrous after losing its counters, being copied or blinked"
  '701.40a':
    use: 1
    en:
      - "what is a manifested card while it is face down, and do its abilities work"
  '701.40b':
    use: 2
    en:
      - "can I turn a manifested noncreature card face up"
      - "what do I pay to turn a manifested creature face up, and when"
      - "can I unmanifest a creature that has lost all its abilities"
  '701.40c':
    use: 1
    en:
      - "I manifest a card with morph, which cost turns it face up"
  '701.40g':
    use: 1
    en:
      - "an effect would turn my manifested instant or sorcery face up, what happens"
  '701.43a':
    use: 1
    en:
      - "does an exerted creature with vigilance or untapped by a spell suffer any drawback"
  '701.44a':
    use: 1
    en:
      - "how does explore work when I reveal a land or a nonland card"
  '701.44c':
    use: 1
    en:
      - "the creature left the battlefield before exploring, do I still reveal a card"
  '701.47a':
    use: 1
    en:
      - "I already have an Army, does amass make another token or add counters"
  '701.57a':
    use: 1
    en:
      - "what can I cast with discover, and can I put it in my hand instead"
  '702.2b':
    use: 3
    en:
      - "does one damage from a deathtouch creature kill any creature"
      - "does deathtouch work with fights, pings and other noncombat damage"
      - "does deathtouch kill an indestructible creature or one that regenerates"
      - "does deathtouch destroy a planeswalker or kill a player"
      - "my deathtouch blocker is killed by first strike, does it still kill the attacker"
      - "does deathtouch apply when the damage is prevented or the power is zero"
  '702.2c':
    use: 3
    en:
      - "my attacker has deathtouch and trample, how much damage goes through"
      - "is one damage enough to count as lethal for each blocker with deathtouch"
      - "a deathtouch trampler is blocked by an indestructible creature, what must I assign"
      - "can my deathtouch attacker kill several blockers by assigning one to each"
      - "how much excess damage does a source with deathtouch deal"
      - "deathtouch and trample against a blocker with protection, does the rest hit the player"
  '702.2d':
    use: 1
    en:
      - "does a spell with deathtouch destroy the creatures it damages"
  '702.2e':
    use: 1
    en:
      - "the deathtouch creature left before its ability dealt damage, does deathtouch still apply"
  '702.3b':
    use: 1
    en:
      - "can a creature with defender attack, and does it still deal damage when blocking"
  '702.4b':
    use: 3
    en:
      - "how does double strike work, does it deal damage twice"
      - "does a double striker trigger combat damage abilities two times"
      - "my double strike creature kills the blocker first, does the second hit reach the player"
      - "double strike with trample, how is the damage assigned in each step"
      - "double strike against first strike, who deals damage when"
      - "does having both first strike and double strike give three hits"
  '702.4c':
    use: 1
    en:
      - "my creature loses double strike after the first hit, does it deal regular damage"
  '702.4d':
    use: 1
    en:
      - "I give double strike to a first striker after it dealt damage, does it hit again"
  '702.5a':
    use: 1
    en:
      - "what does the enchant line restrict, the target only or also what it stays on"
  '702.6a':
    use: 3
    en:
      - "can I equip at instant speed or during combat"
      - "can I move an Equipment from one creature to another by paying again"
      - "can I equip my opponent's creature or one with shroud"
      - "the creature is killed in response to equip, where does the Equipment end up"
      - "is equip an activated ability that targets and uses the stack"
      - "can I pay the equip cost just to unattach it, or equip several times a turn"
  '702.7b':
    use: 2
    en:
      - "does a first strike creature take damage from a blocker that it kills"
      - "the blocker survives my first strike damage, does it hit back"
      - "does first strike beat deathtouch in combat every time"
  '702.7c':
    use: 2
    en:
      - "my creature gains first strike after the first damage step, does it still deal damage"
      - "it loses first strike after hitting, does it deal damage a second time"
      - "can I get two hits by removing first strike between the damage steps"
  '702.8a':
    use: 2
    en:
      - "when can I cast a creature or enchantment that has flash"
      - "can I flash in a blocker during my opponent's attack"
      - "does flash work when I cast the card from the graveyard, exile or command zone"
  '702.9b':
    use: 2
    en:
      - "which creatures are able to block a flyer"
      - "can my flying creature block an attacker without flying"
      - "does a ground creature deal damage to the flyer that blocks it"
  '702.10b':
    use: 2
    en:
      - "can a creature with haste attack the turn it enters or is stolen"
      - "my new creature loses haste before combat, can it still attack"
      - "it loses haste after being declared as an attacker, does it stay in combat"
  '702.10c':
    use: 1
    en:
      - "does haste let a creature use its tap ability right away"
  '702.11b':
    use: 3
    en:
      - "can I target my own creature that has hexproof"
      - "does hexproof stop abilities as well as spells from opponents"
      - "does giving hexproof in response make their removal spell fail"
      - "does hexproof protect against board wipes, sacrifice effects or deathtouch"
      - "can a creature spell with hexproof be countered"
      - "I steal a hexproof creature, which player can target it now"
  '702.11c':
    use: 2
    en:
      - "I have hexproof, can my opponent make me discard or sacrifice with a targeted spell"
      - "does a player with hexproof still get attacked and take damage"
      - "does my having hexproof protect my creatures, planeswalkers or graveyard"
  '702.11d':
    use: 1
    en:
      - "what does hexproof from a color stop, and how does it differ from protection"
  '702.12b':
    use: 3
    en:
      - "does an indestructible creature die to lethal damage or deathtouch"
      - "does a destroy all creatures spell kill something with indestructible"
      - "how can I get rid of an indestructible permanent, by exile, sacrifice or -X/-X"
      - "can I target an indestructible permanent with a destroy spell for its other effects"
      - "is damage still dealt to an indestructible creature for lifelink and triggers"
      - "my creature and the one granting it indestructible are wiped together, does it survive"
  '702.14c':
    use: 1
    en:
      - "does islandwalk or swampwalk work against a nonbasic land with that type"
  '702.15b':
    use: 3
    en:
      - "does lifelink use the stack or do I gain the life immediately"
      - "I take lethal combat damage while my lifelink blocker deals damage, do I survive"
      - "who gains the life when I give lifelink to an opponent's creature"
      - "does lifelink count damage from abilities and fights as well as combat"
      - "do I gain life for the full damage even beyond the blocker's toughness"
      - "my lifelinker dies in the same combat, do I still gain life"
  '702.15c':
    use: 1
    en:
      - "my lifelink creature is gone when its ability deals damage, do I gain life"
  '702.15d':
    use: 1
    en:
      - "do I gain life from an instant or sorcery that has lifelink"
  '702.15e':
    use: 2
    en:
      - "two creatures with lifelink hit at once, is that one life gain event or two"
      - "one lifelinker damages a blocker and a player together, how many triggers"
      - "how many counters does my life gain payoff get from several lifelink attackers"
  '702.15f':
    use: 1
    en:
      - "does having lifelink twice make me gain double life"
  '702.16a':
    use: 2
    en:
      - "what does protection from a color actually protect against"
      - "does protection save a creature from a board wipe that destroys without targeting"
      - "does protection from creatures or a type cover cards that are not on the battlefield"
  '702.16b':
    use: 3
    en:
      - "can a creature with protection from red be targeted by a red spell or ability"
      - "can I target my own creature with a spell of the color it has protection from"
      - "I give my creature protection in response to removal, does the spell fail"
      - "does protection stop an edict or mass -X/-X that does not target"
      - "can a creature with protection from blue be countered by a blue spell"
      - "does protection from creatures stop a creature's enters trigger from targeting it"
  '702.16c':
    use: 2
    en:
      - "my creature gains protection from white, do white Auras on it fall off"
      - "can I remove an opposing Aura by giving protection from its color"
      - "can an Aura be put on a creature with protection without targeting it"
  '702.16d':
    use: 1
    en:
      - "does Equipment fall off when the creature gains protection from artifacts or its color"
  '702.16e':
    use: 3
    en:
      - "does protection prevent damage from a sweeper that does not target"
      - "my blocker has protection from the attacker's color, does it take damage"
      - "does deathtouch or lifelink work against a creature with protection"
      - "damage can't be prevented, does a creature with protection take it"
      - "a trampler is blocked by a creature with protection, does anything go through"
      - "does protection stop the damage in a fight"
  '702.16f':
    use: 2
    en:
      - "can a creature with protection from green be blocked by a green creature"
      - "my attacker gains protection after being blocked, does it become unblocked"
      - "can a creature with protection block an attacker of that color"
  '702.16j':
    use: 2
    en:
      - "what can still affect a creature that has protection from everything"
      - "I have protection from everything, can I still be attacked or lose life"
      - "does protection from everything stop commander damage, poison or a board wipe"
  '702.16k':
    use: 1
    en:
      - "what does protection from a chosen player stop, and what gets around it"
  '702.16n':
    use: 1
    en:
      - "an Aura grants protection from its own color, does it fall off"
  '702.17b':
    use: 1
    en:
      - "can a creature with reach block flyers, and does it count as having flying"
  '702.18a':
    use: 2
    en:
      - "can I target or equip my own creature that has shroud"
      - "what is the difference between shroud and hexproof"
      - "do Auras and Equipment already attached stay when the creature gains shroud"
  '702.19a':
    use: 1
    en:
      - "does trample do anything when blocking or in a fight"
  '702.19b':
    use: 3
    en:
      - "how much trample damage goes through to the player after a block"
      - "my trampler is blocked by an indestructible creature or one with protection, what must I assign"
      - "does damage already on the blocker count toward lethal for trample"
      - "with a damage doubler, do I assign trample damage before or after doubling"
      - "my trampler is blocked by several creatures, must each get lethal damage first"
      - "can I put all the damage on the blocker instead of trampling over"
      - "double strike and trample, does the first hit count toward lethal in the second"
  '702.19d':
    use: 2
    en:
      - "the blocker is removed before damage, does my trampler deal everything to the player"
      - "they sacrifice the chump blocker, does trample damage still go through"
      - "my double strike trampler killed its blocker with the first hit, where does the second go"
  '702.19f':
    use: 1
    en:
      - "does extra trample damage go from a planeswalker on to its controller"
  '702.20b':
    use: 2
    en:
      - "does a creature with vigilance tap when it attacks"
      - "does gaining vigilance after attacking untap my creature"
      - "can a tapped creature with vigilance attack or block"
  '702.21a':
    use: 3
    en:
      - "how does ward work, do I pay when casting or when the trigger resolves"
      - "does a spell that can't be countered get through ward without paying"
      - "does ward trigger on abilities as well as spells, and on my own"
      - "I target two creatures with ward, or one with ward twice, do I pay for each"
      - "does giving a creature ward in response to a spell do anything"
      - "does a copied or redirected spell trigger ward"
      - "can I target a ward creature without being able to pay, and what happens"
  '702.24a':
    use: 1
    en:
      - "how does cumulative upkeep grow each turn, and can I pay only part of it"
  '702.26a':
    use: 1
    en:
      - "when does a phased out permanent phase back in, and can it attack that turn"
  '702.26b':
    use: 2
    en:
      - "is a phased out creature hit by a board wipe"
      - "do the static abilities of a phased out permanent still work"
      - "my creature phases out in response to removal, does the spell lose its target"
  '702.26d':
    use: 2
    en:
      - "does phasing out or in trigger leaves and enters abilities"
      - "do tokens and counters survive being phased out"
      - "a permanent that exiled something until it leaves phases out, does the card return"
  '702.26f':
    use: 1
    en:
      - "does a for as long as effect end when the permanent phases out"
  '702.26g':
    use: 1
    en:
      - "what happens to Auras and Equipment on a creature that phases out"
  '702.27a':
    use: 1
    en:
      - "do I get my buyback spell back if it is countered or loses its target"
  '702.29a':
    use: 2
    en:
      - "is cycling casting a spell, and can it be countered"
      - "can I cycle a card at instant speed"
      - "does cycling a card count as discarding it for other abilities"
  '702.29c':
    use: 1
    en:
      - "does the when you cycle trigger resolve before I draw the card"
  '702.29f':
    use: 1
    en:
      - "does landcycling count as cycling for triggers and cost reductions"
  '702.33a':
    use: 2
    en:
      - "can I pay kicker more than once or after the spell is cast"
      - "can I kick a creature that is put onto the battlefield without casting it"
      - "may I pay the kicker on a spell cast for free or with flashback"
  '702.33d':
    use: 1
    en:
      - "does a copy of a kicked spell count as kicked too"
  '702.34a':
    use: 3
    en:
      - "is a flashback spell exiled even if it is countered or fizzles"
      - "a spell cast with flashback is returned to my hand, is it exiled instead"
      - "can I flash back a sorcery at instant speed"
      - "does flashback with buyback return the card to my hand"
      - "can I cast it with flashback before my opponent can exile it from my graveyard"
      - "does a card have to be cast first, or can I flash back a milled or discarded one"
  '702.35a':
    use: 2
    en:
      - "can I cast a madness creature or sorcery at instant speed when I discard it"
      - "does a madness card still count as discarded though it goes to exile"
      - "when do I cast a madness card that was discarded as a cost or mid spell"
      - "what happens to the card if I decline to pay its madness cost"
  '702.37a':
    use: 1
    en:
      - "what do I pay to cast a morph face down, and what is it then"
  '702.37b':
    use: 1
    en:
      - "does a megamorph get its counter when turned face up some other way"
  '702.37c':
    use: 1
    en:
      - "is a face-down morph spell a colorless creature spell that can be countered"
  '702.37e':
    use: 2
    en:
      - "can I unmorph at instant speed, such as after blockers are declared"
      - "my face-down creature lost all abilities, can I still pay its morph cost"
      - "is paying the morph cost casting a spell or activating an ability"
  '702.40a':
    use: 3
    en:
      - "which spells count for storm, including my opponent's and countered ones"
      - "I counter the original storm spell, do the copies still happen"
      - "do storm copies count as cast or add to the storm count"
      - "do spells cast in response to the storm trigger increase the number of copies"
      - "can I choose different targets for each storm copy"
      - "how do I stop all the storm copies, can I counter the trigger"
  '702.41a':
    use: 1
    en:
      - "does affinity reduce colored mana or change the spell's mana value"
  '702.49a':
    use: 2
    en:
      - "when can I use ninjutsu, only after blockers are declared"
      - "is ninjutsu casting the creature, and can it be countered"
      - "can I ninjutsu after first strike damage or reuse the ninja that just came in"
  '702.49c':
    use: 1
    en:
      - "which player or planeswalker is the ninja attacking when it enters"
  '702.51a':
    use: 2
    en:
      - "can I tap summoning sick creatures for convoke"
      - "can convoke pay for colored mana, and which creatures do I need"
      - "can I tap a creature for mana and for convoke on the same spell"
  '702.51b':
    use: 1
    en:
      - "can convoke pay for X, kicker or a tax, and does it count as mana spent"
  '702.52a':
    use: 1
    en:
      - "can I dredge in place of any draw, and can opponents respond to it"
  '702.52b':
    use: 1
    en:
      - "can I dredge with fewer cards in my library than the dredge number"
  '702.61a':
    use: 2
    en:
      - "what can I do in response to a spell with split second"
      - "can I activate a sacrifice ability or cast a counterspell against split second"
      - "does split second stop spells already on the stack from resolving afterwards"
  '702.61b':
    use: 2
    en:
      - "do triggered abilities still happen while a split second spell is on the stack"
      - "can I tap for mana or turn a morph up against split second"
      - "can a trigger counter a spell that has split second"
  '702.62a':
    use: 2
    en:
      - "is suspending a card casting it, and when can it be countered"
      - "the last time counter is removed, must I cast it and does timing matter"
      - "my suspended spell has no legal target or can't be cast, does it stay exiled"
      - "does a creature cast from suspend have haste"
  '702.62b':
    use: 1
    en:
      - "when does a card in exile count as suspended"
  '702.66a':
    use: 1
    en:
      - "can delve pay for colored mana, or exile more cards than the generic cost"
  '702.66b':
    use: 1
    en:
      - "can I delve to pay a tax or together with an alternative cost"
  '702.73a':
    use: 2
    en:
      - "does a changeling count as every creature type for lords and tribal effects"
      - "is a changeling hit by a spell that affects non-Human or non-Dragon creatures"
      - "can I search for or reveal a changeling card as an Elf or Goblin"
  '702.74a':
    use: 2
    en:
      - "does an evoked creature still get its enters trigger, and in which order"
      - "I blink my evoked creature with the sacrifice trigger on the stack, do I keep it"
      - "can I evoke at instant speed or sacrifice it to something else first"
  '702.79a':
    use: 2
    en:
      - "does a persist creature come back if it died with a -1/-1 counter"
      - "can persist loop forever if counters can't be placed or are cancelled out"
      - "the card is exiled in response to persist, does it return"
  '702.80a':
    use: 1
    en:
      - "does wither damage put -1/-1 counters that can kill an indestructible creature"
  '702.83a':
    use: 1
    en:
      - "do several exalted abilities stack on one lone attacker"
  '702.83b':
    use: 1
    en:
      - "does exalted trigger if I attack with two creatures and one is removed"
  '702.84a':
    use: 2
    en:
      - "my unearthed creature would die or be bounced, is it exiled instead"
      - "I blink an unearthed creature, do I get to keep it"
      - "is unearth casting a spell, and can it be countered"
  '702.85a':
    use: 3
    en:
      - "does cascade still happen if the original spell is countered"
      - "which resolves first, the cascade spell or the card I cascade into"
      - "can I decline to cast the card that cascade finds"
      - "does the card I cascade into count as cast and trigger its own cascade"
      - "can I cascade into the expensive half or back face of a cheap card"
      - "what mana value does cascade use when I paid X or a reduced cost"
  '702.85c':
    use: 1
    en:
      - "a spell has cascade twice, how do the two triggers resolve"
  '702.86a':
    use: 1
    en:
      - "when does annihilator make me sacrifice, before I get to block"
  '702.88a':
    use: 2
    en:
      - "does rebound work if the spell is countered or its target is gone"
      - "does a spell cast from exile or a copy get to rebound"
      - "do I have to recast the rebound spell at my next upkeep"
  '702.89a':
    use: 1
    en:
      - "what does umbra or totem armor save my creature from, and which Aura is destroyed"
  '702.90b':
    use: 2
    en:
      - "does an infect creature deal normal damage to players as well as poison"
      - "does preventing infect damage stop the poison counters"
      - "does infect damage still count for lifelink, commander damage and damage triggers"
  '702.90c':
    use: 2
    en:
      - "can infect kill an indestructible or regenerating creature"
      - "do the -1/-1 counters from infect stay after the turn ends"
      - "does infect damage shrink the blocker before it deals its own damage"
  '702.93a':
    use: 2
    en:
      - "does undying return a creature that had a +1/+1 counter when it died"
      - "a stolen undying creature dies, who gets it back"
      - "a creature has both undying and persist, what happens when it dies"
      - "can I exile the card from the graveyard in response to undying"
  '702.94a':
    use: 1
    en:
      - "can I cast a miracle on my opponent's turn, and when must I reveal it"
  '702.95a':
    use: 1
    en:
      - "when can soulbond creatures pair up, and does pairing target"
  '702.95e':
    use: 1
    en:
      - "what breaks a soulbond pair, does losing control or blinking one do it"
  '702.96a':
    use: 1
    en:
      - "is overload an alternative cost, and does it change the mana value"
  '702.96b':
    use: 1
    en:
      - "does an overloaded spell hit creatures with hexproof or protection"
  '702.100a':
    use: 1
    en:
      - "does evolve compare power and toughness again when the trigger resolves"
      - "two creatures enter at once, does my creature evolve twice"
  '702.103b':
    use: 1
    en:
      - "is a spell cast with bestow a creature spell or an Aura spell"
  '702.103e':
    use: 1
    en:
      - "the target of my bestow spell dies in response, do I get the creature"
  '702.103f':
    use: 1
    en:
      - "the bestowed creature dies, does the Aura stay as a creature and can it attack"
  '702.108a':
    use: 2
    en:
      - "does prowess trigger if my spell gets countered"
      - "does the prowess bonus arrive before the spell resolves"
      - "do copies, lands or artifact creature spells trigger prowess"
  '702.109a':
    use: 1
    en:
      - "does a dashed creature return to my hand if it died or was blinked"
  '702.111b':
    use: 2
    en:
      - "how many creatures are needed to block an attacker with menace"
      - "one of the two blockers is removed, is the menace creature still blocked"
      - "does gaining menace after a single blocker was declared undo the block"
  '702.116a':
    use: 1
    en:
      - "do myriad tokens trigger attack or enters abilities, and when are they exiled"
  '702.122a':
    use: 3
    en:
      - "can summoning sick creatures crew a Vehicle the turn they come in"
      - "can I crew on my opponent's turn so that the Vehicle can block"
      - "can a Vehicle crew itself or another Vehicle"
      - "the crew is killed in response, does the Vehicle still become a creature"
      - "can I tap more creatures than needed, or crew a Vehicle that is already a creature"
      - "how long does a crewed Vehicle stay a creature, and does crewing count as entering"
  '702.124c':
    use: 1
    en:
      - "what is my color identity when I have two partner commanders"
  '702.124d':
    use: 1
    en:
      - "are commander tax and commander damage tracked separately for each partner"
  '702.124f':
    use: 1
    en:
      - "can I pair a partner commander with partner with or a Background"
  '702.138a':
    use: 1
    en:
      - "does an escaped spell go back to the graveyard so I can escape it again"
  '702.138b':
    use: 1
    en:
      - "does a creature count as escaped if it was reanimated or blinked"
  '702.140a':
    use: 1
    en:
      - "which creatures can I mutate onto, and is it still a creature spell"
  '702.140b':
    use: 1
    en:
      - "the target of my mutate spell is killed in response, do I still get the creature"
  '702.140c':
    use: 1
    en:
      - "does mutating count as a creature entering, and who picks top or bottom"
  '702.140e':
    use: 1
    en:
      - "which abilities, name and size does a mutated pile have"
  '702.143a':
    use: 1
    en:
      - "can I cast a foretold card the same turn, and with what timing"
  '702.164c':
    use: 1
    en:
      - "does toxic give poison per point of damage, and does the player also lose life"
  '702.170d':
    use: 1
    en:
      - "when can I cast a plotted card, can it be at instant speed"
  '703.3':
    use: 1
    en:
      - "do turn-based actions such as the draw happen before triggers and priority"
  '704.1':
    use: 1
    en:
      - "do state-based actions use the stack, and can I respond to them"
  '704.3':
    use: 3
    en:
      - "when are state-based actions checked during the game"
      - "can I respond or sacrifice a creature before it dies from zero toughness"
      - "do all creatures with lethal damage die at the same time"
      - "my lord dies and the others now have lethal damage, do they die together or afterwards"
      - "do I lose at zero life before my trigger can resolve"
      - "can I tap a duplicate legend for mana before one is put in the graveyard"
  '704.4':
    use: 3
    en:
      - "my creature has zero toughness only in the middle of a spell, does it die"
      - "I discard my hand then draw, does my creature sized by hand count survive"
      - "my life drops to zero and goes back up during one resolution, do I lose"
      - "a 0/0 token is created and then given counters by the same spell, does it live"
      - "is lethal damage checked before or after the burn spell reaches the graveyard"
      - "does a creature dealt lethal damage stay around for the rest of the spell's effects"
  '704.5a':
    use: 3
    en:
      - "do I lose immediately when my life total reaches zero"
      - "can I gain life in response after going to zero or below"
      - "I am at negative life and the permanent keeping me from losing is destroyed"
      - "lethal damage and life gain happen at the same time, am I dead"
      - "I pay my last life for a spell, does it resolve before I lose"
      - "my opponent dies with their trigger on the stack that would kill me, who wins"
  '704.5b':
    use: 2
    en:
      - "when do I lose for drawing from an empty library"
      - "does having zero cards in my deck make me lose on its own"
      - "I tried to draw from an empty library but the same spell refills it or wins"
  '704.5c':
    use: 2
    en:
      - "how many poison counters does it take to lose the game"
      - "is the poison limit still ten in a Commander game"
      - "does gaining life help against losing to poison counters"
  '704.5d':
    use: 2
    en:
      - "when does a token in the graveyard, hand or exile cease to exist"
      - "can I target or return a dead token before it disappears"
      - "can I discard a token that was bounced to my hand"
  '704.5e':
    use: 1
    en:
      - "does a copy of a spell go to the graveyard or return to my hand"
  '704.5f':
    use: 3
    en:
      - "does an indestructible creature die when its toughness becomes zero"
      - "can I regenerate a creature killed by -X/-X or -1/-1 counters"
      - "a 0/0 creature enters with no counters, does it die right away"
      - "does a creature that dies instantly from zero toughness still trigger enters and dies abilities"
      - "my clone has nothing to copy, what happens to it"
      - "is a creature with zero toughness destroyed or sacrificed"
  '704.5g':
    use: 3
    en:
      - "when does a creature die from the damage dealt to it"
      - "my creature has damage on it and then its toughness is lowered, does it die"
      - "the anthem is destroyed after combat, do my damaged creatures die"
      - "does damage from several sources add up to kill a creature"
      - "can I pump my creature to save it after lethal damage was dealt"
      - "two damage and -2/-2 on a 4/4, is that enough to kill it"
  '704.5h':
    use: 2
    en:
      - "is a creature damaged by deathtouch destroyed right away or by a trigger"
      - "it survived deathtouch while indestructible and loses indestructible later, does it die"
      - "can one regeneration shield save a creature from deathtouch and lethal damage together"
  '704.5i':
    use: 2
    en:
      - "my planeswalker goes to zero loyalty, when is it put into the graveyard"
      - "does indestructible keep a planeswalker with no loyalty counters alive"
      - "a permanent becomes a planeswalker without any loyalty counters, does it die"
  '704.5j':
    use: 3
    en:
      - "I control two legendary permanents with the same name, which one do I keep"
      - "can my opponent and I each control the same legendary creature"
      - "I clone my own legend, do I still get the enters and dies triggers"
      - "does the legend rule count as sacrificing or destroying, and does indestructible help"
      - "can I use an ability of both copies before the legend rule applies"
      - "can I have two different versions of the same character or planeswalker"
      - "a token copy of a legendary creature is created, does one have to go"
      - "one of the two same-named permanents is not legendary, does the rule apply"
  '704.5k':
    use: 1
    en:
      - "what happens when a second world enchantment enters the battlefield"
  '704.5m':
    use: 3
    en:
      - "what happens to an Aura when the creature it enchants dies or leaves"
      - "the enchanted permanent is no longer a legal thing to enchant, does the Aura go away"
      - "I blink my enchanted creature, do the Auras come back with it"
      - "an Aura on a crewed Vehicle or animated land, does it fall off at end of turn"
      - "is an Aura that falls off destroyed or sacrificed, and whose graveyard does it go to"
      - "does an Aura go to the graveyard at the same time as its creature"
  '704.5n':
    use: 2
    en:
      - "what happens to Equipment when the equipped creature dies or is exiled"
      - "the equipped permanent stops being a creature, does the Equipment fall off"
      - "does an illegally attached Equipment go to the graveyard or stay in play"
  '704.5p':
    use: 1
    en:
      - "an attached Equipment or Aura turns into a creature or something else, does it unattach"
  '704.5q':
    use: 2
    en:
      - "a creature has both +1/+1 and -1/-1 counters, are they removed in pairs"
      - "I put a +1/+1 counter on my persist creature, can it come back again"
      - "do other kinds of counters like +1/+0 cancel with -1/-1 counters"
  '704.5s':
    use: 2
    en:
      - "when is a Saga sacrificed, before or after its last chapter resolves"
      - "can I bounce or blink my Saga in response to its final chapter"
      - "my Saga loses its chapter abilities, is it sacrificed"
  '704.5v':
    use: 1
    en:
      - "when does a battle with no defense counters go to the graveyard"
  '704.5y':
    use: 1
    en:
      - "I put a second Role on the same creature, what happens to the first"
  '704.6c':
    use: 1
    en:
      - "do I lose right away on taking the twenty-first point of commander damage"
  '704.6d':
    use: 1
    en:
      - "when does my commander move from the graveyard or exile to the command zone"
  '704.7':
    use: 1
    en:
      - "I would lose for two reasons at once, does one replacement effect cover both"
  '704.8':
    use: 2
    en:
      - "my undying creature with a +1/+1 counter dies from -1/-1 counters, does it return"
      - "a creature dies with both kinds of counters, which did it have for its trigger"
      - "creatures die at once with their lord, what power did they last have"
  '705.2':
    use: 1
    en:
      - "who calls a coin flip, and can an opponent's flip count as me winning"
  '706.2':
    use: 1
    en:
      - "does a modifier change the result of my die roll or the natural roll"
  '706.6':
    use: 1
    en:
      - "I roll an extra die and ignore the lowest, does the ignored roll trigger anything"
  '707.2':
    use: 3
    en:
      - "does a clone copy counters, Auras, pump spells or tapped status"
      - "my creature got +3/+3 and a shapeshifter imitates it, how big is the copy"
      - "I copy an animated land or crewed Vehicle, is the copy a creature"
      - "what power and toughness does a token copy of a modified creature have"
      - "does a copy have the same name, mana cost, color and legendary status"
      - "what do I get when I copy a face-down creature"
      - "I copy a creature that lost its abilities or was turned into a Frog, what do I get"
      - "does cloning a token make my creature a token, and is haste from another effect copied"
  '707.2a':
    use: 1
    en:
      - "does a copy get the color and all the printed abilities of the original"
  '707.2b':
    use: 1
    en:
      - "the original creature dies, transforms or changes later, does my copy change too"
  '707.3':
    use: 2
    en:
      - "I copy a clone that is already copying something, what do I get"
      - "does a token copy of a shapeshifter come in as what it was imitating"
      - "what is a copy of a copy, the printed card or the copied creature"
  '707.4':
    use: 2
    en:
      - "a permanent on the battlefield becomes a copy of another, do enters abilities trigger"
      - "my creature turns into a copy of something else, does it keep counters and pumps"
      - "does becoming a copy make it summoning sick or remove it from combat"
  '707.5':
    use: 3
    en:
      - "does my clone get the enters trigger of the creature it copies"
      - "does a token copy trigger the original's when this enters ability"
      - "the copied creature enters tapped or with counters, does the copy do so too"
      - "does a clone enter as itself first and then become the copy"
      - "does a creature entering as a copy trigger abilities that watch for that type or size"
      - "can my opponent respond between the clone entering and it copying something"
  '707.6':
    use: 1
    en:
      - "does a clone keep the color or type chosen for the original, or choose anew"
  '707.7':
    use: 1
    en:
      - "can a copy use the cards that were exiled or imprinted by the original"
  '707.8':
    use: 1
    en:
      - "I clone a transformed creature, which face do I get"
  '707.8a':
    use: 1
    en:
      - "can a token copy of a double-faced permanent transform"
  '707.9':
    use: 1
    en:
      - "how does a copy with an except clause differ from the original"
  '707.9a':
    use: 1
    en:
      - "the copy has an extra ability from the except clause, do copies of it get that too"
  '707.9b':
    use: 2
    en:
      - "a token is a copy except it is a 4/4 or an artifact, is that copiable"
      - "I clone a copy that is not legendary, is my clone legendary"
      - "does populating an embalmed or modified token copy keep the exceptions"
  '707.9d':
    use: 1
    en:
      - "a copy with set power and toughness of a star/star creature, what size is it"
  '707.10':
    use: 3
    en:
      - "is a copy of a spell cast, does it trigger prowess or cast abilities"
      - "does the copy of a spell keep the same X, modes and kicker"
      - "do I have to pay additional costs again for a copied spell"
      - "the original spell is countered, does the copy still resolve"
      - "who controls the copy when I copy my opponent's spell"
      - "does the copy resolve before the original spell"
      - "was any mana spent on a copy, for converge or similar effects"
      - "the spell needed a sacrificed creature, does the copy use the same one"
  '707.10a':
    use: 1
    en:
      - "what happens to a copy of a spell or card once it leaves the stack"
  '707.10b':
    use: 1
    en:
      - "what is the source of a copied activated or triggered ability"
  '707.10c':
    use: 2
    en:
      - "can I choose new targets for the copy of a spell"
      - "may the copy keep the same target even if it has become illegal"
      - "does picking a target for the copy trigger ward or becomes the target abilities"
  '707.10d':
    use: 1
    en:
      - "the spell is copied for each other creature it could target, which ones get a copy"
  '707.10f':
    use: 1
    en:
      - "does a copy of a creature or artifact spell enter as a token"
  '707.12':
    use: 2
    en:
      - "copy the exiled card and cast the copy, does that count as casting a spell"
      - "does casting a copy of a card trigger storm, prowess or magecraft"
      - "can I pay kicker or must I pay taxes on a copy that I cast"
  '708.2':
    use: 2
    en:
      - "what are the name, color, type and mana cost of a face-down creature"
      - "does a face-down creature have any of its printed abilities"
      - "do counters and Auras still affect a face-down creature"
  '708.2a':
    use: 1
    en:
      - "a spell turns my creature face down, what does it become"
  '708.3':
    use: 1
    en:
      - "does a card put onto the battlefield face down trigger its own enters ability"
  '708.4':
    use: 1
    en:
      - "do cost reducers and casting bans see the real card when I cast it face down"
  '708.5':
    use: 1
    en:
      - "can I look at my own face-down creatures, or one that I stole"
  '708.6':
    use: 1
    en:
      - "can I shuffle my morphs around so my opponent loses track of them"
  '708.7':
    use: 1
    en:
      - "can I turn up a creature without morph that an effect turned face down"
  '708.8':
    use: 2
    en:
      - "does turning a creature face up trigger enters the battlefield abilities"
      - "does an unmorphed creature keep its counters, damage and Auras"
      - "is a creature turned face up the same permanent, still attacking and still targeted"
  '708.9':
    use: 1
    en:
      - "do I have to reveal my morph when it leaves the battlefield or the game ends"
  '708.10':
    use: 1
    en:
      - "my face-down creature becomes a copy of another creature, what is it now"
  '709.3':
    use: 1
    en:
      - "can I cast both halves of a split card, or must I choose one"
  '709.3a':
    use: 1
    en:
      - "I may cast a cheap spell for free, is only the chosen half of a split card checked"
  '709.3b':
    use: 1
    en:
      - "what color and mana value does a split card have while on the stack"
  '709.4':
    use: 2
    en:
      - "what are the characteristics of a split card in my hand, library or graveyard"
      - "does an instant and sorcery split card count as both types in the graveyard"
      - "is a split card multicolored when I reveal or search for it"
  '709.4b':
    use: 1
    en:
      - "do I add both halves together for the mana value of a split card"
  '709.5':
    use: 1
    en:
      - "what abilities and mana value does a Room have when a door is locked"
  '709.5d':
    use: 1
    en:
      - "a Room is put onto the battlefield without being cast, is any door unlocked"
  '709.5e':
    use: 1
    en:
      - "when can I pay to unlock the other door of a Room"
  '712.8a':
    use: 2
    en:
      - "which face of a double-faced card counts in my hand, library or graveyard"
      - "can I search for or return a modal card as a land if the land is its back"
      - "what is the mana value of a two-sided card that is not in play"
  '712.8c':
    use: 1
    en:
      - "what mana value does a spell cast transformed with disturb have"
  '712.8e':
    use: 2
    en:
      - "does a transformed permanent keep the abilities and color of its front face"
      - "what mana value does the back of a transformed creature have"
      - "does a copy of a back face have mana value zero"
  '712.8f':
    use: 1
    en:
      - "does the back face of a modal double-faced card use its own mana value"
  '712.9':
    use: 2
    en:
      - "can a clone that copied a double-faced creature transform"
      - "a double-faced card is copying something else and is told to transform, what happens"
      - "which permanents are able to transform or convert at all"
  '712.11':
    use: 1
    en:
      - "can I cast the back face of a transforming card directly"
  '712.11b':
    use: 1
    en:
      - "can I choose either face when an effect lets me cast a modal double-faced card"
  '712.11c':
    use: 1
    en:
      - "which face is checked when I may cast only a certain type of spell"
  '712.12':
    use: 1
    en:
      - "can I play the land side of a modal card from my graveyard or library"
  '712.14':
    use: 2
    en:
      - "I blink a transformed creature, which side does it come back on"
      - "can I reanimate a double-faced card with its back face up"
      - "I flicker the land side of a modal card, what returns"
  '712.14a':
    use: 2
    en:
      - "a clone is exiled and told to return transformed, does it come back"
      - "a single-faced copy of a flip planeswalker or Saga exiles itself, what happens"
      - "return it to the battlefield transformed, does it enter with the back face up"
  '712.14b':
    use: 1
    en:
      - "I blink a modal land whose front is a sorcery, does it stay in exile"
  '712.15a':
    use: 1
    en:
      - "can a manifested double-faced card transform, and which face turns up"
  '712.16':
    use: 1
    en:
      - "can a double-faced permanent be turned face down by a spell"
  '712.18':
    use: 2
    en:
      - "does a creature keep its counters, Auras and damage when it transforms"
      - "does transforming count as entering the battlefield or cause summoning sickness"
      - "my creature transforms in response to a spell, is it still the target"
  '712.21':
    use: 1
    en:
      - "a melded permanent dies or is blinked, what happens to its two cards"
  '714.2b':
    use: 2
    en:
      - "does proliferating a lore counter trigger the next chapter of a Saga"
      - "a Saga gets two lore counters at once, do both chapters trigger"
      - "I remove a lore counter, does an earlier chapter trigger again"
  '714.3a':
    use: 1
    en:
      - "does the first chapter of a Saga trigger as soon as it enters"
  '714.3c':
    use: 1
    en:
      - "when do I add a lore counter each turn, and can anyone respond to it"
  '714.4':
    use: 2
    en:
      - "does a Saga stay on the battlefield while its final chapter is on the stack"
      - "I remove a lore counter in response to the last chapter, do I keep the Saga"
      - "the last chapter is countered, is the Saga still sacrificed"
  '715.3':
    use: 1
    en:
      - "can I cast the Adventure half when an effect lets me cast the card"
  '715.3a':
    use: 1
    en:
      - "does permission to cast instants or creatures cover the Adventure part of a card"
  '715.3b':
    use: 1
    en:
      - "is an Adventure on the stack a creature spell, and what is its mana value"
  '715.3d':
    use: 2
    en:
      - "my Adventure is countered or loses its target, can I still cast the creature from exile"
      - "can I cast the Adventure again from exile after it resolved"
      - "the card was exiled some other way, may I cast the creature from there"
  '715.4':
    use: 2
    en:
      - "is an adventurer card an instant or sorcery while in my graveyard or library"
      - "can I give flashback to or tutor for the Adventure half"
      - "which mana value does an adventurer card have in my hand"
  '716.2a':
    use: 1
    en:
      - "does a Class keep its earlier abilities when it levels up, and can I skip a level"
  '716.2b':
    use: 1
    en:
      - "are Class levels counters that can be proliferated or copied"
  '718.3b':
    use: 1
    en:
      - "what color, size and mana value does a creature cast as a prototype have"
  '718.4':
    use: 1
    en:
      - "I blink or reanimate a prototyped creature, does it come back full size"
  '722.3c':
    use: 1
    en:
      - "how do I cast the spell of a prepared creature, is it a copy in exile"
  '723.1':
    use: 1
    en:
      - "how long do I control my opponent when I take over their next turn"
  '723.4':
    use: 1
    en:
      - "can I see the hand or sideboard of a player that I control"
  '723.5':
    use: 1
    en:
      - "what decisions can I make for a player while I control their turn"
  '723.6':
    use: 1
    en:
      - "can I make the opponent I am controlling concede the game"
  '724.1':
    use: 2
    en:
      - "what happens when an effect ends the turn"
      - "I end the turn with spells and triggers waiting, do they resolve"
      - "do I still discard to hand size and does damage wear off when the turn is ended"
  '724.1b':
    use: 1
    en:
      - "does ending the turn exile spells on the stack, even uncounterable ones"
  '724.1e':
    use: 1
    en:
      - "I end the turn before the end step, do the end step triggers happen later"
  '725.2':
    use: 2
    en:
      - "when does the monarch draw the extra card"
      - "how do I take the monarchy, does noncombat damage count"
      - "I lose the crown with the draw trigger on the stack, do I still draw"
  '725.4':
    use: 1
    en:
      - "who becomes the monarch when the monarch loses the game"
  '726.2':
    use: 1
    en:
      - "how does the initiative change hands, and when do I venture into the Undercity"
  '730.2a':
    use: 1
    en:
      - "what do I get when I copy a mutated creature"
  '730.2c':
    use: 1
    en:
      - "is a creature summoning sick after I mutate onto it, and does it keep counters"
  '730.2d':
    use: 1
    en:
      - "is a mutated pile a token when a token is part of it"
  '730.3':
    use: 2
    en:
      - "a mutated creature dies, do all the cards go to the graveyard"
      - "I blink a mutate stack, do the cards come back as separate creatures"
      - "how many dies triggers happen when a merged creature is destroyed"
  '731.1':
    use: 1
    en:
      - "is it day or night at the start of the game, and can it go back to neither"
  '731.2a':
    use: 1
    en:
      - "it is day and I cast no spells on my turn, when does it become night"
  '731.2b':
    use: 1
    en:
      - "whose spells count for turning night back into day"
  '732.2a':
    use: 2
    en:
      - "I have an infinite combo, do I need to name a number of repetitions"
      - "can I gain infinite life or make infinite tokens"
      - "can I shortcut a loop whose outcome is random or uncertain"
  '732.2b':
    use: 1
    en:
      - "can I interrupt my opponent's loop or shortcut partway through"
  '732.3':
    use: 1
    en:
      - "both players keep undoing each other's action in a loop, who has to stop"
  '732.4':
    use: 1
    en:
      - "a loop has only mandatory actions and never ends, is the game a draw"
  '732.5':
    use: 1
    en:
      - "do I have to use a card in my hand to break an endless loop"
  '733.1':
    use: 2
    en:
      - "I started casting a spell and can't pay for it, what happens"
      - "I chose an illegal target by mistake, do we rewind and untap my lands"
      - "do abilities trigger from an action that was illegal and reversed"
  '800.4a':
    use: 3
    en:
      - "a player loses in multiplayer, what happens to the permanents they own"
      - "I control a creature owned by a player who left the game, do I keep it"
      - "the player who stole my creature dies, do I get it back"
      - "do a player's spells and triggers on the stack still resolve after they lose or concede"
      - "an eliminated player had reanimated my creature, is it exiled or returned"
      - "their enchantment exiled my permanent and they left the game, does it come back"
      - "do Auras and tokens of a dead player stay on the battlefield"
  '800.4b':
    use: 1
    en:
      - "a permanent or token would go to a player who has left the game, what happens"
  '800.4c':
    use: 1
    en:
      - "my temporary control ends but the former controller has left the game, is it exiled"
  '800.4d':
    use: 1
    en:
      - "do delayed or death triggers of a player who just lost go on the stack"
  '800.4e':
    use: 1
    en:
      - "the player I attacked concedes before damage, do I get lifelink or damage triggers"
  '800.4g':
    use: 1
    en:
      - "who makes a choice that belonged to a player who has left the game"
  '800.4i':
    use: 1
    en:
      - "does life lost by an opponent who is now out of the game still count"
  '800.4j':
    use: 1
    en:
      - "the active player loses during their own turn, does the turn continue"
  '800.4k':
    use: 1
    en:
      - "does an eliminated player's extra turn or next turn still happen"
  '800.4m':
    use: 1
    en:
      - "an effect lasts until a player's next turn and that player dies, when does it end"
  '800.6':
    use: 1
    en:
      - "do I get a free first mulligan with three or more players"
  '800.7':
    use: 1
    en:
      - "does the first player skip their draw in a multiplayer game"
  '802.2':
    use: 1
    en:
      - "are all my opponents defending players during combat in a free-for-all"
  '802.2a':
    use: 1
    en:
      - "I attack several opponents, which one does defending player mean on my card"
  '802.3':
    use: 1
    en:
      - "can I attack several different opponents in the same combat"
  '802.4':
    use: 1
    en:
      - "in which order do multiple defending players declare their blockers"
  '802.4a':
    use: 1
    en:
      - "can I block a creature that is attacking another player"
  '810.4':
    use: 1
    en:
      - "how much life does a Two-Headed Giant team start with"
  '810.5':
    use: 1
    en:
      - "can teammates share mana or cards, or look at each other's hands"
  '810.7':
    use: 1
    en:
      - "can I block for my teammate, and do we attack together in Two-Headed Giant"
  '810.8a':
    use: 1
    en:
      - "one head loses or can't lose the game, what happens to the team"
  '810.8d':
    use: 1
    en:
      - "how many poison counters kill a team in Two-Headed Giant"
  '810.9':
    use: 2
    en:
      - "each opponent loses life in Two-Headed Giant, does the team lose it twice"
      - "my teammate gains life, does that trigger my life gain abilities"
      - "does damage to each player hit the shared life total for both heads"
  '810.9a':
    use: 1
    en:
      - "what is my life total for a card that checks it in Two-Headed Giant"
  '810.9c':
    use: 1
    en:
      - "an effect sets one player's life total in Two-Headed Giant, what happens to the team's"
  '903.3':
    use: 2
    en:
      - "which cards can be my commander, can a planeswalker or Vehicle"
      - "is a copy of my commander also a commander"
      - "is my commander still a commander when face down, stolen or turned into something else"
  '903.3c':
    use: 1
    en:
      - "I mutate onto my commander, is the whole pile my commander"
  '903.3d':
    use: 1
    en:
      - "do I control a commander while it sits in the command zone, or if I stole one"
  '903.4':
    use: 2
    en:
      - "how is color identity determined, do mana symbols in the rules text count"
      - "can I play a hybrid card in a deck with only one of its colors"
      - "does devoid, a color word or a color indicator affect color identity"
  '903.4c':
    use: 1
    en:
      - "does the mana symbol in extort's reminder text count for color identity"
  '903.4d':
    use: 1
    en:
      - "does the back face of a card count toward its color identity"
  '903.4f':
    use: 1
    en:
      - "what mana do I get from my commander's color identity if I have no commander"
  '903.5a':
    use: 1
    en:
      - "does my commander count as one of the hundred cards in the deck"
  '903.5b':
    use: 1
    en:
      - "can I run more than one copy of a card in Commander"
  '903.5c':
    use: 1
    en:
      - "can I put an off-color or colorless card in my Commander deck"
  '903.5d':
    use: 1
    en:
      - "can I play off-color dual lands or fetch lands in my Commander deck"
  '903.8':
    use: 3
    en:
      - "how does commander tax work, and does it go up each time"
      - "do I pay the tax when casting my commander from my hand or graveyard"
      - "do I still pay commander tax when casting it without paying its mana cost"
      - "can cost reducers lower the extra two mana for my commander"
      - "my commander was countered, does it cost more the next time"
      - "does putting my commander onto the battlefield without casting add to the tax"
  '903.9a':
    use: 3
    en:
      - "does my commander trigger dies abilities if I move it to the command zone"
      - "can I leave my commander in the graveyard or exile and move it later"
      - "my commander is exiled until an enchantment leaves, can I send it to the command zone"
      - "can an opponent reanimate or take my commander before it goes to the command zone"
      - "my commander is blinked by one effect, does it return or go to the command zone"
      - "who decides where a stolen commander goes when it dies"
  '903.9b':
    use: 2
    en:
      - "my commander is bounced, can I put it in the command zone instead of my hand"
      - "can my commander be tucked or shuffled into my library"
      - "my commander goes to the command zone instead of the library, does the rest of the spell happen"
  '903.9c':
    use: 1
    en:
      - "my mutated or melded commander is bounced, which cards go to the command zone"
  '903.10a':
    use: 3
    en:
      - "how does commander damage work, is it twenty-one from a single commander"
      - "does noncombat damage from a commander count toward commander damage"
      - "does gaining life or the commander leaving play reset commander damage"
      - "does damage from different commanders or partners add together"
      - "someone steals my commander and hits me, does that count as commander damage"
      - "does a token copy of a commander deal commander damage"
  '903.11':
    use: 1
    en:
      - "do wishes or learn get cards from outside the game in Commander"
