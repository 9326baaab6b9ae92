import type { Node } from 'web-tree-sitter';
import type { SourceImport, SymbolKind } from './source.ts';

/** What one syntax node declares. */
export interface Declared {
  /** Relative to the enclosing symbol, and dotted where the source qualifies it. */
  name: string;
  kind: SymbolKind;
  exported: boolean;
  /** Where the signature ends. */
  body?: Node | null | undefined;
  /** Nodes that may declare members. */
  members?: Node[] | undefined;
  /** Documentation that stands inside the declaration, as Python's does. */
  doc?: string | undefined;
  /** Nodes elsewhere that decide what the declaration means. */
  dependsOn?: Node[] | undefined;
  /** Its place among its siblings, where that decides its value. */
  ordinal?: number | undefined;
  /** It adds to a symbol whose kind and signature another declaration gives. */
  secondary?: boolean;
}

/** Where a node stands. */
export interface Place {
  /** The enclosing symbol. */
  owner: Declared | undefined;
  /** The wrappers around the node, outermost first. */
  wrappers: Node[];
  /** The text of the last section marker, such as `private`. */
  section: string | undefined;
}

/** A syntax node with its formatting removed. */
export interface Piece {
  type: string;
  start: number;
  end: number;
  /** Empty when the node means nothing to the program. */
  text: string;
}

export interface Canonical {
  /** Nodes that are read as one token, in which white space counts. */
  literals: RegExp;
  /** The one spelling of a token that can be written in several ways. */
  spell?(type: string, text: string): string;
  /** Drops or rewrites the children that a formatter may change. */
  tidy?(type: string, children: Piece[], parentType: string, source: string): Piece[];
  /** Nodes in which `(a,)` is not `(a)`. */
  tuples?: string[];
  /** Node types that differ from another only in punctuation that `tidy` drops. */
  synonyms?: Record<string, string>;
  /** Comments that the compiler obeys. */
  directives?: RegExp;
}

export interface Language {
  name: string;
  /** Names the file `tree-sitter-<grammar>.wasm`. */
  grammar: string;
  extensions: string[];
  /** Nodes whose children stand in the same scope as they do. */
  containers: string[];
  /** Nodes whose other children, such as `export const`, belong to each declaration inside. */
  wrappers: string[];
  /** Siblings that belong to the declaration after them. */
  attributes?: string[];
  /** Rewrites what the grammar misreads, keeping every offset. `failed` if it found an error. */
  repair?(text: string, failed: boolean): string;
  isSection?(node: Node): boolean;
  declare(node: Node, place: Place): Declared[];
  /** Names that a separate statement exports. */
  exportedNames?(root: Node): string[];
  imports(root: Node, text: string): SourceImport[];
  namespace?(root: Node): string | undefined;
  fileDoc?(root: Node): string | undefined;
  canonical: Canonical;
}

export const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

export const childOfType = (node: Node | undefined, ...types: string[]): Node | undefined =>
  node?.children.find((child) => types.includes(child.type));

export const importAt = (node: Node, specifier: string | undefined): SourceImport[] =>
  specifier ? [{ specifier, line: node.startPosition.row + 1 }] : [];

export const unquoted = (node: Node | undefined): string | undefined =>
  node?.text.replace(/^["'`<]|["'`>]$/g, '');

const HOLDS_MEMBERS: SymbolKind[] = ['class', 'enum', 'interface', 'module', 'struct'];

/** The usual shape of a declaration: a `name`, and perhaps a `body`. */
export function named(node: Node, kind: SymbolKind | undefined, exported: boolean): Declared[] {
  const name = kind && field(node, 'name')?.text;
  if (!kind || !name) return [];
  const body = field(node, 'body');
  const members = HOLDS_MEMBERS.includes(kind) ? body?.children : undefined;
  return [{ name, kind, exported, body, members }];
}

export const without = (children: Piece[], ...types: string[]): Piece[] =>
  children.filter((child) => !types.includes(child.type));

/** The tree already records grouping, so parentheses around an expression add nothing. */
export const withoutGrouping = (type: string, children: Piece[]): Piece[] =>
  type === 'parenthesized_expression' ? without(children, '(', ')') : children;

/** For languages in which the kind of quote matters only to escapes and interpolation. */
export const plainStringSpelling = (text: string, special: RegExp): string =>
  /^['"]/.test(text) && !special.test(text) ? `"${text.slice(1, -1)}"` : text;
