import createMarkdownIt, { type Ruler, type StateBlock, type StateInline } from 'markdown-it';

export type BlockRule = (
  state: StateBlock,
  line: number,
  endLine: number,
  silent: boolean,
) => boolean;
export type InlineRule = (state: StateInline, silent: boolean) => boolean;

// markdown-it exports no rule by name, so each is taken from a parser that has only that one.
export const blockRule = (name: string): BlockRule => only(createMarkdownIt().block.ruler, name);
export const inlineRule = (name: string): InlineRule => only(createMarkdownIt().inline.ruler, name);

function only<Args extends unknown[]>(ruler: Ruler<Args, boolean>, name: string) {
  ruler.enableOnly(name);
  const [rule] = ruler.getRules('');
  if (!rule) throw new Error(`markdown-it has no rule named ${name}`);
  return rule;
}
