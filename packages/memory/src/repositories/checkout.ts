import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WikiError } from '@wiki/core/api';
import { MAX_REMOTES } from '../api/repositories.ts';
import { normaliseOrigin } from './origin.ts';

export interface Checkout {
  /** The top of the working tree. */
  root: string;
  /** Git's common directory. */
  gitDirectory: string;
  /** Undefined on a detached HEAD. */
  branch: string | undefined;
  clone: string;
  identity: string;
  name: string;
  /** Those other than its identity, normalised. */
  remotes: string[];
}

export const LOCAL = 'local:';
const MAX_LOCAL_HOPS = 3;
const GIT_TIMEOUT_MS = 10_000;
/** The coarsest times that a disk keeps. */
const CLOCK_GRAIN_MS = 2000;

/** What git prints, or undefined if it has no answer. */
function ask(directory: string, ...args: string[]): Promise<string | undefined> {
  // Inherited from a git hook, these would override the directory.
  const { GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR, ...env } = process.env;
  return new Promise((done, fail) => {
    const options = { env, timeout: GIT_TIMEOUT_MS, windowsHide: true };
    execFile('git', ['-C', directory, ...args], options, (error, printed) => {
      if (!error) return done(printed.replace(/\r?\n$/, ''));
      if (typeof error.code === 'number' || error.code === 'ENOENT') return done(undefined);
      // Taking this for "no origin" would give the repository a second identity.
      fail(
        new WikiError(
          'UNAVAILABLE',
          `git did not answer in ${directory}. Try again.`,
          {},
          { cause: error },
        ),
      );
    });
  });
}

/**
 * Git writes `description` once, when it makes a repository, so its time tells apart two that held
 * the same folder in turn, or on two machines.
 */
export function cloneId(gitDirectory: string): string {
  const made = statSync(join(gitDirectory, 'description'), { throwIfNoEntry: false })?.mtimeMs;
  const text = `${gitDirectory}\n${made ?? hostname()}`;
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** Their URLs by name. */
async function remotesOf(directory: string): Promise<Map<string, string>> {
  const lines = ((await ask(directory, 'remote', '-v')) ?? '').matchAll(/^(.+?)\t(.*) \(fetch\)/gm);
  return new Map([...lines].map(([, name = '', url = '']) => [name, url]));
}

function folderName(gitDirectory: string): string {
  const hidden = basename(gitDirectory).startsWith('.');
  return basename(hidden ? dirname(gitDirectory) : gitDirectory).replace(/\.git$/, '');
}

/** A clone of a folder is the repository that the folder is. */
async function identityOf(
  base: string,
  gitDirectory: string,
  origin: string | undefined,
  hops = 0,
): Promise<Pick<Checkout, 'identity' | 'name'>> {
  const address = origin && normaliseOrigin(origin);
  if (address) return { identity: address, name: basename(address) };
  const source =
    origin && resolve(base, origin.startsWith('file:///') ? fileURLToPath(origin) : origin);
  if (source && hops < MAX_LOCAL_HOPS) {
    const [common, next] = await Promise.all([
      ask(source, 'rev-parse', '--git-common-dir'),
      remotesOf(source),
    ]);
    const found = common && realpathSync(resolve(source, common));
    // Git looks upwards, so a folder that is no longer a repository would name the one around it.
    if (found && (existsSync(join(source, '.git')) || found === realpathSync(source)))
      return identityOf(source, found, next.get('origin'), hops + 1);
  }
  return { identity: LOCAL + cloneId(gitDirectory), name: folderName(gitDirectory) };
}

/** The last answer, which holds while git has not rewritten the files that it came from. */
let remembered:
  | { directory: string; checkout: Checkout; files: string[]; times: string }
  | undefined;

const timesOf = (files: string[]): number[] =>
  files.map((file) => (existsSync(file) ? statSync(file).ctimeMs : 0));

/** The git checkout that holds a directory, if there is one. */
export async function identifyCheckout(directory: string): Promise<Checkout | undefined> {
  if (remembered?.directory === directory && timesOf(remembered.files).join() === remembered.times)
    return remembered.checkout;
  const asked = Date.now();
  const [places, head, remotes] = await Promise.all([
    ask(directory, 'rev-parse', '--show-toplevel', '--git-common-dir', '--absolute-git-dir'),
    ask(directory, 'symbolic-ref', '--quiet', 'HEAD'),
    remotesOf(directory),
  ]);
  const [top, common, own] = places?.split(/\r?\n/) ?? [];
  if (!top || !common || !own) return undefined;
  const root = realpathSync(top);
  const gitDirectory = realpathSync(resolve(realpathSync(directory), common));
  const checkout = {
    root,
    gitDirectory,
    branch: head?.replace(/^refs\/heads\//, ''),
    clone: cloneId(gitDirectory),
    ...(await identityOf(root, gitDirectory, remotes.get('origin'))),
    remotes: [...remotes]
      .flatMap(([name, url]) => (name !== 'origin' && normaliseOrigin(url)) || [])
      .slice(0, MAX_REMOTES),
  };
  const files = [
    join(own, 'HEAD'),
    join(own, 'reftable', 'tables.list'),
    join(gitDirectory, 'config'),
    join(directory, '.git', 'HEAD'),
  ];
  const times = timesOf(files);
  if (Math.max(...times) < asked - CLOCK_GRAIN_MS)
    remembered = { directory, checkout, files, times: times.join() };
  return checkout;
}
