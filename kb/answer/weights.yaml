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
  words: 4.25  # in the question's language
  english_words: 0.94  # once translated
  concepts: 0.6
  same_question: 8  # [by hand] its own question, word for word
  coverage: 2.86  # share of the question that it speaks of
  asking_coverage: 0  # the same, for the sentences that ask
  nearest_phrasing: 0.22
  phrasing_coverage: 2.11  # as coverage, within its ways of being asked
  situation_asked: 0  # its `concepts` found in the question
  situation_missing: -0.65  # or nowhere
  situation_whole: 0.87  # none is missing
  opposite_situation: -1.5  # [by hand] the question has its twin's concept
  outdone: -1.5  # [by hand] a special case of it fits too
  foreign_concepts: -0.9  # concepts asked about that it ignores
  foreign_story: -1.5  # the same, in the sentences that only tell
  set_named: 0.41  # a fan rule whose set or mechanic is named
  general: -0.15  # it has one concept only
  definition_asked: 4  # [by hand] and the question is only that concept's name
  unfinished: -1  # [by hand] a draft, or a rule with no concepts
  rule_situations: 1.48  # the evidence of `rules`, for the rule that it cites first
  rule_concept_map: 0.03
  rule_much_used: 0.53
  rule_much_mapped: 0
  kind_answered: 0  # its `concepts` have the kind of question asked: "do I have to", "who chooses"
  kind_spoken_of: 0.95  # its text has it
  kind_unsaid: -0.01  # they have a kind that the question leaves unsaid
  policy: -0.53  # it rests on tournament policy
  policy_words: 0  # and the question's words are more those of such rulings
  tournament_named: 0  # the question speaks of judges or penalties
  level_named: 0.89  # of a level or an event
  mistake_named: 0  # of a mistake
  other_level: -3  # [by hand] it holds at another level
  regular_level: 0.06  # it is for Regular REL, and so is the question
  section_words: 0.89  # its section holds the question's words
  section_support: 0  # the chance of all the rulings on its section

# The same, when cards are named.
entries_with_cards:
  words: 2.66
  english_words: 0.14
  concepts: 0.24
  same_question: 8  # [by hand]
  coverage: 0.59
  asking_coverage: 0
  nearest_phrasing: 0
  phrasing_coverage: 1.47
  situation_asked: 0
  situation_missing: -0.39
  situation_whole: 1.24
  opposite_situation: -1.5  # [by hand]
  outdone: -1.5  # [by hand]
  foreign_concepts: -1.3
  foreign_story: -1.52
  set_named: 0
  general: 0
  definition_asked: 4  # [by hand]
  unfinished: -1  # [by hand]
  rule_situations: 0.77
  rule_concept_map: 0.81
  rule_much_used: 0
  rule_much_mapped: 0.55
  card_concepts: 0.09  # concepts in the cards' text
  like_examples: 1.73  # the cards of its example have them too
  card_rulings: 2.07  # the words of the cards' best official rulings
  card_rulings_concepts: 0
  rule_card_rulings_concepts: 0.19
  same_cards: 0.21  # it cites a card named
  interaction: 0.8  # [by hand] how many cards it is about
  situation_on_cards: 0.85  # its `concepts` found only on the cards
  foreign_cards: -0.38  # cards that do something it ignores
  kind_answered: 0.03
  kind_spoken_of: 1
  kind_unsaid: 0.03
  policy: -1.68
  policy_words: 0.36
  tournament_named: 0.25
  level_named: 1.47
  mistake_named: 0
  other_level: -3  # [by hand]
  regular_level: 1.13
  section_words: 0.79
  section_support: 1.31

# Official rulings of the cards named.
card_rulings:
  words: 0.86
  asking_words: 0.46  # share of the asking sentences that it has
  other_cards_text: 1  # [by hand]
  rules_text: 0.5  # [by hand] it paraphrases the best rules
  concepts: 1
  other_cards_concepts: 1.62
  names_other_card: 4.4
  names_own_card: 1  # [by hand]

# Official rules, when no card is named.
rules:
  words: 0.77  # in the rule's text
  situations: 1.34  # in the lexicon's `situations`
  concepts: 1.52
  concept_map: 0.39
  faq_votes: 4.15
  much_mapped: 0  # many entries of the concept map lead to it
  much_used: 0  # the lexicon's `use`
  out_of_scope: -2  # [by hand] its keyword or variant is neither asked about nor on a card
  sibling_above: -0.1  # [by hand] for each subrule of the same rule ranked higher

# Official rules, when cards are named.
rules_with_cards:
  words: 0
  situations: 0.68
  concepts: 0
  card_concepts: 0.79
  card_rulings_concepts: 0.73
  concept_map: 1.47
  faq_votes: 3.71
  much_mapped: 0.14
  much_used: 0.41
  out_of_scope: -2.71
  sibling_above: -0.1  # [by hand]

