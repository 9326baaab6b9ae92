import { userInfo } from 'node:os';
import { Command } from '@commander-js/extra-typings';
import type { Caller } from '@wiki/core/api';
import { connect, readSettings, type Settings } from '@wiki/runtime';
import type { OpenOptions } from '@wiki/runtime/local';
import { DATA_OPTION } from '@wiki/stdio/command';

// What the commands share. Whatever is slow to load, a command imports inside its action.

export interface StoreFlags {
  data?: string;
}

export const storeCommand = (name: string, description: string) =>
  new Command(name).description(description).option(...DATA_OPTION);

/** For a command that prints data. */
export const dataCommand = (name: string, description: string) =>
  storeCommand(name, description).option('--json', 'print JSON');

export const writeCommand = (name: string, description: string) =>
  dataCommand(name, description)
    .option('--author <name>', 'who is writing (default: your user name)')
    .option('-m, --comment <text>', 'why, for the history');

function userName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no account.
    return undefined;
  }
}

/** Opens the wiki, local or deployed, for one piece of work. */
export async function withWiki<T>(
  flags: StoreFlags,
  work: (wiki: Caller, settings: Settings) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const settings = readSettings(flags);
  const wiki = await connect(
    settings,
    { via: 'cli', name: userName(), directory: process.cwd() },
    options,
  );
  try {
    return await work(wiki, settings);
  } finally {
    await wiki.close();
  }
}

/** Text that is no number becomes NaN, which the operation then refuses by the argument's name. */
export const toNumber = (text: string): number => Number(text);

export const collect = (value: string, values: string[] = []): string[] => [...values, value];

export const listCommand = (name: string, description: string) =>
  dataCommand(name, description)
    .option('-n, --limit <count>', 'at most this many', toNumber)
    .option('--cursor <cursor>', 'go on from an earlier call');

/** For work that would seem to succeed on the empty store that a mistyped `--data` creates. */
export async function withExistingWiki<T>(
  flags: StoreFlags,
  work: (wiki: Caller) => Promise<T>,
): Promise<T> {
  const { requireExistingStore } = await import('@wiki/runtime/storage');
  await requireExistingStore(readSettings(flags));
  return withWiki(flags, work);
}
