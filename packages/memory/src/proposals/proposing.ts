import { type SavedPage, WikiError } from '@wiki/core/api';
import { type Attribution, authorOf, createPage, type Transaction } from '@wiki/core/extend';
import { changedText, type Draft, planRecord, textBefore } from '../records/changes.ts';
import { statusOf } from '../records/fields.ts';
import { changesOf } from './guard.ts';

/** `fields.changes` holds what accepting it would do; see `PlannedChange` and `planRecord`. */
export type ProposalDraft = Omit<Draft, 'type'>;

/** Saves a pending proposal, if its changes could be applied now. */
export async function propose(
  transaction: Transaction,
  draft: ProposalDraft,
  { author, comment }: Attribution = {},
): Promise<SavedPage> {
  const fields = { ...draft.fields, proposer: authorOf(transaction, author) };
  if (!['', 'pending'].includes(statusOf({ fields })))
    throw new WikiError('VALIDATION', 'A new proposal is pending. Leave its status out.');
  for (const change of changesOf(transaction, draft.repo, fields))
    changedText(await textBefore(transaction, change), change);
  const { path, content = '' } = await planRecord(transaction, {
    ...draft,
    type: 'proposal',
    fields,
  });
  return createPage(transaction, { path, content, author, comment });
}
