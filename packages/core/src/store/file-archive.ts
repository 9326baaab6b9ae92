import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { open, readFile, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import pMap from 'p-map';
import { pacer } from '../pacing.ts';
import { systemCode } from './failures.ts';
import type { Archive } from './store.ts';

/** Enough to keep the disk busy, and far below any limit on open files. */
const PARALLEL_SYNCS = 32;
const FEW = 4;

/**
 * A few are synced on this thread: the write lock is held meanwhile, and on a busy server every trip
 * to the thread pool waits behind all the reads. Many are synced together, which the disk can merge.
 */
async function makeDurable(paths: string[], flags: 'r' | 'r+'): Promise<void> {
  if (paths.length > FEW) {
    const sync = async (path: string) => {
      const handle = await open(path, flags);
      await handle.sync().finally(() => handle.close());
    };
    return void (await pMap(paths, sync, { concurrency: PARALLEL_SYNCS }));
  }
  for (const path of paths) {
    const descriptor = openSync(path, flags);
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
}

/** Makes folders' entries durable. Windows cannot open a folder, and has no need to. */
export async function syncFolders(folders: Iterable<string>): Promise<void> {
  if (process.platform !== 'win32') await makeDurable([...folders], 'r');
}

/** Returns the folder, and each one above it that gained an entry. */
function makeFolder(folder: string): string[] {
  const firstMade = mkdirSync(folder, { recursive: true, mode: 0o700 });
  const changed = [folder];
  for (let made = folder; firstMade && made.length >= firstMade.length; made = dirname(made)) {
    changed.push(dirname(made));
  }
  return changed;
}

export function fileArchive(directory: string): Archive {
  const root = resolve(directory);
  // Writes happen under the wiki's lock, so one name serves, and a crash's leftover gets reused.
  const temporary = (location: string) => join(root, `${location}.tmp`);

  return {
    async put(files) {
      const pause = pacer();
      const changed = new Set<string>();
      for (const { location, content } of files) {
        for (const folder of makeFolder(dirname(join(root, location)))) changed.add(folder);
        writeFileSync(temporary(location), content, { mode: 0o600 });
        await pause();
      }
      await makeDurable(
        files.map(({ location }) => temporary(location)),
        'r+',
      );
      for (const { location } of files) {
        renameSync(temporary(location), join(root, location));
        await pause();
      }
      await syncFolders(changed);
    },
    get: (location) =>
      readFile(join(root, location)).catch((error) =>
        ['ENOENT', 'ENOTDIR'].includes(systemCode(error)) ? undefined : Promise.reject(error),
      ),
    async remove(location) {
      const changed = makeFolder(dirname(join(root, location)));
      for (const file of [join(root, location), temporary(location)])
        await rm(file, { force: true });
      await syncFolders(changed);
    },
  };
}
