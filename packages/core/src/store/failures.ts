import { asWikiError, type ErrorCode, WikiError } from '../api/errors.ts';

const CAUSES: [codes: RegExp, ErrorCode, advice: string][] = [
  [
    /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)/,
    'UNAVAILABLE',
    'The disk is full. Free some space and try again',
  ],
  [
    /^(EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/,
    'UNAVAILABLE',
    'The data directory cannot be written. Check its permissions and its mount, then try again',
  ],
  [
    /^(EIO|EFBIG|SQLITE_IOERR)/,
    'UNAVAILABLE',
    'The disk refused a write; it may be full or failing. Mend it and try again',
  ],
  [
    /^(EEXIST|ENOTDIR|EISDIR)/,
    'UNAVAILABLE',
    'Something else stands where the wiki keeps a file or folder. Move it away and try again',
  ],
  [
    /^(SQLITE_CORRUPT|SQLITE_NOTADB)/,
    'CORRUPT',
    'The database is damaged. Run `wiki verify`, and restore a backup',
  ],
  [
    /^SQLITE_BUSY/,
    'UNAVAILABLE',
    'Another process has held the wiki for minutes. Let it finish or stop it, then try again',
  ],
  [
    /^ERR_DLOPEN_FAILED/,
    'UNAVAILABLE',
    'SQLite was built for another version of Node. Run `npm rebuild better-sqlite3` where wiki is installed',
  ],
];

export const systemCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Turns a failure of the disk or of SQLite into an error that says what to mend. */
export function explainFailure(error: unknown): WikiError {
  const general = asWikiError(error);
  const cause =
    general === error ? undefined : CAUSES.find(([codes]) => codes.test(systemCode(error)));
  if (!cause) return general;
  return new WikiError(cause[1], `${cause[2]} (${general.message}).`, {}, { cause: error });
}

export const newerFormat = (found: number, known: number): WikiError =>
  new WikiError(
    'UNAVAILABLE',
    `This store has format ${found}, written by a newer wiki; this one knows formats up to ${known}. Upgrade wiki, and restart any process of it that is still running. Nothing was changed.`,
  );
