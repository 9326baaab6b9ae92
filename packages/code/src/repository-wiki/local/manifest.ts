import { posix } from 'node:path';
import * as z from 'zod';

/** What a package's manifest says that helps to describe it and to resolve imports of it. */
export interface Manifest {
  name: string;
  description?: string | undefined;
  /** For each subpath that a package.json exports, the files that it may stand for. */
  exports?: Record<string, string[]>;
}

const optionalText = z.string().optional().catch(undefined);
const packageSchema = z.object({
  name: z.string(),
  description: optionalText,
  main: optionalText,
  exports: z.unknown().optional(),
});

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

function packageManifest(text: string): Manifest | undefined {
  try {
    const { name, description, main, exports } = packageSchema.parse(JSON.parse(text));
    const subpaths = Object.entries(exports ?? {}).filter(([key]) => key.startsWith('.'));
    const entries = subpaths.length > 0 ? subpaths : [['.', exports ?? main] as const];
    return {
      name,
      description,
      exports: Object.fromEntries(entries.map(([key, value]) => [key, stringsIn(value)])),
    };
  } catch {
    // A template or a fixture: still text to search, but no package.
    return undefined;
  }
}

export function readManifest(path: string, text: string): Manifest | undefined {
  const file = posix.basename(path);
  if (file === 'package.json' || file === 'composer.json') return packageManifest(text);
  if (file === 'go.mod') {
    const name = /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
    return name ? { name } : undefined;
  }
  if (file !== 'Cargo.toml' && file !== 'pyproject.toml') return undefined;
  const table =
    /^\[(?:package|project|tool\.poetry)\]([\s\S]*?)(?=^\[|(?![\s\S]))/m.exec(text)?.[1] ?? '';
  const value = (key: string) =>
    new RegExp(`^${key}\\s*=\\s*("{3}|["'])([^]+?)\\1`, 'm')
      .exec(table)?.[2]
      ?.replace(/\s+/g, ' ')
      .trim();
  const name = value('name');
  return name ? { name, description: value('description') } : undefined;
}
