// Typos: the known words nearest to an unknown one.
{
  const SHORTEST = 4;
  const LONG = 9;
  const LETTERS_A_SLIP = 7;
  const COMPLETION_LETTERS = 3;

  // Insertions, deletions, substitutions, and swaps of two neighbours.
  function distance(a, b) {
    const rows = [[...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      const [row, above] = [[i], rows[i - 1]];
      for (let j = 1; j <= b.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] !== b[j - 1]));
        const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        if (isSwap) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
      rows.push(row);
    }
    return rows[a.length][b.length];
  }

  window.kbScorer.isKnown = (tables, vocabulary, word) => Boolean(tables.get(`in_${vocabulary}`, word));

  window.kbScorer.isAnyWord = (tables, word) =>
    ["words", "card_words", "name_words"].some((known) =>
      window.kbScorer.isKnown(tables, known, word),
    );

  window.kbScorer.nearWords = (tables, vocabulary, word) => {
    if (word.length < SHORTEST || !/^[a-z]+$/.test(word)) return [];
    const most = word.length >= LONG ? 2 : 1;
    const found = Array.from({ length: most + 1 }, () => []);
    for (const known of (tables.get(vocabulary, word[0]) ?? "").trim().split(" ")) {
      if (Math.abs(known.length - word.length) <= 1) found[distance(word, known)]?.push(known);
    }
    return found.find((words) => words.length) ?? [];
  };

  window.kbScorer.isSlip = (typed, meant) =>
    meant.length >= SHORTEST &&
    typed.length >= SHORTEST - 1 &&
    Math.abs(typed.length - meant.length) <= 1 &&
    distance(typed, meant) <= (typed.length >= LONG ? 2 : 1);

  window.kbScorer.isOneSlip = (typed, meant) => distance(typed, meant) <= 1;

  window.kbScorer.completions = (tables, key) =>
    ["completions", "cited_completions"]
      .flatMap((table) => tables.get(table, key.slice(0, COMPLETION_LETTERS)) ?? [])
      .map(([name, card = name]) => ({ name, card }));

  window.kbScorer.nearNames = ({ tables, grammar }, typed) => {
    const key = grammar.nameKey(typed);
    const joined = key.replaceAll(" ", "");
    const names = window.kbScorer.completions(tables, key).map(({ name, card }) => {
      const own = grammar.nameKey(name);
      return { own, card, far: distance(joined, own.replaceAll(" ", "")) };
    });
    const least = Math.min(Math.floor(joined.length / LETTERS_A_SLIP), ...names.map((n) => n.far));
    const near = names.filter(({ far }) => far === least);
    const found = near.length ? near : names.filter(({ own }) => own.startsWith(`${key} `));
    return window.kbScorer.unique(found.map(({ card }) => card));
  };
}
