// site/js/worker.js as it was released, which readers' browsers may still run.
/* global FILE_LIST, VERSION */

const ROOT = self.registration.scope;
const CACHE = `${ROOT} ${VERSION}`;
const PARALLEL_DOWNLOADS = 8;
const PROGRESS_INTERVAL_MS = 200;

async function download(address) {
  const response = await fetch(ROOT + address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

async function fileList() {
  const list = await (await download(`${FILE_LIST}?${VERSION}`)).json();
  if (list.version !== VERSION) throw new Error("the site is being replaced");
  return list;
}

/** Files are stored under their digest, so an unchanged one is never downloaded twice. */
async function keep(cache, path, digest) {
  const address = `${path}?${digest}`;
  if (await cache.match(ROOT + address)) return;
  const source = (await caches.match(ROOT + address)) ?? (await download(address));
  // A new response: one that was redirected could not answer a navigation.
  const headers = { "content-type": source.headers.get("content-type") ?? "" };
  await cache.put(ROOT + address, new Response(await source.arrayBuffer(), { headers }));
}

async function makeCopy() {
  const cache = await caches.open(CACHE);
  const waiting = Object.entries((await fileList()).files);
  const total = waiting.reduce((sum, [, file]) => sum + file.bytes, 0);
  const readers = new BroadcastChannel(ROOT);
  let done = 0;
  let lastTold = 0;

  async function work() {
    while (waiting.length) {
      const [path, file] = waiting.pop();
      await keep(cache, path, file.digest);
      done += file.bytes;
      if (Date.now() - lastTold > PROGRESS_INTERVAL_MS) {
        lastTold = Date.now();
        readers.postMessage({ done, total });
      }
    }
  }

  try {
    await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  } finally {
    waiting.length = 0;
    readers.close();
  }
  // Read again, in case another build was published meanwhile. It marks the copy as whole.
  const headers = { date: new Date().toUTCString() };
  await cache.put(ROOT + FILE_LIST, Response.json(await fileList(), { headers }));
  await self.skipWaiting();
}

async function dropOtherCopies() {
  const others = (await caches.keys()).filter((n) => n.startsWith(`${ROOT} `) && n !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

let keptFiles = null;

async function fromCopy(path) {
  const inCopy = (address) => caches.match(ROOT + address, { cacheName: CACHE });
  keptFiles ??= (await (await inCopy(FILE_LIST))?.json())?.files;
  // Some hosts drop ".html" from addresses.
  const candidates = [path, `${path}index.html`, `${path}.html`];
  const found = candidates.find((name) => Object.hasOwn(keptFiles ?? {}, name));
  return found && inCopy(`${found}?${keptFiles[found].digest}`);
}

async function respond(request) {
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0];
  try {
    return (await fromCopy(path)) ?? (await fetch(request));
  } catch (error) {
    const page = request.mode === "navigate" && (await fromCopy("404.html"));
    if (!page) throw error;
    return new Response(page.body, { status: 404, headers: page.headers });
  }
}

self.addEventListener("install", (event) => event.waitUntil(makeCopy()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherCopies()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(ROOT)) event.respondWith(respond(request));
});
