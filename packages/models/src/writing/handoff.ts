import type { Wiki } from '@wiki/core';
import { keyOf, type OutputOf, type ParsedInputOf } from '@wiki/core/api';
import type { Context } from '@wiki/core/extend';
import { scrubCredentials } from '@wiki/memory';
import { memoryOperations, placeOf } from '@wiki/memory/api';
import * as z from 'zod';
import { enqueue, type Job, waitingJob } from '../background/queue.ts';
import type { Writer } from '../providers/writer.ts';
import { paragraph } from './generated.ts';

const { leaveHandoff } = memoryOperations;

const KEPT_CHARACTERS = 8000;
/** With its line end, that makes 500. */
const HANDOFF_CHARACTERS = 499;
/** Not every client says when a conversation ends. */
const QUIET_MS = 30 * 60_000;

const TASK =
  "The source is the end of a coding agent's conversation. Write the note that the next agent needs: what was done, what is unfinished and what comes next. At most 60 words, with no heading.";

/** The hook has left its plain handoff by now. It pays for this one row, and never for the model. */
export async function queueHandoff(
  { store }: Context,
  { conversation, summary, branch, final }: ParsedInputOf<typeof leaveHandoff>,
  { page, outcome }: OutputOf<typeof leaveHandoff>,
): Promise<void> {
  const repo = page && placeOf(keyOf(page.path))?.repo;
  if (!page || !repo || outcome === 'set_by_agent') return;
  const key = `handoff ${repo} ${conversation}`;
  const scrubbed = (await scrubCredentials(summary)).trim();
  const half = KEPT_CHARACTERS / 2;
  // The request opens it and the outcome ends it.
  const given =
    scrubbed.length > KEPT_CHARACTERS
      ? `${scrubbed.slice(0, half)} … ${scrubbed.slice(-half)}`
      : scrubbed;
  await store.write(async (write) => {
    const earlier = await waitingJob(write, key);
    const text = given.toWellFormed() || (earlier?.kind === 'handoff' ? earlier.text : '');
    const job: Job = { kind: 'handoff', path: page.path, repo, conversation, branch, text };
    if (text) await enqueue(write, key, job, Date.now() + (final ? 0 : QUIET_MS));
  });
}

export async function summariseHandoff(
  wiki: Wiki,
  { path, repo, conversation, branch, text }: Extract<Job, { kind: 'handoff' }>,
  writer: Writer,
): Promise<void> {
  // Writing to one that a later conversation has resolved would open it again.
  const isOpen = async () =>
    (await wiki.context.read.pagesByKey([keyOf(path)]))[0]?.fields.status === 'open';
  if (!(await isOpen())) return;
  const schema = z.object({ summary: z.string() });
  const answer = await writer.ask({ task: TASK, sources: [{ id: 'conversation', text }], schema });
  const credit = ` (Summary by ${writer.model}.)`;
  const note = await paragraph(answer.summary, HANDOFF_CHARACTERS - credit.length);
  if (note && (await isOpen()))
    await wiki.call(leaveHandoff, {
      repo,
      conversation,
      branch,
      summary: note + credit,
      final: true,
    });
}
