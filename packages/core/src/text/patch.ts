import type { DiffLine } from '../api/history.ts';

const SIGNS = { context: ' ', added: '+', removed: '-' } as const;

/**
 * A unified diff. Equal texts give an empty one, as `diff -u` does: `patch` refuses bare headers.
 * jsdiff's formatter is not used because it spells every non-ASCII label in octal.
 */
export function formatPatch(fromLabel: string, toLabel: string, hunks: DiffLine[][]): string {
  if (hunks.length === 0) return '';
  let patch = `--- ${fromLabel}\n+++ ${toLabel}\n`;
  for (const hunk of hunks) {
    patch += `@@ -${rangeOf(hunk, 'old_line')} +${rangeOf(hunk, 'new_line')} @@\n`;
    for (const { type, text, no_newline } of hunk) {
      patch += `${SIGNS[type]}${text}\n`;
      if (no_newline) patch += '\\ No newline at end of file\n';
    }
  }
  return patch;
}

/** Hunks carry context, so a side has no lines only when its whole text is empty. */
function rangeOf(hunk: DiffLine[], side: 'old_line' | 'new_line'): string {
  const first = hunk.find((line) => line[side] !== null)?.[side];
  const last = hunk.findLast((line) => line[side] !== null)?.[side];
  return first && last ? `${first},${last - first + 1}` : '0,0';
}
