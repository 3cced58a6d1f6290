// search.html. The query and the filters live in the address, so that a list can be shared.
/* global SEARCHER, element, hitElement, isSiteReplaced, label, loadScript, page */
/* global questionInAddress, searchAddress, syncLanguageSwitch, withoutQuotes */
/* exported startSearching */

// Thousands of hits would hold a phone for seconds, so the others wait for a button.
const HITS_AT_FIRST = 100;

function counted(count) {
  return count === 1 ? label("site.hit") : label("site.hits", page.lang, { count: count.toLocaleString(page.lang) });
}

function countLine(found, total) {
  if (!total) return label("site.no_hits");
  if (found === total) return counted(total);
  const values = { found: counted(found), total: total.toLocaleString(page.lang) };
  return label(found ? "site.hits_filtered" : "site.no_hits_filtered", page.lang, values);
}

function hitList(entries, matches) {
  const items = (some) => some.map((entry) => hitElement(entry.view(page.lang), matches));
  const shown = entries.length > 2 * HITS_AT_FIRST ? HITS_AT_FIRST : entries.length;
  const list = element("ol.hits", {}, items(entries.slice(0, shown)));
  const others = entries.slice(shown);
  if (!others.length) return [list];
  const count = others.length.toLocaleString(page.lang);
  const button = element("button", { type: "button" }, label("site.all_hits", page.lang, { count }));
  button.addEventListener("click", () => {
    const added = items(others);
    list.append(...added);
    button.remove();
    added[0].querySelector("a").focus();
  });
  return [list, button];
}

function otherQueries(searcher, query) {
  const link = (text, count) => element("a", { href: searchAddress(text, page.lang) }, text, count && ` (${count})`);
  const spelling = searcher.respelled(query, page.lang);
  const links = spelling ? [link(spelling)] : searcher.narrower(query, page.lang).map((one) => link(one.query, one.count));
  const lead = element("p", {}, label(spelling ? "site.other_spelling" : "site.fewer_words"));
  return links.length ? [lead, element("p.chips", {}, links)] : [];
}

function askInstead(query) {
  const href = `index.html?${new URLSearchParams({ q: withoutQuotes(query) })}`;
  return element("p.to-search", {}, `${label("site.cards_unsearched")} `, element("a", { href }, label("site.ask_instead")));
}

/** Each choice says how many entries it would leave, given the other filter. */
function filtered(entries, filters) {
  const admitted = (ignored) =>
    entries.filter((entry) => filters.every((one) => one === ignored || ["", entry[one.name]].includes(one.value)));
  for (const filter of filters) {
    const left = admitted(filter);
    for (const option of filter.options) {
      const count = left.filter((entry) => ["", entry[filter.name]].includes(option.value)).length;
      option.dataset.title ??= option.text;
      option.text = `${option.dataset.title} (${count.toLocaleString(page.lang)})`;
    }
  }
  return admitted(null);
}

function startSearching(form, holder) {
  const input = form.elements.q;
  const filters = [form.elements.kind, form.elements.set];
  const status = document.querySelector("#hit_count");
  const pageTitle = document.title;
  let opening = null;
  let latest = 0;

  function showProgress(share) {
    if (holder.getAttribute("aria-busy") !== "true") return;
    holder.replaceChildren(element("progress", { value: share, "aria-labelledby": status.id }));
  }

  async function openSearcher() {
    opening ??= loadScript(SEARCHER).then(() => window.kbOpenSearcher(loadScript, showProgress));
    return opening.catch((error) => {
      opening = null;
      throw error;
    });
  }

  function show(line, content = [], isBusy = false) {
    status.textContent = line;
    holder.replaceChildren(...content);
    holder.setAttribute("aria-busy", isBusy);
  }

  async function search() {
    const turn = ++latest;
    const query = (input.value = questionInAddress());
    for (const filter of filters) {
      filter.value = new URLSearchParams(location.search).get(filter.name);
      if (filter.selectedIndex < 0) filter.value = "";
    }
    syncLanguageSwitch();
    document.body.classList.toggle("asked", Boolean(query));
    document.title = query ? `${query} · ${pageTitle}` : pageTitle;
    if (!query) return show("");
    show(label("site.searching"), [], true);
    try {
      const searcher = await openSearcher();
      if (turn !== latest) return;
      const { entries, matches } = searcher.search(query, page.lang);
      const kept = filtered(entries, filters);
      const content = entries.length ? hitList(kept, matches) : otherQueries(searcher, query);
      show(countLine(kept.length, entries.length), [...content, askInstead(query)]);
    } catch (error) {
      console.warn(error);
      if (turn === latest) show(label("site.load_failed"));
    }
  }

  form.addEventListener("submit", (event) => {
    // Old data in memory must not meet the files of a new build: let the page load again.
    if (isSiteReplaced()) return;
    event.preventDefault();
    const values = [input, ...filters].map((field) => [field.name, field.value.trim()]);
    const parameters = String(new URLSearchParams(values.filter(([, value]) => value)));
    if (parameters !== location.search.slice(1)) {
      history.pushState(null, "", location.pathname + (parameters && `?${parameters}`));
    }
    // Puts a phone's keyboard away, which would hide the list.
    if (matchMedia("(pointer: coarse)").matches) input.blur();
    search();
  });
  for (const filter of filters) filter.addEventListener("change", () => form.requestSubmit());
  // A failure is reported when something is searched for.
  input.addEventListener("focus", () => openSearcher().catch(console.warn));
  addEventListener("popstate", search);
  search();
}
