import type { DiffLine } from '../api/history.ts';
import { type Pace, startPace } from '../pacing.ts';
import { splitLines, withoutLineFeed } from './lines.ts';
import { matchLines, UNMATCHED } from './match-lines.ts';

const CONTEXT_LINES = 3;

export interface Comparison {
  added: number;
  removed: number;
  hunks: DiffLine[][];
}

/** Old lines `from` up to `fromEnd` became new lines `to` up to `toEnd`, counted from 0. */
interface Edit {
  from: number;
  fromEnd: number;
  to: number;
  toEnd: number;
}

export async function compareTexts(before: string, after: string): Promise<Comparison> {
  const pace = startPace();
  const older = await splitLines(before, pace);
  const newer = await splitLines(after, pace);
  const edits = await editsOf(await matchLines(older, newer, pace), older.length, pace);

  const comparison: Comparison = { added: 0, removed: 0, hunks: [] };
  let hunk: DiffLine[] = [];
  const show = async (type: DiffLine['type'], from: number, to: number, count: number) => {
    for (let offset = 0; offset < count; offset++) {
      const line = (type === 'added' ? newer[to + offset] : older[from + offset]) ?? '';
      const shown: DiffLine = {
        type,
        text: withoutLineFeed(line),
        old_line: type === 'added' ? null : from + offset + 1,
        new_line: type === 'removed' ? null : to + offset + 1,
      };
      if (shown.text.length === line.length) shown.no_newline = true;
      hunk.push(shown);
      if (pace.due()) await pace.rest();
    }
  };

  for (const [index, { from, fromEnd, to, toEnd }] of edits.entries()) {
    if (hunk.length === 0) {
      const lead = Math.min(CONTEXT_LINES, from);
      await show('context', from - lead, to - lead, lead);
    }
    await show('removed', from, to, fromEnd - from);
    await show('added', from, to, toEnd - to);
    comparison.removed += fromEnd - from;
    comparison.added += toEnd - to;

    const next = edits[index + 1];
    const gap = (next?.from ?? older.length) - fromEnd;
    const continues = next !== undefined && gap <= 2 * CONTEXT_LINES;
    await show('context', fromEnd, toEnd, continues ? gap : Math.min(CONTEXT_LINES, gap));
    if (continues) continue;
    comparison.hunks.push(hunk);
    hunk = [];
  }
  return comparison;
}

async function editsOf(origins: Int32Array, oldLength: number, pace: Pace): Promise<Edit[]> {
  const edits: Edit[] = [];
  let [from, to] = [0, 0];
  // The two ends count as one more match, which closes the last edit.
  for (let toEnd = 0; toEnd <= origins.length; toEnd++) {
    if (pace.due()) await pace.rest();
    const fromEnd = origins[toEnd] ?? oldLength;
    if (fromEnd === UNMATCHED) continue;
    if (fromEnd > from || toEnd > to) edits.push({ from, fromEnd, to, toEnd });
    from = fromEnd + 1;
    to = toEnd + 1;
  }
  return edits;
}
