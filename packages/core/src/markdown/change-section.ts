import { WikiError } from '../api/errors.ts';
import type { Heading } from './document.ts';
import { findSection, foldHeading } from './find-section.ts';
import {
  bomLength,
  endsLine,
  lineEndOf,
  lineStartAt,
  nextLineStart,
  withLineEnds,
} from './lines.ts';
import { parseHeadings } from './parse.ts';

/**
 * Replaces what stands under a heading, subsections included. The blank lines around the old text
 * stay, unless the new text brings its own.
 */
export function replaceSection(content: string, name: string, text: string): string {
  const headings = parseHeadings(content);
  const section = findSection({ headings }, name);
  const old = content.slice(section.bodyStart, section.end);
  if (text === old || text === content.slice(section.start, section.end)) return content;

  const lineEnd = lineEndOf(content);
  const given = withLineEnds(text.slice(bomLength(text)), lineEnd);
  const repeated = repeatedHeading(given, section, headings);
  const body = given.slice(repeated?.bodyStart ?? 0);
  // The given heading may be a new spelling. The page keeps its own when that one would move the
  // section to another level, or could join the paragraph above by being underlined.
  const respelt =
    repeated?.level === section.level &&
    (!isUnderlined(given, repeated) || isUnderlined(content, section));
  const from = respelt ? section.start : section.bodyStart;
  let inserted = respelt ? given.slice(repeated.start) : body;

  const hasText = /\S/.test(body);
  if (!respelt && hasText && textStart(body) === 0) {
    inserted = old.slice(0, textStart(old)) + inserted;
  }
  if (inserted && !endsLine(inserted) && endsLine(content.slice(0, section.end))) {
    inserted += lineEnd;
  }
  if (textEnd(body) === body.length) inserted += old.slice(textEnd(old));
  return splice(content, from, section.end, inserted, headings);
}

/** Adds text on a new line at the end of the page, or after the last text of a section. */
export function appendText(content: string, text: string, sectionName?: string): string {
  const lineEnd = lineEndOf(content);
  const isEmpty = content.length === bomLength(content);
  const given = isEmpty ? text : withLineEnds(text, lineEnd);
  if (sectionName === undefined) {
    const onNewLine = isEmpty || !given || endsLine(content) || given.startsWith(lineEnd);
    return content + (onNewLine ? '' : lineEnd) + given;
  }

  const headings = parseHeadings(content);
  const section = findSection({ headings }, sectionName);
  const repeated = repeatedHeading(given, section, headings);
  const body = given.slice(repeated?.level === section.level ? repeated.bodyStart : 0);
  if (!body) return content;
  const at = section.bodyStart + textEnd(content.slice(section.bodyStart, section.end));
  const needsLineEnd = !endsLine(body) && endsLine(content.slice(0, at));
  return splice(content, at, at, needsLineEnd ? body + lineEnd : body, headings);
}

/** The section's own heading, when the new text starts with it. */
function repeatedHeading(text: string, section: Heading, headings: Heading[]): Heading | undefined {
  const [first] = parseHeadings(text, 0);
  if (!first || first.start !== textStart(text)) return undefined;
  const isLikeFirst = (heading: Heading) => foldHeading(heading.text) === foldHeading(first.text);
  if (!isLikeFirst(section)) return undefined;
  const child = headings[headings.indexOf(section) + 1];
  const isChild = child && child.start < section.end && child.level === first.level;
  return isChild && isLikeFirst(child) ? undefined : first;
}

const isUnderlined = (text: string, { start, bodyStart }: Heading) =>
  nextLineStart(text, start) < bodyStart;

/** Puts whole lines in place, and makes sure that the heading after them is still one. */
function splice(content: string, from: number, to: number, text: string, headings: Heading[]) {
  const lineEnd = lineEndOf(content);
  const before = content.slice(0, from);
  const startsLine = !text || from === bomLength(content) || endsLine(before);
  const head = before + (startsLine ? '' : lineEnd) + text;
  const tail = content.slice(to);
  const next = headings.find(({ start }) => start >= to);
  if (!next) return head + tail;

  // An underlined heading joins the paragraph above it, and HTML runs on to a blank line.
  for (const gap of ['', lineEnd]) {
    const result = head + gap + tail;
    const nextStart = next.start + result.length - content.length;
    if (parseHeadings(result).some(({ start }) => start === nextStart)) return result;
  }
  throw new WikiError(
    'VALIDATION',
    `The new text would swallow the heading on line ${next.line} and what follows. Close the code fence, comment or HTML tag that it leaves open.`,
  );
}

/** Where the first line that is not blank starts; 0 when all are. */
function textStart(text: string): number {
  return lineStartAt(text, Math.max(0, text.search(/[^ \t\r\n]/)));
}

/** Where the blank lines at the end start. */
function textEnd(text: string): number {
  let end = text.length;
  while (end > 0 && ' \t\r\n'.includes(text.charAt(end - 1))) end--;
  return end === 0 ? 0 : nextLineStart(text, end);
}
