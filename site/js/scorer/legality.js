// Whether a card may be played in a format: the card data has the answer.
{
  const MOST_OTHER_WORDS = 3;
  const ANY_FORMAT = "all";

  function asksLegality({ cards, formats, meanings, named }) {
    const isShort = meanings.length <= 1 + 2 * formats.length + MOST_OTHER_WORDS;
    const isAllowed = named.has("allowed") && (formats.length > 0 || meanings.length === 1);
    return cards.length > 0 && isShort && (named.has("banned") || named.has("game-changer") || isAllowed);
  }

  function legalityItems(knowledge, { cards, formats, named }, lang) {
    const asked = formats.length ? formats : [named.has("game-changer") ? "commander" : ANY_FORMAT];
    return cards
      .filter(({ view }) => Object.keys(view.legalities).length)
      .flatMap(({ view }) => asked.map((name) => item(knowledge, view, name, lang)));
  }

  function item({ tables, labels }, card, name, lang) {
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
    if (name === "commander" && legality === "legal") {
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
