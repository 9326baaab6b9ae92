import { readFileSync, realpathSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { git, gitIfAble } from './git.ts';

/** The top of the working tree that holds a directory, with links resolved. */
export async function checkoutRoot(directory: string): Promise<string | undefined> {
  const printed = await gitIfAble(directory, { args: ['rev-parse', '--show-toplevel'] });
  return printed ? realpath(printed.replace(/\n$/, '')) : undefined;
}

/** Undefined before the first commit. */
export const headCommit = async (root: string): Promise<string | undefined> =>
  (await gitIfAble(root, { args: ['rev-parse', '--verify', '--quiet', 'HEAD'] }))?.trim();

/** The regular files in git's index, `/`-separated: no symbolic links and no submodules. */
export async function trackedFiles(root: string): Promise<string[]> {
  const entries = (await git(root, { args: ['ls-files', '--stage', '-z'] })).split('\0');
  const files = entries.filter((entry) => entry.startsWith('100'));
  // A file in conflict is listed once for each side.
  return [...new Set(files.map((entry) => entry.slice(entry.indexOf('\t') + 1)))];
}

export async function remoteUrls(root: string): Promise<string[]> {
  const listed = await gitIfAble(root, {
    args: ['config', '-z', '--get-regexp', '^remote\\..*url$'],
  });
  return (listed ?? '').split('\0').flatMap((entry) => entry.split('\n')[1] ?? []);
}

/**
 * A file of the working tree under `root` (as `checkoutRoot` gives it), or undefined if it is
 * absent, larger than `maxBytes`, outside the root, or reached through a symbolic link.
 */
export async function readWorkingFile(
  root: string,
  path: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  const file = join(root, path);
  const inside = relative(root, file);
  if (inside.split(sep)[0] === '..' || isAbsolute(inside)) return undefined;
  try {
    // Six trips to the thread pool cost several times the read of a source file.
    if (relative(file, realpathSync.native(file)) !== '') return undefined;
    const status = statSync(file);
    return status.isFile() && status.size <= maxBytes ? readFileSync(file) : undefined;
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'ELOOP') return undefined;
    throw error;
  }
}
