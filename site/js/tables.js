// The tables of kb/answer/records.py, loaded shard by shard. All that the scorer knows is in them.
{
  const { Shelves, expand } = window.kbScorer;
  const CORE = "core";
  // The lists of an entry that come empty, by the field of the postings that fills them.
  const FROM_POSTINGS = { concept: "speaks_of", card: "cards" };

  const shelfOf = (shard) => shard.split("/")[0];

  window.kbScorer.receive = (sections, stamp) => {
    document.currentScript.shard = { sections, stamp };
  };

  // A shard came from another build than the core, so their numbers do not mean the same.
  window.kbScorer.OtherBuild = class extends Error {};

  window.kbScorer.Tables = class {
    #root;
    #watched;
    #stamp;
    #shelves = null;
    #rows = new Map();
    #seen = new Map();
    #dampings = new Map();
    #loaded = new Set();
    #loading = new Map();
    #missing = new Set();

    // `watched` is given each download. `query` gets past a core that a cache has kept.
    constructor(root, watched, query = "") {
      this.#watched = watched;
      this.#root = new URL(root, location.href);
      this.#stamp = query;
    }

    // Null when there is no such key, or when its shard is not here yet: see `run`.
    get(table, key = "") {
      const id = `${table} ${key}`;
      if (this.#seen.has(id)) return this.#seen.get(id);
      const value = this.#whole(table, key);
      if (value !== undefined) this.#seen.set(id, value);
      return value ?? null;
    }

    // Ends a pass early, since what follows would rest on values that are not here yet.
    checkpoint() {
      if (this.#missing.size) throw new Error("shards are missing");
    }

    // Runs plain synchronous work again and again, until it has asked for nothing new.
    async run(work) {
      if (!this.#shelves) await this.#load(CORE);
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

    // As the index has it: see kb/publish/site/shards/rows.py. Undefined when it is not here yet.
    #whole(table, key) {
      if (table === "cards") return this.#card(key);
      const row = this.#row(table === "phrasings" ? "phrasing_terms" : table, key);
      if (row && table === "phrasings") {
        const weights = this.#row("phrasing_weights", key);
        return row.map((terms, at) => Object.fromEntries(terms.map((t, n) => [t, weights[at][n]])));
      }
      if (!row || !table.endsWith("_postings")) return row;
      const [field] = key.split(":");
      const id = `${table} ${field}`;
      if (!this.#dampings.has(id)) this.#dampings.set(id, expand.dampings(this.#lengths(table, field)));
      return expand.weighted(row, this.#dampings.get(id));
    }

    #lengths(table, field) {
      const given = this.get("lengths", `${table} ${field}`);
      if (Array.isArray(given)) return given;
      const lengths = Array(given).fill(0);
      for (const [key, row] of this.#table(table)) {
        if (key.startsWith(`${field}:`)) row.documents.forEach((one, at) => (lengths[one] += row.tenths[at]));
      }
      return lengths;
    }

    #card(name) {
      const place = this.#row("card_places", name);
      if (place === undefined || place === null) return place;
      const record = this.#row("cards", name, `cards/${place}`);
      return record && expand.wholeCard(name, record, this.get("card_data").date);
    }

    #row(table, key, shard) {
      const rows = this.#table(table);
      if (rows.has(key)) return rows.get(key);
      shard ??= this.#shelves.shardOf(table, key);
      if (!shard || this.#loaded.has(shard)) return null;
      // Each shelf is read by what the one before gave: going on would fetch the wrong shards.
      const [first = shard] = this.#missing;
      if (shelfOf(first) !== shelfOf(shard)) this.checkpoint();
      this.#missing.add(shard);
      return undefined;
    }

    #table(name) {
      if (!this.#rows.has(name)) this.#rows.set(name, new Map());
      return this.#rows.get(name);
    }

    #load(name) {
      if (this.#loading.has(name)) return this.#loading.get(name);
      const script = document.createElement("script");
      script.src = new URL(`data/${name}.js${this.#stamp === "" ? "" : `?${this.#stamp}`}`, this.#root);
      const ended = new Promise((resolve) => (script.onload = script.onerror = resolve));
      const loading = this.#watched(ended).then(() => {
        script.remove();
        this.#loading.delete(name);
        if (!script.shard) throw new Error(`cannot load ${script.src}`);
        this.#take(name, script.shard);
      });
      this.#loading.set(name, loading);
      document.head.append(script);
      return loading;
    }

    #take(name, { sections, stamp }) {
      if (name !== CORE && stamp !== this.#stamp) throw new window.kbScorer.OtherBuild(stamp);
      let keys;
      for (const [table, field, packedKeys, packed] of sections) {
        keys = packedKeys ? expand.columns(packedKeys) : keys;
        const values = table.endsWith("_postings") ? expand.postings(packed) : expand.columns(packed);
        const rows = this.#table(table);
        keys.forEach((key, at) => rows.set(field + key, values[at]));
        // Each name ends with the shard of its card.
        for (const row of table === "card_names" ? values.flat() : []) {
          this.#table("card_places").set(row[1], row.pop());
        }
      }
      this.#loaded.add(name);
      if (name === CORE) this.#start(stamp);
    }

    #start(stamp) {
      const { entries } = this.get("entries");
      for (const [key, row] of this.#table("entry_postings")) {
        const [field] = key.split(":");
        const term = key.slice(field.length + 1);
        const list = FROM_POSTINGS[field];
        for (const document of list ? row.documents : []) entries[document][list].push(term);
      }
      this.#stamp = stamp;
      this.#shelves = new Shelves(this.get("layout"), entries);
    }
  };
}
