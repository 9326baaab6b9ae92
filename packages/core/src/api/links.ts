import * as z from 'zod';
import { listOf, paging, prefixArgument, refSchema } from './common.ts';
import { LIMITS } from './limits.ts';
import { defineOperation } from './operation.ts';
import { revisionSelector } from './reading.ts';

const linkTarget = z.object({
  wiki: z.boolean().describe('True for [[…]]'),
  target: z.string().describe('As written, without the #heading'),
});

export const linkSchema = linkTarget.extend({
  direction: z.enum(['out', 'in']),
  path: z.string().describe('The other page; for a broken link, where it would be'),
  title: z.string().nullable(),
  broken: z.boolean(),
  line: z.int().describe('In the page that holds the link'),
});
export type Link = z.infer<typeof linkSchema>;

export const getLinks = defineOperation({
  name: 'getLinks',
  summary: "List a page's links to other pages, broken ones included, then its backlinks",
  role: 'reader',
  input: z.strictObject({
    ...revisionSelector,
    direction: z.enum(['both', 'out', 'in']).default('both'),
    ...paging(200),
  }),
  output: listOf(linkSchema).extend(refSchema.shape),
});

export const resolveLinks = defineOperation({
  name: 'resolveLinks',
  summary: 'Say where links would lead if the page at a path held them',
  role: 'reader',
  input: z.strictObject({ path: z.string(), links: z.array(linkTarget).max(LIMITS.batchItems) }),
  output: z.object({
    targets: z
      .array(z.object({ path: z.string(), broken: z.boolean() }).nullable())
      .describe('In the order given; null for what is no page, such as a URL or an image'),
  }),
});

export const listBrokenLinks = defineOperation({
  name: 'listBrokenLinks',
  summary: 'List links that lead to no page; `limit` counts the pages looked at',
  role: 'reader',
  input: z.strictObject({ prefix: prefixArgument, ...paging(200) }),
  output: listOf(refSchema.extend({ ...linkTarget.shape, line: z.int() })),
});

export const linkOperations = { getLinks, resolveLinks, listBrokenLinks };
