// The evidence that the first entry settles the question, and the reasons to doubt it.
{
  const { citedRules, ruleWeights, sum } = window.kbScorer;
  const CAP = 3;

  const unmet = ({ signals }) => signals.situation_missing + signals.opposite_situation;

  function confidence(knowledge, reading, [first, ...others], rules) {
    const cited = rules.length ? citedRules(knowledge, first) : [];
    const equals = others.filter((r) => unmet(r) <= unmet(first) && !r.signals.outdone);
    const leadOver = ([next]) => (next ? first.score - next.score : CAP);
    const signals = {
      ...first.signals,
      lead: leadOver(others),
      lead_over_equals: leadOver(equals),
      bias: 1,
      length: reading.meanings.length / 10,
      rules_unchecked: !cited.length,
      rules_disagree: disagreement(knowledge, reading, cited, rules),
    };
    const weights = Object.entries(knowledge.weights.confidence);
    return sum(weights.map(([name, weight]) => weight * Math.min(signals[name], CAP)));
  }

  function disagreement(knowledge, reading, cited, rules) {
    if (!cited.length) return 0;
    const vote = ruleWeights(knowledge, reading).faq_votes;
    const scores = new Map(rules.map((r) => [r.document, r.score - vote * r.signals.faq_votes]));
    return Math.max(...scores.values()) - Math.max(...cited.map((rule) => scores.get(rule) ?? 0));
  }

  Object.assign(window.kbScorer, { confidence, unmet });
}
