import type { SearchHit } from '../api/search.ts';
import { analyseWord, type Term } from './analyser.ts';
import type { PageRecord } from './page-record.ts';
import { scanWords } from './words.ts';

export type Excerpt = Pick<SearchHit, 'section' | 'anchor' | 'snippet'>;

/** In UTF-8 bytes, so that hits take about the same room in every script. */
const SNIPPET_BYTES = 180;
const LEAD_BYTES = 60;
/** Enough source for a snippet, even where most of it is link targets and table padding. */
const SOURCE_CHARACTERS = 500;

/**
 * The passage at a word's position, else the one at the offset `otherwise`, else the page's
 * opening. The record must be that of this very content.
 */
export function excerptOf(
  content: string,
  record: PageRecord,
  position: number | undefined,
  otherwise?: number,
): Excerpt {
  const offset =
    position === undefined
      ? (otherwise ?? openingOf(content, record))
      : offsetOf(content, record, position);
  const heading = record.headingAbove(offset);
  // The hit names the heading already, so its snippet starts below.
  const floor = heading?.bodyStart ?? (offset < record.bodyStart ? 0 : record.bodyStart);
  const { start, isCut } = passageStart(content, floor, Math.max(floor, offset));
  const end = Math.min(
    start + SOURCE_CHARACTERS,
    offset < record.bodyStart ? record.bodyStart : content.length,
  );

  const text = plainText(content.slice(start, end), offset - start);
  const snippet =
    (isCut ? '…' : '') + shorten(text, end === start + SOURCE_CHARACTERS && end < content.length);
  return {
    section: heading?.text ?? null,
    anchor: heading?.anchor ?? null,
    snippet,
  };
}

function openingOf(content: string, { bodyStart }: PageRecord): number {
  return (
    bodyStart + Math.max(0, content.slice(bodyStart, bodyStart + SOURCE_CHARACTERS).search(/\S/))
  );
}

function offsetOf(content: string, record: PageRecord, position: number): number {
  const mark = record.markBefore(position);
  let remaining = position - mark.position;
  let offset = mark.offset;
  scanWords(content.slice(mark.offset), (_word, start) => {
    offset = mark.offset + start;
    return remaining-- === 0;
  });
  return offset;
}

/** The start of the sentence or line if it is near, else of a word a little before the offset. */
function passageStart(content: string, floor: number, offset: number) {
  let lead = content.slice(Math.max(floor, offset - LEAD_BYTES), offset);
  while (Buffer.byteLength(lead) > LEAD_BYTES) lead = lead.slice(1);
  const from = offset - lead.length;
  const sentence = /^.*(?:[.!?]\s|[\r\n。！？])/s.exec(lead);
  if (sentence || from === floor)
    return { start: from + (sentence?.[0].length ?? 0), isCut: false };
  return { start: from + lead.indexOf(' ') + 1, isCut: true };
}

/** One line, without the commonest markup. A link's target stays only if the match is in it. */
function plainText(source: string, matchAt: number): string {
  return source
    .replace(/(?:!?\[([^[\]]*))?\]\([^()\s]*\)/g, (link, label = '', at: number) =>
      matchAt > at + link.indexOf(']') && matchAt < at + link.length ? link : label,
    )
    .replace(/^\ufeff?(?:#{1,6} |> ?|(?:```|~~~)\S*|[-|: ]{3,}$)/gm, '')
    .replace(/\*\*(?=\S)([^*\n]+)\*\*/g, '$1')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .toWellFormed()
    .replace(/^\ufffd|\ufffd$/g, '')
    .trim();
}

const encoder = new TextEncoder();
const room = new Uint8Array(SNIPPET_BYTES);

function shorten(text: string, continues: boolean): string {
  const { read } = encoder.encodeInto(text, room);
  if (read === text.length) return continues ? `${text}…` : text;
  const space = text.lastIndexOf(' ', read);
  return `${text.slice(0, space > read * 0.8 ? space : read)}…`;
}

export function highlightsOf(text: string, terms: Term[]): [number, number][] {
  const sought = new Set(terms.map((term) => term.text));
  const ranges: [number, number][] = [];
  scanWords(text, (source, start) => {
    const { term, parts } = analyseWord(source);
    if (!sought.has(term.text) && !parts.some((part) => sought.has(part.term.text))) return;
    const last = ranges.at(-1);
    if (last?.[1] === start) last[1] += source.length;
    else ranges.push([start, start + source.length]);
  });
  return ranges;
}
