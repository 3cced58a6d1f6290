// Ranking the official rulings of the cards that a question names.
{
  const { cardConcepts, mapSignals, rank, refined, scaled, sum, unique } = window.kbScorer;
  const { englishCoverage, raiseTo } = window.kbScorer;
  const LEADING = 3;
  const TYPICAL_TERMS = 22;
  const SATURATION = 1.2;
  const LENGTH_EFFECT = 0.5;

  window.kbScorer.CardRulings = class {
    constructor(knowledge, reading) {
      const { grammar } = knowledge;
      Object.assign(this, { knowledge, reading, rulings: [] });
      for (const owner of reading.cards) {
        for (const [at, view] of owner.view.rulings.entries()) {
          if (this.rulings.some((seen) => seen.view.text === view.text)) continue;
          const terms = grammar.terms(view.text.replaceAll(owner.view.name, ""), "en");
          this.rulings.push({ owner, view, terms, concepts: knowledge.implied(owner.ruling_concepts[at]) });
        }
      }
      this.signals = this.#questionSignals();
      this.leadingTerms = new Map();
      this.leadingConcepts = new Map();
      for (const [place, { document }] of this.rank(new Map()).slice(0, LEADING).entries()) {
        raiseTo(this.leadingTerms, this.rulings[document].terms, 1 / (1 + place));
        raiseTo(this.leadingConcepts, this.rulings[document].concepts, 1 / (1 + place));
      }
    }

    rank(ruleTerms) {
      const matches = this.rulings.map(({ terms }, at) => [at, this.#match(terms, ruleTerms)]);
      const signals = { ...this.signals, rules_text: scaled(new Map(matches)) };
      return rank(signals, this.knowledge.weights.card_rulings, matches.length);
    }

    #questionSignals() {
      const { knowledge, reading } = this;
      const asking = reading.asking.map((place) => reading.meanings[place]);
      const all = this.rulings.map((_, document) => ({ document }));
      const signals = refined({}, all, (document) => {
        const { owner, view, terms, concepts } = this.rulings[document];
        const others = reading.cards.filter((card) => card !== owner);
        return {
          words: this.#match(terms, reading.terms.en),
          other_cards_text: this.#match(terms, knowledge.oracleTerms(others)),
          rules_text: 0,
          asking_words: englishCoverage(knowledge, asking, terms),
          concepts: this.#share(concepts, reading.concepts),
          other_cards_concepts: this.#share(concepts, cardConcepts(others)),
          names_other_card: others.some((card) => view.text.includes(card.view.name)),
          names_own_card: view.text.includes(owner.view.name.split(",")[0]),
        };
      });
      return mapSignals(signals, scaled);
    }

    #match(terms, query) {
      const damping = SATURATION * (1 + LENGTH_EFFECT * (terms.length / TYPICAL_TERMS - 1));
      const shared = unique(terms).filter((term) => query.has(term));
      return sum(
        shared.map((term) => {
          const count = terms.filter((other) => other === term).length;
          const rarity = this.knowledge.tables.get("rarity", term) ?? 0;
          return (query.get(term) * rarity * count) / (count + damping);
        }),
      );
    }

    #share(own, concepts) {
      const shares = own.map((c) => (concepts.get(c) ?? 0) * this.knowledge.conceptRarity(c));
      return sum(shares) / Math.sqrt(own.length + 4);
    }
  };
}
