import { type Case, timed } from '../cases/case.ts';
import { type Fixture, openFixture } from '../cases/fixture.ts';
import { corpusOf } from '../corpus/corpus.ts';
import { times } from '../corpus/random.ts';
import { type Door, mcpDoor, restDoor } from '../product/doors.ts';
import { overHttp } from '../product/mcp.ts';
import { emptyStore, importCorpus } from '../product/store.ts';
import { type Cell, progress, type Suite } from '../report.ts';
import { percentile } from '../timing.ts';

const CLIENTS = 64;

const mix = (percentages: [number, Case][]) =>
  percentages.flatMap(([percent, test]) => times(percent, () => test));

const READS = mix([
  [55, timed('getPage', '', (f) => ({ path: f.page() }))],
  [10, timed('search', '', (f) => ({ query: f.keywords() }))],
  [10, timed('search', '', (f) => ({ query: f.question() }))],
  [5, timed('tree', '', (f) => ({ path: f.folder(), limit: 50 }))],
  [5, timed('listRevisions', '', (f) => ({ path: f.page() }))],
  [5, timed('listChanges', '', () => ({ order: 'newest' as const, limit: 20 }))],
]);
const WRITES = mix([
  [8, timed('updatePage', '', (f) => ({ path: f.page(), append: f.line() }))],
  [2, timed('createPage', '', (f) => ({ path: f.path(), content: f.text() }))],
]);
const CALLS = [...READS, ...WRITES];

/** Each client sends its next call as soon as the last is answered. */
async function drive(fixture: Fixture, clients: Door[], seconds: number) {
  const reads: number[] = [];
  const writes: number[] = [];
  const errors: string[] = [];
  const started = performance.now();

  async function work(door: Door): Promise<void> {
    while (performance.now() - started < seconds * 1000) {
      const test = fixture.random.pick(CALLS);
      const send = door(test.operation);
      if (!send) throw new Error(`This door does not offer ${test.operation}.`);
      const input = await test.input(fixture);
      const sent = performance.now();
      await send(input).then(
        () => (WRITES.includes(test) ? writes : reads).push(performance.now() - sent),
        (error) => errors.push(String(error)),
      );
    }
  }

  await Promise.all(clients.map(work));
  const perSecond = ((reads.length + writes.length) * 1000) / (performance.now() - started);
  return { reads, writes, errors, perSecond };
}

export const load: Suite = async function* (options) {
  const corpus = corpusOf(options.corpus, options.pages?.at(-1));
  const store = await emptyStore(options['database-url']);
  await importCorpus(store, corpus);
  const fixture = await openFixture(store, corpus);
  const connectors = {
    REST: async () => restDoor(fixture.call),
    'HTTP MCP': async () => mcpDoor(await overHttp(fixture.url)),
  };

  const rows: Cell[][] = [];
  const failures = new Set<string>();
  for (const [name, connect] of Object.entries(connectors)) {
    if (!options.only.test(name)) continue;
    progress(`${CLIENTS} clients over ${name}`);
    const clients = await Promise.all(times(CLIENTS, connect));
    const { reads, writes, errors, perSecond } = await drive(fixture, clients, options.seconds);
    const latencies = [reads, writes].flatMap((ms) => [percentile(ms, 0.5), percentile(ms, 0.99)]);
    const answered = [...reads, ...writes];
    rows.push([
      name,
      answered.length,
      errors.length,
      perSecond,
      percentile(answered, 0.99),
      ...latencies,
    ]);
    for (const error of errors.slice(0, 3)) failures.add(error);
  }

  const { revisions, problems } = await fixture.call('verify', {});
  yield {
    title: `${CLIENTS} clients, ${READS.length}% reads, ${options.seconds} s on ${corpus.name}, ${store.kind}: ms`,
    columns: [
      'Door',
      'Answered',
      'Errors',
      'Calls a second',
      'p99',
      'Read p50',
      'Read p99',
      'Write p50',
      'Write p99',
    ],
    rows,
    notes: [`Afterwards, verify found ${problems.length} problems in ${revisions} revisions.`],
  };
  if (failures.size + problems.length > 0) throw new Error([...failures, ...problems].join('\n'));
};
