// The program's reading of card text, in plain words, as in kb/oracle/wording.py.
/* global MARKS, element, label, page, prose */
/* exported abilityElements, layerOrder */

function markLink(name, lang) {
  const mark = MARKS[name];
  const words = mark.group === "overrides" ? label("entry.overrides", lang, { rule: mark[lang] }) : mark[lang];
  return mark.page ? element("a", { href: `${page.root}${lang}/${mark.page}` }, words) : words;
}

function abilityElements(ability, lang) {
  const { kind, traits, details = [], layers, overrides = [] } = ability;
  const names = [kind !== "keyword" && kind, ...traits, ...details, ...layers, ...overrides];
  const links = names.filter(Boolean).flatMap((name, at) => [at ? " · " : "", markLink(name, lang)]);
  return [
    ability.text.split("\n").map((line) => element("p", { lang: "en" }, prose(line, lang))),
    links.length > 0 && element("p.reading", { lang }, links),
  ];
}

/** Empty unless two cards have continuous effects. */
function layerOrder(cards, lang) {
  const lines = cards.flatMap(({ name, abilities }) =>
    abilities.flatMap(({ text, layers }) => layers.map((layer) => ({ layer, name, text }))),
  );
  if (new Set(lines.map((line) => line.name)).size < 2) return [];
  const items = lines
    .sort((a, b) => a.layer.localeCompare(b.layer))
    .map(({ layer, name, text }) => {
      const line = element("span", { lang: "en" }, element("b", {}, name), " ", prose(text, lang));
      return element("li", {}, element("p.reading", {}, markLink(layer, lang)), line);
    });
  return [element("ol.entries", {}, items), element("p.standing", {}, label("entry.within_a_layer", lang))];
}
