import { closeSync, existsSync, openSync } from 'node:fs';
import { WikiError } from '@wiki/core/api';
import Database from 'better-sqlite3';
import { load } from 'sqlite-vec';
import {
  COMPARED_SECTIONS,
  type Neighbour,
  type PageVersion,
  type VectorState,
  type VectorStore,
} from './vector-store.ts';

const SCHEMA = `
  create table if not exists vector_state (
    model text not null, dimensions integer not null, since integer not null, seq integer not null);
  create table if not exists section_vectors (
    page_id integer not null, hash text not null, sha256 text not null, start integer not null,
    vector blob not null, unique (page_id, hash))`;

const similarityOf = (a: string, b: string) => `1 - vec_distance_cosine(${a}, ${b})`;
const OF_PAGE = 'page_id = @id and sha256 = coalesce(@from, sha256)';
const AMONG = 'page_id in (select value from json_each(?))';

function connect(file: string) {
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  const db = new Database(file);
  try {
    load(db);
    // Large pages and a mapped file, because every search reads every vector.
    db.pragma('page_size = 32768');
    db.pragma('mmap_size = 2000000000');
    db.pragma('journal_mode = WAL');
    db.pragma('secure_delete = ON');
    db.exec(SCHEMA);
    return db;
  } catch (error) {
    db.close();
    throw new WikiError(
      'UNAVAILABLE',
      `${file} cannot be opened (${String(error)}). If it is damaged, delete it: it is made again from the pages.`,
    );
  }
}

export function openSqliteVectors(file: string): VectorStore {
  const db = connect(file);
  const readState = db.prepare<[], VectorState>('select * from vector_state');
  const insert = db.prepare(
    'insert or replace into section_vectors values (@id, @hash, @sha256, @start, @vector)',
  );
  const dropOthers = db.prepare(
    `delete from section_vectors where ${OF_PAGE} and hash not in (select value from json_each(@hashes))`,
  );
  const place = db.prepare(
    `update section_vectors set sha256 = @sha256, start = @start where ${OF_PAGE} and hash = @hash`,
  );
  // Materialized, or grouping would sort whole vectors. Beside max(), SQLite takes the other
  // columns from the row that has the maximum.
  const nearest = (where: string) =>
    db.prepare<unknown[], Neighbour>(`
      with scored as materialized (
        select page_id as id, sha256, start, ${similarityOf('vector', '?')} as similarity
        from section_vectors ${where})
      select id, sha256, start as offset, max(similarity) as similarity
      from scored group by id order by 4 desc, id desc`);
  const [nearestOfAll, nearestAmong] = [nearest(''), nearest(`where ${AMONG}`)];
  const likeness = db.prepare<unknown[], PageVersion & { similarity: number }>(`
    with pairs as materialized (
      select other.page_id as id, other.sha256, own.hash, ${similarityOf('own.vector', 'other.vector')} as similarity
      from (select hash, vector from section_vectors where page_id = ?
            order by start limit ${COMPARED_SECTIONS}) as own,
           section_vectors as other
      where other.${AMONG})
    select id, sha256, avg(best) as similarity
    from (select id, sha256, max(similarity) as best from pairs group by id, hash)
    group by id order by 3 desc, id`);
  const atomically = async <T>(work: () => T) => db.transaction(work).immediate();

  return {
    state: async () => readState.get(),
    begin: (state) =>
      atomically(() => {
        db.exec('delete from section_vectors; delete from vector_state');
        db.prepare('insert into vector_state values (@model, @dimensions, @since, @seq)').run(
          state,
        );
      }),
    async advance({ since }, seq) {
      db.prepare('update vector_state set seq = ? where since = ?').run(seq, since);
    },
    add: ({ since }, rows) =>
      atomically(() => {
        if (readState.get()?.since === since) for (const row of rows) insert.run(row);
      }),
    retain: ({ id, sha256 }, places, from) =>
      atomically(() => {
        const page = { id, sha256, from: from ?? null };
        dropOthers.run({ ...page, hashes: JSON.stringify(places.map(({ hash }) => hash)) });
        return places
          .filter(({ hash, start }) => place.run({ ...page, hash, start }).changes > 0)
          .map(({ hash }) => hash);
      }),
    pages: async () =>
      db
        .prepare<[], PageVersion>('select distinct page_id as id, sha256 from section_vectors')
        .all(),
    nearest: async (vector, ids) =>
      ids ? nearestAmong.all(vector, JSON.stringify(ids)) : nearestOfAll.all(vector),
    likeness: async (id, others) => likeness.all(id, JSON.stringify(others)),
    async scrub() {
      if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }))
        throw new WikiError(
          'UNAVAILABLE',
          'The vectors are in use. Run the purge again to finish it.',
        );
    },
    async close() {
      db.close();
    },
  };
}
