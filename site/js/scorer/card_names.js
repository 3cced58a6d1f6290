// Card names in free text. Ordinary words that are also cards are the trap.
{
  const { byText, isAnyWord, isKnown, isOneSlip, isSlip, nearNames, nearWords, unique } = window.kbScorer;
  const [NICKNAME, ORDINARY, RULES_TERM, NEVER] = [-1, 1, 2, 3];
  const [WHOLE, SHORT, FACE, BACK_FACE, PARTIAL] = [0, 1, 2, 3, 4];
  const LONG_WORD = 8;
  const VERY_LONG_WORD = 10;
  const ABBREVIATION = 3;

  const spaced = (words) => ` ${words.join(" ")} `;
  const overlaps = (start, end) => (other) => start < other.end && other.start < end;
  const isSpan = (start, end) => (other) => other.start === start && other.end === end;

  class Finder {
    constructor({ tables, grammar, weights }, text, words, lang) {
      Object.assign(this, { tables, grammar, words, lang, language: grammar.languages[lang] });
      this.popular = weights.names.popular;
      this.texts = words.map((word) => word.text);
      this.keys = this.texts.map((word) => grammar.singular(word));
      this.isWord = this.texts.map((word) => isAnyWord(tables, word));
      this.brackets = [...text.matchAll(/\[\[([^[\]|]+)[^[\]]*\]\]/g)]
        .map(({ index, 1: name }) => {
          const start = grammar.words(text.slice(0, index)).length;
          return { start, end: start + grammar.words(name).length, bracketed: name.trim() };
        })
        .filter(({ start, end }) => end > start);
      this.capitals = words.filter((_, index) => this.standsOut(index)).length;
      this.usesCapitals = this.capitals > 0 && this.capitals < 0.8 * words.length - 1;
    }

    sightings() {
      const spans = new Map();
      for (const start of this.words.keys()) {
        for (const { name, typos } of this.namesAt(start)) {
          const end = start + 1 + name.otherWords.length;
          if (!this.isBracketed(start, end) && !this.readsAsCard(name, start, end, typos)) continue;
          const key = `${start} ${end} ${typos}`;
          if (!spans.has(key)) spans.set(key, { start, end, typos, names: [] });
          spans.get(key).names.push(name);
        }
      }
      const longestFirst = this.withoutFragments([...spans.values()]).sort(
        (a, b) => b.end - b.start - (a.end - a.start) || a.typos - b.typos || a.start - b.start,
      );
      const found = this.brackets
        .filter(({ start, end }) => !longestFirst.some(isSpan(start, end)))
        .map((span) => ({ ...span, cards: nearNames(this, span.bracketed), isSlip: true }));
      for (const { start, end, names, typos } of longestFirst) {
        const isAstride = this.brackets.some(overlaps(start, end)) && !this.isBracketed(start, end);
        if (isAstride || found.some(overlaps(start, end))) continue;
        const recalled = this.recalled(start, end, found);
        if (recalled.length) found.push({ start, end, cards: recalled });
        else found.push({ start, end, cards: this.best(names, start, end), isSlip: typos > 0 });
      }
      return found.sort((a, b) => a.start - b.start);
    }

    withoutFragments(spans) {
      const isFragment = (name, index) => {
        const isWeak = name.part === PARTIAL || this.isPlain(name, index);
        if (name.otherWords.length || !isWeak || this.isBracketed(index, index + 1)) return false;
        const isOtherCapital = (beside) =>
          this.words[beside]?.sentence === this.words[index].sentence &&
          !spans.some(overlaps(beside, beside + 1)) &&
          this.standsOut(beside) &&
          this.texts[beside].length > ABBREVIATION;
        return this.words[index].capital && [index - 1, index + 1].some(isOtherCapital);
      };
      return spans
        .map((span) => ({ ...span, names: span.names.filter((name) => !isFragment(name, span.start)) }))
        .filter(({ names }) => names.length);
    }

    isPlain(name, index) {
      return name.plainness >= ORDINARY || this.isCommon(name, index);
    }

    isCommon({ plainness, rank, part }, index) {
      const isFamous = plainness === NICKNAME || (rank <= this.popular && part <= SHORT);
      return !isFamous && isKnown(this.tables, "words", this.texts[index]);
    }

    isAskedIfLegal(start, end) {
      const { articles, legalityTails, stop } = this.language;
      const after = this.texts.slice(end, end + 3).find((word) => !stop.has(word));
      return legalityTails.has(after) && !articles.has(this.texts[start - 1]);
    }

    isBracketed(start, end) {
      return this.brackets.some(isSpan(start, end));
    }

    *namesAt(start) {
      const near = (vocabulary, most) =>
        this.isWord[start] ? [] : nearWords(this.tables, vocabulary, this.texts[start]).slice(0, most);
      const meant = [...near("name_words", 4), ...near("cited_name_words", 2)];
      const isMarked = this.words.length === 1 || this.standsOut(start) || this.isCued(start);
      for (const first of unique([this.keys[start], ...meant.map(this.grammar.singular)])) {
        const mayBeWhole = isMarked || isOneSlip(this.keys[start], first);
        for (const table of ["card_names", "cited_names"]) {
          for (const row of this.tables.get(table, first) ?? []) {
            const [otherWords, card, lang, part, plainness, rank] = row;
            const typos = this.typosIn(otherWords, start + 1);
            const name = { otherWords, card, lang, part, plainness, rank };
            if (!otherWords.length && !mayBeWhole) continue;
            if (typos !== null) yield { name, typos: typos + (first !== this.keys[start]) };
          }
        }
      }
    }

    typosIn(wanted, start) {
      if (start + wanted.length > this.words.length) return null;
      const isAlone = wanted.length + 1 === this.words.length;
      const isName = isAlone && !isKnown(this.tables, "card_words", this.texts[0]);
      let typos = 0;
      for (const [offset, key] of wanted.entries()) {
        const index = start + offset;
        if (key === this.keys[index]) continue;
        const maySlip = isName || !this.isWord[index] || this.words[index].capital;
        if (!(maySlip && isSlip(this.keys[index], key))) return null;
        typos += 1;
      }
      return typos;
    }

    readsAsCard(name, start, end, typos) {
      const typed = this.texts.slice(start, end);
      const isSingle = typed.length === 1;
      const isPopular = name.rank <= this.popular;
      const isAlone = typed.length === this.words.length;
      const standsOut = typed.some((_, offset) => this.standsOut(start + offset));
      const isCued = this.isCued(start);
      if (name.plainness === NEVER || typed.every((word) => this.language.stop.has(word))) {
        return isAlone && name.part === WHOLE && name.plainness < RULES_TERM;
      }
      if (name.part === WHOLE && !typos && this.isAskedIfLegal(start, end)) return true;
      if (name.plainness === RULES_TERM) return standsOut && isCued && !typos && name.part === WHOLE;
      const isCommon = isSingle && this.isCommon(name, start);
      if (name.part === PARTIAL && (typos || isCommon)) return false;
      if (isAlone || (name.plainness === NICKNAME && !typos)) return true;
      if (isSingle && typos) {
        if (typed[0].length >= VERY_LONG_WORD && name.part === WHOLE && name.lang === "en") {
          return standsOut || isPopular || isCued || this.lang === "en";
        }
        if (standsOut && typed[0].length >= LONG_WORD && name.part === WHOLE) return true;
        const isMarked = standsOut || isCued || typed[0].length >= LONG_WORD;
        return typed[0].length >= 6 && isMarked && (isPopular || isCued);
      }
      if (isSingle && this.isPlain(name, start) && !isCued) {
        const isForeign = ![this.lang, "en"].includes(name.lang);
        if (isForeign || this.language.plainHeads.has(this.keys[end])) return false;
        if ([FACE, BACK_FACE].includes(name.part) && !standsOut) return false;
      }
      if (standsOut) return true;
      if (name.plainness === ORDINARY || isCommon) {
        return name.part !== SHORT && this.isUsedAsName(start, end);
      }
      if (this.words[start].capital) return name.part !== PARTIAL || typed[0].length >= 6;
      if (isSingle) return this.readsAsCardInLowerCase(name, start);
      if (isCued || isPopular || typed.length > 2) return true;
      return this.capitals < 2 && typed[0] === this.keys[start];
    }

    readsAsCardInLowerCase(name, index) {
      const [before, word, after] = [-1, 0, 1].map((step) => this.texts[index + step]);
      const isPopular = name.rank <= this.popular;
      if (![this.lang, "en"].includes(name.lang)) return false;
      if (this.isCued(index)) return true;
      const { articles, questionLeads, verbLeads } = this.language;
      const isSubject = index === 1 && questionLeads.has(before);
      const isVerb = (verbLeads.has(before) && !isSubject) || articles.has(after);
      if (isVerb || word !== this.keys[index]) return isPopular && name.part === SHORT;
      if (name.part !== WHOLE && !isPopular) return false;
      return word.length >= LONG_WORD || (name.part !== PARTIAL && (isPopular || !this.usesCapitals));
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
      const skipped = this.language.articles.has(this.texts[start]) && end - start > 1;
      const short = spaced(this.keys.slice(start + skipped, end));
      const other = found.find((one) => {
        const longer = spaced(this.keys.slice(one.start, one.end));
        return short !== longer && longer.includes(short) && !this.isBracketed(start, end);
      });
      return other?.cards ?? [];
    }

    best(names, start, end) {
      const typed = spaced(this.texts.slice(start, end));
      const distance = (name) => {
        const isExact = name.lang !== "en" || spaced(this.grammar.plainWords(name.card)) === typed;
        return 4 * name.part + 2 * (name.lang !== this.lang) + !isExact;
      };
      const least = Math.min(...names.map(distance));
      const isOpen = least >= 4 * SHORT || !this.isBracketed(start, end);
      const best = names.filter((n) => distance(n) === least || (n.part === SHORT && isOpen));
      return unique(best.sort((a, b) => a.rank - b.rank || byText(a.card, b.card)).map((n) => n.card));
    }
  }

  window.kbScorer.findCards = (...parts) => new Finder(...parts).sightings();
}
