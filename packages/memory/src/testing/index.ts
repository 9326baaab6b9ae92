import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder, temporaryWiki } from '@wiki/core/testing';
import { onTestFinished, vi } from 'vitest';
import { memoryExtension } from '../extension.ts';

export { memoryOperations as memory } from '../api/index.ts';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A person and an agent, both working on the repository `shop`. */
export async function shop(extension = memoryExtension()) {
  const person = (await temporaryWiki({ extensions: [extension] })).as({ repo: 'shop' });
  return { person, agent: person.as({ role: 'agent', name: 'agent-a', via: 'mcp-stdio' }) };
}

/** Stops the clock by default on a Wednesday, and gives the means to move it on. */
export function stoppedClock(now = Date.parse('2026-03-04T12:00:00Z')) {
  vi.useFakeTimers({ toFake: ['Date'], now });
  onTestFinished(() => void vi.useRealTimers());
  return (ms: number) => vi.setSystemTime(Date.now() + ms);
}

export const git = (directory: string, ...args: string[]) =>
  execFileSync(
    'git',
    ['-C', directory, '-c', 'user.name=writer', '-c', 'user.email=writer@example.test', ...args],
    { stdio: 'pipe' },
  );

export function checkout(name: string, origin?: string, parent = realpathSync(temporaryFolder())) {
  const root = join(parent, name);
  git(parent, 'init', '-b', 'main', name);
  git(root, 'commit', '--allow-empty', '-m', 'Start');
  if (origin) git(root, 'remote', 'add', 'origin', origin);
  return root;
}

export const choice = (title: string, more = {}) => ({
  title,
  decision: `We settle on this: ${title}.`,
  rationale: 'It is the simplest that works.',
  ...more,
});
