// The offline copy. Each build has its own cache, which serves nothing until it is whole.
/* global VERSION, fromCopy, makeCopy */
/* exported CACHE, ROOT */

const ROOT = self.registration.scope;
const CACHE = `${ROOT} ${VERSION}`;

async function dropOtherCopies() {
  const others = (await caches.keys()).filter((n) => n.startsWith(`${ROOT} `) && n !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request) {
  const path = request.url.slice(ROOT.length).split(/[?#]/)[0];
  // A copy that was removed or cleared leaves the site to the network.
  const kept = (address, status) => fromCopy(address, status).catch(() => null);
  try {
    return (await kept(path)) ?? (await fetch(request));
  } catch (error) {
    const page = request.mode === "navigate" && (await kept("404.html", 404));
    if (!page) throw error;
    return page;
  }
}

self.addEventListener("install", (event) => event.waitUntil(makeCopy().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherCopies()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(ROOT)) event.respondWith(respond(request));
});
