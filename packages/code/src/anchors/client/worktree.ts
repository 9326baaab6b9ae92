import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';

function isWorktree(folder: string): boolean {
  const link = join(folder, '.git');
  // A submodule has such a file too, which leads to `modules/`.
  return (
    statSync(link, { throwIfNoEntry: false })?.isFile() === true &&
    /[\\/]worktrees[\\/][^\\/]+$/.test(readFileSync(link, 'utf8').trim())
  );
}

/**
 * The worktree below `directory` that holds the file. An agent may move into one, as Claude Code
 * does under `.claude/worktrees/`, while its server stays where it was started.
 */
export function worktreeHolding(file: string, directory: string): string | undefined {
  if (!isAbsolute(file)) return undefined;
  let folder = resolve(directory);
  if (!resolve(file).startsWith(folder + sep)) return undefined;
  for (const name of dirname(resolve(file))
    .slice(folder.length + 1)
    .split(sep)) {
    folder = join(folder, name);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    if (name !== '' && isWorktree(folder)) return folder;
  }
  return undefined;
}
