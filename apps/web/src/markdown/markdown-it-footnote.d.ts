// The published types are for the previous major version of markdown-it.
declare module 'markdown-it-footnote' {
  export default function footnotes(md: import('markdown-it').MarkdownIt): void;
}
