import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../harness.ts';

/** PostgreSQL refuses to run as root. */
function asDatabase(...command) {
  const [file, ...args] =
    process.getuid() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  return promisify(execFile)(file, args, { cwd: '/', env: process.env });
}

/** A PostgreSQL server of the test's own, which it may stop and look inside. */
export async function temporaryCluster() {
  const folder = temporaryFolder();
  chmodSync(folder, 0o777);
  const data = join(folder, 'data');
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await promisify(probe.close).call(probe);

  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const control = (...args) =>
    asDatabase('pg_ctl', '-w', '-D', data, '-l', join(folder, 'log'), ...args);
  const start = () => control('-o', options, 'start');
  const stop = (mode) => control('-m', mode, 'stop');
  await asDatabase(
    'initdb',
    '-D',
    data,
    '-U',
    'wiki',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C',
    '--no-sync',
  );
  await start();
  onTestFinished(() => stop('immediate').catch(() => {}));
  return { url: `postgres://wiki:hunter2@127.0.0.1:${port}/postgres`, data, start, stop };
}
