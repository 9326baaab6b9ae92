import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { overStdio, rest, serve, temporaryFolder, wiki } from './harness.ts';

const range = (length) => Array.from({ length }, (_, n) => n);

const expectClean = async (data) =>
  expect(await wiki(['verify', '--data', data])).toMatchObject({ status: 0 });

test('twenty processes open one new store, and all write', async () => {
  const data = join(temporaryFolder(), 'new');
  const runs = await Promise.all(
    range(20).map((n) => wiki(['put', `p${n}`, '--data', data], { input: 'text' })),
  );
  expect(runs).toEqual(
    range(20).map((n) => ({ status: 0, stdout: `p${n}@1 saved\n`, stderr: '' })),
  );
  await expectClean(data);
});

test('appends and replacements from several processes all land, with no retry', async () => {
  const data = temporaryFolder();
  await wiki(['put', 'shared', '--data', data], {
    input: range(4)
      .map((agent) => `<${agent}:0>\n`)
      .join(''),
  });
  const agents = await Promise.all(range(4).map(() => overStdio(['--data', data])));
  await Promise.all(
    agents.map(async ({ text }, agent) => {
      for (const n of range(25)) {
        expect(
          await text('wiki_update_page', { path: 'shared', append: `line ${agent} ${n}\n` }),
        ).toMatch(/saved/);
        const edits = [{ old: `<${agent}:${n}>`, new: `<${agent}:${n + 1}>` }];
        expect(await text('wiki_update_page', { path: 'shared', edits })).toMatch(/saved/);
      }
    }),
  );
  const page = JSON.parse((await wiki(['get', 'shared', '--json', '--data', data])).stdout);
  expect([
    page.rev,
    new Set(page.content.match(/line .*/g)).size,
    page.content.match(/:25>/g).length,
  ]).toEqual([201, 100, 4]);
  await expectClean(data);
});

test('SIGKILL during writes loses nothing that was acknowledged', async () => {
  const data = temporaryFolder();
  const acknowledged = [];
  await wiki(['put', 'log', '--data', data], { input: '' });
  for (const round of range(4)) {
    const server = await serve(data);
    const target = acknowledged.length + 15 + round * 7;
    await Promise.allSettled(
      range(4).map(async (writer) => {
        for (const n of range(1000)) {
          acknowledged.push(
            (await rest(server.url)('PATCH /pages/log', { append: `${round} ${writer} ${n}\n` }))
              .body,
          );
          if (acknowledged.length === target) server.child.kill('SIGKILL');
        }
      }),
    );
  }
  const api = rest((await serve(data)).url);
  for (const { rev, content } of acknowledged)
    expect((await api(`GET /pages/log?rev=${rev}`)).body.content).toBe(content);
  await expectClean(data);
});

test('SIGKILL during a subtree move leaves it wholly undone, and it can be done again', async () => {
  const data = temporaryFolder();
  const server = await serve(data);
  const pages = range(1000).map((n) => ({ path: `old/${n}`, content: `[up](../index.md) ${n}` }));
  await rest(server.url)('POST /import', { pages });
  await rest(server.url)('POST /pages', { path: 'index', content: '[first](old/0.md)' });
  const move = { from: 'old', to: 'new/deeper' };
  const moving = rest(server.url)('POST /move', move).catch(() => 'cut off');
  // Files reach the archive last, just before the commit.
  while (!readdirSync(data).includes('revisions')) await sleep(1);
  await server.stop('SIGKILL');
  expect(await moving).toBe('cut off');

  const api = rest((await serve(data)).url);
  const state = async () => [
    (await api('GET /tree')).body.items.map((item) => [item.path, item.descendants]),
    (await api('GET /pages/index')).body.content,
  ];
  expect(await state()).toEqual([
    [
      ['index', 0],
      ['old', 1000],
    ],
    '[first](old/0.md)',
  ]);
  await expectClean(data);
  await api('POST /move', move);
  expect(await state()).toEqual([
    [
      ['index', 0],
      ['new', 1000],
    ],
    '[first](new/deeper/0.md)',
  ]);
  await expectClean(data);
});
