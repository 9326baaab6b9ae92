import { randomUUID } from 'node:crypto';
import { asWikiError, ERROR_STATUS, type WikiError } from '@wiki/core/api';
import type { Logger } from '@wiki/runtime/log';
import type { Handler, MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { ServerEnv } from './env.ts';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

const isOurFault = (error: WikiError) => ERROR_STATUS[error.code] >= 500;

/** Request ids, logs and Prometheus metrics. Routes are named by pattern, so no page's path or query shows. */
export function observe(log: Logger) {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const histogram = (name: string, help: string, labelNames: string[]) =>
    new Histogram({ name, help, labelNames, buckets: BUCKETS, registers: [registry] });
  const requests = histogram('wiki_http_request_duration_seconds', 'HTTP requests', [
    'method',
    'route',
    'status',
  ]);
  const toolCalls = histogram('wiki_tool_call_duration_seconds', 'MCP tool calls', [
    'tool',
    'outcome',
  ]);

  const record: MiddlewareHandler<ServerEnv> = async (c, next) => {
    const started = performance.now();
    const given = c.req.header('X-Request-Id');
    const id = given && /^[\w.=-]{1,128}$/.test(given) ? given : randomUUID();
    c.env.outgoing.setHeader('X-Request-Id', id);
    await next();
    const ms = performance.now() - started;
    const labels = {
      method: c.req.method,
      route: routePath(c).replace(/\{.*/, ''),
      status: c.res.status,
    };
    requests.observe(labels, ms / 1000);
    const entry = { id, ...labels, ms: Math.round(ms * 10) / 10, caller: c.var.caller?.actor.name };
    if (c.error && isOurFault(asWikiError(c.error)))
      log.error({ ...entry, err: c.error }, 'request failed');
    else log.info(entry, 'request');
  };

  const metrics: Handler<ServerEnv> = async (c) =>
    c.body(await registry.metrics(), 200, { 'Content-Type': registry.contentType });

  function onCall({ tool, ms, error }: { tool: string; ms: number; error?: WikiError }): void {
    toolCalls.observe({ tool, outcome: error?.code ?? 'ok' }, ms / 1000);
    if (error && isOurFault(error)) log.error({ tool, err: error }, 'tool call failed');
  }

  return { record, metrics, onCall };
}
