import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { WikiError } from '@wiki/core/api';
import envPaths from 'env-paths';

export interface Settings {
  dataDir: string;
  /** A deployed service to use in place of a local store. */
  service?: { url: string; token?: string };
  databaseUrl?: string;
  revisionsUrl?: string;
  repo?: string;
  /** For packages that read settings of their own. */
  env: NodeJS.ProcessEnv;
}

function serviceUrl(given: string): string {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password)
    return url.origin + url.pathname.replace(/\/(mcp|api\/v1)\/?$/, '');
  throw new WikiError(
    'VALIDATION',
    'WIKI_URL must be like https://wiki.example.com, with the token in WIKI_TOKEN.',
  );
}

const folders = () => envPaths('wiki', { suffix: '' });

export const configFolder = (): string => folders().config;

export const savedSettingsFile = (): string => join(configFolder(), 'settings.env');

/** The variables that `wiki setup` last handed on to the agents. */
export const savedVariables = (): NodeJS.ProcessEnv =>
  existsSync(savedSettingsFile())
    ? Object(parseEnv(readFileSync(savedSettingsFile(), 'utf8')))
    : {};

/** A person who names no store means the agents' one. Its token and models are for no other. */
function environmentFor(flags: { data?: string }): NodeJS.ProcessEnv {
  const { WIKI_DATA, WIKI_URL, WIKI_DATABASE_URL } = process.env;
  if (flags.data || WIKI_DATA || WIKI_URL || WIKI_DATABASE_URL) return process.env;
  return { ...savedVariables(), ...process.env };
}

/** `--data` names a local store, so it wins over `WIKI_URL`. An empty variable counts as unset. */
export function readSettings(flags: { data?: string }, env = environmentFor(flags)): Settings {
  if (flags.data === '')
    throw new WikiError('VALIDATION', '--data is empty. Name a folder, or leave it out.');
  return {
    dataDir: resolve(flags.data ?? (env.WIKI_DATA || folders().data)),
    service:
      env.WIKI_URL && !flags.data
        ? { url: serviceUrl(env.WIKI_URL), token: env.WIKI_TOKEN?.trim() || undefined }
        : undefined,
    databaseUrl: env.WIKI_DATABASE_URL || undefined,
    revisionsUrl: env.WIKI_REVISIONS_URL || undefined,
    repo: env.WIKI_REPO || undefined,
    env,
  };
}

export const cacheDirOf = ({ dataDir }: Settings): string => join(dataDir, 'cache');
