// The lines of the named cards that bear on the question: a card beats a rule.
{
  const { englishCoverage, rounded, shares, speaksOfCard, sum } = window.kbScorer;
  const ENTRIES_COMPARED = 5;
  const CITATIONS_COMPARED = 2;
  const RELEVANCE = ["overrides_ruling", "overrides_concept", "words", "concepts"];

  window.kbScorer.rankLines = (knowledge, reading, entries) => {
    const leaders = entries.slice(0, ENTRIES_COMPARED).map((r) => knowledge.entries[r.document]);
    const chances = shares(entries);
    const named = [...reading.named.keys()];
    const weightOf = (concepts) => sum(concepts.map((concept) => knowledge.conceptRarity(concept)));
    const lines = reading.cards.flatMap(({ view, lines: conceptsByLine }) => {
      const isSpokenOf = leaders.length > 0 && speaksOfCard(leaders[0], view.name);
      return view.abilities.map((ability, at) => {
        const overrides = (ability.overrides ?? []).map((mark) => knowledge.overrides[mark]);
        const touched = leaders.map((entry) => overrides.some((one) => touches(one, entry)));
        const concepts = knowledge.implied(conceptsByLine[at]);
        const terms = knowledge.grammar.terms(ability.text.replaceAll(view.name, ""), "en");
        const about = overrides.flatMap((one) => one.concepts).map((c) => reading.concepts.get(c) ?? 0);
        const signals = {
          overrides_ruling: sum(chances.filter((_, place) => touched[place])),
          overrides_any_ruling: touched.includes(true),
          overrides_concept: Math.max(0, ...about),
          overrides: overrides.length > 0,
          words: englishCoverage(knowledge, reading.meanings, terms),
          concepts: weightOf(named.filter((c) => concepts.includes(c))) / (weightOf(named) || 1),
          static: ability.kind === "static",
          keyword: ability.kind === "keyword",
          spoken_of: isSpokenOf,
          several_cards: reading.cards.length > 1,
          length: Math.min(reading.meanings.length / 10, 2),
          bias: 1,
        };
        const relevance = sum(RELEVANCE.map((signal) => signals[signal]));
        const isExplained = !leaders.length || isAbout(leaders[0], view.name, ability, conceptsByLine[at]);
        const isUnexplained =
          !isExplained && (touched[0] || (signals.overrides && !isSpokenOf && !signals.keyword));
        const overridesFirst = isUnexplained && touched[0] && !isSpokenOf;
        return { card: view.name, ability, relevance, signals, overridesFirst, isUnexplained };
      });
    });
    return lines.sort((a, b) => rounded(b.relevance) - rounded(a.relevance));
  };

  function isAbout(entry, card, { kind }, concepts) {
    const isItsKeyword = kind === "keyword" && entry.needs.flat().some((c) => concepts.includes(c));
    return isItsKeyword || entry.about_cards.flat().includes(card);
  }

  function touches({ concepts, rules }, entry) {
    const numbers = entry.cites.slice(0, CITATIONS_COMPARED).map((cited) => cited.split(":")[1]);
    const isUnder = (number, rule) => number.startsWith(rule) && !/^\d/.test(number.slice(rule.length));
    return (
      entry.needs.flat().some((concept) => concepts.includes(concept)) ||
      numbers.some((number) => rules.some((rule) => isUnder(number, rule)))
    );
  }
}
