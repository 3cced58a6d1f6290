// Numbers of earlier editions, followed to today's rules. kb/publish/site/old_numbers.py has the data.
/* global EDITIONS, element, label, loadScript, page, prose, questionInAddress, ruleAddress */
/* exported followNumbers, showOldMeanings */

const DATED_NUMBER = /(?<![\w-])([a-z][\w-]*)@(\d{4}-\d\d-\d\d):(\w+(?:[.-]\w+)*)/gi;
const LONE_NUMBER = /^(?:(?:rule|r[eè]gle|cr)[ :]*)?(\d{3})(?:[.,](\d+) ?([a-z]{0,2}))?\.?$/;
const NUMBER_IN_TEXT = /(?<![\w.])\d{3}\.\d+[a-z]{0,2}\b/g;
const RULES_SET = Object.keys(EDITIONS).find((set) => EDITIONS[set].isRules);
// In a pasted post, more would bury the answer.
const MOST_NUMBERS_REMARKED = 3;

/** What became of the rules that had this number, latest edition first. */
async function fatesOf(set, number, lang) {
  const key = number.toLowerCase();
  if (!EDITIONS[set]?.chapters?.includes(key[0])) return [];
  const address = `${lang}/changes/${set}/numbers-${key[0]}.js`;
  await loadScript(address);
  const known = window.kbOldNumbers[address];
  const rows = Object.hasOwn(known, key) ? known[key] : [];
  return rows.map(([date, heading, change, to, text]) => ({ set, number, date, heading, change, to, text }));
}

/** The other rules that a number has stood for, each once. */
async function otherMeanings(set, number, lang) {
  const others = (await fatesOf(set, number, lang)).filter(({ to }) => !to.includes(number));
  return others.filter((fate, place) => place === others.findIndex(({ to }) => `${to}` === `${fate.to}`));
}

/** The one rule that has surely taken its place. */
function successorOf({ set, change, to }) {
  return change !== "unsure" && to.length === 1 ? `${set}:${to[0]}` : null;
}

function fateRemark(fate, lang) {
  const links = fate.to.map((number, place) => {
    const id = `${fate.set}:${number}`;
    return [place ? ", " : " ", element("a", { href: ruleAddress(id, lang) }, number)];
  });
  const meaning = label(fate.heading ? "site.old_meaning" : "site.old_untitled", lang, fate);
  const change = fate.change === "edited" && `${fate.to}` === fate.number ? "reworded" : fate.change;
  return element("p.notice.old-number", { lang }, `${meaning} ${label(`site.old_${change}`, lang)}`, links, ".");
}

function oldText(fate, lang) {
  const [text, textLang] = fate.text;
  const caption = element("span.caption", {}, label("site.old_text", lang, fate));
  return element("p.former", {}, caption, " ", element("span", { lang: textLang }, prose(text, lang)));
}

/** The page of a rule, which will say what `reference` stood for: see `showOldMeanings`. */
function remarkedAddress(id, reference, lang) {
  const address = new URL(ruleAddress(id, lang));
  address.search = new URLSearchParams({ q: reference });
  return address.href;
}

function onlyRemarks(reply, remarks) {
  const nothing = { jump: null, best: [], answers: [], rules: [], policy: [], notices: [], card_choices: [] };
  return { reply: { ...reply, ...nothing, heading: label("site.old_heading", reply.lang) }, remarks };
}

/** A number by itself goes to its successor, unless there is a doubt or a choice to make. */
function followAlone(reply, fates) {
  const { lang } = reply;
  const successor = fates.length === 1 && successorOf(fates[0]);
  if (successor) {
    const [{ set, date, number }] = fates;
    return { reply, address: remarkedAddress(successor, `${set}@${date}:${number}`, lang) };
  }
  return onlyRemarks(reply, fates.map((fate) => [fateRemark(fate, lang), fate.text && oldText(fate, lang)]));
}

/** A reference with a date: today's id if that is sure, and its fate in an earlier edition. */
async function followDated([reference, typedSet, date, number], lang) {
  const set = typedSet.toLowerCase();
  if (EDITIONS[set]?.date === date) return { today: `${set}:${number}` };
  const fate = (await fatesOf(set, number, lang)).find((one) => one.date === date);
  if (!fate) return { today: "", remark: element("p.notice", {}, label("site.old_unknown", lang, { reference })) };
  const today = fate.change === "unsure" ? [] : fate.to.map((one) => `${set}:${one}`);
  return { today: today.join(" "), fate, remark: fateRemark(fate, lang) };
}

async function followAllDated(reply, references, ask) {
  const { question, lang } = reply;
  const followed = await Promise.all(references.map((match) => followDated(match, lang)));
  const remarks = followed.map(({ remark }) => remark);
  if (references[0][0] === question.replace(/[ .?]+$/, "") && remarks[0]) {
    return followed[0].fate ? followAlone(reply, [followed[0].fate]) : onlyRemarks(reply, remarks);
  }
  const today = followed.map((one) => one.today);
  const found = await ask(question.replace(DATED_NUMBER, () => today.shift()));
  // A jump would leave the remarks behind.
  return { reply: { ...found, question, jump: remarks.some(Boolean) ? null : found.jump }, remarks };
}

/** The reply of `ask(question)`, with `remarks` on its numbers or an `address` to go to instead. */
async function followNumbers(question, ask) {
  const reply = await ask(question);
  const { jump, lang } = reply;
  const references = [...reply.question.matchAll(DATED_NUMBER)];
  if (references.length) return followAllDated(reply, references, ask);
  if (jump?.kind === "rule") {
    const meanings = await otherMeanings(...jump.id.split(":"), lang);
    return { reply, address: meanings.length ? remarkedAddress(jump.id, jump.id, lang) : null };
  }
  const lone = question.toLowerCase().match(LONE_NUMBER);
  const numbers = lone ? [lone[2] ? `${lone[1]}.${lone[2]}${lone[3]}` : lone[1]] : question.toLowerCase().match(NUMBER_IN_TEXT);
  const distinct = [...new Set(numbers ?? [])].slice(0, MOST_NUMBERS_REMARKED);
  const fates = (await Promise.all(distinct.map((number) => otherMeanings(RULES_SET, number, lang)))).flat();
  // A fan set may have the number too: its rule is then offered under the remarks.
  if (lone && fates.length && !reply.best.length) return followAlone(reply, fates);
  return { reply, remarks: fates.map((fate) => fateRemark(fate, lang)) };
}

/** On the page of a rule that was reached by a number with a past. */
async function showOldMeanings() {
  const rule = document.getElementById(location.hash.slice(1));
  const reference = questionInAddress();
  if (!rule?.matches(".rule") || !reference.includes(":")) return;
  const [dated] = reference.matchAll(DATED_NUMBER);
  try {
    const remarks = dated
      ? [(await followDated(dated, page.lang)).remark]
      : (await otherMeanings(...reference.split(":", 2), page.lang)).map((fate) => fateRemark(fate, page.lang));
    rule.prepend(...remarks.filter(Boolean));
  } catch (error) {
    console.warn(error);
    rule.prepend(element("p.notice", {}, label("site.load_failed")));
  }
  // The browser holds the rule's text in place, which would push the remarks off the screen.
  rule.scrollIntoView();
}
