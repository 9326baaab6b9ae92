import { execSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleCommand } from './bundle.ts';

// Builds everything that ships, or with arguments only those parts.

const run = (command: string) => execSync(command, { stdio: 'inherit' });
const copy = (from: string, to: string) => cpSync(from, to, { recursive: true });

/** Each is read from beside the module that applies it. */
const migrationsIn = (source: string) =>
  readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('-migrations'),
  );

async function buildCommand(packageFolder: string, entry: string): Promise<void> {
  await bundleCommand(packageFolder, entry);
  for (const source of readdirSync('packages').map((name) => join('packages', name, 'src'))) {
    for (const folder of migrationsIn(source))
      copy(join(source, folder), join(packageFolder, 'dist', basename(folder)));
  }
}

const parts: Record<string, () => unknown> = {
  core() {
    const [source, dist] = ['packages/core/src', 'packages/core/dist'];
    rmSync(dist, { recursive: true, force: true });
    run('tsc -p packages/core/tsconfig.build.json');
    for (const folder of migrationsIn(source)) copy(join(source, folder), join(dist, folder));
  },
  site: () => run('pnpm --filter @wiki/web build --logLevel warn'),
  discord: () => run('pnpm --filter @wiki/discord build'),
  async commands() {
    await buildCommand('.', 'apps/cli/src/main.ts');
    await buildCommand('apps/stdio', 'apps/stdio/src/main.ts');
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
  const part = parts[name];
  if (!part) throw new Error(`The parts are ${Object.keys(parts).join(', ')}, not ${name}.`);
  await part();
}
if (existsSync('apps/web/dist')) copy('apps/web/dist', 'dist/site');
