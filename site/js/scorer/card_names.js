// Card names in free text. Ordinary words that are also cards are the trap.
{
  const { byText, isAnyWord, isKnown, nearWords, unique } = window.kbScorer;
  const [ORDINARY, RULES_TERM] = [1, 2];
  const [WHOLE, SHORT] = [0, 1];

  const spaced = (words) => ` ${words.join(" ")} `;

  class Finder {
    constructor({ tables, grammar }, text, words, lang) {
      Object.assign(this, { tables, grammar, words, lang, language: grammar.languages[lang] });
      this.texts = words.map((word) => word.text);
      this.keys = this.texts.map((word) => grammar.singular(word));
      this.typos = this.texts.map((word) => this.meant(word));
      this.explicit = [...text.matchAll(/\[\[([^[\]]+)\]\]/g)].map((match) =>
        spaced(grammar.plainWords(match[1])),
      );
      this.capitals = words.filter((_, index) => this.standsOut(index)).length;
      this.usesCapitals = this.capitals > 0 && this.capitals < 0.8 * words.length - 1;
    }

    sightings() {
      const spans = new Map();
      for (const start of this.words.keys()) {
        for (const { name, typos } of this.namesAt(start)) {
          const end = start + 1 + name.otherWords.length;
          if (!this.readsAsCard(name, start, end, typos)) continue;
          const key = `${start} ${end} ${typos}`;
          if (!spans.has(key)) spans.set(key, { start, end, typos, names: [] });
          spans.get(key).names.push(name);
        }
      }
      const longestFirst = [...spans.values()].sort(
        (a, b) => b.end - b.start - (a.end - a.start) || a.typos - b.typos || a.start - b.start,
      );
      const found = [];
      for (const { start, end, names } of longestFirst) {
        if (found.some((other) => start < other.end && other.start < end)) continue;
        const cards = this.recalled(start, end, found) ?? this.best(names, start, end);
        found.push({ start, end, cards });
      }
      return found.sort((a, b) => a.start - b.start);
    }

    meant(word) {
      if (isAnyWord(this.tables, word)) return [];
      return [
        ...nearWords(this.tables, "name_words", word).slice(0, 4),
        ...nearWords(this.tables, "cited_name_words", word).slice(0, 2),
      ].map((meant) => this.grammar.singular(meant));
    }

    *namesAt(start) {
      for (const first of unique([this.keys[start], ...this.typos[start]])) {
        for (const table of ["card_names", "cited_names"]) {
          for (const [otherWords, card, lang, part, plainness] of this.tables.get(table, first) ??
            []) {
            const typos = this.typosIn([first, ...otherWords], start);
            if (typos !== null) yield { name: { otherWords, card, lang, part, plainness }, typos };
          }
        }
      }
    }

    typosIn(wanted, start) {
      if (start + wanted.length > this.words.length) return null;
      let typos = 0;
      for (const [offset, key] of wanted.entries()) {
        if (key === this.keys[start + offset]) continue;
        if (!this.typos[start + offset].includes(key)) return null;
        typos += 1;
      }
      return typos;
    }

    readsAsCard(name, start, end, typos) {
      const typed = this.texts.slice(start, end);
      if (this.explicit.includes(spaced(typed))) return true;
      const isSingle = typed.length === 1;
      const standsOut = typed.some((_, offset) => this.standsOut(start + offset));
      const isCued = this.isCued(start);
      if (name.plainness === RULES_TERM)
        return standsOut && isCued && !typos && name.part === WHOLE;
      if (isSingle && typos && (typed[0].length < 6 || !(standsOut || isCued))) return false;
      if (standsOut || typed.length === this.words.length) return true;
      if (name.plainness === ORDINARY || (isSingle && isKnown(this.tables, "words", typed[0]))) {
        const isStop = typed.every((word) => this.language.stop.has(word));
        return !isStop && this.isUsedAsName(start, end);
      }
      if (this.words[start].capital) return true;
      if (!isSingle) return this.capitals < 2 || isCued || typed.length > 2;
      const isVerb = this.language.verbLeads.has(this.texts[start - 1]);
      return !(this.usesCapitals || isVerb) && [this.lang, "en"].includes(name.lang);
    }

    isUsedAsName(start, end) {
      if (this.words[start].capital) return this.language.cardVerbs.has(this.texts[end]);
      return !this.usesCapitals && this.language.cardCues.has(this.texts[start - 1]);
    }

    standsOut(index) {
      const word = this.words[index];
      return (
        word.capital && this.words[index - 1]?.sentence === word.sentence && word.text.length > 1
      );
    }

    isCued(start) {
      const skipped = this.language.articles.has(this.texts[start - 1]);
      return this.language.cardCues.has(this.texts[start - 1 - skipped]);
    }

    recalled(start, end, found) {
      const short = spaced(this.keys.slice(start, end));
      return found.find((other) => {
        const longer = spaced(this.keys.slice(other.start, other.end));
        return short !== longer && longer.includes(short);
      })?.cards;
    }

    best(names, start, end) {
      const typed = spaced(this.texts.slice(start, end));
      const distance = (name) => {
        const isExact = name.lang !== "en" || spaced(this.grammar.plainWords(name.card)) === typed;
        return 4 * name.part + 2 * (name.lang !== this.lang) + !isExact;
      };
      const least = Math.min(...names.map(distance));
      const best = names.filter((name) => distance(name) === least || name.part === SHORT);
      return unique(
        best.sort((a, b) => a.part - b.part || byText(a.card, b.card)).map((n) => n.card),
      );
    }
  }

  window.kbScorer.findCards = (...parts) => new Finder(...parts).sightings();
}
