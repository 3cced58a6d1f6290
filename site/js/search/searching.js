// A search, from the query to its hits: what search.html calls.
/* global Index, QueryReader, Terms, ranked */

const LONGEST_QUERY = 5000;
const MOST_NARROWER = 6;
// A word as printed: {T}, +1/+1, 702.19b, Héliode, can’t.
const PRINTED =
  /\{[^{}\s]+\}|[+−-]?[\dX*]+\/[+−-]?[\dX*]+|\d{3}\.\d+[a-z]*|[\p{L}\p{M}\p{N}_]+(?:['’]t\b)?/gu;

class Searcher {
  #vocabulary = null;

  constructor(setup) {
    this.terms = new Terms(setup.languages, setup.grammar);
    this.reader = new QueryReader(this.terms, setup);
    this.index = new Index(this.terms);
  }

  /** All the entries found, and `matches(text)`, which gives the spans to highlight. */
  search(text, lang) {
    const query = this.#read(text, lang);
    return { entries: ranked(this.index, query), matches: (shown) => this.#matches(query, shown) };
  }

  /** For a query that finds nothing: another spelling that finds something, or "". */
  respelled(text, lang) {
    const { nearWords } = window.kbScorer;
    this.#vocabulary ??= this.#wordsByLetter();
    const tables = { get: (_, letter) => this.#vocabulary.get(letter) };
    const other = text.slice(0, LONGEST_QUERY).replace(/\p{L}+/gu, (typed) => {
      const word = this.terms.grammar.nameKey(typed);
      const [nearest = word] = nearWords(tables, "", word);
      return nearest === word ? typed : nearest;
    });
    return other !== text && this.search(other, lang).entries.length ? other : "";
  }

  /** For a query that finds nothing: those of its words that find something alone, rarest first. */
  narrower(text, lang) {
    const { clauses } = this.#read(text, lang);
    // A phrase that nothing holds may still be there in another order.
    const parts = clauses.length > 1 ? clauses.map(({ typed }) => typed) : [clauses[0]?.typed.replaceAll('"', "") ?? ""];
    return parts
      .map((query) => ({ query, count: this.search(query, lang).entries.length }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => a.count - b.count)
      .slice(0, MOST_NARROWER);
  }

  #read(text, lang) {
    const isEnglish = (words) => lang === "en" && this.terms.of(words, "en").every((term) => this.index.has(term));
    return this.reader.read(text.slice(0, LONGEST_QUERY), isEnglish);
  }

  /** Each as `{start, end, clause}`. The words of a phrase count only where they stand together. */
  #matches({ clauses }, text) {
    const words = [...text.matchAll(PRINTED)].flatMap(({ 0: printed, index: start }) =>
      this.terms.words(printed).map((word) => ({ word, start, end: start + printed.length })),
    );
    return words.flatMap(({ word, start }, at) => {
      const own = this.terms.languages.flatMap((lang) => this.terms.of([word], lang));
      const lengthOf = ({ terms, phrase }) => {
        if (!phrase) return Number(own.some((term) => terms.includes(term)));
        const wanted = phrase.trim().split(" ");
        return wanted.every((one, offset) => words[at + offset]?.word === one) ? wanted.length : 0;
      };
      return clauses.flatMap(({ readings }, clause) => {
        const length = Math.max(0, ...readings.map(lengthOf));
        return length ? [{ start, end: words[at + length - 1].end, clause }] : [];
      });
    });
  }

  /** As the scorer's vocabularies are: the most used first, with a space on both sides of each. */
  #wordsByLetter() {
    const uses = new Map();
    for (const text of [...this.index.entries.map(({ wording }) => wording), ...this.reader.exact.keys()]) {
      for (const word of text.split(" ")) uses.set(word, (uses.get(word) ?? 0) + 1);
    }
    const byLetter = new Map();
    for (const [word] of [...uses].sort((a, b) => b[1] - a[1])) {
      byLetter.set(word[0], `${byLetter.get(word[0]) ?? " "}${word} `);
    }
    return byLetter;
  }
}

/** `load(address)` runs a script of the site. Each part is indexed while the next ones arrive. */
window.kbOpenSearcher = async (load, onProgress) => {
  const read = async (address) => {
    await load(address);
    return window.kbSearchData[address];
  };
  const setup = await read("search/setup.js");
  const searcher = new Searcher(setup);
  const parts = setup.parts.map(read);
  // The loop reports the first failure; the others would be left unhandled.
  Promise.allSettled(parts);
  for (const [place, part] of parts.entries()) {
    searcher.index.add(await part);
    onProgress((place + 1) / parts.length);
    // Lets the page draw and take keys.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return searcher;
};
