import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, relative } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectClient, run, serve, temporaryFolder, WIKI, wiki } from './harness.ts';

const ANY_PORT = ['--addr', '127.0.0.1:0'];
const APPLICATIONS = process.platform === 'darwin' ? 'Library/Application Support' : '.config';
const VSCODE = `${APPLICATIONS}/Code/User/mcp.json`;

const CONFIGS = {
  '.claude.json': '{\n  "numStartups": 3,\n  "mcpServers": {}\n}',
  '.claude/settings.json':
    '{\n  "hooks": {\n    "Stop": [\n      { "hooks": [{ "type": "command", "command": "say done" }] }\n    ]\n  }\n}\n',
  '.cursor/mcp.json': '\uFEFF{\r\n  "mcpServers": {\r\n    "other": { "command": "x" }\r\n  }\r\n}',
  [VSCODE]: '// mine\n{\n\t"servers": {\n\t\t"other": { "command": "x" }, // kept\n\t},\n}\n',
  '.codex/config.toml': '# mine\nmodel = "m"\n\n[mcp_servers.other]\ncommand = "x" # kept\n',
  '.gemini/settings.json': '{ "theme": "dark" }',
};

/** A user with a home of their own, and no program on the PATH. */
function user(files = {}) {
  const root = realpathSync(temporaryFolder());
  const [home, bin, data] = ["o'home é", 'bin', "the wiki's data"].map((name) => join(root, name));
  for (const folder of [bin, join(home, APPLICATIONS)]) mkdirSync(folder, { recursive: true });
  const unset = ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME', 'WIKI_REMOTE_SOURCES'];
  const env = {
    ...Object.fromEntries(unset.map((name) => [name, ''])),
    HOME: home,
    USERPROFILE: home,
    APPDATA: join(home, APPLICATIONS),
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_DATA_HOME: join(home, '.local/share'),
    PATH: bin,
    WIKI_DATA: data,
  };
  const path = (name) => join(home, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  async function command(args, more = {}) {
    const result = await wiki([...args, '--json'], { env: { ...env, ...more }, cwd: root });
    const answer = JSON.parse(result.stdout || '{}');
    const steps = Object.fromEntries((answer.steps ?? []).map((step) => [step.name, step]));
    return { ...result, answer, steps };
  }
  onTestFinished(() => command(['setup', '--undo']));
  const snapshot = () =>
    Object.fromEntries(
      readdirSync(home, { recursive: true, withFileTypes: true }).map((entry) => {
        const name = relative(home, join(entry.parentPath, entry.name));
        return [name, entry.isDirectory() ? 'folder' : read(name)];
      }),
    );
  return { root, bin, data, env, path, read, write, command, snapshot };
}

const states = ({ steps }) => Object.values(steps).map((step) => step.state);

async function listening(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

/** Starts the server as a client would: from its file, without the shell's variables. */
const asRegistered = ({ command, args }, home) =>
  connectClient(new StdioClientTransport({ command, args, env: { HOME: home }, cwd: home }));

describe('setup', () => {
  test('registers every client, can be repeated, and is undone byte for byte', async () => {
    const me = user(CONFIGS);
    const before = me.snapshot();

    const planned = await me.command(['setup', '--dry-run', ...ANY_PORT]);
    expect(me.snapshot()).toEqual(before);
    expect(existsSync(me.data)).toBe(false);

    const first = await me.command(['setup', ...ANY_PORT]);
    expect(states(first).filter((state) => state === 'changed')).toHaveLength(8);
    expect(states(planned)).toEqual(states(first));
    const { url, pid } = (await me.command(['status'])).answer;
    expect((await fetch(`${url}/health`)).status).toBe(200);
    const after = me.snapshot();
    for (const name of Object.keys(CONFIGS)) expect(after[name]).toContain('wiki.js');
    expect(after[VSCODE]).toContain('"other": { "command": "x" }, // kept\n');

    const agent = await asRegistered(JSON.parse(me.read('.claude.json')).mcpServers.wiki, me.root);
    await agent.call('wiki_create_page', { path: 'note', content: 'kept' });

    expect(states(await me.command(['setup']))).not.toContain('changed');
    expect(me.snapshot()).toEqual(after);
    expect((await me.command(['status'])).answer.pid).toBe(pid);

    await me.command(['setup', '--undo', '--dry-run']);
    expect(me.snapshot()).toEqual(after);
    expect((await me.command(['setup', '--undo'])).status).toBe(0);
    expect(me.snapshot()).toEqual(before);
    await expect(fetch(`${url}/health`)).rejects.toThrow();
    expect((await me.command(['get', 'note'])).answer.content).toBe('kept');
  });

  test('finds a client on the PATH, and undo removes the files made for it', async () => {
    const me = user();
    for (const program of ['claude', 'codex'])
      writeFileSync(join(me.bin, program), '', { mode: 0o755 });
    const before = me.snapshot();
    const { steps } = await me.command(['setup', '--no-server']);
    expect([steps.Codex.state, steps.Cursor.state]).toEqual(['changed', 'skipped']);
    expect(Object.keys(JSON.parse(me.read('.claude/settings.json')).hooks).sort()).toEqual([
      'PreToolUse',
      'SessionEnd',
      'SessionStart',
      'Stop',
    ]);
    await me.command(['setup', '--undo']);
    expect(me.snapshot()).toEqual(before);
  });

  test('an installed hook runs in a shell, whatever its paths hold', async () => {
    const me = user({ '.claude.json': '{}' });
    const data = join(me.root, 'a "b" `c` $d; e');
    await me.command(['setup', '--no-server', '--data', data], { WIKI_REMOTE_SOURCES: 'off' });
    rmSync(data, { recursive: true });
    const [{ hooks }] = JSON.parse(me.read('.claude/settings.json')).hooks.SessionStart;
    const env = { ...me.env, WIKI_REPO: 'demo' };
    const { status } = await run('/bin/sh', ['-c', hooks[0].command], { env, cwd: me.root });
    expect(status).toBe(0);
    expect(existsSync(join(data, 'wiki.db'))).toBe(true);
  });

  test('follows the variables that move a client’s files, as does an undo without them', async () => {
    const me = user({ 'c/.claude.json': '{}', 'x/config.toml': '', 'g/.gemini/settings.json': '' });
    await me.command(['setup', '--no-server'], {
      CLAUDE_CONFIG_DIR: me.path('c'),
      CODEX_HOME: me.path('x'),
      GEMINI_CLI_HOME: me.path('g'),
    });
    for (const name of [
      'c/.claude.json',
      'c/settings.json',
      'x/config.toml',
      'g/.gemini/settings.json',
    ])
      expect(me.read(name)).toContain('wiki.js');
    expect(existsSync(me.path('.claude.json'))).toBe(false);
    await me.command(['setup', '--undo']);
    expect(Object.values(me.snapshot()).join()).not.toContain('wiki.js');
  });

  test('writes through a link, and keeps the mode', async () => {
    const me = user({ 'dotfiles/cursor.json': '{}\n', '.cursor/other': '' });
    chmodSync(me.path('dotfiles/cursor.json'), 0o664);
    symlinkSync('../dotfiles/cursor.json', me.path('.cursor/mcp.json'));
    await me.command(['setup', '--no-server']);
    expect(lstatSync(me.path('.cursor/mcp.json')).isSymbolicLink()).toBe(true);
    expect(me.read('dotfiles/cursor.json')).toContain('wiki.js');
    expect(statSync(me.path('dotfiles/cursor.json')).mode & 0o777).toBe(0o664);
  });

  test('refuses a broken file by name, and goes on with the rest', async () => {
    const broken = {
      '.cursor/mcp.json': '{\n"mcpServers": {',
      '.codex/config.toml': 'model = ',
      '.claude.json': Buffer.from('\uFEFF{}', 'utf16le'),
    };
    const me = user({ ...broken, '.gemini/settings.json': '{}' });
    const { status, steps } = await me.command(['setup', '--no-server']);
    expect(status).toBe(1);
    expect(steps.Cursor.message).toMatch(/mcp\.json: It is not valid JSON .* line 2/);
    expect(steps.Codex.message).toMatch(/config\.toml: It is not valid TOML/);
    expect(steps['Claude Code'].message).toMatch(/\.claude\.json: It is not saved as UTF-8/);
    expect(steps['Gemini CLI'].state).toBe('changed');
    for (const [name, text] of Object.entries(broken))
      expect(readFileSync(me.path(name))).toEqual(Buffer.from(text));
  });

  test('neither replaces, doubles nor removes what a person wrote', async () => {
    const mine = '{"mcpServers":{"wiki":{"command":"wiki","args":["stdio","--read-only"]}}}';
    const hook = '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"wiki hook stop"}]}]}}';
    const me = user({ '.cursor/mcp.json': mine, '.claude/settings.json': hook });
    expect((await me.command(['setup', '--no-server'])).steps.Cursor.state).toBe('warning');
    expect(JSON.parse(me.read('.claude/settings.json')).hooks.Stop).toHaveLength(1);
    await me.command(['setup', '--undo']);
    expect([me.read('.cursor/mcp.json'), me.read('.claude/settings.json')]).toEqual([mine, hook]);
  });

  test('moves to another store in place, keeping what was added since', async () => {
    const me = user({ '.claude/other': '' });
    await me.command(['setup', ...ANY_PORT]);
    const { url } = (await me.command(['status'])).answer;
    const config = JSON.parse(me.read('.claude.json'));
    config.mcpServers.wiki.env = { A: '1' };
    config.mcpServers.later = { command: 'x' };
    me.write('.claude.json', JSON.stringify(config, null, 2));

    const other = join(me.root, 'other');
    expect((await me.command(['setup', '--data', other])).status).toBe(0);
    expect(JSON.parse(me.read('.claude.json')).mcpServers.wiki).toMatchObject({
      args: [realpathSync(WIKI), 'stdio', '--data', other],
      env: { A: '1' },
    });
    expect(me.read('.claude/settings.json').match(/hook stop.*/g)).toEqual([
      `hook stop --data ${other}",`,
    ]);
    expect((await me.command(['status', '--data', other])).answer.url).toBe(url);
    expect((await me.command(['status'])).answer.message).toContain(`--data ${other}`);

    await me.command(['setup', '--undo']);
    expect(JSON.parse(me.read('.claude.json'))).toEqual({
      mcpServers: { later: { command: 'x' } },
    });
    await expect(fetch(`${url}/health`)).rejects.toThrow();
  });

  test('hands a deployed service on without putting its token in a client’s file', async () => {
    const me = user({ '.claude.json': '{}' });
    const service = await serve(temporaryFolder(), ['--public-url', 'https://wiki.example.com']);
    const refused = await me.command(['setup'], { WIKI_URL: service.url, WIKI_TOKEN: 'wrong' });
    expect([states(refused), me.read('.claude.json')]).toEqual([['failed'], '{}']);

    const { steps } = await me.command(['setup'], {
      WIKI_URL: service.url,
      WIKI_TOKEN: service.token,
    });
    expect(steps.Site.state).toBe('skipped');
    const holders = Object.entries(me.snapshot()).filter(([, text]) =>
      text.includes(service.token),
    );
    expect(holders.map(([name]) => statSync(me.path(name)).mode & 0o777)).toEqual([0o600]);
    expect(holders[0][0]).toMatch(/settings\.env$/);
    const agent = await asRegistered(JSON.parse(me.read('.claude.json')).mcpServers.wiki, me.root);
    await agent.call('wiki_create_page', { path: 'note', content: 'remote' });
    const env = { WIKI_URL: service.url, WIKI_TOKEN: service.token };
    expect((await me.command(['get', 'note'], env)).answer.content).toBe('remote');

    expect((await me.command(['get', 'note'], { WIKI_DATA: '' })).answer.content).toBe('remote');
    expect((await me.command(['ls', '--data', temporaryFolder()])).answer.items).toEqual([]);

    const registered = me.read('.claude.json');
    expect((await me.command(['setup'])).steps.Store.message).toContain(service.url);
    expect(me.read('.claude.json')).toBe(registered);
    await me.command(['setup', '--local', '--no-server']);
    expect(JSON.parse(me.read('.claude.json')).mcpServers.wiki.args).toContain(me.data);
    expect((await me.command(['ls'], { WIKI_DATA: '' })).answer.items).toEqual([]);
  });

  test('keeps each saved setting until the shell sets it, or empties it', async () => {
    const me = user({ '.claude.json': '{}' });
    const saved = async (env) =>
      (await me.command(['setup', '--no-server'], env)).steps.Settings.message;
    await saved({ WIKI_REMOTE_TIMEOUT_SECONDS: '5' });
    expect(await saved({})).toContain('WIKI_REMOTE_TIMEOUT_SECONDS');
    expect(await saved({ WIKI_REMOTE_TIMEOUT_SECONDS: '' })).not.toContain('TIMEOUT');
  });

  test('keeps a database that the shell no longer names, and doctor names the models', async () => {
    const me = user({ '.claude.json': '{}' });
    const model = { WIKI_LLM_MODEL: 'small', WIKI_LLM_URL: 'http://models.invalid/v1' };
    const { steps } = await me.command(['setup', '--no-server'], model);
    expect((await me.command(['doctor'])).steps.Models.message).toBe(
      'Writing: small at models.invalid. Embedding: none. Not called.',
    );
    const file = steps.Settings.message.split(' in ').at(-1);
    writeFileSync(file, "WIKI_DATABASE_URL='postgres://db.invalid/wiki'\n");
    const again = await me.command(['setup', '--dry-run', '--no-server']);
    expect(again.steps.Store.message).toContain('WIKI_DATABASE_URL');
  });

  test.each([
    [['--client', 'emacs'], 'one of claude'],
    [['--addr', 'nowhere'], 'HOST:PORT'],
  ])('%j changes nothing', async (flags, message) => {
    const me = user(CONFIGS);
    const before = me.snapshot();
    expect((await me.command(['setup', ...flags])).stderr).toContain(message);
    expect(me.snapshot()).toEqual(before);
  });
});

describe('the background site', () => {
  test('stops, and restarts where it was', async () => {
    const me = user();
    await me.command(['setup', ...ANY_PORT]);
    const first = (await me.command(['status'])).answer;
    await me.command(['restart']);
    const second = (await me.command(['status'])).answer;
    expect([second.url, second.pid === first.pid]).toEqual([first.url, false]);
    expect(states(await me.command(['stop']))).toEqual(['changed']);
    expect(await me.command(['status'])).toMatchObject({ status: 1, answer: { running: false } });
    expect(await me.command(['stop'])).toMatchObject({ status: 0 });
    await me.command(['restart']);
    expect((await me.command(['status'])).answer.url).toBe(first.url);
  });

  test('a port held by another program is reported, and both go on running', async () => {
    const me = user();
    const address = await listening((_, response) => response.end('mine'));
    await me.command(['setup', ...ANY_PORT]);
    const { status, steps } = await me.command(['setup', '--addr', address]);
    expect([status, steps.Site.message]).toEqual([
      1,
      expect.stringContaining('held by another program'),
    ]);
    expect(await (await fetch(`http://${address}`)).text()).toBe('mine');
    expect((await me.command(['status'])).status).toBe(0);
  });

  test('a stale record never ends the process that now has its id and port', async () => {
    const me = user();
    await me.command(['setup', ...ANY_PORT]);
    await me.command(['stop']);
    const other = await serve(temporaryFolder());
    const file = join(me.data, 'server.json');
    const record = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...record, pid: other.child.pid, url: other.url }));
    expect(states(await me.command(['stop']))).toEqual(['skipped']);
    expect((await fetch(`${other.url}/health`)).status).toBe(200);
  });

  test('a copy of the data directory does not own the server of the original', async () => {
    const me = user();
    await me.command(['setup', ...ANY_PORT]);
    cpSync(me.data, join(me.root, 'copy'), { recursive: true });
    await me.command(['stop', '--data', 'copy']);
    expect((await me.command(['status'])).status).toBe(0);
  });

  test('says why it did not start', async () => {
    const { steps } = await user().command(['setup', ...ANY_PORT], { WIKI_LOG_LEVEL: 'loud' });
    expect(steps.Site).toMatchObject({
      state: 'failed',
      message: expect.stringContaining('WIKI_LOG_LEVEL must be'),
    });
  });
});

