export type SymbolKind =
  | 'class'
  | 'constant'
  | 'enum'
  | 'field'
  | 'function'
  | 'interface'
  | 'macro'
  | 'method'
  | 'module'
  | 'struct'
  | 'type'
  | 'variable';

/** Lines count from 1, and `end` is the last one. Decorators are inside, the doc comment is not. */
export interface Lines {
  start: number;
  end: number;
}

/** Everything that a file declares under one name: overloads, merged declarations, impl blocks. */
export interface CodeSymbol {
  /** Joined by dots in every language: `Class.method`. */
  name: string;
  kind: SymbolKind;
  /** Whether code outside its file, package or class is meant to use it. */
  exported: boolean;
  /** Of the first declaration, on one line. */
  signature: string;
  /** Without comment markers; empty when there is none. */
  doc: string;
  /** One range for each declaration, in source order. */
  lines: [Lines, ...Lines[]];
}

export interface SourceImport {
  /** As the source spells it: `./a.ts`, `..models`, `crate::a::b`, `java.util.List`. */
  specifier: string;
  line: number;
}

export interface SourceOutline {
  language: string;
  /** The comment that opens the file, unless it belongs to a symbol or is a licence. */
  doc: string;
  /** The package or namespace that the file says it is in. */
  namespace?: string;
  symbols: CodeSymbol[];
  imports: SourceImport[];
}

export interface FingerprintedSymbol extends CodeSymbol {
  fingerprint: string;
  /** The same with the symbol's own name left out, so that it survives a rename. */
  namelessFingerprint: string;
}

export interface SourceFingerprints {
  /** Fingerprints of different versions cannot be compared. */
  version: number;
  file: string;
  /** Empty for a file in a language without a grammar. */
  symbols: FingerprintedSymbol[];
}
