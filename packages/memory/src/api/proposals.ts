import {
  attribution,
  defineOperation,
  fieldsSchema,
  listOf,
  paging,
  revNumber,
} from '@wiki/core/api';
import * as z from 'zod';
import { excerptedSchema, receiptSchema } from './records.ts';
import { repoArgument } from './repositories.ts';

/** Without `base_rev`, a new page. With it, whichever of the rest are given, in this order. */
export const pageChangeSchema = z.strictObject({
  path: z.string(),
  base_rev: revNumber.optional(),
  content: z.string().optional(),
  edits: z
    .array(z.strictObject({ old: z.string().min(1), new: z.string() }))
    .max(100)
    .optional(),
  fields: fieldsSchema.optional(),
  append: z.string().optional(),
});
export type PlannedChange = z.infer<typeof pageChangeSchema>;

export const listProposals = defineOperation({
  name: 'listProposals',
  summary: 'List proposals, newest first',
  role: 'reader',
  input: z.strictObject({
    repo: repoArgument.describe('Default: every repository, and personal'),
    status: z.enum(['pending', 'accepted', 'rejected']).default('pending'),
    ...paging(50, 200),
  }),
  output: listOf(excerptedSchema),
});

export const proposalSchema = excerptedSchema.extend({
  changes: z
    .array(
      z.object({
        path: z.string(),
        base_rev: z.int().nullable().describe('Null for a new page'),
        added: z.int(),
        removed: z.int(),
        patch: z.string().describe('A unified diff'),
        conflict: z.string().nullable().describe('Why it can no longer be applied'),
      }),
    )
    .describe('Empty once it is decided'),
});
export type Proposal = z.infer<typeof proposalSchema>;

export const getProposal = defineOperation({
  name: 'getProposal',
  summary: 'Show a proposal with the diffs that accepting it would make',
  role: 'reader',
  input: z.strictObject({ path: z.string() }),
  output: proposalSchema,
});

export const decideProposal = defineOperation({
  name: 'decideProposal',
  summary: 'Accept or reject a proposal. That takes a person, but a proposer may reject its own',
  role: 'agent',
  input: z.strictObject({
    path: z.string(),
    decision: z.enum(['accept', 'reject']),
    rev: revNumber
      .optional()
      .describe('The revision that was shown; default for accepting: the first'),
    ...attribution,
  }),
  output: receiptSchema,
});

export const runUpkeep = defineOperation({
  name: 'runUpkeep',
  summary: 'Run the weekly jobs now: propose a digest, consolidations and archiving',
  role: 'editor',
  input: z.strictObject({ repo: repoArgument.describe('Default: every repository, and personal') }),
  output: z.object({
    proposals: z.array(z.object({ path: z.string(), rev: z.int(), title: z.string() })),
  }),
});

export const proposalOperations = { listProposals, getProposal, decideProposal, runUpkeep };
