// Undoes the LZMA of kb/publish/site/packs.py. Browsers undo only gzip, which is a sixth larger.
/* exported unpacked */

const LENGTH_BYTES = 4;
const ODDS_BITS = 11;
const ADAPTATION_BITS = 5;
const LITERAL_CONTEXT_BITS = 3;
const SHORTEST_MATCH = 2;
// A state sums up the last few steps. From this one on, the last step was a match.
const FIRST_AFTER_MATCH = 7;
const STATES = 12;
const STATE_AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
// A distance is a slot, which gives its top bits, then its other bits.
const [FIRST_SLOT_WITH_BITS, FIRST_FAR_SLOT, FAR_LOW_BITS] = [4, 14, 4];

const evenOdds = (count) => new Uint16Array(count).fill(1 << (ODDS_BITS - 1));

/** Reads bits, each against odds that it then adapts. */
class RangeReader {
  constructor(bytes) {
    this.bytes = bytes;
    // Unsigned: as plain numbers they would not fit the engine's fast integers.
    this.rangeAndCode = Uint32Array.of(2 ** 32 - 1, new DataView(bytes.buffer).getUint32(LENGTH_BYTES + 1));
    this.next = LENGTH_BYTES + 5;
  }

  refill() {
    const held = this.rangeAndCode;
    if (held[0] >>> 24) return;
    held[0] <<= 8;
    held[1] = (held[1] << 8) | this.bytes[this.next++];
  }

  bit(odds, at) {
    const held = this.rangeAndCode;
    const bound = Math.imul(held[0] >>> ODDS_BITS, odds[at]) >>> 0;
    const bit = held[1] < bound ? 0 : 1;
    if (bit) {
      held[0] -= bound;
      held[1] -= bound;
      odds[at] -= odds[at] >> ADAPTATION_BITS;
    } else {
      held[0] = bound;
      odds[at] += ((1 << ODDS_BITS) - odds[at]) >> ADAPTATION_BITS;
    }
    this.refill();
    return bit;
  }

  /** Bits with no odds. */
  plain(count) {
    const held = this.rangeAndCode;
    let value = 0;
    for (let n = 0; n < count; n++) {
      held[0] >>>= 1;
      const bit = held[1] < held[0] ? 0 : 1;
      if (bit) held[1] -= held[0];
      value = (value << 1) | bit;
      this.refill();
    }
    return value;
  }

  highestFirst(odds, start, count) {
    let node = 1;
    for (let n = 0; n < count; n++) node = (node << 1) | this.bit(odds, start + node);
    return node - (1 << count);
  }

  lowestFirst(odds, start, count) {
    const bits = this.highestFirst(odds, start, count);
    let value = 0;
    for (let n = 0; n < count; n++) value = (value << 1) | ((bits >> n) & 1);
    return value;
  }
}

/** After a match, the byte that would have continued it is a context, until a bit differs. */
function literalReader(reader) {
  const oddsOfAContext = 3 * 256;
  const odds = evenOdds(oddsOfAContext << LITERAL_CONTEXT_BITS);
  return (previous, isAfterMatch, continuation) => {
    const start = oddsOfAContext * (previous >> (8 - LITERAL_CONTEXT_BITS));
    let node = 1;
    for (let shift = 7, isAlike = isAfterMatch; shift >= 0; shift--) {
      const expected = (continuation >> shift) & 1;
      const bit = reader.bit(odds, start + node + (isAlike ? 256 << expected : 0));
      isAlike &&= bit === expected;
      node = (node << 1) | bit;
    }
    return node & 255;
  };
}

function lengthReader(reader) {
  const [choices, short, medium, long] = [2, 8, 8, 256].map(evenOdds);
  return () => {
    if (!reader.bit(choices, 0)) return SHORTEST_MATCH + reader.highestFirst(short, 0, 3);
    if (!reader.bit(choices, 1)) return SHORTEST_MATCH + 8 + reader.highestFirst(medium, 0, 3);
    return SHORTEST_MATCH + 16 + reader.highestFirst(long, 0, 8);
  };
}

function distanceReader(reader) {
  const [slots, near, far] = [4 * 64, 128, 1 << FAR_LOW_BITS].map(evenOdds);
  return (length) => {
    const slot = reader.highestFirst(slots, 64 * Math.min(length - SHORTEST_MATCH, 3), 6);
    if (slot < FIRST_SLOT_WITH_BITS) return 1 + slot;
    const bits = (slot >> 1) - 1;
    const top = (2 | (slot & 1)) << bits;
    if (slot < FIRST_FAR_SLOT) return 1 + top + reader.lowestFirst(near, top - slot, bits);
    const middle = reader.plain(bits - FAR_LOW_BITS) << FAR_LOW_BITS;
    return 1 + top + middle + reader.lowestFirst(far, 0, FAR_LOW_BITS);
  };
}

function unpacked(buffer) {
  const bytes = new Uint8Array(new DataView(buffer).getUint32(0));
  const reader = new RangeReader(new Uint8Array(buffer));
  const [literal, distance] = [literalReader(reader), distanceReader(reader)];
  const [newLength, repeatLength] = [lengthReader(reader), lengthReader(reader)];
  const [isMatch, isRepeat, isLong, ...isOlder] = Array(6).fill(STATES).map(evenOdds);
  // The last four distances, latest first.
  const recent = Int32Array.of(1, 1, 1, 1);
  for (let end = 0, state = 0; end < bytes.length; ) {
    const isAfterMatch = state >= FIRST_AFTER_MATCH;
    if (!reader.bit(isMatch, state)) {
      bytes[end] = end ? literal(bytes[end - 1], isAfterMatch, bytes[end - recent[0]]) : literal(0, false, 0);
      end++;
      state = STATE_AFTER_LITERAL[state];
      continue;
    }
    let [length, age, back] = [1, 0, 0];
    if (reader.bit(isRepeat, state)) {
      while (age < 3 && reader.bit(isOlder[age], state)) age++;
      if (age || reader.bit(isLong, state)) length = repeatLength();
      back = recent[age];
      state = isAfterMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = newLength();
      back = distance(length);
      age = 3;
      state = isAfterMatch ? 10 : 7;
    }
    for (; age; age--) recent[age] = recent[age - 1];
    recent[0] = back;
    for (; length; length--, end++) bytes[end] = bytes[end - back];
  }
  return bytes;
}
