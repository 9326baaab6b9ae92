import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toldNotes } from '../packages/code/src/anchors/told.ts';
import { overStdio, serve, temporaryFolder, wiki } from './harness.ts';

const TOKEN = `ghp_${'aB3dE6gH9'.repeat(4)}`;
const REQUEST = 'Make the uploader retry when the network drops';
const ANSWER = 'The uploader now retries three times with backoff. The resume path is untested.';

const entry = (type, content, more = {}) =>
  `${JSON.stringify({ type, message: { role: type, content }, timestamp: new Date().toISOString(), ...more })}\n`;
const says = (text) => entry('assistant', [{ type: 'text', text }]);
const toolCall = (output = 'ok', name = 'Edit', input = {}) =>
  entry('assistant', [{ type: 'tool_use', id: 't', name, input }]) +
  entry('user', [{ type: 'tool_result', tool_use_id: 't', content: output }]);
const work = (request = REQUEST, answer = ANSWER) =>
  entry('user', request) + toolCall() + says(answer);

/** A checkout named `app`, and one conversation in it. */
function project(more = {}) {
  const root = temporaryFolder();
  const [cwd, data, transcript] = ['app', 'data', 't.jsonl'].map((name) => join(root, name));
  execFileSync('git', ['init', '-q', '-b', 'main', cwd]);
  const env = { HOME: root, WIKI_DATA: data, ...more };
  const hook = (name, input = {}) =>
    wiki(['hook', name], {
      env,
      input: JSON.stringify({ session_id: 'one', transcript_path: transcript, cwd, ...input }),
    });
  const json = async (...args) => JSON.parse((await wiki([...args, '--json'], { env })).stdout);
  return {
    ...{ root, cwd, data, env, hook, json },
    add: (text) => appendFileSync(transcript, text),
    agent: () => overStdio([], { env, cwd }),
    async context(input = {}) {
      const { stdout } = await hook('session-start', { session_id: 'two', ...input });
      return JSON.parse(stdout).hookSpecificOutput.additionalContext;
    },
    async handoffs() {
      const { items } = await json('search', '--prefix', 'repos/app/handoffs');
      return Promise.all(items.map(({ path }) => json('get', path)));
    },
  };
}

