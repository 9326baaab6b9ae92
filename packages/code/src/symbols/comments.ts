import type { Node } from 'web-tree-sitter';

export const isComment = (type: string): boolean => type.endsWith('comment');

/** Rust's line comments include their line break, so they end at the start of the next row. */
export const lastRow = ({ startPosition, endPosition }: Node): number =>
  endPosition.column === 0 && endPosition.row > startPosition.row
    ? endPosition.row - 1
    : endPosition.row;

const TOOL_DIRECTIVE =
  /^(eslint-|biome-ignore|prettier-ignore|deno-lint|@ts-|@jsx|<reference |go:|nolint|noqa|pylint:|type: ignore|rubocop:|frozen_string_literal|-\*-|!)/;

/** What a run of comments says, without its markers and the lines that speak to tools. */
export function commentText(comments: Node[]): string {
  const lines = comments.flatMap(({ text }) =>
    text.startsWith('/*')
      ? text
          .replace(/^\/\*+!?|\*+\/$/g, '')
          .split('\n')
          .map((line, index) => line.replace(index === 0 ? /^\s+/ : /^\s*(\* ?)?/, ''))
      : [text.replace(/^(\/\/[/!]?|#+) ?/, '')],
  );
  return lines
    .map((line) => line.trimEnd().replace(/<\/?summary>/g, ''))
    .filter((line) => !TOOL_DIRECTIVE.test(line))
    .join('\n')
    .trim();
}

/** The first run of comments in a file that is no licence and is not among those `taken`. */
export function openingComment(root: Node, taken: Set<number>): string {
  const runs: Node[][] = [];
  for (const node of root.children) {
    if (node.type === 'hash_bang_line' || node.type === 'php_tag') continue;
    if (!isComment(node.type)) break;
    if (taken.has(node.id)) continue;
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous && node.startPosition.row <= lastRow(previous) + 1) run.push(node);
    else runs.push([node]);
  }
  const isLicence = (text: string) => /copyright|licen[sc]ed? |SPDX-/i.test(text);
  return runs.map(commentText).find((text) => text && !isLicence(text)) ?? '';
}
