import { readdir } from 'node:fs/promises';
import { isAbsolute, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WikiError } from '@wiki/core/api';
import { type Archive, fileArchive, systemCode } from '@wiki/core/extend';
import { bucketAt } from './bucket.ts';

/** Somewhere that revision files can be kept. */
export interface Place {
  /** A value for WIKI_REVISIONS_URL. It holds no credentials. */
  name: string;
  archive: Archive;
  isEmpty(): Promise<boolean>;
}

export function folderAt(path: string): Place {
  return {
    name: resolve(path),
    archive: fileArchive(path),
    async isEmpty() {
      const names = await readdir(path).catch((error) =>
        systemCode(error) === 'ENOENT' ? [] : Promise.reject(error),
      );
      // A newly formatted volume has this folder.
      return names.every((name) => name === 'lost+found');
    },
  };
}

export function placeAt(url: string, env: NodeJS.ProcessEnv): Place {
  if (url.startsWith('s3://')) return bucketAt(url, env);
  if (url.startsWith('file:///')) return folderAt(fileURLToPath(url));
  // A relative path would name another folder for each process.
  if (isAbsolute(url)) return folderAt(url);
  throw new WikiError(
    'VALIDATION',
    'WIKI_REVISIONS_URL must be like s3://bucket/prefix, file:///mnt/wiki or an absolute path.',
  );
}
