import { keyOf, LIMITS, parentOf, type SearchHit } from '@wiki/core/api';
import { api } from '../api/client.ts';

export type Suggestion = Pick<SearchHit, 'path' | 'title'> & Partial<SearchHit>;

const MOST = 8;

/** Pages for text that is still being typed: those whose path starts so, then search's hits. */
export async function findPages(typed: string, signal: AbortSignal): Promise<Suggestion[]> {
  const query = typed.slice(0, LIMITS.queryCharacters);
  const [byPath, { items }] = await Promise.all([
    typed.includes('/') ? startingWith(typed, signal) : [],
    api.call(
      'search',
      { query: query.trim() ? query : undefined, partial: true, highlight: true, limit: MOST * 4 },
      signal,
    ),
  ]);
  const others = items.filter((hit) => !byPath.some(({ path }) => path === hit.path));
  // Someone who types part of a name wants that page before those that merely use the word.
  const words = keyOf(query).split(/\s+/);
  const isNamed = ({ title, path }: Suggestion) =>
    words.every((word) => keyOf(`${title} ${path}`).includes(word));
  return [...byPath, ...others.filter(isNamed), ...others.filter((hit) => !isNamed(hit))].slice(
    0,
    MOST,
  );
}

async function startingWith(typed: string, signal: AbortSignal): Promise<Suggestion[]> {
  // Most text with a slash in it is no path at all.
  const folder = await api
    .call('tree', { path: parentOf(typed), limit: LIMITS.listItems }, signal)
    .catch(() => undefined);
  return (folder?.items ?? [])
    .filter(({ path }) => keyOf(path).startsWith(keyOf(typed)))
    .map(({ path, title, name }) => ({ path, title: title ?? name }));
}
