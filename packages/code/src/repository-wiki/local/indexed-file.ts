import { parseMarkdown } from '@wiki/core/markdown';
import { readWorkingFile } from '../../git/index.ts';
import { outlineSource, type SourceOutline } from '../../symbols/index.ts';
import { firstParagraph } from '../prose.ts';
import { isMarkdown, type Role, roleOf } from './file-roles.ts';
import { type Manifest, readManifest } from './manifest.ts';
import { type Landmark, type Passage, passagesOf, termsOf } from './passages.ts';

const FILE_BYTES = 1024 * 1024;
const MINIFIED_LINE = 500;

/** All that is kept about a file. Its text is not: quotations are read from the checkout. */
export interface IndexedFile {
  path: string;
  role: Role;
  lines: number;
  summary: string;
  outline?: SourceOutline | undefined;
  manifest?: Manifest | undefined;
  pathTerms: Uint32Array;
  passages: Passage[];
}

/** Without a BOM and with LF line ends. Undefined for what is absent, too large or not text. */
export async function readText(root: string, path: string): Promise<string | undefined> {
  const bytes = await readWorkingFile(root, path, FILE_BYTES);
  if (!bytes || bytes.includes(0)) return undefined;
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}

/** Undefined for a minified file. */
export async function indexFile(path: string, text: string): Promise<IndexedFile | undefined> {
  const role = roleOf(path);
  const lines = text.trimEnd().split('\n');
  if (
    role !== 'document' &&
    text.length > 10 * MINIFIED_LINE &&
    text.length / lines.length > MINIFIED_LINE
  ) {
    return undefined;
  }
  const outline = await outlineSource(path, text);
  const document = isMarkdown(path) ? parseMarkdown(text) : undefined;
  const landmarks: Landmark[] =
    document?.headings.map(({ text, line }, at, all) => ({
      name: text.slice(0, 100),
      start: line,
      end: (all[at + 1]?.line ?? Infinity) - 1,
    })) ??
    outline?.symbols.flatMap(({ name, lines }) => lines.map((range) => ({ name, ...range }))) ??
    [];
  const prose = role === 'document' ? text.slice(document?.bodyStart) : (outline?.doc ?? '');
  for (const symbol of outline?.symbols ?? []) symbol.doc = docSummary(symbol.doc);
  // The clone also frees the text, which every substring of it would otherwise keep in memory.
  return structuredClone({
    path,
    role,
    lines: lines.length,
    summary: firstParagraph(prose, 400),
    outline,
    manifest: readManifest(path, text),
    pathTerms: termsOf(path).terms,
    passages: passagesOf(lines, landmarks, !document),
  });
}

const docSummary = (doc: string) =>
  `${/^@deprecated\b/m.test(doc) ? '**Deprecated.** ' : ''}${firstParagraph(doc, 300)}`.trim();
