import { distance } from 'fastest-levenshtein';
import { canSee, visiblePath } from '../access/scope.ts';
import { WikiError } from '../api/errors.ts';
import {
  formatRef,
  keyOf,
  lineageOf,
  nameOf,
  type PagePath,
  parentOf,
  parseRef,
} from '../api/paths.ts';
import type { Context } from '../context.ts';
import { NAME, TITLE } from '../links/facets.ts';
import type { Reader } from '../store/store.ts';
import { isoTime } from './dates.ts';
import type { Version } from './present.ts';

// From a path to its page, and what to say when there is none.

export type Head = NonNullable<Awaited<ReturnType<Reader['head']>>>;

export const isLive = (head: Head | undefined): head is Version =>
  typeof head?.content === 'string';

/** The page that a path names, live or deleted, wherever it has moved. */
export async function followPath(context: Context, name: PagePath, found?: Head): Promise<Head> {
  const head = found ?? (await context.read.head(name.key));
  if (!head) throw await missingPage(context, name);
  if (head.page.movedTo === null) return head;
  const [page] = await context.read.pagesById([head.page.movedTo]);
  // The page was deleted, and another has since moved onto its path.
  if (!page) return { ...head, page: { ...head.page, state: 'deleted', movedTo: null } };
  if (canSee(context, page.key)) return followPath(context, page);
  throw new WikiError(
    'NOT_FOUND',
    `${name.path} was moved beyond this token's reach. Its last revision there is ${formatRef(head.page)}.`,
  );
}

export function requireLive(head: Head): Version {
  const { path, rev, author, time } = head.page;
  if (isLive(head)) return head;
  throw new WikiError(
    'NOT_FOUND',
    `${path} was deleted by ${author} at ${isoTime(time)}. Read or restore its last revision, ${rev}, or create it again.`,
    { deleted: true, path, last_rev: rev },
  );
}

/** The row that a write to this path changes. A write never follows a move: its author must know. */
export async function headToWrite(context: Context, given: string): Promise<Head> {
  const name = visiblePath(context, given);
  const head = await followPath(context, name);
  if (head.page.key === name.key) return head;
  throw new WikiError(
    'CONFLICT',
    `${name.path} has moved to ${head.page.path}, now at revision ${head.page.rev}. Write to that path, or create a new page at this one.`,
    { moved_to: head.page.path, current_rev: head.page.rev },
  );
}

export async function missingPage(context: Context, name: PagePath): Promise<WikiError> {
  const folder = await context.read.node(name.key);
  if (folder) {
    const message = `${name.path} is a folder, with no page of its own. List its tree to see the pages in it.`;
    return new WikiError('NOT_FOUND', message, { folder: true, nearest: [] });
  }
  const cited = parseRef(name.path);
  if (cited && (await context.read.pagesByKey([keyOf(cited.path)])).length > 0) {
    const message = `${name.path} names a revision. Give the path ${cited.path}, and ${cited.rev} as base_rev or rev.`;
    return new WikiError('NOT_FOUND', message, { nearest: [cited.path] });
  }
  const nearest = await nearestPaths(context, name.key);
  const advice =
    nearest.length > 0 ? `Nearest: ${nearest.join(', ')}.` : 'Search for it, or create it.';
  return new WikiError('NOT_FOUND', `There is no page ${name.path}. ${advice}`, { nearest });
}

const NEIGHBOURS = 100;

/** Pages of the same name or title elsewhere, then similar paths among its neighbours. */
async function nearestPaths(context: Context, key: string): Promise<string[]> {
  const { read } = context;
  const named = [
    ...(await read.facetsNamed(NAME, [nameOf(key)])),
    ...(await read.facetsNamed(TITLE, [key])),
  ];
  const namesakes = await read.pagesById(named.slice(0, NEIGHBOURS).map((facet) => facet.pageId));
  // Keys sort as text, so a path misspelt late in its name stands beside the right one.
  const starts = [
    ...lineageOf(key).slice(-3, -1),
    key.slice(0, -2),
    key.slice(0, -nameOf(key).length / 2),
  ];
  const neighbours: PagePath[] = await read.children(parentOf(key), undefined, NEIGHBOURS);
  for (const start of starts) {
    neighbours.push(
      ...(await read.findPages({
        order: 'key',
        after: { key: start.toWellFormed() },
        limit: NEIGHBOURS,
      })),
    );
  }
  const similar = neighbours
    .map((page) => ({ page, apart: distance(key, page.key) }))
    .filter(({ apart }) => apart <= Math.max(1, nameOf(key).length / 2))
    .sort((a, b) => a.apart - b.apart)
    .map(({ page }) => page);
  const visible = [...namesakes, ...similar].filter((page) => canSee(context, page.key));
  return [...new Set(visible.map((page) => page.path))].slice(0, 5);
}
