// Playing rounds on one family or topic: a situation, its ruling, a mark; then the score.
/* global drawRound, element, page, progress, site, text */
/* exported play, tally */

function button(selector, words, action) {
  const made = element(selector, { type: "button" }, words);
  made.addEventListener("click", action);
  return made;
}

function tally(marks) {
  const known = marks.filter((mark) => mark.known).length;
  return text("tally", { known, missed: marks.length - known });
}

async function loadTopics(topics) {
  await Promise.all(topics.map((topic) => site.loadScript(`${page.lang}/quiz/${topic.id}.js`)));
  const files = topics.map((topic) => window.kbQuiz[topic.id]);
  return {
    pool: [...new Set(files.flatMap((file) => file.own))],
    situations: new Map(files.flatMap((file) => file.situations).map((one) => [one.id, one])),
  };
}

/** The level is part of a policy question; the penalty is part of its answer. */
function situationElements(situation, hints) {
  const { lang } = page;
  const cards = situation.cards.map((card) => element("li", {}, element("a", { href: page.root + card.address }, card.name)));
  return [
    hints.length > 0 && element("p.caption", {}, hints.join(" · ")),
    site.notices(situation),
    situation.rel && element("p.policy-line", {}, site.label(`entry.rel_${situation.rel}`)),
    element("h2.question", { lang: situation.lang, tabindex: -1 }, site.prose(situation.question, lang)),
    cards.length > 0 && element("ul.chips", {}, cards),
  ];
}

function dropRepeatedPolicy(answer) {
  const [first, ...others] = answer.querySelectorAll(".policy-line");
  others.filter((line) => line.textContent === first.textContent).forEach((line) => line.remove());
}

function answerElement(situation) {
  const { lang } = page;
  const link = element("a", { href: site.rulingAddress(situation.id, lang) }, site.prose(situation.verdict, lang));
  const answer = element(
    "article.result.sure",
    { "data-authority": situation.authority },
    site.badge(situation, lang),
    element("h3.verdict", { lang: situation.lang, tabindex: -1 }, link),
    site.policyLine(situation),
    site.explanation(situation, lang),
    situation.example && element("p.example", { lang: situation.lang }, site.prose(situation.example, lang)),
    site.support(situation, lang),
  );
  answer.querySelector("details.citation")?.setAttribute("open", "");
  // The cited section, which loads later, usually has the same penalty and level.
  new MutationObserver(() => dropRepeatedPolicy(answer)).observe(answer, { childList: true, subtree: true });
  return answer;
}

function missElement(situation) {
  const { lang } = page;
  const link = element("a", { href: site.rulingAddress(situation.id, lang) }, site.prose(situation.question, lang));
  return element(
    "li",
    { "data-authority": situation.authority },
    site.notices(situation),
    element("p", { lang: situation.lang }, link),
    element("p.outcome", { lang: situation.lang }, site.prose(situation.verdict, lang)),
    site.policyLine(situation),
    element("p.standing", {}, situation.standing),
  );
}

function playRounds(holder, key, { pool, situations }) {
  const stage = holder.querySelector("[data-stage]");
  let round = progress.rounds.get(key);

  function show(...content) {
    stage.replaceChildren(element("div", {}, content));
    holder.querySelector("[data-not-saved]").hidden = progress.isSaved;
    stage.querySelector("h2").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function startRound() {
    progress.update(({ marks, rounds }) => {
      round = { ids: drawRound(pool, situations, marks), results: [] };
      rounds.set(key, round);
    });
    ask();
  }

  function mark({ id, topic }, known) {
    round.results.push(known);
    const isOver = round.results.length === round.ids.length;
    progress.update(({ marks, rounds }) => {
      marks.set(id, { known, topic, time: Date.now() });
      if (isOver) rounds.delete(key);
      else rounds.set(key, round);
    });
    (isOver ? showScore : ask)();
  }

  function reveal(situation) {
    const answer = answerElement(situation);
    const marking = [
      button("button", text("missed"), (event) => event.detail < 2 && mark(situation, false)),
      button("button.primary", text("known"), (event) => event.detail < 2 && mark(situation, true)),
    ];
    // The answer's policy line gives the level again, with the penalty.
    stage.querySelector(".policy-line")?.remove();
    stage.querySelector(".actions").replaceWith(answer, element("p.actions", {}, marking));
    const verdict = answer.querySelector("h3");
    verdict.focus({ preventScroll: true });
    verdict.scrollIntoView({ block: "nearest" });
  }

  function ask() {
    const place = round.results.length;
    const situation = situations.get(round.ids[place]);
    const isTwin = round.ids.slice(0, place).some((id) => situation.twins.includes(id));
    const hints = [isTwin && text("twin"), progress.marks.get(situation.id)?.known === false && text("again")];
    const words = text("place", { place: place + 1, count: round.ids.length });
    // The second half of a double tap must not land on the button that takes this one's place.
    const onReveal = (event) => event.detail < 2 && reveal(situation);
    show(
      element("p.standing", {}, words),
      element("progress", { value: place, max: round.ids.length, "aria-label": words }),
      element("div", { "data-id": situation.id, "data-authority": situation.authority }, situationElements(situation, hints.filter(Boolean))),
      element("p.actions", {}, button("button.primary", text("reveal"), onReveal)),
    );
  }

  function showScore() {
    const missed = round.ids.filter((_, place) => !round.results[place]);
    const marks = [...situations.keys()].map((id) => progress.marks.get(id)).filter(Boolean);
    const unseen = pool.filter((id) => !progress.marks.has(id));
    const count = round.ids.length;
    show(
      element("h2", { tabindex: -1 }, text("score", { known: count - missed.length, count })),
      element("p.quiet", {}, `${tally(marks)} · ${text("unseen", { count: unseen.length })}`),
      element("p.actions", {}, button("button.primary", text("next_round"), startRound)),
      missed.length > 0 && [
        element("h3.caption", {}, text("misses")),
        element("ul.entries", {}, missed.map((id) => missElement(situations.get(id)))),
      ],
    );
  }

  // The site may have been built again since the round began.
  const canResume = round?.results.length < round?.ids.length && round.ids.every((id) => situations.has(id));
  (canResume ? ask : startRound)();
}

/** `key` names the choice among the saved rounds. */
async function play(holder, key, topics) {
  const stage = holder.querySelector("[data-stage]");
  stage.replaceChildren(element("p.quiet", { role: "status" }, text("loading")));
  try {
    playRounds(holder, key, await loadTopics(topics));
  } catch (error) {
    console.warn(error);
    stage.replaceChildren(
      element("p.notice", { role: "alert" }, site.label("site.load_failed")),
      button("button", text("retry"), () => play(holder, key, topics)),
    );
  }
}
