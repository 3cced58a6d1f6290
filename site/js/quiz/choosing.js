// quiz.html plays the family or topic that its address names, or else offers the choice.
/* global element, play, progress, tally, text */

function showProgress(choosing, families) {
  progress.read();
  for (const link of choosing.querySelectorAll("[data-family]")) {
    const { topics } = families.find((family) => family.id === link.dataset.family);
    const marks = [...progress.marks.values()].filter((mark) => topics.some(({ id }) => id === mark.topic));
    link.querySelector(".standing")?.remove();
    if (marks.length) link.firstElementChild.append(element("span.standing", {}, tally(marks)));
  }
  const forget = choosing.querySelector("[data-forget]");
  Object.assign(forget, { hidden: !progress.marks.size, textContent: text("forget") });
}

function offerChoice(choosing, families) {
  const forget = choosing.querySelector("[data-forget]");
  forget.addEventListener("click", () => {
    if (forget.textContent === text("forget")) {
      forget.textContent = text("forget_sure");
      return;
    }
    progress.update(({ marks, rounds }) => [marks, rounds].forEach((kept) => kept.clear()));
    showProgress(choosing, families);
  });
  showProgress(choosing, families);
  // Back from a round may restore this page as it was left.
  addEventListener("pageshow", (event) => event.persisted && showProgress(choosing, families));
}

function startQuiz(quiz) {
  const families = JSON.parse(quiz.dataset.outline);
  const [choosing, playing] = quiz.children;
  const asked = new URLSearchParams(location.search);
  const kind = asked.has("topic") ? "topic" : "family";
  const name = asked.get(kind);
  const choices = kind === "topic" ? families.flatMap((family) => family.topics) : families;
  const chosen = choices.find(({ id }) => id === name);
  if (!chosen) {
    if (name) choosing.querySelector(".lede").after(element("p.notice", {}, text("unknown_choice", { name })));
    if (families.length) offerChoice(choosing, families);
    return;
  }
  [choosing.hidden, playing.hidden] = [true, false];
  playing.querySelector("h1").textContent = chosen.title;
  document.title = `${chosen.title} · ${document.title}`;
  progress.read();
  play(playing, `${kind}:${name}`, chosen.topics ?? [chosen]);
}

startQuiz(document.querySelector("[data-outline]"));
