import { asWikiError } from '@wiki/core/api';

/** How every command ends when it fails: the code and the cause on stderr, and status 1. */
export function reportFailure(thrown: unknown): void {
  const { code, message } = asWikiError(thrown);
  process.stderr.write(`${code}: ${message}\n`);
  process.exitCode = 1;
}
