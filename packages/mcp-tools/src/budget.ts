import { WikiError } from '@wiki/core/api';

export const RESULT_CHARACTERS = 20_000;

/** What is left for a body once a heading and a note on going on have their room. */
const PART_CHARACTERS = 17_000;

export interface Part {
  text: string;
  start: number;
  end: number;
  total: number;
}

/** A stretch of a long text that ends at a line break where one is near, and never inside a character. */
export function partOf(whole: string, start = 0, room = PART_CHARACTERS): Part {
  if (start > whole.length)
    throw new WikiError('VALIDATION', `offset is past the end, which is at ${whole.length}.`);
  let end = Math.min(whole.length, start + room);
  if (end < whole.length) {
    const lineEnd = start + whole.slice(start, end).lastIndexOf('\n') + 1;
    if (lineEnd > end - room / 10) end = lineEnd;
    else if (/[\uDC00-\uDFFF]/.test(whole.charAt(end))) end -= 1;
  }
  return { text: whole.slice(start, end), start, end, total: whole.length };
}

/** The last resort, for a result that has no way to go on. */
export function withinBudget(text: string): string {
  if (text.length <= RESULT_CHARACTERS) return text;
  const part = partOf(text, 0, RESULT_CHARACTERS - 200);
  return `${part.text}\n[CUT: ${part.total - part.end} more characters. Ask for less.]`;
}

/** Renders a list, asking for fewer items until it fits, so that its cursor skips nothing. */
export async function fitList<List extends { items: unknown[]; next_cursor: string | null }>(
  limit: number,
  fetch: (limit: number) => Promise<List>,
  render: (list: List) => string[],
): Promise<string> {
  const list = await fetch(limit);
  const more =
    list.next_cursor === null ? [] : [`[More: call again with cursor "${list.next_cursor}"]`];
  const text = [...render(list), ...more].join('\n');
  if (text.length <= RESULT_CHARACTERS || limit === 1) return text;
  const fitting = Math.floor((list.items.length * PART_CHARACTERS) / text.length);
  return fitList(Math.max(1, Math.min(limit - 1, fitting)), fetch, render);
}
