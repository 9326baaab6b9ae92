import { useQuery } from '@tanstack/react-query';
import type { Envelope, FailureCode, Structure } from '@wiki/code/repository-wiki/api';
import { api } from '../api/client.ts';
import { withQuery } from '../shell/urls.ts';

export const codeUrl = (repo: string, place: { section?: string; q?: string } = {}): string =>
  withQuery('/code', { repo, ...place });

/** These operations report a failure inside their answer. */
export class Refusal extends Error {
  code: FailureCode;
  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

interface Request {
  repo_url: string;
  source: 'local';
  offset: number;
}

/** Every part of a long answer. Whatever the URL names, no remote source is ever asked. */
async function allParts<Data>(repo: string, ask: (request: Request) => Promise<Envelope<Data>>) {
  const parts: Data[] = [];
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const reply: Envelope<Data> = await ask({ repo_url: repo, source: 'local', offset });
    if (reply.status === 'error') throw new Refusal(reply.code, reply.message);
    parts.push(reply.data);
    offset = reply.meta.next_offset;
  }
  return parts;
}

export type Sections = Structure['sections'];

// The change feed says nothing of code, so it is read again on coming back from the editor.
const FOLLOW_CODE = { staleTime: 5000, refetchOnWindowFocus: true };

export const useSections = (repo: string) =>
  useQuery({
    ...FOLLOW_CODE,
    queryKey: ['readWikiStructure', { repo }],
    queryFn: async ({ signal }) => {
      const parts = await allParts(repo, (part) => api.call('readWikiStructure', part, signal));
      return parts.flatMap(({ sections }) => sections);
    },
  });

/** The answer to `query` where there is one, else the section. */
export const useText = (repo: string, section_title: string, query: string | undefined) =>
  useQuery({
    ...FOLLOW_CODE,
    queryKey: query
      ? ['searchCodeWiki', { repo, query }]
      : ['readWikiContents', { repo, section_title }],
    queryFn: async ({ signal }) => {
      const parts = await allParts(repo, (part) =>
        query
          ? api.call('searchCodeWiki', { ...part, query }, signal)
          : api.call('readWikiContents', { ...part, section_title }, signal),
      );
      return parts.join('');
    },
  });
