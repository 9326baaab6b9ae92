import * as z from 'zod';
import { WikiError } from '../api/errors.ts';

export const encodeCursor = (position: unknown): string =>
  Buffer.from(JSON.stringify(position)).toString('base64url');

export function decodeCursor<T>(cursor: string | undefined, position: z.ZodType<T>): T | undefined {
  if (!cursor) return undefined;
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new WikiError(
      'VALIDATION',
      'The cursor is not one that this list gave out. Pass next_cursor unchanged, or leave it out to start again.',
    );
  }
}

/** `path@rev` and an offset. Naming the revision keeps an edit between two calls from shifting the list. */
export const placeInRevision = z.tuple([z.string(), z.int().min(0)]);

/** Cuts rows fetched with `limit + 1` down to one page of a list. */
export function pageOf<Row>(rows: Row[], limit: number, positionOf: (last: Row) => unknown) {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    next_cursor: last === undefined ? null : encodeCursor(positionOf(last)),
  };
}

/** One page of a list that is computed whole. */
export function sliceOf<Item>(
  all: Item[],
  offset: number,
  limit: number,
  position: (next: number) => unknown,
) {
  return pageOf(all.slice(offset, offset + limit + 1), limit, () => position(offset + limit));
}
