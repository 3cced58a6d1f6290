// Finding a change by its old or new number, or by its glossary term.
/* global element, page, text */

/** As it is typed or pasted: "CR 701.31A.", "rule 701,31 a". Anything else is a term. */
function sought(typed) {
  const plain = typed.normalize("NFKC").toLowerCase().replaceAll("’", "'").trim();
  const found = plain.match(/^(?:(?:cr|ipg|mtr|jar|rules?|r[èe]gles?|§)[\s:]*)?(\d+(?:[.,]\d+)? ?[a-z]{0,2})\.?$/);
  return found ? found[1].replace(",", ".").replace(" ", "") : plain;
}

/** 701.3 holds 701.3a, and not 701.31. */
function holds(wanted, names) {
  if (!/^\d/.test(wanted)) return sought(names).includes(wanted);
  const goesOn = /\d$/.test(wanted) ? /^\d/ : /^\w/;
  return names.split(", ").some((name) => name.startsWith(wanted) && !goesOn.test(name.slice(wanted.length)));
}

function partOf(wanted, form) {
  if (!/^\d/.test(wanted)) return "glossary";
  return "hasChapters" in form.dataset ? wanted[0] : wanted.match(/^\d+/)[0];
}

function matches(wanted, side) {
  const changes = [...document.querySelectorAll(".change[id]")];
  return changes.filter((change) => holds(wanted, change.dataset[side])).map((change) => {
    const copy = change.cloneNode(true);
    copy.removeAttribute("id");
    return copy;
  });
}

function showMatches(form, wanted) {
  const [status, results] = form.nextElementSibling.children;
  const [old, current] = ["old", "new"].map((side) => (wanted ? matches(wanted, side) : []));
  // A change that keeps its number is shown once.
  const onlyNew = current.filter((copy) => !holds(wanted, copy.dataset.old));
  const under = (side, copies) =>
    copies.length ? [element("h2", {}, text(`as_${side}`, { number: wanted, date: form.dataset[side] })), ...copies] : [];
  const count = old.length + onlyNew.length;
  status.textContent = wanted && text(count ? "found" : "not_found", { count, number: wanted });
  results.replaceChildren(...under("old", old), ...under("new", onlyNew));
}

function startFinder(form) {
  const input = form.elements.number;
  const addresses = new Map(JSON.parse(form.dataset.parts));

  function find() {
    const wanted = sought(input.value);
    const part = partOf(wanted, form);
    const search = wanted ? `?${new URLSearchParams({ number: wanted })}` : "";
    if (wanted && part !== form.dataset.here && addresses.has(part)) {
      location.assign(page.root + addresses.get(part) + search);
      return;
    }
    if (form.dataset.here) history.replaceState(null, "", location.pathname + search);
    document.querySelector("a.language").search = location.search;
    showMatches(form, wanted);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    find();
  });
  const asked = form.dataset.here && new URLSearchParams(location.search).get("number");
  if (asked) {
    input.value = asked;
    find();
  }
}

/** Not every browser opens the folds around the change that an address names. */
function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.matches(".fold .change")) return;
  for (let fold = target; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  target.scrollIntoView();
}

document.querySelectorAll("form[data-parts]").forEach(startFinder);
unfoldTarget();
addEventListener("hashchange", unfoldTarget);
