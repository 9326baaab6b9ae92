import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder, temporaryRepository } from '../testing/repository.ts';
import { openWikis, sendRpc } from '../testing/repository-wikis.ts';
import { parseAddress } from './address.ts';
import { readRepositoryWikiSettings } from './settings.ts';

const respond = (exchange) => sendRpc(exchange, ['An answer.']);
const query = 'walrus';

function privateRepository(remote = 'git@github.com:acme/secret.git') {
  const repository = temporaryRepository({ 'src/a.md': 'walrus' });
  repository.git('remote', 'add', 'upstream', remote);
  return repository;
}

test.each([
  ['honojs/hono', undefined, 'honojs/hono'],
  ['vercel/next.js', undefined, 'vercel/next.js'],
  ['github.com/honojs/hono/', 'github.com', 'honojs/hono'],
  ['https://www.GitHub.com/honojs/hono/blob/main/a.ts?x=1#L1', 'github.com', 'honojs/hono'],
  ['https://user:token@github.com/honojs/hono.git', 'github.com', 'honojs/hono'],
  ['ssh://git@ssh.github.com:443/honojs/hono.git', 'github.com', 'honojs/hono'],
  ['git@gitlab.com:group/sub/repo.git', 'gitlab.com', 'group/sub/repo'],
  ['https://gitlab.com/group/sub/repo/-/tree/main', 'gitlab.com', 'group/sub/repo'],
  ['https://bitbucket.org/team/repo/src/main/', 'bitbucket.org', 'team/repo'],
])('reads the address %s', (text, host, path) => {
  expect(parseAddress(text)).toEqual({ host, path });
});

describe('a question about code that is here stays here', () => {
  test.each([
    '.',
    'src',
    'src/a.md',
    'acme/secret',
    'ACME/Secret.git',
    'https://github.com/acme/secret/tree/main/src',
  ])('asked as %s', async (repo_url) => {
    const { search, requests } = await openWikis({ respond, directory: privateRepository().root });
    expect(await search({ repo_url, query })).toMatchObject({
      status: 'ok',
      meta: { source: 'local' },
    });
    expect(requests).toEqual([]);
  });

  test.each([
    ['git@github-work:acme/secret.git', 'https://github.com/acme/secret'],
    ['git@gitlab.com:acme/secret.git', 'acme/secret'],
    ['git@gitlab.com:acme/secret.git', 'https://gitlab.com/acme/secret/tree/main'],
    ['ssh://git@git.example.com:2222/acme/secret', 'https://git.example.com/acme/secret'],
    ['git@github.com:acme/secret.git', 'Shop'],
  ])('registered with the remote %s and asked as %s', async (remote, repo_url) => {
    const checkouts = [{ name: 'shop', directory: privateRepository(remote).root }];
    const { search, requests } = await openWikis({ respond, checkouts });
    expect((await search({ repo_url, query })).meta.source).toBe('local');
    expect(requests).toEqual([]);
  });

  test('even when its checkout is gone, or its path is mistyped', async () => {
    const checkouts = [
      { name: 'old', directory: join(temporaryFolder(), 'gone'), origin: 'github.com/acme/old' },
    ];
    const { search, requests } = await openWikis({
      respond,
      checkouts,
      directory: privateRepository().root,
    });
    expect((await search({ repo_url: 'acme/old', query })).code).toBe('NO_CONTENT');
    for (const repo_url of [
      'src/typo',
      './a/b',
      'https://git.example.com/a/b',
      temporaryFolder(),
    ]) {
      expect((await search({ repo_url, query })).code).toBe('VALIDATION');
    }
    expect(requests).toEqual([]);
  });

  test('unless a source is named', async () => {
    const { search, requests } = await openWikis({ respond, directory: privateRepository().root });
    expect((await search({ query, source: 'codewiki' })).data).toBe('An answer.');
    expect(requests[0].url.searchParams.get('source-path')).toBe('/github.com/acme/secret');
  });
});

test('another repository goes to CodeWiki, unless remote sources are off', async () => {
  const directory = privateRepository().root;
  const on = await openWikis({ respond, directory });
  expect((await on.search({ repo_url: 'acme/secrets', query })).meta.source).toBe('codewiki');
  expect((await on.search({ repo_url: 'a/b', query, source: 'local' })).code).toBe('VALIDATION');

  const off = await openWikis({ respond, directory, environment: { WIKI_REMOTE_SOURCES: 'off' } });
  for (const source of [undefined, 'deepwiki']) {
    expect((await off.search({ repo_url: 'a/b', query, source })).message).toContain('turned off');
  }
  expect((await off.search({ query })).status).toBe('ok');
  expect(off.requests).toEqual([]);
});

describe('a caller that is not on this machine', () => {
  test('cannot read a path, nor learn whether it exists', async () => {
    const { root } = privateRepository();
    const { topics } = await openWikis();
    const paths = [root, join(root, 'absent'), '.', '~', `file://${root}`, '../x'];
    const replies = await Promise.all(paths.map((repo_url) => topics({ repo_url })));
    expect(new Set(replies.map(({ code, message }) => `${code} ${message}`)).size).toBe(1);
    expect(replies[0].code).toBe('VALIDATION');
  });

  test('is told no path of the server, whether the call works or fails', async () => {
    const { root, write } = privateRepository();
    const { contents } = await openWikis({ checkouts: [{ name: 'shop', directory: root }] });
    const replies = [await contents({ repo_url: 'shop' })];
    write({ '.git/index': 'damaged' });
    replies.push(await contents({ repo_url: 'shop' }));
    rmSync(join(root, '.git'), { recursive: true });
    replies.push(await contents({ repo_url: 'shop' }));
    expect(replies.map(({ code }) => code)).toEqual([undefined, 'INTERNAL', 'NO_CONTENT']);
    expect(JSON.stringify(replies)).not.toContain(root);
  });
});

test('credentials in a URL are neither sent on nor repeated', async () => {
  const { search, requests } = await openWikis({ respond });
  const reply = await search({ repo_url: 'https://user:hunter2@github.com/a/b', query });
  expect(reply.repo_url).toBe('https://github.com/a/b');
  expect(JSON.stringify(requests)).not.toContain('hunter2');
});

test.each([
  { repo_url: ' ', query },
  { repo_url: 'not a repository', query },
  { repo_url: 'https://github.com/owner', query },
  { repo_url: 'a/b\0', query },
  { repo_url: `a/${'b'.repeat(1000)}`, query },
  { repo_url: 'a/b', query: ' ' },
  { repo_url: 'a/b', query: 'x'.repeat(2001) },
])('refuses malformed input %#', async (input) => {
  const { search, requests } = await openWikis({ respond });
  expect(await search(input)).toMatchObject({ status: 'error', code: 'VALIDATION' });
  expect(requests).toEqual([]);
});

test('settings have their documented defaults, and a bad one is named', () => {
  expect(readRepositoryWikiSettings({ WIKI_REMOTE_RETRIES: '' })).toMatchObject({
    timeoutMs: 60_000,
    retries: 2,
    cacheMs: 300_000,
    cacheEntries: 50,
    replyCharacters: 8000,
  });
  expect(() => readRepositoryWikiSettings({ WIKI_REMOTE_SOURCES: 'of' })).toThrow(
    'WIKI_REMOTE_SOURCES',
  );
});
