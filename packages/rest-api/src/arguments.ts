import { WikiError } from '@wiki/core/api';
import type { HonoRequest } from 'hono';
import { API_PREFIX, PATH_PARAMETER } from './route.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Undefined for an empty body. Bytes that are not UTF-8 are refused, never replaced. */
export async function readJson(request: HonoRequest): Promise<unknown> {
  const bytes = await request.arrayBuffer();
  try {
    return bytes.byteLength === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new WikiError('VALIDATION', `The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

function pathIn(url: URL, pattern: string): string {
  try {
    return decodeURIComponent(
      url.pathname.slice(API_PREFIX.length + pattern.indexOf(PATH_PARAMETER)),
    );
  } catch {
    throw new WikiError(
      'VALIDATION',
      'The path is not percent-encoded UTF-8. Write a literal % as %25.',
    );
  }
}

/** A request's arguments, from its query string, its body and its URL. */
export async function argumentsOf(
  request: HonoRequest,
  pattern: string,
): Promise<Record<string, unknown>> {
  const url = new URL(request.url);
  const given = new Map<string, unknown>();
  for (const name of new Set(url.searchParams.keys())) {
    const values = url.searchParams.getAll(name);
    given.set(name === 'q' ? 'query' : name, values.length === 1 ? values[0] : values);
  }
  const body =
    request.method === 'GET' || request.method === 'HEAD' ? {} : ((await readJson(request)) ?? {});
  if (typeof body !== 'object' || Array.isArray(body))
    throw new WikiError('VALIDATION', 'The body must be a JSON object.');
  for (const [name, value] of Object.entries(body)) given.set(name, value);
  if (pattern.includes(PATH_PARAMETER)) {
    const path = pathIn(url, pattern);
    if (given.has('path') && given.get('path') !== path) {
      throw new WikiError(
        'VALIDATION',
        'The path is in the URL, so leave it out of the arguments. To rename a page, use /move.',
      );
    }
    given.set('path', path);
  }
  return Object.fromEntries(given);
}
