import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import {
  runSql,
  temporaryBucket,
  temporaryDatabase,
} from '../../packages/postgres/src/testing/index.ts';
import { rest, serve, temporaryFolder, wiki } from '../harness.ts';
import { temporaryCluster } from './cluster.ts';
import { expectAllKept, expectBackupsWhileWriting, expectSound, startWriters } from './writers.ts';

const shared = async (database = undefined) => ({
  WIKI_DATABASE_URL: database ?? (await temporaryDatabase()),
  WIKI_REVISIONS_URL: temporaryBucket(),
});

test('two servers share competing writes, and one goes on when the other is killed', async () => {
  const env = await shared();
  const folders = [temporaryFolder(), temporaryFolder()];
  const [first, second] = await Promise.all(folders.map((data) => serve(data, [], env)));
  const writers = startWriters([rest(first.url), rest(second.url)]);
  await writers.more(60);
  expect(writers.failures).toEqual([]);
  await first.stop('SIGKILL');
  await writers.more(30);
  await writers.stop();

  expect(writers.failures.filter(({ status }) => status !== 'no answer')).toEqual([]);
  for (const server of ['writer 0', 'writer 1'])
    expect(JSON.stringify(writers.saved)).toContain(server);
  await expectAllKept(rest(second.url), writers.saved);
  await expectSound(temporaryFolder(), env);
  expect(folders.flatMap((folder) => readdirSync(folder))).toEqual([]);
});

test('a server that freezes while it holds the lock loses it, and recovers when it wakes', async () => {
  const env = await shared();
  const [frozen, other] = await Promise.all([0, 1].map(() => serve(temporaryFolder(), [], env)));
  const writers = startWriters([rest(frozen.url)]);
  await writers.more(5);
  const isLocked = async () =>
    (await runSql(env.WIKI_DATABASE_URL, 'select from wiki_state for update skip locked'))
      .length === 0;
  await vi.waitUntil(
    async () => {
      frozen.child.kill('SIGSTOP');
      if ((await isLocked()) && (await isLocked())) return true;
      frozen.child.kill('SIGCONT');
    },
    { timeout: 60_000 },
  );

  expect((await rest(other.url)('POST /pages', { path: 'later', content: '' })).status).toBe(201);
  frozen.child.kill('SIGCONT');
  await writers.more(5);
  await writers.stop();
  await expectAllKept(rest(other.url), writers.saved);
  await expectSound(temporaryFolder(), env);
});

test('servers outlive a restart and a crash of the database, and lose nothing', async () => {
  const cluster = await temporaryCluster();
  const env = await shared(cluster.url);
  const servers = await Promise.all([0, 1].map(() => serve(temporaryFolder(), [], env)));
  const health = (query) =>
    Promise.all(servers.map(async ({ url }) => (await fetch(`${url}/health${query}`)).status));
  const writers = startWriters(servers.map(({ url }) => rest(url)));
  for (const mode of ['fast', 'immediate']) {
    await writers.more(20);
    await cluster.stop(mode);
    expect([await health(''), await health('?ready')]).toEqual([
      [200, 200],
      [503, 503],
    ]);
    await cluster.start();
    expect(await health('?ready')).toEqual([200, 200]);
  }
  await writers.more(20);
  await writers.stop();

  expect(new Set(writers.failures.map(({ status }) => status))).toEqual(new Set([503]));
  const said = JSON.stringify([writers.failures, servers.map(({ output }) => output)]);
  expect(said).toContain('PostgreSQL cannot be reached');
  expect(said).not.toContain('hunter2');
  await expectAllKept(rest(servers[0].url), writers.saved);
  await expectSound(temporaryFolder(), env);
});

test('many processes open one new database, and all write', async () => {
  const env = await shared();
  const data = temporaryFolder();
  const results = await Promise.all(
    Array.from({ length: 12 }, (_, n) =>
      wiki(['put', `p${n}`, '--data', data], { input: 'text', env }),
    ),
  );
  expect(results.filter(({ status }) => status !== 0)).toEqual([]);
  expect((await wiki(['verify', '--data', data], { env })).stdout).toContain(
    '12 revisions checked',
  );
});

test('a backup of PostgreSQL and S3 under load is a data directory', async () => {
  const env = await shared();
  const data = temporaryFolder();
  const { url } = await serve(data, [], env);
  await expectBackupsWhileWriting(rest(url), (target) =>
    wiki(['backup', target, '--data', data], { env }),
  );
});
