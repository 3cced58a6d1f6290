// From a reply to search.html. Quoted words are read as in kb/answer/word_hits.py.
/* global element, label, page */
/* exported phraseLink, searchAddress, searchInstead, searchLink, withoutQuotes */

const QUOTATION = /["“”«„]([^"“”«»„]*)["“”»]/g;
// With more words than these around it, a quotation is part of a story and not what is sought.
const MOST_WORDS_AROUND = 6;

function searchAddress(query, lang) {
  return `${page.root}${lang}/search.html?${new URLSearchParams({ q: query })}`;
}

function withoutQuotes(text) {
  return text.replace(QUOTATION, (_, words) => words.trim());
}

function bareWords(text) {
  const folded = text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Quotes around the name of a card only mark it as one. */
function quotedPhrases({ question, cards, card_choices }) {
  const names = [...cards.flatMap((card) => [card.name, card.french_name]), ...card_choices.map((one) => one.typed)];
  const keys = ["", ...names.map((name) => bareWords(name).join(" "))];
  const quoted = [...question.matchAll(QUOTATION)].map(([, words]) => words.trim());
  const around = bareWords(question.replace(QUOTATION, " ")).length;
  const phrases = quoted.filter((words) => !keys.includes(bareWords(words).join(" ")));
  const query = around <= MOST_WORDS_AROUND ? phrases.map((words) => `"${words}"`).join(" ") : "";
  return { query, isWholeQuestion: around === 0 };
}

/** The address to go to, when the question is a search and no more. */
function searchInstead(reply) {
  const { query, isWholeQuestion } = quotedPhrases(reply);
  return query && (isWholeQuestion || !reply.best.length) ? searchAddress(query, reply.lang) : null;
}

function phraseLink(reply) {
  const { query } = quotedPhrases(reply);
  const text = label("site.search_phrase", reply.lang, { phrase: query });
  return query && element("p.chips", {}, element("a", { href: searchAddress(query, reply.lang) }, text));
}

function searchLink({ question, lang, status }) {
  const link = element("a", { href: searchAddress(question, lang) }, label("site.search_all", lang));
  return element("p.to-search", {}, status !== "none" && `${label("site.reply_is_partial", lang)} `, link);
}
