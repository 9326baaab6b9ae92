import { existsSync } from 'node:fs';
import { join } from 'node:path';

export interface VectorState {
  model: string;
  dimensions: number;
  /** When the vectors were begun for this model. */
  since: number;
  /** The last change of the feed that they reflect. */
  seq: number;
}

export interface PageVersion {
  id: number;
  sha256: string;
}

export interface Place {
  hash: string;
  start: number;
}

/** A page's section nearest to a vector. */
export interface Neighbour extends PageVersion {
  offset: number;
  similarity: number;
}

/** Derived data that holds no text. Only SQL differs between the two of them. */
export interface VectorStore {
  state(): Promise<VectorState | undefined>;
  /** Removes every vector. */
  begin(state: VectorState): Promise<void>;
  /** These two do nothing if the vectors have been begun again since `state`. */
  advance(state: VectorState, seq: number): Promise<void>;
  add(state: VectorState, rows: (PageVersion & Place & { vector: Float32Array })[]): Promise<void>;
  /**
   * Drops a page's other sections, and returns the hashes of those given that have a vector. With
   * `from`, it leaves alone the rows that another process has taken past that version meanwhile.
   */
  retain(page: PageVersion, places: Place[], from?: string): Promise<string[]>;
  pages(): Promise<PageVersion[]>;
  /** Every page, or each of those given, nearest first. Exact, so that no filter loses a page. */
  nearest(vector: Float32Array, ids?: number[]): Promise<Neighbour[]>;
  /** How much of a page each of the others says too: its sections' mean best similarity. */
  likeness(id: number, others: number[]): Promise<(PageVersion & { similarity: number })[]>;
  /** Rewrites the files so that they no longer hold what was removed. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

export interface VectorLocation {
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** `likeness` reads only so many of the page's sections. */
export const COMPARED_SECTIONS = 6;

const fileOf = ({ dataDir }: VectorLocation) => join(dataDir, 'vectors.db');

export async function openVectors(location: VectorLocation): Promise<VectorStore> {
  return location.databaseUrl
    ? (await import('./postgres-vectors.ts')).openPostgresVectors(location.databaseUrl)
    : (await import('./sqlite-vectors.ts')).openSqliteVectors(fileOf(location));
}

export async function vectorsExist(location: VectorLocation): Promise<boolean> {
  return location.databaseUrl
    ? (await import('./postgres-vectors.ts')).hasVectors(location.databaseUrl)
    : existsSync(fileOf(location));
}
