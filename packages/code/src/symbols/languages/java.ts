import type { Node } from 'web-tree-sitter';
import {
  childOfType,
  type Declared,
  importAt,
  type Language,
  named,
  type Place,
  withoutGrouping,
} from '../language.ts';
import type { SymbolKind } from '../source.ts';

const KINDS: Record<string, SymbolKind> = {
  annotation_type_declaration: 'interface',
  annotation_type_element_declaration: 'method',
  class_declaration: 'class',
  compact_constructor_declaration: 'method',
  constructor_declaration: 'method',
  enum_constant: 'constant',
  enum_declaration: 'enum',
  interface_declaration: 'interface',
  method_declaration: 'method',
  record_declaration: 'class',
  variable_declarator: 'field',
};

function declare(node: Node, { owner, wrappers }: Place): Declared[] {
  const kind = KINDS[node.type];
  if (!kind) return [];
  const modifiers = childOfType(wrappers[0] ?? node, 'modifiers');
  const implied = owner?.kind === 'interface' || node.type === 'enum_constant';
  const exported = implied
    ? !childOfType(modifiers, 'private')
    : !!childOfType(modifiers, 'public', 'protected');
  return named(node, kind, exported);
}

const dottedName = (node: Node | undefined) =>
  childOfType(node, 'scoped_identifier', 'identifier')?.text;

export const java: Language = {
  name: 'Java',
  grammar: 'java',
  extensions: ['java'],
  containers: ['enum_body_declarations'],
  wrappers: ['field_declaration', 'constant_declaration'],
  declare,
  imports: (root) =>
    root.children.flatMap((node) =>
      node.type === 'import_declaration' ? importAt(node, dottedName(node)) : [],
    ),
  namespace: (root) => dottedName(childOfType(root, 'package_declaration')),
  canonical: { literals: /^(string|character)_literal$/, tidy: withoutGrouping },
};
