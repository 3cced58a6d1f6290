# Every weight of the ranking. A score is the sum of its signals, each times its weight; most
# signals run from 0 to 1. `kb ask --explain` shows them by these names. The site's scorer reads
# the same values. `make fit` writes those that bear no mark: see docs/ranking.md.

# How much each part of a question counts, against 1 for a word of a sentence that asks.
terms:
  narration: 0.3  # [by hand] "cast" or "control" before a card
  pair: 0.5  # [by hand] two words in a row
  slang: 0.8  # [by hand] what slang stands for
  learned: 0.8  # [by hand] a translation learned from the cards
  story: 0.6  # [by hand] a sentence that only tells
  implied_concept: 0.5  # [by hand]
  card_choice_lead: 3  # [by hand] how much better one card must fit to take a short name

# Card names.
names:
  popular: 3000  # [by hand] a card played this much may be named loosely
  far_more_played: 6  # [by hand] how many times better its rank must be, to be guessed among namesakes

# Rulings of the base and fan rules, when no card is named.
entries:
  words: 3.68  # in the question's language
  english_words: 1.74  # once translated
  concepts: 0.95
  same_question: 8  # [by hand] its own question, word for word
  coverage: 1.76  # share of the question that it speaks of
  asking_coverage: 0.61  # the same, for the sentences that ask
  nearest_phrasing: 0.54
  phrasing_coverage: 1.76  # as coverage, within its ways of being asked
  situation_asked: 0  # its `concepts` found in the question
  situation_missing: -0.4  # or nowhere
  situation_whole: 1.17  # none is missing
  opposite_situation: -1.5  # [by hand] the question has its twin's concept
  outdone: -1.5  # [by hand] a special case of it fits too
  foreign_concepts: -0.9  # concepts asked about that it ignores
  foreign_story: -1.66  # the same, in the sentences that only tell
  set_named: 0.88  # a fan rule whose set or mechanic is named
  general: -0.53  # it has one concept only
  definition_asked: 4  # [by hand] and the question is only that concept's name
  unfinished: -1  # [by hand] a draft, or a rule with no concepts
  rule_situations: 1.79  # the evidence of `rules`, for the rule that it cites first
  rule_concept_map: 0.21
  rule_much_used: 0.59
  rule_much_mapped: 0
  kind_answered: 0.5  # its `concepts` have the kind of question asked: "do I have to", "who chooses"
  kind_spoken_of: 0.8  # its text has it
  kind_unsaid: 0.5  # they have a kind that the question leaves unsaid
  policy: -2  # it rests on tournament policy
  tournament_named: 1  # and the question speaks of judges or penalties
  level_named: 1  # of a level or an event
  mistake_named: 1  # of a mistake
  other_level: -3  # it holds at another level
  regular_level: 1  # it is for Regular REL, and so is the question
  section_words: 1  # its section holds the question's words
  section_support: 1  # the chance of all the rulings on its section

# The same, when cards are named.
entries_with_cards:
  words: 1.44
  english_words: 0.43
  concepts: 0.54
  same_question: 8  # [by hand]
  coverage: 1.1
  asking_coverage: 0.45
  nearest_phrasing: 0.04
  phrasing_coverage: 1.54
  situation_asked: 0.14
  situation_missing: -0.59
  situation_whole: 1.02
  opposite_situation: -1.5  # [by hand]
  outdone: -1.5  # [by hand]
  foreign_concepts: -0.48
  foreign_story: -0.79
  set_named: 0
  general: -0.75
  definition_asked: 4  # [by hand]
  unfinished: -1  # [by hand]
  rule_situations: 0.62
  rule_concept_map: 1.23
  rule_much_used: 0.41
  rule_much_mapped: 0.75
  card_concepts: 0.25  # concepts in the cards' text
  like_examples: 0.94  # the cards of its example have them too
  card_rulings: 1.49  # the words of the cards' best official rulings
  card_rulings_concepts: 0.7
  rule_card_rulings_concepts: 0.42
  same_cards: 0.18  # it cites a card named
  interaction: 1.5  # [by hand] how many cards it is about
  situation_on_cards: 1.09  # its `concepts` found only on the cards
  foreign_cards: -0.79  # cards that do something it ignores
  kind_answered: 0.5
  kind_spoken_of: 0.8
  kind_unsaid: 0.5
  policy: -2
  tournament_named: 1
  level_named: 1
  mistake_named: 1
  other_level: -3
  regular_level: 1
  section_words: 1
  section_support: 1

# Official rulings of the cards named.
card_rulings:
  words: 0.9
  asking_words: 0.28  # share of the asking sentences that it has
  other_cards_text: 0
  rules_text: 1.07  # it paraphrases the best rules
  concepts: 1.14
  other_cards_concepts: 2.35
  names_other_card: 2.67
  names_own_card: 0

