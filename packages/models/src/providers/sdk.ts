// The only file that knows the client library. Import it with `await import()`: it is large.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, embedMany, generateText, Output } from 'ai';
import type * as z from 'zod';
import type { Endpoint } from '../settings.ts';
import { type FailureKind, ProviderFailure } from './failure.ts';

// The library would log to stdout, which on stdio belongs to the protocol.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** Leaves room for the models that think before they answer. */
const OUTPUT_TOKENS = 8000;
const LONGEST_WAIT_MS = 24 * 3_600_000;
const KINDS: Record<number, FailureKind> = {
  400: 'refused',
  413: 'refused',
  422: 'refused',
  500: 'crashed',
};

export interface Patience {
  timeoutMs: number;
  /** Ends the call early, as when the wiki closes. */
  signal: AbortSignal;
}

/**
 * Given a model's name as text the library calls its maker's gateway, and given no address or key
 * it reads the environment. So it always gets a model object, with both.
 */
function providerOf({ protocol, url, key = '' }: Endpoint) {
  const options = {
    baseURL: url,
    apiKey: key,
    // A redirect would carry the key and the text to a place that nobody configured.
    fetch: (input: string | URL | Request, init?: RequestInit) =>
      fetch(input, { ...init, redirect: 'manual' }),
  };
  if (protocol === 'anthropic') return createAnthropic(options);
  if (protocol === 'gemini') return createGoogleGenerativeAI(options);
  return createOpenAICompatible({ ...options, name: 'wiki' });
}

export function embed(endpoint: Endpoint, texts: string[], patience: Patience) {
  const model = providerOf(endpoint).embeddingModel(endpoint.model);
  return attempt(
    endpoint,
    patience,
    async (options) => (await embedMany({ ...options, model, values: texts })).embeddings,
  );
}

export function generate<Answer>(
  endpoint: Endpoint,
  { schema, ...request }: { system: string; prompt: string; schema: z.ZodType<Answer> },
  patience: Patience,
): Promise<Answer> {
  const model = providerOf(endpoint).languageModel(endpoint.model);
  const output = Output.object({ schema });
  return attempt(
    endpoint,
    patience,
    async (options) =>
      (
        await generateText({
          ...options,
          ...request,
          model,
          output,
          maxOutputTokens: OUTPUT_TOKENS,
        })
      ).output,
  );
}

/** One request and no retry, so that callers can count requests and rest between them. */
async function attempt<T>(
  endpoint: Endpoint,
  { timeoutMs, signal }: Patience,
  call: (options: { abortSignal: AbortSignal; maxRetries: number }) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, timeoutMs);
  signal.addEventListener('abort', end);
  try {
    return await call({ abortSignal: ending.signal, maxRetries: 0 });
  } catch (error) {
    signal.throwIfAborted();
    if (!ending.signal.aborted) throw explain(endpoint, error);
    throw new ProviderFailure(
      'unavailable',
      `${endpoint.model} did not answer within ${timeoutMs / 1000} s`,
      'Check that it is running.',
    );
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', end);
  }
}

function explain({ model, key, setting }: Endpoint, error: unknown): ProviderFailure {
  const message = error instanceof Error ? error.message : String(error);
  const said = (key ? message.replaceAll(key, '[key]') : message).slice(0, 300);
  const advice = `Check ${setting}_MODEL, ${setting}_URL and ${setting}_KEY. (${said})`;
  if (!APICallError.isInstance(error) || error.statusCode === 200) {
    const reason = `${model} answered in an unexpected form`;
    // A body that is not the protocol's is the endpoint's fault, whatever was asked.
    return new ProviderFailure(
      APICallError.isInstance(error) ? 'unavailable' : 'malformed',
      reason,
      advice,
    );
  }
  const { statusCode: status, responseHeaders: headers } = error;
  if (!status) return new ProviderFailure('unavailable', `${model} cannot be reached`, advice);
  return new ProviderFailure(
    KINDS[status] ?? 'unavailable',
    `${model} answered with status ${status}`,
    status === 429 ? `Its provider limits the rate of calls. (${said})` : advice,
    retryTime(headers?.['retry-after']),
  );
}

/** The header holds seconds or a date. */
function retryTime(header: string | undefined): number {
  if (!header) return 0;
  const time = Date.now() + Number(header) * 1000 || Date.parse(header) || 0;
  return Math.min(time, Date.now() + LONGEST_WAIT_MS);
}
