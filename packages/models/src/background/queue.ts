import { setTimeout as sleep } from 'node:timers/promises';
import { type Context, sideTable, type Writer } from '@wiki/core/extend';
import { isFailure } from '../providers/failure.ts';
import { withLease } from './lease.ts';
import type { Shift } from './worker.ts';

export type Job =
  | { kind: 'capture'; pageId: number; event: string }
  | {
      kind: 'handoff';
      path: string;
      repo: string;
      conversation: string;
      branch?: string;
      text: string;
    };

interface Entry {
  job: Job;
  dueAt: number;
  attempts: number;
}

/** With the rests between them, these take most of a working day. */
const MOST_ATTEMPTS = 6;
const ENTRIES_READ = 1000;

const entries = sideTable<Entry>('models.queue');

/** A job replaces the one that waits under the same key. */
export const enqueue = (write: Writer, key: string, job: Job, dueAt: number): Promise<void> =>
  entries.put(write, key, { job, dueAt, attempts: 0 });

export const waitingJob = async (write: Writer, key: string): Promise<Job | undefined> =>
  (await entries.get(write, key))?.job;

/** Runs the jobs that are due, one call at a time among all processes. A job goes only once it is done. */
export async function drain(
  context: Context,
  run: (job: Job) => Promise<void>,
  { signal, timing, onError }: Shift,
): Promise<void> {
  const next = async () =>
    (await entries.scan(context.read, { limit: ENTRIES_READ }))
      .filter(({ value }) => value.dueAt <= Date.now())
      .sort((a, b) => a.value.dueAt - b.value.dueAt)[0];

  /** Returns what is to wait in the entry's place. A job that fails by itself holds up no other. */
  async function attempt(entry: Entry): Promise<Entry | undefined> {
    try {
      await run(entry.job);
      return undefined;
    } catch (error) {
      if (signal.aborted || isFailure(error, 'unavailable')) throw error;
      onError(error);
      const attempts = entry.attempts + 1;
      const dueAt = Date.now() + timing.pollMs * 10 ** Math.min(attempts, 4);
      return attempts < MOST_ATTEMPTS ? { ...entry, attempts, dueAt } : undefined;
    }
  }

  async function settle(key: string, entry: Entry): Promise<void> {
    const again = await attempt(entry);
    await context.store.write(async (write) => {
      if ((await entries.get(write, key))?.dueAt !== entry.dueAt) return;
      await (again ? entries.put(write, key, again) : entries.remove(write, key));
    });
  }

  if (!(await next())) return;
  await withLease(context, 'queue', async () => {
    for (let due = await next(); due; due = await next()) {
      // Before each call and under the lease, so that the rate holds across processes and restarts.
      await sleep(timing.callGapMs, undefined, { signal });
      await settle(due.key, due.value);
    }
  });
}
