import { type Caller, formatRef, type Link, operations } from '@wiki/core/api';
import { fitList, partOf } from '../budget.ts';
import { facts, noticesOf, oneLine, shortTime } from '../wording.ts';

// The four views of wiki_get_page.

export interface PageRequest {
  path: string;
  rev?: number | string;
  at?: string;
  section?: string;
  offset?: number;
  cursor?: string;
}

const selectorOf = ({ path, rev, at, cursor }: PageRequest) => ({ path, rev, at, cursor });

async function content(
  wiki: Caller,
  { path, rev, at, section, offset = 0 }: PageRequest,
): Promise<string> {
  const page = await wiki.call(operations.getPage, { path, rev, at, section });
  const heading = facts(
    formatRef(page),
    page.section !== undefined && `only the section "${oneLine(page.section, 100)}"`,
    page.author,
    shortTime(page.time),
    page.moved_from !== undefined && 'moved here from the path you gave',
    page.current_rev === null && 'no page lives at this path now',
    page.current_rev !== null &&
      page.current_rev !== page.rev &&
      `old; the current revision is ${page.current_rev}`,
    noticesOf(page),
  );
  const { text, start, end, total } = partOf(page.content, offset);
  if (start === 0 && end === total) return `${heading}\n\n${text}`;
  const next = JSON.stringify({ path: page.path, rev: page.rev, section, offset: end });
  const ending =
    end < total
      ? `[CUT. Go on with ${next}, or read view "outline" and then one section. Never save a part as the whole.]`
      : '[End. This was only the last part.]';
  return `${heading}\nPARTIAL: characters ${start} to ${end} of ${total}\n\n${text}\n${ending}`;
}

const outline = (wiki: Caller, request: PageRequest) =>
  fitList(
    500,
    (limit) => wiki.call(operations.getOutline, { ...selectorOf(request), limit }),
    (list) => [
      facts(
        formatRef(list),
        `${list.size} bytes`,
        list.items.length > 0 ? 'outline' : 'no headings',
      ),
      ...list.items.map(
        ({ level, text, line, size }) =>
          `${'#'.repeat(level)} ${oneLine(text)} (line ${line}, ${size} bytes)`,
      ),
    ],
  );

function linkLine({ direction, broken, path, target, line }: Link): string {
  if (direction === 'in') return `backlink from ${path} (its line ${line})`;
  return broken
    ? `broken link ${oneLine(target)} (line ${line})`
    : `link to ${path} (line ${line})`;
}

const links = (wiki: Caller, request: PageRequest) =>
  fitList(
    200,
    (limit) => wiki.call(operations.getLinks, { ...selectorOf(request), limit }),
    (list) => [
      facts(formatRef(list), list.items.length > 0 ? 'links' : 'no links or backlinks'),
      ...list.items.map(linkLine),
    ],
  );

/** The lines themselves are in the content view; a run is known by its first. */
const blame = (wiki: Caller, request: PageRequest) =>
  fitList(
    200,
    (limit) => wiki.call(operations.getBlame, { ...selectorOf(request), limit }),
    (list) => [
      facts(formatRef(list), 'blame'),
      ...list.items.flatMap((run) => [
        facts(
          `lines ${run.line}-${run.line + run.lines.length - 1}`,
          formatRef(run),
          run.author,
          shortTime(run.time),
          oneLine(run.comment, 80),
        ),
        `  ${oneLine(run.lines.find((line) => line.trim()) ?? '', 100)}`,
      ]),
    ],
  );

export const pageViews = { content, outline, links, blame };
