// The items that lead a reply, and the cards' lines under them, as in kb/cli/best_layout.py.
/* global abilityElements, cardAddress, element, label, prose, resultLink, ruleResult, rulingResult */
/* exported bestResult, lineResult */

function cardHeading(name, lang) {
  return element("h3", { lang: "en" }, resultLink(cardAddress(name, lang), name));
}

function lineResult(line, lang) {
  const [text, reading] = abilityElements({ ...line, kind: line.ability_kind }, lang);
  if (reading) reading.append(` (${label("answer.program_reading", lang)})`);
  return element("article.result.line", { "data-kind": line.kind }, cardHeading(line.card, lang), text, reading);
}

function cardRulingResult(ruling, lang) {
  const source =
    ruling.authority === "official"
      ? `${label("entry.official_ruling", lang)} · ${ruling.source}`
      : label("entry.scryfall_note", lang);
  return element(
    "article.result",
    { "data-kind": ruling.kind },
    cardHeading(ruling.card, lang),
    element("p", { lang: "en" }, prose(ruling.text, lang)),
    element("p.standing", {}, `${source} · ${ruling.date}`),
  );
}

function legalityResult(item, lang) {
  const sentence = resultLink(cardAddress(item.card, lang), prose(item.text, lang));
  return element("article.result.sure", { "data-kind": item.kind }, element("p.outcome", {}, sentence));
}

function bestResult(item, lang, options) {
  const result = {
    ruling: rulingResult,
    rule: ruleResult,
    card_ruling: cardRulingResult,
    ability: lineResult,
    legality: legalityResult,
  }[item.kind];
  return result(item, lang, options);
}
