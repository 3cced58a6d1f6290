// Every ranking of a question, in the order in which they feed each other.
{
  const { CardRulings, cardRulingEvidence, decide, entryEvidence, raiseTo } = window.kbScorer;
  const { rankEntries, rankLines, rankRules, ruleEvidence, ruleIds, searchRules } = window.kbScorer;
  const { rankSections, searchSections } = window.kbScorer;
  const RULES_READ = 3;

  window.kbScorer.rankAll = (knowledge, reading) => {
    const cardRulings = new CardRulings(knowledge, reading);
    const searches = searchRules(knowledge, reading, cardRulings);
    const byWords = searchSections(knowledge, reading);
    const entries = rankEntries(knowledge, reading, cardRulings, searches, byWords);
    const rules = rankRules(knowledge, reading, searches, entries);
    const order = cardRulings.rank(termsOf(knowledge, cardRulings.rulings.length ? rules : []));
    const lines = rankLines(knowledge, reading, entries);
    const evidence = {
      confidence: entryEvidence(knowledge, reading, entries, rules, lines),
      card_ruling_confidence: cardRulingEvidence(knowledge, reading, cardRulings, order),
      rule_confidence: ruleEvidence(reading, rules),
      line_confidence: lines.slice(0, 1).map((line) => line.signals),
    };
    const verdict = decide(knowledge, reading, entries, evidence.confidence, lines);
    const sections = rankSections(knowledge, reading, entries, byWords, verdict.status === "none");
    const cardRulingViews = order.map(({ document }) => cardRulings.rulings[document].view);
    return { reading, entries, rules, cardRulingViews, lines, evidence, verdict, sections };
  };

  function termsOf(knowledge, rules) {
    const terms = new Map();
    for (const [place, id] of ruleIds(knowledge, rules.slice(0, RULES_READ)).entries()) {
      const text = knowledge.ruleView(id, "en")?.text ?? "";
      raiseTo(terms, knowledge.grammar.terms(text, "en"), 1 / (1 + place));
    }
    return terms;
  }
}
