import { setTimeout as sleep } from 'node:timers/promises';
import { WikiError } from '@wiki/core/api';
import { systemCode } from '@wiki/core/extend';
import { getTableName } from 'drizzle-orm';
import type { PoolClient } from 'pg';
import type { Connections } from './connections.ts';
import { rethrowExplained } from './failures.ts';
import { bodies, derivedTables, entries, pages, revisions } from './schema.ts';

const PATIENCE_MS = 60_000;

const unfinished = (why: string) =>
  new WikiError(
    'UNAVAILABLE',
    `The revision is purged, but old copies of its text may remain in PostgreSQL's files: ${why} Then run the same purge again.`,
  );

async function keepTrying(attempt: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await attempt())) {
    if (Date.now() > deadline) {
      throw unfinished('a long transaction, such as a backup, still reads them. Let it end.');
    }
    await sleep(200);
  }
}

/** A rewrite keeps every row version that some open transaction can still see. */
async function outlastOpenSnapshots(client: PoolClient): Promise<void> {
  const { rows } = await client.query('select pg_snapshot_xmax(pg_current_snapshot())::xid as now');
  await keepTrying(async () => {
    const { rowCount } = await client.query(
      `select from pg_stat_activity
       where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'
         and age(backend_xmin) > age($1::xid)`,
      [rows[0].now],
    );
    return rowCount === 0;
  });
}

async function rewrite(client: PoolClient, table: string): Promise<boolean> {
  // VACUUM only warns about a table that is not the user's.
  const { rowCount } = await client.query(
    `select from pg_class where oid = $1::regclass and pg_has_role(relowner, 'usage')`,
    [table],
  );
  if (rowCount === 0)
    throw unfinished(`only the owner of ${table} can rewrite it. Connect as that user.`);
  try {
    await client.query(`vacuum (full, analyze) ${table}`);
    return true;
  } catch (error) {
    if (systemCode(error) === '55P03') return false;
    throw error;
  }
}

/** Rewrites each table that can hold a page's words, with its indexes and its statistics. */
export async function scrub(database: Connections): Promise<void> {
  // While a rewrite waits for its table, every reader waits behind it.
  const [client] = await database.take((client) => client.query(`set lock_timeout = '2s'`));
  try {
    await outlastOpenSnapshots(client);
    for (const table of [bodies, pages, revisions, entries, ...derivedTables]) {
      await keepTrying(() => rewrite(client, getTableName(table)));
    }
  } catch (error) {
    await rethrowExplained(error);
  } finally {
    client.release(true);
  }
}
