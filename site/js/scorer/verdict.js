// Deciding how sure the answer is. A confident wrong answer is the worst result.
{
  const { confidence, unmet } = window.kbScorer;
  const POLICY = "tournament-policy";

  const met = ({ signals }) => signals.situation_asked + signals.situation_on_cards;

  function decide(knowledge, reading, ranking, rules) {
    const limits = knowledge.weights.status;
    const [first] = ranking;
    if (!first) return { status: reading.cards.length || reading.named.size ? "related" : "none" };
    const entry = knowledge.entries[first.document];
    const { coverage } = first.signals;
    const isPolicy = reading.concepts.has(POLICY) && !entry.needs.flat().includes(POLICY);
    const leastCoverage = limits.related_coverage / (isPolicy ? 1 : 1 + reading.named.size);
    if (!reading.cards.length && coverage < leastCoverage) return { status: "none" };
    if (isPolicy || !entry.can_settle) return { status: "related" };
    const isOwnQuestion = (ranked) => Boolean(ranked.signals.same_question) === (ranked === first);
    if (ranking.every(isOwnQuestion)) return { status: "answer" };
    const rivals = ranking.filter(
      (ranked) =>
        entry.twins.includes(knowledge.entries[ranked.document].id) &&
        first.score - ranked.score < limits[unmet(first) ? "open_twin_lead" : "twin_lead"] &&
        unmet(ranked) <= unmet(first) &&
        met(ranked) >= met(first) - limits.twin_slack,
    );
    if (rivals.length && coverage >= limits.ambiguous_coverage && unmet(first) <= 1) {
      return { status: "ambiguous", tied: [first, ...rivals.slice(0, 2)] };
    }
    const isSure = confidence(knowledge, reading, ranking, rules) >= limits.sure;
    const doubts = [
      rivals.length,
      !reading.meanings.length,
      first.signals.opposite_situation,
      reading.unknownCards.length || reading.hasGuess,
      reading.cardChoices.some((choice) => !choice.chosen),
      knowledge.variants.some((c) => reading.named.has(c) && !entry.speaks_of.includes(c)),
      entry.general && !first.signals.situation_asked,
    ];
    return { status: isSure && !doubts.some(Boolean) ? "answer" : "related" };
  }

  Object.assign(window.kbScorer, { POLICY, decide });
}
