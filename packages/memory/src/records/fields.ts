import { type Fields, parseInput, WikiError } from '@wiki/core/api';
import * as z from 'zod';
import { pageChangeSchema } from '../api/proposals.ts';
import { type RecordType, statusesOf } from '../api/record-types.ts';

const label = z.union([z.string(), z.number()], 'expected text').optional();
const labels = z.array(z.union([z.string(), z.number()], 'expected text')).optional();
const priority = z.int().min(1).max(5).optional();
const due = z
  .union(
    [z.iso.date(), z.iso.datetime({ offset: true, local: true })],
    'expected a date such as 2026-03-16',
  )
  .optional();
// What an anchor says is for the code package to judge.
const anchors = z.array(z.unknown()).optional();

/** Any other field is the writer's own. */
export const FIELDS = {
  goal: z.looseObject({ area: label, due }),
  project: z.looseObject({ goal: label, area: label, priority }),
  task: z.looseObject({ project: label, priority, assignee: label, due, artifact: label }),
  decision: z.looseObject({ supersedes: z.string().optional(), anchors }),
  knowledge: z.looseObject({
    kind: z.enum(['article', 'til', 'bookmark', 'note']).optional(),
    url: z.url().optional(),
    tags: labels,
  }),
  concept: z.looseObject({ tags: labels }),
  vision: z.looseObject({ why_blocked: label, depends_on: z.union([label, labels]).optional() }),
  architecture: z.looseObject({ anchors }),
  handoff: z.looseObject({ branch: label }),
  proposal: z.looseObject({ proposer: label, changes: z.array(pageChangeSchema).min(1).max(100) }),
} satisfies Record<RecordType, z.ZodObject>;

/** A field as text; empty if it is absent, a list or a mapping. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

export const statusOf = ({ fields }: { fields: Fields }): string => textOf(fields.status);

/** What keeps a page's frontmatter from being a valid record of its folder's type. */
export function problemsOf(type: RecordType, fields: Fields): string[] {
  const statuses = statusesOf(type);
  const problems = [];
  if (fields.type !== type) problems.push(`Its frontmatter needs type: ${type}.`);
  if (!statuses.includes(statusOf({ fields })))
    problems.push(`Its status must be one of ${statuses.join(', ')}.`);
  try {
    parseInput(FIELDS[type], fields);
  } catch (error) {
    if (!(error instanceof WikiError)) throw error;
    problems.push(error.message);
  }
  return problems;
}
