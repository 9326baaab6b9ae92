import { execFile } from 'node:child_process';
import { WikiError } from '@wiki/core/api';

const OUTPUT_BYTES = 256 * 1024 * 1024;
const TIMEOUT_MS = 60_000;

/** What came from a user or a page goes in `revisions` or `paths`, where it cannot be an option. */
export interface GitCommand {
  /** The subcommand and its options, as written in our source. */
  args: string[];
  revisions?: string[];
  /** Taken literally: neither globs nor pathspec magic. */
  paths?: string[];
  input?: string;
}

/** Git ran and refused, as for an unknown revision or a folder outside any repository. */
export class GitError extends WikiError {}

// A hook inherits these from the git that runs it, and they would override the directory given.
const REDIRECTS =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS)$/;

function environment(): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name))),
    GIT_LITERAL_PATHSPECS: '1',
    // Reading must not take the index's lock from the user's own git, nor reach the network.
    GIT_OPTIONAL_LOCKS: '0',
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: '',
    LC_ALL: 'C',
  };
}

// Settings that would run a program of the checkout's choosing, or change what is printed.
const CONFIG = [
  'core.fsmonitor=false',
  'core.quotePath=false',
  'log.showSignature=false',
  'color.ui=false',
];

export function gitBytes(directory: string, command: GitCommand): Promise<Buffer> {
  const { args, revisions = [], paths, input } = command;
  const refused = revisions.find((revision) => /^-|^$|[\0\n]/.test(revision));
  if (refused !== undefined) {
    const message = `${JSON.stringify(refused)} is not a git revision. Name a branch, tag or commit.`;
    return Promise.reject(new WikiError('VALIDATION', message));
  }
  const options = ['-C', directory, ...CONFIG.flatMap((setting) => ['-c', setting])];
  const all = [...options, ...args, ...revisions, ...(paths ? ['--', ...paths] : [])];
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      all,
      {
        encoding: 'buffer',
        env: environment(),
        maxBuffer: OUTPUT_BYTES,
        timeout: TIMEOUT_MS,
        windowsHide: true,
      },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        if (typeof error.code === 'number') {
          const reason = stderr.toString().trim().split('\n')[0] || `status ${error.code}`;
          return reject(new GitError('VALIDATION', `git ${args[0]} failed: ${reason}`));
        }
        const message =
          error.code === 'ENOENT'
            ? 'git was not found. Install it and put it on the PATH.'
            : `git ${args[0]} did not finish: ${error.killed ? 'it took too long' : error.code}.`;
        reject(new WikiError('UNAVAILABLE', message, {}, { cause: error }));
      },
    );
    // Git may exit before it reads its input; its status then tells what went wrong.
    child.stdin?.on('error', () => {}).end(input);
  });
}

export const git = async (directory: string, command: GitCommand): Promise<string> =>
  (await gitBytes(directory, command)).toString();

/** For questions that git answers "no" to by failing. */
export async function gitIfAble(
  directory: string,
  command: GitCommand,
): Promise<string | undefined> {
  try {
    return await git(directory, command);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
