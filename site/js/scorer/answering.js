// From a question to its reply. Nothing is composed: a reply only points at entries.
{
  const { CardRulings, POLICY, decide, lookUp, quotedRules, raiseTo, reply } = window.kbScorer;
  const { rankEntries, rankPolicy, rankRules, ruleIds, rulesSet, unique } = window.kbScorer;
  const [ANSWERS, RULES, CARD_RULINGS, SECTIONS] = [5, 8, 5, 3];

  window.kbScorer.answer = (knowledge, question, reading, lang) => {
    const { tables, labels } = knowledge;
    const direct = lookUp(knowledge, question, lang);
    if (direct) return direct;
    const cardRulings = new CardRulings(knowledge, reading);
    const rulingsBy = (terms) =>
      cardRulings.rank(terms).map((r) => cardRulings.rulings[r.document]);
    const entries = rankEntries(knowledge, reading);
    const rules = rankRules(knowledge, reading, entries, rulingsBy(new Map()));
    const ranked = ruleIds(knowledge, rules.slice(0, RULES));
    const { status, tied = [] } = decide(knowledge, reading, entries, rules);
    const quoted = quotedRules(knowledge, question, "rules");
    const policy = [...quotedRules(knowledge, question, "policy"), ...rankPolicy(knowledge, reading)];
    const notices = [
      reading.concepts.has(POLICY) && !knowledge.importedSets("policy").length && "policy",
      status !== "answer" && !rulesSet(knowledge) && "no_rules",
    ];
    const { count, date } = tables.get("card_data");
    const lacking = count ? `unknown_card${date ? "_dated" : ""}` : "no_cards";
    const unknown = labels[lacking][lang].replace("{date}", date);
    const always = {
      notices: [
        ...unique(reading.unknownCards).map((name) => unknown.replace("{name}", () => name)),
        ...notices.filter(Boolean).map((key) => labels[key][lang]),
      ],
      concepts: [...reading.concepts.keys()],
      card_choices: reading.cardChoices,
    };
    if (status === "none" && !quoted.length && !policy.length) {
      return reply(question, lang, status, always);
    }
    const views = (ids, most) =>
      unique(ids)
        .slice(0, most)
        .map((id) => knowledge.ruleView(id, lang));
    const ids = unique([...tied, ...entries]).map((r) => knowledge.entries[r.document].id);
    const cards = reading.cards.map((card) => card.view);
    const rest = [...reading.meanings, ...reading.cardChoices, ...reading.unknownCards];
    const isName = cards.length === 1 && !rest.length;
    const ruleTerms = termsOf(knowledge, cards.length ? ranked.slice(0, 3) : []);
    return reply(question, lang, status === "none" ? "related" : status, {
      ...always,
      answers: ids.slice(0, ANSWERS).map((id) => tables.get("entry_views", `${lang}:${id}`)),
      rules: views([...quoted, ...ranked], RULES),
      policy: views(policy, SECTIONS),
      cards,
      card_rulings: rulingsBy(ruleTerms)
        .slice(0, CARD_RULINGS)
        .map((ruling) => ruling.view),
      tied: tied.length,
      jump: isName ? cards[0] : null,
    });
  };

  function termsOf(knowledge, ids) {
    const terms = new Map();
    for (const [place, id] of ids.entries()) {
      const text = knowledge.ruleView(id, "en")?.text ?? "";
      raiseTo(terms, knowledge.grammar.terms(text, "en"), 1 / (1 + place));
    }
    return terms;
  }
}
