import { setImmediate as nextTurn } from 'node:timers/promises';
import { gitBytes } from './git.ts';

async function readBlobs(root: string, names: string[]): Promise<(Buffer | undefined)[]> {
  const printed = await gitBytes(root, {
    args: ['cat-file', '--batch'],
    input: names.map((name) => `${name}\n`).join(''),
  });
  let offset = 0;
  return names.map(() => {
    const start = printed.indexOf('\n', offset) + 1;
    const [, type, size] =
      /^\w+ (\w+) (\d+)\n$/.exec(printed.toString('utf8', offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === 'blob' ? printed.subarray(start, offset - 1) : undefined;
  });
}

/** Reads files from git by id or as `commit:path`. Those asked for together share one process. */
export function blobReader(root: string): (name: string) => Promise<Buffer | undefined> {
  let waiting: { names: string[]; blobs: ReturnType<typeof readBlobs> } | undefined;
  return async (name) => {
    if (/[\r\n]/.test(name)) return undefined;
    if (!waiting) {
      const names: string[] = [];
      const blobs = nextTurn().then(() => {
        waiting = undefined;
        return readBlobs(root, names);
      });
      waiting = { names, blobs };
    }
    const index = waiting.names.push(name) - 1;
    return (await waiting.blobs)[index];
  };
}
