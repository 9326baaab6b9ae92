import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rest, serve, temporaryFolder, wiki } from './harness.ts';
import { expectBackupsWhileWriting } from './postgres/writers.ts';

test('backups taken during heavy writing open, verify and hold every earlier write', async () => {
  const data = temporaryFolder();
  const { url } = await serve(data);
  await expectBackupsWhileWriting(rest(url), (target) => wiki(['backup', target, '--data', data]));
});

test('a folder without a wiki is not backed up as an empty one', async () => {
  const [data, target] = ['typo', 'backup'].map((name) => join(temporaryFolder(), name));
  const { status, stderr } = await wiki(['backup', target, '--data', data]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('NOT_FOUND: There is no wiki in')]);
  expect([data, target].filter(existsSync)).toEqual([]);
});

test('with WIKI_URL set, the local store is not backed up in its place', async () => {
  const env = { WIKI_DATA: temporaryFolder() };
  await wiki(['put', 'a'], { input: 'text', env });
  const { url } = await serve(temporaryFolder());
  const { status, stderr } = await wiki(['backup', temporaryFolder()], {
    env: { ...env, WIKI_URL: url },
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Run it on the server')]);
});
