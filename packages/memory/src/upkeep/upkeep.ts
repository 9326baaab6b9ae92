import type { OutputOf } from '@wiki/core/api';
import { type Context, canSee, implement, sideTable, transact } from '@wiki/core/extend';
import type { Activity } from '../activity/activity.ts';
import { homeOf } from '../api/places.ts';
import { runUpkeep } from '../api/proposals.ts';
import { propose } from '../proposals/proposing.ts';
import { FADING_MS } from '../records/standing.ts';
import { repositoriesMeant } from '../repositories/registry.ts';
import { archiving } from './archiving.ts';
import { consolidation } from './consolidation.ts';
import { digest } from './digest.ts';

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

/** The jobs and the note of their run share a transaction, so they happen once among any number of processes. */
export async function keepUp(
  context: Context,
  activity: Activity,
  repo: string,
  isDue: IsDue,
): Promise<Proposals> {
  const due = async (within: Context) => {
    const lastRun = await lastRunOf(within, repo);
    return lastRun !== undefined && isDue(lastRun);
  };
  if (!canSee(context, homeOf(repo)) || !(await due(context))) return [];
  await activity.flush();
  return transact(context, async (transaction) => {
    if (!(await due(transaction))) return [];
    const { write, time: now } = transaction;
    const made: Proposals = [];
    for (const [name, job] of Object.entries(JOBS)) {
      async function fresh(subjects: string[]): Promise<Set<string>> {
        const times = await proposed.getMany(
          write,
          subjects.map((subject) => `${name}/${subject}`),
        );
        return new Set(
          subjects.filter((subject) => (times.get(`${name}/${subject}`) ?? 0) < now - FADING_MS),
        );
      }
      for (const { proposal, subjects } of await job({
        context: transaction,
        activity,
        repo,
        now,
        fresh,
      })) {
        const { path, rev, title } = await propose(transaction, proposal, { author: AUTHOR });
        made.push({ path, rev, title });
        for (const subject of subjects) await proposed.put(write, `${name}/${subject}`, now);
      }
    }
    await lastRuns.put(write, repo, now);
    return made;
  });
}

export const upkeepHandler = (activity: Activity) =>
  implement(runUpkeep, async (context, input) => {
    const proposals = [];
    for (const repo of await repositoriesMeant(context, input.repo))
      proposals.push(...(await keepUp(context, activity, repo, () => true)));
    return { proposals };
  });
