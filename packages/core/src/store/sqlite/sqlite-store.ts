import { closeSync, existsSync, openSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Store } from '../store.ts';
import { FORMAT, migrate, readFormat } from './format.ts';
import { sqliteReader } from './reader.ts';
import { retirementOf } from './retirement.ts';
import { once } from './statements.ts';
import { whenFree } from './when-free.ts';
import { writeQueue } from './write-queue.ts';
import { sqliteWriter } from './writer.ts';

export async function openSqliteStore(file: string): Promise<Store> {
  // SQLite gives its other files the mode of this one.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  const writing = new Database(file, { timeout: 0 });
  try {
    await whenFree(() => {
      const format = readFormat(writing);
      writing.pragma('journal_mode = WAL');
      // The default, NORMAL, can drop acknowledged commits on power loss.
      writing.pragma('synchronous = FULL');
      writing.pragma('fullfsync = ON');
      // A displaced body must not linger in free pages.
      writing.pragma('secure_delete = ON');
      writing.pragma('journal_size_limit = 67108864');
      if (format < FORMAT) migrate(writing);
    });
  } catch (error) {
    writing.close();
    throw error;
  }
  // A transaction stays open across awaits, so readers need a connection that cannot see it.
  const reading = new Database(file, { timeout: 10_000 });
  // The system caches the file anyway, and once for all processes. The default is 16 MB each.
  reading.pragma('cache_size = -2000');
  writing.pragma('cache_size = -4000');
  // A large transaction may still keep 64 MB of changed pages, rather than write each many times.
  writing.pragma('cache_spill = 16000');
  const queue = writeQueue(writing);
  const writer = once(() => sqliteWriter(writing));

  return {
    read: sqliteReader(reading),
    write: (work) => queue.enqueue(() => work(writer())),
    retirement: async () => retirementOf(reading),
    async check() {
      // On a connection that has searched before, FTS5 checks against a stale view and cries wolf.
      const fresh = new Database(file, { timeout: 10_000 });
      try {
        const verdicts = fresh.prepare<[], string>('pragma integrity_check').pluck().all();
        return verdicts.filter((verdict) => verdict !== 'ok');
      } finally {
        fresh.close();
      }
    },
    async scrub() {
      // Merging drops the terms of removed rows; `secure_delete` zeroes the pages that held them.
      await queue.enqueue(async () =>
        writing.exec("insert into search_terms (search_terms) values ('optimize')"),
      );
      await whenFree(() => {
        const busy = reading.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
        if (busy) throw new Database.SqliteError('the write-ahead log is in use', 'SQLITE_BUSY');
      });
    },
    async close() {
      await queue.idle();
      reading.close();
      writing.close();
    },
  };
}

/** A consistent copy of the database in a new file, taken while others go on writing. */
export function copySqliteStore(file: string, copy: string): void {
  const connection = new Database(file, { fileMustExist: true });
  try {
    readFormat(connection);
    closeSync(openSync(copy, 'wx', 0o600));
    connection.prepare('vacuum into ?').run(copy);
  } finally {
    connection.close();
  }
}
