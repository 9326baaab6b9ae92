import { reindex } from '../api/administration.ts';
import { implement } from '../context.ts';
import { contributorsOf } from '../history/ancestry.ts';
import { pacer } from '../pacing.ts';
import { digestPage } from '../pages/digest.ts';
import { type Transaction, transact } from '../pages/transaction.ts';
import { clearSearchTotals } from '../search/indexing.ts';
import { scanPages, scanRevisions, withBodies } from '../store/scan.ts';

/** Bounds the memory that waits for a flush. */
const FLUSH_BYTES = 2 * 1024 * 1024;

export async function rebuildDerived({
  write,
  derived,
}: Pick<Transaction, 'write' | 'derived'>): Promise<number> {
  const pause = pacer();
  await write.clearDerived();
  await clearSearchTotals(write);
  let pages = 0;
  let pendingBytes = 0;
  for await (const batch of scanPages(write)) {
    for await (const { page, content } of withBodies(write, batch)) {
      derived.countPage(page.path, 1);
      await derived.index(
        page,
        digestPage(page.path, content),
        await contributorsOf(write, page),
        false,
      );
      pages += 1;
      pendingBytes += page.size + 1000;
      if (pendingBytes > FLUSH_BYTES) {
        await derived.flush();
        pendingBytes = 0;
      }
      await pause();
    }
  }
  for await (const batch of scanRevisions(write)) {
    for (const { key, author } of batch) derived.countEdit(key, author);
    await derived.flush();
    await pause();
  }
  return pages;
}

/** One transaction: readers keep the old indexes until the new ones are whole, and writers wait. */
export const reindexHandler = implement(reindex, async (context) => {
  const pages = await transact(context, rebuildDerived);
  for (const extension of context.extensions) await extension.reindex?.(context);
  return { pages };
});
