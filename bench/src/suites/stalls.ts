import { type Fixture, shared } from '../cases/fixture.ts';
import { temporaryFolder } from '../cleanup.ts';
import { generateCorpus } from '../corpus/corpus.ts';
import type { Options } from '../options.ts';
import { run, withArgs } from '../product/processes.ts';
import { type Cell, progress, type Table, verdict } from '../report.ts';
import { elapsed, percentile } from '../timing.ts';

const STALL_MS = 100;

const largePage = shared((f) => f.rewritten(4_000_000, 4));

/** One client reads without pause while another has the same server do something long. */
export async function stalls(f: Fixture, importedPages: number, { only }: Options): Promise<Table> {
  const jobs = {
    'stall: diff of 4 MB': async () => ['diff', await largePage(f), '--from', '1'],
    'stall: blame of 4 MB': async () => ['blame', await largePage(f)],
    [`stall: import of ${importedPages.toLocaleString('en')} pages`]: async () => {
      return ['import', generateCorpus(importedPages).folder, '--into', f.path()];
    },
  };
  // In a process of its own, so that handling its large answer cannot delay the reader.
  const remote = { ...f.store.wiki, env: { HOME: temporaryFolder(), WIKI_URL: f.url } };

  const rows: Cell[][] = [];
  for (const [name, prepare] of Object.entries(jobs).filter(([name]) => only.test(name))) {
    progress(name);
    const program = withArgs(remote, ...(await prepare()));
    const reads: number[] = [];
    let working = true;
    const read = async () => {
      while (working) reads.push(await elapsed(() => f.call('getPage', { path: f.page() })));
    };
    const work = elapsed(() => run(program)).finally(() => {
      working = false;
    });
    const [ms] = await Promise.all([work, read()]);
    const worst = percentile(reads, 1);
    rows.push([name, ms, reads.length, percentile(reads, 0.5), worst, verdict(worst, STALL_MS)]);
  }
  return {
    title: "Another client's reads during long work: ms",
    columns: ['Work', 'It took', 'Reads', 'Read p50', 'Slowest read', 'Target'],
    rows,
  };
}
