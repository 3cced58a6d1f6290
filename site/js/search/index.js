// The entries of kb/publish/site/search_data.py, indexed as kb/search/index.py does.
/* global spaced */
/* exported Index */

// BM25's k1 and b, and the length of a typical entry.
const [SATURATION, LENGTH_EFFECT, TYPICAL_LENGTH] = [1.2, 0.6, 25];

class Index {
  entries = [];
  // By term: an entry's number, its weight there, another number… Flat, to spare a phone's memory.
  #postings = new Map();

  constructor(terms) {
    this.terms = terms;
  }

  add({ standings, entries }) {
    for (const [id, rank, names, rows, shown, anchor] of entries) {
      const passages = rows.map(([lang, weight, text, part]) => ({ lang, weight, text, part }));
      const textOf = (given) => (typeof given === "number" ? passages[given].text : given);
      const view = (lang) => {
        const [standing, title, text] = shown[this.terms.languages.indexOf(lang)];
        return { ...standings[standing], id, anchor, passages, title: textOf(title), text: textOf(text) };
      };
      for (const [name, weight] of Object.entries(names)) this.#post(`name:${name}`, weight);
      const { kind, set } = standings[shown[0][0]];
      this.entries.push({ id, kind, set, view, wording: this.#read(passages, rank) });
    }
  }

  has(term) {
    return this.#postings.has(term);
  }

  /** The weight of a term in each entry that has it, by the entry's number. */
  postings(term) {
    const flat = this.#postings.get(term) ?? [];
    const weights = new Map();
    for (let at = 0; at < flat.length; at += 2) weights.set(flat[at], flat[at + 1]);
    return weights;
  }

  /** Posts the terms of the next entry. Returns its words in order, to check phrases against. */
  #read(passages, rank) {
    const uses = Object.fromEntries(this.terms.languages.map((lang) => [lang, new Map()]));
    const texts = passages.map(({ lang, weight, text }) => {
      const [words, counts] = [this.terms.words(text), uses[lang]];
      for (const term of this.terms.of(words, lang)) counts.set(term, (counts.get(term) ?? 0) + weight);
      return spaced(words);
    });
    for (const counts of Object.values(uses)) {
      const length = [...counts.values()].reduce((sum, count) => sum + count, 0) / TYPICAL_LENGTH;
      const half = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * length);
      for (const [term, count] of counts) this.#post(term, (rank * count) / (count + half));
    }
    return texts.join("|");
  }

  #post(term, weight) {
    if (!this.#postings.has(term)) this.#postings.set(term, []);
    // Whoosh keeps a weight in four bytes, and near ties must fall the same way here.
    this.#postings.get(term).push(this.entries.length, Math.fround(weight));
  }
}
