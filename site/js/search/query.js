// Reading a query, as in kb/search/query.py. Quotes make a phrase; nothing else is syntax.
/* global spaced */
/* exported QueryReader */

const QUOTED = /["“”«„]([^"“”«»„]*)["“”»]/;
const RULE = "[0-9]{3}\\.[0-9]{1,3}(?:[a-z]{1,2}(?![a-z]))?";
// A range is found by its first rule, as texts that mention it are indexed.
const RANGES = [
  new RegExp(
    `(?<![\\p{L}\\p{N}_.,/$€])(${RULE}(?:-(?:bis|ter|quater))?)(?![0-9])` +
      `(?:[–-](?:${RULE}|[0-9]{1,3}(?![0-9])|[a-z]{1,2}(?![\\p{L}\\p{N}_])))?`,
    "gu",
  ),
  /\b((?:rules?|r[èée]gles?) [0-9]{3})[–-][0-9]{3}(?![0-9]|\.[0-9])/g,
];
const [SYNONYM, DOUBTFUL_SYNONYM] = [0.9, 0.3];

class QueryReader {
  constructor(terms, { exact, inflected }) {
    Object.assign(this, { terms, exact: new Map(exact), inflected: new Map(inflected) });
    this.longest = Math.max(1, ...exact.map(([key]) => key.split(" ").length));
  }

  /** An entry must meet every clause, by any one of its readings, or bear one of the names. */
  read(typed, isEnglish) {
    const text = RANGES.reduce((whole, range) => whole.replace(range, "$1"), typed.toLowerCase());
    const words = this.terms.words(text);
    const clauses = text.split(QUOTED).flatMap((piece, position) => {
      const [own, isQuoted] = [this.terms.words(piece), position % 2 === 1];
      const groups = isQuoted && own.length ? [own] : [...this.#expressions(own)];
      return groups.map((group) => this.#clause(group, isQuoted, isEnglish));
    });
    // Only words too common to index, such as "if you do".
    if (words.length && !clauses.length) clauses.push(this.#clause(words, true, isEnglish));
    const names = [...this.#meanings(words, isEnglish), { text, weight: 1 }];
    return {
      clauses: [...new Map(clauses.map((one) => [JSON.stringify(one.readings), one])).values()],
      names: new Map(names.map((name) => [this.terms.grammar.nameKey(name.text), name.weight])),
      wording: spaced(words),
    };
  }

  #synonyms(words) {
    const stems = words.map((word) => this.terms.stem(word, "fr"));
    return this.exact.get(words.join(" ")) ?? this.inflected.get(stems.join(" ")) ?? [];
  }

  #meanings(words, isEnglish) {
    const weight = isEnglish(words) ? DOUBTFUL_SYNONYM : SYNONYM;
    return this.#synonyms(words).map(([lang, text]) => ({ lang, text, weight }));
  }

  #clause(words, isExact, isEnglish) {
    const reading = (lang, own, weight) => ({
      terms: [...new Set(this.terms.of(own, lang))],
      phrase: isExact && own.length ? spaced(own) : "",
      weight,
    });
    const readings = [
      ...this.terms.languages.map((lang) => reading(lang, words, 1)),
      ...this.#meanings(words, isEnglish).map((one) => reading(one.lang, this.terms.words(one.text), one.weight)),
    ];
    const typed = isExact ? `"${words.join(" ")}"` : words.join(" ");
    return { typed, readings: readings.filter(({ terms, phrase }) => terms.length || phrase) };
  }

  /** Word by word, but "champ de bataille" in one piece; without the commonest words. */
  *#expressions(words) {
    for (let start = 0, end; start < words.length; start = end) {
      end = Math.min(words.length, start + this.longest);
      while (end > start + 1 && !this.#synonyms(words.slice(start, end)).length) end -= 1;
      const expression = words.slice(start, end);
      if (!expression.every((word) => this.terms.stopWords.has(word))) yield expression;
    }
  }
}
