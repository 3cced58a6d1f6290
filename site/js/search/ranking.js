// The entries that meet a query, best first, as in kb/search/ranking.py.
/* exported ranked */

const [NAME_BONUS, WORDING_BONUS, REORDERED] = [2, 0.15, 200];

/** The entries common to all the parts, each with its weighted sum. */
function inAll(parts) {
  const common = [...(parts[0]?.[0].keys() ?? [])].filter((n) => parts.every(([scores]) => scores.has(n)));
  const sum = (n) => parts.reduce((total, [scores, weight]) => total + scores.get(n) * weight, 0);
  return new Map(common.map((n) => [n, sum(n)]));
}

/** The entries of any part, each with its best weighted score. */
function inAny(parts) {
  const best = new Map();
  for (const [scores, weight] of parts) {
    for (const [n, score] of scores) best.set(n, Math.max(score * weight, best.get(n) ?? 0));
  }
  return best;
}

function holding(index, { terms }) {
  if (!terms.length) return new Map(index.entries.map((_, n) => [n, 0]));
  return inAll(terms.map((term) => [index.postings(term), 1 / terms.length]));
}

function scored(index, { clauses, names }) {
  const met = clauses.map(({ readings }) => inAny(readings.map((one) => [holding(index, one), one.weight])));
  const rarities = met.map(({ size }) => Math.log(1 + (index.entries.length + 1) / (1 + size)));
  const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
  const scores = inAll(met.map((row, place) => [row, rarities[place] / total]));
  const named = inAny([...names].map(([name, weight]) => [index.postings(`name:${name}`), weight]));
  for (const [n, weight] of named) scores.set(n, (scores.get(n) ?? 0) + NAME_BONUS * weight);
  return scores;
}

function ranked(index, query) {
  const found = [...scored(index, query)]
    .sort(([a, scoreOfA], [b, scoreOfB]) => scoreOfB - scoreOfA || a - b)
    .map(([n, score]) => ({ score, entry: index.entries[n] }));
  const final = ({ score, entry }) => score + WORDING_BONUS * entry.wording.includes(query.wording);
  const best = found.slice(0, REORDERED).sort((a, b) => final(b) - final(a));
  const hasPhrases = ({ wording }) =>
    query.clauses.every(({ readings }) => readings.some(({ phrase }) => wording.includes(phrase)));
  return [...best, ...found.slice(REORDERED)].map(({ entry }) => entry).filter(hasPhrases);
}
