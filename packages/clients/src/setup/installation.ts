import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { WikiError } from '@wiki/core/api';
import { readSettings, type Settings, savedSettingsFile, savedVariables } from '@wiki/runtime';
import type { Launch } from '../agents/launch.ts';
import { inspectConfig, rewriteConfig } from '../config-files/config-file.ts';
import type { Outcome } from '../step.ts';

/** This copy of wiki, and the store that it was asked about. */
export interface Installation {
  /** The file that Node runs for the `wiki` command. */
  script: string;
  settings: Settings;
}

/** The store goes in the arguments, and the rest concern one project or one process. */
const NOT_HANDED_ON = ['WIKI_DATA', 'WIKI_REPO', 'WIKI_LOG_LEVEL', 'WIKI_INSTANCE'];
const SERVICE = ['WIKI_URL', 'WIKI_TOKEN'];

const STORE = [...SERVICE, 'WIKI_DATABASE_URL', 'WIKI_REVISIONS_URL'];

/** What was saved, under what the shell sets. The store is replaced whole, or dropped by `local`. */
export function agentsSettings(flags: { data?: string; local?: boolean }): Settings {
  const saved = savedVariables();
  const shell = { ...process.env };
  for (const name of STORE) {
    if (flags.local || !shell[name]) delete shell[name];
    if (flags.local || process.env.WIKI_URL || process.env.WIKI_DATABASE_URL) delete saved[name];
  }
  return readSettings(flags, { ...saved, ...shell });
}

function handedOn({ env, service }: Settings): [string, string][] {
  const left = service ? NOT_HANDED_ON : [...NOT_HANDED_ON, ...SERVICE];
  return Object.keys(env)
    .filter((name) => /^WIKI_\w+$/.test(name) && !left.includes(name))
    .sort()
    .flatMap((name) => (env[name] ? [[name, env[name]]] : []));
}

export const launchOf = ({ script, settings }: Installation): Launch => ({
  node: process.execPath,
  script,
  dataDir: settings.service ? undefined : settings.dataDir,
  envFile: handedOn(settings).length > 0 ? savedSettingsFile() : undefined,
});

/** Node's env files have three kinds of quotes, and no escapes. */
function envLine(name: string, value: string): string {
  const line = ["'", '`', '"']
    .map((quote) => `${name}=${quote}${value}${quote}\n`)
    .find((candidate) => Object(parseEnv(candidate))[name] === value);
  if (line) return line;
  throw new WikiError('VALIDATION', `${name} holds quotes or line ends that cannot be saved.`);
}

/** Keeps this shell's WIKI_ settings for the clients, in a file that only the user can read. */
export async function saveSettings(settings: Settings, dryRun?: boolean): Promise<Outcome> {
  const variables = handedOn(settings);
  if (variables.length === 0 && !existsSync(savedSettingsFile()))
    return { state: 'skipped', message: 'No WIKI_ variable to hand on' };
  const text = variables.map(([name, value]) => envLine(name, value)).join('');
  const what = `${variables.map(([name]) => name).join(', ') || 'no variable'} in ${savedSettingsFile()}`;
  if (inspectConfig(savedSettingsFile(), (saved) => saved === text))
    return { state: 'ok', message: what };
  if (!dryRun) await rewriteConfig(savedSettingsFile(), () => text);
  return { state: 'changed', message: `${dryRun ? 'Would save' : 'Saved'} ${what}` };
}
