import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../packages/core/src/testing/index.ts';
import { meaningSuite } from '../../packages/models/src/testing/meaning-suite.ts';
import { modelledWiki } from '../../packages/models/src/testing/modelled-wiki.ts';
import { endpointOf, standIn } from '../../packages/models/src/testing/stand-in.ts';
import { openPostgresStore } from '../../packages/postgres/src/index.ts';
import { runSql, temporaryDatabase } from '../../packages/postgres/src/testing/index.ts';

const placeIn = (databaseUrl) => async () => ({
  dataDir: temporaryFolder(),
  databaseUrl,
  store: await openPostgresStore(databaseUrl),
});

describe('pgvector, installed in a schema off the search path', () => {
  meaningSuite(async () => {
    const databaseUrl = await temporaryDatabase('WIKI_TEST_PGVECTOR');
    await runSql(databaseUrl, 'create extension if not exists vector schema public');
    return placeIn(databaseUrl);
  });
});

test('without pgvector, search goes by words, a purge works, and reindex says what to install', async () => {
  const place = await placeIn(await temporaryDatabase())();
  const { wiki } = await modelledWiki({ ...place, embed: endpointOf(await standIn()) });
  await wiki.createPage({ path: 'a', content: 'van' });
  await wiki.updatePage({ path: 'a', content: 'car', base_rev: 1 });
  await wiki.purge({ path: 'a', rev: 1, reason: 'asked' });
  expect(await wiki.search({ query: 'car' })).toMatchObject({
    items: [{ path: 'a' }],
    notices: [expect.stringContaining('words alone')],
  });
  await expect(wiki.reindex()).rejects.toThrow('needs pgvector');
});
