// A line ends with LF, CRLF or a lone CR, as in CommonMark.

export const bomLength = (content: string): number => (content.startsWith('\uFEFF') ? 1 : 0);

/** The line end that text added to this page takes: the page's first. */
export const lineEndOf = (content: string): string => /\r\n?|\n/.exec(content)?.[0] ?? '\n';

export const withLineEnds = (text: string, lineEnd: string): string =>
  text.replace(lineEnd === '\n' ? /\r\n?/g : /\r\n?|\n/g, lineEnd);

export const endsLine = (text: string): boolean => text.endsWith('\n') || text.endsWith('\r');

/** The offset of every line's start, the first being 0. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  const lineEnd = /\r\n?|\n/g;
  while (lineEnd.test(text)) starts.push(lineEnd.lastIndex);
  return starts;
}

/** Where the line after the one that holds `offset` starts, or the end of the text. */
export function nextLineStart(text: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = offset;
  return lineEnd.test(text) ? lineEnd.lastIndex : text.length;
}

export function lineStartAt(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

/** At most `length` UTF-16 units, never half of a character. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
