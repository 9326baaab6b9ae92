import type { Attribution } from '../access/authorship.ts';
import { visiblePath } from '../access/scope.ts';
import type { Ref, SavedPage } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import type { ParsedInputOf } from '../api/operation.ts';
import { formatRef, type PagePath } from '../api/paths.ts';
import type * as api from '../api/writing.ts';
import { numberedVersion } from '../history/versions.ts';
import { readFrontmatter } from '../markdown/index.ts';
import { mergeTexts } from '../text/merge.ts';
import { baseContent, requireBase, staleBase } from './conflict.ts';
import { editOf, type Update } from './edit.ts';
import { type Head, headToWrite, isLive, requireLive } from './locate.ts';
import { presentPage, type Version } from './present.ts';
import { removePage, type Save, saveRevision } from './save.ts';
import type { Transaction } from './transaction.ts';

// The writes to one page. Each takes a transaction, so that several can land together.

async function save(
  transaction: Transaction,
  name: PagePath,
  head: Head | undefined,
  content: string,
  {
    kind,
    author,
    comment,
    allow_secrets,
  }: Pick<Save, 'kind' | 'author' | 'comment' | 'allow_secrets'>,
): Promise<SavedPage> {
  if (isLive(head) && head.content === content) {
    return { ...(await presentPage(transaction, head)), changed: false, warnings: [] };
  }
  const saved = await saveRevision(transaction, {
    kind,
    name,
    head,
    content,
    author,
    comment,
    allow_secrets,
  });
  return { ...(await presentPage(transaction, saved)), changed: true, warnings: saved.warnings };
}

export async function createPage(
  transaction: Transaction,
  input: ParsedInputOf<typeof api.createPage>,
): Promise<SavedPage> {
  const name = visiblePath(transaction, input.path);
  const head = await transaction.read.head(name.key);
  if (isLive(head)) {
    throw new WikiError(
      'ALREADY_EXISTS',
      `${formatRef(head.page)} already exists. Update it with base_rev ${head.page.rev}, or choose another path.`,
      { path: head.page.path, current_rev: head.page.rev },
    );
  }
  return save(transaction, name, head, input.content, { ...input, kind: 'create' });
}

export async function updatePage(transaction: Transaction, input: Update): Promise<SavedPage> {
  const edit = editOf(input);
  const head = requireLive(await headToWrite(transaction, input.path));
  const { base_rev = head.page.rev } = input;
  if (!input.merge) await requireBase(transaction, head, base_rev);
  // An append overlaps nothing, so it goes straight onto the newest text.
  const merging = base_rev !== head.page.rev && input.append === undefined;
  const content = merging
    ? await mergedContent(transaction, head, base_rev, edit)
    : edit(head.content);
  const saved = await save(transaction, head.page, head, content, { ...input, kind: 'update' });
  return merging ? { ...saved, merged: true } : saved;
}

async function mergedContent(
  transaction: Transaction,
  head: Version,
  baseRev: number,
  edit: (text: string) => string,
): Promise<string> {
  const base = await baseContent(transaction, head, baseRev);
  if (base === undefined)
    throw await staleBase(
      transaction,
      head,
      baseRev,
      'That revision cannot be read to merge from. ',
    );
  const mine = edit(base);
  const result = await mergeTexts(base, mine, head.content);
  if ('merged' in result) {
    // Lines far apart can still clash, as when both sides add the same field.
    const [merged, ...sides] = [result.merged, mine, head.content].map(
      (text) => readFrontmatter(text).problem,
    );
    if (!merged || sides.some(Boolean)) return result.merged;
    throw await staleBase(transaction, head, baseRev, 'Your frontmatter clashes with theirs. ');
  }
  const lines = result.conflicts.slice(0, 10).map((conflict) => conflict.line);
  throw await staleBase(
    transaction,
    head,
    baseRev,
    `Your change overlaps theirs at line ${lines.join(', ')}. `,
  );
}

/** Saves whatever a function makes of a live page's text, as one revision. */
export async function rewritePage(
  transaction: Transaction,
  path: string,
  rewrite: (text: string) => string,
  by: Attribution = {},
): Promise<SavedPage> {
  const head = requireLive(await headToWrite(transaction, path));
  return save(transaction, head.page, head, rewrite(head.content), { ...by, kind: 'update' });
}

export async function deletePage(
  transaction: Transaction,
  input: ParsedInputOf<typeof api.deletePage>,
): Promise<Ref> {
  const head = requireLive(await headToWrite(transaction, input.path));
  await requireBase(transaction, head, input.base_rev);
  await removePage(transaction, head, input);
  return { path: head.page.path, rev: head.page.rev };
}

export async function restoreRevision(
  transaction: Transaction,
  input: ParsedInputOf<typeof api.restoreRevision>,
): Promise<SavedPage> {
  const head = await headToWrite(transaction, input.path);
  await requireBase(transaction, head, input.base_rev);
  const { revision, content } = await numberedVersion(transaction, head.page, input.rev);
  const comment = input.comment ?? `Restore revision ${revision.rev}`;
  return save(transaction, head.page, head, content, { ...input, comment, kind: 'restore' });
}
