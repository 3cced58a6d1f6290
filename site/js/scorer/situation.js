// How far an entry's situation is the question's: its words and its cards, taken together.
{
  const { MEANING, sum } = window.kbScorer;

  const speaksOfCard = (entry, name) => [entry.cards, ...entry.about_cards].flat().includes(name);
  window.kbScorer.speaksOfCard = speaksOfCard;

  window.kbScorer.situationSignals = (knowledge, reading, entry) => {
    const rarities = (concepts) => concepts.map((concept) => knowledge.conceptRarity(concept));
    const isForeign = (concept) => !entry.speaks_of.includes(concept);
    const needed = entry.needs.flat();
    const onCards = new Set();
    let foreignCards = 0;
    for (const card of reading.cards) {
      const effects = card.concepts.filter((concept) => !card.kinds.includes(concept));
      const isCause = effects.some((concept) => needed.includes(concept));
      for (const concept of isCause ? effects : card.concepts) onCards.add(concept);
      if (speaksOfCard(entry, card.view.name)) continue;
      foreignCards += Math.max(0, ...rarities(effects.filter(isForeign)));
    }
    let [asked, byCards, missing] = [0, 0, 0];
    for (const options of entry.needs) {
      const met = (known) => rarities(options.filter((concept) => known.has(concept)));
      if (met(reading.concepts).length) asked += Math.min(...met(reading.concepts));
      else if (met(onCards).length) byCards += Math.min(...met(onCards));
      else missing += 1;
    }
    const opposed = needed.flatMap((concept) => knowledge.excludes.get(concept) ?? []);
    const foreign = [...reading.named.keys()].filter(isForeign);
    const kinds = knowledge.questionKinds.filter((kind) => reading.named.has(kind));
    return {
      situation_asked: asked,
      situation_on_cards: byCards,
      situation_missing: missing,
      situation_whole: entry.needs.length > 0 && !missing,
      opposite_situation: opposed.some((c) => !needed.includes(c) && reading.named.has(c)),
      foreign_concepts: sum(rarities(foreign.filter((concept) => reading.asked.has(concept)))),
      foreign_story: sum(rarities(foreign.filter((concept) => !reading.asked.has(concept)))),
      foreign_cards: foreignCards,
      kind_answered: kinds.some((kind) => needed.includes(kind)),
      kind_spoken_of: !kinds.every(isForeign),
      kind_unsaid: knowledge.questionKinds.some((kind) => needed.includes(kind) && !kinds.includes(kind)),
      interaction: entry.about_cards.length,
      set_named: entry.only_with.length > 0,
      general: entry.general,
      definition_asked: entry.general && asksOnly(reading, needed),
      unfinished: !entry.can_settle,
    };
  };

  function asksOnly({ named, meanings }, concepts) {
    const keys = [...concepts, MEANING].map((concept) => `concept:${concept}`);
    const isNamed = concepts.some((concept) => named.has(concept));
    return isNamed && meanings.every((meaning) => keys.some((key) => meaning.includes(key)));
  }
}
