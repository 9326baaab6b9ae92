/** Stored text must not drive the terminal. */
const printable = (line: string) => line.replace(/[^\P{Cc}\t]+/gu, ' ');

export function printLines(lines: string[], stream: NodeJS.WriteStream = process.stdout): void {
  if (lines.length > 0) stream.write(`${lines.map(printable).join('\n')}\n`);
}

/** The data itself with `--json`, else lines for a person. */
export function print<Data>(
  flags: { json?: boolean },
  data: Data,
  lines: (data: Data) => string[],
): void {
  if (flags.json) process.stdout.write(`${JSON.stringify(data, null, 2)}\n`);
  else printLines(lines(data));
}

/** Like `print`, and says on stderr how to get the rest of a list. */
export function printList<List extends { next_cursor: string | null }>(
  flags: { json?: boolean },
  list: List,
  lines: (list: List) => string[],
): void {
  print(flags, list, lines);
  if (!flags.json && list.next_cursor !== null)
    printLines([`More: add --cursor ${list.next_cursor}`], process.stderr);
}

export const warn = (messages: string[]): void =>
  printLines(
    messages.map((message) => `warning: ${message}`),
    process.stderr,
  );

export const columns = (...cells: (string | false | null | undefined)[]): string =>
  cells.filter(Boolean).join('  ');

export const shortTime = (iso: string): string => iso.slice(0, 16).replace('T', ' ');
