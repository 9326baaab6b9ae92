import { posix } from 'node:path';
import { type Fields, WikiError } from '@wiki/core/api';
import { ANCHOR_CHARACTERS, ANCHORS_PER_PAGE } from './api.ts';

export interface Anchor {
  /** The one spelling under which it is kept and shown. */
  text: string;
  /** From the repository's root, which is itself `.`. */
  path: string;
  symbol?: string;
}

/** Matching time grows steeply with each one. */
const WILDCARDS = 8;

const RETIRED = new Set([
  ...['superseded', 'deprecated', 'archived', 'cancelled', 'completed'],
  ...['dismissed', 'promoted', 'rejected', 'resolved', 'not_helpful'],
]);

export const isActive = ({ status }: Fields): boolean =>
  !RETIRED.has(String(status).trim().toLowerCase());

export const anchorAt = (path: string, symbol?: string): Anchor =>
  symbol ? { text: `${path}#${symbol}`, path, symbol } : { text: path, path };

/** A path from the root with `/` between its parts, or undefined if it leads anywhere else. */
export function pathWithin(given: string): string | undefined {
  const path = posix.normalize(given.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
  return /^(\/|~\/|[a-z]:\/|\.\.(\/|$))|(^|\/)\.git(\/|$)/i.test(path) ? undefined : path;
}

/** The anchor, or why the value is not one. */
export function parseAnchor(given: unknown): Anchor | string {
  if (typeof given !== 'string' || given.trim() === '' || /\p{Cc}/u.test(given.trim()))
    return `${JSON.stringify(given)?.slice(0, 100)} is not an anchor. Write a file, a folder, a glob or file#Symbol.`;
  if (given.length > ANCHOR_CHARACTERS)
    return `An anchor has at most ${ANCHOR_CHARACTERS} characters.`;
  // A folder may be called `C#`, so only a # that follows a file's extension starts a symbol.
  const [, file = given.trim(), name] = /^(.*?\.[\w+]+)#([^/]*)$/.exec(given.trim()) ?? [];
  const path = pathWithin(file);
  if (/^([\\/]|~\/|[a-z]:[\\/])/i.test(file))
    return `The anchor ${given} is an absolute path. Write it from the repository's root, as in src/cart.ts.`;
  if (path === undefined)
    return `The anchor ${given} is outside the working tree. Write it from the repository's root.`;
  if ((path.match(/\*+|\{/g)?.length ?? 0) > WILDCARDS)
    return `The anchor ${given} has more than ${WILDCARDS} wildcards. Name a folder instead.`;
  return anchorAt(path, name?.replace(/::|(?<=\w)#/g, '.').replace(/\(\)$/, ''));
}

/** The field is a list, or text with commas between the anchors; those inside braces are a glob's. */
export function entriesOf({ anchors }: Fields): unknown[] {
  if (typeof anchors !== 'string') return [anchors ?? []].flat();
  return anchors.match(/(?:\{[^{}]*\}|[^,])+/g)?.filter((entry) => entry.trim() !== '') ?? [];
}

/** A page's anchors, each once, and what is wrong with the entries that are none. */
export function anchorsOf(fields: Fields): { anchors: Anchor[]; problems: string[] } {
  const entries = entriesOf(fields);
  const parsed = entries.slice(0, ANCHORS_PER_PAGE).map(parseAnchor);
  const problems = parsed.filter((entry) => typeof entry === 'string');
  if (entries.length > ANCHORS_PER_PAGE)
    problems.push(`A page has at most ${ANCHORS_PER_PAGE} anchors. Name folders, or split it.`);
  const anchors = parsed.filter((entry) => typeof entry !== 'string');
  return { anchors: [...new Map(anchors.map((one) => [one.text, one])).values()], problems };
}

/** For an anchor that the store has listed, and so has already parsed. */
export function listedAnchor(text: string): Anchor {
  const anchor = parseAnchor(text);
  if (typeof anchor === 'string') throw new WikiError('VALIDATION', anchor);
  return anchor;
}

export const isGlob = ({ path, symbol }: Anchor): boolean => !symbol && /[*?{]/.test(path);

export const refusal = (problems: string[]): WikiError =>
  new WikiError('VALIDATION', `${problems.slice(0, 5).join(' ')} Nothing was written.`);
