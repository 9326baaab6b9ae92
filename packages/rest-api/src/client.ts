// Safe and small in a browser: it takes only types from the schemas.
import {
  ERROR_STATUS,
  type ErrorCode,
  type InputOf,
  type OutputOf,
  parsePath,
  WikiError,
} from '@wiki/core/api';
import type { allOperations, OperationName } from './operations.ts';
import { API_PREFIX, type Method, PATH_PARAMETER, splitRoute } from './route.ts';
import { routes } from './routes/index.ts';

export type { OperationName };
export type Input<Name extends OperationName> = InputOf<(typeof allOperations)[Name]>;
export type Output<Name extends OperationName> = OutputOf<(typeof allOperations)[Name]>;

export interface ClientOptions {
  /** Where the service is; empty for the page's own origin. */
  url: string;
  headers?: Record<string, string>;
}

const isErrorCode = (code: unknown): code is ErrorCode =>
  typeof code === 'string' && code in ERROR_STATUS;

export function restClient({ url, headers }: ClientOptions) {
  const base = url.replace(/\/+$/, '');

  async function send(
    method: Method,
    address: string,
    body?: unknown,
    signal?: AbortSignal,
  ): Promise<unknown> {
    const response = await fetch(base + API_PREFIX + address, {
      method,
      signal,
      // A redirect would turn a write into a GET, or carry it somewhere else.
      redirect: 'error',
      headers: { ...headers, ...(body !== undefined && { 'Content-Type': 'application/json' }) },
      body: body === undefined ? undefined : JSON.stringify(body),
    }).catch((cause: Error) => {
      if (signal?.aborted) throw cause;
      const reason = cause.cause instanceof Error ? cause.cause.message : cause.message;
      throw new WikiError(
        'UNAVAILABLE',
        `The wiki ${base && `at ${base} `}cannot be reached (${reason}). Check that it is running.`,
        {},
        { cause },
      );
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer !== undefined) return answer;
    const { code, detail, ...details } = Object(answer);
    if (isErrorCode(code)) throw new WikiError(code, detail, details);
    throw new WikiError(
      response.status === 413 ? 'TOO_LARGE' : 'UNAVAILABLE',
      `${base || 'The server'} answered with status ${response.status}, and not as a wiki does. Check the address and any proxy.`,
    );
  }

  return {
    async call<Name extends OperationName>(
      name: Name,
      input: Input<Name>,
      signal?: AbortSignal,
    ): Promise<Output<Name>> {
      const { method, pattern } = splitRoute(routes[name][0]);
      const rest: Record<string, unknown> = { ...input };
      let address = pattern;
      if (pattern.includes(PATH_PARAMETER)) {
        // Checked here, because a URL would swallow `..` before the server could refuse it.
        const { path } = parsePath(String(rest.path ?? ''));
        address = pattern.replace(PATH_PARAMETER, () =>
          path.split('/').map(encodeURIComponent).join('/'),
        );
        delete rest.path;
      }
      if (method !== 'GET') return (await send(method, address, rest, signal)) as Output<Name>;
      const query = new URLSearchParams();
      for (const [key, value] of Object.entries(rest)) {
        if (value !== undefined && value !== null)
          query.set(key, typeof value === 'string' ? value : JSON.stringify(value));
      }
      return (await send(method, `${address}?${query}`, undefined, signal)) as Output<Name>;
    },
    signIn: (token: string) => send('POST', '/session', { token }),
    signOut: () => send('DELETE', '/session'),
  };
}
