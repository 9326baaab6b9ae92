import { hasRole, WikiError } from '@wiki/core/api';
import {
  type Context,
  canSee,
  type PageChange,
  type PageRow,
  sideTable,
  type Transaction,
} from '@wiki/core/extend';
import { placeOf } from '../api/places.ts';
import { statusesOf } from '../api/record-types.ts';
import { guardProposal } from '../proposals/guard.ts';
import { noteAddress } from './duplicates.ts';
import { problemsOf, statusOf } from './fields.ts';
import { refusalOf } from './status.ts';

/** Page ids by `repo/id`. An invalid record may have no status to be found by. */
const invalid = sideTable<number>('invalid-records');

export async function invalidRecords(
  context: Context,
  repo: string,
  limit: number,
): Promise<PageRow[]> {
  const rows = await invalid.scan(context.read, { startsWith: `${repo}/`, limit });
  const pages = rows.length > 0 ? await context.read.pagesById(rows.map((row) => row.value)) : [];
  return pages.filter(({ key, state, fields }) => {
    const place = placeOf(key);
    const here = state === 'live' && place?.repo === repo && canSee(context, key);
    return here && problemsOf(place.type, fields).length > 0;
  });
}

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
  if (from) await invalid.remove(transaction.write, `${from.repo}/${before.page.id}`);
  if (!to) return warnings;

  const status = statusOf(after.page);
  const stepped = change.kind === 'update' && before && statusesOf(to.type).includes(status);
  const refusal = stepped && refusalOf(to.type, statusOf(before.page), status);
  // A person may overrule the workflow, as when undoing a mistake.
  if (refusal && !hasRole(transaction.actor.role, 'editor'))
    throw new WikiError('VALIDATION', `${refusal} Nothing was written.`);

  await noteAddress(transaction, to.repo, change);
  const problems = problemsOf(to.type, after.page.fields);
  if (problems.length === 0) return warnings;
  await invalid.put(transaction.write, `${to.repo}/${after.page.id}`, after.page.id);
  return [...warnings, `Saved, but it is not a valid ${to.type}. ${problems.join(' ')}`];
}
