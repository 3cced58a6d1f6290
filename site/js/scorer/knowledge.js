// The tables, with the look-ups and the arithmetic that every stage of an answer shares.
{
  const scorer = window.kbScorer;
  const GAP = "...";
  const GAP_WORDS = 6;

  const unique = (items) => [...new Set(items)];
  const sum = (values) => [...values].reduce((total, value) => total + value, 0);
  const add = (scores, key, value) => scores.set(key, (scores.get(key) ?? 0) + value);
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

  scorer.Knowledge = class {
    constructor(tables) {
      const setup = tables.get("lexicon");
      this.tables = tables;
      this.grammar = new scorer.Grammar(setup.grammar);
      this.weights = setup.weights;
      this.implies = new Map(Object.entries(setup.implies));
      this.excludes = new Map(Object.entries(setup.excludes));
      this.variants = setup.variants;
      this.labels = setup.labels;
    }

    // The longest phrase wins where they overlap.
    phrases(table, words, lang) {
      const { articles, stem } = this.grammar.languages[lang];
      const kept = [...words.keys()].filter((index) => !articles.has(words[index].text));
      const stems = kept.map((index) => stem(words[index].text));
      const sentences = kept.map((index) => words[index].sentence);
      const found = [];
      stems.forEach((first, start) => {
        for (const [rest, meaning] of this.tables.get(table, `${lang}:${first}`) ?? []) {
          const matched = matchPhrase(rest, stems, sentences, start);
          if (matched) found.push({ positions: matched.map((index) => kept[index]), meaning });
        }
      });
      return found.filter(
        (one) => !found.some((other) => isInside(one.positions, other.positions)),
      );
    }

    conceptsIn(words, lang) {
      return unique(this.phrases("concept_phrases", words, lang).map((found) => found.meaning));
    }

    implied(named) {
      return unique([...named, ...named.flatMap((concept) => this.implies.get(concept) ?? [])]);
    }

    conceptRarity(concept) {
      const known = this.tables.get("entries").concept_rarity;
      return Object.hasOwn(known, concept) ? known[concept] : 1;
    }

    search(table, field, terms) {
      const scores = new Map();
      for (const [term, weight] of terms) {
        const postings = this.tables.get(table, `${field}:${term}`) ?? [];
        for (let at = 0; at < postings.length; at += 2) {
          add(scores, postings[at], weight * postings[at + 1]);
        }
      }
      return scores;
    }

    discountingPairs(terms) {
      const { pair } = this.weights.terms;
      return new Map([...terms].map(([term, w]) => [term, term.includes(" ") ? w * pair : w]));
    }

    oracleTerms(cards) {
      return scorer.ones(cards.flatMap((card) => this.grammar.terms(card.plain, "en")));
    }
  };

  Object.assign(scorer, {
    unique,
    sum,
    add,
    isInside,
    ones: (keys) => new Map(keys.map((key) => [key, 1])),
    cardConcepts: (cards) => scorer.ones(cards.flatMap((card) => card.concepts)),
    withPairs: (terms) => [...terms, ...terms.slice(1).map((term, at) => `${terms[at]} ${term}`)],

    raiseTo(weights, keys, weight) {
      for (const key of keys) if (weight > (weights.get(key) ?? 0)) weights.set(key, weight);
    },

    scaled(scores) {
      const best = [...scores.values()].reduce((most, score) => Math.max(most, score), 0);
      return new Map(best > 0 ? [...scores].map(([key, score]) => [key, score / best]) : []);
    },

    mapSignals: (signals, change) =>
      Object.fromEntries(Object.entries(signals).map(([name, scores]) => [name, change(scores)])),

    // A document's score is the sum of its signals, each times its weight.
    rank(signals, weights, most) {
      const totals = new Map();
      for (const [name, scores] of Object.entries(signals)) {
        for (const [document, value] of scores) add(totals, document, weights[name] * value);
      }
      return [...totals]
        .sort((a, b) => b[1] - a[1] || a[0] - b[0])
        .slice(0, most)
        .map(([document, score]) => ({
          document,
          score,
          signals: scorer.mapSignals(signals, (scores) => scores.get(document) ?? 0),
        }));
    },

    // Keeps only the ranked documents, and gives each the signals that `more` returns for it.
    refined(signals, ranking, more) {
      const kept = scorer.mapSignals(
        signals,
        (scores) => new Map(ranking.map(({ document }) => [document, scores.get(document) ?? 0])),
      );
      for (const { document } of ranking) {
        for (const [name, value] of Object.entries(more(document))) {
          (kept[name] ??= new Map()).set(document, Number(value));
        }
      }
      return kept;
    },
  });
}
