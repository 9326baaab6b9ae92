import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { FINGERPRINT_VERSION } from '../../symbols/index.ts';
import { type Anchor, anchorAt, isGlob } from '../anchor.ts';
import type { Baseline, CodeBaseline } from '../api.ts';
import { coverageOf } from '../coverage.ts';
import { partOf, type SourceFile, symbolOf } from './source-file.ts';
import { FILE_BYTES, type WorkingTree } from './working-tree.ts';

const SUGGESTIONS = 3;

/** Those with the same last part come first: `method` most likely means `Class.method`. */
function nearest(wanted: string, names: string[], separator: string): string[] {
  const last = (name: string) => name.slice(name.lastIndexOf(separator) + 1);
  const target = wanted.toLowerCase();
  return names
    .map((name) => {
      const lower = name.toLowerCase();
      return { name, apart: distance(target, lower) + 3 * distance(last(target), last(lower)) };
    })
    .sort((a, b) => a.apart - b.apart)
    .slice(0, SUGGESTIONS)
    .map(({ name }) => name);
}

export async function nearestSymbols(file: SourceFile, symbol: string): Promise<string[]> {
  const names = (await file.prints()).symbols.map(({ name }) => name);
  return nearest(symbol, names, '.').map((name) => anchorAt(file.path, name).text);
}

export async function baselineIn(
  file: SourceFile,
  symbol: string | undefined,
): Promise<CodeBaseline | undefined> {
  const part = await partOf(file, symbol);
  if (!part) return undefined;
  const alike = (await file.prints()).symbols.filter(
    ({ namelessFingerprint }) => namelessFingerprint === part.namelessFingerprint,
  );
  return {
    kind: symbol ? 'symbol' : 'file',
    version: FINGERPRINT_VERSION,
    fingerprint: part.fingerprint,
    ...(alike.length === 1 && { nameless: part.namelessFingerprint }),
    blob: file.blob,
  };
}

/** What an anchor names now, or the words that refuse it. */
async function takeBaseline(tree: WorkingTree, anchor: Anchor): Promise<Baseline | string> {
  // Listing untracked files walks the whole tree, and most anchors do not need it.
  const tracked = await tree.tracked();
  const files = tracked.has(anchor.path) ? tracked : await tree.files();
  const file = await tree.file(anchor.path);
  const refused = (why: string, names: string[] = []) =>
    `The anchor ${anchor.text} names nothing: ${why}.${names.length > 0 ? ` Nearest: ${names.join(', ')}.` : ''}`;

  if (file && files.has(anchor.path)) {
    const symbol = symbolOf(anchor);
    const baseline = await baselineIn(file, symbol);
    if (baseline) return { ...baseline, commit: await tree.head() };
    return refused('the file has no such symbol', await nearestSymbols(file, symbol ?? ''));
  }
  if (files.has(anchor.path) && (await tree.leavesOut(anchor.path)))
    return `${anchor.path} is left out of this sparse checkout. Add it with \`git sparse-checkout add\`.`;
  if (files.has(anchor.path))
    return refused(`the file is deleted, a symbolic link, or over ${FILE_BYTES / 2 ** 20} MiB`);
  const paths = [...files];
  if (!anchor.symbol && paths.some(coverageOf(anchor))) return { kind: 'area' };
  const places = new Set(paths.flatMap((path) => [path, posix.dirname(path)]));
  const why = isGlob(anchor) ? 'no file fits it' : 'git has no such file or folder, or ignores it';
  return refused(why, nearest(anchor.path, [...places], '/'));
}

export async function takeBaselines(tree: WorkingTree, anchors: Anchor[]) {
  const baselines: { anchor: string; baseline: Baseline }[] = [];
  const problems: string[] = [];
  for (const anchor of anchors) {
    const taken = await takeBaseline(tree, anchor);
    if (typeof taken === 'string') problems.push(taken);
    else baselines.push({ anchor: anchor.text, baseline: taken });
  }
  return { baselines, problems };
}
