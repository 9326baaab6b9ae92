import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import pMap from 'p-map';
import { systemCode } from './failures.ts';
import type { Archive } from './store.ts';

/** Enough to keep the disk busy, and far below any limit on open files. */
const PARALLEL_FILES = 32;

/** Makes a folder's entries durable. Windows cannot open a folder, and has no need to. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

export function fileArchive(directory: string): Archive {
  const root = resolve(directory);
  // Writes happen under the wiki's lock, so one name serves, and a crash's leftover gets reused.
  const temporary = (file: string) => `${file}.tmp`;

  /** Returns the folders whose entries it changed. */
  async function place(file: string, content: string): Promise<string[]> {
    const changed = [dirname(file)];
    const firstMade = await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    for (
      let made = dirname(file);
      firstMade && made.length >= firstMade.length;
      made = dirname(made)
    ) {
      changed.push(dirname(made));
    }
    const handle = await open(temporary(file), 'w', 0o600);
    try {
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary(file), file);
    return changed;
  }

  return {
    async put(files) {
      // Even after a failure every write must end before the lock is given up.
      const changed = await pMap(
        files,
        ({ location, content }) => place(join(root, location), content),
        {
          concurrency: PARALLEL_FILES,
          stopOnError: false,
        },
      ).catch((failure: AggregateError) => Promise.reject(failure.errors[0]));
      await pMap(new Set(changed.flat()), syncFolder, { concurrency: PARALLEL_FILES });
    },
    get: (location) =>
      readFile(join(root, location)).catch((error) =>
        ['ENOENT', 'ENOTDIR'].includes(systemCode(error)) ? undefined : Promise.reject(error),
      ),
    async remove(location) {
      const file = join(root, location);
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await Promise.all([file, temporary(file)].map((name) => rm(name, { force: true })));
      await syncFolder(dirname(file));
    },
  };
}
