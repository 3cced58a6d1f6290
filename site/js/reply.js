// A reply of the scorer, laid out: the answer if there is one, then a judge's desk.
/* global cardAddress, cardResult, cardRulings, element, label, notices, ruleResult, rulingResult */
/* exported replyElements, section */

function section(title, content) {
  return content.length > 0 && element("section", {}, element("h2", {}, title), content);
}

function answerResult(entry, lang, options) {
  return (entry.kind === "ruling" ? rulingResult : ruleResult)(entry, lang, options);
}

function cardChoice({ typed, names, chosen }, lang) {
  const links = names.map((name) =>
    element("li", {}, element("a", { href: cardAddress(name, lang), "data-result": "" }, name)),
  );
  const guess = chosen && ` ${label("answer.card_chosen", lang, { name: chosen })}`;
  return [
    element("p", {}, label("site.which_card", lang, { name: typed }), guess),
    element("ul.chips", {}, links),
  ];
}

function replyElements(reply) {
  const { lang, status } = reply;
  const leading = { answer: 1, ambiguous: reply.tied }[status] ?? 0;
  const options = { sure: status === "answer", full: true };
  const best = reply.answers.slice(0, leading).map((entry) => answerResult(entry, lang, options));
  const twinsShown = status === "answer" ? (reply.answers[0].twins ?? []) : [];
  const others = reply.answers
    .slice(leading)
    .filter((entry) => !twinsShown.some((twin) => twin.id === entry.id))
    .map((entry) => answerResult(entry, lang));
  const nearby = section(label("answer.near_rulings", lang), others);
  const cards = [
    section(label("entry.cards", lang), reply.cards.map((card) => cardResult(card, lang))),
    section(label("entry.card_rulings", lang), cardRulings(reply.card_rulings, lang)),
  ];
  return element(
    "div",
    { lang, "data-status": status },
    element("h2.status", {}, label(`answer.${status}`, lang)),
    notices(reply),
    reply.card_choices.map((choice) => cardChoice(choice, lang)),
    element(best.length > 1 ? "div.twins" : "div", {}, best),
    cards,
    nearby,
    section(label("entry.rules", lang), reply.rules.map((rule) => ruleResult(rule, lang))),
  );
}
