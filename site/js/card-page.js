// card.html?name=…: any card, from the data that answers questions.
/* global cardAddress, cardFaces, cardFacts, cardRulings, element, label, openScorer, page, section */
/* exported showCard */

/** By its full English name or, failing that, by any name that a question would accept. */
async function findCards(name) {
  const opened = await openScorer();
  const exact = await opened.card(name);
  if (exact) return { card: exact };
  const typed = name.replace(/[[\]|]/g, " ");
  const { jump, card_choices } = await opened.ask(`[[${typed}]]`, page.lang);
  if (jump || card_choices.length) return { card: jump, names: card_choices[0]?.names ?? [] };
  // Without brackets, a part of the name may still be known.
  const loose = await opened.ask(typed, page.lang);
  const names = [...loose.cards.map((card) => card.name), ...loose.card_choices.flatMap((one) => one.names)];
  return { names: [...new Set(names)] };
}

function suggestions(names) {
  const link = (name) => element("li", {}, element("a", { href: cardAddress(name, page.lang) }, name));
  return [element("p", {}, label("site.did_you_mean")), element("ul.chips", {}, names.map(link))];
}

function cardElements(card) {
  const { lang } = page;
  const [title, other] =
    lang === "fr" && card.french_name ? [card.french_name, card.name] : [card.name, card.french_name];
  document.title = `${title} · ${document.title}`;
  return [
    element("h1", {}, title),
    other && other !== title && element("p.lede", { lang: other === card.name ? "en" : "fr" }, other),
    section(label("site.oracle"), cardFaces(card.faces, "en", lang, { abilities: card.abilities })),
    card.abilities.length > 0 && element("p.standing", {}, label("entry.read_by_program")),
    cardFacts(card, lang),
    section(label("entry.printed"), cardFaces(card.french_printed, "fr", lang)),
    section(label("entry.card_rulings"), cardRulings(card.rulings, lang, { named: false })),
  ];
}

async function showCard(holder) {
  const name = new URLSearchParams(location.search).get("name")?.trim();
  const prerendered = new Map(JSON.parse(holder.dataset.pages));
  const say = (key) => holder.querySelector("p").replaceChildren(label(key, page.lang, { name }));
  if (!name) return;
  say("site.searching");
  try {
    const { card, names } = prerendered.has(name) ? { card: { name } } : await findCards(name);
    if (!card && names.length) holder.replaceChildren(...suggestions(names));
    else if (!card) say("site.no_such_card");
    else if (prerendered.has(card.name)) location.replace(page.root + prerendered.get(card.name));
    else holder.replaceChildren(element("div", {}, cardElements(card)));
  } catch (error) {
    console.warn(error);
    say("site.load_failed");
  }
}
