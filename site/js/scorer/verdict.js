// Deciding how sure the answer is. A confident wrong answer is the worst result.
{
  const { isOtherLevel, unmet, weighed } = window.kbScorer;

  const met = ({ signals }) => signals.situation_asked + signals.situation_on_cards;

  function decide(knowledge, reading, ranking, evidence, lines) {
    const limits = knowledge.weights.status;
    const [first] = ranking;
    if (!first) return { status: reading.cards.length || reading.named.size ? "related" : "none" };
    const entry = knowledge.entries[first.document];
    const { coverage } = first.signals;
    const leastCoverage = limits.related_coverage / (1 + reading.named.size);
    const isNewTerm = [...reading.named.keys()].some((concept) => concept.startsWith("rule:"));
    if (!reading.cards.length && !isNewTerm && coverage < leastCoverage) return { status: "none" };
    if (!entry.can_settle || entry.needs_review || isOtherLevel(reading, entry)) return { status: "related" };
    const isOwnQuestion = (ranked) => Boolean(ranked.signals.same_question) === (ranked === first);
    if (ranking.every(isOwnQuestion)) return { status: "answer" };
    const hasCards = reading.cards.length || reading.unknownCards.length || reading.cardChoices.length;
    if (first.signals.definition_asked && !hasCards) return { status: "answer" };
    const rivals = ranking.filter(
      (ranked) =>
        ranked !== first &&
        entry.twins.includes(knowledge.entries[ranked.document].id) &&
        !ranked.signals.other_level &&
        first.score - ranked.score < limits[unmet(first) ? "open_twin_lead" : "twin_lead"] &&
        unmet(ranked) <= unmet(first) &&
        met(ranked) >= met(first) - limits.twin_slack,
    );
    const isOverridden = isOverriding(knowledge, lines);
    if (rivals.length && coverage >= limits.ambiguous_coverage && unmet(first) <= 1 && !isOverridden) {
      return { status: "ambiguous", tied: [first, ...rivals.slice(0, 2)] };
    }
    const needed = limits.sure + limits.sure_by_length * evidence[0].length;
    const isSure = weighed(evidence[0], knowledge.weights.confidence) >= needed;
    const doubts = [
      rivals.length,
      !reading.meanings.length,
      first.signals.opposite_situation,
      reading.meanings.length <= limits.short_question && isApart(limits, reading, first),
      reading.unknownCards.length || reading.hasGuess,
      reading.cardChoices.some((choice) => !choice.chosen),
      knowledge.variants.some((c) => reading.named.has(c) && !entry.speaks_of.includes(c)),
      entry.general && (reading.cards.length > 1 || !first.signals.situation_asked),
      lines.some((line) => line.isUnexplained),
      isOverridden,
    ];
    return { status: isSure && !doubts.some(Boolean) ? "answer" : "related", isOverridden };
  }

  function isApart(limits, { cards }, { signals }) {
    if (signals.side_concepts) return true;
    return cards.length ? signals.situation_missing : signals.coverage < limits.short_coverage;
  }

  function isOverriding({ weights }, lines) {
    const isDecisive = ({ signals }) =>
      !signals.spoken_of && weighed(signals, weights.line_confidence) >= weights.status.line_doubt;
    return lines.slice(0, 1).some(isDecisive) || lines.some((line) => line.overridesFirst);
  }

  Object.assign(window.kbScorer, { decide });
}
