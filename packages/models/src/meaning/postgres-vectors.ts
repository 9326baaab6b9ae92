import { WikiError } from '@wiki/core/api';
import pg from 'pg';
import {
  COMPARED_SECTIONS,
  type Neighbour,
  type PageVersion,
  type VectorState,
  type VectorStore,
} from './vector-store.ts';

/** Each query is one transaction, whose lock lets several processes open a new database at once. */
async function prepare(pool: pg.Pool): Promise<string> {
  const lock = "select pg_advisory_xact_lock(hashtext('wiki vectors'))";
  await pool.query(`${lock}; create extension if not exists vector`);
  // The extension's schema need not be on the search path.
  const { rows } = await pool.query<{ schema: string }>(
    "select extnamespace::regnamespace as schema from pg_extension where extname = 'vector'",
  );
  const schema = rows[0]?.schema ?? 'public';
  await pool.query(`${lock};
    create table if not exists vector_state (
      single boolean primary key default true, model text not null, dimensions integer not null,
      since double precision not null, seq double precision not null);
    create table if not exists section_vectors (
      page_id integer not null, hash text not null, sha256 text not null, start integer not null,
      vector ${schema}.vector not null, primary key (page_id, hash))`);
  return schema;
}

const literal = (vector: Float32Array) => `[${vector.join()}]`;

function poolFor(connectionString: string) {
  const pool = new pg.Pool({ connectionString, max: 3, connectionTimeoutMillis: 10_000 });
  // A lost connection fails its query and leaves the pool. Unheard, it would end the process.
  const ignore = () => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

export async function hasVectors(url: string): Promise<boolean> {
  const pool = poolFor(url);
  const found = pool.query("select 1 where to_regclass('section_vectors') is not null");
  return (await found.finally(() => pool.end())).rows.length > 0;
}

export async function openPostgresVectors(url: string): Promise<VectorStore> {
  const pool = poolFor(url);
  const schema = await prepare(pool).catch(async (error) => {
    await pool.end();
    throw new WikiError(
      'UNAVAILABLE',
      `Search by meaning needs pgvector (${String(error)}). Install it, and run "create extension vector" in this database as a superuser.`,
    );
  });
  const similarity = (a: string, b: string) => `1 - ${schema}.cosine_distance(${a}, ${b})`;
  const rows = async <Row extends pg.QueryResultRow>(sql: string, ...values: unknown[]) =>
    (await pool.query<Row>(sql, values)).rows;

  return {
    state: async () =>
      (await rows<VectorState>('select model, dimensions, since, seq from vector_state'))[0],
    async begin({ model, dimensions, since, seq }) {
      await rows(
        `with emptied as (delete from section_vectors)
         insert into vector_state values (true, $1, $2, $3, $4)
         on conflict (single) do update set model = $1, dimensions = $2, since = $3, seq = $4`,
        ...[model, dimensions, since, seq],
      );
    },
    async advance({ since }, seq) {
      await rows('update vector_state set seq = $1 where since = $2', seq, since);
    },
    async add({ since }, added) {
      await rows(
        `insert into section_vectors
         select id, hash, sha256, start, vector::${schema}.vector
         from json_to_recordset($1) as added (id integer, hash text, sha256 text, start integer, vector text)
         where exists (select from vector_state where since = $2)
         on conflict do nothing`,
        JSON.stringify(added.map((row) => ({ ...row, vector: literal(row.vector) }))),
        since,
      );
    },
    async retain({ id, sha256 }, places, from) {
      const ofPage = 'page_id = $1 and sha256 = coalesce($5, sha256)';
      const kept = await rows<{ hash: string }>(
        `with dropped as (delete from section_vectors where ${ofPage} and hash <> all ($3))
         update section_vectors as stored set sha256 = $2, start = place.start
         from unnest($3::text[], $4::integer[]) as place (hash, start)
         where ${ofPage} and stored.hash = place.hash returning stored.hash`,
        ...[
          id,
          sha256,
          places.map(({ hash }) => hash),
          places.map(({ start }) => start),
          from ?? null,
        ],
      );
      return kept.map(({ hash }) => hash);
    },
    pages: () => rows<PageVersion>('select distinct page_id as id, sha256 from section_vectors'),
    nearest: (vector, ids) =>
      rows<Neighbour>(
        `select * from (
           select distinct on (page_id) page_id as id, sha256, start as "offset", ${similarity('vector', `$1::${schema}.vector`)} as similarity
           from section_vectors where $2::integer[] is null or page_id = any ($2)
           order by page_id, similarity desc) as best
         order by similarity desc, id desc`,
        literal(vector),
        ids ?? null,
      ),
    likeness: (id, others) =>
      rows<PageVersion & { similarity: number }>(
        `select id, sha256, avg(best) as similarity from (
           select other.page_id as id, other.sha256, max(${similarity('own.vector', 'other.vector')}) as best
           from (select hash, vector from section_vectors where page_id = $1
                 order by start limit ${COMPARED_SECTIONS}) as own,
                section_vectors as other
           where other.page_id = any ($2) group by other.page_id, other.sha256, own.hash) as pairs
         group by id, sha256 order by similarity desc, id`,
        id,
        others,
      ),
    async scrub() {
      await pool.query('vacuum full section_vectors');
    },
    close: () => pool.end(),
  };
}
