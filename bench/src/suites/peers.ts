import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { corpusOf, readPage } from '../corpus/corpus.ts';
import { queriesFrom } from '../corpus/queries.ts';
import { seeded, times } from '../corpus/random.ts';
import { installProduct } from '../peers/install.ts';
import { loadSearcher, type Peer, setUpPeers } from '../peers/peers.ts';
import { type Connection, overStdio, timeStart } from '../product/mcp.ts';
import { withArgs } from '../product/processes.ts';
import { BUILT_COMMAND, emptyStore, importCorpus } from '../product/store.ts';
import { type Cell, progress, type Suite, verdict } from '../report.ts';
import { interleave, type Sampler, type Timing } from '../timing.ts';

/** A longer page would be cut by the wiki and sent whole by the peer. */
const WHOLE_PAGE_CHARACTERS = 18_000;
const LEAST_SHARE_FOUND = 0.8;
/** V8 gives back the memory of a burst only once a process has been quiet for a while. */
const IDLE_SECONDS = 30;

/** Times a tool on the inputs in turn, and keeps the answers to be checked afterwards. */
function calling<T>(
  connection: Connection,
  tool: string,
  inputs: T[],
  argumentsOf: (input: T) => Record<string, unknown>,
) {
  const calls = inputs.map(argumentsOf);
  const answers: string[] = [];
  const sample: Sampler = async (round) => {
    const started = performance.now();
    answers.push(await connection.call(tool, { ...calls[round] }));
    return performance.now() - started;
  };
  return { sample, answers };
}

function check(holds: boolean, failure: string): void {
  if (!holds) throw new Error(`The comparison is void: ${failure}.`);
}

