// The 404 page is served at any depth, so it works out where the site starts.
const siteRoot = location.pathname.replace(/^\/+/, "/").match(/^(.*\/)(?:en|fr)\//)?.[1];

if (siteRoot) {
  for (const link of document.querySelectorAll("a")) {
    link.href = siteRoot + link.getAttribute("href");
  }
}
