import { diffArrays } from 'diff';

export type Span = [start: number, end: number];

const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]\p{M}*|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}\p{M}_]+|\s+|.\p{M}*/gsu;
const CHARACTER = /.\p{M}*/gsu;
const MOST_EDITS = 200;

export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/**
 * The characters that differ between two texts, or undefined where too little is shared for that
 * to help. Words are compared first: characters alone would match the stray letters of unrelated words.
 */
export function markChanges(
  before: string,
  after: string,
): { before: Span[]; after: Span[] } | undefined {
  const changes = diffArrays(wordsOf(before), wordsOf(after), { maxEditLength: MOST_EDITS });
  if (!changes) return undefined;
  const marks = { before: [] as Span[], after: [] as Span[] };
  let [old, now, removed, added, shared] = [0, 0, '', '', 0];

  const flush = () => {
    const [head, tail] = commonEnds(removed, added);
    addSpan(marks.before, before, old + head, old + removed.length - tail);
    addSpan(marks.after, after, now + head, now + added.length - tail);
    shared += head + tail;
    [old, now, removed, added] = [old + removed.length, now + added.length, '', ''];
  };
  for (const change of changes) {
    const text = change.value.join('');
    if (change.removed) removed += text;
    else if (change.added) added += text;
    else {
      flush();
      [old, now] = [old + text.length, now + text.length];
      shared += text.trim().length;
    }
  }
  flush();
  return shared >= 0.3 * Math.min(before.trim().length, after.trim().length) ? marks : undefined;
}

/** The lengths that two spellings of a word share at each end, if that is at least half of one. */
function commonEnds(removed: string, added: string): [head: number, tail: number] {
  const [a, b] = [removed.match(CHARACTER) ?? [], added.match(CHARACTER) ?? []];
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  if ((head + tail) * 2 < shortest) return [0, 0];
  return [a.slice(0, head).join('').length, a.slice(a.length - tail).join('').length];
}

/** Two changes with only a space between them read better as one. */
function addSpan(spans: Span[], text: string, start: number, end: number): void {
  if (start >= end) return;
  const last = spans.at(-1);
  if (last && text.slice(last[1], start) === ' ') last[1] = end;
  else spans.push([start, end]);
}
