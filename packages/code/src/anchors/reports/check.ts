import { keyOf, type OutputOf, type ParsedInputOf, parsePrefix, WikiError } from '@wiki/core/api';
import { decodeCursor, sliceOf } from '@wiki/core/extend';
import * as z from 'zod';
import {
  ANCHOR_STATES,
  type AnchoredNote,
  type AnchorState,
  type anchorOperations,
  type Verdict,
} from '../api.ts';
import { inspectAll, type WorkingTree } from '../checkout/index.ts';
import { touchedSince } from '../checkout/since.ts';
import { allNotes, type Desk, treesOf } from '../desk.ts';
import { citedBy } from './cited.ts';

type Check = (typeof anchorOperations)['checkAnchors'];

interface Checked {
  note: AnchoredNote;
  tree: WorkingTree | undefined;
  verdicts: Verdict[];
}

/** Each takes a second parse. Checking one page shows the rest. */
const DIFFS = 20;

const worstOf = ({ verdicts }: Checked) =>
  Math.min(...verdicts.map(({ state }) => ANCHOR_STATES.indexOf(state)));

async function notesToCheck(desk: Desk, { path, repo }: ParsedInputOf<Check>) {
  const named = (await citedBy(desk, path ?? '')).path;
  const { key } = parsePrefix(named.replace(/\.md$/i, ''));
  const notes = await allNotes(desk, key ? { prefix: key } : { repo: await desk.repository(repo) });
  return notes.filter((note) => note.active || keyOf(note.path) === key);
}

async function keepTouched(checked: Checked[], since: string): Promise<void> {
  const filters = new Map<WorkingTree, Awaited<ReturnType<typeof touchedSince>>>();
  for (const one of checked) {
    const { tree, verdicts, note } = one;
    if (!tree) {
      throw new WikiError(
        'VALIDATION',
        `since needs the checkout that ${note.path} is about. Run the check there.`,
      );
    }
    const isTouched = filters.get(tree) ?? (await touchedSince(tree, since));
    filters.set(tree, isTouched);
    one.verdicts = [];
    for (const verdict of verdicts) if (await isTouched(verdict)) one.verdicts.push(verdict);
  }
}

async function addDiffs(checked: Checked[]): Promise<void> {
  const changed = checked.flatMap(({ note, tree, verdicts }) =>
    verdicts.filter(({ state }) => state === 'changed').map((verdict) => ({ note, tree, verdict })),
  );
  if (changed.length === 0) return;
  const { codeDiff } = await import('../checkout/code-diff.ts');
  await Promise.all(
    changed.slice(0, DIFFS).map(async ({ note, tree, verdict }) => {
      const baseline = note.anchors.find(({ anchor }) => anchor === verdict.anchor)?.baseline;
      if (tree && baseline && baseline.kind !== 'area')
        verdict.diff = await codeDiff(tree, verdict, baseline);
    }),
  );
}

export async function check(desk: Desk, input: ParsedInputOf<Check>): Promise<OutputOf<Check>> {
  const offset = decodeCursor(input.cursor, z.int().min(0)) ?? 0;
  const trees = treesOf(desk);
  const checked: Checked[] = [];
  for (const note of await notesToCheck(desk, input)) {
    const tree = await trees(note.repo);
    checked.push({ note, tree, verdicts: await inspectAll(tree, note.anchors) });
  }
  if (input.since !== undefined) await keepTouched(checked, input.since);

  const totals: Record<AnchorState, number> = {
    missing: 0,
    changed: 0,
    moved: 0,
    unknown: 0,
    fresh: 0,
  };
  for (const { state } of checked.flatMap(({ verdicts }) => verdicts)) totals[state]++;
  const sorted = checked
    .filter(({ verdicts }) => verdicts.length > 0)
    .sort((a, b) => worstOf(a) - worstOf(b) || (a.note.path < b.note.path ? -1 : 1));
  const { items, next_cursor } = sliceOf(sorted, offset, input.limit, (next) => next);
  await addDiffs(items);
  return {
    items: items.map(({ note: { path, rev, title }, verdicts }) => ({
      path,
      rev,
      title,
      anchors: verdicts,
    })),
    totals,
    next_cursor,
  };
}
