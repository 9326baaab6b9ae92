import { asWikiError, WikiError } from '@wiki/core/api';
import { systemCode } from '@wiki/core/extend';
import { DatabaseError } from 'pg';

/** By SQLSTATE. */
const ADVICE: [codes: RegExp, advice: string][] = [
  [/^28/, 'Check the user and password in its URL'],
  [/^3D000/, 'Create the database, or correct its name in the URL'],
  [/^(42501|3F000)/, 'The user must own the database, or a schema on its search_path'],
  [/^42P07/, 'The database holds the tables of another program. Give the wiki an empty one'],
  [/^53100/, 'Its disk is full. Free some space and try again'],
  [/^25006/, 'It is read-only. Point the URL at the primary server'],
  [/^55P03/, 'Another process has held the wiki for minutes. Let it finish or stop it'],
];

/** True when the connection is gone, as against a statement that was refused. */
export const isDisconnection = (error: unknown): boolean =>
  error instanceof DatabaseError
    ? /^(08|57P0|25P03)/.test(systemCode(error))
    : !(error instanceof WikiError);

/** Says what to mend. It never quotes the URL, which may hold a password, nor a statement's values. */
export function explainDatabaseFailure(error: unknown): WikiError {
  if (error instanceof WikiError) return error;
  const code = systemCode(error);
  const reason = asWikiError(error).message || code;
  const coded = (kind: WikiError['code'], message: string) =>
    new WikiError(kind, message, {}, { cause: error });
  if (isDisconnection(error)) {
    return coded(
      'UNAVAILABLE',
      `PostgreSQL cannot be reached (${reason}). Check that it is running, and try again.`,
    );
  }
  if (code === '22021') {
    return coded('VALIDATION', 'A value holds a NUL character. Remove it and try again.');
  }
  if (code === '54000') {
    return coded('TOO_LARGE', `A name is too long for PostgreSQL (${reason}). Shorten it.`);
  }
  if (/^XX00[12]/.test(code)) {
    return coded('CORRUPT', `The database is damaged (${reason}). Restore a backup.`);
  }
  const advice = ADVICE.find(([codes]) => codes.test(code))?.[1] ?? 'Try again';
  return coded('UNAVAILABLE', `PostgreSQL refused: ${reason}. ${advice}.`);
}

export const rethrowExplained = (error: unknown): Promise<never> =>
  Promise.reject(explainDatabaseFailure(error));

export const unknownOutcome = (error: unknown): WikiError =>
  new WikiError(
    'UNAVAILABLE',
    'The connection to PostgreSQL broke during the commit, so the write may or may not be saved. Read the page before trying again.',
    {},
    { cause: error },
  );
