import type { DiffLine } from '@wiki/core/api';

const HUNK_HEAD = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;
const TYPES = { ' ': 'context', '+': 'added', '-': 'removed' } as const;

/**
 * One file's unified diff as lines. A diff of code may stop in the middle of a hunk, which strict
 * parsers refuse; `note` is what stands in place of the rest.
 */
export function readPatch(patch: string): { hunks: DiffLine[][]; note: string } {
  const hunks: DiffLine[][] = [];
  let [oldLine, newLine, note] = [0, 0, ''];
  for (const line of patch.split('\n')) {
    const [head, hunk, sign] = [HUNK_HEAD.exec(line), hunks.at(-1), line[0]];
    if (head) {
      [oldLine, newLine] = [Number(head[1]), Number(head[2])];
      hunks.push([]);
    } else if (hunk && (sign === ' ' || sign === '+' || sign === '-')) {
      hunk.push({
        type: TYPES[sign],
        text: line.slice(1),
        old_line: sign === '+' ? null : oldLine++,
        new_line: sign === '-' ? null : newLine++,
      });
    } else if (sign === '\\') Object.assign(hunk?.at(-1) ?? {}, { no_newline: true });
    else if (hunk) note += line;
  }
  return { hunks, note };
}
