import { canSee } from '../access/scope.ts';
import type { Page, PageSummary, Revision } from '../api/common.ts';
import type { Context } from '../context.ts';
import { readFrontmatter } from '../markdown/index.ts';
import type { PageRow, RevisionRow } from '../store/rows.ts';
import { isoTime } from './dates.ts';

// Rows as callers see them.

export function presentRevision(context: Context, row: RevisionRow): Revision {
  const { path, rev, title, sha256, size, author, comment, via, parentPath, parentRev, purged } =
    row;
  const showsParent =
    parentPath !== null && parentRev !== null && canSee(context, row.parentKey ?? '');
  return {
    path,
    rev,
    title,
    sha256,
    size,
    author,
    comment,
    via,
    time: isoTime(row.time),
    parent: showsParent ? { path: parentPath, rev: parentRev } : null,
    ...(purged && { purged: { ...purged, time: isoTime(purged.time) } }),
  };
}

export interface Version {
  /** The row at the revision's path, whatever its state. */
  page: PageRow;
  revision: RevisionRow;
  content: string;
}

export async function presentPage(
  context: Context,
  { page, revision, content }: Version,
): Promise<Page> {
  const live = page.state === 'live';
  const notices = live ? (await noticesOf(context, [page])).get(page.id) : undefined;
  return {
    ...presentRevision(context, revision),
    content,
    fields: live && page.rev === revision.rev ? page.fields : readFrontmatter(content).fields,
    current_rev: live ? page.rev : null,
    ...(notices && { notices }),
  };
}

export async function summarisePages(context: Context, pages: PageRow[]): Promise<PageSummary[]> {
  const noticed = await noticesOf(
    context,
    pages.filter((page) => page.state === 'live'),
  );
  return pages.map(
    ({ id, path, rev, title, sha256, size, author, time, createdBy, createdAt }) => ({
      path,
      rev,
      title,
      sha256,
      size,
      author,
      time: isoTime(time),
      created_by: createdBy,
      created_at: isoTime(createdAt),
      ...(noticed.has(id) && { notices: noticed.get(id) }),
    }),
  );
}

async function noticesOf(context: Context, pages: PageRow[]): Promise<Map<number, string[]>> {
  const all = new Map<number, string[]>();
  for (const extension of context.extensions) {
    for (const [id, notices] of (await extension.notices?.(context, pages)) ?? []) {
      if (notices.length > 0) all.set(id, [...(all.get(id) ?? []), ...notices]);
    }
  }
  return all;
}
