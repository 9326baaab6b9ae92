import type { MarkdownIt, StateBlock } from 'markdown-it';
import { blockRule, inlineRule } from './built-in-rule.ts';

// markdown-it drops the rest of the page at its nesting limit of 100. A list takes two levels.
const DEEPEST_CONTAINER = 96;
const QUOTE_LOOKAHEAD_LINES = 1_000_000;

const lookahead = new WeakMap<StateBlock, number>();

/** Keeps parsing linear, and the rest of the page readable, whatever the nesting or line length. */
export function limitParser(md: MarkdownIt): void {
  const paragraph = blockRule('paragraph');
  md.block.ruler.at('html_block', orText(blockRule('html_block')), {
    alt: ['paragraph', 'reference', 'blockquote'],
  });
  md.inline.ruler.at('html_inline', orText(inlineRule('html_inline')));
  md.inline.ruler.at('autolink', orText(inlineRule('autolink')));
  md.block.ruler.before('table', 'too_deep', (state, line, endLine) =>
    state.level >= DEEPEST_CONTAINER ? paragraph(state, line, endLine, false) : false,
  );
  md.block.ruler.before('blockquote', 'quote_lookahead', limitQuoteLookahead, {
    alt: ['blockquote'],
  });
}

/** A `<tag>` of megabytes overflows the stack of the regular expression that reads it. */
export function orText<Args extends unknown[]>(rule: (...args: Args) => boolean) {
  return (...args: Args): boolean => {
    try {
      return rule(...args);
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
  };
}

/**
 * Each quote looks ahead to the next blank line, since lines without `>` may continue it. That is
 * quadratic where many quotes share one run of lines, so after a page has spent its allowance a
 * quote ends with its last `>`.
 */
function limitQuoteLookahead(state: StateBlock, line: number, endLine: number, silent: boolean) {
  if (silent) return state.parentType === 'blockquote' && spent(state) >= QUOTE_LOOKAHEAD_LINES;
  if (state.src[(state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)] !== '>') return false;
  const last = Math.min(endLine, line + QUOTE_LOOKAHEAD_LINES - spent(state));
  let next = line;
  while (next < last && !state.isEmpty(next)) next++;
  lookahead.set(state, spent(state) + next - line);
  return false;
}

const spent = (state: StateBlock) => lookahead.get(state) ?? 0;
