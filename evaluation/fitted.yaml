# The weights of kb/answer/weights.yaml that `make fit` sets, each with the sign that it may take.
# Every other one is set by hand.
entries:
  +: [words, english_words, concepts, card_concepts, same_cards, coverage, situation_asked,
      situation_on_cards, situation_whole, set_named, nearest_phrasing, phrasing_coverage,
      last_sentence_coverage]
  -: [situation_missing, foreign_concepts, foreign_cards, general]
card_rulings:
  +: [words, other_cards_text, rules_text, concepts, other_cards_concepts, names_other_card,
      names_own_card]
rules:
  +: [words, situations, concepts, concept_map, faq_votes, much_mapped, much_used, scope_asked]
  -: [out_of_scope]
rules_with_cards:
  +: [words, situations, concepts, card_text, card_concepts, card_rulings, card_rulings_concepts,
      concept_map, faq_votes, much_mapped, much_used, scope_asked, scope_on_cards]
  -: [out_of_scope]
confidence:
  +: [lead, lead_over_equals, last_sentence_coverage, coverage, same_cards]
  -: [rules_disagree, situation_missing, foreign_concepts, foreign_cards]
  any: [length, general, bias]
