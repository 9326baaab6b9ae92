import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { OutputOf, ParsedInputOf } from '@wiki/core/api';
import { decodeCursor, sliceOf } from '@wiki/core/extend';
import { readFrontmatter } from '@wiki/core/markdown';
import * as z from 'zod';
import { pathWithin } from '../anchor.ts';
import type { anchorOperations } from '../api.ts';
import { inspectAll, type WorkingTree } from '../checkout/index.ts';
import { allAnchors, allNotes, type Desk, treesOf } from '../desk.ts';
import { candidatesFor, relevance } from './relevance.ts';

type Context = (typeof anchorOperations)['getCodeContext'];

const TEXT_CHARACTERS = 1500;

function fileWithin(given: string, tree: WorkingTree | undefined, directory: string | undefined) {
  const named = given.trim().replace(/(\.\w+)#[^/]*$/, '$1');
  if (!tree || !directory) return pathWithin(named);
  const fromHere = resolve(directory, named);
  const fromRoot = resolve(tree.root, named);
  return tree.within(!existsSync(fromRoot) && existsSync(fromHere) ? fromHere : fromRoot);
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
  const placed = input.files.map((file) => fileWithin(file, tree, desk.directory));
  const files = placed.filter((file) => file !== undefined);
  const known = new Set(input.except);

  const candidates = await candidatesFor(tree, await allAnchors(desk, repo), files);
  const notes = candidates.size > 0 ? await allNotes(desk, { repo, anchors: [...candidates] }) : [];
  const found = [];
  for (const note of notes) {
    if (!note.active || known.has(note.path)) continue;
    const applying = [];
    let rank = 0;
    for (const listed of note.anchors.filter(({ anchor }) => candidates.has(anchor))) {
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
