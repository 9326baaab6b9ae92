import type { Node } from 'web-tree-sitter';
import {
  childOfType,
  type Declared,
  field,
  importAt,
  type Language,
  named,
  type Piece,
  type Place,
  without,
  withoutGrouping,
} from '../language.ts';

const isPublic = (name: string) => !name.startsWith('_') || /^__.+__$/.test(name);

function docstring(body: Node | undefined): string | undefined {
  const first = body?.namedChildren.find((child) => child.type !== 'comment');
  if (first?.type !== 'expression_statement' || first.firstChild?.type !== 'string') return;
  const [opening = '', ...rest] = (
    childOfType(first.firstChild, 'string_content')?.text ?? ''
  ).split('\n');
  const indent = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return [opening, ...rest.map((line) => line.slice(indent))].join('\n').trim();
}

function declare(node: Node, { owner }: Place): Declared[] {
  if (node.type === 'assignment' || node.type === 'type_alias_statement') {
    const left = field(node, 'left');
    const names = left?.type === 'pattern_list' ? left.namedChildren : [left];
    return names.flatMap((target) => {
      const name = /^[\p{L}\p{N}_]+(?=$|\[)/u.exec(target?.text ?? '')?.[0];
      if (!name || target?.type === 'subscript') return [];
      const variable = name === name.toUpperCase() ? 'constant' : 'variable';
      const kind = node.type === 'assignment' ? (owner ? 'field' : variable) : 'type';
      return [{ name, kind, exported: isPublic(name) }];
    });
  }
  if (node.type !== 'class_definition' && node.type !== 'function_definition') return [];
  const kind = node.type === 'class_definition' ? 'class' : 'function';
  return named(node, kind, true).map((found) => ({
    ...found,
    exported: isPublic(found.name),
    doc: docstring(field(node, 'body')),
  }));
}

/** `from a import b` gives `a.b`, since only the files can tell whether `b` is a module. */
const imports = (root: Node) =>
  root.descendantsOfType(['import_statement', 'import_from_statement']).flatMap((node) => {
    const from = field(node, 'module_name')?.text;
    const names = node
      .childrenForFieldName('name')
      .map((name) => (field(name, 'name') ?? name).text);
    const prefix = from === undefined ? '' : from.endsWith('.') ? from : `${from}.`;
    if (names.length === 0) return importAt(node, from);
    return names.flatMap((name) => importAt(node, prefix + name));
  });

function spell(type: string, text: string): string {
  if (type === 'integer' || type === 'float') return text.toLowerCase();
  const parts = type === 'string' && /^(\w*)("""|'''|"|')(.*)\2$/s.exec(text);
  if (!parts) return text;
  const [, written = '', , content = ''] = parts;
  const prefix = written.toLowerCase().replace('u', '');
  if (prefix.includes('r')) return `${prefix}"${content}"`;
  return `${prefix}"${content.replace(/\\(.)/gs, (all, char) => (/['"]/.test(char) ? char : all))}"`;
}

const BRACKETED = ['import_from_statement', 'with_clause'];
const TUPLES = ['tuple', 'tuple_pattern'];

function tidy(type: string, children: Piece[]): Piece[] {
  // A string that is a statement does nothing: it is Python's doc comment.
  const [first] = children;
  const idle = type === 'expression_statement' && children.length === 1 && first?.type === 'string';
  if (idle && !/^"\w*[ft]/.test(first.text)) return [];
  const bare = BRACKETED.includes(type) || (TUPLES.includes(type) && children.length > 2);
  if (bare) return without(children, '(', ')');
  return without(withoutGrouping(type, children), ';');
}

export const python: Language = {
  name: 'Python',
  grammar: 'python',
  extensions: ['py', 'pyi'],
  containers: [
    'block',
    'if_statement',
    'elif_clause',
    'else_clause',
    'try_statement',
    'except_clause',
    'finally_clause',
  ],
  wrappers: ['decorated_definition', 'expression_statement'],
  declare,
  imports,
  fileDoc: docstring,
  canonical: {
    // Where parsing failed the tree no longer shows indentation, so the text has to.
    literals: /^(string|ERROR)$/,
    tuples: [...TUPLES, 'subscript', 'type_parameter'],
    synonyms: { tuple: 'expression_list', tuple_pattern: 'pattern_list' },
    spell,
    tidy: (type, children) => tidy(type, without(children, 'line_continuation')),
  },
};
