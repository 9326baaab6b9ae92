import { diffArrays } from 'diff';
import { linesOf } from './line-ends.ts';

export interface Overlap {
  mine: string;
  theirs: string;
}

/** Text that needs no decision, or a place that both sides changed. */
export type Region = string | Overlap;

/** The base's lines from `start` to `end`, replaced. */
interface Edit {
  side: keyof Overlap;
  start: number;
  end: number;
  text: string;
}

function editsOf(side: Edit['side'], base: string[], text: string): Edit[] {
  const changes = diffArrays(base, linesOf(text), { timeout: 1000 });
  if (!changes) return [{ side, start: 0, end: base.length, text }];
  const edits: Edit[] = [];
  let line = 0;
  for (const { added, removed, value } of changes) {
    const end = added ? line : line + value.length;
    if (added || removed) edits.push({ side, start: line, end, text: added ? value.join('') : '' });
    line = end;
  }
  return edits;
}

/**
 * Lays out a merge that the server refused, for a person to finish: changes that stand alone are
 * applied, and those that touch are paired.
 */
export function findOverlaps(base: string, mine: string, theirs: string): Region[] {
  const lines = linesOf(base);
  const between = (start: number, end?: number) => lines.slice(start, end).join('');
  const edits = [...editsOf('mine', lines, mine), ...editsOf('theirs', lines, theirs)];
  const groups: { start: number; end: number; edits: Edit[] }[] = [];
  for (const edit of edits.sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    if (last && edit.start <= last.end) {
      last.end = Math.max(last.end, edit.end);
      last.edits.push(edit);
    } else groups.push({ start: edit.start, end: edit.end, edits: [edit] });
  }

  const regions: Region[] = [];
  let [settled, line] = ['', 0];
  for (const group of groups) {
    const version = (side: Edit['side']) => {
      let [text, at] = ['', group.start];
      for (const edit of group.edits.filter((candidate) => candidate.side === side)) {
        text += between(at, edit.start) + edit.text;
        at = edit.end;
      }
      return text + between(at, group.end);
    };
    const [original, ours, others] = [
      between(group.start, group.end),
      version('mine'),
      version('theirs'),
    ];
    settled += between(line, group.start);
    line = group.end;
    if (ours === original || ours === others) settled += others;
    else if (others === original) settled += ours;
    else {
      regions.push(settled, { mine: ours, theirs: others });
      settled = '';
    }
  }
  return [...regions, settled + between(line)];
}

export type Choice = keyof Overlap | 'both';

export function choose(overlap: Overlap, choice: Choice): string {
  if (choice !== 'both') return overlap[choice];
  const { mine, theirs } = overlap;
  return theirs === '' || theirs.endsWith('\n') ? theirs + mine : `${theirs}\n${mine}`;
}
