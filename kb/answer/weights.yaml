terms: {pair: 0.5, slang: 0.8, learned: 0.8, earlier_sentence: 0.8, implied_concept: 0.5, card_choice_lead: 3}
entries: {words: 3, english_words: 1, concepts: 1.5, card_concepts: 0.5, same_cards: 0.5, coverage: 1.5, situation_asked: 1, situation_on_cards: 0.6, situation_missing: -0.5, situation_whole: 0.5, opposite_situation: -1.5, foreign_concepts: -0.3, set_named: 1, general: -0.3, unfinished: -1}
card_rulings: {words: 1, other_cards_text: 0.6, rules_text: 0.5, concepts: 0.5, other_cards_concepts: 0.5, names_other_card: 0.5, names_own_card: 0.1, few_rulings: 0.2}
rules: {words: 1, situations: 1, concepts: 0.5, card_text: 0.3, card_text_situations: 0.3, card_concepts: 0.3, card_rulings: 0.5, card_rulings_situations: 0.3, card_rulings_concepts: 0.2, concept_map: 1, faq_votes: 1, much_used: 0.7, scope_asked: 0.3, scope_on_cards: 0.2, out_of_scope: -1, sibling_above: -0.1}
concept_map: {on_card: 0.8, one_card_alone: 0.6, later_rule: 0.7, further_votes: 0.3}
faq_votes: {spread: 1, later_rule: 0.7}
confidence: {lead: 1, coverage: 3, words: 1, situation_asked: 0.5, situation_missing: -1.5, situation_on_cards: 0, foreign_concepts: -1, general: 0, set_named: 0, cards_named: -0.3, length: 0}
status: {sure: 4, related_coverage: 0.6, ambiguous_coverage: 0.6, twin_lead: 1, twin_slack: 0.1}
