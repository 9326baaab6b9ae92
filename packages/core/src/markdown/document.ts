import type { Fields } from '../api/common.ts';

// Offsets count UTF-16 units of the content as stored, BOM and CRs included. Lines count from 1.

export interface Heading {
  level: number;
  /** Without inline markup. */
  text: string;
  /** GitHub's slug, unique within the page. */
  anchor: string;
  line: number;
  /** Where the heading's first line starts, and where the text below it does. */
  start: number;
  bodyStart: number;
  /** The end of the section, subsections included. */
  end: number;
}

/** A place in the source that names a destination; a reference's place is its definition. */
export interface SourceLink {
  kind: 'inline' | 'definition' | 'wiki';
  /** An image, or `![[…]]`. */
  embed: boolean;
  /**
   * The destination before any `#` or `?`, Markdown escapes undone, percent escapes kept. A wiki
   * link has no escapes, and `?` is part of its target.
   */
  target: string;
  /** The source text of `target`, so that replacing it keeps the anchor, alias and title. */
  start: number;
  end: number;
  /** Whether the destination stands in `<…>`, where spaces are allowed. */
  bracketed: boolean;
  line: number;
}

export interface MarkdownDocument {
  fields: Fields;
  /** Why the frontmatter could not be read, if it could not. */
  problem?: string;
  /** The first offset after any BOM and frontmatter. */
  bodyStart: number;
  /** Frontmatter `title`, else the first `#` heading; one line of at most 300 characters. */
  title?: string;
  tags: string[];
  aliases: string[];
  headings: Heading[];
  /** In source order. Links to a heading of the same page are left out. */
  links: SourceLink[];
}
