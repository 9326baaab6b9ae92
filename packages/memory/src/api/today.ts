import { attribution, defineOperation, listOf, paging, refSchema } from '@wiki/core/api';
import * as z from 'zod';
import { excerptedSchema, recordSchema } from './records.ts';
import { branchArgument, repoArgument } from './repositories.ts';

const section = z.object({
  items: z.array(excerptedSchema),
  more: z.boolean().describe('There are more than these'),
});

export const todaySchema = z.object({
  repo: z.string(),
  branch: z.string().nullable(),
  handoffs: section.describe("This branch's newest first; without a branch, any branch's"),
  in_progress: section,
  next_tasks: section.describe('Pending, by priority and due date'),
  goals: section,
  projects: section,
  week: z
    .object({ completed: z.int(), open: z.int(), capped: z.boolean() })
    .describe('Tasks completed in the last 7 days, and still open; when capped, at least so many'),
  decisions: section,
  reviews: section,
  proposals: section,
  forgotten: z.array(
    z.object({
      kind: z.enum(['stalled_task', 'proposals_waiting', 'decided_unread', 'invalid_record']),
      message: z.string(),
      record: recordSchema,
    }),
  ),
});
export type Today = z.infer<typeof todaySchema>;

export const getToday = defineOperation({
  name: 'getToday',
  summary: 'What matters in a repository now',
  role: 'reader',
  input: z.strictObject({ repo: repoArgument, branch: branchArgument }),
  output: todaySchema,
});

export const LEAST_BUDGET = 200;
export const USUAL_BUDGET = 8000;
export const MOST_BUDGET = 20_000;

export const getContext = defineOperation({
  name: 'getContext',
  summary: 'The same as text for a model, most important first, within a budget',
  role: 'reader',
  input: z.strictObject({
    budget: z
      .int()
      .min(LEAST_BUDGET)
      .default(USUAL_BUDGET)
      .describe('Characters; at most 20,000 are used'),
    repo: repoArgument,
    branch: branchArgument,
  }),
  output: z.object({
    repo: z.string(),
    text: z.string(),
    shown: z.array(refSchema).describe('The records that the text names'),
  }),
});

export const listReviews = defineOperation({
  name: 'listReviews',
  summary: 'List the concepts that are due for review, longest due first',
  role: 'reader',
  input: z.strictObject({ repo: repoArgument, ...paging(20, 100) }),
  output: listOf(
    recordSchema.extend({
      answer: z.string().describe('Its Markdown below the title, which is the question'),
      due: z.string(),
      reviews: z.int(),
    }),
  ),
});

export const submitReview = defineOperation({
  name: 'submitReview',
  summary: 'Say how well a concept was recalled, which sets its next review',
  role: 'agent',
  input: z.strictObject({
    path: z.string(),
    rating: z.int().min(1).max(4).describe('1 again, 2 hard, 3 good, 4 easy'),
    repo: repoArgument,
    ...attribution,
  }),
  output: refSchema.extend({ due: z.string(), reviews: z.int() }),
});

export const todayOperations = { getToday, getContext, listReviews, submitReview };
