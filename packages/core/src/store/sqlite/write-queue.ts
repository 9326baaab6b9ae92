import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { newerFormat } from '../failures.ts';
import { FORMAT } from './format.ts';
import { whenFree } from './when-free.ts';

interface Job {
  /** Does the work, and returns what acknowledges it once it is committed. */
  run(): Promise<() => void>;
  fail(error: unknown): void;
}

/** A group stops growing after this long, so that other processes get their turn. */
const GROUP_MS = 20;

/** Runs writes one at a time. Those that are waiting share a commit, and so one sync of the disk. */
export function writeQueue(connection: Database) {
  const waiting: Job[] = [];
  const begin = connection.prepare('begin immediate');
  const commit = connection.prepare('commit');
  const format = connection.prepare<[], number>('pragma user_version').pluck();
  let draining: Promise<void> | undefined;

  async function runApart(job: Job): Promise<() => void> {
    connection.exec('savepoint job');
    try {
      const acknowledge = await job.run();
      connection.exec('release job');
      return acknowledge;
    } catch (error) {
      // A full disk ends the whole transaction, not just the statement.
      if (!connection.inTransaction) throw error;
      connection.exec('rollback to job; release job');
      return () => job.fail(error);
    }
  }

  async function commitGroup(first: Job): Promise<void> {
    const group = [first];
    try {
      await whenFree(() => begin.run());
      // This process may have outlived an upgrade.
      const found = format.get() ?? 0;
      if (found > FORMAT) throw newerFormat(found, FORMAT);
      const deadline = performance.now() + GROUP_MS;
      const answers = [await first.run()];
      while (performance.now() < deadline) {
        const job = waiting.shift();
        if (!job) break;
        group.push(job);
        answers.push(await runApart(job));
      }
      commit.run();
      for (const answer of answers) answer();
    } catch (error) {
      if (connection.open && connection.inTransaction) connection.exec('rollback');
      for (const job of group) job.fail(error);
    }
  }

  async function drain(): Promise<void> {
    do {
      // Lets reads through, and lets the writes that have arrived meanwhile join the group.
      await nextTurn();
      const first = waiting.shift();
      if (first) await commitGroup(first);
    } while (waiting.length > 0);
    draining = undefined;
  }

  return {
    enqueue: <T>(work: () => Promise<T>): Promise<T> =>
      new Promise((resolve, fail) => {
        const run = async () => {
          const result = await work();
          return () => resolve(result);
        };
        waiting.push({ run, fail });
        draining ??= drain();
      }),
    async idle(): Promise<void> {
      while (draining) await draining;
    },
  };
}
