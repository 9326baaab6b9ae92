import { createHash, randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Makes the folders above a file. A link among them is refused: it could lead anywhere. */
export function makeFolders(root: string, file: string): void {
  const names = file.split('/');
  for (let depth = 1; depth < names.length; depth++) {
    const folder = names.slice(0, depth).join('/');
    const existing = lstatSync(join(root, folder), { throwIfNoEntry: false });
    if (!existing) mkdirSync(join(root, folder), { recursive: true });
    else if (existing.isSymbolicLink()) throw new Error(`${folder} is a link, not a folder`);
    else if (!existing.isDirectory()) throw new Error(`${folder} is a file, not a folder`);
  }
}

export function holdsPage(target: string, page: { size: number; sha256: string }): boolean {
  const stats = statSync(target, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size !== page.size) return false;
  return createHash('sha256').update(readFileSync(target)).digest('hex') === page.sha256;
}

/** The name holds the old bytes or the new, even after a crash. A link is replaced, not followed. */
export async function replaceFile(target: string, content: string, mode?: number): Promise<void> {
  const temporary = join(dirname(target), `.${randomUUID()}.md.tmp`);
  const handle = await open(temporary, 'wx', mode);
  try {
    try {
      if (mode !== undefined) await handle.chmod(mode);
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
