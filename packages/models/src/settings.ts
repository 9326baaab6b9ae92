import { WikiError } from '@wiki/core/api';

export interface Endpoint {
  protocol: 'anthropic' | 'gemini' | 'openai';
  model: string;
  url: string;
  key: string | undefined;
  /** What its variables start with, for messages. */
  setting: 'WIKI_LLM' | 'WIKI_EMBED';
}

export interface ModelSettings {
  llm: Endpoint | undefined;
  embed: Endpoint | undefined;
  /** The cosine similarity from which two records count as duplicates. */
  duplicateSimilarity: number;
}

/** Providers that need no URL, by the names of their models. */
const HOSTED = [
  {
    protocol: 'anthropic',
    name: /^(?:anthropic\/|(?=claude-))/,
    url: 'https://api.anthropic.com/v1',
  },
  {
    protocol: 'gemini',
    name: /^(?:google\/|(?=gemini-))/,
    url: 'https://generativelanguage.googleapis.com/v1beta',
  },
] as const;

function refuse(message: string): never {
  throw new WikiError('VALIDATION', message);
}

function readEndpoint(env: NodeJS.ProcessEnv, setting: Endpoint['setting']): Endpoint | undefined {
  const [model, url, key] = ['MODEL', 'URL', 'KEY'].map(
    (name) => env[`${setting}_${name}`]?.trim() || undefined,
  );
  if (!model) return undefined;
  if (key && !/^[!-~]+$/.test(key))
    refuse(`${setting}_KEY holds a space or a character that no key has. Copy it again.`);
  if (url) return { protocol: 'openai', model, url: baseUrl(url, setting), key, setting };

  const hosted = HOSTED.find(({ name }) => name.test(model));
  if (!hosted) {
    refuse(
      `${setting}_MODEL is "${model}", which is no claude- or gemini- model. Set ${setting}_URL to its OpenAI-compatible endpoint, such as http://localhost:11434/v1 for Ollama.`,
    );
  }
  if (hosted.protocol === 'anthropic' && setting === 'WIKI_EMBED')
    refuse('Anthropic has no embedding model. Name a gemini- one, or set WIKI_EMBED_URL.');
  if (!key) refuse(`${model} needs a key in ${setting}_KEY. No other variable is read for it.`);
  const { protocol, name } = hosted;
  return { protocol, model: model.replace(name, ''), url: hosted.url, key, setting };
}

/** Takes the address of a route too, since that is what providers' examples show. */
function baseUrl(given: string, setting: Endpoint['setting']): string {
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    refuse(
      `${setting}_URL must be like http://localhost:11434/v1, with any key in ${setting}_KEY.`,
    );
  return url.origin + url.pathname.replace(/(?:\/embeddings|\/chat\/completions)?\/*$/, '');
}

/** Undefined unless a model is named. An empty variable counts as unset. */
export function readModelSettings(env: NodeJS.ProcessEnv): ModelSettings | undefined {
  const llm = readEndpoint(env, 'WIKI_LLM');
  const embed = readEndpoint(env, 'WIKI_EMBED');
  if (!llm && !embed) return undefined;
  const duplicateSimilarity = Number(env.WIKI_EMBED_DUPLICATE || 0.92);
  if (!(duplicateSimilarity > 0 && duplicateSimilarity <= 1))
    refuse('WIKI_EMBED_DUPLICATE must be a number above 0 and at most 1, such as 0.92.');
  return { llm, embed, duplicateSimilarity };
}
