// A reply of the scorer, laid out: the answer if there is one, then what to read.
/* global cardResult, cardRulings, cardTitle, element, label, notices, prose */
/* global ruleResult, rulingResult */
/* exported replyElements, section */

// Of each kind, as in the terminal: on a phone, more would bury the rules.
const MOST_BEFORE_RULES = 3;

function section(title, content) {
  return content.length > 0 && element("section", {}, element("h2", {}, title), content);
}

function answerResult(entry, lang, options) {
  return (entry.kind === "ruling" ? rulingResult : ruleResult)(entry, lang, options);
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

/** `cards` holds, by name, those that the reply offers as a choice. */
function replyElements(reply, cards) {
  const { lang, status } = reply;
  const onlyChooses = status === "none" && reply.card_choices.some((choice) => !choice.chosen);
  const leading = { answer: 1, ambiguous: reply.tied }[status] ?? 0;
  const options = { sure: status === "answer" };
  const best = reply.answers.slice(0, leading).map((entry) => answerResult(entry, lang, options));
  const twinsShown = status === "answer" ? (reply.answers[0].twins ?? []) : [];
  const others = reply.answers
    .slice(leading)
    .filter((entry) => !twinsShown.some((twin) => twin.id === entry.id))
    .slice(0, MOST_BEFORE_RULES)
    .map((entry) => answerResult(entry, lang));
  const onCards = reply.card_rulings.slice(0, MOST_BEFORE_RULES);
  return element(
    "div",
    { lang, "data-status": status },
    element("h2.status", {}, label(`answer.${onlyChooses ? "choose_card" : status}`, lang)),
    notices(reply),
    reply.card_choices.map((choice) => cardChoice(choice, reply, cards)),
    element(best.length > 1 ? "div.twins" : "div", {}, best),
    section(label("entry.cards", lang), reply.cards.map((card) => cardResult(card, lang))),
    section(label("entry.card_rulings", lang), cardRulings(onCards, lang)),
    section(label("answer.near_rulings", lang), others),
    section(label("entry.policy", lang), reply.policy.map((rule) => ruleResult(rule, lang))),
    section(label("entry.rules", lang), reply.rules.map((rule) => ruleResult(rule, lang))),
  );
}
