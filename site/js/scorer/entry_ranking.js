// Ranking the base's rulings and the rules of fan sets.
{
  const { cardConcepts, mapSignals, ones, rank, refined, scaled, sum } = window.kbScorer;
  const CONSIDERED = 60;
  const COMPARED_CLOSELY = 12;
  const TABLE = "entry_postings";

  const isAskedFor = (entry, reading) =>
    !entry.only_with.length || entry.only_with.some((concept) => reading.concepts.has(concept));
  const shareOf = (words) => sum(words.map((word) => word.share));
  const covered = (words, keys) =>
    shareOf(words.filter((word) => word.keys.some((key) => keys.has(key)))) / (shareOf(words) || 1);
  const narrows = (needs, broader) =>
    needs.length > broader.length && broader.every((o) => o.some((c) => needs.flat().includes(c)));

  window.kbScorer.rankEntries = (knowledge, reading) => {
    const { entries } = knowledge;
    const weights = knowledge.weights.entries;
    const words = (lang) =>
      knowledge.search(TABLE, lang, knowledge.discountingPairs(reading.terms[lang]));
    const searches = {
      words: words(reading.lang),
      english_words: words("en"),
      concepts: knowledge.search(TABLE, "concept", reading.concepts),
      card_concepts: knowledge.search(TABLE, "concept", cardConcepts(reading.cards)),
      same_cards: knowledge.search(
        TABLE,
        "card",
        ones(reading.cards.map((card) => card.view.name)),
      ),
      same_question: knowledge.search(TABLE, "question", ones([reading.wording])),
    };
    knowledge.tables.checkpoint();
    const isNamed = (name) => reading.cards.some((card) => card.view.name === name);
    const isAllowed = ([document]) =>
      entries[document].about_cards.every((options) => options.some(isNamed)) &&
      (isAskedFor(entries[document], reading) ||
        entries[document].only_with.some((concept) => reading.hinted.includes(concept)));
    let signals = mapSignals(searches, (scores) => scaled(new Map([...scores].filter(isAllowed))));
    const weighed = weighedWords(knowledge, reading, entries.length);
    const last = weighed.slice(reading.preamble);
    signals = refined(signals, rank(signals, weights, CONSIDERED), (document) => ({
      coverage: shareOf(weighed.filter((word) => word.entries.has(document))),
      ...situation(knowledge, reading, entries[document]),
    }));
    const leaders = rank(signals, weights, COMPARED_CLOSELY);
    const whole = leaders.filter((r) => r.signals.situation_whole).map((r) => entries[r.document]);
    signals = refined(signals, leaders, (document) => {
      const { id, needs } = entries[document];
      const phrasings = knowledge.tables.get("phrasings", `${reading.lang}:${id}`) ?? [];
      const askedWith = new Set(phrasings.flatMap(Object.keys));
      return {
        nearest_phrasing: nearestPhrasing(knowledge, reading, phrasings, entries.length),
        phrasing_coverage: covered(weighed, askedWith),
        last_sentence_coverage: covered(last.length ? last : weighed, askedWith),
        outdone: whole.some((other) => narrows(other.needs, needs)),
      };
    });
    const ranking = rank(signals, weights, COMPARED_CLOSELY);
    const [first] = ranking;
    const isHintRight =
      first &&
      entries[first.document].only_with.length &&
      first.signals.coverage >= knowledge.weights.status.hint_coverage;
    return ranking.filter(({ document }) => isHintRight || isAskedFor(entries[document], reading));
  };

  function nearestPhrasing({ tables }, { lang, terms, named }, phrasings, total) {
    const keys = [
      ...[...terms[lang].keys()].filter((term) => !term.includes(" ")).map((t) => `${lang}:${t}`),
      ...[...named.keys()].map((concept) => `concept:${concept}`),
    ];
    const rarity = (having) => Math.log(1 + (total - having + 0.5) / (having + 0.5));
    const asked = new Map(
      keys.map((key) => [key, rarity((tables.get(TABLE, key)?.length ?? 2) / 2)]),
    );
    const products = phrasings.map((phrasing) =>
      sum(Object.entries(phrasing).map(([key, weight]) => weight * (asked.get(key) ?? 0))),
    );
    return Math.max(0, ...products) / (100 * Math.hypot(...asked.values()) || 1);
  }

  function weighedWords({ tables }, { meanings }, total) {
    const documents = (key) => (tables.get(TABLE, key) ?? []).filter((_, at) => at % 2 === 0);
    const speakers = meanings.map((keys) => new Set(keys.flatMap(documents)));
    const weights = speakers.map((entries) => (1 - entries.size / (total + 1)) ** 4);
    return meanings.map((keys, at) => ({
      keys,
      entries: speakers[at],
      share: weights[at] / sum(weights),
    }));
  }

  function situation(knowledge, reading, entry) {
    const needed = entry.needs.flat();
    const onCards = new Set();
    let foreignCards = 0;
    for (const card of reading.cards) {
      const effects = card.concepts.filter((concept) => !card.kinds.includes(concept));
      const isCause = effects.some((concept) => needed.includes(concept));
      for (const concept of isCause ? effects : card.concepts) onCards.add(concept);
      if (entry.cards.includes(card.view.name)) continue;
      const ignored = effects.filter((concept) => !entry.speaks_of.includes(concept));
      foreignCards += Math.max(0, ...ignored.map((concept) => knowledge.conceptRarity(concept)));
    }
    let [asked, byCards, missing] = [0, 0, 0];
    for (const options of entry.needs) {
      const met = (known) =>
        options.filter((c) => known.has(c)).map((c) => knowledge.conceptRarity(c));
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
      foreign_cards: foreignCards,
      set_named: entry.only_with.length > 0,
      general: entry.general,
      unfinished: !entry.can_settle,
    };
  }
}
