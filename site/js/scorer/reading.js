// Reading a question: its language, its cards, its concepts and the terms to search for.
{
  const { findCards, isAnyWord, isInside, nearWords, raiseTo, sum, unique, withPairs } =
    window.kbScorer;

  const LEVELS = ["professional", "competitive", "regular"];
  const MEANING = "meaning";
  const MOST_CHOICES = 16;
  const LEAST_ASKING_WORDS = 3;

  const typesOf = (card) => card?.view.faces[0]?.type_line ?? "";
  const postingsOf = ({ tables, grammar }, word, lang) =>
    tables.get("entry_postings", `${lang}:${grammar.languages[lang].stem(word)}`) ?? [];

  function readQuestion(knowledge, text, preferredLang) {
    const typed = knowledge.grammar.words(text);
    const lang = languageOf(knowledge, text, typed, preferredLang);
    const reading = {
      lang,
      cards: [],
      cardChoices: [],
      unknownCards: [],
      named: new Map(),
      meanings: [],
      asking: [],
      asked: new Set(),
      narrated: new Set(),
    };
    reading.wording = typed.map((word) => word.text).join("");
    reading.terms = { en: new Map(), fr: new Map() };
    const sightings = findCards(knowledge, text, typed, lang);
    const asking = askingIn(knowledge, text, typed, lang);
    const tokens = tokensOf(knowledge, typed, sightings, asking, lang);
    const standsFor = findConcepts(knowledge, tokens, reading);
    for (const { start, end } of sightings) {
      const name = typed.slice(start, end);
      const { articles } = knowledge.grammar.languages[lang];
      const size = name.filter((word) => !articles.has(word.text)).length;
      for (const found of knowledge.phrases("concept_phrases", name, lang)) {
        if (found.positions.length === size) reading.named.set(found.meaning, 1);
      }
    }
    reading.concepts = new Map(reading.named);
    for (const [concept, weight] of reading.named) {
      const broader = knowledge.implies.get(concept) ?? [];
      raiseTo(reading.concepts, broader, weight * knowledge.weights.terms.implied_concept);
    }
    const level = LEVELS.find((one) => reading.named.has(`rel-${one}`));
    reading.namesRel = Boolean(level);
    reading.rel = level ?? knowledge.tables.get("entries").rel;
    findTerms(knowledge, tokens, standsFor, reading);
    for (const sighting of sightings) addCard(knowledge, sighting, typed, reading);
    const notBasic = reading.cards.filter((card) => !typesOf(card).includes("Basic"));
    if (notBasic.length) reading.cards = notBasic;
    return reading;
  }

  function languageOf(knowledge, text, words, preferred) {
    const { en, fr } = knowledge.grammar.languages;
    const plain = words.filter((word, index) => index === 0 || !word.capital);
    let balance = sum(plain.map((word) => fr.markers.has(word.text) - en.markers.has(word.text)));
    balance += 0.5 * /[éèêàçœ]/.test(text);
    for (const word of Math.abs(balance) < 2 ? words : []) {
      for (const [lang, sign] of Object.entries({ fr: 1, en: -1 })) {
        const uses = postingsOf(knowledge, word.text, lang).length;
        const isShorthand = Boolean(knowledge.tables.get("spellings", `${lang}:${word.text}`));
        balance += sign * 0.1 * (Math.min(uses, 12) / 2 + 3 * isShorthand);
      }
    }
    if (Math.abs(balance) <= 0.05) return preferred;
    return balance > 0 ? "fr" : "en";
  }

  function askingIn({ grammar }, text, words, lang) {
    const { stop } = grammar.languages[lang];
    const sentences = words.filter((word) => !stop.has(word.text)).map((word) => word.sentence);
    const marked = grammar.askingSentences(text, lang);
    const found = marked.size ? [...marked] : [Math.max(0, ...sentences)];
    const short = found.filter((one) => sentences.filter((s) => s === one).length < LEAST_ASKING_WORDS);
    const before = short.map((one) => Math.max(0, ...sentences.filter((s) => s < one)));
    return new Set([...found, ...before]);
  }

  function tokensOf(knowledge, typed, sightings, asking, lang) {
    const weights = knowledge.weights.terms;
    const language = knowledge.grammar.languages[lang];
    const nameAt = (index) => sightings.find(({ start, end }) => start <= index && index < end);
    return typed.flatMap((word, index) => {
      const asks = asking.has(word.sentence);
      let weight = asks ? 1 : weights.story;
      const name = nameAt(index);
      if (name) {
        const types = name.cards.length ? typesOf(knowledge.card(name.cards[0])) : "";
        const [, text] = language.cardNouns.find(([kind]) => types.includes(kind));
        return index === name.start ? [{ ...word, text, isCard: true, asks, weight }] : [];
      }
      if (language.narration.has(word.text) && (nameAt(index + 1) || nameAt(index + 2))) {
        weight *= weights.narration;
      }
      const spelt = knowledge.tables.get("spellings", `${lang}:${word.text}`);
      const meant = spelt?.length ? spelt : corrected(knowledge, word.text, lang);
      return meant.map((text) => ({ ...word, text, asks, weight }));
    });
  }

  function corrected(knowledge, word, lang) {
    const { tables } = knowledge;
    const { stop, stem, elisions } = knowledge.grammar.languages[lang];
    const isUsed = (other) => postingsOf(knowledge, other, lang).length > 0;
    const isListed = (table) => tables.get(table, `${lang}:${stem(word)}`);
    const isWord = isAnyWord(tables, word);
    const listings = ["entry_postings", "concept_phrases", "format_phrases", "slang"];
    if (stop.has(word) || isWord || listings.some(isListed)) {
      return [word];
    }
    for (const elided of elisions) {
      const rest = word.slice(elided.length);
      if (word.startsWith(elided) && rest.length > 2 && isUsed(rest)) return [elided, rest];
    }
    const near = nearWords(tables, "words", word);
    return [near.find(isUsed) ?? near.find((other) => stop.has(other)) ?? word];
  }

  function franglais(knowledge, tokens, found) {
    const french = [...found, ...knowledge.phrases("translations", tokens, "fr")];
    const taken = new Set(french.flatMap((phrase) => phrase.positions));
    const isFrench = (index) =>
      knowledge.grammar.languages.fr.stop.has(tokens[index].text) ||
      postingsOf(knowledge, tokens[index].text, "fr").length > 8;
    return knowledge
      .phrases("concept_phrases", tokens, "en")
      .filter(
        ({ positions }) => !positions.some((at) => taken.has(at)) && !positions.every(isFrench),
      );
  }

  function findConcepts(knowledge, tokens, reading) {
    const { lang } = reading;
    const standsFor = tokens.map(() => []);
    let found = knowledge.phrases("concept_phrases", tokens, lang);
    if (lang === "fr") found.push(...franglais(knowledge, tokens, found));
    found.push(...knowledge.phrases("set_phrases", tokens, lang));
    found.push(...knowledge.phrases("rule_phrases", tokens, lang));
    const keywordIn = (namedIn) => knowledge.tables.get("keyword_names", `${namedIn}:${reading.wording}`);
    const keyword = keywordIn(lang) ?? keywordIn("en");
    if (keyword) found = [keyword, MEANING].map((meaning) => ({ positions: [...tokens.keys()], meaning }));
    reading.formats = unique(knowledge.phrases("format_phrases", tokens, lang).map((f) => f.meaning));
    reading.hinted = knowledge
      .phrases("hints", tokens, lang)
      .filter((hint) => !found.some((phrase) => isInside(hint.positions, phrase.positions)))
      .map((hint) => hint.meaning);
    const { narration } = knowledge.grammar.languages[lang];
    for (const { positions, meaning } of found) {
      const weights = positions.map((index) => (tokens[index].isCard ? 0 : tokens[index].weight));
      raiseTo(reading.named, [meaning], Math.max(...weights));
      if (tokens[positions[0]].asks && reading.named.has(meaning)) reading.asked.add(meaning);
      if (positions.every((index) => narration.has(tokens[index].text))) reading.narrated.add(meaning);
      for (const position of positions) standsFor[position].push(`concept:${meaning}`);
    }
    for (const { positions, meaning } of knowledge.phrases("slang", tokens, lang)) {
      const [first] = positions;
      const plain = meaning[lang].map((text) => ({ ...tokens[first], text }));
      const reworded = [...tokens.slice(0, first), ...plain, ...tokens.slice(positions.at(-1) + 1)];
      for (const phrase of knowledge.phrases("concept_phrases", reworded, lang)) {
        if (phrase.positions.some((index) => first <= index && index < first + plain.length)) {
          raiseTo(reading.named, [phrase.meaning], tokens[first].weight);
        }
      }
      for (const into of unique([lang, "en"])) {
        const terms = knowledge.grammar.terms(meaning[into].join(" "), into);
        raiseTo(reading.terms[into], withPairs(terms), knowledge.weights.terms.slang);
        for (const at of positions) standsFor[at].push(...terms.map((term) => `${into}:${term}`));
      }
    }
    return standsFor;
  }

  function findTerms(knowledge, tokens, standsFor, reading) {
    const { lang, terms, meanings } = reading;
    const { languages } = knowledge.grammar;
    const written = new Map();
    for (const phrase of lang === "fr" ? knowledge.phrases("translations", tokens, lang) : []) {
      for (const at of phrase.positions)
        written.set(at, [...(written.get(at) ?? []), ...phrase.meaning]);
    }
    let previous = "";
    for (const [index, { text, isCard, weight, asks }] of tokens.entries()) {
      if (isCard) {
        previous = "";
        continue;
      }
      let english = written.get(index) ?? [];
      raiseTo(terms.en, withPairs(english), weight);
      if (languages[lang].stop.has(text)) continue;
      const stem = languages[lang].stem(text);
      raiseTo(terms[lang], previous ? [stem, `${previous} ${stem}`] : [stem], weight);
      previous = stem;
      if (lang === "fr" && !written.has(index)) {
        const learned = knowledge.tables.get("learned", stem) ?? [[languages.en.stem(text), 1]];
        english = learned.map(([term]) => term);
        for (const [term, share] of learned) {
          raiseTo(terms.en, [term], weight * share * knowledge.weights.terms.learned);
        }
      }
      if (asks) reading.asking.push(meanings.length);
      meanings.push([
        `${lang}:${stem}`,
        ...standsFor[index],
        ...english.map((term) => `en:${term}`),
      ]);
    }
  }

  function addCard(knowledge, sighting, typed, reading) {
    const names = sighting.cards.slice(0, MOST_CHOICES);
    let cards = names.map((name) => knowledge.card(name));
    knowledge.tables.checkpoint();
    if (!cards.length) reading.unknownCards.push(sighting.bracketed);
    if (cards.length > 1) {
      const shared = cards[0].kinds.filter((kind) => cards.every((c) => c.kinds.includes(kind)));
      raiseTo(reading.concepts, shared, knowledge.weights.terms.implied_concept);
      const fitting = byContext(knowledge, cards, reading);
      cards = fitting.length ? fitting : mostPlayed(knowledge, cards, reading);
    }
    if (names.length > 1 || (names.length && sighting.isSlip)) {
      const words = typed.slice(sighting.start, sighting.end).map((word) => word.text);
      const choice = { typed: words.join(" "), names, chosen: cards[0]?.view.name ?? null };
      if (reading.cardChoices.every((other) => JSON.stringify(other) !== JSON.stringify(choice))) {
        reading.cardChoices.push(choice);
      }
    }
    reading.cards = unique([...reading.cards, ...cards]);
  }

  function mostPlayed({ weights }, cards, reading) {
    const [first, second] = [...cards].sort((a, b) => a.rank - b.rank);
    const isClear = first.rank * weights.names.far_more_played <= second.rank;
    if (!isClear || reading.meanings.length < 2) return [];
    reading.hasGuess = true;
    return [first];
  }

  function byContext({ grammar, tables, weights }, cards, reading) {
    const fits = cards.map((card) => {
      const shared = unique(grammar.terms(card.view.text, "en")).filter((t) =>
        reading.terms.en.has(t),
      );
      return sum(shared.sort().map((term) => tables.get("rarity", term) ?? 0));
    });
    const [best, second] = [...fits].sort((a, b) => b - a);
    return best - second >= weights.terms.card_choice_lead ? [cards[fits.indexOf(best)]] : [];
  }

  Object.assign(window.kbScorer, { MEANING, readQuestion });
}
