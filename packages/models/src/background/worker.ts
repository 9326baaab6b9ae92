import { setTimeout as sleep } from 'node:timers/promises';

export interface Timing {
  /** Between looks for new work, and after a first failure. */
  pollMs: number;
  /** Between calls of the queue's work to the language model. */
  callGapMs: number;
  /** How long a search waits for its query's vector, and how long it stops asking after a failure. */
  searchMs: number;
  searchRestMs: number;
  /** How long a question about code waits for its answer. */
  answerMs: number;
  backgroundMs: number;
}

export const TIMING: Timing = {
  pollMs: 1000,
  callGapMs: 1000,
  searchMs: 2000,
  searchRestMs: 15_000,
  answerMs: 40_000,
  backgroundMs: 120_000,
};

const LONGEST_REST_MS = 300_000;

export interface Shift {
  signal: AbortSignal;
  timing: Timing;
  onError(error: unknown): void;
}

/** Runs the steps in turn until the signal. One that fails rests for twice as long each time. */
export async function repeat(steps: (() => Promise<void>)[], { signal, timing, onError }: Shift) {
  const states = steps.map((run) => ({ run, failures: 0, dueAt: 0 }));
  // An idle worker does not keep its process alive.
  while (await sleep(timing.pollMs, true, { signal, ref: false }).catch(() => false)) {
    for (const step of states) {
      if (signal.aborted || Date.now() < step.dueAt) continue;
      try {
        await step.run();
        step.failures = 0;
      } catch (error) {
        step.dueAt = Date.now() + Math.min(timing.pollMs * 2 ** step.failures++, LONGEST_REST_MS);
        if (!signal.aborted) onError(error);
      }
    }
  }
}
