import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { WikiError } from '@wiki/core/api';
import * as z from 'zod';
import { launchSchema } from '../agents/launch.ts';
import { readOwnFile, writeOwnFile } from '../config-files/own-file.ts';
import { askHealth, isAlive } from './probe.ts';

/** The background server last started on a data directory. It stays after a stop, for its address. */
const recordSchema = z.object({
  address: z.object({ host: z.string(), port: z.int() }),
  url: z.string(),
  pid: z.int().positive(),
  /** A random id that the server repeats on /health. A pid alone may be another program's by now. */
  instance: z.string(),
  launch: launchSchema,
});

export type ServerRecord = z.infer<typeof recordSchema>;

export const recordFile = (dataDir: string): string => join(dataDir, 'server.json');
export const logFile = (dataDir: string): string => join(dataDir, 'server.log');

export const readRecord = (dataDir: string): ServerRecord | undefined =>
  readOwnFile(recordFile(dataDir), recordSchema);

export const writeRecord = (dataDir: string, record: ServerRecord): Promise<void> =>
  writeOwnFile(recordFile(dataDir), record);

export type Running = ServerRecord & { version: string };

/** The recorded server, if it is still the one that answers at its address. */
export async function findRunning(dataDir: string): Promise<Running | undefined> {
  const record = readRecord(dataDir);
  // A copied data directory brings along the record of the original's server.
  if (!record || !sameFolder(record.launch.dataDir, dataDir) || !isAlive(record.pid))
    return undefined;
  const health = await askHealth(record.url);
  if (health === 'silent') {
    throw new WikiError(
      'UNAVAILABLE',
      `${record.url} does not answer, so process ${record.pid} cannot be confirmed as wiki's and was left alone. If it is, end it yourself; see ${logFile(dataDir)}.`,
    );
  }
  if (health === 'absent' || health.instance !== record.instance) return undefined;
  return { ...record, version: health.version };
}

export const sameFolder = (a: string | undefined, b: string): boolean =>
  a !== undefined && existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);
