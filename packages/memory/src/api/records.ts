import {
  attribution,
  defineOperation,
  fieldsSchema,
  listOf,
  pageSummarySchema,
  paging,
  parseInput,
  refSchema,
  revNumber,
  text,
  WikiError,
} from '@wiki/core/api';
import * as z from 'zod';
import { RECORD_TYPES } from './record-types.ts';
import { branchArgument, repoArgument } from './repositories.ts';
import { itemsOf, taskOf } from './typed-lists.ts';

export const recordSchema = pageSummarySchema.extend({
  repo: z.string(),
  type: z.enum(RECORD_TYPES),
  status: z.string().describe('As written, so possibly empty or unknown'),
  fields: fieldsSchema,
  next_statuses: z.array(z.string()).describe('What setStatus accepts now'),
  problems: z.array(z.string()).describe('Empty for a valid record'),
});
export type MemoryRecord = z.infer<typeof recordSchema>;

export const excerptedSchema = recordSchema.extend({
  excerpt: z.string().describe('The opening of its text, on one line'),
});
export type ExcerptedRecord = z.infer<typeof excerptedSchema>;

/** Names first the page that the call was about. */
export const receiptSchema = refSchema.extend({
  type: z.enum(RECORD_TYPES),
  status: z.string(),
  also: z.array(refSchema).describe('Other pages written with it'),
  similar: z.array(refSchema.extend({ title: z.string() })).describe('Near duplicates'),
  warnings: z.array(z.string()),
});
export type Receipt = z.infer<typeof receiptSchema>;

const title = text(300).trim().min(1);
const prose = text(100_000).trim();
const inRepository = { repo: repoArgument, ...attribution };

/** A list may arrive as JSON text or as lines. */
function asList(given: unknown): unknown {
  if (typeof given !== 'string') return given;
  try {
    return z.array(z.unknown()).parse(JSON.parse(given));
  } catch {
    return itemsOf(given);
  }
}

const looseList = <Item extends z.ZodType>(
  list: z.ZodArray<Item>,
  read: (item: unknown, index: number) => unknown = (item) => item,
) =>
  z.preprocess((given: string | (string | z.input<Item>)[]) => {
    const items = asList(given);
    return Array.isArray(items) ? items.map(read) : items;
  }, list);

/** `{option, reason}` and the like become "option: reason". */
function asLine(item: unknown): unknown {
  const parts = z.record(z.string(), z.string()).safeParse(item).data;
  return parts ? Object.values(parts).join(': ') : item;
}

const onePath = z.preprocess(
  (given: string | string[]) => (Array.isArray(given) && given.length <= 1 ? given.join() : given),
  z.string(),
);

export const decisionSchema = z.strictObject(
  {
    title,
    decision: prose.min(1),
    rationale: prose.min(1),
    context: prose.optional(),
    alternatives: looseList(z.array(prose).max(50), asLine).optional(),
    supersedes: onePath.optional().describe('Path of the decision that it replaces'),
    anchors: z
      .array(text(1000))
      .max(100)
      .optional()
      .describe('Code it concerns: file or file#symbol'),
  },
  {
    error: ({ code }) =>
      code === 'invalid_type' ? 'expected {title, decision, rationale}' : undefined,
  },
);

export const logDecision = defineOperation({
  name: 'logDecision',
  summary: 'Record a decision and why it was made',
  role: 'agent',
  input: decisionSchema.extend(inRepository),
  output: receiptSchema,
});

const plannedTask = z.strictObject({
  title,
  content: prose.optional(),
  priority: z.int('expected a number from 1 (highest) to 5').min(1).max(5).optional(),
  assignee: z.string().optional(),
  due: z.string().optional(),
  artifact: z.string().optional(),
  status: z.enum(['pending', 'in_progress', 'completed']).optional(),
});

/** A task may be text alone, and may call its content `description`. */
function readTask(given: unknown, index: number): unknown {
  const { description, ...task }: Record<string, unknown> =
    typeof given === 'string' ? taskOf(given) : Object(given);
  const both = [description, task.content].filter(Boolean);
  const content = both.every((part) => typeof part === 'string') ? both.join('\n\n') : both[0];
  try {
    return parseInput(plannedTask, { ...task, content });
  } catch (error) {
    if (!(error instanceof WikiError)) throw error;
    throw new WikiError(error.code, `In tasks.${index}: ${error.message}`);
  }
}

