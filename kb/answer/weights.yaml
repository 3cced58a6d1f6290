terms:
  narration: 0.3
  pair: 0.5
  slang: 0.8
  learned: 0.8
  earlier_sentence: 0.8
  implied_concept: 0.5
  card_choice_lead: 3
entries:
  words: 2.63
  english_words: 2.16
  concepts: 1.04
  card_concepts: 1.51
  same_cards: 2.03
  coverage: 1.99
  situation_asked: 0.02
  situation_on_cards: 2.77
  situation_missing: -1.02
  situation_whole: 0.69
  opposite_situation: -1.5
  foreign_concepts: -1.06
  set_named: 0.7
  general: -0.32
  nearest_phrasing: 0.82
  outdone: -0.47
  unfinished: -1
card_rulings:
  words: 0.04
  other_cards_text: 1.52
  rules_text: 0.51
  concepts: 0
  other_cards_concepts: 1.25
  names_other_card: 0.59
  names_own_card: 0.87
  few_rulings: 0
rules:
  words: 2.22
  situations: 2.85
  concepts: 2.01
  card_text: 0
  card_concepts: 0
  card_rulings: 0
  card_rulings_concepts: 0
  concept_map: 1.33
  faq_votes: 2.13
  much_mapped: 0
  much_used: 0
  scope_asked: 0.94
  scope_on_cards: 0
  out_of_scope: -0.76
  sibling_above: -0.1
rules_with_cards:
  words: 0.21
  situations: 0.83
  concepts: 0.43
  card_text: 0.27
  card_concepts: 1.64
  card_rulings: 1.08
  card_rulings_concepts: 0.96
  concept_map: 2.14
  faq_votes: 2.44
  much_mapped: 1.13
  much_used: 0.21
  scope_asked: 0
  scope_on_cards: 0.98
  out_of_scope: -1.49
  sibling_above: -0.1
concept_map:
  on_card: 0.8
  one_card_alone: 0.6
  later_rule: 0.7
  further_votes: 0.3
faq_votes:
  spread: 1
  later_rule: 0.7
confidence:
  nearest_phrasing: 0
  lead: 1
  coverage: 3
  words: 1
  situation_asked: 0.5
  situation_missing: -1.5
  situation_on_cards: 0
  foreign_concepts: -1
  general: 0
  set_named: 0
  cards_named: -0.3
  length: 0
status:
  hint_coverage: 0.5
  sure: 4
  related_coverage: 0.6
  ambiguous_coverage: 0.6
  twin_lead: 1
  twin_slack: 0.1
