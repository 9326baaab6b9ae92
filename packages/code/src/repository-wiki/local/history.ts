import { gitIfAble } from '../../git/index.ts';

const HISTORY_COMMITS = 500;

export interface Commit {
  id: string;
  date: string;
  subject: string;
  paths: string[];
}

/** Newest first. The commit at which history starts or is cut lists no paths: it adds them all. */
export async function recentCommits(root: string, head: string): Promise<Commit[]> {
  const log = await gitIfAble(root, {
    args: [
      'log',
      `-${HISTORY_COMMITS}`,
      '-z',
      '--no-merges',
      '--no-renames',
      '--name-only',
      '--format=%x00/%h/%cs/%p/%s',
    ],
    revisions: [head],
    paths: [],
  });
  const commits: Commit[] = [];
  let hasParent = false;
  for (const field of (log ?? '').split('\0')) {
    // No path starts with a slash.
    const [, id, date = '', parent, subject = ''] =
      /^\/(\w+)\/([^/]*)\/(\w*)\/(.*)$/s.exec(field) ?? [];
    if (id) {
      commits.push({ id, date, subject, paths: [] });
      hasParent = parent !== '';
    } else if (field && hasParent) commits.at(-1)?.paths.push(field.replace(/^\n/, ''));
  }
  return commits;
}
