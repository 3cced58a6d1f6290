// The first screen: the few items, of any kind, most likely to settle the question.
{
  const { citedRules, rounded, ruleIds, sum, unique, weighed } = window.kbScorer;
  const MOST = 3;
  const WHOLE_RULE_CHARACTERS = 300;
  const SENTENCE_END = /(?<=[.?!”)]) (?=[A-Z(“])|\n/;
  const HEADINGS = { confidence: "likely_ruling", line_confidence: "likely_line" };

  const likeliestFirst = (a, b) => rounded(b.logOdds) - rounded(a.logOdds);
  const lineItem = ({ ability, card }) => ({ ...ability, kind: "ability", ability_kind: ability.kind, card });

  function choose(knowledge, { entries, evidence, rules, verdict }) {
    const limits = knowledge.weights.best;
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
    const line = found.filter(({ group }) => group === "line_confidence");
    let chosen = found.slice(0, 1);
    if (verdict.status === "answer") {
      chosen = first;
      found = found.filter(({ group }) => group === "card_ruling_confidence");
    } else if (verdict.isOverridden && line[0].logOdds >= limits.overriding_line) {
      chosen = [...line, ...first];
    }
    const least = limits[verdict.status === "answer" ? "beside_an_answer" : "least"];
    while (chosen.length < MOST) {
      const cited = chosen
        .filter(({ group }) => group === "confidence" && rules.length)
        .map(({ place }) => citedRules(knowledge, entries[place].document)[0]);
      const isCited = ({ group, place }) =>
        group === "rule_confidence" && cited.includes(rules[place].document);
      const [next] = found
        .filter((choice) => !chosen.includes(choice))
        .map((choice) => ({ choice, logOdds: choice.logOdds + limits.cited_rule * isCited(choice) }))
        .sort(likeliestFirst);
      if (!next || next.logOdds < least) break;
      chosen.push(next.choice);
    }
    return chosen;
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
      if (group === "rule_confidence") {
        const rule = knowledge.ruleView(ruleIds(knowledge, [rules[place]])[0], lang);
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
