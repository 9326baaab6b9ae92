import type { Node } from 'web-tree-sitter';
import {
  childOfType,
  type Declared,
  field,
  importAt,
  type Language,
  named,
  type Place,
  plainStringSpelling,
  unquoted,
  withoutGrouping,
} from '../language.ts';
import type { SymbolKind } from '../source.ts';

const KINDS: Record<string, SymbolKind> = {
  class_declaration: 'class',
  enum_case: 'constant',
  enum_declaration: 'enum',
  function_definition: 'function',
  interface_declaration: 'interface',
  method_declaration: 'method',
  property_element: 'field',
  trait_declaration: 'class',
};
const INCLUDES = ['require', 'require_once', 'include', 'include_once'].map(
  (word) => `${word}_expression`,
);
const STRINGS = ['string', 'encapsed_string'];

function declare(node: Node, { wrappers }: Place): Declared[] {
  const exported = childOfType(wrappers[0] ?? node, 'visibility_modifier')?.text !== 'private';
  const constant = node.type === 'const_element' && childOfType(node, 'name')?.text;
  if (constant) return [{ name: constant, kind: 'constant', exported }];
  return named(node, KINDS[node.type], exported).map((found) => ({
    ...found,
    name: found.name.replace(/^\$/, ''),
  }));
}

const imports = (root: Node) =>
  root.descendantsOfType(['namespace_use_clause', ...INCLUDES]).flatMap((node) => {
    if (node.type !== 'namespace_use_clause') {
      const path = unquoted(node.descendantsOfType(STRINGS).at(-1));
      return importAt(node, path && `./${path.replace(/^\//, '')}`);
    }
    const group = childOfType(node.parent?.parent ?? undefined, 'namespace_name');
    const name = childOfType(node, 'qualified_name', 'name')?.text.replace(/^\\/, '');
    return importAt(node, group ? `${group.text}\\${name}` : name);
  });

export const php: Language = {
  name: 'PHP',
  grammar: 'php',
  extensions: ['php'],
  containers: ['namespace_definition', 'compound_statement', 'if_statement'],
  wrappers: ['const_declaration', 'property_declaration'],
  declare,
  imports,
  namespace: (root) => field(childOfType(root, 'namespace_definition'), 'name')?.text,
  canonical: {
    literals: /^(string|encapsed_string|heredoc|nowdoc|shell_command_expression)$/,
    spell: (type, text) => (STRINGS.includes(type) ? plainStringSpelling(text, /[\\$]/) : text),
    tidy: withoutGrouping,
  },
};
