import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onCleanup, temporaryFolder } from '../cleanup.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { progress } from '../report.ts';
import { type Program, runMeasured, start, withArgs } from './processes.ts';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const BUILT_COMMAND = join(ROOT, 'dist/wiki.js');

/** The name of the folder where the command runs, and so of its repository. */
export const REPO = 'project';

export interface Store {
  kind: 'SQLite' | 'PostgreSQL';
  dataDir: string;
  /** The `wiki` command, set to this store. */
  wiki: Program;
}

/** A database of its own on the given server, so that nothing already there is touched. */
async function temporaryDatabase(serverUrl: string): Promise<string> {
  const { default: pg } = await import('pg');
  const name = `wiki_bench_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  onCleanup(() => client.end());
  await client.query(`CREATE DATABASE ${name}`);
  onCleanup(() => client.query(`DROP DATABASE ${name} WITH (FORCE)`));
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

export async function emptyStore(serverUrl?: string, script = BUILT_COMMAND): Promise<Store> {
  const home = temporaryFolder();
  const dataDir = join(home, 'data');
  const cwd = join(home, REPO);
  mkdirSync(cwd);
  const env = {
    HOME: home,
    WIKI_DATA: dataDir,
    WIKI_REMOTE_SOURCES: 'off',
    ...(serverUrl && { WIKI_DATABASE_URL: await temporaryDatabase(serverUrl) }),
  };
  return {
    kind: serverUrl ? 'PostgreSQL' : 'SQLite',
    dataDir,
    wiki: { command: process.execPath, args: [script], cwd, env },
  };
}

export function importCorpus(store: Store, corpus: Corpus) {
  progress(`importing ${corpus.name}`);
  return runMeasured(withArgs(store.wiki, 'import', corpus.folder, '--author', 'importer'));
}

/** Starts `wiki serve` on a free loopback port, and gives its URL. */
export async function serve(store: Store): Promise<string> {
  const child = start(withArgs(store.wiki, 'serve', '--addr', '127.0.0.1:0'));
  const closed = once(child, 'close');
  onCleanup(() => child.kill() && closed);
  let lastLogged = '';
  child.stderr.on('data', (chunk) => {
    lastLogged = chunk;
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /wiki is at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  await closed;
  throw new Error(`wiki serve did not start: ${lastLogged}`);
}
