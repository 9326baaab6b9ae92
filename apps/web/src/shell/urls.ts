import { formatRef, type Ref } from '@wiki/core/api';

// Each view of a page has its own first segment, so a page may be named anything at all.

type Parameters = Record<string, string | number | undefined>;

export function withQuery(pathname: string, parameters: Parameters): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined && value !== '') query.set(name, String(value));
  }
  return query.size > 0 ? `${pathname}?${query}` : pathname;
}

const viewOf = (view: string, path: string, parameters: Parameters = {}) =>
  withQuery(
    `/${view}/${path.toWellFormed().split('/').map(encodeURIComponent).join('/')}`,
    parameters,
  );

export const urls = {
  page: (path: string, anchor?: string | null) =>
    viewOf('p', path) + (anchor ? `#${encodeURIComponent(anchor)}` : ''),
  revision: ({ path, rev }: Ref) => viewOf('p', path, { rev }),
  edit: (path: string) => viewOf('edit', path),
  create: (path = '') => withQuery('/new', { path }),
  history: (path: string) => viewOf('history', path),
  blame: (path: string, rev?: number) => viewOf('blame', path, { rev }),
  diff: (to: Ref, from?: Ref) =>
    viewOf('diff', to.path, {
      from: from && (from.path === to.path ? from.rev : formatRef(from)),
      to: to.rev,
    }),
  search: (parameters: Parameters) => withQuery('/search', parameters),
  changes: (parameters: Parameters) => withQuery('/changes', parameters),
};

/** Undoes percent escapes; text with a stray `%` is taken as it stands. */
export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The page path that follows the view's segment. */
export const pathInUrl = (pathname: string): string =>
  decode(pathname.split('/').slice(2).join('/')).replace(/\/+$/, '').replace(/\.md$/i, '');
