import { keyOf, type SavedPage } from '@wiki/core/api';
import {
  type Attribution,
  type Context,
  implement,
  type PageRow,
  sideTable,
  type Transaction,
  transact,
} from '@wiki/core/extend';
import { composePage } from '@wiki/core/markdown';
import type { PlannedChange } from '../api/proposals.ts';
import { setHandoff } from '../api/records.ts';
import { applyChanges, type Draft, planRecord, receiptOf } from '../records/changes.ts';
import { textOf } from '../records/fields.ts';
import { findRecords } from '../records/lookup.ts';
import { bullets, paragraphs, section } from '../records/wording.ts';
import { newNameWarnings, repositoryNamed } from '../repositories/registry.ts';

const MAX_OPEN = 200;

/** What is known of a conversation's automatic handoff. */
export interface Conversation {
  pageId: number;
  /** Of the text as last written here; any other means that someone has edited the page. */
  sha256: string;
  /** A newer summary than the page has, so that a turn makes no revision. */
  waiting?: string;
  /** Its end was reported, and it has not been resumed since. */
  ended?: boolean;
  /** When it was last heard from. */
  heard?: number;
}

/** By the `conversation` field of the handoff. */
export const conversations = sideTable<Conversation>('conversations');

export const conversationOf = (page: PageRow): string => textOf(page.fields.conversation);
export const branchOf = (page: PageRow): string => textOf(page.fields.branch);

export function titleOfHandoff(time: number, branch: string | undefined): string {
  const when = new Date(time).toISOString().slice(0, 16).replace('T', ' ');
  return `Handoff ${when}${branch ? ` on ${branch}` : ''}`;
}

export async function openHandoffs(
  context: Context,
  repo: string,
  branch: string | undefined,
): Promise<PageRow[]> {
  const query = { repo, type: 'handoff', fields: { status: 'open' }, limit: MAX_OPEN } as const;
  const open = await findRecords(context, query);
  if (!branch || open.length < MAX_OPEN) return open;
  // Branches that were merged long ago must not crowd this one out.
  const own = await findRecords(context, { ...query, fields: { ...query.fields, branch } });
  return [...own, ...open.filter((page) => !own.some(({ id }) => id === page.id))];
}

/** The summary that an automatic handoff would have if every turn made a revision. */
export async function waitingSummary(
  { read }: Context,
  page: PageRow,
): Promise<string | undefined> {
  const known = conversationOf(page)
    ? await conversations.get(read, conversationOf(page))
    : undefined;
  return known?.pageId === page.id && known.sha256 === page.sha256 ? known.waiting : undefined;
}

/** Resolving an automatic handoff also writes its last summary, in case its conversation never ended. */
export async function planResolving(context: Context, pages: PageRow[]): Promise<PlannedChange[]> {
  const changes = [];
  for (const page of pages) {
    const waiting = await waitingSummary(context, page);
    const content = waiting && composePage(page.fields, paragraphs(waiting));
    changes.push({ path: page.path, base_rev: page.rev, content, fields: { status: 'resolved' } });
  }
  return changes;
}

/** Being resolved by another handoff is no edit: a conversation that goes on keeps its page. */
export async function applyResolving(
  transaction: Transaction,
  changes: PlannedChange[],
  by: Attribution,
): Promise<SavedPage[]> {
  const keys = changes.flatMap(({ path, fields }) =>
    fields?.status === 'resolved' ? keyOf(path) : [],
  );
  const before = keys.length > 0 ? await transaction.read.pagesByKey(keys) : [];
  const saved = await applyChanges(transaction, changes, by);
  for (const page of before.filter(conversationOf)) {
    const known = await conversations.get(transaction.read, conversationOf(page));
    const sha256 = saved.find(({ path }) => path === page.path)?.sha256;
    if (sha256 && known?.sha256 === page.sha256)
      await conversations.put(transaction.write, conversationOf(page), {
        ...known,
        sha256,
        waiting: undefined,
      });
  }
  return saved;
}

/** The new handoff, then the resolving of those that it replaces. */
export async function planHandoff(context: Context, draft: Draft): Promise<PlannedChange[]> {
  const branch = textOf(draft.fields?.branch);
  const open =
    draft.fields?.status === 'resolved' ? [] : await openHandoffs(context, draft.repo, branch);
  const earlier = open.filter((page) => branchOf(page) === branch);
  return [await planRecord(context, draft), ...(await planResolving(context, earlier))];
}

export const handoffHandler = implement(setHandoff, (context, input) =>
  transact(context, async (transaction) => {
    const branch = input.branch || undefined;
    const repo = await repositoryNamed(transaction, input.repo);
    const warnings = await newNameWarnings(transaction, repo);
    const changes = await planHandoff(transaction, {
      repo,
      type: 'handoff',
      title: titleOfHandoff(transaction.time, branch),
      body: paragraphs(input.summary, section('Next', bullets(input.next))),
      fields: { branch },
    });
    return receiptOf(await applyResolving(transaction, changes, input), [], warnings);
  }),
);
