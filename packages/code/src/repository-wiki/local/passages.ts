import { analyseText } from '@wiki/core/extend';
import type { Lines } from '../../symbols/index.ts';

const MAX_LINES = 40;
const MIN_LINES = 6;
/** A term's hash leaves four bits free, which hold how often it occurs. */
const COUNTS = 16;

/** A stretch of a file that is ranked and cited as one. */
export interface Passage extends Lines {
  /** The symbols or the heading that it holds or is part of. */
  label: string;
  /** In words. */
  length: number;
  terms: Uint32Array;
}

/** Where a symbol or a heading starts, and the last line that belongs to it. */
export interface Landmark extends Lines {
  name: string;
}

/** The sorted terms of a text, the words inside identifiers included, each with its count. */
export function termsOf(text: string): { terms: Uint32Array; length: number } {
  const words = analyseText(text);
  const counts = new Map<number, number>();
  const count = (hash: number) => counts.set(hash, (counts.get(hash) ?? 0) + 1);
  for (const word of words) {
    count(word.term.hash);
    for (const part of word.parts) count(part.term.hash);
  }
  const terms = Uint32Array.from(
    counts,
    ([hash, times]) => hash * COUNTS + Math.min(times, COUNTS - 1),
  );
  return { terms: terms.sort(), length: words.length };
}

export function frequency(terms: Uint32Array, hash: number): number {
  const least = hash * COUNTS;
  let [low, high] = [0, terms.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((terms[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  const count = (terms[low] ?? Infinity) - least;
  return count < COUNTS ? count : 0;
}

const LEADS_IN = /^\s*(\/\/|\/\*|\*|#|@)/;

/** Cuts at landmarks, keeping a symbol with the comment above it, and at blank lines in long ones. */
export function passagesOf(lines: string[], landmarks: Landmark[], isCode: boolean): Passage[] {
  const startingAt = new Map<number, Landmark[]>();
  for (const landmark of landmarks) {
    let { start } = landmark;
    while (
      isCode &&
      landmark.start - start < MAX_LINES - 5 &&
      LEADS_IN.test(lines[start - 2] ?? '')
    )
      start--;
    const others = startingAt.get(start);
    if (others) others.push(landmark);
    else startingAt.set(start, [landmark]);
  }

  const passages: Passage[] = [];
  let start = 1;
  let open: Landmark[] = [];
  let begun: Landmark[] = [];
  for (let line = 1; line <= lines.length; line++) {
    begun = begun.concat(startingAt.get(line) ?? []);
    const size = line - start + 1;
    const ends =
      line === lines.length ||
      size >= MAX_LINES ||
      (size >= (isCode ? MIN_LINES : 3) && startingAt.has(line + 1)) ||
      (size >= MAX_LINES * 0.75 && !lines[line - 1]?.trim());
    if (!ends) continue;
    const names = (begun.length > 0 ? begun : open.slice(-1)).slice(0, 3).map(({ name }) => name);
    const { terms, length } = termsOf(lines.slice(start - 1, line).join('\n'));
    if (length > 0)
      passages.push({ start, end: line, label: [...new Set(names)].join(', '), length, terms });
    open = [...open, ...begun].filter(({ end }) => end > line);
    begun = [];
    start = line + 1;
  }
  return passages;
}
