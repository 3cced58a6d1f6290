# How players describe the situations that each rule of chapters 1 and 2 settles, and how often it is
# cited (use: 3 most, 2 regularly, 1 now and then; an estimate, not a count). Model-written.
situations:
  '100.2a':
    use: 1
    en:
      - "how many copies of a card can I run and what is the minimum constructed deck size"
  '100.2b':
    use: 1
    en:
      - "can I play more than four copies in draft or sealed, and how small can the deck be"
  '100.4a':
    use: 1
    en:
      - "how big can my sideboard be, and does the four copy limit include it"
  '101.1':
    use: 2
    en:
      - "the card says something that contradicts the rulebook, which one wins"
      - "does card text let me break a normal rule of the game"
      - "what is the golden rule when a card and the rules disagree"
  '101.2':
    use: 3
    en:
      - "one card says I can and another says I can't, which wins"
      - "players can't gain life but my creature has lifelink, do I gain any"
      - "I may play additional lands but an effect says lands can't be played"
      - "an effect tells me to sacrifice or search but another says I can't"
      - "I can't lose the game and my opponent's card says they win or I lose"
      - "can I target a spell that can't be countered with a counterspell, and what happens"
      - "opponents can cast only at sorcery timing, does that beat flash or a free cast"
  '101.3':
    use: 2
    en:
      - "the card tells me to do something impossible, do I just ignore that part"
      - "I have nothing to sacrifice or discard, is there any penalty"
      - "one instruction can't be carried out, does the rest of the effect continue"
  '101.4':
    use: 3
    en:
      - "each player sacrifices a creature, who has to choose first"
      - "everyone makes a choice at the same time, what order do we go in"
      - "what does active player, nonactive player order mean in practice"
      - "do the sacrifices happen simultaneously after all players have chosen"
      - "each player may put a permanent onto the battlefield, do they all enter together"
      - "in multiplayer each opponent decides something, do we go around in turn order"
  '101.4a':
    use: 1
    en:
      - "each player picks a card from hand, do I see theirs before I pick mine"
  '101.4b':
    use: 1
    en:
      - "do I know what earlier players chose when it is my turn to choose"
  '102.1':
    use: 1
    en:
      - "who is the active player and who is the nonactive player"
  '102.3':
    use: 1
    en:
      - "does my teammate count as an opponent in a team game"
  '103.1':
    use: 1
    en:
      - "who chooses to play or draw first, in game one and after a loss"
  '103.2b':
    use: 1
    en:
      - "when do I reveal my companion, and can I have more than one"
  '103.4':
    use: 1
    en:
      - "how much life does each player start the game with"
  '103.5':
    use: 2
    en:
      - "how does a mulligan work, do I draw seven and put cards on the bottom"
      - "who declares first whether they keep their opening hand"
      - "how many times can I mulligan, and can I change my mind after keeping"
  '103.5c':
    use: 1
    en:
      - "is the first mulligan free in multiplayer or Commander"
  '103.6':
    use: 1
    en:
      - "when do I put a card from my opening hand onto the battlefield, before or after mulligans"
  '103.8a':
    use: 1
    en:
      - "does the player who goes first draw a card on their first turn"
  '103.8c':
    use: 1
    en:
      - "does the starting player draw on turn one in a four player game"
  '104.2a':
    use: 1
    en:
      - "all my opponents are out but an effect says I can't win, do I win anyway"
  '104.2b':
    use: 1
    en:
      - "a card says I win the game, does that end it for everyone at the table"
  '104.3a':
    use: 2
    en:
      - "can I concede at any time, even in response to a spell or attack"
      - "can I scoop while an effect says I can't lose the game"
      - "can a player concede to deny lifelink or combat damage triggers"
  '104.3b':
    use: 1
    en:
      - "do I lose the moment my life hits zero or only when someone would get priority"
  '104.3c':
    use: 2
    en:
      - "do I lose as soon as my library is empty or only when I draw"
      - "I have to draw more cards than remain in my deck, what happens"
      - "my opponent milled my whole deck, do I get one more turn"
  '104.3f':
    use: 1
    en:
      - "I would win and lose the game at the same moment, which happens"
  '104.4a':
    use: 2
    en:
      - "both players drop to zero life at the same time, who wins"
      - "a spell deals lethal damage to everyone, does it matter who is more negative"
      - "we both draw from empty libraries because of one spell, is it a draw"
  '104.4b':
    use: 2
    en:
      - "an infinite loop of mandatory triggers that nobody can stop, is the game a draw"
      - "two permanents keep triggering each other forever, what happens to the game"
      - "the endless loop includes a may choice, is it still a draw"
  '105.2':
    use: 2
    en:
      - "what determines the color of a card, its mana cost or its frame"
      - "is a multicolored creature considered each of its colors"
      - "does the mana I spent or the symbols in the text box change a spell's color"
  '105.2b':
    use: 1
    en:
      - "does a hybrid or colorless card count as multicolored"
  '105.2c':
    use: 1
    en:
      - "is colorless a color, and do two colorless permanents share a color"
  '105.3':
    use: 1
    en:
      - "my creature becomes blue, does it keep its other colors too"
  '105.4':
    use: 1
    en:
      - "can I pick colorless or artifact when asked to choose a color"
  '106.1b':
    use: 1
    en:
      - "does mana of any type include colorless, and does any color"
  '106.4':
    use: 3
    en:
      - "how long does floating mana stay in my mana pool"
      - "can I keep mana from my upkeep or main phase for combat"
      - "do I lose life for unspent mana, is mana burn still a thing"
      - "can I tap my land in response to its destruction and spend the mana afterwards"
      - "does my mana disappear when a spell resolves or only when the step ends"
      - "mana added by an attack trigger, can I use it in my second main phase"
  '106.5':
    use: 1
    en:
      - "no color was chosen or imprinted, what mana does the permanent produce"
  '106.6':
    use: 2
    en:
      - "mana that can be spent only on creature spells, can it pay for abilities or kicker"
      - "does restricted mana keep its restriction when it stays in my pool"
      - "I spend mana with a bonus rider on a spell, does the spell get the effect"
  '106.6a':
    use: 1
    en:
      - "my mana is doubled, does the spending restriction or bonus apply to all of it"
  '106.7':
    use: 2
    en:
      - "what does mana that a land could produce mean if that land is tapped"
      - "two lands each copy what the other could produce, do they make anything"
      - "do costs and spending restrictions matter for any color an opponent's land could produce"
  '106.12':
    use: 1
    en:
      - "does tapping for convoke or sacrificing without a tap symbol count as tapping for mana"
  '106.12a':
    use: 1
    en:
      - "a land makes several mana at once, how often does tapped for mana trigger"
  '107.1a':
    use: 1
    en:
      - "half my life total is an odd number, do I round up or down"
  '107.1b':
    use: 2
    en:
      - "my creature has negative power, how much damage or life does the effect give"
      - "can I choose a negative number for X"
      - "does negative power count as zero when I later pump the creature"
      - "what happens when I double a power or life total that is below zero"
  '107.1c':
    use: 1
    en:
      - "can I choose zero when the card says any number"
  '107.2':
    use: 1
    en:
      - "the value the effect needs can't be determined, is it treated as zero"
  '107.3a':
    use: 2
    en:
      - "how does X in a mana cost work, and who picks the number"
      - "can I cast an X spell with X equal to zero"
      - "does a cost reduction let me choose a bigger X for the same mana"
  '107.3b':
    use: 3
    en:
      - "I cast an X spell without paying its mana cost, what is X"
      - "can I pay extra mana for X when I cascade into the spell"
      - "a free cast from exile of a hydra, does it enter with zero counters"
      - "is X forced to be zero when an alternative cost replaces the mana cost"
      - "does reducing the cost to nothing also force X to be zero"
      - "casting a spell for free, can I choose any value that I want for X"
  '107.3c':
    use: 1
    en:
      - "the card defines X itself, can the value change before the ability resolves"
  '107.3g':
    use: 1
    en:
      - "what is X for a card in my graveyard, library or on the battlefield"
  '107.3i':
    use: 1
    en:
      - "the cost has two X symbols, how much do I pay in total"
  '107.3m':
    use: 2
    en:
      - "does the enters trigger know the X that I paid to cast the creature"
      - "I blink or reanimate a creature with X in its cost, how many counters does it get"
      - "a clone copies a creature that enters with X counters, what is X"
  '107.4b':
    use: 1
    en:
      - "can generic mana in a cost be paid with any color or with colorless"
  '107.4c':
    use: 2
    en:
      - "can I pay the diamond colorless symbol with colored mana"
      - "what is the difference between colorless mana and generic mana"
      - "can a source of any color pay for a cost that requires colorless"
  '107.4e':
    use: 1
    en:
      - "how do I pay a hybrid mana symbol, and does it count as both colors"
  '107.4f':
    use: 2
    en:
      - "can I pay two life instead of mana for a Phyrexian symbol"
      - "is the spell still colored if I paid life for its Phyrexian mana"
      - "does a generic cost reduction get rid of a Phyrexian mana symbol"
  '107.4h':
    use: 1
    en:
      - "what can pay for a snow mana symbol, and is snow a type of mana"
  '107.5':
    use: 2
    en:
      - "can I use a tap ability of a permanent that is already tapped"
      - "can I tap one creature once to pay for two different tap abilities"
      - "does my opponent tapping my creature set off its tap ability"
  '107.6':
    use: 1
    en:
      - "can I activate an untap symbol ability when the creature is already untapped"
  '107.14':
    use: 1
    en:
      - "how do I pay energy, and does it stay with me between turns"
  '108.1':
    use: 2
    en:
      - "my old printing has different wording from the current one, which text applies"
      - "the card received errata, do we play it as printed or by Oracle"
      - "my foreign or misprinted card reads differently, what is the official text"
  '108.2b':
    use: 1
    en:
      - "does a token count when an effect refers to a card"
  '108.3':
    use: 2
    en:
      - "who is the owner of a card that I stole or cast from another deck"
      - "what is the difference between owning and controlling a card"
      - "does gaining control of a permanent make me its owner"
  '108.4':
    use: 1
    en:
      - "do I control the cards in my hand, graveyard or exile"
  '108.4a':
    use: 1
    en:
      - "an effect asks for the controller of a card in a graveyard, who is that"
  '109.2':
    use: 3
    en:
      - "does target creature mean only one on the battlefield, or a card in the graveyard too"
      - "can I use removal on a creature spell that is still on the stack"
      - "do creatures you control get the ability while they are in my hand"
      - "what is the difference between creature, creature card and creature spell"
      - "it counts each Goblin or artifact, does it include those in other zones"
      - "does an effect naming only a creature type also affect noncreature permanents of that type"
  '109.2c':
    use: 1
    en:
      - "does a red source mean only permanents, or spells and cards in other zones too"
  '109.3':
    use: 1
    en:
      - "which things are characteristics of an object, are tapped status, counters or controller included"
  '109.4':
    use: 1
    en:
      - "does anyone control a card that is not on the stack or the battlefield"
  '109.5':
    use: 3
    en:
      - "who does you refer to on a permanent that I have stolen"
      - "my Aura is on an opponent's creature, who is you in its text"
      - "I give my opponent a permanent with a drawback, do they suffer it now"
      - "an ability granted to their creature says you, is that me or its controller"
      - "the permanent changes control with its ability on the stack, who gets the effect"
      - "I cast an opponent's card, does your graveyard or your hand mean mine"
  '110.1':
    use: 2
    en:
      - "what is a permanent, do lands and tokens count"
      - "is a spell on the stack or a card in the graveyard a permanent"
      - "does destroy target permanent work on a land or planeswalker"
  '110.2':
    use: 1
    en:
      - "who controls a permanent by default once control effects have ended"
  '110.2a':
    use: 2
    en:
      - "I reanimate a creature from my opponent's graveyard, who controls it"
      - "the effect says to put it onto the battlefield without saying whose, who gets it"
      - "I blink a stolen creature and return it under my control, do I keep it"
  '110.2b':
    use: 1
    en:
      - "I gain control of a creature spell on the stack, do I control the creature"
  '110.4':
    use: 1
    en:
      - "which card types are permanents, can an instant or sorcery be on the battlefield"
  '110.4a':
    use: 1
    en:
      - "what counts as a permanent card in my graveyard or library"
  '110.4c':
    use: 1
    en:
      - "a permanent loses all its card types, does it stay on the battlefield"
  '110.5b':
    use: 1
    en:
      - "does a creature returned to the battlefield come back untapped and face up"
  '110.5c':
    use: 1
    en:
      - "does a tapped permanent stay tapped when it changes control or becomes something else"
  '111.1':
    use: 1
    en:
      - "is a token a real permanent even though no card represents it"
  '111.2':
    use: 2
    en:
      - "who owns a token that my spell made my opponent create"
      - "each player regains the permanents they own, who gets the tokens"
      - "does a token copy of an opponent's creature belong to me"
  '111.3':
    use: 2
    en:
      - "does a token have a mana cost, and what is its mana value"
      - "what color and abilities does a token have if the effect does not say"
      - "does a copy of a token get the stats the original was created with"
  '111.4':
    use: 1
    en:
      - "what is the name of a token, and do two tokens share a name"
  '111.5':
    use: 1
    en:
      - "can an effect create a token copy of an instant or sorcery card"
  '111.6':
    use: 2
    en:
      - "does a token count as a card put into a graveyard"
      - "do tokens count as creatures and permanents for removal and other effects"
      - "does an effect that exiles creature cards instead also apply to tokens"
  '111.7':
    use: 3
    en:
      - "does a token go to the graveyard and trigger dies abilities"
      - "what happens to a token that is bounced to my hand or shuffled away"
      - "do tokens stay in the graveyard or in exile"
      - "can I reanimate a token or count it in my graveyard"
      - "does a token leaving the battlefield trigger things before it ceases to exist"
      - "my token is exiled until something leaves, does it ever return"
  '111.8':
    use: 2
    en:
      - "I blink a token, does it come back to the battlefield"
      - "can a token with undying or persist return after dying"
      - "a token is exiled and returned within the same spell, does it survive"
  '111.10':
    use: 1
    en:
      - "what exactly are predefined tokens, and what abilities do they come with"
  '111.10a':
    use: 1
    en:
      - "can I use a Treasure right away, and does it have to be untapped"
  '111.10b':
    use: 1
    en:
      - "is Food an artifact, and can I sacrifice one for life and another cost too"
  '111.10f':
    use: 1
    en:
      - "can I crack a Clue that is tapped or was just created"
  '111.12':
    use: 1
    en:
      - "there is no exiled card to copy, is a token still created"
  '111.13':
    use: 1
    en:
      - "is the token from a copied permanent spell considered created for doublers and triggers"
  '112.1':
    use: 2
    en:
      - "are creatures, artifacts and planeswalkers spells while being cast"
      - "when does a card stop being a spell and become a permanent"
      - "can I counter a creature that is already on the battlefield"
  '112.1a':
    use: 1
    en:
      - "is a copy of a spell a spell that can be countered or targeted"
  '112.2':
    use: 1
    en:
      - "who owns and who controls a spell cast from another player's cards"
  '112.4':
    use: 1
    en:
      - "a creature spell's color or text was changed on the stack, does the permanent keep it"
  '113.2c':
    use: 2
    en:
      - "my creature has the same ability twice, does each instance work separately"
      - "do two copies of a granted triggered ability both trigger"
      - "is each paragraph on the card a separate ability"
  '113.3b':
    use: 1
    en:
      - "what makes an ability activated and when am I allowed to use it"
  '113.3c':
    use: 1
    en:
      - "does every ability starting with when, whenever or at go on the stack"
  '113.3d':
    use: 1
    en:
      - "is a static ability always on without my having to do anything"
  '113.6':
    use: 3
    en:
      - "does my creature's ability work while it is in the graveyard or in my hand"
      - "does a permanent's static ability apply while it is still a spell on the stack"
      - "does my commander's ability function from the command zone"
      - "does a cost reducer make itself cheaper to cast"
      - "can I activate an ability of a card that is in exile"
      - "does a creature with hexproof or protection have it on the stack or in the graveyard"
  '113.6a':
    use: 1
    en:
      - "does an ability defining color, type or power work outside the battlefield"
  '113.6b':
    use: 1
    en:
      - "the ability says it works from the graveyard, does it also work on the battlefield"
  '113.6g':
    use: 1
    en:
      - "does this spell can't be countered apply on the stack, and can it still be targeted"
  '113.6k':
    use: 1
    en:
      - "does a when you cast or discard this card ability trigger from outside the battlefield"
  '113.6m':
    use: 1
    en:
      - "can I use the return this card from your graveyard ability while it is in play"
  '113.7':
    use: 1
    en:
      - "what is the source of an ability granted by an Equipment or Aura"
  '113.7a':
    use: 3
    en:
      - "I kill the creature in response to its ability, does the ability still resolve"
      - "does destroying the source counter an activated or triggered ability on the stack"
      - "the creature is removed with its enters trigger waiting, do I still get the effect"
      - "the pinger is gone when its ability resolves, does it still deal damage with deathtouch or lifelink"
      - "I sacrifice the permanent after activating it, does the effect still happen"
      - "the source loses its abilities or gets tapped in response, does that stop the trigger"
      - "my planeswalker dies from paying its loyalty cost, does the ability still work"
  '113.8':
    use: 1
    en:
      - "they steal my permanent in response to its ability, who controls that ability"
  '113.9':
    use: 2
    en:
      - "can a regular counterspell counter an activated or triggered ability"
      - "is using an ability the same as casting a spell"
      - "can an effect that counters abilities stop a static ability"
  '113.10b':
    use: 1
    en:
      - "a creature with flying twice loses flying, are both instances removed"
  '113.10c':
    use: 1
    en:
      - "my creature gains and loses the same keyword, does the latest effect prevail"
  '113.11':
    use: 1
    en:
      - "creatures can't have or gain a keyword, can a later spell or counter grant it"
  '113.12':
    use: 1
    en:
      - "can't be blocked was stated by a spell, does losing all abilities remove it"
  '114.2':
    use: 1
    en:
      - "who gets the emblem, and does it stay after the planeswalker dies"
  '114.4':
    use: 1
    en:
      - "does an emblem keep working from the command zone for the whole game"
  '114.5':
    use: 1
    en:
      - "can an emblem be destroyed, exiled or bounced like a permanent"
  '115.1':
    use: 2
    en:
      - "can I change my target after my opponent responds"
      - "when are the targets of a spell or ability locked in"
      - "how do I know whether a spell or ability targets something"
  '115.1a':
    use: 1
    en:
      - "is an instant or sorcery targeted only when it uses the word target"
  '115.1b':
    use: 2
    en:
      - "does an Aura spell target even though it does not say target"
      - "my creature gains hexproof or shroud, does the Aura already on it fall off"
      - "does casting an Aura on my creature trigger heroic or ward"
  '115.1d':
    use: 1
    en:
      - "does the creature spell target, or only its enters trigger once it is on the stack"
  '115.2':
    use: 1
    en:
      - "can a spell target a card in a graveyard or exile without saying so"
  '115.3':
    use: 2
    en:
      - "can I pick the same creature for both targets of one spell"
      - "can different modes of a spell target the same player or permanent"
      - "up to three target creatures, can I put all three on one"
  '115.4':
    use: 2
    en:
      - "what can any target hit, does it include planeswalkers and battles"
      - "can I aim a burn spell at an artifact, land or enchantment"
      - "can damage to target player be pointed at a planeswalker instead"
  '115.5':
    use: 1
    en:
      - "can I redirect a counterspell so that it targets itself"
  '115.6':
    use: 2
    en:
      - "can I cast an up to one target spell with no target at all"
      - "I chose zero targets, can the spell still fizzle"
      - "does a spell with no targets chosen count as a targeted spell"
  '115.7':
    use: 1
    en:
      - "what is the difference between changing the target and choosing new targets"
  '115.7a':
    use: 2
    en:
      - "can I change the target of a spell to something it could not legally target"
      - "there is no other legal target to redirect to, what happens"
      - "I redirect their spell that says target opponent, can it now hit them"
  '115.7b':
    use: 1
    en:
      - "change a target to my creature, can I move more than one of the targets"
  '115.7d':
    use: 2
    en:
      - "I may choose new targets for the copy, can I keep the same ones"
      - "can I change only some of the targets and leave an illegal one"
      - "can I change the number of targets when choosing new ones"
  '115.7f':
    use: 1
    en:
      - "can I split the damage differently when I redirect or copy the spell"
  '115.8':
    use: 1
    en:
      - "can I switch the mode when I change the targets of a modal spell"
  '115.9a':
    use: 1
    en:
      - "does a spell aimed twice at one creature count as having a single target"
  '115.9b':
    use: 1
    en:
      - "does the spell still count as targeting my creature after that creature left"
  '115.9c':
    use: 1
    en:
      - "what counts as a spell that targets only this creature"
  '115.10':
    use: 1
    en:
      - "when are affected objects picked if the effect does not target them"
  '115.10a':
    use: 3
    en:
      - "does a board wipe kill creatures with hexproof or shroud"
      - "the card says choose a creature rather than target, does it get around hexproof"
      - "can an edict make my opponent sacrifice a creature that can't be targeted"
      - "does each opponent loses life affect a player who has hexproof"
      - "does an effect that hits all creatures trigger ward or becomes the target abilities"
      - "does a clone or a blocker target the creature it picks"
  '116.1':
    use: 1
    en:
      - "what is a special action and can anyone respond to one"
  '116.2a':
    use: 1
    en:
      - "does playing a land use the stack or give my opponent a chance to respond"
  '116.2b':
    use: 2
    en:
      - "can my opponent respond to me turning a morph face up"
      - "can I unmorph while a split second spell is on the stack"
      - "is turning a creature face up an activated ability that can be stopped"
  '116.2f':
    use: 1
    en:
      - "when can I suspend a card, and can that be responded to"
  '116.2g':
    use: 1
    en:
      - "when can I pay three to put my companion into my hand"
  '116.2h':
    use: 1
    en:
      - "can I foretell a card in response to something during my own turn"
  '116.2m':
    use: 1
    en:
      - "is unlocking a door casting a spell, and can I do it at instant speed"
  '116.3':
    use: 1
    en:
      - "do I keep priority after playing a land or turning a creature face up"
  '117.1':
    use: 1
    en:
      - "what is priority and who is allowed to act right now"
  '117.1a':
    use: 3
    en:
      - "when can I cast an instant compared with a sorcery or creature"
      - "can I cast a creature in response to a spell or during combat"
      - "can I play instants during my opponent's upkeep or end step"
      - "can I cast two sorceries in a row without letting the first resolve"
      - "do I need an empty stack to cast an artifact, enchantment or planeswalker"
      - "I may cast that card this turn, do normal timing restrictions still apply"
  '117.1b':
    use: 2
    en:
      - "can I activate abilities at instant speed on my opponent's turn"
      - "can I sacrifice my creature to an ability in response to removal"
      - "can I activate the same ability again in response to itself"
  '117.2a':
    use: 1
    en:
      - "does anything happen at the moment an ability triggers during casting or resolution"
  '117.2e':
    use: 2
    en:
      - "can anyone respond between two parts of a resolving spell"
      - "can I cast the card I just drew before I have to discard"
      - "can I sacrifice my creature after seeing what my opponent chose during resolution"
  '117.3a':
    use: 2
    en:
      - "who gets priority first at the start of a step or phase"
      - "can my opponent cast an instant in my main phase before I do anything"
      - "can I act in my upkeep before the triggers are put on the stack"
  '117.3b':
    use: 3
    en:
      - "which player gets priority after a spell resolves"
      - "can my opponent kill my planeswalker before I get to activate it"
      - "my creature just resolved, can I use its ability before they can remove it"
      - "can players cast more spells between two objects on the stack resolving"
      - "my spell resolved on their turn, who acts first afterwards"
      - "can they destroy my new permanent before I cast my next sorcery"
  '117.3c':
    use: 3
    en:
      - "can I hold priority and respond to my own spell"
      - "who gets to act first after I cast a spell or activate an ability"
      - "can I copy my own spell before my opponent has a chance to respond"
      - "can I cast a board wipe and then sacrifice my creatures before it resolves"
      - "can I activate several abilities in a row before anyone can react"
      - "does my opponent get to respond immediately or only after I pass"
  '117.3d':
    use: 1
    en:
      - "in which order do players get the chance to respond after I pass priority"
  '117.4':
    use: 3
    en:
      - "I passed and my opponent did nothing, can I still respond to my own spell"
      - "when does a spell resolve, does everyone have to pass first"
      - "can I wait to see if they counter and then add something to the stack"
      - "can my opponent skip to the next phase without letting me act"
      - "does the whole stack resolve at once or one item at a time"
      - "they cast something at the end of my main phase, am I still in my main phase"
  '117.5':
    use: 2
    en:
      - "do creatures die from state-based actions before triggers go on the stack"
      - "can I respond before my creature with lethal damage or zero toughness dies"
      - "I am at zero life with a life gain trigger waiting, do I survive"
  '117.7':
    use: 2
    en:
      - "what does in response mean and which spell happens first"
      - "I pump my creature in response to a burn spell, does it survive"
      - "they burn my creature in response to my pump, does it die first"
  '118.3':
    use: 3
    en:
      - "can I pay a cost when I do not have everything it asks for"
      - "can I activate a discard or sacrifice ability with nothing to discard or sacrifice"
      - "can I tap an already tapped creature to pay a cost"
      - "can I pay more life than I have left"
      - "the ability needs three counters removed and I only have two, can I use it"
      - "can I pay part of a cost and get part of the effect"
  '118.3c':
    use: 1
    en:
      - "can I be forced to tap my lands to pay for something"
  '118.5':
    use: 1
    en:
      - "is a zero cost paid automatically or do I have to choose to pay"
  '118.6':
    use: 2
    en:
      - "can I cast a card that has no mana cost from my hand"
      - "is having no mana cost the same as costing zero"
      - "a card with no mana cost gains flashback equal to its cost, can I cast it"
  '118.6a':
    use: 1
    en:
      - "can I cast a card with no mana cost through cascade or another free cast"
  '118.7':
    use: 1
    en:
      - "a cost is reduced to nothing, does that still count as having paid it"
  '118.7a':
    use: 2
    en:
      - "can a cost reducer remove the colored mana symbols from a spell"
      - "my spells cost one less, does a one mana colored spell become free"
      - "does a generic discount reduce a required colorless symbol"
  '118.7c':
    use: 1
    en:
      - "the reduction is for colored mana the spell lacks, does it lower the generic part"
  '118.8':
    use: 2
    en:
      - "do I have to pay the additional cost when I cast the spell for free"
      - "is as an additional cost paid on casting or on resolution"
      - "can I sacrifice several creatures to the additional cost to get the effect more times"
  '118.8a':
    use: 1
    en:
      - "can I pay several different additional costs on the same spell"
  '118.8d':
    use: 1
    en:
      - "does paying kicker or a tax change the spell's mana cost or mana value"
  '118.9':
    use: 3
    en:
      - "what counts as an alternative cost for a spell"
      - "is casting without paying its mana cost an alternative cost"
      - "if I pitch a card rather than pay the mana, is the spell still cast"
      - "can I use the rather than pay option when casting from the graveyard or exile"
      - "does a spell cast for free still trigger cast abilities and can it be countered"
      - "do I still follow normal timing when I pay a different cost instead"
  '118.9a':
    use: 3
    en:
      - "can I use two alternative costs on the same spell"
      - "I cast it without paying its mana cost, can I overload or evoke it"
      - "can I pay a pitch cost instead of the flashback cost"
      - "can I cast a creature face down or bestowed when it is being cast for free"
      - "can I combine escape or madness with dash or another alternate cost"
      - "I cascade into a card, may I use its mutate or awaken cost"
  '118.9b':
    use: 1
    en:
      - "do I have to use the alternative cost or can I pay the normal one"
  '118.9c':
    use: 2
    en:
      - "does casting for an alternative cost change the mana value of the spell"
      - "is a spell that I cast for free considered to have mana value zero"
      - "what mana value does a flashback, evoked or overloaded spell have"
  '118.9d':
    use: 3
    en:
      - "do I pay tax effects on a spell I cast without paying its mana cost"
      - "can I pay kicker on a spell that is being cast for free"
      - "do cost reductions apply to a flashback, evoke or overload cost"
      - "does commander tax apply on top of an alternative cost"
      - "is a mandatory sacrifice or discard still required when the spell is free"
      - "does my zero mana pitch spell cost one more under a cost increaser"
  '118.10':
    use: 2
    en:
      - "can I sacrifice one creature to pay for two different abilities"
      - "can one discarded card or one payment count for two costs"
      - "a spell makes me sacrifice a creature, can that also pay for my own ability"
  '118.11':
    use: 1
    en:
      - "the card I discarded or sacrificed was exiled instead, is the cost still paid"
  '118.12':
    use: 3
    en:
      - "you may pay, if you do, when exactly do I make the payment"
      - "the creature is gone so I can't sacrifice it, does the if you do part happen"
      - "can I pay several times for one may pay trigger"
      - "can my opponent respond after I pay but before the if you do effect"
      - "the sacrificed card was exiled instead, does if you do still count as done"
      - "two triggers each say sacrifice it and if you do, do I get both rewards"
  '118.12a':
    use: 2
    en:
      - "counter unless its controller pays, can they refuse even though they have the mana"
      - "when is the unless payment made, and who decides"
      - "sacrifice it unless I pay, can I just choose not to pay"
  '118.14':
    use: 1
    en:
      - "mana of any type can be spent, does that cover colorless requirements too"
  '119.2':
    use: 1
    en:
      - "does being dealt damage count as losing life for my triggers"
  '119.3':
    use: 2
    en:
      - "is losing life the same as being dealt damage"
      - "can prevention or protection stop an effect that makes me lose life"
      - "can my life total go above what I started with"
  '119.4':
    use: 3
    en:
      - "can I pay life that I do not have"
      - "can I pay life down to exactly zero"
      - "does paying life count as losing life for triggers"
      - "I am at negative life and can't lose, can I still pay life"
      - "can damage prevention stop a life payment from lowering my total"
      - "I am at one life, can I pay two for a land or Phyrexian mana"
  '119.4b':
    use: 1
    en:
      - "can I pay zero life when my life total is negative or can't change"
  '119.5':
    use: 2
    en:
      - "my life total becomes a set number, does that count as gaining or losing life"
      - "I can't gain life and an effect sets my life higher, what happens"
      - "does a life gain doubler apply when my total is reset or doubled"
  '119.7':
    use: 2
    en:
      - "a player can't gain life, does an exchange of life totals still happen"
      - "can I pay a cost that has an opponent gain life when they can't"
      - "life gain is forbidden, do effects that replace gaining life still apply"
  '119.8':
    use: 1
    en:
      - "my life total can't change, can I still pay life or swap totals"
  '119.9':
    use: 2
    en:
      - "two lifelink creatures deal damage together, how many life gain triggers do I get"
      - "I gain five life at once, does whenever you gain life trigger five times"
      - "does gaining zero life trigger anything that cares about life gain"
  '119.10':
    use: 1
    en:
      - "gain that much life plus one, does it apply once for each source"
  '120.1':
    use: 1
    en:
      - "what can be dealt damage, and which object counts as its source"
  '120.2a':
    use: 1
    en:
      - "what counts as combat damage, does a fight or an attack trigger"
  '120.2b':
    use: 2
    en:
      - "my spell makes a creature deal damage, is the source the spell or the creature"
      - "does deathtouch or lifelink apply when a creature deals damage through a bite spell"
      - "is damage from an ability during combat considered combat damage"
  '120.3':
    use: 1
    en:
      - "what are the results of damage to players, creatures and planeswalkers"
  '120.3a':
    use: 2
    en:
      - "does damage to a player also count as loss of life"
      - "my life total can't change, is the damage still dealt to me"
      - "does combat damage turn on abilities that check whether an opponent lost life"
  '120.3b':
    use: 1
    en:
      - "does infect damage make a player lose life as well as get poison"
  '120.3c':
    use: 1
    en:
      - "how does damage affect a planeswalker, does it lose loyalty permanently"
  '120.3d':
    use: 1
    en:
      - "does wither or infect damage to a creature go away at end of turn"
  '120.3e':
    use: 2
    en:
      - "does damage reduce a creature's toughness or is it only marked on it"
      - "does a damaged creature deal less damage or count as smaller"
      - "what is the difference between dealing damage and giving -X/-X"
  '120.3f':
    use: 2
    en:
      - "is lifelink life gained at the same time as the damage is dealt"
      - "do I gain the full amount when my lifelinker overkills a small blocker"
      - "does lifelink work on noncombat damage or damage to planeswalkers"
  '120.4a':
    use: 1
    en:
      - "how is excess damage worked out with deathtouch or damage already marked"
  '120.4b':
    use: 1
    en:
      - "is damage prevented or doubled before it turns into life loss or counters"
  '120.4c':
    use: 1
    en:
      - "damage can't reduce my life below one, does lifelink still see the full damage"
  '120.5':
    use: 1
    en:
      - "a creature dies from a burn spell, did the spell itself destroy it"
  '120.6':
    use: 3
    en:
      - "how long does damage stay on a creature"
      - "does combat damage add up with a burn spell later in the same turn"
      - "my damaged creature loses its toughness bonus, does it die now"
      - "an indestructible creature took lethal damage and then loses indestructible, does it die"
      - "does damage stay on a land or Vehicle that stops being a creature"
      - "can I finish off a damaged creature by shrinking its toughness"
  '120.7':
    use: 1
    en:
      - "what is the source of the damage, and what may I choose as a source"
  '120.8':
    use: 2
    en:
      - "does a creature with zero power deal damage for triggers"
      - "does deathtouch kill when the creature deals zero damage"
      - "does a damage bonus apply when the source would deal no damage"
  '120.10':
    use: 1
    en:
      - "how much excess damage was dealt when several sources hit one creature"
  '121.1':
    use: 1
    en:
      - "what counts as drawing a card, only taking the top card when told to draw"
  '121.2':
    use: 3
    en:
      - "I draw three cards, is that one event or three separate draws"
      - "does whenever you draw a card trigger for each card of a big draw spell"
      - "can I replace just one of several draws, for example with dredge"
      - "playing with the top card revealed, is each card shown as I draw several"
      - "which card counts as the first or second card drawn this turn"
      - "does a draw doubler apply to every card in a multiple draw"
  '121.2a':
    use: 1
    en:
      - "an effect replaces drawing two or more cards, does it apply before single draw replacements"
  '121.2b':
    use: 2
    en:
      - "I can't draw more than one card each turn, what does a draw three do"
      - "a wheel resolves while I am limited to one draw, how many cards do I get"
      - "does a card drawn before the draw limit entered count toward it"
  '121.2c':
    use: 1
    en:
      - "each player draws several cards, who does their drawing first"
  '121.3':
    use: 1
    en:
      - "may I choose an optional draw with an empty library or when I can't draw"
  '121.4':
    use: 2
    en:
      - "do I lose for having no library or only for trying to draw from it"
      - "does milling or exiling from an empty library make me lose"
      - "I draw from an empty deck mid spell, does the spell finish before I lose"
  '121.5':
    use: 2
    en:
      - "does putting a card into my hand count as drawing it"
      - "does tutoring or revealing and taking cards trigger draw punishers"
      - "can I get around a draw limit by looking at cards and keeping one"
  '121.6a':
    use: 1
    en:
      - "does a draw replacement save me when my library has no cards"
  '121.6b':
    use: 1
    en:
      - "do I finish one replaced draw before going on to the next draw"
  '122.1':
    use: 2
    en:
      - "are counters and tokens the same thing for doubling or proliferate"
      - "are counters with the same name interchangeable whichever card put them there"
      - "do counters stay after the card that placed them leaves the battlefield"
  '122.1a':
    use: 2
    en:
      - "do +1/+1 counters wear off at the end of the turn"
      - "is a +1/+1 bonus until end of turn the same as a counter"
      - "do +1/+1 counters do anything on a land that is not a creature right now"
  '122.1b':
    use: 1
    en:
      - "does a flying or indestructible counter give the keyword, and can it be lost"
  '122.1c':
    use: 2
    en:
      - "what does a shield counter protect against, does it stop sacrifice, exile or -X/-X"
      - "several creatures damage my shielded creature at once, how many shield counters are removed"
      - "does a shield counter prevent all the damage or only one point"
  '122.1d':
    use: 1
    en:
      - "how do stun counters work when a spell or the untap step would untap the creature"
  '122.1h':
    use: 1
    en:
      - "does a creature with a finality counter die, and what if it is bounced or blinked"
  '122.2':
    use: 3
    en:
      - "does a creature keep its counters when it is blinked or bounced"
      - "do counters stay on a card that dies and is reanimated"
      - "does my commander keep its +1/+1 counters in the command zone"
      - "do counters count as removed when the permanent leaves the battlefield"
      - "can I flicker a creature to get rid of its -1/-1 counters"
      - "an exiled creature comes back later, does it still have its counters"
  '122.3':
    use: 2
    en:
      - "do +1/+1 and -1/-1 counters cancel each other out"
      - "can a -1/-1 counter remove the +1/+1 counter so undying works again"
      - "does a creature keep both kinds of counters at the same time"
  '122.5':
    use: 1
    en:
      - "does moving a counter count as putting it on, and what if one creature is gone"
  '122.6':
    use: 2
    en:
      - "does entering with counters count as having counters put on it"
      - "does a counter doubler apply to a permanent that enters with counters"
      - "counters can't be put on creatures, does that stop ones they would enter with"
  '122.6a':
    use: 1
    en:
      - "which player is putting the counters on a permanent that enters with them"
  '122.8':
    use: 1
    en:
      - "put its counters on another creature when it dies, are all kinds copied over"
  '201.2':
    use: 1
    en:
      - "do cards printed in different languages have the same name"
  '201.2a':
    use: 2
    en:
      - "do two face-down creatures have the same name as each other"
      - "does an effect on everything with the same name hit tokens and copies"
      - "does a split card share a name with a spell that is one of its halves"
  '201.2b':
    use: 1
    en:
      - "do nameless permanents or tokens count toward having different names"
  '201.4':
    use: 2
    en:
      - "can I name a token when told to choose a card name"
      - "do I need to name a real card, and may it be a land"
      - "must the card I name be in someone's deck or on the battlefield"
  '201.4b':
    use: 1
    en:
      - "do I name one half or both halves of a split card"
  '201.4d':
    use: 1
    en:
      - "can I name the back side of a transforming or modal card"
  '201.5':
    use: 2
    en:
      - "a card mentions its own name, does that mean every copy or only itself"
      - "I control two with the same name, does one's ability pump or trigger for the other"
      - "the creature's name changed, does its ability still refer to it"
  '201.5b':
    use: 1
    en:
      - "my creature gains an ability that names another card, does it now refer to my creature"
  '202.1b':
    use: 1
    en:
      - "do lands and tokens have a mana cost at all"
  '202.2':
    use: 1
    en:
      - "is a card's color taken only from the symbols in its casting cost"
  '202.2b':
    use: 2
    en:
      - "is a Forest green, or are lands colorless"
      - "are all artifacts colorless even with colored activation costs"
      - "does protection from a color stop a land or artifact that makes that color"
  '202.2d':
    use: 1
    en:
      - "is a hybrid card both colors even if I paid with only one"
  '202.2e':
    use: 1
    en:
      - "what color is a card with no mana cost but a colored dot"
  '202.3':
    use: 3
    en:
      - "how do I calculate the mana value or converted mana cost of a card"
      - "does a cost reduction or tax change a spell's mana value"
      - "is mana value what I actually paid or what is printed in the corner"
      - "does kicker, delve or convoke alter the converted mana cost"
      - "does commander tax increase the mana value of my commander"
      - "a spell was cast for cheaper, does a counter keyed to that cost catch it"
  '202.3a':
    use: 2
    en:
      - "what is the mana value of a token or a land"
      - "what is the converted mana cost of a face-down creature"
      - "does a card without a mana cost count as mana value zero"
  '202.3b':
    use: 2
    en:
      - "what is the mana value of a transformed permanent on its back face"
      - "a clone copies the back face of a transformed card, is its mana value zero"
      - "does a flipped werewolf keep the converted mana cost of its front"
  '202.3c':
    use: 1
    en:
      - "what is the mana value of a melded permanent or a copy of it"
  '202.3d':
    use: 2
    en:
      - "what is the mana value of a split card in my library or graveyard"
      - "can I cascade into a split card if only one half is cheap enough"
      - "what is the mana value of a split spell on the stack, fused or not"
  '202.3e':
    use: 3
    en:
      - "what is the mana value of an X spell on the stack"
      - "does X count as zero for a card in my hand, library or graveyard"
      - "my hydra was cast for X equals five, what is its mana value on the battlefield"
      - "I reveal a card with X in its cost, how much life do I lose"
      - "can a counterspell limited by mana value hit a spell with a large X"
      - "with two X symbols in the cost, is X counted twice in the mana value"
  '202.3f':
    use: 1
    en:
      - "what is the mana value of a card with two-or-color hybrid symbols"
  '202.3g':
    use: 1
    en:
      - "does paying life for Phyrexian mana lower the mana value"
  '202.4':
    use: 1
    en:
      - "is an additional cost counted as part of the mana cost"
  '204.2':
    use: 1
    en:
      - "does the color indicator make the back face that color"
  '205.1a':
    use: 3
    en:
      - "a permanent becomes a different card type, does it lose its old types"
      - "my creature becomes a Frog, does it keep its other creature types"
      - "a creature is turned into a land or enchantment, is it still a creature"
      - "it stops being a creature, does it keep its creature types"
      - "do counters and damage stay on a permanent whose type changes"
      - "my artifact is turned into an Elk creature, is it still an artifact or Equipment"
  '205.1b':
    use: 2
    en:
      - "it becomes a creature in addition to its other types, what does it keep"
      - "my land becomes a creature that is still a land, can it tap for mana"
      - "something becomes an artifact creature, does it keep its previous types and subtypes"
  '205.2a':
    use: 2
    en:
      - "which card types count for delirium or for types among cards in graveyards"
      - "are legendary, basic, Aura or Equipment card types"
      - "is kindred or battle a card type that I can count"
  '205.2b':
    use: 2
    en:
      - "is an artifact creature affected by both artifact removal and creature removal"
      - "does an enchantment creature count as a noncreature spell"
      - "does one card with two types count for both of them"
  '205.3d':
    use: 1
    en:
      - "can a noncreature permanent gain a creature type, or a nonland a land type"
  '205.3e':
    use: 1
    en:
      - "can I invent a creature type or name two when asked to choose one"
  '205.3i':
    use: 1
    en:
      - "which are the land types, and is Gate, Desert or Wastes a basic land type"
  '205.3m':
    use: 2
    en:
      - "is artifact, legendary or token a creature type that I can choose"
      - "does every creature type include Equipment, Food or other noncreature subtypes"
      - "is Human Wizard one creature type or two separate ones"
  '205.4a':
    use: 1
    en:
      - "are legendary, basic and snow card types or supertypes"
  '205.4b':
    use: 2
    en:
      - "my legendary creature is turned into something else, is it still legendary"
      - "does a nonbasic land become basic when it is turned into a Mountain"
      - "does changing a permanent's types remove snow or legendary"
  '205.4c':
    use: 2
    en:
      - "is a dual land with basic land types a basic land"
      - "can I fetch a shock land when searching for a basic land card"
      - "do my snow-covered basics count as basic lands"
  '205.4e':
    use: 1
    en:
      - "what do I need to control to cast a legendary sorcery"
  '207.2a':
    use: 1
    en:
      - "does reminder text in parentheses count as actual rules text"
  '207.2c':
    use: 1
    en:
      - "is an italic ability word like landfall a keyword with rules of its own"
  '208.1':
    use: 1
    en:
      - "what do the two numbers in the corner of a creature mean"
  '208.2a':
    use: 2
    en:
      - "what is a star in power and toughness worth outside the battlefield"
      - "does a star/star creature change size as the thing it counts changes"
      - "a burn spell goes to the graveyard and grows the creature, does it survive"
  '208.3':
    use: 1
    en:
      - "does an uncrewed Vehicle or a god that is not a creature have power"
  '208.3a':
    use: 1
    en:
      - "does a pump still apply if the permanent becomes a creature again later this turn"
  '208.4b':
    use: 1
    en:
      - "do counters and anthems count when an effect checks base power"
  '208.5':
    use: 1
    en:
      - "a permanent becomes a creature with no power or toughness given, is it 0/0"
  '209.1':
    use: 1
    en:
      - "what is the loyalty of a planeswalker card that is not on the battlefield"
