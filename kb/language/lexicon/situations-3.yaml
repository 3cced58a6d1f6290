# How players describe the situations that each rule of chapters 3 to 5 settles, and how often it is
# cited (use: 3 most, 2 regularly, 1 now and then; an estimate, not a count). Model-written.
situations:
  '300.2':
    use: 1
    en:
      - "a permanent has two card types, do the rules and effects for both apply to it"
  '300.2a':
    use: 1
    en:
      - "is an artifact land or creature land cast as a spell or played as my land"
  '301.4':
    use: 1
    en:
      - "is every colorless card an artifact, and can an artifact have a color"
  '301.5':
    use: 1
    en:
      - "can an Equipment be attached to a land, planeswalker or uncrewed Vehicle"
  '301.5b':
    use: 2
    en:
      - "does Equipment come into play already attached to a creature"
      - "an effect attaches my Equipment, do I have to pay the equip cost"
      - "can a spell move Equipment onto a creature that it can't legally equip"
  '301.5c':
    use: 2
    en:
      - "my Equipment becomes a creature, does it fall off what it was equipping"
      - "the equipped creature dies, does the Equipment stay on the battlefield"
      - "my animated land or Vehicle stops being a creature, does it stay equipped"
  '301.5d':
    use: 2
    en:
      - "my opponent steals my equipped creature, who controls the Equipment"
      - "can I move my Equipment off a creature that was taken from me"
      - "I gain control of an Equipment, does it stay attached to their creature"
      - "who gets the Equipment's trigger when the stolen creature deals damage"
  '301.7':
    use: 1
    en:
      - "is a Vehicle a creature when it has not been crewed"
  '301.7a':
    use: 1
    en:
      - "does a Vehicle have power and toughness while it is just an artifact"
  '301.7b':
    use: 1
    en:
      - "a Vehicle becomes a creature without being crewed, does it use its printed size"
  '302.1':
    use: 1
    en:
      - "when am I allowed to cast a creature that does not have flash"
  '302.6':
    use: 3
    en:
      - "can my creature attack or use a tap ability the turn it comes in"
      - "I animate a land that I played this turn, can it attack or tap for mana"
      - "can a creature with summoning sickness still block"
      - "I gain control of an opponent's creature, can it attack right away"
      - "can a summoning sick creature be tapped to crew, convoke or pay another card's cost"
      - "does blinking a creature make it summoning sick again"
      - "I flashed in a creature on my opponent's turn, can it attack on mine"
      - "does a Vehicle, a noncreature artifact or a transformed creature suffer from summoning sickness"
  '302.7':
    use: 1
    en:
      - "does damage on a creature accumulate during the turn and heal at the end"
  '303.4':
    use: 1
    en:
      - "what can an Aura be attached to, and does it enter already attached"
  '303.4a':
    use: 2
    en:
      - "can I cast an Aura when there is no creature to put it on"
      - "can I enchant an opponent's hexproof creature by casting an Aura"
      - "does an Aura count as a spell that targets a creature"
  '303.4b':
    use: 1
    en:
      - "what makes a creature count as enchanted, does it matter whose Aura it is"
  '303.4c':
    use: 2
    en:
      - "the enchanted permanent stops being a creature, does the Aura fall off"
      - "my Aura says enchant creature you control and the creature gets stolen, what happens"
      - "what happens to an Aura when its creature is exiled, bounced or blinked"
  '303.4d':
    use: 1
    en:
      - "an Aura becomes a creature while attached, does it stay on or go to the graveyard"
  '303.4e':
    use: 2
    en:
      - "who controls an Aura that I put on my opponent's creature"
      - "they steal my enchanted creature, do they get my Aura as well"
      - "who can activate the ability, the Aura's controller or the enchanted creature's controller"
  '303.4f':
    use: 3
    en:
      - "an Aura is put onto the battlefield without being cast, can it go on a hexproof creature"
      - "I return an Aura from the graveyard, when do I choose what it enchants"
      - "does a blinked or reanimated Aura target, and does it trigger ward"
      - "can an Aura enchant a creature that enters at the same time"
      - "I create a token copy of an Aura, what does it get attached to"
      - "can an Aura cheated into play be attached to a creature with shroud or protection"
  '303.4g':
    use: 2
    en:
      - "an Aura would return but there is nothing legal to enchant, where does it go"
      - "my exiled Aura comes back with no creatures around, does it stay in exile"
      - "does an Aura with nothing to attach to enter and trigger abilities"
  '303.4i':
    use: 1
    en:
      - "an Aura should return attached to a creature that is gone or protected, what happens"
  '303.4j':
    use: 1
    en:
      - "can an effect move an Aura onto something it could not legally enchant"
  '303.7a':
    use: 1
    en:
      - "can a creature have two Roles at once, and which one stays"
  '304.1':
    use: 1
    en:
      - "can I play an instant at any moment, including during an opponent's turn"
  '304.4':
    use: 1
    en:
      - "a face-down instant is blinked, does it come back to the battlefield"
  '304.5':
    use: 1
    en:
      - "what does any time you could cast an instant mean if I can't cast spells"
  '305.1':
    use: 3
    en:
      - "is a land a spell, and can it be countered"
      - "can my opponent respond to me playing a land"
      - "can I play a land during combat or while something is on the stack"
      - "an effect lets me cast the exiled card, can I play it if it is a land"
      - "does playing a land trigger whenever you cast a spell abilities"
      - "can I still play lands when I am not allowed to cast spells"
  '305.2':
    use: 2
    en:
      - "how many lands can I play in a turn"
      - "do two effects that each allow an additional land stack"
      - "does playing a land from the graveyard, library or exile use my land drop"
  '305.2a':
    use: 2
    en:
      - "I played my extra land and then blinked the permanent allowing it, do I get another"
      - "the additional land permanent is destroyed after my first land, can I play a second"
      - "does a land played during a resolving ability count toward my limit"
  '305.2b':
    use: 2
    en:
      - "an effect says I may play that card, but I already made my land drop"
      - "can I play a hideaway land after playing a land this turn"
      - "I have used all my land plays, can a spell let me play one more from exile"
  '305.3':
    use: 2
    en:
      - "can I play a land on my opponent's turn if an effect lets me play the card"
      - "does giving my cards flash let me play lands during other turns"
      - "I exile a land with permission during their turn, can I play it now"
  '305.4':
    use: 2
    en:
      - "does putting a land onto the battlefield count as my land for the turn"
      - "does a fetched land trigger whenever you play a land"
      - "can I ramp a land into play on an opponent's turn or when lands can't be played"
  '305.6':
    use: 2
    en:
      - "my land is a Swamp in addition to its other types, can it tap for black"
      - "does a land get a mana ability just from having a basic land type"
      - "which basic land types count for domain, and do dual lands give two"
  '305.7':
    use: 3
    en:
      - "nonbasic lands are Mountains, do they lose their other abilities"
      - "my land becomes an Island, can it still tap for its old colors"
      - "does a fetch land or utility land still work after its land type is set"
      - "is a land turned into a basic land type still legendary, an artifact or nonbasic"
      - "does a land keep abilities granted by other effects when it becomes a Mountain"
      - "does gaining a land type in addition remove anything from the land"
      - "does a land that is now a Swamp keep its name and its enters trigger"
  '305.8':
    use: 1
    en:
      - "does having the Forest or Island type make a land basic"
  '305.9':
    use: 1
    en:
      - "can I cast a land creature when an effect lets me cast creature cards"
  '306.4':
    use: 1
    en:
      - "can I control two different planeswalkers of the same character at once"
  '306.5':
    use: 1
    en:
      - "is a planeswalker a creature or a player, and does it have toughness"
  '306.5b':
    use: 2
    en:
      - "how much loyalty does a planeswalker get when it is reanimated or blinked"
      - "is a planeswalker's starting loyalty doubled by counter doubling effects"
      - "a clone enters as a planeswalker, does it get printed or current loyalty"
  '306.5c':
    use: 1
    en:
      - "a permanent already in play becomes a copy of a planeswalker, what loyalty does it have"
  '306.6':
    use: 1
    en:
      - "can I attack a planeswalker directly, and can its controller block for it"
  '306.7':
    use: 1
    en:
      - "can I still redirect burn from a player to their planeswalker"
  '306.8':
    use: 2
    en:
      - "does damage to a planeswalker remove loyalty counters, and does the excess hit the player"
      - "my planeswalker is also a creature, does damage both get marked and remove loyalty"
      - "does an indestructible planeswalker still lose loyalty from damage"
  '306.9':
    use: 1
    en:
      - "does a planeswalker with no loyalty left die even if it is indestructible"
  '307.1':
    use: 2
    en:
      - "when exactly can I cast a sorcery spell"
      - "can I cast a sorcery after combat or in response to something"
      - "can I cast a sorcery in my upkeep or on an opponent's turn"
  '307.4':
    use: 1
    en:
      - "what happens if an effect tries to put a sorcery card onto the battlefield"
  '307.5':
    use: 2
    en:
      - "what does any time you could cast a sorcery actually require"
      - "opponents can cast spells only at sorcery timing, does that stop cascade or suspend"
      - "I am forbidden to cast sorceries, can I still use sorcery speed abilities"
  '308.2':
    use: 1
    en:
      - "does a kindred or tribal spell count as a Goblin or Elf card without being a creature"
  '309.3':
    use: 1
    en:
      - "can I be in two dungeons at once or switch before finishing"
  '309.4c':
    use: 1
    en:
      - "does a dungeon room's effect use the stack when I venture into it"
  '309.7':
    use: 1
    en:
      - "when exactly does a dungeon count as completed"
  '310.5':
    use: 1
    en:
      - "can my creatures attack a battle the way they attack a planeswalker"
  '310.6':
    use: 1
    en:
      - "how does damage to a battle work, does it remove defense counters"
  '310.8b':
    use: 1
    en:
      - "can I attack my own Siege, and who is not allowed to attack it"
  '310.8c':
    use: 1
    en:
      - "who gets to block creatures that are attacking a battle"
  '310.11b':
    use: 1
    en:
      - "what happens when a Siege loses its last defense counter, and can the back be countered"
  '400.2':
    use: 1
    en:
      - "which zones are public information and which are hidden"
  '400.3':
    use: 3
    en:
      - "a creature I stole dies, whose graveyard does it go to"
      - "I bounce a permanent that I control but do not own, whose hand does it go to"
      - "I cast a spell from my opponent's deck, where does it go after resolving"
      - "can an opponent's card ever end up in my hand or library"
      - "a borrowed creature is shuffled away, which library does it go into"
      - "does a stolen creature dying count as being put into my graveyard"
  '400.4a':
    use: 1
    en:
      - "a manifested instant or sorcery is flickered, does it stay in exile"
  '400.7':
    use: 3
    en:
      - "I blink my creature in response to removal, does the spell still hit it"
      - "a creature leaves and comes back, is it a new object with no memory"
      - "does a flickered creature keep its pumps, damage, Auras and Equipment"
      - "can I use a once per turn ability again after the permanent returns"
      - "I flicker a creature I borrowed until end of turn, does the old effect still apply"
      - "the card left the graveyard and came back, can the ability still find it"
      - "does a blinked creature remember that it was kicked, evoked or had a color chosen"
      - "I cast the exiled card once, can I cast it again if it is exiled anew"
  '400.7a':
    use: 1
    en:
      - "an effect changed my creature spell on the stack, does it carry over to the permanent"
  '400.7b':
    use: 1
    en:
      - "a spell was granted an ability while being cast, does the permanent still have it"
  '400.7d':
    use: 1
    en:
      - "does a permanent know whether it was kicked or which mana was spent on it"
  '400.7e':
    use: 2
    en:
      - "can a dies trigger find the card in the graveyard to return it"
      - "my commander moves to the command zone, can its death trigger still move it"
      - "the card went to a hidden zone, can the leaves trigger still track it"
  '400.7f':
    use: 1
    en:
      - "can an Aura return itself from the graveyard when the enchanted creature dies"
  '400.7g':
    use: 1
    en:
      - "a card given flashback is now on the stack, does it still get exiled"
  '400.7h':
    use: 1
    en:
      - "I cast the card with an effect's permission, does its exile it instead rider still apply"
  '400.7j':
    use: 1
    en:
      - "can the rest of a spell find the card it just exiled or put in the graveyard"
  '400.11':
    use: 1
    en:
      - "is exile outside the game, can a wish get an exiled card"
  '400.11a':
    use: 1
    en:
      - "does a card you own from outside the game mean my sideboard"
  '400.11b':
    use: 1
    en:
      - "does a card that I wished for stay in the game afterwards"
  '401.2':
    use: 1
    en:
      - "can I look through or rearrange my library whenever I want"
  '401.3':
    use: 1
    en:
      - "am I allowed to count the cards in my opponent's library"
  '401.4':
    use: 1
    en:
      - "several cards go on the top or bottom at once, who orders them and is it secret"
  '401.5':
    use: 2
    en:
      - "I cast the top card of my library, can I see the next one before paying"
      - "when do I reveal the new top card while casting a spell or activating an ability"
      - "I may look at the top card any time, does that include the middle of casting"
  '401.7':
    use: 1
    en:
      - "put it third from the top, but the library has fewer cards than that"
  '402.2':
    use: 2
    en:
      - "can I hold more than seven cards during the turn"
      - "do I discard right away when I go over my maximum hand size"
      - "my maximum hand size is reduced, when do I have to discard"
  '402.3':
    use: 1
    en:
      - "does my opponent have to tell me how many cards are in their hand"
  '403.3':
    use: 1
    en:
      - "is everything on the battlefield a permanent, and nothing elsewhere"
  '404.1':
    use: 1
    en:
      - "where does a countered, discarded or sacrificed card go"
  '404.2':
    use: 1
    en:
      - "can I look through my opponent's graveyard or reorder my own"
  '404.3':
    use: 1
    en:
      - "several cards hit my graveyard at once, who chooses their order"
  '405.1':
    use: 1
    en:
      - "what goes on the stack, do abilities go there as well as spells"
  '405.2':
    use: 2
    en:
      - "in what order do spells resolve, is it last in first out"
      - "I respond to a spell, does mine go on top and happen first"
      - "can I counter a spell that is lower down in the stack"
  '405.3':
    use: 1
    en:
      - "several copies are put on the stack at once, who picks their order"
  '405.4':
    use: 1
    en:
      - "does an ability on the stack have a color or a mana value"
  '405.5':
    use: 2
    en:
      - "can I add a new spell after part of the stack has resolved"
      - "does only the top object resolve when everyone passes"
      - "once the stack starts resolving, can players still respond in between"
  '405.6c':
    use: 1
    en:
      - "do the side effects of a mana ability happen immediately too"
  '406.3':
    use: 2
    en:
      - "can I look at a card that was exiled face down"
      - "are exiled cards face up for all players to see"
      - "can I still look at my face-down exiled card after the permanent that exiled it leaves"
  '406.3a':
    use: 1
    en:
      - "does a card exiled face down have a type, name or mana value"
  '406.6':
    use: 1
    en:
      - "which cards count as exiled with this permanent"
  '500.1':
    use: 2
    en:
      - "what is the order of the phases and steps in a turn"
      - "is there still a combat phase if I do not attack"
      - "do I get a second main phase even when nothing happened in combat"
  '500.2':
    use: 2
    en:
      - "does a step end automatically once the stack is empty"
      - "can my opponent rush past a phase before I get to act"
      - "after my trigger resolves, can I still do things in the same step"
  '500.4':
    use: 1
    en:
      - "when exactly does an effect lasting until my next upkeep or turn wear off"
  '500.5':
    use: 2
    en:
      - "does unspent mana empty between the steps of combat"
      - "can I float mana from my upkeep into my draw step or main phase"
      - "when exactly does my mana pool drain, and can I respond to that"
  '500.5a':
    use: 1
    en:
      - "does an until end of combat effect last through the end of combat step"
  '500.7':
    use: 2
    en:
      - "two players each get an extra turn, who takes theirs first"
      - "I cast two extra turn spells, do I get both turns and in which order"
      - "I take an extra turn during an opponent's turn, where does normal turn order resume"
  '500.8':
    use: 2
    en:
      - "how does an additional combat phase work and when does it happen"
      - "do two extra combat effects stack, and is there a main phase between them"
      - "do attack and beginning of combat triggers happen again in an extra combat"
  '500.9':
    use: 1
    en:
      - "I get an additional upkeep step, do upkeep triggers happen again"
  '500.11':
    use: 1
    en:
      - "what happens to triggers and actions in a step or phase that is skipped"
  '501.1':
    use: 1
    en:
      - "do I untap, upkeep and draw in that order"
  '502.1':
    use: 1
    en:
      - "when do my phased out permanents come back, before or after untapping"
  '502.2':
    use: 1
    en:
      - "when does it change from day to night, and whose spells are counted"
  '502.3':
    use: 2
    en:
      - "my creature does not untap during my untap step, can a spell still untap it"
      - "do all my permanents untap at once, and may I leave one tapped"
      - "I can untap only a limited number of permanents, when do I choose them"
      - "an effect limiting untapping is itself tapped as the turn starts, does it apply"
  '502.4':
    use: 2
    en:
      - "can I cast spells or activate abilities during the untap step"
      - "can I tap my lands for mana on my turn before they untap"
      - "when does a becomes untapped trigger from the untap step go on the stack"
  '503.1':
    use: 1
    en:
      - "can I cast instants in my upkeep before I draw my card"
  '503.1a':
    use: 2
    en:
      - "can I do something before upkeep triggers are put on the stack"
      - "can I order untap step triggers together with my upkeep triggers"
      - "I sacrifice the permanent during my upkeep, has its upkeep ability already triggered"
  '504.1':
    use: 2
    en:
      - "can anyone respond to the normal draw for the turn"
      - "do I draw for the turn before or after draw step triggers"
      - "is the draw in my draw step mandatory, can I skip it"
  '504.2':
    use: 1
    en:
      - "can I make my opponent discard in their draw step after they have drawn"
  '505.1':
    use: 1
    en:
      - "how many main phases are there, and can I cast creatures after combat"
  '505.1a':
    use: 1
    en:
      - "does an extra main phase count as precombat or postcombat for triggers"
  '505.4':
    use: 1
    en:
      - "when in my turn does a Saga get its next lore counter"
  '505.6a':
    use: 1
    en:
      - "in which phases can I cast creatures, sorceries and other noninstant spells"
  '505.6b':
    use: 1
    en:
      - "can I play my land in the second main phase"
  '506.1':
    use: 2
    en:
      - "what are the steps of combat and when can I cast instants in them"
      - "can I attack with one creature, then with another later in the turn"
      - "which combat steps still happen if nobody attacks"
  '506.2':
    use: 1
    en:
      - "who is the attacking player and who is the defending player"
  '506.3':
    use: 2
    en:
      - "can I attack my opponent's creature directly instead of the player"
      - "can a planeswalker or noncreature artifact attack or block"
      - "can I choose which of their creatures my attacker fights in combat"
  '506.3a':
    use: 1
    en:
      - "a noncreature permanent is put onto the battlefield attacking, is it in combat"
  '506.3b':
    use: 1
    en:
      - "a token enters attacking under a nonattacking player's control, is it attacking"
  '506.3d':
    use: 1
    en:
      - "a creature enters attacking after blockers were declared, is it unblocked"
  '506.4':
    use: 3
    en:
      - "I blink my attacking creature, is it still in combat"
      - "I gain control of an attacking creature, does it keep attacking"
      - "an attacker or blocker stops being a creature, is it removed from combat"
      - "does a creature that regenerates or phases out still deal combat damage"
      - "what does it mean for a creature to be removed from combat"
      - "does transforming or turning face up take a creature out of combat"
  '506.4a':
    use: 2
    en:
      - "I give an attacker defender or can't attack after it was declared, does it stop"
      - "making a creature unable to block after it has blocked, does that undo the block"
      - "the condition needed to attack is no longer met mid combat, is it still attacking"
  '506.4b':
    use: 3
    en:
      - "I tap an attacking creature, does that stop its attack"
      - "does a tapped blocker still deal combat damage"
      - "can I block and then tap my creature for its ability"
      - "I untap an attacker, is it removed from combat"
      - "does tapping a blocker after blocks let my attacker through"
      - "can my vigilant attacker use a tap ability and still deal its damage"
  '506.4c':
    use: 2
    en:
      - "the planeswalker I am attacking leaves, does my creature hit the player instead"
      - "can my attacker still be blocked after the planeswalker it attacked is gone"
      - "can I reassign my attackers when the battle or planeswalker dies before damage"
  '506.5':
    use: 2
    en:
      - "what does attacks alone mean if my other attackers are removed"
      - "tokens enter attacking next to my lone attacker, did it still attack alone"
      - "I attack two different players with one creature each, is either attacking alone"
  '506.7':
    use: 1
    en:
      - "when exactly can I cast a spell that says only before or after blockers are declared"
  '507.2':
    use: 2
    en:
      - "when is my last chance to tap or kill a creature so it can't attack"
      - "my opponent says go to combat, can I act before attackers are declared"
      - "can I still crew or animate a land in the beginning of combat step"
  '508.1':
    use: 2
    en:
      - "can my opponent respond while I am declaring attackers"
      - "are all attackers declared at once or can I add more afterwards"
      - "I declared an illegal attack, do we back up and redo it"
  '508.1a':
    use: 2
    en:
      - "can a tapped creature be declared as an attacker"
      - "can a creature that arrived or lost haste this turn be chosen to attack"
      - "can I attack with a creature that I untap or animate after attackers were declared"
  '508.1b':
    use: 1
    en:
      - "can I split my attackers between a player and their planeswalkers, and when do I say"
  '508.1c':
    use: 2
    en:
      - "my creature must attack but another effect says it can't, what happens"
      - "can two creatures that can't attack alone attack together"
      - "creatures with too much power can't attack, can I pump mine after declaring"
      - "no more than one creature can attack each combat, how is that checked"
  '508.1d':
    use: 3
    en:
      - "my creature attacks each combat if able, do I have to pay an attack tax"
      - "a creature must attack but is tapped or summoning sick, what happens"
      - "can I tap my creature beforehand to avoid being forced to attack"
      - "a goaded creature has several attack requirements, whom must it attack"
      - "only one creature may attack and one of mine must, can I choose another"
      - "does a creature forced to attack get to pick a planeswalker instead of the player"
      - "my creature must attack but can't attack alone, must another join it"
  '508.1f':
    use: 1
    en:
      - "does attacking tap the creature as a cost, and does that trigger becomes tapped"
  '508.1g':
    use: 1
    en:
      - "when do I choose to exert or enlist, as the creature attacks or later"
  '508.1h':
    use: 2
    en:
      - "two effects tax each attacker, do I have to pay both"
      - "when do I pay for creatures that can't attack unless I pay"
      - "does the attack tax apply when I attack their planeswalker instead"
  '508.1i':
    use: 1
    en:
      - "can I tap an attacking creature or use attack trigger mana to pay the attack tax"
  '508.1k':
    use: 1
    en:
      - "how long does a creature count as an attacking creature"
  '508.1m':
    use: 2
    en:
      - "when do whenever this attacks abilities trigger, before blockers are chosen"
      - "I kill the attacker in response, does its attack trigger still happen"
      - "do all my attack triggers go off together so that I can order them"
  '508.2':
    use: 2
    en:
      - "can I cast an instant after attackers are declared but before blockers"
      - "can I flash in a creature or make a token and then block with it"
      - "can I tap or kill a potential blocker after I have attacked"
  '508.2a':
    use: 1
    en:
      - "I pump or change my creature after attacking, does the attack trigger now apply"
  '508.3a':
    use: 2
    en:
      - "does whenever this creature attacks trigger if it enters tapped and attacking"
      - "does attacks you trigger when the creature attacks my planeswalker"
      - "does an attack trigger need the creature to be unblocked or deal damage"
  '508.3b':
    use: 1
    en:
      - "whenever a player is attacked, does it trigger once or for each creature"
  '508.3d':
    use: 1
    en:
      - "does whenever you attack trigger once per combat or for every attacker"
  '508.3e':
    use: 1
    en:
      - "whenever you attack a player, does it trigger for each opponent or for planeswalkers"
  '508.4':
    use: 3
    en:
      - "a token is created tapped and attacking, does it trigger attack abilities"
      - "can a creature put onto the battlefield attacking go at a different player or planeswalker"
      - "does a creature that enters attacking count as having attacked this turn"
      - "does a ninja coming in attacking get its whenever it attacks trigger"
      - "who chooses what the new attacking tokens are attacking"
      - "does a token copy entering attacking make more copies with its own attack trigger"
  '508.4c':
    use: 2
    en:
      - "do I pay the attack tax for tokens that enter the battlefield attacking"
      - "can a creature with defender or can't attack be put in tapped and attacking"
      - "does summoning sickness or a limit on attackers stop a creature entering attacking"
  '508.5':
    use: 2
    en:
      - "who is the defending player for my attacker's ability in a multiplayer game"
      - "I attack a planeswalker, does its controller count as defending player for annihilator"
      - "my attacker left combat before its trigger resolved, who is the defending player"
  '508.6':
    use: 1
    en:
      - "does attacking a planeswalker count as attacking its controller"
  '508.8':
    use: 1
    en:
      - "no creatures attack, is there still a declare blockers or damage step"
  '509.1':
    use: 2
    en:
      - "can I cast a spell in the middle of blocks being declared"
      - "are all blockers declared at once, can I add one after a combat trick"
      - "a creature arrives after blockers were declared, can it still block"
  '509.1a':
    use: 3
    en:
      - "can a tapped creature be used to block an attacker"
      - "can one creature block two attackers at once"
      - "can several of my creatures gang up to block one attacker"
      - "does blocking tap my creature, and can it block the turn it came in"
      - "can I block a creature that is attacking my planeswalker or another player"
      - "who decides which creatures block, the attacker or the defender"
  '509.1b':
    use: 3
    en:
      - "my attacker gains flying after it was blocked, is it still blocked"
      - "does making a creature unblockable after blockers are declared do anything"
      - "an attacker has both flying and menace, what is needed to block it"
      - "can't be blocked by creatures with power two or less, can I shrink or pump after blocking"
      - "my blocker loses flying or reach after blocking, does the block stand"
      - "an attacker needs two blockers but can't be blocked by more than one, can it be blocked"
  '509.1c':
    use: 3
    en:
      - "all creatures able to block it must do so, does that include tapped ones"
      - "my attacker must be blocked and has menace, how many creatures have to block"
      - "two attackers each force my creature to block, which one does it block"
      - "do I have to pay a cost to block when my creature must block if able"
      - "my creature is required to block a flyer that it can't block, what happens"
      - "must be blocked if able, does one blocker satisfy it or must all block"
  '509.1g':
    use: 1
    en:
      - "is my creature still a blocking creature after the attacker it blocked is gone"
  '509.1h':
    use: 3
    en:
      - "I kill the blocker before damage, is my attacker still blocked"
      - "I chump block and then sacrifice or bounce the blocker, do I take damage"
      - "when does an attacker count as unblocked, for example for ninjutsu"
      - "the blocker is blinked or removed from combat, does the attacker hit the player"
      - "my double striker kills its blocker with the first hit, is it now unblocked"
      - "an effect makes an attacker become blocked without any blocker, does it deal damage"
  '509.1i':
    use: 1
    en:
      - "when do abilities that trigger on blocking resolve, before combat damage"
  '509.2':
    use: 2
    en:
      - "can I cast a pump spell after blockers are declared and before damage"
      - "who gets to play combat tricks first once blocks are made"
      - "when is the last chance to act before combat damage is dealt"
  '509.3a':
    use: 1
    en:
      - "my creature blocks two attackers, does whenever this blocks trigger twice"
  '509.3b':
    use: 1
    en:
      - "does whenever this blocks a creature trigger for each attacker it blocks"
  '509.3c':
    use: 1
    en:
      - "my attacker is double blocked, does becomes blocked trigger once or twice"
  '509.3d':
    use: 1
    en:
      - "does becomes blocked by a creature trigger separately for every blocker"
  '509.3g':
    use: 1
    en:
      - "when does attacks and isn't blocked trigger, and does killing the blocker count"
  '509.4':
    use: 1
    en:
      - "a token is put onto the battlefield blocking, do block triggers go off"
  '509.4b':
    use: 1
    en:
      - "can a creature that enters blocking stop a flyer or an unblockable attacker"
  '510.1':
    use: 1
    en:
      - "who assigns combat damage first, and can anyone respond to the assignment"
  '510.1a':
    use: 2
    en:
      - "how much combat damage does a creature with zero or negative power deal"
      - "is combat damage based on power when it attacked or when damage is dealt"
      - "can I choose to have my creature deal less combat damage than its power"
  '510.1b':
    use: 1
    en:
      - "where does an unblocked creature's damage go if the planeswalker it attacked is gone"
  '510.1c':
    use: 3
    en:
      - "my attacker is blocked by two creatures, how do I divide its damage"
      - "do I have to assign lethal damage to one blocker before the next"
      - "is there still a damage assignment order for multiple blockers"
      - "the only blocker is gone and my attacker has no trample, does it deal any damage"
      - "does extra damage beyond the blocker's toughness carry over to the player"
      - "can I put all the damage on one blocker or spread it however I like"
  '510.1d':
    use: 2
    en:
      - "my creature blocks two attackers, how does it split its damage"
      - "the attacker was removed from combat, does my blocker deal damage to anything"
      - "does each of several blockers deal its full power to the attacker"
  '510.2':
    use: 3
    en:
      - "do the attacker and blocker deal their damage at the same time"
      - "can I sacrifice my creature after damage is assigned and still have it deal damage"
      - "does combat damage use the stack, can I respond to it"
      - "my creature dies in combat, does it still deal its own damage"
      - "do all my unblocked attackers hit simultaneously or one after another"
      - "does a counter gained from dealing combat damage arrive in time to save my creature"
  '510.3':
    use: 1
    en:
      - "can I cast spells after combat damage while still in the damage step"
  '510.3a':
    use: 2
    en:
      - "when do deals combat damage to a player triggers resolve"
      - "my creature died dealing combat damage, does its damage trigger still go on the stack"
      - "does a life gain trigger from combat damage save me from lethal damage"
  '510.4':
    use: 3
    en:
      - "my first striker kills the blocker, does it take any damage back"
      - "can I cast spells between first strike damage and regular damage"
      - "when is there a second combat damage step"
      - "do triggers from first strike damage resolve before the normal damage"
      - "both creatures have first strike, do they deal damage at the same time"
      - "a creature gains or loses first strike between the two damage steps, when does it hit"
  '511.1':
    use: 1
    en:
      - "can I use abilities in the end of combat step after damage was dealt"
  '511.2':
    use: 1
    en:
      - "when does an at end of combat trigger happen, after damage has been dealt"
  '511.3':
    use: 2
    en:
      - "is my creature still attacking during the end of combat step"
      - "can I destroy target attacking creature after it has dealt its damage"
      - "can I use ninjutsu or untap an attacker after combat damage"
  '513.1':
    use: 2
    en:
      - "can I cast instants at the end of my opponent's turn"
      - "can I cast a sorcery after they do something in my end step"
      - "do until end of turn effects still apply while end step triggers resolve"
  '513.1a':
    use: 1
    en:
      - "does at end of turn on an old card mean the beginning of the end step"
  '513.2':
    use: 3
    en:
      - "I make the token during the end step, does it last until the next turn's end step"
      - "a permanent enters during the end step, does its end step ability trigger now"
      - "I exile a creature in the end step, when does the next end step return it"
      - "can I activate it at the end of their turn and keep the creature for my attack"
      - "does an until end of turn effect created in the end step carry into the next turn"
      - "what is the difference between until end of turn and at the beginning of the next end step"
  '514.1':
    use: 2
    en:
      - "when do I discard down to seven cards"
      - "I draw cards in my end step, do I have to discard them"
      - "do I discard to hand size at the end of an opponent's turn too"
      - "does discarding to hand size count as a discard for madness and triggers"
  '514.2':
    use: 3
    en:
      - "when do until end of turn effects actually wear off"
      - "my pumped creature took damage, does it die when the pump ends"
      - "when is damage removed from creatures, after combat or at end of turn"
      - "do I still control the borrowed creature during the end step"
      - "does an animated land with damage on it die when it stops being a creature"
      - "the turn is ended early, do this turn effects and damage still go away"
  '514.3':
    use: 1
    en:
      - "can I cast an instant in the cleanup step after my opponent discards"
  '514.3a':
    use: 2
    en:
      - "something triggers when I discard during cleanup, do players get priority"
      - "is there another cleanup step after a trigger resolves in cleanup"
      - "I draw cards from a trigger during cleanup, must I discard again"
      - "a creature dies as an effect wears off in cleanup, can anyone respond"
