import * as z from 'zod';
import {
  authorArgument,
  dateArgument,
  fieldsSchema,
  listOf,
  pageSummarySchema,
  paging,
  prefixArgument,
} from './common.ts';
import { LIMITS } from './limits.ts';
import { defineOperation } from './operation.ts';

export const searchHitSchema = pageSummarySchema.extend({
  score: z.number(),
  section: z.string().nullable().describe('The heading above the passage'),
  anchor: z.string().nullable(),
  snippet: z.string(),
  highlights: z
    .array(z.tuple([z.int(), z.int()]))
    .optional()
    .describe('Start and end of each match within the snippet'),
});
export type SearchHit = z.infer<typeof searchHitSchema>;

export const search = defineOperation({
  name: 'search',
  summary: 'Search pages; with no query, list those that pass the filters, newest first',
  role: 'reader',
  input: z.strictObject({
    query: z
      .string()
      .max(LIMITS.queryCharacters)
      .optional()
      .describe('A question, keywords, "a phrase", -excluded'),
    prefix: prefixArgument,
    author: authorArgument.describe('Creator'),
    contributor: authorArgument.describe('Any editor'),
    since: dateArgument.describe('Last changed on or after this ISO date'),
    until: dateArgument.describe('Last changed on or before this ISO date'),
    tags: z.array(z.string()).max(50).optional().describe('All of these'),
    fields: fieldsSchema.optional().describe('Frontmatter values, such as {"status":"active"}'),
    highlight: z.boolean().optional().describe('Give each hit its highlights'),
    partial: z.boolean().optional().describe('The last word is still being typed'),
    ...paging(10, 100),
  }),
  output: listOf(searchHitSchema).extend({
    corrections: z.array(z.object({ from: z.string(), to: z.string() })),
    notices: z.array(z.string()).optional(),
  }),
});
