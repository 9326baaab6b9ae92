import { keyOf, type OutputOf, type ParsedInputOf } from '@wiki/core/api';
import {
  implement,
  type PageRow,
  parseDate,
  requireVisible,
  sha256Of,
  type Transaction,
  transact,
} from '@wiki/core/extend';
import { composePage } from '@wiki/core/markdown';
import { folderOf } from '../api/places.ts';
import { leaveHandoff } from '../api/records.ts';
import { freePath } from '../records/changes.ts';
import { statusOf } from '../records/fields.ts';
import { contentsOf, findRecords } from '../records/lookup.ts';
import { clip, paragraphs } from '../records/wording.ts';
import { repositoryNamed } from '../repositories/registry.ts';
import {
  applyResolving,
  branchOf,
  conversationOf,
  conversations,
  openHandoffs,
  planResolving,
  titleOfHandoff,
} from './handoffs.ts';
import { scrubCredentials } from './scrub.ts';

/** With the line end that follows it. */
const SUMMARY_CHARACTERS = 499;
const TRIVIAL_CHARACTERS = 40;
/** Far more than is kept, so that a credential is never cut before it is found. */
const SCRUBBED_CHARACTERS = 20_000;
/** How old a conversation is taken to be when its start is not given. */
const ASSUMED_AGE_MS = 3_600_000;
/** A conversation that has been silent so long is taken to have ended unreported. */
const SILENCE_MS = 12 * 3_600_000;
/** A turn makes no revision unless the page, which is what search reads, is this old. */
const REVISION_MS = 15 * 60_000;

type Input = ParsedInputOf<typeof leaveHandoff>;
type Output = OutputOf<typeof leaveHandoff>;

interface Leaving extends Input {
  repo: string;
}

const answer = (outcome: Output['outcome'], page?: { path: string; rev: number }): Output => ({
  outcome,
  page: page ? { path: page.path, rev: page.rev } : null,
});

async function setByAgent(transaction: Transaction, { repo, branch = '' }: Leaving, since: number) {
  const recent = await findRecords(transaction, { repo, type: 'handoff', since, limit: 100 });
  return recent.find(
    (page) =>
      !conversationOf(page) && page.createdAt >= since && ['', branch].includes(branchOf(page)),
  );
}

/** Writes the summary, and resolves those of the branch's ended conversations. An agent's own stays open. */
async function write(transaction: Transaction, leaving: Leaving, page: PageRow | undefined) {
  const { repo, conversation, summary, author } = leaving;
  const branch = leaving.branch || undefined;
  const title = titleOfHandoff(page?.createdAt ?? transaction.time, branch);
  const content = composePage(
    { title, type: 'handoff', status: 'open', branch, conversation },
    paragraphs(summary),
  );
  const path = page?.path ?? (await freePath(transaction, { repo, type: 'handoff' }, title));
  const others = (await openHandoffs(transaction, repo, branch)).filter(
    (other) => other.id !== page?.id && conversationOf(other) && branchOf(other) === (branch ?? ''),
  );
  const known = await conversations.getMany(transaction.read, others.map(conversationOf));
  const over = others.filter((other) => {
    const { ended, heard = other.time } = known.get(conversationOf(other)) ?? {};
    return ended || heard < transaction.time - SILENCE_MS;
  });
  const changes = [
    { path, base_rev: page?.rev, content },
    ...(await planResolving(transaction, over)),
  ];
  await applyResolving(transaction, changes, { author, comment: 'Automatic handoff' });
  const [row] = await transaction.read.pagesByKey([keyOf(path)]);
  if (row) {
    await conversations.put(transaction.write, conversation, {
      pageId: row.id,
      sha256: row.sha256,
      ended: leaving.final,
      heard: transaction.time,
    });
  }
  return row;
}

async function leave(transaction: Transaction, leaving: Leaving): Promise<Output> {
  const known = await conversations.get(transaction.read, leaving.conversation);
  const [page] = known ? await transaction.read.pagesById([known.pageId]) : [];
  const since = leaving.since
    ? parseDate(leaving.since, 'start')
    : (page?.createdAt ?? transaction.time - ASSUMED_AGE_MS);
  const own = !leaving.set_none && (await setByAgent(transaction, leaving, since));
  if (own) return answer('set_by_agent', own);
  // What someone has edited, resolved or deleted is theirs.
  if (known && (page?.state !== 'live' || page.sha256 !== known.sha256)) return answer('unchanged');

  const summary = leaving.summary.length >= TRIVIAL_CHARACTERS ? leaving.summary : known?.waiting;
  if (!summary) return answer(page ? 'unchanged' : 'trivial', page);
  const isOpen = page && statusOf(page) === 'open';
  // A summary that waits is shown on the page's branch, so a change of branch is written at once.
  const mayWait = isOpen && !leaving.final && branchOf(page) === (leaving.branch ?? '');
  if (known && mayWait && page.time > transaction.time - REVISION_MS) {
    await conversations.put(transaction.write, leaving.conversation, {
      ...known,
      waiting: summary,
      ended: false,
      heard: transaction.time,
    });
    return answer('deferred', page);
  }
  // Only new work reopens a handoff that a later one has replaced.
  if (page && !isOpen) {
    const isRepeated = (await contentsOf(transaction, [page])).get(page.key)?.includes(summary);
    if (isRepeated || (known?.ended && leaving.final)) return answer('unchanged', page);
  }
  const saved = await write(transaction, { ...leaving, summary }, page);
  if (!page) return answer('created', saved);
  return answer(saved?.rev === page.rev ? 'unchanged' : 'replaced', saved);
}

export const automaticHandoffHandler = implement(leaveHandoff, async (context, input) => {
  const repo = await repositoryNamed(context, input.repo);
  requireVisible(context, folderOf(repo, 'handoff'));
  const scrubbed = await scrubCredentials(input.summary.slice(0, SCRUBBED_CHARACTERS));
  const leaving = {
    ...input,
    repo,
    conversation: sha256Of(`${repo}\n${input.conversation}`).slice(0, 16),
    summary: clip(scrubbed, SUMMARY_CHARACTERS),
  };
  return transact(context, (transaction) => leave(transaction, leaving));
});
