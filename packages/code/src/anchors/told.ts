import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Of, systemCode } from '@wiki/core/extend';
import { sweepAround } from '../repository-wiki/local/cache-folder.ts';

const folderOf = (cacheDir: string, conversation: string) =>
  join(cacheDir, 'told-notes', sha256Of(conversation).slice(0, 24));

export const forgetToldNotes = (cacheDir: string, conversation: string): void =>
  rmSync(folderOf(cacheDir, conversation), { recursive: true, force: true });

/** The notes that a conversation has been told: a file for each, since its hooks run at once. */
export async function toldNotes(cacheDir: string, conversation: string) {
  const folder = folderOf(cacheDir, conversation);
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) await sweepAround(folder);
  return {
    paths: readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
    /** True for the one process that is to tell the note. */
    claim(path: string): boolean {
      try {
        writeFileSync(join(folder, sha256Of(path)), path, { flag: 'wx' });
        return true;
      } catch (error) {
        if (systemCode(error) === 'EEXIST') return false;
        throw error;
      }
    },
  };
}
