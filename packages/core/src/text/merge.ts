import { diff3Merge } from 'node-diff3';
import { startPace } from '../pacing.ts';
import { splitLines } from './lines.ts';
import { matchLines, UNMATCHED } from './match-lines.ts';

/** node-diff3 is quadratic and cannot pause, so a longer stretch goes to it as one block a side. */
const STRETCH_LINES = 600;

/** A conflict's `line` is where it starts in `ours`, counted from 1. */
export type Merge = { merged: string } | { conflicts: { line: number }[] };

/**
 * Three-way merge. As in git, changes conflict unless an untouched line parts them or they are the
 * same. The page is cut at the lines that both sides kept, and each stretch is merged by itself.
 */
export async function mergeTexts(base: string, ours: string, theirs: string): Promise<Merge> {
  if (theirs === base || theirs === ours) return { merged: ours };
  if (ours === base) return { merged: theirs };
  const pace = startPace();
  const baseLines = await splitLines(base, pace);
  const ourLines = await splitLines(ours, pace);
  const theirLines = await splitLines(theirs, pace);
  const inOurs = await matchLines(ourLines, baseLines, pace);
  const inTheirs = await matchLines(theirLines, baseLines, pace);

  const pieces: string[] = [];
  const conflicts: { line: number }[] = [];
  let [baseStart, ourStart, theirStart] = [0, 0, 0];
  // Untouched text is taken from `base` in whole slices, between these two offsets.
  let [keptStart, keptEnd] = [0, 0];
  for (let baseEnd = 0; baseEnd <= baseLines.length; baseEnd++) {
    if (pace.due()) await pace.rest();
    const ourEnd = inOurs[baseEnd] ?? ourLines.length;
    const theirEnd = inTheirs[baseEnd] ?? theirLines.length;
    if (ourEnd === UNMATCHED || theirEnd === UNMATCHED) continue;

    const size = baseEnd - baseStart + (ourEnd - ourStart) + (theirEnd - theirStart);
    if (size > 0) {
      const tokens = (lines: string[]) => (size > STRETCH_LINES ? [lines.join('')] : lines);
      const original = tokens(baseLines.slice(baseStart, baseEnd));
      pieces.push(base.slice(keptStart, keptEnd));
      keptEnd += original.reduce((length, token) => length + token.length, 0);
      keptStart = keptEnd;
      const regions = diff3Merge(
        tokens(ourLines.slice(ourStart, ourEnd)),
        original,
        tokens(theirLines.slice(theirStart, theirEnd)),
      );
      for (const { ok, conflict } of regions) {
        if (conflict) conflicts.push({ line: ourStart + conflict.aIndex + 1 });
        else pieces.push(ok.join(''));
      }
      if (pace.due(size * 100)) await pace.rest();
    }
    keptEnd += baseLines[baseEnd]?.length ?? 0;
    baseStart = baseEnd + 1;
    ourStart = ourEnd + 1;
    theirStart = theirEnd + 1;
  }
  if (conflicts.length > 0) return { conflicts };
  return { merged: pieces.join('') + base.slice(keptStart) };
}
