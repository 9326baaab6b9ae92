import { randomUUID } from 'node:crypto';
import { appendFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { subjectOf } from './anchors-subject.ts';
import { cleanUp } from './cleanup.ts';
import { type Connection, overStdio, timeStart } from './product/mcp.ts';
import { withArgs } from './product/processes.ts';
import { elapsed, repeat } from './timing.ts';

// Times whole runs of the built command, with 1,000 symbols anchored 100 commits before the newest,
// and then the repository's wiki over stdio.
// Usage: anchors-timing.ts REPOSITORY [SAMPLES]

const ANCHORS = 1000;
const BEHIND = 100;

const [repository, samples = '20'] = process.argv.slice(2);
if (!repository) throw new Error('Name the folder of a git repository.');
try {
  const subject = await subjectOf(resolve(repository));
  const { root, commits, dataDir } = subject;
  subject.checkOut(commits.at(-BEHIND - 1) ?? commits[0]);
  const sample = subject.anchor(ANCHORS);
  const noted = join(root, sample[0]?.file ?? '');

  const emptyCache = () => rmSync(join(dataDir, 'cache'), { recursive: true, force: true });

  const rows: Record<string, { p50: number; p95: number }> = {};
  async function time(label: string, work: () => unknown, before = () => {}): Promise<void> {
    const sampler = () => {
      before();
      return elapsed(async () => work());
    };
    const { p50, p95 } = await repeat(sampler, Number(samples), 1);
    rows[label] = { p50: Math.round(p50), p95: Math.round(p95) };
  }
  function hook(file: string, expectsNotes: boolean): void {
    const input = { session_id: randomUUID(), cwd: root, tool_input: { file_path: file } };
    const told = subject.wiki(['hook', 'pre-edit'], JSON.stringify(input)) !== '';
    if (told !== expectsNotes)
      throw new Error(`The hook's answer for ${file} was not as expected.`);
  }

  await time('wiki --version', () => subject.wiki(['--version']));
  await time('check, nothing changed', subject.check);
  await time('hook, a file without notes', () => hook(join(root, 'unnoted.txt'), false));
  await time('hook, a file with notes', () => hook(noted, true));
  await time(
    'hook, a file with notes, just edited',
    () => hook(noted, true),
    () => appendFileSync(noted, '// edited\n'),
  );
  subject.checkOut(commits.at(-1));
  await time(`check, ${BEHIND} commits later`, subject.check);
  await time(`check, ${BEHIND} commits later, empty cache`, subject.check, emptyCache);

  const stdio = withArgs(subject.program, 'stdio');
  const ask = async (server: Connection) =>
    server.call('search_code_wiki', { repo_url: '.', query: 'handle errors' });
  await time(
    'repository wiki, start to first answer, empty cache',
    () => timeStart(stdio, ask),
    emptyCache,
  );
  const server = await overStdio(stdio);
  const last = commits.slice(-Number(samples) - 1);
  await time(
    'repository wiki, after a commit',
    () => ask(server),
    () => void subject.checkOut(last.shift()),
  );
  console.log(`${sample.length} anchors; milliseconds`);
  console.table(rows);
} finally {
  await cleanUp();
}
