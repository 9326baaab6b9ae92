import { parseRef, WikiError } from '@wiki/core/api';
import type { Desk } from '../desk.ts';

/** Context cites `path@rev`, but a page or folder may itself be called `react@18`. */
export async function citedBy(desk: Desk, given: string): Promise<{ path: string; rev?: number }> {
  const ref = parseRef(given);
  if (!ref) return { path: given };
  return desk.list({ prefix: given, limit: 1 }).then(
    () => ({ path: given }),
    (error) =>
      error instanceof WikiError && error.code !== 'UNAVAILABLE' ? ref : Promise.reject(error),
  );
}
