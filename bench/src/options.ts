import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';

const count = z.coerce.number<string>().int().min(1);

/** pnpm runs scripts at the root, and says where the command was typed. */
const typedPath = z.string().transform((path) => resolve(process.env.INIT_CWD ?? '', path));

const optionsSchema = z.object({
  corpus: typedPath.optional(),
  pages: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(count))
    .optional(),
  revisions: count.default(10_000),
  samples: count.optional(),
  seconds: count.default(20),
  only: z
    .string()
    .default('')
    .transform((pattern) => new RegExp(pattern, 'i')),
  'database-url': z.url().optional(),
  cache: typedPath.default(join(homedir(), '.cache', 'wiki-bench')),
  json: typedPath.optional(),
  quick: z.boolean().default(false),
});

export type Options = z.output<typeof optionsSchema>;

export function readOptions(args: string[]): Options {
  const flags = Object.keys(optionsSchema.shape).map(
    (name) => [name, { type: name === 'quick' ? 'boolean' : 'string' }] as const,
  );
  const result = optionsSchema.safeParse(
    parseArgs({ args, options: Object.fromEntries(flags) }).values,
  );
  if (result.success) return result.data;
  throw new Error(z.prettifyError(result.error));
}
