import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';

// Runs the built command as its users do. Whatever is started here ends with the test.

export { temporaryFolder } from '../packages/core/src/testing/index.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const WIKI = `${ROOT}dist/wiki.js`;

/** The developer's own settings must never point a test at a real wiki. */
export const cleanEnv = (env = {}) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(WIKI_|CLAUDE_PROJECT_DIR|XDG_CONFIG_HOME)/.test(name),
    ),
  ),
  WIKI_REMOTE_SOURCES: 'off',
  ...env,
});

export function run(file, args, { input = '', env = {}, cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      file,
      args,
      { env: cleanEnv(env), cwd, maxBuffer: 2 ** 28 },
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

export const wiki = (args, options = {}) => run(process.execPath, [WIKI, ...args], options);

/** Starts a command that serves, and waits for its URL. */
export async function startServing(file, args, env = {}) {
  const child = spawn(file, args, { env: cleanEnv(env) });
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close');
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop('SIGKILL'));
  child.stderr.on('data', (chunk) => {
    output.stderr += chunk;
  });
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output.stdout += chunk;
      const found = /wiki is at (\S+)/.exec(output.stdout);
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`The server did not start: ${output.stderr}`)));
  });
  return { url, child, output, stop, token: /once: (\S+)/.exec(output.stdout)?.[1] };
}

export const serve = (data, args = [], env = {}) =>
  startServing(
    process.execPath,
    [WIKI, 'serve', '--data', data, '--addr', '127.0.0.1:0', ...args],
    env,
  );

/** `rest(url)('PUT /pages/a', body)` gives the status, headers and parsed body. */
export const rest =
  (url, token = undefined) =>
  async (route, body = undefined, headers = {}) => {
    const [method, ...path] = route.split(' ');
    const response = await fetch(`${url}/api/v1${path.join(' ')}`, {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('Content-Type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  };

export async function connectClient(transport, capabilities = {}) {
  const client = new Client({ name: 'test-agent', version: '1' }, { capabilities });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const call = async (name, args = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args });
    return { text: content[0].text, isError };
  };
  return {
    client,
    transport,
    call,
    text: async (name, args = {}) => (await call(name, args)).text,
  };
}

export const overStdio = (args, { env = {}, cwd = undefined, capabilities = {} } = {}) =>
  connectClient(
    new StdioClientTransport({
      command: process.execPath,
      args: [WIKI, 'stdio', ...args],
      env: cleanEnv(env),
      cwd,
    }),
    capabilities,
  );

export const overHttp = (url, { token = undefined, query = '' } = {}) =>
  connectClient(
    new StreamableHTTPClientTransport(new URL(`${url}/mcp${query}`), {
      requestInit: { headers: token ? { Authorization: `Bearer ${token}` } : {} },
    }),
  );
