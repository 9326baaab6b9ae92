import { type Door, hasRole, keyOf, type SavedPage } from '@wiki/core/api';
import {
  type Context,
  type Extension,
  type PageRow,
  type Store,
  sideTable,
  type Transaction,
  type Writer,
} from '@wiki/core/extend';
import { placeOf } from '../api/places.ts';
import { statusOf } from '../records/fields.ts';
import { type Call, recalledBy, repositoryOfCall } from './calls.ts';

export interface LoggedCall {
  time: number;
  operation: string;
  via: Door;
  repo?: string;
}

export const LOG_ENTRIES = 5000;
const FLUSH_MS = 5000;
/** How long a reading of the context counts for the decisions that follow it. */
const INFORMED_MS = 12 * 3_600_000;
const UNREAD_KEPT = 5;
/** A hook reads for whichever agent is starting. */
const ANYONE = '*';
const TOOL_DOORS: Door[] = ['mcp-stdio', 'mcp-http'];

/** A ring: entry n is at key n modulo `LOG_ENTRIES`. */
const log = sideTable<LoggedCall>('activity');
const counters = sideTable<number>('activity-counters');
/** By page id. */
const recalls = sideTable<{ count: number; last: number }>('recalls');
/** Times, by `repo/reader`. */
const contextReads = sideTable<number>('context-reads');
/** By repository, the ids of the latest decisions that were logged without reading its context. */
export const unreadDecisions = sideTable<number[]>('unread-decisions');

export const loggedCalls = async ({ read }: Context): Promise<LoggedCall[]> =>
  (await log.scan(read, { limit: LOG_ENTRIES })).map((row) => row.value);

const emptyBuffer = () => ({
  calls: [] as LoggedCall[],
  /** By page key. */
  recalls: new Map<string, { count: number; last: number }>(),
  contextReads: new Map<string, number>(),
});

async function save(writer: Writer, buffer: ReturnType<typeof emptyBuffer>): Promise<void> {
  let count = (await counters.get(writer, 'calls')) ?? 0;
  for (const call of buffer.calls) await log.put(writer, String(count++ % LOG_ENTRIES), call);
  if (buffer.calls.length > 0) await counters.put(writer, 'calls', count);
  for (const [key, time] of buffer.contextReads) await contextReads.put(writer, key, time);
  for (const { id, key } of await writer.pagesByKey([...buffer.recalls.keys()])) {
    const { count: more = 0, last = 0 } = buffer.recalls.get(key) ?? {};
    const known = await recalls.get(writer, String(id));
    await recalls.put(writer, String(id), { count: (known?.count ?? 0) + more, last });
  }
}

export type Activity = ReturnType<typeof trackActivity>;

/** Hears of calls in memory and saves them later, so that a read never waits for a commit. */
export function trackActivity() {
  let buffer = emptyBuffer();
  let saving = emptyBuffer();
  let pending: { store: Store; timer: NodeJS.Timeout } | undefined;
  let flushed: Promise<void> = Promise.resolve();

  function flush(): Promise<void> {
    if (!pending) return flushed;
    const { store, timer } = pending;
    const full = buffer;
    clearTimeout(timer);
    [saving, buffer, pending] = [full, emptyBuffer(), undefined];
    // These are hints for ranking and reminders. A full or read-only disk must not fail a read for them.
    flushed = store.write((writer) => save(writer, full)).catch(() => {});
    return flushed;
  }

  const onCall: NonNullable<Extension['onCall']> = ({ actor, store }, call: Call) => {
    const { name } = call.operation;
    const recalled = recalledBy(call);
    const isTool = TOOL_DOORS.includes(actor.via) && name !== 'findRepository';
    if (!isTool && recalled.length === 0 && name !== 'getContext') return;
    const time = Date.now();
    const repo = repositoryOfCall(call);
    if (isTool && buffer.calls.length < LOG_ENTRIES)
      buffer.calls.push({ time, operation: name, via: actor.via, repo });
    for (const key of recalled)
      buffer.recalls.set(key, { count: (buffer.recalls.get(key)?.count ?? 0) + 1, last: time });
    if (name === 'getContext')
      buffer.contextReads.set(
        `${repo}/${actor.via === 'hook' ? ANYONE : (actor.name ?? '')}`,
        time,
      );
    pending ??= { store, timer: setTimeout(flush, FLUSH_MS).unref() };
  };

  async function hasReadContext(
    { read, actor, time }: Transaction,
    repo: string,
  ): Promise<boolean> {
    const keys = [`${repo}/${ANYONE}`, `${repo}/${actor.name ?? ''}`];
    const sources = [
      buffer.contextReads,
      saving.contextReads,
      await contextReads.getMany(read, keys),
    ];
    return sources.some((times) => keys.some((key) => (times.get(key) ?? 0) > time - INFORMED_MS));
  }

  return {
    onCall,
    flush,

    /** When each page was last recalled, by id; 0 for never. */
    async lastRecalls({ read }: Context, pages: PageRow[]): Promise<Map<number, number>> {
      const saved = await recalls.getMany(
        read,
        pages.map((page) => String(page.id)),
      );
      const latest = ({ id, key }: PageRow) =>
        Math.max(
          ...[buffer.recalls.get(key), saving.recalls.get(key), saved.get(String(id))].map(
            (recall) => recall?.last ?? 0,
          ),
        );
      return new Map(pages.map((page) => [page.id, latest(page)]));
    },

    /** Remembers the decisions among these pages if an agent logged them without reading the context. */
    async noteDecisions(transaction: Transaction, saved: SavedPage[]): Promise<void> {
      if (hasRole(transaction.actor.role, 'editor')) return;
      for (const page of saved) {
        const place = placeOf(keyOf(page.path));
        if (place?.type !== 'decision' || statusOf(page) !== 'active') continue;
        if (await hasReadContext(transaction, place.repo)) return;
        const rows = await transaction.read.pagesByKey([keyOf(page.path)]);
        const ids = [
          ...rows.map(({ id }) => id),
          ...((await unreadDecisions.get(transaction.read, place.repo)) ?? []),
        ];
        await unreadDecisions.put(transaction.write, place.repo, ids.slice(0, UNREAD_KEPT));
      }
    },
  };
}
