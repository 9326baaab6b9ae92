import { fileURLToPath } from 'node:url';
import type { Database } from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { WikiError } from '../../api/errors.ts';
import { newerFormat } from '../failures.ts';

/** The number of migrations, kept in SQLite's `user_version`. */
export const FORMAT = 1;

/** "wiki" in ASCII. */
const APPLICATION_ID = 0x77696b69;

export const readMigrations = () =>
  readMigrationFiles({
    migrationsFolder: fileURLToPath(new URL('sqlite-migrations', import.meta.url)),
  });

/** Refuses, without writing, a database that is another program's or a newer wiki's. */
export function readFormat(connection: Database): number {
  const found = connection
    .prepare<[], { application: number; format: number; tables: number }>(
      `select application_id as application, user_version as format, (select count(*) from sqlite_schema) as tables
       from pragma_application_id, pragma_user_version`,
    )
    .get();
  if (!found || (found.tables > 0 && found.application !== APPLICATION_ID)) {
    throw new WikiError(
      'UNAVAILABLE',
      `${connection.name} belongs to another program. Choose another data directory.`,
    );
  }
  if (found.format > FORMAT) throw newerFormat(found.format, FORMAT);
  return found.format;
}

/** Drizzle's own migrator reads its state before it locks, so two processes could both migrate. */
export function migrate(connection: Database): void {
  const applyMissing = connection.transaction(() => {
    for (const migration of readMigrations().slice(readFormat(connection))) {
      for (const statement of migration.sql) connection.exec(statement);
    }
    connection.pragma(`application_id = ${APPLICATION_ID}`);
    connection.pragma(`user_version = ${FORMAT}`);
  });
  applyMissing.immediate();
}
