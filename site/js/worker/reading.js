// Reading a file out of the packs of the copy.
/* global APART, CACHE, LANGUAGE_FOLDER, VERSION, packAddress, unpacked */
/* exported fromCopy, readIndex */

const PACKS_IN_MEMORY = 24;
const TYPES = {
  css: "text/css; charset=utf-8",
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  webmanifest: "application/manifest+json",
  xml: "application/xml",
};

const opened = new Map();
let allPacks = null;

const bytesIn = async (blob) => unpacked(await blob.arrayBuffer());
const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
const stored = async (digest) => (await caches.match(packAddress(digest), { cacheName: CACHE }))?.blob();

async function readIndex(blob) {
  const pack = ([digest, size, firstKey]) => ({ digest, size, firstKey });
  return parsed(await bytesIn(blob)).map(([digest, packs]) => ({ digest, packs: packs.map(pack) }));
}

async function readPack(digest) {
  const bytes = await bytesIn(await stored(digest));
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const header = parsed(bytes.subarray(0, end));
  return header.map(([key, size]) => ({ key, bytes: bytes.subarray(end, (end += size)) }));
}

async function openPack({ digest }) {
  const pieces = opened.get(digest) ?? (await readPack(digest));
  opened.delete(digest);
  opened.set(digest, pieces);
  if (opened.size > PACKS_IN_MEMORY) opened.delete(opened.keys().next().value);
  return pieces;
}

async function piecesOf(key) {
  const mayHold = (pack, at) => pack.firstKey <= key && !(allPacks[at + 1]?.firstKey < key);
  const pieces = (await Promise.all(allPacks.filter(mayHold).map(openPack))).flat();
  return pieces.filter((piece) => piece.key === key).map((piece) => piece.bytes);
}

/** Null when the copy has no such file. Fails when the browser has cleared the copy. */
async function fromCopy(path, status = 200) {
  allPacks ??= (await readIndex(await stored(VERSION))).flatMap((crate) => crate.packs);
  // Some hosts drop ".html" from addresses.
  for (const address of [path, `${path}index.html`, `${path}.html`]) {
    const key = address.replace(new RegExp(LANGUAGE_FOLDER), "$2 $1");
    const pieces = await piecesOf(key);
    if (!pieces.length) continue;
    if (address.endsWith(".js")) pieces.push(...(await piecesOf(APART + key)));
    const type = TYPES[address.split(".").pop()] ?? "application/octet-stream";
    return new Response(new Blob(pieces), { status, headers: { "content-type": type } });
  }
  return null;
}
