import { realpathSync } from 'node:fs';
import type { Installation, Step } from '@wiki/clients';
import { readSettings, type Settings } from '@wiki/runtime';
import { collect, dataCommand } from '../command.ts';
import { print, printLines } from '../output.ts';

const ADDRESS_OPTION = [
  '--addr <host:port>',
  'where the site listens (default: as before, else 127.0.0.1:8080)',
] as const;

const clients = () => import('@wiki/clients');

const installation = (settings: Settings): Installation => ({
  script: realpathSync(process.argv[1] ?? ''),
  settings,
});

async function addressOf(addr: string | undefined) {
  if (addr === undefined) return undefined;
  const { host, port } = (await import('@wiki/server')).parseExposure(addr);
  return { host, port };
}

/** Prints each step as it ends. */
async function report(flags: { json?: boolean }, steps: AsyncIterable<Step> | Step[]) {
  const done: Step[] = [];
  for await (const step of steps) {
    done.push(step);
    const message = step.message.replace(/\s*\n\s*/g, ' ');
    if (!flags.json) printLines([`${step.state.padEnd(8)} ${step.name.padEnd(17)} ${message}`]);
  }
  print(flags, { steps: done }, () => []);
  // A store that was given up on would keep the process waiting.
  if (done.some(({ state }) => state === 'failed')) process.stdout.write('', () => process.exit(1));
}

const setup = dataCommand(
  'setup',
  "create the store, register it with your agents, install Claude Code's hooks and start the site",
)
  .option(...ADDRESS_OPTION)
  .option('--client <name>', 'only this client, found or not; may be repeated', collect)
  .option('--no-hooks', "leave Claude Code's hooks as they are")
  .option('--no-server', 'leave the background site as it is')
  .option('--local', 'move the agents from a service or PostgreSQL to the local store')
  .option('--dry-run', 'say what would change, and change nothing')
  .option('--undo', 'remove what setup added and stop the site; the data stays')
  .action(async (flags) => {
    const { agentsSettings, setUp, undoSetUp } = await clients();
    const options = { ...flags, clients: flags.client, address: await addressOf(flags.addr) };
    const settings = flags.undo ? readSettings(flags) : agentsSettings(flags);
    await report(flags, (flags.undo ? undoSetUp : setUp)(installation(settings), options));
  });

const status = dataCommand(
  'status',
  'say whether the background site runs; status 1 if not',
).action(async (flags) => {
  const found = await (await clients()).serverStatus(readSettings(flags));
  print(flags, found, ({ message, running, data, log }) => [
    message,
    ...(running && data ? [`Data: ${data}`, `Log: ${log}`] : []),
  ]);
  if (!found.running) process.exitCode = 1;
});

const stop = dataCommand('stop', 'stop the background site').action(async (flags) =>
  report(flags, [await (await clients()).stopServer(readSettings(flags))]),
);

const restart = dataCommand('restart', 'start the background site afresh')
  .option(...ADDRESS_OPTION)
  .action(async (flags) => {
    const { restartServer } = await clients();
    await report(flags, [
      await restartServer(installation(readSettings(flags)), await addressOf(flags.addr)),
    ]);
  });

const doctor = dataCommand(
  'doctor',
  'check Node, SQLite, the store, the models, the clients, the hooks and the site; status 1 on a fault',
)
  .option('--remote', 'also ask CodeWiki and DeepWiki about a public repository')
  .action(async (flags) => {
    const { agentsSettings, diagnose } = await clients();
    await report(flags, diagnose(installation(agentsSettings(flags)), flags));
  });

export const setupCommands = [setup, status, stop, restart, doctor];
