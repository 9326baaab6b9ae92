import { isWithin, nameOf, type OutputOf, WikiError } from '@wiki/core/api';
import {
  applyStep,
  type Context,
  implement,
  type PageRow,
  pacer,
  rewritePage,
  transact,
  visiblePrefix,
} from '@wiki/core/extend';
import { readFrontmatter, setFields } from '@wiki/core/markdown';
import { folderOf, placeOf } from '../api/places.ts';
import { adoptDecisions } from '../api/records.ts';
import { repositoryNamed } from '../repositories/registry.ts';
import { freePath } from './changes.ts';
import { textOf } from './fields.ts';
import { contentsOf } from './lookup.ts';
import { clip } from './wording.ts';

const MAX_PAGES = 2000;
const HEAD_CHARACTERS = 5000;

type Report = OutputOf<typeof adoptDecisions>;

interface Adr {
  page: PageRow;
  /** Where it goes. */
  path: string;
  /** As its author wrote it. */
  status: string;
  date: string | undefined;
}

const numberOf = (page: PageRow) => /^(?:adr[-_ ]?)?0*(\d+)/.exec(nameOf(page.key))?.[1];

/** From frontmatter, a `Status: …` line, or a section of that name. */
function stated(name: string, page: PageRow, content: string): string {
  const start = readFrontmatter(content).bodyStart;
  const [head = ''] = content.slice(start, start + HEAD_CHARACTERS).split(/^```/m, 1);
  const line = new RegExp(`^[-*_ ]{0,6}${name}[*_]{0,2}:[*_ ]{0,4}(\\S.*)`, 'im');
  const below = new RegExp(`^#{2,3} +${name}:?\\s+([^#\\s][^#]*)`, 'im');
  return textOf(page.fields[name]) || ((line.exec(head) ?? below.exec(head))?.[1]?.trim() ?? '');
}

function reasonToLeave(page: PageRow, content: string): string | undefined {
  const name = nameOf(page.key);
  if (placeOf(page.key) && page.fields.type !== undefined) return 'It is already a record.';
  if (/^(index|readme|((adr|\d+)[-_])*template)$/.test(name))
    return 'It is an index or a template.';
  if (content.trim() === '') return 'It is empty.';
  if (!numberOf(page) && !/^#{2,3} +Decision/im.test(content))
    return 'It has neither a number in its name nor a Decision section.';
  return readFrontmatter(content).problem;
}

function fieldsOf({ status, date }: Adr, all: Adr[]) {
  const successorNumber = /super[sc]eded\W+by\D{0,40}?0*(\d+)/i.exec(status)?.[1];
  const successor =
    successorNumber && all.find((other) => numberOf(other.page) === successorNumber);
  const over = /\b(super[sc]eded|deprecated|rejected|obsolete|withdrawn)\b/i.test(status);
  const plain = successor || (!over && /^$|^\W*(accepted|approved|active|done)\b/i.test(status));
  return {
    type: 'decision',
    status: over ? 'superseded' : 'active',
    ...(successor && { superseded_by: successor.path }),
    ...(!plain && { adr_status: clip(status, 200) }),
    ...(date && { date }),
  };
}

async function survey(context: Context, repo: string, prefix: string) {
  const pages = await context.read.findPages({ prefix, order: 'key', limit: MAX_PAGES + 1 });
  if (pages.length === 0)
    throw new WikiError(
      'NOT_FOUND',
      `There are no pages under ${prefix}. Import the folder first.`,
    );
  if (pages.length > MAX_PAGES)
    throw new WikiError(
      'TOO_LARGE',
      `Adopt at most ${MAX_PAGES} pages at a time. Name a smaller folder.`,
    );
  const adrs: Adr[] = [];
  const left_out: Report['left_out'] = [];
  for (const page of pages) {
    const content = (await contentsOf(context, [page])).get(page.key) ?? '';
    const hasChildren = pages.some(({ key }) => key.startsWith(`${page.key}/`));
    const reason = reasonToLeave(page, content) ?? (hasChildren && 'It has pages below it.');
    if (reason) {
      left_out.push({ path: page.path, reason });
      continue;
    }
    const path = isWithin(page.key, folderOf(repo, 'decision'))
      ? page.path
      : await freePath(context, { repo, type: 'decision' }, nameOf(page.path), adrs);
    const date = page.fields.date
      ? undefined
      : /\d{4}-\d\d-\d\d/.exec(stated('date', page, content))?.[0];
    adrs.push({ page, path, date, status: stated('status', page, content) });
  }
  return { adrs, left_out };
}

/** The pages are moved rather than copied, so that they keep their history and their links. */
export const adoptHandler = implement(adoptDecisions, (context, input) =>
  transact(context, async (transaction) => {
    const repo = await repositoryNamed(transaction, input.repo);
    const prefix = visiblePrefix(transaction, input.from);
    if (prefix === '') throw new WikiError('VALIDATION', 'Name the folder that holds the ADRs.');
    const { adrs, left_out } = await survey(transaction, repo, prefix);
    const by = { author: input.author, comment: input.comment ?? 'Adopt as a decision' };
    const pause = pacer();
    const adopted: Report['adopted'] = [];
    for (const adr of adrs) {
      const [from, to] = [adr.page.path, adr.path];
      const fields = fieldsOf(adr, adrs);
      adopted.push({ from, path: to, status: fields.status });
      if (input.dry_run) continue;
      await rewritePage(transaction, from, (text) => setFields(text, fields), by);
      if (from !== to) await applyStep(transaction, { op: 'move', from, to, ...by });
      await pause();
    }
    return { adopted, left_out };
  }),
);
