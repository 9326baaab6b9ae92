import { posix } from 'node:path';
import { languageName } from '../../symbols/index.ts';
import { type Anchor, anchorAt } from '../anchor.ts';
import type { CodeBaseline } from '../api.ts';
import { partOf, symbolOf } from './source-file.ts';
import type { WorkingTree } from './working-tree.ts';

/** Each candidate costs a parse, and a name as common as `get` is in every file. */
const CANDIDATES = 40;

const ownName = (symbol: string): string => symbol.slice(symbol.lastIndexOf('.') + 1);

/** A twin that was there all along is not where the code went. */
async function onlyNewcomer(tree: WorkingTree, places: Anchor[], { commit }: CodeBaseline) {
  const newcomers = [];
  for (const place of places) {
    const before = commit ? await tree.stored(place.path, `${commit}:${place.path}`) : undefined;
    if (!(await partOf(before, place.symbol))) newcomers.push(place);
  }
  return newcomers.length === 1 ? newcomers[0] : undefined;
}

/** Git's history knows a rename with edits. Without it, the file must be the same. */
async function followFile(tree: WorkingTree, path: string, baseline: CodeBaseline) {
  const renamed = baseline.commit && (await tree.renamesSince(baseline.commit)).get(path);
  if (renamed) return renamed;
  const candidates = new Set([
    ...(await tree.indexed())
      .filter((entry) => entry.blob === baseline.blob || sameName(entry.path, path))
      .map((entry) => entry.path),
    ...(await tree.untracked()).filter((other) => posix.extname(other) === posix.extname(path)),
  ]);
  const same = [];
  for (const [index, candidate] of [...candidates].entries()) {
    const file = await tree.file(candidate);
    const parsed = baseline.kind === 'file' && index < CANDIDATES;
    if (
      file?.blob === baseline.blob ||
      (parsed && (await file?.prints())?.file === baseline.fingerprint)
    )
      same.push(anchorAt(candidate));
  }
  return (await onlyNewcomer(tree, same, baseline))?.path;
}

const sameName = (a: string, b: string) => posix.basename(a) === posix.basename(b);

async function inOtherFiles(tree: WorkingTree, path: string, name: string, baseline: CodeBaseline) {
  const paths = (await tree.filesHolding(ownName(name)))
    .filter((other) => languageName(other) === languageName(path))
    .sort((a, b) => Number(sameName(b, path)) - Number(sameName(a, path)));
  const identical = [];
  const namesakes = [];
  for (const other of paths.slice(0, CANDIDATES)) {
    const part = await partOf(await tree.file(other), name);
    if (part?.fingerprint === baseline.fingerprint) identical.push(anchorAt(other, name));
    else if (part) namesakes.push(anchorAt(other, name));
  }
  return (await onlyNewcomer(tree, identical, baseline)) ?? onlyNewcomer(tree, namesakes, baseline);
}

/** Where the code is that is no longer at its anchor, if exactly one place can be it. */
export async function follow(
  tree: WorkingTree,
  anchor: Anchor,
  baseline: CodeBaseline,
): Promise<Anchor | undefined> {
  const name = symbolOf(anchor);
  const path = (await tree.file(anchor.path))
    ? anchor.path
    : await followFile(tree, anchor.path, baseline);
  if (!name) return path ? anchorAt(path, anchor.symbol) : undefined;
  if (path) {
    const symbols = (await (await tree.file(path))?.prints())?.symbols ?? [];
    if (symbols.some((symbol) => symbol.name === name)) return anchorAt(path, name);
    const alike = symbols.filter((symbol) => symbol.namelessFingerprint === baseline.nameless);
    if (alike.length === 1) return anchorAt(path, alike[0]?.name);
  }
  return inOtherFiles(tree, anchor.path, name, baseline);
}
