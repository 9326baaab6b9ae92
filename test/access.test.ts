import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { hasRole, ROLES } from '../packages/core/src/api/index.ts';
import { GITHUB_TOKEN } from '../packages/core/src/testing/credentials.ts';
import { selectTools } from '../packages/mcp-tools/src/index.ts';
import { bindings } from '../packages/rest-api/src/index.ts';
import { overHttp, overStdio, rest, serve, temporaryFolder, wiki } from './harness.ts';

const PUBLIC = ['--public-url', 'https://wiki.example.com'];

async function deployed() {
  const data = temporaryFolder();
  const server = await serve(data, PUBLIC);
  const admin = rest(server.url, server.token);
  const tokenFor = async (role, name = `${role}-a`) =>
    (await admin('POST /tokens', { name, role })).body.token;
  return { ...server, data, admin, tokenFor };
}

/** The least value that a schema accepts, so that a call gets as far as the check of its role. */
function sampleOf(schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf) return sampleOf(schema.anyOf[0]);
  if (schema.type === 'array') return [sampleOf(schema.items)];
  if (schema.type === 'object')
    return Object.fromEntries(
      (schema.required ?? []).map((name) => [name, sampleOf(schema.properties[name])]),
    );
  return { string: 'x', integer: 1, number: 1, boolean: true }[schema.type];
}

test('the first start with tokens prints an admin token, and no later one does', async () => {
  const { data, admin, stop, output, token } = await deployed();
  expect((await admin('GET /whoami')).body).toMatchObject({ name: 'admin', role: 'admin' });
  await stop();
  expect(output.stderr).not.toContain(token);
  expect((await serve(data, PUBLIC)).token).toBeUndefined();
});

test('every route needs a token, and the role that its operation names', async () => {
  const { url, tokenFor } = await deployed();
  for (const role of [undefined, ...ROLES]) {
    const api = rest(url, role && (await tokenFor(role)));
    for (const { route, operation } of bindings) {
      const { status } = await api(route.replace('{path}', 'x'));
      const expected = role ? (hasRole(role, operation.role) ? 'let in' : 403) : 401;
      expect([route, role, status === 401 || status === 403 ? status : 'let in']).toEqual([
        route,
        role,
        expected,
      ]);
    }
  }
  const statuses = ['/mcp', '/metrics', '/api/v1/openapi.json', '/health'].map(
    async (path) => (await fetch(url + path)).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 401, 200]);
});

test('no tool writes for a reader, and every tool that only reads is open to all', async () => {
  const { url, tokenFor, admin } = await deployed();
  for (const role of ROLES) {
    const { client, text } = await overHttp(url, {
      token: await tokenFor(role),
      query: '?repo=personal',
    });
    const offered = (await client.listTools()).tools.map((tool) => tool.name);
    for (const { name, input, operations } of selectTools({})) {
      const least = (needed) => operations.some((operation) => hasRole(operation.role, needed));
      const answer = await text(name, sampleOf(z.toJSONSchema(input, { io: 'input' }))).catch(
        () => 'not offered',
      );
      expect([name, role, answer === 'not offered']).toEqual([name, role, !offered.includes(name)]);
      if (role !== 'reader' || !least('agent')) expect(offered).toContain(name);
      if (!least('editor') && role !== 'reader')
        expect(`${name} ${answer}`).not.toMatch(/^\w+ FORBIDDEN/);
      if (!least('agent')) expect(`${name} ${answer}`).not.toMatch(/^\w+ FORBIDDEN/);
    }
    if (role === 'reader') expect((await admin('GET /changes')).body.items).toEqual([]);
  }
});

