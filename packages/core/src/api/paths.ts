import { WikiError } from './errors.ts';
import { LIMITS } from './limits.ts';

/** A page's name: `path` as it was spelt, `key` as it is compared. */
export interface PagePath {
  path: string;
  key: string;
}

export const keyOf = (path: string): string => path.toLowerCase().normalize('NFC');

export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join('/');

/** Whole segments only. The empty prefix is the root, which holds everything. */
export const isWithin = (key: string, prefix: string): boolean =>
  prefix === '' || key === prefix || key.startsWith(`${prefix}/`);

/** The root, each folder above the path, and the path itself, outermost first. */
export function lineageOf(path: string): string[] {
  return path === '' ? [''] : [...lineageOf(parentOf(path)), path];
}

export const formatRef = (revision: { path: string; rev: number }): string =>
  `${revision.path}@${revision.rev}`;

/** Splits `docs/setup@3`; undefined when the text does not end in a revision number. */
export function parseRef(text: string): { path: string; rev: number } | undefined {
  const [, path, rev] = /^(.+)@(\d+)$/.exec(text) ?? [];
  return path ? { path, rev: Number(rev) } : undefined;
}

export function parsePath(given: string): PagePath {
  const name = parseName(given, /\.md$/i);
  if (name.path === '') throw invalid(given, 'it is empty. Give one such as docs/setup');
  if (name.key.endsWith('.md')) throw invalid(given, 'it ends in .md twice. Drop the extension');
  return name;
}

/** Like a path, but may be empty, and may name a folder that ends in `.md`. */
export const parsePrefix = (given = ''): PagePath => parseName(given);

function parseName(given: string, extension?: RegExp): PagePath {
  // Measured first so that the patterns below never meet a long text.
  if (given.length > LIMITS.pathCharacters * 4) throw tooLong();
  const trimmed = given.replace(/^\/+|\/+$/g, '');
  const path = extension ? trimmed.replace(extension, '') : trimmed;
  if (trimmed === '') return { path, key: path };
  if (path.length > LIMITS.pathCharacters && [...path].length > LIMITS.pathCharacters) {
    throw tooLong();
  }
  if (/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(path)) {
    throw invalid(given, 'it holds a control character or a lone surrogate');
  }
  const segments = path.split('/');
  if (segments.length > LIMITS.pathSegments) {
    throw new WikiError('TOO_LARGE', `A path may have at most ${LIMITS.pathSegments} segments.`);
  }
  if (segments.some((segment) => segment.trim() === '')) {
    throw invalid(given, 'it has an empty segment');
  }
  if (segments.includes('.') || segments.includes('..')) {
    throw invalid(given, 'it has a . or .. segment. Give the path from the root of the wiki');
  }
  return { path, key: keyOf(path) };
}

const invalid = (given: string, reason: string) =>
  new WikiError('VALIDATION', `The path ${JSON.stringify(given)} is not valid: ${reason}.`);

const tooLong = () =>
  new WikiError('TOO_LARGE', `A path may have at most ${LIMITS.pathCharacters} characters.`);
