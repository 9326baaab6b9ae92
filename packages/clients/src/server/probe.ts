import { once } from 'node:events';
import { createServer } from 'node:net';
import { systemCode } from '@wiki/core/extend';
import * as z from 'zod';

const PROBE_MS = 3000;

const healthSchema = z.object({
  name: z.literal('wiki'),
  version: z.string(),
  instance: z.string().optional(),
});

export type Health = z.infer<typeof healthSchema>;

/** `silent` took the connection and said nothing; `absent` is no wiki, or nothing at all. */
export async function askHealth(url: string): Promise<Health | 'silent' | 'absent'> {
  const signal = AbortSignal.timeout(PROBE_MS);
  try {
    const response = await fetch(`${url.replace(/\/$/, '')}/health`, { signal, redirect: 'error' });
    return healthSchema.parse(await response.json());
  } catch {
    return signal.aborted ? 'silent' : 'absent';
  }
}

export interface Address {
  host: string;
  port: number;
}

export const formatAddress = ({ host, port }: Address): string =>
  `${host.includes(':') ? `[${host}]` : host}:${port}`;

export async function isHeld({ host, port }: Address): Promise<boolean> {
  const trial = createServer();
  try {
    await once(trial.listen(port, host), 'listening');
    await new Promise((resolve) => trial.close(resolve));
    return false;
  } catch (error) {
    return systemCode(error) === 'EADDRINUSE';
  }
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
