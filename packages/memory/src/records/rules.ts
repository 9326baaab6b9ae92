import { hasRole, WikiError } from '@wiki/core/api';
import {
  type Context,
  canSee,
  type PageChange,
  type PageRow,
  scanPages,
  sideTable,
  type Transaction,
  transact,
} from '@wiki/core/extend';
import { PERSONAL, type Place, placeOf } from '../api/places.ts';
import { nextStatuses, statusesOf } from '../api/record-types.ts';
import { guardProposal } from '../proposals/guard.ts';
import { noteAddress } from './duplicates.ts';
import { problemsOf, statusOf } from './fields.ts';
import { refusalOf } from './status.ts';

/** Page ids by `repo/type/id`. An invalid record may have no status to be found by. */
const invalid = sideTable<number>('invalid-records');

const entryKey = ({ repo, type }: Place, page: PageRow): string => `${repo}/${type}/${page.id}`;

/** `within` is a repository's name, or `name/type`. */
export async function invalidRecords(
  context: Context,
  within: string,
  limit: number,
): Promise<PageRow[]> {
  const rows = await invalid.scan(context.read, { startsWith: `${within}/`, limit });
  const pages = rows.length > 0 ? await context.read.pagesById(rows.map((row) => row.value)) : [];
  return pages.filter((page) => {
    const place = page.state === 'live' && canSee(context, page.key) && placeOf(page.key);
    const here = place && entryKey(place, page).startsWith(`${within}/`);
    return here && problemsOf(place.type, page.fields).length > 0;
  });
}

const BATCH = 500;

export const reindexInvalid = (context: Context): Promise<void> =>
  transact(context, async ({ write }) => {
    for (;;) {
      const rows = await invalid.scan(write, { limit: BATCH });
      if (rows.length === 0) break;
      await invalid.remove(write, ...rows.map(({ key }) => key));
    }
    for (const prefix of ['repos', PERSONAL]) {
      for await (const pages of scanPages(write, { prefix })) {
        for (const page of pages) {
          const place = placeOf(page.key);
          if (place && problemsOf(place.type, page.fields).length > 0)
            await invalid.put(write, entryKey(place, page), page.id);
        }
      }
    }
  });

/** What every write to a record meets, whichever operation makes it. */
export async function checkChange(
  transaction: Transaction,
  change: PageChange,
): Promise<string[] | undefined> {
  const { before, after } = change;
  const from = before && placeOf(before.page.key);
  const to = after && placeOf(after.page.key);
  if (!from && !to) return undefined;
  const proposal = from?.type === 'proposal' || to?.type === 'proposal';
  const warnings = proposal ? guardProposal(transaction, change) : [];
  if (from) await invalid.remove(transaction.write, entryKey(from, before.page));
  if (!to) return warnings;

  const status = statusOf(after.page);
  const earlier = change.kind === 'update' && before ? statusOf(before.page) : '';
  // An unknown status may become any other, so it would be a way out of a final one.
  const isFinal = earlier !== statusesOf(to.type)[0] && nextStatuses(to.type, earlier).length === 0;
  const stepped = isFinal || statusesOf(to.type).includes(status);
  const refusal = stepped && refusalOf(to.type, earlier, status);
  // A person may overrule the workflow, as when undoing a mistake.
  if (refusal && !hasRole(transaction.actor.role, 'editor'))
    throw new WikiError('VALIDATION', `${refusal} Nothing was written.`);

  await noteAddress(transaction, to.repo, change);
  const problems = problemsOf(to.type, after.page.fields);
  if (problems.length === 0) return warnings;
  await invalid.put(transaction.write, entryKey(to, after.page), after.page.id);
  return [...warnings, `Saved, but it is not a valid ${to.type}. ${problems.join(' ')}`];
}
