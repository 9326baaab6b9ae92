import { type Caller, operations, WikiError } from '@wiki/core/api';

const PAGE_URI = 'wiki://page/';
const MARKDOWN = 'text/markdown';

const uriOf = (path: string) => PAGE_URI + path.split('/').map(encodeURIComponent).join('/');

export const pageTemplate = {
  name: 'page',
  title: 'Wiki page',
  description: 'A page, or with rev one of its revisions.',
  uriTemplate: `${PAGE_URI}{+path}{?rev}`,
  mimeType: MARKDOWN,
};

export async function listPageResources(wiki: Caller, cursor: string | undefined) {
  const { items, next_cursor } = await wiki.call(operations.listPages, { cursor });
  return {
    resources: items.map(({ path, title, size }) => ({
      uri: uriOf(path),
      name: path,
      title,
      size,
      mimeType: MARKDOWN,
    })),
    nextCursor: next_cursor ?? undefined,
  };
}

export async function readPageResource(wiki: Caller, uri: string) {
  const [, encoded, rev] = /^wiki:\/\/page\/(.+?)(?:\?rev=([^?]*))?$/s.exec(uri) ?? [];
  if (!encoded)
    throw new WikiError(
      'NOT_FOUND',
      `A page's URI is ${PAGE_URI}<path>, with ?rev=N for a revision.`,
    );
  const { unescape: decode } = await import('node:querystring');
  const page = await wiki.call(operations.getPage, {
    path: decode(encoded),
    rev: rev && decode(rev),
  });
  return { contents: [{ uri, mimeType: MARKDOWN, text: page.content }] };
}
