import { formatRef, type SavedPage } from '@wiki/core/api';

/** Users' text on one line, so that it cannot pass for further entries of a list. */
export function oneLine(text: string, most = 200): string {
  const line = text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  return line.length > most ? `${line.slice(0, most).toWellFormed()}…` : line;
}

/** To the second: agents pass these back as `since` and `at`. */
export const shortTime = (iso: string): string => `${iso.slice(0, 19)}Z`;

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** The facts of one entry, on one line. */
export const facts = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export const noticesOf = ({ notices }: { notices?: string[] }): string | undefined =>
  notices && oneLine(notices.join('; '), 600);

export function receipt(page: SavedPage, verb: string): string {
  const outcome = page.changed
    ? `${page.merged ? 'merged with later edits and saved' : verb} (${page.size} bytes)`
    : 'unchanged: the content is identical, so no revision was made';
  return [
    `${formatRef(page)} ${outcome}`,
    ...page.warnings.map((warning) => `Warning: ${warning}`),
  ].join('\n');
}
