import { setTimeout as sleep } from 'node:timers/promises';
import { systemCode } from '../failures.ts';

/** Long enough to outlast the reindexing of a very large wiki. */
const PATIENCE_MS = 300_000;

/** Retries while another process holds the lock. SQLite's own busy timeout would block the event loop. */
export async function whenFree<T>(attempt: () => T): Promise<T> {
  const started = Date.now();
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const waited = Date.now() - started;
      if (!systemCode(error).startsWith('SQLITE_BUSY') || waited > PATIENCE_MS) throw error;
      await sleep(1 + Math.random() * Math.min(10, 2 + waited / 20));
    }
  }
}
