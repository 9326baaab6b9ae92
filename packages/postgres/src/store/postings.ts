import type { Batch, Unsent } from './batches.ts';
import type { Query } from './connections.ts';

// A term's pages are kept as arrays, one for each block of page ids. A search reads a few rows a
// term rather than one a page, and an edit rewrites only the terms that it adds or removes.

/** A full array stays under the 2 kB at which PostgreSQL moves a value out of its row. */
const BLOCK_IDS = 448;

type Posting = [term: string, block: number, ids: number[]];

const given = 'unnest($1::text[], $2::int[], $3::text[]) as given (term, block, ids)';
const samePosting = 'postings.term = given.term and postings.block = given.block';

const statement = (text: string): Batch<Posting> => ({
  table: 'postings',
  text,
  valuesOf: ([term, block, ids]) => [term, block, `{${ids}}`],
  identity: ([term, block]) => `${term} ${block}`,
});

const addIds = statement(
  `insert into postings select term, block, ids::int[] from ${given}
   on conflict (term, block) do update set ids = postings.ids || excluded.ids`,
);
// The condition on `$1` leads the planner to the index even before the table has statistics.
const removeIds = statement(
  `update postings set ids = array(select unnest(postings.ids) except select unnest(given.ids::int[]))
   from ${given} where ${samePosting} and postings.term = any ($1)`,
);
const dropEmpty: Batch<Posting> = {
  table: 'postings',
  text: `delete from postings where term = any ($1) and ids = '{}'`,
  valuesOf: ([term]) => [term],
};

function postingList() {
  const blocks = new Map<number, Map<string, number[]>>();
  return {
    add(pageId: number, terms: Iterable<string>): void {
      const block = Math.floor(pageId / BLOCK_IDS);
      const idsByTerm = blocks.get(block) ?? new Map<string, number[]>();
      blocks.set(block, idsByTerm);
      for (const term of terms) {
        const ids = idsByTerm.get(term);
        if (ids) ids.push(pageId);
        else idsByTerm.set(term, [pageId]);
      }
    },
    *rows(): Generator<Posting> {
      for (const [block, idsByTerm] of blocks) {
        for (const [term, ids] of idsByTerm) yield [term, block, ids];
      }
    },
  };
}

const setOf = (terms = '') => new Set(terms === '' ? [] : terms.split(' '));

/** Gives each page these terms in place of the ones that its search row lists. */
export async function replacePostings(
  query: Query,
  unsent: Unsent,
  termsByPage: Map<number, string>,
): Promise<void> {
  const indexed = new Map(
    await query<[number, string]>({
      text: 'select page_id, terms from search_rows where page_id = any ($1)',
      values: [[...termsByPage.keys()]],
    }),
  );
  const added = postingList();
  const removed = postingList();
  for (const [pageId, terms] of termsByPage) {
    const missing = setOf(terms);
    const stale = [...setOf(indexed.get(pageId))].filter((term) => !missing.delete(term));
    added.add(pageId, missing);
    removed.add(pageId, stale);
  }
  unsent.add(removeIds, removed.rows());
  unsent.add(addIds, added.rows());
  unsent.add(dropEmpty, removed.rows());
}

export async function readPostings(query: Query, terms: string[]): Promise<number[][]> {
  const rows = await query<[string, string]>({
    text: `select term, string_agg(array_to_string(ids, ','), ',') from postings where term = any ($1) group by term`,
    values: [terms],
  });
  const lists = new Map(rows);
  return terms.map((term) => JSON.parse(`[${lists.get(term) ?? ''}]`));
}
