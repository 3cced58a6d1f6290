// Downloads that are checked against their digest, and patient with a busy host.
/* global CACHE, PACKS, ROOT */
/* exported Downloads, digestOf, packAddress */

const ATTEMPTS = 4;
const FIRST_PAUSE_MS = 250;
const SILENCE_MS = 30_000;
// A browser stops a worker after a few minutes, so a longer wait is left to a later attempt.
const LONGEST_WAIT_MS = 120_000;
const MOST_WAITS = 20;
const BUSY_UNTIL = `${ROOT}${PACKS}/busy-until`;

const packAddress = (digest) => `${ROOT}${PACKS}/${digest}.bin`;
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function digestOf(blob) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(hash.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** When a host that refuses for now asks us to come back; 0 if it does not say. */
function retryTime({ headers }) {
  const asked = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(asked)) return Date.now() + 1000 * asked;
  // By the host's own clock, which may not be this device's.
  const now = Date.parse(headers.get("date")) || Date.now();
  return Date.now() + Date.parse(asked) - now || 0;
}

class Downloads {
  #stopped = new AbortController();
  #busyUntil = 0;
  #tell;

  constructor(tell) {
    this.#tell = tell;
  }

  stop() {
    this.#stopped.abort();
  }

  /** `onBytes` is given how much of this file has come so far. */
  async checked(digest, onBytes = () => {}) {
    for (let failures = 0, waits = 0; ; ) {
      await this.#whileBusy();
      try {
        const blob = await this.#fetched(packAddress(digest), onBytes);
        if ((await digestOf(blob)) === digest) return blob;
        throw new Error(`${packAddress(digest)} is not the file that was published`);
      } catch (error) {
        if (error.retryTime) await this.#noteBusy(error.retryTime);
        if (error.retryTime ? ++waits > MOST_WAITS : ++failures === ATTEMPTS) throw error;
        // A host that limits requests without saying for how long needs more than a lost packet.
        await sleep(FIRST_PAUSE_MS * (error.status === 429 ? 5 : 2) ** failures);
      }
    }
  }

  /** Kept, so that the next attempt honours it too. */
  async #noteBusy(time) {
    this.#busyUntil = Math.max(this.#busyUntil, time);
    await (await caches.open(CACHE)).put(BUSY_UNTIL, Response.json(this.#busyUntil));
  }

  async #whileBusy() {
    const noted = (await (await caches.match(BUSY_UNTIL, { cacheName: CACHE }))?.json()) ?? 0;
    this.#busyUntil = Math.max(this.#busyUntil, noted);
    while (Date.now() < this.#busyUntil) {
      this.#tell({ busyUntil: this.#busyUntil });
      if (this.#busyUntil - Date.now() > LONGEST_WAIT_MS) throw new Error("the host is busy");
      await sleep(this.#busyUntil - Date.now());
    }
    this.#stopped.signal.throwIfAborted();
  }

  async #fetched(address, onBytes) {
    const silence = new AbortController();
    const giveUp = () => silence.abort();
    let timer = setTimeout(giveUp, SILENCE_MS);
    this.#stopped.signal.addEventListener("abort", giveUp);
    try {
      const response = await fetch(address, { cache: "no-store", signal: silence.signal });
      if (!response.ok) {
        const failure = { status: response.status, retryTime: retryTime(response) };
        throw Object.assign(new Error(`${address}: ${response.status}`), failure);
      }
      const [reader, chunks] = [response.body.getReader(), []];
      for (let size = 0, read; !(read = await reader.read()).done; ) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, SILENCE_MS);
        chunks.push(read.value);
        onBytes((size += read.value.length));
      }
      return new Blob(chunks);
    } finally {
      clearTimeout(timer);
      this.#stopped.signal.removeEventListener("abort", giveUp);
    }
  }
}
