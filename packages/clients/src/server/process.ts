import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { WikiError } from '@wiki/core/api';
import { makePrivateFolder } from '@wiki/core/extend';
import { argumentsOf, type Launch } from '../agents/launch.ts';
import { type Address, askHealth, formatAddress, isAlive, isHeld } from './probe.ts';
import { findRunning, logFile, type Running, writeRecord } from './record.ts';

const START_MS = 60_000;
/** The server gives requests under way 10 s. */
const STOP_MS = 12_000;
const EXIT_MS = 500;

export async function requireFree(address: Address): Promise<void> {
  if (!(await isHeld(address))) return;
  const where = formatAddress(address);
  const health = await askHealth(`http://${where}`);
  const holder = typeof health === 'object' ? 'another wiki server' : 'another program';
  throw new WikiError(
    'UNAVAILABLE',
    `${where} is held by ${holder}, which was left running. Choose another port with --addr HOST:PORT.`,
  );
}

/** What `wiki serve` prints up to its address; no address if it ends first. */
async function readGreeting(stdout: Readable): Promise<{ url?: string; notices: string[] }> {
  const notices: string[] = [];
  for await (const line of createInterface({ input: stdout })) {
    const url = /^wiki is at (\S+)/.exec(line)?.[1];
    if (url) return { url, notices };
    notices.push(line);
  }
  return { notices };
}

/** Starts `wiki serve` apart from this process and its terminal, and waits for /health. */
export async function startProcess(
  launch: Launch & { dataDir: string },
  address: Address,
  env: NodeJS.ProcessEnv,
): Promise<Running & { notices: string[] }> {
  await requireFree(address);
  const { dataDir } = launch;
  const instance = randomUUID();
  makePrivateFolder(dataDir);
  const log = openSync(logFile(dataDir), 'a', 0o600);
  const logged = fstatSync(log).size;
  const child = spawn(launch.node, argumentsOf(launch, 'serve', '--addr', formatAddress(address)), {
    cwd: dataDir,
    // Nothing rotates this log, so it takes no line for each request.
    env: { WIKI_LOG_LEVEL: 'warn', ...env, WIKI_INSTANCE: instance },
    detached: true,
    windowsHide: true,
    // Stdout may carry the first admin token, which must not reach the log.
    stdio: ['ignore', 'pipe', log],
  });
  closeSync(log);
  await once(child, 'spawn');
  const tooLong = setTimeout(() => child.kill('SIGKILL'), START_MS);
  try {
    const { url, notices } = child.stdout ? await readGreeting(child.stdout) : { notices: [] };
    if (url && child.pid) {
      const bound = { host: address.host, port: Number(new URL(url).port || 80) };
      await writeRecord(dataDir, { address: bound, url, pid: child.pid, instance, launch });
      const running = await findRunning(dataDir);
      if (running) return { ...running, notices };
    }
    const said = readFileSync(logFile(dataDir)).subarray(logged).toString().trim().slice(-500);
    throw new WikiError(
      'UNAVAILABLE',
      `The server did not start${said && ` (${said})`}. Its log is ${logFile(dataDir)}.`,
    );
  } catch (error) {
    child.kill();
    throw error;
  } finally {
    clearTimeout(tooLong);
    child.stdout?.destroy();
    child.unref();
  }
}

async function waitWhile(condition: () => Promise<boolean> | boolean, ms: number) {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(20))
    if (!(await condition())) return true;
  return false;
}

/** Takes only a server that has just answered with its id. */
export async function stopProcess({ pid, address, url }: Running): Promise<void> {
  process.kill(pid, 'SIGTERM');
  if (!(await waitWhile(async () => isAlive(pid) && (await isHeld(address)), STOP_MS)))
    throw new WikiError('UNAVAILABLE', `Process ${pid} still holds ${url}. End it yourself.`);
  // Briefly: where nothing reaps orphans, as in many containers, an ended process stays listed.
  await waitWhile(() => isAlive(pid), EXIT_MS);
}
