// From words to the terms of the index, as in kb/search/terms.py.
/* exported Terms, spaced */

/** In this form, a phrase is a substring of the texts that hold it. */
function spaced(words) {
  return ` ${words.join(" ")} `;
}

class Terms {
  #known;

  constructor(languages, grammarData) {
    this.languages = languages;
    this.grammar = new window.kbScorer.Grammar(grammarData);
    this.stopWords = new Set(languages.flatMap((lang) => [...this.grammar.languages[lang].stop]));
    this.#known = Object.fromEntries(languages.map((lang) => [lang, new Map()]));
  }

  words(text) {
    return this.grammar.plainWords(text);
  }

  /** Figures stay as typed: +2/+2 is not +3/+3. */
  stem(word, lang) {
    return /^[a-z]+$/.test(word) ? this.grammar.languages[lang].stem(word) : word;
  }

  /** Of the words worth searching for, each as `LANG:STEM`. */
  of(words, lang) {
    return words.map((word) => this.#term(word, lang)).filter(Boolean);
  }

  #term(word, lang) {
    const known = this.#known[lang];
    if (!known.has(word)) {
      const stem = !this.stopWords.has(word) && this.stem(word, lang);
      known.set(word, stem && `${lang}:${stem}`);
    }
    return known.get(word);
  }
}
