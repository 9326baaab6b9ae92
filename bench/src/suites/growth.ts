import { join } from 'node:path';
import { type Case, samplerOf, timed } from '../cases/case.ts';
import { COMMAND_CASES } from '../cases/commands.ts';
import { type Fixture, openFixture } from '../cases/fixture.ts';
import { CASES } from '../cases/index.ts';
import { temporaryFolder } from '../cleanup.ts';
import { generateCorpus } from '../corpus/corpus.ts';
import { AREA_PAGES, areaOf } from '../corpus/generate.ts';
import type { Options } from '../options.ts';
import { mcpDoor, restDoor } from '../product/doors.ts';
import { overStdio } from '../product/mcp.ts';
import { runMeasured, withArgs } from '../product/processes.ts';
import { emptyStore, importCorpus } from '../product/store.ts';
import { type Cell, progress, type Suite, type Table, verdict } from '../report.ts';
import { elapsed, interleave, type Sampler } from '../timing.ts';
import { stalls } from './stalls.ts';

const FLAT = 1.5;
const FEW_REVISIONS = 10;
const BULK_MEGABYTES = 500;
const MOVE_SECONDS = 2;

async function openSide(pages: number, options: Options) {
  const corpus = generateCorpus(pages);
  const store = await emptyStore(options['database-url']);
  const imported = await importCorpus(store, corpus);
  const fixture = await openFixture(store, corpus);
  const stdio = mcpDoor(await overStdio(withArgs(store.wiki, 'stdio')));

  function sampler(test: Case): Sampler {
    const found =
      samplerOf(test, fixture, stdio) ?? samplerOf(test, fixture, restDoor(fixture.call));
    if (!found) throw new Error(`No door offers ${test.operation}.`);
    return found;
  }

  return { pages, label: pages.toLocaleString('en'), imported, fixture, sampler };
}

type Side = Awaited<ReturnType<typeof openSide>>;

async function compare(name: string, samplers: [Sampler, Sampler], samples: number, limit = FLAT) {
  progress(name);
  const [small, large] = await interleave(samplers, samples, Math.ceil(samples / 10));
  return [name, small, large, large.p50 / small.p50, verdict(large.p50 / small.p50, limit)];
}

async function byPages(small: Side, large: Side, { only, samples = 60 }: Options): Promise<Table> {
  const rows: Cell[][] = [];
  for (const test of CASES.filter(({ name, growth }) => growth && only.test(name))) {
    rows.push(
      await compare(test.name, [small.sampler(test), large.sampler(test)], samples, test.growth),
    );
  }
  for (const { name, sample } of COMMAND_CASES.filter(({ name }) => only.test(name))) {
    const starts = Math.ceil(samples / 12);
    rows.push(
      await compare(name, [() => sample(small.fixture), () => sample(large.fixture)], starts),
    );
  }
  return {
    title: `More pages, ${small.fixture.store.kind}: p50 / p95 ms`,
    columns: ['Case', small.label, large.label, 'Ratio of p50', 'Target'],
    rows,
  };
}

const historyCases = (path: string, revisions: number) => [
  timed('getPage', 'long history', () => ({ path })),
  timed('getPage', 'old revision', (f) => ({ path, rev: f.random.between(1, revisions) })),
  timed('getPage', 'at a date', () => ({ path, at: new Date().toJSON() })),
  timed('listRevisions', `${FEW_REVISIONS}`, () => ({ path, limit: FEW_REVISIONS })),
  timed('diff', 'last change', () => ({ path })),
];

async function byRevisions({ fixture, sampler }: Side, options: Options): Promise<Table> {
  const { only, revisions, samples = 60 } = options;
  const rows: Cell[][] = [];
  if (only.test('history')) {
    progress(`writing ${revisions} revisions`);
    const long = await fixture.history(revisions);
    const many = historyCases(long, revisions);
    const few = historyCases(await fixture.history(FEW_REVISIONS), FEW_REVISIONS);
    // Writing lengthens a history, so each write to a short one gets a new page.
    const write = (page: (f: Fixture) => Promise<string>) =>
      timed('updatePage', 'one line', async (f) => {
        const { path, rev, content } = await f.call('getPage', { path: await page(f) });
        return { path, base_rev: rev, content: content.replace(/.*\n/, f.line()) };
      });
    few.push(write((f) => f.history(FEW_REVISIONS)));
    many.push(write((f) => f.history(FEW_REVISIONS).then(() => long)));
    for (const [index, test] of few.entries()) {
      const other = many[index];
      if (other) rows.push(await compare(test.name, [sampler(test), sampler(other)], samples));
    }
  }
  return {
    title: 'More revisions of one page: p50 / p95 ms',
    columns: ['Case', `${FEW_REVISIONS}`, revisions.toLocaleString('en'), 'Ratio of p50', 'Target'],
    rows,
  };
}

async function bulk(small: Side, large: Side, { only }: Options): Promise<Table> {
  const command = (side: Side, ...args: string[]) =>
    runMeasured(withArgs(side.fixture.store.wiki, ...args));
  const jobs = {
    import: async (side: Side) => side.imported,
    export: (side: Side) => command(side, 'export', temporaryFolder()),
    verify: (side: Side) => command(side, 'verify'),
    backup: (side: Side) => command(side, 'backup', join(temporaryFolder(), 'copy')),
    reindex: (side: Side) => command(side, 'reindex'),
  };
  const rows: Cell[][] = [];
  for (const [name, job] of Object.entries(jobs).filter(([name]) => only.test(name))) {
    progress(name);
    const [few, many] = [await job(small), await job(large)];
    const perPage = many.seconds / large.pages / (few.seconds / small.pages);
    const memory = [few.megabytes, many.megabytes, verdict(many.megabytes, BULK_MEGABYTES)];
    rows.push([name, few.seconds, many.seconds, perPage, ...memory]);
  }
  const bothIn = (unit: string) => [`${small.label}: ${unit}`, `${large.label}: ${unit}`];
  return {
    title: 'Commands over the whole store',
    columns: ['Command', ...bothIn('s'), 'Ratio of time a page', ...bothIn('peak MB'), 'Target'],
    rows,
  };
}

async function move(sides: Side[], { only }: Options): Promise<Table> {
  const rows: Cell[][] = [];
  for (const { pages, label, fixture } of only.test('move a subtree') ? sides : []) {
    // From the middle, so that links lead into it, out of it and within it.
    const input = { from: areaOf(pages / 2), to: 'moved/elsewhere' };
    let counts: number[] = [];
    const ms = await elapsed(async () => {
      const { moved, relinked } = await fixture.call('movePage', input);
      counts = [moved.length, relinked.length];
    });
    rows.push([label, ...counts, ms / 1000, verdict(ms / 1000, MOVE_SECONDS)]);
  }
  return {
    title: `Move a subtree of up to ${AREA_PAGES.toLocaleString('en')} pages`,
    columns: ['Store', 'Pages moved', 'Pages relinked', 's', 'Target'],
    rows,
  };
}

export const growth: Suite = async function* (options) {
  const [fewer, more, ...others] = options.pages ?? [10_000, 100_000];
  if (options.corpus || !fewer || !more || others.length > 0) {
    throw new Error('growth generates its own pages: give two sizes in --pages, and no --corpus.');
  }
  const small = await openSide(fewer, options);
  const large = await openSide(more, options);
  yield await byPages(small, large, options);
  yield await bulk(small, large, options);
  yield await byRevisions(small, options);
  yield await stalls(small.fixture, Math.min(fewer, 2000), options);
  yield await move([small, large], options);
};