# Official rules, when no card is named.
rules:
  words: 1.18  # in the rule's text
  situations: 1.64  # in the lexicon's `situations`
  concepts: 1.56
  concept_map: 0.45
  faq_votes: 3.72
  much_mapped: 0  # many entries of the concept map lead to it
  much_used: 0  # the lexicon's `use`
  out_of_scope: -1.36  # its keyword or variant is neither asked about nor on a card
  sibling_above: -0.1  # [by hand] for each subrule of the same rule ranked higher

# Official rules, when cards are named.
rules_with_cards:
  words: 0
  situations: 1.19
  concepts: 0
  card_concepts: 0.64
  card_rulings: 0.86  # the words of their best official rulings
  card_rulings_concepts: 1.52
  concept_map: 2.29
  faq_votes: 2.8
  much_mapped: 1.31
  much_used: 0.52
  out_of_scope: -2.12
  sibling_above: -0.1  # [by hand]

# How an entry of the lexicon's `settles` votes.
concept_map:
  on_card: 0.8  # [by hand] a concept seen on a card, not in the question
  one_card_alone: 0.8  # [by hand] all its concepts come from one card
  later_rule: 0.7  # [by hand] each rule after its first
  further_votes: 0.3  # [by hand] all but a rule's strongest vote

# How a near ruling votes for the rules that it cites.
faq_votes:
  spread: 1.5  # [by hand] a ruling this far behind the first has a third of its vote
  later_rule: 0.7  # [by hand] each citation after its first

# Whether an entry alone settles the question, as log-odds. It has the signals that ranked it.
confidence:
  bias: -2.94
  share: 3.01  # its chance among the entries, if one of them is right
  log_share: 0.25
  length: 0.65  # of the question
  cards: 0.03  # how many it names
  words: 0
  coverage: 0.07
  asking_coverage: 0
  nearest_phrasing: 0.24
  phrasing_coverage: 0.86
  situation_asked: 0
  situation_missing: -0.45
  foreign_concepts: -0.49
  foreign_story: -0.23
  foreign_cards: -0.14
  same_cards: 0.62
  interaction: 0
  general: -0.64
  rules_agree: 0.43  # the other evidence points to the rules that it cites
  rules_unchecked: 0.3  # [by hand] no rules are imported, or it cites none
  line_overrides: -0.8  # a card sets aside a rule that the question is about
  kind_answered: 0
  kind_unsaid: 0
  situation_whole: 0
  card_rulings: 0
  policy: 0
  section_share: 0  # the chance of all the rulings on its section
  tournament_ignored: 0  # a ruling on the game, for a question that sounds like policy

# The same, for an official ruling of a card.
card_ruling_confidence:
  bias: -3
  share: 0
  log_share: 1.04
  length: 1.27
  cards: 0.67
  among_many: 0.39  # how many rulings the cards have
  coverage: 0.56
  asking_coverage: 0.23
  rules_text: 0
  concepts: 0.22
  other_cards_concepts: 0.33
  names_other_card: 1.65

# For an official rule.
rule_confidence:
  bias: -1
  share: 1.61
  log_share: 0.51
  length: -0.16
  cards: -0.17
  words: 0
  situations: 0.15
  concept_map: 0.14
  faq_votes: 0.41

# For the line of a card that bears most on the question.
line_confidence:
  bias: -1.11
  overrides: 0.43  # it sets aside some everyday rule
  overrides_ruling: 0.5  # that of the likeliest rulings
  overrides_any_ruling: 0.78  # that of any of the first five
  overrides_concept: 1.02  # one that the question names
  words: 1.5
  concepts: 0.94
  static: 0.87
  keyword: -0.43
  spoken_of: -1.39  # the first ruling names its card
  several_cards: -2.84
  length: -2.56

# The first screen, in log-odds. The first four are added to those of each kind of item.
best:
  confidence: 0  # [by hand]
  card_ruling_confidence: 0  # [by hand]
  rule_confidence: 0  # [by hand]
  line_confidence: 0  # [by hand]
  same_rule: -0.5  # [by hand] an item that rests on the same rule as one already shown
  other_call: 0.02  # [by hand] the chance that another ruling on policy needs to be shown
  least: -2.5  # [by hand] for a second or third item
  beside_an_answer: 0  # [by hand] the same, after a sure answer
  overriding_line: -1.5  # [by hand] for a line to lead the ruling that it overrides
  likely: 0.4  # [by hand] for the heading to say "probably"
  relevant_line: 0.5  # [by hand] the relevance needed for a line to follow the items

# Thresholds.
status:
  hint_coverage: 0.5  # [by hand] for a mere hint to bring in a fan rule
  sure: 1.4  # [by hand] confidence needed for `answer`, as log-odds of being right
  line_doubt: -0.5  # [by hand] a line this likely to decide makes any ruling unsure
  related_coverage: 0.6  # [by hand] below it, `none`
  section_share: 0.05  # [by hand] the chance that a section of policy needs to be listed
  section_coverage: 0.6  # [by hand] or the share of the question that its text must hold
  ambiguous_coverage: 0.6  # [by hand]
  twin_lead: 1  # [by hand] a twin within this lead is a rival
  open_twin_lead: 3  # [by hand] the same, when the question lacks what tells them apart
  twin_slack: 0.1  # [by hand]
