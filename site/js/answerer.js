// What the pages call.
{
  const { Knowledge, Tables, answer, completions, readQuestion } = window.kbScorer;
  const LONGEST_QUESTION = 5000;
  const PREFETCH_DELAY_MS = 500;
  const COMPLETIONS = 8;
  // Every question needs these, and each is one shard.
  const CORE = [
    ...["entries", "official_sets", "rulebooks", "concept_phrases", "translations", "slang"],
    ...["spellings", "hints", "card_data", "rule_phrases", "format_phrases"],
    ...[
      "set_phrases",
      "words",
      "card_words",
      "name_words",
      "cited_names",
      "cited_name_words",
      "learned",
    ],
  ];

  window.kbScorer.open = (root) => {
    const tables = new Tables(root);
    let knowledge = null;
    let prefetch = null;
    const run = (work, preloaded = []) =>
      tables.run(() => {
        for (const table of ["lexicon", ...preloaded]) tables.get(table);
        tables.checkpoint();
        return work((knowledge ??= new Knowledge(tables)));
      });

    return {
      warm: () => run(() => undefined, CORE),
      card: (name) => run(() => knowledge.card(name)?.view ?? null),

      async ask(question, lang = null) {
        const fallback = document.documentElement.lang === "fr" ? "fr" : "en";
        const asked = question.slice(0, LONGEST_QUESTION);
        const reply = await run(() => {
          const reading = readQuestion(knowledge, asked, lang ?? fallback);
          tables.checkpoint();
          return answer(knowledge, asked, reading, lang ?? reading.lang);
        }, CORE);
        // Should this fail, each question still fetches the shards that it needs.
        if (!navigator.connection?.saveData) {
          prefetch ??= setTimeout(() => tables.loadBundles().catch(() => {}), PREFETCH_DELAY_MS);
        }
        return reply;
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
