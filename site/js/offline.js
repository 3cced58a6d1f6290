// The reader's side of the offline copy, which worker.js downloads and serves.
/* global FILE_LIST, WORKER, element, label, page */
/* exported isSiteReplaced, startOffline */

const CAN_KEEP = "serviceWorker" in navigator && location.protocol !== "file:";
const MEGABYTE = 1e6;
let wasReplaced = false;
let keptBytes = 0;

function isSiteReplaced() {
  return wasReplaced;
}

/** Ours alone: a site in a folder above may have a worker too. */
async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(page.root);
  return registration?.scope === page.root ? registration : null;
}

async function showCopyDate() {
  const isKept = Boolean((await ownRegistration())?.active);
  const record = isKept && (await caches.match(page.root + FILE_LIST));
  const format = new Intl.DateTimeFormat(page.lang, { dateStyle: "long", timeStyle: "short" });
  const date = record && format.format(new Date(record.headers.get("date")));
  for (const place of document.querySelectorAll("[data-copy-date]")) {
    place.textContent = date ? label("site.copy_date", page.lang, { date }) : "";
  }
  return Boolean(date);
}

function megabytes(bytes) {
  return (bytes / MEGABYTE).toLocaleString(page.lang, { maximumFractionDigits: 1 });
}

function reaches(worker, states) {
  return new Promise((resolve) => {
    const check = () => states.includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", check);
    check();
  });
}

async function keepCopy() {
  const keptBefore = keptBytes;
  // Asks the browser not to clear the copy when space runs short.
  navigator.storage?.persist?.();
  const registration = await navigator.serviceWorker.register(page.root + WORKER);
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  if ((await reaches(worker, ["activated", "redundant"])) === "activated") return;
  // Browsers stop a worker after a few minutes: go on for as long as it gets further.
  if (keptBytes === keptBefore) throw new Error("the download stopped");
  await keepCopy();
}

async function removeCopy() {
  await (await ownRegistration())?.unregister();
  const own = (await caches.keys()).filter((name) => name.startsWith(`${page.root} `));
  await Promise.all(own.map((name) => caches.delete(name)));
}

async function startOfflinePanel(panel) {
  const [keep, remove] = panel.querySelectorAll("button");
  const bar = panel.querySelector("progress");
  const state = panel.querySelector("[role=status]");
  const say = (key, values) => (state.textContent = label(key, page.lang, values));
  if (!CAN_KEEP) return say(location.protocol === "file:" ? "site.from_folder" : "site.cannot_keep");

  async function refresh() {
    const isKept = await showCopyDate();
    [keep.hidden, remove.hidden, bar.hidden, keep.disabled] = [isKept, !isKept, true, false];
    if (isKept) return say("site.kept");
    const { files } = await (await fetch(page.root + FILE_LIST)).json();
    const bytes = Object.values(files).reduce((sum, file) => sum + file.bytes, 0);
    say("site.copy_size", { size: megabytes(bytes) });
  }

  function act(work) {
    return async () => {
      keep.disabled = true;
      try {
        await work();
        await refresh();
      } catch (error) {
        console.warn(error);
        keep.disabled = false;
        say("site.keep_failed");
      }
    };
  }

  new BroadcastChannel(page.root).addEventListener("message", ({ data: { done, total } }) => {
    keptBytes = Math.max(keptBytes, done);
    Object.assign(bar, { hidden: false, max: total, value: done });
    say("site.progress", { done: megabytes(done), size: megabytes(total) });
  });
  keep.addEventListener("click", act(keepCopy));
  remove.addEventListener("click", act(removeCopy));
  navigator.serviceWorker.addEventListener("controllerchange", refresh);
  await refresh().catch(() => say("site.load_failed"));
}

function announceReplacement() {
  if (wasReplaced) return;
  wasReplaced = true;
  const reload = element("button", { type: "button" }, label("site.reload"));
  reload.addEventListener("click", () => location.reload());
  document.body.append(element("p.banner", { role: "status" }, label("site.replaced"), reload));
}

function startOffline() {
  const panel = document.querySelector("#offline.panel");
  if (panel) startOfflinePanel(panel);
  if (!CAN_KEEP) return;
  // Not declared in the page: opened from a folder, it would be a cross-origin error.
  document.head.append(
    element("link", { rel: "manifest", href: `${page.root}${page.lang}/app.webmanifest` }),
  );
  showCopyDate();
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.addEventListener("controllerchange", announceReplacement);
    // Fails with no network, and is tried again on the next page.
    ownRegistration()
      .then((registration) => registration?.update())
      .catch(() => {});
  }
}
