import { type Anchor, listedAnchor } from '../anchor.ts';
import { inspect, type Listed } from '../checkout/inspect.ts';
import { partOf, symbolOf } from '../checkout/source-file.ts';
import type { WorkingTree } from '../checkout/working-tree.ts';
import { coverageOf, specificity } from '../coverage.ts';

// Which anchors apply to some files: those that name them, and those whose code has moved there.
// Following an anchor runs git, so cheaper signs come first.

const WORD = /[\w$\u0080-\uffff]+/g;

/** A folder may be given in place of its files. */
function named(anchor: Anchor, files: string[]): string[] {
  const covers = coverageOf(anchor);
  return files.filter((file) => file === '.' || covers(file) || anchor.path.startsWith(`${file}/`));
}

/** The words of each file that exists. */
async function wordsIn(tree: WorkingTree | undefined, files: string[]): Promise<Set<string>[]> {
  const words = [];
  for (const path of files) {
    const file = await tree?.file(path);
    if (file) words.push(new Set(file.bytes.toString().match(WORD)));
  }
  return words;
}

/** The anchors that may apply, judged by their text alone. */
export async function candidatesFor(
  tree: WorkingTree | undefined,
  anchors: string[],
  files: string[],
): Promise<Set<string>> {
  const words = await wordsIn(tree, files);
  const mayHaveCome = (anchor: Anchor) => {
    if (words.length === 0) return false;
    const parts = symbolOf(anchor)?.match(WORD);
    if (!parts) return !tree?.has(anchor.path);
    return words.some((known) => parts.every((part) => known.has(part)));
  };
  return new Set(
    anchors.filter((text) => {
      const anchor = listedAnchor(text);
      return named(anchor, files).length > 0 || mayHaveCome(anchor);
    }),
  );
}

async function hasLeftFor(tree: WorkingTree, anchor: Anchor, blob: string, files: string[]) {
  const home = await tree.file(anchor.path);
  const symbol = symbolOf(anchor);
  if (!symbol) return !home;
  if (home?.blob === blob || (await partOf(home, symbol))) return false;
  for (const path of files) if (await partOf(await tree.file(path), symbol)) return true;
  return false;
}

/** How narrowly an anchor applies to one of the files, if it does. */
export async function relevance(
  tree: WorkingTree | undefined,
  listed: Listed,
  files: string[],
): Promise<number | undefined> {
  const anchor = listedAnchor(listed.anchor);
  const direct = named(anchor, files);
  if (direct.length > 0) return Math.max(...direct.map((file) => specificity(anchor, file)));
  if (!tree || !listed.baseline || listed.baseline.kind === 'area') return undefined;
  if (!(await hasLeftFor(tree, anchor, listed.baseline.blob, files))) return undefined;
  const { now, file } = await inspect(tree, listed);
  return now && file && files.includes(file) ? specificity(listedAnchor(now), file) : undefined;
}
