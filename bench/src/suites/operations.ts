import { type Case, samplerOf } from '../cases/case.ts';
import { COMMAND_CASES } from '../cases/commands.ts';
import { type Fixture, openFixture } from '../cases/fixture.ts';
import { CASES } from '../cases/index.ts';
import { cleanUp } from '../cleanup.ts';
import { type Corpus, corpusOf } from '../corpus/corpus.ts';
import type { Options } from '../options.ts';
import { cliDoor, type Door, libraryDoor, mcpDoor, restDoor } from '../product/doors.ts';
import { overHttp, overStdio } from '../product/mcp.ts';
import { withArgs } from '../product/processes.ts';
import { emptyStore, importCorpus } from '../product/store.ts';
import { type Cell, progress, type Suite, type Table } from '../report.ts';
import { repeat } from '../timing.ts';

const tenth = (samples: number) => Math.ceil(samples / 10);

function samplesOf({ size }: Case, samples: number): number {
  if (size === 'whole store') return 1;
  return size === 'large' ? tenth(samples) : samples;
}

async function lastingDoors({ store, url, call }: Fixture): Promise<Door[]> {
  return [
    await libraryDoor(store),
    mcpDoor(await overStdio(withArgs(store.wiki, 'stdio'))),
    mcpDoor(await overHttp(url)),
    restDoor(call),
  ];
}

async function measure(corpus: Corpus, options: Options): Promise<Table> {
  const { only, samples = 30 } = options;
  const store = await emptyStore(options['database-url']);
  const imported = await importCorpus(store, corpus);
  const fixture = await openFixture(store, corpus);
  const doors = await lastingDoors(fixture);
  const rows: Cell[][] = [];

  for (const { name, sample } of COMMAND_CASES.filter(({ name }) => only.test(name))) {
    const timing = await repeat(() => sample(fixture), tenth(samples), 1);
    rows.push([name, ...doors.map(() => undefined), timing]);
  }
  for (const test of CASES.filter(({ name }) => only.test(name))) {
    progress(test.name);
    const count = samplesOf(test, samples);
    const row: Cell[] = [test.name];
    for (const door of doors) {
      const sampler = samplerOf(test, fixture, door);
      row.push(sampler && (await repeat(sampler, count, test.size ? 0 : tenth(count))));
    }
    const command = test.cli === false ? undefined : samplerOf(test, fixture, cliDoor(store));
    rows.push([...row, command && (await repeat(command, Math.ceil(count / 15), 0))]);
  }

  return {
    title: `${corpus.name}, ${store.kind}: p50 / p95 ms`,
    columns: ['Case', 'Library', 'Stdio', 'HTTP MCP', 'REST', 'CLI'],
    rows,
    notes: [`The import took ${imported.seconds.toFixed(1)} s. A lone figure is a single sample.`],
  };
}

export const operations: Suite = async function* (options) {
  for (const pages of options.corpus ? [undefined] : (options.pages ?? [1000, 10_000])) {
    yield await measure(corpusOf(options.corpus, pages), options);
    await cleanUp();
  }
};
