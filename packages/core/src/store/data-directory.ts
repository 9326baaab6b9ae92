import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const databaseFile = (dataDir: string): string => join(dataDir, 'wiki.db');
export const revisionsFolder = (dataDir: string): string => join(dataDir, 'revisions');

/** A folder that already holds other things keeps its mode; what the wiki puts in it is private anyway. */
export function makePrivateFolder(folder: string): void {
  const made = mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (made || readdirSync(folder).length > 0) return;
  try {
    chmodSync(folder, 0o700);
  } catch {
    // Someone else's folder, such as a mounted volume.
  }
}

/** In an archive that belongs to a PostgreSQL database. No page's folder has such a name. */
export const ARCHIVE_MARKER = 'wiki-id.md';
