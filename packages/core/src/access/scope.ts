import { WikiError } from '../api/errors.ts';
import { isWithin, type PagePath, parsePath, parsePrefix } from '../api/paths.ts';
import type { Context } from '../context.ts';

// Every path that a caller names, and every page that it is shown, passes through this file.

export const canSee = ({ actor }: Context, key: string): boolean =>
  isWithin(key, actor.scope ?? '');

export function requireVisible(context: Context, key: string): void {
  if (canSee(context, key)) return;
  throw new WikiError(
    'FORBIDDEN',
    `This token reaches only ${context.actor.scope} and the pages below it.`,
  );
}

export function visiblePath(context: Context, given: string): PagePath {
  const name = parsePath(given);
  requireVisible(context, name.key);
  return name;
}

/** The key of the part of a subtree that the caller may see. */
export function visiblePrefix(context: Context, given: string | undefined): string {
  const { key } = parsePrefix(given);
  const { scope } = context.actor;
  if (scope && isWithin(scope, key)) return scope;
  requireVisible(context, key);
  return key;
}
