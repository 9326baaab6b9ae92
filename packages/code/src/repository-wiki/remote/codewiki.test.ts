import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { openWikis, sendRpc, standIn } from '../../testing/repository-wikis.ts';

// The stand-in follows what other clients report of the service, so these prove only our side.
const repo_url = 'acme/shop';
const WIKI = [
  [
    ['acme/shop', 'abc1234'],
    [
      ['Shop', 1, 'Sells things.', [], null, 'See [cart](/acme/shop/src/cart.ts#L3).'],
      ['Routing basics', 2, 'Paths.', ['src/a.ts'], 'From the older field.', null],
      ['Shop', 2, null, null, null, 'Again.'],
    ],
  ],
];
const sendWiki = (exchange) => sendRpc(exchange, WIKI);

test('reads a wiki once for its topics, structure and sections', async () => {
  const { topics, structure, contents, requests } = await openWikis({ respond: sendWiki });
  expect(await topics({ repo_url })).toMatchObject({
    data: '# acme/shop\n\n- Shop: Sells things.\n  - Routing basics: Paths.\n  - Shop (2): Again.\n',
    meta: { source: 'codewiki', attempt: 1, max_attempts: 3, cached: false, commit: 'abc1234' },
  });
  expect(
    (await structure({ repo_url: 'https://github.com/Acme/Shop' })).data.sections,
  ).toHaveLength(3);
  expect(await contents({ repo_url, section_title: 'ROUTING' })).toMatchObject({
    data: '## Routing basics\n\nFrom the older field.\n\nSources: `src/a.ts`',
    meta: { cached: true, section: 'Routing basics' },
  });
  expect((await contents({ repo_url })).data).toContain(
    '(https://github.com/acme/shop/blob/abc1234/src/cart.ts#L3)',
  );

  expect(requests).toHaveLength(1);
  const [{ url, body }] = requests;
  expect(url.pathname).toBe('/_/BoqAngularSdlcAgentsUi/data/batchexecute');
  expect(Object.fromEntries(url.searchParams)).toEqual({
    rpcids: 'VSX6ub',
    rt: 'c',
    'source-path': '/github.com/acme/shop',
  });
  expect(JSON.parse(new URLSearchParams(body).get('f.req'))).toEqual([
    [['VSX6ub', '["https://github.com/acme/shop"]', null, 'generic']],
  ]);
});

test('partial titles can be turned off', async () => {
  const { contents } = await openWikis({
    respond: sendWiki,
    environment: { WIKI_REPOSITORY_PARTIAL_TITLES: 'no' },
  });
  expect((await contents({ repo_url, section_title: 'routing' })).code).toBe('NO_CONTENT');
});

test('a question arrives as typed, and the answer fits an MCP result however it is escaped', async () => {
  const query = 'why "a&b=c"\n設計?';
  const { search, requests } = await openWikis({
    respond: (exchange) => sendRpc(exchange, ['\u0001'.repeat(9000)]),
  });
  const reply = await search({ repo_url, query });
  const [[[id, args]]] = JSON.parse(new URLSearchParams(requests[0].body).get('f.req'));
  expect([id, JSON.parse(args)]).toEqual([
    'EgIxfe',
    [[[query, 'user']], [null, 'https://github.com/acme/shop']],
  ]);
  expect(reply).toMatchObject({ query, meta: { truncated: true, char_count: reply.data.length } });
  expect(JSON.stringify(reply).length).toBeLessThanOrEqual(20_000);
});

test.each([
  ['a null payload', 'NO_CONTENT', (exchange) => sendRpc(exchange, null)],
  ['no sections', 'NO_CONTENT', (exchange) => sendRpc(exchange, [[['a', 'b'], []]])],
  ['another layout', 'DRIVER_ERROR', (exchange) => sendRpc(exchange, [[['a'], [[7]]]])],
  [
    'sections without text',
    'DRIVER_ERROR',
    (exchange) => sendRpc(exchange, [[['a'], [['Title', 1]]]]),
  ],
  ['a web page', 'DRIVER_ERROR', ({ response }) => response.end('<html>')],
  ['no frame', 'DRIVER_ERROR', ({ response }) => response.end(")]}'\n\n2\n[]")],
  ['broken JSON', 'DRIVER_ERROR', ({ response }) => response.end(")]}'\n\n9\n[[")],
  ['a 404', 'DRIVER_ERROR', ({ response }) => response.writeHead(404).end()],
  [
    'a reply past the limit',
    'DRIVER_ERROR',
    ({ response }) => response.end(Buffer.alloc(33 * 1024 * 1024)),
  ],
])('%s is %s, and is neither retried nor kept', async (_name, code, respond) => {
  const { topics, requests } = await openWikis({ respond });
  expect(await topics({ repo_url })).toMatchObject({ status: 'error', code, repo_url });
  await topics({ repo_url });
  expect(requests).toHaveLength(2);
});

