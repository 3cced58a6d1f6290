// What the pages call.
{
  const { Knowledge, OtherBuild, Tables, answer, completions, readQuestion } = window.kbScorer;
  const LONGEST_QUESTION = 5000;
  const COMPLETIONS = 8;
  // A word and its singular share these.
  const LETTERS_OF_ANY_FORM = 2;

  // Told from rows that the question needs anyway, so that most words of a sentence cost no request.
  function cannotStartAName({ grammar, tables }, prefix) {
    const [first, second] = grammar.plainWords(prefix);
    if (!second) return false;
    const names = ["card_names", "cited_names"].flatMap((t) => tables.get(t, grammar.singular(first)) ?? []);
    return !names.some(([[next]]) => next?.startsWith(second.slice(0, LETTERS_OF_ANY_FORM)));
  }

  // Each card once: under the name typed whole, or else one in the page's language.
  function oneEach(found, typed) {
    const isFrench = document.documentElement.lang === "fr";
    const fit = ({ name, card, key }) => 2 * (key === typed) + (card.includes(name) !== isFrench);
    const cards = new Set(found.map(({ card }) => card));
    const kept = new Map();
    for (const one of found) {
      // A name that is also the face of another card means the card of that name.
      if (one.name !== one.card && cards.has(one.name)) continue;
      if (!kept.has(one.card) || fit(one) > fit(kept.get(one.card))) kept.set(one.card, one);
    }
    return [...kept.values()];
  }

  window.kbScorer.open = (root, watched = (loading) => loading) => {
    let [tables, knowledge] = [new Tables(root, watched), null];

    // `work` finds `tables` and `knowledge` of one build, even if another was published meanwhile.
    async function run(work, mayStartAgain = true) {
      const used = tables;
      try {
        const result = await used.run(() => used === tables && work((knowledge ??= new Knowledge(used))));
        if (used === tables) return result;
      } catch (error) {
        if (!(error instanceof OtherBuild && mayStartAgain)) throw error;
        if (used === tables) [tables, knowledge] = [new Tables(root, watched, error.message), null];
      }
      return run(work, false);
    }

    return {
      warm: () => run(() => undefined),
      card: (name) => run(() => knowledge.card(name)?.view ?? null),

      // A brief reply may leave out the rules that its first screen does not show.
      ask(question, lang = null, isBrief = false) {
        const fallback = document.documentElement.lang === "fr" ? "fr" : "en";
        const asked = question.slice(0, LONGEST_QUESTION);
        return run(() => {
          const reading = readQuestion(knowledge, asked, lang ?? fallback);
          tables.checkpoint();
          return answer(knowledge, asked, reading, lang ?? reading.lang, isBrief);
        });
      },

      complete: (prefix) =>
        run(() => {
          const { grammar } = knowledge;
          if (cannotStartAName(knowledge, prefix)) return [];
          const typed = grammar.nameKey(prefix);
          const found = completions(tables, typed)
            .map((one) => ({ ...one, key: grammar.nameKey(one.name) }))
            .filter(({ key }) => key.startsWith(typed))
            .sort((a, b) => (b.key === typed) - (a.key === typed));
          return oneEach(found, typed).slice(0, COMPLETIONS).map(({ name, card, key }) => {
            const isShared = found.some((other) => other.key === key && other.card !== card);
            return { name, card, isShared };
          });
        }),
    };
  };
}
