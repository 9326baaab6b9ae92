import type { DiffLine } from '@wiki/core/api';
import { wordsOf } from './changed-spans.ts';

/** One row of a two-column diff. A context line stands on both sides. */
export interface Pair {
  before?: DiffLine;
  after?: DiffLine;
}

/** Unchanged lines that are not shown. `count` is unknown at the end of the page. */
export interface Gap {
  oldLine: number;
  newLine: number;
  count: number | undefined;
}

const CONTEXT_LINES = 3;
const LOOKAHEAD = 6;

export function layOut(hunks: DiffLine[][]): (Pair | Gap)[] {
  const rows: (Pair | Gap)[] = [];
  let [oldLine, newLine] = [1, 1];
  for (const hunk of hunks) {
    const count = (hunk.find((line) => line.new_line !== null)?.new_line ?? newLine) - newLine;
    if (count > 0) rows.push({ oldLine, newLine, count });
    let [removed, added]: [DiffLine[], DiffLine[]] = [[], []];
    const flush = () => {
      for (const pair of pairUp(removed, added)) rows.push(pair);
      [removed, added] = [[], []];
    };
    for (const line of hunk) {
      if (line.old_line !== null) oldLine = line.old_line + 1;
      if (line.new_line !== null) newLine = line.new_line + 1;
      if (line.type === 'context') {
        flush();
        rows.push({ before: line, after: line });
      } else (line.type === 'removed' ? removed : added).push(line);
    }
    flush();
  }
  const ending = hunks.at(-1)?.slice(-CONTEXT_LINES) ?? [];
  const mayGoOn =
    ending.length === CONTEXT_LINES &&
    ending.every((line) => line.type === 'context' && !line.no_newline);
  if (mayGoOn) rows.push({ oldLine, newLine, count: undefined });
  return rows;
}

/** Sets each removed line beside the added line that it most likely became. */
function pairUp(removed: DiffLine[], added: DiffLine[]): Pair[] {
  const vocabularies = new Map<DiffLine, Set<string>>();
  const vocabulary = (line: DiffLine) => {
    const words =
      vocabularies.get(line) ?? new Set(wordsOf(line.text).filter((word) => word.trim()));
    vocabularies.set(line, words);
    return words;
  };
  const alike = (a: DiffLine | undefined, b: DiffLine | undefined) => {
    if (!a || !b) return false;
    const [ours, theirs] = [vocabulary(a), vocabulary(b)];
    return [...ours].filter((word) => theirs.has(word)).length * 4 > ours.size + theirs.size;
  };

  const pairs: Pair[] = [];
  for (let [old, now] = [0, 0]; old < removed.length || now < added.length; ) {
    const [before, after] = [removed[old], added[now]];
    const matched = alike(before, after);
    if (!matched && added.slice(now + 1, now + LOOKAHEAD).some((later) => alike(before, later))) {
      pairs.push({ after: added[now++] });
    } else if (
      !matched &&
      removed.slice(old + 1, old + LOOKAHEAD).some((later) => alike(later, after))
    ) {
      pairs.push({ before: removed[old++] });
    } else pairs.push({ before: removed[old++], after: added[now++] });
  }
  return pairs;
}
