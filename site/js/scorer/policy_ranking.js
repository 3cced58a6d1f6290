// Tournament policy: its sections, and what tells its rulings from those on the game.
{
  const { add, byText, rounded, shares, sum, unique } = window.kbScorer;
  const [TOURNAMENT, MISTAKE] = ["tournament-policy", "mistake"];
  const MOST_TELLING = 3;

  const isOtherLevel = ({ rel }, entry) =>
    !["", "all", rel === "regular" ? "regular" : "competitive"].includes(entry.rel);
  const isPolicyFirst = ({ entries }, [first]) => Boolean(first && entries[first.document].section);

  function searchSections(knowledge, reading) {
    const asked = knowledge.discountingPairs(reading.terms.en);
    const found = knowledge.importedSets("policy").flatMap((name) => {
      const numbers = knowledge.tables.get("rulebooks", name)?.numbers ?? [];
      const scores = knowledge.search("rule_postings", `${name}/text`, asked);
      return [...scores].map(([document, score]) => ({ score, part: `${name}:${numbers[document]}` }));
    });
    found.sort((a, b) => rounded(b.score) - rounded(a.score) || byText(a.part, b.part));
    const sections = new Map();
    for (const { score, part } of found) {
      const [section] = part.split("-");
      if (!sections.has(section)) sections.set(section, score / found[0].score);
    }
    return sections;
  }

  function policyLeaning({ entries }, speakers) {
    const usual = entries.filter((entry) => entry.section).length / entries.length;
    if (!(speakers.length && usual > 0 && usual < 1)) return 0;
    const told = speakers.map((using) => {
      const share = ([...using].filter((one) => entries[one].section).length + usual) / (using.size + 1);
      const logOdds = Math.log((share * (1 - usual)) / usual / (1 - share));
      return Math.max(-MOST_TELLING, Math.min(logOdds, MOST_TELLING));
    });
    return sum(told) / Math.sqrt(speakers.length);
  }

  function policySignals(reading, entry, sections, leaning) {
    if (!entry.section) return {};
    return {
      policy: 1,
      policy_words: leaning,
      ...tournamentSignals(reading),
      other_level: isOtherLevel(reading, entry),
      regular_level: entry.rel === "regular" && reading.rel === "regular",
      section_words: sections.get(entry.section) ?? 0,
    };
  }

  function tournamentSignals({ concepts, namesRel }) {
    return {
      tournament_named: concepts.has(TOURNAMENT),
      level_named: namesRel,
      mistake_named: concepts.has(MISTAKE),
    };
  }

  function sectionShares({ entries }, ranking) {
    const pooled = new Map();
    for (const [place, share] of shares(ranking).entries()) {
      const { section } = entries[ranking[place].document];
      if (section) add(pooled, section, share);
    }
    return pooled;
  }

  function rankSections(knowledge, reading, entries, sections, hasNoRuling) {
    const { section_share: least, call_coverage: leastCoverage } = knowledge.weights.status;
    const isOffTopic = entries[0]?.signals.coverage < leastCoverage && !reading.concepts.has(TOURNAMENT);
    const ranking = hasNoRuling && isOffTopic ? [] : entries;
    const cited = [...sectionShares(knowledge, ranking)].filter(([, share]) => share >= least);
    const byWords = [...sections.keys()]
      .slice(0, 1)
      .filter((one) => isPolicyFirst(knowledge, ranking) || holdsMostWords(knowledge, reading, one));
    const found = unique([...cited.map(([section]) => section), ...byWords]);
    const isAtLevel = (view) => view && !isOtherLevel(reading, view);
    return found.filter((section) => isAtLevel(knowledge.ruleView(section, "en")));
  }

  function holdsMostWords(knowledge, reading, section) {
    const view = knowledge.ruleView(section, "en");
    const held = view ? knowledge.grammar.terms(`${view.heading} ${view.text}`, "en") : [];
    const words = [...reading.terms.en.keys()].filter((term) => !term.includes(" "));
    const least = knowledge.weights.status.section_coverage * words.length;
    return words.filter((word) => held.includes(word)).length >= least;
  }

  function levelNotes({ entries, labels, tables }, { rel }, entry, lang) {
    const notes = [`${labels[`rel_${rel || "assumed"}`][lang]} ${labels.head_judge[lang]}`];
    if (!rel && entry.rel === "competitive") {
      const twin = entries.find((other) => other.rel === "regular" && entry.twins.includes(other.id));
      notes.push((twin && tables.get("entry_views", `${lang}:${twin.id}`)?.text) ?? labels.at_regular[lang]);
    }
    return notes;
  }

  Object.assign(window.kbScorer, { isOtherLevel, isPolicyFirst, levelNotes, policyLeaning, policySignals });
  Object.assign(window.kbScorer, { rankSections, searchSections, sectionShares, tournamentSignals });
}
