import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { VERSION } from '@wiki/core/api';
import { explainFailure } from '@wiki/core/extend';
import { readModelSettings } from '@wiki/models/settings';
import type { Settings } from '@wiki/runtime';
import { entriesOf, isInstalled, knownClients } from './agents/clients.ts';
import type { Entry } from './agents/entry.ts';
import type { Launch } from './agents/launch.ts';
import { inspectConfig } from './config-files/config-file.ts';
import { SITE, serverStatus } from './server/background.ts';
import { type Installation, launchOf } from './setup/installation.ts';
import { readLedger } from './setup/ledger.ts';
import { leftAlone } from './setup/register.ts';
import { isYetToBeMade, tryStore } from './setup/store.ts';
import { type Outcome, type Step, step } from './step.ts';

const OLDEST_NODE = '20.19';
const RUN_SETUP = 'Run `wiki setup`.';

const ok = (message: string): Outcome => ({ state: 'ok', message });
const warning = (message: string): Outcome => ({ state: 'warning', message });
const failed = (message: string): Outcome => ({ state: 'failed', message });

function checkNode(): Outcome {
  const { node } = process.versions;
  return node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0
    ? failed(`${node} is too old. Install Node ${OLDEST_NODE} or later.`)
    : ok(`${node} at ${process.execPath}`);
}

async function checkSqlite(): Promise<Outcome> {
  try {
    const { default: Database } = await import('better-sqlite3');
    const database = new Database(':memory:');
    const version = database.prepare('select sqlite_version()').pluck().get();
    database.close();
    return ok(String(version));
  } catch (error) {
    throw explainFailure(error);
  }
}

function checkGit(): Outcome {
  try {
    return ok(execFileSync('git', ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim());
  } catch {
    return warning('Not on the PATH, so checkouts are not recognised. Install git.');
  }
}

const checkStore = (settings: Settings) =>
  isYetToBeMade(settings)
    ? warning(`There is none yet in ${settings.dataDir}. ${RUN_SETUP}`)
    : tryStore(settings);

/** Only reads settings: no model is called. */
function checkModels({ env, service }: Settings): Outcome {
  if (service) return { state: 'skipped', message: 'They are set where the service runs' };
  const models = readModelSettings(env);
  if (!models) return { state: 'skipped', message: 'None is configured, and none is needed' };
  const named = Object.entries({ Writing: models.llm, Embedding: models.embed }).map(
    ([job, endpoint]) =>
      `${job}: ${endpoint ? `${endpoint.model} at ${new URL(endpoint.url).host}` : 'none'}.`,
  );
  return ok(`${named.join(' ')} Not called.`);
}

function judge(entry: Entry, text: string, ours: Launch, earlier: Launch[]): Outcome {
  const { file, what } = entry;
  const known = [ours, ...earlier];
  const found = entry.find(text, known);
  if (found === 'foreign') return leftAlone(entry);
  const [launch] = found;
  if (!launch) return warning(`${file} lacks ${what}. ${RUN_SETUP}`);
  const gone = [launch.node, launch.script, launch.envFile].find((f) => f && !existsSync(f));
  if (gone) return failed(`${file} names ${gone}, which no longer exists. ${RUN_SETUP}`);
  const off = entry.switchedOff(text);
  if (off) return warning(`${file} has ${what}, but ${off}.`);
  const store = (each: Launch) => each.dataDir ?? 'a deployed service';
  const [difference] = [
    [launch.script, ours.script],
    [launch.node, ours.node],
    [store(launch), store(ours)],
  ].filter(([there, here]) => there !== here);
  if (difference)
    return warning(
      `${file} uses ${difference[0]}, and this command ${difference[1]}. To switch, run \`wiki setup\`.`,
    );
  return entry.add(text, launch, known) === text
    ? ok(`${file} has ${what}${launch.envFile ? `, with the settings of ${launch.envFile}` : ''}`)
    : warning(`${file} has only part of ${what}. ${RUN_SETUP}`);
}

async function checkSite(settings: Settings): Promise<Outcome> {
  const { running, version, message } = await serverStatus(settings);
  if (!running) return warning(message);
  return version === VERSION || settings.service
    ? ok(message)
    : warning(`${message}, and this is ${VERSION}. Run \`wiki restart\`.`);
}

async function checkRemote({ env }: Settings): Promise<Step[]> {
  const { checkRemoteSources, readRepositoryWikiSettings } = await import(
    '@wiki/code/repository-wiki/check'
  );
  const settings = readRepositoryWikiSettings(env);
  if (!settings.remoteSources)
    return [{ name: 'Remote sources', state: 'skipped', message: 'WIKI_REMOTE_SOURCES is off' }];
  return (await checkRemoteSources(settings)).map((check) => ({
    name: check.source,
    ...(check.ok ? ok : failed)(check.message),
  }));
}

/** Finds what stands between an agent and the wiki. Only `remote` reaches outside services. */
export async function* diagnose(
  installation: Installation,
  { remote }: { remote?: boolean },
): AsyncGenerator<Step> {
  const { settings } = installation;
  yield await step('Node', checkNode);
  if (!settings.service) yield await step('SQLite', checkSqlite);
  yield await step('Git', checkGit);
  yield await step('Store', () => checkStore(settings));
  yield await step('Models', () => checkModels(settings));
  const clients = knownClients(settings.env).filter((client) => isInstalled(client, settings.env));
  if (clients.length === 0) yield { name: 'Clients', ...warning('None was found.') };
  for (const entry of clients.flatMap(entriesOf)) {
    yield await step(entry.name, () => {
      const { launches } = readLedger();
      return inspectConfig(entry.file, (text = '') =>
        judge(entry, text, launchOf(installation), launches),
      );
    });
  }
  yield await step(SITE, () => checkSite(settings));
  if (remote) yield* await checkRemote(settings);
}
