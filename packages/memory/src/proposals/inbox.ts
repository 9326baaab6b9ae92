import { formatRef, hasRole, keyOf, nameOf, type ParsedInputOf, WikiError } from '@wiki/core/api';
import {
  authorOf,
  type Context,
  compareTexts,
  decodeCursor,
  formatPatch,
  implement,
  type Transaction,
  transact,
} from '@wiki/core/extend';
import { placeOf } from '../api/places.ts';
import * as api from '../api/proposals.ts';
import { applyChanges, changedText, freePath, receiptOf, textBefore } from '../records/changes.ts';
import { statusOf } from '../records/fields.ts';
import { pageOfRecords, placeInList } from '../records/listing.ts';
import { type FoundRecord, findRecords, presentExcerpts, recordAt } from '../records/lookup.ts';
import { repositoriesMeant } from '../repositories/registry.ts';
import { changesOf, deciding } from './guard.ts';

/** What accepting would write now. A proposed record whose path has been taken gets another. */
async function dueChanges(
  context: Context,
  { page, repo }: Pick<FoundRecord, 'page' | 'repo'>,
): Promise<api.PlannedChange[]> {
  const changes = changesOf(context, repo, page.fields);
  const [first, ...rest] = changes;
  const place = first && placeOf(keyOf(first.path));
  if (!page.fields.new_record || !place || first.base_rev !== undefined) return changes;
  if ((await context.read.pagesByKey([keyOf(first.path)])).length === 0) return changes;
  const path = await freePath(context, place, nameOf(first.path), rest);
  const repointed = rest.map((change) =>
    change.fields?.superseded_by === first.path
      ? {
          ...change,
          fields: { ...change.fields, superseded_by: path },
          append: change.append?.replace(first.path, path),
        }
      : change,
  );
  return [{ ...first, path }, ...repointed];
}

async function preview(
  context: Context,
  change: api.PlannedChange,
): Promise<api.Proposal['changes'][number]> {
  const { path, base_rev = null } = change;
  try {
    const before = await textBefore(context, change);
    const { added, removed, hunks } = await compareTexts(before, changedText(before, change));
    const patch = formatPatch(formatRef({ path, rev: base_rev ?? 0 }), `${path} (proposed)`, hunks);
    return { path, base_rev, added, removed, patch, conflict: null };
  } catch (error) {
    if (!(error instanceof WikiError) || error.code === 'UNAVAILABLE') throw error;
    return { path, base_rev, added: 0, removed: 0, patch: '', conflict: error.message };
  }
}

function requireRight(
  context: Context,
  { page }: FoundRecord,
  input: ParsedInputOf<typeof api.decideProposal>,
): void {
  if (hasRole(context.actor.role, 'editor')) return;
  if (input.decision === 'reject' && page.createdBy === authorOf(context, undefined)) return;
  throw new WikiError(
    'FORBIDDEN',
    `Only a person can ${input.decision} ${page.path}. Ask the user to do so in the site's inbox, or with: wiki proposals ${input.decision} ${formatRef(page)}`,
  );
}

async function accept(
  transaction: Transaction,
  { page, repo }: FoundRecord,
  author: string | undefined,
) {
  const changes = await dueChanges(transaction, { page, repo });
  const comment = `Accept ${formatRef(page)}, proposed by ${page.createdBy}`;
  return applyChanges(transaction, changes, { author, comment }).catch((error) => {
    if (!(error instanceof WikiError && error.code === 'CONFLICT')) throw error;
    const message = `${error.message} Nothing was applied. Reject the proposal, or have it made again.`;
    throw new WikiError('CONFLICT', message, error.details);
  });
}

const decideHandler = implement(api.decideProposal, (context, input) =>
  transact(context, async (transaction) => {
    const proposal = await recordAt(transaction, input.path, { type: 'proposal' });
    const { page } = proposal;
    requireRight(transaction, proposal, input);
    const accepting = input.decision === 'accept';
    const rev = input.rev ?? proposal.citedRev;
    if (['accepted', 'rejected'].includes(statusOf(page)))
      throw new WikiError('CONFLICT', `${formatRef(page)} is already ${statusOf(page)}.`);
    // A first revision cannot have changed since it was seen.
    if ((rev ?? (accepting ? 1 : page.rev)) !== page.rev) {
      throw new WikiError(
        'CONFLICT',
        `The proposal has been edited. Read ${formatRef(page)}, and decide on that revision.`,
        { current_rev: page.rev },
      );
    }
    const applied = accepting ? await accept(transaction, proposal, input.author) : [];
    const status = accepting ? 'accepted' : 'rejected';
    const by = { author: input.author, comment: input.comment ?? `Set status to ${status}` };
    deciding.add(transaction);
    const decided = await applyChanges(
      transaction,
      [{ path: page.path, base_rev: page.rev, fields: { status } }],
      by,
    );
    return receiptOf([...decided, ...applied]);
  }),
);

export const proposalHandlers = [
  decideHandler,

  implement(api.listProposals, async (context, { repo: named, status, limit, cursor }) => {
    const after = decodeCursor(cursor, placeInList);
    const found = [];
    for (const repo of await repositoriesMeant(context, named)) {
      const query = { repo, after, fields: { status }, limit: limit + 1 };
      found.push(...(await findRecords(context, { ...query, type: 'proposal' })));
    }
    found.sort((a, b) => b.time - a.time || b.id - a.id);
    const { items, next_cursor } = pageOfRecords(found, limit);
    return { items: await presentExcerpts(context, items), next_cursor };
  }),

  implement(api.getProposal, async (context, { path }) => {
    const { page, repo } = await recordAt(context, path, { type: 'proposal' });
    const [record] = await presentExcerpts(context, [page], 2000);
    if (!record) throw new TypeError('A proposal is a record.');
    try {
      const changes = [];
      for (const change of statusOf(page) === 'pending'
        ? await dueChanges(context, { page, repo })
        : [])
        changes.push(await preview(context, change));
      return { ...record, changes };
    } catch (error) {
      // It must still be shown, so that it can be mended or rejected.
      if (!(error instanceof WikiError && error.code === 'VALIDATION')) throw error;
      return { ...record, changes: [], problems: [error.message] };
    }
  }),
];
