import type { MarkdownDocument } from '../markdown/document.ts';

/** What search is told about a page. */
export interface IndexedPage {
  path: string;
  title: string;
  content: string;
  document: MarkdownDocument;
}
