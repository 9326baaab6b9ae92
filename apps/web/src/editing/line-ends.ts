import { diffArrays } from 'diff';

// The editor holds text with LF line ends and no BOM. A page keeps the bytes that it had.

const LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;

export const toEditorText = (content: string): string =>
  content.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

export const linesOf = (text: string): string[] => text.match(LINE) ?? [];

/** Unchanged lines get their own ends back, and new ones the end of the page's first line. */
export function toPageText(text: string, original: string): string {
  const bom = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  const ends = new Set(original.match(/\r\n?|\n/g));
  const [usual = '\n'] = ends;
  const converted = (part: string) => part.replaceAll('\n', usual);
  const kept = ends.size > 1 ? linesOf(original.slice(bom.length)) : undefined;
  const changes =
    kept && diffArrays(linesOf(toEditorText(original)), linesOf(text), { timeout: 2000 });
  if (!kept || !changes) return bom + converted(text);

  let [result, line] = [bom, 0];
  for (const { added, removed, value } of changes) {
    if (added) result += converted(value.join(''));
    else if (!removed) result += kept.slice(line, line + value.length).join('');
    if (!added) line += value.length;
  }
  return result;
}
