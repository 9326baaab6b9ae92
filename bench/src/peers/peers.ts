import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../cleanup.ts';
import { type Corpus, readPage } from '../corpus/corpus.ts';
import type { Options } from '../options.ts';
import { overStdio } from '../product/mcp.ts';
import type { Program } from '../product/processes.ts';
import { progress } from '../report.ts';
import { installPeer, nodeOfAtLeast22 } from './install.ts';

// Each runs with its defaults, under which none uses the network: the search peer fetches a model
// only if a .ai-devkit.json in its working directory asks for one.

export interface Peer {
  name: string;
  program: Program;
}

function peer(cache: string, name: string, version: string, [file = '', ...args]: string[]): Peer {
  const home = temporaryFolder();
  const script = installPeer(cache, name, version, file);
  return {
    name: `${name} ${version}`,
    program: { command: process.execPath, args: [script, ...args], cwd: home, env: { HOME: home } },
  };
}

export function setUpPeers(corpus: Corpus, cache: string) {
  const vault = temporaryFolder();
  for (const path of corpus.paths) {
    mkdirSync(join(vault, path, '..'), { recursive: true });
    writeFileSync(join(vault, `${path}.md`), readPage(corpus, path));
  }
  mkdirSync(join(vault, '.obsidian'));
  const writer = peer(cache, 'obsidian-mcp', '2.0.1', [
    'dist/main.js',
    'serve',
    '--vault',
    `v=${vault}`,
  ]);
  writer.program.command = nodeOfAtLeast22(cache);
  return {
    vault,
    searcher: peer(cache, '@ai-devkit/memory', '0.20.1', ['dist/index.js']),
    reader: peer(cache, '@bitbonsai/mcpvault', '0.16.0', ['dist/server.js', vault]),
    writer,
  };
}

interface Load {
  seconds: number;
  items: number;
  stored: number;
  reused?: true;
}

/** The search peer takes at most 5,000 characters an item, so a long page becomes several. */
const itemsOf = (corpus: Corpus, path: string) => readPage(corpus, path).match(/.{1,5000}/gs) ?? [];

/** One call an item, which is its only way in. It refuses items that are very short or repeated. */
async function store(searcher: Peer, corpus: Corpus): Promise<Load> {
  progress(`loading ${searcher.name}`);
  const started = performance.now();
  const connection = await overStdio(searcher.program);
  const counts = { items: 0, stored: 0 };
  for (const path of corpus.paths) {
    for (const content of itemsOf(corpus, path)) {
      const title = `Item ${++counts.items}: ${path}`.padEnd(10, '.').slice(0, 100);
      await connection.call('memory_storeKnowledge', { title, content }).then(
        () => counts.stored++,
        (error) => /DUPLICATE|VALIDATION/.test(error.message) || Promise.reject(error),
      );
    }
  }
  const seconds = (performance.now() - started) / 1000;
  await connection.close();
  return { seconds, ...counts };
}

/** Fills the search peer. With `--quick`, an earlier run's database and time are used again. */
export async function loadSearcher(
  searcher: Peer,
  corpus: Corpus,
  options: Options,
): Promise<Load> {
  const key = createHash('sha256').update([searcher.name, corpus.name, ...corpus.paths].join());
  const kept = join(options.cache, `load-${key.digest('hex').slice(0, 12)}`);
  const record = join(kept, 'load.json');
  if (options.quick && existsSync(record)) {
    cpSync(kept, searcher.program.cwd, { recursive: true });
    return { ...JSON.parse(readFileSync(record, 'utf8')), reused: true };
  }
  const load = await store(searcher, corpus);
  rmSync(kept, { recursive: true, force: true });
  cpSync(searcher.program.cwd, kept, { recursive: true });
  writeFileSync(record, JSON.stringify(load));
  return load;
}
