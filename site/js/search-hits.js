// A hit of search.html, with what matched highlighted. `matches(text)` gives the spans.
/* global addressOf, badge, element, label, notices, page, prose, resultLink, splitRuleId */
/* exported hitElement */

// A longer passage is cut around its first match. A verdict never is: its end may reverse it.
const PASSAGE_CHARACTERS = 280;
const LEAD_CHARACTERS = 80;

function highlighted(text, matches) {
  const pieces = [];
  let done = 0;
  for (const { start, end } of matches(text)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    pieces.push(prose(text.slice(done, from), page.lang), element("mark", {}, prose(text.slice(from, end), page.lang)));
    done = end;
  }
  return [pieces, prose(text.slice(done), page.lang)];
}

function cutAroundMatch(text, matches) {
  if (text.length <= PASSAGE_CHARACTERS) return text;
  const first = matches(text)[0]?.start ?? 0;
  const isEarly = first < PASSAGE_CHARACTERS - LEAD_CHARACTERS;
  const start = isEarly ? 0 : text.lastIndexOf(" ", first - LEAD_CHARACTERS) + 1;
  const end = text.indexOf(" ", start + PASSAGE_CHARACTERS);
  return `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

function passageCaption(hit, { lang, text, part }) {
  if (part) return label(`entry.${part}`);
  if (!text.includes(" ")) return label("site.passage_reference");
  return label(lang === hit.lang ? "site.passage_phrasing" : `site.passage_${lang}`);
}

/** Why it was found, when what is always shown does not hold all the words. */
function otherPassage(hit, shownTexts, matches) {
  const met = (text) => new Set(matches(text).map(({ clause }) => clause));
  const shown = met(shownTexts.join(" | "));
  const others = hit.passages
    .filter(({ text }) => text !== hit.id && !shownTexts.includes(text))
    .map((passage) => ({ ...passage, added: [...met(passage.text)].filter((n) => !shown.has(n)).length }))
    .filter(({ added, text }) => added > 0 && text !== hit.text);
  const isOwn = ({ lang }) => lang === hit.lang;
  const [best] = others.sort((a, b) => b.added - a.added || isOwn(b) - isOwn(a));
  if (!best) return null;
  const caption = element("span.caption", {}, passageCaption(hit, best));
  const text = highlighted(cutAroundMatch(best.text, matches), matches);
  return element("p.note", {}, caption, " ", element("span", { lang: best.lang }, text));
}

function hitAddress(hit) {
  return hit.anchor ? `${page.root}${page.lang}/glossary.html#${hit.anchor}` : addressOf(hit, page.lang);
}

function hitElement(hit, matches) {
  const { lang } = hit;
  const isRuling = hit.kind === "ruling";
  const number = hit.kind === "rule" ? splitRuleId(hit.id).number.replace("-", " · ") : "";
  const text = isRuling ? hit.text : cutAroundMatch(hit.text, matches);
  const title = [number && [element("b", {}, highlighted(number, matches)), " "], highlighted(hit.title, matches)];
  const standing = hit.kind === "glossary" ? `${label("site.glossary")} · ${hit.standing}` : hit.standing;
  return element(
    "li.result",
    { "data-id": hit.id, "data-kind": hit.kind, "data-authority": hit.authority },
    notices(hit),
    element(isRuling ? "h2.question" : "h2", { lang }, resultLink(hitAddress(hit), title)),
    text !== hit.title && element(isRuling ? "p.outcome" : "p", { lang }, highlighted(text, matches)),
    otherPassage(hit, [number, hit.title, text], matches),
    (isRuling && badge(hit, page.lang)) || element("p.standing", {}, standing),
  );
}
