import type { Node } from 'web-tree-sitter';
import {
  type Declared,
  field,
  importAt,
  type Language,
  named,
  type Place,
  withoutGrouping,
} from '../language.ts';
import type { SymbolKind } from '../source.ts';

const KINDS: Record<string, SymbolKind> = {
  class_declaration: 'class',
  constructor_declaration: 'method',
  conversion_operator_declaration: 'method',
  delegate_declaration: 'type',
  destructor_declaration: 'method',
  enum_declaration: 'enum',
  enum_member_declaration: 'constant',
  event_declaration: 'field',
  indexer_declaration: 'method',
  interface_declaration: 'interface',
  method_declaration: 'method',
  operator_declaration: 'method',
  property_declaration: 'field',
  record_declaration: 'class',
  struct_declaration: 'struct',
  variable_declarator: 'field',
};

function specialName(node: Node): string | undefined {
  if (node.type === 'indexer_declaration') return 'this';
  if (node.type === 'destructor_declaration') return `~${field(node, 'name')?.text}`;
  if (node.type === 'operator_declaration') return `operator${field(node, 'operator')?.text}`;
  if (node.type === 'conversion_operator_declaration') return 'operator';
  return undefined;
}

function declare(node: Node, { owner, wrappers }: Place): Declared[] {
  const kind = KINDS[node.type];
  if (!kind) return [];
  const exported =
    owner?.kind === 'interface' ||
    owner?.kind === 'enum' ||
    (wrappers[0] ?? node).children.some(
      (child) => child.type === 'modifier' && /^(public|protected)$/.test(child.text),
    );
  const name = specialName(node);
  const found = name ? [{ name, kind, exported }] : named(node, kind, exported);
  const body = field(node, 'body') ?? field(node, 'accessors') ?? field(node, 'value');
  return found.map((each) => ({ ...each, body }));
}

const NAMESPACES = ['namespace_declaration', 'file_scoped_namespace_declaration'];

export const csharp: Language = {
  name: 'C#',
  grammar: 'c-sharp',
  extensions: ['cs'],
  containers: [...NAMESPACES, 'declaration_list', 'preproc_if', 'preproc_elif', 'preproc_else'],
  wrappers: ['field_declaration', 'event_field_declaration', 'variable_declaration'],
  declare,
  imports: (root) =>
    root
      .descendantsOfType('using_directive')
      .flatMap((node) => importAt(node, node.lastNamedChild?.text)),
  namespace: (root) => field(root.descendantsOfType(NAMESPACES)[0], 'name')?.text,
  canonical: {
    literals: /(string|character)_literal$|^interpolated_string_expression$/,
    tidy: (type, children) =>
      /^preproc_(end)?region$/.test(type) ? [] : withoutGrouping(type, children),
  },
};
