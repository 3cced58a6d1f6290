// Undoes kb/publish/site/shards/compacting.py.
window.kbScorer = {};
{
  const [FIRST_DIGIT, SKIPPED, BASE] = ["#".charCodeAt(0), "\\".charCodeAt(0), 45];
  const IMPLIED = 0;
  // As in kb/answer/index/postings.py.
  const [SATURATION, LENGTH_EFFECT, SCALE] = [1.2, 0.6, 10];

  function numbers(text) {
    const found = [];
    let value = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const digit = code - FIRST_DIGIT - (code > SKIPPED);
      value = value * BASE + (digit % BASE);
      if (digit < BASE) {
        found.push(value);
        value = 0;
      }
    }
    return found;
  }

  function rising(gaps) {
    let total = 0;
    return gaps.map((gap) => (total += gap));
  }

  function texts({ shared, rests }) {
    let text = "";
    return numbers(shared).map((length, at) => (text = text.slice(0, length) + rests[at]));
  }

  function slices(items, sizes) {
    let end = 0;
    return numbers(sizes).map((size) => items.slice(end, (end += size)));
  }

  function columns(packed) {
    if (typeof packed === "string") return numbers(packed);
    if (Array.isArray(packed)) return packed;
    if (packed.rests) return texts(packed);
    if (packed.items) return slices(columns(packed.items), packed.sizes);
    if (packed.tuples) {
      const all = packed.tuples.map(columns);
      return all[0].map((_, at) => all.map((column) => column[at]));
    }
    const fields = packed.fields.map((field) => columns(field).values());
    const shapes = packed.shapes.map(numbers);
    return numbers(packed.of).map((shape) =>
      Object.fromEntries(shapes[shape].map((at) => [packed.names[at], fields[at].next().value])),
    );
  }

  // Null for a term that no document has.
  function postings({ holders, gaps, counts }) {
    const tenths = slices(numbers(counts), holders);
    const row = (own, at) => (own.length ? { documents: rising(own), tenths: tenths[at] } : null);
    return slices(numbers(gaps), holders).map(row);
  }

  function dampings(lengths) {
    const typical = lengths.reduce((a, b) => a + b, 0) / (lengths.filter(Boolean).length || 1) || 1;
    return lengths.map((length) => SATURATION * (1 + LENGTH_EFFECT * (length / typical - 1)));
  }

  function weighted({ documents, tenths }, damping) {
    const having = documents.length;
    const scale = SCALE * Math.log(1 + (damping.length - having + 0.5) / (having + 0.5));
    const flat = [];
    documents.forEach((document, at) => {
      const count = tenths[at] / 10;
      const weight = (count * (SATURATION + 1)) / (count + damping[document]);
      flat.push(document, Math.round(scale * weight) || 1);
    });
    return flat;
  }

  function restore(record, implied) {
    for (const [name, value] of Object.entries(implied)) {
      if (record[name] === IMPLIED) record[name] = value;
    }
  }

  function wholeCard(name, record, dataDate) {
    const { view } = record;
    const texts = view.faces.map((face) => face.text);
    const lines = texts.flatMap((text) => text.split("\n"));
    for (const face of view.faces) restore(face, { name });
    for (const ruling of view.rulings) restore(ruling, { card: name });
    for (const ability of view.abilities) {
      if (typeof ability.text === "number") ability.text = lines[ability.text];
    }
    restore(view, {
      id: `card:${name}`,
      name,
      text: texts.join("\n//\n"),
      french_name: view.french_printed.map((face) => face.name).join(" // "),
      data_date: dataDate,
    });
    restore(record, { plain: view.faces.map((face) => face.text.replaceAll(face.name, "")).join(" ") });
    return record;
  }

  window.kbScorer.expand = { numbers, rising, columns, postings, dampings, weighted, wholeCard };
}
