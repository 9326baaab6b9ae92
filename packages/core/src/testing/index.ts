import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openWiki, type Wiki, type WikiOptions } from '../wiki.ts';

type Storage = () => Promise<Partial<WikiOptions>>;

let storage: Storage = async () => ({});

/** Lets a set-up file run every suite that uses `temporaryWiki` against another store. */
export function useStorage(other: Storage): void {
  storage = other;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'wiki-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty wiki that is closed and removed after the test. */
export async function temporaryWiki(options: Partial<WikiOptions> = {}): Promise<Wiki> {
  const wiki = await openWiki({
    dataDir: temporaryFolder(),
    author: 'writer',
    ...(await storage()),
    ...options,
  });
  onTestFinished(() => wiki.close());
  return wiki;
}
