// Cutting text into words and reducing them to stems, as the exported grammar says.
{
  const SENTENCE_ENDS = new Set(".?!;\n");
  const listed = (text) => text.split(/\s+/).filter(Boolean);

  // A function that applies patterns in order, and remembers its results in `known`.
  const rewrites = (steps, flags = "g") => {
    const patterns = steps.map(([old, replacement]) => [new RegExp(old, flags), replacement]);
    const known = new Map();
    const apply = (text) => patterns.reduce((result, step) => result.replace(...step), text);
    const rewrite = (word) => known.get(word) ?? known.set(word, apply(word)).get(word);
    return Object.assign(rewrite, { known, afresh: apply });
  };

  const language = (data, sizes) => {
    const stem = rewrites([...sizes, ...data.endings]);
    for (const [form, base] of Object.entries(data.irregular)) {
      stem.known.set(form, form === base ? base : stem.afresh(base));
    }
    return {
      stem,
      markers: new Set(listed(data.markers)),
      articles: new Set(listed(data.articles)),
      stop: new Set(listed(`${data.articles} ${data.stop}`)),
      elisions: listed(data.elisions),
      cardCues: new Set(listed(data.card_cues)),
      verbLeads: new Set(listed(data.verb_leads)),
      cardVerbs: new Set(listed(data.card_verbs)),
      legalityTails: new Set(listed(data.legality_tails)),
      plainHeads: new Set(listed(data.plain_heads)),
      questionLeads: new Set(listed(data.question_leads)),
      narration: new Set(listed(`${data.card_cues} ${data.narration}`)),
      cardNouns: Object.entries(data.card_nouns),
    };
  };

  window.kbScorer.Grammar = class {
    constructor(data) {
      this.plainForms = new Map(Object.entries(data.plain_forms));
      this.word = new RegExp(data.word, "g");
      this.contractions = rewrites(data.contractions, "gi").afresh;
      this.singular = rewrites(data.singular);
      this.languages = Object.fromEntries(
        Object.entries(data.languages).map(([lang, own]) => [lang, language(own, data.sizes)]),
      );
    }

    unaccent(text) {
      const bare = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
      return bare.replace(/[^ -_a-~]/g, (character) => this.plainForms.get(character) ?? character);
    }

    nameKey(name) {
      const folded = this.unaccent(name).toLowerCase().replaceAll("'", "");
      return (folded.match(/[\p{L}\p{N}]+|∞/gu) ?? []).join(" ");
    }

    #pieces(text) {
      return this.contractions(this.unaccent(text)).match(this.word) ?? [];
    }

    words(text) {
      const found = [];
      let sentence = 0;
      for (const piece of this.#pieces(text)) {
        if (SENTENCE_ENDS.has(piece)) sentence += 1;
        else found.push({ text: piece.toLowerCase(), capital: /^[A-Z]/.test(piece), sentence });
      }
      return found;
    }

    askingSentences(text, lang) {
      const { questionLeads } = this.languages[lang];
      const asking = new Set();
      let [sentence, isStart] = [0, true];
      for (const piece of this.#pieces(text)) {
        if (piece === "?" || (isStart && questionLeads.has(piece.toLowerCase()))) asking.add(sentence);
        isStart = SENTENCE_ENDS.has(piece);
        sentence += isStart;
      }
      return asking;
    }

    plainWords(text) {
      return this.words(text).map((word) => word.text);
    }

    terms(text, lang) {
      const { stop, stem } = this.languages[lang];
      return this.plainWords(text)
        .filter((word) => !stop.has(word))
        .map((word) => stem(word));
    }
  };
}
