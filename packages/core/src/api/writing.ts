import * as z from 'zod';
import {
  attribution,
  fieldsSchema,
  pathArgument,
  refSchema,
  revArgument,
  revNumber,
  savedPageSchema,
} from './common.ts';
import { LIMITS } from './limits.ts';
import { defineOperation } from './operation.ts';

const baseRev = revNumber.optional().describe('The revision that you read');
const allowSecrets = {
  allow_secrets: z.boolean().optional().describe('Save a credential on purpose; people only'),
};

export const createPage = defineOperation({
  name: 'createPage',
  summary: 'Create a page',
  role: 'agent',
  input: z.strictObject({
    path: pathArgument,
    content: z.string().describe('Markdown'),
    ...attribution,
    ...allowSecrets,
  }),
  output: savedPageSchema,
});

export const updatePage = defineOperation({
  name: 'updatePage',
  summary: 'Change a page: whole, one section, by exact replacements, by appending, or its fields',
  role: 'agent',
  input: z.strictObject({
    path: pathArgument,
    content: z.string().optional().describe('New text of the page or section; needs base_rev'),
    base_rev: baseRev,
    section: z.string().max(2000).optional().describe('A heading, or "A > B"'),
    edits: z
      .array(z.strictObject({ old: z.string().min(1), new: z.string() }))
      .min(1)
      .max(LIMITS.batchItems)
      .optional()
      .describe('Exact replacements; each old must match once'),
    append: z.string().optional().describe('Text for the end of the page or section'),
    fields: fieldsSchema.optional().describe('Frontmatter to set; null removes a field'),
    merge: z.boolean().optional().describe('If base_rev is stale, merge when nothing overlaps'),
    ...attribution,
    ...allowSecrets,
  }),
  output: savedPageSchema,
});

export const deletePage = defineOperation({
  name: 'deletePage',
  summary: 'Delete a page, keeping its history and its children',
  role: 'agent',
  input: z.strictObject({ path: pathArgument, base_rev: baseRev, ...attribution }),
  output: refSchema,
});

export const restoreRevision = defineOperation({
  name: 'restoreRevision',
  summary: 'Save an old revision as the newest, reviving the page if it was deleted',
  role: 'agent',
  input: z.strictObject({
    path: pathArgument,
    rev: revArgument.describe('A number, or path@rev'),
    base_rev: baseRev,
    ...attribution,
    ...allowSecrets,
  }),
  output: savedPageSchema,
});

export const movePage = defineOperation({
  name: 'movePage',
  summary: 'Move a page or folder with everything below it, and repoint links',
  role: 'agent',
  input: z.strictObject({
    from: z.string(),
    to: z.string(),
    dry_run: z.boolean().optional().describe('Only report what would change'),
    ...attribution,
  }),
  output: z.object({
    dry_run: z.boolean(),
    moved: z.array(refSchema.extend({ from: z.string() })),
    relinked: z.array(
      refSchema.extend({
        links: z.array(z.object({ line: z.int(), before: z.string(), after: z.string() })),
      }),
    ),
  }),
});

const step = <Op extends string, Shape extends z.ZodRawShape>(op: Op, input: z.ZodObject<Shape>) =>
  z.strictObject({ op: z.literal(op), ...input.shape });

export const batch = defineOperation({
  name: 'batch',
  summary: 'Apply several writes in order, all or none',
  role: 'agent',
  input: z.strictObject({
    operations: z
      .array(
        z.discriminatedUnion('op', [
          step('create', createPage.input),
          step('update', updatePage.input),
          step('delete', deletePage.input),
          step('restore', restoreRevision.input),
          step('move', movePage.input.omit({ dry_run: true })),
        ]),
      )
      .min(1)
      .max(LIMITS.batchItems),
    ...attribution,
  }),
  output: z.object({
    results: z.array(z.object({ op: z.string(), written: z.array(refSchema) })),
  }),
});

export const importPages = defineOperation({
  name: 'importPages',
  summary: 'Save files as pages, leaving alone those changed in the wiki since they were imported',
  role: 'editor',
  input: z.strictObject({
    pages: z
      .array(z.strictObject({ path: pathArgument, content: z.string() }))
      .max(LIMITS.batchItems),
    overwrite: z.boolean().optional(),
    ...attribution,
  }),
  output: z.object({
    results: z.array(
      z.object({
        path: z.string(),
        outcome: z.enum(['created', 'updated', 'unchanged', 'left_out']),
        messages: z.array(z.string()).describe('Why it was left out, or warnings'),
      }),
    ),
  }),
});

export const writingOperations = {
  createPage,
  updatePage,
  deletePage,
  restoreRevision,
  movePage,
  batch,
  importPages,
};
