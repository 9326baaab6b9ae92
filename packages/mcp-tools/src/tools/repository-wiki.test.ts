import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { readRepositoryWikiSettings, repositoryWikiExtension } from '@wiki/code/repository-wiki';
import { temporaryFolder, temporaryWiki } from '@wiki/core/testing';
import { expect, onTestFinished, test } from 'vitest';
import { createMcpServer } from '../server.ts';
import { repositoryWikiTools } from './repository-wiki.ts';

async function connect() {
  const directory = temporaryFolder();
  writeFileSync(join(directory, 'cart.ts'), 'export function total() {}\n');
  writeFileSync(join(directory, 'quotes.md'), '"'.repeat(30_000));
  execFileSync('git', ['init', '--quiet'], { cwd: directory });
  execFileSync('git', ['add', '.'], { cwd: directory });
  const extension = repositoryWikiExtension({
    cacheDir: temporaryFolder(),
    settings: readRepositoryWikiSettings({
      WIKI_REMOTE_SOURCES: 'off',
      WIKI_REPOSITORY_REPLY_CHARACTERS: '18000',
    }),
    checkouts: async () => [],
    notes: async () => [],
  });
  const wiki = (await temporaryWiki({ extensions: [extension] })).as({ directory });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ caller: async () => wiki, tools: 'code', readOnly: true }).connect(far);
  const client = new Client({ name: 'agent-a', version: '1' });
  await client.connect(near);
  onTestFinished(() => client.close());
  async function call(name, input) {
    const { content, isError } = await client.callTool({
      name,
      arguments: { repo_url: '.', ...input },
    });
    return { isError, ...JSON.parse(content[0].text) };
  }
  return { client, call };
}

test('each tool answers with its envelope', async () => {
  const { call } = await connect();
  expect((await call('list_code_wiki_topics', { source: null })).data).toContain('- Overview: ');
  expect((await call('read_wiki_structure')).data.sections[0].title).toBe('Overview');
  expect((await call('read_wiki_contents', { section_title: 'cart' })).data).toContain('total()');
  expect(await call('search_code_wiki', { query: 'where is total defined?' })).toMatchObject({
    isError: undefined,
    status: 'ok',
    data: expect.stringContaining('`cart.ts:1`'),
    meta: { source: 'local' },
  });
});

test('a failure is an envelope too, and is flagged', async () => {
  const reply = await (await connect()).call('search_code_wiki', { query: 'walrus' });
  expect(reply).toMatchObject({ isError: true, status: 'error', code: 'NO_CONTENT' });
});

test.each([{ repo_url: null }, { source: 'nowhere' }, { unknown: 1 }])(
  'so is the refusal of %j',
  async (input) => {
    const reply = await (await connect()).call('read_wiki_structure', input);
    expect(reply).toMatchObject({ isError: true, status: 'error', code: 'VALIDATION' });
  },
);

test('text that doubles when escaped is cut before the result would stop being JSON', async () => {
  const { call } = await connect();
  const { meta } = await call('read_wiki_contents', { section_title: 'quotes.md' });
  const next = await call('read_wiki_contents', {
    section_title: 'quotes.md',
    offset: String(meta.next_offset),
  });
  expect(next.data).toMatch(/^"+$/);
});

test('the four tools take at most 2,600 bytes of the list', async () => {
  const { tools } = await (await connect()).client.listTools();
  const ours = tools.filter(({ name }) => repositoryWikiTools.some((tool) => tool.name === name));
  expect(ours).toHaveLength(4);
  expect(Buffer.byteLength(JSON.stringify(ours))).toBeLessThanOrEqual(2600);
});
