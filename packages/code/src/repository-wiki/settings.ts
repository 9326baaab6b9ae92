import { WikiError } from '@wiki/core/api';
import * as z from 'zod';

const number = (min: number, max: number) => z.coerce.number().min(min).max(max);
const url = z.url({ protocol: /^https?$/ });

const variables = z.object({
  WIKI_REMOTE_SOURCES: z.stringbool().default(true),
  WIKI_CODEWIKI_URL: url.default('https://codewiki.google'),
  WIKI_DEEPWIKI_URL: url.default('https://mcp.deepwiki.com/mcp'),
  WIKI_REMOTE_TIMEOUT_SECONDS: number(0.01, 3600).default(60),
  WIKI_REMOTE_RETRIES: number(0, 10).int().default(2),
  WIKI_REMOTE_BACKOFF_SECONDS: number(0, 600).default(1),
  WIKI_REMOTE_CACHE_SECONDS: number(0, 86_400).default(300),
  WIKI_REMOTE_CACHE_ENTRIES: number(1, 10_000).int().default(50),
  WIKI_REPOSITORY_REPLY_CHARACTERS: number(200, 18_000).int().default(8000),
  WIKI_REPOSITORY_PARTIAL_TITLES: z.stringbool().default(true),
});

export type RepositoryWikiSettings = ReturnType<typeof readRepositoryWikiSettings>;

export function readRepositoryWikiSettings(environment: Record<string, string | undefined>) {
  const given = Object.keys(variables.shape).map((name) => [
    name,
    environment[name]?.trim() || undefined,
  ]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (!data) {
    const problems = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`);
    throw new WikiError('VALIDATION', `${problems.join(' ')} Correct the variable or unset it.`);
  }
  const milliseconds = (seconds: number) => Math.round(seconds * 1000);
  return {
    remoteSources: data.WIKI_REMOTE_SOURCES,
    codewikiUrl: data.WIKI_CODEWIKI_URL,
    deepwikiUrl: data.WIKI_DEEPWIKI_URL,
    timeoutMs: milliseconds(data.WIKI_REMOTE_TIMEOUT_SECONDS),
    retries: data.WIKI_REMOTE_RETRIES,
    backoffMs: milliseconds(data.WIKI_REMOTE_BACKOFF_SECONDS),
    cacheMs: milliseconds(data.WIKI_REMOTE_CACHE_SECONDS),
    cacheEntries: data.WIKI_REMOTE_CACHE_ENTRIES,
    replyCharacters: data.WIKI_REPOSITORY_REPLY_CHARACTERS,
    partialTitles: data.WIKI_REPOSITORY_PARTIAL_TITLES,
  };
}
