import { type Fields, hasRole, parseInput, WikiError } from '@wiki/core/api';
import { type Context, type PageChange, type Transaction, visiblePath } from '@wiki/core/extend';
import { placeOf, repositoryOfPath } from '../api/places.ts';
import type { PlannedChange } from '../api/proposals.ts';
import { FIELDS, statusOf } from '../records/fields.ts';

/** Transactions in which a proposal is being decided by someone who may decide it. */
export const deciding = new WeakSet<Transaction>();

/** A proposal's changes. They run with a person's rights, so they must stay within its own reach. */
export function changesOf(
  context: Context,
  repo: string | undefined,
  fields: Fields,
): PlannedChange[] {
  const { changes } = parseInput(FIELDS.proposal, fields);
  const seen = new Set<string>();
  for (const change of changes) {
    const target = visiblePath(context, change.path).key;
    const owner = placeOf(target)?.repo ?? repositoryOfPath(target);
    const refusal =
      (placeOf(target)?.type === 'proposal' && 'it is a proposal') ||
      (owner && owner !== repo && `it belongs to ${owner}`) ||
      (seen.has(target) && 'another of its changes does') ||
      (change.base_rev === undefined &&
        change.content === undefined &&
        'an edit needs base_rev, and a new page content');
    if (refusal)
      throw new WikiError('VALIDATION', `A proposal cannot change ${change.path}: ${refusal}.`);
    seen.add(target);
  }
  return changes;
}

/** An agent may add a pending proposal. After that only a person may touch it. */
export function guardProposal(
  transaction: Transaction,
  { kind, before, after }: PageChange,
): string[] {
  if (deciding.has(transaction)) return [];
  const restated = before && after && statusOf(before.page) !== statusOf(after.page);
  if (hasRole(transaction.actor.role, 'editor')) {
    return restated && statusOf(after.page) === 'accepted'
      ? ['Editing its status applies nothing. Set it back to pending, and accept it in the inbox.']
      : [];
  }
  // Moving another page repoints the links in a proposal's text, which is not what it would apply.
  if (
    kind === 'relink' &&
    JSON.stringify(before?.page.fields) === JSON.stringify(after?.page.fields)
  )
    return [];
  if (kind === 'create' && after && statusOf(after.page) === 'pending') {
    changesOf(transaction, placeOf(after.page.key)?.repo, after.page.fields);
    return [];
  }
  throw new WikiError(
    'FORBIDDEN',
    `${(after ?? before)?.page.path} is among the proposals, which only a person may accept, change, move or delete. Nothing was written. Make a new, pending proposal instead.`,
  );
}
