// Whether a card may be played in a format: the card data has the answer.
{
  const { CANDIDATES } = window.kbScorer;
  const AS_COMMANDER = "as_commander";
  const MOST_OTHER_WORDS = 2;
  const ANY_FORMAT = "all";

  const partsOf = ({ tables }, { meanings }) =>
    meanings.map(([stem]) => tables.get("lexicon").legality_words[stem] ?? "");

  const asksGameChanger = (parts, { wording }) =>
    parts.includes("game_changer") && wording.includes("gamechanger");

  function asksLegality(knowledge, reading) {
    const { cards, cardChoices, formats, unknownCards } = reading;
    const parts = partsOf(knowledge, reading);
    const others = parts.filter((part) => !part).length;
    if (!(cards.length || cardChoices.length || unknownCards.length)) return false;
    if (parts.includes("bans") || asksGameChanger(parts, reading)) return others <= MOST_OTHER_WORDS;
    if (others || formats.includes(AS_COMMANDER)) return false;
    if (!formats.length) return parts.includes("allows") && cards.length < 2;
    return parts.includes("allows") || parts.includes("plays") || !formats.includes("commander");
  }

  function legalityItems(knowledge, reading, lang) {
    const asksMark = asksGameChanger(partsOf(knowledge, reading), reading);
    const formats = reading.formats.filter((name) => name !== AS_COMMANDER);
    const fits = formats.length && formats.length * reading.cards.length <= CANDIDATES;
    const asked = fits ? formats : [asksMark ? "commander" : ANY_FORMAT];
    return reading.cards
      .filter(({ view }) => Object.keys(view.legalities).length)
      .flatMap(({ view }) => asked.map((name) => item(knowledge, view, name, lang, asksMark)));
  }

  function item({ tables, labels }, card, name, lang, asksMark) {
    const titles = tables.get("lexicon").formats;
    const asked = name === ANY_FORMAT ? Object.keys(titles).filter((f) => f in card.legalities) : [name];
    const found = ["banned", "restricted", "legal"]
      .map((state) => [state, asked.filter((one) => card.legalities[one] === state)])
      .filter(([, listed]) => listed.length);
    const shown = found.length ? found : [["not_legal", asked]];
    const parts = shown.map(([state, listed]) =>
      labels[state][lang].replace("{formats}", () => listed.map((one) => titles[one]).join(", ")),
    );
    const [[legality]] = shown;
    if (asksMark || (name === "commander" && card.game_changer)) {
      parts.push(labels[card.game_changer ? "game_changer" : "no_game_changer"][lang]);
    }
    const text = labels.legality[lang]
      .replace("{date}", card.data_date)
      .replace("{states}", () => parts.join(" · "))
      .replace("{name}", () => card.name);
    return { kind: "legality", card: card.name, format: name, legality, date: card.data_date, text };
  }

  Object.assign(window.kbScorer, { asksLegality, legalityItems });
}
