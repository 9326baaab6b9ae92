import { isDeepStrictEqual } from 'node:util';
import type { Fields } from '@wiki/core/api';
import { type PageRow, type Reader, sha256Of, sideTable, type Writer } from '@wiki/core/extend';
import { anchorsOf, entriesOf, isActive } from '../anchor.ts';
import type { AnchoredNote, Baseline } from '../api.ts';
import type { AnchorOptions } from './options.ts';

export interface Entry {
  baseline: Baseline | null;
  /** The revision that added or confirmed the anchor, until its writer hands in a baseline. */
  awaitedBy?: number;
  /** The note was not written for the code as it is now, so that is not taken as its baseline. */
  held?: boolean;
}

/** An entry once its anchor has been looked up. A folder has no code to vouch for. */
export const settled = ({ baseline, held }: Entry, taken: Baseline | undefined): Entry => ({
  baseline: taken && (!held || taken.kind === 'area') ? taken : baseline,
});

/**
 * What is kept beside a page. An entry outlives its anchor, so that taking an anchor out and
 * putting it back hides no drift. Keys are hashes, so that a purge leaves none of a page's text.
 */
export interface Ledger {
  repo: string | null;
  entries: Record<string, Entry>;
  /** By an entry's key: its symbol or its file's name, by which it is known when repointed. */
  names?: Record<string, string>;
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

/** A proposal has the anchors that it would write, so that they date from when it was made. */
export function anchoringFields(options: AnchorOptions, page: PageRow | undefined): Fields {
  const proposed = page && options.proposalIn?.(page)?.drafts.flatMap(entriesOf);
  return proposed?.length ? { ...page?.fields, anchors: proposed } : (page?.fields ?? {});
}

/** Those of the pages that list an anchor, by page id. A page without one costs no query. */
export async function notesOf(
  options: AnchorOptions,
  read: Reader,
  pages: PageRow[],
): Promise<Map<number, AnchoredNote>> {
  const anchored = pages.flatMap((page) => {
    const fields = anchoringFields(options, page);
    const active = isActive(fields) && !options.proposalIn?.(page);
    return fields.anchors ? { ...page, fields, active } : [];
  });
  const kept = await ledgers.getMany(
    read,
    anchored.map(({ id }) => String(id)),
  );
  const notes = new Map<number, AnchoredNote>();
  for (const { id, path, rev, title, fields, active } of anchored) {
    const ledger = kept.get(String(id));
    const anchors = anchorsOf(fields).anchors.map(({ text }) => {
      const entry = ledger?.entries[hashed(text)];
      return { anchor: text, baseline: entry?.baseline ?? null, awaited_by: entry?.awaitedBy };
    });
    const repo = options.repositoryOfPage(path) ?? ledger?.repo ?? null;
    if (anchors.length > 0) notes.set(id, { path, rev, title, repo, active, anchors });
  }
  return notes;
}
