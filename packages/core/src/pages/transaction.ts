import type { Context } from '../context.ts';
import type { Archive, Writer } from '../store/store.ts';
import { type DerivedTables, derivedTables } from './derived.ts';

export interface Transaction extends Context {
  write: Writer;
  /** The time of everything that it writes. */
  time: number;
  derived: DerivedTables;
  /** Bodies that it has displaced, by their location in the archive. */
  displaced: Map<string, string>;
}

/**
 * The one way to write. Displaced bodies reach the archive last, so that a refused write leaves no
 * file, and before the commit, so that a crash leaves at worst a correct file early.
 */
export function transact<T>(
  context: Context,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  return context.store.write(async (write) => {
    const derived = derivedTables(write);
    const displaced = new Map<string, string>();
    const archive: Archive = {
      ...context.archive,
      async get(location) {
        const pending = displaced.get(location);
        return pending === undefined ? context.archive.get(location) : Buffer.from(pending);
      },
    };
    const result = await work({
      ...context,
      read: write,
      write,
      archive,
      derived,
      displaced,
      time: Date.now(),
    });
    await derived.flush();
    const files = [...displaced].map(([location, content]) => ({ location, content }));
    if (files.length > 0) await context.archive.put(files);
    return result;
  });
}
