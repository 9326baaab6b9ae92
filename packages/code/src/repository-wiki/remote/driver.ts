import type { Address } from '../address.ts';
import { firstParagraph, shortened } from '../prose.ts';
import { Failure, type Section, type Wiki } from '../wiki.ts';

/** One attempt at a remote source. */
export interface Request {
  baseUrl: string;
  address: Address;
  signal: AbortSignal;
}

export interface Driver {
  name: string;
  wiki(request: Request): Promise<Wiki>;
  ask(request: Request, question: string): Promise<string>;
}

/** A failure that another attempt may not meet. */
export class Transient extends Error {
  readonly retryAfterMs: number;

  constructor(message: string, retryAfterMs = 0) {
    super(message);
    this.retryAfterMs = retryAfterMs;
  }
}

export const notIndexed = (service: string, { path }: Address): Failure =>
  new Failure(
    'NO_CONTENT',
    `${service} has not indexed ${path}. Check the name, try another source, or clone the repository and give its path.`,
  );

export const unknownReply = (service: string, problem: string): Failure =>
  new Failure(
    'DRIVER_ERROR',
    `${service} answered in an unknown way: ${shortened(problem, 300)}. Its interface may have changed; try another source, or clone the repository and give its path.`,
  );

export interface RemotePage {
  title: string;
  level: number;
  summary?: string | undefined;
  markdown: string;
}

/** A repeated title gets a number, so that every section can be asked for. */
export function sectionsOf(pages: RemotePage[]): Section[] {
  const seen = new Map<string, number>();
  return pages.map(({ title: given, level, summary, markdown }) => {
    const name = shortened(given.replace(/\s+/g, ' ').trim(), 200) || 'Untitled';
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const title = count > 1 ? `${name} (${count})` : name;
    const depth = Math.min(Math.max(level, 1), 6);
    const body = markdown.trim();
    const headed = /^#+ (.*)/.exec(body)?.[1]?.trim() === name;
    return {
      title,
      level: depth,
      summary: firstParagraph(summary || body, 200),
      read: () => (headed ? body : `${'#'.repeat(depth)} ${title}\n\n${body}`),
    };
  });
}
