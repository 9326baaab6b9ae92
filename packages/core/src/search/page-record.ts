import type { Heading } from '../markdown/document.ts';

// What search keeps of a page, so that it can rank the page and place a snippet without its text.
// Signed 32-bit numbers: the header, the tokens, the marks, the heading table. Then UTF-8:
// the page's key, each heading's anchor and text, and the page's vocabulary.

/** Where a token stands. */
export const FIELD = {
  body: 0,
  heading: 1,
  frontmatter: 2,
  linkTarget: 3,
  name: 4,
  path: 5,
} as const;
export type Field = (typeof FIELD)[keyof typeof FIELD];

/** A token is a term's hash, its field, and whether it is a word rather than a part or a pair. */
export const tokenOf = (hash: number, field: Field, isWord: boolean): number =>
  (hash << 4) | (field << 1) | (isWord ? WORD_BIT : 0);
export const hashOf = (token: number): number => token >>> 4;
export const fieldOf = (token: number): number => (token >>> 1) & 7;
export const WORD_BIT = 1;

/** The offset of every so-manieth word of the content is kept. */
export const WORDS_PER_MARK = 8;

export interface RecordParts {
  /** The first 32 bits of the content's SHA-256. */
  fingerprint: number;
  key: string;
  /** The content's words come first, then the names and the path. */
  tokens: number[];
  /** How many words the content has. */
  length: number;
  marks: number[];
  bodyStart: number;
  headings: Heading[];
  vocabulary: Iterable<string>;
}

const HEADER = {
  fingerprint: 0,
  length: 1,
  bodyStart: 2,
  tokens: 3,
  marks: 4,
  headings: 5,
  key: 6,
};
const HEADER_SIZE = 7;
const MAX_HEADING_CHARACTERS = 300;

export function encodeRecord(parts: RecordParts): Uint8Array {
  const { fingerprint, length, bodyStart, tokens, marks, headings } = parts;
  const table: number[] = [];
  const keySize = Buffer.byteLength(parts.key);
  let text = parts.key;
  let textSize = keySize;
  for (const heading of headings) {
    const label = `${heading.anchor} ${heading.text.slice(0, MAX_HEADING_CHARACTERS)}`;
    text += label;
    textSize += Buffer.byteLength(label);
    table.push(heading.start, heading.bodyStart, textSize);
  }
  text += [...parts.vocabulary].join(' ');

  const header = [
    fingerprint,
    length,
    bodyStart,
    tokens.length,
    marks.length,
    headings.length,
    keySize,
  ];
  const numbers = HEADER_SIZE + tokens.length + marks.length + table.length;
  const bytes = new Uint8Array(numbers * 4 + Buffer.byteLength(text));
  const view = new Int32Array(bytes.buffer, 0, numbers);
  let filled = 0;
  for (const list of [header, tokens, marks, table]) {
    view.set(list, filled);
    filled += list.length;
  }
  Buffer.from(bytes.buffer).write(text, numbers * 4);
  return bytes;
}

export type RecordHeading = Pick<Heading, 'start' | 'bodyStart' | 'anchor' | 'text'>;

export const fingerprintOf = (sha256: string): number =>
  Number.parseInt(sha256.slice(0, 8), 16) | 0;

/** Reads a record in place: a search opens dozens and needs little of each. */
export class PageRecord {
  readonly fingerprint: number;
  readonly length: number;
  readonly bodyStart: number;
  readonly tokens: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly numbers: Int32Array;
  private readonly marksAt: number;
  private readonly headingsAt: number;
  private readonly headingCount: number;

  constructor(stored: Uint8Array) {
    // A driver may hand over part of a larger buffer, at an offset that numbers cannot start from.
    this.bytes = stored.byteOffset % 4 === 0 ? stored : new Uint8Array(stored);
    this.numbers = new Int32Array(this.bytes.buffer, this.bytes.byteOffset, stored.length >> 2);
    this.fingerprint = this.number(HEADER.fingerprint);
    this.length = this.number(HEADER.length);
    this.bodyStart = this.number(HEADER.bodyStart);
    this.marksAt = HEADER_SIZE + this.number(HEADER.tokens);
    this.headingsAt = this.marksAt + this.number(HEADER.marks);
    this.headingCount = this.number(HEADER.headings);
    this.tokens = this.numbers.subarray(HEADER_SIZE, this.marksAt);
  }

  /** The nearest word at or before a position of the content whose offset is known. */
  markBefore(position: number): { position: number; offset: number } {
    const mark = Math.floor(position / WORDS_PER_MARK);
    return { position: mark * WORDS_PER_MARK, offset: this.number(this.marksAt + mark) };
  }

  /** The last heading that starts at or before an offset. */
  headingAbove(offset: number): RecordHeading | undefined {
    let index = this.headingCount - 1;
    while (index >= 0 && this.number(this.headingsAt + index * 3) > offset) index--;
    if (index < 0) return undefined;
    const label = this.text(this.labelEnd(index - 1), this.labelEnd(index));
    const space = label.indexOf(' ');
    return {
      start: this.number(this.headingsAt + index * 3),
      bodyStart: this.number(this.headingsAt + index * 3 + 1),
      anchor: label.slice(0, space),
      text: label.slice(space + 1),
    };
  }

  key(): string {
    return this.text(0, this.labelEnd(-1));
  }

  vocabulary(): string[] {
    const words = this.text(this.labelEnd(this.headingCount - 1));
    return words === '' ? [] : words.split(' ');
  }

  private number(index: number): number {
    return this.numbers[index] ?? 0;
  }

  private labelEnd(index: number): number {
    return index < 0 ? this.number(HEADER.key) : this.number(this.headingsAt + index * 3 + 2);
  }

  private text(from: number, to?: number): string {
    const { buffer, byteOffset, byteLength } = this.bytes;
    const start = (this.headingsAt + this.headingCount * 3) * 4;
    const end = to === undefined ? byteLength : start + to;
    return Buffer.from(buffer, byteOffset, byteLength).toString('utf8', start + from, end);
  }
}
