// What the rankings share.
{
  const scorer = window.kbScorer;
  const { add, ones, sum } = scorer;
  const [UNKNOWN_RARITY, MOST_RARITY] = [1, 5];

  Object.assign(scorer, {
    cardConcepts: (cards) => ones(cards.flatMap((card) => card.concepts)),
    rounded: (score) => Math.floor(score * 1e7 + 0.5),

    mapSignals: (signals, change) =>
      Object.fromEntries(Object.entries(signals).map(([name, scores]) => [name, change(scores)])),

    // A document's score is the sum of its signals, each times its weight.
    rank(signals, weights, most) {
      const totals = new Map();
      for (const [name, scores] of Object.entries(signals)) {
        for (const [document, value] of scores) add(totals, document, (weights[name] ?? 0) * value);
      }
      return [...totals]
        .sort((a, b) => scorer.rounded(b[1]) - scorer.rounded(a[1]) || a[0] - b[0])
        .slice(0, most)
        .map(([document, score]) => ({
          document,
          score,
          signals: scorer.mapSignals(signals, (scores) => scores.get(document) ?? 0),
        }));
    },

    // Keeps only the ranked documents, and gives each the signals that `more` returns for it.
    refined(signals, ranking, more) {
      const kept = scorer.mapSignals(
        signals,
        (scores) => new Map(ranking.map(({ document }) => [document, scores.get(document) ?? 0])),
      );
      for (const { document } of ranking) {
        for (const [name, value] of Object.entries(more(document))) {
          (kept[name] ??= new Map()).set(document, Number(value));
        }
      }
      return kept;
    },

    // The share of these words of the question, by rarity, that an English text has.
    englishCoverage({ tables }, meanings, terms) {
      const held = new Set(terms.map((term) => `en:${term}`));
      let [whole, covered] = [0, 0];
      for (const keys of meanings) {
        const english = keys.find((key) => key.startsWith("en:"))?.slice(3) ?? "";
        const weight = Math.min(tables.get("rarity", english) || UNKNOWN_RARITY, MOST_RARITY);
        whole += weight;
        covered += weight * keys.some((key) => held.has(key));
      }
      return whole ? covered / whole : 0;
    },

    shares(ranking) {
      const best = Math.max(...ranking.map(({ score }) => score));
      const odds = ranking.map(({ score }) => Math.exp(score - best));
      const whole = sum(odds);
      return odds.map((one) => one / whole);
    },
  });
}
