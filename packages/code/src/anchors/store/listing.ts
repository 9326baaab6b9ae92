import { type OutputOf, type ParsedInputOf, WikiError } from '@wiki/core/api';
import {
  type Context,
  canSee,
  decodeCursor,
  headToWrite,
  type PageRow,
  pageOf,
  requireLive,
  transact,
  visiblePath,
  visiblePrefix,
} from '@wiki/core/extend';
import * as z from 'zod';
import type { anchorOperations } from '../api.ts';
import { anchoredPages, hashed, ledgers, notesOf, saveLedger, settled } from './ledger.ts';
import type { AnchorOptions } from './options.ts';

type Operations = typeof anchorOperations;
type Query = ParsedInputOf<Operations['listAnchors']>;
type InRepository = ParsedInputOf<Operations['listAnchorTexts']>;

async function filedUnder(options: AnchorOptions, context: Context, query: InRepository) {
  const rows = await anchoredPages.scan(context.read, {
    startsWith: `${await options.repositoryNamed(context, query.repo)}/`,
    after: decodeCursor(query.cursor, z.string()),
    limit: query.limit + 1,
  });
  const { items, next_cursor } = pageOf(rows, query.limit, (last) => last.key);
  return { items: items.map(({ value }) => value), next_cursor };
}

async function pagesFor(
  options: AnchorOptions,
  context: Context,
  { paths, prefix, repo, anchors, limit, cursor }: Query,
): Promise<{ items: PageRow[]; next_cursor: string | null }> {
  const { read } = context;
  if (paths) {
    const keys = paths.map((path) => visiblePath(context, path).key);
    return { items: await read.pagesByKey(keys), next_cursor: null };
  }
  if (prefix !== undefined) {
    const after = decodeCursor(cursor, z.string());
    const rows = await read.findPages({
      prefix: visiblePrefix(context, prefix),
      order: 'key',
      after: after === undefined ? undefined : { key: after },
      limit: limit + 1,
    });
    if (rows.length === 0 && after === undefined) requireLive(await headToWrite(context, prefix));
    return pageOf(rows, limit, (last) => last.key);
  }
  const { items, next_cursor } = await filedUnder(options, context, { repo, limit, cursor });
  const wanted = anchors && new Set(anchors);
  const filed = items.filter((one) => !wanted || one.anchors.some((text) => wanted.has(text)));
  return { items: await read.pagesById(filed.map(({ id }) => id)), next_cursor };
}

export async function listAnchorTexts(
  options: AnchorOptions,
  context: Context,
  query: InRepository,
): Promise<OutputOf<Operations['listAnchorTexts']>> {
  const { items, next_cursor } = await filedUnder(options, context, query);
  const pages = context.actor.scope ? await context.read.pagesById(items.map(({ id }) => id)) : [];
  const hidden = new Set(pages.filter(({ key }) => !canSee(context, key)).map(({ id }) => id));
  const texts = items.flatMap(({ id, anchors }) => (hidden.has(id) ? [] : anchors));
  return { items: [...new Set(texts)], next_cursor };
}

export async function listNotes(
  options: AnchorOptions,
  context: Context,
  query: Query,
): Promise<OutputOf<Operations['listAnchors']>> {
  const { items, next_cursor } = await pagesFor(options, context, query);
  const visible = items.filter((page) => canSee(context, page.key));
  return { items: [...(await notesOf(options, context.read, visible)).values()], next_cursor };
}

/** Takes a baseline only where a revision asked for one, and only once. */
export const recordBaselines = (
  options: AnchorOptions,
  context: Context,
  { path, rev, repo, baselines }: ParsedInputOf<Operations['recordAnchors']>,
) =>
  transact(context, async (transaction) => {
    const { page } = requireLive(await headToWrite(transaction, path));
    const name = await options.repositoryNamed(transaction, repo);
    const kept = await ledgers.get(transaction.read, String(page.id));
    const awaited = Object.entries(kept?.entries ?? {}).filter(([, one]) => one.awaitedBy === rev);
    if (!kept || awaited.length === 0) return { recorded: 0 };
    if ((kept.repo ?? name) !== name)
      throw new WikiError('CONFLICT', `${page.path} is anchored in ${kept.repo}, not in ${name}.`);
    const given = new Map(baselines.map(({ anchor, baseline }) => [hashed(anchor), baseline]));
    const entries = { ...kept.entries };
    for (const [key, entry] of awaited) entries[key] = settled(entry, given.get(key));
    await saveLedger(transaction.write, page, { ...kept, repo: name, entries }, kept);
    return { recorded: awaited.filter(([key]) => given.has(key)).length };
  });
