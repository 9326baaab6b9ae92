import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { sha256Of } from '@wiki/core/extend';
import { sweepAround } from '../../repository-wiki/local/cache-folder.ts';
import { FINGERPRINT_VERSION, fingerprintSource, languageName } from '../../symbols/index.ts';
import type { FingerprintedSymbol } from '../../symbols/source.ts';
import type { Anchor } from '../anchor.ts';

export type SymbolPrint = Pick<
  FingerprintedSymbol,
  'name' | 'lines' | 'fingerprint' | 'namelessFingerprint'
>;

export interface Prints {
  file: string;
  symbols: SymbolPrint[];
}

/** One version of one file. It is parsed only if `prints` is called. */
export interface SourceFile {
  path: string;
  bytes: Buffer;
  /** The id that git gives these bytes, by which it may find them after any rebase. */
  blob: string;
  prints(): Promise<Prints>;
}

/** Undefined for a binary file. Latin-1 keeps every byte of the other encodings apart. */
export async function textOf({ bytes }: Pick<SourceFile, 'bytes'>): Promise<string | undefined> {
  const decoded = (await import('@wiki/core/folders')).decodeText(bytes);
  if ('content' in decoded) return decoded.content;
  return bytes.includes(0) ? undefined : bytes.toString('latin1');
}

async function printsOf(path: string, bytes: Buffer): Promise<Prints> {
  const text = await textOf({ bytes });
  if (text === undefined) return { file: sha256Of(bytes), symbols: [] };
  const { file, symbols } = await fingerprintSource(path, text);
  return {
    file,
    symbols: symbols.map(({ name, lines, fingerprint, namelessFingerprint }) => ({
      name,
      lines,
      fingerprint,
      namelessFingerprint,
    })),
  };
}

/** A short-lived process such as a hook would otherwise load a grammar for every edited file. */
async function remembered(entry: string, of: string, parse: () => Promise<Prints>) {
  try {
    const kept: { of: string; prints: Prints } = JSON.parse(readFileSync(entry, 'utf8'));
    if (kept.of === of) return kept.prints;
  } catch {
    // Absent or damaged: it is made again.
  }
  const prints = await parse();
  try {
    const draft = `${entry}.${randomUUID()}`;
    if (mkdirSync(dirname(entry), { recursive: true, mode: 0o700 }))
      await sweepAround(dirname(entry));
    writeFileSync(draft, JSON.stringify({ of, prints }));
    renameSync(draft, entry);
  } catch {
    // A cache that cannot be written only costs time.
  }
  return prints;
}

/** `cacheEntry` is a file that keeps the prints of whichever version was parsed there last. */
export function sourceFile(path: string, bytes: Buffer, cacheEntry: string): SourceFile {
  const blob = createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  const parse = () => printsOf(path, bytes);
  let prints: Promise<Prints> | undefined;
  return {
    path,
    bytes,
    blob,
    prints() {
      prints ??= remembered(cacheEntry, `${FINGERPRINT_VERSION} ${blob}`, parse);
      return prints;
    },
  };
}

/** A file in a language without a grammar is anchored whole, whatever follows the #. */
export const symbolOf = ({ path, symbol }: Anchor): string | undefined =>
  symbol && languageName(path) ? symbol : undefined;

/** The whole file, or the symbol of that name in it. */
export async function partOf(
  file: SourceFile | undefined,
  symbol: string | undefined,
): Promise<(Partial<SymbolPrint> & { fingerprint: string }) | undefined> {
  const prints = await file?.prints();
  if (symbol) return prints?.symbols.find(({ name }) => name === symbol);
  return prints && { fingerprint: prints.file };
}
