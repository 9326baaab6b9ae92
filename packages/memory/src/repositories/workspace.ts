import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute } from 'node:path';
import { type Caller, keyOf, WikiError } from '@wiki/core/api';
import { findRepository, type Repository, registerRepository } from '../api/repositories.ts';
import { type Checkout, identifyCheckout } from './checkout.ts';

// The client's side: only it can see the checkout when the wiki is a deployed service.

export interface Workspace {
  /** A repository's name, or `personal`. */
  repo: string;
  /** With `root`, set only when the caller works in a checkout of that repository. */
  branch?: string;
  root?: string;
}

/** A home folder kept in git holds dotfiles, and is not what its subfolders are about. */
async function projectAt(directory: string | undefined): Promise<Checkout | undefined> {
  const checkout = directory ? await identifyCheckout(directory) : undefined;
  if (!checkout || dirname(checkout.root) === checkout.root) return undefined;
  return existsSync(homedir()) && checkout.root === realpathSync(homedir()) ? undefined : checkout;
}

async function nameOf(caller: Caller, { root, identity, clone, name }: Checkout): Promise<string> {
  const there = caller.as({ directory: root });
  const found = await there.call(findRepository, { identity, clone, name });
  if (found.registered) return found.name;
  try {
    return (await there.call(registerRepository, { identity, clone, name })).name;
  } catch (error) {
    // One who may only read still gets the context.
    if (error instanceof WikiError && error.code === 'FORBIDDEN') return found.name;
    throw error;
  }
}

/**
 * The repository that a call concerns: the one `named` (a name, or a local folder), else the
 * caller's default, else the checkout where it works, which is registered on first sight.
 */
export async function findWorkspace(
  caller: Caller,
  named?: string,
): Promise<Workspace | undefined> {
  const { directory, repo: preset } = caller.actor;
  const folder = directory && named && isAbsolute(named) ? named : undefined;
  const wanted = folder ? undefined : named?.trim() || preset;
  const checkout = await projectAt(folder ?? directory);
  if (!checkout) return wanted ? { repo: wanted } : undefined;
  const repo = (!folder && preset) || (await nameOf(caller, checkout));
  if (wanted && keyOf(wanted) !== keyOf(repo)) return { repo: wanted };
  return { repo, branch: checkout.branch, root: checkout.root };
}

/** The same, but refuses to guess. */
export async function requireWorkspace(caller: Caller, named?: string): Promise<Workspace> {
  const workspace = await findWorkspace(caller, named);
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
  const { root, identity, clone } = checkout;
  const naming = name === undefined ? { name: checkout.name } : { name, exact: true };
  return caller.as({ directory: root }).call(registerRepository, { identity, clone, ...naming });
}
