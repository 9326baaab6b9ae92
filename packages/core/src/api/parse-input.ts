import * as z from 'zod';
import { WikiError } from './errors.ts';

/**
 * Validates a call's arguments. Query strings, shells and MCP clients all send numbers, booleans
 * and lists as text, and absent values as null, so those are read as what the schema asks for.
 */
export function parseInput<Schema extends z.ZodObject>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(conform(schema, input ?? {}), { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  const pastLimit = issues.some((issue) => issue.code === 'too_big' && issue.origin !== 'number');
  const problems = issues.slice(0, 5).map((issue) => describe(issue, schema));
  throw new WikiError(pastLimit ? 'TOO_LARGE' : 'VALIDATION', problems.join(' '));
}

function describe(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const name = issue.path.join('.');
  if (issue.code === 'unrecognized_keys' && name === '') {
    const known = Object.keys(schema.shape).join(', ') || 'none';
    return `Unknown argument ${issue.keys.join(', ').slice(0, 200)}. The arguments are: ${known}.`;
  }
  if (issue.code === 'invalid_type' && issue.input === undefined) return `${name} is required.`;
  return `${name || 'The arguments'}: ${issue.message.slice(0, 300)}.`;
}

function conform(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return conform(schema.unwrap(), value);
  }
  const read = typeof value === 'string' ? readText(schema, value) : value;
  if (schema instanceof z.ZodArray && Array.isArray(read)) {
    return read.map((item) => conform(schema.element, item));
  }
  if (schema instanceof z.ZodDiscriminatedUnion && isRecord(read)) {
    const tag = schema.def.discriminator;
    const tagged = (option: unknown) =>
      option instanceof z.ZodObject && option.shape[tag].safeParse(read[tag]).success;
    return conform(schema.options.find(tagged), read);
  }
  if (schema instanceof z.ZodObject && isRecord(read)) {
    const given = Object.entries(read).filter(
      ([key, item]) => !isAbsent(schema.shape[key], key, item),
    );
    return Object.fromEntries(given.map(([key, item]) => [key, conform(schema.shape[key], item)]));
  }
  return read;
}

/** Arguments for which the empty text is a value. */
const MAY_BE_EMPTY = ['content', 'append', 'prefix'];

/** Some models fill in every optional argument, with null or with the empty text. */
function isAbsent(schema: z.ZodType | undefined, name: string, value: unknown): boolean {
  if (value === '')
    return !MAY_BE_EMPTY.includes(name) && schema?.safeParse(undefined).success === true;
  return value === null || value === undefined;
}

function readText(schema: z.core.$ZodType | undefined, text: string): unknown {
  if (schema instanceof z.ZodNumber) return text.trim() === '' ? text : Number(text);
  if (schema instanceof z.ZodBoolean) return z.stringbool().safeParse(text).data ?? text;
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord) return readJson(text);
  if (!(schema instanceof z.ZodArray)) return text;
  const json = readJson(text);
  if (Array.isArray(json)) return json;
  if (isRecord(json)) return [json];
  return text.split(',').flatMap((item) => item.trim() || []);
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