export const peers: Suite = async function* (options) {
  const { only, cache, samples = 300 } = options;
  const warmUps = Math.ceil(samples / 10);
  const corpus = corpusOf(options.corpus, options.pages?.at(-1));
  const random = seeded(2);
  const queries = queriesFrom(corpus, random);
  const draw = <T>(make: (index: number) => T) => times(warmUps + samples, make);
  const shortPages = corpus.paths.filter(
    (path) => readPage(corpus, path).length < WHOLE_PAGE_CHARACTERS,
  );

  const { vault, searcher, reader, writer } = setUpPeers(corpus, cache);
  const script = options.quick ? BUILT_COMMAND : installProduct(cache);
  const store = await emptyStore(options['database-url'], script);
  const ours = withArgs(store.wiki, 'stdio');
  const imported = await importCorpus(store, corpus);
  const loaded = await loadSearcher(searcher, corpus, options);

  const rows: Cell[][] = [];
  const notes = [
    options.quick ? 'Quick run: the wiki ran from dist/.' : 'The wiki ran from its packed tarball.',
    `${searcher.name} got the same text as ${loaded.items} items of up to 5,000 characters, and stored ${loaded.stored}${loaded.reused ? '. Its database and load time are reused from an earlier run' : ''}.`,
  ];
  const compare = (job: string, { name }: Peer, mine: number, theirs: number, target?: number) =>
    rows.push([job, name, mine, theirs, mine / theirs, target && verdict(mine / theirs, target)]);
  function comparePercentiles(
    job: string,
    peer: Peer,
    [mine, theirs]: [Timing, Timing],
    p95?: number,
  ) {
    compare(`${job} p50, ms`, peer, mine.p50, theirs.p50, 0.5);
    compare(`${job} p95, ms`, peer, mine.p95, theirs.p95, p95);
  }

  if (only.test('import'))
    compare('Indexed import, s', searcher, imported.seconds, loaded.seconds, 0.5);

  if (only.test('start')) {
    progress('start');
    const query = queries.keywords();
    const start = (ourCall?: string, theirCall?: string) =>
      interleave(
        [
          () => timeStart(ours, async (server) => ourCall && server.call(ourCall, { query })),
          () =>
            timeStart(
              searcher.program,
              async (server) => theirCall && server.call(theirCall, { query }),
            ),
        ],
        Math.ceil(samples / 20),
        1,
      );
    comparePercentiles('Start to `tools/list`', searcher, await start());
    const [mine, theirs] = await start('wiki_search', 'memory_searchKnowledge');
    compare('Start to first search p50, ms', searcher, mine.p50, theirs.p50);
  }

  const wiki = await overStdio(ours);
  const open = async (peer: Peer) => ({ ...peer, server: await overStdio(peer.program) });
  const [search, read, write] = [await open(searcher), await open(reader), await open(writer)];

  async function compareMemory(when: string, seconds = 1): Promise<void> {
    if (!only.test('memory')) return;
    await pause(seconds * 1000);
    const sizes = [search, read, write].map((peer) => ({ peer, size: peer.server.megabytes() }));
    const least = sizes.reduce((a, b) => (a.size <= b.size ? a : b));
    compare(`Idle memory ${when}, MB`, least.peer, wiki.megabytes(), least.size, 1);
    notes.push(
      `MB ${when}: ${sizes.map(({ peer, size }) => `${peer.name}, ${Math.round(size)}`).join('; ')}.`,
    );
  }

  async function compareSearch(job: string, next: () => string, p95?: number): Promise<void> {
    if (!only.test(job)) return;
    progress(job);
    const asked = draw(() => next());
    const argumentsOf = (query: string) => ({ query, limit: 10 });
    const mine = calling(wiki, 'wiki_search', asked, argumentsOf);
    const theirs = calling(search.server, 'memory_searchKnowledge', asked, argumentsOf);
    comparePercentiles(
      job,
      search,
      await interleave([mine.sample, theirs.sample], samples, warmUps),
      p95,
    );
    const found = [
      mine.answers.filter((answer) => /^.+@\d+/m.test(answer)).length,
      theirs.answers.filter((answer) => JSON.parse(answer).results.length > 0).length,
    ];
    const counts = `of ${asked.length} queries, the wiki found pages for ${found[0]} and the peer for ${found[1]}`;
    check(Math.min(...found) >= asked.length * LEAST_SHARE_FOUND, counts);
    notes.push(`${job}: ${counts}. For example: "${asked[0]}"`);
  }

  await compareMemory('after `tools/list`');
  await compareSearch('Keyword search', queries.keywords);
  await compareSearch('Question', queries.question, 0.25);

  if (only.test('read')) {
    const paths = draw(() => random.pick(shortPages));
    const mine = calling(wiki, 'wiki_get_page', paths, (path) => ({ path }));
    const theirs = calling(read.server, 'read_note', paths, (path) => ({ path: `${path}.md` }));
    comparePercentiles(
      'Read',
      read,
      await interleave([mine.sample, theirs.sample], samples, warmUps),
    );
    for (const [index, path] of paths.entries()) {
      const page = readPage(corpus, path);
      const { content } = JSON.parse(theirs.answers[index] ?? '');
      check(mine.answers[index]?.endsWith(page) === true, `the wiki misread ${path}`);
      check(page.endsWith(content), `the peer misread ${path}`);
    }
  }

  if (only.test('append')) {
    progress('append');
    const edits = draw((index) => ({
      path: random.pick(shortPages),
      line: `\nNote ${index}: ${queries.question()}\n`,
    }));
    const mine = calling(wiki, 'wiki_update_page', edits, ({ path, line }) => ({
      path,
      append: line,
    }));
    const theirs = calling(write.server, 'obsidian_edit_note', edits, ({ path, line }) => ({
      vault: 'v',
      path: `${path}.md`,
      operation: 'append',
      content: line,
    }));
    comparePercentiles(
      'Durable append',
      write,
      await interleave([mine.sample, theirs.sample], samples, warmUps),
    );
    for (const { path, line } of edits) {
      const copies = [
        await wiki.call('wiki_get_page', { path }),
        readFileSync(join(vault, `${path}.md`), 'utf8'),
      ];
      check(
        copies.every((copy) => copy.includes(line.trim())),
        `an append to ${path} was lost`,
      );
    }
  }

  await compareMemory('1 s after the calls');
  await compareMemory(`${IDLE_SECONDS} s later`, IDLE_SECONDS);
  yield {
    title: `Over stdio on ${corpus.name}`,
    columns: ['Job', 'Against', 'Wiki', 'Peer', 'Wiki ÷ peer', 'Target'],
    rows,
    notes,
  };
};
