// Running text: mana symbols drawn, and rule numbers linked.
/* global LABELS, POLICY, element, label, ruleAddress, unbroken */
/* exported prose, linkedProse */

const SYMBOL_OR_NUMBER = /(\{[^{}\s]{1,9}\}|(?<=[Rr]ules? )\d{3}(?:\.\d+[a-z]{0,2})?\b(?!\.\d))/;

function symbolPart(part, lang) {
  if (/^\d+$/.test(part)) return label("site.symbol_number", lang, { number: part });
  return `site.symbol_${part}` in LABELS ? label(`site.symbol_${part}`, lang) : null;
}

function symbol(typed, lang) {
  const parts = typed.slice(1, -1).split("/");
  const names = parts.map((part) => symbolPart(part, lang));
  if (names.includes(null)) return typed;
  if (parts.length > 1 && parts.at(-1) === "P") {
    names[names.length - 1] = label("site.symbol_phyrexian", lang);
  }
  const name = names.join(label("site.symbol_or", lang));
  const drawn = parts.map((part) => element("i", { "data-symbol": part }));
  const attributes = { role: "img", "aria-label": name, title: name };
  return element("span.symbol", attributes, drawn, element("span.unseen", {}, typed));
}

/** Rule numbers are linked only in the text of a rule, whose `set` they belong to. */
function prose(text, lang, set = null) {
  return unbroken(text).split(SYMBOL_OR_NUMBER).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("{")) return symbol(piece, lang);
    if (!set) return piece;
    const id = `${set}:${piece}`;
    return element("a", { href: ruleAddress(id, lang), "data-rule": id }, piece);
  });
}

function sectionNamed(typed) {
  const number = typed.match(/[^\s:§]+$/)[0].replace(/^(IPG|MTR|JAR),?/, "");
  const id = POLICY.abbreviations[typed] ?? `${typed.slice(0, 3).toLowerCase()}:${number}`;
  return POLICY.sections.includes(id) && id;
}

/** With "IPG 2.5" and "GRV" as links too, but for the `outdated` references. Never within a link. */
function linkedProse(text, lang, set = null, outdated = []) {
  return text.split(new RegExp(`(${POLICY.pattern})`)).flatMap((piece, index) => {
    const id = index % 2 === 1 && sectionNamed(piece);
    if (!id || (outdated.includes(id) && !(piece in POLICY.abbreviations))) return prose(piece, lang, set);
    return element("a", { href: ruleAddress(id, lang), "data-rule": id }, piece);
  });
}
