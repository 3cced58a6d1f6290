// Making the copy: the packs of kb/publish/site/packs.py, stored as they come.
/* global CACHE, Downloads, FILE_LIST, ROOT, VERSION, digestOf, packAddress, readIndex */
/* exported makeCopy */

const PARALLEL_DOWNLOADS = 4;
const PROGRESS_INTERVAL_MS = 200;
// Past this share of its packs, a crate is worth its extra bytes.
const CRATE_SHARE = 2 / 3;
// Past this many requests, as after an import of cards, crates are taken sooner.
const MOST_REQUESTS = 280;

const sizeOf = (packs) => packs.reduce((sum, pack) => sum + pack.size, 0);

/** From this copy, an older one or a stopped download: a pack is never downloaded twice. */
async function reuse(cache, digest) {
  const address = packAddress(digest);
  const blob = await (await caches.match(address))?.blob();
  if (!blob || (await digestOf(blob)) !== digest) return null;
  if (!(await cache.match(address))) await cache.put(address, new Response(blob));
  return blob;
}

/** What to download, each with the packs that it holds. */
async function filesNeeded(cache, crates) {
  const needs = [];
  for (const crate of crates) {
    const found = await Promise.all(crate.packs.map((pack) => reuse(cache, pack.digest)));
    const missing = crate.packs.filter((_, at) => !found[at]);
    needs.push({ crate, missing, share: sizeOf(missing) / sizeOf(crate.packs) });
  }
  let requests = needs.flatMap((need) => need.missing).length;
  return needs
    .sort((a, b) => b.share - a.share)
    .flatMap(({ crate, missing, share }) => {
      if (missing.length < 2 || (share < CRATE_SHARE && requests <= MOST_REQUESTS)) {
        return missing.map((pack) => ({ digest: pack.digest, packs: [pack] }));
      }
      requests -= missing.length - 1;
      return [crate];
    });
}

async function keep(cache, packs, blob) {
  let end = 0;
  const put = ({ digest, size }) => cache.put(packAddress(digest), new Response(blob.slice(end, (end += size))));
  await Promise.all(packs.map(put));
}

async function downloadPacks(cache, crates, downloads, tell) {
  const waiting = await filesNeeded(cache, crates);
  const total = sizeOf(crates.flatMap((crate) => crate.packs));
  const coming = new Map();
  let kept = total - sizeOf(waiting.flatMap((file) => file.packs));
  let lastTold = 0;

  function tellProgress(isDue) {
    if (!isDue && Date.now() - lastTold < PROGRESS_INTERVAL_MS) return;
    lastTold = Date.now();
    tell({ kept, done: [...coming.values()].reduce((sum, bytes) => sum + bytes, kept), total });
  }

  async function work() {
    while (waiting.length) {
      const { digest, packs } = waiting.pop();
      const onBytes = (bytes) => (coming.set(digest, bytes), tellProgress(false));
      await keep(cache, packs, await downloads.checked(digest, onBytes));
      coming.delete(digest);
      kept += sizeOf(packs);
      tellProgress(true);
    }
  }

  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

async function makeCopy() {
  const readers = new BroadcastChannel(ROOT);
  const tell = (news) => readers.postMessage(news);
  const downloads = new Downloads(tell);
  const cache = await caches.open(CACHE);
  try {
    const index = (await reuse(cache, VERSION)) ?? (await downloads.checked(VERSION));
    await cache.put(packAddress(VERSION), new Response(index));
    await downloadPacks(cache, await readIndex(index), downloads, tell);
  } finally {
    downloads.stop();
  }
  // It marks the copy as whole, where the pages of every release look for its date.
  const headers = { date: new Date().toUTCString() };
  await cache.put(ROOT + FILE_LIST, Response.json({ version: VERSION }, { headers }));
}
