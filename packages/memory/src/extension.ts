import type { Context, Extension } from '@wiki/core/extend';
import { trackActivity } from './activity/activity.ts';
import { placeOf } from './api/places.ts';
import { automaticHandoffHandler } from './handoffs/automatic.ts';
import { handoffHandler } from './handoffs/handoffs.ts';
import { proposalHandlers } from './proposals/inbox.ts';
import { addingHandlers } from './records/adding.ts';
import { adoptHandler } from './records/adopt.ts';
import { listingHandler } from './records/listing.ts';
import { checkChange, reindexInvalid } from './records/rules.ts';
import { noticesOf, weightsOf } from './records/standing.ts';
import { statusHandler } from './records/status.ts';
import { repositoryHandlers } from './repositories/registry.ts';
import { reviewHandlers } from './reviews/reviews.ts';
import { todayHandlers } from './today/today.ts';
import type { ProseWriter } from './upkeep/job.ts';
import { scheduleUpkeep } from './upkeep/schedule.ts';
import { upkeepHandler } from './upkeep/upkeep.ts';

export interface MemoryExtension extends Extension {
  /** Starts the weekly jobs, which end when the wiki closes. For long-lived processes. */
  start(wiki: { context: Context }, onError: (error: unknown) => void): void;
}

/** Each open wiki needs its own. */
export function memoryExtension({ prose }: { prose?: ProseWriter } = {}): MemoryExtension {
  const activity = trackActivity();
  let stopUpkeep: (() => Promise<void>) | undefined;
  return {
    handlers: [
      ...repositoryHandlers,
      ...addingHandlers(activity),
      ...todayHandlers,
      ...proposalHandlers,
      ...reviewHandlers,
      ...[statusHandler, listingHandler, adoptHandler, handoffHandler, automaticHandoffHandler],
      upkeepHandler({ activity, prose }),
    ],
    onChange: checkChange,
    reindex: reindexInvalid,
    notices: noticesOf,
    weighs: (key) => placeOf(key) !== undefined,
    weights: (context, pages, scores) => weightsOf(context, activity, pages, scores),
    onCall: activity.onCall,
    start(wiki, onError) {
      stopUpkeep ??= scheduleUpkeep(wiki.context, { activity, prose }, onError);
    },
    async close() {
      await stopUpkeep?.();
      await activity.flush();
    },
  };
}
