// A reply of the scorer, laid out: what most likely settles it, then the rest.
/* global cardResult, cardRulings, cardTitle, element, label, notices, prose */
/* global bestResult, layerOrder, lineResult, phraseLink, searchLink, unbroken */
/* exported replyElements, section */

// Of each kind: on a phone, more would bury the rules.
const MOST_BEFORE_RULES = 3;
const READING_MS = 1500;

function section(title, content) {
  return content.length > 0 && element("section", {}, element("h2", {}, title), content);
}

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The same question, with a card's full name in place of the short one that was typed. */
function askedWith(question, typed, name) {
  const text = question.normalize("NFC");
  const start = folded(text).indexOf(folded(typed));
  if (start < 0) return `${text} [[${name}]]`;
  return `${text.slice(0, start)}[[${name}]]${text.slice(start + typed.length)}`;
}

/** What tells namesakes apart: both names, the cost and the type. */
function cardOption(card, lang) {
  const [face] = card.faces;
  const printed = lang === "fr" && card.french_printed[0]?.type_line;
  const kind = face && [prose(face.mana_cost, lang), " ", printed || face.type_line];
  return [element("b", {}, cardTitle(card, lang)), kind && element("span.quiet", {}, kind)];
}

function cardChoice({ typed, names, chosen }, { question, lang }, cards) {
  const links = names.map((name) => {
    const href = `?${new URLSearchParams({ q: askedWith(question, typed, name) })}`;
    const option = cardOption(cards.get(name), lang);
    return element("li", {}, element("a", { href, "data-result": "" }, option));
  });
  const taken = chosen && { name: cardTitle(cards.get(chosen), lang) };
  const guess = taken && ` ${label("answer.card_chosen", lang, taken)}`;
  return [
    element("p", {}, label("site.which_card", lang, { name: typed }), guess),
    element("ul.chips.choices", {}, links),
  ];
}

/** What `best` left out, folded away unless there is nothing else to read. */
function theRest(reply) {
  const { lang, best } = reply;
  const twins = reply.status === "answer" ? (best[0]?.twins ?? []) : [];
  const isNew = (entry) => ![...best, ...twins].some((shown) => shown.id === entry.id);
  const results = (entries) => entries.filter(isNew).map((entry) => bestResult(entry, lang));
  const onCards = reply.card_rulings.filter(({ text }) => !best.some((item) => item.text === text));
  const sections = [
    section(label("entry.cards", lang), reply.cards.map((card) => cardResult(card, lang))),
    section(label("entry.card_rulings", lang), cardRulings(onCards.slice(0, MOST_BEFORE_RULES), lang)),
    section(label("answer.near_rulings", lang), results(reply.answers).slice(0, MOST_BEFORE_RULES)),
    section(label("entry.policy", lang), results(reply.policy)),
    section(label("entry.rules", lang), results(reply.rules)),
  ].filter(Boolean);
  if (!best.length || !(sections.length || reply.laterRules)) return sections;
  const rest = element("details.rest", {}, element("summary", {}, label("answer.everything", lang)), sections);
  if (reply.laterRules) fillSoon(rest, async () => section(label("entry.rules", lang), results(await reply.laterRules())));
  return rest;
}

/** Once the first screen is being read, or as soon as it is opened. Opening it again retries. */
function fillSoon(details, content) {
  const place = details.appendChild(element("div"));
  let filling = null;
  function fill() {
    filling ??= content().then(
      (found) => place.replaceWith(found || ""),
      () => {
        filling = null;
        place.replaceChildren(element("p.notice", {}, label("site.load_failed")));
      },
    );
  }
  details.addEventListener("toggle", fill);
  setTimeout(() => details.isConnected && fill(), READING_MS);
}

function layersRead(cards, lang) {
  const order = layerOrder(cards, lang);
  order.at(-1)?.append(` (${label("answer.program_reading", lang)})`);
  return order;
}

function isLegality(reply) {
  return reply.best.some((item) => item.kind === "legality");
}

function heading(reply) {
  const { lang, status } = reply;
  if (isLegality(reply)) return label("site.legality_heading", lang);
  const onlyChooses = status === "none" && reply.card_choices.some((choice) => !choice.chosen);
  if (onlyChooses) return label("answer.choose_card", lang);
  return unbroken(reply.heading) || label(`answer.${status}`, lang);
}

/** `cards` holds, by name, those that the reply offers as a choice. `remarks` are elements. */
function replyElements(reply, cards, remarks = []) {
  const { lang, status } = reply;
  const [level, ...atRegular] = reply.level_notes;
  const areTwins = status === "ambiguous" && reply.best.length > 1;
  const best = reply.best.map((item, place) =>
    bestResult(item, lang, { sure: status === "answer" && place === 0, explained: !areTwins }),
  );
  return element(
    "div",
    { lang, "data-status": status },
    element("h2.status", {}, heading(reply)),
    notices(reply),
    remarks,
    phraseLink(reply),
    reply.card_choices.map((choice) => cardChoice(choice, reply, cards)),
    level && element("p.quiet", {}, unbroken(level)),
    element(areTwins ? "div.best.twins" : "div.best", {}, best),
    notices({ notices: atRegular }),
    section(label("answer.relevant_lines", lang), reply.card_lines.map((line) => lineResult(line, lang))),
    !isLegality(reply) && section(label("entry.layer_order", lang), layersRead(reply.cards, lang)),
    theRest(reply),
    searchLink(reply),
  );
}
