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
import type { SymbolKind } from '../source.ts';

const TYPES: Record<string, SymbolKind> = {
  class_specifier: 'class',
  enum_specifier: 'enum',
  struct_specifier: 'struct',
  union_specifier: 'struct',
};
const DECLARATIONS = ['function_definition', 'declaration', 'field_declaration', 'type_definition'];

/** Follows `*(*name)(int)` inwards. It is a function when the last step is a parameter list. */
function declaredBy(declarator: Node): { name: string; callable: boolean } {
  let node = declarator;
  let callable = false;
  while (node.type.endsWith('_declarator')) {
    const inner =
      field(node, 'declarator') ?? node.namedChildren.findLast((child) => !child.isExtra);
    if (!inner) break;
    if (node.type !== 'parenthesized_declarator') callable = node.type === 'function_declarator';
    node = inner;
  }
  const conversion = /^(.*\boperator\s+[^(]+)\(/s.exec(node.text)?.[1];
  return { name: dotted(conversion ?? node.text), callable: callable || !!conversion };
}

function dotted(name: string): string {
  const [, scope = '', operator = ''] = /^(.*?)(\boperator\b.*)?$/s.exec(name) ?? [];
  let plain = scope;
  while (/<[^<>]*>/.test(plain)) plain = plain.replace(/<[^<>]*>/g, '');
  const path = plain.replace(/\s/g, '').replace(/^::/, '').replaceAll('::', '.');
  return path + operator.replace(/\s+(?=\W|$)/g, '').replace(/\s+/g, ' ');
}

function declare(node: Node, place: Place): Declared[] {
  const { owner, section } = place;
  const exported = owner
    ? (section ?? (owner.kind === 'class' ? 'private' : 'public')) !== 'private'
    : childOfType(node, 'storage_class_specifier')?.text !== 'static';
  switch (node.type) {
    case 'preproc_def':
      // A name without a value is an include guard or a switch.
      return field(node, 'value') ? named(node, 'macro', true) : [];
    case 'preproc_function_def':
      return named(node, 'macro', true).map((each) => ({ ...each, body: field(node, 'value') }));
    case 'alias_declaration':
    case 'concept_definition':
      return named(node, 'type', exported);
    case 'enumerator':
      return named(node, 'constant', true);
  }
  if (!DECLARATIONS.includes(node.type)) {
    const found = field(node, 'body') ? named(node, TYPES[node.type], exported) : [];
    return found.map((each) => ({ ...each, name: dotted(each.name) }));
  }
  const type = field(node, 'type');
  const declarators = node.childrenForFieldName('declarator').map((declarator): Declared => {
    const { name, callable } = declaredBy(declarator);
    if (node.type === 'type_definition') return { name, kind: 'type', exported };
    const kind = callable ? 'function' : owner ? 'field' : 'variable';
    return {
      name,
      kind,
      exported,
      body: childOfType(node, 'field_initializer_list') ?? field(node, 'body'),
    };
  });
  return [...(type ? declare(type, place) : []), ...declarators.filter(({ name }) => name)];
}

/** The grammar leaves a macro's text unparsed, comments and layout included. */
const MACRO_TOKENS =
  /\/\/.*|\/\*[\s\S]*?\*\/|\\\n|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\+\+|--|&&|##|\S/g;

const spell = (type: string, text: string) =>
  type === 'preproc_arg'
    ? (text.match(MACRO_TOKENS) ?? []).filter((token) => !/^(\/[/*]|\\\n)/.test(token)).join(' ')
    : text.replace(/^#\s+/, '#');

/** With a macro before its name, as in `class API Table {`, a class is read as a function. */
const repair = (text: string) =>
  text.replace(
    /\b(class|struct)( +[A-Z][A-Z\d_]+)(?= +(?!final\b)\w+(?: final)?\s*[:{])/g,
    (_all, keyword, macro) => keyword + ' '.repeat(macro.length),
  );

export const cpp: Language = {
  name: 'C/C++',
  extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
  repair,
  grammar: 'cpp',
  containers: [
    'namespace_definition',
    'linkage_specification',
    'declaration_list',
    'preproc_if',
    'preproc_ifdef',
    'preproc_elif',
    'preproc_else',
  ],
  wrappers: ['template_declaration'],
  isSection: (node) => node.type === 'access_specifier',
  declare,
  imports: (root) =>
    root
      .descendantsOfType('preproc_include')
      .flatMap((node) => importAt(node, unquoted(field(node, 'path')))),
  canonical: { literals: /(string|char)_literal$/, spell },
};