# How an entry of the lexicon's `settles` votes.
concept_map:
  on_card: 0.8  # [by hand] a concept seen on a card, not in the question
  one_card_alone: 0.8  # [by hand] all its concepts come from one card
  later_rule: 0.7  # [by hand] each rule after its first
  further_votes: 0.3  # [by hand] all but a rule's strongest vote

# How a near ruling votes for the rules that it cites.
faq_votes:
  spread: 2  # [by hand] a ruling this far behind the first has a third of its vote
  later_rule: 0.7  # [by hand] each citation after its first
  parent: 0.3  # [by hand] the rule above a subrule cited

# Whether an entry alone settles the question, as log-odds. It has the signals that ranked it.
confidence:
  bias: -3.12
  share: 2.67  # its chance among the entries, if one of them is right
  log_share: 0.07
  length: 0.38  # of the question
  cards: 0.11  # how many it names
  words: 0.3
  coverage: 0.4
  asking_coverage: 0.18
  nearest_phrasing: 0
  phrasing_coverage: 0.26
  situation_asked: 0
  situation_missing: -0.38
  foreign_concepts: -0.29
  foreign_story: -0.22
  foreign_cards: -0.32
  same_cards: 0.32
  interaction: 0
  general: -0.42
  rules_agree: 0.81  # the other evidence points to the rules that it cites
  rules_unchecked: 0.3  # [by hand] no rules are imported, or it cites none
  line_overrides: -0.21  # a card sets aside a rule that the question is about
  kind_answered: 0.2
  kind_unsaid: -0.11
  situation_whole: 0
  card_rulings: 0.04
  policy: -0.17
  policy_words: 0.33
  section_share: 2.93  # the chance of all the rulings on its section
  tournament_ignored: 0  # a ruling on the game, for a question that sounds like policy

# The same, for an official ruling of a card.
card_ruling_confidence:
  bias: -2.32
  share: 0.19
  log_share: 0.62
  length: -0.13
  cards: -0.12
  among_many: 0.23  # how many rulings the cards have
  coverage: 2.56
  asking_coverage: 0.42
  rules_text: 0.97
  concepts: 0.57
  other_cards_concepts: 0.16
  names_other_card: 0.2

# For an official rule.
rule_confidence:
  bias: -0.82
  share: 1.8
  log_share: 0.5
  length: -0.03
  cards: -0.09
  words: 0
  situations: 0.16
  concept_map: 0
  faq_votes: 0

# For the line of a card that bears most on the question.
line_confidence:
  bias: -1.55
  overrides: 0.26  # it sets aside some everyday rule
  overrides_ruling: 0.88  # that of the likeliest rulings
  overrides_any_ruling: 1.12  # that of any of the first five
  overrides_concept: 0.92  # one that the question names
  words: 1.22
  concepts: 0.56
  static: 0.82
  keyword: -0.82
  spoken_of: -0.87  # the first ruling names its card
  several_cards: -2.73
  length: -2.58

# The first screen, in log-odds. The first four are added to those of each kind of item.
best:
  confidence: 0  # [by hand]
  card_ruling_confidence: -0.9  # [by hand]
  rule_confidence: -0.9  # [by hand]
  line_confidence: 0  # [by hand]
  same_rule: -0.5  # [by hand] an item that rests on the same rule as one already shown
  long_question: 10  # [by hand] with more words that matter, a ruling displaces only its first rule
  other_call: 0.02  # [by hand] the chance that another ruling on policy needs to be shown
  least: -2.7  # [by hand] for a second or third item
  beside_an_answer: 0  # [by hand] the same, after a sure answer
  overriding_line: -1.5  # [by hand] for a line to lead the ruling that it overrides
  likely: 0.4  # [by hand] for the heading to say "probably"
  relevant_line: 0.5  # [by hand] the relevance needed for a line to follow the items

# Thresholds.
status:
  hint_coverage: 0.5  # [by hand] for a mere hint to bring in a fan rule
  sure: -0.2  # [by hand] confidence needed for `answer`, as log-odds of being right
  sure_by_length: 0.9  # [by hand] and this much more for each ten words that matter, up to thirty
  short_question: 6  # [by hand] with no more words that matter, each must fit the ruling
  short_coverage: 0.55  # [by hand] the coverage that it then needs, with no card
  line_doubt: -0.5  # [by hand] a line this likely to decide makes any ruling unsure
  related_coverage: 0.6  # [by hand] below it, `none`
  section_share: 0.05  # [by hand] the chance that a section of policy needs to be listed
  call_coverage: 0.45  # [by hand] with status `none`, the coverage needed for that
  section_coverage: 0.6  # [by hand] or the share of the question that its text must hold
  ambiguous_coverage: 0.6  # [by hand]
  twin_lead: 1  # [by hand] a twin within this lead is a rival
  open_twin_lead: 3  # [by hand] the same, when the question lacks what tells them apart
  twin_slack: 0.1  # [by hand]
