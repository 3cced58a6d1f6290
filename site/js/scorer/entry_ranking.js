// Ranking the base's rulings and the rules of fan sets.
{
  const { cardConcepts, mapSignals, ones, rank, refined, scaled, sum } = window.kbScorer;
  const { citedRules, policyLeaning, policySignals, rulesSet, sectionShares, situationSignals } = window.kbScorer;
  const [CONSIDERED, BY_WORDS_ALONE] = [50, 15];
  const COMPARED_CLOSELY = 12;
  const RULE_EVIDENCE = ["situations", "concept_map", "card_rulings_concepts"];
  const TABLE = "entry_postings";

  const isAskedFor = (entry, reading) =>
    !entry.only_with.length || entry.only_with.some((concept) => reading.concepts.has(concept));
  const shareOf = (words) => sum(words.map((word) => word.share));
  const covered = (words, keys) =>
    shareOf(words.filter((word) => word.keys.some((key) => keys.has(key)))) / (shareOf(words) || 1);
  const coveredBy = (words, entry) =>
    shareOf(words.filter((word) => word.entries.has(entry))) / (shareOf(words) || 1);
  const narrows = (needs, broader) =>
    needs.length > broader.length && broader.every((o) => o.some((c) => needs.flat().includes(c)));

  window.kbScorer.rankEntries = (knowledge, reading, cardRulings, ruleSearches, sections) => {
    const { entries } = knowledge;
    const weights = knowledge.weights[reading.cards.length ? "entries_with_cards" : "entries"];
    const onCards = cardConcepts(reading.cards);
    const words = (lang) =>
      knowledge.search(TABLE, lang, knowledge.discountingPairs(reading.terms[lang]));
    const searches = {
      words: words(reading.lang),
      english_words: words("en"),
      concepts: knowledge.search(TABLE, "concept", reading.concepts),
      card_concepts: knowledge.search(TABLE, "concept", onCards),
      like_examples: knowledge.search(TABLE, "example", onCards),
      card_rulings: knowledge.search(TABLE, "en", cardRulings.leadingTerms),
      card_rulings_concepts: knowledge.search(TABLE, "concept", cardRulings.leadingConcepts),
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
    const asking = reading.asking.length ? reading.asking.map((place) => weighed[place]) : weighed;
    const leaning = policyLeaning(knowledge, weighed.map((word) => word.entries));
    const byWords = rank({ words: signals.words }, weights, BY_WORDS_ALONE);
    signals = refined(signals, [...rank(signals, weights, CONSIDERED), ...byWords], (document) => ({
      coverage: coveredBy(weighed, document),
      asking_coverage: coveredBy(asking, document),
      ...situationSignals(knowledge, reading, entries[document]),
      ...ruleSignals(knowledge, ruleSearches, document),
      ...policySignals(reading, entries[document], sections, leaning),
    }));
    const leaders = rank(signals, weights, COMPARED_CLOSELY);
    const whole = leaders.filter((r) => r.signals.situation_whole).map((r) => entries[r.document]);
    const pooled = sectionShares(knowledge, leaders);
    signals = refined(signals, leaders, (document) => {
      const { id, needs, section } = entries[document];
      const phrasings = knowledge.tables.get("phrasings", `${reading.lang}:${id}`) ?? [];
      const askedWith = new Set(phrasings.flatMap(Object.keys));
      return {
        nearest_phrasing: nearestPhrasing(knowledge, reading, phrasings, entries.length),
        phrasing_coverage: covered(weighed, askedWith),
        side_concepts: hasSideConcept(reading, entries[document], askedWith),
        outdone: whole.some((other) => narrows(other.needs, needs)),
        section_support: pooled.get(section) ?? 0,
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

  function hasSideConcept(reading, { needs, speaks_of: spoken }, askedWith) {
    const asked = [...reading.asked].filter((concept) => !reading.narrated.has(concept));
    const isAside = (c) => spoken.includes(c) && !needs.flat().includes(c) && !askedWith.has(`concept:${c}`);
    return asked.some(isAside);
  }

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

  // The evidence for the rule that it cites first.
  function ruleSignals(knowledge, searches, entry) {
    const [rule] = searches ? citedRules(knowledge, entry) : [];
    if (rule === undefined) return {};
    const book = knowledge.tables.get("rulebooks", rulesSet(knowledge));
    const found = RULE_EVIDENCE.map((name) => [`rule_${name}`, searches[name].get(rule) ?? 0]);
    return {
      ...Object.fromEntries(found),
      rule_much_used: book.uses[rule] / 3,
      rule_much_mapped: Math.log1p(book.mapped[rule]) / 3,
    };
  }
}