describe('doctor', () => {
  test('says what is missing without making it, and is content after setup', async () => {
    const me = user(CONFIGS);
    const parts = [
      'Store',
      'Claude Code',
      'Hooks',
      'Cursor',
      'VS Code',
      'Codex',
      'Gemini CLI',
      'Site',
    ];
    const before = await me.command(['doctor']);
    for (const part of parts) expect(before.steps[part].state).toBe('warning');
    expect(existsSync(me.data)).toBe(false);
    await me.command(['setup', ...ANY_PORT]);
    const after = await me.command(['doctor']);
    for (const part of ['Node', 'SQLite', ...parts]) expect(after.steps[part].state).toBe('ok');

    const settings = JSON.parse(me.read('.claude/settings.json'));
    delete settings.hooks.SessionEnd;
    me.write('.claude/settings.json', JSON.stringify(settings));
    expect((await me.command(['doctor'])).steps.Hooks.message).toContain('only part of the hooks');
  });

  test('finds a Node that has gone since setup, which setup then replaces', async () => {
    const me = user({ '.codex/config.toml': '' });
    const node = join(me.root, 'old-node');
    cpSync(process.execPath, node);
    await run(node, [WIKI, 'setup', '--no-server'], { env: me.env });
    rmSync(node);
    const { status, steps } = await me.command(['doctor']);
    expect([status, steps.Codex.message]).toEqual([
      1,
      expect.stringContaining('old-node, which no longer exists'),
    ]);
    await me.command(['setup', '--no-server']);
    expect((await me.command(['doctor'])).steps.Codex.state).toBe('ok');
  });

  test('says how to rebuild an SQLite that this Node cannot load', async () => {
    const me = user();
    // Stands in for a binary of another Node: the loader fails with the same code.
    me.write(
      'other-node.cjs',
      "process.dlopen = () => { throw Object.assign(new Error('NODE_MODULE_VERSION'), { code: 'ERR_DLOPEN_FAILED' }); };",
    );
    const NODE_OPTIONS = `--require ${JSON.stringify(me.path('other-node.cjs'))}`;
    const { status, steps } = await me.command(['doctor'], { NODE_OPTIONS });
    expect([status, steps.SQLite.message]).toEqual([1, expect.stringContaining('npm rebuild')]);
  });

  test('asks the remote sources only with --remote', async () => {
    const asked = new Set();
    const address = await listening((request, response) => {
      asked.add(request.url.split('/')[1]);
      response.writeHead(500).end();
    });
    const env = {
      WIKI_CODEWIKI_URL: `http://${address}`,
      WIKI_DEEPWIKI_URL: `http://${address}/mcp`,
      WIKI_REMOTE_RETRIES: '0',
    };
    const me = user();
    await me.command(['doctor'], env);
    expect(asked.size).toBe(0);
    const { status, steps } = await me.command(['doctor', '--remote'], env);
    expect([status, steps.codewiki.state, steps.deepwiki.state]).toEqual([1, 'failed', 'failed']);
    expect(asked.size).toBe(2);
  });
});
