import type { Node } from 'web-tree-sitter';
import {
  type Declared,
  field,
  importAt,
  type Language,
  type Place,
  plainStringSpelling,
  unquoted,
  without,
} from '../language.ts';

function declare(node: Node, { section, wrappers }: Place): Declared[] {
  const name = field(node, 'name')?.text.replace(/^::/, '').replaceAll('::', '.');
  const body = field(node, 'body') ?? node.lastChild;
  if (name && (node.type === 'class' || node.type === 'module')) {
    return [{ name, kind: node.type, exported: true, body, members: node.children }];
  }
  if (name && (node.type === 'method' || node.type === 'singleton_method')) {
    const visibility = field(wrappers[0], 'method')?.text ?? section;
    const exported = node.type === 'singleton_method' || visibility !== 'private';
    return [{ name, kind: 'function', exported, body }];
  }
  const constant = node.type === 'assignment' ? field(node, 'left') : undefined;
  if (constant?.type === 'constant') {
    // A heredoc's text follows the statement that opens it.
    const next = node.nextSibling;
    const dependsOn = next?.type === 'heredoc_body' ? [next] : [];
    return [{ name: constant.text, kind: 'constant', exported: true, dependsOn }];
  }
  if (node.type === 'simple_symbol' && field(wrappers[0], 'method')?.text.startsWith('attr_')) {
    return [{ name: node.text.slice(1), kind: 'field', exported: section !== 'private' }];
  }
  return [];
}

export const ruby: Language = {
  name: 'Ruby',
  grammar: 'ruby',
  extensions: ['rb', 'rake'],
  containers: ['body_statement', 'singleton_class'],
  wrappers: ['call', 'argument_list'],
  isSection: (node) => node.type === 'identifier' && /^(private|protected|public)$/.test(node.text),
  declare,
  imports: (root) =>
    root.descendantsOfType('call').flatMap((node) => {
      const method = field(node, 'method')?.text;
      if (method !== 'require' && method !== 'require_relative') return [];
      const path = field(node, 'arguments')?.firstNamedChild;
      if (path?.type !== 'string') return [];
      return importAt(node, (method === 'require' ? '' : './') + unquoted(path));
    }),
  canonical: {
    literals: /^(string|regex|subshell|delimited_symbol|heredoc_body)$/,
    directives: /^#\s*frozen_string_literal:/,
    spell: (type, text) => (type === 'string' ? plainStringSpelling(text, /\\|#[{$@]/) : text),
    tidy: (_type, children) =>
      without(children, ';', 'empty_statement').filter(({ text }) => text !== '"then"'),
  },
};
