import type { Node } from 'web-tree-sitter';
import {
  childOfType,
  type Declared,
  field,
  importAt,
  type Language,
  named,
  type Place,
  unquoted,
} from '../language.ts';
import type { SourceImport, SymbolKind } from '../source.ts';
import { javascriptCanonical } from './javascript-canonical.ts';

const KINDS: Record<string, SymbolKind> = {
  abstract_class_declaration: 'class',
  class_declaration: 'class',
  enum_declaration: 'enum',
  function_declaration: 'function',
  function_signature: 'function',
  generator_function_declaration: 'function',
  interface_declaration: 'interface',
  internal_module: 'module',
  module: 'module',
  type_alias_declaration: 'type',
};
const METHODS = ['method_definition', 'method_signature', 'abstract_method_signature'];
const FIELDS = ['public_field_definition', 'field_definition', 'property_signature', 'pair'];
const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function'];
const TRANSPARENT = ['as_expression', 'satisfies_expression', 'parenthesized_expression'];

function declare(node: Node, { wrappers, owner }: Place): Declared[] {
  const { type } = node;
  if (METHODS.includes(type) || FIELDS.includes(type)) return member(node, owner);
  const exported = wrappers[0]?.type === 'export_statement';
  if (type === 'variable_declarator') {
    const kind = wrappers.at(-1)?.firstChild?.type === 'const' ? 'constant' : 'variable';
    return boundNames(field(node, 'name')).map((name) => ({
      name,
      exported,
      ...holding(field(node, 'value'), kind),
    }));
  }
  if (type === 'assignment_expression') return assigned(node);
  if (exported && type !== 'identifier' && field(wrappers[0], 'value')?.id === node.id) {
    return [{ name: 'default', exported, ...holding(node, 'constant') }];
  }
  return named(node, KINDS[type], exported).map((found) => ({
    ...found,
    name: found.name.replace(/^['"]|['"]$/g, ''),
  }));
}

function member(node: Node, owner: Declared | undefined): Declared[] {
  const name = unquoted(field(node, 'name') ?? field(node, 'property') ?? field(node, 'key'));
  if (!name) return [];
  const hidden =
    name.startsWith('#') || childOfType(node, 'accessibility_modifier')?.text === 'private';
  const value = METHODS.includes(node.type)
    ? { kind: 'method' as const, body: field(node, 'body') }
    : holding(field(node, 'value'), 'field');
  // An object's data is not worth a symbol each; its functions are.
  if (node.type === 'pair' && value.kind !== 'function') return [];
  return owner ? [{ name, exported: !hidden, kind: value.kind, body: value.body }] : [];
}

function holding(
  value: Node | undefined,
  otherwise: SymbolKind,
): Omit<Declared, 'name' | 'exported'> {
  let inner = value;
  while (inner && TRANSPARENT.includes(inner.type)) inner = inner.firstNamedChild ?? undefined;
  const body = field(inner, 'body');
  if (inner && FUNCTIONS.includes(inner.type)) return { kind: 'function', body };
  if (inner?.type === 'class') return { kind: 'class', body, members: body?.children };
  if (inner?.type === 'object') return { kind: otherwise, body: inner, members: inner.children };
  return { kind: otherwise };
}

function boundNames(pattern: Node | undefined): string[] {
  if (!pattern) return [];
  if (/^(shorthand_property_)?identifier/.test(pattern.type)) return [pattern.text];
  const target = field(pattern, 'left') ?? field(pattern, 'value');
  return target ? boundNames(target) : pattern.namedChildren.flatMap(boundNames);
}

/** `exports.a = …`, `module.exports = …` and `A.prototype.b = function …`. */
function assigned(node: Node): Declared[] {
  const target = field(node, 'left')?.text ?? '';
  if (!/^[\w$]+(\.[\w$]+)+$/.test(target)) return [];
  const value = holding(field(node, 'right'), 'constant');
  if (!/^(module\.)?exports\b/.test(target) && value.kind !== 'function') return [];
  const name = target.replace(/^(module\.)?exports\./, '').replace('.prototype.', '.');
  return [{ name, exported: true, ...value }];
}

function exportedNames(root: Node): string[] {
  return root.children.flatMap((statement) => {
    if (statement.type === 'expression_statement') {
      const assignment = statement.firstChild;
      if (field(assignment, 'left')?.text !== 'module.exports') return [];
      const value = field(assignment, 'right');
      return (value?.type === 'object' ? value.namedChildren : [value]).map((n) => n?.text ?? '');
    }
    if (statement.type !== 'export_statement' || field(statement, 'source')) return [];
    const specifiers = childOfType(statement, 'export_clause')?.namedChildren ?? [];
    const names = [field(statement, 'value'), ...specifiers.map((each) => field(each, 'name'))];
    return names.flatMap((name) => (name?.type === 'identifier' ? name.text : []));
  });
}

function imports(root: Node, text: string): SourceImport[] {
  const statements = root.children.flatMap((node) =>
    node.type === 'import_statement' || node.type === 'export_statement'
      ? importAt(node, unquoted(field(node, 'source')))
      : [],
  );
  // Finding the few calls in the text is much faster than visiting every call in the tree.
  const calls = [...text.matchAll(/\b(?:require|import)\s*\(\s*(['"])([^'"\n]+)\1/g)].flatMap(
    (match) => {
      const node = root.descendantForIndex(match.index, match.index + 1);
      return node && /^(require|import)$/.test(node.text) ? importAt(node, match[2]) : [];
    },
  );
  return [...statements, ...calls];
}

/**
 * The grammar does not know `export type *`, and joins a generic call signature to the line above
 * unless a semicolon parts them. Either can cost a file all its symbols.
 */
function repair(text: string, failed: boolean): string {
  if (!failed) return text;
  let previous = '';
  const lines = text.split('\n').map((line) => {
    const code = line.replace(/(^\s*(\/\*|\*)|(^|\s)\/\/).*/, '').trim();
    const opensSignature = /^<($|(const )?\w+( extends\b| =|,|>\())/.test(code);
    const follows = /([\w\])}'"`]|(?<!=)>)$/.test(previous);
    previous = code || previous;
    if (opensSignature && follows) return line.replace(/\s</, ';<');
    return line.replace(/^export type \*/, 'export      *');
  });
  return lines.join('\n');
}

const rules = {
  repair,
  containers: ['statement_block'],
  wrappers: [
    'export_statement',
    'ambient_declaration',
    'lexical_declaration',
    'variable_declaration',
    'expression_statement',
  ],
  attributes: ['decorator'],
  declare,
  exportedNames,
  imports,
  canonical: javascriptCanonical,
};

export const javascriptLanguages: Language[] = [
  { ...rules, name: 'TypeScript', grammar: 'typescript', extensions: ['ts', 'mts', 'cts'] },
  { ...rules, name: 'TypeScript', grammar: 'tsx', extensions: ['tsx'] },
  { ...rules, name: 'JavaScript', grammar: 'javascript', extensions: ['js', 'mjs', 'cjs', 'jsx'] },
];
