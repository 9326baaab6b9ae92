import { keyOf, type Operation } from '@wiki/core/api';
import { placeOf, repositoryOfPath } from '../api/places.ts';

export interface Call {
  operation: Operation;
  input: unknown;
  output: unknown;
}

/** Lower hits were listed, but hardly recalled. */
const RECALLED_HITS = 3;

const propertyOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

function pathOf(value: unknown): string {
  const path = propertyOf(value, 'path');
  return typeof path === 'string' ? keyOf(path) : '';
}

function shownBy({ operation, input, output }: Call): unknown[] {
  if (operation.name === 'getPage') return [output];
  const hits =
    operation.name === 'search' && propertyOf(input, 'query') && propertyOf(output, 'items');
  return Array.isArray(hits) ? hits.slice(0, RECALLED_HITS) : [];
}

/** The keys of the records that a call read, or found at the top of a search. */
export const recalledBy = (call: Call): string[] => shownBy(call).map(pathOf).filter(placeOf);

/** Taken from the answer, so that nothing that a caller typed reaches the log. */
export function repositoryOfCall(call: Call): string | undefined {
  const named = propertyOf(call.output, 'repo');
  if (typeof named === 'string') return named;
  const key = pathOf(shownBy(call)[0] ?? call.output);
  return placeOf(key)?.repo ?? repositoryOfPath(key);
}
