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
  words: 3  # in the question's language
  english_words: 1  # once translated
  concepts: 0.9
  same_question: 8  # [by hand] its own question, word for word
  coverage: 1.6  # share of the question that it speaks of
  asking_coverage: 0.3  # the same, for the sentences that ask
  nearest_phrasing: 0
  phrasing_coverage: 1.5  # as coverage, within its ways of being asked
  situation_asked: 0  # its `concepts` found in the question
  situation_missing: -0.7  # or nowhere
  situation_whole: 1.3  # none is missing
  opposite_situation: -1.5  # [by hand] the question has its twin's concept
  outdone: -1.5  # [by hand] a special case of it fits too
  foreign_concepts: -1.2  # concepts asked about that it ignores
  foreign_story: -0.3  # the same, in the sentences that only tell
  set_named: 0.7  # a fan rule whose set or mechanic is named
  general: -0.7  # it has one concept only
  definition_asked: 4  # [by hand] and the question is only that concept's name
  unfinished: -1  # [by hand] a draft, or a rule with no concepts
  rule_situations: 0  # the evidence of `rules`, for the rule that it cites first
  rule_concept_map: 0
  rule_much_used: 0
  rule_much_mapped: 0

# The same, when cards are named.
entries_with_cards:
  words: 3
  english_words: 1
  concepts: 0.9
  same_question: 8  # [by hand]
  coverage: 1.6
  asking_coverage: 0.3
  nearest_phrasing: 0
  phrasing_coverage: 1.5
  situation_asked: 0
  situation_missing: -0.7
  situation_whole: 1.3
  opposite_situation: -1.5  # [by hand]
  outdone: -1.5  # [by hand]
  foreign_concepts: -1.2
  foreign_story: -0.3
  set_named: 0.7
  general: -0.7
  definition_asked: 4  # [by hand]
  unfinished: -1  # [by hand]
  rule_situations: 0
  rule_concept_map: 0
  rule_much_used: 0
  rule_much_mapped: 0
  card_concepts: 1.4  # concepts in the cards' text
  like_examples: 0.5  # the cards of its example have them too
  card_rulings: 0.5  # the words of the cards' best official rulings
  card_rulings_concepts: 0.5
  rule_card_rulings_concepts: 0
  same_cards: 1.2  # it cites a card named
  interaction: 1.5  # [by hand] how many cards it is about
  situation_on_cards: 2  # its `concepts` found only on the cards
  foreign_cards: -0.9  # cards that do something it ignores

# Official rulings of the cards named.
card_rulings:
  words: 1.11
  asking_words: 0.5  # share of the asking sentences that it has
  other_cards_text: 0
  rules_text: 1.1  # it paraphrases the best rules
  concepts: 1.14
  other_cards_concepts: 2.32
  names_other_card: 2.71
  names_own_card: 0

# Official rules, when no card is named.
rules:
  words: 1.38  # in the rule's text
  situations: 1.84  # in the lexicon's `situations`
  concepts: 1.73
  concept_map: 0.49
  faq_votes: 3.93
  much_mapped: 0  # many entries of the concept map lead to it
  much_used: 0  # the lexicon's `use`
  out_of_scope: -1.37  # its keyword or variant is neither asked about nor on a card
  sibling_above: -0.1  # [by hand] for each subrule of the same rule ranked higher

# Official rules, when cards are named.
rules_with_cards:
  words: 0
  situations: 1.4
  concepts: 0.02
  card_concepts: 0.88
  card_rulings: 1.21  # the words of their best official rulings
  card_rulings_concepts: 1.66
  concept_map: 2.48
  faq_votes: 2.89
  much_mapped: 1.28
  much_used: 0.61
  out_of_scope: -2.15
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
  bias: -3
  share: 3  # its chance among the entries, if one of them is right
  log_share: 0.3
  length: 0.3  # of the question
  cards: -0.2  # how many it names
  words: 0
  coverage: 1.4
  asking_coverage: 0.3
  nearest_phrasing: 0.5
  phrasing_coverage: 0.3
  situation_asked: 0
  situation_missing: -0.4
  foreign_concepts: -0.9
  foreign_story: 0
  foreign_cards: -1
  same_cards: 0.25
  interaction: 0
  general: -1
  rules_agree: 0.5  # the other evidence points to the rules that it cites
  rules_unchecked: 0.3  # [by hand] no rules are imported, or it cites none
  line_overrides: 0  # a card sets aside a rule that the question is about

# The same, for an official ruling of a card.
card_ruling_confidence:
  bias: -2
  share: 1
  log_share: 0.3
  length: 0
  cards: 0
  among_many: 0  # how many rulings the cards have
  coverage: 1
  asking_coverage: 1
  rules_text: 0
  concepts: 0
  other_cards_concepts: 0
  names_other_card: 0

# For an official rule.
rule_confidence:
  bias: -2
  share: 1
  log_share: 0.3
  length: 0
  cards: 0
  words: 0
  situations: 0
  concept_map: 0
  faq_votes: 0

# For the line of a card that bears most on the question.
line_confidence:
  bias: -3
  overrides: 0.5  # it sets aside some everyday rule
  overrides_ruling: 1.5  # that of the likeliest rulings
  overrides_any_ruling: 0.5  # that of any of the first five
  overrides_concept: 1  # one that the question names
  words: 1
  concepts: 1
  static: 0
  keyword: 0
  spoken_of: 0  # the first ruling names its card
  several_cards: 0
  length: 0

# The first screen, in log-odds. The first four are added to those of each kind of item.
best:
  confidence: 0  # [by hand]
  card_ruling_confidence: 0  # [by hand]
  rule_confidence: 0  # [by hand]
  line_confidence: 0  # [by hand]
  cited_rule: -0.5  # [by hand] a rule that a ruling already shown rests on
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
  ambiguous_coverage: 0.6  # [by hand]
  twin_lead: 1  # [by hand] a twin within this lead is a rival
  open_twin_lead: 3  # [by hand] the same, when the question lacks what tells them apart
  twin_slack: 0.1  # [by hand]
