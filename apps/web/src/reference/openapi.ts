// The parts of an OpenAPI document that the reference shows.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Body {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Endpoint {
  summary?: string;
  description?: string;
  tags?: string[];
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema?: Schema;
  }[];
  requestBody?: Body;
  responses?: Record<string, Body>;
}

export interface OpenApi {
  info: { title: string; version: string; description?: string };
  servers?: { url: string }[];
  paths: Record<string, Record<string, Endpoint>>;
  components?: { schemas?: Record<string, Schema> };
}

export const OPENAPI_URL = '/api/v1/openapi.json';

export const schemaOf = (body: Body | undefined): Schema | undefined =>
  Object.values(body?.content ?? {})[0]?.schema;

export const resolve = (api: OpenApi, schema: Schema): Schema =>
  api.components?.schemas?.[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;

export function typeName(api: OpenApi, given: Schema): string {
  const schema = resolve(api, given);
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return [...new Set(options.map((option) => typeName(api, option)))].join(' | ');
  if (schema.items) return `list of ${typeName(api, schema.items)}`;
  return [schema.type ?? 'any'].flat().join(' | ');
}

/** The objects that a value may be, or be a list of. */
export function objectsIn(api: OpenApi, given: Schema): Schema[] {
  const schema = resolve(api, given);
  if (schema.properties) return [schema];
  return (schema.anyOf ?? schema.oneOf ?? (schema.items ? [schema.items] : [])).flatMap((inner) =>
    objectsIn(api, inner),
  );
}
