import { diffArrays } from 'diff';
import type { Pace } from '../pacing.ts';
import { findAnchors } from './anchors.ts';

/** Stands for a line that the other text does not have. */
export const UNMATCHED = -1;

// These three keep one call of jsdiff, which cannot pause, to milliseconds.
const CALL_EDITS = 400;
const CALL_COMPARISONS = 1_000_000;
const CALL_LINES = 100_000;
/**
 * The effort after which the rest counts as replaced: a longer diff, but a right one. It is counted
 * in steps, not on the clock, so that a busy machine gives the same answer as an idle one.
 */
const TOTAL_STEPS = 20_000_000;

/** A stretch of line numbers (equal lines have equal numbers), and where it starts in its text. */
interface Span {
  values: Int32Array;
  start: number;
}

interface Search {
  pace: Pace;
  stepsLeft: number;
  pair(before: number, after: number): void;
}

/** For each line of `after`, its index in `before`, or UNMATCHED. Matches keep their order. */
export async function matchLines(
  before: string[],
  after: string[],
  pace: Pace,
): Promise<Int32Array> {
  const origins = new Int32Array(after.length).fill(UNMATCHED);
  const { head, tail } = await matchEnds(before, after, pace, (from, to) => {
    origins[to] = from;
  });

  // A line that only one side has can never match. Without those, most rewrites are small problems.
  const numbers = new Map<string, number>();
  const shared = new Set<number>();
  for (let index = head; index < before.length - tail; index++) {
    const line = before[index] ?? '';
    if (!numbers.has(line)) numbers.set(line, numbers.size);
    if (pace.due(1 + (line.length >> 6))) await pace.rest();
  }
  const newer = await numberLines(after, head, tail, pace, (line) => {
    const value = numbers.get(line);
    if (value !== undefined) shared.add(value);
    return value;
  });
  const older = await numberLines(before, head, tail, pace, (line) => {
    const value = numbers.get(line);
    return value !== undefined && shared.has(value) ? value : undefined;
  });

  await matchSpans(older, newer, {
    pace,
    stepsLeft: TOTAL_STEPS,
    pair(from, to) {
      origins[newer.indexes[to] ?? 0] = older.indexes[from] ?? UNMATCHED;
    },
  });
  return origins;
}

/** The lines between the common ends that `numberOf` knows, each with its index in the text. */
async function numberLines(
  lines: string[],
  head: number,
  tail: number,
  pace: Pace,
  numberOf: (line: string) => number | undefined,
): Promise<Span & { indexes: Int32Array }> {
  const values = new Int32Array(lines.length - head - tail);
  const indexes = new Int32Array(values.length);
  let count = 0;
  for (let index = head; index < lines.length - tail; index++) {
    const line = lines[index] ?? '';
    const value = numberOf(line);
    if (value !== undefined) {
      values[count] = value;
      indexes[count++] = index;
    }
    if (pace.due(1 + (line.length >> 6))) await pace.rest();
  }
  return { values: values.subarray(0, count), start: 0, indexes };
}

async function matchEnds<T>(
  before: ArrayLike<T>,
  after: ArrayLike<T>,
  pace: Pace,
  pair: Search['pair'],
): Promise<{ head: number; tail: number }> {
  const most = Math.min(before.length, after.length);
  let head = 0;
  for (; head < most && before[head] === after[head]; head++) {
    pair(head, head);
    if (pace.due()) await pace.rest();
  }
  let tail = 0;
  for (; head + tail < most; tail++) {
    const from = before.length - tail - 1;
    const to = after.length - tail - 1;
    if (before[from] !== after[to]) break;
    pair(from, to);
    if (pace.due()) await pace.rest();
  }
  return { head, tail };
}

const cut = ({ values, start }: Span, from: number, to = values.length): Span => ({
  values: values.subarray(from, to),
  start: start + from,
});

/** The shortest diff where that is cheap; else cut at anchors; else a window at a time. */
async function matchSpans(wholeBefore: Span, wholeAfter: Span, search: Search): Promise<void> {
  const { pace } = search;
  const { head, tail } = await matchEnds(wholeBefore.values, wholeAfter.values, pace, (from, to) =>
    search.pair(wholeBefore.start + from, wholeAfter.start + to),
  );
  const before = cut(wholeBefore, head, wholeBefore.values.length - tail);
  const after = cut(wholeAfter, head, wholeAfter.values.length - tail);
  if (before.values.length === 0 || after.values.length === 0 || search.stepsLeft <= 0) return;

  const runs = await commonRuns(before, after, search);
  if (runs) return pairRuns(runs, search);

  search.stepsLeft -= before.values.length + after.values.length;
  const anchors = await findAnchors(before.values, after.values, pace);
  if (anchors.length === 0) return matchByWindows(before, after, search);
  let [from, to] = [0, 0];
  for (const [nextFrom, nextTo] of anchors) {
    if (nextFrom > from && nextTo > to) {
      await matchSpans(cut(before, from, nextFrom), cut(after, to, nextTo), search);
    }
    search.pair(before.start + nextFrom, after.start + nextTo);
    from = nextFrom + 1;
    to = nextTo + 1;
    if (pace.due()) await pace.rest();
  }
  await matchSpans(cut(before, from), cut(after, to), search);
}

/** For text so repetitive that it has no anchors. */
async function matchByWindows(before: Span, after: Span, search: Search): Promise<void> {
  // Two windows of the narrowest width cannot differ by more than CALL_EDITS.
  const narrowest = CALL_EDITS / 2;
  let width = narrowest * 16;
  let [from, to] = [0, 0];
  while (from < before.values.length && to < after.values.length && search.stepsLeft > 0) {
    const older = cut(before, from, from + width);
    const newer = cut(after, to, to + width);
    const runs = await commonRuns(older, newer, search);
    if (!runs && width > narrowest) {
      width /= 4;
      continue;
    }
    // A window's far end is aligned without knowing what follows, so it is left to the next one.
    const sure = runs?.filter(
      (run, index) =>
        index === 0 || Math.max(run.from - older.start, run.to - newer.start) < width / 2,
    );
    pairRuns(sure ?? [], search);
    const last = sure?.at(-1);
    from = last ? last.from + last.count - before.start : from + width;
    to = last ? last.to + last.count - after.start : to + width;
  }
}

interface Run {
  from: number;
  to: number;
  count: number;
}

function pairRuns(runs: Run[], search: Search): void {
  for (const { from, to, count } of runs) {
    for (let offset = 0; offset < count; offset++) search.pair(from + offset, to + offset);
  }
}

/** What jsdiff finds in common; undefined when that is more than one call may do. */
async function commonRuns(before: Span, after: Span, search: Search): Promise<Run[] | undefined> {
  const size = before.values.length + after.values.length;
  if (size > CALL_LINES) return undefined;
  let comparisons = 0;
  const changes = diffArrays(Array.from(before.values), Array.from(after.values), {
    maxEditLength: CALL_EDITS,
    comparator: (left, right) => ++comparisons <= CALL_COMPARISONS && left === right,
  });
  search.stepsLeft -= size + comparisons;
  if (search.pace.due(size + comparisons)) await search.pace.rest();
  if (!changes || comparisons > CALL_COMPARISONS) return undefined;

  const runs: Run[] = [];
  let [from, to] = [before.start, after.start];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) runs.push({ from, to, count });
    if (!added) from += count;
    if (!removed) to += count;
  }
  return runs;
}
