// The page of an entry. These addresses are permanent, and listed in docs/site.md.
/* global WITHOUT_CHAPTERS, page */
/* exported addressOf, rulingAddress, ruleAddress, cardAddress, splitRuleId, syncLanguageSwitch */

function rulingAddress(id, lang) {
  return `${page.root}${lang}/rulings/${id}.html`;
}

/** "cr:701.40a" gives its set, its section "701" and its number. */
function splitRuleId(id) {
  const [set, number] = id.split(":");
  const isChapter = number.length === 1 && !WITHOUT_CHAPTERS.includes(set);
  return { set, section: number.split(/[.-]/)[0], number, isChapter };
}

function ruleAddress(id, lang) {
  const { set, section, number, isChapter } = splitRuleId(id);
  return `${page.root}${lang}/rules/${set}/${isChapter ? "index" : section}.html#${number}`;
}

function cardAddress(name, lang) {
  return `${page.root}${lang}/card.html?name=${encodeURIComponent(name)}`;
}

function addressOf(entry, lang) {
  if (entry.kind === "card") return cardAddress(entry.name, lang);
  return (entry.kind === "ruling" ? rulingAddress : ruleAddress)(entry.id, lang);
}

/** The other language opens on the same question, card or subrule. */
function syncLanguageSwitch() {
  const link = document.querySelector("a.language");
  link.search = location.search;
  link.hash = location.hash;
}
