import { canBeWikiTarget, parseMarkdown, readFrontmatter } from '@wiki/core/markdown';

/** Text on one line, of at most `most` UTF-16 units, ending in … if it was cut. */
export function clip(text: string, most: number): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toWellFormed();
  if (line.length <= most) return line;
  return `${line
    .slice(0, Math.max(0, most - 1))
    .replace(/[\uD800-\uDBFF]$/, '')
    .trimEnd()}…`;
}

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>#&~]/g, '\\$&');

/** A first heading that reads back as this very title. */
export function headingOf(title: string): string {
  const line = clip(title, 300);
  return `# ${parseMarkdown(`# ${line}`).title === line ? line : escaped(line)}`;
}

/** In the body, where a move repoints it and backlinks find it. */
export const linkTo = (path: string): string =>
  canBeWikiTarget(path)
    ? `[[${path}]]`
    : `[${escaped(path)}](/${encodeURI(path).replace(/[()#?]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)})`;

export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  `${parts.filter(Boolean).join('\n\n')}\n`;

export const bullets = (items: string[] = []): string =>
  items
    .filter(Boolean)
    .map((item) => `- ${item.replaceAll('\n', '\n  ')}`)
    .join('\n');

export const section = (heading: string, text: string | undefined): string | undefined =>
  text ? `## ${heading}\n\n${text}` : undefined;

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** A page's text below its frontmatter and title. */
export const bodyOf = (content: string): string =>
  content.slice(readFrontmatter(content).bodyStart).trim().replace(/^# .*/, '').trim();

const READ_CHARACTERS = 20_000;

/** A page's opening on one line. A decision opens with what was decided, wherever that stands. */
export function excerptOf(content: string, most = 240): string {
  const body = bodyOf(content).slice(0, READ_CHARACTERS);
  const outcome = /^#{2,3} +Decision(?: Outcome)? *\r?$/im.exec(body);
  const text = outcome ? body.slice(outcome.index + outcome[0].length) : body;
  return clip(text.replace(/^#{1,6} +(.*)/gm, '$1:'), most);
}

/** A record in a list of records. */
export const entryFor = ({ title, path }: { title: string; path: string }): string =>
  `${escaped(title)}: ${linkTo(path)}`;
