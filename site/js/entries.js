// Rulings, rules and cards as elements, from the views that `kb ask --json` prints.
/* global MAIN_FORMATS, abilityElements, addressOf, cardAddress, element, label, linkedProse, previewOf, prose, rulingAddress, unbroken */
/* exported explanation, support */
/* exported notices, rulingResult, ruleResult, ruleText, cardFaces, cardResult, cardRulings */
/* exported badge, cardFacts, cardTitle, policyLine, resultLink */

function notices(entry) {
  return entry.notices.map((notice) => element("p.notice", {}, unbroken(notice)));
}

function captioned(selector, key, text, lang, textLang, values = {}, outdated = []) {
  const caption = element("span.caption", {}, label(key, lang, values));
  const body = element("span", { lang: textLang }, linkedProse(text, lang, null, outdated));
  return text && element(selector, {}, caption, " ", body);
}

function policyLine(entry) {
  return entry.policy_line && element("p.policy-line", {}, unbroken(entry.policy_line));
}

/** The sections that a ruling cites under a number that may name another by now. */
function outdatedSections(ruling) {
  const undated = (cited) => cited.recorded.replace(/@[^:]*/, "");
  return ruling.citations.filter((c) => undated(c) !== c.id).map((c) => undated(c).split("-")[0]);
}

/** A policy section's text opens with its title, which its heading already shows. */
function ownText(rule, text) {
  // In a passage, a space follows the title.
  const isTitled = rule.title === rule.heading && ["\n", " "].some((gap) => text.startsWith(rule.title + gap));
  return isTitled ? text.slice(rule.title.length + 1) : text;
}

function resultLink(href, ...content) {
  return element("a", { href, "data-result": "" }, content);
}

function citation(cited, lang) {
  if (!["current", "moved"].includes(cited.state)) {
    const key = cited.state === "unchecked" ? "site.unchecked" : `entry.${cited.state}`;
    const state = element("span.quiet", {}, `(${label(key, lang)})`);
    return element("p.citation", {}, element("b", {}, cited.id), ` ${cited.heading} `, state);
  }
  const number = element("b", {}, cited.id.replace(/^cr:/, ""));
  const summary = element("summary", {}, number, ` ${cited.heading}`);
  const details = element("details.citation", {}, summary);
  details.addEventListener("toggle", async () => {
    if (!details.open) return;
    details.replaceChildren(summary, element("div", {}, await previewOf([cited.id], lang)));
  });
  return details;
}

function twinCase(twin, lang) {
  return element(
    "aside.twin",
    { role: "note" },
    element("p.caption", {}, label("entry.twin", lang)),
    notices(twin),
    element("p", {}, resultLink(rulingAddress(twin.id, lang), prose(twin.question, lang))),
    element("p.outcome", {}, prose(twin.verdict, lang)),
    policyLine(twin),
  );
}

function illustrations(ruling, lang) {
  return [
    captioned("p.example", "entry.example", ruling.example, lang, ruling.lang, {}, outdatedSections(ruling)),
    ruling.history.map((old) => captioned("p.former", "entry.formerly", old.text, lang, lang, old)),
    ruling.notes.map((note) => captioned("p.note", "entry.note", note, lang, ruling.lang)),
  ];
}

function support(ruling, lang) {
  const citations = ruling.citations.map((cited) => citation(cited, lang));
  return [
    citations.length > 0 && element("div.citations", {}, citations),
    element("p.standing", {}, `${ruling.standing} · ${ruling.source} · ${ruling.date}`),
  ];
}

/** It comes first, so that no screen shows a verdict without it. The full standing follows the reasons. */
function badge(ruling, lang) {
  const authority = { community: "site.not_official", fan: "entry.fan_ruling" }[ruling.authority];
  const keys = [authority, ruling.author === "model" && "entry.model_written"].filter(Boolean);
  return keys.length > 0 && element("p.badge", {}, keys.map((key) => label(key, lang)).join(" · "));
}

function ruleNumbers(ruling) {
  const numbers = ruling.cites.map((id) => id.replace(/^cr:/, "")).join(", ");
  return numbers && element("span.quiet", {}, ` · ${numbers}`);
}

function explanation(ruling, lang) {
  return captioned("p", "entry.why", ruling.explanation, lang, ruling.lang, {}, outdatedSections(ruling));
}

/** All but the explanation, if that is already shown. */
function foldedReasons(ruling, lang, isExplained) {
  const title = label(isExplained ? "site.rules_and_source" : "site.reasons", lang);
  return element(
    "details.reasons",
    {},
    element("summary", {}, title, ruleNumbers(ruling)),
    !isExplained && explanation(ruling, lang),
    illustrations(ruling, lang),
    support(ruling, lang),
  );
}

/** The ruling that settles the question: its verdict leads. */
function sureRuling(ruling, lang) {
  const link = resultLink(addressOf(ruling, lang), prose(ruling.verdict, lang));
  const lead = [
    [element("h3.verdict", { lang: ruling.lang }, link), policyLine(ruling)],
    captioned("p", "entry.situation", ruling.question, lang, ruling.lang),
  ];
  return [
    // Yes or no answers the ruling's own question, which may be the reverse of the reader's.
    ruling.is_yes_or_no ? lead.reverse() : lead,
    explanation(ruling, lang),
    foldedReasons(ruling, lang, true),
    ruling.twins.map((twin) => twinCase(twin, lang)),
  ];
}

