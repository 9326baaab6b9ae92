import type { Page, SavedPage } from '@wiki/core/api';
import { api, hasCode } from '../api/client.ts';
import type { Draft } from './drafts.ts';
import { toPageText } from './line-ends.ts';

/** Saved, or refused because `theirs` was saved first and cannot be merged with. */
export type Outcome = { saved: SavedPage } | { theirs: Page };

export interface SaveOptions {
  author: string | undefined;
  allow_secrets?: boolean;
  /** Create the page although it was deleted during the edit. */
  recreate?: boolean;
}

export async function saveDraft(
  { path, text, comment, base }: Draft,
  { recreate, ...options }: SaveOptions,
): Promise<Outcome> {
  const write = {
    path,
    content: toPageText(text, base?.content ?? ''),
    comment: comment || undefined,
    ...options,
  };
  if (!base || recreate) return { saved: await api.call('createPage', write) };
  try {
    return { saved: await api.call('updatePage', { ...write, base_rev: base.rev, merge: true }) };
  } catch (error) {
    if (!hasCode(error, 'CONFLICT')) throw error;
    // Reading follows a move, so this is the page wherever it is now.
    return { theirs: await api.call('getPage', { path }) };
  }
}
