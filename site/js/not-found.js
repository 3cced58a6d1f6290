// The 404 page is served at any depth, so it works out where the site starts.
const links = [...document.querySelectorAll("a[data-page]")];
const here = location.origin + location.pathname;

function leadFrom(root) {
  for (const link of links) link.href = root + link.dataset.page;
}

/** The nearest folder above this address that holds the site's icon. */
function findRoot(folder) {
  const icon = new Image();
  icon.addEventListener("load", () => leadFrom(folder));
  icon.addEventListener("error", () => {
    const above = new URL("..", folder).href;
    if (above !== folder) findRoot(above);
  });
  icon.src = `${folder}assets/icon.svg`;
}

const published = document.body.dataset.url;
// Away from its published address, the site is a preview or a copy.
if (!published || !here.startsWith(published)) {
  const root = location.pathname.match(/^(.*\/)(?:en|fr)\//)?.[1];
  if (root) leadFrom(location.origin + root);
  else findRoot(new URL(".", here).href);
}
