import { keyOf } from '@wiki/core/api';
import { type Context, canSee, type PageRow } from '@wiki/core/extend';
import { unreadDecisions } from '../activity/activity.ts';
import { placeOf } from '../api/places.ts';
import type { Today } from '../api/today.ts';
import { statusOf } from '../records/fields.ts';
import { presentRecords } from '../records/lookup.ts';
import { invalidRecords } from '../records/rules.ts';
import { DAY_MS } from '../records/standing.ts';

const HOUR_MS = 3_600_000;
const STALLED_MS = 4 * HOUR_MS;
const MANY_PROPOSALS = 5;
/** How long a decision that was logged unread is pointed out. */
const UNREAD_MS = 3 * DAY_MS;
const OF_EACH_KIND = 5;

type Reminder = Omit<Today['forgotten'][number], 'record'> & { page: PageRow };

function ageOf(time: number): string {
  const hours = Math.floor((Date.now() - time) / HOUR_MS);
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}

async function decidedUnread(context: Context, repo: string): Promise<PageRow[]> {
  const ids = await unreadDecisions.get(context.read, repo);
  return (ids ? await context.read.pagesById(ids) : []).filter(
    (page) =>
      page.createdAt > Date.now() - UNREAD_MS &&
      statusOf(page) === 'active' &&
      placeOf(page.key)?.repo === repo &&
      canSee(context, page.key),
  );
}

/** `started` and `proposals` are the tasks in progress and the pending proposals, newest first. */
export async function forgottenWork(
  context: Context,
  repo: string,
  started: PageRow[],
  proposals: PageRow[],
): Promise<Today['forgotten']> {
  const remind = (kind: Reminder['kind'], pages: PageRow[], say: (page: PageRow) => string) =>
    pages.slice(0, OF_EACH_KIND).map((page): Reminder => ({ kind, page, message: say(page) }));
  const stalled = started.filter((page) => page.time <= Date.now() - STALLED_MS).reverse();
  const oldestProposal = proposals.length >= MANY_PROPOSALS ? proposals.slice(-1) : [];
  const reminders = [
    ...remind(
      'stalled_task',
      stalled,
      (page) => `In progress but untouched for ${ageOf(page.time)}`,
    ),
    ...remind(
      'proposals_waiting',
      oldestProposal,
      () => `${proposals.length} proposals are waiting for a person, the oldest being`,
    ),
    ...remind(
      'decided_unread',
      await decidedUnread(context, repo),
      () => 'Logged without reading the context, so it may contradict an earlier decision',
    ),
    ...remind(
      'invalid_record',
      await invalidRecords(context, repo, OF_EACH_KIND),
      () => 'Needs mending',
    ),
  ];
  const records = await presentRecords(
    context,
    reminders.map(({ page }) => page),
  );
  return reminders.flatMap(({ page, ...reminder }) => {
    const record = records.find(({ path }) => keyOf(path) === page.key);
    return record ? { ...reminder, record } : [];
  });
}
