// Rule numbers and ids in a question. The patterns come with the tables.
{
  const LOOSE_NUMBER = /([0-9])[.,]([0-9]+) ?([a-z]{0,2})$/;

  const reply = (question, lang, status, fields) => ({
    ...{ question, lang, status, answers: [], rules: [], cards: [], card_rulings: [] },
    ...{ tied: 0, card_choices: [], notices: [], jump: null, concepts: [], policy: [] },
    ...{ best: [], card_lines: [], heading: "", rel: "", level_notes: [] },
    ...fields,
  });

  function lookUp(knowledge, question, lang) {
    const { tables } = knowledge;
    const typed = question.trim().toLowerCase().replace(LOOSE_NUMBER, "$1.$2$3");
    const entry = !typed.includes(" ") && tables.get("entry_views", `${lang}:${typed}`);
    if (entry) {
      const status = entry.notices.length ? "related" : "answer";
      return reply(question, lang, status, { answers: [entry], jump: entry, best: [entry] });
    }
    for (const official of tables.get("official_sets")) {
      const number = typed.match(`^(?:${official.alone})$`)?.[1];
      if (!number) continue;
      const found = ruleId(knowledge, official.name, number);
      if (!found) return unknownNumber(knowledge, question, lang, official, number);
      const below = tables.get("subrules", found) ?? [];
      const views = [found, ...below].map((rule) => knowledge.ruleView(rule, lang));
      const [jump] = views;
      return reply(question, lang, "related", { [official.role]: views, jump, best: [jump] });
    }
    return null;
  }

  function quotedRules(knowledge, question, role) {
    return knowledge.tables
      .get("official_sets")
      .filter((official) => official.role === role)
      .flatMap(({ name, quoted }) =>
        [...question.toLowerCase().matchAll(quoted)].map(([, n]) => ruleId(knowledge, name, n)),
      )
      .filter(Boolean);
  }

  function ruleId(knowledge, setName, number) {
    return [number, number[0].toUpperCase() + number.slice(1)]
      .map((form) => `${setName}:${form}`)
      .find((id) => knowledge.ruleView(id, "en"));
  }

  function unknownNumber({ tables, labels, entries }, question, lang, official, number) {
    const answers = entries
      .filter(({ id }) => official.role === "rules" && id.split(":")[1]?.split("-")[0] === number)
      .map(({ id }) => tables.get("entry_views", `${lang}:${id}`));
    const notices = [labels[official.is_imported ? "no_such_rule" : "no_rules"][lang]];
    const status = answers.length ? "related" : "none";
    return reply(question, lang, status, { answers, best: answers.slice(0, 1), notices });
  }

  Object.assign(window.kbScorer, { lookUp, quotedRules, reply });
}
