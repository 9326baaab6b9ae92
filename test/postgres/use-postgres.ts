import { onTestFinished, vi } from 'vitest';
import { useStorage } from '../../packages/core/src/testing/index.ts';
import { openPostgresStore, placeAt } from '../../packages/postgres/src/index.ts';
import { temporaryBucket, temporaryDatabase } from '../../packages/postgres/src/testing/index.ts';

/** S3 refuses a request that is signed with the date that a test pretends it is. */
const onRealClock =
  (call) =>
  async (...args) => {
    const pretended = vi.getMockedSystemTime();
    if (!pretended) return call(...args);
    vi.setSystemTime(vi.getRealSystemTime());
    return call(...args).finally(() => vi.setSystemTime(pretended));
  };

useStorage(async () => {
  const store = await openPostgresStore(await temporaryDatabase());
  onTestFinished(() => store.close());
  const { put, get, remove } = placeAt(temporaryBucket(), process.env).archive;
  return {
    store,
    archive: { put: onRealClock(put), get: onRealClock(get), remove: onRealClock(remove) },
  };
});
