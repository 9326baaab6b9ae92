import type { Archive, Reader } from '../store/store.ts';

/** One state of a database, which later writes do not change. */
export interface Snapshot {
  read: Reader;
  /** The names of the side tables that have rows. */
  spaces: string[];
}

/** A database that can be copied whole. */
export interface Source {
  /** Writes one state of it to a new SQLite file, while others go on writing. */
  copyTo(file: string): Promise<void>;
  /** Runs `work` under the write lock. If that succeeds, every later write is refused with `notice`. */
  retire<T>(notice: string, work: (snapshot: Snapshot) => Promise<T>): Promise<T>;
  /** The latest commit. */
  readonly read: Reader;
  close(): Promise<void>;
}

export interface Original {
  source: Source;
  archive: Archive;
}

export interface CopyReport {
  /** Live ones. */
  pages: number;
  revisions: number;
  files: number;
}
