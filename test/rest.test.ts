import { request } from 'node:http';
import { expect, test } from 'vitest';
import { rest, serve, temporaryFolder } from './harness.ts';

async function served(args = []) {
  const server = await serve(temporaryFolder(), args);
  return { ...server, api: rest(server.url) };
}

/** `fetch` would not send a Host of our choosing. */
const statusWith = (url, headers) =>
  new Promise((resolve, reject) => {
    request(url, { headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

test('a page is created, read, replaced, patched, deleted and restored', async () => {
  const { api } = await served();
  const created = await api('POST /pages', {
    path: 'diff/why? 100%',
    content: 'one',
    author: 'writer',
  });
  expect(created).toMatchObject({
    status: 201,
    body: { rev: 1, title: 'why? 100%', size: 3, author: 'writer', comment: '' },
  });
  const page = created.headers.get('Location').replace('/api/v1', '');
  const path = encodeURIComponent('diff/why? 100%');
  expect((await api(`GET ${page}`)).body.content).toBe('one');
  expect((await api(`PUT ${page}`, { content: 'two\n', base_rev: 1 })).body.rev).toBe(2);
  expect((await api(`PATCH ${page}`, { fields: { tags: ['x'] } })).body.fields).toEqual({
    tags: ['x'],
  });
  expect(
    (await api(`GET /search?q=two&tags=x&fields=${encodeURIComponent('{"tags":"x"}')}`)).body.items,
  ).toHaveLength(1);
  expect((await api(`GET /diff?path=${path}&to=2&raw=1`)).body).toBe(
    '--- diff/why? 100%@1\n+++ diff/why? 100%@2\n@@ -1,1 +1,1 @@\n-one\n\\ No newline at end of file\n+two\n',
  );
  expect((await api(`DELETE ${page}?base_rev=3`)).status).toBe(200);
  expect((await api(`GET /revision?path=${path}&rev=1`)).body.content).toBe('one');
  expect((await api('POST /restore', { path: 'diff/why? 100%', rev: 1 })).body).toMatchObject({
    rev: 4,
    content: 'one',
  });
  expect((await api(`GET /revisions?path=${path}&limit=3`)).body).toMatchObject({
    items: [{}, {}, {}],
    next_cursor: expect.any(String),
  });
});

test('entity tags guard reads and writes', async () => {
  const { api } = await served();
  const etag = (
    await api('PUT /pages/a', { content: 'one' }, { 'If-None-Match': '*' })
  ).headers.get('ETag');
  const statuses = [
    await api('PUT /pages/a', { content: 'again' }, { 'If-None-Match': '*' }),
    await api('GET /pages/a', undefined, { 'If-None-Match': etag }),
    await api('PUT /pages/a', { content: 'unguarded' }),
    await api('PUT /pages/a', { content: 'two' }, { 'If-Match': etag }),
    await api('PUT /pages/a', { content: 'late' }, { 'If-Match': etag }),
    await api('DELETE /pages/a', undefined, { 'If-Match': etag }),
    await api('GET /pages/a', undefined, { 'If-None-Match': etag }),
  ];
  expect(statuses.map(({ status }) => status)).toEqual([409, 304, 400, 200, 409, 409, 200]);
});

test.each([
  ['GET', '/pages/absent', undefined, 404, 'NOT_FOUND'],
  ['GET', '/nowhere', undefined, 404, 'NOT_FOUND'],
  ['GET', '/pages/100%', undefined, 400, 'VALIDATION'],
  ['GET', '/pages?limit=0', undefined, 400, 'VALIDATION'],
  ['GET', `/search?q=${'語'.repeat(2001)}`, undefined, 413, 'TOO_LARGE'],
  ['POST', '/pages', '{"path":', 400, 'VALIDATION'],
  ['POST', '/pages', Buffer.from('{"path":"a","content":"\xe9"}', 'latin1'), 400, 'VALIDATION'],
  ['POST', '/pages', '{"path":"a","content":"","colour":1}', 400, 'VALIDATION'],
  ['POST', '/pages', ' '.repeat(32 * 2 ** 20 + 1), 413, 'TOO_LARGE'],
])('bad request %# is a problem with a code', async (method, path, body, status, code) => {
  const { url, api } = await served();
  const response = await fetch(`${url}/api/v1${path}`, { method, body });
  expect([response.status, response.headers.get('Content-Type')]).toEqual([
    status,
    'application/problem+json',
  ]);
  expect(await response.json()).toMatchObject({ code, status, detail: expect.any(String) });
  expect((await api('GET /changes')).body.items).toEqual([]);
});

test('the loopback server refuses foreign hosts, foreign origins and proxies', async () => {
  const { url } = await served();
  const { port } = new URL(url);
  const foreign = [
    { Host: `wiki.example.com:${port}` },
    { Host: `127.0.0.1.example.com:${port}` },
    { Origin: 'https://example.com' },
    { Origin: 'http://localhost:1' },
    { Origin: 'null' },
    { 'X-Forwarded-For': '203.0.113.9' },
    { Forwarded: 'for=203.0.113.9' },
  ];
  for (const path of ['/api/v1/pages', '/mcp', '/health', '/']) {
    expect(await Promise.all(foreign.map((headers) => statusWith(url + path, headers)))).toEqual(
      foreign.map(() => 403),
    );
  }
  expect(
    await statusWith(`${url}/api/v1/pages`, {
      Host: `localhost:${port}`,
      Origin: `http://localhost:${port}`,
    }),
  ).toBe(200);
});

test('OpenAPI describes the routes with the schemas that validate them', async () => {
  const { paths } = (await (await served()).api('GET /openapi.json')).body;
  expect(Object.keys(paths['/pages/{path}']).sort()).toEqual(['delete', 'get', 'patch', 'put']);
  expect(paths['/pages'].post.requestBody.content['application/json'].schema.required).toEqual([
    'path',
    'content',
  ]);
  expect(paths['/search'].get.parameters.find(({ name }) => name === 'q').schema.maxLength).toBe(
    2000,
  );
  const ids = Object.values(paths).flatMap((path) =>
    Object.values(path).map((operation) => operation.operationId),
  );
  expect(new Set(ids).size).toBe(ids.length);
});

test('requests are logged as JSON with their ids, counted, and finished before SIGTERM ends the server', async () => {
  const { url, api, stop, output } = await served();
  expect(
    (await api('GET /pages/private-name', undefined, { 'X-Request-Id': 'abc' })).headers.get(
      'X-Request-Id',
    ),
  ).toBe('abc');
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(
    '_count{method="GET",route="/api/v1/pages/:path",status="404"} 1',
  );
  expect((await fetch(`${url}/health?ready`)).status).toBe(200);

  const slow = request(`${url}/api/v1/pages`, {
    method: 'POST',
    headers: { Expect: '100-continue' },
  });
  await new Promise((resolve) => slow.on('continue', resolve));
  const stopped = stop();
  const answered = new Promise((resolve) =>
    slow.on('response', (response) => resolve(response.resume().statusCode)),
  );
  slow.end('{"path":"a","content":"late"}');
  expect([await answered, await stopped]).toEqual([201, 0]);
  expect(
    output.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ id: 'abc', status: 404 }));
  expect(output.stderr).not.toContain('private-name');
});

test('--read-only refuses writes over REST too', async () => {
  const { api } = await served(['--read-only']);
  const { status, body } = await api('POST /pages', { path: 'a', content: '' });
  expect([status, body.detail]).toEqual([403, expect.stringContaining('--read-only')]);
});

test("a page read through its old path has no tag that the path's next page could match", async () => {
  const { api } = await served();
  await api('POST /pages', { path: 'a', content: 'one' });
  await api('POST /move', { from: 'a', to: 'b' });
  expect((await api('GET /pages/a')).headers.get('ETag')).toBeNull();
  expect(
    (await api('POST /restore', { path: 'b', rev: 'a@1' }, { 'If-Match': '"1"' })).status,
  ).toBe(409);
});
