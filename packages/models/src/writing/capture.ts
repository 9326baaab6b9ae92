import type { Wiki } from '@wiki/core';
import { formatRef } from '@wiki/core/api';
import { analyseText, isStopWord, type PageChange, type Transaction } from '@wiki/core/extend';
import { folderOf, memoryOperations, placeOf } from '@wiki/memory/api';
import * as z from 'zod';
import { enqueue } from '../background/queue.ts';
import { recordsIn } from '../meaning/look-alikes.ts';
import type { Meaning } from '../meaning/meaning.ts';
import type { Writer } from '../providers/writer.ts';
import { paragraph } from './generated.ts';

const MOST_PROPOSALS = 3;
/** The share of their words that two titles have in common if they name one thing. */
const SAME_TITLE = 0.75;

const answerSchema = z.object({
  records: z.array(
    z.object({
      type: z.enum(['decision', 'task']),
      title: z.string(),
      content: z
        .string()
        .describe('A decision: what was chosen and why. A task: what is left to do.'),
    }),
  ),
});

const TASK = `You keep the memory of a software project. The source is a record that has just changed. List the decisions that it implies and the follow-up tasks that it leaves, at most ${MOST_PROPOSALS}, each with a title of a few words and two or three sentences. Leave out what the record itself already is or lists. Most changes imply nothing, and then the list is empty.`;

/** What happened, if it is worth a model's look. Imports and moves are not. */
function eventOf({ kind, before, after }: PageChange): string | undefined {
  const type = after && placeOf(after.page.key)?.type;
  if (!after || !type || (kind !== 'create' && kind !== 'update')) return undefined;
  if (type === 'architecture') return 'architecture changed';
  if (!before) return type === 'project' ? 'plan confirmed' : undefined;
  const { status } = after.page.fields;
  if (typeof status !== 'string' || status === before.page.fields.status) return undefined;
  return type === 'proposal' && status !== 'accepted'
    ? undefined
    : `${type} now ${status.slice(0, 50)}`;
}

/** In the write's own transaction, so that no crash loses it. The queue holds none of the page's text. */
export async function queueCapture(
  { write, time }: Transaction,
  change: PageChange,
): Promise<void> {
  const event = eventOf(change);
  const pageId = change.after?.page.id;
  if (event && pageId)
    await enqueue(write, `capture ${pageId}`, { kind: 'capture', pageId, event }, time);
}

const termsOf = (title: string) =>
  new Set(
    analyseText(title)
      .filter((word) => !isStopWord(word.spelling))
      .map((word) => word.term.text),
  );

function isSameTitle(a: string, b: string): boolean {
  const [these, those] = [termsOf(a), termsOf(b)];
  const shared = [...these].filter((term) => those.has(term)).length;
  return a === b || shared / (these.size + those.size - shared) >= SAME_TITLE;
}

/** Whatever the model answers, all that comes of it is proposals, in the record's own repository. */
export async function capture(
  wiki: Wiki,
  { pageId, event }: { pageId: number; event: string },
  writer: Writer,
  meaning: Meaning | undefined,
): Promise<void> {
  const { context } = wiki;
  const [page] = await context.read.pagesById([pageId]);
  const [body] = await context.read.bodies([pageId]);
  const repo = page && placeOf(page.key)?.repo;
  if (!page || !body || !repo) return;
  const sources = [{ id: event, text: body.content }];
  const { records } = await writer.ask({ task: TASK, sources, schema: answerSchema });

  for (const { type, ...record } of records.slice(0, MOST_PROPOSALS)) {
    const [title, text] = [
      await paragraph(record.title, 120),
      await paragraph(record.content, 1200),
    ];
    if (!title || !text) continue;
    // Rejected proposals count too: nobody wants to be asked twice.
    const folders = [folderOf(repo, type), folderOf(repo, 'proposal')];
    const known = await Promise.all(folders.map((folder) => recordsIn(context, folder)));
    const titles = known.flat().map((other) => other.title.replace(`Add ${type}: `, ''));
    if (titles.some((other) => isSameTitle(title, other))) continue;
    // Without its vectors, a duplicate costs a person one click.
    if (await meaning?.isKnown(context, `${title}\n\n${text}`, folders).catch(() => false))
      continue;
    const content = `${text}\n\nSuggested by ${writer.model} from ${formatRef(page)} (${event}).\n`;
    await wiki.call(memoryOperations.addRecord, { repo, type, title, content, propose: true });
  }
}
