import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasRole, operations, WikiError } from '@wiki/core/api';
import { databaseFile } from '@wiki/core/extend';
import { connect, type Settings } from '@wiki/runtime';
import type { Outcome } from '../step.ts';

const PATIENCE_SECONDS = 15;

/** A database's URL may hold its password, so it is not shown. */
export const describeStore = ({ service, databaseUrl, dataDir }: Settings): string =>
  service?.url ?? (databaseUrl ? 'The database of WIKI_DATABASE_URL' : dataDir);

export const isYetToBeMade = ({ service, databaseUrl, dataDir }: Settings): boolean =>
  !service && !databaseUrl && !existsSync(databaseFile(dataDir));

async function read(settings: Settings): Promise<Outcome> {
  const wiki = await connect(settings, { via: 'cli' });
  try {
    const { role } = await wiki.call(operations.whoami, {});
    await wiki.call(operations.listPages, { limit: 1 });
    return hasRole(role, 'agent')
      ? { state: 'ok', message: `${describeStore(settings)} answers` }
      : { state: 'warning', message: 'WIKI_TOKEN may only read, so agents will record nothing.' };
  } finally {
    await wiki.close();
  }
}

async function giveUp(settings: Settings): Promise<never> {
  await sleep(PATIENCE_SECONDS * 1000, undefined, { ref: false });
  throw new WikiError(
    'UNAVAILABLE',
    `${describeStore(settings)} did not answer in ${PATIENCE_SECONDS} s. Check that it is up, and that no program holds it locked.`,
  );
}

/** Opens the store, which makes a local one, and reads from it. */
export const tryStore = (settings: Settings): Promise<Outcome> =>
  Promise.race([read(settings), giveUp(settings)]);

export async function prepareStore(settings: Settings, dryRun?: boolean): Promise<Outcome> {
  const isNew = isYetToBeMade(settings);
  const store = describeStore(settings);
  // Opening may migrate, which a dry run must not.
  if (dryRun && isNew) return { state: 'changed', message: `Would create ${store}` };
  if (dryRun) return { state: 'ok', message: store };
  const outcome = await tryStore(settings);
  return isNew ? { state: 'changed', message: `Created ${store}` } : outcome;
}
