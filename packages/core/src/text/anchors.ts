import type { Pace } from '../pacing.ts';

const REPEATED = -1;
const PASSAGE_LINES = 16;

type Anchor = [before: number, after: number];

/**
 * Pairs of positions that almost surely hold the same line, so that a large comparison can be cut
 * at them: lines that occur once on each side or, failing those, that start such a passage.
 */
export async function findAnchors(
  before: Int32Array,
  after: Int32Array,
  pace: Pace,
): Promise<Anchor[]> {
  const lines = await uniqueInOrder(before, after, pace);
  if (lines.length > 0) return lines;
  const passages = await uniqueInOrder(
    await hashPassages(before, pace),
    await hashPassages(after, pace),
    pace,
  );
  // Hashes can collide.
  return passages.filter(([from, to]) => before[from] === after[to]);
}

async function hashPassages(values: Int32Array, pace: Pace): Promise<Int32Array> {
  const hashes = new Int32Array(Math.max(0, values.length - PASSAGE_LINES + 1));
  for (let start = 0; start < hashes.length; start++) {
    let hash = 0;
    for (let index = start; index < start + PASSAGE_LINES; index++) {
      hash = Math.imul(hash, 0x01000193) + (values[index] ?? 0);
    }
    hashes[start] = hash;
    if (pace.due()) await pace.rest();
  }
  return hashes;
}

/** The longest series of values that occur once on each side, and in the same order on both. */
async function uniqueInOrder(before: Int32Array, after: Int32Array, pace: Pace): Promise<Anchor[]> {
  const inBefore = await positionsOf(before, pace);
  const inAfter = await positionsOf(after, pace);

  interface Link {
    from: number;
    to: number;
    previous: Link | undefined;
  }
  // ends[n] closes the series of length n + 1 that stops earliest in `before`.
  const ends: Link[] = [];
  for (const [value, to] of inAfter) {
    if (pace.due()) await pace.rest();
    const from = inBefore.get(value) ?? REPEATED;
    if (from === REPEATED || to === REPEATED) continue;
    let low = 0;
    for (let high = ends.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((ends[middle]?.from ?? from) < from) low = middle + 1;
      else high = middle;
    }
    ends[low] = { from, to, previous: ends[low - 1] };
  }

  const anchors: Anchor[] = [];
  for (let link = ends.at(-1); link; link = link.previous) {
    anchors.push([link.from, link.to]);
    if (pace.due()) await pace.rest();
  }
  return anchors.reverse();
}

async function positionsOf(values: Int32Array, pace: Pace): Promise<Map<number, number>> {
  const positions = new Map<number, number>();
  let position = 0;
  for (const value of values) {
    positions.set(value, positions.has(value) ? REPEATED : position);
    position++;
    if (pace.due()) await pace.rest();
  }
  return positions;
}
