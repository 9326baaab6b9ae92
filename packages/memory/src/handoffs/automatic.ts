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
import { applyChanges, freePath } from '../records/changes.ts';
import { statusOf } from '../records/fields.ts';
import { findRecords } from '../records/lookup.ts';
import { clip, paragraphs } from '../records/wording.ts';
import { repositoryNamed } from '../repositories/registry.ts';
import {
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

/** Writes the summary, and resolves the branch's other automatic handoffs. An agent's own stays open. */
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
  const changes = [
    { path, base_rev: page?.rev, content },
    ...(await planResolving(transaction, others)),
  ];
  const untouched = await conversations.getMany(transaction.read, others.map(conversationOf));
  await applyChanges(transaction, changes, { author, comment: 'Automatic handoff' });
  const written = await transaction.read.pagesByKey([keyOf(path), ...others.map(({ key }) => key)]);
  for (const row of written) {
    const before = others.find(({ id }) => id === row.id);
    if (before && untouched.get(conversationOf(row))?.sha256 !== before.sha256) continue;
    await conversations.put(transaction.write, conversationOf(row), {
      pageId: row.id,
      sha256: row.sha256,
      ended: before ? untouched.get(conversationOf(row))?.ended : leaving.final,
    });
  }
  return written.find((row) => row.path === path);
}

async function leave(transaction: Transaction, leaving: Leaving): Promise<Output> {
  const known = await conversations.get(transaction.read, leaving.conversation);
  const [page] = known ? await transaction.read.pagesById([known.pageId]) : [];
  const since = leaving.since
    ? parseDate(leaving.since, 'start')
    : (page?.createdAt ?? transaction.time - ASSUMED_AGE_MS);
  const own = await setByAgent(transaction, leaving, since);
  if (own) return answer('set_by_agent', own);
  // What someone has edited, resolved or deleted is theirs.
  if (known && (page?.state !== 'live' || page.sha256 !== known.sha256)) return answer('unchanged');

  const summary = leaving.summary.length >= TRIVIAL_CHARACTERS ? leaving.summary : known?.waiting;
  if (!summary) return answer(page ? 'unchanged' : 'trivial', page);
  if (known && page && !leaving.final) {
    await conversations.put(transaction.write, leaving.conversation, {
      ...known,
      waiting: summary,
      ended: false,
    });
    return answer('deferred', page);
  }
  // A second word on a conversation that is over must not displace a later one's handoff.
  if (known?.ended && page && statusOf(page) !== 'open') return answer('unchanged', page);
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
