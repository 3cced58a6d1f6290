// What every script needs: where the page is, its interface text, and how to build elements.
/* global LABELS, watched */
/* exported page, label, element, loadScript, unbroken */

const page = {
  lang: document.documentElement.lang,
  root: new URL(document.documentElement.dataset.root, location.href).href,
};

/** French sets some marks off with a space, at which a line must not break. */
function unbroken(text) {
  return text.replace(/(?<=«) | (?=[?!:;»])/g, "\u00a0");
}

/** `label("site.more", "fr", {count: 3})`, from the same YAML as the pre-rendered pages. */
function label(key, lang = page.lang, values = {}) {
  return unbroken(LABELS[key][lang]).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** `element("p.quiet", {lang}, "text", child)`. Strings always become text, never markup. */
function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const requestedScripts = new Map();

/** Data comes as scripts, since a page opened from a folder may not fetch. Failures are retried. */
function loadScript(address) {
  if (!requestedScripts.has(address)) {
    const script = element("script", { src: page.root + address });
    const loaded = new Promise((resolve, reject) => {
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => {
        requestedScripts.delete(address);
        reject(new Error(`${address} could not be loaded`));
      });
    });
    requestedScripts.set(address, watched(loaded));
    document.head.append(script);
  }
  return requestedScripts.get(address);
}
