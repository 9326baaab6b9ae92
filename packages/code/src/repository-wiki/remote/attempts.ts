import { setTimeout as sleep } from 'node:timers/promises';
import type { RepositoryWikiSettings } from '../settings.ts';
import { Failure } from '../wiki.ts';
import { Transient } from './driver.ts';

export interface Attempts {
  service: string;
  settings: RepositoryWikiSettings;
  /** Ends the work early. */
  controller: AbortController;
  /** How many have been started. */
  count: number;
}

/** One deadline covers every attempt and the waits between them. */
export async function withRetries<Result>(
  attempts: Attempts,
  attempt: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { service, settings, controller } = attempts;
  const { signal } = controller;
  const deadline = performance.now() + settings.timeoutMs;
  const timer = setTimeout(() => controller.abort(), settings.timeoutMs);
  try {
    for (;;) {
      attempts.count++;
      try {
        return await attempt(signal);
      } catch (error) {
        if (!(error instanceof Transient) || signal.aborted) throw error;
        const backoff = settings.backoffMs * 2 ** (attempts.count - 1) * (1 + Math.random() / 4);
        const wait = Math.max(backoff, error.retryAfterMs);
        if (attempts.count > settings.retries || performance.now() + wait >= deadline) {
          const when = error.retryAfterMs
            ? `in ${Math.ceil(error.retryAfterMs / 1000)} s`
            : 'later';
          throw new Failure(
            'RETRY_EXHAUSTED',
            `${service} could not be used: ${error.message}. Try again ${when}, try another source, or clone the repository and give its path.`,
          );
        }
        await sleep(wait, undefined, { signal });
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Failure(
      'TIMEOUT',
      `${service} did not answer within ${settings.timeoutMs / 1000} s. Try again, or raise WIKI_REMOTE_TIMEOUT_SECONDS.`,
    );
  } finally {
    clearTimeout(timer);
  }
}
