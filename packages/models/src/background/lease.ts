import { randomUUID } from 'node:crypto';
import { type Context, type Reader, sideTable } from '@wiki/core/extend';
import { ProviderFailure } from '../providers/failure.ts';

/** How long the work waits after its process was killed. */
const LEASE_MS = 15_000;

const leases = sideTable<{ owner: string; until: number }>('models.leases');

/**
 * Does the work unless another process is doing it, and says whether it did. When a provider says
 * to come back later, the lease is kept until then, so that every process waits.
 */
export async function withLease(
  { read, store }: Context,
  name: string,
  work: () => Promise<void>,
): Promise<boolean> {
  const owner = randomUUID();
  const isOpen = async (reader: Reader) => {
    const lease = await leases.get(reader, name);
    return !lease || lease.owner === owner || lease.until <= Date.now();
  };
  const hold = (until: number) =>
    store.write(async (write) => {
      if (!(await isOpen(write))) return false;
      await leases.put(write, name, { owner, until });
      return true;
    });

  if (!(await isOpen(read)) || !(await hold(Date.now() + LEASE_MS))) return false;
  // A renewal that fails costs at worst some work done twice.
  const renewal = setInterval(() => hold(Date.now() + LEASE_MS).catch(() => false), LEASE_MS / 3);
  let until = 0;
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof ProviderFailure) until = error.retryAt;
    throw error;
  } finally {
    clearInterval(renewal);
    await hold(until);
  }
}
