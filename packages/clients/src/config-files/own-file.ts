import type * as z from 'zod';
import { inspectConfig, rewriteConfig, unreadable } from './config-file.ts';
import { jsonAt } from './json-edits.ts';

// Small JSON files in which wiki notes what it has set up or started.

export const readOwnFile = <T>(file: string, schema: z.ZodType<T>): T | undefined =>
  inspectConfig(file, (text) => {
    const { data, success } = schema.optional().safeParse(jsonAt(text ?? '', []));
    if (!success) throw unreadable('It is not as wiki wrote it, and may be deleted');
    return data;
  });

export const writeOwnFile = (file: string, value: object): Promise<void> =>
  rewriteConfig(file, () => `${JSON.stringify(value, null, 2)}\n`);
