import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { WikiError } from '@wiki/core/api';
import which from 'which';
import type { Entry } from './entry.ts';
import { hooksEntry } from './hooks-entry.ts';
import { jsonServerEntry, tomlServerEntry } from './server-entry.ts';

export interface Client {
  id: string;
  /** Its program on the PATH, or any of these files, shows that it is installed. */
  program: string;
  traces: string[];
  server: Entry;
  hooks?: Entry;
}

const STDIO = { type: 'stdio' };

const PLACE_VARIABLES = [
  'CLAUDE_CONFIG_DIR',
  'CODEX_HOME',
  'GEMINI_CLI_HOME',
  'XDG_CONFIG_HOME',
  'APPDATA',
];

/** The variables that move clients' files. */
export const placesOf = (env: NodeJS.ProcessEnv): Record<string, string> =>
  Object.fromEntries(
    PLACE_VARIABLES.flatMap((name) => (env[name] ? [[name, resolve(env[name])]] : [])),
  );

function applicationData(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  if (process.platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Where each client keeps the settings that hold for all of a user's projects. */
export function knownClients(env: NodeJS.ProcessEnv): Client[] {
  const home = homedir();
  const claude = resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  const claudeState = resolve(env.CLAUDE_CONFIG_DIR || home, '.claude.json');
  const cursor = join(home, '.cursor');
  const codex = resolve(env.CODEX_HOME || join(home, '.codex'));
  const gemini = resolve(env.GEMINI_CLI_HOME || home, '.gemini');
  const vscode = (id: string, name: string, program: string, product: string): Client => {
    const user = resolve(applicationData(env), product, 'User');
    const format = { key: 'servers', fields: STDIO };
    return {
      id,
      program,
      traces: [user],
      server: jsonServerEntry(name, join(user, 'mcp.json'), format),
    };
  };
  return [
    {
      id: 'claude',
      program: 'claude',
      traces: [claude, claudeState],
      server: jsonServerEntry('Claude Code', claudeState, { key: 'mcpServers', fields: STDIO }),
      hooks: hooksEntry('Hooks', join(claude, 'settings.json')),
    },
    {
      id: 'cursor',
      program: 'cursor',
      traces: [cursor],
      server: jsonServerEntry('Cursor', join(cursor, 'mcp.json'), {
        key: 'mcpServers',
        fields: STDIO,
      }),
    },
    vscode('vscode', 'VS Code', 'code', 'Code'),
    vscode('vscode-insiders', 'VS Code Insiders', 'code-insiders', 'Code - Insiders'),
    {
      id: 'codex',
      program: 'codex',
      traces: [codex],
      server: tomlServerEntry('Codex', join(codex, 'config.toml')),
    },
    {
      id: 'gemini',
      program: 'gemini',
      traces: [gemini],
      server: jsonServerEntry('Gemini CLI', join(gemini, 'settings.json'), {
        key: 'mcpServers',
        variable: /\$[{\w]/,
      }),
    },
  ];
}

export const entriesOf = ({ server, hooks }: Client): Entry[] =>
  hooks ? [server, hooks] : [server];

export const isInstalled = ({ program, traces }: Client, env: NodeJS.ProcessEnv): boolean =>
  traces.some((trace) => existsSync(trace)) ||
  which.sync(program, { nothrow: true, path: env.PATH }) !== null;

export function namedClients(ids: string[], env: NodeJS.ProcessEnv): Client[] {
  const clients = knownClients(env);
  const unknown = ids.find((id) => !clients.some((client) => client.id === id));
  if (unknown === undefined) return clients.filter((client) => ids.includes(client.id));
  const choices = clients.map((client) => client.id).join(', ');
  throw new WikiError('VALIDATION', `--client takes one of ${choices}, not ${unknown}.`);
}
