// From a question to its reply. Nothing is composed: a reply only points at entries.
{
  const { CANDIDATES, asksLegality, bestItems, choose, heading } = window.kbScorer;
  const { legalityItems, lookUp, otherLines, quotedRules, rankAll } = window.kbScorer;
  const { isPolicyFirst, levelNotes, reply, ruleIds, rulesSet, unique } = window.kbScorer;
  const [ANSWERS, RULES, CARD_RULINGS, SECTIONS] = [5, 8, 5, 3];

  window.kbScorer.answer = (knowledge, question, reading, lang, isBrief = false) => {
    const { tables, labels } = knowledge;
    const direct = lookUp(knowledge, question, lang);
    if (direct) return direct;
    const cards = reading.cards.map((card) => card.view);
    const always = (...notices) => ({
      notices: [
        ...unknownCards(knowledge, reading, lang),
        ...notices.filter(Boolean).map((key) => labels[key][lang]),
      ],
      concepts: [...reading.concepts.keys()],
      card_choices: reading.cardChoices,
    });
    if (asksLegality(knowledge, reading)) {
      const best = legalityItems(knowledge, reading, lang).slice(0, CANDIDATES);
      const fields = { ...always(cards.length && !best.length && "no_legalities"), cards, best };
      return reply(question, lang, "related", fields);
    }
    const rankings = rankAll(knowledge, reading);
    const { entries, rules, verdict } = rankings;
    const quoted = quotedRules(knowledge, question, "rules");
    const policy = [...quotedRules(knowledge, question, "policy"), ...rankings.sections];
    const isPolicy = verdict.status !== "none" && isPolicyFirst(knowledge, entries);
    const fields = always(
      isPolicy && !knowledge.importedSets("policy").length && "policy",
      verdict.status !== "answer" && !isPolicy && !rulesSet(knowledge) && "no_rules",
    );
    if (verdict.status === "none" && !quoted.length && !policy.length) {
      return reply(question, lang, "none", { ...fields, heading: labels.none[lang] });
    }
    const status = verdict.status === "none" ? "related" : verdict.status;
    const views = (ids, most) =>
      unique(ids)
        .slice(0, most)
        .map((id) => knowledge.ruleView(id, lang));
    const { tied = [] } = verdict;
    const ids = unique([...tied, ...entries]).map((r) => knowledge.entries[r.document].id);
    const rest = [...reading.meanings, ...reading.cardChoices, ...reading.unknownCards];
    const chosen = choose(knowledge, rankings);
    const best = bestItems(knowledge, rankings, chosen, lang);
    const listed = [...quoted, ...ruleIds(knowledge, rules.slice(0, RULES))];
    const rulesLeftOut = isBrief && best.length > 0 && listed.length > 0;
    return reply(question, lang, status, {
      ...fields,
      ...(rulesLeftOut && { rulesLeftOut }),
      answers: ids.slice(0, ANSWERS).map((id) => tables.get("entry_views", `${lang}:${id}`)),
      rules: rulesLeftOut ? [] : views(listed, RULES),
      policy: views(policy, SECTIONS),
      cards,
      card_rulings: rankings.cardRulingViews.slice(0, CARD_RULINGS),
      best,
      heading: labels[heading(knowledge, status, chosen)][lang],
      card_lines: otherLines(knowledge, rankings, best),
      tied: tied.length,
      jump: cards.length === 1 && !rest.length ? cards[0] : null,
      ...(isPolicy && {
        rel: reading.rel || "competitive",
        level_notes: levelNotes(knowledge, reading, knowledge.entries[entries[0].document], lang),
      }),
    });
  };

  function unknownCards({ tables, labels }, reading, lang) {
    const { count, date } = tables.get("card_data");
    const lacking = count ? `unknown_card${date ? "_dated" : ""}` : "no_cards";
    const unknown = labels[lacking][lang].replace("{date}", date);
    return unique(reading.unknownCards).map((name) => unknown.replace("{name}", () => name));
  }
}
