// Choosing the situations of a round: misses first, then new ones, and twins side by side.
/* exported drawRound */

const ROUND_SIZE = 10;

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** Missed, then never seen, then known; within each, the longest ago first. */
function byUrgency(ids, marks) {
  const rank = (id) => (marks.has(id) ? (marks.get(id).known ? 2 : 0) : 1);
  const time = (id) => marks.get(id)?.time ?? 0;
  return shuffled(ids).sort((a, b) => rank(a) - rank(b) || time(a) - time(b));
}

/** Each situation with its twins. One whose twins are all taken joins the first of them. */
function twinGroups(ids, twinsOf) {
  const groupOf = new Map();
  for (const id of ids) {
    if (groupOf.has(id)) continue;
    const free = twinsOf(id).filter((twin) => !groupOf.has(twin));
    const group = (!free.length && groupOf.get(twinsOf(id)[0])) || [];
    for (const member of [id, ...free]) {
      group.push(member);
      groupOf.set(member, group);
    }
  }
  return [...new Set(groupOf.values())].map((group) => group.slice(0, ROUND_SIZE));
}

/** The earliest groups that fill a round, or that come nearest to it. */
function filling(groups) {
  // From each place on, the sizes that some choice of groups adds up to.
  const sizes = [new Set([0])];
  for (const group of [...groups].reverse()) {
    const larger = [...sizes[0]].map((size) => size + group.length);
    sizes.unshift(new Set([...sizes[0], ...larger.filter((size) => size <= ROUND_SIZE)]));
  }
  // The most urgent group is in, even if the round is then short.
  let room = groups[0].length + Math.max(...[...sizes[1]].filter((size) => groups[0].length + size <= ROUND_SIZE));
  return groups.filter((group, place) => {
    const fits = sizes[place + 1].has(room - group.length);
    if (fits) room -= group.length;
    return fits;
  });
}

/** The ids to ask, in order. `situations` holds those of `pool`, and their twins from elsewhere. */
function drawRound(pool, situations, marks) {
  const twinsOf = (id) => situations.get(id).twins.filter((twin) => situations.has(twin));
  const missed = [...situations.keys()].filter((id) => marks.get(id)?.known === false);
  const groups = filling(twinGroups(byUrgency([...new Set([...pool, ...missed])], marks), twinsOf));
  // A pair comes either way round, so that its order gives nothing away.
  return shuffled(groups).flatMap((group) => (group.length === 2 ? shuffled(group) : group));
}
