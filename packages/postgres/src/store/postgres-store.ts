import type { Store, Writer } from '@wiki/core/extend';
import { once, type Snapshot, type Source, saveSnapshot } from '@wiki/core/transfer';
import { connections, type Query } from './connections.ts';
import { lock, migrate } from './format.ts';
import { postgresReader } from './reader.ts';
import { scrub } from './scrub.ts';
import { postgresWriter } from './writer.ts';

export interface PostgresStore extends Store, Source {
  /** One statement, outside any transaction. */
  query: Query;
  /** Like `write`, for work that needs SQL of its own. */
  locked<T>(work: (query: Query, writer: Writer) => Promise<T>): Promise<T>;
}

async function snapshotOn(query: Query): Promise<Snapshot> {
  const spaces = await query<[string]>({ text: 'select distinct space from entries' });
  return { read: postgresReader(query), spaces: spaces.flat() };
}

export async function openPostgresStore(url: string): Promise<PostgresStore> {
  const database = connections(url);
  await migrate(database).catch(async (error) => {
    await database.close();
    throw error;
  });
  const writer = once(postgresWriter);
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function transact<T>(work: (query: Query, writer: Writer) => Promise<T>): Promise<T> {
    const { query, commit, end } = await database.begin('read committed');
    try {
      // Numbers come from the tables, not from sequences, so that they rise in commit order. The
      // second statement starts only once the first has the lock, and so sees every commit.
      const [, [[pageId, seq] = []]] = await Promise.all([
        lock(query),
        query<[number | null, string | null]>({
          text: 'select (select max(id) from pages), (select max(seq) from changes)',
        }),
      ]);
      const counters = { pageId: pageId ?? 0, seq: Number(seq ?? 0) };
      const result = await writer()({ query, counters }, (writer) => work(query, writer));
      await commit();
      return result;
    } finally {
      await end();
    }
  }

  /** A process's writes queue here, so that those waiting for the lock leave connections to readers. */
  const locked: PostgresStore['locked'] = (work) => {
    const done = lastWrite.then(() => transact(work));
    lastWrite = done.catch(() => {});
    return done;
  };

  return {
    query: database.read,
    read: postgresReader(database.read),
    locked,
    write: (work) => locked((_, writer) => work(writer)),
    async retirement() {
      const [[notice] = []] = await database.read<[string | null]>({
        text: 'select retired from wiki_state',
      });
      return notice ?? undefined;
    },
    // PostgreSQL has no check that an ordinary user may run; `verify` still reads and hashes every body.
    check: async () => [],
    scrub: () => scrub(database),
    async copyTo(file) {
      const { query, end } = await database.begin('repeatable read');
      try {
        await saveSnapshot(await snapshotOn(query), file);
      } finally {
        await end();
      }
    },
    retire: (notice, work) =>
      locked(async (query) => {
        await query({ text: 'update wiki_state set retired = $1', values: [notice] });
        return work(await snapshotOn(query));
      }),
    close: once(() => lastWrite.then(database.close)),
  };
}
