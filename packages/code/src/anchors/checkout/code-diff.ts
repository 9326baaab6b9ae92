import { structuredPatch } from 'diff';
import { listedAnchor } from '../anchor.ts';
import type { CodeBaseline, Verdict } from '../api.ts';
import { partOf, type SourceFile, symbolOf, textOf } from './source-file.ts';
import type { WorkingTree } from './working-tree.ts';

const DIFF_LINES = 60;
const LINE_CHARACTERS = 200;
const TIMEOUT_MS = 500;

async function excerptOf(file: SourceFile | undefined, symbol: string | undefined) {
  const text = file && (await textOf(file));
  const part = await partOf(file, symbol);
  if (text === undefined || !part) return undefined;
  const all = text.trimEnd().split(/\r\n?|\n/);
  const lines = part.lines?.flatMap(({ start, end }) => all.slice(start - 1, end)) ?? all;
  const skipped = (part.lines?.[0].start ?? 1) - 1;
  return { code: `${lines.join('\n')}\n`, skipped, fingerprint: part.fingerprint };
}

/** What changed, if git still has the old code. A file that git does not track is never shown. */
export async function codeDiff(
  tree: WorkingTree,
  verdict: Verdict,
  { blob, commit, fingerprint }: CodeBaseline,
): Promise<string | undefined> {
  const [from, to] = [listedAnchor(verdict.anchor), listedAnchor(verdict.now ?? verdict.anchor)];
  if (!(await tree.tracked()).has(to.path)) return undefined;
  // Where git converts line ends, its blob is not that of the working file.
  const stored =
    (await tree.stored(from.path, blob)) ??
    (commit ? await tree.stored(from.path, `${commit}:${from.path}`) : undefined);
  const before = await excerptOf(stored, symbolOf(from));
  const after = await excerptOf(await tree.file(to.path), symbolOf(to));
  if (!after || before?.fingerprint !== fingerprint) return undefined;
  const options = { context: 2, timeout: TIMEOUT_MS };
  const patch = structuredPatch('', '', before.code, after.code, '', '', options);
  const lines = patch?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart + before.skipped},${hunk.oldLines} +${hunk.newStart + after.skipped},${hunk.newLines} @@`,
    ...hunk.lines.map((line) =>
      line.length > LINE_CHARACTERS ? `${line.slice(0, LINE_CHARACTERS).toWellFormed()}…` : line,
    ),
  ]);
  if (!lines?.length) return undefined;
  const rest = lines.length > DIFF_LINES ? [`[${lines.length - DIFF_LINES} more lines]`] : [];
  return [...lines.slice(0, DIFF_LINES), ...rest].join('\n');
}
