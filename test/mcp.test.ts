import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  cleanEnv,
  overHttp,
  overStdio,
  rest,
  serve,
  temporaryFolder,
  WIKI,
  wiki,
} from './harness.ts';

const transports = {
  stdio: () => overStdio(['--data', temporaryFolder()]),
  http: async () => overHttp((await serve(temporaryFolder())).url, { query: '?author=test-agent' }),
};

describe.each(Object.entries(transports))('over %s', (_, connect) => {
  test('the tool list is small, annotated, and in a form that clients accept', async () => {
    const { client } = await connect();
    const { tools } = await client.listTools();
    expect(client.getServerVersion().name).toBe('wiki');
    expect(client.getInstructions().length).toBeLessThan(2048);
    expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThan(22_000);
    expect(tools.filter((tool) => tool.name.startsWith('wiki_'))).toHaveLength(13);
    expect(tools.filter((tool) => tool.inputSchema.type !== 'object' || tool.outputSchema)).toEqual(
      [],
    );
    expect(JSON.stringify(tools)).not.toMatch(/\$schema|allow_secrets|purge/);
    const annotations = (name) => tools.find((tool) => tool.name === name).annotations;
    expect(annotations('wiki_search')).toMatchObject({ readOnlyHint: true });
    expect(annotations('wiki_delete_page')).toMatchObject({
      readOnlyHint: false,
      destructiveHint: true,
    });
  });

  test('an agent writes, reads, finds, moves and restores a page', async () => {
    const { text } = await connect();
    const body = '# Storage\r\n\r\nWe chose "SQLite".\r\n';
    expect(
      await text('wiki_create_page', { path: 'docs/db', content: body, comment: null }),
    ).toMatch(/^docs\/db@1 created/);
    expect(
      await text('wiki_update_page', { path: 'docs/db', content: body, base_rev: '1' }),
    ).toMatch(/^docs\/db@1 unchanged/);
    expect(await text('wiki_update_page', { path: 'docs/db', append: 'See [[gone]].' })).toMatch(
      /^docs\/db@2 saved/,
    );
    expect(
      (await text('wiki_get_page', { path: 'docs/db', rev: '1' })).endsWith(`\n\n${body}`),
    ).toBe(true);
    expect(await text('wiki_get_page', { path: 'docs/db', view: 'outline' })).toContain(
      '# Storage (line 1',
    );
    expect(await text('wiki_get_page', { path: 'docs/db', view: 'links' })).toContain(
      'broken link gone',
    );
    expect(await text('wiki_get_page', { path: 'docs/db', view: 'blame' })).toContain(
      'lines 4-4 · docs/db@2',
    );
    expect(await text('wiki_search', { query: 'why did we choose SQLite?' })).toMatch(
      /^docs\/db@2 · Storage\n.*We chose/,
    );
    expect(await text('wiki_diff', { path: 'docs/db' })).toContain('+See [[gone]].');
    expect(await text('wiki_move_page', { from: 'docs', to: 'guide' })).toMatch(
      /^guide\/db@3 moved from docs\/db/,
    );
    expect(await text('wiki_tree')).toContain('guide/ · 1 page below');
    expect(await text('wiki_delete_page', { path: 'guide/db' })).toMatch(/^guide\/db@3 deleted/);
    expect(await text('wiki_restore_revision', { path: 'guide/db', rev: 'docs/db@1' })).toMatch(
      /^guide\/db@4 restored/,
    );
    expect(await text('wiki_list_pages', { prefix: 'guide' })).toBe('guide/db@4 · Storage');
    expect((await text('wiki_list_revisions', { path: 'guide/db' })).split('\n')).toHaveLength(4);
    expect(await text('wiki_list_authors')).toBe('test-agent · 4 edits');
    expect((await text('wiki_changes')).match(/^\w+/gm)).toEqual([
      'create',
      'update',
      'move',
      'delete',
      'restore',
    ]);
  });

  test('a refusal is an error result that starts with its code', async () => {
    const { call, text } = await connect();
    expect(await call('wiki_create_page', { path: 'a', content: 'x', tags: 'b' })).toEqual({
      isError: true,
      text: expect.stringMatching(/^VALIDATION: Unknown argument tags/),
    });
    expect(await text('wiki_get_page', { path: 'a' })).toMatch(/^NOT_FOUND/);
    expect(
      await text('wiki_create_page', { path: 'a', content: '\n'.repeat(8 * 2 ** 20 + 1) }),
    ).toMatch(/^TOO_LARGE.*8 MiB/);
  });

  test('a long page comes in marked parts that add up to it, and a long list skips nothing', async () => {
    const { text } = await connect();
    const content = '😀 word'.repeat(8000);
    await text('wiki_create_page', { path: 'long', content });
    let whole = '';
    for (let next = { path: 'long@1' }; next.path; ) {
      const part = await text('wiki_get_page', next);
      next = JSON.parse(/Go on with (\{.*\})/.exec(part)?.[1] ?? '{}');
      expect([part.length <= 20_000, part.isWellFormed(), part.includes('\nPARTIAL')]).toEqual([
        true,
        true,
        true,
      ]);
      whole += part.slice(part.indexOf('\n\n') + 2, part.lastIndexOf('\n'));
    }
    expect(whole).toBe(content);

    for (let n = 0; n < 60; n++)
      await text('wiki_create_page', { path: `p/${n}${'x'.repeat(500)}`, content: '' });
    const listed = [];
    for (let cursor = ''; cursor !== undefined; ) {
      const part = await text('wiki_list_pages', { prefix: 'p', cursor });
      expect(part.length).toBeLessThanOrEqual(20_000);
      listed.push(...part.match(/^p\/\d+/gm));
      cursor = /cursor "(.*)"/.exec(part)?.[1];
    }
    expect([listed.length, new Set(listed).size]).toEqual([60, 60]);
  });

  test('pages are resources', async () => {
    const { client, text } = await connect();
    await text('wiki_create_page', { path: 'why? 設計', content: 'one' });
    await text('wiki_update_page', { path: 'why? 設計', content: 'two', base_rev: 1 });
    const [{ uri }] = (await client.listResources()).resources;
    const read = async (address) => (await client.readResource({ uri: address })).contents[0].text;
    expect([await read(uri), await read(`${uri}?rev=1`)]).toEqual(['two', 'one']);
    await expect(read('wiki://page/absent')).rejects.toMatchObject({ code: -32002 });
  });
});

