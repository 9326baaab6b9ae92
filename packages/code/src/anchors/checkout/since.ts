import { WikiError } from '@wiki/core/api';
import { git, gitIfAble } from '../../git/index.ts';
import { listedAnchor } from '../anchor.ts';
import type { Verdict } from '../api.ts';
import { partOf, symbolOf } from './source-file.ts';
import type { WorkingTree } from './working-tree.ts';

/** Where the working tree left `ref`; in a clone too shallow to tell, `ref` itself. */
async function forkPoint({ root }: WorkingTree, ref: string): Promise<string> {
  const args = ['rev-parse', '--verify', '--quiet'];
  const commit = (await gitIfAble(root, { args, revisions: [`${ref}^{commit}`] }))?.trim();
  if (!commit) {
    throw new WikiError(
      'VALIDATION',
      `This checkout has no revision ${ref}. Fetch it, or name a branch, tag or commit that it has.`,
    );
  }
  const base = await gitIfAble(root, { args: ['merge-base'], revisions: [commit, 'HEAD'] });
  return base?.trim() ?? commit;
}

/** Tells the anchors whose code a branch touched from those that had drifted before it began. */
export async function touchedSince(tree: WorkingTree, ref: string) {
  const base = await forkPoint(tree, ref);
  const args = ['diff', '--no-renames', '--name-only', '-z'];
  const differing = await git(tree.root, { args, revisions: [base], paths: [] });
  const paths = new Set([...differing.split('\0'), ...(await tree.untracked())]);

  async function differs(text: string | undefined): Promise<boolean> {
    const anchor = text === undefined ? undefined : listedAnchor(text);
    if (!anchor || !paths.has(anchor.path)) return false;
    const { path } = anchor;
    const before = await partOf(await tree.stored(path, `${base}:${path}`), symbolOf(anchor));
    const now = await partOf(await tree.file(path), symbolOf(anchor));
    return before?.fingerprint !== now?.fingerprint;
  }
  return async ({ anchor, now }: Verdict) => (await differs(anchor)) || differs(now);
}
