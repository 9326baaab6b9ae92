import { ERROR_STATUS, type Operation, VERSION } from '@wiki/core/api';
import * as z from 'zod';
import { bindings, CREATING, restName } from './operations.ts';
import { API_PREFIX, PATH_PARAMETER, type Route, splitRoute } from './route.ts';

const problem = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(Object.keys(ERROR_STATUS)),
  detail: z.string().describe('What went wrong, and what to do next'),
});

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

const header = (name: string, description: string) => ({
  name,
  in: 'header',
  description,
  schema: { type: 'string' },
});
const ifMatch = header('If-Match', 'The ETag of a read, in place of base_rev');

/** What only HTTP has, and so no schema holds. */
const HTTP_PARAMETERS: Partial<Record<Route, object[]>> = {
  'GET /pages/{path}': [header('If-None-Match', 'Answer 304 if this is still the revision')],
  'PUT /pages/{path}': [ifMatch, header('If-None-Match', '`*` creates the page')],
  'PATCH /pages/{path}': [ifMatch],
  'DELETE /pages/{path}': [ifMatch],
  'GET /diff': [
    {
      name: 'raw',
      in: 'query',
      description: 'Answer with a plain patch',
      schema: { type: 'boolean' },
    },
  ],
};

function describe(route: Route, operation: Operation, first: boolean) {
  const { method, pattern } = splitRoute(route);
  const { properties = {}, required = [] } = jsonSchema(operation.input, 'input');
  const inUrl = (name: string) => name === 'path' && pattern.includes(PATH_PARAMETER);
  const inBody = (name: string) => method !== 'GET' && method !== 'DELETE' && !inUrl(name);
  const entries = Object.entries(properties);
  const parameters = entries
    .filter(([name]) => !inBody(name))
    .map(([name, schema]) => ({
      name: restName(name),
      in: inUrl(name) ? 'path' : 'query',
      required: required.includes(name),
      ...(typeof schema === 'object' && schema.type === 'object'
        ? { content: { 'application/json': { schema } } }
        : { schema }),
    }));
  const body = {
    type: 'object',
    properties: Object.fromEntries(entries.filter(([name]) => inBody(name))),
    required: required.filter(inBody),
    additionalProperties: false,
  };
  return {
    operationId: first ? operation.name : `${operation.name}_${method.toLowerCase()}`,
    summary: operation.summary,
    description: `Least role: ${operation.role}.`,
    tags: [pattern.split('/')[1]],
    parameters: [...parameters, ...(HTTP_PARAMETERS[route] ?? [])],
    ...(entries.some(([name]) => inBody(name)) && {
      requestBody: { required: true, content: { 'application/json': { schema: body } } },
    }),
    responses: {
      [CREATING.includes(route) ? 201 : 200]: {
        description: 'Success',
        content: { 'application/json': { schema: jsonSchema(operation.output, 'output') } },
      },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

export function openApiDocument() {
  const paths: Record<string, Record<string, object>> = {};
  for (const binding of bindings) {
    const { route, operation } = binding;
    const { method, pattern } = splitRoute(route);
    const first = bindings.find((other) => other.operation === operation) === binding;
    paths[pattern] = {
      ...paths[pattern],
      [method.toLowerCase()]: describe(route, operation, first),
    };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'wiki',
      version: VERSION,
      description: 'A Markdown wiki in which (path, rev) names the same text forever.',
    },
    servers: [{ url: API_PREFIX }],
    security: [{}, { token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: {
        Problem: {
          description: 'An error',
          content: { 'application/problem+json': { schema: jsonSchema(problem, 'output') } },
        },
      },
    },
  };
}
