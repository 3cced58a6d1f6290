// Deciding how sure the answer is. A confident wrong answer is the worst result.
{
  const { sum } = window.kbScorer;
  const POLICY = "tournament-policy";

  const unmet = ({ signals }) => signals.situation_missing + signals.opposite_situation;
  const met = ({ signals }) => signals.situation_asked + signals.situation_on_cards;

  function confidence(reading, [first, second]) {
    return {
      ...first.signals,
      lead: second ? Math.min(first.score - second.score, 3) : 3,
      situation_asked: Math.min(first.signals.situation_asked, 2),
      foreign_concepts: Math.min(first.signals.foreign_concepts, 3),
      cards_named: Math.min(reading.cards.length, 3),
      length: Math.min(reading.meanings.length, 30) / 10,
    };
  }

  function decide(knowledge, reading, ranking) {
    const limits = knowledge.weights.status;
    const [first] = ranking;
    if (!first) return { status: reading.cards.length || reading.named.size ? "related" : "none" };
    const entry = knowledge.tables.get("entries").entries[first.document];
    const { coverage } = first.signals;
    if (!reading.cards.length && coverage < limits.related_coverage / (1 + reading.named.size)) {
      return { status: "none" };
    }
    const isPolicy = reading.concepts.has(POLICY) && !entry.speaks_of.includes(POLICY);
    if (isPolicy || !entry.can_settle) return { status: "related" };
    const rivals = ranking.filter(
      (ranked) =>
        entry.twins.includes(ranked.document) &&
        first.score - ranked.score < limits.twin_lead &&
        unmet(ranked) <= unmet(first) &&
        met(ranked) >= met(first) - limits.twin_slack,
    );
    if (rivals.length && coverage >= limits.ambiguous_coverage && unmet(first) <= 1) {
      return { status: "ambiguous", tied: [first, ...rivals.slice(0, 2)] };
    }
    const signals = confidence(reading, ranking);
    const parts = Object.entries(knowledge.weights.confidence).map(([name, w]) => w * signals[name]);
    const fits = !first.signals.opposite_situation && !rivals.length;
    return { status: sum(parts) >= limits.sure && fits ? "answer" : "related" };
  }

  Object.assign(window.kbScorer, { POLICY, decide });
}
