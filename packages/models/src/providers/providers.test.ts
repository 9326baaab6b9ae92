import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { CREDENTIAL } from '../testing/modelled-wiki.ts';
import { endpointOf, standIn, topicVector } from '../testing/stand-in.ts';
import { embedder } from './embedder.ts';
import { writer } from './writer.ts';

const patience = { timeoutMs: 20_000, signal: new AbortController().signal };
const request = {
  task: 'Say.',
  sources: [{ id: 'a', text: 'text' }],
  schema: z.object({ word: z.string() }),
};

describe.each([
  ['openai', 'llama3', 'authorization', '/v1/chat/completions'],
  ['anthropic', 'claude-haiku-4-5', 'x-api-key', '/v1/messages'],
  ['anthropic', 'claude-3-haiku-20240307', 'x-api-key', '/v1/messages'],
  ['gemini', 'gemini-2.5-flash', 'x-goog-api-key', '/v1/models/gemini-2.5-flash:generateContent'],
])('%s, %s', (protocol, model, header, path) => {
  const ask = (provider, more = {}) =>
    writer(endpointOf(provider, { protocol, model, key: 'own-key' }), { ...patience, ...more }).ask(
      request,
    );

  test("answers in the schema, with the wiki's key and no other", async () => {
    const [provider, other] = [await standIn({ answer: () => ({ word: 'yes' }) }), await standIn()];
    onTestFinished(() => vi.unstubAllEnvs());
    vi.stubEnv('ANTHROPIC_BASE_URL', other.url);
    for (const name of ['ANTHROPIC', 'OPENAI', 'GOOGLE_GENERATIVE_AI', 'AI_GATEWAY'])
      vi.stubEnv(`${name}_API_KEY`, 'stray');
    expect(await ask(provider)).toEqual({ word: 'yes' });
    expect(provider.requests).toMatchObject([
      { path, headers: { [header]: expect.stringContaining('own-key') } },
    ]);
    expect(JSON.stringify(provider.requests)).not.toContain('stray');
    expect(other.requests).toEqual([]);
  });

  test.each([['Sure! Here you go'], [{ word: 3 }]])('%o is malformed', async (answer) => {
    await expect(ask(await standIn({ answer: () => answer }))).rejects.toMatchObject({
      kind: 'malformed',
    });
  });

  test('a silent provider times out', async () => {
    await expect(ask(await standIn({ fault: () => 'hang' }), { timeoutMs: 50 })).rejects.toThrow(
      'did not answer within 0.05 s',
    );
  });

  test('a 429 is one request, and says when to come back', async () => {
    const provider = await standIn({
      fault: () => ({ status: 429, headers: { 'Retry-After': '90' } }),
    });
    const failure = await ask(provider).catch((error) => error);
    expect(failure.retryAt).toBeGreaterThanOrEqual(provider.requests[0].time + 90_000);
    expect(provider.requests).toHaveLength(1);
  });
});

test('Retry-After may be a date', async () => {
  const date = new Date(Date.now() + 600_000).toUTCString();
  const provider = await standIn({
    fault: () => ({ status: 503, headers: { 'Retry-After': date } }),
  });
  await expect(writer(endpointOf(provider), patience).ask(request)).rejects.toMatchObject({
    retryAt: Date.parse(date),
  });
});

test('a redirect is not followed, and an echoed key is not repeated', async () => {
  const other = await standIn();
  const provider = await standIn({
    fault: () => ({ status: 307, headers: { Location: other.url }, message: 'bad own-key' }),
  });
  const asking = writer(endpointOf(provider, { key: 'own-key' }), patience).ask(request);
  await expect(asking).rejects.toThrow(/status 307.*bad \[key\]/);
  expect(other.requests).toEqual([]);
});

test('input is scrubbed, then bounded, and a short source stays whole', async () => {
  const provider = await standIn({ answer: () => ({ word: '' }) });
  const sources = [
    { id: 'long', text: `${'word '.repeat(3193)}${CREDENTIAL} ${'word '.repeat(50_000)}` },
    { id: 'short', text: 'password=hunter2' },
  ];
  await writer(endpointOf(provider), patience).ask({ ...request, sources });
  const [long, short] = JSON.parse(provider.requests[0].body.messages[1].content);
  expect(long.text).toHaveLength(16_000 - short.text.length);
  expect(long.text).toContain('[redacted]');
  expect(short.text).toBe('password=[redacted]');
  expect(provider.requests[0].headers.authorization).toBeUndefined();
});

describe.each(['openai', 'gemini'])('vectors by %s', (protocol) => {
  const embedAll = (provider, texts) =>
    embedder(endpointOf(provider, { protocol, key: 'k' })).embedAll(texts, patience);
  const texts = Array.from({ length: 130 }, (_, n) => 'car '.repeat(n + 1));

  test.each([100, 7])('come in order from an endpoint that takes %i at a time', async (limit) => {
    const provider = await standIn({
      fault: (sent) => (sent.texts.length > limit ? { status: 400 } : undefined),
    });
    expect((await embedAll(provider, texts)).map((vector) => [...vector])).toEqual(
      texts.map(topicVector),
    );
  });

  test.each([400, 500])(
    'on %i, a long text is shortened, and one that never passes is left out',
    async (status) => {
      const isRefused = (text) => text.length > 300 || text === 'cat';
      const provider = await standIn({
        fault: (sent) => (sent.texts.some(isRefused) ? { status } : undefined),
      });
      const vectors = await embedAll(provider, ['car '.repeat(100), 'cat', 'car']);
      expect(vectors.map((vector) => vector?.[0])).toEqual([50, undefined, 1]);
    },
  );

  test.each([
    ['refuses everything', { fault: () => ({ status: 400 }) }, 'status 400'],
    ['is down', { fault: () => ({ status: 500 }) }, 'status 500'],
    ['sends a web page', { fault: () => ({ body: '<html>' }) }, 'unexpected form'],
    ['sends uneven vectors', { vector: (text) => Array(text.length).fill(1) }, 'usable vector'],
    ['sends zeros', { vector: () => [0, 0] }, 'usable vector'],
  ])('an endpoint that %s is an error', async (_, behaviour, message) => {
    await expect(embedAll(await standIn(behaviour), ['a', 'bb'])).rejects.toThrow(message);
  });
});

test('too few vectors are an error', async () => {
  const provider = await standIn({ fault: () => ({ body: '{"data":[{"embedding":[1]}]}' }) });
  await expect(embedder(endpointOf(provider)).embed(['a', 'b'], patience)).rejects.toMatchObject({
    kind: 'malformed',
  });
});
