// Ranking the base's rulings and the rules of fan sets.
{
  const { cardConcepts, mapSignals, ones, rank, refined, scaled, sum } = window.kbScorer;
  const CONSIDERED = 60;
  const COMPARED_CLOSELY = 12;
  const TABLE = "entry_postings";

  const isAskedFor = (entry, reading) =>
    !entry.only_with.length || entry.only_with.some((concept) => reading.concepts.has(concept));
  const narrows = (needs, broader) =>
    needs.length > broader.length && broader.every((o) => o.some((c) => needs.flat().includes(c)));

  window.kbScorer.rankEntries = (knowledge, reading) => {
    const { entries } = knowledge.tables.get("entries");
    const weights = knowledge.weights.entries;
    const words = (lang) =>
      knowledge.search(TABLE, lang, knowledge.discountingPairs(reading.terms[lang]));
    const searches = {
      words: words(reading.lang),
      english_words: words("en"),
      concepts: knowledge.search(TABLE, "concept", reading.concepts),
      card_concepts: knowledge.search(TABLE, "concept", cardConcepts(reading.cards)),
      same_cards: knowledge.search(TABLE, "card", ones(reading.cards.map((card) => card.view.name))),
    };
    knowledge.tables.checkpoint();
    const isAllowed = ([document]) =>
      isAskedFor(entries[document], reading) ||
      entries[document].only_with.some((concept) => reading.hinted.includes(concept));
    let signals = mapSignals(searches, (scores) => scaled(new Map([...scores].filter(isAllowed))));
    const coverage = coverageOf(knowledge, reading, entries.length);
    signals = refined(signals, rank(signals, weights, CONSIDERED), (document) => ({
      coverage: coverage(document),
      ...situation(knowledge, reading, entries[document]),
    }));
    const leaders = rank(signals, weights, COMPARED_CLOSELY);
    const whole = leaders.filter((r) => r.signals.situation_whole).map((r) => entries[r.document]);
    signals = refined(signals, leaders, (document) => ({
      nearest_phrasing: nearestPhrasing(knowledge, reading, entries[document], entries.length),
      outdone: whole.some((other) => narrows(other.needs, entries[document].needs)),
    }));
    const ranking = rank(signals, weights, COMPARED_CLOSELY);
    const [first] = ranking;
    const isHintRight =
      first &&
      entries[first.document].only_with.length &&
      first.signals.coverage >= knowledge.weights.status.hint_coverage;
    return ranking.filter(({ document }) => isHintRight || isAskedFor(entries[document], reading));
  };

  function nearestPhrasing({ tables }, { lang, terms, named }, entry, total) {
    const keys = [
      ...[...terms[lang].keys()].filter((term) => !term.includes(" ")).map((t) => `${lang}:${t}`),
      ...[...named.keys()].map((concept) => `concept:${concept}`),
    ];
    const rarity = (having) => Math.log(1 + (total - having + 0.5) / (having + 0.5));
    const asked = new Map(keys.map((key) => [key, rarity((tables.get(TABLE, key)?.length ?? 2) / 2)]));
    const products = (tables.get("phrasings", `${lang}:${entry.id}`) ?? []).map((phrasing) =>
      sum(Object.entries(phrasing).map(([key, weight]) => weight * (asked.get(key) ?? 0))),
    );
    return Math.max(0, ...products) / (100 * Math.hypot(...asked.values()) || 1);
  }

  function coverageOf({ tables }, reading, total) {
    const documents = (key) => (tables.get(TABLE, key) ?? []).filter((_, at) => at % 2 === 0);
    const havings = reading.meanings.map((meaning) => new Set(meaning.flatMap(documents)));
    const weigh = (sets) => sum(sets.map((having) => (1 - having.size / (total + 1)) ** 4));
    const whole = weigh(havings) || 1;
    return (document) => weigh(havings.filter((having) => having.has(document))) / whole;
  }

  function situation(knowledge, reading, entry) {
    const needed = entry.needs.flat();
    const onCards = new Set(
      reading.cards.flatMap((card) => {
        const deeds = card.concepts.filter((concept) => !card.kinds.includes(concept));
        return deeds.some((concept) => needed.includes(concept)) ? deeds : card.concepts;
      }),
    );
    let [asked, byCards, missing] = [0, 0, 0];
    for (const options of entry.needs) {
      const met = (known) => options.filter((c) => known.has(c)).map((c) => knowledge.conceptRarity(c));
      if (met(reading.concepts).length) asked += Math.min(...met(reading.concepts));
      else if (met(onCards).length) byCards += Math.min(...met(onCards));
      else missing += 1;
    }
    const opposed = needed.flatMap((concept) => knowledge.excludes.get(concept) ?? []);
    const foreign = [...reading.named].filter(([concept]) => !entry.speaks_of.includes(concept));
    return {
      situation_asked: asked,
      situation_on_cards: byCards,
      situation_missing: missing,
      situation_whole: entry.needs.length > 0 && !missing,
      opposite_situation: opposed.some((c) => !needed.includes(c) && reading.named.has(c)),
      foreign_concepts: sum(foreign.map(([c, weight]) => weight * knowledge.conceptRarity(c))),
      set_named: entry.only_with.length > 0,
      general: entry.general,
      unfinished: !entry.can_settle,
    };
  }
}
