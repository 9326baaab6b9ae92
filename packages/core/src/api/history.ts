import * as z from 'zod';
import {
  authorArgument,
  listOf,
  paging,
  pathArgument,
  prefixArgument,
  refSchema,
  revArgument,
  revisionSchema,
} from './common.ts';
import { DOORS, defineOperation } from './operation.ts';
import { revisionSelector } from './reading.ts';

export const listRevisions = defineOperation({
  name: 'listRevisions',
  summary: "List a page's revisions, newest first, across moves",
  role: 'reader',
  input: z.strictObject({ path: pathArgument, ...paging(50) }),
  output: listOf(
    revisionSchema.extend({
      earlier: refSchema
        .optional()
        .describe('What stood at this path before, with a history of its own'),
    }),
  ).extend({
    path: z.string(),
    current_rev: z.int().nullable().describe('Null when the page is deleted'),
  }),
});

export const diffLineSchema = z.object({
  type: z.enum(['context', 'added', 'removed']),
  text: z.string().describe('Without its line feed'),
  old_line: z.int().nullable(),
  new_line: z.int().nullable(),
  no_newline: z.literal(true).optional(),
});
export type DiffLine = z.infer<typeof diffLineSchema>;

export const diff = defineOperation({
  name: 'diff',
  summary: 'Compare two revisions',
  role: 'reader',
  input: z.strictObject({
    path: pathArgument,
    from: revArgument.optional().describe('A number or path@rev; default: the one before `to`'),
    to: revArgument.optional().describe('Default: current'),
    format: z.enum(['unified', 'lines', 'stat']).default('unified'),
  }),
  output: z.object({
    from: refSchema.describe('Revision 0 is the empty text before the first revision'),
    to: refSchema,
    added: z.int(),
    removed: z.int(),
    patch: z.string().optional().describe('With format=unified'),
    hunks: z.array(z.array(diffLineSchema)).optional().describe('With format=lines'),
  }),
});

export const getBlame = defineOperation({
  name: 'getBlame',
  summary: 'Say which revision wrote each run of lines, across moves',
  role: 'reader',
  input: z.strictObject({ ...revisionSelector, ...paging(200) }),
  output: listOf(
    revisionSchema
      .pick({ path: true, rev: true, author: true, comment: true, time: true })
      .extend({ line: z.int(), lines: z.array(z.string()) }),
  ).extend(refSchema.shape),
});

export const CHANGE_KINDS = ['create', 'update', 'delete', 'move', 'restore', 'purge'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export const changeSchema = refSchema.extend({
  seq: z.int(),
  kind: z.enum(CHANGE_KINDS),
  from: z.string().optional().describe('The old path of a moved page'),
  title: z.string(),
  sha256: z.string(),
  author: z.string(),
  comment: z.string(),
  via: z.enum(DOORS),
  time: z.string(),
});
export type Change = z.infer<typeof changeSchema>;

export const listChanges = defineOperation({
  name: 'listChanges',
  summary: 'Follow every change in commit order',
  role: 'reader',
  input: z.strictObject({
    prefix: prefixArgument,
    author: authorArgument,
    order: z.enum(['oldest', 'newest']).default('oldest').describe('Which come first'),
    ...paging(50),
  }),
  output: listOf(changeSchema).extend({
    cursor: z.string().describe('Pass it later, oldest first, for what has happened since'),
  }),
});

export const listAuthors = defineOperation({
  name: 'listAuthors',
  summary: 'List authors by name, with the number of revisions that each wrote',
  role: 'reader',
  input: z.strictObject({ prefix: prefixArgument, ...paging(100) }),
  output: listOf(z.object({ author: z.string(), edits: z.int() })),
});

export const historyOperations = { listRevisions, diff, getBlame, listChanges, listAuthors };