test("the author is the token's name, and revoking it from another process takes effect at once", async () => {
  const { url, data } = await deployed();
  const { stdout } = await wiki(['token', 'create', 'builder', '--role', 'agent', '--data', data]);
  expect(stdout).toMatch(/^wiki_\S+\n$/);
  const api = rest(url, stdout.trim());
  expect(
    (await api('POST /pages', { path: 'a', content: '', author: 'someone else' })).body.author,
  ).toBe('builder');
  expect((await api('POST /pages', { path: 'b', content: GITHUB_TOKEN })).status).toBe(422);
  expect(
    (await api('POST /pages', { path: 'b', content: GITHUB_TOKEN, allow_secrets: true })).status,
  ).toBe(403);
  await wiki(['token', 'revoke', 'builder', '--data', data]);
  expect((await api('GET /pages')).status).toBe(401);
});

test('a sign-in cookie is HttpOnly, and writes only from our own pages', async () => {
  const { url, tokenFor } = await deployed();
  const own = { 'X-Wiki-Client': 'web', Origin: 'https://wiki.example.com' };
  const api = rest(url);
  const cookie = (await api('POST /session', { token: await tokenFor('editor') }, own)).headers.get(
    'Set-Cookie',
  );
  expect(cookie).toMatch(/HttpOnly.*Secure.*SameSite/);
  const Cookie = cookie.split(';')[0];
  const page = { path: 'a', content: '' };
  expect((await api('GET /pages', undefined, { Cookie })).status).toBe(200);
  expect((await api('POST /pages', page, { Cookie })).status).toBe(403);
  expect(
    (await api('POST /pages', page, { Cookie, ...own, Origin: 'https://other.example.com' }))
      .status,
  ).toBe(403);
  expect((await api('POST /pages', page, { Cookie, ...own })).body).toMatchObject({
    author: 'editor-a',
    via: 'web',
  });
});

test('failed sign-ins are limited for that client alone', async () => {
  const { url, token } = await deployed();
  const signIn = (given, client) =>
    rest(url)(
      'POST /session',
      { token: given },
      { 'X-Wiki-Client': 'web', 'X-Forwarded-For': client },
    );
  for (let attempt = 0; attempt < 10; attempt++)
    expect((await signIn('wrong', 'client-1')).status).toBe(401);
  const limited = await signIn('wrong', 'client-1');
  expect([limited.status, Number(limited.headers.get('Retry-After')) > 0]).toEqual([429, true]);
  expect((await signIn(token, 'client-2')).status).toBe(200);
});

test('without tokens, the loopback server still keeps administration from whoever reaches the port', async () => {
  const api = rest((await serve(temporaryFolder())).url);
  expect((await api('POST /tokens', { name: 'x', role: 'admin' })).status).toBe(403);
  expect((await api('POST /purge', { path: 'a', rev: 1, reason: 'x' })).status).toBe(403);
});

test('with WIKI_URL the command line and the stdio server work against the service', async () => {
  const { url, tokenFor, admin } = await deployed();
  const env = {
    WIKI_URL: url,
    WIKI_TOKEN: await tokenFor('editor'),
    WIKI_DATA: join(temporaryFolder(), 'unused'),
  };
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'docs'));
  writeFileSync(join(folder, 'docs', 'a #1.md'), '\uFEFFone\r\n');
  expect((await wiki(['import', folder], { env })).stdout).toContain('1 created');
  const { text } = await overStdio([], { env });
  expect(await text('wiki_update_page', { path: 'docs/a #1', append: 'two' })).toMatch(
    /^docs\/a #1@2/,
  );
  expect(await text('wiki_update_page', { path: 'docs/a #1', content: '', base_rev: 1 })).toMatch(
    /^CONFLICT/,
  );
  expect(await text('wiki_search', { query: 'two', tags: [], fields: {} })).toMatch(
    /^docs\/a #1@2/,
  );
  expect((await wiki(['get', 'docs/a #1', '--rev', '1'], { env })).stdout).toBe('\uFEFFone\r\n');
  expect((await admin('GET /changes')).body.items).toMatchObject([
    { via: 'cli', author: 'editor-a' },
    { via: 'mcp-stdio' },
  ]);
  expect(await wiki(['ls'], { env: { ...env, WIKI_TOKEN: 'wrong' } })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^UNAUTHORIZED/),
  });
});
