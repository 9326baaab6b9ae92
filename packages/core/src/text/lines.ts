import type { Pace } from '../pacing.ts';

/** Lines keep their line feed, so joining them gives the text back. CR and BOM are content. */
export async function splitLines(text: string, pace: Pace): Promise<string[]> {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    lines.push(text.slice(start, end));
    start = end;
    if (pace.due()) await pace.rest();
  }
  return lines;
}

export const withoutLineFeed = (line: string): string =>
  line.endsWith('\n') ? line.slice(0, -1) : line;
