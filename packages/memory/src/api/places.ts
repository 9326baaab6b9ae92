import { keyOf } from '@wiki/core/api';
import { RECORD_TYPES, type RecordType } from './record-types.ts';

/** Stands where a repository's name would, for records that belong to no codebase. */
export const PERSONAL = 'personal';

export const homeOf = (repo: string): string => (repo === PERSONAL ? PERSONAL : `repos/${repo}`);

export const folderOf = (repo: string, type: RecordType): string => `${homeOf(repo)}/${type}s`;

/** The repository whose folder holds a page, record or not. Undefined for personal pages too. */
export const repositoryOfPath = (path: string): string | undefined =>
  /^repos\/([^/]+)\//.exec(keyOf(path))?.[1];

export interface Place {
  repo: string;
  type: RecordType;
}

/** A page is a record by where it is, so that no edit of its text can make it vanish. */
export function placeOf(key: string): Place | undefined {
  const match = /^(?:personal|repos\/(?!personal\/)([^/]+))\/([a-z]+)s\/./.exec(key);
  const type = match && RECORD_TYPES.find((known) => known === match[2]);
  return type ? { repo: match[1] ?? PERSONAL, type } : undefined;
}
