// card.html?name=…: any card, from the data that answers questions.
/* global cardFaces, cardRulings, element, label, openScorer, page, section */
/* exported showCard */

/** By its full English name or, failing that, by any name that a question would accept. */
async function findCard(name) {
  const opened = await openScorer();
  const exact = await opened.card(name);
  if (exact) return exact;
  const { jump } = await opened.ask(name, page.lang);
  return jump?.kind === "card" ? opened.card(jump.name) : null;
}

function cardElements(card) {
  const { lang } = page;
  const [title, other] =
    lang === "fr" && card.french_name ? [card.french_name, card.name] : [card.name, card.french_name];
  document.title = `${title} · ${document.title}`;
  return [
    element("h1", {}, title),
    other && other !== title && element("p.lede", { lang: other === card.name ? "en" : "fr" }, other),
    section(label("site.oracle"), cardFaces(card.faces, "en", lang)),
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
    const card = prerendered.has(name) ? { name } : await findCard(name);
    if (!card) say("site.no_such_card");
    else if (prerendered.has(card.name)) location.replace(page.root + prerendered.get(card.name));
    else holder.replaceChildren(element("div", {}, cardElements(card)));
  } catch (error) {
    console.warn(error);
    say("site.load_failed");
  }
}
