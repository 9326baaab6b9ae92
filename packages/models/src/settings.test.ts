import { expect, test } from 'vitest';
import { readModelSettings } from './settings.ts';

test("providers' keys, a URL or an empty name turn on nothing", () => {
  const env = {
    ANTHROPIC_API_KEY: 'k',
    OPENAI_API_KEY: 'k',
    WIKI_LLM_KEY: 'k',
    WIKI_LLM_URL: 'http://127.0.0.1',
    WIKI_EMBED_MODEL: ' ',
  };
  expect(readModelSettings(env)).toBeUndefined();
});

test.each([
  ['claude-haiku-4-5', undefined, { protocol: 'anthropic', model: 'claude-haiku-4-5' }],
  ['anthropic/claude-haiku-4-5', undefined, { protocol: 'anthropic', model: 'claude-haiku-4-5' }],
  ['google/gemma-3', undefined, { protocol: 'gemini', model: 'gemma-3' }],
  [
    'google/gemma-3',
    'http://127.0.0.1:9/v1/',
    { protocol: 'openai', model: 'google/gemma-3', url: 'http://127.0.0.1:9/v1' },
  ],
  ['llama3', 'http://127.0.0.1:9/v1/chat/completions', { url: 'http://127.0.0.1:9/v1' }],
])('%s at %s', (model, url, expected) => {
  const env = { WIKI_LLM_MODEL: model, WIKI_LLM_URL: url, WIKI_LLM_KEY: ' k\n' };
  expect(readModelSettings(env).llm).toMatchObject({ ...expected, key: 'k' });
});

test.each([
  [{ WIKI_LLM_MODEL: 'gpt-4o', OPENAI_API_KEY: 'k' }, 'Set WIKI_LLM_URL'],
  [{ WIKI_LLM_MODEL: 'claude-haiku-4-5', ANTHROPIC_API_KEY: 'k' }, 'needs a key in WIKI_LLM_KEY'],
  [
    { WIKI_EMBED_MODEL: 'gemini-embedding-001', WIKI_LLM_KEY: 'k' },
    'needs a key in WIKI_EMBED_KEY',
  ],
  [{ WIKI_EMBED_MODEL: 'claude-haiku-4-5', WIKI_EMBED_KEY: 'k' }, 'no embedding model'],
  [{ WIKI_LLM_MODEL: 'm', WIKI_LLM_URL: 'localhost:11434' }, 'WIKI_LLM_URL must be like'],
  [{ WIKI_LLM_MODEL: 'm', WIKI_LLM_URL: 'http://me:pw@127.0.0.1' }, 'WIKI_LLM_URL must be like'],
  [{ WIKI_LLM_MODEL: 'gemini-x', WIKI_LLM_KEY: '“k”' }, 'Copy it again'],
  [{ WIKI_EMBED_MODEL: 'gemini-x', WIKI_EMBED_KEY: 'k', WIKI_EMBED_DUPLICATE: '92' }, 'at most 1'],
])('%o is refused', (env, message) => {
  expect(() => readModelSettings(env)).toThrow(message);
});
