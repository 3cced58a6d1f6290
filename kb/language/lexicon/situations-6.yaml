# How players describe the situations that each rule of chapter 6 settles, and how often it is
# cited (use: 3 most, 2 regularly, 1 now and then; an estimate, not a count). Model-written.
situations:
  '601.1a':
    use: 1
    en:
      - "it says I may play the exiled card, does that include lands as well as spells"
      - "what is the difference between playing a card and casting it"
  '601.2':
    use: 2
    en:
      - "can my opponent respond in the middle of me announcing and paying for a spell"
      - "what are the steps of casting a spell and in what order"
      - "does putting a creature directly onto the battlefield count as casting it"
  '601.2a':
    use: 2
    en:
      - "is the spell still in my hand or graveyard while I pay for it"
      - "can I discard or exile a card to pay for its own cost"
      - "who controls a spell that I cast from an opponent's library or exile"
  '601.2b':
    use: 3
    en:
      - "when do I announce the value of X, before or after opponents respond"
      - "can I decide to pay kicker later, once I know the spell resolves"
      - "can I combine two alternative costs, like flashback and overload, on one spell"
      - "when do I declare which mode and which optional extra costs I am using"
      - "do I choose life or mana for Phyrexian symbols before cost reductions apply"
      - "casting it for free, may I still choose to pay an optional additional cost"
  '601.2c':
    use: 3
    en:
      - "can I cast a spell with no legal target just to get the other effect"
      - "can I choose the same creature twice for a spell with two targets"
      - "the spell says target in two places, can both be the same permanent"
      - "do I have to announce targets when casting or can I wait until it resolves"
      - "it says up to two target creatures, can I pick just one or none"
      - "the spell needs two targets and there is only one creature out, can I cast it"
      - "when does a becomes the target trigger happen, even if the spell is later countered"
      - "can I aim my removal at a creature that will only arrive after it is cast"
  '601.2d':
    use: 2
    en:
      - "when do I split damage divided as I choose among several targets"
      - "one target left in response, can I move its share of damage to the others"
      - "can I assign zero damage or zero counters to one of the targets"
      - "do I distribute the counters among target creatures on casting or on resolution"
  '601.2e':
    use: 1
    en:
      - "spells with that mana value are forbidden, is it checked after I choose X"
  '601.2f':
    use: 3
    en:
      - "one effect makes spells cost more and another makes them cost less, what do I pay"
      - "does a cost reducer also lower kicker, X or an alternative cost"
      - "I cast it without paying its mana cost, do I still pay the tax"
      - "I sacrifice my cost reducer while paying, do I keep the discount"
      - "how do I work out the total cost with increases, reductions and additional costs"
      - "can discounts stack and bring a spell down to zero mana"
      - "an effect makes every spell cost at least three, does it apply after reductions"
      - "does making a spell cheaper or more expensive apply to flashback and other alternate costs"
  '601.2g':
    use: 2
    en:
      - "do I tap lands before announcing the spell or during casting"
      - "can I tap a creature for mana and then sacrifice it for the same spell"
      - "can I sacrifice an artifact for mana after it was counted for the discount"
  '601.2h':
    use: 3
    en:
      - "can my opponent kill the creature in response before I sacrifice it as a cost"
      - "my spell got countered, do I get back what I sacrificed or discarded to cast it"
      - "can I sacrifice the same creature that I targeted to pay the additional cost"
      - "in which order do I pay the mana, life and sacrifice parts of a cost"
      - "can I cast the spell if I can pay only part of the cost"
      - "can I reanimate with a spell the very creature I sacrifice to cast it"
  '601.2i':
    use: 2
    en:
      - "does a whenever you cast trigger resolve before the spell that caused it"
      - "my spell was countered, does it still count as cast for my triggers"
      - "I sacrificed the creature to pay for the spell, does its cast trigger still fire"
      - "does a permanent with a cast trigger see itself being cast"
  '601.3':
    use: 2
    en:
      - "an effect says I can't cast spells, can I still cast one for free from exile"
      - "can I cast a card from my graveyard or library without something allowing it"
      - "limited to one spell each turn, can I cast a second through another effect"
      - "opponent forbids casting spells in response, does that stop the one already on the stack"
  '601.3a':
    use: 1
    en:
      - "even mana values are prohibited, can I pick X so that the spell is odd"
  '601.3b':
    use: 1
    en:
      - "my Auras have flash, can I bestow a creature card at instant speed"
  '601.3e':
    use: 1
    en:
      - "I may cast creatures from the top of my library, what about an Adventure or morph"
      - "permission covers only instants and sorceries, which half or face of the card is checked"
  '601.5a':
    use: 1
    en:
      - "the thing granting flash is sacrificed while I pay, is the spell still legal"
  '602.1':
    use: 2
    en:
      - "how do I tell whether an ability is activated, is it the colon"
      - "does an effect that shuts off activated abilities stop triggers or static abilities too"
      - "are equip, cycling and crew considered to be activated abilities"
  '602.1a':
    use: 2
    en:
      - "which part of the ability is the cost and which is the effect"
      - "is sacrificing it before the colon paid right away, before anyone can respond"
      - "can I pay once and get the effect of the ability several times"
  '602.1b':
    use: 1
    en:
      - "the ability says any player may activate it, or only during your turn, who can when"
  '602.2':
    use: 2
    en:
      - "can I activate an ability of a permanent my opponent controls"
      - "how many times can I use an ability that has no tap symbol"
      - "my Aura grants an ability to their creature, who gets to activate it"
  '602.2a':
    use: 1
    en:
      - "who controls an ability on the stack if its source gets stolen in response"
  '602.2b':
    use: 2
    en:
      - "can they respond by destroying my permanent before I pay for its ability"
      - "do I pick targets for an ability before sacrificing something as its cost"
      - "can a creature target itself with the ability that sacrifices it"
      - "can I activate an ability with no legal target just to pay its cost"
  '602.5':
    use: 1
    en:
      - "activated abilities can't be activated, does that stop mana abilities or one already on the stack"
  '602.5a':
    use: 2
    en:
      - "can my mana dork tap for mana on the turn I played it"
      - "can a summoning sick creature use an ability without the tap symbol"
      - "does the untap symbol in a cost care about summoning sickness"
  '602.5b':
    use: 1
    en:
      - "the ability is limited to once each turn, can I use it again after stealing the creature"
  '602.5d':
    use: 2
    en:
      - "what does activate only as a sorcery mean for timing"
      - "can I use a sorcery speed ability in response or during combat"
      - "my sorceries have flash, does that speed up abilities limited to sorcery timing"
  '603.1':
    use: 2
    en:
      - "how do I recognize a triggered ability, is it when, whenever or at"
      - "is this ability a trigger or something I have to activate"
      - "does an effect that counters triggered abilities work on this wording"
  '603.2':
    use: 3
    en:
      - "does the ability trigger automatically or can I choose to skip it"
      - "I have two copies of the same permanent, do both of them trigger"
      - "does the trigger happen if the permanent arrived after the event already occurred"
      - "does my whenever ability trigger again every time the thing happens this turn"
      - "does the effect happen immediately when the trigger condition is met"
      - "will this action set off my permanent's whenever ability or not"
  '603.2a':
    use: 1
    en:
      - "abilities can't be activated and spells can't be cast, do triggers still go off"
  '603.2b':
    use: 2
    en:
      - "it entered during my upkeep, does its beginning of upkeep ability trigger this turn"
      - "can I kill it during the upkeep to stop its at the beginning trigger"
      - "do I get a beginning of combat trigger even when I do not attack"
  '603.2c':
    use: 3
    en:
      - "several creatures die at once, does my ability trigger once or for each"
      - "it says whenever one or more, how many triggers do I get"
      - "three tokens enter at the same time, how many times does it trigger"
      - "blocked by two creatures, does the ability trigger twice or only once"
      - "I draw or discard several cards with one spell, is that one trigger per card"
      - "multiple attackers deal combat damage to a player simultaneously, how many triggers"
  '603.2d':
    use: 2
    en:
      - "I control two trigger doublers, does the ability trigger three or four times"
      - "triggers an additional time, can I choose different targets for each one"
      - "does a trigger doubler also double delayed or when you do triggers"
  '603.2e':
    use: 2
    en:
      - "does entering tapped count as becoming tapped for a trigger"
      - "it is already tapped, does tapping it again trigger becomes tapped"
      - "does a becomes blocked or becomes attached ability keep triggering while it stays that way"
  '603.2g':
    use: 2
    en:
      - "all the damage was prevented, does the deals damage trigger still happen"
      - "the creature is exiled instead of dying, do death triggers go off"
      - "my draw was replaced by something else, does whenever you draw trigger"
  '603.2h':
    use: 1
    en:
      - "do this only once each turn, does it trigger again if I declined the first time"
  '603.3':
    use: 3
    en:
      - "something triggers in the middle of a spell resolving, when does it go on the stack"
      - "can I respond to an enters trigger before it resolves"
      - "a creature dies as I pay a cost, does its trigger resolve before my spell"
      - "do triggered abilities use the stack, and can they be countered"
      - "does the trigger interrupt the spell or wait until it has completely finished"
      - "can I cast an instant before the trigger is put on the stack"
  '603.3a':
    use: 2
    en:
      - "a creature I stole dies, who gets its death trigger, me or the owner"
      - "who controls the trigger if the permanent changes control after it triggered"
      - "my Aura on their creature triggers, who makes the choices for it"
  '603.3b':
    use: 3
    en:
      - "several of my abilities trigger at the same time, can I choose the order"
      - "both players have triggers at once, whose trigger resolves first"
      - "we each have an upkeep trigger that would kill the other, who wins"
      - "how do I stack simultaneous enters or dies triggers to my advantage"
      - "does the active player's trigger go on the stack first and resolve last"
      - "after a board wipe everyone has death triggers, in what order do they happen"
      - "two triggers would each return the same creature for different players, who gets it"
  '603.3c':
    use: 1
    en:
      - "when do I choose the mode of a modal triggered ability"
  '603.3d':
    use: 3
    en:
      - "my creature's enters trigger has no legal target, can I still cast the creature"
      - "when do I pick targets for a triggered ability"
      - "must I target my own permanent if it is the only legal choice for the trigger"
      - "can a death trigger target a card that went to the graveyard at the same time"
      - "what happens to a trigger when there is nothing for it to target"
      - "can one trigger target something that another simultaneous trigger is going to create"
  '603.4':
    use: 3
    en:
      - "the trigger has an if condition, is it checked again when it resolves"
      - "can I meet the condition in response if it was false as the upkeep began"
      - "opponent lowers my life in response to my win the game trigger, do I still win"
      - "what is an intervening if clause and how does it work"
      - "at the beginning of the end step, if something happened, does it trigger when it happens later"
      - "I no longer control the required permanent when the ability resolves, does it do anything"
      - "the condition was not true when the creature entered, does the ability trigger at all"
  '603.5':
    use: 2
    en:
      - "when do I decide whether to use a you may trigger"
      - "does an optional trigger still go on the stack and need a target"
      - "when does the opponent choose to pay for an unless trigger"
  '603.6':
    use: 2
    en:
      - "the card is exiled from the graveyard in response to its return trigger, does it come back"
      - "the creature left before its enters trigger resolved, can the ability still find it"
      - "a dies trigger wants to move the card but it already changed zones"
  '603.6a':
    use: 3
    en:
      - "two creatures enter at the same time, do they see each other for triggers"
      - "does a creature trigger its own whenever a creature enters ability"
      - "do enters abilities trigger when it is reanimated, blinked or put in without being cast"
      - "do tokens being created set off enters the battlefield triggers"
      - "does gaining control of a creature or animating a land count as entering"
      - "an enchantment comes back together with creatures, does it trigger for each of them"
      - "does landfall trigger when a land is fetched rather than played"
  '603.6b':
    use: 2
    en:
      - "all creatures lose their abilities, does a new creature still get its enters trigger"
      - "does an anthem count for a trigger checking the power of the entering creature"
      - "my lands are all creatures, does playing one trigger creature enters abilities"
  '603.6c':
    use: 2
    en:
      - "does a leaves the battlefield ability trigger on exile and bounce as well as death"
      - "is put into a graveyard from anywhere treated the same as a dies trigger"
      - "does losing control of a permanent count as it leaving the battlefield"
  '603.6d':
    use: 2
    en:
      - "is enters with counters or as this enters a trigger that I can respond to"
      - "does an effect that stops enters triggers affect entering tapped or choosing a type"
      - "do trigger doublers work on as it enters abilities"
  '603.6e':
    use: 1
    en:
      - "can the Aura's trigger return the enchanted creature or itself from the graveyard after it dies"
  '603.7':
    use: 2
    en:
      - "does the sacrifice it at the next end step part use the stack"
      - "does the delayed trigger still happen if the card that created it is gone"
      - "can I respond to or counter the return at the beginning of the next end step"
  '603.7a':
    use: 1
    en:
      - "the event happened before the spell resolved, will its delayed trigger still go off"
  '603.7b':
    use: 2
    en:
      - "I countered the delayed end step trigger, does it trigger again next turn"
      - "I ended the turn with the exile trigger on the stack, do I keep the token"
      - "does a next time delayed ability fire once or every time this turn"
  '603.7c':
    use: 3
    en:
      - "I blink the creature that must be sacrificed at end of turn, do I keep it"
      - "the creature died before the delayed exile at the end step, is it exiled from the graveyard"
      - "it stopped being a creature, does the end of turn sacrifice still get it"
      - "the card left exile before the delayed return, does it still come back"
      - "I bounce a temporarily reanimated creature, does the delayed trigger follow it to my hand"
      - "does a delayed trigger track a permanent that left and returned"
  '603.7d':
    use: 1
    en:
      - "who controls the delayed trigger that a spell set up for later"
  '603.7e':
    use: 1
    en:
      - "the token changed controller, who controls the delayed trigger and can it be sacrificed"
  '603.8':
    use: 2
    en:
      - "when you control no lands of a type, does it trigger over and over"
      - "I counter the trigger but the condition is still true, does it trigger again"
      - "my hand is empty only for a moment during a spell, does the state trigger fire"
  '603.10':
    use: 2
    en:
      - "does the game check for triggers just before or just after the event"
      - "the permanent lost its abilities on the battlefield, does its from anywhere graveyard trigger work"
      - "my permanent leaves during the same spell, is it there to see the later event"
  '603.10a':
    use: 3
    en:
      - "my creature dies at the same time as others, does it trigger for each of them"
      - "a board wipe kills my drain creature too, do I still get all the death triggers"
      - "a creature that had lost all abilities dies, does its dies ability trigger"
      - "an animated land goes to the graveyard, does that count as a creature dying"
      - "does a whenever you sacrifice ability trigger when I sacrifice that permanent itself"
      - "the creature was granted a death trigger by something destroyed along with it, does it work"
      - "do leaves the battlefield triggers look back at how the permanent was before leaving"
  '603.12':
    use: 2
    en:
      - "how does when you do work, is it a separate trigger players can respond to"
      - "do I choose the target before or after paying or sacrificing for a reflexive trigger"
      - "what is the difference between if you do and when you do"
  '604.1':
    use: 1
    en:
      - "does a static ability use the stack or can anyone respond to it"
  '604.2':
    use: 2
    en:
      - "does the static effect stop as soon as its source leaves the battlefield"
      - "does my artifact or creature's continuous ability keep working while it is tapped"
      - "the permanent loses its abilities, does its prevention or replacement effect still apply"
  '604.3':
    use: 3
    en:
      - "what is the power of a star/star creature while in the graveyard or library"
      - "does an ability that defines power and toughness work in every zone"
      - "is a changeling every creature type in my hand and deck too"
      - "is a devoid card colorless even when it is not on the battlefield"
      - "can I tutor by power for a creature whose size depends on a count"
      - "does a creature whose size counts creatures or graveyard cards count itself"
  '604.3a':
    use: 1
    en:
      - "what counts as a characteristic-defining ability, does a granted or conditional one qualify"
  '604.4':
    use: 1
    en:
      - "I move the Equipment to another creature, does the first one keep the bonus"
  '605.1a':
    use: 3
    en:
      - "what counts as a mana ability and what does not"
      - "is a planeswalker ability that adds mana a mana ability"
      - "is cracking a fetch land or untapping a land a mana ability"
      - "the ability adds mana and also draws or deals damage, does it use the stack"
      - "abilities are shut off unless they are mana abilities, can I still use this one"
      - "is sacrificing a creature or Treasure to add mana a mana ability"
  '605.1b':
    use: 1
    en:
      - "is a trigger that adds extra mana when I tap a land a mana ability"
  '605.3a':
    use: 2
    en:
      - "can I tap lands in the middle of a resolving spell to pay its tax"
      - "can I use a mana ability without priority while casting a spell"
      - "can I make mana to pay an attack tax while declaring attackers"
  '605.3b':
    use: 3
    en:
      - "can my opponent respond to me tapping a land for mana"
      - "can a mana ability be countered or copied by something that targets abilities"
      - "can they destroy my Treasure or mana rock in response to stop the mana"
      - "does adding mana go on the stack or happen immediately"
      - "I sacrifice a creature for mana, does anyone get a chance to react first"
      - "can I tap their land in response to deny them the mana"
  '605.4a':
    use: 1
    en:
      - "do I get the bonus mana from a land Aura in time to pay for the spell"
  '605.5a':
    use: 1
    en:
      - "the ability adds mana but has a target or triggers on entering, can it be responded to"
  '605.5b':
    use: 1
    en:
      - "is a ritual spell a mana ability, or can it be countered"
  '606.3':
    use: 3
    en:
      - "can I use a planeswalker ability the same turn I cast it"
      - "can I activate loyalty abilities at instant speed or on my opponent's turn"
      - "can I use two abilities of the same planeswalker in one turn"
      - "I blink or recast my planeswalker, can I activate it again this turn"
      - "I steal a planeswalker that was already used this turn, can I activate it"
      - "can I plus my walker in response to a burn spell"
      - "my planeswalker has a trigger on the stack, may I use a loyalty ability first"
  '606.4':
    use: 2
    en:
      - "is loyalty added right away as a cost or when the ability resolves"
      - "the planeswalker's ability is countered, does it keep the loyalty change"
      - "does a counter doubler double the plus ability of my planeswalker"
  '606.6':
    use: 2
    en:
      - "can I use a minus ability that costs more loyalty than my planeswalker has"
      - "can I ultimate with exactly enough loyalty and go down to zero"
      - "how large can X be for a minus X loyalty ability"
  '607.1':
    use: 1
    en:
      - "does the second ability refer only to things done by the first ability on that card"
  '607.2a':
    use: 2
    en:
      - "does exiled with this permanent include cards exiled by other effects or another copy"
      - "it left and came back, can it still use the cards it exiled earlier"
      - "I remove it in response to its exile trigger, is the card exiled forever"
  '607.2d':
    use: 1
    en:
      - "does the chosen color or name mean only the choice made for that permanent's own ability"
  '607.3':
    use: 1
    en:
      - "the imprint trigger was doubled and exiled two cards, which is the exiled card"
  '607.5a':
    use: 1
    en:
      - "my permanent becomes a copy of one with a chosen color, but no choice was made"
  '608.1':
    use: 1
    en:
      - "when exactly does the top spell on the stack get to resolve"
  '608.2a':
    use: 1
    en:
      - "the if condition of my trigger stopped being true before resolution, is it removed"
  '608.2b':
    use: 3
    en:
      - "the target is killed or bounced in response, does the rest of my spell still happen"
      - "one of two targets becomes illegal, does the spell still affect the other"
      - "the creature gains hexproof or protection in response, does my removal fizzle"
      - "my spell lost its only target, do I still draw the card or gain the life"
      - "the target no longer meets the requirement when the ability resolves, what happens"
      - "opponent sacrifices the targeted creature in response, can I pick a new target"
      - "if all targets are illegal on resolution, does the spell go to the graveyard doing nothing"
      - "the target is indestructible but still legal, do the other effects still apply"
  '608.2c':
    use: 3
    en:
      - "do I follow the instructions on a spell in the order they are written"
      - "draw then discard, can I discard one of the cards I just drew"
      - "the creature was not actually destroyed, does the next sentence of the spell still happen"
      - "can I do the effects of a card in whichever order I like"
      - "does the second part of the effect see what the first part just did"
      - "does destroyed this way or countered this way count things that survived"
  '608.2d':
    use: 3
    en:
      - "is the choice made when I cast the spell or when it resolves"
      - "can opponents respond after I name the color, card or creature type"
      - "can I pick an option that I cannot actually do, like sacrificing with no creatures"
      - "it does not say target, when do I choose which creature is affected"
      - "can I choose to discard with an empty hand to avoid the penalty"
      - "does my opponent know what I will choose before deciding to counter"
  '608.2e':
    use: 1
    en:
      - "each player discards then sacrifices, do we all finish one step before the next"
  '608.2f':
    use: 1
    en:
      - "does a spell affecting many creatures or players hit them all simultaneously or one by one"
  '608.2g':
    use: 3
    en:
      - "an effect lets me cast a card as it resolves, can it be a sorcery on their turn"
      - "it says you may cast it with no duration, can I wait until later in the turn"
      - "can I cast instants or activate abilities in the middle of a resolving spell"
      - "do I ignore timing restrictions when a trigger tells me to cast a creature"
      - "I cast several spells during one resolution, in what order do they resolve"
      - "can opponents counter the free spell that I cast as part of an ability resolving"
  '608.2h':
    use: 3
    en:
      - "is the number of creatures counted when I cast the spell or when it resolves"
      - "the creature died before its ability resolved, what power is used for the damage"
      - "I pump the creature in response to its trigger, does it use the new power"
      - "gain life equal to the exiled creature's power, do counters and buffs count"
      - "when is the amount determined, and does it change afterwards"
      - "do we use last known information for a permanent that has left the battlefield"
      - "I sacrifice a boosted creature, does the effect use its size on the battlefield"
      - "the creature to be copied by the trigger is gone, do I still get the token"
  '608.2i':
    use: 1
    en:
      - "do creatures that attacked this turn still count if they have since left the battlefield"
  '608.2j':
    use: 1
    en:
      - "is a black and white creature hit by destroy nonblack, or by destroy black"
  '608.2k':
    use: 1
    en:
      - "the trigger refers to that creature but it stopped being a creature, is it still affected"
  '608.2m':
    use: 1
    en:
      - "the spell leaves the stack partway through resolving, does the rest still happen"
  '608.2n':
    use: 2
    en:
      - "does a spell count itself among the cards in my graveyard while resolving"
      - "when does an instant or sorcery actually go to the graveyard"
      - "my spell shuffles my graveyard into my library, is it shuffled in too"
  '608.3a':
    use: 1
    en:
      - "when does my creature spell become a permanent, and under whose control does it enter"
  '608.3b':
    use: 2
    en:
      - "the creature is killed in response to my Aura, where does the Aura go"
      - "my Aura spell lost its target, do I get its enters trigger"
      - "can I put the Aura on another creature if the target became illegal"
  '608.3e':
    use: 1
    en:
      - "my permanent spell resolves but something says it can't enter, where does it go"
  '608.3f':
    use: 2
    en:
      - "I copy a creature spell on the stack, do I get a token"
      - "does a token doubler double the copy of a permanent spell"
      - "does a resolving copy of a permanent spell count as creating a token"
  '609.2':
    use: 1
    en:
      - "does an effect on all creatures or lands also change cards in hands and graveyards"
  '609.3':
    use: 3
    en:
      - "I have to discard two cards but hold only one, what happens"
      - "told to sacrifice a creature when I have none, does the rest still happen"
      - "the library has fewer cards than the effect looks at or exiles"
      - "part of the effect is impossible, do I do as much as I can"
      - "can I cast a spell that makes an opponent discard when their hand is empty"
      - "must sacrifice three permanents but control only two, do I lose both"
  '609.4':
    use: 1
    en:
      - "it can attack as though it had haste or no defender, does it really have that"
  '609.4b':
    use: 1
    en:
      - "spending mana as though it were any color, which colors count as actually spent"
  '609.7a':
    use: 1
    en:
      - "what can I choose as a source of my choice, and does that target"
  '609.7b':
    use: 1
    en:
      - "the chosen source changed color before dealing damage, does my prevention shield still work"
  '610.3':
    use: 2
    en:
      - "exiled until this leaves the battlefield, does the card come back immediately without the stack"
      - "can I respond to or counter the return when the exiling enchantment is destroyed"
      - "the owner of the exile until permanent leaves the game, does my creature return"
  '610.3a':
    use: 1
    en:
      - "the source left in response to its activated exile until ability, is anything exiled"
  '610.3b':
    use: 2
    en:
      - "I destroy the enchantment in response to its exile until trigger, is my creature exiled at all"
      - "can I bounce my own creature with the trigger on the stack to exile permanently"
      - "the source left before the until it leaves ability resolved, does the target move"
  '610.3c':
    use: 1
    en:
      - "a stolen creature was exiled until something leaves, who controls it when it returns"
  '611.2a':
    use: 3
    en:
      - "the effect gives no duration, does it last forever or only this turn"
      - "does the until end of turn bonus remain if the source leaves the battlefield"
      - "do I keep control of the creature permanently when the spell states no end"
      - "how long does an until your next turn effect last"
      - "can I still play the exiled card after the permanent that allowed it is destroyed"
      - "does the land stay a creature indefinitely once the ability has resolved"
  '611.2b':
    use: 2
    en:
      - "for as long as I control it, but it died before the ability resolved"
      - "I lose control of the source and regain it, does the effect start again"
      - "for as long as it remains tapped, what if it untaps in response"
  '611.2c':
    use: 3
    en:
      - "creatures I control get +1/+1 until end of turn, does one that enters later get it"
      - "does a mass -2/-2 spell shrink creatures cast afterwards in the same turn"
      - "my permanents gained indestructible or hexproof this turn, are new tokens protected too"
      - "creatures can't block this turn, does that include ones flashed in later"
      - "is the set of affected creatures locked in when the spell resolves"
      - "a land becomes a creature after my team pump resolved, does it get the bonus"
      - "does a fog prevent damage from creatures that arrived after it resolved"
  '611.2d':
    use: 2
    en:
      - "it gets +X/+X until end of turn, does the bonus change if the count changes later"
      - "is X locked in once the pump ability has resolved"
      - "I lose creatures after the spell resolved, does the boost shrink"
  '611.2e':
    use: 1
    en:
      - "it returns and is a Zombie in addition, does it enter as one for triggers"
  '611.3a':
    use: 3
    en:
      - "does my anthem apply to creatures that enter after it"
      - "the as long as condition stops being true, does the bonus vanish immediately"
      - "does a static bonus for each artifact update continuously as the number changes"
      - "my lord dies mid combat, do the other creatures lose the boost right away"
      - "a creature changes color, type or controller, does the lord start or stop affecting it"
      - "is a static ability locked in or does it keep checking the board"
  '611.3b':
    use: 1
    en:
      - "does the enchantment's continuous effect keep going after it is removed from the battlefield"
  '611.3c':
    use: 2
    en:
      - "does my creature enter already boosted by the anthem or get bigger afterwards"
      - "does a 0/0 survive entering if I have a static toughness bonus out"
      - "is there a moment when the permanent is in play before static effects change it"
  '612.1':
    use: 1
    en:
      - "what can a text-changing effect alter on a card, only rules text or the type line too"
  '612.2':
    use: 1
    en:
      - "does changing a color word or land type also change the card's name"
  '612.3':
    use: 1
    en:
      - "can a text change modify an ability granted by an Aura or another effect"
  '613.1':
    use: 3
    en:
      - "how do layers work when several continuous effects apply to one permanent"
      - "in what order do copy, control, type, color, ability and size effects apply"
      - "several effects are changing my creature, what does it end up being"
      - "does the most recent effect always win or do layers come first"
      - "why does a type-changing ability still work after the creature loses all abilities"
      - "an animated permanent is also affected by other enchantments, what are its final characteristics"
  '613.1a':
    use: 1
    en:
      - "my creature becomes a copy of something else, do earlier pumps and effects still apply on top"
  '613.1b':
    use: 2
    en:
      - "two effects give control of the same creature to different players, who has it"
      - "the temporary steal ends while a control Aura is still attached, who gets the creature"
      - "I take their creature, does it get my anthem instead of theirs"
  '613.1d':
    use: 2
    en:
      - "a permanent is turned into a creature, do effects for all creatures now apply to it"
      - "the creature that changes land types loses its abilities, are the lands still changed"
      - "my creature gains a new type, does the lord pump it regardless of order"
  '613.1e':
    use: 1
    en:
      - "two effects change the color of a creature, does it get the bonus for that color"
  '613.1f':
    use: 3
    en:
      - "my creature loses all abilities and later gains flying, does it have flying"
      - "does lose all abilities remove keywords granted by Equipment, Auras or counters"
      - "one effect grants an ability and another removes it, which one wins"
      - "a lord loses all its abilities, do the other creatures keep the power bonus"
      - "a creature that was turned into a vanilla frog gets equipped, does it gain the abilities"
      - "creatures lose a keyword and can't have or gain it, does a later effect help"
  '613.1g':
    use: 1
    en:
      - "are power and toughness changes applied after type and ability changes"
  '613.2a':
    use: 1
    en:
      - "two copy effects apply to the same permanent, which one determines what it is"
  '613.3':
    use: 1
    en:
      - "a changeling loses all abilities or has its type set, is it still every creature type"
  '613.4':
    use: 2
    en:
      - "in what order do I apply effects that set, modify and switch power and toughness"
      - "how big is my creature with a counter, a pump and a base size change"
      - "does it matter whether the buff came before or after the shrink to 1/1"
  '613.4a':
    use: 2
    en:
      - "a star/star creature loses all abilities, is it a 0/0 that dies"
      - "does setting base power override the ability that defines a creature's size"
      - "do counters add on top of power equal to the number of lands or cards"
  '613.4b':
    use: 3
    en:
      - "my creature's base power and toughness become 1/1, does it keep counters and pumps"
      - "two effects set base power and toughness, which one applies"
      - "it was given +3/+3 and then becomes a 0/1, how big is it"
      - "I animate my land again after its size was set, does that overwrite it"
      - "does becoming a 3/3 override a power defined by the creature's own ability"
      - "what does base power mean, does an Equipment bonus still apply on top"
      - "an artifact creature or crewed Vehicle is turned into a 5/5, what size is it"
  '613.4c':
    use: 3
    en:
      - "do +1/+1 counters still count after the creature is turned into a small vanilla creature"
      - "does an anthem apply on top of an effect that sets power and toughness"
      - "my creature has both +2/+2 and -3/-3, what is its size"
      - "do bonuses from Auras and Equipment apply no matter when they started"
      - "a pump resolved earlier this turn, does it survive a later base size change"
      - "does a -X/-X effect still apply after the creature becomes a 4/4"
  '613.4d':
    use: 2
    en:
      - "I switch power and toughness and then pump, which number gets the bonus"
      - "what happens when power and toughness are swapped twice in one turn"
      - "does a creature with zero power die when its stats are switched"
  '613.5':
    use: 1
    en:
      - "the creature changes color, does its anthem bonus update instantly with no window to respond"
  '613.6':
    use: 3
    en:
      - "the ability is removed in layer six, does its effect still set power and toughness"
      - "a creature that animates other permanents loses all abilities, do they remain creatures"
      - "an enchantment removing all abilities becomes a creature itself, does it keep working"
      - "one effect changes type, color and size, does each part apply in its own layer"
      - "noncreature artifacts become creatures, does the size part still apply once they are creatures"
      - "why does the effect continue after its source was turned into something with no abilities"
  '613.7':
    use: 3
    en:
      - "two effects contradict each other in the same layer, does the newer one win"
      - "does it matter which enchantment entered the battlefield first"
      - "how do timestamps decide between gaining and losing an ability"
      - "two Auras each turn the creature into something different, which applies"
      - "two effects set a land's type or a creature's color, which is on top"
      - "one effect says no maximum hand size and a later one sets it, which counts"
  '613.7a':
    use: 1
    en:
      - "what timestamp does a static ability's effect have, that of its permanent"
  '613.7b':
    use: 1
    en:
      - "does a resolved spell's effect count as newer than an enchantment already in play"
  '613.7c':
    use: 1
    en:
      - "does a keyword counter placed after the creature lost its abilities still work"
  '613.7d':
    use: 1
    en:
      - "does blinking my permanent give its effect a newer timestamp"
  '613.7e':
    use: 1
    en:
      - "does re-equipping give the Equipment a new timestamp so its ability applies again"
  '613.7m':
    use: 1
    en:
      - "two permanents with conflicting effects enter simultaneously, who chooses their timestamp order"
  '613.8':
    use: 1
    en:
      - "when does dependency override timestamp order between continuous effects"
  '613.8a':
    use: 3
    en:
      - "one effect removes the ability that creates the other, does entry order matter"
      - "nonbasic lands are Mountains and a land makes all lands Swamps, which wins"
      - "how do I know whether one continuous effect depends on another"
      - "one effect makes everything artifacts and another animates artifacts, does order matter"
      - "an effect changes which permanents another type-changing effect applies to"
      - "can there be a dependency between effects that are in different layers"
  '613.8b':
    use: 2
    en:
      - "does the dependent effect wait for the other one even if it is older"
      - "two effects depend on each other in a loop, what order is used"
      - "in what order do I apply a chain of dependent type-changing effects"
  '613.9':
    use: 1
    en:
      - "one Aura gives flying and another takes it away, does the creature fly"
  '613.10':
    use: 1
    en:
      - "in what order do effects that give a player hexproof or protection apply"
  '613.11':
    use: 2
    en:
      - "several effects change my maximum hand size, in what order do they apply"
      - "does losing all abilities remove an effect saying it can't block or must attack"
      - "assigning damage by toughness, does that actually change the creature's power"
  '614.1':
    use: 2
    en:
      - "does a replacement effect use the stack, and can I respond to it"
      - "what is the difference between a replacement effect and a triggered ability"
      - "the source of the replacement dies at the same time, does it still apply"
  '614.1a':
    use: 2
    en:
      - "the card says if something would happen, do this instead, is that a trigger"
      - "is exile it instead of putting it into the graveyard a replacement effect"
      - "can an instead ability be countered by something that stops triggers"
  '614.1b':
    use: 1
    en:
      - "is skipping my draw step or a turn a replacement effect"
  '614.1c':
    use: 3
    en:
      - "does the creature enter with its counters already on it or get them afterwards"
      - "can I kill a 0/0 in response before it receives its +1/+1 counters"
      - "can opponents respond after I name a card or type as the permanent enters"
      - "does a clone's enter as a copy ability use the stack or target"
      - "does it still enter with counters when reanimated or blinked rather than cast"
      - "do effects that stop enters triggers also stop as this enters choices"
  '614.1d':
    use: 2
    en:
      - "does a land that enters tapped still do so when put onto the battlefield by an effect"
      - "opposing creatures enter tapped, is there any moment when they are untapped"
      - "can I tap the land for mana in response to it entering tapped"
  '614.1e':
    use: 1
    en:
      - "can anyone respond to an as this is turned face up ability"
  '614.4':
    use: 2
    en:
      - "can I regenerate or save the creature after it was already destroyed"
      - "the replacement permanent enters at the same time as the others, does it affect them"
      - "do I need the replacement effect in place before the event happens"
  '614.5':
    use: 3
    en:
      - "I have two damage doublers, is the damage quadrupled or infinite"
      - "two token doublers are out, how many tokens do I create"
      - "does a replacement effect apply again to its own result"
      - "draw two instead of one, are the extra draws replaced again forever"
      - "two effects each add an extra counter, do they keep feeding each other"
      - "do multiple life gain doublers stack with each other"
  '614.6':
    use: 3
    en:
      - "the creature is exiled instead of going to the graveyard, did it die"
      - "if an event is replaced, do abilities that trigger on the original event still trigger"
      - "cards are exiled instead of hitting the graveyard, do undying and death triggers work"
      - "my draw is replaced by another action, does it count as drawing a card"
      - "does the card touch the graveyard at all before being exiled or shuffled in instead"
      - "life gain is turned into life loss instead, did I gain any life"
  '614.7':
    use: 1
    en:
      - "no tokens or counters would be made, does an effect that adds one more apply"
  '614.7a':
    use: 1
    en:
      - "a source would deal zero damage, does a plus damage effect increase it"
  '614.8':
    use: 1
    en:
      - "does a regenerated creature still count as having been dealt the damage"
  '614.9':
    use: 1
    en:
      - "damage is redirected to a creature that has left the battlefield, who takes it"
      - "is redirected damage still from the same source and still combat damage"
  '614.10':
    use: 1
    en:
      - "I am told to skip a step that has already begun, what happens"
  '614.10a':
    use: 1
    en:
      - "two effects make me skip my next turn, do I skip one or two"
      - "do upkeep triggers happen when the upkeep step is skipped"
  '614.11':
    use: 2
    en:
      - "my library is empty but my draw is replaced, do I lose the game"
      - "can I apply a draw replacement with no cards left in my deck"
      - "I would draw from an empty library and win instead, does that work"
  '614.11a':
    use: 1
    en:
      - "I draw three cards with a replacement effect, is each draw replaced separately"
  '614.11b':
    use: 1
    en:
      - "the draw was replaced, do I still reveal or discard the card it refers to"
  '614.12':
    use: 3
    en:
      - "nonbasic lands are Mountains, does my land still enter tapped or ask for life"
      - "creatures lose all abilities, does mine still enter with its counters"
      - "does a permanent that makes others enter tapped or with counters affect itself"
      - "a clone copies a creature that enters with counters or tapped, does that apply"
      - "a god enters without enough devotion, do effects for entering creatures apply to it"
      - "lands enter at the same time, do they count each other for entering untapped"
      - "which continuous effects are considered when deciding how a permanent enters"
  '614.12a':
    use: 2
    en:
      - "can my clone copy a creature that is entering at the same time"
      - "when do I make the as it enters choice, before it is on the battlefield"
      - "can the opponent act between my choice and the permanent arriving"
  '614.13a':
    use: 1
    en:
      - "can I devour or exile a creature that is entering at the same moment"
  '614.15':
    use: 1
    en:
      - "does the spell's own instead clause apply before other effects that double or prevent damage"
  '614.16':
    use: 2
    en:
      - "does a doubler that says if an effect would put counters work on costs"
      - "does my planeswalker enter with double loyalty under a counter doubling enchantment"
      - "are counters from infect combat damage doubled by something that only doubles effects"
  '614.17':
    use: 1
    en:
      - "is a can't effect a replacement that I can order with the others"
  '614.17b':
    use: 1
    en:
      - "my life total can't change or I can't sacrifice, can I still pay such a cost"
  '614.17c':
    use: 1
    en:
      - "I can't draw or gain life, can a replacement effect still replace that event"
  '614.17d':
    use: 1
    en:
      - "creature cards can't enter from graveyards, is it checked as the permanent would exist in play"
  '615.1':
    use: 2
    en:
      - "does a prevention effect stop life loss or destruction, or only damage"
      - "does a fog stop damage from creatures with hexproof or protection"
      - "does preventing all combat damage also stop burn spells and fights"
  '615.4':
    use: 1
    en:
      - "can I prevent damage after it has already been dealt"
  '615.5':
    use: 1
    en:
      - "damage is prevented and I gain that much life, when does the extra effect happen"
  '615.6':
    use: 2
    en:
      - "the damage is prevented, do lifelink, deathtouch and infect still do anything"
      - "does prevented combat damage count as dealt for triggers or commander damage"
      - "was the creature dealt damage this turn if all of it was prevented"
  '615.7':
    use: 2
    en:
      - "prevent the next three damage with several attackers at once, who picks which is prevented"
      - "does the leftover part of a prevention shield stay for later this turn"
      - "the damage is bigger than my prevention shield, does the rest go through"
  '615.8':
    use: 1
    en:
      - "the next time that source would deal damage, does it stop both hits of double strike"
  '615.10':
    use: 1
    en:
      - "prevent one damage from each source, does it apply separately to every attacker"
  '615.12':
    use: 2
    en:
      - "damage can't be prevented, does that get through protection and fogs"
      - "does unpreventable damage still remove a shield counter or use up a prevention shield"
      - "does damage can't be prevented beat indestructible, redirection or other replacement effects"
  '616.1':
    use: 3
    en:
      - "two replacement effects apply to the same event, who chooses the order"
      - "one effect doubles damage and another adds two, which applies first"
      - "damage is both doubled and partly prevented, does the player being hit decide"
      - "one effect adds a counter and another doubles counters, how many do I get"
      - "two different effects would exile the dying creature instead, which one gets it"
      - "several effects want to replace my card draw, can I pick which one"
      - "one effect says my land enters tapped and another says untapped, who decides"
      - "a token doubler and an effect that adds extra tokens, can I order them"
  '616.1a':
    use: 1
    en:
      - "is the spell's own replacement applied first, before I may choose among the others"
  '616.1b':
    use: 1
    en:
      - "it would enter under an opponent's control instead, whose token or counter doublers apply"
  '616.1c':
    use: 1
    en:
      - "is entering as a copy applied before enters tapped or enters with counters effects"
  '616.1f':
    use: 2
    en:
      - "after one replacement is applied, does the other one still get to apply"
      - "I choose to shuffle it in instead, can the exile replacement still catch it"
      - "do I recheck which replacement effects apply after each one changes the event"
  '616.1g':
    use: 1
    en:
      - "is token doubling applied before the choices each token makes as it enters"
  '616.2':
    use: 1
    en:
      - "one replacement turns life gain into draws, can another then replace those draws"
