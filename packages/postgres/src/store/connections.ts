import { WikiError } from '@wiki/core/api';
import { Pool, type PoolClient, type QueryArrayConfig } from 'pg';
import {
  explainDatabaseFailure,
  isDisconnection,
  rethrowExplained,
  unknownOutcome,
} from './failures.ts';

export interface Statement {
  text: string;
  values?: unknown[];
}

/** Sends at once, without waiting for earlier statements. Rows are arrays. */
export type Query = <Row extends unknown[]>(statement: Statement) => Promise<Row[]>;

export interface OpenTransaction {
  query: Query;
  commit(): Promise<void>;
  /** Rolls back whatever was not committed, and gives the connection back. */
  end(): Promise<void>;
}

const CONNECTIONS = 10;
const CONNECT_MS = 10_000;
const READ_MS = 30_000;
/** Long enough to outlast the reindexing of a very large wiki. */
const LOCK_MS = 300_000;
/** PostgreSQL ends the transaction of a process that has been silent for this long. */
const SILENCE_MS = 30_000;
const HEARTBEAT_MS = 5000;

/** Nothing is set for the session, so that a pooler may hand the connection to someone else. */
const TRANSACTION_SETTINGS = `
  set local lock_timeout = ${LOCK_MS};
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = ${SILENCE_MS};
  set local tcp_keepalives_idle = ${SILENCE_MS / 2000};
  set local tcp_keepalives_interval = 5;
  set local tcp_user_timeout = ${SILENCE_MS};
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`;

/** The URL without its password and options, fit for a message. */
export function describeDatabase(url: string): string {
  const [, scheme] = /^(postgres(?:ql)?):\/\//.exec(url) ?? [];
  // A socket is named by `?host=`, which leaves the URL itself without a host.
  const parsed = URL.parse(url) ?? URL.parse(url.replace('@/', '@localhost/'));
  // A `#` or `/` in a password would turn the rest of it into a fragment or a database name.
  if (!scheme || !parsed || parsed.hash || parsed.pathname.includes('@')) {
    throw new WikiError(
      'VALIDATION',
      'The database URL must be like postgres://user:password@host:5432/database, with any of / ? # @ in the password percent-encoded.',
    );
  }
  return `${scheme}://${parsed.host}${parsed.pathname}`;
}

const ignore = () => {};

const queryOn =
  (client: PoolClient, timeout: number): Query =>
  async <Row extends unknown[]>(statement: Statement) => {
    const config: QueryArrayConfig & { query_timeout: number } = {
      ...statement,
      rowMode: 'array',
      query_timeout: timeout,
    };
    return (await client.query<Row>(config)).rows;
  };

export type Connections = ReturnType<typeof connections>;

export function connections(url: string) {
  describeDatabase(url);
  const pool = new Pool({
    connectionString: url,
    fallback_application_name: 'wiki',
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: SILENCE_MS / 2,
    pipeline: true,
  });
  // A lost connection fails the statements on it and leaves the pool. Unheard, it would end the process.
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));

  /** A connection that died while idle shows it only when used, so `first` must be safe to repeat. */
  async function take<T>(first: (client: PoolClient) => Promise<T>): Promise<[PoolClient, T]> {
    const started = Date.now();
    for (let attempt = 0; ; attempt++) {
      const client = await pool.connect().catch(rethrowExplained);
      try {
        return [client, await first(client)];
      } catch (error) {
        client.release(isDisconnection(error));
        const isPatient = attempt < CONNECTIONS && Date.now() - started < CONNECT_MS;
        if (!isDisconnection(error) || !isPatient) return rethrowExplained(error);
      }
    }
  }

  const read: Query = async <Row extends unknown[]>(statement: Statement) => {
    const [client, rows] = await take((client) => queryOn(client, READ_MS)<Row>(statement));
    client.release();
    return rows;
  };

  async function begin(isolation: 'read committed' | 'repeatable read'): Promise<OpenTransaction> {
    const [client] = await take((client) =>
      queryOn(
        client,
        READ_MS,
      )({
        text: `begin isolation level ${isolation}; ${TRANSACTION_SETTINGS}`,
      }),
    );
    const send = queryOn(client, LOCK_MS + READ_MS);
    const heartbeat = setInterval(() => send({ text: 'select' }).catch(ignore), HEARTBEAT_MS);
    let isCommitted = false;
    return {
      query: <Row extends unknown[]>(statement: Statement) =>
        send<Row>(statement).catch(rethrowExplained),
      async commit() {
        // After a failed statement PostgreSQL answers COMMIT with a silent rollback, but refuses SELECT.
        await send({ text: 'select; commit' }).catch((error) => {
          throw isDisconnection(error) ? unknownOutcome(error) : explainDatabaseFailure(error);
        });
        isCommitted = true;
      },
      async end() {
        clearInterval(heartbeat);
        try {
          if (!isCommitted) await queryOn(client, READ_MS)({ text: 'rollback' });
          client.release();
        } catch {
          client.release(true);
        }
      },
    };
  }

  return { read, begin, take, close: () => pool.end() };
}