export const confirmPlan = defineOperation({
  name: 'confirmPlan',
  summary: 'Save a plan as a project with its tasks and decisions, all or none',
  role: 'agent',
  input: z.strictObject({
    title,
    tasks: looseList(z.array(plannedTask).min(1).max(100), readTask),
    decisions: z.array(decisionSchema).max(50).optional(),
    ...inRepository,
  }),
  output: receiptSchema,
});

export const addRecord = defineOperation({
  name: 'addRecord',
  summary: 'Add a record, or propose it for a person to accept',
  role: 'agent',
  input: z.strictObject({
    type: z.enum(RECORD_TYPES),
    title,
    content: z.string().optional(),
    fields: fieldsSchema.optional(),
    propose: z.boolean().optional().describe('Leave it for a person to accept'),
    branch: branchArgument.describe("A handoff's, unless its fields name one"),
    ...inRepository,
  }),
  output: receiptSchema,
});

export const setStatus = defineOperation({
  name: 'setStatus',
  summary: 'Move a record to another status; a promoted vision becomes a task',
  role: 'agent',
  input: z.strictObject({
    path: z.string(),
    status: text(50),
    note: prose.optional().describe('Added to the page'),
    base_rev: revNumber.optional(),
    ...inRepository,
  }),
  output: receiptSchema,
});

export const listRecords = defineOperation({
  name: 'listRecords',
  summary: "List a repository's records of one type, last changed first",
  role: 'reader',
  input: z.strictObject({
    repo: repoArgument,
    type: z.enum(RECORD_TYPES),
    status: z.array(text(50)).min(1).max(10).optional().describe('Default: all, invalid ones too'),
    invalid: z.boolean().optional().describe('Only those with problems, in one list'),
    ...paging(100, 200),
  }),
  output: listOf(excerptedSchema),
});

export const setHandoff = defineOperation({
  name: 'setHandoff',
  summary: "Leave a note for the next conversation, resolving this branch's earlier one",
  role: 'agent',
  input: z.strictObject({
    summary: text(4000).trim().min(1),
    next: looseList(z.array(text(2000)).max(20))
      .optional()
      .describe('What to do next'),
    branch: branchArgument,
    ...inRepository,
  }),
  output: receiptSchema,
});

export const leaveHandoff = defineOperation({
  name: 'leaveHandoff',
  summary: "Leave or replace a conversation's one automatic handoff",
  role: 'agent',
  input: z.strictObject({
    conversation: text(200).min(1),
    summary: z
      .string()
      .max(200_000)
      .describe('Scrubbed of credentials, then cut to 500 characters'),
    since: z.string().max(64).optional().describe('When the conversation began, as an ISO time'),
    set_none: z.boolean().optional().describe('Its agent is known to have set no handoff itself'),
    final: z.boolean().optional().describe('The conversation has ended'),
    branch: branchArgument,
    repo: repoArgument,
    author: attribution.author,
  }),
  output: z.object({
    outcome: z.enum(['created', 'replaced', 'deferred', 'unchanged', 'set_by_agent', 'trivial']),
    page: refSchema.nullable(),
  }),
});

export const adoptDecisions = defineOperation({
  name: 'adoptDecisions',
  summary: 'Turn the decision records (ADRs) in an imported folder into decisions, all or none',
  role: 'editor',
  input: z.strictObject({ from: z.string(), dry_run: z.boolean().optional(), ...inRepository }),
  output: z.object({
    adopted: z.array(z.object({ from: z.string(), path: z.string(), status: z.string() })),
    left_out: z.array(z.object({ path: z.string(), reason: z.string() })),
  }),
});

export const recordOperations = {
  logDecision,
  confirmPlan,
  addRecord,
  setStatus,
  listRecords,
  setHandoff,
  leaveHandoff,
  adoptDecisions,
};
