import { formatRef, type Ref } from '@wiki/core/api';
import { type Desk, noticesFor, treesOf } from '../desk.ts';
import { briefNotice, UNCHECKED } from '../notices.ts';

export type Part = Record<string, unknown>;
export type PagePart = Part & { path: string };

const isPart = (value: unknown): value is Part => typeof value === 'object' && value !== null;

/** Every object in an answer that is about a page. Frontmatter is the user's, and is not entered. */
export function pagesIn(answer: unknown, found: PagePart[] = []): PagePart[] {
  if (!isPart(answer)) return found;
  if (typeof answer.path === 'string') found.push(answer as PagePart);
  for (const name in answer) if (name !== 'fields') pagesIn(answer[name], found);
  return found;
}

export const holds = (list: unknown, entry: string): list is string[] =>
  Array.isArray(list) && list.includes(entry);

/** In today's context, a notice belongs to the page that was named last before it. */
function rewordText(text: string, pages: PagePart[], notices: Map<string, string[]>): string {
  const refs = pages.filter((page): page is PagePart & Ref => typeof page.rev === 'number');
  return text.replaceAll(UNCHECKED, (unchanged, offset: number) => {
    const [last] = refs
      .map((ref) => ({ path: ref.path, at: text.lastIndexOf(formatRef(ref), offset) }))
      .sort((a, b) => b.at - a.at);
    const found = last && last.at >= 0 ? notices.get(last.path) : undefined;
    return found ? briefNotice(found) : unchanged;
  });
}

/** Puts this checkout's verdict wherever the store said that it could not check. */
export async function completeNotices(answer: unknown, openDesk: () => Desk): Promise<void> {
  if (!isPart(answer)) return;
  const pages = pagesIn(answer);
  const text = typeof answer.text === 'string' && answer.text.includes(UNCHECKED) && answer.text;
  const unchecked = text ? pages : pages.filter((page) => holds(page.notices, UNCHECKED));
  if (unchecked.length === 0) return;

  const desk = openDesk();
  const trees = treesOf(desk);
  const paths = [...new Set(unchecked.map(({ path }) => path))];
  const notices = new Map<string, string[]>();
  for (const note of (await desk.list({ paths, limit: paths.length })).items)
    notices.set(note.path, await noticesFor(trees, note));

  if (text) answer.text = rewordText(text, pages, notices);
  for (const page of unchecked) {
    const found = notices.get(page.path);
    if (!found || !holds(page.notices, UNCHECKED)) continue;
    const all = page.notices.flatMap((notice) => (notice === UNCHECKED ? found : notice));
    if (all.length > 0) page.notices = all;
    else delete page.notices;
  }
}
