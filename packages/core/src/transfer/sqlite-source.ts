import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { WikiError } from '../api/errors.ts';
import { databaseFile } from '../store/data-directory.ts';
import { sqliteReader } from '../store/sqlite/reader.ts';
import { markRetired, retirementOf, unmarkRetired } from '../store/sqlite/retirement.ts';
import { copySqliteStore, openSqliteStore } from '../store/sqlite/sqlite-store.ts';
import { whenFree } from '../store/sqlite/when-free.ts';
import type { Source } from './source.ts';

async function withConnection<T>(
  file: string,
  work: (connection: Database.Database) => T | Promise<T>,
): Promise<T> {
  const connection = new Database(file, { fileMustExist: true });
  try {
    return await work(connection);
  } finally {
    // Closing rolls back an open transaction.
    connection.close();
  }
}

/** Whether the folder's own database has pages and has not been migrated away. */
export async function holdsWorkingWiki(dataDir: string): Promise<boolean> {
  const file = databaseFile(dataDir);
  return (
    existsSync(file) &&
    withConnection(
      file,
      async (connection) =>
        !retirementOf(connection) && (await sqliteReader(connection).lastChange()) > 0,
    )
  );
}

export function requireWikiIn(dataDir: string): void {
  if (existsSync(databaseFile(dataDir))) return;
  throw new WikiError('NOT_FOUND', `There is no wiki in ${dataDir}. Name its folder with --data.`);
}

export async function openSqliteSource(dataDir: string): Promise<Source> {
  requireWikiIn(dataDir);
  const file = databaseFile(dataDir);
  const { read, close } = await openSqliteStore(file);
  return {
    read,
    close,
    async copyTo(copy) {
      copySqliteStore(file, copy);
      await withConnection(copy, unmarkRetired);
    },
    retire: (notice, work) =>
      withConnection(file, async (connection) => {
        connection.pragma('synchronous = FULL');
        connection.pragma('fullfsync = ON');
        await whenFree(() => connection.exec('begin immediate'));
        if (retirementOf(connection)) {
          throw new WikiError(
            'CONFLICT',
            `The wiki in ${dataDir} was migrated before, and lacks what was written since. To use it all the same, make a copy with \`wiki backup\`.`,
          );
        }
        markRetired(connection, notice);
        const spaces = connection
          .prepare<[], string>('select distinct space from entries')
          .pluck()
          .all();
        const result = await work({ read: sqliteReader(connection), spaces });
        connection.exec('commit');
        return result;
      }),
  };
}
