// Safe to import in a browser: names, schemas and types, with nothing that touches a store.
import { administrationOperations } from './administration.ts';
import { historyOperations } from './history.ts';
import { linkOperations } from './links.ts';
import { readingOperations } from './reading.ts';
import { search } from './search.ts';
import { writingOperations } from './writing.ts';

export const operations = {
  ...readingOperations,
  ...writingOperations,
  ...historyOperations,
  ...linkOperations,
  search,
  ...administrationOperations,
};

export * from './common.ts';
export * from './errors.ts';
export type { Change, ChangeKind, DiffLine } from './history.ts';
export * from './limits.ts';
export type { Link } from './links.ts';
export * from './operation.ts';
export * from './parse-input.ts';
export * from './paths.ts';
export type { SearchHit } from './search.ts';
export * from './version.ts';
