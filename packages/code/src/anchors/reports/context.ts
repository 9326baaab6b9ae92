import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, resolve } from 'node:path';
import type { OutputOf, ParsedInputOf } from '@wiki/core/api';
import { decodeCursor, sliceOf } from '@wiki/core/extend';
import { readFrontmatter } from '@wiki/core/markdown';
import * as z from 'zod';
import { type Anchor, listedAnchor, pathWithin } from '../anchor.ts';
import type { anchorOperations } from '../api.ts';
import type { WorkingTree } from '../checkout/index.ts';
import { inspect, inspectAll, type Listed } from '../checkout/inspect.ts';
import { partOf, symbolOf } from '../checkout/source-file.ts';
import { coverageOf, specificity } from '../coverage.ts';
import { allNotes, type Desk, treesOf } from '../desk.ts';

type Context = (typeof anchorOperations)['getCodeContext'];

const TEXT_CHARACTERS = 1500;

/** With links resolved, as far as the path exists: the file may be about to be written. */
const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

function fileWithin(given: string, root: string | undefined, directory: string | undefined) {
  const named = given.trim().replace(/(\.\w+)#[^/]*$/, '$1');
  if (!root || !directory) return pathWithin(named);
  const fromHere = resolve(directory, named);
  const fromRoot = resolve(root, named);
  const file = !existsSync(fromRoot) && existsSync(fromHere) ? fromHere : fromRoot;
  const path = relative(root, realPath(file));
  return isAbsolute(path) ? undefined : pathWithin(path);
}

/** Following an anchor runs git, so first come the signs, cheapest first, that its code is in `path`. */
async function mayHaveCome(tree: WorkingTree, anchor: Anchor, blob: string, path: string) {
  const file = await tree.file(path);
  const symbol = symbolOf(anchor);
  if (!file) return false;
  if (!symbol) {
    const isKin =
      file.blob === blob ||
      posix.dirname(path) === posix.dirname(anchor.path) ||
      posix.basename(path) === posix.basename(anchor.path);
    return isKin && !(await tree.file(anchor.path));
  }
  if (!symbol.split('.').every((name) => file.bytes.includes(name))) return false;
  const home = await tree.file(anchor.path);
  if (home?.blob === blob || (await partOf(home, symbol))) return false;
  return (await partOf(file, symbol)) !== undefined;
}

/** How narrowly an anchor applies to one of the files, which may be folders. */
async function relevance(tree: WorkingTree | undefined, listed: Listed, files: string[]) {
  const anchor = listedAnchor(listed.anchor);
  const covers = coverageOf(anchor);
  const direct = files.filter((file) => covers(file) || anchor.path.startsWith(`${file}/`));
  if (direct.length > 0) return Math.max(...direct.map((file) => specificity(anchor, file)));
  if (!tree || !listed.baseline || listed.baseline.kind === 'area') return undefined;
  for (const path of files) {
    if (!(await mayHaveCome(tree, anchor, listed.baseline.blob, path))) continue;
    const { now, file } = await inspect(tree, listed);
    if (now && file === path) return specificity(listedAnchor(now), file);
  }
  return undefined;
}

function textOf(content: string): { text: string; cut: boolean } {
  const body = content
    .slice(readFrontmatter(content).bodyStart)
    .replace(/^\s*# .*/, '')
    .trim();
  return {
    text: body.slice(0, TEXT_CHARACTERS).toWellFormed(),
    cut: body.length > TEXT_CHARACTERS,
  };
}

export async function context(
  desk: Desk,
  input: ParsedInputOf<Context>,
): Promise<OutputOf<Context>> {
  const offset = decodeCursor(input.cursor, z.int().min(0)) ?? 0;
  const repo = await desk.repository(input.repo);
  const tree = await treesOf(desk)(repo);
  const placed = input.files.map((file) => fileWithin(file, tree?.root, desk.directory));
  const files = placed.filter((file) => file !== undefined);
  const known = new Set(input.except);

  const found = [];
  for (const note of files.length > 0 ? await allNotes(desk, { repo }) : []) {
    if (!note.active || known.has(note.path)) continue;
    const applying = [];
    let rank = 0;
    for (const listed of note.anchors) {
      const narrowness = await relevance(tree, listed, files);
      if (narrowness === undefined) continue;
      applying.push(listed);
      rank = Math.max(rank, narrowness);
    }
    if (applying.length > 0) found.push({ note, applying, rank });
  }
  found.sort((a, b) => b.rank - a.rank || (a.note.path < b.note.path ? -1 : 1));

  const shown = sliceOf(found, offset, input.limit, (next) => next);
  const items = [];
  for (const { note, applying } of shown.items) {
    const { path, rev, title } = note;
    // Drift in any of its anchors puts the whole note in doubt.
    const verdicts = await inspectAll(tree, note.anchors);
    const anchors = verdicts.filter(
      ({ anchor, state }) => state !== 'fresh' || applying.some((one) => one.anchor === anchor),
    );
    items.push({ path, rev, title, anchors, ...textOf(await desk.content(note)) });
  }
  const outside = input.files.filter((_, index) => placed[index] === undefined);
  return { repo, items, outside, next_cursor: shown.next_cursor };
}
