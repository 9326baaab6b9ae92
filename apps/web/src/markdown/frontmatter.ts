import type { Fields } from '@wiki/core/api';
import type { Frontmatter } from '@wiki/core/markdown';

const FENCED =
  /^\uFEFF?(?:---[\s\S]*?[\r\n](?:---|\.\.\.)|\+\+\+[\s\S]*?[\r\n]\+\+\+)[ \t]*(?:\r\n?|\n|$)/;

/** Where the server has already read the fields, all that is left to find is the closing fence. */
export async function frontmatterOf(content: string, fields: Fields = {}): Promise<Frontmatter> {
  const block = Object.keys(fields).length > 0 && FENCED.exec(content);
  if (block) return { fields, bodyStart: block[0].length };
  if (!/^\uFEFF?(?:---|\+\+\+)/.test(content)) {
    return { fields: {}, bodyStart: Number(content.startsWith('\uFEFF')) };
  }
  return (await import('./frontmatter-parser.ts')).readFrontmatter(content);
}
