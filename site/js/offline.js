// The reader's side of the offline copy, which worker/ downloads and serves.
/* global COPY_SUMMARY, FILE_LIST, WORKER, element, label, page, watched */
/* exported isSiteReplaced, startOffline */

const CAN_KEEP = "serviceWorker" in navigator && location.protocol !== "file:";
const MEGABYTE = 1e6;
let wasReplaced = false;
const SUMMARY_TIMEOUT_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
let isKeeping = false;
let keptBytes = 0;
let busyUntil = 0;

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
  // At a new address: a worker that still serves this page would be taken back with no copy made.
  const registration = await watched(navigator.serviceWorker.register(`${page.root}${WORKER}?${Date.now()}`));
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  if ((await reaches(worker, ["activated", "redundant"])) === "activated") return;
  // Browsers stop a worker after a few minutes: go on for as long as it gets further.
  const wait = busyUntil - Date.now();
  if (wait <= 0 && keptBytes === keptBefore) throw new Error("the download stopped");
  await new Promise((resolve) => setTimeout(resolve, Math.min(wait, LONGEST_TIMER_MS)));
  await keepCopy();
}

/** Safari keeps the copy of a site on the Home Screen, which shares nothing with its tabs. */
function needsHomeScreen() {
  const isIpad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return (isIpad || /iPhone|iPad/.test(navigator.userAgent)) && !navigator.standalone;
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
    if (isKept) {
      const isSafe = await navigator.storage.persisted();
      say("site.kept");
      if (!isSafe) state.append(" ", label("site.may_be_cleared"));
      return;
    }
    const signal = AbortSignal.timeout(SUMMARY_TIMEOUT_MS);
    const summary = fetch(page.root + COPY_SUMMARY, { signal }).then((response) => response.json());
    const { bytes } = await summary.catch(() => ({}));
    if (keep.disabled) return;
    if (bytes) say("site.copy_size", { size: megabytes(bytes) });
    else say("site.load_failed");
  }

  async function startKeeping() {
    [isKeeping, keptBytes] = [true, 0];
    // Asks the browser not to clear the copy when space runs short.
    navigator.storage.persist();
    say("site.progress_start");
    await keepCopy();
  }

  function showNews({ data }) {
    if (data.busyUntil) {
      busyUntil = data.busyUntil;
      return say("site.host_busy", { time: new Date(busyUntil).toLocaleTimeString(page.lang) });
    }
    keptBytes = Math.max(keptBytes, data.kept);
    Object.assign(bar, { hidden: false, max: data.total, value: data.done });
    say("site.progress", { done: megabytes(data.done), size: megabytes(data.total) });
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

  panel.querySelector("[data-home-screen]").hidden = !needsHomeScreen();
  new BroadcastChannel(page.root).addEventListener("message", showNews);
  keep.addEventListener("click", act(startKeeping));
  remove.addEventListener("click", act(removeCopy));
  navigator.serviceWorker.addEventListener("controllerchange", refresh);
  await refresh();
}

function announceReplacement() {
  if (wasReplaced || isKeeping) return;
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
