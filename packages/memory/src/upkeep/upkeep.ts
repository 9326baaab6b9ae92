import type { OutputOf } from '@wiki/core/api';
import { type Context, canSee, implement, sideTable, transact } from '@wiki/core/extend';
import { homeOf } from '../api/places.ts';
import { runUpkeep } from '../api/proposals.ts';
import { propose } from '../proposals/proposing.ts';
import { FADING_MS } from '../records/standing.ts';
import { repositoriesMeant } from '../repositories/registry.ts';
import { archiving } from './archiving.ts';
import { consolidation } from './consolidation.ts';
import { digest } from './digest.ts';
import type { Helpers, Suggestion } from './job.ts';

const JOBS = { digest, consolidation, archiving };
const AUTHOR = 'upkeep';

/** When each repository's jobs last ran. */
const lastRuns = sideTable<number>('upkeep-runs');
/** When a job last made a proposal about a subject, by `job/subject`. */
const proposed = sideTable<number>('upkeep-subjects');

type Proposals = OutputOf<typeof runUpkeep>['proposals'];

/** Says from the time of the last run whether another is due. */
export type IsDue = (lastRun: number) => boolean;

/** A repository that never had a run counts from its first page. */
async function lastRunOf({ read }: Context, repo: string): Promise<number | undefined> {
  const known = await lastRuns.get(read, repo);
  if (known !== undefined || !(await read.node(homeOf(repo)))) return known;
  const [first] = await read.changes({ order: 'oldest', prefix: homeOf(repo), limit: 1 });
  return first?.time;
}

async function freshAmong(
  { read }: Context,
  job: string,
  subjects: string[],
): Promise<Set<string>> {
  const times = await proposed.getMany(
    read,
    subjects.map((subject) => `${job}/${subject}`),
  );
  const limit = Date.now() - FADING_MS;
  return new Set(subjects.filter((subject) => (times.get(`${job}/${subject}`) ?? 0) < limit));
}

/**
 * The jobs work outside the write lock. What they suggest is saved in one transaction with the note
 * of their run, so it happens once among any number of processes, and a crash loses no week.
 */
export async function keepUp(
  context: Context,
  helpers: Helpers,
  repo: string,
  isDue: IsDue,
): Promise<Proposals> {
  const due = async (within: Context) => {
    const lastRun = await lastRunOf(within, repo);
    return lastRun !== undefined && isDue(lastRun);
  };
  if (!canSee(context, homeOf(repo)) || !(await due(context))) return [];
  await helpers.activity.flush();
  const suggested: (Suggestion & { job: string })[] = [];
  for (const [job, run] of Object.entries(JOBS)) {
    const fresh = (subjects: string[]) => freshAmong(context, job, subjects);
    const suggestions = await run({ ...helpers, context, repo, now: Date.now(), fresh });
    suggested.push(...suggestions.map((suggestion) => ({ ...suggestion, job })));
  }
  return transact(context, async (transaction) => {
    if (!(await due(transaction))) return [];
    const { write, time } = transaction;
    const made: Proposals = [];
    for (const { job, proposal, subjects } of suggested) {
      if ((await freshAmong(transaction, job, subjects)).size < subjects.length) continue;
      const { path, rev, title } = await propose(transaction, proposal, { author: AUTHOR });
      made.push({ path, rev, title });
      for (const subject of subjects) await proposed.put(write, `${job}/${subject}`, time);
    }
    await lastRuns.put(write, repo, time);
    return made;
  });
}

export const upkeepHandler = (helpers: Helpers) =>
  implement(runUpkeep, async (context, input) => {
    const proposals = [];
    for (const repo of await repositoriesMeant(context, input.repo))
      proposals.push(...(await keepUp(context, helpers, repo, () => true)));
    return { proposals };
  });
