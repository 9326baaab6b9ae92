import { WikiError } from '@wiki/core/api';

// A page's entity tag is its revision number.

export const entityTag = (rev: number): string => `"${rev}"`;

/** Proxies that compress make a tag weak; a revision names the same text all the same. */
const tagsIn = (header: string) => header.split(',').map((tag) => tag.trim().replace(/^W\//, ''));

export const noneMatchFails = (header: string | undefined, rev: number): boolean =>
  header !== undefined && tagsIn(header).some((tag) => tag === '*' || tag === entityTag(rev));

/** The `base_rev` that an `If-Match` header stands for. */
export async function matchedRev(
  header: string,
  currentRev: () => Promise<number>,
): Promise<number> {
  const tags = tagsIn(header);
  if (tags.includes('*')) return currentRev();
  const revs = tags.map((tag) => Number(tag.replaceAll('"', '')));
  if (!revs.every((rev) => Number.isInteger(rev) && rev > 0)) {
    throw new WikiError('VALIDATION', 'If-Match takes the ETag of a read, such as "3".');
  }
  const current = revs.length > 1 ? await currentRev() : 0;
  return revs.includes(current) ? current : Math.max(...revs);
}
