// The tables, with the look-ups and the arithmetic that every stage of an answer shares.
{
  const scorer = window.kbScorer;

  const unique = (items) => [...new Set(items)];
  const sum = (values) => [...values].reduce((total, value) => total + value, 0);
  const add = (scores, key, value) => scores.set(key, (scores.get(key) ?? 0) + value);

  scorer.Knowledge = class {
    constructor(tables) {
      const setup = tables.get("lexicon");
      this.tables = tables;
      this.grammar = new scorer.Grammar(setup.grammar);
      this.weights = setup.weights;
      this.implies = new Map(Object.entries(setup.implies));
      this.excludes = new Map(Object.entries(setup.excludes));
      this.variants = setup.variants;
      this.questionKinds = setup.question_kinds;
      this.overrides = setup.overrides;
      this.labels = setup.labels;
      this.documents = new Map();
    }

    get entries() {
      return this.tables.get("entries").entries;
    }

    importedSets(role) {
      const sets = this.tables.get("official_sets");
      return sets.filter((one) => one.role === role && one.is_imported).map((one) => one.name);
    }

    ruleDocuments(setName, references) {
      if (!this.documents.has(setName)) {
        const { numbers } = this.tables.get("rulebooks", setName);
        this.documents.set(setName, new Map(numbers.map((n, at) => [`${setName}:${n}`, at])));
      }
      const known = this.documents.get(setName);
      return references.filter((one) => known.has(one)).map((one) => known.get(one));
    }

    ruleView(reference, lang) {
      return this.tables.get("rule_views", `${lang}:${reference}`);
    }

    card(name) {
      return this.tables.get("cards", name) ?? this.tables.get("cited_cards", name);
    }

    phrases(table, words, lang) {
      return scorer.findPhrases(this.tables, table, words, lang, this.grammar.languages[lang]);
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
    byText: (a, b) => (a > b) - (a < b),
    ones: (keys) => new Map(keys.map((key) => [key, 1])),
    withPairs: (terms) => [...terms, ...terms.slice(1).map((term, at) => `${terms[at]} ${term}`)],

    weighed: (signals, weights) =>
      sum(Object.entries(weights).map(([name, weight]) => weight * (signals[name] ?? 0))),

    raiseTo(weights, keys, weight) {
      for (const key of keys) if (weight > (weights.get(key) ?? 0)) weights.set(key, weight);
    },

    scaled(scores) {
      const best = [...scores.values()].reduce((most, score) => Math.max(most, score), 0);
      return new Map(best > 0 ? [...scores].map(([key, score]) => [key, score / best]) : []);
    },
  });
}
