// From a question to its reply. Nothing is composed: a reply only points at entries.
{
  const { CardRulings, POLICY, decide, raiseTo, rankEntries, rankRules, readQuestion, unique } =
    window.kbScorer;
  const [ANSWERS, RULES, CARD_RULINGS] = [5, 8, 5];
  const NUMBER = /[0-9]{3}\.[0-9]+[a-z]{0,2}/g;
  const ONLY_A_NUMBER = new RegExp(`^(?:rule |r[eè]gle |cr[ :]?)?(${NUMBER.source}|[0-9]{3})\\.?$`);

  const reply = (question, lang, status, fields) => ({
    ...{ question, lang, status, answers: [], rules: [], cards: [], card_rulings: [] },
    ...{ tied: 0, card_choices: [], notices: [], jump: null, concepts: [] },
    ...fields,
  });

  window.kbScorer.answer = (knowledge, question, chosenLang, fallback) => {
    const { tables, labels } = knowledge;
    const reading = readQuestion(knowledge, question, chosenLang ?? fallback);
    tables.checkpoint();
    const lang = chosenLang ?? reading.lang;
    const direct = lookUp(knowledge, question, lang);
    if (direct) return direct;
    const cardRulings = new CardRulings(knowledge, reading);
    const rulingsBy = (terms) =>
      cardRulings.rank(terms).map((r) => cardRulings.rulings[r.document]);
    const entries = rankEntries(knowledge, reading);
    const rules = rankRules(knowledge, reading, entries, rulingsBy(new Map()));
    const numbers = rules.slice(0, RULES).map((r) => tables.get("rulebook").numbers[r.document]);
    const { status, tied = [] } = decide(knowledge, reading, entries, rules);
    const ruleView = (number) => tables.get("rule_views", `${lang}:${number}`);
    const quoted = (question.match(NUMBER) ?? []).filter(ruleView);
    const notices = [
      reading.concepts.has(POLICY) && labels.policy[lang],
      status !== "answer" && !tables.get("rulebook") && labels.no_rules[lang],
    ].filter(Boolean);
    const always = {
      notices,
      concepts: [...reading.concepts.keys()],
      card_choices: reading.cardChoices,
    };
    if (status === "none" && !quoted.length) return reply(question, lang, status, always);
    const ids = unique([...tied, ...entries]).map(
      (r) => tables.get("entries").entries[r.document].id,
    );
    const cards = reading.cards.map((card) => card.view);
    const isName = cards.length === 1 && !reading.meanings.length && !reading.cardChoices.length;
    const ruleTerms = termsOf(knowledge, cards.length ? numbers.slice(0, 3) : []);
    return reply(question, lang, status === "none" ? "related" : status, {
      ...always,
      answers: ids.slice(0, ANSWERS).map((id) => tables.get("entry_views", `${lang}:${id}`)),
      rules: unique([...quoted, ...numbers])
        .slice(0, RULES)
        .map(ruleView),
      cards,
      card_rulings: rulingsBy(ruleTerms)
        .slice(0, CARD_RULINGS)
        .map((ruling) => ruling.view),
      tied: tied.length,
      jump: isName ? cards[0] : null,
    });
  };

  // A question that is only an id or a rule number.
  function lookUp({ tables, labels }, question, lang) {
    const typed = question.trim().toLowerCase();
    const entry = !typed.includes(" ") && tables.get("entry_views", `${lang}:${typed}`);
    if (entry) {
      const status = entry.notices.length ? "related" : "answer";
      return reply(question, lang, status, { answers: [entry], jump: entry });
    }
    const number = typed.match(ONLY_A_NUMBER)?.[1];
    if (!number) return null;
    const book = tables.get("rulebook");
    const rule = tables.get("rule_views", `${lang}:${number}`);
    if (!rule) {
      const notices = [labels[book ? "no_such_rule" : "no_rules"][lang]];
      const answers = tables
        .get("entries")
        .entries.filter(({ id }) => id.split(":")[1]?.split("-")[0] === number)
        .map(({ id }) => tables.get("entry_views", `${lang}:${id}`));
      return reply(question, lang, answers.length ? "related" : "none", { answers, notices });
    }
    const isUnder = new RegExp(`^${number.replace(".", "\\.")}(?:(?<=\\d)[a-z]+|\\.\\d+)$`);
    const below = book.numbers.filter((other) => isUnder.test(other));
    const rules = [rule, ...below.map((other) => tables.get("rule_views", `${lang}:${other}`))];
    return reply(question, lang, "related", { rules, jump: rule });
  }

  function termsOf({ tables, grammar }, numbers) {
    const terms = new Map();
    for (const [place, number] of numbers.entries()) {
      const text = tables.get("rule_views", `en:${number}`)?.text ?? "";
      raiseTo(terms, grammar.terms(text, "en"), 1 / (1 + place));
    }
    return terms;
  }
}
