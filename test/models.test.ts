import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openVectors } from '../packages/models/src/meaning/vector-store.ts';
import { standIn } from '../packages/models/src/testing/stand-in.ts';
import { overStdio, rest, serve, temporaryFolder, wiki } from './harness.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 100 });
const embedding = ({ url }) => ({ WIKI_EMBED_MODEL: 'stand-in', WIKI_EMBED_URL: url });
const writing = ({ url }) => ({ WIKI_LLM_MODEL: 'stand-in', WIKI_LLM_URL: url });

function checkout() {
  const cwd = join(temporaryFolder(), 'shop');
  mkdirSync(cwd);
  writeFileSync(
    join(cwd, 'cart.ts'),
    '// Adds the tax to every price.\nexport function total() {}\n',
  );
  execFileSync('git', ['init', '--quiet'], { cwd });
  execFileSync('git', ['add', '.'], { cwd });
  return cwd;
}

test('keys and addresses without a model turn on nothing, and a model adds no tool', async () => {
  const [provider, data] = [await standIn(), temporaryFolder()];
  const env = {
    ANTHROPIC_API_KEY: 'stray',
    ANTHROPIC_BASE_URL: provider.url,
    WIKI_LLM_URL: provider.url,
    WIKI_EMBED_URL: provider.url,
    WIKI_EMBED_KEY: 'stray',
  };
  const plain = await overStdio(['--data', data], { env });
  await plain.call('wiki_create_page', { path: 'a', content: 'The car.' });
  expect(await plain.text('wiki_search', { query: 'car' })).not.toContain('words alone');
  expect((await wiki(['reindex', '--data', data], { env })).status).toBe(0);
  expect(provider.requests).toEqual([]);
  expect(existsSync(join(data, 'vectors.db'))).toBe(false);

  const modelled = await overStdio(['--data', data], {
    env: { ...embedding(provider), ...writing(provider) },
  });
  expect(await modelled.client.listTools()).toEqual(await plain.client.listTools());
});

test('a server embeds in the background, and says when it searches by words alone', async () => {
  const provider = await standIn();
  const server = await serve(temporaryFolder(), [], embedding(provider));
  const api = rest(server.url);
  await api('POST /pages', { path: 'garage', content: 'The car stays here.' });
  await eventually(async () =>
    expect((await api('GET /search?q=automobile')).body.items).toMatchObject([{ path: 'garage' }]),
  );
  provider.fault = () => ({ status: 500 });
  expect((await api('GET /search?q=car')).body).toMatchObject({
    items: [{ path: 'garage' }],
    notices: ['Searched by words alone: stand-in answered with status 500.'],
  });
  expect(await server.stop()).toBe(0);
});

test('reindex embeds by hand, and a purge with no model set still removes the vector', async () => {
  const [provider, dataDir] = [await standIn(), temporaryFolder()];
  const command = (args, options = {}) => wiki([...args, '--data', dataDir], options);
  const env = embedding(provider);
  await command(['put', 'garage'], { input: 'The car stays here.' });
  provider.fault = () => ({ status: 401 });
  expect(await command(['reindex'], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('WIKI_EMBED_KEY'),
  });
  provider.fault = () => undefined;
  await command(['reindex'], { env });
  expect((await command(['search', 'automobile'], { env })).stdout).toContain('garage@1');

  await command(['rm', 'garage']);
  expect(
    (await command(['purge', 'garage', '--rev', '1', '--reason', 'asked', '--yes'])).status,
  ).toBe(0);
  const vectors = await openVectors({ dataDir });
  expect(await vectors.pages().finally(vectors.close)).toEqual([]);
});

test('a hook asks no model, and a server that starts later writes its summary', async () => {
  const provider = await standIn({
    answer: () => ({ summary: 'The cart is fixed; the tax test is next.' }),
  });
  const [data, cwd, env] = [temporaryFolder(), checkout(), writing(provider)];
  const last_assistant_message =
    'I fixed the cart. The test of the tax still fails, and I do not know why.';
  const input = JSON.stringify({ session_id: 'one', cwd, last_assistant_message });
  expect(await wiki(['hook', 'session-end', '--data', data], { input, env, cwd })).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(provider.requests).toEqual([]);
  const api = rest((await serve(data, [], env)).url);
  await eventually(async () =>
    expect((await api('GET /context?repo=shop')).body.text).toContain(
      'the tax test is next. (Summary by stand-in.)',
    ),
  );
});

test("an agent's completed task becomes a proposal, with only the protocol on stdout", async () => {
  const provider = await standIn({
    answer: () => ({
      records: [{ type: 'task', title: 'Time the index', content: 'Nobody has.' }],
    }),
  });
  const agent = await overStdio(['--data', temporaryFolder()], {
    env: writing(provider),
    cwd: checkout(),
  });
  const errors = [];
  agent.client.onerror = (error) => errors.push(error);
  await agent.call('add_record', { type: 'task', title: 'Add caching' });
  await agent.call('set_status', { path: 'repos/shop/tasks/add-caching', status: 'completed' });
  await eventually(async () =>
    expect(await agent.text('get_today_context')).toContain('Add task: Time the index'),
  );
  expect(errors).toEqual([]);
});

test.each(['a local store', 'a service'])(
  'with %s, a question about code gets a cited answer that holds still',
  async (where) => {
    const provider = await standIn();
    const statements = () => [
      { text: `Answer ${provider.requests.length}.`, passages: ['cart.ts:1-2', 'invented.ts:1-2'] },
    ];
    provider.answer = () => ({ statements: statements() });
    const data = temporaryFolder();
    const place =
      where === 'a service' ? { WIKI_URL: (await serve(data)).url } : { WIKI_DATA: data };
    const agent = await overStdio([], { env: { ...writing(provider), ...place }, cwd: checkout() });
    const ask = async (query) =>
      JSON.parse(await agent.text('search_code_wiki', { repo_url: '.', query })).data;

    const answer = await ask('tax on a price');
    expect(answer).toContain(
      'Written by stand-in from the passages below.\n\n- Answer 1. (`cart.ts:1-2`)\n',
    );
    expect(await ask('tax on a price')).toBe(answer);
    provider.fault = () => ({ status: 500 });
    expect(await ask('every price')).toMatch(
      /no written answer: stand-in answered with status 500.*Adds the tax/s,
    );
  },
);

test('upkeep by hand has the model write its reflections', async () => {
  const provider = await standIn({ answer: () => ({ paragraphs: ['One.', 'Two.', 'Three.'] }) });
  const api = rest((await serve(temporaryFolder(), [], writing(provider))).url);
  await api('POST /records', { repo: 'personal', type: 'goal', title: 'Ship' });
  const [{ path }] = (await api('POST /upkeep', {})).body.proposals;
  expect((await api(`GET /proposal?path=${path}`)).body.changes[0].patch).toContain('+- Three.');
});
