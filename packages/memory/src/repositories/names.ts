import { keyOf } from '@wiki/core/api';

const SLUG_CHARACTERS = 60;

/** One path segment without spaces, in any script. Signs that tell names apart are spelt out. */
export function slugOf(text: string): string {
  const words = keyOf(text)
    .replace(/(?<=[\p{L}+])\+/gu, '-plus')
    .replace(/(?<=\p{L})#/gu, '-sharp')
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const whole = [...(words ?? []).join('-')];
  const cut = whole.slice(0, SLUG_CHARACTERS).join('');
  return whole.length > SLUG_CHARACTERS ? cut.replace(/-[^-]{0,15}$/, '') : cut;
}

export const isRepositoryName = (name: string): boolean =>
  /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.-]{0,99}$/u.test(name) && !name.endsWith('.md');

/** A folder's or remote's own name where it can serve, since that is what people will type. */
export function repositoryNameFor(text: string): string {
  return isRepositoryName(keyOf(text)) && text.length < 90
    ? keyOf(text)
    : slugOf(text) || 'repository';
}
