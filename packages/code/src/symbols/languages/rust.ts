import type { Node } from 'web-tree-sitter';
import {
  childOfType,
  type Declared,
  field,
  importAt,
  type Language,
  named,
  type Place,
  without,
  withoutGrouping,
} from '../language.ts';
import type { SymbolKind } from '../source.ts';

const KINDS: Record<string, SymbolKind> = {
  associated_type: 'type',
  const_item: 'constant',
  enum_item: 'enum',
  enum_variant: 'constant',
  field_declaration: 'field',
  function_item: 'function',
  function_signature_item: 'function',
  macro_definition: 'macro',
  mod_item: 'module',
  static_item: 'variable',
  struct_item: 'struct',
  trait_item: 'interface',
  type_item: 'type',
  union_item: 'struct',
};

function declare(node: Node, { owner }: Place): Declared[] {
  if (node.type === 'impl_item') {
    const type = field(node, 'type');
    const name = (type?.descendantsOfType('type_identifier')[0] ?? type)?.text;
    const body = field(node, 'body');
    // The members of a trait's impl are as visible as the trait, as those of the trait itself are.
    const kind = field(node, 'trait') ? 'interface' : 'struct';
    if (!name) return [];
    return [{ name, kind, exported: false, body, members: body?.children, secondary: true }];
  }
  const kind = KINDS[node.type];
  if (!kind) return [];
  const inherits = owner?.kind === 'interface' || node.type === 'enum_variant';
  const exported = inherits || kind === 'macro' || !!childOfType(node, 'visibility_modifier');
  const found = named(node, kind, exported);
  return kind === 'macro' ? found.map((each) => ({ ...each, body: node.child(2) })) : found;
}

function usedPaths(node: Node | undefined): string[] {
  if (!node || node.type.endsWith('comment')) return [];
  if (node.type === 'use_list') return node.namedChildren.flatMap(usedPaths);
  if (node.type === 'use_as_clause') return usedPaths(field(node, 'path'));
  if (node.type !== 'scoped_use_list') return [node.text.replace(/::\*$/, '')];
  const prefix = field(node, 'path')?.text ?? '';
  return usedPaths(field(node, 'list')).map((path) =>
    path === 'self' ? prefix : `${prefix}::${path}`,
  );
}

export const rust: Language = {
  name: 'Rust',
  grammar: 'rust',
  extensions: ['rs'],
  containers: ['foreign_mod_item', 'declaration_list'],
  wrappers: [],
  attributes: ['attribute_item'],
  declare,
  imports: (root) =>
    root.children.flatMap((node) => {
      if (node.type === 'mod_item' && !field(node, 'body')) {
        return importAt(node, `self::${field(node, 'name')?.text}`);
      }
      if (node.type !== 'use_declaration') return [];
      return usedPaths(field(node, 'argument')).flatMap((path) => importAt(node, path));
    }),
  canonical: {
    literals: /(string|char)_literal$/,
    tuples: ['tuple_expression', 'tuple_type', 'tuple_pattern', 'token_tree'],
    tidy: (type, children) =>
      type === 'match_arm' || type === 'where_clause'
        ? without(children, ',')
        : withoutGrouping(type, children),
  },
};
