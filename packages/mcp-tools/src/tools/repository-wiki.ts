import {
  type Envelope,
  type FailureEnvelope,
  firstMeta,
  repositoryWikiOperations,
  withoutCredentials,
} from '@wiki/code/repository-wiki/api';
import { ERROR_STATUS, type Operation, type WikiError } from '@wiki/core/api';
import type * as z from 'zod';
import type { Tool } from '../tool.ts';

const { listCodeWikiTopics, readWikiContents, readWikiStructure, searchCodeWiki } =
  repositoryWikiOperations;

/** For what fails before the operation runs: its arguments, or opening the wiki. */
function refusal({ code, message }: WikiError, given: unknown): string {
  return JSON.stringify({
    status: 'error',
    code: ERROR_STATUS[code] < 500 ? 'VALIDATION' : 'INTERNAL',
    message,
    repo_url: withoutCredentials(String(Object(given).repo_url ?? '')).slice(0, 1000),
    meta: firstMeta(),
  } satisfies FailureEnvelope);
}

/** These tools answer with their operation's JSON envelope, failures included. */
const envelopeTool = (
  operation: Operation<z.ZodObject, z.ZodType<Envelope<unknown>>>,
  wording: Pick<Tool, 'name' | 'title' | 'description'>,
): Tool => ({
  ...wording,
  input: operation.input,
  operations: [operation],
  openWorld: true,
  refusal,
  async run(wiki, input) {
    const envelope = await wiki.call(operation, input);
    return { text: JSON.stringify(envelope), isError: envelope.status === 'error' };
  },
});

export const repositoryWikiTools: Tool[] = [
  envelopeTool(listCodeWikiTopics, {
    name: 'list_code_wiki_topics',
    title: 'List topics',
    description:
      'Map a codebase: its docs and modules, with summaries. "." is your checkout. Checkouts are read offline; other repositories come from Google CodeWiki.',
  }),
  envelopeTool(readWikiStructure, {
    name: 'read_wiki_structure',
    title: 'List sections',
    description: "List the section titles of a repository's wiki.",
  }),
  envelopeTool(readWikiContents, {
    name: 'read_wiki_contents',
    title: 'Read a section',
    description:
      "Read a repository's wiki, or one section. In a checkout, a folder or file is one: signatures, importers, tests, decisions.",
  }),
  envelopeTool(searchCodeWiki, {
    name: 'search_code_wiki',
    title: 'Ask about code',
    description:
      'Ask about a repository. A checkout gives passages by file and line, and answers "where is X defined" and "what imports FILE".',
  }),
];
