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
  words: 4.31  # in the question's language
  english_words: 0.97  # once translated
  concepts: 0.57
  same_question: 8  # [by hand] its own question, word for word
  coverage: 2.93  # share of the question that it speaks of
  asking_coverage: 0  # the same, for the sentences that ask
  nearest_phrasing: 0.23
  phrasing_coverage: 1.93  # as coverage, within its ways of being asked
  situation_asked: 0  # its `concepts` found in the question
  situation_missing: -0.61  # or nowhere
  situation_whole: 0.99  # none is missing
  opposite_situation: -1.5  # [by hand] the question has its twin's concept
  outdone: -1.5  # [by hand] a special case of it fits too
  foreign_concepts: -0.88  # concepts asked about that it ignores
  foreign_story: -1.46  # the same, in the sentences that only tell
  set_named: 0.58  # a fan rule whose set or mechanic is named
  general: -0.19  # it has one concept only
  definition_asked: 4  # [by hand] and the question is only that concept's name
  unfinished: -1  # [by hand] a draft, or a rule with no concepts
  rule_situations: 1.43  # the evidence of `rules`, for the rule that it cites first
  rule_concept_map: 0.04
  rule_much_used: 0.55
  rule_much_mapped: 0
  kind_answered: 0  # its `concepts` have the kind of question asked: "do I have to", "who chooses"
  kind_spoken_of: 0.92  # its text has it
  kind_unsaid: -0.05  # they have a kind that the question leaves unsaid
  policy: -0.43  # it rests on tournament policy
  policy_words: 0  # and the question's words are more those of such rulings
  tournament_named: 0  # the question speaks of judges or penalties
  level_named: 0.88  # of a level or an event
  mistake_named: 0  # of a mistake
  other_level: -5  # [by hand] it holds at another level
  regular_level: 0.16  # it is for Regular REL, and so is the question
  section_words: 0.94  # its section holds the question's words
  section_support: 0  # the chance of all the rulings on its section

# The same, when cards are named.
entries_with_cards:
  words: 2.72
  english_words: 0.14
  concepts: 0.26
  same_question: 8  # [by hand]
  coverage: 0.44
  asking_coverage: 0.09
  nearest_phrasing: 0
  phrasing_coverage: 1.45
  situation_asked: 0
  situation_missing: -0.39
  situation_whole: 1.28
  opposite_situation: -1.5  # [by hand]
  outdone: -1.5  # [by hand]
  foreign_concepts: -1.12
  foreign_story: -1.38
  set_named: 0
  general: -0.03
  definition_asked: 4  # [by hand]
  unfinished: -1  # [by hand]
  rule_situations: 0.77
  rule_concept_map: 0.78
  rule_much_used: 0
  rule_much_mapped: 0.53
  card_concepts: 0.11  # concepts in the cards' text
  like_examples: 1.65  # the cards of its example have them too
  card_rulings: 1.56  # the words of the cards' best official rulings
  card_rulings_concepts: 0.18
  rule_card_rulings_concepts: 0.43
  same_cards: 0.22  # it cites a card named
  interaction: 0.8  # [by hand] how many cards it is about
  situation_on_cards: 0.83  # its `concepts` found only on the cards
  foreign_cards: -0.59  # cards that do something it ignores
  kind_answered: 0.04
  kind_spoken_of: 0.98
  kind_unsaid: 0.01
  policy: -1.01
  policy_words: 0.38
  tournament_named: 0
  level_named: 1.24
  mistake_named: 0
  other_level: -5  # [by hand]
  regular_level: 0.94
  section_words: 1
  section_support: 0.97

# Official rulings of the cards named.
card_rulings:
  words: 0.87
  asking_words: 0.45  # share of the asking sentences that it has
  other_cards_text: 1  # [by hand]
  rules_text: 0.5  # [by hand] it paraphrases the best rules
  concepts: 1.01
  other_cards_concepts: 1.62
  names_other_card: 4.39
  names_own_card: 1  # [by hand]

# Official rules, when no card is named.
rules:
  words: 0.69  # in the rule's text
  situations: 1.15  # in the lexicon's `situations`
  concepts: 1.4
  concept_map: 0.33
  faq_votes: 4.28
  much_mapped: 0  # many entries of the concept map lead to it
  much_used: 0  # the lexicon's `use`
  out_of_scope: -2  # [by hand] its keyword or variant is neither asked about nor on a card
  sibling_above: -0.1  # [by hand] for each subrule of the same rule ranked higher

# Official rules, when cards are named.
rules_with_cards:
  words: 0
  situations: 0.57
  concepts: 0
  card_concepts: 0.88
  card_rulings_concepts: 0.98
  concept_map: 1.36
  faq_votes: 3.89
  much_mapped: 0.13
  much_used: 0.23
  out_of_scope: -2.65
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
  bias: -3.07
  share: 2.53  # its chance among the entries, if one of them is right
  log_share: 0.13
  length: 0.42  # of the question
  cards: 0.13  # how many it names
  words: 0.25
  coverage: 0.38
  asking_coverage: 0.26
  nearest_phrasing: 0
  phrasing_coverage: 0.32
  situation_asked: 0
  situation_missing: -0.37
  foreign_concepts: -0.27
  foreign_story: -0.22
  foreign_cards: -0.32
  same_cards: 0.29
  interaction: 0.09
  general: -0.44
  rules_agree: 0.74  # the other evidence points to the rules that it cites
  rules_unchecked: 0.3  # [by hand] no rules are imported, or it cites none
  line_overrides: -0.26  # a card sets aside a rule that the question is about
  kind_answered: 0.2
  kind_unsaid: -0.13
  situation_whole: 0
  card_rulings: 0.04
  policy: 0.63
  policy_words: 0.2
  section_share: 2.73  # the chance of all the rulings on its section
  tournament_ignored: 0  # a ruling on the game, for a question that sounds like policy

# The same, for an official ruling of a card.
card_ruling_confidence:
  bias: -2.28
  share: 0.17
  log_share: 0.64
  length: -0.13
  cards: -0.12
  among_many: 0.23  # how many rulings the cards have
  coverage: 2.6
  asking_coverage: 0.43
  rules_text: 0.95
  concepts: 0.54
  other_cards_concepts: 0.16
  names_other_card: 0.19

# For an official rule.
rule_confidence:
  bias: -0.63
  share: 1.45
  log_share: 0.59
  length: -0.04
  cards: -0.11
  words: 0
  situations: 0.22
  concept_map: 0.05
  faq_votes: 0

# For the line of a card that bears most on the question.
line_confidence:
  bias: -1.54
  overrides: 0.47  # it sets aside some everyday rule
  overrides_ruling: 1.04  # that of the likeliest rulings
  overrides_any_ruling: 0.79  # that of any of the first five
  overrides_concept: 0.92  # one that the question names
  words: 1.27
  concepts: 0.56
  static: 0.8
  keyword: -0.82
  spoken_of: -0.85  # the first ruling names its card
  several_cards: -2.73
  length: -2.59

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
