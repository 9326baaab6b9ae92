import { WikiError } from '@wiki/core/api';

const BULLET = /^(?:[-*+] |\d+[.)] )?(?:\[ ?\] )?/;
const TICK = /^\[x\] /i;

const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S/);

/** An item to a line, with the lines indented below it. A sentence is never split at its commas. */
export function itemsOf(text: string): string[] {
  const items: { indent: number; lines: string[] }[] = [];
  for (const line of text.split(/\r\n?|\n/).filter((line) => line.trim())) {
    const last = items.at(-1);
    // One space is a slip, not a level.
    if (last && indentOf(line) > last.indent + 1) last.lines.push(line.trimEnd());
    else items.push({ indent: indentOf(line), lines: [line.trim().replace(BULLET, '')] });
  }
  return items.map(({ lines: [first, ...below] }) => {
    const margin = below.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
    return [first, ...below.map((line) => line.slice(margin))].join('\n');
  });
}

/** The first line is the title, and a ticked box says that the task is done. */
export function taskOf(text: string) {
  const [first = '', ...content] = text.trim().split('\n');
  if (/^#{1,6} /.test(first)) {
    throw new WikiError(
      'VALIDATION',
      `"${first.slice(0, 80)}" is a heading, not a task. List only tasks, or save a plan for each heading.`,
    );
  }
  return {
    title: first.replace(TICK, ''),
    content: content.join('\n'),
    status: TICK.test(first) ? 'completed' : undefined,
  };
}
