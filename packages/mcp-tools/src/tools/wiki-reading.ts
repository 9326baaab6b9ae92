import { formatRef, operations, type SearchHit, WikiError } from '@wiki/core/api';
import * as z from 'zod';
import { fitList } from '../budget.ts';
import { defineTool } from '../tool.ts';
import { count, facts, noticesOf, oneLine } from '../wording.ts';
import { pageViews } from './page-views.ts';

const { getPage, getOutline, getLinks, getBlame, listPages, search, tree } = operations;

function hitLines(hit: SearchHit): string[] {
  const section = hit.section && hit.section !== hit.title && `§ ${oneLine(hit.section, 60)}`;
  const heading = facts(formatRef(hit), oneLine(hit.title, 70), section, noticesOf(hit));
  return hit.snippet ? [heading, `  ${oneLine(hit.snippet, 240)}`] : [heading];
}

export const readingTools = [
  defineTool({
    name: 'wiki_search',
    title: 'Search the wiki',
    description:
      'Ranked search by question, keywords, identifier or file path. Each hit gives path@rev, the section and the matching passage. Filters also work with no query.',
    input: search.input.omit({ partial: true, highlight: true }),
    operations: [search],
    run: (wiki, input) =>
      fitList(
        input.limit,
        (limit) => wiki.call(search, { ...input, limit }),
        ({ items, corrections, notices = [] }) => [
          ...corrections.map(({ from, to }) => `Nothing matches "${from}"; corrected to "${to}".`),
          ...notices,
          ...(items.length > 0
            ? items.flatMap(hitLines)
            : ['No pages match. Try other words or fewer filters.']),
        ],
      ),
  }),

  defineTool({
    name: 'wiki_get_page',
    title: 'Read a page',
    description:
      'Read a page, an old revision or one section. The first line gives path@rev; the text follows a blank line. For a long page, read the outline first.',
    input: getPage.input.extend({
      view: z.enum(['content', 'outline', 'links', 'blame']).default('content'),
      offset: z.int().min(0).optional().describe('Where to go on after a cut'),
      cursor: getOutline.input.shape.cursor,
    }),
    operations: [getPage, getOutline, getLinks, getBlame],
    run(wiki, { view, ...request }) {
      if (view !== 'content' && (request.section !== undefined || request.offset)) {
        throw new WikiError('VALIDATION', 'section and offset go with the content view.');
      }
      return pageViews[view](wiki, request);
    },
  }),

  defineTool({
    name: 'wiki_list_pages',
    title: 'List pages',
    description: 'List pages by path, without their text.',
    input: listPages.input,
    operations: [listPages],
    run: (wiki, input) =>
      fitList(
        input.limit,
        (limit) => wiki.call(listPages, { ...input, limit }),
        ({ items }) =>
          items.length > 0
            ? items.map((page) => facts(formatRef(page), oneLine(page.title, 100), noticesOf(page)))
            : ['No pages.'],
      ),
  }),

  defineTool({
    name: 'wiki_tree',
    title: 'Browse the tree',
    description: 'List one level of the tree, with the number of pages below each entry.',
    input: tree.input,
    operations: [tree],
    run: (wiki, input) =>
      fitList(
        input.limit,
        (limit) => wiki.call(tree, { ...input, limit }),
        ({ path, pages, items }) => [
          facts(path || '/', count(pages, 'page')),
          ...items.map(({ path, rev, title, descendants }) =>
            facts(
              rev === null ? `${path}/` : formatRef({ path, rev }),
              title && oneLine(title, 100),
              descendants > 0 && `${count(descendants, 'page')} below`,
            ),
          ),
        ],
      ),
  }),
];