/** Any other: its situation leads, since the reader must check it. */
function possibleRuling(ruling, lang, isExplained) {
  const question = resultLink(addressOf(ruling, lang), prose(ruling.question, lang));
  return [
    element("h3.question", { lang: ruling.lang }, question),
    element("p.outcome", { lang: ruling.lang }, prose(ruling.verdict, lang)),
    policyLine(ruling),
    isExplained && explanation(ruling, lang),
    foldedReasons(ruling, lang, isExplained),
  ];
}

function rulingResult(ruling, lang, { sure = false, explained = false } = {}) {
  return element(
    sure ? "article.result.sure" : "article.result",
    { "data-id": ruling.id, "data-authority": ruling.authority },
    ruling.normal_case && element("p.normal-case", {}, label("answer.normal_case", lang)),
    notices(ruling),
    badge(ruling, lang),
    sure ? sureRuling(ruling, lang) : possibleRuling(ruling, lang, explained),
  );
}

function ruleText(rule, lang, { numbered = false } = {}) {
  const number = numbered && element("b", {}, `${rule.number} `);
  return [
    element("p.text", { lang: rule.lang }, number, linkedProse(ownText(rule, rule.text), lang, rule.set)),
    rule.examples.map((text) => captioned("p.example", "entry.example", text, lang, rule.lang)),
    rule.notes.map((note) => captioned("p.note", "entry.note", note, lang, rule.lang)),
  ];
}

/** The deciding sentences of a rule, with the whole of it folded under them. */
function rulePassage(rule, lang) {
  const isCut = rule.passage !== rule.text || rule.examples.length + rule.notes.length > 0;
  const summary = element("summary", {}, label("site.whole_rule", lang));
  return [
    element("p.text", { lang: rule.lang }, linkedProse(ownText(rule, rule.passage), lang, rule.set)),
    isCut && element("details.reasons", {}, summary, ruleText(rule, lang)),
  ];
}

function ruleResult(rule, lang, { sure = false } = {}) {
  const name = rule.role === "policy" ? `${rule.set.toUpperCase()} ${rule.number}` : rule.number;
  const heading = !rule.is_heading && element("span", { lang: rule.lang }, ` ${rule.heading}`);
  return element(
    sure ? "article.result.sure" : "article.result",
    { "data-id": rule.id, "data-authority": rule.authority },
    notices(rule),
    element("h3", {}, resultLink(addressOf(rule, lang), element("b", {}, name), heading)),
    policyLine(rule),
    (rule.passage ? rulePassage : ruleText)(rule, lang),
    element("p.standing", {}, rule.standing),
  );
}

/** Oracle faces or printed French ones, which have no cost and no stats. */
function cardFaces(faces, textLang, lang, { named = true, abilities = null } = {}) {
  const lines = (face, index) =>
    abilities?.filter((one) => (one.face ?? 0) === index).map((one) => abilityElements(one, lang)) ??
    face.text.split("\n").map((line) => element("p", {}, prose(line, lang)));
  return faces.map((face, index) =>
    element(
      "div.face",
      { lang: textLang },
      element(
        "p.face-head",
        {},
        element(named ? "b" : "span", {}, named ? face.name : face.type_line),
        element("span", {}, prose(face.mana_cost ?? "", lang)),
      ),
      named && element("p.quiet", {}, face.type_line),
      lines(face, index),
      face.stats && element("p.stats", {}, face.stats),
    ),
  );
}

function cardFacts(card, lang) {
  const lines = card.rebalanced ? [label("entry.rebalanced", lang)] : [];
  if (Object.keys(card.legalities).length) {
    const said = (state, formats) => label(`answer.${state}`, lang, { formats: formats.map((f) => MAIN_FORMATS[f]).join(", ") });
    const states = ["banned", "restricted", "legal"].flatMap((state) => {
      const formats = Object.keys(MAIN_FORMATS).filter((name) => card.legalities[name] === state);
      return formats.length ? [said(state, formats)] : [];
    });
    if (!states.length) states.push(said("not_legal", Object.keys(MAIN_FORMATS)));
    if (card.game_changer) states.push(label("answer.game_changer", lang));
    const colors = card.color_identity.map((color) => `{${color}}`).join("") || "{C}";
    lines.push(
      label("answer.legality", lang, { name: card.name, states: states.join(" · "), date: card.data_date }),
      label("entry.facts", lang, { colors, sets: card.printings.join(", ") }),
    );
  }
  return lines.map((line) => element("p.quiet", {}, prose(line, lang)));
}

function cardTitle(card, lang) {
  const names = [...new Set([card.name, card.french_name].filter(Boolean))];
  return (lang === "fr" ? names.reverse() : names).join(" · ");
}

function cardResult(card, lang) {
  return element(
    "article.result",
    { "data-id": card.id },
    element("h3", {}, resultLink(cardAddress(card.name, lang), cardTitle(card, lang))),
    cardFaces(card.faces, "en", lang, { named: card.faces.length > 1, abilities: card.abilities }),
    card.abilities.length > 0 && element("p.standing", {}, label("entry.read_by_program", lang)),
  );
}

function cardRulings(rulings, lang, { named = true } = {}) {
  const items = rulings.map((ruling) => {
    const source =
      ruling.authority === "official" ? ruling.source : label("entry.scryfall_note", lang);
    return element(
      "li",
      {},
      element("p", { lang: "en" }, prose(ruling.text, lang)),
      element(
        "p.standing",
        {},
        named && [resultLink(cardAddress(ruling.card, lang), ruling.card), " · "],
        `${ruling.date} · ${source}`,
      ),
    );
  });
  return items.length ? [element("ul.entries", {}, items)] : [];
}