test('a redirect is not followed', async () => {
  const elsewhere = await standIn(sendWiki);
  const { topics } = await openWikis({
    respond: ({ response }) => response.writeHead(307, { location: elsewhere.url }).end(),
  });
  expect((await topics({ repo_url })).code).toBe('DRIVER_ERROR');
  expect(elsewhere.requests).toEqual([]);
});

describe('retries', () => {
  test('outlast a server error and a reply that breaks off', async () => {
    const respond = (exchange) => {
      const { count, response } = exchange;
      if (count === 1) response.writeHead(503).end();
      else if (count === 2) response.write(")]}'", () => response.destroy());
      else sendWiki(exchange);
    };
    expect(await (await openWikis({ respond })).topics({ repo_url })).toMatchObject({
      status: 'ok',
      meta: { attempt: 3 },
    });
  });

  test('end after the third attempt', async () => {
    const { topics, requests } = await openWikis({ respond: ({ response }) => response.destroy() });
    expect(await topics({ repo_url })).toMatchObject({
      code: 'RETRY_EXHAUSTED',
      meta: { attempt: 3 },
    });
    expect(requests).toHaveLength(3);
  });

  test('wait as long as Retry-After asks', async () => {
    const respond = (exchange) =>
      exchange.count > 1
        ? sendWiki(exchange)
        : exchange.response.writeHead(429, { 'retry-after': '1' }).end();
    const { meta } = await (await openWikis({ respond })).topics({ repo_url });
    expect(meta.attempt).toBe(2);
    expect(meta.elapsed_ms).toBeGreaterThanOrEqual(990);
  });

  test('are given up at once when Retry-After is past the deadline', async () => {
    const later = new Date(Date.now() + 3_600_000).toUTCString();
    const { topics } = await openWikis({
      respond: ({ response }) => response.writeHead(429, { 'retry-after': later }).end(),
    });
    expect(await topics({ repo_url })).toMatchObject({
      code: 'RETRY_EXHAUSTED',
      message: expect.stringMatching(/in 3\d{3} s/),
      meta: { attempt: 1 },
    });
  });

  test('end at the deadline, even in the middle of a reply', async () => {
    const { topics } = await openWikis({
      respond: ({ response }) => response.write(")]}'"),
      environment: { WIKI_REMOTE_TIMEOUT_SECONDS: '0.2' },
    });
    expect((await topics({ repo_url })).code).toBe('TIMEOUT');
  });
});

describe('the cache', () => {
  test('lets concurrent calls share a request, even when it keeps nothing', async () => {
    const { topics, requests } = await openWikis({
      respond: async (exchange) => sendWiki(await sleep(300, exchange)),
      environment: { WIKI_REMOTE_CACHE_SECONDS: '0' },
    });
    const replies = await Promise.all([1, 2, 3, 4].map(() => topics({ repo_url })));
    expect(replies.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'ok']);
    expect(requests).toHaveLength(1);
    expect((await topics({ repo_url })).meta.cached).toBe(false);
  });

  test('drops the least recently used', async () => {
    const { topics } = await openWikis({
      respond: sendWiki,
      environment: { WIKI_REMOTE_CACHE_ENTRIES: '2' },
    });
    const cached = [];
    for (const name of 'abacab')
      cached.push((await topics({ repo_url: `acme/${name}` })).meta.cached);
    expect(cached).toEqual([false, false, true, false, true, false]);
  });

  test('drops what has expired', async () => {
    const { topics } = await openWikis({
      respond: sendWiki,
      environment: { WIKI_REMOTE_CACHE_SECONDS: '0.02' },
    });
    await topics({ repo_url });
    await sleep(50);
    expect((await topics({ repo_url })).meta.cached).toBe(false);
  });
});
