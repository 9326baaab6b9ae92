import {
  asWikiError,
  type Caller,
  type InputOf,
  keyOf,
  type Operation,
  operations,
  parseInput,
  parsePath,
  WikiError,
} from '@wiki/core/api';
import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { argumentsOf } from './arguments.ts';
import { entityTag, matchedRev, noneMatchFails } from './conditional.ts';
import { openApiDocument } from './openapi.ts';
import { bindings, CREATING } from './operations.ts';
import { problemResponse } from './problem.ts';
import { API_PREFIX, PATH_PARAMETER, type Route, splitRoute } from './route.ts';

/** Whoever mounts the API says who is calling. */
export interface ApiEnv {
  Variables: { caller: Caller };
}

type Arguments = Record<string, unknown>;

const { createPage, diff, getPage, restoreRevision, updatePage } = operations;
const ANSWER_WITH_A_PAGE: Operation[] = [createPage, getPage, restoreRevision, updatePage];

const rawFlag = z.object({ raw: z.boolean().default(false) });

async function answerDiff(c: Context<ApiEnv>, { raw, ...given }: Arguments): Promise<Response> {
  const input = given as InputOf<typeof diff>;
  if (!parseInput(rawFlag, { raw }).raw) return c.json(await c.var.caller.call(diff, input));
  const { patch = '' } = await c.var.caller.call(diff, { ...input, format: 'unified' });
  return c.text(patch);
}

async function applyIfMatch(c: Context<ApiEnv>, given: Arguments): Promise<void> {
  const header = c.req.header('If-Match');
  if (header === undefined) return;
  const rev = await matchedRev(
    header,
    async () => (await c.var.caller.call(getPage, { path: String(given.path) })).rev,
  );
  if (Number(given.base_rev ?? rev) !== rev)
    throw new WikiError('VALIDATION', 'If-Match and base_rev disagree. Give one.');
  given.base_rev = rev;
}

async function answer(
  c: Context<ApiEnv>,
  route: Route,
  operation: Operation,
  given: Arguments,
): Promise<Response> {
  if (operation === diff) return answerDiff(c, given);
  const ifNoneMatch = c.req.header('If-None-Match');
  if (route === 'PUT /pages/{path}' && ifNoneMatch === '*')
    return answer(c, 'POST /pages', createPage, given);
  if ('base_rev' in operation.input.shape) await applyIfMatch(c, given);

  const output = await c.var.caller.call(operation, given);
  if (ANSWER_WITH_A_PAGE.includes(operation)) {
    const { path, rev } = output as { path: string; rev: number };
    // An old path leads to a page whose numbers are not that path's own.
    const own = keyOf(path) === parsePath(String(given.path)).key;
    if (own) c.header('ETag', entityTag(rev));
    if (own && operation === getPage && noneMatchFails(ifNoneMatch, rev)) return c.body(null, 304);
    if (operation === createPage)
      c.header(
        'Location',
        `${API_PREFIX}/pages/${path.split('/').map(encodeURIComponent).join('/')}`,
      );
  }
  return c.json(output as object, CREATING.includes(route) ? 201 : 200);
}

export function restApi(): Hono<ApiEnv> {
  const api = new Hono<ApiEnv>().basePath(API_PREFIX);
  let described: object | undefined;
  api.get('/openapi.json', (c) => {
    described ??= openApiDocument();
    return c.json(described);
  });
  for (const { route, operation } of bindings) {
    const { method, pattern } = splitRoute(route);
    api.on(method, pattern.replace(PATH_PARAMETER, ':path{[\\s\\S]+}'), async (c) =>
      answer(c, route, operation, await argumentsOf(c.req, pattern)),
    );
  }
  api.all('*', (c) => {
    throw new WikiError(
      'NOT_FOUND',
      `There is no route ${c.req.method} ${c.req.path}. See ${API_PREFIX}/openapi.json.`,
    );
  });
  api.onError((error) => problemResponse(asWikiError(error)));
  return api;
}
