# The weights of kb/answer/weights.yaml that `make fit` sets, each with the sign that it may take.
# Every other one is set by hand.
entries:
  +: [words, english_words, concepts, coverage, asking_coverage, nearest_phrasing,
      phrasing_coverage, situation_asked, situation_whole, set_named, rule_situations,
      rule_concept_map, rule_much_used, rule_much_mapped,
      kind_answered, kind_spoken_of, tournament_named, level_named, mistake_named, regular_level,
      section_words, section_support, policy_words]
  -: [situation_missing, foreign_concepts, foreign_story, general]
  any: [kind_unsaid, policy]
entries_with_cards:
  +: [words, english_words, concepts, coverage, asking_coverage, nearest_phrasing,
      phrasing_coverage, situation_asked, situation_whole, set_named, rule_situations,
      rule_concept_map, rule_much_used, rule_much_mapped, card_concepts, like_examples,
      card_rulings, card_rulings_concepts, rule_card_rulings_concepts, same_cards,
      situation_on_cards,
      kind_answered, kind_spoken_of, tournament_named, level_named, mistake_named, regular_level,
      section_words, section_support, policy_words]
  -: [situation_missing, foreign_concepts, foreign_story, general, foreign_cards]
  any: [kind_unsaid, policy]
card_rulings:
  +: [words, asking_words, concepts, other_cards_concepts, names_other_card]
rules:
  +: [words, situations, concepts, concept_map, faq_votes, much_mapped, much_used]
rules_with_cards:
  +: [words, situations, concepts, card_concepts, card_rulings_concepts,
      concept_map, faq_votes, much_mapped, much_used]
  -: [out_of_scope]
confidence:
  +: [share, log_share, words, coverage, asking_coverage, nearest_phrasing, phrasing_coverage,
      situation_asked, same_cards, interaction, rules_agree, kind_answered, situation_whole,
      card_rulings, section_share, policy_words]
  -: [situation_missing, foreign_concepts, foreign_story, foreign_cards, line_overrides,
      tournament_ignored]
  any: [bias, length, cards, general, kind_unsaid, policy]
card_ruling_confidence:
  +: [share, log_share, coverage, asking_coverage, rules_text, concepts, other_cards_concepts,
      names_other_card]
  any: [bias, length, cards, among_many]
rule_confidence:
  +: [share, log_share, words, situations, concept_map, faq_votes]
  any: [bias, length, cards]
line_confidence:
  +: [overrides, overrides_ruling, overrides_any_ruling, overrides_concept, words, concepts]
  any: [bias, static, keyword, spoken_of, several_cards, length]
