import { WikiError } from '@wiki/core/api';

const FAILURES = 10;
const WINDOW_MS = 60_000;

/** Counts each client's failed sign-ins in fixed windows, in this process. */
export function signInLimit() {
  const failures = new Map<string, number>();
  let windowEnds = 0;

  return {
    check(client: string): void {
      const left = windowEnds - Date.now();
      if (left <= 0) failures.clear();
      if ((failures.get(client) ?? 0) < FAILURES) return;
      const seconds = Math.ceil(left / 1000);
      throw new WikiError(
        'RATE_LIMITED',
        `Too many failed sign-ins. Try again in ${seconds} seconds.`,
        { retry_after: seconds },
      );
    },
    recordFailure(client: string): void {
      if (failures.size === 0) windowEnds = Date.now() + WINDOW_MS;
      failures.set(client, (failures.get(client) ?? 0) + 1);
    },
  };
}
