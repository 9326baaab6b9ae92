import { isDeepStrictEqual } from 'node:util';
import { type PageRow, type Reader, sha256Of, sideTable, type Writer } from '@wiki/core/extend';
import { anchorsOf, isActive } from '../anchor.ts';
import type { AnchoredNote, Baseline } from '../api.ts';
import type { AnchorOptions } from './options.ts';

export interface Entry {
  baseline: Baseline | null;
  /** The revision that added or confirmed the anchor, until its writer hands in a baseline. */
  awaitedBy?: number;
}

/**
 * What is kept beside a page. An entry outlives its anchor, so that taking an anchor out and
 * putting it back hides no drift. Keys are hashes, so that a purge leaves none of a page's text.
 */
export interface Ledger {
  repo: string | null;
  entries: Record<string, Entry>;
  /** Values that the confirming field has had: an old copy of the page confirms nothing. */
  confirmations: string[];
}

export const hashed = (value: unknown): string => sha256Of(JSON.stringify(value)).slice(0, 24);

/** By page id, which lasts through moves, deletion and restore. */
export const ledgers = sideTable<Ledger>('anchor-fingerprints');

/** By `repo/id`: finds the notes on a file without reading every page of a repository. */
export const anchoredPages = sideTable<{ id: number; anchors: string[] }>('anchored-pages');

/** Writes the ledger if it differs, and files the page's present anchors under its repository. */
export async function saveLedger(
  write: Writer,
  { id, fields }: PageRow,
  ledger: Ledger,
  before: Ledger | undefined,
): Promise<void> {
  if (!isDeepStrictEqual(ledger, before)) await ledgers.put(write, String(id), ledger);
  if (before?.repo && before.repo !== ledger.repo)
    await anchoredPages.remove(write, `${before.repo}/${id}`);
  if (!ledger.repo) return;
  const anchors = anchorsOf(fields).anchors.map(({ text }) => text);
  await anchoredPages.put(write, `${ledger.repo}/${id}`, { id, anchors });
}

/** For a page that was deleted or lost its anchors. Its ledger stays. */
export async function unfile(write: Writer, id: number): Promise<void> {
  const repo = (await ledgers.get(write, String(id)))?.repo;
  if (repo) await anchoredPages.remove(write, `${repo}/${id}`);
}

/** Those of the pages that list an anchor, by page id. A page without one costs no query. */
export async function notesOf(
  { repositoryOfPage }: AnchorOptions,
  read: Reader,
  pages: PageRow[],
): Promise<Map<number, AnchoredNote>> {
  const anchored = pages.filter((page) => page.fields.anchors);
  const kept = await ledgers.getMany(
    read,
    anchored.map(({ id }) => String(id)),
  );
  const notes = new Map<number, AnchoredNote>();
  for (const { id, path, rev, title, fields } of anchored) {
    const ledger = kept.get(String(id));
    const anchors = anchorsOf(fields).anchors.map(({ text }) => {
      const entry = ledger?.entries[hashed(text)];
      return { anchor: text, baseline: entry?.baseline ?? null, awaited_by: entry?.awaitedBy };
    });
    const repo = repositoryOfPage(path) ?? ledger?.repo ?? null;
    if (anchors.length > 0)
      notes.set(id, { path, rev, title, repo, active: isActive(fields), anchors });
  }
  return notes;
}
