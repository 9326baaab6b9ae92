import { randomBytes } from 'node:crypto';
import {
  type Fields,
  formatRef,
  keyOf,
  parseInput,
  type SavedPage,
  WikiError,
} from '@wiki/core/api';
import {
  type Attribution,
  type Context,
  createPage,
  isLive,
  rewritePage,
  type Transaction,
  visiblePath,
} from '@wiki/core/extend';
import { appendText, composePage, replaceExactly, setFields } from '@wiki/core/markdown';
import { folderOf, PERSONAL, type Place, placeOf } from '../api/places.ts';
import type { PlannedChange } from '../api/proposals.ts';
import { statusesOf } from '../api/record-types.ts';
import type { Receipt } from '../api/records.ts';
import { slugOf } from '../repositories/names.ts';
import { FIELDS, problemsOf, statusOf } from './fields.ts';
import { headingOf, paragraphs } from './wording.ts';

// Every workflow first plans its writes as plain values, which are then applied or proposed.

export interface Draft extends Place {
  title: string;
  body?: string;
  fields?: Fields;
}

const NUMBERED_NAMES = 20;

/** A path that was never used, and that no change already planned takes. */
export async function freePath(
  context: Context,
  { repo, type }: Place,
  name: string,
  planned: PlannedChange[] = [],
): Promise<string> {
  const base = `${folderOf(repo, type)}/${slugOf(name) || type}`;
  const numbered = Array.from({ length: NUMBERED_NAMES }, (_, n) =>
    n ? `${base}-${n + 1}` : base,
  );
  const used = await context.read.pagesByKey(numbered.map(keyOf));
  const taken = new Set([...used, ...planned].map(({ path }) => keyOf(path)));
  return (
    numbered.find((path) => !taken.has(keyOf(path))) ?? `${base}-${randomBytes(4).toString('hex')}`
  );
}

export function validFields({ type, fields = {} }: Pick<Draft, 'type' | 'fields'>): Fields {
  const all = { type, status: statusesOf(type)[0], ...parseInput(FIELDS[type], fields) };
  const problems = problemsOf(type, all);
  if (problems.length === 0) return all;
  throw new WikiError('VALIDATION', `That is not a valid ${type}. ${problems.join(' ')}`);
}

export async function planRecord(
  context: Context,
  draft: Draft,
  planned?: PlannedChange[],
): Promise<PlannedChange> {
  if (draft.repo === PERSONAL && [draft.fields?.anchors ?? []].flat().length > 0) {
    throw new WikiError(
      'VALIDATION',
      'Anchors are about code, and "personal" means no codebase. Name a repository, or leave them out.',
    );
  }
  return {
    path: await freePath(context, draft, draft.title, planned),
    content: composePage(
      validFields(draft),
      paragraphs(headingOf(draft.title), draft.body?.trimEnd()),
    ),
  };
}

export function changedText(
  before: string,
  { content, edits, fields, append }: PlannedChange,
): string {
  let text = content ?? before;
  if (edits) text = replaceExactly(text, edits);
  if (fields) text = setFields(text, fields);
  return append ? appendText(text, append) : text;
}

/** The text that a change starts from. Throws if the page is no longer as the change expects. */
export async function textBefore(
  context: Context,
  { path, base_rev }: PlannedChange,
): Promise<string> {
  const head = await context.read.head(visiblePath(context, path).key);
  if (!isLive(head)) {
    if (base_rev === undefined) return '';
    const fate = head ? `has been ${head.page.state}` : 'does not exist';
    throw new WikiError('CONFLICT', `${path} ${fate}.`, { path });
  }
  const { page } = head;
  if (page.rev === base_rev) return head.content;
  const cause =
    base_rev === undefined ? 'has been created' : `has changed since revision ${base_rev}`;
  throw new WikiError('CONFLICT', `${path} ${cause}: ${page.author} saved ${formatRef(page)}.`, {
    path,
    current_rev: page.rev,
  });
}

export async function applyChanges(
  transaction: Transaction,
  changes: PlannedChange[],
  { author, comment }: Attribution,
): Promise<SavedPage[]> {
  const saved = [];
  for (const change of changes) {
    const { path } = change;
    const content = changedText(await textBefore(transaction, change), change);
    saved.push(
      change.base_rev === undefined
        ? await createPage(transaction, { path, content, author, comment })
        : await rewritePage(transaction, path, () => content, { author, comment }),
    );
  }
  return saved;
}

/** The receipt for pages written together, the first of which is the record in question. */
export function receiptOf(
  saved: SavedPage[],
  similar: Receipt['similar'] = [],
  warnings: string[] = [],
): Receipt {
  const [first, ...rest] = saved;
  const place = first && placeOf(keyOf(first.path));
  if (!first || !place) throw new TypeError('A receipt starts with a record.');
  return {
    path: first.path,
    rev: first.rev,
    type: place.type,
    status: statusOf(first),
    also: rest.map(({ path, rev }) => ({ path, rev })),
    similar,
    warnings: [...warnings, ...saved.flatMap((page) => page.warnings)],
  };
}
