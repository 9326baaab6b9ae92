import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

// Builds the three things that ship: the `wiki` command, `@wiki/stdio` and `@wiki/core`.
// With arguments, builds only those of: core, site, commands.

const run = (command: string) => execSync(command, { stdio: 'inherit' });
const empty = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** Each is read from beside the module that applies it. */
const migrationFolders = (source: string) =>
  readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('-migrations'),
  );

function buildCore(): void {
  empty('packages/core/dist');
  run('tsc -p packages/core/tsconfig.build.json');
  for (const folder of migrationFolders('packages/core/src')) {
    cpSync(join('packages/core/src', folder), join('packages/core/dist', folder), {
      recursive: true,
    });
  }
}

/** Bundled, a command starts in half the time. Only what has native or WebAssembly files stays outside. */
async function bundle(packageFolder: string, bin: string, entry: string): Promise<void> {
  const outdir = join(packageFolder, 'dist');
  const { dependencies } = JSON.parse(readFileSync(join(packageFolder, 'package.json'), 'utf8'));
  empty(outdir);
  await build({
    entryPoints: { [bin]: entry },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    conditions: ['@wiki/source', 'module'],
    external: Object.keys(dependencies),
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
  for (const source of readdirSync('packages').map((name) => join('packages', name, 'src'))) {
    for (const folder of migrationFolders(source))
      cpSync(join(source, folder), join(outdir, basename(folder)), { recursive: true });
  }
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['core', 'site', 'commands'];
if (parts.includes('core')) buildCore();
if (parts.includes('site') && existsSync('apps/web')) run('pnpm --filter @wiki/web build');
if (parts.includes('commands')) {
  await bundle('.', 'wiki', 'apps/cli/src/main.ts');
  await bundle('apps/stdio', 'wiki-mcp', 'apps/stdio/src/main.ts');
}
if (existsSync('apps/web/dist')) cpSync('apps/web/dist', 'dist/site', { recursive: true });
