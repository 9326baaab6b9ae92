import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const pending: (() => unknown)[] = [];

export function onCleanup(undo: () => unknown): void {
  pending.push(undo);
}

/** Newest first, so that a process ends before its folder or database goes. */
export async function cleanUp(): Promise<void> {
  for (let undo = pending.pop(); undo; undo = pending.pop()) {
    await Promise.resolve().then(undo).catch(console.error);
  }
}

export function temporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wiki-bench-')));
  onCleanup(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
