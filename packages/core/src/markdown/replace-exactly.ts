import { WikiError } from '../api/errors.ts';
import { clip, lineEndOf, lineStartAt, lineStarts, nextLineStart, withLineEnds } from './lines.ts';

export interface Edit {
  old: string;
  new: string;
}

const LISTED_PLACES = 10;
const COMPARED_CHARACTERS = 240;
const CONTEXT_CHARACTERS = 60;

/**
 * Applies the edits in order, each to the result of the one before. Each `old` must match in
 * exactly one place; any line end matches any other.
 */
export function replaceExactly(content: string, edits: readonly Edit[]): string {
  const lineEnd = lineEndOf(content);
  return edits.reduce((page, edit, index) => {
    const subject = edits.length > 1 ? `The old text of edit ${index + 1}` : 'The old text';
    if (!edit.old) throw new WikiError('VALIDATION', `${subject} is empty. Give text to replace.`);

    const spansLines = /[\r\n]/.test(edit.old) && (page.includes('\r') || edit.old.includes('\r'));
    const text = spansLines ? withLineEnds(page, '\n') : page;
    const old = withLineEnds(edit.old, '\n');
    const at = text.indexOf(old);
    if (at < 0) throw notFound(text, old, subject, index);
    if (text.includes(old, at + 1)) throw ambiguous(text, old, subject, index);
    if (edit.old === edit.new) return page;

    const start = spansLines ? skip(page, 0, at) : at;
    const end = spansLines ? skip(page, start, old.length) : at + old.length;
    return page.slice(0, start) + withLineEnds(edit.new, lineEnd) + page.slice(end);
  }, content);
}

/** The offset `count` characters after `from`, where CRLF counts as one. */
function skip(page: string, from: number, count: number): number {
  let offset = from + count;
  let pair = page.indexOf('\r\n', from);
  for (; pair >= 0 && pair < offset; pair = page.indexOf('\r\n', pair + 2)) offset++;
  return offset;
}

function ambiguous(text: string, old: string, subject: string, edit: number): WikiError {
  const places: number[] = [];
  let at = text.indexOf(old);
  for (; at >= 0 && places.length < LISTED_PLACES; at = text.indexOf(old, at + 1)) places.push(at);
  const count = at < 0 ? places.length : `more than ${LISTED_PLACES}`;
  const shown = places.map((place) => excerpt(text, place, place + 1));
  const list = shown.map(({ line, quote }) => `line ${line}: ${quote}`).join('\n');
  return new WikiError(
    'VALIDATION',
    `${subject} matches in ${count} places. Add the text around it so that it matches once:\n${list}`,
    { edit, lines: shown.map(({ line }) => line) },
  );
}

function notFound(text: string, old: string, subject: string, edit: number): WikiError {
  const near = nearestPlace(text, old);
  if (!near) {
    const message = `${subject} is not in the page, nor anything like it. Read the page again.`;
    return new WikiError('VALIDATION', message, { edit });
  }
  const { line, quote } = excerpt(text, near.start, near.end);
  return new WikiError(
    'VALIDATION',
    `${subject} is not in the page. Copy it exactly; the nearest text is at line ${line}:\n${quote}`,
    { edit, line },
  );
}

/** Where the most short pieces of `old` stand in line with each other. */
function nearestPlace(text: string, old: string): { start: number; end: number } | undefined {
  const wanted = old.trim().slice(0, COMPARED_CHARACTERS);
  const size = wanted.length < 12 ? 2 : 4;
  const bucketWidth = 16;
  const votes = new Uint16Array(Math.ceil((text.length + wanted.length) / bucketWidth) + 2);
  let best: { score: number; start: number; end: number } | undefined;
  for (let offset = 0; offset + size <= wanted.length; offset += size / 2) {
    const piece = wanted.slice(offset, offset + size);
    if (!piece.trim()) continue;
    const pattern = new RegExp(piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const start = match.index - offset;
      const bucket = Math.floor((start + wanted.length) / bucketWidth);
      votes[bucket] = (votes[bucket] ?? 0) + 1;
      const neighbour = Math.max(votes[bucket - 1] ?? 0, votes[bucket + 1] ?? 0);
      const score = (votes[bucket] ?? 0) + neighbour;
      if (score > (best?.score ?? 0)) best = { score, start, end: start + wanted.length };
      pattern.lastIndex = match.index + bucketWidth;
    }
  }
  if (!best) return undefined;
  const start = Math.max(0, best.start);
  return { start: start + text.slice(start).search(/\S/), end: Math.min(text.length, best.end) };
}

/** The lines that hold a range, cut short when they are long. */
function excerpt(text: string, start: number, end: number): { line: number; quote: string } {
  const from = Math.max(lineStartAt(text, start), start - CONTEXT_CHARACTERS);
  const to = Math.min(nextLineStart(text, end - 1), end + CONTEXT_CHARACTERS);
  const quote = clip(text.slice(from), to - from).replace(/^[\uDC00-\uDFFF]/, '');
  return { line: lineStarts(text.slice(0, from)).length, quote: quote.trimEnd() };
}