test('every door writes to one history, and each sees the others at once', async () => {
  const data = temporaryFolder();
  const { url } = await serve(data);
  const [stdio, http] = [await overStdio(['--data', data]), await overHttp(url)];
  await stdio.text('wiki_create_page', { path: 'a', content: 'start\n' });
  expect(await stdio.text('wiki_search', { query: 'zebra' })).toMatch(/^No pages/);
  await http.text('wiki_update_page', { path: 'a', append: 'zebra\n' });
  expect(await stdio.text('wiki_search', { query: 'zebra' })).toMatch(/^a@2/);
  await rest(url)('PATCH /pages/a', { append: 'rest\n' });
  await wiki(['put', 'a', '--append', '--data', data], { input: 'cli\n' });
  expect((await rest(url)('GET /changes')).body.items.map((change) => change.via)).toEqual([
    'mcp-stdio',
    'mcp-http',
    'rest',
    'cli',
  ]);
});

test('--tools and --read-only narrow what can be called', async () => {
  const { client, call } = await overStdio([
    '--data',
    temporaryFolder(),
    '--tools',
    'wiki',
    '--read-only',
  ]);
  expect((await client.listTools()).tools).toHaveLength(8);
  await expect(call('wiki_create_page', { path: 'a', content: '' })).rejects.toThrow(/no tool/);
});

test('--read-only still checks anchors, but confirms none', async () => {
  const { text, call } = await overStdio(['--data', temporaryFolder(), '--read-only']);
  expect(await text('check_anchors', { repo: 'shop' })).toBe('No active note has anchors.');
  const refused = await call('check_anchors', { repo: 'shop', path: 'a', confirm: true });
  expect(JSON.stringify(refused)).toMatch(/VALIDATION.*confirm/);
});

test('an HTTP client carries on after the server restarts', async () => {
  const data = temporaryFolder();
  const first = await serve(data);
  const { text } = await overHttp(first.url);
  await text('wiki_create_page', { path: 'a', content: 'kept' });
  expect(await first.stop()).toBe(0);
  await serve(data, ['--addr', new URL(first.url).host]);
  expect(await text('wiki_get_page', { path: 'a' })).toContain('kept');
});

const requests = [
  {
    id: 1,
    method: 'initialize',
    params: {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'raw', version: '1' },
    },
  },
  {
    id: 2,
    method: 'tools/call',
    params: { name: 'wiki_create_page', arguments: { path: 'a', content: 'x' } },
  },
].map((request) => `${JSON.stringify({ jsonrpc: '2.0', ...request })}\n`);

test('with debug logging stdout holds only JSON-RPC, and calls are answered before stdin ending ends the server', async () => {
  const options = { input: `not json\n${requests.join('')}`, env: { WIKI_LOG_LEVEL: 'debug' } };
  const { status, stdout, stderr } = await wiki(['-stdio', '-data', temporaryFolder()], options);
  expect(status).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 1, result: { protocolVersion: '2025-06-18' } },
    { id: 2, result: { content: [{ text: expect.stringMatching(/^a@1/) }] } },
  ]);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('tool call');
});

test('SIGHUP ends the stdio server cleanly', async () => {
  const child = spawn(process.execPath, [WIKI, 'stdio', '--data', temporaryFolder()], {
    env: cleanEnv(),
  });
  child.stdin.write(requests.join(''));
  await once(child.stdout, 'data');
  child.kill('SIGHUP');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a store that cannot be opened is an answer, not a crash', async () => {
  const { text } = await overStdio(['--data', join(WIKI, 'below-a-file')]);
  expect(await text('wiki_tree')).toMatch(/^UNAVAILABLE/);
});
