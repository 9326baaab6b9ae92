import { formatRef, keyOf } from '@wiki/core/api';
import type { Context, PageRow } from '@wiki/core/extend';
import type { Activity } from '../activity/activity.ts';
import { placeOf } from '../api/places.ts';
import { problemsOf, statusOf, textOf } from './fields.ts';
import { followKeys } from './lookup.ts';
import { clip } from './wording.ts';

// How a record stands: what its readers are told, and how it ranks. Other pages cost one test of their key.

export const DAY_MS = 86_400_000;
export const FADING_MS = 90 * DAY_MS;

const FADED = 0.5;
const SUPERSEDED = 0.5;
/** By `type status`: what is over, or not yet agreed, gives way to what holds. */
const WEIGHTS = new Map([
  ['knowledge archived', 0.3],
  ['handoff resolved', 0.5],
  ['proposal pending', 0.5],
  ['proposal accepted', 0.3],
  ['proposal rejected', 0.3],
]);

const NOTICES = new Map([
  ['knowledge archived', 'Archived'],
  ['handoff resolved', 'Resolved: no longer the current handoff'],
  ['proposal pending', 'Only proposed: no person has accepted it'],
  ['proposal rejected', 'Rejected'],
]);

function recordsAmong(pages: PageRow[]) {
  return pages.flatMap((page) => {
    const type = placeOf(page.key)?.type;
    return type ? { page, type, standing: `${type} ${statusOf(page)}` } : [];
  });
}

const successorKey = (page: PageRow): string =>
  keyOf(textOf(page.fields.superseded_by)).toWellFormed();

/** The superseded decisions among these, each with its successor if that can be found. */
async function successorsOf(context: Context, records: ReturnType<typeof recordsAmong>) {
  const old = records.filter(({ standing }) => standing === 'decision superseded');
  const found = await followKeys(
    context,
    old.flatMap(({ page }) => successorKey(page) || []),
  );
  return new Map(old.map(({ page }) => [page.id, found.get(successorKey(page))]));
}

export async function noticesOf(
  context: Context,
  pages: PageRow[],
): Promise<Map<number, string[]>> {
  const notices = new Map<number, string[]>();
  const records = recordsAmong(pages);
  if (records.length === 0) return notices;
  const successors = await successorsOf(context, records);
  for (const { page, type, standing } of records) {
    const successor = successors.get(page.id);
    const problems = problemsOf(type, page.fields);
    const adrStatus = !successor && clip(textOf(page.fields.adr_status), 60);
    const all = [
      successors.has(page.id) &&
        (successor ? `Superseded by ${formatRef(successor)}` : 'Superseded'),
      adrStatus && `Its ADR says: ${adrStatus}`,
      NOTICES.get(standing),
      problems.length > 0 && `Not a valid ${type}. ${problems.join(' ')}`,
    ];
    notices.set(
      page.id,
      all.flatMap((notice) => notice || []),
    );
  }
  return notices;
}

/** Those of these records that nobody has recalled or edited for 90 days. */
export async function fadedAmong(
  context: Context,
  activity: Activity,
  pages: PageRow[],
): Promise<PageRow[]> {
  const limit = Date.now() - FADING_MS;
  const old = pages.filter((page) => page.time < limit);
  const recalled = await activity.lastRecalls(context, old);
  return old.filter((page) => (recalled.get(page.id) ?? 0) < limit);
}

export async function weightsOf(
  context: Context,
  activity: Activity,
  pages: PageRow[],
  scores: Map<number, number>,
): Promise<Map<number, number>> {
  const records = recordsAmong(pages);
  const weights = new Map(
    records.map(({ page, standing }) => [page.id, WEIGHTS.get(standing) ?? 1]),
  );
  if (records.length === 0) return weights;
  const knowledge = records.flatMap(({ page, standing }) =>
    standing === 'knowledge active' ? page : [],
  );
  for (const page of await fadedAmong(context, activity, knowledge)) weights.set(page.id, FADED);

  const successors = await successorsOf(context, records);
  /** A share of the lesser of a decision's own score and what its successor ends up with. */
  function finalScore(id: number, seen: number[]): number {
    const own = scores.get(id) ?? Number.POSITIVE_INFINITY;
    if (!successors.has(id) || seen.includes(id)) return own;
    const next = successors.get(id);
    return Math.min(own * SUPERSEDED, next ? finalScore(next.id, [...seen, id]) * 0.99 : own);
  }
  for (const id of successors.keys()) weights.set(id, finalScore(id, []) / (scores.get(id) || 1));
  return weights;
}
