import { formatRef, WikiError } from '@wiki/core/api';
import { type Context, implement, transact } from '@wiki/core/extend';
import type { PlannedChange } from '../api/proposals.ts';
import { nextStatuses, type RecordType, statusesOf } from '../api/record-types.ts';
import { setStatus } from '../api/records.ts';
import { repositoryNamed } from '../repositories/registry.ts';
import { applyChanges, planRecord, receiptOf } from './changes.ts';
import { statusOf } from './fields.ts';
import { type FoundRecord, recordAt } from './lookup.ts';
import { bodyOf, clip, dayOf, linkTo, paragraphs } from './wording.ts';

/** Why a record cannot go from one status to another, if it cannot. */
export function refusalOf(type: RecordType, from: string, to: string): string | undefined {
  if (!statusesOf(type).includes(to))
    return `A ${type} has no status "${clip(to, 50)}". Its statuses are ${statusesOf(type).join(', ')}.`;
  const next = nextStatuses(type, from);
  if (from === to || next.includes(to)) return undefined;
  const advice =
    next.length > 0
      ? `It can become ${next.join(', ')}.`
      : `That is final: add a new ${type} instead.`;
  return `A ${type} that is ${from} cannot become ${to}. ${advice}`;
}

function planTaskFor(
  context: Context,
  { repo, page, content }: FoundRecord,
): Promise<PlannedChange> {
  const body = paragraphs(bodyOf(content), `Promoted from ${linkTo(page.path)}.`);
  return planRecord(context, { repo, type: 'task', title: page.title, body });
}

export const statusHandler = implement(setStatus, (context, input) =>
  transact(context, async (transaction) => {
    const record = await recordAt(transaction, input.path, { toWrite: true });
    const { page, type } = record;
    if (input.repo && (await repositoryNamed(transaction, input.repo)) !== record.repo) {
      throw new WikiError(
        'VALIDATION',
        `${page.path} belongs to ${record.repo}. Check the path, or leave repo out.`,
      );
    }
    if (type === 'proposal') {
      throw new WikiError(
        'FORBIDDEN',
        `${formatRef(page)} is a proposal, which a person accepts or rejects: in the site's inbox, with "wiki proposals", or when asked through confirm_proposal.`,
      );
    }
    const status = input.status.trim().toLowerCase().replace(/[ -]/g, '_');
    const refusal = refusalOf(type, statusOf(page), status);
    if (refusal) throw new WikiError('VALIDATION', refusal);
    const promoted = status === 'promoted' && statusOf(page) !== status;
    const task = promoted ? await planTaskFor(transaction, record) : undefined;
    const notes = [
      input.note && `${dayOf(transaction.time)}, ${status}: ${input.note}`,
      task && `Promoted to ${linkTo(task.path)}.`,
    ];
    const change = {
      path: page.path,
      base_rev: input.base_rev ?? record.citedRev ?? page.rev,
      fields: { type, status },
      append: notes.some(Boolean) ? `\n${paragraphs(...notes)}` : undefined,
    };
    const by = { author: input.author, comment: input.comment ?? `Set status to ${status}` };
    return receiptOf(await applyChanges(transaction, task ? [change, task] : [change], by));
  }),
);
