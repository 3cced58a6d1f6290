// Ranking the official rules, as a judge would: from the mechanisms in play.
{
  const { add, cardConcepts, mapSignals, rank, refined, rounded, scaled, sum } = window.kbScorer;
  const CONSIDERED = 60;
  const VOTERS = 12;

  const ruleWeights = ({ weights }, { cards }) =>
    weights[cards.length ? "rules_with_cards" : "rules"];
  const rulesSet = (knowledge) => knowledge.importedSets("rules")[0];
  const citedRules = (knowledge, document) =>
    knowledge.ruleDocuments(rulesSet(knowledge), knowledge.entries[document].cites);

  function ruleIds(knowledge, rules) {
    const name = rulesSet(knowledge);
    return rules.map((r) => `${name}:${knowledge.tables.get("rulebooks", name).numbers[r.document]}`);
  }

  Object.assign(window.kbScorer, { citedRules, ruleIds, rulesSet });

  // The evidence for each rule, but for the rulings' votes. Null when no rules are imported.
  window.kbScorer.searchRules = (knowledge, reading, cardRulings) => {
    const name = rulesSet(knowledge);
    if (!name) return null;
    const search = (field, terms) => knowledge.search("rule_postings", `${name}/${field}`, terms);
    const asked = knowledge.discountingPairs(reading.terms.en);
    const searches = {
      words: search("text", asked),
      situations: search("situation", asked),
      concepts: search("concept", reading.concepts),
      card_concepts: search("concept", cardConcepts(reading.cards)),
      card_rulings_concepts: search("concept", cardRulings.leadingConcepts),
      concept_map: conceptMap(knowledge, reading, knowledge.tables.get("rulebooks", name).settles),
    };
    return mapSignals(searches, scaled);
  };

  window.kbScorer.rankRules = (knowledge, reading, searches, entries) => {
    if (!searches) return [];
    const book = knowledge.tables.get("rulebooks", rulesSet(knowledge));
    const weights = ruleWeights(knowledge, reading);
    const onCards = cardConcepts(reading.cards);
    let signals = { ...searches, faq_votes: scaled(votes(knowledge, entries, book.numbers)) };
    signals = refined(signals, rank(signals, weights, CONSIDERED), (document) => {
      const scope = book.scopes[document];
      const isInPlay = scope.some((concept) => reading.concepts.has(concept) || onCards.has(concept));
      return {
        much_used: book.uses[document] / 3,
        much_mapped: Math.log1p(book.mapped[document]) / 3,
        out_of_scope: scope.length > 0 && !isInPlay,
      };
    });
    return varied(rank(signals, weights, CONSIDERED), book.numbers, weights.sibling_above);
  };

  function conceptMap(knowledge, reading, settles) {
    const weights = knowledge.weights.concept_map;
    // Where each concept is seen: the question is source 0, then each card.
    const sources = new Map();
    [reading.concepts, ...reading.cards.map((card) => cardConcepts([card]))].forEach(
      (seen, source) => {
        for (const [concept, weight] of seen) {
          const value = (source ? weights.on_card : weight) * knowledge.conceptRarity(concept);
          sources.set(concept, [...(sources.get(concept) ?? []), { value, concept, source }]);
        }
      },
    );
    const strongestFirst = (a, b) =>
      b.value - a.value || (b.concept > a.concept) - (b.concept < a.concept) || b.source - a.source;
    const got = new Map();
    for (const [when, rules] of settles) {
      const used = [];
      const isMet = when.every((options) => {
        const found = options.flatMap((concept) => sources.get(concept) ?? []);
        const [best] = found.filter((one) => !used.includes(one)).sort(strongestFirst);
        return best && used.push(best);
      });
      if (!isMet) continue;
      const isOneCard = used.every(({ source }) => source && source === used[0].source);
      const strength =
        sum(used.map(({ value }) => value)) * (isOneCard ? weights.one_card_alone : 1);
      rules.forEach((rule, place) => {
        got.set(rule, [...(got.get(rule) ?? []), strength * weights.later_rule ** place]);
      });
    }
    const total = (all) => Math.max(...all) + weights.further_votes * (sum(all) - Math.max(...all));
    return new Map([...got].map(([rule, all]) => [rule, total(all)]));
  }

  function votes(knowledge, ranking, numbers) {
    const [weights, name] = [knowledge.weights.faq_votes, rulesSet(knowledge)];
    const got = new Map();
    for (const ranked of ranking.slice(0, VOTERS)) {
      const strength = Math.exp((ranked.score - ranking[0].score) / weights.spread);
      for (const [place, rule] of citedRules(knowledge, ranked.document).entries()) {
        const vote = strength * weights.later_rule ** place;
        const [parent = rule] = knowledge.ruleDocuments(name, [`${name}:${familyOf(numbers[rule])}`]);
        add(got, rule, vote);
        if (parent !== rule) add(got, parent, vote * weights.parent);
      }
    }
    return got;
  }

  function familyOf(number) {
    return number.replace(/[a-z]+$/, "");
  }

  // Five ideas before five siblings.
  function varied(ranking, numbers, weight) {
    const seen = new Map();
    return ranking
      .map(({ document, score, signals }) => {
        const family = familyOf(numbers[document]);
        return {
          document,
          signals,
          score: score + weight * (add(seen, family, 1).get(family) - 1),
        };
      })
      .sort((a, b) => rounded(b.score) - rounded(a.score) || a.document - b.document);
  }
}
