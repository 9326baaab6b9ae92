// Safe to import in a browser.
import { defineOperation } from '@wiki/core/api';
import * as z from 'zod';

export { withoutCredentials } from './address.ts';

export const SOURCES = ['local', 'codewiki', 'deepwiki'] as const;
export type Source = (typeof SOURCES)[number];

const FAILURE_CODES = [
  'VALIDATION',
  'TIMEOUT',
  'NO_CONTENT',
  'DRIVER_ERROR',
  'RETRY_EXHAUSTED',
  'INTERNAL',
] as const;
export type FailureCode = (typeof FAILURE_CODES)[number];

const metaSchema = z.object({
  elapsed_ms: z.int(),
  char_count: z.int(),
  attempt: z.int(),
  max_attempts: z.int(),
  truncated: z.boolean(),
  source: z.enum(SOURCES).nullable().describe('Null when the call failed before one was chosen'),
  cached: z.boolean().optional(),
  commit: z.string().optional(),
  section: z.string().optional().describe('The full title of the section that was read'),
  other_sections: z.array(z.string()).optional().describe('Further titles that match'),
  next_offset: z.int().optional().describe('Pass it as offset to go on'),
  note: z.string().optional(),
});
export type Meta = z.infer<typeof metaSchema>;

/** The record of a call that has done nothing yet. */
export const firstMeta = (): Meta => ({
  elapsed_ms: 0,
  char_count: 0,
  attempt: 1,
  max_attempts: 1,
  truncated: false,
  source: null,
});

const failureSchema = z.object({
  status: z.literal('error'),
  code: z.enum(FAILURE_CODES),
  message: z.string(),
  repo_url: z.string(),
  meta: metaSchema,
});
export type FailureEnvelope = z.infer<typeof failureSchema>;

const envelopeOf = <Data extends z.ZodType>(data: Data) =>
  z.discriminatedUnion('status', [
    z.object({
      status: z.literal('ok'),
      data,
      repo_url: z.string(),
      query: z.string().optional(),
      meta: metaSchema,
    }),
    failureSchema,
  ]);

export type Envelope<Data> =
  { status: 'ok'; data: Data; repo_url: string; query?: string; meta: Meta } | FailureEnvelope;

const structureSchema = z.object({
  title: z.string(),
  sections: z.array(z.object({ title: z.string().describe('Unique in its wiki'), level: z.int() })),
});
export type Structure = z.infer<typeof structureSchema>;

const markdownEnvelope = envelopeOf(z.string().describe('Markdown'));

const repository = {
  repo_url: z.string().describe('Path, registered name, URL or owner/repo'),
  source: z.enum(SOURCES).optional(),
  offset: z.int().min(0).optional(),
};

export const repositoryWikiOperations = {
  listCodeWikiTopics: defineOperation({
    name: 'listCodeWikiTopics',
    summary: "List the topics of a repository's wiki, each with a summary",
    role: 'reader',
    input: z.strictObject(repository),
    output: markdownEnvelope,
  }),
  readWikiStructure: defineOperation({
    name: 'readWikiStructure',
    summary: "List the section titles of a repository's wiki",
    role: 'reader',
    input: z.strictObject(repository),
    output: envelopeOf(structureSchema),
  }),
  readWikiContents: defineOperation({
    name: 'readWikiContents',
    summary: "Read a repository's wiki, or one section of it",
    role: 'reader',
    input: z.strictObject({
      ...repository,
      section_title: z.string().optional().describe('All or part of a title'),
    }),
    output: markdownEnvelope,
  }),
  searchCodeWiki: defineOperation({
    name: 'searchCodeWiki',
    summary: 'Ask a question about a repository',
    role: 'reader',
    input: z.strictObject({ ...repository, query: z.string() }),
    output: markdownEnvelope,
  }),
};
