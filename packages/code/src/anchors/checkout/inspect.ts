import { FINGERPRINT_VERSION } from '../../symbols/index.ts';
import { type Anchor, listedAnchor } from '../anchor.ts';
import type { AnchoredNote, CodeBaseline, Verdict } from '../api.ts';
import { canDrift, LEFT_OUT } from '../notices.ts';
import { baselineIn, nearestSymbols } from './baselines.ts';
import { follow } from './follow.ts';
import { partOf, symbolOf } from './source-file.ts';
import type { WorkingTree } from './working-tree.ts';

export type Listed = AnchoredNote['anchors'][number];

/** A fingerprint of another version is made again from the bytes that it was of. */
async function comparable(tree: WorkingTree, anchor: Anchor, baseline: CodeBaseline) {
  if (baseline.version === FINGERPRINT_VERSION) return baseline;
  const before = await tree.stored(anchor.path, baseline.blob);
  const again = before && (await baselineIn(before, symbolOf(anchor)));
  return again && { ...again, commit: baseline.commit };
}

async function withoutBaseline(tree: WorkingTree, anchor: Anchor): Promise<Verdict> {
  const file = await tree.file(anchor.path);
  const symbol = symbolOf(anchor);
  if (file && (!symbol || (await partOf(file, symbol)))) {
    const detail = 'not fingerprinted; confirm the page if it holds for this code';
    return { anchor: anchor.text, state: 'unknown', file: file.path, detail };
  }
  const isFolder = !anchor.symbol && tree.hasFolder(anchor.path);
  return { anchor: anchor.text, state: isFolder ? 'fresh' : 'missing' };
}

/** An anchor's state. With `search` off, code that has moved is missing. */
export async function inspect(
  tree: WorkingTree | undefined,
  listed: Listed,
  { search = true } = {},
): Promise<Verdict> {
  const about = { anchor: listed.anchor };
  if (!canDrift(listed)) return { ...about, state: 'fresh' };
  if (!tree) return { ...about, state: 'unknown', detail: 'no checkout here' };
  const anchor = listedAnchor(listed.anchor);
  if (await tree.leavesOut(anchor.path)) return { ...about, state: 'unknown', detail: LEFT_OUT };
  if (!listed.baseline || listed.baseline.kind === 'area') return withoutBaseline(tree, anchor);

  const file = await tree.file(anchor.path);
  if (file?.blob === listed.baseline.blob) return { ...about, state: 'fresh', file: file.path };
  const baseline = await comparable(tree, anchor, listed.baseline);
  if (!baseline) {
    const detail = 'fingerprinted by another version of wiki; confirm the page to renew it';
    return { ...about, state: file ? 'unknown' : 'missing', detail };
  }
  const symbol = symbolOf(anchor);
  const stayed = await partOf(file, symbol);
  const place = stayed ? anchor : search ? await follow(tree, anchor, baseline) : undefined;
  const part = stayed ?? (place && (await partOf(await tree.file(place.path), symbolOf(place))));
  if (!place || !part) {
    const names = search && file && symbol ? await nearestSymbols(file, symbol) : [];
    const detail = names.length > 0 ? `nearest: ${names.join(', ')}` : undefined;
    return { ...about, state: 'missing', file: file?.path, detail };
  }
  const where = { file: place.path, line: part.lines?.[0].start };
  const same = part.fingerprint === baseline.fingerprint;
  if (stayed) return { ...about, state: same ? 'fresh' : 'changed', ...where };
  const renamed = place.symbol !== anchor.symbol;
  return { ...about, state: same || renamed ? 'moved' : 'changed', now: place.text, ...where };
}

export async function inspectAll(
  tree: WorkingTree | undefined,
  anchors: Listed[],
  options?: { search: boolean },
): Promise<Verdict[]> {
  const verdicts = [];
  for (const listed of anchors) verdicts.push(await inspect(tree, listed, options));
  return verdicts;
}
