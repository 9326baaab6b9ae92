import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, test, vi } from 'vitest';
import {
  cleanEnv,
  connectClient,
  ROOT,
  rest,
  run,
  startServing,
  temporaryFolder,
} from '../harness.ts';

// Installing compiles SQLite where no binary can be downloaded.
vi.setConfig({ testTimeout: 900_000 });

/** What `npm run` hands down would carry this checkout's settings into the other project. */
const env = Object.fromEntries(
  ['npm_config_ignore_scripts', 'npm_config_local_prefix'].map((name) => [name, undefined]),
);

async function succeed(cwd, file, ...args) {
  const result = await run(file, args, { cwd, env });
  expect(result.status, result.stdout + result.stderr).toBe(0);
  return result.stdout;
}

async function pack(folder) {
  const destination = temporaryFolder();
  const printed = await succeed(
    join(ROOT, folder),
    'npm',
    'pack',
    '--ignore-scripts',
    '--pack-destination',
    destination,
  );
  return join(destination, printed.trim().split('\n').at(-1));
}

async function projectWith(...specs) {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await succeed(project, 'npm', 'install', '--no-audit', '--no-fund', ...specs);
  return project;
}

/** The root package's tests show that SQLite builds on install; these borrow the checkout's binary. */
async function projectWithBuiltSqlite(...specs) {
  const project = await projectWith('--ignore-scripts', ...specs);
  const binary = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  cpSync(join(ROOT, binary), join(project, binary));
  return project;
}

test.each([
  ['a tarball', () => pack('.')],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
])('wiki, installed from %s, serves the site and REST', async (_, source) => {
  const project = await projectWith(await source());
  const { url } = await startServing(join(project, 'node_modules/.bin/wiki'), [
    'serve',
    '--addr',
    ':0',
    '--data',
    temporaryFolder(),
  ]);
  await rest(url)('POST /pages', { path: 'a', content: 'installed' });
  expect((await rest(url)('GET /search?q=install')).body.items).toHaveLength(1);
  const script = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(url)).text())[1];
  expect((await fetch(url + script)).status).toBe(200);
});

test('@wiki/stdio, installed from a tarball, serves an agent', async () => {
  const project = await projectWithBuiltSqlite(await pack('apps/stdio'));
  const command = join(project, 'node_modules/.bin/wiki-mcp');
  const { text } = await connectClient(
    new StdioClientTransport({ command, args: ['--data', temporaryFolder()], env: cleanEnv() }),
  );
  expect(await text('wiki_create_page', { path: 'a', content: 'x' })).toMatch(/^a@1 created/);
});

test("@wiki/core, installed from a tarball, runs the docs' program with its types", async () => {
  const project = await projectWithBuiltSqlite(await pack('packages/core'), '@types/node@20');
  const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  const [program, printed] = ['ts', 'text'].map(
    (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual)[1],
  );
  const misuse =
    "// @ts-expect-error A page needs content.\nexport const wrong = () => wiki.createPage({ path: 'a' });\n";
  writeFileSync(join(project, 'main.ts'), program + misuse);
  await succeed(
    project,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    '--types',
    'node',
    'main.ts',
  );
  expect(await succeed(project, process.execPath, 'main.js')).toBe(printed);
});
