import * as z from 'zod';
import { canSee, visiblePrefix } from '../access/scope.ts';
import { getLinks, type Link, listBrokenLinks, resolveLinks } from '../api/links.ts';
import { type Context, implement } from '../context.ts';
import { selectVersion } from '../history/versions.ts';
import { parseMarkdown } from '../markdown/index.ts';
import { pacer } from '../pacing.ts';
import { decodeCursor, encodeCursor, pageOf, sliceOf } from '../pages/cursor.ts';
import type { PageRow } from '../store/rows.ts';
import { withBodies } from '../store/scan.ts';
import { catalogue } from './catalogue.ts';
import { destinationOf, namesAFile, type WrittenLink } from './destination.ts';
import { asWritten, LINK, linkValuesToPage } from './facets.ts';

type Placed = WrittenLink & { source: string };

/** Adds where each link leads: `path` is null for what is no page, `page` absent for a broken link. */
async function follow<L extends Placed>(context: Context, links: L[]) {
  const destinations = links.map((link) => destinationOf(link.source, link));
  const pages = catalogue(context);
  await pages.load(destinations.filter((destination) => destination !== undefined));
  const resolve = pages.resolver();
  // A link to a path that a page has left still works, since reading that path leads on.
  const forwardings = pages.forwardings();
  const moved = forwardings.size > 0 ? await context.read.pagesById([...forwardings.values()]) : [];
  const reachable = new Map(
    moved
      .filter((page) => page.state === 'live' && canSee(context, page.key))
      .map((page) => [page.id, page]),
  );
  return links.map((link, index) => {
    const destination = destinations[index];
    const page =
      destination &&
      (resolve(link.source, destination) ??
        reachable.get(forwardings.get(destination.keys[0] ?? '') ?? 0));
    const path = page?.path ?? (destination && !namesAFile(link) ? destination.path : null);
    return { ...link, page, path };
  });
}

/** Each distinct link of a text, at its first line. */
function linksIn(source: string, content: string): (Placed & { line: number })[] {
  const distinct = new Map<string, Placed & { line: number }>();
  for (const link of parseMarkdown(content).links) {
    const identity = `${link.kind === 'wiki'} ${link.target}`;
    if (!distinct.has(identity))
      distinct.set(identity, { ...asWritten(link), source, line: link.line });
  }
  return [...distinct.values()];
}

async function followAllIn(context: Context, holders: PageRow[]) {
  const pause = pacer();
  const links = [];
  for await (const { page: holder, content } of withBodies(context.read, holders)) {
    links.push(linksIn(holder.path, content).map((link) => ({ ...link, holder })));
    await pause();
  }
  return follow(context, links.flat());
}

async function outgoing(context: Context, source: string, content: string): Promise<Link[]> {
  return (await follow(context, linksIn(source, content))).flatMap(
    ({ wiki, target, line, path, page }) =>
      path === null
        ? []
        : { direction: 'out', wiki, target, line, path, title: page?.title ?? null, broken: !page },
  );
}

/** One link for each page that leads here, from the next `limit` pages that might. */
async function incoming(context: Context, page: PageRow, after: string, limit: number) {
  const candidates = await context.read.findPages({
    prefix: context.actor.scope,
    facets: [{ name: LINK, values: await linkValuesToPage(context.read, page) }],
    order: 'key',
    after: { key: after },
    limit: limit + 1,
  });
  const { items, next_cursor } = pageOf(candidates, limit, (last) => last.key);
  const found = new Map<number, Link>();
  for (const { holder, wiki, target, line, ...link } of await followAllIn(context, items)) {
    if (link.page?.id !== page.id || holder.id === page.id || found.has(holder.id)) continue;
    found.set(holder.id, {
      direction: 'in',
      wiki,
      target,
      line,
      path: holder.path,
      title: holder.title,
      broken: false,
    });
  }
  return { items: [...found.values()], next_cursor };
}

/** A number counts outgoing links; a key is the last page looked at for backlinks. */
const linkPosition = z.union([z.int().min(0), z.string()]);

const linksHandler = implement(
  getLinks,
  async (context, { direction, limit, cursor, ...selector }) => {
    const { page, revision, content } = await selectVersion(context, selector);
    const ref = { path: revision.path, rev: revision.rev };
    const position = decodeCursor(cursor, linkPosition) ?? 0;
    const out =
      direction !== 'in' && typeof position === 'number'
        ? sliceOf(await outgoing(context, ref.path, content), position, limit, (next) => next)
        : { items: [], next_cursor: null };
    if (direction === 'out' || out.next_cursor || page.state !== 'live') return { ...ref, ...out };
    const room = limit - out.items.length;
    if (room === 0) return { ...ref, ...out, next_cursor: encodeCursor('') };
    const back = await incoming(context, page, typeof position === 'string' ? position : '', room);
    return { ...ref, items: [...out.items, ...back.items], next_cursor: back.next_cursor };
  },
);

const resolveHandler = implement(resolveLinks, async (context, { path: source, links }) => {
  const followed = await follow(
    context,
    links.map((link) => ({ ...link, source })),
  );
  return {
    targets: followed.map(({ path, page }) => (path === null ? null : { path, broken: !page })),
  };
});

const brokenHandler = implement(listBrokenLinks, async (context, { prefix, limit, cursor }) => {
  const after = { key: decodeCursor(cursor, z.string()) ?? '' };
  const rows = await context.read.findPages({
    prefix: visiblePrefix(context, prefix),
    order: 'key',
    after,
    limit: limit + 1,
  });
  const { items, next_cursor } = pageOf(rows, limit, (last) => last.key);
  const broken = (await followAllIn(context, items)).filter(
    (link) => link.path !== null && !link.page,
  );
  return {
    items: broken.map(({ holder: { path, rev }, wiki, target, line }) => ({
      path,
      rev,
      wiki,
      target,
      line,
    })),
    next_cursor,
  };
});

export const linkHandlers = [linksHandler, resolveHandler, brokenHandler];
