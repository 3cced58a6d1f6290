// The first screen: the few items, of any kind, most likely to settle the question.
{
  const { citedRules, isPolicyFirst, rounded, ruleIds, shares, sum, unique, weighed } = window.kbScorer;
  const MOST = 3;
  const SECTION = "section";
  const WHOLE_RULE_CHARACTERS = 300;
  const SENTENCE_END = /(?<=[.?!”)]) (?=[A-Z(“])|\n/;
  const HEADINGS = { confidence: "likely_ruling", line_confidence: "likely_line" };

  const likeliestFirst = (a, b) => rounded(b.logOdds) - rounded(a.logOdds);
  const lineItem = ({ ability, card }) => ({ ...ability, kind: "ability", ability_kind: ability.kind, card });

  function choose(knowledge, rankings) {
    const { entries, evidence, verdict } = rankings;
    const limits = knowledge.weights.best;
    if (verdict.status === "none") {
      return rankings.sections.length ? [{ group: SECTION, place: 0, logOdds: limits.least }] : [];
    }
    if (verdict.tied) {
      return verdict.tied.map((twin) => ({ group: "confidence", place: entries.indexOf(twin) }));
    }
    let found = Object.entries(evidence)
      .flatMap(([group, listed]) =>
        listed.map((signals, place) => {
          return { group, place, logOdds: weighed(signals, knowledge.weights[group]) + limits[group] };
        }),
      )
      .sort(likeliestFirst);
    const first = found.filter(({ group, place }) => group === "confidence" && place === 0);
    if (isPolicyFirst(knowledge, entries)) {
      return [...first, ...otherCalls(knowledge, rankings)].slice(0, MOST);
    }
    const line = found.filter(({ group }) => group === "line_confidence");
    let chosen = found.slice(0, 1);
    if (verdict.status === "answer") {
      chosen = first;
      found = found.filter(({ group }) => group === "card_ruling_confidence");
    } else if (verdict.isOverridden && line[0].logOdds >= limits.overriding_line) {
      chosen = [...line, ...first];
    } else if (!verdict.isOverridden && isExplained(knowledge, rankings, chosen)) {
      chosen = first;
    }
    const least = limits[verdict.status === "answer" ? "beside_an_answer" : "least"];
    while (chosen.length < MOST) {
      const shown = chosen.map((choice) => ruleOf(knowledge, rankings, choice) ?? -1);
      const isRepeat = (choice) => shown.includes(ruleOf(knowledge, rankings, choice));
      const [next] = found
        .filter((choice) => !chosen.includes(choice))
        .map((choice) => ({ choice, logOdds: choice.logOdds + limits.same_rule * isRepeat(choice) }))
        .sort(likeliestFirst);
      if (!next || next.logOdds < least) break;
      chosen.push(next.choice);
    }
    return chosen;
  }

  function isExplained(knowledge, rankings, [lead]) {
    if (!rankings.entries.length || lead?.group !== "rule_confidence") return false;
    const cited = citedRules(knowledge, rankings.entries[0].document);
    const isLong = rankings.reading.meanings.length > knowledge.weights.best.long_question;
    return (isLong ? cited.slice(0, 1) : cited).includes(ruleOf(knowledge, rankings, lead));
  }

  function ruleOf(knowledge, { entries, rules }, { group, place }) {
    if (group === "confidence" && rules.length) return citedRules(knowledge, entries[place].document)[0];
    return group === "rule_confidence" ? rules[place].document : undefined;
  }

  function* otherCalls(knowledge, { entries, sections, verdict }) {
    const first = knowledge.entries[entries[0].document];
    const [seen, isSure] = [new Set([first.section]), verdict.status === "answer"];
    for (const [place, share] of shares(entries).entries()) {
      const { id, section } = knowledge.entries[entries[place].document];
      const isLikely = !isSure && share >= knowledge.weights.best.other_call;
      const isOffered = (isLikely || first.twins.includes(id)) && !entries[place].signals.other_level;
      if (!isOffered || seen.has(section || id)) continue;
      seen.add(section || id);
      yield { group: "confidence", place };
    }
    for (const [place, section] of sections.entries()) {
      if (!isSure && !seen.has(section)) yield { group: SECTION, place };
    }
  }

  function heading({ weights }, status, [first]) {
    if (status !== "related" || !first || first.logOdds < weights.best.likely) return status;
    return HEADINGS[first.group] ?? "likely_official";
  }

  function bestItems(knowledge, rankings, chosen, lang) {
    const { cardRulingViews, entries, lines, rules } = rankings;
    return chosen.map(({ group, place }) => {
      if (group === "line_confidence") return lineItem(lines[place]);
      if (group === "card_ruling_confidence") return { kind: "card_ruling", ...cardRulingViews[place] };
      if (group === "rule_confidence" || group === SECTION) {
        const ids = group === SECTION ? rankings.sections : ruleIds(knowledge, rules);
        const rule = knowledge.ruleView(ids[place], lang);
        return { ...rule, passage: passage(knowledge, rankings.reading, rule?.text ?? "") };
      }
      const { id } = knowledge.entries[entries[place].document];
      const entry = knowledge.tables.get("entry_views", `${lang}:${id}`);
      const isNormalCase = place === 0 && lines.some((line) => line.overridesFirst);
      return isNormalCase && entry?.kind === "ruling" ? { ...entry, normal_case: true } : entry;
    });
  }

  function otherLines({ weights }, { lines, reading }, best) {
    const isOneEach = lines.length === reading.cards.length;
    const isShown = ({ card, ability }) =>
      best.some((item) => item?.kind === "ability" && item.card === card && item.text === ability.text);
    return lines
      .filter((line) => isOneEach || line.relevance >= weights.best.relevant_line)
      .filter((line, at, all) => all.findIndex(({ card }) => card === line.card) === at)
      .filter((line) => !isShown(line))
      .slice(0, MOST)
      .map(lineItem);
  }

  function passage({ grammar, tables }, reading, text) {
    const sentences = text.split(SENTENCE_END);
    const matches = sentences.map((sentence, index) => {
      const asked = unique(grammar.terms(sentence, "en")).filter((term) => reading.terms.en.has(term));
      const score = sum(asked.map((t) => reading.terms.en.get(t) * (tables.get("rarity", t) || 1)));
      return rounded(score * (index === 0 ? 1.5 : 1));
    });
    const kept = [];
    for (const index of [...sentences.keys()].sort((a, b) => matches[b] - matches[a])) {
      const size = sum([...kept, index].map((other) => sentences[other].length));
      if (kept.length && size > WHOLE_RULE_CHARACTERS) break;
      kept.push(index);
    }
    const parts = sentences.map((sentence, index) => (kept.includes(index) ? sentence : "…"));
    return parts.join(" ").replace(/…(?: …)+/g, "…");
  }

  Object.assign(window.kbScorer, { bestItems, choose, heading, otherLines });
}
