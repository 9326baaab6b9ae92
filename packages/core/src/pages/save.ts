import { type Attribution, authorOf } from '../access/authorship.ts';
import type { ChangeKind } from '../api/history.ts';
import type { PagePath } from '../api/paths.ts';
import type { PageChange } from '../context.ts';
import { archiveLocation } from '../folders/file-names.ts';
import { contributorsOf } from '../history/ancestry.ts';
import { screenForSecrets, screenRecord } from '../secrets/screen.ts';
import type { PageRow, RevisionRow } from '../store/rows.ts';
import { type Digest, digestPage } from './digest.ts';
import { type Head, isLive } from './locate.ts';
import type { Version } from './present.ts';
import type { Transaction } from './transaction.ts';

// Every revision and every deletion is written here.

export interface Save extends Attribution {
  kind: Exclude<PageChange['kind'], 'delete'>;
  name: PagePath;
  content: string;
  /** The content's, if the caller has worked it out already. */
  digest?: Digest;
  /** The page that gets the revision: the row at `name`, or for a move the row that comes there. */
  head: Head | undefined;
  /** For a move. Otherwise the path's next number. */
  rev?: number;
  allow_secrets?: boolean;
}

export async function saveRevision(
  transaction: Transaction,
  save: Save,
): Promise<Version & { warnings: string[] }> {
  const { write, derived, time } = transaction;
  const { kind, head, content, digest = digestPage(save.name.path, content) } = save;
  const { title, sha256, size, fields, problem } = digest;
  const { key, path } = save.name;
  const author = authorOf(transaction, save.author);
  const before = isLive(head) ? head : undefined;
  const warnings = await screenForSecrets(transaction, save, before?.content);
  if (problem) warnings.push(`The frontmatter was saved but cannot be read: ${problem}`);

  // The history of a page that moved away went with it.
  const parent = head?.page.state === 'moved' ? undefined : head?.revision;
  const origin = before || kind === 'restore' ? head?.page : undefined;
  const facts = {
    key,
    path,
    rev: save.rev ?? (head?.page.rev ?? 0) + 1,
    title,
    sha256,
    size,
    author,
    time,
  };
  const row: Omit<PageRow, 'id'> = {
    ...facts,
    state: 'live',
    movedTo: null,
    createdBy: origin?.createdBy ?? author,
    createdAt: origin?.createdAt ?? time,
    fields,
  };
  const page = { ...row, id: head?.page.id ?? (await write.insertPage(row)) };
  if (head) await write.updatePage(page);
  await write.setBody(page.id, content);
  if (before) transaction.displaced.set(before.revision.location, before.content);

  const revision: RevisionRow = {
    ...facts,
    parentKey: parent?.key ?? null,
    parentPath: parent?.path ?? null,
    parentRev: parent?.rev ?? null,
    comment: save.comment ?? '',
    via: transaction.actor.via,
    location: archiveLocation(key, facts.rev),
    leftAt: null,
    purged: null,
  };
  await write.insertRevision(revision);
  const feedKind = kind === 'move' || kind === 'restore' ? kind : before ? 'update' : 'create';
  await announce(transaction, feedKind, revision, save, kind === 'move' ? before?.page : undefined);

  if (before && kind === 'move') derived.countPage(before.page.path, -1);
  if (!before || kind === 'move') derived.countPage(path, 1);
  derived.countEdit(key, author);
  const authors = !before && parent ? await contributorsOf(write, revision) : [author];
  await derived.index(page, digest, authors, before !== undefined);

  warnings.push(
    ...(await consultExtensions(transaction, { kind, before, after: { page, content } })),
  );
  return { page, revision, content, warnings };
}

export async function removePage(
  transaction: Transaction,
  { page, revision, content }: Version,
  by: Attribution,
): Promise<void> {
  const { write, derived, time } = transaction;
  const author = authorOf(transaction, by.author);
  transaction.displaced.set(revision.location, content);
  await write.setBody(page.id, null);
  await write.updatePage({ ...page, state: 'deleted', author, time, fields: {} });
  await write.updateRevision({ ...revision, leftAt: time });
  await announce(transaction, 'delete', revision, by);
  derived.countPage(page.path, -1);
  await derived.unindex(page.id);
  await consultExtensions(transaction, { kind: 'delete', before: { page, content } });
}

/** Adds an entry to the feed of changes. */
export async function announce(
  transaction: Transaction,
  kind: ChangeKind,
  { key, path, rev, sha256 }: RevisionRow,
  by: Attribution,
  from?: PagePath,
): Promise<void> {
  await screenRecord(path, by.author ?? '', by.comment ?? '');
  await transaction.write.insertChange({
    kind,
    key,
    path,
    rev,
    sha256,
    fromKey: from?.key ?? null,
    fromPath: from?.path ?? null,
    author: authorOf(transaction, by.author),
    comment: by.comment ?? '',
    via: transaction.actor.via,
    time: transaction.time,
  });
}

async function consultExtensions(transaction: Transaction, change: PageChange): Promise<string[]> {
  const warnings: string[] = [];
  for (const extension of transaction.extensions) {
    warnings.push(...((await extension.onChange?.(transaction, change)) ?? []));
  }
  return warnings;
}
