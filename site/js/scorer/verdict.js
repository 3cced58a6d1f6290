// Deciding how sure the answer is. A confident wrong answer is the worst result.
{
  const { sum } = window.kbScorer;
  const CAP = 3;
  const POLICY = "tournament-policy";

  const unmet = ({ signals }) => signals.situation_missing + signals.opposite_situation;
  const met = ({ signals }) => signals.situation_asked + signals.situation_on_cards;

  function confidence(weights, reading, [first, second]) {
    const lead = second ? first.score - second.score : CAP;
    const signals = { ...first.signals, lead, length: reading.meanings.length / 10 };
    return sum(Object.entries(weights).map(([name, w]) => w * Math.min(signals[name], CAP)));
  }

  function decide(knowledge, reading, ranking) {
    const limits = knowledge.weights.status;
    const [first] = ranking;
    if (!first) return { status: reading.cards.length || reading.named.size ? "related" : "none" };
    const entry = knowledge.tables.get("entries").entries[first.document];
    const { coverage } = first.signals;
    const isPolicy = reading.concepts.has(POLICY) && !entry.speaks_of.includes(POLICY);
    const leastCoverage = limits.related_coverage / (isPolicy ? 1 : 1 + reading.named.size);
    if (!reading.cards.length && coverage < leastCoverage) return { status: "none" };
    if (isPolicy || !entry.can_settle) return { status: "related" };
    const rivals = ranking.filter(
      (ranked) =>
        entry.twins.includes(ranked.document) &&
        first.score - ranked.score < limits[unmet(first) ? "open_twin_lead" : "twin_lead"] &&
        unmet(ranked) <= unmet(first) &&
        met(ranked) >= met(first) - limits.twin_slack,
    );
    if (rivals.length && coverage >= limits.ambiguous_coverage && unmet(first) <= 1) {
      return { status: "ambiguous", tied: [first, ...rivals.slice(0, 2)] };
    }
    const isSure = confidence(knowledge.weights.confidence, reading, ranking) >= limits.sure;
    const isCardUnknown = reading.cardChoices.some((choice) => !choice.chosen);
    const fits = !(first.signals.opposite_situation || rivals.length || isCardUnknown);
    return { status: isSure && fits ? "answer" : "related" };
  }

  Object.assign(window.kbScorer, { POLICY, decide });
}
