import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { WikiError } from '@wiki/core/api';
import { newerFormat } from '@wiki/core/extend';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { Connections, Query } from './connections.ts';

/** The number of migrations. */
export const FORMAT = 1;

/** "wiki" in ASCII. */
const MIGRATION_LOCK = 0x77696b69;

export const readMigrations = () =>
  readMigrationFiles({
    migrationsFolder: fileURLToPath(new URL('postgres-migrations', import.meta.url)),
  });

async function readFormat(query: Query): Promise<number> {
  const [[encoding, exists] = []] = await query<[string, boolean]>({
    text: `select current_setting('server_encoding'),
      exists (select from pg_tables where schemaname = any (current_schemas(false)) and tablename = 'wiki_state')`,
  });
  if (encoding !== 'UTF8') {
    throw new WikiError(
      'UNAVAILABLE',
      `The database's encoding is ${encoding}. Create one with: createdb -E UTF8 -T template0 NAME`,
    );
  }
  if (!exists) return 0;
  const [[format = 0] = []] = await query<[number]>({ text: 'select format from wiki_state' });
  if (format > FORMAT) throw newerFormat(format, FORMAT);
  return format;
}

/** Drizzle's own migrator takes no lock, so two processes could both migrate. */
export async function migrate(database: Connections): Promise<void> {
  if ((await readFormat(database.read)) === FORMAT) return;
  const { query, commit, end } = await database.begin('read committed');
  try {
    // A new database has no row to lock yet.
    await query({ text: `select pg_advisory_xact_lock(${MIGRATION_LOCK})` });
    const found = await readFormat(query);
    if (found > 0) await query({ text: 'update wiki_state set format = $1', values: [FORMAT] });
    for (const migration of readMigrations().slice(found)) {
      await query({ text: migration.sql.join('\n') });
    }
    if (found === 0) {
      await query({
        text: 'insert into wiki_state (id, format) values ($1, $2)',
        values: [randomUUID(), FORMAT],
      });
    }
    await commit();
  } finally {
    await end();
  }
}

/** Takes the write lock. This process may have outlived an upgrade or a migration. */
export async function lock(query: Query): Promise<void> {
  const [row] = await query<[number, string | null]>({
    text: 'select format, retired from wiki_state for update',
  });
  if (!row) throw new WikiError('CORRUPT', 'The table wiki_state is empty. Restore a backup.');
  const [format, retired] = row;
  if (format > FORMAT) throw newerFormat(format, FORMAT);
  if (retired) throw new WikiError('UNAVAILABLE', retired);
}
