import { existsSync, rmSync } from 'node:fs';
import { configFolder, savedSettingsFile } from '@wiki/runtime';
import {
  type Client,
  entriesOf,
  isInstalled,
  knownClients,
  namedClients,
  placesOf,
} from '../agents/clients.ts';
import { ensureRunning, SITE, servedElsewhere, stopIfRunning } from '../server/background.ts';
import type { Address } from '../server/probe.ts';
import { type Step, step } from '../step.ts';
import { type Installation, launchOf, saveSettings } from './installation.ts';
import { addToLedger, type Ledger, ledgerFile, readLedger } from './ledger.ts';
import { register, removeIfEmpty, unregister } from './register.ts';
import { prepareStore } from './store.ts';

export interface SetupOptions {
  /** Only these, whether or not they seem to be installed. */
  clients?: string[];
  hooks: boolean;
  server: boolean;
  address?: Address;
  dryRun?: boolean;
}

const dataDirsOf = ({ launches }: Ledger) => [
  ...new Set(launches.flatMap(({ dataDir }) => dataDir ?? [])),
];

const chosenClients = ({ clients }: SetupOptions, env: NodeJS.ProcessEnv) =>
  clients ? namedClients(clients, env) : knownClients(env);

const chosenEntries = ({ hooks }: SetupOptions, client: Client) =>
  hooks ? entriesOf(client) : [client.server];

export async function* setUp(
  installation: Installation,
  options: SetupOptions,
): AsyncGenerator<Step> {
  const { settings } = installation;
  const { env, service, dataDir } = settings;
  const { dryRun, address } = options;
  const clients = chosenClients(options, env);
  const formerDirs = dataDirsOf(readLedger());
  const launch = launchOf(installation);

  // No client is pointed at a store that does not work.
  const store = await step('Store', () => prepareStore(settings, dryRun));
  yield store;
  if (store.state === 'failed') return;
  const saved = await step('Settings', async () => {
    if (!dryRun) await addToLedger({ launches: [launch], places: [placesOf(env)] });
    return saveSettings(settings, dryRun);
  });
  if (saved.state !== 'skipped') yield saved;
  if (saved.state === 'failed') return;

  for (const client of clients) {
    if (!options.clients && !isInstalled(client, env)) {
      yield { name: client.server.name, state: 'skipped', message: 'Not found' };
      continue;
    }
    for (const entry of chosenEntries(options, client))
      yield await step(entry.name, () => register(entry, launch, dryRun));
  }

  if (!options.server) return;
  yield await step(SITE, () => {
    if (service) return servedElsewhere(service.url);
    const afresh = saved.state === 'changed';
    return ensureRunning({ ...launch, dataDir }, env, { address, afresh, formerDirs, dryRun });
  });
}

/** Takes back what setup added, or the part that the options name. The data stays. */
export async function* undoSetUp(
  installation: Installation,
  options: SetupOptions,
): AsyncGenerator<Step> {
  const { env } = installation.settings;
  const { dryRun } = options;
  const noted = readLedger();
  const ledger = { ...noted, launches: [...noted.launches, launchOf(installation)] };
  const entries = [env, ...ledger.places]
    .flatMap((places) => chosenClients(options, places))
    .flatMap((client) => chosenEntries(options, client));
  let complete = true;

  for (const entry of new Map(entries.map((each) => [each.file, each])).values()) {
    const done = await step(entry.name, () => unregister(entry, ledger, dryRun));
    complete &&= done.state !== 'failed';
    yield done;
  }
  if (options.clients || !options.server) return;
  for (const dataDir of dataDirsOf(ledger)) {
    const done = await step(SITE, () => stopIfRunning(dataDir, dryRun));
    complete &&= done.state !== 'failed';
    if (done.state !== 'skipped') yield done;
    if (existsSync(dataDir)) yield { name: 'Store', state: 'ok', message: `Kept ${dataDir}` };
  }
  // What is left in place still needs the settings, and a later undo the ledger.
  if (!complete || !options.hooks || !existsSync(ledgerFile())) return;
  yield await step('Settings', () => {
    if (!dryRun) {
      for (const file of [savedSettingsFile(), ledgerFile()]) rmSync(file, { force: true });
      removeIfEmpty(configFolder());
    }
    const message = `${dryRun ? 'Would remove' : 'Removed'} setup's files from ${configFolder()}`;
    return { state: 'changed', message };
  });
}
