import { createHash } from 'node:crypto';
import { canonicalTexts } from './canonical.ts';
import { openingComment } from './comments.ts';
import { findDeclarations } from './declarations.ts';
import { languageOf } from './languages/index.ts';
import { withTree } from './parse.ts';
import type { SourceFingerprints, SourceOutline } from './source.ts';

export type * from './source.ts';

/** Raise it whenever a grammar or a rule changes what unchanged code hashes to. */
export const FINGERPRINT_VERSION = 2;

/** Larger files are generated or data. They have no symbols and are fingerprinted as text. */
export const PARSED_CHARACTERS = 2 * 1024 * 1024;

/** The language's name, if the file is in one that has symbols. Loads no grammar. */
export const languageName = (path: string): string | undefined => languageOf(path)?.name;

/** No BOM, LF line ends and exactly one at the end: how a file was saved is not what it says. */
const normalised = (text: string) =>
  `${text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd()}\n`;

const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** A file's symbols and imports, or undefined if it cannot have any. */
export async function outlineSource(
  path: string,
  text: string,
): Promise<SourceOutline | undefined> {
  const language = languageOf(path);
  if (!language || text.length > PARSED_CHARACTERS) return undefined;
  const source = normalised(text);
  return withTree(language, source, (root) => {
    const { declarations, docComments } = findDeclarations(language, root, source);
    return {
      language: language.name,
      doc: language.fileDoc?.(root) ?? openingComment(root, docComments),
      namespace: language.namespace?.(root),
      symbols: declarations.map(({ symbol }) => symbol),
      imports: language.imports(root, source),
    };
  });
}

/** Hashes of a file and of its symbols that formatting and comments do not change. */
export async function fingerprintSource(path: string, text: string): Promise<SourceFingerprints> {
  const language = languageOf(path);
  const source = normalised(text);
  if (!language || text.length > PARSED_CHARACTERS) {
    return { version: FINGERPRINT_VERSION, file: hash(source), symbols: [] };
  }
  return withTree(language, source, (root) => {
    const { declarations } = findDeclarations(language, root, source);
    const ids = declarations.flatMap(({ nodes }) => nodes.map(({ id }) => id));
    const texts = canonicalTexts(language.canonical, root, source, new Set([root.id, ...ids]));
    const symbols = declarations.map(({ symbol, nodes, ordinal = '' }) => {
      const code = `${symbol.exported}${ordinal}${nodes.map(({ id }) => texts.get(id)).join('')}`;
      const ownName = JSON.stringify(symbol.name.slice(symbol.name.lastIndexOf('.') + 1));
      const namelessFingerprint = hash(code.replaceAll(ownName, '_'));
      return { ...symbol, fingerprint: hash(code), namelessFingerprint };
    });
    return { version: FINGERPRINT_VERSION, file: hash(texts.get(root.id) ?? ''), symbols };
  });
}
