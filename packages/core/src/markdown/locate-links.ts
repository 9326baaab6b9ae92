import type { SourceLink } from './document.ts';
import type { Blocks } from './scan-blocks.ts';
import { type LinkSpan, readDestination, scanInline } from './scan-inline.ts';

/** The stored page, addressed by the lines of its body, which count from 0. */
export interface BodyLines {
  content: string;
  startOf: (line: number) => number;
  numberOf: (line: number) => number;
}

const DEFINITION_LABEL = /[^[]*\[(?:\\[\s\S]|[^\\\]])*\]:[ \t]*(\r\n?|\n)?/y;
const CONTAINER_MARKERS = /[ \t>]*/y;

/**
 * The parser hands over text without its indentation, quote markers and table bars, and tells only
 * the line that it came from. This finds each link's place in the stored page again.
 */
export function locateLinks(page: BodyLines, { texts, env }: Blocks) {
  const links: SourceLink[] = [];
  const tags = new Set<string>();
  let afterLastCell = 0;

  for (const { kind, text, line } of texts) {
    if (kind === 'definition') {
      const link = locateDefinition(page, line);
      if (link) links.push(link);
      continue;
    }
    const found = scanInline(text, env.references);
    for (const tag of found.tags) tags.add(tag);
    if (kind === 'lines') {
      placeInLines(page, text, line, found.links, links);
      continue;
    }
    // Any earlier cell with the same text was scanned too, so the next match is this cell.
    const source = text.replaceAll('|', '\\|');
    const start = page.content.indexOf(source, Math.max(afterLastCell, page.startOf(line)));
    afterLastCell = start + source.length;
    placeInCell(text, start, page.numberOf(line), found.links, links);
  }
  return { links, tags };
}

function locateDefinition(page: BodyLines, firstLine: number): SourceLink | undefined {
  DEFINITION_LABEL.lastIndex = page.startOf(firstLine);
  const label = DEFINITION_LABEL.exec(page.content);
  if (!label) return undefined;
  let from = DEFINITION_LABEL.lastIndex;
  if (label[1]) {
    CONTAINER_MARKERS.lastIndex = from;
    from += CONTAINER_MARKERS.exec(page.content)?.[0].length ?? 0;
  }
  let line = firstLine;
  while (from < page.content.length && page.startOf(line + 1) <= from) line++;
  const link = readDestination(page.content, from, 'definition', false);
  return link && placed(link, link.start, link.end, page.numberOf(line));
}

/** Each line of the text is the end of its source line, but for spaces and a heading's `#`s. */
function placeInLines(
  page: BodyLines,
  text: string,
  firstLine: number,
  spans: LinkSpan[],
  links: SourceLink[],
): void {
  let line = firstLine - 1;
  let lineEnd = -1;
  let shift = 0;
  for (const span of spans) {
    if (span.start > lineEnd) {
      let lineStart = 0;
      while (span.start > lineEnd) {
        lineStart = lineEnd + 1;
        lineEnd = text.indexOf('\n', lineStart);
        if (lineEnd < 0) lineEnd = text.length;
        line++;
      }
      const rest = text.slice(lineStart, lineEnd).replace(/^[ \t]+/, '');
      const sourceStart = page.content.lastIndexOf(rest, page.startOf(line + 1) - rest.length);
      shift = sourceStart - (lineEnd - rest.length);
    }
    links.push(placed(span, span.start + shift, span.end + shift, page.numberOf(line)));
  }
}

/** Each bar in a cell's text had a backslash before it in the source. */
function placeInCell(
  text: string,
  cellStart: number,
  line: number,
  spans: LinkSpan[],
  links: SourceLink[],
): void {
  let shift = cellStart;
  let bar = text.indexOf('|');
  const inSource = (offset: number) => {
    for (; bar >= 0 && bar < offset; bar = text.indexOf('|', bar + 1)) shift++;
    return offset + shift;
  };
  for (const span of spans)
    links.push(placed(span, inSource(span.start), inSource(span.end), line));
}

function placed(span: LinkSpan, start: number, end: number, line: number): SourceLink {
  const { kind, embed, target, bracketed } = span;
  return { kind, embed, target, start, end, bracketed, line };
}
