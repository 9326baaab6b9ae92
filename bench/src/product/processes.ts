import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** How to start a program. It gets these variables and PATH, and none of the user's settings. */
export interface Program {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
}

export const withArgs = (program: Program, ...args: string[]): Program => ({
  ...program,
  args: [...program.args, ...args],
});

export const start = ({ command, args, cwd, env }: Program) =>
  spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });

/** Runs it to its end. Anything but status 0 is thrown. */
export async function run(program: Program, stdin = '') {
  const child = start(program);
  // A program may end without reading its input; its status tells whether that was a failure.
  child.stdin.on('error', () => {}).end(stdin);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status === 0) return { stdout, stderr };
  const said = `${stderr.slice(-1000)}${stdout.slice(-1000)}`;
  throw new Error(`${program.args.join(' ').slice(0, 300)} ended with status ${status}: ${said}`);
}

const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** Times a Node program from start to exit, with its peak resident memory. */
export async function runMeasured(program: Program) {
  // Linux counts a parent's memory in its child's peak, so a small shell stands between.
  const shell = ['-c', '"$@"; exit $?', 'sh', program.command, '--import', REPORT_PEAK];
  const started = performance.now();
  const { stderr } = await run({ ...program, command: 'sh', args: [...shell, ...program.args] });
  const seconds = (performance.now() - started) / 1000;
  const peaks = [...stderr.matchAll(/^peak (\d+)$/gm)].map(([, kibibytes]) => Number(kibibytes));
  return { seconds, megabytes: toMegabytes(Math.max(...peaks)) };
}

const toMegabytes = (kibibytes: number) => (kibibytes * 1024) / 1e6;

export const residentMegabytes = (pid: number): number =>
  toMegabytes(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })));
