// The question box. The question lives in the address, so that a reply can be shared.
/* global LABELS, SCORER, addressOf, element, isSiteReplaced, label, loadScript, page */
/* global followNumbers, replyElements, searchInstead, syncLanguageSwitch, watched */
/* exported openScorer, questionInAddress, startAsking */

let scorer = null;

async function openScorer() {
  await loadScript(SCORER);
  scorer ??= window.kbScorer.open(page.root, watched);
  return scorer;
}

function questionInAddress() {
  return (new URLSearchParams(location.search).get("q") ?? "").trim();
}

/** With what the first screen needs, and the means to fetch the rest. */
async function briefReply(question, lang) {
  const opened = await openScorer();
  const reply = await opened.ask(question, lang, true);
  const laterRules = async () => (await opened.ask(question, lang)).rules;
  return reply.rulesLeftOut ? { ...reply, laterRules } : reply;
}

async function cardsOffered(reply) {
  const opened = await openScorer();
  const names = reply.card_choices.flatMap((choice) => choice.names);
  const cards = new Map();
  for (const name of names) cards.set(name, await opened.card(name));
  return cards;
}

/** The root page is in English: a browser that prefers French goes to the French one. */
function followBrowserLanguage() {
  const languages = navigator.languages.map((tag) => tag.split("-")[0]);
  const preferred = languages.find((lang) => lang in LABELS["site.language"]);
  if (preferred && preferred !== page.lang) location.replace(`${page.root}${preferred}/index.html`);
}

function startAsking(form, results) {
  const input = form.elements.q;
  const announcement = document.querySelector("#announcement");
  const homeTitle = document.title;
  // The root page has no language of its own: it replies in that of the question.
  const lang = results.dataset.lang || null;
  let latest = 0;

  function show(question, ...content) {
    results.replaceChildren(...content);
    results.setAttribute("aria-busy", "false");
    announcement.textContent = results.querySelector(".status, .notice")?.textContent ?? "";
    document.body.classList.toggle("asked", Boolean(question));
    document.title = question ? `${question} · ${homeTitle}` : homeTitle;
  }

  async function answer() {
    const turn = ++latest;
    const question = questionInAddress();
    input.value = question;
    syncLanguageSwitch();
    if (!question) return show("");
    show(question, element("p.status.waiting", {}, label("site.searching")));
    results.setAttribute("aria-busy", "true");
    try {
      const { reply, remarks, address } = await followNumbers(question, (text) => briefReply(text, lang));
      const cards = await cardsOffered(reply);
      if (turn !== latest) return;
      const elsewhere = address ?? (reply.jump ? addressOf(reply.jump, reply.lang) : searchInstead(reply));
      // Replaced, so that Back does not land on a question that jumps again.
      if (elsewhere) location.replace(elsewhere);
      else show(question, replyElements(reply, cards, remarks));
    } catch (error) {
      console.warn(error);
      if (turn === latest) show(question, element("p.notice", {}, label("site.load_failed")));
    }
  }

  form.addEventListener("submit", (event) => {
    // Old data in memory must not meet the files of a new build: let the page load again.
    if (isSiteReplaced()) return;
    event.preventDefault();
    const question = input.value.trim();
    if (question !== questionInAddress()) {
      const search = question ? `?${new URLSearchParams({ q: question })}` : "";
      history.pushState(null, "", location.pathname + search);
    }
    // Puts a phone's keyboard away, which would hide the answer.
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    answer();
  });
  input.addEventListener("focus", async () => {
    // A failure is reported when a question is asked.
    await openScorer()
      .then((opened) => opened.warm())
      .catch(console.warn);
  });
  addEventListener("popstate", answer);
  // Back from a jump may restore this page as it was left, still searching.
  addEventListener("pageshow", (event) => event.persisted && answer());
  if (questionInAddress()) answer();
  else if (!lang) followBrowserLanguage();
}
