import { WikiError } from '../api/errors.ts';
import { rebuildDerived } from '../maintenance/reindex.ts';
import { derivedTables } from '../pages/derived.ts';
import { scanPages, scanRevisions, withBodies } from '../store/scan.ts';
import { openSqliteStore } from '../store/sqlite/sqlite-store.ts';
import type { Reader, Writer } from '../store/store.ts';
import type { Snapshot } from './source.ts';

const BATCH = 500;

async function copyPages(read: Reader, write: Writer): Promise<void> {
  for (const state of ['live', 'deleted', 'moved'] as const) {
    for await (const batch of scanPages(read, { state })) {
      // Unlike `insertPage`, this keeps the id, to which moved pages and side tables refer.
      for (const page of batch) await write.updatePage(page);
      if (state !== 'live') continue;
      for await (const { page, content } of withBodies(read, batch)) {
        await write.setBody(page.id, content);
      }
    }
  }
}

/** Every store numbers changes from 1 without gaps, so copying them in order keeps each cursor. */
async function copyChanges(read: Reader, write: Writer): Promise<void> {
  const last = await read.lastChange();
  for (let copied = 0; copied < last; ) {
    const batch = await read.changes({ order: 'oldest', prefix: '', after: copied, limit: BATCH });
    if (batch.at(-1)?.seq !== copied + batch.length) {
      throw new WikiError(
        'CORRUPT',
        `The feed of changes has a gap after number ${copied}. Run \`wiki verify\`, and restore a backup.`,
      );
    }
    for (const { seq: _seq, title: _title, ...change } of batch) await write.insertChange(change);
    copied += batch.length;
  }
}

async function copyEntries(read: Reader, write: Writer, space: string): Promise<void> {
  for (let after: string | undefined; ; ) {
    const batch = await read.scanEntries(space, { after, limit: BATCH });
    await write.putEntries(batch);
    if (batch.length < BATCH) return;
    after = batch.at(-1)?.key;
  }
}

/** Copies the permanent tables into an empty database, and builds the derived ones from them. */
export async function copyRows({ read, spaces }: Snapshot, write: Writer) {
  await copyPages(read, write);
  let revisions = 0;
  for await (const batch of scanRevisions(read)) {
    for (const revision of batch) await write.insertRevision(revision);
    revisions += batch.length;
  }
  await copyChanges(read, write);
  for (const space of spaces) await copyEntries(read, write, space);
  const pages = await rebuildDerived({ write, derived: derivedTables(write) });
  return { pages, revisions };
}

export async function saveSnapshot(snapshot: Snapshot, file: string): Promise<void> {
  const store = await openSqliteStore(file);
  await store.write((write) => copyRows(snapshot, write)).finally(() => store.close());
}
