import type { Context } from '@wiki/core/extend';
import { repositoriesMeant } from '../repositories/registry.ts';
import type { Helpers } from './job.ts';
import { keepUp } from './upkeep.ts';

/** Mondays at 06:00 UTC, so that processes in different zones agree. */
const WEEKLY = '0 6 * * 1';
/** Long enough for the process to have answered its first calls. */
const START_DELAY_MS = 3000;

/** Runs the weekly jobs on time, and at once if a run was missed. Returns what stops it. */
export function scheduleUpkeep(
  context: Context,
  { activity, prose }: Helpers,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let stopped = false;
  let running: Promise<void> = Promise.resolve();
  let giveUp = () => {};
  const givenUp = new Promise<undefined>((resolve) => {
    giveUp = () => resolve(undefined);
  });
  // Closing does not wait for prose: the proposals are made without it.
  const helpers: Helpers = {
    activity,
    prose: prose && ((job) => (stopped ? givenUp : Promise.race([prose(job), givenUp]))),
  };
  let cron: { stop(): void } | undefined;

  async function begin(): Promise<void> {
    const { Cron } = await import('croner');
    const timetable = new Cron(WEEKLY, { utcOffset: 0 });
    const isDue = (lastRun: number) => Number(timetable.nextRun(new Date(lastRun))) <= Date.now();

    async function runDue(): Promise<void> {
      for (const repo of stopped ? [] : await repositoriesMeant(context, undefined)) {
        // One repository's failure must not cost the others their run.
        if (!stopped) await keepUp(context, helpers, repo, isDue).catch(onError);
      }
    }

    if (stopped) return;
    cron = new Cron(WEEKLY, { utcOffset: 0, unref: true }, () => {
      running = running.then(runDue).catch(onError);
    });
    await runDue();
  }

  const timer = setTimeout(() => {
    running = begin().catch(onError);
  }, START_DELAY_MS).unref();

  return () => {
    stopped = true;
    giveUp();
    clearTimeout(timer);
    cron?.stop();
    return running;
  };
}
