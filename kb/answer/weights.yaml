# Every weight of the ranking. A score is the sum of its signals, each times its weight; most
# signals run from 0 to 1. `kb ask --explain` shows them by these names. The site's scorer reads
# the same values. `make fit` writes those that bear no mark: see docs/ranking.md.

# How much each part of a question counts, against 1 for a word of its last sentence.
terms:
  narration: 0.3  # [by hand] "cast" or "control" before a card
  pair: 0.5  # [by hand] two words in a row
  slang: 0.8  # [by hand] what slang stands for
  learned: 0.8  # [by hand] a translation learned from the cards
  earlier_sentence: 0.8  # [by hand]
  implied_concept: 0.5  # [by hand]
  card_choice_lead: 3  # [by hand] how much better one card must fit to take a short name

# Rulings of the base and fan rules.
entries:
  words: 3.1  # in the question's language
  english_words: 1.02  # once translated
  concepts: 0.88
  card_concepts: 1.46  # concepts in the cards' text
  same_cards: 1.21  # it cites a card named
  coverage: 1.63  # share of the question that it speaks of
  situation_asked: 0  # its `concepts` found in the question
  situation_on_cards: 2.21  # or only on the cards
  situation_missing: -0.67  # or nowhere
  situation_whole: 1.34  # none is missing
  opposite_situation: -1.5  # [by hand] the question has its twin's concept
  foreign_concepts: -1.18  # concepts asked about that it ignores
  set_named: 0.67  # a fan rule whose set or mechanic is named
  general: -0.67  # it has one concept only
  nearest_phrasing: 0
  outdone: -1.5  # [by hand] a special case of it fits too
  same_question: 8  # [by hand] its own question, word for word
  phrasing_coverage: 1.52  # as coverage, within its ways of being asked
  last_sentence_coverage: 0  # the same, for the sentence that holds the question
  foreign_cards: -0.94  # cards that do something it ignores
  unfinished: -1  # [by hand] a draft, or a rule with no concepts

# Official rulings of the cards named.
card_rulings:
  words: 1.11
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
  card_text: 0  # [by hand]
  card_concepts: 0  # [by hand]
  card_rulings: 0  # [by hand]
  card_rulings_concepts: 0  # [by hand]
  concept_map: 0.49
  faq_votes: 3.93
  much_mapped: 0  # many entries of the concept map lead to it
  much_used: 0  # the lexicon's `use`
  scope_asked: 0  # its keyword or variant is in the question
  scope_on_cards: 0  # [by hand] or on a card
  out_of_scope: -1.37  # or nowhere
  sibling_above: -0.1  # [by hand] for each subrule of the same rule ranked higher

# Official rules, when cards are named.
rules_with_cards:
  words: 0
  situations: 1.4
  concepts: 0.02
  card_text: 0
  card_concepts: 0.88
  card_rulings: 1.21  # the words of their best official rulings
  card_rulings_concepts: 1.66
  concept_map: 2.48
  faq_votes: 2.89
  much_mapped: 1.28
  much_used: 0.61
  scope_asked: 0
  scope_on_cards: 0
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

# Whether the first entry settles the question. Its signals are those of `entries`.
confidence:
  bias: -1.88
  lead: 0.65  # over the second entry
  lead_over_equals: 0  # over the first whose situation fits as well
  last_sentence_coverage: 0.45
  rules_unchecked: -0.43  # [by hand] no rules are imported, or it cites none
  rules_disagree: -0.48  # the other evidence points to rules that it does not cite
  length: 0.84  # of the question
  coverage: 1.45
  situation_missing: -0.37
  foreign_concepts: -0.93
  foreign_cards: -1.03
  same_cards: 0.25
  general: -1.11

# Thresholds.
status:
  hint_coverage: 0.5  # [by hand] for a mere hint to bring in a fan rule
  sure: 1.4  # [by hand] confidence needed for `answer`, as log-odds of being right
  related_coverage: 0.6  # [by hand] below it, `none`
  ambiguous_coverage: 0.6  # [by hand]
  twin_lead: 1  # [by hand] a twin within this lead is a rival
  open_twin_lead: 3  # [by hand] the same, when the question lacks what tells them apart
  twin_slack: 0.1  # [by hand]
