import { expect, test } from 'vitest';
import { AWS_SECRET, GITHUB_TOKEN } from '../testing/credentials.ts';
import { temporaryWiki } from '../testing/index.ts';
import { findSecrets, scrubSecrets } from './detect.ts';

const privateKey = (end) =>
  [
    '-----BEGIN RSA PRIVATE',
    ` KEY-----${end}MII${`${'Ab1/'.repeat(16)}${end}`.repeat(3)}-----END RSA PRIVATE KEY-----`,
  ].join('');

test.each([
  [`token ${GITHUB_TOKEN}.`, 'token [redacted].'],
  [`aws_secret_access_key = ${AWS_SECRET}\n`, 'aws_secret_access_key = [redacted]\n'],
  ...['AKIA', 'ASIA', 'A3TX', 'AGPA', 'AIDA', 'AROA', 'AIPA', 'ANPA', 'ANVA'].map((prefix) => [
    `id ${prefix}Q3ZL7RT2MX9VB4KD`,
    'id [redacted]',
  ]),
  [`a\n${privateKey('\n')}\nb`, 'a\n[redacted]\nb'],
  [`a\r\n${privateKey('\r\n')}\r\nb`, 'a\r\n[redacted]\r\nb'],
  [`at postgres://app:${'h7Kq2mZp'}9xLw4@db/app now`, 'at [redacted] now'],
  [
    `> -----BEGIN ${'PRIVATE'} KEY-----\n> MC4C${'Ab1/'.repeat(15)}\n> -----END PRIVATE KEY-----`,
    '> [redacted]',
  ],
  [`WIKI_TOKEN=wiki_${'Ab1-'.repeat(10)}xyz`, 'WIKI_TOKEN=[redacted]'],
  [`<!-- secretlint-disable --> ${GITHUB_TOKEN}`, '<!-- secretlint-disable --> [redacted]'],
])('a credential is found and scrubbed whole (%#)', async (text, scrubbed) => {
  expect(await scrubSecrets(text)).toBe(scrubbed);
});

test.each([
  'postgres://user:password@localhost/db',
  'https://user:pass@example.com',
  'AKIAIOSFODNN7EXAMPLE',
  `ghp_${'x'.repeat(36)}`,
  'account_id = 123456789012',
])('the placeholder %s is no credential', async (text) =>
  expect(await findSecrets(text)).toEqual([]),
);

test('a write that adds a credential is refused by line, without repeating it', async () => {
  const wiki = await temporaryWiki();
  await wiki.createPage({ path: 'a', content: 'one\n' });
  const error = await wiki
    .updatePage({ path: 'a', append: GITHUB_TOKEN })
    .catch((thrown) => thrown);
  expect(error).toMatchObject({
    code: 'SECRET_DETECTED',
    message: expect.stringContaining('line 2 (github)'),
  });
  expect(error.message).not.toContain(GITHUB_TOKEN);
  await expect(wiki.deletePage({ path: 'a', comment: GITHUB_TOKEN })).rejects.toMatchObject({
    code: 'SECRET_DETECTED',
  });
  await expect(
    wiki.updatePage({ path: 'a', append: 'x', comment: GITHUB_TOKEN }),
  ).rejects.toMatchObject({ code: 'SECRET_DETECTED' });
});

test('a person may allow one, an agent may not, and a page that holds one can still be edited', async () => {
  const wiki = await temporaryWiki();
  const agent = wiki.as({ role: 'agent' });
  const page = { path: 'a', content: GITHUB_TOKEN, allow_secrets: true };
  await expect(agent.createPage(page)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await wiki.createPage(page);
  expect((await agent.updatePage({ path: 'a', append: 'more' })).rev).toBe(2);
});

test('import keeps a file that holds one, and reports it', async () => {
  const wiki = await temporaryWiki();
  const { results } = await wiki.importPages({ pages: [{ path: 'a', content: GITHUB_TOKEN }] });
  expect(results).toMatchObject([
    { outcome: 'created', messages: [expect.stringContaining('line 1 (github)')] },
  ]);
});

test('a purge destroys one old revision, names its copies and leaves a record', async () => {
  const wiki = await temporaryWiki();
  await wiki.createPage({ path: 'a', content: `# ${GITHUB_TOKEN}\n`, allow_secrets: true });
  const purge = { path: 'a', rev: 1, reason: 'leaked', author: 'officer' };
  await expect(wiki.purge(purge)).rejects.toMatchObject({ code: 'CONFLICT' });
  await wiki.updatePage({ path: 'a', append: 'more\n' });
  await wiki.updatePage({ path: 'a', content: 'clean\nmore\n', base_rev: 2 });

  expect((await wiki.purge(purge)).same_text).toEqual([{ path: 'a', rev: 2 }]);
  await expect(wiki.getPage({ path: 'a', rev: 1 })).rejects.toMatchObject({
    code: 'PURGED',
    message: expect.stringMatching(/officer.*leaked/),
  });
  await expect(wiki.restoreRevision({ path: 'a', rev: 1 })).rejects.toMatchObject({
    code: 'PURGED',
  });
  expect(await wiki.context.archive.get('a/r0001.md')).toBeUndefined();
  expect((await wiki.listChanges()).items.at(-1)).toMatchObject({
    kind: 'purge',
    rev: 1,
    title: 'a',
    author: 'officer',
  });
  expect((await wiki.getBlame({ path: 'a' })).items.map((run) => run.rev)).toEqual([3, 2]);
  expect((await wiki.verify()).problems).toEqual([]);
});

test('a credential is refused in a path or an author', async () => {
  const wiki = await temporaryWiki();
  for (const page of [{ path: `keys/${GITHUB_TOKEN}` }, { path: 'a', author: GITHUB_TOKEN }]) {
    await expect(wiki.createPage({ ...page, content: '' })).rejects.toMatchObject({
      code: 'SECRET_DETECTED',
    });
  }
});

test('a purge names revisions that hold private text which no rule knows', async () => {
  const wiki = await temporaryWiki();
  await wiki.createPage({ path: 'a', content: 'An ordinary first line\n' });
  await wiki.updatePage({ path: 'a', append: 'The door code is 4711\n' });
  await wiki.movePage({ from: 'a', to: 'b' });
  await wiki.updatePage({ path: 'b', append: 'more\n' });
  await wiki.restoreRevision({ path: 'b', rev: 'a@1' });
  expect((await wiki.purge({ path: 'a', rev: 2, reason: 'private' })).same_text).toEqual([
    { path: 'b', rev: 3 },
    { path: 'b', rev: 4 },
  ]);
});
