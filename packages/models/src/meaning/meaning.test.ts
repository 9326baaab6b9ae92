import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@wiki/core/testing';
import { expect, test } from 'vitest';
import { meaningSuite } from '../testing/meaning-suite.ts';
import { modelledWiki } from '../testing/modelled-wiki.ts';
import { endpointOf, standIn } from '../testing/stand-in.ts';

meaningSuite(() => {
  const dataDir = temporaryFolder();
  return () => ({ dataDir });
});

test("a purged text's vector is in no file", async () => {
  const telling = [0.123, 0.456, 0.789, 0.321];
  const provider = await standIn({
    vector: (text) => (text.includes('private') ? telling : [1, 0, 0, 0]),
  });
  const { wiki, dataDir } = await modelledWiki({ embed: endpointOf(provider) });
  const isOnDisk = () =>
    readdirSync(dataDir)
      .filter((name) => name.startsWith('vectors.db'))
      .some((name) =>
        readFileSync(join(dataDir, name)).includes(Buffer.from(Float32Array.from(telling).buffer)),
      );
  await wiki.createPage({ path: 'a', content: 'private' });
  await wiki.reindex();
  expect(isOnDisk()).toBe(true);
  await wiki.updatePage({ path: 'a', content: 'public', base_rev: 1 });
  await wiki.purge({ path: 'a', rev: 1, reason: 'asked' });
  expect(isOnDisk()).toBe(false);
});

test('a damaged file of vectors leaves search working, and reindex says what to do', async () => {
  const { wiki, dataDir } = await modelledWiki({ embed: endpointOf(await standIn()) });
  writeFileSync(
    join(dataDir, 'vectors.db'),
    'not a database, and long enough to be read as a header',
  );
  await wiki.createPage({ path: 'a', content: 'car' });
  expect(await wiki.search({ query: 'car' })).toMatchObject({
    items: [{ path: 'a' }],
    notices: [expect.stringContaining('words alone')],
  });
  await expect(wiki.reindex()).rejects.toThrow('delete it');
});
