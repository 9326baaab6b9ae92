import { WikiError } from '../api/errors.ts';
import { hasRole } from '../api/operation.ts';
import type { Context } from '../context.ts';
import type { Save } from '../pages/save.ts';
import { findSecrets } from './detect.ts';

/** Refuses a write that adds a credential, since history is permanent. Returns warnings if it may stay. */
export async function screenForSecrets(
  { actor }: Context,
  save: Save,
  before = '',
): Promise<string[]> {
  if (save.allow_secrets && !hasRole(actor.role, 'editor')) {
    throw new WikiError(
      'FORBIDDEN',
      'allow_secrets is for people, with the editor role. Remove the credential instead.',
    );
  }
  // These change only link targets, and the new path is screened with the record.
  if (save.kind === 'move' || save.kind === 'relink') return [];
  const { content } = save;
  const found = await findSecrets(content);
  if (found.length === 0) return [];
  const known = new Set((await findSecrets(before)).map((secret) => secret.value));
  const places = found
    .filter((secret) => !known.has(secret.value))
    .slice(0, 10)
    .map(({ kind, start }) => ({ kind, line: content.slice(0, start).split('\n').length }));
  if (places.length === 0) return [];
  const where = places.map(({ kind, line }) => `line ${line} (${kind})`).join(', ');
  if (save.allow_secrets || save.kind === 'import') {
    return [
      `A credential was saved at ${where}. If it is live, revoke it, replace the page, and purge this revision.`,
    ];
  }
  throw new WikiError(
    'SECRET_DETECTED',
    `${save.name.path} would hold a credential at ${where}, and history is permanent. Nothing was written. Say where the credential is kept instead, and save again.`,
    { places },
  );
}

/** A path, an author and a comment cannot be purged, so nobody may put a credential in one. */
export async function screenRecord(...texts: string[]): Promise<void> {
  if ((await findSecrets(texts.join('\n'))).length === 0) return;
  throw new WikiError(
    'SECRET_DETECTED',
    'The path, author or comment holds a credential. Nothing was written. Remove it and save again.',
  );
}
