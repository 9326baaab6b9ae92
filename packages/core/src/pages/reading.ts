import * as z from 'zod';
import { visiblePrefix } from '../access/scope.ts';
import {
  formatRef,
  keyOf,
  lineageOf,
  nameOf,
  parentOf,
  parsePath,
  parsePrefix,
} from '../api/paths.ts';
import { getOutline, getPage, listPages, tree } from '../api/reading.ts';
import { implement } from '../context.ts';
import { selectVersion } from '../history/versions.ts';
import { findSection, parseMarkdown } from '../markdown/index.ts';
import { decodeCursor, pageOf, placeInRevision, sliceOf } from './cursor.ts';
import { missingPage } from './locate.ts';
import { presentPage, summarisePages } from './present.ts';

const pageHandler = implement(getPage, async (context, input) => {
  const version = await selectVersion(context, input);
  const page = await presentPage(context, version);
  const asked = parsePath(input.path);
  const ledHere = asked.key !== version.page.key && asked.key !== keyOf(formatRef(page));
  if (ledHere && input.rev === undefined && input.at === undefined) page.moved_from = asked.path;
  if (input.section === undefined) return page;
  const { start, end, text } = findSection(parseMarkdown(page.content), input.section);
  return { ...page, content: page.content.slice(start, end), section: text };
});

const outlineHandler = implement(getOutline, async (context, input) => {
  const [ref, offset = 0] = decodeCursor(input.cursor, placeInRevision) ?? [];
  const { revision, content } = await selectVersion(
    context,
    ref ? { path: input.path, rev: ref } : input,
  );
  const { path, rev, title, size } = revision;
  const { headings } = parseMarkdown(content);
  const { items, next_cursor } = sliceOf(headings, offset, input.limit, (next) => [
    formatRef(revision),
    next,
  ]);
  return {
    path,
    rev,
    title,
    size,
    next_cursor,
    items: items.map(({ level, text, anchor, line, start, end }) => ({
      level,
      text,
      anchor,
      line,
      size: Buffer.byteLength(content.slice(start, end)),
    })),
  };
});

const listHandler = implement(listPages, async (context, { prefix, deleted, limit, cursor }) => {
  const after = decodeCursor(cursor, z.string());
  const rows = await context.read.findPages({
    state: deleted ? 'deleted' : 'live',
    prefix: visiblePrefix(context, prefix),
    order: 'key',
    after: after === undefined ? undefined : { key: after },
    limit: limit + 1,
  });
  const { items, next_cursor } = pageOf(rows, limit, (last) => last.key);
  return { items: await summarisePages(context, items), next_cursor };
});

const treeHandler = implement(tree, async (context, { path, limit, cursor }) => {
  const { read, actor } = context;
  const asked = parsePrefix(path);
  const visible = visiblePrefix(context, path);
  const node = await read.node(visible);
  if (!node && visible !== (actor.scope ?? '')) throw await missingPage(context, asked);
  if (!node) return { path: asked.path, pages: 0, items: [], next_cursor: null };

  // Above a token's subtree there is only the way down to it.
  const children =
    visible === asked.key
      ? await read.children(visible, decodeCursor(cursor, z.string()), limit + 1)
      : lineageOf(node.path)
          .map((folder) => ({ ...node, key: keyOf(folder), path: folder }))
          .filter(({ key }) => key !== '' && parentOf(key) === asked.key);
  const { items, next_cursor } = pageOf(children, limit, (last) => last.key);
  const rows = await read.pagesByKey(
    items.map((child) => child.key).filter((key) => key.length >= visible.length),
  );
  const live = new Map(rows.filter((row) => row.state === 'live').map((row) => [row.key, row]));
  return {
    path: visible === asked.key ? node.path : asked.path,
    pages: node.pages,
    next_cursor,
    items: items.map((child) => {
      const page = live.get(child.key);
      const { path } = page ?? child;
      const descendants = child.pages - (page ? 1 : 0);
      return {
        path,
        name: nameOf(path),
        title: page?.title ?? null,
        rev: page?.rev ?? null,
        descendants,
      };
    }),
  };
});

export const readingHandlers = [pageHandler, outlineHandler, listHandler, treeHandler];
