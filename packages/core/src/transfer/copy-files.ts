import pMap from 'p-map';
import { sha256Of } from '../pages/digest.ts';
import type { RevisionRow } from '../store/rows.ts';
import { scanRevisions } from '../store/scan.ts';
import type { Archive, Reader } from '../store/store.ts';

const GROUP_BYTES = 16 * 1024 * 1024;
const PARALLEL_READS = 16;

/** The revisions whose text is in the archive, in groups that fit in memory. */
async function* archived(read: Reader): AsyncGenerator<RevisionRow[]> {
  for await (const batch of scanRevisions(read)) {
    const pages = await read.pagesByKey([...new Set(batch.map(({ key }) => key))]);
    const current = new Map(pages.map(({ key, state, rev }) => [key, state === 'live' && rev]));
    let group: RevisionRow[] = [];
    let bytes = 0;
    for (const revision of batch) {
      if (revision.purged || current.get(revision.key) === revision.rev) continue;
      group.push(revision);
      bytes += revision.size;
      if (bytes < GROUP_BYTES) continue;
      yield group;
      group = [];
      bytes = 0;
    }
    yield group;
  }
}

/** Checks each file that the database names against its hash, and copies the sound ones to `to`. */
export async function copyFiles(read: Reader, from: Archive, to: Archive | undefined) {
  const unreadable: RevisionRow[] = [];
  let files = 0;
  for await (const group of archived(read)) {
    const fetched = await pMap(
      group,
      async (revision) => ({ revision, bytes: await from.get(revision.location) }),
      { concurrency: PARALLEL_READS },
    );
    const sound = [];
    for (const { revision, bytes } of fetched) {
      if (!bytes || sha256Of(bytes) !== revision.sha256) unreadable.push(revision);
      else sound.push({ location: revision.location, content: bytes.toString() });
    }
    await to?.put(sound);
    files += sound.length;
  }
  return { files, unreadable };
}
