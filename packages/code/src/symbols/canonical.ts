import type { Node } from 'web-tree-sitter';
import { isComment } from './comments.ts';
import type { Canonical, Piece } from './language.ts';

const CLOSERS = [')', ']', '}', '>'];

interface Open extends Piece {
  id: number;
  children: Piece[];
  /** Where the last child ended. */
  covered: number;
}

/**
 * Spells a tree without its formatting: each token as a JSON string, and type and parentheses for
 * each node that keeps several children. Nesting thus stands in for indentation and for precedence.
 * Returns the spelling of each node whose id is `wanted`. The walk keeps its own stack, because
 * generated code nests deeper than the call stack allows.
 */
export function canonicalTexts(
  rules: Canonical,
  root: Node,
  source: string,
  wanted: Set<number>,
): Map<number, string> {
  const texts = new Map<number, string>();
  const stack: Open[] = [];
  const cursor = root.walk();

  function token({ type, start, end }: Piece): string {
    const written = source.slice(start, end);
    if (isComment(type))
      return rules.directives?.test(written) ? JSON.stringify(written.trim()) : '';
    const blank = written.trim() === '' && !/string|text|content/.test(type);
    const spelled = blank ? '' : (rules.spell?.(type, written) ?? written);
    return spelled && JSON.stringify(spelled);
  }

  /** Some grammars leave text between children without a node of its own. */
  function cover(parent: Open, until: number) {
    const gap =
      until > parent.covered && source.slice(parent.covered, until).replace(/\\\n/g, '').trim();
    if (gap) {
      parent.children.push({
        type: 'gap',
        start: parent.covered,
        end: until,
        text: JSON.stringify(gap),
      });
    }
  }

  function branch(node: Open): string {
    cover(node, node.end);
    const children = withoutTrailingComma(rules, node);
    const kept = rules.tidy?.(node.type, children, stack.at(-1)?.type ?? '', source) ?? children;
    let text = '';
    for (const child of kept) text += child.text;
    return kept.length > 1 ? `(${rules.synonyms?.[node.type] ?? node.type}${text})` : text;
  }

  function close(node: Open, text: string) {
    if (wanted.has(node.id)) texts.set(node.id, text);
    const parent = stack.at(-1);
    if (!parent) return;
    cover(parent, node.start);
    parent.covered = Math.max(parent.covered, node.end);
    if (text) parent.children.push({ type: node.type, start: node.start, end: node.end, text });
  }

  try {
    for (;;) {
      const { nodeType: type, startIndex: start, endIndex: end, nodeId: id } = cursor;
      const node: Open = { type, start, end, id, text: '', children: [], covered: start };
      if (!isComment(type) && !rules.literals.test(type) && cursor.gotoFirstChild()) {
        stack.push(node);
        continue;
      }
      close(node, token(node));
      while (!cursor.gotoNextSibling()) {
        const parent = stack.pop();
        if (!parent) return texts;
        cursor.gotoParent();
        close(parent, branch(parent));
      }
    }
  } finally {
    cursor.delete();
  }
}

function withoutTrailingComma(rules: Canonical, { type, children }: Open): Piece[] {
  const at = children.length - 2;
  if (children[at]?.type !== ',' || !CLOSERS.includes(children[at + 1]?.type ?? ''))
    return children;
  // In `[a,,]` and `[,]` the comma makes a hole.
  if (/^[,[]$/.test(children[at - 1]?.type ?? '')) return children;
  const alone = children.findIndex((child) => child.type === ',') === at;
  const isList = type === 'token_tree' && children[0]?.type !== '(';
  if (alone && !isList && rules.tuples?.includes(type)) return children;
  return children.toSpliced(at, 1);
}
