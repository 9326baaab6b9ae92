import { allOperations } from '@wiki/rest-api';
import { restClient } from '@wiki/rest-api/client';
import { run, withArgs } from './processes.ts';
import type { Store } from './store.ts';

export type RestCall = ReturnType<typeof restClient>['call'];

/** Calls with no token, as is usual on loopback, except where an operation needs an admin's. */
export async function overRest(url: string, store: Store): Promise<RestCall> {
  const { stdout } = await run(withArgs(store.wiki, 'token', 'create', 'bench', '--role', 'admin'));
  const anyone = restClient({ url });
  const admin = restClient({ url, headers: { Authorization: `Bearer ${stdout.trim()}` } });
  return (name, input) => (allOperations[name].role === 'admin' ? admin : anyone).call(name, input);
}
