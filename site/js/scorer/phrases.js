// Finding the lexicon's phrases in a text. The longest wins where they overlap.
{
  const GAP = "...";
  const GAP_WORDS = 6;

  const isInside = (one, other) =>
    other.length > one.length && one.every((position) => other.includes(position));

  function matchPhrase(rest, stems, sentences, start) {
    const matched = [start];
    let reach = 1;
    for (const wanted of rest) {
      if (wanted === GAP) {
        reach = 1 + GAP_WORDS;
        continue;
      }
      const last = matched.at(-1);
      const index = stems.indexOf(wanted, last + 1);
      if (index < 0 || index > last + reach || sentences[index] !== sentences[start]) return null;
      matched.push(index);
      reach = 1;
    }
    return matched;
  }

  function findPhrases(tables, table, words, lang, { articles, stem }) {
    const kept = [...words.keys()].filter((index) => !articles.has(words[index].text));
    const stems = kept.map((index) => stem(words[index].text));
    const sentences = kept.map((index) => words[index].sentence);
    const found = [];
    stems.forEach((first, start) => {
      for (const [rest, meaning] of tables.get(table, `${lang}:${first}`) ?? []) {
        const matched = matchPhrase(rest, stems, sentences, start);
        if (matched) found.push({ positions: matched.map((index) => kept[index]), meaning });
      }
    });
    return found.filter(
      (one) => !found.some((other) => isInside(one.positions, other.positions)),
    );
  }

  Object.assign(window.kbScorer, { findPhrases, isInside });
}
