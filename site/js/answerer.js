// What the pages call.
{
  const { Knowledge, OtherBuild, Tables, answer, completions, readQuestion } = window.kbScorer;
  const LONGEST_QUESTION = 5000;
  const COMPLETIONS = 8;

  window.kbScorer.open = (root) => {
    let [tables, knowledge] = [new Tables(root), null];

    // `work` finds `tables` and `knowledge` of one build, even if another was published meanwhile.
    async function run(work, mayStartAgain = true) {
      const used = tables;
      try {
        const result = await used.run(() => used === tables && work((knowledge ??= new Knowledge(used))));
        if (used === tables) return result;
      } catch (error) {
        if (!(error instanceof OtherBuild && mayStartAgain)) throw error;
        if (used === tables) [tables, knowledge] = [new Tables(root, error.message), null];
      }
      return run(work, false);
    }

    return {
      warm: () => run(() => undefined),
      card: (name) => run(() => knowledge.card(name)?.view ?? null),

      ask(question, lang = null) {
        const fallback = document.documentElement.lang === "fr" ? "fr" : "en";
        const asked = question.slice(0, LONGEST_QUESTION);
        return run(() => {
          const reading = readQuestion(knowledge, asked, lang ?? fallback);
          tables.checkpoint();
          return answer(knowledge, asked, reading, lang ?? reading.lang);
        });
      },

      complete: (prefix) =>
        run(() => {
          const { grammar } = knowledge;
          const typed = grammar.nameKey(prefix);
          const found = completions(tables, typed)
            .map((one) => ({ ...one, key: grammar.nameKey(one.name) }))
            .filter(({ key }) => key.startsWith(typed));
          return found.slice(0, COMPLETIONS).map(({ name, card, key }) => {
            const isShared = found.some((other) => other.key === key && other.card !== card);
            return { name, card, isShared };
          });
        }),
    };
  };
}
