import * as z from 'zod';
import {
  dateArgument,
  listOf,
  pageSchema,
  pageSummarySchema,
  paging,
  pathArgument,
  prefixArgument,
  refSchema,
  revArgument,
} from './common.ts';
import { defineOperation } from './operation.ts';

/** Names one revision: by number, by date, or neither for the current one. */
export const revisionSelector = {
  path: pathArgument,
  rev: revArgument.optional().describe('A number, or path@rev'),
  at: dateArgument.describe('As of this ISO date or time'),
};

export const getPage = defineOperation({
  name: 'getPage',
  summary: 'Read a page, one of its revisions, or one section',
  role: 'reader',
  input: z.strictObject({
    ...revisionSelector,
    section: z.string().max(2000).optional().describe('A heading, or "A > B"'),
  }),
  output: pageSchema,
});

export const getOutline = defineOperation({
  name: 'getOutline',
  summary: "List a page's headings with the size of each section",
  role: 'reader',
  input: z.strictObject({ ...revisionSelector, ...paging(500) }),
  output: listOf(
    z.object({
      level: z.int(),
      text: z.string(),
      anchor: z.string(),
      line: z.int(),
      size: z.int().describe('Bytes, with subsections'),
    }),
  ).extend({ ...refSchema.shape, title: z.string(), size: z.int() }),
});

export const listPages = defineOperation({
  name: 'listPages',
  summary: 'List pages by path, without their bodies',
  role: 'reader',
  input: z.strictObject({
    prefix: prefixArgument,
    deleted: z.boolean().optional().describe('List deleted pages instead'),
    ...paging(100),
  }),
  output: listOf(pageSummarySchema),
});

export const tree = defineOperation({
  name: 'tree',
  summary: 'List one level of the tree',
  role: 'reader',
  input: z.strictObject({
    path: z.string().optional().describe('Default: the root'),
    ...paging(200),
  }),
  output: listOf(
    z.object({
      path: z.string(),
      name: z.string(),
      title: z.string().nullable().describe('Null for a folder that has no page of its own'),
      rev: z.int().nullable(),
      descendants: z.int().describe('Pages below it'),
    }),
  ).extend({ path: z.string(), pages: z.int().describe('Pages in this whole subtree') }),
});

export const readingOperations = { getPage, getOutline, listPages, tree };
