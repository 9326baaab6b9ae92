import type { Context } from '../context.ts';

export interface Attribution {
  author?: string;
  comment?: string;
}

/** A token's name cannot be overridden; anyone else may say who is writing. */
export function authorOf({ actor }: Context, given: string | undefined): string {
  const name = actor.authenticated ? actor.name : given?.trim() || actor.name;
  // One line, so that a name cannot pass for further entries of a listing.
  return name?.replace(/[\s\p{Cc}]+/gu, ' ').trim() || 'anonymous';
}