const quiet = { status: 0, stdout: '', stderr: '' };
const oneLine = (text) => ({
  status: 0,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\n]*${text}[^\n]*\n$`)),
});

describe('session-start', () => {
  test("gives the repository's context, and no other's", async () => {
    const app = project();
    const decision = { title: 'Use SQLite', decision: 'One file', rationale: 'No server' };
    await (await app.agent()).call('log_decision', decision);
    mkdirSync(join(app.cwd, 'src'));
    const { stdout, stderr } = await app.hook('session-start', { cwd: join(app.cwd, 'src') });
    expect([JSON.parse(stdout), stderr]).toEqual([
      {
        hookSpecificOutput: {
          hookEventName: 'SessionStart',
          additionalContext: expect.stringContaining('Use SQLite'),
        },
      },
      '',
    ]);
    expect(await app.context({ cwd: project().cwd })).not.toContain('Use SQLite');
  });

  test('lets notes be told again after compaction, but not after resuming', async () => {
    const app = project();
    const told = () => toldNotes(join(app.data, 'cache'), 'one');
    (await told()).claim('note');
    await app.hook('session-start', { source: 'resume' });
    expect((await told()).paths).toEqual(['note']);
    await app.hook('session-start', { source: 'compact' });
    expect((await told()).paths).toEqual([]);
  });

  test('guesses no repository in the home folder, and says how to name one', async () => {
    const app = project();
    expect(await app.hook('session-start', { cwd: app.root })).toEqual(oneLine('WIKI_REPO'));
  });
});

describe('stop and session-end', () => {
  test('leave one searchable handoff, with no revision for each turn', async () => {
    const app = project();
    for (const part of ['first', 'second', 'third']) {
      app.add(entry('user', `${REQUEST}, ${part} part`) + toolCall());
      const answer = `Finished the ${part} part. ${ANSWER}`;
      expect(await app.hook('stop', { last_assistant_message: answer })).toEqual(quiet);
      app.add(says(answer));
    }
    expect((await app.handoffs()).map(({ rev }) => rev)).toEqual([1]);
    expect(await app.context()).toContain('Finished the third part');

    app.add(entry('user', 'thanks') + says('Glad to help.'));
    app.add(entry('user', '<command-name>/exit</command-name>'));
    expect(await app.hook('session-end')).toEqual(quiet);
    const handoffs = await app.handoffs();
    expect(handoffs.map(({ rev }) => rev)).toEqual([2]);
    expect(handoffs[0].content).toMatch(/drops, third part \| Answered: Finished the third part/);
    expect((await app.json('search', 'uploader backoff')).items[0].path).toBe(handoffs[0].path);
  });

  test('a trivial conversation does not even open the store', async () => {
    const app = project();
    app.add(entry('user', 'Injected by the client. '.repeat(20), { isMeta: true }));
    app.add(
      entry('user', 'hi') +
        toolCall('ok', 'Read') +
        says('Hello! What would you like to work on in this project?'),
    );
    for (const name of ['stop', 'session-end']) expect(await app.hook(name)).toEqual(quiet);
    expect(existsSync(app.data)).toBe(false);
  });

  test.each([
    ['mcp__wiki__set_session_handoff', {}],
    ['mcp__wiki__add_record', { title: 'Retries {1}', type: 'handoff' }],
    ['Bash', { command: 'wiki records add handoff Retries "Half done"' }],
  ])('leave nothing when the agent set a handoff with %s', async (tool, input) => {
    const app = project();
    app.add(work() + toolCall('saved', tool, input));
    await (await app.agent()).call('set_session_handoff', { summary: 'Retries are half done' });
    await app.hook('stop');
    await app.hook('session-end');
    expect((await app.handoffs()).map(({ content }) => content)).toEqual([
      expect.stringContaining('half done'),
    ]);
  });

  test("leave one although another conversation's agent set its own", async () => {
    const app = project();
    app.add(work());
    await (await app.agent()).call('set_session_handoff', { summary: 'Other work' });
    await app.hook('session-end');
    expect(await app.context()).toMatch(/retries three times.*Other work/s);
  });

  test('scrub a credential, even where the cut would halve it', async () => {
    const app = project();
    app.add(work(`${'word '.repeat(24)}${TOKEN}`, `Pushed with ${TOKEN}. ${'More. '.repeat(300)}`));
    await app.hook('session-end');
    const [{ content }] = await app.handoffs();
    expect(content).not.toContain('ghp_');
    const summary = content.slice(content.lastIndexOf('Asked:')).trim();
    expect(summary).toContain('Pushed with [redacted]');
    expect(summary.length).toBeLessThanOrEqual(500);
  });

  test('scrub a key of no known issuer before the cut too', async () => {
    const app = project();
    app.add(work(`${'word '.repeat(24)}${TOKEN.slice(4)}`));
    await app.hook('session-end');
    expect((await app.handoffs())[0].content).toContain('word [redacted] | Answered');
  });

  test('read both ends of a long transcript, past damaged lines', async () => {
    const app = project();
    app.add(entry('user', REQUEST) + toolCall('x'.repeat(5_000_000)));
    app.add(`not JSON\n${says(ANSWER)}{"type":"assis`);
    await app.hook('session-end');
    expect((await app.handoffs())[0].content).toContain(`${REQUEST} | Answered: ${ANSWER}`);
  });

  test('do without a transcript', async () => {
    const app = project();
    await app.hook('stop', { last_assistant_message: ANSWER });
    expect(await app.hook('session-end')).toEqual(quiet);
    expect((await app.handoffs()).map(({ content }) => content)).toEqual([
      expect.stringContaining(ANSWER),
    ]);
  });
});

test('the hooks work against a deployed service', async () => {
  const { url, token } = await serve(temporaryFolder(), [
    '--public-url',
    'https://wiki.example.com',
  ]);
  const app = project({ WIKI_URL: url, WIKI_TOKEN: token });
  app.add(work());
  expect(await app.hook('stop')).toEqual(quiet);
  expect(await app.context()).toContain('retries three times');
  expect(existsSync(app.data)).toBe(false);
});

describe('whatever happens, the status is 0 and stderr has one line', () => {
  test.each([
    [['stop', '--dat', 'x'], '{}', 'unknown option'],
    [['stop', '--data'], '{}', 'argument missing'],
    [['stopp'], '{}', 'unknown command'],
    [['stop'], 'not JSON', 'must hold the JSON'],
    [['stop'], '{"session_id": 7}', 'session_id'],
    [['session-end'], '', 'no session_id'],
  ])('%j with %j', async (args, input, cause) => {
    expect(await wiki(['hook', ...args], { input, env: project().env })).toEqual(oneLine(cause));
  });

  test.each(['session-start', 'stop', 'session-end'])('%s on a damaged store', async (name) => {
    const app = project();
    app.add(work());
    mkdirSync(app.data);
    writeFileSync(join(app.data, 'wiki.db'), 'not a database, but long enough to be read as one');
    expect(await app.hook(name)).toEqual(oneLine('CORRUPT'));
  });

  test('a locked store is given up on', async () => {
    const app = project();
    app.add(work());
    await app.context();
    const holder = new Database(join(app.data, 'wiki.db'));
    onTestFinished(() => holder.close());
    holder.exec('begin immediate');
    expect(await app.hook('stop')).toEqual(oneLine('Gave up'));
  });

  test('a service that never answers is given up on', async () => {
    const server = createServer(() => {}).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const app = project({ WIKI_URL: `http://127.0.0.1:${server.address().port}` });
    expect(await app.hook('session-start')).toEqual(oneLine('Gave up'));
  });
});
