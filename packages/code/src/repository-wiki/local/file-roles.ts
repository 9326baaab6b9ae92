import { posix } from 'node:path';
import { languageName } from '../../symbols/index.ts';

export type Role = 'source' | 'test' | 'document' | 'other';

const DOCUMENT = /\.(md|markdown|mdx|rst|adoc)$|(^|\/)readme(\.txt)?$/i;
const TEST =
  /(^|\/)([\w.]+[-_.])?(__)?(tests?|specs?|e2e|testdata|fixtures)(__)?\/|[._-](test|spec)\.[^/]+$|(^|\/)(test_[^/]+|conftest)\.py$|[a-z]Tests?\.\w+$|\.Tests?\//;
const BORROWED = /(^|\/)(node_modules|vendor|third_party|dist|\.yarn)\//;
const GENERATED =
  /\.(lock|lockb|map|snap|svg|min\.js|min\.css)$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$/;
// Committed by mistake or not, these are never passed to a reader.
const CREDENTIALS =
  /(^|\/)(\.env(\.[^/]*)?|\.npmrc|\.netrc|id_(rsa|ecdsa|ed25519))$|\.(pem|key|env)$/;

export const isWorthReading = (path: string): boolean =>
  !BORROWED.test(path) && !GENERATED.test(path) && !CREDENTIALS.test(path);

export function roleOf(path: string): Role {
  if (TEST.test(path) && !DOCUMENT.test(path)) return 'test';
  if (DOCUMENT.test(path)) return 'document';
  return languageName(path) ? 'source' : 'other';
}

/** Code that shows, measures or builds the product rather than being it. */
export const isAuxiliary = (path: string): boolean =>
  /^(examples?|samples?|bench(marks?|es)?|scripts|build|tools|docs?|perf[^/]*|\.[^/]+)\/|^[^/]*\.config\.\w+$/.test(
    path,
  );

export const isMarkdown = (path: string): boolean => /\.(md|markdown|mdx)$/i.test(path);

export const isReadme = (path: string): boolean => /^readme(\.\w+)?$/i.test(posix.basename(path));

/** The file that speaks for its folder. */
export const isEntryFile = (path: string): boolean =>
  /^(index|__init__|mod|lib|main|doc|package-info)\.\w+$/.test(posix.basename(path));

export const folderOf = (path: string): string => posix.dirname(path);

/** The file's name without its extension and without what marks it as a test. */
export const stemOf = (path: string): string =>
  posix
    .basename(path)
    .replace(/\..*$/, '')
    .replace(/^test_|[_-](test|spec)$|(?<=[a-z])Tests?$/, '');
