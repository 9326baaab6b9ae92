import { type Pace, startPace } from '../pacing.ts';
import { splitLines, withoutLineFeed } from './lines.ts';
import { matchLines, UNMATCHED } from './match-lines.ts';

const RUN_LINES = 200;

/** Lines, without their line feeds, that one revision wrote. `line` is the first, counted from 1. */
export interface BlameRun<R> {
  revision: R;
  line: number;
  lines: string[];
}

/** Says which revision wrote each line of the first one, reading no further back than it must. */
export async function attributeLines<R>(
  newestFirst: AsyncIterable<{ revision: R; content: string }>,
): Promise<BlameRun<R>[]> {
  const pace = startPace();
  const revisions: R[] = [];
  let shown: string[] = [];
  /** For each shown line, the index in `revisions` of the oldest that is known to hold it. */
  let writers = new Int32Array();
  let newer: string[] = [];
  /** For each line of `newer`, the shown line that it becomes, or UNMATCHED. */
  let becomes = new Int32Array();

  for await (const { revision, content } of newestFirst) {
    // Appending to a page that lacks its last line feed must not take over that line.
    const ended = content === '' || content.endsWith('\n') ? content : `${content}\n`;
    const older = await splitLines(ended, pace);
    const age = revisions.push(revision) - 1;
    const origins = age === 0 ? undefined : await matchLines(older, newer, pace);
    if (!origins) {
      shown = older;
      writers = new Int32Array(shown.length);
    }
    const survivors = new Int32Array(older.length).fill(UNMATCHED);
    let open = 0;
    for (let index = 0; index < (origins ?? shown).length; index++) {
      if (pace.due()) await pace.rest();
      const origin = origins?.[index] ?? index;
      const line = becomes[index] ?? index;
      if (origin === UNMATCHED || line === UNMATCHED) continue;
      survivors[origin] = line;
      writers[line] = age;
      open++;
    }
    if (open === 0) break;
    newer = older;
    becomes = survivors;
    // Reading a revision may never leave the microtask queue, and has a cost of its own.
    if (pace.due(256)) await pace.rest();
  }
  return runsOf(shown, writers, revisions, pace);
}

async function runsOf<R>(
  lines: string[],
  writers: Int32Array,
  revisions: R[],
  pace: Pace,
): Promise<BlameRun<R>[]> {
  const runs: BlameRun<R>[] = [];
  for (let start = 0, end = 1; start < lines.length; end++) {
    if (writers[end] === writers[start] && end - start < RUN_LINES) continue;
    runs.push({
      revision: revisions[writers[start] ?? 0] as R,
      line: start + 1,
      lines: lines.slice(start, end).map(withoutLineFeed),
    });
    if (pace.due(end - start)) await pace.rest();
    start = end;
  }
  return runs;
}
