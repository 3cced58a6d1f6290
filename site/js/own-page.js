// The start of a single page's script: what it borrows from the site's, and its own text.
/* global TEXT */
/* exported site, page, element, text */

const site = window.kbSite;
const { page, element } = site;

function text(key, values = {}) {
  return site.unbroken(TEXT[key][page.lang]).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
