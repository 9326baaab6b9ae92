import { hash } from 'node:crypto';
import { WikiError } from '../api/errors.ts';
import { LIMITS } from '../api/limits.ts';
import { nameOf } from '../api/paths.ts';
import { linkFacets } from '../links/facets.ts';
import { type MarkdownDocument, parseMarkdown } from '../markdown/index.ts';
import { pacer } from '../pacing.ts';
import { prepareSearchEntry, type SearchEntry } from '../search/entry.ts';
import { searchFacets } from '../search/facets.ts';
import type { Facet } from '../store/rows.ts';

/** All that follows from a page's path and content. It needs no store, so it needs no lock. */
export interface Digest extends Pick<MarkdownDocument, 'fields' | 'problem'> {
  sha256: string;
  size: number;
  title: string;
  facets: Facet[];
  search: SearchEntry;
}

export const sha256Of = (content: string | Buffer): string => hash('sha256', content);

/** Refuses text that no page can hold; returns its size in bytes. */
export function checkContent(content: string): number {
  const size = Buffer.byteLength(content);
  if (size > LIMITS.pageBytes) {
    throw new WikiError(
      'TOO_LARGE',
      `The page would be ${size} bytes; the limit is 8 MiB (${LIMITS.pageBytes} bytes). Split it into several pages.`,
    );
  }
  if (content.includes('\0') || !content.isWellFormed()) {
    const at = content.search(/[\0\p{Cs}]/u);
    const what =
      content[at] === '\0' ? 'a NUL character' : 'a lone surrogate, which UTF-8 cannot hold';
    const line = content.slice(0, at).split('\n').length;
    throw new WikiError('VALIDATION', `Line ${line} holds ${what}. Remove it and save again.`);
  }
  return size;
}

export function digestPage(path: string, content: string, parsed?: MarkdownDocument): Digest {
  const size = checkContent(content);
  const document = parsed ?? parseMarkdown(content);
  const title = document.title ?? nameOf(path);
  const sha256 = sha256Of(content);
  return {
    size,
    title,
    fields: document.fields,
    problem: document.problem,
    sha256,
    facets: [...searchFacets(document), ...linkFacets(path, document)],
    search: prepareSearchEntry({ path, title, content, sha256, document }),
  };
}

/** Plain data goes in and out, so another thread can do this. */
export async function digestPages(pages: { path: string; content: string }[]): Promise<Digest[]> {
  const pause = pacer();
  const digests: Digest[] = [];
  for (const { path, content } of pages) {
    digests.push(digestPage(path, content));
    await pause();
  }
  return digests;
}
