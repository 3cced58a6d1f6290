// Card names complete as they are typed, anywhere in a question.
/* global element, label, openScorer */
/* exported startCompletion */

const MOST_SUGGESTIONS = 6;
const MOST_NAME_WORDS = 6;
const TYPING_PAUSE_MS = 120;
// Shorter endings of a sentence are nearly always ordinary words.
const SHORTEST_START = { alone: 3, inSentence: 5 };

/** Where a card name might start in `text`, longest first. */
function nameStarts(text) {
  const [opened, closed] = [text.lastIndexOf("[["), text.lastIndexOf("]]")];
  if (opened > closed) return [opened + 2];
  return [...text.matchAll(/(?<=^|[\s'’("«])[^\s("«]/g)]
    .map((match) => match.index)
    .filter((start) => start > closed)
    .slice(-MOST_NAME_WORDS)
    .filter((start) => text.length - start >= SHORTEST_START[start ? "inSentence" : "alone"]);
}

/** Each look may cost a request, so it waits for a pause, and stops once the reader types on or asks. */
async function suggestionsFor(text, isWanted) {
  const opened = await openScorer();
  await Promise.all([opened.warm(), new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))]);
  for (const start of nameStarts(text)) {
    if (!isWanted()) break;
    const found = await opened.complete(text.slice(start));
    if (found.length) return found.slice(0, MOST_SUGGESTIONS).map((one) => ({ ...one, start }));
  }
  return [];
}

/** The text on both sides of the caret, once a suggestion is taken. `[[ ]]` make it a card. */
function completed(text, caret, { name, card, isShared, start }) {
  const [before, after] = [text.slice(0, start), text.slice(caret)];
  const isOpen = before.endsWith("[[");
  // The rest of the name being replaced: up to its closing brackets, or to the end of its word.
  const rest = (isOpen && after.match(/^[^[\]]*\]\]?/)) || after.match(/^[\p{L}\p{M}\p{N}]*/u);
  const following = after.slice(rest[0].length);
  const chosen = `${before}${isOpen ? "" : "[["}${isShared ? card : name}]]`;
  return /^[,.?!;:'’)]/.test(following) ? [chosen, following] : [`${chosen} `, following.trimStart()];
}

function startCompletion(input) {
  const list = element("ul.suggestions", {
    id: "card_suggestions",
    role: "listbox",
    "aria-label": label("entry.cards"),
  });
  input.form.append(list);
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  let suggestions = [];
  // As of the last keystroke: the caret may have moved since.
  let typed = null;
  let chosen = -1;
  let latest = 0;

  function highlight(index) {
    chosen = index;
    [...list.children].forEach((item, at) => item.setAttribute("aria-selected", at === index));
    if (index < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", list.children[index].id);
  }

  function offer(found) {
    latest++;
    suggestions = found;
    list.replaceChildren(
      ...found.map(({ name, card }, index) => {
        const english = card !== name && element("span.quiet", {}, ` ${card}`);
        const item = element("li", { id: `suggestion-${index}`, role: "option" }, name, english);
        item.addEventListener("click", () => accept(index));
        return item;
      }),
    );
    list.hidden = !found.length;
    input.setAttribute("aria-expanded", found.length > 0);
    highlight(-1);
  }

  function accept(index) {
    const [before, after] = completed(typed.text, typed.caret, suggestions[index]);
    input.value = before + after;
    input.setSelectionRange(before.length, before.length);
    offer([]);
  }

  input.addEventListener("input", async () => {
    const turn = ++latest;
    typed = { text: input.value, caret: input.selectionEnd };
    const found = await suggestionsFor(typed.text.slice(0, typed.caret), () => turn === latest).catch(() => []);
    if (turn === latest) offer(found);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = suggestions.length + 1;
    if (!suggestions.length) return;
    if (step) highlight(((chosen + 1 + step + stops) % stops) - 1);
    else if (event.key === "Escape") offer([]);
    else if (event.key === "Enter" && chosen >= 0) accept(chosen);
    else return;
    event.preventDefault();
  });
  // Keeps the focus in the box while a suggestion is pressed.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  input.addEventListener("blur", () => offer([]));
  input.form.addEventListener("submit", () => offer([]));
  offer([]);
}
