import { distance } from 'fastest-levenshtein';
import { WikiError } from '../api/errors.ts';
import type { Heading, MarkdownDocument } from './document.ts';
import { clip, oneLine } from './lines.ts';
import { headingText } from './syntax.ts';

const LISTED_HEADINGS = 10;
const SHOWN_CHARACTERS = 100;

export const foldHeading = (text: string): string => oneLine(text).toLowerCase().normalize('NFC');

/** The one section named by `B`, `## B`, `A > B` or an anchor, in any case. */
export function findSection(document: Pick<MarkdownDocument, 'headings'>, name: string): Heading {
  const { headings } = document;
  const matches = matchName(headings, name.trim());
  const [first, second] = matches;
  if (first && !second) return first;
  throw first ? ambiguous(headings, matches, name) : missing(headings, name);
}

function matchName(headings: Heading[], name: string): Heading[] {
  const anchor = foldHeading(name.replace(/^#/, ''));
  const byAnchor = () => headings.filter((heading) => heading.anchor.normalize('NFC') === anchor);
  const readings = [
    // First, because `#anchor` is the one name that every heading has to itself.
    () => (/^#(?![#\s])/.test(name) ? byAnchor() : []),
    () => headings.filter(matcherFor(name)),
    () => matchPath(headings, name.split(' > ')),
    () => matchPath(headings, name.split('>')),
    // Without its `#` an anchor must be exact, or `C` would name the section on C++.
    () => (name && name === anchor ? byAnchor() : []),
  ];
  for (const reading of readings) {
    const matches = reading();
    if (matches.length > 0) return matches;
  }
  return [];
}

/** A heading is named as it reads or as it is written, with or without its `#`s. */
function matcherFor(name: string): (heading: Heading) => boolean {
  const [, hashes, text = ''] = /^(?:(#{1,6})\s+)?(.*)$/s.exec(name.trim()) ?? [];
  const spellings = [foldHeading(text), foldHeading(headingText(text.replace(/ #+$/, '')))];
  return (heading) =>
    (!hashes || heading.level === hashes.length) && spellings.includes(foldHeading(heading.text));
}

/** Each step may be any number of levels below the one before it. */
function matchPath(headings: Heading[], steps: string[]): Heading[] {
  if (steps.length < 2) return [];
  let parents: Heading[] | undefined;
  for (const step of steps) {
    parents = (parents ? descendants(headings, parents) : headings).filter(matcherFor(step));
    if (parents.length === 0) break;
  }
  return parents ?? [];
}

function descendants(headings: Heading[], parents: Heading[]): Heading[] {
  const isParent = new Set(parents);
  let end = 0;
  return headings.filter((heading) => {
    const inside = heading.start < end;
    if (isParent.has(heading)) end = Math.max(end, heading.end);
    return inside;
  });
}

function ambiguous(headings: Heading[], matches: Heading[], name: string): WikiError {
  const listed = matches.slice(0, LISTED_HEADINGS);
  const lines = listed.map((heading) => {
    const path = headings
      .filter(({ start, end }) => start <= heading.start && heading.start < end)
      .map(({ text }) => clip(text, SHOWN_CHARACTERS));
    return `- "#${heading.anchor}" for ${path.join(' > ')} (line ${heading.line})`;
  });
  if (matches.length > listed.length) lines.push(`- and ${matches.length - listed.length} more`);
  return new WikiError(
    'VALIDATION',
    `${matches.length} sections match "${clip(name, SHOWN_CHARACTERS)}". Name one as "Parent > Child", or by its anchor:\n${lines.join('\n')}`,
    { sections: listed.map(({ anchor }) => `#${anchor}`) },
  );
}

function missing(headings: Heading[], name: string): WikiError {
  const shorten = (text: string) => foldHeading(clip(text, SHOWN_CHARACTERS));
  const wanted = shorten(name.split(' > ').at(-1)?.replace(/^#+/, '') ?? '');
  const nearest = headings
    .map((heading) => {
      const text = shorten(heading.text);
      const unlikeness = distance(wanted, text) / Math.max(wanted.length, text.length, 1);
      return { heading, rank: text.includes(wanted) ? unlikeness - 1 : unlikeness };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, LISTED_HEADINGS)
    .map(({ heading }) => `${'#'.repeat(heading.level)} ${clip(heading.text, SHOWN_CHARACTERS)}`);
  const advice =
    nearest.length > 0
      ? `The nearest headings are:\n${nearest.join('\n')}`
      : 'The page has no headings; leave the section out.';
  return new WikiError('NOT_FOUND', `No section "${clip(name, SHOWN_CHARACTERS)}". ${advice}`, {
    nearest,
  });
}
