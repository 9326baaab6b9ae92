import { useMemo } from 'react';
import { navigate, useLocationProperty, usePathname, useSearch } from 'wouter/use-browser-location';
import { decode, pathInUrl, withQuery } from './urls.ts';

// The router's own hooks decode the URL in part, which confuses a page named `%3F` with `?`.

export const usePagePath = (): string => pathInUrl(usePathname());

export const useAnchor = (): string => decode(useLocationProperty(() => location.hash).slice(1));

export function useParameters(): Partial<Record<string, string>> {
  const search = useSearch();
  return useMemo(() => Object.fromEntries(new URLSearchParams(search)), [search]);
}

/** Keeps a filter in the URL without adding a step to the browser's history. */
export function setParameters(changed: Record<string, string | undefined>): void {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  navigate(withQuery(location.pathname, { ...current, ...changed }), { replace: true });
}

/** A `rev`, `from` or `to` parameter: a number, or `path@rev`. */
export const revisionIn = (text: string | undefined): number | string | undefined =>
  text && /^\d+$/.test(text) ? Number(text) : text || undefined;

export { navigate };
