import { canSee, visiblePath } from '../access/scope.ts';
import { type Ref, revNumber } from '../api/common.ts';
import { WikiError } from '../api/errors.ts';
import { formatRef, type PagePath, parsePath, parseRef } from '../api/paths.ts';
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
  const cited = await citedIn(context, path);
  if (cited)
    return selectVersion(context, {
      path: cited.path,
      rev: at === undefined ? (rev ?? cited.rev) : undefined,
      at,
    });
  const name = visiblePath(context, path);
  if (rev !== undefined) return numberedVersion(context, name, rev);
  const found = await context.read.head(name.key);
  if (at !== undefined) return datedVersion(context, name, found, parseDate(at, 'end'));
  return requireLive(await followPath(context, name, found));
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

/** The last revision written at a path by then. Times rise with numbers, so it halves its way there. */
async function lastWrittenBy({ read }: Context, head: Head, time: number) {
  let found: RevisionRow | undefined;
  for (let [low, high] = [1, head.page.rev]; low <= high; ) {
    const middle = Math.ceil((low + high) / 2);
    const [revision] = await read.revisions(head.page.key, middle, 1);
    if (revision && revision.time > time) high = revision.rev - 1;
    else [found, low] = [revision, middle + 1];
  }
  return found;
}

/** What stood at the path then; failing that, the page that it now leads to, wherever that stood. */
async function datedVersion(
  context: Context,
  name: PagePath,
  found: Head | undefined,
  time: number,
): Promise<Version> {
  const stood = (revision: RevisionRow) => revision.leftAt === null || revision.leftAt > time;
  const own = found && (await lastWrittenBy(context, found, time));
  if (own && stood(own)) return numberedVersion(context, own, own.rev);
  for await (const revision of visibleAncestry(
    context,
    (await followPath(context, name, found)).revision,
  )) {
    if (revision.time > time) continue;
    if (stood(revision)) return numberedVersion(context, revision, revision.rev);
    break;
  }
  throw new WikiError(
    'NOT_FOUND',
    `${name.path} did not exist at ${isoTime(time)}. List its revisions to see when it did.`,
  );
}

/** Results cite `path@rev`, so readers accept it as a path wherever no page has that very name. */
export async function citedIn(context: Context, path: string): Promise<Ref | undefined> {
  const { key, path: spelt } = parsePath(path);
  const cited = parseRef(spelt);
  const taken = cited && canSee(context, key) && (await context.read.pagesByKey([key])).length > 0;
  return taken ? undefined : cited;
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
