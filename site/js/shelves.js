// Which shard holds a row, as kb/publish/site/shards/shelves.py decided.
{
  const { numbers, rising } = window.kbScorer.expand;
  const GROUP_LETTERS = 4;

  function crc32(text) {
    let crc = -1;
    for (const byte of new TextEncoder().encode(text)) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc >>> 0;
  }

  const letters = (word) => word.replace(/[^A-Za-z]/g, "").slice(0, GROUP_LETTERS).toLowerCase();

  window.kbScorer.Shelves = class {
    #layout;
    #common;
    #marks;
    #entryShards = new Map();

    constructor(layout, entries) {
      this.#layout = layout;
      this.#common = new Set(layout.common.split(" "));
      this.#marks = new Set(rising(numbers(layout.question_marks)));
      const starts = new Set(layout.entry_starts);
      let shard;
      for (const [document, { id }] of entries.entries()) {
        if (starts.has(document)) shard = crc32(id);
        this.#entryShards.set(id, shard);
      }
    }

    // Null when only the core can hold it.
    shardOf(table, key) {
      for (const [pattern, shelf] of this.#layout.routes[table] ?? []) {
        const match = key.match(`^${pattern}`);
        if (match) return this.#onShelf(shelf, match[1]);
      }
      return null;
    }

    #onShelf(shelf, word) {
      const { starts, question_shards, possible_marks } = this.#layout;
      const among = (name, group) => `${name}/${starts[name].filter((start) => start <= group).length}`;
      if (shelf === "rules") return among("rules", word);
      if (shelf === "letters") return `letters/${letters(word)[0] ?? "other"}`;
      if (shelf === "entries") {
        return `entries/${word.slice(0, 2)}/${this.#entryShards.get(word.slice(3)) ?? "former"}`;
      }
      if (shelf === "questions") {
        const crc = crc32(word);
        return this.#marks.has(crc % possible_marks) ? `questions/${crc % question_shards}` : null;
      }
      return shelf === "words" && this.#common.has(word) ? null : among(shelf, letters(word));
    }
  };
}
