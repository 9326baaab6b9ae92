import { canBeWikiTarget, parseMarkdown, readFrontmatter } from '@wiki/core/markdown';
import type { RecordType } from '../api/record-types.ts';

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

/** Like `clip`, but what a handoff says is next keeps up to half of the room. */
export function clipExcerpt(type: RecordType, text: string, most: number): string {
  const line = clip(text, Number.POSITIVE_INFINITY);
  const start = type === 'handoff' ? line.lastIndexOf(' Next: - ') : -1;
  if (start < 0 || line.length <= most) return clip(line, most);
  const next = clip(line.slice(start), Math.max(Math.floor(most / 2), most - start - 1));
  return `${clip(line.slice(0, start), most - next.length - 1)} ${next}`;
}

/** A page's opening on one line. A decision opens with what was decided, wherever that stands. */
export function excerptOf(type: RecordType, content: string, most = 240): string {
  const body = bodyOf(content).slice(0, READ_CHARACTERS);
  const outcome = type === 'decision' && /^#{2,3} +Decision(?: Outcome)? *\r?$/im.exec(body);
  const text = outcome ? body.slice(outcome.index + outcome[0].length) : body;
  return clipExcerpt(type, text.replace(/^#{1,6} +(.*)/gm, '$1:'), most);
}

/** A record in a list of records. */
export const entryFor = ({ title, path }: { title: string; path: string }): string =>
  `${escaped(title)}: ${linkTo(path)}`;
