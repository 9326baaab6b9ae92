import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import {
  runSql,
  temporaryBucket,
  temporaryDatabase,
} from '../../packages/postgres/src/testing/index.ts';
import { temporaryFolder, wiki } from '../harness.ts';

const put = (env, input = 'text', data = temporaryFolder()) =>
  wiki(['put', input, '--data', data], { input, env });

const refusal = (pattern) => ({ status: 1, stderr: expect.stringMatching(pattern) });

test("without WIKI_REVISIONS_URL, only the first machine's data directory is accepted", async () => {
  const env = { WIKI_DATABASE_URL: await temporaryDatabase() };
  const [first, second] = [temporaryFolder(), temporaryFolder()];
  expect(await put(env, 'one', first)).toMatchObject({ status: 0 });
  expect(await put(env, 'two', second)).toMatchObject(
    refusal(`first kept in ${first}.*WIKI_REVISIONS_URL`),
  );
  const WIKI_REVISIONS_URL = pathToFileURL(join(first, 'revisions')).href;
  expect(await put({ ...env, WIKI_REVISIONS_URL }, 'two', second)).toMatchObject({ status: 0 });
  expect(readdirSync(second)).toEqual([]);
  expect(await put({}, 'three', first)).toMatchObject(refusal('a wiki in PostgreSQL'));
});

test.each([
  ['bucket', temporaryBucket],
  ['folder', temporaryFolder],
])('two wikis cannot share one %s', async (_, place) => {
  const WIKI_REVISIONS_URL = place();
  const open = async () =>
    put({ WIKI_REVISIONS_URL, WIKI_DATABASE_URL: await temporaryDatabase() });
  expect(await open()).toMatchObject({ status: 0 });
  expect(await open()).toMatchObject(refusal('already holds files'));
});

test('a data directory that holds a wiki is not passed over for WIKI_DATABASE_URL', async () => {
  const data = temporaryFolder();
  await put({}, 'local', data);
  const env = {
    WIKI_DATABASE_URL: await temporaryDatabase(),
    WIKI_REVISIONS_URL: temporaryBucket(),
  };
  expect(await wiki(['verify', '--data', data], { env })).toMatchObject(refusal('holds another'));
});

test('a wrong setting is named, and no password is shown', async () => {
  const database = await temporaryDatabase();
  const bucket = temporaryBucket();
  const { host } = new URL(database);
  for (const [wrong, message] of [
    [{ WIKI_DATABASE_URL: `mysql://wiki:hunter2@${host}/wiki` }, 'must be like postgres://'],
    [{ WIKI_DATABASE_URL: `postgres://wiki:hunter2#x@${host}/wiki` }, 'percent-encoded'],
    [{ WIKI_DATABASE_URL: `postgres://wiki:hunter2@${host}/absent` }, 'Create the database'],
    [{ WIKI_DATABASE_URL: `postgres://absent:hunter2@${host}/postgres` }, 'Check the user'],
    [{ WIKI_DATABASE_URL: '' }, 'needs WIKI_DATABASE_URL'],
    [{ WIKI_REVISIONS_URL: 'relative/folder' }, 'absolute path'],
    [{ WIKI_REVISIONS_URL: bucket.replace('//', '//key:hunter2@') }, 'holds credentials'],
    [{ WIKI_REVISIONS_URL: bucket.replace('//wiki', '//absent') }, 'Create the bucket'],
    [{ AWS_SECRET_ACCESS_KEY: 'hunter2' }, 'Check AWS_SECRET_ACCESS_KEY'],
    [{ AWS_ACCESS_KEY_ID: '' }, 'Set AWS_ACCESS_KEY_ID'],
  ]) {
    const result = await put({ WIKI_DATABASE_URL: database, WIKI_REVISIONS_URL: bucket, ...wrong });
    expect(result).toMatchObject(refusal(message));
    expect(result.stderr).not.toContain('hunter2');
  }
});

test("another program's tables are left alone", async () => {
  const WIKI_DATABASE_URL = await temporaryDatabase();
  await runSql(WIKI_DATABASE_URL, 'create table pages (name text)');
  expect(await put({ WIKI_DATABASE_URL })).toMatchObject(refusal('another program'));
  expect(
    await runSql(WIKI_DATABASE_URL, 'select from pg_tables where schemaname = current_schema()'),
  ).toHaveLength(1);
});
