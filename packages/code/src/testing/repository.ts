import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder as anyTemporaryFolder } from '@wiki/core/testing';

/** With links resolved, as git reports folders. */
export const temporaryFolder = (): string => realpathSync(anyTemporaryFolder());

type Files = Record<string, string | Uint8Array>;

/** A real git repository whose first commit holds `files`. */
export function temporaryRepository(files: Files = {}) {
  const root = temporaryFolder();
  const identity = ['-c', 'user.name=writer', '-c', 'user.email=writer@example.com'];
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      [...identity, '-c', 'commit.gpgSign=false', '-c', 'core.autocrlf=false', ...args],
      { cwd: root, encoding: 'utf8' },
    );
  const write = (changed: Files) => {
    for (const [path, content] of Object.entries(changed)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  };
  const commit = (message: string, changed: Files = {}) => {
    write(changed);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', message);
  };
  git('init', '--quiet', '--initial-branch=main');
  commit('Start', files);
  return { root, git, write, commit };
}
