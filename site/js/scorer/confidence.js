// The evidence that an item alone settles the question. Weighed, it gives the log-odds.
{
  const { citedRules, englishCoverage, mapSignals, shares, sum } = window.kbScorer;
  const { sectionShares, tournamentSignals } = window.kbScorer;
  const CANDIDATES = 3;
  const CAP = 3;

  const unmet = ({ signals }) => signals.situation_missing + signals.opposite_situation;

  function entryEvidence(knowledge, reading, ranking, rules, lines) {
    const ruleShares = new Map(shares(rules).map((share, at) => [rules[at].document, share]));
    const pooled = sectionShares(knowledge, ranking);
    return ruleEvidence(reading, ranking).map((signals, place) => {
      const { section } = knowledge.entries[ranking[place].document];
      const cited = rules.length ? citedRules(knowledge, ranking[place].document) : [];
      return {
        ...signals,
        section_share: pooled.get(section) ?? 0,
        tournament_ignored: section ? 0 : sum(Object.values(tournamentSignals(reading))),
        rules_unchecked: !cited.length && !section,
        rules_agree: sum(cited.map((rule) => ruleShares.get(rule) ?? 0)),
        line_overrides: Math.max(0, ...lines.map((line) => line.signals.overrides_concept)),
      };
    });
  }

  function cardRulingEvidence(knowledge, reading, { rulings }, ranking) {
    const asking = reading.asking.map((place) => reading.meanings[place]);
    return ruleEvidence(reading, ranking).map((signals, place) => {
      const { terms } = rulings[ranking[place].document];
      return {
        ...signals,
        coverage: englishCoverage(knowledge, reading.meanings, terms),
        asking_coverage: englishCoverage(knowledge, asking, terms),
        among_many: Math.log(ranking.length) / 2,
      };
    });
  }

  // What every kind of item has; a rule has nothing more.
  function ruleEvidence(reading, ranking) {
    const chances = shares(ranking);
    return ranking.slice(0, CANDIDATES).map(({ signals }, place) => ({
      ...mapSignals(signals, (value) => Math.min(value, CAP)),
      bias: 1,
      share: chances[place],
      log_share: Math.max(Math.log(chances[place] || 1e-9), -2 * CAP),
      length: Math.min(reading.meanings.length / 10, CAP),
      cards: Math.min(reading.cards.length, CAP),
    }));
  }

  Object.assign(window.kbScorer, { CANDIDATES, cardRulingEvidence, entryEvidence, ruleEvidence, unmet });
}
