import type { Token } from 'markdown-it';

const CHUNK_CHARACTERS = 16_000;
/** A list, table or raw element is kept whole up to this, since a cut in one can be seen. */
const WHOLE_CHARACTERS = 100_000;
/** Where an outermost list's item, or an outermost table's row, ends. */
const ITEM_DEPTHS: Partial<Record<string, number>> = { list_item_close: 1, tr_close: 2 };
const CONTAINER_TAG = /<(\/?)(?:details|div|table|blockquote|dl|ul|ol)\b/gi;

/** Renders a page in pieces that each stand alone. The HTML parser closes what a cut leaves open. */
export function renderInChunks(tokens: Token[], render: (tokens: Token[]) => string): string[] {
  const chunks: string[] = [];
  let [start, size, depth, openTags, reopening] = [0, 0, 0, 0, ''];
  // The outermost block under way, and how many of its items have been passed.
  let [blockStart, bodyStart, items] = [0, 0, 0];
  const cut = (end: number, next = '') => {
    chunks.push(reopening + render(tokens.slice(start, end)));
    [start, size, reopening] = [end, 0, next];
  };
  const continuation = () => {
    const block = tokens[blockStart];
    if (block?.tag === 'table') return render(tokens.slice(blockStart, bodyStart + 1));
    return block?.tag === 'ol'
      ? `<ol start="${Number(block.attrGet('start') ?? 1) + items}">`
      : '<ul>';
  };

  tokens.forEach((token, index) => {
    if (depth === 0) [blockStart, items] = [index, 0];
    if (token.type === 'tbody_open') bodyStart = index;
    if (token.type === 'html_block') {
      for (const [, closing] of token.content.matchAll(CONTAINER_TAG)) {
        openTags = Math.max(0, openTags + (closing ? -1 : 1));
      }
    }
    depth += token.nesting;
    size += token.content.length + 8;
    const endsItem = depth === ITEM_DEPTHS[token.type];
    if (endsItem) items++;
    if (depth === 0 && size >= (openTags > 0 ? WHOLE_CHARACTERS : CHUNK_CHARACTERS)) cut(index + 1);
    else if (endsItem && size >= WHOLE_CHARACTERS && tokens[index + 1]?.nesting === 1) {
      cut(index + 1, continuation());
    }
  });
  if (start < tokens.length) cut(tokens.length);
  return chunks;
}
