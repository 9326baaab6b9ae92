import type { PageRow, RevisionRow } from './rows.ts';
import type { PageFilter, Reader } from './store.ts';

const BATCH = 500;
const BODY_BYTES = 8 * 1024 * 1024;

async function* inBatches<Row>(
  after: (last: Row | undefined) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await after(undefined); rows.length > 0; rows = await after(rows.at(-1))) {
    yield rows;
    if (rows.length < BATCH) return;
  }
}

export const scanPages = (read: Reader, filter: PageFilter = {}) =>
  inBatches<PageRow>((after) => read.findPages({ ...filter, order: 'key', after, limit: BATCH }));

export const scanRevisions = (read: Reader) =>
  inBatches<RevisionRow>((after) => read.scanRevisions(after, BATCH));

/** Each page with its body, in order, a few megabytes at a time. Skips a page deleted meanwhile. */
export async function* withBodies(
  read: Reader,
  pages: PageRow[],
): AsyncGenerator<{ page: PageRow; content: string }> {
  let group: PageRow[] = [];
  let bytes = 0;
  for (const next of pages) {
    group.push(next);
    bytes += next.size;
    if (bytes < BODY_BYTES && next !== pages.at(-1)) continue;
    const bodies = new Map(
      (await read.bodies(group.map((page) => page.id))).map((body) => [body.id, body]),
    );
    for (const page of group) {
      const body = bodies.get(page.id);
      if (body) yield { page, content: body.content };
    }
    group = [];
    bytes = 0;
  }
}
