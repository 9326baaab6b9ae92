import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { VERSION } from '@wiki/core/api';
import type { Settings } from '@wiki/runtime';
import { argumentsOf, type Launch } from '../agents/launch.ts';
import { type Installation, launchOf } from '../setup/installation.ts';
import { readLedger } from '../setup/ledger.ts';
import { type Outcome, type Step, step } from '../step.ts';
import { type Address, askHealth } from './probe.ts';
import { requireFree, startProcess, stopProcess } from './process.ts';
import { findRunning, logFile, type Running, readRecord, sameFolder } from './record.ts';

export const SITE = 'Site';

const DEFAULT_ADDRESS = { host: '127.0.0.1', port: 8080 };

export const servedElsewhere = (url: string): Outcome => ({
  state: 'skipped',
  message: `WIKI_URL is set, so the site is ${url}`,
});

export interface StartOptions {
  /** Default: where it ran before. */
  address?: Address;
  /** Start afresh even if the one that runs is up to date. */
  afresh?: boolean;
  /** Data directories whose servers this one takes over from. */
  formerDirs?: string[];
  dryRun?: boolean;
}

const isCurrent = (running: Running, launch: Launch) =>
  running.version === VERSION &&
  running.launch.node === launch.node &&
  isDeepStrictEqual(argumentsOf(running.launch), argumentsOf(launch));

export async function ensureRunning(
  launch: Launch & { dataDir: string },
  env: NodeJS.ProcessEnv,
  { address: asked, afresh, formerDirs = [], dryRun }: StartOptions,
): Promise<Outcome> {
  const { dataDir } = launch;
  const others = formerDirs.filter((dir) => !sameFolder(dir, dataDir));
  const [running, ...former] = await Promise.all([dataDir, ...others].map(findRunning));
  const outgoing = [running, ...former].filter((server) => server !== undefined);
  const address = asked ?? (outgoing[0] ?? readRecord(dataDir))?.address ?? DEFAULT_ADDRESS;
  const inPlace =
    address.host === running?.address.host && [0, running.address.port].includes(address.port);
  if (running && inPlace && !afresh && outgoing.length === 1 && isCurrent(running, launch))
    return { state: 'ok', message: `Running at ${running.url}` };
  // A server that works is not given up for a port that cannot be had.
  if (!outgoing.some((server) => server.address.port === address.port)) await requireFree(address);
  if (dryRun) {
    const verb = outgoing.length > 0 ? 'restart' : 'start';
    return { state: 'changed', message: `Would ${verb} on port ${address.port}` };
  }
  for (const server of outgoing) await stopProcess(server);
  const { url, notices } = await startProcess(launch, address, env);
  const verb = outgoing.length > 0 ? 'Restarted' : 'Started';
  return { state: 'changed', message: [`${verb} at ${url}`, ...notices].join(' - ') };
}

/** Someone who gave setup `--data` may well leave it off the next command. */
function notRunning(dataDir: string): string {
  const setUp = readLedger().launches[0]?.dataDir;
  const hint = setUp && !sameFolder(setUp, dataDir) ? ` Setup was run with --data ${setUp}.` : '';
  return `Not running in the background for ${dataDir}.${hint}`;
}

export async function stopIfRunning(dataDir: string, dryRun?: boolean): Promise<Outcome> {
  const running = await findRunning(dataDir);
  if (!running) return { state: 'skipped', message: notRunning(dataDir) };
  if (!dryRun) await stopProcess(running);
  return { state: 'changed', message: `${dryRun ? 'Would stop' : 'Stopped'} ${running.url}` };
}

export const stopServer = ({ dataDir }: Settings): Promise<Step> =>
  step(SITE, () => stopIfRunning(dataDir));

/** Also starts one that is not running, as after a reboot, with the settings that setup saved. */
export const restartServer = (installation: Installation, address?: Address): Promise<Step> =>
  step(SITE, () => {
    const { dataDir, service, env } = installation.settings;
    if (service) return servedElsewhere(service.url);
    const saved = readLedger().launches[0];
    const envFile = sameFolder(saved?.dataDir, dataDir) ? saved?.envFile : undefined;
    const launch = {
      ...launchOf(installation),
      dataDir,
      envFile: envFile && existsSync(envFile) ? envFile : undefined,
    };
    return ensureRunning(launch, env, { address, afresh: true });
  });

export interface ServerStatus {
  running: boolean;
  message: string;
  url?: string;
  version?: string;
  pid?: number;
  data?: string;
  log?: string;
}

export async function serverStatus({ service, dataDir }: Settings): Promise<ServerStatus> {
  if (service) {
    const { url } = service;
    const health = await askHealth(url);
    if (typeof health === 'string')
      return { running: false, url, message: `No wiki answers at ${url}. Check WIKI_URL.` };
    const { version } = health;
    return { running: true, url, version, message: `wiki ${version} answers at ${url}` };
  }
  const files = { data: dataDir, log: logFile(dataDir) };
  const running = await findRunning(dataDir);
  if (!running) {
    const message = `${notRunning(dataDir)} \`wiki restart\` starts it.`;
    return { running: false, ...files, message };
  }
  const { url, version, pid } = running;
  const message = `wiki ${version} is running at ${url} (process ${pid})`;
  return { running: true, url, version, pid, ...files, message };
}
