import type { Node } from 'web-tree-sitter';
import {
  childOfType,
  type Declared,
  field,
  importAt,
  type Language,
  type Place,
  unquoted,
  without,
  withoutGrouping,
} from '../language.ts';
import type { SymbolKind } from '../source.ts';

function declare(node: Node, { wrappers }: Place): Declared[] {
  const each = (kind: SymbolKind, more: Partial<Declared> = {}, owner = ''): Declared[] =>
    node
      .childrenForFieldName('name')
      .filter((name) => name.isNamed && name.text !== '_')
      .map(({ text }) => ({ name: owner + text, kind, exported: /^\p{Lu}/u.test(text), ...more }));

  switch (node.type) {
    case 'function_declaration':
      return each('function', { body: field(node, 'body') });
    case 'method_declaration': {
      const receiver = field(node, 'receiver')?.descendantsOfType('type_identifier')[0];
      return each('method', { body: field(node, 'body') }, receiver && `${receiver.text}.`);
    }
    case 'method_elem':
      return each('method');
    case 'field_declaration':
      return each('field');
    case 'var_spec':
      return each('variable');
    case 'const_spec':
      return each('constant', implied(node, wrappers.at(-1)));
    case 'type_alias':
    case 'type_spec': {
      const type = field(node, 'type');
      const fields = childOfType(type, 'field_declaration_list');
      if (fields) return each('struct', { body: fields, members: fields.children });
      if (type?.type !== 'interface_type') return each('type');
      return each('interface', { body: childOfType(type, '{'), members: type.children });
    }
    default:
      return [];
  }
}

const groups = new WeakMap<Node, Map<number, Partial<Declared>>>();

/** A constant without a value repeats the last one above it, and `iota` is its place in the group. */
function implied(constant: Node, group: Node | undefined): Partial<Declared> | undefined {
  if (!group) return undefined;
  if (!groups.has(group)) {
    const byId = new Map<number, Partial<Declared>>();
    let repeated: Node[] = [];
    let counts = false;
    for (const spec of group.namedChildren.filter(({ type }) => type === 'const_spec')) {
      const value = field(spec, 'value');
      if (value) [repeated, counts] = [[spec], /\biota\b/.test(value.text)];
      byId.set(spec.id, {
        dependsOn: value ? [] : repeated,
        ordinal: counts ? byId.size : undefined,
      });
    }
    groups.set(group, byId);
  }
  return groups.get(group)?.get(constant.id);
}

export const go: Language = {
  name: 'Go',
  grammar: 'go',
  extensions: ['go'],
  containers: [],
  wrappers: ['type_declaration', 'const_declaration', 'var_declaration', 'var_spec_list'],
  declare,
  imports: (root) =>
    root.children
      .filter((node) => node.type === 'import_declaration')
      .flatMap((node) => node.descendantsOfType('import_spec'))
      .flatMap((node) => importAt(node, unquoted(field(node, 'path')))),
  namespace: (root) => childOfType(root, 'package_clause')?.lastNamedChild?.text,
  canonical: {
    literals: /(string|rune)_literal$/,
    directives: /^\/\/(go:|export )/,
    tidy: (type, children) =>
      type === 'for_clause' ? children : without(withoutGrouping(type, children), ';'),
  },
};
