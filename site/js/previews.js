// A reference to a rule shows that rule on hover, focus or tap, without leaving the page.
/* global element, label, loadScript, notices, page, policyLine, ruleAddress, ruleText, splitRuleId */
/* exported previewOf, startPreviews */

const HOVER_DELAY_MS = 250;
const PREVIEW_MARGIN = 8;

/** The view of a rule. A heading says nothing by itself, so the rule below it comes too. */
async function loadRule(id, lang) {
  const { set, section } = splitRuleId(id);
  const address = `${lang}/rules/${set}/${section}.js`;
  await loadScript(address).catch(console.warn);
  const rules = window.kbPreviews?.[address] ?? [];
  const index = rules.findIndex((rule) => rule.id === id);
  return index < 0 ? [] : rules.slice(index, index + (rules[index].is_heading ? 2 : 1));
}

/** `ids` is one rule, or every member of a range. */
async function previewOf(ids, lang) {
  const rules = (await Promise.all(ids.map((id) => loadRule(id, lang)))).flat();
  const open = label("site.open_rule", lang, splitRuleId(ids[0]));
  const link = element("a", { href: ruleAddress(ids[0], lang) }, open);
  if (!rules.length) return [element("p", {}, label("site.load_failed", lang)), link];
  return [
    notices(rules[0]),
    policyLine(rules[0]),
    rules.map((rule) => ruleText(rule, lang, { numbered: rules.length > 1 })),
    element("p.standing", {}, rules[0].standing),
    link,
  ];
}

function startPreviews() {
  const box = element("aside.preview", { "aria-label": label("site.preview"), hidden: "" });
  document.body.append(box);
  let wanted = null;
  let timer = 0;
  let isTouch = false;

  function referenceAt(event) {
    return box.contains(event.target) ? null : event.target.closest?.("a[data-rule]");
  }

  async function show(link) {
    clearTimeout(timer);
    wanted = link;
    box.hidden = true;
    if (!link) return;
    const lang = link.closest("[data-status]")?.lang ?? page.lang;
    const content = await previewOf(link.dataset.rule.split(" "), lang);
    if (wanted !== link) return;
    box.replaceChildren(element("div", { lang }, content));
    box.hidden = false;
    const place = link.getBoundingClientRect();
    const room = document.documentElement.clientWidth - box.offsetWidth - PREVIEW_MARGIN;
    const above = place.top - box.offsetHeight - PREVIEW_MARGIN;
    const isAbove = place.bottom + box.offsetHeight > innerHeight && above > 0;
    box.style.left = `${scrollX + Math.max(PREVIEW_MARGIN, Math.min(place.left, room))}px`;
    box.style.top = `${scrollY + (isAbove ? above : place.bottom + PREVIEW_MARGIN)}px`;
  }

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    clearTimeout(timer);
    const link = referenceAt(event);
    if (link === wanted || box.contains(event.target)) return;
    timer = setTimeout(show, HOVER_DELAY_MS, link);
  });
  document.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
  });
  document.addEventListener("focusin", (event) => {
    if (event.target.matches(":focus-visible") && !box.contains(event.target)) {
      show(referenceAt(event));
    }
  });
  document.addEventListener("click", (event) => {
    const link = referenceAt(event);
    // A first tap previews; a second one follows the link.
    if (link && isTouch && link !== wanted) {
      event.preventDefault();
      show(link);
    } else if (!box.contains(event.target) || event.target.closest("a")) {
      show(null);
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") show(null);
  });
}
