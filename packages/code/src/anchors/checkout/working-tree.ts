import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { sha256Of } from '@wiki/core/extend';
import {
  blobReader,
  git,
  gitIfAble,
  headCommit,
  readWorkingFile,
  trackedFiles,
} from '../../git/index.ts';
import { pathWithin } from '../anchor.ts';
import { type SourceFile, sourceFile } from './source-file.ts';

export const FILE_BYTES = 32 * 1024 * 1024;

export type WorkingTree = ReturnType<typeof workingTree>;

const entriesOf = (printed = '') => printed.split('\0').filter(Boolean);

/** With links resolved, as far as the path exists: the file may be about to be written. */
const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

/** A checkout as one call sees it: each question is asked once, and only if it comes up. */
export function workingTree(root: string, cacheDir: string) {
  const cacheFolder = join(cacheDir, 'anchors', sha256Of(root).slice(0, 24));
  const answers = new Map<string, Promise<unknown>>();
  const once =
    <Answer>(question: string, ask: (about: string) => Promise<Answer>) =>
    (about = ''): Promise<Answer> => {
      const key = `${question} ${about}`;
      if (!answers.has(key)) answers.set(key, ask(about));
      return answers.get(key) as Promise<Answer>;
    };

  const tracked = once('tracked', async () => new Set(await trackedFiles(root)));
  const untracked = once('untracked', async () =>
    entriesOf(await git(root, { args: ['ls-files', '--others', '--exclude-standard', '-z'] })),
  );
  const skipped = once('skipped', async () => {
    const entries = entriesOf(await git(root, { args: ['ls-files', '-t', '-z'] }));
    return entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2));
  });
  const object = blobReader(root);

  return {
    root,
    tracked,
    untracked,
    head: once('head', () => headCommit(root)),

    has: (path: string): boolean => existsSync(join(root, path)),

    /** Whether a file or folder is absent only because the checkout is sparse. */
    leavesOut: async (path: string): Promise<boolean> =>
      !existsSync(join(root, path)) &&
      (await skipped()).some((file) => file === path || file.startsWith(`${path}/`)),

    /** An absolute path as it is written from the root, if it is inside. */
    within(absolute: string): string | undefined {
      const path = relative(root, realPath(absolute));
      return isAbsolute(path) ? undefined : pathWithin(path);
    },

    hasFolder(path: string): boolean {
      const folder = join(root, path);
      return (
        existsSync(folder) && realpathSync(folder) === folder && statSync(folder).isDirectory()
      );
    },

    /** All but what git ignores. A tracked one may have been deleted. */
    files: once('files', async () => new Set([...(await tracked()), ...(await untracked())])),

    file: once('file', async (path) => {
      const bytes = await readWorkingFile(root, path, FILE_BYTES);
      return bytes && sourceFile(path, bytes, join(cacheFolder, sha256Of(path)));
    }),

    /** A version that git holds, named by its blob or as `commit:path`. */
    stored: (path: string, name: string): Promise<SourceFile | undefined> =>
      once(`stored ${name}`, async () => {
        const bytes = await object(name);
        return bytes && sourceFile(path, bytes, join(cacheFolder, `${sha256Of(path)}-old`));
      })(path),

    /** Files by the blob that the index has for them. */
    indexed: once('indexed', async () => {
      const entries = entriesOf(await git(root, { args: ['ls-files', '--stage', '-z'] }));
      return entries.map((entry) => ({
        blob: entry.split(' ')[1],
        path: entry.slice(entry.indexOf('\t') + 1),
      }));
    }),

    /** New paths by old, since a commit. Empty if this clone lacks the commit. */
    renamesSince: once('renames', async (commit) => {
      const args = ['diff', '--find-renames', '--diff-filter=R', '--name-status', '-z'];
      const printed = await gitIfAble(root, { args, revisions: [commit], paths: [] });
      const renames = (printed ?? '').matchAll(/R\d*\0([^\0]+)\0([^\0]+)\0/g);
      return new Map([...renames].map(([, from, to]) => [from, to]));
    }),

    filesHolding: once('holding', async (word) => {
      const args = ['grep', '--untracked', '--files-with-matches', '-z', '-I', '-wF', '-f', '-'];
      return entriesOf(await gitIfAble(root, { args, input: word }));
    }),
  };
}
