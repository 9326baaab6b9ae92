import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute } from 'node:path';
import { type Caller, type InputOf, keyOf, WikiError } from '@wiki/core/api';
import { PERSONAL } from '../api/places.ts';
import type { Receipt } from '../api/records.ts';
import { findRepository, type Repository, registerRepository } from '../api/repositories.ts';
import { getContext, LEAST_BUDGET, MOST_BUDGET, USUAL_BUDGET } from '../api/today.ts';
import { type Checkout, identifyCheckout } from './checkout.ts';
import { normaliseOrigin } from './origin.ts';

// The client's side: only it can see the checkout when the wiki is a deployed service.

export interface Workspace {
  /** A repository's name, or `personal`. */
  repo: string;
  /** With `root`, set only when the caller works in a checkout of that repository. */
  branch?: string;
  root?: string;
  /** Why `repo` may not be the repository that the caller expects. */
  warning?: string;
}

/** A home folder kept in git holds dotfiles, and is not what its subfolders are about. */
async function projectAt(directory: string | undefined): Promise<Checkout | undefined> {
  const checkout = directory ? await identifyCheckout(directory) : undefined;
  if (!checkout || dirname(checkout.root) === checkout.root) return undefined;
  return existsSync(homedir()) && checkout.root === realpathSync(homedir()) ? undefined : checkout;
}

function unlessForbidden(error: unknown): undefined {
  if (error instanceof WikiError && error.code === 'FORBIDDEN') return undefined;
  throw error;
}

async function nameOf(caller: Caller, checkout: Checkout): Promise<Workspace> {
  const { root, identity, clone, name, remotes } = checkout;
  const there = caller.as({ directory: root });
  const claim = { identity, clone, name, remotes };
  let found = await there.call(findRepository, claim);
  // One who may only read still gets the context.
  if (!found.registered && (await there.call(registerRepository, claim).catch(unlessForbidden)))
    found = await there.call(findRepository, claim);
  const repo = found.name;
  if (!found.apart) return { repo };
  const warning = `This checkout's origin differs from that of ${repo}, whose records it shares. Run "wiki repo add --name NAME" with a new name if it is another project, or with ${repo} if not.`;
  return { repo, warning };
}

/** A model calls a checkout by its folder or its origin, and cannot know that it got a suffix. */
function isCalled({ root, name, identity }: Checkout, given: string, caller: Caller): boolean {
  const key = keyOf(given);
  if ([normaliseOrigin(given), key, `github.com/${key}`].includes(identity)) return true;
  const isExact = key === PERSONAL || caller.actor.via === 'cli';
  return !isExact && [name, basename(root)].map(keyOf).includes(key);
}

async function locate(caller: Caller, named?: string): Promise<Workspace | undefined> {
  const { directory, repo: preset } = caller.actor;
  const folder = directory && named && isAbsolute(named) ? named : undefined;
  const wanted = folder ? undefined : named?.trim() || preset;
  const checkout = await projectAt(folder ?? directory);
  if (!checkout) return wanted ? { repo: wanted } : undefined;
  const here = { branch: checkout.branch, root: checkout.root };
  const naming = !folder && preset ? Promise.resolve({ repo: preset }) : nameOf(caller, checkout);
  if (!wanted) return { ...(await naming), ...here };
  const isOwn = isCalled(checkout, wanted, caller);
  const own = await (isOwn ? naming : naming.catch(unlessForbidden));
  if (own && keyOf(wanted) === keyOf(own.repo)) return { ...own, ...here };
  if (!own || !isOwn) return { repo: wanted };
  return {
    warning: `repo was taken to mean this checkout, which is ${own.repo}.`,
    ...own,
    ...here,
  };
}

/**
 * The repository that a call concerns: the one `named` (a name, or a local folder), else the
 * caller's default, else the checkout where it works, which is registered on first sight.
 */
export const findWorkspace = (caller: Caller, named?: string): Promise<Workspace | undefined> =>
  locate(caller, named).catch(unlessForbidden);

/** The same, but refuses to guess. */
export async function requireWorkspace(caller: Caller, named?: string): Promise<Workspace> {
  const workspace = await locate(caller, named);
  if (workspace) return workspace;
  const { directory } = caller.actor;
  const [cause, setting] = directory
    ? [`git finds no project's checkout at ${named || directory}`, 'set WIKI_REPO']
    : ['HTTP knows no checkout', 'connect to /mcp?repo=NAME'];
  throw new WikiError(
    'VALIDATION',
    `No repository is named, and ${cause}. Pass repo (a name, or "personal" for none), or ${setting}.`,
  );
}

/** A handoff left on a detached HEAD is for that state, not for every branch. */
export const handoffBranch = ({ branch, root }: Workspace): string | undefined =>
  branch ?? (root && 'HEAD');

/** The context of the caller's workspace, with its warning if the budget has room for that. */
export async function workspaceContext(caller: Caller, input: InputOf<typeof getContext> = {}) {
  const { repo, branch, warning } = await requireWorkspace(caller, input.repo);
  const budget = Math.min(input.budget ?? USUAL_BUDGET, MOST_BUDGET);
  const line = warning && budget - warning.length > LEAST_BUDGET ? `${warning}\n` : '';
  const request = { repo, branch: input.branch ?? branch, budget: budget - line.length };
  const context = await caller.call(getContext, request);
  return { ...context, text: line + context.text };
}

/** Writes in the caller's workspace, whose warning joins the receipt. */
export async function writeInWorkspace(
  caller: Caller,
  named: string | undefined,
  write: (repo: string, branch: string | undefined) => Promise<Receipt>,
): Promise<Receipt> {
  const workspace = await requireWorkspace(caller, named);
  const receipt = await write(workspace.repo, handoffBranch(workspace));
  return { ...receipt, warnings: receipt.warnings.concat(workspace.warning ?? []) };
}

/** Registers a checkout on request, under exactly `name` if one is given. */
export async function addCheckout(
  caller: Caller,
  directory: string,
  name?: string,
): Promise<Repository> {
  const checkout = await projectAt(directory);
  if (!checkout) {
    throw new WikiError(
      'VALIDATION',
      `git finds no project's checkout at ${directory}. Name the folder of one; "git status" there tells what is wrong.`,
    );
  }
  const { root, identity, clone, remotes } = checkout;
  const naming = name === undefined ? { name: checkout.name } : { name, exact: true };
  return caller
    .as({ directory: root })
    .call(registerRepository, { identity, clone, remotes, ...naming });
}
