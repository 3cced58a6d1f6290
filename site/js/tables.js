// The tables of kb/answer/records.py, loaded shard by shard. All that the scorer knows is in them.
window.kbScorer = {};
{
  const shards = new Map();

  const crc32 = (text) => {
    let crc = -1;
    for (const byte of new TextEncoder().encode(text)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc >>> 0;
  };

  window.kbScorer.receive = (name, pairs) => shards.has(name) || shards.set(name, new Map(pairs));

  window.kbScorer.Tables = class {
    #root;
    #missing = new Set();
    #loading = new Map();
    #seen = new Map();

    constructor(root) {
      this.#root = root;
    }

    // Null when there is no such key, or when its shard is not here yet: see `run`.
    get(table, key = "") {
      const id = `${table} ${key}`;
      if (this.#seen.has(id)) return this.#seen.get(id);
      const count = this.#shard("shards")?.get(table);
      if (!count) return null;
      const group = table.endsWith("_postings") ? key.replace(/^[^:]+:| .*/g, "") : key;
      const shard = this.#shard(`${table}/${count > 1 ? crc32(group) % count : 0}`);
      if (!shard) return null;
      this.#seen.set(id, shard.get(key) ?? null);
      return this.#seen.get(id);
    }

    // Ends a pass early, since what follows would rest on values that are not here yet.
    checkpoint() {
      if (this.#missing.size) throw new Error("shards are missing");
    }

    // Runs plain synchronous work again and again, until it has asked for nothing new.
    async run(work) {
      for (;;) {
        this.#missing.clear();
        try {
          const result = work();
          if (!this.#missing.size) return result;
        } catch (error) {
          if (!this.#missing.size) throw error;
        }
        await Promise.all([...this.#missing].map((name) => this.#load(name)));
      }
    }

    // Every shard but the cards', one bundle at a time so that the page stays responsive.
    async loadBundles() {
      for (let index = 0; index < shards.get("shards").get("bundles"); index++) {
        await this.#load(`bundles/${index}`);
      }
    }

    #shard(name) {
      if (!shards.has(name)) this.#missing.add(name);
      return shards.get(name);
    }

    #load(name) {
      if (this.#loading.has(name)) return this.#loading.get(name);
      const loading = new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = new URL(`data/${name}.js`, new URL(this.#root, location.href));
        script.onload = script.onerror = () => {
          script.remove();
          this.#loading.delete(name);
          if (shards.has(name)) resolve();
          else reject(new Error(`cannot load ${script.src}`));
        };
        document.head.append(script);
      });
      this.#loading.set(name, loading);
      return loading;
    }
  };
}
