import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sha256Of } from '@wiki/core/extend';

const UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

export const cacheFolder = (cacheDir: string, root: string): string =>
  join(cacheDir, 'repository-wikis', sha256Of(root).slice(0, 24));

/** Marks a checkout's folder as used, and removes those long unused: worktrees come and go. */
export async function sweepAround(folder: string): Promise<void> {
  const now = new Date();
  await utimes(folder, now, now).catch(() => {});
  const names = await readdir(dirname(folder)).catch(() => []);
  await Promise.allSettled(
    names.map(async (name) => {
      const other = join(dirname(folder), name);
      if (now.getTime() - (await stat(other)).mtimeMs > UNUSED_MS)
        await rm(other, { recursive: true });
    }),
  );
}
