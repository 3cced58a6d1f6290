# Every weight of the ranking. A score is the sum of its signals, each times its weight; most
# signals run from 0 to 1. `kb ask --explain` shows them by these names. The site's scorer reads
# the same values. `make fit` writes those that bear no mark: see docs/ranking.md.

# How much each part of a question counts, against 1 for a word of its last sentence.
terms:
  narration: 0.3  # "cast" or "control" before a card
  pair: 0.5  # two words in a row
  slang: 0.8  # what slang stands for
  learned: 0.8  # a translation learned from the cards
  earlier_sentence: 0.8
  implied_concept: 0.5
  card_choice_lead: 3  # how much better one card must fit to take a short name

# Rulings of the base and fan rules.
entries:
  words: 2.46  # in the question's language
  english_words: 1.57  # once translated
  concepts: 0.8
  card_concepts: 1.57  # concepts in the cards' text
  same_cards: 1.52  # it cites a card named
  coverage: 1.8  # share of the question that it speaks of
  situation_asked: 0  # its `concepts` found in the question
  situation_on_cards: 2.08  # or only on the cards
  situation_missing: -1.03  # or nowhere
  situation_whole: 0.66  # none is missing
  opposite_situation: -1.5  # the question has its twin's concept
  foreign_concepts: -0.94  # concepts asked about that it ignores
  set_named: 0.68  # a fan rule whose set or mechanic is named
  general: -0.4  # it has one concept only
  nearest_phrasing: 0.64
  outdone: -1.5  # a special case of it fits too
  same_question: 8  # its own question, word for word
  phrasing_coverage: 1.57  # as coverage, within its ways of being asked
  last_sentence_coverage: 0.9  # the same, for the sentence that holds the question
  foreign_cards: -1.31  # cards that do something it ignores
  unfinished: -1  # a draft, or a rule with no concepts

# Official rulings of the cards named.
card_rulings:
  words: 0.6
  other_cards_text: 0.78
  rules_text: 0.13  # it paraphrases the best rules
  concepts: 0.37
  other_cards_concepts: 1.13
  names_other_card: 0.24
  names_own_card: 0.79

# Official rules, when no card is named.
rules:
  words: 1.71  # in the rule's text
  situations: 1.85  # in the lexicon's `situations`
  concepts: 1.39
  card_text: 0
  card_concepts: 0
  card_rulings: 0
  card_rulings_concepts: 0
  concept_map: 0.97
  faq_votes: 3.13
  much_mapped: 0  # many entries of the concept map lead to it
  much_used: 0  # the lexicon's `use`
  scope_asked: 1  # its keyword or variant is in the question
  scope_on_cards: 0  # or on a card
  out_of_scope: -1.7  # or nowhere
  sibling_above: -0.1  # for each subrule of the same rule ranked higher

# Official rules, when cards are named.
rules_with_cards:
  words: 0.4
  situations: 0.97
  concepts: 0.26
  card_text: 0.33
  card_concepts: 0.99
  card_rulings: 1.67  # the words of their best official rulings
  card_rulings_concepts: 1.17
  concept_map: 2.06
  faq_votes: 2.15
  much_mapped: 0.96
  much_used: 0.43
  scope_asked: 0.14
  scope_on_cards: 0.71
  out_of_scope: -1.71
  sibling_above: -0.1

# How an entry of the lexicon's `settles` votes.
concept_map:
  on_card: 0.8  # a concept seen on a card, not in the question
  one_card_alone: 0.8  # all its concepts come from one card
  later_rule: 0.7  # each rule after its first
  further_votes: 0.3  # all but a rule's strongest vote

# How a near ruling votes for the rules that it cites.
faq_votes:
  spread: 1.5  # a ruling this far behind the first has a third of its vote
  later_rule: 0.7  # each citation after its first

# Whether the first entry settles the question. Its signals are those of `entries`.
confidence:
  bias: 0
  lead: 0.49  # over the second entry
  lead_over_equals: 0.25  # over the first whose situation fits as well
  last_sentence_coverage: 0.34
  rules_unchecked: -0.43  # no rules are imported, or it cites none
  rules_disagree: -0.67  # the other evidence points to rules that it does not cite
  length: 0.15  # of the question
  coverage: 1.42
  situation_missing: -0.27
  foreign_concepts: -0.77
  foreign_cards: -0.29
  same_cards: 0.69
  general: 0.25

# Thresholds.
status:
  hint_coverage: 0.5  # for a mere hint to bring in a fan rule
  sure: 1.4  # confidence needed for `answer`, as log-odds of being right
  related_coverage: 0.6  # below it, `none`
  ambiguous_coverage: 0.6
  twin_lead: 1  # a twin within this lead is a rival
  open_twin_lead: 3  # the same, when the question lacks what tells them apart
  twin_slack: 0.1
