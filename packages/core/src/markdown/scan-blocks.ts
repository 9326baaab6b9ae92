import type { Env, MarkdownIt, Token } from 'markdown-it';
import { mayHoldLinkOrTag } from './scan-inline.ts';
import { createParser } from './syntax.ts';

// Lines here count from 0 within the body, and `endLine` is the first line not included.

export interface HeadingBlock {
  level: number;
  source: string;
  line: number;
  bodyLine: number;
  endLine: number;
}

export interface TextBlock {
  kind: 'lines' | 'cell' | 'definition';
  /** Without the markers of quotes and lists. Empty for a definition. */
  text: string;
  line: number;
}

export interface Blocks {
  headings: HeadingBlock[];
  /** Only those that may hold a link or a tag. */
  texts: TextBlock[];
  env: Env;
}

let parser: MarkdownIt | undefined;

/** Runs the block parser over a body with LF line ends. */
export function scanBlocks(body: string): Blocks {
  parser ??= createParser();
  const blocks: Blocks = { headings: [], texts: [], env: {} };
  const state = new parser.block.State(body, parser, blocks.env, []);
  const sections: { heading: HeadingBlock; depth: number }[] = [];

  const endSections = (line: number, depth: number, level: number) => {
    for (let last = sections.at(-1); last; last = sections.at(-1)) {
      if (last.depth < depth || last.heading.level < level) return;
      last.heading.endLine = line;
      sections.pop();
    }
  };

  // Keeping every token of a page of short lines takes a gigabyte. A rule fills a token after
  // pushing it, so these few are reused, and read when the closing token comes.
  const opening = new state.Token('', '', 0);
  const inline = new state.Token('', '', 0);
  const ignored = new state.Token('', '', 0);
  const keepText = (kind: TextBlock['kind']) => {
    if (!mayHoldLinkOrTag(inline.content)) return;
    blocks.texts.push({ kind, text: inline.content, line: opening.map?.[0] ?? 0 });
  };

  state.push = (type, tag, nesting): Token => {
    state.level += nesting;
    switch (type) {
      case 'inline':
        return inline;
      case 'paragraph_open':
      case 'heading_open':
      case 'tr_open':
        return opening;
      case 'paragraph_close':
        keepText('lines');
        break;
      case 'th_close':
      case 'td_close':
        keepText('cell');
        break;
      case 'reference_definition':
        blocks.texts.push({ kind: 'definition', text: '', line: state.line });
        break;
      case 'heading_close': {
        keepText('lines');
        const [line, bodyLine] = opening.map ?? [0, 0];
        const level = Number(tag[1]);
        const heading = { level, source: inline.content, line, bodyLine, endLine: bodyLine };
        endSections(line, state.level, level);
        sections.push({ heading, depth: state.level });
        blocks.headings.push(heading);
        break;
      }
      // A heading in a quote or list item heads a section of that container alone.
      case 'blockquote_close':
      case 'list_item_close':
        endSections(state.line, state.level + 1, 1);
        break;
    }
    return ignored;
  };

  parser.block.tokenize(state, 0, state.lineMax);
  endSections(state.lineMax, 0, 1);
  return blocks;
}
