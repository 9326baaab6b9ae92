import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp } from './cleanup.ts';
import { readOptions } from './options.ts';
import { BUILT_COMMAND } from './product/store.ts';
import { formatTable, hardware, type Suite, type Table } from './report.ts';
import { growth } from './suites/growth.ts';
import { load } from './suites/load.ts';
import { operations } from './suites/operations.ts';
import { peers } from './suites/peers.ts';

const SUITES = new Map<string, Suite>(Object.entries({ operations, peers, growth, load }));

/** Files beside this one that take arguments of their own. */
const SCRIPTS = ['retrieval', 'markdown-examples', 'site', 'anchors', 'anchors-timing'];

const USAGE = `pnpm bench [${[...SUITES.keys()].join('|')}] [OPTIONS]
pnpm bench ${SCRIPTS.join('|')} [ARGUMENTS]
docs/benchmarks.md describes the suites and their options.`;

async function runSuite(name: string, suite: Suite, args: string[]): Promise<void> {
  const options = readOptions(args);
  if (!existsSync(BUILT_COMMAND)) throw new Error('Nothing is built yet. Run pnpm build first.');
  const results = { suite: name, hardware: hardware(), tables: [] as Table[] };
  console.log(`## ${name}\n\n${results.hardware}\n`);
  for await (const table of suite(options)) {
    if (table.rows.length === 0) continue;
    console.log(formatTable(table));
    results.tables.push(table);
    if (options.json) writeFileSync(options.json, JSON.stringify(results, null, 2));
  }
  if (results.tables.length === 0) throw new Error('No row of this suite matches --only.');
}

const args = process.argv.slice(2);
const name = (/^[a-z]/.test(args[0] ?? '') && args.shift()) || 'operations';
const suite = SUITES.get(name);

if (SCRIPTS.includes(name)) {
  const script = join(import.meta.dirname, `${name}.ts`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, script, ...args], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
} else if (!suite || args.includes('--help')) {
  console.log(USAGE);
  process.exitCode = suite ? 0 : 2;
} else {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => cleanUp().then(() => process.exit(1)));
  }
  try {
    await runSuite(name, suite, args);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  } finally {
    await cleanUp();
  }
}
