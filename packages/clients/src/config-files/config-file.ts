import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { asWikiError, WikiError } from '@wiki/core/api';
import { replaceFile } from '@wiki/core/folders';
import { lock } from 'proper-lockfile';

const BOM = '\uFEFF';
/** Claude Code has kept its whole prompt history in its file. */
const MOST_BYTES = 128 * 2 ** 20;

/** Undefined stands for no file. */
export type Rewrite = (text: string | undefined) => string | undefined;

export const unreadable = (cause: string) => new WikiError('VALIDATION', cause);

function readText(file: string): string | undefined {
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw unreadable('It is a link to a file that does not exist');
  if (!stats.isFile()) throw unreadable('It is not an ordinary file');
  if (stats.size > MOST_BYTES) throw unreadable('It is over the limit of 128 MiB');
  const bytes = readFileSync(file);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw unreadable('It is not saved as UTF-8');
  }
}

const withoutBom = (text: string | undefined) => (text?.startsWith(BOM) ? text.slice(1) : text);

function refusal(file: string, thrown: unknown): WikiError {
  const { code, message } = asWikiError(thrown);
  return new WikiError(code, `${file}: ${message}. It was left as it is; mend it and try again.`);
}

export function inspectConfig<T>(file: string, inspect: (text: string | undefined) => T): T {
  try {
    return inspect(withoutBom(readText(file)));
  } catch (error) {
    throw refusal(file, error);
  }
}

function isWritable(file: string): boolean {
  try {
    accessSync(file, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

async function rewriteNow(file: string, rewrite: Rewrite): Promise<void> {
  const before = readText(file);
  const after = rewrite(withoutBom(before));
  if (before === undefined) {
    if (after !== undefined) await replaceFile(file, after, 0o600);
  } else if (after === undefined) {
    rmSync(file);
  } else {
    const target = realpathSync(file);
    // Renaming over a read-only file would work, against the wish of whoever made it so.
    if (!isWritable(target)) throw unreadable('It is read-only');
    const mark = before.startsWith(BOM) ? BOM : '';
    await replaceFile(target, mark + after, statSync(target).mode & 0o7777);
  }
}

/** Replaces the file atomically, through a link and with its mode. */
export async function rewriteConfig(file: string, rewrite: Rewrite): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // A running Claude Code rewrites its file all the time, under this same lock.
    const release = await lock(file, {
      realpath: false,
      retries: { retries: 60, minTimeout: 200, factor: 1 },
    });
    await rewriteNow(file, rewrite).finally(release);
  } catch (error) {
    throw refusal(file, error);
  }
}

export const lineEndOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';

export const splice = (text: string, from: number, to: number, inserted = ''): string =>
  text.slice(0, from) + inserted + text.slice(to);
