import type { Pace } from './pace.ts';

const REPEATED = -1;

/**
 * The longest in-order series of values that occur once on each side, as pairs of positions.
 * Such lines are almost always the same line, so a large comparison can be cut at them.
 */
export async function findAnchors(
  before: Int32Array,
  after: Int32Array,
  pace: Pace,
): Promise<[before: number, after: number][]> {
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

  const anchors: [number, number][] = [];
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
