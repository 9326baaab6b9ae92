import { visiblePath } from '../access/scope.ts';
import { revNumber } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { formatRef, type PagePath, parseRef } from '../api/paths.ts';
import type { Context } from '../context.ts';
import { isoTime, parseDate } from '../pages/dates.ts';
import { sha256Of } from '../pages/digest.ts';
import { followPath, type Head, isLive, missingPage, requireLive } from '../pages/locate.ts';
import type { Version } from '../pages/present.ts';
import type { RevisionRow } from '../store/rows.ts';
import { visibleAncestry } from './ancestry.ts';

// From a path with a number or a date to the text that it names.

export interface Selector {
  path: string;
  rev?: number | string;
  at?: string;
}

export async function selectVersion(
  context: Context,
  { path, rev, at }: Selector,
): Promise<Version> {
  if (rev !== undefined && at !== undefined)
    throw new WikiError('VALIDATION', 'Give rev or at, not both.');
  const name = visiblePath(context, path);
  if (rev !== undefined) return numberedVersion(context, name, rev);
  const found = await context.read.head(name.key);
  // Results cite `path@rev`, so it is accepted wherever no page has that very name.
  const cited = found || at !== undefined ? undefined : parseRef(name.path);
  if (cited) return selectVersion(context, cited);
  const head = await followPath(context, name, found);
  return at === undefined ? requireLive(head) : datedVersion(context, head, parseDate(at, 'end'));
}

/** A bare number is the path's own; `path@rev` may name another path. */
export async function numberedVersion(
  context: Context,
  own: PagePath,
  given: number | string,
): Promise<Version> {
  const cited = typeof given === 'string' ? parseRef(given) : undefined;
  const name = cited ? visiblePath(context, cited.path) : own;
  const rev = revNumber.safeParse(cited?.rev ?? Number(given)).data;
  if (rev === undefined) {
    throw new WikiError(
      'VALIDATION',
      `${JSON.stringify(String(given).slice(0, 600))} names no revision. Give a number from 1, or path@rev.`,
    );
  }
  const head = await context.read.head(name.key);
  if (!head) throw await missingPage(context, name);
  const [revision] =
    rev === head.page.rev ? [head.revision] : await context.read.revisions(name.key, rev, 1);
  if (revision?.rev !== rev) {
    throw new WikiError(
      'NOT_FOUND',
      `There is no ${formatRef({ path: name.path, rev })}; the newest at that path is ${head.page.rev}. List its revisions: one from before a move is named by its old path.`,
    );
  }
  return { page: head.page, revision, content: await contentOf(context, revision, head) };
}

async function datedVersion(context: Context, head: Head, time: number): Promise<Version> {
  for await (const revision of visibleAncestry(context, head.revision)) {
    if (revision.time > time) continue;
    if (revision.deletedAt !== null && revision.deletedAt <= time) break;
    return numberedVersion(context, revision, revision.rev);
  }
  throw new WikiError(
    'NOT_FOUND',
    `${head.page.path} did not exist at ${isoTime(time)}. List its revisions to see when it did.`,
  );
}

/** `head` is the state of the revision's path, read before; a body leaves it only for the archive. */
export async function contentOf(
  context: Context,
  revision: RevisionRow,
  head?: Head,
): Promise<string> {
  if (isLive(head) && head.revision.key === revision.key && head.revision.rev === revision.rev)
    return head.content;
  const { purged, location } = revision;
  if (purged) {
    throw new WikiError(
      'PURGED',
      `${formatRef(revision)} was purged by ${purged.by} at ${isoTime(purged.time)}: ${purged.reason}`,
    );
  }
  const bytes = await context.archive.get(location);
  if (bytes && sha256Of(bytes) === revision.sha256) return bytes.toString();
  throw new WikiError(
    'CORRUPT',
    `The file of ${formatRef(revision)}, revisions/${location}, ${bytes ? 'does not match its hash' : 'is missing'}. Put it back from a backup.`,
  );
}
